// The entry point of a guest's page. The page knows no poker: it shows what the game sends, and
// sends back the guest's choices. messages.d.ts describes the messages.

import { drawActions, suspendActions, watchActions } from "./actions.js";
import { connect, disconnect, startConnection } from "./connection.js";
import { all, byId, currentView, setText, setWords, text } from "./dom.js";
import { drawForms, drawRequest, showRefusal, watchForms } from "./forms.js";
import { onKey } from "./keyboard.js";
import { clearEvents, drawNews, showAnswer, showResult, watchNews } from "./news.js";
import { drawSheets, drawSheetWords, isChatOpen, noteChat, openSheet, watchSheets } from "./sheets.js";
import { allowSound, announce, say, tell } from "./speech.js";
import { store, stored } from "./storage.js";
import { drawPeople, drawTable, watchPeeks } from "./table.js";

/** @import { Farewell, PageState, PageUpdate, StateUpdate } from "./messages" */

const SILENT_LOSS_MS = 2000; // The guest is not told of a shorter loss of the connection.
/** @type {Record<string, string>} This is the id of the element that takes the focus in each view. */
const FIRST_FOCUS = {
  join: "name",
  request: "request-heading",
  lobby: "heading",
  end: "heading",
  table: "waiting",
  gone: "farewell",
};
/** @type {number | undefined} */
let lossTimer;
let isTableClosed = false;
let hasHadCards = false;
/** @type {PageState | undefined} These are shown again if the night ends with no further game. */
let standings;

const hasSeat = () => !["join", "request"].includes(currentView());

/** @param {PageState["view"] | "gone"} view */
function showView(view) {
  if (currentView() === view) return;
  // A guest who is reading the rules in the lobby goes on reading when the game begins.
  if (view !== "table" && !(isChatOpen() && ["lobby", "end"].includes(view))) openSheet("");
  clearEvents();
  document.body.dataset.view = view;
  for (const each of all("[data-for]")) each.hidden = !each.matches(`[data-for~="${view}"]`);
  drawForms();
}

/**
 * Move the focus if its element has gone, because a screen reader would otherwise be left nowhere.
 * @param {Element | null} focused
 */
function keepFocus(focused) {
  if (focused?.isConnected && focused.getClientRects().length) return;
  const isInSheet = document.body.classList.contains("has-sheet");
  const id = isInSheet ? "sheet-title" : FIRST_FOCUS[currentView()];
  if (id) byId(id).focus({ preventScroll: true });
}

/** @param {PageState} state */
function drawState(state) {
  document.documentElement.dataset.room = state.room;
  showView(state.view);
  drawActions(state.view === "table" ? state : {});
  drawSheets(state.view === "table" ? state : { speakers: state.speakers });
  if (state.view === "table") drawTable(state);
  else if (state.view === "request") drawRequest(state);
  else if (state.view !== "join") drawPeople(state);
  store({ seen: state.view === "table" ? state.at : "" });
}

/** @param {StateUpdate} update */
function takeState({ state, lines }) {
  if (state.view !== "lobby") standings = state.view === "end" ? state : undefined;
  drawState(state);
  // The last hand's result stays with the standings.
  if (state.view !== "end") showResult(state.view === "table" ? state.result : undefined);
  for (const { text, kind } of lines) {
    // The page of a request already shows what its lines say.
    if (state.view === "request") announce(text, kind);
    else tell(text, kind);
    if (kind === "chat") noteChat();
  }
  if (state.view !== "table" || !state.cards.length || hasHadCards) return;
  hasHadCards = true;
  // Only a screen reader gets this hint, and only a screen reader can reach the button.
  if (!stored.headphones && !stored.speak) announce(text("page-cards-hint"), "secret");
}

/** @param {Farewell} update */
function leave({ farewell, mayReturn }) {
  byId("return").hidden = !mayReturn;
  disconnect();
  drawActions({});
  byId("live").replaceChildren();
  if (!mayReturn) byId("log").replaceChildren();
  setText(byId("farewell"), farewell);
  showView("gone");
  showResult(undefined);
  announce(farewell);
}

/** @param {PageUpdate} update */
function onUpdate(update) {
  const focused = document.activeElement;
  clearTimeout(lossTimer);
  lossTimer = undefined;
  isTableClosed = "closed" in update;
  byId("patience").hidden = isTableClosed;
  if (isTableClosed) drawActions({});
  if (isTableClosed && standings) drawState(standings);
  if (document.body.classList.contains("lost")) showAnswer("");
  document.body.classList.remove("lost");
  if ("words" in update) {
    setWords(update.words);
    drawForms();
    drawSheetWords();
  } else if ("state" in update) takeState(update);
  else if ("token" in update) store({ token: update.token });
  else if ("refusal" in update) showRefusal(update);
  else if ("farewell" in update) leave(update);
  else if ("closed" in update) tell(text("page-closed"), "event");
  drawNews();
  keepFocus(focused);
}

function onLost() {
  if (!isTableClosed) suspendActions();
  lossTimer ??= setTimeout(() => {
    document.body.classList.add("lost");
    if (isTableClosed) return;
    clearEvents();
    say(text(hasSeat() ? "page-lost" : "page-searching"));
  }, SILENT_LOSS_MS);
}

byId("return").onclick = connect;
for (const kind of ["click", "keydown"]) addEventListener(kind, allowSound);
addEventListener("keydown", onKey);
watchForms();
watchActions();
watchSheets();
watchNews();
watchPeeks();
startConnection({ onUpdate, onLost });
