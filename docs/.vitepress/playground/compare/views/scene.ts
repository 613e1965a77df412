import type { Analysis, Position } from "../analysis.js";
import { createCamera, type Orbit } from "./camera.js";
import { linkOpacity } from "./link-curves.js";
import { placeLabels } from "./place-labels.js";

const ANGLES = Array.from({ length: 65 }, (_, step) => (step * Math.PI) / 32);

/** Three great circles of the unit ball, which show how it is turned. */
const RINGS = [
  ANGLES.map((angle): Position => [Math.cos(angle), 0, Math.sin(angle)]),
  ANGLES.map((angle): Position => [Math.cos(angle), Math.sin(angle), 0]),
  ANGLES.map((angle): Position => [0, Math.cos(angle), Math.sin(angle)]),
];

/** The words and their links as seen from an orbit. The nearest words come last, to be drawn on top. */
export function projectScene({ words, links }: Analysis, orbit: Orbit) {
  const project = createCamera(orbit);
  const path = (positions: Position[]): string =>
    `M${positions
      .map(project)
      .map(({ x, y }) => `${x},${y}`)
      .join(" ")}`;

  const dots = words.flatMap((shown, side) =>
    shown.flatMap(({ text, position }, at) => {
      const isRepeat = shown
        .slice(0, at)
        .some((word) => word.text.toLowerCase() === text.toLowerCase());
      return position && !isRepeat
        ? [{ key: `${side} ${at}`, side, text, ...project(position) }]
        : [];
    }),
  );
  const lines = links.flatMap((link) => {
    const [from, to] = link.ends.map((at, side) => words[side][at].position);
    return from && to ? [{ path: path([from, to]), opacity: linkOpacity(link) }] : [];
  });
  return {
    rings: RINGS.map(path),
    lines,
    labels: placeLabels(dots),
    dots: dots.toSorted((first, second) => first.scale - second.scale),
  };
}
