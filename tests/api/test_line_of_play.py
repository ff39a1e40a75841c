"""A sealed game has one line of play, whichever of its tokens is sent."""

import json
import random
import time

import pytest
from cryptography.fernet import Fernet

from cribbage.games import computers
from cribbage.library import line_of_play
from cribbage.library.ledger import Ledger
from cribbage.rules.cards import DECK
from tests.client import Api
from tests.helpers import first_legal

ADVANCE, VIEW = "/v1/games/advance", "/v1/games/view"
ALREADY_MOVED = (409, "already_moved", "/token")
KEYS = (Fernet.generate_key().decode(),)


@pytest.fixture
def replica(tmp_path):
    """Gives a server with the ledger of that name."""
    return lambda name="ledger": Api(seal_keys=KEYS, ledger=str(tmp_path / name))


def sealed(api, **table):
    """A new game, and each seat's way to send a token."""
    game = api.ok("/v1/games", sealed=True, **{"seed": "one line", "dealer": 0} | table)
    return game, lambda at, seat=0: {"token": at["token"], "seat_key": game["seat_keys"][seat]}


def seen(answer):
    return answer["view"], answer["events"]


def another_throw(view):
    return {"type": "throw", "cards": view["hand"][-2:]}


def test_the_second_to_throw_cannot_see_the_starter_and_throw_again(replica):
    api = replica()
    game, carry = sealed(api)
    first = api.ok(ADVANCE, **carry(game), action=first_legal(game["view"]))
    view = api.ok(VIEW, **carry(first, 1))["view"]
    assert api.ok(ADVANCE, **carry(first, 1), action=first_legal(view))["view"]["starter"]
    for action in (another_throw(view), {"type": "resign"}, {"type": "play", "cards": ["KS"]}):
        assert replica().refusal(ADVANCE, **carry(first, 1), action=action) == ALREADY_MOVED
    assert api.refusal(ADVANCE, **carry(first, 1), action={"type": "throw"})[1] == "invalid_field"


def test_a_retry_gets_the_same_answer_and_no_computer_thinks_again(replica, monkeypatch):
    api = replica()
    game, carry = sealed(api, seats=["human", "expert"], play_forced=True, scores=[100, 100])
    calls = []
    while not game["view"]["result"]:
        request = carry(game) | {"action": first_legal(game["view"])}
        calls.append((request, game := api.ok(ADVANCE, **request)))
    monkeypatch.delattr(computers, "computer_move")
    for request, then in calls:
        request["action"]["cards"].reverse()
        again = api.ok(ADVANCE, **request)
        assert seen(again) == seen(then)
        assert api.ok(VIEW, **carry(again))["view"] == game["view"]


def test_a_view_catches_up_and_gives_a_token_that_moves(replica):
    api = replica()
    game, carry = sealed(api)
    api.ok(ADVANCE, **carry(game), action=first_legal(game["view"]))
    caught_up = api.ok(VIEW, **carry(game, 1), from_event=1)
    assert [(event["type"], event["cards"]) for event in caught_up["events"]] == [("throw", [])]
    assert api.ok(ADVANCE, **carry(caught_up, 1), action=first_legal(caught_up["view"]))["view"]["starter"]


@pytest.mark.parametrize("teacher", [VIEW, ADVANCE])
def test_an_empty_ledger_serves_any_token_and_learns_from_it(replica, teacher):
    game, carry = sealed(api := replica(), seats=["human", "easy"])
    thrown = api.move(game, game["seat_keys"])
    empty = replica("new")
    empty.ok(
        teacher, **carry(thrown), **{"action": first_legal(thrown["view"])} if teacher == ADVANCE else {}
    )
    assert empty.refusal(ADVANCE, **carry(game), action=another_throw(game["view"])) == ALREADY_MOVED


def test_of_two_lines_that_are_as_long_the_ledger_keeps_its_own(replica):
    game, carry = sealed(api := replica(), seats=["human", "easy"])
    true = api.move(game, game["seat_keys"])
    stray = replica("other").ok(ADVANCE, **carry(game), action=another_throw(game["view"]))
    assert api.refusal(ADVANCE, **carry(stray), action=first_legal(stray["view"])) == ALREADY_MOVED
    assert api.ok(VIEW, **carry(stray))["view"] == true["view"]


@pytest.mark.parametrize("call", ["view", "advance", "hint", "review", "summary", "transcript"])
def test_after_a_loss_the_longer_line_stands_whatever_call_brings_it(replica, call):
    first, carry = sealed(api := replica(), seats=["human", "easy"])
    true = first
    for _ in range(3):
        true = api.move(true, first["seat_keys"])
    empty = replica("new")
    stray = empty.ok(ADVANCE, **carry(first), action=another_throw(first["view"]))
    more = {"action": first_legal(true["view"])} if call == "advance" else {}
    answer = empty.ok(f"/v1/games/{call}", **carry(true), **more)
    assert empty.ok(VIEW, **carry(stray))["view"] == (answer if call == "advance" else true)["view"]
    assert empty.refusal(ADVANCE, **carry(stray), action=first_legal(stray["view"])) == ALREADY_MOVED


class Phone:
    """It does as the manual says."""

    def __init__(self, game, key):
        self.game, self.key = game, key

    def look(self, api):
        seen = api.ok(VIEW, token=self.game["token"], seat_key=self.key)
        if seen["view"]["version"] >= self.game["view"]["version"]:
            self.game = seen
        return self.game["view"]

    def take_any_turn(self, api, rng):
        view = self.look(api)
        if view["seat"] in view["to_act"]:
            size = view["throw_size"] if view["phase"] == "throw" else 1
            action = {"type": view["phase"], "cards": rng.sample(view["legal_cards"], size)}
            self.game = api.ok(ADVANCE, token=self.game["token"], seat_key=self.key, action=action)


@pytest.mark.parametrize("seed", range(12))
def test_every_phone_returns_to_the_true_game_after_the_ledger_is_lost(replica, tmp_path, seed):
    rng, api = random.Random(seed), replica()
    first, _ = sealed(api, players=rng.choice([2, 3, 4]), seed=str(seed))
    phones, past = [Phone(first, key) for key in first["seat_keys"]], [first]
    for _ in range(rng.randrange(8, 40)):
        (phone := rng.choice(phones)).take_any_turn(api, rng)
        past.append(phone.game)
    latest = max(phones, key=lambda phone: phone.game["view"]["version"])
    true = [api.ok(VIEW, token=first["token"], seat_key=phone.key)["view"] for phone in phones]
    if seed % 2:
        (tmp_path / "ledger").unlink()
    else:
        (tmp_path / "ledger").write_bytes(rng.randbytes(9000))

    old = rng.choice([each for each in past if each["view"]["version"] < true[0]["version"]])
    strays = [Phone(old, phone.key) for phone in phones]
    while strays[0].look(api)["version"] + 1 < true[0]["version"]:
        rng.choice(strays).take_any_turn(api, rng)
    latest.look(api)
    assert [phone.look(api) for phone in phones] == [phone.look(api) for phone in strays] == true


@pytest.mark.parametrize("call", ["hint", "review", "summary", "transcript"])
def test_an_older_token_is_answered_for_the_newest_position(replica, call):
    game, carry = sealed(api := replica(), seats=["human", "easy"])
    moved, path = api.move(game, game["seat_keys"]), f"/v1/games/{call}"
    assert (
        api.ok(path, **carry(game)) == api.ok(path, **carry(moved)) != replica("new").ok(path, **carry(game))
    )


@pytest.mark.parametrize("players", [2, 3, 4])
def test_throws_cross_and_each_can_be_sent_again(replica, players):
    game, carry = sealed(api := replica(), players=players)
    views = [api.ok(VIEW, **carry(game, seat))["view"] for seat in range(players)]
    throws = [carry(game, view["seat"]) | {"action": first_legal(view)} for view in views]
    answers = [api.ok(ADVANCE, **throw) for throw in throws]
    assert [event["type"] for event in answers[-1]["events"]] == ["throw"] * players + ["starter"]
    assert [bool(event["cards"]) for event in answers[-1]["events"][:-2]] == [False] * (players - 1)
    api.move(answers[-1], game["seat_keys"])
    assert [seen(api.ok(ADVANCE, **throw)) for throw in throws] == list(map(seen, answers))
    other = {"type": "throw", "cards": views[-1]["hand"][-views[-1]["throw_size"] :]}
    assert api.refusal(ADVANCE, **throws[-1] | {"action": other}) == ALREADY_MOVED


def test_nothing_but_a_throw_crosses_a_throw(replica):
    game, carry = sealed(api := replica())
    theirs = api.ok(VIEW, **carry(game, 1))["view"]
    thrown = api.move(game, game["seat_keys"])
    assert api.refusal(ADVANCE, **carry(game, 1), action={"type": "resign"}) == ALREADY_MOVED
    api.ok(ADVANCE, **carry(thrown), action={"type": "resign"})
    assert api.refusal(ADVANCE, **carry(game, 1), action=first_legal(theirs)) == ALREADY_MOVED


def test_a_token_in_which_a_computer_chose_otherwise_is_on_the_line(replica, monkeypatch):
    game, carry = sealed(api := replica(), seats=["human", "easy"])
    ours = api.move(game, game["seat_keys"])
    monkeypatch.setattr(computers, "choose_card", lambda position, *_: position.legal_cards[0])
    theirs = replica("other release").move(game, game["seat_keys"])
    assert theirs["view"]["series"] != ours["view"]["series"]
    moved = api.move(theirs, game["seat_keys"])
    assert api.ok(VIEW, **carry(ours))["view"] == moved["view"]
    assert api.refusal(ADVANCE, **carry(ours), action={"type": "resign"}) == ALREADY_MOVED


def test_a_damaged_entry_is_as_good_as_lost(replica, tmp_path):
    game, _ = sealed(api := replica())
    Ledger(str(tmp_path / "ledger")).replace(game["view"]["game_id"], [], ["nonsense"])
    assert api.move(game, game["seat_keys"])["view"]["thrown"]


def test_without_its_ledger_only_a_sealed_move_is_refused(replica, tmp_path):
    (tmp_path / "file").touch()
    game, carry = sealed(api := replica("file/ledger"))
    response = api.http.post(ADVANCE, json=carry(game) | {"action": first_legal(game["view"])})
    assert (response.status_code, response.json["code"], response.headers["Retry-After"]) == (
        503,
        "unavailable",
        "1",
    )
    for call in ("view", "hint", "review", "summary", "transcript"):
        assert api.ok(f"/v1/games/{call}", **carry(game))
    assert api.move(api.ok("/v1/games"))


def test_reviews_do_not_each_wait_for_a_ledger_that_has_stalled(replica, monkeypatch):
    game, carry = sealed(api := replica())
    api.move(game, game["seat_keys"])
    tries = []

    def stall(*_):
        tries.append(1)
        raise OSError

    with monkeypatch.context() as patch:
        patch.setattr("cribbage.library.ledger._SLOW_SECONDS", 0)
        patch.setattr("cribbage.library.ledger.in_sqlite.SqliteStore.read", stall)
        assert [api.ok("/v1/games/review", **carry(game))["decisions"] for _ in range(3)] == [[]] * 3
    assert len(tries) == 1
    api.ok(VIEW, **carry(game))
    assert api.ok("/v1/games/review", **carry(game))["decisions"]


def test_with_no_seal_key_nothing_is_stored(tmp_path):
    api = Api(ledger=str(tmp_path / "ledger"))
    api.move(api.ok("/v1/games"))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("seed", [None, "a daily challenge"])
def test_a_finished_game_is_open_but_keeps_a_chosen_seed(replica, seed):
    game, carry = sealed(api := replica(), seed=seed, scores=[115, 115])
    end = api.play_out(game, game["seat_keys"])
    assert (end["view"]["shuffle"]["seed"] is None) == bool(seed)
    assert api.ok(VIEW, **carry(end), seat=1)["view"]["seat"] == 1


def test_a_game_that_ends_on_muggins_stays_closed(replica):
    table = {"seats": ["human", "standard", "human"], "counting": "muggins", "dealer": 2}
    game, carry = sealed(api := replica(), **table, scores=[0, 81, 0], seed="a")
    for seat, action in [
        (0, {"type": "throw", "cards": ["6S"]}),
        (2, {"type": "throw", "cards": ["4H"]}),
        (0, {"type": "play", "cards": ["TC"], "points": 40}),
    ]:
        game = api.ok(ADVANCE, **carry(game, seat), action=action)
    assert game["view"]["result"]["winner"] == 1
    assert api.refusal(VIEW, **carry(game), seat=2)[0] == 403
    assert api.ok("/v1/games/summary", **carry(game), level="standard")["deals"][-1]["hands"][2] == []


def test_a_computers_card_is_held_to_a_fixed_time_before_the_ledger_tells_of_it(replica, monkeypatch):
    game, carry = sealed(api := replica(), seats=["human", "easy"])
    clock, held = iter([100, 100.03]), []
    monkeypatch.setattr(line_of_play, "HOLD_SECONDS", 0.25)
    monkeypatch.setattr(line_of_play, "time", type(time)("time"))
    line_of_play.time.monotonic = clock.__next__
    line_of_play.time.sleep = lambda seconds: held.append(
        (seconds, replica().ok(VIEW, **carry(game))["view"])
    )
    api.move(game, game["seat_keys"])
    assert held == [(pytest.approx(0.22), game["view"])]

    line_of_play.time.monotonic = time.monotonic
    between_people, _ = sealed(api)
    api.move(between_people, between_people["seat_keys"])
    api.move(api.ok("/v1/games", seats=["human", "easy"], dealer=0))
    assert len(held) == 1


def some_action(view, rng):
    if rng.random() < 0.02:
        return rng.choice([{"type": "resign"}, {"type": "hand_over", "level": "easy"}])
    if view["phase"] == "count":
        return {"type": "claim", "points": rng.randrange(3)}
    cards, size = view["legal_cards"] or list(DECK), view["throw_size"] if view["phase"] == "throw" else 1
    return {"type": "throw" if view["phase"] == "throw" else "play", "cards": rng.sample(cards, size)}


@pytest.mark.parametrize(
    "table",
    [
        {"seats": ["human", "human"]},
        {"seats": ["human", "human"], "play_forced": True},
        {"seats": ["human", "standard"], "variant": "five_card", "target": 121},
        {"seats": ["human", "easy", "human"], "counting": "muggins"},
        {"seats": ["human", "easy", "human", "human"], "counting": "manual"},
    ],
    ids=str,
)
def test_no_order_of_calls_shows_a_seat_more_than_the_one_true_line(replica, table):
    """The true line is played beside it as a plain game, by each move that is accepted and is new."""
    servers, rng, refused, repeated = [replica(), replica()], random.Random(str(table)), 0, 0
    people = [seat for seat, who in enumerate(table["seats"]) if who == "human"]
    for number in range(4):
        choices = table | {
            "seed": str(number),
            "dealer": 0,
            "scores": [105] * (2 + (len(table["seats"]) == 3)),
        }
        game, carry = sealed(servers[0], **choices)
        states, tokens = {game["view"]["version"]: servers[0].ok("/v1/games", **choices)["state"]}, [game]
        for _ in range(70):
            api, seat = rng.choice(servers), rng.choice(people)
            token = rng.choice([tokens[-1], tokens[-1], rng.choice(tokens)])
            then = {"state": states[token["view"]["version"]], "seat": seat}
            call = rng.choice(["advance"] * 6 + ["view", "transcript", "summary", "hint"])
            more = {"level": "standard"} if call in ("summary", "hint") else {}
            if call == "advance":
                more = {"action": some_action(api.ok(VIEW, **then)["view"], rng) | {"seat": then.pop("seat")}}
            status, answer = api.post(f"/v1/games/{call}", carry(token, seat) | more)
            if status != 200:
                refused += answer["code"] == "already_moved"
                named = {card for card in DECK if card in answer["detail"]}
                assert (status, named) == (409, {card for card in named if card in json.dumps(more)})
                continue
            if call != "advance":
                then["state"] = states[max(states)]
            elif more["action"]["type"] == "throw":  # it may have crossed other throws
                then["state"] = states[max(each for each in states if each < answer["view"]["version"])]
            truth = api.ok(f"/v1/games/{call}", **then, **more)
            if call == "advance":
                seen_before = api.ok(VIEW, state=states[token["view"]["version"]], seat=seat)["events"]
                truth = api.ok(VIEW, state=truth["state"], seat=seat, from_event=len(seen_before))
            if call in ("advance", "view"):
                assert answer["view"]["shuffle"]["seed"] is None
                apart = {"game_id": None, "shuffle": None}
                assert (answer["view"] | apart, answer["events"]) == (truth["view"] | apart, truth["events"])
                version, furthest = answer["view"]["version"], states[max(states)]["moves"]
                assert truth["state"]["moves"][: len(furthest)] == furthest[:version]
                repeated += call == "advance" and version in states
                states[version] = truth["state"]
                tokens.insert(len(tokens) if version == max(states) else 0, answer)
            elif call != "summary" or not tokens[-1]["view"]["result"]:  # only a plain game always opens
                assert answer == truth
    assert refused > 10
    assert repeated > 0
