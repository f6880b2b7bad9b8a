// The shapes that the scoring screen works on. No browser loads this file.
/** @import { Call, Dice, PendingTaps, Entry, Fact, Keep, Setup, Step, Table } from "../engine/types.js" */
/** @import { Sync } from "../sync/state.js" */

/** @typedef {"dice" | "points"} Pad */

/**
 * @typedef {object} Choice A keep, and where it leads.
 * @property {Keep} keep
 * @property {number} left Dice in hand after it; 0 for hot dice.
 * @property {boolean} past Whether it goes past an exact target.
 * @property {boolean} wins At once, or on being banked.
 */

/**
 * @typedef {object} Screen The turn in play, with the taps that are not yet part of an entry.
 * @property {Table} table
 * @property {Dice} slots
 * @property {boolean} full Full slots are a roll. Otherwise they are a keep.
 * @property {Choice[]} choices Those of a roll.
 * @property {Choice | undefined} choice
 * @property {Fact | null} misfit Why slots that are partly full are no keep.
 * @property {number[]} terms What has been typed on the points pad, term by term.
 * @property {boolean} adding Whether the sum ends in a plus.
 * @property {number} running
 * @property {Step[]} keeping The steps that the slots stand for.
 * @property {boolean} ends Whether those steps end the turn by themselves.
 * @property {Step[]} banking The steps that Bank would enter.
 * @property {Fact | null} refusal Why it would be refused.
 * @property {Table | null} banked The table after it, if not.
 */

/**
 * @typedef {object} Hold Something that stops the keys until it has been seen.
 * @property {(Fact | string)[]} said It is stored, so it is put into words when it is shown. Earlier releases stored text.
 * @property {string[]} lets The kinds of key that show that it has been seen, as well as OK.
 * @property {string} [way] The key of a way on that is offered beside OK.
 */

/**
 * @typedef {object} Listing
 * @property {[name: string, total: number][]} totals
 * @property {string[] | null} winners
 * @property {string} date
 * @property {number} [round]
 * @property {number} unsent Entries.
 */

/**
 * @typedef {object} Night What a game knows of the others that it is played with.
 * @property {[name: string, wins: number][]} wins In the earlier ones.
 * @property {string | null} [next] The link to the latest, if that is not this one.
 * @property {boolean} [bell] Whether the host has called time.
 * @property {number} [bellAt] When the bell is to ring, by this phone's clock.
 * @property {string} [notice] How the night has moved on from this game.
 * @property {boolean} [shut] Whether more turns in it would not count.
 * @property {boolean} [hosted] Whether it is the host who starts each game.
 * @property {string} [title]
 */

/**
 * @typedef {object} State What a phone holds of a game, besides its set-up and its log.
 * @property {string} id
 * @property {Sync} sync
 * @property {PendingTaps} draft
 * @property {Pad} pad
 * @property {boolean} coach
 * @property {Hold | null} hold
 * @property {Night} night
 * @property {{ notCounted: string } | null} [keysOff] While another phone keeps score, with any taps that it overtook.
 * @property {Call | null} [call] To end with this round, while it waits for a turn to end.
 * @property {number} [closedAt] When it was first seen to have ended, by this phone's clock.
 * @property {{ id: string, link: string | null, first?: boolean, late?: boolean }} [rematchOf] `first` if no other was
 *   known of, and `late` if that game's night was over.
 * @property {boolean} [restored] Whether it came from a saved scorebook.
 * @property {string} [rematch] The id of this phone's rematch of it.
 */

/** @typedef {{ state: State, setup: Setup, log: Entry[] }} Held */
/** @typedef {{ state: Pick<State, "id" | "sync">, listing: Listing, savedAt: number }} Summary */
/** @typedef {{ state: State, listing: Listing, savedAt: number, pages: string[], tail: Entry[] }} Header */

export {};
