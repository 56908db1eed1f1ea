"""In Chromium, calls the service from a page of another origin, and runs every example in /docs behind a prefix."""

import json
import shutil
from contextlib import ExitStack
from pathlib import Path

from harness import behind_prefix, service
from playwright.sync_api import expect, sync_playwright

# The content type forces a preflight.
CALL = """async ([url, body]) => {
    const headers = {"content-type": "application/json"};
    try {
        const reply = await fetch(url, {method: "POST", headers, body: JSON.stringify(body)});
        const json = await reply.json();
        return [reply.status, json.status, reply.headers.get("cache-status")];
    } catch (error) {
        return error.name;
    }
}"""

with ExitStack() as stack:
    # Any server on another port is another origin.
    app, stranger = stack.enter_context(service()), stack.enter_context(service())
    api = stack.enter_context(service("--cors-origin", app.url))
    chromium = stack.enter_context(sync_playwright()).chromium
    page = chromium.launch(executable_path=shutil.which("chromium")).new_page()
    requested: list[str] = []
    page.on("request", lambda request: requested.append(request.url))

    analyze = f"{api.url}/v1/analyze"
    page.goto(f"{app.url}/healthz")
    assert page.evaluate(CALL, [analyze, {"piles": 4, "takes": [1, 3]}]) == [200, "loss", "bachet; fwd=miss"]
    assert page.evaluate(CALL, [analyze, {"piles": -1}]) == [400, 400, None]
    recipe = Path("docs/apps.md").read_text().split("```js")[1].split("```")[0]
    read = f"async url => {{ const reply = await fetch(url); {recipe} return String(analysis.nim_sum); }}"
    assert page.evaluate(read, f"{analyze}?piles={2**63 - 1}") == str(2**63 - 1)
    page.goto(f"{stranger.url}/healthz")
    assert page.evaluate(CALL, [analyze, {"piles": 4}]) == "TypeError"

    prefixed = stack.enter_context(behind_prefix(api, "/nim/"))
    page.goto(f"{prefixed}docs")
    paths = json.loads(Path("openapi/openapi.json").read_text())["paths"]
    expect(page.locator(".opblock")).to_have_count(sum(map(len, paths.values())))
    for operation in page.locator(".opblock").all():
        operation.locator(".opblock-summary-control").click()
        # The example of a file is its text.
        if any(path in operation.inner_text() for path in ("/v1/grade/sheet", "/v1/homework/class")):
            operation.get_by_label("Request content type").select_option("text/csv")
        operation.get_by_role("button", name="Execute").click()
        expect(operation.locator(".live-responses-table tbody .response-col_status")).to_have_text("200")
    expect(page.locator("#operations-solve-analyze")).to_contain_text("take 3, leaving 17")

    local = tuple(f"{running.url}/" for running in (app, stranger, api)) + (prefixed, "data:")
    outside = [url for url in requested if not url.startswith(local)]
    assert not outside, outside
    print(f"Calls across origins and /docs work, with none of {len(requested)} requests going outside.")
