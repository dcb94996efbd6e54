#!/usr/bin/env bash
# Builds the Worker, into build/worker.
source "$(dirname "$0")/tools.sh"
use_node
use_rust

say "Compiling the Worker (a minute or two the first time)"
worker-build --profile worker --out-dir build/worker
# It would keep the Worker out of `npm pack`.
rm build/worker/.gitignore
