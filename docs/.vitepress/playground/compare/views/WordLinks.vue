<script setup lang="ts">
import { computed, ref } from "vue";
import type { Analysis, ShownLink } from "../analysis.js";
import { describeLink } from "../wording.js";
import { linkCurves } from "./link-curves.js";
import ViewCard from "./ViewCard.vue";

const { analysis } = defineProps<{ analysis: Analysis }>();
const drawing = computed(() => linkCurves(analysis));
const pointed = ref<{ side: number; at: number }>();

function isDimmed({ ends }: ShownLink): boolean {
  return pointed.value !== undefined && ends[pointed.value.side] !== pointed.value.at;
}
</script>

<template>
  <ViewCard
    title="Links"
    caption="Thicker links weigh more, and fainter ones join less similar words. A dashed word is not in its pack."
  >
    <div class="links" aria-hidden="true">
      <div
        v-for="(words, side) in analysis.words"
        :key="side"
        :class="['column', `side-${side}`]"
        :lang="analysis.languages[side] ?? undefined"
      >
        <span
          v-for="(word, at) in words"
          :key="at"
          :class="['word', { unknown: !word.known }]"
          :title="word.text"
          dir="auto"
          @pointerenter="pointed = { side, at }"
          @pointerleave="pointed = undefined"
          >{{
            word.text
          }}</span
        >
      </div>
      <svg
        aria-hidden="true"
        :viewBox="`0 0 1 ${drawing.rows}`"
        preserveAspectRatio="none"
        :style="{ height: `calc(${drawing.rows} * var(--row))` }"
      >
        <defs>
          <linearGradient id="link-colours" gradientUnits="userSpaceOnUse" x1="0" x2="1">
            <stop class="side-0" offset="0" />
            <stop class="side-1" offset="1" />
          </linearGradient>
        </defs>
        <path
          v-for="{ link, path, width, opacity } in drawing.curves"
          :key="link.ends.join()"
          :d="path"
          stroke="url(#link-colours)"
          :stroke-width="width"
          :opacity="isDimmed(link) ? 0.06 : opacity"
        />
      </svg>
    </div>
    <ul class="visually-hidden" aria-label="Linked words and their similarity">
      <li v-for="link in analysis.links" :key="link.ends.join()">
        {{ describeLink(analysis, link) }}
      </li>
    </ul>
  </ViewCard>
</template>

<style scoped>
.links {
  --row: 38px;
  display: grid;
  grid-template-columns: fit-content(38%) minmax(0, 1fr) fit-content(38%);
  align-items: center;
}
.column {
  display: grid;
  grid-auto-rows: var(--row);
  align-items: center;
  min-width: 0;
}
.column.side-0 {
  text-align: right;
}
.word {
  overflow: hidden;
  padding: 2px 10px;
  border: 1px solid transparent;
  border-radius: 8px;
  background: color-mix(in srgb, var(--side) 12%, transparent);
  color: var(--side);
  font-size: 14px;
  font-weight: 500;
  text-overflow: ellipsis;
  white-space: nowrap;
  cursor: default;
}
.unknown {
  border: 1px dashed var(--side);
  background: none;
}
svg {
  grid-area: 1 / 2;
  width: 100%;
}
stop {
  stop-color: var(--side);
}
path {
  fill: none;
  vector-effect: non-scaling-stroke;
  transition: opacity 0.15s;
}
</style>
