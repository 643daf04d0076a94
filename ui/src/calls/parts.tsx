// What any call shows, whether the model made it or a person did.

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Content, Outcome, PickedCall } from '@/api/types';
import { CodeBlock } from '@/kit/code';
import { toolName } from '@/kit/format';
import { Hint, Stack } from '@/kit/layout';
import styles from './calls.module.css';
import { ResultBlock } from './ResultBlock';

export function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className={styles.part}>
      <strong className={styles.partTitle}>{title}</strong>
      <Stack gap={2}>{children}</Stack>
    </div>
  );
}

export function ResultPart({ tool, content }: { tool: string; content: Content[] }) {
  const { t } = useTranslation();
  return (
    <Part title={t('calls.result')}>
      {content.length === 0 && <Hint>{t('calls.emptyResult')}</Hint>}
      {content.map((block, index) => (
        <ResultBlock key={index} block={block} tool={toolName(tool)} />
      ))}
    </Part>
  );
}

/** Enough of a picture or sound to recognise, in place of megabytes of base64. */
const BASE64_SHOWN = 48;

interface RawProps {
  started: PickedCall;
  ended: { outcome: Outcome; content: Content[] } | null;
}

export function RawCall({ started, ended }: RawProps) {
  const { t } = useTranslation();
  const content = ended?.content.map((block) =>
    'data' in block ? { ...block, data: `${block.data.slice(0, BASE64_SHOWN)}…` } : block,
  );
  const raw = { tool: started.tool, arguments: started.arguments, outcome: ended?.outcome, content };
  return <CodeBlock label={t('calls.raw')} text={JSON.stringify(raw, null, 2)} />;
}
