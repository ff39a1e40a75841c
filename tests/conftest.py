import pytest
from cryptography.fernet import Fernet
from hypothesis import settings

from cribbage.library import line_of_play
from tests.client import Api
from tests.server import Server

pytest.register_assert_rewrite("tests.strategy.reason_checks")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=200)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _keep_ledgers_out_of_the_home_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(autouse=True)
def _hold_no_answer_in_this_process(monkeypatch):
    monkeypatch.setattr(line_of_play, "HOLD_SECONDS", 1e-6)


@pytest.fixture(scope="session")
def api():
    return Api(seal_keys=(Fernet.generate_key().decode(),))


@pytest.fixture(scope="session")
def server():
    with Server(workers=2, CRIBBAGE_SEAL_KEYS=Fernet.generate_key().decode()) as running:
        yield running
