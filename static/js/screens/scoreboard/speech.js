// Say each result aloud, so that nobody has to ask the scorekeeper. It is off until its switch is turned on.
import { read, write } from "../../storage/web-storage.js";
import { words } from "../../words/formats.js";

export const speech = {
  on: Boolean(read("speech")),

  /** One that is on the device, since any other would send the players' names away. */
  get voice() {
    const voices = window.speechSynthesis?.getVoices() ?? [];
    const fitting = voices.filter(
      ({ localService, lang }) => localService && lang.startsWith(document.documentElement.lang),
    );
    return (
      fitting.find((each) => each.default) ?? fitting.find(({ lang }) => lang === navigator.language) ?? fitting.at(0)
    );
  },

  toggle() {
    this.on = !this.on;
    write("speech", this.on ? "on" : null);
    this.say(words("said.on"));
  },

  /** @param {string} text It cuts short whatever was being said. */
  say(text) {
    const voice = this.on && this.voice;
    if (!voice) return;
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  },
};

// Chromium lists its voices only some time after it is first asked for them.
window.speechSynthesis?.getVoices();
