name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
        node: ['24']
        include:
          # The oldest Node that is supported.
          - os: ubuntu-24.04
            node: '20.19'
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Let Chromium start its sandbox
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm test
      - name: Lint and check types
        if: ${{ !cancelled() && runner.os == 'Linux' }}
        run: npm run lint && npm run typecheck

  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: '24'
          cache: npm
      - run: npm run package -- --installer
        env:
          # Otherwise a pull request's build is not signed at all. An ad-hoc signature needs no secret.
          CSC_FOR_PULL_REQUEST: 'true'
      - name: Check the macOS signature
        if: runner.os == 'macOS'
        run: codesign --verify --deep --strict release/mac*/Rulewright.app
      - uses: actions/upload-artifact@v4
        with:
          name: rulewright-${{ runner.os }}
          path: |
            release/*.AppImage
            release/*.exe
            release/*.dmg
          if-no-files-found: error
