import type { Spot } from '@holdline/shared/content/level';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../strings/t.ts';
import { ClassCard } from './class-card.tsx';
import { findClearPosition } from './clear-position.ts';
import { useHud, useMatchSelector } from './hud-context.ts';
import { SpotEffect } from './spot-effect.tsx';

/** Map pixels kept clear above a spot, for the figure that will stand there. */
const HEAD_ROOM = 64;

/** A popup with the cards that fit a free spot. It is hidden if it can't be near the spot without covering any spot. */
export function BuildMenu({ spot }: { spot: Spot }): JSX.Element {
  const { controller } = useHud();
  const { field } = controller;
  // Read while rendering, so that the menu moves in the same frame as a resized map.
  const stage = controller.stage.value;
  const menu = useRef<HTMLDivElement>(null);
  const { head, spots } = useMatchSelector(({ level }) => ({
    head: field.toClient({ x: spot.x, y: spot.y - HEAD_ROOM }),
    spots: level.spots.map((other) => field.toClient(other)),
  }));
  useLayoutEffect(() => {
    const { offsetWidth: width, offsetHeight: height, style } = menu.current as HTMLDivElement;
    const place = findClearPosition({ width, height }, head, [head, ...spots], stage);
    style.visibility = place ? '' : 'hidden';
    if (place) style.translate = `${place.x}px ${place.y}px`;
  });

  const classes = controller.orders.predicted.roster.filter(({ type }) => type === spot.kind);
  return (
    <div ref={menu} class="plate build-menu" role="group" aria-label={t('dock.build')}>
      <SpotEffect spot={spot} />
      <div class="row">
        {classes.map((unitClass) => (
          <ClassCard key={unitClass.id} of={unitClass} onClick={() => controller.place(unitClass, spot)} />
        ))}
      </div>
    </div>
  );
}
