"""Real deals, written as notes in a random mix of every form."""

from typing import NamedTuple

import cribbage
from cribbage.rules.cards import DECK, in_order
from tests.notation.test_plays import play_out


class Deal(NamedTuple):
    """Seat 0 is the writer, where the notes say `me`, and otherwise the pone."""

    dealer: int
    scores: tuple
    hands: list
    thrown: list
    starter: str
    laid: list


def some_deal(rng, dealer):
    cards = rng.sample(DECK, 13)
    if rng.random() < 0.5:
        cards = [cribbage.Card(card[0]) for card in cards]
    hands, thrown = (
        [in_order(cards[:4]), in_order(cards[4:8])],
        [in_order(cards[8:10]), in_order(cards[10:12])],
    )
    laid, _ = play_out(hands[::-1] if dealer == 0 else hands, lambda fit, _: rng.choice(fit))
    laid = [(place ^ (dealer == 0), card) for place, card in laid]
    return Deal(dealer, tuple(rng.sample(range(80), 2)), hands, thrown, cards[12], laid)


class Notes:
    """`facts` are lists of lines, by what they tell. They may come in any order."""

    def __init__(self, rng):
        self.rng = rng
        self.names = rng.choice(
            [
                ("Me", "Dad"),
                ("Me", "Opponent"),
                ("You", "Opp"),
                ("Ann", "Bob Smith"),
                ("Player 1", "Player 2"),
            ]
            + [("Pone", "Dealer")] * 2
        )
        self.deal = some_deal(rng, rng.randrange(2) if self.names[0] in ("Me", "You") else 1)
        self._cards_part = rng.choice([" ", "-", ", "])
        self._in_labels = rng.choice([(), (), ("dealer",), ("scores",), ("dealer", "scores")])
        self.facts = {
            "hand": self._hand(0),
            "other hand": self._hand(1),
            "dealer": [] if "dealer" in self._in_labels else self._dealer(),
            "scores": [] if "scores" in self._in_labels else self._scores(),
            "starter": [
                rng.choice(["cut: {}", "Turned up {}", "Up card: {}", "Starter {}"]).format(self.deal.starter)
            ],
            "play": self._play(),
        }

    def lines(self, without=()):
        facts = [lines for name, lines in self.facts.items() if name not in without]
        return [line for lines in self.rng.sample(facts, len(facts)) for line in lines]

    def _cards(self, cards):
        return self._cards_part.join(self.rng.sample(cards, len(cards))).replace(
            "T", self.rng.choice(["T", "10"])
        )

    def _label(self, seat):
        more = [str(self.deal.scores[seat])] if "scores" in self._in_labels else []
        if "dealer" in self._in_labels and seat == self.deal.dealer:
            more.append(self.rng.choice(["*", "dealer"]))
        return self.names[seat] + (f" ({', '.join(more)})" if more else "") + ":"

    def _hand(self, seat):
        label, kept, thrown = self._label(seat), self.deal.hands[seat], self.deal.thrown[seat]
        dealt, kept, thrown = self._cards(kept + thrown), self._cards(kept), self._cards(thrown)
        threw, keeps = (
            self.rng.choice(["Threw", "Tossed", "Discard"]),
            self.rng.choice(["Kept", "Hold", "Hand"]),
        )
        return self.rng.choice(
            [
                [f"{label} {kept} ({thrown})"],
                [f"{label} {dealt} ({thrown})"],
                [label, f"{kept} ({thrown})"],
                [f"{label} {kept}", f"{threw}: {thrown}"],
                [f"{label} {kept}; {threw} ({thrown})"],
                [f"{label} {dealt}", f"{keeps}: {kept}"],
                [f"{label} {dealt}. {threw} {thrown}."],
                [f"Dealt: {dealt}", f"{label} {kept}"],
            ]
        )

    def _dealer(self):
        name = self.names[self.deal.dealer]
        forms = {"Me": ["My crib", "I deal", "Dealer: me"], "You": ["Your crib"], "Dealer": ["Dealer's crib"]}
        said = self.rng.choice(forms.get(name, [f"{name} deals", f"{name}'s crib", f"Dealer: {name}"]))
        return [] if name == "Dealer" else [said]

    def _scores(self):
        (one, other), stars = self.deal.scores, ["*" * (seat == self.deal.dealer) for seat in range(2)]
        forms = [f"{self.names[0]} {one}, {self.names[1]} {other}", f"{one}{stars[0]}-{other}{stars[1]}"]
        if self.names[0] in ("Me", "You"):
            forms.append(f"Score: {one}-{other}")
        if self.names[0] == "Pone":
            forms.append(f"Score {other}*-{one}")
        return [self.rng.choice(forms)]

    def _play(self):
        plays = [{"seat": seat, "card": card} for seat, card in self.deal.laid]
        events = cribbage.score_play(plays, dealer=self.deal.dealer, infer_gos=True).events
        form = self.rng.choice(["one line", "declared", "a line a count", "labelled"])
        if form == "labelled":
            return [f"{self.names[seat]}: {card}" for seat, card in self.deal.laid]
        with_gos, with_marks, text = self.rng.random() < 0.5, self.rng.random() < 0.5, ""
        for event in events:
            if event.type == "play":
                text += f" {event.cards[0]}" + (
                    f" ({event.count}-{event.points})" if with_marks and event.points else ""
                )
            text += " go" if event.type == "go" and with_gos else ""
            text += "\n" if event.ends_count and form == "a line a count" else ""
        return [f"Play:{text}"] if form == "declared" else text.strip().splitlines()
