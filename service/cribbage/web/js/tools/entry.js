// The cards that a tool is asked about: picked from the deck into slots, or typed for the service to read.

import { setOutDeck } from "./deck.js";
import { Slots } from "./slots.js";

const EMPTY = "_";

export class TypedEntry {
  // `changed(remark)` may be given something to tell the user.
  constructor(form, changed) {
    this.field = form.querySelector(".typed input");
    this.typed = "";
    const take = () => {
      this.typed = this.field.value.trim();
      if (!this.typed) this.set("");
      changed();
    };
    this.field.addEventListener("input", ({ inputType }) => inputType === "insertFromPaste" && take());
    this.field.addEventListener("change", take);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.field.value.trim() !== this.typed) take();
      else changed();
    });
  }

  // The text in the address.
  get address() {
    return this.typed;
  }

  // What to ask about, or null if that is not known yet.
  get question() {
    return this.typed ? { typed: this.typed } : null;
  }

  set(text) {
    this.field.value = this.typed = text;
  }

  resize() {}

  understood() {}
}

export class CardEntry extends TypedEntry {
  constructor(form, changed) {
    super(form, changed);
    const picked = () => {
      super.set("");
      changed();
    };
    this.slots = new Slots(form.querySelector(".slots"), picked);
    this.markTaken = setOutDeck(form.querySelector(".picker"), (card) => {
      if (this.slots.toggle(card)) picked();
      else changed("Every slot is full. Tap a card to take it out first.");
    });
  }

  get address() {
    const cards = [...this.slots.cards, ...this.slots.setAside];
    return this.typed || cards.slice(0, cards.findLastIndex(Boolean) + 1).map((card) => card ?? EMPTY).join("-");
  }

  get question() {
    return super.question ?? (this.slots.isFull ? { cards: this.slots.cards } : null);
  }

  // Plain cards go straight to their slots. Anything else is left for the service to read, or to explain.
  set(text) {
    const named = text.toUpperCase().replaceAll("10", "T").split(/[-, ]+/).filter(Boolean);
    const suited = named.filter((card) => card.length === 2);
    const arePlain = named.every((card) => /^([A2-9TJQK][CDHS]?|_)$/.test(card)) && new Set(suited).size === suited.length;
    super.set(arePlain ? "" : text);
    this.slots.lay(arePlain ? named.map((card) => (card === EMPTY ? null : card)) : []);
  }

  resize(sizes) {
    if (this.typed) this.slots.lay([]);
    this.slots.resize(sizes);
    this.draw();
  }

  // The service has read the typed text as these cards.
  understood(cards) {
    if (!this.typed) return;
    this.typed = "";
    this.slots.lay(cards);
    this.draw();
  }

  draw() {
    this.slots.draw();
    this.markTaken(this.slots.cards);
  }
}
