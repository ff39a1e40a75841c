// Where the thrower sits, and whose score is whose. The leader is seat 0, so the dealer is the last.

import { ROLES } from "../common/roles.js";
import { readScore } from "./scores.js";

export const SCORE_NAMES = {
  own_score: "Your score",
  opponent_score: "Their score",
  left_score: "The score on your left",
  right_score: "The score on your right",
};

// In turn, from the thrower's own.
const scoresInTurn = (players) => (players === "3" ? ["own_score", "left_score", "right_score"] : ["own_score", "opponent_score"]);

// With four, the second player is the dealer's partner, and shares the crib.
const SEATS = {
  2: { mine: ["dealer"], theirs: ["leader"] },
  3: { mine: ["dealer"], theirs: ["leader", "second"] },
  4: { mine: ["dealer", "second"], theirs: ["leader", "third"] },
};

export function seatLimits({ players, crib }) {
  const unused = Object.keys(SCORE_NAMES).filter((field) => !scoresInTurn(players).includes(field));
  return { seat: SEATS[players][crib], ...Object.fromEntries(unused.map((field) => [field, [""]])) };
}

export function scoreFieldsBySide({ players, seat }) {
  const fields = scoresInTurn(players);
  const ownSide = ROLES[players].indexOf(seat) % fields.length;
  return fields.map((_, side) => fields[(side + fields.length - ownSide) % fields.length]);
}

// These fields of a request. The scores are left out until all are given.
export function seatAndScores(values) {
  const roles = ROLES[values.players];
  const texts = scoreFieldsBySide(values).map((field) => values[field].trim());
  const scores = texts.map((text, side) => text && readScore(text, `/scores/${side}`));
  return { seat: roles.indexOf(values.seat), dealer: roles.length - 1, scores: texts.every(Boolean) ? scores : undefined };
}
