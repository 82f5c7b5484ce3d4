import { MatchState } from '@holdline/shared/state/match-state';
import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { outcomeOf } from './outcome.ts';

test('a match that ended in another pack has no outcome until that pack has arrived', () => {
  const state = Object.assign(new MatchState(), { phase: 'won', level: 2 });
  const packOf = (...names) => ({ levels: names.map((name) => ({ name })) });
  expect(outcomeOf({ state, pack: packOf('Old'), isLoadingPack: signal(true) })).toBeNull();
  const outcome = outcomeOf({ state, pack: packOf('First', 'Second'), isLoadingPack: signal(false) });
  expect(outcome).toMatchObject({ outcome: 'won', levelName: 'Second' });
});
