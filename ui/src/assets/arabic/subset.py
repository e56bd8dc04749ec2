#!/usr/bin/env python3
"""Cuts the fonts here from Noto Sans Arabic, for text, and Noto Naskh Arabic, for headings.

    pip install fonttools brotli
    npm pack @fontsource/noto-sans-arabic@5.3.0 @fontsource/noto-naskh-arabic@5.3.0
    for file in fontsource-*.tgz; do tar xzf "$file"; done
    python3 subset.py package/files
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS = [("sans", 400), ("sans", 600), ("naskh", 400), ("naskh", 700)]

# Punctuation; letters and vowel marks; digits, for what users type; and peh, tcheh and veh, for foreign names.
POINTS = subset.parse_unicodes("60C,61B,61F,621-63A,640-655,660-66C,670,671,67E,686,6A4")


def main(source: str) -> None:
    for family, weight in FONTS:
        font = TTFont(Path(source) / f"noto-{family}-arabic-arabic-{weight}-normal.woff2", recalcTimestamp=False)
        cutter = subset.Subsetter(subset.Options(hinting=False, name_IDs=["*"]))
        cutter.populate(unicodes=POINTS)
        cutter.subset(font)
        # The fonts keep room for stacked Quranic marks, which would push apart any line of `normal` height.
        em, hhea, os2 = font["head"].unitsPerEm, font["hhea"], font["OS/2"]
        hhea.ascent = os2.sTypoAscender = round(1.05 * em)
        hhea.descent = os2.sTypoDescender = round(-0.4 * em)
        font.save(Path(__file__).parent / f"{family}-{weight}.woff2")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
