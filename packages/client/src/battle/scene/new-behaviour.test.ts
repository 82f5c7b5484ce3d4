import { abilityStep } from '@holdline/shared/content/released-keys';
import { CueState, RepData } from '@holdline/shared/state/entity-state';
import { describe, expect, it } from 'vitest';
import { dataFile } from '../../../../server/src/content/testing/small-pack.ts';
import { seatColour } from '../common/palette.ts';
import { keepPosition } from '../placeholders/terrain.ts';
import { show } from '../testing/show.ts';
import { BLOB, GUARD } from '../testing/skirmish-pack.ts';

const TAG = 'Action.Novel';
const AIM = { x: 40, y: 100 };
const COMMANDER_ID = 9000;

/** A battle whose pack has a power with a behaviour that the client has never heard of. */
function battleWith(fields) {
  const field = show([GUARD, BLOB], { joinTick: 10 });
  const { pack } = field.scene;
  const blank = { targets: 'foes', effect: null, visual: null, sound: null, animation: null };
  const power = { ...pack.powers.rally, ...blank, id: 'novel', tag: TAG, behaviour: 'novel', ...fields };
  power.steps = [abilityStep({ ...power, behaviour: power.projectile ? 'shot' : 'novel' })];
  field.scene.pack = { ...pack, powers: { novel: power } };
  const aim = power.aim === 'none' ? {} : AIM;
  const { state, revision } = field.feed;
  const patch = () => (revision.value++, field.frame());
  return {
    ...field,
    where: power.aim === 'none' ? keepPosition(field.scene.level) : AIM,
    predict(id) {
      field.predictions.push({ id, kind: 'power', seat: 1, action: TAG, unit: field.ids.guard, ...aim });
      field.frame();
    },
    answer() {
      field.predictions.pop();
      field.frame();
    },
    start() {
      const action = new RepData({ startTick: 10, running: true, instigator: COMMANDER_ID });
      state.players.get('1').actions.set(TAG, action);
      patch();
    },
    fire() {
      const cue = { kind: 'ability', name: TAG, tick: 10, entity: COMMANDER_ID, seat: 1, amount: 1, ...aim };
      state.cues.set('1', new CueState(cue));
      patch();
    },
  };
}

describe.each([
  ['no aim, radius or visual', { heal: 1 }],
  ['a radius but no aim', { radius: 80 }],
  ['an aim but no radius', { aim: 'point' }],
  ['a projectile that no unit fires', { aim: 'point', projectile: 'arrow' }],
  ['a unit but no projectile', { aim: 'unit' }],
  ['a unit and a projectile', { aim: 'unit', projectile: 'arrow' }],
  ['a delay', { delay: 1 }],
  ['a hold', { held: true }],
  ['a hold and a delay', { held: true, delay: 1, aim: 'point' }],
])('a new behaviour with %s', (_name, fields) => {
  it("is seen and heard by others, in its caster's colour and at its aim or the keep", () => {
    const field = battleWith(fields);
    field.start();
    field.sounds.length = 0;
    field.fire();
    const { x, y } = field.where;
    expect(field.scene.effects.active).toMatchObject([
      { kind: 'visual', x, y },
      { kind: 'wave', x, y, colour: seatColour(1) },
    ]);
    expect(field.sounds).toHaveLength(1);
  });

  it("confirms its caster's prediction, so that the answer undoes nothing", () => {
    const field = battleWith(fields);
    field.predict(1);
    expect(field.seen().predictions).toEqual([1]);
    field.start();
    if (fields.held) {
      field.answer();
      field.predict(2);
    }
    field.fire();
    expect(field.seen().predictions).toEqual([]);
    field.answer();
    const rings = field.scene.effects.active.filter(({ kind, radius }) => kind === 'wave' && radius > 0);
    expect(rings).toMatchObject([{ x: field.where.x, y: field.where.y }]);
  });
});

it("the simulation's own cue for a power with no target confirms the caster's prediction, and reaches a teammate", () => {
  const edit = ({ files }) => (files[dataFile('power_data')] = { novel: { do: [{ rage: 1 }] } });
  const [caster, teammate] = [0, 1].map(() => show([{ do: 'startAction', action: TAG, at: 0.5 }], { edit }));
  caster.playTo(8);
  caster.predictions.push({ id: 1, kind: 'power', seat: 0, action: TAG });
  for (const field of [caster, teammate]) {
    field.playTo(11);
    expect(field.seen()).toMatchObject({ predictions: [], effectsTotal: 2, powerStarts: { [`0 ${TAG}`]: 1 } });
    expect(field.sounds).toEqual(['power']);
  }
});
