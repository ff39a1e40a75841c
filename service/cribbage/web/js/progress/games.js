// The games behind the player's rating, which this browser keeps.
// A game waits in storage from the moment that it ends, so no new deal, reload or failed call can lose its rating.

import { Refused } from "../common/api.js";
import { recall, remember } from "../common/storage.js";

export const RATED_OVER = 10;
export const FORGOTTEN = "Your rating will begin again with your next game.";

const GAMES_KEPT = 20;
const FEWEST_DEALS = 3;

// Oldest first. Each has its `id`, its `skill`, and the `rating` that the player had after it.
export const ratedGames = () => recall("rated") ?? [];

// Oldest first. Each has its `id`, and what a call about it must have `carried`.
export const waitingGames = () => recall("unrated") ?? [];

const isAmong = (games, id) => games.some((game) => game.id === id);

export const noteHint = (view) => remember("hinted", view.game_id);

export function noteFinished(view, carried) {
  const id = view.game_id;
  if (whyNotEligible(view) || isAmong([...ratedGames(), ...waitingGames()], id)) return;
  remember("unrated", [...waitingGames(), { id, carried }].slice(-RATED_OVER));
}

function whyNotEligible({ game_id, players, variant }) {
  if (players > 2 || variant !== "six_card") return "Only two-player six-card games are rated.";
  if (recall("hinted") === game_id) return "This game is not rated, because you took a hint.";
  return recall("forgotten") === game_id && FORGOTTEN;
}

const isTooShort = (skill) => skill.rated_deals < FEWEST_DEALS;

export const whyLeftOut = (view, skill) => whyNotEligible(view) || (isTooShort(skill) && "This game was too short to rate.");

// `call(path, body)` resolves with null if the user gives up, and the rest then go on waiting.
// `knownSkills`, by a game's id, saves reviewing it again.
export async function rateWaitingGames(call, knownSkills = {}) {
  for (const { id, carried } of waitingGames()) {
    try {
      const skill = knownSkills[id] ?? (await call("v1/games/review", carried))?.skill;
      if (!skill || !(await rate(id, skill, call))) return;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
    remember("unrated", waitingGames().filter((game) => game.id !== id));
  }
}

// False if the user gave up.
async function rate(id, skill, call) {
  if (isTooShort(skill)) return true;
  const games = [...ratedGames().map((game) => game.skill), skill].slice(-RATED_OVER);
  const rating = await call("v1/players/rate", { games });
  // Meanwhile, another tab may have rated this game, or forgotten it.
  const isStillWanted = isAmong(waitingGames(), id) && !isAmong(ratedGames(), id);
  if (rating && isStillWanted) remember("rated", [...ratedGames(), { id, skill, rating }].slice(-GAMES_KEPT));
  return Boolean(rating);
}

export function forgetGames() {
  // The newest may still be the saved game, which a reload would rate again.
  remember("forgotten", [...ratedGames(), ...waitingGames()].at(-1)?.id ?? recall("forgotten"));
  remember("rated", []);
  remember("unrated", []);
}
