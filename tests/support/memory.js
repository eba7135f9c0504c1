// How much memory a page holds. Chromium only.

/** Keeps a weak hold on every wasm memory, and on its instance's exports. Give it to `beforePages`. */
export function watchMemories() {
  const { instantiate } = WebAssembly;
  window.memories = [];
  window.exportsByMemory = new WeakMap();
  WebAssembly.instantiate = async (...parameters) => {
    const instance = await instantiate(...parameters);
    window.memories.push(new WeakRef(instance.exports.memory));
    window.exportsByMemory.set(instance.exports.memory, instance.exports);
    return instance;
  };
}

/** What a page holds after a collection. */
export async function footprint(browser) {
  await browser.devtools("Performance.enable");
  for (let round = 0; round < 3; round++) await browser.devtools("HeapProfiler.collectGarbage");
  const { metrics } = await browser.devtools("Performance.getMetrics");
  const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
  const wasm = await browser.run(() => {
    window.memories = window.memories.filter((memory) => memory.deref());
    return window.memories.reduce((sum, memory) => sum + memory.deref().buffer.byteLength, 0);
  });
  return { wasm, heap: metric("JSHeapUsedSize"), nodes: metric("Nodes"), listeners: metric("JSEventListeners") };
}

/**
 * The bytes of a page's wasm memories that are in use. A memory never shrinks, so its size tells only the most that
 * was ever needed. What is free is counted by allocating it, which leaves each memory a page larger.
 */
export function wasmInUse(browser) {
  return browser.run(() => {
    const blockBytes = 4096;
    const bytesInUse = (memory) => {
      const { __wbindgen_malloc: allocate, __wbindgen_free: free } = window.exportsByMemory.get(memory);
      const [size, blocks] = [memory.buffer.byteLength, []];
      while (memory.buffer.byteLength === size) blocks.push(allocate(blockBytes, 1));
      for (const block of blocks) free(block, blockBytes, 1);
      return size - blockBytes * (blocks.length - 1);
    };
    const memories = window.memories.flatMap((memory) => memory.deref() ?? []);
    return memories.reduce((sum, memory) => sum + bytesInUse(memory), 0);
  });
}
