import pytest
from cryptography.fernet import Fernet
from hypothesis import settings

from tests.client import Api
from tests.server import Server

pytest.register_assert_rewrite("tests.strategy.reason_checks")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=200)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def api():
    return Api(seal_keys=(Fernet.generate_key().decode(),))


@pytest.fixture(scope="session")
def server():
    with Server(workers=2, CRIBBAGE_SEAL_KEYS=Fernet.generate_key().decode()) as running:
        yield running
