// Words and numbers, as the page writes them.

export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

// Rounded as the service rounds in its sentences. Alone, toFixed takes an exact half up, and not to the even digit.
const fixed = (number, places) =>
  new Intl.NumberFormat("en", { minimumFractionDigits: places, maximumFractionDigits: places, roundingMode: "halfEven" }).format(number.toFixed(20));

export const percent = (chance, places = 1) => `${fixed(100 * chance, places)}%`;

// One decimal place, unless that would hide a difference, or pass a chance off as nothing or a certainty.
export function placesFor(chances) {
  const different = [...new Set([0, 1, ...chances])];
  return new Set(different.map((chance) => percent(chance))).size < different.length ? 2 : 1;
}

export function signed(points, places = 1) {
  const size = fixed(Math.abs(points), places);
  if (Number(size) === 0) return size;
  return `${points < 0 ? "−" : "+"}${size}`;
}

export const miscounted = ({ written, count, points }) => `${written} is wrong: the count was ${count}, for ${counted(points, "point")}.`;
