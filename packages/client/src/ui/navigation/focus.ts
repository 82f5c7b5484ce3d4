export type Direction = readonly [x: number, y: number];

const FOCUSABLE = 'button:enabled, input:enabled, select:enabled, a[href], [tabindex="0"]';
/** Sideways distance costs more than forward distance, so that the focus stays in its row or column. */
const SIDEWAYS_COST = 3;

/** Returns the top dialog, or else the menu screen. It is null in battle, where the arrows control the game. */
export function menuOnTop(): Element | null {
  return [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('.scenery');
}

/** The gap between two ranges, negative if the second doesn't lie wholly past the first. */
function gapAfter(from: DOMRect, to: DOMRect, [x, y]: Direction): number {
  if (x) return x > 0 ? to.left - from.right : from.left - to.right;
  return y > 0 ? to.top - from.bottom : from.top - to.bottom;
}

function costOfMove(from: DOMRect, to: DOMRect, direction: Direction): number {
  const [x, y] = direction;
  const ahead = gapAfter(from, to, direction);
  // Neighbours may overlap a little, as a dialog's close button does with its first row.
  if (ahead < -(x ? Math.min(from.width, to.width) : Math.min(from.height, to.height)) / 2) return Infinity;
  const aside = Math.max(0, gapAfter(from, to, [y, x]), gapAfter(from, to, [-y, -x]));
  const offCentre = Math.abs(x ? to.top - from.top : to.left - from.left);
  return ahead + aside * SIDEWAYS_COST + offCentre / 100;
}

export function focusedIn(menu: Element): HTMLElement | null {
  const focused = document.activeElement;
  return focused instanceof HTMLElement && menu.contains(focused) && focused.matches(FOCUSABLE) ? focused : null;
}

function hasOwnScroll(element: Element): boolean {
  return getComputedStyle(element).overflowY === 'auto';
}

/** Scrolls a focused area up or down. Returns false if it is already at that end. */
function scrollWithin(area: HTMLElement, [, y]: Direction): boolean {
  const before = area.scrollTop;
  if (hasOwnScroll(area)) area.scrollBy(0, (y * area.clientHeight) / 2);
  return area.scrollTop !== before;
}

/** Scrolls a dialog a step if the focus would otherwise jump over some of its text. Returns whether it did. */
function scrollTowards(from: HTMLElement, to: HTMLElement | undefined, [, y]: Direction): boolean {
  const body = from.closest<HTMLElement>('.dialog-body');
  if (!body || !to || !y) return false;
  const gap = gapAfter(body.getBoundingClientRect(), to.getBoundingClientRect(), [0, y]);
  return (!body.contains(to) || gap > body.clientHeight / 4) && scrollWithin(body, [0, y]);
}

/** Moves to the nearest control in a direction. With nothing focused, it starts on the main button. */
export function moveFocus(menu: Element, direction: Direction): void {
  const controls = [...menu.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((each) => each.offsetWidth > 0);
  const from = focusedIn(menu);
  if (!from) return (controls.find((each) => each.matches('.gold')) ?? controls[0])?.focus();
  if (scrollWithin(from, direction)) return;

  const origin = from.getBoundingClientRect();
  const [nearest] = controls
    .map((control) => ({ control, cost: costOfMove(origin, control.getBoundingClientRect(), direction) }))
    .filter(({ control, cost }) => control !== from && cost < Infinity)
    .sort((a, b) => a.cost - b.cost);
  if (scrollTowards(from, nearest?.control, direction)) return;
  if (nearest) nearest.control.focus();
  else from.closest('.dialog-body, .scenery-content')?.scrollBy(0, direction[1] * innerHeight * 0.25);
}

const ARROWS: Record<string, Direction> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Lets the arrow keys move the focus in menus and dialogs. */
export function enableArrowNavigation(): void {
  addEventListener('keydown', (event) => {
    const direction = ARROWS[event.key];
    const menu = direction && menuOnTop();
    if (!direction || !menu || event.defaultPrevented || event.altKey || event.metaKey || event.isComposing) return;
    // Fields use left and right themselves, and a dialog's long text up and down.
    const focused = focusedIn(menu);
    if (focused?.matches(direction[0] ? 'input' : 'select, [tabindex="0"]') && !hasOwnScroll(focused)) return;
    event.preventDefault();
    moveFocus(menu, direction);
  });
}
