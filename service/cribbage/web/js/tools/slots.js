// Some cards in their places: `size` slots for a hand, and perhaps one more for the starter.
// Cards past that are kept, so that none is lost when another game is chosen.

import { counted } from "../common/words.js";
import { writePlain } from "../common/written.js";

export class Slots {
  constructor({ cards, starter }, { size, hasStarter }) {
    const hand = [...cards];
    if (hasStarter && starter === undefined) starter = hand.length > size ? hand.pop() : null;
    while (hand.length > size && hand.includes(null)) hand.splice(hand.lastIndexOf(null), 1);
    while (hand.length < size) hand.push(null);
    Object.assign(this, { size, hasStarter, cards: hasStarter ? [...hand, starter] : hand });
  }

  get hand() {
    return this.hasStarter ? this.cards.slice(0, -1) : this.cards;
  }

  get starter() {
    return this.hasStarter ? this.cards.at(-1) : undefined;
  }

  // What must be done before the cards can be asked about.
  get wanted() {
    const missing = this.size - this.hand.filter(Boolean).length;
    if (missing < 0) return `Take out ${counted(-missing, "card")}: this game has ${this.size}${this.hasStarter ? " and a starter" : ""}.`;
    const parts = [missing > 0 && counted(missing, "more card"), this.starter === null && "the starter"].filter(Boolean);
    return parts.length > 0 && `Add ${parts.join(" and ")}.`;
  }

  get text() {
    // A missing starter need be written only where the last card would be taken for it.
    const isPlainlyMissing = this.starter === null && this.hand.filter(Boolean).length <= this.size;
    const cards = this.hand.length > this.size ? this.hand.filter(Boolean) : this.hand;
    return writePlain({ cards, starter: isPlainlyMissing ? undefined : this.starter });
  }
}
