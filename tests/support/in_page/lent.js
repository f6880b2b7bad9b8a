// For a phone that goes from test to test.
const realFetch = fetch;
let thisTest = new AbortController();

window.fetch = async (address, options) => {
  const signal = AbortSignal.any([thisTest.signal, options?.signal ?? thisTest.signal]);
  const answer = await realFetch(address, { ...options, signal });
  // Each time that it opens, the app fetches all of its files to be sure that it has them. This phone does.
  const isTheList = `${address}`.endsWith("pocket-release.json") && answer.ok;
  return isTheList ? Response.json({ ...(await answer.json()), files: [] }) : answer;
};

// So that it asks the server nothing between two tests.
Object.defineProperty(document, "hidden", { get: () => thisTest.signal.aborted });

/** Whether the app remembers no more than it does between two games: none in IndexedDB, and no half-typed names. */
function hasOnlyPlayed() {
  if (!/^#(game|score)\//.test(location.hash) || localStorage.archived) return false;
  return !JSON.parse(localStorage["new game"] ?? "{}").names?.join("");
}

window.testPhone = {
  /** Leave the game and forget it, with the app still open. The answer is whether that could be done. */
  async putDown() {
    if (!hasOnlyPlayed()) return false;
    thisTest.abort();
    location.hash = "check";
    await new Promise((left) => addEventListener("hashchange", () => setTimeout(left, 10), { once: true }));
    localStorage.clear();
    sessionStorage.clear();
    document.documentElement.removeAttribute("style");
    window.testClock.reset();
    return true;
  },
  pickUp() {
    thisTest = new AbortController();
  },
};
