"""`python -m training`: builds the shipped model, and measures it."""

import logging
import warnings
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated

import torch
import typer
from joblib import Memory

from readlint.errors import ReadlintError
from readlint.model.manifest import FOLDER
from readlint.model.scorer import OnnxScorer
from training.data.loading import load_labelled, load_unlabelled
from training.data.reviewed import TEST_REPOS
from training.data.reviewed_edits import load_edits
from training.data.splits import Material
from training.data.written import load_written
from training.evaluation import ablation, held_out, people, validation
from training.evaluation.generated import generated_test_methods
from training.evaluation.results import save_results
from training.model import recipe
from training.model.cache import stage_memory
from training.model.export import export
from training.model.judge import Judge

_EFFORT = recipe.Effort()

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


@dataclass
class Inputs:
    clones: Path
    sources: Path | None
    data: Path | None
    memory: Memory

    @cached_property
    def labelled(self) -> Material:
        return load_labelled(self.clones, self.sources, self.data)

    @cached_property
    def material(self) -> Material:
        unlabelled = self.memory.cache(load_unlabelled)(self.clones, self.sources)
        return self.labelled._replace(unlabelled=unlabelled)

    def train_judge(self) -> tuple[Judge, dict[str, int]]:
        seen = self.material.for_training()
        return recipe.train_judge(seen, _EFFORT, validation.SHIFTS, 0, self.memory)


def _folder(help: str) -> typer.models.OptionInfo:
    return typer.Option(exists=True, file_okay=False, resolve_path=True, help=help)


@app.callback()
def options(
    context: typer.Context,
    clones: Annotated[Path, _folder("Holds a git clone of each repository, as OWNER/NAME.")],
    sources: Annotated[
        Path | None, _folder("Holds the unpacked source of each package.")
    ] = None,
    data: Annotated[Path | None, _folder("Holds classic/ and rated-methods.jsonl.")] = None,
    cache: Annotated[Path, typer.Option(help="For finished stages.")] = Path("build/training"),
) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("training").setLevel(logging.INFO)
    warnings.filterwarnings("ignore", "Persisting input arguments")  # they are large, we know
    torch.set_num_threads(1)  # batches this small gain nothing from more
    torch.set_flush_denormal(True)
    context.obj = Inputs(clones, sources, data, stage_memory(cache))


@app.command()
def train(context: typer.Context, out: Path = FOLDER) -> None:
    """Train the model, export it as ONNX with a manifest, and check it against torch."""
    inputs: Inputs = context.obj
    seen = inputs.material.for_training()
    judge, counts = inputs.train_judge()
    model = recipe.add_impression(judge, seen, _EFFORT, 0)
    groups = sorted({row.group for row in seen.reviews} | {row.group for row in seen.rated})
    examples = [review.code for review in seen.reviews[::20]]
    export(model, out, examples, {"trained_on": counts, "repositories_and_packages": groups})


@app.command()
def validate(context: typer.Context) -> None:
    """Cross-validate the recipe, the limits and the gate's rule."""
    inputs: Inputs = context.obj
    edits = load_edits(inputs.clones)
    figures = validation.validate(inputs.material, edits, _EFFORT, inputs.memory)
    save_results("validation", figures)


@app.command()
def ablate(context: typer.Context) -> None:
    """Measure what each kind of augmentation adds."""
    inputs: Inputs = context.obj
    save_results("ablation", ablation.ablate(inputs.labelled, inputs.memory))


@app.command()
def evaluate(context: typer.Context) -> None:
    """Measure the shipped model on the test data. Needs PMD and the two formatters."""
    inputs: Inputs = context.obj
    everyday = load_written(inputs.data / "everyday.jsonl") if inputs.data else []
    edits = [edit for edit in load_edits(inputs.clones) if edit.repo in TEST_REPOS]
    test = inputs.labelled.for_measuring()
    generated = generated_test_methods(inputs.clones)
    save_results("held-out", held_out.evaluate(OnnxScorer(), test, generated, everyday, edits))


@app.command(name="people")
def against_people(context: typer.Context) -> None:
    """Measure the recipe on the classic studies, and the shipped model on Sergeyuk's votes."""
    inputs: Inputs = context.obj
    if not inputs.data:
        raise typer.BadParameter("people's ratings are needed: give --data")
    judge, _ = inputs.train_judge()
    seen, snippets = inputs.labelled.for_training(), inputs.labelled.snippets
    rounds = people.classic_rounds(judge, seen, snippets, _EFFORT.impression_steps)
    votes = people.sergeyuk(OnnxScorer(), inputs.data)
    save_results("people", {"rounds": rounds, "sergeyuk": votes})


if __name__ == "__main__":
    try:
        app()
    except ReadlintError as error:
        raise SystemExit(f"error: {error}") from error
