# Written for make 3.81 and bash 3.2, as on a Mac.
SHELL := /bin/bash

# Make 3.81 ignores the PATH below unless a command goes through the shell, hence each final `;`.
# Browsers and drivers that no system package gives live here, shared by every checkout.
TOOLS ?= $(HOME)/.cache/immigration
export TOOLS
export PATH := $(TOOLS)/bin:$(CURDIR)/node_modules/.bin:$(HOME)/.cargo/bin:$(PATH)

INSTALL := bash tests/install.sh
# The crates that need no browser. The others have no tests in Rust.
LIBRARIES := $(addprefix -p immigration-,core plane patterns round picture saver lab arena)
WITHOUT_STD := $(addprefix -p immigration-,core plane round picture)
# Optimising what is only checked would just take time.
CLIPPY := cargo clippy --locked --profile tool
IS_LINUX := $(filter Linux,$(shell uname))
NODE_TEST := node --test --test-concurrency=2 --test-reporter=spec

.PHONY: run dist desktop test-desktop test test-slow lint format test-rust test-web test-webkit bench soak fuzz rounds flashing screenshots docs toolchain
.NOTPARALLEL:

run: dist
	@tsx www/build/serve.ts;

dist: node_modules/.installed
	@tsx www/build/index.ts;

# The site with the screensaver for Windows and Linux in `dist/download`. Only Linux can build it.
desktop: node_modules/.installed
	@$(INSTALL) windows-compiler;
	@tsx www/build/desktop.ts;
	@tsx www/build/index.ts --desktop;

test: lint test-rust test-web

lint: dist
	@$(INSTALL) linters;
	cargo fmt --all --check;
	$(CLIPPY) --workspace --exclude immigration-desktop --all-targets --all-features -- -D warnings;
	$(CLIPPY) --target wasm32v1-none $(WITHOUT_STD) -- -D warnings;
	biome ci --error-on-warnings;
	tsc -p www;

format: node_modules/.installed
	cargo fmt --all;
	biome check --write;

test-rust: toolchain
	@$(INSTALL) wasi golly;
	cargo test --locked $(LIBRARIES);
	cargo test --locked --target wasm32-wasip1 -p immigration-core --tests;

test-web: dist
	@$(INSTALL) chromium firefox display;
	$(NODE_TEST) tests/*.test.js tests/browser/*.test.js;

# What is slow by nature: all of tests/slow, and in Firefox what `test` runs in Chromium alone.
test-slow: dist
	@$(INSTALL) chromium firefox;
	cargo package --locked --allow-dirty -p immigration-core;
	ENGINES=firefox $(NODE_TEST) tests/slow/*.test.js $$(grep -l inEachBrowser tests/browser/*.test.js | grep -v /journeys);
	$(if $(IS_LINUX),$(MAKE) test-desktop,@echo "Skipped: the desktop's tests, which need Linux.");

test-desktop: desktop
	@$(INSTALL) linters chromium display desktops;
	$(CLIPPY) -p immigration-desktop -- -D warnings;
	$(CLIPPY) -p immigration-desktop --target x86_64-pc-windows-gnu -- -D warnings;
	$(NODE_TEST) tests/desktop/*.test.js;

test-webkit: dist
	@$(INSTALL) webkit display;
	ENGINES=webkit $(NODE_TEST) tests/browser/journeys.test.js;

bench: $(if $(IS_LINUX),desktop,dist)
	@$(INSTALL) chromium golly lifelib $(if $(IS_LINUX),display desktops);
	@node tests/bench/index.js;

soak: dist
	@$(INSTALL) chromium;
	SOAK_GENERATIONS=10000000 $(NODE_TEST) tests/slow/soak.test.js;

fuzz: dist
	@$(INSTALL) chromium;
	FUZZ_CASES=5000000 cargo test --locked -p immigration-patterns --test fuzz;
	FUZZ_CASES=200000 cargo test --locked -p immigration-saver --test integration no_text_breaks_a_saver;
	FUZZ_CASES=300 $(NODE_TEST) tests/slow/flashing.test.js tests/slow/fuzz.test.js;

# The first two print measurements, and the last rewrites the table of settings.
rounds flashing docs: dist
	@node tests/tools/$@.js;

screenshots: dist
	@$(INSTALL) chromium;
	@node tests/tools/screenshots.js;

toolchain:
	@$(INSTALL) toolchain;

node_modules/.installed: package-lock.json | toolchain
	@$(INSTALL) npm-packages;
	@touch $@;
