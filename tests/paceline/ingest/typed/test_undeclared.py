from datetime import date, datetime, time

import openpyxl
import pytest

from paceline.errors import PacelineError
from paceline.ingest.typed.riders import rider_column
from paceline.ingest.typed.undeclared import read_undeclared

RIDER = rider_column([{"rider": "ana", "name": "Ana Núñez"}, {"rider": "007"}])
CLEAN = [
    {"rider": "ana", "date": date(2024, 3, 25), "lactate_mmol": 3.5, "watts": 1200, "fasted": True},
    {"rider": "007", "date": date(2024, 4, 2), "lactate_mmol": None, "watts": 310, "fasted": False},
]


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "Lab tests.csv").write_text(text, encoding=encoding)
        return read_undeclared(tmp_path, RIDER)["lab_tests"].to_pylist()

    return read


@pytest.mark.parametrize(
    "text",
    [
        "rider,date,lactate_mmol,watts,fasted\nana,2024-03-25,3.5,1200,true\n007,2024-04-02,,310,no",
        "Lab tests, spring, 2024\n\nRider;Date;Lactate (mmol);Watts;Fasted\n"
        "Ana Núñez;25.03.2024;3,5;1200;ja\n;;;;\n7;02.04.2024;n/a;310;nein\nTotal;;3,5;1510;\n",
        "Lab:,Girona,Tester:,Dr X,\n\nRider,Date,Lactate (mmol),Watts,Fasted\n,,mmol/L,W,\n"
        "ana,45376,3.5,1200 W,yes\n7,45384,#DIV/0!,310W,no\nTotal,,3.5,1510,\nAverage,,3.5,755,\n"
        "Exported from the lab system\n",
        "Tests\t\t\t\t\nRIDER\tDATE\tLACTATE MMOL\tWATTS\tFASTED\n"
        "ANA\t25 March 2024\t3.5\t1200\tYes\n007\t2 avr. 2024\tNA\t310\tNo\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_table_as_people_save_it_reads_as_a_clean_one(read, text, encoding):
    assert read(text, encoding) == CLEAN


def test_a_workbook_reads_as_its_csv_and_keeps_times(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Lab tests"])
    book.active.append([*CLEAN[0], "taken"])
    for row in CLEAN:
        book.active.append([*row.values(), datetime(2024, 3, 25, 7, 30)])
    book.save(tmp_path / "lab.xlsx")
    assert read_undeclared(tmp_path, RIDER)["lab"].to_pylist() == [
        row | {"taken": datetime(2024, 3, 25, 7, 30)} for row in CLEAN
    ]


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1.250", "2.375"], [1.25, 2.375]),
        (["012", "7"], ["012", "7"]),
        (["1", "Prologue"], ["1", "Prologue"]),
        (["F", "F"], ["F", "F"]),
        (["NO", "NO"], ["NO", "NO"]),
        (["5 km", "800 m"], ["5 km", "800 m"]),
        (["TT", "TT"], ["TT", "TT"]),
        (["Stage 3 May 2025", "4 May 2025"], ["Stage 3 May 2025", "4 May 2025"]),
        (["1:02:03", "23:00:00"], [time(1, 2, 3), time(23)]),
        (["2024-06-01T10:00+02:00", "2024-06-02"], [datetime(2024, 6, 1, 8), datetime(2024, 6, 2)]),
        (["12345678901234567890", "1"], ["12345678901234567890", "1"]),
        (["none", "unknown"], ["none", "unknown"]),
    ],
)
def test_a_column_takes_a_type_only_if_no_cell_loses_by_it(read, cells, values):
    rows = read("key,value\n" + "".join(f"k,{cell}\n" for cell in cells))
    assert [row["value"] for row in rows] == values


@pytest.mark.parametrize(
    ("header", "names"),
    [
        (",Bike,Wheels", ["column_1", "bike", "wheels"]),
        ("Who,,Wheels", ["who", "column_2", "wheels"]),
        ("# of kit,Bike,Wheels", ["of_kit", "bike", "wheels"]),
        ("# by the mechanic\nWho:,Bike:,Wheels:", ["who", "bike", "wheels"]),
    ],
)
def test_an_odd_header_costs_no_row(read, header, names):
    rows = read(f"{header}\nBo,Tarmac,Roval\nCy,Venge,Zipp\n")
    assert (list(rows[0]), len(rows)) == (names, 2)


def test_repeated_rows_strangers_and_years_as_headings_are_kept(read):
    rows = read("rider,2023,2024\nRival,1,2\nRival,1,2\n")
    assert rows == [{"rider": "Rival", "2023": 1, "2024": 2}] * 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rider,date\nana,03/04/2024\n", "row 2: date `03/04/2024` could be 3 April or 4 March"),
        ("rider;watts\nana;1.250\n", "row 2: watts `1.250` could be 1.25 or 1250"),
        ("rider,watts\nana,3,5\nana,4\nana,5\n", "row 2: it has more cells than the header"),
        ("Watts,watts\n1,2\n", "row 1: two columns are named watts"),
        ("ana,2024-03-25\nbo,2024-03-26\n", "row 1: `2024-03-25` is no heading"),
        ("\n", "is empty"),
    ],
)
def test_what_is_ambiguous_is_named(read, text, message):
    with pytest.raises(PacelineError, match=f"Lab tests.csv.* {message}"):
        read(text)
