/** An everyday sentence and a formal one in each shipped language. */
export const native: Record<string, string[]> = {
  en: ["We have bought a new car", "The government wants to raise the tax on petrol next year"],
  de: [
    "Wir haben ein neues Auto gekauft",
    "Die Regierung will nächstes Jahr die Benzinsteuer erhöhen",
  ],
  es: ["Hemos comprado un coche nuevo", "El gobierno quiere subir el impuesto a la gasolina"],
  fi: [
    "Me ostimme eilen uuden auton yhdessä",
    "Hallitus aikoo korottaa polttoaineverotusta ensi vuodenvaihteessa",
  ],
  fr: [
    "Nous avons acheté une nouvelle voiture",
    "Le gouvernement veut augmenter la taxe sur l'essence",
  ],
  hr: [
    "Jučer smo kupili novi auto",
    "Vlada sljedeće godine namjerava povećati trošarine na gorivo",
  ],
  it: ["Abbiamo comprato una macchina nuova", "Il governo vuole aumentare la tassa sulla benzina"],
  nl: [
    "We hebben een nieuwe auto gekocht",
    "De regering wil volgend jaar de benzineaccijns verhogen",
  ],
  pl: ["Wczoraj kupiliśmy nowy samochód", "Rząd zamierza podwyższyć akcyzę na paliwa silnikowe"],
  pt: ["Ontem compramos um carro novo", "O governo quer aumentar o imposto sobre a gasolina"],
  ro: ["Am cumpărat o mașină nouă", "Guvernul vrea să majoreze acciza la benzină anul viitor"],
  ru: [
    "Вчера мы купили новую машину",
    "Правительство намеревается повысить акцизы на автомобильное топливо",
  ],
};

/** In more languages, by their English names. */
export const foreign = {
  Bulgarian: "Купихме нова кола, за да ходим при приятелите си",
  Catalan: "Hem comprat un cotxe nou per anar a casa dels nostres amics",
  Chinese: "我们买了一辆新车，好去看望我们的朋友",
  Czech: "Koupili jsme nové auto, abychom mohli jezdit za přáteli",
  Japanese: "私たちは友達の家に行くために新しい車を買いました",
  Swedish: "Vi köpte en ny bil för att kunna åka till våra vänner",
  Turkish: "Arkadaşlarımıza gitmek için yeni bir araba satın aldık",
  Ukrainian: "Ми купили нову машину, щоб їздити до своїх друзів",
};

/** Xhosa has neither a pack nor a profile. */
export const xhosa = "Sithenge imoto entsha ukuze sindwendwele abahlobo bethu";
