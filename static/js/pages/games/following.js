// A watcher follows the table into its next game if this one was the latest while their tab had it open, on any of its
// pages. A link that is opened later stays on its own game.
/** @import { Night } from "../../keys/types.js" */
import { read, write } from "../../storage/web-storage.js";

// With storage blocked, each page knows only what it has seen itself.
let following = read("following", "sessionStorage");

/** @param {string} link */
function follow(link) {
  following = link;
  write("following", link, "sessionStorage");
}

/** So that Back can show the old game. */
export const stopFollowing = () => follow("");

/**
 * The link to move on to, if it is time to. A host may draw the next game though this one is not over.
 * @type {(link: string, night: Night | null, over: boolean) => string | undefined}
 */
export function gameToFollow(link, night, over) {
  if (!night?.next) follow(link);
  else if (following === link && (over || night.hosted)) return night.next;
}
