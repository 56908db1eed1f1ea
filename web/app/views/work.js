// A pupil's own homework, opened by its link: a box for each answer, and the code that hands it in.

import { handInCode } from "../lib/hand-in.js";
import { html } from "../lib/html.js";
import { useStored } from "../lib/kept.js";
import { ask } from "../lib/service.js";
import { formatted, say } from "../lib/words.js";
import { TYPING, useRequest } from "../lib/work.js";
import { Field } from "../parts/fields.js";
import { Picture } from "../parts/figures.js";
import { ToCopy } from "../parts/files.js";
import { Progress, Result } from "../parts/progress.js";
import { StorageNotice } from "../parts/storage-notice.js";
import { useMemo, useState } from "../vendor/hooks.js";

/** @param {{ address: Address }} props */
export function PupilsWork({
  address: {
    options: { d: link = "" },
  },
}) {
  const opened = useRequest(
    (signal) => ask("homework/answer", { link }, signal).then((paper) => ({ link, paper })),
    link,
  );
  /** @param {{ link: string, paper: Paper }} opened */
  const show = ({ link, paper }) => html`<${Answers} key=${link} link=${link} paper=${paper} />`;
  return html`
    ${!opened.data && html`<h1 tabindex="-1">${say("view-work")}</h1>`}
    <${Result} work=${opened} show=${show} />`;
}

/** @param {{ link: string, paper: Paper }} props */
function Answers({ link, paper }) {
  const { code, pupil, name, title, questions } = paper;
  const [stored, setAnswers] = /** @type {ReturnType<typeof useStored<Record<string, string>[]>>} */ (
    useStored(`answers ${code} ${pupil} ${name}`)
  );
  const answers = questions.map((_, index) => stored?.[index] ?? {});
  /** @type {Work<Paper>} */
  const read = useRequest((signal) => ask("homework/answer", { link, answers }, signal), answers, TYPING);
  const [handedIn, setHandedIn] = useState("");
  const isHandedIn = handedIn === JSON.stringify(answers);

  /** @type {(question: Paper["questions"][0], index: number) => View} */
  const show = ({ heading, question, points, picture, blanks }, index) => html`
    <section class="card">
      <h2>${heading} <small>${say("worth", { points: formatted(points) })}</small></h2>
      <p class="wrapped">${question}</p>
      ${picture && html`<${Drawing} svg=${picture} />`}
      ${blanks.map(({ part, label }, place) => {
        const { reading, readable } = read.data?.questions[index].blanks[place] ?? {};
        const set = (/** @type {string} */ text) =>
          setAnswers((newest) =>
            questions.map((_, other) => ({ ...newest?.[other], ...(other === index && { [part]: text }) })),
          );
        return html`
          <${Field} label=${label} value=${answers[index][part]} set=${set} rows=${part === "text" ? "4" : undefined}>
            <p class="reading ${readable === false ? "unread" : "hint"}" aria-live="polite">${reading}</p>
          <//>`;
      })}
    </section>`;
  const typed = questions.flatMap(({ blanks }, index) =>
    blanks.map(({ part }) => answers[index][part] ?? ""),
  );
  const empty = typed.filter((text) => !text.trim()).length;
  const readings = read.data?.questions.flatMap(({ blanks }) => blanks) ?? [];
  const unread = readings.filter(({ readable }) => readable === false).length;
  const showCode = () => {
    const text = handInCode(paper, typed);
    return text
      ? html`<p>${say("send-code")}</p><${ToCopy} label=${say("your-code")} rows="4" text=${text} />`
      : html`<p class="problem" role="alert">${say("answers-too-long")}</p>`;
  };
  return html`
    <h1 tabindex="-1">${title}</h1>
    <p class="lead"><b>${name}</b> · ${code}<br />${say("work-lead")}</p>
    <${StorageNotice} words="pupil-not-kept" />
    <div class="stack column">
      ${questions.map(show)}
      <section class="card">
        <h2>${say("hand-in")}</h2>
        ${empty > 0 && html`<p class="hint">${say("empty-count", { count: empty })}</p>`}
        ${unread > 0 && html`<p class="unread">${say("unread-count", { count: unread })}</p>`}
        ${
          isHandedIn
            ? showCode()
            : html`<button type="button" class="primary" onClick=${() => setHandedIn(JSON.stringify(answers))}>${say("get-code")}</button>`
        }
        <div aria-busy=${read.isBusy}>
          ${read.problem?.code === "unreachable" ? html`<p class="hint">${say("no-readings")}</p>` : html`<${Progress} work=${read} />`}
        </div>
      </section>
      <p><button type="button" onClick=${() => confirm(say("confirm-erase")) && setAnswers(() => undefined)}>${say("erase-answers")}</button></p>
    </div>`;
}

/** @param {{ svg: string }} props */
function Drawing({ svg }) {
  const file = useMemo(() => new Blob([svg], { type: "image/svg+xml" }), [svg]);
  return html`<${Picture} file=${file} label=${say("show-graph")} />`;
}
