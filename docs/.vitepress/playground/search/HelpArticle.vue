<script setup lang="ts">
import type { IndexMatch } from "clsts";
import { nameOf } from "../languages.js";
import MarkedText from "../MarkedText.vue";
import type { Article } from "./help-centre.js";

/** `brief` leaves out the paragraphs around the match. */
defineProps<{ article: Article; match?: IndexMatch; brief?: boolean }>();
</script>

<template>
  <article class="card">
    <header>
      <strong>{{ article.title }}</strong>
      <span class="note">{{ nameOf(article.language) }}</span>
    </header>
    <template v-for="text in article.paragraphs" :key="text">
      <MarkedText
        v-if="text === match?.text"
        :class="{ passage: !brief }"
        :data-score="match.score"
        :text="text"
        :language="article.language"
        :marks="match.links?.map(({ target }) => target)"
      />
      <MarkedText v-else-if="!brief" class="other" :text="text" :language="article.language" />
    </template>
    <p v-if="match?.links?.length && !brief" class="note pairs">
      Found by
      <span v-for="({ source, target }, at) in match.links" :key="at">
        <bdi>{{ source.text }}</bdi> → <bdi>{{ target.text }}</bdi>
      </span>
    </p>
  </article>
</template>

<style scoped>
article {
  display: grid;
  gap: 8px;
  align-content: start;
}
header {
  display: flex;
  gap: 12px;
  align-items: baseline;
  justify-content: space-between;
}
.other {
  color: var(--vp-c-text-2);
  font-size: 14px;
  line-height: 22px;
}
.passage {
  padding: 8px 12px;
  border-inline-start: 3px solid var(--vp-c-brand-1);
  border-radius: 4px;
  background: var(--vp-c-brand-soft);
}
.pairs {
  display: flex;
  flex-wrap: wrap;
  gap: 0 16px;
}
</style>
