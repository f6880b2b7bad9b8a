// Numbers, dice and lists as players read them, and filling a sentence's template with them.
/** @import { Fact } from "../engine/types.js" */
import { COUNTS, ORDINALS, TEMPLATES } from "../generated.js";

/** @type {(points: number) => string} */
export const figure = (points) => `${points}`.replace(/\B(?=(\d{3})+$)/g, ",").replace("-", "−");

/** @type {(points: number) => string} */
export const signed = (points) => (points > 0 ? "+" : "") + figure(points);

/** @type {(dice: string) => string} */
export const spaced = (dice) => [...dice].join(" ");

/** @type {(text: string) => string} */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(count: number, one: string, many?: string) => string} */
const counted = (count, one, many = `${one}s`) => `${figure(count)} ${count === 1 ? one : many}`;

/** @type {(items: Iterable<string>, joiner?: string) => string} */
export function listed(items, joiner = "and") {
  const most = [...items];
  const last = most.pop() ?? "";
  return most.length ? `${most.join(", ")} ${joiner} ${last}` : last;
}

/**
 * An ISO date, or date and time, as people read it.
 * @param {string} stamp
 */
export function when(stamp) {
  const [, year, month, day, time] = stamp.match(/(\d+)-(\d+)-(\d+)(?:T(\d\d:\d\d))?/) ?? [];
  const name = "JanFebMarAprMayJunJulAugSepOctNovDec".slice(3 * Number(month) - 3, 3 * Number(month));
  return `${Number(day)} ${name} ${year}${time ? `, ${time}` : ""}`;
}

/** @type {Record<string, (value: never) => string>} */
const FORMATS = {
  and: listed,
  changes: (count) => counted(count, "change"),
  count: (count) => COUNTS[count] ?? figure(count),
  Count: (count) => capital(COUNTS[count]),
  dice: (count) => counted(count, "die", "dice"),
  faces: spaced,
  farkles: (count) => counted(count, "farkle"),
  games: (count) => counted(count, "game"),
  in_turn: (/** @type {string[]} */ keeps) => keeps.map(spaced).join(", then "),
  nth: (count) => ORDINALS[count],
  or: (items) => listed(items, "or"),
  quoted: (text) => `“${`${text}`.replace(/^(.{40}).+/su, "$1…")}”`,
  rounds: (count) => counted(count, "round"),
  signed,
  turns: (count) => counted(count, "turn"),
  when,
};

/**
 * Fields are written {name} or {name:format}. A number with no format is a figure, such as 1,500.
 * @type {(template: string, values: Record<string, unknown>) => string}
 */
export function fill(template, values) {
  return template.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, format) => {
    const value = values[name];
    if (format) return FORMATS[format](/** @type {never} */ (value));
    return typeof value === "number" ? figure(value) : `${value}`;
  });
}

/** @type {(key: string, values?: Record<string, unknown>) => string} */
export const words = (key, values = {}) => fill(TEMPLATES[key], values);

/** @type {(fact: Fact) => string} */
export const say = ({ code, values }) => words(code, values);
