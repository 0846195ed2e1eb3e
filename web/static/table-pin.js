// Puts a Pin button on every search result, for a device that sits at a table.
(async () => {
  "use strict";
  const { table, root } = document.currentScript.dataset;
  const bar = document.getElementById("at-table");
  const dialog = document.getElementById("pin");
  const [text, error, destinations] = ["textarea", ".error", ".destinations"].map((part) => dialog.querySelector(part));
  const look = () => fetch(`${table}/pinning`).then((reply) => (reply.ok ? reply.json() : null)).catch(() => null);
  const button = (label, className, onclick) =>
    Object.assign(document.createElement("button"), { type: "button", textContent: label, className, onclick });

  let seat = await look();
  if (!seat) return;

  // A result means little without the search that it answers: "Anagrams, dormitory: dirty room".
  function finding(result) {
    const asked = new URLSearchParams(location.search);
    const subject = ["q", "from", "to", "target", "effect"].map((name) => asked.get(name)?.split("~")[0]).filter(Boolean);
    const page = document.title.replace(/ · Yetzirah$/, "");
    const lines = (result.dataset.pin ?? result.innerText).split(/[\n\t]+/).map((line) => line.trim());
    const about = page.includes(subject[0]) ? page : [page, subject.join(" → ")].filter(Boolean).join(", ");
    // A text that was written to be pinned, such as a rite, keeps its lines.
    const between = result.dataset.pin ? "\n" : " · ";
    return `${about}: ${lines.filter((line) => /[\p{L}\p{N}]/u.test(line)).join(between)}`.slice(0, 5000);
  }

  async function pin(action, fields, where) {
    const link = location.pathname.slice(root.length) + location.search;
    const body = new URLSearchParams({ _proof: seat.proof, _key: seat.key, text: text.value, link, ...fields });
    try {
      const reply = await fetch(`${table}/do/${action}`, { method: "POST", body, headers: { Accept: "application/json" } });
      error.textContent = reply.ok ? "" : (await reply.json()).detail;
    } catch {
      error.textContent = "The server did not answer. Try again.";
    }
    error.hidden = !error.textContent;
    if (!error.hidden) return;
    dialog.close();
    bar.querySelector("[role=status]").textContent = `Pinned ${where}.`;
  }

  async function offer(result) {
    text.value = finding(result);
    error.hidden = true;
    seat = (await look()) ?? seat;
    destinations.replaceChildren(
      ...seat.asks.reverse().map(({ id, label }) => button(`Offer to ${label}`, "primary", () => pin(`suggest/${id}`, {}, "to the ask"))),
      button("Keep in my notebook", "", () => pin("add_note", {}, "in your notebook")),
      button("Share in the table’s notebook", "", () => pin("add_note", { shared: true }, "for the table")),
    );
    text.setSelectionRange(0, 0); // so that a long finding shows its beginning
    dialog.showModal();
    destinations.firstChild.focus(); // not the text, which would bring up the phone's keyboard
  }

  function addButtons() {
    for (const result of document.querySelectorAll(".result:not(.pinnable)")) {
      result.classList.add("pinnable");
      // Its word comes from the stylesheet, so that it is no part of the result's text.
      const pinner = button("", "pin no-print", () => offer(result));
      pinner.setAttribute("aria-label", "Pin");
      result.prepend(pinner);
    }
  }

  // The campaign's names go into the search's extra words, beside any that the player typed there.
  function addVocabulary(form) {
    const extra = form.elements.extra ?? form.appendChild(Object.assign(document.createElement("input"), { type: "hidden", name: "extra" }));
    const key = `vocabulary ${table}`;
    const earlier = JSON.parse(localStorage.getItem(key)) ?? [];
    const ours = new Set([...earlier, ...seat.vocabulary]);
    localStorage.setItem(key, JSON.stringify([...ours].slice(-1000)));
    const typed = extra.value.split(",").map((word) => word.trim()).filter((word) => word && !ours.has(word));
    // Without a comma, a space would divide a name.
    const isOnePhrase = !typed.length && seat.vocabulary.length === 1 && seat.vocabulary[0].includes(" ");
    const wanted = [...seat.vocabulary, ...typed].join(",") + (isOnePhrase ? "," : "");
    if (wanted === extra.value) return;
    extra.value = wanted;
    if (form.elements.q?.value) extra.dispatchEvent(new Event("input", { bubbles: true }));
  }

  async function followVocabulary(form) {
    addVocabulary(form);
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    for (;;) {
      // A hidden tab would use up one of the six connections that a browser allows itself.
      if (document.hidden) await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
      const leaving = new AbortController();
      document.addEventListener("visibilitychange", () => leaving.abort(), { signal: leaving.signal });
      const reply = await fetch(`${table}/pulse?after=${seat.version}&wait=25`, { signal: leaving.signal }).catch(() => null);
      leaving.abort();
      if (reply?.status === 401) return;
      const [had, now] = [String(seat.vocabulary), reply?.ok && (await look())];
      if (now) seat = now;
      else await pause(3000);
      if (String(seat.vocabulary) !== had) addVocabulary(form);
    }
  }

  bar.querySelector("bdi").textContent = seat.name;
  if (seat.asks.length) bar.querySelector("a").href = `${table}/asks`;
  bar.hidden = false;
  addButtons();
  const search = /^\/(anagrams(\/count|\/builder)?|words|skeletons(\/splits|\/sounds)?)$/.test(location.pathname.slice(root.length)) && document.querySelector("form.search");
  if (search) followVocabulary(search);
  new MutationObserver(addButtons).observe(document.querySelector("main"), { childList: true, subtree: true });
})();
