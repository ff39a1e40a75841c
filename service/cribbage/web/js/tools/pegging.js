// Check a line of play: whether it could have happened, and what each card scored.

import { Refused } from "../common/api.js";
import { chips, withChips } from "../common/cards.js";
import { html, note, row, table } from "../common/dom.js";
import { roles, ROLES } from "../common/roles.js";
import { VARIANTS } from "../common/variants.js";
import { capitalised, counted, miscounted } from "../common/words.js";
import { readScore } from "./scores.js";

// The form's fields, by seat and by side.
const handFields = (players) => ROLES[players].map((role) => `${role}_hand`);
const scoreFields = (players) => ROLES[players === "3" ? 3 : 2].map((role) => `${role}_score`);

const isAssumed = ({ type, index }) => type === "go" && index === null;

export const peggingTool = {
  limits({ players }) {
    const used = [...handFields(players), ...scoreFields(players)];
    const unused = [...handFields("4"), ...scoreFields("3")].filter((field) => !used.includes(field));
    return Object.fromEntries(unused.map((field) => [field, [""]]));
  },

  ask(call, plays, values) {
    const scores = allOrNone(scoreFields(values.players), values, "score", "/starting_scores");
    return call("v1/play/score", {
      plays,
      players: Number(values.players),
      variant: values.variant,
      target: Number(values.target),
      hands: allOrNone(handFields(values.players), values, "hand", "/hands"),
      starting_scores: scores?.map((text, side) => readScore(text, `/starting_scores/${side}`)),
    });
  },

  explain({ message, pointer }, { players }) {
    const [, part, place] = pointer.split("/");
    const detail = message.replace(/^hands\[(\d)]/, "Seat $1's hand").replace(/^starting_scores\[(\d)]/, "Side $1's score");
    const fields = { hands: handFields(players), starting_scores: scoreFields(players) }[part];
    return { detail: roles(Number(players)).reword(detail), field: fields?.[place] };
  },

  read(answer, values) {
    const { violation, events, totals, miscounts, readings } = answer;
    const names = roles(Number(values.players));
    const gos = events.filter(isAssumed).length;
    const legal = `The line is legal${gos > 0 ? ` with ${counted(gos, "unwritten go")}` : ""}`;
    const otherWinner = readings.map((reading) => winnerIn(reading, values)).find((side) => side !== null && side !== answer.winner);
    const wrong = miscounts.length > 0 ? `, and has ${counted(miscounts.length, "miscount")}` : "";
    return {
      gist: [
        violation ? ["Not legal. ", withChips(names.reword(violation.detail))] : `${legal}${wrong}: ${standing(totals, names)}.`,
        otherWinner !== undefined && ` But with other gos, ${names.sideName(otherWinner)} wins.`,
      ],
      panel: panel(answer, names, values),
      guesses: gos > 0 ? [whereAssumed(events, names)] : [],
    };
  },
};

function allOrNone(fields, values, noun, pointer) {
  const texts = fields.map((field) => values[field].trim());
  if (!texts.some(Boolean)) return undefined;
  if (texts.includes("")) throw new Refused(`Give every ${noun}, or none.`, `${pointer}/${texts.indexOf("")}`);
  return texts;
}

const standing = (points, names) => points.map((each, side) => `${each} to ${names.sideName(side)}`).join(", ");

// The side that a reading of the line would make the winner, or null.
function winnerIn({ totals }, values) {
  const out = scoreFields(values.players).findIndex((field, side) => Number(values[field]) + totals[side] >= Number(values.target));
  if (out < 0) return null;
  return VARIANTS[values.variant].lowestWins ? 1 - out : out;
}

function whereAssumed(events, names) {
  const gos = events.filter(isAssumed).map(({ seat, count }) => `${names.seatName(seat)} at ${count}`);
  return `A go by ${new Intl.ListFormat("en").format(gos)}.`;
}

function panel({ violation, events, totals, scores, winner, complete, count, to_play, miscounts, readings }, names, values) {
  const hasScores = values.leader_score.trim() !== "";
  const steps = events.filter(({ type }) => type !== "game_over").map((event) => step(event, names));
  return html(
    "div",
    { class: "panel" },
    html("h2", {}, violation ? "The line, as far as it is legal" : "The line, card by card"),
    miscounts.map((each) => html("p", { class: "miscount" }, miscounted(each))),
    table("line", ["Player", "Card", "Call", "Points"], steps),
    html("p", {}, html("b", {}, `In all: ${standing(totals, names)}.`)),
    hasScores && html("p", {}, `The board is then ${standing(scores, names)}.`),
    winner !== null && html("p", {}, `${capitalised(names.sideName(winner))} wins the game.`),
    !violation && !complete && to_play !== null && note(`The count is ${count}, and ${names.seatName(to_play)} is to play.`),
    readings.length > 1 && [
      html("h3", {}, "With other gos"),
      html("ul", { class: "reasons" }, readings.slice(1).map((reading) => html("li", {}, otherwise(reading, events, names, values)))),
    ],
  );
}

// Where a reading first parts from the one that is shown.
function otherwise(reading, events, names, values) {
  const { seats, totals } = reading;
  const winner = winnerIn(reading, values);
  const laid = events.filter(({ type }) => type === "play");
  const place = laid.findIndex(({ seat }, each) => seat !== seats[each]);
  const [before, shown, layer] = [laid[place - 1], laid[place].seat, seats[place]];
  const turnsAfter = (seat) => (seat - before.seat - 1 + names.players) % names.players;
  const supposed =
    turnsAfter(shown) < turnsAfter(layer)
      ? `${names.seatName(shown)} said go at ${before.count}, and ${names.seatName(layer)}`
      : `${names.seatName(layer)} did not say go at ${before.count}, and`;
  const cards = laid.filter((_, each) => seats[each] === layer).flatMap((event) => event.cards);
  return [`If ${supposed} laid `, chips(cards), `: ${standing(totals, names)}.`, winner !== null && ` Then ${names.sideName(winner)} wins.`];
}

function step(event, names) {
  const { seat, cards, call, points, ends_count } = event;
  const said = [call, isAssumed(event) && [" ", html("mark", {}, "assumed")]];
  const line = row(capitalised(names.of(seat)), chips(cards), html("span", {}, said), html("b", {}, points > 0 && `+${points}`));
  line.classList.toggle("ends-count", ends_count);
  return line;
}
