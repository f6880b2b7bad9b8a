// The coach's line and each player's chance of winning. Both come from the computer, a moment after the tap.
/** @import { LocalGame } from "../../storage/local-game.js" */
/** @import { Screen } from "../../keys/types.js" */
import { piggyback } from "../../engine/table.js";
import { ask, server } from "../../sync/server.js";
import { words } from "../../words/formats.js";

/**
 * @typedef {{ best?: string, line?: string, chances?: Record<string, number>, note?: string, message?: string }} Answer
 */

/** The answer to the latest question, which is asked again until it has one. */
class Inquiry {
  #path = "";
  #asking = false;
  /** @type {Answer | null} */
  answer = null;

  /** @param {string} path Empty when there is nothing to ask. */
  about(path) {
    if (path !== this.#path) this.answer = null;
    this.#path = path;
  }

  /** @returns {Promise<void>} */
  async pursue() {
    const path = this.#path;
    if (!path || this.answer || this.#asking) return;
    this.#asking = true;
    const { status, body } = await ask(path);
    this.#asking = false;
    if (path !== this.#path) return this.pursue();
    if (status === 200 || (status === 503 && !body.retry)) this.answer = body;
  }
}

/** @param {number} chance Rounded neither to never nor to always. */
function percent(chance) {
  const rounded = Math.round(chance * 100);
  const inWords = (/** @type {number} */ whole) =>
    (whole / 100).toLocaleString(document.documentElement.lang, { style: "percent" });
  if (rounded === 0 && chance > 0) return `<${inWords(1)}`;
  return rounded === 100 && chance < 1 ? `>${inWords(99)}` : inWords(rounded);
}

export class Chances {
  #inquiry = new Inquiry();
  /** @type {Record<string, number>} */
  #latest = {};
  /** What the chances assume, and which rules they leave out. */
  note = "";

  /**
   * The old ones stay up until the new ones come, so that the rows do not flicker. With no link there are none.
   * @type {(link: string | null, head: string) => Promise<Map<string, string>>}
   */
  async at(link, head) {
    this.#inquiry.about(link ? `${link}/chances?after=${head}` : "");
    await this.#inquiry.pursue();
    const { answer } = this.#inquiry;
    if (!link || answer) [this.#latest, this.note] = [answer?.chances ?? {}, answer?.note ?? ""];
    return new Map(Object.entries(this.#latest).map(([name, chance]) => [name, percent(chance)]));
  }
}

export class Coach {
  #inquiry = new Inquiry();
  #wanted = false;

  /**
   * Advice is about one position, so it goes as soon as that does.
   * @type {(local: LocalGame, screen: Screen) => void}
   */
  follow({ state, head }, { table, slots, choice, terms }) {
    const hasChoice = choice || (!slots && (table.turn.keep || piggyback(table)));
    this.#wanted = Boolean(state.coach && hasChoice && !terms.length && !table.ending);
    const query = `after=${head}&slots=${slots}&keep=${choice?.keep.dice ?? ""}`;
    this.#inquiry.about(this.#wanted && state.sync.link ? `${state.sync.link}/coach?${query}` : "");
  }

  /** @param {LocalGame} local */
  async pursue(local) {
    if (!local.unsent.length) await this.#inquiry.pursue();
  }

  get best() {
    return this.#inquiry.answer?.best ?? "";
  }

  get line() {
    const { answer } = this.#inquiry;
    if (answer) return answer.line ?? answer.message ?? "";
    return this.#wanted && !server.reachable ? words("needs.coach") : "";
  }
}
