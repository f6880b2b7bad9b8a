// How to play, by any ruleset.
/** @import { Query } from "../address.js" */
/** @import { Dice, Rules } from "../engine/types.js" */
import { address, keepInAddress } from "../address.js";
import { items, partsOf, stamp, stampAll } from "../dom.js";
import { writeRules } from "../notation/rulesets.js";
import { paperDice, toPrint } from "../printing/sheets.js";
import { usualQuestions } from "../words/questions.js";
import { finishRules, houseRules, title } from "../words/rules.js";
import { chartRows } from "./panels/reading.js";
import { RulesPicker } from "./rules-picker.js";

/** @type {(rules: Rules, picture?: (dice: Dice) => Element) => DocumentFragment} */
const teaching = (rules, picture) =>
  stampAll("teaching", {
    dice: `${rules.dice}`,
    keepAll: rules.keep_all,
    keepAny: !rules.keep_all,
    chart: chartRows(rules, picture),
    hasHouseRules: houseRules(rules).length > 0,
    rules: items(houseRules(rules)),
    finish: finishRules(rules).join(" "),
    questions: usualQuestions(rules).map(([question, answer]) => stampAll("question", { question, answer })),
  });

/** @type {(page: HTMLElement, query: Query) => undefined} */
export function howToPlay(page, query) {
  const part = partsOf(page);

  /** @param {Rules} rules */
  function draw(rules) {
    part("teaching").replaceChildren(teaching(rules));
    part("play").setAttribute("href", address("", { rules: writeRules(rules) }));
    toPrint([stamp("paper teaching", { about: title(rules), teaching: teaching(rules, paperDice) })]);
  }

  const picker = new RulesPicker(part("rules"), query.rules, (rules) => {
    keepInAddress(address("how-to-play", { rules: writeRules(rules) }));
    draw(rules);
  });
  draw(picker.rules);
  part("print").addEventListener("click", () => print());
}
