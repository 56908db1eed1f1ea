// Marking against a homework that was set here: from its codes, or from a form's export.

import { html } from "../lib/html.js";
import { useKept } from "../lib/kept.js";
import { ask } from "../lib/service.js";
import { useUpload } from "../lib/upload.js";
import { say } from "../lib/words.js";
import { TYPING, useRequest } from "../lib/work.js";
import { Download } from "../parts/files.js";
import { Progress, Result } from "../parts/progress.js";
import { useEffect } from "../vendor/hooks.js";
import { Column, Columns } from "./mark-columns.js";
import { MarkReport } from "./mark-report.js";

/** @type {(body: object) => (marks: Marks) => View} */
const report = (body) => (marks) =>
  html`
  <${MarkReport} marks=${marks}>
    <${Download} isMain label=${say("file-slips")} route="homework/mark?format=html" body=${body} name="marks-${marks.code}.html" />
    <${Download} label=${say("file-register")} route="homework/mark?format=xlsx" body=${body} name="marks-${marks.code}.xlsx" />
  <//>`;

/** @param {{ order: Order, messages: string }} props */
export function MarkCodes({ order, messages }) {
  const body = { homework: order, hand_ins: messages };
  const marks = useRequest((signal) => ask("homework/mark", body, signal), body, TYPING);
  return html`<div><${Result} work=${marks} show=${report(body)} /></div>`;
}

/**
 * `leave` is for a sheet that has positions of its own.
 * @param {{ order: Order, homework?: Homework, file: File, leave(): void }} props
 */
export function MarkExport({ order, homework, file, leave }) {
  const [settings, set] = useKept(`columns ${homework?.code}`, {});
  const { form, marks, columns } = useUpload("homework/mark", file, {
    ...settings,
    homework: JSON.stringify(order),
  });
  const isForeign =
    columns.some((header) => /^(q\d+_)?piles$/i.test(header)) && !columns.includes("homework_code");
  const [left, setLeft] = useKept("left", /** @type {File | undefined} */ (undefined));
  useEffect(() => {
    if (!isForeign || left === file) return;
    setLeft(file);
    leave();
  }, [isForeign]);
  const reading = { settings, set, columns };
  /** @type {(question: { ask: string[] }, index: number) => View} */
  const blanks = ({ ask }, index) =>
    (ask.length ? ask : ["text"]).map(
      (part) =>
        html`<${Column} reading=${reading} name="q${index + 1}_${part}" label="${say("question", { number: index + 1 })}: ${say(`ask-${part}`)}" />`,
    );
  return html`
    <div><${Progress} work=${marks} /></div>
    <${Columns} reading=${reading} isNeeded=${Boolean(marks.problem?.message ?? marks.data?.warnings?.length)}>
      <div class="fields">${homework?.pupils[0].questions.flatMap(blanks)}</div>
    <//>
    <div aria-busy=${marks.isBusy}>${marks.data && report(form)(marks.data)}</div>`;
}
