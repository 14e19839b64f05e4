### Model-made, and not checked by a native speaker.
###
### mine: mine; square: case; field: terrain; board: grille; flag: drapeau; dig: creuser;
### chord: clic groupé; flood: cascade; blank: case vide; sure mine: mine certaine;
### safe square: case sûre; waiting move: coup d’attente; guess: pari (no-guess: sans hasard);
### rival: adversaire; hint: indice; review: analyse; puzzle: problème; daily: du jour; relay: relais;
### Classic: Classique; computer: ordi; miss: raté; mistake: erreur.
### bomb: bombe (never mine); throw: lancer; behind: mené (of the player: l’adversaire mène).

## The language

language-name = Français
language-direction = ltr
between-sentences = {" "}

## Loading

page-title = Duel de Mines
page-description = Le démineur en duel, où trouver des mines rapporte des points. Affrontez un ami ou un ordi qui ne triche pas, ou jouez au jeu classique. Gratuit, hors ligne, sans inscription.
page-picture = Un duel sur un terrain vert, avec des mines trouvées en orange et en bleu.
retry = Réessayer
needs-script = Duel de Mines a besoin de JavaScript, qui est désactivé dans ce navigateur.
needs-server = Duel de Mines a besoin d’un serveur web : les navigateurs ne le lancent pas depuis un fichier. Exécutez « python3 -m http.server » dans ce dossier, puis ouvrez l’adresse affichée.
needs-newer = Ce navigateur est trop ancien pour Duel de Mines, qui demande Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } ou une version plus récente.
needs-part = Un élément du jeu n’a pas pu être chargé. Vérifiez la connexion.
needs-stalled = Le jeu met longtemps à se charger. Vérifiez la connexion.
needs-webassembly = Le jeu a besoin de WebAssembly, absent ou désactivé dans ce navigateur.
needs-worker = Ce navigateur a refusé de lancer le Web Worker du jeu.
file-unreachable = Le fichier { $file } n’a pas pu être téléchargé.
file-missing = Le fichier { $file } est introuvable (HTTP { $status }).
file-stalled = Le téléchargement du fichier { $file } s’est arrêté. Vérifiez la connexion.
file-cut-short = Le fichier { $file } est tronqué.
file-damaged = Le fichier { $file } est endommagé.
file-not-run = Le fichier { $file } n’a pas pu être chargé.
python-not-started = Python n’a pas pu démarrer : { $cause }
numpy-not-imported = Impossible d’importer numpy : { $cause }
engine-fault = Le moteur du jeu n’a pas pu le faire : { $cause }
engine-stopped = Le moteur du jeu s’est arrêté avant d’avoir fini.
engine-keeps-stopping = Le moteur du jeu s’arrête sans cesse.

## Hints

hint-sure-mine = Il y a une mine certaine.
hint-safe-square = Il y a une case sûre.
hint-no-sure-mine = Il n’y a pas de mine certaine.
hint-can-wait = Il n’y a pas de mine certaine, mais vous pouvez passer la main sans risque.
hint-some-flag-wrong = Un de vos drapeaux est mal placé.
hint-flag-wrong = Ce drapeau est mal placé.
hint-look =
    { $numbers ->
        [one] Regardez le chiffre marqué.
       *[other] Regardez les chiffres marqués.
    }
hint-look-and-count =
    { $numbers ->
        [one] Regardez le chiffre marqué et comptez les mines restantes.
       *[other] Regardez les chiffres marqués et comptez les mines restantes.
    }
hint-count = Comptez les mines restantes.
hint-look-beside =
    { $numbers ->
        [one] La meilleure case touche le chiffre marqué.
       *[other] La meilleure case touche les chiffres marqués.
    }
hint-look-away = La meilleure case ne touche aucun chiffre.
hint-guess-forced = Aucune case n’est sûre : il faut parier.
hint-too-tangled = Cette position est trop complexe à calculer, et aucune règle simple ne donne de case sûre.
hint-wait = Ouvrez cette case comme coup d’attente. Elle est sûre et son chiffre se déduit déjà : elle n’apprend rien à l’adversaire.
hint-pass = Passez la main sur cette case sûre : sa probabilité de mine est de { PERCENT(0) }.
hint-best-guess = Cette case est le meilleur pari : sa probabilité de mine est de { PERCENT($percent) }.
hint-best-guess-estimate = Cette case est le meilleur pari : sa probabilité de mine est estimée à { PERCENT($percent) }.
hint-hands-over =
    En moyenne, elle offre à l’adversaire { NUMBER($mines, minimumFractionDigits: 1) } { $mines ->
        [one] mine certaine.
       *[other] mines certaines.
    }
hint-hands-seldom = Elle offre rarement une mine à l’adversaire.
hint-hands-nothing = Elle n’offre presque rien à l’adversaire.
hint-flood = La probabilité de cascade est de { PERCENT($percent) }.
hint-harmless-flood = Attendez-vous à une cascade, mais sans danger.
hint-likelier = La case la plus probable, à { PERCENT($percent) }, aide davantage l’adversaire en cas de raté.
hint-throw = C’est le moment de lancer votre bombe.
hint-bomb =
    Lancez-la sur l’étoile. Elle trouve en moyenne { NUMBER($mines, minimumFractionDigits: 1) } { $mines ->
        [one] mine, et il vous en faut { $needed }.
       *[other] mines, et il vous en faut { $needed }.
    }
proof-number =
    { $side ->
        [left] { $number } de gauche
        [right] { $number } de droite
        [upper] { $number } du haut
        [lower] { $number } du bas
       *[none] { $number }
    }
proof-one-mine =
    { $number ->
        [one] Le { $number } a seulement { $number } voisine fermée, donc cette case est une mine.
       *[other] Le { $number } a seulement { $number } voisines fermées, donc cette case est une mine.
    }
proof-one-more-mine =
    { $lacking ->
        [one] Il manque { $lacking } mine au { $number }, qui a seulement { $lacking } voisine fermée, donc cette case est une mine.
       *[other] Il manque { $lacking } mines au { $number }, qui a seulement { $lacking } voisines fermées, donc cette case est une mine.
    }
proof-one-safe =
    { $number ->
        [one] Le { $number } a déjà sa mine, donc cette case est sûre.
       *[other] Le { $number } a déjà toutes ses mines, donc cette case est sûre.
    }
proof-blank-safe = Une case vide ne touche aucune mine, donc celle-ci est sûre.
proof-two-mine-met =
    Le { $far } a son compte de mines : ses voisines fermées sont sûres. { $lacking ->
        [one] Il ne reste au { $near } qu’une case pour la mine qui lui manque, donc celle-ci est une mine.
       *[other] Il ne reste au { $near } que { $lacking } cases pour les { $lacking } mines qui lui manquent, donc celle-ci est une mine.
    }
proof-two-mine = Il faut { $lacking } mines au { $near }, et le { $far } en permet seulement { $most } dans leurs cases communes, donc cette case est une mine.
proof-two-more-mine = Il faut encore { $lacking } mines au { $near }, et le { $far } en permet seulement { $most } dans leurs cases communes, donc cette case est une mine.
proof-two-safe-full =
    { $mines ->
        [one] Le { $far } n’a qu’une voisine fermée, qui est forcément une mine.
       *[other] Le { $far } n’a que { $mines } voisines fermées, qui sont forcément des mines.
    } Le { $near } a ainsi son compte, donc cette case est sûre.
proof-two-safe-inside =
    { $lacking ->
        [one] Où que soit la mine du { $far }, elle touche aussi le { $near }.
       *[other] Où que soient les mines du { $far }, elles touchent aussi le { $near }.
    } Le { $near } a ainsi son compte, donc cette case est sûre.
proof-two-safe =
    { $room ->
        [one] Le { $far } n’a de place que pour { $room } mine à l’écart du { $near } :
       *[other] Le { $far } n’a de place que pour { $room } mines à l’écart du { $near } :
    } { $lacking ->
        [one] ils ont { $lacking } mine en commun.
       *[other] ils ont { $lacking } mines en commun.
    } Le { $near } a ainsi son compte, donc cette case est sûre.
proof-others-mine = Les autres chiffres marqués écartent certaines voisines du { $number } qui touche cette case. Il lui faut toutes les autres, donc celle-ci est une mine.
proof-others-safe =
    { $number ->
        [one] Les autres chiffres marqués montrent où est la mine du { $number } voisin, donc cette case est sûre.
       *[other] Les autres chiffres marqués montrent où sont toutes les mines du { $number } voisin, donc cette case est sûre.
    }
proof-set-mine = Sans mine ici, les { $numbers } chiffres marqués ne peuvent pas tous tomber juste, donc cette case est une mine.
proof-set-safe = Avec une mine ici, les { $numbers } chiffres marqués ne peuvent pas tous tomber juste, donc cette case est sûre.
proof-granted =
    { $mines ->
        [one] Les chiffres situent déjà { $mines } mine : il en reste { $left }.
       *[other] Les chiffres situent déjà { $mines } mines : il en reste { $left }.
    }
proof-all-placed = Les chiffres situent déjà toutes les mines, donc cette case est sûre.
proof-all-found = Toutes les mines ont été trouvées, donc cette case est sûre.
proof-all-needed =
    { $left ->
        [one] Il reste { $left } mine et aucune autre case pour elle, donc celle-ci est une mine.
       *[other] Il faut toutes les cases fermées pour les { $left } mines restantes, donc celle-ci est une mine.
    }
proof-count-mine =
    { $numbers ->
        [one] Le chiffre marqué laisse
       *[other] Les chiffres marqués laissent
    } trop peu de place ailleurs pour { $left ->
        [one] { $left } mine encore cachée
       *[other] les { $left } mines encore cachées
    }, donc cette case est une mine.
proof-count-safe =
    { $left ->
        [one] Il reste { $left } mine cachée, prise
       *[other] Il reste { $left } mines cachées, toutes prises
    } par { $numbers ->
        [one] le chiffre marqué
       *[other] les chiffres marqués
    }, donc cette case est sûre.
proof-exact-count-mine =
    Sans mine ici, impossible de placer { $left ->
        [one] { $left } mine encore cachée
       *[other] les { $left } mines encore cachées
    } en respectant { $numbers ->
        [one] le chiffre marqué
       *[other] les chiffres marqués
    }, donc cette case est une mine.
proof-exact-count-safe =
    Avec une mine ici, impossible de placer { $left ->
        [one] { $left } mine encore cachée
       *[other] les { $left } mines encore cachées
    } en respectant { $numbers ->
        [one] le chiffre marqué
       *[other] les chiffres marqués
    }, donc cette case est sûre.
proof-pattern = C’est le motif { $pattern }.

## Reviews

verdict-flag = Drapeau
verdict-unflag = Drapeau retiré
verdict-chord = Clic groupé
verdict-first-dig = Premier coup
verdict-safe = Case sûre
verdict-provable-mine = Mine prévisible
verdict-needless-guess = Pari inutile
verdict-forced-guess = Pari forcé
verdict-guess = Pari
verdict-sure-mine = Mine certaine
verdict-best = Meilleur coup
verdict-good = Bon coup
verdict-inaccuracy = Imprécision
verdict-mistake = Erreur
verdict-blunder = Gaffe
verdict-decided = La partie était presque jouée
verdict-too-tangled = Trop complexe pour juger
review-opened-nothing = Ce coup n’a rien ouvert.
review-proved = Les chiffres le prouvaient.
review-dug-mine = Cette case était forcément une mine.
review-chorded-mine = Ce clic groupé a creusé une case qui était forcément une mine.
review-odds = La probabilité de mine était de { PERCENT($percent) }.
review-chord-odds = La probabilité que le clic groupé fasse sauter une mine était de { PERCENT($percent) }.
review-chord-doomed = Les drapeaux voisins de ce chiffre ne pouvaient pas tous être bien placés : le clic groupé faisait forcément sauter une mine.
review-odds-estimate = La probabilité de mine était estimée à { PERCENT($percent) }.
review-known-safe = Ce coup a passé la main sur une case que l’on savait sûre.
review-waited = C’était un coup d’attente, qui passe la main sans rien apprendre à l’adversaire.
review-nothing-safe = Aucune case n’était sûre.
review-missed =
    { $mines ->
        [one] Ce coup a négligé une mine certaine, sur la case étoilée.
       *[other] Ce coup a négligé { $mines } mines certaines, dont celle de la case étoilée.
    }
review-cost = En moyenne, ce coup fait tomber les chances de gagner de { PERCENT($before) } à { PERCENT($after) }.
review-star-safe = La case étoilée était sûre.
review-star-best-guess = La case étoilée était le meilleur pari, à { PERCENT($percent) }.
review-star-proved = Les chiffres marqués le prouvent.
review-star-counted = Le compte des mines restantes le prouve.
review-mine-proved = Les chiffres marqués prouvent que c’était une mine.
review-hit-mine = Ce coup a fait sauter une mine.
review-found-mine = Ce coup a trouvé une mine.
review-bomb-found =
    { $mines ->
        [0] La bombe n’a trouvé aucune mine.
        [one] La bombe a trouvé { $mines } mine.
       *[other] La bombe a trouvé { $mines } mines.
    }
review-bomb-odds =
    Une bombe à cet endroit trouve en moyenne { NUMBER($mines, minimumFractionDigits: 1) } { $mines ->
        [one] mine.
       *[other] mines.
    }
review-bomb-missed =
    C’était le moment de lancer la bombe. Sur l’étoile, elle trouve en moyenne { NUMBER($mines, minimumFractionDigits: 1) } { $mines ->
        [one] mine.
       *[other] mines.
    }
review-bomb-elsewhere = Mieux valait la lancer sur l’étoile.
review-bomb-early = Mieux valait garder la bombe et creuser la case étoilée.
review-handed =
    { $mines ->
        [one] Ce coup a offert la mine marquée.
       *[other] Ce coup a offert les { $mines } mines marquées.
    }
review-flood-handed =
    { $mines ->
        [one] Ce coup a ouvert en cascade les cases pâles et offert la mine marquée.
       *[other] Ce coup a ouvert en cascade les cases pâles et offert les { $mines } mines marquées.
    }
review-flood-harmless = Ce coup a ouvert en cascade les cases pâles sans offrir de mine.
review-hit-but =
    { $mines ->
        [one] Ce coup a trouvé une mine, mais un { $number } à cet endroit aurait offert la mine marquée.
       *[other] Ce coup a trouvé une mine, mais un { $number } à cet endroit aurait offert les { $mines } mines marquées.
    }
review-missed-but =
    { $mines ->
        [one] Ce coup n’a rien offert, mais un { $number } à cet endroit aurait offert la mine marquée.
       *[other] Ce coup n’a rien offert, mais un { $number } à cet endroit aurait offert les { $mines } mines marquées.
    }
why-wait = La case étoilée était un coup d’attente, qui n’apprend rien à l’adversaire.
why-guess-first = Il était trop tôt pour attendre : la case étoilée valait un pari, à { PERCENT($percent) }.
why-keep-wait = La case étoilée passe aussi la main, sans dépenser de coup d’attente.
why-pass = Mieux valait passer la main sur la case étoilée, qui était sûre.
why-likelier = La case étoilée avait plus de chances d’être une mine : { PERCENT($starred) } contre { PERCENT($played) }.
why-less-likely = La case étoilée était meilleure, même avec moins de chances d’être une mine : { PERCENT($starred) } contre { PERCENT($played) }.
why-not-likeliest = La case la plus probable, à { PERCENT($percent) }, aide davantage l’adversaire en cas de raté.
why-handed =
    La case entourée offre en moyenne { NUMBER($played, minimumFractionDigits: 1) } { $played ->
        [one] mine certaine
       *[other] mines certaines
    }, et la case étoilée seulement { NUMBER($starred, minimumFractionDigits: 1) }.
why-leak = La case entourée offre une mine certaine dans { PERCENT($played) } des cas, et la case étoilée dans { PERCENT($starred) } seulement.
why-leak-alone = La case entourée offre une mine certaine dans { PERCENT($played) } des cas, et la case étoilée presque jamais.
why-flood =
    { $mines ->
        [one] La case entourée déclenche une cascade dans { PERCENT($percent) } des cas, ce qui offre environ { $mines } mine.
       *[other] La case entourée déclenche une cascade dans { PERCENT($percent) } des cas, ce qui offre environ { $mines } mines.
    }
why-beside-mine = La case étoilée touche une mine trouvée : aucune cascade n’y est possible.
why-no-flood = La case étoilée ne déclenche presque jamais de cascade.
why-less-flood = La case étoilée ne déclenche une cascade que dans { PERCENT($percent) } des cas.
why-floods = La case entourée déclenche une cascade dans { PERCENT($played) } des cas, et la case étoilée dans { PERCENT($starred) }.
why-next-guess = Un raté sur la case entourée laisse à l’adversaire un pari à environ { PERCENT($played) }, contre seulement { PERCENT($starred) } sur la case étoilée.
why-last-wait = Un raté sur la case entourée laisse plus souvent le dernier coup d’attente à l’adversaire.
why-later = La case étoilée laisse à l’adversaire une position où il est plus dur de parier.
why-rival-close =
    { $mines ->
        [one] Il manquait seulement { $mines } mine à l’adversaire.
       *[other] Il manquait seulement { $mines } mines à l’adversaire.
    }
why-behind = Avec un retard de { $own }–{ $rival }, il fallait le coup le plus audacieux.
why-ahead = En menant { $own }–{ $rival }, l’essentiel est de ne rien offrir.
story-flood =
    { $mines ->
        [one] Une cascade a offert { $mines } mine.
       *[other] Une cascade a offert { $mines } mines.
    }
story-miss =
    { $mines ->
        [one] Un raté a offert { $mines } mine.
       *[other] Un raté a offert { $mines } mines.
    }
story-left-behind =
    { $mines ->
        [one] { $mines } mine certaine a été laissée à l’adversaire.
       *[other] { $mines } mines certaines ont été laissées à l’adversaire.
    }
story-turn-passed = Un raté a laissé le pari suivant à l’adversaire.
story-bad-luck = C’était de la malchance.
story-risky-and-unlucky = C’était risqué, et la malchance s’en est mêlée.
story-avoidable = Il y avait un meilleur coup.
story-lucky-guess = Un pari chanceux, à { PERCENT($percent) }, a trouvé une mine.
story-good-guess = Un pari à { PERCENT($percent) } a trouvé une mine.
story-lucky-run = En un seul tour chanceux, { $guesses } paris ont trouvé des mines.
story-fell = Les chances de gagner sont tombées de { PERCENT($before) } à { PERCENT($after) }.
story-rose = Les chances de gagner sont montées de { PERCENT($before) } à { PERCENT($after) }.
story-first-dig = Le premier coup, joué à l’aveugle, a fait sauter une mine.
story-proved-mine = Ce coup a fait sauter une mine que les chiffres désignaient déjà.
story-wrong-flag = Les chiffres montraient déjà qu’un drapeau était mal placé, et ce clic groupé s’y est fié.
story-needless-hit = Un pari inutile, à { PERCENT($percent) } de risque, a fait sauter une mine. Une autre case était sûre.
story-needless = Un pari inutile, à { PERCENT($percent) } de risque, a réussi. Une autre case était sûre.
story-guess-hit = Aucune case n’était sûre, et un pari à { PERCENT($percent) } de risque a fait sauter une mine.
story-guess-survived = Aucune case n’était sûre, et un pari à { PERCENT($percent) } de risque a réussi.
story-better-guess = Il y avait un meilleur pari.
story-scoring-flood =
    { $squares ->
        [one] Ce coup a rapporté { $squares } case.
       *[other] Une cascade a rapporté { $squares } cases.
    }
story-even = Aucun coup n’a fait basculer cette partie à lui seul.
totals-nothing = Il n’y avait aucune décision à évaluer.
totals-faultless =
    { $moves ->
        [one] La seule décision était bonne.
        [2] Les deux décisions étaient bonnes.
       *[other] Les { $moves } décisions étaient toutes bonnes.
    }
totals-faults =
    { $moves ->
        [one] Sur { $moves } décision,
       *[other] Sur { $moves } décisions,
    } { $mistakes ->
        [0] aucune erreur
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }{ $inaccuracies ->
        [0] {"."}
        [one] {" "}et { $inaccuracies } imprécision.
       *[other] {" "}et { $inaccuracies } imprécisions.
    }
totals-luck-duel =
    Les paris { $hits ->
        [0] n’ont trouvé aucune mine
        [one] ont trouvé { $hits } mine
       *[other] ont trouvé { $hits } mines
    }, contre { NUMBER($expected, minimumFractionDigits: 1) } avec une chance moyenne.
totals-luck-classic =
    { $guesses ->
        [one] Les chances de survivre au seul pari étaient de { PERCENT($percent) }.
        [2] Les chances de survivre aux deux paris étaient de { PERCENT($percent) }.
       *[other] Les chances de survivre aux { $guesses } paris étaient de { PERCENT($percent) }.
    }

## Guessing in Classic

guess-estimate = Cette case a la plus faible probabilité de mine, estimée à { PERCENT($percent) }.
guess-safest = Cette case a la plus faible probabilité de mine : { PERCENT($percent) }.
guess-little-riskier = Cette case est un peu plus risquée que la plus sûre : sa probabilité de mine est de { PERCENT($percent) }, contre { PERCENT($lowest) }.
guess-riskier = Cette case est plus risquée que la plus sûre : sa probabilité de mine est de { PERCENT($percent) }, contre { PERCENT($lowest) }.
guess-fifty-fifty = C’est un 50/50 qu’aucune autre case ne pourra trancher : autant le tenter maintenant.
guess-safe-or-fifty-fifty = La probabilité de mine de cette case est de { PERCENT($percent) }. Soit elle est sûre, soit elle fait partie d’un 50/50 qu’aucune autre ne pourra trancher : autant la tenter maintenant.
guess-pocket = Rien d’extérieur ne peut aider dans cette zone isolée, alors réglez-la maintenant : c’est cette case qui la démine le plus souvent.
guess-lively = La case la plus sûre ne peut afficher qu’un seul chiffre : elle ne vous apprendrait rien.
guess-averts = Ouvrir celle-ci maintenant peut éviter un 50/50 plus tard.
guess-next = Si elle est sûre, elle devrait vous laisser de meilleurs coups ensuite.
guess-reveals = Si elle est sûre, son chiffre devrait vous en apprendre plus.
guess-sure-progress = Si elle est sûre, elle désigne forcément une autre case sûre.
guess-progress = Si elle est sûre, elle désigne une autre case sûre dans { PERCENT($percent) } des cas.
guess-endgame = Avec un jeu parfait, elle gagne dans { PERCENT($percent) } des cas, et aucune case ne fait mieux.
guess-star-odds = La probabilité de mine de la case étoilée était de { PERCENT($percent) }.
guess-star-safer = La case étoilée était moins risquée : sa probabilité de mine était de { PERCENT($percent) }.
guess-star-endgame = Avec un jeu parfait, la case étoilée gagne dans { PERCENT($starred) } des cas, et la case entourée dans { PERCENT($played) }.
guess-star-pocket = Avec un jeu parfait, la case étoilée démine cette zone isolée dans { PERCENT($starred) } des cas, et la case entourée dans { PERCENT($played) }.
guess-star-narrowly = Avec un jeu parfait, la case étoilée gagne un tout petit peu plus souvent.
guess-star-lively = La case entourée ne pouvait afficher qu’un seul chiffre : elle ne pouvait rien vous apprendre.
guess-star-progress = Si elle est sûre, la case étoilée désigne une autre case sûre dans { PERCENT($starred) } des cas, et la case entourée dans { PERCENT($played) }.
guess-star-next = La case étoilée laisse en général de meilleurs coups ensuite.
guess-star-averts = La case étoilée peut éviter un 50/50 plus tard.
guess-star-reveals = Le chiffre de la case étoilée vous en apprend en général plus.

## Refusals

fault = Une erreur s’est produite : { $cause }
refused-grid-size = Chaque côté doit faire de 1 à { $most } cases, et non { $size }.
refused-off-grid = La case { $square } est hors du terrain de { $size }.
refused-game-name = Le jeu doit être duel ou classic, et non { $given }.
refused-duel-field = Un terrain de duel doit être { ANY($names) }, et non { $given }.
refused-field-sides = Un terrain doit avoir de { $least } à { $most } colonnes et lignes.
refused-field-mines = Un terrain de { $size } doit avoir de 1 à { $most } mines.
refused-classic-field = En Classique, le terrain doit être { ANY($names) }, ou bien une taille comme 30x16/99, et non { $given }.
refused-level-name = Le niveau doit être { ANY($names) }, et non { $given }.
refused-nothing-closed = Il n’y a aucune case fermée à ouvrir.
refused-game-over = La partie est terminée.
refused-off-field = Cette case est hors du terrain.
refused-chord-for-two = Il n’y a pas de clic groupé dans une partie à deux.
refused-chord-closed = La case { $square } n’est pas ouverte : le clic groupé y est impossible.
refused-already-open = La case { $square } est déjà ouverte.
refused-flagged = La case { $square } porte un drapeau.
refused-duel-flags = Un duel n’a ni drapeaux ni clics groupés.
refused-no-bombs = Cette partie se joue sans bombes.
refused-not-behind = Seul le camp mené au score peut lancer sa bombe.
refused-bomb-thrown = Chaque camp a une bombe par partie, et celle-ci a déjà été lancée.
refused-bomb-nothing-closed = Une bombe doit couvrir une case fermée.
refused-players = Une partie a 1 ou 2 joueurs, et non { $players }.
refused-first-side = Le camp { $side } ne peut pas jouer en premier.
refused-even-mines = Un duel demande un nombre impair de mines.
refused-start-without-layout = Une case de départ demande une disposition explicite.
refused-layout-mines =
    { $mines ->
        [one] La disposition ne contient pas { $mines } mine, comme le veut le terrain.
       *[other] La disposition ne contient pas { $mines } mines, comme le veut le terrain.
    }
refused-all-mines = Toutes les cases sont des mines : il n’y a rien à ouvrir.
refused-start-unsafe = La case de départ doit être une case sûre du terrain.
refused-too-dense =
    { $mines ->
        [one] Un terrain de { $size } avec { $mines } mine est trop dense pour créer une grille sans hasard.
       *[other] Un terrain de { $size } avec { $mines } mines est trop dense pour créer une grille sans hasard.
    }
refused-impossible-number = Aucune disposition des mines ne correspond au chiffre en { $square }.
refused-impossible-numbers = Aucune disposition des mines ne correspond aux chiffres autour de { $square }.
refused-impossible-count =
    { $mines ->
        [one] Aucune disposition de { $mines } mine ne correspond à ces chiffres.
       *[other] Aucune disposition de { $mines } mines ne correspond à ces chiffres.
    }
refused-too-complex = Cette position a trop de dispositions imbriquées pour les compter.
refused-link-too-long = Ce lien est trop long pour être une partie.
refused-link-no-game = Ce lien ne contient aucune partie de Duel de Mines.
refused-link-cut = Ce lien est tronqué.
refused-record-too-long = Cet enregistrement de partie est trop long : plus de { $most } caractères.
refused-not-record = Ce n’est pas un enregistrement de partie de Duel de Mines.
refused-record-newer = Cette partie vient d’une version plus récente de Duel de Mines.
refused-record-altered = Cet enregistrement de partie a été tronqué ou modifié.
refused-record-level = Un enregistrement de partie indique un niveau quand l’ordi joue, et seulement dans ce cas.
refused-record-moves = Les coups de cet enregistrement de partie sont illisibles.
refused-position-type = Une position doit être du texte, et non { $type }.
refused-position-found =
    { $found ->
        [one] Les lignes montrent { $found } mine trouvée, mais le terrain en a seulement { $mines }.
       *[other] Les lignes montrent { $found } mines trouvées, mais le terrain en a seulement { $mines }.
    }
refused-position-sum =
    { $found ->
        [one] Le score { $score } ne correspond pas à { $found } mine trouvée.
       *[other] Le score { $score } ne correspond pas aux { $found } mines trouvées.
    }
refused-position-parts = Une position a quatre éléments, COLSxROWS MINES MOVER:RIVAL ligne/ligne/..., et non { $parts }.
refused-position-square = La ligne { $row } contient { $given }, mais une case s’écrit . ou * ou de 0 à 8.
refused-position-rows =
    { $rows ->
        [one] La taille indique { $rows } ligne, mais la position en a { $given }.
       *[other] La taille indique { $rows } lignes, mais la position en a { $given }.
    }
refused-position-row =
    { $given ->
        [one] La ligne { $row } a { $given } case, mais la taille en indique { $cols }.
       *[other] La ligne { $row } a { $given } cases, mais la taille en indique { $cols }.
    }
refused-position-size = La taille doit s’écrire COLSxROWS, et non { $given }.
refused-position-mines = Le nombre de mines doit être un entier, et non { $given }.
refused-position-score = Le score doit s’écrire MOVER:RIVAL, et non { $given }.
refused-position-bombs = Les bombes doivent s’écrire comme bombs=1:0, avec 1 ou 0 pour chaque camp, et non { $given }.
refused-not-text = Ce n’est pas du texte UTF-8 ou UTF-16.
refused-on-line = Ligne { $line } : { $problem }
refused-board-too-large = Cela dépasse 1 Mo : c’est bien trop pour une grille.
refused-board-empty = Il n’y a pas de grille ici : l’entrée est vide.
refused-board-format = Le texte { $given } n’est ni une grille, ni une position, ni un lien lisible.
refused-board-picture = C’est une image, et on ne peut pas y lire une grille.
refused-board-foreign = Ce fichier est d’un autre type : ce n’est ni une grille ni une position.
refused-replay-format = Les replays { $format } ne peuvent pas être lus, seulement AVF, EVF et RMV.
refused-replay-large = Ce replay est trop gros : plus de { $most } Mo.
refused-replay-cut = Ce replay { $format } a été tronqué.
refused-replay-damaged = Ce replay { $format } est endommagé.
refused-replay-newer = Ce replay { $format } est d’une version trop récente pour être lu.
refused-replay-rules = Ce replay annonce une victoire, mais ses clics ne gagnent pas selon les règles classiques.
refused-replay-variant = Ce replay vient d’une variante qui continue d’ouvrir des cases toute seule, et ne peut pas être lu.
refused-typed-square = La ligne { $row } contient { $given }, qui n’est pas une case. Utilisez 0 à 8, x pour une case fermée, F pour un drapeau et * pour une mine.
refused-typed-ragged = La ligne { $row } a une largeur de { $given }, et les autres de { $cols }.
refused-typed-gaps = La ligne { $row } a des espaces qui peuvent être des cases ou non. Écrivez 0 pour une case vide.
refused-typed-blank-or-closed = À la ligne { $row }, { $given } peut être une case vide ou une case fermée. Écrivez 0 pour une case vide.
refused-typed-number = Le { $number } de la ligne { $row }, colonne { $column }, ne correspond pas aux mines qui l’entourent.
refused-typed-labels = Les nombres qui se suivent à partir de la ligne 1 peuvent être des repères ou des cases. Numérotez à la fois les lignes et les colonnes, ou ne numérotez rien.
refused-typed-two = La ligne { $line } semble commencer une deuxième grille. Donnez-en une seule à la fois, sans ligne vide à l’intérieur.
refused-typed-totals = Deux totaux de mines sont indiqués : { $one } et { $other }.
refused-typed-large = C’est trop grand pour une grille saisie, qui a au plus { $most } lignes et colonnes.
refused-no-total = Indiquez combien de mines le terrain compte en tout.
refused-record-case = Les majuscules et minuscules de ce lien ont été modifiées en route, ce qui le rend illisible. Redemandez le lien.
refused-analysis-missing = Il manque à ce lien analysis=, la position : il est peut-être tronqué.
refused-analysis-digit = Dans ce lien, analysis= contient { $given }, mais n’admet que 0-9, a-z et A-Z.
refused-analysis-length = Dans ce lien, analysis= est tronqué ou endommagé : ses cases ne correspondent pas à sa taille.
refused-analysis-number = Dans ce lien, analysis= est endommagé : il donne un nombre supérieur à 8.
refused-address-short =
    { $wanted ->
        [one] Dans ce lien, m= est tronqué : { $size } demande { $wanted } chiffre, et non { $given }.
       *[other] Dans ce lien, m= est tronqué : { $size } demande { $wanted } chiffres, et non { $given }.
    }
refused-address-long =
    { $wanted ->
        [one] Dans ce lien, m= est trop long : { $size } demande { $wanted } chiffre, et non { $given }.
       *[other] Dans ce lien, m= est trop long : { $size } demande { $wanted } chiffres, et non { $given }.
    }
refused-address-twice = Ce lien donne deux fois { $name }=.
refused-address-no-size = Il manque à ce lien b=, la taille de la grille.
refused-address-no-mines = Il manque à ce lien m=, les mines : il est peut-être tronqué.
refused-address-digit = Dans ce lien, m= contient { $given }, mais n’admet que 0-9 et a-v.
refused-address-size = Dans ce lien, b= doit valoir 1, 2, 3, ou une largeur et une hauteur, et non { $given }.
refused-mbf-short =
    { $mines ->
        [one] Ce n’est pas un MBF, ou il est tronqué : { $mines } mine occupe { $wanted } octets, et non { $given }.
       *[other] Ce n’est pas un MBF, ou il est tronqué : { $mines } mines occupent { $wanted } octets, et non { $given }.
    }
refused-mbf-long =
    { $mines ->
        [one] Ce n’est pas un MBF, ou il est trop long : { $mines } mine occupe { $wanted } octets, et non { $given }.
       *[other] Ce n’est pas un MBF, ou il est trop long : { $mines } mines occupent { $wanted } octets, et non { $given }.
    }
refused-hex-digit = Le caractère { $given } n’est pas un chiffre hexadécimal.
refused-hex-pairs = Chaque octet d’un MBF hexadécimal demande deux chiffres.
refused-hex-half-byte = Ce MBF hexadécimal est tronqué : il finit par un demi-octet.
refused-mbf-head = Ce MBF est tronqué : il lui manque sa taille ou son nombre de mines.
refused-mbf-twice = Ce MBF cite deux fois la mine en { $square }.
refused-mine-file-square = Le caractère { $given } n’est pas une case : utilisez 0-8, H ou F.
refused-mine-file-row =
    { $given ->
        [one] La ligne a { $given } case, et non { $cols }.
       *[other] La ligne a { $given } cases, et non { $cols }.
    }
refused-mine-file-short =
    { $given ->
        [one] La position s’arrête après { $given } ligne sur { $rows }.
       *[other] La position s’arrête après { $given } lignes sur { $rows }.
    }
refused-mine-file-long =
    { $rows ->
        [one] L’en-tête annonce { $rows } ligne, mais le texte continue ensuite.
       *[other] L’en-tête annonce { $rows } lignes, mais le texte continue ensuite.
    }
refused-mines-unmarked = Cette position ne marque pas toutes les mines : ce n’est pas une grille complète.
refused-tatham-short =
    { $wanted ->
        [one] Cet ID Mines est tronqué : il lui faut { $wanted } chiffre, et non { $given }.
       *[other] Cet ID Mines est tronqué : il lui faut { $wanted } chiffres, et non { $given }.
    }
refused-tatham-long =
    { $wanted ->
        [one] Cet ID Mines est trop long : il lui faut { $wanted } chiffre, et non { $given }.
       *[other] Cet ID Mines est trop long : il lui faut { $wanted } chiffres, et non { $given }.
    }
refused-tatham-no-layout = Cet ID Mines ne contient aucune disposition : copiez l’ID de partie tel qu’il est après le premier coup.
refused-tatham-ending = Cet ID Mines doit finir par X,Y, puis m ou u, puis des chiffres hexadécimaux.
refused-tatham-start = Cet ID Mines a une mine sur sa case de départ, { $square }.
refused-no-mine-left = Il ne reste aucune mine à trouver.
refused-no-safe-left = Il ne reste aucune case sûre à trouver.
refused-bad-value = La valeur { $name } est absente ou endommagée.
refused-too-many-moves = Cette partie a trop de coups pour être enregistrée.
refused-record-illegal = Cet enregistrement de partie contient un coup illégal. { $cause }
refused-not-now = C’est impossible pour le moment.
refused-no-help = Il n’y a pas d’aide dans cette partie.
refused-game-gone = Cette partie n’est plus enregistrée ici.
refused-retry-nothing = À ce stade, la partie est terminée : revenez en arrière pour réessayer.
refused-boards-many = Il y a ici { $count } grilles : ouvrez-les une par une.
refused-import-large = Ce fichier est trop gros pour contenir des données de Duel de Mines.
refused-import-foreign = Ce n’est pas un fichier de données de Duel de Mines, ou il est tronqué.
refused-import-newer = Ce fichier vient d’une version plus récente de Duel de Mines.
refused-import-damaged = Rien n’a été importé : « { $name } » est endommagé dans ce fichier.
file-unreadable = Ce fichier n’a pas pu être lu.

## Choosing a game

choose-game = Jeu
choose-players = Adversaire
choose-field = Terrain
choose-level = Adversaire
choose-boards = Grilles
choose-names = Noms
game-duel = Duel
game-classic = Classique
about-duel = Trouvez plus de mines que votre adversaire.
about-classic = Déminez le terrain sans toucher de mine.
opponent-computer = Ordi
opponent-none = Aucun
about-friend = À tour de rôle, sur cet appareil.
about-field =
    { $mines ->
        [one] { $cols }×{ $rows }, avec { $mines } mine.
       *[other] { $cols }×{ $rows }, avec { $mines } mines.
    }
field-small = Petit
field-medium = Moyen
field-big = Grand
field-easy = Facile
field-hard = Difficile
field-daily = Du jour
field-imported = Importé
field-custom = Perso
field-size = { $cols }×{ $rows }/{ $mines }
field-no-guess = { $field }, sans hasard
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
level-master = Maître
level-beginner = Débutant
level-casual = Amateur
level-sharp = Rusé
rival-beginner = Poussin
rival-easy = Lapin
rival-casual = Porcelet
rival-medium = Taupe
rival-hard = Blaireau
rival-sharp = Renard
rival-expert = Hibou
rival-master = Rat
about-beginner = Picore près du dernier coup.
about-casual = Ne résiste pas aux grands espaces.
about-sharp = Donne peu, n’attend jamais.
chip-size = { $cols }×{ $rows }
stars-earned = Étoiles : { $count } sur { $most }
stars-about = Une étoile pour une victoire, deux sans aide, et trois sans laisser passer de mine certaine.
leaving-loses = Quitter cette partie classée pour une autre compte comme une défaite, tant que vous ne l’avez pas finie.
about-easy = Lit un chiffre à la fois.
about-medium = Compare deux chiffres.
about-hard = Joue toujours le plus probable.
about-expert = Guette votre faux pas.
about-master = Dressé à trouver les mines.
your-rating = Votre classement
stars-of = sur { $most } étoiles
boards-ordinary = Normales
boards-no-guess = Logiques
about-ordinary = De temps en temps, il faut parier.
about-no-guess = Sans hasard : la logique suffit à tout déminer.
choose-bombs = Bombes
bombs-off = Sans bombes
bombs-on = Avec bombes
about-bombs-off = Toutes les mines se trouvent en creusant.
about-bombs-on = Chaque camp a une bombe, à lancer quand il est mené.
with-bombs = { $name }, avec bombes
chip-daily = Jour nº { NUMBER($number, useGrouping: 0) }
chip-position = Position
chip-practice = Entraînement
change-game = Choisir une nouvelle partie
daily = Du jour
daily-board = Jouer la grille du jour, nº { NUMBER($number, useGrouping: 0) }
daily-result = Voir le résultat de la grille du jour, nº { NUMBER($number, useGrouping: 0) }
columns = Colonnes
rows = Lignes
mines = Mines
play = Jouer
address-unknown = Ce lien demande « { $asked } » pour { $name }. Voici { $instead } à la place.
title-against = Duel contre { $name } · { $field }
title =
    { $game ->
        [duel] Duel à deux ({ $field })
       *[classic]
            { $players ->
                [2] Classique à deux ({ $field })
               *[1] Classique ({ $field })
            }
    }

## Playing

name-you = Vous
name-sender = Votre ami
name-orange = Orange
name-blue = Bleu
name-first = J1
name-second = J2
name-given = { $name }
turn =
    { $who ->
        [you] À vous de jouer
       *[named] { $name } joue
    }
solo-start = Creusez pour débuter
solo-goal = Ouvrez les cases sûres
goal-duel =
    { $mines ->
        [one] Trouvez { $mines } mine. Une mine fait rejouer.
       *[other] Trouvez { $mines } mines. Chacune fait rejouer.
    }
goal-for-two = Un point par case. Une mine : perdu.
goal-solo = Un chiffre compte les mines voisines.
goal-safe-start = Le premier coup est toujours sûr.
goal-go-on = Partez de la zone ouverte.
goal-unsafe = Attention : le premier coup est risqué.
goal-practice = Entraînement : sans record.
tip-start = Ici, on cherche les mines ! Le premier à en trouver { $mines } gagne. Un chiffre compte les mines qui l’entourent.
tip-hit = Une mine ! Elle vaut un point, et vous rejouez.
tip-miss = Pas de mine : la main passe. Le chiffre compte les mines autour de lui, et l’adversaire s’en sert en premier.
tip-flood = Une case vide ne touche aucune mine et s’ouvre en cascade. Les mines ainsi révélées vont à qui joue ensuite.
tip-flag = Appui long ou clic droit pour poser un drapeau. Touchez un chiffre qui a tous ses drapeaux pour creuser le reste.
turns = Tours
turn-mines =
    { $mines ->
        [one] { $name } : { $mines } mine
       *[other] { $name } : { $mines } mines
    }
turn-miss =
    { $mines ->
        [0] { $name } : un { $number }
        [one] { $name } : { $mines } mine, puis un { $number }
       *[other] { $name } : { $mines } mines, puis un { $number }
    }
turn-flood =
    { $mines ->
        [0] { $name } : une cascade
        [one] { $name } : { $mines } mine, puis une cascade
       *[other] { $name } : { $mines } mines, puis une cascade
    }
turn-blast = { $name } : une mine a sauté
turn-bomb =
    { $mines ->
        [0] { $name } : une bombe, aucune mine
        [one] { $name } : { $mines } mine, à la bombe
       *[other] { $name } : { $mines } mines, à la bombe
    }
bomb = Bombe
bomb-held = A une bombe, mais pas de retard au score
bomb-ready = Peut lancer une bombe
bomb-thrown = A lancé sa bombe
aim-start = Choisissez la case à viser avec la bombe.
aim-confirm = Cible : ligne { $row }, colonne { $column }. Appuyez de nouveau sur cette case pour lancer.
tip-bomb = L’adversaire mène : vous pouvez lancer votre bombe. Elle sert surtout quand elle peut gagner la partie.
mute = Couper le son
learn = Leçons
panel = Conseils et messages
paused = En pause
loading = Chargement
loading-master = Chargement du Maître
thinking = Réflexion…
first-dig-safe = Creusez où vous voulez : le premier coup est toujours sûr.
searching = Recherche d’une grille sans hasard…
ordinary-board = Grille normale
minefield = Terrain miné
score-bar = Score
mines-left = Mines restantes
best-time = Record
time = Temps
new-game = Nouvelle partie
pause = Pause
resume = Reprendre
dig = Creuser
flag = Drapeau
chord = Clic groupé
hint = Indice
show-hint = Montrer
close-hint = Fermer l’indice
chances = Probabilités sur le terrain
chances-exact = Probabilités de mine, en pourcentage.
chances-estimated = Probabilités de mine estimées, en pourcentage.
chances-elsewhere = Chaque case fermée sans valeur : { PERCENT($percent) }.
enlarge = Agrandir le terrain
fit = Voir tout le terrain
cancel = Annuler
close = Fermer
dismiss = Ignorer
done = Terminé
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
        [you] Victoire { $own }–{ $rival }
       *[named] { $name } gagne { $own }–{ $rival }
    }
won-anyway =
    { $who ->
        [you] Victoire
       *[named] { $name } gagne
    }
you-resigned = Vous abandonnez
unfinished = Arrêt à { $own }–{ $rival }
lost = Défaite { $own }–{ $rival }
drawn = Égalité { $own }–{ $rival }
solo-won = Déminé en { $time }
best-time-set = Record : { $time } !
solo-lost =
    { $who ->
        [you] Vous avez sauté
       *[named] Une mine a sauté
    }
result-best = Votre record est de { $best }.
result-no-time = Le premier coup a tout déminé, ce qui ne compte pas comme record.
result-lasted = Après { $time }.
result-blast = { $name } : une mine a sauté.
result-series = Manches : { $first } { $wins }, { $second } { $others }.
daily-next = Prochaine grille dans { $hours } h { $minutes } min.
onward-try = Tenter { $name }
onward-next = Suivant : { $name }
result-rating = Classement : { NUMBER($before, useGrouping: 0) } → { NUMBER($after, useGrouping: 0) }.
star-unaided = Gagnez sans aide pour une deuxième étoile.
star-flawless = Prenez chaque mine certaine pour une troisième étoile.
lesson-offer = Leçon : { $name }
onward-daily =
    { $game ->
        [duel] Duel du jour
       *[classic] Classique du jour
    }
caveat-known = Entraînement.
caveat-assisted = Avec aide.
measure-3bv = 3BV { $whole }
measure-3bv-part = 3BV { $solved }/{ $whole }
measure-rate = { NUMBER($rate, minimumFractionDigits: 2, maximumFractionDigits: 2) } 3BV/s
measure-clicks =
    { $count ->
        [one] { $count } clic
       *[other] { $count } clics
    }
measure-efficiency = { PERCENT($percent) } d’efficacité
play-again = Rejouer

## Spoken to those who cannot see the field

square = { $content }, ligne { $row }, colonne { $column }
square-with-chance = { $content }, mine à { PERCENT($percent) }, ligne { $row }, colonne { $column }
square-closed = fermée
square-flag = drapeau
square-query = point d’interrogation
square-wrong-flag = drapeau mal placé
square-orange = mine d’Orange
square-blue = mine de Bleu
square-mine = mine
square-exploded = mine explosée
square-blank = vide
square-number = { $number }
heard-mine =
    { $who ->
        [you] Vous avez trouvé une mine ligne { $row }, colonne { $column }.
       *[named] { $name } a trouvé une mine ligne { $row }, colonne { $column }.
    }
heard-safe =
    { $who ->
        [you] Vous avez ouvert ligne { $row }, colonne { $column } : { $number }.
       *[named] { $name } a ouvert ligne { $row }, colonne { $column } : { $number }.
    }
heard-flood =
    { $count ->
        [one] { $count } case ouverte autour de la ligne { $row }, colonne { $column }.
       *[other] { $count } cases ouvertes autour de la ligne { $row }, colonne { $column }.
    }
heard-blast = Une mine a sauté ligne { $row }, colonne { $column }.
heard-bomb =
    { $who ->
        [you] Vous avez lancé votre bombe ligne { $row }, colonne { $column }.
       *[named] { $name } a lancé une bombe ligne { $row }, colonne { $column }.
    }
heard-nothing = Rien ne s’est ouvert.
heard-score = { $first } à { $second }.
heard-flag = Drapeau posé ligne { $row }, colonne { $column }.
heard-unflag = Drapeau retiré ligne { $row }, colonne { $column }.
heard-left =
    { $count ->
        [one] Il reste { $count } mine.
       *[other] Il reste { $count } mines.
    }
heard-marked = Case marquée : ligne { $row }, colonne { $column }.

## Notices

dealt = Nouvelle partie prête.
bring-back = Récupérer
challenge = Un défi : même terrain, même départ.
board-opened = Grille ouverte.
replay-opened = Replay ouvert : { $time } · { $cleared } · { $clicks }
ended-elsewhere = Cette partie s’est terminée dans un autre onglet : ici, elle continue en entraînement.
daily-practice = Le premier essai du jour est déjà fait : c’est donc un entraînement. Une nouvelle grille arrive à minuit UTC.
daily-turned = Nouveau jour, nouvelle grille.
daily-stale = C’est la grille du { DAY($day) }.
daily-todays = Grille du jour
daily-elsewhere = La grille du jour est en cours dans un autre onglet.
storage-blocked = Ce navigateur bloque le stockage ici : les parties et les temps seront perdus à votre départ.
storage-full = Le stockage est plein : les nouvelles parties et les nouveaux temps seront perdus à votre départ.
storage-damaged = Certaines données enregistrées sont endommagées. Elles sont conservées et incluses dans les exports, mais pas utilisées.
storage-newer = Certaines données ont été enregistrées par une version plus récente de Duel de Mines. Elles sont conservées, mais pas utilisées ici.
offline-ready = Vous pouvez jouer hors ligne.
offline-no-room = Il n’y a pas assez d’espace libre pour garder le jeu hors ligne.
update-no-room = Il n’y a pas assez d’espace libre pour la nouvelle version.
update-ready = Une nouvelle version est prête. Elle démarrera à votre prochaine partie.
update-would-lose = Une nouvelle version est prête, mais ce navigateur perdra vos parties et vos temps à la mise à jour.
update-now = Mettre à jour quand même

## Stepping through a review

review = Analyse
reviewing = Analyse des coups…
review-move = Coup { $move } sur { $moves }
review-move-by = Coup { $move } sur { $moves } : { $name }
review-place = Ligne { $row }, colonne { $column }
review-star = Étoile : ligne { $row }, colonne { $column }
review-side = { $name }.
summary = Bilan
summary-accuracy = Précision
summary-pending = …
summary-points = Moments clés
summary-move = Coup { $move }.
summary-move-by = Coup { $move } : { $name }.
summary-start = Revoir les coups
learn-from-mistakes = Apprenez de vos erreurs
review-slider = Coup
review-progress = Coups analysés
previous-move = Coup précédent
next-move = Coup suivant
next-mistake = Erreur suivante
retry-here = Rejouer d’ici
retry-all = Réessayer
play-back = Revoir en temps réel
play-board = Jouer cette grille

## Sharing

share = Partager
share-this-position = Partager cette position
share-result = Résultat du jour
about-result = Il ne dévoile rien.
share-replay = Replay
about-replay = Tous les coups, avec l’analyse.
share-challenge = Défi
about-challenge = Même terrain, même départ.
share-position = Position
about-position = Seulement ce que vous voyez, à résoudre.
share-puzzle = Problème
about-puzzle = Cette position et sa question, sans la solution.
share-reply = Réponse
about-reply = Votre résultat et son replay.
reply = Répondre
your-name = Votre nom, pour les défis
daily-text =
    { $game ->
        [duel] Duel de Mines nº { NUMBER($number, useGrouping: 0) }.
       *[classic] Duel de Mines Classique nº { NUMBER($number, useGrouping: 0) }.
    }
daily-run =
    { $days ->
        [one] Série de { $days } jour.
       *[other] Série de { $days } jours.
    }
i-won = J’ai gagné { $own }–{ $rival }.
i-lost = J’ai perdu { $own }–{ $rival }.
i-cleared = J’ai tout déminé en { $time }.
i-blasted = J’ai sauté sur une mine à { PERCENT($percent) } de la grille.
challenge-text = Ferez-vous mieux sur le même terrain ?
about-todays-challenge = La grille du jour. Elle comptera comme l’essai de votre ami.
spoiler = Ceci dévoile la grille du jour.
challenge-is-daily = C’est la grille du jour : voici donc votre seul essai.
reply-text = J’ai relevé votre défi.
challenge-from = { $name } vous défie : même terrain, même départ.
challenge-score = { $name } a fait { $own }–{ $rival }.
challenge-time = { $name } a mis { $time }.
challenge-blast = { $name } a sauté sur une mine.
challenge-met = Vous avez fait mieux !
challenge-level = Vous avez fait aussi bien.
challenge-missed = Pas cette fois.
copy = Copier
copied = Copié.
copy-refused = Ce navigateur a refusé la copie. Le texte est sélectionné : à vous de le copier.

## A duel at a distance

invite = Inviter
invite-title = Duel à distance avec un ami
invitation = Invitation
invitation-text = Un duel au démineur, ça vous dit ?
invitation-code = L’invitation en QR code
invitation-about = La première personne qui l’ouvre et l’accepte joue contre vous.
invitation-open =
    En attente de votre adversaire. Vous pouvez fermer cette fenêtre et jouer entre-temps. Le lien est valable { $days ->
        [one] { $days } jour.
       *[other] { $days } jours.
    }
invitation-from = { $name } vous invite à un duel sur { $cols }×{ $rows } cases.
invitation-own = C’est votre propre invitation. Envoyez-la à un ami.
invitation-used = Cette invitation a été utilisée par quelqu’un d’autre, ou retirée. Demandez-en une nouvelle.
invitation-expired =
    { $days ->
        [one] Cette invitation date de plus de { $days } jour.
       *[other] Cette invitation date de plus de { $days } jours.
    } Demandez-en une nouvelle.
invitation-cut = Cette invitation a été tronquée ou modifiée. Demandez le lien complet.
invitation-other-version = Cette invitation vient d’une autre version de Duel de Mines. Rechargez le jeu des deux côtés, puis créez-en une nouvelle.
invitation-none = Ce texte ne contient aucune invitation. Collez le lien complet envoyé par votre ami.
paste-invitation = Coller une invitation
withdraw-brief = Retirer
choose-limit = Temps par coup
limit-0 = Illimité
limit-60 = 1 minute
limit-259200 = 3 jours
about-limit-0 = Prenez tout le temps que vous voulez pour chaque coup.
about-limit-60 = Après une minute sans coup joué, l’autre camp peut réclamer la victoire.
about-limit-259200 = Après trois jours sans coup joué, l’autre camp peut réclamer la victoire.
relays-proving = Recherche de relais qui fonctionnent…
relays-slow = Le relais est lent : il limite la fréquence d’envoi des coups. Ils finiront par passer.
relay-unreachable = { $relay } est injoignable.
relay-withholds = { $relay } accepte les messages, mais ne les restitue pas.
relay-limited = { $relay } refuse les messages, jugés trop fréquents.
relay-login = { $relay } demande de s’identifier.
relay-clock = { $relay } refuse l’heure de cet appareil.
relay-barred = { $relay } refuse ces messages. Il exige peut-être un paiement ou une adhésion.
match-ended = Votre duel contre { $name } est terminé.
play-here = Jouer ici
claim = Réclamer la victoire
time-short = Jouez maintenant, sinon { $name } pourra réclamer la victoire.
remove-match = Supprimer
quitting-resigned = Abandon…
quitting-left = Départ…
you-late = Temps écoulé
quit-late =
    { $who ->
        [you] Votre adversaire a réclamé la victoire, votre temps pour jouer étant écoulé.
       *[named] { $name } a dépassé le temps imparti.
    }
quit-crossed = Vous avez mis fin à la partie en même temps des deux côtés : elle ne compte pour personne.
rival-gone-move = { $name } est hors ligne. Vous pouvez jouer : le coup sera tranché à son retour.
fault-limit = Il indique une limite de temps qui n’était pas convenue.
friends-full = Il y a de la place pour { $most } invitations et duels en tout. Retirez d’abord une invitation ou quittez un duel.
friends-matches = Vos duels
friends-slow = Un pari n’est tranché qu’une fois la page ouverte chez votre adversaire : une partie lente demande donc beaucoup de courtes visites.
notify = M’avertir quand c’est mon tour
notify-about = Seulement tant que cette page est ouverte en arrière-plan. Une page fermée ne peut pas être avertie.
notify-refused = Ce navigateur n’autorise pas les notifications pour cette page.
row-invited = Créée le { DAY($day) }
row-left = A quitté le duel
row-offered = Veut une revanche
row-asked = Revanche proposée
row-your-turn = À vous de jouer
row-waiting = À l’adversaire
row-series = Manches { $own }–{ $rival }
withdraw = Retirer l’invitation
join = Accepter
your-name-shown = Votre nom, si vous voulez
distance-off = Les duels à distance sont désactivés ici.
relays-see = Les messages passent chiffrés par { ALL($relays) }. Les relais voient votre adresse réseau et quand vous jouez, jamais les noms ni les coups.
relays-connecting = Connexion…
relays-down = Aucun relais n’est joignable. Vérifiez la connexion et l’horloge de cet appareil.
refused-relays-count = Il faut de 1 à { $most } relais.
refused-relay = Le relais { $given } n’est pas une adresse du type wss://relay.example.org.
match-waiting-for = On attend { $name }
match-host-away = { $name } n’est pas en ligne pour le moment. Le duel commencera à son retour.
match-begun = Votre duel contre { $name } a commencé.
match-waits = Votre duel contre { $name } vous attend.
match-go = Y aller
match-elsewhere = Ce duel est ouvert dans un autre onglet.
match-needs-storage = Un duel à distance a besoin du stockage, qui est plein ou bloqué ici. Rien n’a été envoyé.
title-your-turn = ● À vous de jouer – Duel de Mines
title-distant = Duel contre { $name }
rival-here = ● en ligne
rival-away = ○ hors ligne
rival-gone = { $name } n’est pas en ligne. Vous pouvez attendre, ou quitter : la partie ne comptera alors pour personne.
rival-left = { $name } a quitté le duel.
leave-match = Quitter
resign = Abandon
play-on = Continuer
quit-resigned = { $name } a abandonné.
quit-left =
    { $who ->
        [you] Vous avez quitté la partie : elle ne compte pour personne.
       *[named] { $name } a quitté la partie : elle ne compte pour personne.
    }
quit-void = La position est devenue trop complexe à trancher : la partie ne compte pour personne.
rematch = Revanche
rematch-asked = Revanche proposée à { $name }.
rematch-offered = { $name } propose une revanche.
reaction-hello = 👋 Salut !
reaction-good = 👍 Bien joué !
reaction-wow = 😮 Waouh !
reaction-oops = 😅 Oups !
reacted = { $name } : { $words }
fault-ignored = Un message de votre adversaire a été refusé. { $cause }
fault-version = Il vient d’une autre version de Duel de Mines : rechargez le jeu des deux côtés.
fault-malformed = Il est illisible.
fault-other-match = Il appartient à un autre duel.
fault-link = Sa part du tirage au sort n’est pas celle qui était promise.
fault-moves-changed = Il modifie un coup déjà joué.
fault-out-of-turn = Il contient un coup joué hors tour.
fault-square = Il contient un coup sur une case injouable.

## The menu

menu = Menu
bring-back-previous = Récupérer la partie précédente
open-board-or-position = Ouvrir une grille ou une position
open-board = Ouvrir une grille
open-board-how = Collez une grille saisie, un lien d’ici ou d’un autre démineur, un ID de partie ou un MBF hexadécimal. Ou bien choisissez ou déposez un fichier. Un replay AVF, EVF ou RMV convient aussi.
pick-file = Choisir un fichier
open = Ouvrir
two-players = Deux joueurs
first-player = Joueur 1
second-player = Joueur 2
help-for-two = Indices et probabilités pour les deux
settings = Réglages
language = Langue
language-auto = Celle du navigateur
theme = Thème
theme-auto = Celui de l’appareil
theme-light = Clair
theme-dark = Sombre
pace = Rythme de l’ordi
pace-slow = Lent
pace-normal = Normal
pace-fast = Rapide
long-press = Appui long pour un drapeau
vibrate = Vibrer en posant un drapeau
question-marks = Points d’interrogation
upright = Pivoter les terrains larges en mode portrait
square-size = Taille des cases
square-pixels =
    { $size ->
        [0] Ajuster à l’écran
       *[other] { $size } px
    }
flags = Drapeaux
change-keys = Modifier les touches
keys = Touches
press-key = Appuyez sur une touche
rebinding = Choisissez une action, puis appuyez sur sa nouvelle touche. Échap annule et Retour arrière efface.
reset-keys = Rétablir les touches habituelles
key-button = { $action } : { $key }
key-none = Aucune
switch-tool = Basculer Creuser / Drapeau
embed-game = Mettre le jeu sur votre site
dim = Estomper les chiffres complets
pointer-keys = Les touches agissent sous le pointeur
your-data = Vos données
about-data = Vos parties, temps et réglages restent sur cet appareil. Exportez-les pour en garder une copie ou les emporter sur un autre. Ce que vous importez s’ajoute à ce qui est déjà là.
data-at-risk = Ce navigateur peut effacer vos données, comme le fait Safari après une semaine sans visite. Exportez-les de temps en temps.
install-helps = Installer l’appli, depuis le menu, aide aussi à conserver vos données.
install = Installer l’appli
install-by-hand = Dans le navigateur, choisissez Partager, puis Sur l’écran d’accueil ou Ajouter au Dock.
install-starts-empty = L’appli a ses propres données. Pour y retrouver les vôtres, exportez-les ici et importez-les là-bas.
export = Exporter dans un fichier
import = Importer un fichier
imported = Données importées.
imported-for-now = Données importées, mais ce navigateur ne les conservera pas.
import-question = Il n’y a pas de place pour tout. Parties qui disparaîtraient, les plus anciennes et les moins jouées : { $count }. Importer quand même ?
import-yes = Importer et les supprimer
about = Gratuit et open source. Sans inscription, publicité ni pistage.
licences = Licences

## Past games and statistics

past-games = Historique
no-games = Aucune partie pour l’instant.
games-kept = Cet appareil garde vos { $finished } dernières parties terminées et { $unfinished } parties inachevées. Au-delà, la partie inachevée qui a le moins de coups est supprimée.
newer-games = Parties plus récentes
older-games = Parties plus anciennes
entry-unfinished =
    { $moves ->
        [one] Inachevée, { $moves } coup
       *[other] Inachevée, { $moves } coups
    }
entry-elsewhere = Ouverte dans un autre onglet
entry-about = { $title } · { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
statistics = Statistiques
statistics-note = Une partie entamée puis quittée pour une autre compte comme jouée et non gagnée.
head-games = Parties
head-played = Jouées
head-won = Gagnées
head-wins = Victoires
head-losses = Défaites
head-streak = Série
head-longest = Série max.
head-duels = Duels contre
head-dailies = Grilles du jour
best-times = Records
watch = Replay : { $time }
head-mean-time = Temps moyen
head-mean-rate = 3BV/s moyen
head-mean-efficiency = Efficacité moy.
head-days-running = Jours de suite
head-wins-running = Série gagnante
times-caption = Les { $count } dernières victoires, de { $first } à { $last }. Plus c’est bas, plus c’est rapide.
clear-statistics = Effacer les statistiques
clear-question = Effacer toutes les statistiques et tous les records ? C’est irréversible. Les séries des grilles du jour sont conservées.
clear-yes = Effacer
clear-no = Garder

## Lessons

offer-first-lesson = Leçon express
lessons-in =
    { $game ->
        [duel] Leçons de Duel
       *[classic] Leçons de Classique
    }
lesson-done = Terminée
lesson-first = Votre premier duel
lesson-first-1 = Les mines rapportent, et un 1 en a une à côté ou en diagonale : touchez la seule voisine verte du 1 marqué !
lesson-first-2 = Le 1 marqué a sa mine, donc ses autres voisines sont sûres : touchez-en une pour voir l’effet d’un raté.
lesson-first-3 = Quelques tours plus tard, vous perdez { $own }–{ $rival }, mais le { $number } marqué n’a que deux voisines vertes : prenez les deux pour gagner !
first-duel-won = Gagné ! Il faut plus de la moitié des mines, donc pas d’égalité. L’ordi ne voit que ce que vous voyez, et tout est gratuit, sans inscription ni publicité.
lesson-collect = Mines certaines
lesson-collect-1 = Une mine fait rejouer : ramassez toutes les mines certaines avant de parier.
lesson-collect-2 = L’adversaire vient de révéler le 3 marqué, et un nouveau chiffre profite d’abord à qui joue ensuite.
lesson-collect-3 = Le 1 marqué ne permet qu’une mine dans les cases qu’il partage avec le 2 : il faut donc au 2 sa troisième case.
lesson-odds = Débuter et parier
lesson-odds-1 = Un départ ouvert comme celui-ci offre à qui commence { $sure } mines certaines et environ { PERCENT(75) } des parties : les duels débutent donc avec une seule case.
lesson-odds-2 = Au départ, un 2 donne { PERCENT($most) } à chacune de ses huit voisines, contre { PERCENT($least) } ailleurs.
lesson-odds-3 = Pariez près d’un chiffre auquel il manque beaucoup de mines sur peu de cases.
lesson-wait = Coups d’attente
lesson-wait-1 = Ce que vous révélez sert d’abord à l’adversaire : si tout pari est mauvais, ouvrez une case sûre au chiffre déjà connu.
lesson-wait-2 = Une case qui peut être vide, comme la case marquée, n’est jamais un coup d’attente : sa cascade révélerait des chiffres.
lesson-count = Compter les mines
lesson-count-1 = Vers la fin, le nombre de mines cachées décide de zones entières : il en reste { $left }, et le { $number } marqué n’en prend qu’une.
lesson-count-2 = Il ne reste qu’une mine, et les deux chiffres marqués en ont besoin.
lesson-bomb = Quand lancer la bombe
lesson-bomb-1 = Gardez la bombe pour la fin : ce qu’elle ouvre sert d’abord à l’adversaire. Prenez les mines certaines tant que cela vous laisse derrière.
lesson-bomb-2 = L’adversaire mène encore, et il vous en faut { $needed }. Une explosion peut suffire : appuyez sur Bombe et visez là où il y a le plus de mines.
lesson-bomb-won = C’est le moment de la lancer : quand elle peut gagner, ou quand l’adversaire est sur le point de le faire.
lesson-numbers = Lire les chiffres
lesson-numbers-1 = Si un chiffre a juste assez de voisines fermées, comme le 2 marqué, toutes sont des mines.
lesson-numbers-2 = Un chiffre dont chaque mine a son drapeau, comme le 1 marqué, libère le reste.
lesson-numbers-3 = Sur les bords et dans les coins, les chiffres ont moins de voisines et en disent plus : un seul de ces 3 prouve quelque chose.
lesson-chord = Le clic groupé
lesson-chord-1 = Le grand gain de temps : touchez un chiffre qui a tous ses drapeaux, et il creuse d’un coup ses autres voisines.
lesson-chord-2 = Le clic groupé se fie à vos drapeaux, et l’un des deux est mal placé : faites-le près de celui qui est prouvé.
lesson-subtract = Soustraire les chiffres
lesson-subtract-1 = Le 1 de droite met une mine dans des cases que touche aussi celui de gauche : rien ne reste pour la troisième case de celui-ci.
lesson-subtract-2 = Il faut au 2 marqué une mine de plus qu’au 1 voisin, et il n’a qu’une case rien qu’à lui.
lesson-walls = Deux murs à connaître
lesson-walls-1 = Le long d’un mur droit, 1-2-1 donne mine, sûre, mine.
lesson-walls-2 = Le long d’un mur droit, 1-2-2-1 donne sûre, mine, mine, sûre.
lesson-counter = Le compteur
lesson-counter-1 = Si vos drapeaux sont justes, le compteur règle la fin de partie : il reste une mine, et il la faut au 1 du haut comme au 2 marqué.
lesson-counter-2 = Il reste deux mines, et chaque chiffre marqué a besoin de la sienne.
lesson-guess = Quand parier
lesson-guess-1 = Pariez en dernier recours : tout semble bloqué, mais deux chiffres réunis désignent une case sûre.
lesson-guess-2 = Quand rien n’est sûr, pariez là où le risque est le plus faible.
lesson-guess-3 = À risque égal, pariez là où le chiffre vous en apprendra le plus.
lesson-two = Classique à deux
lesson-two-1 = Chaque case ouverte rapporte : qui est en retard doit tenter une cascade, plus probable avec peu de voisines.

## Positions to solve

puzzle = Problème
puzzles-mixed = Problèmes
puzzles-mine = Mine certaine
puzzles-safe = Case sûre
puzzles-wait = Coup d’attente
puzzles-guess = Meilleur pari
puzzle-rating = Votre classement en problèmes est de { NUMBER($rating, useGrouping: 0) }.
your-mistakes = Vos erreurs
place-in-series = { $place } sur { $count }
difficulty = Difficulté { $difficulty } sur { $most }
difficulty-rated = Difficulté { $difficulty } sur { $most } · Classement { NUMBER($rating, useGrouping: 0) }
task-mine = Trouvez une mine certaine
task-safe = Trouvez une case sûre
task-wait = Jouez un coup d’attente
task-guess = Faites le meilleur pari
task-likeliest = La mine la plus probable ?
task-chord = Faites un clic groupé
task-flood = Tentez une cascade
task-bomb = Lancez la bombe
task-duel = Que feriez-vous ?
task-classic = Où creuser ?
task-collect =
    { $mines ->
        [one] Trouvez { $mines } mine
       *[other] Trouvez { $mines } mines
    }
task-flag =
    { $mines ->
        [one] Posez { $mines } drapeau
       *[other] Posez { $mines } drapeaux
    }
about-task-mine = Touchez une case qui est forcément une mine. Les mines trouvées comptent toujours dans les chiffres.
about-task-safe = Touchez une case qui ne peut pas être une mine.
about-task-wait = Touchez une case sûre dont le chiffre est déjà connu, et qui n’est pas vide.
about-task-guess = Touchez la case qui donne le plus de chances de déminer tout le terrain.
about-task-duel = Aucune mine n’est certaine. Touchez une case qui vous laisse le plus de chances de gagner le duel.
about-task-classic = Aucune case n’est sûre. Faites un bon pari.
solved = C’est juste !
right-wait = Cette case ne peut afficher que le { $number } : elle n’apprend rien à l’adversaire.
right-guess = Aucune case ne fait mieux.
right-likeliest = C’est une mine dans { PERCENT($percent) } des cas, et aucune case n’est plus probable. Le reste est affaire de chance.
right-chord = Son drapeau est prouvé, donc tout ce que creuse le clic groupé est sûr.
right-flood = Elle est vide dans { PERCENT($percent) } des cas, et aucune case n’a plus de chances de déclencher une cascade.
right-bomb = Aucune zone n’est beaucoup plus riche.
wrong-bomb = Une autre zone est plus riche.
tap-bomb-first = Appuyez d’abord sur Bombe, puis visez.
guess-outlook = C’est une mine dans { PERCENT($risk) } des cas, et le meilleur jeu à partir de là gagne dans { PERCENT($percent) }.
wrong = Pas celle-ci.
wrong-guess = Une autre case gagne plus souvent.
wrong-coach = Il y a une meilleure case.
wrong-likeliest = Ce n’est une mine que dans { PERCENT($percent) } des cas. Une autre case est plus probable.
wrong-flood = Elle n’est vide que dans { PERCENT($percent) } des cas. Une autre case a plus de chances de déclencher une cascade.
wrong-wait = Elle est sûre, mais son chiffre peut aller de { $least } à { $most }, et votre adversaire l’apprendrait.
wrong-wait-blank = Elle est sûre, mais c’est une case vide, et un coup d’attente doit montrer un chiffre.
wrong-chord-count =
    { $flags ->
        [0] Elle ne touche aucun drapeau : rien ne s’ouvrirait.
        [one] Elle touche { $flags } drapeau, ce qui ne correspond pas à son chiffre : rien ne s’ouvrirait.
       *[other] Elle touche { $flags } drapeaux, ce qui ne correspond pas à son chiffre : rien ne s’ouvrirait.
    }
wrong-chord-nothing = Il ne reste rien à creuser autour.
wrong-chord-flag = Son drapeau est mal placé : le clic groupé creuserait une mine.
wrong-unsure = Ce n’est qu’un pari : c’est une mine dans { PERCENT($percent) } des cas.
wrong-could-be-safe = Ce n’est qu’un pari : les mines pourraient être là où on les voit en gris, et la case serait sûre.
wrong-could-be-mine = Ce n’est qu’un pari : les mines pourraient être là où on les voit en gris.
wrong-odds = C’est une mine dans { PERCENT($percent) } des cas.
tap-a-number = Touchez un des chiffres.
tap-a-closed-square = Touchez une des cases fermées.
tap-is-flagged = Cette case porte un drapeau. Retirez-le d’abord.
answers-several = Les { $count } cases étoilées sont toutes justes. Voici pourquoi la case entourée l’est.
wrong-sure-mine = Les chiffres prouvent que cette case est une mine.
wrong-sure-safe = Les chiffres prouvent que cette case est sûre.
show-answer = Solution
next = Suivant
next-lesson = Leçon suivante
next-puzzle = Autre problème
play-for-real = Jouer pour de bon
back-to-review = Retour à l’analyse
edit = Modifier
set-a-puzzle = Créer un problème
try-puzzle = Essayer
how-many-mines = Combien de mines ?
sketch-kept = Votre travail est conservé : « Créer un problème » le rouvre.
clear-field = Effacer
brush = Ce que peint un appui
brush-closed = Fermée
brush-mine = Mine connue
question = À trouver
refused-puzzle-kind = Le type d’un problème doit être { ANY($names) }, et non { $given }.
refused-puzzle-unanswerable =
    { $kind ->
        [mine] Cette position n’a pas de mine certaine.
        [safe] Cette position n’a pas de case sûre.
        [wait] Cette position n’a pas de coup d’attente.
       *[guess] Dans cette position, le meilleur pari ne peut pas être calculé exactement.
    }

## How to play

how-to-play = Comment jouer
help-duel = Trouvez les mines
help-duel-rules = Touchez une case verte. Une *mine* vaut un point, et vous rejouez. Une case sûre indique combien de ses huit voisines sont des mines, trouvées ou non, et *passe la main*. Une case vide ouvre toutes ses voisines. Qui trouve plus de la moitié des mines gagne : il n’y a donc pas d’égalité.
help-bombs = Avec cette option, chaque camp a une bombe, à lancer à la place d’un coup quand il est *mené*. Elle ouvre une zone de 5 × 5, en rapporte toutes les mines et *passe la main*. Appuyez sur Bombe, touchez une case pour viser, puis de nouveau pour lancer.
help-computer = L’ordi
help-honest = Il ne voit que ce que vous voyez.
help-classic = Évitez les mines
help-classic-rules = *Ouvrez toutes les cases sûres.* Un chiffre compte les mines des cases voisines. Le premier coup est toujours sûr ; creuser une mine fait perdre. Les drapeaux ne sont que des repères.
help-dig = Touchez ou cliquez.
help-flag = Appui long, clic droit, ou simple appui avec le bouton sur Drapeau.
help-chord = Touchez un chiffre qui a tous ses drapeaux pour creuser ses autres voisines ; le bouton du milieu ou les deux boutons le font aussi.
help-more = Autres façons de jouer
help-no-guess = Sans hasard : dès le premier coup, la logique suffit à déminer la grille.
term-3bv = 3BV
help-3bv = Le minimum de cases à creuser pour déminer une grille. L’efficacité est le 3BV par clic.
help-for-two-rules = Creusez à tour de rôle : chaque case ouverte vaut un point. Un drapeau ne coûte pas de tour ; pas de clic groupé. Une mine fait perdre ; sinon, le meilleur score gagne.
help-learn = Aide et bonus
help-hint = Marque les chiffres à regarder ; appuyez de nouveau pour voir la case et la raison. Son bouton % affiche la probabilité de chaque case. Pas de record avec de l’aide.
help-review = Après une partie, évalue chaque coup selon ce qui était alors visible. Le cercle est le coup joué, et l’étoile un meilleur coup.
help-daily = La même grille pour tout le monde, renouvelée à minuit UTC. Votre premier essai compte, sans indice. Jouez chaque jour pour garder votre série.
help-keys = Touches, sur le terrain
keys-arrows = Les *flèches* vous déplacent. Début, Fin, Page préc. et Page suiv. mènent aux bords.
keys-tap = *Entrée* et *Espace* équivalent à un appui.
demo-about = Choisissez un jeu, essayez-le, puis collez l’un des deux extraits de code dans n’importe quelle page.
demo-choices = Options
demo-preview = Aperçu
demo-event = Dernier événement :
demo-size = Taille
demo-size-about = Colonnes x lignes / mines
demo-language-own = Celle de votre page
demo-theme-own = Celui du joueur
demo-kind-own = Selon la position
demo-controls = Commandes
demo-controls-all = Toutes
demo-controls-none = Cette partie seulement
demo-hints = Indices
demo-on = Oui
demo-off = Non
demo-accent = Couleur d’accent
demo-accent-pick = Choisir une couleur
demo-accent-about = N’importe quelle couleur CSS.
demo-accent-refused = Ce n’est pas une couleur : cette valeur est ignorée.
demo-board = Votre propre grille
demo-board-about = À jouer : un MBF hexadécimal, un lien ZiNi ou un ID Mines.
demo-puzzle = Votre propre problème
demo-puzzle-about = À résoudre : une ligne de position, ou le lien que donne « Partager » pour une position ou un problème.
demo-relays = Relais
demo-relays-about = Des relais Nostr, séparés par des virgules. S’il y en a, les joueurs peuvent inviter un ami.
demo-element = L’élément
demo-element-about = Il s’adapte à son contenu et signale à votre page le début et la fin d’une partie.
demo-element-copy = Copier l’élément
demo-iframe = Une simple iframe
demo-iframe-about = Pour les sites qui n’autorisent pas les scripts. Le jeu s’adapte à la taille que vous lui donnez.
demo-iframe-copy = Copier l’iframe
places = Rubriques
place-play = Jouer
place-friends = Amis
place-you = Vous
advanced = Avancé
talk = Les adversaires parlent
friends-about = Envoyez un lien et jouez où que vous soyez. Pas de compte, et personne ne peut espionner.
friends-invite = Inviter un ami
friends-here = À deux sur cet appareil
statistics-empty = Vos victoires contre chaque adversaire, vos records en Classique et vos séries de jours s’afficheront ici.
share-what = Que partager
share-link = Le lien
share-picture = Une image du résultat
daily-streak = Jours d’affilée
daily-rival = Votre adversaire est { $name }.
daily-puzzle-about = Une position, un seul essai.
daily-puzzle-won = Résolu du premier coup
daily-puzzle-lost = Raté au premier essai
daily-all-done = Les trois du jour sont faits !
daily-past = { DAY($day) }, pour s’entraîner.
daily-today = Aujourd’hui
daily-calendar = Calendrier
daily-earlier = Mois précédent
daily-later = Mois suivant
daily-day = { DAY($day) } : victoires, { $count } sur 3
stage-won = Gagné
stage-lost = Joué
stage-begun = Entamé
stage-untried = À jouer
learn-next = Votre prochaine étape
learn-all-done = Toutes les leçons sont faites. Gardez la main avec les problèmes.
rush = Sprint
rush-brief = Trois minutes, trois ratés.
rush-about = Trouvez une mine certaine dans chaque position. Vous avez droit à trois minutes et trois ratés, et la difficulté augmente.
rush-start = Démarrer
rush-score = Score : { $count }
rush-best = Record : { $count }
rush-record = Nouveau record : { $count } !
rush-lives = Ratés restants : { $count }
rush-missed = Voir le raté { $number }
rush-slip = Raté. Vous pourrez le revoir ensuite.
rush-time-up = Le temps est écoulé.
rush-out = Trois ratés.
puzzles-by-kind = Problèmes d’un seul type
star-all = Sans aide, et sans laisser passer de mine certaine !
talk-beginner-hello = Piou ! Je picore là où on vient de creuser.
talk-beginner-streak = Tout ça ! C’est moi qui l’ai fait ? Piou !
talk-beginner-your-streak = Oh, comment vous avez trouvé tout ça ?
talk-beginner-regret = Oups. J’ai picoré un gros trou, hein ?
talk-beginner-ahead = Je suis devant ! Moi ! Piou piou !
talk-beginner-behind = Vous m’avez doublé ! Vous en savez, des choses.
talk-beginner-near = Plus qu’une pour moi ? Pour de vrai ?
talk-beginner-your-near = Plus qu’une pour vous. Hiii !
talk-beginner-bomb = Boum ! J’avais trop hâte !
talk-beginner-won = J’ai gagné ? J’ai gagné ! Encore, encore !
talk-beginner-lost = Vous avez gagné ! C’était rigolo. Piou !
talk-easy-hello = Un chiffre à la fois, et on ne traîne pas !
talk-easy-streak = Hop, hop, hop ! Quelle série.
talk-easy-your-streak = Par mes moustaches ! Vous êtes rapide.
talk-easy-regret = Oh là là. J’ai sauté sans regarder.
talk-easy-ahead = D’un bond, me voilà en tête !
talk-easy-behind = Vous m’avez doublé d’un bond.
talk-easy-near = Encore un bond et je suis chez moi.
talk-easy-your-near = Il ne vous en faut qu’une. Oh, mes oreilles !
talk-easy-bomb = Pas le temps de creuser. Attrapez !
talk-easy-won = Premier au terrier ! On refait la course ?
talk-easy-lost = Vous m’avez pris de vitesse, à la loyale.
talk-casual-hello = Miam, toute cette belle herbe intacte !
talk-casual-streak = Groin ! Une pleine auge.
talk-casual-your-streak = Laissez-m’en un peu !
talk-casual-regret = J’ai fait un bain de boue, et vous y avez plongé.
talk-casual-ahead = Le groin devant !
talk-casual-behind = Vous menez d’un nez. Groin.
talk-casual-near = J’ai juste la place pour une dernière.
talk-casual-your-near = Encore une bouchée et c’est à vous.
talk-casual-bomb = Toute une assiette en une bouchée !
talk-casual-won = Délicieux ! Qui veut du rab ?
talk-casual-lost = Vous avez gagné. Mais quelle bonne boue !
talk-medium-hello = Lampe allumée. Je creuse deux chiffres à la fois.
talk-medium-streak = Là, j’ai touché un filon.
talk-medium-your-streak = Un beau filon que vous avez trouvé là.
talk-medium-regret = Je n’aurais pas dû ouvrir cette case vide.
talk-medium-ahead = Un tunnel, et me voilà en tête.
talk-medium-behind = Vous avez creusé plus loin. Au boulot.
talk-medium-near = Encore une, et j’ai fini ma journée.
talk-medium-your-near = Plus qu’une et vous voyez le jour.
talk-medium-bomb = Sous terre, il faut parfois dynamiter.
talk-medium-won = Une bonne journée de pioche. Demain, même heure ?
talk-medium-lost = Je vous tire mon casque. Bien creusé.
talk-hard-hello = Je connais les chances, et je prends la meilleure.
talk-hard-streak = Série propre. Le hasard a été clément.
talk-hard-your-streak = Hmpf. Belle série.
talk-hard-regret = Cette cascade m’a coûté cher. Hmpf.
talk-hard-ahead = Je mène. Pour l’instant.
talk-hard-behind = Vous menez. C’est noté.
talk-hard-near = Plus qu’une. J’ai compté.
talk-hard-your-near = Il vous en manque une. J’ai compté.
talk-hard-bomb = Les meilleures chances du terrain. Boum.
talk-hard-won = Le compte est bon. Belle partie.
talk-hard-lost = Battu. Je vais revoir mes calculs.
talk-sharp-hello = On y va ? Je n’attends jamais.
talk-sharp-streak = Jolie petite razzia, ma foi.
talk-sharp-your-streak = Eh bien, quel butin.
talk-sharp-regret = Quelle étourderie de ma part. Ne me remerciez pas.
talk-sharp-ahead = Et je me faufile en tête.
talk-sharp-behind = Vous m’avez filé sous le nez. Joli.
talk-sharp-near = Encore une, et je m’éclipse.
talk-sharp-your-near = À une mine du but ? Comme c’est palpitant.
talk-sharp-bomb = Je vous la réservais.
talk-sharp-won = Ce fut un plaisir. Revenez donc me voir.
talk-sharp-lost = À rusé, rusé et demi ! Mes compliments.
talk-expert-hello = Prenez votre temps. Je prendrai le mien.
talk-expert-streak = Tout vient à point à qui sait attendre.
talk-expert-your-streak = Une série des plus savantes.
talk-expert-regret = Cette cascade fut peu sage de ma part.
talk-expert-ahead = L’avantage est mien, pour l’heure.
talk-expert-behind = Vous avez l’avantage. Voilà qui m’intrigue.
talk-expert-near = Il ne m’en reste qu’une seule.
talk-expert-your-near = Il ne vous en manque qu’une. Hou.
talk-expert-bomb = Il me semble que l’heure était venue.
talk-expert-won = Une belle joute. Revenez, je vous prie.
talk-expert-lost = Ce soir, la sagesse était de votre côté.
talk-expert-waited = Un coup d’attente. À vous.
talk-master-hello = Museau prêt. Je me suis entraîné pour ça.
talk-master-streak = J’en ai flairé quelques-unes. Friandise !
talk-master-your-streak = Vous feriez un bon rat démineur.
talk-master-regret = Cette cascade, c’est ma faute. Belle récolte.
talk-master-ahead = Je mène d’un museau.
talk-master-behind = Vous menez. J’en ai les moustaches qui frémissent.
talk-master-near = Il m’en reste une à trouver.
talk-master-your-near = Encore une et vous y êtes.
talk-master-bomb = Je préfère flairer, mais ça a marché aussi.
talk-master-won = Terrain terminé. Merci pour le travail.
talk-master-lost = Vous avez battu un pro. De quoi pavoiser !
talk-master-waited = Ce coup-là n’apprend rien. À vous.

## The speed coach, for Classic

speed = Vitesse
speed-working = Chronométrage des coups…
speed-parts = Où est passé le temps
speed-method = Chaque attente est attribuée à la preuve la plus simple du coup qui y a mis fin. Le coach ne voit pas où vous regardiez.
part-one = Un chiffre
part-pattern = Motif { $pattern }
part-set = Plusieurs chiffres
part-count = Compte des mines
part-travel = Trajets
part-flagging = Drapeaux
part-guess = Paris
part-hunting = Recherche
practise-reading = À travailler : { $name }. Cela a pris environ { $time } de trop.
practise-travel = Finissez une zone avant de la quitter : traverser le terrain a coûté environ { $time }.
practise-flagging = Ne posez un drapeau que si un clic groupé suit : les autres ont coûté environ { $time }.
practise-guess = Quand rien n’est sûr, pariez aussitôt : hésiter a coûté environ { $time }.
practise-hunting = Si vous bloquez, prenez d’abord une case facile : chercher alors qu’il y en avait une a coûté environ { $time }.
practise-longer = Cette partie est trop courte pour révéler une habitude. Jouez-en une plus longue, ou essayez l’exercice.
practise-evenly = Aucune habitude en particulier ne vous freine, alors entraînez-vous à voir plus tôt les cases faciles.
speed-stalls = Plus longs arrêts
speed-stall = Coup { $move } · { $time } · { $name }
stall-easy = La case étoilée était à votre portée.
stall-nothing-easy = Aucune case n’était facile ici.
speed-map = Temps sur le terrain
speed-pace = Rythme, jusqu’à { NUMBER($rate, minimumFractionDigits: 1) } 3BV/s
speed-clicks = Clics
clicks-made = Clics effectués
clicks-bbbv = Minimum sans drapeaux (3BV)
clicks-zini = Minimum estimé avec clics groupés (ZiNi)
wasted-flags = Drapeaux qu’aucun clic groupé n’a utilisés
wasted-chords = Clics groupés qui n’ont rien ouvert
wasted-digs = Clics qu’un clic groupé ou une cascade aurait évités
speed-trends = Votre temps médian par motif, sur vos dernières parties en Classique. Plus c’est bas, plus c’est rapide.
speed-trends-empty = Terminez une partie en Classique, et votre temps par motif s’affichera ici.
drill = Exercice
drill-of = Exercice : { $name }
drill-about = Creusez une case sûre dans chacune des { $count } positions, le plus vite possible. Un raté ajoute { $seconds } s.
drill-median = Votre médiane est de { $time }.
drill-before = La médiane de votre dernier exercice était de { $time }.
drill-first = Réessayez pour faire mieux.
speed-race = Défier ce rythme
ghost = Fantôme en Classique
ghost-off = Aucun
ghost-best = Mon record
ghost-replay = Replay choisi
ghost-bar = Votre progression, au-dessus de celle du fantôme
