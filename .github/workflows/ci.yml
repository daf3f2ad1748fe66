name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # Pinned, so that a new lint or a change in code size never fails an unrelated change.
  RUSTUP_TOOLCHAIN: 1.95.0
  # Nothing is built twice, so the records for incremental builds would only cost time.
  CARGO_INCREMENTAL: 0

# `linux` and `cluster` together do what .ci/run does. GitHub sets CI=true, so no check is skipped.
jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: .ci/install
      - run: cargo test --locked
      - run: cargo xtask ci --after-tests

  cluster:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: Install Slurm and GNU parallel
        run: |
          sudo apt-get -qq update
          sudo apt-get -qq install --no-install-recommends slurm-wlm munge parallel
      - name: Give the host a name on loopback, which is where the private Slurm listens
        run: |
          echo '127.0.0.1 queens-ci' | sudo tee -a /etc/hosts
          sudo hostname queens-ci
      - run: cargo xtask cluster

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy --no-self-update
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo test --locked
