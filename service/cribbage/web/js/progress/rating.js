// The player's rating over their recent games, in words and as a chart.

import { Chart } from "../common/chart.js";
import { agreed } from "../common/dialogs.js";
import { button, html, svg } from "../common/dom.js";
import { capitalised, counted, percent } from "../common/words.js";
import { forgetGames, FORGOTTEN, RATED_OVER, ratedGames } from "./games.js";

const THE_EXPERTS_OWN = 0.5;

// Null before any game has been rated.
export function currentRating() {
  const games = ratedGames();
  if (games.length === 0) return null;
  const { wins_against_expert: { mean, low, high }, plays_like } = games.at(-1).rating;
  const level = capitalised(plays_like);
  const over = games.length === 1 ? "one game" : `your last ${counted(Math.min(games.length, RATED_OVER), "game")}`;
  return html(
    "div",
    { class: "rating" },
    html("p", {}, `Going by ${over}, you play like `, html("b", {}, level), "."),
    html("p", {}, "You would win ", html("b", {}, percent(mean, 0)), ` of games against Expert: very likely from ${percent(low, 0)} to ${percent(high, 0)}.`),
    charted(games.map(({ rating }) => rating.wins_against_expert)),
    html(
      "div",
      { class: "actions" },
      button(`Play ${level}, for an even game`, () => (location.hash = `#new?level=${plays_like}`)),
      button("Forget my games", ({ target }) => askToForget(target.closest(".rating")), { class: "link" }),
    ),
  );
}

async function askToForget(rating) {
  if (!(await agreed("forget-dialog"))) return;
  forgetGames();
  const said = html("p", { class: "note", tabindex: -1 }, FORGOTTEN);
  rating.replaceWith(said);
  said.focus();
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
