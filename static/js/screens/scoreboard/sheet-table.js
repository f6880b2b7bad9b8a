// A game's sheet as a table, with the names and the totals pinned while its rounds scroll.
/** @import { Game } from "../../engine/types.js" */
/** @import { Box } from "../../reports/sheet.js" */
import { make, set, stamp } from "../../dom.js";
import { names, tableOf } from "../../engine/game.js";
import { total } from "../../engine/table.js";
import { LEGEND } from "../../generated.js";
import { boxes, layOut } from "../../reports/sheet.js";
import { figure } from "../../words/formats.js";

/** @typedef {(line: number) => Record<string, string>} LinkTo The attributes of the link to a line's working. */

/** @type {(box: Box, linkTo?: LinkTo) => HTMLElement} */
function drawBox({ played, points, marks, was, total }, linkTo) {
  const box = stamp("box", { points, marks, was, total: total === null ? "" : figure(total) });
  if (linkTo && played.number) set(box, linkTo(played.number));
  return box;
}

/**
 * The table, and the legend of its marks.
 * @type {(game: Game, options: { latest?: number, linkTo?: LinkTo }) => HTMLElement[]}
 */
export function sheetTable(game, { latest = 0, linkTo }) {
  const players = names(game);
  const table = tableOf(game);
  let marks = "";
  const rounds = [...layOut(game)].slice(-latest).map(([round, lines]) => {
    const written = lines.flatMap((played) => boxes(game, played));
    marks += written.map((box) => box.marks).join("");
    const cells = players.map((name) =>
      make("td", {}, ...written.filter((box) => box.player === name).map((box) => drawBox(box, linkTo))),
    );
    return stamp("round", { round: `${round}`, cells });
  });
  const totals = players.map((name) =>
    stamp("total", { total: figure(total(table, name)), won: Boolean(table.ending?.winners.includes(name)) }),
  );
  const used = Object.entries(LEGEND).filter(([mark]) => marks.includes(mark));
  return [
    stamp("rounds", { names: players.map((name) => stamp("column", { name })), rounds, totals }),
    make(
      "p",
      { className: "legend" },
      ...used.flatMap(([mark, meaning]) => [stamp("mark", { mark, meaning: ` ${meaning}` }), " "]),
    ),
  ];
}
