// The room's screen. Nobody scrolls a television, so a list that is too long for it turns its own pages.
import { $, all, one, stayAwake, within } from "../../dom.js";
import { ring, turnOn } from "./bell.js";
import { keepUp } from "./board.js";
import { fit, numberThePage } from "./sizes.js";

const PAGE_MS = 8000;
const isRinging = () => Boolean(document.querySelector("header .bell"));
let touched = -Infinity;
let wasRinging = isRinging();

function turnPages() {
  if (performance.now() - touched < 2 * PAGE_MS) return;
  for (const list of all(".seating, .board:not(.at-seating) .leaders", HTMLElement)) {
    const atTheEnd = list.scrollLeft + list.clientWidth >= list.scrollWidth - 2;
    list.scrollLeft = atTheEnd ? 0 : list.scrollLeft + list.clientWidth;
  }
  numberThePage();
  const tables = $("tables");
  if (!tables) return;
  const bottom = tables.scrollTop + tables.clientHeight + 2;
  const cut = all(".table", HTMLElement).find((table) => table.offsetTop + table.offsetHeight > bottom);
  tables.scrollTop = cut?.offsetTop ?? 0;
}

function redrawn() {
  fit();
  if (isRinging() && !wasRinging) ring(3);
  wasRinging = isRinging();
}

for (const type of ["pointerdown", "wheel", "keydown"]) {
  addEventListener(type, () => {
    touched = performance.now();
  });
}
addEventListener("click", ({ target }) => {
  if (!within(target, ".sound")) return;
  turnOn();
  one(".room", HTMLElement).classList.add("sounding");
  fit();
});
addEventListener("resize", fit);
setInterval(turnPages, PAGE_MS);
stayAwake();
fit();
keepUp(1000, redrawn);
