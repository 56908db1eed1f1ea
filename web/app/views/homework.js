// Setting a homework: the class, the questions and a sample.

import { html } from "../lib/html.js";
import { asRequest, drawnQuestion, newDraft, pupilCount, pupilsIn, useDraft } from "../lib/order.js";
import { ask } from "../lib/service.js";
import { languages, say } from "../lib/words.js";
import { TYPING, useRequest } from "../lib/work.js";
import { about, Field } from "../parts/fields.js";
import { Result } from "../parts/progress.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { OpenHomework } from "./homework-file.js";
import { QuestionForm } from "./homework-question.js";
import { BASE_URL, SendHomework } from "./homework-send.js";

/** @param {{ address: Address, gallery: GalleryGame[] }} props */
export function SetHomework({ address: { game }, gallery }) {
  const [stored, setDraft] = useDraft();
  const [blank, setBlank] = useState(() => newDraft(game));
  const draft = stored ?? blank;
  // From now on its question keeps this game.
  useEffect(() => setDraft(draft), []);
  const { order } = draft;
  const request = asRequest(order);
  const sample = useRequest(
    (signal) => ask("homework", { ...request, base_url: BASE_URL }, signal),
    request,
    TYPING,
  );
  const { problem } = sample;

  /** @param {Partial<Order>} changes */
  const change = (changes) => setDraft({ ...draft, order: { ...order, ...changes } });
  /** @param {"title" | "seed" | "lang"} name */
  const bound = (name) => ({
    label: say(`homework-${name}-field`),
    value: order[name] ?? request[name],
    problem: about(problem, name),
    set: (/** @type {string} */ value) => change({ [name]: value }),
  });
  const clear = () => {
    if (!confirm(say("confirm-clear"))) return;
    setBlank(newDraft(game));
    setDraft(undefined);
  };
  /** @param {Homework} homework */
  const showSample = ({ pupils, warnings }) => html`
    ${warnings.map((warning) => html`<p class="notice">${warning}</p>`)}
    <ol class="steps sample">${pupils[0].questions.map(({ question }) => html`<li>${question}</li>`)}</ol>`;
  const count = say(Array.isArray(order.pupils) ? "named-count" : "numbered-count", {
    count: pupilCount(order),
  });
  return html`
    <h1 tabindex="-1">${say("homework-title")}</h1>
    <p class="lead">${say("homework-lead")}</p>
    <div class="beside">
      <div class="stack">
        <div><${OpenHomework} set=${setDraft}><button type="button" onClick=${clear}>${say("clear-homework")}</button><//></div>
        <section class="card">
          <h2>${say("class")}</h2>
          <${Field} label=${say("class-list")} hint=${say("hint-class-list")} rows="5" value=${draft.classList} problem=${about(problem, "pupils")}
            set=${(/** @type {string} */ classList) => setDraft({ ...draft, classList, order: { ...order, pupils: pupilsIn(classList) } })}>
            <p class="count" aria-live="polite">${count}</p>
          <//>
          <div class="fields">
            <${Field} ...${bound("title")} />
            <${Field} ...${bound("lang")} choices=${languages()} />
            <${Field} ...${bound("seed")} hint=${say("hint-seed")} />
          </div>
        </section>
        ${order.questions.map(
          (question, index) => html`
          <${QuestionForm} question=${question} index=${index} game=${game} gallery=${gallery} problem=${about(problem, `questions[${index}]`)}
            set=${(/** @type {Question} */ changed) => change({ questions: order.questions.with(index, changed) })}
            remove=${order.questions.length > 1 ? () => change({ questions: order.questions.toSpliced(index, 1) }) : undefined} />`,
        )}
        <p><button type="button" onClick=${() => change({ questions: [...order.questions, drawnQuestion(game)] })}>${say("add-question")}</button></p>
      </div>
      <div class="stack">
        <section class="card"><h2>${say("sample")}</h2><${Result} work=${sample} show=${showSample} isPlaced=${/^(seed|title|pupils|questions\[)/.test(problem?.field ?? "")} /></section>
        <${SendHomework} order=${request} code=${sample.isBusy ? undefined : sample.data?.code} onSend=${() => setDraft({ ...draft, isSet: true, order: { ...order, lang: request.lang } })} />
      </div>
    </div>`;
}
