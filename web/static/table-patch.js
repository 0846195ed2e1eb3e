// Turns the page into a freshly drawn one by changing only what differs.
import { hasDraft, hasTyping, restore } from "./table-drafts.js";

const SETTLE_MS = 450;
const NUDGE_PIXELS = 10;
const CONTROLS = "button, summary, a.button, a.call, a.notice, a.backdrop";

function identity(node) {
  const isChoice = node.matches("option, button, [type=checkbox], [type=radio]");
  const parts = [node.nodeName, node.classList[0], node.getAttribute("name"), isChoice && node.getAttribute("value")];
  return node.getAttribute("id") || parts.join(" ");
}

// What the page's scripts own: a form's key, its odds, and an open tool.
const isOurs = (node) => node.matches("[name=_key], output");
const isOurAttribute = (node, name) => ["style", "aria-busy"].includes(name) || (name === "open" && node.tagName === "DETAILS");

export function patch(old, fresh) {
  if (isOurs(old) || fresh.hasAttribute("data-unchanged") || old.isEqualNode(fresh)) return;
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !isOurAttribute(old, name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !isOurAttribute(old, name)) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
}

// A roll leaves the page when others follow it, but not while somebody is answering it.
export const isInUse = (node) => node.matches?.(".entry") && [...node.querySelectorAll("details[open] form")].some(hasTyping);

function patchChildren(old, fresh) {
  const spare = new Map([...old.children].map((child) => [identity(child), []]));
  for (const child of old.children) spare.get(identity(child)).push(child);
  const pairs = [...fresh.childNodes].map((child) =>
    // Text is replaced, not matched: matching it would shuffle the elements and lose the focus.
    [child.nodeType === Node.ELEMENT_NODE ? spare.get(identity(child))?.shift() : null, child]);
  const kept = new Set(pairs.map(([node]) => node));
  for (const node of [...old.childNodes]) if (!kept.has(node) && !isInUse(node)) node.remove();
  let next = old.firstChild;
  for (const [node, child] of pairs) {
    while (next && !kept.has(next)) next = next.nextSibling;
    // A form's previews are drawn from what has been typed, which the fresh page does not know.
    const isPreview = node?.matches("[data-previewed]") && hasDraft(node.closest("form"));
    if (node && !isPreview) patch(node, child);
    if (node && node === next) next = next.nextSibling;
    else old.insertBefore(node ?? child, next);
  }
}

// A button that has just appeared, moved or changed its meaning cannot have been aimed at.
export function settle(control) {
  control.style.pointerEvents = "none";
  clearTimeout(control.settling);
  control.settling = setTimeout(() => control.removeAttribute("style"), SETTLE_MS);
}

function placeOf(control) {
  const { x, y } = control.getBoundingClientRect();
  const fields = [...(control.form?.querySelectorAll("[type=hidden]:not([name^=_])") ?? [])];
  return { x, y, meaning: fields.map((each) => each.value).join() };
}

// Makes a change to the page, keeping what has been typed and guarding what has moved.
export function change(root, make) {
  const before = new Map([...root.querySelectorAll(CONTROLS)].map((each) => [each, placeOf(each)]));
  make();
  root.querySelectorAll("form").forEach(restore);
  const moved = [...root.querySelectorAll(CONTROLS)].filter((each) => {
    const [was, now] = [before.get(each), placeOf(each)];
    return !was || was.meaning !== now.meaning || Math.hypot(now.x - was.x, now.y - was.y) > NUDGE_PIXELS;
  });
  moved.forEach(settle);
}
