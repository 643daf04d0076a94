import { useTranslation } from 'react-i18next';
import type { Preset, Provider } from '@/api/types';
import { CardChoice } from '@/kit/cards';
import { phrase } from '@/locales/backend';

interface Props {
  presets: Preset[];
  chosen: Provider;
  /** No preset is the built-in model. */
  onChoose: (preset: Preset | undefined) => void;
}

const kindOf = ({ endpoint, keyPage }: Preset) => (endpoint === '' ? 'custom' : keyPage ? 'online' : 'local');

export function ProviderCards({ presets, chosen, onChoose }: Props) {
  const { t } = useTranslation();
  const others = presets.map((preset) => ({
    value: preset.provider,
    title: phrase(preset.title),
    hint: t(`settings.model.${kindOf(preset)}`),
  }));
  return (
    <CardChoice
      label={t('settings.model.provider')}
      cards={[{ value: 'builtIn', title: t('builtIn.name'), hint: t('builtIn.card') }, ...others]}
      value={chosen}
      onChange={(chosen) => onChoose(presets.find(({ provider }) => provider === chosen))}
    />
  );
}
