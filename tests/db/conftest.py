import pytest

from tests.support.games import game


@pytest.fixture
def stopped(database, keys, games):
    """The file of a server that has played one game and stopped."""
    games.create(keys.open("key"), game("", "Ann: 500", "Bo: 350"))
    database.close()
    return database.path


def _overwrite_the_last_page(path):
    path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096)


def _swapping(old, new):
    return lambda path: path.write_bytes(path.read_bytes().replace(old, new))


_HARM = {
    "emptied": (lambda path: path.write_bytes(b""), "is empty"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "is damaged"),
    "overwritten": (lambda path: path.write_bytes(b"Ann: 500\n" * 1000), "is damaged"),
    "a bad page": (_overwrite_the_last_page, "is damaged"),
    "bad text": (_swapping(b'{"kind"', b"#" * 7), "is damaged"),
    "bad letter": (_swapping(b'"Bo"', b'"B\xff"'), "is damaged"),
    "bad schema": (_swapping(b"TABLE", b"\xff" * 5), "is damaged"),
    "bad kind of entry": (_swapping(b'"play"', b'"plby"'), "is damaged"),
    "bad key in an entry": (_swapping(b'"steps"', b'"stepz"'), "is damaged"),
    "bad key in a set-up": (_swapping(b'"names"', b'"namez"'), "is damaged"),
    "bad key in a listing": (_swapping(b'"totals"', b'"totalz"'), "is damaged"),
}


@pytest.fixture(params=_HARM)
def harm(request):
    """Something that befalls a file, and the words that should report it."""
    return _HARM[request.param]
