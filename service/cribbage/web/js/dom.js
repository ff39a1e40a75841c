// Elements are built, never parsed from strings, so text from the server or the address stays text.

export const byId = (id) => document.getElementById(id);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== null && value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

// Rebuilding an element's children would restart their animations and drop the focus.
export function redraw(element, basis, build) {
  const key = JSON.stringify(basis);
  if (element.drawnFrom === key) return;
  element.drawnFrom = key;
  element.replaceChildren(...[build()].flat().filter(Boolean));
}
