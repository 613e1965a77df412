import { VIEW } from "./camera.js";

interface Dot {
  x: number;
  y: number;
  text: string;
}

/** By its centre. */
interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const LABEL_FONT = "500 12.5px sans-serif";
const LINE_HEIGHT = 17;
const DOT_SIZE = 11;
/** How far a label may stand off its dot. From the second on, a line joins the two. */
const GAPS = [1, 14, 28, 44];
const ANGLES = [9, 3, 0, 6, 10.5, 7.5, 1.5, 4.5, 11.25, 6.75, 0.75, 5.25].map(
  (step) => (step * Math.PI) / 6,
);

let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

function widthOf(text: string): number {
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d");
  if (!ruler) return text.length * LINE_HEIGHT;
  ruler.font = LABEL_FONT;
  return ruler.measureText(text).width + 4;
}

/** Puts each label at the nearest spot that covers no dot or label. A dot with no such spot gets none. */
export function placeLabels<Item extends Dot>(dots: readonly Item[]) {
  const taken: Box[] = dots.map(({ x, y }) => ({ x, y, width: DOT_SIZE, height: DOT_SIZE }));
  return dots.flatMap((dot) => {
    const spot = spotsAround(dot).find(
      (box) => isInView(box) && !taken.some((other) => overlap(box, other)),
    );
    if (!spot) return [];
    taken.push(spot);
    const leader = spot.gap > GAPS[0] ? lineBetween(dot, spot) : undefined;
    return [{ ...dot, x: spot.x, y: spot.y, leader }];
  });
}

function spotsAround({ x, y, text }: Dot): (Box & { gap: number })[] {
  const [width, height] = [widthOf(text), LINE_HEIGHT];
  return GAPS.flatMap((gap) =>
    ANGLES.map((angle) => {
      const [right, down] = [Math.cos(angle), Math.sin(angle)];
      // Onto the edge of a rectangle around the dot, since a label is one.
      const stretch = 1 / Math.max(Math.abs(right), Math.abs(down));
      return {
        x: x + right * stretch * ((width + DOT_SIZE) / 2 + gap),
        y: y + down * stretch * ((height + DOT_SIZE) / 2 + gap),
        width,
        height,
        gap,
      };
    }),
  );
}

/** From a dot to the nearest point of its label. */
function lineBetween(dot: Dot, { x, y, width, height }: Box): string {
  const nearest = (from: number, centre: number, size: number) =>
    Math.max(centre - size / 2, Math.min(centre + size / 2, from));
  return `M${dot.x},${dot.y} ${nearest(dot.x, x, width)},${nearest(dot.y, y, height)}`;
}

function isInView({ x, y, width, height }: Box): boolean {
  return Math.min(x, VIEW.width - x) >= width / 2 && Math.min(y, VIEW.height - y) >= height / 2;
}

function overlap(first: Box, second: Box): boolean {
  return (
    Math.abs(first.x - second.x) < (first.width + second.width) / 2 &&
    Math.abs(first.y - second.y) < (first.height + second.height) / 2
  );
}
