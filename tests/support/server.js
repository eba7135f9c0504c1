import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { DIST } from "./programs.js";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * A static host on a free loopback port, with the site under a sub-path. `intercept` may answer a
 * request itself, as `{ status, headers, body }`. With `hidesHtml` it redirects `x.html` to `x`.
 */
export async function serve({ folder = DIST, headers = {}, hidesHtml = false } = {}, host = {}) {
  const pages = new Map();
  Object.assign(host, { requests: [], folder, headers, intercept: () => undefined });
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, host.origin);
    if (hidesHtml && pathname.startsWith("/some/path/") && pathname.endsWith(".html")) {
      response.writeHead(308, { location: pathname.replace(/(index)?\.html$/, "") }).end();
      return;
    }
    const named = pathname.replace(/\/$/, "/index.html");
    const path = hidesHtml && !extname(named) ? `${named}.html` : named;
    host.requests.push(path);
    const file = join(host.folder, path.replace(/^\/some\/path\//, ""));
    const found =
      path.startsWith("/some/path/") && existsSync(file)
        ? { body: readFileSync(file) }
        : { status: path === "/favicon.ico" ? 204 : 404 };
    const answer = { ...(pages.get(path) ?? found), ...host.intercept(path) };
    const type = TYPES[extname(path)] ?? "text/plain";
    response.writeHead(answer.status ?? 200, {
      "content-type": type,
      "cache-control": "no-store",
      ...host.headers,
      ...answer.headers,
    });
    response.end(answer.body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.origin = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(host, {
    url: (file = "") => `${host.origin}/some/path/${file}`,
    /** Publishes a file outside the site, and gives its address. */
    add(name, body, headers) {
      pages.set(`/${name}`, { body, headers });
      return `${host.origin}/${name}`;
    },
    /** Publishes someone else's page. */
    page: (body, headers) =>
      host.add(`page-${pages.size}.html`, `<!doctype html><html lang="en"><title>Host</title><body>${body}`, headers),
    close() {
      server.closeAllConnections();
      server.close();
    },
  });
}
