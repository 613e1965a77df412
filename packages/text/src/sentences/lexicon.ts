/** The words of a language that tell what a full stop means. All are in lower case. */
interface Lexicon {
  /** Abbreviations that something always follows, such as titles. */
  readonly leading: ReadonlySet<string>;
  /** Abbreviations before a number, which may be words too ("No. 5"). */
  readonly numbering: ReadonlySet<string>;
  /** Abbreviations that may end a sentence or stand inside one. */
  readonly ambiguous: ReadonlySet<string>;
  /** Words that have a capital only at the start of a sentence. */
  readonly openers: ReadonlySet<string>;
}

type Lists = Record<keyof Lexicon, string>;

const SHARED: Lists = {
  leading: "dr prof mr mrs vs cf",
  numbering: "art no nr fig vol pp tab tel ca max min jan feb mar apr jun jul aug sep sept nov dec",
  ambiguous: "st jr inc ltd co corp al",
  openers: "",
};

const LANGUAGES: Record<string, Lists> = {
  de: {
    leading:
      "bzw ca vgl ggf evtl inkl exkl zzgl sog hr fr frl dipl ing med bspw insb gem geb hl z.b d.h",
    numbering: "abs abb bd kap ziff anm rn az okt dez",
    ambiguous: "mio mrd str jh chr tsd std min engl dt lat franz allg europ",
    openers:
      "der die das ein eine er sie es wir ich im in am auch aber und doch dann diese dieser dies als wenn nach mit für so da",
  },
  en: {
    leading: "ms messrs rev hon gov sen rep gen col lt sgt capt cmdr supt mt approx e.g i.e viz",
    numbering: "nos sec ch para eq ref ext oct est",
    ambiguous: "sr bros dept univ ave blvd ft calif",
    openers:
      "the a an he she it they we i you this that these there but and however in then if when his her what so as",
  },
  es: {
    leading: "sr sra srta sres dra dña lic ing gral avda sto sta ej aprox ee",
    numbering: "núm pág págs cap ene abr ago oct dic",
    ambiguous: "ud uds vd uu cía dpto",
    openers: "el la los las un una en pero y es no se este esta por sin él ella luego",
  },
  fi: {
    leading: "esim mm ns ks vrt tri toim ts nk huom",
    numbering: "nro klo puh kuva",
    ambiguous: "milj mrd ym jne yms tms eaa jaa ekr jkr",
    openers: "hän se he me tämä mutta ja kun jos sen nyt myös ne sitten",
  },
  fr: {
    leading: "mme mmes mlle mgr pr ste ex env",
    numbering: "chap janv févr avr juil oct déc tél",
    ambiguous: "mm av apr bd cie éd",
    openers: "le la les l un une il elle ils elles nous je on ce c cette mais et en dans puis",
  },
  hr: {
    leading: "npr tj tzv gosp gđa dipl ing sv doc sc odn",
    numbering: "br čl str",
    ambiguous: "pr god ul sl mil",
    openers: "on ona oni to ovo ali u na i a kada ako međutim nakon",
  },
  it: {
    leading: "sig sigg dott avv ing arch geom mons sen egr gent cfr es",
    numbering: "pag pagg cap artt",
    ambiguous: "on sec",
    openers: "il lo la l i gli le un una ma e in non questo questa per poi è",
  },
  nl: {
    leading: "dhr mevr mw drs ir ing bijv bv ca resp incl excl zgn vgl o.a d.w.z m.b.t t.o.v",
    numbering: "blz hfst afb okt",
    ambiguous: "mln mld chr",
    openers: "de het een hij zij ze we ik dit dat maar en in er",
  },
  pl: {
    leading: "np ds tzw tj tzn ul św mgr inż hab płk gen ks im m.in zob pw",
    numbering: "ok ust str godz poz pkt rys",
    ambiguous: "tys woj proc pl ang",
    openers: "on ona oni to ale w na nie jednak po ten ta jest",
  },
  pt: {
    leading: "sr sra srta dra profa eng exmo exma av sto sta ex aprox",
    numbering: "pág págs cap núm fev abr ago set out dez",
    ambiguous: "ltda cia séc",
    openers: "o a os as um uma ele ela eles em mas e não no na este esta isso",
  },
  ro: {
    leading: "dl dna dra ing sf str bd ex aprox cca jud",
    numbering: "alin pag cap lit pct ian oct",
    ambiguous: "mil mld sec hr",
    openers: "el ea ei un o în dar și nu acest această după la",
  },
  ru: {
    leading: "ул проф акад св тов напр ср т.е т.к т.н англ лат",
    numbering: "стр рис ст табл гл ок тел см",
    ambiguous: "им гг вв тыс млн млрд долл руб пр др обл пос",
    openers: "он она они мы я это в на но и а однако после как при по затем",
  },
};

const lexicons = new Map<string, Lexicon>();

/** A language that is left out, or has no lists, gets those of all the languages together. */
export function lexiconOf(language: string): Lexicon {
  const key = Object.hasOwn(LANGUAGES, language) ? language : "";
  const sources = [SHARED, ...(key ? [LANGUAGES[key]] : Object.values(LANGUAGES))];
  const words = (kind: keyof Lexicon) =>
    new Set(sources.flatMap((lists) => lists[kind].split(" ")));
  const lexicon = lexicons.get(key) ?? {
    // One language's title is another's word or unit ("sen", "mm"), so it cannot be trusted alone.
    leading: key ? words("leading") : new Set(SHARED.leading.split(" ")),
    numbering: key ? words("numbering") : new Set([...words("numbering"), ...words("leading")]),
    ambiguous: key ? words("ambiguous") : new Set([...words("ambiguous"), ...words("leading")]),
    openers: words("openers"),
  };
  lexicons.set(key, lexicon);
  return lexicon;
}
