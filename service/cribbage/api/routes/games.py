"""Whole games, which travel with each request."""

from functools import partial
from typing import Any, get_args

from flask import Blueprint, current_app
from marshmallow.fields import Nested

from cribbage.api.fields import Flag, Request, RoundTrip, Several, Stored, Text, Whole, about
from cribbage.api.operation import Operation, hold_answer_until
from cribbage.api.routes.common import (
    between,
    by_seat,
    cards_field,
    level_field,
    players_field,
    scores_field,
    seat_field,
    stakes_field,
    target_field,
    variant_field,
)
from cribbage.api.routes.state import GameState, deals_field
from cribbage.games.stored.setups import LONGEST_SEED
from cribbage.library.hosting import NULLABLE_LISTS, GameAnswer, Host, SentGame
from cribbage.library.ledger.watching import LONGEST_WAIT
from cribbage.library.views import Hint
from cribbage.rules.cards import DECK
from cribbage.rules.game.moves import MoveType
from cribbage.rules.game.setup import HUMAN, Counting
from cribbage.rules.variants import HIGHEST_CLAIM
from cribbage.strategy.levels import SEAT_LEVELS

blueprint = Blueprint("games", __name__)

_SETUP = {
    "players": 2,
    "target": 121,
    "seats": ["human", "human"],
    "seed": "example",
    "seed_given": True,
    "dealer": 0,
    "scores": [0, 0],
    "deals": [
        {
            "hands": [["2C", "3D", "5H", "5S", "JD", "KC"], ["AH", "4S", "7C", "8D", "9H", "QS"]],
            "starter": "6C",
        }
    ],
}
EXAMPLE_STATE = {"format": 2, "setup": _SETUP, "moves": []}


def host() -> Host:
    ours: Host = current_app.extensions["cribbage"]
    return ours


class NewGameRequest(Request):
    """How a game should begin. Every field is optional."""

    players = players_field("the length of `seats`, or else 2")
    variant = variant_field()
    target = target_field()
    seats = by_seat(
        "Who sits in each. At least one is `human`.", Text(metadata={"enum": (HUMAN, *SEAT_LEVELS)})
    )
    seed = Text(
        metadata=about(
            "The same seed gives the same cards, and within a release the same computers' moves. "
            "By default, 128 random bits.",
            maxLength=LONGEST_SEED,
        )
    )
    dealer = seat_field("The first dealer. Without it, the seats cut.")
    scores = scores_field("A position to start from.")
    deals = deals_field()
    counting = Text(
        metadata=about(
            "With `manual`, people claim their own points. With `muggins`, the next seat takes any miscount "
            "that does not win the game. Computers count correctly. By default, and in `lowball`, `auto`.",
            enum=get_args(Counting),
        )
    )
    play_forced = Flag(metadata=about("True to lay a person's only legal card. Needs `auto` counting."))
    stakes = stakes_field()
    sealed = Flag(metadata=about("True for a `token` and `seat_keys` in place of a readable `state`."))
    nulls_in = Several(
        Text(metadata={"enum": NULLABLE_LISTS}),
        metadata=about(
            "The answer's lists that may hold a null. By default, `seat_keys`. With `[]`, which generated "
            "Dart clients send because they cannot read such a null, a computer's key is an empty text.",
            maxItems=len(NULLABLE_LISTS),
        ),
    )
    seat = seat_field("The viewer: a human seat, by default the first.")


@blueprint.post("/v1/games")
@Operation(
    "Games",
    "Create a game",
    NewGameRequest,
    {
        "against_the_expert": {"seats": ["human", "expert"], "seed": "example"},
        "seeded_partners": {"players": 4, "seed": "example", "target": 61},
    },
)
def create_game(**choices: Any) -> GameAnswer:
    """Begins a game, and plays on until a person has a move.

    Keep the `state`, or the `token` and `seat_keys`, and send it with each call.
    """
    return host().create(**choices)


class _GameRequest(Request):
    state = Stored(GameState, metadata=about("The game, readable. Give this or `token`."))
    token = Text(metadata=about("The game, sealed. Give this or `state`."))
    seat_key = Text(metadata=about("With a `token`: the key to one seat. Without it, a spectator."))


class Action(RoundTrip):
    """A move."""

    type = Text(
        required=True,
        metadata=about(
            "`resign` and `hand_over` may come at any time, even out of turn.", enum=get_args(MoveType)
        ),
    )
    seat = seat_field("Who moves. Required with a `state`; with a `token`, the `seat_key` says.")
    cards = cards_field("For `throw`, the cards thrown. For `play`, the one card.", (0, len(DECK)))
    points = between(
        "Only where people count. For `claim`, their count of `view.showing`. For `play`, their claim for "
        "the card, and 0 if left out. The point for a go or last card may be included or not.",
        0,
        HIGHEST_CLAIM,
    )
    level = Text(metadata=about("For `hand_over`: the computer that takes the seat.", enum=SEAT_LEVELS))


class AdvanceRequest(_GameRequest):
    """A game and a move."""

    action = Nested(Action, required=True)


@blueprint.post("/v1/games/advance")
@Operation(
    "Games",
    "Make a move",
    AdvanceRequest,
    {
        "throw": {"state": EXAMPLE_STATE, "action": {"type": "throw", "seat": 0, "cards": ["2C", "3D"]}},
        "resign": {"state": EXAMPLE_STATE, "action": {"type": "resign", "seat": 1}},
    },
    refusals=(403, 409),
)
def advance_game(action: dict[str, Any], **sent: Any) -> GameAnswer:
    """Makes a person's move, then every step that is no one's choice and every computer's move.

    The viewer is the seat that moved, and `events` is all that followed. From an older `token`, the action
    that was made gets the same answer again, and any other is refused as `already_moved`. But throws may
    cross: if only other seats' throws have happened since the token, this one is made too, and `events` begin
    where the token stopped.
    """
    return host().advance(SentGame(**sent), action)


class SeatRequest(_GameRequest):
    seat = seat_field("The viewer. With a `token`, it needs that seat's key, or any once the game is open.")


class ViewRequest(SeatRequest):
    """A game and a viewer. With no seat, a spectator."""

    from_event = Whole(metadata=about("The `index` of the first event wanted. By default, 0.", minimum=0))
    wait = between(
        "With a `token`: the most seconds to wait for the game to move on from it. A worker that is full or "
        "stopping, or that cannot reach the ledger, answers at once, so pause for a second after an early "
        "answer with no news. By default, 0.",
        0,
        LONGEST_WAIT,
    )


@blueprint.post("/v1/games/view")
@Operation(
    "Games",
    "Look at a game",
    ViewRequest,
    {"as_a_seat": {"state": EXAMPLE_STATE, "seat": 1}, "as_a_spectator": {"state": EXAMPLE_STATE}},
    refusals=(403,),
)
def view_game(from_event: int = 0, wait: int = 0, **sent: Any) -> GameAnswer:
    """Shows the position and the events as one seat, or a spectator, may see them.

    With any `token` of a sealed game, it gives the newest position and its token. A hint, a review,
    a summary and a transcript are of the newest position too.
    """
    answer, watch = host().view(SentGame(**sent), from_event, wait)
    if watch:
        hold_answer_until(partial(host().watcher.wait, watch))
    return answer


class HintRequest(SeatRequest):
    """A game and the seat to advise."""

    level = level_field()


@blueprint.post("/v1/games/hint")
@Operation(
    "Games",
    "Ask for a hint",
    HintRequest,
    {"throw": {"state": EXAMPLE_STATE, "seat": 0}},
    refusals=(403, 409),
)
def hint_game(level: str = "expert", **sent: Any) -> Hint:
    """Gives a move that is ready for `advance`, with the advice that `/recommend` gives in that position."""
    game, seat = host().as_seat(SentGame(**sent), to_move=True)
    return game.hint(seat, level)
