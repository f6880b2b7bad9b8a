"""What a phone may throw away once its link has stopped working."""


def games_on(phone):
    return phone.page.evaluate("Object.keys(localStorage).filter((key) => key.endsWith('/setup')).length")


def revoke_with_a_turn_unsent(owner, other, network):
    """The answer is the new link."""
    network.drop_requests = True
    other.tap("5 Bank")
    owner.tap("Share Revoke_the_scoring_link").says("no longer works")
    link = owner.page.get_by_role("link", name="Keep score").get_attribute("href")
    network.drop_requests = False
    other.says("This link does not work.")
    return link[link.index("/score/") :]


def think_twice(phone, button):
    """Say no to its question, which must change nothing, and then yes."""
    for answer in ("dismiss", "accept"):
        assert games_on(phone) == 1
        phone.shows_totals(50, 0).page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        with phone.page.expect_event("dialog") as asked:
            phone.key(button).click()
        assert "cannot be brought back" in asked.value.message
    return phone


def test_a_deleted_game_is_removed_only_after_asking_and_leaves_no_copy(phone, new_phone):
    other = new_phone().join(phone.start())
    other.tap("5 Bank").is_saved()
    phone.scorebook().tap("Delete")
    other.says("This link does not work.")
    think_twice(other.tap("Choose").later(1), "Remove_it").says("New game of Farkle")
    assert games_on(other) == 0


def test_entries_are_dropped_only_after_asking_and_leave_no_copy(phone, new_phone, network):
    other = new_phone(network.port).join(phone.start()).shows_totals(0, 0).is_stored()
    link = revoke_with_a_turn_unsent(phone, other, network)
    other.go(link).says("has entries that never arrived")
    think_twice(other.tap("Choose").later(1), "Drop_them").shows_totals(0, 0)
    assert games_on(other) == 1
