// What the engine says instead of a sentence. The codes are those of the Python, and words/ has their sentences.
/** @import { Fact } from "./types.js" */

/** @type {(code: string, values?: Fact["values"]) => Fact} */
export const fact = (code, values = {}) => ({ code, values });

export class Illegal extends Error {
  /** @param {Fact} why */
  constructor(why) {
    super(why.code);
    this.why = why;
  }
}

/**
 * The refusal that an error holds. Any other error is a fault, and is thrown on.
 * @param {unknown} error
 */
export function refusalIn(error) {
  if (error instanceof Illegal) return error.why;
  throw error;
}

/**
 * What `work` answers, or null if it is refused.
 * @type {<T>(work: () => T) => T | null}
 */
export function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    refusalIn(error);
    return null;
  }
}
