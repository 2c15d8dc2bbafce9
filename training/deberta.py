"""DeBERTa-v3 with a low-rank adapter, written for training on a processor.

The stock module projects all 512 relative positions in every layer for every batch. This one projects only those
that the batch uses, and runs the last layer for the first token alone.
"""

import json
import math
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

PROJECTIONS = (
    "attention.self.query_proj",
    "attention.self.key_proj",
    "attention.self.value_proj",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
SCALE = 2.0


class Adapted(nn.Module):
    """The frozen model, with an adapter on each projection of its top `layers` layers."""

    def __init__(self, folder: Path, layers: int, rank: int, dtype: torch.dtype) -> None:
        super().__init__()
        self.config = json.loads((folder / "config.json").read_text())
        self.dtype = dtype
        self.depth: int = self.config["num_hidden_layers"]
        self.frozen = {
            name: tensor.to(dtype if tensor.dim() == 2 else torch.float32)
            for name, tensor in load_file(folder / "model.safetensors").items()
        }
        self.names = [
            f"deberta.encoder.layer.{layer}.{projection}"
            for layer in range(self.depth - layers, self.depth)
            for projection in PROJECTIONS
        ]
        shapes = [self.frozen[f"{name}.weight"].shape for name in self.names]
        self.down = nn.ParameterList(torch.randn(rank, columns) / math.sqrt(3 * columns) for _, columns in shapes)
        self.up = nn.ParameterList(torch.zeros(rows, rank) for rows, _ in shapes)

    def adapter(self) -> dict[str, Tensor]:
        """As the package stores it: each weight becomes `weight + up @ down`."""
        return {
            f"{name}.weight.{part}": matrix.detach().half().cpu()
            for name, up, down in zip(self.names, self.up, self.down, strict=True)
            for part, matrix in (("up", up * SCALE), ("down", down))
        }

    def start_from(self, adapter: dict[str, Tensor]) -> None:
        for name, up, down in zip(self.names, self.up, self.down, strict=True):
            up.data.copy_(adapter[f"{name}.weight.up"] / SCALE)
            down.data.copy_(adapter[f"{name}.weight.down"])

    def linear(self, name: str, inputs: Tensor) -> Tensor:
        inputs = inputs.to(self.dtype)
        outputs = functional.linear(inputs, self.frozen[f"{name}.weight"], self.frozen[f"{name}.bias"].to(self.dtype))
        if name not in self.names:
            return outputs
        index = self.names.index(name)
        narrow = functional.linear(inputs, self.down[index].to(self.dtype))
        return outputs + functional.linear(narrow * SCALE, self.up[index].to(self.dtype))

    def normalize(self, name: str, inputs: Tensor) -> Tensor:
        weight, bias = self.frozen[f"{name}.weight"], self.frozen[f"{name}.bias"]
        return functional.layer_norm(inputs.float(), weight.shape, weight, bias, self.config["layer_norm_eps"])

    def distances(self, length: int) -> Tensor:
        """For each two tokens, their row in the table of relative positions."""
        buckets, reach = self.config["position_buckets"], self.config["max_position_embeddings"]
        near = buckets // 2
        distance = torch.arange(length)[:, None] - torch.arange(length)
        far = (torch.log(distance.abs().clamp_min(near) / near) / math.log((reach - 1) / near) * (near - 1)).ceil()
        bucket = torch.where(distance.abs() <= near, distance, (far.long() + near) * distance.sign())
        return (bucket + buckets).clamp(0, 2 * buckets - 1)

    def attend(self, name: str, hidden: Tensor, table: Tensor, rows: Tensor, padding: Tensor) -> Tensor:
        """The result has a row for each row of `rows`."""
        heads = self.config["num_attention_heads"]

        def by_head(projection: str, inputs: Tensor) -> Tensor:
            return self.linear(f"{name}.{projection}", inputs).unflatten(-1, (heads, -1)).transpose(-2, -3)

        query, key = by_head("query_proj", hidden[:, : len(rows)]), by_head("key_proj", hidden)
        index = rows.expand(len(hidden), heads, -1, -1)
        to_position = torch.einsum("bhtd,hpd->bhtp", query, by_head("key_proj", table)).gather(-1, index)
        from_position = torch.einsum("bhtd,hpd->bhtp", key, by_head("query_proj", table)).gather(-1, index.mT).mT
        scores = (query @ key.mT).float() + to_position + from_position
        weights = (scores / math.sqrt(3 * query.shape[-1]) + padding).softmax(-1)
        return (weights.to(self.dtype) @ by_head("value_proj", hidden)).transpose(1, 2).flatten(2)

    def forward(self, ids: Tensor) -> Tensor:
        """Logits for entailment, neutral and contradiction. `ids` is padded with zeros."""
        embeddings = self.frozen["deberta.embeddings.word_embeddings.weight"][ids]
        hidden = self.normalize("deberta.embeddings.LayerNorm", embeddings)
        padding = torch.where(ids == 0, -math.inf, 0)[:, None, None]
        rows = self.distances(ids.shape[1])
        table = self.frozen["deberta.encoder.rel_embeddings.weight"][rows.min() : rows.max() + 1]
        table = self.normalize("deberta.encoder.LayerNorm", table)
        rows = rows - rows.min()
        for layer in range(self.depth):
            name = f"deberta.encoder.layer.{layer}"
            wanted = rows[:1] if layer == self.depth - 1 else rows
            context = self.attend(f"{name}.attention.self", hidden, table, wanted, padding)
            attended = hidden[:, : len(wanted)] + self.linear(f"{name}.attention.output.dense", context)
            hidden = self.normalize(f"{name}.attention.output.LayerNorm", attended)
            wide = functional.gelu(self.linear(f"{name}.intermediate.dense", hidden))
            hidden = self.normalize(f"{name}.output.LayerNorm", hidden + self.linear(f"{name}.output.dense", wide))
        return self.linear("classifier", functional.gelu(self.linear("pooler.dense", hidden[:, 0]))).float()
