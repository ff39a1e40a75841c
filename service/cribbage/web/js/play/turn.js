// One turn of the player's: a throw, a card or a claim, and a hint for any of them.

import { byId } from "../common/dom.js";
import { holdingsCharts } from "../common/holdings.js";
import { namesAt, whose } from "../common/names.js";
import { OneAtATime, until } from "../common/waiting.js";
import { whyNot } from "../common/why-not.js";
import { counted } from "../common/words.js";
import { allow, cardButtons, isAllowed, offer, offerAfterAMoment, prompt } from "./controls.js";
import { focusOn, isByKeyboard } from "./focus.js";

// Resolves with an action. The view says which cards are legal and how many to take.
// An `unsent` action, which never reached the server, is set out again.
export async function chooseMove(view, unsent, askForHint, signal) {
  const ended = new AbortController();
  const during = AbortSignal.any([signal, ended.signal]);
  const hinting = new OneAtATime();
  try {
    return await until(signal, (done, fail) => {
      const onClick = (control, act) => control.addEventListener("click", () => isAllowed(control) && act(), { signal: during });
      const move = (fields) => done({ type: view.phase === "count" ? "claim" : view.phase, ...fields });
      const setOut = beginTurn({ view, onClick, move, signal: during, fail });
      if (unsent) setOut(unsent);
      const showHint = async (hintSignal) => {
        const hint = await askForHint(hintSignal);
        if (!hint) return;
        prompt(advice(hint.action), (hint.throw ?? hint.play)?.reasons, hint.play && reading(hint.play, view));
        for (const card of cardButtons()) card.classList.toggle("hinted", hint.action.cards?.includes(card.value) ?? false);
        setOut(hint.action);
      };
      allow(byId("hint"), true);
      onClick(byId("hint"), () => hinting.start(showHint).catch(fail));
    });
  } finally {
    hinting.cancel();
    ended.abort();
  }
}

// Each kind of turn offers its controls, and gives a function that sets them for an action.
function beginTurn(turn) {
  if (turn.view.phase === "count") return claimShow(turn);
  if (turn.view.phase === "throw") return throwToCrib(turn);
  return turn.view.counting === "auto" ? layCard(turn) : layAndClaim(turn);
}

function advice({ type, cards, points }) {
  if (type === "claim") return `It is worth ${counted(points, "point")}.`;
  return `${type === "throw" ? "Throw" : "Play"} ${cards.join(" and ")}${points ? `, and claim ${points}` : ""}.`;
}

function reading({ options, holdings }, view) {
  const tooHigh = view.hand.filter((card) => !view.legal_cards.includes(card));
  return [whyNot(options, tooHigh), holdingsCharts(holdings, namesAt(view), view.seat)];
}

function offerCards({ view, onClick }, picked) {
  const legal = cardButtons().filter((card) => view.legal_cards.includes(card.value));
  for (const card of cardButtons()) card.classList.toggle("barred", !legal.includes(card));
  for (const card of legal) {
    allow(card, true);
    onClick(card, () => picked(card.value));
  }
  focusOn(legal[0]);
}

function raise(chosen) {
  for (const card of cardButtons()) card.setAttribute("aria-pressed", chosen.includes(card.value));
}

function throwToCrib(turn) {
  const { view, onClick, move } = turn;
  let chosen;
  const choose = (cards) => {
    chosen = cards.slice(-view.throw_size);
    raise(chosen);
    offer("Throw", chosen.length === view.throw_size);
  };
  prompt(`Choose ${view.throw_size} for ${whose(view, view.dealer).replace("Your", "your")} crib.`);
  choose([]);
  offerCards(turn, (card) => choose(chosen.includes(card) ? chosen.filter((each) => each !== card) : [...chosen, card]));
  onClick(byId("confirm"), () => move({ cards: chosen }));
  return ({ cards }) => choose(cards);
}

function layCard(turn) {
  prompt("Your turn: play a card.");
  offerCards(turn, (card) => turn.move({ cards: [card] }));
  return () => {};
}

function layAndClaim(turn) {
  let chosen;
  const choose = (cards) => {
    chosen = cards;
    raise(chosen);
    offer("Play", chosen.length > 0);
  };
  prompt("Choose a card, and claim what it pegs. Gos and last cards are pegged for you.");
  choose([]);
  offerCards(turn, (card) => {
    if (chosen.some((other) => other !== card)) byId("points").value = 0; // that claim was for the other card
    choose([card]);
    focusOn(claimControl());
  });
  offerClaim(turn, (points) => turn.move({ cards: chosen, points }));
  return ({ cards, points }) => {
    choose(cards);
    byId("points").value = points ?? 0;
  };
}

function claimShow(turn) {
  prompt(`Count your ${turn.view.showing.crib ? "crib" : "hand"}, with the starter.`);
  offerClaim(turn, (points) => turn.move({ points }));
  offerAfterAMoment("Claim", claimControl(), turn.signal).catch(turn.fail);
  return ({ points }) => (byId("points").value = points);
}

function offerClaim({ onClick }, claimed) {
  byId("claim").hidden = false;
  byId("points").value = 0;
  onClick(byId("confirm"), () => byId("points").reportValidity() && claimed(byId("points").valueAsNumber));
}

// On a phone, the field would bring up a keyboard over the cards.
const claimControl = () => byId(isByKeyboard() ? "points" : "confirm");
