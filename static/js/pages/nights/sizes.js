// Set a television's type as large as will fit, with every name whole.
import { $, all, one } from "../../dom.js";

const room = one(".room", HTMLElement);
// As shares of the screen's height. What will not fit at the smallest goes on further pages.
const [SMALLEST, LARGEST] = [0.042, 0.11];
// In ems. A name that is wider is set smaller by itself, so that it does not make all the others small.
const [ROW, WIDEST] = [1.4, 13.5];
const MOST_COLUMNS = 6;

/** @type {(name: string, value: string | number) => void} */
const give = (name, value) => room.style.setProperty(`--${name}`, `${value}`);

/** @param {HTMLElement} list */
function fitTheSeats(list) {
  const rows = all("li", HTMLElement, list);
  list.classList.add("measuring");
  const em = Number.parseFloat(getComputedStyle(list).fontSize);
  const widest = Math.min(WIDEST, Math.max(...rows.map((row) => row.offsetWidth)) / em);
  list.classList.remove("measuring");
  const { clientWidth: width, clientHeight: height } = list;
  const across = (/** @type {number} */ columns) => (0.98 * width) / columns / widest;
  const down = (/** @type {number} */ columns) => height / ROW / Math.ceil(rows.length / columns);
  const sizes = Array.from({ length: MOST_COLUMNS }, (_, index) =>
    Math.min(across(index + 1), down(index + 1), LARGEST * innerHeight),
  );
  const [best, least] = [Math.max(...sizes), Math.min(SMALLEST * innerHeight, across(1))];
  const columns = best >= least ? sizes.indexOf(best) + 1 : Math.max(1, Math.floor(across(1) / least));
  const pages = best >= least ? 1 : Math.ceil(rows.length / columns / Math.floor(height / ROW / least));
  give("seat-size", `${Math.min(Math.max(best, least), across(columns))}px`);
  give("seat-columns", columns);
  give("seat-rows", Math.ceil(rows.length / columns / pages));
}

/**
 * Shrink a part until nothing in it overflows. The answer is whether that was enough.
 * @type {(part: HTMLElement, least: number) => boolean}
 */
function shrink(part, least) {
  for (let scale = 1; scale >= least; scale -= 0.04) {
    give("scale", scale);
    if (part.scrollHeight <= part.clientHeight + 1) return true;
  }
  return false;
}

/** @param {HTMLElement} name */
function fitInItsPlace(name) {
  const place = name.parentElement ?? name;
  const overflows = () => name.offsetHeight > place.clientHeight || name.scrollWidth > name.clientWidth + 1;
  const em = Number.parseFloat(getComputedStyle(name).fontSize);
  for (let scale = 0.94; scale > 0.15 && overflows(); scale -= 0.06) name.style.fontSize = `${scale * em}px`;
}

/** Whoever cannot find their name must see that more are to come. */
export function numberThePage() {
  const list = $("seating");
  if (!list) return;
  const [page, pages] = [list.scrollLeft, list.scrollWidth].map((far) => Math.ceil(far / list.clientWidth - 0.05));
  give("page", pages > 1 ? `" · ${page + 1}/${pages}"` : "none");
}

export function fit() {
  const names = all("li span, .names b", HTMLElement);
  for (const name of names) name.style.fontSize = "";
  if ($("seating")) fitTheSeats($("seating"));
  else if ($("podium")) shrink($("podium"), 0.2);
  else if (!shrink($("tables"), 0.7)) give("scale", 1);
  names.forEach(fitInItsPlace);
  numberThePage();
}
