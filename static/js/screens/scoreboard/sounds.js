// Short sounds, made in the browser. They are off until their switch is turned on.
import { read, write } from "../../storage/web-storage.js";

/** @type {Record<string, number[] | undefined>} */
const TUNES = {
  hot: [523, 659, 784, 1047],
  farkle: [311, 233, 175],
  penalty: [311, 233, 175, 131],
  win: [523, 523, 659, 784, 659, 784, 1047],
  chime: [880, 1175],
};
/** @type {AudioContext | undefined} */
let audio;

export const sounds = { on: Boolean(read("sounds")) };

/** A browser only lets sound start from a tap. After a screen lock, iOS may leave the old context interrupted. */
export function unlock() {
  if (`${audio?.state}` === "interrupted") {
    audio?.close();
    audio = undefined;
  }
  audio ??= new AudioContext();
  audio.resume();
}

/** @param {string} name */
export function ring(name) {
  if (audio?.state !== "running") return;
  for (const [index, frequency] of (TUNES[name] ?? []).entries()) {
    const start = audio.currentTime + index * 0.12 + (name === "chime" ? 0.5 : 0);
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(0.25, start);
    fade.gain.exponentialRampToValueAtTime(0.001, start + 0.35);
    note.connect(fade).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.35);
  }
}

/** @type {(name: string) => unknown} */
export const play = (name) => sounds.on && ring(name);

for (const type of ["click", "touchend"]) addEventListener(type, () => sounds.on && unlock());
addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.matches("[data-sounds]"))) return;
  sounds.on = target.checked;
  write("sounds", sounds.on ? "on" : null);
  if (sounds.on) unlock();
});
