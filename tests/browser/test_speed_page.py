"""The speed coach's sheet, and where it leads."""

from playwright.sync_api import expect

from support.player import PHONE, STACK
from support.racers import raced

RATES = "bar => bar.getAnimations().map((each) => each.playbackRate)"


def test_a_report_leads_to_a_stall_a_drill_and_a_race(play):
    played = raced(1, "hunting", "medium")
    player = play(f"#replay={played.text()}", device=PHONE)

    def report():
        player["#summary-speed"].click()
        expect(player["#speed-verdict"]).to_contain_text("hunting")
        return player

    report()["#speed-stalls button"].first.click()
    expect(player["#verdict"]).to_contain_text("The starred square was there to be had.")
    expect(player["#field .starred"]).to_have_count(1)

    player["#review-summary"].click()
    report()["#speed-drill"].click()
    player["#go-on"].click()
    expect(player["#rush"]).to_contain_text("1 of 10")
    player.tap(player.page.evaluate(STACK)[-1]["coming"][0]["answers"][0])
    expect(player["#rush"]).to_contain_text("2 of 10")

    player.button("Done").click()
    report()["#speed-race"].click()
    ghost = player["#ghost i + i"]
    assert ghost.evaluate(RATES) == [0]
    player.idle().click(0)
    assert ghost.evaluate(RATES) == [1]
