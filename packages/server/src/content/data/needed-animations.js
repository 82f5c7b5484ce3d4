import { isRecord } from '../read-json.ts';
import { quote } from '../report.ts';
import { nearMatch } from '../suggest.ts';
function animationsOf(entry) {
    return isRecord(entry.animation) ? entry.animation : {};
}
function eventsOf(entry, name) {
    const animation = animationsOf(entry)[name];
    const events = isRecord(animation) && isRecord(animation.events) ? animation.events : {};
    return Object.fromEntries(Object.entries(events).filter(([, frame]) => frame !== null));
}
function renameHint(wanted, present) {
    const match = nearMatch(wanted, Object.keys(present).filter((name) => name !== wanted));
    return match === undefined ? '' : ` Is ${quote(match)} meant to be it?`;
}
function need(entry, name, event, report) {
    const animations = animationsOf(entry);
    const events = eventsOf(entry, name);
    const purpose = event === 'hit' ? 'the blow lands' : 'the projectile leaves';
    if (!animations[name]) {
        const example = `{"frames": [0, 1], "events": {"${event}": 1}}`;
        report
            .at('animation', name)
            .error(`is missing, and the rules need it. Add one such as ${example}.${renameHint(name, animations)}`);
    }
    else if (events[event] === undefined) {
        report
            .at('animation', name, 'events', event)
            .error(`is missing. Add the frame on which ${purpose}.${renameHint(event, events)}`);
    }
}
function want(entry, names, report) {
    const missing = names.filter((name) => !animationsOf(entry)[name]);
    if (missing.length > 0)
        report.at('animation').warn(`has no ${missing.map(quote).join(' or ')}, so a placeholder is played instead.`);
}
export function checkUnitAnimations(entry, report) {
    if (entry.healer !== true)
        need(entry, 'attack', entry.projectile ? 'emit' : 'hit', report);
    // A heal lands at once, on either event.
    else
        need(entry, 'heal', eventsOf(entry, 'heal').emit === undefined ? 'hit' : 'emit', report);
    want(entry, ['idle', 'damage', 'death'], report);
}
export function checkEnemyAnimations(entry, report) {
    need(entry, 'attack', 'hit', report);
    if (entry.ranged === true) {
        need(entry, 'ranged_attack', 'emit', report);
        if (!entry.projectile)
            report.at('projectile').error('is missing. Name the projectile that this ranged enemy fires.');
    }
    want(entry, ['idle', 'walk', 'damage', 'death'], report);
}
