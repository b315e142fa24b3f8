// Runs the program's engine, a WebAssembly module, for the widgets of a page. They hold no
// mathematics and no prose: src/tutor/tutor.h says what they ask and what they get.
// eslint-disable-next-line no-unused-vars -- explore.js, practice.js and take.js use it
var nimEngine = (() => {
  "use strict";

  /**
   * @typedef {object} Data what src/command/widgets.c gives a widget
   * @property {string[]} command
   * @property {string} prefix
   * @property {string} lang
   * @property {number} level
   * @property {boolean} misere
   * @property {string} detail
   * @property {Record<string, string>} words
   * @property {boolean} [second]
   * @property {string} [opening]
   * @property {string[]} [examples]
   */

  const ROWS_IN_PIECE = 100;
  const DOUBLE_TAP_MS = 500;
  const page = /** @type {{ nimModule: string, nimWording: Record<string, string> }} */ (
    /** @type {unknown} */ (globalThis)
  );

  /**
   * The whole of the worker, so that a long calculation never holds the page up.
   * @param {string} base64
   */
  function serve(base64) {
    // Not a Blob, which WebKit cannot read in the worker of a page from disk.
    const packed = new Response(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))).body;
    const compiled = new Response(packed?.pipeThrough(new DecompressionStream("gzip")))
      .arrayBuffer()
      .then((bytes) => new WebAssembly.Module(bytes));
    // Past Unicode lies the engine's sign for a broken character.
    const textOf = (/** @type {number} */ rune) =>
      rune < 0x110000 ? String.fromCodePoint(rune) : "";
    /** @type {(text: string, rune: number) => number | undefined} "ß" has no capital of its own */
    const sole = (text, rune) => ([...text].length === 1 ? text.codePointAt(0) : rune);
    /** @type {Record<string, (rune: number) => unknown>} those of src/base/unicode.h */
    const unicode = {
      is_letter: (rune) => /[\p{L}\p{M}]/u.test(textOf(rune)),
      upper_case: (rune) => sole(textOf(rune).toUpperCase(), rune),
      lower_case: (rune) => textOf(rune).toLowerCase().codePointAt(0) ?? rune,
      without_accents: (rune) => textOf(rune).normalize("NFD").codePointAt(0) ?? rune,
      rune_width: (rune) => !/[\p{Mn}\p{Cf}]/u.test(textOf(rune)),
    };
    /** @param {WebAssembly.Module} module */
    function start(module) {
      /** @type {Record<string, Record<string, Function>>} */
      const imports = {};
      for (const { module: group, name } of WebAssembly.Module.imports(module))
        (imports[group] ??= {})[name] =
          unicode[name] ??
          (() => {
            throw new Error(`the engine called ${name}`);
          });
      return new WebAssembly.Instance(module, imports).exports;
    }

    /** @type {any} */
    let engine;
    onmessage = async ({ data }) => {
      try {
        const module = await compiled;
        engine ??= start(module);
        const request = new TextEncoder().encode(data);
        const place = engine.begin(request.length);
        new Uint8Array(engine.memory.buffer).set(request, place);
        const reply = engine.reply();
        const memory = new Uint8Array(engine.memory.buffer);
        postMessage(new TextDecoder().decode(memory.subarray(reply, memory.indexOf(0, reply))));
      } catch (error) {
        engine = undefined; // its memory can no longer be trusted
        postMessage(new Error(String(error)));
      }
    };
  }

  /** @type {((reply: string | Error) => void)[]} in the order of the requests */
  const waiting = [];
  /** @type {Worker | undefined} */
  let worker;

  function startWorker() {
    const source = new Blob([`(${serve})("${page.nimModule}")`], { type: "text/javascript" });
    const started = new Worker(URL.createObjectURL(source));
    started.onmessage = ({ data }) => waiting.shift()?.(data);
    started.onerror = () => {
      worker = undefined;
      for (const settle of waiting.splice(0)) settle(new Error("the engine did not start"));
    };
    return started;
  }

  /**
   * Returns the reply's HTML.
   * @param {Data} data
   * @param {Record<string, string>} fields
   * @returns {Promise<string>}
   */
  function call(data, fields) {
    const words = [
      ...data.command,
      `--detail=${data.detail}`,
      ...(data.misere ? ["--misere"] : []),
    ];
    const request = [
      data.lang,
      page.nimWording[data.lang],
      ...words.flatMap((word) => ["word", word]),
      ...Object.entries({ prefix: data.prefix, level: String(data.level), ...fields }).flat(),
    ];
    return new Promise((resolve, reject) => {
      (worker ??= startWorker()).postMessage(
        request.map((text) => text.replaceAll("\0", "\ufffd")).join("\0"),
      );
      waiting.push((reply) => (reply instanceof Error ? reject(reply) : resolve(reply)));
    });
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Record<string, string>} attributes
   * @param {(Node | string)[]} children
   */
  function make(tag, attributes = {}, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  }

  /** @type {(text: string, onclick: (event: MouseEvent) => unknown) => HTMLButtonElement} */
  const button = (text, onclick) =>
    Object.assign(make("button", { type: "button" }, text), { onclick });

  // The place of a walkthrough. In a deck it scrolls, so the keyboard must be able to reach it.
  const replyBox = (/** @type {Element} */ root) =>
    make("div", { class: "nim-reply", ...(root.closest(".nim-deck") && { tabindex: "0" }) });

  const textField = () =>
    make("input", {
      type: "text",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
    });

  /**
   * Laying out thousands of rows would freeze the page. Cut into pieces, each under the table's
   * head, they are laid out as they come into view.
   * @param {HTMLTableElement} table
   */
  function cutIfLong(table) {
    const rows = [...table.querySelectorAll("tbody > tr")];
    if (rows.length <= 2 * ROWS_IN_PIECE) return;
    const pieces = [];
    while (rows.length) {
      const head = table.tHead?.cloneNode(true) ?? "";
      const body = make("tbody", {}, ...rows.splice(0, ROWS_IN_PIECE));
      pieces.push(make("div", { class: "nim-piece" }, make("table", {}, head, body)));
    }
    table.replaceWith(...pieces);
  }

  /**
   * Returns the function by which a widget asks the engine. It puts each part of the reply in the
   * element of that name, and gives the text of the others. Requests take their turns, and each
   * gets the state that the one before it left, unless it brings its own.
   * @param {HTMLElement} root
   * @param {Data} data
   * @param {Record<string, HTMLElement> & { status: HTMLElement }} parts
   */
  function connect(root, data, parts) {
    let state = "";
    // Of the first figure, so that none changes its layout in the middle of a game.
    let width = 0;
    /** @param {Record<string, string>} fields */
    async function exchange(fields) {
      /** @type {Record<string, string>} */
      const texts = {};
      const reply = make("div");
      root.classList.add("nim-busy");
      try {
        reply.innerHTML = await call(data, {
          state,
          width: String((width ||= root.clientWidth)),
          ...fields,
        });
      } catch (error) {
        parts.status.replaceChildren(data.words["engine.failed"]);
        console.error(error);
      }
      root.classList.remove("nim-busy");
      reply.querySelectorAll("table").forEach(cutIfLong);
      for (const part of reply.children) {
        const name = part.getAttribute("data-reply") ?? "";
        if (parts[name]) parts[name].replaceChildren(...part.childNodes);
        else texts[name] = part.textContent ?? "";
      }
      state = texts.state ?? state;
      document.dispatchEvent(new Event("nim-changed")); // for steps.js
      return texts;
    }
    /** @type {Promise<Record<string, string>>} */
    let latest = Promise.resolve({});
    return (/** @type {Record<string, string>} */ fields) =>
      (latest = latest.then(() => exchange(fields)));
  }

  /**
   * @typedef {object} Choice a move that a student has pointed at
   * @property {string} action
   * @property {string} heap
   * @property {string} text what the engine knows it by
   * @property {string} after the position that it leaves
   */

  /** @typedef {[number[], number, number, string, string]} Pick see src/tutor/pointing.c */

  /** @type {WeakMap<Element, Pick[]>} */
  const picksRead = new WeakMap();
  /** @param {Element} figure */
  function picksIn(figure) {
    if (!picksRead.has(figure))
      picksRead.set(figure, JSON.parse(figure.getAttribute("data-picks") ?? "[]"));
    return picksRead.get(figure) ?? [];
  }

  /** @type {(figure: Element, spots: number[]) => Pick[]} the moves that have all these spots */
  const picksWith = (figure, spots) =>
    picksIn(figure).filter(([own]) => spots.every((spot) => own.includes(spot)));
  const idOf = (/** @type {HTMLElement} */ spot) => Number(spot.dataset.spot);

  /**
   * Shows what is chosen in a figure, and which spots may be added to that.
   * @param {Element} figure
   * @param {number[]} chosen
   */
  function showChosen(figure, chosen) {
    const starts = new Set(picksIn(figure).flatMap(([spots]) => spots));
    const picks = picksWith(figure, chosen);
    const nexts = new Set(chosen.length ? picks.flatMap(([spots]) => spots) : []);
    /** @type {Map<number, string>} the move that each spot would complete */
    const words = new Map();
    for (const [spots, , , , text] of picks) {
      const missing = spots.filter((spot) => !chosen.includes(spot));
      if (missing.length <= 1) words.set(missing[0] ?? chosen.at(-1), text);
    }
    for (const spot of figure.querySelectorAll("button")) {
      const isChosen = chosen.includes(idOf(spot));
      spot.dataset.label ??= spot.getAttribute("aria-label") ?? "";
      spot.setAttribute("aria-label", words.get(idOf(spot)) ?? spot.dataset.label);
      spot.classList.toggle("nim-chosen", isChosen);
      spot.classList.toggle("nim-next", !isChosen && nexts.has(idOf(spot)));
      spot.disabled = !starts.has(idOf(spot));
    }
  }

  /**
   * Follows a student who chooses the spots of a move, in any order. It is made as soon as no
   * other move has them all, or when a chosen spot is pointed at again. Returns the move once it
   * is made. Without a spot, it starts again.
   * @param {Element} heaps
   */
  function pointer(heaps) {
    /** @type {Element | null | undefined} */
    let figure;
    /** @type {number[]} */
    let chosen = [];
    return (/** @type {HTMLButtonElement | undefined} */ spot) => {
      const isRepeated = !!spot && spot.parentElement === figure && chosen.includes(idOf(spot));
      if (!spot?.matches(".nim-next") && !isRepeated) chosen = [];
      figure = spot?.parentElement;
      if (spot && !isRepeated) chosen.push(idOf(spot));
      const picks = figure ? picksWith(figure, chosen) : [];
      const whole = picks.filter(([spots]) => spots.length === chosen.length);
      const pick = isRepeated || whole.length === picks.length ? whole[0] : undefined;
      if (spot && isRepeated && !pick) chosen = chosen.filter((id) => id !== idOf(spot));
      for (const each of heaps.querySelectorAll(".nim-pointing"))
        showChosen(each, each === figure ? chosen : []);
      if (!pick) return null;
      chosen = [];
      figure?.querySelectorAll(".nim-next").forEach((next) => next.classList.remove("nim-next"));
      return { action: "pick", heap: String(pick[1]), text: String(pick[2]), after: pick[3] };
    };
  }

  /**
   * Whether an arrow that was pressed outside the heaps should lead into them. Among other text,
   * up and down go on scrolling.
   * @type {(event: KeyboardEvent, heaps: Element) => boolean}
   */
  function isForGame({ key, target, altKey, ctrlKey, metaKey }, heaps) {
    const { top, bottom } = heaps.getBoundingClientRect();
    const focused = /** @type {Element} */ (target);
    const game = heaps.closest(".nim-game");
    if (
      !key.startsWith("Arrow") ||
      altKey ||
      ctrlKey ||
      metaKey ||
      top >= innerHeight ||
      bottom <= 0
    )
      return false;
    if (game?.contains(focused)) return !focused.closest("input, .nim-heaps, .nim-reply");
    const isAlone = !!heaps.closest(".nim > h1:first-child ~ :last-child");
    return (
      focused === document.body &&
      !heaps.closest(".nim-deck, .reveal") &&
      (isAlone || /Left|Right/.test(key))
    );
  }

  /** @type {Record<string, [number, number]>} */
  const DIRECTIONS = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  /**
   * The nearest of the others that lies in the arrow's direction. A step aside counts for more.
   * @param {Element} from
   * @param {HTMLElement[]} others
   * @param {string} key
   */
  function nearest(from, others, key) {
    const ASIDE = 3;
    const [right, down] = DIRECTIONS[key];
    const centreOf = (/** @type {Element} */ element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const start = centreOf(from);
    return others
      .map((other) => {
        const [x, y] = [centreOf(other).x - start.x, centreOf(other).y - start.y];
        return { other, ahead: x * right + y * down, aside: Math.abs(x * down + y * right) };
      })
      .filter(({ ahead }) => ahead > 2)
      .sort((a, b) => a.ahead + ASIDE * a.aside - b.ahead - ASIDE * b.aside)[0]?.other;
  }

  /**
   * The heaps are one stop of the Tab key, and the arrows move among their stones or spots.
   * @param {(heap: HTMLElement, choice: Choice, stone: HTMLButtonElement) => void} choose
   * @param {() => void} begin is called while a move is only half made
   */
  function heapsOfStones(choose, begin = () => {}) {
    const STONES = ":is(.nim-stone, .nim-spot):enabled";
    const heaps = make("div", { class: "nim-heaps" });
    const point = pointer(heaps);
    const stonesIn = (/** @type {Element} */ box) =>
      /** @type {HTMLButtonElement[]} */ ([...box.querySelectorAll(STONES)]);
    const rows = () => [...heaps.querySelectorAll("[data-heap]")].map(stonesIn);
    new MutationObserver(() => {
      point(undefined);
      for (const stone of stonesIn(heaps)) stone.tabIndex = -1;
      rows()
        .find((row) => row.length)
        ?.at(-1)
        ?.removeAttribute("tabindex");
    }).observe(heaps, { childList: true });

    heaps.onclick = ({ target }) => {
      const stone = /** @type {HTMLButtonElement} */ (target);
      const heap = /** @type {HTMLElement | null} */ (stone.closest("[data-heap]"));
      const choice = stone.matches(".nim-stone:enabled")
        ? {
            action: "move",
            heap: heap?.dataset.heap ?? "",
            text: stone.value,
            after: stone.dataset.after ?? "",
          }
        : point(stone.matches(STONES) ? stone : undefined);
      if (heap && choice) choose(heap, choice, stone);
      else if (stone.matches(STONES)) begin();
    };
    heaps.onkeydown = (event) => {
      const focused = /** @type {HTMLButtonElement} */ (event.target);
      if (event.repeat && event.key === "Enter") event.preventDefault();
      if (event.key === "Escape") {
        /** @type {HTMLElement | null} */ (heaps.querySelector(".nim-chosen"))?.focus();
        point(undefined);
      }
      if (!event.key.startsWith("Arrow") || !focused.matches(`${STONES}, [data-heap]`)) return;
      const place = Number(focused.closest("[data-heap]")?.getAttribute("data-heap")) - 1;
      const lasts = rows().map((row) => row.at(-1));
      const [above, below] = [lasts.slice(0, place).reverse(), lasts.slice(place + 1)];
      const row = rows()[place];
      const at = row.indexOf(focused);
      const seen = at < 0 ? undefined : nearest(focused, row, event.key);
      // Stones are read in lines, so left and right lead on from one line to the next.
      const isStone = focused.matches(".nim-stone");
      /** @type {Record<string, (HTMLElement | undefined)[]>} */
      const ways = {
        ArrowUp: [seen, ...above],
        ArrowDown: [seen, ...below],
        ArrowLeft: isStone ? [row[at - 1]] : [seen],
        ArrowRight: isStone ? [row[at + 1]] : [seen],
      };
      (at < 0 ? [lasts[place], ...below, ...above] : ways[event.key]).find(Boolean)?.focus();
      event.preventDefault();
    };
    addEventListener(
      "keydown",
      (event) => {
        if (!isForGame(event, heaps)) return;
        rows()
          .find((row) => row.length)
          ?.at(-1)
          ?.focus();
        event.preventDefault();
      },
      true,
    );
    return heaps;
  }

  /**
   * Calls `attach` for each widget of a kind. A browser that cannot run the engine keeps the static
   * content.
   * @param {string} kind
   * @param {(root: HTMLElement, data: Data, index: number) => void} attach
   */
  function widgets(kind, attach) {
    const start = () =>
      document
        .querySelectorAll(`.nim-${kind}[data-widget]`)
        .forEach((root, index) =>
          attach(
            /** @type {HTMLElement} */ (root),
            JSON.parse(root.getAttribute("data-widget") ?? ""),
            index,
          ),
        );
    if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") return;
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
    else start();
  }

  /**
   * Names the tab after what a widget shows, if the page is that widget's own.
   * @param {Element} root
   */
  function tabNamer(root) {
    const own = document.title;
    return (/** @type {string} */ name) => {
      if (root.matches(".nim > h1:first-child + :last-child"))
        document.title = name ? `${name} – ${own}` : own;
    };
  }

  return {
    DOUBLE_TAP_MS,
    tabNamer,
    button,
    call,
    connect,
    heapsOfStones,
    make,
    replyBox,
    textField,
    widgets,
  };
})();
