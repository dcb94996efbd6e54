#!/usr/bin/env bash
# Builds the engine that browsers load, into build/engine.
source "$(dirname "$0")/tools.sh"
use_node
use_rust

# What Chrome 90 and iOS 15 both have. wasm-opt refuses a module that needs anything more.
FEATURES=(--mvp-features --enable-{bulk-memory,multivalue,mutable-globals,nontrapping-float-to-int,sign-ext})

say "Building the engine"
compile engine build/engine --no-default-features
wasm-opt -O3 "${FEATURES[@]}" build/engine/engine_bg.wasm -o build/engine/engine_bg.wasm
