// The cards that a tool is asked about: picked from the deck into slots, or typed for the service to read.

import { setOutDeck } from "./deck.js";
import { Slots } from "./slots.js";

const EMPTY = "_";
const PLAIN_CARD = /^([A2-9TJQK][CDHS]?|_)$/;

// The cards of a text such as `5H 10C _ J`, with null for an empty slot. Null for any that takes more reading.
function plainCards(text) {
  const named = text.toUpperCase().replaceAll("10", "T").split(/[-, ]+/).filter(Boolean);
  const suited = named.filter((card) => card.length === 2);
  const hasTwins = new Set(suited).size < suited.length;
  if (hasTwins || !named.every((card) => PLAIN_CARD.test(card))) return null;
  return named.map((card) => (card === EMPTY ? null : card));
}

export class TypedEntry {
  constructor(form, changed) {
    this.field = form.querySelector(".typed input");
    this.unread = "";
    this.field.addEventListener("input", ({ inputType }) => {
      this.type(this.field.value.trim());
      if (inputType === "insertFromPaste" || !this.unread) changed();
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      changed();
    });
  }

  get address() {
    return this.unread;
  }

  // What to ask about, or null if that is not known yet.
  get question() {
    return this.unread ? { typed: this.unread } : null;
  }

  type(text) {
    this.unread = text;
  }

  set(text) {
    this.field.value = this.unread = text;
  }

  resize() {}

  understood() {}
}

export class CardEntry extends TypedEntry {
  // `changed(remark)` may be given something to tell the user.
  constructor(form, changed) {
    super(form, changed);
    const picked = () => {
      this.unread = "";
      this.field.value = this.written(" ");
      changed();
    };
    this.slots = new Slots(form.querySelector(".slots"), picked);
    this.markTaken = setOutDeck(form.querySelector(".picker"), (card) => {
      this.layIfPlain();
      if (this.slots.toggle(card)) picked();
      else changed("Every slot is full. Tap a card to take it out first.");
    });
  }

  get address() {
    return this.unread || this.written("-");
  }

  get question() {
    return super.question ?? (this.slots.isFull ? { cards: this.slots.cards } : null);
  }

  written(between) {
    const cards = [...this.slots.cards, ...this.slots.setAside];
    return cards.slice(0, cards.findLastIndex(Boolean) + 1).map((card) => card ?? EMPTY).join(between);
  }

  type(text) {
    super.type(text);
    if (!text) this.slots.lay([]);
  }

  set(text) {
    super.set(text);
    this.slots.lay([]);
    this.layIfPlain();
  }

  layIfPlain() {
    const cards = this.unread && plainCards(this.unread);
    if (cards) this.understood(cards);
  }

  // Typed cards that fill the slots are left to the service, which says what it assumed. It would refuse the rest.
  resize(sizes) {
    this.slots.resize(sizes);
    const cards = plainCards(this.unread);
    if (cards?.length !== this.slots.cards.length || cards.includes(null)) this.layIfPlain();
    this.draw();
  }

  understood(cards) {
    if (!this.unread) return;
    this.unread = "";
    this.slots.lay(cards);
    this.draw();
  }

  draw() {
    this.slots.draw();
    this.markTaken(this.slots.cards);
  }
}
