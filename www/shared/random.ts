/** A seed that differs at each call. */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
