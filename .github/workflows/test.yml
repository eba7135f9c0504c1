name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: ~/.cache/immigration
          key: tools-${{ runner.os }}-${{ hashFiles('tests/install.sh', 'Cargo.lock') }}
      - run: make test
        # The runner's chromedriver matches its Chrome, not its Chromium.
        env:
          CHROMIUM: ${{ runner.os == 'Linux' && 'google-chrome' || '' }}
