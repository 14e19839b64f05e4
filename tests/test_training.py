"""Training is the same from a seed however it is stopped."""

import subprocess
import sys
from pathlib import Path

from mineduel.bots.guesser.signs import Weights

TRAINING = Path(__file__).parents[1] / "training"


def test_the_guessers_training_resumes_to_the_same_weights(tmp_path):
    def trained():
        command = [sys.executable, TRAINING / "train_guesser.py", "--scale=0.001", "--jobs=1"]
        subprocess.run([*command, "--keep", tmp_path, "--out", tmp_path / "out.py"], check=True)
        return (tmp_path / "out.py").read_text()

    whole, made = trained(), {}
    max(tmp_path.rglob("*.trials")).unlink()
    assert trained() == whole
    exec(whole, made)
    assert made["WEIGHTS"] != Weights()
