import { useQuery } from '@tanstack/react-query';
import { Command } from 'cmdk';
import { Check, ChevronsUpDown } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { backendQuery } from '@/api/queries';
import type { ListedModel, ModelChoice } from '@/api/types';
import { Badge } from '@/kit/Badge';
import { Button } from '@/kit/Button';
import { Field } from '@/kit/fields';
import { Hint, Spacer } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { Popover } from '@/kit/Popover';
import { ProblemNote } from '@/kit/ProblemNote';
import { Loading } from '@/kit/states';
import styles from './settings.module.css';

interface Props {
  model: ModelChoice;
  onChange: (model: ModelChoice) => void;
}

export function ModelPicker({ model, onChange }: Props) {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);

  function choose(chosen: ModelChoice) {
    setOpen(false);
    onChange(chosen);
  }

  return (
    <Field label={t('settings.model.name')}>
      {({ id }) => (
        <Popover
          label={t('settings.model.name')}
          open={open}
          onOpenChange={setOpen}
          trigger={
            <Button id={id} className={styles.picker} aria-describedby={`${id}-value`}>
              <span id={`${id}-value`}>{model.name || t('settings.model.first')}</span>
              <ChevronsUpDown aria-hidden />
            </Button>
          }
        >
          <Choices model={model} onChange={choose} />
        </Popover>
      )}
    </Field>
  );
}

/** Mounted only while the picker is open, so the service is not contacted until the person asks. */
function Choices({ model, onChange }: Props) {
  const { t } = useTranslation();
  const [search, setSearch] = useState('');
  const listing = useQuery({ ...backendQuery('listModels', { model }), gcTime: 0 });
  const typed = search.trim();
  const matches = listing.data?.filter(({ name }) => name.toLowerCase().includes(typed.toLowerCase())) ?? [];

  // A context size describes one model, so it does not carry over to another.
  function choose({ name, contextTokens }: Pick<ListedModel, 'name' | 'contextTokens'>) {
    onChange(name === model.name ? model : { ...model, name, contextTokens: contextTokens ?? undefined });
  }

  return (
    <Command className={styles.command} label={t('settings.model.search')} shouldFilter={false}>
      <Command.Input placeholder={t('settings.model.search')} value={search} onValueChange={setSearch} />
      <Command.List label={t('settings.model.name')}>
        {matches.map((listed) => (
          <Command.Item key={listed.name} value={listed.name} onSelect={() => choose(listed)}>
            <span>{listed.name}</span>
            {listed.name === model.name && <Check aria-hidden />}
            <Spacer />
            {listed.supportsTools === false && <Badge tone="warn">{t('settings.model.withoutTools')}</Badge>}
            {listed.contextTokens !== null && (
              <Hint>{t('settings.model.tokens', { count: listed.contextTokens })}</Hint>
            )}
          </Command.Item>
        ))}
        {typed && !matches.some(({ name }) => name === typed) && (
          <Command.Item value={typed} onSelect={() => choose({ name: typed, contextTokens: null })}>
            {t('settings.model.useTyped', { name: typed })}
          </Command.Item>
        )}
      </Command.List>
      <div className={styles.listNote}>
        {listing.isPending && <Loading label={t('settings.model.listing')} />}
        {listing.error && <ProblemNote problem={listing.error} onRetry={listing.refetch} />}
        {listing.data?.length === 0 && <Note>{t('settings.model.noneListed')}</Note>}
      </div>
    </Command>
  );
}
