// The frame of a line chart across the deals of a game, or across games.

import { svg } from "./dom.js";

const PLOT = { left: 34, right: 310, top: 10 };
const MOST_LABELS = 12;

export class Chart {
  constructor(deals, highest, height = 130) {
    this.bottom = PLOT.top + height;
    this.x = (deal) => PLOT.left + ((PLOT.right - PLOT.left) * deal) / deals;
    this.y = (value) => this.bottom - (height * value) / highest;
    this.labelEvery = Math.ceil(deals / MOST_LABELS);
  }

  rule(value, label, isDashed) {
    return [
      svg("path", { class: isDashed ? "rule dashed" : "rule", d: `M${PLOT.left} ${this.y(value)}H${PLOT.right}` }),
      svg("text", { class: "level", x: PLOT.left - 5, y: this.y(value) + 3 }, label),
    ];
  }

  label(place, deal) {
    return Math.ceil(place) % this.labelEvery === 0 && svg("text", { x: this.x(place), y: this.bottom + 13 }, deal);
  }

  line(points, kind) {
    return svg("polyline", { class: kind, points: points.map(([deal, value]) => `${this.x(deal)},${this.y(value)}`).join(" ") });
  }

  draw(kind, caption, inWords, ...parts) {
    return svg(
      "svg",
      { class: `chart ${kind}`, viewBox: `0 0 320 ${this.bottom + 30}`, role: "img", "aria-label": `${caption}. ${inWords}` },
      parts,
      svg("text", { x: (PLOT.left + PLOT.right) / 2, y: this.bottom + 27 }, caption),
    );
  }
}
