// Numbers, dice and lists as players read them, and filling in a message's fields.
/** @import { Fact } from "../engine/types.js" */

/** @param {string} locale */
const formatsOf = (locale) => ({
  // Spanish would leave four figures ungrouped, as Babel does not.
  figures: new Intl.NumberFormat(locale, { useGrouping: true }),
  plurals: new Intl.PluralRules(locale),
  and: new Intl.ListFormat(locale),
  or: new Intl.ListFormat(locale, { type: "disjunction" }),
  locale,
});

/** @type {ReturnType<typeof formatsOf>} */
let intl;
/**
 * Each message in the language spoken: a fact's by its code, and any other as "group.key".
 * @type {Record<string, string>}
 */
export let TEMPLATES = {};

/**
 * The script of a language calls this, before any other runs. See pocket/generated.py.
 * @type {(locale: string, templates: Record<string, string>) => void}
 */
export function speak(locale, templates) {
  [intl, TEMPLATES] = [formatsOf(locale), templates];
}

/** @type {(points: number) => string} */
export const figure = (points) => intl.figures.format(points || 0).replace("-", "−");

/** @type {(points: number) => string} */
export const signed = (points) => (points > 0 ? "+" : "") + figure(points);

/** @type {(dice: string) => string} */
export const spaced = (dice) => [...dice].join(" ");

/** @type {(text: string) => string} */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(items: Iterable<string>, joiner?: "and" | "or") => string} */
export const listed = (items, joiner = "and") => intl[joiner].format([...items].map(String));

/**
 * An ISO date, or date and time, as people read it. It is not moved to this phone's time zone.
 * @param {string} stamp
 */
export function when(stamp) {
  const [, day, clock] = stamp.match(/(\d+-\d+-\d+)(?:T(\d\d:\d\d))?/) ?? [];
  const moment = new Date(`${day}T${clock ?? "00:00"}Z`);
  const date = moment.toLocaleDateString(intl.locale, { dateStyle: "medium", timeZone: "UTC" });
  if (!clock) return date;
  const time = moment.toLocaleTimeString(intl.locale, { timeStyle: "short", timeZone: "UTC" });
  return words("form.moment", { date, time });
}

/** @type {Record<string, (value: never) => string>} */
const FORMATS = {
  and: listed,
  count: (count) => words("form.count", { count }),
  Count: (count) => capital(words("form.count", { count })),
  faces: spaced,
  in_turn: (/** @type {string[]} */ keeps) =>
    keeps.map(spaced).reduce((earlier, later) => words("form.in_turn", { earlier, later })),
  label: (option) => words(`option.${option}`),
  lower: (text) => `${text}`.toLowerCase(),
  nth: (count) => words("form.nth", { count }),
  or: (items) => listed(items, "or"),
  quoted: (text) => words("form.quoted", { text: `${text}`.replace(/^(.{40}).+/su, "$1…") }),
  signed,
  when,
};

/**
 * The form for this very number, or else for its plural category, or else the last. A list stands for its length.
 * @type {(forms: string, value: unknown) => string}
 */
function chosen(forms, value) {
  const count = typeof value === "number" ? value : /** @type {ArrayLike<unknown>} */ (value).length;
  const all = forms.split("|");
  /** @param {string | number} key */
  const under = (key) => all.find((form) => form.startsWith(`${key}=`))?.slice(`${key}=`.length);
  return (under(count) ?? under(intl.plurals.select(count)) ?? all[all.length - 1]).replaceAll("#", figure(count));
}

/**
 * Fields are written {name}, {name:format} or {name:one=# die|# dice}, as docs/languages.md explains.
 * @type {(template: string, values: Record<string, unknown>) => string}
 */
export function fill(template, values) {
  const text = template.replace(/\{(\w+):([^{}]*\|[^{}]*)\}/g, (_, name, forms) => chosen(forms, values[name]));
  if (text !== template) return fill(text, values); // One choice may stand inside another.
  return text.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, format) => {
    const value = values[name];
    if (format) return FORMATS[format](/** @type {never} */ (value));
    return typeof value === "number" ? figure(value) : `${value}`;
  });
}

/** @type {(key: string, values?: Record<string, unknown>) => string} */
export const words = (key, values = {}) => fill(TEMPLATES[key], values);

/** @type {(fact: Fact) => string} */
export const say = ({ code, values }) => words(code, values);
