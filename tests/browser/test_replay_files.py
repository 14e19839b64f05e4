from playwright.sync_api import expect

from support.replays import WON, avf, evf, rmv

DROP = """bytes => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "game"));
  dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
}"""


def test_a_replay_is_picked_or_dropped_and_its_name_is_text(play):
    player = play("game=classic")
    player.from_menu("Open a board or position")
    file = {"name": "game.avf", "mimeType": "application/octet-stream"}
    player["#open-file"].set_input_files(file | {"buffer": avf(WON._replace(name=b"<b>Zo\xeb"))})
    expect(player["#notices"]).to_contain_text("3BV 2")
    expect(player["#notices"]).to_contain_text("5 clicks")
    expect(player["#subject"]).to_contain_text("<b>Zoë")
    for write in (evf, rmv):
        player.page.evaluate(DROP, [*write(WON._replace(name=write.__name__.encode()))])
        expect(player["#subject"]).to_contain_text(write.__name__)
        expect(player["#review-slider"]).to_have_attribute("max", "5")
    player.page.evaluate(DROP, [*rmv(WON)[:-30]])
    expect(player["#sheet-status"]).to_contain_text("cut short")
