// The rules editor. Each field takes effect as it is left, and the address always holds the rules as they stand.
/** @import { Query } from "../../address.js" */
/** @import { Rules } from "../../engine/types.js" */
/** @import { Draft } from "../../house-rules/draft.js" */
import { address, asked, keepInAddress, linkTo } from "../../address.js";
import { all, callouts, items, one, partsOf, set, stampAll, within } from "../../dom.js";
import { warnings } from "../../engine/conflicts.js";
import { fact, Illegal, refusalIn } from "../../engine/facts.js";
import { forANewGame } from "../../engine/options.js";
import { edit, problems } from "../../house-rules/draft.js";
import { named, readDraft, sameRules, writeRules } from "../../notation/rulesets.js";
import { LocalGame } from "../../storage/local-game.js";
import { lastRules, rememberRules, savedAs, saveRuleset } from "../../storage/rulesets.js";
import { computersScorebook } from "../../sync/scorebook.js";
import { say, words } from "../../words/formats.js";
import { allRules, title } from "../../words/rules.js";
import { linkBox } from "../link-box.js";
import { RulesPicker } from "../rules-picker.js";
import { Fields, isBeingTyped } from "./fields.js";
import { catchUp, previewNewRules } from "./wrong-rules.js";

class Editor {
  /** Why the last button did nothing, or what it did. It stands until the next change. */
  #news = "";
  /**
   * The field last changed, and the draft before that, if a second try at it should leave no trace of the first.
   * @type {{ field: string, before?: Draft }}
   */
  #tried = { field: "" };

  /**
   * @param {HTMLElement} page
   * @param {Query} query With `game`, the rules are that game's, to be put right. With `back`, they are for that screen.
   */
  constructor(page, query) {
    this.page = page;
    this.part = partsOf(page);
    this.game = query.game ? LocalGame.at(query.game) : undefined;
    this.purpose = { game: query.game, back: query.back };
    this.name = one("[data-part=name]", HTMLInputElement, page);
    this.picker = new RulesPicker(this.part("rules"), query.rules, (rules) => this.#startFrom(rules), {
      label: words("editor.start_from"),
      read: readDraft,
    });
    const rules = this.game ? this.picker.rules : forANewGame(this.picker.rules);
    /** @type {Draft} */
    this.draft = { rules, unread: {} };
    this.fields = new Fields(one("form", HTMLElement, page), rules);
    this.name.value = query.name ?? rules.name;
    for (const each of all(`[data-for=${this.game ? "any" : "game"}]`, HTMLElement, page)) each.hidden = true;
    if (query.back) this.part("play").textContent = words("editor.use");
    this.part("unchanged").setAttribute("href", address(query.game ?? ""));
    this.draw();
  }

  /** @param {Rules} rules */
  #startFrom(rules) {
    this.name.value = rules.name;
    this.change({ rules, unread: {} });
  }

  /** @type {(draft: Draft, field?: string) => void} */
  change(draft, field = "") {
    this.#tried = { field, before: this.#before(field) };
    [this.draft, this.#news] = [draft, ""];
    this.draw();
  }

  /** @param {string} field */
  #before(field) {
    return (field && field === this.#tried.field && this.#tried.before) || this.draft;
  }

  /** @type {(field: string, text: string, what?: string) => void} */
  take(field, text, what) {
    if (field === "dice") this.change(edit(this.#before(field), field, text), field);
    else this.change(edit(this.draft, field, text, what));
  }

  /** An iPhone leaves the focus in a field when a button is tapped, so that nothing says it has been left. */
  takeWhatIsTyped() {
    const fields = /** @type {HTMLInputElement[]} */ (all("[data-drawn]", Element, this.page));
    for (const field of fields.filter(isBeingTyped)) {
      field.dataset.drawn = field.value;
      this.take(field.name, field.value);
    }
  }

  /** Dice and their worth are taken together. With `points`, that is their worth whatever has been typed. */
  addOtherDice(points = "") {
    const [dice, worth] = all("[data-part^=new-]", HTMLInputElement, this.page);
    if (!(dice.value || worth.value || points || this.draft.unread.new_points)) return;
    this.take("new_points", points || worth.value, dice.value);
    if (!this.draft.unread.new_points) dice.value = worth.value = "";
  }

  /**
   * A pattern that needs a number waits for it, and then follows each figure that is typed.
   * @type {(row: HTMLElement, finished: boolean) => void}
   */
  fill(row, finished) {
    const [pattern, number] = [one("select", HTMLSelectElement, row), one("input", HTMLInputElement, row)];
    const field = row.dataset.filling ?? "";
    number.hidden = !pattern.selectedOptions[0].hasAttribute("data-numbered");
    const waits = !number.hidden && !number.value;
    const draft = edit(this.#before(field), field, number.value, waits ? "" : pattern.value);
    if (finished || !draft.unread[field])
      this.change(waits ? { ...draft, notice: { field, text: words("editor.needs_a_number") } } : draft, field);
    if (waits && document.activeElement === pattern) number.focus();
  }

  /**
   * Do something with the rules, under the name that has been typed; or else show what stands in the way.
   * @param {(rules: Rules) => unknown} use
   */
  using(use) {
    this.addOtherDice();
    const [field] = Object.keys(problems(this.draft));
    const note = field && this.page.querySelector(`[data-note="${field}"]`);
    try {
      if (!field) this.#news = `${use(this.game ? this.draft.rules : named(this.draft.rules, this.name.value)) ?? ""}`;
    } catch (error) {
      this.#news = say(refusalIn(error));
    }
    if (this.page.isConnected && location.hash.startsWith("#rules")) this.draw();
    if (!note) return;
    set(note.closest("details") ?? note, { open: true });
    note.scrollIntoView({ block: "center" });
  }

  forget() {
    const name = this.name.value.trim();
    try {
      saveRuleset(name);
      if (lastRules().name && !savedAs(lastRules().name)) rememberRules(named(lastRules(), ""));
      this.#startFrom(named(this.draft.rules, ""));
      this.#news = words("editor.deleted", { name });
    } catch (error) {
      this.#news = say(refusalIn(error));
    }
    this.draw();
    computersScorebook("unfinished");
  }

  #standing() {
    const [{ rules }, name] = [this.draft, this.name.value.trim()];
    const [why] = Object.values(problems(this.draft));
    if (why) return words("editor.to_put_right", { why });
    if (!name || this.game) return title(rules);
    try {
      named(rules, name);
    } catch (error) {
      return say(refusalIn(error));
    }
    const old = savedAs(name);
    return words(old ? (sameRules(old, rules) ? "editor.saved" : "editor.will_replace") : "editor.will_save", { name });
  }

  draw() {
    const [{ rules }, { part }, name] = [this.draft, this, this.name.value.trim()];
    const playable = !Object.keys(problems(this.draft)).length;
    this.fields.draw(this.draft);
    this.picker.show(rules);
    const inWords = stampAll("rules in words", {
      title: title(rules),
      warnings: callouts([...warnings(rules)].map(say)),
      rules: items(allRules(rules)),
    });
    part("in-words").replaceChildren(playable ? inWords : "");
    set(part("standing"), { textContent: this.#news || this.#standing(), className: playable ? "" : "error" });
    part("delete").hidden = !savedAs(name);
    part("sharing").hidden = !playable;
    const newName = name === rules.name ? "" : name;
    keepInAddress(address("rules", { rules: writeRules(rules), name: newName, ...this.purpose }));
    if (!part("sharing").hasAttribute("open")) return;
    part("link").replaceChildren(linkBox(linkTo("", { rules: writeRules({ ...rules, name }) }), words("editor.link")));
  }
}

/** @param {Rules} rules */
function keep(rules) {
  if (rules.name) saveRuleset(rules.name, rules);
  rememberRules(rules);
  computersScorebook("unfinished");
}

/** @type {(page: HTMLElement, query: Query) => undefined} */
export function editor(page, query) {
  const editing = new Editor(page, query);
  const { part, game, name } = editing;
  const [newDice, newPoints] = all("[data-part^=new-]", HTMLInputElement, page);

  page.addEventListener("change", ({ target }) => {
    const [row, field] = [within(target, "[data-filling]"), /** @type {HTMLInputElement} */ (target)];
    editing.takeWhatIsTyped();
    if (row) editing.fill(row, true);
    else if (field.name && !("drawn" in field.dataset)) {
      editing.take(field.name, field.type === "checkbox" ? (field.checked ? "yes" : "no") : field.value);
    }
  });
  page.addEventListener("input", ({ target }) => {
    const row = target instanceof HTMLInputElement && within(target, "[data-filling]");
    if (row) editing.fill(row, false);
    if (target === name) editing.change(editing.draft);
  });
  page.addEventListener("click", ({ target }) => {
    const button = within(target, "button");
    if (!(button instanceof HTMLButtonElement)) return;
    editing.takeWhatIsTyped();
    const { sets, face, add, part: does } = button.dataset;
    if (sets) editing.take(sets, button.value);
    if (face) newDice.value = `${newDice.value} ${face}`.trim();
    if (add !== undefined) editing.addOtherDice(add);
    if (does === "preview" && game) catchUp(game).then(() => editing.using((rules) => previewNewRules(game, rules)));
    if (does === "save") editing.using((rules) => (rules.name ? keep(rules) : needsAName()));
    if (does === "delete") editing.forget();
    if (does === "play") editing.using((rules) => goWith(rules, query.back ?? ""));
    if (part("uses").contains(button)) editing.using((rules) => goWith(rules, address(button.value)));
  });
  // A tap selects the whole figure, even a second tap, so that what is typed next replaces it.
  page.addEventListener("mousedown", (event) => {
    if (!(event.target instanceof HTMLInputElement && event.target.inputMode === "numeric")) return;
    event.preventDefault();
    event.target.focus();
    event.target.select();
  });
  page.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.inputMode === "numeric") target.select();
  });
  page.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    if (event.target === newPoints) editing.addOtherDice();
    event.target.blur();
  });
  for (const fold of ["adding", "sharing"]) part(fold).addEventListener("toggle", () => editing.draw());
}

function needsAName() {
  throw new Illegal(fact("typed.no_name"));
}

/**
 * Only Save replaces saved rules, so those that differ from their namesake go on with no name.
 * @type {(typed: Rules, to: string) => void}
 */
function goWith(typed, to) {
  const [namesake, { path, query }] = [savedAs(typed.name), asked(to)];
  const rules = namesake && !sameRules(namesake, typed) ? named(typed, "") : typed;
  keep(rules);
  location.hash = address(path, { ...query, rules: writeRules(rules) });
}
