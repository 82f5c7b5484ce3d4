import { expect, test } from 'vitest';
import { carryInvite, inviteFor, MAX_INVITES, rememberInvite } from './invites.ts';

test('the next match gets the invite, unless it has a newer one', () => {
  rememberInvite('FIRST', 'old');
  rememberInvite('THIRD', 'new');
  carryInvite('FIRST', 'SECOND');
  carryInvite('SECOND', 'THIRD');
  expect(['SECOND', 'THIRD', 'OTHER'].map(inviteFor)).toEqual(['old', 'new', undefined]);
});

test('the invite that was used longest ago is dropped first', () => {
  for (let index = 0; index < MAX_INVITES; index++) rememberInvite(`M${index}`, 'secret');
  rememberInvite('M0', 'secret');
  rememberInvite('ONE MORE', 'secret');
  expect(['M0', 'M1', 'M2'].map(inviteFor)).toEqual(['secret', undefined, 'secret']);
});
