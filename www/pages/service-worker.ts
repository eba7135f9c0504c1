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
  // All or nothing: the cache is opened only when every file has arrived.
  const responses = await Promise.all(RELEASE.files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, index) => cache.put(RELEASE.files[index], response)));
  await worker.skipWaiting();
}

async function download(file: string): Promise<Response> {
  // Never from the HTTP cache, which may hold the release before.
  const response = await fetch(file, { cache: "reload" });
  if (!response.ok) throw new Error(`Could not fetch ${file}: HTTP ${response.status}.`);
  // Some hosts redirect `x.html` to `x`. A browser refuses to show a response that remembers a
  // redirect, and a copy does not.
  return new Response(await response.blob(), { headers: response.headers });
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // The last release stays, for pages still open that have yet to fetch one of its hashed files.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The file that an address stands for. Hosts serve a page with and without its `.html`. */
function fileAt(address: string): string {
  const { origin, pathname } = new URL(address);
  const name = (origin + pathname).slice(scope.length) || "index";
  return RELEASE.files.includes(`${name}.html`) ? `${name}.html` : name;
}

async function respond(request: Request): Promise<Response> {
  const file = fileAt(request.url);
  const isHashed = /-\w{8,10}\.(js|css|wasm)$/.test(file);
  return (await caches.match(scope + file, isHashed ? {} : { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});

export {};
