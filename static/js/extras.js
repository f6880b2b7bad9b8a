// What follows a tap a moment later, so that the tap never waits for it: sounds, the watchers' dice and the coach.
import { ask } from "./network.js";
import { play } from "./sounds.js";

export class Extras {
  /** `redraw` is called when advice arrives. */
  constructor(outbox, redraw) {
    Object.assign(this, { outbox, redraw, dice: { about: "" }, sounded: null, timer: 0 });
  }

  get advice() {
    return this.dice.advice;
  }

  /** Note the turn as it is drawn. Returns the coach's advice for it, if that has come. */
  follow(turn) {
    const { view, saved } = this.outbox;
    const about = turn.waiting || turn.over ? "" : `${saved.head} ${turn.slots} ${turn.keep?.dice} ${view.coach}`;
    if (about !== this.dice.about) this.dice = { about };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.#settled(turn), view.coach ? 60 : 300);
    return this.advice;
  }

  #settled(turn) {
    const { view, saved } = this.outbox;
    this.#sound(turn);
    if (!this.dice.about || this.dice.told || saved.outbox.length) return;
    this.dice.told = true;
    const fields = Object.entries({ after: view.head, slots: turn.slots.join(""), keep: turn.keep?.dice ?? "" });
    if (turn.slots.length || saved.shown) this.outbox.post("dice", fields);
    saved.shown = turn.slots.length > 0;
    const hasChoice = turn.keep || (!turn.slots.length && (turn.at.kept || turn.offer));
    if (view.coach && hasChoice) this.#coach(this.dice, new URLSearchParams(fields));
  }

  async #coach(dice, query) {
    if (dice !== this.dice) return;
    const { status, body } = await ask(`${this.outbox.url}/coach?${query}`);
    if (body.retry) setTimeout(() => this.#coach(dice, query), 500);
    else if (status === 200 || status === 503) {
      dice.advice = { call: "No advice", reason: body.message, ...body };
      if (dice === this.dice) this.redraw();
    }
  }

  /** Once for each event, and not for the one that the page opened on. */
  #sound(turn) {
    const { view, saved } = this.outbox;
    const name = turn.hot ? "hot" : !turn.waiting && !saved.outbox.length && view.news?.kind;
    const event = name && (turn.hot ? `${view.seat} ${turn.running}` : view.position);
    if (event && this.sounded !== null && event !== this.sounded) play(name);
    this.sounded = event || this.sounded || "";
  }
}
