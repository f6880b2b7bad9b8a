// The service worker. It holds one release of the phone app, and leaves every other request to the network.

/**
 * The little that is used of a worker's own types, which cannot be loaded beside the page's.
 * @typedef {object} Happening
 * @property {Request} request
 * @property {(work: Promise<unknown>) => void} waitUntil
 * @property {(answer: Promise<Response> | Response) => void} respondWith
 *
 * @typedef {object} Worker
 * @property {(type: string, listener: (event: Happening) => void) => void} addEventListener
 * @property {() => Promise<void>} skipWaiting
 * @property {{ claim(): Promise<void> }} clients
 */
const worker = /** @type {Worker} */ (/** @type {unknown} */ (self));

const asked = new URL(location.href).searchParams;
const ROOT = new URL("./", location.href).href;
const PAGE = new URL(asked.get("page") ?? "", ROOT).href;
const RELEASE = asked.get("release") ?? "";
// One host may have several static copies, each in a folder of its own.
const CACHE = `${ROOT} ${RELEASE}`;
const HOME_PATIENCE_MS = 3000;

async function install() {
  const { release, files } = await (await fetch("pocket-release.json", { cache: "no-store" })).json();
  const cache = await caches.open(CACHE);
  await cache.addAll(files);
  const page = await fetch(PAGE, { cache: "reload" });
  if (release !== RELEASE || !(await page.clone().text()).includes(RELEASE)) throw new Error("Another release is out.");
  await cache.put(PAGE, page);
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${ROOT} `) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {(address: string, request: Request) => Promise<Response>} */
const stored = async (address, request) =>
  (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);

/**
 * Home is the server's, so with no server it leads to the page that needs none.
 * @param {Request} request
 */
async function homeOrPocket(request) {
  /** @type {Promise<null>} */
  const late = new Promise((done) => setTimeout(done, HOME_PATIENCE_MS, null));
  const response = await Promise.race([fetch(request).catch(() => null), late]);
  return response && ![502, 504].includes(response.status) ? response : Response.redirect(PAGE);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const path = address.slice(ROOT.length);
  if (request.method !== "GET" || !address.startsWith(ROOT)) return;
  if (path.startsWith("static/")) event.respondWith(stored(address, request));
  else if (request.mode !== "navigate") return;
  else if (address === PAGE || path === "index.html") event.respondWith(stored(PAGE, request));
  else if (/^(game|score)\/[\w-]+$/.test(path)) event.respondWith(Response.redirect(`${PAGE}#${path}`));
  else if (!path) event.respondWith(homeOrPocket(request));
});
