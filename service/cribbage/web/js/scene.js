// What lies on the table, worked out from events alone. No rule of the game is needed for that.

import { capitalised } from "./dom.js";

const PLACES = { 3: ["You", "West", "East"], 4: ["You", "West", "Partner", "East"] };

export const nameOf = (view, seat) => (PLACES[view.players] ?? ["You", capitalised(view.seats[1])])[seat];

export const whose = (view, seat) => (seat === view.seat ? "Your" : `${nameOf(view, seat)}’s`);

export const sideName = (view, side) =>
  view.sides.flatMap((each, seat) => (each === side ? nameOf(view, seat) : [])).join(" & ");

export const emptyScene = (view) => ({
  scores: view.scores.map(() => 0),
  backPegs: view.scores.map(() => 0),
  dealer: null,
  hand: [],
  held: view.seats.map(() => 0),
  hasCrib: false,
  starter: null,
  series: [],
  count: null,
  latest: null,
});

export function sceneAfter(scene, event, view) {
  const next = { ...scene, scores: event.scores, backPegs: event.back_pegs, latest: event };
  const leave = (number) => {
    next.held = scene.held.map((held, seat) => (seat === event.seat ? held - number : held));
    next.hand = scene.hand.filter((card) => !event.cards.includes(card));
  };
  switch (event.type) {
    case "deal":
      Object.assign(next, { dealer: event.seat, hand: event.cards, starter: null, hasCrib: false });
      Object.assign(next, { held: scene.held.map(() => event.cards.length), series: [], count: null });
      break;
    case "throw":
      leave(view.throw_size);
      next.hasCrib = true;
      break;
    case "starter":
      Object.assign(next, { starter: event.starter, count: 0 });
      break;
    case "play":
      leave(1);
      next.count = event.count;
    // falls through
    case "cut_for_deal":
      next.series = [...scene.series, { card: event.cards[0], seat: event.seat }];
  }
  return next;
}

export const cleared = (scene) => (scene.latest.ends_count ? { ...scene, series: [], count: 0 } : scene);

export function told(event, view) {
  const name = nameOf(view, event.seat);
  const does = (verb) => `${name} ${verb}${event.seat === view.seat ? "" : "s"}`;
  const cards = event.cards.join(" ");
  const deed = {
    cut_for_deal: `${does("cut")} ${cards}`,
    deal: `${does("deal")}`,
    throw: `${does("throw")} ${cards || "to the crib"}`,
    starter: `The starter is ${event.starter}`,
    play: `${does("play")} ${cards}`,
    show: `${whose(view, event.seat)} hand is ${cards}`,
    crib: `${whose(view, event.seat)} crib is ${cards}`,
    game_over: `${does("peg")} out`,
  };
  return [deed[event.type] ?? name, event.call].filter(Boolean).join(": ");
}
