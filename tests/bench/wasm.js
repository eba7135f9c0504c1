// The benchmark's wasm and the file reader, in Node.
import { readFileSync } from "node:fs";

async function load(name) {
  const { instantiate } = await import(`../../www/generated/${name}.js`);
  return instantiate(
    await WebAssembly.compile(readFileSync(new URL(`../../www/generated/${name}.wasm`, import.meta.url))),
  );
}

export const { Contestant } = await load("bench");
export const { boardToRle, PatternFile } = await load("files");
