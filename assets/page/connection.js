// The WebSocket to the game. Phones sleep, so losing it and reconnecting is normal.

import { reloadToken, stored } from "./storage.js";

/** @import { PageRequest, PageUpdate } from "./messages" */
/** @typedef {{ onUpdate: (update: PageUpdate) => void, onLost: () => void }} Handlers */

const LONGEST_RETRY_MS = 3000;
const QUIET_MS = 3000; // After this much silence, the page asks whether the game is still there.
const ANSWER_MS = 4000; // The game has this long to answer, and a socket has this long to open.
/** @type {WebSocket | null} */
let socket = null;
/** @type {Handlers} */
let handlers;
let retryDelay = 0;
let timer = 0; // At any time the page waits for one thing: a retry, an answer or the next ping.
let shouldReconnect = true;
let isFresh = true; // The page has just loaded, so it shows nothing that was said before.

export const isConnected = () => socket?.readyState === WebSocket.OPEN;

/**
 * Return whether the request could be sent.
 * @param {PageRequest} request
 */
export function send(request) {
  if (isConnected()) socket?.send(JSON.stringify(request));
  return isConnected();
}

export function sendHello() {
  const { language, verbosity, headphones, private_only, token, seen } = stored;
  return send({ say: "hello", language, verbosity, headphones, private_only, token, seen, is_fresh: isFresh });
}

/**
 * @param {number} milliseconds
 * @param {() => void} act
 */
function after(milliseconds, act) {
  clearTimeout(timer);
  timer = setTimeout(act, milliseconds);
}

function closeSocket() {
  clearTimeout(timer);
  if (socket) {
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
  }
}

function retry() {
  closeSocket();
  handlers.onLost();
  retryDelay = Math.min(2 * retryDelay + 200, LONGEST_RETRY_MS);
  after(retryDelay, connect);
}

function ping() {
  send({ say: "ping" });
  after(ANSWER_MS, retry);
}

export function connect() {
  closeSocket();
  shouldReconnect = true;
  socket = new WebSocket(`ws://${location.host}/table`);
  after(ANSWER_MS, retry);
  socket.onopen = () => {
    reloadToken();
    sendHello();
  };
  socket.onmessage = (event) => {
    after(QUIET_MS, ping);
    retryDelay = 0;
    isFresh = false;
    const update = JSON.parse(event.data);
    if (!update.pong) handlers.onUpdate(update);
  };
  socket.onclose = retry;
}

/** Close the socket, and leave it closed until `connect` is called. */
export function disconnect() {
  shouldReconnect = false;
  closeSocket();
}

/** After sleep a dead socket can look open, so reconnect unless the game answers soon. */
function wake() {
  if (!shouldReconnect || document.hidden) return;
  if (sendHello()) after(ANSWER_MS / 2, retry);
  else connect();
}

/** @param {Handlers} given */
export function startConnection(given) {
  handlers = given;
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  connect();
}
