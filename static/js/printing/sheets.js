// A blank sheet or a game's, put together from the pieces that the PDFs are made of. They stand in a shadow root,
// where only the PDFs' own styles reach them.
/** @import { Dice, Game, Rules } from "../engine/types.js" */
/** @import { Box } from "../reports/sheet.js" */
/** @import { Values } from "../dom.js" */
import { $, make, one, stamp, stampAll } from "../dom.js";
import { names, tableOf } from "../engine/game.js";
import { total } from "../engine/table.js";
import { boxesByRound, sheetNotes } from "../reports/sheet.js";
import { roundWords } from "../screens/scoreboard/news.js";
import { legendOf } from "../screens/scoreboard/sheet-table.js";
import { figure, when, words } from "../words/formats.js";
import { allRules, chart, goal, title } from "../words/rules.js";
import { resultWords } from "../words/turns.js";

const [PLAYERS, ROUNDS, SPARE_ROUNDS] = [6, 20, 5];
const [CHART_COLUMNS, MOST_PICTURED] = [4, 3];

/** @type {<T>(count: number, each: (index: number) => T) => T[]} */
const times = (count, each) => Array.from({ length: count }, (_, index) => each(index));

/** @type {<T>(all: T[], size: number) => T[][]} */
const batches = (all, size) =>
  times(Math.ceil(all.length / size), (index) => all.slice(index * size, (index + 1) * size));

/** @type {(dice: Dice) => HTMLElement} */
export const paperDice = (dice) =>
  make("span", { className: "dice" }, ...[...dice].map((face) => stamp(`paper die ${face}`)));

/** @param {Rules} rules */
function chartOnTop(rules) {
  const rows = chart(rules, true).map(({ name, example, worth }) =>
    stamp("paper chart row", { name: [example.length <= MOST_PICTURED ? paperDice(example) : "", ` ${name}`], worth }),
  );
  const columns = batches(rows, Math.ceil(rows.length / CHART_COLUMNS)).map((column) => make("td", {}, ...column));
  const inALine = allRules(rules).flatMap((rule) => [make("span", {}, rule), " "]);
  return stampAll("paper chart", { columns, rules: inALine });
}

/** @type {(number: number | "", players: string[], cellOf: (name: string) => Node, className?: string) => Node} */
const row = (number, players, cellOf, className = "") =>
  Object.assign(stamp("paper row", { number: `${number}`, cells: players.map(cellOf) }), { className });

/** @type {(box?: Box) => Node} */
function cell(box) {
  const { points, marks, was, total = null } = box ?? {};
  return stampAll("paper box", { points, marks, was, total: total === null ? "" : figure(total) });
}

/** @type {(players: string[], from: number, to: number) => Node[]} */
const spare = (players, from, to) => times(to - from + 1, (index) => row(from + index, players, () => cell(), "spare"));

/** @type {(rules: Rules, players: string[], rows: Node[], finalOf: (name: string) => string, values: Values) => HTMLElement} */
function sheet(rules, players, rows, finalOf, values) {
  const heads = [
    row("", players, (name) => stamp("paper head", { name })),
    row("", players, () => stampAll("paper captions"), "captions"),
  ];
  const finals = players.map((name) => stamp("paper final", { words: finalOf(name) }));
  return stamp("paper sheet", {
    ...values,
    title: values.title || words("paper.game"),
    about: words(values.title ? "paper.about_under_a_title" : "paper.about", {
      rules: title(rules),
      dice: rules.dice,
      goal: goal(rules),
    }),
    top: chartOnTop(rules),
    scores: stamp("paper scores", { heads, rows: [...rows, stamp("paper final row", { cells: finals })] }),
  });
}

/**
 * One for each six players.
 * @type {(rules: Rules, named: string[], title: string) => HTMLElement[]}
 */
export function blankSheets(rules, named, title) {
  return batches(named.length ? named : [""], PLAYERS).map((some) => {
    const players = times(PLAYERS, (seat) => some[seat] ?? "");
    const ticks = rules.opening ? [row("", players, () => stamp("paper tick"), "ticks")] : [];
    const rows = [...ticks, ...spare(players, 1, rules.rounds || ROUNDS)];
    const page = sheet(rules, players, rows, () => "", { title, blank: true });
    page.classList.add("to-fill-in");
    return page;
  });
}

/**
 * A game that is not over is ruled on, to be finished in pencil.
 * @param {Game} game
 */
export function filledSheets(game) {
  const [table, everyone] = [tableOf(game), names(game)];
  const { rules, ending } = table;
  const rounds = boxesByRound(game);
  const played = rounds.at(-1)?.round ?? 0;
  const toCome = table.extraRounds ? table.round : rules.rounds || Math.max(ROUNDS, played + SPARE_ROUNDS);
  /** @param {string} name */
  const finalOf = (name) =>
    ending ? words(ending.winners.includes(name) ? "paper.winner" : "paper.final", { total: total(table, name) }) : "";
  const groups = batches(everyone, Math.ceil(everyone.length / Math.ceil(everyone.length / PLAYERS)));
  return groups.map((players) => {
    // A round is one row, and another for each further box that a gift or an adjustment gives somebody.
    const rows = rounds.flatMap(({ round, written }) => {
      const columnOf = (/** @type {string} */ name) => written.filter((box) => box.player === name);
      const depth = Math.max(1, ...players.map((name) => columnOf(name).length));
      return times(depth, (at) =>
        row(at ? "" : round, players, (name) => cell(columnOf(name)[at]), at + 1 < depth ? "goes-on" : ""),
      );
    });
    const notes =
      players === groups.at(-1) ? sheetNotes(game).map((note) => make("p", { className: "line" }, note)) : [];
    return sheet(rules, players, [...rows, ...spare(players, played + 1, ending ? played : toCome)], finalOf, {
      date: when(game.setup.date),
      status: resultWords(table) || roundWords(table),
      below: [legendOf(rounds.flatMap(({ written }) => written)), ...notes],
    });
  });
}

/**
 * Put these sheets in `host`, in place of any that it had. The answer is the element that holds them.
 * @type {(host: HTMLElement, sheets: Node[]) => HTMLElement}
 */
export function onPaper(host, sheets) {
  if (!host.shadowRoot) host.attachShadow({ mode: "open" }).append(stampAll("paper"));
  const pages = one(".pages", HTMLElement, host.shadowRoot ?? host);
  pages.replaceChildren(...sheets);
  return pages;
}

/**
 * What a printer is given, for as long as a Print button is on show.
 * @param {Node[]} sheets
 */
export const toPrint = (sheets) => onPaper($("printed"), sheets);
