// Steps and names as a game file spells them. Only the server reads that spelling.
/** @import { Line, Step } from "../engine/types.js" */
import { nameKey } from "../engine/players.js";
import { RESERVED } from "../generated.js";
import { capital } from "../words/formats.js";

/** @type {(text: string) => string} */
export const quote = (text) => `"${text.replaceAll('"', '""')}"`;

/** @param {string} name */
export function writeName(name) {
  return RESERVED.includes(nameKey(name)) || /^#|[,;:"“”„]/.test(name) ? quote(name) : name;
}

/** @param {Step} step */
export function writeStep(step) {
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
