// A game's sheet as a table, with the names and the totals pinned while its rounds scroll.
/** @import { Game } from "../engine/types.js" */
/** @import { Box } from "../reports/sheet.js" */
import { make, set } from "../dom.js";
import { names, tableOf } from "../engine/game.js";
import { total } from "../engine/table.js";
import { LEGEND } from "../generated.js";
import { boxes, layOut } from "../reports/sheet.js";
import { figure, words } from "../words/formats.js";

/** @typedef {(line: number) => Record<string, string>} LinkTo The attributes of the link to a line's working. */

/** @type {(box: Box, linkTo?: LinkTo) => HTMLElement} */
function drawBox({ played, points, marks, was, total: after }, linkTo) {
  const linked = linkTo && played.number;
  const box = make(linked ? "a" : "div", {}, make("span", {}, points, " ", marks ? make("sup", {}, marks) : ""), " ");
  if (was) box.append(make("small", {}, words("sheet.was"), " ", make("s", {}, was)), " ");
  if (after !== null) box.append(make("b", {}, figure(after)));
  if (linked) set(box, linkTo(played.number));
  return box;
}

/** @type {(key: string) => HTMLElement} */
const corner = (key) =>
  make("th", { scope: key === "sheet.round" ? "col" : "row" }, make("span", { className: "unseen" }, words(key)));

/**
 * The table, and the legend of its marks.
 * @type {(game: Game, options: { latest?: number, linkTo?: LinkTo }) => HTMLElement[]}
 */
export function sheetTable(game, { latest = 0, linkTo }) {
  const players = names(game);
  const table = tableOf(game);
  let marks = "";
  const rows = [...layOut(game)].slice(-latest).map(([round, lines]) => {
    const written = lines.flatMap((played) => boxes(game, played));
    marks += written.map((box) => box.marks).join("");
    const cells = players.map((name) =>
      make("td", {}, ...written.filter((box) => box.player === name).map((box) => drawBox(box, linkTo))),
    );
    return make("tr", {}, make("th", { scope: "row" }, `${round}`), ...cells);
  });
  const heads = players.map((name) => make("th", { scope: "col" }, make("bdi", {}, name)));
  const totals = players.map((name) => {
    const won = table.ending?.winners.includes(name) ? make("small", {}, words("sheet.winner")) : "";
    return make("td", {}, figure(total(table, name)), " ", won);
  });
  const sheet = make(
    "table",
    { className: "sheet" },
    make("thead", {}, make("tr", {}, corner("sheet.round"), ...heads)),
    make("tbody", {}, ...rows),
    make("tfoot", {}, make("tr", {}, corner("sheet.total"), ...totals)),
  );
  const scroll = make("div", { className: "scroll rounds", tabIndex: 0 }, sheet);
  scroll.setAttribute("role", "region");
  scroll.setAttribute("aria-label", words("sheet.label"));
  const used = Object.entries(LEGEND).filter(([mark]) => marks.includes(mark));
  const legend = used.flatMap(([mark, meaning]) => [make("span", {}, make("b", {}, mark), ` ${meaning}`), " "]);
  return [scroll, make("p", { className: "legend" }, ...legend)];
}
