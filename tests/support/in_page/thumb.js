// A thumb for the phone app's buttons. It does what a mouse does, at a tenth of the cost of driving a real one.
const DOUBLE_TAP_MS = 420;
const NEARBY = 40;

const whatIsQueued = () => new Promise((done) => setTimeout(done));

let last;
addEventListener(
  "mousedown",
  ({ clientX: x, clientY: y, target }) => {
    last = { x, y, target };
  },
  { capture: true },
);

function lastOnThePageBefore() {
  try {
    return JSON.parse(sessionStorage.getItem("last tap"));
  } catch {
    return null;
  }
}

/** Where to tap it, once enough time has passed for that not to be the second half of a double tap. */
function aimAt(control, spaced) {
  control.scrollIntoView({ block: "nearest" });
  const box = control.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const before = last ?? lastOnThePageBefore();
  const near = before && Math.hypot(x - before.x, y - before.y) < NEARBY && !control.contains(before.target ?? null);
  if (near || spaced) window.testClock.move(DOUBLE_TAP_MS);
  return [x, y];
}

/** False if it is not a button of the phone app that can be tapped just now. */
async function tap(control, spaced) {
  const [x, y] = aimAt(control, spaced);
  const under = () => document.elementFromPoint(x, y);
  if (!control.matches("[data-release] button:enabled") || !control.contains(under())) return false;
  const mouse = { bubbles: true, cancelable: true, composed: true, detail: 1, clientX: x, clientY: y };
  if (under().dispatchEvent(new MouseEvent("mousedown", mouse))) control.focus({ preventScroll: true });
  under().dispatchEvent(new MouseEvent("click", mouse));
  // The page saves the tap, or goes to another screen.
  await whatIsQueued();
  return true;
}

/** Tap the one button that each pattern names, until there is one that cannot be. The answer is how many were. */
async function tapEach(taps) {
  await whatIsQueued();
  for (const [count, { pattern, spaced }] of taps.entries()) {
    const name = new RegExp(pattern);
    const named = [...document.querySelectorAll("button")].filter(
      (button) => name.test(button.ariaLabel ?? button.textContent.trim()) && button.checkVisibility(),
    );
    if (named.length !== 1 || !(await tap(named[0], spaced))) return count;
  }
  return taps.length;
}

window.testThumb = { tap, tapEach };
