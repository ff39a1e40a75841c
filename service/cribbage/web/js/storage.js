// localStorage, where the browser allows it. Otherwise things last until the page is closed.

const fallback = new Map();

export function recall(name) {
  try {
    return fallback.get(name) ?? JSON.parse(localStorage.getItem(`cribbage.${name}`));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`cribbage.${name}`, JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
}
