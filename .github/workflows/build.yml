name: Build, test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$PWD"
      - uses: actions/cache@v5
        with:
          path: ~/.cache
          key: linux-${{ github.sha }}
          restore-keys: linux-
      - run: .ci/run
      - run: BRANCHLINE_STRICT=ON ./dev package
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: build/packages/branchline*

  # These two package before they test, so that a failing test still leaves something to try.
  windows:
    runs-on: windows-2025
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v6
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
          install: git
          pacboy: >-
            cc:p cmake:p ninja:p nsis:p nodejs:p qt6-base:p qt6-svg:p qt6-tools:p qt6-translations:p qscintilla-qt6:p
            rapidjson:p cli11:p robin-map:p xxhash:p hunspell:p gettext-tools:p libxlsxwriter:p minizip:p gumbo-parser:p
      - run: installer/unpackaged_libraries "$MINGW_PREFIX"
      - run: cmake --preset default
      - run: cmake --build --preset default
      - run: cpack --config build/CPackConfig.cmake
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: build/packages/branchline*
      - name: Run the zip without MSYS2, from a folder whose name no code page holds
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          Expand-Archive (Get-Item build/packages/*.zip) "$env:RUNNER_TEMP/Ж宿"
          Set-Location "$env:RUNNER_TEMP/Ж宿/branchline*"
          bin/branchline-cli strings export share/branchline/examples/ferry --locale de -o "$PWD/de.xlsx"
          bin/branchline-cli strings import share/branchline/examples/ferry --locale de "$PWD/de.xlsx"
          $editor = Start-Process "$PWD/bin/branchline.exe" -ArgumentList '--example' -PassThru
          Start-Sleep 10
          $title = (Get-Process -Id $editor.Id).MainWindowTitle
          Stop-Process -Id $editor.Id
          if ($title -notlike 'ferry.nld*') { throw "The editor shows '$title'" }
      - run: cmake --build --preset tests
      - run: ctest --preset default --parallel 4
        env:
          QT_QPA_FONTDIR: C:/Windows/Fonts # Without a display, Qt has no fonts there.

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v6
      - run: >-
          brew install ninja qtbase qtsvg qttools qttranslations qscintilla2 rapidjson cli11 robin-map xxhash hunspell
          gettext libcsv libxlsxwriter minizip gumbo-parser
      - run: installer/unpackaged_libraries "$(brew --prefix)"
      # Homebrew builds its libraries for the system that it runs on, so the bundle needs that one too.
      - run: cmake --preset default -DCMAKE_PREFIX_PATH="$(brew --prefix)" -DCMAKE_OSX_DEPLOYMENT_TARGET=15.0
      - run: cmake --build --preset default
      - run: cpack --config build/CPackConfig.cmake
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: build/packages/branchline*
      - name: Run the disk image, which must load nothing from Homebrew
        run: |
          hdiutil attach build/packages/*.dmg -mountpoint "$RUNNER_TEMP/image"
          cd "$RUNNER_TEMP/image/Branchline.app/Contents"
          DYLD_PRINT_LIBRARIES=1 MacOS/branchline-cli check Resources/share/branchline/examples/ferry 2>"$RUNNER_TEMP/loaded"
          DYLD_PRINT_LIBRARIES=1 MacOS/Branchline --example 2>>"$RUNNER_TEMP/loaded" &
          sleep 10
          kill $!
          grep -q libqcocoa "$RUNNER_TEMP/loaded"
          if grep "$(brew --prefix)" "$RUNNER_TEMP/loaded"; then exit 1; fi
      - run: cmake --build --preset tests
      - run: ctest --preset default --parallel 3
