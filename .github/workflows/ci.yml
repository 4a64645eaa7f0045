name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian, whose Chromium is a plain package.
    container: node:${{ matrix.node }}-bookworm
    timeout-minutes: 60
    strategy:
      matrix:
        # The oldest that is supported, the Dockerfile's, and the newest.
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
