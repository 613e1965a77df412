<script setup lang="ts">
import { computed, ref, watch } from "vue";
import JobStatus from "../JobStatus.vue";
import { useAddress } from "../use-address.js";
import { useJob } from "../use-job.js";
import HelpArticle from "./HelpArticle.vue";
import { ARTICLES, QUESTIONS } from "./help-centre.js";
import "../playground.css";

const { fields, go } = useAddress();
const question = computed(() => fields.value?.q?.trim() || undefined);
const { output, progress } = useJob("search", question);
const draft = ref("");
watch(question, (asked = "") => (draft.value = asked));

const best = computed(() => output.value?.matches[0]);
const runnersUp = computed(
  () => output.value?.matches.slice(1).filter(({ links }) => links?.length) ?? [],
);
</script>

<template>
  <div class="playground">
    <form @submit.prevent="go({ q: draft })">
      <input
        v-model="draft"
        type="text"
        dir="auto"
        aria-label="Your question"
        placeholder="Ask in any of fifty languages"
      >
      <button type="submit">Ask</button>
    </form>
    <fieldset class="row" aria-label="Examples">
      <button
        v-for="q in QUESTIONS"
        :key="q"
        type="button"
        :aria-pressed="q === question"
        @click="go({ q })"
      >
        {{ q }}
      </button>
    </fieldset>

    <JobStatus v-show="question" :progress="progress">
      <div v-if="output" class="stack">
        <p v-for="warning in output.warnings" :key="warning" class="hint">{{ warning }}</p>
        <p v-if="!best">The question has no word to search by.</p>
        <p v-else-if="!best.links?.length" class="hint">
          This paragraph is the closest, but none of its words matches one of the question.
        </p>
        <HelpArticle v-if="best" :article="ARTICLES[best.metadata.article]" :match="best" />
      </div>
      <p v-else class="note">Searching…</p>
    </JobStatus>

    <template v-if="runnersUp.length > 0">
      <p class="note">The next closest</p>
      <div class="halves" :aria-busy="progress.busy">
        <HelpArticle
          v-for="match in runnersUp"
          :key="match.index"
          :article="ARTICLES[match.metadata.article]"
          :match="match"
          brief
        />
      </div>
    </template>

    <details :open="!question">
      <summary>The whole help centre</summary>
      <div class="halves">
        <HelpArticle v-for="article in ARTICLES" :key="article.title" :article="article" />
      </div>
    </details>
  </div>
</template>

<style scoped>
form {
  display: flex;
  gap: 8px;
}
.playground form button {
  padding-inline: 24px;
  border-color: transparent;
  border-radius: 8px;
  background: var(--vp-button-brand-bg);
  color: var(--vp-button-brand-text);
  font-weight: 600;
}
summary {
  cursor: pointer;
}
</style>
