/** Calls a function once, after a sleep or at the display's next frame. */
export class Alarm {
  readonly #ring: (time: number) => void;
  #timer?: ReturnType<typeof setTimeout>;
  #frame = 0;

  constructor(ring: (time: number) => void) {
    this.#ring = ring;
  }

  setIn(ms: number): void {
    this.clear();
    this.#timer = setTimeout(() => this.#ring(performance.now()), Math.ceil(ms));
  }

  setForNextFrame(): void {
    clearTimeout(this.#timer);
    this.#frame ||= requestAnimationFrame((time) => {
      this.#frame = 0;
      this.#ring(time);
    });
  }

  clear(): void {
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }
}
