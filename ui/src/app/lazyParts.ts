// The code that the first paint can do without. React's `lazy` would hold each part back for 300 ms.

import { type ComponentType, createElement, type ReactElement } from 'react';
import { create } from 'zustand';
import { Failure } from '@/api/failure';
import { TalkScreen } from '@/screens/talk/TalkScreen';
import type { Screen } from './navigation';

export type Part = Screen | 'importDialogs';

const LOADERS: Record<Exclude<Part, 'talk'>, () => Promise<ComponentType>> = {
  robot: async () => (await import('@/screens/robot/RobotScreen')).RobotScreen,
  profiles: async () => (await import('@/screens/profiles/ProfilesScreen')).ProfilesScreen,
  spaces: async () => (await import('@/screens/spaces/SpacesScreen')).SpacesScreen,
  debug: async () => (await import('@/screens/debug/DebugScreen')).DebugScreen,
  settings: async () => (await import('@/screens/settings/SettingsScreen')).SettingsScreen,
  importDialogs: async () => (await import('@/screens/profiles/travel/ImportDialogs')).ImportDialogs,
};

export const useParts = create<Partial<Record<Part, ReactElement | Failure>>>(() => ({
  talk: createElement(TalkScreen),
}));

export async function loadPart(part: Part) {
  if (part === 'talk' || part in useParts.getState()) return;
  await LOADERS[part]()
    .then((component) => createElement(component))
    .catch((thrown: unknown) => Failure.from(thrown))
    .then((loaded) => useParts.setState({ [part]: loaded }));
}

/** One at a time, so that the page goes on answering. */
export async function loadAllParts() {
  for (const part of Object.keys(LOADERS)) await loadPart(part as Part);
}
