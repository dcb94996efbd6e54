#!/usr/bin/env bash
# The page's unit tests, which need no browser and build only the words. Arguments choose the files.
source "$(dirname "$0")/tools.sh"
use_node
npm run --silent build:words >&2

[ $# -gt 0 ] || set -- tests/page/*.test.ts
# Node would leave one core unused, which is half of a small machine.
exec node --enable-source-maps --import ./tests/page/support/setup.js \
  --test --test-force-exit --test-concurrency="$(getconf _NPROCESSORS_ONLN)" "$@"
