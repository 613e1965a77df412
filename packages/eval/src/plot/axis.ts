import { inputError } from "@clsts/errors";

export interface Axis {
  label: string;
  /** Round values at equal steps. The first and the last are the axis's ends. */
  ticks: number[];
}

const STEPS = 6;

/** An axis that spans `values` in steps of 1, 2 or 5 times a power of ten. */
export function axisOver(values: readonly number[], label: string): Axis {
  const broken = values.find((value) => !Number.isFinite(value));
  if (values.length === 0 || broken !== undefined) {
    const message = `The axis "${label}" has ${broken ?? "nothing"} to show. Give finite numbers.`;
    throw inputError("CLSTS_INVALID_EVALUATION", message);
  }
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  const isFlat = most - least <= 1e-9 * Math.abs(most);
  const margin = isFlat ? Math.abs(most) / 10 || 1 : 0;
  const step = roundStep((most - least + 2 * margin) / STEPS);
  const first = Math.floor((least - margin) / step);
  const last = Math.ceil((most + margin) / step);
  const tick = (_: unknown, index: number) => Number(((first + index) * step).toPrecision(12));
  return { label, ticks: Array.from({ length: last - first + 1 }, tick) };
}

/** Maps an axis's ends to the pixels `from` and `to`. */
export function scaleOf({ ticks }: Axis, from: number, to: number): (value: number) => number {
  const span = ticks[ticks.length - 1] - ticks[0];
  return (value) => from + ((value - ticks[0]) / span) * (to - from);
}

function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}
