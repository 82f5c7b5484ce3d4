import type { Level } from '@holdline/shared/content/level';
import type { Pack } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useLoaded } from '../kit/loading.tsx';

const ASPECT = 16 / 9;
const MAX_WIDTH_PX = 1280;

export function LevelPicture({ pack, level }: { pack: Pack; level: Level }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLoaded(async () => {
    const target = canvas.current;
    const { drawLevelThumbnail } = await import('../../battle/level-thumbnail.ts');
    if (!target?.clientWidth) return;
    target.width = Math.min(Math.round(target.clientWidth * devicePixelRatio), MAX_WIDTH_PX);
    target.height = Math.round(target.width / ASPECT);
    await drawLevelThumbnail(target, pack, level);
  }, [level]);
  // Each level gets a new canvas, so that a slow draw can't overwrite the next level's picture.
  return <canvas key={pack.levels.indexOf(level)} ref={canvas} class="level-picture" aria-hidden="true" />;
}
