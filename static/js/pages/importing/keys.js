// The keys that a phone's number pad lacks, in a bar just above it.
import { $ } from "../../dom.js";
import { DOUBLE_TAP_MS } from "../../double-taps.js";

const bar = $("extra-keys");
const place = $("place");

/** @type {Record<string, (text: string) => string>} */
const EDITS = {
  minus: (text) => (text.startsWith("-") ? text.slice(1) : `-${text}`),
  "00": (text) => `${text}00`,
  farkle: () => "F",
};

/** The keyboard covers the foot of the page, and only the visual viewport knows by how much. */
function sitOnTheKeyboard() {
  const view = window.visualViewport;
  bar.style.bottom = `${view ? Math.max(0, innerHeight - view.height - view.offsetTop) : 0}px`;
}

/** @param {HTMLElement} grid @param {(input: HTMLInputElement) => void} goOnFrom */
export function offerExtraKeys(grid, goOnFrom) {
  /** @type {HTMLInputElement | null} */
  let box = null;
  let lastKey = "";
  let tappedAt = -Infinity;

  /** @param {EventTarget | null} focused */
  function follow(focused) {
    if (focused instanceof Node && bar.contains(focused)) return;
    box = focused instanceof HTMLInputElement && focused.dataset.place ? focused : null;
    bar.hidden = !box;
    place.textContent = box?.dataset.place ?? "";
    sitOnTheKeyboard();
  }

  grid.addEventListener("focusin", (event) => follow(event.target));
  for (const part of [grid, bar]) part.addEventListener("focusout", (event) => follow(event.relatedTarget));
  for (const change of ["resize", "scroll"]) window.visualViewport?.addEventListener(change, sitOnTheKeyboard);

  // Taking the focus from the box would close the number pad.
  bar.addEventListener("mousedown", (event) => event.preventDefault());
  bar.addEventListener("click", ({ target, timeStamp }) => {
    const key = target instanceof HTMLElement && target.dataset.key;
    const movesOn = key === "next" || key === "farkle";
    // The second half of a double tap would mark the next box too, or skip it.
    if (!box || !key || (movesOn && key === lastKey && timeStamp - tappedAt < DOUBLE_TAP_MS)) return;
    [lastKey, tappedAt] = [key, timeStamp];
    if (key in EDITS) {
      box.value = EDITS[key](box.value);
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    if (movesOn) goOnFrom(box);
  });
}
