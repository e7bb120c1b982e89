# Needs only Python 3.11+ and make. The first run makes .venv and installs into it.

PYTHON ?= python3
BIN := .venv/bin
# -P keeps this folder off the path, where code.py would shadow the standard library's `code`.
RUN := $(BIN)/python -P -m
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal

.PHONY: help play install test gates check lint format bench performance art media vm soak clean

help: ## list these targets
	@sed -n 's/^\([a-z]*\):.*## \(.*\)/\1	\2/p' Makefile

play: .venv/player ## play in a window; ARGS="GAME --dirty" passes options
	$(BIN)/facets play $(ARGS)

install: .venv/player ## copy the games to a plugged-in handheld
	$(BIN)/facets install $(ARGS)

test: .venv/developer ## run the tests, but for the slow gates
	-$(RUN) facets_host.rig.fetch
	$(PYTEST) -m "not slow" $(ARGS)

gates: .venv/developer ## run the slow gates: heap, stack and key mashing on the VM, and balance
	-$(RUN) facets_host.rig.fetch
	$(PYTEST) -m slow $(ARGS)

check: .venv/developer ## run the tests and the gates, which is quicker than one after the other
	-$(RUN) facets_host.rig.fetch
	$(PYTEST) $(ARGS)

lint: .venv/developer ## check style and types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

format: .venv/developer ## put the style right
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

bench: vm ## measure speed and memory against the budgets
	$(BIN)/facets bench $(ARGS)

performance: vm ## write the measured table into docs/performance.md
	$(BIN)/facets bench --update docs/performance.md

art: .venv/player ## draw sprites/ again from its source
	PYTHONPATH=lib $(RUN) facets_art $(ARGS)

media: .venv/player ## make the README's pictures again from their replays
	$(BIN)/facets replay docs/media/play.toml --gif docs/media/play.gif --scale 3 > /dev/null
	for shot in $(basename $(filter-out %/play.toml,$(wildcard docs/media/*.toml))); do \
		$(BIN)/facets replay $$shot.toml --shot $$shot.png --scale 2 > /dev/null || exit; \
	done

vm: .venv/player ## fetch the 32-bit MicroPython VM into .vm
	$(RUN) facets_host.rig.fetch

soak: vm ## mash keys on the VM for a million ticks a game
	$(RUN) facets_host.rig.soak $(ARGS)

clean: ## remove all that make has made
	rm -rf .venv .vm .mypy_cache .pytest_cache .ruff_cache build dist

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Facets needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/player: pyproject.toml | $(BIN)/pip
	$(RUN) pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/developer: pyproject.toml | $(BIN)/pip
	$(RUN) pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/player
