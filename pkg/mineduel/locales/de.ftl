### Model-made, and not checked by a native speaker.
###
### mine: Mine; square: Feld; field: Spielfeld; board: Brett; flag: Flagge; dig: öffnen;
### chord: Chord; flood: Kaskade; blank: Leerfeld; sure mine: sichere Mine;
### safe square: sicheres Feld; waiting move: Wartezug; guess: Ratezug, raten; rival: Gegner;
### hint: Tipp; review: Analyse; puzzle: Rätsel; daily: Tagesbrett (Täglich on buttons);
### relay: Relay; Classic: Klassik. The player is “du”.
### bomb: Bombe (never Mine); throw: werfen; behind: zurückliegen.

## The language

language-name = Deutsch
language-direction = ltr
between-sentences = {" "}

## Loading

page-title = Minenduell
page-description = Minesweeper als Duell: Wer Minen findet, punktet. Spiel gegen Freunde, gegen einen ehrlichen Computer oder ganz klassisch. Kostenlos, offline, ohne Anmeldung.
page-picture = Ein Duell auf grünem Spielfeld, mit gefundenen Minen in Orange und Blau.
retry = Nochmal
needs-script = Minenduell braucht JavaScript, doch das ist in diesem Browser ausgeschaltet.
needs-server = Minenduell braucht einen Webserver: Aus einer Datei starten Browser es nicht. Führe in diesem Ordner „python3 -m http.server“ aus und öffne die angezeigte Adresse.
needs-newer = Dieser Browser ist zu alt. Minenduell braucht mindestens Safari { $safari }, Chrome { $chrome } oder Firefox { $firefox }.
needs-part = Ein Teil des Spiels konnte nicht geladen werden. Prüfe die Verbindung.
needs-stalled = Das Laden dauert ungewöhnlich lange. Prüfe die Verbindung.
needs-webassembly = Das Spiel braucht WebAssembly, doch das fehlt in diesem Browser oder ist ausgeschaltet.
needs-worker = Dieser Browser hat den Web Worker des Spiels nicht gestartet.
file-unreachable = Die Datei { $file } konnte nicht heruntergeladen werden.
file-missing = Die Datei { $file } fehlt (HTTP { $status }).
file-stalled = Der Download der Datei { $file } stockt. Prüfe die Verbindung.
file-cut-short = Die Datei { $file } ist unvollständig.
file-damaged = Die Datei { $file } ist beschädigt.
file-not-run = Die Datei { $file } konnte nicht geladen werden.
python-not-started = Python konnte nicht starten: { $cause }
numpy-not-imported = numpy konnte nicht importiert werden: { $cause }
engine-fault = Die Spiel-Engine konnte das nicht ausführen: { $cause }
engine-stopped = Die Spiel-Engine ist ausgefallen, bevor sie damit fertig war.
engine-keeps-stopping = Die Spiel-Engine fällt immer wieder aus.

## Hints

hint-sure-mine = Es gibt eine sichere Mine.
hint-safe-square = Es gibt ein sicheres Feld.
hint-no-sure-mine = Es gibt keine sichere Mine.
hint-can-wait = Es gibt keine sichere Mine, aber du kannst den Zug gefahrlos abgeben.
hint-some-flag-wrong = Eine deiner Flaggen ist falsch.
hint-flag-wrong = Diese Flagge ist falsch.
hint-look =
    { $numbers ->
        [one] Sieh dir die markierte Zahl an.
       *[other] Sieh dir die markierten Zahlen an.
    }
hint-look-and-count =
    { $numbers ->
        [one] Sieh dir die markierte Zahl an und zähle die übrigen Minen.
       *[other] Sieh dir die markierten Zahlen an und zähle die übrigen Minen.
    }
hint-count = Zähle die übrigen Minen.
hint-look-beside =
    { $numbers ->
        [one] Das beste Feld liegt neben der markierten Zahl.
       *[other] Das beste Feld liegt neben den markierten Zahlen.
    }
hint-look-away = Das beste Feld grenzt an keine Zahl.
hint-guess-forced = Kein Feld ist sicher, also musst du raten.
hint-too-tangled = Diese Stellung ist zu verzwickt zum Durchrechnen, und keine einfache Regel findet ein sicheres Feld.
hint-wait = Öffne dieses Feld als Wartezug. Es ist sicher und seine Zahl steht schon fest, also verrät es deinem Gegner nichts.
hint-pass = Gib den Zug mit diesem sicheren Feld ab: Seine Minenchance beträgt { PERCENT(0) }.
hint-best-guess = Hier rätst du am besten: Die Minenchance beträgt { PERCENT($percent) }.
hint-best-guess-estimate = Hier rätst du am besten: Die Minenchance beträgt geschätzt { PERCENT($percent) }.
hint-hands-over = Im Schnitt schenkt das deinem Gegner { NUMBER($mines, minimumFractionDigits: 1) } sichere Minen.
hint-hands-seldom = Das schenkt deinem Gegner nur selten eine Mine.
hint-hands-nothing = Das verschenkt so gut wie nichts.
hint-flood = Die Chance auf eine Kaskade beträgt { PERCENT($percent) }.
hint-harmless-flood = Rechne mit einer Kaskade, aber einer harmlosen.
hint-likelier = Das Feld mit der höchsten Minenchance ({ PERCENT($percent) }) hilft deinem Gegner mehr, wenn es kein Treffer ist.
hint-throw = Jetzt ist der Moment für deine Bombe.
hint-bomb = Wirf sie auf den Stern. Sie findet im Schnitt { NUMBER($mines, minimumFractionDigits: 1) } Minen, und du brauchst noch { $needed }.
# Follows “die”, so it stands only in the nominative or accusative.
proof-number =
    { $side ->
        [left] linke { $number }
        [right] rechte { $number }
        [upper] obere { $number }
        [lower] untere { $number }
       *[none] { $number }
    }
proof-one-mine =
    { $number ->
        [one] Die { $number } hat nur einen verdeckten Nachbarn, also liegt hier eine Mine.
       *[other] Die { $number } hat nur { $number } verdeckte Nachbarn, also liegt hier eine Mine.
    }
proof-one-more-mine =
    { $lacking ->
        [one] Die { $number } braucht noch eine Mine und hat nur einen verdeckten Nachbarn, also liegt hier eine Mine.
       *[other] Die { $number } braucht noch { $lacking } Minen und hat nur { $lacking } verdeckte Nachbarn, also liegt hier eine Mine.
    }
proof-one-safe =
    { $number ->
        [one] Die { $number } hat schon ihre Mine, also ist dieses Feld sicher.
       *[other] Die { $number } hat schon alle ihre Minen, also ist dieses Feld sicher.
    }
proof-blank-safe = Ein Leerfeld grenzt an keine Mine, also ist dieses Feld sicher.
proof-two-mine-met =
    { $lacking ->
        [one] Die { $far } braucht keine Mine mehr, ihre verdeckten Nachbarn sind sicher. So hat die { $near } nur noch ein Feld für ihre fehlende Mine, also liegt hier eine Mine.
       *[other] Die { $far } braucht keine Mine mehr, ihre verdeckten Nachbarn sind sicher. So hat die { $near } nur noch { $lacking } Felder für ihre { $lacking } fehlenden Minen, also liegt hier eine Mine.
    }
proof-two-mine = Die { $near } braucht { $lacking } Minen, und die { $far } erlaubt auf den gemeinsamen Feldern nur { $most }, also liegt hier eine Mine.
proof-two-more-mine = Die { $near } braucht noch { $lacking } Minen, und die { $far } erlaubt auf den gemeinsamen Feldern nur { $most }, also liegt hier eine Mine.
proof-two-safe-full =
    { $mines ->
        [one] Die { $far } hat nur einen verdeckten Nachbarn, und der muss eine Mine sein. Damit hat die { $near } genug, also ist dieses Feld sicher.
       *[other] Die { $far } hat nur { $mines } verdeckte Nachbarn, und die müssen alle Minen sein. Damit hat die { $near } genug, also ist dieses Feld sicher.
    }
proof-two-safe-inside =
    { $lacking ->
        [one] Egal, wo die { $far } ihre Mine hat: Sie grenzt auch an die { $near }. Damit hat die { $near } genug, also ist dieses Feld sicher.
       *[other] Egal, wo die { $far } ihre Minen hat: Sie grenzen auch an die { $near }. Damit hat die { $near } genug, also ist dieses Feld sicher.
    }
proof-two-safe =
    Wo die { $near } nicht hinreicht, hat die { $far } nur Platz für { $room ->
        [one] eine Mine
       *[other] { $room } Minen
    }. Beide teilen sich daher { $lacking ->
        [one] eine Mine
       *[other] { $lacking } Minen
    }. Damit hat die { $near } genug, also ist dieses Feld sicher.
proof-others-mine = Die anderen markierten Zahlen schließen einige Nachbarn der { $number } neben diesem Feld aus. Sie braucht alle übrigen, also liegt hier eine Mine.
proof-others-safe =
    { $number ->
        [one] Die anderen markierten Zahlen zeigen, wo die { $number } neben diesem Feld ihre Mine hat, also ist es sicher.
       *[other] Die anderen markierten Zahlen zeigen, wo die { $number } neben diesem Feld alle ihre Minen hat, also ist es sicher.
    }
proof-set-mine = Ohne Mine auf diesem Feld gehen die { $numbers } markierten Zahlen nicht alle auf, also liegt hier eine.
proof-set-safe = Mit einer Mine hier gehen die { $numbers } markierten Zahlen nicht alle auf, also ist dieses Feld sicher.
proof-granted =
    { $mines ->
        [one] Die Zahlen zeigen schon, wo eine Mine liegt. Rest: { $left }.
       *[other] Die Zahlen zeigen schon, wo { $mines } Minen liegen. Rest: { $left }.
    }
proof-all-placed = Die Zahlen zeigen schon, wo jede Mine liegt, also ist dieses Feld sicher.
proof-all-found = Alle Minen sind gefunden, also ist dieses Feld sicher.
proof-all-needed =
    { $left ->
        [one] Für die letzte Mine wird jedes verdeckte Feld gebraucht, also liegt hier eine Mine.
       *[other] Für die { $left } übrigen Minen wird jedes verdeckte Feld gebraucht, also liegt hier eine Mine.
    }
proof-count-mine =
    Die { $numbers ->
        [one] markierte Zahl lässt
       *[other] markierten Zahlen lassen
    } anderswo zu wenig Platz für die { $left ->
        [one] letzte Mine
       *[other] { $left } übrigen Minen
    }, also liegt hier eine Mine.
proof-count-safe =
    Die { $numbers ->
        [one] markierte Zahl braucht
       *[other] markierten Zahlen brauchen
    } { $left ->
        [one] die letzte Mine
       *[other] alle { $left } übrigen Minen
    }, also ist dieses Feld sicher.
proof-exact-count-mine =
    Ohne Mine auf diesem Feld { $left ->
        [one] lässt sich die letzte Mine
       *[other] lassen sich die { $left } übrigen Minen
    } nicht passend { $numbers ->
        [one] zur markierten Zahl
       *[other] zu den markierten Zahlen
    } legen, also liegt hier eine.
proof-exact-count-safe =
    Mit einer Mine hier { $left ->
        [one] lässt sich die letzte Mine
       *[other] lassen sich die { $left } übrigen Minen
    } nicht passend { $numbers ->
        [one] zur markierten Zahl
       *[other] zu den markierten Zahlen
    } legen, also ist dieses Feld sicher.
proof-pattern = Das ist das Muster { $pattern }.

## Reviews

verdict-flag = Flagge
verdict-unflag = Flagge entfernt
verdict-chord = Chord
verdict-first-dig = Erster Zug
verdict-safe = Sicher
verdict-provable-mine = Erkennbare Mine
verdict-needless-guess = Unnötig geraten
verdict-forced-guess = Erzwungener Ratezug
verdict-guess = Ratezug
verdict-sure-mine = Sichere Mine
verdict-best = Bester Zug
verdict-good = Guter Zug
verdict-inaccuracy = Ungenauigkeit
verdict-mistake = Fehler
verdict-blunder = Patzer
verdict-decided = Das Spiel war so gut wie entschieden
verdict-too-tangled = Zu verzwickt für ein Urteil
review-opened-nothing = Der Zug öffnete nichts.
review-proved = Die Zahlen bewiesen es.
review-dug-mine = Hier musste eine Mine liegen.
review-chorded-mine = Dieser Chord öffnete ein Feld, auf dem eine Mine liegen musste.
review-odds = Die Minenchance lag bei { PERCENT($percent) }.
review-chord-odds = Die Chance, mit dem Chord eine Mine auszulösen, lag bei { PERCENT($percent) }.
review-chord-doomed = Die Flaggen neben dieser Zahl konnten nicht alle stimmen, also musste der Chord eine Mine auslösen.
review-odds-estimate = Die Minenchance lag bei geschätzt { PERCENT($percent) }.
review-known-safe = Der Zug wurde mit einem nachweislich sicheren Feld abgegeben.
review-waited = Das war ein Wartezug: Der Gegner ist dran und erfährt nichts.
review-nothing-safe = Kein Feld war sicher.
review-missed =
    { $mines ->
        [one] Der Zug ließ eine sichere Mine liegen, auf dem Feld mit Stern.
       *[other] Der Zug ließ { $mines } sichere Minen liegen, etwa die mit Stern.
    }
review-cost = Im Schnitt senkt dieser Zug die Gewinnchance von { PERCENT($before) } auf { PERCENT($after) }.
review-star-safe = Das Feld mit Stern war sicher.
review-star-best-guess = Das Feld mit Stern war der beste Ratezug, bei { PERCENT($percent) } Minenchance.
review-star-proved = Die markierten Zahlen beweisen es.
review-star-counted = Die Anzahl der übrigen Minen beweist es.
review-mine-proved = Die markierten Zahlen beweisen, dass dort eine Mine liegt.
review-hit-mine = Der Zug löste eine Mine aus.
review-found-mine = Der Zug fand eine Mine.
review-bomb-found =
    { $mines ->
        [0] Die Bombe fand keine Mine.
        [one] Die Bombe fand { $mines } Mine.
       *[other] Die Bombe fand { $mines } Minen.
    }
review-bomb-odds = Eine Bombe findet dort im Schnitt { NUMBER($mines, minimumFractionDigits: 1) } Minen.
review-bomb-missed = Das war der Moment für die Bombe. Beim Stern findet sie im Schnitt { NUMBER($mines, minimumFractionDigits: 1) } Minen.
review-bomb-elsewhere = Ein Wurf auf den Stern wäre besser gewesen.
review-bomb-early = Besser wäre es gewesen, die Bombe zu behalten und das Feld mit Stern zu öffnen.
review-handed =
    { $mines ->
        [one] Der Zug verschenkte die markierte Mine.
       *[other] Der Zug verschenkte die { $mines } markierten Minen.
    }
review-flood-handed =
    { $mines ->
        [one] Eine Kaskade öffnete die blassen Felder und verschenkte die markierte Mine.
       *[other] Eine Kaskade öffnete die blassen Felder und verschenkte die { $mines } markierten Minen.
    }
review-flood-harmless = Eine Kaskade öffnete die blassen Felder, verschenkte aber keine Mine.
review-hit-but =
    { $mines ->
        [one] Der Zug fand eine Mine, aber eine { $number } hätte dort die markierte Mine verschenkt.
       *[other] Der Zug fand eine Mine, aber eine { $number } hätte dort die { $mines } markierten Minen verschenkt.
    }
review-missed-but =
    { $mines ->
        [one] Der Zug verschenkte nichts, aber eine { $number } hätte dort die markierte Mine verschenkt.
       *[other] Der Zug verschenkte nichts, aber eine { $number } hätte dort die { $mines } markierten Minen verschenkt.
    }
why-wait = Das Feld mit Stern war ein Wartezug, der dem Gegner nichts verrät.
why-guess-first = Zum Warten war es zu früh: Das Feld mit Stern war bei { PERCENT($percent) } einen Ratezug wert.
why-keep-wait = Auch das Feld mit Stern gibt den Zug ab, verbraucht aber keinen Wartezug.
why-pass = Besser war es, den Zug abzugeben: Das Feld mit Stern war sicher.
why-likelier = Das Feld mit Stern hatte die höhere Minenchance: { PERCENT($starred) } statt { PERCENT($played) }.
why-less-likely = Das Feld mit Stern war besser, trotz geringerer Minenchance: { PERCENT($starred) } statt { PERCENT($played) }.
why-not-likeliest = Das Feld mit der höchsten Minenchance ({ PERCENT($percent) }) hilft dem Gegner mehr, wenn es kein Treffer ist.
why-handed = Das Feld mit Ring verschenkt im Schnitt { NUMBER($played, minimumFractionDigits: 1) } sichere Minen, das mit Stern nur { NUMBER($starred, minimumFractionDigits: 1) }.
why-leak = Das Feld mit Ring verrät in { PERCENT($played) } der Fälle eine sichere Mine, das mit Stern nur in { PERCENT($starred) }.
why-leak-alone = Das Feld mit Ring verrät in { PERCENT($played) } der Fälle eine sichere Mine, das mit Stern fast nie.
why-flood =
    { $mines ->
        [one] Das Feld mit Ring löst in { PERCENT($percent) } der Fälle eine Kaskade aus, die etwa eine Mine verschenkt.
       *[other] Das Feld mit Ring löst in { PERCENT($percent) } der Fälle eine Kaskade aus, die etwa { $mines } Minen verschenkt.
    }
why-beside-mine = Das Feld mit Stern grenzt an eine gefundene Mine, kann also keine Kaskade auslösen.
why-no-flood = Beim Feld mit Stern ist eine Kaskade so gut wie ausgeschlossen.
why-less-flood = Das Feld mit Stern löst nur in { PERCENT($percent) } der Fälle eine Kaskade aus.
why-floods = Das Feld mit Ring löst in { PERCENT($played) } der Fälle eine Kaskade aus, das mit Stern in { PERCENT($starred) }.
why-next-guess = Nach einem Fehlgriff auf dem Feld mit Ring rät der Gegner mit etwa { PERCENT($played) }, nach einem auf dem Feld mit Stern nur mit { PERCENT($starred) }.
why-last-wait = Ein Fehlgriff auf dem Feld mit Ring überlässt dem Gegner öfter den letzten Wartezug.
why-later = Das Feld mit Stern macht dem Gegner das Raten schwerer.
why-rival-close =
    { $mines ->
        [one] Dem Gegner fehlte nur noch eine Mine.
       *[other] Dem Gegner fehlten nur noch { $mines } Minen.
    }
why-behind = Bei { $own }:{ $rival } Rückstand war der mutigere Zug nötig.
why-ahead = Bei einer Führung von { $own }:{ $rival } gilt vor allem: nichts verschenken.
story-flood =
    { $mines ->
        [one] Eine Kaskade verschenkte eine Mine.
       *[other] Eine Kaskade verschenkte { $mines } Minen.
    }
story-miss =
    { $mines ->
        [one] Ein Fehlgriff verschenkte eine Mine.
       *[other] Ein Fehlgriff verschenkte { $mines } Minen.
    }
story-left-behind =
    { $mines ->
        [one] Eine sichere Mine blieb für den Gegner liegen.
       *[other] { $mines } sichere Minen blieben für den Gegner liegen.
    }
story-turn-passed = Nach einem Fehlgriff durfte der Gegner raten.
story-bad-luck = Das war Pech.
story-risky-and-unlucky = Das war riskant, und Pech kam dazu.
story-avoidable = Es gab einen besseren Zug.
story-lucky-guess = Ein glücklicher Ratezug fand bei { PERCENT($percent) } Chance eine Mine.
story-good-guess = Ein Ratezug fand bei { PERCENT($percent) } Chance eine Mine.
story-lucky-run = Eine Glückssträhne: { $guesses } Ratezüge fanden Minen, bevor der Gegner drankam.
story-fell = Die Gewinnchance fiel von { PERCENT($before) } auf { PERCENT($after) }.
story-rose = Die Gewinnchance stieg von { PERCENT($before) } auf { PERCENT($after) }.
story-first-dig = Der erste Zug löste eine Mine aus, Anhaltspunkte gab es keine.
story-proved-mine = Dieser Zug löste eine Mine aus, die an den Zahlen schon zu erkennen war.
story-wrong-flag = Die Zahlen hatten schon gezeigt, dass eine Flagge falsch war, und dieser Chord vertraute ihr.
story-needless-hit = Ein unnötiger Ratezug mit { PERCENT($percent) } Risiko löste eine Mine aus. Ein anderes Feld war sicher.
story-needless = Ein unnötiger Ratezug mit { PERCENT($percent) } Risiko ging gut. Ein anderes Feld war sicher.
story-guess-hit = Kein Feld war sicher, und ein Ratezug mit { PERCENT($percent) } Risiko löste eine Mine aus.
story-guess-survived = Kein Feld war sicher, und ein Ratezug mit { PERCENT($percent) } Risiko ging gut.
story-better-guess = Es gab einen besseren Ratezug.
story-scoring-flood =
    { $squares ->
        [one] Der Zug brachte ein Feld.
       *[other] Eine Kaskade brachte { $squares } Felder.
    }
story-even = Kein einzelner Zug hat dieses Spiel entschieden.
totals-nothing = Es gab keine Entscheidung zu bewerten.
totals-faultless =
    { $moves ->
        [2] Beide Entscheidungen waren in Ordnung.
        [one] Die einzige Entscheidung war in Ordnung.
       *[other] Alle { $moves } Entscheidungen waren in Ordnung.
    }
totals-faults =
    Bei { $moves ->
        [one] einer Entscheidung
       *[other] { $moves } Entscheidungen
    } gab es { $mistakes ->
        [0] keinen Fehler
        [one] einen Fehler
       *[other] { $mistakes } Fehler
    }{ $inaccuracies ->
        [0] {"."}
        [one] {" "}und eine Ungenauigkeit.
       *[other] {" "}und { $inaccuracies } Ungenauigkeiten.
    }
totals-luck-duel =
    { $hits ->
        [one] Ratezüge fanden eine Mine, bei normalem Glück wären es { NUMBER($expected, minimumFractionDigits: 1) }.
       *[other] Ratezüge fanden { $hits } Minen, bei normalem Glück wären es { NUMBER($expected, minimumFractionDigits: 1) }.
    }
totals-luck-classic =
    { $guesses ->
        [2] Die Chance, beide Ratezüge zu überstehen, lag bei { PERCENT($percent) }.
        [one] Die Chance, den einen Ratezug zu überstehen, lag bei { PERCENT($percent) }.
       *[other] Die Chance, alle { $guesses } Ratezüge zu überstehen, lag bei { PERCENT($percent) }.
    }

## Guessing in Classic

guess-estimate = Dieses Feld hat die geringste Minenchance: geschätzt { PERCENT($percent) }.
guess-safest = Dieses Feld hat die geringste Minenchance: { PERCENT($percent) }.
guess-little-riskier = Dieses Feld ist etwas riskanter als das sicherste: Seine Minenchance beträgt { PERCENT($percent) } statt { PERCENT($lowest) }.
guess-riskier = Dieses Feld ist riskanter als das sicherste: Seine Minenchance beträgt { PERCENT($percent) } statt { PERCENT($lowest) }.
guess-fifty-fifty = Das ist ein 50/50, das kein anderes Feld je auflösen kann, also wag es gleich.
guess-safe-or-fifty-fifty = Die Minenchance dieses Felds beträgt { PERCENT($percent) }. Es ist entweder sicher oder Teil eines 50/50, das kein anderes Feld je auflösen kann, also wag es gleich.
guess-pocket = Für diese Nische kommt keine Hilfe von außen, also löse sie gleich: Mit diesem Feld gelingt das am häufigsten.
guess-lively = Das sicherste Feld kann nur eine bestimmte Zahl zeigen, würde dir also nichts Neues verraten.
guess-averts = Dieses Feld jetzt zu öffnen, kann ein späteres 50/50 verhindern.
guess-next = Ist dieses Feld sicher, dürftest du danach bessere Züge haben.
guess-reveals = Ist dieses Feld sicher, dürfte dir seine Zahl mehr verraten.
guess-sure-progress = Ist dieses Feld sicher, liefert es garantiert ein weiteres sicheres Feld.
guess-progress = Ist dieses Feld sicher, liefert es in { PERCENT($percent) } der Fälle ein weiteres sicheres Feld.
guess-endgame = Bei perfektem Spiel gewinnt es in { PERCENT($percent) } der Fälle, und kein Feld ist besser.
guess-star-odds = Das Feld mit Stern hatte eine Minenchance von { PERCENT($percent) }.
guess-star-safer = Das Feld mit Stern war sicherer: Seine Minenchance lag bei { PERCENT($percent) }.
guess-star-endgame = Bei perfektem Spiel gewinnt das Feld mit Stern in { PERCENT($starred) } der Fälle, das mit Ring in { PERCENT($played) }.
guess-star-pocket = Bei perfektem Spiel löst das Feld mit Stern diese Nische in { PERCENT($starred) } der Fälle, das mit Ring in { PERCENT($played) }.
guess-star-narrowly = Bei perfektem Spiel gewinnt das Feld mit Stern ein klein wenig öfter.
guess-star-lively = Das Feld mit Ring konnte nur eine bestimmte Zahl zeigen, also nichts Neues verraten.
guess-star-progress = Ist das Feld mit Stern sicher, liefert es in { PERCENT($starred) } der Fälle ein weiteres sicheres Feld, das mit Ring in { PERCENT($played) }.
guess-star-next = Nach dem Feld mit Stern gibt es meist bessere Züge.
guess-star-averts = Das Feld mit Stern kann ein späteres 50/50 verhindern.
guess-star-reveals = Die Zahl auf dem Feld mit Stern verrät meist mehr.

## Refusals

fault = Etwas ist schiefgegangen: { $cause }
refused-grid-size = Jede Seite muss 1 bis { $most } Felder lang sein, { $size } geht nicht.
refused-off-grid = Feld { $square } liegt außerhalb des Spielfelds ({ $size }).
refused-game-name = Das Spiel muss duel oder classic sein, nicht { $given }.
refused-duel-field = Das Spielfeld eines Duells muss { ANY($names) } sein, nicht { $given }.
refused-field-sides = Ein Spielfeld braucht { $least } bis { $most } Spalten und Zeilen.
refused-field-mines = Ein Spielfeld der Größe { $size } braucht 1 bis { $most } Minen.
refused-classic-field = Ein Klassik-Spielfeld muss { ANY($names) } sein oder eine Größe wie 30x16/99, nicht { $given }.
refused-level-name = Die Stufe muss { ANY($names) } sein, nicht { $given }.
refused-nothing-closed = Es gibt kein verdecktes Feld mehr.
refused-game-over = Das Spiel ist vorbei.
refused-off-field = Dieses Feld liegt außerhalb des Spielfelds.
refused-chord-for-two = Im Spiel zu zweit gibt es keinen Chord.
refused-chord-closed = Feld { $square } ist nicht offen, also geht dort kein Chord.
refused-already-open = Feld { $square } ist schon offen.
refused-flagged = Auf Feld { $square } steht eine Flagge.
refused-duel-flags = Im Duell gibt es weder Flaggen noch Chords.
refused-no-bombs = In diesem Spiel gibt es keine Bomben.
refused-not-behind = Nur wer zurückliegt, darf die Bombe werfen.
refused-bomb-thrown = Jede Seite hat eine Bombe pro Spiel, und diese ist schon geworfen.
refused-bomb-nothing-closed = Eine Bombe muss ein verdecktes Feld treffen.
refused-players = Ein Spiel hat 1 oder 2 Spieler, nicht { $players }.
refused-first-side = Seite { $side } kann nicht beginnen.
refused-even-mines = Ein Duell braucht eine ungerade Anzahl Minen.
refused-start-without-layout = Ein Startfeld braucht eine vorgegebene Minenverteilung.
refused-layout-mines =
    { $mines ->
        [one] Die Verteilung passt nicht zum Spielfeld mit einer Mine.
       *[other] Die Verteilung passt nicht zum Spielfeld mit { $mines } Minen.
    }
refused-all-mines = Auf jedem Feld liegt eine Mine, also gibt es nichts zu öffnen.
refused-start-unsafe = Das Startfeld muss ein sicheres Feld auf dem Spielfeld sein.
refused-too-dense =
    { $mines ->
        [one] Ein Spielfeld der Größe { $size } mit einer Mine ist zu dicht für ein ratefreies Brett.
       *[other] Ein Spielfeld der Größe { $size } mit { $mines } Minen ist zu dicht für ein ratefreies Brett.
    }
refused-impossible-number = Keine Minenverteilung passt zur Zahl bei { $square }.
refused-impossible-numbers = Keine Minenverteilung passt zu den Zahlen rund um { $square }.
refused-impossible-count =
    { $mines ->
        [one] Keine Verteilung mit einer Mine passt zu diesen Zahlen.
       *[other] Keine Verteilung mit { $mines } Minen passt zu diesen Zahlen.
    }
refused-too-complex = Diese Stellung hat zu viele verflochtene Verteilungen, um sie durchzurechnen.
refused-link-too-long = Dieser Link ist zu lang für ein Spiel.
refused-link-no-game = Dieser Link enthält kein Minenduell-Spiel.
refused-link-cut = Dieser Link ist unvollständig.
refused-record-too-long = Diese Aufzeichnung ist zu lang: über { $most } Zeichen.
refused-not-record = Das ist keine Minenduell-Aufzeichnung.
refused-record-newer = Dieses Spiel stammt aus einer neueren Version von Minenduell.
refused-record-altered = Diese Aufzeichnung ist unvollständig oder wurde verändert.
refused-record-level = Eine Aufzeichnung nennt genau dann eine Stufe, wenn der Computer mitspielt.
refused-record-moves = Die Züge dieser Aufzeichnung sind nicht lesbar.
refused-position-type = Eine Stellung muss Text sein, nicht { $type }.
refused-position-found =
    { $found ->
        [one] Die Zeilen zeigen eine gefundene Mine, aber das Spielfeld hat nur { $mines }.
       *[other] Die Zeilen zeigen { $found } gefundene Minen, aber das Spielfeld hat nur { $mines }.
    }
refused-position-sum =
    { $found ->
        [one] Der Spielstand { $score } passt nicht zu einer gefundenen Mine.
       *[other] Der Spielstand { $score } passt nicht zu { $found } gefundenen Minen.
    }
refused-position-parts = Eine Stellung hat vier Teile, COLSxROWS MINES MOVER:RIVAL Zeile/Zeile/..., nicht { $parts }.
refused-position-square = Zeile { $row } enthält { $given }, aber ein Feld ist . oder * oder 0 bis 8.
refused-position-rows =
    { $rows ->
        [one] Laut Größe gibt es eine Zeile, aber die Stellung hat { $given }.
       *[other] Laut Größe gibt es { $rows } Zeilen, aber die Stellung hat { $given }.
    }
refused-position-row =
    { $given ->
        [one] Zeile { $row } hat ein Feld, aber die Größe verlangt { $cols }.
       *[other] Zeile { $row } hat { $given } Felder, aber die Größe verlangt { $cols }.
    }
refused-position-size = Die Größe muss COLSxROWS sein, nicht { $given }.
refused-position-mines = Die Anzahl der Minen muss eine ganze Zahl sein, nicht { $given }.
refused-position-score = Der Spielstand muss MOVER:RIVAL sein, nicht { $given }.
refused-position-bombs = Die Bomben müssen die Form bombs=1:0 haben, mit 1 oder 0 für jede Seite, nicht { $given }.
refused-not-text = Das ist kein Text in UTF-8 oder UTF-16.
refused-on-line = Zeile { $line }: { $problem }
refused-board-too-large = Das ist über 1 MB groß, viel zu viel für ein Brett.
refused-board-empty = Hier ist kein Brett: Die Eingabe ist leer.
refused-board-format = Der Text { $given } lässt sich weder als Brett noch als Stellung oder Link lesen.
refused-board-picture = Das ist ein Bild, und daraus lässt sich kein Brett lesen.
refused-board-foreign = Das ist eine andere Art von Datei, kein Brett und keine Stellung.
refused-replay-format = { $format }-Aufzeichnungen lassen sich nicht lesen, nur AVF, EVF und RMV.
refused-replay-large = Diese Aufzeichnung ist zu groß: über { $most } MB.
refused-replay-cut = Diese { $format }-Aufzeichnung ist unvollständig.
refused-replay-damaged = Diese { $format }-Aufzeichnung ist beschädigt.
refused-replay-newer = Die Version dieser { $format }-Aufzeichnung ist zu neu, um gelesen zu werden.
refused-replay-rules = Diese Aufzeichnung gibt einen Sieg an, doch nach den klassischen Regeln gewinnen ihre Klicks nicht.
refused-replay-variant = Diese Aufzeichnung stammt aus einer Variante, die von selbst weiter aufdeckt, und lässt sich nicht lesen.
refused-typed-square = Zeile { $row } enthält { $given }, und das ist kein Feld. Verwende 0 bis 8, x für ein verdecktes Feld, F für eine Flagge und * für eine Mine.
refused-typed-ragged = Zeile { $row } hat die Breite { $given }, die anderen Zeilen aber { $cols }.
refused-typed-gaps = Zeile { $row } hat Lücken, die Felder sein könnten oder auch nicht. Schreib 0 für ein Leerfeld.
refused-typed-blank-or-closed = In Zeile { $row } könnte { $given } ein Leerfeld oder ein verdecktes Feld sein. Schreib 0 für ein Leerfeld.
refused-typed-number = Die { $number } in Zeile { $row }, Spalte { $column } passt nicht zu den Minen ringsum.
refused-typed-labels = Die Zahlen, die ab Zeile 1 hochzählen, könnten Beschriftungen oder Felder sein. Beschrifte Zeilen und Spalten oder keins von beiden.
refused-typed-two = In Zeile { $line } scheint ein zweites Raster zu beginnen. Gib immer nur eines an, ohne Leerzeile darin.
refused-typed-totals = Hier stehen zwei Gesamtzahlen für die Minen: { $one } und { $other }.
refused-typed-large = Das ist zu groß für ein getipptes Raster: Es hat höchstens { $most } Zeilen und Spalten.
refused-no-total = Gib an, wie viele Minen das Spielfeld insgesamt hat.
refused-record-case = Die Groß- und Kleinschreibung dieses Links wurde unterwegs verändert, und ohne sie ist er nicht lesbar. Lass dir den Link noch einmal schicken.
refused-analysis-missing = Diesem Link fehlt analysis=, die Stellung. Vielleicht ist er unvollständig.
refused-analysis-digit = In diesem Link enthält analysis= { $given }, erlaubt sind aber nur 0-9, a-z und A-Z.
refused-analysis-length = In diesem Link ist analysis= unvollständig oder beschädigt: Die Felder passen nicht zur Größe.
refused-analysis-number = In diesem Link ist analysis= beschädigt: Es nennt eine Zahl über 8.
refused-address-short =
    { $wanted ->
        [one] In diesem Link ist m= zu kurz: { $size } braucht eine Stelle, nicht { $given }.
       *[other] In diesem Link ist m= zu kurz: { $size } braucht { $wanted } Stellen, nicht { $given }.
    }
refused-address-long =
    { $wanted ->
        [one] In diesem Link ist m= zu lang: { $size } braucht eine Stelle, nicht { $given }.
       *[other] In diesem Link ist m= zu lang: { $size } braucht { $wanted } Stellen, nicht { $given }.
    }
refused-address-twice = Dieser Link enthält { $name }= zweimal.
refused-address-no-size = Diesem Link fehlt b=, die Größe des Bretts.
refused-address-no-mines = Diesem Link fehlt m=, die Minen. Vielleicht ist er unvollständig.
refused-address-digit = In diesem Link enthält m= { $given }, erlaubt sind aber nur 0-9 und a-v.
refused-address-size = In diesem Link muss b= 1, 2, 3 oder Breite und Höhe sein, nicht { $given }.
refused-mbf-short =
    { $mines ->
        [one] Das ist kein MBF, oder es ist unvollständig: Eine Mine braucht { $wanted } Bytes, nicht { $given }.
       *[other] Das ist kein MBF, oder es ist unvollständig: { $mines } Minen brauchen { $wanted } Bytes, nicht { $given }.
    }
refused-mbf-long =
    { $mines ->
        [one] Das ist kein MBF, oder es ist zu lang: Eine Mine braucht { $wanted } Bytes, nicht { $given }.
       *[other] Das ist kein MBF, oder es ist zu lang: { $mines } Minen brauchen { $wanted } Bytes, nicht { $given }.
    }
refused-hex-digit = Das Zeichen { $given } ist keine Hex-Ziffer.
refused-hex-pairs = In MBF-Hex braucht jedes Byte zwei Ziffern.
refused-hex-half-byte = Dieses MBF-Hex ist unvollständig: Es endet mit einem halben Byte.
refused-mbf-head = Dieses MBF ist unvollständig: Die Größe oder die Anzahl der Minen fehlt.
refused-mbf-twice = Dieses MBF nennt die Mine bei { $square } zweimal.
refused-mine-file-square = Das Zeichen { $given } ist kein Feld: Verwende 0-8, H oder F.
refused-mine-file-row =
    { $given ->
        [one] Die Zeile hat ein Feld statt { $cols }.
       *[other] Die Zeile hat { $given } Felder statt { $cols }.
    }
refused-mine-file-short =
    { $rows ->
        [one] Die Stellung endet nach { $given } von { $rows } Zeile.
       *[other] Die Stellung endet nach { $given } von { $rows } Zeilen.
    }
refused-mine-file-long =
    { $rows ->
        [one] Der Dateikopf nennt eine Zeile, aber danach folgt noch mehr.
       *[other] Der Dateikopf nennt { $rows } Zeilen, aber danach folgt noch mehr.
    }
refused-mines-unmarked = Diese Stellung markiert nicht jede Mine, ist also kein ganzes Brett.
refused-tatham-short =
    { $wanted ->
        [one] Diese Mines-ID ist zu kurz: Sie braucht eine Stelle, nicht { $given }.
       *[other] Diese Mines-ID ist zu kurz: Sie braucht { $wanted } Stellen, nicht { $given }.
    }
refused-tatham-long =
    { $wanted ->
        [one] Diese Mines-ID ist zu lang: Sie braucht eine Stelle, nicht { $given }.
       *[other] Diese Mines-ID ist zu lang: Sie braucht { $wanted } Stellen, nicht { $given }.
    }
refused-tatham-no-layout = Diese Mines-ID enthält keine Minenverteilung: Kopiere die Spiel-ID erst nach dem ersten Zug.
refused-tatham-ending = Diese Mines-ID muss mit X,Y enden, gefolgt von m oder u und dann Hex-Ziffern.
refused-tatham-start = Diese Mines-ID hat eine Mine auf ihrem Startfeld { $square }.
refused-no-mine-left = Es ist keine Mine mehr zu finden.
refused-no-safe-left = Es ist kein sicheres Feld mehr zu finden.
refused-bad-value = Der Wert { $name } fehlt oder ist beschädigt.
refused-too-many-moves = Dieses Spiel hat mehr Züge, als sich speichern lassen.
refused-record-illegal = Diese Aufzeichnung enthält einen ungültigen Zug. { $cause }
refused-not-now = Das geht gerade nicht.
refused-no-help = In diesem Spiel gibt es keine Hilfe.
refused-game-gone = Dieses Spiel ist hier nicht mehr gespeichert.
refused-retry-nothing = An dieser Stelle ist das Spiel vorbei: Geh zurück, um es nochmal zu versuchen.
refused-boards-many = Das enthält { $count } Bretter: Öffne sie einzeln.
refused-import-large = Diese Datei ist zu groß für Minenduell-Daten.
refused-import-foreign = Das ist keine Datei mit Minenduell-Daten, oder sie ist unvollständig.
refused-import-newer = Diese Datei stammt aus einer neueren Version von Minenduell.
refused-import-damaged = Nichts wurde importiert: „{ $name }“ in dieser Datei ist beschädigt.
file-unreadable = Diese Datei konnte nicht gelesen werden.

## Choosing a game

choose-game = Spiel
choose-players = Gegner
choose-field = Spielfeld
choose-level = Gegner
choose-boards = Bretter
choose-names = Namen
game-duel = Duell
game-classic = Klassik
about-duel = Finde mehr Minen als dein Gegner.
about-classic = Räume das Spielfeld, ohne eine Mine auszulösen.
opponent-computer = Computer
opponent-none = Keiner
about-friend = Spielt abwechselnd an diesem Gerät.
about-field =
    { $mines ->
        [one] { $cols }×{ $rows }, mit einer Mine.
       *[other] { $cols }×{ $rows }, mit { $mines } Minen.
    }
field-small = Klein
field-medium = Mittel
field-big = Groß
field-easy = Leicht
field-hard = Schwer
field-daily = Täglich
field-imported = Import
field-custom = Eigenes
field-size = { $cols }×{ $rows }/{ $mines }
field-no-guess = { $field }, ratefrei
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-master = Meister
level-beginner = Anfänger
level-casual = Locker
level-sharp = Gewieft
rival-beginner = Küken
rival-easy = Hase
rival-casual = Ferkel
rival-medium = Maulwurf
rival-hard = Dachs
rival-sharp = Fuchs
rival-expert = Eule
rival-master = Ratte
about-beginner = Pickt nahe am letzten Zug.
about-casual = Kann freier Fläche nicht widerstehen.
about-sharp = Verrät wenig, wartet nie.
chip-size = { $cols }×{ $rows }
stars-earned = Sterne: { $count } von { $most }
stars-about = Ein Stern für einen Sieg, zwei ohne Hilfe und drei, wenn du auch keine sichere Mine auslässt.
leaving-loses = Verlässt du dieses gewertete Spiel für ein anderes, zählt es als Niederlage, bis du es beendest.
about-easy = Liest jede Zahl einzeln.
about-medium = Vergleicht zwei Zahlen.
about-hard = Nimmt stets die beste Chance.
about-expert = Wartet auf deinen Patzer.
about-master = Zur Minensuche ausgebildet.
your-rating = Deine Wertung
stars-of = von { $most } Sternen
boards-ordinary = Normal
boards-no-guess = Ratefrei
about-ordinary = Ab und zu musst du raten.
about-no-guess = Logik allein räumt das Spielfeld.
choose-bombs = Bomben
bombs-off = Ohne Bomben
bombs-on = Mit Bomben
about-bombs-off = Minen findest du nur Feld für Feld.
about-bombs-on = Jede Seite hat eine Bombe und darf sie werfen, solange sie zurückliegt.
with-bombs = { $name }, mit Bomben
chip-daily = Täglich #{ NUMBER($number, useGrouping: 0) }
chip-position = Stellung
chip-practice = Training
change-game = Neues Spiel wählen
daily = Täglich
daily-board = Täglich #{ NUMBER($number, useGrouping: 0) }: das heutige Brett spielen
daily-result = Täglich #{ NUMBER($number, useGrouping: 0) }: das heutige Ergebnis ansehen
columns = Spalten
rows = Zeilen
mines = Minen
play = Spielen
address-unknown = Dieser Link verlangt für { $name } den Wert „{ $asked }“. Stattdessen gilt { $instead }.
title-against = Duell mit { $name } · { $field }
title =
    { $game ->
        [duel] Duell ({ $field }) zu zweit
       *[classic]
            { $players ->
                [2] Klassik ({ $field }) zu zweit
               *[1] Klassik ({ $field })
            }
    }

## Playing

name-you = Du
name-sender = Gegner
name-orange = Orange
name-blue = Blau
name-first = Sp. 1
name-second = Sp. 2
name-given = { $name }
turn =
    { $who ->
        [you] Du bist dran
       *[named] { $name } ist dran
    }
solo-start = Öffne ein erstes Feld
solo-goal = Öffne alle sicheren Felder
goal-duel =
    { $mines ->
        [one] Finde { $mines } Mine. Wer trifft, bleibt dran.
       *[other] Finde { $mines } Minen. Wer trifft, bleibt dran.
    }
goal-for-two = Jedes Feld zählt. Mine heißt verloren.
goal-solo = Eine Zahl zählt die Minen ringsum.
goal-safe-start = Der erste Zug ist immer sicher.
goal-go-on = Mach am offenen Bereich weiter.
goal-unsafe = Vorsicht: Der erste Zug ist nicht sicher.
goal-practice = Training: keine Bestzeit.
tip-start = Hier willst du Minen! Wer zuerst { $mines } findet, gewinnt. Eine Zahl zählt die Minen ringsum.
tip-hit = Eine Mine! Das gibt einen Punkt, und du bleibst dran.
tip-miss = Keine Mine, also ist dein Gegner dran. Die Zahl zählt die Minen ringsum, und er nutzt sie zuerst.
tip-flood = Um ein Leerfeld liegt keine Mine, also gibt es eine Kaskade. Wer nun dran ist, holt die Minen, die sie verrät.
tip-flag = Halten oder Rechtsklick setzt eine Flagge. Hat eine Zahl alle Flaggen, tippe sie an, um den Rest zu öffnen.
turns = Züge
turn-mines =
    { $mines ->
        [one] { $name }: { $mines } Mine
       *[other] { $name }: { $mines } Minen
    }
turn-miss =
    { $mines ->
        [0] { $name }: eine { $number } geöffnet
        [one] { $name }: { $mines } Mine, dann eine { $number }
       *[other] { $name }: { $mines } Minen, dann eine { $number }
    }
turn-flood =
    { $mines ->
        [0] { $name }: eine Kaskade
        [one] { $name }: { $mines } Mine, dann eine Kaskade
       *[other] { $name }: { $mines } Minen, dann eine Kaskade
    }
turn-blast = { $name }: Mine ausgelöst
turn-bomb =
    { $mines ->
        [0] { $name }: Bombe, aber keine Mine
        [one] { $name }: { $mines } Mine per Bombe
       *[other] { $name }: { $mines } Minen per Bombe
    }
bomb = Bombe
bomb-held = Hat eine Bombe, liegt aber nicht zurück
bomb-ready = Darf eine Bombe werfen
bomb-thrown = Hat die Bombe geworfen
aim-start = Wähle ein Feld als Ziel für die Bombe.
aim-confirm = Ziel: Zeile { $row }, Spalte { $column }. Drücke das Feld noch einmal, um zu werfen.
tip-bomb = Du liegst zurück, also darfst du deine Bombe werfen. Am stärksten ist sie, wenn sie den Sieg bringen kann.
mute = Ton aus
learn = Lernen
panel = Tipps und Meldungen
paused = Pausiert
loading = Wird geladen
loading-master = Meister wird geladen
thinking = Denkt nach …
first-dig-safe = Öffne irgendein Feld: Der erste Zug ist immer sicher.
searching = Ratefreies Brett wird gesucht …
ordinary-board = Normales Brett
minefield = Minenfeld
score-bar = Spielstand
mines-left = Übrige Minen
best-time = Bestzeit
time = Zeit
new-game = Neues Spiel
pause = Pause
resume = Fortsetzen
dig = Öffnen
flag = Flagge
chord = Chord
hint = Tipp
show-hint = Zeigen
close-hint = Tipp schließen
chances = Chancen auf dem Spielfeld
chances-exact = Minenchancen in Prozent.
chances-estimated = Geschätzte Minenchancen in Prozent.
chances-elsewhere = Jedes verdeckte Feld ohne Angabe: { PERCENT($percent) }.
enlarge = Spielfeld vergrößern
fit = Ganzes Spielfeld zeigen
cancel = Abbrechen
close = Schließen
dismiss = Ausblenden
done = Fertig
none = –
number = { $count }
percent = { PERCENT($percent) }
seconds = { NUMBER($seconds, minimumFractionDigits: 2) } s
minutes = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 2) }
rate = { NUMBER($rate, minimumFractionDigits: 2, maximumFractionDigits: 2) }
time-dated = { $time } · { DATETIME($date, dateStyle: "medium") }

## Endings

won =
    { $who ->
        [you] Du gewinnst { $own }:{ $rival }
       *[named] { $name } gewinnt { $own }:{ $rival }
    }
won-anyway =
    { $who ->
        [you] Du gewinnst
       *[named] { $name } gewinnt
    }
you-resigned = Du hast aufgegeben
unfinished = Abbruch bei { $own }:{ $rival }
lost = Du verlierst { $own }:{ $rival }
drawn = Remis, { $own }:{ $rival }
solo-won = Geräumt in { $time }
best-time-set = Bestzeit: { $time }!
solo-lost =
    { $who ->
        [you] Mine ausgelöst
       *[named] Eine Mine ging hoch
    }
result-best = Deine Bestzeit ist { $best }.
result-no-time = Schon der erste Zug hat alles geräumt, das zählt nicht als Bestzeit.
result-lasted = Nach { $time }.
result-blast = { $name }: Mine ausgelöst.
result-series = Serie: { $first } { $wins }, { $second } { $others }.
daily-next = Nächstes Brett in { $hours } Std. { $minutes } Min.
onward-try = Jetzt { $name }
onward-next = Weiter: { $name }
result-rating = Wertung { NUMBER($before, useGrouping: 0) } → { NUMBER($after, useGrouping: 0) }.
star-unaided = Gewinne ohne Hilfe für den zweiten Stern.
star-flawless = Nimm jede sichere Mine für den dritten Stern.
lesson-offer = Lektion: { $name }
onward-daily =
    { $game ->
        [duel] Tagesduell
       *[classic] Tagesklassik
    }
caveat-known = Training.
caveat-assisted = Mit Hilfe.
measure-3bv = 3BV { $whole }
measure-3bv-part = 3BV { $solved }/{ $whole }
measure-rate = { NUMBER($rate, minimumFractionDigits: 2, maximumFractionDigits: 2) } 3BV/s
measure-clicks =
    { $count ->
        [one] { $count } Klick
       *[other] { $count } Klicks
    }
measure-efficiency = { PERCENT($percent) } Effizienz
play-again = Nochmal

## Spoken to those who cannot see the field

square = { $content }, Zeile { $row }, Spalte { $column }
square-with-chance = { $content }, { PERCENT($percent) } Minenchance, Zeile { $row }, Spalte { $column }
square-closed = verdeckt
square-flag = Flagge
square-query = Fragezeichen
square-wrong-flag = falsche Flagge
square-orange = Mine von Orange
square-blue = Mine von Blau
square-mine = Mine
square-exploded = explodierte Mine
square-blank = leer
square-number = { $number }
heard-mine =
    { $who ->
        [you] Du findest eine Mine in Zeile { $row }, Spalte { $column }.
       *[named] { $name } findet eine Mine in Zeile { $row }, Spalte { $column }.
    }
heard-safe =
    { $who ->
        [you] Du öffnest Zeile { $row }, Spalte { $column }: { $number }.
       *[named] { $name } öffnet Zeile { $row }, Spalte { $column }: { $number }.
    }
heard-flood =
    { $count ->
        [one] Ein Feld rund um Zeile { $row }, Spalte { $column } geöffnet.
       *[other] { $count } Felder rund um Zeile { $row }, Spalte { $column } geöffnet.
    }
heard-blast = In Zeile { $row }, Spalte { $column } ist eine Mine explodiert.
heard-bomb =
    { $who ->
        [you] Du wirfst deine Bombe auf Zeile { $row }, Spalte { $column }.
       *[named] { $name } wirft eine Bombe auf Zeile { $row }, Spalte { $column }.
    }
heard-nothing = Nichts geöffnet.
heard-score = { $first } zu { $second }.
heard-flag = Flagge gesetzt in Zeile { $row }, Spalte { $column }.
heard-unflag = Flagge entfernt in Zeile { $row }, Spalte { $column }.
heard-left =
    { $count ->
        [one] Noch eine Mine.
       *[other] Noch { $count } Minen.
    }
heard-marked = Markiert: Zeile { $row }, Spalte { $column }.

## Notices

dealt = Neues Spiel gestartet.
bring-back = Zurückholen
challenge = Eine Herausforderung: gleiches Spielfeld, gleicher Start.
board-opened = Brett geöffnet.
replay-opened = Aufzeichnung geöffnet: { $time } · { $cleared } · { $clicks }
ended-elsewhere = Dieses Spiel wurde in einem anderen Tab beendet und geht hier als Training weiter.
daily-practice = Der erste Versuch für heute ist verbraucht, das hier ist Training. Ein neues Brett gibt es um Mitternacht UTC.
daily-turned = Neuer Tag, neues Tagesbrett.
daily-stale = Das ist das Tagesbrett vom { DAY($day) }.
daily-todays = Heutiges Brett
daily-elsewhere = Das heutige Brett wird in einem anderen Tab gespielt.
storage-blocked = Dieser Browser sperrt hier den Speicher. Spiele und Zeiten bleiben nur, bis du die Seite verlässt.
storage-full = Der Speicher ist voll. Neue Spiele und Zeiten bleiben nur, bis du die Seite verlässt.
storage-damaged = Einige gespeicherte Daten sind beschädigt. Sie bleiben erhalten und werden mit exportiert, aber nicht verwendet.
storage-newer = Einige Daten stammen aus einer neueren Version von Minenduell. Sie bleiben erhalten, werden hier aber nicht verwendet.
offline-ready = Jetzt auch offline spielbar.
offline-no-room = Es ist zu wenig Platz frei, um das Spiel offline zu speichern.
update-no-room = Für die neue Version ist zu wenig Platz frei.
update-ready = Eine neue Version ist bereit. Sie startet mit deinem nächsten Spiel.
update-would-lose = Eine neue Version ist bereit, aber in diesem Browser gehen beim Wechsel deine Spiele und Zeiten verloren.
update-now = Trotzdem aktualisieren

## Stepping through a review

review = Analyse
reviewing = Züge werden analysiert …
review-move = Zug { $move } von { $moves }
review-move-by = Zug { $move } von { $moves }: { $name }
review-place = Zeile { $row }, Spalte { $column }
review-star = Stern: Zeile { $row }, Spalte { $column }
review-side = { $name }.
summary = Fazit
summary-accuracy = Genauigkeit
summary-pending = …
summary-points = Wendepunkte
summary-move = Zug { $move }.
summary-move-by = Zug { $move }: { $name }.
summary-start = Züge durchgehen
learn-from-mistakes = Aus Fehlern lernen
review-slider = Zug
review-progress = Analysierte Züge
previous-move = Voriger Zug
next-move = Nächster Zug
next-mistake = Nächster Fehler
retry-here = Ab hier spielen
retry-all = Neuer Versuch
play-back = In Echtzeit abspielen
play-board = Dieses Brett spielen

## Sharing

share = Teilen
share-this-position = Diese Stellung teilen
share-result = Heutiges Ergebnis
about-result = Es verrät nichts.
share-replay = Aufzeichnung
about-replay = Alle Züge, mit Analyse.
share-challenge = Herausforderung
about-challenge = Gleiches Spielfeld, gleicher Start.
share-position = Stellung
about-position = Nur was du siehst, zum Lösen.
share-puzzle = Rätsel
about-puzzle = Diese Stellung und ihre Frage, ohne die Lösung.
share-reply = Antwort
about-reply = Dein Ergebnis, mit Aufzeichnung.
reply = Antwort
your-name = Dein Name, für Herausforderungen
daily-text =
    { $game ->
        [duel] Minenduell #{ NUMBER($number, useGrouping: 0) }.
       *[classic] Minenduell Klassik #{ NUMBER($number, useGrouping: 0) }.
    }
daily-run =
    { $days ->
        [one] { $days } Tag in Folge.
       *[other] { $days } Tage in Folge.
    }
i-won = Ich habe { $own }:{ $rival } gewonnen.
i-lost = Ich habe { $own }:{ $rival } verloren.
i-cleared = Ich habe es in { $time } geräumt.
i-blasted = Ich hatte { PERCENT($percent) } geräumt, dann kam eine Mine.
challenge-text = Schaffst du es auf demselben Spielfeld besser?
about-todays-challenge = Das heutige Tagesbrett. Es wird dort zum Versuch des Tages.
spoiler = Das verrät das heutige Tagesbrett.
challenge-is-daily = Es ist das heutige Tagesbrett, das hier ist also dein einziger Versuch.
reply-text = Ich habe deine Herausforderung angenommen.
challenge-from = { $name } fordert dich heraus: gleiches Spielfeld, gleicher Start.
challenge-score = { $name } hat { $own }:{ $rival } gespielt.
challenge-time = { $name } hat { $time } gebraucht.
challenge-blast = { $name } hat eine Mine ausgelöst.
challenge-met = Du warst besser!
challenge-level = Du warst genauso gut.
challenge-missed = Diesmal nicht.
copy = Kopieren
copied = Kopiert.
copy-refused = Dieser Browser hat das Kopieren verweigert. Der Text ist markiert, du kannst ihn selbst kopieren.

## A duel at a distance

invite = Einladen
invite-title = Fernduell mit Freunden
invitation = Einladung
invitation-text = Tritt im Minesweeper-Duell gegen mich an!
invitation-code = Die Einladung als QR-Code
invitation-about = Wer sie zuerst öffnet und annimmt, spielt gegen dich.
invitation-open =
    { $days ->
        [one] Warten auf deinen Gegner. Du kannst das hier schließen und solange spielen. Der Link gilt einen Tag.
       *[other] Warten auf deinen Gegner. Du kannst das hier schließen und solange spielen. Der Link gilt { $days } Tage.
    }
invitation-from = { $name } lädt dich zu einem Duell auf { $cols }×{ $rows } Feldern ein.
invitation-own = Das ist deine eigene Einladung. Schick sie an jemanden weiter.
invitation-used = Diese Einladung wurde schon von jemand anderem genutzt oder zurückgezogen. Frag nach einer neuen.
invitation-expired =
    { $days ->
        [one] Diese Einladung ist älter als ein Tag. Frag nach einer neuen.
       *[other] Diese Einladung ist älter als { $days } Tage. Frag nach einer neuen.
    }
invitation-cut = Diese Einladung ist unvollständig oder wurde verändert. Lass dir den ganzen Link schicken.
invitation-other-version = Diese Einladung stammt aus einer anderen Version von Minenduell. Ladet beide das Spiel neu und erstellt dann eine neue.
invitation-none = Darin steckt keine Einladung. Füge den ganzen Link ein, den du bekommen hast.
paste-invitation = Einladung einfügen
withdraw-brief = Zurückziehen
choose-limit = Zeit pro Zug
limit-0 = Kein Limit
limit-60 = 1 Minute
limit-259200 = 3 Tage
about-limit-0 = Ein Zug darf beliebig lange dauern.
about-limit-60 = Nach einer Minute ohne Zug kann die andere Seite den Sieg fordern.
about-limit-259200 = Nach drei Tagen ohne Zug kann die andere Seite den Sieg fordern.
relays-proving = Funktionierende Relays werden gesucht …
relays-slow = Das Relay ist langsam: Es begrenzt, wie oft Züge gesendet werden können. Sie kommen aber an.
relay-unreachable = { $relay } ist nicht erreichbar.
relay-withholds = { $relay } nimmt Nachrichten an, gibt sie aber nicht wieder heraus.
relay-limited = { $relay } lehnt Nachrichten ab, weil sie zu häufig kommen.
relay-login = { $relay } verlangt eine Anmeldung.
relay-clock = { $relay } lehnt die Uhrzeit dieses Geräts ab.
relay-barred = { $relay } lehnt diese Nachrichten ab. Vielleicht ist eine Zahlung oder Mitgliedschaft nötig.
match-ended = Dein Duell mit { $name } ist zu Ende.
play-here = Hier spielen
claim = Sieg fordern
time-short = Zieh jetzt, sonst kann { $name } den Sieg fordern.
remove-match = Entfernen
quitting-resigned = Du gibst auf …
quitting-left = Du gehst …
you-late = Deine Zeit ist um
quit-late =
    { $who ->
        [you] Dein Gegner hat den Sieg gefordert, als deine Zeit für den Zug um war.
       *[named] { $name } hat die Zeit überschritten.
    }
quit-crossed = Ihr habt das Duell beide gleichzeitig beendet, also zählt es für niemanden.
rival-gone-move = { $name } ist offline. Du kannst ziehen; ausgewertet wird, sobald ihr beide da seid.
fault-limit = Sie nennt ein Zeitlimit, das nicht vereinbart war.
friends-full = Es ist Platz für insgesamt { $most } Einladungen und Duelle. Zieh erst eine Einladung zurück oder verlasse ein Duell.
friends-matches = Deine Duelle
friends-slow = Ein Ratezug wird erst ausgewertet, wenn dein Gegner die Seite geöffnet hat. Ein langsames Spiel braucht also viele kurze Besuche.
notify = Benachrichtigen, wenn ich dran bin
notify-about = Nur solange diese Seite im Hintergrund geöffnet ist. Eine geschlossene Seite ist nicht erreichbar.
notify-refused = Dieser Browser erlaubt für diese Seite keine Benachrichtigungen.
row-invited = Erstellt: { DAY($day) }
row-left = Ist gegangen
row-offered = Will Revanche
row-asked = Revanche angeboten
row-your-turn = Du bist dran
row-waiting = Gegner ist dran
row-series = Serie { $own }–{ $rival }
withdraw = Einladung zurückziehen
join = Annehmen
your-name-shown = Dein Name, wenn du magst
distance-off = Fernduelle sind hier ausgeschaltet.
relays-see = Verschlüsselte Nachrichten laufen über { ALL($relays) }. Relays sehen deine Netzwerkadresse und wann du spielst, aber nie Namen oder Züge.
relays-connecting = Verbindung wird aufgebaut …
relays-down = Kein Relay ist erreichbar. Prüfe die Verbindung und die Uhr dieses Geräts.
refused-relays-count = Es müssen 1 bis { $most } Relays sein.
refused-relay = Das Relay { $given } ist keine Adresse wie wss://relay.example.org.
match-waiting-for = Warten auf { $name }
match-host-away = { $name } ist gerade nicht verbunden. Das Duell beginnt, sobald ihr beide da seid.
match-begun = Dein Duell mit { $name } hat begonnen.
match-waits = Dein Duell mit { $name } wartet.
match-go = Zum Duell
match-elsewhere = Dieses Duell ist in einem anderen Tab geöffnet.
match-needs-storage = Ein Fernduell braucht Speicher, doch der ist hier voll oder gesperrt. Nichts wurde gesendet.
title-your-turn = ● Du bist dran – Minenduell
title-distant = Duell mit { $name }
rival-here = ● verbunden
rival-away = ○ offline
rival-gone = { $name } ist nicht verbunden. Du kannst warten oder gehen, dann zählt das Duell für niemanden.
rival-left = { $name } ist gegangen.
leave-match = Verlassen
resign = Aufgeben
play-on = Weiter
quit-resigned = { $name } hat aufgegeben.
quit-left =
    { $who ->
        [you] Du bist gegangen, also zählt das Duell für niemanden.
       *[named] { $name } ist gegangen, also zählt das Duell für niemanden.
    }
quit-void = Die Stellung wurde zu verzwickt zum Auswerten, also zählt das Duell für niemanden.
rematch = Revanche
rematch-asked = Du hast { $name } eine Revanche angeboten.
rematch-offered = { $name } möchte eine Revanche.
reaction-hello = 👋 Hallo!
reaction-good = 👍 Gut gespielt!
reaction-wow = 😮 Wow!
reaction-oops = 😅 Hoppla!
reacted = { $name }: { $words }
fault-ignored = Eine Nachricht deines Gegners wurde abgelehnt. { $cause }
fault-version = Sie stammt aus einer anderen Version von Minenduell: Ladet beide das Spiel neu.
fault-malformed = Sie ist nicht lesbar.
fault-other-match = Sie gehört zu einem anderen Duell.
fault-link = Ihr Anteil am Zufallswert ist nicht der zugesagte.
fault-moves-changed = Sie ändert einen schon gespielten Zug.
fault-out-of-turn = Sie enthält einen Zug außer der Reihe.
fault-square = Sie wählt ein Feld, das nicht spielbar ist.

## The menu

menu = Menü
bring-back-previous = Voriges Spiel zurückholen
open-board-or-position = Brett oder Stellung öffnen
open-board = Brett öffnen
open-board-how = Füge ein getipptes Raster, einen Link von hier oder aus einem anderen Minesweeper, eine Spiel-ID oder MBF-Hex ein. Oder wähle eine Datei oder zieh sie hierher. Auch Aufzeichnungen in AVF, EVF und RMV lassen sich öffnen.
pick-file = Datei wählen
open = Öffnen
two-players = Zu zweit
first-player = Spieler 1
second-player = Spieler 2
help-for-two = Tipps und Chancen für beide
settings = Einstellungen
language = Sprache
language-auto = Wie im Browser
theme = Design
theme-auto = Wie das Gerät
theme-light = Hell
theme-dark = Dunkel
pace = Tempo des Computers
pace-slow = Langsam
pace-normal = Normal
pace-fast = Schnell
long-press = Flagge durch langes Drücken
vibrate = Bei Flaggen vibrieren
question-marks = Fragezeichen
upright = Breite Spielfelder im Hochformat drehen
square-size = Größe der Felder
square-pixels =
    { $size ->
        [0] Einpassen
       *[other] { $size } px
    }
flags = Flaggen
change-keys = Tasten ändern
keys = Tasten
press-key = Drück eine Taste
rebinding = Wähle eine Aktion und drück dann ihre neue Taste. Esc bricht ab, die Rücktaste löscht.
reset-keys = Standardtasten verwenden
key-button = { $action }: { $key }
key-none = Keine
switch-tool = Öffnen / Flagge umschalten
embed-game = Spiel in deine Website einbinden
dim = Erledigte Zahlen abblenden
pointer-keys = Tasten wirken unter dem Mauszeiger
your-data = Deine Daten
about-data = Deine Spiele, Zeiten und Einstellungen bleiben auf diesem Gerät. Exportiere sie als Sicherung oder für ein anderes Gerät. Ein Import ergänzt, was schon da ist.
data-at-risk = Dieser Browser kann deine Daten löschen, Safari etwa nach einer Woche ohne Besuch. Exportiere sie ab und zu.
install-helps = Auch das Installieren der App über das Menü hilft, deine Daten zu behalten.
install = App installieren
install-by-hand = Wähle im Browser „Teilen“ und dann „Zum Home-Bildschirm“ oder „Zum Dock hinzufügen“.
install-starts-empty = Die App hat ihre eigenen Daten. Um deine mitzunehmen, exportiere sie hier und importiere sie dort.
export = In Datei exportieren
import = Datei importieren
imported = Importiert.
imported-for-now = Importiert, aber dieser Browser wird die Daten nicht behalten.
import-question = Es ist nicht für alles Platz. Spiele, die wegfallen würden, die ältesten und die kürzesten: { $count }. Trotzdem importieren?
import-yes = Importieren und verwerfen
about = Kostenlos und Open Source. Ohne Anmeldung, Werbung oder Tracking.
licences = Lizenzen

## Past games and statistics

past-games = Bisherige Spiele
no-games = Noch keine Spiele.
games-kept = Dieses Gerät behält deine letzten { $finished } beendeten Spiele und { $unfinished } angefangene. Werden es mehr, entfällt das angefangene Spiel mit den wenigsten Zügen.
newer-games = Neuere Spiele
older-games = Ältere Spiele
entry-unfinished =
    { $moves ->
        [one] Angefangen, { $moves } Zug
       *[other] Angefangen, { $moves } Züge
    }
entry-elsewhere = In einem anderen Tab geöffnet
entry-about = { $title } · { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
statistics = Statistik
statistics-note = Wechselst du nach einem Zug zu einem anderen Spiel, zählt das alte als gespielt und nicht gewonnen.
head-games = Spiele
head-played = Gespielt
head-won = Siege
head-wins = Siege
head-losses = Verloren
head-streak = Serie
head-longest = Längste
head-duels = Duelle gegen
head-dailies = Tagesbretter
best-times = Bestzeiten
watch = Aufzeichnung: { $time }
head-mean-time = Ø Zeit
head-mean-rate = Ø 3BV/s
head-mean-efficiency = Ø Effizienz
head-days-running = Tage in Folge
head-wins-running = Siege in Folge
times-caption = Die letzten { $count } Siege, von { $first } bis { $last }. Niedriger heißt schneller.
clear-statistics = Statistik löschen
clear-question = Die ganze Statistik und alle Bestzeiten löschen? Das lässt sich nicht rückgängig machen. Tagesserien bleiben erhalten.
clear-yes = Löschen
clear-no = Behalten

## Lessons

offer-first-lesson = 1-Minuten-Lektion
lessons-in =
    { $game ->
        [duel] Duell-Lektionen
       *[classic] Klassik-Lektionen
    }
lesson-done = Erledigt
lesson-first = Dein erstes Duell
lesson-first-1 = Minen bringen Punkte, und eine 1 grenzt an eine Mine, auch über Eck: Tippe also auf den einzigen grünen Nachbarn der markierten 1!
lesson-first-2 = Die markierte 1 hat nun ihre Mine, ihre anderen Nachbarn sind also sicher: Tippe auf einen und sieh, was ein Fehlgriff bewirkt.
lesson-first-3 = Ein paar Züge später liegst du { $own }:{ $rival } zurück, aber die markierte { $number } hat nur zwei grüne Nachbarn: Nimm beide und gewinne!
first-duel-won = Gewonnen! Wer über die Hälfte der Minen hat, siegt, ein Remis gibt es nicht. Der Computer sieht nur, was du siehst, und alles ist kostenlos, ohne Anmeldung und Werbung.
lesson-collect = Sichere Minen
lesson-collect-1 = Wer trifft, bleibt dran, also sammle alle sicheren Minen ein, bevor du rätst.
lesson-collect-2 = Dein Gegner hat gerade die markierte 3 geöffnet, und eine neue Zahl nutzt immer zuerst, wer danach dran ist.
lesson-collect-3 = Die markierte 1 erlaubt eine Mine auf den Feldern, die sie mit der 2 teilt, also braucht die 2 ihr drittes Feld.
lesson-odds = Anfangen und raten
lesson-odds-1 = Ein offener Start wie dieser schenkt dem, der anfängt, { $sure } sichere Minen und etwa { PERCENT(75) } der Spiele. Darum beginnen Duelle mit einem einzigen Feld.
lesson-odds-2 = Am Anfang gibt eine 2 jedem ihrer acht Nachbarn { PERCENT($most) }, gegenüber { PERCENT($least) } anderswo.
lesson-odds-3 = Rate neben einer Zahl, der auf wenigen Feldern viele Minen fehlen.
lesson-wait = Wartezüge
lesson-wait-1 = Was du öffnest, nutzt dein Gegner zuerst: Ist jeder Ratezug schlecht, öffne ein sicheres Feld, dessen Zahl du schon kennst.
lesson-wait-2 = Ein Feld, das wie das markierte leer sein könnte, ist nie ein Wartezug, denn seine Kaskade würde neue Zahlen zeigen.
lesson-count = Minen zählen
lesson-count-1 = Gegen Ende entscheidet die Zahl der versteckten Minen über ganze Gebiete: { $left } sind übrig, und die markierte { $number } braucht nur eine.
lesson-count-2 = Nur eine Mine ist übrig, und beide markierten Zahlen brauchen sie.
lesson-bomb = Wann du die Bombe wirfst
lesson-bomb-1 = Spar die Bombe für den Schluss: Was sie öffnet, nutzt dein Gegner zuerst. Hol sichere Minen, solange du danach noch zurückliegst.
lesson-bomb-2 = Du liegst noch zurück und brauchst { $needed }. Ein Wurf kann gewinnen: Drücke „Bombe“ und ziele dorthin, wo die meisten Minen liegen.
lesson-bomb-won = Das ist der Moment zum Werfen: wenn es den Sieg bringen kann oder dein Gegner kurz davor ist.
lesson-numbers = Zahlen lesen
lesson-numbers-1 = Hat eine Zahl gerade genug verdeckte Nachbarn, wie die markierte 2, sind das alles Minen.
lesson-numbers-2 = Tragen alle Minen einer Zahl Flaggen, wie bei der markierten 1, ist der Rest sicher.
lesson-numbers-3 = Zahlen am Rand und in Ecken haben weniger Nachbarn und verraten daher mehr: Nur eine dieser Dreien beweist etwas.
lesson-chord = Chords
lesson-chord-1 = Das spart am meisten Zeit: Tippe auf eine Zahl, die alle ihre Flaggen hat, und ihre übrigen Nachbarn öffnen sich auf einmal.
lesson-chord-2 = Ein Chord vertraut deinen Flaggen, und eine dieser beiden ist falsch: Spiel ihn neben der, die du beweisen kannst.
lesson-subtract = Zahlen abziehen
lesson-subtract-1 = Die Mine der rechten 1 liegt auf Feldern, an die auch die linke 1 grenzt, also bleibt für deren drittes Feld keine übrig.
lesson-subtract-2 = Die markierte 2 braucht eine Mine mehr als die 1 daneben und hat nur ein Feld, das sie nicht mit ihr teilt.
lesson-walls = Zwei wichtige Wände
lesson-walls-1 = An einer geraden Wand heißt 1-2-1: Mine, sicher, Mine.
lesson-walls-2 = An einer geraden Wand heißt 1-2-2-1: sicher, Mine, Mine, sicher.
lesson-counter = Der Zähler
lesson-counter-1 = Stimmen deine Flaggen, löst der Zähler das Endspiel: Eine Mine ist übrig, und die 1 oben und die markierte 2 brauchen sie beide.
lesson-counter-2 = Zwei Minen sind übrig, und jede markierte Zahl braucht eine eigene.
lesson-guess = Wann raten?
lesson-guess-1 = Rate erst zuletzt: Das sieht festgefahren aus, aber zwei Zahlen zusammen ergeben ein sicheres Feld.
lesson-guess-2 = Ist nichts sicher, rate dort, wo das Risiko am kleinsten ist.
lesson-guess-3 = Bei gleichem Risiko rate dort, wo die Zahl dir am meisten verrät.
lesson-two = Klassik zu zweit
lesson-two-1 = Jedes geöffnete Feld zählt: Wer zurückliegt, muss auf eine Kaskade setzen, und die ist bei wenigen Nachbarn wahrscheinlicher.

## Positions to solve

puzzle = Rätsel
puzzles-mixed = Rätsel lösen
puzzles-mine = Sichere Mine
puzzles-safe = Sicheres Feld
puzzles-wait = Wartezug
puzzles-guess = Bester Ratezug
puzzle-rating = Deine Rätselwertung ist { NUMBER($rating, useGrouping: 0) }.
your-mistakes = Deine Fehler
place-in-series = { $place } von { $count }
difficulty = Schwierigkeit { $difficulty } von { $most }
difficulty-rated = Schwierigkeit { $difficulty } von { $most } · Wertung { NUMBER($rating, useGrouping: 0) }
task-mine = Finde eine sichere Mine
task-safe = Finde ein sicheres Feld
task-wait = Finde einen Wartezug
task-guess = Wo rätst du am besten?
task-likeliest = Finde die beste Minenchance
task-chord = Spiel einen Chord
task-flood = Finde die beste Kaskadenchance
task-bomb = Wirf die Bombe
task-duel = Was würdest du tun?
task-classic = Was würdest du öffnen?
task-collect =
    { $mines ->
        [one] Finde { $mines } Mine
       *[other] Finde { $mines } Minen
    }
task-flag =
    { $mines ->
        [one] Setze { $mines } Flagge
       *[other] Setze { $mines } Flaggen
    }
about-task-mine = Tippe auf ein Feld, auf dem eine Mine liegen muss. Gefundene Minen zählen in den Zahlen weiter mit.
about-task-safe = Tippe auf ein Feld, auf dem keine Mine liegen kann.
about-task-wait = Tippe auf ein sicheres Feld, dessen Zahl schon feststeht und das nicht leer ist.
about-task-guess = Tippe auf das Feld mit der besten Chance, das ganze Spielfeld zu räumen.
about-task-duel = Es gibt keine sichere Mine. Tippe auf ein Feld, das dir die beste Gewinnchance im Duell lässt.
about-task-classic = Kein Feld ist sicher. Tippe auf eines, bei dem sich das Raten lohnt.
solved = Richtig!
right-wait = Das Feld kann nur eine { $number } zeigen, verrät deinem Gegner also nichts.
right-guess = Kein Feld ist besser.
right-likeliest = Hier liegt in { PERCENT($percent) } der Fälle eine Mine, und nirgends öfter. Ob du triffst, ist Glückssache.
right-chord = Die Flagge ist bewiesen, also öffnet der Chord nur sichere Felder.
right-flood = Es ist in { PERCENT($percent) } der Fälle ein Leerfeld, und nirgends ist eine Kaskade wahrscheinlicher.
right-bomb = Kein Gebiet bringt viel mehr.
wrong-bomb = Ein anderes Gebiet bringt mehr.
tap-bomb-first = Drücke erst „Bombe“ und ziele dann.
guess-outlook = Hier liegt in { PERCENT($risk) } der Fälle eine Mine, und bei bestem Spiel gewinnt der Zug in { PERCENT($percent) }.
wrong = Das nicht.
wrong-guess = Ein anderes Feld gewinnt öfter.
wrong-coach = Es gibt ein besseres Feld.
wrong-likeliest = Hier liegt nur in { PERCENT($percent) } der Fälle eine Mine. Ein anderes Feld hat eine höhere Chance.
wrong-flood = Es ist nur in { PERCENT($percent) } der Fälle ein Leerfeld. Bei einem anderen Feld ist eine Kaskade wahrscheinlicher.
wrong-wait = Es ist sicher, aber seine Zahl könnte zwischen { $least } und { $most } liegen, und dein Gegner würde sie erfahren.
wrong-wait-blank = Es ist sicher, aber ein Leerfeld, und ein Wartezug muss eine Zahl zeigen.
wrong-chord-count =
    { $flags ->
        [0] Neben dieser Zahl steht keine Flagge, also würde sich nichts öffnen.
        [one] Neben dieser Zahl steht eine Flagge. Das passt nicht zu ihr, also würde sich nichts öffnen.
       *[other] Neben dieser Zahl stehen { $flags } Flaggen. Das passt nicht zu ihr, also würde sich nichts öffnen.
    }
wrong-chord-nothing = Neben dieser Zahl gibt es nichts mehr zu öffnen.
wrong-chord-flag = Die Flagge daneben ist falsch, der Chord würde also eine Mine auslösen.
wrong-unsure = Das ist nur geraten: Hier liegt in { PERCENT($percent) } der Fälle eine Mine.
wrong-could-be-safe = Das ist nur geraten: Die Minen könnten wie grau gezeigt liegen, dann wäre hier keine.
wrong-could-be-mine = Das ist nur geraten: Die Minen könnten wie grau gezeigt liegen.
wrong-odds = Hier liegt in { PERCENT($percent) } der Fälle eine Mine.
tap-a-number = Tippe auf eine der Zahlen.
tap-a-closed-square = Tippe auf eines der verdeckten Felder.
tap-is-flagged = Auf diesem Feld steht eine Flagge. Entferne sie zuerst.
answers-several = Die { $count } Felder mit Stern sind alle richtig. Hier ist der Grund für das Feld mit Ring.
wrong-sure-mine = Die Zahlen beweisen, dass auf diesem Feld eine Mine liegt.
wrong-sure-safe = Die Zahlen beweisen, dass dieses Feld sicher ist.
show-answer = Lösung
next = Weiter
next-lesson = Neue Lektion
next-puzzle = Neues Rätsel
play-for-real = Richtig spielen
back-to-review = Zurück zur Analyse
edit = Ändern
set-a-puzzle = Rätsel erstellen
try-puzzle = Testen
how-many-mines = Wie viele Minen?
sketch-kept = Dein Entwurf bleibt erhalten: „Rätsel erstellen“ öffnet ihn wieder.
clear-field = Leeren
brush = Was ein Antippen einträgt
brush-closed = Verdeckt
brush-mine = Bekannte Mine
question = Gesucht
refused-puzzle-kind = Die Art eines Rätsels muss { ANY($names) } sein, nicht { $given }.
refused-puzzle-unanswerable =
    { $kind ->
        [mine] In dieser Stellung gibt es keine sichere Mine.
        [safe] In dieser Stellung gibt es kein sicheres Feld.
        [wait] In dieser Stellung gibt es keinen Wartezug.
       *[guess] In dieser Stellung lässt sich kein bester Ratezug exakt bestimmen.
    }

## How to play

how-to-play = Anleitung
help-duel = Finde die Minen
help-duel-rules = Tippe auf ein grünes Feld. Eine *Mine* bringt einen Punkt, und du bleibst dran. Ein sicheres Feld zeigt, wie viele seiner acht Nachbarn Minen sind, ob gefunden oder nicht, und *der Gegner ist dran*. Ein Leerfeld öffnet alle seine Nachbarn. Wer zuerst über die Hälfte der Minen findet, gewinnt, ein Remis gibt es also nicht.
help-bombs = Mit dieser Option hat jede Seite eine Bombe und darf sie statt eines Zugs werfen, solange sie *zurückliegt*. Die Bombe öffnet 5 × 5 Felder, jede Mine dort bringt einen Punkt, und *der Gegner ist dran*. Drücke „Bombe“, tippe zum Zielen auf ein Feld und zum Werfen noch einmal darauf.
help-computer = Der Computer
help-honest = Er sieht nur, was du siehst.
help-classic = Meide die Minen
help-classic-rules = *Öffne alle sicheren Felder.* Eine Zahl zählt die Minen unter ihren Nachbarn. Der erste Zug ist immer sicher; wer eine Mine öffnet, verliert. Flaggen sind nur Merkhilfen.
help-dig = Tippen oder klicken.
help-flag = Lange drücken, rechtsklicken oder tippen, wenn der Schalter auf „Flagge“ steht.
help-chord = Tippe auf eine Zahl, die alle ihre Flaggen hat, um ihre übrigen Nachbarn zu öffnen; das geht auch mit der mittleren oder beiden Maustasten.
help-more = Weitere Spielarten
help-no-guess = Ratefreie Bretter räumst du ab dem ersten Zug allein mit Logik.
term-3bv = 3BV
help-3bv = So oft muss man mindestens öffnen, um ein Brett zu räumen. Effizienz ist 3BV pro Klick.
help-for-two-rules = Ihr öffnet abwechselnd je einmal, und jedes geöffnete Feld bringt einen Punkt. Flaggen kosten keinen Zug; Chords gibt es nicht. Wer eine Mine auslöst, verliert; sonst gewinnt, wer mehr Punkte hat.
help-learn = Hilfe und Extras
help-hint = Markiert die Zahlen, auf die es ankommt; nochmal drücken zeigt das Feld und den Grund. Der Knopf % zeigt die Minenchance jedes Felds. Mit Hilfe gibt es keine Bestzeit.
help-review = Bewertet nach dem Spiel jeden Zug danach, was zu dem Zeitpunkt zu sehen war. Der Ring zeigt den gespielten Zug, der Stern einen besseren.
help-daily = Dasselbe Brett für alle, neu um Mitternacht UTC. Dein erster Versuch zählt, ohne Tipps. Spiel jeden Tag, damit deine Serie hält.
help-keys = Tasten auf dem Spielfeld
keys-arrows = Die *Pfeiltasten* bewegen die Auswahl. Pos1, Ende, Bild auf und Bild ab springen an die Ränder.
keys-tap = *Eingabetaste* und *Leertaste* wirken wie Antippen.
demo-about = Wähle ein Spiel, probiere es aus und füge einen der beiden Codeschnipsel in eine beliebige Seite ein.
demo-choices = Optionen
demo-preview = Vorschau
demo-event = Letztes Ereignis:
demo-size = Größe
demo-size-about = Spalten x Zeilen / Minen
demo-language-own = Wie deine Seite
demo-theme-own = Wie beim Spieler
demo-kind-own = Je nach Stellung
demo-controls = Bedienelemente
demo-controls-all = Alle
demo-controls-none = Nur dieses Spiel
demo-hints = Tipps
demo-on = An
demo-off = Aus
demo-accent = Akzentfarbe
demo-accent-pick = Farbe wählen
demo-accent-about = Eine beliebige CSS-Farbe.
demo-accent-refused = Das ist keine Farbe und wird daher weggelassen.
demo-board = Dein eigenes Brett
demo-board-about = Zum Spielen: MBF-Hex, ein ZiNi-Link oder eine Mines-ID.
demo-puzzle = Dein eigenes Rätsel
demo-puzzle-about = Zum Lösen: eine Stellungszeile oder der Link, den „Teilen“ für eine Stellung oder ein Rätsel liefert.
demo-relays = Relays
demo-relays-about = Nostr-Relays, durch Kommas getrennt. Sind welche angegeben, können Spieler einen Freund einladen.
demo-element = Das Element
demo-element-about = Es passt sich seinem Inhalt an und meldet deiner Seite, wann ein Spiel beginnt und endet.
demo-element-copy = Element kopieren
demo-iframe = Ein einfaches iframe
demo-iframe-about = Für Websites, die keine Skripte erlauben. Das Spiel passt sich der Größe an, die du vorgibst.
demo-iframe-copy = iframe kopieren
places = Bereiche
place-play = Spielen
place-friends = Freunde
place-you = Du
advanced = Erweitert
talk = Gegner sprechen
friends-about = Schick einen Link und spielt, wo ihr wollt. Ohne Konto, und niemand kann spicken.
friends-invite = Jemanden einladen
friends-here = Zu zweit an diesem Gerät
statistics-empty = Hier erscheinen deine Siege gegen jeden Gegner, deine Bestzeiten in Klassik und deine Tagesserien.
share-what = Was teilen?
share-link = Den Link
share-picture = Ein Bild vom Ergebnis
daily-streak = Tage in Folge
daily-rival = Dein Gegner ist { $name }.
daily-puzzle-about = Eine Stellung, ein Versuch.
daily-puzzle-won = Im ersten Versuch gelöst
daily-puzzle-lost = Im ersten Versuch verfehlt
daily-all-done = Das waren alle drei für heute!
daily-past = { DAY($day) }, als Training.
daily-today = Heute
daily-calendar = Kalender
daily-earlier = Voriger Monat
daily-later = Nächster Monat
daily-day = { DAY($day) }: { $count } von 3 gewonnen
stage-won = Gewonnen
stage-lost = Gespielt
stage-begun = Begonnen
stage-untried = Offen
learn-next = Dein nächster Schritt
learn-all-done = Alle Lektionen geschafft. Bleib mit Rätseln in Form.
rush = Rätselsprint
rush-brief = Drei Minuten, drei Fehlversuche.
rush-about = Finde in jeder Stellung eine sichere Mine. Du hast drei Minuten und drei Fehlversuche, und es wird immer schwerer.
rush-start = Start
rush-score = Punkte: { $count }
rush-best = Rekord: { $count }
rush-record = Neuer Rekord: { $count }!
rush-lives = Fehlversuche übrig: { $count }
rush-missed = Fehlversuch { $number } ansehen
rush-slip = Daneben. Du kannst es dir nachher ansehen.
rush-time-up = Die Zeit ist um.
rush-out = Drei Fehlversuche.
puzzles-by-kind = Rätsel einer Art
star-all = Keine Hilfe, und keine sichere Mine ausgelassen!
talk-beginner-hello = Piep! Ich picke da, wo zuletzt gegraben wurde.
talk-beginner-streak = So viele! War ich das? Piep!
talk-beginner-your-streak = Oh, wie hast du die alle gefunden?
talk-beginner-regret = Hoppla. Da hab ich ein großes Loch gepickt, was?
talk-beginner-ahead = Ich bin vorn! Ich! Piep, piep!
talk-beginner-behind = Du hast mich überholt! Bist du schlau.
talk-beginner-near = Nur noch eine für mich? Echt?
talk-beginner-your-near = Nur noch eine für dich. Fiep!
talk-beginner-bomb = Bumm! Ich konnte nicht mehr warten!
talk-beginner-won = Gewonnen? Ich? Gewonnen! Nochmal, nochmal!
talk-beginner-lost = Du hast gewonnen! Das war lustig. Piep!
talk-easy-hello = Eine Zahl nach der anderen, und nicht trödeln!
talk-easy-streak = Hopp, hopp, hopp! Was für ein Lauf.
talk-easy-your-streak = Heilige Möhre! Bist du flink.
talk-easy-regret = Oje. Erst gesprungen, dann geguckt.
talk-easy-ahead = In Führung gehoppelt!
talk-easy-behind = Du bist glatt an mir vorbeigehüpft.
talk-easy-near = Noch ein Hopser, dann bin ich daheim.
talk-easy-your-near = Dir fehlt nur eine. Ach, meine Löffel!
talk-easy-bomb = Keine Zeit zum Graben. Fang!
talk-easy-won = Als Erster im Bau! Noch ein Rennen?
talk-easy-lost = Du warst schneller, ganz klar.
talk-casual-hello = Mmh, so viel schönes, unberührtes Gras!
talk-casual-streak = Oink! Ein ganzer Trog voll.
talk-casual-your-streak = Lass mir auch was übrig!
talk-casual-regret = Ich mach ein Schlammbad, und du springst rein.
talk-casual-ahead = Rüssel vorn!
talk-casual-behind = Du hast die Nase vorn. Oink.
talk-casual-near = Eine passt noch rein.
talk-casual-your-near = Noch ein Happen, dann hast du’s.
talk-casual-bomb = Ein ganzer Teller mit einem Happs!
talk-casual-won = Köstlich! Wer will Nachschlag?
talk-casual-lost = Du hast gewonnen. Der Schlamm war trotzdem herrlich.
talk-medium-hello = Lampe an. Ich grabe nach zwei Zahlen zugleich.
talk-medium-streak = Da bin ich auf eine Ader gestoßen.
talk-medium-your-streak = Eine reiche Ader hast du da gefunden.
talk-medium-regret = Das Leerfeld hätte ich zulassen sollen.
talk-medium-ahead = An die Spitze gebuddelt.
talk-medium-behind = Du hast dich vorbeigegraben. Zurück ans Werk.
talk-medium-near = Noch eine, dann ist Schicht im Schacht.
talk-medium-your-near = Noch eine, und du siehst Tageslicht.
talk-medium-bomb = Manchmal muss ein Bergmann sprengen.
talk-medium-won = Ein gutes Tagwerk. Morgen um dieselbe Zeit?
talk-medium-lost = Helm ab vor dir. Gut gegraben.
talk-hard-hello = Ich kenne die Chancen und nehme die beste.
talk-hard-streak = Saubere Serie. Die Chancen meinten es gut.
talk-hard-your-streak = Hmpf. Ordentliche Serie.
talk-hard-regret = Die Kaskade kam mich teuer. Hmpf.
talk-hard-ahead = Ich führe. Bis jetzt.
talk-hard-behind = Du führst. Ist notiert.
talk-hard-near = Noch eine. Ich habe nachgezählt.
talk-hard-your-near = Dir fehlt eine. Ich habe nachgezählt.
talk-hard-bomb = Beste Chancen auf dem Spielfeld. Bumm.
talk-hard-won = Die Rechnung ging auf. Gutes Spiel.
talk-hard-lost = Geschlagen. Ich werde nachrechnen.
talk-sharp-hello = Wollen wir? Ich warte nie.
talk-sharp-streak = Ein hübscher kleiner Beutezug.
talk-sharp-your-streak = Sieh an, welch ein Fang.
talk-sharp-regret = Wie nachlässig von mir. Gern geschehen.
talk-sharp-ahead = Und schon schleiche ich in Führung.
talk-sharp-behind = An mir vorbeigeschlichen. Elegant.
talk-sharp-near = Noch eine, und ich empfehle mich.
talk-sharp-your-near = Nur noch eine bis zum Ziel? Wie aufregend.
talk-sharp-bomb = Die hatte ich eigens für dich aufgehoben.
talk-sharp-won = Es war mir ein Vergnügen. Beehre mich wieder.
talk-sharp-lost = Ausgefuchst! Mein Kompliment.
talk-expert-hello = Lass dir Zeit. Ich tue es gewiss.
talk-expert-streak = Geduld trägt Früchte.
talk-expert-your-streak = Eine überaus gelehrte Serie.
talk-expert-regret = Diese Kaskade war unklug von mir.
talk-expert-ahead = Die Führung ist mein, einstweilen.
talk-expert-behind = Du liegst in Führung. Bemerkenswert.
talk-expert-near = Nur eine einzige fehlt mir noch.
talk-expert-your-near = Dir fehlt lediglich eine. Schuhu.
talk-expert-bomb = Mir scheint, der Augenblick war gekommen.
talk-expert-won = Ein würdiger Wettstreit. Komm bald wieder.
talk-expert-lost = Heute Nacht warst du weiser.
talk-expert-waited = Ein Wartezug. Nun bist du an der Reihe.
talk-master-hello = Nase bereit. Dafür habe ich trainiert.
talk-master-streak = Ein paar erschnüffelt. Zeit fürs Leckerli!
talk-master-your-streak = Du wärst eine prima Minenratte.
talk-master-regret = Die Kaskade geht auf mich. Gut eingesammelt.
talk-master-ahead = Ich habe die Nase vorn.
talk-master-behind = Du führst. Meine Schnurrhaare zucken.
talk-master-near = Eine muss ich noch finden.
talk-master-your-near = Noch eine, dann hast du es geschafft.
talk-master-bomb = Ich schnüffle lieber, aber so ging es auch.
talk-master-won = Spielfeld erledigt. Danke für die Mitarbeit.
talk-master-lost = Du hast einen Profi geschlagen. Sei stolz!
talk-master-waited = Der Zug verrät nichts. Du bist dran.

## The speed coach, for Classic

speed = Tempo
speed-working = Jeder Zug wird gestoppt…
speed-parts = Wo die Zeit blieb
speed-method = Jede Wartezeit wird dem einfachsten Beweis für den Zug zugerechnet, der sie beendet hat. Der Coach sieht nicht, wohin du geschaut hast.
part-one = Eine Zahl
part-pattern = Muster { $pattern }
part-set = Mehrere Zahlen
part-count = Minen zählen
part-travel = Wege
part-flagging = Flaggen
part-guess = Raten
part-hunting = Suchen
practise-reading = Das solltest du üben: { $name }. Es dauerte etwa { $time } länger als nötig.
practise-travel = Räume einen Bereich fertig, bevor du ihn verlässt: Wege über das Spielfeld kosteten etwa { $time }.
practise-flagging = Setze Flaggen nur, wo ein Chord folgt: Die übrigen kosteten etwa { $time }.
practise-guess = Ist nichts sicher, rate sofort: Das Zögern kostete etwa { $time }.
practise-hunting = Steckst du fest, nimm erst ein leichtes Feld: Zu suchen, obwohl es eines gab, kostete etwa { $time }.
practise-longer = Dieses Spiel war zu kurz, um eine Gewohnheit zu zeigen. Spiel ein längeres oder probier die Übung.
practise-evenly = Keine einzelne Gewohnheit bremst dich, also übe, die leichten Felder früher zu sehen.
speed-stalls = Längste Pausen
speed-stall = Zug { $move } · { $time } · { $name }
stall-easy = Das Feld mit Stern wäre zu haben gewesen.
stall-nothing-easy = Hier war kein Feld leicht.
speed-map = Zeit auf dem Spielfeld
speed-pace = Tempo, bis zu { NUMBER($rate, minimumFractionDigits: 1) } 3BV/s
speed-clicks = Klicks
clicks-made = Gemachte Klicks
clicks-bbbv = Minimum ohne Flaggen (3BV)
clicks-zini = Ungefähres Minimum mit Chords (ZiNi)
wasted-flags = Flaggen, die kein Chord nutzte
wasted-chords = Chords, die nichts öffneten
wasted-digs = Klicks, die ein Chord oder eine Kaskade erspart hätte
speed-trends = Der Median deiner Zeit je Muster in deinen letzten Klassik-Spielen. Niedriger ist schneller.
speed-trends-empty = Beende ein Klassik-Spiel, dann erscheint hier deine Zeit je Muster.
drill = Übung
drill-of = Übung: { $name }
drill-about = Öffne in { $count } Stellungen je ein sicheres Feld, so schnell du kannst. Ein Fehlgriff kostet { $seconds } s.
drill-median = Dein Median ist { $time }.
drill-before = Der Median deiner letzten Übung war { $time }.
drill-first = Versuche es noch einmal, um ihn zu unterbieten.
speed-race = Gegen dieses Tempo
ghost = Geist in Klassik
ghost-off = Keiner
ghost-best = Meine Bestzeit
ghost-replay = Aufzeichnung
ghost-bar = Dein Fortschritt, darunter der des Geists
