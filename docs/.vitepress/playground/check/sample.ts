// A made-up shop's messages, model-written, with faults planted in the German.
const MESSAGES = {
  "account.welcome": ["Welcome back, {name}!", "Willkommen zurück, {Name}!"],
  "account.password": [
    "Your password must have at least 12 characters.",
    "Ihr Passwort muss mindestens 8 Zeichen haben.",
  ],
  "account.delete": [
    "Do you really want to delete your account?",
    "Möchten Sie Ihr Konto wirklich löschen?",
  ],
  "order.voucher": [
    "This voucher is not valid in your country.",
    "Dieser Gutschein ist in Ihrem Land gültig.",
  ],
  "order.shipped": ["Your order is on its way.", "Ihre Bestellung ist unterwegs."],
  "order.declined": [
    "The bank declined your credit card.",
    "Im Sommer blühen viele Rosen im Garten.",
  ],
  "order.returns": [
    "You can return any item within 30 days.",
    "Sie können jeden Artikel innerhalb von 30 Tagen zurückgeben.",
  ],
  "order.empty": ["Your shopping cart is empty."],
  "order.search": ["Search for products", "Nach Produkten suchen"],
  "help.contact": ["Contact our support team", "Kontaktieren Sie unser Support-Team"],
};

export function sampleFiles(): File[] {
  return ["en.json", "de.json"].map((name, side) => {
    const messages = Object.entries(MESSAGES).map(([key, texts]) => [key, texts[side]]);
    return new File([JSON.stringify(Object.fromEntries(messages), null, 2)], name);
  });
}
