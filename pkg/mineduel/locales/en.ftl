### Every word that a player reads or hears. Each message is a whole sentence or a whole label.
###
### Beside Fluent's NUMBER and DATETIME, PERCENT takes a figure out of 100, DAY a count of days
### since 1970, and ALL and ANY a list, which they join with "and" and "or".

## The language

language-name = English
# ltr or rtl.
language-direction = ltr
between-sentences = {" "}

## Loading

page-title = Mine Duel
page-description = Minesweeper as a duel, where finding mines scores. Play a friend or an honest computer, or the classic game. Free, offline, no sign-up.
page-picture = A duel on a green field, with orange and blue mines found.
retry = Retry
needs-script = Mine Duel needs JavaScript, which this browser has turned off.
needs-server = Mine Duel needs a web server: browsers will not run it from a file. Run “python3 -m http.server” in this folder, and open the address that it prints.
# Each variable is a version number, such as 16.4.
needs-newer = This browser is too old for Mine Duel, which needs Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } or later.
needs-part = Part of the game could not be loaded. Check the connection.
needs-stalled = The game is taking a long time to load. Check the connection.
needs-webassembly = The game needs WebAssembly, which this browser lacks or has turned off.
needs-worker = This browser would not start the game’s Web Worker.
# In these, $file is the name of one of the site's files, such as numpy.zip.
file-unreachable = The file { $file } could not be downloaded.
file-missing = The file { $file } is missing (HTTP { $status }).
file-stalled = The file { $file } has stopped arriving. Check the connection.
file-cut-short = The file { $file } was cut short.
file-damaged = The file { $file } is damaged.
file-not-run = The file { $file } could not be loaded.
# In these, $cause is an error as Python or the browser words it.
python-not-started = Python could not start: { $cause }
numpy-not-imported = numpy could not be imported: { $cause }
engine-fault = The game’s engine could not do that: { $cause }
engine-stopped = The game’s engine stopped before it could finish that.
engine-keeps-stopping = The game’s engine keeps stopping.

## Hints
##
## $percent is out of 100. $numbers counts the marked numbers. $number is the digit on an open
## square. $near and $far are each a proof-number, and $near is the one that touches the square.

hint-sure-mine = There is a sure mine.
hint-safe-square = There is a safe square.
hint-no-sure-mine = There is no sure mine.
hint-can-wait = There is no sure mine, but you can pass the turn safely.
hint-some-flag-wrong = One of your flags is wrong.
hint-flag-wrong = This flag is wrong.
hint-look =
    { $numbers ->
        [one] Look at the marked number.
       *[other] Look at the marked numbers.
    }
hint-look-and-count =
    { $numbers ->
        [one] Look at the marked number, and count the mines left.
       *[other] Look at the marked numbers, and count the mines left.
    }
hint-count = Count the mines left.
hint-look-beside =
    { $numbers ->
        [one] The best square is beside the marked number.
       *[other] The best square is beside the marked numbers.
    }
hint-look-away = The best square touches no number.
hint-guess-forced = No square is sure to be safe, so a guess is forced.
hint-too-tangled = This position is too tangled to count, and no simple rule finds a safe square.
hint-wait = Open this square as a waiting move. It is safe and its number can be worked out already, so it tells your rival nothing.
hint-pass = Pass the turn on this safe square: its chance of a mine is { PERCENT(0) }.
hint-best-guess = This is the best guess: its chance of a mine is { PERCENT($percent) }.
hint-best-guess-estimate = This is the best guess: its chance of a mine is an estimated { PERCENT($percent) }.
hint-hands-over = On average it hands your rival { NUMBER($mines, minimumFractionDigits: 1) } sure mines.
hint-hands-seldom = It seldom hands your rival a mine.
hint-hands-nothing = It hands over next to nothing.
hint-flood = The chance of a flood is { PERCENT($percent) }.
hint-harmless-flood = Expect a flood, but a harmless one.
hint-likelier = The likeliest square, at { PERCENT($percent) }, helps your rival more if it misses.
hint-throw = This is the moment for your bomb.
hint-bomb = Throw it at the star. It finds { NUMBER($mines, minimumFractionDigits: 1) } mines on average, and you need { $needed }.
# Follows "the". $side tells two numbers with one digit apart.
proof-number =
    { $side ->
        [left] left { $number }
        [right] right { $number }
        [upper] upper { $number }
        [lower] lower { $number }
       *[none] { $number }
    }
proof-one-mine =
    { $number ->
        [one] The { $number } has just { $number } closed neighbour, so this square is a mine.
       *[other] The { $number } has just { $number } closed neighbours, so this square is a mine.
    }
proof-one-more-mine =
    { $lacking ->
        [one] The { $number } needs { $lacking } more mine and has just { $lacking } closed neighbour, so this square is a mine.
       *[other] The { $number } needs { $lacking } more mines and has just { $lacking } closed neighbours, so this square is a mine.
    }
proof-one-safe =
    { $number ->
        [one] The { $number } already has its mine, so this square is safe.
       *[other] The { $number } already has all its mines, so this square is safe.
    }
proof-blank-safe = A blank touches no mine, so this square is safe.
proof-two-mine-met =
    The { $far } needs no more mines, so its closed neighbours are safe. { $lacking ->
        [one] That leaves the { $near } one square for the mine it needs, so this square is a mine.
       *[other] That leaves the { $near } just { $lacking } squares for the { $lacking } mines it needs, so this square is a mine.
    }
# $lacking is 2 or more.
proof-two-mine = The { $near } needs { $lacking } mines, and the { $far } allows only { $most } in the squares they share, so this square is a mine.
# $lacking is 2 or more.
proof-two-more-mine = The { $near } needs { $lacking } more mines, and the { $far } allows only { $most } in the squares they share, so this square is a mine.
proof-two-safe-full =
    { $mines ->
        [one] The { $far } has just one closed neighbour, which must be a mine.
       *[other] The { $far } has just { $mines } closed neighbours, which must all be mines.
    } That gives the { $near } all it needs, so this square is safe.
proof-two-safe-inside =
    { $lacking ->
        [one] Wherever the { $far } has its mine, it touches the { $near } too.
       *[other] Wherever the { $far } has its mines, they touch the { $near } too.
    } That gives the { $near } all it needs, so this square is safe.
proof-two-safe =
    { $room ->
        [one] The { $far } has room for only { $room } mine away from the { $near },
       *[other] The { $far } has room for only { $room } mines away from the { $near },
    } { $lacking ->
        [one] so they share { $lacking } mine.
       *[other] so they share { $lacking } mines.
    } That gives the { $near } all it needs, so this square is safe.
proof-others-mine = The other marked numbers rule out some neighbours of the { $number } beside this square. It needs all the rest, so this square is a mine.
proof-others-safe =
    { $number ->
        [one] The other marked numbers show where the { $number } beside this square has its mine, so this square is safe.
       *[other] The other marked numbers show where the { $number } beside this square has all its mines, so this square is safe.
    }
# $numbers is 3 or more.
proof-set-mine = Without a mine here, the { $numbers } marked numbers cannot all get the right count, so this square is a mine.
# $numbers is 3 or more.
proof-set-safe = With a mine here, the { $numbers } marked numbers cannot all get the right count, so this square is safe.
proof-granted =
    { $mines ->
        [one] The numbers already show where { $mines } mine is, which leaves { $left }.
       *[other] The numbers already show where { $mines } mines are, which leaves { $left }.
    }
proof-all-placed = The numbers already show where every mine is, so this square is safe.
proof-all-found = Every mine has been found, so this square is safe.
proof-all-needed =
    { $left ->
        [one] Every closed square is needed for the { $left } mine left, so this square is a mine.
       *[other] Every closed square is needed for the { $left } mines left, so this square is a mine.
    }
proof-count-mine =
    { $numbers ->
        [one] The marked number leaves
       *[other] The marked numbers leave
    } too little room elsewhere for { $left ->
        [one] the { $left } mine
       *[other] the { $left } mines
    } still hidden, so this square is a mine.
proof-count-safe =
    { $numbers ->
        [one] The marked number uses up
       *[other] The marked numbers use up
    } { $left ->
        [one] the { $left } mine
       *[other] the { $left } mines
    } still hidden, so this square is safe.
proof-exact-count-mine =
    Without a mine here, { $left ->
        [one] the { $left } mine
       *[other] the { $left } mines
    } still hidden cannot be placed to fit { $numbers ->
        [one] the marked number
       *[other] the marked numbers
    }, so this square is a mine.
proof-exact-count-safe =
    With a mine here, { $left ->
        [one] the { $left } mine
       *[other] the { $left } mines
    } still hidden cannot be placed to fit { $numbers ->
        [one] the marked number
       *[other] the marked numbers
    }, so this square is safe.
# $pattern is 1-2-1 or 1-2-2-1.
proof-pattern = It is the { $pattern } pattern.

## Reviews
##
## A verdict is the label of one move. $percent is out of 100.

verdict-flag = Flag
verdict-unflag = Flag removed
verdict-chord = Chord
verdict-first-dig = First dig
verdict-safe = Safe
verdict-provable-mine = Provable mine
verdict-needless-guess = Needless guess
verdict-forced-guess = Forced guess
verdict-guess = Guess
verdict-sure-mine = Sure mine
verdict-best = Best move
verdict-good = Good move
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder
verdict-decided = The game was all but decided
verdict-too-tangled = Too tangled to judge
review-opened-nothing = It opened nothing.
review-proved = The numbers proved it.
review-dug-mine = This square had to be a mine.
review-chorded-mine = This chord dug a square that had to be a mine.
review-odds = Its chance of a mine was { PERCENT($percent) }.
review-chord-odds = The chord’s chance of hitting a mine was { PERCENT($percent) }.
review-chord-doomed = The flags beside this number could not all be right, so the chord had to hit a mine.
review-odds-estimate = Its chance of a mine was an estimated { PERCENT($percent) }.
review-known-safe = It passed the turn on a square known to be safe.
review-waited = It was a waiting move, which passes the turn and tells the rival nothing.
review-nothing-safe = No square was sure to be safe.
review-missed =
    { $mines ->
        [one] The move passed over a sure mine, on the starred square.
       *[other] The move passed over { $mines } sure mines, such as the starred one.
    }
review-cost = On average this move cuts the chance of winning from { PERCENT($before) } to { PERCENT($after) }.
review-star-safe = The starred square was safe.
review-star-best-guess = The starred square was the best guess, at { PERCENT($percent) }.
review-star-proved = The marked numbers prove it.
review-star-counted = The count of mines left proves it.
review-mine-proved = The marked numbers prove that mine.
review-hit-mine = The move hit a mine.
review-found-mine = It found a mine.
review-bomb-found =
    { $mines ->
        [0] The bomb found no mine.
        [one] The bomb found { $mines } mine.
       *[other] The bomb found { $mines } mines.
    }
review-bomb-odds = A bomb there finds { NUMBER($mines, minimumFractionDigits: 1) } mines on average.
review-bomb-missed = This was the moment for the bomb. At the star it finds { NUMBER($mines, minimumFractionDigits: 1) } mines on average.
review-bomb-elsewhere = A throw at the star was better.
review-bomb-early = It was better to keep the bomb, and dig the starred square.
review-handed =
    { $mines ->
        [one] It handed over the marked mine.
       *[other] It handed over the { $mines } marked mines.
    }
review-flood-handed =
    { $mines ->
        [one] It flooded the pale squares, and handed over the marked mine.
       *[other] It flooded the pale squares, and handed over the { $mines } marked mines.
    }
review-flood-harmless = It flooded the pale squares, and handed over no mine.
# $number is the digit that the square might have shown.
review-hit-but =
    { $mines ->
        [one] It found a mine, but the number { $number } there would have handed over the marked mine.
       *[other] It found a mine, but the number { $number } there would have handed over the { $mines } marked mines.
    }
review-missed-but =
    { $mines ->
        [one] It handed over nothing, but the number { $number } there would have handed over the marked mine.
       *[other] It handed over nothing, but the number { $number } there would have handed over the { $mines } marked mines.
    }
# In each "why", $played is a figure of the move that was made, and $starred one of the better square.
why-wait = The starred square was a waiting move, which tells the rival nothing.
why-guess-first = It was too soon to wait: the starred square was worth a guess, at { PERCENT($percent) }.
why-keep-wait = The starred square passes the turn too, without using up a waiting move.
why-pass = It was better to pass the turn on the starred square, which was safe.
why-likelier = The starred square was likelier to be a mine: { PERCENT($starred) } against { PERCENT($played) }.
why-less-likely = The starred square was better, though less likely to be a mine: { PERCENT($starred) } against { PERCENT($played) }.
why-not-likeliest = The likeliest square, at { PERCENT($percent) }, helps the rival more if it misses.
why-handed = The ringed square hands over { NUMBER($played, minimumFractionDigits: 1) } sure mines on average, and the starred one only { NUMBER($starred, minimumFractionDigits: 1) }.
why-leak = The ringed square gives away a sure mine { PERCENT($played) } of the time, and the starred one only { PERCENT($starred) }.
why-leak-alone = The ringed square gives away a sure mine { PERCENT($played) } of the time, and the starred one hardly ever.
why-flood =
    { $mines ->
        [one] The ringed square floods { PERCENT($percent) } of the time, which hands over about { $mines } mine.
       *[other] The ringed square floods { PERCENT($percent) } of the time, which hands over about { $mines } mines.
    }
why-beside-mine = The starred one touches a found mine, so it cannot flood.
why-no-flood = The starred one has next to no chance of a flood.
why-less-flood = The starred one floods only { PERCENT($percent) } of the time.
why-floods = The ringed square floods { PERCENT($played) } of the time, and the starred one { PERCENT($starred) }.
why-next-guess = A miss on the ringed square leaves the rival a guess of about { PERCENT($played) }, and a miss on the starred one only { PERCENT($starred) }.
why-last-wait = A miss on the ringed square more often leaves the rival the last waiting move.
why-later = The starred square leaves the rival a harder position to guess in.
why-rival-close =
    { $mines ->
        [one] The rival needed only { $mines } more mine.
       *[other] The rival needed only { $mines } more mines.
    }
why-behind = At { $own }–{ $rival } behind, the bolder move was needed.
why-ahead = At { $own }–{ $rival } ahead, giving nothing away matters most.
# Each "story" follows the number of a move and the name of whoever made it.
story-flood =
    { $mines ->
        [one] A flood handed over { $mines } mine.
       *[other] A flood handed over { $mines } mines.
    }
story-miss =
    { $mines ->
        [one] A miss handed over { $mines } mine.
       *[other] A miss handed over { $mines } mines.
    }
story-left-behind =
    { $mines ->
        [one] A sure mine was left to the rival.
       *[other] { $mines } sure mines were left to the rival.
    }
story-turn-passed = A miss gave the rival the next guess.
story-bad-luck = That was bad luck.
story-risky-and-unlucky = It was risky, and unlucky too.
story-avoidable = There was a better move.
story-lucky-guess = A lucky guess, at { PERCENT($percent) }, found a mine.
story-good-guess = A guess at { PERCENT($percent) } found a mine.
# $guesses is 2 or more.
story-lucky-run = In one lucky turn, { $guesses } guesses found mines.
story-fell = The chance of winning fell from { PERCENT($before) } to { PERCENT($after) }.
story-rose = The chance of winning rose from { PERCENT($before) } to { PERCENT($after) }.
story-first-dig = The first dig hit a mine, with nothing to go on.
story-proved-mine = This dig hit a mine that the numbers had already proved.
story-wrong-flag = The numbers had already shown a flag to be wrong, and this chord trusted it.
story-needless-hit = A needless guess, with a risk of { PERCENT($percent) }, hit a mine. Another square was sure to be safe.
story-needless = A needless guess got away with a risk of { PERCENT($percent) }. Another square was sure to be safe.
story-guess-hit = No square was sure to be safe, and a guess with a risk of { PERCENT($percent) } hit a mine.
story-guess-survived = No square was sure to be safe, and a guess got away with a risk of { PERCENT($percent) }.
story-better-guess = There was a better guess.
story-scoring-flood =
    { $squares ->
        [one] The dig scored { $squares } square.
       *[other] A flood scored { $squares } squares.
    }
story-even = No single move turned this game.
totals-nothing = There was no decision to grade.
totals-faultless =
    { $moves ->
        [one] The only decision was sound.
        [2] Both decisions were sound.
       *[other] All { $moves } decisions were sound.
    }
totals-faults =
    { $moves ->
        [one] Of { $moves } decision,
       *[other] Of { $moves } decisions,
    } { $mistakes ->
        [0] none was a mistake
        [one] { $mistakes } was a mistake
       *[other] { $mistakes } were mistakes
    }{ $inaccuracies ->
        [0] {"."}
        [one] {" "}and { $inaccuracies } was an inaccuracy.
       *[other] {" "}and { $inaccuracies } were inaccuracies.
    }
totals-luck-duel =
    Guesses found { $hits ->
        [one] { $hits } mine
       *[other] { $hits } mines
    }, where average luck finds { NUMBER($expected, minimumFractionDigits: 1) }.
totals-luck-classic =
    { $guesses ->
        [one] The chance of surviving the one guess was { PERCENT($percent) }.
        [2] The chance of surviving both guesses was { PERCENT($percent) }.
       *[other] The chance of surviving all { $guesses } guesses was { PERCENT($percent) }.
    }

## Guessing in Classic
##
## "This one" is the square that a hint advises. Unless a note says otherwise, $percent is a chance of a mine.

guess-estimate = This one has the lowest chance of a mine: an estimated { PERCENT($percent) }.
guess-safest = This one has the lowest chance of a mine: { PERCENT($percent) }.
guess-little-riskier = This one is a little riskier than the safest: its chance of a mine is { PERCENT($percent) }, against { PERCENT($lowest) }.
guess-riskier = This one is riskier than the safest: its chance of a mine is { PERCENT($percent) }, against { PERCENT($lowest) }.
guess-fifty-fifty = This is a 50/50 that no other square can ever settle, so take it now.
guess-safe-or-fifty-fifty = This square’s chance of a mine is { PERCENT($percent) }. It is either safe or part of a 50/50 that no other square can ever settle, so take it now.
guess-pocket = Nothing outside this pocket can help with it, so settle it now: this square clears it most often.
guess-lively = The safest square can show only one number, so it would tell you nothing new.
guess-averts = Opening it now can head off a 50/50 later.
guess-next = If it is safe, it should leave you better moves to follow.
guess-reveals = If it is safe, its number should tell you more.
guess-sure-progress = If it is safe, it is sure to prove another square safe.
# $percent is the chance of what the sentence says.
guess-progress = If it is safe, it proves another square safe { PERCENT($percent) } of the time.
# $percent is the chance of winning.
guess-endgame = With perfect play it wins { PERCENT($percent) } of the time, and no square does better.
# In a review, the starred square is the better guess and the ringed one was dug. $starred and $played are their figures.
guess-star-odds = The starred square’s chance of a mine was { PERCENT($percent) }.
guess-star-safer = The starred square was safer: its chance of a mine was { PERCENT($percent) }.
guess-star-endgame = With perfect play the starred square wins { PERCENT($starred) } of the time, and the ringed one { PERCENT($played) }.
guess-star-pocket = With perfect play the starred square clears this pocket { PERCENT($starred) } of the time, and the ringed one { PERCENT($played) }.
guess-star-narrowly = With perfect play the starred square wins very slightly more often.
guess-star-lively = The ringed square could show only one number, so it could tell you nothing new.
guess-star-progress = If safe, the starred square proves another square safe { PERCENT($starred) } of the time, and the ringed one { PERCENT($played) }.
guess-star-next = The starred square tends to leave better moves to follow.
guess-star-averts = The starred square can head off a 50/50 later.
guess-star-reveals = The starred square’s number tends to tell you more.

## Refusals
##
## $square is written x,y and $size as 30x16. $names are words to type, and are not translated.

fault = Something went wrong: { $cause }
refused-grid-size = Each side must be 1 to { $most } squares, not { $size }.
refused-off-grid = Square { $square } is off the { $size } field.
refused-game-name = The game must be duel or classic, not { $given }.
refused-duel-field = A duel field must be one of { ANY($names) }, not { $given }.
refused-field-sides = A field needs { $least } to { $most } columns and rows.
refused-field-mines = A field of { $size } needs 1 to { $most } mines.
refused-classic-field = A Classic field must be one of { ANY($names) } or a size such as 30x16/99, not { $given }.
refused-level-name = The level must be one of { ANY($names) }, not { $given }.
refused-nothing-closed = There is no closed square to open.
refused-game-over = The game is over.
refused-off-field = That square is off the field.
refused-chord-for-two = There is no chord in a game for two.
refused-chord-closed = Square { $square } is not open, so it cannot chord.
refused-already-open = Square { $square } is already open.
refused-flagged = Square { $square } is flagged.
refused-duel-flags = A duel has no flags or chords.
refused-no-bombs = This game has no bombs.
refused-not-behind = Only a side that is behind may throw its bomb.
refused-bomb-thrown = Each side has one bomb a game, and this one has been thrown.
refused-bomb-nothing-closed = A bomb must cover a closed square.
refused-players = A game has 1 or 2 players, not { $players }.
refused-first-side = Side { $side } cannot move first.
refused-even-mines = A duel needs an odd count of mines.
refused-start-without-layout = A start square needs an explicit layout.
refused-layout-mines =
    { $mines ->
        [one] The layout does not hold the field's { $mines } mine.
       *[other] The layout does not hold the field's { $mines } mines.
    }
refused-all-mines = Every square is a mine, so there is nothing to open.
refused-start-unsafe = The start square must be a safe square of the field.
refused-too-dense =
    { $mines ->
        [one] A field of { $size } with { $mines } mine is too dense to deal without a guess.
       *[other] A field of { $size } with { $mines } mines is too dense to deal without a guess.
    }
refused-impossible-number = No layout of mines fits the number at { $square }.
refused-impossible-numbers = No layout of mines fits the numbers around { $square }.
refused-impossible-count =
    { $mines ->
        [one] No layout of { $mines } mine fits these numbers.
       *[other] No layout of { $mines } mines fits these numbers.
    }
refused-too-complex = This position has too many interlocking layouts to count.
refused-link-too-long = This link is too long to be a game.
refused-link-no-game = This link holds no Mine Duel game.
refused-link-cut = This link has been cut short.
refused-record-too-long = This game record is too long: over { $most } characters.
refused-not-record = This is not a Mine Duel game record.
refused-record-newer = This game comes from a newer version of Mine Duel.
refused-record-altered = This game record has been cut short or altered.
refused-record-level = A game record names a level just when the computer plays.
refused-record-moves = This game record's moves cannot be read.
refused-position-type = A position must be text, not { $type }.
refused-position-found =
    { $found ->
        [one] The rows show { $found } found mine, but the field has only { $mines }.
       *[other] The rows show { $found } found mines, but the field has only { $mines }.
    }
refused-position-sum =
    { $found ->
        [one] The score { $score } does not add up to the { $found } found mine.
       *[other] The score { $score } does not add up to the { $found } found mines.
    }
refused-position-parts = A position has four parts, COLSxROWS MINES MOVER:RIVAL row/row/..., not { $parts }.
refused-position-square = Row { $row } holds { $given }, but a square is . or * or 0 to 8.
refused-position-rows =
    { $rows ->
        [one] The size says { $rows } row, but the position has { $given }.
       *[other] The size says { $rows } rows, but the position has { $given }.
    }
refused-position-row =
    { $given ->
        [one] Row { $row } has { $given } square, but the size says { $cols }.
       *[other] Row { $row } has { $given } squares, but the size says { $cols }.
    }
refused-position-size = The size must be COLSxROWS, not { $given }.
refused-position-mines = The count of mines must be a whole number, not { $given }.
refused-position-score = The score must be MOVER:RIVAL, not { $given }.
refused-position-bombs = The bombs must be written like bombs=1:0, with 1 or 0 for each side, not { $given }.
refused-not-text = This is not UTF-8 or UTF-16 text.
# $problem is another refusal.
refused-on-line = Line { $line }: { $problem }
refused-board-too-large = This is over 1 MB, far too large to be a board.
refused-board-empty = There is no board here: the input is empty.
refused-board-format = The text { $given } is no board, position or link that can be read.
refused-board-picture = This is a picture, and a board cannot be read from one.
refused-board-foreign = This is some other kind of file, not a board or a position.
refused-replay-format = { $format } replays cannot be read, only AVF, EVF and RMV.
refused-replay-large = This replay is too large: over { $most } MB.
refused-replay-cut = This { $format } replay has been cut short.
refused-replay-damaged = This { $format } replay is damaged.
refused-replay-newer = This { $format } replay is of a newer version than can be read.
refused-replay-rules = This replay says that it was won, but by the classic rules its clicks do not win.
refused-replay-variant = This replay is of a variant whose chords repeat by themselves, which cannot be read.
# $row and $column count from 1.
refused-typed-square = Row { $row } holds { $given }, which is no square. Use 0 to 8, x for a closed square, F for a flag and * for a mine.
refused-typed-ragged = Row { $row } is { $given } wide, and the other rows are { $cols }.
refused-typed-gaps = Row { $row } has gaps that may or may not be squares. Write 0 for a blank.
refused-typed-blank-or-closed = In row { $row }, { $given } could be a blank or a closed square. Write 0 for a blank.
refused-typed-number = The { $number } in row { $row }, column { $column }, does not fit the mines around it.
refused-typed-labels = The numbers that count up from row 1 could be labels or squares. Label both the rows and the columns, or neither.
refused-typed-two = Line { $line } seems to begin a second grid. Give one at a time, with no empty line within it.
refused-typed-totals = This gives two totals of mines: { $one } and { $other }.
refused-typed-large = This is too large for a typed grid, which has at most { $most } rows and columns.
refused-no-total = Say how many mines the field has in all.
refused-record-case = The case of this link’s letters was changed on the way, and it cannot be read without it. Ask for the link again.
# analysis= is a part of the link, and is not translated.
refused-analysis-missing = This link lacks analysis=, the position: it may be cut short.
refused-analysis-digit = This link's analysis= holds { $given }, but its digits are 0-9, a-z and A-Z.
refused-analysis-length = This link's analysis= is cut short or damaged: its squares do not match its size.
refused-analysis-number = This link's analysis= is damaged: it gives a number above 8.
refused-address-short =
    { $wanted ->
        [one] This link's m= is cut short: { $size } takes { $wanted } digit, not { $given }.
       *[other] This link's m= is cut short: { $size } takes { $wanted } digits, not { $given }.
    }
refused-address-long =
    { $wanted ->
        [one] This link's m= is too long: { $size } takes { $wanted } digit, not { $given }.
       *[other] This link's m= is too long: { $size } takes { $wanted } digits, not { $given }.
    }
refused-address-twice = This link gives { $name }= twice.
refused-address-no-size = This link lacks b=, the board's size.
refused-address-no-mines = This link lacks m=, the mines: it may be cut short.
refused-address-digit = This link's m= holds { $given }, but its digits are 0-9 and a-v.
refused-address-size = This link's b= must be 1, 2, 3, or a width and a height, not { $given }.
refused-mbf-short =
    { $mines ->
        [one] This is no MBF, or it is cut short: { $mines } mine takes { $wanted } bytes, not { $given }.
       *[other] This is no MBF, or it is cut short: { $mines } mines take { $wanted } bytes, not { $given }.
    }
refused-mbf-long =
    { $mines ->
        [one] This is no MBF, or it is too long: { $mines } mine takes { $wanted } bytes, not { $given }.
       *[other] This is no MBF, or it is too long: { $mines } mines take { $wanted } bytes, not { $given }.
    }
refused-hex-digit = The character { $given } is not a hex digit.
refused-hex-pairs = Each byte of MBF hex needs two digits.
refused-hex-half-byte = This MBF hex is cut short: it ends in half a byte.
refused-mbf-head = This MBF is cut short: it lacks its size or its count of mines.
refused-mbf-twice = This MBF lists the mine at { $square } twice.
refused-mine-file-square = The character { $given } is no square: use 0-8, H or F.
refused-mine-file-row =
    { $given ->
        [one] The row has { $given } square, not { $cols }.
       *[other] The row has { $given } squares, not { $cols }.
    }
refused-mine-file-short =
    { $rows ->
        [one] The position ends after { $given } of { $rows } row.
       *[other] The position ends after { $given } of { $rows } rows.
    }
refused-mine-file-long =
    { $rows ->
        [one] There is more after the header's { $rows } row.
       *[other] There is more after the header's { $rows } rows.
    }
refused-mines-unmarked = This position does not mark every mine, so it is no whole board.
refused-tatham-short =
    { $wanted ->
        [one] This Mines ID is cut short: it needs { $wanted } digit, not { $given }.
       *[other] This Mines ID is cut short: it needs { $wanted } digits, not { $given }.
    }
refused-tatham-long =
    { $wanted ->
        [one] This Mines ID is too long: it needs { $wanted } digit, not { $given }.
       *[other] This Mines ID is too long: it needs { $wanted } digits, not { $given }.
    }
refused-tatham-no-layout = This Mines ID holds no layout: copy the game ID as it stands after the first dig.
refused-tatham-ending = This Mines ID must end in X,Y, then m or u, then hex digits.
refused-tatham-start = This Mines ID has a mine on its start square, { $square }.
refused-no-mine-left = No mine is left to find.
refused-no-safe-left = No safe square is left to find.
refused-bad-value = The value { $name } is missing or damaged.
refused-too-many-moves = This game has more moves than can be saved.
refused-record-illegal = This game record holds an illegal move. { $cause }
refused-not-now = That cannot be done just now.
refused-no-help = There is no help in this game.
refused-game-gone = That game is no longer stored here.
refused-retry-nothing = The game is over at this point: step back to try again.
refused-boards-many = This holds { $count } boards: open one at a time.
refused-import-large = That file is too large to be Mine Duel data.
refused-import-foreign = That is not a Mine Duel data file, or it has been cut short.
refused-import-newer = That file comes from a newer version of Mine Duel.
refused-import-damaged = Nothing was imported: “{ $name }” in that file is damaged.
file-unreadable = That file could not be read.

## Choosing a game

choose-game = Game
choose-players = Opponent
choose-field = Field
choose-level = Rival
choose-boards = Boards
choose-names = Names
game-duel = Duel
game-classic = Classic
about-duel = Find more mines than your rival.
about-classic = Clear the field, and touch no mine.
opponent-computer = Computer
opponent-none = None
about-friend = Take turns on this device.
about-field = { $cols }×{ $rows }, with { $mines } mines.
field-small = Small
field-medium = Medium
field-big = Big
field-easy = Easy
field-hard = Hard
field-daily = Daily
field-imported = Imported
field-custom = Custom
field-size = { $cols }×{ $rows }/{ $mines }
field-no-guess = { $field }, no-guess
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-master = Master
level-beginner = Beginner
level-casual = Casual
level-sharp = Sharp
# The cast are animals, and these are their names.
rival-beginner = Chick
rival-easy = Rabbit
rival-casual = Piglet
rival-medium = Mole
rival-hard = Badger
rival-sharp = Fox
rival-expert = Owl
rival-master = Rat
about-beginner = Pecks near the last move.
about-casual = Cannot resist open ground.
about-sharp = Gives little away, never waits.
chip-size = { $cols }×{ $rows }
stars-earned = Stars: { $count } of { $most }
stars-about = A star for a win, two with no help, and three with no sure mine passed over.
leaving-loses = Leaving this rated game for another counts as a loss, until you finish it.
about-easy = Reads one number at a time.
about-medium = Compares two numbers.
about-hard = Always takes the likeliest.
about-expert = Waits for you to slip.
about-master = Trained to find mines.
your-rating = Your rating
stars-of = of { $most } stars
boards-ordinary = Ordinary
boards-no-guess = No-guess
about-ordinary = Now and then you must guess.
about-no-guess = Logic alone clears the field.
choose-bombs = Bombs
bombs-off = No bombs
bombs-on = With bombs
about-bombs-off = Every mine is found by digging.
about-bombs-on = Each side has one bomb, to throw while it is behind.
# $name is a rival's, or a game's title.
with-bombs = { $name }, with bombs
chip-daily = Daily #{ NUMBER($number, useGrouping: 0) }
chip-position = Position
chip-practice = Practice
change-game = Choose a new game
daily = Daily
daily-board = Daily #{ NUMBER($number, useGrouping: 0) }: play today’s board
daily-result = Daily #{ NUMBER($number, useGrouping: 0) }: see today’s result
columns = Columns
rows = Rows
mines = Mines
play = Play
address-unknown = This link asks for { $name } “{ $asked }”. Here is { $instead } instead.
# $name is a rival's. Neither it nor $field can be inflected.
title-against = Duel with { $name } · { $field }
title =
    { $game ->
        [duel] { $field } duel for two
       *[classic]
            { $players ->
                [2] { $field } Classic for two
               *[1] { $field } Classic
            }
    }

## Playing
##
## $who is “you”, or else $name is who it is.

name-you = You
name-sender = Your friend
name-orange = Orange
name-blue = Blue
name-first = P1
name-second = P2
name-given = { $name }
turn =
    { $who ->
        [you] Your turn
       *[named] { $name }’s turn
    }
solo-start = Dig a square to start
solo-goal = Open every safe square
goal-duel = Find { $mines } mines. A hit plays again.
goal-for-two = Each square scores. A mine loses.
goal-solo = A number counts the mines beside it.
goal-safe-start = The first dig is always safe.
goal-go-on = Go on from the open area.
goal-unsafe = Careful: the first dig may be a mine.
goal-practice = Practice: no best time.
tip-start = Mines are what you want! The first to find { $mines } wins. A number counts the mines around it.
tip-hit = A mine! It scores one, and you play again.
tip-miss = No mine there, so the turn passes. The number counts the mines around it, and your rival uses it first.
tip-flood = A blank has no mines around it, so it floods open. The next player gets the mines that this shows.
tip-flag = Hold or right-click to flag a mine. Tap a number with all its flags to dig the rest.
turns = Turns
# $name is whose turn it was.
turn-mines =
    { $mines ->
        [one] { $name }: { $mines } mine
       *[other] { $name }: { $mines } mines
    }
turn-miss =
    { $mines ->
        [0] { $name }: opened a { $number }
        [one] { $name }: { $mines } mine, then a { $number }
       *[other] { $name }: { $mines } mines, then a { $number }
    }
turn-flood =
    { $mines ->
        [0] { $name }: a flood
        [one] { $name }: { $mines } mine, then a flood
       *[other] { $name }: { $mines } mines, then a flood
    }
turn-blast = { $name }: hit a mine
turn-bomb =
    { $mines ->
        [0] { $name }: a bomb, and no mine
        [one] { $name }: { $mines } mine, with a bomb
       *[other] { $name }: { $mines } mines, with a bomb
    }
# The button that takes the bomb in hand. A bomb is thrown, and is not a mine.
bomb = Bomb
bomb-held = Has a bomb, but is not behind
bomb-ready = May throw a bomb
bomb-thrown = Has thrown the bomb
aim-start = Pick a square to aim the bomb at.
aim-confirm = Aimed at row { $row }, column { $column }. Press that square again to throw.
tip-bomb = You are behind, so you may throw your bomb. It is strongest when it can win the game.
mute = Mute
learn = Learn
panel = Coaching and messages
paused = Paused
loading = Loading
loading-master = Loading Master
thinking = Thinking…
first-dig-safe = Dig anywhere: the first dig is always safe.
searching = Looking for a no-guess board…
ordinary-board = Ordinary board
minefield = Minefield
score-bar = Score
mines-left = Mines left
best-time = Best time
time = Time
new-game = New game
pause = Pause
resume = Resume
dig = Dig
flag = Flag
chord = Chord
hint = Hint
show-hint = Show
close-hint = Close the hint
chances = Chances on the field
chances-exact = Chances of a mine, in percent.
chances-estimated = Estimated chances of a mine, in percent.
chances-elsewhere = Each closed square without a figure: { PERCENT($percent) }.
enlarge = Enlarge the field
fit = Fit the whole field
cancel = Cancel
close = Close
dismiss = Dismiss
done = Done
none = –
number = { $count }
percent = { PERCENT($percent) }
seconds = { NUMBER($seconds, minimumFractionDigits: 2) } s
minutes = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 2) }
rate = { NUMBER($rate, minimumFractionDigits: 2, maximumFractionDigits: 2) }
time-dated = { $time } · { DATETIME($date, dateStyle: "medium") }

## Endings

won =
    { $who ->
        [you] You won { $own }–{ $rival }
       *[named] { $name } won { $own }–{ $rival }
    }
won-anyway =
    { $who ->
        [you] You won
       *[named] { $name } won
    }
you-resigned = You resigned
unfinished = Left at { $own }–{ $rival }
lost = You lost { $own }–{ $rival }
drawn = A draw, { $own }–{ $rival }
solo-won = Cleared in { $time }
best-time-set = Best time: { $time }!
solo-lost =
    { $who ->
        [you] You hit a mine
       *[named] A mine was hit
    }
result-best = Your best is { $best }.
result-no-time = The first dig cleared it, which sets no best time.
result-lasted = After { $time }.
result-blast = { $name } hit a mine.
result-series = Series: { $first } { $wins }, { $second } { $others }.
daily-next = Next board in { $hours } h { $minutes } min.
onward-try = Try { $name }
onward-next = Next: { $name }
result-rating = Rating { NUMBER($before, useGrouping: 0) } → { NUMBER($after, useGrouping: 0) }.
star-unaided = Win with no help for a second star.
star-flawless = Take every sure mine for a third star.
lesson-offer = Lesson: { $name }
onward-daily =
    { $game ->
        [duel] Daily duel
       *[classic] Daily Classic
    }
caveat-known = Practice.
caveat-assisted = Assisted.
measure-3bv = 3BV { $whole }
measure-3bv-part = 3BV { $solved }/{ $whole }
measure-rate = { NUMBER($rate, minimumFractionDigits: 2, maximumFractionDigits: 2) } 3BV/s
measure-clicks =
    { $count ->
        [one] { $count } click
       *[other] { $count } clicks
    }
measure-efficiency = { PERCENT($percent) } efficiency
play-again = Play Again

## Spoken to those who cannot see the field

square = { $content }, row { $row }, column { $column }
square-with-chance = { $content }, { PERCENT($percent) } mine, row { $row }, column { $column }
square-closed = closed
square-flag = flag
square-query = question mark
square-wrong-flag = wrong flag
square-orange = Orange’s mine
square-blue = Blue’s mine
square-mine = mine
square-exploded = exploded mine
square-blank = blank
square-number = { $number }
heard-mine =
    { $who ->
        [you] You found a mine at row { $row }, column { $column }.
       *[named] { $name } found a mine at row { $row }, column { $column }.
    }
heard-safe =
    { $who ->
        [you] You opened row { $row }, column { $column }: { $number }.
       *[named] { $name } opened row { $row }, column { $column }: { $number }.
    }
heard-flood =
    { $count ->
        [one] { $count } square opened around row { $row }, column { $column }.
       *[other] { $count } squares opened around row { $row }, column { $column }.
    }
heard-blast = A mine exploded at row { $row }, column { $column }.
heard-bomb =
    { $who ->
        [you] You threw your bomb at row { $row }, column { $column }.
       *[named] { $name } threw a bomb at row { $row }, column { $column }.
    }
heard-nothing = Nothing opened.
heard-score = { $first } to { $second }.
heard-flag = Flag placed at row { $row }, column { $column }.
heard-unflag = Flag removed at row { $row }, column { $column }.
heard-left =
    { $count ->
        [one] { $count } mine left.
       *[other] { $count } mines left.
    }
heard-marked = Marked: row { $row }, column { $column }.

## Notices

dealt = New game dealt.
bring-back = Bring back
challenge = A challenge: the same field, from the same start.
board-opened = Board opened.
replay-opened = Replay opened: { $time } · { $cleared } · { $clicks }
ended-elsewhere = This game was ended in another tab, so here it goes on as practice.
daily-practice = Today’s first attempt has been made, so this is practice. A new board comes at midnight UTC.
daily-turned = A new day, and a new daily board.
daily-stale = This is the daily board of { DAY($day) }.
daily-todays = Today’s board
daily-elsewhere = Today’s board is being played in another tab.
storage-blocked = This browser blocks storage here, so games and times last only until you leave.
storage-full = Storage is full, so new games and times last only until you leave.
storage-damaged = Some saved data is damaged. It is kept, and goes into exports, but is not used.
storage-newer = Some data was saved by a newer version of Mine Duel. It is kept, but not used here.
offline-ready = Ready to play offline.
offline-no-room = There is too little free space to keep the game for offline play.
update-no-room = There is too little free space for the new version.
update-ready = A new version is ready. It starts with your next game.
update-would-lose = A new version is ready, but this browser will not keep your games and times through it.
update-now = Update anyway

## Stepping through a review

review = Review
reviewing = Reviewing the moves…
review-move = Move { $move } of { $moves }
review-move-by = Move { $move } of { $moves }: { $name }
review-place = Row { $row }, column { $column }
review-star = Starred: row { $row }, column { $column }
review-side = { $name }.
summary = Summary
summary-accuracy = Accuracy
summary-pending = …
summary-points = Turning points
summary-move = Move { $move }.
summary-move-by = Move { $move }: { $name }.
summary-start = Go through the moves
learn-from-mistakes = Learn from your mistakes
review-slider = Move
review-progress = Moves reviewed
previous-move = Previous move
next-move = Next move
next-mistake = Next mistake
retry-here = Try from here
retry-all = Try again
play-back = Play in real time
play-board = Play this board

## Sharing

share = Share
share-this-position = Share this position
share-result = Today’s result
about-result = It gives nothing away.
share-replay = Replay
about-replay = Every move, with the review.
share-challenge = Challenge
about-challenge = The same field, from the same start.
share-position = Position
about-position = Only what you see, to solve.
share-puzzle = Puzzle
about-puzzle = This position and its question, without the answer.
share-reply = Reply
about-reply = Your result, and its replay.
reply = Reply
your-name = Your name, for challenges
daily-text =
    { $game ->
        [duel] Mine Duel #{ NUMBER($number, useGrouping: 0) }.
       *[classic] Mine Duel Classic #{ NUMBER($number, useGrouping: 0) }.
    }
daily-run =
    { $days ->
        [one] { $days } day running.
       *[other] { $days } days running.
    }
i-won = I won { $own }–{ $rival }.
i-lost = I lost { $own }–{ $rival }.
i-cleared = I cleared it in { $time }.
i-blasted = I hit a mine with { PERCENT($percent) } cleared.
challenge-text = Can you do better on the same field?
about-todays-challenge = Today’s daily board. It becomes your friend’s attempt at it.
spoiler = This gives away today’s daily board.
challenge-is-daily = It is today’s daily board, so this is your one attempt.
reply-text = I took your challenge.
challenge-from = { $name } challenges you: the same field, from the same start.
challenge-score = { $name } scored { $own }–{ $rival }.
challenge-time = { $name } took { $time }.
challenge-blast = { $name } hit a mine.
challenge-met = You did better!
challenge-level = You did just as well.
challenge-missed = Not this time.
copy = Copy
copied = Copied.
copy-refused = This browser would not copy it. It is selected for you to copy.

## A duel at a distance
##
## $name is the rival's.

invite = Invite
invite-title = Duel a friend anywhere
invitation = Invitation
invitation-text = Duel me at minesweeper!
invitation-code = The invitation as a QR code
invitation-about = The first to open it and join plays you.
invitation-open = Waiting for your friend. You can close this and play meanwhile. The link lasts { $days } days.
invitation-from = { $name } invites you to a duel on { $cols }×{ $rows } squares.
invitation-own = This is your own invitation. Send it to a friend.
invitation-used = This invitation has been used by somebody else, or withdrawn. Ask for a new one.
invitation-expired = This invitation is over { $days } days old. Ask for a new one.
invitation-cut = This invitation has been cut short or altered. Ask for the whole link.
invitation-other-version = This invitation comes from another version of Mine Duel. Both of you should reload the game, and then make a new one.
invitation-none = That holds no invitation. Paste the whole link that your friend sent.
paste-invitation = Paste an invitation
withdraw-brief = Withdraw
choose-limit = Time for each move
limit-0 = No limit
limit-60 = 1 minute
limit-259200 = 3 days
about-limit-0 = A move may take as long as you like.
about-limit-60 = After one minute without a move, the other side can claim the win.
about-limit-259200 = After three days without a move, the other side can claim the win.
relays-proving = Finding relays that work…
relays-slow = The relay is slow: it limits how often moves can be sent. They will get through.
relay-unreachable = { $relay } cannot be reached.
relay-withholds = { $relay } takes messages but does not give them back.
relay-limited = { $relay } is refusing messages as too frequent.
relay-login = { $relay } asks for a login.
relay-clock = { $relay } refuses the time on this device’s clock.
relay-barred = { $relay } refuses these messages. It may want payment or membership.
match-ended = Your duel with { $name } has ended.
play-here = Play here
claim = Claim the win
time-short = Move now, or { $name } can claim the win.
remove-match = Remove
quitting-resigned = Resigning…
quitting-left = Leaving…
you-late = Your time ran out
quit-late =
    { $who ->
        [you] The win was claimed when your time for a move was up.
       *[named] { $name } ran out of time.
    }
quit-crossed = You both ended it at once, so it counts for neither.
rival-gone-move = { $name } is away. You can move, and it is settled when they are back.
fault-limit = It names a time limit that was not agreed.
friends-full = There is room for { $most } invitations and matches at once. Withdraw or leave one first.
friends-matches = Your matches
friends-slow = A guess is settled only once your rival’s page has been open, so a slow game takes many short visits.
notify = Notify me of my turn
notify-about = Only while this page is open in the background. A closed page cannot be told.
notify-refused = This browser does not allow notifications for this page.
row-invited = Made on { DAY($day) }
row-left = Has left
row-offered = Wants a rematch
row-asked = Rematch offered
row-your-turn = Your turn
row-waiting = Waiting for them
row-series = Series { $own }–{ $rival }
withdraw = Withdraw the invitation
join = Join
your-name-shown = Your name, if you like
distance-off = Duels at a distance are turned off here.
relays-see = Sealed messages go through { ALL($relays) }. Relays see your network address and when you play, never names or moves.
relays-connecting = Connecting…
relays-down = No relay can be reached. Check the connection, and this device’s clock.
refused-relays-count = There must be 1 to { $most } relays.
refused-relay = The relay { $given } is not an address such as wss://relay.example.org.
match-waiting-for = Waiting for { $name }
match-host-away = { $name } is not connected just now. The duel begins when they are back.
match-begun = Your duel with { $name } has begun.
match-waits = Your duel with { $name } is waiting.
match-go = Go to it
match-elsewhere = This duel is open in another tab.
match-needs-storage = A duel at a distance needs storage, which is full or blocked here. Nothing was sent.
title-your-turn = ● Your turn – Mine Duel
title-distant = Duel with { $name }
rival-here = ● connected
rival-away = ○ away
rival-gone = { $name } is not connected. You can wait, or leave, and then it counts for neither.
rival-left = { $name } has left.
leave-match = Leave
resign = Resign
play-on = Play on
quit-resigned = { $name } resigned.
quit-left =
    { $who ->
        [you] You left, so it counts for neither.
       *[named] { $name } left, so it counts for neither.
    }
quit-void = The position became too tangled to settle, so it counts for neither.
rematch = Rematch
rematch-asked = Rematch offered to { $name }.
rematch-offered = { $name } wants a rematch.
# Each begins with its picture and a space.
reaction-hello = 👋 Hello!
reaction-good = 👍 Well played!
reaction-wow = 😮 Wow!
reaction-oops = 😅 Oops!
reacted = { $name }: { $words }
fault-ignored = A message from your rival was refused. { $cause }
fault-version = It comes from another version of Mine Duel: both of you should reload.
fault-malformed = It cannot be read.
fault-other-match = It belongs to another match.
fault-link = Its share of the randomness is not the one that was promised.
fault-moves-changed = It changes a move that was already made.
fault-out-of-turn = It moves out of turn.
fault-square = It plays a square that cannot be played.

## The menu

menu = Menu
bring-back-previous = Bring back the previous game
open-board-or-position = Open a board or position
open-board = Open a board
open-board-how = Paste a typed grid, a link from here or from another minesweeper, a game ID or MBF hex. Or pick or drop a file, such as an AVF, EVF or RMV replay.
pick-file = Pick a file
open = Open
two-players = Two players
first-player = First player
second-player = Second player
help-for-two = Hints and chances for both
settings = Settings
language = Language
language-auto = As the browser
theme = Theme
theme-auto = As the device
theme-light = Light
theme-dark = Dark
pace = Computer’s pace
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
long-press = Long press to flag
vibrate = Vibrate on flagging
question-marks = Question marks
upright = Turn wide fields on an upright screen
square-size = Size of squares
square-pixels =
    { $size ->
        [0] Fit the screen
       *[other] { $size } px
    }
flags = Flags
change-keys = Change the keys
keys = Keys
press-key = Press a key
rebinding = Choose an action, then press its new key. Escape cancels, and Backspace clears.
reset-keys = Use the usual keys
key-button = { $action }: { $key }
key-none = None
switch-tool = Switch Dig / Flag
embed-game = Put the game on your site
dim = Dim finished numbers
pointer-keys = Keys act under the pointer
your-data = Your data
about-data = Your games, times and settings stay on this device. Export them to keep a copy, or to take them to another. Importing adds to what is here.
data-at-risk = This browser may erase your data, as Safari does after a week without a visit. Export it now and then.
install-helps = Installing the app, from the menu, also helps to keep your data.
install = Install the app
# Share, Add to Home Screen and Add to Dock are Safari's own commands: use Apple's names for them.
install-by-hand = In the browser, choose Share, and then Add to Home Screen or Add to Dock.
install-starts-empty = The app keeps its own data. To take yours along, export it here and import it there.
export = Export to a file
import = Import a file
imported = Imported.
imported-for-now = Imported, but this browser will not keep it.
import-question = There is no room for everything. Games that would go, the oldest and the least played: { $count }. Import all the same?
import-yes = Import and drop them
about = Free and open source. No sign-up, adverts or tracking.
licences = Licences

## Past games and statistics

past-games = Past games
no-games = No games yet.
games-kept = This device keeps your last { $finished } finished games, and { $unfinished } unfinished ones. Past that, the unfinished game with the fewest moves is dropped.
newer-games = Newer games
older-games = Older games
entry-unfinished =
    { $moves ->
        [one] Unfinished, { $moves } move
       *[other] Unfinished, { $moves } moves
    }
entry-elsewhere = Open in another tab
entry-about = { $title } · { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
statistics = Statistics
statistics-note = A game left for another after a move counts as played and not won.
head-games = Games
head-played = Played
head-won = Won
head-wins = Wins
head-losses = Losses
head-streak = Streak
head-longest = Longest
head-duels = Duels against
head-dailies = Daily boards
best-times = Best times
watch = Replay: { $time }
head-mean-time = Mean time
head-mean-rate = Mean 3BV/s
head-mean-efficiency = Mean efficiency
head-days-running = Days running
head-wins-running = Wins running
times-caption = Last { $count } wins, { $first } to { $last }. Lower is faster.
clear-statistics = Clear statistics
clear-question = Clear all statistics and best times? This cannot be undone. Daily streaks stay.
clear-yes = Clear them
clear-no = Keep them

## Lessons
##
## Each position has one sentence. Dashed rings mark the numbers that it speaks of.

offer-first-lesson = One-minute lesson
lessons-in =
    { $game ->
        [duel] Duel lessons
       *[classic] Classic lessons
    }
lesson-done = Done
lesson-first = Your first duel
lesson-first-1 = Mines score, and a 1 touches one mine, at a side or a corner: so tap the marked 1’s only green neighbour!
lesson-first-2 = The marked 1 has its mine now, so its other neighbours are safe: tap one to see what a miss does.
lesson-first-3 = Some turns later you trail { $own }–{ $rival }, but the marked { $number } has just two green neighbours: take both to win!
first-duel-won = You won! Over half the mines wins, so there are no draws. The computer sees only what you see, and it is all free, with no sign-up or adverts.
lesson-collect = Sure mines
lesson-collect-1 = A hit plays again, so collect every sure mine before any guess.
lesson-collect-2 = Your rival has just revealed the marked 3, and the next player is always first to use a new number.
lesson-collect-3 = The marked 1 allows one mine in the squares that it shares with the 2, so the 2 needs its third square.
lesson-odds = Starting and guessing
lesson-odds-1 = An open start like this hands the first mover { $sure } sure mines and about { PERCENT(75) } of the games, so duels begin with one square.
lesson-odds-2 = At the start a 2 gives each of its eight neighbours { PERCENT($most) }, against { PERCENT($least) } elsewhere.
lesson-odds-3 = Guess beside a number that lacks many mines among few squares.
lesson-wait = Waiting moves
lesson-wait-1 = Your rival is first to use what you reveal, so when every guess is bad, open a safe square whose number you already know.
lesson-wait-2 = A square that may be blank, like the marked one, is never a waiting move, because its flood would reveal new numbers.
lesson-count = Counting the mines
lesson-count-1 = Late on, the count of hidden mines decides whole regions: { $left } are left, and the marked { $number } takes just one.
lesson-count-2 = Only one mine is left, and both marked numbers need it.
lesson-bomb = When to throw the bomb
lesson-bomb-1 = Keep your bomb for the finish: all that it opens, your rival reads first. Take sure mines while that leaves you behind.
lesson-bomb-2 = You are still behind, and need { $needed }. One blast can win it: press Bomb, and aim where the most mines lie.
lesson-bomb-won = That is the time to throw: when it can win, or when your rival is about to.
lesson-numbers = Reading numbers
lesson-numbers-1 = A number with just enough closed neighbours, like the marked 2, touches only mines.
lesson-numbers-2 = A number with all its mines flagged, like the marked 1, clears the rest.
lesson-numbers-3 = Numbers on edges and in corners have fewer neighbours, so they say more: only one of these 3s proves anything.
lesson-chord = Chording
lesson-chord-1 = The main time saver: tap a number that has all its flags, and it digs its other neighbours at once.
lesson-chord-2 = A chord trusts your flags, and one of these two is wrong, so chord beside the one that you can prove.
lesson-subtract = Subtracting numbers
lesson-subtract-1 = The right 1 puts a mine in squares that the left 1 also touches, which leaves nothing for the left 1’s third square.
lesson-subtract-2 = The marked 2 needs one mine more than the 1 beside it, and has just one square that they do not share.
lesson-walls = Two walls to know
lesson-walls-1 = Along a straight wall, 1-2-1 is mine, safe, mine.
lesson-walls-2 = Along a straight wall, 1-2-2-1 is safe, mine, mine, safe.
lesson-counter = The counter
lesson-counter-1 = If your flags are right, the counter settles endgames: one mine is left, and the 1 at the top and the marked 2 both need it.
lesson-counter-2 = Two mines are left, and each marked number needs one of its own.
lesson-guess = When to guess
lesson-guess-1 = Guess last: this looks stuck, but two numbers together prove a square safe.
lesson-guess-2 = When nothing is safe, guess at the best odds.
lesson-guess-3 = When the odds are equal, guess where the number will tell you most.
lesson-two = Classic for two
lesson-two-1 = Every square opened scores, so whoever trails must gamble on a flood, and few neighbours make one likelier.

## Positions to solve
##
## $percent and $risk are out of 100.

puzzle = Puzzle
puzzles-mixed = Solve puzzles
puzzles-mine = Sure mine
puzzles-safe = Safe square
puzzles-wait = Waiting move
puzzles-guess = Best guess
puzzle-rating = Your puzzle rating is { NUMBER($rating, useGrouping: 0) }.
your-mistakes = Your mistakes
place-in-series = { $place } of { $count }
difficulty = Difficulty { $difficulty } of { $most }
difficulty-rated = Difficulty { $difficulty } of { $most } · Rating { NUMBER($rating, useGrouping: 0) }
task-mine = Find a sure mine
task-safe = Find a safe square
task-wait = Find a waiting move
task-guess = Find the best guess
task-likeliest = Find the likeliest mine
task-chord = Chord a number
task-flood = Find the likeliest flood
task-bomb = Throw the bomb
task-duel = What would you do?
task-classic = What would you dig?
task-collect =
    { $mines ->
        [one] Find { $mines } mine
       *[other] Find { $mines } mines
    }
task-flag =
    { $mines ->
        [one] Flag { $mines } mine
       *[other] Flag { $mines } mines
    }
about-task-mine = Tap a square that must be a mine. Found mines still count in the numbers.
about-task-safe = Tap a square that cannot be a mine.
about-task-wait = Tap a safe square whose number is known already, and is not blank.
about-task-guess = Tap the square that gives the best chance of clearing the whole field.
about-task-duel = No mine is sure. Tap a square that leaves you the best chance of winning the duel.
about-task-classic = Nothing is sure to be safe. Tap a good guess.
solved = That’s right!
right-wait = It can only show { $number }, so it tells your rival nothing.
right-guess = No square does better.
right-likeliest = It is a mine { PERCENT($percent) } of the time, and no square is likelier. Whether it hits is luck.
right-chord = Its flag is proved, so all that it digs is safe.
right-flood = It is blank { PERCENT($percent) } of the time, and no square is likelier to flood.
right-bomb = No area is much richer.
wrong-bomb = Another area is richer.
tap-bomb-first = Press Bomb first, and then aim.
guess-outlook = It is a mine { PERCENT($risk) } of the time, and the best play from it wins { PERCENT($percent) }.
wrong = Not this one.
wrong-guess = Another square wins more often.
wrong-coach = There is a better square.
wrong-likeliest = It is a mine only { PERCENT($percent) } of the time. Another square is likelier.
wrong-flood = It is blank only { PERCENT($percent) } of the time. Another square is likelier to flood.
wrong-wait = It is safe, but could show as little as { $least } or as much as { $most }, and your rival would learn which.
wrong-wait-blank = It is safe, but it is a blank, and a waiting move must show a number.
wrong-chord-count =
    { $flags ->
        [0] It has no flag beside it, so nothing would open.
        [one] It has { $flags } flag beside it, which is not its number, so nothing would open.
       *[other] It has { $flags } flags beside it, which is not its number, so nothing would open.
    }
wrong-chord-nothing = It has nothing left to dig.
wrong-chord-flag = Its flag is wrong, so the chord would dig a mine.
wrong-unsure = That is only a guess: it is a mine { PERCENT($percent) } of the time.
wrong-could-be-safe = That is only a guess: the mines could lie as shown in grey, and leave it safe.
wrong-could-be-mine = That is only a guess: the mines could lie as shown in grey.
wrong-odds = It is a mine { PERCENT($percent) } of the time.
tap-a-number = Tap one of the numbers.
tap-a-closed-square = Tap one of the closed squares.
tap-is-flagged = That square has a flag. Take it down first.
# $count is 2 or more. The reason for the ringed square follows.
answers-several = The { $count } starred squares are all right. Here is why the ringed one is.
wrong-sure-mine = The numbers prove that this square is a mine.
wrong-sure-safe = The numbers prove that this square is safe.
show-answer = Show answer
next = Next
next-lesson = Next lesson
next-puzzle = Next puzzle
play-for-real = Play for real
back-to-review = Back to the review
edit = Edit
set-a-puzzle = Set a puzzle
try-puzzle = Try it
how-many-mines = How many mines?
sketch-kept = Your work is kept: Set a puzzle opens it again.
clear-field = Clear
brush = What a tap paints
brush-closed = Closed
brush-mine = Known mine
question = To find
refused-puzzle-kind = A puzzle’s kind must be one of { ANY($names) }, not { $given }.
refused-puzzle-unanswerable =
    { $kind ->
        [mine] This position has no sure mine.
        [safe] This position has no safe square.
        [wait] This position has no waiting move.
       *[guess] This position has no best guess that can be found exactly.
    }

## How to play
##
## Words between asterisks are bold.

how-to-play = How to play
help-duel = Find the mines
help-duel-rules = Tap a green square. A *mine* scores one, and you go again. A safe square shows how many of its eight neighbours are mines, found or not, and *passes the turn*. A blank opens all its neighbours. The first to find over half the mines wins, so there are no draws.
help-bombs = With this option each side has one bomb, to throw in place of a move while it is *behind*. It opens a 5 × 5 area, scores every mine there, and *passes the turn*. Press Bomb, tap a square to aim, and tap it again to throw.
help-computer = The computer
help-honest = It sees only what you see.
help-classic = Avoid the mines
help-classic-rules = *Open every safe square.* A number counts the mines among its neighbours. The first dig is always safe; digging a mine loses. Flags are only notes.
help-dig = Tap or click.
help-flag = Long press, right click, or tap with the button on Flag.
help-chord = Tap a number that has all its flags, to dig its other neighbours; the middle button or both buttons do it too.
help-more = More ways to play
help-no-guess = Logic alone clears the board from your first dig.
term-3bv = 3BV
help-3bv = The fewest digs that clear a board. Efficiency is 3BV for each click.
help-for-two-rules = Take turns, one dig each, for a point a square opened. Flags are free; there is no chord. Hit a mine and you lose; otherwise the higher score wins.
help-learn = Help and extras
help-hint = Marks the numbers to look at; press again for the square and why. Its % button shows every square’s chance. A game with help sets no best time.
help-review = After a game, grades each move on what could be seen then. The ring is the move made, and the star a better one.
help-daily = The same board for everybody, new at midnight UTC. Your first attempt counts, with no hints. Play each day to keep your streak.
help-keys = Keys, on the field
keys-arrows = *Arrows* move. Home, End, Page Up and Page Down go to the edges.
keys-tap = *Enter* and *Space* are the same as a tap.
## The page for embedding

demo-about = Choose a game, try it, and paste either snippet into any page.
demo-choices = Choices
demo-preview = Preview
demo-event = Last event:
demo-size = Size
demo-size-about = Columns x rows / mines
demo-language-own = Your page’s
demo-theme-own = The player’s
demo-kind-own = What the position calls for
demo-controls = Controls
demo-controls-all = All
demo-controls-none = This game only
demo-hints = Hints
demo-on = On
demo-off = Off
demo-accent = Accent
demo-accent-pick = Pick a colour
demo-accent-about = Any CSS colour.
demo-accent-refused = That is not a colour, so it is left out.
demo-board = Your own board
demo-board-about = To play: MBF hex, a ZiNi link or a Mines ID.
demo-puzzle = Your own puzzle
demo-puzzle-about = To solve: a position line, or the link that Share gives for a position or a puzzle.
demo-relays = Relays
demo-relays-about = Nostr relays, joined by commas. With some, players can invite a friend.
demo-element = The element
demo-element-about = It fits its content, and tells your page when a game starts and ends.
demo-element-copy = Copy the element
demo-iframe = A plain iframe
demo-iframe-about = For sites that allow no scripts. The game fits the size that you give it.
demo-iframe-copy = Copy the iframe
## The five places

places = Places
place-play = Play
place-friends = Friends
place-you = You
advanced = Advanced
talk = Rivals talk
friends-about = Send a link, and play from anywhere. No account, and nobody can peek.
friends-invite = Invite a friend
friends-here = Two on this device
statistics-empty = Your wins against each rival, your best times in Classic and your daily streaks will appear here.
share-what = What to share
share-link = The link
share-picture = A picture of the result
daily-streak = Day streak
# $name is a rival's.
daily-rival = Your rival is { $name }.
daily-puzzle-about = One position, and one try.
daily-puzzle-won = Solved at the first try
daily-puzzle-lost = Missed at the first try
daily-all-done = That is all three for today!
daily-past = { DAY($day) }, for practice.
daily-today = Today
daily-calendar = Calendar
daily-earlier = Earlier month
daily-later = Later month
# $count is how many of that day's three were won.
daily-day = { DAY($day) }: { $count } of 3 won
stage-won = Won
stage-lost = Played
stage-begun = Begun
stage-untried = To play
learn-next = Your next step
learn-all-done = Every lesson is done. Keep sharp with puzzles.
rush = Puzzle rush
rush-brief = Three minutes, three misses.
rush-about = Find a sure mine in each position. You have three minutes and three misses, and they get harder.
rush-start = Start
rush-score = Score: { $count }
rush-best = Best score: { $count }
rush-record = A new best score: { $count }!
rush-lives = Misses left: { $count }
rush-missed = See miss { $number }
rush-slip = A miss. You can look at it afterwards.
rush-time-up = Time is up.
rush-out = Three misses.
puzzles-by-kind = Puzzles of one kind
star-all = No help, and no sure mine passed over!

## The cast's talk
##
## Each rival speaks in its own voice, kindly and briefly: 60 letters at most. It says no more than the English does.
## Chick is tiny and excitable, Rabbit hurried, Piglet greedy and cheerful, Mole a steady miner, Badger gruff and
## exact, Fox suave, Owl slow and formal, and Rat a modest professional.
## hello: before the first move. streak, your-streak: three or more mines in a turn. regret: its flood gave the
## player mines. ahead, behind: the lead has just changed. near, your-near: one mine from winning. bomb: it has thrown its bomb.
talk-beginner-hello = Peep! I peck wherever the last dig was.
talk-beginner-streak = So many! Did I do that? Peep!
talk-beginner-your-streak = Ooh, how did you find all those?
talk-beginner-regret = Oops. I pecked a big hole, didn’t I?
talk-beginner-ahead = I’m in front! Me! Peep peep!
talk-beginner-behind = You passed me! You’re so clever.
talk-beginner-near = One more for me? Really?
talk-beginner-your-near = Just one more for you. Eep!
talk-beginner-bomb = Boom! I couldn’t wait!
talk-beginner-won = I won? I won! Again, again!
talk-beginner-lost = You won! That was fun. Peep!
talk-easy-hello = One number at a time, and no dawdling!
talk-easy-streak = Hop, hop, hop! What a run.
talk-easy-your-streak = Whiskers! You’re quick.
talk-easy-regret = Oh dear. I leapt before I looked.
talk-easy-ahead = Hopped into the lead!
talk-easy-behind = You’ve hopped right past me.
talk-easy-near = One more hop and I’m home.
talk-easy-your-near = You need only one. Oh, my ears!
talk-easy-bomb = No time to dig. Catch!
talk-easy-won = First to the burrow! Race again?
talk-easy-lost = You outran me, fair and square.
talk-casual-hello = Mmm, all that lovely untouched grass!
talk-casual-streak = Oink! A whole trough of them.
talk-casual-your-streak = Leave some for me!
talk-casual-regret = I made a mud bath, and you dived in.
talk-casual-ahead = Snout in front!
talk-casual-behind = You’ve nosed ahead. Oink.
talk-casual-near = Room for just one more.
talk-casual-your-near = One more bite and it’s yours.
talk-casual-bomb = A whole plateful in one bite!
talk-casual-won = Delicious! Seconds, anyone?
talk-casual-lost = You won. Lovely mud, though.
talk-medium-hello = Lamp on. I dig by two numbers at a time.
talk-medium-streak = Struck a seam there.
talk-medium-your-streak = That was a rich seam you found.
talk-medium-regret = I should not have opened that blank.
talk-medium-ahead = Tunnelled into the lead.
talk-medium-behind = You’ve dug past me. Back to work.
talk-medium-near = One more, and my shift is done.
talk-medium-your-near = You’re one from daylight.
talk-medium-bomb = Sometimes a miner has to blast.
talk-medium-won = A good day’s digging. Same time tomorrow?
talk-medium-lost = Helmet off to you. Well dug.
talk-hard-hello = I know the odds, and I take the best.
talk-hard-streak = A tidy run. The odds were kind.
talk-hard-your-streak = Hmph. A fine run.
talk-hard-regret = That flood cost me. Hmph.
talk-hard-ahead = I lead. So far.
talk-hard-behind = You lead. Noted.
talk-hard-near = One to go. I have counted.
talk-hard-your-near = You need one. I have counted.
talk-hard-bomb = Best odds on the field. Boom.
talk-hard-won = The sums came out. Good game.
talk-hard-lost = Beaten. I shall check my sums.
talk-sharp-hello = Shall we? I never wait.
talk-sharp-streak = Quite the little raid, that.
talk-sharp-your-streak = My, what a haul.
talk-sharp-regret = How careless of me. You’re welcome.
talk-sharp-ahead = And I slip into the lead.
talk-sharp-behind = You’ve slipped past me. Nicely done.
talk-sharp-near = One more, and I’m away.
talk-sharp-your-near = One from the end, are you? How thrilling.
talk-sharp-bomb = I had been saving that for you.
talk-sharp-won = A pleasure. Do call again.
talk-sharp-lost = Outfoxed! My compliments.
talk-expert-hello = Take your time. I certainly shall.
talk-expert-streak = Patience has its rewards.
talk-expert-your-streak = A most scholarly run.
talk-expert-regret = That flood was unwise of me.
talk-expert-ahead = The lead is mine, for the present.
talk-expert-behind = You have the lead. Intriguing.
talk-expert-near = But one remains for me.
talk-expert-your-near = You lack only one. Hoo.
talk-expert-bomb = I believe the moment had come.
talk-expert-won = A fine contest. Do come back.
talk-expert-lost = You were the wiser tonight.
talk-expert-waited = A waiting move. Over to you.
talk-master-hello = Nose ready. This is what I trained for.
talk-master-streak = Sniffed out a few there. Treat time!
talk-master-your-streak = You would make a fine mine rat.
talk-master-regret = That flood was my doing. Good pickup.
talk-master-ahead = I’ve nosed in front.
talk-master-behind = You’re ahead. My whiskers are twitching.
talk-master-near = One left for me to find.
talk-master-your-near = One more and you’ve done it.
talk-master-bomb = I prefer sniffing, but that worked too.
talk-master-won = Field done. Thank you for the work.
talk-master-lost = You beat a professional. Be proud!
talk-master-waited = Nothing learned from that one. Your go.

## The speed coach, for Classic. 3BV and ZiNi are speed players' terms, and stay as they are.

speed = Speed
speed-working = Timing each move…
speed-parts = Where the time went
speed-method = Each wait is put down to the simplest proof of the move that ended it. The coach cannot see where you looked.
# Names of what takes time. $pattern is digits, such as 1-2.
part-one = One number
part-pattern = Pattern { $pattern }
part-set = Several numbers
part-count = Counting mines
part-travel = Travel
part-flagging = Flagging
part-guess = Guessing
part-hunting = Hunting
# $name is one of those names, and $time is like "3.20 s".
practise-reading = What to practise: { $name }. It took about { $time } longer than it need have.
practise-travel = Finish one area before you leave it: crossing the field lost about { $time }.
practise-flagging = Flag only where a chord will follow: other flags took about { $time }.
practise-guess = When nothing is sure, guess at once: hesitating lost about { $time }.
practise-hunting = When stuck, take an easy square first: hunting while one lay open lost about { $time }.
practise-longer = This game was too short to show a habit. Play a longer one, or try the drill.
practise-evenly = No one habit holds you back, so practise seeing the easy squares sooner.
speed-stalls = Longest stalls
speed-stall = Move { $move } · { $time } · { $name }
stall-easy = The starred square was there to be had.
stall-nothing-easy = No square was easy here.
speed-map = Time on the field
speed-pace = Pace, up to { NUMBER($rate, minimumFractionDigits: 1) } 3BV/s
speed-clicks = Clicks
clicks-made = Clicks made
clicks-bbbv = Fewest with no flags (3BV)
clicks-zini = About the fewest with chords (ZiNi)
wasted-flags = Flags that no chord used
wasted-chords = Chords that opened nothing
wasted-digs = Digs that a chord or flood would have saved
speed-trends = Your median time for each pattern, over your last games of Classic. Lower is faster.
speed-trends-empty = Finish a game of Classic, and your time for each pattern will appear here.
drill = Drill
drill-of = Drill: { $name }
drill-about = Dig a safe square in each of { $count } positions, as fast as you can. A miss adds { $seconds } s.
drill-median = Your median is { $time }.
drill-before = Your last drill’s median was { $time }.
drill-first = Try again to beat it.
speed-race = Race this pace
# A thin bar that moves at the pace of an earlier game.
ghost = Ghost in Classic
ghost-off = None
ghost-best = My best time
ghost-replay = The chosen replay
ghost-bar = Your progress, above the ghost’s
