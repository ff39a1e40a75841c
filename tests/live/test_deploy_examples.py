"""The examples for Kubernetes and Cloud Run, as far as they can be checked without those platforms."""

import json

import jsonschema
import pytest
import yaml
from cryptography.fernet import Fernet

from tests.helpers import ROOT
from tests.server import Server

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


@pytest.mark.parametrize(
    ("name", "check"), [("kubernetes.yaml", check_for_kubernetes), ("cloud-run.yaml", check_for_cloud_run)]
)
def test_an_example_fits_its_schema_and_a_misspelt_key_does_not(name, check):
    text = (EXAMPLES / name).read_text()
    check(text)
    with pytest.raises(jsonschema.ValidationError, match="httpGte"):
        check(text.replace("httpGet", "httpGte"))


@pytest.mark.parametrize("name", ["kubernetes.yaml", "cloud-run.yaml"])
def test_an_examples_settings_start_a_server_that_seals_and_answers_its_probes(tmp_path, name):
    (container,) = yaml.safe_load((EXAMPLES / name).read_text())["spec"]["template"]["spec"]["containers"]
    (mount,) = container["volumeMounts"]
    (tmp_path / "seal").write_bytes(Fernet.generate_key())
    settings = {
        each["name"]: each["value"].replace(mount["mountPath"], str(tmp_path)) for each in container["env"]
    }
    probed = {probe["httpGet"]["path"] for key, probe in container.items() if key.endswith("Probe")}
    with Server(**settings) as server:
        assert {server.get(path)["status"] for path in probed} == {"ok"}
        assert server.ok("/v1/games", seats=["human", "standard"], sealed=True)["seat_keys"]
