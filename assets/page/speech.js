// Everything that the page says: the live region for screen readers, the log, the browser's own
// speech, and the chime that starts a turn.

import { byId, make } from "./dom.js";
import { drawNews, showAnswer, showChat, showEvent } from "./news.js";
import { stored } from "./storage.js";

/** @import { LineKind } from "./messages" */

const LIVE_LINES = 12;
const LOGGED_LINES = 200;
const ANNOUNCED_AFTER_MS = 20_000;
const MOST_UNSPOKEN_LINES = 6;
/** @type {AudioContext | null} */
let audio = null;
let unspokenLines = 0;
let lastSaid = "";
let isSpeakingChat = false;
let hasSpokenFromTap = false;
/** @type {Element | null} This is the line of the log that the guest last went back to. */
let reviewed = null;

/**
 * Append a child, and remove the oldest ones if there are too many.
 * @param {Element} parent
 * @param {Element} child
 * @param {number} most
 */
function append(parent, child, most) {
  parent.append(child);
  while (parent.children.length > most) parent.firstElementChild?.remove();
}

/**
 * Add a line to a list. The list follows its end only if the guest has not scrolled back.
 * @param {HTMLElement} list
 * @param {string} text
 */
function log(list, text) {
  const isAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 8;
  append(list, make("li", "", text), isAtEnd ? LOGGED_LINES : 5 * LOGGED_LINES);
  if (isAtEnd) list.scrollTop = list.scrollHeight;
}

export function stopSpeaking() {
  unspokenLines = 0;
  window.speechSynthesis?.cancel();
}

/**
 * An answer interrupts anything, and the game interrupts chat.
 * @param {string} text
 * @param {LineKind} kind
 */
function speak(text, kind) {
  if (!stored.speak || !window.speechSynthesis) return;
  const interrupts = kind === "answer" || (isSpeakingChat && kind !== "chat");
  if (interrupts || unspokenLines > MOST_UNSPOKEN_LINES) stopSpeaking();
  isSpeakingChat = kind === "chat" && (isSpeakingChat || unspokenLines === 0);
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = document.documentElement.lang;
  utterance.onend = () => (unspokenLines = Math.max(0, unspokenLines - 1));
  unspokenLines += 1;
  speechSynthesis.speak(utterance);
}

/**
 * Give a line to the screen reader and the voice, and show nothing.
 * @param {string} text
 * @param {LineKind} kind
 */
export function announce(text, kind = "answer") {
  const line = make("p", kind, text);
  append(byId("live"), line, LIVE_LINES);
  // Once the line has been announced, a screen reader should not come across it again.
  setTimeout(() => line.setAttribute("aria-hidden", "true"), ANNOUNCED_AFTER_MS);
  lastSaid = text;
  speak(text, kind);
}

/**
 * Announce, show and log a line, as its kind requires. The caller then draws the news.
 * @param {string} text
 * @param {LineKind} kind
 */
export function tell(text, kind) {
  if (kind !== "quiet") announce(text, kind);
  if (kind === "secret") return;
  if (kind === "answer") return showAnswer(text);
  reviewed = null;
  log(byId("log"), text);
  if (kind !== "chat") return showEvent(text);
  log(byId("chat-log"), text);
  showChat(text);
}

/**
 * @param {string} text
 * @param {LineKind} kind
 */
export function say(text, kind = "answer") {
  tell(text, kind);
  drawNews();
}

export const repeat = () => announce(lastSaid);

/**
 * Say an earlier or a later line of the log again.
 * @param {1 | -1} direction
 */
export function review(direction) {
  const next = direction < 0 ? reviewed?.previousElementSibling : reviewed?.nextElementSibling;
  reviewed = next ?? reviewed ?? byId("log").lastElementChild;
  if (reviewed) say(reviewed.textContent);
}

/** Call this on a touch or a key, because a browser plays no sound before one. */
export function allowSound() {
  audio ??= window.AudioContext ? new AudioContext() : null;
  audio?.resume();
  // An iPhone stays silent until the page has spoken from a tap, so say the latest line again.
  if (stored.speak && !hasSpokenFromTap) {
    hasSpokenFromTap = true;
    speak(lastSaid, "answer");
  }
}

/** Play two notes and vibrate, to tell the guest that it is their turn. */
export function chime() {
  if (!stored.chime || !audio) return;
  navigator.vibrate?.([80, 60, 80]);
  for (const [at, frequency] of [660, 990].entries()) {
    const start = audio.currentTime + 0.11 * at;
    const tone = new OscillatorNode(audio, { frequency });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0.2, start);
    level.gain.exponentialRampToValueAtTime(0.001, start + 0.35);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.35);
  }
}
