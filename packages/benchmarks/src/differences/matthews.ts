/** The Matthews correlation of some alarms with the truth. It is 0 if either never varies. */
export function matthews(alarms: readonly boolean[], truths: readonly boolean[]): number {
  const { length } = truths;
  const [raised, real] = [alarms, truths].map((list) => list.filter(Boolean).length);
  const hits = alarms.filter((alarm, at) => alarm && truths[at]).length;
  const spread = Math.sqrt(raised * real * (length - raised) * (length - real));
  return spread === 0 ? 0 : (length * hits - raised * real) / spread;
}

/** That of an alarm for each score up to a threshold, at the threshold that suits these very data. */
export function bestMatthews(scores: readonly number[], truths: readonly boolean[]): number {
  const upTo = (threshold: number) => scores.map((score) => score <= threshold);
  return Math.max(...scores.map((threshold) => matthews(upTo(threshold), truths)));
}
