#!/usr/bin/env bash
# Builds whichever of the Worker, the engine module and the page is out of date.
source "$(dirname "$0")/tools.sh"
use_node

# The packed tarball comes built, with no sources.
[ -e Cargo.toml ] || exit 0

build_worker() {
  use_rust
  say "Compiling the Worker (a minute or two the first time)"
  worker-build --profile worker --no-opt --out-dir build/worker
  # Like functions side by side compress better, and inlining would make them unlike. Their names
  # are then dropped; a panic still logs its line.
  local module=build/worker/index_bg.wasm
  wasm-opt --enable-exception-handling -Oz --one-caller-inline-max-function-size 0 \
    --reorder-functions-by-name --strip-debug "$module" -o "$module"
  # It would keep the Worker out of `npm pack`.
  rm build/worker/.gitignore
}

build_page() {
  say "Building the page"
  # Strict types are also what fails the build when a language lacks a string.
  for project in . src/web/platform/offline; do tsc --project "$project"; done
  rm -rf public/assets
  vite build --logLevel warn
}

mkdir -p build
RUST="Cargo.toml Cargo.lock src/lib.rs src/rules src/engine"
when_changed build/worker.stamp "$RUST src/limits.rs src/protocol src/room src/edge" build_worker
when_changed build/engine.stamp "$RUST src/browser.rs scripts/build-engine.sh" bash scripts/build-engine.sh
[ -e public/index.html ] || rm -f build/page.stamp
when_changed build/page.stamp "package-lock.json build/engine vite.config.ts scripts/vite src/web" build_page
