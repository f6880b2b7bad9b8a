// Talking to the computer that runs Scorekeeper, which may be slow, gone, or not there at all.
import { fromJson, toJson } from "../notation/entries.js";

const TIME_LIMIT_MS = 12_000;
// An answer that takes longer still counts, but meanwhile nobody is sent to a page that may never come.
const PATIENCE_MS = 2000;

/** The app's own folder, which a static copy may have anywhere. */
export const ROOT = new URL("../../../../", import.meta.url);

const exists = !document.documentElement.hasAttribute("data-static");

export const server = {
  /** False for a static copy. */
  exists,
  /** Whether it answered the last request in good time. */
  reachable: exists,
  /** How often it has not. */
  lapses: 0,
  /** Why it cannot save, in its own words. */
  trouble: "",
  /** The release that it runs, once it has said. */
  release: "",
  /** It changes when the server starts, as it must after a restore, and when a game is deleted for good. */
  epoch: "",
  token: "",
  /** Where other phones find it. */
  origin: "",
};

/** Whether the computer has been heard from, and still answers. */
export const inReach = () => server.reachable && Boolean(server.epoch);

/**
 * Whatever is marked `data-computer` is on show only while it is in reach.
 * @param {Partial<typeof server>} news
 */
export function hear(news) {
  Object.assign(server, news);
  if (news.reachable === false) server.lapses++;
  document.documentElement.toggleAttribute("data-in-reach", inReach());
}

/**
 * Status 0 means that no usable answer came. The body is JSON, or else its `text`.
 * @param {string} path
 * @param {RequestInit} [options]
 */
export async function ask(path, options = {}) {
  const giveUp = new AbortController();
  const late = () => hear({ reachable: false });
  const timers = [setTimeout(() => giveUp.abort(), TIME_LIMIT_MS), setTimeout(late, PATIENCE_MS)];
  try {
    const response = await fetch(new URL(path, ROOT), { cache: "no-store", signal: giveUp.signal, ...options });
    const json = Boolean(response.headers.get("Content-Type")?.includes("json")) && response.status !== 304;
    const body = json ? JSON.parse(await response.text(), fromJson) : { text: await response.text() };
    // A proxy answers for a server that is gone, but not in JSON.
    const answered = json || response.status < 400;
    hear({ reachable: exists && answered });
    return { status: answered ? response.status : 0, etag: response.headers.get("ETag") ?? "", body };
  } catch {
    late();
    return { status: 0, etag: "", body: {} };
  } finally {
    for (const timer of timers) clearTimeout(timer);
  }
}

/** @type {Promise<boolean> | undefined} */
let opening;

/** Get a token and renew the cookie, neither of which a page that is kept for good can do. */
export function openSession() {
  opening ??= ask("api/session").then(({ status, body }) => {
    opening = undefined;
    if (status !== 200 || !body.token) return false;
    hear(body);
    return true;
  });
  return opening;
}

/**
 * @param {string} path
 * @param {URLSearchParams | object} content
 */
export async function post(path, content) {
  if (!server.token && !(await openSession())) return { status: 0, etag: "", body: {} };
  const isForm = content instanceof URLSearchParams;
  const headers = { "X-CSRFToken": server.token, ...(isForm ? {} : { "Content-Type": "application/json" }) };
  const answer = await ask(path, { method: "POST", headers, body: isForm ? content : toJson(content) });
  // The token has expired, and the cookie may have gone with it. Anything but JSON is some other program's page.
  if (answer.body.token) server.token = "";
  return answer.body.token || (!isForm && "text" in answer.body) ? { ...answer, status: 0 } : answer;
}

/**
 * Call `poll` each second while the page is in view.
 * @param {() => unknown} poll
 */
export function everySecond(poll) {
  const tick = () => document.hidden || poll();
  setInterval(tick, 1000);
  addEventListener("online", tick);
  document.addEventListener("visibilitychange", tick);
}
