"""Asking the browser to keep the player's data, and installing the app."""

from playwright.sync_api import expect

# Whether Chromium grants it depends on its guess at how much the site is liked.
GRANT = """() => {
  window.asked = 0;
  navigator.storage.persist = async () => !!++asked;
}"""
# Chromium makes no offer in a private profile, which a test's is.
OFFER = """() => {
  const offer = new Event("beforeinstallprompt", { cancelable: true });
  offer.prompt = () => (window.prompted = true);
  return dispatchEvent(offer);
}"""


def test_the_risk_is_told_beside_export_until_a_result_has_the_data_kept(play):
    player = play("game=classic&field=easy")
    player.page.evaluate(GRANT)
    player.click(0).from_menu("Your data")
    expect(player["#risk"]).to_contain_text("may erase your data")
    expect(player["#risk"]).not_to_contain_text("Installing")
    assert player.page.evaluate("asked") == 0

    player.back_to_game().finish().from_menu("Your data")
    expect(player.button("Export to a file")).to_be_visible()
    expect(player["#risk"]).to_have_count(0)
    assert player.page.evaluate("asked") == 1


def test_the_menu_offers_the_app_only_where_it_can_be_installed(play):
    player = play()
    install = player.button("Install the app")
    player.from_menu()
    expect(player.button("Your data")).to_be_visible()
    expect(install).to_have_count(0)

    shows_own_banner = player.page.evaluate(OFFER)
    assert not shows_own_banner
    player.button("Your data").click()
    expect(player["#risk"]).to_contain_text("Installing the app")
    player.button("Close").click()
    player.from_menu("Install the app")
    assert player.page.evaluate("prompted")
    player.from_menu()
    expect(install).to_have_count(0)

    player.page.evaluate("navigator.standalone = false")  # Safari, outside the app
    player.from_menu("Install the app")
    expect(player["dialog"]).to_contain_text("Add to Home Screen")
    player.button("Close").click()
    player.page.evaluate("navigator.standalone = true")
    player.from_menu()
    expect(player.button("Your data")).to_be_visible()
    expect(install).to_have_count(0)
