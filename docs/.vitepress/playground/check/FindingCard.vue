<script setup lang="ts">
import MarkedText from "../MarkedText.vue";
import type { Report } from "./check-files.js";

defineProps<{ report: Report; languages: string[] }>();
const SIDES = ["source", "target"] as const;
</script>

<template>
  <article class="card">
    <header class="row">
      <strong :class="['problem', report.severity]"
        >{{ report.severity }}: {{ report.problem }}</strong
      >
      <bdi class="id">{{ report.id }}</bdi>
      <bdi class="note place">{{ report.place }}</bdi>
    </header>
    <p class="reason">{{ report.reason }}</p>
    <template v-for="(side, at) in SIDES" :key="side">
      <MarkedText
        v-if="report[side]"
        :class="['text', `side-${at}`]"
        :text="report[side]"
        :language="languages[at]"
        :marks="report.differences?.flatMap((difference) => difference[side] ?? [])"
      />
    </template>
  </article>
</template>

<style scoped>
article {
  display: grid;
  gap: 6px;
  overflow-wrap: anywhere;
}
.problem {
  padding: 0 10px;
  border-radius: 12px;
  background: var(--vp-c-warning-soft);
  font-size: 13px;
}
.problem.error {
  background: var(--vp-c-danger-soft);
}
.id {
  font-family: var(--vp-font-family-mono);
  font-size: 13px;
}
.place {
  margin-left: auto;
}
.reason {
  font-weight: 600;
}
.text {
  padding-inline-start: 10px;
  border-inline-start: 3px solid var(--side);
  font-size: 15px;
  white-space: pre-wrap;
}
</style>
