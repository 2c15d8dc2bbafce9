"""The stock model with our adapter merged in, as a yardstick for the package's own graph."""

import argparse
import json
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from transformers import AutoModelForSequenceClassification, AutoTokenizer


def merged(folder: Path, adapter: Path) -> Any:
    model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32).eval()
    changes = load_file(adapter)
    for name, weight in model.named_parameters():
        if f"{name}.up" in changes:
            weight += changes[f"{name}.up"].float() @ changes[f"{name}.down"].float()
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="the folder of the model as the hub has it")
    parser.add_argument("adapter", type=Path)
    parser.add_argument("--pairs", type=Path, help="a JSON list of pairs, to be rewritten with PyTorch's outputs")
    parser.add_argument("--onnx", type=Path, help="where to write the stock ONNX export")
    options = parser.parse_args()

    torch.set_grad_enabled(False)
    model = merged(options.model, options.adapter)
    tokenizer = AutoTokenizer.from_pretrained(options.model)
    if options.pairs:
        pairs = json.loads(options.pairs.read_text())
        for pair in pairs:
            ids = tokenizer(pair["premise"], pair["hypothesis"], return_tensors="pt").input_ids
            logits = model(ids).logits[0]
            pair["ids"] = " ".join(map(str, ids[0].tolist()))
            pair["entails"] = round(float(logits[0] - logits[1:].logsumexp(0)), 3)
            pair["contradicts"] = round(float(logits[2] - logits[:2].logsumexp(0)), 3)
        options.pairs.write_text(json.dumps(pairs, ensure_ascii=False, indent=2) + "\n")
    if options.onnx:
        sample = tokenizer("A premise.", "A hypothesis.", return_tensors="pt").input_ids
        axes = {"ids": {1: "tokens"}}
        torch.onnx.export(
            model, (sample,), options.onnx, input_names=["ids"], dynamic_axes=axes, opset_version=17, dynamo=False
        )


if __name__ == "__main__":
    main()
