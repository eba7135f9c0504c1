#!/usr/bin/env bash
# Installs what is missing of the things named: bash tests/install.sh chromium golly
# What it cannot install it names, with the command that would.
set -euo pipefail

has() {
  local name
  for name in "$@"; do
    if command -v "$name" >/dev/null || [ -x "$name" ]; then return 0; fi
  done
  return 1
}

fail() {
  echo "$1" >&2
  exit 1
}

# system "Debian packages" "Homebrew arguments". A failure is only announced: the tests that need
# the program then skip, or fail in CI.
system() {
  local command
  if has apt-get; then
    command="apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $1"
    if [ "$(id -u)" != 0 ]; then command="sudo sh -c '$command'"; fi
  elif [ "$(uname)" = Darwin ] && [ -n "$2" ]; then
    command="brew install $2"
  else
    echo "Not installed: $1. On Debian: sudo apt-get install $1" >&2
    return 0
  fi
  echo "Installing $1" >&2
  sh -c "$command" >&2 || echo "Could not install $1. Run: $command" >&2
}

# An unoptimised build of these is quick enough to run, and much quicker to make.
crate() {
  cargo install --debug --root "$TOOLS" "$1" --version "$2"
}

rust_target() {
  [ -d "$(rustc --print=target-libdir --target="$1")" ] || rustup target add "$1"
}

for wanted in "$@"; do
  case "$wanted" in
    toolchain)
      has cargo || fail "Rust is missing. Run: curl --proto '=https' -sSf https://sh.rustup.rs | sh"
      has npm || fail "Node is missing. Run: brew install node, or sudo apt-get install nodejs npm"
      node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 1000 + +b < 20019 ? 1 : 0)' ||
        fail "Node 20.19 or later is needed. Run: nvm install 22"
      has cc || system build-essential ""
      ;;
    linters)
      cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
      cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
      rust_target wasm32v1-none
      has cargo-deny || crate cargo-deny 0.22.3
      ;;
    wasm-runner)
      rust_target wasm32-unknown-unknown
      # The runner must be of exactly the crate's version.
      version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
      [ "$(wasm-bindgen-test-runner --version 2>/dev/null)" = "wasm-bindgen-test-runner $version" ] ||
        crate wasm-bindgen-cli "$version"
      ;;
    chromium)
      has "${CHROMIUM:-chromium}" chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" ||
        system chromium "--cask google-chrome"
      has chromedriver || system chromium-driver "--cask chromedriver"
      ;;
    firefox)
      has "${FIREFOX:-firefox}" firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox || system firefox-esr "--cask firefox"
      has geckodriver || crate geckodriver 0.37.1 || echo "Could not install geckodriver. Run: cargo install geckodriver" >&2
      ;;
    webkit) has WebKitWebDriver || system webkit2gtk-driver "" ;;
    display) { has Xvfb && has openbox && has xdotool; } || system "xvfb openbox xdotool" "" ;;
    golly) has bgolly || system golly "" ;;
    *) fail "Unknown: $wanted" ;;
  esac
done
