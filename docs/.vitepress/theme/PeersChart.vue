<script setup lang="ts">
import ChartPanel from "./ChartPanel.vue";
import { data } from "./peers.data.js";

const lowest = Math.min(...[...data.bySize, ...data.byTime].map(({ accuracy }) => accuracy));
const floor = 5 * Math.floor(lowest / 5);
</script>

<template>
  <figure class="peers">
    <ChartPanel
      title="Accuracy against size, on Tatoeba"
      axis="MiB on disk for two languages (log scale)"
      unit="MiB"
      :points="data.bySize"
      :floor="floor"
    />
    <ChartPanel
      title="Accuracy against time, on TED talks"
      axis="Seconds to search 5,000 lines for 5,000 (log scale)"
      unit="s"
      :points="data.byTime"
      :floor="floor"
    />
  </figure>
</template>

<style scoped>
.peers {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
  gap: 24px 48px;
  padding: clamp(12px, 3vw, 24px);
  border-radius: 12px;
  background: var(--vp-c-bg-soft);
}
</style>
