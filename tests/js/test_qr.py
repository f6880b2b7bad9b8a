import pytest
import segno

from tests.support.node import on_the_phone

DRAW = "(phone, text) => phone.qrCode(text).map((row) => row.map(Number))"


# Each fills its size exactly, since the standard leaves libraries some freedom in how they pad.
@pytest.mark.parametrize("length", [17, 32, 106, 134, 154, 271, 321, 586, 858])
def test_a_code_is_square_for_square_what_another_library_draws(length):
    text = ("https://example.test/#?rules=boxed%2C+opening%3D" * 20)[:length]
    expected = segno.make_qr(text, error="l", mask=2, boost_error=False, mode="byte")
    assert on_the_phone(DRAW, text) == [list(row) for row in expected.matrix]


def test_text_that_no_phone_could_scan_gets_no_code():
    assert on_the_phone(DRAW, "x" * 3000) == []
