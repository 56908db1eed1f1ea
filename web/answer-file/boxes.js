// The choices and number boxes of the answer file. Each blank gives its answer as text that the service reads.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {Partial<HTMLInputElement>} properties
 * @param {string} words
 */
function tickBox(properties, words) {
  const box = element("input", properties);
  return { box, view: element("label", { className: "check" }, box, words) };
}

/**
 * @param {string} label
 * @param {string} [value]
 */
function numberBox(label, value = "") {
  const box = element("input", { value, inputMode: "numeric", pattern: " *[0-9]+ *", autocomplete: "off" });
  box.setAttribute("aria-label", label);
  return box;
}

/**
 * A list that grows by one empty item whenever its last is filled in.
 * @template Typed
 * @param {string} className
 * @param {Typed[]} saved
 * @param {(number: number, saved?: Typed) => Control<Typed>} item
 * @param {(texts: string[]) => string} joined
 * @returns {Control<Typed[]>}
 */
function growing(className, saved, item, joined) {
  const items = saved.map((typed, index) => item(index + 1, typed));
  const view = element("div", { className }, ...items.map(({ view }) => view));
  const grow = () => {
    if (items.length && !items[items.length - 1].text()) return;
    items.push(item(items.length + 1));
    view.append(items[items.length - 1].view);
  };
  grow();
  view.addEventListener("input", grow);
  const filled = () => items.filter(({ text }) => text());
  return {
    view,
    typed: () => filled().map(({ typed }) => typed()),
    text: () => (filled().length ? joined(filled().map(({ text }) => text())) : ""),
  };
}

/**
 * One number, move or position.
 * @param {Item} item
 * @param {string} label
 * @param {string[]} saved
 * @param {Say} say
 * @returns {Control<string[]>}
 */
function itemControl(item, label, saved, say) {
  if (item.kind === "piles") {
    /** @type {(pile: number, size?: string) => Control<string>} */
    const size = (pile, size) => {
      const box = numberBox(`${label}: ${say("pile", { pile })}`, size);
      return { view: box, typed: () => box.value, text: () => box.value.trim() };
    };
    const sizes = growing("row", saved, size, (sizes) => `${item.before}(${sizes.join(", ")})`);
    sizes.view.prepend(element("span", { className: "hint" }, item.words));
    return sizes;
  }
  const box = numberBox(item.kind === "take" ? `${label}: ${say("move-take")}` : label, saved[0]);
  const number = () => box.value.trim();
  if (item.kind === "number") return { view: box, typed: () => [box.value], text: number };

  const piles = Array.from({ length: item.piles }, (_, index) => String(index + 1));
  const pile = element("select", {}, ...piles.map((pile) => new Option(say("pile", { pile }), pile)));
  pile.value = saved[1] ?? "1";
  pile.hidden = item.piles === 1;
  pile.setAttribute("aria-label", `${label}: ${say("move-pile")}`);
  return {
    view: element(
      "div",
      { className: "row" },
      pile,
      element("span", { className: "hint" }, say("move-take")),
      box,
    ),
    typed: () => [box.value, pile.value],
    text: () => number() && item.written.replace("{take}", number()).replace("{pile}", pile.value),
  };
}

/**
 * What a blank has beside its "none".
 * @param {FileBlank} blank
 * @param {string} name of a group of choices
 * @param {string[][]} saved
 * @param {Say} say
 * @returns {Control<string[][]>}
 */
function boxesOf(blank, name, saved, say) {
  if (blank.kind === "text") {
    const box = element("textarea", { rows: 3, value: saved[0]?.[0] ?? "", spellcheck: false });
    box.setAttribute("aria-label", blank.label);
    return { view: box, typed: () => [[box.value]], text: () => box.value };
  }
  if (blank.kind === "choices") {
    const type = blank.many ? "checkbox" : "radio";
    const ticks = blank.choices.map(([value, words]) =>
      tickBox({ type, name, value, checked: saved[0]?.includes(value) }, words),
    );
    const chosen = () => ticks.filter(({ box }) => box.checked).map(({ box }) => box.value);
    const view = element("div", { className: "row" }, ...ticks.map(({ view }) => view));
    return { view, typed: () => [chosen()], text: () => chosen().join("; ") };
  }
  if (!blank.many) {
    const only = itemControl(blank.item, blank.label, saved[0] ?? [], say);
    return { ...only, typed: () => [only.typed()] };
  }
  const areNumbers = blank.item.kind === "number";
  return growing(
    areNumbers ? "row" : "stack",
    saved,
    (number, typed = []) => itemControl(blank.item, `${blank.label} ${number}`, typed, say),
    (texts) => texts.join(areNumbers ? ", " : "; "),
  );
}

/**
 * @param {FileBlank} blank
 * @param {string} name unique in the file
 * @param {TypedBlank | undefined} saved
 * @param {Say} say
 * @returns {Control<TypedBlank>}
 */
export function blankControl(blank, name, saved, say) {
  const boxes = boxesOf(blank, name, saved?.boxes ?? [], say);
  const group = element("fieldset", {}, boxes.view);
  const view = element("fieldset", { className: "blank" }, element("legend", {}, blank.label), group);
  const none = tickBox({ type: "checkbox", checked: Boolean(saved?.isNone) }, blank.none ?? "");
  if (blank.none) view.append(none.view);
  const follow = () => {
    group.disabled = none.box.checked;
  };
  follow();
  none.box.addEventListener("input", follow);
  return {
    view,
    typed: () => ({ isNone: none.box.checked, boxes: boxes.typed() }),
    text: () => (none.box.checked && blank.none) || boxes.text(),
  };
}
