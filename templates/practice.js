// One task at a time, marked as it is answered. Paper keeps the static sheet.
/* global nimEngine */
nimEngine.widgets("practice", (root, data) => {
  "use strict";
  const { DOUBLE_TAP_MS, button, connect, heapsOfStones, make, replyBox, tabNamer, textField } =
    nimEngine;
  const { words } = data;
  const place = `marienbad ${location.pathname} ${data.prefix} ${data.misere} ${data.command.join(" ")}`;

  /**
   * Where storage is refused, progress lasts as long as the page.
   * @template Result
   * @param {(storage: Storage) => Result} use
   */
  function withStorage(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }

  const field = textField();
  const label = make("span", {}, words["practice.ui.number"]); // until the first task comes
  const parts = {
    rules: make("div", { class: "nim-rules" }),
    task: make("div", { class: "nim-question", tabindex: "-1" }),
    heaps: heapsOfStones(
      (heap, { after }, stone) => {
        field.value = after;
        highlight(stone);
      },
      () => {
        field.value = "";
        parts.status.replaceChildren();
      },
    ),
    status: make("div", { class: "nim-status", role: "status" }),
    readings: make("div", { class: "nim-controls nim-readings" }),
    solution: replyBox(root),
    progress: make("span"),
  };
  const ask = connect(root, data, parts);
  const wiped = `${place} wiped`; // what "Start again" took away, until a new task is solved
  /** @type {Record<string, string>} */
  const unstored = {};
  const load = (/** @type {string} */ key) =>
    unstored[key] ?? withStorage((storage) => storage.getItem(key)) ?? "";
  /** @type {(key: string, text: string) => void} */
  function store(key, text) {
    const isStored = withStorage(
      (storage) => (text ? storage.setItem(key, text) : storage.removeItem(key), true),
    );
    if (!isStored) unstored[key] = text;
  }
  let shown = load(place); // the state that this tab shows
  let latest = Promise.resolve();
  let resetAt = -Infinity;
  const nameTab = tabNamer(root);

  /** @param {Element} [chosen] */
  function highlight(chosen) {
    for (const stone of parts.heaps.querySelectorAll(".nim-stone:enabled"))
      stone.setAttribute("aria-pressed", String(stone === chosen));
    if (!chosen)
      for (const spot of parts.heaps.querySelectorAll(".nim-chosen"))
        spot.classList.remove("nim-chosen");
  }

  /** @param {string} action */
  function act(action) {
    const text = field.value.trim();
    latest = latest.then(() => carryOut(action, text));
  }

  // An action in a tab that another has overtaken is about an old task, so it only catches up.
  /** @type {(wanted: string, text: string) => Promise<void>} */
  async function carryOut(wanted, text) {
    if (wanted === "unreset") store(place, load(wiped) || load(place));
    const action = load(place) === shown && wanted !== "unreset" ? wanted : "open";
    if (action === "reset") store(wiped, shown);
    const chance = String(Math.floor(Math.random() * 2 ** 32));
    const before = (shown = load(place));
    const { state, wants, title, grade = "" } = await ask({ action, state: before, text, chance });
    if (state && load(place) === before) store(place, (shown = state));
    if (wanted === "unreset" || (grade === "right" && !wants)) store(wiped, "");
    reset.textContent = words[load(wiped) ? "practice.ui.unreset" : "practice.ui.reset"];
    parts.status.dataset.grade = grade;
    field.setAttribute("aria-invalid", String(grade === "unread"));
    if (grade === "right" || wants) next.classList.toggle("nim-main", !!grade);
    const last = parts.readings.firstElementChild ? parts.readings : parts.status;
    if (!wants) return last.scrollIntoView({ block: "nearest" });
    nameTab(title);
    const isTyped = wants === "move" && !parts.heaps.querySelector(".nim-stone:enabled");
    const typed = parts.heaps.querySelector(".nim-spot:enabled") ? "pointed" : "typed";
    label.textContent = words[`practice.ui.${isTyped ? typed : wants}`];
    none.hidden = wants !== "move";
    field.inputMode = wants === "move" ? "text" : "numeric";
    field.value = "";
    highlight();
    if (action !== "open") parts.task.focus(); // so that a screen reader reads the new task
  }

  const none = button(words["practice.ui.none"], () => act("none"));
  // The second half of a double click would skip a task.
  const next = button(words["practice.ui.next"], ({ detail }) => detail === 2 || act("next"));
  // The second half of a double tap would undo the first.
  const reset = button(words["practice.ui.reset"], ({ detail }) => {
    if (detail && performance.now() - resetAt < DOUBLE_TAP_MS) return;
    resetAt = performance.now();
    act(load(wiped) ? "unreset" : "reset");
  });
  const form = make(
    "form",
    { class: "nim-controls" },
    make("label", { class: "nim-field" }, label, field),
    make("button", { class: "nim-main" }, words["practice.ui.check"]),
    none,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    act("answer");
  };
  parts.readings.onclick = ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    field.value = target.value;
    field.focus(); // the button is about to go
    act("answer");
  };
  field.oninput = () => highlight();
  root.classList.add("nim-live");
  root.append(
    make(
      "div",
      { class: "nim-game" },
      make("p", { class: "nim-help" }, words["practice.ui.note"]),
      parts.rules,
      parts.task,
      parts.heaps,
      form,
      make(
        "div",
        { class: "nim-controls" },
        button(words["board.hint"], () => act("hint")),
        button(words["practice.ui.solution"], () => act("solution")),
        next,
      ),
      parts.status, // after the buttons, which then stay under the finger
      parts.readings,
      parts.solution,
      make("div", { class: "nim-controls nim-progress" }, parts.progress, reset),
    ),
  );
  addEventListener("storage", ({ key, newValue }) => {
    if (key === place && newValue !== shown) act("open");
  });
  act("open");
});
