import { z } from 'zod';
import { LIMITS } from '../reading/limits.ts';
import { actionSchema, powerSchema, teamComboSchema } from './abilities.ts';
import { enemySchema, unitSchema } from './blueprints.ts';
import { boonSchema } from './boons.ts';
import { BUILT_IN_POWERS, BUILT_IN_PROJECTILES, BUILT_IN_STATUSES, BUILT_IN_TEAM_COMBOS } from './built-ins.ts';
import { identifier, later, reference } from '@holdline/shared/content/fields';
import { heroSchema } from './heroes.ts';
import { levelSchema } from './levels.ts';
import { projectileSchema } from './projectiles.ts';
import { rulesSchema } from './rules.ts';
import { visualSchema } from './sprite-schemas.ts';
import { skillSchema, statusSchema } from './statuses.ts';

export const DATA_FOLDER = 'assets/data';

/** A file of entries by id. */
export interface Table<Schema extends z.ZodType = z.ZodType> {
  file: string;
  /** For editors and the pack reference. */
  description: string;
  noun: string;
  schema: Schema;
  builtIn?: Record<string, object>;
  /** For a file that the first release ignored: a key that it needs. Without it, the file is another program's. */
  marker?: string;
}

const extendsField = later(
  identifier
    .optional()
    .describe("The id of another entry of this file. It has that one's keys, unless it gives its own."),
);
const enabledField = later(z.boolean().default(true).describe('False takes a built-in entry out of the pack.'));

/** `DataReader` acts on these two keys before it reads the rest. */
function inheriting<Shape extends z.ZodRawShape>(schema: z.ZodObject<Shape>): z.ZodObject<Shape> {
  return schema.extend({ extends: extendsField }) as z.ZodObject as z.ZodObject<Shape>;
}

function withBuiltIns<Shape extends z.ZodRawShape>(schema: z.ZodObject<Shape>): z.ZodObject<Shape> {
  return inheriting(schema).extend({ enabled: enabledField }) as z.ZodObject as z.ZodObject<Shape>;
}

export const TABLES = {
  classes: {
    file: 'player_data.json',
    description: 'Defender classes by id.',
    noun: 'class',
    schema: inheriting(unitSchema),
  },
  heroes: {
    file: 'hero_data.json',
    description: 'Heroes by id. A seat that does not choose gets the first.',
    noun: 'hero',
    schema: inheriting(heroSchema),
    marker: 'revive_time',
  },
  enemies: { file: 'enemy_data.json', description: 'Enemies by id.', noun: 'enemy', schema: inheriting(enemySchema) },
  skills: {
    file: 'skill_data.json',
    description: "Defenders' skills by id.",
    noun: 'skill',
    schema: inheriting(skillSchema),
  },
  statuses: {
    file: 'status_data.json',
    description: 'Statuses by id.',
    noun: 'status',
    schema: withBuiltIns(statusSchema),
    builtIn: BUILT_IN_STATUSES,
  },
  projectiles: {
    file: 'projectile_data.json',
    description: 'Projectiles by id. Each needs either "total_flight_time" or "speed".',
    noun: 'projectile',
    schema: withBuiltIns(projectileSchema),
    builtIn: BUILT_IN_PROJECTILES,
  },
  visuals: {
    file: 'effect_data.json',
    description: 'Visual effects and icons by id.',
    noun: 'visual',
    schema: inheriting(visualSchema),
  },
  enemyActions: {
    file: 'action_data.json',
    description: 'The actions of classes, enemies and statuses, by id.',
    noun: 'action',
    schema: inheriting(actionSchema),
  },
  powers: {
    file: 'power_data.json',
    description: "Players' powers by id.",
    noun: 'power',
    schema: withBuiltIns(powerSchema),
    builtIn: BUILT_IN_POWERS,
  },
  teamCombos: {
    file: 'combo_data.json',
    description: 'Team combos by id.',
    noun: 'combo',
    schema: withBuiltIns(teamComboSchema),
    builtIn: BUILT_IN_TEAM_COMBOS,
  },
  boons: {
    file: 'boon_data.json',
    description:
      "Expeditions' boons and twists by id. Each is a status that its carriers have, with an action if it has steps.",
    noun: 'boon',
    schema: inheriting(boonSchema),
    marker: 'who',
  },
} satisfies Record<string, Table>;
export type TableName = keyof typeof TABLES;

const soundPaths = z.record(identifier, z.string().min(1).nullable()).default({});

export const DOCUMENTS = {
  levels: {
    file: 'level_config.json',
    description: 'The list of levels.',
    schema: z.array(levelSchema).min(1).max(LIMITS.levels),
  },
  rules: {
    file: 'rules.json',
    description: "The constants of the rules. This file may also be in the pack's own folder.",
    schema: rulesSchema,
  },
  resources: {
    file: 'resource_mapping.json',
    description: 'Sound and music files by id.',
    schema: z.object({
      sound: soundPaths.describe("Sound files by id, as paths from the pack's folder."),
      music: soundPaths.describe("Music files by id, as paths from the pack's folder."),
    }),
  },
};

/** It is read apart from the others, because it is no part of the pack's content. */
export const PACK_INFO = {
  file: 'pack_info.json',
  description: "How a server's list of packs shows this one. A mistake here is only a warning.",
  schema: z.object({
    name: later(z.string().max(60).optional().describe("The pack's name. Default: its folder's.")),
    author: later(z.string().max(60).optional().describe('Who made it.')),
    picture: later(
      reference('picture')
        .optional()
        .describe(
          "A cover, which is cropped to 16:9. 480 × 270 is enough. Default: a banner with the name's first letter.",
        ),
    ),
  }),
};

export const DATA_FILES = [...Object.values(TABLES), ...Object.values(DOCUMENTS)].map(({ file }) => file);
export const REQUIRED_FILES = [TABLES.classes.file, TABLES.enemies.file, DOCUMENTS.levels.file];
