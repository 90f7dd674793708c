"""Times CRFsuite and fastText, and prints a name and the median seconds of each.

Standard input has "train" and "dev", each a list of [sentences, labels]. Each
peer learns briefly from the first, so that its model has a real size, and is
timed on the second.
"""

import importlib
import json
import re
import statistics
import sys
import time

data = json.load(sys.stdin)


def report(name, work):
    seconds = []
    for _ in range(int(sys.argv[1])):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    print(name, statistics.median(seconds), sep="\t", flush=True)


def tokenise(sentences):
    return [re.findall(r"\w+|\S", sentence.lower()) for sentence in sentences]


def location(i, count):
    return f"location{5 * i // count}"


def features(sentences):
    """Unigrams, bigrams, location, openings, neighbours' openings and suffixes."""
    tokens = tokenise(sentences)
    items = []
    for i, words in enumerate(tokens):
        item = [location(i, len(tokens)), *words, *map(" ".join, zip(words, words[1:]))]
        item += ["^" + " ".join(words[:n]) for n in (1, 2, 3)]
        item += ["$" + word[-3:] for word in words if len(word) > 4]
        item += [f"{j - i}:{word}" for j in (i - 1, i + 1) if 0 <= j < len(tokens) for word in tokens[j][:3]]
        items.append(item)
    return items


def time_crfsuite(crfsuite):
    trainer = crfsuite.Trainer(verbose=False, params={"max_iterations": 3})
    for sentences, labels in data["train"]:
        trainer.append(features(sentences), labels)
    trainer.train("model.crfsuite")
    tagger = crfsuite.Tagger()
    tagger.open("model.crfsuite")
    sequences = [features(sentences) for sentences, _ in data["dev"]]
    report("python-crfsuite: labelling ready-made features", lambda: [tagger.tag(items) for items in sequences])
    report("python-crfsuite: features and labelling", lambda: [tagger.tag(features(s)) for s, _ in data["dev"]])


def lines_of(sentences):
    return [" ".join([location(i, len(sentences)), *words]) for i, words in enumerate(tokenise(sentences))]


def time_fasttext(fasttext):
    with open("train.txt", "w", encoding="utf-8") as file:
        for sentences, labels in data["train"]:
            file.writelines(f"__label__{label} {line}\n" for line, label in zip(lines_of(sentences), labels))
    model = fasttext.train_supervised("train.txt", wordNgrams=2, epoch=1, thread=1, verbose=0)
    lines = [lines_of(sentences) for sentences, _ in data["dev"]]
    report("fastText: labelling ready-made tokens", lambda: [model.predict(sentences) for sentences in lines])


for module, measure in [("pycrfsuite", time_crfsuite), ("fasttext", time_fasttext)]:
    try:
        measure(importlib.import_module(module))
    except ImportError:
        print(f"python3 has no module {module}", file=sys.stderr)
