import { shallowRef } from "vue";
import { FIRST_ORBIT, turn } from "./camera.js";

const RADIANS_PER_PIXEL = 0.01;
const STEP = Math.PI / 18;
const KEY_TURNS: Partial<Record<string, [right: number, down: number]>> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

/** An orbit, and the listeners that turn it by dragging and by keys. */
export function useOrbit() {
  const orbit = shallowRef(FIRST_ORBIT);
  let held: PointerEvent | undefined;

  const listeners = {
    keydown(event: KeyboardEvent): void {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const angles = KEY_TURNS[event.key];
      if (!angles && event.key !== "Home") return;
      event.preventDefault();
      orbit.value = angles ? turn(orbit.value, ...angles) : FIRST_ORBIT;
    },
    pointerdown(event: PointerEvent): void {
      if (event.button !== 0 || !(event.currentTarget instanceof Element)) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      held = event;
    },
    pointermove(event: PointerEvent): void {
      if (held?.pointerId !== event.pointerId) return;
      const right = (event.clientX - held.clientX) * RADIANS_PER_PIXEL;
      const down = (event.clientY - held.clientY) * RADIANS_PER_PIXEL;
      orbit.value = turn(orbit.value, right, down);
      held = event;
    },
    lostpointercapture(): void {
      held = undefined;
    },
  };
  return { orbit, listeners };
}
