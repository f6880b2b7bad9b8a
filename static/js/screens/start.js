// Start a game, or carry on with one of this phone's, with or without a server.
/** @import { Rules } from "../engine/types.js" */
/** @import { Figure, Offer } from "../generated.js" */
/** @import { Header } from "../keys/types.js" */
import { $, all, make, one, set, stamp } from "../dom.js";
import { unit } from "../engine/combinations.js";
import { fact, Illegal, refusalIn } from "../engine/facts.js";
import { nameKey } from "../engine/players.js";
import { LIMITS, OFFERS } from "../generated.js";
import * as form from "../new-game.js";
import { cleanText, readPoints } from "../notation/typed.js";
import { onlyHere, read, write } from "../storage/games.js";
import { LocalGame } from "../storage/local-game.js";
import { openSession, server } from "../sync/server.js";
import { needsAChoice } from "../sync/state.js";
import { listed, say, words } from "../words/formats.js";
import { iconAdviceOnce } from "./icon-advice.js";

/** @type {Offer[]} */
let offers = [];
/** Once it has been touched, news from the server leaves the form as it is. */
let touched = false;

export async function showStart() {
  document.title = "New game of Farkle · Scorekeeper";
  $("start").hidden = false;
  const advice = iconAdviceOnce();
  if (advice) set($("add-icon"), { textContent: advice, hidden: false });
  drawStart();
  if (server.exists && !server.token && (await openSession())) drawStart();
}

function drawStart() {
  $("full-app").hidden = !(server.reachable && server.token);
  /** @type {{ offers?: Offer[], last?: string, players?: string[] }} */
  const scorebook = (server.exists && JSON.parse(read("scorebook") ?? "null")) || {};
  const games = LocalGame.all();
  const names = games.flatMap(({ listing }) => listing.totals.map(([name]) => name));
  form.offerPlayers([
    ...new Map([...(scorebook.players ?? []), ...names].map((name) => [nameKey(name), name])).values(),
  ]);

  const select = one("#rules", HTMLSelectElement);
  const wanted = touched ? select.value : (read("last rules") ?? scorebook.last);
  offers = [...(scorebook.offers ?? []), ...OFFERS];
  select.innerHTML = offers.map((offer) => offer.option).join("");
  select.selectedIndex = Math.max(
    0,
    offers.findIndex(({ rules }) => rules.text === wanted),
  );
  form.showRules();

  const latest = games.find(({ listing }) => !listing.winners);
  const others = games.filter((game) => game !== latest);
  $("latest-game").replaceChildren(...(latest ? [gameItem(latest)] : []));
  $("phone-games").replaceChildren(...others.map(gameItem));
  $("this-phone").hidden = !others.length && !games.some(onlyHere);
  $("only-here").hidden = !games.some(onlyHere);
}

/** @param {Pick<Header, "state" | "listing">} game */
function gameItem(game) {
  const { totals, winners } = game.listing;
  const [leader, total] = totals.reduce((best, each) => (each[1] > best[1] ? each : best));
  const date = new Date(`${game.listing.date}T12:00`).toLocaleDateString("en-GB", { dateStyle: "medium" });
  const way = winners ? (winners.length ? "won" : "over") : total ? "playing" : "fresh";
  const where = needsAChoice(game.state.sync) ? "saved.needs_a_choice" : onlyHere(game) && "saved.here";
  const players = listed(totals.map(([name]) => name));
  const standing = [words(`listing.${way}`, { date, leader, total, winners }), where && words(where)];
  const item = stamp("game", { players, standing: standing.filter(Boolean).join(" · ") });
  one("a", HTMLAnchorElement, item).href = `#game/${game.state.id}`;
  item.querySelector("button")?.addEventListener("click", () => {
    if (confirm(words("listing.sure", { players, date }))) remove(game.state.id);
  });
  return item;
}

/** @param {string} id */
function remove(id) {
  LocalGame.open(id)?.forget();
  drawStart();
}

/**
 * Read a field. A refusal goes beside it, and the answer is then undefined.
 * @template T
 * @param {HTMLInputElement} field
 * @param {() => T} reading
 */
function checked(field, reading) {
  try {
    return reading();
  } catch (error) {
    const note = make("p", { className: "error", id: `${field.id}-refusal` }, say(refusalIn(error)));
    field.parentElement?.append(note);
    set(field, { "aria-invalid": true, "aria-errormessage": note.id });
  }
}

function start() {
  for (const note of all("#new-game .error", Element)) note.remove();
  for (const field of all("#new-game [aria-invalid]", Element)) field.removeAttribute("aria-invalid");
  checkNames();
  const offer = offers[one("#rules", HTMLSelectElement).selectedIndex];
  const rules = withFigures(offer, form.figuresInPlay());
  const [wrong] = all("#new-game [aria-invalid]", HTMLInputElement);
  if (wrong) return wrong.focus();
  const local = LocalGame.start(
    rules,
    form.orderOfPlay().map((name) => cleanText(name, "name")),
  );
  write("last rules", offer.rules.text);
  form.showDraft({ ...form.readDraft(), names: [], starts: "" });
  location.hash = `game/${local.state.id}`;
}

function checkNames() {
  const fields = all("#players input", HTMLInputElement);
  const filled = fields.filter((field) => field.value.trim());
  const taken = new Set();
  for (const field of filled.length ? filled : fields.slice(0, 1)) {
    checked(field, () => {
      if (!filled.length) throw new Illegal(fact("typed.no_players"));
      const name = cleanText(field.value, "name");
      if (taken.has(nameKey(name))) throw new Illegal(fact("name_taken", { name }));
      taken.add(nameKey(name));
    });
  }
}

/** @type {(offer: Offer, typed: Record<string, string>) => Rules} */
function withFigures({ rules, bare, usual }, typed) {
  const changed = { ...rules };
  const figures = /** @type {Figure[]} */ (Object.keys(usual));
  for (const name of figures.filter((each) => each in typed)) {
    const range = {
      unit: unit(rules),
      ...(name === "target" ? { least: unit(rules), most: LIMITS.target } : { least: 0, most: LIMITS.points }),
    };
    checked(one(`#${name}`, HTMLInputElement), () => {
      const points = readPoints(typed[name].trim() || "0");
      if (points % range.unit || points < range.least || points > range.most)
        throw new Illegal(fact("typed.out_of_range", range));
      changed[name] = points;
    });
  }
  if (figures.every((name) => changed[name] === rules[name])) return rules;
  const spelled = figures.filter((name) => changed[name] !== usual[name]).map((name) => `${name}=${changed[name]}`);
  return { ...changed, text: [bare, ...spelled].join(", "), title: words("more.changed_rules", rules) };
}

$("new-game").addEventListener("change", () => {
  touched = true;
});
$("new-game").addEventListener("submit", (event) => {
  event.preventDefault();
  start();
});
