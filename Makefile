# Written for make 3.81 and bash 3.2, as on a Mac.
SHELL := /bin/bash

# Make 3.81 ignores the PATH below unless a command goes through the shell, hence each final `;`.
# Programs built from crates live here, shared by every checkout.
TOOLS ?= $(HOME)/.cache/immigration
export TOOLS
export PATH := $(TOOLS)/bin:$(CURDIR)/node_modules/.bin:$(HOME)/.cargo/bin:$(PATH)

INSTALL := bash tests/install.sh
WASM := --target wasm32-unknown-unknown
NODE_TEST := node --test --test-concurrency=1 --test-reporter=spec

.PHONY: run dist test lint format test-rust test-web test-webkit bench soak fuzz rounds flashing screenshots docs toolchain
.NOTPARALLEL:

run: dist
	@tsx www/build/serve.ts;

dist: node_modules/.installed
	@tsx www/build/index.ts;

test: lint test-rust test-web

lint: dist
	@$(INSTALL) linters;
	cargo fmt --all --check;
	cargo clippy --locked --workspace --all-targets --features immigration-wasm/lab,immigration-wasm/bench -- -D warnings;
	cargo clippy --locked $(WASM) -p immigration-wasm --features engine,debug -- -D warnings;
	cargo clippy --locked -p immigration-core --target wasm32v1-none -- -D warnings;
	cargo build --locked -p immigration-core --target wasm32v1-none --features internal;
	cargo deny --all-features check licenses bans;
	biome ci --error-on-warnings;
	tsc -p www;

format: node_modules/.installed
	cargo fmt --all;
	biome check --write;

test-rust: toolchain
	@$(INSTALL) wasm-runner golly;
	cargo test --locked --workspace;
	cargo test --locked $(WASM) -p immigration-core --test step --test rules;
	cargo package --locked --allow-dirty -p immigration-core;

test-web: dist
	@$(INSTALL) chromium firefox display;
	$(NODE_TEST) tests/*.test.js tests/browser/*.test.js;

test-webkit: dist
	@$(INSTALL) webkit display;
	ENGINES=webkit $(NODE_TEST) tests/browser/journeys.test.js;

bench: dist
	@$(INSTALL) chromium golly;
	@tsx www/build/bench.ts;
	@node tests/bench/index.js;

soak: dist
	@$(INSTALL) chromium;
	SOAK_GENERATIONS=10000000 $(NODE_TEST) tests/browser/soak.test.js;

fuzz: dist
	@$(INSTALL) chromium;
	FUZZ_CASES=5000000 cargo test --locked -p immigration-patterns --test fuzz;
	FUZZ_CASES=200000 cargo test --locked -p immigration-core --test settings;
	FUZZ_CASES=300 $(NODE_TEST) tests/browser/fuzz.test.js;

# Each of these prints or rewrites a part of the docs.
rounds flashing docs: dist
	@node tests/tools/$@.js;

screenshots: dist
	@$(INSTALL) chromium;
	@node tests/tools/screenshots.js;

toolchain:
	@$(INSTALL) toolchain;

# Without scripts, or `prepare` would build the site from inside this.
node_modules/.installed: package-lock.json | toolchain
	npm ci --ignore-scripts --no-audit --no-fund;
	@touch $@;
