"""A script that is sent with its imports must do just what the modules would have done one by one."""

import pytest

from scorekeeper.web.scripts import Scripts

SOURCES = {
    "js/log.js": """
export const log = ["log"];
export const $ = "dollar";
""",
    "js/deep/parts.js": """
import { log } from "../log.js";
const name = "parts";
log.push(name);
export class Part {}
export function* where() {
  yield new URL(import.meta.url).pathname;
}
export async function later() {
  return (await import("./later.js")).answer;
}
""",
    "js/deep/later.js": """
import { $, log } from "../log.js";
log.push("later");
export const answer = `${$} export const import from`;
""",
    "js/noisy.js": """
import { log } from "./log.js";
log.push("noisy"); // It ends in a comment.""",
    "js/first.js": """
/** @type {import("./noisy.js")} */
import "./noisy.js";
import {
  later,
  Part,
  where,
} from "./deep/parts.js";
import { log } from "./log.js";
const name = "first";
log.push(name);
export const report = async () => [await later(), Part.name, ...where(), log];
""",
    "js/second.js": """
import "./deep/parts.js";
import { log } from "./log.js";
log.push("second");
""",
}
RUN = """async () => {
    const { report } = await import("/js/first.js");
    await import("/js/second.js");
    return report();
}"""


@pytest.mark.parametrize(
    ("read", "requests"), [(SOURCES.get, 6), (Scripts(SOURCES).joined, 3)], ids=["single", "joined"]
)
def test_each_module_runs_once_in_order_and_knows_its_own_address(phone, read, requests):
    fetched = []

    def send(route):
        fetched.append(route.request.url.removeprefix(f"{phone.origin}/"))
        route.fulfill(body=read(fetched[-1]), content_type="text/javascript")

    phone.go("/healthz").page.route("**/js/**", send)
    ran = ["log", "noisy", "parts", "first", "second", "later"]
    assert phone.page.evaluate(RUN) == ["dollar export const import from", "Part", "/js/deep/parts.js", ran]
    assert len(fetched) == requests


def test_a_script_fetched_later_is_needed_too_but_does_not_repeat_what_came_before():
    scripts = Scripts(SOURCES)
    assert scripts.needed("js/first.js") == ["js/first.js", "js/deep/later.js"]
    assert "dollar" not in scripts.joined("js/deep/later.js")
