import { expect, it } from 'vitest';
import { findVoice, nameIn, withName } from './voiceFile';

it('finds a voice however its name was typed', () => {
  const uncle = { name: 'Uncle_Fu', pitch: 'lower' } as const;
  expect(findVoice([uncle], nameIn('# Grumpy\r\n\r\n "uncle fu"\r\n'))).toBe(uncle);
});

it('keeps comments when the voice changes or goes back to the default', () => {
  expect(withName('# Grumpy\ncedar\n', 'john')).toBe('# Grumpy\njohn');
  expect(withName('cedar\n', '')).toBe('');
});
