import { useTranslation } from 'react-i18next';
import type { Pick } from '@/api/types';
import { Identifier } from '@/kit/code';
import { duration, toolName } from '@/kit/format';
import { Hint, Stack } from '@/kit/layout';
import { ScoreBars } from '@/kit/ScoreBars';
import { modelName } from '@/model/builtIn';
import { argumentsInWords } from '../checks/wording';

const MOST_SCORES = 4;

export function PickView({ pick: { model, calls, reply, weighings, durationMs } }: { pick: Pick }) {
  const { t } = useTranslation();
  return (
    <Stack>
      {calls.length === 0 && <strong>{t('checks.scratch.noTool')}</strong>}
      {calls.map((call, index) => (
        <Stack key={index} gap={3} data-testid="pick" data-tool={call.tool}>
          <strong>{toolName(call.tool)}</strong>
          <Identifier id={call.tool} />
          <p dir="auto">{argumentsInWords(call.arguments)}</p>
        </Stack>
      ))}
      {reply && <p dir="auto">{t('checks.scratch.wouldSay', { reply })}</p>}
      {weighings.map((weighing, index) => (
        <ScoreBars key={index} weighing={weighing} most={MOST_SCORES} />
      ))}
      <Hint>{t('checks.scratch.answered', { model: modelName(model), duration: duration(durationMs) })}</Hint>
    </Stack>
  );
}
