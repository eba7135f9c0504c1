// `make run`: serves `dist/` on a free port.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { ROOT } from "./paths.ts";

const host = process.env.HOST || "127.0.0.1";
// The header lets a page on another local port try the one-tag embed.
const site = sirv(join(ROOT, "dist"), {
  dev: true,
  setHeaders: (response) => response.setHeader("Access-Control-Allow-Origin", "*"),
});
const server = createServer(site).listen(Number(process.env.PORT || 0), host, () => {
  const { port } = server.address() as AddressInfo;
  const own = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const reachable =
    host === "0.0.0.0" ? own.filter(({ family }) => family === "IPv4").map(({ address }) => address) : [host];
  for (const address of reachable) console.log(`Immigration is running at http://${address}:${port}/`);
});
