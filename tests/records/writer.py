"""Real deals of every two-player game, written as notes in a random mix of every form."""

from typing import NamedTuple

import cribbage
from cribbage.rules.cards import DECK, in_order
from cribbage.rules.play import Play
from cribbage.rules.variants import VARIANTS, rules_for

NAMES = [
    ("Me", "Dad"),
    ("Me", "Opponent"),
    ("Ann", "Bob Smith"),
    ("Side 1", "Side 2"),
    ("Pone", "Dealer"),
]


class Deal(NamedTuple):
    """Seat 0 is the writer, where the notes say `me`, and otherwise the pone."""

    dealer: int
    scores: tuple
    hands: list
    thrown: list
    starter: str
    laid: list


def some_deal(rng, rules, dealer):
    deck = rng.sample(DECK, 2 * rules.dealt + 1)
    if rng.random() < 0.5:
        deck = [cribbage.Card(card[0]) for card in deck]
    dealt = deck[1::2], deck[2::2]
    hands = [in_order(cards[: rules.kept]) for cards in dealt]
    thrown = [in_order(cards[rules.kept :]) for cards in dealt]
    play, held, laid = Play.begin(rules, dealer), [list(hand) for hand in hands], []
    while (seat := play.turn) is not None:
        if fitting := play.playable(held[seat]):
            card = rng.choice(fitting)
            held[seat].remove(card)
            laid.append((seat, card))
            play = play.lay(card)
        else:
            play = play.go()
    return Deal(dealer, tuple(rng.sample(range(1, 30), 2)), hands, thrown, deck[0], laid)


class Notes:
    """`facts` are lists of lines, by what they tell. They may come in any order."""

    def __init__(self, rng):
        self.rng = rng
        self.rules = rules_for(rng.choice(VARIANTS))
        self.names = rng.choice(NAMES)
        self.deal = some_deal(rng, self.rules, rng.randrange(2) if self.names[0] == "Me" else 1)
        self._between_cards = rng.choice([" ", "-", ", "])
        self._in_labels = rng.choice([(), (), ("dealer",), ("scores",), ("dealer", "scores")])
        starter = rng.choice(["cut: {}", "Turned up {}", "Up card: {}", "Starter {}"])
        self.facts = {
            "hand": self._hand(0),
            "other hand": self._hand(1),
            "dealer": [] if "dealer" in self._in_labels else self._dealer(),
            "scores": [] if "scores" in self._in_labels else self._scores(),
            "starter": [starter.format(self.deal.starter)],
            "play": self._play(),
        }

    def in_any_order(self, *without):
        facts = [lines for name, lines in self.facts.items() if lines and name not in without]
        return self.rng.sample(facts, len(facts))

    def lines(self, *without):
        return [line for lines in self.in_any_order(*without) for line in lines]

    def cards(self, cards):
        text = self._between_cards.join(self.rng.sample(cards, len(cards)))
        return text.replace("T", self.rng.choice(["T", "10"]))

    def label(self, seat):
        more = [str(self.deal.scores[seat])] if "scores" in self._in_labels else []
        if "dealer" in self._in_labels and seat == self.deal.dealer:
            more.append(self.rng.choice(["*", "dealer"]))
        return self.names[seat] + (f" ({', '.join(more)})" if more else "") + ":"

    def _hand(self, seat):
        label, kept, thrown = self.label(seat), self.deal.hands[seat], self.deal.thrown[seat]
        dealt, kept, thrown = self.cards(kept + thrown), self.cards(kept), self.cards(thrown)
        threw = self.rng.choice(["Threw", "Tossed", "Discard"])
        forms = [
            [f"{label} {kept} ({thrown})"],
            [f"{label} {dealt} (toss {thrown})"],
            [label, f"{kept} ({thrown})"],
        ]
        if seat == 0 or self.names[0] != "Me":
            forms += [
                [f"{label} {kept}", f"{threw}: {thrown}"],
                [f"{label} {kept}; {threw} ({thrown})"],
                [f"{label} {dealt}", f"{self.rng.choice(['Kept', 'Hold', 'Hand'])}: {kept}"],
                [f"{label} {dealt}. {threw} {thrown}."],
            ]
        return self.rng.choice(forms)

    def _dealer(self):
        name = self.names[self.deal.dealer]
        forms = (
            ["My crib", "I deal"] if name == "Me" else [f"{name} deals", f"{name} dealt", f"{name}'s crib"]
        )
        if self.names[0] == "Me" and name != "Me":
            forms.append("Their crib")
        return [] if name == "Dealer" else [self.rng.choice(forms)]

    def _scores(self):
        (one, other), stars = self.deal.scores, ["*" * (seat == self.deal.dealer) for seat in range(2)]
        forms = [
            f"Score: {self.names[0]} {one}, {self.names[1]} {other}",
            f"{one}{stars[0]}-{other}{stars[1]}",
        ]
        if self.names[0] == "Me":
            forms.append(f"Score: {one}-{other}")
        if self.names[0] == "Pone":
            forms.append(f"Score {other}*-{one}")
        return [self.rng.choice(forms)]

    def _play(self):
        form = self.rng.choice(["one line", "a card a line", "labelled", "with counts"])
        cards = [card for _, card in self.deal.laid]
        if form == "one line":
            return [f"{self.rng.choice(['Play:', 'Pegging'])} {' '.join(cards)}"]
        if form == "a card a line":
            return ["Play:", *cards]
        if form == "labelled":
            return ["Play:", *(f"{self.names[seat]}: {card}" for seat, card in self.deal.laid)]
        plays = [{"seat": seat, "card": card} for seat, card in self.deal.laid]
        table = {"dealer": self.deal.dealer, "variant": self.rules.variant}
        text = "Play:"
        for event in cribbage.score_play(plays, infer_gos=True, **table).events:
            text += f" {event.cards[0]} ({event.count})" if event.type == "play" else ""
            text += "\n" if event.ends_count else ""
        return text.strip().splitlines()
