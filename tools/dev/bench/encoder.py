"""Time `neural` beside `hybrid`, and beside all-MiniLM-L6-v2 at eight bits under ONNX Runtime."""

import re
from collections.abc import Callable

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from . import timing

PEER = "Xenova/all-MiniLM-L6-v2"
# The peer reads only one text in so many.
PEER_STEP = 20


def peer(texts: list[str]) -> Callable[[], object]:
    """A task that encodes the texts a sentence at a time. It chooses no senses, and tokenising is left out."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(PEER, "onnx/model_quantized.onnx"), options)
    tokenizer = Tokenizer.from_file(hf_hub_download(PEER, "tokenizer.json"))
    tokenizer.padding = None
    compiled = tokenizer.compile()
    sentences = [sentence for text in texts for sentence in re.split(r"(?<=[.!?]) ", text)]
    rows = [np.array([compiled.encode(sentence).ids]) for sentence in sentences]
    inputs = [{"input_ids": row, "attention_mask": row * 0 + 1, "token_type_ids": row * 0} for row in rows]
    return lambda: [session.run(None, given) for given in inputs]


def main() -> None:
    parser = timing.arguments(__doc__)
    parser.add_argument("index", help="a full index")
    args = parser.parse_args()
    texts = timing.paragraphs(args.text)
    tasks = {
        f"`{method}`": (timing.rust(args.command, args.index, texts, f"--method={method}"), texts)
        for method in ("neural", "hybrid")
    }
    tasks["all-MiniLM-L6-v2, ONNX Runtime"] = (peer(texts[::PEER_STEP]), texts[::PEER_STEP])
    seconds = timing.fastest(*(task for task, _ in tasks.values()))
    timing.start_table("The encoder beside a small pretrained one", "system", "tokens/s")
    for (name, (_, read)), best in zip(tasks.items(), seconds, strict=True):
        timing.row(name, timing.rate(timing.count_tokens(read) / best))


if __name__ == "__main__":
    main()
