// A blank sheet or a game's, put together from the pieces that the PDFs are made of.
/** @import { Dice, Game, Rules } from "../engine/types.js" */
/** @import { Box } from "../reports/sheet.js" */
/** @import { Values } from "../dom.js" */
import { make, stamp, stampAll } from "../dom.js";
import { names, tableOf } from "../engine/game.js";
import { total } from "../engine/table.js";
import { boxes, layOut, sheetNotes } from "../reports/sheet.js";
import { roundWords } from "../screens/scoreboard/news.js";
import { legendOf } from "../screens/scoreboard/sheet-table.js";
import { figure, when, words } from "../words/formats.js";
import { chart, finishRules, goal, houseRules, title } from "../words/rules.js";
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
  const inALine = [...finishRules(rules), ...houseRules(rules)].flatMap((rule) => [make("span", {}, rule), " "]);
  return stampAll("paper chart", { columns, rules: inALine });
}

/** @type {(number: number | "", cells: Node[], className?: string) => HTMLElement} */
const row = (number, cells, className = "") =>
  Object.assign(stamp("paper row", { number: `${number}`, cells }), { className });

/** @type {(box?: Box) => Node} */
function cell(box) {
  const { points, marks, was, total = null } = box ?? {};
  return stampAll("paper box", { points, marks, was, total: total === null ? "" : figure(total) });
}

/** @type {(players: string[], from: number, to: number) => HTMLElement[]} */
const spare = (players, from, to) =>
  times(to - from + 1, (index) =>
    row(
      from + index,
      players.map(() => cell()),
      "spare",
    ),
  );

/** @type {(rules: Rules, players: string[], rows: Node[], finals: string[], values: Values) => HTMLElement} */
function sheet(rules, players, rows, finals, values) {
  const heads = [
    row(
      "",
      players.map((name) => stamp("paper head", { name })),
    ),
    row(
      "",
      players.map(() => stampAll("paper captions")),
      "captions",
    ),
  ];
  const last = stamp("paper final row", { cells: finals.map((words) => stamp("paper final", { words })) });
  return stamp("paper sheet", {
    ...values,
    title: values.title || words("paper.game"),
    about: words(values.title ? "paper.about_under_a_title" : "paper.about", {
      rules: title(rules),
      dice: rules.dice,
      goal: goal(rules),
    }),
    top: chartOnTop(rules),
    scores: stamp("paper scores", { heads, rows: [...rows, last] }),
  });
}

/**
 * One for each six players.
 * @type {(rules: Rules, named: string[], title: string) => HTMLElement[]}
 */
export function blankSheets(rules, named, title) {
  return batches(named.length ? named : [""], PLAYERS).map((some) => {
    const players = times(PLAYERS, (seat) => some[seat] ?? "");
    const ticks = rules.opening
      ? [
          row(
            "",
            players.map(() => stamp("paper tick")),
            "ticks",
          ),
        ]
      : [];
    const rows = [...ticks, ...spare(players, 1, rules.rounds || ROUNDS)];
    const page = sheet(
      rules,
      players,
      rows,
      players.map(() => ""),
      { title, blank: true },
    );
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
  const rounds = [...layOut(game)].map(([number, lines]) => ({
    number,
    written: lines.flatMap((played) => boxes(game, played)),
  }));
  const played = rounds.at(-1)?.number ?? 0;
  const ruledTo = ending
    ? played
    : table.extraRounds
      ? table.round
      : rules.rounds || Math.max(ROUNDS, played + SPARE_ROUNDS);
  const groups = batches(everyone, Math.ceil(everyone.length / Math.ceil(everyone.length / PLAYERS)));
  return groups.map((players) => {
    // A round is one row, and another for each further box that a gift or an adjustment gives somebody.
    const rows = rounds.flatMap(({ number, written }) => {
      const columns = players.map((name) => written.filter((box) => box.player === name));
      const depth = Math.max(1, ...columns.map((column) => column.length));
      return times(depth, (at) =>
        row(
          at ? "" : number,
          columns.map((column) => cell(column[at])),
          at + 1 < depth ? "goes-on" : "",
        ),
      );
    });
    const finals = players.map((name) => {
      return ending
        ? words(ending.winners.includes(name) ? "paper.winner" : "paper.final", { total: total(table, name) })
        : "";
    });
    const notes =
      players === groups.at(-1) ? sheetNotes(game).map((note) => make("p", { className: "line" }, note)) : [];
    return sheet(rules, players, [...rows, ...spare(players, played + 1, ruledTo)], finals, {
      date: when(game.setup.date),
      status: resultWords(table) || roundWords(table),
      below: [legendOf(rounds.flatMap(({ written }) => written)), ...notes],
    });
  });
}
