// A sheet as a page, to print from the browser.
import { $, one } from "../../dom.js";
import { fit } from "../../fit.js";

const pages = one(".pages", HTMLElement);
fit(pages);
addEventListener("resize", () => fit(pages));
$("print").addEventListener("click", () => print());
