// Cards in their plainest written form, such as `5H 10c _ J cut 5♦`, where _ is an empty slot.
// The page reads only this much for itself, to draw and change the cards. The service reads the rest.

const GAP = "_";
const PLAIN_CARD = /^([A2-9TJQK][CDHS]?|_)$/;
const LETTERS = { 10: "T", "♣": "C", "♧": "C", "♦": "D", "♢": "D", "♥": "H", "♡": "H", "❤": "H", "♠": "S", "♤": "S" };
const EMOJI_STYLE = /[\ufe0e\ufe0f]/g;
const STARTER_WORD = /\b(?:(?:cut|starter|turn(?:ed)?[ -]?up)(?: card)?|up[ -]?card)\b/.source;
const BEFORE_STARTER = new RegExp(`[|+/]|${STARTER_WORD}:?`, "i");
const AFTER_STARTER = new RegExp(`[^\\s,;(]\\s*${STARTER_WORD}\\s*(?:[,;.]|$)`, "i"); // as in `with 5H turned up`
const SUIT_WORD = /^(of|(club|diamond|heart|spade)s?)$/i;

// In `K, a 5` the a is no ace.
const MAY_HAVE_ARTICLE = /,.*\ba |\ba .*,/i;

export const wordsIn = (text) => text.replace(EMOJI_STYLE, "").split(/[-,\s]+|(?<=[♠-♧❤])/).filter(Boolean);

export const spelt = (word) => word.replace(EMOJI_STYLE, "").toUpperCase().replace(/10|[♠-♧❤]/g, (symbol) => LETTERS[symbol]);

// Gives the `cards`, with null for a gap, and any `starter` that is named. Null if the text is not plain.
export function readPlain(text) {
  const parts = text.split(BEFORE_STARTER).map((part) => wordsIn(part).map(spelt));
  if (!parts.flat().every((word) => PLAIN_CARD.test(word)) || MAY_HAVE_ARTICLE.test(text) || AFTER_STARTER.test(text)) return null;
  const [cards, apart, ...more] = parts.map((words) => words.map((word) => (word === GAP ? null : word)));
  if (!apart) return { cards };
  return apart.length === 1 && more.length === 0 ? { cards, starter: apart[0] } : null;
}

// Adds a card to a text that is not plain. It goes where it cannot be taken for a starter that the text names.
export function withCard(text, card) {
  if (AFTER_STARTER.test(text)) return `${card} ${text}`;
  const mark = text.search(BEFORE_STARTER);
  const [before, after = 0] = text.split(BEFORE_STARTER).map((part) => wordsIn(part).filter((word) => !SUIT_WORD.test(word)).length);
  return after === 1 && before > 0 ? `${text.slice(0, mark).trim()} ${card} ${text.slice(mark)}` : `${text} ${card}`.trim();
}

export function writePlain({ cards, starter }) {
  const words = cards.slice(0, cards.findLastIndex(Boolean) + 1).map((card) => card ?? GAP);
  return [...words, ...(starter === undefined ? [] : ["cut", starter ?? GAP])].join(" ");
}
