#!/usr/bin/env bash
# Installs what is missing of the things named: bash tests/install.sh chromium golly
# What it cannot install it names, with the command that would.
set -euo pipefail

has() {
  command -v "$1" >/dev/null
}

say() {
  echo "$1" >&2
}

fail() {
  say "$1"
  exit 1
}

# A failure is only announced: the tests that need the program then skip, or fail in CI.
apt_packages() {
  if ! has apt-get; then
    say "Not installed: $1. The tests that need them are skipped."
    return 0
  fi
  local command="apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $1"
  if [ "$(id -u)" != 0 ]; then command="sudo sh -c '$command'"; fi
  say "Installing $1"
  sh -c "$command" >&2 || say "Could not install $1. Run: $command"
}

rust_target() {
  [ -d "$(rustc --print=target-libdir --target="$1")" ] || rustup target add "$1"
}

# Only Debian packages both browsers for a driver: Ubuntu's are snaps, and Homebrew has no chromedriver.
is_debian() {
  grep -qs '^ID=debian' /etc/os-release
}

# selenium_browser NAME OPTIONS: finds or downloads a browser and the driver that matches it, and
# notes where they are for `tests/support/drivers.js`.
selenium_browser() {
  local name=$1 system=linux note
  shift
  if [ "$(uname)" = Darwin ]; then system=macos; fi
  say "Finding $name and its driver, and downloading what is missing"
  mkdir -p "$TOOLS"
  if note=$("node_modules/selenium-webdriver/bin/$system/selenium-manager" --browser "$name" --avoid-stats \
    --skip-driver-in-path --cache-path "$TOOLS/selenium" --output json "$@"); then
    echo "$note" >"$TOOLS/$name.json"
  else
    say "$note"
    say "Could not get $name. Put it and its driver on the PATH."
    return 1
  fi
}

# Debian has no geckodriver. Compiling it is the last resort.
geckodriver_for() {
  if has micromamba; then
    say "Installing geckodriver from conda-forge"
    if micromamba create --quiet --yes --prefix "$TOOLS/conda" --channel conda-forge geckodriver >&2; then
      mkdir -p "$TOOLS/bin"
      ln -sf "$TOOLS/conda/bin/geckodriver" "$TOOLS/bin/geckodriver"
      return 0
    fi
  fi
  selenium_browser firefox --browser-path "$1" && return 0
  say "Compiling geckodriver, which takes a few minutes"
  cargo install --debug --root "$TOOLS" geckodriver --version 0.37.1 || say "Could not install geckodriver."
}

for wanted in "$@"; do
  case "$wanted" in
    toolchain)
      has cargo || fail "Rust is missing. Run: curl --proto '=https' -sSf https://sh.rustup.rs | sh"
      has npm || fail "Node is missing. Get it from https://nodejs.org, as a system's own may be too old."
      has cc || apt_packages build-essential
      ;;
    npm-packages)
      say "Installing the npm packages"
      # Without scripts, or `prepare` would build the site from inside this.
      npm ci --engine-strict --ignore-scripts --no-audit --no-fund ||
        fail "If Node $(node --version) is not one that the README names, get a newer from https://nodejs.org."
      ;;
    linters)
      cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
      cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
      rust_target wasm32v1-none
      ;;
    wasi) rust_target wasm32-wasip1 ;;
    chromium)
      if is_debian; then
        { has "${CHROMIUM:-chromium}" && has chromedriver; } || apt_packages "chromium chromium-driver"
      else
        if grep -qs '^ID=ubuntu' /etc/os-release && ! has "${CHROMIUM:-google-chrome}"; then
          say "Ubuntu may refuse a downloaded Chrome its sandbox. If the tests cannot start it, install Chrome's .deb."
        fi
        selenium_browser chrome ${CHROMIUM:+--browser-path "$(command -v "$CHROMIUM")"} || true
      fi
      ;;
    firefox)
      if is_debian; then
        has "${FIREFOX:-firefox-esr}" || apt_packages firefox-esr
        has geckodriver || geckodriver_for "$(command -v "${FIREFOX:-firefox-esr}")"
      elif [ -n "${FIREFOX:-}" ]; then
        selenium_browser firefox --browser-path "$(command -v "$FIREFOX")" || true
      else
        # A snap of Firefox cannot read the tests' files, so the one that is there is passed over.
        selenium_browser firefox --force-browser-download || true
      fi
      ;;
    webkit) has WebKitWebDriver || apt_packages webkit2gtk-driver ;;
    display) { has Xvfb && has openbox && has xdotool; } || apt_packages "xvfb openbox xdotool" ;;
    windows-compiler)
      [ "$(uname)" = Linux ] || fail "Only Linux can build the desktop's files."
      has x86_64-w64-mingw32-gcc || apt_packages gcc-mingw-w64-x86-64-win32
      has dpkg-deb || apt_packages dpkg
      rust_target x86_64-pc-windows-gnu
      ;;
    desktops)
      packages="xserver-xorg-core xserver-xorg-video-dummy x11-xserver-utils x11-apps xscreensaver sway grim wtype
        wine wine64 libgl1-mesa-dri libegl1 libegl-mesa0 libxkbcommon-x11-0 libxcursor1 libxi6 libxinerama1 fonts-dejavu-core procps"
      packages=$(echo $packages)
      [ "$(dpkg-query -W -f '${db:Status-Status}\n' $packages 2>&1 | sort -u)" = installed ] ||
        apt_packages "--no-install-recommends $packages"
      ;;
    lifelib)
      # It is only a peer in the benchmark, which goes on without it. Its first use compiles it.
      [ -d "$TOOLS/lifelib" ] || { python3 -m venv "$TOOLS/lifelib" && "$TOOLS/lifelib/bin/pip" install --quiet python-lifelib; } ||
        say "Could not install lifelib, which needs Python and a C++ compiler."
      ;;
    golly) has bgolly || apt_packages golly ;;
    *) fail "Unknown: $wanted" ;;
  esac
done
