// The slots and the deck. They are a picture of the typed text, and a tap on either rewrites that text.

import { readPlain, spelt, withCard, wordsIn } from "../common/written.js";
import { drawSlots, setOutDeck, slotButton } from "./deck.js";
import { Slots } from "./slots.js";

export class Picker {
  // `shapeFor(values)` gives the `label` and `size` of the hand, and `hasStarter`.
  constructor(tool, shapeFor) {
    this.element = tool.section.querySelector(".slots");
    this.rewrite = (cards, remark) => tool.change({ cards }, remark);
    this.shapeFor = shapeFor;
    this.markTaken = setOutDeck(tool.section.querySelector(".picker"), (card) => this.toggle(card));
    this.chosen = null;
  }

  show(values, reading = readPlain(values.cards)) {
    const shape = this.shapeFor(values);
    this.text = values.cards;
    this.isRead = Boolean(reading) && (shape.hasStarter || reading.starter === undefined);
    this.hasGaps = this.isRead && reading.cards.includes(null);
    this.slots = new Slots(this.isRead ? reading : { cards: [] }, shape);
    this.markTaken(this.isRead ? this.slots.cards : wordsIn(this.text).map(spelt));
    this.draw(shape.label);
  }

  // A text that is not plain has no picture until the service has read it.
  understand(values, reading) {
    if (!this.isRead) this.show(values, reading);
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
    this.rewrite(others.length < words.length ? others.join(" ") : withCard(words.join(" "), card));
  }

  put(slot, card) {
    this.slots.cards[slot] = card;
    this.chosen = card ? null : slot;
    this.rewrite(this.isRead ? this.slots.text : this.text);
  }

  draw(label) {
    const { cards, hand, hasStarter } = this.slots;
    const buttons = cards.map((card, slot) => this.button(card, slot, slot < hand.length ? label : "Starter"));
    drawSlots(this.element, [[label, buttons.slice(0, hand.length)], hasStarter && ["Starter", buttons.at(-1)]]);
  }

  button(card, slot, label) {
    const action = card ? `${label}: take out the ` : `${label}: an empty slot`;
    return slotButton(card, action, () => this.put(slot, null), { "aria-current": slot === this.next });
  }
}
