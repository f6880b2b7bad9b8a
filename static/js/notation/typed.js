// Names and figures that people type on the phone. Whatever passes here, the server takes unchanged.
import { fact, Illegal } from "../engine/facts.js";
import { LIMITS } from "../generated.js";

// Joiners and the tags of a flag are part of what is seen, though only in the middle of a word.
const UNSEEN = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])\p{Cf}|\u034f/gu;
const AT_THE_EDGES = /(?<edge>^| )\p{Cf}+|(?:\u200c|\u200d)+(?= |$)/gu;

/**
 * One tidy line, no longer than the limit for a name or a reason.
 * @param {string} text
 * @param {"name" | "reason" | "rule"} what
 */
export function cleanText(text, what) {
  const visible = text.replace(UNSEEN, "").replace(/[\s\p{Cc}\p{Cs}]+/gu, " ");
  const clean = visible.replace(AT_THE_EDGES, "$<edge>").replace(/ +/g, " ").trim().normalize("NFC");
  if (!clean) throw new Illegal(fact(`typed.no_${what}`));
  if ([...clean].length > LIMITS[what]) throw new Illegal(fact(`typed.long_${what}`, { most: LIMITS[what] }));
  return clean;
}

/**
 * Read 1500, 1,500, 1.500 or 1 500, with or without a sign.
 * @param {string} text
 */
export function readPoints(text) {
  const [, sign, figures = ""] = text.trim().match(/^([-+−–]?)\s*(\d+|\d{1,3}(?:[,.'’\s]\d{3})+)$/) ?? [];
  const digits = figures.replace(/\D/g, "");
  if (!digits || digits.length > LIMITS.digits) throw new Illegal(fact("typed.not_points"));
  return Number(digits) * (sign && sign !== "+" ? -1 : 1);
}

/**
 * Read 115, 1 1 5, 1,1,5 or 1-1-5, in the order given.
 * @param {string} text
 */
export function readDice(text) {
  const dice = text.replace(/[\s,\-–]/g, "");
  if (!/^[1-6]+$/.test(dice)) throw new Illegal(fact("typed.not_dice"));
  return dice;
}
