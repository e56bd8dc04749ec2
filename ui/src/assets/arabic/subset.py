#!/usr/bin/env python3
"""Cuts the fonts here from Noto Sans Arabic, for text, and Noto Naskh Arabic, for headings.

    apt install fonts-noto-core python3-fonttools python3-brotli   # on Debian 12
    python3 subset.py /usr/share/fonts/truetype/noto

Keep to Noto's release of December 2020, whose letters have their dots drawn in. Later ones place each dot as a mark,
and WebKitGTK 2.50 then draws words off their line and dots in the wrong place.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS = [(family, weight) for family in ("Sans", "Naskh") for weight in ("Regular", "Bold")]

# Punctuation; letters and vowel marks; digits, for what users type; and peh, tcheh and veh, for foreign names.
# The space keeps a line in one run, without which WebKitGTK shifts each word that ends in a vowel mark.
POINTS = subset.parse_unicodes("20,60C,61B,61F,621-63A,640-655,660-66C,670,671,67E,686,6A4")


def main(source: str) -> None:
    for family, weight in FONTS:
        font = TTFont(Path(source) / f"Noto{family}Arabic-{weight}.ttf", recalcTimestamp=False)
        cutter = subset.Subsetter(subset.Options(hinting=False, name_IDs=["*"]))
        cutter.populate(unicodes=POINTS)
        cutter.subset(font)
        # The fonts keep room for stacked Quranic marks, which would push apart any line of `normal` height.
        em, hhea, os2 = font["head"].unitsPerEm, font["hhea"], font["OS/2"]
        hhea.ascent = os2.sTypoAscender = round(1.05 * em)
        hhea.descent = os2.sTypoDescender = round(-0.4 * em)
        font.flavor = "woff2"
        font.save(Path(__file__).parent / f"{family}-{weight}.woff2".lower())


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
