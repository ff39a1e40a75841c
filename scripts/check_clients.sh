#!/usr/bin/env bash
# Generates Kotlin, Swift and TypeScript clients, and fails if any model has an untyped field. Needs Java 11+.
# With `dart` on the path, it also plays the expert through a Dart client, on a server run by $PYTHON or .venv.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
python3 -m venv "$work/venv"
"$work/venv/bin/pip" install --quiet openapi-generator-cli==7.26.0

generate() {
  "$work/venv/bin/openapi-generator-cli" generate -i openapi/openapi.yaml -g "$1" -o "$work/$1" >"$work/log"
}

check() { # generator, a pattern for a field, a pattern for a type that says nothing
  generate "$1"
  fields=$(find "$work/$1" -type f -ipath '*/models/*' -not -path '*/test/*' -exec grep -HE "$2" {} +)
  if grep -E "$3" <<<"$fields"; then
    echo "$1: the fields above are untyped" >&2
    exit 1
  fi
  echo "$1: $(wc -l <<<"$fields") fields, all typed"
}

check kotlin '^ +val \w+: ' 'kotlin\.Any|BigDecimal|\bNull\b'
check swift6 '^ +public var \w+: ' 'AnyCodable|JSONValue|\b(Any|Null)\b'
check typescript-fetch '^    \w+\??: .*;$' '\b(any|object|Null)\b'

if command -v dart >/dev/null; then
  generate dart
  dart pub get --directory "$work/dart" >"$work/log"
  "${PYTHON:-.venv/bin/python}" -m tests.live.dart.play "$work/dart"
else
  echo "dart: not installed, so no game was played"
fi
