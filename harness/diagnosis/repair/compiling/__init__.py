"""Makes code compile where a few tokens will do. javac itself is the test of each guess."""

from harness.diagnosis.repair.compiling.search import MOST_COMPILATIONS, compiling_repairs

__all__ = ["MOST_COMPILATIONS", "compiling_repairs"]
