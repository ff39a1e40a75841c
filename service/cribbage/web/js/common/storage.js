// localStorage, which may be full or forbidden.

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`cribbage.${name}`));
  } catch {
    return null;
  }
}

// Says whether the value was kept.
export function remember(name, value) {
  try {
    localStorage.setItem(`cribbage.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
