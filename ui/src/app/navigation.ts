import { create } from 'zustand';

export type Screen = 'talk' | 'robot' | 'profiles' | 'spaces' | 'settings';

interface State {
  screen: Screen;
  /** The profile open in the editor. Null is the active one. */
  profile: string | null;
}

export const useNavigation = create<State>(() => ({ screen: 'talk', profile: null }));

export function goTo(screen: Screen) {
  useNavigation.setState({ screen });
}

export function goToProfile(profile: string | null) {
  useNavigation.setState({ screen: 'profiles', profile });
}
