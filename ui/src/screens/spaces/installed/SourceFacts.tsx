// What every kind of source says about itself.

import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ToolView } from '@/api/types';
import { goToProfile } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { Disclosure } from '@/kit/Disclosure';
import { toolName } from '@/kit/format';
import { Hint, Row } from '@/kit/layout';
import styles from '../spaces.module.css';

const FIRST_SHOWN = 12;

export function UsedBy({ profiles }: { profiles: string[] }) {
  const { t } = useTranslation();
  const [all, setAll] = useState(false);
  return (
    <Row wrap gap={10}>
      <Hint>{profiles.length > 0 ? t('spaces.usedBy') : t('spaces.unused')}</Hint>
      {profiles.slice(0, all ? undefined : FIRST_SHOWN).map((profile) => (
        <Button key={profile} look="link" onClick={() => goToProfile(profile)}>
          {profile}
        </Button>
      ))}
      {profiles.length > FIRST_SHOWN && (
        <Button small look="quiet" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t('calls.showLess') : t('debug.offer.showAll', { count: profiles.length })}
        </Button>
      )}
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
