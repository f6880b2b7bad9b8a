from playwright.sync_api import expect


def test_with_delay_full_speed_tapping_loses_and_reorders_nothing(new_phone, network):
    phone = new_phone(network.port).start(players="Ann Bo Cy")
    network.delay = 0.3
    phone.page.keyboard.type("115234523\n555\n1 f666 1\n5\n44")
    phone.page.keyboard.press("Backspace")
    phone.tap("4 4 Bank 123 2 00 Bank").shows_totals(1200, 550, 400)


def test_with_delay_each_of_several_quick_undos_takes_back_one_tap(new_phone, network):
    phone = new_phone(network.port).start().tap("1 Bank 5 5 5 Bank")
    phone.shows_totals(100, 500)
    network.delay = 1
    phone.tap("Undo Undo Undo").shows_running("Bo", 50)


def test_with_no_network_the_turn_can_be_entered_and_arrives_once(new_phone, network):
    phone = new_phone(network.port).start()
    network.drop_requests = True
    phone.tap("1 1 5 2 3 4 5 2 3").shows_running("Ann", 300)
    phone.tap("Bank Undo Undo 1 Bank").says("not saved yet")
    expect(phone.key("1")).to_be_disabled()
    network.drop_requests = False
    phone.shows_totals(400, 0)
    phone.tap("5 Bank").shows_totals(400, 50)


def test_a_lost_reply_is_not_a_second_bank(new_phone, network):
    phone = new_phone(network.port).start(players="Ann")
    network.drop_replies = True
    phone.tap("1 Bank").says("not saved yet")
    for _ in range(100):
        if network.replies_dropped < 2:
            phone.page.wait_for_timeout(100)
    assert network.replies_dropped >= 2
    network.drop_replies = False
    phone.tap("5 Bank").shows_totals(150)


def test_an_unsent_entry_survives_a_reload(phone):
    phone.start().page.route("**/entries", lambda route: route.abort())
    phone.tap("1 Roll 5 Bank").says("not saved yet")
    phone.page.reload()
    phone.page.unroute("**/entries")
    phone.shows_totals(150, 0)


def test_an_entry_survives_the_loss_of_its_csrf_cookie(phone):
    phone.start().page.context.clear_cookies(name="scorekeeper")
    phone.tap("1 Bank").shows_totals(100, 0)


def test_a_restart_of_the_server_loses_nothing(new_phone, own_server):
    phone = new_phone(own_server.port).start().tap("1 Bank")
    phone.shows_totals(100, 0)
    own_server.kill()
    phone.tap("5 5 5 Roll 1 Bank").says("not saved yet")
    own_server.start()
    phone.shows_totals(100, 600)


def test_taps_behind_a_bank_that_is_refused_are_shown_and_not_given_to_the_same_player(new_phone, network):
    phone = new_phone(network.port).start("boxed")
    network.delay = 1
    phone.page.keyboard.type("555\n1\n666\n")
    phone.says("That bank did not count: 400 more to get on the board. Not counted either: 6 6 6 bank.")
    phone.shows_totals(500, 0)
