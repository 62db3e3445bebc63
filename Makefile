PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready

# With this set, each program that a test starts would compile all of its imports again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help demo test lint format numbers bench soak screens pins platforms mip hardware renders site

help: ## List these commands
	@grep -E '^[a-z-]+:.*## ' Makefile | awk -F ':.*## ' '{printf "make %-10s %s\n", $$1, $$2}'

demo: $(READY) ## Open the console on a sample campaign, with a virtual deck
	$(BIN)/jackpoint demo $(ARGS)

# The second look at the machine is for Ubuntu, whose browser comes from Playwright.
test: ## Run every test, first getting the programs that they need
	@test -f $(READY) || $(PYTHON) -m tests.machine
	@$(MAKE) -s $(READY)
	@$(BIN)/python -m tests.machine
	$(BIN)/python -m jackpoint.build.micropython
	$(BIN)/python -m hardware.site.web_tools
	$(BIN)/pytest -q -rfEs -n auto --dist loadfile --no-loadscope-reorder $(ARGS)

lint: $(READY) .venv/board-stubs ## Check style and types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --config-file mypy-board.ini

format: $(READY) ## Reformat the code, and fix what ruff can
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

numbers: $(READY) ## Number each new word, and add what is new to the list of saved names
	$(BIN)/python -m jackpoint.build.numbering
	$(BIN)/python -m tests.formats.saved_names

bench: $(READY) ## Measure the budgets, and write build/bench.json
	$(BIN)/python -m tests.bench

soak: $(READY) ## Run the long proofs, of which `make test` runs a share
	set -e; for soak in $(basename $(notdir $(wildcard tests/soak/[a-z]*.py))); do $(BIN)/python -m tests.soak.$$soak; done

mip: $(READY) ## Build the firmware into build/mip/, for `mpremote mip install`
	$(BIN)/jackpoint mip build/mip $(ARGS)

screens: $(READY) ## Record the golden screens, and redraw the pictures in docs/
	$(BIN)/pytest -q --record -k golden
	$(BIN)/python -m tests.pictures

hardware: $(READY) ## Build the wiring diagrams, the enclosure and its guide into build/hardware/
	$(BIN)/python -m hardware.build $(ARGS)

renders: $(READY) ## Redraw the pictures in hardware/, and remake the files in hardware/print/
	$(BIN)/python -m hardware.build
	cp build/hardware/images/* hardware/images/
	cp build/hardware/enclosure/*.stl hardware/print/

# It has a home of its own, so that the rulesets that you have added stay out of its images.
site: $(READY) ## Build the browser installer, with the manual and the parts to print, into build/site/
	JACKPOINT_HOME=build/site-home $(BIN)/python -m hardware.site $(ARGS)

pins: $(READY) ## Write constraints.txt from pyproject.toml, keeping the versions that still fit
	$(BIN)/uv pip compile -q --universal --all-extras --group dev --no-header --no-annotate pyproject.toml -o constraints.txt

platforms: $(READY) ## Check that the dependencies install on Windows, macOS and Linux
	$(BIN)/python -m tests.platforms

$(READY): pyproject.toml constraints.txt
	test -x $(BIN)/uv || { $(PYTHON) -m venv .venv && $(BIN)/python -m pip install -q -c constraints.txt uv; }
	$(BIN)/uv pip install -q --python $(BIN)/python -c constraints.txt --all-extras -r pyproject.toml -e . --group dev
	touch $@

.venv/board-stubs: | $(READY)
	$(BIN)/uv pip install -q --python $(BIN)/python --target $@ 'micropython-esp32-stubs==1.29.0.post1'
