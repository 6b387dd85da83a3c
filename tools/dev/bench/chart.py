"""Draw the table "Accuracy against speed" of docs/accuracy.md as docs/chart.svg."""

import math
from html import escape
from pathlib import Path

DOCS = Path(__file__).resolve().parents[3] / "docs"
WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 720, 400, 50, 60, 20, 50
F1_RANGE, DECADES = (30, 80), (1, 7)


def rows() -> list[tuple[str, float, float]]:
    """Return each system's name, F1 and instances a second."""
    section = (DOCS / "accuracy.md").read_text(encoding="utf-8").split("## Accuracy against speed")[1]
    lines = [line for line in section.split("\n#")[0].splitlines() if line.startswith("|")][2:]
    cells = [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]
    return [(row[0], float(row[1].split()[0]), float(row[-1].replace(",", ""))) for row in cells]


def x_of(rate: float) -> float:
    return LEFT + (math.log10(rate) - DECADES[0]) / (DECADES[1] - DECADES[0]) * (WIDTH - LEFT - RIGHT)


def y_of(f1: float) -> float:
    return TOP + (F1_RANGE[1] - f1) / (F1_RANGE[1] - F1_RANGE[0]) * (HEIGHT - TOP - BOTTOM)


def label(x: float, y: float, text: str, anchor: str, colour: str = "#555") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{escape(text)}</text>'


def main() -> None:
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif">',
        "<title>F1 against speed</title><style>text { font-size: 13px }</style>",
        '<rect width="100%" height="100%" fill="#fff"/>',
        label(WIDTH / 2, HEIGHT - 8, "words disambiguated a second, on one core", "middle"),
        label(LEFT + 6, TOP + 16, "F1 on ALL", "start"),
    ]
    for tick in range(F1_RANGE[0], F1_RANGE[1] + 1, 10):
        parts.append(f'<path d="M{LEFT} {y_of(tick):.0f}H{WIDTH - RIGHT}" stroke="#e4e4e4"/>')
        parts.append(label(LEFT - 8, y_of(tick) + 4, str(tick), "end"))
    for decade in range(DECADES[0], DECADES[1]):
        parts.append(label(x_of(10**decade), HEIGHT - BOTTOM + 18, f"{10**decade:,}", "middle"))
    for name, f1, rate in rows():
        colour = "#0b63c5" if name.startswith("`") else "#b4470b"
        parts.append(f'<circle cx="{x_of(rate):.0f}" cy="{y_of(f1):.0f}" r="5" fill="{colour}"/>')
        parts.append(label(x_of(rate) + 9, y_of(f1) + 4, name.replace("`", ""), "start", colour))
    (DOCS / "chart.svg").write_text("\n".join([*parts, "</svg>\n"]), encoding="utf-8")


if __name__ == "__main__":
    main()
