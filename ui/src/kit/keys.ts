import type { KeyboardEvent } from 'react';

export const isPlainEnter = (event: KeyboardEvent) => event.key === 'Enter' && !event.shiftKey;
