// The bell's sound, for the room. A browser lets a page make one only after a tap or a key.

// A struck bell's overtones, each with its loudness.
const OVERTONES = [
  [660, 0.4],
  [1320, 0.25],
  [1580, 0.15],
  [1980, 0.1],
];
const RINGS_FOR = 2.5;
/** @type {AudioContext | undefined} */
let audio;

/** @param {number} strikes */
export function ring(strikes) {
  if (!audio) return;
  for (let strike = 0; strike < strikes; strike++) {
    const start = audio.currentTime + strike * 0.7;
    for (const [frequency, loudness] of OVERTONES) {
      const [note, fade] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
      fade.gain.setValueAtTime(loudness, start);
      fade.gain.exponentialRampToValueAtTime(0.001, start + RINGS_FOR);
      note.connect(fade).connect(audio.destination);
      note.start(start);
      note.stop(start + RINGS_FOR);
    }
  }
}

/** One strike lets the host set the volume. */
export function turnOn() {
  audio ??= new AudioContext();
  ring(1);
}
