// A page's clock, for the test to move. The page also asks the server more often, and saves a tap at once.
const [realNow, realTimeout, realInterval] = [Date.now, setTimeout, setInterval];
const stampOf = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;

// It is kept as the window's name, which outlasts a page even where storage is blocked.
let ahead = Number(window.name);
let heldAt;

window.testClock = {
  move(ms) {
    ahead += ms;
    window.name = ahead;
  },
  /** From now on, only `move` changes the date on this page. */
  hold() {
    heldAt = realNow();
  },
  /** It runs again, and nothing that has been tapped is recent. */
  reset() {
    heldAt = undefined;
    this.move(1000);
  },
};

Date.now = () => (heldAt ?? realNow()) + ahead;
Object.defineProperty(Event.prototype, "timeStamp", {
  get() {
    return stampOf.call(this) + ahead;
  },
});

const HURRY = 5;
const SPEED_OF = { keepUp: HURRY, saveAndSend: Infinity };
window.setInterval = (act, ms) => realInterval(act, ms >= 1000 && ms < 5000 ? ms / HURRY : ms);
window.setTimeout = (act, ms, ...values) => realTimeout(act, ms / (SPEED_OF[act.name] ?? 1), ...values);
