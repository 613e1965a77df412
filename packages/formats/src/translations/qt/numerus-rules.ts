// Which counts each of a language's forms serves in Qt, whose rules are older than CLDR's and often
// differ from them. The facts are from Qt Linguist's numerus.cpp, and the notation is gettext's.

const TEENS_ASIDE = "(n%100<10 || n%100>=20)";
const RULES: [languages: string, forms: number, rule: string][] = [
  ["bi bo dz fa fj gn hu id ja jv ko ms my na om su th tr tt vi yo za zh", 1, "0"],
  [
    "af am as az ba bg bn ca co da de el en eo es et eu fi fo fur fy gl gu ha he hi ia it ka kk km kn ku kw ky la lb ln lo mg ml mn mr nb ne nl nn no oc or pa ps pt qu rm rw sd si sn so sq st sv sw ta te tg tk tn ug ur uz wo xh yi zu",
    2,
    "n!=1",
  ],
  ["br fil fr hy pt-br ti wa", 2, "n>1"],
  ["is", 2, "n%10==1 && n%100!=11 ? 0 : 1"],
  ["lv", 3, "n%10==1 && n%100!=11 ? 0 : n!=0 ? 1 : 2"],
  ["dv ga gv ik iu mi sa se sm", 3, "n==1 ? 0 : n==2 ? 1 : 2"],
  ["cs sk", 3, "n==1 ? 0 : n>=2 && n<=4 ? 1 : 2"],
  ["mk", 3, "n%10==1 ? 0 : n%10==2 ? 1 : 2"],
  ["lt", 3, `n%10==1 && n%100!=11 ? 0 : n%10!=0 && ${TEENS_ASIDE} ? 1 : 2`],
  [
    "be bs hr ru sr uk",
    3,
    `n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && ${TEENS_ASIDE} ? 1 : 2`,
  ],
  ["pl", 3, `n==1 ? 0 : n%10>=2 && n%10<=4 && ${TEENS_ASIDE} ? 1 : 2`],
  ["ro", 3, "n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2"],
  ["gd", 4, "n==1 || n==11 ? 0 : n==2 || n==12 ? 1 : n>2 && n<20 ? 2 : 3"],
  ["sl", 4, "n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3"],
  ["mt", 4, "n==1 ? 0 : n==0 || (n%100>0 && n%100<=10) ? 1 : n%100>10 && n%100<20 ? 2 : 3"],
  ["cy", 5, "n==0 ? 0 : n==1 ? 1 : n>=2 && n<=5 ? 2 : n==6 ? 3 : 4"],
  ["ar", 6, "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5"],
];

/** The number of a language's forms, and its rule as a `Plural-Forms` header. */
export function numerusRule(tag: string): { count: number; header: string } | undefined {
  const ruleOf = (name: string) => RULES.find(([languages]) => languages.split(" ").includes(name));
  const rule = ruleOf(tag.toLowerCase()) ?? ruleOf(tag.toLowerCase().split(/[-@]/)[0]);
  return rule && { count: rule[1], header: `nplurals=${rule[1]}; plural=(${rule[2]});` };
}
