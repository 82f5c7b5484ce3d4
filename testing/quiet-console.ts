import { afterEach, beforeEach, expect, vi } from 'vitest';

/** Fails each test that logs a warning or an error. The schema's encoder and decoder report trouble only that way. */
export function useQuietConsole(isExpected?: (line: string) => boolean) {
  let logs;
  beforeEach(() => void (logs = [vi.spyOn(console, 'warn'), vi.spyOn(console, 'error')]));
  afterEach(() => {
    const lines = logs.flatMap((log) => log.mock.calls.map(String));
    vi.restoreAllMocks();
    expect(lines.filter((line) => !isExpected?.(line))).toEqual([]);
  });
}
