// Keep the app on this phone: by a service worker where there can be one, and in the browser's cache on plain http.
import { keepInAddress } from "../address.js";
import { canFetch, wantedLanguage } from "../language.js";
import { ask, openSession, ROOT, server } from "../sync/server.js";
import { read, write } from "./web-storage.js";

// The computer says when it has a new release. A static host has to be asked.
const ASK_A_HOST_EVERY_MS = 30 * 60_000;

/** How this page was opened. */
export const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const running = document.documentElement.dataset.release ?? "";
// With no service worker, WebKit cannot open a page that it has only ever been forwarded to. One reload mends that.
const forwarded = arrival?.redirectCount > 0 && !isSecureContext && navigator.vendor.startsWith("Apple");
const pageKept = !forwarded || read("page kept") === running;
if (!forwarded) write("page kept", running);

/** The release whose files this phone has. */
let stored = "";
let checking = false;
let askedAt = 0;

/**
 * Store the latest release, and go over to it at a moment that `isIdle`.
 * @param {() => boolean} isIdle
 */
export async function keepUpToDate(isIdle) {
  if (checking) return;
  const behind = server.reachable && (!stored || (server.release && stored !== server.release));
  if (server.exists ? behind : Date.now() - askedAt > ASK_A_HOST_EVERY_MS) {
    [checking, askedAt] = [true, Date.now()];
    stored = (await storeRelease().catch(() => undefined)) ?? stored;
    checking = false;
  }
  const kept = stored === running && pageKept;
  if (kept) document.documentElement.dataset.stored = stored;
  if (!stored || kept || !isIdle() || history.state?.reloadedFor === stored) return;
  // With no service worker, a reload needs the computer, and one that fails can lose the stored page.
  if (server.exists && !navigator.serviceWorker?.controller && !((await openSession()) && isIdle())) return;
  keepInAddress(location.hash, { reloadedFor: stored });
  location.reload();
}

/**
 * Store the latest release, and return its name; or nothing if that could not be done just now.
 * On plain http only its files are fetched. The page is stored by being loaded, since WebKit opens no other copy.
 * @returns {Promise<string | undefined>}
 */
async function storeRelease() {
  const { status, body } = await ask("pocket-release.json");
  if (status !== 200 || !body.release) return;
  const byWorker = await storeByWorker(body.release).catch(() => false);
  return byWorker || (server.exists && (await storeInCache(body.files))) ? body.release : undefined;
}

/** @param {string} release */
async function storeByWorker(release) {
  // A change of language needs no new worker, since the one at work stores each language that it is asked for.
  const [atWork, ofTheRelease] = [
    navigator.serviceWorker.controller?.scriptURL,
    `${ROOT}pocket-worker.js?release=${release}`,
  ];
  const script = atWork?.startsWith(ofTheRelease) ? atWork : `${ofTheRelease}&language=${wantedLanguage()}`;
  const { installing, waiting, active } = await navigator.serviceWorker.register(script);
  const worker = installing ?? waiting ?? active;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  if (release === running) await canFetch(wantedLanguage());
  return worker?.state === "activated" && worker.scriptURL === script;
}

/** @param {string[]} files */
async function storeInCache(files) {
  /** @param {string} path */
  async function store(path) {
    const response = await fetch(new URL(path, ROOT));
    await response.blob();
    return response.ok;
  }
  return (await Promise.all(files.map(store))).every(Boolean);
}
