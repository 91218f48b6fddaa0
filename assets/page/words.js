// The page has no sentence of its own: the laptop sends them, from the game's catalogues.

import { setText } from "./dom.js";

export const words = { texts: {}, cards: {}, questions: [] };
export const text = (key) => words.texts[key] ?? "";

export function learn(sent) {
  Object.assign(words, sent);
  document.documentElement.lang = sent.language;
  for (const each of document.querySelectorAll("[data-text]")) setText(each, text(each.dataset.text));
  for (const each of document.querySelectorAll("[data-label]")) {
    each.setAttribute("aria-label", text(each.dataset.label));
  }
}
