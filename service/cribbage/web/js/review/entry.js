// A deal that is being entered: which step it has reached, and what a tap does to it.

import { counted } from "../common/words.js";
import { GO } from "./notes.js";
import { areAlike, Turns } from "./turns.js";

// Each step, in order, and the list that it adds to.
const STEPS = { cards: "held", throw: "thrown", starter: "starter", play: "plays" };

export class Entry {
  // Unless someone has chosen a step, it is the one after all that is there.
  constructor(deal, variant, chosen = null) {
    Object.assign(this, { deal: structuredClone(deal), variant, dealt: variant.dealt[2], kept: variant.kept, chosen });
  }

  // Null until it is known who leads, and what we kept.
  get turns() {
    return this.deal.crib && this.deal.held.length === this.kept ? new Turns(this.deal, this.variant) : null;
  }

  get hand() {
    return [...this.deal.held, ...this.deal.thrown];
  }

  get step() {
    const { held, starter, plays } = this.deal;
    if (this.chosen) return this.chosen;
    if (this.hand.length !== this.dealt && !(this.isKeptAlone && starter.length + plays.length > 0)) return "cards";
    if (held.length !== this.kept) return "throw";
    return starter.length + plays.length > 0 ? "play" : "starter";
  }

  // Someone may know the cards that they kept, and not those that they threw.
  get isKeptAlone() {
    return this.deal.held.length === this.kept && this.deal.thrown.length === 0;
  }

  get prompt() {
    return {
      cards: "Tap the cards that you were dealt.",
      throw: `Tap the ${this.dealt - this.kept} cards that you threw.`,
      starter: "Tap the starter, or go on to Play.",
      play: this.turns?.prompt ?? "Tap each card as it was laid, theirs too.",
    }[this.step];
  }

  // What must be done before the service can be asked.
  get wanted() {
    const { crib, held, thrown, plays } = this.deal;
    const [missing, unthrown] = [this.dealt - this.hand.length, held.length - this.kept];
    if (missing < 0) return `Take out ${counted(-missing, "card")}: ${this.variant.name.toLowerCase()} deals ${this.dealt}.`;
    if (missing > 0 && !this.isKeptAlone) return `Add ${counted(missing, "more card")} to your hand.`;
    if (missing > 0 && this.step === "cards") return `Add ${counted(missing, "more card")}, or go to Starter if you kept just these.`;
    if (unthrown < 0) return `Take back ${counted(-unthrown, "card")} from your throw.`;
    if (unthrown > 0 && thrown.length + plays.length > 0) return `Throw ${counted(unthrown, "more card")}.`;
    return !crib && "Say whose crib it is.";
  }

  // A tap on a rank, a card of the deck, or Go. Gives a remark if that can do nothing.
  pick(card) {
    const { held, thrown } = this.deal;
    const step = card === GO ? "play" : this.step;
    const like = (each) => areAlike(each, card);
    if (step === "cards") {
      if (card[1] && this.hand.includes(card)) return this.takeOut(card, thrown.includes(card));
      if (this.hand.length >= this.dealt) return "Every slot is full. Tap a card to take it out first.";
      held.push(card);
      if (this.hand.length === this.dealt) this.chosen = null;
    } else if (step === "throw") {
      if (held.some(like)) return this.throw(held.find(like));
      return thrown.some(like) ? this.takeBack(thrown.find(like)) : "That card is not in your hand.";
    } else if (step === "starter") {
      this.deal.starter = [card];
      this.chosen = "play";
    } else {
      return this.play(card);
    }
  }

  // What a tap on a card in the hand does, in words and as a function.
  actionOn(card, isThrown) {
    if (this.step === "cards") return ["Take out", () => this.takeOut(card, isThrown)];
    if (isThrown) return ["Take back", () => this.takeBack(card)];
    return this.step === "throw" ? ["Throw", () => this.throw(card)] : ["Play", () => this.play(card, true)];
  }

  takeOut(card, isThrown) {
    remove(isThrown ? this.deal.thrown : this.deal.held, card);
    this.chosen = "cards";
  }

  throw(card) {
    const { held, thrown } = this.deal;
    if (thrown.length >= this.dealt - this.kept) held.push(thrown.shift());
    thrown.push(remove(held, card));
    this.chosen = null;
  }

  takeBack(card) {
    this.deal.held.push(remove(this.deal.thrown, card));
    this.chosen = "throw";
  }

  // `entry` is a card or a go.
  play(entry, isOurs) {
    const { turns } = this;
    if (!turns) return this.deal.held.length === this.kept ? "Say whose crib it is first." : "Give the cards that you kept first.";
    if (isOurs && !turns.held.includes(entry)) return "You have already played that card.";
    const { entries, remark } = turns.entriesFor(entry, isOurs);
    if (remark) return remark;
    this.deal.plays.push(...entries);
    this.chosen = "play";
  }

  // Undoes the last thing in this step, or else in an earlier one.
  back() {
    const steps = Object.keys(STEPS);
    const step = steps.slice(0, steps.indexOf(this.step) + 1).findLast((each) => this.deal[STEPS[each]].length > 0);
    if (!step) return "There is no card to take back.";
    if (step === "throw") return this.takeBack(this.deal.thrown.at(-1));
    this.deal[STEPS[step]].pop();
    this.chosen = step;
  }
}

const remove = (cards, card) => cards.splice(cards.indexOf(card), 1)[0];
