// The speaker's notes. They follow the deck that opened them, and hand it a clicker's keys.
(() => {
  "use strict";
  const GREETING_MS = 500;
  const FOR_DECK = ["ArrowLeft", "ArrowRight", "PageUp", "PageDown", " ", "b", "B", "."];
  const mark = document.head.appendChild(document.createElement("style"));
  mark.textContent = `
    .nim [aria-current] { padding-left: .5em; border-left: 4px solid var(--nim-red); background: var(--nim-red-tint); }
    @media screen { .nim-notes { height: 80vh; } }`;

  /** @param {Element | null} heading */
  function show(heading) {
    if (!heading || heading.hasAttribute("aria-current")) return;
    document.querySelector("[aria-current]")?.removeAttribute("aria-current");
    heading.setAttribute("aria-current", "true");
    heading.scrollIntoView();
  }

  const followAddress = () => show(document.getElementById(location.hash.slice(1)));
  addEventListener("hashchange", followAddress);
  addEventListener("DOMContentLoaded", followAddress);
  addEventListener("message", ({ source, data }) => {
    if (source === opener) show(document.getElementById(`nim-slide-${data?.nimSlide}`));
  });
  addEventListener("keydown", (event) => {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    if (!opener || !FOR_DECK.includes(key) || altKey || ctrlKey || metaKey) return;
    opener.postMessage({ nimNotes: true, key, shiftKey }, "*");
    event.preventDefault();
  });
  // A deck that has been reloaded no longer knows this window. Files on disk share no origin.
  setInterval(() => opener?.postMessage({ nimNotes: true }, "*"), GREETING_MS);
})();
