"""Exports a text encoder's PyTorch weights to a folder that transformers.js loads.

    pip install torch "transformers<5" onnx onnxruntime
    python export_onnx.py google-bert/bert-base-multilingual-cased models/m-bert

The folder gets the configuration, the tokenizer, onnx/model.onnx (float32) and
onnx/model_quantized.onnx (int8 weights; activations are quantised at run time). A model
that pools by its first subword, as LaBSE does, gets a second output, sentence_embedding.
"""

import argparse
import json
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.torch import load_file
from transformers import AutoModel, AutoTokenizer
from transformers.utils import cached_file

AXES = {0: "texts", 1: "subwords"}
INPUTS = ["input_ids", "attention_mask"]


class Outputs(torch.nn.Module):
    """The last layer, which serves both levels, and the text's vector if `head` makes one."""

    def __init__(self, model, head):
        super().__init__()
        self.model = model
        self.head = head
        self.axes = {"last_hidden_state": AXES}
        if head is not None:
            self.axes["sentence_embedding"] = {0: "texts"}

    def forward(self, input_ids, attention_mask):
        states = self.model(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state
        return states if self.head is None else (states, self.head(states[:, 0]))


class Normalize(torch.nn.Module):
    def forward(self, vectors):
        return torch.nn.functional.normalize(vectors)


def read_settings(name, file):
    """One of the files that sentence-transformers adds to a model, or None."""
    path = cached_file(name, file, _raise_exceptions_for_missing_entries=False)
    return path and json.loads(Path(path).read_text())


def load_tokenizer(name):
    tokenizer = AutoTokenizer.from_pretrained(name)
    if settings := read_settings(name, "sentence_bert_config.json"):
        tokenizer.model_max_length = settings["max_seq_length"]
    return tokenizer


def load_head(name):
    """The layers after the first subword's state, in a model that pools by it, as LaBSE does."""
    pooling = read_settings(name, "1_Pooling/config.json")
    if not (pooling and pooling.get("pooling_mode_cls_token")):
        return None
    head = torch.nn.Sequential()
    for module in read_settings(name, "modules.json"):
        if module["type"].endswith("Dense"):
            head.extend(load_dense(name, module["path"]))
        elif module["type"].endswith("Normalize"):
            head.append(Normalize())
    return head


def load_dense(name, folder):
    settings = read_settings(name, f"{folder}/config.json")
    weights = load_file(cached_file(name, f"{folder}/model.safetensors"))
    linear = torch.nn.Linear(settings["in_features"], settings["out_features"], settings["bias"])
    linear.load_state_dict({key.removeprefix("linear."): value for key, value in weights.items()})
    activation = getattr(torch.nn, settings["activation_function"].split(".")[-1])
    return [linear, activation()]


def export(name, folder):
    tokenizer = load_tokenizer(name)
    model = AutoModel.from_pretrained(name, attn_implementation="eager")
    weights = folder / "onnx"
    weights.mkdir(parents=True, exist_ok=True)
    tokenizer.save_pretrained(folder)
    model.config.save_pretrained(folder)

    # Unequal lengths, so that the trace goes through the masking of padding.
    sample = tokenizer(["One.", "A longer sentence."], padding=True, return_tensors="pt")
    outputs = Outputs(model, load_head(name)).eval()
    torch.onnx.export(
        outputs,
        tuple(sample[key] for key in INPUTS),
        str(weights / "model.onnx"),
        input_names=INPUTS,
        output_names=list(outputs.axes),
        dynamic_axes=dict.fromkeys(INPUTS, AXES) | outputs.axes,
        opset_version=17,
        dynamo=False,
    )
    # Seven-bit weights cannot saturate the 16-bit sums of x86 processors without VNNI.
    quantize_dynamic(
        weights / "model.onnx",
        weights / "model_quantized.onnx",
        weight_type=QuantType.QInt8,
        per_channel=True,
        reduce_range=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("model", help="a hub name, or a folder with PyTorch weights")
    parser.add_argument("folder", type=Path, help="where to write")
    arguments = parser.parse_args()
    export(arguments.model, arguments.folder)
