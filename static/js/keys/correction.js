// Telling an old turn again, on the same keys as in play. The game is not touched until the correction is saved.
/** @import { ChangeRules, Correct, Game, Played, Step } from "../engine/types.js" */
/** @import { Pad } from "./types.js" */
import { fromLog, inPlay } from "../engine/game.js";
import { writeSteps } from "../notation/steps.js";
import { newId } from "../storage/games.js";
import { freshState, now } from "../storage/local-game.js";
import { words } from "../words/formats.js";
import { press } from "./keys.js";
import { NO_TAPS, Playing } from "./playing.js";

/** @type {(number: number, steps: Step[]) => Correct} */
export const correctionTo = (number, steps) => ({ id: newId(), kind: "correct", number, steps, at: now() });

/**
 * Change the past. The taps on the screen stay if they still belong to the same player's turn.
 * @type {(local: Playing, entry: Correct | ChangeRules) => void}
 */
export function putRight(local, entry) {
  const before = local.table;
  local.add(entry, local.state.draft.taps);
  const { seat, turn, ending } = local.table;
  if (ending || seat !== before.seat || turn.dice !== before.turn.dice) local.state.draft = NO_TAPS;
  local.state.hold = null;
}

export class Correction {
  /**
   * How things stood before each key, for Undo.
   * @type {(Pick<Playing, "game" | "state"> & { ended: Step[] | null })[]}
   */
  #earlier = [];
  /**
   * The whole turn, once a key has ended it.
   * @type {Step[] | null}
   */
  ended = null;

  /**
   * @param {Game} game
   * @param {Played} played
   * @param {Pad} pad
   */
  constructor(game, played, pad) {
    this.played = played;
    this.keys = new Playing(freshState({ pad }), { ...fromLog(game.setup), start: played.before }, []);
  }

  /** What Save would store, if the keys make a whole turn. */
  get steps() {
    const { refusal, banking, terms } = this.keys.screen;
    const soFar = inPlay(this.keys.game)?.line.steps ?? [];
    // A total stands for the whole turn.
    const kept = terms.length ? soFar.filter((step) => step.kind === "piggyback") : soFar;
    return this.ended ?? (refusal ? null : [...kept, ...banking]);
  }

  /**
   * Whether the turn is still there as it was. Another phone may have undone it, or changed what came before.
   * @param {Game} game
   */
  fits(game) {
    const { number, line, before } = this.played;
    const now = game.played.find((each) => each.number === number);
    /** @type {(table: Played["before"]) => string} */
    const position = ({ rules, seat, turn, offer }) => JSON.stringify([rules, seat, turn, offer]);
    return now && writeSteps(now.line.steps) === writeSteps(line.steps) && position(now.before) === position(before);
  }

  /**
   * False if that would change nothing.
   * @param {Playing} local
   */
  saveIn(local) {
    const [{ steps }, { line, number }] = [this, this.played];
    if (!steps || writeSteps(steps) === writeSteps(line.steps)) return false;
    putRight(local, correctionTo(number, steps));
    return true;
  }

  /**
   * As `press`, but a key that ends the turn leaves it on the screen.
   * @param {string} key
   */
  press(key) {
    const { keys } = this;
    const before = { ended: this.ended, game: keys.game, state: { ...keys.state, hold: null } };
    if (key === "undo") {
      const { ended, game, state } = this.#earlier.pop() ?? { ...before, ended: null };
      Object.assign(keys, { game, state });
      this.ended = ended;
      return "";
    }
    if (this.ended && !key.startsWith("pad")) return words("preview.save_or_undo");
    const notice = key === "pass" ? "" : press(keys, key);
    const over = keys.table.lines > this.played.before.lines;
    if (key !== "pass" && keys.game === before.game && keys.state.draft === before.state.draft) return notice;
    this.#earlier.push(before);
    this.ended = key === "pass" ? [{ kind: "pass" }] : over ? keys.game.played[0].line.steps : null;
    if (this.ended) Object.assign(keys, { game: before.game, state: { ...before.state } });
    return notice;
  }
}
