// The guest's turn. The laptop says what is legal, and each choice names the decision that it answers.

import { byId, fill, isEnabled, make, setEnabled, setText } from "./dom.js";
import { isLinked, send } from "./link.js";
import { callToTurn, clearAnswer, say } from "./voice.js";
import { text } from "./words.js";

const GUARD = 400; // milliseconds, so that a tap meant for the last turn cannot answer this one
const SECOND_THOUGHT = 600; // milliseconds without a tap, before one can confirm an all-in
const SLIDER_STEPS = 100;
let decision = null;
let total = 0;
let isOpen = false;
let guard = 0;
let ticking = 0;
let openAtTouch = null; // whether the buttons were live when the finger came down
let wasWarned = false;
let askedAt = null; // when the guest was last asked to confirm a call of every chip

const canRaise = () => Boolean(decision?.raise);
const sizes = () => [byId("slider"), byId("amount"), ...byId("presets").children];

const notNow = () => say(text(isLinked() ? "page-not-now" : "page-lost"));

function choose(choice, amount = 0) {
  if (!isOpen) return notNow();
  if (send({ say: "choose", decision: decision.name, choice, amount })) {
    open(false);
    clearAnswer();
  }
}

function open(value) {
  isOpen = value;
  const isTurn = isOpen && Boolean(decision.call);
  setEnabled(byId("fold"), isTurn);
  setEnabled(byId("call"), isTurn);
  for (const each of [byId("raise"), ...sizes()]) setEnabled(each, isTurn && canRaise());
  for (const each of byId("purchases").children) setEnabled(each, isOpen);
}

function setTotal(value, source = null) {
  total = value;
  const { least, most } = decision;
  const label = total === decision.allIn ? decision.raiseAllIn : decision.raise.replace("#", total);
  setText(byId("raise"), label);
  byId("raise").classList.toggle("illegal", total < least || total > most);
  byId("slider").setAttribute("aria-valuetext", label);
  if (source !== byId("amount")) byId("amount").value = total;
  if (source !== byId("slider")) {
    byId("slider").value = most > least ? (SLIDER_STEPS * Math.log(total / least)) / Math.log(most / least) : 0;
  }
}

// The scale is logarithmic, so that small raises are easy to hit.
function slide() {
  const { least, most, step } = decision;
  const share = byId("slider").value / SLIDER_STEPS;
  const rounded = step * Math.round((least * (most / least) ** share) / step);
  setTotal(share === 0 ? least : share === 1 ? most : Math.min(most, Math.max(least, rounded)), byId("slider"));
}

function presetButton(preset) {
  const button = make("button", "", preset.label);
  button.onclick = () => {
    if (!isEnabled(button)) return;
    setTotal(decision.presets.find((each) => each.label === preset.label).total);
    say(byId("raise").textContent);
  };
  return button;
}

function purchaseButton({ label, choice, amount }) {
  const button = make("button", choice === "buy" ? "call" : "fold", label);
  onTap(button, () => choose(choice, amount));
  return button;
}

function onTap(button, act) {
  button.addEventListener("pointerdown", () => (openAtTouch = isOpen));
  button.onclick = (event) => {
    const beganEarly = event.detail > 0 && openAtTouch === false;
    openAtTouch = null;
    if (!beganEarly) act();
  };
}

// A watcher has no seat, and somebody who is sitting out has one button: the way back.
const isAway = (state) => Boolean(state.wishes) && ("back" in state.wishes || !("show" in state.wishes));

function drawClock(seconds) {
  const ends = performance.now() + 1000 * seconds;
  const draw = () => setText(byId("clock"), seconds ? String(Math.max(0, Math.round((ends - performance.now()) / 1000))) : "");
  clearInterval(ticking);
  ticking = seconds ? setInterval(draw, 250) : 0;
  draw();
}

export function drawActions(state) {
  const isNew = state.decision?.name !== decision?.name;
  decision = state.decision ?? null;
  document.body.classList.toggle("my-turn", Boolean(decision));
  setText(byId("waiting"), state.waiting || text("page-actions"));
  setText(byId("call"), decision?.call ?? text("label-call-plain"));
  const offers = (decision?.purchases ?? []).map((each) => ({ ...each, choice: "buy" }));
  if (decision?.decline) offers.push({ label: decision.decline, choice: "decline", amount: 0 });
  fill(byId("purchases"), offers, purchaseButton);
  byId("moves").hidden = byId("sizing").hidden = offers.length > 0;
  if (canRaise()) {
    fill(byId("presets"), decision.presets.map(({ label }) => ({ label })), presetButton);
    setTotal(isNew ? decision.least : total, isNew ? null : byId("amount"));
  } else {
    setText(byId("raise"), text("label-raise"));
    byId("amount").value = "";
  }
  if (isNew) {
    clearTimeout(guard);
    wasWarned = false;
    askedAt = null;
    guard = decision ? setTimeout(() => ((guard = 0), open(true)), GUARD) : 0;
    if (decision) {
      callToTurn();
      scrollTo(0, 0); // the guest may be reading the help, far below the buttons
    }
  }
  drawClock(state.seconds ?? 0);
  for (const id of ["moves", "sizing"]) byId(id).hidden ||= isAway(state);
  open(Boolean(decision) && !guard);
}

export function suspendActions() {
  drawActions({ waiting: text("page-lost") });
}

function raise() {
  if (isOpen && !canRaise()) say(decision.noRaise ?? text("page-not-now"));
  else choose("raise", total);
}

function fold(warning) {
  if (!(isOpen && decision.isFree) || wasWarned) return choose("fold");
  wasWarned = true;
  say(text(warning));
}

// Somebody who drums on the button while waiting must not lose every chip by it.
function call() {
  const now = performance.now();
  const isConfirmed = askedAt !== null && now - askedAt > SECOND_THOUGHT;
  if (!(isOpen && decision.confirmCall) || isConfirmed) return choose("call");
  if (askedAt === null) say(`${decision.confirmCall} ${text("page-call-tapped")}`);
  askedAt = now;
}

// A key that would stake every chip only leads to its button, where Enter confirms it.
export const actionKeys = {
  f: () => fold("page-fold-is-needless"),
  c() {
    if (!(isOpen && decision.confirmCall)) return choose("call");
    askedAt = -Infinity;
    byId("call").focus();
    say(`${decision.confirmCall} ${text("page-enter-confirms")}`);
  },
  r() {
    if (!(isOpen && canRaise())) return raise();
    if (total === decision.allIn) setTotal(decision.least);
    byId("amount").focus();
    byId("amount").select();
  },
  escape() {
    if (!isOpen) return;
    askedAt = null;
    if (canRaise()) setTotal(decision.least);
    byId("waiting").focus();
    say(text("page-cancelled"));
  },
  a() {
    if (!(isOpen && canRaise())) return isOpen && decision.confirmCall ? actionKeys.c() : raise();
    setTotal(decision.most);
    byId("raise").focus();
    say(`${byId("raise").textContent}. ${text("page-enter-confirms")}`);
  },
};

export function watchActions() {
  onTap(byId("fold"), () => fold("page-fold-tapped"));
  onTap(byId("call"), call);
  onTap(byId("raise"), raise);
  byId("slider").oninput = () => canRaise() && slide();
  const amount = byId("amount");
  amount.onbeforeinput = (event) => {
    if (/\D/.test(event.data ?? "") && event.inputType === "insertText") event.preventDefault();
  };
  amount.oninput = () => {
    clearAnswer();
    if (canRaise()) setTotal(Number(amount.value.replace(/\D/g, "").slice(0, 12)), amount);
  };
  amount.addEventListener("keydown", (event) => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === "Enter" && !event.repeat) raise();
    if (!(direction && canRaise())) return;
    event.preventDefault();
    setTotal(Math.min(decision.most, Math.max(decision.least, total + 2 * direction * decision.step)));
    say(byId("raise").textContent);
  });
}
