"""Small PDFs, with every word where a test puts it."""

from pathlib import Path

PICTURE = "q 612 0 0 792 0 0 cm BI /W 1 /H 1 /CS /G /BPC 8 /F /AHx ID 80> EI Q"


def at(y, text, x=72, size=10):
    """In Courier, whose letters are 0.6 of the size wide."""
    return f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET "


def lines(*texts, top=700, x=72):
    return " ".join(at(top - 12 * number, text, x) for number, text in enumerate(texts) if text)


def write_pdf(name, *pages):
    font = "<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>"
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for page in pages:
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents {len(objects) + 2} 0 R"
            f"/Resources<</Font<</F {font}>>>>>>",
            f"<</Length {len(page)}>>\nstream\n{page}\nendstream",
        ]
    body, index = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, each in enumerate(objects, 1):
        index += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{each}\nendobj\n"
    size = len(objects) + 1
    end = f"xref\n0 {size}\n{index}trailer\n<</Size {size}/Root 1 0 R>>\n"
    end += f"startxref\n{len(body)}\n%%EOF"
    Path(name).write_bytes((body + end).encode("cp1252"))
    return Path(name)
