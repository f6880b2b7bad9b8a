// A game's part in a night: its rematch, the tally so far, and the host's bell.
import { playing } from "../engine/table.js";
import { LocalGame } from "./local-game.js";
import { winsTonight } from "./news.js";
import { onlyHere } from "./storage.js";

/**
 * Asked for twice, it is the same game, unless that one has been played out too.
 * @param {LocalGame} finished
 */
export function rematch(finished) {
  const { state, table } = finished;
  const names = (playing(table).length ? playing(table) : table.players).map((each) => each.name);
  const waiting = laterGames(finished).find(({ game: { setup }, table: { ending }, state: { question } }) => {
    const alike = setup.rules.text === table.rules.text && setup.names.join("\n") === names.join("\n");
    return alike && !ending && !question;
  });
  if (waiting) return waiting;
  const { id, link, pad, coach } = state;
  const night = { wins: winsTonight(table, state.night) };
  const rematchOf = { id, link, first: !state.rematch && !state.night.next };
  const next = LocalGame.start(table.rules, names, { pad, coach, night, rematchOf });
  state.rematch = next.state.id;
  finished.save();
  return next;
}

/**
 * This phone's own rematch, unless the server has had it and lost it since; and the night's latest game, if it is here.
 * @param {LocalGame} finished
 */
function laterGames({ state }) {
  const own = state.rematch && LocalGame.open(state.rematch);
  const { next } = state.night;
  return [own && (own.state.link === next || onlyHere(own)) && own, next && LocalGame.at(next)].filter(
    (each) => each instanceof LocalGame,
  );
}

/**
 * Call the last round once no turn is under way, and say whether it was. Undo can go back past it: it is then called
 * again when the next turn has ended.
 * @type {(local: LocalGame, turnJustEnded: boolean) => boolean}
 */
export function answerTheBell(local, turnJustEnded) {
  const { state, table } = local;
  const due = state.night.bell && (turnJustEnded || !state.belled) && !table.lastRound && !table.ending;
  if (!due || table.turn.begun || state.draft.taps.length || state.question) return false;
  local.enter({ player: "", steps: [{ kind: "end of round" }] });
  state.belled = true;
  return true;
}
