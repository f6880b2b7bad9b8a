// A table's part in a hosted night: the host's clock, and when to move on to the next game.
/** @import { Night, State } from "./types.js" */

// The time left is read afresh from each answer, and so wavers by as long as an answer takes.
const WAVER_MS = 1500;

/**
 * The computer says how long is left. This phone's clock may differ from its, so the deadline is kept by this one.
 * @type {(told: (Night & { bell_in?: number }) | null, before?: Night) => Night}
 */
export function nightAsTold(told, before = { wins: [] }) {
  if (!told) return { wins: before.wins };
  const { bell_in, ...night } = told;
  if (bell_in === undefined) return night;
  const [known, heard] = [before.bellAt ?? 0, Date.now() + bell_in * 1000];
  return { ...night, bellAt: Math.abs(heard - known) < WAVER_MS ? known : heard };
}

/**
 * For a phone that cannot hear the bell. The answer is whether it has rung just now.
 * @param {State} state
 */
export function ringIfDue({ night }) {
  const due = !night.bell && Date.now() >= (night.bellAt ?? Number.POSITIVE_INFINITY);
  if (due) night.bell = true;
  return due;
}

/**
 * Whether a game that has just been opened leads on to the table's next. A table may look back at one that it has
 * finished, and the host at any.
 * @type {(state: State, finished: boolean) => boolean}
 */
export function leadsOn({ night, sync }, finished) {
  const atTheTable = Boolean(night.hosted && sync.link?.startsWith("score/"));
  return atTheTable && (!night.next || (Boolean(night.shut) && !finished));
}

/**
 * What a clock shows, such as 12:05. It reaches 0:00 as the bell rings, and stands out for the last minute.
 * @param {number} milliseconds
 */
export function countdown(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const textContent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  return { textContent, "data-soon": seconds <= 60 };
}
