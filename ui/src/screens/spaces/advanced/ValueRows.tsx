import { Plus, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '@/kit/Button';
import { FieldGroup, Input } from '@/kit/fields';
import { Row } from '@/kit/layout';

export type Pair = [name: string, value: string];

interface Props {
  way: 'address' | 'command';
  pairs: Pair[];
  onChange: (pairs: Pair[]) => void;
}

/** Headers or environment variables. Any value may be a key, so none is shown. */
export function ValueRows({ way, pairs, onChange }: Props) {
  const { t } = useTranslation();
  return (
    <FieldGroup label={t(`servers.${way}.values`)} hint={t(`servers.${way}.valuesHint`)}>
      {pairs.map(([name, value], index) => (
        <Row key={index}>
          <Input
            aria-label={t('servers.value.name')}
            placeholder={t('servers.value.name')}
            required={value !== ''}
            spellCheck={false}
            value={name}
            onChange={(event) => onChange(pairs.with(index, [event.target.value.trim(), value]))}
          />
          <Input
            type="password"
            aria-label={t('servers.value.value')}
            placeholder={t('servers.value.value')}
            value={value}
            onChange={(event) => onChange(pairs.with(index, [name, event.target.value]))}
          />
          <IconButton icon={X} label={t('servers.value.remove')} onClick={() => onChange(pairs.toSpliced(index, 1))} />
        </Row>
      ))}
      <Row>
        <Button small icon={Plus} onClick={() => onChange([...pairs, ['', '']])}>
          {t(`servers.${way}.addValue`)}
        </Button>
      </Row>
    </FieldGroup>
  );
}
