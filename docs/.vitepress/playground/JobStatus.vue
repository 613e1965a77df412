<script setup lang="ts">
import { nameOf } from "./languages.js";
import type { Progress } from "./use-job.js";

defineProps<{ progress: Progress }>();
</script>

<template>
  <div class="status">
    <div role="status" :aria-busy="progress.busy">
      <p v-if="progress.failure" class="failure">{{ progress.failure.message }}</p>
      <slot v-else />
    </div>
    <button v-if="progress.failure?.transient" type="button" @click="progress.retry">
      Try again
    </button>
    <label v-for="[ language, share ] in progress.downloads" :key="language" class="note">
      Loading {{ nameOf(language) }}
      <progress :value="share" />
    </label>
  </div>
</template>

<style scoped>
.status {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
}
.failure {
  color: var(--vp-c-danger-1);
  overflow-wrap: anywhere;
}
button {
  justify-self: start;
}
label {
  display: grid;
  grid-template-columns: 150px minmax(0, 1fr);
  align-items: center;
}
progress {
  width: 100%;
  accent-color: var(--vp-c-brand-1);
}
</style>
