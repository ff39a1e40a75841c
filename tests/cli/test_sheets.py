"""Tables as people and spreadsheets save them."""

import csv
import io
import json
import random
import sys
import tracemalloc
from itertools import permutations, product

import pytest

from cribbage.cli import files, main
from tests.cli.test_cards import run
from tests.helpers import ROOT

ROWS = [
    ["Player", "Hand", "Cut", "Crib", "Claimed"],
    ["José", "5H 5C 5S JD", "5D", "no", "28"],
    ['Zoë "Z" Müller; £5', "2H, 4H, 6H, 8H", "KS", "TRUE", ""],
]
CASES = json.loads((ROOT / "tests/cases/sheets.json").read_bytes())["cases"]
RESULTS = [["total", "missed", "error"], ["29", "1", ""], ["0", "", ""]]


def saved(rows, separator=",", ending="\n", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending, **options).writerows(rows)
    return text.getvalue()


def answered(data, command="score", separator=","):
    result = run(f"{command} --csv -", data)
    return result.exit_code, list(
        csv.reader(io.StringIO(result.stdout_bytes.decode("utf-8-sig"), newline=""), delimiter=separator)
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_every_way_of_saving_gives_the_clean_result(encoding):
    untidy = [["Tuesday: every hand, as counted"], [], ROWS[0], [""] * 5, *ROWS[1:], [" "], []]
    clean = [row + result for row, result in zip(ROWS, RESULTS, strict=True)]
    for rows, separator, ending, quoting in product(
        [ROWS, untidy], ",;\t", ["\n", "\r\n", "\r"], [csv.QUOTE_MINIMAL, csv.QUOTE_ALL]
    ):
        mac = (encoding, ending) == ("cp1252", "\r")  # only Excel for the Mac ends its lines so
        data = saved(rows, separator, ending, quoting=quoting).encode("mac_roman" if mac else encoding)
        assert answered(data, separator=separator) == (0, clean)


@pytest.mark.parametrize(
    ("name", "encodings"),
    [
        *[(name, ["cp1252", "utf-8", "utf-16"]) for name in ("é", "O’Neill", "Ñ", "Åsa Sjö", "Böß €")],
        *[(name, ["utf-8", "utf-16"]) for name in ("♥♣♠♦" * 9, "Ваня", "李", "🂺 😀")],
    ],
)
def test_even_a_tiny_table_keeps_its_names(name, encodings):
    for encoding, padding in product(encodings, ["", " "]):
        _, (_, row) = answered(f"hand,who\n5555J{padding},{name}\n".encode(encoding))
        assert row[1:3] == [name, "28"], encoding


@pytest.mark.parametrize(
    ("table", "result"),
    [
        ("hand\n5H 5C 5S JD 5D", ["29", "", ""]),
        (" HAND , Starter , claimed\n5H 5C 5S JD,5D,29.0", ["29", "0", ""]),
        ("Hand\u00a0,Cut,Crib?\n2H 4H 6H 8H,KS,y", ["0", "", ""]),
        ('Table,"Player\nname",Hand,Cut\n1,Ann,2H 4H 6H 8H,KS', ["4", "", ""]),
        ('Hand\n"Best night\nHand,Cut\n2H 4H 6H 8H,KS', ["4", "", ""]),
        ("hand,starter,claimed\n4556.0,7.0,16", ["14", "-2", ""]),
        ("hand,crib,starter\n2H 4H 6H 8H KS", ["4", "", ""]),
        *[
            (f"hand,crib\n2H 4H 6H 8H KS,{yes}", ["0", "", ""])
            for yes in (
                "TRUE",
                "Yes",
                "y",
                "1",
                "1.0",
                "x",
                "VERDADERO",
                "DOĞRU",
                "ИСТИНА",
                "Sí",
                "✔️",
                "crib",
            )
        ],
        *[
            (f"hand,crib\n2H 4H 6H 8H KS,{no}", ["4", "", ""])
            for no in ("FALSE", "no", "N", "0", " ", "FALSCH", "YANLIŞ", "-", "hand")
        ],
        *[(f"hand,{name}\n2H 4H 6H 8H KS,y", ["0", "", ""]) for name in ("Is crib?", "Crib (Y/N)", "Box")],
        ("Cards,Cut card,Claimed score\n2H 4H 6H 8H,KS,3", ["4", "1", ""]),
        ("card5,card1,card2,card3,card4\nKS,2H,4H,6H,8H", ["4", "", ""]),
        ("Card 1,Card 2,Card 3,Card 4,Cut\n5.0,5.0,5.0,10.0,5.0", ["28", "", ""]),
        ("Cards,Hand,Cut\nblue pack,2H 4H 6H 8H,KS", ["4", "", ""]),
        ('Player, Hand, Cut\nAnn, "2H, 4H, 6H, 8H", KS', ["4", "", ""]),
        ("Hand,,\nTuesday,,\nPlayer,Hand,Cut\nAnn,2H 4H 6H 8H,KS", ["4", "", ""]),
        ("Best hand,5H 5C 5S JD 5D\nHand,Cut\n2H 4H 6H 8H,KS", ["4", "", ""]),
    ],
)
def test_cells_as_they_are_written(table, result):
    status, (_, row) = answered(table)
    assert (status, row[-3:]) == (0, result)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        *[
            (f"{date},5", "into a date")
            for date in (
                "5/5/25",
                "4/5/2026",
                "2005-05-10 00:00:00",
                "05.05.2010",
                "5-May",
                "Mar-04",
                "05-Okt",
                "40303",
            )
        ],
        (",5", "hand is empty"),
        ("5 5 5 J,5,maybe", "yes or no"),
        ("5 5 5 J,5,no,lots", "whole number"),
        ("5 5 5 J,5,no,47", "from 0 to 46"),
        ("5,5,5,J,5", "more cells than the header"),
    ],
)
def test_a_bad_row_fails_alone_and_loses_no_cell(row, cause):
    status, (_, bad, good) = answered(f"hand,cut,crib,claimed\n{row}\n5 5 5 J,5\n")
    assert (status, bad[4:6], good[4:]) == (1, ["", ""], ["28", "", ""])
    assert cause in bad[6]
    assert list(filter(None, bad[:4] + bad[7:])) == list(filter(None, row.split(",")))


@pytest.mark.parametrize(
    ("command", "table", "cause"),
    [
        ("score", "", "No row names a column hand"),
        ("score", "hand\n5555J".encode("utf-16-le"), "in UTF-8"),
        ("score", b"PK\x03\x04\x81\x00\x8d", "Save it as CSV"),
        ("throw", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Save it as CSV"),
        ("score", "hand".encode("utf-16")[:-1], "damaged"),
        ("score", "Mano\n5H 5C 5S JD 5D\n2H 4H 6H 8H KS\nHand\n5555J\n", "Line 2 holds cards"),
        pytest.param("score", "hand" + "," * 20_000, "16,384 columns", id="wide"),
        ("score", "hand,cut,starter\n", "mean the same"),
        pytest.param("score", "hand," + "x" * 200_000, "Line 1 cannot be read", id="long"),
        ("throw", "hand,own_crib\n", "thrown or discard"),
        ("throw", "hand,thrown\n", "--own-crib"),
    ],
)
def test_a_table_that_cannot_be_read(command, table, cause):
    result = run(f"{command} --csv -", table)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_no_cell_can_be_taken_for_a_formula():
    risky = ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t=1", "-A1", "-A$1", "-$A$1", "-5%+B2", "-LN(2)"]
    _, table = answered(saved([["hand", *risky], ["=5555J", *risky], ["5555J", "-2"]], quoting=csv.QUOTE_ALL))
    assert [row[1:-3] for row in table[:2]] == [[f"'{cell}" for cell in risky]] * 2
    assert (table[1][0], table[2][1]) == ("'=5555J", "-2")


def test_a_guess_is_told_once_for_all_its_rows():
    assert "\nIn 2 rows: Cards without suits" in run("score --csv -", "hand,cut\n555J,5\n555J,5\n").stderr


def test_throws_are_graded_as_the_batch_grades_them(api):
    table = "Hand;Discard;Own crib;own_score;Opponent Score\n"
    table += "2C 3D 5H 5S JD KC;5H 5S;yes;100;90\n2355JK;2-Mar;;;\n"
    row = {
        "hand": "2C 3D 5H 5S JD KC",
        "thrown": "5H 5S",
        "own_crib": True,
        "own_score": 100,
        "opponent_score": 90,
    }
    (grade,) = api.ok("/v1/throw/grade-batch", throws=[row])["results"]
    status, (header, good, bad) = answered(table, "throw", ";")
    assert (status, header[5:]) == (1, ["rank", "best", "points_lost", "verdict", "error"])
    lost = f"{grade['points_lost']:.2f}".replace(".", ",")
    assert good[5:] == [str(grade["rank"]), "2C 3D", lost, grade["verdict"], ""]
    assert "into a date" in bad[-1]
    results = json.loads(run("throw --csv - --json", table).stdout)["results"]
    assert (results[0], results[1]["error"]["code"]) == (
        {name: grade[name] for name in results[0]},
        "invalid_card",
    )


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"][:40])
def test_sheets_as_people_save_them(case):
    result = run(f"{case['command']} --csv -", case["text"].encode(case["encoding"]))
    text, expected = result.stdout_bytes.decode(), case["expected"]
    assert (result.exit_code, text.startswith("\ufeff")) == (0, expected.get("bom", False))
    assert [part for part in expected["has"] if part not in text] == []
    assert [part for part in expected.get("lacks", []) if part in text] == []


@pytest.mark.parametrize(
    "amount",
    [
        "-$5.00",
        "-12%",
        "-1,234.50",
        "-5,00 €",
        "-1 234,50 kr",
        "+£3",
        "-CHF 1'200.-",
        "-A$5.00",
        "-1E-05",
        "-",
    ],
)
def test_an_amount_is_no_formula(amount):
    assert answered(saved([["hand", "won"], ["5555J", amount]]))[1][1][1] == amount


@pytest.mark.parametrize(("separator", "lost"), [(",", "3.49"), (";", "3,49"), ("\t", "3.49")])
def test_only_semicolons_bring_a_decimal_comma(separator, lost):
    table = saved([["Hand", "Thrown", "Stake"], ["2C 3D 5H 5S JD KC", "5H 5S", "2,50"]], separator)
    _, (_, row) = answered(table, "throw --own-crib --level standard", separator)
    assert (row[2], row[5]) == ("2,50", lost)


@pytest.mark.parametrize(
    "cell", ['"Lucky" Jim', '"Lucky Jim', 'Jim "Lucky"', '"Al" and "Di"', '""Al', '"Al" ']
)
@pytest.mark.parametrize("separator", ",;\t")
def test_a_stray_quote_is_part_of_its_cell(cell, separator):
    table = [[cell, "Hand", "Cut"], [cell, "5H 5C 5S JD", "5D"], ["Bo", "2H 4H 6H 8H", "KS"]]
    results = [["total", "missed", "error"], ["29", "", ""], ["4", "", ""]]
    for order in permutations(range(3)):
        typed = [[row[place] for place in order] for row in table]
        status, rows = answered("\n".join(map(separator.join, typed)), separator=separator)
        assert (status, rows) == (0, [row + result for row, result in zip(typed, results, strict=True)])


def test_a_row_with_a_stray_quote_is_told_of_and_can_only_fail_alone():
    table = 'Who,Hand\n"Lucky" Jim,5555J\n"Lucky" Jim,"5,5,5,5,J"\n"Ann","5,5,5,5,J"\n'
    _, (_, stray, mixed, quoted) = answered(table)
    assert (stray[:3], quoted[:3]) == (['"Lucky" Jim', "5555J", "28"], ["Ann", "5,5,5,5,J", "28"])
    assert mixed[4] == "This row has more cells than the header. Check its quotes."
    assert "In 2 rows: A quote does not enclose a whole cell" in run("score --csv -", table).stderr


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("start", ["\ufeff", "Hand\n5555J\n\ufeff"])
def test_a_bad_byte_in_a_file_marked_as_utf8_is_refused_by_its_line(start, ending):
    above = f"{start}Hand,Who\n5555J,Zoë\n".replace("\n", ending)
    result = run("score --csv -", above.encode() + "5555J,José".encode("cp1252"))
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(f"Error: Line {above.count(ending) + 1} is not UTF-8")


@pytest.mark.parametrize(("header", "status"), [("Hand", 0), ("Hand\u00a0", 2)])
def test_a_bad_byte_in_an_unmarked_file_is_the_first_thing_told(header, status):
    result = run("score --csv -", f"{header},Who\n5555J,Ann\n".encode() + b"5555J,Jos\xe9\n")
    assert (result.exit_code, result.stderr[:19]) == (status, "Line 3 is not UTF-8")


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_rows_are_not_held_in_memory(options, tmp_path, monkeypatch):
    def peak_bytes(rows):
        (tmp_path / "sheet").write_text("Hand,Cut\n" + "5H 5C 5S JD,5D\n" * rows)
        tracemalloc.start()
        with pytest.raises(SystemExit):
            main(["score", "--csv", str(tmp_path / "sheet"), *options])
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return peak

    with (tmp_path / "result").open("w") as output:
        monkeypatch.setattr(sys, "stdout", output)
        monkeypatch.setattr(files, "_MOST_BYTES", 100_000)  # reading reserves this much
        peak_bytes(1)  # loads what it needs
        assert peak_bytes(5_000) < 100 * 5_000


NOTES = [
    "",
    " ",
    " Ann",
    "Bob ",
    "José",
    "€10",
    "-$5.00",
    "a,b",
    "a;b",
    "a\tb",
    ' "Z"',
    '5" peg',
    "'tis",
    "hand",
]
NOTES += ["two\nlines", "two\r\nlines", "two\rlines", "x\nHand,Cut\ny", "=1+1", "'=1"]
TOTALS = {"5H 5C 5S JD 5D": "29", " 2H, 4H, 6H, 8H, KS": "4", "oops": "", "=5555J": ""}


def random_table(rng):
    """Each row with the total that it should be given, and the header with that column's name."""
    header = ["Hand", "Crib", *rng.sample(["Player", " Note", "Won\nso far", "", "Table"], rng.randrange(5))]
    rng.shuffle(header)
    rows = [(header, "total")]
    for hand in rng.choices(list(TOTALS), k=rng.randrange(5)):
        cells = [{"Hand": hand, "Crib": "no"}.get(name, rng.choice(NOTES)) for name in header]
        surplus = rng.choice([[], [], ["", " "], ["", "more"]])
        rows.append((cells + surplus, "" if "more" in surplus else TOTALS[hand]))
    return rows


@pytest.mark.parametrize("seed", range(100))
def test_every_row_and_cell_comes_back_and_scoring_again_changes_nothing(seed):
    rng = random.Random(seed)
    tables = [random_table(rng) for _ in range(rng.randint(1, 3))]
    separators = rng.choices(",;\t", k=len(tables))
    text, expected = rng.choice(["", "Hand\n", "Tuesday, week 1\n\n"]), []
    for table, separator in zip(tables, separators, strict=True):
        quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
        text += saved([cells for cells, _ in table], separator, "\r\n", quoting=quoting)
        expected += [(cells, total, len(table[0][0])) for cells, total in table]
    data = text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))

    _, rows = answered(data, separator=separators[0])
    for row, (cells, total, width) in zip(rows, expected, strict=True):
        assert row[:width] + row[width + 3 :] == [f"'{cell}" if cell[:1] == "=" else cell for cell in cells]
        assert (row[width], bool(row[width + 2])) == (total, not total.isdigit())
    once = run("score --csv -", data).stdout_bytes
    assert run("score --csv -", once).stdout_bytes == once
