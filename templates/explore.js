// A field for any position or claim, and its walkthrough. The address holds what is shown.
/* global nimEngine */
nimEngine.widgets("explore", (root, data, index) => {
  "use strict";
  const { button, connect, make, replyBox, tabNamer, textField } = nimEngine;
  const { words } = data;
  const usual = {
    p: data.opening ?? "",
    rule: data.misere ? "misere" : "normal",
    detail: data.detail,
  };
  const parameter = (/** @type {string} */ name) => (index ? `${name}${index + 1}` : name);

  const status = make("div", { class: "nim-mistake", role: "alert", id: `${data.prefix}mistake` });
  const shown = make("div", { class: "nim-unseen", role: "status" });
  const result = replyBox(root);
  const field = textField();
  const misere = make("input", { type: "checkbox" });
  const detail = make(
    "select",
    {},
    ...["brief", "normal", "full"].map((value) =>
      make("option", { value }, words[`explore.ui.${value}`]),
    ),
  );
  const ask = connect(root, data, { status, result });
  /** @type {string | undefined} */
  let asked;
  const nameTab = tabNamer(root);

  function inAddress() {
    const query = new URLSearchParams(location.search);
    const get = (/** @type {keyof typeof usual} */ name) =>
      query.get(parameter(name)) ?? usual[name];
    return { p: get("p"), rule: get("rule"), detail: get("detail") };
  }

  /** @param {typeof usual} wanted */
  async function show(wanted) {
    asked = JSON.stringify(wanted);
    field.value = wanted.p;
    misere.checked = wanted.rule === "misere";
    detail.value = wanted.detail;
    detail.value ||= usual.detail;
    Object.assign(data, { misere: misere.checked, detail: detail.value });
    await ask({ text: wanted.p });
    field.setAttribute("aria-invalid", String(status.hasChildNodes()));
    result.scrollTo(0, 0);
    shown.textContent = result.querySelector("h1, h2, h3, h4, h5, h6")?.textContent ?? "";
    nameTab(shown.textContent);
    for (const code of result.querySelectorAll("code"))
      code.replaceWith(example(code.textContent ?? ""));
  }

  // On a small screen the form and the examples leave no room for the answer.
  function bringIntoView() {
    const { top } = result.getBoundingClientRect();
    const isHidden = top < 0 || top > innerHeight * 0.75;
    if (isHidden && !status.hasChildNodes() && !root.closest(".nim-deck")) result.scrollIntoView();
  }

  function submit() {
    const wanted = {
      p: field.value.trim(),
      rule: misere.checked ? "misere" : "normal",
      detail: detail.value,
    };
    const address = new URL(location.href);
    for (const [name, value] of Object.entries(wanted))
      if (name !== "p" && value === usual[/** @type {keyof typeof usual} */ (name)])
        address.searchParams.delete(parameter(name));
      else address.searchParams.set(parameter(name), value);
    address.search = address.search.replaceAll("%2C", ",");
    if (!root.closest(".nim-deck")) address.hash = ""; // in a deck it names the frame
    show(wanted).then(bringIntoView);
    if (address.href !== location.href) history.pushState(null, "", address);
  }

  /** @param {string} text */
  function example(text, name = text) {
    const made = button(name, () => {
      field.value = text;
      submit();
    });
    made.className = "nim-example";
    return made;
  }

  const examples = [
    ...(data.examples ?? []).map((text) => example(text)),
    example("help", words["explore.ui.guide"]),
  ];
  const form = make(
    "form",
    { class: "nim-controls" },
    make("label", { class: "nim-field" }, words["explore.ui.field"], field),
    make("button", { class: "nim-main" }, words["explore.ui.submit"]),
    status,
    make("label", {}, misere, words["explore.ui.misere"]),
    make("label", {}, words["explore.ui.detail"], detail),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  misere.onchange = detail.onchange = submit;
  field.setAttribute("aria-describedby", status.id);
  root.replaceChildren(
    form,
    make(
      "div",
      {
        class: "nim-controls nim-examples",
        role: "group",
        "aria-label": words["explore.ui.examples"],
      },
      ...examples,
    ),
    shown,
    result,
  );
  addEventListener("popstate", () => asked === JSON.stringify(inAddress()) || show(inAddress()));
  show(inAddress());
});
