#!/usr/bin/env bash
# Builds whichever of the Worker, the engine and the page is out of date. `wireit` in package.json
# says what each is made from.
source "$(dirname "$0")/tools.sh"
use_node

# The packed tarball comes built, with no sources.
[ -e Cargo.toml ] || exit 0

# Here, since the steps run side by side and would each install it.
use_rust
npm run --silent build:outdated >&2
