import { useQuery } from '@tanstack/react-query';
import { Check, Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import { Button } from '@/kit/Button';
import { Dialog } from '@/kit/Dialog';
import { Field, Select } from '@/kit/fields';
import { toolName } from '@/kit/format';
import { Note } from '@/kit/Note';
import { ProblemNote } from '@/kit/ProblemNote';
import { attempt } from '@/kit/toasts';
import { editProfile } from '@/profile/edits';
import { addSpace, previewSpace } from '@/sources/adding';
import { Stages } from '../AddProgress';
import { OpenAdvanced } from '../OpenAdvanced';
import { Takeovers } from './Takeovers';
import { ToolTrial } from './ToolTrial';
import { useTrial } from './useTrial';

export function TryDialog({ source, title, onClose }: { source: string; title: string; onClose: () => void }) {
  const { t } = useTranslation();
  // The backend holds only the latest few previews, so none is remembered here.
  const preview = useQuery({ queryKey: ['previewSpace', source], queryFn: () => previewSpace(source), gcTime: 0 });
  const profile = useBackend('status').data?.activeProfile ?? '';
  const installed = useBackend('sources').data?.sources.find(({ name }) => name === source);
  const [chosen, choose] = useState<string>();
  const { name = source, tools = [] } = preview.data ?? {};
  const tool = tools.find(({ id }) => id === chosen) ?? tools[0];
  const trial = useTrial(name, tool);

  function add() {
    const ids = tools.map(({ id }) => id);
    if (installed) void attempt(editProfile('tickTools', { name: profile, ids, ticked: true }));
    else addSpace(source, { type: 'activeProfile' });
    onClose();
  }

  const action = tool && !installed?.usedBy.includes(profile) && (
    <Button look="primary" icon={installed ? Check : Plus} onClick={add}>
      {installed ? t('trying.tick', { profile }) : t('trying.add', { profile })}
    </Button>
  );

  return (
    <Dialog
      wide
      pinned
      title={t('trying.actionLabel', { title })}
      description={t('trying.description')}
      closeLabel={t('common.close')}
      action={action}
      onSubmit={trial.run}
      onClose={onClose}
    >
      {preview.isPending && <Stages label={source} />}
      {preview.error && (
        <ProblemNote
          problem={preview.error}
          actions={<OpenAdvanced space={source} problem={preview.error} />}
          onRetry={preview.refetch}
        />
      )}
      {preview.data && !tool && <Note>{t('trying.noTools')}</Note>}
      {tools.length > 1 && (
        <Field label={t('trying.tool')}>
          {(control) => (
            <Select
              {...control}
              value={tool?.id}
              disabled={trial.calling.isPending}
              onChange={(event) => {
                choose(event.target.value);
                trial.reset();
              }}
            >
              {tools.map(({ id }) => (
                <option key={id} value={id}>
                  {toolName(id)}
                </option>
              ))}
            </Select>
          )}
        </Field>
      )}
      {tools.length === 1 && tool && <h3>{toolName(tool.id)}</h3>}
      {tool && <ToolTrial tool={tool} trial={trial} />}
      {tool && preview.data && <Takeovers source={name} profile={profile} cost={preview.data.cost} />}
    </Dialog>
  );
}
