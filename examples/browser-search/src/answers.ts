/** The help desk of an imaginary bicycle hire. */
export const answers = [
  "If you have forgotten your password, we will send you a new one by email.",
  "You can pay by credit card, by bank transfer or in cash.",
  "Our shops are open from Monday to Saturday, and closed on Sunday.",
  "If your bicycle is stolen, call the police and then tell us.",
  "Children under twelve must wear a helmet, which we lend for free.",
  "The battery of an electric bike lasts about eighty kilometres.",
  "Cancel your booking a day ahead and you get your money back.",
  "You may take the bicycle on the train outside the rush hour.",
  "We repair a flat tyre or a broken chain at no cost.",
  "Students and groups of six or more people get a discount.",
  "Small dogs can ride in the basket, and large dogs in a trailer.",
  "When it rains, you can borrow a waterproof jacket.",
  "A lost key costs ten euros to replace.",
  "Maps of the best routes along the river and through the forest are at the counter.",
  "To delete your account and your personal data, open the settings.",
  "We deliver bicycles to any hotel in the city.",
];
