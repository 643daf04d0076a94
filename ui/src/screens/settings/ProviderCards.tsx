import { CircleCheck } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import { useTranslation } from 'react-i18next';
import type { Preset, Provider } from '@/api/types';
import { phrase } from '@/locales/backend';
import styles from './settings.module.css';

interface Props {
  presets: Preset[];
  chosen: Provider;
  /** No preset is the built-in model. */
  onChoose: (preset: Preset | undefined) => void;
}

const kindOf = ({ endpoint, keyPage }: Preset) => (endpoint === '' ? 'custom' : keyPage ? 'online' : 'local');

export function ProviderCards({ presets, chosen, onChoose }: Props) {
  const { t } = useTranslation();

  return (
    <RadioGroup.Root
      className={styles.providers}
      aria-label={t('settings.model.provider')}
      value={chosen}
      onValueChange={(chosen) => onChoose(presets.find(({ provider }) => provider === chosen))}
    >
      <ProviderCard provider="builtIn" title={t('builtIn.name')} hint={t('builtIn.card')} />
      {presets.map((preset) => (
        <ProviderCard
          key={preset.provider}
          provider={preset.provider}
          title={phrase(preset.title)}
          hint={t(`settings.model.${kindOf(preset)}`)}
        />
      ))}
    </RadioGroup.Root>
  );
}

export function ProviderCard({ provider, title, hint }: { provider: string; title: string; hint: string }) {
  return (
    <RadioGroup.Item value={provider} className={styles.provider}>
      <strong>{title}</strong>
      <RadioGroup.Indicator asChild>
        <CircleCheck aria-hidden />
      </RadioGroup.Indicator>
      <small>{hint}</small>
    </RadioGroup.Item>
  );
}
