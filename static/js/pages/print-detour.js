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

function takeChoices() {
  try {
    const left = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return left;
  } catch {
    return null;
  }
}

export function comeBackToChoices() {
  const [left, asked] = [takeChoices(), new URLSearchParams(location.search)];
  if (!left || [...asked.keys()].join() !== "rules") return;
  const whole = new URLSearchParams(left);
  whole.set("rules", asked.get("rules") ?? "");
  location.replace(`?${whole}`);
}
