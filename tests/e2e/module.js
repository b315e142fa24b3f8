// A page's own engine.js, module and wording, run under Node with a stand-in for the worker.
import vm from "node:vm";
import { run } from "./support.js";

const ENTITIES = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&" };
const unescaped = (html) => html.replace(/&\w+;/g, (entity) => ENTITIES[entity]);
export const textOf = (html) =>
  unescaped(html.replace(/<[^>]*>/g, ""))
    .replace(/\s+/g, " ")
    .trim();

class Worker {
  constructor(source) {
    const postMessage = (data) => queueMicrotask(() => this.onmessage({ data }));
    this.scope = vm.createContext({
      atob,
      DecompressionStream,
      Response,
      Error,
      postMessage,
      TextDecoder,
      TextEncoder,
      onmessage: null,
    });
    vm.runInContext(source, this.scope);
  }

  postMessage(data) {
    this.scope.onmessage({ data });
  }
}

// Gives a function from the fields of a request to the parts of its reply, and keeps the state.
export function engineOf(args) {
  const html = run(`${args} -f html`);
  const page = vm.createContext({
    Blob: Array,
    URL: { createObjectURL: ([[source]]) => source },
    Worker,
    Error,
  });
  for (const [, script] of html.matchAll(/<script>([^]*?)<\/script>/g))
    if (/^(\(?globalThis\.nim|\/\/ Runs the program's engine)/.test(script.trim()))
      vm.runInContext(script, page);
  const data = JSON.parse(unescaped(/data-widget="([^"]*)"/.exec(html)[1]));
  let state = "";
  return async (fields, changes) => {
    const reply = await page.nimEngine.call({ ...data, ...changes }, { state, ...fields });
    const [, ...pieces] = reply.split(/<div data-reply="(\w+)">/);
    const parts = {};
    for (let i = 0; i < pieces.length; i += 2)
      parts[pieces[i]] = pieces[i + 1].replace(/<\/div>$/, "");
    state = parts.state ?? state;
    return parts;
  };
}
