// Whose turn it is in a two-player play that is being tapped in, so that each tap is taken as it was meant.
// The service still checks and scores the play.

import { RANKS } from "../common/cards.js";
import { GO } from "./notes.js";

const LIMIT = 31;
const HIGHEST_VALUE = 10;
const [US, THEM] = [0, 1];

const valueOf = ([rank]) => Math.min(RANKS.indexOf(rank) + 1, HIGHEST_VALUE);

export const areAlike = (a, b) => a === b || (a[0] === b[0] && !(a[1] && b[1]));

export class Turns {
  constructor({ crib, held, plays }, { kept, singleCount }) {
    Object.assign(this, { singleCount, held: [...held], left: [kept, kept], count: 0, saidGo: [], areOurs: [] });
    this.turn = crib === "mine" ? THEM : US;
    for (const entry of plays) if (!this.isOver) this.follow(entry);
  }

  get isOver() {
    return this.turn === undefined;
  }

  get prompt() {
    if (this.isOver) return "The play is over. Go on to Crib, if known.";
    if (this.turn === THEM) return `Count ${this.count}. Tap their card${this.mayGo ? ", or Go" : ""}.`;
    return `Count ${this.count}. ${this.mayGo ? "You cannot play, so tap Go." : "Tap your card."}`;
  }

  get mayGo() {
    return this.turn === THEM ? this.count + HIGHEST_VALUE > LIMIT : !this.held.some((card) => this.fits(card));
  }

  fits(card) {
    return this.count + valueOf(card) <= LIMIT;
  }

  // The entries that a tap adds, with any gos that must have come first, or else a `remark` on why it cannot be.
  entriesFor(entry, isOurs = false) {
    if (this.isOver) return { remark: "The play is over. Tap Back to change it." };
    const isHeld = this.held.some((card) => areAlike(card, entry));
    if (entry === GO ? this.mayGo : this.fits(entry) && (this.turn === US ? isHeld : !isOurs)) return { entries: [entry] };
    if (!this.mayGo) return { remark: this.whyNot(entry, isHeld) };
    this.follow(GO);
    const { entries, remark } = this.entriesFor(entry, isOurs);
    return remark ? { remark } : { entries: [GO, ...entries] };
  }

  whyNot(entry, isHeld) {
    if (this.turn === THEM) return entry === GO ? `Any card fits at ${this.count}, so they cannot say go.` : "It is their turn. Tap the card that they laid.";
    if (entry === GO || isHeld) return `You have a card that fits at ${this.count}, so you must play it.`;
    return "It is your turn, and you do not hold that card.";
  }

  follow(entry) {
    // Notes that were typed may leave out a go that is certain.
    while (entry !== GO && !this.isOver && (!this.fits(entry) || (this.turn === US && this.count > 0 && this.mayGo))) this.follow(GO);
    if (this.isOver) return;
    if (entry === GO) this.saidGo.push(this.turn);
    else this.lay(entry);
    const after = (player) => [1 - player, player].find((each) => this.left[each] > 0 && !this.saidGo.includes(each));
    this.turn = this.count < LIMIT ? after(this.turn) : undefined;
    if (!this.isOver || this.singleCount) return;
    Object.assign(this, { count: 0, saidGo: [] });
    this.turn = after(this.lastToLay);
  }

  lay(card) {
    const place = this.held.includes(card) ? this.held.indexOf(card) : this.held.findIndex((each) => areAlike(each, card));
    if (this.turn === US && place >= 0) this.held.splice(place, 1);
    this.areOurs.push(this.turn === US);
    this.left[this.turn] -= 1;
    this.count += valueOf(card);
    this.lastToLay = this.turn;
  }
}
