import { Plus, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { RecipeInput } from '@/api/types';
import { Button, IconButton } from '@/kit/Button';
import { FieldGroup, Input } from '@/kit/fields';
import { Hint, Row } from '@/kit/layout';
import styles from './combined.module.css';

export function InputRows({ inputs, onChange }: { inputs: RecipeInput[]; onChange: (inputs: RecipeInput[]) => void }) {
  const { t } = useTranslation();
  return (
    <FieldGroup label={t('trying.combined.form.inputs')}>
      <Hint>{t('trying.combined.form.inputsHint')}</Hint>
      {inputs.map((input, index) => {
        const number = index + 1;
        const change = (part: Partial<RecipeInput>) => onChange(inputs.with(index, { ...input, ...part }));
        return (
          <div key={index} className={styles.input}>
            <Input
              required
              spellCheck={false}
              aria-label={t('trying.combined.form.inputName', { number })}
              placeholder={t('trying.combined.form.inputNameExample')}
              value={input.name}
              onChange={(event) => change({ name: event.target.value.toLowerCase().replace(/[\s-]/g, '_') })}
            />
            <Input
              aria-label={t('trying.combined.form.inputDescription', { number })}
              placeholder={t('trying.combined.form.inputDescriptionExample')}
              value={input.description}
              onChange={(event) => change({ description: event.target.value })}
            />
            <IconButton
              small
              icon={X}
              label={t('trying.combined.form.removeInput', { number })}
              onClick={() => onChange(inputs.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <Row>
        <Button small icon={Plus} onClick={() => onChange([...inputs, { name: '', description: '' }])}>
          {t('trying.combined.form.addInput')}
        </Button>
      </Row>
    </FieldGroup>
  );
}
