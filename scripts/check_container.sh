#!/usr/bin/env bash
# Builds the Dockerfile and plays a plain and a sealed game against it, with no Docker engine and no registry.
# Run it as root on Debian 12 or later, with buildah and debootstrap, after `make test`.
# It runs in a chroot on a stand-in for the base image, so it tries neither namespaces nor cgroup limits.
set -euo pipefail
cd "$(dirname "$0")/.."

port=${PORT:-8765}
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server" 2>/dev/null; wait; rm -rf --one-file-system "$work"' EXIT
buildah=(buildah --root "$work/storage" --runroot "$work/run" --storage-driver vfs)

echo "Making a stand-in for python:slim"
suite=$(. /etc/os-release && echo "$VERSION_CODENAME")
debootstrap --variant=minbase --include=python3,python3-venv,ca-certificates "$suite" "$work/root" >"$work/log"
cp /etc/ssl/certs/ca-certificates.crt "$work/root/etc/ssl/certs/"
base=$("${buildah[@]}" from scratch)
"${buildah[@]}" add --quiet "$base" "$work/root" /
"${buildah[@]}" config --env PATH=/usr/bin:/bin --env PIP_CERT=/etc/ssl/certs/ca-certificates.crt "$base"
"${buildah[@]}" commit --quiet --rm "$base" localhost/base

echo "Building the image"
"${buildah[@]}" bud --quiet --isolation chroot --pull-never --format docker \
  --build-arg BASE=localhost/base --tag localhost/cribbage .
container=$("${buildah[@]}" from --pull-never localhost/cribbage)
run=("${buildah[@]}" run --isolation chroot --env "PORT=$port" "$container" --)
configured() { # the words of a command in the image's configuration, one a line
  "${buildah[@]}" inspect --type image --format "{{range .Docker.Config.$1}}{{println .}}{{end}}" localhost/cribbage |
    sed '/^$/d; /^CMD$/d'
}
mapfile -t command < <(configured Cmd)
mapfile -t health_check < <(configured Healthcheck.Test)

# With these closed, the image's user can write nowhere but /dev/shm and its volume, as on a read-only root.
"${buildah[@]}" run --isolation chroot --user 0 "$container" -- chmod 555 /tmp /var/tmp /run/lock
[ "$("${run[@]}" id -u)" != 0 ]
if "${run[@]}" "${health_check[@]}" 2>/dev/null; then
  echo "The health check passes before the server has started. Is port $port in use?" >&2
  exit 1
fi

echo "Playing a game"
key=$("${run[@]}" cribbage keygen)
"${run[@]}" env "CRIBBAGE_SEAL_KEYS=$key" "${command[@]}" >"$work/log" 2>&1 </dev/null &
server=$!
for _ in $(seq 30); do "${run[@]}" "${health_check[@]}" 2>/dev/null && break || sleep 1; done
"${run[@]}" "${health_check[@]}" || { cat "$work/log"; exit 1; }
master=$(sed -n "s/.*Listening at: http:..0.0.0.0:$port (\([0-9]*\)).*/\1/p" "$work/log")
[ -n "$master" ]
server=$master
.venv/bin/python examples/play_a_game.py "http://127.0.0.1:$port" | tail -n 1

echo "Playing a sealed game, whose moves need the ledger"
.venv/bin/python examples/two_phones.py "http://127.0.0.1:$port"
"${run[@]}" test -s /var/lib/cribbage/ledger.sqlite
echo "The container works."
