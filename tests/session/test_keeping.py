"""When the page is told to ask for storage that the browser will not erase."""

from support.device import DAY, Device


def asks(tab):
    return tab.reply["persist"]


def test_it_asks_at_the_first_result_of_each_week():
    device = Device()
    tab = device.open(game="classic", field="easy")
    assert not asks(tab)
    assert not asks(tab.configure(sound=False))
    assert not asks(tab.begin())
    assert asks(tab.win())
    assert not asks(tab.reload())
    assert not asks(tab.do("new").win())
    device.now += 7 * DAY
    assert not asks(tab.reload())
    assert asks(tab.do("new").win())


def test_an_embed_never_asks():
    assert not asks(Device().open(embedded=True, game="classic", field="easy").win())


def test_imported_results_and_learning_are_worth_keeping():
    played = Device()
    played.open(game="classic", field="easy").win()
    tried = {"at": played.now, "difficulty": 1, "solved": True}
    taught = Device({"learning": {"lessons": ["first"], "tries": {}}})
    puzzled = Device({"learning": {"lessons": [], "tries": {"a": tried}}})
    for other in (played, taught, puzzled):
        tab = Device(seed=1).open()
        assert asks(tab.import_data(other.export()))
        assert not asks(tab.import_data(other.export()))
