// Writes the stored pack of today's version, and its fields: `npx tsx packages/server/src/store/testing/make-pack-fixture.ts`.
// Run it once for each new version, and keep the older files as they are.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACK_VERSION } from '@holdline/shared/content/pack-version';
import { DEFAULT_PACK_DIR } from '../../content/default-pack.ts';
import { loadPack } from '../../content/load-pack.ts';
import { toStoredPack } from '../stored-pack.ts';
import { packFields } from './pack-type.ts';

const base = join(import.meta.dirname, '../../../../../e2e/fixtures/stored-packs', `v${PACK_VERSION}`);
const { pack, assets } = loadPack(DEFAULT_PACK_DIR);
// A few of each show the shape.
const sample = (key, value) => (['levels', 'cells', 'objects'].includes(key) ? value.slice(0, 1) : value);

writeFileSync(`${base}.json`, `${JSON.stringify(toStoredPack(pack, [...assets.keys()]), sample)}\n`, { flag: 'wx' });
writeFileSync(`${base}-fields.txt`, `${packFields().join('\n')}\n`, { flag: 'wx' });
