// Helpers that find, make and update elements, and the translated text that goes into them.
// Everything from the game enters the page as text, never as markup.

/** @import { PageWords } from "./messages" */

/**
 * The page has no sentences of its own. The game sends these from its catalogues.
 * @type {PageWords}
 */
export const words = {
  language: "",
  texts: {},
  cards: {},
  questions: [],
  questionGroups: [],
  quickLines: {},
  guide: [],
  faces: {},
  languages: {},
  verbosities: {},
};

/** @param {string} key */
export const text = (key) => words.texts[key] ?? "";

/**
 * Store the words, and put them into every element that has a data-text or data-label attribute.
 * @param {PageWords} sent
 */
export function setWords(sent) {
  Object.assign(words, sent);
  document.documentElement.lang = sent.language;
  for (const each of all("[data-text]")) setText(each, text(each.dataset.text ?? ""));
  for (const each of all("[data-label]")) each.setAttribute("aria-label", text(each.dataset.label ?? ""));
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function find(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${type.name} with the id ${id}.`);
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);
/** @param {string} id */
export const inputById = (id) => find(id, HTMLInputElement);
/** @param {string} id */
export const selectById = (id) => find(id, HTMLSelectElement);
/** @type {(selector: string) => NodeListOf<HTMLElement>} */
export const all = (selector) => document.querySelectorAll(selector);

/** Return the name of the part of the page that is showing, such as "join" or "table". */
export const currentView = () => document.body.dataset.view ?? "";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** @param {string} name */
export function picture(name, className = "") {
  return Object.assign(make("img", className), { src: `/art/${name}.svg`, alt: "" });
}

/**
 * Set the text only if it differs, because a screen reader loses its place in rewritten text.
 * @param {Element} element
 * @param {string} content
 */
export function setText(element, content) {
  if (element.textContent !== content) element.textContent = content;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Give the parent one child for each item. A child whose item has not changed is left alone.
 * @template Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item) => Element} draw
 */
export function fill(parent, items, draw) {
  items.forEach((item, at) => {
    const old = parent.children[at];
    const source = document.documentElement.lang + JSON.stringify(item);
    if (old && drawnFrom.get(old) === source) return;
    const fresh = draw(item);
    drawnFrom.set(fresh, source);
    if (old) old.replaceWith(fresh);
    else parent.append(fresh);
  });
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
}

/**
 * Use aria-disabled, because a control that is really disabled loses the focus.
 * @param {Element} control
 * @param {boolean} isEnabled
 */
export function setEnabled(control, isEnabled) {
  control.setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * @param {Element} button
 * @param {boolean} isOn
 */
export function setPressed(button, isOn) {
  button.setAttribute("aria-pressed", String(isOn));
}

/** @param {Element} button */
export const isPressed = (button) => button.getAttribute("aria-pressed") === "true";
