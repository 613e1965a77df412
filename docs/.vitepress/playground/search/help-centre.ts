// The help centre of a made-up bicycle hire. All of it is model-written.
export interface Article {
  /** In English, for the reader. It is not searched. */
  title: string;
  language: string;
  paragraphs: string[];
}

export const ARTICLES: Article[] = [
  {
    title: "Your account",
    language: "en",
    paragraphs: [
      "If you have forgotten your password, choose Reset on the sign-in screen. We send you a link by email, which works for one hour.",
      "You can change your phone number in your profile. We confirm the new number with a text message.",
      "To delete your account, write to support. We erase your personal data within thirty days.",
    ],
  },
  {
    title: "When something goes wrong",
    language: "en",
    paragraphs: [
      "If your bicycle is stolen, report the theft to the police on the same day, and send us a copy of the report. The insurance then covers the loss.",
      "With a flat tyre or broken brakes, stop riding and press the red repair button at the nearest station. That ride is free.",
      "After an accident, call an ambulance first if anyone is injured. Then tell us where it happened.",
    ],
  },
  {
    title: "Prices and payment",
    language: "es",
    paragraphs: [
      "Alquilar una bicicleta cuesta dos euros por hora. Los estudiantes tienen un descuento y pagan la mitad del precio.",
      "Puedes pagar con tarjeta de crédito o por transferencia bancaria. No aceptamos dinero en efectivo.",
      "Puedes cancelar la suscripción en cualquier momento. Te devolvemos el dinero de los meses restantes en cinco días.",
    ],
  },
  {
    title: "Stations and batteries",
    language: "ja",
    paragraphs: [
      "自転車は市内のどのステーションにも返却できます。緑のランプが点灯したら返却は完了です。",
      "電動自転車のバッテリーは一回の充電で約60キロ走行できます。残量はハンドルの画面に表示されます。",
      "冬に雪が降って道路が凍結した日は、安全のためすべてのステーションを閉鎖します。",
    ],
  },
  {
    title: "Riding safely",
    language: "ar",
    paragraphs: [
      "ننصح بارتداء الخوذة في كل رحلة. يمكنك استعارة خوذة مجانًا من مكتبنا.",
      "يمكن للأطفال ركوب الدراجة من عمر اثني عشر عامًا، بشرط أن يرافقهم أحد الوالدين.",
      "يمكنك أخذ كلب صغير معك في السلة الأمامية. الحيوانات الكبيرة غير مسموح بها.",
    ],
  },
];

/** Each is in another language than its answer. */
export const QUESTIONS = [
  "Can I pay with a credit card?",
  "How far does the battery last?",
  "Can I bring my dog?",
  "Mein Fahrrad wurde gestohlen",
  "J'ai oublié mon mot de passe",
  "Есть ли скидка для студентов?",
];

/** One entry of the index for each paragraph. */
export const ENTRIES = ARTICLES.flatMap(({ language, paragraphs }, article) =>
  paragraphs.map((text) => ({ text, language, metadata: { article } })),
);
