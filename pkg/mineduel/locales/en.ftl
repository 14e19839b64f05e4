### Every word that a player reads or hears. Each message is a whole sentence or a whole label.

## Loading

page-title = Mine Duel
page-description = Minesweeper as a duel, where finding mines scores. Play a friend or an honest computer, or the classic game. Free, offline, no sign-up.
page-picture = A duel on a green field, with orange and blue mines found.
retry = Retry
needs-script = Mine Duel needs JavaScript, which this browser has turned off.
needs-server = Mine Duel needs a web server: browsers will not run it from a file. Run “python3 -m http.server” in this folder, and open the address that it prints.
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
## $percent is out of 100. $numbers counts the marked numbers. $number, $near and $far are the
## digits on open squares.

hint-sure-mine = There is a sure mine.
hint-safe-square = There is a safe square.
hint-no-sure-mine = There is no sure mine.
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
hint-look-away = Look away from the numbers.
hint-guess-forced = No square is sure to be safe, so a guess is forced.
hint-too-tangled = This position is too tangled to count, and no simple rule finds a safe square.
hint-wait = Wait here. This square is safe and its number is already known, so it passes the turn and hands over nothing.
hint-pass = This square is safe: 0% to be a mine. It passes the turn more cheaply than a guess.
hint-best-guess = The best guess: { $percent }% to be a mine.
hint-best-guess-estimate = The best guess: an estimated { $percent }% to be a mine.
# "It" is the move. Reviews use this too.
hint-hands-over = It hands over { NUMBER($mines, minimumFractionDigits: 1) } sure mines on average.
hint-hands-nothing = It hands over next to nothing.
hint-flood = The chance of a flood is { $percent }%.
hint-harmless-flood = Expect a flood, but one that hands over next to nothing.
proof-one-mine =
    { $lacking ->
        [one] The { $number } lacks { $lacking } mine and has just { $lacking } closed neighbour, so this square is a mine.
       *[other] The { $number } lacks { $lacking } mines and has just { $lacking } closed neighbours, so this square is a mine.
    }
proof-one-safe = The { $number } lacks no mine, so this square is safe.
proof-blank-safe = A blank touches no mine, so this square is safe.
# $near touches the square. If $far is the same digit, $side says which of the two $near is.
proof-two-mine =
    { $side ->
        [left] The left { $near }
        [right] The right { $near }
        [upper] The upper { $near }
        [lower] The lower { $near }
       *[none] The { $near }
    } { $lacking ->
        [one] lacks { $lacking } mine
       *[other] lacks { $lacking } mines
    }, and the squares it shares with { $side ->
        [left] the right { $far }
        [right] the left { $far }
        [upper] the lower { $far }
        [lower] the upper { $far }
       *[none] the { $far }
    } { $most ->
        [0] can hold none
       *[other] can hold only { $most }
    }, so this square is a mine.
# $near touches the square. If $far is the same digit, $side says which of the two $near is.
proof-two-safe =
    { $side ->
        [left] The right { $far }
        [right] The left { $far }
        [upper] The lower { $far }
        [lower] The upper { $far }
       *[none] The { $far }
    } { $lacking ->
        [one] puts { $lacking } mine
       *[other] puts { $lacking } mines
    } in the squares it shares with { $side ->
        [left] the left { $near }
        [right] the right { $near }
        [upper] the upper { $near }
        [lower] the lower { $near }
       *[none] the { $near }
    }, which needs no more, so this square is safe.
proof-others-mine = The other marked numbers leave the { $number } beside it no square to spare, so this square is a mine.
proof-others-safe = The other marked numbers prove every mine of the { $number } beside it, so this square is safe.
# $numbers is 3 or more.
proof-set-mine = The { $numbers } marked numbers cannot all be met without a mine here, so this square is a mine.
# $numbers is 3 or more.
proof-set-safe = The { $numbers } marked numbers cannot all be met with a mine here, so this square is safe.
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
    } still hidden without it, so this square is safe.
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
verdict-too-tangled = Too tangled to judge
review-opened-nothing = It opened nothing.
review-proved = The numbers proved it.
review-dug-mine = This square had to be a mine.
review-chorded-mine = This chord dug a square that had to be a mine.
review-odds = { $percent }% to be a mine.
review-odds-estimate = An estimated { $percent }% to be a mine.
review-known-safe = Known to be safe.
review-nothing-safe = No square was sure to be safe.
review-missed =
    { $mines ->
        [one] Missed { $mines } sure mine.
       *[other] Missed { $mines } sure mines.
    }
review-cost = It cost { $percent }% in winning chance.
review-star-safe = The starred square was safe.
review-star-best-guess = The starred square was the best guess, at { $percent }%.
review-star-better = The starred square ({ $percent }%) was better.
review-star-pass = Passing the turn on the starred square was better.
review-hit-mine = The move hit a mine.
review-found-mine = The move found a mine.
review-left-mines =
    { $mines ->
        [one] The move left the rival { $mines } sure mine.
       *[other] The move left the rival { $mines } sure mines.
    }
totals-skill-duel =
    { $mistakes ->
        [one] Skill: { $mistakes } mistake, { NUMBER($percent, minimumFractionDigits: 1) }% given up a move.
       *[other] Skill: { $mistakes } mistakes, { NUMBER($percent, minimumFractionDigits: 1) }% given up a move.
    }
totals-skill-classic =
    Skill: { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    } in { $digs ->
        [one] { $digs } risky dig
       *[other] { $digs } risky digs
    }.
# Both count mines.
totals-luck = Luck: { $hits } hit, { NUMBER($expected, minimumFractionDigits: 1) } expected.

## Guessing in Classic
##
## Unless a note says otherwise, $percent is the chance of a mine on the square that is advised.

guess-estimate = This one has the lowest chance of a mine: an estimated { $percent }%.
guess-safest = This one has the lowest chance of a mine: { $percent }%.
guess-little-riskier = This one is a little riskier than the safest, at { $percent }% to be a mine against { $lowest }%.
guess-riskier = This one is riskier than the safest, at { $percent }% to be a mine against { $lowest }%.
guess-odds = It is { $percent }% to be a mine.
guess-fifty-fifty = This is a 50/50 that no other square can ever settle, so take it now.
guess-safe-or-fifty-fifty = This square is either safe, or part of a 50/50 that no other square can ever settle, so take it now.
guess-pocket = Nothing outside this pocket can help with it, so settle it now: this square clears it most often.
guess-lively = The safest square can show only one number, so it would tell you nothing new.
guess-averts = Opening it now can head off a 50/50 later.
guess-next = If it is safe, it should leave you better moves to follow.
guess-reveals = If it is safe, its number should tell you more.
guess-sure-progress = If it is safe, it is sure to prove another square safe.
# In these two, $percent is the chance of what the sentence says.
guess-progress = If it is safe, it proves another square safe { $percent }% of the time.
guess-endgame = With perfect play it wins { $percent }% of the time, and no square does better.
# In a review, $best is the starred square's chance and $own is that of the square that was dug.
guess-star-endgame = With perfect play, the starred square ({ $percent }% to be a mine) wins { $best }% of the time, and this one { $own }%.
guess-star-pocket = With perfect play, the starred square ({ $percent }% to be a mine) clears this pocket { $best }% of the time, and this one { $own }%.
guess-star-narrowly = With perfect play, the starred square ({ $percent }% to be a mine) wins very slightly more often.
guess-star-lively = This square could show only one number, so it could tell you nothing new. The starred square ({ $percent }% to be a mine) could.
guess-star-safer = The starred square was safer, at { $percent }%.
guess-star-progress = The starred square ({ $percent }% to be a mine) was better: if safe, it proves another square safe { $best }% of the time, and this one { $own }%.
guess-star-next = The starred square ({ $percent }% to be a mine) was better, since it tends to leave better moves to follow.
guess-star-averts = The starred square ({ $percent }% to be a mine) was better, since it can head off a 50/50 later.
guess-star-reveals = The starred square ({ $percent }% to be a mine) was better, since its number tends to tell you more.

## Refusals
##
## $square is written x,y and $size as 30x16. $names are words to type, and are not translated.

fault = Something went wrong: { $cause }
refused-grid-size = Each side must be 1 to { $most } squares, not { $size }.
refused-off-grid = Square { $square } is off the { $size } field.
refused-game-name = The game must be duel or classic, not { $given }.
refused-duel-field = A duel field must be one of { $names }, not { $given }.
refused-field-sides = A field needs { $least } to { $most } columns and rows.
refused-field-mines = A field of { $size } needs 1 to { $most } mines.
refused-classic-field = A Classic field must be one of { $names } or a size such as 30x16/99, not { $given }.
refused-level-name = The level must be one of { $names }, not { $given }.
refused-nothing-closed = There is no closed square to open.
refused-game-over = The game is over.
refused-off-field = That square is off the field.
refused-chord-for-two = There is no chord in a game for two.
refused-chord-closed = Square { $square } is not open, so it cannot chord.
refused-already-open = Square { $square } is already open.
refused-flagged = Square { $square } is flagged.
refused-duel-flags = A duel has no flags or chords.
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
refused-not-text = This is not UTF-8 or UTF-16 text.
# $problem is another refusal.
refused-on-line = Line { $line }: { $problem }
refused-board-too-large = This is over 1 MB, far too large to be a board.
refused-board-empty = There is no board here: the input is empty.
refused-board-format = The text { $given } is not MBF hex, a b=…&m=… link, a Mines game ID or a position.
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
choose-level = Level
choose-boards = Boards
choose-names = Names
game-duel = Duel
game-classic = Classic
about-duel = Find more mines than your rival.
about-classic = Clear the field, and touch no mine.
opponent-computer = Computer
opponent-none = None
opponent-friend = Friend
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
about-easy = Reads one number at a time, and sometimes overlooks a mine.
about-medium = Compares pairs of numbers, and guesses roughly.
about-hard = Knows each square’s exact chance, and opens the likeliest.
about-expert = Also weighs what a miss would give you, and waits.
about-master = Tries its moves on thousands of possible fields.
boards-ordinary = Ordinary
boards-no-guess = No-guess
about-ordinary = Now and then you must guess.
about-no-guess = Logic alone clears the field.
chip-sized = { $game } { $cols }×{ $rows }
chip-against = vs { $level }
chip-two = Two players
chip-daily = Daily #{ NUMBER($number, useGrouping: "false") }
chip-position = Position
change-game = Choose a new game
daily = Daily
daily-board = Daily #{ NUMBER($number, useGrouping: "false") }: play today’s board
daily-result = Daily #{ NUMBER($number, useGrouping: "false") }: see today’s result
columns = Columns
rows = Rows
mines = Mines
play = Play
address-unknown = This link asks for { $name } “{ $asked }”. Here is { $instead } instead.
title-against = { $field } duel against { $level }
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
## $who is “you”, “computer” or “named”.

name-you = You
name-computer = Computer
name-sender = Your friend
name-orange = Orange
name-blue = Blue
name-first = P1
name-second = P2
name-given = { $name }
turn =
    { $who ->
        [you] Your turn
        [computer] Computer’s turn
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
tip-start = Mines are what you want! A number counts the mines in the eight squares around it. Tap where you think one is.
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
to-win = { $mines } to win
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
chances-elsewhere = Every other closed square: { $percent }%.
enlarge = Enlarge the field
fit = Fit the whole field
cancel = Cancel
close = Close
dismiss = Dismiss
done = Done
none = –
number = { $count }
percent = { $percent }%
seconds = { NUMBER($seconds, minimumFractionDigits: 2) } s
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
result-lasted = After { $time }.
result-blast = { $name } hit a mine.
result-series = Series: { $first } { $wins }, { $second } { $others }.
result-streaks = Days running: { $played } played, { $won } won.
daily-next = Next board in { $hours } h { $minutes } min.
onward-try = Try { $name }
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
measure-efficiency = { $percent }% efficiency
play-again = Play Again

## Spoken to those who cannot see the field

square = { $content }, row { $row }, column { $column }
square-with-chance = { $content }, { $percent }% mine, row { $row }, column { $column }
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
        [computer] The computer found a mine at row { $row }, column { $column }.
       *[named] { $name } found a mine at row { $row }, column { $column }.
    }
heard-safe =
    { $who ->
        [you] You opened row { $row }, column { $column }: { $number }.
        [computer] The computer opened row { $row }, column { $column }: { $number }.
       *[named] { $name } opened row { $row }, column { $column }: { $number }.
    }
heard-flood =
    { $count ->
        [one] { $count } square opened around row { $row }, column { $column }.
       *[other] { $count } squares opened around row { $row }, column { $column }.
    }
heard-blast = A mine exploded at row { $row }, column { $column }.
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
review-slider = Move
review-progress = Moves reviewed
previous-move = Previous move
next-move = Next move
next-mistake = Next mistake
retry-here = Try from here
retry-all = Try again
play-back = Play in real time
study-position = What would you do?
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
about-position = Only what you see, with its chances.
share-reply = Reply
about-reply = Your result, and its replay.
reply = Reply
your-name = Your name, for challenges
daily-text =
    { $game ->
        [duel] Mine Duel #{ NUMBER($number, useGrouping: "false") }.
       *[classic] Mine Duel Classic #{ NUMBER($number, useGrouping: "false") }.
    }
daily-run =
    { $days ->
        [one] { $days } day running.
       *[other] { $days } days running.
    }
i-won = I won { $own }–{ $rival }.
i-lost = I lost { $own }–{ $rival }.
i-cleared = I cleared it in { $time }.
i-blasted = I hit a mine at { $percent }%.
challenge-text = Can you do better on the same field?
reply-text = I took your challenge.
challenge-from = { $name } challenges you: the same field, from the same start.
challenge-score = { $name } scored { $own }–{ $rival }.
challenge-time = { $name } took { $time }.
challenge-blast = { $name } hit a mine.
challenge-met = You did better!
challenge-level = You did just as well.
challenge-missed = Not this time.
send = Send
copy = Copy
copy-named = Copy: { $name }
send-named = Send: { $name }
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
withdraw = Withdraw the invitation
join = Join
your-name-shown = Your name, if you like
distance-off = Duels at a distance are turned off here.
relays-see = Sealed messages go through { $relays }. Relays see your network address and when you play, never names or moves.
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
entry-live = Open, at a distance
rival-here = ● connected
rival-away = ○ away
rival-gone = { $name } is not connected. You can wait, or leave, and then it counts for neither.
rival-left = { $name } has left.
leave-match = Leave
resign = Resign
resigning = Resigning…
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
open-board-how = Paste MBF hex, a b=…&m=… link, a game ID from Tatham’s Mines, or a .mine position. Or pick or drop a file.
pick-file = Pick a file
open = Open
two-players = Two players
first-player = First player
second-player = Second player
help-for-two = Hints and chances for both
settings = Settings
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
more = More
embed-game = Put the game on your site
dim = Dim finished numbers
pointer-keys = Keys act under the pointer
your-data = Your data
about-data = Your games, times and settings stay on this device. Export them to keep a copy, or to take them to another. Importing adds to what is here.
export = Export to a file
import = Import a file
imported = Imported.
imported-for-now = Imported, but this browser will not keep it.
about = Free and open source. No sign-up, adverts or tracking.
licences = Licences

## Past games and statistics

past-games = Past games
no-games = No games yet.
games-kept = This device keeps your last { $finished } finished games, and { $unfinished } unfinished ones. Past that, the unfinished game with the fewest moves is dropped.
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

## How to play
##
## Words between asterisks are bold.

how-to-play = How to play
help-duel = Find the mines
help-duel-rules = Tap a green square. A *mine* scores one, and you go again. A safe square shows how many of its eight neighbours are mines, found or not, and *passes the turn*. A blank opens all its neighbours. The first to find over half the mines wins, so there are no draws.
help-corner-labels = ABCDE
help-corner-picture = Five closed squares, A to E, above the numbers 1, 1, 2, 1 and a blank row. B and D are mines.
help-corner = In a top left corner, the first 1 puts a mine in A or B. That fills the second 1, so C is safe. The 2 then needs both *B and D*, and the last 1 clears E.
help-better = Play better
help-collect = *Collect every sure mine* before any guess.
help-reveal = Your rival is the first to use any number that you reveal.
help-guess-beside = Guess beside numbers that lack many mines among few squares.
help-wait = When every guess is bad, *wait*: open a safe square whose number you already know, like C above. A blank is never a waiting move, because its flood reveals new numbers.
help-count = Late on, count the hidden mines. They can decide whole regions.
help-start-picture = A 2 among eight closed squares.
help-start = At the start, a 2 gives each of its neighbours 25%, against about 20% elsewhere. One open square is the fair start: an open area lets the first mover win about 75%, and none favours the second.
help-computer = The computer
help-honest = It sees only what you see.
help-classic = Avoid the mines
help-classic-rules = *Open every safe square.* A number counts the mines among its neighbours. The first dig is always safe; digging a mine loses. Flags are only notes.
help-dig = Tap or click.
help-flag = Long press, right click, or tap with the button on Flag.
help-chord = Tap a number that has all its flags, to dig its other neighbours; the middle button or both buttons do it too. It is the main time saver, and it trusts your flags.
help-one-picture = A flagged corner square beside three 1s. The squares beyond them are safe.
help-one = A number with just enough closed neighbours is all mines. One with all its mines flagged clears the rest. Edges and corners have fewer neighbours, so they say more.
help-121-picture = A wall of 1, 2, 1 with mines above the 1s.
help-121 = Along a wall, *1-2-1* is mine, safe, mine.
help-1221-picture = A wall of 1, 2, 2, 1 with mines above the 2s.
help-1221 = *1-2-2-1* is safe, mine, mine, safe.
help-subtract = Where two numbers share squares, subtract one from the other.
help-counter = The counter settles endgames, if your flags are right.
help-guess-last = Guess last, at the best odds, where the answer will tell you most.
help-more = More ways to play
help-no-guess = Logic alone clears the board from your first dig.
term-3bv = 3BV
help-3bv = The fewest digs that clear a board. Efficiency is 3BV for each click.
help-for-two-rules = Take turns, one dig each, for a point a square opened. Flags are free; there is no chord. Hit a mine and you lose; otherwise the higher score wins. Big floods pay but carry the risk, so whoever trails must gamble.
help-learn = Learn
help-hint = Marks the numbers to look at; press again for the square and why. Its % button shows every square’s chance. A game with help sets no best time.
help-review = After a game, grades each move on what could be seen then. The ring is the move made, and the star a better one.
help-daily = The same board for everybody, new at midnight UTC. Your first attempt counts, with no hints. Play each day to keep your streak.
help-keys = Keys, on the field
keys-arrows = *Arrows* move. Home, End, Page Up and Page Down go to the edges.
keys-tap = *Enter* and *Space* are the same as a tap.
