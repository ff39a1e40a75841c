// How cards look and how they are spoken. Outside a game, a card may be a rank alone.

import { html, svg } from "./dom.js";

export const RANKS = [..."A23456789TJQK"];
export const DECK = [..."CDHS"].flatMap((suit) => RANKS.map((rank) => rank + suit));

const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

// For each rank, the rows of the two side columns of pips, then those of the middle one: 0 is the top.
const PIPS = {
  2: [[], [0, 1]],
  3: [[], [0, 1 / 2, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [1 / 2]],
  6: [[0, 1 / 2, 1], []],
  7: [[0, 1 / 2, 1], [1 / 4]],
  8: [[0, 1 / 2, 1], [1 / 4, 3 / 4]],
  9: [[0, 1 / 3, 2 / 3, 1], [1 / 2]],
  T: [[0, 1 / 3, 2 / 3, 1], [1 / 6, 5 / 6]],
};

export const byRank = (a, b) => RANKS.indexOf(a[0]) - RANKS.indexOf(b[0]);

// Without suits, two throws can be the same one. In the play, so are two cards of a rank.
export function distinct(options) {
  const keys = options.map((option) => String(option.throw ?? option.card[0]));
  return options.filter((_, place) => keys.indexOf(keys[place]) === place);
}

export const spoken = ([rank, suit]) => (RANK_NAMES[rank] ?? rank) + (suit ? ` of ${SUIT_NAMES[suit]}` : "");

export const index = (rank) => (rank === "T" ? "10" : rank);

const pip = (suit, x, y, size, transform) =>
  suit && svg("use", { href: `#suit-${suit}`, x: x - size / 2, y: y - size / 2, width: size, height: size, transform });

const upsideDown = (x, y) => `rotate(180 ${x} ${y})`;

function picture([rank, suit]) {
  if (!suit) return svg("text", { class: "alone", x: 50, y: 90 }, index(rank));
  if (rank === "A") return pip(suit, 50, 70, 46);
  if (!PIPS[rank]) {
    return [
      svg("rect", { class: "frame", x: 27, y: 22, width: 46, height: 96, rx: 4 }),
      svg("use", { class: "gilt", href: `#court-${rank}`, x: 31, y: 36, width: 38, height: 26 }),
      pip(suit, 50, 87, 32),
    ];
  }
  const [sides, middle] = PIPS[rank];
  const column = (rows, x) =>
    rows.map((row) => 30 + 80 * row).map((y) => pip(suit, x, y, 18, y > 70 ? upsideDown(x, y) : null));
  return [column(sides, 36.5), column(middle, 50), column(sides, 63.5)];
}

export function face(card) {
  const [rank, suit] = card;
  const letters = { x: rank === "T" ? 16 : 15, y: 27, class: rank === "T" ? "wide" : null };
  const corner = (transform) => svg("g", { transform }, svg("text", letters, index(rank)), pip(suit, 14, 43, 18));
  const about = { role: "img", "aria-label": spoken(card), "data-card": card };
  return svg(
    "svg",
    { class: `card suit-${suit ?? "none"}`, viewBox: "0 0 100 140", ...about },
    corner(null),
    corner(upsideDown(50, 70)),
    picture(card),
  );
}

export const back = () => html("span", { class: "card back" });

export const gap = () => html("span", { class: "card gap" });

// A card small enough to sit in a sentence.
export function chip(card) {
  const [rank, suit] = card;
  return html(
    "span",
    { class: `chip suit-${suit ?? "none"}`, role: "img", "aria-label": spoken(card) },
    index(rank),
    suit && svg("svg", { viewBox: "0 0 100 100" }, pip(suit, 50, 50, 100)),
  );
}

export const chips = (cards) => html("span", { class: "chips" }, cards.map(chip));

// The service names cards in its sentences: "Throw 10H and KD", or with no suits, "Play 7" and "after the K".
const SUITED = /\b(?:10|[A2-9TJQK])[CDHS]\b/;
const SUITLESS = /(?<=\b(?:[Tt]he|Play|[Pp]laying) )(?:10|[A2-9JQK])\b(?![%-]|\.\d)/;
const NAMED_CARD = new RegExp(`((?:${SUITED.source}|${SUITLESS.source})[.,:]?)`);

export const withChips = (text) => text.split(NAMED_CARD).map((piece, place) => (place % 2 ? chipWithStop(piece) : piece));

function chipWithStop(piece) {
  const [card, stop] = piece.replace("10", "T").split(/(?=[.,:])/);
  return html("span", { class: "unbroken" }, chip(card), stop);
}

export const reasonList = (reasons) =>
  html("ul", { class: "reasons" }, reasons.map(({ text }) => html("li", {}, withChips(text))));
