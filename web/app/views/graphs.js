// The graph of a game, or any graph that is typed, with its kernels.

import { go } from "../lib/address.js";
import { asFields } from "../lib/game.js";
import { html } from "../lib/html.js";
import { ask, askForFile } from "../lib/service.js";
import { say } from "../lib/words.js";
import { TYPING, useRequest } from "../lib/work.js";
import { Field } from "../parts/fields.js";
import { Picture } from "../parts/figures.js";
import { Result } from "../parts/progress.js";

/** @typedef {{ file: Blob, shown: number, kernels: string[][], kernels_complete: boolean }} Drawn */

/**
 * `wanted` is the number of the kernel to mark.
 * @param {string} route
 * @param {object | string} body
 * @param {string | undefined} wanted
 * @param {number} [delay]
 * @returns {Work<Drawn>}
 */
const useGraph = (route, body, wanted, delay) =>
  useRequest(
    async (signal) => {
      const draw = (/** @type {number} */ kernel) =>
        askForFile(`${route}?format=svg&kernel=${kernel}`, body, signal);
      // The picture comes first, as it is refused sooner. A kernel that is not there gives way to the first.
      const kernel = Number(wanted) || 1;
      const drawn = await draw(kernel).then(
        (file) => ({ file, shown: kernel }),
        async (error) => (kernel > 1 ? { file: await draw(1), shown: 1 } : Promise.reject(error)),
      );
      return { ...(await ask(route, body, signal)), ...drawn };
    },
    [body, wanted],
    delay,
  );

/** @param {Drawn} graph */
function show({ file, shown, kernels, kernels_complete }) {
  const listed = (/** @type {string[]} */ kernel) =>
    `{${kernel.map((name) => (/^[^(].*,/.test(name) ? `(${name})` : name)).join(", ")}}`;
  /** @type {(kernel: string[], index: number) => View} */
  const choice = (kernel, index) => html`
    <label class="check"><input type="radio" name="kernel" checked=${shown === index + 1} onChange=${() => go({ options: { kernel: String(index + 1) } }, "replaceState")} />${listed(kernel)}</label>`;
  return html`
    <${Picture} file=${file} label=${say("show-graph")} />
    <fieldset class="kernels">
      <legend>${say(kernels_complete ? "kernels" : "some-kernels")}</legend>
      ${kernels.length > 1 ? kernels.map(choice) : html`<p>${kernels.length ? listed(kernels[0]) : say("no-kernel")}</p>`}
    </fieldset>`;
}

/** @param {{ game: Game, options: Record<string, string> }} props */
export function GameGraph({ game, options }) {
  const graph = useGraph("graph", asFields(game), options.kernel);
  return graph.problem?.code === "beyond_limits"
    ? html`<p>${say("graph-too-large")}</p>`
    : html`<${Result} work=${graph} show=${show} />`;
}

/** @param {{ options: Record<string, string> }} props */
export function AnyGraph({ options: { arcs = "a -> b\nb -> a\nc -> a\nc -> d", kernel } }) {
  const graph = useGraph("kernel", `${arcs}\n`, kernel, TYPING);
  return html`
    <${Field} label=${say("arcs")} hint=${say("hint-arcs")} rows="6" isCode value=${arcs} problem=${graph.problem}
      set=${(/** @type {string} */ arcs) => go({ options: { arcs, kernel: "" } }, "replaceState")} />
    <${Result} work=${graph} show=${show} isPlaced />`;
}
