# Sourced by the other scripts: puts pinned tools on PATH, installing what is missing
# into a cache that every checkout shares.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

CONDA_NODE=24
CONDA_RUST=1.96.0
WASM=wasm32-unknown-unknown
CACHE="${PALAT_DO_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/palat-do}"

# wireit keeps no copies of old builds.
export WIREIT_CACHE=none WIREIT_LOGGER=simple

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
}

# compile worker|engine FOLDER CARGO_OPTIONS...: writes that module and its JavaScript into FOLDER.
compile() {
  cargo build --quiet --locked --lib --target "$WASM" --profile "$1" "${@:3}"
  cargo run --quiet --locked --package bindgen --profile tool -- \
    "$1" "${CARGO_TARGET_DIR:-target}/$WASM/$1/palat_do.wasm" "$2"
}
