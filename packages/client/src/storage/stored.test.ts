import { afterEach, expect, test, vi } from 'vitest';
import { stored } from './stored.ts';

afterEach(() => vi.unstubAllGlobals());

function storageWith(entries: Record<string, string>) {
  const localStorage = { getItem: (key) => entries[key] ?? null, setItem: (key, text) => (entries[key] = text) };
  vi.stubGlobal('window', { localStorage });
  return entries;
}

test('a value comes back in the next page, and a default is never written', () => {
  const entries = storageWith({});
  const volume = stored('volume', 0.5);
  expect(entries).toEqual({});
  volume.value = 0.25;
  expect(entries).toEqual({ 'holdline.1.volume': '0.25' });
  expect(stored('volume', 0.5).value).toBe(0.25);
});

test.each(['{"half', '"loud"', 'null', '7'])('a stored %s gives the default', (text) => {
  storageWith({ 'holdline.1.volume': text });
  expect(stored('volume', 0.5, { accepts: (found) => found <= 1 }).value).toBe(0.5);
});

test('a value still works where storage is blocked', () => {
  vi.stubGlobal('window', {
    get localStorage() {
      throw new DOMException('Access is denied', 'SecurityError');
    },
  });
  const name = stored('name', '');
  name.value = 'Ada';
  expect(name.value).toBe('Ada');
});
