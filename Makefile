PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo test lint native mutants fuzz faults bench

install: .venv/installed  ## The runtime, its tools and its models
	$(BIN)/edge models fetch

.venv/installed: pyproject.toml CMakeLists.txt $(wildcard native/*)
	$(PYTHON) -m venv .venv
	@echo "Installing. The first time, llama.cpp compiles for several minutes."
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@

demo: install
	$(BIN)/edge demo

test: install
	$(BIN)/pytest

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/clang-format --dry-run --Werror native/* tests/native/*pp bench/*.cpp

native: .venv/installed  ## The C++ core under coverage and sanitizers. Needs doctest-dev
	$(MAKE) -j2 -C tests/native check

# The rest take from several minutes to an hour, on a machine with nothing else to do.

mutants: .venv/installed
	$(MAKE) -C tests/native mutants

fuzz: .venv/installed
	$(BIN)/pip install --quiet atheris
	$(BIN)/python tests/fuzz.py 60

faults: install  ## The namespace lets it fill a small disk of its own
	unshare --map-root-user --mount $(BIN)/python -m bench.faults

bench: install
	$(BIN)/python -m bench.latency --every 2
	$(BIN)/python -m bench.button
	$(BIN)/python -m bench.validate
