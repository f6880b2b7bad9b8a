// After the end, the table may give any of its players one more turn.
/** @import { Panel } from "./panels.js" */
import { all, one, set, stamp } from "../../dom.js";
import { playing } from "../../engine/table.js";
import { figure } from "../../words/formats.js";
import { attempt, between } from "./more.js";

/** @param {Panel} panel */
export function playOn(panel) {
  const { local, page, part } = panel;
  const { winners = [], tied = [] } = local.table.ending ?? {};
  const level = winners.length + tied.length > 1 ? [...winners, ...tied] : [];
  for (const { name, total } of playing(local.table)) {
    const row = stamp("player to tick", { name, total: figure(total) });
    set(one("input", HTMLElement, row), { value: name, checked: level.includes(name) });
    part("players").append(row);
  }
  page.addEventListener("submit", (event) => {
    event.preventDefault();
    const players = all(":checked", HTMLInputElement, page).map(({ value }) => value);
    attempt(panel, part("players"), () => between(local, "", { kind: "play on", players }));
  });
}
