<script setup lang="ts">
import { LANGUAGES, type Language } from "./choices.js";

defineProps<{ name: string }>();
const text = defineModel<string>("text", { required: true });
const language = defineModel<Language>("language", { required: true });
</script>

<template>
  <div class="card field">
    <label :for="`sentence-${name}`">{{ name }} sentence</label>
    <select v-model="language" :aria-label="`${name} language`">
      <option v-for="(title, tag) in LANGUAGES" :key="tag" :value="tag">{{ title }}</option>
    </select>
    <textarea
      :id="`sentence-${name}`"
      v-model="text"
      :lang="language"
      rows="2"
      spellcheck="false"
    />
  </div>
</template>

<style scoped>
.field {
  display: grid;
  grid-template: auto 1fr / 1fr auto;
  gap: 10px;
  align-items: center;
}
label {
  color: var(--side);
  font-size: 15px;
  font-weight: 600;
}
textarea {
  grid-column: 1 / -1;
  align-self: stretch;
  padding: 10px 12px;
  border: 1px solid var(--vp-c-border);
  border-radius: 8px;
  background: var(--vp-c-bg);
  font: inherit;
  resize: vertical;
}
</style>
