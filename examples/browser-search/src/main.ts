import { type Found, findAnswers } from "./find-answers.js";
import { isLanguage, languages } from "./languages.js";

function element<Kind extends Element>(selector: string, kind: new () => Kind): Kind {
  const found = document.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${selector}.`);
}

const form = element("form", HTMLFormElement);
const choice = element("#language", HTMLSelectElement);
const question = element("#question", HTMLInputElement);
const status = element("#status", HTMLParagraphElement);
const list = element("#answers", HTMLOListElement);
let latestSearch = 0;

function toItem({ text, score }: Found): HTMLLIElement {
  const item = document.createElement("li");
  const figure = document.createElement("data");
  figure.value = String(score);
  figure.textContent = score.toFixed(2);
  item.append(text, figure);
  return item;
}

function show(message: string, found: readonly Found[] = []): void {
  status.textContent = message;
  list.replaceChildren(...found.map(toItem));
  list.ariaBusy = "false";
}

async function update(): Promise<void> {
  const language = choice.value;
  if (!isLanguage(language)) return;
  // A search that waited for a pack must not replace the answers of a later one.
  const thisSearch = ++latestSearch;
  list.ariaBusy = "true";
  try {
    const found = await findAnswers(question.value, language);
    if (thisSearch !== latestSearch) return;
    show(found.length > 0 ? "Closest answers, with their scores" : "Type a question.", found);
  } catch (error) {
    if (thisSearch !== latestSearch) return;
    show(`${error instanceof Error ? error.message : error} Press Enter to try again.`);
  }
}

function switchLanguage(): void {
  if (!isLanguage(choice.value)) return;
  const { name, sample } = languages[choice.value];
  const isSample = Object.values(languages).some((other) => other.sample === question.value);
  if (isSample || question.value === "") question.value = sample;
  question.lang = choice.value;
  show(`Loading ${name}…`);
  void update();
}

choice.append(...Object.entries(languages).map(([tag, { name }]) => new Option(name, tag)));
choice.addEventListener("change", switchLanguage);
question.addEventListener("input", update);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  void update();
});
switchLanguage();
