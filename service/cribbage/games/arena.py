"""Two sides play duplicate deals: the same cards once for each side that the first could take."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from cribbage.cores import on_all_cores
from cribbage.games.computers import let_computers_move
from cribbage.games.standings import Observations
from cribbage.rules.cards import Cards, check_size
from cribbage.rules.errors import InvalidInput
from cribbage.rules.game.history import History
from cribbage.rules.game.moves import Lay, Throw
from cribbage.rules.game.setup import HUMAN, Setup
from cribbage.rules.game.view import GameView, view_of
from cribbage.rules.outcome import skunked
from cribbage.rules.variants import Rules

Bot = Callable[[GameView], Cards]
Player = str | Bot  # a level's name, or a bot, which sits where a person would


def play_game(rules: Rules, players: Sequence[Player], seed: str) -> History:
    seats = tuple(player if isinstance(player, str) else HUMAN for player in players)
    bots = {seat: player for seat, player in enumerate(players) if not isinstance(player, str)}
    history = let_computers_move(History.begin(Setup(rules, seats, seed, (0,) * rules.sides, dealer=0)))
    while history.game.to_act:
        seat = history.game.to_act[0]
        history = let_computers_move(_after_bot(history, seat, bots[seat]))
    return history


def _after_bot(history: History, seat: int, bot: Bot) -> History:
    game, chose = history.game, ""
    where = f"in deal {game.number} of the game with the seed {game.setup.seed}"
    try:
        cards = bot(view_of(game, seat))
        chose = f" with {' '.join(cards) or 'no card'}"
        if game.play is None:
            return history.after(Throw(seat, cards))
        check_size(cards, 1, "a play", "")
        return history.after(Lay(seat, cards[0]))
    except InvalidInput as fault:
        raise InvalidInput(fault.code, f"The bot {bot} went wrong{chose}, {where}. {fault.detail}") from fault
    except Exception as fault:
        fault.add_note(f"The bot {bot} was choosing {where}.")
        raise


def pair_seeds(seed: str, pairs: int) -> list[str]:
    return [f"{seed}/{pair}" for pair in range(pairs)]


def play_pairs(
    rules: Rules, first: Player, second: Player, pairs: int, seed: str, all_cores: bool
) -> Iterator[Observations]:
    job, seeds = partial(play_pair, rules, first, second), pair_seeds(seed, pairs)
    return on_all_cores(job, seeds) if all_cores else map(job, seeds)


def play_pair(rules: Rules, first: Player, second: Player, seed: str) -> Observations:
    seen: Observations = defaultdict(list)
    for side in range(rules.sides):
        seats = tuple(first if rules.side_of(seat) == side else second for seat in range(rules.players))
        for figure, value in _observe(play_game(rules, seats, seed), side):
            seen[figure].append(value)
    return seen


def _observe(history: History, side: int) -> Iterator[tuple[str, float]]:
    rules, scores, outcome = history.game.rules, history.game.board.scores, history.game.outcome
    assert outcome is not None
    yield "win_rate", outcome.winner == side
    yield "margin", rules.point_worth * (scores[side] - (sum(scores) - scores[side]) / (rules.sides - 1))
    yield "first_dealer_win_rate", outcome.winner == history.game.setup.dealer
    yield "deals_per_game", history.game.number
    if outcome.winner == side:
        yield "skunk_rate", skunked(outcome.winner, outcome.skunks) > 0
    pegging = 0
    for event in history.events:
        if event.type == "crib":
            yield ("pegging_as_dealer" if event.side == side else "pegging_as_pone"), pegging
            pegging = 0
        if event.side == side and event.type in ("show", "crib"):
            yield ("hand" if event.type == "show" else "crib"), event.points
        elif event.side == side and event.play:
            pegging += event.points
