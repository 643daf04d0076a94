import { useMutation } from '@tanstack/react-query';
import { Activity, CircleCheck, CircleDashed, CircleX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import type { Health, SourceView } from '@/api/types';
import { goToProfile } from '@/app/navigation';
import { Badge, type BadgeLook } from '@/kit/Badge';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { Disclosure } from '@/kit/Disclosure';
import { toolName } from '@/kit/format';
import { Card, Hint, Row, Spacer, Stack } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { Spinner } from '@/kit/Spinner';
import { Emblem } from './Emblem';
import { HubLink } from './HubLink';
import { RemoveButton } from './RemoveButton';
import styles from './spaces.module.css';

const HEALTH: Record<Health['state'], BadgeLook> = {
  untried: { icon: CircleDashed },
  connecting: { tone: 'accent', icon: Spinner },
  waking: { tone: 'accent', icon: Spinner },
  ready: { tone: 'good', icon: CircleCheck },
  failing: { tone: 'bad', icon: CircleX },
};

export function InstalledCard({ source }: { source: SourceView }) {
  const { t } = useTranslation();
  const { name, title, health, tools, usedBy } = source;
  const check = useMutation({ mutationFn: () => call('checkSource', { name }) });
  const problem = health.state === 'failing' ? health.problem : health.state !== 'ready' && check.error;

  return (
    <Card gap={10} role="article" aria-label={title}>
      <Row gap={11}>
        <Emblem emoji={source.emoji} />
        <Stack gap={1} grow>
          <h2 className={styles.title}>{title}</h2>
          <Identifier id={name} />
        </Stack>
        <span role="status">
          <Badge {...HEALTH[health.state]}>{t(`spaces.health.${health.state}`)}</Badge>
        </span>
      </Row>

      {problem && <ProblemNote problem={problem} />}

      <Row wrap gap={10}>
        <Hint>{usedBy.length > 0 ? t('spaces.usedBy') : t('spaces.unused')}</Hint>
        {usedBy.map((profile) => (
          <Button key={profile} look="link" onClick={() => goToProfile(profile)}>
            {profile}
          </Button>
        ))}
      </Row>

      <Disclosure label={t('common.tools', { count: tools.length })}>
        <ul className={styles.tools}>
          {tools.map(({ id, description }) => (
            <li key={id}>
              <h3>{toolName(id)}</h3>
              <Hint className={styles.clamped}>{description}</Hint>
              <Identifier id={id} />
            </li>
          ))}
        </ul>
      </Disclosure>

      <Row>
        <HubLink slug={name} title={title} />
        <Spacer />
        <Button small icon={Activity} busy={check.isPending} onClick={() => check.mutate()}>
          {t('spaces.check')}
        </Button>
        <RemoveButton source={source} />
      </Row>
    </Card>
  );
}
