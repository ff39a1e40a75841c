// The board: a winding track with a lane for each side, and two pegs in each lane.

import { svg } from "../common/dom.js";

const STREET = 30;
const GROUP = 5;
const STEP = 10;
const GAP = 7;
const LANE = 11;
const MARGIN = 44;
const PEG = 4.8;
const SMALLEST_PEG = 5.5; // its radius, in pixels
const LENGTH = STEP * (STREET - 1) + GAP * (STREET / GROUP - 1);

export class Board {
  constructor({ target, scores, skunk_lines }) {
    this.target = target;
    this.lanes = scores.length;
    this.pitch = LANE * this.lanes + 9;
    this.streets = Math.ceil((target - 1) / STREET);
    const sides = scores.map((_, side) => side);
    this.pegs = sides.map((side) => [0, 1].map(() => ({ element: peg(side), hole: null })));
    const holes = sides.flatMap((side) => Array.from({ length: target + 1 }, (_, n) => this.place(side, n - 1)));
    this.element = svg(
      "svg",
      { viewBox: `0 0 ${LENGTH + 2 * MARGIN} ${this.streets * this.pitch + 11}`, role: "img" },
      sides.map((side) => svg("path", { class: `lane side-${side}`, d: this.lane(side) })),
      holes.map(([cx, cy]) => svg("circle", { class: "hole", cx, cy, r: 2 })),
      this.finish(),
      skunk_lines.map((score, place) => this.skunkLine(score, "S".repeat(place + 1))),
      this.pegs.flat().map(({ element }) => element),
    );
    new ResizeObserver(([{ contentRect }]) => this.sizePegs(contentRect)).observe(this.element);
  }

  // A long board is drawn small on a phone, and its pegs must still be seen.
  sizePegs({ width, height }) {
    const drawn = this.element.viewBox.baseVal;
    const scale = Math.min(width / drawn.width, height / drawn.height);
    if (scale > 0) this.element.style.setProperty("--peg", Math.max(1, SMALLEST_PEG / (PEG * scale)));
  }

  // Holes -1 and 0 are where the pegs wait at the start.
  place(side, hole) {
    if (hole >= this.target) return [MARGIN - 2 * STEP, this.height(this.streets - 1, (this.lanes - 1) / 2)];
    if (hole < 1) return [MARGIN + STEP * (hole - 1) - GAP, this.height(0, side)];
    const street = Math.floor((hole - 1) / STREET);
    const nth = (hole - 1) % STREET;
    const along = STEP * nth + GAP * Math.floor(nth / GROUP);
    return [MARGIN + (street % 2 ? LENGTH - along : along), this.height(street, side)];
  }

  height(street, side) {
    return 15.5 + street * this.pitch + LANE * (street % 2 ? this.lanes - 1 - side : side);
  }

  lane(side) {
    let path = `M${MARGIN - 3} ${this.height(0, side)}`;
    for (let street = 0; street < this.streets; street += 1) {
      const last = street === this.streets - 1;
      const beyond = last ? 3 : 8;
      path += `H${street % 2 ? MARGIN - beyond : MARGIN + LENGTH + beyond}`;
      const drop = this.height(street + 1, side) - this.height(street, side);
      if (!last) path += `a${drop / 2} ${drop / 2} 0 0 ${street % 2 ? 0 : 1} 0 ${drop}`;
    }
    return path;
  }

  finish() {
    const [cx, cy] = this.place(0, this.target);
    return svg("g", {}, svg("circle", { class: "finish", cx, cy, r: 6.5 }), svg("circle", { class: "hole", cx, cy, r: 2.4 }));
  }

  skunkLine(score, letters) {
    const street = Math.floor((score - 1) / STREET);
    const x = this.place(0, score)[0] + (street % 2 ? -6 : 6);
    const top = this.height(street, street % 2 ? this.lanes - 1 : 0) - 6;
    return svg(
      "g",
      { class: "skunk" },
      svg("title", {}, `Skunk line, after ${score}`),
      svg("path", { d: `M${x} ${top}v${LANE * this.lanes + 1}` }),
      svg("text", { x, y: top - 1 }, letters),
    );
  }

  // As on a wooden board, the back peg jumps over the front one.
  show(scores, backPegs, description) {
    this.element.setAttribute("aria-label", description);
    this.pegs.forEach((pair, side) => {
      const behind = scores[side] === backPegs[side] ? backPegs[side] - 1 : backPegs[side];
      if (pair[0].hole === behind) pair.reverse();
      [scores[side], behind].forEach((hole, place) => {
        const [x, y] = this.place(side, hole);
        pair[place].hole = hole;
        pair[place].element.style.transform = `translate(${x}px, ${y}px)`;
      });
    });
  }
}

const peg = (side) =>
  svg(
    "g",
    { class: `peg side-${side}` },
    svg("circle", { class: "shadow", cx: 1, cy: 1.6, r: 5 }),
    svg("circle", { class: "head", r: PEG }),
    svg("circle", { class: "shine", cx: -1.4, cy: -1.6, r: 1.4 }),
  );
