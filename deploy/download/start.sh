#!/bin/sh
# Starts bachet and opens its page. The browser keeps a homework for one address, so the port stays the same.

cd "$(dirname "$0")" || exit
page="http://localhost:${BACHET_PORT:-8080}/app"

is_running() { ./bachet healthcheck 2>/dev/null; }

open_page() {
  echo "bachet is at $page"
  if [ "$(uname)" = Darwin ]; then open "$page"; else xdg-open "$page" >/dev/null 2>&1; fi
}

if is_running; then
  open_page
  exit 0
fi

echo "Keep this window open while you work. Close it to stop bachet."
(
  for _ in 1 2 3 4 5; do
    sleep 1
    if is_running; then
      open_page
      break
    fi
  done
) &
RUST_LOG="${RUST_LOG:-warn}" exec ./bachet
