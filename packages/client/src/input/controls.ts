import { effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import type { Battlefield, Overlay } from '../battle/battlefield.ts';
import type { MatchFeed, MatchSession } from '../net/feed.ts';
import { Caster } from './caster.ts';
import type { ComboHint } from './combo-reader.ts';
import type { Panels } from './commands.ts';
import { complain } from './complain.ts';
import { Controller } from './controller.ts';
import { listenToGamepad } from './gamepad.ts';
import { Intent, SELECT } from './intent.ts';
import { listenToKeyboard } from './keyboard.ts';
import { Orders } from './orders.ts';
import { overlayOf } from './overlay.ts';
import { listenToPointer } from './pointer.ts';
import { sharePreviews } from './previews.ts';

export interface ControlsOptions {
  feed: MatchFeed;
  session?: MatchSession;
  field: Battlefield;
  /** The element that the map is drawn in. */
  surface: HTMLElement;
  panels: Panels;
  /** A gamepad steers only in dialogs, so it gets those in place of drawers. */
  padPanels: Panels;
  /** Aborting it takes every listener off. */
  abort: AbortSignal;
}

export interface Controls {
  controller: Controller;
  /** The combos under way, afresh each frame while there are any. */
  hints: ReadonlySignal<readonly ComboHint[]>;
  overlay(): Overlay;
}

/** Drops whatever the match has overtaken: a selection that died, a spot that was taken, a seat that was given up. */
function tidy({ intent, orders, caster }: Controller): void {
  const { forecast } = orders;
  const { phase } = forecast.feed.state;
  if (!forecast.entity(intent.selected.value)) intent.selected.value = null;
  const tool = intent.tool.value;
  const commanding = forecast.seat !== null && (phase === 'running' || phase === 'paused');
  const lostSpot = tool.kind === 'build' && forecast.takenSpots().has(tool.spot.id);
  const lostShooter = tool.kind === 'aim' && tool.power.aim === 'unit' && intent.selected.value === null;
  if (!commanding || lostSpot || lostShooter) intent.tool.value = SELECT;
  if (!commanding || !orders.isConnected) caster.release();
  caster.settle();
}

/** Connects every device to one match. */
export function connectControls(options: ControlsOptions): Controls {
  const { feed, session, field, surface, panels, padPanels, abort } = options;
  const intent = new Intent();
  const orders = new Orders(feed, session, complain);
  const controller = new Controller(field, intent, orders, new Caster(intent, orders));
  const previews = session && sharePreviews(session, intent, abort);
  const keyCombos = listenToKeyboard(controller, panels, abort);
  const padCombos = listenToGamepad(controller, padPanels, abort);
  listenToPointer(controller, surface, abort);

  const hints = signal<readonly ComboHint[]>([]);
  let frame = requestAnimationFrame(function onFrame(nowMs) {
    keyCombos().frame(nowMs);
    const current = [keyCombos(), ...padCombos()].flatMap((reader) => reader.hints(nowMs));
    if (current.length + hints.value.length > 0) hints.value = current;
    frame = requestAnimationFrame(onFrame);
  });

  const stops = [
    effect(() => {
      void [feed.revision.value, session?.status.value];
      untracked(() => tidy(controller));
    }),
    session?.onMessage('ping', ({ seat, x, y }) => field.showPing(seat, { x, y })),
    controller.caster.watchTool(),
    () => cancelAnimationFrame(frame),
    () => orders.dispose(),
  ];
  abort.addEventListener('abort', () => stops.forEach((stop) => stop?.()));
  return { controller, hints, overlay: () => overlayOf(controller, previews?.value ?? []) };
}
