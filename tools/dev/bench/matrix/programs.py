"""Release builds of every interface, and an index of their own."""

import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[4]
EXAMPLE_COUNT = 10_000


class Programs:
    @staticmethod
    def release() -> Path:
        packages = ["--package=wsd-bench", "--package=wsd-capi", "--package=wsd-cli", "--package=wsd-python"]
        subprocess.run(["cargo", "build", "--release", "--locked", *packages], cwd=ROOT, check=True)
        return ROOT / "target/release"

    def __init__(self, folder: Path) -> None:
        """`folder` is an empty one inside that of the release builds."""
        built, self.folder, self.index = folder.parent, folder, folder / "index.wsd"
        self.query, self.compiler, self.bench = built / "wsd-query", built / "wsd-index", built / "wsd-bench"
        self.c_driver, self.examples = folder / "driver", folder / "examples.tsv"
        sources = [Path(__file__).with_name("driver.c"), built / "libwsd.a", "-lpthread", "-ldl", "-lm"]
        subprocess.run(
            ["cc", "-O2", f"-I{ROOT}/tools/capi/include", *map(str, sources), "-o", self.c_driver], check=True
        )
        shutil.copytree(ROOT / "tools/python/wsd_query", folder / "wsd_query")
        shutil.copy(built / "libwsd_python.so", folder / "wsd_query/_native.abi3.so")
        subprocess.run([self.compiler, "build", "--output", self.index], check=True)
        os.environ.update(
            WSD_INDEX=str(self.index), PYTHONPATH=str(folder), BENCH_EXAMPLES=str(self.examples)
        )

    def write_examples(self, sentences: Path) -> None:
        """Doubtful uses with the engine's own answers, for the feature `examples`."""
        options = ["--input-format=lines", f"--doubtful={EXAMPLE_COUNT}"]
        with self.examples.open("wb") as table:
            subprocess.run([self.query, "tag", "--input", sentences, *options], stdout=table, check=True)

    def evict_index(self) -> None:
        with self.index.open("rb") as file:
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
