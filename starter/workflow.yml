name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# With this, the steps also work on macos-latest and windows-latest.
defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Optional: inputs/ as a private submodule. The secret is the private half of its deploy key.
      - name: Check out the private inputs
        env:
          INPUTS_DEPLOY_KEY: ${{ secrets.INPUTS_DEPLOY_KEY }}
        run: |
          [ -n "$INPUTS_DEPLOY_KEY" ] || exit 0
          key=$(mktemp)
          trap 'rm "$key"' EXIT
          printf '%s\n' "$INPUTS_DEPLOY_KEY" > "$key"
          export GIT_SSH_COMMAND="ssh -i $key -o StrictHostKeyChecking=accept-new"
          git -c url.git@github.com:.insteadOf=https://github.com/ submodule update --init inputs
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - name: Keep turbo's cache
        uses: actions/cache@v5
        with:
          path: .turbo/cache
          key: turbo-${{ runner.os }}-${{ github.sha }}
          restore-keys: turbo-${{ runner.os }}-
      - name: Install
        run: |
          npm install --global "$(node -p 'require("./package.json").packageManager')"
          pnpm install --frozen-lockfile
      # Optional: the real inputs and answers, from pnpm seal. No other step gets the key.
      - name: Unseal the inputs
        env:
          INPUTS_KEY: ${{ secrets.INPUTS_KEY }}
        run: |
          [ -n "$INPUTS_KEY" ] || exit 0
          pnpm unseal
      - name: Test and check
        run: pnpm check
