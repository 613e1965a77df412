<script setup lang="ts">
import { computed } from "vue";
import type { Analysis } from "../analysis.js";
import { heatCells } from "./heat-cells.js";
import ViewCard from "./ViewCard.vue";

const { analysis } = defineProps<{ analysis: Analysis }>();
const rows = computed(() => heatCells(analysis));
</script>

<template>
  <ViewCard
    title="Heat map"
    caption="The similarity of every pair of words. Linked pairs are outlined."
  >
    <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: A keyboard must be able to scroll it. -->
    <section class="scroller" tabindex="0" aria-label="Heat map">
      <table :style="{ '--columns': analysis.words[1].length }">
        <thead>
          <tr class="side-1" :lang="analysis.languages[1] ?? undefined">
            <td />
            <th v-for="(word, at) in analysis.words[1]" :key="at" scope="col" :title="word.text">
              <span dir="auto">{{ word.text }}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(cells, at) in rows" :key="at" class="side-0">
            <th scope="row" :lang="analysis.languages[0] ?? undefined">
              <span dir="auto">{{ analysis.words[0][at].text }}</span>
            </th>
            <td
              v-for="({ text, linked, style }, column) in cells"
              :key="column"
              :class="['cell', { linked }]"
              :style="style"
            >
              {{ text }}
            </td>
          </tr>
        </tbody>
      </table>
    </section>
  </ViewCard>
</template>

<style scoped>
/* The class on each selector outranks the theme's rules for tables in prose. */
.scroller {
  overflow-x: auto;
}
.scroller table {
  display: table;
  width: 100%;
  margin: 0;
  border-collapse: separate;
  border-spacing: 3px;
}
.scroller tr:nth-child(n) {
  border: 0;
  background: none;
}
.scroller :is(th, td) {
  padding: 4px;
  border: 0;
  font-size: 13px;
  text-align: center;
  white-space: nowrap;
}
.scroller th {
  background: var(--vp-c-bg-soft);
  color: var(--side);
  font-weight: 500;
}
.scroller th span {
  display: inline-block;
  overflow: hidden;
  max-inline-size: 8em;
  text-overflow: ellipsis;
  vertical-align: bottom;
}
.scroller tbody th {
  position: sticky;
  left: 0;
  width: 0;
  text-align: right;
}
.cell {
  width: calc(100% / var(--columns));
  border-radius: 6px;
  background: color-mix(in srgb, var(--heat-colour) var(--heat), var(--vp-c-bg));
  color: var(--vp-c-text-1);
  font-variant-numeric: tabular-nums;
}
.linked {
  box-shadow: inset 0 0 0 1.5px color-mix(in srgb, var(--vp-c-text-1) var(--outline), transparent);
}
@media (max-width: 640px) {
  .scroller table {
    border-spacing: 2px;
  }
  .scroller :is(th, td) {
    padding: 2px;
    font-size: 11px;
  }
  .scroller thead th {
    vertical-align: bottom;
  }
  thead span {
    writing-mode: vertical-rl;
    rotate: 180deg;
  }
}
</style>
