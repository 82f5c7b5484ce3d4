import { describe, expect, it } from 'vitest';
import { show } from '../testing/show.ts';
import { GUARD, MELEE_SPOT } from '../testing/skirmish-pack.ts';

const AIM = { x: 40, y: 100 };
const PLACE = { id: 1, kind: 'place', seat: 0, class: 'guard', spot: MELEE_SPOT, rarity: 1 };

/** Predicts at tick 26. The server acts at 30, and the answer follows the patch. */
function predict(prediction, serverSteps) {
  const field = show([GUARD, ...serverSteps.map((step) => ({ name: 'guard', at: 1.5, ...step }))]);
  field.playTo(26);
  field.predictions.push({ id: 1, seat: 0, unit: field.ids.guard, ...prediction });
  field.frame();
  const predicted = { ...field.seen(), sounds: [...field.sounds] };
  field.playTo(31);
  field.predictions.pop();
  field.frame();
  return { field, predicted };
}

const power = (action) => [
  { kind: 'power', action, ...AIM },
  { do: 'startAction', action, ...AIM },
];

describe.each([
  ['a skill', { kind: 'skill' }, { do: 'startAction', action: 'Action.Skill' }],
  ['an upgrade', { kind: 'upgrade' }, { do: 'upgrade' }],
  ['a retreat', { kind: 'retreat' }, { do: 'retreat' }],
  ['Shockwave', ...power('Action.Shockwave')],
  ['Rally', ...power('Action.Rally')],
  ['Bolt', ...power('Action.Bolt')],
])('%s', (_name, prediction, step) => {
  it('shows in the same frame, and is neither restarted, doubled nor cut short when confirmed', () => {
    const { field, predicted } = predict(prediction, [step]);
    expect(predicted.predictions).toEqual([1]);
    expect(predicted.effects).not.toEqual([]);
    const { actors, effects, effectsTotal, powerStarts, sounds } = predicted;
    expect(field.seen()).toMatchObject({ predictions: [], effects, effectsTotal, powerStarts });
    expect(field.actor('guard').starts).toEqual(actors[0].starts);
    expect(field.sounds).toEqual(sounds);
  });

  it('looks the same when it comes from the state alone', () => {
    const unpredicted = show([GUARD, { name: 'guard', at: 1.5, ...step }]);
    unpredicted.playTo(31);
    const { predicted } = predict(prediction, [step]);
    expect(unpredicted.seen().effects).toEqual(predicted.effects);
    expect(unpredicted.actor('guard').starts).toEqual(predicted.actors[0].starts);
  });

  it('leaves nothing behind when refused', () => {
    const { field } = predict(prediction, []);
    expect(field.seen()).toMatchObject({ predictions: [], effects: [], actors: [{ exit: null, animation: 'idle' }] });
  });
});

describe('a placement', () => {
  /** Scenario units need no spot, so the entity is given the one that a placement would have. */
  function arrive(field) {
    field.feed.runTo(10);
    field.feed.state.entities.get(String(field.ids.guard)).spot = MELEE_SPOT;
    field.frame();
  }

  it('stands on its spot at once, and becomes the real unit', () => {
    const field = show([{ ...GUARD, at: 0.5 }]);
    field.predictions.push(PLACE);
    field.frame();
    expect(field.seen().actors).toMatchObject([{ id: -1, x: 150, y: 100, owner: 0 }]);
    arrive(field);
    const confirmed = [{ id: field.ids.guard, starts: { 'Action.Place': 1 } }];
    expect(field.seen().actors).toMatchObject(confirmed);
    field.predictions.pop();
    field.frame();
    expect(field.seen().actors).toMatchObject(confirmed);
    expect(field.sounds).toEqual(['unit_placed']);
  });

  it('shows once if it is made and confirmed between two frames', () => {
    const field = show([{ ...GUARD, at: 0.5 }]);
    field.predictions.push(PLACE);
    arrive(field);
    expect(field.seen().actors).toMatchObject([{ id: field.ids.guard, starts: { 'Action.Place': 1 } }]);
  });

  it('gives way to a teammate who won the race, before the refusal comes', () => {
    const field = show([{ ...GUARD, seat: 1, at: 0.5 }]);
    field.predictions.push(PLACE);
    field.frame();
    arrive(field);
    field.playTo(12);
    expect(field.seen()).toMatchObject({ predictions: [], actors: [{ owner: 1 }] });
  });
});

it('a retreat that is refused long after the unit has faded brings it back', () => {
  const field = show([GUARD]);
  field.predictions.push({ id: 1, kind: 'retreat', unit: field.ids.guard });
  field.playTo(100);
  field.predictions.pop();
  field.frame();
  expect(field.actor('guard').exit).toBeNull();
});

it('a held power strikes once, on release, even if the start is still unanswered', () => {
  const barrage = { action: 'Action.Barrage', ...AIM };
  const field = show([
    { do: 'startAction', at: 0.5, ...barrage },
    { do: 'stopAction', at: 0.7, ...barrage },
  ]);
  field.predictions.push({ id: 1, kind: 'power', seat: 0, ...barrage });
  field.playTo(4);
  expect(field.seen().powerStarts).toEqual({});
  field.predictions.push({ id: 2, kind: 'power', seat: 0, ...barrage });
  field.frame();
  expect(field.seen().powerStarts).toEqual({ '0 Action.Barrage': 1 });
  field.playTo(20);
  expect(field.seen()).toMatchObject({ predictions: [], powerStarts: { '0 Action.Barrage': 1 } });
  expect(field.sounds).toEqual(['charge', 'blast']);
});
