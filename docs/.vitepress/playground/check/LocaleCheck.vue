<script setup lang="ts">
import { computed, ref, shallowRef, watch } from "vue";
import JobStatus from "../JobStatus.vue";
import { nameOf } from "../languages.js";
import type { Pair } from "../protocol.js";
import { useJob } from "../use-job.js";
import type { ChosenFile } from "./check-files.js";
import FileSlot from "./FileSlot.vue";
import FindingCard from "./FindingCard.vue";
import { sampleFiles } from "./sample.js";
import "../playground.css";

const SLOT_NAMES = ["Original", "Translation"];
const PAGE_SIZE = 50;

const slots = shallowRef<(ChosenFile | undefined)[]>([undefined, undefined]);
const files = computed((): Pair<ChosenFile> | undefined => {
  const [source, target] = slots.value;
  return source && target && [source, target];
});
const { output, progress } = useJob("check", files);
const shown = ref(PAGE_SIZE);
watch(output, () => (shown.value = PAGE_SIZE));

/** Two files at once fill both places. */
function give(side: number, given: File[]): void {
  const chosen = given.slice(0, 2).map((file) => ({ file }));
  slots.value = chosen.length === 2 ? chosen : slots.value.with(side, chosen[0]);
}

function choose(side: number, language: string | undefined): void {
  const chosen = slots.value[side];
  slots.value = slots.value.with(side, chosen && { ...chosen, language });
}

function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

function countOf(severity: string): string {
  const reports = output.value?.reports.filter((report) => report.severity === severity);
  return count(reports?.length ?? 0, severity);
}
</script>

<template>
  <div class="playground">
    <div class="row">
      <button type="button" @click="give(0, sampleFiles())">Try a sample</button>
      <button v-if="files" type="button" @click="slots = slots.toReversed()">Swap the files</button>
    </div>
    <div class="halves">
      <FileSlot
        v-for="(name, side) in SLOT_NAMES"
        :key="name"
        :class="`side-${side}`"
        :name="name"
        :chosen="slots[side]"
        :detected="progress.busy ? undefined : output?.languages[side]"
        @give="give(side, $event)"
        @choose="choose(side, $event)"
      />
    </div>

    <JobStatus :progress="progress">
      <div v-if="output" class="stack">
        <p v-for="warning in output.warnings" :key="warning" class="hint">{{ warning }}</p>
        <p v-if="output.languages[0] === output.languages[1]" class="hint">
          Both files are read as {{ nameOf(output.languages[0]) }}. If that is wrong, choose their
          languages above.
        </p>
        <strong class="totals">
          {{ countOf("error") }} and {{ countOf("warning") }} in
          {{ count(output.entries, "message") }}
        </strong>
      </div>
      <p v-else class="note">
        {{ files ? "Checking…" : "The check starts once both files are here." }}
      </p>
    </JobStatus>

    <div v-if="output" class="stack" :aria-busy="progress.busy">
      <FindingCard
        v-for="(report, at) in output.reports.slice(0, shown)"
        :key="at"
        :report="report"
        :languages="output.languages"
      />
      <button v-if="output.reports.length > shown" type="button" @click="shown += PAGE_SIZE">
        Show more
      </button>
    </div>
  </div>
</template>
