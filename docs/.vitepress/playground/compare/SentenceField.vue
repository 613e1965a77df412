<script setup lang="ts">
import LanguageMenu from "../LanguageMenu.vue";
import { textAttributes } from "../languages.js";

defineProps<{ name: string; text: string; chosen?: string; detected?: string | null }>();
const emit = defineEmits<{ type: [text: string]; choose: [tag: string | undefined] }>();

function onInput({ target }: Event): void {
  if (target instanceof HTMLTextAreaElement) emit("type", target.value);
}
</script>

<template>
  <div class="card field">
    <label :for="`text-${name}`">{{ name }} text</label>
    <LanguageMenu
      :name="`${name} language`"
      :chosen="chosen"
      :detected="detected"
      @choose="emit('choose', $event)"
    />
    <textarea
      :id="`text-${name}`"
      :value="text"
      v-bind="textAttributes(chosen ?? detected)"
      rows="2"
      spellcheck="false"
      @input="onInput"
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
  resize: vertical;
}
</style>
