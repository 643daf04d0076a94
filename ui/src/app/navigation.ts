import { create } from 'zustand';

/** In the order of the sidebar and of the shortcuts. */
export const SCREENS = ['talk', 'robot', 'profiles', 'spaces', 'debug', 'settings'] as const;

export type Screen = (typeof SCREENS)[number];
export type DebugTab = 'turns' | 'tools' | 'checks' | 'scratch';
export type SettingsTab = 'general' | 'voice' | 'memory' | 'privacy' | 'checkUp';

export interface TurnAddress {
  conversation: string;
  turn: number;
}

interface State {
  screen: Screen;
  /** The profile open in the editor. Null is the active one. */
  profile: string | null;
  settingsTab: SettingsTab;
  debugTab: DebugTab;
  /** The turn open in the debugger. Null shows the list. */
  turn: TurnAddress | null;
}

export const useNavigation = create<State>(() => ({
  screen: 'talk',
  profile: null,
  settingsTab: 'general',
  debugTab: 'turns',
  turn: null,
}));

export function goTo(screen: Screen) {
  useNavigation.setState({ screen, settingsTab: 'general' });
}

export function goToSettings(settingsTab: SettingsTab) {
  useNavigation.setState({ screen: 'settings', settingsTab });
}

export function goToProfile(profile: string | null) {
  useNavigation.setState({ screen: 'profiles', profile });
}

export function goToDebug(debugTab: DebugTab) {
  useNavigation.setState({ screen: 'debug', debugTab, turn: null });
}

export function openTurn(conversation: string, turn: number) {
  useNavigation.setState({ screen: 'debug', debugTab: 'turns', turn: { conversation, turn } });
}
