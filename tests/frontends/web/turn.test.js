// Unit tests of the turn's logic on a guest's page. `npm test` runs them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CONFIRM_PAUSE_MS, LOCK_MS, Turn } from "../../../assets/page/turn.js";

const FACING_A_BET = {
  name: "first",
  call: "Call 20",
  confirmCall: "",
  isFree: false,
  raise: "Raise to #",
  openLabel: "Raise",
  raiseAllIn: "Raise all-in",
  least: 45,
  most: 1503,
  allIn: 1503,
  step: 10,
  presets: [
    { label: "Pot", total: 70 },
    { label: "All-in", total: 1503 },
  ],
};
const FREE = { ...FACING_A_BET, call: "Check", isFree: true };
const ALL_IN = { name: "first", call: "Call all-in", confirmCall: "Sure?", isFree: false, noRaise: "Too few chips." };
const REBUY = { name: "first", purchases: [{ label: "Buy 500", amount: 500 }], decline: "Leave", declineWarning: "Out." };
const NOT_NOW = { say: "page-not-now" };

const sends = (choice, amount = 0, decision = "first") => ({ request: { say: "choose", decision, choice, amount } });

/** This is a turn on a simulated clock. A sentence from the catalogue is just its key. */
class Rig {
  time = 0;
  timers = [];
  unlocks = 0;
  isConnected = true;
  turn = new Turn({
    text: (key) => key,
    isConnected: () => this.isConnected,
    now: () => this.time,
    after: (milliseconds, act) => this.timers.push({ at: this.time + milliseconds, act }),
  });

  offer(decision) {
    return this.turn.offer(decision, () => (this.unlocks += 1));
  }

  wait(milliseconds) {
    this.time += milliseconds;
    while (this.timers[0]?.at <= this.time) this.timers.shift().act();
  }
}

function opened(decision) {
  const rig = new Rig();
  rig.offer(decision);
  rig.wait(LOCK_MS);
  return rig;
}

test("each kind of decision offers its own buttons", () => {
  const offered = ({ turn }) => [turn.isOpen, Boolean(turn.betting), Boolean(turn.raising), turn.rebuyButtons.length];
  assert.deepEqual(offered(opened(null)), [false, false, false, 0]);
  assert.deepEqual(offered(opened(FACING_A_BET)), [true, true, true, 0]);
  assert.deepEqual(offered(opened(ALL_IN)), [true, true, false, 0]);
  assert.deepEqual(offered(opened(REBUY)), [true, false, false, 2]);
});

test("giving up needs a second tap after a pause", () => {
  const rig = opened(REBUY);
  assert.deepEqual(rig.turn.decline(), { say: "Out. page-call-tapped" });
  assert.deepEqual(rig.turn.decline(), {});
  rig.wait(CONFIRM_PAUSE_MS + 1);
  assert.deepEqual(rig.turn.decline(), sends("decline"));
});

test("a double tap on Raise does not raise, and one on Back does not fold", () => {
  const rig = opened(FACING_A_BET);
  for (const [change, isSizing] of [["openSizing", true], ["closeSizing", false]]) {
    assert.equal(rig.turn[change]().request, undefined);
    assert.deepEqual([rig.turn.isSizing, rig.turn.acceptsClick(true)], [isSizing, false]);
    rig.wait(LOCK_MS);
    assert.equal(rig.turn.acceptsClick(true), true);
  }
});

test("a fraction is refused, and never sent as other digits", () => {
  const { turn } = opened(FACING_A_BET);
  turn.typeTotal("4.5");
  assert.deepEqual([turn.raiseLabel, turn.raise()], ["Raise", { say: "page-whole-number" }]);
});

test("a guest with no chips can buy or decline, but not fold, call or raise", () => {
  const { turn } = opened(REBUY);
  const outcomes = turn.rebuyButtons.map(({ choice, amount }) => turn.choose(choice, amount));
  assert.deepEqual(outcomes, [sends("decline"), sends("buy", 500)]);
  for (const outcome of [turn.fold("warning"), turn.pressCallKey(), turn.raise()]) assert.deepEqual(outcome, NOT_NOW);
});

test("a new turn is locked at first, and a repeat of it does not restart the lock", () => {
  const rig = new Rig();
  assert.equal(rig.offer(FACING_A_BET), true);
  rig.wait(LOCK_MS - 1);
  assert.deepEqual(rig.turn.tapCall(), NOT_NOW);
  assert.deepEqual(rig.turn.pickPreset("Pot"), {});
  assert.equal(rig.offer({ ...FACING_A_BET }), false);
  rig.wait(1);
  assert.equal(rig.unlocks, 1);
  assert.deepEqual(rig.turn.tapCall(), sends("call"));
});

test("an earlier turn's timer does not unlock the next turn", () => {
  const rig = new Rig();
  rig.offer(FACING_A_BET);
  rig.wait(LOCK_MS - 1);
  rig.offer({ ...FACING_A_BET, name: "second" });
  rig.wait(LOCK_MS - 1);
  assert.deepEqual(rig.turn.tapCall(), NOT_NOW);
  rig.wait(1);
  assert.deepEqual(rig.turn.tapCall(), sends("call", 0, "second"));
});

test("a tap that began before the turn opened does not count, but a key does", () => {
  for (const isByPointer of [true, false]) {
    const rig = new Rig();
    rig.offer(FACING_A_BET);
    rig.turn.touch();
    rig.wait(LOCK_MS);
    assert.equal(rig.turn.acceptsClick(isByPointer), !isByPointer);
    rig.turn.touch();
    assert.equal(rig.turn.acceptsClick(true), true);
  }
});

test("an answered turn sends nothing more until the game offers it again", () => {
  const rig = opened(FACING_A_BET);
  rig.turn.typeTotal("7");
  rig.turn.markAnswered();
  assert.deepEqual(rig.turn.raise(), NOT_NOW);
  rig.offer(FACING_A_BET);
  assert.deepEqual(rig.turn.raise(), sends("raise", 7));
});

test("a late tap says that the turn is over, or that the connection is lost", () => {
  const rig = opened(FACING_A_BET);
  assert.equal(rig.offer(null), false);
  rig.wait(LOCK_MS);
  assert.deepEqual(rig.turn.fold("warning"), NOT_NOW);
  rig.isConnected = false;
  assert.deepEqual(rig.turn.fold("warning"), { say: "page-lost" });
});

test("folding a free hand warns once in each turn, and folding to a bet does not", () => {
  const rig = opened(FREE);
  assert.deepEqual(rig.turn.fold("warning"), { say: "warning" });
  rig.wait(200);
  assert.deepEqual(rig.turn.fold("warning"), {}, "a double tap must not pass the warning");
  rig.wait(CONFIRM_PAUSE_MS + 1);
  assert.deepEqual(rig.turn.fold("warning"), sends("fold"));
  rig.offer({ ...FREE, name: "second" });
  rig.wait(LOCK_MS);
  assert.deepEqual(rig.turn.fold("warning"), { say: "warning" });
  assert.deepEqual(opened(FACING_A_BET).turn.fold("warning"), sends("fold"));
});

test("drumming never calls an all-in, but a tap after a pause does", () => {
  const rig = opened(ALL_IN);
  assert.deepEqual(rig.turn.tapCall(), { say: "Sure? page-call-tapped" });
  for (let tap = 0; tap < 20; tap++) {
    rig.wait(CONFIRM_PAUSE_MS);
    assert.deepEqual(rig.turn.tapCall(), {});
  }
  rig.wait(CONFIRM_PAUSE_MS + 1);
  assert.deepEqual(rig.turn.tapCall(), sends("call"));
});

test("a key only leads to an all-in call, and the button then confirms it at once", () => {
  for (const key of ["pressCallKey", "pressAllInKey"]) {
    const { turn } = opened(ALL_IN);
    turn[key]();
    assert.deepEqual(turn[key](), { focus: "call", say: "Sure? page-enter-confirms" });
    assert.deepEqual(turn.tapCall(), sends("call"));
  }
  assert.deepEqual(opened(FACING_A_BET).turn.pressCallKey(), sends("call"));
});

test("Escape or a new turn withdraws the confirmation of an all-in call", () => {
  for (const withdraw of [(rig) => rig.turn.cancel(), (rig) => rig.offer({ ...ALL_IN, name: "second" })]) {
    const rig = opened(ALL_IN);
    rig.turn.pressCallKey();
    withdraw(rig);
    rig.wait(10 * CONFIRM_PAUSE_MS);
    assert.deepEqual(rig.turn.tapCall(), { say: "Sure? page-call-tapped" });
  }
});

test("the all-in key only prepares a raise, and R or Escape takes it back", () => {
  for (const key of ["pressRaiseKey", "cancel"]) {
    const { turn } = opened(FACING_A_BET);
    const prepared = { isResized: true, focus: "raise", say: "Raise all-in. page-enter-confirms" };
    assert.deepEqual(turn.pressAllInKey(), prepared);
    assert.deepEqual(turn.raise(), sends("raise", 1503));
    assert.equal(turn[key]().isResized, true);
    assert.deepEqual(turn.raise(), sends("raise", 45));
  }
});

test("a guest who cannot raise is told why", () => {
  assert.deepEqual(opened(ALL_IN).turn.pressRaiseKey(), { say: "Too few chips." });
});

test("a preset sets the raise until the next turn", () => {
  const rig = opened(FACING_A_BET);
  assert.deepEqual(rig.turn.pickPreset("Pot"), { isResized: true, announce: "Raise to 70" });
  rig.offer(FACING_A_BET);
  assert.deepEqual(rig.turn.raise(), sends("raise", 70));
  rig.offer({ ...FACING_A_BET, name: "second", least: 200 });
  assert.equal(rig.turn.raiseLabel, "Raise to 200");
});

test("a quick tap on the raise counts once a preset has been picked", () => {
  const { turn } = opened(FACING_A_BET);
  turn.openSizing();
  assert.equal(turn.acceptsClick(true), false);
  turn.pickPreset("Pot");
  assert.equal(turn.acceptsClick(true), true);
});

test("the slider gives rising legal totals, in whole steps between its exact ends", () => {
  const { turn } = opened(FACING_A_BET);
  const totals = [];
  for (let step = 0; step <= 100; step++) {
    turn.slideTo(step / 100);
    assert.ok(turn.isTotalLegal && Math.abs(turn.sliderPosition - step / 100) < 0.04);
    totals.push(turn.total);
  }
  assert.deepEqual([totals[0], totals[50], totals[100]], [45, 260, 1503]);
  assert.ok(totals.slice(1, -1).every((total, at) => total % 10 === 0 && total >= totals[at]));
  assert.equal(opened({ ...FACING_A_BET, least: 1503 }).turn.sliderPosition, 0);
});

test("the arrows move by two steps and stop at the limits", () => {
  const { turn } = opened(FACING_A_BET);
  assert.equal(turn.nudge(-1).announce, "Raise to 45");
  assert.equal(turn.nudge(1).announce, "Raise to 65");
  turn.typeTotal("1500");
  assert.equal(turn.nudge(1).announce, "Raise all-in");
});

test("a typed total keeps its first twelve digits, and is marked if it is illegal", () => {
  const { turn } = opened(FACING_A_BET);
  const cases = [
    ["1,200", 1200, true],
    ["44", 44, false],
    ["1504", 1504, false],
    ["1.200", 1200, true],
    ["4.5", NaN, false],
    ["45,50", NaN, false],
    ["-50", NaN, false],
    ["", NaN, false],
    ["9".repeat(20), 999_999_999_999, false],
  ];
  for (const [typed, total, isLegal] of cases) {
    turn.typeTotal(typed);
    assert.deepEqual([turn.total, turn.isTotalLegal], [total, isLegal]);
  }
});
