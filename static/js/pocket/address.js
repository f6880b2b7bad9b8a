// The game that the page's address names.

/** Such as "game/ID" or "score/KEY". A full stop that came along with a pasted link is no part of it. */
export const linkAsked = () => location.hash.match(/^#((game|score)\/[\w-]+)/)?.[1];
