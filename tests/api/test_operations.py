import gzip
import json
import subprocess
import sys

import pytest

from cribbage.api import hooks
from cribbage.api.app import create_app
from cribbage.server import logs
from cribbage.server.settings import BadSetting, Settings
from tests.client import Api

SHOW = {"hand": ["5H", "5C", "5S", "JD"], "starter": "5D"}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "http"),
        ("PORT", "70000"),
        ("WEB_CONCURRENCY", "0"),
        ("CRIBBAGE_SEAL_KEYS", "hunter2"),
        ("CRIBBAGE_API_KEYS", ","),
        ("CRIBBAGE_API_KEYS_FILE", "hunter2"),
        ("CRIBBAGE_PAGE", "maybe"),
        ("CRIBBAGE_API_KEYS", "hunter2 hunter3"),
        ("CRIBBAGE_CORS_ORIGINS", "example.com"),
        ("CRIBBAGE_CORS_ORIGINS", "https://example.com/"),
    ],
)
def test_a_bad_setting_is_named_and_a_secret_is_not_shown(name, value):
    with pytest.raises(BadSetting, match=name) as refusal:
        Settings.read({name: value})
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("CRIBBAGE_API_KEY", "CRIBBAGE_API_KEYS"),
        ("cribbage_api_keys", "CRIBBAGE_API_KEYS"),
        ("CRIBAGE_APIKEY", "CRIBBAGE_API_KEYS"),
        ("CRIBBAGE-API-KYES", "CRIBBAGE_API_KEYS"),
        ("CRIBBAGE_API_KEYS ", "CRIBBAGE_API_KEYS"),
        ("CRIBBAGE_API_KEYS_PATH", "CRIBBAGE_API_KEYS"),
        ("CRIBBAGE_API_KEY_FILE", "CRIBBAGE_API_KEYS_FILE"),
        ("CRIBBAGE_SEAL_KEY", "CRIBBAGE_SEAL_KEYS"),
        ("CRIBBAGE_SEALING_KEY", "CRIBBAGE_SEAL_KEYS"),
        ("Cribbage_Seal_Keys_File", "CRIBBAGE_SEAL_KEYS_FILE"),
    ],
)
def test_a_name_that_is_nearly_that_of_keys_stops_the_start(name, meant):
    with pytest.raises(BadSetting, match=f"{name}.*Rename it {meant},") as refusal:
        Settings.read({name: "hunter2"})
    assert "hunter2" not in str(refusal.value)


def test_the_names_of_kubernetes_and_of_other_programs_do_not():
    services = ("CRIBBAGE", "CRIBBAGE_API", "CRIBBAGE_SEAL", "CRIBBAGE_API_KEYS")
    links = ("PORT", "SERVICE_HOST", "SERVICE_PORT", "SERVICE_PORT_HTTP", "PORT_80_TCP", "PORT_80_TCP_ADDR")
    names = [f"{service}_{link}" for service in services for link in links]
    names += ["API_KEY", "API_KEYS", "STORAGE_API_KEY", "CRIBBAGE_API", "CRIBBAGE_API_URL", "CRIBBAGE_PAGES"]
    assert Settings.read(dict.fromkeys(names, "1")) == Settings()


@pytest.mark.parametrize("text", ["one,two", "one\ntwo\n", "\ufeffone,\r\n\r\n two\r\n"])
def test_keys_can_come_from_a_file(tmp_path, text):
    (tmp_path / "keys").write_bytes(text.encode())
    assert Settings.read({"CRIBBAGE_API_KEYS_FILE": str(tmp_path / "keys")}).api_keys == ("one", "two")


@pytest.mark.parametrize("name", ["CRIBBAGE_API_KEYS", "CRIBBAGE_SEAL_KEYS"])
@pytest.mark.parametrize(
    ("held", "beside", "cause"),
    [(b"key", "key", "not both"), (b"\n", "", "empty"), ("key".encode("utf-16"), "", "UTF-8")],
)
def test_a_file_of_keys_that_leaves_any_doubt_stops_the_start(tmp_path, name, held, beside, cause):
    (tmp_path / "keys").write_bytes(held)
    with pytest.raises(BadSetting, match=cause):
        Settings.read({f"{name}_FILE": str(tmp_path / "keys"), name: beside})


def test_the_pages_can_be_turned_off():
    http = create_app(Settings.read({"CRIBBAGE_PAGE": "False"})).test_client()
    assert {http.get(path).status_code for path in ("/", "/docs", "/docs/", "/web/index.html")} == {404}
    assert {http.get(path).status_code for path in ("/health", "/healthz", "/openapi.json")} == {200}


def test_blank_settings_are_not_set():
    assert Settings.read({"PORT": "", "CRIBBAGE_API_KEYS": " "}) == Settings()


def test_api_keys_guard_the_calls_and_the_metrics_alone():
    http = Api(api_keys=("one", "two")).http
    for header in ("", "Bearer", "Bearer ", "Bearer on", "Bearer é", "Basic one", "one"):
        response = http.post("/v1/show/score", json=SHOW, headers={"Authorization": header})
        assert (response.json["code"], response.headers["WWW-Authenticate"]) == ("unauthorized", "Bearer")
    assert [http.get(path).status_code for path in ("/metrics", "/v1/nothing")] == [401, 401]
    assert http.post("/v1/show/score", json=SHOW, headers={"Authorization": "bearer two"}).status_code == 200
    assert http.options("/v1/show/score").status_code == 200
    for path in ("/", "/docs", "/health", "/healthz", "/openapi.json"):
        with http.get(path) as response:
            assert response.status_code == 200


def test_cors_is_off_until_origins_are_named_and_then_exact(api):
    def allowed(http, origin):
        return http.post("/v1/games", headers={"Origin": origin}).headers.get("Access-Control-Allow-Origin")

    http = Api(cors_origins=("https://a.example",), api_keys=("key",)).http
    assert allowed(api.http, "https://a.example") is None
    assert allowed(http, "https://a.example") == "https://a.example"
    assert [allowed(http, origin) for origin in ("https://a.example.org", "https://aXexample")] == [
        None,
        None,
    ]
    assert allowed(Api(cors_origins=("*",)).http, "https://b.example") == "*"
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
    preflight = http.options("/v1/games", headers={"Origin": "https://a.example", **asking})
    assert preflight.headers["Access-Control-Allow-Headers"] == "authorization"


def test_only_large_answers_are_compressed_and_only_on_request(api):
    def post(rows, accept):
        return api.http.post(
            "/v1/show/score-batch", json={"hands": [SHOW] * rows}, headers={"Accept-Encoding": accept}
        )

    large = post(8, "gzip, br")
    assert 1024 <= len(gzip.decompress(large.data)) < 2048
    assert (large.headers["Content-Encoding"], large.headers["Vary"]) == ("gzip", "Accept-Encoding")
    assert json.loads(gzip.decompress(large.data)) == post(8, "gzip;q=0").json
    assert "Content-Encoding" not in post(1, "gzip").headers


def test_a_request_id_is_taken_if_it_is_safe_and_otherwise_made(api):
    def returned(given):
        return api.http.get("/nowhere", headers={"X-Request-ID": given}).headers["X-Request-ID"]

    assert returned("trace-1") == "trace-1"
    assert {len(returned(given)) for given in ("", '"},{"status":200', "x" * 129)} == {32}


def test_a_requests_line_has_the_code_of_its_refusal(api, monkeypatch):
    lines = []
    monkeypatch.setattr(logs.requests, "info", lines.append)
    for body in ({"hand": "5H 5H 5S JD 5D"}, SHOW, SHOW | {"muggins": 1}):
        api.post("/v1/show/score", body)
    api.post("/nowhere", {})
    assert [line["code"] for line in lines] == ["duplicate_card", None, "unknown_field", "not_found"]


def test_on_windows_serve_says_what_to_do_instead():
    windows = """
import sys, click
sys.modules |= dict.fromkeys(["fcntl", "grp", "pwd", "resource", "termios", "gunicorn"])
from cribbage.cli import main
sys.platform = "win32"
main(["serve"])
"""
    done = subprocess.run([sys.executable, "-c", windows], capture_output=True, text=True, timeout=30)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, "Windows" in line, "flask" in line) == (1, True, True)


def test_pages_have_a_strict_policy(api):
    with api.http.get("/", headers={"Accept-Encoding": "gzip"}) as page:
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        assert "unsafe" not in page.headers["Content-Security-Policy"]


@pytest.mark.parametrize("path", ["/", "/docs/swagger-ui.css", "/web/icon.svg"])
@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_304_keeps_the_tag_and_the_vary_of_its_page(api, path, encoding):
    asked = {"Accept-Encoding": encoding}
    with api.http.get(path, headers=asked) as page:
        kept = {name: page.headers.get(name) for name in ("ETag", "Vary")}
    with api.http.get(path, headers=asked | {"If-None-Match": kept["ETag"]}) as again:
        assert (again.status_code, again.data) == (304, b"")
        assert {name: again.headers.get(name) for name in kept} == kept


@pytest.mark.parametrize(
    "header", ["If-Modified-Since", "If-Unmodified-Since", "If-Range", "Range", "Accept-Encoding"]
)
@pytest.mark.parametrize(
    "value",
    [
        f"Mon, 01 Jan {10**30} 00:00:00 GMT",
        f"Mon, {10**30} Jan 2000 00:00:00 GMT",
        f"Mon, 01 Jan 2000 00:00:00 +{10**30}",
        "Mon, 01 Jan 9999 23:59:59 -2359",
        "Fri, 31 Dec 9999 23:59:59 -2359",
        f"bytes=0-{'9' * 5000}",
        f"gzip;q={'9' * 5000}",
    ],
    ids=lambda value: value[:40],
)
def test_an_absurd_header_is_no_failure(api, header, value):
    with api.http.get("/", headers={header: value}) as page:
        assert page.status_code in (200, 304)


def test_an_origin_may_be_written_with_its_default_port():
    written = "https://a.example:443,http://b.example:80,http://c.example:443,https://d.example:4430"
    assert Settings.read({"CRIBBAGE_CORS_ORIGINS": written}).cors_origins == (
        "https://a.example",
        "http://b.example",
        "http://c.example:443",
        "https://d.example:4430",
    )


def test_our_own_fault_after_the_answer_is_made_is_no_4xx(api, monkeypatch):
    monkeypatch.setattr(hooks, "shorten", lambda _: 1 / 0)
    assert api.post("/v1/show/score", SHOW)[1]["code"] == "internal_error"
