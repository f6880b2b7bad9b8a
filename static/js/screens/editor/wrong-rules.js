// A game that was played with the wrong rules on is scored again, once the table has seen what that changes.
/** @import { ChangeRules, Rules } from "../../engine/types.js" */
/** @import { LocalGame } from "../../storage/local-game.js" */
import { address } from "../../address.js";
import { items } from "../../dom.js";
import { fact, Illegal, refusalIn } from "../../engine/facts.js";
import { add } from "../../engine/game.js";
import { putRight } from "../../keys/correction.js";
import { sameRules } from "../../notation/rulesets.js";
import { newId } from "../../storage/games.js";
import { now } from "../../storage/local-game.js";
import { lastRules, rememberRules } from "../../storage/rulesets.js";
import { sync } from "../../sync/exchange.js";
import { inReach } from "../../sync/server.js";
import { say } from "../../words/formats.js";
import { ruleChanges } from "../../words/rules.js";
import { openDialog, refuse } from "../panels/dialog.js";
import { preview } from "../scoring/correcting.js";

/**
 * Nothing else keeps a game up to date while it is off the screen, and another phone may be scoring it.
 * @param {LocalGame} local
 */
export async function catchUp(local) {
  if (inReach()) await sync(local, false);
  local.refresh();
}

/** @type {(local: LocalGame, rules: Rules) => void} */
export function previewNewRules(local, rules) {
  const { game, head } = local;
  if (local.needsAChoice) throw new Illegal(fact("needs.choice"));
  if (local.state.night.shut) throw new Illegal(fact("keys.shut"));
  if (sameRules(rules, game.start.rules)) throw new Illegal(fact("editor.same_rules"));
  /** @type {ChangeRules} */
  const entry = { id: newId(), kind: "rules", rules, at: now() };
  const changes = items(ruleChanges(game.start.rules, rules));
  const { part } = openDialog("new rules", { changes, preview: preview(game, add(game, entry)) });
  part("save").addEventListener("click", save, { once: true });

  async function save() {
    await catchUp(local);
    try {
      // The game has gone on meanwhile, so this is no longer what would change.
      if (local.head !== head || local.state.night.shut) return previewNewRules(local, rules);
    } catch (error) {
      return refuse(part("save"), say(refusalIn(error)));
    }
    putRight(local, entry);
    local.save();
    if (sameRules(lastRules(), game.start.rules)) rememberRules(rules);
    location.replace(address(`game/${local.state.id}`, { changed: "yes" }));
  }
}
