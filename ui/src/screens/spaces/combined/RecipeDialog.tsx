import { useMutation } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { Recipe } from '@/api/types';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { Dialog } from '@/kit/Dialog';
import { Field, FieldGroup, Input, TextArea } from '@/kit/fields';
import { toolName } from '@/kit/format';
import { Hint, Row, Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { SegmentedChoice } from '@/kit/toggles';
import { sourcesFor } from '@/profile/toolRows';
import { saveRecipe } from './changes';
import { type Draft, draftOf, hasFault, idOf, newStep, recipeOf, withoutStep } from './draft';
import { InputRows } from './InputRows';
import { StepEditor } from './StepEditor';

const MOST_STEPS = 10;

interface Props {
  /** Null makes a new one. */
  recipe: Recipe | null;
  profile: string;
  onClose: () => void;
}

export function RecipeDialog({ recipe, profile, onClose }: Props) {
  const { t } = useTranslation();
  const [draft, setDraft] = useState(() => draftOf(recipe));
  const [showFaults, setShowFaults] = useState(false);
  const stepList = useRef<HTMLDivElement>(null);
  const change = (part: Partial<Draft>) => setDraft({ ...draft, ...part });
  const { name, description, inputs, inOrder, steps } = draft;

  const ticked = useBackend('profile', { name: profile }).data?.ticked ?? [];
  const sources = sourcesFor(profile, useBackend('sources').data?.sources ?? []).filter(
    ({ kind }) => kind !== 'combined',
  );
  const tools = sources.flatMap((source) => source.tools);
  const choices = sources
    .map((source) => ({ ...source, tools: source.tools.filter(({ id }) => ticked.includes(id)) }))
    .filter((source) => source.tools.length > 0);

  const saving = useMutation({
    mutationFn: () => saveRecipe(recipe?.id ?? null, recipeOf(draft, tools)),
    onSuccess: onClose,
  });

  function save() {
    flushSync(() => setShowFaults(true));
    if (!steps.some((step) => hasFault(step, tools))) saving.mutate();
    // The form is long, and the fault may be far above the button.
    else stepList.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }

  const placeholdersFor = (index: number) => {
    const earlier = inOrder ? steps.slice(0, index).map((_, before) => `step${before + 1}`) : [];
    return [...new Set([...inputs.map((input) => input.name), ...earlier])].filter(Boolean).map((name) => `{${name}}`);
  };
  const orders = [
    { value: 'together', label: t('trying.combined.together') },
    { value: 'inOrder', label: t('trying.combined.inOrder') },
  ];

  return (
    <Dialog
      wide
      pinned
      title={recipe ? t('trying.combined.form.editTitle', { name: toolName(recipe.id) }) : t('trying.combined.create')}
      description={t('trying.combined.form.description', { profile })}
      action={
        <Button type="submit" look="primary" busy={saving.isPending}>
          {t('trying.combined.form.save')}
        </Button>
      }
      onSubmit={save}
      onClose={onClose}
    >
      <Field
        label={t('trying.combined.form.name')}
        hint={idOf(name) ? <Identifier id={idOf(name)} /> : t('trying.combined.form.nameHint')}
      >
        {(control) => (
          <Input {...control} required value={name} onChange={(event) => change({ name: event.target.value })} />
        )}
      </Field>
      <Field label={t('trying.combined.form.purpose')} hint={t('trying.combined.form.purposeHint')}>
        {(control) => (
          <TextArea
            {...control}
            required
            rows={2}
            value={description}
            onChange={(event) => change({ description: event.target.value })}
          />
        )}
      </Field>
      <InputRows inputs={inputs} onChange={(inputs) => change({ inputs })} />

      <FieldGroup label={t('trying.combined.form.steps')}>
        <Row>
          <SegmentedChoice
            label={t('trying.combined.form.order')}
            segments={orders}
            value={inOrder ? 'inOrder' : 'together'}
            onChange={(order) => change({ inOrder: order === 'inOrder' })}
          />
        </Row>
        <Hint>{inOrder ? t('trying.combined.form.inOrderHint') : t('trying.combined.form.togetherHint')}</Hint>
        {choices.length === 0 && <Note tone="warn">{t('trying.combined.form.noTools')}</Note>}
        <Stack ref={stepList} gap={8}>
          {steps.map((step, index) => (
            <StepEditor
              key={index}
              number={index + 1}
              step={step}
              tools={tools}
              choices={choices}
              placeholders={placeholdersFor(index)}
              showFaults={showFaults}
              onChange={(step) => change({ steps: steps.with(index, step) })}
              onRemove={steps.length > 1 ? () => change({ steps: withoutStep(steps, index) }) : undefined}
            />
          ))}
          <Row>
            <Button
              small
              icon={Plus}
              disabled={steps.length >= MOST_STEPS}
              onClick={() => change({ steps: [...steps, newStep()] })}
            >
              {t('trying.combined.form.addStep')}
            </Button>
          </Row>
        </Stack>
      </FieldGroup>
      {saving.error && <ProblemNote problem={saving.error} />}
    </Dialog>
  );
}
