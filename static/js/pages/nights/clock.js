// Count down to the bell by the computer's clock, since a television's may be anything.
import { set } from "../../dom.js";
import { timeLeft } from "../../keys/night.js";

const LAST_MINUTE_MS = 60_000;
/** @type {{ clock: number, at: number } | undefined} */
let heard;

export function tick() {
  const countdown = document.querySelector("[data-bell-at]");
  if (!heard || !(countdown instanceof HTMLElement)) return;
  const left = Number(countdown.dataset.bellAt) * 1000 - (heard.clock + Date.now() - heard.at);
  set(countdown, { textContent: timeLeft(left), "data-soon": left <= LAST_MINUTE_MS });
}

/** @param {number} seconds What the computer's clock says now. */
export function setClock(seconds) {
  heard = { clock: seconds * 1000, at: Date.now() };
  tick();
}

setInterval(tick, 200);
