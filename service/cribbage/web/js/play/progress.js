// The player's rating over their recent games, which this browser keeps.

import { Chart } from "../common/chart.js";
import { button, fill, html, note, svg } from "../common/dom.js";
import { recall, remember } from "../common/storage.js";
import { capitalised, counted, percent } from "../common/words.js";
import { offerLevel } from "./setup.js";

const RATED_OVER = 10;
const GAMES_KEPT = 20;
const FEWEST_DEALS = 3;
const THE_EXPERTS_OWN = 0.5;
const FORGOTTEN = "Your rating will begin again with your next game.";

// Oldest first. Each has its `id`, its `skill`, and the `rating` that the player had after it.
const ratedGames = () => recall("rated") ?? [];

export const noteHint = (view) => remember("hinted", view.game_id);

// `rate(skills)` resolves with the service's rating.
export async function showProgress(element, view, skill, rate) {
  const isKnown = () => ratedGames().some(({ id }) => id === view.game_id);
  const leftOut = whyLeftOut(view, skill);
  if (!leftOut && !isKnown()) {
    const skills = [...ratedGames().map((game) => game.skill), skill].slice(-RATED_OVER);
    const rating = await rate(skills);
    // Another tab may have rated this game meanwhile.
    if (!isKnown()) remember("rated", [...ratedGames(), { id: view.game_id, skill, rating }].slice(-GAMES_KEPT));
  }
  const forget = () => {
    remember("rated", []);
    remember("forgotten", view.game_id);
    fill(element, html("p", { class: "note", tabindex: -1 }, FORGOTTEN));
    element.firstChild.focus();
  };
  const games = ratedGames();
  fill(element, html("h3", {}, "Your progress"), leftOut && note(leftOut), games.length > 0 && rated(games, forget));
}

function whyLeftOut({ game_id, players, variant }, skill) {
  if (players > 2 || variant !== "six_card") return "Only two-player six-card games are rated.";
  if (recall("hinted") === game_id) return "This game is not rated, because you took a hint.";
  if (recall("forgotten") === game_id) return FORGOTTEN;
  return skill.rated_deals < FEWEST_DEALS && "This game was too short to rate.";
}

function rated(games, forget) {
  const { wins_against_expert: { mean, low, high }, plays_like } = games.at(-1).rating;
  const level = capitalised(plays_like);
  const over = games.length === 1 ? "one game" : `your last ${counted(Math.min(games.length, RATED_OVER), "game")}`;
  return [
    html("p", {}, `Going by ${over}, you play like `, html("b", {}, level), "."),
    html("p", {}, "You would win ", html("b", {}, percent(mean, 0)), ` of games against Expert: very likely from ${percent(low, 0)} to ${percent(high, 0)}.`),
    charted(games.map(({ rating }) => rating.wins_against_expert)),
    html(
      "div",
      { class: "actions" },
      button(`Play ${level}, for an even game`, () => offerLevel(plays_like), { class: "to-setup" }),
      button("Forget my games", forget, { class: "link" }),
    ),
  ];
}

function charted(ratings) {
  const chart = new Chart(ratings.length, THE_EXPERTS_OWN, 70);
  const at = (place) => place + 0.5;
  const mark = ({ mean, low, high }, place) => [
    svg("path", { class: "range", d: `M${chart.x(at(place))} ${chart.y(low)}V${chart.y(high)}` }),
    svg("circle", { cx: chart.x(at(place)), cy: chart.y(mean), r: 3 }),
  ];
  return chart.draw(
    "ratings",
    "Your rating after each game, with its range",
    ratings.map(({ mean }) => percent(mean, 0)).join(", "),
    [0, THE_EXPERTS_OWN / 2, THE_EXPERTS_OWN].map((chance) => chart.rule(chance, percent(chance, 0))),
    ratings.map((_, place) => chart.label(at(place), place + 1)),
    ratings.map(mark),
    chart.line(ratings.map(({ mean }, place) => [at(place), mean])),
  );
}
