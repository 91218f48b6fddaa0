// Runs in a browser. It shows recorded updates on the page in a frame, and measures the layout.

const frame = document.querySelector("iframe");
const SLACK = 1.5; // pixels
// These must be whole, on the screen, and clear of each other.
const PARTS = `#status, #bar button, .plate, .note:not(:empty), .shown, #pot, #boards .card, #peek, #near-cards, #hand,
  #sheet, #front, #news, body:not(.is-sizing, .crowded) #waiting:not(.unseen), #actions button, #actions input`;
// These may scroll downwards, but nothing in them may be too wide.
const SCROLLERS = "#front, .sheet, #news";

const all = (selector) => [...frame.contentDocument.querySelectorAll(selector)];
const one = (selector) => all(selector)[0];
const isShown = (element) => element.getClientRects().length > 0 && element.getBoundingClientRect().height > 0;
const name = (element) => `${element.id || element.className || element.tagName} "${element.textContent.trim().slice(0, 24)}"`;

export async function load({ width, height, scale, words }) {
  Object.assign(frame, { width, height });
  if (!frame.src) await new Promise((onload) => Object.assign(frame, { onload, src: "/index.html" }));
  const { fonts, documentElement } = frame.contentDocument;
  await Promise.all([...fonts].map((font) => font.load()));
  documentElement.style.fontSize = scale === 100 ? "" : `${scale}%`;
  // A turn is locked for a moment, and these checks do not wait.
  frame.contentWindow.setTimeout = (act, milliseconds) => milliseconds < 1000 && queueMicrotask(act);
  frame.contentWindow.deliver(words);
}

/** Show an update, and then press the buttons that have these ids. */
export async function show({ update, presses = [] }) {
  if (!one("#sheet").hidden) one("#close-sheet").click();
  if (!one("#answer").hidden) one("#close-answer").click();
  frame.contentDocument.activeElement.blur();
  frame.contentWindow.deliver(update);
  await Promise.resolve();
  for (const id of presses) one(`#${id}`).click();
}

/** Return whether a word or a number in the element is broken across two lines. */
function breaksAWord(element) {
  const walker = frame.contentDocument.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const range = frame.contentDocument.createRange();
  while (walker.nextNode()) {
    for (const word of walker.currentNode.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      range.setStart(walker.currentNode, word.index);
      range.setEnd(walker.currentNode, word.index + word[0].length);
      if ([...range.getClientRects()].filter((box) => box.width > 1).length > 1) return true;
    }
  }
  return false;
}

/** Return a sentence for everything that is covered, clipped, too small or off the screen. */
export function faults({ mayScrollNews }) {
  const found = [];
  const parts = all(PARTS).filter(isShown).map((element) => [element, element.getBoundingClientRect()]);
  parts.forEach(([element, box], at) => {
    const beyond = Math.max(-box.left, -box.top, box.right - frame.width, box.bottom - frame.height);
    if (beyond > SLACK) found.push(`${name(element)} is off the screen`);
    if (element.scrollWidth > element.clientWidth + SLACK) found.push(`${name(element)} is too narrow`);
    if (element.matches("button, input") && Math.min(box.width, box.height) < 44 - SLACK) {
      found.push(`${name(element)} is too small to tap`);
    }
    if (element.matches("button, .note, #pot, #hand") && breaksAWord(element)) found.push(`${name(element)} breaks a word`);
    if (element.matches(".card") && box.width < 24) found.push(`${name(element)} is too small to read`);
    for (const [other, second] of parts.slice(at + 1)) {
      const across = Math.min(box.right, second.right) - Math.max(box.left, second.left);
      const down = Math.min(box.bottom, second.bottom) - Math.max(box.top, second.top);
      if (Math.min(across, down) > SLACK) found.push(`${name(element)} overlaps ${name(other)}`);
    }
  });
  for (const each of all(SCROLLERS).filter(isShown)) {
    if (each.scrollWidth > each.clientWidth + SLACK) found.push(`${name(each)} scrolls sideways`);
  }
  const news = one("#news");
  const [first] = all("#news > *").filter(isShown);
  if (first && first.getBoundingClientRect().top < news.getBoundingClientRect().top) found.push("the news has lost its beginning");
  if (first && news.clientHeight < 30) found.push("the news has no room");
  if (!mayScrollNews && news.scrollHeight > news.clientHeight + SLACK) found.push("the news is clipped");
  return found;
}

/** Show every stage, with its raise and its sheets, and return the faults and the number of layouts. */
export async function survey({ screens, stages }) {
  const [[, words], ...updates] = stages;
  const found = [];
  let layouts = 0;
  for (const [width, height, scale] of screens) {
    await load({ width, height, scale, words });
    for (const [stage, update] of updates) {
      const ways = [[]];
      if (update.state.decision?.presets) ways.push(["open-sizing"]);
      if (["turn", "lobby"].includes(stage)) ways.push(["open-help"], ["open-menu"]);
      if (stage === "turn") ways.push(["open-chat"]);
      for (const presses of ways) {
        await show({ update, presses });
        const where = `${width}x${height} ${scale}% ${words.words.language} [${stage}] ${presses}`;
        const mayScrollNews = stage.includes("answer") || stage.includes("chat");
        found.push(...faults({ mayScrollNews }).map((fault) => `${where}: ${fault}`));
        layouts += 1;
        if (!one("#sizing").hidden) one("#cancel").click();
      }
    }
  }
  return { found, layouts };
}

/** Return the faults that there would be if one element had this style. */
export function faultsWith({ selector, style }) {
  one(selector).style.cssText = style;
  const found = faults({ mayScrollNews: false });
  one(selector).style.cssText = "";
  return found;
}
