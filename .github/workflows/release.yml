name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  installer:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Built on Debian 12, so that it needs no newer C library than that has.
          - { name: linux, runner: ubuntu-latest, container: "rust:1-bookworm" }
          - { name: macos-apple-silicon, runner: macos-latest }
          - { name: macos-intel, runner: macos-15-intel }
          - { name: windows, runner: windows-latest }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    env:
      MACOSX_DEPLOYMENT_TARGET: "13.0"
      # aws-lc would otherwise need NASM on Windows.
      AWS_LC_SYS_PREBUILT_NASM: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - if: ${{ !matrix.container }}
        run: rustup update stable --no-self-update
      - run: scripts/package installers
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: installers/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: installer
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          path: installers
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" installers/* --draft --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
