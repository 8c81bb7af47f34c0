"""Compare a converted model, as served, with transformers on the original weights.

Needs torch and transformers, which lmvlm itself does not.
"""

import argparse
import asyncio
import math

import torch
from transformers import AutoModelForCausalLM, PreTrainedTokenizerFast

from lmvlm import Reply, Request
from lmvlm.models.embedded.convert import FAMILIES
from lmvlm.models.embedded.model import EmbeddedModel
from lmvlm.models.embedded.source import DEFAULT
from lmvlm.support.progress import unwatched

TOKENS = 8
QUESTIONS = [
    "What is the capital of Hungary?",
    "Who composed the opera Carmen?",
    "What is 1234 + 5678?",
    "Name three metals.",
    "True or false: whales are fish.",
    "Translate into French: good morning.",
    "Where is Łódź? And São Tomé?",
    "北京是哪个国家的首都？",
    "What does this print?\n\nfor i in range(3):\n    print(i  *  2)",
    "I can't recall: what's 3.5% of $1,200? 🙂",
    "Why is the sky blue?",
    "Remember the word walrus. " + "Then count: one, two, three. " * 20 + "What was the word?",
]
CHATS = [[{"role": "user", "content": question}] for question in QUESTIONS]


async def served(name: str) -> list[Reply]:
    model = EmbeddedModel(f"local:{name}", timeout=600, max_tokens=TOKENS, progress=unwatched)
    # This grammar allows anything; a reply under a grammar comes back untrimmed.
    requests = [Request(messages=chat, logprobs=True, grammar="root ::= .*") for chat in CHATS]
    async with model:
        return [await model.complete(request) for request in requests]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", default=DEFAULT)
    name = parser.parse_args().model
    replies = asyncio.run(served(name))
    # AutoTokenizer rebuilds the pre-tokenizer, and drops the digit splitting of tokenizer.json.
    tokenizer = PreTrainedTokenizerFast.from_pretrained(name)
    reference = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
    family = FAMILIES[type(reference).__name__]
    tokenizer.chat_template = family.chat_template or tokenizer.chat_template

    lengths = firsts = texts = 0
    gaps = []
    for chat, reply in zip(CHATS, replies, strict=True):
        prompt = tokenizer.apply_chat_template(
            chat, add_generation_prompt=True, return_tensors="pt", return_dict=True
        )
        length = prompt["input_ids"].shape[1]
        output = reference.generate(
            **prompt,
            max_new_tokens=TOKENS,
            do_sample=False,
            output_logits=True,
            return_dict_in_generate=True,
        )
        probability, token = output.logits[0][0].softmax(-1).max(-1)
        first, ours = tokenizer.decode(token), reply.first_token_logprobs or {}
        text = tokenizer.decode(output.sequences[0, length:], skip_special_tokens=True)
        lengths += length == reply.prompt_tokens
        firsts += first == max(ours, key=ours.__getitem__)
        texts += text.strip() == reply.text.strip()
        if "\ufffd" not in first:  # Tokens that are part of a character cannot be told apart.
            gaps.append(abs(math.exp(ours.get(first, -math.inf)) - probability.item()))
        print(f"{text!r:60} {reply.text!r}")
    print(f"Of {len(CHATS)} prompts, the same: length in tokens {lengths}, first token {firsts},")
    print(f"first {TOKENS} greedy tokens {texts}.")
    print(f"First-token probability, {len(gaps)} prompts: off by at most {max(gaps):.3f}.")


if __name__ == "__main__":
    main()
