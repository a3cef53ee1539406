// Serves dist/ on a free loopback port, and pages that a test makes up beside it.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

/** Like nginx, it has none for .mjs. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export async function startServer(
  root = new URL("../../../dist/", import.meta.url),
  { gzip } = {},
) {
  const madeUp = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const { body, headers } = madeUp.get(path) ?? {};
    const content = body ?? (await readFile(new URL(`.${path}`, root)).catch(() => null));
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    if (gzip) response.setHeader("content-encoding", "gzip");
    // A script that the browser keeps is not compiled again on each visit.
    if (content !== null && !madeUp.has(path)) response.setHeader("cache-control", "max-age=3600");
    response.writeHead(content === null ? 404 : 200, { "content-type": type, ...headers });
    response.end(gzip ? gzipSync(content ?? "") : content);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    /** Serves `body` as a page, and gives its address. */
    add(body, headers) {
      const path = `/made-up-${madeUp.size}.html`;
      madeUp.set(path, { body, headers });
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
