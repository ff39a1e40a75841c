// What the seats and sides are called.

import { html } from "./dom.js";
import { capitalised } from "./words.js";

const PLACES = { 3: ["You", "West", "East"], 4: ["You", "West", "Partner", "East"] };

// By seat, as the player in `seat` sees them.
export function seatNames(players, seat, opponent) {
  const round = PLACES[players] ?? ["You", opponent];
  return round.map((_, other) => round[(other + players - seat) % players]);
}

export function opponentName({ seats, seat }) {
  const sitter = seats[(seat + 1) % seats.length];
  return sitter === "human" ? "Friend" : capitalised(sitter);
}

export const namesAt = (view) => seatNames(view.players, view.seat, opponentName(view));

export const nameOf = (view, seat) => namesAt(view)[seat];

export const whose = (view, seat) => (seat === view.seat ? "Your" : `${nameOf(view, seat)}’s`);

export const sideName = (view, side) =>
  view.sides.flatMap((each, seat) => (each === side ? nameOf(view, seat) : [])).join(" & ");

// A label in the colour of a side's pegs.
export const tag = (side, text, attributes = {}) => html("span", { class: `tag side-${side}`, ...attributes }, text);
