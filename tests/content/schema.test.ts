import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { battleFaults } from '../../src/content/pack/validate-battles';
import { creatureFaults } from '../../src/content/pack/validate-creatures';
import { PACK_SCOPES } from '../../src/content/pack/scope';
import { contentSchema } from '../../src/engine/defs/content-schema';
import { referenceFaults } from '../../src/content/schema/validate-references';
import { GAME_IDS, gameContent } from '../../src/run/setup/games';

test.each(GAME_IDS)('the shipped content of %s passes the checks that a pack must', (game) => {
  const content = gameContent(game);
  const { issues = [] } = v.safeParse(contentSchema, content);
  expect(issues.map((issue) => `${v.getDotPath(issue)} ${issue.message}`)).toEqual([]);
  expect([
    ...referenceFaults(content),
    ...creatureFaults(PACK_SCOPES[game], content),
    ...battleFaults(content),
  ]).toEqual([]);
});

test('the JSON Schema is current; `npm run docs` writes it', () => {
  const { FILE, packSchema } = require('../../scripts/pack-schema');
  expect(JSON.parse(readFileSync(FILE, 'utf8'))).toEqual(packSchema());
});
