// The playable game of plain Nim. It has a small engine of its own, which tests hold to the program's.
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
  const LONGEST_TITLE = 40;
  const DOUBLE_TAP_MS = 500;
  const SEPARATORS = [/ +/, /,/, / *, +/, / *; */, /-/, / +- +/];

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

  /**
   * Reads a part of what src/notation/position.c does. Mixed separators, which may have two
   * readings, are always refused.
   * @param {string} text
   */
  function readHeaps(text) {
    const [, round, square, base] = /^(?:\((.*)\)|\[(.*)\])([2₂]?)$/.exec(text.trim()) ?? [];
    const numeral = base ? /^[01]+$/ : /^(0|[1-9]\d*)$/;
    const heaps = SEPARATORS.map((separator) => (round ?? square ?? text).trim().split(separator))
      .find((parts) => parts.every((part) => numeral.test(part)))
      ?.map((part) => BigInt(base ? `0b${part}` : part));
    return heaps && heaps.length <= MAX_HEAPS && heaps.every((heap) => heap <= MAX_STONES)
      ? heaps
      : undefined;
  }

  // The opponent never slips, so only the last move made from a won position can be at fault.
  /** @type {(turns: Turn[], misere: boolean) => Turn | undefined} */
  const lastChance = (turns, misere) =>
    turns.filter(({ before }) => winningMoves(before, misere).length).at(-1);

  /**
   * The first hint points the way, and the second gives the move.
   * @param {{ heaps: bigint[], turns: Turn[], misere: boolean, second: boolean }} game
   * @param {boolean} again
   * @returns {{ key: string, move?: Move, slots?: Slots }}
   */
  function hintFor({ heaps, turns, misere, second }, again) {
    const [move] = winningMoves(heaps, misere);
    const sum = nimSum(heaps);
    if (!move && lastChance(turns, misere)) return { key: "play.hint.undo" };
    if (!move) return { key: second ? "play.hint.start" : "play.hint.none" };
    if (again) return { key: "play.hint.move", move };
    if (misere && largeHeaps(heaps) <= 1) return { key: "play.hint.endgame" };
    const column = 1n << BigInt(sum.toString(2).length - 1);
    return { key: "play.hint.column", slots: { sum, column } };
  }

  /**
   * Judges a move made from a won position.
   * @type {(turn: Turn, misere: boolean) => { key: string, sum: bigint, better: Move }}
   */
  function verdictOn({ before, move }, misere) {
    const right = winningMoves(before, misere);
    const after = afterMove(before, move);
    let key = "board.mistake";
    if (right.some(({ heap, to }) => heap === move.heap && to === move.to)) key = "board.right";
    else if (misere && largeHeaps(before) <= 1)
      key = largeHeaps(after) ? "board.mistake_large_heap" : "board.mistake_endgame";
    return { key, sum: nimSum(after), better: right[0] };
  }

  if (typeof document === "undefined") {
    // For the tests.
    Object.assign(globalThis, { winningMoves, bestMove, readHeaps, hintFor, verdictOn });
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
      for (const piece of sentence.split(/(\{\{+|\{[\w/]+(?::[\w.]+)?\}|⊕)/)) {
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

  /** @type {(index: number) => string} a to z, then aa, ab and so on */
  const pairName = (index) =>
    (index < 26 ? "" : pairName(Math.floor(index / 26) - 1)) +
    String.fromCharCode(97 + (index % 26));

  /**
   * The binary table. A letter under each 1 names its pair.
   * @param {bigint[]} heaps
   * @param {ReturnType<typeof speaker>} say
   */
  function binaryTable(heaps, say) {
    const sum = nimSum(heaps);
    const width = Math.max(...heaps.map((heap) => heap.toString(2).length));
    const bits = Array.from({ length: width }, (_, place) => BigInt(width - 1 - place));
    const onesIn = (/** @type {bigint} */ bit) =>
      heaps.flatMap((size, heap) => ((size >> bit) & 1n ? [heap] : []));
    const pairs = bits.map((bit) => onesIn(bit).length >> 1);
    /** @type {(column: number, size: bigint, heap: number) => Piece[]} */
    const digit = (column, size, heap) => {
      const bit = bits[column];
      const ones = onesIn(bit);
      const place = ones.indexOf(heap);
      if (!((size >> bit) & 1n)) return [make("span", { class: "nim-faint" }, "0")];
      if (place < 0 || (ones.length % 2 && place === ones.length - 1))
        return [make("mark", {}, "1")];
      const pairsBefore = pairs.slice(0, column).reduce((total, count) => total + count, 0);
      return ["1", make("sub", {}, pairName(pairsBefore + (place >> 1)))];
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
        ...bits.map((_, column) => make("td", { class: "nim-c" }, ...digit(column, size, heap))),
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

  /**
   * Returns a function that retitles the game on screen, or with no title restores it. Paper keeps
   * the old title, as it keeps the old position.
   * @param {Element} root
   */
  function titler(root) {
    let heading = root.previousElementSibling;
    while (heading && !heading.matches("h1, h2, h3, h4, h5, h6"))
      heading = heading.previousElementSibling;
    const printed = make("span", {}, ...(heading?.childNodes ?? []));
    const own = make("span", { class: "nim-own" });
    const pageTitle = document.title;
    heading?.append(printed, own);
    return (/** @type {string} */ title) => {
      own.textContent = title;
      printed.classList.toggle("nim-printed", !!title);
      if (heading?.matches("h1")) document.title = title || pageTitle;
    };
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
    let movedAt = -Infinity;
    let undoneAt = -Infinity;
    const retitle = titler(root);
    const say = speaker(
      data.words,
      root.closest("[lang]")?.getAttribute("lang") ?? "en",
      () => heaps.length <= 10,
    );
    const rule = () => (misere ? "misere" : "normal");
    const isOver = () => heaps.every((heap) => heap === 0n);
    const isEmpty = () => start.every((heap) => heap === 0n);
    const written = (/** @type {bigint[]} */ position) => `(${position.join(", ")})`;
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
    const status = make("p", { class: "nim-status", role: "status" });
    const table = make("div", { class: "nim-table", tabindex: "0" });
    const analysis = make(
      "div",
      { hidden: "" },
      table,
      make("p", { class: "nim-help" }, ...say("board.legend")),
    );

    const game = make("div", { class: "nim-game" });

    // A page that gets shorter scrolls, and the buttons would slide from under the finger.
    const holdHeight = () => (game.style.minHeight = `${game.getBoundingClientRect().height}px`);

    /** @param {Piece[][]} sentences */
    function announce(...sentences) {
      status.replaceChildren(...sentences.flatMap((sentence) => [...sentence, " "]));
      holdHeight();
      keep();
    }

    // The tab keeps the game over a reload, unless storage is refused.
    const place = `marienbad ${location.pathname} ${[...document.querySelectorAll(".nim-play")].indexOf(root)} ${data.heaps} ${data.misere}`;
    function keep() {
      const moves = turns.map(({ move }) => [move.heap, String(move.to)]);
      try {
        sessionStorage.setItem(
          place,
          JSON.stringify({ start: start.join(" "), misere, second, moves }),
        );
      } catch {
        // Then it lasts as long as the page.
      }
    }

    /** @returns {{ start: string, misere: boolean, second: boolean, moves: [number, string][] } | null} */
    function kept() {
      try {
        return JSON.parse(sessionStorage.getItem(place) ?? "null");
      } catch {
        return null;
      }
    }

    // The second half of a double tap lands on a board that has already changed.
    const isEcho = () => performance.now() - movedAt < DOUBLE_TAP_MS;

    /** @type {(size: bigint, heap: number, recent: Move[]) => HTMLElement} */
    function stoneRow(size, heap, recent) {
      const row = make("div", {
        role: "group",
        "aria-label": plain(say("heap.label", { n: heap + 1 })),
        "data-heap": String(heap),
        tabindex: "-1",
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
        stone.onclick = () => isEcho() || play(move);
        row.append(stone);
      }
      // Taken stones keep their room, so that nothing below them moves.
      for (let gone = size; gone < start[heap]; gone++) {
        const age = recent.findIndex(
          (move) => move.heap === heap && move.to <= gone && gone < move.from,
        );
        const look = age < 0 ? "nim-gone" : age ? "" : "nim-theirs";
        row.append(make("span", { "aria-hidden": "true", class: `nim-stone ${look}` }));
      }
      return row;
    }

    /** @type {(text: string, size: bigint) => string | undefined} the key of the reason */
    function refusal(text, size) {
      if (!/^-?\d+$/.test(text)) return "board.not_whole";
      if (BigInt(text) < 1n) return "board.too_few";
      return BigInt(text) > size ? "board.too_many" : undefined;
    }

    /** @type {(size: bigint, heap: number) => HTMLElement} */
    function amountForm(size, heap) {
      const amount = make("input", {
        type: "text",
        inputmode: "numeric",
        autocomplete: "off",
        placeholder: plain(say("board.how_many")),
      });
      const take = make("button", { type: "submit" }, ...say("board.take"));
      const form = make(
        "form",
        { class: "nim-controls", "data-heap": String(heap), tabindex: "-1", novalidate: "" },
        make("label", {}, plain(say("board.amount", { heap: heapSlot(heap) })), amount),
        take,
      );
      amount.disabled = take.disabled = size === 0n;
      amount.oninput = () => {
        amount.setCustomValidity("");
        amount.removeAttribute("aria-invalid");
      };
      form.onsubmit = (event) => {
        event.preventDefault();
        if (isEcho() || (turns.length && !amount.value)) return; // the opponent's reply stays in sight
        const text = amount.value.trim();
        const key = refusal(text, size);
        if (!key) return play({ heap, from: size, to: size - BigInt(text) });
        const reason = plain(say(key, { heap: heapSlot(heap), n: size }));
        announce([reason]);
        // Also at the field, because a phone's keyboard hides the status line.
        amount.setAttribute("aria-invalid", "true");
        amount.setCustomValidity(reason);
        amount.reportValidity();
      };
      return form;
    }

    /** @param {Move[]} recent the opponent's last move, then the student's */
    function draw(recent) {
      hinted = false;
      ruleLine.replaceChildren(...(isEmpty() ? [] : say(`rule.${rule()}`)));
      board.replaceChildren(
        ...heaps.flatMap((size, heap) => [
          make("span", {}, ...say("heap.label", { n: heap + 1 })),
          make("b", {}, String(size)),
          start[heap] > STONES_DRAWN ? amountForm(size, heap) : stoneRow(size, heap, recent),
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
      /** @type {HTMLElement[]} */ ([...board.querySelectorAll("[tabindex='0'], input:enabled")]);
    const heapOf = (/** @type {Element} */ element) =>
      Number(element.closest("[data-heap]")?.getAttribute("data-heap"));

    /** @param {Move} move */
    function play(move) {
      turns.push({ before: heaps, move });
      heaps = afterMove(heaps, move);
      answer(move);
      movedAt = performance.now();
      // On the heap and not on a stone, where one more key press would be one more move.
      const row = /** @type {HTMLElement} */ (board.querySelector(`[data-heap="${move.heap}"]`));
      /** @type {HTMLElement} */ (row.querySelector("input:enabled") ?? row).focus({
        preventScroll: true,
      });
    }

    function restart() {
      heaps = start;
      turns = [];
      if (second && !isEmpty()) return answer();
      draw([]);
      announce(say(isEmpty() ? "play.empty" : "play.turn"));
    }

    /** @param {MouseEvent} event */
    function undo({ detail }) {
      if (detail && performance.now() - undoneAt < DOUBLE_TAP_MS) return;
      undoneAt = performance.now();
      const turn = turns.pop();
      if (!turn) return announce(say("play.no_move_yet"));
      heaps = turn.before;
      draw([]);
      announce(say("play.undone"), say("play.turn"));
    }

    function hint() {
      if (isEmpty()) return announce(say("play.empty"));
      const last = turns.at(-1);
      const movedLast = !!last && !afterMove(last.before, last.move).some(Boolean);
      if (isOver() && movedLast !== misere) return announce(outcome(movedLast));
      const { key, move, slots } = hintFor({ heaps, turns, misere, second }, hinted);
      announce(say(key, move ? { move: phrase(move) } : slots));
      hinted = true;
    }

    function explain() {
      const turn = lastChance(turns, misere);
      if (!turn) return announce(say(turns.length ? "board.hopeless" : "play.no_move_yet"));
      const { key, sum, better } = verdictOn(turn, misere);
      const position = written(turn.before);
      announce(
        turn === turns.at(-1) ? [] : say("board.earlier"),
        say(key, { position, move: phrase(turn.move), sum, better: phrase(better) }),
      );
    }

    board.onkeydown = (event) => {
      const focused = /** @type {HTMLElement} */ (event.target);
      const above = entries()
        .filter((entry) => heapOf(entry) < heapOf(focused))
        .at(-1);
      const below = entries().find((entry) => heapOf(entry) > heapOf(focused));
      const nearest = entries().find((entry) => heapOf(entry) >= heapOf(focused)) ?? above;
      /** @type {Record<string, Element | null | undefined>} */
      const neighbours = focused.matches(".nim-stone")
        ? {
            ArrowLeft: focused.previousElementSibling,
            ArrowRight: focused.nextElementSibling,
            Home: focused.parentElement?.firstElementChild,
            ArrowUp: above,
            ArrowDown: below,
          }
        : {
            ArrowLeft: nearest,
            ArrowRight: nearest,
            ArrowUp: above ?? nearest,
            ArrowDown: below ?? nearest,
          };
      if (!focused.matches(".nim-stone, [data-heap]") || !(event.key in neighbours)) return;
      event.preventDefault();
      /** @type {HTMLElement | null | undefined} */ (neighbours[event.key])?.focus();
    };

    // An arrow from outside the heaps leads into them. Among other text, up and down go on scrolling.
    addEventListener(
      "keydown",
      (event) => {
        const { top, bottom } = board.getBoundingClientRect();
        const focused = /** @type {Element} */ (event.target);
        const isFree =
          focused === document.body &&
          !root.closest(".nim-deck, .reveal") &&
          (root.matches(".nim > h1:first-child ~ :last-child") || /Left|Right/.test(event.key));
        if (
          !event.key.startsWith("Arrow") ||
          event.altKey ||
          event.ctrlKey ||
          event.metaKey ||
          top >= innerHeight ||
          bottom <= 0
        )
          return;
        if (!isFree && !(game.contains(focused) && focused.matches(".nim-controls > button")))
          return;
        entries()[0]?.focus();
        event.preventDefault();
      },
      true,
    );

    game.onkeydown = (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    };

    /** @type {(key: string, onclick: (event: MouseEvent) => void) => HTMLButtonElement} */
    const button = (key, onclick) =>
      Object.assign(make("button", { type: "button" }, ...say(key)), { onclick });
    const toggle = button("board.table", () => {
      analysis.hidden = !analysis.hidden;
      toggle.setAttribute("aria-pressed", String(!analysis.hidden));
      holdHeight();
    });
    toggle.setAttribute("aria-pressed", "false");

    function nameGame() {
      const isOwn = String(start) !== String(data.heaps) || misere !== data.misere;
      const key = written(start).length > LONGEST_TITLE ? "board.setup" : "board.own";
      retitle(isOwn ? plain(say(key, { position: written(start) })) : "");
    }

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
        nameGame();
        game.style.minHeight = "";
        restart();
      };
      return form;
    }

    const former = kept();
    if (former)
      [start, misere, second] = [readHeaps(former.start) ?? start, former.misere, former.second];
    root.classList.add("nim-live");
    // Whatever changes its height comes after the buttons.
    game.append(
      ruleLine,
      make("p", { class: "nim-help" }, ...say("board.help")),
      make("details", {}, make("summary", {}, ...say("board.setup")), setupForm()),
      make(
        "div",
        { class: "nim-controls" },
        button("board.hint", hint),
        button("board.why", explain),
        button("board.undo", undo),
        button("board.restart", restart),
        toggle,
      ),
      make("div", {}, board, status), // which the status never leaves, to cover a button
      analysis,
    );
    root.append(game);
    nameGame();
    restart();
    for (const [heap, to] of former?.moves ?? []) {
      const move = { heap, from: heaps[heap], to: BigInt(to) };
      if (!(move.to < move.from)) break;
      turns.push({ before: heaps, move });
      heaps = afterMove(heaps, move);
      answer(move);
    }
  }

  const attachAll = () =>
    document
      .querySelectorAll(".nim-play:not(.nim-live)")
      .forEach((root) => attach(/** @type {HTMLElement} */ (root)));
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", attachAll);
  else attachAll();
})();
