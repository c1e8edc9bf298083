"""Plots as SVG text, for a page or a file of their own. Lettering takes the colour of the page's text."""

import math
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np

COLOURS = ("#2f7ebc", "#e69f00", "#c8452f", "#9467bd", "#009e73", "#8a8f98")

_WIDTH, _ROW, _LETTER, _AXIS, _FIGURE = 560, 24, 6.6, 24, 52
_LABEL_LETTERS, _FEWEST_TICKS, _TICKS, _DOTS = 30, 3, 6, 150


def bars(title: str, rows: Mapping[str, Sequence[float]], parts: Sequence[str] = (), unit: str = "") -> str:
    """A bar for each label, ending in its total. Several values are stacked, and `parts` names them."""
    top = _ROW * (len(parts) > 1)
    plot = _Plot(title, list(rows), max(map(sum, rows.values()), default=0), unit, top)
    x = 0.0
    for index, part in enumerate(parts if top else ()):
        plot.add("rect", x=x, y=4, width=10, height=10, rx=2, fill=_colour(index))
        plot.add("text", x=x + 14, y=13).text = part
        x += 30 + _LETTER * len(part)
    for row, (label, values) in enumerate(rows.items()):
        for index, value in enumerate(values):
            left = plot.x(sum(values[:index]))
            width = plot.x(value) - plot.x(0)
            bar = plot.add("rect", x=left, y=plot.y(row) - 8, width=width, height=16, fill=_colour(index))
            SubElement(bar, "title").text = " ".join((f"{label}:", figure(value), unit, *parts[index:][:1]))
        plot.add("text", x=plot.x(sum(values)) + 6, y=plot.y(row) + 4).text = figure(sum(values))
    return tostring(plot.svg, "unicode")


def spreads(title: str, rows: Mapping[str, Sequence[float]], unit: str) -> str:
    """For each label, its values as dots, a box around their middle half, and a line at their median.

    Of very many values, an even sample is drawn that includes the least and the greatest.
    """
    rows = {f"{label} ({len(values)})": sorted(values) for label, values in rows.items() if values}
    plot = _Plot(title, list(rows), max((values[-1] for values in rows.values()), default=0), unit, _AXIS)
    plot.add("text", x=_WIDTH, y=14, text_anchor="end", opacity=0.65).text = "median"
    for row, values in enumerate(rows.values()):
        y, (low, median, high) = plot.y(row), np.percentile(values, (25, 50, 75))
        width = plot.x(high) - plot.x(low)
        plot.add("rect", x=plot.x(low), y=y - 9, width=width, height=18, fill=COLOURS[0], opacity=0.2)
        for index, at in enumerate(np.linspace(0, len(values) - 1, min(len(values), _DOTS)).round()):
            jitter = (index * 5 + 6) % 13 - 6
            plot.add("circle", cx=plot.x(values[int(at)]), cy=y + jitter, r=2.4, fill=COLOURS[0], opacity=0.7)
        plot.add("rect", x=plot.x(median) - 1, y=y - 10, width=2, height=20)
        plot.add("text", x=_WIDTH, y=y + 4, text_anchor="end").text = figure(median)
    return tostring(plot.svg, "unicode")


def figure(value: float) -> str:
    """A number as people read it, with a decimal only if it is small."""
    return f"{value:,.0f}" if abs(value) >= 100 or value == round(value) else f"{value:.1f}"


class _Plot:
    """Labelled rows over a scale that starts at zero."""

    def __init__(self, title: str, labels: Sequence[str], largest: float, unit: str, top: int) -> None:
        shown = [each if len(each) <= _LABEL_LETTERS else f"{each[: _LABEL_LETTERS - 1]}…" for each in labels]
        self._left, self._top = 14 + _LETTER * max(map(len, shown), default=0), top
        step = _step(largest, whole=not unit)
        ticks = max(math.ceil(largest / step), _FEWEST_TICKS)
        self._scale = (_WIDTH - _FIGURE - self._left) / (ticks * step)
        bottom = top + _ROW * len(labels)
        self.svg = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img", fill="currentColor")
        self.svg.set("viewBox", f"0 0 {_WIDTH} {bottom + _AXIS}")
        self.svg.set("style", "font: 12px system-ui, sans-serif")
        self.add("title").text = title
        for tick in range(ticks + 1):
            x, text = self.x(tick * step), f"{tick * step:,.10g} {unit * (tick == ticks)}"
            self.add("rect", x=x, y=top, width=1, height=bottom - top, opacity=0.12)
            self.add("text", x=x, y=bottom + 16, text_anchor="middle", opacity=0.65).text = text
        for row, label in enumerate(shown):
            self.add("text", x=self._left - 8, y=self.y(row) + 4, text_anchor="end").text = label

    def x(self, value: float) -> float:
        return self._left + max(value, 0) * self._scale

    def y(self, row: int) -> float:
        return self._top + _ROW * (row + 0.5)

    def add(self, tag: str, **attributes: str | float) -> Element:
        texts = {
            key: value if isinstance(value, str) else f"{value:.6g}" for key, value in attributes.items()
        }
        return SubElement(self.svg, tag, {key.replace("_", "-"): text for key, text in texts.items()})


def _step(largest: float, whole: bool) -> float:
    """A round distance between ticks."""
    least = max(largest / _TICKS, float(whole)) or 1
    power = math.pow(10, math.floor(math.log10(least)))
    return next(power * each for each in (1, 2, 5, 10) if power * each >= least)


def _colour(index: int) -> str:
    return COLOURS[index % len(COLOURS)]
