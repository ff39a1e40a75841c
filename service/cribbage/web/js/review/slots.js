// The slots of the form for a deal: our cards, or the crib while that is being entered, and the starter.

import { byRank } from "../common/cards.js";
import { VARIANTS } from "../common/variants.js";
import { drawSlots, slotButton } from "../tools/deck.js";

// `form` has the `entry` to draw, and takes each tap by `edit(change)` or `goTo(step)`.
export function drawDealSlots(element, form) {
  const { deal, step, variant } = form.entry;
  const [starter] = deal.starter;
  const action = starter ? "Starter: change the " : "Starter: an empty slot";
  const game = variant === VARIANTS.six_card ? "" : `, at ${variant.name.toLowerCase()}`;
  drawSlots(element, [
    step === "crib" ? ["The crib", cribSlots(form)] : [`Your cards${form.where}${game}`, handSlots(form)],
    ["Starter", slotButton(starter, action, () => form.goTo("starter"), { "aria-current": step === "starter" })],
  ]);
}

function handSlots(form) {
  const { deal, dealt, hand, turns } = form.entry;
  const isSpent = (card, place) => {
    const alike = (cards) => cards.filter((each) => each === card).length;
    return turns && alike(deal.held.slice(0, place + 1)) > alike(turns.held);
  };
  const cards = hand.map((card, place) => ({ card, isThrown: place >= deal.held.length, isLaid: isSpent(card, place) }));
  cards.sort((a, b) => byRank(a.card, b.card) || a.card.localeCompare(b.card));
  const inHand = ({ card, isThrown, isLaid }) => {
    const [words, act] = form.entry.actionOn(card, isThrown);
    return slotButton(card, `${words} the `, () => form.edit(act), { class: isThrown ? "thrown-away" : isLaid ? "laid-down" : null });
  };
  return [cards.map(inHand), emptySlots(form, dealt - hand.length, "Your cards", "cards")];
}

function cribSlots(form) {
  const { deal, variant, cribCards } = form.entry;
  const ours = (card) => slotButton(card, "Throw: change the ", () => form.goTo("throw"), { class: "thrown-away" });
  const other = (card) => slotButton(card, "Take out the ", () => form.edit(() => form.entry.takeOutOfCrib(card)));
  return [deal.thrown.map(ours), deal.restOfCrib.map(other), emptySlots(form, variant.crib - cribCards.length, "The crib", "crib")];
}

function emptySlots(form, length, label, step) {
  const empty = (_, place) =>
    slotButton(null, `${label}: an empty slot`, () => form.goTo(step), { "aria-current": form.entry.step === step && place === 0, tabindex: -1 });
  return Array.from({ length }, empty);
}
