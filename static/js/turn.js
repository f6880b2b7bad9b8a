// Read the turn from the server's facts and this phone's taps. It looks up, adds and compares; it knows no rules.
import { figure } from "./dom.js";

const sorted = (dice) => [...dice].sort().join("");
export const spaced = (dice) => [...dice].join(" ");

/** The turn after the entries not yet confirmed, or null if only the server can say whose turn it is. */
function position(view, saved) {
  if ((saved.outbox[0]?.after ?? saved.head) !== view.head) return null;
  const stack = [...view.stack];
  for (const entry of saved.outbox) {
    if (entry.to) stack.push(entry.to);
    else if (stack.length > 1) stack.pop();
    else return null;
  }
  return stack.at(-1);
}

function keepsIn(slots, at, view, table) {
  const faces = sorted(slots);
  let parts = [""];
  for (const face of faces) parts = [...new Set([...parts, ...parts.map((part) => part + face)])];
  return parts
    .filter((dice) => table[dice])
    .map((dice) => {
      const [points, words, ...mustRoll] = table[dice];
      const left = at.dice - dice.length;
      const running = at.running + points;
      const past = view.land !== null && running > view.land;
      return { dice, points, words, left, running, past, must: mustRoll[left ? 0 : 1] };
    })
    .sort((a, b) => b.points - a.points || a.left - b.left || a.dice - b.dice);
}

function deadDice(slots, keeps) {
  let dead = sorted(slots);
  const most = keeps.reduce((best, keep) => (keep.dice.length > best.length ? keep.dice : best), "");
  for (const face of most) dead = dead.replace(face, "");
  if (dead.length === 1) return `The ${dead} does not score`;
  return `The ${[...dead.slice(0, -1)].join(", ")} and ${dead.at(-1)} do not score`;
}

/** Why Bank is disabled: "" if it is not, or true if that goes without saying. */
function refusal(turn, view) {
  if (turn.dead) return turn.dead;
  if (turn.pad ? !turn.typed : turn.farkle || !(turn.keep || turn.at.kept)) return true;
  if (turn.pad && turn.typed % 50) return "Not a multiple of 50";
  if (turn.pad && turn.typed <= turn.at.running) return `Must be over the ${figure(turn.at.running)} taken over`;
  if (turn.overshoots) return "";
  const must = turn.pad ? "" : (turn.keep ?? turn.at).must;
  if (must || turn.running >= view.least || turn.running === view.land) return must.replace(/\.$/, "");
  return `${figure(view.least - turn.running)} more ${view.purpose}`;
}

export function readTurn(view, saved, table) {
  const at = position(view, saved);
  if (!at || at.ended) return { at, waiting: true };
  const { draft } = saved;
  const slots = at.roll.length ? at.roll : draft.slots;
  const pad = saved.pad && !at.kept && !slots.length;
  const full = slots.length === at.dice;
  const keeps = keepsIn(slots, at, view, table);
  const keep = full
    ? (keeps.find((each) => each.dice === draft.keep) ?? keeps[0])
    : keeps.find((each) => each.dice.length === slots.length);
  const typed = pad ? Number(draft.digits.join("")) : 0;
  const running = typed || (keep ?? at).running;
  const past = Boolean(keep || typed) && view.land !== null && running > view.land;
  const turn = {
    at,
    over: view.status === "over",
    slots,
    pad,
    full,
    keeps,
    keep,
    typed,
    running,
    past,
    overshoots: past && view.overshootEnds,
    farkle: full && !keep,
    dead: !full && slots.length && !keep ? deadDice(slots, keeps) : "",
    hot: keep ? !keep.left : at.kept && at.dice === view.dice && !slots.length,
    offer: !at.begun && !slots.length && !draft.digits.length ? view.offer : null,
  };
  turn.refusal = refusal(turn, view);
  return turn;
}
