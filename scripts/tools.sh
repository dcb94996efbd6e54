# Sourced by the other scripts: puts pinned tools on PATH, installing what is missing
# into a cache that every checkout shares.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

CONDA_NODE=24
CONDA_RUST=1.96.0
WORKER_BUILD=0.8.7
WASM=wasm32-unknown-unknown
CACHE="${PALAT_DO_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/palat-do}"

# wireit keeps no copies of old builds. It runs one step at a time, as two may install the same tool.
export WIREIT_CACHE=none WIREIT_PARALLEL=1 WIREIT_LOGGER=simple

say() { echo "▸ $*" >&2; }
has() { command -v "$1" >/dev/null; }
fail() {
  echo "✗ $*" >&2
  exit 1
}

# from_conda FOLDER WHAT_TO_INSTALL_OTHERWISE PACKAGES...
from_conda() {
  local prefix="$CACHE/$1"
  if [ ! -e "$prefix/.complete" ]; then
    has micromamba || fail "Please install $2, or micromamba (https://mamba.readthedocs.io), and run this again."
    say "Installing ${*:3} from conda-forge (once, about half a minute)"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "${@:3}"
    touch "$prefix/.complete"
  fi
  PATH="$prefix/bin:$PATH"
}

# from_crates CRATE VERSION PROGRAM
from_crates() {
  local root="$CACHE/$1-$2"
  if [ ! -x "$root/bin/$3" ]; then
    say "Compiling $1 $2 (once, two or three minutes)"
    # Unoptimised, since it runs for only a moment.
    CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0 \
      cargo install --quiet --debug --locked --root "$root" --bin "$3" "$1@$2"
  fi
  PATH="$root/bin:$PATH"
}

# wireit is one of these packages, so it cannot be what installs them.
use_packages() {
  local how
  if [ -e package-lock.json ]; then
    # npm writes this record last, when an install has succeeded.
    [ ! node_modules/.package-lock.json -nt package-lock.json ] || return 0
    how=(ci --include=dev)
  else
    # The packed tarball has no lock file, and needs only what deploys it.
    ! npm ls --omit=dev &>/dev/null || return 0
    how=(install --omit=dev --no-package-lock)
  fi
  say "Installing npm packages"
  npm "${how[@]}" --no-audit --no-fund --loglevel=error
}

use_node() {
  node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 1000 + +b < 22019 ? 1 : 0)' ||
    from_conda "node-$CONDA_NODE" "Node 22.19 or later (https://nodejs.org)" "nodejs=$CONDA_NODE"
  use_packages
  PATH="$PWD/node_modules/.bin:$PATH"
}

own_rust_builds_wasm() {
  has rustc && [ "$(rustc --version | cut -d. -f2)" -ge 91 ] || return 1
  [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ] && return
  # A conda toolchain in the cache means that rustup has been tried already.
  [ ! -e "$CACHE/rust-$CONDA_RUST/.complete" ] && has rustup || return 1
  say "Asking rustup for the $WASM target"
  rustup target add "$WASM" 2>/dev/null
}

use_rust() {
  own_rust_builds_wasm ||
    from_conda "rust-$CONDA_RUST" "Rust 1.91 or later with the $WASM target (https://rustup.rs)" \
      "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST"
  from_crates worker-build "$WORKER_BUILD" worker-build
  # The program must be exactly the version of the library.
  from_crates wasm-bindgen-cli "$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | tail -1 | cut -d'"' -f2)" wasm-bindgen
  # worker-build downloads its own copies unless it is told otherwise.
  export WASM_BINDGEN_BIN=wasm-bindgen WASM_OPT_BIN=wasm-opt ESBUILD_BIN=esbuild
}
