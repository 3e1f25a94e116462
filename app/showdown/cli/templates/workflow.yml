# Tests the game and exports it for three systems. The zips are under "Artifacts" on each run's page.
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
      - name: Install OpenGL, for tests that take screenshots
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libgl1 libegl1 libgl1-mesa-dri libfontconfig1
      - name: Install Showdown
        env:
          SHOWDOWN: ${{ vars.SHOWDOWN }}
        run: |
          : "${SHOWDOWN:?set this repository variable to the address of the engine, such as git+https://...}"
          python -m pip install pytest "mog-showdown[export] @ $SHOWDOWN"
      - run: python -m pytest
      - run: showdown export --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist/*.zip
          if-no-files-found: error
