/** Hands out each name once. A name that is taken gains a number: `save`, `save-2`. */
export function uniqueNames(): (name: string) => string {
  const counts = new Map<string, number>();
  return (name) => {
    let count = counts.get(name) ?? 1;
    let unique = name;
    while (counts.has(unique)) unique = `${name}-${++count}`;
    counts.set(unique, 1).set(name, count);
    return unique;
  };
}
