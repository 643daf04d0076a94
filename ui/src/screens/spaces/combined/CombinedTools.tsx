import { Combine, Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '@/api/queries';
import type { Recipe } from '@/api/types';
import { Button } from '@/kit/Button';
import { Hint, Row, Spacer, Stack } from '@/kit/layout';
import { Empty, Loaded } from '@/kit/states';
import { RecipeCard } from './RecipeCard';
import { RecipeDialog } from './RecipeDialog';

export function CombinedTools() {
  const { t } = useTranslation();
  const recipes = useBackend('recipes');
  const profile = useBackend('status').data?.activeProfile;
  const [editing, edit] = useState<{ recipe: Recipe | null }>();
  const isEmpty = recipes.data?.length === 0;
  if (profile === undefined) return null;
  return (
    <Stack gap={14}>
      <Row>
        <Hint>{t('trying.combined.description')}</Hint>
        <Spacer />
        <Button look={isEmpty ? 'primary' : 'plain'} icon={Plus} onClick={() => edit({ recipe: null })}>
          {t('trying.combined.create')}
        </Button>
      </Row>
      <Loaded query={recipes}>
        {(views) =>
          views
            .toReversed()
            .map((view) => <RecipeCard key={view.recipe.id} view={view} profile={profile} onEdit={() => edit(view)} />)
        }
      </Loaded>
      {isEmpty && <Empty icon={Combine} title={t('trying.combined.none')} hint={t('trying.combined.noneHint')} />}
      {editing && <RecipeDialog recipe={editing.recipe} profile={profile} onClose={() => edit(undefined)} />}
    </Stack>
  );
}
