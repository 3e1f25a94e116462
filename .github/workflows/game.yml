# Tests the engine and exports MOG Showdown for three systems. The zips are under "Artifacts" on each run's page.
name: Test and export

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  export:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs only on systems at least as new as the one that made it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install uv
      - name: Run every check
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Run the tests that need no display, sound server or Unix
        if: runner.os != 'Linux'
        run: uv run pytest tests/core tests/navigation tests/pattern tests/physics tests/export
      - run: uv run showdown export --scene mog --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist/*.zip
          if-no-files-found: error
