// Whose turn a watcher's screen chimes for. The name finds them in another seat, and the seat under a new name.
/** @import { Table } from "../../engine/types.js" */
import { $, one } from "../../dom.js";
import { ring, unlock } from "../../screens/scoreboard/sounds.js";
import { read, write } from "../../storage/web-storage.js";
import { words } from "../../words/formats.js";

/** @typedef {{ name: string, among: string[] }} Chosen The name is empty for nobody. */

const list = one("#me", HTMLSelectElement);
const offered = () => [...list.options].slice(1).map((each) => each.text);
const { link } = $("watching").dataset;
/** @type {Chosen | null} */
let chosen = JSON.parse(read(`chime:/${link}`) ?? "null");

/** @type {(names: string[], chosen: Chosen) => number} */
function seatAmong(names, { name, among }) {
  if (names.includes(name)) return names.indexOf(name);
  const seat = among.indexOf(name);
  return among.includes(names[seat]) ? -1 : seat;
}

function remember() {
  const among = offered();
  chosen = { name: list.value && among[Number(list.value)], among };
  write(`chime:/${link}`, JSON.stringify(chosen));
}

/** @param {Table} table */
export function offer({ players }) {
  const names = players.map((each) => each.name);
  // Drawing the list again would close it under the watcher's finger.
  if (names.join("\n") === offered().join("\n")) return;
  // The first release stored the seat alone.
  const seat = chosen ? `${seatAmong(names, chosen)}` : read(`me:/${link}`);
  list.replaceChildren(new Option(words("watch.nobody"), ""));
  for (const [index, name] of names.entries()) list.add(new Option(name, `${index}`, false, `${index}` === seat));
  remember();
}

/** @param {Table} table At the start of a turn. */
export function turnBegins({ seat }) {
  if (list.value !== `${seat}`) return;
  ring("chime");
  navigator.vibrate?.([150, 80, 150]);
}

/**
 * By name alone, as the seats may be other people's there.
 * @param {string} next The next game's link.
 */
export function carryTo(next) {
  if (chosen?.name) write(`chime:/${next}`, JSON.stringify({ name: chosen.name, among: [] }));
}

list.addEventListener("change", remember);
list.addEventListener("change", unlock);
addEventListener("click", () => list.value && unlock());
