/**
 * Runs in the page, and limits it to 20 frames a second. With no GPU, a battle at 60 takes most of a core, which the
 * server and the other pages need. Playwright's own waits use the browser's real frames.
 */
export function limitFrameRate() {
  const FRAME_MS = 50;
  const request = requestAnimationFrame;
  const callbacks = new Map<number, FrameRequestCallback>();
  let lastId = 0;
  let lastFrameMs = -Infinity;
  let isScheduled = false;

  function runFrame(nowMs: number) {
    isScheduled = false;
    lastFrameMs = nowMs;
    for (const [id, callback] of [...callbacks]) {
      try {
        if (callbacks.delete(id)) callback(nowMs);
      } catch (error) {
        reportError(error);
      }
    }
  }

  window.cancelAnimationFrame = (id) => void callbacks.delete(id);
  window.requestAnimationFrame = (callback) => {
    // The timer ends half a real frame early, since the next real frame still has to come.
    if (!isScheduled) setTimeout(() => request(runFrame), lastFrameMs + FRAME_MS - 8 - performance.now());
    isScheduled = true;
    callbacks.set(++lastId, callback);
    return lastId;
  };
}
