// The dialog in which the page asks: an action's questions, its targets and its dice.

import { byId, element } from "../../tabletop/page/dom.js";

export const labelled = (words, control) => element("label", {}, element("span", {}, words), control);

/**
 * Calls `then` with the form and the button that sent it, or `cancelled`. Either runs at once, so the next
 * question can follow. `sort` names what is asked.
 */
export function showQuestion({ sort, title, parts, confirms = true }, then, cancelled = () => {}) {
  const dialog = byId("question");
  const cancel = element("button", { type: "button", className: "cancel" }, "Cancel");
  const confirm = confirms ? [element("button", { className: "primary" }, "OK")] : [];
  const form = element(
    "form",
    {},
    element("h2", { id: "question-title" }, title),
    element("div", { className: `asks-${sort}` }, ...parts),
    element("div", { className: "choices" }, cancel, ...confirm),
  );
  const end = (event, next) => {
    event.preventDefault();
    dialog.close();
    next(form, event.submitter);
  };
  form.onsubmit = (event) => end(event, then);
  cancel.onclick = dialog.oncancel = (event) => end(event, () => cancelled());
  dialog.dataset.sort = sort;
  dialog.replaceChildren(form);
  dialog.showModal();
}

export function askQuestions(questions, then) {
  const controls = questions.map(({ options, preset }) =>
    options
      ? element("select", {}, ...options.map(([answer, words]) => new Option(words, answer, false, answer === preset)))
      : element("input", { value: preset, autocomplete: "off", onfocus: ({ target }) => target.select() }),
  );
  const parts = questions.map(({ label }, index) => labelled(label, controls[index]));
  showQuestion({ sort: "answers", title: "Choose", parts }, () => then(controls.map(({ value }) => value)));
}

/** One tap for each of `count` targets. */
export function pickCharacters(roster, count, then, picked = []) {
  if (picked.length >= count) return then(picked);
  const characters = roster.inPlay;
  const parts = characters.map((each) => element("button", { value: each.id }, ...roster.summaryOf(each)));
  const title = count > 1 ? `Target ${picked.length + 1}` : "Target";
  showQuestion({ sort: "target", title, parts, confirms: false }, (_form, button) =>
    pickCharacters(roster, count, then, [...picked, characters[parts.indexOf(button)]]),
  );
}

export function pickSeveral(roster, title, then) {
  const characters = roster.inPlay;
  const boxes = characters.map((each) => element("input", { type: "checkbox", value: each.id }));
  const parts = characters.map((each, index) => element("label", {}, boxes[index], ...roster.summaryOf(each)));
  showQuestion({ sort: "several", title, parts }, () => then(characters.filter((_, index) => boxes[index].checked)));
}
