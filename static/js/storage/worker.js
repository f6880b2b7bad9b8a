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

const ROOT = new URL("./", location.href).href;
const RELEASE = new URL(location.href).searchParams.get("release") ?? "";
const LANGUAGE = new URL(location.href).searchParams.get("language") ?? "";
// One host may have several static copies, each in a folder of its own.
const CACHE = `${ROOT} ${RELEASE}`;
// The addresses that the computer forwards to the app.
const FORWARDED = /^((game|score)\/[\w-]+|check|print|rules|how-to-play|scorebook|pocket)$/;

/**
 * A host may be half-way through an upload, or answer for a missing file with a page of its own.
 * @type {(responses: Response[]) => Promise<string>}
 */
async function digestOf(responses) {
  const texts = await Promise.all(responses.map((response) => response.clone().text()));
  const bytes = new TextEncoder().encode(texts.join("").replaceAll("\r", ""));
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}

/**
 * It ends with its release, if it is whole.
 * @param {string} path
 */
async function storeLanguage(path) {
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const response = await fetch(path, { cache });
    if (!(await response.clone().text()).trimEnd().endsWith(RELEASE)) continue;
    await (await caches.open(CACHE)).put(path, response.clone());
    return response;
  }
  throw new Error("This language is not all there.");
}

async function install() {
  /** @type {{ release: string, files: string[], digest: string, languages: Record<string, string> }} */
  const latest = await (await fetch("pocket-release.json", { cache: "no-store" })).json();
  const { release, digest, languages } = latest;
  const files = latest.files.filter((path) => !Object.values(languages).includes(path));
  /** @param {RequestCache} cache */
  const fetchAll = (cache) => Promise.all(files.map((path) => fetch(path, { cache })));
  let responses = await fetchAll("default");
  if ((await digestOf(responses)) !== digest) responses = await fetchAll("reload");
  const page = await fetch(ROOT, { cache: "reload" });
  const markup = await page.clone().text();
  const whole = markup.includes(RELEASE) && markup.includes("</html>") && (await digestOf(responses)) === digest;
  if (release !== RELEASE || !whole) throw new Error("This release is not all there.");
  // A page that names no language may go on to speak any.
  await Promise.all((LANGUAGE in languages ? [languages[LANGUAGE]] : Object.values(languages)).map(storeLanguage));
  const cache = await caches.open(CACHE);
  await Promise.all([...files.map((path, index) => cache.put(path, responses[index])), cache.put(ROOT, page)]);
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${ROOT} `) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {(address: string, request: Request) => Promise<Response>} */
const stored = async (address, request) =>
  (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ??
  (address.includes(`/${RELEASE}/js/languages/`) ? storeLanguage(address).catch(() => fetch(request)) : fetch(request));

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [, address, query] = request.url.match(/([^?#]*)([^#]*)/) ?? [];
  const path = address.slice(ROOT.length);
  if (request.method !== "GET" || !address.startsWith(ROOT)) return;
  if (path.startsWith("static/")) event.respondWith(stored(address, request));
  else if (request.mode !== "navigate") return;
  else if (!path || path === "index.html") event.respondWith(stored(ROOT, request));
  else if (FORWARDED.test(path))
    event.respondWith(Response.redirect(ROOT + (path === "pocket" ? "" : `#${path}${query}`)));
});
