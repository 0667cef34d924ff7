name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  # An advisory can appear with no change here.
  schedule:
    - cron: "17 5 * * 1"

permissions:
  contents: read

env:
  # A rust-toolchain.toml would make every user's first build download this toolchain.
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  build:
    if: github.event_name != 'schedule'
    name: ${{ matrix.package }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - package: deb
            runner: ubuntu-latest
            image: rust:bookworm
            checks: .ci/run
          - package: windows
            runner: windows-latest
            checks: cargo test --locked --no-fail-fast
          - package: macos
            runner: macos-latest
            checks: cargo test --locked --no-fail-fast
    runs-on: ${{ matrix.runner }}
    # With no image, a job runs on the machine itself. The tests need an init process to clear away orphans.
    container:
      image: ${{ matrix.image }}
      options: --init
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: ${{ matrix.checks }}
      - run: .ci/package ${{ matrix.package }}
        env:
          DEBEMAIL: ${{ vars.DEBEMAIL }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.package }}
          path: target/packages/
          if-no-files-found: error

  advisories:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: .ci/dependencies advisories

  release:
    if: github.ref_type == 'tag'
    needs: [build, advisories]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file CHANGELOG.md packages/*
        env:
          GH_TOKEN: ${{ github.token }}
