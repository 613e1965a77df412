/**
 * Passes on only the first warning that starts with each of `subjects`, such as a side's name, and
 * every other warning. Each thread that reads a side warns of the first fault that it meets there.
 */
export function onceForEach(
  subjects: readonly string[],
  onWarning: (message: string) => void,
): (message: string) => void {
  const warned = new Set<string>();
  return (message) => {
    const subject = subjects.find((each) => message.startsWith(each));
    if (subject === undefined || !warned.has(subject)) onWarning(message);
    if (subject !== undefined) warned.add(subject);
  };
}
