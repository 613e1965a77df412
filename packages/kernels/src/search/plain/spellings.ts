import type { Address } from "../../kernels.js";
import type { RaiseToSpellings, SearchKernels } from "../kernels.js";

export function plainSpellings(
  buffer: ArrayBufferLike,
): Pick<SearchKernels, "raiseBytes" | "raiseFloats"> {
  const bytes = new Uint8Array(buffer);
  const integers = new Int32Array(buffer);
  const floats = new Float32Array(buffer);

  function listAt(starts: Address, trigrams: Address, index: number): Int32Array {
    const [bounds, first] = [(starts >>> 2) + index, trigrams >>> 2];
    return integers.subarray(first + integers[bounds], first + integers[bounds + 1]);
  }

  type Raise = (out: Address, width: number, place: number, word: number, cosine: number) => void;
  const raising =
    (raise: Raise): RaiseToSpellings =>
    (out, width, _room, own, ownCount, starts, trigrams, words, count, least) => {
      const ownLists = Array.from({ length: ownCount }, (_, place) =>
        listAt(own, own + (ownCount + 1) * 4, place),
      );
      for (let word = 0; word < count; word++) {
        const theirs = listAt(starts, trigrams, integers[(words >>> 2) + word]);
        for (let place = 0; place < ownCount && theirs.length > 0; place++) {
          const ours = ownLists[place];
          let shared = 0;
          for (const trigram of ours) for (const other of theirs) if (other === trigram) shared++;
          if (shared * shared <= least * least * ours.length * theirs.length) continue;
          raise(out, width, place, word, shared / Math.sqrt(ours.length * theirs.length));
        }
      }
    };

  return {
    raiseBytes: raising((out, width, place, word, cosine) => {
      const cell = out + word * width + place;
      bytes[cell] = Math.max(bytes[cell], Math.floor(cosine * 255 + 0.5));
    }),
    raiseFloats: raising((out, width, place, word, cosine) => {
      const cell = (out >>> 2) + place * width + word;
      floats[cell] = Math.max(floats[cell], cosine);
    }),
  };
}
