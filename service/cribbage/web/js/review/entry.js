// A deal that is being entered: which step it has reached, and what a tap does to it.

import { counted } from "../common/words.js";
import { GO } from "./notes.js";
import { areAlike, Turns } from "./turns.js";

// Each step, in order, and the list that it adds to.
const STEPS = { cards: "held", throw: "thrown", starter: "starter", play: "plays", crib: "restOfCrib" };

const FULL = "Every slot is full. Tap a card to take it out first.";

export class Entry {
  // Unless someone has chosen a step, it is the one after all that is there.
  constructor(deal, variant, chosen = null) {
    Object.assign(this, { deal: structuredClone(deal), variant, dealt: variant.dealt[2], kept: variant.kept, chosen });
    this.peggedOut = null; // only the service keeps the score, so the form is told
  }

  // Null until it is known who leads, and what we kept.
  get turns() {
    return this.deal.crib && this.deal.held.length === this.kept ? new Turns(this.deal, this.variant) : null;
  }

  get hand() {
    return [...this.deal.held, ...this.deal.thrown];
  }

  get step() {
    const { held, thrown, starter, plays, restOfCrib } = this.deal;
    if (this.chosen) return this.chosen;
    if (restOfCrib.length > 0) return "crib";
    if (held.length === this.kept && thrown.length > 0 && this.leftToThrow > 0) return "throw";
    if (this.hand.length !== this.dealt && !(this.isKeptAlone && starter.length + plays.length > 0)) return "cards";
    if (held.length !== this.kept) return "throw";
    return starter.length + plays.length > 0 ? "play" : "starter";
  }

  get leftToThrow() {
    return this.dealt - this.kept - this.deal.thrown.length;
  }

  get cribCards() {
    return [...this.deal.thrown, ...this.deal.restOfCrib];
  }

  // Someone may know the cards that they kept, and not those that they threw.
  get isKeptAlone() {
    return this.deal.held.length === this.kept && this.deal.thrown.length === 0;
  }

  // Each fits one line of the smallest screen, so that the keys below it never move.
  get prompt() {
    return {
      cards: "Tap the cards that you were dealt.",
      throw: `Tap the ${this.dealt - this.kept} cards that you threw.`,
      starter: "Tap the starter, or go on to Play.",
      play: this.peggedOut ?? this.turns?.prompt ?? "Tap each card as it was laid, theirs too.",
      crib: "Tap the rest of the crib, to have it counted.",
    }[this.step];
  }

  // What must be done before the service can be asked.
  get wanted() {
    const { crib, held, thrown, plays, restOfCrib } = this.deal;
    const [missing, unthrown] = [this.dealt - this.hand.length, held.length - this.kept];
    const missingFromCrib = restOfCrib.length > 0 ? this.variant.crib - this.cribCards.length : 0;
    if (missing < 0) return `Take out ${counted(-missing, "card")}: ${this.variant.name.toLowerCase()} deals ${this.dealt}.`;
    if (missing > 0 && unthrown === 0 && thrown.length > 0) return `Throw ${counted(missing, "more card")}.`;
    if (missing > 0 && !this.isKeptAlone) return `Add ${counted(missing, "more card")} to your hand.`;
    if (missing > 0 && this.step === "cards") return `Add ${counted(missing, "more card")}, or go on to Throw or Starter if you kept just these.`;
    if (unthrown < 0) return `Take back ${counted(-unthrown, "card")} from your throw.`;
    if (unthrown > 0 && thrown.length + plays.length > 0) return `Throw ${counted(unthrown, "more card")}.`;
    if (missingFromCrib > 0) return `Add ${counted(missingFromCrib, "more card")} to the crib.`;
    if (missingFromCrib < 0) return `Take ${counted(-missingFromCrib, "card")} out of the crib.`;
    return !crib && "Say whose crib it is.";
  }

  setCrib(whose) {
    this.deal.crib = whose;
  }

  // A tap on a rank, a card of the deck, or Go. Gives a remark if that can do nothing.
  pick(card) {
    const step = card === GO ? "play" : this.step;
    if (step === "cards") return this.pickDealt(card);
    if (step === "throw") return this.pickThrown(card);
    if (step === "starter") return this.pickStarter(card);
    return step === "play" ? this.play(card) : this.pickForCrib(card);
  }

  pickDealt(card) {
    if (card[1] && this.hand.includes(card)) return this.takeOut(card, this.deal.thrown.includes(card));
    if (this.hand.length >= this.dealt) return FULL;
    this.deal.held.push(card);
    if (this.hand.length === this.dealt) this.chosen = null;
  }

  pickThrown(card) {
    const { held, thrown } = this.deal;
    const like = (each) => areAlike(each, card);
    // A puzzle gives the cards kept and then those thrown, which may be of the same rank.
    const mayBeNew = this.hand.length < this.dealt && !(card[1] && this.hand.includes(card));
    if (mayBeNew && (held.length <= this.kept || !held.some(like))) return this.addToThrow(card);
    if (held.some(like)) return this.throw(held.find(like));
    return thrown.some(like) ? this.takeBack(thrown.find(like)) : "That card is not in your hand.";
  }

  pickStarter(card) {
    this.deal.starter = [card];
    this.chosen = "play";
  }

  pickForCrib(card) {
    if (card[1] && this.deal.restOfCrib.includes(card)) return this.takeOutOfCrib(card);
    if (card[1] && this.deal.thrown.includes(card)) return "You threw that card, so it is in the crib already.";
    if (this.cribCards.length >= this.variant.crib) return FULL;
    this.deal.restOfCrib.push(card);
  }

  takeOutOfCrib(card) {
    remove(this.deal.restOfCrib, card);
    this.chosen = "crib";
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
    this.addToThrow(remove(this.deal.held, card));
  }

  addToThrow(card) {
    const { held, thrown } = this.deal;
    if (this.leftToThrow <= 0) held.push(thrown.shift());
    thrown.push(card);
    this.chosen = this.leftToThrow > 0 ? "throw" : null;
  }

  takeBack(card) {
    this.deal.held.push(remove(this.deal.thrown, card));
    this.chosen = "throw";
  }

  // `entry` is a card or a go.
  play(entry, isOurs) {
    const { turns } = this;
    if (!turns) return this.deal.held.length === this.kept ? "Say whose crib it is first." : "Give the cards that you kept first.";
    if (this.peggedOut) return `${this.peggedOut} Tap Back to change the play.`;
    if (isOurs && !turns.held.includes(entry)) return "You have already played that card.";
    const { entries, remark } = turns.entriesFor(entry, isOurs);
    if (remark) return remark;
    this.deal.plays.push(...entries);
    this.chosen = "play";
  }

  // The last thing in this step, or else in an earlier one. A card takes the gos before it too, since its tap may have added them.
  removeLast() {
    const steps = Object.keys(STEPS);
    const step = steps.slice(0, steps.indexOf(this.step) + 1).findLast((each) => this.deal[STEPS[each]].length > 0);
    if (!step) return "There is no card to take back.";
    if (step === "throw") return this.takeBack(this.deal.thrown.at(-1));
    const entries = this.deal[STEPS[step]];
    const wasCard = entries.pop() !== GO;
    while (wasCard && entries.at(-1) === GO) entries.pop();
    this.chosen = step;
  }
}

const remove = (cards, card) => cards.splice(cards.indexOf(card), 1)[0];
