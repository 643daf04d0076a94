import { create } from 'zustand';
import type { SpaceOptions, SpaceSort } from '@/api/types';
import { goTo } from '@/app/navigation';
import { forgetForm, type Way } from './adding';

export type SpacesTab = 'discover' | 'installed' | 'local' | 'combined' | 'advanced';

interface State {
  tab: SpacesTab;
  words: string;
  sort: SpaceSort;
  /** The form that is open under Advanced. */
  way: Way;
  /** What is filled in there for a Space. */
  draft: SpaceOptions & { space: string };
  /** The installed Space whose token switch is to be brought into view. */
  tokenOf: string | null;
}

/** Kept outside the screen, so that coming back finds the card that was being added. */
export const useBrowsing = create<State>(() => ({
  tab: 'discover',
  words: '',
  sort: 'likes',
  way: 'space',
  draft: { space: '', anySdk: false, shareToken: false },
  tokenOf: null,
}));

function show(state: Partial<State>) {
  useBrowsing.setState(state);
  goTo('spaces');
}

export function showSpaces(tab: SpacesTab) {
  show({ tab });
}

export function showSpacesTab(tab: 'installed' | 'local') {
  show({ tab });
}

export function searchSpacesFor(words: string) {
  show({ tab: 'discover', words });
}

export function openAdvancedFor(space: string, anySdk: boolean) {
  forgetForm('space');
  show({ tab: 'advanced', way: 'space', draft: { space, anySdk, shareToken: false } });
}

export function showTokenOf(space: string) {
  show({ tab: 'installed', tokenOf: space });
}
