// On a game's other pages, such as its review, a watcher still follows the table into its next game.
import { gameToFollow, stopFollowing } from "./following.js";

const EVERY_MS = 2000;
const link = location.pathname.split("/").slice(1, 3).join("/");

async function look() {
  const answer = await fetch(`/${link}/next`).catch(() => null);
  if (!answer?.ok) return;
  const { night, over } = await answer.json();
  // The watching screen leads on from there, and takes the watcher's chime with it.
  if (gameToFollow(link, night, over)) location.assign(`/${link}`);
}

// Back may show this page just as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && stopFollowing());
setInterval(() => document.hidden || look(), EVERY_MS);
look();
