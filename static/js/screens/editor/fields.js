// Draw a draft into the editor's fields. One that is being typed in is left alone.
/** @import { Dice, Rules } from "../../engine/types.js" */
/** @import { Draft } from "../../house-rules/draft.js" */
import { all, one, partsOf, set, stamp } from "../../dom.js";
import { bonusRolls } from "../../engine/keeps.js";
import { alike, scoresInTens, worthOf } from "../../engine/own_values.js";
import { option, PRESET_RULES, written } from "../../engine/presets.js";
import { EXAMPLES, LIMITS, PRESETS } from "../../generated.js";
import { inAField, inParts, otherSets, problems, setOf, shown } from "../../house-rules/draft.js";
import { figure, words } from "../../words/formats.js";
import { exampleOf, playsNoPart, sentenceFor, setName } from "../../words/rules.js";
import { drawDice } from "../scoreboard/dice-row.js";

const COMBINATIONS = [...Object.keys(EXAMPLES), "no_score_bonus"];

/** @type {(field: string, dice: Dice, label: string, more?: { caption?: string, removable?: boolean }) => HTMLElement} */
function cell(field, dice, label, more) {
  const made = stamp("cell", more);
  made.dataset.cell = field;
  drawDice(one(".dice", Element, made), dice);
  set(one("input", Element, made), { name: field, "aria-label": label, "aria-describedby": `${field}-note` });
  set(one("p", Element, made), { id: `${field}-note`, "data-note": field });
  for (const button of all("button", Element, made)) {
    set(button, { "data-sets": "remove", value: field, "aria-label": words("editor.remove", { combination: label }) });
  }
  return made;
}

/** @type {(rules: Rules, points: number) => number} */
const inScale = (rules, points) => (scoresInTens(rules) ? points / 10 : points);

/** @type {(rules: Rules, name: string) => Dice} */
function diceFor(rules, name) {
  if (name in EXAMPLES) return exampleOf(rules, name) ?? EXAMPLES[name];
  return bonusRolls({ ...rules, no_score_bonus: LIMITS.step })[0] ?? "";
}

/**
 * A button that puts a combination in play, at its usual worth.
 * @type {(rules: Rules, name: string) => HTMLElement}
 */
function offer(rules, name) {
  const worth = inScale(rules, Number(option(PRESET_RULES.traditional, name) || option(PRESET_RULES.boxed, name)));
  const chip = stamp("chip", { words: words("editor.offer", { combination: words(`option.${name}`), worth }) });
  set(chip, { "data-sets": name, value: `${worth}` });
  return chip;
}

export class Fields {
  /** What the lists that change were last made for. */
  #made = { sets: "", preset: "" };

  /**
   * @param {HTMLElement} form
   * @param {Rules} rules Those that it opens on.
   */
  constructor(form, rules) {
    this.form = form;
    this.part = partsOf(form);
    for (const row of all("[data-alike]", HTMLElement, form)) {
      const cells = alike(Number(row.dataset.alike)).map((dice) => cell(dice, dice, setName(dice)));
      one(".cells", Element, row).append(...cells);
      // There is no room for a note in a cell.
      row.append(...cells.map((each) => one("p", Element, each)));
    }
    for (const name of COMBINATIONS) {
      const label = words(`option.${name}`);
      this.part("unplayed").append(cell(name, "", label, { caption: label }));
    }
    // It is offered only to the games that have it, so that they can switch it off.
    one("[data-setting=split_own_values]", HTMLElement, form).hidden = !rules.split_own_values;
  }

  /** @param {Draft} draft */
  draw(draft) {
    const wrong = problems(draft);
    this.#chart(draft, wrong);
    this.#questions(draft, wrong);
    this.#rare(draft.rules);
    for (const field of all("[name]", HTMLElement, this.form)) this.#field(field, draft, wrong);
    for (const note of all("[data-note]", HTMLElement, this.form)) {
      const { note: name = "", help = "" } = note.dataset;
      const notice = draft.notice?.field === name && draft.notice.text;
      const dice = setOf(name);
      const meaning = name === "finish" ? sentenceFor(draft.rules, name) : dice ? inParts(draft.rules, dice) : help;
      const text = wrong[name] || notice || meaning;
      set(note, {
        textContent: text,
        hidden: !text,
        className: wrong[name] ? "error" : notice ? "hint notice" : "hint",
      });
    }
  }

  /** @type {(field: HTMLElement, draft: Draft, wrong: Record<string, string>) => void} */
  #field(field, draft, wrong) {
    const name = field.getAttribute("name") ?? "";
    const text = shown(draft, name);
    if (name in wrong) set(field, { "aria-invalid": true });
    else field.removeAttribute("aria-invalid");
    if (field instanceof HTMLSelectElement) field.value = text;
    else if (field instanceof HTMLInputElement && field.type !== "text") {
      field.checked = text === (field.type === "radio" ? field.value : "yes");
    } else if (!isBeingTyped(field)) {
      set(field, {
        value: text,
        "data-drawn": text,
        className: text === inAField("win") ? "wins" : text.length > 4 ? "long" : "",
      });
    }
  }

  /** @type {(draft: Draft, wrong: Record<string, string>) => void} */
  #chart(draft, wrong) {
    const [{ rules }, { part }] = [draft, this];
    for (const row of all("[data-alike]", HTMLElement, this.form)) row.hidden = Number(row.dataset.alike) > rules.dice;
    for (const name of COMBINATIONS) {
      const [row, dice] = [one(`[data-cell=${name}]`, HTMLElement, this.form), diceFor(rules, name)];
      const played = name in wrong || Boolean(shown(draft, name));
      row.hidden = !played && (!dice || dice.length > rules.dice);
      drawDice(one(".dice", Element, row), dice);
      // One that is typed in stays under the thumb until its fold is closed.
      if (played && row.parentElement !== part("played") && !part("adding").hasAttribute("open"))
        part("played").append(row);
    }
    const sets = otherSets(rules);
    const made = `${sets.map((dice) => [dice, dice in rules.own])}`;
    const rows = sets.map((dice) => cell(dice, dice, setName(dice), { removable: dice in rules.own }));
    if (made !== this.#made.sets) part("other-sets").replaceChildren(...rows);
    this.#made.sets = made;
    const possible = (draft.offered ?? []).filter((name) => diceFor(rules, name).length <= rules.dice);
    part("offered").replaceChildren(...possible.flatMap((name) => (shown(draft, name) ? [] : offer(rules, name))));
    set(one("[data-setting=ones_win] span", Element, this.form), { textContent: words("editor.ones_win", rules) });
  }

  /** @type {(draft: Draft, wrong: Record<string, string>) => void} */
  #questions(draft, wrong) {
    const { rules } = draft;
    for (const question of all("[data-question]", HTMLElement, this.form)) {
      const { question: name = "" } = question.dataset;
      question.hidden = playsNoPart(rules, name) && !(name in wrong);
      const answers = all("[data-usual]", HTMLElement, question);
      for (const answer of answers) {
        const points = inScale(rules, Number(answer.dataset.usual));
        set(answer, {
          "data-sets": name,
          value: `${points}`,
          "aria-pressed": (shown(draft, name) || "0") === `${points}`,
          textContent: points ? figure(points) : words("editor.nothing"),
        });
      }
      question.querySelector(".other")?.classList.toggle("chosen", !question.querySelector("[aria-pressed=true]"));
    }
    for (const example of all("[data-question=extra_dice] [data-example]", HTMLElement, this.form)) {
      const extra_dice = /** @type {Rules["extra_dice"]} */ (example.dataset.example);
      const fours = ["4444", "44444", "444444"].filter((dice) => dice.length <= rules.dice);
      const thus = { ...rules, extra_dice };
      const worths = fours
        .map((dice) => worthOf(thus, dice))
        .map((worth) => (worth === "win" ? inAField(worth) : figure(worth)));
      set(example, { textContent: extra_dice === "none" ? words("editor.only_three") : worths.join(" · ") });
    }
  }

  /** @param {Rules} rules */
  #rare(rules) {
    const summary = this.part("rare");
    summary.dataset.usually ??= summary.textContent ?? "";
    const settings = all("[data-setting]", HTMLElement, summary.closest("details") ?? summary);
    const names = settings.map(({ dataset }) => `${dataset.setting}`);
    const on = names.filter((name) => written(rules, name) !== written(PRESET_RULES.traditional, name));
    set(summary, { textContent: on.map((name) => words(`option.${name}`)).join(" · ") || summary.dataset.usually });
    if (rules.preset === this.#made.preset) return;
    this.#made.preset = rules.preset;
    const switches = PRESETS[rules.preset].variants.map((_, index) => {
      const label = words(`variant.${rules.preset}.${index}`);
      const row = stamp("variant", { label });
      set(one("input", Element, row), { name: `variant${index}` });
      one("p", Element, row).remove();
      return row;
    });
    this.part("variants").replaceChildren(...switches);
    set(this.part("variants").parentElement ?? this.form, { hidden: !switches.length });
  }
}

/**
 * Whether a field holds text that the draft has not taken in.
 * @type {(field: Element) => boolean}
 */
export const isBeingTyped = (field) =>
  (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) &&
  field.dataset.drawn !== undefined &&
  field.value !== field.dataset.drawn;
