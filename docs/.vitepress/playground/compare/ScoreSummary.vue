<script setup lang="ts">
import { nameOf } from "../languages.js";
import MarkedText from "../MarkedText.vue";
import type { Analysis } from "./analysis.js";
import { DIFFERENCE_NAMES, decimal, describeScore, percent } from "./wording.js";

const { analysis } = defineProps<{ analysis: Analysis }>();

function marksOn(side: number) {
  return analysis.differences.flatMap(({ kind, source, target }) => {
    const words = [source, target][side];
    return words ? [{ ...words, label: DIFFERENCE_NAMES[kind] }] : [];
  });
}
</script>

<template>
  <div class="halves">
    <div class="verdict">
      <data :value="Number(analysis.score)">{{ decimal(Number(analysis.score)) }}</data>
      <div>
        <p class="reading">{{ describeScore(analysis) }}</p>
        <p class="note">
          Known words:
          {{
            analysis.coverage
              .map((share, side) => `${nameOf(analysis.languages[side] ?? "")} ${percent(share)}`)
              .join(", ")
          }}
        </p>
      </div>
    </div>
    <div v-if="analysis.differences.length > 0" class="differences">
      <MarkedText
        v-for="({ text }, side) in analysis.question.sentences"
        :key="side"
        :class="`side-${side}`"
        :text="text"
        :language="analysis.languages[side]"
        :marks="marksOn(side)"
      />
    </div>
  </div>
</template>

<style scoped>
.verdict {
  display: flex;
  gap: 16px;
  align-items: center;
}
data {
  font-size: clamp(34px, 9vw, 48px);
  font-variant-numeric: tabular-nums;
  font-weight: 600;
  letter-spacing: -0.02em;
  line-height: 56px;
  white-space: nowrap;
}
.playground .reading {
  font-weight: 600;
  line-height: 22px;
}
.differences {
  display: grid;
  gap: 6px;
  align-content: center;
}
.differences > * {
  padding-inline-start: 10px;
  border-inline-start: 3px solid var(--side);
}
</style>
