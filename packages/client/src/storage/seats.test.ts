import { expect, test } from 'vitest';
import { finishedMatches, forgetSeat, rememberSeat } from './seats.ts';

function finishStage(code: string, stage: number, outcome: string, rematch: string) {
  const seat = { code, token: 'secret', levelName: { en: 'Fork' }, wave: 1, ended: true, rematch };
  rememberSeat({ ...seat, outcome: { outcome, homeHp: 1, homeHpMax: 1 }, run: { stage, stageCount: 5, daily: '' } });
}

test('a run is listed once, under the last stage in which this browser had a seat', () => {
  const listed = () => finishedMatches.value.map(({ code }) => code);
  finishStage('A1', 1, 'won', 'A2');
  finishStage('A2', 2, 'lost', 'B1');
  finishStage('B1', 1, 'won', 'B2');
  rememberSeat({ code: 'B2', token: 'secret', levelName: { en: 'Fork' }, wave: null, ended: false, unseen: true });
  expect(listed()).toEqual(['A2']);

  forgetSeat('B2');
  expect(listed()).toEqual(['B1', 'A2']);
});
