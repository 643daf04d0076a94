import { Wrench } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Warning } from '@/api/types';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { Row, Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { attempt, offerUndoOfLatest } from '@/kit/toasts';
import { undoEdits, useApplying } from './applying';
import { ApplyCost, ApplyState } from './ApplyState';
import styles from './fixing.module.css';
import { changeMade, changeToMake, findingInWords, quoted } from './wording';

export function WarningList({ profile, warnings }: { profile: string; warnings: Warning[] }) {
  if (warnings.length === 0) return null;
  return (
    <Stack gap={8} className={styles.wrapping}>
      {warnings.map((warning) => (
        <WarningNote key={JSON.stringify(warning)} profile={profile} warning={warning} />
      ))}
      <ApplyCost profile={profile} />
    </Stack>
  );
}

function WarningNote({ profile, warning }: { profile: string; warning: Warning }) {
  const { t } = useTranslation();
  const { fix } = warning;
  // A toast, because the warning goes once it is fixed.
  const applying = useApplying(profile, null, ({ edits }) =>
    offerUndoOfLatest(
      t('fixing.apply.fixed', { profile, what: changeMade(fix) }),
      () => void attempt(undoEdits(profile, edits)),
    ),
  );
  const text = 'line' in fix ? fix.line : 'description' in fix ? fix.description : null;
  const action = (
    <>
      <Button
        small
        icon={Wrench}
        data-testid="fix-warning"
        busy={applying.isPending}
        onClick={() => applying.start({ change: fix })}
      >
        {changeToMake(fix)}
      </Button>
      {text !== null ? <span dir="auto">{quoted(text)}</span> : 'tool' in fix && <Identifier id={fix.tool} />}
    </>
  );
  return (
    <Stack gap={8} data-testid="warning" data-type={warning.type}>
      <Note tone="warn" title={findingInWords(warning)} actions={action}>
        {warning.type === 'overlap' && (
          <Row wrap gap={12}>
            <Identifier id={warning.tool} />
            <Identifier id={warning.other} />
          </Row>
        )}
      </Note>
      <ApplyState applying={applying} />
    </Stack>
  );
}
