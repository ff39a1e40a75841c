// Elements are built, never parsed from strings, so text from the server or the address stays text.

export const byId = (id) => document.getElementById(id);

// Children may be nested in lists, and those that are false or missing are left out.
const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== null && value !== undefined) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

export const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const fill = (element, ...children) => element.replaceChildren(...present(children));

export const button = (label, click, attributes = {}) => html("button", { type: "button", click, ...attributes }, label);

export const note = (...children) => html("p", { class: "note" }, children);

export const table = (kind, headings, rows, caption) =>
  html(
    "table",
    { class: kind },
    caption && html("caption", {}, caption),
    html("thead", {}, html("tr", {}, present(headings).map((heading) => html("th", { scope: "col" }, heading)))),
    html("tbody", {}, rows),
  );

export const row = (heading, ...cells) =>
  html("tr", {}, html("th", { scope: "row" }, heading), present(cells).map((cell) => html("td", {}, cell)));

// Rebuilding an element's children would restart their animations and drop the focus.
export function redraw(element, basis, draw) {
  const key = JSON.stringify(basis);
  if (element.drawnFrom === key) return;
  element.drawnFrom = key;
  fill(element, draw());
}

// Someone who is at one of these controls means their next key for it, so the page must not move the focus.
export const isFocusOnOtherControls = () => Boolean(document.activeElement.closest("header, aside"));

// For a keydown in a row of cards.
export function stepByArrows({ key, target }) {
  if (key === "ArrowLeft") target.previousElementSibling?.focus();
  if (key === "ArrowRight") target.nextElementSibling?.focus();
}
