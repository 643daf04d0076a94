import { useMutation } from '@tanstack/react-query';
import { PlugZap } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { call } from '@/api/backend';
import type { ModelChoice } from '@/api/types';
import { goTo } from '@/app/navigation';
import { Button } from '@/kit/Button';
import { duration } from '@/kit/format';
import { Row } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { modelChanges } from '@/model/changes';

export function ConnectionTest({ model }: { model: ModelChoice }) {
  const { t } = useTranslation();
  const test = useMutation({
    mutationFn: (model: ModelChoice) => modelChanges.drained().then(() => call('testModel', { model })),
  });
  // A verdict on another model or address says nothing about this one.
  const current = test.variables?.endpoint === model.endpoint && test.variables.name === model.name;
  const result = test.data;

  const goTalk = (
    <Button small onClick={() => goTo('talk')}>
      {t('common.goTalk')}
    </Button>
  );

  return (
    <>
      <Row>
        <Button look="primary" icon={PlugZap} busy={current && test.isPending} onClick={() => test.mutate(model)}>
          {t('settings.test.action')}
        </Button>
      </Row>
      {/* An outdated verdict keeps its room, or the page would jump between the press and the release of a click. */}
      <div style={{ display: 'contents', visibility: current ? undefined : 'hidden' }}>
        {test.error && <ProblemNote problem={test.error} />}
        {result?.calledTool === true && (
          <Note tone="good" role="status" title={t('settings.test.good')} actions={goTalk}>
            {t('settings.test.goodHint', { time: duration(result.durationMs) })}
          </Note>
        )}
        {result?.calledTool === false && (
          <Note tone="warn" role="status" title={t('settings.test.noTool')} actions={goTalk}>
            {t('settings.test.noToolHint')}
          </Note>
        )}
      </div>
    </>
  );
}
