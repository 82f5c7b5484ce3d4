import { expect, test } from 'vitest';
import { inviteFor } from '../../storage/invites.ts';
import { ownTournament } from '../../storage/tournaments.ts';
import { hashOf, parseHash } from './routes.ts';
import { withoutSecret } from './without-secret.ts';

test('a link’s secret is kept, and is not in the address', () => {
  const addressFor = (hash) => hashOf(withoutSecret(parseHash(hash)));
  expect(addressFor('#/join/BCDFGH?invite=seat')).toBe('#/join/BCDFGH');
  expect(addressFor('#/tournament/cup?key=crown')).toBe('#/tournament/cup?organiser');
  expect(addressFor('#/tournament/cup')).toBe('#/tournament/cup');
  expect([inviteFor('BCDFGH'), ownTournament('cup').key]).toEqual(['seat', 'crown']);
});
