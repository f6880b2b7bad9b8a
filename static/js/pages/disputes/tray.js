// Dice keys for a turn that is told afterwards. The text field is what gets sent: the keys and pictures write into it,
// and whatever is typed there is read by the server.
import { all, make, one, set, stamp } from "../../dom.js";

/** @typedef {{face: number, kept: boolean}} Die */

const MOST_DICE = 7;
const UNREADABLE = "To use the keys, finish or clear what is typed below.";
const NO_CONNECTION = "No connection to Scorekeeper, so what you typed cannot be drawn.";

/** @param {Die[]} roll */
function written(roll) {
  const faces = (/** @type {Die[]} */ dice) => dice.map((die) => die.face).join("");
  const kept = roll.filter((die) => die.kept);
  return kept.length ? `${faces(roll)} keep ${faces(kept)}` : faces(roll);
}

/** @param {Die[][]} rolls */
function hint(rolls) {
  if (!rolls[0].length) return "Tap in one roll, or a whole turn.";
  if (rolls.at(-1)?.length) return "Tap a die to mark it as kept. Otherwise the best keep counts.";
  return `Now roll ${rolls.length}.`;
}

/** @param {HTMLElement} tray */
function connect(tray) {
  const field = one("#dice", HTMLInputElement);
  const area = one(".tray-rolls", HTMLElement, tray);
  /** @type {Die[][]} The next die goes into the last roll. */
  let rolls = JSON.parse(tray.dataset.rolls ?? "");
  /** Why the pictures are not those of the text, if they are not. */
  let problem = rolls.length ? "" : UNREADABLE;
  /** Settles once the server has read the latest typing. */
  let caughtUp = Promise.resolve();

  function show() {
    const rows = rolls.map((roll) => make("div", {}, ...roll.slice(0, MOST_DICE).map(dieButton)));
    area.replaceChildren(...rows, make("p", {}, problem || hint(rolls)));
    area.scrollTop = area.scrollHeight;
  }

  function write() {
    problem = "";
    field.value = rolls.map(written).join("; ");
    show();
  }

  async function readTyping() {
    const text = field.value;
    /** @type {Die[][] | null} */
    const read = await fetch(`${tray.dataset.reader}?${new URLSearchParams({ dice: text })}`)
      .then((response) => response.json())
      .catch(() => null);
    if (field.value !== text) return;
    if (read?.length) {
      rolls = read;
      problem = "";
    } else {
      problem = read ? UNREADABLE : NO_CONNECTION; // The last pictures stay, rather than vanish at each half word.
    }
    show();
  }

  /**
   * Text that cannot be read is left alone, since writing over it would lose it.
   * @param {() => void} change
   */
  async function edit(change) {
    await caughtUp;
    if (problem) return;
    change();
    write();
  }

  /** @param {Die} die */
  function dieButton(die) {
    const button = stamp("die");
    set(button, { "aria-label": `Kept ${die.face}`, "aria-pressed": die.kept });
    set(button.children[0], { className: `die d${die.face}` });
    button.addEventListener("click", async () => {
      const place = all("button", HTMLElement, area).indexOf(button);
      await edit(() => {
        die.kept = !die.kept;
      });
      all("button", HTMLButtonElement, area)[place]?.focus();
    });
    return button;
  }

  /** The full set, under the rules chosen on this page if it has a choice. */
  function fullSet() {
    const [rules] = all("#rules", HTMLSelectElement);
    return Number((rules?.selectedOptions[0] ?? tray).dataset.dice);
  }

  for (const key of all("[data-face]", HTMLButtonElement, tray)) {
    key.addEventListener("click", () =>
      edit(() => {
        if (rolls[rolls.length - 1].length >= fullSet()) rolls.push([]);
        rolls[rolls.length - 1].push({ face: Number(key.dataset.face), kept: false });
      }),
    );
  }

  /** @type {Record<string, () => void>} */
  const edits = {
    next: () =>
      edit(() => {
        if (rolls.at(-1)?.length) rolls.push([]);
      }),
    back: () =>
      edit(() => {
        if (!rolls.at(-1)?.pop() && rolls.length > 1) rolls.pop();
      }),
    clear: () => {
      rolls = [[]];
      write();
    },
  };
  for (const [name, action] of Object.entries(edits)) {
    one(`[data-edit="${name}"]`, HTMLButtonElement, tray).addEventListener("click", action);
  }

  field.addEventListener("input", () => {
    caughtUp = readTyping();
  });
  // On Back, a browser may keep the pictures and yet reset the field, or put back the field alone.
  addEventListener("pageshow", ({ persisted }) =>
    setTimeout(() => (persisted || field.value !== field.defaultValue) && field.dispatchEvent(new Event("input"))),
  );
  show();
  if (field.value !== field.defaultValue) caughtUp = readTyping(); // Typed before this script arrived.
}

// A turn that cannot be corrected has no tray.
all(".tray", HTMLElement).forEach(connect);
