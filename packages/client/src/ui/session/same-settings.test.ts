import { expect, test } from 'vitest';
import { sameSettings } from './same-settings.ts';

test('a new match keeps the pack and the audience, and a seed only if one was chosen', () => {
  const kept = { mode: 'endless', difficulty: 'hard', guarded: true, delay: 30 };
  const state = { ...kept, packId: 'snow', daily: '', seed: '0' };
  expect(sameSettings(state)).toEqual({ ...kept, pack: 'snow', daily: false, seed: 0 });
  expect(sameSettings({ ...state, seed: '' }).seed).toBeUndefined();
});
