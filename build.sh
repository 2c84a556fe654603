#!/usr/bin/env bash
# Usage: ./build.sh [serve | test | test-hosts | bench | screenshot]
# Each command does its own set-up. With none, it builds www/dist.
set -euo pipefail
cd "$(dirname "$0")"
source www/tools/setup.sh

# Runs a TypeScript tool; Node 20 cannot do that unaided.
tool() {
  npx esbuild "www/tools/$1.ts" --bundle --platform=node --format=esm --packages=external \
    --log-level=warning --outfile="www/generated/tools/$1.mjs"
  node "www/generated/tools/$1.mjs"
}

build() {
  need_rust
  need_node
  cargo build --locked --release --target "$TARGET"
  local module="${CARGO_TARGET_DIR:-target}/$TARGET/release/ucb_demo.wasm"
  if [ ! www/generated/ucb_demo_bg.wasm -nt "$module" ]; then
    cargo run --locked --quiet --package bindings -- "$module" www/generated/bindings
    cp www/generated/bindings/ucb_demo.{js,d.ts} www/generated
    # Like functions side by side, and few of them inlined, compress best.
    npx wasm-opt www/generated/bindings/ucb_demo_bg.wasm -o www/generated/ucb_demo_bg.wasm \
      -Oz --one-caller-inline-max-function-size 20 --reorder-functions-by-name --strip-debug --strip-producers
  fi
  tool bundle
}

check() {
  cargo fmt --all --check
  cargo clippy --locked --workspace --all-targets -- -D warnings
  cargo clippy --locked --target "$TARGET" -- -D warnings
  npx prettier --check --log-level warn .
  npx eslint .
  npx tsc --project www/tsconfig.json
}

case "${1:-}" in
  "") build ;;
  serve) build; tool serve ;;
  test)
    need_node; need_browser; build; check
    cargo test --locked --workspace
    npx playwright test
    ;;
  test-hosts) need_node; need_browser; build; source tests/hosts/run.sh ;;
  bench) need_node; need_browser; build; node tests/bench/run.js ;;
  screenshot) need_node; need_browser; build; tool screenshot ;;
  *) fail "Unknown command '$1'. Use serve, test, test-hosts, bench or screenshot, or none to build." ;;
esac
