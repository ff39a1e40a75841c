// Analyse a throw: every option, ranked, with the spread of its hand and crib.

import { call } from "./api.js";
import { chips, face, withChips } from "./cards.js";
import { html, svg } from "./dom.js";

export const throwTool = {
  wanted: (form) => Number(form.querySelector("[name=players]:checked").dataset.cards),
  async answer(hand, { crib, players, level }, signal) {
    const request = { hand, own_crib: crib === "mine", players: Number(players), level, detail: true };
    const { options, explanation } = await call("v1/throw/recommend", request, signal);
    const faces = [...options[0].keep, ...options[0].throw].map(face);
    for (const card of faces.slice(options[0].keep.length)) card.classList.add("thrown");
    const headings = ["Throw", "Hand", "Crib", options[0].pegging !== null && "Play", "Net"].filter(Boolean);
    return html(
      "div",
      { class: "panel" },
      html("div", { class: "picked" }, faces),
      html("p", { role: "status" }, withChips(explanation)),
      html(
        "table",
        { class: "throws" },
        html("caption", {}, "Average points, best first. The bars show how likely each score is."),
        html("thead", {}, html("tr", {}, headings.map((heading) => html("th", { scope: "col" }, heading)))),
        html("tbody", {}, options.map(row)),
      ),
    );
  },
};

const signed = (points) => `${points < 0 ? "−" : "+"}${Math.abs(points).toFixed(1)}`;

const row = (option) =>
  html(
    "tr",
    {},
    html("th", { scope: "row" }, chips(option.throw)),
    spread(option.hand, "of-hand"),
    spread(option.crib, "of-crib"),
    option.pegging !== null && html("td", {}, signed(option.pegging)),
    html("td", {}, html("b", {}, option.expected_points.toFixed(2).replace("-", "−"))),
  );

function spread({ mean, min, max, distribution }, kind) {
  const tallest = Math.max(...distribution);
  const bars = distribution.map((chance, score) => {
    const height = chance && Math.max(0.3, (10 * chance) / tallest);
    return svg("rect", { x: score, y: 10 - height, width: 0.8, height });
  });
  const chart = { class: kind, viewBox: `0 0 ${distribution.length} 10`, preserveAspectRatio: "none", role: "img" };
  const range = svg("title", {}, `from ${min} to ${max}`);
  return html("td", { class: "spread" }, html("span", {}, mean.toFixed(1)), svg("svg", chart, range, bars));
}
