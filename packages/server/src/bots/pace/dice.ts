import type { Point } from '@holdline/shared/content/level';

/** Every bit of the result depends on every bit of both numbers. */
function mix(hash: number, value: number): number {
  let mixed = Math.imul(hash ^ value, 0x9e3779b1) + 0x7f4a7c15;
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

function mixText(hash: number, text: string): number {
  let mixed = hash;
  for (let index = 0; index < text.length; index++) mixed = mix(mixed, text.charCodeAt(index));
  return mixed;
}

const toShare = (hash: number): number => hash / 2 ** 32;

/** One seat's chance. It is apart from the match's, so a bot's whims don't change which way an enemy turns. */
export class Dice {
  private readonly hash: number;
  private throws = 0;

  constructor(seed: number, seat: number) {
    this.hash = mixText(0, `${seed}/${seat}`);
  }

  /** From 0 up to, but not including, 1. */
  share(): number {
    return toShare(mix(this.hash, this.throws++));
  }

  /** Within `spread` of 1, either way. */
  factor(spread: number): number {
    return 1 + spread * (2 * this.share() - 1);
  }

  /** As `factor`, but always the same for one subject. */
  factorFor(subject: string, spread: number): number {
    return 1 + spread * (2 * toShare(mixText(~this.hash, subject)) - 1);
  }

  /** Anywhere in a disc round `centre`, whose points are `meanPx` from it on average. */
  near(centre: Point, meanPx: number): Point {
    for (;;) {
      const [dx, dy] = [2 * this.share() - 1, 2 * this.share() - 1];
      if (dx * dx + dy * dy <= 1) return { x: centre.x + 1.5 * meanPx * dx, y: centre.y + 1.5 * meanPx * dy };
    }
  }
}
