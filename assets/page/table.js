// Draws the table, the guest's own cards, and the people in the lobby or the standings.

import { all, byId, fill, isPressed, make, picture, setText, text, words } from "./dom.js";

/** @import { EndState, LobbyState, PageSeat, TableState } from "./messages" */

// A longer press shows the guest's cards only while it lasts. A shorter one turns them over.
const PEEK_MS = 350;
const COLUMNS = 60; // The table's grid has this many, so that three, four or five seats divide it.
const MOST_IN_A_ROW = 5;
const MOST_OTHERS = 9;
/** @type {TableState | null} */
let latest = null;
let isHeld = false;
let pressedAt = 0;

/** @param {string} code This is a card such as "Ah", or "" for an empty place. */
export function card(code) {
  if (!code) return make("span", "card empty");
  const [rank, suit] = code;
  // This typeface slashes its zero, which on a card reads as an eight.
  const sign = make("b", "", rank === "T" ? "1O" : rank);
  const face = make("span", `card suit-${suit}`, sign, picture(`suit-${suit}`, "pip"));
  face.append(picture("JQK".includes(rank) ? `court-${code}` : `suit-${suit}`, "body"));
  face.classList.toggle("court", "JQK".includes(rank));
  face.dataset.code = code;
  face.setAttribute("role", "img");
  face.setAttribute("aria-label", words.cards[code]);
  return face;
}

const cardBack = () => make("span", "card back");
/** @param {string} code */
const cardOrBack = (code) => (code === "back" ? cardBack() : card(code));

/**
 * Return an element that only the eye gets.
 * @param {string} className
 * @param {string} content
 */
function seenOnly(className, content) {
  const element = make("span", className, content);
  element.setAttribute("aria-hidden", "true");
  return element;
}

/**
 * Return what a screen reader says of a seat, as one sentence.
 * @param {PageSeat} each
 */
function describe(each) {
  const unit = { blind: text("page-in-front"), chance: text("page-to-win") }[each.tone] ?? "";
  const cards = each.cards.map((code) => words.cards[code]);
  const details = [each.note && `${each.note} ${unit}`.trim(), each.isButton && text("page-button"), ...cards];
  const chips = each.stack && `${each.stack} ${text("page-chips")} `;
  return `${each.name}, ${chips}${details.filter(Boolean).join(", ")}`.trim();
}

/** @param {PageSeat & { isWide?: boolean, isNear?: boolean }} each */
function seat(each) {
  const portrait = make("div", "portrait", picture(`face-${each.face}`, "face"));
  if (!each.isNear && each.cards.length) portrait.append(make("span", "shown", ...each.cards.map(card)));
  else if (!each.isNear && each.hasCards) portrait.append(make("span", "held", cardBack(), cardBack()));
  const chips = make("span", "chips", make("span", "stack", each.stack));
  if (each.isButton) chips.prepend(make("span", "dealer", text("label-button")));
  const plate = make("div", "plate", make("bdi", "name", each.name), chips);
  const note = seenOnly(`note ${each.tone}`, each.isWide ? each.note : each.shortNote);
  for (const part of [portrait, plate]) part.setAttribute("aria-hidden", "true");
  const item = make("div", "seat", make("span", "unseen", describe(each)), portrait, plate, note);
  item.setAttribute("role", "listitem");
  item.classList.toggle("out", !each.isIn);
  item.classList.toggle("turn", each.isTurn);
  item.classList.toggle("winner", each.tone === "win");
  return item;
}

/**
 * Seat the others clockwise: up the left side, along the top and down the right side.
 * @param {PageSeat[]} others
 */
function drawSeats(others) {
  const sides = Math.max(0, Math.ceil((others.length - MOST_IN_A_ROW) / 2));
  const top = others.length - 2 * sides;
  const isWide = others.length <= 3;
  const width = COLUMNS / (sides ? MOST_IN_A_ROW : Math.max(top, 3));
  byId("table").dataset.sides = String(sides);
  byId("table").classList.toggle("few", isWide);
  fill(byId("seats"), others.map((each) => ({ ...each, isWide })), seat);
  all("#seats > .seat").forEach((element, at) => {
    let [row, column] = [1, (COLUMNS - top * width) / 2 + (at - sides) * width];
    if (at < sides) [row, column] = [1 + sides - at, 0];
    if (at >= sides + top) [row, column] = [2 + at - sides - top, COLUMNS - width];
    element.style.gridArea = `${row} / ${column + 1} / auto / span ${width}`;
  });
}

function drawMyCards() {
  if (!latest) return;
  const isShown = latest.seats.some((each) => each.isMe && each.cards.length > 1);
  const isUp = isHeld || isShown || isPressed(byId("peek"));
  const shown = latest.cards.map((code) => (isUp ? code : "back"));
  byId("peek").hidden = byId("say-cards").hidden = !shown.length;
  fill(byId("cards"), shown, cardOrBack);
  const caption = isUp ? latest.hand : text("page-hold");
  setText(byId("hand"), latest.cards.length ? caption : "");
  byId("hand").classList.toggle("hint", !isUp);
}

/**
 * Dim every card but the five that have won, as the laptop does.
 * @param {string[]} winning
 */
function dimBeatenCards(winning) {
  for (const each of all(":is(#table, #mine) .card[data-code]")) {
    each.classList.toggle("beaten", winning.length > 0 && !winning.includes(each.dataset.code ?? ""));
  }
}

/** @param {TableState} state */
export function drawTable(state) {
  latest = state;
  // Someone who watches a full table sees its first seat where their own would be.
  const [first] = state.seats;
  const near = first.isMe || state.seats.length > MOST_OTHERS ? [first] : [];
  const others = state.seats.slice(near.length);
  byId("hand-heading").hidden = !first.isMe;
  setText(byId("title"), state.title);
  setText(byId("blinds"), state.status);
  setText(byId("pot-size"), state.pot);
  drawSeats(others);
  fill(byId("me"), near.map((each) => ({ ...each, isNear: true })), seat);
  const nearCards = near.flatMap((each) => (each.cards.length || !each.hasCards ? each.cards : ["back", "back"]));
  fill(byId("near-cards"), first.isMe ? [] : nearCards, cardOrBack);
  fill(byId("first-board"), state.firstBoard, card);
  byId("boards").classList.toggle("two", state.firstBoard.length > 0);
  fill(byId("board"), Array.from({ length: 5 }, (_, at) => state.board[at] ?? ""), card);
  byId("mine").hidden = !near.length;
  drawMyCards();
  dimBeatenCards(state.winning);
}

/** @param {LobbyState | EndState} state */
export function drawPeople(state) {
  setText(byId("heading"), state.heading);
  fill(byId("people"), state.people, (each) => {
    const name = make("bdi", "name", each.isMe ? `${each.name} (${text("page-you")})` : each.name);
    return make("li", "", picture(`face-${each.face}`, "face"), name, " ", make("span", "place", each.note ?? ""));
  });
  setText(byId("terms"), state.view === "lobby" ? state.terms : "");
  fill(byId("awards"), state.view === "end" ? state.awards : [], (line) => make("li", "", line));
}

export function watchPeeks() {
  const button = byId("peek");
  /** @param {boolean} value */
  const hold = (value) => {
    isHeld = value;
    drawMyCards();
  };
  button.onpointerdown = (event) => {
    pressedAt = event.timeStamp;
    hold(true);
  };
  for (const kind of ["pointerup", "pointercancel", "pointerleave"]) {
    button.addEventListener(kind, () => {
      if (isHeld) hold(false);
    });
  }
  button.oncontextmenu = (event) => event.preventDefault();
  button.onclick = (event) => {
    const wasPeek = event.detail > 0 && event.timeStamp - pressedAt > PEEK_MS && pressedAt > 0;
    pressedAt = 0;
    if (wasPeek) return;
    button.setAttribute("aria-pressed", String(!isPressed(button)));
    drawMyCards();
  };
}
