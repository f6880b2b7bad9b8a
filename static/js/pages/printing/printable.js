// A sheet as a page, to print from the browser.
import { fit } from "../../fit.js";

document.getElementById("print")?.addEventListener("click", () => print());

const pages = document.querySelector(".pages");
if (pages instanceof HTMLElement) {
  fit(pages);
  addEventListener("resize", () => fit(pages));
}
