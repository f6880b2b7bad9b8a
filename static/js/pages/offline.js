// On the pages that list games: bring this phone's games and the server's into step, and store the phone app.

import { headers, onlyHere } from "../storage/games.js";
import { storeRelease } from "../storage/release.js";
import { syncTheRest } from "../sync/exchange.js";
import { openSession } from "../sync/server.js";
import { needsAChoice } from "../sync/state.js";

async function sendWhatIsOnlyHere() {
  if (!(await openSession())) return;
  const sent = await syncTheRest();
  const typing = document.querySelector("input:focus, .error");
  if (sent && !typing) location.reload();
  const waiting = headers().find((game) => onlyHere(game) && needsAChoice(game.state.sync));
  const notice = document.getElementById("needs-a-choice");
  notice?.toggleAttribute("hidden", !waiting);
  notice?.querySelector("a")?.setAttribute("href", `pocket#game/${waiting?.state.id}`);
}

sendWhatIsOnlyHere();
storeRelease().catch(() => {});
