import { useTranslation } from 'react-i18next';
import { CheckField } from '@/kit/CheckField';
import { Field, FieldGroup, Input, Select } from '@/kit/fields';
import type { Filled, QuestionField } from './questionFields';

const INPUT_TYPES = new Map([
  ['email', 'email'],
  ['uri', 'url'],
  ['date', 'date'],
]);

interface Props {
  field: QuestionField;
  value: Filled;
  onChange: (value: Filled) => void;
}

export function FieldControl({ field, value, onChange }: Props) {
  const { t } = useTranslation();
  const { kind, title, description, required, choices } = field;
  const label = required ? t('calls.question.required', { title }) : title;

  if (typeof value === 'boolean')
    return <CheckField label={title} hint={description} checked={value} onChange={onChange} />;
  if (Array.isArray(value)) {
    return (
      <FieldGroup label={label} hint={description}>
        {choices.map((choice) => (
          <CheckField
            key={choice.value}
            label={choice.title}
            checked={value.includes(choice.value)}
            onChange={(on) => onChange(on ? [...value, choice.value] : value.filter((other) => other !== choice.value))}
          />
        ))}
      </FieldGroup>
    );
  }

  return (
    <Field label={label} hint={description}>
      {(control) =>
        choices.length > 0 ? (
          <Select {...control} required={required} value={value} onChange={(event) => onChange(event.target.value)}>
            {field.initial === '' && <option value="">{t('calls.question.choose')}</option>}
            {choices.map((choice) => (
              <option key={choice.value} value={choice.value}>
                {choice.title}
              </option>
            ))}
          </Select>
        ) : (
          <Input
            {...control}
            type={kind === 'text' ? INPUT_TYPES.get(field.format ?? '') : 'number'}
            step={kind === 'number' ? 'any' : undefined}
            min={field.min}
            max={field.max}
            required={required}
            // A blank field is given its default.
            placeholder={String(field.initial)}
            value={value}
            onChange={(event) => onChange(event.target.value)}
          />
        )
      }
    </Field>
  );
}
