// Setting a homework: the class, the questions, a sample, and the files.

import { html } from "../lib/html.js";
import { useKept } from "../lib/kept.js";
import { ask, askForFile, save } from "../lib/service.js";
import { say } from "../lib/words.js";
import { TYPING, useAction, useRequest } from "../lib/work.js";
import { about, Field } from "../parts/fields.js";
import { Progress, Result } from "../parts/progress.js";
import { asQuestion, newDraft, QuestionForm } from "./homework-question.js";

/** The words, the query and the name of each file. */
const FILES = [
  ["handouts", "format=html", "handouts.html"],
  ["key", "format=html&key=true", "key.html"],
  ["workbook", "format=xlsx", "homework.xlsx"],
  ["moodle", "format=moodle", "moodle.xml"],
];
const UNNAMED_PUPILS = 10;

/** @param {{ address: Address, gallery: GalleryGame[] }} props */
export function SetHomework({ address: { game }, gallery }) {
  const [classList, setClassList] = useKept("class list", "");
  const [seed, setSeed] = useKept("seed", new Date().toISOString().slice(0, 10));
  const [drafts, setDrafts] = useKept("questions", [newDraft(0, game)]);
  const names = classList
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean);
  // The names change no draw, so they are sent only for a file.
  const order = {
    seed,
    pupils: names.length || UNNAMED_PUPILS,
    questions: drafts.map((draft) => asQuestion(draft, game, gallery)),
  };
  const sample = useRequest((signal) => ask("homework", order, signal), order, TYPING);
  const download = useAction();
  const problem = sample.problem ?? about(download.problem, "pupils");

  /** @param {string[]} file */
  const button = ([words, query, name]) => {
    const fetchFile = async (/** @type {AbortSignal} */ signal) =>
      save(
        await askForFile(
          `homework?${query}`,
          { ...order, pupils: names.length ? names : order.pupils },
          signal,
        ),
        name,
      );
    return html`<button type="button" class="primary" onClick=${() => download.start(fetchFile)}>${say(`file-${words}`)}</button>`;
  };
  /** @param {Homework} homework */
  const showSample = ({ pupils, warnings }) => html`
    ${warnings.map((warning) => html`<p class="notice">${warning}</p>`)}
    <ol class="steps sample">${pupils[0].questions.map(({ question }) => html`<li>${question}</li>`)}</ol>`;
  /** @param {Problem | undefined} problem */
  const isPlaced = (problem) => /^(seed|pupils|questions\[)/.test(problem?.field ?? "");
  return html`
    <h1 tabindex="-1">${say("homework-title")}</h1>
    <p class="lead">${say("homework-lead")}</p>
    <div class="beside">
      <div class="stack">
        <section class="card">
          <h2>${say("class")}</h2>
          <div class="fields">
            <${Field} label=${say("class-list")} hint=${say("hint-class-list", { count: UNNAMED_PUPILS })} rows="5" value=${classList} set=${setClassList} problem=${about(problem, "pupils")} />
            <${Field} label=${say("seed")} hint=${say("hint-seed")} value=${seed} set=${setSeed} problem=${about(problem, "seed")} />
          </div>
        </section>
        ${drafts.map(
          (draft, index) => html`
          <${QuestionForm} key=${draft.id} draft=${draft} index=${index} game=${game} gallery=${gallery} problem=${about(problem, `questions[${index}]`)}
            set=${(/** @type {Draft} */ changed) => setDrafts(drafts.with(index, changed))}
            remove=${drafts.length > 1 ? () => setDrafts(drafts.toSpliced(index, 1)) : undefined} />`,
        )}
        <p><button type="button" onClick=${() => setDrafts([...drafts, newDraft(drafts[drafts.length - 1].id + 1, game)])}>${say("add-question")}</button></p>
      </div>
      <div class="stack">
        <section class="card">
          <h2>${say("download")}</h2>
          <div class="row">${FILES.map(button)}</div>
          <${Progress} work=${download} />
          <p class="hint">${say("hint-files")}</p>
        </section>
        <section class="card"><h2>${say("sample")}</h2><${Result} work=${sample} show=${showSample} isPlaced=${isPlaced(sample.problem)} /></section>
      </div>
    </div>`;
}
