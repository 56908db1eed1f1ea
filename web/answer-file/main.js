// The script of the answer file. The service joins it to what it imports, so that the file loads nothing.

import { copyFrom } from "../app/lib/clipboard.js";
import { handInCode } from "../app/lib/hand-in.js";
import { blankControl, element } from "./boxes.js";

/** @type {AnswerFile} */
const homework = JSON.parse(document.getElementById("homework")?.textContent ?? "");

/** @type {Say} */
const say = (id, values = {}) => homework.words[id].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** Each pupil's questions. A sentence is written out once, and from then on its number stands for it. */
function questionsInWords() {
  /** @type {string[]} */
  const known = [];
  /** @param {string | number} sentence */
  const spelled = (sentence) => {
    if (typeof sentence === "number") return known[sentence];
    known.push(sentence);
    return sentence;
  };
  return homework.pupils.map(({ texts }) => texts.map((text) => text.map(spelled).join("")));
}

/**
 * The answers for as long as the file is open, since a browser may keep nothing for a file.
 * @type {Map<string, TypedBlank[]>}
 */
const typedByPupil = new Map();

/** @param {string} key */
function recall(key) {
  try {
    return (
      typedByPupil.get(key) ?? /** @type {TypedBlank[]} */ (JSON.parse(localStorage.getItem(key) ?? "[]"))
    );
  } catch {
    return [];
  }
}

/**
 * False if the answers will be gone after a reload.
 * @param {string} key
 * @param {TypedBlank[]} typed
 */
function keep(key, typed) {
  typedByPupil.set(key, typed);
  try {
    if (typed.length) localStorage.setItem(key, JSON.stringify(typed));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {FilePupil} pupil
 * @param {string[]} answers
 */
function codeToSend(pupil, answers) {
  const value = handInCode({ ...pupil, code: homework.code }, answers);
  if (!value) return [element("p", { className: "problem" }, say("answers-too-long"))];
  const box = element("textarea", { className: "code to-copy", readOnly: true, rows: 4, value });
  box.setAttribute("aria-label", say("your-code"));
  const outcome = element("span");
  const onclick = async () => {
    outcome.textContent = say((await copyFrom(box)) ? "copied" : "copy-by-hand");
  };
  const copy = element("button", { type: "button", className: "primary", onclick }, say("copy"));
  const count = answers.filter((answer) => !answer.trim()).length;
  return [
    element("p", { className: "notice", hidden: !count }, say("empty-count", { count })),
    element("p", {}, say("send-code")),
    box,
    element("p", { className: "row" }, copy, outcome),
  ];
}

/**
 * @param {FilePupil} pupil
 * @param {string[]} texts
 * @returns {HTMLElement}
 */
function paperOf(pupil, texts) {
  const key = `bachet file ${homework.code} ${pupil.pupil} ${pupil.name}`;
  const saved = recall(key);
  /** @type {Control<TypedBlank>[]} */
  const controls = [];
  const sections = homework.questions.map(({ heading, points, picture, blanks }, index) => {
    const title = element("h2", {}, `${heading} `, element("small", {}, say("worth", { points })));
    const section = element(
      "section",
      { className: "card" },
      title,
      element("p", { className: "wrapped" }, texts[index]),
    );
    if (picture)
      section.append(
        element("img", { src: `data:image/svg+xml,${encodeURIComponent(picture)}`, alt: say("show-graph") }),
      );
    for (const blank of blanks) {
      const control = blankControl(blank, `blank-${controls.length}`, saved[controls.length], say);
      controls.push(control);
      section.append(control.view);
    }
    return section;
  });

  const forgetful = element("p", { className: "notice", hidden: keep(key, saved) }, say("pupil-not-kept"));
  const code = element("div");
  code.setAttribute("aria-live", "polite");
  const getCode = element("button", { type: "button", className: "primary" }, say("get-code"));
  const erase = element("button", { type: "button" }, say("erase-answers"));
  const handIn = element("section", { className: "card" }, element("h2", {}, say("hand-in")), getCode, code);
  const form = element(
    "form",
    { className: "stack" },
    forgetful,
    ...sections,
    handIn,
    element("p", {}, erase),
  );
  // Enter in a lone box would send the form, and so reload the file.
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = () => {
    forgetful.hidden = keep(
      key,
      controls.map(({ typed }) => typed()),
    );
    code.replaceChildren();
  };
  getCode.onclick = () => {
    if (form.reportValidity())
      code.replaceChildren(
        ...codeToSend(
          pupil,
          controls.map(({ text }) => text()),
        ),
      );
  };
  erase.onclick = () => {
    if (!confirm(say("confirm-erase"))) return;
    keep(key, []);
    form.replaceWith(paperOf(pupil, texts));
  };
  return form;
}

function begin() {
  const texts = questionsInWords();
  const names = homework.pupils.map(({ name }, index) => new Option(name, String(index)));
  const chooser = element("select", { id: "pupil", autocomplete: "off" }, new Option("", ""), ...names);
  const paper = element("div");
  chooser.onchange = () => {
    const index = Number(chooser.value);
    paper.replaceChildren(chooser.value && paperOf(homework.pupils[index], texts[index]));
  };
  const field = element(
    "div",
    { className: "field" },
    element("label", { htmlFor: "pupil" }, say("your-name")),
    chooser,
  );
  document
    .getElementById("no-script")
    ?.replaceWith(element("p", { className: "lead" }, say("work-lead")), field, paper);
}

begin();
