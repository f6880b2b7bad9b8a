// What the scoring and watching screens both show.

export const $ = (id) => document.getElementById(id);
const numbers = new Intl.NumberFormat("en-US");
export const figure = (points) => numbers.format(points).replace("-", "−");

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Touch only what differs: it is quicker, and a screen reader announces every change. */
export function set(element, properties) {
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-")) {
      if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, value);
    } else if (name === "textContent" && element.firstChild) {
      if (element.firstChild.data !== value) element.firstChild.data = value;
    } else if (element[name] !== value) element[name] = value;
  }
}

export const say = (id, textContent) => set($(id), { textContent });

export function showBoard(view) {
  const over = view.status === "over";
  const rows = view.players.map((player, seat) => {
    const status = player.won ? "won" : player.left ? "left" : player.off ? "not on" : "";
    const farkles = make("span", { role: "img", ariaLabel: player.farkles > 1 ? "two farkles" : "one farkle" });
    farkles.append(" ", "●".repeat(player.farkles));
    const row = make("li", { className: player.won ? "won" : player.left ? "gone" : "" });
    row.append(make("bdi", {}, player.name), " ", make("b", {}, figure(player.total)), " ");
    row.append(make("small", {}, status, player.farkles && !over ? farkles : ""), " ");
    if (seat === view.seat && !over) row.setAttribute("aria-current", "true");
    return row;
  });
  const list = $("standings");
  list.replaceChildren(...rows);
  if (rows.length > 6) list.scrollTop = rows[view.seat].offsetTop - list.clientHeight / 3;
  say("who", over ? "Game over" : `${view.players[view.seat].name}, this turn`);
  say("note", view.note);
  $("note").parentNode.classList.toggle("noted", Boolean(view.note));
  document.body.classList.toggle("last-round", view.status === "last_round");
}

export function showNews(news) {
  set($("card"), { "data-kind": news?.kind ?? "plain" });
  say("headline", news?.title ?? "");
  say("story", news?.text ?? "");
}

export const HOT_DICE = { kind: "hot", title: "Hot dice!", text: "Every die scored, so all are in hand again." };

/** Call `poll` each second while the page is in view, never two at once, and keep the screen awake if allowed. */
export function everySecond(poll) {
  let busy = false;
  async function tick() {
    if (busy || document.hidden) return;
    busy = true;
    await poll().finally(() => {
      busy = false;
    });
  }
  function wake() {
    if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
  }
  setInterval(tick, 1000);
  addEventListener("online", tick);
  document.addEventListener("visibilitychange", () => {
    wake();
    tick();
  });
  wake();
}

/** Status 0 means that no usable answer came. */
export async function ask(url, options = {}) {
  try {
    const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(6000), ...options });
    const body = response.status === 304 ? {} : await response.json();
    return { status: response.status, etag: response.headers.get("ETag"), body };
  } catch {
    return { status: 0, body: {} };
  }
}
