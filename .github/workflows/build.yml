name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-latest, system: linux }
          - { runner: windows-latest, system: windows }
          - { runner: macos-latest, system: macos }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
          cache: maven
      - name: Build, and run the golden replays and the tests that need no display
        run: mvn --batch-mode --no-transfer-progress -Pportable,application verify
      - name: Start the packaged application
        run: |
          case "$RUNNER_OS" in
            Linux) game=Sirocco/bin/Sirocco ;;
            macOS) game=Sirocco.app/Contents/MacOS/Sirocco ;;
            Windows) game=Sirocco/Sirocco.exe ;;
          esac
          "app/target/application/$game" server --bind 127.0.0.1 --bots 2 --seconds 2 --home out/home
          ls out/home/replays/*.replay
      - name: Pack it
        env:
          ARCHIVE: sirocco-${{ matrix.system }}-${{ runner.arch }}
        run: |
          mkdir -p out/release
          # A zip from Java keeps no execute bits, which only Windows can do without.
          if [ "$RUNNER_OS" = Windows ]; then
            jar --create --no-manifest --file "out/release/$ARCHIVE.zip" -C app/target/application .
          else
            tar -czf "out/release/$ARCHIVE.tar.gz" -C app/target/application .
          fi
          if [ "$RUNNER_OS" = Linux ]; then
            cp app/target/sirocco.jar tools/target/sirocco-tools.jar out/release
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: out/release
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - name: Attach the jars and the applications
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
