import { playSound } from '../audio/audio.ts';
import { toast } from '../ui/kit/toasts.tsx';

const COMPLAINT_MS = 2200;

/** Tells the player why what they did came to nothing. */
export function complain(words: string): void {
  toast(words, 'bad', COMPLAINT_MS);
  playSound('refused');
}
