# nginx, two replicas, and Valkey for the ledger that they share. You add the TLS.
# With a key from `cribbage keygen`, run:
#   export CRIBBAGE_SEAL_KEYS=THE_KEY
#   docker compose up --detach --build
# To restart without an outage, run this for `first`, and then for `second`:
#   docker compose up --detach --build --force-recreate --no-deps --wait first
name: cribbage

x-replica: &replica
  build: ../..
  read_only: true
  restart: unless-stopped
  stop_grace_period: 25s  # requests in flight get 20 seconds
  # nginx.conf looks for the replicas on 127.0.0.1. So whenever nginx restarts, restart them too.
  network_mode: service:nginx
  depends_on: [valkey]

x-settings: &settings
  CRIBBAGE_SEAL_KEYS: ${CRIBBAGE_SEAL_KEYS:?Give a key from cribbage keygen}
  CRIBBAGE_LEDGER: redis://valkey:6379/0

services:
  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports: ["127.0.0.1:8080:80"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]

  first:
    <<: *replica
    environment:
      <<: *settings
      PORT: "8001"

  second:
    <<: *replica
    environment:
      <<: *settings
      PORT: "8002"

  valkey:  # it has no password, so publish no port for it
    image: valkey/valkey:8
    restart: unless-stopped
    command: valkey-server --maxmemory 64mb --maxmemory-policy volatile-ttl
