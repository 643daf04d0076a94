import { useTranslation } from 'react-i18next';
import type { Verdict } from '@/api/types';
import { Note } from '@/kit/Note';
import { modelName } from '@/model/builtIn';
import { passes } from './CheckRow';

export function Tally({ verdicts }: { verdicts: Verdict[] }) {
  const { t } = useTranslation();
  const [total, failed] = [verdicts.length, verdicts.filter((verdict) => !passes(verdict)).length];
  const model = modelName(verdicts[0]?.sample.model ?? '');
  const failure =
    total === 1 ? t('checks.onlyFails', { model }) : t('checks.someFail', { count: failed, total, model });
  return (
    <Note
      role="status"
      data-testid="tally"
      tone={failed > 0 ? 'bad' : 'good'}
      title={failed > 0 ? failure : t('checks.allPass', { count: total, model })}
    />
  );
}
