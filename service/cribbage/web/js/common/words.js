// Words and numbers, as the page writes them.

export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const percent = (chance) => `${(100 * chance).toFixed(1)}%`;

export function signed(points, places = 1) {
  const size = Math.abs(points).toFixed(places);
  if (Number(size) === 0) return size;
  return `${points < 0 ? "−" : "+"}${size}`;
}

export const miscounted = ({ written, count, points }) => `${written} is wrong: the count was ${count}, for ${counted(points, "point")}.`;

// Anything else is left as it is, for the service to refuse.
export const asNumber = (text) => (/^\d+$/.test(text.trim()) ? Number(text) : text);
