<script setup lang="ts">
import { computed, ref } from "vue";
import { LANGUAGES, SCORERS, type ScorerName } from "./choices.js";
import { EXAMPLES } from "./examples.js";
import type { Question } from "./protocol.js";
import ScoreSummary from "./ScoreSummary.vue";
import SentenceField from "./SentenceField.vue";
import { useAnalysis } from "./use-analysis.js";
import HeatMap from "./views/HeatMap.vue";
import WordLinks from "./views/WordLinks.vue";
import WordSpace from "./views/WordSpace.vue";
import { noteOmittedWords, SIDE_NAMES } from "./wording.js";
import "./playground.css";

const sentences = ref(structuredClone(EXAMPLES[0].sentences));
const scorer = ref<ScorerName>("meaning");
// Copied, because Vue's proxies cannot be posted to a worker.
const question = computed<Question>(() => ({
  sentences: [{ ...sentences.value[0] }, { ...sentences.value[1] }],
  scorer: scorer.value,
}));
const { analysis, failure, busy, downloads, retry } = useAnalysis(question);
const omission = computed(() => analysis.value && noteOmittedWords(analysis.value));

function show(example: number): void {
  sentences.value = structuredClone(EXAMPLES[example].sentences);
}
</script>

<template>
  <div class="playground">
    <fieldset class="examples" aria-label="Examples">
      <button v-for="({ title }, at) in EXAMPLES" :key="title" type="button" @click="show(at)">
        {{ title }}
      </button>
    </fieldset>

    <div class="halves">
      <SentenceField
        v-for="(sentence, side) in sentences"
        :key="side"
        v-model:text="sentence.text"
        v-model:language="sentence.language"
        :class="`side-${side}`"
        :name="SIDE_NAMES[side]"
      />
    </div>

    <div class="card halves verdict">
      <div>
        <label for="scorer">Scorer</label>
        <select id="scorer" v-model="scorer" aria-describedby="scorer-note">
          <option v-for="(_, name) in SCORERS" :key="name" :value="name">{{ name }}</option>
        </select>
        <p id="scorer-note" class="note">{{ SCORERS[scorer] }}</p>
      </div>
      <div>
        <div role="status" :aria-busy="busy">
          <p v-if="failure" class="failure">{{ failure.message }}</p>
          <ScoreSummary v-else-if="analysis" :analysis="analysis" />
          <p v-else class="note">Getting ready…</p>
        </div>
        <button v-if="failure?.transient" type="button" @click="retry">Try again</button>
        <label v-for="[ language, share ] in downloads" :key="language" class="note download">
          Loading {{ LANGUAGES[language] }}
          <progress :value="share" />
        </label>
      </div>
    </div>

    <div v-if="analysis && analysis.score !== null" class="views" :aria-busy="busy">
      <p v-if="omission" class="note">{{ omission }}</p>
      <div class="halves">
        <WordLinks :analysis="analysis" />
        <WordSpace :analysis="analysis" />
      </div>
      <HeatMap :analysis="analysis" />
    </div>
  </div>
</template>

<style scoped>
.playground,
.views {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
}
.examples {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  border: 0;
}
.halves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
  gap: 16px;
}
.verdict {
  column-gap: 48px;
  align-items: center;
}
label[for="scorer"] {
  margin-right: 12px;
  font-size: 15px;
  font-weight: 600;
}
#scorer-note,
.verdict button {
  margin-top: 8px;
}
.note {
  color: var(--vp-c-text-2);
  font-size: 13px;
  line-height: 20px;
}
.failure {
  color: var(--vp-c-danger-1);
}
.download {
  display: grid;
  grid-template-columns: 130px minmax(0, 1fr);
  align-items: center;
}
progress {
  width: 100%;
  accent-color: var(--heat-colour);
}
/* The delay keeps quick answers from flickering. */
[aria-busy="true"] {
  opacity: 0.45;
  transition: opacity 0.2s 0.3s;
}
</style>
