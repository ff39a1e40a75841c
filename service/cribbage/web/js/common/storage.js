// localStorage, which every tab shares, and which may be full or forbidden.
// Read it at the moment of deciding: a copy goes stale as soon as another tab writes.

const unkept = new Map();

const keyOf = (name) => `cribbage.${name}`;

addEventListener("storage", ({ key }) => unkept.delete(key));

export function recall(name) {
  try {
    return JSON.parse(unkept.get(keyOf(name)) ?? localStorage.getItem(keyOf(name)));
  } catch {
    return null;
  }
}

// Says whether the value will outlast this tab.
export function remember(name, value) {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
    unkept.delete(keyOf(name));
    return true;
  } catch {
    unkept.set(keyOf(name), JSON.stringify(value));
    return false;
  }
}

// Calls `changed` when another tab writes the value, or clears them all.
export function follow(name, changed) {
  addEventListener("storage", ({ key }) => [null, keyOf(name)].includes(key) && changed());
}
