#!/usr/bin/env bash
# Generates Kotlin, Swift and TypeScript clients, and fails if any model has an untyped field. Needs Java 11+.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
python3 -m venv "$work/venv"
"$work/venv/bin/pip" install --quiet openapi-generator-cli==7.26.0

check() { # generator, a pattern for a field, a pattern for a type that says nothing
  "$work/venv/bin/openapi-generator-cli" generate -i openapi/openapi.yaml -g "$1" -o "$work/$1" >"$work/log"
  fields=$(find "$work/$1" -type f -ipath '*/models/*' -not -path '*/test/*' -exec grep -HE "$2" {} +)
  if grep -E "$3" <<<"$fields"; then
    echo "$1: the fields above are untyped" >&2
    exit 1
  fi
  echo "$1: $(wc -l <<<"$fields") fields, all typed"
}

check kotlin '^ +val \w+: ' 'kotlin\.Any|BigDecimal|Null'
check swift6 '^ +public var \w+: ' 'AnyCodable|JSONValue|\bAny\b|Null'
check typescript-fetch '^    \w+\??: .*;$' '\b(any|object|Null)\b'
