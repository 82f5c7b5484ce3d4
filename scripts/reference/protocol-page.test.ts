import { readFileSync } from 'node:fs';
import { REASONS } from '@holdline/shared/protocol/answers';
import { JOIN_REFUSALS } from '@holdline/shared/protocol/join-refusals';
import { createOptionsSchema, joinOptionsSchema } from '@holdline/shared/protocol/joining';
import { REQUESTS } from '@holdline/shared/protocol/requests';
import { CueState, EntityState, ProjectileState, RepData } from '@holdline/shared/state/entity-state';
import { ComboWindow, MatchState, PlayerState } from '@holdline/shared/state/match-state';
import { Metadata } from '@colyseus/schema';
import { expect, test } from 'vitest';

const page = readFileSync(new URL('../../docs/protocol.md', import.meta.url), 'utf8');

/** The names in code marks, from each of these headings to the next heading. */
function namesUnder(headings: string[]): string[] {
  const sections = page.split(/^#+ /m).filter((section) => headings.includes(section.split(/\r?\n/, 1)[0]));
  return [...sections.join('').matchAll(/`(\w+)\??`/g)].map(([, name]) => name);
}

const fieldsOf = (...classes: object[]): string[] => classes.flatMap((each) => Object.keys(Metadata.getFields(each)));

test.each([
  ['join option', ['Joining'], Object.keys({ ...createOptionsSchema.shape, ...joinOptionsSchema.shape })],
  ['refusal of a join', ['Joining'], Object.keys(JOIN_REFUSALS)],
  ['request', ['Actions', 'Other requests'], Object.keys(REQUESTS)],
  [
    'key of a request',
    ['Actions', 'Other requests'],
    Object.values(REQUESTS).flatMap(({ schema }) => Object.keys(schema.shape)),
  ],
  ['reason', ['Refusals'], [...REASONS]],
  ['field of a match', ['The match', 'Expeditions'], fieldsOf(MatchState, ComboWindow)],
  ['field of a player', ['A player', 'Expeditions'], fieldsOf(PlayerState)],
  ['field of an entity', ['An entity'], fieldsOf(EntityState)],
  ['field of an action', ['RepData'], fieldsOf(RepData)],
  ['field of a projectile or cue', ['Projectiles and cues'], fieldsOf(ProjectileState, CueState)],
])('protocol.md names every %s', (_, headings, names) => {
  expect(names).not.toEqual([]);
  expect(namesUnder(headings)).toEqual(expect.arrayContaining(names));
});
