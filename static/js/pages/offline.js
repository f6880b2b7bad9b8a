// Home's share of working with no server: send the games that are only on this phone, and store the phone app.

import { headers, onlyHere } from "../../storage/games.js";
import { storeRelease } from "../../storage/release.js";
import { syncTheRest } from "../../sync/exchange.js";
import { greet } from "../../sync/server.js";
import { needsAChoice } from "../../sync/state.js";

async function sendWhatIsOnlyHere() {
  if (!(await greet())) return;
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
