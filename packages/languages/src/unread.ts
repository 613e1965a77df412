// What a user is told of text that no pack fits.
import type { Detector } from "@clsts/text/internal";
import { describeLanguage } from "./tags.js";

const EXCERPT_LENGTH = 40;
const ADVICE = "If a pack does fit, give its language.";

/** For a side that is this one text. */
export function describeUnreadSide(name: string, text: string, detector: Detector): string {
  return `${name} ${seemsUnread(text, detector)}, so it gets no score. ${ADVICE}`;
}

/** For one text of a side that may have others, so it is quoted. */
export function describeUnreadText(name: string, text: string, detector: Detector): string {
  const start = [...text.trim().slice(0, 2 * EXCERPT_LENGTH)].slice(0, EXCERPT_LENGTH).join("");
  const excerpt = JSON.stringify(start === text.trim() ? start : `${start}…`);
  return `${name}: ${excerpt} ${seemsUnread(text, detector)}. Such texts get no score. ${ADVICE}`;
}

export function seemsUnread(text: string, detector: Detector): string {
  const { named } = detector.identify(text);
  return `seems to be in ${named ? `${describeLanguage(named)}, which` : "a language that"} has no pack`;
}
