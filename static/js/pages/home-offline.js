// Home's share of working with no server: send the games that are only on this phone, and store the phone app.
import { storeRelease } from "../pocket/offline.js";
import { greet } from "../pocket/server.js";
import { headers, onlyHere } from "../scoring/storage.js";
import { syncTheRest } from "../scoring/sync.js";

async function sendWhatIsOnlyHere() {
  if (!(await greet())) return;
  const sent = await syncTheRest();
  const typing = document.querySelector("input:focus, .error");
  if (sent && !typing) location.reload();
  const waiting = headers().find((game) => onlyHere(game) && game.state.question);
  const notice = document.getElementById("needs-a-choice");
  notice?.toggleAttribute("hidden", !waiting);
  notice?.querySelector("a")?.setAttribute("href", `pocket#game/${waiting?.state.id}`);
}

sendWhatIsOnlyHere();
storeRelease().catch(() => {});
