const MODULUS = 2 ** 31 - 1;

/** Numbers between 0 and 1 by Park and Miller's generator, from a fixed seed. */
export function createUniform(): () => number {
  let state = 1;
  return () => {
    state = (state * 48_271) % MODULUS;
    return state / MODULUS;
  };
}
