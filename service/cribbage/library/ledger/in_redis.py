"""A ledger in Redis or Valkey, which replicas share."""

from collections.abc import Sequence
from functools import cached_property

from redis import BlockingConnectionPool, Redis, RedisError, exceptions
from redis.backoff import NoBackoff
from redis.commands.core import Script
from redis.retry import Retry

_PREFIX = "cribbage:moves:"

# Together, these are the longest that a call waits for a Redis that has frozen.
_ANSWER_SECONDS, _QUEUE_SECONDS = 2, 1.5

# A restart has closed the connection, or a failover has left it with the old primary. Either needs a new one.
_STALE_CONNECTION = (exceptions.ConnectionError, exceptions.ReadOnlyError)

_REPLACE = """
local moves = redis.call('GET', KEYS[1])
if moves and moves ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2], 'EX', ARGV[3])
return 1
"""
_WRITE_NOTHING = "return redis.call('SET', KEYS[1], '', 'XX')"


class RedisStore:
    # redis-py raises the last two for an option in the address that it cannot use.
    failures: tuple[type[Exception], ...] = (RedisError, TypeError, ValueError)

    def __init__(self, address: str, kept_seconds: int) -> None:
        self._address, self._kept_seconds = address, kept_seconds

    @cached_property
    def _redis(self) -> Redis:
        pool = BlockingConnectionPool.from_url(
            self._address,
            max_connections=16,
            timeout=_QUEUE_SECONDS,
            decode_responses=True,
            socket_timeout=_ANSWER_SECONDS,
            socket_connect_timeout=_ANSWER_SECONDS,
            retry=Retry(NoBackoff(), 1, _STALE_CONNECTION),
        )
        return Redis.from_pool(pool)

    @cached_property
    def _replace(self) -> Script:
        return self._redis.register_script(_REPLACE)

    def read(self, game_ids: Sequence[str]) -> list[str]:
        found = self._redis.mget([_PREFIX + game_id for game_id in game_ids])
        return [str(moves or "") for moves in found]

    def replace(self, game_id: str, was: str, now: str) -> bool:
        return bool(self._replace([_PREFIX + game_id], [was, now, self._kept_seconds]))

    def check(self) -> None:
        with self._redis:
            try:
                self.read(["one", "another"])  # a cluster refuses to read two at once
                self._redis.register_script(_WRITE_NOTHING)([_PREFIX])
            except (exceptions.ClusterError, exceptions.AskError, exceptions.ClusterCrossSlotError):
                raise RedisError("It is a Redis Cluster. Use a single primary.") from None
            except exceptions.NoPermissionError as refusal:
                needs = f"Its user must be allowed MGET, GET, SET and scripts, on the keys {_PREFIX}*"
                raise RedisError(f"{needs}: {refusal}") from None
