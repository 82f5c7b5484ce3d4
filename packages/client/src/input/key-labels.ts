import { signal } from '@preact/signals';

const SYMBOLS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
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

/** What is printed on this keyboard's keys, as far as it is known. */
const printed = signal<Record<string, string>>({});

function recordLabel(code: string, key: string): void {
  // Digits keep their number, and other scripts' keyboards carry the Latin letter too.
  if (code.startsWith('Digit') || !/^[!-~À-ÿ]$/.test(key) || printed.peek()[code] === key) return;
  printed.value = { ...printed.peek(), [code]: key };
}

/** Few browsers tell the layout, and none over plain HTTP, so each press teaches a label too. */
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
