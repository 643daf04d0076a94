import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { choose, textsOf } from './licences.js';

test('a choice needs one allowed licence, and a conjunction all', () => {
  assert.deepEqual(choose('GPL-3.0-only OR MIT OR Apache-2.0'), ['Apache-2.0']);
  assert.deepEqual(choose('(MIT OR LGPL-2.1-or-later) AND Unicode-3.0'), ['MIT', 'Unicode-3.0']);
  for (const refused of ['GPL-3.0-only', 'MIT AND GPL-2.0-only', 'See the file', undefined]) {
    assert.equal(choose(refused), null);
  }
});

test("a bundled library's licence does not stand in for the package's own", (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'notices-'));
  context.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'upstream'));
  writeFileSync(join(folder, 'upstream/COPYING'), 'theirs');
  const [bundled, standard] = textsOf({ folder, licence: 'MIT' });
  assert.equal(bundled, 'theirs');
  assert.match(standard, /Permission is hereby granted/);

  writeFileSync(join(folder, 'LICENSE-MIT'), 'its own');
  assert.deepEqual(textsOf({ folder, licence: 'MIT' }), ['its own', 'theirs']);
});
