/**
 * A function that turns UTF-16 offsets into `text`, which JavaScript uses, into counts of code
 * points, which most other tools use. An offset inside a surrogate pair gives the pair's start.
 */
export function codePointOffsets(text: string): (utf16Offset: number) => number {
  const pairStarts = Array.from(text.matchAll(/[\u{10000}-\u{10ffff}]/gu), ({ index }) => index);
  return (utf16Offset) => {
    let pairsBefore = 0;
    let atMost = pairStarts.length;
    while (pairsBefore < atMost) {
      const middle = (pairsBefore + atMost) >>> 1;
      if (pairStarts[middle] < utf16Offset) pairsBefore = middle + 1;
      else atMost = middle;
    }
    return utf16Offset - pairsBefore;
  };
}
