import { toSeconds } from '@holdline/shared/rules/time';
import { waveAt } from '@holdline/shared/rules/waves';
import type { Overlay } from '../battle/battlefield.ts';
import type { Forecast } from '../net/prediction-forecast.ts';
import { freeSpots, type Controller } from './controller.ts';
import { device, type Intent } from './intent.ts';
import { aboutToPlace } from './previews.ts';

/** A wave's routes show by themselves for this long before it comes. */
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
  hintSpot: null,
  predictions: [],
};

function placing(intent: Intent, forecast: Forecast): Overlay['placing'] {
  const tool = intent.tool.value;
  if (!('unitClass' in tool) || !tool.unitClass) return null;
  const spots = tool.kind === 'build' ? [tool.spot] : freeSpots(forecast, tool.unitClass.type);
  const spot = spots.find(({ id }) => id === aboutToPlace(intent)?.spot);
  return { class: tool.unitClass.id, spots: spots.map(({ id }) => id), spot: spot?.id ?? null };
}

function aiming({ intent, caster }: Controller): Overlay['aiming'] {
  const tool = intent.tool.value;
  const power = intent.charge.value?.power ?? (tool.kind === 'aim' ? tool.power : null);
  if (!power) return null;
  return { action: power.tag, unit: power.aim === 'unit' ? intent.selected.value : null, charge: caster.chargeShare() };
}

function routesFrom(intent: Intent, { feed, level }: Forecast): readonly number[] {
  const { nextWaveTick, wave, phase } = feed.state;
  if (phase !== 'running' && phase !== 'paused') return [];
  const due = nextWaveTick >= 0 && (wave === 0 || toSeconds(nextWaveTick - feed.tick()) < WARNING_SECONDS);
  return due || intent.peeking.value ? (waveAt(level, wave)?.starts ?? []) : [];
}

/** What the battlefield should draw over the match this frame. */
export function overlayOf(controller: Controller, previews: Overlay['previews']): Overlay {
  const { intent, orders, field } = controller;
  const { forecast } = orders;
  const tool = intent.tool.value;
  const pointer = intent.pointer.value;
  const hovering = pointer && tool.kind === 'select' && device.value !== 'touch';
  return {
    seat: forecast.seat,
    selected: intent.selected.value,
    hovered: hovering ? field.entityAt(pointer) : null,
    placing: placing(intent, forecast),
    aiming: aiming(controller),
    pointer,
    previews,
    routesFrom: routesFrom(intent, forecast),
    hintSpot: tool.kind === 'build' ? tool.spot.id : intent.hintSpot.value,
    predictions: orders.looks,
  };
}
