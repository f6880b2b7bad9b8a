// Check a score: tap in the rolls and the claim, and the verdict follows each tap.
/** @import { Query } from "../address.js" */
/** @import { Reading } from "../check/readings.js" */
/** @import { Rules } from "../engine/types.js" */
/** @import { Handful } from "../notation/handfuls.js" */
import { address, keepInAddress, linkTo } from "../address.js";
import { bestUnder, judge, tell } from "../check/verdict.js";
import { all, make, one, partsOf, replaceIfChanged, set, stamp, stampAll, within } from "../dom.js";
import { refusalIn } from "../engine/facts.js";
import { PRESET_RULES } from "../engine/presets.js";
import { LIMITS } from "../generated.js";
import { readHandfuls, writeHandfuls } from "../notation/handfuls.js";
import { writeRules } from "../notation/rulesets.js";
import { readPoints } from "../notation/typed.js";
import { savedRulesets } from "../storage/rulesets.js";
import { capital, figure, say, words } from "../words/formats.js";
import { title } from "../words/rules.js";
import { keepSum } from "../words/turns.js";
import { linkBox } from "./link-box.js";
import { RulesPicker } from "./rules-picker.js";
import { dieClasses, pictured } from "./scoreboard/dice-row.js";

/**
 * The rolls after a key: a face, "next", "clear", or "mark" with the places of a roll and of a die in it.
 * @type {(rolls: Handful[], key: string, rules: Rules) => Handful[]}
 */
function pressed(rolls, key, rules) {
  const [kind, roll, die] = key.split(" ");
  const empty = { dice: "", kept: "" };
  const last = rolls.at(-1) ?? empty;
  if (kind === "clear") return [];
  if (kind === "next") return last.dice && rolls.length < LIMITS.rolls ? [...rolls, empty] : rolls;
  if (kind === "mark") return rolls.map((each, index) => (index === Number(roll) ? marked(each, Number(die)) : each));
  // Even a full roll waits for Next roll. Moving on by itself would teach that a smaller one will too.
  return last.dice.length < rules.dice ? [...rolls.slice(0, -1), { ...last, dice: last.dice + kind }] : rolls;
}

/**
 * Among dice that are alike, it is the first that are kept.
 * @type {(handful: Handful, place: number) => Handful}
 */
function marked({ dice, kept }, place) {
  const isKept = !dieClasses(dice, kept)[place].includes("left");
  return { dice, kept: isKept ? kept.replace(dice[place], "") : kept + dice[place] };
}

/** @type {(rolls: Handful[], reading?: Reading) => HTMLElement[]} */
function rollItems(rolls, reading) {
  return rolls.map(({ dice, kept }, roll) => {
    const move = reading?.moves[roll];
    const [counted, marks] = [dieClasses(dice, move?.keep?.dice ?? (reading ? "" : dice)), dieClasses(dice, kept)];
    const keys = [...dice].map((face, place) => {
      const key = stamp("checked die");
      const label = words("check.die", { roll: roll + 1, place: place + 1, face: Number(face) });
      set(key, { value: `mark ${roll} ${place}`, "aria-label": label, "aria-pressed": !marks[place].includes("left") });
      set(key.children[0], { className: counted[place] });
      return key;
    });
    const unkept = move ? words("box.farkle") : reading && words("check.unread");
    const said = move?.keep ? capital(keepSum(move.keep)) : unkept;
    return stamp("checked roll", { dice: keys, said: dice ? said : words("check.next") });
  });
}

/** @type {(best: Reading | null, claim: number | null) => string} */
function worthElsewhere(best, claim) {
  if (!best) return words("check.too_many");
  if (best.result !== "points") return words(`box.${best.result}`);
  return best.points === claim ? words("check.as_claimed", best) : figure(best.points);
}

/** @type {(page: HTMLElement, query: Query) => undefined} */
export function check(page, query) {
  const part = partsOf(page);
  const claimed = one("[data-part=claim]", HTMLInputElement, page);
  const picker = new RulesPicker(part("rules"), query.rules, () => draw());
  /** @type {Handful[]} */
  let rolls = [];
  /** @type {[rolls: Handful[], claim: string][]} */
  const earlier = [];

  /** @type {(headline: string, reasons: string[], right?: boolean | null) => void} */
  function pronounce(headline, reasons, right = null) {
    const drawn = stampAll("verdict", { headline, reasons: reasons.map((reason) => make("p", {}, reason)) });
    replaceIfChanged(part("verdict"), [...drawn.children]);
    set(part("verdict"), { "data-right": `${right}` });
  }

  function draw() {
    if (picker.isUnread) {
      picker.select.value = "";
      return pronounce(words("check.which_rules"), []);
    }
    const { rules } = picker;
    const handfuls = rolls.filter(({ dice }) => dice);
    const asked = { dice: writeHandfuls(handfuls), claim: claimed.value.trim(), rules: writeRules(rules) };
    keepInAddress(address("check", handfuls.length || picker.chosen ? asked : {}));
    const others = new Map([...Object.values(PRESET_RULES), ...savedRulesets()].map((each) => [title(each), each]));
    /** @type {Reading | undefined} */
    let reading;
    try {
      const claim = asked.claim ? readPoints(asked.claim) : null;
      const verdict = handfuls.length ? judge(rules, handfuls, claim, others) : undefined;
      if (verdict) pronounce(verdict.headline.map(tell).join(" "), verdict.reasons.map(tell), verdict.right);
      else pronounce(words("check.how"), [words("check.how_more")]);
      reading = verdict?.reading;
      if (reading && page.querySelector("details[open]")) drawMore(reading, others, claim, linkTo("check", asked));
    } catch (error) {
      pronounce(say(refusalIn(error)), []);
    }
    part("rolls").replaceChildren(...rollItems(rolls, reading));
    part("more").hidden = !reading;
  }

  /** @type {(reading: Reading, others: Map<string, Rules>, claim: number | null, link: string) => void} */
  function drawMore({ moves }, others, claim, link) {
    const handfuls = rolls.filter(({ dice }) => dice);
    const tables = moves.map(({ handful, keeps }) => {
      const rows = keeps.map((keep) => stamp("pair", { name: pictured(keep.dice), value: capital(keepSum(keep)) }));
      const none = stamp("pair", { name: words("box.farkle"), value: words("working.nothing_scores") });
      return stamp("keeps of a roll", { from: words("check.from", handful), keeps: rows.length ? rows : none });
    });
    const worths = [...others].map(([name, rules]) =>
      stamp("pair", { name, value: worthElsewhere(bestUnder(rules, handfuls), claim) }),
    );
    part("keeps").replaceChildren(...tables);
    part("elsewhere").replaceChildren(...worths);
    part("link").replaceChildren(linkBox(link, words("check.link")));
  }

  /** @param {string} key */
  function press(key) {
    const before = rolls;
    if (key === "undo") {
      const [back, claim] = earlier.pop() ?? [undone(rolls), ""];
      rolls = back;
      claimed.value ||= claim;
    } else rolls = pressed(rolls, key, picker.rules);
    if (key !== "undo" && rolls !== before) earlier.push([before, key === "clear" ? claimed.value : ""]);
    if (key === "clear") claimed.value = "";
    draw();
    if (rolls === before && /^\d/.test(key)) {
      pronounce(words("check.full"), [words("check.full_more", picker.rules)], false);
      return part("verdict").scrollIntoView({ block: "nearest" });
    }
    if (key.startsWith("mark")) page.querySelector(/** @type {"button"} */ (`[value="${key}"]`))?.focus();
    else part("rolls").lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  page.addEventListener("click", ({ target }) => {
    const key = within(target, "button[value]")?.getAttribute("value");
    if (key) press(key);
  });
  page.addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
    if (within(target, "input, select") || ctrlKey || metaKey) return;
    if (/^[1-6]$/.test(key)) press(key);
    else if (key === "Backspace" || key === ";") press(key === ";" ? "next" : "undo");
  });
  claimed.addEventListener("input", () => {
    draw();
    part("verdict").scrollIntoView({ block: "nearest" });
  });
  claimed.addEventListener("keydown", ({ key }) => key === "Enter" && claimed.blur());
  for (const fold of all("details", HTMLElement, page)) fold.addEventListener("toggle", draw);

  claimed.value = query.claim ?? "";
  try {
    rolls = readHandfuls(query.dice ?? "");
    draw();
  } catch (error) {
    draw();
    pronounce(say(refusalIn(error)), []);
  }
}

/**
 * Dice that came by a link are taken back one at a time.
 * @type {(rolls: Handful[]) => Handful[]}
 */
function undone(rolls) {
  const dice = rolls.at(-1)?.dice.slice(0, -1);
  return [...rolls.slice(0, -1), ...(dice ? [{ dice, kept: "" }] : [])];
}
