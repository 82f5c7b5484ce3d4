import type { Sprite } from '@holdline/shared/content/sprite';
import { clamp } from '@holdline/shared/rules/numbers';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { cutCell, restingCell } from '../../battle/pictures/cells.ts';
import { Pictures } from '../../battle/pictures/pictures.ts';
import { useLoaded } from '../kit/loading.tsx';

/** It is drawn once, so it needs pixels to spare for a window that grows or a phone that is turned. */
const MIN_WIDTH_PX = 1280;
const MAX_WIDTH_PX = 2560;

export function MapPicture({ sprite }: { sprite: Sprite }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLoaded(async () => {
    const cell = restingCell(sprite);
    const pictures = await Pictures.load([cell.image]);
    const target = canvas.current;
    if (!target) return;
    const width = clamp(target.clientWidth * devicePixelRatio, MIN_WIDTH_PX, MAX_WIDTH_PX);
    const picture = cutCell(pictures, sprite, cell, width / cell.box.width)?.ctx.canvas;
    pictures.release();
    if (!picture) return;
    [target.width, target.height] = [picture.width, picture.height];
    target.getContext('2d')?.drawImage(picture, 0, 0);
  }, [sprite]);
  return <canvas ref={canvas} aria-hidden="true" />;
}
