#!/bin/sh
# Copies the libraries into the page, so that building the service needs no Node.

set -eu
copy() { sed -e 's|from"preact"|from"./preact.js"|' -e '/^..# sourceMappingURL/d' "node_modules/$1" >"app/vendor/$2"; }
copy preact/dist/preact.mjs preact.js
copy preact/hooks/dist/hooks.mjs hooks.js
copy preact/LICENSE preact-LICENSE.txt
copy htm/dist/htm.mjs htm.js
copy htm/LICENSE htm-LICENSE.txt

# The answer file joins this to its own script, so the function must keep its name.
echo 'export { sha256 } from "@noble/hashes/sha2";' |
  npx esbuild --bundle --format=esm --target=es2021 --minify-whitespace --minify-syntax >app/vendor/sha256.js
copy @noble/hashes/LICENSE sha256-LICENSE.txt
