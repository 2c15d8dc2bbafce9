"""Trains one adapter on the rows that `export.ts` wrote. A stopped run goes on from its last checkpoint."""

import argparse
import json
import random
import time
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from deberta import Adapted

BATCH_TOKENS = 1100
WARM_UP = 0.05
CHECKPOINT_EVERY = 50
# The labels are a model's, and a few are wrong. Aiming short of certainty also keeps the scores calibrated.
SMOOTHING = 0.02
# How much it counts to tell a contradiction from a claim that is merely not shown.
KIND_WEIGHT = 0.15


@dataclass
class Row:
    ids: list[int]
    truth: bool
    # True for a contradiction, False for a claim that is only unsupported, and None when the label does not say.
    contradicts: bool | None
    weight: float


def batches(rows: list[Row], seed: int) -> list[list[Row]]:
    """Rows of about one length go together, so that little is spent on padding."""
    shuffle = random.Random(seed)
    groups: list[list[Row]] = [[]]
    for row in sorted(rows, key=lambda row: len(row.ids) * shuffle.uniform(0.95, 1.05)):
        if groups[-1] and (len(groups[-1]) + 1) * len(row.ids) > BATCH_TOKENS:
            groups.append([])
        groups[-1].append(row)
    shuffle.shuffle(groups)
    return groups


def loss_of(logits: Tensor, batch: list[Row]) -> Tensor:
    entails = logits[:, 0] - logits[:, 1:].logsumexp(1)
    truth = torch.tensor([1 - SMOOTHING if row.truth else SMOOTHING for row in batch])
    weight = torch.tensor([row.weight for row in batch])
    kind = torch.tensor([float(bool(row.contradicts)) for row in batch])
    has_kind = torch.tensor([row.contradicts is not None for row in batch])
    cross_entropy = functional.binary_cross_entropy_with_logits
    of_kind = cross_entropy(logits[:, 2] - logits[:, 1], kind, weight * has_kind, reduction="sum")
    return cross_entropy(entails, truth, weight, reduction="sum") + KIND_WEIGHT * of_kind


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="the folder of the model as the hub has it")
    parser.add_argument("rows", type=Path)
    parser.add_argument("adapter", type=Path, help="the file to write")
    parser.add_argument("--layers", type=int, required=True)
    parser.add_argument("--start", type=Path, help="an adapter to go on from")
    parser.add_argument("--rank", type=int, default=8)
    parser.add_argument("--epochs", type=int, default=1)
    parser.add_argument("--rate", type=float, default=5e-4)
    options = parser.parse_args()

    torch.manual_seed(0)
    tokenizer = Tokenizer.from_file(str(options.model / "tokenizer.json"))
    rows = [
        Row(
            tokenizer.encode(row["premise"], row["hypothesis"]).ids, row["truth"], row.get("contradicts"), row["weight"]
        )
        for row in map(json.loads, options.rows.read_text().splitlines())
    ]
    plan = [batch for epoch in range(options.epochs) for batch in batches(rows, epoch)]
    has_bfloat = torch.cpu.get_capabilities().get("avx512_bf16", False)
    model = Adapted(options.model, options.layers, options.rank, torch.bfloat16 if has_bfloat else torch.float32)
    if options.start:
        model.start_from(load_file(options.start))
    optimizer = torch.optim.AdamW(model.parameters(), betas=(0.9, 0.98), weight_decay=0.01)

    checkpoint, first = options.adapter.with_suffix(".checkpoint"), 0
    if checkpoint.exists():
        first, weights, moments = torch.load(checkpoint)
        model.load_state_dict(weights)
        optimizer.load_state_dict(moments)
    started, losses = time.monotonic(), []
    for step, batch in enumerate(plan[first:], first + 1):
        progress = step / len(plan)
        for group in optimizer.param_groups:
            group["lr"] = options.rate * min(progress / WARM_UP, (1.02 - progress) / (1 - WARM_UP))
        ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(row.ids) for row in batch], batch_first=True)
        loss = loss_of(model(ids), batch)
        torch.autograd.backward(loss / 16)
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        losses.append(loss.item() / len(batch))
        if step % CHECKPOINT_EVERY == 0 or step == len(plan):
            torch.save((step, model.state_dict(), optimizer.state_dict()), checkpoint)
            save_file(model.adapter(), options.adapter)
            minutes = (time.monotonic() - started) / 60
            print(f"step {step}/{len(plan)}, loss {sum(losses) / len(losses):.3f}, {minutes:.1f} min", flush=True)
            losses.clear()


if __name__ == "__main__":
    main()
