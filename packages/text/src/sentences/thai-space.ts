// Thai ends a sentence with a space alone, and also puts one between clauses and around names and
// numbers. The lists are model-written, and the lengths were chosen on FLORES dev.

const anyOf = (words: string) => `(?:${words.replaceAll(" ", "|")})`;

/** Conjunctions, prepositions and auxiliaries, which join what follows to what came before. */
const JOINS = new RegExp(
  `^${anyOf("และ หรือ ซึ่ง ที่ แต่(?!ละ) โดย(?!ทั่วไป|ปกติ) เพื่อ(?!น) เพราะ(?!ฉะนั้น) เนื่องจาก เช่น ได้ จึง ก็ จะ ว่า ของ กับ ให้ ทำให้ รวม พร้อม แล้ว เป็น คือ อยู่ ยัง จน ถึง(?!แม้) จาก(?!นั้น) ตาม ด้วย(?!เหตุ) กล่าว ส่งผล อัน ไป มา ถูก ต้อง สามารถ อาจ ควร ไม่(?!ว่า|มี) มัก กำลัง เคย ขณะที่ ในขณะที่ อีกทั้ง ตลอดจน ทั้ง(?!นี้) ๆ")}`,
);
/** Words that need something after them. */
const LEADS = new RegExp(
  `(?:${anyOf("ว่า คือ เช่น ได้แก่ และ หรือ ของ กับ โดย จาก ใน เป็น ชื่อ อย่างไรก็ตาม นอกจากนี้ ดังนั้น")}|[,:.])$`,
);
const OPENS = new RegExp(
  `^["“]?${anyOf("เขา เธอ พวก ฉัน ผม ดิฉัน เรา คุณ มัน นี่ นั่น สิ่งนี้ อย่างไรก็ นอกจากนี้ ดังนั้น ทั้งนี้ หาก ถ้า เมื่อ แม้ หลังจาก จากนั้น ต่อมา ในปี ปัจจุบัน ขณะนี้ วันนี้ การ ผู้ นัก โปรด กรุณา")}`,
);
/** Polite and final particles. */
const CLOSES = new RegExp(
  `${anyOf("ครับ ค่ะ คะ นะ ไหม เถอะ หรือไม่ หรือเปล่า อีกด้วย เท่านั้น เช่นกัน เป็นต้น ก็ตาม แล้ว เลย")}["”]?$`,
);

/** In characters: of the sentence so far, by how many signs there are of its end. */
const SHORTEST_SENTENCE = [90, 50, 12];
/** Shorter stretches between spaces are names, numbers and the items of a list. */
const SHORTEST_CLAUSE = 16;

/** Whether a space after Thai ends a sentence of `length` characters, given the text on either side. */
export function endsThaiSentence(before: string, after: string, length: number): boolean {
  const [left, right] = [/\S*$/.exec(before)?.[0] ?? "", /\S+/.exec(after)?.[0] ?? ""];
  if (JOINS.test(right) || LEADS.test(left) || !/^["“]?\p{sc=Thai}/u.test(right)) return false;
  const signs = Number(CLOSES.test(left)) + Number(OPENS.test(right));
  if (signs === 0 && Math.min(left.length, right.length) < SHORTEST_CLAUSE) return false;
  return length >= SHORTEST_SENTENCE[signs] || /(?:ครับ|ค่ะ|คะ)$/.test(left);
}
