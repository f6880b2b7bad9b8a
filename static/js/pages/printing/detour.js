// The rules editor comes back to the Print page with the rules alone, so the other choices wait for it in this tab.

const KEY = "print choices";

/** @param {URLSearchParams} choices */
export function leaveChoices(choices) {
  try {
    sessionStorage.setItem(KEY, `${choices}`);
  } catch {
    // With storage blocked, Back still has them.
  }
}

/** They stay until the page is begun afresh, since Back can lead to the editor again. */
function choicesLeft() {
  try {
    if (!location.search) sessionStorage.removeItem(KEY);
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** @param {URLSearchParams} choices */
export function updateChoicesLeft(choices) {
  if (choicesLeft()) leaveChoices(choices);
}

export function comeBackToChoices() {
  const [left, asked] = [choicesLeft(), new URLSearchParams(location.search)];
  if (!left || [...asked.keys()].join() !== "rules") return;
  const whole = new URLSearchParams(left);
  whole.set("rules", asked.get("rules") ?? "");
  location.replace(`?${whole}`);
}
