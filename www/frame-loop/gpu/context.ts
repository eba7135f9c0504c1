// Whether a WebGL2 context is worth having.

/** Browsers keep about 16 for a page, and the page may want some of its own. */
const MOST_CONTEXTS = 6;
const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

let contexts = 0;
/** Finding out that there is none is slow, so it is done once. */
let hasRealGpu: boolean | undefined;

/** Whether it has looked for a real GPU, and found none. */
export function isKnownToLackGpu(): boolean {
  return hasRealGpu === false;
}

/** A context on a new canvas. Unless `takesAny`, only a real GPU's, and only if there is one to spare. */
export function openContext(takesAny: boolean): WebGL2RenderingContext | undefined {
  if (!takesAny && (isKnownToLackGpu() || contexts >= MOST_CONTEXTS)) return undefined;
  const gl = document.createElement("canvas").getContext("webgl2", {
    antialias: false,
    depth: false,
    failIfMajorPerformanceCaveat: !takesAny,
    powerPreference: "low-power",
  });
  if (gl) contexts++;
  if (gl && takesAny) return gl;
  if (gl && !SOFTWARE.test(rendererName(gl))) {
    hasRealGpu = true;
    return gl;
  }
  // A GPU that has worked before is only out of reach for now.
  hasRealGpu ??= false;
  if (gl) closeContext(gl);
  return undefined;
}

export function closeContext(gl: WebGL2RenderingContext): void {
  contexts--;
  if (!gl.isContextLost()) gl.getExtension("WEBGL_lose_context")?.loseContext();
}

function rendererName(gl: WebGL2RenderingContext): string {
  // A context that is already lost has no name.
  const name = gl.getParameter(gl.RENDERER) ?? "";
  // Firefox gives the name at once, and warns of the extension that the others need.
  const extension = name.startsWith("WebKit") && gl.getExtension("WEBGL_debug_renderer_info");
  return extension ? gl.getParameter(extension.UNMASKED_RENDERER_WEBGL) : name;
}
