import type { Flight, Projectile } from '@holdline/shared/content/pack';
import { z } from 'zod';
import type { Assets } from '../reading/assets.ts';
import { formatCount } from '../reading/limits.ts';
import { Unreadable, type Report } from '../reading/report.ts';
import { offset, pixels, positivePixels, reference, seconds } from '@holdline/shared/content/fields';
import { visualSchema } from './sprite-schemas.ts';
import { soundsField, toVisual } from './sprites.ts';

const LONG_FLIGHT_SECONDS = 60;

export const projectileSchema = visualSchema.extend({
  total_flight_time: seconds
    .positive()
    .optional()
    .describe('Makes it lobbed, with this many seconds in the air. A lobbed projectile always hits.'),
  arc_height: offset.default(0).describe('Lobbed: the height of its arc.'),
  speed: pixels
    .min(1)
    .optional()
    .describe('Makes it fly straight, at this many pixels a second. A straight projectile can miss.'),
  radius: positivePixels.optional().describe('Straight: the radius of its body. It is needed with "speed".'),
  pierce: z.int().min(0).max(1000).default(0).describe('Straight: how many it hits after the first.'),
  range: positivePixels.default(1200).describe('Straight: how far it flies.'),
  splash: pixels.default(0).describe('The radius around its victim in which others are hit too.'),
  impact_visual: reference('visuals').optional().describe('Played where it hits.'),
  sounds: soundsField,
});
type ProjectileEntry = z.output<typeof projectileSchema>;

function toFlight({ total_flight_time, arc_height, speed, radius, pierce, range }: ProjectileEntry): Flight {
  if (total_flight_time && speed)
    throw new Unreadable(
      'has both "total_flight_time" (lobbed) and "speed" (straight). Remove one, or set it to null.',
    );
  if (total_flight_time) return { kind: 'lobbed', totalFlightTime: total_flight_time, arcHeight: arc_height };
  if (speed && radius) return { kind: 'straight', speed, radius, pierce, range };
  throw new Unreadable('needs "total_flight_time" to be lobbed, or both "speed" and "radius" to fly straight.');
}

export function toProjectile(id: string, entry: ProjectileEntry, report: Report, assets: Assets): Projectile {
  const flight = toFlight(entry);
  const flightSeconds = flight.kind === 'lobbed' ? flight.totalFlightTime : flight.range / flight.speed;
  if (flightSeconds > LONG_FLIGHT_SECONDS)
    report.warn(
      `it can fly for ${formatCount(Math.round(flightSeconds))} s, so shots pile up. Past a match's limit of projectiles, new ones arrive at once. Shorten its flight.`,
    );
  return {
    id,
    flight,
    splash: entry.splash,
    sprite: toVisual(entry, report, assets),
    impactVisual: entry.impact_visual ?? null,
    sounds: entry.sounds,
  };
}
