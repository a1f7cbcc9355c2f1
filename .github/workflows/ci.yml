name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# Windows would use PowerShell.
defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 24]
    env:
      # Optional. Without them turbo uses only the cache that is kept below.
      TURBO_API: ${{ vars.TURBO_API }}
      TURBO_TEAM: ${{ vars.TURBO_TEAM }}
      TURBO_TOKEN: ${{ secrets.TURBO_TOKEN }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          # The check of updates makes a workspace with an earlier release.
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - name: Install pnpm
        id: pnpm
        run: |
          npm install --global "$(node -p 'require("./package.json").packageManager')"
          echo "store=$(pnpm store path)" >> "$GITHUB_OUTPUT"
      - name: Keep the pnpm store
        uses: actions/cache@v5
        with:
          path: ${{ steps.pnpm.outputs.store }}
          key: pnpm-${{ runner.os }}-${{ hashFiles('pnpm-lock.yaml') }}
          restore-keys: pnpm-${{ runner.os }}-
      - name: Keep turbo's cache
        uses: actions/cache@v5
        with:
          path: .turbo/cache
          key: turbo-${{ runner.os }}-node${{ matrix.node }}-${{ github.sha }}
          restore-keys: turbo-${{ runner.os }}-node${{ matrix.node }}-
      - name: Test and check
        run: bash .ci/run
      - name: Benchmark
        run: pnpm bench --markdown >> "$GITHUB_STEP_SUMMARY"
