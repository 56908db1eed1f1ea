// Marking against a homework that was set here, from its codes and a form's export together.

import { html } from "../lib/html.js";
import { useDraft } from "../lib/order.js";
import { useChoice } from "../lib/returns.js";
import { useUpload } from "../lib/upload.js";
import { say } from "../lib/words.js";
import { Download } from "../parts/files.js";
import { Progress } from "../parts/progress.js";
import { useEffect } from "../vendor/hooks.js";
import { SaveHomework } from "./homework-file.js";
import { Column, Columns } from "./mark-columns.js";
import { Decisions } from "./mark-decisions.js";
import { Queue } from "./mark-queue.js";
import { MarkReport } from "./mark-report.js";
import { MarkTable } from "./mark-table.js";

/** The words, the format and the ending of each file. */
const FILES = [
  ["gradebook", "gradebook", "csv"],
  ["slips", "html", "html"],
  ["register", "xlsx", "xlsx"],
];

/**
 * `leave` is for a sheet that has positions of its own.
 * @param {{ order: Order, homework?: Homework, messages: string, file?: File, leave(): void }} props
 */
export function MarkReturns({ order, homework, messages, file, leave }) {
  const { change } = useDraft();
  const [settings, set] = useChoice(`columns ${homework?.code}`, {});
  const { form, marks, columns } = useUpload("homework/mark", file, {
    ...(file && settings),
    homework: JSON.stringify(order),
    hand_ins: messages,
    answers: "[]",
  });
  const isForeign =
    columns.some((header) => /^(q\d+_)?piles$/i.test(header)) && !columns.includes("homework_code");
  useEffect(() => {
    if (isForeign) leave();
  }, [isForeign]);

  /** @type {Revise} */
  const revise = (revised) =>
    change((draft) => ({
      ...draft,
      order: { ...draft.order, decisions: revised(draft.order.decisions ?? []) },
    }));
  const reading = { settings, set, columns };
  /** @type {(question: { ask: string[] }, index: number) => View} */
  const blanks = ({ ask }, index) =>
    (ask.length ? ask : ["text"]).map(
      (part) =>
        html`<${Column} reading=${reading} name="q${index + 1}_${part}" label="${say("question", { number: index + 1 })}: ${say(`ask-${part}`)}" />`,
    );
  /** @param {Marks} data */
  const report = (data) => html`
    <div class="stack">
      <section class="card queue">
        <${Queue} marks=${data} pupils=${order.pupils} isBusy=${marks.isBusy} decide=${(/** @type {Decision} */ decision) => revise((all) => [...all, decision])} />
        <${Decisions} order=${order} unused=${marks.isBusy ? [] : data.unused_decisions} revise=${revise} />
        <${SaveHomework} code=${data.code} />
      </section>
      <${MarkReport} marks=${data} table=${html`<${MarkTable} marks=${data} order=${order} revise=${revise} />`}>
        ${FILES.map(
          ([words, format, ending], index) =>
            html`<${Download} isMain=${index === 0 && data.final} label=${say(`file-${words}`)} route="homework/mark?format=${format}" body=${form} name="${words}-${data.code}.${ending}" />`,
        )}
      <//>
    </div>`;
  return html`
    <div><${Progress} work=${marks} /></div>
    ${
      file &&
      html`<${Columns} reading=${reading} isNeeded=${Boolean(marks.problem?.message ?? marks.data?.warnings?.length)}>
        <div class="fields">${homework?.pupils[0].questions.flatMap(blanks)}</div>
      <//>`
    }
    <div aria-busy=${marks.isBusy}>${marks.data && report(marks.data)}</div>`;
}
