// Nobody scrolls a television, so a list that is too long for the room's screen turns its own pages.
import { $, all, one, stayAwake } from "../../dom.js";

const PAGE_MS = 8000;
let touched = -Infinity;

function turnPages() {
  if (performance.now() - touched < 2 * PAGE_MS) return;
  const leaders = one(".leaders", HTMLElement);
  const atTheEnd = leaders.scrollLeft + leaders.clientWidth >= leaders.scrollWidth - 2;
  leaders.scrollLeft = atTheEnd ? 0 : leaders.scrollLeft + leaders.clientWidth;

  const tables = $("tables");
  const bottom = tables.scrollTop + tables.clientHeight + 2;
  const cut = all(".table", HTMLElement).find((table) => table.offsetTop + table.offsetHeight > bottom);
  tables.scrollTop = cut?.offsetTop ?? 0;
}

for (const type of ["pointerdown", "wheel", "keydown"]) {
  addEventListener(type, () => {
    touched = performance.now();
  });
}
setInterval(turnPages, PAGE_MS);
stayAwake();
