// Talking to the server.

/** Call `poll` each second while the page is in view, never two at once, and keep the screen awake if allowed. */
export function everySecond(poll) {
  let busy = false;
  async function tick() {
    if (busy || document.hidden) return;
    busy = true;
    await poll().finally(() => {
      busy = false;
    });
  }
  function wake() {
    if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
  }
  setInterval(tick, 1000);
  addEventListener("online", tick);
  document.addEventListener("visibilitychange", () => {
    wake();
    tick();
  });
  wake();
}

/** Status 0 means that no usable answer came. */
export async function ask(url, options = {}) {
  try {
    const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(6000), ...options });
    const body = response.status === 304 ? {} : await response.json();
    return { status: response.status, etag: response.headers.get("ETag"), body };
  } catch {
    return { status: 0, body: {} };
  }
}
