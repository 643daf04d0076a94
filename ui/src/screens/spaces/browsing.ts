import { create } from 'zustand';
import type { SpaceSort } from '@/api/types';
import { goTo } from '@/app/navigation';

interface State {
  tab: string;
  words: string;
  sort: SpaceSort;
}

/** Kept outside the screen, so that coming back finds the card that was being added. */
export const useBrowsing = create<State>(() => ({ tab: 'discover', words: '', sort: 'likes' }));

export function searchSpacesFor(words: string) {
  useBrowsing.setState({ tab: 'discover', words });
  goTo('spaces');
}
