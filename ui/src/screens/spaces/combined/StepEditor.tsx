import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { SourceView, Tool } from '@/api/types';
import { Badge } from '@/kit/Badge';
import { IconButton } from '@/kit/Button';
import { Select } from '@/kit/fields';
import { toolName } from '@/kit/format';
import { Row, Spacer, Stack } from '@/kit/layout';
import { sourceTitle } from '@/locales/backend';
import styles from './combined.module.css';
import { findTool, newStep, type StepDraft, stepFields, textOf } from './draft';
import { StepArgument } from './StepArgument';

interface Props {
  number: number;
  step: StepDraft;
  /** All that are installed. */
  tools: Tool[];
  /** The ticked ones, by source. */
  choices: SourceView[];
  placeholders: string[];
  showFaults: boolean;
  onChange: (step: StepDraft) => void;
  onRemove: (() => void) | undefined;
}

export function StepEditor({ number, step, tools, choices, placeholders, showFaults, onChange, onRemove }: Props) {
  const { t } = useTranslation();
  const title = t('trying.combined.form.step', { number });
  const tool = findTool(tools, step.tool);
  const id = tool?.id ?? step.tool;
  const isStray = id !== '' && !choices.some((source) => findTool(source.tools, id));

  return (
    <Stack gap={10} role="group" aria-label={title} className={styles.step}>
      <Row wrap>
        <strong>{title}</strong>
        <Select
          required
          aria-label={t('trying.combined.form.stepTool', { number })}
          value={id}
          onChange={(event) => onChange(newStep(event.target.value))}
        >
          {id === '' && <option value="">{t('trying.combined.form.chooseTool')}</option>}
          {isStray && <option value={id}>{toolName(id)}</option>}
          {choices.map(({ name, kind, title, tools }) => (
            <optgroup key={name} label={kind === 'builtIn' ? t('common.builtIn') : sourceTitle({ name, title })}>
              {tools.map(({ id }) => (
                <option key={id} value={id}>
                  {toolName(id)}
                </option>
              ))}
            </optgroup>
          ))}
        </Select>
        {isStray && (
          <Badge tone="warn">{tool ? t('trying.combined.notTicked') : t('trying.combined.notInstalled')}</Badge>
        )}
        <Spacer />
        {onRemove && (
          <IconButton small icon={X} label={t('trying.combined.form.removeStep', { number })} onClick={onRemove} />
        )}
      </Row>
      {stepFields(step, tools).map((field) => (
        <StepArgument
          key={field.name}
          field={field}
          text={textOf(step, field)}
          placeholders={placeholders}
          showFault={showFaults}
          onChange={(text) => onChange({ ...step, typed: { ...step.typed, [field.name]: text } })}
        />
      ))}
    </Stack>
  );
}
