// Print a blank sheet from the browser or, with the computer in reach, ask it for another layout.
/** @import { Query } from "../address.js" */
import { address, keepInAddress } from "../address.js";
import { all, one, partsOf } from "../dom.js";
import { fit } from "../fit.js";
import { writeRules } from "../notation/rulesets.js";
import { blankSheets, onPaper, toPrint } from "../printing/sheets.js";
import { RulesPicker } from "./rules-picker.js";

/** @type {(page: HTMLElement, query: Query) => undefined} */
export function printScreen(page, query) {
  const [part, form] = [partsOf(page), one("form", HTMLFormElement, page)];
  const picker = new RulesPicker(part("rules"), query.rules, draw);
  const preview = onPaper(part("preview"), []);

  function draw() {
    one("input[name=rules]", HTMLInputElement, form).value = writeRules(picker.rules);
    const asked = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, `${value}`.trim()]));
    const names = Object.entries(asked).flatMap(([name, value]) => (name.startsWith("player") && value) || []);
    toPrint(blankSheets(picker.rules, names, asked.title));
    preview.replaceChildren(...blankSheets(picker.rules, names, asked.title));
    fit(preview);
    keepInAddress(address("print", asked));
  }

  for (const field of all("[name]", HTMLElement, form)) {
    const value = query[field.getAttribute("name") ?? ""];
    if (field instanceof HTMLInputElement && ["radio", "checkbox"].includes(field.type))
      field.checked ||= field.value === value;
    else if (value) Object.assign(field, { value });
  }
  draw();
  // The paper's own styles come a moment later, and change its size.
  new ResizeObserver(() => requestAnimationFrame(() => fit(preview))).observe(preview);
  form.addEventListener("input", ({ target }) => target !== picker.select && draw());
  form.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && event.target instanceof HTMLInputElement && event.preventDefault(),
  );
  part("print").addEventListener("click", () => print());
}
