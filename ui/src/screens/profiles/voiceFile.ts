// voice.txt: the first line that is not a comment names the voice.

import type { Voice } from '@/api/types';

const linesOf = (text: string) => text.split('\n').map((line) => line.trim());

export function nameIn(text: string): string {
  const line = linesOf(text).find((line) => line !== '' && !line.startsWith('#'));
  return line?.replace(/^["']+|["']+$/g, '') ?? '';
}

/** Keeps the comments. An empty name is the default voice. */
export function withName(text: string, name: string): string {
  const comments = linesOf(text).filter((line) => line.startsWith('#'));
  return [...comments, name].filter(Boolean).join('\n');
}

export function findVoice(voices: Voice[], name: string): Voice | undefined {
  const wanted = name.replace(/[ -]/g, '_').toLowerCase();
  return voices.find((voice) => voice.name.toLowerCase() === wanted);
}
