import { signal } from '@preact/signals';

const SYMBOLS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  ShiftLeft: 'Shift',
  Equal: '=',
  Minus: '-',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  BracketLeft: '[',
  BracketRight: ']',
};

/** The known labels of this keyboard's keys, by key code. */
const printed = signal<Record<string, string>>({});

function recordLabel(code: string, key: string): void {
  // Digit keys keep their digit. Non-Latin letters are skipped, because such keyboards also show the Latin one.
  if (code.startsWith('Digit') || !/^[!-~À-ÿ]$/.test(key) || printed.peek()[code] === key) return;
  printed.value = { ...printed.peek(), [code]: key };
}

/** Records a label from a key press. Few browsers expose the keyboard layout, and none does over plain HTTP. */
export function recordKeyLabel(event: KeyboardEvent): void {
  if (!event.shiftKey && !event.altKey) recordLabel(event.code, event.key.toLowerCase());
}

export async function loadKeyboardLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  const layout = await keyboard?.getLayoutMap().catch(() => null);
  layout?.forEach((key, code) => recordLabel(code, key));
}

export function keyLabel(code: string): string {
  const key = printed.value[code];
  if (key) return key === 'ß' ? key : key.toUpperCase();
  return SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/^Numpad/, 'Num ');
}
