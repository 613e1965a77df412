/**
 * Hands out each name once. A name that is taken gains a number: `save`, `save-2`. No name gets the
 * next free number, which takes no memory.
 */
export function uniqueNames(): (name?: string) => string {
  const counts = new Map<string, number>();
  let numbered = 0;
  const isTaken = (name: string) =>
    counts.has(name) || (/^[1-9]\d*$/.test(name) && Number(name) <= numbered);
  return (name) => {
    if (!name) {
      do numbered++;
      while (counts.has(String(numbered)));
      return String(numbered);
    }
    let count = counts.get(name) ?? 1;
    let unique = name;
    while (isTaken(unique)) unique = `${name}-${++count}`;
    counts.set(unique, 1).set(name, count);
    return unique;
  };
}
