// Dice keys for a turn that is told afterwards. The text field is the truth; the keys and pictures only edit it.
import { make } from "../dom.js";

const MOST_DICE = 7;
const tray = document.querySelector(".tray");
const field = document.getElementById("dice");

/** Each roll's dice, with a flag on those marked as kept. */
function read() {
  return field.value.split(/[;/]/).reduce((rolls, part) => {
    const [rolled, kept = []] = part.split(/keep/i).map((text) => text.match(/[1-6]/g) ?? []);
    const roll = rolled.length || !kept.length ? [] : rolls.at(-1)?.some((die) => die.kept) ? [] : (rolls.pop() ?? []);
    for (const face of rolled.length || roll.length ? rolled : kept) roll.push({ face, kept: false });
    for (const face of kept) Object.assign(roll.find((die) => die.face === face && !die.kept) ?? {}, { kept: true });
    rolls.push(roll);
    return rolls;
  }, []);
}

function write(rolls) {
  const faces = (dice) => dice.map((die) => die.face).join("");
  const kept = (roll) => faces(roll.filter((die) => die.kept));
  field.value = rolls.map((roll) => faces(roll) + (kept(roll) && ` keep ${kept(roll)}`)).join("; ");
  show(rolls);
}

function show(rolls) {
  const rows = rolls.map((roll) => make("div", {}, ...roll.slice(0, MOST_DICE).map((die) => dieButton(die, rolls))));
  const hint = !rolls[0].length
    ? "Tap in one roll, or a whole turn."
    : rolls.at(-1).length
      ? "Tap a die to mark it as kept. Otherwise the best keep counts."
      : `Now roll ${rolls.length}.`;
  const area = tray.firstElementChild;
  area.replaceChildren(...rows, make("p", {}, hint));
  area.scrollTop = area.scrollHeight;
}

function dieButton(die, rolls) {
  const picture = make("i", { className: `die d${die.face}` });
  const button = make("button", { type: "button", ariaLabel: `Kept ${die.face}`, ariaPressed: `${die.kept}` }, picture);
  button.addEventListener("click", () => {
    const place = rolls.flat().indexOf(die);
    die.kept = !die.kept;
    write(rolls);
    tray.querySelectorAll(".tray-rolls button")[place]?.focus();
  });
  return button;
}

tray?.addEventListener("click", ({ target }) => {
  const { face, edit } = target.closest("button")?.dataset ?? {};
  if (!face && !edit) return;
  const rolls = edit === "clear" ? [[]] : read();
  const last = rolls.at(-1);
  if (face) {
    const full = Number((document.getElementById("rules")?.selectedOptions[0] ?? tray).dataset.dice);
    if (last.length >= full) rolls.push([]);
    rolls.at(-1).push({ face, kept: false });
  } else if (edit === "next" && last.length) rolls.push([]);
  else if (edit === "back" && !last.pop() && rolls.length > 1) rolls.pop();
  write(rolls);
});

if (tray) {
  field.addEventListener("input", () => show(read()));
  show(read());
}
