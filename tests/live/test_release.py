"""The promise to callers: beside each release, every old field has its old value."""

import random
from functools import partial
from itertools import chain, cycle, repeat

import pytest
from cryptography.fernet import Fernet

from cribbage import __version__
from cribbage.rules.cards import DECK
from cribbage.rules.variants import EVERY_PRESET
from tests.client import Api
from tests.damage import EXAMPLES, damaged
from tests.helpers import as_then, first_legal, unavailable
from tests.records.test_transcripts import check_reads_back, some_game
from tests.release import RELEASES, NoHistory, unpack
from tests.server import Server

KEY = Fernet.generate_key().decode()
MAY_CHANGE = {"call", "cost", "detail", "explanation", "format"}

# What some call has gained since the last release, as that release quotes it.
NEW_FIELDS = ('"claimed"', '"wait"')

pytestmark = pytest.mark.slow

LAST_RELEASE = pytest.mark.parametrize("old", RELEASES[-1:], indirect=True)


@pytest.fixture(scope="module", params=RELEASES)
def old(request, tmp_path_factory):
    source = tmp_path_factory.mktemp("release")
    try:
        unpack(source, request.param)
    except NoHistory as missing:
        unavailable(str(missing))
    with Server(PYTHONPATH=str(source / "service"), CRIBBAGE_SEAL_KEYS=KEY) as server:
        assert server.get("/healthz")["version"] != __version__
        server.release, server.is_last = request.param, request.param == RELEASES[-1]
        yield server


@pytest.fixture(scope="module")
def new():
    return Api(seal_keys=(KEY,))


def without_prose(value, gone=MAY_CHANGE):
    if isinstance(value, dict):
        return {name: without_prose(inner, gone) for name, inner in value.items() if name not in gone}
    return [without_prose(each, gone) for each in value] if isinstance(value, list) else value


def without_reasons(value):
    """Advice may give better reasons, and a better reading of the replies."""
    return without_prose(value, MAY_CHANGE | {"reasons", "replies"})


def fields(value):
    """The shape alone, for advice, which may get better."""
    if isinstance(value, dict):
        return {name: fields(inner) for name, inner in value.items() if name != "reasons"}
    return list(map(fields, value)) if isinstance(value, list) else value is None


def names(answer):
    """The top level alone, where even the shape depends on what a computer chose."""
    return dict.fromkeys(answer)


def should_stand(refusal):
    return not (refusal["code"] == "unknown_field" and refusal["detail"].startswith(NEW_FIELDS))


def compare(old, new, path, body, kept=without_prose):
    """The release's answer, or None if it refused, as what was refused may now be read."""
    (status, then), (status_now, now) = old.post(path, body), new.post(path, body)
    if status != 200:
        assert status_now < 500
        if old.is_last and status_now != 200 and should_stand(then):
            assert (status_now, now["code"]) == (status, then["code"]), body
        return None
    assert status_now == 200, (body, now)
    assert as_then(kept(now), kept(then)) == kept(then), body
    return then


def random_log(rng):
    players = rng.choice([2, 2, 3, 4])
    deck = rng.sample(rng.choice([DECK, DECK[:8] + DECK[28:]]), 4 * players)
    width, seats, gos = rng.choice([1, 2, 2]), rng.random() < 0.3, rng.choice([0, 0.3])
    plays = []
    for place, card in enumerate(deck[: rng.randrange(len(deck) + 1)]):
        plays.append({"card": card[:width], "seat": place % players if seats else None})
        plays += [{"go": True}] * (place > 1 and rng.random() < gos)
    extras = {
        "hands": [deck[seat::players] for seat in range(players)],
        "infer_gos": True,
        "starting_scores": [rng.randrange(115, 121) for _ in range(3 if players == 3 else 2)],
    }
    return {"plays": plays, "players": players} | dict(rng.sample(sorted(extras.items()), rng.randrange(4)))


@LAST_RELEASE
def test_scoring(old, new):
    rng = random.Random(0)
    shows = [
        {"hand": five[:4], "starter": five[4], "crib": rng.random() < 0.5}
        for five in (rng.sample(rng.choice([DECK, DECK[::4], DECK[36:]]), 5) for _ in range(1000))
    ]
    assert all(compare(old, new, "/v1/show/score", show) for show in shows[:100])
    assert compare(old, new, "/v1/show/score-batch", {"hands": shows, "itemize": True})
    answered = 0
    for log in (random_log(rng) for _ in range(1000)):
        # That release did not say where an unwritten go would change the winner.
        may_differ = "starting_scores" in log and {"go": True} in log["plays"]
        gone = MAY_CHANGE | {"readings", "assumptions"} if may_differ else MAY_CHANGE
        answered += bool(compare(old, new, "/v1/play/score", log, partial(without_prose, gone=gone)))
    assert answered > 700


def test_the_releases_own_examples_whole_and_with_one_fault(old, new):
    rng = random.Random(1)
    for path, item in old.get("/openapi.json")["paths"].items():
        if "post" in item:
            exact = path.endswith(("/score", "/score-batch", "/advance", "/view"))
            for example in item["post"]["requestBody"]["content"]["application/json"]["examples"].values():
                kept = without_prose if exact else names
                assert compare(old, new, path, example["value"], kept)
                for _ in range(80 if old.is_last else 0):
                    body = damaged(example["value"], rng, harms=[1])
                    compare(old, new, path, body, names if "batch" in path else kept)


@LAST_RELEASE
@pytest.mark.parametrize(
    ("path", "rows"), [("/v1/show/score-batch", "hands"), ("/v1/throw/grade-batch", "throws")]
)
def test_rows_with_one_fault(old, new, path, rows):
    rng = random.Random(2)
    example = next(body for each, body in EXAMPLES if each == path)
    body = example | {rows: [damaged(example[rows][0], rng, harms=[1]) for _ in range(1000)]}
    for then, now in zip(old.ok(path, **body)["results"], new.ok(path, **body)["results"], strict=True):
        if not then["error"] or should_stand(then["error"]):
            assert as_then(without_prose(now), without_prose(then)) == without_prose(then)


@LAST_RELEASE
@pytest.mark.parametrize("level", ["standard", "expert"])
def test_a_games_advice_and_its_past(old, new, level):
    game = old.ok("/v1/games", seed="advice", scores=[100, 95], counting="muggins", stakes={"skunk": 2})
    while game["view"]["to_act"]:
        asked = {"state": game["state"], "seat": game["view"]["to_act"][0], "level": level}
        action = compare(old, new, "/v1/games/hint", asked, without_reasons)["action"]
        game = compare(old, new, "/v1/games/advance", {"state": game["state"], "action": action})
    for path in ("review", "summary"):
        assert compare(old, new, f"/v1/games/{path}", asked, without_reasons)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_game_with_its_advice_and_refusals(old, new, players):
    scores = [0 if old.is_last and players == 2 else 45] * (3 if players == 3 else 2)
    game = compare(
        old, new, "/v1/games", {"players": players, "seed": "release", "target": 61, "scores": scores}
    )
    while game["view"]["to_act"]:
        seen = {"state": game["state"], "seat": game["view"]["to_act"][0]}
        view = compare(old, new, "/v1/games/view", seen)["view"]
        compare(old, new, "/v1/games/hint", seen | {"level": "standard"}, fields)
        move = first_legal(view)
        for slip in ({"cards": ["KS"]}, {"type": "play"}, {"seat": 3}, {"cards": []}, {"cards": ["X"]}):
            wrong = {"state": game["state"], "action": move | slip}
            if old.post("/v1/games/advance", wrong)[0] != 200:
                assert new.refusal("/v1/games/advance", **wrong) == old.refusal("/v1/games/advance", **wrong)
        game = compare(old, new, "/v1/games/advance", {"state": game["state"], "action": move})
        assert new.ok("/v1/games/view", state=game["state"])["state"] == game["state"] | {"format": 2}
    assert compare(old, new, "/v1/games/review", {"state": game["state"], "seat": 0}, names)


@pytest.mark.parametrize("sealed", [False, True])
def test_a_standard_game_passes_back_and_forth(old, new, sealed):
    reads_format_2 = old.release != RELEASES[0]
    replicas = cycle([old, new, new]) if reads_format_2 else chain([old] * 9, repeat(new))
    game = next(replicas).ok("/v1/games", seats=["human", "expert"], target=61, sealed=sealed)
    key = game["seat_keys"] and game["seat_keys"][0]
    while not game["view"]["result"]:
        carried = {"state": game["state"], "token": game["token"], "seat_key": key}
        action = next(replicas).ok("/v1/games/hint", **carried, seat=0, level="standard")["action"]
        game = next(replicas).ok("/v1/games/advance", **carried, action=action)
    assert max(game["view"]["scores"]) == 61


@pytest.mark.parametrize("old", RELEASES[1:], indirect=True)
@pytest.mark.parametrize("rules", EVERY_PRESET[::2], ids=lambda rules: f"{rules.title}, {rules.players}")
def test_the_releases_transcripts_read_back(old, rules):
    for seed in range(3):
        game = some_game(rules, seed, leaving=0)
        text = old.ok("/v1/games/transcript", state=game.state, seat=1)["text"]
        check_reads_back(game, 1, text)
