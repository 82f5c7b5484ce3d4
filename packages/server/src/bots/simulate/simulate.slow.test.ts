import { expect, onTestFinished, test, vi } from 'vitest';
import { writePack } from '../../content/testing/scratch-pack.ts';
import { laneFiles } from '../testing/lane-pack.ts';
import { simulate } from './simulate.ts';

async function outputOf(options) {
  const classes = { dud: { atk: 0 }, secret: { buyable: false } };
  const content = writePack(laneFiles({ classes }));
  const { console } = globalThis;
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true).mockClear();
  onTestFinished(() => void (globalThis.console = console));
  await simulate(undefined, { content, ...options });
  const text = write.mock.calls.join('');
  write.mockRestore();
  return text;
}

test.each([{}, { runs: 2 }])('it names the classes on offer that were never bought, with %o', async (options) => {
  expect(await outputOf(options)).toMatch(/^Never bought: dud$/m);
});

test('the JSON summary lists them', async () => {
  expect(JSON.parse(await outputOf({ runs: 2, json: true })).neverBought).toEqual(['dud']);
});

test('an undefended level says nothing of them', async () => {
  expect(await outputOf({ bots: 0 })).not.toContain('Never bought');
});
