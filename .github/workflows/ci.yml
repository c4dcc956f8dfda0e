name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: cargo test --no-default-features

  minimum-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.91 --profile minimal
      - run: cargo +1.91 check --locked
      - run: cargo +1.91 check --locked --no-default-features

  release:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, name: linux, binary: arcade }
          - { os: macos-latest, name: macos, binary: arcade }
          - { os: windows-latest, name: windows, binary: arcade.exe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo build --release --locked
      - run: target/release/${{ matrix.binary }} chess perft 4
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: arcade-${{ matrix.name }}
          path: target/release/${{ matrix.binary }}
