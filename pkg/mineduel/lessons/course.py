"""The lessons, as data. Their words are `lesson-NAME` and `lesson-NAME-1`, ... in the catalogue.

In a picture, spaces part the rows. Beside open numbers it has:

    .  x   closed: safe, or a mine        A  B   found by Orange or by Blue
    s  m   the same, and a right answer   F  W   flagged rightly, or wrongly
"""

from mineduel.fields import Game
from mineduel.lessons.step import Step

LESSONS: dict[str, list[Step]] = {
    "first": [
        Step("mine", ".x..x 12..x 01m.. 012.. 001x.", [(1, 3)], then="tip-hit"),
        Step("safe", ".xs.x 12s.x 01As. 012.. 001x.", [(1, 2)], then="tip-miss"),
        Step("mine", ".B12m 1223m 01A2. 012.. 001B.", [(3, 0)], then="first-duel-won"),
    ],
    "collect": [
        Step("mine", "..1000 xx2110 ...m10 xxm310 ..m200"),
        Step("mine", "013m.x 01Bm.. 13.... x.B... x.....", [(2, 0)]),
        Step("mine", "..x..x .x.x.. 13m... 02x... 01..x.", [(1, 3), (1, 4)]),
    ],
    "odds": [
        Step("mine", "....xx. mmm.... 23211x. 00001.. 11101.. .m101xx"),
        Step("likeliest", ".....x. ..x.... ..sms.x x.s2s.. ..ssm.. .x....x x..x..."),
        Step("likeliest", ".m4m... .msm..x ....... x...x.. ...2x.. .x....x"),
    ],
    "wait": [
        Step("wait", ".x101s ..102B ..103B .x213B ..x..x"),
        Step("wait", "00001B 11101s .B321. .xB.x. ....x.", [(5, 2)]),
    ],
    "count": [
        Step("mine", "0012mm 113B.m 1B3B4B 112121 000000", [(4, 2)]),
        Step("mine", "0013B. 124BB. 1BBB42 12322m 00001.", [(5, 2), (4, 3)]),
    ],
    "bomb": [
        Step("mine", "02m.A.x. 02B..... 02..B.x. 01ABxx.. 014B..x. 002B....", bombs=True),
        Step(
            "bomb",
            "02A.A.x. 02B..... 02..B.x. 01ABxx.. 014B..x. 002B....",
            then="lesson-bomb-won",
            bombs=True,
        ),
    ],
    "numbers": [
        Step("mine", "..1000 .x2110 ...m20 ...m20 x.x.10", [(4, 2)]),
        Step("safe", "..1000 .x2110 .ssF20 ...F20 x.xs10", [(3, 1)]),
        Step("mine", "3m...x mm.... ...x.. ...3x. x.x..."),
    ],
    "chord": [
        Step("chord", "..1000 xx1000 ..1011 ..111F x.x...", numbers=[(4, 3)]),
        Step("chord", "xx..10 x..F20 .W.x20 .11110 x10000", numbers=[(4, 0)]),
    ],
    "subtract": [
        Step("safe", "...100 x.x211 .x.sx. .x.... ....x.", [(4, 1), (5, 1)]),
        Step("mine", "..x..x x..mx. ...221 ...100 ..x100", [(4, 2), (5, 2)]),
    ],
    "walls": [
        Step("mine", "x...x .m.m. 11211 00000", [(1, 2), (2, 2), (3, 2)]),
        Step("safe", "x..x sxxs 1221 0000"),
    ],
    "counter": [
        Step("safe", "F201ss F212xs 222F21 2F3110 2F2000", [(4, 2)]),
        Step("safe", "sx.2x. FF3F21 222110 011100 01F100", [(2, 1), (4, 1)]),
    ],
    "guess": [
        Step("safe", ".x.... ..x... .xs.xx 13F... 02F..."),
        Step("guess", "x.s.xs F4F3FF F31222 110000 000000"),
        Step("guess", ".xm11F 24s321 1FFF10 123321 0001F1"),
    ],
    "two": [Step("flood", "1x..x.. ...1.2. x....x. .2..... ..x.1.. x..x..s")],
}

BY_GAME: dict[Game, list[str]] = {"duel": list(LESSONS)[:6], "classic": list(LESSONS)[6:]}
FIRST = "first"
