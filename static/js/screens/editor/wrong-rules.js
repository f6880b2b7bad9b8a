// A game that was played with the wrong rules on is scored again, once the table has seen what that changes.
/** @import { ChangeRules, Rules } from "../../engine/types.js" */
/** @import { LocalGame } from "../../storage/local-game.js" */
import { address } from "../../address.js";
import { items } from "../../dom.js";
import { fact, Illegal } from "../../engine/facts.js";
import { add } from "../../engine/game.js";
import { putRight } from "../../keys/correction.js";
import { sameRules } from "../../notation/rulesets.js";
import { newId } from "../../storage/games.js";
import { now } from "../../storage/local-game.js";
import { ruleChanges } from "../../words/rules.js";
import { openDialog } from "../panels/dialog.js";
import { preview } from "../scoring/correcting.js";

/** @type {(local: LocalGame, rules: Rules) => void} */
export function previewNewRules(local, rules) {
  local.refresh();
  const { game, head } = local;
  if (local.needsAChoice) throw new Illegal(fact("needs.choice"));
  if (sameRules(rules, game.start.rules)) throw new Illegal(fact("editor.same_rules"));
  /** @type {ChangeRules} */
  const entry = { id: newId(), kind: "rules", rules, at: now() };
  const { part } = openDialog("new rules");
  part("changes").append(...items(ruleChanges(game.start.rules, rules)));
  part("preview").append(...preview(game, add(game, entry)));
  part("save").addEventListener("click", () => {
    local.refresh();
    // The game has gone on meanwhile, so this is no longer what would change.
    if (local.head !== head) return previewNewRules(local, rules);
    putRight(local, entry);
    local.save();
    location.replace(address(`game/${local.state.id}`, { changed: "yes" }));
  });
}
