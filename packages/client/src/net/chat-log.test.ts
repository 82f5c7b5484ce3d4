import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linesAfter } from './chat-log.ts';

const line = (text) => ({ sender: 'ada', text });

test('a page that knew any first part of the chat gets just the rest of what the server kept', () => {
  const said = Array.from({ length: 30 }, (_, index) => line(`line ${index}`));
  const check = fc.property(fc.nat(30), fc.nat(30), (known, forgotten) => {
    expect(linesAfter(said.slice(0, known), said.slice(forgotten))).toEqual(said.slice(Math.max(known, forgotten)));
  });
  fc.assert(check, { seed: 1 });
});

test('a line that is said again is not taken for the first', () => {
  const [go, wait] = [line('go'), line('wait')];
  expect(linesAfter([go, wait], [go, wait, go])).toEqual([go]);
  expect(linesAfter([go], [go, go])).toEqual([go]);
});
