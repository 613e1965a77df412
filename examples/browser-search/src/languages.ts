import { packUrl as german } from "@clsts/lang-de";
import { packUrl as english } from "@clsts/lang-en";
import { packUrl as spanish } from "@clsts/lang-es";
import { packUrl as french } from "@clsts/lang-fr";

/** The bundler copies each pack as an asset. Importing its URL downloads nothing. */
export const languages = {
  de: { name: "Deutsch", packUrl: german, sample: "Mein Fahrrad wurde gestohlen" },
  es: { name: "Español", packUrl: spanish, sample: "¿Puedo pagar con tarjeta?" },
  fr: { name: "Français", packUrl: french, sample: "J'ai oublié mon mot de passe" },
  en: { name: "English", packUrl: english, sample: "Can I bring my dog?" },
};

export type Language = keyof typeof languages;

export function isLanguage(tag: string): tag is Language {
  return Object.hasOwn(languages, tag);
}
