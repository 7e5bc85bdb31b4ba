import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.intake.delimited import DelimitedFile, read_rows


@pytest.mark.parametrize(
    ("data", "rows"),
    [
        (b"", []),
        (b"a\n\nb", [["a"], [""], ["b"]]),
        (b"Lee, Ann;1\rFox, Di;2\r", [["Lee, Ann", "1"], ["Fox, Di", "2"]]),
        (b"Lab, 5\nd\tn\n5\t1,549\n6\t2", [["Lab, 5"], ["d", "n"], ["5", "1,549"], ["6", "2"]]),
        (b'a, "b;c;d"\n1, 2\n', [["a", "b;c;d"], ["1", "2"]]),
        (b"\xef\xbb\xbfsep=;\r\na,b;c\r\n", [["a,b", "c"]]),
        (b'5" disk,"open\n1,2', [['5" disk', '"open'], ["1", "2"]]),
    ],
)
def test_read_rows(data, rows):
    assert read_rows(data) == rows


CELLS = st.text('ab é,;"\n', max_size=6)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(
    st.lists(st.lists(CELLS, min_size=3, max_size=3), min_size=1, max_size=4),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    CELLS,
)
def test_agrees_with_the_csv_module_both_ways(rows, separator, encoding, quoting, value):
    rows = [["x", "y", "zé"], *rows]
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting).writerows(rows)
    data = text.getvalue().encode(encoding)
    table = DelimitedFile.parse(data)
    assert table.rows() == [[cell.strip() for cell in row] for row in rows]
    assert table.with_cells({}) == data

    rows[1][2] = value
    changed = io.StringIO(table.with_cells({(1, 2): value}).decode(encoding), newline="")
    assert list(csv.reader(changed, delimiter=separator)) == rows


def test_a_short_row_is_padded_up_to_the_new_cells():
    table = DelimitedFile.parse(b"a,b,c,d,e\n1,2\n")
    assert table.with_cells({(1, 2): "x", (1, 4): "y"}) == b"a,b,c,d,e\n1,2,x,,y\n"
