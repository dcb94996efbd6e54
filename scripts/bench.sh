#!/usr/bin/env bash
# The benchmark. Arguments choose its sections; see docs/performance.md.
source "$(dirname "$0")/tools.sh"
source scripts/test-tools.sh
bash scripts/build.sh
use_node
use_chromium
npm run --silent bench:packages >&2

# A thousand rooms hold several files and sockets each.
ulimit -n 16384
exec node benches/main.ts "$@"
