// The two drills. Each has the `size` of its hand and the `cribs` that it deals from, of which the first is usual.
// `setOut(hand)` gives the `question`, the `cards` to show, and `answer()`, which is null until one is ready.
// `mark(hand, answer, call)` resolves with `isRight`, the `verdict`, the `reason` and any `more`.

import { face, withChips } from "../common/cards.js";
import { button, byId, html, stepByArrows } from "../common/dom.js";
import { itemised, missedFlush, shown } from "../common/show.js";
import { counted } from "../common/words.js";
import { isFault, verdictOn } from "../review/decision.js";

const THROWN = 2;

const throwDrill = {
  size: 6,
  cribs: ["mine", "theirs"],
  wanted: "Choose two cards first.",

  setOut({ cards, crib }) {
    let chosen = [];
    const choose = (card) => {
      chosen = chosen.includes(card) ? chosen.filter((each) => each !== card) : [...chosen, card].slice(-THROWN);
      for (const each of buttons) each.setAttribute("aria-pressed", chosen.includes(each.value));
    };
    const buttons = cards.map((card) => button(face(card), () => choose(card), { value: card, "aria-pressed": false }));
    return {
      question: `It is ${crib === "mine" ? "your" : "their"} crib. Which two would you throw?`,
      cards: html("div", { class: "held", keydown: stepByArrows, role: "group", "aria-label": "Your hand" }, buttons),
      answer: () => (chosen.length === THROWN ? chosen : null),
    };
  },

  async mark({ cards, crib }, thrown, call) {
    const answer = await call("v1/throw/grade-batch", { throws: [{ hand: cards, thrown, own_crib: crib === "mine" }], explain: true });
    if (!answer) return null;
    const [grade] = answer.results;
    const everyThrow = html("a", { href: `#throw?${new URLSearchParams({ cards: cards.join(" "), crib })}` }, "See every throw");
    return { isRight: !isFault(grade), verdict: verdictOn(grade), reason: [withChips(grade.explanation), " ", everyThrow] };
  },
};

const countDrill = {
  size: 5,
  cribs: ["", "", "on"], // a player counts two hands for each crib
  wanted: "Give the points first.",

  setOut: ({ cards, crib }) => ({
    question: `What does this ${crib ? "crib" : "hand"} score, with the starter?`,
    cards: shown(cards.map(face)),
    answer: () => (byId("drill-points").value === "" ? null : byId("drill-points").valueAsNumber),
  }),

  async mark({ cards, crib }, claimed, call) {
    const show = await call("v1/show/score", { hand: cards.slice(0, -1), starter: cards.at(-1), crib: Boolean(crib) });
    if (!show) return null;
    const isRight = claimed === show.total;
    const words = isRight ? `Right: ${counted(show.total, "point")}` : `It scores ${show.total}, not ${claimed}`;
    const verdict = html("b", { class: isRight ? "verdict best" : "verdict" }, words);
    const reason = [show.total > 0 ? show.call : "There is no fifteen, pair, run, flush or nobs.", " ", missedFlush(show)];
    return { isRight, verdict, reason, more: itemised({ ...show, title: crib ? "The crib" : "The hand" }) };
  },
};

export const DRILLS = { throw: throwDrill, count: countDrill };
