#!/bin/sh
# Copies the two libraries into the page, so that building the service needs no Node.

set -eu
copy() { sed -e 's|from"preact"|from"./preact.js"|' -e '/^..# sourceMappingURL/d' "node_modules/$1" >"app/vendor/$2"; }
copy preact/dist/preact.mjs preact.js
copy preact/hooks/dist/hooks.mjs hooks.js
copy preact/LICENSE preact-LICENSE.txt
copy htm/dist/htm.mjs htm.js
copy htm/LICENSE htm-LICENSE.txt
