// Keeps one whole release for use offline. The build puts `RELEASE` before this script.
declare const RELEASE: { id: string; files: string[] };

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = globalThis as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
const { scope } = worker.registration;
/** Caches belong to the whole origin, which other sites may share. */
const PREFIX = `immigration-game ${scope} `;
const CACHE = PREFIX + RELEASE.id;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  // All or nothing, and never from the HTTP cache, which may hold the release before.
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "reload" })));
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // The last release stays, for pages still open that have yet to fetch one of its hashed files.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const file = url.origin + url.pathname.replace(/\/$/, "/index.html");
  const isHashed = /-\w{8,10}\.(js|css|wasm)$/.test(file);
  return (await caches.match(file, isHashed ? {} : { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});

export {};
