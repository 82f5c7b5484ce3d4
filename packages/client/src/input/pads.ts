/** Everything that the browser calls a gamepad. Some browsers hide them from a page served over plain HTTP. */
export function connectedPads(): Gamepad[] {
  return 'getGamepads' in navigator ? navigator.getGamepads().filter((pad) => pad !== null) : [];
}

/** On any other device a button may mean anything, and an axis may be a pedal that rests at one end. */
export function isStandard({ mapping }: Gamepad): boolean {
  return mapping === 'standard';
}
