import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/**
 * Serves a folder under a sub-path, as a bare static host would: gzip, and no header of ours.
 * `host.alter(path, body)` may change a file, or return null to fail it. `host.log` lists what was sent.
 * `host.isLongCached` gives the files in `assets/` the cache life that docs/hosting.md advises.
 */
export async function staticHost(folder) {
  const prefix = "/some/where/";
  const host = { alter: (_path, body) => body, log: [] };
  const zipped = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = normalize(pathname.slice(prefix.length) || "index.html");
    const stored = pathname.startsWith(prefix)
      ? await readFile(join(folder, path)).catch(() => null)
      : null;
    let body = stored && (await host.alter(path, stored));
    if (!body) return response.writeHead(404).end();
    if (!path.endsWith(".t48n")) {
      if (body !== stored || !zipped.has(path))
        zipped.set(body === stored ? path : "", gzipSync(body, { level: 9 }));
      body = zipped.get(body === stored ? path : "");
      response.setHeader("Content-Encoding", "gzip");
    }
    if (host.isLongCached && path.startsWith("assets/"))
      response.setHeader("Cache-Control", "max-age=31536000, immutable");
    host.log.push({ path, bytes: body.length });
    return response
      .writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" })
      .end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}${prefix}`;
  host.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
