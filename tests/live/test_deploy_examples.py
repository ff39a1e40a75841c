"""The examples for Compose, Kubernetes and Cloud Run, as far as they can be checked off those platforms."""

import json
import re
import subprocess
from importlib.resources import files

import jsonschema
import pytest
import yaml
from cryptography.fernet import Fernet

from tests.helpers import ROOT
from tests.server import Redis, Server

pytestmark = pytest.mark.slow

EXAMPLES = ROOT / "examples/deploy"


def check_for_kubernetes(text):
    from kubernetes_validate import utils

    utils.validate(yaml.safe_load(text), utils.latest_version(), strict=True)


def check_for_cloud_run(text):
    from googleapiclient.discovery_cache import get_static_doc

    # Google's schemas are nearly JSON Schema, but refer to each other by bare names, and allow unknown keys.
    description = get_static_doc("run", "v1").replace('"$ref": "', '"$ref": "#/$defs/')
    schemas = json.loads(description)["schemas"]
    strict = {name: {"additionalProperties": False} | schema for name, schema in schemas.items()}
    jsonschema.Draft202012Validator({"$ref": "#/$defs/Service", "$defs": strict}).validate(
        yaml.safe_load(text)
    )


def check_for_compose(text):
    schema = files("check_jsonschema") / "builtin_schemas/vendor/compose-spec.json"
    jsonschema.validate(yaml.safe_load(text), json.loads(schema.read_bytes()))


@pytest.mark.parametrize(
    ("name", "check", "key"),
    [
        ("compose.yaml", check_for_compose, "read_only"),
        ("kubernetes.yaml", check_for_kubernetes, "httpGet"),
        ("cloud-run.yaml", check_for_cloud_run, "httpGet"),
    ],
)
def test_an_example_fits_its_schema_and_a_misspelt_key_does_not(name, check, key):
    text = (EXAMPLES / name).read_text()
    check(text)
    with pytest.raises(jsonschema.ValidationError, match="misspelt"):
        check(text.replace(key, "misspelt"))


@pytest.mark.parametrize("name", ["kubernetes.yaml", "cloud-run.yaml"])
def test_an_examples_settings_start_a_server_that_seals_and_answers_its_probes(tmp_path, name):
    (container,) = yaml.safe_load((EXAMPLES / name).read_text())["spec"]["template"]["spec"]["containers"]
    (mount,) = container["volumeMounts"]
    (tmp_path / "seal").write_bytes(Fernet.generate_key())
    redis = Redis()
    settings = {}
    for each in container["env"]:
        value = redis.address if "valueFrom" in each else each["value"]
        settings[each["name"]] = value.replace(mount["mountPath"], str(tmp_path))
    probed = {probe["httpGet"]["path"] for key, probe in container.items() if key.endswith("Probe")}
    with redis, Server(**settings) as server:
        assert {server.get(path)["status"] for path in probed} == {"ok"}
        game = server.ok("/v1/games", sealed=True)
        server.move(game, game["seat_keys"])
        assert redis.client.dbsize() == 1


def test_compose_points_nginx_at_its_replicas_on_their_own_network(tmp_path):
    services = yaml.safe_load((EXAMPLES / "compose.yaml").read_text())["services"]
    *shell, script = services["nginx"]["command"]
    (tmp_path / "conf.d").mkdir()
    (tmp_path / "nginx.conf").write_text("events {\n    worker_connections  1024;\n}\n")
    script = script.replace("/etc/nginx", str(tmp_path)).replace(
        "/cribbage.conf", str(EXAMPLES / "nginx.conf")
    )
    subprocess.run([*shell, script.replace("exec nginx", "true")], check=True)
    replicas = [services[name] for name in ("first", "second")]
    assert re.findall(r"server (\S+):(\d+) ", (tmp_path / "conf.d/default.conf").read_text()) == [
        (each["networks"]["cribbage"]["ipv4_address"], each["environment"]["PORT"]) for each in replicas
    ]
    assert "worker_connections 4096;" in (tmp_path / "nginx.conf").read_text()
