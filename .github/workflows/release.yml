# Pushing a tag such as v1.2.3 tests that commit, and makes a release with its tarball attached.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    # As root on Debian, `npm test` installs the browsers and coturn by itself.
    container:
      image: rust:1.95-bookworm
      options: --init
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - run: rustup component add clippy rustfmt
      - name: Test
        run: npm test
      - name: Pack
        run: npm pack
      - uses: actions/upload-artifact@v4
        with:
          name: tarball
          path: palat-do-*.tgz
          if-no-files-found: error

  # Apart from the build, so that no dependency runs with the right to write.
  release:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: tarball
      - name: Make the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" palat-do-*.tgz --verify-tag --notes "CHANGELOG.md says what changed, and how to upgrade."
