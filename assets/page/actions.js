// The buttons, slider and clock of the guest's turn. turn.js decides what each input does.

import { isConnected, send } from "./connection.js";
import { all, byId, fill, inputById, make, setEnabled, setPressed, setText, text } from "./dom.js";
import { drawNews, showAnswer } from "./news.js";
import { closeHelp, request } from "./sheets.js";
import { announce, chime, say } from "./speech.js";
import { LOCK_MS, Turn } from "./turn.js";

/** @import { AheadButton, TableState } from "./messages" */
/** @import { Outcome } from "./turn.js" */

const slider = inputById("slider");
const amount = inputById("amount");
const turn = new Turn({
  text,
  isConnected,
  now: () => performance.now(),
  after: (milliseconds, act) => setTimeout(act, milliseconds),
});
let clockTimer = 0;
/** @type {Partial<TableState>} */
let latest = {};
let aheadLockedUntil = 0;

/** @param {Outcome} outcome */
function carryOut(outcome) {
  drawControls();
  if (outcome.isResized) drawTotal();
  if (outcome.announce) announce(outcome.announce);
  if (outcome.focus) byId(outcome.focus).focus();
  if (outcome.focus === "amount") amount.select();
  if (outcome.say !== undefined) say(outcome.say);
  else if (outcome.request || outcome.focus) showAnswer("");
  if (outcome.request && send(outcome.request)) {
    turn.markAnswered();
    closeHelp();
    drawControls();
  }
  drawNews();
}

/** Show only the controls that the guest can use. */
function drawControls() {
  const { isOpen, betting, raising, isSizing } = turn;
  byId("moves").hidden = !betting || isSizing;
  byId("open-sizing").hidden = !raising;
  byId("sizing").hidden = !isSizing;
  document.body.classList.toggle("is-sizing", isSizing);
  for (const each of all(":is(#moves, #sizing, #purchases) :is(button, input)")) setEnabled(each, isOpen);
  if (!betting) setEnabled(byId("call"), false);
}

/** @param {HTMLInputElement} [inUse] This control is left alone, because the guest may be using it. */
function drawTotal(inUse) {
  setText(byId("raise"), turn.raiseLabel);
  if (!turn.raising) {
    amount.value = "";
    return;
  }
  byId("raise").classList.toggle("illegal", !turn.isTotalLegal);
  slider.setAttribute("aria-valuetext", turn.raiseLabel);
  all("#presets button").forEach((each, at) => setPressed(each, turn.raising?.presets[at]?.total === turn.total));
  if (inUse !== amount) amount.value = String(turn.total);
  if (inUse !== slider) slider.value = String(Number(slider.max) * turn.sliderPosition);
}

/** @param {number} seconds With 0, no clock is shown. */
function drawClock(seconds) {
  clearInterval(clockTimer);
  if (!seconds) return setText(byId("clock"), "");
  const endsAt = performance.now() + 1000 * seconds;
  const draw = () => setText(byId("clock"), String(Math.max(0, Math.round((endsAt - performance.now()) / 1000))));
  clockTimer = setInterval(draw, 250);
  draw();
}

/**
 * @param {HTMLElement} button
 * @param {() => Outcome} act
 */
function onTap(button, act) {
  button.addEventListener("pointerdown", () => turn.touch());
  button.onclick = (event) => {
    if (turn.acceptsClick(event.detail > 0)) carryOut(act());
  };
}

/** @param {string} label */
function presetButton(label) {
  const button = make("button", "", label);
  button.onclick = () => carryOut(turn.pickPreset(label));
  return button;
}

/** @param {Turn["rebuyButtons"][number]} offer */
function rebuyButton(offer) {
  const button = make("button", offer.choice === "buy" ? "call" : "fold", offer.label);
  onTap(button, () => (offer.choice === "buy" ? turn.choose("buy", offer.amount) : turn.decline()));
  return button;
}

/** @param {AheadButton["choice"]} choice Choosing it again withdraws it. */
export function chooseAhead(choice) {
  const offer = latest.ahead?.find((each) => each.choice === choice);
  if (!offer) say(text("page-not-ahead"));
  else if (performance.now() >= aheadLockedUntil) {
    request({ say: "ahead", round: latest.round ?? "", choice: offer.isOn ? "" : choice });
  }
}

/** @param {AheadButton[]} offers */
function drawAhead(offers) {
  const labelled = offers.map(({ choice, label }) => ({ choice, label }));
  // A bet changes these buttons, and a tap that was meant for Check must not land on Call.
  if (offers.length !== byId("ahead").children.length) aheadLockedUntil = performance.now() + LOCK_MS;
  fill(byId("ahead"), labelled, ({ choice, label }) =>
    Object.assign(make("button", "", label), { onclick: () => chooseAhead(choice) }),
  );
  offers.forEach((each, at) => setPressed(byId("ahead").children[at], each.isOn));
}

/** @param {Partial<TableState>} state */
export function drawActions(state) {
  const { decision, waiting, seconds, requests, ahead, buyIns } = state;
  latest = state;
  const isNew = turn.offer(decision ?? null, drawControls);
  const { betting, raising, rebuyButtons } = turn;
  document.body.classList.toggle("my-turn", Boolean(decision));
  document.body.classList.toggle("must-bet", Boolean(betting));
  // With nothing to wait for, the heading is only a landmark for a screen reader.
  setText(byId("waiting"), waiting || text("page-actions"));
  byId("waiting").classList.toggle("unseen", !waiting);
  setText(byId("call"), betting?.call ?? "");
  setText(byId("open-sizing"), raising?.openLabel ?? "");
  fill(byId("purchases"), rebuyButtons, rebuyButton);
  drawAhead(decision ? [] : (ahead ?? []));
  byId("returning").hidden = Boolean(decision) || !(requests && "back" in requests);
  setText(byId("back"), buyIns?.[0]?.label ?? text("page-back"));
  if (raising) fill(byId("presets"), raising.presets.map((each) => each.label), presetButton);
  drawTotal(isNew ? undefined : amount);
  if (isNew) chime();
  // An answer about the table is out of date by the next turn, unless the guest is still asking.
  if (isNew && !document.body.classList.contains("has-sheet")) showAnswer("");
  drawClock(seconds ?? 0);
  drawControls();
}

export function suspendActions() {
  drawActions({ waiting: text("page-searching") });
}

export const actionKeys = {
  f: () => carryOut(turn.fold("page-fold-is-needless")),
  c: () => carryOut(turn.pressCallKey()),
  r: () => carryOut(turn.pressRaiseKey()),
  a: () => carryOut(turn.pressAllInKey()),
  escape: () => carryOut(turn.cancel()),
};

export function watchActions() {
  onTap(byId("fold"), () => turn.fold("page-fold-tapped"));
  onTap(byId("call"), () => turn.tapCall());
  onTap(byId("open-sizing"), () => turn.openSizing());
  onTap(byId("cancel"), () => turn.closeSizing());
  byId("back").onclick = () => {
    if (!turn.isLocked) request({ say: "request", name: "back", is_on: true });
  };
  onTap(byId("raise"), () => turn.raise());
  slider.oninput = () => {
    if (!turn.raising) return;
    turn.slideTo(Number(slider.value) / Number(slider.max));
    drawTotal(slider);
  };
  amount.oninput = () => {
    if (!turn.raising) return;
    turn.typeTotal(amount.value);
    drawTotal(amount);
  };
  amount.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.repeat) carryOut(turn.raise());
    if (turn.raising && (event.key === "ArrowUp" || event.key === "ArrowDown")) {
      event.preventDefault();
      carryOut(turn.nudge(event.key === "ArrowUp" ? 1 : -1));
    }
  });
}
