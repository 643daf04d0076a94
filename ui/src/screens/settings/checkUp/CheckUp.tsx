import { useMutation } from '@tanstack/react-query';
import { Download, Stethoscope } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import { saveDiagnostics } from '@/api/files';
import { refreshTopic, useBackend } from '@/api/queries';
import type { Finding, FindingState } from '@/api/types';
import { Button } from '@/kit/Button';
import { Card, Hint, Row, Stack } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { Loaded } from '@/kit/states';
import styles from '../settings.module.css';
import { SaveButton } from '../SaveButton';
import { FindingRow } from './FindingRow';

export function CheckUp() {
  const { t } = useTranslation();
  const findings = useBackend('findings');
  const checking = useMutation({ mutationFn: () => call('checkUp'), onSettled: () => refreshTopic('checkUp') });
  const found = findings.data ?? [];
  // It goes on in the backend while the person is on another screen.
  const isRunning = checking.isPending || found.some(({ state }) => state === 'trying');

  return (
    <Stack gap={20}>
      <Card gap={14} className={styles.section}>
        <div>
          <h2>{t('checkUp.title')}</h2>
          <Hint>{t('checkUp.description')}</Hint>
        </div>
        <Row wrap gap={12}>
          <Button look="primary" icon={Stethoscope} busy={isRunning} onClick={() => checking.mutate()}>
            {t('checkUp.title')}
          </Button>
          <p role="status">{found.length > 0 && <Summary findings={found} />}</p>
        </Row>
        {checking.error && <ProblemNote problem={checking.error} />}
        <Loaded query={findings}>
          {(findings) =>
            findings.length > 0 && (
              <ul aria-label={t('checkUp.results')} className={styles.entries}>
                {findings.map((finding, index) => (
                  <FindingRow key={index} finding={finding} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </Card>

      <Card gap={14} className={styles.section}>
        <div>
          <h2>{t('checkUp.diagnostics.title')}</h2>
          <Hint>{t('checkUp.diagnostics.description')}</Hint>
        </div>
        <SaveButton icon={Download} label={t('checkUp.diagnostics.save')} save={saveDiagnostics} />
      </Card>
    </Stack>
  );
}

function Summary({ findings }: { findings: Finding[] }) {
  const { t } = useTranslation();
  const count = (wanted: FindingState) => findings.filter(({ state }) => state === wanted).length;
  if (count('trying') > 0) return t('checkUp.running');
  if (count('failed') > 0) return t('checkUp.failed', { count: count('failed') });
  return count('warning') > 0 ? t('checkUp.warned', { count: count('warning') }) : t('checkUp.allGood');
}
