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
  depends_on: [valkey]

x-settings: &settings
  CRIBBAGE_SEAL_KEYS: ${CRIBBAGE_SEAL_KEYS:?Give a key from cribbage keygen}
  CRIBBAGE_LEDGER: redis://valkey:6379/0

services:
  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports: ["127.0.0.1:8080:80"]
    networks: [cribbage]
    volumes: ["./nginx.conf:/cribbage.conf:ro"]
    # nginx.conf looks for the replicas on 127.0.0.1. And each phone that waits holds two connections.
    command:
      - sh
      - -ec
      - |
        sed 's/127.0.0.1:8001/10.121.0.11:8001/; s/127.0.0.1:8002/10.121.0.12:8002/' /cribbage.conf >/etc/nginx/conf.d/default.conf
        sed -i 's/worker_connections .*;/worker_connections 4096;/' /etc/nginx/nginx.conf
        exec nginx -g 'daemon off; worker_rlimit_nofile 8192;'

  first:
    <<: *replica
    environment:
      <<: *settings
      PORT: "8001"
    networks:
      cribbage: {ipv4_address: 10.121.0.11}

  second:
    <<: *replica
    environment:
      <<: *settings
      PORT: "8002"
    networks:
      cribbage: {ipv4_address: 10.121.0.12}

  valkey:  # it has no password, so publish no port for it
    image: valkey/valkey:8
    restart: unless-stopped
    command: valkey-server --maxmemory 64mb --maxmemory-policy volatile-ttl --appendonly yes
    networks: [cribbage]
    volumes: ["ledger:/data"]

# nginx looks a name up only when it starts, so the replicas have fixed addresses. The others get theirs from
# ip_range, and cannot take one of those.
networks:
  cribbage:
    ipam:
      config:
        - {subnet: 10.121.0.0/24, ip_range: 10.121.0.128/25}

volumes:
  ledger:
