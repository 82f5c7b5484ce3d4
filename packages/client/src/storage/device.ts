import { stored } from './stored.ts';

const ID_BYTES = 16;

const device = stored<string>('device', '', { accepts: (found) => found.length <= 128 });

/** A random id for this browser, by which a kick or a ban knows it under another name. */
export function deviceId(): string {
  if (device.peek()) return device.peek();
  // `crypto.randomUUID` is missing over plain HTTP.
  device.value = [...crypto.getRandomValues(new Uint8Array(ID_BYTES))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
  return device.peek();
}
