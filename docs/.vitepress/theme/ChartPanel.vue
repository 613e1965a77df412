<script setup lang="ts">
import { computed } from "vue";
import type { Point } from "./peers.data.js";

const { points, floor, unit } = defineProps<{
  title: string;
  points: Point[];
  unit: string;
  axis: string;
  /** The accuracy at the foot of the picture. */
  floor: number;
}>();

const AREA = { left: 30, right: 384, top: 28, bottom: 268 };
/** A label's size, and how far its middle is from its dot. */
const LABEL = { width: 104, height: 32, offset: 24 };

/** Whole powers of ten that take in every point. */
const powers = computed(() => {
  const logs = points.map(({ cost }) => Math.log10(cost));
  const [least, most] = [Math.floor(Math.min(...logs)), Math.ceil(Math.max(...logs))];
  return Array.from({ length: most - least + 1 }, (_, at) => least + at);
});
const levels = computed(() =>
  Array.from({ length: (100 - floor) / 5 + 1 }, (_, at) => floor + 5 * at),
);

function xOf(power: number): number {
  const share = (power - powers.value[0]) / (powers.value.length - 1);
  return AREA.left + share * (AREA.right - AREA.left);
}

function yOf(accuracy: number): number {
  return AREA.top + ((100 - accuracy) / (100 - floor)) * (AREA.bottom - AREA.top);
}

/** A label stands above its dot, unless another dot or an earlier label is there. */
const dots = computed(() => {
  const placed = points.map((point) => {
    return { ...point, x: xOf(Math.log10(point.cost)), y: yOf(point.accuracy) };
  });
  const labels: { x: number; y: number }[] = [];
  return placed.map((dot) => {
    const isNear = (share: number) => (other: { x: number; y: number }) =>
      Math.abs(other.x - dot.x) < share * LABEL.width &&
      Math.abs(other.y - dot.y + LABEL.offset) < share * LABEL.height;
    const isTaken = placed.some(isNear(0.6)) || labels.some(isNear(1.1));
    const labelY = dot.y + (isTaken ? LABEL.offset : -LABEL.offset);
    labels.push({ x: dot.x, y: labelY });
    return { ...dot, labelY };
  });
});

const description = computed(() =>
  points.map(({ name, cost, accuracy }) => `${name}: ${accuracy}% at ${cost} ${unit}.`).join(" "),
);

function format(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: 2 });
}
</script>

<template>
  <div>
    <strong>{{ title }}</strong>
    <svg viewBox="0 0 410 312" role="img">
      <title>{{ description }}</title>
      <g v-for="level in levels" :key="level">
        <path :d="`M${AREA.left},${yOf(level)}H${AREA.right}`" />
        <text :x="AREA.left - 16" :y="yOf(level) + 4">{{ level }}</text>
      </g>
      <text v-for="power in powers" :key="power" :x="xOf(power)" :y="AREA.bottom + 18">
        {{ format(10 ** power) }}
      </text>
      <text :x="(AREA.left + AREA.right) / 2" :y="AREA.bottom + 38">{{ axis }}</text>
      <g v-for="dot in dots" :key="dot.name" :class="['dot', { ours: dot.name === 'clsts' }]">
        <circle :cx="dot.x" :cy="dot.y" r="6" />
        <text class="name" :x="dot.x" :y="dot.labelY - 3">{{ dot.name }}</text>
        <text :x="dot.x" :y="dot.labelY + 12">
          {{ dot.accuracy.toFixed(1) }}%, {{ format(dot.cost) }} {{ unit }}
        </text>
      </g>
    </svg>
  </div>
</template>

<style scoped>
svg {
  width: 100%;
  overflow: visible;
}
path {
  stroke: var(--vp-c-divider);
}
text {
  fill: var(--vp-c-text-2);
  font-size: 12px;
  text-anchor: middle;
}
.dot text {
  stroke: var(--vp-c-bg-soft);
  stroke-width: 5;
  stroke-linejoin: round;
  paint-order: stroke;
}
.name {
  fill: var(--vp-c-text-1);
  font-size: 13px;
  font-weight: 600;
}
circle {
  fill: var(--vp-c-text-3);
}
.ours :is(circle, text) {
  fill: var(--vp-c-brand-1);
}
/* The picture shrinks with the screen. */
@media (max-width: 480px) {
  text,
  .name {
    font-size: 14px;
  }
}
</style>
