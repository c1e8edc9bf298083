PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: install demo test lint native mutants fuzz faults aarch64 python310 bench bench-all

install: $(VENV)/installed  ## The runtime, its tools and its models
	$(BIN)/edge models fetch

$(VENV)/installed: pyproject.toml CMakeLists.txt $(wildcard native/*)
	$(PYTHON) -m venv $(VENV)
	@echo "Installing. The first time, llama.cpp compiles for several minutes."
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@

demo: install
	$(BIN)/edge demo

test: install
	$(BIN)/pytest

lint: $(VENV)/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/clang-format --dry-run --Werror native/* tests/native/*pp bench/*.cpp robots/*/*.cpp

native: $(VENV)/installed  ## The C++ core under coverage and sanitizers. Needs doctest-dev
	$(MAKE) -j2 -C tests/native check

# The rest take from several minutes to an hour, on a machine with nothing else to do.

aarch64:  ## The C++ core, cross-built and run under qemu. Needs g++-aarch64-linux-gnu and qemu-user
	$(MAKE) -j2 -C tests/native aarch64

python310:  ## The tests on JetPack 6's Python
	$(MAKE) test PYTHON=python3.10 VENV=build/python310

mutants: $(VENV)/installed
	$(MAKE) -C tests/native mutants

fuzz: $(VENV)/installed
	$(BIN)/pip install --quiet atheris
	$(BIN)/python tests/fuzz.py 60

faults: install  ## The namespace lets it fill a small disk of its own
	unshare --map-root-user --mount $(BIN)/python -m bench.faults

bench: install  ## Side by side with the stock chain
	$(BIN)/python -m bench.speed

bench-all: bench
	$(BIN)/python -m bench.button
	$(BIN)/python -m bench.validate
	$(BIN)/python -m bench.fleet
	$(BIN)/python -m bench.console
	$(BIN)/python -m bench.ros
	$(BIN)/python -m bench.recordings
	$(BIN)/python -m bench.worlds
	$(BIN)/python -m bench.targets
