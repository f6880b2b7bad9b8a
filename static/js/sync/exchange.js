// Send the server this phone's entries, and take in everyone else's. No tap ever waits for any of this.
import { catchUp, leaveTheKeysWhereTheyAre } from "../keys/another-phone.js";
import { nightAsTold } from "../keys/night.js";
import { adoptUnsent, lookInto } from "../storage/first-release.js";
import { onlyHere } from "../storage/archive.js";
import { newId } from "../storage/games.js";
import { keys, read, write } from "../storage/web-storage.js";
import { LocalGame } from "../storage/local-game.js";
import { gameAt, phoneGames, putAway, retrieve } from "../storage/phone-games.js";
import { computersScorebook } from "./scorebook.js";
import { hear, post, server } from "./server.js";
import { answered, linked, ONLY_HERE, needsAChoice, openedBy, shut } from "./state.js";

const BATCH = 100;
const COMPARED = "compared with";
const DELETED_FOR_GOOD = 410;
/** Tells this page's dice from another phone's, for those who are watching. */
const PHONE = newId();

/** The server's epoch with which every game here was last compared. */
let compared = read(COMPARED);
/** @type {WeakSet<LocalGame>} */
const busy = new WeakSet();

/** @param {LocalGame} local */
function setupOf({ state, game }) {
  return { id: state.sync.id ?? state.id, setup: game.setup, coach: state.coach };
}

/**
 * The id of the last entry that both have.
 * @type {(local: LocalGame) => string}
 */
const lastShared = ({ log, state }) => log[state.sync.known - 1]?.id ?? "start";

/**
 * Open a game by an address such as "score/KEY", from this phone if it is here. Otherwise say why it cannot be.
 * @type {(link: string) => Promise<LocalGame | { status: number, message?: string }>}
 */
export async function openLink(link) {
  const here = await gameAt(link);
  // Its own link may have been revoked, while this browser's scorebook can still open it.
  if (here && (here.state.sync.kind !== "shut" || here.state.sync.link === link)) return here;
  if (!server.exists) return { status: 404 };
  const { status, body } = await post(`${link}/log`, { known: 0, head: "start" });
  if (status !== 200) return here ?? { status, message: body.message };
  const known = await gameAt(`game/${body.game}`);
  if (known) {
    known.state.sync = openedBy(known.state.sync, known.log, link);
    known.save();
    return known;
  }
  const state = {
    id: body.game,
    sync: linked({ link, known: body.entries.length, receipt: body.receipt }),
    coach: body.coach,
    night: nightAsTold(body.night),
  };
  const local = LocalGame.create(body.setup, body.entries, state);
  if (read(`game:${body.game}`)) adoptUnsent(local);
  else leaveTheKeysWhereTheyAre(local);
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
    let more = Boolean(local.state.sync.link) || (await create(local));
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
  const { id, rematchOf, restored } = local.state;
  if (local.needsAChoice) return false;
  const before = rematchOf && (await retrieve(rematchOf.id));
  if (before && onlyHere(before) && !before.needsAChoice) await sync(before, false);
  if (before && before.state.sync.kind === "only here") return false;
  const through = before?.state.sync.link ?? rematchOf?.link;
  const setup = setupOf(local);
  const first = Boolean(rematchOf?.first);
  const asked = { ...setup, first, played_apart: first && local.log.length > 0 };
  let answer = through ? await post(`${through}/rematch`, asked) : null;
  if (!answer || [400, 403, 404, 409].includes(answer.status)) answer = await post("api/games", { ...setup, restored });
  const { status, body } = answer;
  local.refresh();
  server.trouble = status > DELETED_FOR_GOOD ? body.message : "";
  const { state } = local;
  if (status === 200) state.sync = linked({ link: body.link ?? `game/${id}`, known: 0, id: body.game });
  else if ([400, 404, DELETED_FOR_GOOD].includes(status)) state.sync = shut(state.sync, body.message);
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
  before.state.night.next ??= state.sync.link;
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
  const { sync: asked, draft, keysOff } = local.state;
  const { known, link } = asked;
  const head = lastShared(local);
  const sending = needsAChoice(asked) ? [] : local.log.slice(known, known + BATCH);
  const entries = sending.map((entry, index) => ({
    ...entry,
    draft: undefined,
    after: sending[index - 1]?.id ?? head,
  }));
  const screen = showing && !keysOff ? { phone: PHONE, after: local.head, taps: draft.taps } : undefined;
  const { status, body } = await post(`${link}/log`, { known, head, entries, screen });
  if (status === 404) return offerItBack(local, link, body.message, showing);
  local.refresh();
  const { state } = local;
  const current = state.sync;
  server.trouble = status >= 400 ? body.message : "";
  // Another tab, or a choice made on this one, got there first.
  if (lastShared(local) !== head || current.link !== link || current.kind !== asked.kind) return false;
  if (status !== 200 || current.link === null) return false;
  const before = JSON.stringify(state);
  hear({ release: body.release, epoch: body.epoch });
  Object.assign(state, { coach: body.coach, night: nightAsTold(body.night, state.night) });
  if (state.night.next) takeAsTheLatest(state.night.next);
  const { sync: after, merged } = answered(current, { setup: local.game.setup, log: local.log }, body);
  state.sync = after;
  if (merged) catchUp(local, merged);
  if (JSON.stringify(state) !== before || local.unsaved) local.save();
  local.onAnswer();
  return after.kind === "linked" && after.known !== known && after.known < local.log.length;
}

/**
 * The link leads nowhere. If that is because the server has lost the game, it takes it back, and the answer is true.
 * @type {(local: LocalGame, link: string | null, message: string, showing: boolean) => Promise<boolean>}
 */
async function offerItBack(local, link, message, showing) {
  const held = { receipt: local.state.sync.receipt, guest: !link?.startsWith("game/") };
  const { status, body } = await post("api/games", { ...setupOf(local), ...held });
  local.refresh();
  const { state } = local;
  server.trouble = status > DELETED_FOR_GOOD ? body.message : "";
  if (state.sync.link !== link || !status || server.trouble) return false;
  if (body.taken) state.sync = linked({ ...state.sync, link: body.link ?? link, known: 0 });
  else if (showing || local.unsent.length) state.sync = shut(state.sync, body.message ?? message);
  else {
    if (status === DELETED_FOR_GOOD) local.forget();
    return false;
  }
  local.save();
  local.onAnswer();
  return Boolean(body.taken);
}

/** In a new epoch, the server may have lost any game or some of it. Of the older ones, its list tells which. */
async function gamesInDoubt() {
  const [all, recent] = [await phoneGames(), LocalGame.recent().length];
  const listed = all.length > recent ? await computersScorebook("all") : null;
  const revisions = new Map(listed?.games.map(({ id, revision }) => [`game/${id}`, revision]));
  return all.filter((game, index) => {
    const { link, known } = game.state.sync;
    return index < recent || onlyHere(game) || revisions.get(link ?? "") !== known;
  });
}

let offeredAgain = false;

/** A game that the server would not take is offered once on each visit, since that may have been another release. */
async function offerAgain() {
  offeredAgain = true;
  for (const { state } of await phoneGames("needs a choice")) {
    const local = !state.sync.link && (await retrieve(state.id));
    if (!local) continue;
    local.state.sync = ONLY_HERE;
    local.save();
  }
}

/**
 * Send whatever is only on this phone, other than the game on the screen. Returns how many games have gone.
 * @param {() => LocalGame | undefined} showing
 */
export async function syncTheRest(showing) {
  if (!server.exists) return 0;
  for (const key of keys("game:")) await lookInto(key, openLink);
  if (!offeredAgain) await offerAgain();
  const { epoch } = server;
  const askAboutAll = epoch !== compared;
  let sent = 0;
  for (const { state } of (await (askAboutAll ? gamesInDoubt() : phoneGames("unsent"))).reverse()) {
    const local = state.id !== showing()?.state.id && (await retrieve(state.id));
    if (!local) continue;
    if (await sync(local, false)) sent++;
    await putAway(showing);
    if (!server.reachable || server.trouble) return sent;
  }
  if (askAboutAll) write(COMPARED, epoch);
  compared = epoch;
  return sent;
}
