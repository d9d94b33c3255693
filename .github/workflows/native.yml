# Tests and packs on the systems that .ci/run can only imitate. It is linted, and has not been run.
name: native
on: [push, pull_request]
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  sdk:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cargo test --locked -p stonegames -p stonegames-reader
      - run: make dist
      - name: Run the packed command
        run: |
          mkdir sdk && tar -xzf target/stonegames-*.tar.gz -C sdk --strip-components=1
          test "$(sdk/bin/stonegames solve vii --quiet 5 3 1 4 2)" = 6
      - name: Check the exports, and the oldest macOS
        if: runner.os == 'macOS'
        run: |
          grep -oE 'stonegames_[a-z0-9_]+\(' include/stonegames.cdef | tr -d '(' | sort >declared
          for library in sdk/lib/libstonegames.{a,dylib}; do
            nm -gUj "$library" | sed '/:$/d; /^$/d; s/^_//; /^stonegames_rust_eh_personality$/d' | sort | diff - declared
          done
          otool -l sdk/lib/libstonegames.dylib | grep 'minos 11.0'
      - name: Pack for iOS and Android
        if: runner.os == 'macOS'
        run: |
          rustup target add aarch64-apple-ios aarch64-linux-android
          make dist TARGET=aarch64-apple-ios
          make dist TARGET=aarch64-linux-android \
            CMAKE_FLAGS="--toolchain $ANDROID_NDK/build/cmake/android.toolchain.cmake -DANDROID_ABI=arm64-v8a"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/stonegames-*.tar.gz
