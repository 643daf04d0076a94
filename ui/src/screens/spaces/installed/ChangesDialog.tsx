import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import type { ChangedTool, SourceView, Tool, ToolChanges } from '@/api/types';
import { Badge } from '@/kit/Badge';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { Dialog } from '@/kit/Dialog';
import { Disclosure } from '@/kit/Disclosure';
import { toolName } from '@/kit/format';
import { Hint, Row, Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { announce } from '@/kit/toasts';
import { sourceTitle } from '@/locales/backend';
import styles from './installed.module.css';

const TONES = { added: 'good', removed: 'bad', changed: 'warn' } as const;
const WHOLE_TOOLS = ['added', 'removed'] as const;
const SIDES = ['before', 'after'] as const;

interface Props {
  source: SourceView;
  changes: ToolChanges;
  onClose: () => void;
}

export function ChangesDialog({ source: { name, title }, changes, onClose }: Props) {
  const { t } = useTranslation();
  const accept = useMutation({
    mutationFn: () => call('acceptChanges', { name, ticket: changes.ticket }),
    onSuccess() {
      announce(t('servers.changes.accepted', { title: sourceTitle({ name, title }) }));
      onClose();
    },
  });

  return (
    <Dialog
      wide
      title={t('servers.changes.title', { title: sourceTitle({ name, title }) })}
      description={t('servers.changes.description')}
      closeLabel={t('common.notNow')}
      action={
        <Button type="submit" look="primary" busy={accept.isPending}>
          {t('servers.changes.accept')}
        </Button>
      }
      onSubmit={() => accept.mutate()}
      onClose={onClose}
    >
      {changes.changed.map((change) => (
        <Entry key={change.after.id} kind="changed" tool={change.after}>
          <Differences {...change} />
        </Entry>
      ))}
      {WHOLE_TOOLS.flatMap((kind) =>
        changes[kind].map((tool) => (
          <Entry key={tool.id} kind={kind} tool={tool}>
            <p className={styles.words}>{tool.description}</p>
          </Entry>
        )),
      )}
      {changes.added.length > 0 && <Note>{t('servers.changes.addedHint')}</Note>}
      {accept.error && <ProblemNote problem={accept.error} />}
    </Dialog>
  );
}

function Entry({ kind, tool, children }: { kind: keyof typeof TONES; tool: Tool; children: ReactNode }) {
  const { t } = useTranslation();
  return (
    <Stack gap={5} role="group" aria-label={tool.id}>
      <Row wrap>
        <Badge tone={TONES[kind]}>{t(`servers.changes.${kind}`)}</Badge>
        <h3>{toolName(tool.id)}</h3>
        <Identifier id={tool.id} />
      </Row>
      {children}
    </Stack>
  );
}

function Differences({ before, after }: ChangedTool) {
  const { t } = useTranslation();
  const inputs = ({ parameters }: Tool) => JSON.stringify(parameters, null, 2);
  return (
    <>
      {before.description !== after.description && <Comparison before={before.description} after={after.description} />}
      {before.destructive !== after.destructive && (
        <Note tone="warn">{after.destructive ? t('servers.changes.destructive') : t('servers.changes.harmless')}</Note>
      )}
      {inputs(before) !== inputs(after) && (
        <Disclosure label={t('servers.changes.inputs')}>
          <Comparison before={inputs(before)} after={inputs(after)} />
        </Disclosure>
      )}
    </>
  );
}

function Comparison(texts: { before: string; after: string }) {
  const { t } = useTranslation();
  return (
    <div className={styles.comparison}>
      {SIDES.map((side) => (
        <div key={side} className={styles.side}>
          <Hint>{t(`servers.changes.${side}`)}</Hint>
          <p className={styles.words}>{texts[side]}</p>
        </div>
      ))}
    </div>
  );
}
