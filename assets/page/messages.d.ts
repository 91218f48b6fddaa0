// `python -m tools.make_page_types` writes this from page_messages.py. Do not edit it.

export type PageRequest = Hello | Join | Withdraw | Ping | Choose | Ask | Request | Ahead | Chat | Mute | Rename;

export type PageUpdate = StateUpdate | WordsUpdate | NewToken | JoinRefused | Farewell | TableClosed | Pong;

export type PageState = JoinState | RequestState | LobbyState | TableState | EndState;

export type Decision = TurnWithoutRaise | TurnWithRaise | Rebuy;

export type LineKind = "event" | "quiet" | "answer" | "secret" | "chat";

export type GuestRequestName = "show" | "top-up" | "auto-top-up" | "sit-out" | "leave" | "queue" | "back";

export interface Ahead {
  say: "ahead";
  round: string;
  choice: "" | "check" | "fold" | "call";
}

export interface AheadButton {
  choice: "" | "check" | "fold" | "call";
  label: string;
  isOn: boolean;
}

export interface Ask {
  say: "ask";
  question: string;
  is_secret?: boolean;
}

export interface Chat {
  say: "chat";
  text?: string;
  quick?: "" | "nice-hand" | "unlucky" | "thanks" | "good-luck" | "one-moment" | "good-game";
}

export interface Choose {
  say: "choose";
  decision: string;
  choice: "fold" | "call" | "raise" | "buy" | "decline";
  amount?: number;
}

export interface EndState {
  view: "end";
  heading: string;
  people: Array<ListedPerson>;
  awards: Array<string>;
  room: string;
  speakers: Array<Speaker>;
}

export interface Farewell {
  farewell: string;
  mayReturn: boolean;
}

export interface HandResult {
  title: string;
  lines: Array<string>;
  cards: Array<string>;
}

export interface Hello {
  say: "hello";
  language?: string;
  verbosity?: "terse" | "brief" | "normal" | "full";
  is_fresh?: boolean;
  headphones?: boolean;
  private_only?: boolean;
  token?: string;
  seen?: string;
}

export interface Join {
  say: "join";
  code: string;
  name: string;
  face?: string;
}

export interface JoinRefused {
  refusal: string;
  field: "code" | "name";
}

export interface JoinState {
  view: "join";
  room: string;
  speakers: Array<Speaker>;
}

export interface ListedPerson {
  name: string;
  face: string;
  note?: string;
  isMe?: boolean;
}

export interface LobbyState {
  view: "lobby";
  heading: string;
  people: Array<ListedPerson>;
  terms: string;
  room: string;
  speakers: Array<Speaker>;
}

export interface Mute {
  say: "mute";
  name: string;
  is_on: boolean;
}

export interface NewToken {
  token: string;
}

export interface PageLine {
  text: string;
  kind: "event" | "quiet" | "answer" | "secret" | "chat";
}

export interface PageSeat {
  name: string;
  face: string;
  stack: string;
  note: string;
  shortNote: string;
  tone: string;
  cards: Array<string>;
  isMe: boolean;
  isIn: boolean;
  hasCards: boolean;
  isTurn: boolean;
  isButton: boolean;
}

export interface PageWords {
  language: string;
  texts: Record<string, string>;
  cards: Record<string, string>;
  questions: Array<Question>;
  questionGroups: Array<QuestionGroup>;
  quickLines: Record<string, string>;
  guide: Array<string>;
  faces: Record<string, string>;
  languages: Record<string, string>;
  verbosities: Record<string, string>;
}

export interface Ping {
  say: "ping";
}

export interface Pong {
  pong: true;
}

export interface Preset {
  label: string;
  total: number;
}

export interface Purchase {
  label: string;
  amount: number;
}

export interface Question {
  name: string;
  label: string;
  keys: Array<string>;
  cap: string;
}

export interface QuestionGroup {
  heading: string;
  names: Array<string>;
}

export interface Rebuy {
  name: string;
  purchases: Array<Purchase>;
  decline: string;
  declineWarning: string;
}

export interface Rename {
  say: "rename";
  name: string;
}

export interface Request {
  say: "request";
  name: "show" | "top-up" | "auto-top-up" | "sit-out" | "leave" | "queue" | "back";
  is_on: boolean;
  chips?: number;
}

export interface RequestState {
  view: "request";
  heading: string;
  note: string;
  number: string;
  room: string;
  speakers: Array<Speaker>;
}

export interface Speaker {
  name: string;
  label: string;
  isMuted: boolean;
}

export interface StateUpdate {
  state: JoinState | RequestState | LobbyState | TableState | EndState;
  lines: Array<PageLine>;
}

export interface TableClosed {
  closed: true;
}

export interface TableState {
  view: "table";
  title: string;
  status: string;
  seats: Array<PageSeat>;
  board: Array<string>;
  firstBoard: Array<string>;
  winning: Array<string>;
  pot: string;
  cards: Array<string>;
  hand: string;
  at: string;
  waiting: string;
  requests: Record<string, boolean>;
  buyIns: Array<Purchase>;
  standing: string;
  leaveWarning: string;
  round: string;
  ahead: Array<AheadButton>;
  uselessQuestions: Array<string>;
  result?: HandResult;
  seconds?: number;
  decision?: TurnWithoutRaise | TurnWithRaise | Rebuy;
  room: string;
  speakers: Array<Speaker>;
}

export interface TurnWithRaise {
  name: string;
  call: string;
  confirmCall: string;
  isFree: boolean;
  raise: string;
  openLabel: string;
  raiseAllIn: string;
  least: number;
  most: number;
  allIn: number;
  step: number;
  presets: Array<Preset>;
}

export interface TurnWithoutRaise {
  name: string;
  call: string;
  confirmCall: string;
  isFree: boolean;
  noRaise: string;
}

export interface Withdraw {
  say: "withdraw";
}

export interface WordsUpdate {
  words: PageWords;
}
