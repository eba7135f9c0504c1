/** From this range up, the low end gets most of the track. */
const LOGARITHMIC_FROM = 200;

/** How a slider's values lie along its track, which goes from 0 to 1. */
export interface Scale {
  positionOf(value: number): number;
  valueAt(position: number): number;
}

export function linearScale(min: number, max: number): Scale {
  return { positionOf: (value) => (value - min) / (max - min), valueAt: (position) => min + position * (max - min) };
}

export function logarithmicScale(min: number, max: number): Scale {
  return {
    positionOf: (value) => Math.log(value / min) / Math.log(max / min),
    valueAt: (position) => min * (max / min) ** position,
  };
}

export function usualScale({ min, max }: HTMLInputElement): Scale {
  return (Number(max) >= LOGARITHMIC_FROM ? logarithmicScale : linearScale)(Number(min), Number(max));
}

/** Sets a slider, its drawn thumb and its shown value. */
export function showSlider(slider: HTMLInputElement, value: number, scaleOf = usualScale): void {
  slider.value = `${value}`;
  slider.parentElement?.style.setProperty("--position", `${scaleOf(slider).positionOf(value)}`);
  const shown = slider.previousElementSibling as HTMLElement;
  shown.textContent = `${value}${shown.dataset.unit}`;
}

/** Reports a slider's value. The input stays linear for keys and screen readers; only dragging bends. */
export function bindSlider(
  slider: HTMLInputElement,
  onInput: (value: number) => void = () => {},
  scaleOf = usualScale,
): void {
  let dragging = false;
  for (const type of ["pointerdown", "keydown", "blur", "change"]) {
    slider.addEventListener(type, () => {
      dragging = type === "pointerdown";
    });
  }
  slider.addEventListener("input", (event) => {
    let value = slider.valueAsNumber;
    if (dragging && event.isTrusted) {
      value = Math.round(
        scaleOf(slider).valueAt(linearScale(Number(slider.min), Number(slider.max)).positionOf(value)),
      );
    }
    showSlider(slider, value, scaleOf);
    onInput(value);
  });
  showSlider(slider, slider.valueAsNumber, scaleOf);
}
