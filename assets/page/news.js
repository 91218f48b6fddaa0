// The news above the actions: an answer, the last hand's result, a line of chat and the latest events.

import { byId, currentView, fill, make, setText } from "./dom.js";
import { card } from "./table.js";

/** @import { HandResult } from "./messages" */

const SMALLEST_TEXT_PX = 13;
const USUAL_TEXT_PX = 16;
const CHAT_SHOWN_MS = 10_000;
/** @type {string[]} These are the last two events. */
let events = [];
let answer = "";
let chat = "";
let chatTimer = 0;
/** @type {HandResult | undefined} */
let result;
let closedResult = "";

/**
 * @param {string} id
 * @param {string} content With none, the element is hidden.
 */
function show(id, content) {
  setText(byId(id), content);
  byId(id).hidden = !content;
}

/**
 * Show as much as fits. What matters least goes first, and then the text and the table shrink. Text
 * that is still too long scrolls, from its beginning.
 */
export function drawNews() {
  const news = byId("news");
  const overflows = () => news.scrollHeight > news.clientHeight + 1;
  /** @param {number} smallest */
  const shrinkTo = (smallest) => {
    let size = parseFloat(getComputedStyle(news).fontSize);
    while (overflows() && size > smallest) {
      size = Math.max(smallest, size * 0.9);
      news.style.fontSize = `${size}px`;
    }
  };
  const { classList } = document.body;
  const isAtTable = currentView() === "table";
  news.style.fontSize = "";
  classList.remove("crowded");
  setText(byId("answer-text"), answer);
  byId("answer").hidden = !answer;
  byId("result").hidden = !result || JSON.stringify(result) === closedResult || classList.contains("is-sizing");
  show("said", chat);
  show("latest", events.at(-1) ?? "");
  show("earlier", "");

  if (isAtTable && byId("dock").getBoundingClientRect().bottom > byId("app").offsetHeight) classList.add("crowded");
  if (overflows()) show("said", "");
  if (overflows() && (answer || classList.contains("must-bet") || !isAtTable)) byId("result").hidden = true;
  if (overflows() && answer) show("latest", "");
  shrinkTo(USUAL_TEXT_PX);
  if (overflows() && isAtTable && !answer) classList.add("crowded");
  shrinkTo(SMALLEST_TEXT_PX);
  if (isAtTable && events.length > 1 && !byId("latest").hidden) {
    const height = news.clientHeight;
    show("earlier", events[0]);
    if (overflows() || news.clientHeight > height) show("earlier", "");
  }
}

/** @param {string} line It is left out if the result already says it. */
export function showEvent(line) {
  if (result?.lines.some((each) => each.toLowerCase().endsWith(line.toLowerCase()))) return;
  events = [...events.slice(-1), line];
}

/** @param {string} line With none, the last answer is removed. */
export function showAnswer(line) {
  answer = line;
  byId("news").scrollTop = 0;
}

/** @param {string} line */
export function showChat(line) {
  chat = line;
  clearTimeout(chatTimer);
  chatTimer = setTimeout(() => {
    chat = "";
    drawNews();
  }, CHAT_SHOWN_MS);
}

/** @param {HandResult | undefined} sent A new result replaces the events that led to it. */
export function showResult(sent) {
  if (sent && JSON.stringify(sent) !== JSON.stringify(result)) events = [];
  result = sent;
  setText(byId("result-title"), sent?.title ?? "");
  fill(byId("result-cards"), sent?.cards ?? [], card);
  fill(byId("result-lines"), sent?.lines ?? [], (line) => make("p", "", line));
}

export function clearEvents() {
  events = [];
  answer = chat = "";
}

export function watchNews() {
  byId("close-answer").onclick = () => {
    answer = "";
    drawNews();
    byId("news").focus();
  };
  byId("close-result").onclick = () => {
    closedResult = JSON.stringify(result);
    drawNews();
    byId("news").focus();
  };
  addEventListener("resize", drawNews);
  document.fonts.addEventListener("loadingdone", drawNews);
}
