// What the scoring and watching screens both show.
import { $, figure, make, say, set } from "./dom.js";

export function showBoard(view) {
  const over = view.status === "over";
  const rows = view.players.map((player, seat) => {
    const status = player.won ? "won" : player.left ? "left" : player.off ? "not on" : "";
    const farkles = make("span", { role: "img", ariaLabel: player.farkles > 1 ? "two farkles" : "one farkle" });
    farkles.append(" ", "●".repeat(player.farkles));
    const row = make("li", { className: player.won ? "won" : player.left ? "gone" : "" });
    row.append(make("bdi", {}, player.name), " ", make("b", {}, figure(player.total)), " ");
    row.append(make("small", {}, status, player.farkles && !over ? farkles : ""), " ");
    if (seat === view.seat && !over) row.setAttribute("aria-current", "true");
    return row;
  });
  const list = $("standings");
  list.replaceChildren(...rows);
  if (rows.length > 6) list.scrollTop = rows[view.seat].offsetTop - list.clientHeight / 3;
  say("who", over ? "Game over" : `${view.players[view.seat].name}, this turn`);
  say("note", view.note);
  $("note").parentNode.classList.toggle("noted", Boolean(view.note));
  document.body.classList.toggle("last-round", view.status === "last_round");
}

export function showNews(news) {
  set($("card"), { "data-kind": news?.kind ?? "plain" });
  say("headline", news?.title ?? "");
  say("story", news?.text ?? "");
}

export const HOT_DICE = { kind: "hot", title: "Hot dice!", text: "Every die scored, so all are in hand again." };
