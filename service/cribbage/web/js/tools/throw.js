// Analyse a throw: every option, ranked, with the spread of its hand and crib.

import { byRank, chips, distinct, face, reasonList } from "../common/cards.js";
import { html, note, row, svg, table } from "../common/dom.js";
import { VARIANTS } from "../common/variants.js";
import { capitalised, percent, placesFor, signed } from "../common/words.js";
import { Picker } from "./picker.js";
import { SCORE_NAMES, scoreFieldsBySide, seatAndScores, seatLimits } from "./throw-seats.js";

const shapeFor = ({ variant, players }) => ({ label: "Dealt to you", size: VARIANTS[variant].dealt[players] });

export const throwTool = {
  picker: (tool) => new Picker(tool, shapeFor),

  limits: seatLimits,

  ask(call, hand, values) {
    const { players, variant, target, level } = values;
    const game = { players: Number(players), variant, target: Number(target) };
    return call("v1/throw/recommend", { hand, level, detail: true, ...game, ...seatAndScores(values) });
  },

  explain({ message, pointer }, values) {
    const [, part, side] = pointer.split("/");
    const field = part === "scores" ? scoreFieldsBySide(values)[side] : part;
    return { detail: message.replace(/^scores\[\d]/, SCORE_NAMES[field]), field };
  },

  read({ level, objective, options, reasons }, values) {
    const [best] = options;
    const faces = [...best.keep, ...best.throw].map(face);
    for (const card of faces.slice(best.keep.length)) card.classList.add("thrown");
    const hasScores = scoreFieldsBySide(values).some((field) => values[field]);
    const panel = html(
      "div",
      { class: "panel" },
      html("h2", {}, `${capitalised(level)} throws `, chips(best.throw)),
      html("div", { class: "picked" }, faces),
      reasonList(reasons),
      hasScores && objective === "points" && note("This is for points. Playing for the win takes every score, and Expert."),
      ranking(distinct(options), values.crib === "mine" ? 1 : -1),
    );
    return { reading: { cards: [...best.keep, ...best.throw].sort(byRank) }, gist: ["Throw ", chips(best.throw)], panel };
  },
};

// Skunks rank only those throws whose chances are the same.
const ranksBySkunks = (options) =>
  options.slice(1).some((option, place) => {
    const above = options[place];
    return option.win_probability === above.win_probability && option.expected_skunks !== above.expected_skunks;
  });

function ranking(options, cribSign) {
  const spreads = options.flatMap(({ hand, crib }) => [hand, crib]);
  const scale = {
    score: Math.max(...spreads.map(({ max }) => max)),
    chance: Math.max(...spreads.flatMap(({ distribution }) => distribution)),
  };
  const axis = () => html("span", { class: "axis", "aria-hidden": true }, html("span", {}, 0), html("span", {}, scale.score));
  const [hasPegging, hasChance] = [options[0].pegging !== null, options[0].win_probability !== null];
  const hasSkunks = ranksBySkunks(options);
  const places = hasChance && placesFor(options.map((option) => option.win_probability));
  const line = (option) =>
    row(
      chips(option.throw),
      spread(option.hand, 1, "of-hand", scale),
      spread(option.crib, cribSign, "of-crib", scale),
      hasPegging && signed(option.pegging),
      html("b", {}, signed(option.expected_points, 2)),
      hasChance && html("div", {}, percent(option.win_probability, places), hasSkunks && html("small", {}, signed(option.expected_skunks, 4))),
    );
  const chance = html("div", {}, "Win", hasSkunks && html("small", {}, "Skunks"));
  const headings = ["Throw", html("div", {}, "Hand", axis()), html("div", {}, "Crib", axis()), hasPegging && "Play", "Net", hasChance && chance];
  const caption = [
    `Average points to you, best first. The bars show how likely each score from 0 to ${scale.score} is: the tallest is ${percent(scale.chance)}.`,
    hasSkunks && " Equal chances are ranked by skunks: the average number that you give, less those that you take. A double skunk counts as two.",
  ];
  return html("div", { class: "wide", role: "group", tabindex: 0, "aria-label": "Every throw" }, table("throws", headings, options.map(line), caption));
}

function spread({ mean, min, max, distribution }, sign, kind, scale) {
  const bars = distribution.map((chance, score) => {
    const height = chance && Math.max(0.3, (10 * chance) / scale.chance);
    return svg("rect", { x: score, y: 10 - height, width: 0.8, height });
  });
  const chart = { class: kind, viewBox: `0 0 ${scale.score + 1} 10`, preserveAspectRatio: "none", role: "img" };
  return html("div", { class: "spread" }, signed(sign * mean), svg("svg", chart, svg("title", {}, `from ${min} to ${max}`), bars));
}
