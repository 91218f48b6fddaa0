// The three sheets: help with its questions, chat, and the menu with the guest's seat.

import { send } from "./connection.js";
import { all, byId, currentView, fill, inputById, isPressed, make, setPressed, setText, text, words } from "./dom.js";
import { drawNews, showAnswer } from "./news.js";
import { say } from "./speech.js";

/** @import { Chat, GuestRequestName, PageRequest, Question, TableState } from "./messages" */

/** @type {Record<string, string>} */
const TITLES = { help: "label-help", chat: "chat-title", menu: "label-menu" };
/** @type {GuestRequestName[]} */
const SWITCHES = ["show", "top-up", "auto-top-up"];
let openName = "";
let hasJustSpoken = false;
let lastTyped = "";

/**
 * Send a request, or say why it cannot be sent. Return whether it was.
 * @param {PageRequest} message
 */
export function request(message) {
  const isSent = send(message);
  if (!isSent) say(text("page-lost"));
  return isSent;
}

/** @param {string} name With no name, the open sheet is closed. */
export function openSheet(name) {
  const before = openName;
  const hadFocus = byId("sheet").contains(document.activeElement);
  if (name === before) return;
  openName = name;
  byId("sheet").hidden = !name;
  document.body.classList.toggle("has-sheet", Boolean(name));
  for (const each of all(".sheet")) each.hidden = each.id !== name;
  for (const each of all("[data-opens]")) each.setAttribute("aria-expanded", String(each.dataset.opens === name));
  byId("leaving").removeAttribute("open");
  // Open rules would push the coach and the other questions out of sight.
  if (before === "help") byId("rules").removeAttribute("open");
  setText(byId("sheet-title"), text(TITLES[name]));
  if (name === "chat") {
    byId("open-chat").classList.remove("unread");
    byId("chat-log").scrollTop = byId("chat-log").scrollHeight;
  }
  if (name) byId("sheet-title").focus();
  else if (hadFocus) byId(`open-${before}`).focus();
  showAnswer("");
  drawNews();
}

/** Help has served once the guest acts, and would hide their next cards. */
export function closeHelp() {
  if (openName === "help") openSheet("");
}

export const isChatOpen = () => openName === "chat";

/** @param {Question} question */
export const ask = (question) => request({ say: "ask", question: question.name });

/**
 * @param {string} label
 * @param {() => void} act
 */
const button = (label, act) => Object.assign(make("button", "", label), { onclick: act });

/** @param {Question} question */
function questionButton(question) {
  const element = button(question.label, () => ask(question));
  element.dataset.question = question.name;
  element.setAttribute("aria-keyshortcuts", question.keys[0]);
  return element;
}

/** @param {Omit<Chat, "say">} line */
function chat(line) {
  if (!request({ say: "chat", ...line })) return;
  hasJustSpoken = true;
  lastTyped = line.text ?? "";
  // Typed text stays in its field until it has reached the table, in case the game refuses it.
  if (line.quick) openSheet("");
  else inputById("chat-text").select();
}

/** Draw what depends only on the language. */
export function drawSheetWords() {
  setText(byId("sheet-title"), text(TITLES[openName]));
  inputById("chat-text").placeholder = text("chat-type");
  fill(byId("guide"), words.guide, (line) => make("p", "", line));
  fill(byId("key-list"), words.questions, (each) => make("li", "", each.label, " ", make("kbd", "", each.cap)));
  fill(byId("questions"), words.questionGroups, ({ heading, names }) => {
    const questions = names.flatMap((name) => words.questions.filter((each) => each.name === name));
    return make("div", "", make("h3", "", heading), make("div", "choices", ...questions.map(questionButton)));
  });
  fill(byId("quick-lines"), Object.entries(words.quickLines), ([name, label]) =>
    button(label, () => chat({ quick: /** @type {Chat["quick"]} */ (name) })),
  );
}

/** @param {GuestRequestName} name */
export const requestButton = (name) => all(`[data-request="${name}"]`)[0];

/** @param {TableState["speakers"]} speakers */
function drawSpeakers(speakers) {
  const labelled = speakers.map(({ name, label }) => ({ name, label }));
  fill(byId("speakers"), labelled, ({ name, label }) => {
    const element = button(label, () => request({ say: "mute", name, is_on: !isPressed(element) }));
    return element;
  });
  speakers.forEach((each, at) => setPressed(byId("speakers").children[at], each.isMuted));
}

/** @param {Partial<TableState>} state Between games it is empty, and leaving ends the guest's night. */
export function drawSheets({ requests = {}, standing, leaveWarning, buyIns, speakers, uselessQuestions }) {
  const isInGame = currentView() === "table";
  for (const each of all("[data-request]")) each.hidden = !((each.dataset.request ?? "") in requests);
  for (const name of SWITCHES) setPressed(requestButton(name), Boolean(requests[name]));
  setPressed(requestButton("sit-out"), Boolean(requests["sit-out"]));
  for (const each of all("[data-question]")) each.hidden = Boolean(uselessQuestions?.includes(each.dataset.question ?? ""));
  setText(byId("standing"), standing ?? "");
  byId("stay").hidden = !requests.leave;
  byId("leaving").hidden = isInGame && requests.leave !== false;
  setText(byId("leave-summary"), text(isInGame ? "page-leave" : "page-leave-night"));
  setText(byId("leave"), text(isInGame ? "page-leave" : "page-leave-night"));
  setText(byId("leave-warning"), leaveWarning ?? text("page-leave-night-warning"));
  fill(byId("buy-ins"), buyIns ?? [], ({ label, amount }) =>
    button(label, () => requestAndClose({ say: "request", name: "back", is_on: true, chips: amount })),
  );
  drawSpeakers(speakers ?? []);
}

/** @param {PageRequest} message */
function requestAndClose(message) {
  if (request(message)) openSheet("");
}

export function watchSheets() {
  for (const each of all("[data-opens]")) {
    each.onclick = () => openSheet(each.dataset.opens === openName ? "" : (each.dataset.opens ?? ""));
  }
  byId("say-cards").onclick = () => request({ say: "ask", question: "my-cards", is_secret: true });
  byId("close-sheet").onclick = () => openSheet("");
  byId("to-rules").onclick = () => {
    byId("rules").setAttribute("open", "");
    openSheet("help");
  };
  byId("history").addEventListener("toggle", () => (byId("log").scrollTop = byId("log").scrollHeight));
  for (const name of SWITCHES) {
    requestButton(name).onclick = () => request({ say: "request", name, is_on: !isPressed(requestButton(name)) });
  }
  const sitOut = requestButton("sit-out");
  sitOut.onclick = () => requestAndClose({ say: "request", name: "sit-out", is_on: !isPressed(sitOut) });
  requestButton("queue").onclick = () => requestAndClose({ say: "request", name: "queue", is_on: false });
  byId("leave").onclick = () => requestAndClose({ say: "request", name: "leave", is_on: true });
  byId("stay").onclick = () => requestAndClose({ say: "request", name: "leave", is_on: false });
  byId("rename-form").onsubmit = (event) => {
    event.preventDefault();
    request({ say: "rename", name: inputById("new-name").value });
  };
  byId("chat-form").onsubmit = (event) => {
    event.preventDefault();
    const typed = inputById("chat-text").value.trim();
    if (typed) chat({ text: typed });
  };
}

/** Note that a line of chat has come. The first one after the guest has spoken is taken as theirs. */
export function noteChat() {
  if (hasJustSpoken && inputById("chat-text").value.trim() === lastTyped) inputById("chat-text").value = "";
  if (!hasJustSpoken && !isChatOpen()) byId("open-chat").classList.add("unread");
  hasJustSpoken = false;
}
