import { isRecord } from '../reading/read-json.ts';
import { quote, type Report } from '../reading/report.ts';
import { nearMatch } from '../reading/suggest.ts';

// These look at an entry before validation, so that a bad number beside it does not hide a missing animation.
type RawEntry = Record<string, unknown>;

function animationsOf(entry: RawEntry): RawEntry {
  return isRecord(entry.animation) ? entry.animation : {};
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

function requireAnimation(entry: RawEntry, name: string, event: 'hit' | 'emit', report: Report): void {
  const animations = animationsOf(entry);
  const events = eventsOf(entry, name);
  const purpose = event === 'hit' ? 'the blow lands' : 'the projectile leaves';
  if (!animations[name]) {
    const example = `{"frames": [0, 1], "events": {"${event}": 1}}`;
    report
      .at('animation', name)
      .error(`is missing, and the rules need it. Add one such as ${example}.${renameHint(name, animations)}`);
  } else if (events[event] === undefined) {
    report
      .at('animation', name, 'events', event)
      .error(`is missing. Add the frame on which ${purpose}.${renameHint(event, events)}`);
  }
}

function warnOfMissing(entry: RawEntry, names: string[], report: Report): void {
  const missing = names.filter((name) => !animationsOf(entry)[name]);
  if (missing.length > 0)
    report.at('animation').warn(`has no ${missing.map(quote).join(' or ')}, so a placeholder is played instead.`);
}

export function checkUnitAnimations(entry: RawEntry, report: Report): void {
  if (entry.healer !== true) requireAnimation(entry, 'attack', entry.projectile ? 'emit' : 'hit', report);
  // A heal lands at once, on either event.
  else requireAnimation(entry, 'heal', eventsOf(entry, 'heal').emit === undefined ? 'hit' : 'emit', report);
  warnOfMissing(entry, ['idle', 'damage', 'death'], report);
}

export function checkEnemyAnimations(entry: RawEntry, report: Report): void {
  requireAnimation(entry, 'attack', 'hit', report);
  if (entry.ranged === true) {
    requireAnimation(entry, 'ranged_attack', 'emit', report);
    if (!entry.projectile)
      report.at('projectile').error('is missing. Name the projectile that this ranged enemy fires.');
  }
  warnOfMissing(entry, ['idle', 'walk', 'damage', 'death'], report);
}
