// Saving and removing combined tools. The profiles that tick one follow it.

import { t } from 'i18next';
import { call } from '@/api/backend';
import { refreshTopic } from '@/api/queries';
import type { Recipe } from '@/api/types';
import { toolName } from '@/kit/format';
import { attempt, offerUndo } from '@/kit/toasts';
import { editProfile } from '@/profile/edits';

/** Leaves out those that only follow the default profile's list: an edit would give them their own. */
async function profilesTicking(id: string): Promise<string[]> {
  const listed = (await call('profiles')).filter(({ tools }) => tools.some((tool) => tool.toLowerCase() === id));
  const views = await Promise.all(listed.map(({ name }) => call('profile', { name })));
  return views.filter(({ inheritsTools }) => !inheritsTools).map(({ name }) => name);
}

export async function saveRecipe(old: string | null, recipe: Recipe) {
  await call('saveRecipe', { old, recipe });
  if (old !== null && old !== recipe.id) {
    for (const name of await profilesTicking(old)) {
      await attempt(editProfile('replaceTool', { name, id: old, with: recipe.id }));
    }
  }
  await refreshTopic('sources');
}

export async function removeRecipe(recipe: Recipe) {
  const profiles = await profilesTicking(recipe.id);
  const tick = (ticked: boolean) =>
    Promise.all(profiles.map((name) => editProfile('tickTools', { name, ids: [recipe.id], ticked })));
  await call('saveRecipe', { old: recipe.id, recipe: null });
  const undo = () => void attempt(saveRecipe(null, recipe).then(() => tick(true)));
  offerUndo(t('trying.combined.removed', { name: toolName(recipe.id) }), undo);
  await tick(false);
}
