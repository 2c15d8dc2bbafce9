name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: [20, "lts/*"]
    steps:
      - uses: actions/checkout@v4
        with:
          # The package is also installed from this checkout by git URL, which a shallow clone cannot serve.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - uses: actions/cache@v4
        with:
          path: ~/.cache/huggingface
          key: models-${{ hashFiles('src/reader/catalogue.ts', 'adapters/*') }}
      - run: .ci/run
