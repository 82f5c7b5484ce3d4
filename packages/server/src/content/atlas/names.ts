import type { Atlas, Tag } from './atlas.ts';

/** The animations that the game plays, and what else artists call them. */
const SYNONYMS = new Map([
  ['idle', ['stand']],
  ['walk', ['walking', 'run', 'running', 'move']],
  ['attack', ['attack1', 'attack01']],
  ['ranged_attack', ['shoot']],
  ['heal', []],
  ['damage', ['hurt', 'hit', 'take_hit']],
  ['death', ['die', 'dying', 'dead']],
]);

export function isPlayedByGame(animation: string): boolean {
  return SYNONYMS.has(animation);
}

export function withoutExtension(name: string): string {
  return name.replace(/\.(png|jpe?g|gif|webp|svg|bmp|tga|psd|ase|aseprite|json)$/i, '');
}

/** "walk_01.png" and "walk (1)" are both number 1 of "walk". */
export function splitNumber(name: string): { stem: string; number: number } | null {
  const bare = withoutExtension(name);
  const match = /(?<!\d)(\d+)\)?$/.exec(bare);
  return match && { stem: bare.slice(0, match.index).replace(/[\s_./\\#(:-]{1,4}$/, ''), number: Number(match[1]) };
}

/** "Ranged Attack", "RangedAttack" and "ranged-attack.png" are all ranged_attack. */
function snakeCase(name: string): string {
  return withoutExtension(name)
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1_$2')
    .toLowerCase()
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean)
    .join('_');
}

const squashed = (key: string): string => key.replaceAll('_', '');

interface Keyed {
  /** The name in snake_case, less the prefix. */
  key: string;
  tag: Tag;
}

/** Kept, because every entry of a pack may share one large atlas. */
const keysByAtlas = new WeakMap<Atlas, { tags: Keyed[]; stills: Keyed[] }>();

function keysOf(atlas: Atlas): { tags: Keyed[]; stills: Keyed[] } {
  const keyed = (tag: Tag): Keyed => ({ key: snakeCase(tag.name), tag });
  const keys = keysByAtlas.get(atlas) ?? {
    tags: atlas.tags.map(keyed),
    stills: atlas.frames.map((frame) => keyed({ name: frame.name, frames: [frame] })),
  };
  keysByAtlas.set(atlas, keys);
  return keys;
}

/** Finds an atlas's tags by the names that a pack uses. With a prefix, it sees only the names that start with it. */
export class TagIndex {
  private readonly tags: Keyed[];
  /** Each frame by itself, for an icon or a pose. */
  private readonly stills: Keyed[];

  constructor(
    readonly atlas: Atlas,
    prefix = '',
  ) {
    const start = snakeCase(prefix) && `${snakeCase(prefix)}_`;
    const within = (list: Keyed[]): Keyed[] =>
      list.filter(({ key }) => key.startsWith(start)).map(({ key, tag }) => ({ key: key.slice(start.length), tag }));
    const { tags, stills } = keysOf(atlas);
    [this.tags, this.stills] = [within(tags), within(stills)];
  }

  /** As the artist typed them. */
  get names(): string[] {
    return (this.tags.length > 0 ? this.tags : this.stills).map(({ tag }) => tag.name);
  }

  /** The tag, or else the frame, that has this name, with or without the prefix. */
  named(name: string): Tag | undefined {
    const all = [...this.tags, ...this.stills];
    const wanted = squashed(snakeCase(name));
    return (all.find(({ tag }) => tag.name === name) ?? all.find(({ key }) => squashed(key) === wanted))?.tag;
  }

  /** The tags that could be an animation. There are several if the atlas holds several figures. */
  candidates(animation: string): Tag[] {
    const names = [snakeCase(animation), ...(SYNONYMS.get(animation) ?? [])];
    for (const list of [this.tags, this.stills]) {
      for (const name of names) {
        const match = list.find(({ key }) => squashed(key) === squashed(name));
        if (match) return [match.tag];
      }
      for (const name of names) {
        // "knight/walk" is a walk, but "knight/ranged_attack" is not an attack.
        const matches = list.filter(({ key }) => key.endsWith(`_${name}`) && !key.endsWith(`ranged_${name}`));
        if (matches.length > 0) return matches.map(({ tag }) => tag);
      }
    }
    return [];
  }

  /** The animations that it gives a figure: those that the game plays, and each other tag under its own name. */
  animations(): Map<string, Tag> {
    const found = new Map<string, Tag>();
    for (const name of SYNONYMS.keys()) {
      const [tag, rival] = this.candidates(name);
      if (tag && !rival) found.set(name, tag);
    }
    const taken = new Set(found.values());
    for (const { key, tag } of this.tags) if (key && !taken.has(tag) && !found.has(key)) found.set(key, tag);
    return found;
  }
}
