import type { Pair, Sentence } from "./protocol.js";

export interface Example {
  title: string;
  sentences: Pair<Sentence>;
}

export const EXAMPLES: readonly Example[] = [
  {
    title: "A translation",
    sentences: [
      { language: "es", text: "El gato negro duerme junto a la ventana" },
      { language: "en", text: "The black cat sleeps by the window" },
    ],
  },
  {
    title: "A paraphrase",
    sentences: [
      { language: "de", text: "Wegen des Sturms wurde unser Flug gestrichen" },
      { language: "en", text: "They cancelled our trip because of bad weather" },
    ],
  },
  {
    title: "Two alphabets",
    sentences: [
      { language: "ru", text: "Летом дети купаются в холодном озере" },
      { language: "fr", text: "Les enfants nagent dans le lac froid en été" },
    ],
  },
  {
    title: "Unrelated",
    sentences: [
      { language: "es", text: "Mi abuela prepara sopa de tomate" },
      { language: "en", text: "Parliament rejected the new budget" },
    ],
  },
  {
    title: "Fooled by word order",
    sentences: [
      { language: "es", text: "El lobo persigue al cazador" },
      { language: "en", text: "The hunter chases the wolf" },
    ],
  },
];
