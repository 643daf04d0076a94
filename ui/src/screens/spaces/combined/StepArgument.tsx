import { Plus } from 'lucide-react';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { Button } from '@/kit/Button';
import { type ControlProps, Field, Input, Select } from '@/kit/fields';
import { Row } from '@/kit/layout';
import type { ArgumentField } from '../trying/argumentFields';
import styles from './combined.module.css';
import { faultOf, takesText } from './draft';

interface Props {
  field: ArgumentField;
  text: string;
  /** The inputs and earlier results that it may use, each in its braces. */
  placeholders: string[];
  onChange: (text: string) => void;
}

export function StepArgument({ showFault, ...props }: Props & { showFault: boolean }) {
  const { t } = useTranslation();
  const { title, description, required, kind, choices, isJson } = props.field;
  const fault = showFault ? faultOf(props.field, props.text) : undefined;
  const Control = kind === 'boolean' || (choices.length > 0 && kind !== 'many') ? Chosen : Typed;
  return (
    <Field
      label={required ? t('calls.question.required', { title }) : title}
      hint={isJson || kind === 'many' ? [description, t('trying.jsonHint')].join(' ') : description}
      error={fault && t(`trying.faults.${fault}`)}
    >
      {(control) => <Control {...props} control={control} />}
    </Field>
  );
}

function Chosen({ field, text, placeholders, control, onChange }: Props & { control: ControlProps }) {
  const { t } = useTranslation();
  const yesNo = [
    { value: 'true', title: t('calls.value.yes') },
    { value: 'false', title: t('calls.value.no') },
  ];
  const own = field.kind === 'boolean' ? yesNo : field.choices;
  const others = [...new Set([...placeholders, text])].filter(
    (other) => other && !own.some(({ value }) => value === other),
  );
  return (
    <Select {...control} required={field.required} value={text} onChange={(event) => onChange(event.target.value)}>
      <option value="">{t('trying.combined.form.notSet')}</option>
      {own.map(({ value, title }) => (
        <option key={value} value={value}>
          {title}
        </option>
      ))}
      {others.map((other) => (
        <option key={other}>{other}</option>
      ))}
    </Select>
  );
}

function Typed({ field, text, placeholders, control, onChange }: Props & { control: ControlProps }) {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);

  /** At the cursor in a text. Any other value is replaced whole. */
  function insert(placeholder: string) {
    const { selectionStart, selectionEnd } = input.current ?? {};
    const before = takesText(field) ? text.slice(0, selectionStart ?? text.length) : '';
    const after = takesText(field) ? text.slice(selectionEnd ?? text.length) : '';
    flushSync(() => onChange(before + placeholder + after));
    const cursor = before.length + placeholder.length;
    input.current?.focus();
    input.current?.setSelectionRange(cursor, cursor);
  }

  return (
    <Row wrap gap={5} className={styles.typed}>
      <Input
        {...control}
        ref={input}
        required={field.required}
        placeholder={String(field.initial)}
        value={text}
        onChange={(event) => onChange(event.target.value)}
      />
      {placeholders.map((placeholder) => {
        const label = t('trying.combined.form.insertLabel', { placeholder });
        return (
          <Button
            key={placeholder}
            small
            icon={Plus}
            aria-label={label}
            title={label}
            onClick={() => insert(placeholder)}
          >
            <code>{placeholder}</code>
          </Button>
        );
      })}
    </Row>
  );
}
