// Back must find a correction as it was typed. The server draws these pages from their addresses, so it goes there.
import { all, one } from "../../dom.js";

// A page that answers a POST, as a refused Confirm does, would otherwise come back as the browser's error page.
history.replaceState(null, "", `${one("[data-address]", HTMLElement).dataset.address}${location.hash}`);

for (const form of all("form[data-typed]", HTMLFormElement)) {
  form.addEventListener("submit", () => {
    const typed = [...new FormData(form)].map(([name, value]) => [name, `${value}`]);
    history.replaceState(null, "", `?${new URLSearchParams(typed)}`);
  });
}

// Safari shows the page that it kept, with its fields emptied.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});
