// The wasm that only `make bench` needs.
import { buildWasm } from "./wasm.ts";

buildWasm("bench");
