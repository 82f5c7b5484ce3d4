import type { Pack } from '@holdline/shared/content/pack';
import { distanceBetween } from '../api/helpers.ts';
import type { Contribution } from './contribution.ts';
import { influenceOf } from './influence.ts';
import { MAX_CONSIDERED } from './sample.ts';
import type { Site, Terrain } from './terrain.ts';

/** A helper that acts on enemies does all that it did in its trial if it reaches this much of their road. */
const FULL_COVER_PX = 200;

/** A unit, or one that might be bought. */
export interface Post {
  site: Site;
  contribution: Contribution;
}

/** A helper's help to one unit. */
export interface Bond<Unit extends Post> {
  helper: Post;
  unit: Unit;
  /** For each route, from 0 to 1. Null if it is whole on all of them. */
  cover: number[] | null;
}

function isHelper({ contribution }: Post): boolean {
  return contribution.firepower.some(({ lift }) => lift > 0);
}

/** Who helps whom. A unit gains from only one helper of a class, since auras and the like seldom add up. */
export class Support<Unit extends Post> {
  private readonly helpers: Unit[];

  constructor(
    private readonly pack: Pack,
    private readonly terrain: Terrain,
    private readonly units: readonly Unit[],
  ) {
    this.helpers = units.filter(isHelper);
  }

  /** The help that a unit at this post gets from the team. */
  receivedBy<Receiver extends Post>(unit: Receiver): Bond<Receiver>[] {
    const bonds = new Map<string, Bond<Receiver>>();
    for (const helper of this.helpers) {
      const { id } = helper.contribution.unitClass;
      const bond = !bonds.has(id) && bonds.size < MAX_CONSIDERED.neighbours && this.bond(helper, unit);
      if (bond) bonds.set(id, bond);
    }
    return [...bonds.values()];
  }

  /** The help that a unit at this post gives, and that no other of its class gives already. */
  givenBy(helper: Post): Bond<Unit>[] {
    if (!isHelper(helper)) return [];
    const peers = this.helpers
      .filter(
        (other) => other.contribution.unitClass === helper.contribution.unitClass && other.site.id !== helper.site.id,
      )
      .slice(0, MAX_CONSIDERED.neighbours);
    const bonds: Bond<Unit>[] = [];
    for (const unit of this.units) {
      const bond = !peers.some((peer) => this.isNear(peer, unit)) && this.bond(helper, unit);
      if (bond && bonds.push(bond) >= MAX_CONSIDERED.neighbours) break;
    }
    return bonds;
  }

  /** How far from itself a helper acts on enemies, or null if it acts on its allies instead. */
  private radiusOnFoes({ contribution }: Post): number | null {
    const { onFoes, onAllies } = influenceOf(this.pack, contribution.unitClass);
    return onFoes || (onAllies > 0 ? null : contribution.reach);
  }

  private isNear(helper: Post, unit: Post): boolean {
    const onFoes = this.radiusOnFoes(helper);
    const radius =
      onFoes === null
        ? influenceOf(this.pack, helper.contribution.unitClass).onAllies
        : Math.max(onFoes, unit.contribution.reach);
    return helper.site.id !== unit.site.id && distanceBetween(helper.site, unit.site) <= radius;
  }

  private bond<Receiver extends Post>(helper: Post, unit: Receiver): Bond<Receiver> | null {
    if (!this.isNear(helper, unit)) return null;
    const radius = this.radiusOnFoes(helper);
    const roads = radius === null ? null : this.terrain.coverage(helper.site, radius);
    return { helper, unit, cover: roads?.map(({ length }) => Math.min(length / FULL_COVER_PX, 1)) ?? null };
  }
}
