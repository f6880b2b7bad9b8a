// The scoreboard, on the scoring and watching screens alike. It fills whatever room it is given.
/** @import { Game, Played, Player, Table } from "../../engine/types.js" */
import { one, set, stamp } from "../../dom.js";
import { tableOf } from "../../engine/game.js";
import { hasPenalty, hasTarget } from "../../engine/options.js";
import { isTurn, outcome } from "../../engine/replay.js";
import { changes, playing, total } from "../../engine/table.js";
import { LIMITS } from "../../generated.js";
import { figure, signed, words } from "../../words/formats.js";
import { pointsShown } from "../../words/turns.js";

const GAP = 4;
// With the phone's text set above this many pixels, nothing comes before the size of the totals.
const LARGE_TEXT = 22;
/**
 * The largest type for a total, in a row of each shape. The pixels are for the name and the note, whose type has a
 * floor. Totals are easier to compare in a list, so one column is chosen unless tiles would be much larger.
 * @type {{ name: string, favour: number, fits: (width: number, height: number) => number }[]}
 */
const SHAPES = [
  { name: "wide", favour: 1.5, fits: (width, height) => Math.min(width / 10.5, height / 1.45) },
  { name: "stacked", favour: 1, fits: (width, height) => Math.min(width / 5.6, (width - 40) / 4.2, height / 2.25) },
  { name: "tall", favour: 1, fits: (width, height) => Math.min(width / 4.6, height / 2.6, (height - 32) / 1.15) },
];

function newRow() {
  const item = stamp("standing");
  /** @param {string} selector */
  const part = (selector) => one(selector, HTMLElement, item);
  return {
    item,
    button: one("button", HTMLButtonElement, item),
    place: part(".place"),
    name: part("bdi"),
    leads: part(".crown"),
    chance: part(".chance"),
    latest: part("small"),
    total: part("data"),
    banked: part(".banked"),
    reach: part(".reach"),
    said: "",
  };
}

/**
 * What last happened to each player's total, in a word or a figure.
 * @param {Played[]} played
 */
function latestOf(played) {
  /** @type {Map<string, Played>} */
  const latest = new Map();
  for (const each of played.slice(-3 * LIMITS.players)) {
    const ended = outcome(each);
    if (ended && isTurn(each.line)) latest.set(each.line.player, each);
    for (const { player } of changes(ended)) latest.set(player, each);
  }
  return latest;
}

/** @type {(name: string, played?: Played) => string} */
function lastTurn(name, played) {
  if (!played) return "";
  const by = total(played.after, name) - total(played.before, name);
  return by ? signed(by) : pointsShown(played);
}

/**
 * In words, so that nothing rests on a colour or a sign.
 * @type {(table: Table, player: Player, leads: boolean, latest?: Played) => string}
 */
function describe({ rules, ending }, player, leads, latest) {
  if (player.left) return words("standings.left");
  if (ending) return "";
  const farkles = hasPenalty(rules) && player.farkles > 0 && words("standings.farkles", { count: player.farkles });
  const needs = rules.opening && !player.onBoard && words("standings.needs", { points: rules.opening });
  const said = [leads && words("standings.leads"), needs, farkles || (!needs && lastTurn(player.name, latest))];
  return said.filter(Boolean).join(" · ");
}

/**
 * From 1, with the winners first whatever their totals. Those who left have none.
 * @type {(table: Table, player: Player) => number}
 */
export function placing(table, player) {
  const winners = table.ending?.winners ?? [];
  if (player.left) return 0;
  if (winners.includes(player.name)) return 1;
  return 1 + playing(table).filter((other) => winners.includes(other.name) || other.total > player.total).length;
}

export class Standings {
  /** @type {ReturnType<typeof newRow>[]} */
  #rows = [];
  /** @type {Game | undefined} */
  #game;
  #goal = 1;

  /** @param {HTMLElement} list */
  constructor(list) {
    this.list = list;
    new ResizeObserver(() => this.#fit()).observe(list);
  }

  /** Take the columns, and the shape of row, that make the totals largest. */
  #fit() {
    const { clientWidth, clientHeight, style, dataset } = this.list;
    const largeText = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) > LARGE_TEXT;
    let best = { merit: 0, size: 16, columns: 1, shape: "wide" };
    for (let columns = 1; columns <= this.#rows.length; columns++) {
      const width = (clientWidth + GAP) / columns - GAP;
      const height = (clientHeight + GAP) / Math.ceil(this.#rows.length / columns) - GAP;
      for (const { name, fits, favour } of SHAPES) {
        const size = fits(width, height);
        const merit = size * (columns === 1 && !largeText ? favour : 1);
        if (merit > best.merit) best = { merit, size, columns, shape: name };
      }
    }
    dataset.shape = best.shape;
    style.gridTemplateColumns = `repeat(${best.columns}, minmax(0, 1fr))`;
    style.fontSize = `${Math.floor(best.size)}px`;
  }

  /**
   * `makes` is the total that a bank would give the player whose turn it is.
   * @type {(game: Game, makes: number | null) => void}
   */
  show(game, makes) {
    const table = tableOf(game);
    if (game !== this.#game) this.#showTotals(game, table);
    this.#game = game;
    const { latest, reach, said } = this.#rows[table.seat];
    set(latest, { textContent: makes === null ? said : words("standings.makes", { total: makes }) });
    this.#stretch(reach, makes ?? 0);
  }

  /** @param {Map<string, string>} chances By name. */
  showChances(chances) {
    for (const { button, chance } of this.#rows) set(chance, { textContent: chances.get(button.value) ?? "" });
  }

  /** @type {(bar: HTMLElement, points: number) => void} */
  #stretch(bar, points) {
    bar.style.width = `${Math.max(0, Math.min(100, (100 * points) / this.#goal)).toFixed(1)}%`;
  }

  /** @type {(game: Game, table: Table) => void} */
  #showTotals(game, table) {
    const { players, rules, ending } = table;
    if (this.#rows.length !== players.length) {
      this.#rows = players.map(newRow);
      this.list.replaceChildren(...this.#rows.map((row) => row.item));
      this.#fit();
    }
    const latest = latestOf(game.played);
    const top = Math.max(...playing(table).map((each) => each.total));
    this.#goal = hasTarget(rules) ? rules.target : Math.max(top, 1);
    for (const [seat, player] of players.entries()) {
      const row = this.#rows[seat];
      const place = ending?.winners.length ? placing(table, player) : 0;
      const leads = !ending && players.length > 1 && !player.left && player.total === top && top > 0;
      const current = seat === table.seat && !ending;
      row.said = describe(table, player, leads, latest.get(player.name));
      set(row.item, {
        className: place === 1 ? "won" : player.left ? "gone" : "",
        "aria-current": current,
      });
      row.item.style.order = ending ? `${place || players.length + 1}` : "";
      set(row.button, { value: player.name });
      set(row.place, { textContent: place ? `${place}` : "", hidden: !place || players.length === 1 });
      set(row.name, { textContent: player.name });
      set(row.leads, { hidden: !leads });
      set(row.latest, { textContent: row.said });
      set(row.total, { textContent: figure(player.total), value: `${player.total}` });
      this.#stretch(row.banked, player.total);
      this.#stretch(row.reach, 0);
    }
  }
}
