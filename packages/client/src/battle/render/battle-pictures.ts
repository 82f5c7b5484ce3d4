import type { Level } from '@holdline/shared/content/level';
import {
  defenderClass,
  lookup,
  spriteAt,
  type Blueprint,
  type EnemyClass,
  type Pack,
  type UnitClass,
} from '@holdline/shared/content/pack';
import { pictureIds } from '@holdline/shared/content/sprite-cells';
import type { MatchState } from '@holdline/shared/state/match-state';
import { withMapArt } from '../../net/api.ts';
import { mapPictureIds } from '../map/map-sprites.ts';
import { prefetchImages } from '../pictures/downloads.ts';
import { Pictures } from '../pictures/pictures.ts';
import { Uses } from '../pictures/uses.ts';

/** The pictures of one battle: at first what its level opens with, and then whatever comes onto the field. */
export class BattlePictures {
  readonly pictures = new Pictures();
  readonly uses: Uses;
  private readonly met = new Set<Blueprint>();

  constructor(
    private readonly pack: Pack,
    private readonly level: Level,
    heroIds: readonly string[],
  ) {
    this.uses = new Uses(pack).addLevel(level);
    for (const id of heroIds) this.uses.addPlayer(id);
  }

  /** Settles when the sprites have arrived. They may not be parsed yet. */
  fetchSprites(): Promise<void> {
    return prefetchImages([...this.uses.pictureIds, ...this.uses.iconIds]);
  }

  /** Loads what the first frame needs, with the figures in `state`. Returns the level with its map's art. */
  async load(state?: MatchState, onProgress?: (fraction: number) => void): Promise<Level> {
    const { pack, pictures, uses } = this;
    const sheets = [...(state?.entities.values() ?? [])].flatMap(({ kind, class: id, level }) => {
      const figure = kind === 'enemy' ? lookup(pack.enemies, id) : defenderClass(pack, id);
      uses.addFigure(figure);
      return figure ? pictureIds(spriteAt(figure, level)) : [];
    });
    const report = (): void => onProgress?.(pictures.progress);
    void this.fetchSprites();
    const [level] = await Promise.all([
      withMapArt(pack, this.level).then((full) => pictures.add(mapPictureIds(full.art), report).then(() => full)),
      pictures.add([...uses.pictureIds, ...sheets], report),
    ]);
    return level;
  }

  /** Loads what a figure on the field uses, if it is the first of its kind. */
  meet(figure: UnitClass | EnemyClass): void {
    if (this.met.has(figure)) return;
    this.met.add(figure);
    const { uses } = this;
    if ('reviveTime' in figure) uses.addPlayer(figure.id);
    void this.pictures.add(uses.addFigure(figure).pictureIds);
  }
}
