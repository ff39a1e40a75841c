PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4
SLOW := $(PYTEST) -m slow --dist loadfile

.PHONY: run test lint test-slow test-browsers test-servers test-exhaustive openapi tables bench lock

run: .venv/run.installed
	$(BIN)/cribbage serve

test: .venv/test.installed
	$(PYTEST) --dist worksteal

lint: .venv/ci.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

# The slow tests, by what they need.
test-slow: test-browsers test-servers test-exhaustive

test-browsers: .venv/ci.installed
	$(SLOW) tests/web

test-servers: .venv/ci.installed
	$(SLOW) tests/live

test-exhaustive: .venv/ci.installed
	$(SLOW) --ignore tests/web --ignore tests/live

openapi: .venv/test.installed
	$(BIN)/python scripts/write_openapi.py

tables: .venv/run.installed
	for players in 2 3 4; do $(BIN)/python -m training build-tables --players $$players || exit; done
	for variant in five_card seven_card lowball; do $(BIN)/python -m training build-tables --variant $$variant || exit; done

bench: .venv/test.installed
	$(BIN)/python -m benchmarks.speed $(AGAINST)

# Each lock is held to the one before, so all three agree.
LOCK := $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
lock: | .venv/ci.installed
	$(LOCK) -o requirements/run.txt
	$(LOCK) -o requirements/test.txt -c requirements/run.txt --extra test
	$(LOCK) -o requirements/ci.txt -c requirements/test.txt --extra test --extra ci

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/%.installed: requirements/%.txt pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --requirement $<
	$(BIN)/pip install --quiet --no-deps --editable .
	@touch $@
