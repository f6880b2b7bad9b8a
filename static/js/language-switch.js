// The switch for the language, wherever it stands.
import { languageScript, remembered, tellTheComputer } from "./language.js";
import { openSession, server } from "./sync/server.js";

/**
 * With no service worker a reload needs the computer, and one that fails can lose the stored page.
 * @param {string} code
 */
async function canReloadIn(code) {
  const fetched = await fetch(languageScript(code)).catch(() => undefined);
  if (!(fetched?.ok && (await fetched.text()).includes("speak("))) return false;
  return !server.exists || Boolean(navigator.serviceWorker?.controller) || openSession();
}

tellTheComputer();
addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLSelectElement && target.matches(".language select"))) return;
  const code = target.value;
  if (await canReloadIn(code)) {
    remembered("language", code);
    tellTheComputer(code);
    // Reloading a refused form would send it again.
    if (document.documentElement.dataset.release || location.hash) location.reload();
    else location.replace(location.href);
  } else {
    target.value = document.documentElement.lang;
    target
      .closest(".language")
      ?.querySelector("[role=status]")
      ?.replaceChildren(target.dataset.offline ?? "");
  }
});
