import { shaders } from "#generated/description";
import type { Shader } from "#wasm/saver";
import { closeContext, openContext } from "./context.ts";

export { isKnownToLackGpu } from "./context.ts";

/** A lost context makes nothing. */
function link(gl: WebGL2RenderingContext): WebGLProgram | undefined {
  const program = gl.createProgram();
  const sources = { [gl.VERTEX_SHADER]: shaders.vertex, [gl.FRAGMENT_SHADER]: shaders.fragment };
  for (const kind of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
    const shader = gl.createShader(kind);
    if (!program || !shader) return undefined;
    gl.shaderSource(shader, sources[kind]);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return gl.getProgramParameter(program, gl.LINK_STATUS) ? program : undefined;
}

/** The painter's shader, on a canvas of its own. */
export class GpuShader implements Shader {
  readonly canvas: HTMLCanvasElement;
  readonly #gl: WebGL2RenderingContext;
  readonly #program: WebGLProgram;
  readonly #largestSide: number;
  readonly #uniforms = new Map<string, WebGLUniformLocation | null>();
  /** The name of the texture in each unit. */
  readonly #textures: string[] = [];

  /** Gives nothing if there is no context to be had, or it cannot run the shader. */
  static open(takesAny: boolean): GpuShader | undefined {
    const gl = openContext(takesAny);
    if (!gl) return undefined;
    const program = link(gl);
    if (program) return new GpuShader(gl, program);
    closeContext(gl);
    return undefined;
  }

  private constructor(gl: WebGL2RenderingContext, program: WebGLProgram) {
    this.canvas = gl.canvas as HTMLCanvasElement;
    this.#gl = gl;
    this.#program = program;
    this.#largestSide = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
    gl.useProgram(program);
  }

  /** Whether it can draw a picture with sides of up to so many pixels. A field has a few spare entries. */
  canDraw(side: number): boolean {
    return !this.#gl.isContextLost() && side + 4 <= this.#largestSide;
  }

  /** Whether the browser gave the canvas fewer pixels than it asked for, as Chromium does past 5760x5760. */
  get isShrunk(): boolean {
    return this.#gl.drawingBufferWidth < this.canvas.width || this.#gl.drawingBufferHeight < this.canvas.height;
  }

  setTexture(name: string, width: number, bytes: Uint8Array): void {
    const gl = this.#gl;
    const isNew = !this.#textures.includes(name);
    if (isNew) this.#textures.push(name);
    const unit = this.#textures.indexOf(name);
    gl.activeTexture(gl.TEXTURE0 + unit);
    if (isNew) {
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
      gl.uniform1i(this.#uniform(name), unit);
    }
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, bytes.length / 4 / width, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  }

  setUniform(name: string, value: number): void {
    this.#gl.uniform1f(this.#uniform(name), value);
  }

  draw(): void {
    this.#gl.viewport(0, 0, this.canvas.width, this.canvas.height);
    this.#gl.drawArrays(this.#gl.TRIANGLES, 0, 3);
  }

  close(): void {
    closeContext(this.#gl);
  }

  #uniform(name: string): WebGLUniformLocation | null {
    if (!this.#uniforms.has(name)) this.#uniforms.set(name, this.#gl.getUniformLocation(this.#program, name));
    return this.#uniforms.get(name) ?? null;
  }
}
