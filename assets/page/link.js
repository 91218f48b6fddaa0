// The line to the laptop. Phones sleep, so losing it and finding it again is the normal case.

import { memory, recallToken } from "./memory.js";

const LONGEST_WAIT = 3000;
const WAKING_PATIENCE = 2000;
let socket = null;
let handlers = null;
let wait = 0;
let retry = 0;
let deadline = 0;
let isWanted = true;
let isFresh = true; // just loaded, so nothing that was said before is on it

export const isLinked = () => socket?.readyState === WebSocket.OPEN;

export function send(message) {
  if (isLinked()) socket.send(JSON.stringify(message));
  return isLinked();
}

export function sayHello() {
  const { language, verbosity, headphones, private_only, token, seen } = memory;
  return send({ say: "hello", language, verbosity, headphones, private_only, token, seen, is_fresh: isFresh });
}

function abandon() {
  clearTimeout(retry);
  clearTimeout(deadline);
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
}

export function connect() {
  abandon();
  isWanted = true;
  socket = new WebSocket(`ws://${location.host}/table`);
  socket.onopen = () => {
    recallToken();
    sayHello();
  };
  socket.onmessage = (event) => {
    clearTimeout(deadline);
    wait = 0;
    isFresh = false;
    handlers.onMessage(JSON.parse(event.data));
  };
  socket.onclose = () => {
    handlers.onLost();
    wait = Math.min(2 * wait + 200, LONGEST_WAIT);
    retry = setTimeout(connect, wait);
  };
}

export function stayAway() {
  isWanted = false;
  abandon();
}

// After sleep a socket can look open and be dead, so it is asked to answer.
function wake() {
  if (!isWanted || document.hidden) return;
  clearTimeout(deadline);
  if (sayHello()) deadline = setTimeout(connect, WAKING_PATIENCE);
  else connect();
}

export function start(given) {
  handlers = given;
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  connect();
}
