// What the seats and sides are called.

import { html } from "../common/dom.js";
import { capitalised } from "../common/words.js";

const PLACES = { 3: ["You", "West", "East"], 4: ["You", "West", "Partner", "East"] };

export const nameOf = (view, seat) => (PLACES[view.players] ?? ["You", capitalised(view.seats[1])])[seat];

export const whose = (view, seat) => (seat === view.seat ? "Your" : `${nameOf(view, seat)}’s`);

export const sideName = (view, side) =>
  view.sides.flatMap((each, seat) => (each === side ? nameOf(view, seat) : [])).join(" & ");

// A label in the colour of a side's pegs.
export const tag = (side, text, attributes = {}) => html("span", { class: `tag side-${side}`, ...attributes }, text);
