// A game's sheet as a table, with the names and the totals pinned while its rounds scroll.
/** @import { Game } from "../../engine/types.js" */
/** @import { Box } from "../../reports/sheet.js" */
import { make, set, stamp } from "../../dom.js";
import { names, tableOf } from "../../engine/game.js";
import { isTurn } from "../../engine/replay.js";
import { total } from "../../engine/table.js";
import { MARKS } from "../../generated.js";
import { boxesByRound } from "../../reports/sheet.js";
import { figure, words } from "../../words/formats.js";

/** @type {(box: Box, round: number) => HTMLElement} */
function drawBox({ player, played, points, marks, was, total }, round) {
  const box = stamp("box", { points, marks, was, total: total === null ? "" : figure(total) });
  const meanings = [
    ...(total === null ? [] : [words("turn.total", { total })]),
    ...[...marks].map((mark) => words(`legend.${mark}`)),
  ];
  const ownTurn = played.line.player === player && isTurn(played.line);
  const label = words(ownTurn ? "working.cell" : "working.other_cell", {
    player,
    round,
    points,
    meanings: meanings.join(" "),
  });
  set(box, { value: played.number, disabled: !played.number, "aria-label": label });
  return box;
}

/**
 * The table, and the legend of its marks.
 * @type {(game: Game, latest?: number) => HTMLElement[]}
 */
export function sheetTable(game, latest = 0) {
  const players = names(game);
  const table = tableOf(game);
  const shown = boxesByRound(game, latest);
  const rounds = shown.map(({ round, written }) => {
    const cells = players.map((name) =>
      make("td", {}, ...written.filter((box) => box.player === name).map((box) => drawBox(box, round))),
    );
    return stamp("round", { round: `${round}`, cells });
  });
  const totals = players.map((name) =>
    stamp("total", { total: figure(total(table, name)), won: Boolean(table.ending?.winners.includes(name)) }),
  );
  return [
    stamp("rounds", { names: players.map((name) => stamp("column", { name })), rounds, totals }),
    legendOf(shown.flatMap(({ written }) => written)),
  ];
}

/** @param {Box[]} written */
export function legendOf(written) {
  const used = MARKS.filter((mark) => written.some((box) => box.marks.includes(mark)));
  const marks = used.flatMap((mark) => [stamp("mark", { mark, meaning: ` ${words(`legend.${mark}`)}` }), " "]);
  return make("p", { className: "legend" }, ...marks);
}
