"""The phone only looks up and adds. Whatever is tapped, it must never send an entry that the engine refuses."""

import random

import pytest

from scorekeeper.notation.rulesets import write_rules
from tests.support.games import random_rules

TAP_AT_RANDOM = """async (choices) => {
    const saved = () => JSON.parse(localStorage.getItem(`game:${location.pathname.split("/").at(-1)}`));
    const screen = () => ["running", "who", "roll", "bank"].map((id) => document.getElementById(id).textContent).join();
    const faults = [];
    for (const choice of choices) {
        const keys = [...document.querySelectorAll("[data-key]:enabled")].filter((key) => key.checkVisibility());
        const weighted = keys.flatMap((key) => Array(/^face [15]|bank|roll/.test(key.dataset.key) ? 5 : 1).fill(key));
        weighted[Math.floor(choice * weighted.length)].click();
        const expected = saved().outbox[0]?.to;
        const shown = screen();
        for (let waited = 0; saved().outbox.length; waited++) {
            if (waited > 3000) return ["An entry was never answered."];
            await new Promise((done) => setTimeout(done, 5));
        }
        if (saved().alert) faults.push(saved().alert);
        if (expected && !expected.ended && screen() !== shown) faults.push(`${shown} became ${screen()}`);
    }
    return faults;
}"""


@pytest.mark.parametrize("seed", range(3))
def test_the_screen_and_the_engine_agree(phone, seed):
    rng, sent = random.Random(seed), []
    phone.start(write_rules(random_rules(rng))).page.on("request", lambda request: sent.append(request.url))
    assert phone.page.evaluate(TAP_AT_RANDOM, [rng.random() for _ in range(400)]) == []
    assert sum(url.endswith("/entries") for url in sent) > 10
