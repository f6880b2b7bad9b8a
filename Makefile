PYTHON ?= python3
BIN := .venv/bin
BIOME := npx --yes @biomejs/biome@2.6.11
TSC := npx --yes -p typescript@7.1.2 tsc
DJANGOFMT := $(BIN)/djangofmt --profile jinja --indent-width 2 templates

# Or each test worker, and each command that a test runs, would compile everything again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint translations format bench tools

run: .venv/.run
	@sh scripts/system-packages run
	@$(BIN)/scorekeeper serve $(ARGS)

# One worker more than a small machine has cores, since a browser test spends some of its time waiting.
test: tools
	$(BIN)/pytest -q -n 3 --dist worksteal $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(DJANGOFMT) --check
	@sh scripts/system-packages lint
	$(BIOME) ci --error-on-warnings
	$(TSC)

translations: .venv/.dev
	$(BIN)/python scripts/catalogues.py $(ARGS)

format: .venv/.dev
	$(BIN)/ruff format
	$(DJANGOFMT)
	$(BIOME) format --write

bench: tools
	$(BIN)/python -m compileall -q scorekeeper
	$(BIN)/python -m benchmarks $(ARGS)

tools: .venv/.dev
	@sh scripts/system-packages test

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Scorekeeper needs Python 3.11 or later. Name one with: make PYTHON=python3.12")'
	@sh scripts/system-packages venv $(PYTHON)
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@$(BIN)/python -m compileall -q scorekeeper
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@$(BIN)/python -m compileall -q scorekeeper
	@touch $@ .venv/.run
