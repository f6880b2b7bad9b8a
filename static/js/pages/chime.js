// Whose turn a watcher's screen chimes for. The name finds them in another seat, and the seat under another name.
/** @import { Table } from "../engine/types.js" */
import { one } from "../dom.js";
import { ring, unlock } from "../scoring/sounds.js";
import { read, write } from "../scoring/storage.js";
import { words } from "../words/formats.js";

const list = one("#me", HTMLSelectElement);
const chosenName = () => (list.value ? list.selectedOptions[0].text : null);

export class Chime {
  #offered = "";

  /** @param {string} link The game's, such as "watch/KEY". */
  constructor(link) {
    this.link = link;
    list.addEventListener("change", () => {
      this.#remember();
      unlock();
    });
    addEventListener("click", () => list.value && unlock());
  }

  #remember() {
    write(`chime:/${this.link}`, chosenName());
    write(`me:/${this.link}`, list.value || null);
  }

  /** @param {Table} table */
  offer({ players }) {
    const names = players.map((each) => each.name);
    // Drawing the list again would close it under the watcher's finger.
    if (names.join("\n") === this.#offered) return;
    this.#offered = names.join("\n");
    const byName = names.indexOf(chosenName() ?? read(`chime:/${this.link}`) ?? "");
    const seat = byName < 0 ? list.value || read(`me:/${this.link}`) : `${byName}`;
    list.replaceChildren(new Option(words("watch.nobody"), ""));
    for (const [index, name] of names.entries()) list.add(new Option(name, `${index}`, false, `${index}` === seat));
    this.#remember();
  }

  /** @param {Table} table At the start of a turn. */
  turnBegins({ seat }) {
    if (list.value !== `${seat}`) return;
    ring("chime");
    navigator.vibrate?.([150, 80, 150]);
  }

  /** @param {string} link The next game's. */
  carryTo(link) {
    if (list.value) write(`chime:/${link}`, chosenName());
  }
}
