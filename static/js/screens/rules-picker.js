// Choosing a ruleset, on any screen that goes by one.
/** @import { Rules } from "../engine/types.js" */
import { address, asked } from "../address.js";
import { one, partsOf, replaceIfChanged, set, stamp } from "../dom.js";
import { refusalIn } from "../engine/facts.js";
import { PRESET_RULES } from "../engine/presets.js";
import { OFFERS } from "../generated.js";
import { readRules, sameRules, writeRules } from "../notation/rulesets.js";
import { lastRules, savedAs, savedRulesets } from "../storage/rulesets.js";
import { say, words } from "../words/formats.js";
import { summary, title } from "../words/rules.js";

/** @type {(rules: Rules) => boolean} */
const isAPreset = (rules) => writeRules(rules) === rules.preset;

export class RulesPicker {
  /** Whether the link or a person chose these rules, so that no news from the computer may change them. */
  chosen = false;
  rules = lastRules();
  /** The latest rules that were on no list. They stay on this one, so that looking at others does not lose them. */
  #own = ["", ""];

  /**
   * @param {HTMLElement} place
   * @param {string | undefined} linked The rules in the address, if it has any.
   * @param {(rules: Rules) => void} onChange
   * @param {{ label?: string, read?: (text: string) => Rules }} [options]
   */
  constructor(place, linked, onChange, { label = words("home.rules"), read = readRules } = {}) {
    place.append(stamp("rules picker", { label }));
    this.part = partsOf(place);
    this.select = one("select", HTMLSelectElement, place);
    try {
      if (linked !== undefined) [this.rules, this.chosen] = [read(linked), true];
    } catch (error) {
      const why = say(refusalIn(error));
      set(this.part("refused"), { textContent: words("typed.bad_link", { why }), hidden: false });
    }
    this.select.addEventListener("change", () => {
      [this.chosen, this.part("refused").hidden] = [true, true];
      this.show(read(this.select.value));
      onChange(this.rules);
    });
    this.part("change").addEventListener("click", () => {
      const back = asked().path ? location.hash : "";
      this.part("change").setAttribute("href", address("rules", { rules: writeRules(this.rules), back }));
    });
    this.show();
  }

  /** Whether the link's rules could not be read, and none have been chosen since. */
  get isUnread() {
    return !this.part("refused").hidden;
  }

  /** Under the name that they were saved by, unless they have a name already or are just a preset. */
  show(rules = this.rules) {
    const saved = savedRulesets();
    this.rules = (!rules.name && !isAPreset(rules) && saved.find((each) => sameRules(each, rules))) || rules;
    const offered = [...saved, ...OFFERS.map(readRules), ...Object.values(PRESET_RULES)];
    const choices = new Map(offered.map((each) => [writeRules(each), title(each)]));
    const [text, { name, preset }] = [writeRules(this.rules), this.rules];
    const another = name && savedAs(name) ? words("rules.another_version", { name }) : title(this.rules);
    if (!choices.has(text)) this.#own = [text, another];
    const listed = [...(this.#own[0] && !choices.has(this.#own[0]) ? [this.#own] : []), ...choices];
    const options = listed.map(([value, label]) => new Option(label, value));
    replaceIfChanged(this.select, options);
    set(this.select, { value: text });
    const about = isAPreset(this.rules) ? words(`summary.${preset}`) : summary(this.rules);
    set(this.part("summary"), { textContent: about });
    this.part("change").setAttribute("href", address("rules", { rules: text }));
  }
}
