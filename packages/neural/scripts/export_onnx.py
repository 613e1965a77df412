"""Exports a text encoder's PyTorch weights to a folder that transformers.js loads.

    pip install torch "transformers<5" onnx onnxruntime
    python export_onnx.py google-bert/bert-base-multilingual-cased models/m-bert

The folder gets the configuration, the tokenizer, onnx/model.onnx (float32) and
onnx/model_quantized.onnx (int8 weights; activations are quantised at run time).
"""

import argparse
import json
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from transformers import AutoModel, AutoTokenizer
from transformers.utils import cached_file

AXES = {0: "texts", 1: "subwords"}
INPUTS = ["input_ids", "attention_mask"]
OUTPUT = "last_hidden_state"


class LastLayer(torch.nn.Module):
    """Pooling is left to the caller, so that one export serves both levels."""

    def __init__(self, model):
        super().__init__()
        self.model = model

    def forward(self, input_ids, attention_mask):
        return self.model(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state


def load_tokenizer(name):
    """A sentence-transformers model keeps the length it was trained on in a file of its own."""
    tokenizer = AutoTokenizer.from_pretrained(name)
    settings = cached_file(
        name, "sentence_bert_config.json", _raise_exceptions_for_missing_entries=False
    )
    if settings:
        tokenizer.model_max_length = json.loads(Path(settings).read_text())["max_seq_length"]
    return tokenizer


def export(name, folder):
    tokenizer = load_tokenizer(name)
    model = AutoModel.from_pretrained(name, attn_implementation="eager")
    weights = folder / "onnx"
    weights.mkdir(parents=True, exist_ok=True)
    tokenizer.save_pretrained(folder)
    model.config.save_pretrained(folder)

    # Unequal lengths, so that the trace goes through the masking of padding.
    sample = tokenizer(["One.", "A longer sentence."], padding=True, return_tensors="pt")
    torch.onnx.export(
        LastLayer(model).eval(),
        tuple(sample[key] for key in INPUTS),
        str(weights / "model.onnx"),
        input_names=INPUTS,
        output_names=[OUTPUT],
        dynamic_axes={key: AXES for key in [*INPUTS, OUTPUT]},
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
