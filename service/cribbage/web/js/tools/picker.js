// The slots and the deck. They are a picture of the typed text, and a tap on either rewrites that text.

import { face, gap } from "../common/cards.js";
import { button, fill, html } from "../common/dom.js";
import { readPlain, spelt, wordsIn } from "../common/written.js";
import { setOutDeck } from "./deck.js";
import { Slots } from "./slots.js";

export class Picker {
  // `rewrite(text, remark)` changes the text, and may have something to tell the user.
  constructor(form, rewrite) {
    this.element = form.querySelector(".slots");
    this.rewrite = rewrite;
    this.markTaken = setOutDeck(form.querySelector(".picker"), (card) => this.toggle(card));
    this.buttons = [];
    this.chosen = null;
  }

  // `shape` has the `label` and `size` of the hand, and `hasStarter`.
  // A text that is not plain has no picture until the service's `reading` of it is given.
  show(text, shape, reading = readPlain(text)) {
    this.text = text;
    this.isRead = Boolean(reading) && (shape.hasStarter || reading.starter === undefined);
    this.hasGaps = this.isRead && reading.cards.includes(null);
    this.slots = new Slots(this.isRead ? reading : { cards: [] }, shape);
    this.markTaken(this.isRead ? this.slots.cards : wordsIn(text).map(spelt));
    this.draw(shape.label);
  }

  get wanted() {
    return this.isRead && this.slots.wanted;
  }

  // The text, as the service can read it.
  get question() {
    return this.hasGaps ? this.slots.text : this.text;
  }

  // The slot that the next card goes to, or -1.
  get next() {
    const { cards } = this.slots;
    return cards[this.chosen] === null ? this.chosen : cards.indexOf(null);
  }

  toggle(card) {
    if (!this.isRead) return this.toggleWord(card);
    const place = this.slots.cards.indexOf(card);
    if (place >= 0) this.put(place, null);
    else if (this.next >= 0) this.put(this.next, card);
    else this.rewrite(this.text, "Every slot is full. Tap a card to take it out first.");
  }

  toggleWord(card) {
    const words = this.text.trim().split(/\s+/);
    const others = words.filter((word) => spelt(word) !== card);
    this.rewrite((others.length < words.length ? others : [...words, card]).join(" "));
  }

  put(slot, card) {
    this.slots.cards[slot] = card;
    this.chosen = card ? null : slot;
    this.rewrite(this.isRead ? this.slots.text : this.text);
  }

  draw(label) {
    const { cards, hand, hasStarter } = this.slots;
    const focused = this.buttons.indexOf(document.activeElement);
    this.buttons = cards.map((card, slot) => this.button(card, slot, slot < hand.length ? label : "Starter"));
    const group = (buttons, caption) => html("figure", {}, html("div", {}, buttons), html("figcaption", {}, caption));
    const groups = [group(this.buttons.slice(0, hand.length), label), hasStarter && group(this.buttons.at(-1), "Starter")];
    fill(this.element, html("div", { class: "picked" }, groups));
    this.buttons[Math.min(focused, cards.length - 1)]?.focus();
  }

  button(card, slot, label) {
    const name = html("span", { class: "unseen" }, card ? `${label}: take out the ` : `${label}: an empty slot`);
    return button([name, card ? face(card) : gap()], () => this.put(slot, null), { "aria-current": slot === this.next });
  }
}
