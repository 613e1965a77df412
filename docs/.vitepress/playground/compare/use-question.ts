import { computed, onUnmounted, ref, shallowRef, watch } from "vue";
import { findLanguage } from "../languages.js";
import { type Fields, useAddress } from "../use-address.js";
import type { Question } from "./analysis.js";
import { EXAMPLES } from "./examples.js";
import { isScorerName } from "./scorers.js";

/** The first words of a sentence fit many languages, and each guess would be a download. */
const PAUSE_MS = { usual: 350, atTheStart: 1500 };
const START_LENGTH = 16;

function questionOf(fields: Fields): Question {
  const { a = EXAMPLES[0].a, b = EXAMPLES[0].b, from, to, scorer = "" } = fields;
  return {
    sentences: [
      { text: a, language: findLanguage(from)?.tag },
      { text: b, language: findLanguage(to)?.tag },
    ],
    scorer: isScorerName(scorer) ? scorer : "meaning",
  };
}

/** What the form shows, and the question in the address, which follows it once typing pauses. */
export function useQuestion() {
  const { fields, go } = useAddress();
  const draft = shallowRef<Fields>({});
  const isTyping = ref(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(next: Fields): void {
    clearTimeout(timer);
    isTyping.value = false;
    draft.value = next;
  }

  function change(changes: Fields, options?: { typed: boolean }): void {
    show({ ...draft.value, ...changes });
    const [first, second] = questionOf(draft.value).sentences;
    go({ ...draft.value, a: first.text, b: second.text }, options);
  }

  function type(field: "a" | "b", text: string): void {
    show({ ...draft.value, [field]: text });
    isTyping.value = true;
    const pause = text.length < START_LENGTH ? PAUSE_MS.atTheStart : PAUSE_MS.usual;
    timer = setTimeout(() => change({}, { typed: true }), pause);
  }

  watch(fields, (next = {}) => show(next), { flush: "sync" });
  onUnmounted(() => clearTimeout(timer));
  return {
    form: computed(() => questionOf(draft.value)),
    question: computed(() => fields.value && questionOf(fields.value)),
    isTyping,
    change,
    type,
  };
}
