// The graph of a game, or any graph that is typed, with its kernels.

import { asFields } from "../lib/game.js";
import { html } from "../lib/html.js";
import { useKept } from "../lib/kept.js";
import { ask, askForFile } from "../lib/service.js";
import { say } from "../lib/words.js";
import { TYPING, useRequest } from "../lib/work.js";
import { Field } from "../parts/fields.js";
import { Picture } from "../parts/figures.js";
import { Result } from "../parts/progress.js";

/**
 * @param {string} route
 * @param {object | string} body
 * @param {number} [delay]
 */
const useGraph = (route, body, delay) =>
  useRequest(
    async (signal) => [await askForFile(`${route}?format=svg`, body, signal), await ask(route, body, signal)],
    body,
    delay,
  );

/** @param {[Blob, { kernels: string[][], kernels_complete: boolean }]} graph */
function show([file, { kernels, kernels_complete }]) {
  const named = (/** @type {string} */ name) => (name.includes(",") ? `(${name})` : name);
  return html`
    <${Picture} file=${file} label=${say("show-graph")} />
    <h3>${say(kernels_complete ? "kernels" : "some-kernels")}</h3>
    ${kernels.length ? html`<ul>${kernels.map((kernel) => html`<li>{${kernel.map(named).join(", ")}}</li>`)}</ul>` : html`<p>${say("no-kernel")}</p>`}`;
}

/** @param {{ game: Game }} props */
export function GameGraph({ game }) {
  const graph = useGraph("graph", asFields(game));
  return graph.problem?.code === "beyond_limits"
    ? html`<p>${say("graph-too-large")}</p>`
    : html`<${Result} work=${graph} show=${show} />`;
}

export function AnyGraph() {
  const [arcs, setArcs] = useKept("arcs", "a -> b\nb -> a\nc -> a\nc -> d");
  const graph = useGraph("kernel", `${arcs}\n`, TYPING);
  return html`
    <${Field} label=${say("arcs")} hint=${say("hint-arcs")} rows="6" isCode value=${arcs} set=${setArcs} problem=${graph.problem} />
    <${Result} work=${graph} show=${show} isPlaced />`;
}
