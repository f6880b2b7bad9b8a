// What each key does to the dice in the slots, and which entries it makes.

export const emptyDraft = () => ({ slots: [], keep: "", digits: [], chained: false, history: [] });
export const turnEnding = (key) => key === "bank" || key === "farkle";

/** Apply one tap to `saved`, given the turn as it stood. Returns a message if the tap did nothing. */
export function tap(key, turn, view, saved) {
  const [name, value] = key.split(" ");
  const { at, slots, keep } = turn;
  const { draft } = saved;

  function edit(words, changes) {
    const { history, ...before } = draft;
    saved.draft = { ...draft, ...changes, history: [...history.slice(-40), { words, before }] };
  }

  /** Queue an entry. With no `to`, it is an undo. */
  function send(steps, to) {
    const id = [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36).padStart(7, "0")).join("");
    saved.outbox.push({ id, after: saved.head, steps: steps.join("; "), to });
    Object.assign(saved, { head: id, position: null, draft: emptyDraft() });
  }

  const rollSteps = () => (turn.full && !at.roll.length ? [`roll ${slots.join("")}`] : []);
  const keepSteps = () => (keep ? [...rollSteps(), `keep ${turn.full ? keep.dice : slots.join("")}`] : []);

  function end(steps, undo) {
    send(steps, { ended: true, undo: { words: name, ...undo } });
    saved.alert = "";
  }

  function rollOn(chained) {
    const undo = { words: "roll", slots, keep: keep.dice, chained };
    const { running, must } = keep;
    send(keepSteps(), { running, dice: keep.left || view.dice, begun: true, kept: true, must, roll: [], undo });
  }

  /** Take back the latest entry, and put the taps that made it back on the screen. */
  function undoEntry() {
    const { slots: dice = [], keep: chosen = "", total } = at.undo;
    send(["undo"]);
    const digits = `${total ?? ""}`.match(/(?!^)[05]0$|\d/g) ?? [];
    Object.assign(saved.draft, { slots: [...dice], keep: chosen, digits, chained: null });
    if (dice.length || digits.length) saved.pad = digits.length > 0;
  }

  function undo() {
    const way = undoing(turn, saved);
    if (way.history) saved.draft = { ...way.history.before, history: draft.history.slice(0, -1) };
    else if (way.changes) Object.assign(draft, way.changes);
    else if (way.words) undoEntry();
    else return "There is nothing to undo.";
  }

  if (name === "undo") return undo();
  if (turn.over) return "The game is over. Undo takes back its last turn.";
  switch (name) {
    case "pad":
      if (!turn.pad && at.kept) return "This turn has dice entered. Finish it with them, or undo them.";
      if (slots.length || draft.digits.length) edit("clearing", { slots: [], keep: "", digits: [] });
      saved.pad = !turn.pad;
      return;
    case "digit":
      if (!turn.pad) return tap(/^[1-6]$/.test(value) ? `face ${value}` : "none", turn, view, saved);
      if ((draft.digits.join("") + value).length > 7) return "A total can have seven digits at most.";
      return edit(`the ${value}`, { digits: [...draft.digits, value] });
    case "face":
      if (turn.pad) return tap(`digit ${value}`, turn, view, saved);
      if (!turn.full) return edit(`the ${value}`, { slots: [...slots, Number(value)], keep: "", digits: [] });
      // One wrong die should not end a turn.
      if (turn.farkle) return "Nothing scores. Tap Farkle, or take back a wrong die.";
      if (turn.overshoots) return "That keep overshoots. Choose another, or tap Bank to end the turn.";
      rollOn(true);
      return void Object.assign(saved.draft, { slots: [Number(value)], chained: true });
    case "slot":
      if (at.roll.length) return undo();
      if (value >= slots.length) return;
      return edit("take back", { slots: slots.filter((_, slot) => slot !== Number(value)), keep: "" });
    case "keep":
      if (turn.full && value !== keep?.dice) edit("keep", { keep: value });
      return;
    case "piggyback":
      if (turn.offer) {
        const { running, dice } = turn.offer;
        send([name], { running, dice, begun: true, kept: false, must: "", roll: [], undo: { words: name } });
      }
      return;
    case "roll":
      if (!keep) return turn.dead || (turn.farkle ? "Nothing scores. Tap Farkle." : "Tap in the dice first.");
      return turn.overshoots ? end(keepSteps(), { slots, keep: keep.dice }) : rollOn(false);
    case "bank":
      if (turn.refusal) return turn.refusal === true ? "There is nothing to bank." : turn.refusal;
      if (turn.pad) return end([turn.typed], { total: turn.typed });
      return end([...keepSteps(), name], { slots, keep: keep?.dice });
    case "farkle":
      if (turn.farkle) return end([...rollSteps(), name], { slots });
      if (turn.full) return "That roll scores. If the next one farkled, tap Roll first.";
      return end([...keepSteps(), ...(turn.overshoots ? [] : [name])], { slots: keep ? slots : [] });
  }
}

/** What Undo would take back: a remembered tap, the last tap of a restored draft, or else the latest entry. */
export function undoing(turn, saved) {
  const { slots, keep, digits, history, chained } = saved.draft;
  const last = turn.at.undo;
  if (history.length) return { words: history.at(-1).words, history: history.at(-1) };
  if (turn.waiting || turn.at.roll.length) return { words: last?.words };
  if (digits.length) return { words: `the ${digits.at(-1)}`, changes: { digits: digits.slice(0, -1) } };
  if (turn.full && keep && keep !== turn.keeps[0]?.dice) return { words: "keep", changes: { keep: "" } };
  if (!slots.length) return { words: last?.words };
  const words = `the ${slots.at(-1)}`;
  // The tap that began this roll also took the last roll's keep, so both go back together.
  if (slots.length === 1 && (chained ?? true) && last?.chained) return { words };
  return { words, changes: { slots: slots.slice(0, -1), keep: "" } };
}
