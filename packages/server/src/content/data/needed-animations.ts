import { Atlases } from '../atlas/atlases.ts';
import type { Assets } from '../reading/assets.ts';
import { isRecord } from '../reading/read-json.ts';
import { quote, type Report } from '../reading/report.ts';
import { nearMatch } from '../reading/suggest.ts';

// These look at an entry before validation, so that a bad number beside it does not hide a missing animation.
type RawEntry = Record<string, unknown>;

function animationsOf(entry: RawEntry): RawEntry {
  return isRecord(entry.animation) ? entry.animation : {};
}

/** Whether the entry's atlas gives an animation. Undefined if it can't be read, which is reported elsewhere. */
type InAtlas = (name: string) => boolean | undefined;

function atlasOf({ atlas, atlas_prefix: prefix }: RawEntry, report: Report, assets: Assets): InAtlas {
  if (typeof atlas !== 'string' || !atlas) return () => false;
  const index = Atlases.of(assets).open(atlas, typeof prefix === 'string' ? prefix : '', false, report.detached());
  const animations = index?.animations();
  return (name) => animations?.has(name);
}

function eventsOf(entry: RawEntry, name: string): RawEntry {
  const animation = animationsOf(entry)[name];
  const events = isRecord(animation) && isRecord(animation.events) ? animation.events : {};
  return Object.fromEntries(Object.entries(events).filter(([, frame]) => frame !== null));
}

function renameHint(wanted: string, present: RawEntry): string {
  const match = nearMatch(
    wanted,
    Object.keys(present).filter((name) => name !== wanted),
  );
  return match === undefined ? '' : ` Is ${quote(match)} meant to be it?`;
}

function requireAnimation(
  entry: RawEntry,
  name: string,
  event: 'hit' | 'emit',
  inAtlas: InAtlas,
  report: Report,
): void {
  const animations = animationsOf(entry);
  const events = eventsOf(entry, name);
  const purpose = event === 'hit' ? 'the blow lands' : 'the projectile leaves';
  if (!animations[name] && inAtlas(name)) {
    const example = `"${name}": {"events": {"${event}": 1}}`;
    report
      .at('animation', name)
      .error(`is in the atlas, which does not say when ${purpose}. Add ${example}.${renameHint(name, animations)}`);
  } else if (!animations[name]) {
    const source = entry.atlas ? '"tag": "its name in the atlas"' : '"frames": [0, 1]';
    const example = `{${source}, "events": {"${event}": 1}}`;
    report
      .at('animation', name)
      .error(`is missing, and the rules need it. Add one such as ${example}.${renameHint(name, animations)}`);
  } else if (events[event] === undefined) {
    report
      .at('animation', name, 'events', event)
      .error(`is missing. Add the frame on which ${purpose}.${renameHint(event, events)}`);
  }
}

function warnOfMissing(entry: RawEntry, names: string[], inAtlas: InAtlas, report: Report): void {
  const missing = names.filter((name) => !animationsOf(entry)[name] && inAtlas(name) === false);
  if (missing.length === 0) return;
  const hint = entry.atlas
    ? ' If the atlas has another name for it, or several, choose with "tag" or "atlas_prefix".'
    : '';
  report.at('animation').warn(`has no ${missing.map(quote).join(' or ')}, so a placeholder is played instead.${hint}`);
}

export function checkUnitAnimations(entry: RawEntry, report: Report, assets: Assets, more: string[] = []): void {
  const inAtlas = atlasOf(entry, report, assets);
  if (entry.healer !== true) requireAnimation(entry, 'attack', entry.projectile ? 'emit' : 'hit', inAtlas, report);
  // A heal lands at once, on either event.
  else requireAnimation(entry, 'heal', eventsOf(entry, 'heal').emit === undefined ? 'hit' : 'emit', inAtlas, report);
  warnOfMissing(entry, ['idle', ...more, 'damage', 'death'], inAtlas, report);
}

export function checkHeroAnimations(entry: RawEntry, report: Report, assets: Assets): void {
  checkUnitAnimations(entry, report, assets, ['walk']);
}

export function checkEnemyAnimations(entry: RawEntry, report: Report, assets: Assets): void {
  const inAtlas = atlasOf(entry, report, assets);
  requireAnimation(entry, 'attack', 'hit', inAtlas, report);
  if (entry.ranged === true) {
    requireAnimation(entry, 'ranged_attack', 'emit', inAtlas, report);
    if (!entry.projectile)
      report.at('projectile').error('is missing. Name the projectile that this ranged enemy fires.');
  }
  warnOfMissing(entry, ['idle', 'walk', 'damage', 'death'], inAtlas, report);
}
