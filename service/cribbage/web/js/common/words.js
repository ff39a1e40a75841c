// Words and numbers, as the page writes them.

export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const percent = (chance) => `${(100 * chance).toFixed(1)}%`;

export function signed(points, places = 1) {
  const size = Math.abs(points).toFixed(places);
  if (Number(size) === 0) return size;
  return `${points < 0 ? "−" : "+"}${size}`;
}
