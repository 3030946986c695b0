import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { CoreError } from "../../core/engine";
import type { Command } from "./command";

const USUAL_PORT = 4173;

export const serveCommand: Command = {
  usage: "[serve] [--port N]",
  summary: "Serve the app on this computer",
  details: `Options:
  --port N   The port; by default ${USUAL_PORT}, or a free one if that is taken

Example:
  airtoll --port 8080`,
  operands: 0,
  options: { port: { type: "string" } },

  async run({ options }) {
    const site = join(dirname(fileURLToPath(import.meta.url)), "../dist");
    // Looked up at each request, so that a rebuild is served at once.
    const files = sirv(site, { dev: true, etag: true });
    const server = createServer((request, response) => {
      // A mail program may have escaped a link's "#".
      const mended = /^\/[\w.]*%23/.test(request.url ?? "") && request.url?.replace("%23", "#");
      if (mended) response.writeHead(302, { location: mended }).end();
      else files(request, response);
    });
    if (options.port === undefined) await listen(server, USUAL_PORT).catch(() => listen(server, 0));
    else await listen(server, portNumber(String(options.port)));
    console.log(`Airtoll is at http://localhost:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`);
  },
};

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new CoreError({ field: "--port", message: "Give a whole number from 0 to 65535." });
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, "127.0.0.1"), "listening").catch(() => {
    throw new CoreError({ field: "--port", message: `Port ${port} is taken, or not allowed. Choose another.` });
  });
}
