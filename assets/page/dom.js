// Everything from the laptop goes into the page as text, never as markup.

export const byId = (id) => document.getElementById(id);

export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export function picture(name, className = "") {
  return Object.assign(make("img", className), { src: `/art/${name}.svg`, alt: "" });
}

// A screen reader loses its place in whatever is rewritten, so what is unchanged is left alone.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

const drawnFrom = new WeakMap();

export function fill(parent, items, draw) {
  items.forEach((item, at) => {
    const old = parent.children[at];
    const source = document.documentElement.lang + JSON.stringify(item);
    if (old && drawnFrom.get(old) === source) return;
    const fresh = draw(item, at);
    drawnFrom.set(fresh, source);
    if (old) old.replaceWith(fresh);
    else parent.append(fresh);
  });
  while (parent.children.length > items.length) parent.lastElementChild.remove();
}

// A button that is really disabled would drop the focus.
export function setEnabled(control, isEnabled) {
  control.setAttribute("aria-disabled", String(!isEnabled));
}

export const isEnabled = (control) => control.getAttribute("aria-disabled") !== "true";
