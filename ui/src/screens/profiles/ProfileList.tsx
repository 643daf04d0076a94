import { FileDown, Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import { goToProfile } from '@/app/navigation';
import { Badge } from '@/kit/Badge';
import { Button } from '@/kit/Button';
import { Wrappable } from '@/kit/code';
import { Growing } from '@/kit/Growing';
import { Row, Stack } from '@/kit/layout';
import { Loaded } from '@/kit/states';
import { phrase } from '@/locales/backend';
import { showStep } from '@/profile/arrivals';
import { ImportAgent } from './agents/ImportAgent';
import { NameDialog } from './NameDialog';
import styles from './ProfileList.module.css';

const FIRST_DRAWN = 30;

export function ProfileList({ selected, active }: { selected?: string; active?: string }) {
  const { t } = useTranslation();
  const profiles = useBackend('profiles');
  const [creating, setCreating] = useState(false);

  return (
    <div className={styles.pane}>
      <Row className={styles.header}>
        <h1>{t('profiles.title')}</h1>
        <Button small icon={Plus} aria-label={t('profiles.create.title')} onClick={() => setCreating(true)}>
          {t('profiles.create.action')}
        </Button>
      </Row>
      <nav className={styles.list} aria-label={t('profiles.title')}>
        <Loaded query={profiles}>
          {(list) => (
            <Growing items={list} step={FIRST_DRAWN}>
              {(drawn) =>
                drawn.map(({ name, blurb, problem }) => (
                  <button
                    key={name}
                    className={styles.item}
                    aria-current={name === selected}
                    onClick={() => goToProfile(name)}
                  >
                    <span className={styles.name}>
                      <strong>
                        <Wrappable name={name} />
                      </strong>
                      {name === active && <Badge tone="good">{t('profiles.active')}</Badge>}
                    </span>
                    {problem ? (
                      <Badge tone="bad">{t('profiles.unreadable')}</Badge>
                    ) : (
                      <span className={styles.blurb}>{phrase(blurb)}</span>
                    )}
                  </button>
                ))
              }
            </Growing>
          )}
        </Loaded>
      </nav>
      <Stack gap={4} className={styles.footer}>
        <Button small icon={FileDown} onClick={() => showStep({ type: 'choosing' })}>
          {t('importing.open')}
        </Button>
        <ImportAgent />
      </Stack>
      {creating && <NameDialog purpose="create" onClose={() => setCreating(false)} />}
    </div>
  );
}
