"""The last release's expert, following a game of ours move by move."""

from functools import cache

from tests.release import import_from


@cache
def _modules(folder):
    return import_from(
        folder, "rules.cards", "rules.game", "rules.record", "rules.setup", "table.hint", "table.seats"
    )


class ReleasedExpert:
    def __init__(self, folder, setup):
        cards, self._game, record, setups, self._hint, self._seats = _modules(folder)
        self._cards = {str(card): card for card in cards.DECK}
        self._record = record.Record.replay(
            setups.Setup(2, setup.seats, setup.seed, setup.scores, dealer=setup.dealer)
        )

    def follow(self, move):
        cards = tuple(self._cards[card] for card in move.cards)
        self._record = self._record.after(self._game.Move(move.type, move.seat, cards))

    def choose(self, seat):
        return self._seats.computer_move(self._record, seat).cards

    def advise(self, seat):
        return self._hint.hint(self._record, seat, "expert")
