// Checking or importing a game that is pasted, typed or uploaded.
import { one } from "../../dom.js";
import { form, report, restoreRules, savedDraft, sendInPlace, typed } from "./form.js";

const text = one("#text", HTMLTextAreaElement);
const file = one("#file", HTMLInputElement);

if (!text.value) {
  const draft = savedDraft();
  text.value = draft.text ?? "";
  restoreRules(draft);
}

sendInPlace({ body: () => new FormData(form), draft: typed, replied: showUploadedText });

/** From then on the text is what counts, so that a wrong line can be mended in it. @param {Document} page */
function showUploadedText(page) {
  const sent = page.querySelector("textarea");
  if (file.value && sent) text.value = sent.value;
  file.value = "";
}

/** @param {number} number */
function goToLine(number) {
  const whole = text.value;
  const lines = whole.split(whole.trim().includes("\n") ? "\n" : /[\n\x85\u2028\u2029]/);
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  const end = start + (lines[number - 1] ?? "").length;
  // Lines wrap, so the only way to learn how far down one is, is to measure the text up to it.
  text.value = whole.slice(0, end);
  const bottom = text.scrollHeight;
  text.value = whole;
  text.focus({ preventScroll: true });
  text.setSelectionRange(start, end);
  text.scrollTop = bottom > text.clientHeight ? bottom - text.clientHeight / 2 : 0;
  text.scrollIntoView({ block: "center" });
}

report.addEventListener("click", (event) => {
  const line = event.target instanceof HTMLElement && event.target.dataset.line;
  if (!line) return;
  event.preventDefault();
  goToLine(Number(line));
});
