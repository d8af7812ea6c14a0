# Tests the game and builds its bundles on all three systems. A tag such as v0.1.0 also drafts a release.
name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        name: Tests and checks, with both models
        run: |
          export KUNGFU_HOME=$RUNNER_TEMP/home
          python run.py voice install
          python run.py camera install
          KUNGFU_VOICE_MODEL=$KUNGFU_HOME/voice-model KUNGFU_POSE_MODEL=$KUNGFU_HOME/pose-model.task .ci/run
      - if: runner.os != 'Linux'
        run: python run.py test

  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs only where the C library is at least as new as it was here.
        system: [ubuntu-24.04, windows-latest, macos-latest]
        kind: [small, camera]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python run.py bundle ${{ matrix.kind == 'camera' && '--camera' || '' }}
      - if: runner.os == 'Linux'
        name: A screen, a voice and both models to try it with
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends xvfb xdotool flite libxext6 libxcursor1 libxi6 libxrandr2
          export KUNGFU_HOME=$RUNNER_TEMP/home
          python run.py voice install
          python run.py camera install
          {
            echo "KUNGFU_VOICE_MODEL=$KUNGFU_HOME/voice-model"
            echo "KUNGFU_POSE_MODEL=$KUNGFU_HOME/pose-model.task"
          } >> "$GITHUB_ENV"
      - name: Try it
        env:
          PYTHON: ${{ runner.os == 'Windows' && '.venv/Scripts/python' || '.venv/bin/python' }}
        run: |
          shopt -s nullglob
          "$PYTHON" -m pip install --quiet -e ".[dev]"
          "$PYTHON" -m benchmarks.bundle dist/*.zip dist/*.tar.gz
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}-${{ matrix.kind }}
          path: |
            dist/*.zip
            dist/*.tar.gz
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY" --notes "Unpack the archive for your system, and double-click Kung Fu Tamagotchi."
        env:
          GH_TOKEN: ${{ github.token }}
