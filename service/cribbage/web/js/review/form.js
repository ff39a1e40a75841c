// The form for one deal. It is a picture of the notes, and every tap on it rewrites them.

import { byRank, RANKS } from "../common/cards.js";
import { byId, fill } from "../common/dom.js";
import { VARIANTS } from "../common/variants.js";
import { drawSlots, setOutDeck, slotButton } from "../tools/deck.js";
import { lineOfPlay } from "./deal.js";
import { Entry } from "./entry.js";
import { GO, lastDeal, noDeal, readNotes, writeNotes } from "./notes.js";

const KEYS_IN_A_ROW = 7;

const form = byId("deal-form");
const scoreFields = [...form.querySelectorAll("[inputmode]")];

export class DealForm {
  constructor(tool) {
    this.tool = tool;
    const on = (element, type, change) => element.addEventListener(type, ({ target }) => this.edit(() => change(target)));
    const pick = (card) => this.edit(() => this.entry.pick(card));
    setOutDeck(byId("deal-ranks"), pick, RANKS, KEYS_IN_A_ROW);
    this.markTaken = setOutDeck(byId("deal-deck"), pick);
    on(byId("deal-go"), "click", () => this.entry.sayGo());
    on(byId("deal-back"), "click", () => this.entry.back());
    on(byId("deal-crib"), "change", ({ value }) => void (this.entry.deal.crib = value));
    on(byId("deal-scores"), "input", () => void (this.entry.deal.scores = scoreFields.map(({ value }) => value.replace(/\D/g, ""))));
    byId("deal-steps").addEventListener("change", ({ target }) => this.goTo(target.value));
    byId("deal-undo").addEventListener("click", () => {
      tool.change(this.replaced);
      tool.field.focus();
    });
  }

  show({ text, variant }) {
    const deal = readNotes(text);
    const isAsLeft = text === this.text;
    if (!isAsLeft) this.replaced = null;
    Object.assign(this, { text, isOwn: Boolean(deal), game: {} });
    this.entry = new Entry(deal ?? noDeal(), VARIANTS[variant], isAsLeft ? this.entry.chosen : null);
    form.hidden = false;
    this.draw();
  }

  // Other notes have no picture until the service has read them. It also says who laid each card.
  understand(_, review) {
    const { variant, target, players, seat, deals } = review;
    form.hidden = players > 2;
    if (form.hidden) return;
    if (!this.isOwn) {
      this.entry = new Entry(lastDeal(review), VARIANTS[variant], this.entry.chosen);
      this.game = { variant, target: String(target) };
    }
    this.draw(deals.at(-1).plays.filter(({ card }) => card).map((play) => play.seat === seat));
  }

  get wanted() {
    return this.isOwn && this.entry.wanted;
  }

  // `change` alters the entry, or else gives a remark on why it cannot.
  edit(change) {
    const remark = change();
    if (remark) return this.tool.update({ remark });
    if (!this.isOwn) this.replaced = { ...this.tool.choices.wishes };
    this.text = writeNotes(this.entry.deal);
    this.tool.change({ ...this.game, text: this.text, seat: "writer" });
  }

  goTo(step) {
    this.entry.chosen = step;
    this.tool.update();
  }

  // `areOurs` has an answer for each card of the play that the service has placed.
  draw(areOurs = []) {
    const { deal, step, prompt, hand } = this.entry;
    for (const radio of form.querySelectorAll("[type=radio]")) radio.checked = [deal.crib, step].includes(radio.value);
    scoreFields.forEach((field, side) => field.value !== deal.scores[side] && (field.value = deal.scores[side]));
    byId("deal-prompt").textContent = prompt;
    byId("deal-undo").parentElement.hidden = !this.replaced;
    this.markTaken([...hand, ...deal.starter, ...deal.plays]);
    const owners = areOurs.values();
    const plays = deal.plays.map((card) => (card === GO ? {} : { card, isOurs: owners.next().value }));
    fill(byId("deal-play"), plays.length > 0 && lineOfPlay(plays));
    this.drawCards();
  }

  drawCards() {
    const { deal, dealt, hand, step } = this.entry;
    const cards = hand.map((card, place) => ({ card, isThrown: place >= deal.held.length }));
    const inHand = ({ card, isThrown }) => {
      const [words, act] = this.entry.actionOn(card, isThrown);
      return slotButton(card, `${words} the `, () => this.edit(act), { class: isThrown ? "thrown-away" : null });
    };
    const empty = (_, place) =>
      slotButton(null, "Your cards: an empty slot", () => this.goTo("cards"), { "aria-current": step === "cards" && place === 0 });
    const [starter] = deal.starter;
    const action = starter ? "Starter: change the " : "Starter: an empty slot";
    drawSlots(form.querySelector(".slots"), [
      ["Your cards", [cards.sort((a, b) => byRank(a.card, b.card) || a.card.localeCompare(b.card)).map(inHand), Array.from({ length: dealt - hand.length }, empty)]],
      ["Starter", slotButton(starter, action, () => this.goTo("starter"), { "aria-current": step === "starter" })],
    ]);
  }
}
