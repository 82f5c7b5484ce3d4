import type { Level } from '@holdline/shared/content/level';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import { DEFAULT_RULES, type Rules } from '@holdline/shared/content/rules';
import { isOnOffer } from '@holdline/shared/rules/placement';
import type { Assets } from '../reading/assets.ts';
import { LIMITS, MEGABYTE } from '../reading/limits.ts';
import type { PackFolder } from '../reading/pack-folder.ts';
import { isRecord } from '../reading/read-json.ts';
import { quote, type Report } from '../reading/report.ts';
import { MapReader } from '../tiled/read-map.ts';
import { checkSpotsCanBlock } from '../tiled/spot-reach.ts';
import { dropUnknownEffects } from '../tiled/spots.ts';
import { toAction, toPower, toTeamCombo } from './abilities.ts';
import { toEnemy, toUnit } from './blueprints.ts';
import { addBoons, toBoon } from './boons.ts';
import { checkActions } from './check-actions.ts';
import { DataReader } from './data-reader.ts';
import { DOCUMENTS, TABLES } from './files.ts';
import { checkHeroes, toHero } from './heroes.ts';
import { Inheritance } from './inheritance.ts';
import { levelSchema, toLevel, withRoster } from './levels.ts';
import { checkEnemyAnimations, checkHeroAnimations, checkUnitAnimations } from './needed-animations.ts';
import { toProjectile } from './projectiles.ts';
import { toRules } from './rules.ts';
import { toVisual } from './sprites.ts';
import { toSkill, toStatus } from './statuses.ts';
import type { VerbTable } from './verb-table.ts';

type Content = Omit<Pack, 'hash'>;

/** Keeps reading after a problem. The result is complete only if `report` has no errors at the end. */
export function readContent(folder: PackFolder, assets: Assets, verbs: VerbTable, report: Report): Content {
  const maps = new MapReader(folder, assets);
  const data = new DataReader(folder, assets, maps, report, verbs);
  const rules = readRules(data);
  const firstLevels = new Map<string, number>();
  const classes = data.table(
    TABLES.classes,
    (id, entry, where) => {
      if (entry.buyable) firstLevels.set(id, entry.from_level);
      return toUnit(id, entry, where, assets);
    },
    checkUnitAnimations,
  );
  const heroes = data.table(TABLES.heroes, toHero, checkHeroAnimations);
  const content: Content = {
    rules,
    classes,
    heroes,
    enemies: data.table(TABLES.enemies, toEnemy, checkEnemyAnimations),
    skills: data.table(TABLES.skills, (id, entry, where) => toSkill(id, entry, verbs, where)),
    statuses: data.table(TABLES.statuses, toStatus),
    projectiles: data.table(TABLES.projectiles, toProjectile),
    visuals: data.table(TABLES.visuals, (_id, entry, where) => toVisual(entry, where, assets)),
    enemyActions: data.table(TABLES.enemyActions, (id, entry, where) => toAction(id, entry, verbs, where)),
    powers: data.table(TABLES.powers, (id, entry, where) => toPower(id, entry, heroes, verbs, where)),
    teamCombos: data.table(TABLES.teamCombos, toTeamCombo),
    boons: {},
    levels: readLevels(data, maps, rules).map((level, index) => withRoster(level, index + 1, firstLevels)),
    sounds: data.sounds,
    music: data.music,
  };
  const boons = data.table(TABLES.boons, (id, entry, where) => toBoon(id, entry, verbs, where));
  addBoons(content, Object.values(boons), data.file(TABLES.boons.file).report);
  data.disabled.removeFrom(content);
  data.tags.finish(report);
  checkActions(content, data);
  checkRosters(content, data);
  checkHeroes(content, data.file(TABLES.heroes.file).report);
  for (const [path, map] of maps.all()) {
    checkSpotsCanBlock(map, rules.blockRadius, report.inFile(path));
    dropUnknownEffects(map.spots, content.statuses, report.inFile(path));
  }
  return content;
}

function readRules(data: DataReader): Rules {
  const { value = {}, report } = data.file(DOCUMENTS.rules.file);
  const entry = data.entry(DOCUMENTS.rules.schema, value, report);
  return entry ? toRules(entry, report) : DEFAULT_RULES;
}

/** What `extends` may call a level: its number, and its name in any language. */
function namesOf(level: unknown, index: number): string[] {
  const name = isRecord(level) ? level.name : undefined;
  return [
    `${index + 1}`,
    ...(isRecord(name) ? Object.values(name) : [name]).filter((text) => typeof text === 'string'),
  ];
}

function readLevels(data: DataReader, maps: MapReader, rules: Rules): Level[] {
  const { value, report } = data.file(DOCUMENTS.levels.file);
  let bytes = 0;
  const raws: unknown[] = Array.isArray(value) ? value : [];
  const inheritance = new Inheritance(
    new Map(raws.flatMap((raw, index) => namesOf(raw, index).map((name) => [name, raw]))),
  );
  return raws.flatMap((raw, index) => {
    const where = report.at(index);
    const resolved = isRecord(raw) ? where.attempt(() => inheritance.resolve(raw, where)) : raw;
    const entry = resolved === null && raw !== null ? null : data.entry(levelSchema, resolved, where);
    const level = entry && toLevel(index + 1, entry, maps.read(entry.map_path, where.at('map_path')), rules, where);
    if (!level || bytes > LIMITS.levelsBytes) return [];
    bytes += JSON.stringify(level).length;
    if (bytes > LIMITS.levelsBytes)
      where.error(
        `it takes the levels past their limit of ${LIMITS.levelsBytes / MEGABYTE} MB. Use fewer or smaller maps.`,
      );
    return level;
  });
}

function checkRosters({ levels, classes }: Content, data: DataReader): void {
  const { value, report } = data.file(DOCUMENTS.levels.file);
  // With a level left out for an error, the indexes would not be the file's.
  if (!Array.isArray(value) || value.length !== levels.length) return;
  // A class that is left out for an error may be the one on offer.
  const hasEveryClass = report.errors.size === 0;
  for (const [index, level] of levels.entries()) {
    if (hasEveryClass && !Object.values(classes).some((unitClass) => isOnOffer(level, unitClass)))
      report.at(index).warn('has no class on offer, so players can place nothing. Make one "buyable".');
    for (const [place, id] of (level.classes ?? []).entries())
      if (lookup(classes, id)?.buyable === false)
        report.at(index, 'classes', place).warn(`${quote(id)} is not "buyable", so it is not on offer. Remove it.`);
  }
}
