// The end of a game: who won and how, and then all that the service can say of it.

import { Refused } from "../common/api.js";
import { withChips } from "../common/cards.js";
import { button, fill, html, note } from "../common/dom.js";
import { opponentName, seatNames, sideName } from "../common/names.js";
import { VARIANTS } from "../common/variants.js";
import { rateWaitingGames, whyLeftOut } from "../progress/games.js";
import { currentRating } from "../progress/rating.js";
import { reviewed, tally } from "../review/review.js";
import { prompt } from "./controls.js";
import { focusOn } from "./focus.js";
import { summarised } from "./summary.js";
import { told } from "./talk.js";
import { transcribed } from "./transcript.js";
import { isWithFriend } from "./whose-turn.js";

// `skipped` has the events that a resignation passed over.
export async function showResult({ view, table, skipped, carried, call }) {
  const playAgain = html("button", { type: "button", class: "primary to-setup" }, "Play again");
  const status = html("div", { class: "actions" });
  const parts = ["progress", "choices", "summary", "transcript"].map((name) => html("div", { class: name }));
  const [progress, review, summary, transcript] = parts;
  const rematch = isWithFriend(view) && note("For a rematch, one of you deals again and sends the new link.");
  table.end(html("div", { class: "result panel" }, outcome(view), unseen(skipped, view), playAgain, rematch, status, parts));
  prompt("");
  focusOn(playAgain);

  const insist = async (path, body) => {
    for (;;) {
      fill(status, note("Looking back over the game…"));
      const answer = await call(path, body);
      if (answer) return answer;
      await new Promise((again) => fill(status, button("Review the game", again)));
      focusOn(playAgain);
    }
  };
  const names = view.players > 2 ? seatNames(view.players, view.seat).with(view.seat, "me") : undefined;
  const { text } = await insist("v1/games/transcript", { ...carried, names });
  fill(transcript, transcribed(text));
  try {
    // A summary judges every choice too, so it is asked at the quick level, and its `skill` is not used.
    const figures = await insist("v1/games/summary", { ...carried, level: "standard" });
    const choices = await insist("v1/games/review", carried);
    fill(summary, summarised(figures, choices.points_lost, view));
    fill(review, html("p", {}, tally(choices)), reviewed(choices, opponentName(view)));
    await rateWaitingGames(insist, { [view.game_id]: choices.skill });
    const leftOut = whyLeftOut(view, choices.skill);
    fill(progress, html("h3", {}, "Your progress"), leftOut && note(leftOut), currentRating());
    status.remove();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    fill(status, note(`This game cannot be reviewed. ${error.message}`));
  }
}

function outcome(view) {
  const { winner, reason, skunks } = view.result;
  const skunked = (depth, side) =>
    depth > 0 && html("p", { class: "skunked" }, `${sideName(view, side)} got ${depth > 1 ? "double-" : ""}skunked.`);
  const lowball = VARIANTS[view.variant].lowestWins && `In lowball, the first to ${view.target} loses.`;
  const ourSide = view.sides[view.seat];
  const resigned = winner === ourSide ? "Your friend resigned." : "You resigned.";
  const how = reason === "resigned" ? resigned : lowball;
  const oursFirst = [...view.scores.slice(ourSide), ...view.scores.slice(0, ourSide)];
  return [
    html("h2", {}, winner === ourSide ? "You win!" : `Game to ${sideName(view, winner)}`),
    html("p", { class: "final" }, oursFirst.join(" – ")),
    how && note(how),
    skunks.map(skunked),
  ];
}

function unseen(skipped, view) {
  const scored = skipped.filter(({ points }) => points > 0);
  const line = (event) => html("li", {}, withChips(told(event, view)), " ", html("b", {}, `+${event.points}`));
  return scored.length > 0 && html(
    "div",
    { class: "unshown" },
    html("p", {}, "The score includes these, which had been counted but not yet shown:"),
    html("ul", { class: "reasons" }, scored.map(line)),
  );
}
