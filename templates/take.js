// Any game but plain Nim against the engine. Paper keeps the starting position.
/* global nimEngine */
nimEngine.widgets("take", (root, data) => {
  "use strict";
  const { DOUBLE_TAP_MS, button, connect, heapsOfStones, make, replyBox, textField } = nimEngine;
  const { words } = data;
  const second = Object.assign(make("input", { type: "checkbox" }), { checked: !!data.second });
  const parts = {
    heaps: heapsOfStones((row, { action, heap, text }) => move(row, text, action, heap)),
    status: make("div", { class: "nim-status", role: "status" }),
    review: replyBox(root),
  };
  const exchange = connect(root, data, parts);
  const place = `marienbad ${location.pathname} ${data.prefix} ${data.misere} ${data.command.join(" ")}`;

  /**
   * The tab keeps the game over a reload, unless storage is refused.
   * @param {string} [state]
   */
  function kept(state) {
    try {
      if (state) sessionStorage.setItem(place, state);
      return sessionStorage.getItem(place) ?? "";
    } catch {
      return "";
    }
  }

  /** @param {Record<string, string>} fields */
  async function ask(fields) {
    const { state, student } = await exchange(fields);
    kept(state);
    if (student) second.checked = student === "second";
    // A page that gets shorter scrolls, and the board would slide from under the finger.
    table.style.minHeight = `${table.getBoundingClientRect().height}px`;
  }

  // The status keeps to the foot of the window, but never leaves this box to cover a button.
  const table = make("div", {}, parts.heaps, parts.status);
  let movedAt = -Infinity;

  /**
   * @param {HTMLElement} row
   * @param {string} text
   */
  async function move(row, text, action = "move", heap = row.dataset.heap ?? "") {
    // The second half of a double tap lands on heaps that have changed, or are about to.
    if (root.matches(".nim-busy") || performance.now() - movedAt < DOUBLE_TAP_MS) return;
    movedAt = performance.now();
    await ask({ action, heap, text });
    if (row.isConnected) return; // the move was refused
    // Not on a stone, where one more key press would be one more move.
    const renewed = /** @type {HTMLElement} */ (
      parts.heaps.querySelector(`[data-heap="${row.dataset.heap}"]`)
    );
    (renewed.querySelector("input") ?? renewed).focus({ preventScroll: true });
  }

  let undoneAt = -Infinity;
  /** @param {MouseEvent} event */
  function undo({ detail }) {
    if (detail && performance.now() - undoneAt < DOUBLE_TAP_MS) return;
    undoneAt = performance.now();
    ask({ action: "undo" });
  }

  const start = () => ask({ action: "start", second: second.checked ? "yes" : "" });
  second.onchange = start;
  parts.heaps.onsubmit = (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    event.preventDefault();
    move(form, form.querySelector("input")?.value.trim() ?? "");
  };
  const field = textField();
  const typed = make(
    "form",
    { class: "nim-controls" },
    make("label", { class: "nim-field" }, make("span", {}, words["take.ui.typed"]), field),
    make("button", {}, words["take.ui.move"]),
  );
  typed.onsubmit = async (event) => {
    event.preventDefault();
    const shown = parts.heaps.firstChild;
    await ask({ action: "reach", text: field.value.trim() });
    if (!shown?.isConnected) field.value = ""; // the move was made
  };
  root.classList.add("nim-live");
  // Whatever changes its height comes after the buttons.
  root.append(
    make(
      "div",
      { class: "nim-game" },
      make("p", { class: "nim-help" }, words["take.ui.help"]),
      make(
        "div",
        { class: "nim-controls" },
        button(words["board.hint"], () => ask({ action: "hint" })),
        button(words["take.ui.why"], () => ask({ action: "why" })),
        button(words["board.undo"], undo),
        button(words["board.restart"], start),
        make("label", {}, second, words["board.second"]),
      ),
      table,
      typed,
      parts.review,
    ),
  );
  ask({ action: "open", state: kept(), second: second.checked ? "yes" : "" });
});
