import type { Messages } from '@holdline/shared/protocol/messages';
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Overlay } from '../battle/draw/overlay.ts';
import type { MatchSession } from '../net/feed.ts';
import type { InputState } from './input-state.ts';

/** Previews are debounced, so that a pointer passing over spots sends nothing. */
const SETTLE_MS = 250;

/** The class and spot that the player is about to place, if both are chosen. */
export function aboutToPlace(inputState: InputState): { class: string; spot: number } | null {
  const tool = inputState.tool.value;
  const spot = tool.kind === 'build' ? tool.spot : inputState.spot.value;
  return 'unitClass' in tool && tool.unitClass && spot ? { class: tool.unitClass.id, spot: spot.id } : null;
}

/** Sends the player's placement preview to their teammates, and returns a signal of the teammates' previews. */
export function sharePreviews(
  session: MatchSession,
  inputState: InputState,
  abort: AbortSignal,
): ReadonlySignal<Overlay['previews']> {
  const theirs = signal<Overlay['previews']>([]);
  let sent = JSON.stringify(null);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function send(wanted: string): void {
    if (wanted === sent || session.state.players.size < 2) return;
    sent = wanted;
    void session.request('preview', aboutToPlace(inputState) ?? {});
  }

  function receive({ seat, class: classId, spot }: Messages['preview']): void {
    const others = theirs.value.filter((preview) => preview.seat !== seat);
    const shown = classId !== undefined && spot !== undefined;
    theirs.value = shown ? [...others, { seat, class: classId, spot }] : others;
  }

  function dropAbsent(): void {
    const present = theirs.peek().filter(({ seat }) => session.state.players.get(String(seat))?.connected);
    if (present.length < theirs.peek().length) theirs.value = present;
  }

  const stops = [
    computed(() => JSON.stringify(aboutToPlace(inputState))).subscribe((wanted) => {
      clearTimeout(timer);
      timer = setTimeout(() => send(wanted), SETTLE_MS);
    }),
    session.onMessage('preview', receive),
    session.revision.subscribe(dropAbsent),
    () => clearTimeout(timer),
  ];
  abort.addEventListener('abort', () => stops.forEach((stop) => stop()));
  return theirs;
}
