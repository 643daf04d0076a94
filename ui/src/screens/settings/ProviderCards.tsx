import { CircleCheck } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import { useTranslation } from 'react-i18next';
import type { Preset, Provider } from '@/api/types';
import styles from './settings.module.css';

interface Props {
  presets: Preset[];
  chosen: Provider | undefined;
  onChoose: (preset: Preset) => void;
}

const kindOf = ({ endpoint, keyPage }: Preset) => (endpoint === '' ? 'custom' : keyPage ? 'online' : 'local');

export function ProviderCards({ presets, chosen, onChoose }: Props) {
  const { t } = useTranslation();

  function choose(provider: string) {
    const preset = presets.find((preset) => preset.provider === provider);
    if (preset) onChoose(preset);
  }

  return (
    <RadioGroup.Root
      className={styles.providers}
      aria-label={t('settings.model.provider')}
      value={chosen ?? ''}
      onValueChange={choose}
    >
      {presets.map((preset) => (
        <RadioGroup.Item key={preset.provider} value={preset.provider} className={styles.provider}>
          <strong>{preset.title}</strong>
          <RadioGroup.Indicator asChild>
            <CircleCheck aria-hidden />
          </RadioGroup.Indicator>
          <small>{t(`settings.model.${kindOf(preset)}`)}</small>
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
