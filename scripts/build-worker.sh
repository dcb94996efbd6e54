#!/usr/bin/env bash
# Builds the Worker, into build/worker.
source "$(dirname "$0")/tools.sh"
use_node
use_rust

say "Compiling the Worker (a few minutes the first time)"
compile worker build/bindings
esbuild src/edge/entry.js --bundle --minify --format=esm --log-level=warning \
  --external:cloudflare:workers --external:./index_bg.wasm --outfile=build/worker/index.js
mv build/bindings/worker_bg.wasm build/worker/index_bg.wasm
