// The logic of the guest's turn: which buttons work, the size of a raise, and the guards against
// accidents. It never touches the page. Each input returns an Outcome, which actions.js carries out.

/** @import { Choose, Decision } from "./messages" */

/**
 * @typedef {object} Outcome
 * @property {Choose} [request] Send this to the game.
 * @property {string} [say] Say this to the guest.
 * @property {string} [announce] Say this too, but do not show it, because a button already does.
 * @property {"call" | "raise" | "amount" | "waiting" | "open-sizing"} [focus] Focus the element with this id.
 * @property {boolean} [isResized] The size of the raise was set, so show it.
 */

/**
 * @typedef {object} Environment
 * @property {(key: string) => string} text Return a sentence from the game's catalogue.
 * @property {() => boolean} isConnected
 * @property {() => number} now Return the time in milliseconds.
 * @property {(milliseconds: number, act: () => void) => void} after Call a function later.
 */

// A new turn is locked for this long, so that a tap meant for the last turn cannot answer it.
export const LOCK_MS = 400;
// A tap confirms a risky choice only if it follows the previous tap by more than this.
export const CONFIRM_PAUSE_MS = 600;
const MOST_DIGITS = 12;

export class Turn {
  /** @type {Decision | null} */
  #decision = null;
  #offerCount = 0;
  #isLocked = false;
  #isAnswered = false;
  /** @type {{ choice: Choose["choice"], at: number } | null} This is the last press that was warned of. */
  #unconfirmed = null;
  #sizingSince = -Infinity; // This is when the controls for the size last came or went.
  /** @type {boolean | null} */
  #wasOpenAtTouch = null;
  #environment;
  /** This is the total that the raise button would bet. A typed one may be illegal. */
  total = 0;
  /** The controls for the size of a raise have taken the place of the three moves. */
  isSizing = false;

  /** @param {Environment} environment */
  constructor(environment) {
    this.#environment = environment;
  }

  /**
   * Take the decision in the game's latest state, and return whether it is a new one.
   * The game repeats a decision whose answer it refused, and that opens it again.
   * @param {Decision | null} decision
   * @param {() => void} onUnlock
   */
  offer(decision, onUnlock) {
    const isNew = decision?.name !== this.#decision?.name;
    this.#decision = decision;
    this.#isAnswered = false;
    if (!isNew) return false;
    this.#unconfirmed = null;
    this.isSizing = false;
    this.total = this.raising?.least ?? 0;
    this.#isLocked = true;
    const offerCount = ++this.#offerCount;
    this.#environment.after(LOCK_MS, () => {
      if (offerCount !== this.#offerCount) return;
      this.#isLocked = false;
      onUnlock();
    });
    return decision !== null;
  }

  /** Record that an answer was sent, so that a second tap sends nothing. */
  markAnswered() {
    this.#isAnswered = true;
  }

  /** Return whether the buttons have only just changed, so that a tap was meant for the old ones. */
  get isLocked() {
    return this.#isLocked;
  }

  get isOpen() {
    return this.#decision !== null && !this.#isLocked && !this.#isAnswered;
  }

  /** Return the decision if the guest may fold or call, and otherwise null. */
  get betting() {
    return this.#decision && "call" in this.#decision ? this.#decision : null;
  }

  /** Return the decision if the guest may raise, and otherwise null. */
  get raising() {
    return this.#decision && "raise" in this.#decision ? this.#decision : null;
  }

  /**
   * Return the buttons that a guest with no chips is offered.
   * @returns {{ label: string, choice: "buy" | "decline", amount: number }[]}
   */
  get rebuyButtons() {
    const decision = this.#decision;
    if (!decision || !("purchases" in decision)) return [];
    const purchases = decision.purchases.map((each) => ({ ...each, choice: /** @type {const} */ ("buy") }));
    return [{ label: decision.decline, choice: "decline", amount: 0 }, ...purchases];
  }

  get raiseLabel() {
    const { raising, total } = this;
    if (!raising) return "";
    if (Number.isNaN(total)) return raising.openLabel;
    return total === raising.allIn ? raising.raiseAllIn : raising.raise.replace("#", String(total));
  }

  get isTotalLegal() {
    return this.raising !== null && this.#clamp(this.total) === this.total;
  }

  /** Return where the slider stands, from 0 to 1. It is logarithmic, so small raises are easy to hit. */
  get sliderPosition() {
    const { raising } = this;
    if (!raising || raising.most <= raising.least || !(this.total > 0)) return 0;
    return Math.log(this.total / raising.least) / Math.log(raising.most / raising.least);
  }

  /** @param {number} position This runs from 0 to 1. */
  slideTo(position) {
    if (!this.raising) return;
    const { least, most, step } = this.raising;
    if (position === 0) this.total = least;
    else if (position === 1) this.total = most;
    else this.total = this.#clamp(step * Math.round((least * (most / least) ** position) / step));
  }

  /** @param {string} typed Separators may group thousands. Anything else makes the total NaN. */
  typeTotal(typed) {
    const isWhole = /^(\d+|\d{1,3}([.,\s]\d{3})+)$/.test(typed.trim());
    this.total = isWhole ? Number(typed.replace(/\D/g, "").slice(0, MOST_DIGITS)) : NaN;
  }

  /**
   * Move the total up or down by two small blinds.
   * @param {1 | -1} direction
   * @returns {Outcome}
   */
  nudge(direction) {
    if (!this.raising) return {};
    this.total = this.#clamp((this.total || 0) + 2 * direction * this.raising.step);
    return { isResized: true, announce: this.raiseLabel };
  }

  /**
   * @param {string} label
   * @returns {Outcome}
   */
  pickPreset(label) {
    const preset = this.raising?.presets.find((each) => each.label === label);
    if (!(this.isOpen && preset)) return {};
    this.total = preset.total;
    this.#sizingSince = -Infinity; // The finger has moved, so its next tap is no double tap.
    return { isResized: true, announce: this.raiseLabel };
  }

  /** Record that a finger has come down on a button. */
  touch() {
    this.#wasOpenAtTouch = this.isOpen;
  }

  /**
   * Return whether a click counts. It does not if its finger came down before the turn opened,
   * or if the tap before it has only just put another button under that finger.
   * @param {boolean} isByPointer
   */
  acceptsClick(isByPointer) {
    const beganEarly = isByPointer && this.#wasOpenAtTouch === false;
    this.#wasOpenAtTouch = null;
    return !beganEarly && !(isByPointer && this.#environment.now() - this.#sizingSince < LOCK_MS);
  }

  /**
   * Answer the decision. The request names it, so the game ignores an answer that comes late.
   * @param {Choose["choice"]} choice
   * @returns {Outcome}
   */
  choose(choice, amount = 0) {
    const { text, isConnected } = this.#environment;
    const isRebuy = choice === "buy" || choice === "decline";
    const isOffered = isRebuy ? !this.betting : Boolean(this.betting);
    if (!(this.#decision && this.isOpen && isOffered)) {
      return { say: text(isConnected() ? "page-not-now" : "page-lost") };
    }
    return { request: { say: "choose", decision: this.#decision.name, choice, amount } };
  }

  /**
   * Warn of a risky choice, and make it only on a tap that follows a pause, so drumming never does.
   * @param {Choose["choice"]} choice
   * @param {string} warning
   * @returns {Outcome}
   */
  #confirm(choice, warning) {
    const now = this.#environment.now();
    const previous = this.#unconfirmed?.choice === choice ? this.#unconfirmed.at : null;
    if (previous !== null && now - previous > CONFIRM_PAUSE_MS) return this.choose(choice);
    this.#unconfirmed = { choice, at: now };
    return previous === null ? { say: warning } : {};
  }

  /**
   * Fold, after a warning if checking is free.
   * @param {string} warning This is the warning's key in the catalogue.
   * @returns {Outcome}
   */
  fold(warning) {
    if (!(this.isOpen && this.betting?.isFree)) return this.choose("fold");
    return this.#confirm("fold", this.#environment.text(warning));
  }

  /**
   * Check or call, after a warning if that takes every chip.
   * @returns {Outcome}
   */
  tapCall() {
    const question = this.#allInQuestion;
    if (!question) return this.choose("call");
    return this.#confirm("call", `${question} ${this.#environment.text("page-call-tapped")}`);
  }

  /**
   * Buy no more chips, after a warning.
   * @returns {Outcome}
   */
  decline() {
    const decision = this.#decision;
    if (!(this.isOpen && decision && "declineWarning" in decision)) return this.choose("decline");
    return this.#confirm("decline", `${decision.declineWarning} ${this.#environment.text("page-call-tapped")}`);
  }

  /**
   * Show the controls for the size of a raise.
   * @returns {Outcome}
   */
  openSizing() {
    if (!(this.isOpen && this.raising)) return this.raise();
    this.isSizing = true;
    this.#sizingSince = this.#environment.now();
    return { isResized: true, focus: "raise" };
  }

  /**
   * Go back to the three moves.
   * @returns {Outcome}
   */
  closeSizing() {
    this.isSizing = false;
    this.#sizingSince = this.#environment.now();
    return { focus: "open-sizing" };
  }

  /** @returns {Outcome} */
  raise() {
    if (this.isOpen && Number.isNaN(this.total)) return { say: this.#environment.text("page-whole-number") };
    if (!this.isOpen || this.raising) return this.choose("raise", this.total);
    const { betting } = this;
    return { say: betting && "noRaise" in betting ? betting.noRaise : this.#environment.text("page-not-now") };
  }

  /**
   * Check or call. For an all-in, only move to the button, where Enter confirms at once.
   * @returns {Outcome}
   */
  pressCallKey() {
    const question = this.#allInQuestion;
    if (!question) return this.choose("call");
    this.#unconfirmed = { choice: "call", at: -Infinity };
    this.isSizing = false;
    return { focus: "call", say: `${question} ${this.#environment.text("page-enter-confirms")}` };
  }

  /**
   * Move to the amount. An all-in that was left there goes back to the smallest raise.
   * @returns {Outcome}
   */
  pressRaiseKey() {
    if (!(this.isOpen && this.raising)) return this.raise();
    const isResized = this.total === this.raising.allIn;
    if (isResized) this.total = this.raising.least;
    this.isSizing = true;
    return { isResized, focus: "amount" };
  }

  /**
   * Prepare the largest raise, or else an all-in call, and move to the button that confirms it.
   * @returns {Outcome}
   */
  pressAllInKey() {
    if (!(this.isOpen && this.raising)) return this.#allInQuestion ? this.pressCallKey() : this.raise();
    this.total = this.raising.most;
    this.isSizing = true;
    const say = `${this.raiseLabel}. ${this.#environment.text("page-enter-confirms")}`;
    return { isResized: true, focus: "raise", say };
  }

  /**
   * Forget a prepared raise or all-in call.
   * @returns {Outcome}
   */
  cancel() {
    if (!this.isOpen) return {};
    this.#unconfirmed = null;
    this.isSizing = false;
    if (this.raising) this.total = this.raising.least;
    return { isResized: this.raising !== null, focus: "waiting", say: this.#environment.text("page-cancelled") };
  }

  /** Return the question that confirms a call of every chip, or "" if no such call is open. */
  get #allInQuestion() {
    return this.isOpen && this.betting ? this.betting.confirmCall : "";
  }

  /** @param {number} total */
  #clamp(total) {
    return this.raising ? Math.min(this.raising.most, Math.max(this.raising.least, total)) : total;
  }
}
