// Labelled places for cards. A card stays in its place whatever happens to the others,
// and one that has no place at present is set aside, not lost.

import { chips, face, gap } from "../common/cards.js";
import { button, fill, html, note } from "../common/dom.js";

export class Slots {
  constructor(element, changed) {
    this.element = element;
    this.changed = changed;
    this.groups = [];
    this.chosen = null;
  }

  // `sizes` says how many slots each label has.
  resize(sizes) {
    this.groups = Object.entries(sizes).map(([label, size], place) => ({ label, size, cards: this.groups[place]?.cards ?? [] }));
  }

  get slots() {
    return this.groups.flatMap((group) => Array.from({ length: group.size }, (_, place) => ({ cards: group.cards, place })));
  }

  // In the order of the slots, with null for an empty one.
  get cards() {
    return this.slots.map(({ cards, place }) => cards[place] ?? null);
  }

  get setAside() {
    return this.groups.flatMap(({ cards, size }) => cards.slice(size)).filter(Boolean);
  }

  get isFull() {
    return !this.cards.includes(null);
  }

  // The slot that the next card goes to, or -1.
  get next() {
    return this.cards[this.chosen] === null ? this.chosen : this.cards.indexOf(null);
  }

  lay(cards) {
    const left = [...cards];
    for (const group of this.groups) group.cards = left.splice(0, group.size);
    this.groups[0].cards.push(...left);
    this.chosen = null;
  }

  // Takes the card out, or else puts it in. False if there is no room.
  toggle(card) {
    const wasIn = this.cards.includes(card);
    if (!wasIn && this.isFull) return false;
    for (const { cards } of this.groups) if (cards.includes(card)) cards[cards.indexOf(card)] = null;
    if (!wasIn) this.put(this.next, card);
    return true;
  }

  put(slot, card) {
    const { cards, place } = this.slots[slot];
    cards[place] = card;
  }

  draw() {
    const focused = this.buttons?.indexOf(document.activeElement);
    const labels = this.groups.flatMap(({ label, size }) => Array(size).fill(label));
    this.buttons = this.cards.map((card, slot) => this.button(card, slot, labels[slot]));
    const left = [...this.buttons];
    const figures = this.groups.map(({ label, size }) =>
      html("figure", {}, html("div", {}, left.splice(0, size)), html("figcaption", {}, label)),
    );
    const aside = this.setAside.length > 0 && note("Set aside, for want of a slot: ", chips(this.setAside));
    fill(this.element, html("div", { class: "picked" }, figures), aside);
    this.buttons[focused]?.focus();
  }

  button(card, slot, label) {
    const empty = () => {
      this.put(slot, null);
      this.chosen = slot;
      this.changed();
    };
    const name = html("span", { class: "unseen" }, card ? `${label}: take out the ` : `${label}: an empty slot`);
    return button([name, card ? face(card) : gap()], empty, { "aria-current": slot === this.next });
  }
}
