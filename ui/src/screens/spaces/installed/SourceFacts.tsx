// What every kind of source says about itself.

import { useTranslation } from 'react-i18next';
import type { ToolView } from '@/api/types';
import { goToProfile } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { Disclosure } from '@/kit/Disclosure';
import { toolName } from '@/kit/format';
import { Hint, Row } from '@/kit/layout';
import styles from '../spaces.module.css';

export function UsedBy({ profiles }: { profiles: string[] }) {
  const { t } = useTranslation();
  return (
    <Row wrap gap={10}>
      <Hint>{profiles.length > 0 ? t('spaces.usedBy') : t('spaces.unused')}</Hint>
      {profiles.map((profile) => (
        <Button key={profile} look="link" onClick={() => goToProfile(profile)}>
          {profile}
        </Button>
      ))}
    </Row>
  );
}

export function SourceTools({ tools }: { tools: ToolView[] }) {
  const { t } = useTranslation();
  return (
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
  );
}
