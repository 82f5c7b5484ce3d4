import type { Page } from 'playwright-core';

export const openPages = new Set<Page>();

/** A page that outlives its server tries to rejoin, and the errors that it logs would fail a test that has passed. */
export async function closePagesAt(port: number): Promise<void> {
  for (const page of openPages) if (new URL(page.url()).port === String(port)) await page.context().close();
}
