import type { ColorResolver } from "#wasm/saver";

/** Reads CSS colours by painting a pixel with them. */
export const cssColors: ColorResolver = {
  resolve(text: string): Uint8Array | undefined {
    const probe = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
    // An unreadable colour leaves the gradient in place.
    probe.fillStyle = probe.createLinearGradient(0, 0, 0, 0);
    probe.fillStyle = text;
    if (typeof probe.fillStyle !== "string") return undefined;
    probe.fillRect(0, 0, 1, 1);
    return Uint8Array.from(probe.getImageData(0, 0, 1, 1).data);
  },
};
