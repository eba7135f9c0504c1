name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  attach:
    needs: test
    # The program needs a C library as new as the one that it is built with.
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: lts/*
      - run: make desktop
      - run: |
          gh release view "$TAG" || gh release create "$TAG" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$TAG" dist/download/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.ref_name }}
