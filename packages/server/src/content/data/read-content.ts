import type { Level } from '@holdline/shared/content/level';
import type { Pack } from '@holdline/shared/content/pack';
import { DEFAULT_RULES, type Rules } from '@holdline/shared/content/rules';
import { ActionTag } from '@holdline/shared/rules/tags';
import type { Assets } from '../reading/assets.ts';
import { LIMITS, MEGABYTE } from '../reading/limits.ts';
import type { PackFolder } from '../reading/pack-folder.ts';
import { quote, type Report } from '../reading/report.ts';
import { MapReader } from '../tiled/read-map.ts';
import { checkSpotsCanBlock } from '../tiled/spot-reach.ts';
import { toEnemyAction, toPower, toTeamCombo } from './abilities.ts';
import { toEnemy, toUnit } from './blueprints.ts';
import { DataReader } from './data-reader.ts';
import { DOCUMENTS, TABLES } from './files.ts';
import { levelSchema, toLevel } from './levels.ts';
import { checkEnemyAnimations, checkUnitAnimations } from './needed-animations.ts';
import { toProjectile } from './projectiles.ts';
import { toRules } from './rules.ts';
import { toVisual } from './sprites.ts';
import { toSkill, toStatus } from './statuses.ts';

/** Released packs may have taken the other two. */
const RESERVED_TAGS = Object.values(ActionTag).filter((tag) => tag !== ActionTag.Promote && tag !== ActionTag.Priority);

type Content = Omit<Pack, 'hash'>;

/** Keeps reading after a problem. The result is complete only if `report` has no errors at the end. */
export function readContent(folder: PackFolder, assets: Assets, report: Report): Content {
  const maps = new MapReader(folder, assets);
  const data = new DataReader(folder, assets, maps, report);
  const rules = readRules(data);
  const content: Content = {
    rules,
    classes: data.table(TABLES.classes, toUnit, checkUnitAnimations),
    enemies: data.table(TABLES.enemies, toEnemy, checkEnemyAnimations),
    skills: data.table(TABLES.skills, toSkill),
    statuses: data.table(TABLES.statuses, toStatus),
    projectiles: data.table(TABLES.projectiles, toProjectile),
    visuals: data.table(TABLES.visuals, (_id, entry, where) => toVisual(entry, where, assets)),
    enemyActions: data.table(TABLES.enemyActions, toEnemyAction),
    powers: data.table(TABLES.powers, toPower),
    teamCombos: data.table(TABLES.teamCombos, toTeamCombo),
    levels: readLevels(data, maps, rules),
    sounds: data.sounds,
    music: data.music,
  };
  checkTagsDiffer(content, data);
  for (const [path, map] of maps.all()) checkSpotsCanBlock(map, rules.blockRadius, report.inFile(path));
  return content;
}

function readRules(data: DataReader): Rules {
  const { value = {}, report } = data.file(DOCUMENTS.rules.file);
  const entry = data.entry(DOCUMENTS.rules.schema, value, report);
  return entry ? toRules(entry, report) : DEFAULT_RULES;
}

function readLevels(data: DataReader, maps: MapReader, rules: Rules): Level[] {
  const { value, report } = data.file(DOCUMENTS.levels.file);
  let bytes = 0;
  return (Array.isArray(value) ? value : []).flatMap((raw, index) => {
    const where = report.at(index);
    const entry = data.entry(levelSchema, raw, where);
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

function checkTagsDiffer(content: Content, data: DataReader): void {
  const owners = new Map<string, string>(RESERVED_TAGS.map((tag) => [tag, 'the game']));
  for (const name of ['powers', 'enemyActions'] as const) {
    const { file, noun } = TABLES[name];
    for (const { id, tag } of Object.values(content[name])) {
      const owner = owners.get(tag);
      if (owner) data.file(file).report.at(id).error(`its tag ${tag} already belongs to ${owner}. Choose another id.`);
      else owners.set(tag, `the ${noun} ${quote(id)}`);
    }
  }
}
