export interface ModelSource {
  /** What the runtime loads: a hub name or a folder. */
  location: string;
  /** The most subwords that the model was trained on, where its tokenizer may claim more. */
  window?: number;
  /** Its text vectors are no mean of the last layer, so the weights must give them. */
  poolsItself?: boolean;
}

const PRESETS = new Map<string, ModelSource>([
  [
    "sbert",
    { location: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", window: 128 },
  ],
  ["m-bert", { location: "google-bert/bert-base-multilingual-cased" }],
  ["labse", { location: "sentence-transformers/LaBSE", window: 256, poolsItself: true }],
]);

/** A preset is read from its subfolder of `presetFolder`, or from the hub without one. */
export function locateModel(model: string, presetFolder?: string): ModelSource {
  const preset = PRESETS.get(model);
  if (!preset) return { location: model };
  if (!presetFolder) return preset;
  // The runtime would take models/sbert for a hub name, and download a stranger's model.
  const folder = /^\w[\w.-]*\/?$/.test(presetFolder) ? `./${presetFolder}` : presetFolder;
  return { ...preset, location: `${folder}/${model}` };
}
