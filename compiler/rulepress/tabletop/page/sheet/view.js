import { element } from "../dom.js";
import { isBrokenRowId } from "../names.js";
import { autoCalc, isAutoCalc } from "./auto-calc.js";
import { FIELDS, SECTIONS, sectionClass, unprefixedName } from "./source.js";

export const MACRO_DRAG_TYPE = "application/x-roll-button";
const BUTTONS = "button[type=roll], button[type=action]";

export const htmlAttributesOf = (node) => Object.fromEntries([...node.attributes].map((item) => [item.name, item.value]));

/** The controls of the top level or of one row, indexed by their short names. */
class ControlScope {
  fields = new Map();
  buttons = new Map();
  /** A row's `.repitem` in each copy of its section. */
  items = [];

  constructor(section = null, id = null) {
    this.section = section;
    this.id = id;
  }

  fullName(name) {
    return this.section ? `${this.section}_${this.id}_${name}` : name;
  }
}

/** The open character's sheet, in the `.charsheet` of a page. One DOM serves every character in turn. */
export class SheetView {
  top = new ControlScope();
  /** section -> {copies: [{fieldset, container, controls}], rows: lower-cased id -> ControlScope} */
  sections = new Map();
  /** Lower-cased full name -> controls, so that a write touches only its own nodes. */
  #fields = new Map();
  /** The keys of #fields that have an auto-calc field, which any write may change. */
  #calculated = new Set();
  #bindings = new WeakMap();
  #folds = [];
  #draggedItem = null;

  constructor(page, game, sendMacro) {
    this.document = page;
    this.game = game;
    this.sendMacro = sendMacro;
    this.root = this.document.querySelector(".charsheet");

    this.root.addEventListener("change", ({ target }) => this.#commit(target));
    this.root.addEventListener("click", (event) => this.#click(event));
    this.root.addEventListener("keydown", (event) => {
      // By default, Enter would press the form's first button.
      if (event.key !== "Enter" || event.target.localName !== "input") return;
      event.preventDefault();
      if (["text", "number"].includes(event.target.type) && !event.target.readOnly)
        this.#commit(event.target);
    });
    this.root.addEventListener("dragstart", (event) => this.#startDrag(event));
    this.root.addEventListener("dragover", (event) => this.#dropTarget(event) && event.preventDefault());
    this.root.addEventListener("drop", (event) => this.#dropRow(event));
    this.root.addEventListener("dragend", () => (this.#draggedItem = null));

    for (const event of ["opened", "sat"]) game.on(event, () => this.#showCharacter());
    game.on("rows", (character, section) => character === game.opened && this.#showRows(section));
    game.on("written", (character, keys, source) => {
      if (character !== game.opened) return;
      for (const key of [...keys, ...this.#calculated]) this.#show(key, source !== "player");
    });
  }

  install(sheet) {
    setIfChanged(this.document.getElementById("sheet-style"), "textContent", sheet.css);
    const content = this.document.adoptNode(sheet.fragment);
    this.top = new ControlScope();
    this.sections = new Map();
    this.#fields = new Map();
    this.#calculated = new Set();
    this.#index(content, this.top);
    for (const fieldset of content.querySelectorAll(SECTIONS)) this.#installSection(fieldset);
    this.#folds = [...content.querySelectorAll("details")].map((details) => [details, details.open]);
    this.root.replaceChildren(content);
  }

  setDark(dark) {
    this.document.body.classList.toggle("sheet-darkmode", dark);
  }

  /** What a roll button becomes on the macro bar (H24). */
  macroOf(button) {
    const { scope, name } = this.#bindings.get(button);
    return { label: button.textContent.trim() || name, text: `%{${this.game.opened.id}|${scope.fullName(name)}}` };
  }

  #installSection(fieldset) {
    const name = sectionClass(fieldset).toLowerCase();
    const container = element("div", { className: "repcontainer" });
    const controls = element(
      "div",
      { className: "repcontrol" },
      element("button", { className: "btn repcontrol_edit" }, "Modify"),
      element("button", { className: "btn repcontrol_add" }, "+Add"),
    );
    container.dataset.groupname = controls.dataset.groupname = sectionClass(fieldset);
    fieldset.style.display = "none";
    fieldset.after(container, controls);
    if (!this.sections.has(name)) this.sections.set(name, { copies: [], rows: new Map() });
    this.sections.get(name).copies.push({ fieldset, container, controls });
  }

  #index(root, scope) {
    for (const node of root.querySelectorAll(`${FIELDS}, ${BUTTONS}`)) {
      if (node.closest(SECTIONS)) continue;
      const name = node.hasAttribute("name") ? unprefixedName(node) : "";
      this.#bindings.set(node, {
        scope,
        name,
        placeholder: node.localName === "span" ? node.textContent : "",
      });
      if (node.localName === "button") {
        append(scope.buttons, node.name.toLowerCase(), node);
        if (node.getAttribute("type") === "roll") node.draggable = true;
      } else {
        append(scope.fields, name, node);
        append(this.#fields, scope.fullName(name).toLowerCase(), node);
        if (isAutoCalc(node)) this.#calculated.add(scope.fullName(name).toLowerCase());
        if (scope.section) node.setAttribute("name", `attr_${scope.fullName(name)}`);
      }
    }
  }

  #showCharacter() {
    this.root.style.display = this.game.opened ? "" : "none";
    if (!this.game.opened) return;
    for (const [details, open] of this.#folds) details.open = open;
    for (const { copies, rows } of this.sections.values()) {
      for (const key of [...rows.keys()]) this.#removeRow(rows, key);
      for (const { controls } of copies) setEditMode(controls, false);
    }
    for (const key of this.#fields.keys()) this.#show(key);
    for (const section of this.sections.keys()) this.#showRows(section);
  }

  /** With `sparesTyping`, a value that reads as it did leaves what is half typed over it. */
  #show(key, sparesTyping = false) {
    const nodes = this.#fields.get(key);
    if (!nodes) return;
    const value = this.game.read(this.game.opened, key);
    for (const node of nodes) {
      const text = this.#textFor(node, value);
      const binding = this.#bindings.get(node);
      if (sparesTyping && binding.shown === text && node === this.document.activeElement) continue;
      binding.shown = text;
      // Only a hidden input reflects its value into the attribute that CSS can see (H17).
      if (node.type === "checkbox" || node.type === "radio") node.checked = node.value === text;
      else if (node.localName === "span") setIfChanged(node, "textContent", text);
      else if (node.value !== text || node.selectedIndex === -1 || node.validity.badInput) node.value = text;
    }
  }

  #textFor(node, value) {
    const { game } = this;
    const { scope, placeholder } = this.#bindings.get(node);
    const text = String(value ?? placeholder);
    if (isAutoCalc(node)) {
      const read = (name) => game.read(game.opened, scope.fullName(name)) ?? game.read(game.opened, name);
      return autoCalc(text, read);
    }
    const isKey = value && node.localName === "span" && node.hasAttribute("data-i18n-dynamic");
    return isKey ? game.sheet.translations.text(text) : text;
  }

  #showRows(section) {
    if (!this.sections.has(section)) return;
    const { copies, rows } = this.sections.get(section);
    const ids = this.game.opened.displayOrder(section);
    const wanted = new Set(ids.map((id) => id.toLowerCase()));
    for (const key of [...rows.keys()]) if (!wanted.has(key)) this.#removeRow(rows, key);
    ids.forEach((id, position) => {
      const row = rows.get(id.toLowerCase()) ?? this.#addRow(section, id);
      row.id = id;
      row.items.forEach((item, copy) => {
        const { container } = copies[copy];
        if (container.children[position] !== item) container.insertBefore(item, container.children[position]);
        setIfChanged(item.dataset, "reprowid", id);
        item.classList.toggle("repitembroken", isBrokenRowId(id));
      });
    });
  }

  #addRow(section, id) {
    const { copies, rows } = this.sections.get(section);
    const row = new ControlScope(section, id);
    for (const { fieldset } of copies) {
      const controls = element(
        "div",
        { className: "itemcontrol" },
        element(
          "button",
          { className: "btn btn-danger pictos repcontrol_del", ariaLabel: "Delete row" },
          "\u00d7",
        ),
        element("a", { className: "btn repcontrol_move", draggable: true, title: "Drag to move" }, "\u2261"),
      );
      const item = this.document.createElement("div");
      item.className = "repitem";
      item.append(controls, ...fieldset.cloneNode(true).childNodes);
      this.#index(item, row);
      row.items.push(item);
    }
    rows.set(id.toLowerCase(), row);
    for (const name of row.fields.keys()) this.#show(row.fullName(name).toLowerCase());
    return row;
  }

  #removeRow(rows, key) {
    const row = rows.get(key);
    for (const name of row.fields.keys()) {
      this.#fields.delete(row.fullName(name).toLowerCase());
      this.#calculated.delete(row.fullName(name).toLowerCase());
    }
    rows.delete(key);
    for (const item of row.items) item.remove();
  }

  #commit(field) {
    const binding = this.#bindings.get(field);
    if (!binding || field.type === "range") return;
    const name = binding.scope.fullName(binding.name);
    if (!this.#fields.get(name.toLowerCase())?.includes(field)) return;
    const value = field.type === "checkbox" && !field.checked ? "0" : field.value;
    this.game.write(this.game.opened, { [name]: value });
  }

  #click(event) {
    if (event.target.closest("a[href^='http']")) {
      event.preventDefault();
      window.open(event.target.closest("a").href, "_blank", "noopener");
    }
    const button = event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    const { game } = this;
    const section = button.closest("[data-groupname]")?.dataset.groupname.toLowerCase();
    const { scope, name } = this.#bindings.get(button) ?? {};
    const type = button.getAttribute("type");
    game.clicks++;

    if (button.matches(".repcontrol_add")) {
      game.addRow(game.opened, section);
    } else if (button.matches(".repcontrol_edit")) {
      setEditMode(button.parentElement, button.textContent === "Modify");
    } else if (button.matches(".repcontrol_del")) {
      game.removeRow(game.opened, section, button.closest(".repitem").dataset.reprowid);
    } else if (type === "roll") {
      this.sendMacro(button.value, { character: game.opened, rowPrefix: scope.fullName("") });
    } else if (type === "action" && button.name.startsWith("act_")) {
      game.click(game.opened, scope.fullName(name), { htmlAttributes: htmlAttributesOf(button) });
    } else if (type === "compendium") {
      game.report("unmodelled", "The tabletop does not model the compendium, so its buttons do nothing.");
    } else if (type !== "button") {
      game.report(
        "html",
        `The button "${button.textContent.trim()}" needs a type and a name to match (H22).`,
      );
    }
  }

  #startDrag({ target, dataTransfer }) {
    if (target.matches?.(".repcontrol_move")) {
      this.#draggedItem = target.closest(".repitem");
    } else if (target.matches?.("button[type=roll][name^='roll_']")) {
      dataTransfer.setData(MACRO_DRAG_TYPE, JSON.stringify(this.macroOf(target)));
    }
  }

  #dropTarget({ target }) {
    const item = target.closest?.(".repitem");
    return item && item.parentElement === this.#draggedItem?.parentElement ? item : null;
  }

  #dropRow(event) {
    const target = this.#dropTarget(event);
    if (!target) return;
    event.preventDefault();
    const items = [...target.parentElement.children];
    const order = items.filter((item) => item !== this.#draggedItem);
    order.splice(items.indexOf(target), 0, this.#draggedItem);
    const ids = order.map((item) => item.dataset.reprowid);
    this.game.reorder(this.game.opened, target.parentElement.dataset.groupname.toLowerCase(), ids);
  }
}

function append(map, key, node) {
  if (map.has(key)) map.get(key).push(node);
  else map.set(key, [node]);
}

function setIfChanged(target, property, value) {
  if (target[property] !== value) target[property] = value;
}

function setEditMode(controls, editing) {
  const [edit, add] = controls.children;
  controls.previousElementSibling.classList.toggle("editmode", editing);
  setIfChanged(edit, "textContent", editing ? "Done" : "Modify");
  add.style.display = editing ? "none" : "";
}
