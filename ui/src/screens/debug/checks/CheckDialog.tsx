import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Check } from '@/api/types';
import { Button } from '@/kit/Button';
import { Dialog } from '@/kit/Dialog';
import { Disclosure } from '@/kit/Disclosure';
import { Field, FieldGroup, Input, TextArea } from '@/kit/fields';
import { plainName, toolName } from '@/kit/format';
import { Stack } from '@/kit/layout';
import { ProblemNote } from '@/kit/ProblemNote';
import { argumentsFor, asText, inputsOf, withTyped } from './arguments';
import styles from './checks.module.css';
import { swapCheck } from './swapping';
import { ToolPicker } from './ToolPicker';
import { isSame, useProfileTools, without } from './tools';

const BLANK: Check = { say: '', expect: [], forbid: [], arguments: {}, before: [] };

/** Edits `old`, or without it adds a check. */
export function CheckDialog({ profile, old, onClose }: { profile: string; old: Check | null; onClose: () => void }) {
  const { t } = useTranslation();
  const { tools } = useProfileTools(profile);
  const [draft, setDraft] = useState(old ?? BLANK);
  const [typed, setTyped] = useState<Record<string, Record<string, string>>>({});
  const saving = useMutation({ mutationFn: (check: Check) => swapCheck(profile, old, check), onSuccess: onClose });
  const change = (part: Partial<Check>) => setDraft({ ...draft, ...part });
  const expected = [...new Set(draft.expect)].map((id) => {
    const [inputs, values] = [inputsOf(tools.find((tool) => isSame(tool.id, id))?.parameters), argumentsFor(draft, id)];
    return { id, inputs, values, names: Object.keys({ ...inputs, ...values }) };
  });

  function save() {
    const given = expected.map(({ id, inputs, values }) => [id, withTyped(values, typed[id] ?? {}, inputs)] as const);
    saving.mutate({
      ...draft,
      say: draft.say.trim(),
      arguments: Object.fromEntries(given.filter(([, values]) => Object.keys(values).length > 0)),
      before: draft.before.map((line) => line.trim()).filter(Boolean),
    });
  }

  const action = (
    <Button look="primary" type="submit" disabled={!draft.say.trim()} busy={saving.isPending}>
      {t('checks.form.save')}
    </Button>
  );
  return (
    <Dialog
      wide
      pinned
      title={t(old ? 'checks.form.editTitle' : 'checks.add')}
      description={t('checks.form.description')}
      action={action}
      onSubmit={save}
      onClose={onClose}
    >
      <Field label={t('checks.form.say')}>
        {(control) => (
          <Input {...control} dir="auto" value={draft.say} onChange={(event) => change({ say: event.target.value })} />
        )}
      </Field>
      <ToolPicker
        label={t('checks.form.expect')}
        hint={t('checks.form.expectHint')}
        profile={profile}
        chosen={draft.expect}
        onChange={(expect) => change({ expect, forbid: without(draft.forbid, expect) })}
      />
      {expected
        .filter(({ names }) => names.length > 0)
        .map(({ id, names, values }) => (
          <FieldGroup
            key={id}
            label={t('checks.form.arguments', { tool: toolName(id) })}
            hint={t('checks.form.argumentsHint')}
          >
            {names.map((name) => (
              <label key={name} className={styles.argument}>
                {plainName(name)}
                <Input
                  value={typed[id]?.[name] ?? asText(values[name])}
                  onChange={(event) => setTyped({ ...typed, [id]: { ...typed[id], [name]: event.target.value } })}
                />
              </label>
            ))}
          </FieldGroup>
        ))}
      <Disclosure label={t('checks.form.more')} startOpen={draft.forbid.length + draft.before.length > 0}>
        <Stack className={styles.more}>
          <ToolPicker
            label={t('checks.form.forbid')}
            profile={profile}
            chosen={draft.forbid}
            onChange={(forbid) => change({ forbid, expect: without(draft.expect, forbid) })}
          />
          <Field label={t('checks.form.before')} hint={t('checks.form.beforeHint')}>
            {(control) => (
              <TextArea
                {...control}
                rows={2}
                value={draft.before.join('\n')}
                onChange={(event) => change({ before: event.target.value.split('\n') })}
              />
            )}
          </Field>
        </Stack>
      </Disclosure>
      {saving.error && <ProblemNote problem={saving.error} />}
    </Dialog>
  );
}
