// Who is playing, in which order, and who starts.
import { all, one, replaceIfChanged, set, stamp } from "../../dom.js";
import { fact, Illegal, refusalIn } from "../../engine/facts.js";
import { nameKey } from "../../engine/players.js";
import { LIMITS } from "../../generated.js";
import { cleanText } from "../../notation/typed.js";
import { read, write } from "../../storage/web-storage.js";
import { say, words } from "../../words/formats.js";

const FEWEST_SHOWN = 2;

/**
 * What has been typed outlasts a visit to the rules, even where storage is denied.
 * @type {{ names: string[], starts: string }}
 */
let typed = JSON.parse(read("new game") ?? '{"names":[],"starts":""}');

export class Seats {
  /** @type {string[]} */
  #lastTable = [];

  /** @param {HTMLElement} form */
  constructor(form) {
    this.list = one("#players", HTMLElement, form);
    this.starts = one("#starts", HTMLSelectElement, form);
    this.chips = one(".chips", HTMLElement, form);
    this.list.addEventListener("input", () => this.#show());
    this.list.addEventListener("keydown", (event) => this.#moveOn(event));
    this.starts.addEventListener("change", () => this.#show());
    this.chips.addEventListener(
      "click",
      ({ target }) => target instanceof HTMLButtonElement && this.#seat(target.value),
    );
    this.#fill(typed.names, typed.starts);
  }

  get #fields() {
    return all("input", HTMLInputElement, this.list);
  }

  get #names() {
    return this.#fields.map(({ value }) => value.trim());
  }

  /** @param {string} name */
  #seatOf(name) {
    return this.#names.map(nameKey).indexOf(nameKey(name));
  }

  /**
   * Offer each as a button that seats them.
   * @param {string[]} players The likeliest first.
   * @param {string[]} lastTable
   */
  offer(players, lastTable) {
    const chip = (/** @type {string} */ value, label = value) =>
      Object.assign(stamp("chip", { words: label }), { value });
    const together = lastTable.length > 1 ? [chip("", words("home.same", { count: lastTable.length }))] : [];
    const chips = [...together, ...players.map((name) => chip(name))];
    this.#lastTable = lastTable;
    this.#mark(chips);
    replaceIfChanged(this.chips, chips);
  }

  /** The names from the starter onwards; or null, with what is wrong beside its field. */
  orderOfPlay() {
    const filled = this.#fields.filter(({ value }) => value.trim());
    /** @type {string[]} */
    const names = [];
    for (const field of filled.length ? filled : this.#fields) {
      try {
        if (!filled.length) throw new Illegal(fact("typed.no_players"));
        const name = cleanText(field.value, "name");
        if (filled.length === 1 && name.includes(",")) throw new Illegal(fact("typed.one_name_each"));
        if (names.map(nameKey).includes(nameKey(name))) throw new Illegal(fact("name_taken", { name }));
        names.push(name);
      } catch (error) {
        this.#refuse(field, say(refusalIn(error)));
        return null;
      }
    }
    const { value } = this.starts;
    const chosen = Math.max(0, filled.indexOf(this.#fields[Number(value) - 1]));
    const first = value === "random" ? Math.floor(Math.random() * names.length) : chosen;
    return [...names.slice(first), ...names.slice(0, first)];
  }

  clear() {
    this.#fill([], "");
  }

  /** @type {(field: HTMLInputElement, why: string) => void} */
  #refuse(field, why) {
    this.#show();
    field.parentElement?.append(Object.assign(stamp("refusal", { why }), { id: "seat-refusal" }));
    set(field, { "aria-invalid": true, "aria-describedby": "seat-refusal" });
    field.focus();
  }

  /** @type {(names: string[], starter?: string) => void} */
  #fill(names, starter) {
    while (this.#fields.length < Math.max(names.length, FEWEST_SHOWN)) this.#addSeat();
    for (const [index, field] of this.#fields.entries()) field.value = names[index] ?? "";
    this.#show(starter);
  }

  /** The arrows come after all of the fields, so that Tab goes from name to name. */
  #addSeat() {
    const index = this.#fields.length;
    const row = stamp("seat", { label: words("home.player", { seat: index + 1 }) });
    one("input", HTMLElement, row).id = one("label", HTMLLabelElement, row).htmlFor = `player${index + 1}`;
    const mover = stamp("chip", { words: index ? "↑" : "↓" });
    set(mover, { "aria-label": words(index ? "home.move_up" : "home.move_down", { seat: index + 1 }) });
    mover.addEventListener("click", () => this.#swap(index, index ? index - 1 : 1));
    this.list.insertBefore(row, this.list.children[index] ?? null);
    this.list.append(mover);
  }

  /**
   * Whoever was chosen to start still does.
   * @type {(from: number, to: number) => void}
   */
  #swap(from, to) {
    const names = this.#names;
    [names[from], names[to]] = [names[to], names[from]];
    this.#fill(names, { [from + 1]: `${to + 1}`, [to + 1]: `${from + 1}` }[Number(this.starts.value)]);
    all("button", HTMLElement, this.list)[to].focus();
  }

  /** @param {string} name One who has played before, or nobody for all those who played last. */
  #seat(name) {
    if (!name) return this.#fill(this.#lastTable, "");
    const [names, seat] = [this.#names, this.#seatOf(name)];
    if (seat >= 0) names[seat] = "";
    else if (names.includes("")) names[names.indexOf("")] = name;
    this.#fill(names);
  }

  /**
   * Enter moves on to the next name. In an empty field, or the last there can be, it starts the game.
   * @param {KeyboardEvent} event
   */
  #moveOn(event) {
    if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    const next = this.#fields[this.#fields.indexOf(event.target) + 1];
    if (!next || !event.target.value.trim()) return;
    event.preventDefault();
    next.focus();
  }

  /** @param {HTMLElement[]} chips */
  #mark(chips) {
    for (const chip of chips) {
      const name = chip.getAttribute("value");
      if (name) set(chip, { "aria-pressed": this.#seatOf(name) >= 0 });
    }
  }

  #show(starter = this.starts.value) {
    if (this.#names.at(-1) && this.#fields.length < LIMITS.players) this.#addSeat();
    const names = this.#names;
    this.list.querySelector(".error")?.remove();
    for (const field of this.#fields)
      for (const name of ["aria-invalid", "aria-describedby"]) field.removeAttribute(name);
    for (const [index, mover] of all("button", HTMLButtonElement, this.list).entries()) mover.disabled = !names[index];
    this.#mark(all("button", HTMLElement, this.chips));
    this.starts.length = 2;
    for (const [index, name] of names.entries()) if (name) this.starts.add(new Option(name, `${index + 1}`));
    this.starts.value = [...this.starts.options].some(({ value }) => value === starter) ? starter : "";
    typed = { names: names.slice(0, names.map(Boolean).lastIndexOf(true) + 1), starts: this.starts.value };
    write("new game", JSON.stringify(typed));
  }
}
