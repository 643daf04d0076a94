// What is inside the two programs: each part's name, licence, authors, source and folder.

import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const PROGRAMS = ['reachy-panel', 'reachy-panel-desktop'];
const TARGETS = ['x86_64-unknown-linux-gnu', 'aarch64-apple-darwin', 'x86_64-pc-windows-msvc'];

// It has a licence file in place of an identifier.
const UNDECLARED = { 'language-tokenizer': 'WTFPL' };

// These arrive with the compiler or inside a crate that does not name their licence.
const UNLISTED = [
  {
    name: 'The Rust standard library',
    licence: 'MIT',
    authors: ['The Rust Project Developers'],
    source: 'https://github.com/rust-lang/rust',
  },
  {
    name: "Misaki's dictionary",
    licence: 'Apache-2.0',
    authors: ['hexgrad'],
    source: 'https://github.com/hexgrad/misaki',
  },
  {
    name: "spaCy's en_core_web_sm tagger",
    licence: 'MIT',
    authors: ['ExplosionAI GmbH'],
    source: 'https://spacy.io/models/en',
  },
];

function cargo(...words) {
  return execFileSync('cargo', [...words, '--locked'], { cwd: ROOT, encoding: 'utf8', maxBuffer: Infinity });
}

function crates() {
  // Unlike `cargo metadata`, `cargo tree` leaves out features that only tests and build scripts use.
  const scope = [...PROGRAMS.map((name) => `--package=${name}`), ...TARGETS.map((name) => `--target=${name}`)];
  const tree = cargo('tree', '--edges=normal,no-proc-macro', '--prefix=none', '--no-dedupe', ...scope);
  const linked = new Set(tree.split(/\r?\n/));
  return JSON.parse(cargo('metadata', '--format-version=1'))
    .packages.filter((crate) => crate.source && linked.has(`${crate.name} v${crate.version}`))
    .map((crate) => ({
      name: `${crate.name} ${crate.version}`,
      // Older manifests write "MIT/Apache-2.0".
      licence: crate.license?.replaceAll(/ *\/ */g, ' OR ') ?? UNDECLARED[crate.name],
      authors: crate.authors.map((author) => author.replace(/ *<.*/, '')),
      source: `https://crates.io/crates/${crate.name}/${crate.version}`,
      folder: dirname(crate.manifest_path),
    }));
}

function npmPackages() {
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'ui/package-lock.json'), 'utf8'));
  return Object.entries(packages)
    .filter(([path, entry]) => path && !entry.dev && !entry.devOptional && existsSync(join(ROOT, 'ui', path)))
    .map(([path, { version, license }]) => {
      const name = path.split('node_modules/').at(-1);
      const folder = join(ROOT, 'ui', path);
      const { author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
      return {
        name: `${name} ${version}`,
        licence: license,
        authors: author ? [author.name ?? author.replace(/ *[<(].*/, '')] : [],
        source: `https://www.npmjs.com/package/${name}/v/${version}`,
        folder,
      };
    });
}

export function shipped() {
  return [...crates(), ...npmPackages(), ...UNLISTED].sort((a, b) => a.name.localeCompare(b.name, 'en'));
}
