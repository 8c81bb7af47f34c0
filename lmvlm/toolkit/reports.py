"""Show a run in the terminal, on a page and in tables."""

from lmvlm.report import phrases, terminal
from lmvlm.report.comparison import Change, Comparison, Kind, Side
from lmvlm.report.export import as_csv
from lmvlm.report.page import embedded, templates
from lmvlm.report.pairing import Name, paired, paired_rows
from lmvlm.report.phrases import count
from lmvlm.report.tables import ResultTable, as_latex, as_markdown, print_table
from lmvlm.report.terminal import text
