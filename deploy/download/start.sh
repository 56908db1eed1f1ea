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
  # `$$` is the service by now. If it has failed, there is no page to open.
  while sleep 1 && kill -0 $$ 2>/dev/null; do
    if is_running; then
      open_page
      break
    fi
  done
) &
RUST_LOG="${RUST_LOG:-warn}" exec ./bachet
