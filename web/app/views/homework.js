// Setting a homework: the class, the questions and a sample.

import { html } from "../lib/html.js";
import {
  asRequest,
  drawnQuestion,
  handedOut,
  isUnsaved,
  newDraft,
  nextDraft,
  numbersTaken,
  useDraft,
} from "../lib/order.js";
import { forgetReturns, useFile, useMessages } from "../lib/returns.js";
import { ask } from "../lib/service.js";
import { languages, say } from "../lib/words.js";
import { TYPING, useRequest } from "../lib/work.js";
import { about, Field } from "../parts/fields.js";
import { Result } from "../parts/progress.js";
import { StorageNotice } from "../parts/storage-notice.js";
import { useEffect } from "../vendor/hooks.js";
import { ClassList } from "./homework-class.js";
import { OpenHomework } from "./homework-file.js";
import { QuestionForm } from "./homework-question.js";
import { BASE_URL, SendHomework } from "./homework-send.js";

/** @param {{ address: Address, gallery: GalleryGame[] }} props */
export function SetHomework({ address: { game }, gallery }) {
  const { draft, replace } = useDraft();
  const [messages] = useMessages();
  const [file] = useFile();
  // A draft that has not been touched takes the game that is open now.
  useEffect(() => {
    if (!draft || draft.isBlank) replace(newDraft(game));
  }, [Boolean(draft), JSON.stringify(game)]);
  const clear = () => {
    if (!confirm(say("confirm-clear"))) return;
    forgetReturns();
    replace(newDraft(game));
  };
  const startNext = () => {
    if (!draft || ((isUnsaved(draft) || messages || file) && !confirm(say("confirm-new-homework")))) return;
    forgetReturns();
    replace(nextDraft(draft));
  };
  return html`
    <h1 tabindex="-1">${say("homework-title")}</h1>
    <p class="lead">${say("homework-lead")}</p>
    <${StorageNotice} words="teacher-not-kept" />
    ${
      draft &&
      html`<${Editor} draft=${draft} game=${game} gallery=${gallery}>
        <${OpenHomework}>
          <button type="button" onClick=${startNext}>${say("new-homework")}</button>
          <button type="button" onClick=${clear}>${say("clear-homework")}</button>
        <//>
      <//>`
    }`;
}

/** @param {{ draft: Draft, game: Game, gallery: GalleryGame[], children: View }} props */
function Editor({ draft, game, gallery, children }) {
  const { change } = useDraft();
  const { order } = draft;
  const request = asRequest(order);
  const sample = useRequest(
    (signal) => ask("homework", { ...request, base_url: BASE_URL }, signal),
    request,
    TYPING,
  );
  const { problem } = sample;
  const code = sample.isBusy ? undefined : sample.data?.code;

  /** @param {(order: Order) => Partial<Order>} changes */
  const changeOrder = (changes) =>
    change((draft) => ({ ...draft, order: { ...draft.order, ...changes(draft.order) } }));
  /** @param {(questions: Question[]) => Question[]} changed */
  const changeQuestions = (changed) => changeOrder(({ questions }) => ({ questions: changed(questions) }));
  /** @param {"title" | "seed" | "lang"} name */
  const bound = (name) => ({
    label: say(`homework-${name}-field`),
    value: order[name] ?? request[name],
    problem: about(problem, name),
    set: (/** @type {string} */ value) => changeOrder(() => ({ [name]: value })),
  });
  /** @type {(question: Question, index: number) => View} */
  const form = (question, index) => html`
    <${QuestionForm} question=${question} index=${index} game=${game} gallery=${gallery} problem=${about(problem, `questions[${index}]`)}
      number=${order.questions.slice(0, index).reduce((number, earlier) => number + numbersTaken(earlier), 1)}
      set=${(/** @type {Question} */ changed) => changeQuestions((all) => all.map((old, place) => (place === index ? changed : old)))}
      remove=${order.questions.length > 1 ? () => changeQuestions((all) => all.filter((_, place) => place !== index)) : undefined} />`;
  /** @param {Homework} homework */
  const showSample = ({ pupils, warnings }) => html`
    ${warnings.map((warning) => html`<p class="notice">${warning}</p>`)}
    <ol class="steps sample">${pupils[0].questions.map(({ question }) => html`<li>${question}</li>`)}</ol>`;
  return html`
    ${draft.out && html`<${Spoilt} out=${draft.out} code=${sample.lastData?.code} undo=${() => changeOrder(() => ({ ...draft.out }))} />`}
    <div class="beside">
      <div class="stack">
        <div>${children}</div>
        <${ClassList} draft=${draft} change=${change} problem=${about(problem, "pupils")} />
        <section class="card fields">
          <${Field} ...${bound("title")} />
          <${Field} ...${bound("lang")} choices=${languages()} />
          <${Field} ...${bound("seed")} hint=${say("hint-seed")} />
        </section>
        ${order.questions.map(form)}
        <p><button type="button" onClick=${() => changeQuestions((all) => [...all, drawnQuestion(game)])}>${say("add-question")}</button></p>
      </div>
      <div class="stack">
        <section class="card"><h2>${say("sample")}</h2><${Result} work=${sample} show=${showSample} isPlaced=${/^(seed|title|pupils|questions\[)/.test(problem?.field ?? "")} /></section>
        ${draft.pasted?.trim() && html`<p class="notice">${say("list-not-used")}</p>`}
        <${SendHomework} order=${request} code=${code} lastCode=${sample.lastData?.code} onSend=${() => change(handedOut)} />
      </div>
    </div>`;
}

/**
 * Says when the homework is no longer the one whose links are out.
 * @param {{ out: HandedOut, code?: string, undo(): void }} props
 */
function Spoilt({ out, code, undo }) {
  const request = asRequest({ ...out, pupils: [{ variant: 1 }] });
  /** @type {Work<Homework>} */
  const { data, isBusy } = useRequest((signal) => ask("homework", request, signal), request);
  if (isBusy || !data || !code || data.code === code) return null;
  return html`
    <div class="notice spoilt row apart" role="alert">
      <span>${say("links-are-spoilt")}</span><button type="button" onClick=${undo}>${say("restore-questions")}</button>
    </div>`;
}
