import { beforeEach, describe, expect, test, vi } from 'vitest';
import { DEFAULT_PACK_DIR } from '../../../../server/src/content/default-pack.ts';
import { loadPack } from '../../../../server/src/content/load-pack.ts';
import { hasMet } from '../../storage/met.ts';
import { settings } from '../../storage/settings.ts';
import { entriesOf } from '../codex/entries.ts';
import { standingOf } from './challenge-standing.ts';
import { adviceOn, answersTo } from './facts/answers.ts';
import { signalledActions } from './facts/boss-actions.ts';
import { challengeText } from './facts/challenge.ts';
import { describeBoon, describeFigure } from './facts/facts.ts';
import { evenScale, subjectOf } from './facts/subject.ts';
import { Newcomers } from './newcomers.ts';
import { signalsOf, warningFor } from './signals.ts';
import { newWayOf } from './wave-ways.ts';

vi.hoisted(() => (globalThis.matchMedia = () => ({ matches: false })));
const { completedSteps, stepsLeft, TUTORIAL_STEPS } = await import('../help/tutorial-steps.ts');

const { pack } = await loadPack(DEFAULT_PACK_DIR);
const { classes, enemies, levels } = pack;
const idsOf = (all) => all.map(({ id, of }) => id ?? of.id);

beforeEach(() => void (settings.language.value = 'en'));

describe('a challenge', () => {
  test.each([
    [{ count: 'placed', atMost: 6 }, 'Win after placing at most 6 units.', '部署至多 6 个单位，并取得胜利。'],
    [{ count: 'promotions', atLeast: 1 }, 'Win with at least 1 promotion.', '晋升至少 1 次'],
    [{ count: 'upgrades', atLeast: 2, atMost: 4 }, 'Win with 2 to 4 upgrades.', '升级 2 至 4 次'],
    [{ count: 'seconds', atMost: 270 }, 'Win in a time of at most 4:30.', '用时至多 4:30'],
    [
      { count: 'lost', atMost: 0, classes: ['archer', 'sniper'] },
      'Win without losing a unit of the class Archer.',
      '不损失任何单位（仅计',
    ],
  ])('%j is written from its data', (challenge, en, zh) => {
    expect(challengeText(pack, challenge)).toBe(en);
    settings.language.value = 'zh';
    expect(challengeText(pack, challenge)).toContain(zh);
  });

  test('is settled only when no later count can change it', () => {
    const standings = (bounds) => [1, 2, 3].map((count) => standingOf(bounds, count));
    expect(standings({ atMost: 2 })).toEqual(['holding', 'holding', 'failed']);
    expect(standings({ atLeast: 2 })).toEqual(['open', 'met', 'met']);
    expect(standings({ atLeast: 2, atMost: 2 })).toEqual(['open', 'holding', 'failed']);
  });
});

describe('what answers an enemy', () => {
  test('starts with what the level offers, and a promotion names its base', () => {
    const enemy = { ...enemies.slime, answers: ['trapper', 'sniper', 'ranger'] };
    expect(answersTo(pack, enemy, levels[0]).map(({ of, base, isOffered }) => [of.id, base?.id, isOffered])).toEqual([
      ['sniper', 'archer', true],
      ['ranger', undefined, true],
      ['trapper', 'houndmaster', false],
    ]);
  });

  test.each([
    [{ tags: ['State.Flying'] }, 'hit air', ({ hitsAir }) => hitsAir],
    [{ tags: ['State.Hidden'] }, 'blocked or revealed', ({ block }) => block > 0],
    [{ res: 0.8 }, 'resists magic', ({ damageType }) => damageType !== 'magic'],
  ])('is worked out from %j in a pack that doesn’t say', (traits, advice, suits) => {
    const enemy = { ...enemies.slime, answers: undefined, advice: undefined, ...traits };
    expect(adviceOn(pack, enemy)).toContain(advice);
    expect(new Set(answersTo(pack, enemy, levels[0]).map(({ of }) => suits(of)))).toEqual(new Set([true]));
  });

  test('is magic first, for thick armour', () => {
    const [best] = answersTo(pack, { ...enemies.slime, answers: undefined, def: 1000 }, levels[0]);
    expect(best.of.damageType).toBe('magic');
  });
});

describe('a signalled attack', () => {
  const [dodged, struck] = [false, true].map((stops) =>
    signalledActions(pack, enemies.ogre).find(({ interrupt }) => Boolean(interrupt) === stops),
  );
  const caster = (id, kind, { tag }, state = { aimX: 0, aimY: 0 }) => [
    String(id),
    { id, kind: 'enemy', class: kind, actions: new Map([[tag, { startTick: 0, ...state }]]) },
  ];
  const response = (hero, ...casters) =>
    warningFor(pack, { entities: new Map(casters) }, signalsOf(pack), hero)?.response;
  const [inside, outside] = [-1, 1].map((by) => ({ x: dodged.signal.radius + by, y: 0 }));

  test('asks a hero in its circle to move, before anything else', () => {
    expect(response(inside, caster(1, 'ogre', struck), caster(2, 'ogre', dodged))).toBe('dodge');
    expect(response(outside, caster(1, 'ogre', dodged), caster(2, 'ogre', struck))).toBe('interrupt');
    expect(response(outside, caster(1, 'ogre', dodged))).toBe('clear');
  });

  test('says nothing once it has landed, with no hero to move, or for a lesser enemy far away', () => {
    expect(response(inside, caster(1, 'ogre', dodged, {}))).toBeUndefined();
    expect(response(undefined, caster(1, 'ogre', dodged))).toBeUndefined();
    expect(response(outside, caster(1, 'slime', dodged))).toBeUndefined();
  });

  test('is described with its mark and its blows', () => {
    const facts = describeFigure(pack, enemies.ogre, subjectOf(enemies.ogre, evenScale(1)));
    const lineOf = ({ name }) => facts.find((fact) => fact.name === name.en).text;
    expect(lineOf(dodged)).toContain('of the marked place');
    expect(lineOf(struck)).toContain(`${struck.interrupt.blows} blows from heroes or powers`);
  });
});

test('a boon says who carries it, and what it does to the rules', () => {
  const factors = { credits: 0, homeHp: 0, income: 0.8, bounty: 1, enemyHp: 1, waveInterval: 1 };
  const boon = { id: 'keen', twist: false, carriers: { who: 'own_units', has: 'FireMage' }, ...factors };
  const blank = { grants: [], actions: [], blockedBy: [], onWound: [], aura: null };
  const statuses = { keen: { ...blank, id: 'keen', multipliers: { range: 1.25 } } };
  expect(describeBoon({ ...pack, statuses }, boon).map(({ text }) => text)).toEqual([
    'Your units (only the Fire Mage and its promotions): Range +25%',
    'Income −20%',
  ]);
});

test('a new way is announced once: a road as it opens, and a flight path as flyers first take it', () => {
  const waypoints = [
    { id: 1, next: [] },
    { id: 2, next: [], air: true },
    { id: 3, next: [], opensAtWave: 4 },
  ];
  const waves = ['slime', 'bat', 'bat', 'slime'].map((id) => ({ enemyTypes: { [id]: 1 }, starts: [1, 2] }));
  const level = { waypoints, waves, starts: [1, 2, 3] };
  expect([0, 1, 2, 3, 4].map((index) => newWayOf(pack, level, index))).toEqual([null, 'air', null, 'road', null]);
});

test('each newcomer gets a card until that is read, and enters the codex at once', () => {
  const entities = new Map();
  const state = { entities, players: new Map(), wave: 0, nextWaveTick: 100 };
  const level = { waves: [{ enemyTypes: { bat: 3 } }, { enemyTypes: { troll: 1 } }] };
  const predicted = { player: {}, feed: { pack, state }, level, roster: [classes.archer, classes.bombardier] };
  const cardsOf = (newcomers, seen = predicted) => (newcomers.look(seen), idsOf(newcomers.waiting.value));

  expect(cardsOf(new Newcomers(pack), { ...predicted, player: undefined })).toEqual([]);
  expect(hasMet('enemy', 'bat')).toBe(false);

  const battle = new Newcomers(pack);
  expect(cardsOf(battle)).toEqual(['bombardier', 'bat']);
  battle.dismiss(enemies.bat);
  entities.set('1', { kind: 'enemy', class: 'skeleton' });
  expect(cardsOf(battle)).toEqual(['bombardier', 'skeleton']);
  expect(cardsOf(new Newcomers(pack))).toEqual(['bombardier', 'skeleton']);
  expect(idsOf(entriesOf(pack, 'enemies').filter(({ isMet }) => isMet))).toEqual(['bat', 'skeleton']);
});

test('no tip but the first can hold up the others, and the promotion’s comes on any level', () => {
  const endless = TUTORIAL_STEPS.filter(({ isCompletedBy, patienceMs }) => isCompletedBy && !patienceMs);
  expect(idsOf(endless)).toEqual(['melee']);
  expect(idsOf(stepsLeft({ tutorial: false }))).toEqual(['promote']);
  completedSteps.value = ['promote'];
  expect(stepsLeft({ tutorial: false })).toEqual([]);
});
