"""A ledger in Redis or Valkey, which replicas share."""

from redis import BlockingConnectionPool, Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

_PREFIX = "cribbage:moves:"
_PATIENCE_SECONDS = 2

_REPLACE = """
local moves = redis.call('GET', KEYS[1])
if moves and moves ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2], 'EX', ARGV[3])
return 1
"""


class RedisStore:
    failures: tuple[type[Exception], ...] = (RedisError, UnicodeDecodeError)

    def __init__(self, address: str, kept_seconds: int) -> None:
        self._kept_seconds = kept_seconds
        pool = BlockingConnectionPool.from_url(
            address,
            max_connections=16,
            timeout=5 * _PATIENCE_SECONDS,
            decode_responses=True,
            socket_timeout=_PATIENCE_SECONDS,
            socket_connect_timeout=_PATIENCE_SECONDS,
            retry=Retry(NoBackoff(), 1),  # enough for a connection that a restart has closed
        )
        self._redis = Redis.from_pool(pool)
        self._replace = self._redis.register_script(_REPLACE)

    def read(self, game_id: str) -> str:
        return str(self._redis.get(_PREFIX + game_id) or "")

    def replace(self, game_id: str, was: str, now: str) -> bool:
        return bool(self._replace([_PREFIX + game_id], [was, now, self._kept_seconds]))
