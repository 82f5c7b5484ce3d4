import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { device } from '../../input/input-state.ts';
import { BuildMenu } from './build-menu.tsx';
import { ChatDrawer } from './chat-drawer.tsx';
import { ClassDock } from './class-dock.tsx';
import { HeroDock } from './hero-dock.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { Inspector } from './inspector.tsx';
import { MessageLine } from './message-line.tsx';
import { NewcomerCard } from './newcomer-card.tsx';
import { NextWave } from './next-wave.tsx';
import { PingPanel } from './ping-panel.tsx';
import { PowerDock } from './power-dock.tsx';
import { PracticeTools } from './practice-tools.tsx';
import { StatusBar } from './status-bar.tsx';
import { Team } from './team.tsx';
import { AimPanel } from './tool-prompt.tsx';
import { Toolbar } from './toolbar.tsx';
import { Tooltip } from './tooltip.tsx';
import { useWatchParts } from './watch-parts.ts';
import { isWide } from './wide-screen.ts';

/** More cards than this don't fit in a phone's row with their names. */
const CARDS_IN_A_ROW = 6;

/** The area that the HUD leaves for the map. It reports its rectangle to the battlefield and the controller. */
function Stage(): JSX.Element {
  const { controller } = useHud();
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = stage.current as HTMLDivElement;
    function measure(): void {
      const box = element.getBoundingClientRect();
      controller.field.setInsets({
        top: box.top,
        left: box.left,
        right: innerWidth - box.right,
        bottom: innerHeight - box.bottom,
      });
      controller.stage.value = box;
    }
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [controller]);
  return <div ref={stage} class="hud-stage" />;
}

interface HudProps {
  clean: boolean;
  chatOpen: boolean;
  practiceOpen: boolean;
  children: ComponentChildren;
}

export function Hud({ clean, chatOpen, practiceOpen, children }: HudProps): JSX.Element {
  const { session, controller, newcomers } = useHud();
  const phase = useMatchSelector(({ feed }) => feed.state.phase);
  const hasHero = useMatchSelector((predicted) => predicted.hero() !== undefined);
  const isTeam = useMatchSelector(({ feed }) => feed.state.players.size > 1);
  const isPractice = useMatchSelector(({ feed }) => feed.state.mode === 'practice');
  const [tool, selected] = [controller.inputState.tool.value, controller.inputState.selected.value];
  const playing = controller.isPlayer && !clean;
  const watch = useWatchParts(!playing);
  // When a live match ends, the result dialog covers the HUD.
  const covered = session !== undefined && phase !== 'running' && phase !== 'paused';
  // On a narrow screen a panel and the selected unit share one region, which shows whichever was opened last.
  const selectedBeforePanel = useMemo(() => selected, [chatOpen, practiceOpen]);
  const newcomer = playing && !covered ? newcomers.waiting.value[0] : undefined;
  const isAiming = tool.kind === 'aim' && device.value === 'touch';
  const isSideFree =
    isWide.value && selected === null && !chatOpen && !practiceOpen && !isAiming && tool.kind !== 'ping';
  const states: Record<string, boolean> = {
    playing,
    watching: !playing,
    covered,
    // Firefox 115 has no `:has()` with which the styles could find these out.
    'with-hero': playing && hasHero,
    'with-team': playing && isTeam,
    'team-practice': isTeam && isPractice,
    'many-cards': controller.orders.predicted.roster.length > CARDS_IN_A_ROW,
    building: tool.kind === 'build',
    writing: (chatOpen || practiceOpen) && (selected === null || selected === selectedBeforePanel),
  };

  /** Blurs a clicked button. Otherwise it would receive the Space key that is meant for the map. */
  function dropFocus({ detail, target }: MouseEvent): void {
    if (!(target instanceof Element) || target.closest('.chat-drawer')) return;
    const tookTool =
      target.closest('.class-card, .power, .tool-ping') && controller.inputState.tool.value.kind !== 'select';
    if (detail > 0 || tookTool) target.closest('button')?.blur();
  }

  return (
    <div
      class={`hud ${Object.keys(states)
        .filter((name) => states[name])
        .join(' ')}`}
      data-device={device.value}
      data-phase={phase}
      onClick={dropFocus}
      onContextMenu={(event) => device.value === 'touch' && event.preventDefault()}
    >
      <div class="hud-top">
        <StatusBar />
        <NextWave callable={playing} />
        {!clean && (
          <Toolbar chatOpen={chatOpen} practiceOpen={practiceOpen}>
            {watch && <watch.GraphsTool />}
          </Toolbar>
        )}
      </div>
      {!covered && <MessageLine clean={clean} chatOpen={chatOpen} newcomer={isSideFree ? undefined : newcomer} />}
      <Stage />
      {newcomer && isSideFree && <NewcomerCard key={newcomer.id} of={newcomer} />}
      <div class="hud-side">
        {isAiming && <AimPanel power={tool.power} />}
        <PingPanel />
        {watch && selected === null && <watch.GraphsPanel />}
        {selected !== null && <Inspector key={selected} id={selected} />}
        {playing && practiceOpen && <PracticeTools />}
        {session && chatOpen && !clean && !covered && <ChatDrawer session={session} />}
      </div>
      {playing && <Team />}
      {playing && (
        <div class="hud-bottom">
          <ClassDock />
          <HeroDock />
          <PowerDock />
        </div>
      )}
      {watch && <watch.Watching clean={clean} covered={covered} />}
      {tool.kind === 'build' && <BuildMenu spot={tool.spot} />}
      {children && <div class="hud-extra">{children}</div>}
      <Tooltip />
    </div>
  );
}
