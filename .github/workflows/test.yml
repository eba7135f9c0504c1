name: Test

on:
  pull_request:
  push:
    # On main, the workflow that publishes calls this one first.
    branches-ignore: [main]
  workflow_call:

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
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: lts/*
      - run: make test test-slow
        # The Linux runner has both Chrome and Chromium.
        env:
          CHROMIUM: ${{ runner.os == 'Linux' && 'google-chrome' || '' }}
