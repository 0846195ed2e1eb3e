// What has been typed into a table's forms and not yet sent. It outlasts a refresh, a reload and Back.
// A draft holds only the fields that were touched, so the others go on following the table.
const drafts = new Map();

const keyOf = (form) => `draft ${location.pathname} ${form.elements._proof?.value} ${form.getAttribute("id")}`;
const isTicked = (control) => ["checkbox", "radio"].includes(control.type);
const named = (form, name) =>
  [...form.elements].filter((each) => each.name === name && !["hidden", "file", "submit"].includes(each.type));

function draftOf(form) {
  const key = keyOf(form);
  if (!drafts.has(key)) drafts.set(key, JSON.parse(sessionStorage.getItem(key)));
  return drafts.get(key);
}

function store(form, draft) {
  drafts.set(keyOf(form), draft);
  // A roll that is being set up is not worth keeping once its page has gone.
  if (draft && form.elements._key && !form.closest(".drawer")) sessionStorage.setItem(keyOf(form), JSON.stringify(draft));
  else sessionStorage.removeItem(keyOf(form));
}

export const hasDraft = (form) => Boolean(draftOf(form));

export function note(form, name) {
  // `_was` says what the edit is an edit of, so it stays as it was when typing began.
  const draft = draftOf(form) ?? { fields: {}, was: form.elements._was?.value };
  const controls = named(form, name);
  draft.fields[name] = {
    ticked: controls.filter((each) => isTicked(each) && each.checked).map((each) => each.value),
    typed: controls.filter((each) => !isTicked(each)).map((each) => each.value),
  };
  store(form, draft);
}

export function rebase(form, was) {
  store(form, { fields: {}, ...draftOf(form), was });
  restore(form);
}

export function restore(form) {
  const draft = draftOf(form);
  if (draft?.was !== undefined && form.elements._was) form.elements._was.value = draft.was;
  for (const [name, { ticked, typed }] of Object.entries(draft?.fields ?? {})) {
    const controls = named(form, name);
    for (const each of controls.filter(isTicked)) each.checked = ticked.includes(each.value);
    controls.filter((each) => !isTicked(each)).forEach((each, place) => {
      const value = typed[place];
      const isOffered = !each.options || [...each.options].some((option) => option.value === value);
      if (value !== undefined && isOffered && each.value !== value) each.value = value;
    });
  }
}

// With `keepSticky`, a choice such as the skill of a Uune challenge stays for the next roll.
export function discard(form, keepSticky = false) {
  const sticky = keepSticky ? [...form.querySelectorAll("[data-sticky]")].map((each) => [each, each.value]) : [];
  store(form, null);
  form.reset();
  for (const [each, value] of sticky.filter(([, value]) => value)) {
    each.value = value;
    note(form, each.name);
  }
}

export const hasTyping = (form) =>
  Object.keys(draftOf(form)?.fields ?? {}).some((name) => !form.elements[name]?.matches?.("[data-sticky]"));
