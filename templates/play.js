// The playable game. Its engine mirrors src/engine/position.c, and tests hold the two together.
// Heaps are BigInt because ^ on numbers keeps only 32 bits.
(() => {
  "use strict";

  /** @typedef {{ heap: number, from: bigint, to: bigint }} Move */
  /** @typedef {{ before: bigint[], move: Move }} Turn */
  /** @typedef {Node | string} Piece */
  /** @typedef {Record<string, bigint | number | string | Piece[]>} Slots */

  const MAX_HEAPS = 30;
  const MAX_STONES = 2n ** 53n - 1n;
  const STONES_DRAWN = 30n;

  const nimSum = (/** @type {bigint[]} */ heaps) => heaps.reduce((sum, heap) => sum ^ heap, 0n);
  const largeHeaps = (/** @type {bigint[]} */ heaps) => heaps.filter((heap) => heap > 1n).length;

  /** @type {(heaps: bigint[], move: Move) => bigint[]} */
  const afterMove = (heaps, move) =>
    heaps.map((size, heap) => (heap === move.heap ? move.to : size));

  /** @type {(heaps: bigint[], misere: boolean) => Move[]} */
  function winningMoves(heaps, misere) {
    const sum = nimSum(heaps);
    const large = largeHeaps(heaps);
    return heaps
      .map((from, heap) => ({
        heap,
        from,
        to: sum ^ from ^ (misere && large === Number(from > 1n) ? 1n : 0n),
      }))
      .filter((move) => move.to < move.from);
  }

  /** @type {(heaps: bigint[], misere: boolean, previous?: Move) => Move} */
  function bestMove(heaps, misere, previous) {
    const moves = winningMoves(heaps, misere);
    const largest = heaps.reduce((most, heap) => (heap > most ? heap : most));
    const copy = moves.find((move) => move.from === previous?.from && move.to === previous?.to);
    return copy ?? moves[0] ?? { heap: heaps.indexOf(largest), from: largest, to: 0n };
  }

  /** @type {(text: string) => bigint[] | undefined} */
  function readHeaps(text) {
    const parts = text
      .replace(/^\s*[([](.*)[)\]]\s*$/, "$1")
      .trim()
      .split(/\s*[,;]\s*|\s+/);
    if (parts.length > MAX_HEAPS || !parts.every((part) => /^(0|[1-9]\d*)$/.test(part)))
      return undefined;
    const heaps = parts.map(BigInt);
    return heaps.every((heap) => heap <= MAX_STONES) ? heaps : undefined;
  }

  if (typeof document === "undefined") {
    Object.assign(globalThis, { winningMoves, bestMove, readHeaps }); // for the tests
    return;
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Record<string, string>} attributes
   * @param {Piece[]} children
   */
  function make(tag, attributes = {}, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  }

  const plain = (/** @type {Piece[]} */ pieces) => make("span", {}, ...pieces).textContent ?? "";

  /**
   * Fills in sentences of the catalog, as src/wording/sentence.c does.
   * @param {Record<string, string | Record<string, string>>} words
   * @param {string} lang
   * @param {() => boolean} namesHeaps whether heaps are few enough for ordinal names
   */
  function speaker(words, lang, namesHeaps) {
    const plurals = new Intl.PluralRules(lang);

    /** @type {(key: string, slots?: Slots) => Piece[]} */
    function say(key, slots = {}) {
      const forms = words[key];
      const n = slots.n;
      const exact = namesHeaps() || !key.startsWith("heap.") ? String(n) : "";
      const sentence =
        typeof forms === "string"
          ? forms
          : (forms[exact] ?? forms[plurals.select(Number(n))] ?? forms.other);
      const root = make("span");
      let open = root;
      for (const piece of sentence.split(/((?<!\{)\{[\w/]+(?::[\w.]+)?\}|⊕)/)) {
        const [, name = "", phrase] = /^\{([\w/]+)(?::([\w.]+))?\}$/.exec(piece) ?? [];
        const value = slots[name.toLowerCase()];
        if (name === "b" || name === "i")
          open = open.appendChild(make(name === "b" ? "strong" : "em"));
        else if (name === "/b" || name === "/i") open = open.parentElement ?? root;
        else if (piece === "⊕")
          open.append(
            make("span", { role: "img", "aria-label": String(words["spoken.xor"]) }, piece),
          );
        else if (value === undefined || (phrase && !words[phrase])) open.append(piece);
        else {
          const text = plain(
            phrase ? say(phrase, { n: value }) : Array.isArray(value) ? value : [String(value)],
          );
          open.append(/^[A-Z]/.test(name) ? text.charAt(0).toUpperCase() + text.slice(1) : text);
        }
      }
      return [...root.childNodes];
    }
    return say;
  }

  /**
   * The binary table. A letter under each 1 names its pair.
   * @param {bigint[]} heaps
   * @param {ReturnType<typeof speaker>} say
   */
  function binaryTable(heaps, say) {
    const sum = nimSum(heaps);
    const width = Math.max(...heaps.map((heap) => heap.toString(2).length));
    const bits = Array.from({ length: width }, (_, place) => BigInt(width - 1 - place));
    /** @type {(bit: bigint, size: bigint, heap: number) => Piece[]} */
    const digit = (bit, size, heap) => {
      const ones = heaps.flatMap((other, index) => ((other >> bit) & 1n ? [index] : []));
      const place = ones.indexOf(heap);
      if (!((size >> bit) & 1n)) return [make("span", { class: "nim-faint" }, "0")];
      if (place < 0 || (ones.length % 2 && place === ones.length - 1))
        return [make("mark", {}, "1")];
      return ["1", make("sub", {}, String.fromCharCode(97 + (place >> 1)))];
    };
    const header = [
      say("table.heap"),
      say("table.decimal"),
      ...bits.map((bit) =>
        width > 10 ? ["2", make("sup", {}, String(bit))] : [String(1n << bit)],
      ),
    ];
    const rows = [...heaps, sum].map((size, heap) =>
      make(
        "tr",
        heap < heaps.length ? {} : { class: "nim-total" },
        make(
          "th",
          { scope: "row" },
          ...(heap < heaps.length ? say("heap.label", { n: heap + 1 }) : say("table.sum")),
        ),
        make("td", { class: "nim-r" }, String(size)),
        ...bits.map((bit) => make("td", { class: "nim-c" }, ...digit(bit, size, heap))),
      ),
    );
    const head = make(
      "tr",
      {},
      ...header.map((cell, column) =>
        make("th", { scope: "col", class: column > 1 ? "nim-c" : "" }, ...cell),
      ),
    );
    return make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows));
  }

  /** @param {HTMLElement} root */
  function attach(root) {
    /** @type {{ heaps: number[], misere: boolean, second: boolean, words: Parameters<typeof speaker>[0] }} */
    const data = JSON.parse(root.dataset.widget ?? "");
    let { misere, second } = data;
    let start = data.heaps.map(BigInt);
    let heaps = start;
    /** @type {Turn[]} the student's */
    let turns = [];
    let hinted = false;
    const say = speaker(
      data.words,
      root.closest("[lang]")?.getAttribute("lang") ?? "en",
      () => heaps.length <= 10,
    );
    const rule = () => (misere ? "misere" : "normal");
    const isOver = () => heaps.every((heap) => heap === 0n);
    const heapSlot = (/** @type {number} */ heap) => (heaps.length > 1 ? heap + 1 : 0);
    /** @type {(move: Move, key?: string) => Piece[]} */
    const phrase = ({ heap, from, to }, key = "move.infinitive") =>
      say(key, {
        heap: heapSlot(heap),
        from,
        n: to,
        take: from - to,
      });

    const ruleLine = make("p");
    const board = make("div", { class: "nim-heaps" });
    const status = make("p", { class: "nim-status", role: "status", tabindex: "-1" });
    const table = make("div", { class: "nim-table", tabindex: "0" });
    const analysis = make(
      "div",
      { hidden: "" },
      table,
      make("p", { class: "nim-help" }, ...say("board.legend")),
    );

    const announce = (/** @type {Piece[][]} */ ...sentences) =>
      status.replaceChildren(...sentences.flatMap((sentence) => [...sentence, " "]));

    /** @type {(size: bigint, heap: number, recent: Move[]) => HTMLElement} */
    function stoneRow(size, heap, recent) {
      const row = make("div", {
        role: "group",
        "aria-label": plain(say("heap.label", { n: heap + 1 })),
        "data-heap": String(heap),
      });
      for (let to = 0n; to < size; to++) {
        const move = { heap, from: size, to };
        const label = plain(say("board.stone", { move: phrase(move), n: to }));
        const stone = make("button", {
          type: "button",
          class: "nim-stone",
          "aria-label": label,
          tabindex: to === size - 1n ? "0" : "-1",
        });
        stone.onclick = () => play(move);
        row.append(stone);
      }
      recent.forEach((move, age) => {
        for (
          let gone = move.to;
          move.heap === heap && gone < move.from && gone < STONES_DRAWN;
          gone++
        ) {
          row.append(
            make("span", {
              "aria-hidden": "true",
              class: age ? "nim-stone" : "nim-stone nim-theirs",
            }),
          );
        }
      });
      return row;
    }

    /** @type {(size: bigint, heap: number) => HTMLElement} */
    function amountForm(size, heap) {
      const label = plain(say("board.amount", { heap: heapSlot(heap) }));
      const amount = make("input", {
        type: "number",
        min: "1",
        max: String(size),
        required: "",
        placeholder: plain(say("board.how_many")),
        "aria-label": label,
      });
      const form = make(
        "form",
        { class: "nim-controls", "data-heap": String(heap) },
        amount,
        make("button", { type: "submit" }, ...say("board.take")),
      );
      form.onsubmit = (event) => {
        event.preventDefault();
        play({ heap, from: size, to: size - BigInt(amount.valueAsNumber) });
      };
      return form;
    }

    /** @param {Move[]} recent the opponent's last move, then the student's */
    function draw(recent) {
      hinted = false;
      ruleLine.replaceChildren(...say(`rule.${rule()}`));
      board.replaceChildren(
        ...heaps.flatMap((size, heap) => [
          make("span", {}, ...say("heap.label", { n: heap + 1 })),
          make("b", {}, String(size)),
          size > STONES_DRAWN ? amountForm(size, heap) : stoneRow(size, heap, recent),
        ]),
      );
      table.replaceChildren(binaryTable(heaps, say));
    }

    const outcome = (/** @type {boolean} */ studentMovedLast) =>
      say(
        !isOver() ? "play.turn" : `play.${studentMovedLast === misere ? "lost" : "won"}.${rule()}`,
      );

    /** @param {Move} [own] the student's move, if this is not the opening */
    function answer(own) {
      const told = own ? [say("play.yours", { move: phrase(own) })] : [];
      const reply = isOver() ? undefined : bestMove(heaps, misere, own);
      if (reply) {
        told.push(say("play.theirs", { move: phrase(reply, "move.theirs") }));
        heaps = afterMove(heaps, reply);
      }
      draw(reply ? [reply, ...(own ? [own] : [])] : []);
      announce(...told, outcome(!reply));
    }

    const entries = () =>
      /** @type {HTMLElement[]} */ ([...board.querySelectorAll("[tabindex='0'], input")]);
    const heapOf = (/** @type {Element} */ element) =>
      Number(element.closest("[data-heap]")?.getAttribute("data-heap"));

    /** @param {Move} move */
    function play(move) {
      turns.push({ before: heaps, move });
      heaps = afterMove(heaps, move);
      answer(move);
      (entries().find((entry) => heapOf(entry) >= move.heap) ?? entries().at(-1) ?? status).focus({
        preventScroll: true,
      });
    }

    function restart() {
      heaps = start;
      turns = [];
      if (second) return answer();
      draw([]);
      announce(outcome(false));
    }

    function undo() {
      const turn = turns.pop();
      if (!turn) return announce(say("play.no_move_yet"));
      heaps = turn.before;
      draw([]);
      announce(say("play.undone"), say("play.turn"));
    }

    function hint() {
      const [move] = winningMoves(heaps, misere);
      const sum = nimSum(heaps);
      if (isOver()) return explain();
      if (!move) announce(say("play.hint.none"));
      else if (hinted) announce(say("play.hint.move", { move: phrase(move) }));
      else if (misere && largeHeaps(heaps) <= 1) announce(say("play.hint.endgame"));
      else
        announce(
          say("play.hint.column", { sum, column: 1n << BigInt(sum.toString(2).length - 1) }),
        );
      hinted = true;
    }

    // The opponent never slips, so only the last move made from a won position can be at fault.
    function explain() {
      const turn = turns.filter(({ before }) => winningMoves(before, misere).length).at(-1);
      if (!turn) return announce(say(turns.length ? "board.hopeless" : "play.no_move_yet"));
      const { before, move } = turn;
      const right = winningMoves(before, misere);
      const slots = {
        position: `(${before.join(", ")})`,
        move: phrase(move),
        sum: nimSum(afterMove(before, move)),
        better: phrase(right[0]),
      };
      const wasRight = right.some(({ heap, to }) => heap === move.heap && to === move.to);
      const key = wasRight
        ? "board.right"
        : misere && largeHeaps(before) <= 1
          ? "board.mistake_endgame"
          : "board.mistake";
      announce(turn === turns.at(-1) ? [] : say("board.earlier"), say(key, slots));
    }

    board.onkeydown = (event) => {
      const stone = /** @type {HTMLElement} */ (event.target);
      /** @type {Record<string, Element | null | undefined>} */
      const neighbours = {
        ArrowLeft: stone.previousElementSibling,
        ArrowRight: stone.nextElementSibling,
        Home: stone.parentElement?.firstElementChild,
        ArrowUp: entries()
          .filter((entry) => heapOf(entry) < heapOf(stone))
          .at(-1),
        ArrowDown: entries().find((entry) => heapOf(entry) > heapOf(stone)),
      };
      if (!stone.matches(".nim-stone") || !(event.key in neighbours)) return;
      event.preventDefault();
      /** @type {HTMLElement | null | undefined} */ (neighbours[event.key])?.focus();
    };

    /** @type {(key: string, onclick: () => void) => HTMLButtonElement} */
    const button = (key, onclick) =>
      Object.assign(make("button", { type: "button" }, ...say(key)), { onclick });
    const toggle = button("board.table", () => {
      analysis.hidden = !analysis.hidden;
      toggle.setAttribute("aria-pressed", String(!analysis.hidden));
      analysis.scrollIntoView({ block: "nearest" });
    });
    toggle.setAttribute("aria-pressed", "false");

    function setupForm() {
      const problem = make("span", { role: "alert" });
      const position = make("input", { type: "text", value: start.join(" "), size: "14" });
      const [misereBox, secondBox] = [misere, second].map((checked) =>
        Object.assign(make("input", { type: "checkbox" }), { checked }),
      );
      const form = make(
        "form",
        { class: "nim-controls" },
        make("label", {}, ...say("board.position"), " ", position),
        make("label", {}, misereBox, " ", ...say("board.misere")),
        make("label", {}, secondBox, " ", ...say("board.second")),
        make("button", { type: "submit" }, ...say("board.start")),
        problem,
      );
      form.onsubmit = (event) => {
        event.preventDefault();
        const typed = readHeaps(position.value);
        position.setAttribute("aria-invalid", String(!typed));
        problem.replaceChildren(...(typed ? [] : say("board.bad_position", { n: MAX_STONES })));
        if (!typed) return;
        [start, misere, second] = [typed, misereBox.checked, secondBox.checked];
        restart();
      };
      return form;
    }

    root.classList.add("nim-live");
    root.append(
      make(
        "div",
        { class: "nim-game" },
        ruleLine,
        make("p", { class: "nim-help" }, ...say("board.help")),
        board,
        status,
        make(
          "div",
          { class: "nim-controls" },
          button("board.hint", hint),
          button("board.why", explain),
          button("board.undo", undo),
          button("board.restart", restart),
          toggle,
        ),
        analysis,
        make("details", {}, make("summary", {}, ...say("board.setup")), setupForm()),
      ),
    );
    restart();
  }

  const attachAll = () =>
    document
      .querySelectorAll(".nim-play:not(.nim-live)")
      .forEach((root) => attach(/** @type {HTMLElement} */ (root)));
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", attachAll);
  else attachAll();
})();
