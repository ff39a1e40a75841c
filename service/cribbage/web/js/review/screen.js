// Review a deal or a game that was played anywhere: tapped in, pasted, or from a file.

import { Refused } from "../common/api.js";
import { chips, withChips } from "../common/cards.js";
import { copier } from "../common/copying.js";
import { button, byId, html, note } from "../common/dom.js";
import { roles } from "../common/roles.js";
import { VARIANTS } from "../common/variants.js";
import { capitalised, counted } from "../common/words.js";
import { Tool } from "../tools/tool.js";
import { beside } from "./beside.js";
import { illegal } from "./deal.js";
import { verdictOn } from "./decision.js";
import { DealForm } from "./form.js";
import { readNotes } from "./notes.js";
import { nowInBrief } from "./now.js";
import { reviewed, tally } from "./review.js";
import { linesNotRead } from "./skipped.js";

const LONGEST_TEXT = 32 * 1024;
const TOO_LONG = "That is too long to review: the limit is 32 KiB, or about 64 deals.";

const SEATS = ["first", "second"];

const EXAMPLE = `Deal 8
Me (92): 4H 6C 9D QS (5S KD)
Opponent (88*): 7H 7S 8D JC (2C 3H)
cut: 2D
4 J Q 7 (31-2) 6 8 9 7 (30-3)

Deal 9
Me (96*): 3C 4D 5H 5C (JS 2H)
Opponent (109): 6D 9S TH KS
cut: 6H
6 5 9 4 3 (27-1) K 5 (15-2) 10 (25-1)
Should I have kept 5 5 J 2?
`;

// A choice of player is for the text that it was used on, and not for the next.
let isSeatUsed = false;

const job = {
  picker: (tool) => new DealForm(tool),

  untilAsked: "Press Review when it is ready.",

  async ask(call, text, { seat, variant, target }) {
    if (text.length > LONGEST_TEXT) throw new Refused(TOO_LONG);
    const askAs = (game) => {
      const askOf = (seat) => call("v1/records/review", { text, ...game, seat });
      return SEATS.includes(seat) ? askOf(SEATS.indexOf(seat)) : askOfTheWriter(askOf);
    };
    try {
      return await askAs({ variant, target: Number(target) });
    } catch (error) {
      // A transcript names its own game, whatever is chosen here.
      if (!["/variant", "/target"].includes(error.pointer)) throw error;
      return askAs({});
    }
  },

  explain: (refusal, { text }) => ({ field: refusal.pointer.slice(1), detail: whyRefused(refusal, text) }),

  read(review, { text, seat }) {
    const { variant, target, deals, next, assumptions } = review;
    const title = `${VARIANTS[variant].name} to ${target}: ${counted(deals.length, "deal")}`;
    const sharing = html("div", { class: "actions" }, copier("Copy this review’s address", () => location.href));
    isSeatUsed = true;
    return {
      reading: review,
      gist: [seat !== "writer" && youAre(review), deals.length === 1 ? latest(review) : [tally(review), " ", next && nowInBrief(next)]],
      caution: linesNotRead(review),
      beside: beside(review),
      panel: html("div", { class: "panel" }, html("h2", {}, title), whose(review), reviewed(review), sharing),
      guesses: text.includes("\ufffd") ? ["Each \ufffd is a letter that could not be read. Save the file as UTF-8 to be sure."] : [],
      assumptions: deals.length > 1 ? assumptions : ofOneDeal(assumptions),
    };
  },
};

function whyRefused({ message, code }, text) {
  if (code === "too_large") return TOO_LONG;
  // Whoever taps a deal in has no use for the number of a line.
  return readNotes(text) ? capitalised(message.replace(/^Line \d+: (.* is not possible: )?/, "")) : message;
}

const isUnfinished = ({ code }) => code === "play_unfinished";

// A single deal that stops short is a question, and the gist says where it stands.
const ofOneDeal = (assumptions) =>
  assumptions.filter((each) => !isUnfinished(each)).map(({ detail }) => ({ detail: detail.replace(/^Deal \d+: /, "") }));

// Of a single deal: the verdict on the last choice, and what comes next.
function latest(review) {
  const { deals: [deal], decisions, next, players, assumptions } = review;
  if (deal.violation) return html("span", { class: "refusal" }, withChips(illegal(deal, players)));
  const isUnderWay = deal.plays.length === 0 ? !deal.complete : assumptions.some(isUnfinished);
  const last = decisions.at(-1);
  const judged = last && [
    last.type === "throw" ? "You threw " : "You played ",
    chips(last.chosen),
    ". ",
    verdictOn(last),
    last.verdict === "best" ? "." : [". Best was ", chips(last.best), "."],
  ];
  const now = next ? nowInBrief(next) : isUnderWay ? "It is their turn." : tally(review);
  return [judged && html("span", { class: "judged" }, judged), html("span", { class: "now" }, now)];
}

// Whoever wrote a deal down knew their own hand and throw, and may have been the second player.
async function askOfTheWriter(askOf) {
  const review = await askOf(undefined);
  const hasThrow = (seat) => review.deals.some(({ thrown }) => thrown[seat].length > 0);
  return review?.seat === 0 && !hasThrow(0) && hasThrow(1) && knowsOtherHand(review) ? askOf(1) : review;
}

const knowsOtherHand = ({ players, seat, deals }) => players === 2 && deals.every(({ hands }) => hands[1 - seat].length > 0);

const youAre = ({ seat, players, deals: [{ number, dealer }] }) => `“You” are ${roles(players, dealer).seatName(seat)} in deal ${number}. `;

function whose(review) {
  const other = button("Review the other player", () => choose(1 - review.seat), { class: "link" });
  return note(youAre(review), knowsOtherHand(review) && other);
}

function choose(seat) {
  reviewScreen.change({ seat: SEATS[seat] });
  reviewScreen.answer.focus({ preventScroll: true }); // the button has gone with its answer
}

function openFile(file) {
  const say = (remark) => reviewScreen.update({ remark: `${file.name} ${remark}` });
  // UTF-16 takes two bytes a letter.
  if (file.size > 2 * LONGEST_TEXT + 2) return say(`was not opened. ${TOO_LONG}`);
  // Unlike file.text(), a FileReader heeds a byte order mark.
  const reader = new FileReader();
  reader.addEventListener("load", () => (reader.result.trim() ? reviewScreen.beginAgain(reader.result.replace(/\r\n?/g, "\n")) : say("is empty.")));
  reader.addEventListener("error", () => say("could not be read."));
  reader.readAsText(file);
}

function beginsAnotherRecord({ target, inputType }) {
  const replacesAll = target.selectionEnd - target.selectionStart >= target.value.trim().length;
  return replacesAll || inputType === "insertFromPaste";
}

export const reviewScreen = new Tool(byId("review"), job);

reviewScreen.field.addEventListener("input", () => isSeatUsed && reviewScreen.choices.wish("seat", "writer"));
reviewScreen.field.addEventListener("beforeinput", (event) => beginsAnotherRecord(event) && reviewScreen.choices.giveBack());
byId("review-seat").addEventListener("input", () => (isSeatUsed = false));
byId("review-example").addEventListener("click", () => reviewScreen.beginAgain(EXAMPLE));
byId("review-open").addEventListener("click", () => byId("review-file").click());
byId("review-file").addEventListener("change", ({ target }) => {
  const [file] = target.files;
  target.value = ""; // so that the same file can be opened again
  if (file) openFile(file);
});
