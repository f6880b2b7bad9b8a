// The panels that only show something of a game, to a scorekeeper or a watcher.
/** @import { Game, Played, Rules, Table } from "../../engine/types.js" */
/** @import { Opened } from "./dialog.js" */
import { address } from "../../address.js";
import { all, callouts, download, items, make, one, set, show, stamp } from "../../dom.js";
import { isInPlay, isTurn } from "../../engine/replay.js";
import { find, player, total } from "../../engine/table.js";
import { exportGame } from "../../notation/export.js";
import { writeRules } from "../../notation/rulesets.js";
import { filledSheets, toPrint } from "../../printing/sheets.js";
import { boxesByRound, roundsOf, sheetNotes } from "../../reports/sheet.js";
import { enteredBy, throwsOf } from "../../reports/working.js";
import { ROOT } from "../../sync/server.js";
import { figure, words } from "../../words/formats.js";
import { allRules, chart, title } from "../../words/rules.js";
import { lineWords, stepWords, wasShown } from "../../words/turns.js";
import { pictured } from "../scoreboard/dice-row.js";
import { sheetTable } from "../scoreboard/sheet-table.js";
import { openDialog } from "./dialog.js";

/** @type {Record<string, (game: Game, value: string, link: string) => Opened>} */
const PANELS = { rules, sheet, turns, working };

/**
 * False if there is none of this name. `link` is the game's address, such as "watch/KEY".
 * @type {(name: string, game: Game, link: string, value: string) => boolean}
 */
export function showReading(name, game, link, value) {
  if (!Object.hasOwn(PANELS, name)) return false;
  const { page } = PANELS[name](game, value, link);
  if (link.startsWith("watch/")) for (const each of all("[data-scorers]", Element, page)) each.remove();
  pointAtTheComputer(page, link);
  return true;
}

/** @type {(page: ParentNode, link: string) => void} */
export function pointAtTheComputer(page, link) {
  for (const each of all("[data-needs]", HTMLAnchorElement, page)) {
    set(each, { href: `${ROOT}${link}/${each.dataset.needs}` });
  }
}

/** @type {(game: Game) => void} */
export const exportFile = (game) =>
  download(`farkle-${game.setup.date}.txt`, exportGame(game), "text/plain;charset=utf-8");

/** @type {(rules: Rules, picture?: (dice: string) => Element) => HTMLElement[]} */
export const chartRows = (rules, picture = pictured) =>
  chart(rules).map(({ name, example, worth }) => stamp("combination", { name, example: picture(example), worth }));

/** @type {(game: Game, value: string, link: string) => Opened} */
function rules({ start: { rules } }, _, link) {
  const opened = openDialog("rules", { title: title(rules), chart: chartRows(rules), rules: items(allRules(rules)) });
  for (const each of all("[data-screen]", HTMLAnchorElement, opened.page)) {
    const { screen = "" } = each.dataset;
    each.href = ROOT + address(screen, { rules: writeRules(rules), game: screen === "rules" ? link : "" });
  }
  return opened;
}

/** @type {(game: Game, value: string, link: string) => Opened} */
function sheet(game, _, link) {
  const opened = openDialog("sheet");
  const { page, part } = opened;
  part("sheet").append(...sheetTable(game));
  part("sheet").firstElementChild?.scrollTo(0, 1e6);
  part("notes").append(...items(sheetNotes(game)));
  toPrint(filledSheets(game));
  part("print").addEventListener("click", () => print());
  part("export").addEventListener("click", () => exportFile(game));
  const options = page.querySelector("form");
  options?.addEventListener("submit", (event) => event.preventDefault());
  options?.addEventListener("input", () => {
    const query = new URLSearchParams([...new FormData(options)].map(([name, value]) => [name, `${value}`]));
    one("[data-needs^='sheet.pdf']", HTMLElement, options).dataset.needs = `sheet.pdf?${query}`;
    pointAtTheComputer(options, link);
  });
  return opened;
}

/** @type {(played: Played) => Element[]} */
export const rollsOf = (played) => throwsOf(played).flatMap(({ roll, kept }) => (roll ? pictured(roll, kept) : []));

/**
 * A line for each of these players, with their total at the one table and at the other.
 * @type {(names: string[], before: Table, after: Table) => HTMLElement[]}
 */
export const totalChanges = (names, before, after) =>
  names.map((name) => {
    return stamp("total changes", { name, before: figure(total(before, name)), after: figure(total(after, name)) });
  });

/** @type {(game: Game, value: string, link: string) => Opened} */
function working(game, value, link) {
  const played = game.played.find(({ number }) => number && `${number}` === value);
  if (!played) return sheet(game, "", link);
  const opened = openDialog("working");
  const { page, part } = opened;
  const { line, before, after, problem, number } = played;
  const round = roundsOf(game).get(number);
  show("panel-title", words(line.player ? "working.title" : "round.number", { player: line.player, round }));
  for (const { roll, kept, said, running } of throwsOf(played)) {
    const dice = roll && pictured(roll, kept);
    part("throws").append(stamp("throw", { dice, said, running: running ? figure(running) : "" }));
  }
  const story = lineWords(played);
  if (problem) story.push(words("working.entered_as", { steps: line.steps.map(stepWords) }));
  else if (enteredBy(line)) story.push(words(`working.${enteredBy(line)}`));
  if (after.rules.opening && find(after, line.player)?.onBoard === false) {
    story.push(words("working.off_the_board", { player: line.player, opening: after.rules.opening }));
  }
  const earlier = (game.corrections[number] ?? []).map(({ at, steps }) => {
    return words("working.corrected", { at, was: wasShown(played, steps), steps: steps.map(stepWords) });
  });
  part("story").append(make("p", {}, story.join(" ")), ...callouts(earlier));
  const names = after.players.map(({ name }) => name);
  const moved = names.filter((name) => name === line.player || total(after, name) !== total(before, name));
  part("totals").append(...totalChanges(moved, before, after));

  const correctable = isTurn(line) && !isInPlay(played) && !before.ending && player(before).name === line.player;
  const [correct, putBack] = all("[data-correct]", HTMLButtonElement, page);
  set(correct, { value, hidden: !correctable });
  set(putBack, { value, hidden: !correctable || !earlier.length });
  return opened;
}

/**
 * One player's column of the sheet, the latest first.
 * @type {(game: Game, name: string) => Opened}
 */
function turns(game, name) {
  const opened = openDialog("turns");
  const { part } = opened;
  show("panel-title", words("more.turns_of", { player: name }));
  for (const { round, written } of boxesByRound(game)) {
    for (const { played, points, total } of written.filter((box) => box.player === name)) {
      const item = stamp("turn", {
        round: words("round.number", { round }),
        points,
        total: total === null ? "" : figure(total),
        rolls: played.line.player === name ? rollsOf(played) : [],
        story: lineWords(played).join(" "),
        linked: played.number > 0,
      });
      item.querySelector("button")?.setAttribute("value", `${played.number}`);
      part("turns").prepend(item);
    }
  }
  part("none").hidden = part("turns").hasChildNodes();
  return opened;
}
