// One task at a time, marked as it is answered. Paper keeps the static sheet.
/* global nimEngine */
nimEngine.widgets("practice", (root, data) => {
  "use strict";
  const { button, connect, heapsOfStones, make, replyBox, textField } = nimEngine;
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
    heaps: heapsOfStones((heap, { after }, stone) => {
      field.value = after;
      highlight(stone);
    }),
    status: make("div", { class: "nim-status", role: "status" }),
    solution: replyBox(root),
    progress: make("span"),
  };
  const ask = connect(root, data, parts, withStorage((storage) => storage.getItem(place)) ?? "");

  /** @param {Element} [chosen] */
  function highlight(chosen) {
    for (const stone of parts.heaps.querySelectorAll(".nim-stone:enabled"))
      stone.setAttribute("aria-pressed", String(stone === chosen));
    if (!chosen)
      for (const spot of parts.heaps.querySelectorAll(".nim-chosen"))
        spot.classList.remove("nim-chosen");
  }

  /** @param {string} action */
  async function act(action) {
    const chance = String(Math.floor(Math.random() * 2 ** 32));
    const { state, wants, grade = "" } = await ask({ action, text: field.value.trim(), chance });
    if (state) withStorage((storage) => storage.setItem(place, state));
    parts.status.dataset.grade = grade;
    field.setAttribute("aria-invalid", String(grade === "unread"));
    if (grade === "right" || wants) next.classList.toggle("nim-main", !wants);
    if (!wants) return parts.status.scrollIntoView({ block: "nearest" });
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
      parts.solution,
      make(
        "div",
        { class: "nim-controls nim-progress" },
        parts.progress,
        button(words["practice.ui.reset"], () => act("reset")),
      ),
    ),
  );
  act("open");
});
