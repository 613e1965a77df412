/** Two texts, by what they show. Their languages are left to be detected. */
export const EXAMPLES = Object.entries({
  Translation: ["El gato negro duerme junto a la ventana", "The black cat sleeps by the window"],
  "Lost “not”": ["Die Karte ist im Ausland nicht gültig", "The card is valid abroad"],
  "Wrong number": ["Le colis arrivera dans trois jours", "The parcel will arrive in 5 days"],
  Paraphrase: [
    "Wegen des Sturms wurde unser Flug gestrichen",
    "They cancelled our trip because of bad weather",
  ],
  "Two scripts": ["يسبح الأطفال في البحيرة في الصيف", "子供たちは夏に湖で泳ぎます"],
  Unrelated: ["Mi abuela prepara una sopa muy buena", "Parliament rejected the new budget"],
  "Fooled by word order": ["El lobo persigue al cazador", "The hunter chases the wolf"],
}).map(([title, [a, b]]) => ({ title, a, b }));
