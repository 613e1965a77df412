/** The fields of `Word2VecModel`, in the order in which `encodeWord2VecModel` stores them. */
@unmanaged
export class Model {
  input: usize;
  output: usize;
  starts: usize;
  members: usize;
  keep: usize;
  noise: usize;
  words: u32;
  width: u32;
  window: u32;
  negatives: u32;
}
