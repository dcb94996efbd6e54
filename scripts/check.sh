#!/usr/bin/env bash
# The lints, the types and every test that needs no browser.
source "$(dirname "$0")/tools.sh"
use_node
use_rust

# Dozens of Node processes load the same large packages.
export NODE_COMPILE_CACHE="$PWD/build/node-cache"

say "Building, which checks the types"
bash scripts/build.sh

# One of these waits out a whole minute, so they start first, and report at the end.
playwright test --project=real-clock --project=worker --workers=5 >build/worker-tests.log 2>&1 &
worker_tests=$!
# Playwright stops its servers on an interrupt.
trap 'kill -INT $worker_tests 2>/dev/null || true' EXIT

# The rest only computes, so it gives way to those and fills their waits.
renice -n 10 -p $$ >/dev/null || true

say "Checking the format, the scripts' types, and the page's lints and layers"
cargo fmt --all --check
biome ci --error-on-warnings
tsc --project scripts

say "Linting the Rust"
cargo clippy --locked --package bindgen -- -D warnings
cargo clippy --locked --all-targets -- -D warnings
cargo clippy --locked --target "$WASM" -- -D warnings
cargo clippy --locked --target "$WASM" --no-default-features -- -D warnings

say "Testing the page's logic"
npm run --silent test:page

say "Testing the rules, the room and the engine"
[ -n "${REVERSI_DATA:-}" ] || say "REVERSI_DATA is not set, so the tests on tournament games are skipped"
cargo test --locked

say "Testing what the page says in the simulator's rooms"
npm run --silent test:page -- tests/simulation/story.test.ts

say "Testing the Worker in workerd"
status=0
wait "$worker_tests" || status=$?
trap - EXIT
cat build/worker-tests.log
exit "$status"
