"""Whole games. A state passes between these and the service in both directions."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Self

from cribbage.games.computers import let_computers_move
from cribbage.games.review import Review, review
from cribbage.games.stored.setups import read_setup
from cribbage.games.stored.state import GameState, read_state, write_state
from cribbage.games.summary import Summary, summarise
from cribbage.library.actions import read_action
from cribbage.library.advice import read_level
from cribbage.library.views import Hint, View
from cribbage.notation import arguments
from cribbage.notation.arguments import DEFAULT_VARIANT, StakesLike
from cribbage.notation.transcript import transcript
from cribbage.rules.errors import InvalidInput
from cribbage.rules.events import GameEvent
from cribbage.rules.game.history import History
from cribbage.rules.game.legality import check_person, check_to_act
from cribbage.rules.game.setup import HUMAN
from cribbage.rules.game.view import GameResult, deals_seen, events_seen, result_of, view_of
from cribbage.rules.variants import PLAYER_COUNTS
from cribbage.rules.wording import listed


@dataclass(frozen=True, eq=False, repr=False)
class Transcript(str):
    """A game in words."""

    text: Annotated[
        str, "A few lines a deal, which `/v1/records/review` reads back. Its marks are the true counts."
    ]


@dataclass(frozen=True, repr=False)
class Game:
    """A game, which never changes. It prints as `seat` sees it: the person who began it, or who last moved.

    Make one with `new_game` or `open_game`. Where a method's `seat` is None, it answers a spectator.
    """

    _history: History
    seat: int = field(compare=False)

    @property
    def state(self) -> GameState:
        """The service's JSON for this game. Every card can be worked out from it."""
        return write_state(self._history)

    @property
    def to_act(self) -> tuple[int, ...]:
        return self._history.game.to_act

    @property
    def result(self) -> GameResult | None:
        return result_of(self._history.game)

    @property
    def is_open(self) -> bool:
        """Whether the seed and every card are shown."""
        return self._history.game.outcome is not None

    @property
    def event_count(self) -> int:
        return len(self._history.events)

    def advance(self, action: Mapping[str, Any]) -> Self:
        """The game after a person's move, and after every computer's that follows."""
        history = self._after_person(action)
        return replace(self, _history=let_computers_move(history), seat=history.moves[-1].seat)

    def view(self, seat: int | None = None) -> View:
        return View(**vars(view_of(self._history.game, self._viewer(seat), self.is_open)))

    def events(self, seat: int | None = None, from_event: int = 0) -> list[GameEvent]:
        seen = events_seen(self._history, self._viewer(seat), arguments.whole("from_event", from_event, 0))
        return [event.in_full() for event in seen]

    def hint(self, seat: int, level: str = "expert") -> Hint:
        level = read_level(level)
        check_to_act(self._history.game, self.check_seat(seat))
        return self.view(seat).hint(level)

    def review(self, seat: int, level: str = "expert", deal: int | None = None) -> Review:
        """Each of the seat's choices so far, or in one deal, against the best."""
        deal = arguments.optional_whole("deal", deal, least=1)
        return review(self._history, self.check_seat(seat), read_level(level), deal)

    def summary(self, seat: int, level: str = "expert", deal: int | None = None) -> Summary:
        """Where the points came from, and the seat's luck and skill."""
        deal = arguments.optional_whole("deal", deal, least=1)
        return summarise(self._history, self.check_seat(seat), read_level(level), deal, self.is_open)

    def transcript(
        self, seat: int | None = None, from_event: int = 0, names: Iterable[str] | None = None
    ) -> Transcript:
        """The game in words, from the deal that has that event. `names` are the players', by seat."""
        wanted = {
            event.deal for event in self._history.events[arguments.whole("from_event", from_event, 0) :]
        }
        deals = [seen for seen in deals_seen(self._history, self._viewer(seat)) if seen.deal in wanted]
        named = [] if names is None else list(arguments.items(names, "/names"))
        return Transcript(transcript(self.view(seat), deals, named))

    def check_seat(self, seat: int) -> int:
        """The seat as Python's own int. Raises InvalidInput if it is not at this table."""
        return arguments.choice("seat", seat, tuple(range(self._history.game.rules.players)))

    def _after_person(self, action: Mapping[str, Any]) -> History:
        try:
            move = read_action(action)
            check_person(self._history.game, self.check_seat(move.seat))
            return self._history.after(move)
        except InvalidInput as fault:
            raise fault.under("/action") from None

    def _viewer(self, seat: int | None) -> int | None:
        return None if seat is None else self.check_seat(seat)

    def __repr__(self) -> str:
        return repr(self.view(self.seat))


def new_game(
    seats: Iterable[str] | None = None,
    *,
    players: int | None = None,
    variant: str = DEFAULT_VARIANT,
    target: int | None = None,
    seed: str | int | None = None,
    dealer: int | None = None,
    scores: Iterable[int] | None = None,
    deals: Iterable[Mapping[str, Any]] | None = None,
    counting: str = "auto",
    play_forced: bool = False,
    stakes: StakesLike = None,
    seat: int | None = None,
) -> Game:
    """Begin a game, and play on until a person has a move. Each of `seats` is `"human"` or a level."""
    named = [] if seats is None else list(arguments.items(seats, "/seats"))
    if named and len(named) not in PLAYER_COUNTS:
        detail = f"seats must name each of {listed(PLAYER_COUNTS, 'or')} players, not {len(named)}."
        raise InvalidInput("invalid_field", detail, "/seats")
    rules = arguments.rules(variant, (len(named) or 2) if players is None else players, target)
    setup = read_setup(
        rules,
        seats=named or [HUMAN] * rules.players,
        seed=secrets.token_hex(16) if seed is None else arguments.seed(seed),
        seed_given=seed is not None,
        scores=arguments.scores(scores, "/scores") or [0] * rules.sides,
        deals=() if deals is None else deals,
        dealer=dealer,
        counting=counting,
        play_forced=play_forced,
        stakes=stakes,
    )
    people = tuple(each for each, name in enumerate(setup.seats) if name == HUMAN)
    viewer = people[0] if seat is None else arguments.choice("seat", seat, people, ", where a human sits")
    return Game(let_computers_move(History.begin(setup)), viewer)


def open_game(state: Mapping[str, Any]) -> Game:
    """The game that a `state` holds, whether it came from `Game.state` or from the service."""
    try:
        history = read_state(state)
    except InvalidInput as fault:
        raise fault.under("/state") from None
    return Game(history, history.game.seats.index(HUMAN))
