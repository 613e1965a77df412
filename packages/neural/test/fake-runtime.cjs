// A stand-in for @huggingface/transformers whose vectors can be worked out on paper.
// Each character is a subword, and its vector is [its code, its position in the input, 1].
const [UNKNOWN, OPENING, CLOSING] = [1, 2, 3];
const WINDOW = 12;

const calls = { loads: [], shapes: [], disposals: 0 };

const tokenizer = {
  model_max_length: 1e30,
  pad_token_id: 0,
  unk_token_id: UNKNOWN,
  encode(text, { add_special_tokens: framed }) {
    const codes = [...text.replace(/\s|\u200b/g, "")].map((character) => character.codePointAt(0));
    const ids = codes.map((code) => (code < 256 ? code : UNKNOWN));
    return framed ? [OPENING, ...ids, CLOSING] : ids;
  },
};

async function forward({ input_ids: { data: ids, dims }, attention_mask: { data: mask } }) {
  if (dims[1] > WINDOW) throw new Error("The input is longer than the window.");
  if (ids.some((id, at) => (id === 0n) !== (mask[at] === 0n))) throw new Error("A wrong mask.");
  calls.shapes.push(dims);
  const data = Float32Array.from([...ids].flatMap((id, at) => [Number(id), at % dims[1], 1]));
  return { last_hidden_state: { data, dims: [...dims, 3] } };
}

/** Its vector for a whole input is [the first letter's code, 1]. */
async function forwardAndPool(inputs) {
  const { data: ids, dims } = inputs.input_ids;
  const firsts = [...ids].filter((_, at) => at % dims[1] === 1);
  const data = Float32Array.from(firsts.flatMap((id) => [Number(id), 1]));
  return { ...(await forward(inputs)), sentence_embedding: { data, dims: [dims[0], 2] } };
}

const MODELS = { classifier: async () => ({}), pooler: forwardAndPool };

module.exports = {
  calls,
  AutoTokenizer: {
    async from_pretrained(location) {
      if (location === "no-tokenizer") throw new Error("Could not locate file.");
      return tokenizer;
    },
  },
  AutoModel: {
    async from_pretrained(location, options) {
      if (location === "absent") throw new Error("Could not locate file.");
      calls.loads.push({ location, ...options });
      const model = (inputs) => (MODELS[location] ?? forward)(inputs);
      return Object.assign(model, {
        config: {
          model_type: location,
          max_position_embeddings: location === "xlm-roberta" ? WINDOW + 2 : WINDOW,
        },
        dispose: async () => calls.disposals++,
      });
    },
  },
  Tensor: class {
    constructor(_type, data, dims) {
      Object.assign(this, { data, dims });
    }
  },
};
