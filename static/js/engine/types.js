// The shapes that the engine works on. Each has a class of the same name in Python. No browser loads this file.

/** @typedef {string} Dice One digit a die, such as "115". */

/** @typedef {number | string | boolean} Value An option's. */
/** @typedef {number | "win"} OwnValue */
/** @typedef {Record<Dice, OwnValue>} OwnValues */

/**
 * @typedef {object} Rules A preset plus any changed options.
 * @property {string} preset
 * @property {string} name What it was saved as.
 * @property {number} dice
 * @property {number} target
 * @property {string} finish
 * @property {number} rounds
 * @property {boolean} until_the_bell With no target and no set rounds.
 * @property {string} ties
 * @property {number} three_ones
 * @property {"none" | "flat" | "add" | "double"} extra_dice
 * @property {number} four_of_a_kind
 * @property {number} five_of_a_kind
 * @property {number} six_of_a_kind
 * @property {number} straight
 * @property {number} low_straight
 * @property {number} high_straight
 * @property {number} three_pairs
 * @property {number} four_and_pair
 * @property {number} two_triplets
 * @property {number} full_house
 * @property {number} no_score_bonus
 * @property {boolean} add_to_triple
 * @property {boolean} split_own_values
 * @property {boolean} keep_all
 * @property {number} opening
 * @property {number} minimum_bank
 * @property {number} farkle_penalty
 * @property {number} farkles_in_a_row
 * @property {string} penalty_takes
 * @property {boolean} knock_back
 * @property {boolean} negative_totals
 * @property {boolean} roll_hot_dice
 * @property {boolean} roll_after_triple
 * @property {boolean} roll_after_five
 * @property {string} piggyback
 * @property {boolean} carry_on_farkle
 * @property {OwnValues} own
 * @property {string[]} other_rules
 */

/** @typedef {{ code: string, values: Record<string, unknown> }} Fact */
/** @typedef {{ kind: string, dice: Dice, points: number, wins: boolean }} Combination */
/** @typedef {{ dice: Dice, points: number, split: Combination[], wins: boolean }} Keep */

/**
 * @typedef {{ kind: "roll" | "keep", dice: Dice }
 *   | { kind: "total", points: number }
 *   | { kind: "adjust", points: number, reason: string }
 *   | { kind: "joins", after: string }
 *   | { kind: "play on", players: string[] }
 *   | { kind: "bank" | "farkle" | "piggyback" | "pass" | "leaves" | "end" | "end of round" }} Step
 */
/** @typedef {{ player: string, steps: Step[] }} Line */

/** @typedef {{ last: number, earlier: Banks } | null} Banks Those that still stand. */
/**
 * @typedef {object} Player
 * @property {string} name
 * @property {number} total
 * @property {boolean} onBoard
 * @property {number} farkles In a row, since the last penalty.
 * @property {boolean} left
 * @property {number} reachedAt The line at which the total became what it is, which settles ties.
 * @property {number} turns Passes included.
 * @property {Banks} banks
 */
/**
 * @typedef {object} Turn
 * @property {number} dice In hand.
 * @property {number} running
 * @property {number} takenOver
 * @property {boolean} begun
 * @property {Dice} roll Entered, and waiting for its keep.
 * @property {Keep | null} keep The latest.
 * @property {number} hotDice
 * @property {Dice} triples What later dice can be added to.
 */
/** @typedef {{ points: number, dice: number }} Offer */
/** @typedef {{ player: string, points: number, why: Fact }} Change */
/** @typedef {{ kind: string, player: string, points: number, hotDice: number, story: (Change | Fact)[] }} Outcome */
/** @typedef {{ why: string, winners: string[], tied: string[] }} Ending */
/**
 * @typedef {object} Table
 * @property {Rules} rules
 * @property {Player[]} players
 * @property {Turn} turn
 * @property {number} seat
 * @property {number} round
 * @property {boolean} roundBegun
 * @property {Offer | null} offer What the last bank left to piggyback on.
 * @property {{ owed: string[], endsIn: string } | null} lastRound
 * @property {Ending | null} ending
 * @property {number} lines
 * @property {Outcome | null} outcome Of the last line that ended.
 * @property {boolean} scored Whether any total has ever changed.
 * @property {number} extraRounds How many times the table has played on after the end.
 */
/** @typedef {{ line: Line, before: Table, after: Table, problem: Fact | null, number: number }} Played */

/** @typedef {{ round: number, bell: boolean, entries: number, taps: number }} Call Made after so many entries and taps. */
/**
 * @typedef {object} PendingTaps
 * @property {string[]} taps
 * @property {number} floor So many of them came before or with the latest entry.
 * @property {Call} [call] The one that made this entry by itself, with no key.
 */
/** @typedef {{ id: string, draft?: PendingTaps }} Logged `draft` is what was on the screen, if this phone made the entry. */
/** @typedef {Logged & Line & { kind: "play", number: number, afresh: boolean }} Enter */
/** @typedef {Logged & { kind: "correct", number: number, steps: Step[], at: string }} Correct */
/** @typedef {Logged & { kind: "rules", rules: Rules, at: string }} ChangeRules */
/** @typedef {Logged & { kind: "rename", old: string, new: string }} Rename */
/** @typedef {Logged & { kind: "undo", target?: string }} Undo */
/** @typedef {Enter | Correct | ChangeRules | Rename} Standing */
/** @typedef {Standing | Undo} Entry */

/** @typedef {{ rules: Rules, names: string[], date: string }} Setup */
/** @typedef {{ steps: Step[], at: string }} Correction */
/**
 * @typedef {object} Game
 * @property {Setup} setup
 * @property {Standing[]} entries
 * @property {Table} start
 * @property {Played[]} played
 * @property {Record<number, Correction[] | undefined>} corrections By line.
 * @property {{ rules: Rules, at: string }[]} oldRules
 * @property {number} steps
 */

export {};
