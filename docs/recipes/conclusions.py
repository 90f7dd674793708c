"""python3 conclusions.py pubmed.nbib"""

import io
import subprocess
import sys

import pandas


def read_conclusions(download):
    command = ["untopic", "annotate", download, "--format", "csv", "--rows", "records", "--raw"]
    csv = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    records = pandas.read_csv(io.BytesIO(csv), dtype=str, keep_default_na=False)
    return records[["pmid", "year", "title"]].assign(conclusion=records["conclusion_text"])


conclusions = read_conclusions(sys.argv[1])
conclusions.to_csv(sys.stdout, index=False)
