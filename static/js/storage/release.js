// Keep the app on this phone: by a service worker where there can be one, and in the browser's cache on plain http.
import { ask, ROOT, server } from "../sync/server.js";

/**
 * Store the latest release, and return its name; or nothing if that could not be done just now.
 * The address that names it is asked first, since a failed fetch of the page itself can lose the copy that there is.
 * @returns {Promise<string | undefined>}
 */
export async function storeRelease() {
  const { status, body } = await ask("pocket-release.json");
  if (status !== 200 || !body.release) return;
  const byWorker = await storeByWorker(body.release).catch(() => false);
  if (!byWorker && !(server.exists && (await storeInCache(body)))) return;
  document.documentElement.dataset.stored = body.release;
  return body.release;
}

/** @param {string} release */
async function storeByWorker(release) {
  const script = new URL(`pocket-worker.js?release=${release}&page=${server.exists ? "pocket" : "./"}`, ROOT);
  const { installing, waiting, active } = await navigator.serviceWorker.register(script);
  const worker = installing ?? waiting ?? active;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return worker?.state === "activated" && worker.scriptURL === script.href;
}

/**
 * The page goes last, so that the one in the cache always has its files.
 * @param {{ release: string, files: string[] }} latest
 */
async function storeInCache({ release, files }) {
  /** @type {(path: string, cache?: RequestCache) => Promise<string>} */
  async function text(path, cache) {
    const response = await fetch(new URL(path, ROOT), { cache });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return response.text();
  }
  await Promise.all(files.map((path) => text(path)));
  return (await text("pocket")).includes(release) || (await text("pocket", "reload")).includes(release);
}
