// Changes texts without leaving the page, so that the form keeps what was typed and the view stays put.
"use strict";

const form = document.getElementById("texts");
const POLL_MILLISECONDS = 1000;
let polling;

async function pageOf(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

// While a download runs, its progress and the list of texts are kept fresh.
function show(page) {
  for (const id of ["fetching", "added"]) {
    const [old, fresh] = [document.getElementById(id), page.getElementById(id)];
    if (fresh && !old.isEqualNode(fresh)) old.replaceWith(fresh);
  }
  const stop = page.getElementById("stop");
  if (!stop) document.getElementById("stop")?.remove();
  else if (!document.getElementById("stop")) document.getElementById("fetching").after(stop);
  followDownload();
}

function followDownload() {
  clearTimeout(polling);
  if (!document.querySelector("#fetching[data-running]")) return;
  polling = setTimeout(() => fetch(form.getAttribute("action")).then(pageOf).then(show, followDownload), POLL_MILLISECONDS);
}

function showError(text, button) {
  const message = Object.assign(document.createElement("p"), { className: "error", textContent: text });
  message.setAttribute("role", "alert");
  const row = button.closest("li");
  if (row) row.append(message);
  else (button.closest(".fields") ?? button).after(message);
  message.scrollIntoView({ block: "nearest" });
}

form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.name !== "book") return;
  event.preventDefault();
  form.requestSubmit(form.querySelector("[name=fetch][value=book]"));
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = event.submitter ?? form.querySelector(".primary");
  const body = new FormData(form);
  const adding = document.getElementById("adding");
  const bar = adding.querySelector("progress");
  if (button.name === "remove" && !confirm(`${button.getAttribute("aria-label")}?`)) return;
  if (button.name) {
    body.delete("file");
    body.set(button.name, button.value);
  }

  async function showProgress() {
    const listing = await fetch(form.dataset.progress).then((reply) => reply.json()).catch(() => ({}));
    if (listing.progress) bar.value = listing.progress;
  }

  const uploading = setInterval(showProgress, POLL_MILLISECONDS);
  adding.hidden = Boolean(button.name);
  button.disabled = true;
  document.querySelectorAll("main [role=alert]").forEach((old) => old.remove());
  try {
    const response = await fetch(form.getAttribute("action"), { method: "POST", body });
    const page = await pageOf(response);
    if (!response.ok) {
      return showError(page.querySelector(".error")?.textContent ?? `The server refused (${response.statusText}).`, button);
    }
    show(page);
    if (!button.name) for (const name of ["file", "title"]) form.elements[name].value = "";
    document.querySelector(button.name === "fetch" ? "#fetching" : "#added .note")?.scrollIntoView({ block: "nearest" });
  } catch {
    showError("That could not be sent. The file may be too large, or the server may be out of reach.", button);
  } finally {
    clearInterval(uploading);
    adding.hidden = true;
    bar.removeAttribute("value");
    button.disabled = false;
  }
});

followDownload();
