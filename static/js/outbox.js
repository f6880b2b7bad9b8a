// Entries are saved on the phone first, then sent in order until the server has answered for each.
import { ask } from "./network.js";
import { emptyDraft } from "./taps.js";

const BATCH = 100;

export class Outbox {
  /** `changed` is called whenever the server has been heard from, or has failed to answer. */
  constructor({ game, url, token, view }, changed) {
    Object.assign(this, { key: `game:${game}`, url, token, changed, trouble: "", sending: false, etag: "" });
    this.saved = { head: view.head, position: view.position, outbox: [], raw: [], draft: emptyDraft(), pad: false };
    this.load();
    this.#adopt(view);
  }

  /** Another tab may have this game open too, so storage is read again before every change. */
  load() {
    try {
      const text = localStorage.getItem(this.key);
      if (text && text !== this.stored) this.saved = JSON.parse(text);
      this.stored = text;
    } catch {
      // With storage blocked, entries are held for as long as the page is open.
    }
  }

  save() {
    try {
      const text = JSON.stringify(this.saved);
      localStorage.setItem(this.key, text);
      this.stored = text;
    } catch {
      // As above.
    }
  }

  post(path, fields) {
    const body = new URLSearchParams([["csrf_token", this.token], ...fields]);
    return ask(`${this.url}/${path}`, { method: "POST", body });
  }

  async send() {
    const batch = this.saved.outbox.slice(0, BATCH);
    if (this.sending || !batch.length) return;
    this.sending = true;
    const fields = batch.flatMap(({ id, after, steps, to }) => [
      ...Object.entries({ id, after, steps }),
      ...(to?.undo.chained ? [["chained", id]] : []),
    ]);
    const { body } = await this.post("entries", fields);
    this.sending = false;
    this.load();
    if (body.view) {
      if (body.refused) this.#drop(body.refused, body.message);
      this.#confirm(batch.at(-1).id);
      this.#adopt(body.view);
    } else this.#fail(body);
    this.changed();
    if (body.view) await this.send();
  }

  async poll() {
    if (this.saved.outbox.length) return this.send();
    const { head } = this.saved;
    const headers = head === this.view.head && this.etag ? { "If-None-Match": this.etag } : {};
    const { status, etag, body } = await ask(`${this.url}/state`, { headers });
    this.load();
    if (this.saved.head !== head) return; // An entry overtook this answer.
    if (status === 304 && !this.trouble) return;
    if (status === 200) {
      this.etag = etag;
      this.#adopt(body);
    } else if (status === 304) this.trouble = "";
    else this.#fail(body);
    this.changed();
  }

  #fail(body) {
    this.token = body.token ?? this.token;
    this.trouble = body.token ? "Reconnecting." : (body.message ?? "No connection to Scorekeeper.");
  }

  #confirm(id) {
    const { outbox } = this.saved;
    outbox.splice(0, outbox.findIndex((entry) => entry.id === id) + 1);
  }

  /** What was queued behind a refused entry was meant for a game that did not happen. */
  #drop(id, why) {
    const { outbox } = this.saved;
    const first = outbox.findIndex((entry) => entry.id === id);
    if (first >= 0) this.#discard(why, outbox.splice(first));
  }

  #discard(why, entries = []) {
    const { draft, raw } = this.saved;
    const taps = [...draft.slots, draft.digits.join(""), ...raw.map((key) => key.split(" ").at(-1))].join(" ").trim();
    const lost = [...entries.map((entry) => entry.steps), taps].filter(Boolean).join("; ");
    Object.assign(this.saved, { draft: emptyDraft(), raw: [] });
    if (lost) this.saved.alert = `${why} Not counted: ${lost}.`;
  }

  #adopt(view) {
    const { saved } = this;
    this.#confirm(view.head);
    this.trouble = "";
    this.elsewhere = !saved.outbox.length && saved.head !== view.head && saved.position !== view.position;
    if (this.elsewhere) this.#discard("The game has moved on, and this phone is now up to date.");
    if (!saved.outbox.length) Object.assign(saved, { head: view.head, position: view.position });
    this.view = view;
    this.save();
  }
}
