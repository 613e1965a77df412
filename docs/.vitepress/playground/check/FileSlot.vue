<!-- biome-ignore-all lint/a11y/noStaticElementInteractions: The button does what a drop does. -->
<script setup lang="ts">
import { ref, useTemplateRef } from "vue";
import LanguageMenu from "../LanguageMenu.vue";
import type { ChosenFile } from "./check-files.js";

defineProps<{ name: string; chosen?: ChosenFile; detected?: string }>();
const emit = defineEmits<{ give: [files: File[]]; choose: [tag: string | undefined] }>();
const input = useTemplateRef("input");
const isHovered = ref(false);

function give(files?: FileList | null): void {
  isHovered.value = false;
  if (files?.length) emit("give", [...files]);
  // The same file, once mended, must count as a change.
  if (input.value) input.value.value = "";
}
</script>

<template>
  <div
    :class="['card', 'slot', { hovered: isHovered }]"
    @dragover.prevent="isHovered = true"
    @dragleave="isHovered = false"
    @drop.prevent="give($event.dataTransfer?.files)"
  >
    <strong>{{ name }}</strong>
    <bdi v-if="chosen" class="name">{{ chosen.file.name }}</bdi>
    <span v-else class="name note">Drop a file here</span>
    <div class="row">
      <button type="button" :aria-label="`${name}: choose a file`" @click="input?.click()">
        Choose a file
      </button>
      <LanguageMenu
        v-if="chosen"
        :name="`${name} language`"
        :chosen="chosen.language"
        :detected="detected"
        @choose="emit('choose', $event)"
      />
    </div>
    <input ref="input" type="file" hidden @change="give(input?.files)">
  </div>
</template>

<style scoped>
.slot {
  display: grid;
  gap: 8px;
  justify-items: center;
  border: 2px dashed var(--vp-c-border);
}
.hovered {
  border-color: var(--side);
}
strong {
  color: var(--side);
}
.vp-doc .playground .slot .name {
  line-height: 24px;
  overflow-wrap: anywhere;
}
.row {
  justify-content: center;
}
</style>
