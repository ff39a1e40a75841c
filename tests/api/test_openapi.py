import copy
import re
from urllib.parse import urljoin

import jsonschema
import openapi_spec_validator
import pytest
import yaml

from tests.damage import containers
from tests.helpers import ROOT, first_legal

SPEC = yaml.safe_load((ROOT / "openapi/openapi.yaml").read_text(encoding="utf-8"))
CLOSED = copy.deepcopy(SPEC["components"])
for shape in CLOSED["schemas"].values():
    shape["additionalProperties"] = False


def check(value, content):
    (media,) = content.values()
    jsonschema.Draft202012Validator(media["schema"] | {"components": CLOSED}).validate(value)


def call(api, path, body):
    described = SPEC["paths"][path]["post"]
    status, answer = api.post(path, body)
    check(answer, described["responses"][str(status)]["content"])
    if status == 200 and not answer.get("failed"):
        check(body, described["requestBody"]["content"])
    return status, answer


def test_the_committed_description_has_not_drifted(api):
    assert api.http.get("/openapi.json").json == SPEC, "run `make openapi`"


def test_it_is_valid_openapi_3_1():
    openapi_spec_validator.validate(SPEC, cls=openapi_spec_validator.OpenAPIV31SpecValidator)


def test_every_call_is_described_in_full(api):
    served = {rule.rule for rule in api.http.application.url_map.iter_rules() if "POST" in rule.methods}
    assert served == {path for path, item in SPEC["paths"].items() if "post" in item}
    for item in SPEC["paths"].values():
        for described in item.values():
            assert described["operationId"]
            assert described["description"]
            assert "400" in described["responses"]


@pytest.mark.parametrize("path", [path for path in SPEC["paths"] if path.startswith("/v1/")])
def test_the_examples_work_and_are_answered_as_described(api, path):
    examples = SPEC["paths"][path]["post"]["requestBody"]["content"]["application/json"]["examples"]
    assert {call(api, path, example["value"])[0] for example in examples.values()} == {200}
    assert call(api, path, {"nonsense": 1})[0] == 422


def test_batch_rows_are_as_described(api):
    rows = [{"hand": ["5H", "5C", "5S", "JD"], "starter": "5D"}, {}]
    assert call(api, "/v1/show/score-batch", {"hands": rows, "itemize": True})[1]["failed"] == 1


def test_a_whole_game_is_as_described(api):
    _, game = call(api, "/v1/games", {"seats": ["human", "easy", "easy"], "target": 61, "seed": "spec"})
    while game["view"]["phase"] != "over":
        _, game = call(
            api, "/v1/games/advance", {"state": game["state"], "action": first_legal(game["view"])}
        )
    assert call(api, "/v1/games", {"seats": ["human", "easy"], "sealed": True})[0] == 200


def test_shapes_suit_generated_clients():
    for node in containers(SPEC["components"]["schemas"]):
        if isinstance(node, dict):
            assert not {"oneOf", "prefixItems", "default"} & node.keys()
            assert node.get("additionalProperties", False) is False
            assert node.get("anyOf", [{}, {"type": "null"}])[1:] == [{"type": "null"}]
            if node.get("type") in ("number", ["number", "null"]):
                assert node["format"] == "double"


def test_vocabularies_are_closed_in_requests_and_open_in_answers_and_states():
    shapes = SPEC["components"]["schemas"]
    closed = {name for name in shapes if any("enum" in node for node in containers(shapes[name]))}
    assert {name for name in closed if not name.endswith("Request")} == {"Action"}
    assert {"NewGameRequest", "ThrowRequest", "HintRequest"} <= closed


def test_every_answer_has_an_example_that_fits_it():
    for item in SPEC["paths"].values():
        for described in item.values():
            for response in described["responses"].values():
                (media,) = response["content"].values()
                (example,) = media["examples"].values()
                if "$ref" in example:
                    example = SPEC["components"]["examples"][example["$ref"].rpartition("/")[2]]
                check(example["value"], response["content"])


def test_the_headers_and_the_500_are_described():
    for item in SPEC["paths"].values():
        for described in item.values():
            assert "500" in described["responses"]
            for status, response in described["responses"].items():
                waits = {"Retry-After"} if status in ("429", "503") else set()
                assert response["headers"].keys() == {"X-Request-ID", *waits}


def test_both_health_checks_are_described_and_answer_alike(api):
    assert SPEC["paths"]["/healthz"]["get"]["operationId"] == "check_health"
    check(api.http.get("/health").json, SPEC["paths"]["/health"]["get"]["responses"]["200"]["content"])
    assert api.http.get("/health").json == api.http.get("/healthz").json


def test_the_docs_page_needs_nothing_from_elsewhere(api):
    with api.http.get("/docs") as page:
        links = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert len(links) == 7
    for link in links:
        with api.http.get(urljoin("/docs", link)) as asset:
            assert asset.status_code == 200
