// Model-written lists of the commonest abbreviations and first words. All are in lower case.

/** The words of a language that tell what a full stop means, with spaces between them. */
export interface WordLists {
  /** Abbreviations that something always follows, such as titles. */
  readonly leading?: string;
  /** Abbreviations before a number, which may be words too ("No. 5"). */
  readonly numbering?: string;
  /** Abbreviations that may end a sentence or stand inside one. */
  readonly ambiguous?: string;
  /** Words that often start a sentence, and seldom follow an abbreviation within one. */
  readonly openers?: string;
  /** Words after which "3." is an ordinal. Only languages that write ordinals so have them. */
  readonly beforeOrdinal?: string;
  /** Words before which it is one. */
  readonly afterOrdinal?: string;
}

export const SHARED: WordLists = {
  leading: "dr prof mr mrs vs cf",
  numbering: "art no nr fig vol pp tab tel ca max min jan feb mar apr jun jul aug sep sept nov dec",
  ambiguous: "st jr inc ltd co corp al",
};

export const LANGUAGES: Record<string, WordLists> = {
  af: {
    leading: "mnr mev mej ds adv genl kol kapt bv bl ong d.w.s o.a",
    numbering: "hfst okt des",
    ambiguous: "ens edms bpk",
    openers: "die hy sy dit ons ek hulle maar en in daar hierdie as",
  },
  ar: {
    ambiguous: "إلخ هـ",
    openers: "وقد وكان وكانت وفي وقال لكن ولكن كما هذا هذه إن",
  },
  bg: {
    leading: "проф доц акад инж ген ул бул пл св напр т.е т.нар вж гр",
    numbering: "стр чл ал фиг тел ок",
    ambiguous: "млн млрд хил лв др пр вв",
    openers: "той тя то те ние аз това в на но и а след като според",
  },
  bn: {
    leading: "ড ডা মো মোঃ মোসা মি প্রো এ বি সি ডি এফ জি এইচ জে এল এম এন পি এস টি ডব্লিউ খ্রি",
    numbering: "নং পৃ",
  },
  ca: {
    leading: "sr sra srta dra av avda sta ex aprox",
    numbering: "núm pàg pàgs cap gen febr abr ag set oct des",
    ambiguous: "cia",
    openers: "el la l els les un una en però i és no aquest aquesta això per",
  },
  cs: {
    leading: "např tzv tj tzn mj resp popř ing mgr bc mudr judr phdr rndr doc sv ul nám gen plk pí",
    numbering: "čl odst str obr čís cca",
    ambiguous: "atd apod mil mld tis stol kč hod",
    openers: "on ona oni to ten ta ale v ve na a je po podle když",
    beforeOrdinal: "v ve během při svůj své svou svého můj jeho její",
  },
  da: {
    leading: "hr fr frk f.eks bl.a dvs ca pga iflg jf inkl ekskl evt vedr hhv skt",
    numbering: "kl stk kap okt",
    ambiguous: "osv mv mio mia kr kvm",
    openers: "han hun det den de vi jeg der men og i en et da hvis",
    beforeOrdinal: "den det sin sit sine min mit hans hendes deres vores hver",
  },
  de: {
    leading:
      "bzw ca vgl ggf evtl inkl exkl zzgl sog hr fr frl dipl ing med bspw insb gem geb hl z.b d.h",
    numbering: "abs abb bd kap ziff anm rn az okt dez",
    ambiguous: "mio mrd str jh chr tsd std min engl dt lat franz allg europ",
    openers:
      "der die das ein eine er sie es wir ich im in am auch aber und doch dann diese dieser dies als wenn nach mit für so da",
    beforeOrdinal:
      "am im vom zum zur beim ins ans aufs fürs der die das dem den des mein meine meinem meinen meiner meines dein deine deinem deinen deiner deines sein seine seinem seinen seiner seines ihr ihre ihrem ihren ihrer ihres unser unsere unserem unseren unserer unseres ein eine einem einen einer eines kein keine keinem keinen keiner keines euer eure eurem euren eurer jede jedem jeden jeder jedes diese diesem diesen dieser dieses",
    afterOrdinal:
      "januar jänner februar märz april mai juni juli august september oktober november dezember jahrhundert jahrhunderts jh mal platz auflage weltkrieg bundesliga liga klasse stock etage geburtstag fc",
  },
  el: {
    leading: "κ κα κος δρ καθ αγ π.χ δηλ βλ ην στρ λεωφ",
    numbering: "αρ σελ άρθ κεφ τηλ",
    ambiguous: "κλπ κτλ εκατ εκ δισ χλμ χιλ αι",
    openers: "ο η το οι τα ένας μια αυτό αυτή αυτός αλλά και σε στο στη στην ωστόσο εντός",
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
  et: {
    leading: "hr pr nt vt nn sh lp dots",
    numbering: "lk kl",
    ambiguous: "jne jm jt jms mln mlrd ekr pkr saj",
    openers: "ta see nad me ma aga ja kui kuid seal need",
    beforeOrdinal: "oma minu tema nende meie",
  },
  eu: {
    leading: "adib ik",
    numbering: "zk or",
    ambiguous: "etab jn and",
    openers: "hau hori baina eta hala bere gaur ondoren",
  },
  fi: {
    leading: "esim mm ns ks vrt tri toim ts nk huom",
    numbering: "nro klo puh kuva",
    ambiguous: "milj mrd ym jne yms tms eaa jaa ekr jkr",
    openers: "hän se he me tämä mutta ja kun jos sen nyt myös ne sitten",
    beforeOrdinal: "hänen heidän meidän minun",
  },
  fil: {
    leading: "g gng bb dra atty engr gen sen gob kgg sta sto brgy hal pang",
    numbering: "blg",
    ambiguous: "atbp",
    openers: "ang si siya sila ito sa ngunit at noong may kung",
  },
  fr: {
    leading: "mme mmes mlle mgr pr ste ex env",
    numbering: "chap janv févr avr juil oct déc tél",
    ambiguous: "mm av apr bd cie éd",
    openers: "le la les l un une il elle ils elles nous je on ce c cette mais et en dans puis",
  },
  gl: {
    leading: "sr sra srta dra dna avda sta ex aprox ee",
    numbering: "núm páx páxs cap xan abr ago set out dec",
    ambiguous: "cía séc uu",
    openers: "o a os as un unha en pero e non este esta isto el ela",
  },
  he: {
    leading: "פרופ גב",
    numbering: "מס עמ",
    openers: "הוא היא הם זה זו אבל אך עם לאחר",
  },
  hi: {
    leading: "डॉ डा प्रो पं स्व मो श्री सुश्री ए बी सी डी एफ जी एच जे के एल एम एन पी आर एस टी यू वी डब्ल्यू",
    numbering: "नं सं पृ रु",
    ambiguous: "ई पू किमी मी लि",
    openers: "यह वह वे इस उन्होंने लेकिन इसके",
  },
  hr: {
    leading: "npr tj tzv gosp gđa dipl ing sv doc sc odn",
    numbering: "br čl str",
    ambiguous: "pr god ul sl mil",
    openers: "on ona oni to ovo ali u na i a kada ako međutim nakon",
    beforeOrdinal: "u tijekom nakon svoj svoju svom moj njegov",
  },
  hu: {
    leading: "id ifj özv pl kb ún ill vö szt ld",
    numbering: "sz",
    ambiguous: "stb kft zrt bt krt",
    openers: "a az egy ez ő de és ha nem azonban ezt amikor",
  },
  id: {
    leading: "bpk sdr yth ir drs dra hj ny tn jl kab kec mis jend kol",
    numbering: "hlm rp",
    ambiguous: "dll dsb dst tbk",
    openers: "dia ia mereka kami saya ini itu di pada namun dan tetapi jika",
  },
  is: {
    leading: "hr sr t.d þ.e m.a u.þ.b sbr skv ca",
    numbering: "kl bls gr okt des",
    ambiguous: "o.fl o.s.frv kr millj ehf hf",
    openers: "hann hún það þeir við ég þetta en og í á þegar ef",
    beforeOrdinal: "hinn hin hið sinn sína sitt minn þann",
  },
  it: {
    leading: "sig sigg dott avv ing arch geom mons sen egr gent cfr es",
    numbering: "pag pagg cap artt",
    ambiguous: "on sec",
    openers: "il lo la l i gli le un una ma e in non questo questa per poi è",
  },
  ka: {
    leading: "პროფ მაგ წმ დაახლ იხ ე.წ ე.ი ძვ ახ ჩვ დოქტ",
    numbering: "გვ",
    ambiguous: "კვ წწ სს მლნ მლრდ კმ სთ აღ",
    openers: "ის ეს მან მისი მაგრამ თუმცა ამ",
  },
  lt: {
    leading: "p doc gerb šv pvz vad žr gen",
    numbering: "psl str",
    ambiguous: "kt pan mln mlrd tūkst val pr kr proc",
    openers: "jis ji jie tai bet ir o kai tačiau šis ši po",
  },
  lv: {
    leading: "piem doc sv t.i t.s sk",
    numbering: "lpp plkst",
    ambiguous: "utt u.c milj tūkst gs",
    openers: "viņš viņa viņi tas tā bet un kad ja šis šī tomēr pēc",
    beforeOrdinal: "savu savā mans mana viņa viņas",
  },
  mk: {
    leading: "проф ул бул св пр т.е т.н",
    numbering: "стр чл бр",
    ambiguous: "итн др мил год сл",
    openers: "тој таа тоа тие ние јас ова во на но и а по според",
  },
  ms: {
    leading: "en pn tn hj hjh ir jln kg sdr",
    numbering: "hlm bil",
    ambiguous: "dll dsb sdn bhd",
    openers: "dia ia beliau mereka kami saya ini itu di pada namun dan tetapi jika",
  },
  nb: {
    leading: "hr fr f.eks bl.a dvs ca pga iht jf inkl ekskl evt ev hhv",
    numbering: "kl kap okt des",
    ambiguous: "osv mv mill mrd kr",
    openers: "han hun det den de vi jeg men og i en et da hvis",
    beforeOrdinal: "den det sin sitt sine min mitt hans hennes deres vår hver",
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
    beforeOrdinal: "w we podczas swój swoje mój jego jej",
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
  sk: {
    leading: "napr tzv tj resp príp ing mgr bc mudr judr phdr rndr doc sv ul nám gen plk",
    numbering: "čl ods str obr cca",
    ambiguous: "atď pod mil mld tis stor hod",
    openers: "on ona oni to ten tá ale v vo na a je po podľa keď",
    beforeOrdinal: "v vo počas pri svoj svoje svoju môj jeho jej",
  },
  sl: {
    leading: "g ga gdč npr tj t.i oz mag doc sv ul",
    numbering: "št čl str",
    ambiguous: "itd ipd itn pr mio",
    openers: "on ona oni to ta vendar v na in po ko če",
    beforeOrdinal: "v med ob svoj svojo svojem moj njegov",
  },
  sq: {
    leading: "z znj zj p.sh d.m.th rr sh",
    numbering: "fq",
    ambiguous: "etj mln",
    openers: "ai ajo ata ky kjo në por dhe një nga pas kur",
  },
  sr: {
    leading: "npr tj tzv gđa dipl inž sv doc проф др нпр тј тзв гђа дипл инж св доц",
    numbering: "br čl str бр чл стр",
    ambiguous: "itd god ul sl mil итд год ул сл мил",
    openers:
      "on ona oni to ovo ali u na i a kada ako međutim он она они то ово али у на и а када ако међутим",
    beforeOrdinal: "u tokom svoj svoju svom moj njegov у током свој своју свом мој његов",
  },
  sv: {
    leading: "t.ex bl.a dvs d.v.s ca pga p.g.a jfr inkl exkl resp s.k fr.o.m t.o.m",
    numbering: "kl kap sid okt",
    ambiguous: "osv m.m m.fl kr milj",
    openers: "han hon det den de vi jag men och i en ett när om",
  },
  ta: {
    leading: "திரு திருமதி செல்வி டாக் ஏ பி சி டி எஃப் ஜி எச் ஜே கே எல் எம் என் ஆர் எஸ் வி மு க எ.கா",
    numbering: "ரூ எண்",
    ambiguous: "கி மீ",
    openers: "இது அவர் இந்த ஆனால் அது அவர்கள்",
  },
  tr: {
    leading: "sn doç yrd av op uzm müh alb gen org hz örn bkz",
    numbering: "sf",
    ambiguous: "vb vs cad sok mah apt şti yy mö ms",
    openers: "bu o bir ama ancak ve şu ben biz onlar daha bunun",
  },
  uk: {
    leading: "вул просп проф акад св ім напр див т.зв англ лат",
    numbering: "стор ст рис табл тел бл",
    ambiguous: "рр тис млн млрд грн дол ін обл",
    openers: "він вона вони ми я це у в на але і а однак після як за",
  },
  ur: {
    leading: "اے بی ڈی ایف ایچ جے ایل ایم این پی آر ایس ٹی ڈبلیو",
  },
  vi: {
    leading: "tp ts ths gs pgs bs ks tt",
    numbering: "tr",
    ambiguous: "v.v",
    openers: "ông bà anh cô họ tôi chúng các những một trong nhưng và khi tuy điều",
  },
};
