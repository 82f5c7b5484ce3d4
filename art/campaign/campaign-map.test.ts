import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { sheetPicture } from '../draw/sheet.ts';
import { CAMPAIGN_MAP, PINS } from './campaign-map.ts';

it("has each level's pin at the foot of its landmark", () => {
  const file = join(import.meta.dirname, '../../content/assets/data/level_config.json');
  expect(JSON.parse(readFileSync(file, 'utf8')).map(({ pin }) => pin)).toEqual(PINS);
});

it('compresses to under 25 kB', () => {
  expect(gzipSync(sheetPicture(CAMPAIGN_MAP)).length).toBeLessThan(25_000);
});
