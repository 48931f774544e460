# The system's Python if it will do: it is built with optimisations, unlike pyenv's, and takes a sixth less time.
PYTHON ?= $(shell /usr/bin/python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo /usr/bin/python3 || echo python3)
BIN := .venv/bin
CLIENT_SOURCE := $(shell find static/src static/public -type f) $(wildcard static/*.html static/*.ts)

# The tests start dozens of servers, each of which would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve check quick lowest lint lint-python lint-client client-tests compatibility chromium client api-types docs format lock

# `make serve HOST=0.0.0.0 PORT=9000`. Some shells export HOST, so only the command line counts.
given = $(if $(filter command line,$(origin $(1))),$(2) '$($(1))')

serve: .venv/.installed client
	@exec $(BIN)/branchline serve $(call given,HOST,--host) $(call given,PORT,--port) \
		$(call given,DATABASE,--database) $(call given,PUBLIC_URL,--public-url)

# Three workers on two cores, as each spends part of its time waiting for a server or a browser.
check:
	@$(MAKE) -j2 lint client-tests compatibility chromium lowest
	$(BIN)/pytest -n 3 --dist worksteal

quick:
	@$(MAKE) -j2 lint
	$(BIN)/pytest -n 2 --dist worksteal -q -m "not slow" tests/rules tests/titles tests/bots tests/api tests/docs

# A real server on the oldest libraries that pyproject.toml admits.
lowest: .venv/.installed-dev client
	$(BIN)/uv venv -q --clear --python $(BIN)/python .venv/lowest
	$(BIN)/uv pip install -q --python .venv/lowest --resolution lowest-direct -e '.[cluster]'
	$(BIN)/pytest -q tests/lowest_versions.py

lint: lint-python lint-client

lint-python: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

lint-client: .venv/.installed-dev static/node_modules/.installed
	cd static && npm run lint && npm run types
	$(call api_types,--check)

client-tests: static/node_modules/.installed
	cd static && npm test

compatibility: client
	cd static && npm run --silent compatibility

chromium: .venv/.installed-dev
	$(BIN)/python -m testkit.browser.chromium

client: static/dist/index.html

api-types: .venv/.installed static/node_modules/.installed
	$(call api_types)

docs: .venv/.installed
	$(BIN)/python -m tools.reference

format: .venv/.installed-dev static/node_modules/.installed
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	cd static && npm run format

lock: .venv/.installed-dev
	$(BIN)/uv pip compile -q --upgrade --universal --python-version 3.11 --extra dev \
		--no-header --no-annotate pyproject.toml -o requirements.lock

define api_types
	$(BIN)/python -m branchline.api.openapi > .venv/openapi.json
	cd static && npx tsx tools/api-types.ts ../.venv/openapi.json $(1)
endef

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Branchline needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml requirements.lock | $(BIN)/pip
	$(BIN)/pip install -q --no-compile -c requirements.lock -e .
	@touch $@

.venv/.installed-dev: .venv/.installed
	$(BIN)/pip install -q --no-compile -c requirements.lock -e '.[dev]'
	@touch $@

static/node_modules/.installed: static/package-lock.json
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null \
		|| { echo "Building the browser client needs Node.js 20 or later, with npm."; exit 1; }
	cd static && npm ci --include=dev
	@touch $@

static/dist/index.html: static/node_modules/.installed $(CLIENT_SOURCE)
	cd static && npm run --silent build
