import type { Level, Spot } from '@holdline/shared/content/level';
import { lookup, type UnitClass } from '@holdline/shared/content/pack';
import { canAfford } from '@holdline/shared/rules/cost';
import { listRoutes, nearestOnRoute } from '@holdline/shared/rules/route';
import type { EntityState } from '@holdline/shared/state/entity-state';
import { CLASS_KEY_COUNT, classSlot, keyOf } from '../../input/bindings.ts';
import { freeSpots } from '../../input/controller.ts';
import { device, type HintButton, type InputState } from '../../input/input-state.ts';
import { keyLabel } from '../../input/key-labels.ts';
import { describePresses } from '../../input/power-steps.ts';
import { nearest } from '../../input/targets.ts';
import { powerRefusal, predictRefusal } from '../../prediction/checks.ts';
import type { Order, PredictedState } from '../../prediction/predicted-state.ts';
import { settings } from '../../storage/settings.ts';
import { stored } from '../../storage/stored.ts';
import { packText, t } from '../../strings/t.ts';
import { keyName, powerPresses } from './key-hints.tsx';

export interface Prompt {
  text: string;
  /** The spot to point at. */
  spot?: number;
  /** The button to point at. */
  button?: HintButton;
}

interface TutorialStep {
  id: string;
  /** Returns null while the step doesn't apply to the match. */
  prompt(predicted: PredictedState, inputState: InputState): Prompt | null;
  /** Whether an accepted order completes the step. A step without this is completed by being shown for a while. */
  isCompletedBy?(order: Order, predicted: PredictedState): boolean;
  /** For a step that a player may ignore: it is also completed once it has been on screen for this long in all. */
  patienceMs?: number;
}

/** Long enough to read a tip and follow it. The later tips wait meanwhile. */
const PATIENCE_MS = 20_000;

export const completedSteps = stored<string[]>('lessons', [], { accepts: Array.isArray });

/** Of the spots that most routes pass, returns the one nearest the start, so that the first fight comes soon. */
function chokePoint(level: Level, spots: Spot[], blockRadius: number): Spot | null {
  const routes = listRoutes(level, level.waves[0]?.starts);
  const counts = spots.map((spot) => routes.filter((route) => nearestOnRoute(route, spot).gap < blockRadius).length);
  const busiest = spots.filter((_, index) => counts[index] === Math.max(...counts));
  const start = routes[0]?.waypoints[0];
  return start ? nearest(busiest, start) : null;
}

function placementStep(
  type: UnitClass['type'],
  spotFor: (predicted: PredictedState, free: Spot[]) => Spot | null,
): TutorialStep {
  return {
    id: type,
    // Nothing else matters until the road is blocked.
    patienceMs: type === 'melee' ? undefined : 2 * PATIENCE_MS,
    isCompletedBy: (order, { feed }) => order.kind === 'place' && lookup(feed.pack.classes, order.class)?.type === type,
    prompt(predicted, { tool: { value: tool }, selected }) {
      // On a phone a selected unit's panel covers the cards.
      if (selected.value !== null) return null;
      const unitClass = predicted.roster.find((one) => one.type === type && !one.healer);
      const spot = spotFor(predicted, freeSpots(predicted, type))?.id;
      if (!unitClass || spot === undefined || !canAfford(predicted.credits(), predicted.placeCost(unitClass, 1)))
        return null;
      if (tool.kind === 'place' && tool.unitClass.type === type) {
        return {
          text: `${t(`tutorial.${type}Spot`)} ${t(`tutorial.put.${device.value}`, { key: keyName('confirm') })}`,
          spot,
        };
      }
      const index = predicted.roster.indexOf(unitClass);
      const key = index < CLASS_KEY_COUNT ? keyLabel(keyOf(classSlot(index))) : 'Tab';
      const how = t(`tutorial.choose.${device.value}`, { name: packText(unitClass.name), key });
      return { text: `${t(`tutorial.${type}`)} ${how}`, button: `class:${unitClass.id}` };
    },
  };
}

/** Points at the selected unit if it is `able`, or else at one that is, and then at its button. */
function commandPrompt(
  predicted: PredictedState,
  { selected }: InputState,
  kind: 'skill' | 'upgrade' | 'promote',
  able: EntityState[],
): Prompt | null {
  const unit = able.find(({ id }) => id === selected.value) ?? able[0];
  if (!unit) return null;
  const reason = t(`tutorial.${kind}`, { name: packText(predicted.classOf(unit).name) });
  if (unit.id !== selected.value)
    return { text: `${reason} ${t(`tutorial.select.${device.value}`, { key: keyName('nextUnit') })}`, spot: unit.spot };
  const how = t(`tutorial.press.${device.value}`, { keys: keyName(kind) });
  return { text: `${reason} ${how}`, button: kind };
}

function unitsThatCan(predicted: PredictedState, kind: 'skill' | 'upgrade'): EntityState[] {
  return predicted.placedUnits().filter(({ id }) => !predictRefusal(predicted, { kind, unit: id }));
}

/** It teaches the button for a skill that waits, or else says that skills fire by themselves. */
const SKILL_STEP: TutorialStep = {
  id: 'skill',
  patienceMs: 12_000,
  isCompletedBy: ({ kind }) => kind === 'skill' || kind === 'auto',
  prompt(predicted, inputState) {
    if (predicted.rage() === 0) return null;
    const waiting = unitsThatCan(predicted, 'skill').filter((unit) => !predicted.hasAutoSkill(unit));
    if (waiting.length > 0) return commandPrompt(predicted, inputState, 'skill', waiting);
    const isAutomatic = predicted.placedUnits().some((unit) => predicted.hasAutoSkill(unit));
    return isAutomatic ? { text: t('tutorial.autoSkill'), button: 'autoSkill' } : null;
  },
};

const PROMOTE_STEP: TutorialStep = {
  id: 'promote',
  patienceMs: PATIENCE_MS,
  isCompletedBy: ({ kind }) => kind === 'promote',
  prompt(predicted, inputState) {
    if (inputState.tool.value.kind !== 'select') return null;
    const able = predicted
      .placedUnits()
      .filter((unit) =>
        predicted
          .promotionsFor(unit)
          .some(({ id }) => !predictRefusal(predicted, { kind: 'promote', unit: unit.id, class: id })),
      );
    return commandPrompt(predicted, inputState, 'promote', able);
  },
};

function ownBlocker(predicted: PredictedState): EntityState | undefined {
  const blockers = new Set([...predicted.feed.state.entities.values()].map(({ blocker }) => blocker));
  return predicted.placedUnits().find(({ id }) => blockers.has(id));
}

/** It waits until the player has built, and gives way to whatever they take in hand. */
const HERO_STEP: TutorialStep = {
  id: 'hero',
  patienceMs: 12_000,
  isCompletedBy: (order) => order.kind === 'move',
  prompt(predicted, { tool: { value: tool }, selected }) {
    const hero = predicted.heroIfUp();
    const hasBuilt = completedSteps.value.includes('ranged') || predicted.feed.state.wave > 1;
    if (!hero || !hasBuilt || tool.kind !== 'select' || selected.value !== null) return null;
    const how = t(`tutorial.hero.${device.value}`, { hero: keyName('hero'), key: keyName('confirm') });
    const name = packText(predicted.classOf(hero).name);
    return { text: `${t('tutorial.hero', { name })} ${how}`, button: 'hero' };
  },
};

export const TUTORIAL_STEPS: TutorialStep[] = [
  placementStep('melee', ({ level, feed }, free) => chokePoint(level, free, feed.pack.rules.blockRadius)),
  placementStep('ranged', (predicted, free) => {
    const [unit] = predicted.placedUnits();
    return unit ? nearest(free, unit) : null;
  }),
  {
    id: 'block',
    prompt(predicted) {
      const unit = ownBlocker(predicted);
      if (!unit) return null;
      const { name, block } = predicted.classOf(unit);
      return { text: t('tutorial.block', { name: packText(name), count: block }), spot: unit.spot };
    },
  },
  HERO_STEP,
  SKILL_STEP,
  {
    id: 'combo',
    patienceMs: PATIENCE_MS,
    isCompletedBy: (order) => order.kind === 'power',
    prompt(predicted) {
      const power = predicted.powers().find((one) => one.aim !== 'unit' && !powerRefusal(predicted, one));
      if (!power) return null;
      const presses = powerPresses(predicted.feed.pack, power);
      const how =
        presses.length > 0
          ? t(settings.combos.value === 'quick' ? 'tutorial.comboKeys' : 'tutorial.press.keyboard', {
              keys: describePresses(presses),
            })
          : t('tutorial.comboButton');
      const text = `${t('tutorial.combo', { name: packText(power.name) })} ${how}`;
      return { text, button: `power:${power.id}` };
    },
  },
  {
    id: 'upgrade',
    patienceMs: PATIENCE_MS,
    isCompletedBy: ({ kind }) => kind === 'upgrade',
    prompt: (predicted, inputState) =>
      predicted.feed.state.wave > 1
        ? commandPrompt(predicted, inputState, 'upgrade', unitsThatCan(predicted, 'upgrade'))
        : null,
  },
  PROMOTE_STEP,
];

/**
 * The steps still to show. A player may never replay the first level, so the promotion's step comes on any, and so does
 * the hero's for one who has had all the others.
 */
export function stepsLeft({ tutorial }: Level): TutorialStep[] {
  const left = TUTORIAL_STEPS.filter(({ id }) => !completedSteps.value.includes(id));
  return tutorial || left.every((step) => step === HERO_STEP || step === PROMOTE_STEP)
    ? left
    : left.filter((step) => step === PROMOTE_STEP);
}

export function completeSteps(...ids: string[]): void {
  if (ids.some((id) => !completedSteps.value.includes(id)))
    completedSteps.value = [...new Set([...completedSteps.value, ...ids])];
}

export function skipTutorial(): void {
  completeSteps(...TUTORIAL_STEPS.map(({ id }) => id));
}
