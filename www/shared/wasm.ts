import { request } from "./request.ts";
import { sleep } from "./sleep.ts";

/** A wasm build, as `www/build/bundle.ts` presents it. */
export interface WasmBuild<Bindings> {
  /** Its address, or the whole of it in base64. */
  source: URL | string;
  /** Makes a new instance, with a memory of its own. */
  instantiate(module: WebAssembly.Module): Promise<Bindings>;
}

/** A download that fails is tried once more, after this long. */
const RETRY_MS = 400;
const compiled = new Map<object, Promise<WebAssembly.Module>>();

/** A fresh instance of a build, which is fetched and compiled only once. */
export async function instantiate<Bindings>(build: WasmBuild<Bindings>): Promise<Bindings> {
  const module = compiled.get(build) ?? compile(build.source);
  compiled.set(build, module);
  // A failure is not kept, so a later element tries again.
  module.catch(() => compiled.delete(build));
  return build.instantiate(await module);
}

/** A plain `Error` from wasm is a refusal. After any other, its instance cannot be trusted. */
export function isTrap(error: unknown): boolean {
  return (error as Error).name !== "Error";
}

async function download(url: URL): Promise<ArrayBuffer> {
  return (await request(url)).arrayBuffer();
}

async function compile(source: URL | string): Promise<WebAssembly.Module> {
  const bytes =
    typeof source === "string"
      ? Uint8Array.from(atob(source), (character) => character.charCodeAt(0))
      : await download(source).catch(() => sleep(RETRY_MS).then(() => download(source)));
  try {
    // Not `compileStreaming`, which refuses a wrong MIME type.
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    // Validation is allowed under any policy, so it tells the two causes apart.
    const advice = globalThis.WebAssembly?.validate(bytes)
      ? "The page's Content-Security-Policy needs 'wasm-unsafe-eval' in script-src."
      : "This needs a browser with WebAssembly and SIMD (Chrome 97, Firefox 102, Safari 16.4, iOS 17.2 or later), and an intact wasm file.";
    throw new Error(advice, { cause });
  }
}
