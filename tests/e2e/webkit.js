// WebKitGTK through its WebDriver, with as much of Puppeteer's page as engines.test.js needs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const KEYS = {
  Enter: "\ue007",
  Escape: "\ue00c",
  PageUp: "\ue00e",
  PageDown: "\ue00f",
  ArrowLeft: "\ue012",
  ArrowRight: "\ue014",
};

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  async function call(method, path, body) {
    const address = `http://127.0.0.1:${port}${path}`;
    const { value } = await (await fetch(address, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  for (let tries = 0; tries < 600 && !(await call("GET", "/status").catch(() => null)); tries++)
    await sleep(100);
  const { sessionId } = await call("POST", "/session", { capabilities: {} });
  const ask = (method, path, body) => call(method, `/session/${sessionId}${path}`, body);

  function pageOf(handle) {
    async function post(path, body = {}) {
      if ((await ask("GET", "/window").catch(() => null)) !== handle)
        await ask("POST", "/window", { handle });
      return ask("POST", path, body);
    }
    return {
      goto: (url) => post("/url", { url }),
      reload: () => post("/refresh"),
      bringToFront: () => ask("POST", "/window", { handle }),
      evaluate: (action, ...args) =>
        post("/execute/sync", { script: `return (${action})(...arguments)`, args }),
      async click(value) {
        const [element] = Object.values(await post("/element", { using: "css selector", value }));
        await post(`/element/${element}/click`);
      },
      keyboard: {
        press(name) {
          const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[name] ?? name }));
          return post("/actions", { actions: [{ type: "key", id: "keys", actions }] });
        },
      },
    };
  }

  return {
    pages: async () => (await ask("GET", "/window/handles")).map(pageOf),
    async close() {
      await ask("DELETE", "").catch(() => null);
      process.kill(-driver.pid);
    },
  };
}
