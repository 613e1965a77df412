<script setup lang="ts">
import { computed, ref, watch } from "vue";
import JobStatus from "../JobStatus.vue";
import { useJob } from "../use-job.js";
import { EXAMPLES } from "./examples.js";
import ScoreSummary from "./ScoreSummary.vue";
import SentenceField from "./SentenceField.vue";
import { SCORERS } from "./scorers.js";
import { useQuestion } from "./use-question.js";
import HeatMap from "./views/HeatMap.vue";
import WordLinks from "./views/WordLinks.vue";
import WordSpace from "./views/WordSpace.vue";
import { explainNoScore, noteOmittedWords, SIDE_NAMES } from "./wording.js";
import "../playground.css";

const DETECTED = { from: undefined, to: undefined };

const { form, question, isTyping, change, type } = useQuestion();
const { output: analysis, progress } = useJob("compare", question);
const shownProgress = computed(() => ({ ...progress, busy: progress.busy || isTyping.value }));
const scorer = computed({ get: () => form.value.scorer, set: (scorer) => change({ scorer }) });

const insists = ref(false);
watch(analysis, () => (insists.value = false));
const noScore = computed(() => analysis.value && explainNoScore(analysis.value));
/** The score of a text that is read in a wrong language would look like any other. */
const isDoubted = computed(() => Boolean(analysis.value?.warnings.length) && !insists.value);
const scored = computed(() => (noScore.value || isDoubted.value ? undefined : analysis.value));
const omission = computed(() => scored.value && noteOmittedWords(scored.value));
</script>

<template>
  <div class="playground">
    <fieldset class="row" aria-label="Examples">
      <button
        v-for="{ title, a, b } in EXAMPLES"
        :key="title"
        type="button"
        :aria-pressed="a === form.sentences[0].text && b === form.sentences[1].text"
        @click="change({ a, b, ...DETECTED })"
      >
        {{ title }}
      </button>
    </fieldset>

    <div class="halves">
      <SentenceField
        v-for="({ text, language }, side) in form.sentences"
        :key="side"
        :class="`side-${side}`"
        :name="SIDE_NAMES[side]"
        :text="text"
        :chosen="language"
        :detected="
          analysis?.wordCounts[side] && !analysis.question.sentences[side].language
            ? analysis.languages[side]
            : undefined
        "
        @type="type(side === 0 ? 'a' : 'b', $event)"
        @choose="change({ [side === 0 ? 'from' : 'to']: $event })"
      />
    </div>

    <JobStatus class="card" :progress="shownProgress">
      <div v-if="analysis" class="stack">
        <p v-for="warning in analysis.warnings" :key="warning" class="hint">{{ warning }}</p>
        <ScoreSummary v-if="scored" :analysis="scored" />
        <div v-else-if="isDoubted && !analysis.languages.includes(null)" class="row">
          <button type="button" @click="change(DETECTED)">Detect the languages</button>
          <button v-if="!noScore" type="button" @click="insists = true">Score it anyway</button>
        </div>
        <p v-else>{{ noScore }}</p>
      </div>
      <p v-else class="note">Getting ready…</p>
    </JobStatus>

    <div class="row">
      <label for="scorer">Scorer</label>
      <select id="scorer" v-model="scorer" aria-describedby="scorer-note">
        <option v-for="(_, name) in SCORERS" :key="name" :value="name">{{ name }}</option>
      </select>
      <p id="scorer-note" class="note">{{ SCORERS[scorer] }}</p>
    </div>

    <div v-if="scored" class="stack" :aria-busy="shownProgress.busy">
      <p v-if="omission" class="note">{{ omission }}</p>
      <div class="halves">
        <WordLinks :analysis="scored" />
        <WordSpace :analysis="scored" />
      </div>
      <HeatMap :analysis="scored" />
    </div>
  </div>
</template>
