import { mat4, vec3 } from "gl-matrix";
import type { Position } from "../analysis.js";

/** How far the scene is turned, in radians. */
export interface Orbit {
  yaw: number;
  pitch: number;
}

export interface ScreenPoint {
  x: number;
  y: number;
  /** Its apparent size: 1 at the scene's centre, and more when nearer. */
  scale: number;
}

/** The picture's size in its own units. The unit ball fits in at any angle. */
export const VIEW = { width: 360, height: 340 } as const;
export const FIRST_ORBIT: Orbit = { yaw: -0.45, pitch: 0.55 };

const DISTANCE = 4;
const FIELD_OF_VIEW = 0.58;

/** Stops at the poles, past which a drag would turn the scene the wrong way. */
export function turn({ yaw, pitch }: Orbit, right: number, down: number): Orbit {
  return { yaw: yaw + right, pitch: Math.max(-Math.PI / 2, Math.min(Math.PI / 2, pitch + down)) };
}

export function createCamera({ yaw, pitch }: Orbit): (position: Position) => ScreenPoint {
  const view = mat4.fromTranslation(mat4.create(), [0, 0, -DISTANCE]);
  mat4.rotateX(view, view, pitch);
  mat4.rotateY(view, view, yaw);
  const lens = mat4.perspective(mat4.create(), FIELD_OF_VIEW, VIEW.width / VIEW.height, 1, 10);
  return (position) => {
    const seen = vec3.transformMat4(vec3.create(), position, view);
    const clip = vec3.transformMat4(vec3.create(), seen, lens);
    return {
      x: ((1 + clip[0]) * VIEW.width) / 2,
      y: ((1 - clip[1]) * VIEW.height) / 2,
      scale: DISTANCE / -seen[2],
    };
  };
}
