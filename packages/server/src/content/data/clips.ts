import type { Frame, Tag } from '../atlas/atlas.ts';
import { Atlases } from '../atlas/atlases.ts';
import { isPlayedByGame, type TagIndex } from '../atlas/names.ts';
import type { Assets } from '../reading/assets.ts';
import { formatCount, LIMITS } from '../reading/limits.ts';
import { quote, Unreadable, type Report } from '../reading/report.ts';
import { suggestion } from '../reading/suggest.ts';
import { pastEnd, type AnimationEntry, type SheetEntry } from './sprite-schemas.ts';
import { stripFrames } from './strips.ts';

/** An animation whose frames have been found, but not yet sized or placed. */
export interface Clip {
  entry: AnimationEntry;
  /** In the order of play. Null for an animation in the entry's grid, which lists its `frames`. */
  frames: Frame[] | null;
}

/** Keeps the time of a frame whose picture is missing. */
export const NO_PICTURE: Frame = {
  image: null,
  part: { x: 0, y: 0, width: 1, height: 1 },
  canvas: { width: 1, height: 1 },
  trim: { x: 0, y: 0 },
};

/** True if the rules take their timing from an animation's art, so that no placeholder can stand in for it. */
function isTimedByArt({ frames, events }: AnimationEntry): boolean {
  return !frames && (events.hit !== undefined || events.emit !== undefined);
}

/** Finds the frames of one entry's animations, in its grid, in strips or in atlases. */
export class ClipFinder {
  private readonly atlas: TagIndex | null = null;
  /** True once a frame has come from a pixel artist's tool. */
  isPixelArt = false;
  private readonly atlases: Atlases;
  private readonly used = new Set<Tag>();

  /** A visual has one animation, so a whole atlas may be that. */
  constructor(
    readonly kind: 'figure' | 'visual',
    private readonly entry: SheetEntry,
    listed: AnimationEntry[],
    report: Report,
    private readonly assets: Assets,
  ) {
    this.atlases = Atlases.of(assets);
    if (entry.atlas_prefix && !entry.atlas) report.at('atlas_prefix').warn('does nothing, as there is no "atlas".');
    if (!entry.atlas) return;
    const isNeeded = listed.some((animation) => isTimedByArt(animation) && !animation.atlas && !animation.sprite_sheet);
    this.atlas = this.atlases.open(entry.atlas, entry.atlas_prefix, isNeeded, report.at('atlas'));
    if (this.atlas?.names.length === 0) {
      const known = this.atlas.atlas.tags.map(({ name }) => name);
      report
        .at('atlas_prefix')
        .warn(`no name in the atlas begins with ${quote(entry.atlas_prefix)}. ${suggestion('', known)}`);
    }
  }

  /** Returns null for an animation that has to be left out. `known` is its tag, if that has been found already. */
  find(name: string, animation: AnimationEntry, report: Report, known?: Tag): Clip | null {
    const { frames, sprite_sheet, atlas, tag } = animation;
    if (!frames && !sprite_sheet && !atlas && !this.entry.atlas) {
      const others = tag ? 'or give the entry the "atlas" that has its tag' : 'or give it its own "sprite_sheet"';
      report.at('frames').error(`is missing. Add it, as a list in [ ], ${others}.`);
      return null;
    }
    const problems = report.detached();
    const found = problems.attempt(() => {
      const all = this.allFrames(name, animation, report, known);
      return all && this.pick(all, animation);
    });
    if (isTimedByArt(animation)) report.merge(problems);
    else report.mergeAsWarnings(problems, frames ? 'Only its "frames" are used.' : 'The animation is left out.');
    if (!found) return frames ? { entry: animation, frames: null } : null;
    for (const [event, frame] of Object.entries(animation.events))
      if (frame >= found.length) report.at('events', event).error(pastEnd(frame, found.length));
    return { entry: animation, frames: found };
  }

  /** The atlas's animations that the entry doesn't list. A tag that it has renamed is not kept twice. */
  unlisted(listed: Record<string, AnimationEntry>, report: Report): [string, Clip][] {
    return [...(this.atlas?.animations() ?? [])].flatMap(([name, tag]) => {
      if (Object.hasOwn(listed, name) || (this.used.has(tag) && !isPlayedByGame(name))) return [];
      const clip = this.find(name, { events: {} }, report, tag);
      return clip ? [[name, clip]] : [];
    });
  }

  /** Null if it is in the grid, or if its file is at fault and has been reported. */
  private allFrames(name: string, animation: AnimationEntry, report: Report, known?: Tag): Frame[] | null {
    const { sprite_sheet: strip, atlas: own, tag, frames, frame_count: count } = animation;
    if (strip) {
      if (own || tag) report.at(own ? 'atlas' : 'tag').warn('does nothing beside "sprite_sheet". Remove one of them.');
      const cut = stripFrames(strip, animation, this.entry, report, this.assets);
      if (cut) return cut;
      if (frames && this.entry.sprite_sheet) return null;
      if (frames || count) return Array<Frame>(frames ? Math.max(...frames) + 1 : (count ?? 0)).fill(NO_PICTURE);
      if (!isTimedByArt(animation)) return null;
      throw new Unreadable(
        `its frames can't be counted without the picture ${quote(strip)}. Add that, or "frame_count".`,
      );
    }
    for (const key of ['width', 'height', 'frame_count'] as const)
      if (animation[key]) report.at(key).warn('does nothing, as this animation has no "sprite_sheet" of its own.');
    if (!own && !this.entry.atlas && tag) report.at('tag').warn('does nothing, as there is no "atlas".');
    if (!own && !tag && frames && this.entry.sprite_sheet) return null;
    const index = own ? this.atlases.open(own, undefined, isTimedByArt(animation), report.at('atlas')) : this.atlas;
    if (!index) return null;
    this.isPixelArt ||= index.atlas.isPixelArt;
    const found = known ?? this.tagOf(index, name, animation);
    this.used.add(found);
    if (found.fault && !(own && found.frames.length > 0))
      throw new Unreadable(`the tag ${quote(found.name)} of ${quote(index.atlas.path)} ${found.fault}`);
    return found.frames;
  }

  private tagOf(index: TagIndex, name: string, { tag, atlas: own, frames }: AnimationEntry): Tag {
    const { atlas, names } = index;
    const file = quote(atlas.path);
    if (tag) {
      const named = index.named(tag);
      if (!named) throw new Unreadable(`${file} has no tag or frame ${quote(tag)}. ${suggestion(tag, names)}`);
      return named;
    }
    const candidates = index.candidates(name);
    if (candidates.length > 1)
      throw new Unreadable(
        `${file} has both ${quote(candidates[0]?.name)} and ${quote(candidates[1]?.name)}. Choose with "tag" or "atlas_prefix".`,
      );
    if (candidates[0]) return candidates[0];
    const isWhole = Boolean(own) || this.kind === 'visual';
    const sole = names.length === 1 ? index.named(names[0] ?? '') : undefined;
    if (isWhole && sole) return sole;
    if (frames || (isWhole && atlas.tags.length === 0)) return { name, frames: atlas.frames };
    throw new Unreadable(`${file} has no tag ${quote(name)}. Name one with "tag". ${suggestion(name, names)}`);
  }

  private pick(all: Frame[], { frames }: AnimationEntry): Frame[] {
    const outside = frames?.find((index) => index >= all.length);
    if (outside !== undefined)
      throw new Unreadable(`"frames" has ${outside}, but its art has only the frames 0 to ${all.length - 1}.`);
    const picked = frames?.flatMap((index) => all[index] ?? []) ?? all;
    if (picked.length > LIMITS.framesInAnimation)
      throw new Unreadable(
        `it plays more frames than the limit of ${formatCount(LIMITS.framesInAnimation)}. Shorten it.`,
      );
    this.atlases.countFrames(picked.length);
    return picked;
  }
}
