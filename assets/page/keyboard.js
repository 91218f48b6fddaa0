// The keys at the table, which are the same as the laptop's.

import { actionKeys, chooseAhead } from "./actions.js";
import { currentView, text, words } from "./dom.js";
import { ask, openSheet, requestButton } from "./sheets.js";
import { repeat, review, say, stopSpeaking } from "./speech.js";
import { stored } from "./storage.js";

const sayHelp = () => say(text("page-help"));

// The game sends the keys that ask questions. These are all the others.
const KEYS = new Map(
  Object.entries({
    ...actionKeys,
    l: repeat,
    u: () => openSheet("menu"),
    "shift+t": () => openSheet("chat"),
    "shift+h": () => requestButton("show").click(),
    "?": sayHelp,
    f1: sayHelp,
    ",": () => review(-1),
    ".": () => review(1),
    "shift+a": () => chooseAhead("call"),
    "shift+c": () => chooseAhead("check"),
    "shift+f": () => chooseAhead("fold"),
  }),
);

/**
 * A digit is named by its place on the keyboard, because Shift and some layouts change its symbol.
 * Punctuation is named without Shift, which some layouts need for it.
 * @param {KeyboardEvent} event
 */
function keyName(event) {
  const digit = /^Digit(\d)$/.exec(event.code)?.[1];
  const isPunctuation = !digit && /^\p{P}$/u.test(event.key);
  return (event.shiftKey && !isPunctuation ? "shift+" : "") + (digit ?? event.key.toLowerCase());
}

/**
 * Return whether the key belongs to the field that has the focus.
 * @param {KeyboardEvent} event
 */
function isTyping({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.id === "amount") return !/^([a-z]|escape|f1)$/i.test(key);
  return target.matches("select, input:not([type])");
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (event.key === "Control") stopSpeaking();
  if (event.key === "Escape" && document.body.classList.contains("has-sheet")) return openSheet("");
  if (!stored.keys || currentView() !== "table" || isTyping(event)) return;
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  const name = keyName(event);
  const question = words.questions.find((each) => each.keys.includes(name));
  const act = question ? () => ask(question) : KEYS.get(name);
  if (!act) return;
  event.preventDefault();
  if (!event.repeat) act();
}
