// Marking a sheet by the positions that it holds, or that the teacher gives for it.

import { RULES } from "../lib/game.js";
import { html } from "../lib/html.js";
import { PARTS } from "../lib/order.js";
import { useChoice } from "../lib/returns.js";
import { isCsv, useUpload } from "../lib/upload.js";
import { say } from "../lib/words.js";
import { Field } from "../parts/fields.js";
import { Download } from "../parts/files.js";
import { GameChooser } from "../parts/game-chooser.js";
import { Progress } from "../parts/progress.js";
import { bound, Column, Columns } from "./mark-columns.js";
import { MarkReport } from "./mark-report.js";

/** @param {{ file: File, game: Game, gallery: GalleryGame[] }} props */
export function MarkSheet({ file, game, gallery }) {
  const [settings, set] = useChoice("columns", /** @type {Record<string, string>} */ ({}));
  const [count, setCount] = useChoice("question count", 1);
  const prefixes = count > 1 ? Array.from({ length: count }, (_, index) => `q${index + 1}_`) : [""];
  const { form, marks, columns, isMapped } = useUpload("grade/sheet", file, inUse(settings, prefixes));
  const reading = { settings, set, columns };

  const namesRules = columns.some((header) =>
    [...RULES, "graph"].includes(
      header
        .trim()
        .toLowerCase()
        .replace(/^q\d+[_ -]/, ""),
    ),
  );
  const chosen = (/** @type {string} */ prefix) =>
    settings[`${prefix}convention`]
      ? Object.fromEntries(RULES.map((name) => [name, settings[prefix + name]]))
      : undefined;
  // Without rules the service would mark it as Nim.
  const lacksRules = Boolean(marks.data) && !namesRules && prefixes.some((prefix) => !chosen(prefix));
  const lacksAnswers = marks.problem?.code === "malformed_body" && columns.length > 0;
  const lacksPiles = prefixes.some(
    (prefix) =>
      marks.problem?.field === `${prefix}piles` &&
      !settings[`${prefix}piles`] &&
      !isMapped(`${prefix}piles_column`),
  );
  const need = lacksAnswers ? "answers" : lacksPiles ? "piles" : lacksRules && "rules";

  /** @type {(prefix: string, index: number) => View} */
  const question = (prefix, index) => {
    /** @param {Game} [game] */
    const setGame = (game) =>
      set({
        ...settings,
        ...Object.fromEntries(
          RULES.map((name) => [prefix + name, game ? ({ convention: "normal", ...game }[name] ?? "") : ""]),
        ),
      });
    return html`
      <section>
        ${prefix && html`<h3>${say("question", { number: index + 1 })}</h3>`}
        <div class="fields">
          <${GameChooser} label=${say("rules")} unset=${say("rules-unset")} rules=${chosen(prefix)} open=${game} gallery=${gallery} set=${setGame} />
          <${Column} reading=${reading} name="${prefix}piles" label=${say("piles-column")} />
          <${Field} label=${say("piles-for-all")} ...${bound(reading, `${prefix}piles`)} />
          ${PARTS.map((part) => html`<${Column} reading=${reading} name=${prefix + part} label=${say(`ask-${part}`)} />`)}
        </div>
      </section>`;
  };
  const ending = isCsv(file) ? "csv" : "xlsx";
  return html`
    <div>
      ${need && html`<p class="notice" role="alert">${say(`choose-${need}`)}</p>`}
      <${Progress} work=${marks} isPlaced=${Boolean(need)} />
    </div>
    <${Columns} reading=${reading} isNeeded=${Boolean(need || marks.problem?.message)}>
      <${Field} label=${say("question-count")} value=${String(count)} set=${(/** @type {string} */ count) => setCount(Number(count))}
        choices=${Array.from({ length: 50 }, (_, index) => [String(index + 1), String(index + 1)])} />
      ${prefixes.map(question)}
    <//>
    <div aria-busy=${marks.isBusy}>
      ${
        marks.data &&
        !lacksRules &&
        html`
        <${MarkReport} marks=${marks.data}>
          <${Download} isMain label=${say("file-marked")} route="grade/sheet?format=${ending}" body=${form} name="${file.name.replace(/\.\w+$/, "")}-marked.${ending}" />
        <//>`
      }
    </div>`;
}

/**
 * Those of the file as a whole, and of the questions that are shown.
 * @param {Record<string, string>} settings
 * @param {string[]} prefixes
 */
function inUse(settings, prefixes) {
  const isUsed = (/** @type {string} */ name) =>
    ["name_column", "worksheet", "charset"].includes(name) ||
    prefixes.includes(name.match(/^q\d+_/)?.[0] ?? "");
  return Object.fromEntries(Object.entries(settings).filter(([name]) => isUsed(name)));
}
