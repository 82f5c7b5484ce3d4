import { LIMITS } from '../reading/limits.ts';
import { quote } from '../reading/report.ts';
import { nearMatch } from '../reading/suggest.ts';
import type { Frame, NamedFrame, Tag } from './atlas.ts';
import type { TagJson } from './format.ts';
import { splitNumber } from './names.ts';

/** Each way of a ping-pong counts as one repeat, and the frame at the turn shows once. Both are as in Aseprite. */
function playOrder(range: Frame[], { direction, repeat }: TagJson): Frame[] {
  const out = direction.endsWith('reverse') ? [...range].reverse() : range;
  const back = [...out].reverse();
  const bounces = direction.startsWith('pingpong') && range.length > 1;
  // With no count it loops, so the way back stops short of the first frame.
  if (repeat === 0) return bounces ? [...out, ...back.slice(1, -1)] : out;
  const played = [...out];
  for (let pass = 1; pass < repeat && played.length <= LIMITS.framesInAnimation; pass++)
    played.push(...(bounces ? (pass % 2 ? back : out).slice(1) : out));
  return played;
}

/** Aseprite's tags. */
export function tagsFromRanges(ranges: TagJson[], frames: Frame[]): Tag[] {
  return ranges.map((range) => {
    const { name, from, to } = range;
    if (from <= to && to < frames.length) return { name, frames: playOrder(frames.slice(from, to + 1), range) };
    const fault = `runs from frame ${from} to ${to}, but the frames are 0 to ${frames.length - 1}. Export all frames, with "Ignore Empty" off.`;
    return { name, fault, frames: to - from + 1 === frames.length ? playOrder(frames, range) : [] };
  });
}

/** TexturePacker's `animations`, which list frames by name. */
export function tagsFromLists(lists: Record<string, string[]>, frames: NamedFrame[]): Tag[] {
  const byName = new Map(frames.map((frame) => [frame.name, frame]));
  return Object.entries(lists).map(([name, list]) => {
    const unknown = list.find((frame) => !byName.has(frame));
    if (list.length === 0) return { name, frames: [], fault: 'lists no frames.' };
    if (unknown === undefined) return { name, frames: list.flatMap((frame) => byName.get(frame) ?? []) };
    const match = nearMatch(unknown, byName.keys());
    const hint = match === undefined ? 'Export it again.' : `Did you mean ${quote(match)}?`;
    return { name, frames: [], fault: `lists the frame ${quote(unknown)}, which is not there. ${hint}` };
  });
}

/** Groups frames such as walk_01.png or walk/0001.png, by number. Those with only a number get `defaultName`. */
export function tagsFromNames(frames: NamedFrame[], defaultName: string): Tag[] {
  const groups = new Map<string, { frame: Frame; number: number }[]>();
  for (const frame of frames) {
    const parts = splitNumber(frame.name);
    if (!parts) continue;
    const name = parts.stem || defaultName;
    const group = groups.get(name) ?? [];
    group.push({ frame, number: parts.number });
    groups.set(name, group);
  }
  return [...groups].map(([name, group]) => ({
    name,
    frames: group.sort((a, b) => a.number - b.number).map(({ frame }) => frame),
  }));
}
