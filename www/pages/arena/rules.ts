import type labBuild from "#wasm/lab";

/** The arena's rules and formats, which are in the lab's wasm. */
export type Rules = Awaited<ReturnType<typeof labBuild.instantiate>>;
