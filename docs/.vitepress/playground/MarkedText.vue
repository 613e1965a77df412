<script setup lang="ts">
import { cutAtMarks, type Mark } from "./cut-at-marks.js";
import { textAttributes } from "./languages.js";

const { marks = [] } = defineProps<{ text: string; language: string | null; marks?: Mark[] }>();
</script>

<template>
  <p class="marked" v-bind="textAttributes(language)">
    <component
      :is="piece.mark ? 'mark' : 'span'"
      v-for="(piece, at) in cutAtMarks(text, marks)"
      :key="at"
      :data-label="piece.mark?.label"
      :textContent="piece.text"
    />
  </p>
</template>

<style scoped>
.marked {
  overflow-wrap: anywhere;
  text-align: start;
}
mark {
  padding: 1px 2px;
  border-radius: 4px;
  background: var(--mark-colour);
  color: var(--vp-c-text-1);
  font-weight: 600;
}
mark[data-label]::after {
  margin-inline: 6px 2px;
  content: attr(data-label);
  font-size: 12px;
  font-weight: 400;
  unicode-bidi: isolate;
}
</style>
