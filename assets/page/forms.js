// The form for joining, the wait for the host's approval, and the guest's preferences.

import { send, sendHello } from "./connection.js";
import { byId, currentView, fill, inputById, make, picture, selectById, setText, text, words } from "./dom.js";
import { announce, say, stopSpeaking } from "./speech.js";
import { store, stored } from "./storage.js";

/** @import { JoinRefused, PageRequest, RequestState } from "./messages" */

// Each is both the id of a checkbox and the name of a stored preference.
const SWITCHES = /** @type {const} */ (["speak", "headphones", "private_only", "chime", "keys"]);
let chosenFace = "";

/** @param {[string, string]} face */
function faceChoice([name, label]) {
  const input = Object.assign(make("input"), { type: "radio", name: "face", checked: name === chosenFace });
  input.setAttribute("aria-label", label);
  input.onchange = () => (chosenFace = name);
  return make("label", "", input, picture(`face-${name}`, "face"));
}

/**
 * @param {HTMLSelectElement} select
 * @param {Record<string, string>} labels
 * @param {string} chosen
 */
function drawOptions(select, labels, chosen) {
  fill(select, Object.keys(labels), (value) => Object.assign(make("option"), { value }));
  for (const option of select.options) setText(option, labels[option.value]);
  select.value = chosen;
}

export function drawForms() {
  // The faces are most of the page's pictures, so a guest who has a seat does not fetch them.
  if (currentView() === "join") fill(byId("faces"), Object.entries(words.faces), faceChoice);
  else byId("refusal").hidden = true;
  drawOptions(selectById("language"), words.languages, words.language);
  drawOptions(selectById("verbosity"), words.verbosities, stored.verbosity);
}

/** @param {RequestState} state */
export function drawRequest({ heading, note, number }) {
  setText(byId("request-heading"), heading);
  setText(byId("request-note"), note);
  setText(byId("request-number"), number);
}

/** @param {JoinRefused} update */
export function showRefusal({ refusal, field }) {
  if (field === "code") byId("code-row").hidden = false;
  for (const id of ["code", "name"]) byId(id).setAttribute("aria-invalid", String(id === field));
  const note = byId("refusal");
  setText(note, refusal);
  note.hidden = false;
  byId(`${field}-row`).before(note);
  byId(field).focus({ preventScroll: true });
  byId(field).scrollIntoView({ block: "nearest" });
  note.scrollIntoView({ block: "nearest" });
  announce(refusal);
}

/** @param {PageRequest} request */
function submit(request) {
  if (!send(request)) say(text("page-searching"));
}

export function watchForms() {
  const code = inputById("code");
  code.value = decodeURIComponent(location.pathname).replace(/\D/g, "");
  byId("code-row").hidden = code.value !== "";
  byId("join").onsubmit = (event) => {
    event.preventDefault();
    submit({ say: "join", code: code.value, name: inputById("name").value, face: chosenFace });
  };
  byId("withdraw").onclick = () => submit({ say: "withdraw" });
  for (const id of ["language", "verbosity"]) {
    const select = selectById(id);
    select.onchange = () => {
      store({ [id]: select.value });
      sendHello();
    };
  }
  for (const id of SWITCHES) {
    const checkbox = inputById(id);
    checkbox.checked = stored[id];
    checkbox.onchange = () => {
      store({ [id]: checkbox.checked });
      sendHello();
      if (id !== "speak") return;
      if (stored.speak) say(text("page-speaking"));
      else stopSpeaking();
    };
  }
}
