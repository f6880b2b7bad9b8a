// Short sounds, made in the browser. They are off until their switch is turned on.

const TUNES = {
  hot: [523, 659, 784, 1047],
  farkle: [311, 233, 175],
  penalty: [311, 233, 175, 131],
  win: [523, 523, 659, 784, 659, 784, 1047],
  chime: [880, 1175],
};
let audio;
let switchedOn = setting("sounds");

/** A browser only lets sound start from a tap. */
export function unlock() {
  audio ??= new AudioContext();
  audio.resume();
}

export function ring(name) {
  if (audio?.state !== "running") return;
  (TUNES[name] ?? []).forEach((pitch, index) => {
    const start = audio.currentTime + index * 0.12 + (name === "chime" ? 0.5 : 0);
    const note = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(0.25, start);
    fade.gain.exponentialRampToValueAtTime(0.001, start + 0.35);
    note.connect(fade).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.35);
  });
}

export function play(name) {
  if (switchedOn) ring(name);
}

/** Read a setting of this browser or, given a value, change it. */
export function setting(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(name, value);
    return localStorage.getItem(name) ?? "";
  } catch {
    return value ?? "";
  }
}

export function showSwitch() {
  for (const box of document.querySelectorAll("input[data-sounds]")) box.checked = Boolean(switchedOn);
}

showSwitch();
addEventListener("click", () => switchedOn && unlock());
addEventListener("change", ({ target }) => {
  if (!target.matches("input[data-sounds]")) return;
  switchedOn = setting("sounds", target.checked ? "on" : "");
  if (target.checked) unlock();
});
