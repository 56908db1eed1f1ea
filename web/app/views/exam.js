// Tasks 19 to 21 of the Russian state exam, about the game that is open.

import { go } from "../lib/address.js";
import { asList, numbersIn, rulesOf } from "../lib/game.js";
import { html } from "../lib/html.js";
import { ask } from "../lib/service.js";
import { say } from "../lib/words.js";
import { TYPING, useRequest } from "../lib/work.js";
import { choicesOf, Field } from "../parts/fields.js";
import { Steps } from "../parts/figures.js";
import { Result } from "../parts/progress.js";

/**
 * A survey counts the moves of both players, and the exam each one's own.
 * @type {Record<string, object>}
 */
const TASKS = {
  quick_loss: { outcome: "loss", length: 2, pick: "least" },
  poor_move: { poor_move: true, pick: "least" },
  second_move: { outcome: "win", length: 3, pick: "two_least" },
  two_moves: { outcome: "loss", length: 4, pick: "least" },
};
const FIRST_TASKS = ["quick_loss", "poor_move"];

/** @param {{ game: Game, range: string, options: Record<string, string> }} props */
export function ExamTasks({ game, range, options }) {
  const first = FIRST_TASKS.includes(options.task)
    ? options.task
    : FIRST_TASKS[Number(numbersIn(range).length > 1)];
  const starts = { ...rulesOf(game), piles: asList(range) };
  return html`
    <div class="tasks">
      <${Task} number="19" name=${first} starts=${starts}>
        <${Field} label=${say("task-form")} value=${first} choices=${choicesOf("task-form", FIRST_TASKS)} set=${(/** @type {string} */ task) => go({ options: { task } }, "replaceState")} />
      <//>
      <${Task} number="20" name="second_move" starts=${starts} />
      <${Task} number="21" name="two_moves" starts=${starts} />
    </div>`;
}

/** @param {{ number: string, name: string, starts: object, children?: View }} props */
function Task({ number, name, starts, children }) {
  const fields = { ...starts, ...TASKS[name] };
  const survey = useRequest((signal) => ask("survey", fields, signal), fields, TYPING);
  /** @param {{ answer: (Count | Count[])[], explanation: Explanation }} survey */
  const show = ({ answer, explanation }) => html`
    <p class="notice">${answer.length ? say("task-answer", { sizes: answer.map((start) => (Array.isArray(start) ? `(${start.join(", ")})` : start)).join(", ") }) : say("task-no-answer")}</p>
    <details><summary>${say("task-solution")}</summary><${Steps} explanation=${explanation} /></details>`;
  return html`<section><h3>${say("task", { number })}</h3>${children}<p>${say(`task-${name}`)}</p><${Result} work=${survey} show=${show} /></section>`;
}
