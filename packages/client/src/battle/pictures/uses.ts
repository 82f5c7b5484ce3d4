import type { Ability, Skill, Status } from '@holdline/shared/content/abilities';
import type { Level } from '@holdline/shared/content/level';
import {
  lookup,
  spriteAt,
  type Blueprint,
  type EnemyClass,
  type Pack,
  type UnitClass,
} from '@holdline/shared/content/pack';
import type { AssetId, Sprite } from '@holdline/shared/content/sprite';
import { pictureIds } from '@holdline/shared/content/sprite-cells';
import type { Step, Verb } from '@holdline/shared/content/steps';
import { powersOf } from '@holdline/shared/rules/heroes';
import { rosterOf } from '@holdline/shared/rules/placement';

export const KEEP_VISUALS = ['keep', 'keep_damaged', 'keep_ruined'];
const GATE_VISUALS = ['gate_closed', 'gate_open'];
/** The visuals that the field plays of its own accord. */
const COMMON_VISUALS = ['hit', 'heal', 'place', 'level_up', 'skill_ready', 'skill_active', 'dash', 'sprint', 'revive'];

type Side = 'ally' | 'enemy';

/** Collects the sprites of figures and of all that they lead to: attacks, actions, statuses and summons. */
export class Uses {
  readonly figures = new Set<Blueprint>();
  /** Visuals and projectiles. */
  readonly effects = new Set<Sprite>();
  readonly icons = new Set<Sprite>();
  /** What has been followed, for each side, since the side decides what a summon's id means. */
  private readonly followed = { ally: new Set<object>(), enemy: new Set<object>() };

  constructor(private readonly pack: Pack) {}

  /** The pictures that the field draws, with figures at level 1. */
  get pictureIds(): AssetId[] {
    return [...[...this.figures].map(({ sprite }) => sprite), ...this.effects].flatMap(pictureIds);
  }

  get iconIds(): AssetId[] {
    return [...this.icons].flatMap(pictureIds);
  }

  addFigure(figure: UnitClass | EnemyClass | undefined): this {
    if (!figure || this.figures.has(figure)) return this;
    const side = 'boss' in figure ? 'enemy' : 'ally';
    this.figures.add(figure);
    this.addVisual(figure.castVisual);
    this.addProjectile(figure.projectile);
    for (const id of [...figure.effects, ...figure.onHit]) this.addStatus(id, side);
    for (const verb of figure.attack) this.addVerb(verb, side);
    for (const id of figure.actions) this.addAbility(lookup(this.pack.enemyActions, id), side);
    if ('skill' in figure) this.addSkill(lookup(this.pack.skills, figure.skill ?? ''));
    return this;
  }

  /** A seat's hero and powers. `heroId` is empty for a seat without one. */
  addPlayer(heroId: string): this {
    for (const power of powersOf(this.pack, heroId)) this.addAbility(power, 'ally');
    return this.addFigure(lookup(this.pack.heroes, heroId));
  }

  /** What a level opens with. Level sheets and promotions are left for when a unit has been placed. */
  addLevel(level: Level): this {
    const hasGate = level.waypoints.some(({ opensAtWave }) => opensAtWave);
    for (const id of [...KEEP_VISUALS, ...COMMON_VISUALS, ...(hasGate ? GATE_VISUALS : [])]) this.addVisual(id);
    for (const unitClass of rosterOf(this.pack, level)) this.addFigure(unitClass);
    for (const { enemyTypes } of level.waves)
      for (const id of Object.keys(enemyTypes)) this.addFigure(lookup(this.pack.enemies, id));
    for (const { effect } of level.spots) this.addStatus(effect, 'ally');
    return this;
  }

  private isNew(part: object, side: Side): boolean {
    return !this.followed[side].has(part) && Boolean(this.followed[side].add(part));
  }

  private addVisual(id: string | null, to = this.effects): void {
    const sprite = id === null ? undefined : lookup(this.pack.visuals, id);
    if (sprite) to.add(sprite);
  }

  private addProjectile(id: string | null): void {
    const projectile = lookup(this.pack.projectiles, id ?? '');
    if (!projectile) return;
    this.effects.add(projectile.sprite);
    this.addVisual(projectile.impactVisual);
  }

  private addVerb(verb: Verb, side: Side): void {
    if (verb.kind === 'effect') this.addStatus(verb.status, side);
    if (verb.kind === 'shoot') this.addProjectile(verb.projectile);
    if (verb.kind === 'custom')
      for (const [key, type] of Object.entries(verb.references)) {
        const id = String(verb.values[key]);
        this.addVerb(
          type === 'status' ? { kind: 'effect', status: id } : { kind: 'summon', figure: id, count: 1 },
          side,
        );
      }
    if (verb.kind === 'summon')
      this.addFigure(
        side === 'enemy' ? lookup(this.pack.enemies, verb.figure) : lookup(this.pack.classes, verb.figure),
      );
  }

  private addSteps(steps: readonly Step[], side: Side): void {
    for (const verb of steps.flatMap(({ verbs }) => verbs)) this.addVerb(verb, side);
  }

  private addAbility(ability: Ability | undefined, side: Side): void {
    if (!ability || !this.isNew(ability, side)) return;
    this.addVisual(ability.visual);
    this.addVisual(ability.icon, this.icons);
    this.addSteps(ability.steps, side);
    this.addStatus(ability.interrupt?.effect, side);
  }

  private addSkill(skill: Skill | undefined): void {
    if (!skill) return;
    this.addVisual(skill.icon, this.icons);
    this.addSteps(skill.steps, 'ally');
    this.addStatusParts(skill, 'ally');
  }

  private addStatus(id: string | null | undefined, side: Side): void {
    const status = lookup(this.pack.statuses, id ?? '');
    if (status) this.addStatusParts(status, side);
  }

  private addStatusParts(status: Status, side: Side): void {
    if (!this.isNew(status, side)) return;
    this.addVisual(status.visual);
    this.addSteps([...status.onPeriod, ...status.onWound], side);
    this.addStatus(status.aura?.effect, side);
    for (const id of status.actions) this.addAbility(lookup(this.pack.enemyActions, id), side);
  }
}

/** The sheets that a unit of this level may need next: its next level's and, near the top, its promotions'. */
export function growthIds(pack: Pack, unitClass: UnitClass, level: number): AssetId[] {
  const { maxLevel } = pack.rules;
  const next = level < maxLevel ? [spriteAt(unitClass, level + 1)] : [];
  const promotions = level >= maxLevel - 1 ? unitClass.promotions : [];
  return [...next, ...promotions.flatMap((id) => lookup(pack.classes, id)?.sprite ?? [])].flatMap(pictureIds);
}
