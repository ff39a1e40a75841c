// Practice: one hand at a time, marked at once.

import { caller } from "../common/api.js";
import { copier } from "../common/copying.js";
import { byId, fill, html, isFocusOnOtherControls, note } from "../common/dom.js";
import { Notices } from "../common/notices.js";
import { follow } from "../common/storage.js";
import { OneAtATime } from "../common/waiting.js";
import { DRILLS } from "./drills.js";
import { addressOf, dealHand, handAt } from "./hands.js";
import { countTowardsStreak, streakInWords } from "./streak.js";

const UNREADABLE = "The address does not give a whole hand, with suits, and whose crib it is. Here is another.";

const section = byId("practice");
const form = section.querySelector("form");
const call = caller(new Notices(section.querySelector(".notices")));
const marking = new OneAtATime();

let hand = null;
let answer = null;

export const practiceScreen = {
  section,
  open(parameters) {
    const asked = parameters.get("drill")?.toLowerCase();
    const drill = Object.hasOwn(DRILLS, asked) ? asked : (hand?.drill ?? "throw");
    const given = parameters.has("cards") && handAt(drill, parameters);
    const next = given || (parameters.size === 0 && hand) || dealHand(drill);
    // Someone who comes back from "See every throw" finds the hand as they left it.
    if (hand && addressOf(next) === addressOf(hand)) history.replaceState(null, "", addressOf(hand));
    else pose(next);
    if (given === null) fill(byId("marking"), note(UNREADABLE));
  },
  leave() {
    marking.cancel();
    byId("drill-answer").disabled = byId("check").hidden;
  },
};

function pose(next) {
  marking.cancel();
  hand = next;
  history.replaceState(null, "", addressOf(hand));
  const posed = DRILLS[hand.drill].setOut(hand);
  answer = posed.answer;
  form.elements.drill.value = hand.drill;
  byId("question").textContent = posed.question;
  byId("drill-points").value = "";
  byId("drill-claim").hidden = hand.drill !== "count";
  fill(byId("drill-cards"), posed.cards);
  fill(byId("drill-sharing"), copier("Copy this hand’s address", () => location.href));
  show(null);
}

function show(marked, remark) {
  byId("drill-answer").disabled = byId("check").hidden = Boolean(marked);
  byId("next-hand").hidden = !marked;
  fill(byId("marking"), marked && [html("p", {}, marked.verdict), html("p", {}, marked.reason)], remark && note(remark));
  fill(section.querySelector(".answer"), marked?.more);
  showStreak();
}

function showStreak() {
  if (hand) fill(byId("streak"), streakInWords(hand.drill));
}

async function mark(signal) {
  const { drill, cards, crib } = hand;
  if (answer() === null) return show(null, DRILLS[drill].wanted);
  byId("drill-answer").disabled = true; // the verdict must stand under the answer that was sent
  const marked = await DRILLS[drill].mark(hand, answer(), (path, body) => call(path, body, signal));
  if (!marked) return show(null);
  const counts = countTowardsStreak(drill, `${cards.toSorted()} ${crib}`, marked.isRight);
  show(marked, !counts && "You have answered this hand before, so the streak stands.");
  if (!isFocusOnOtherControls()) byId("next-hand").focus();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  marking.start(mark);
});
form.addEventListener("change", ({ target }) => target.name === "drill" && pose(dealHand(target.value)));
form.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault(); // a held key would skip the verdict
});
byId("next-hand").addEventListener("click", () => {
  pose(dealHand(hand.drill));
  byId("drill-answer").querySelector("button, input").focus();
});
for (const drill of Object.keys(DRILLS)) follow(`streak.${drill}`, showStreak);
