import { expect, test } from 'vitest';
import { contentHash } from '../reading/assets.ts';
import { LIMITS } from '../reading/limits.ts';
import { png } from '../testing/pictures.ts';
import { checkEdited } from '../testing/scratch-pack.ts';
import { dataFile } from '../testing/small-pack.ts';

const COVER = png(48, 27);
const withInfo = (info, cover = COVER) =>
  checkEdited(({ files }) => Object.assign(files, { [dataFile('pack_info')]: info, 'cover.png': cover }));

test('a name, an author and a picture change neither the pack nor its assets', () => {
  const { info, warnings, loaded } = withInfo({
    name: ' 雪山\n之战\u202e',
    author: '<b>Ada</b>',
    picture: 'cover.png',
  });
  expect(warnings).toEqual([]);
  expect(info).toMatchObject({ name: '雪山 之战', author: '<b>Ada</b>', picture: { id: `${contentHash(COVER)}.png` } });
  expect(loaded).toEqual(checkEdited(() => {}).loaded);
});

test.each([
  ['not JSON', 'version=3', /pack_info\.json: /],
  ['a list', [1, 2], /must be an object/],
  ["another program's keys", { version: 3, tool: 'x', name: { id: 1 }, picture: 7 }, /has 3 more to mend/],
])('a file that is %s gives one warning', (_, content, warning) => {
  const { info, errors, warnings } = withInfo(content);
  expect([info, errors, warnings]).toEqual([{}, [], [expect.stringMatching(warning)]]);
});

test.each([
  ['missing', 'covr.png', COVER, /Did you mean "cover.png"/],
  ['outside', '../cover.png', COVER, /outside the pack/],
  ['no picture', 'assets/data/player_data.json', COVER, /not a picture/],
  ['too large', 'cover.png', Buffer.concat([COVER, Buffer.alloc(LIMITS.listedPictureBytes)]), /limit of 1 MB/],
])('a picture that is %s is left out, and the name stays', (_, picture, cover, warning) => {
  const { info, errors, warnings } = withInfo({ name: 'Snow', picture }, cover);
  expect([info, errors, warnings]).toEqual([{ name: 'Snow' }, [], [expect.stringMatching(warning)]]);
});
