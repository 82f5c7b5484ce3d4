import { localText, type LocalText } from '@holdline/shared/content/text';
import {
  DATA_FOLDER,
  DOCUMENTS,
  PACK_INFO,
  REQUIRED_FILES,
  TABLES,
  type Table,
} from '../../packages/server/src/content/data/files.ts';
import { stepSchema } from '../../packages/server/src/content/data/steps.ts';
import { LIMITS, MEGABYTE } from '../../packages/server/src/content/reading/limits.ts';
import { fileLink, keyTable, sharedKeys } from './keys.ts';
import { code, figure, GENERATED, prose, table } from './markdown.ts';

const INTRODUCTION = `This page lists every key of the files in a pack's \`${DATA_FOLDER}\` folder. [Modding](modding.md) explains how to make a pack and its maps.`;

const CONVENTIONS = `- Times are in seconds and lengths are in map pixels, unless a row says otherwise.
- A path starts at the pack's folder.
- A default is what a pack gets if it leaves the key out. The default pack sets many keys, in rules.json too.
- \`waves[].starts\` is a key of each item in the list \`waves\`. In \`animation.NAME.row\`, you choose the name.
- "name → text" is an object whose keys are names and whose values are text. For what players see, the names are languages: \`{"en": "Archer", "zh": "弓箭手"}\`.
- A key or an entry that is \`null\` counts as left out.
- Every pack has the built-in entries. An entry with the id of one changes only the keys that it gives. There, \`null\` takes the built-in value away.`;

const LIMIT_NAMES: Record<keyof typeof LIMITS, string> = {
  fileBytes: 'One file',
  projectBytes: 'A Tiled project, or its object types',
  listedPictureBytes: 'The `picture` in pack_info.json',
  packBytes: 'All files that the pack uses',
  levelsBytes: 'All levels as sent to players, at about 14 bytes a painted tile',
  tiles: 'Cells in the visible tile layers of all maps, and also in all tile layers of one map',
  nesting: 'Nested brackets or XML elements',
  nestedGroups: 'Nested layer groups',
  entriesInFile: 'Entries in a data file',
  levels: 'Levels',
  wavesInLevel: 'Waves in a level',
  enemiesInWave: 'Enemies in a wave',
  waypoints: 'Waypoints in a map',
  spots: 'Spots in a map',
  routesListed: 'Routes that `check` lists, shortest first',
  problemsListed: 'Errors that `check` lists, and also warnings',
  framesInAnimation: 'Frames in an animation',
  stepsInAction: 'Steps in one `do`',
  atlasBytes: "An atlas's JSON file",
  framesInAtlas: 'Frames in an atlas',
  tagsInAtlas: 'Tags in an atlas',
  atlasSide: "A frame's position or size in an atlas, in pixels",
  framesInPack: 'Frames that all animations take from strips and atlases',
};

type DataFile = Omit<Table, 'noun'>;

/** The keys that a file has in common with the one beside it are explained only under the latter. */
const SHARES_KEYS_WITH = new Map<DataFile, DataFile>([
  [TABLES.heroes, TABLES.classes],
  [TABLES.enemies, TABLES.classes],
  [TABLES.skills, TABLES.statuses],
  [TABLES.projectiles, TABLES.visuals],
  [TABLES.powers, TABLES.enemyActions],
  [TABLES.boons, TABLES.statuses],
]);

function builtInTable(entries: Record<string, object>): string {
  const rows = Object.entries(entries).map(([id, entry]) => {
    const { name = {}, description = {}, ...values } = entry as Record<string, LocalText | undefined>;
    const keys = Object.entries(values).map(
      ([key, value]) => `${key}: ${JSON.stringify(value).replace(/[:,]/g, '$& ')}`,
    );
    return [code(id), [localText(name), localText(description)].filter(Boolean).join(': '), keys.map(code).join(', ')];
  });
  return table(['Built in', 'What players see', 'Values'], rows);
}

function keysOf(dataFile: DataFile): string[] {
  const other = SHARES_KEYS_WITH.get(dataFile);
  if (!other) return [keyTable(dataFile.schema)];
  const shared = sharedKeys(dataFile.schema, other.schema);
  const sentence = `It also has these keys, as in ${fileLink(other.file)}: ${shared.map(code).join(', ')}.`;
  return [keyTable(dataFile.schema, shared), sentence];
}

function fileSection(dataFile: DataFile): string[] {
  const { file, description, builtIn } = dataFile;
  return [`## ${file}`, prose(description), ...keysOf(dataFile), ...(builtIn ? [builtInTable(builtIn)] : [])];
}

function limitsTable(): string {
  const rows = Object.entries(LIMITS).map(([name, limit]) => [
    LIMIT_NAMES[name as keyof typeof LIMITS],
    name.endsWith('Bytes') ? `${limit / MEGABYTE} MB` : figure(limit),
  ]);
  return table(['What', 'Limit'], rows);
}

export function packPage(): string {
  const files: DataFile[] = [
    DOCUMENTS.levels,
    ...Object.values(TABLES),
    DOCUMENTS.rules,
    DOCUMENTS.resources,
    PACK_INFO,
  ];
  const contents = files.map(({ file, description }) => [
    fileLink(file),
    REQUIRED_FILES.includes(file) ? 'yes' : 'no',
    prose(description.replace(/\. .*/, '.')),
  ]);
  return [
    '# Pack reference',
    GENERATED,
    INTRODUCTION,
    table(['File', 'Required', 'Holds'], contents),
    CONVENTIONS,
    ...files.flatMap(fileSection),
    '## Steps',
    'A step has one verb, and perhaps `to`. [Abilities](abilities.md#do) explains them.',
    keyTable(stepSchema),
    '## Limits',
    limitsTable(),
    'Modding gives the limits that depend on [memory](modding.md#limits), and those [in a match](modding.md#in-a-match).',
  ].join('\n\n');
}
