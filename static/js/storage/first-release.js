// What the first release left unsent on a phone. It kept entries as text, under "game:ID", with no copy of the game.
/** @import { LocalGame } from "./local-game.js" */
import { fact, refusalIn } from "../engine/facts.js";
import { player } from "../engine/table.js";
import { press } from "../keys/keys.js";
import { readSteps } from "../notation/steps.js";
import { read, write } from "./web-storage.js";

/**
 * @typedef {object} Saved
 * @property {string} head The entry that the taps follow.
 * @property {{ id: string, after: string, steps: string }[]} outbox
 * @property {string[]} raw Keys pressed while it waited to hear whose turn came next.
 * @property {{ slots: number[], keep: string, digits: string[] }} draft
 * @property {boolean} pad
 * @property {string} [alert]
 */

/** @type {(saved: Saved) => boolean} */
const holdsSomething = ({ outbox, raw, draft, alert }) =>
  Boolean(alert) || outbox.length + raw.length + draft.slots.length + draft.digits.length > 0;

/**
 * A game that was scored by a link can only be opened by that link.
 * @type {Set<string>}
 */
const tried = new Set();

/** @type {(key: string, openLink: (link: string) => Promise<object>) => Promise<void>} */
export async function lookInto(key, openLink) {
  const text = read(key);
  if (!text || tried.has(key)) return;
  if (!holdsSomething(JSON.parse(text))) {
    write(key, null);
    return;
  }
  const opened = await openLink(key.replace(":", "/"));
  if (!("status" in opened) || opened.status === 404) tried.add(key);
}

/**
 * Go back to the entry that they follow, and make them this phone's unsent entries. Syncing does the rest.
 * @param {LocalGame} local
 */
export function adoptUnsent(local) {
  const { state, log } = local;
  const key = `game:${state.id}`;
  /** @type {Saved | null} */
  const saved = JSON.parse(read(key) ?? "null");
  if (!saved) return;
  const ids = ["start", ...log.map((entry) => entry.id)];
  const outbox = saved.outbox.filter((entry) => !ids.includes(entry.id));
  const known = ids.indexOf(outbox[0]?.after ?? saved.head);
  const { slots, keep, digits } = saved.draft;
  const pressed = [
    ...slots.map((face) => `face ${face}`),
    ...digits.map((digit) => `digit ${digit}`),
    ...(keep ? [`keep ${keep}`] : []),
    ...saved.raw,
  ];
  state.pad = saved.pad && !slots.length ? "points" : "dice";
  if (known >= 0 && outbox.length + pressed.length) {
    local.replaceLog(log.slice(0, known));
    state.sync.known = known;
    while (outbox.length && enter(local, outbox[0])) outbox.shift();
    while (!outbox.length && pressed.length && !state.hold) pressAsThen(local, pressed.shift() ?? "");
  }
  const left = [...outbox.map((entry) => entry.steps), ...pressed.map((each) => each.split(" ").at(-1))];
  const said = [...(saved.alert ? [saved.alert] : []), ...(state.hold?.said ?? [])];
  if (left.length) said.push(fact("hold.not_counted", { taps: left.join(" ") }));
  if (said.length) state.hold = { said, lets: [] };
  local.save();
  if (!local.unsaved) write(key, null);
}

/** @type {(local: LocalGame, entry: Saved["outbox"][0]) => boolean} */
function enter(local, { id, steps }) {
  try {
    if (steps === "undo") local.add({ id, kind: "undo", target: local.game.entries.at(-1)?.id ?? "" });
    else local.enter({ player: player(local.table).name, steps: readSteps(steps) }, [], false, id);
    return true;
  } catch (error) {
    refusalIn(error);
    return false;
  }
}

/**
 * There was one key to switch pads, and a face and a digit stood for each other.
 * @type {(local: LocalGame, key: string) => void}
 */
function pressAsThen(local, key) {
  const points = local.state.pad === "points";
  if (key === "pad") press(local, points ? "pad dice" : "pad points");
  else if (points) press(local, key.replace("face", "digit"));
  else if (!/^digit ([07-9]|\d\d)/.test(key)) press(local, key.replace("digit", "face"));
}
