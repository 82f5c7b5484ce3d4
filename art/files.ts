import { CAMPAIGN_MAP } from './campaign/campaign-map.ts';
import { GATES } from './campaign/gates.ts';
import { sheetPicture, type Sheet } from './draw/sheet.ts';
import { ICONS, PROJECTILES, VISUALS } from './effects/index.ts';
import { KEEP } from './effects/keep.ts';
import { ENEMIES } from './enemies/index.ts';
import { CLASS_SUMMONS, CLASSES, HERO_SUMMONS, HEROES, LEVEL_SHEETS } from './figures.ts';
import { HERO_AURAS } from './heroes/auras.ts';
import { HERO_ICONS } from './heroes/icons.ts';
import { HERO_PROJECTILES } from './heroes/projectiles.ts';
import { HERO_VISUALS } from './heroes/visuals.ts';
import { PLANS } from './levels/index.ts';
import { tiledMap } from './maps/map.ts';
import type { Tileset } from './maps/tiled.ts';
import { favicon, logo } from './pages/logo.ts';
import { defeat, victory } from './pages/results.ts';
import { title } from './pages/title.ts';
import { PROP_SETS } from './scenery/catalogue.ts';
import { terrainTileset } from './terrain/tileset.ts';

const ASSETS = 'content/assets';

/** Sprite sheets, keyed by their folder under `textures`. */
export const SHEETS: Record<string, Record<string, Sheet>> = {
  classes: { ...CLASSES, ...LEVEL_SHEETS, ...CLASS_SUMMONS },
  enemies: ENEMIES,
  heroes: { ...HEROES, ...HERO_SUMMONS },
  projectiles: { ...PROJECTILES, ...HERO_PROJECTILES },
  effects: { ...VISUALS, ...HERO_AURAS, ...HERO_VISUALS },
  icons: { ...ICONS, ...HERO_ICONS },
  keep: KEEP,
  campaign: { campaign_map: CAMPAIGN_MAP, ...GATES },
};

/** Puts each layer and object on a line of its own, so that a change to a map is a small diff. */
function tiledJson(value: object): string {
  return `${JSON.stringify(value).replace(/\{"(id|tileid|firstgid)"/g, '\n$&')}\n`;
}

function tilesetFiles({ name, picture, json }: Tileset): [string, string][] {
  return [
    [`${ASSETS}/textures/tiles/${name}.svg`, picture],
    [`${ASSETS}/maps/tilesets/${name}.tsj`, tiledJson(json)],
  ];
}

/** Every generated file's text, by its path from the repository's root. */
export function artFiles(): Map<string, string> {
  const files = PROP_SETS.flatMap(tilesetFiles);
  for (const [folder, sheets] of Object.entries(SHEETS)) {
    for (const [name, sheet] of Object.entries(sheets))
      files.push([`${ASSETS}/textures/${folder}/${name}.svg`, sheetPicture(sheet)]);
  }
  for (const plan of PLANS) {
    const terrain = terrainTileset(plan.theme);
    files.push(...tilesetFiles(terrain), [`${ASSETS}/maps/${plan.name}.tmj`, tiledJson(tiledMap(plan, terrain))]);
  }
  for (const [name, draw] of Object.entries({ logo, favicon, title, victory, defeat })) {
    files.push([`packages/client/public/art/${name}.svg`, draw()]);
  }
  return new Map(files);
}
