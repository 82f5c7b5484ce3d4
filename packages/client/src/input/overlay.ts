import { toSeconds } from '@holdline/shared/rules/time';
import { waveAt } from '@holdline/shared/rules/waves';
import { startsInUse } from '../battle/common/entrances.ts';
import type { Overlay } from '../battle/draw/overlay.ts';
import type { PredictedState } from '../prediction/predicted-state.ts';
import { freeSpots, type Controller } from './controller.ts';
import { device, type InputState } from './input-state.ts';
import { aboutToPlace } from './previews.ts';

/** A wave's routes are shown automatically for this long before it starts. */
const WARNING_SECONDS = 4;

export const EMPTY_OVERLAY: Overlay = {
  seat: null,
  selected: null,
  hovered: null,
  placing: null,
  aiming: null,
  pointer: null,
  previews: [],
  routesFrom: [],
  heroGoal: null,
  hintSpot: null,
  predictions: [],
};

function placing(inputState: InputState, predicted: PredictedState): Overlay['placing'] {
  const tool = inputState.tool.value;
  if (!('unitClass' in tool) || !tool.unitClass) return null;
  const spots = tool.kind === 'build' ? [tool.spot] : freeSpots(predicted, tool.unitClass.type);
  const spot = spots.find(({ id }) => id === aboutToPlace(inputState)?.spot);
  return { class: tool.unitClass.id, spots: spots.map(({ id }) => id), spot: spot?.id ?? null };
}

function aiming({ inputState, caster }: Controller): Overlay['aiming'] {
  const tool = inputState.tool.value;
  const power = inputState.charge.value?.power ?? (tool.kind === 'aim' ? tool.power : null);
  if (!power) return null;
  return {
    action: power.tag,
    unit: caster.bodyOf(power)?.id ?? null,
    charge: caster.chargeFraction(),
  };
}

function routesFrom(inputState: InputState, { feed, level }: PredictedState): readonly number[] {
  const { nextWaveTick, wave, phase } = feed.state;
  if (phase !== 'running' && phase !== 'paused') return [];
  const due = nextWaveTick >= 0 && (wave === 0 || toSeconds(nextWaveTick - feed.tick()) < WARNING_SECONDS);
  const next = due || inputState.previewingWave.value ? waveAt(level, wave) : undefined;
  return next ? [...new Set(startsInUse(feed.pack, level, next))] : [];
}

/** What the battlefield should draw over the match this frame. */
export function overlayOf(controller: Controller, previews: Overlay['previews']): Overlay {
  const { inputState, orders, field, hero } = controller;
  const { predicted } = orders;
  const tool = inputState.tool.value;
  const pointer = inputState.pointer.value;
  const hovering = pointer && (tool.kind === 'select' || tool.kind === 'move') && device.value !== 'touch';
  return {
    seat: predicted.seat,
    selected: tool.kind === 'move' ? (hero.id ?? null) : inputState.selected.value,
    hovered: hovering ? field.entityAt(pointer) : null,
    placing: placing(inputState, predicted),
    aiming: aiming(controller),
    pointer,
    previews,
    heroGoal: hero.goal(),
    routesFrom: routesFrom(inputState, predicted),
    hintSpot: tool.kind === 'build' ? tool.spot.id : inputState.hintSpot.value,
    predictions: orders.predictions,
  };
}
