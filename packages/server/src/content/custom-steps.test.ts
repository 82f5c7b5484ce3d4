import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkSteps, formsOf } from './custom-steps.ts';
import { checkPack } from './load-pack.ts';
import { loadSteps } from './load-steps.ts';
import { writePack } from './testing/scratch-pack.ts';
import { dataFile, smallPack } from './testing/small-pack.ts';

const apply = () => {};
const STEPS = checkSteps({
  execute: {
    fields: {
      execute: { type: 'number', min: 0, max: 1 },
      count: { type: 'text', choices: ['one', 'all'], default: 'one' },
      effect: { type: 'status', optional: true },
    },
    description: 'kills {to} under {execute%}',
    apply,
  },
  mimic: { fields: { as: { type: 'figure' } }, aim: 'owner', apply },
});

function check(step, steps = STEPS, trigger = 'hit') {
  const files = { ...smallPack().files, [dataFile('action_data')]: { a: { trigger, do: [step] } } };
  const { errors, warnings, loaded } = checkPack(writePack(files), structuredClone(formsOf(steps)));
  return { errors, warnings, step: loaded?.pack.enemyActions.a.steps[0] };
}

test('a pack holds a custom step as plain data, and its keys may be those of other verbs', () => {
  const verb = { kind: 'custom', name: 'execute', aim: 'figure', description: { en: 'kills {to} under {execute%}' } };
  const values = { execute: 0.2, count: 'all', effect: 'burning' };
  expect(check({ ...values, count: 'All' })).toEqual({
    ...{ errors: [], warnings: [] },
    step: { to: 'other', verbs: [{ ...verb, values, references: { effect: 'status' } }] },
  });
  expect(check({ mimic: true, as: 'guard' }).step.to).toBe('self');
  expect(check({ summon: 'guard', count: 2, as: 1 }).step.verbs).toEqual([
    { kind: 'summon', figure: 'guard', count: 2 },
  ]);
});

test.each([
  [{ execute: 2 }, 'a.do[0].execute: must be at most 1, but is 2.'],
  [{ execute: '0.2' }, 'a.do[0].execute: must be a number, but is "0.2". Remove the quotes.'],
  [{ execute: 0.2, count: 'alll' }, 'a.do[0].count: cannot be "alll". Did you mean "all"?'],
  [{ execute: 0.2, effect: 'burnin' }, 'a.do[0].effect: there is no status "burnin" in status_data.json. Did you mean'],
  [{ execute: 0.2, to: { who: 'foe' } }, 'a.do[0].to.who: cannot be "foe". Did you mean "foes"?'],
  [{ execute: 0.2, type: 'pure' }, 'a.do[0].type: does not go with "execute". Remove it.'],
  [{ execute: 0.2, heal: 5 }, 'a.do[0]: has the verbs "heal" and "execute". Give each a step of its own.'],
  [{ mimic: true }, 'a.do[0].as: is missing. Add it, as text in double quotes.'],
  [{ mimic: true, as: 'gaurd' }, 'a.do[0].as: there is no class or enemy "gaurd"'],
  [{ damage: -1 }, 'a.do[0].damage: must be at least 0, but is -1.'],
])('%j is told as a mistake in a built-in step is', (step, words) => {
  expect(check(step).errors).toEqual([expect.stringContaining(`assets/data/action_data.json: ${words}`)]);
});

test('a misspelt verb is offered the custom one', () => {
  const { errors, warnings } = check({ exceute: 0.2 }, STEPS, 'hurt');
  expect(warnings).toEqual([expect.stringContaining('Did you mean "execute"?')]);
  expect(errors).toEqual([expect.stringContaining('vanish, execute, mimic.')]);
});

test('without its code, a step is an unknown verb, and the message names --steps', () => {
  expect(check({ execute: 0.2 }, {}).errors).toEqual([expect.stringMatching(/has no verb.*--steps/)]);
  expect(check({ execute: 0.2 }, {}, 'hurt')).toMatchObject({
    errors: [],
    warnings: [expect.stringMatching(/so it is ignored.*--steps/)],
  });
});

const withField = (field, key = 'n') => ({ a: { fields: { [key]: field }, apply } });

test.each([
  [[], 'must be a plain object of steps by verb'],
  [{ __proto__: { apply } }, 'must be a plain object of steps by verb'],
  [{ ['__proto__']: { apply } }, '__proto__: this name is reserved'],
  [{ to: { apply } }, 'to: this name is reserved'],
  [{ 'two words': { apply } }, 'two words: a name has up to 64 letters'],
  [{ damage: { apply } }, 'damage: a built-in step has this key'],
  [{ count: { apply } }, 'count: a built-in step has this key'],
  [{ apply }, 'apply: must be an object with "apply". Steps go by verb'],
  [{ a: {} }, 'a.apply: must be a function.'],
  [{ a: { async apply() {} } }, 'a.apply: must be a plain function'],
  [{ a: { apply, feilds: {} } }, 'a: the key "feilds" is unknown. Did you mean "fields"?'],
  [{ a: { apply, description: 'for {n}' } }, 'a.description: there is no field "n"'],
  [withField({ type: 'numbr' }), 'a.fields.n.type: cannot be "numbr". Did you mean "number"?'],
  [withField({ type: 'number', max: 1, default: 2 }), 'a.fields.n.default: must be at most 1, but is 2.'],
  [withField({ type: 'number', min: 2, max: 1 }), 'a.fields.n.min: is more than "max".'],
  [withField({ type: 'number' }, 'to'), 'a.fields.to: this name is reserved'],
  [{ ...withField({ type: 'number' }), n: { apply } }, 'a.fields.n: another custom step has this name'],
])('a bad definition is refused: %#', (steps, words) => {
  expect(() => checkSteps(steps)).toThrow(words);
});

test('a module of steps is named in its errors', async () => {
  const dir = writePack({ 'none.mjs': 'export const a = 1;', 'bad.mjs': 'export default { a: {} };' });
  await expect(loadSteps(join(dir, 'none.mjs'))).rejects.toThrow('none.mjs has no default export');
  await expect(loadSteps(join(dir, 'bad.mjs'))).rejects.toThrow(/bad.mjs cannot be used:\n {2}a.apply/);
});
