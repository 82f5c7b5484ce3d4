import { playSound } from '../../audio/audio.ts';
import { toast } from '../kit/toasts.tsx';

const ERROR_TOAST_MS = 2200;

/** Tells the player why an input was refused, with a toast and a sound. */
export function showError(message: string): void {
  toast(message, 'bad', ERROR_TOAST_MS);
  playSound('refused');
}
