"""What OpenAPI Generator's default Dart and Kotlin clients need."""

import pytest

from tests.api.test_openapi import SPEC, call
from tests.damage import containers

SHAPES = SPEC["components"]["schemas"]
CALLS = {path: item["post"] for path, item in SPEC["paths"].items() if "post" in item}
AGAINST_THE_EXPERT = {"seats": ["human", "expert"], "target": 61, "seed": "phone"}


def media(part):
    return part["content"]["application/json"]


def resolve(schema):
    schema = schema.get("anyOf", [schema])[0]
    return SHAPES[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema


def is_list(schema):
    return "array" in schema.get("type", ())


def as_dart(value, schema):
    """Dart sends every field: a list that it was not given as [], and anything else as null."""
    schema = resolve(schema)
    if is_list(schema):
        return [as_dart(item, schema["items"]) for item in value or []]
    if isinstance(value, dict):
        return {name: as_dart(value.get(name), field) for name, field in schema["properties"].items()}
    return value


def as_kotlin(value, schema):
    """Kotlin leaves out what is null."""
    schema = resolve(schema)
    if isinstance(value, list):
        return [as_kotlin(item, schema["items"]) for item in value]
    if isinstance(value, dict):
        fields = schema["properties"]
        return {name: as_kotlin(item, fields[name]) for name, item in value.items() if item is not None}
    return value


def check_dart_can_read(value, schema):
    """It casts a list's items, so none may be null, and a double may not be written as a whole number."""
    schema = resolve(schema)
    if isinstance(value, dict):
        for name, item in value.items():
            check_dart_can_read(item, schema["properties"][name])
    elif isinstance(value, list):
        for item in value:
            assert item is not None
            assert schema["items"].get("type") != "number" or type(item) is float
            check_dart_can_read(item, schema["items"])


def send(api, client, path, **body):
    status, answer = call(api, path, client(body, media(CALLS[path]["requestBody"])["schema"]))
    assert status == 200, answer
    if client is as_dart:
        check_dart_can_read(answer, media(CALLS[path]["responses"]["200"])["schema"])
    return answer


@pytest.mark.parametrize("sealed", [True, False])
@pytest.mark.parametrize("client", [as_dart, as_kotlin])
def test_a_client_plays_the_expert(api, client, sealed):
    game = send(api, client, "/v1/games", **AGAINST_THE_EXPERT, sealed=sealed)
    who = {}
    if sealed:
        who["seat_key"] = game["seat_keys"][0]
    while True:
        carried = {"state": game["state"], "token": game["token"], **who}
        if game["view"]["result"]:
            break
        action = send(api, client, "/v1/games/hint", **carried, seat=0, level="standard")["action"]
        game = send(api, client, "/v1/games/advance", **carried, action=action)
    assert max(game["view"]["scores"]) == 61
    send(api, client, "/v1/games/summary", **carried, seat=0)


@pytest.mark.parametrize("path", CALLS)
def test_darts_nulls_and_empty_lists_change_no_answer(api, path):
    for example in media(CALLS[path]["requestBody"])["examples"].values():
        assert send(api, as_dart, path, **example["value"]) == api.ok(path, **example["value"])


def test_dart_can_read_a_throw_in_detail(api):
    hand = ["2C", "3D", "5H", "5S", "JD", "KC"]
    send(api, as_dart, "/v1/throw/recommend", hand=hand, own_crib=True, level="standard", detail=True)


def test_a_deal_with_empty_plays_stops_before_the_shows_so_dart_must_give_null(api):
    (example,) = media(CALLS["/v1/deal/score"]["requestBody"])["examples"].values()
    empty, null = (api.ok("/v1/deal/score", **example["value"] | {"plays": plays}) for plays in ([], None))
    assert (empty["events"][-1]["type"], null["events"][-1]["type"]) == ("starter", "crib")


def test_empty_cards_suit_only_a_move_that_takes_none(api):
    state = api.ok("/v1/games")["state"]
    action = {"seat": 0, "cards": []}
    assert api.ok("/v1/games/advance", state=state, action=action | {"type": "resign"})["view"]["result"]
    refusal = api.refusal("/v1/games/advance", state=state, action=action | {"type": "throw"})
    assert refusal == (409, "wrong_throw_size", "/action/cards")


@pytest.mark.parametrize(("nulls_in", "no_key"), [(None, None), (["seat_keys"], None), ([], "")])
def test_a_computers_key_is_null_unless_the_caller_cannot_read_that(api, nulls_in, no_key):
    game = api.ok("/v1/games", seats=["easy", "human"], sealed=True, nulls_in=nulls_in)
    assert game["seat_keys"][0] == no_key
    assert api.refusal("/v1/games/view", token=game["token"], seat_key="")[1] == "wrong_seat_key"


def test_an_optional_list_may_be_empty():
    for shape in SHAPES.values():
        for name, field in shape["properties"].items():
            assert name in shape.get("required", ()) or not field.get("minItems"), name


def test_only_seat_keys_may_hold_a_null():
    lists = [node for node in containers(SHAPES) if isinstance(node, dict) and "items" in node]
    holding = [node for node in lists if "anyOf" in node["items"] or "null" in node["items"].get("type", ())]
    assert holding == [SHAPES["Game"]["properties"]["seat_keys"]]


def test_every_field_has_a_type_for_kotlin():
    for shape in SHAPES.values():
        for field in shape["properties"].values():
            while is_list(field := resolve(field)):
                field = field["items"]
            assert "type" in field
