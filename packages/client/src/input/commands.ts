import type { Point } from '@holdline/shared/content/level';
import type { Controller } from './controller.ts';
import { device } from './input-state.ts';
import { centreOf } from './targets.ts';

/** The panels that a command can open. */
export interface Panels {
  menu(): void;
  chat(): void;
  help(): void;
  team(): void;
  practice(): void;
  details(): void;
  promotions(): void;
  priorities(): void;
  codex(): void;
  goal(): void;
}

const ZOOM_STEP = 1.25;

function step(direction: Point): (controller: Controller) => void {
  return (controller) => controller.stepCursor(direction);
}

function zoom(controller: Controller, factor: number): void {
  const pointer = controller.inputState.pointer.value;
  controller.field.zoomAt(pointer ? controller.field.toClient(pointer) : centreOf(controller.stage.value), factor);
}

/** Takes a short pause if the player has one left, and otherwise calls a vote. During a pause, it votes to resume. */
function togglePause({ orders }: Controller): void {
  const { feed, player } = orders.predicted;
  const people = [...feed.state.players.values()].filter(
    ({ connected, bot, autopilot }) => connected && !bot && !autopilot,
  );
  if (feed.state.phase === 'paused') orders.vote('resume');
  else if (people.length > 1 && player?.pausesLeft) orders.request('pause');
  else orders.vote('pause');
}

/** A key steps to the next priority. A gamepad's hold is too slow for that, so it opens the list. */
function choosePriority(controller: Controller, panels: Panels): void {
  if (!controller.units.offers('priority')) controller.units.explainMissing('priority');
  else if (device.value === 'gamepad') panels.priorities();
  else controller.units.cyclePriority();
}

type Handler = (controller: Controller, panels: Panels) => void;

/** The commands that spectators and replay viewers have too. */
const VIEWER_COMMANDS = {
  up: step({ x: 0, y: -1 }),
  down: step({ x: 0, y: 1 }),
  left: step({ x: -1, y: 0 }),
  right: step({ x: 1, y: 0 }),
  confirm: (controller) => controller.confirm() && controller.hero.sprinter.pressOrder(),
  nextUnit: (controller) => controller.selectNextUnit(),
  zoomIn: (controller) => zoom(controller, ZOOM_STEP),
  zoomOut: (controller) => zoom(controller, 1 / ZOOM_STEP),
  chat: (_, panels) => panels.chat(),
  help: (_, panels) => panels.help(),
  details: (_, panels) => panels.details(),
  codex: (_, panels) => panels.codex(),
} satisfies Record<string, Handler>;

const PLAYER_COMMANDS = {
  skill: (controller) => controller.units.command('skill'),
  autoSkill: ({ units }) => units.toggleAutoSkill(),
  upgrade: (controller) => controller.units.command('upgrade'),
  retreat: (controller) => controller.units.command('retreat'),
  promote: ({ units }, panels) => (units.offers('promote') ? panels.promotions() : units.explainMissing('promote')),
  priority: choosePriority,
  rarityDown: (controller) => controller.stepRarity(-1),
  rarityUp: (controller) => controller.stepRarity(1),
  ping: (controller) => controller.ping(),
  pingHelp: (controller) => controller.ping('help'),
  pingCombo: (controller) => controller.ping('combo'),
  hero: (controller) => controller.findHero(),
  sprint: ({ hero }) => hero.sprinter.press('key'),
  dash: ({ hero, inputState }) => hero.dash(inputState.pointer.value),
  team: (_, panels) => panels.team(),
  practice: (_, panels) => panels.practice(),
  pause: togglePause,
  speed: ({ orders }) => orders.vote('speed'),
  wave: ({ orders }) => orders.vote('wave'),
} satisfies Record<string, Handler>;

export type Command = keyof typeof VIEWER_COMMANDS | keyof typeof PLAYER_COMMANDS;

/** The commands that a pack without heroes has no use for. */
export const HERO_COMMANDS: readonly Command[] = ['hero', 'sprint', 'dash'];

export function runCommand(command: Command, controller: Controller, panels: Panels): void {
  const handlers: Partial<Record<Command, Handler>> = controller.isPlayer
    ? { ...VIEWER_COMMANDS, ...PLAYER_COMMANDS }
    : VIEWER_COMMANDS;
  handlers[command]?.(controller, panels);
}
