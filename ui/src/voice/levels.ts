// How loud the microphone and the speaker are. It changes 20 times a second, so it is drawn outside React.

import { createStore } from 'zustand';
import type { Levels } from '@/api/types';

export const levels = createStore<Levels>(() => ({ microphone: 0, speaker: 0 }));
