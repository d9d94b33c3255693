"""Draws docs/speed.svg from the first table of docs/benchmarks.md."""

import math
from html import escape
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent / "docs"
LEFT, DECADE, ROW, DECADES = 230, 110, 26, 4


def text(x: float, y: float, anchor: str, words: str) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(words)}</text>'


def main() -> None:
    page = (DOCS / "benchmarks.md").read_text()
    table = page[page.index("| Work |") :].split("\n\n")[0]
    rows = [line.strip("| ").split(" | ") for line in table.splitlines()[2:]]
    width, bottom = LEFT + DECADES * DECADE + 40, ROW * len(rows) + 10
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{bottom + 30}"',
        '     font-family="sans-serif" font-size="13" fill="#222">',
        '<rect width="100%" height="100%" fill="#fff"/>',
    ]
    for decade in range(DECADES + 1):
        x = LEFT + decade * DECADE
        parts.append(f'<path d="M{x} 6V{bottom}" stroke="#ddd"/>')
        parts.append(text(x, bottom + 18, "middle", f"{10**decade:,}×"))
    for place, (work, *_, times) in enumerate(rows):
        y, bar = 10 + ROW * place, DECADE * math.log10(float(times.replace(",", "")))
        parts.append(text(LEFT - 8, y + 14, "end", work))
        parts.append(f'<rect x="{LEFT}" y="{y}" width="{bar:.0f}" height="18" fill="#0f6f66"/>')
        parts.append(text(LEFT + bar + 6, y + 14, "start", f"{times}×"))
    (DOCS / "speed.svg").write_text("\n".join([*parts, "</svg>\n"]))


if __name__ == "__main__":
    main()
