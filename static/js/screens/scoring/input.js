// Turn touches, clicks and the keyboard into keys.
import { $, within } from "../../dom.js";
import { DOUBLE_TAP_MS, fallsThrough } from "../../double-taps.js";

/** @type {Record<string, string | undefined>} */
const NAMED = { Enter: "bank", " ": "roll", "+": "plus", f: "farkle", F: "farkle", Backspace: "undo", Escape: "ok" };
// A finger that travels further than this is swiping, in pixels.
const SLIDE = 40;

let ignoredUntil = 0;

/** For a moment after the keys have appeared by themselves, a thumb that lands was aimed at what was there before. */
export function ignoreThumbs() {
  ignoredUntil = Date.now() + DOUBLE_TAP_MS;
}

/**
 * A figure typed on a keyboard comes as "figure 5", since it may be a die or a digit.
 * @param {(key: string, time: number) => void} press
 */
export function listen(press) {
  addEventListener("click", (event) => {
    const key = within(event.target, "[data-key]")?.dataset.key;
    if (key) press(key, event.timeStamp);
  });

  // A tapped button takes no focus, so that Enter and Space go on meaning Bank and Roll.
  $("game").addEventListener("mousedown", (event) => event.preventDefault());

  listenForThumbs($("keypad"), press);

  addEventListener("keydown", (event) => {
    const elsewhere = $("game").hidden || document.querySelector("dialog[open]");
    if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = /^\d$/.test(event.key) ? `figure ${event.key}` : NAMED[event.key];
    if (!key || (["bank", "roll"].includes(key) && within(event.target, "a, button"))) return;
    event.preventDefault();
    if (event.repeat && key !== "undo") return;
    within(event.target, "a, button")?.blur();
    press(key, event.timeStamp);
  });
}

/**
 * Two thumbs at speed overlap, which a browser turns into no click at all. So a key acts when its finger lifts, or
 * when the next one lands. A touch that the system takes for a swipe, or that slides away, does nothing.
 * @type {(keypad: HTMLElement, press: (key: string, time: number) => void) => void}
 */
function listenForThumbs(keypad, press) {
  /** @type {{ key: HTMLElement, touch: Touch } | null} */
  let down = null;

  /** @param {TouchEvent} event */
  function act(event) {
    if (down && !fallsThrough(down.key, down.touch)) press(down.key.dataset.key ?? "", event.timeStamp);
    down = null;
  }

  /** @param {TouchEvent} event */
  function landed(event) {
    for (const touch of event.changedTouches) {
      act(event);
      const key = within(touch.target, "button:enabled");
      down = key && Date.now() >= ignoredUntil ? { key, touch } : null;
    }
  }

  /** @param {TouchEvent} event */
  function lifted(event) {
    if (event.cancelable) event.preventDefault(); // Or a click would follow.
    const touch = [...event.changedTouches].find((each) => each.identifier === down?.touch.identifier);
    if (!touch || !down) return;
    const slid = Math.hypot(touch.clientX - down.touch.clientX, touch.clientY - down.touch.clientY);
    if (event.type === "touchend" && slid < SLIDE) act(event);
    down = null;
  }

  keypad.addEventListener("touchstart", landed, { passive: true });
  keypad.addEventListener("touchend", lifted);
  keypad.addEventListener("touchcancel", lifted);
}
