// The panels that only show something.
/** @import { Played, Rules } from "../../engine/types.js" */
/** @import { LocalGame } from "../../storage/local-game.js" */
/** @import { Panel } from "./panels.js" */
import { $, make, show, stamp } from "../../dom.js";
import { exportGame } from "../../notation/export.js";
import { boxes, layOut } from "../../reports/sheet.js";
import { drawDice } from "../scoreboard/dice-row.js";
import { obstacle } from "../scoring/needs-computer.js";
import { roundWords } from "../scoreboard/news.js";
import { paintKeep } from "../scoring/paint.js";
import { readTaps } from "../../keys/taps.js";
import { ask, server } from "../../sync/server.js";
import { figure, fill, spaced, words } from "../../words/formats.js";
import { lineWords, resultWords } from "../../words/turns.js";
import { sheetTable } from "../scoreboard/sheet-table.js";
import "../../copy.js";

/** @type {(dice: string, kept?: string) => Element} */
function pictured(dice, kept = dice) {
  const row = drawDice(stamp("dice"), dice, kept);
  row.setAttribute(
    "aria-label",
    kept && kept !== dice ? words("keep.of_roll", { roll: dice, dice: kept }) : spaced(dice),
  );
  return row;
}

/** @type {(rules: Rules) => string[]} */
function houseRules(rules) {
  const on = rules.says.filter(([option]) => !option || Reflect.get(rules, option));
  return [...on.map(([, template]) => fill(template, rules)), ...rules.other_rules];
}

/** @param {Panel} panel */
export function rules({ local, part }) {
  const { rules } = local.table;
  part("title").append(rules.title);
  for (const [name, example, worth] of rules.chart) {
    part("chart").append(stamp("combination", { name, example: pictured(example), worth }));
  }
  part("house-rules").append(...houseRules(rules).map((rule) => make("li", {}, rule)));
}

/** @param {Panel} panel */
export function sheet({ local, part }) {
  const linkTo = server.exists ? (/** @type {number} */ number) => ({ "data-needs": `turn/${number}` }) : undefined;
  part("sheet").append(...sheetTable(local.game, { linkTo }));
  part("sheet").firstElementChild?.scrollTo(0, 1e6);
}

/** @param {Played} played */
function rollsOf({ line }) {
  return line.steps.flatMap((step, index) => {
    const [before, after] = [line.steps[index - 1], line.steps[index + 1]];
    if (step.kind === "roll") return pictured(step.dice, after?.kind === "keep" ? after.dice : "");
    return step.kind === "keep" && before?.kind !== "roll" ? pictured(step.dice) : [];
  });
}

/**
 * One player's column of the sheet, the latest first.
 * @param {Panel} panel
 */
export function turns({ local: { game }, value: name, part }) {
  show("panel-title", words("more.turns_of", { player: name }));
  for (const [round, lines] of layOut(game)) {
    for (const { played, points, total } of lines
      .flatMap((each) => boxes(game, each))
      .filter((box) => box.player === name)) {
      const item = stamp("turn", {
        round: words("round.number", { round }),
        points,
        total: total === null ? "" : figure(total),
        rolls: played.line.player === name ? rollsOf(played) : [],
        story: lineWords(played).join(" "),
        linked: server.exists && played.number > 0,
      });
      item.querySelector("a")?.setAttribute("data-needs", `turn/${played.number}`);
      part("turns").prepend(item);
    }
  }
  part("none").hidden = part("turns").hasChildNodes();
}

/** @param {Panel} panel */
export function keeps({ local, best, part }) {
  const { choices, choice } = readTaps(local.table, local.state.draft.taps);
  for (const each of choices) {
    const key = stamp("keep");
    paintKeep(key, each, each === choice, best);
    part("keeps").append(key);
  }
}

/** @param {Panel} panel */
export async function share({ local, page, part }) {
  const late = setTimeout(() => part("share").replaceChildren(words("needs.computer")), 2000);
  const trouble = await obstacle(local);
  const answer = trouble ? null : await ask(`${local.state.sync.link}/share?panel=1`);
  clearTimeout(late);
  if (answer?.status === 200) page.innerHTML = answer.body.text;
  else part("share").replaceChildren(trouble || words("needs.computer"));
}

/** @param {LocalGame} local */
export function exportFile({ game }) {
  const href = URL.createObjectURL(new Blob([exportGame(game)], { type: "text/plain;charset=utf-8" }));
  make("a", { href, download: `farkle-${game.setup.date}.txt` }).click();
}

/**
 * A dialog prints only what is in view, so the sheet goes on the page itself, where only a printer sees it.
 * @param {LocalGame} local
 */
export function printSheet({ game, table }) {
  const { rules } = table;
  $("printed")?.remove();
  const printed = stamp("printed", {
    about: `${game.setup.date} · ${rules.title} · ${resultWords(table) || roundWords(table)}`,
    sheet: sheetTable(game, {}),
    rules: houseRules(rules).join(" "),
    chart: rules.chart.map(([name, , worth]) => `${name}: ${worth}`).join(" · "),
  });
  document.body.append(printed);
  print();
}
