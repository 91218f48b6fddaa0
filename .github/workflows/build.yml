name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: windows-latest, python: py}
          - {system: macos-latest, python: python3}
          # A Linux build runs only where glibc is at least as new as its builder's.
          - {system: ubuntu-22.04, python: python3}
    env:
      PY_PYTHON: "3.11"  # or Windows' launcher would choose the newest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install a display, a voice, a sound server and NSIS
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool x11-utils espeak-ng pulseaudio pulseaudio-utils nsis
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Test
        run: ${{ matrix.python }} run.py test
      - name: Build
        if: ${{ !cancelled() }}
        run: ${{ matrix.python }} run.py package ${{ runner.os == 'Linux' && '--trial' || '' }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: earshot-${{ runner.os }}
          path: dist/
          if-no-files-found: error
          compression-level: 0
