import { MemoryVectorStore } from "@langchain/classic/vectorstores/memory";
import { cosineSimilarity, embed, embedMany } from "ai";
import { clstsModel } from "./ai-sdk.js";
import { ClstsEmbeddings } from "./langchain.js";

const articles = [
  "To reset your password, open the sign-in page and follow the link in the email.",
  "We refund the full price of any order that is returned within thirty days.",
  "Parcels are delivered in two to five working days, also abroad.",
];
const questions = [
  "Ich habe mein Passwort vergessen",
  "¿Cuántos días tarda en llegar el paquete?",
  "Je veux un remboursement pour ma commande",
];

const store = await MemoryVectorStore.fromTexts(articles, {}, new ClstsEmbeddings());
for (const question of questions) {
  const [best] = await store.similaritySearch(question, 1);
  console.log(`LangChain.js: ${question} → ${best.pageContent}`);
}

const model = clstsModel();
const { embeddings } = await embedMany({ model, values: articles });
for (const question of questions) {
  const { embedding } = await embed({ model, value: question });
  const cosines = embeddings.map((article) => cosineSimilarity(embedding, article));
  console.log(`AI SDK: ${question} → ${articles[cosines.indexOf(Math.max(...cosines))]}`);
}
