// Keep a night's tables and leaderboard up to date, on the host's page and on the room's screen.
import { $, all, one, set } from "../../dom.js";
import { countdown } from "../../keys/night.js";

const PATIENCE_MS = 5000;
const { dataset } = one("[data-board]", HTMLElement);
const gone = document.getElementById("gone");
let etag = dataset.etag ?? "";
let sentAt = -Infinity;
/** How far the computer's clock is ahead of this one, once it has said. A television's may be anything. */
let ahead = Number.NaN;

function tick() {
  if (Number.isNaN(ahead)) return;
  for (const clock of all("[data-bell-at]", HTMLElement)) {
    set(clock, countdown(Number(clock.dataset.bellAt) * 1000 - ahead - Date.now()));
  }
}

/**
 * Whoever was chosen stays chosen, wherever they now are in the list.
 * @param {HTMLSelectElement} old
 * @param {HTMLSelectElement} fresh
 */
function updateChoices(old, fresh) {
  /** @param {HTMLSelectElement} list */
  const choices = (list) => JSON.stringify([...list.options].map(({ value, text }) => [value, text]));
  if (choices(old) === choices(fresh)) return;
  const { value } = old;
  old.replaceChildren(...fresh.options);
  old.value = value;
  if (old.selectedIndex < 0) old.selectedIndex = 0;
}

/**
 * Change only what differs, so that the focus, a scrolled list and a finger on a link all stay where they are.
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old instanceof HTMLSelectElement && fresh instanceof HTMLSelectElement) {
    updateChoices(old, fresh);
    return;
  }
  const alike = old.nodeName === fresh.nodeName && old.childNodes.length === fresh.childNodes.length;
  if (!(alike && old instanceof Element && fresh instanceof Element)) {
    old.parentNode?.replaceChild(fresh, old);
    return;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
  for (const [index, child] of [...fresh.childNodes].entries()) update(old.childNodes[index], child);
}

/** @param {() => void} redrawn */
async function refresh(redrawn) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const response = await fetch(dataset.board ?? "", { headers: { "If-None-Match": etag }, signal: giveUp.signal });
  if (response.headers.has("Clock")) ahead = Number(response.headers.get("Clock")) * 1000 - Date.now();
  if (response.status === 304) return;
  if (gone) gone.hidden = response.status !== 404;
  // The link has been revoked or the night deleted. A television waits for it to come back, and the host is told why.
  if (response.status === 404) {
    etag = "";
    if (!gone) location.replace(location.pathname);
    return;
  }
  if (!response.ok) throw new Error(response.statusText);
  const parts = new DOMParser().parseFromString(await response.text(), "text/html").body.children;
  // While a form is on its way, a second tap must find the same button, and not "Take back the bell".
  if (performance.now() - sentAt < PATIENCE_MS) return;
  for (const part of [...parts]) update($(part.id), part);
  etag = response.headers.get("ETag") ?? "";
  tick();
  redrawn();
}

/** @type {(every: number, redrawn: () => void) => Promise<void>} */
export async function keepUp(every, redrawn) {
  if (!document.hidden) {
    $("out-of-touch").hidden = await refresh(redrawn).then(
      () => true,
      () => false,
    );
  }
  setTimeout(keepUp, every, every, redrawn);
}

setInterval(tick, 200);
addEventListener("submit", () => {
  sentAt = performance.now();
});
