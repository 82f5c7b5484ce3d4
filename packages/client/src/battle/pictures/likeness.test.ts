import { expect, test } from 'vitest';
import { DEFAULT_PACK_DIR } from '../../../../server/src/content/default-pack.ts';
import { loadPack } from '../../../../server/src/content/load-pack.ts';
import { likenessOf } from './likeness.ts';

test('no figure of the default pack needs a mark to tell it apart', () => {
  const { pack } = loadPack(DEFAULT_PACK_DIR);
  const figures = [...Object.values(pack.classes), ...Object.values(pack.enemies)];
  expect(figures.filter((figure) => likenessOf(pack, figure).isBorrower)).toEqual([]);
});
