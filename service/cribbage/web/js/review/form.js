// The form for one deal. It is a picture of the notes, and every tap on it rewrites them.

import { RANKS } from "../common/cards.js";
import { byId, fill } from "../common/dom.js";
import { VARIANTS } from "../common/variants.js";
import { setOutDeck } from "../tools/deck.js";
import { lineOfPlay, peggedOut } from "./deal.js";
import { Entry } from "./entry.js";
import { GO, lastDeal, noDeal, readNotes, writeNotes } from "./notes.js";
import { drawDealSlots } from "./slots.js";

const TYPED = { 1: "T", G: GO }; // 10 begins with a 1

const form = byId("deal-form");
const scoreFields = [...form.querySelectorAll("[inputmode]")];

export class DealForm {
  constructor(tool) {
    this.tool = tool;
    this.beforeTaps = []; // how the form stood before each tap, for Back
    const pick = (card) => this.edit(() => this.entry.pick(card));
    setOutDeck(byId("deal-ranks"), pick, RANKS);
    this.markTaken = setOutDeck(byId("deal-deck"), pick);
    byId("deal-go").addEventListener("click", () => pick(GO));
    byId("deal-back").addEventListener("click", () => this.back());
    byId("deal-crib").addEventListener("change", ({ target }) => this.edit(() => this.entry.setCrib(target.value)));
    byId("deal-scores").addEventListener("input", () => this.takeScores());
    byId("deal-ranks").addEventListener("keydown", (event) => this.type(event));
    byId("deal-steps").addEventListener("change", ({ target }) => this.goTo(target.value));
  }

  show({ text, variant, target, seat }) {
    const deal = readNotes(text);
    const isAsLeft = text === this.text;
    if (!isAsLeft) this.beforeTaps = [];
    Object.assign(this, { text, isOwn: Boolean(deal), game: {}, where: "", asked: [text, variant, target, seat].join() });
    this.entry = new Entry(deal ?? noDeal(), VARIANTS[variant], isAsLeft ? this.entry.chosen : null);
    form.hidden = false;
    // The same notes are asked about again after a tap that changed nothing, and the next tap may not wait for that.
    if (this.answered?.asked === this.asked) this.understand(null, this.answered.review);
    else this.draw();
  }

  // Other notes have no picture until the service has read them.
  understand(_, review) {
    const { variant, target, players, deals } = review;
    this.answered = { asked: this.asked, review };
    form.hidden = players > 2;
    if (form.hidden) return;
    if (!this.isOwn) {
      this.entry = new Entry(lastDeal(review), VARIANTS[variant], this.entry.chosen);
      this.game = { variant, target: String(target) };
      this.where = deals.length > 1 ? ` in deal ${deals.at(-1).number}` : "";
    }
    // The form's own notes are seat 0's, whoever is being reviewed.
    this.entry.peggedOut = peggedOut(review, this.isOwn ? 0 : review.seat);
    this.draw();
  }

  get wanted() {
    if (!this.isOwn) return false;
    const { target } = this.tool.choices.values;
    const isOut = this.entry.deal.scores.some((score) => Number(score) >= Number(target));
    return isOut ? `Give the scores from before the deal, which are below ${target}.` : this.entry.wanted;
  }

  // A tap. `change` alters the entry, or else gives a remark on why it cannot.
  edit(change) {
    const before = this.standing;
    const remark = change();
    if (remark) return this.tool.update({ remark });
    this.beforeTaps.push(before);
    this.rewrite();
  }

  goTo(step) {
    if (step !== this.entry.step) this.beforeTaps.push(this.standing);
    this.entry.chosen = step;
    this.tool.update();
  }

  get standing() {
    return { text: this.text, seat: this.tool.choices.values.seat, chosen: this.entry.chosen };
  }

  // Undoes the last tap. Notes that were not tapped in lose their last card instead.
  back() {
    const before = this.beforeTaps.pop();
    if (!before) {
      const remark = this.entry.removeLast();
      return remark ? this.tool.update({ remark }) : this.rewrite();
    }
    this.entry.chosen = before.chosen;
    const deal = readNotes(before.text);
    if (!deal) this.tool.choices.giveBack();
    // Scores are typed, not tapped, so they stay.
    this.text = deal ? writeNotes({ ...deal, scores: this.entry.deal.scores }) : before.text;
    this.tool.change({ text: this.text, seat: before.seat });
  }

  takeScores() {
    this.entry.deal.scores = scoreFields.map(({ value }) => value.replace(/\D/g, ""));
    this.rewrite();
  }

  rewrite() {
    if (!this.isOwn) this.tool.keepWhatIsWritten();
    this.text = writeNotes(this.entry.deal);
    this.tool.choices.borrow(this.game);
    this.tool.change({ text: this.text, seat: "writer" });
  }

  type(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const entry = TYPED[event.key.toUpperCase()] ?? event.key.toUpperCase();
    if (event.key === "Backspace") this.back();
    else if ([...RANKS, GO].includes(entry)) this.edit(() => this.entry.pick(entry));
  }

  draw() {
    const { deal, step, prompt, hand, turns } = this.entry;
    for (const radio of form.querySelectorAll("[type=radio]")) radio.checked = [deal.crib, step].includes(radio.value);
    scoreFields.forEach((field, side) => field.value !== deal.scores[side] && (field.value = deal.scores[side]));
    if (byId("deal-prompt").textContent !== prompt) byId("deal-prompt").textContent = prompt; // or it is spoken twice
    this.markTaken([...hand, ...deal.starter, ...deal.plays, ...deal.restOfCrib]);
    const owners = (turns?.areOurs ?? []).values();
    const plays = deal.plays.map((card) => (card === GO ? {} : { card, isOurs: owners.next().value }));
    fill(byId("deal-play"), plays.length > 0 && lineOfPlay(plays));
    drawDealSlots(form.querySelector(".slots"), this);
  }
}
