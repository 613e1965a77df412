// Model-written. Entries are regular expressions over words as the packs fold them, with a space
// between two entries. `*` is any letters, `_` a space, and `~` up to three words. In an idiom, `,`
// is the end of a clause and `¿` that of a question.

/** How a language negates. Privatives such as "lack" are known by their vectors instead. */
export interface WordList {
  /** Words that negate. */
  readonly negators: string;
  /** Words that negate, but only once with another negator of their clause: pas, nikdy. */
  readonly partners?: string;
  /** Shapes of negated verbs that other words share. They negate if their vector says so. */
  readonly verbs?: string;
  /** Shapes of words such as "unsafe". They negate if the word that they are linked to says so. */
  readonly affixes?: string;
  /** Negative prefixes that the pack cuts from their word: non-refundable. */
  readonly prefixes?: string;
  /** A text's last two words, where they show a negative command that looks like another form. */
  readonly commands?: string;
  /** Words that may translate a negation, but are none alone. */
  readonly hints?: string;
  /** Hints of up to three words. */
  readonly phrases?: string;
  /** Words that translate no negation, though their vector or their part in an idiom suggests it. */
  readonly positives?: string;
  /** Phrases whose negator does not negate. */
  readonly idioms?: string;
}

const SERBO_CROATIAN: WordList = {
  negators: "ne nije ni(sam|si|smo|ste|su) nema(m|š|mo|te|ju)? neć(u|e*) nemoj* bez",
  partners: "nikada? ništa nit?ko",
  affixes: "ne* be[zs]*",
  hints: "ni nijed* nik* tek niti",
  positives: "usp[je]*",
  idioms: "(ne|nije)_samo dok_~ne bez_(obzira|sumnje) ili_ne",
};

const MALAY: WordList = {
  negators: "(tidak|tak|bukan|jangan|belum)(lah)? tiada tanpa (ng)?gak",
  affixes: "non* nir* ketidak*",
  prefixes: "non",
  hints: "baru tidakkah bukankah bukannya",
  idioms:
    "(tidak|tak|bukan)_(hanya|sa(ha)?ja|lama|peduli|kira) atau_tidak paling_tidak boleh_tak tak_¿",
};

export const WORD_LISTS: Readonly<Record<string, WordList>> = {
  af: {
    negators: "nie nee geen g'n nooit niks niemand nêrens sonder moenie",
    affixes: "on* *lo(os|se)",
    hints: "nóg eers",
    idioms:
      "nie_(net|slegs|alleen) of_nie (?<=(nie|geen|nooit|niks|niemand|sonder)_.{0,200})nie(?=_(,|¿|en|maar|of|is|het)_)",
  },
  ar: {
    negators: "[وف]?(لا|لم|لن|ليس(ت|وا)?|لست|لسنا) و?ب?دون بلا [وبل]?عدم لئلا و?(ال)?غير",
    hints: "[وف]?(ما|الا) كلا لولا عديم* اللا* سوي ابدا",
    positives: "قادر* صالح* *تمكن",
    idioms:
      "و?لا_(سيما|بد|[يت]زال|شك) و?(ليس|لا|لم)_~(فقط|فحسب|الا|سوي) (ام|او)_لا ما_لم لا_[يت]قل (?<=(^|,)_)غير_(ال*|*_[^,¿]*)",
  },
  bg: {
    negators: "не няма* без нито недей*",
    partners: "никога нищо никой",
    affixes: "не* без*",
    hints: "ник* едва",
    positives: "успя*",
    idioms: "не_само докато_~не без_(значение|съмнение) или_не",
  },
  bn: {
    negators: "না নয় নেই নাই নন নি ছাড়া বিনা *(েন|য়|ে|ই)নি",
    affixes: "অ* নি[রঃষ]* বে* *হীন",
    hints: "*নি নাও *না",
    idioms: "(কি|কেন|হোক)_না না_(কেন|হয়) (শুধু|কেবল)*_~(নয়|না) তা_ছাড়া যতক্ষণ_~না কোনো?_না",
  },
  ca: {
    negators: "no sense",
    partners: "mai ningú tampoc",
    affixes: "i[nmlr]* des*",
    hints: "cap res gens ni",
    idioms:
      "no_(només|sols|solament|obstant) sense_dubte o_no fins_que_no abans_(que_)?no que_no_pas que_mai",
  },
  cs: {
    negators:
      "ne není nejs(em|i|me|ou|te) nelze beze? nikoliv? aniž ne(byl|bud|mů[žz]|moh|měl|musí|smí|chc|podař)* nem(á*|ají) nenach* neví*",
    partners: "nikdy nic nikdo žádn*",
    verbs: "ne(?!bo(ť|li)?$|j(?!ed|[sd])|ur)*(l[aoiy]?|[^nk][áíeu]|ne|[áí]m|[tš]|[eá]n[aoy]?)",
    affixes: "ne(?!j|bo$|ž$)* bez*",
    hints: "ani až teprve nejen*",
    positives: "podař*",
    idioms: "ne_(jen|pouze) dokud_~ne* bez_(ohledu|pochyby) (nebo|či)_ne",
  },
  da: {
    negators: "ikke nej ej ingen* intet aldrig uden hverken",
    affixes: "u* *løs[te]? *fri*",
    hints: "først",
    idioms: "ikke_(kun|blot|bare|alene|mindst|desto) uden_(for|tvivl) eller_(ej|ikke)",
  },
  de: {
    negators: "nichts? nein kein* nie niemals niemand* nirgend* ohne weder",
    affixes: "un(?!ter|s$|ser|d$)* nicht* i[nlr]* *(los|frei)(e.?)?",
    hints: "erst",
    idioms: "nicht_(nur|zuletzt) ohne_zweifel kein_zweifel oder_nicht",
  },
  el: {
    negators: "δεν? μην? οχι χωρισ διχωσ",
    partners: "ποτέ τιποτα",
    affixes: "α*",
    hints: "ουτε καμια καν(εισ|ενα*)",
    idioms: "οχι_μονο ή_(οχι|μη) χωρισ_αμφιβολια δεν_~παρα",
  },
  en: {
    negators:
      "not n't no never none nobody noone nothing nowhere neither without cannot (do|does|did|is|was|ca)nt",
    affixes: "non* dis* *less(ly)? un(?!der|i[tvoq]|til|less|like$)* i[nmlr](?!stead|depend)*",
    prefixes: "non",
    phrases: "out_of_(stock|order|service|reach|range|date|use|memory) sold_out*",
    hints: "non free off nor unless",
    idioms:
      "no_(doubt|matter|wonder|sooner|(,_)?\\d*) without_(a_)?doubt or_not (nothing|none)_(but|other) no_(less|fewer|more)_than (not|n't)_(only|just|least|to_mention|long_(after|ago)) no_(smaller|later)_than",
  },
  es: {
    negators: "no sin",
    partners: "nunca jamás nada nadie ning[uú]n* tampoco",
    affixes: "i[nmlr]* des*",
    phrases: "fuera_del?_(servicio|alcance)",
    hints: "sino recién ni",
    idioms:
      "no_(s[oó]lo|solamente|obstante) sin_(embargo|duda|importar) o_no hasta_que_no nada_más no_~más_que que_nunca no_menos sin_(perjuicio|fronteras)",
  },
  et: {
    negators: "ei pol(e*|nud) mitte ära ärge ilma ega",
    verbs: "*mata",
    affixes: "eba* mitte* *(matu|tu)(d|t|lt|ks)?",
    hints: "*ta alles",
    idioms: "mitte_(ainult|üksnes) või_(mitte|ei) (?<![,¿]_|^)ära",
  },
  eu: {
    negators: "ez gabe(ko)? ezin(go)? ezta",
    affixes: "ez* des* *ezin* *gabe*",
    hints: "inoiz inor* ezer* barik",
    idioms: "ez_ezik ez_~bakarrik ala_ez besterik_(ez|gabe) ez_bezala",
  },
  fa: {
    negators: "نه نیست* نمی* بدون عدم ن(دار|داشت|کرد|کن|شد|شو|بود|باش|خواه|توان|باید)*",
    partners: "هرگز",
    verbs: "ن(?!ا|شت)*[دمیته]",
    affixes: "نا* بی* غیر*",
    hints: "خیر هیچ*",
    idioms: "نه_(تنها|فقط) یا_نه بدون_(شک|توجه) نه_چندان",
  },
  fi: {
    negators:
      "(e[nt]|ei|emme|ette|eivät)(k[äö])? älä* älkää ilman (ett|ell|joll|miks|vaikk|mutt)e(i|ivät|t|mme|tte)",
    verbs: "(?!riippu|huoli)*m[aä]tt[aä]",
    affixes: "epä* *t[oö]n *tt[oö]m* *t[oö]nt[aä]",
    hints: "vasta koskaan mitään kukaan *m[aä]tt[aä]",
    positives: "onnistu*",
    idioms: "ei_(vain|ainoastaan|pelkästään) (tai|vai)_ei",
  },
  fil: {
    negators: "hindi(ng)? '?di wala(ng)? h?uwag wag ayaw",
    idioms: "hindi_(lang|lamang) o_hindi hangga*_~hindi (hindi|di)_(bababa|kukulangin|nagtagal)",
  },
  fr: {
    negators: "ne n' non sans",
    partners: "pas jamais rien aucun*",
    affixes: "i[nmlr]* dé* mal*",
    phrases: "hors_(de_)?(service|portée|ligne)* en_(rupture|panne)* plus_(d'|util|dispon)*",
    hints: "nul* guère personne ni défense",
    idioms:
      "(ne_~|n'_~)?(non|pas)_(seulement|uniquement) n'_importe sans_(doute|cesse) (un|le|de|des|les|premiers?)_pas n[e']_((?!pas|plus|jamais|rien|aucun)*_){1,3}qu[e'] (avant|moins)_qu[e']_~n[e'] pas_moins ne_serait_ce ou_(non|pas) (?<=plus_~)jamais (?<=(crai[gn]|redout|peur)*_~qu[e']_~)n[e'](?!_~pas_)",
  },
  gl: {
    negators: "non sen",
    partners: "nunca xamais nada ninguén ningún ningunha tampouco",
    affixes: "i[nmlr]* des*",
    hints: "nin",
    idioms: "non_(só|obstante) sen_(embargo|dúbida) ou_non nada_máis",
  },
  he: {
    negators: "ו?(כ?ש)?(לא|אין|אינ(ו|ה|ם|ן|י|ך|נ*)) ו?ש?(ללא|מ?בלי) ו?אל",
    affixes: "ה?בלתי ו?ש?אי",
    hints: "ו?[מל]עולם חסר* אף הלא",
    idioms: "ו?לא_(רק|משנה) ללא_(ספק|קשר) או_לא ו?אל(?!_ת(?!וך_|ל_|חת))",
  },
  hi: {
    negators: "नहीं नही न ना मत बिना बगैर",
    affixes: "अ* गैर* बे* नि[रः]* ना* *(हीन|रहित)",
    idioms:
      "(न|ना|नहीं)_(केवल|सिर्फ) ही_नहीं या_(नहीं|न) (कोई|कुछ|कहीं|कभी|किसी|क्यों)_(न|ना)(?=_(कोई|कुछ|कहीं|कभी|किसी|हो)) जब_तक_[^,]+_(नहीं|न) (?<=(निर्णायक|का|के|अपना)_)मत",
  },
  hr: SERBO_CROATIAN,
  hu: {
    negators: "nem ne [ns]incs* nélkül*",
    partners: "sem se soha* sose* senki* semmi(t|lyen)?",
    affixes: "*t[ae]?l[ae]n* *mentes*",
    hints: "nemcsak nehogy",
    positives: "sikerül*",
    idioms: "nem_csak vagy_[ns]em amíg_~nem",
  },
  id: MALAY,
  is: {
    negators: "ekki nei aldrei eng(inn?|an?|ar|ir|um?|rar?) ekkert án hvorki né hvergi",
    affixes: "ó* *laus*",
    idioms: "ekki_(aðeins|bara|einungis|síst) án_efa eða_ekki engu_að",
  },
  it: {
    negators: "non no senza",
    partners: "nessun* niente nulla neanche nemmeno neppure",
    affixes: "i[nmlr]* dis* s[^aeiou]*",
    hints: "mai né",
    positives: "riusc*",
    idioms:
      "non_(solo|soltanto|appena) senza_dubbio o_no (finché|meno_che|fino_a_(quando|che))_~non non_vedent*",
  },
  ja: {
    negators:
      "*(な|無)(い|かっ|けれ)* (で|では|じゃ|し|でき|られ|れ|が|も|は)?(な|無)く(て|なっ|なる|なり)?* ませ *ません* せん *ず ずに なし 無し いいえ 未",
    verbs: "*ぬ 不[可要]*",
    affixes: "*[不無非未]*",
    prefixes: "非",
    hints: "禁* まい *にく* *づら* *なく* 以外 初めて 外",
    positives: "なけれ* ませ *せん ない",
    idioms:
      "な(ければ|くては|いと|きゃ)(なら|いけ|なり)(な[いかく]|ませ) (だけ|のみ|ばかり)(で|では|じゃ)?(な[くいら]ず?|ありません) かも(しれ|知れ)(な[いか]|ませ) しか[^,]{0,9}?(な[いかく]|ません|ず) [少危]な[いかく] (間違い|違い|まも|間も|に過ぎ|にすぎ|他なら|ほかなら)(な[いく]|ありません|ません) (かかわら|関わら|問わ|思わ|相変わら|絶え)ず [必まは]ず ざるを[得え](な[いか]|ません) す[みい]ません 申し訳(ない|ありません|ございません) (ではない|じゃない|ません)(か|でしょうか|だろうか) (いらっしゃい|ください)ませ みなし ほとんど[^,]{0,20}?(な[いかく]|ません)",
  },
  ka: {
    negators: "არა?ა? ვერ აღარ ვეღარ ნუ გარეშე როდი",
    partners: "არც (არა|ვერა)(სოდეს|სდროს|ვინ|ფერ*)",
    affixes: "არა* უ*",
    hints: "ვერ*",
    idioms: "არა?_(მხოლოდ|მარტო) თუ_არა სანამ_~არ",
  },
  ko: {
    negators:
      "못* *지못* 아[니닌닙님닐냐]* 안 안[돼되된됩됨함]* 마(세요|십시오|라) 말(고|라|아야) 모르* 모른* 모릅* *[않없](?!애)*",
    verbs: "모[르른릅를]* 몰[라랐]*",
    affixes: "[불부비무미]*",
    commands: "*지_마",
    hints: "마 말*",
    idioms:
      "뿐만?이?아니 (밖에|틀림|상관|관계|끊임|다름|어쩔수)없 아니면 못지않 지나지않아 (?<=[정법방제])안 지도모[르른릅] 거의[^,]{0,9}?[않없]",
  },
  lt: {
    negators: "ne nėra be ne(buv|bus|gal|tur|reik|pavyk)*",
    partners: "niek(ada|as|o|ur)",
    verbs: "ne(?!i$|ig|gu$|tgi|toli|daug|ur)*([aioėuek]|tų|[^aoui]s)",
    affixes: "ne(?![sti]$|gu$)* be*",
    hints: "nei jok*",
    positives: "pavyk*",
    idioms: "ne_(tik|vien) be_(to|abejo*) ar_ne kol_~ne*",
  },
  lv: {
    negators: "nē ne nav bez nevis ne(bij|būs|var|spēj|drīkst|izdev)* nevaj*",
    partners: "nekad nekas neko nevien*",
    verbs: "ne(?!kā$|dēļ|daudz|sen|ska|iro|gais|sa$)*(?<!as|iem|ām|īb.|um.|[āi])",
    affixes: "ne(?!kā$|dēļ)* bez*",
    positives: "izdev*",
    idioms: "ne_(tikai|vien) bez_šaubām vai_n[eē] kamēr_~ne*",
  },
  mk: {
    negators: "не нема* без немој*",
    partners: "никогаш ништо никој",
    affixes: "не* бе[зс]*",
    hints: "ник* дури ниту",
    idioms: "не_само додека_~не без_(оглед|разлика|сомнение) или_не",
  },
  ms: MALAY,
  nb: {
    negators: "ikke nei ingen* intet aldri uten h?verken",
    affixes: "u* *løs[te]? *fri*",
    hints: "først ei",
    idioms: "ikke_(bare|kun|minst|desto) uten_tvil eller_ikke",
  },
  nl: {
    negators: "niets? nee geen nooit niks niemand nergens zonder noch",
    affixes: "on(?!der|s$|ze$|t)* *(loos|loze|vrij)",
    hints: "pas",
    idioms: "niet_(alleen|enkel) zonder_twijfel (of|dan)_niet niet_(veel|lang)_(later|na*)",
  },
  pl: {
    negators: "nie bez brak",
    partners: "nigdy nic nikt żad(en|n*)",
    affixes: "nie(?!któ|co$|mie?c|[jg]o?$)* bez*",
    hints: "brak* dopiero ani",
    positives: "powiod* uda[łj]*",
    idioms: "nie_tylko dopó?ki_~nie bez_(względu|wątpienia) (czy|lub)_nie (na|przez)_nie",
  },
  pt: {
    negators: "n[ãa]o sem",
    partners: "nunca jamais nada ninguém nenhu[mn]* tampouco",
    affixes: "i[nmlr]* des*",
    hints: "nem",
    idioms: "não_(só|apenas|somente|obstante|importa) sem_dúvida ou_não a_não_ser que_nunca",
  },
  ro: {
    negators: "nu n fără",
    partners: "niciodată nimic nimeni nici(un*|o)?",
    affixes: "ne* i[nmlr]* dez*",
    hints: "abia",
    idioms: "nu_(numai|doar) nu_~decât fără_îndoială sau_nu",
  },
  ru: {
    negators: "не нет без нельзя",
    partners: "никогда ничего ничто никто ника(к|к[ио]*)",
    affixes: "не(?!котор|скольк|дел|[йег]о?$)* бе[зс]*",
    hints: "ни",
    positives: "уда(л[ао]сь|ется)",
    idioms:
      "не_только пока_~не тем_не_менее без_сомнения или_нет (бы|как|где|что)_~ни (чуть|едва)_(ли_)?не не_(менее|раз) не_меньше не_мог*_бы_[вт]ы",
  },
  sk: {
    negators: "nie bez ne(bol|bud|môž|moh|mal|musí|smie|chc|podar)* nem(á*|ajú)",
    partners: "nikdy nič nikto žiad(en|n*)",
    verbs: "ne(?!ur)*(l[aoi]?|[^nk][áíeaú]|ne|[áíe]m|[ťš]|[ae]n[ýáé])",
    affixes: "ne(?!ž$)* bez*",
    hints: "ani až nielen",
    idioms: "nie_(len|iba) kým_~ne* bez_(ohľadu|pochýb) (alebo|či)_nie",
  },
  sl: {
    negators: "ne ni nis(em|i|mo|te|o|ta|va) nima* noče* brez niti",
    partners: "nikoli nič nihče noben*",
    affixes: "ne(?!k)* brez*",
    hints: "šele",
    idioms: "n[ei]_(le|samo|glede) dokler_~n[ei] brez_dvoma ali_ne",
  },
  sq: {
    negators: "nuk s' jo mos pa",
    partners: "kurrë asnjë* asgjë askush",
    affixes: "pa* jo* mos*",
    hints: "as",
    idioms: "jo_vetëm pa_(dyshim|marrë) (apo|ose)_jo",
  },
  sr: SERBO_CROATIAN,
  sv: {
    negators: "inte nej ej ing(en*|et|a) aldrig utan varken",
    affixes: "o(?!ch$|m$|ck)* *lös[ta]? *fri*",
    hints: "icke först",
    idioms:
      "inte_(bara|endast|enbart|minst|desto) utan_(också|även|tvekan|snarare) eller_(inte|ej) (?<=inte_.{0,200})utan",
  },
  ta: {
    negators: "அல்ல *மல்ல வேண்டாம் *மாட்ட(ா|ே|ோ)* *ாது *ாமல்* *ாதீர்* இன்றி *ின்றி இல்ல(ை|ா)* *(?<!வ)ாத *ில்லை(?!கள)*",
    verbs: "*ாத* *ாவிட்ட*",
    affixes: "அ* *ற்ற",
    hints: "*ாத* *ில்ல* *ா",
    idioms: "மட்டும(ல்ல|ில்ல|ின்றி)* மட்டும்_(அல்ல|இல்ல)* இல்லையெ*",
  },
  th: {
    negators: "*ไม่* อย่า ไร้ ปราศจาก ห้าม มิ(ได้|ใช่)",
    hints: "เปล่า มิ",
    idioms: "ไม่(เพียง|ว่า|กี่|นาน|ใช่แค่|เช่นนั้น|งั้น) หรือไม่ สั่งห้าม แทบ(จะ)?ไม่",
  },
  tr: {
    negators:
      "değil* yok(tu*|sa)? hayır olmadan *..m[ıiuü]yor* *..(?<!hük)m[ae](d[ıi]|z$|z[dlsk]|y[ae](c[ae][kğ]|n|bil)|m[ıi]ș|m[ae]([kly]|s[ıi])|[ys][ıi]n$|ks[ıi]z)*",
    partners: "asla hiçbir*",
    verbs: "*..m[ae]d[ae]n",
    affixes: "*s[ıiuü]z* gayri*",
    commands: "(tekrar|daha|asla|sakın|hiç|artık|(bu|o)nu|beni|*...y[ıiuü]|*..l[ae]r[ıi])_*..m[ae]",
    hints: "*m[ae] *m[ae](y|z|m|s[ae])* ne hiç dıșı",
    idioms:
      "(sadece|yalnızca)_~değil* kalma(z|yıp) *[ıiuüae]r_*m[ae]z yoksa *m[ae]d[ae]n_(önce|evvel) yok_(ol|e[td])* *p_*m[ae]d[ıi][ğk]* yok_mu",
  },
  uk: {
    negators: "не ні немає? без",
    partners: "ніколи нічого ніхто жод(ен|н*)",
    affixes: "не* без*",
    hints: "ані",
    positives: "вда(ло|ла|є)*",
    idioms: "не_(тільки|лише|менш*) (до|по)ки_~не без_сумніву чи_ні",
  },
  ur: {
    negators: "نہیں نہ مت بغیر",
    affixes: "نا* غیر* بے* لا* بلا عدم",
    hints: "بنا",
    idioms:
      "نہ_صرف ہی_نہیں یا_نہیں کیوں_نہ (کوئی|کچھ|کسی)_نہ(?=_(کوئی|کچھ|کسی)) جب_تک_[^,]+_(نہیں|نہ) سکھ_مت",
  },
  vi: {
    negators: "(không|chưa|chẳng|đừng)(_(?!khí|gian|quân|hạn)*)? chả",
    affixes: "(bất|vô|phi)(_*)?",
    hints: "mới khỏi",
    idioms:
      "không_(chỉ|những) hay_không chẳng_hạn không_(gian|lâu|ngừng|khí) nếu_không_thì (?<=[^,]_)(không|chưa)_[,¿]",
  },
  zh: {
    negators:
      "[并从绝毫决也都还尚永而就却]?(不|没有?|未|无)[是能会要再可得用想必到曾应该在法需够]? 别 请?勿 并非 *没有* 不(知道|喜欢|需要|应该|可能|允许|存在) 未[找被经]* *不到",
    verbs: "*[不没]*",
    affixes: "*[不没无未非]*",
    prefixes: "非",
    hints: "禁* 才 否 免* 莫",
    idioms:
      "不(仅|但|只|止|光|过|管|论|断|少|久|同|错|得不|得已|禁|然) 无(论|疑|数|比) (?<verb>.)[不没]\\k<verb> 差不多 对不起 了不起 未来 不等 无不 (?<=[^,])无(?![法需]) 几乎[不没] 不到[\\d一两三半] 不(变|相上下|胜)",
  },
};
