import type { Level, Spot } from '@holdline/shared/content/level';
import { lookup, type UnitClass } from '@holdline/shared/content/pack';
import { canAfford } from '@holdline/shared/rules/cost';
import { listRoutes, type Route } from '@holdline/shared/rules/route';
import type { EntityState } from '@holdline/shared/state/entity-state';
import { CLASS_KEY_COUNT, classSlot, keyOf } from '../../input/bindings.ts';
import { freeSpots } from '../../input/controller.ts';
import { device, type Intent } from '../../input/intent.ts';
import { keyLabel } from '../../input/key-labels.ts';
import { pressesInWords } from '../../input/power-steps.ts';
import { distanceBetween, nearest } from '../../input/targets.ts';
import { foreseenRefusal, powerRefusal } from '../../net/prediction-checks.ts';
import type { Forecast, Order } from '../../net/prediction-forecast.ts';
import { packText, t } from '../../strings/t.ts';
import { settings } from '../settings.ts';
import { stored } from '../stored.ts';
import { keyName, powerPresses } from './key-hints.tsx';

export interface Prompt {
  text: string;
  /** The spot to point at. */
  spot?: number;
  /** The selector of the button to point at. */
  button?: string;
}

interface Lesson {
  id: string;
  /** Null until the match gives the lesson its moment. */
  prompt(forecast: Forecast, intent: Intent): Prompt | null;
  /** The accepted order that shows it was learned. Without one, reading it is enough. */
  shownBy?(order: Order, forecast: Forecast): boolean;
}

export const learned = stored<string[]>('lessons', [], { accepts: Array.isArray });

function passes({ legs }: Route, spot: Spot, reach: number): boolean {
  return legs.some(({ x, y, dx, dy, from, to }) => {
    const along = Math.min(Math.max((spot.x - x) * dx + (spot.y - y) * dy, 0), to - from);
    return distanceBetween(spot, { x: x + dx * along, y: y + dy * along }) < reach;
  });
}

/** Of the spots that most routes pass, the one that enemies reach first, so that the fight comes soon. */
export function chokePoint(level: Level, spots: Spot[], blockRadius: number): Spot | null {
  const routes = listRoutes(level, level.waves[0]?.starts);
  const counts = spots.map((spot) => routes.filter((route) => passes(route, spot, blockRadius)).length);
  const busiest = spots.filter((_, index) => counts[index] === Math.max(...counts));
  const start = routes[0]?.waypoints[0];
  return start ? nearest(busiest, start) : null;
}

function placing(type: UnitClass['type'], spotFor: (forecast: Forecast, free: Spot[]) => Spot | null): Lesson {
  return {
    id: type,
    shownBy: (order, { feed }) => order.kind === 'place' && lookup(feed.pack.classes, order.class)?.type === type,
    prompt(forecast, { tool: { value: tool }, selected }) {
      // On a phone a selected unit's panel covers the cards.
      if (selected.value !== null) return null;
      const unitClass = Object.values(forecast.feed.pack.classes).find((one) => one.type === type && !one.healer);
      const spot = spotFor(forecast, freeSpots(forecast, type))?.id;
      if (!unitClass || spot === undefined || !canAfford(forecast.credits(), forecast.placeCost(unitClass, 1)))
        return null;
      if (tool.kind === 'place' && tool.unitClass.type === type) {
        return {
          text: `${t(`lesson.${type}Spot`)} ${t(`lesson.put.${device.value}`, { key: keyName('confirm') })}`,
          spot,
        };
      }
      const index = Object.values(forecast.feed.pack.classes).indexOf(unitClass);
      const key = index < CLASS_KEY_COUNT ? keyLabel(keyOf(classSlot(index))) : 'Tab';
      const how = t(`lesson.choose.${device.value}`, { name: packText(unitClass.name), key });
      return {
        text: `${t(`lesson.${type}`)} ${how}`,
        button: `.class-dock [data-class="${CSS.escape(unitClass.id)}"]`,
      };
    },
  };
}

function commanding(kind: 'skill' | 'upgrade', when: (forecast: Forecast) => boolean): Lesson {
  return {
    id: kind,
    shownBy: (order) => order.kind === kind,
    prompt(forecast, { selected }) {
      const able = when(forecast)
        ? forecast.ownUnits().filter(({ id }) => !foreseenRefusal(forecast, { kind, unit: id }))
        : [];
      const unit = able.find(({ id }) => id === selected.value) ?? able[0];
      if (!unit) return null;
      const why = t(`lesson.${kind}`, { name: packText(forecast.classOf(unit).name) });
      if (unit.id !== selected.value)
        return { text: `${why} ${t(`lesson.select.${device.value}`, { key: keyName('nextUnit') })}`, spot: unit.spot };
      const how = t(`lesson.press.${device.value}`, { keys: keyName(kind) });
      return { text: `${why} ${how}`, button: `.unit-command.${kind}` };
    },
  };
}

function ownBlocker(forecast: Forecast): EntityState | undefined {
  const blockers = new Set([...forecast.feed.state.entities.values()].map(({ blocker }) => blocker));
  return forecast.ownUnits().find(({ id }) => blockers.has(id));
}

export const LESSONS: Lesson[] = [
  placing('melee', ({ level, feed }, free) => chokePoint(level, free, feed.pack.rules.blockRadius)),
  placing('ranged', (forecast, free) => {
    const [unit] = forecast.ownUnits();
    return unit ? nearest(free, unit) : null;
  }),
  {
    id: 'block',
    prompt(forecast) {
      const unit = ownBlocker(forecast);
      if (!unit) return null;
      const { name, block } = forecast.classOf(unit);
      return { text: t('lesson.block', { name: packText(name), count: block }), spot: unit.spot };
    },
  },
  commanding('skill', (forecast) => forecast.rage() > 0),
  {
    id: 'combo',
    shownBy: (order) => order.kind === 'power',
    prompt(forecast) {
      const power = Object.values(forecast.feed.pack.powers).find(
        (one) => one.aim !== 'unit' && !powerRefusal(forecast, one),
      );
      if (!power) return null;
      const presses = powerPresses(forecast.feed.pack, power);
      const how =
        presses.length > 0
          ? t(settings.combos.value === 'quick' ? 'lesson.comboKeys' : 'lesson.press.keyboard', {
              keys: pressesInWords(presses),
            })
          : t('lesson.comboButton');
      const text = `${t('lesson.combo', { name: packText(power.name) })} ${how}`;
      return { text, button: `[data-power="${CSS.escape(power.id)}"]` };
    },
  },
  commanding('upgrade', ({ feed }) => feed.state.wave > 1),
];

export function learn(...ids: string[]): void {
  if (ids.some((id) => !learned.value.includes(id))) learned.value = [...new Set([...learned.value, ...ids])];
}

export function skipLessons(): void {
  learn(...LESSONS.map(({ id }) => id));
}
