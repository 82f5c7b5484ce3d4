/** Refreshes now, at each interval and when the tab comes back, but never while it is hidden. Returns what stops it. */
export function repeatInView(intervalMs: number, refresh: () => void): () => void {
  const refreshInView = (): void => void (document.hidden || refresh());
  const timer = setInterval(refreshInView, intervalMs);
  document.addEventListener('visibilitychange', refreshInView);
  refreshInView();
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', refreshInView);
  };
}
