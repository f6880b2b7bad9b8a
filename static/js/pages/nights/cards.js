// Wait for the cards' PDF in plain sight, and then open it. The computer keeps it once it is made.
import { $, one, show } from "../../dom.js";

const AGAIN_MS = 2000;
const { href } = one("#pdf", HTMLAnchorElement);

async function wait() {
  const answer = await fetch(href, { method: "HEAD" }).catch(() => null);
  $("trouble").hidden = Boolean(answer);
  if (!answer) return setTimeout(wait, AGAIN_MS);
  // A phone may download it, and stay on this page. If the computer is still busy, it says so and asks again itself.
  $("making").hidden = answer.ok;
  $("ready").hidden = !answer.ok;
  location.replace(href);
}

setInterval(() => show("waited", `${Math.round(performance.now() / 1000)} s`), 1000);
wait();
