// What lies on the table, worked out from events alone. No rule of the game is needed for that.

export const isShow = (event) => event.type === "show" || event.type === "crib";

export const emptyScene = (view) => ({
  scores: view.scores.map(() => 0),
  backPegs: view.scores.map(() => 0),
  dealer: null,
  hand: [],
  held: view.seats.map(() => 0),
  hasCrib: false,
  starter: null,
  series: [], // or, before there is a dealer, the cards cut
  count: null,
  show: null, // the event of a hand that has been counted
  showing: null, // a hand that waits for its claim
  claim: null, // the last event that a person counted
  muggins: null, // and that of anyone who took its points
  lastCard: null, // and that of the point, needing no claim, which the same card earned by ending the count
  latest: null,
});

// `following` has the events after this one, as far as they are known.
export function sceneAfter(before, event, following, view) {
  const pegs = { scores: event.scores, backPegs: event.back_pegs };
  // Muggins is part of the claim before it, so the cards stay as they lie.
  if (event.type === "muggins") return { ...before, ...pegs, muggins: event, latest: { ...event, ends_count: before.latest.ends_count } };
  const scene = cleared(before);
  const next = { ...scene, ...pegs, latest: event, show: isShow(event) ? event : null };
  const laid = { card: event.cards[0], seat: event.seat };
  const leave = (number) => {
    next.held = scene.held.map((held, seat) => (seat === event.seat ? held - number : held));
    next.hand = scene.hand.filter((card) => !event.cards.includes(card));
  };
  if (event.claimed !== null) Object.assign(next, { claim: event, muggins: null, lastCard: lastCardAmong(following) });
  else if (isShow(event) || ["deal", "game_over"].includes(event.type)) next.claim = null;
  switch (event.type) {
    case "cut_for_deal":
      // Those who tied cut again.
      next.series = scene.series.some(({ seat }) => seat === event.seat) ? [laid] : [...scene.series, laid];
      break;
    case "deal":
      Object.assign(next, { dealer: event.seat, hand: event.cards, starter: null, hasCrib: false });
      Object.assign(next, { held: scene.held.map(() => event.cards.length), series: [], count: null });
      break;
    case "throw":
      leave(view.throw_size);
      next.hasCrib = true;
      break;
    case "starter":
      Object.assign(next, { starter: event.starter, count: 0 });
      break;
    case "play":
      leave(1);
      Object.assign(next, { series: [...scene.series, laid], count: event.count });
  }
  return next;
}

function lastCardAmong(following) {
  const next = following.find(({ type }) => !["go", "muggins"].includes(type));
  return next?.type === "last_card" ? next : null;
}

export const cleared = (scene) => (scene.latest?.ends_count ? { ...scene, series: [], count: 0 } : scene);
