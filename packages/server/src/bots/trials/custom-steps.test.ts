import { expect, test } from 'vitest';
import { loadPack } from '../../content/load-pack.ts';
import { writePack } from '../../content/testing/scratch-pack.ts';
import { dataFile, smallPack } from '../../content/testing/small-pack.ts';
import { studyOf } from './study.ts';

function packWith(apply) {
  const { files, guard } = smallPack();
  guard.actions = ['trick'];
  files[dataFile('action_data')] = { trick: { trigger: 'hit', do: [{ mine: true }] } };
  return loadPack(writePack(files), { mine: { apply } }).pack;
}

const findings = (pack) => studyOf(pack, pack.levels[0]).findingsAfter(100);

test("trials run a pack's custom steps, and without their code take them to do nothing", () => {
  const strong = packWith(({ target, damage }) => damage(target, 500));
  const idle = findings(packWith(() => {}));
  expect(findings(strong)).not.toEqual(idle);
  expect(findings(JSON.parse(JSON.stringify(strong)))).toEqual(idle);
});

test('a step that throws in a trial only rules out its class', () => {
  const faulty = packWith(({ target, damage }) => damage(target, NaN));
  expect([...findings(faulty).runaways]).toEqual(['guard']);
});
