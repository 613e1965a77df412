<script setup lang="ts">
import { LANGUAGES } from "./choices.js";
import type { Analysis } from "./protocol.js";
import { decimal, explainNoScore, percent } from "./wording.js";

defineProps<{ analysis: Analysis }>();
</script>

<template>
  <p v-if="analysis.score === null">{{ explainNoScore(analysis) }}</p>
  <dl v-else>
    <div>
      <dt>Score</dt>
      <dd class="score"><data :value="analysis.score">{{ decimal(analysis.score, 3) }}</data></dd>
    </div>
    <div v-for="(share, side) in analysis.coverage" :key="side" :class="`side-${side}`">
      <dt>{{ LANGUAGES[analysis.question.sentences[side].language] }} coverage</dt>
      <dd class="coverage">{{ percent(share) }}</dd>
    </div>
    <div v-if="analysis.differences.length > 0" class="differences">
      <dt>Differences</dt>
      <dd v-for="({ kind, source, target }, at) in analysis.differences" :key="at">
        {{ kind }}:
        <bdi v-if="source">{{ source.text }}</bdi>
        <template v-if="source && target"> ≠ </template>
        <bdi v-if="target">{{ target.text }}</bdi>
      </dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 12px;
  justify-content: space-between;
  margin: 0;
}
dl > div {
  display: flex;
  flex-direction: column;
  justify-content: space-between;
}
dt {
  width: min-content;
  color: var(--vp-c-text-2);
  font-size: 13px;
  line-height: 18px;
}
dd {
  margin: 0;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
}
.score {
  font-size: clamp(28px, 8vw, 44px);
  letter-spacing: -0.02em;
  line-height: 56px;
  white-space: nowrap;
}
.differences {
  flex-basis: 100%;
  overflow-wrap: anywhere;
}
.coverage {
  color: var(--side);
  font-size: clamp(17px, 5vw, 20px);
  line-height: 38px;
}
</style>
