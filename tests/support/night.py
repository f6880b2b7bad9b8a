"""The host of a night of many tables, with a test client or in a browser."""

import csv
import re
from html import unescape

EIGHT = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
TELEVISION = {"width": 1280, "height": 720}
BROKEN_WORDS = """(names) => names.filter(({ firstChild: name }) => {
    const firstWord = new Range();
    firstWord.setStart(name, 0);
    firstWord.setEnd(name, name.data.indexOf(" "));
    return firstWord.getClientRects().length > 1;
}).length"""


class Host:
    def __init__(self, client, players=EIGHT, **fields):
        self.client = client
        self.url = client.send(
            "/night", **{"players": "\n".join(players), "per_table": "4", "nonce": "1", **fields}
        ).location

    @property
    def page(self):
        return self.client.get(self.url).text

    def do(self, action, **fields):
        draws = re.search(r'name="draws" value="(\d+)', self.page)[1]
        return self.client.send(self.url, **{"do": action, "draws": draws, **fields})

    @property
    def links(self):
        return re.findall(r'href="(/table/[\w-]+)">Table \d+<', self.page)

    @property
    def games(self):
        return [self.client.get(link).location for link in self.links]

    @property
    def tables(self):
        return [list(self.client.totals(game)) for game in self.games]

    @property
    def room(self):
        return re.search(r"/room/[\w-]+", self.page)[0]

    @property
    def paper(self):
        return re.findall(r'class="totals"\s+href="([^"]+)', self.page)

    def hand_in(self, *tables):
        for address, totals in zip(self.paper, tables, strict=False):
            answer = self.open_totals(address)(*totals)
        return answer

    def open_totals(self, address):
        """Returns a function that sends the page as it was then."""
        page = self.client.get(address).text
        seen = {name: unescape(value) for name, value in re.findall(r'name="(names|version)" value="([^"]*)', page)}
        seen["winner"] = unescape(re.search(r'<option selected value="([^"]*)', page)[1])

        def send(*totals, stands_by_them=True, **fields):
            typed = {f"total{seat}": total for seat, total in enumerate(totals)}
            answer = self.client.send(address, **{**seen, **typed, **fields})
            if stands_by_them and (asked := re.search(r'name="sure" value="([^"]+)', answer.text)):
                return send(*totals, stands_by_them=False, sure=asked[1], **fields)
            return answer

        return send

    @property
    def wins(self):
        return {row["Player"]: int(row["Wins"]) for row in self.results if row["Wins"] != "0"}

    @property
    def results(self):
        return list(csv.DictReader(self.client.get(f"{self.url}/results.csv").data.decode("utf-8-sig").splitlines()))

    @property
    def leaders(self):
        board = self.client.get(f"{self.room}").text
        found = re.findall(r'<span>([^<]+)</span>\s*<small>[^<]*</small>\s*<data value="(-?\d+)', board)
        return {unescape(name): int(points) for name, points in found}


def draw(phone, players, per_table, name="Guest", minutes=""):
    """Returns the room's link."""
    page = phone.go("/night").page
    page.get_by_label("Players", exact=True).fill("\n".join(f"{name} {number}" for number in range(players)))
    page.get_by_label("Players per table").fill(str(per_table))
    page.get_by_label("Minutes a game").fill(minutes)
    phone.tap("Draw_tables").says("Game 1")
    return page.get_by_role("link", name="Room’s screen").get_attribute("href")


def hand_in(phone, *totals):
    phone.click(phone.page.get_by_role("link", name="Type totals").first).says("Type each final total")
    for field, total in zip(phone.page.get_by_role("textbox").all(), totals, strict=True):
        field.fill(total)
    phone.tap("Save_totals").says("are saved")
