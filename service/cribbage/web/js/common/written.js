// Cards in their plainest written form, such as `5H 10c _ J cut 5♦`, where _ is an empty slot.
// The page reads only this much for itself, to draw and change the cards. The service reads the rest.

const GAP = "_";
const PLAIN_CARD = /^([A2-9TJQK][CDHS]?|_)$/;
const LETTERS = { 10: "T", "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

// In `K, a 5` the a is no ace.
const MAY_HAVE_ARTICLE = /,.*\ba |\ba .*,/i;

export const wordsIn = (text) => text.split(/[-,\s]+/).filter(Boolean);

export const spelt = (word) => word.toUpperCase().replace(/10|[♣♦♥♠]/g, (symbol) => LETTERS[symbol]);

// Gives the `cards`, with null for a gap, and any `starter` that is named. Null if the text is not plain.
export function readPlain(text) {
  const words = wordsIn(text).map(spelt);
  const namesStarter = words.at(-2) === "CUT";
  if (namesStarter) words.splice(-2, 1);
  if (!words.every((word) => PLAIN_CARD.test(word)) || MAY_HAVE_ARTICLE.test(text)) return null;
  const cards = words.map((word) => (word === GAP ? null : word));
  return namesStarter ? { cards: cards.slice(0, -1), starter: cards.at(-1) } : { cards };
}

export function writePlain({ cards, starter }) {
  const words = cards.slice(0, cards.findLastIndex(Boolean) + 1).map((card) => card ?? GAP);
  return [...words, ...(starter === undefined ? [] : ["cut", starter ?? GAP])].join(" ");
}
