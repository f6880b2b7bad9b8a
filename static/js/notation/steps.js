// Steps and names as a game file spells them. The phone reads only what is written here, not all that people type.
/** @import { Line, Step } from "../engine/types.js" */
import { nameKey } from "../engine/players.js";
import { RESERVED } from "../generated.js";
import { capital } from "../words/formats.js";

/** @type {(text: string) => string} */
export const quote = (text) => `"${text.replaceAll('"', '""')}"`;

/**
 * Text in quotes, straight or curly, without them. Any other is left as it is.
 * @type {(text: string) => string}
 */
export const unquote = (text) => (/^["“„]/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text);

/** @param {string} name */
export function writeName(name) {
  return RESERVED.includes(nameKey(name)) || /^#|[,;:"“”„]/.test(name) ? quote(name) : name;
}

/** @param {Step} step */
function writeStep(step) {
  switch (step.kind) {
    case "roll":
    case "keep":
      return `${step.kind} ${step.dice}`;
    case "total":
      return `${step.points}`;
    case "adjust":
      return `adjust ${step.points < 0 ? "" : "+"}${step.points} ${quote(step.reason)}`;
    case "joins":
      return step.after ? `joins after ${writeName(step.after)}` : "joins";
    case "play on":
      return `play on: ${step.players.map(writeName).join(", ")}`;
  }
  return step.kind;
}

/** @type {(steps: Step[]) => string} */
export const writeSteps = (steps) => steps.map(writeStep).join("; ");

/** @type {(line: Line) => string} */
export const writeLine = ({ player, steps }) =>
  player ? `${writeName(player)}: ${writeSteps(steps)}` : capital(writeSteps(steps));

/** @type {(text: string) => Step[]} */
export function readSteps(text) {
  const [, kind, rest = ""] = text.match(/^(adjust|joins|play on)(?::| after)? ?(.*)/s) ?? [];
  if (kind === "joins") return [{ kind, after: unquote(rest) }];
  if (kind === "play on") return [{ kind, players: (rest.match(/"(?:[^"]|"")*"|[^", ][^,]*/g) ?? []).map(unquote) }];
  if (kind === "adjust")
    return [{ kind, points: Number.parseInt(rest, 10), reason: unquote(rest.replace(/\S+ /, "")) }];
  return text.split("; ").map(readStep);
}

/**
 * A figure after "bank" is what a table wrote down, and the rules' own is the one that counts.
 * @type {(text: string) => Step}
 */
function readStep(text) {
  const [word, dice] = text.split(" ");
  if (word === "roll" || word === "keep") return { kind: word, dice };
  if (/^-?\d+$/.test(text)) return { kind: "total", points: Number(text) };
  return /** @type {Step} */ ({ kind: word === "bank" ? word : text });
}
