// Home's share of working with no server: send the games that are only on this phone, and store the phone app.
import { headers, keys, onlyHere } from "../scoring/storage.js";

// Starting a game stores it too, so there is no hurry.
const STORE_AFTER_MS = 1500;

async function sendWhatIsOnlyHere() {
  if (!headers().some(onlyHere) && !keys("game:").length) return;
  const sent = await (await import("../scoring/sync.js")).syncTheRest();
  const typing = document.querySelector("input:focus, .error");
  if (sent && !typing) location.reload();
  const waiting = headers().find((game) => onlyHere(game) && game.state.question);
  const notice = document.getElementById("needs-a-choice");
  notice?.toggleAttribute("hidden", !waiting);
  notice?.querySelector("a")?.setAttribute("href", `pocket#game/${waiting?.state.id}`);
}

async function storeTheApp() {
  await (await import("../pocket/offline.js")).storeWithScorebook();
}

sendWhatIsOnlyHere();
setTimeout(() => storeTheApp().catch(() => {}), STORE_AFTER_MS);
