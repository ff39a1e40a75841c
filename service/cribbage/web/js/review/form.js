// The form for one deal. It is a picture of the notes, and every tap on it rewrites them.

import { byRank, RANKS } from "../common/cards.js";
import { byId, fill } from "../common/dom.js";
import { VARIANTS } from "../common/variants.js";
import { drawSlots, setOutDeck, slotButton } from "../tools/deck.js";
import { lineOfPlay } from "./deal.js";
import { Entry } from "./entry.js";
import { GO, lastDeal, noDeal, readNotes, writeNotes } from "./notes.js";

const KEYS_IN_A_ROW = 7;
const TYPED = { 1: "T", G: GO }; // 10 begins with a 1

const form = byId("deal-form");
const scoreFields = [...form.querySelectorAll("[inputmode]")];

export class DealForm {
  constructor(tool) {
    this.tool = tool;
    const pick = (card) => this.edit(() => this.entry.pick(card));
    setOutDeck(byId("deal-ranks"), pick, RANKS, KEYS_IN_A_ROW);
    this.markTaken = setOutDeck(byId("deal-deck"), pick);
    byId("deal-go").addEventListener("click", () => pick(GO));
    byId("deal-back").addEventListener("click", () => this.edit(() => this.entry.back()));
    byId("deal-crib").addEventListener("change", ({ target }) => this.set({ crib: target.value }));
    byId("deal-scores").addEventListener("input", () => this.set({ scores: scoreFields.map(({ value }) => value.replace(/\D/g, "")) }));
    byId("deal-ranks").addEventListener("keydown", (event) => this.type(event));
    byId("deal-steps").addEventListener("change", ({ target }) => this.goTo(target.value));
    byId("deal-undo").addEventListener("click", () => {
      tool.change(this.replaced);
      tool.field.focus();
    });
  }

  show({ text, variant }) {
    const deal = readNotes(text);
    const isAsLeft = text === this.text;
    if (["", this.replaced?.text].includes(text) && !isAsLeft) this.replaced = null;
    Object.assign(this, { text, isOwn: Boolean(deal), game: {}, where: "" });
    this.entry = new Entry(deal ?? noDeal(), VARIANTS[variant], isAsLeft ? this.entry.chosen : null);
    form.hidden = false;
    this.draw();
  }

  // Other notes have no picture until the service has read them.
  understand(_, review) {
    const { variant, target, players, deals } = review;
    form.hidden = players > 2;
    if (form.hidden || this.isOwn) return;
    this.entry = new Entry(lastDeal(review), VARIANTS[variant], this.entry.chosen);
    this.game = { variant, target: String(target) };
    this.where = deals.length > 1 ? ` in deal ${deals.at(-1).number}` : "";
    this.draw();
  }

  get wanted() {
    return this.isOwn && this.entry.wanted;
  }

  // `change` alters the entry, or else gives a remark on why it cannot.
  edit(change) {
    const remark = change();
    if (remark) this.tool.update({ remark });
    else this.rewrite();
  }

  set(facts) {
    Object.assign(this.entry.deal, facts);
    this.rewrite();
  }

  rewrite() {
    if (!this.isOwn) {
      this.replaced = { ...this.tool.choices.wishes };
      history.pushState(null, "", location.href); // so that the browser's Back has them too, even after a reload
    }
    this.text = writeNotes(this.entry.deal);
    this.tool.change({ ...this.game, text: this.text, seat: "writer" });
  }

  type(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const entry = TYPED[event.key.toUpperCase()] ?? event.key.toUpperCase();
    if (event.key === "Backspace") this.edit(() => this.entry.back());
    else if ([...RANKS, GO].includes(entry)) this.edit(() => this.entry.pick(entry));
  }

  goTo(step) {
    this.entry.chosen = step;
    this.tool.update();
  }

  draw() {
    const { deal, step, prompt, hand, turns } = this.entry;
    for (const radio of form.querySelectorAll("[type=radio]")) radio.checked = [deal.crib, step].includes(radio.value);
    scoreFields.forEach((field, side) => field.value !== deal.scores[side] && (field.value = deal.scores[side]));
    byId("deal-prompt").textContent = prompt;
    byId("deal-undo").parentElement.hidden = !this.replaced;
    this.markTaken([...hand, ...deal.starter, ...deal.plays]);
    const owners = (turns?.areOurs ?? []).values();
    const plays = deal.plays.map((card) => (card === GO ? {} : { card, isOurs: owners.next().value }));
    fill(byId("deal-play"), plays.length > 0 && lineOfPlay(plays));
    this.drawCards();
  }

  drawCards() {
    const { deal, dealt, hand, step, turns, variant } = this.entry;
    const isSpent = (card, place) => {
      const alike = (cards) => cards.filter((each) => each === card).length;
      return turns && alike(deal.held.slice(0, place + 1)) > alike(turns.held);
    };
    const cards = hand.map((card, place) => ({ card, isThrown: place >= deal.held.length, isLaid: isSpent(card, place) }));
    const inHand = ({ card, isThrown, isLaid }) => {
      const [words, act] = this.entry.actionOn(card, isThrown);
      return slotButton(card, `${words} the `, () => this.edit(act), { class: isThrown ? "thrown-away" : isLaid ? "laid-down" : null });
    };
    const empty = (_, place) =>
      slotButton(null, "Your cards: an empty slot", () => this.goTo("cards"), { "aria-current": step === "cards" && place === 0, tabindex: -1 });
    const [starter] = deal.starter;
    const action = starter ? "Starter: change the " : "Starter: an empty slot";
    const caption = `Your cards${this.where}${variant === VARIANTS.six_card ? "" : `, at ${variant.name.toLowerCase()}`}`;
    cards.sort((a, b) => byRank(a.card, b.card) || a.card.localeCompare(b.card));
    drawSlots(form.querySelector(".slots"), [
      [caption, [cards.map(inHand), Array.from({ length: dealt - hand.length }, empty)]],
      ["Starter", slotButton(starter, action, () => this.goTo("starter"), { "aria-current": step === "starter" })],
    ]);
  }
}
