### Every word that a player reads or hears. Each message is a whole sentence or a whole label.

## Loading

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
hint-lowest = This one has the lowest chance of a mine: { $percent }%.
hint-lowest-estimate = This one has the lowest chance of a mine: an estimated { $percent }%.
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
