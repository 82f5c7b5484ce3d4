import { cached } from '@holdline/shared/cached';
import type { Multipliers, Status } from '@holdline/shared/content/abilities';
import { StateTag } from '@holdline/shared/rules/tags';
import { Colour } from './palette.ts';

export type Glyph =
  'stun' | 'slow' | 'haste' | 'drop' | 'cross' | 'sword' | 'shield' | 'spikes' | 'range' | 'coin' | 'eye' | 'wing';

/** What a status does to its carrier, as a picture that needs no art from the pack. */
export interface Sign {
  glyph: Glyph;
  isGood: boolean;
}

/** Each stat's glyph when it helps and when it harms, and whether more of it helps. The first that differs is shown. */
const STATS: [stat: keyof Multipliers, good: Glyph, bad: Glyph, moreIsGood: boolean][] = [
  ['atk', 'sword', 'sword', true],
  ['speed', 'haste', 'slow', true],
  ['damageTaken', 'shield', 'shield', false],
  ['def', 'shield', 'shield', true],
  ['atkInterval', 'haste', 'slow', false],
  ['range', 'range', 'range', true],
];

const good = (glyph: Glyph): Sign => ({ glyph, isGood: true });
const bad = (glyph: Glyph): Sign => ({ glyph, isGood: false });

/** The sign for what a status does to stats and actions. The field shows these in no other way. */
function mainSign({ grants, onPeriod, onWound, multipliers, costRegen }: Status): Sign | undefined {
  const periodic = onPeriod.flatMap(({ verbs }) => verbs.map(({ kind }) => kind));
  if (grants.includes(StateTag.Stunned) || grants.includes(StateTag.Locked)) return bad('stun');
  if (periodic.includes('damage')) return bad('drop');
  for (const [stat, helps, harms, moreIsGood] of STATS) {
    const factor = multipliers[stat] ?? 1;
    if (factor !== 1) return factor > 1 === moreIsGood ? good(helps) : bad(harms);
  }
  if (periodic.includes('heal')) return good('cross');
  if (onWound.length > 0) return good('spikes');
  if (costRegen > 0) return good('coin');
  return grants.includes(StateTag.Unblockable) ? good('haste') : undefined;
}

/** The sign for what the figure itself shows, by a bubble, a fade or its height. */
function bodySign({ grants, shield }: Status): Sign | undefined {
  if (shield > 0 || grants.includes(StateTag.Invulnerable)) return good('shield');
  if (grants.includes(StateTag.Revealed)) return bad('eye');
  if (grants.includes(StateTag.Hidden)) return good('eye');
  return grants.includes(StateTag.Flying) ? good('wing') : undefined;
}

interface StatusLook {
  /** Absent if the rules give the status no meaning of their own. It then goes by its initials. */
  sign: Sign | undefined;
  /** The figure or its aura's ring already shows all that the status does. */
  isEvident: boolean;
  colour: number;
}

const GLYPH_COLOURS: Partial<Record<Glyph, number>> = { slow: Colour.magic, eye: Colour.gold, coin: Colour.gold };

const looks = new WeakMap<Status, StatusLook>();

export function lookOf(status: Status): StatusLook {
  return cached(looks, status, () => {
    const main = mainSign(status);
    const sign = main ?? bodySign(status);
    const colour = sign ? (GLYPH_COLOURS[sign.glyph] ?? (sign.isGood ? Colour.heal : Colour.arcane)) : Colour.magic;
    return { sign, colour, isEvident: !main && (sign !== undefined || status.aura !== null) };
  });
}
