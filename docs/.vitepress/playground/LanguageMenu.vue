<!-- A `select` changes its value with each arrow key, and each value would be a download. -->
<script setup lang="ts">
import { computed, ref, useTemplateRef } from "vue";
import { LANGUAGES, nameOf } from "./languages.js";

const { chosen, detected } = defineProps<{
  name: string;
  chosen?: string;
  detected?: string | null;
}>();
const emit = defineEmits<{ choose: [tag: string | undefined] }>();
const dialog = useTemplateRef("dialog");
const filter = ref("");

const title = computed(() => {
  if (chosen) return nameOf(chosen);
  return detected ? `${nameOf(detected)} (detected)` : "Detect language";
});
const offered = computed(() =>
  LANGUAGES.filter(({ name, nativeName }) =>
    `${name} ${nativeName}`.toLowerCase().includes(filter.value.trim().toLowerCase()),
  ),
);

function open(): void {
  filter.value = "";
  dialog.value?.showModal();
}

function choose(tag: string | undefined): void {
  dialog.value?.close();
  emit("choose", tag);
}

function chooseFirst(): void {
  if (filter.value.trim() !== "" && offered.value.length > 0) choose(offered.value[0].tag);
}

function move(step: number): void {
  const stops = [...(dialog.value?.querySelectorAll<HTMLElement>("input, .choices button") ?? [])];
  stops[stops.findIndex((stop) => stop.matches(":focus")) + step]?.focus();
}
</script>

<template>
  <div>
    <button
      type="button"
      class="opener"
      aria-haspopup="dialog"
      :aria-label="`${name}: ${title}`"
      @click="open"
    >
      {{ title }}
    </button>
    <dialog
      ref="dialog"
      closedby="any"
      :aria-label="name"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
    >
      <div class="head">
        <input
          v-model="filter"
          type="text"
          placeholder="Find a language"
          aria-label="Find a language"
          @keydown.enter.prevent="chooseFirst"
        >
        <button type="button" @click="dialog?.close()">Close</button>
      </div>
      <div class="choices">
        <button type="button" :aria-current="!chosen" @click="choose(undefined)">
          Detect language
        </button>
        <button
          v-for="{ tag, name: english, nativeName } in offered"
          :key="tag"
          type="button"
          :value="tag"
          :aria-current="tag === chosen"
          @click="choose(tag)"
        >
          {{ english }}
          <bdi v-if="nativeName !== english" class="note" :lang="tag">{{ nativeName }}</bdi>
        </button>
      </div>
    </dialog>
  </div>
</template>

<style scoped>
.opener::after {
  margin-left: 6px;
  content: "▾";
}
dialog {
  width: min(760px, 100vw - 24px);
  max-height: 84vh;
  margin: 8vh auto auto;
  padding: 16px;
  border: 1px solid var(--vp-c-divider);
  border-radius: 12px;
  background: var(--vp-c-bg);
  color: var(--vp-c-text-1);
}
dialog::backdrop {
  background: var(--vp-backdrop-bg-color);
}
.head {
  display: flex;
  gap: 8px;
  margin-bottom: 12px;
}
.choices {
  columns: 210px;
}
.playground .choices button {
  display: block;
  width: 100%;
  border-color: transparent;
  border-radius: 6px;
  outline-offset: -2px;
  text-align: left;
}
.playground .choices button:is(:hover, [aria-current="true"]) {
  background: var(--vp-c-brand-soft);
}
</style>
