// Writes THIRD-PARTY.md, the list of parts and each distinct licence text to the file that is named.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { choose, textsOf } from './licences.js';
import { ROOT, shipped } from './shipped.js';

const parts = shipped();
const refused = parts.filter((part) => !choose(part.licence));
if (refused.length > 0) {
  for (const { name, licence } of refused) console.error(`${name}: ${licence ?? 'no licence'} is not allowed.`);
  console.error('Replace it, or read its terms and add them to packaging/notices/licences.js.');
  process.exit(1);
}

// Copies of a text often differ only in their line breaks.
const texts = new Map();
function numberOf(text) {
  const words = text.replaceAll(/\s+/g, '');
  if (!texts.has(words)) texts.set(words, { number: texts.size + 1, text: text.replaceAll('\r', '').trimEnd() });
  return texts.get(words).number;
}

const entries = parts.map((part) => {
  const numbers = [...new Set(textsOf(part).map(numberOf))].map((number) => `[${number}]`);
  const authors = part.authors.length > 0 ? `, by ${part.authors.join(', ')}` : '';
  return `${part.name}${authors}\n  ${[part.licence, ...numbers].join(' ')}\n  ${part.source}`;
});

const sections = [
  readFileSync(join(ROOT, 'THIRD-PARTY.md'), 'utf8').trimEnd(),
  '# Packages',
  'Numbers in brackets are the texts below. Where a text leaves the copyright holder blank, it is the authors of the package.',
  ...entries,
  '# Licence texts',
  ...[...texts.values()].map(({ number, text }) => `${'-'.repeat(32)} [${number}] ${'-'.repeat(32)}\n\n${text}`),
];
const file = process.argv[2];
mkdirSync(dirname(file), { recursive: true });
writeFileSync(file, `${sections.join('\n\n')}\n`);
console.error(`${parts.length} packages and ${texts.size} licence texts are in ${file}.`);
