// One deal of a review: its cards as they were understood, what was miscounted, and each choice.

import { chip, chips, withChips } from "../common/cards.js";
import { html } from "../common/dom.js";
import { roles } from "../common/roles.js";
import { capitalised, miscounted } from "../common/words.js";
import { costliestFirst, isFault, judged } from "./decision.js";

export function dealt(deal, decisions, table, isUnfolded) {
  const { number, dealer, scores, violation } = deal;
  const { seat, names, oursFirst } = table;
  const errors = errorsIn(deal, table);
  const worst = decisions.filter(isFault).sort(costliestFirst)[0]?.verdict;
  const heading = `Deal ${number}${scores.length > 0 ? `, at ${oursFirst(scores)}` : ""}: ${dealer === seat ? "your" : `${names[dealer]}’s`} crib`;
  const flags = [worst && [worst, capitalised(worst)], errors.length > 0 && ["", violation ? "Not legal" : "Miscount"]].filter(Boolean);
  return html(
    "details",
    { class: "deal", open: isUnfolded ? "" : null },
    html("summary", {}, heading, flags.map(([kind, word]) => [" ", html("span", { class: `flag ${kind}` }, word)])),
    html("dl", {}, facts(deal, table).map(([term, ...about]) => [html("dt", {}, term), html("dd", {}, about)])),
    errors.map((error) => html("p", { class: "miscount" }, withChips(error))),
    html("ol", {}, decisions.map((decision) => judged(decision, table))),
  );
}

export function lineOfPlay(plays) {
  const laid = ({ card, isOurs }) => html("span", { class: isOurs ? "ours" : null }, card ? chip(card) : html("i", {}, "go"));
  return html("span", { class: "chips" }, plays.map(laid));
}

// Who went out in a review's last deal, in words for the player in `seat`. Null unless that is certain.
export function peggedOut(review, seat) {
  const side = sideThatWentOut(review);
  if (side === null) return null;
  return `${side === seat ? "You" : "They"} reached ${review.target}, so the game is over.`;
}

// With a hand unknown, the side that seems to go out may have been beaten to it.
export function sideThatWentOut({ deals, target }) {
  const { scores, totals, complete } = deals.at(-1);
  const side = scores.findIndex((score, each) => score + totals[each] >= target);
  return side >= 0 && complete ? side : null;
}

export const illegal = ({ violation, dealer }, players) => `Not legal. ${roles(players, dealer).reword(violation.detail)}`;

function facts({ hands, thrown, starter, plays, totals, complete }, { seat, names, oursFirst }) {
  const seats = hands.map((_, place) => (seat + place) % hands.length).filter((each) => hands[each].length > 0);
  const line = lineOfPlay(plays.map((play) => ({ card: play.card, isOurs: play.seat === seat })));
  return [
    ...seats.map((each) => [names[each], chips(hands[each]), thrown[each].length > 0 && [" threw ", chips(thrown[each])]]),
    starter && ["Starter", chip(starter)],
    plays.length > 0 && ["The play", line, html("small", {}, " Yours are underlined.")],
    (complete || totals.some(Boolean)) && ["Points", oursFirst(totals), !complete && ", from what is known"],
  ].filter(Boolean);
}

function errorsIn(deal, { players, names }) {
  const { violation, miscounts, misclaims } = deal;
  const misclaimed = ({ seat, type, cards, claimed, points }) =>
    `${names[seat]} claimed ${claimed} for ${type === "crib" ? "the crib " : ""}${cards.join(" ")}, which made ${points}.`;
  return [
    ...(violation ? [illegal(deal, players)] : []),
    ...miscounts.map(miscounted),
    ...misclaims.map(misclaimed),
  ];
}
