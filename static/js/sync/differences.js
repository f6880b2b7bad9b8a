// What two phones have each done to a game, in words.
/** @import { Entry, Game, Line, Standing } from "../engine/types.js" */
/** @import { Playing } from "../keys/playing.js" */
import { spaced, words } from "../words/formats.js";
import { lineWords } from "../words/turns.js";
import { Fork, resultKey, stepKeys } from "./merge.js";

/**
 * @typedef {object} Told A line of the game, or a change to it.
 * @property {string} key The same for the same thing, on whichever phone it was entered.
 * @property {string} text
 * @property {string} [result] The same for lines that came to the same, by whichever steps.
 * @property {string} [how] What tells such lines apart.
 */

/** @param {Line} line */
function howEntered({ steps }) {
  const dice = steps.flatMap((step) => ("dice" in step ? spaced(step.dice) : []));
  return dice.length ? words("question.by_dice", { handfuls: dice }) : words("question.no_dice");
}

/** @type {(entries: Standing[], game: Game) => Told[]} */
export function told(entries, game) {
  const lines = new Map(game.played.map((played) => [played.number, played]));
  return entries.flatMap((entry, index) => {
    const next = entries[index + 1];
    const played = "number" in entry ? lines.get(entry.number) : undefined;
    const line = played ? lineWords(played).join(" ") : "";
    if (entry.kind !== "play") {
      const key = JSON.stringify(entry.kind === "rename" ? [entry.old, entry.new] : [entry.kind, entry.at]);
      return { key, text: words(`question.${entry.kind}`, { ...entry, line }) };
    }
    if (!played || (next?.kind === "play" && next.number === entry.number)) return [];
    return { key: stepKeys(played.line).join(), text: line, result: resultKey(played), how: howEntered(played.line) };
  });
}

/**
 * What one side has done since the two last agreed: what it took back, then each line or change.
 * @type {(fork: Fork, side: "phone" | "server") => Told[]}
 */
function doneSince(fork, side) {
  const [entries, standing] = side === "phone" ? [fork.mine, fork.onPhone] : [fork.theirs, fork.onServer];
  const other = side === "phone" ? fork.server : fork.phone;
  const undone = told(fork.shared.slice(standing, Math.max(fork.onPhone, fork.onServer)), other);
  const takenBack = undone.map(({ text }) => ({ key: "", text: words("question.taken_back", { line: text }) }));
  return [...takenBack, ...told(entries, fork[side])];
}

/**
 * A sentence or two for each thing that either side has done, and the place of the first that differs.
 * @param {Fork} fork
 */
export function differences(fork) {
  const [mine, theirs] = [doneSince(fork, "phone"), doneSince(fork, "server")];
  /** @type {(these: Told[], others: Told[]) => string[]} */
  const said = (these, others) =>
    these.map(({ key, text, result, how }, index) => {
      const onlyTheStepsDiffer = result && result === others[index]?.result && key !== others[index].key;
      return onlyTheStepsDiffer ? `${text} ${how}` : text;
    });
  const first = mine.findIndex(({ key }, index) => key !== theirs[index]?.key);
  return { phone: said(mine, theirs), server: said(theirs, mine), first: Math.max(0, first) };
}

/** @type {(local: Pick<Playing, "game" | "log" | "state">, theirs: Entry[]) => Fork} */
export const forkOf = ({ game, log, state: { sync } }, theirs) =>
  new Fork(game.setup, log.slice(0, sync.known), theirs, log.slice(sync.known));

/**
 * By the other phone's entries, since it takes two replays of the game and is drawn each second.
 * @type {WeakMap<Entry[], string>}
 */
const disagreements = new WeakMap();

/**
 * Why the game needs a choice.
 * @param {Pick<Playing, "game" | "log" | "state">} local
 */
export function questionWords(local) {
  const { sync } = local.state;
  if (sync.kind === "shut") return sync.message;
  if (sync.kind === "refused") return words("question.refused", { why: sync.message });
  if (sync.kind !== "moved") return words("question.reopened");
  const said = disagreements.get(sync.theirs) ?? disagreement(forkOf(local, sync.theirs));
  disagreements.set(sync.theirs, said);
  return said;
}

/** @param {Fork} fork */
function disagreement(fork) {
  const { phone, server, first } = differences(fork);
  return words("question.disagree", { mine: phone[first] ?? "", theirs: server[first] ?? server.at(-1) ?? "" });
}
