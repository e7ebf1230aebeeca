import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../dist/server/main.js", import.meta.url));

/** A server of the test's own, on a free loopback port. */
export async function startServer(test) {
  const saves = mkdtempSync(join(tmpdir(), "domimo-"));
  let child;
  const server = {
    saves,
    async start(port = 0) {
      child = spawn(process.execPath, [MAIN, "--port", port, "--saves", saves]);
      const [line] = await once(child.stdout, "data");
      server.url = String(line).match(/http\S+/)[0];
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    restart: () => server.start(new URL(server.url).port),
  };
  test.after(async () => {
    await server.kill();
    rmSync(saves, { recursive: true });
  });
  await server.start();
  return server;
}
