// One deal, as the notes that the form writes. The page reads only these for itself, and the service reads the rest.
//
// A deal has the `crib` ("mine", "theirs" or ""), two `scores` as texts, the cards `held` and `thrown`,
// the `starter` as a list of one or none, the `plays`, which are cards and gos, and the `restOfCrib` beside our throw.

export const GO = "go";

const CRIBS = { mine: "My crib", theirs: "Their crib" };
const CARD = /\b(?:10|[A2-9TJQK])[CDHS]?\b/g;
const CARD_OR_GO = new RegExp(`${CARD.source}|${GO}`, "g");

export const noDeal = () => ({ crib: "", scores: ["", ""], held: [], thrown: [], starter: [], plays: [], restOfCrib: [] });

export function writeNotes({ crib, scores: [ours, theirs], held, thrown, starter, plays, restOfCrib }) {
  const written = (cards) => cards.join(" ").replaceAll("T", "10");
  const hand = [written(held), thrown.length > 0 && `(${written(thrown)})`].filter(Boolean).join(" ");
  const scores = [ours && `Me ${ours}`, theirs && `Opponent ${theirs}`].filter(Boolean).join(", ");
  return [
    CRIBS[crib],
    scores && `Score: ${scores}`,
    hand && `Me: ${hand}`,
    starter.length > 0 && `Cut: ${written(starter)}`,
    plays.length > 0 && `Play: ${written(plays)}`,
    restOfCrib.length > 0 && `Crib: ${written([...thrown, ...restOfCrib])}`,
  ].filter(Boolean).join("\n");
}

// Null unless the form would write just this text, so nothing in it can be lost or misread.
export function readNotes(text) {
  const found = (pattern) => text.match(pattern)?.[1] ?? "";
  const cards = (pattern, words = CARD) => (found(pattern).match(words) ?? []).map((card) => card.replace("10", "T"));
  const thrown = cards(/\(([^()]*)\)/);
  const deal = {
    crib: Object.keys(CRIBS).find((crib) => text.startsWith(CRIBS[crib])) ?? "",
    scores: [found(/Me (\d+)/), found(/Opponent (\d+)/)],
    held: cards(/Me: ([^(\n]*)/),
    thrown,
    starter: cards(/Cut: (\w+)/),
    plays: cards(/Play: (.*)/, CARD_OR_GO),
    restOfCrib: cards(/Crib: (.*)/).slice(thrown.length),
  };
  return writeNotes(deal) === text.trim() ? deal : null;
}

// The last deal of a two-player review, from the seat that was reviewed.
export function lastDeal({ seat, deals }) {
  const { dealer, scores, hands, thrown, starter, plays } = deals.at(-1);
  return {
    crib: dealer === seat ? "mine" : "theirs",
    scores: [seat, 1 - seat].map((side) => String(scores[side] ?? "")),
    held: hands[seat],
    thrown: thrown[seat],
    starter: starter ? [starter] : [],
    plays: plays.map(({ card }) => card ?? GO),
    restOfCrib: [],
  };
}
