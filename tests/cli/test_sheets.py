"""Tables as people and spreadsheets save them."""

import csv
import io
import json
from itertools import product

import pytest

from tests.cli.test_cards import run

ROWS = [
    ["Player", "Hand", "Cut", "Crib", "Claimed"],
    ["José", "5H 5C 5S JD", "5D", "no", "28"],
    ['Zoë "Z" Müller; £5', "2H, 4H, 6H, 8H", "KS", "TRUE", ""],
]
RESULTS = [["total", "missed", "error"], ["29", "1", ""], ["0", "", ""]]


def saved(rows, separator=",", ending="\n", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending, **options).writerows(rows)
    return text.getvalue()


def answered(data, command="score", separator=","):
    result = run(f"{command} --csv -", data)
    return result.exit_code, list(csv.reader(io.StringIO(result.stdout_bytes.decode()), delimiter=separator))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_every_way_of_saving_gives_the_clean_result(encoding):
    untidy = [["Tuesday: every hand, as counted"], [], ROWS[0], [""] * 5, *ROWS[1:], [" "], []]
    clean = [row + result for row, result in zip(ROWS, RESULTS, strict=True)]
    for rows, separator, ending, quoting in product(
        [ROWS, untidy], ",;\t", ["\n", "\r\n", "\r"], [csv.QUOTE_MINIMAL, csv.QUOTE_ALL]
    ):
        data = saved(rows, separator, ending, quoting=quoting).encode(encoding)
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
            for yes in ("TRUE", "Yes", "y", "1", "1.0", "x")
        ],
        *[(f"hand,crib\n2H 4H 6H 8H KS,{no}", ["4", "", ""]) for no in ("FALSE", "no", "N", "0", " ")],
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
        ("score", b"PK\x03\x04\x81\x00\x8d", "not text"),
        ("score", "hand,cut,starter\n", "mean the same"),
        ("score", 'title\nhand,cut\n5555,J\n"5555,J\n5555,J\n', "line 4"),
        ("throw", "hand,own_crib\n", "thrown or discard"),
        ("throw", "hand,thrown\n", "--own-crib"),
    ],
)
def test_a_table_that_cannot_be_read(command, table, cause):
    result = run(f"{command} --csv -", table)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_no_cell_can_be_taken_for_a_formula():
    risky = ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t=1"]
    _, table = answered(saved([["hand", *risky], ["=5555J", *risky], ["5555J", "-2"]], quoting=csv.QUOTE_ALL))
    assert [row[1:7] for row in table[:2]] == [[f"'{cell}" for cell in risky]] * 2
    assert (table[1][0], table[2][1]) == ("'=5555J", "-2")


def test_a_guess_is_told_once_for_all_its_rows():
    assert run("score --csv -", "hand,cut\n555J,5\n555J,5\n").stderr.startswith(
        "In 2 rows: Cards without suits"
    )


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
    assert good[5:] == [str(grade["rank"]), "2C 3D", f"{grade['points_lost']:.2f}", grade["verdict"], ""]
    assert "into a date" in bad[-1]
    results = json.loads(run("throw --csv - --json", table).stdout)["results"]
    assert (results[0], results[1]["error"]["code"]) == (
        {name: grade[name] for name in results[0]},
        "invalid_card",
    )
