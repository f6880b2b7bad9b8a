// Wait for the cards' PDF in plain sight, and then open it. The computer keeps it once it is made.
import { $, one, show } from "../../dom.js";

const { href } = one("#pdf", HTMLAnchorElement);

setInterval(() => show("waited", `${Math.round(performance.now() / 1000)}`), 1000);
const answer = await fetch(href, { method: "HEAD" }).catch(() => null);
// A phone may download it, and stay on this page. If the computer is still busy, it says so and asks again itself.
$("making").hidden = Boolean(answer?.ok);
$("ready").hidden = !answer?.ok;
location.replace(href);
