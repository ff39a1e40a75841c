"""Which row of a sheet is its header, which columns are read, and which are filled."""

import json
from itertools import permutations

import pytest

from tests.cli.test_cards import run
from tests.cli.test_sheets import answered, saved


@pytest.mark.parametrize("start", ["", "\ufeff", "\ufeffsep={}\r\n"])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_joined_file_is_read_by_its_own_header(start, separator):
    second = [["Crib", "Hand", "Stake"], ["yes", "2H 4H 6H 8H KS", "2,50"]]
    data = "Hand,Cut\n2H 4H 6H 8H,KS\n" + start.format(separator) + saved(second, separator)
    assert answered(data) == (
        0,
        [
            ["Hand", "Cut", "total", "missed", "error"],
            ["2H 4H 6H 8H", "KS", "4", "", ""],
            [*second[0], "total", "missed", "error"],
            [*second[1], "0", "", ""],
        ],
    )


@pytest.mark.parametrize("title", ["Week 2", "Hand", '"Week 2";"Tuesday"'])
def test_a_title_between_tables_fails_as_a_row(title):
    status, rows = answered(f"Hand,Cut\n555J,5\n{title}\nCut;Hand\nKS;2H 4H 6H 8H\n")
    assert (status, [row[2] for row in rows]) == (1, ["total", "28", "", "total", "4"])


def test_a_later_header_that_lacks_a_column_fails_its_rows():
    status, rows = answered("Who,Hand,Thrown\nA,2355JK,23\nWho,Hand\nB,2355JK\n", "throw --own-crib")
    assert (status, rows[1][3], rows[3][-1]) == (1, "1", "The table needs a column named thrown or discard.")


@pytest.mark.parametrize(
    "first",
    [
        "Player,Hand,Cut\nAnn,5H 5C 5S JD,5D",
        "Player,Card 1,Card 2,Card 3,Card 4,Cut\nAnn,5H,5C,5S,JD,5D",
    ],
)
@pytest.mark.parametrize(
    ("second", "total"),
    [
        ({"Player": "Cy", "Hand": "2H 4H 6H 8H", "Cut": "KS", "Crib": "y"}, 0),
        ({"Player": "Cy", "Hand": "2H 4H 6H 8H", "Cut": "KS"}, 4),
        ({"Jack": "won", "Hand": "2H 4H 6H 8H", "Cut": "KS"}, 4),
        ({"Name": "Cy", "Cards": "2H 4H 6H 8H KS"}, 4),
    ],
)
def test_a_later_header_starts_a_table_whatever_its_columns(first, second, total):
    for names in permutations(second):
        table = saved([names, [], [second[name] for name in names]])
        results = json.loads(run("score --csv - --json", f"{first}\n{table}").stdout)["results"]
        assert [result["total"] for result in results] == [29, total], names


@pytest.mark.parametrize(
    "header", ["Player,Mano,Cut,Crib", "Name,Mano,Starter,Box", "Player,Mano,Table,Caja"]
)
def test_a_later_header_that_lacks_the_hand_fails_its_rows(header):
    first = "Player,Hand,Cut,Table\nAnn,555J,5,1\n"
    status, rows = answered(f"{first}{header}\nCy,2H 4H 6H 8H,KS,y\n{first}")
    assert (status, [row[4] for row in rows]) == (1, ["total", "28", "total", "", "total", "28"])
    assert rows[3][-1] == "The table needs a column named hand."


@pytest.mark.parametrize("table", ["Player,Mano,Thrown\nAnn,2355JK,23\n", "Mano\n2355JK\n"])
def test_a_missing_column_is_not_blamed_on_the_encoding(table):
    told = run("throw --csv -", table).stderr
    assert "Give that name to the column of cards" in told
    assert "UTF-8" not in told


@pytest.mark.parametrize(
    ("options", "kept", "thrown"),
    [
        ("", "5H 5S JD KC", "2C 3D"),
        ("--players 3", "5H 5S JD KC", "2C"),
        ("--variant five_card", "55J", "23"),
    ],
)
def test_a_throw_may_be_given_with_the_cards_kept(options, kept, thrown):
    def graded(names, cells):
        table = f"{names},Thrown,Own crib\n{cells},{thrown},y\n"
        status, (_, row) = answered(table, f"throw --level standard {options}")
        assert status == 0
        return row[-5:]

    dealt = f"{kept} {thrown}"
    assert graded("Kept", kept) == graded("Hand", kept) == graded("Hand", dealt)
    assert graded("Dealt,Kept", f"{dealt},unread") == graded("Hand", dealt)


def test_a_sheet_keeps_its_own_rank():
    _, (header, row) = answered("Rank,Hand,Thrown\n7,2355JK,23\n", "throw --own-crib")
    assert (header[3], row[0], row[3]) == ("cribbage_rank", "7", "1")


def test_the_word_hand_in_a_row_is_no_header():
    status, rows = answered("Who,Hand,Kind\nAnn,oops,hand\nBob,,hand\nCy,5555J,hand\n")
    assert (status, [row[3] for row in rows]) == (1, ["total", "", "", "28"])


def test_standard_error_says_how_the_sheet_was_read():
    result = run(
        "score --csv -", "Hand\nCafé night\nWho,Cards,is_crib\nA,5H 5C 5S JD | 5D,1\n".encode("cp1252")
    )
    assert result.stderr.splitlines() == [
        "Line 2 is not UTF-8, so the file was read as Windows-1252. "
        "If a name or a suit looks wrong, type that line again, or save the file in UTF-8.",
        'Left out 2 lines above the header: "Hand" and "Café night".',
        'Read "Cards" as hand and "is_crib" as crib. Not read: "Who".',
    ]


def test_a_dealer_column_is_read_only_when_no_option_says_whose_crib_it_is():
    table = "Card 1,Card 2,Card 3,Card 4,Card 5,Card 6,Discard 1,Discard 2,Dealer\n2,3,5,5,J,K,2,3,{}\n"
    by_column = answered(table.format("yes"), "throw")[1][1]
    by_option = answered(table.format("Ann"), "throw --own-crib")[1][1]
    assert by_column[9:] == by_option[9:] == ["1", by_option[10], "0.00", "best", ""]


@pytest.mark.parametrize(
    ("header", "added"),
    [
        ("total", "cribbage_total,missed,error"),
        ("ERROR", "total,missed,cribbage_error"),
        ("Cribbage Total", "total,missed,error"),
        ("total,missed", "cribbage_total,cribbage_missed,error"),
        ("Total,Missed,Error", "cribbage_total,cribbage_missed,cribbage_error"),
        ("missed,total,error", "cribbage_total,cribbage_missed,cribbage_error"),
        ("total,missed,note,error", "cribbage_total,cribbage_missed,cribbage_error"),
    ],
)
@pytest.mark.parametrize("cell", ["99", ""])
def test_a_club_keeps_its_own_columns(header, added, cell):
    cells = ",".join(cell for _ in header.split(","))
    once = run("score --csv -", f"hand,{header}\n5555J,{cells}\n")
    assert once.stdout == f"hand,{header},{added}\n5555J,{cells},28,,\n"
    assert once.stderr.count("Kept your column") == added.count("cribbage_")
    assert run("score --csv -", once.stdout).stdout == once.stdout


@pytest.mark.parametrize(
    ("header", "added", "cells"),
    [
        ("total,missed,error,note", "", "28,,,9"),
        ("Total,cribbage_total,missed,error", "", "9,28,,"),
        ("total,missed,error,total,missed,error", "", "9,9,9,28,,"),
        ("cribbage_error,cribbage_total,cribbage_missed,total,missed,error", "", ",28,,9,9,9"),
        ("cribbage_total,note", ",cribbage_missed,cribbage_error", "28,9,,"),
        ("cribbage_total,cribbage_missed,total,missed", ",cribbage_error", "28,,9,9,"),
    ],
)
def test_our_columns_are_filled_again(header, added, cells):
    once = run("score --csv -", f"hand,{header}\n5555J{',9' * len(header.split(','))}\n")
    assert once.stdout == run("score --csv -", once.stdout).stdout == f"hand,{header}{added}\n5555J,{cells}\n"
    assert "Filled again" in once.stderr


def test_a_sheet_of_throws_keeps_its_own_columns_though_it_has_all_our_names():
    table = "Hand,Thrown,Rank,Best,Points lost,Verdict,Error\n2355JK,23,a,b,c,d,e\n"
    _, (header, row) = answered(table, "throw --own-crib --level standard")
    assert (header[7], row[2:8]) == ("cribbage_rank", ["a", "b", "c", "d", "e", "1"])
