// The room's screen. Nobody scrolls a television, so a list that is too long for it turns its own pages.
import "../../language-switch.js";
import { $, all, one, stayAwake, within } from "../../dom.js";
import { ring, unlock } from "../../screens/scoreboard/sounds.js";
import { keepUp } from "./board.js";
import { fit, numberThePage } from "./sizes.js";

const PAGE_MS = 8000;
const [STRIKES, STRIKE_MS] = [6, 500];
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

/** @param {number} times */
function strike(times) {
  for (let time = 1; time <= times; time++) setTimeout(ring, time * STRIKE_MS, "chime");
}

function redrawn() {
  fit();
  if (isRinging() && !wasRinging) strike(STRIKES);
  wasRinging = isRinging();
}

for (const type of ["pointerdown", "wheel", "keydown"]) {
  addEventListener(type, () => {
    touched = performance.now();
  });
}
addEventListener("click", ({ target }) => {
  if (!within(target, ".sound")) return;
  unlock();
  strike(1); // So that the host can set the volume.
  one(".room", HTMLElement).classList.add("sounding");
  fit();
});
addEventListener("resize", fit);
setInterval(turnPages, PAGE_MS);
stayAwake();
fit();
keepUp(1000, redrawn);
