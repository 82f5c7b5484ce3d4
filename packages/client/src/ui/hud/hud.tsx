import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { device } from '../../input/intent.ts';
import { Absences } from './absences.tsx';
import { Banners, ComboWindows } from './announcements.tsx';
import { BuildMenu } from './build-menu.tsx';
import { ChatDrawer } from './chat-drawer.tsx';
import { ClassDock } from './class-dock.tsx';
import { ComboProgress } from './combo-progress.tsx';
import { useHud, useLive } from './hud-context.ts';
import { Inspector } from './inspector.tsx';
import { NextWave } from './next-wave.tsx';
import { PowerDock } from './power-dock.tsx';
import { PracticeTools } from './practice-tools.tsx';
import { StatusBar } from './status-bar.tsx';
import { Team } from './team.tsx';
import { ToolPrompt } from './tool-prompt.tsx';
import { Toolbar } from './toolbar.tsx';
import { Tooltip } from './tooltip.tsx';
import { Tutorial } from './tutorial.tsx';
import { PauseBanner, Votes } from './votes.tsx';
import { SeatOffer, WatchDock } from './watch-dock.tsx';

/** The part of the screen that the layout leaves to the map. It keeps the battlefield and input told where that is. */
function Stage({ children }: { children: ComponentChildren }): JSX.Element {
  const { controller } = useHud();
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = stage.current as HTMLDivElement;
    function measure(): void {
      const box = element.getBoundingClientRect();
      controller.stage = box;
      controller.field.setInsets({
        top: box.top,
        left: box.left,
        right: innerWidth - box.right,
        bottom: innerHeight - box.bottom,
      });
    }
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [controller]);
  return (
    <div ref={stage} class="hud-stage">
      {children}
    </div>
  );
}

function Selection(): JSX.Element | null {
  const { tool, selected } = useHud().controller.intent;
  if (tool.value.kind === 'build') return <BuildMenu spot={tool.value.spot} />;
  // The panel would hide the part of the map that a power may be meant for.
  return selected.value === null || tool.value.kind === 'aim' ? null : (
    <Inspector key={selected.value} id={selected.value} />
  );
}

interface HudProps {
  clean: boolean;
  chatOpen: boolean;
  practiceOpen: boolean;
  children: ComponentChildren;
}

export function Hud({ clean, chatOpen, practiceOpen, children }: HudProps): JSX.Element {
  const { session, controller } = useHud();
  const { phase, practice, tutorial } = useLive(({ feed: { state }, level }) => ({
    phase: state.phase,
    practice: state.mode === 'practice',
    tutorial: level.tutorial,
  }));
  const playing = controller.isPlayer && !clean;
  // A live match's result has a screen of its own.
  const covered = session !== undefined && phase !== 'running' && phase !== 'paused';

  /** A button would keep the focus, and take for itself the Space that is meant for the map. */
  function dropFocus({ detail, target }: MouseEvent): void {
    if (!(target instanceof Element) || target.closest('.chat-drawer')) return;
    const tookTool =
      target.closest('.class-card, .power, .tool-ping') && controller.intent.tool.value.kind !== 'select';
    if (detail > 0 || tookTool) target.closest('button')?.blur();
  }

  return (
    <div
      class={`hud ${playing ? 'playing' : 'watching'} ${covered ? 'covered' : ''}`}
      data-device={device.value}
      data-phase={phase}
      onClick={dropFocus}
      onContextMenu={(event) => device.value === 'touch' && event.preventDefault()}
    >
      <div class="hud-top">
        <StatusBar />
        <NextWave callable={playing} />
        {!clean && <Toolbar chatOpen={chatOpen} />}
      </div>
      <Stage>
        <Banners />
        <div class="notices">
          <Absences />
          <ComboWindows />
          <Votes />
          {session && <PauseBanner />}
        </div>
        {playing && tutorial && !practice && !covered && <Tutorial />}
        {playing && practice && <PracticeTools open={practiceOpen} />}
        {playing && <ComboProgress />}
        {session && !controller.isPlayer && !clean && <SeatOffer />}
        {session && !clean && !covered && <ChatDrawer session={session} open={chatOpen} />}
      </Stage>
      {playing ? (
        <>
          <Team />
          <ToolPrompt />
          <ClassDock />
          <PowerDock />
        </>
      ) : (
        <WatchDock />
      )}
      <Selection />
      {children && <div class="hud-extra">{children}</div>}
      <Tooltip />
    </div>
  );
}
