// Units of measure, and when an amount in one is an amount in another.

export interface Unit {
  /** As `Intl.NumberFormat` calls it, if it knows it. */
  readonly name: string;
  readonly dimension: string;
  /** In the dimension's base unit. */
  readonly size: number;
  /** Translators convert it, and round what they get. */
  readonly isCustomary: boolean;
  /** Its symbols and abbreviations in any language, folded. */
  readonly symbols: readonly string[];
}

/**
 * Each unit's name, size and symbols; the list is model-written. A star marks the customary ones.
 * An area stands as the side of its square, since "square" is not read and lengths are tried squared.
 */
const TABLE = {
  length:
    "millimeter .001 mm мм,centimeter .01 cm см,meter 1 m м metre metres 米,kilometer 1e3 km км kilometre kilometres kph 千米 キロ,hectare 100 ha," +
    "*inch .0254,*foot .3048 ft,*yard .9144 yd,*mile 1609 mi mph,*acre 63.6",
  mass: "microgram 1e-6 μg mcg мкг,milligram .001 mg мг,gram 1 g г,kilogram 1e3 kg кг kilo kilos 公斤 キロ,tonne 1e6 tonnes tons,*ounce 28.35 oz,*pound 453.6 lb lbs,*stone 6350",
  volume: "milliliter .001 ml мл,liter 1 l л litre litres,*gallon 4.1",
  time:
    "millisecond .001 ms мс,second 1 s sec secs sek сек,minute 60 min mins m мин 分,hour 3600 h hr hrs std ч godz,day 86400 일,week 604800 週 주," +
    "month 263e4 m ヶ月 カ月 ヵ月 ケ月 달,year 3156e4 yr yrs г,decade 3156e5 decade- décad- decenni- jahrzehnt- десятилет-,century 3156e6",
  data: "byte 1,kilobyte 1e3 kb kib ko kio кб киб кіб,megabyte 1e6 mb mib mo mio мб миб міб 兆字节,gigabyte 1e9 gb gib go gio гб гиб гіб,terabyte 1e12 tb tib тб тиб тіб",
  frequency: "hertz 1 hz гц,kilohertz 1e3 khz кгц,megahertz 1e6 mhz мгц,gigahertz 1e9 ghz ггц",
  share: "percent 1 % ٪ pct percent prozent procent процентов パーセント 퍼센트",
  temperature: "celsius 1 °c °с ° ℃,*fahrenheit 1 °f ° ℉",
  money:
    "dollar 1 $ usd dollar- dólar- dolar- dolár- доллар- долар- δολάρι- دولار- دلار ڈالر דולר- डॉलर ডলার ดอลลาร์ 美元 米ドル ドル 달러," +
    "euro 1 € eur euro- евро євро ευρώ يورو یورو यूरो ยูโร 欧元 歐元 ユーロ 유로,sterling 1 £ gbp 英镑 英鎊,yen 1 ¥ jpy yen 円 日元 엔,yuan 1 ¥ cny yuan,franc 1 chf,zloty 1 pln zł,rupee 1 ₹ inr rupee-,rouble 1 ₽ rub руб рубл- rouble- ruble-",
};

export const UNITS: readonly Unit[] = /* @__PURE__ */ Object.entries(TABLE).flatMap(
  ([dimension, units]) =>
    units.split(",").map((unit) => {
      const [name, size, ...symbols] = unit.replace("*", "").split(" ");
      return { name, dimension, size: Number(size), isCustomary: unit[0] === "*", symbols };
    }),
);

/** Customary units and the calendar are rounded freely: 100 yards is 100 metres, and a fortnight 15 days. */
const ROUGH_ERROR = 0.1;
/** Lets a kilobyte be 1,024 bytes. */
const EXACT_ERROR = 0.025;

/** Whether one amount is the other in another unit. Rates of exchange are not known, so any will do. */
export function isConversion(amount: number, unit: Unit, other: number, otherUnit: Unit): boolean {
  const { dimension } = unit;
  if (unit === otherUnit || dimension !== otherUnit.dimension) return false;
  if (dimension === "money") return amount !== other;
  if (dimension === "temperature") {
    const [fahrenheit, celsius] = unit.isCustomary ? [amount, other] : [other, amount];
    // Signs are not read.
    return [fahrenheit, -fahrenheit].some(
      (degrees) => Math.abs(Math.abs((degrees - 32) / 1.8) - celsius) <= 1,
    );
  }
  const isCustomary = unit.isCustomary || otherUnit.isCustomary;
  const isRough =
    isCustomary || (dimension === "time" && Math.max(unit.size, otherUnit.size) > 1e5);
  return (dimension === "length" ? [1, 2] : [1]).some((power) => {
    const [ours, theirs] = [amount * unit.size ** power, other * otherUnit.size ** power];
    const error = Math.abs(ours - theirs) / Math.max(ours, theirs);
    // Small amounts are rounded to whole units: 3 miles is 5 km, and 1 inch 3 cm.
    if (isCustomary && amount !== other && Math.min(amount, other) < 4)
      return error <= 2 * ROUGH_ERROR;
    return error <= (isRough ? ROUGH_ERROR : EXACT_ERROR);
  });
}
