const LOOPBACK = /^(.+\.)?localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/;

export function isLoopback(url: string): boolean {
  return LOOPBACK.test(new URL(url).hostname);
}

/** Returns the base URLs for an invite link, best first. */
export function inviteBases(pageBase: string, lanUrls: readonly string[]): string[] {
  const bases = isLoopback(pageBase) && lanUrls.length > 0 ? lanUrls : [pageBase];
  return bases.map((base) => (base.endsWith('/') ? base : `${base}/`));
}
