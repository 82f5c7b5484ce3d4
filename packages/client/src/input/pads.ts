/** Returns all connected gamepads. Some browsers have no Gamepad API on a page served over plain HTTP. */
export function connectedGamepads(): Gamepad[] {
  return 'getGamepads' in navigator ? navigator.getGamepads().filter((pad) => pad !== null) : [];
}

/** Only the standard mapping is supported. On other devices the buttons are unknown, and an axis may be a pedal. */
export function isStandard({ mapping }: Gamepad): boolean {
  return mapping === 'standard';
}
