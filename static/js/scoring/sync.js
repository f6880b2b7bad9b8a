// Send the server this phone's entries, and take in everyone else's. No tap ever waits for any of this.
/** @import { Entry, Rules } from "../engine/types.js" */
import { writeSteps } from "../notation/steps.js";
import { post, server } from "../pocket/server.js";
import { catchUp, leaveTheKeysWhereTheyAre } from "./another-phone.js";
import { disagreement } from "./differences.js";
import { adoptUnsent, lookInto } from "./first-release.js";
import { LocalGame } from "./local-game.js";
import { Fork } from "./merge.js";
import { keys, newId, onlyHere, read, write } from "./storage.js";

const BATCH = 100;
const COMPARED = "compared with";
const DELETED_FOR_GOOD = 410;
/** Tells this page's dice from another phone's, for those who are watching. */
const PHONE = newId();

/** The run of the server with which every game here was last compared. */
let compared = read(COMPARED);
/** @type {WeakSet<LocalGame>} */
const busy = new WeakSet();

/**
 * The second value tells the server that the text is not an earlier release's, which always split own values.
 * @param {Rules} rules
 */
const spelledRules = (rules) => ({ rules: rules.text, split_own_values: Boolean(rules.split_own_values) });

/** @param {Entry} entry */
function spelled(entry) {
  const steps = "steps" in entry ? writeSteps(entry.steps) : undefined;
  return { ...entry, draft: undefined, steps, ...("rules" in entry && spelledRules(entry.rules)) };
}

/** @param {LocalGame} local */
function setupOf({ state, game }) {
  const { rules, names, date } = game.setup;
  return { id: state.sameAs ?? state.id, ...spelledRules(rules), names, date, coach: state.coach };
}

/**
 * The id of the last entry that both have.
 * @type {(local: LocalGame) => string}
 */
const lastShared = ({ log, state }) => log[state.known - 1]?.id ?? "start";

/**
 * Open a game by an address such as "score/KEY", from this phone if it is here. Otherwise say why it cannot be.
 * @type {(link: string) => Promise<LocalGame | { status: number, message?: string }>}
 */
export async function openLink(link) {
  const here = LocalGame.at(link);
  // Its own link may have been revoked, while this browser's scorebook can still open it.
  if (here && (here.state.question?.kind !== "shut" || here.state.link === link)) return here;
  if (!server.exists) return { status: 404 };
  const { status, body } = await post(`${link}/log`, { known: 0, head: "start" });
  if (status !== 200) return here ?? { status, message: body.message };
  const known = LocalGame.open(LocalGame.all().find(({ state }) => state.sameAs === body.game)?.state.id ?? body.game);
  if (known) return relink(known, link);
  const state = {
    id: body.game,
    link,
    known: body.entries.length,
    coach: body.coach,
    receipt: body.receipt,
    night: body.night ?? { wins: [] },
  };
  const local = LocalGame.create(body.setup, body.entries, state);
  if (read(`game:${body.game}`)) adoptUnsent(local);
  else leaveTheKeysWhereTheyAre(local);
  local.save();
  return local;
}

/** @type {(local: LocalGame, link: string) => LocalGame} */
function relink(local, link) {
  const { state } = local;
  if (state.link === link) return local;
  if (state.link?.startsWith("game/") && state.question?.kind !== "shut") state.alias = link;
  else {
    // Even if the old link was never seen to fail, it may have been revoked to keep these very entries out.
    state.question = local.unsent.length ? { kind: "reopened" } : null;
    state.link = link;
  }
  local.save();
  return local;
}

/**
 * One exchange, and more while there are entries to send. `showing` is whether the game is on the screen. The answer
 * is whether the server has more of the game than it had.
 * @type {(local: LocalGame, showing: boolean) => Promise<boolean>}
 */
export async function sync(local, showing) {
  if (!server.exists || busy.has(local)) return false;
  busy.add(local);
  try {
    local.refresh();
    let behind = onlyHere(local);
    let more = Boolean(local.state.link) || (await create(local));
    while (more) {
      more = await exchange(local, showing);
      behind ||= more;
    }
    return behind && !onlyHere(local);
  } finally {
    busy.delete(local);
  }
}

/**
 * A rematch goes through the game before it, and so into that game's night and scorebook. If that way is shut, it is
 * a game of this phone's own.
 * @param {LocalGame} local
 */
async function create(local) {
  const { id, rematchOf, question } = local.state;
  if (question) return false;
  const before = rematchOf && LocalGame.open(rematchOf.id);
  if (before && onlyHere(before) && !before.state.question) await sync(before, false);
  if (before && !before.state.link && !before.state.question) return false;
  const through = before?.state.link ?? rematchOf?.link;
  const setup = setupOf(local);
  const first = Boolean(rematchOf?.first);
  const asked = { ...setup, first, played_apart: first && local.log.length > 0 };
  let answer = through ? await post(`${through}/rematch`, asked) : null;
  if (!answer || [400, 403, 404, 409].includes(answer.status)) answer = await post("pocket/games", setup);
  const { status, body } = answer;
  local.refresh();
  server.trouble = status > DELETED_FOR_GOOD ? body.message : "";
  if (status === 200) Object.assign(local.state, { link: body.link ?? `game/${id}`, sameAs: body.game });
  else if ([400, 404, DELETED_FOR_GOOD].includes(status))
    local.state.question = { kind: "shut", message: body.message };
  else return false;
  local.save();
  if (before && status === 200) leadOn(before, local);
  return status === 200;
}

/**
 * So that from now on, no word of a later game means that the rematch has been deleted.
 * @type {(before: LocalGame, rematch: LocalGame) => void}
 */
function leadOn(before, { state }) {
  before.refresh();
  before.state.night.next ??= state.link;
  before.save();
}

/**
 * Any game that this phone had heard of after it has been deleted.
 * @param {string} link
 */
function takeAsTheLatest(link) {
  const latest = LocalGame.at(link);
  if (!latest?.state.night.next) return;
  latest.state.night.next = null;
  latest.save();
}

/**
 * Whether there is more to send at once.
 * @type {(local: LocalGame, showing: boolean) => Promise<boolean>}
 */
async function exchange(local, showing) {
  const { known, link, question, draft, keysOff } = local.state;
  const head = lastShared(local);
  const sending = question ? [] : local.log.slice(known, known + BATCH);
  const entries = sending.map((entry, index) => ({ ...spelled(entry), after: sending[index - 1]?.id ?? head }));
  const screen = showing && !keysOff ? { phone: PHONE, after: local.head, taps: draft.taps } : undefined;
  const { status, body } = await post(`${link}/log`, { known, head, entries, screen });
  if (status === 404) return offerItBack(local, link, body.message, showing);
  local.refresh();
  const { state } = local;
  server.trouble = status >= 400 ? body.message : "";
  // Another tab, or a choice made on this one, got there first.
  if (lastShared(local) !== head || state.link !== link || state.question?.kind !== question?.kind) return false;
  if (status !== 200) return false;
  const before = JSON.stringify(state);
  Object.assign(server, { release: body.release, run: body.run });
  Object.assign(state, { coach: body.coach, night: body.night ?? { wins: state.night.wins }, receipt: body.receipt });
  if (state.night.next) takeAsTheLatest(state.night.next);
  if (question?.kind === "shut") state.question = local.unsent.length ? { kind: "reopened" } : null;
  receive(local, body.since, body.entries);
  if (body.refused) state.question ??= { kind: "refused", message: body.refused };
  if (JSON.stringify(state) !== before || local.unsaved) local.save();
  local.onAnswer();
  return !state.question && state.known !== known && state.known < local.log.length;
}

/**
 * The link leads nowhere. If that is because the server has lost the game, it takes it back, and the answer is true.
 * @type {(local: LocalGame, link: string | null, message: string, showing: boolean) => Promise<boolean>}
 */
async function offerItBack(local, link, message, showing) {
  const { status, body } = await post("pocket/games", { ...setupOf(local), receipt: local.state.receipt });
  local.refresh();
  const { state } = local;
  server.trouble = status > DELETED_FOR_GOOD ? body.message : "";
  if (state.link !== link || !status || server.trouble) return false;
  if (body.taken) Object.assign(state, { link: body.link ?? link, known: 0, question: null });
  else if (showing || local.unsent.length) state.question = { kind: "shut", message };
  else {
    if (status === DELETED_FOR_GOOD) local.forget();
    return false;
  }
  local.save();
  local.onAnswer();
  return Boolean(body.taken);
}

/**
 * The server's log is this phone's as far as `since`, and then `entries`. Restored from a backup, it may be shorter.
 * @type {(local: LocalGame, since: number, entries: Entry[]) => void}
 */
function receive(local, since, entries) {
  const { state, log } = local;
  const differs = entries.findIndex((entry, index) => entry.id !== log[since + index]?.id);
  const theirs = differs < 0 ? [] : entries.slice(differs);
  state.known = since + entries.length - theirs.length;
  if (state.question?.kind === "reopened" && local.unsent.length) return;
  if (state.question?.kind === "reopened") state.question = null;
  if (!theirs.length) return;
  if (state.question?.kind === "moved" && state.question.theirs.at(-1)?.id === theirs.at(-1)?.id) return;
  const fork = new Fork(local.game.setup, log.slice(0, state.known), theirs, local.unsent);
  const merged = fork.merged();
  state.question = merged ? null : { kind: "moved", theirs, message: disagreement(fork) };
  if (merged) catchUp(local, theirs, merged.added, merged.game);
}

/**
 * Send whatever is only on this phone, other than the game on the screen. After each start of the server that may be
 * any game, so all are asked about. Returns how many games have gone.
 * @param {LocalGame} [showing]
 */
export async function syncTheRest(showing) {
  if (!server.exists) return 0;
  for (const key of keys("game:")) await lookInto(key, openLink);
  const { run } = server;
  const restarted = run !== compared;
  const waiting = LocalGame.all().filter((each) => restarted || (onlyHere(each) && !each.state.question));
  let sent = 0;
  for (const { state } of waiting.reverse()) {
    const local = state.id !== showing?.state.id && LocalGame.open(state.id);
    if (!local) continue;
    if (await sync(local, false)) sent++;
    if (!server.reachable || server.trouble) return sent;
  }
  if (restarted) write(COMPARED, run);
  compared = run;
  return sent;
}
