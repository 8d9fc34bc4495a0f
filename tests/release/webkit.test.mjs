// WebKitGTK, which is Safari's engine, driven by plain WebDriver on a virtual display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../support/command.mjs";
import { tour } from "./tour.mjs";

const KEYS = { ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("WebKit", async (suite) => {
  const { child, url } = await serve();
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: {
      ...process.env,
      LANG: "en_US.UTF-8",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      NO_AT_BRIDGE: "1",
    },
  });
  suite.after(() => {
    process.kill(-driver.pid);
    child.kill();
  });
  const send = async (path, body = {}) => {
    const request = { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const isUp = () => fetch(`http://127.0.0.1:${port}/status`).catch(() => false);
  for (let tries = 0; tries < 100 && !(await isUp()); tries++) await sleep(200);
  const { sessionId, capabilities } = await send("", { capabilities: {} });
  suite.diagnostic(`${capabilities.browserName} ${capabilities.browserVersion}`);
  const command = (name, body) => send(`/${sessionId}/${name}`, body);

  await tour(suite, {
    evaluate: (code) => command("execute/sync", { script: `return ${code}`, args: [] }),
    async click(value) {
      const [id] = Object.values(await command("element", { using: "css selector", value }));
      await command(`element/${id}/click`);
    },
    press(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] }));
      return command("actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
    open: (fragment) => command("url", { url: url + fragment }),
    reload: () => command("refresh"),
    back: () => command("back"),
    stopServer: () => child.kill(),
  });
});
