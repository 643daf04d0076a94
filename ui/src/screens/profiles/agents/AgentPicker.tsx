import { useMutation } from '@tanstack/react-query';
import { FolderOpen } from 'lucide-react';
import { type RefObject, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call, pickFolder } from '@/api/backend';
import { useBackend } from '@/api/queries';
import type { AgentPreview } from '@/api/types';
import { Button } from '@/kit/Button';
import { CardButton, CardButtons } from '@/kit/cards';
import { Dialog } from '@/kit/Dialog';
import { Field, FieldGroup, Input, SearchInput } from '@/kit/fields';
import { inWords } from '@/kit/format';
import { InView } from '@/kit/InView';
import { Hint, Row } from '@/kit/layout';
import { PickList } from '@/kit/lists';
import { ProblemNote } from '@/kit/ProblemNote';
import { Loaded } from '@/kit/states';
import { attempt } from '@/kit/toasts';

const DESCRIBED = ['browser', 'painter'] as const;

interface Props {
  opener: RefObject<HTMLElement | null>;
  onRead: (agent: string, preview: AgentPreview) => void;
  onClose: () => void;
}

export function AgentPicker({ opener, onRead, onClose }: Props) {
  const { t } = useTranslation();
  const [path, setPath] = useState('');
  const reading = useMutation({ mutationFn: (agent: string) => call('previewAgent', { agent }) });
  const read = (agent: string) => reading.mutate(agent, { onSuccess: (preview) => onRead(agent, preview) });

  async function browse() {
    const folder = await pickFolder?.();
    if (!folder) return;
    setPath(folder);
    read(folder);
  }

  return (
    <Dialog
      wide
      pinned
      title={t('agents.title')}
      description={t('agents.description')}
      action={
        <Button type="submit" look="primary" disabled={!path.trim()} busy={reading.isPending}>
          {t('agents.look')}
        </Button>
      }
      opener={opener}
      onSubmit={() => read(path)}
      onClose={onClose}
    >
      <Examples onPick={read} />
      <HubAgents onPick={read} />
      <Field label={t('agents.path')} hint={t('agents.pathHint')}>
        {(control) => (
          <Row>
            <Input {...control} spellCheck={false} value={path} onChange={(event) => setPath(event.target.value)} />
            {pickFolder && (
              <Button icon={FolderOpen} onClick={() => void attempt(browse())}>
                {t('agents.browse')}
              </Button>
            )}
          </Row>
        )}
      </Field>
      {reading.error && (
        <InView step={reading.status}>
          <ProblemNote problem={reading.error} />
        </InView>
      )}
    </Dialog>
  );
}

function Examples({ onPick }: { onPick: (agent: string) => void }) {
  const { t } = useTranslation();
  const examples = useBackend('exampleAgents');
  return (
    <FieldGroup label={t('agents.examples')}>
      <CardButtons>
        <Loaded query={examples}>
          {(names) =>
            names.map((name) => {
              const described = DESCRIBED.find((known) => known === name);
              return (
                <CardButton
                  key={name}
                  title={inWords(name)}
                  hint={described && t(`agents.example.${described}`)}
                  onClick={() => onPick(name)}
                />
              );
            })
          }
        </Loaded>
      </CardButtons>
    </FieldGroup>
  );
}

function HubAgents({ onPick }: { onPick: (agent: string) => void }) {
  const { t } = useTranslation();
  const [filter, setFilter] = useState('');
  const agents = useBackend('hubAgents');
  const found = agents.data?.filter((name) => name.toLowerCase().includes(filter.trim().toLowerCase())) ?? [];
  return (
    <FieldGroup label={t('agents.hub')}>
      <SearchInput label={t('agents.filter')} value={filter} onChange={(event) => setFilter(event.target.value)} />
      <PickList>
        <Loaded query={agents}>
          {(all) => found.length === 0 && <Hint>{all.length > 0 ? t('agents.noMatch') : t('agents.hubEmpty')}</Hint>}
        </Loaded>
        {found.map((name) => (
          <button key={name} type="button" onClick={() => onPick(name)}>
            {name}
          </button>
        ))}
      </PickList>
    </FieldGroup>
  );
}
