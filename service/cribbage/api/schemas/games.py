"""Creating, advancing and looking into a game."""

from typing import get_args

from cribbage.api.schemas import offers
from cribbage.api.schemas.actions import Action
from cribbage.api.schemas.advice import PlayAdvice, ThrowAdvice
from cribbage.api.schemas.answer_fields import (
    Answer,
    cards,
    flag,
    many,
    part,
    sent_back,
    text,
    whole,
    wholes,
    word,
)
from cribbage.api.schemas.common import (
    GameEvent,
    PlayEntry,
    Stakes,
    level_field,
    players_field,
    scores_field,
    seat_field,
    target_field,
    variant_field,
)
from cribbage.api.schemas.request_fields import Choices, Flag, Part, Request, Text, Whole, Word
from cribbage.api.schemas.state import GameState, OpenedState, deals_field, seats_field
from cribbage.games.stored.setups import LONGEST_SEED
from cribbage.rules.game.game import Phase
from cribbage.rules.game.setup import Counting
from cribbage.rules.outcome import Reason
from cribbage.rules.variants import VARIANTS


class NewGameRequest(Request):
    """How a game should begin. Every field is optional."""

    players = players_field(None, " By default, the length of `seats`, or else 2.")
    variant = variant_field()
    target = target_field()
    seats = seats_field(None, open=False)
    seed = Text(
        "The same seed gives the same cards, and within a release the same computers' moves. "
        "By default, 128 random bits.",
        None,
        LONGEST_SEED,
    )
    dealer = seat_field("The first dealer. Without it, the seats cut.", None)
    scores = scores_field("A position to start from.", None)
    deals = deals_field(None)
    counting = Word(
        "With `manual`, people claim their own points. With `muggins`, the next seat takes any miscount "
        "that does not win the game. Computers count correctly. In `lowball` it must be `auto`.",
        get_args(Counting),
        "auto",
        offer=offers.for_counting,
    )
    play_forced = Flag("True to lay a person's only legal card for them. Needs `auto` counting.", False)
    stakes = Part(Stakes, "By default, every win pays 1.", None)
    sealed = Flag("True for a `token` and `seat_keys` in place of a readable `state`.", False)
    nulls_in = Choices(
        Word("", ["seat_keys"]),
        "The lists of the answer that may hold a null. By default, `seat_keys`. With `[]`, which generated "
        "Dart clients send because they cannot read such a null, a computer's key is an empty text.",
        1,
        None,
    )
    seat = seat_field("The viewer: a human seat, by default the first.", None)


class _GameRequest(Request):
    state = OpenedState("The game, readable. Give this or `token`.")
    token = Text("The game, sealed. Give this or `state`.", None)
    seat_key = Text(
        "With a `token`: the key that opens one seat, even after a hand-over. Without it, a spectator.", None
    )


class AdvanceRequest(_GameRequest):
    """A game and a move."""

    action = Part(Action)


class _SeatRequest(_GameRequest):
    seat = seat_field(
        "The viewer. With a `token`, it needs that seat's `seat_key`, or any once the game is open.", None
    )


class ViewRequest(_SeatRequest):
    """A game and a viewer. With no seat, a spectator."""

    from_event = Whole("The `index` of the first event wanted.", 0, None, 0)


class HintRequest(_SeatRequest):
    """A game and the seat to advise."""

    level = level_field()


class GameResult(Answer):
    """How a game ended."""

    winner = whole("The winning side.")
    reason = word("", get_args(Reason))
    skunks = wholes("By side: 0, 1 for skunked, or 2 for double-skunked.")
    game_points = wholes(
        "By side, at the game's stakes. A loser has 0. Of two losers, the higher decides the prize."
    )


class GameStakes(Answer):
    """The game points for each kind of win."""

    win = whole()
    skunk = whole()
    double_skunk = whole()


class Showing(Answer):
    """Cards that are up, waiting for a `claim`."""

    seat = whole("Who must count them.")
    cards = cards("Without the starter.")
    crib = flag("True for the crib.")


class Shuffle(Answer):
    """What is needed to check that the cards were fixed before the game began."""

    commitment = text("The SHA-256 of the seed's UTF-8, in hex.")
    seed = text(
        "Null until the game is over. In a sealed game it stays null if a player could have lost a copy on "
        "purpose, to read the cards.",
        null=True,
    )
    chosen_by_caller = flag("True if `seed` or `deals` was given, so that the creator knows the cards.")


class GameView(Answer):
    """What one seat, or a spectator, may see."""

    game_id = text("The same throughout a game.")
    version = whole("The number of moves made so far, resigning and handing over included.")
    seat = whole("The viewer, or null for a spectator.", null=True)
    variant = word("", VARIANTS)
    players = whole()
    seats = many(text(), "Who sits in each seat now: `human` or a level.")
    sides = wholes("Each seat's side.")
    target = whole("The score that ends the game.")
    skunk_lines = wholes("A loser on or below the first is skunked; on or below a second, double-skunked.")
    counting = word("", get_args(Counting))
    play_forced = flag("Whether a person's only legal card is laid for them.")
    stakes = part(GameStakes)
    phase = word("`count` comes only where people count.", get_args(Phase))
    deal = whole("The deal, from 1.")
    dealer = whole("The dealer's seat.")
    scores = wholes("The front pegs, by side.")
    back_pegs = wholes("Where each side stood before its last score.")
    to_act = wholes("The seats that may move. Throws come in any order.")
    hand = cards("The cards that the viewer still holds.")
    thrown = cards("What the viewer threw in this deal.")
    throw_size = whole("How many cards each seat throws.")
    hand_sizes = wholes("How many cards each seat holds.")
    crib_size = whole("How many cards are in the crib.")
    starter = text("Null until it is turned.", null=True)
    count = whole("The live count.")
    series = cards("The cards of the live count.")
    plays = many(PlayEntry, "This deal's play, with every seat and go written.")
    legal_cards = cards("What the viewer may throw or lay now.")
    showing = part(Showing, "Null unless the phase is `count`.", null=True)
    result = part(GameResult, null=True)
    shuffle = part(Shuffle)


class Game(Answer):
    """A game, and what its viewer may see of it."""

    state = sent_back(GameState, "Null for a sealed game.", null=True)
    token = text("Null unless the game is sealed. Keep the latest.", null=True)
    seat_keys = many(
        text(null=True), "By seat, null for computers. Given only when a sealed game is created.", null=True
    )
    view = part(GameView)
    events = many(GameEvent, "What happened, in order.")


class Hint(Answer):
    """The best move, and the advice behind it."""

    action = sent_back(Action)
    throw = part(ThrowAdvice, "Null unless the move is a throw.", null=True)
    play = part(PlayAdvice, "Null unless the move is a card.", null=True)
