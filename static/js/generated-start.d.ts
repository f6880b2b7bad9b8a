// The server writes generated-start.js from templates/pocket/start.html. See web/pocket/generated.py.
import type { Rules } from "./engine/types.js";

export type Figure = "target" | "opening" | "farkle_penalty";
/** A ruleset to start a game with: its <option>, its spelling with the preset's `usual` figures, and those. */
export type Offer = { rules: Rules; option: string; bare: string; usual: Record<Figure, number> };

export const START: string;
export const OFFERS: Offer[];
