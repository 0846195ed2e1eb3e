// Keeps a table's page up to date, and sends its forms without a reload.
// The server renders everything; this only fetches the page again and patches in what differs.
import * as drafts from "./table-drafts.js";
import { change, isInUse, patch, settle } from "./table-patch.js";

const RETRIES = 6;
const WAIT_SECONDS = 25;
const TYPING_MS = 80;
const LONGEST_TAP_MS = 700;
const root = document.getElementById("table-page");
const isLive = root.hasAttribute("data-live-page");
const sending = new WeakSet();
const previews = new WeakMap();
let listening = null;
let lifted = null; // While a finger is on the page, a promise that it has been lifted.
let shown = 0; // Rises with every change of page, so that a slow reply cannot overwrite a newer one.

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const address = () => location.pathname + location.search;
const forms = (within = root) => [...within.querySelectorAll("form")];
let drawn = address();

function parse(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  page.querySelectorAll("noscript").forEach((each) => each.remove()); // this parser would bring them to life
  return page;
}

function warn(text) {
  const alert = document.getElementById("table-alert");
  alert.textContent = text;
  alert.hidden = !text;
}

function connected(is) {
  document.getElementById("table-offline").hidden = is;
}

// Showing what the server has drawn

function addEntries(news) {
  const [log, latest] = ["#log", "#latest"].map((list) => root.querySelector(list));
  root.querySelector("#no-entries")?.remove();
  log?.prepend(...(news.querySelector("#log")?.children ?? []));
  const docked = [...(latest?.children ?? []), ...news.querySelector("#latest").children];
  const awaiting = docked.findLast((entry) => entry.matches(".awaiting"));
  for (const entry of docked) {
    if (entry !== docked.at(-1) && entry !== awaiting && !isInUse(entry)) entry.remove();
    else if (entry.parentNode !== latest) latest?.append(entry);
  }
  Object.assign(root.dataset, news.dataset);
}

function show(page) {
  const [whole, news] = ["table-page", "table-news-only"].map((id) => page.getElementById(id));
  if (!whole && !news) return location.reload();
  const said = root.dataset.latest;
  shown += 1;
  drawn = address();
  change(root, () => (whole ? patch(root, whole) : addEntries(news)));
  if (root.dataset.latest !== said) document.getElementById("table-news").textContent = root.dataset.latest;
  if (!whole) return;
  document.title = page.title;
  forms().forEach(preview);
}

async function refresh({ signal, wait = 0 } = {}) {
  const [was, asked] = [shown, address()];
  // Only a page that is drawn from this very address can do without what it has already.
  const headers = { "Last-Seen": asked === drawn ? root.dataset.after : 0, Wait: wait };
  const reply = await fetch(asked, { signal, headers });
  if (reply.status === 429) return pause(2000);
  if (reply.status >= 500) throw new Error(reply.statusText);
  if (reply.status === 204) return;
  const page = parse(await reply.text());
  await lifted;
  if (was === shown && asked === address()) show(page);
}

async function listen() {
  listening?.abort();
  // A hidden tab would use up one of the six connections that a browser allows itself.
  if (document.hidden || !isLive) return;
  const mine = (listening = new AbortController());
  let failures = 0;
  while (!mine.signal.aborted) {
    // A connection that died while the phone slept may never say so.
    const watchdog = setTimeout(listen, (WAIT_SECONDS + 10) * 1000);
    try {
      await refresh({ signal: mine.signal, wait: failures ? 0 : WAIT_SECONDS });
      failures = 0;
      connected(true);
    } catch {
      if (mine.signal.aborted) return;
      if (failures) connected(false);
      await pause(Math.min(3000, 250 * 2 ** failures++));
    } finally {
      clearTimeout(watchdog);
    }
  }
}

async function redraw() {
  listening?.abort();
  shown += 1;
  await refresh().catch(() => connected(false));
  listen();
}

// Sending a form

// Each form carries an idempotency key, so sending it again cannot roll twice.
async function post(url, body, retries = RETRIES) {
  for (let attempt = 1; ; attempt += 1) {
    try {
      const headers = { Accept: "application/json" };
      const reply = await fetch(url, { method: "POST", body, headers, signal: AbortSignal.timeout(10000) });
      if (reply.status === 413) return { ok: false, detail: "That is too large to send." };
      return { ok: reply.ok, ...(await reply.json()) };
    } catch {
      if (attempt >= retries) return { ok: false, detail: "The server did not answer. What you typed is still here: try again." };
      await pause(300 * attempt);
    }
  }
}

// A browser refuses to read a file that has been saved again since it was chosen.
async function isReadable(chooser) {
  try {
    await chooser?.files[0]?.slice(0, 1).arrayBuffer();
    return true;
  } catch {
    chooser.value = "";
    return false;
  }
}

async function submit(form, button) {
  const body = new FormData(form);
  if (button?.name) body.append(button.name, button.value);
  body.set("_seen", root.dataset.after);
  if (!(await isReadable(form.querySelector("[type=file]")))) {
    return { ok: false, detail: "That file has changed since you chose it. Choose it again." };
  }
  return post(button?.getAttribute("formaction") ?? form.getAttribute("action"), body);
}

async function send(form, button) {
  if (sending.has(form)) return;
  warn("");
  sending.add(form);
  form.setAttribute("aria-busy", "true");
  const reply = await submit(form, button);
  const next = reply.ok && new URL(reply.next, location.href);
  if (reply.ok) {
    drafts.discard(form, true);
    form.elements._key.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
    document.getElementById("table-draft").hidden = true;
    form.closest("details.once")?.removeAttribute("open");
    if (next.pathname !== location.pathname) location.assign(next);
    else await arriveAt(next, form);
  } else {
    // Having been told of a clash, sending again means "use mine".
    if (reply.was !== undefined) drafts.rebase(form, reply.was);
    warn(reply.detail);
    // Nothing was done, so the button may be tapped again once the refusal could have been read.
    form.querySelectorAll("button").forEach(settle);
    sessionStorage.removeItem("last-tap");
  }
  sending.delete(form);
  form.removeAttribute("aria-busy");
}

async function arriveAt(next, form) {
  if (root.querySelector(".drawer")) return closeDrawer();
  history.replaceState(null, "", next.pathname + next.search);
  // A page whose form edited what it shows is drawn whole, since the form was held back meanwhile.
  if (form.elements._was) drawn = null;
  await redraw();
  if (next.hash) document.getElementById(next.hash.slice(1))?.scrollIntoView({ block: "nearest" });
}

// Previews: the odds of a roll, or a sheet's budget, from the form as it stands

async function preview(form) {
  const button = drafts.hasDraft(form) && form.querySelector("[data-preview]");
  const odds = !form.closest("details:not([open])") && form.querySelector("[data-odds]");
  if (!button && !odds) return;
  const mine = {};
  previews.set(form, mine);
  await pause(TYPING_MS);
  if (previews.get(form) !== mine) return;
  const body = new FormData(form);
  if (odds) {
    body.set("_odds", odds.dataset.odds);
    const reply = form.checkValidity() ? await post(form.getAttribute("action"), body, 1) : {};
    if (previews.get(form) === mine) change(root, () => (odds.value = reply.odds ?? reply.detail ?? ""));
    return;
  }
  const reply = await fetch(button.getAttribute("formaction"), { method: "POST", body }).catch(() => null);
  const page = parse((await reply?.text()) ?? "");
  if (previews.get(form) !== mine || !drafts.hasDraft(form)) return;
  for (const part of form.querySelectorAll("[data-previewed]")) {
    const fresh = page.getElementById(part.id);
    if (fresh) patch(part, fresh);
  }
}

// The drawer in which a roll is set up. It has a place in the history, so that Back closes it.

async function openDrawer(url) {
  const isOpen = root.querySelector(".drawer");
  if (isOpen) history.replaceState(history.state, "", url);
  else history.pushState({ drawer: true }, "", url);
  await redraw();
  root.querySelector(".drawer")?.focus();
}

function closeDrawer() {
  forms(root.querySelector(".drawer")).forEach((form) => drafts.discard(form));
  if (history.state?.drawer) return history.back();
  history.replaceState(null, "", location.pathname);
  return redraw();
}

// Of a choice and a number that stand for the same thing, the one touched last counts.
function clearRivals(control) {
  for (const rival of control.form.querySelectorAll(`[name="${CSS.escape(control.name)}"]`)) {
    if (control.type === "number" && rival.type === "radio") rival.checked = rival.value === "";
    else if (control.type !== "number" && rival.type === "number") rival.value = "";
  }
}

// A Uune character's level and experience follow each other.
function matchLevel(control) {
  const { level, xp } = control.form.elements;
  if (!level || ![level, xp].includes(control)) return;
  if (control === level) xp.value = level.selectedOptions[0].dataset.xp;
  else level.value = [...level.options].findLast((option) => Number(option.dataset.xp) <= xp.value)?.value ?? 0;
  for (const name of ["level", "xp"]) drafts.note(control.form, name);
}

root.addEventListener("input", ({ target }) => {
  if (!target.form || !target.name) return;
  clearRivals(target);
  matchLevel(target);
  drafts.note(target.form, target.name);
  preview(target.form);
});
root.addEventListener("submit", (event) => {
  if (event.target.elements._key && isLive) {
    event.preventDefault();
    return event.submitter?.matches("[data-preview]") ? preview(event.target) : send(event.target, event.submitter);
  }
  // The browser sends this one. It may revoke our token, which must not cause a reload meanwhile.
  listening?.abort();
  setTimeout(listen, 5000);
});
root.addEventListener("click", (event) => {
  const { target } = event;
  const link = target.closest("a[data-in-place], a[data-close]");
  if (link) {
    event.preventDefault();
    if (link.matches("[data-close]")) closeDrawer();
    else openDrawer(link.getAttribute("href"));
  }
  const stepper = target.closest("[data-step]");
  if (stepper) {
    const field = stepper.parentElement.querySelector("input");
    field.stepUp(Number(stepper.dataset.step));
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  target.closest("summary")?.parentElement.querySelectorAll("button:not([type])").forEach(settle);
  if (target.closest("[data-print]")) print();
  if (target.matches("input[readonly]")) target.select();
});
root.addEventListener("toggle", ({ target }) => target.open && forms(target).forEach(preview), true);
root.addEventListener("pointerdown", () => {
  const up = new Promise((resolve) => {
    for (const type of ["click", "pointercancel"]) addEventListener(type, resolve, { once: true });
  });
  // The pause lets the tap's own form be sent first, as the player saw it.
  lifted = Promise.race([up, pause(LONGEST_TAP_MS)]).then(() => pause(0));
});
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Escape" && root.querySelector(".drawer")) closeDrawer();
  if (key === "Enter" && target.dataset.enter) {
    event.preventDefault();
    target.form.querySelector(`button[value="${target.dataset.enter}"]`).click();
  }
});
document.getElementById("table-alert").addEventListener("click", () => warn(""));
document.querySelector("#table-draft button").addEventListener("click", () => {
  forms().forEach((form) => drafts.discard(form));
  location.reload();
});
document.addEventListener("visibilitychange", listen);
addEventListener("online", listen);
addEventListener("pageshow", listen);
addEventListener("popstate", () => {
  if (address() === drawn) return;
  root.querySelectorAll(".drawer form").forEach((form) => drafts.discard(form));
  redraw();
});
document.documentElement.classList.add("scripted");

forms().forEach(drafts.restore);
for (const form of forms().filter(drafts.hasTyping)) {
  form.closest("details")?.setAttribute("open", "");
  document.getElementById("table-draft").hidden = false;
}
forms().forEach(preview);
listen();
