<!-- biome-ignore-all lint/a11y/noNoninteractiveTabindex: The arrow keys turn the picture. -->
<script setup lang="ts">
import { computed } from "vue";
import type { Analysis } from "../analysis.js";
import { percent } from "../wording.js";
import { VIEW } from "./camera.js";
import { LABEL_FONT } from "./place-labels.js";
import { projectScene } from "./scene.js";
import { useOrbit } from "./use-orbit.js";
import ViewCard from "./ViewCard.vue";

const { analysis } = defineProps<{ analysis: Analysis }>();
const { orbit, listeners } = useOrbit();
const scene = computed(() => projectScene(analysis, orbit.value));
</script>

<template>
  <ViewCard
    title="Shared space"
    :caption="`Three principal components, with ${percent(analysis.keptVariance)} of these words' variance. Drag or use the arrow keys to turn it.`"
  >
    <svg
      role="application"
      tabindex="0"
      aria-label="The words in three dimensions. Arrow keys turn the view, and Home resets it."
      :viewBox="`0 0 ${VIEW.width} ${VIEW.height}`"
      :style="{ font: LABEL_FONT }"
      v-on="listeners"
    >
      <path v-for="(ring, at) in scene.rings" :key="at" class="ring" :d="ring" />
      <path
        v-for="(line, at) in scene.lines"
        :key="at"
        class="line"
        :d="line.path"
        :opacity="line.opacity"
      />
      <g v-for="dot in scene.dots" :key="dot.key" :class="`side-${dot.side}`">
        <circle :cx="dot.x" :cy="dot.y" :r="(4.5 + dot.side) * dot.scale">
          <title>{{ dot.text }}</title>
        </circle>
      </g>
      <g v-for="label in scene.labels" :key="label.key" :class="`side-${label.side}`">
        <path v-if="label.leader" class="leader" :d="label.leader" />
        <text :x="label.x" :y="label.y">{{ label.text }}</text>
      </g>
    </svg>
  </ViewCard>
</template>

<style scoped>
svg {
  width: 100%;
  max-height: 420px;
  border-radius: 8px;
  background: radial-gradient(closest-side, var(--vp-c-bg) 55%, transparent);
  cursor: grab;
  touch-action: pan-y pinch-zoom;
  user-select: none;
}
svg:active {
  cursor: grabbing;
}
.ring {
  fill: none;
  stroke: var(--vp-c-divider);
}
.line {
  stroke: var(--vp-c-text-2);
  stroke-width: 1.5;
}
.leader {
  stroke: var(--side);
  stroke-dasharray: 1 2;
}
circle,
text {
  fill: var(--side);
  stroke: var(--vp-c-bg);
  stroke-width: 2;
  paint-order: stroke;
}
/* A ring, so that a word does not hide a translation at the same place. */
.side-1 circle {
  fill: none;
  stroke: var(--side);
  stroke-width: 2.5;
}
text {
  text-anchor: middle;
  dominant-baseline: central;
}
</style>
