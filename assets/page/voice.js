// The live region, the log, the browser's own speech, and the call to a turn.

import { byId, make } from "./dom.js";
import { memory } from "./memory.js";

const LIVE_LINES = 12;
const LOGGED_LINES = 200;
const ANNOUNCED = 20_000; // milliseconds
const FAR_BEHIND = 6; // lines waiting to be spoken
let audio = null;
let unspoken = 0;
let lastSaid = "";
let fading = 0;
let reviewed = null; // the line of the log that was last read again

function add(parent, child, most) {
  parent.append(child);
  while (parent.children.length > most) parent.firstElementChild.remove();
}

export function hush() {
  unspoken = 0;
  window.speechSynthesis?.cancel();
}

function speak(text, interrupts) {
  if (!memory.speak || !window.speechSynthesis) return;
  if (interrupts || unspoken > FAR_BEHIND) hush();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = document.documentElement.lang;
  utterance.onend = () => (unspoken = Math.max(0, unspoken - 1));
  unspoken += 1;
  speechSynthesis.speak(utterance);
}

function float(text) {
  const answer = byId("answer");
  answer.textContent = text;
  answer.hidden = document.body.dataset.view !== "table";
  clearTimeout(fading);
  fading = setTimeout(() => (answer.hidden = true), 1500 + 60 * text.length);
}

// An "event" is said and logged, a "quiet" one is only logged, an "answer" is said and
// shown for a moment, and a "secret" is only said.
export function say(text, kind = "answer") {
  const line = make("p", kind, text);
  if (kind === "quiet") line.setAttribute("aria-hidden", "true");
  add(byId("live"), line, LIVE_LINES);
  // Once it has been announced it would only stand between a reader and the buttons.
  setTimeout(() => line.setAttribute("aria-hidden", "true"), ANNOUNCED);
  if (kind === "answer") float(text);
  else if (kind !== "secret") {
    reviewed = null;
    add(byId("log"), make("li", "", text), LOGGED_LINES);
    byId("log").scrollTop = byId("log").scrollHeight;
  }
  if (kind !== "quiet") {
    lastSaid = text;
    speak(text, kind === "answer");
  }
}

// What a form was told is of no use once the guest has got past it.
export const forgetAnswers = () => byId("live").querySelectorAll(".answer").forEach((line) => line.remove());
export const repeat = () => say(lastSaid);
export const clearAnswer = () => (byId("answer").hidden = true);

export function review(direction) {
  const next = direction < 0 ? reviewed?.previousElementSibling : reviewed?.nextElementSibling;
  reviewed = next ?? reviewed ?? byId("log").lastElementChild;
  if (reviewed) say(reviewed.textContent);
}

// A browser makes no sound until the page has been touched.
export function allowSound() {
  audio ??= window.AudioContext ? new AudioContext() : null;
  audio?.resume();
}

export function callToTurn() {
  if (!memory.chime || !audio) return;
  navigator.vibrate?.([80, 60, 80]);
  [660, 990].forEach((pitch, at) => {
    const start = audio.currentTime + 0.11 * at;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0.2, start);
    level.gain.exponentialRampToValueAtTime(0.001, start + 0.35);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.35);
  });
}
