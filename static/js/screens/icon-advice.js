// How to put the app on the home screen.
import { read, write } from "../storage/web-storage.js";
import { words } from "../words/formats.js";

/** Nothing if that is where it was opened from. */
export function iconAdvice() {
  if (!matchMedia("(display-mode: browser)").matches) return "";
  return words("standalone" in navigator ? "icon.safari" : "icon.other");
}

/** The same, but only the first time. */
export function iconAdviceOnce() {
  return read("icon advice") || !write("icon advice", "given") ? "" : iconAdvice();
}
