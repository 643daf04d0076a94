import { RotateCw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { AnyProblem } from '@/api/failure';
import { wordsOf } from '@/locales/backend';
import { Button } from './Button';
import { CodeBlock } from './code';
import { Disclosure } from './Disclosure';
import { Note, type NoteProps } from './Note';
import { WayButtons } from './WayButtons';
import { waysFor } from './ways';

interface Props extends NoteProps {
  problem: AnyProblem;
  onRetry?: () => unknown;
}

/**
 * What went wrong and what to do, with the technical cause one click deeper.
 * Without `actions`, it leads to where the problem is mended.
 */
export function ProblemNote({ problem, onRetry, actions, ...rest }: Props) {
  const { t } = useTranslation();
  const { message, advice } = wordsOf(problem);
  const retry = onRetry && (
    <Button small icon={RotateCw} onClick={() => void onRetry()}>
      {t('common.retry')}
    </Button>
  );
  return (
    <Note
      role="alert"
      tone="bad"
      title={message}
      actions={
        <>
          {actions ?? <WayButtons ways={waysFor(problem.code)} />}
          {retry}
        </>
      }
      {...rest}
    >
      <p>{advice}</p>
      {problem.detail && (
        <Disclosure label={t('common.detail')}>
          <CodeBlock label={t('common.detail')} text={problem.detail} />
        </Disclosure>
      )}
    </Note>
  );
}
