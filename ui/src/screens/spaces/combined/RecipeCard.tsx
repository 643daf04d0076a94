import { Combine, Pencil, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { RecipeView } from '@/api/types';
import { Badge } from '@/kit/Badge';
import { Button } from '@/kit/Button';
import { Identifier } from '@/kit/code';
import { toolName } from '@/kit/format';
import { Card, Hint, Row, Spacer, Stack } from '@/kit/layout';
import { Note } from '@/kit/Note';
import { attempt } from '@/kit/toasts';
import { phrase } from '@/locales/backend';
import { searchSpacesFor } from '@/sources/browsing';
import { UsedBy } from '../installed/SourceFacts';
import { TickOffer } from '../local/TickOffer';
import spaces from '../spaces.module.css';
import { TickButton } from '../TickButton';
import { removeRecipe } from './changes';
import styles from './combined.module.css';

interface Props {
  view: RecipeView;
  /** The active one. */
  profile: string;
  onEdit: () => void;
}

export function RecipeCard({ view: { recipe, missing }, profile, onEdit }: Props) {
  const { t } = useTranslation();
  const { id, description, inOrder, steps } = recipe;
  const ticked = useBackend('profile', { name: profile }).data?.ticked.map((tool) => tool.toLowerCase());
  const usedBy = useBackend('profiles').data?.filter(({ tools }) => tools.includes(id)) ?? [];
  const tools = [...new Set(steps.map(({ tool }) => tool))];
  const unticked = tools.filter((tool) => ticked && !ticked.includes(tool.toLowerCase()) && !missing.includes(tool));

  return (
    <Card gap={10} role="article" aria-label={toolName(id)} className={styles.card}>
      <Row gap={11}>
        <span className={spaces.emblem} aria-hidden>
          <Combine />
        </span>
        <Stack gap={1} grow>
          <h2 className={spaces.title}>{toolName(id)}</h2>
          <Identifier id={id} />
        </Stack>
      </Row>
      <p dir="auto">{phrase(description)}</p>

      <Stack gap={4}>
        <Hint>{inOrder ? t('trying.combined.inOrder') : t('trying.combined.together')}</Hint>
        <ol className={styles.steps} data-in-order={inOrder}>
          {steps.map(({ tool }, index) => (
            <li key={index}>
              <div>
                {toolName(tool)}
                <Identifier id={tool} />
                {missing.includes(tool) && <Badge>{t('trying.combined.notInstalled')}</Badge>}
                {unticked.includes(tool) && <Badge tone="warn">{t('trying.combined.notTicked')}</Badge>}
              </div>
            </li>
          ))}
        </ol>
      </Stack>

      {missing.length > 0 ? (
        <Missing ids={[...new Set(missing)]} />
      ) : (
        <>
          <TickOffer ids={[id]} profile={profile} title={t('trying.combined.tickOffer', { profile })} />
          {unticked.length > 0 && <Unticked ids={unticked} profile={profile} />}
        </>
      )}

      <Row>
        {usedBy.length > 0 && <UsedBy profiles={usedBy.map(({ name }) => name)} />}
        <Spacer />
        <Button small icon={Pencil} onClick={onEdit}>
          {t('trying.combined.edit')}
        </Button>
        <Button small icon={Trash2} onClick={() => void attempt(removeRecipe(recipe))}>
          {t('trying.combined.remove')}
        </Button>
      </Row>
    </Card>
  );
}

function Missing({ ids }: { ids: string[] }) {
  const { t } = useTranslation();
  const find = (
    <Button small onClick={() => searchSpacesFor('')}>
      {t('trying.combined.find')}
    </Button>
  );
  return (
    <Note title={t('trying.combined.missing', { count: ids.length, tools: ids.map(toolName) })} actions={find}>
      <p>{t('trying.combined.missingHint')}</p>
    </Note>
  );
}

function Unticked({ ids, profile }: { ids: string[]; profile: string }) {
  const { t } = useTranslation();
  const count = ids.length;
  const tick = <TickButton ids={ids} profile={profile} label={t('trying.combined.tickSteps', { count })} />;
  return (
    <Note tone="warn" title={t('trying.combined.unticked', { count, profile })} actions={tick}>
      <p>{t('trying.combined.untickedHint', { tools: ids.map(toolName) })}</p>
    </Note>
  );
}
