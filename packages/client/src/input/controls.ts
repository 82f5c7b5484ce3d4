import { effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import type { Battlefield } from '../battle/battlefield.ts';
import type { Overlay } from '../battle/draw/overlay.ts';
import type { MatchFeed, MatchSession } from '../net/feed.ts';
import type { ComboHint } from './combo-reader.ts';
import type { Panels } from './commands.ts';
import { Controller } from './controller.ts';
import { listenToGamepad } from './gamepad.ts';
import { InputState, playedHero, SELECT } from './input-state.ts';
import { listenToKeyboard } from './keyboard.ts';
import { OrderSender } from './order-sender.ts';
import { overlayOf } from './overlay.ts';
import { listenToPointer } from './pointer.ts';
import { PowerCaster } from './power-caster.ts';
import { sharePreviews } from './previews.ts';

interface ControlsOptions {
  feed: MatchFeed;
  session?: MatchSession;
  field: Battlefield;
  /** The element that the map is drawn in. */
  surface: HTMLElement;
  panels: Panels;
  /** The panels for a gamepad. It can navigate only dialogs, so it gets dialogs in place of drawers. */
  padPanels: Panels;
  /** Tells the player why an input was refused. */
  showError: (message: string) => void;
  /** Aborting this signal removes every listener. */
  abort: AbortSignal;
}

export interface Controls {
  controller: Controller;
  /** The combos in progress. It is updated every frame while there are any. */
  hints: ReadonlySignal<readonly ComboHint[]>;
  overlay(): Overlay;
}

/** Resets input that the match has made invalid, such as a dead selection, a taken spot or a lost seat. */
function dropStaleInput({ inputState, orders, caster, hero }: Controller): void {
  const { predicted } = orders;
  const { phase } = predicted.feed.state;
  const lostSelection = inputState.selected.value !== null && !predicted.entity(inputState.selected.value);
  if (lostSelection) inputState.selected.value = null;
  const tool = inputState.tool.value;
  const commanding = predicted.seat !== null && (phase === 'running' || phase === 'paused');
  const lostSpot = tool.kind === 'build' && predicted.takenSpots().has(tool.spot.id);
  const lostShooter = tool.kind === 'aim' && tool.power.aim === 'unit' && (lostSelection || !caster.shooter());
  const lostPower = tool.kind === 'aim' && !orders.powers.value.includes(tool.power);
  const lostHero = tool.kind === 'move' && hero.id === undefined;
  if (!commanding || lostSpot || lostShooter || lostPower || lostHero) inputState.tool.value = SELECT;
  if (!commanding || !orders.isConnected) caster.release();
  caster.update();
  hero.sprinter.update();
}

/** Connects every device to one match. */
export function connectControls(options: ControlsOptions): Controls {
  const { feed, session, field, surface, panels, padPanels, showError, abort } = options;
  const inputState = new InputState();
  const orders = new OrderSender(feed, session, showError);
  const controller = new Controller(field, inputState, orders, new PowerCaster(inputState, orders));
  const previews = session && sharePreviews(session, inputState, abort);
  const keyCombos = listenToKeyboard(controller, panels, abort);
  const padCombos = listenToGamepad(controller, padPanels, abort);
  const keepPointing = listenToPointer(controller, surface, abort);

  const hints = signal<readonly ComboHint[]>([]);
  let frame = requestAnimationFrame(function onFrame(nowMs) {
    const followed = controller.hero.view.followed();
    field.follow(followed);
    if (followed !== null) keepPointing();
    keyCombos().frame(nowMs);
    const current = [keyCombos(), ...padCombos()].flatMap((reader) => reader.hints(nowMs));
    if (current.length + hints.value.length > 0) hints.value = current;
    frame = requestAnimationFrame(onFrame);
  });

  const stops = [
    effect(() => {
      void [feed.revision.value, session?.status.value];
      untracked(() => dropStaleInput(controller));
    }),
    session?.onMessage('ping', ({ seat, x, y, kind }) => field.showPing(seat, { x, y }, kind)),
    orders.heroClass.subscribe((id) => (playedHero.value = id)),
    () => (playedHero.value = ''),
    controller.caster.watchTool(),
    () => cancelAnimationFrame(frame),
    () => controller.hero.sprinter.release(),
    () => orders.dispose(),
  ];
  abort.addEventListener('abort', () => stops.forEach((stop) => stop?.()));
  return { controller, hints, overlay: () => overlayOf(controller, previews?.value ?? []) };
}
