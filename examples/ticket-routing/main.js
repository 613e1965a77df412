import { route } from "./route.js";

const labels = {
  account: ["I forgot my password and cannot log in", "Change my email address"],
  billing: ["My credit card was charged twice", "Please send me an invoice"],
  shipping: ["My parcel has not arrived", "The delivery was damaged"],
};
const tickets = [
  "Ich kann mich nicht anmelden, mein Passwort ist falsch.",
  "Me han cobrado dos veces en la tarjeta.",
  "Mon colis n'est toujours pas arrivé.",
  "Пришлите, пожалуйста, счёт за март.",
  "Domani pioverà sulle montagne.",
];

for (const [index, label] of (await route(tickets, labels)).entries()) {
  console.log(`${(label ?? "(a person)").padEnd(10)}  ${tickets[index]}`);
}
