import type { Spot } from '@holdline/shared/content/level';
import type { UnitClass } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clampTo } from '../../input/targets.ts';
import { t } from '../../strings/t.ts';
import { ClassCard } from './class-card.tsx';
import { useHud, useLive } from './hud-context.ts';

/** Map pixels kept clear above and below a spot, for the figure that will stand there. */
const HEAD_ROOM = 84;
const FOOT_ROOM = 26;

/** The classes that fit a free spot, beside that spot. */
export function BuildMenu({ spot }: { spot: Spot }): JSX.Element {
  const { feed, controller } = useHud();
  const { field, intent } = controller;
  const menu = useRef<HTMLDivElement>(null);
  const [head, foot] = useLive(() => [
    field.toClient({ x: spot.x, y: spot.y - HEAD_ROOM }),
    field.toClient({ x: spot.x, y: spot.y + FOOT_ROOM }),
  ]);
  useLayoutEffect(() => {
    if (!menu.current || !head || !foot) return;
    const { offsetWidth: width, offsetHeight: height, style } = menu.current;
    const room = { x: 0, y: 0, width: innerWidth - width, height: innerHeight - height };
    const above = head.y - height;
    const { x, y } = clampTo(room, { x: head.x - width / 2, y: above >= controller.stage.y ? above : foot.y });
    style.translate = `${x}px ${y}px`;
  });

  function look(unitClass: UnitClass): void {
    if (intent.tool.value.kind === 'build') intent.tool.value = { kind: 'build', spot, unitClass };
  }

  const classes = Object.values(feed.pack.classes).filter(({ type }) => type === spot.kind);
  return (
    <div ref={menu} class="plate build-menu" role="group" aria-label={t('dock.build')}>
      {classes.map((unitClass) => (
        <ClassCard
          key={unitClass.id}
          of={unitClass}
          onPointerOver={() => look(unitClass)}
          onClick={() => controller.place(unitClass, spot)}
        />
      ))}
    </div>
  );
}
