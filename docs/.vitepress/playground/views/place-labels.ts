import { VIEW } from "./camera.js";

interface Dot {
  x: number;
  y: number;
  text: string;
}

interface Box {
  x: number;
  y: number;
  width: number;
}

const LETTER_WIDTH = 7.5;
const LINE_HEIGHT = 13;
const DOT_WIDTH = 8;

/** Gives each dot the centre of its label: the nearby spot that covers the fewest dots and labels. */
export function placeLabels<Item extends Dot>(dots: readonly Item[]): (Item & { label: Box })[] {
  const taken: Box[] = dots.map(({ x, y }) => ({ x, y, width: DOT_WIDTH }));
  return dots.map((dot) => {
    const spots = spotsAround(dot);
    const clashes = spots.map((spot) => taken.filter((box) => overlap(spot, box)).length);
    const label = spots[clashes.indexOf(Math.min(...clashes))];
    taken.push(label);
    return { ...dot, label };
  });
}

function spotsAround({ x, y, text }: Dot): Box[] {
  const width = text.length * LETTER_WIDTH;
  const [across, up] = [width / 2 + DOT_WIDTH, LINE_HEIGHT + 1];
  const offsets = [
    [0, -up],
    [0, up],
    ...[0, -up, up].flatMap((down) => [across, -across].map((right) => [right, down])),
    [0, -2 * up],
    [0, 2 * up],
    [across + up, 0],
    [-across - up, 0],
  ];
  return offsets.map(([right, down]) => ({
    x: Math.max(width / 2, Math.min(VIEW.width - width / 2, x + right)),
    y: Math.max(LINE_HEIGHT / 2, Math.min(VIEW.height - LINE_HEIGHT / 2, y + down)),
    width,
  }));
}

function overlap(first: Box, second: Box): boolean {
  return (
    Math.abs(first.x - second.x) < (first.width + second.width) / 2 &&
    Math.abs(first.y - second.y) < LINE_HEIGHT
  );
}
