### Model-made, and not checked by a native speaker.
###
### mine: mina; square: casilla; field: campo; board: tablero; flag: bandera; dig: cavar;
### chord: acorde; flood: cascada; blank: casilla vacía; sure mine: mina segura;
### safe square: casilla segura; waiting move: jugada de espera; guess: apuesta (no-guess: sin azar);
### rival: rival; hint: pista; review: análisis; puzzle: problema; daily: diario; relay: relé;
### Classic: Clásico; computer: máquina; miss: fallo; mistake: error.
### bomb: bomba (never mina); throw: lanzar; behind: ir por detrás.

## The language

language-name = Español
language-direction = ltr
between-sentences = {" "}

## Loading

page-title = Duelo de Minas
page-description = El buscaminas hecho duelo: encontrar minas da puntos. Juega contra un amigo o una máquina que no hace trampas, o al juego clásico. Gratis, sin conexión y sin registro.
page-picture = Un duelo en un campo verde, con minas encontradas en naranja y azul.
retry = Repetir
needs-script = Duelo de Minas necesita JavaScript, que está desactivado en este navegador.
needs-server = Duelo de Minas necesita un servidor web: los navegadores no lo ejecutan desde un archivo. Ejecuta «python3 -m http.server» en esta carpeta y abre la dirección que aparezca.
needs-newer = Este navegador es demasiado antiguo para Duelo de Minas, que necesita Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } o una versión posterior.
needs-part = No se pudo cargar una parte del juego. Revisa la conexión.
needs-stalled = El juego está tardando mucho en cargar. Revisa la conexión.
needs-webassembly = El juego necesita WebAssembly, que falta o está desactivado en este navegador.
needs-worker = Este navegador no permitió iniciar el Web Worker del juego.
file-unreachable = No se pudo descargar el archivo { $file }.
file-missing = Falta el archivo { $file } (HTTP { $status }).
file-stalled = La descarga del archivo { $file } se detuvo. Revisa la conexión.
file-cut-short = El archivo { $file } llegó incompleto.
file-damaged = El archivo { $file } está dañado.
file-not-run = No se pudo cargar el archivo { $file }.
python-not-started = No se pudo iniciar Python: { $cause }
numpy-not-imported = No se pudo importar numpy: { $cause }
engine-fault = El motor del juego no pudo hacerlo: { $cause }
engine-stopped = El motor del juego se detuvo antes de terminar.
engine-keeps-stopping = El motor del juego se detiene una y otra vez.

## Hints

hint-sure-mine = Hay una mina segura.
hint-safe-square = Hay una casilla segura.
hint-no-sure-mine = No hay ninguna mina segura.
hint-can-wait = No hay ninguna mina segura, pero puedes ceder el turno sin riesgo.
hint-some-flag-wrong = Una de tus banderas está mal puesta.
hint-flag-wrong = Esta bandera está mal puesta.
hint-look =
    { $numbers ->
        [one] Fíjate en el número marcado.
       *[other] Fíjate en los números marcados.
    }
hint-look-and-count =
    { $numbers ->
        [one] Fíjate en el número marcado y cuenta las minas que quedan.
       *[other] Fíjate en los números marcados y cuenta las minas que quedan.
    }
hint-count = Cuenta las minas que quedan.
hint-look-beside =
    { $numbers ->
        [one] La mejor casilla está junto al número marcado.
       *[other] La mejor casilla está junto a los números marcados.
    }
hint-look-away = La mejor casilla no toca ningún número.
hint-guess-forced = No hay ninguna casilla segura, así que hay que apostar.
hint-too-tangled = Esta posición es demasiado enredada para calcularla, y ninguna regla sencilla da una casilla segura.
hint-wait = Abre esta casilla como jugada de espera. Es segura y su número ya se puede deducir, así que no le dice nada a tu rival.
hint-pass = Cede el turno con esta casilla segura: su probabilidad de mina es del { PERCENT(0) }.
hint-best-guess = Esta es la mejor apuesta: su probabilidad de mina es del { PERCENT($percent) }.
hint-best-guess-estimate = Esta es la mejor apuesta: su probabilidad de mina se estima en un { PERCENT($percent) }.
hint-hands-over = En promedio le regala a tu rival { NUMBER($mines, minimumFractionDigits: 1) } minas seguras.
hint-hands-seldom = Rara vez le regala una mina a tu rival.
hint-hands-nothing = No regala casi nada.
hint-flood = La probabilidad de cascada es del { PERCENT($percent) }.
hint-harmless-flood = Lo normal es que haya una cascada, pero inofensiva.
hint-likelier = La casilla más probable, con un { PERCENT($percent) }, ayuda más a tu rival si fallas.
hint-throw = Es el momento de tu bomba.
hint-bomb = Lánzala a la estrella. Encuentra en promedio { NUMBER($mines, minimumFractionDigits: 1) } minas, y necesitas { $needed }.
proof-number =
    { $side ->
        [left] { $number } de la izquierda
        [right] { $number } de la derecha
        [upper] { $number } de arriba
        [lower] { $number } de abajo
       *[none] { $number }
    }
proof-one-mine =
    { $number ->
        [one] El { $number } solo tiene { $number } vecina cerrada, así que esta casilla es una mina.
       *[other] El { $number } solo tiene { $number } vecinas cerradas, así que esta casilla es una mina.
    }
proof-one-more-mine =
    { $lacking ->
        [one] Al { $number } le falta { $lacking } mina y solo tiene { $lacking } vecina cerrada, así que esta casilla es una mina.
       *[other] Al { $number } le faltan { $lacking } minas y solo tiene { $lacking } vecinas cerradas, así que esta casilla es una mina.
    }
proof-one-safe =
    { $number ->
        [one] El { $number } ya tiene su mina, así que esta casilla es segura.
       *[other] El { $number } ya tiene todas sus minas, así que esta casilla es segura.
    }
proof-blank-safe = Una casilla vacía no toca ninguna mina, así que esta es segura.
proof-two-mine-met =
    El { $far } no necesita más minas, por lo que sus vecinas cerradas son seguras. { $lacking ->
        [one] Al { $near } le queda una sola casilla para la mina que necesita, así que esta es una mina.
       *[other] Al { $near } solo le quedan { $lacking } casillas para las { $lacking } minas que necesita, así que esta es una mina.
    }
proof-two-mine = El { $near } necesita { $lacking } minas y el { $far } solo admite { $most } en las casillas que comparten, así que esta es una mina.
proof-two-more-mine = El { $near } necesita { $lacking } minas más y el { $far } solo admite { $most } en las casillas que comparten, así que esta es una mina.
proof-two-safe-full =
    { $mines ->
        [one] El { $far } solo tiene una vecina cerrada, que por fuerza es una mina.
       *[other] El { $far } solo tiene { $mines } vecinas cerradas, que por fuerza son minas.
    } Con eso el { $near } queda completo, así que esta casilla es segura.
proof-two-safe-inside =
    { $lacking ->
        [one] Esté donde esté la mina del { $far }, también toca el { $near }.
       *[other] Estén donde estén las minas del { $far }, también tocan el { $near }.
    } Con eso el { $near } queda completo, así que esta casilla es segura.
proof-two-safe =
    { $room ->
        [one] Al { $far } solo le cabe { $room } mina lejos del { $near },
       *[other] Al { $far } solo le caben { $room } minas lejos del { $near },
    } { $lacking ->
        [one] por lo que comparten { $lacking } mina.
       *[other] por lo que comparten { $lacking } minas.
    } Con eso el { $near } queda completo, así que esta casilla es segura.
proof-others-mine = Los otros números marcados descartan algunas vecinas del { $number } que toca esta casilla. Ese número necesita todas las demás, así que esta es una mina.
proof-others-safe =
    { $number ->
        [one] Los otros números marcados indican dónde tiene su mina el { $number } de al lado, así que esta casilla es segura.
       *[other] Los otros números marcados indican dónde tiene todas sus minas el { $number } de al lado, así que esta casilla es segura.
    }
proof-set-mine = Sin una mina aquí, los { $numbers } números marcados no pueden cuadrar a la vez, así que esta casilla es una mina.
proof-set-safe = Con una mina aquí, los { $numbers } números marcados no pueden cuadrar a la vez, así que esta casilla es segura.
proof-granted =
    { $mines ->
        [one] Los números ya indican dónde está { $mines } mina,
       *[other] Los números ya indican dónde están { $mines } minas,
    } { $left ->
        [one] con lo que queda { $left }.
       *[other] con lo que quedan { $left }.
    }
proof-all-placed = Los números ya indican dónde están todas las minas, así que esta casilla es segura.
proof-all-found = Ya se encontraron todas las minas, así que esta casilla es segura.
proof-all-needed =
    { $left ->
        [one] Queda { $left } mina y ninguna otra casilla para ella, así que esta es una mina.
       *[other] Las { $left } minas que quedan necesitan todas las casillas cerradas, así que esta es una mina.
    }
proof-count-mine =
    { $numbers ->
        [one] El número marcado no deja
       *[other] Los números marcados no dejan
    } suficiente espacio en otra parte para { $left ->
        [one] la única mina aún oculta
       *[other] las { $left } minas aún ocultas
    }, así que esta casilla es una mina.
proof-count-safe =
    { $numbers ->
        [one] El número marcado se lleva
       *[other] Los números marcados se llevan
    } { $left ->
        [one] la única mina aún oculta
       *[other] las { $left } minas aún ocultas
    }, así que esta casilla es segura.
proof-exact-count-mine =
    Sin una mina aquí, { $left ->
        [one] la única mina aún oculta no puede
       *[other] las { $left } minas aún ocultas no pueden
    } cuadrar con { $numbers ->
        [one] el número marcado
       *[other] los números marcados
    }, así que esta casilla es una mina.
proof-exact-count-safe =
    Con una mina aquí, { $left ->
        [one] la única mina aún oculta no puede
       *[other] las { $left } minas aún ocultas no pueden
    } cuadrar con { $numbers ->
        [one] el número marcado
       *[other] los números marcados
    }, así que esta casilla es segura.
proof-pattern = Es el patrón { $pattern }.

## Reviews

verdict-flag = Bandera
verdict-unflag = Bandera quitada
verdict-chord = Acorde
verdict-first-dig = Primera jugada
verdict-safe = Segura
verdict-provable-mine = Mina deducible
verdict-needless-guess = Apuesta innecesaria
verdict-forced-guess = Apuesta forzada
verdict-guess = Apuesta
verdict-sure-mine = Mina segura
verdict-best = Mejor jugada
verdict-good = Buena jugada
verdict-inaccuracy = Imprecisión
verdict-mistake = Error
verdict-blunder = Error grave
verdict-decided = La partida estaba casi decidida
verdict-too-tangled = Demasiado enredada para juzgarla
review-opened-nothing = No abrió nada.
review-proved = Los números lo demostraban.
review-dug-mine = Esta casilla tenía que ser una mina.
review-chorded-mine = Este acorde cavó una casilla que tenía que ser una mina.
review-odds = Su probabilidad de mina era del { PERCENT($percent) }.
review-chord-odds = La probabilidad de que el acorde hiciera explotar una mina era del { PERCENT($percent) }.
review-chord-doomed = Las banderas junto a este número no podían estar todas bien, así que el acorde tenía que hacer explotar una mina.
review-odds-estimate = Su probabilidad de mina se estimaba en un { PERCENT($percent) }.
review-known-safe = Cedió el turno con una casilla que se sabía segura.
review-waited = Fue una jugada de espera, que cede el turno sin decirle nada al rival.
review-nothing-safe = No había ninguna casilla segura.
review-missed =
    { $mines ->
        [one] La jugada pasó por alto una mina segura, en la casilla de la estrella.
       *[other] La jugada pasó por alto { $mines } minas seguras, como la de la estrella.
    }
review-cost = En promedio, esta jugada baja la probabilidad de ganar del { PERCENT($before) } al { PERCENT($after) }.
review-star-safe = La casilla de la estrella era segura.
review-star-best-guess = La casilla de la estrella era la mejor apuesta, con un { PERCENT($percent) }.
review-star-proved = Los números marcados lo demuestran.
review-star-counted = La cuenta de las minas que quedan lo demuestra.
review-mine-proved = Los números marcados demuestran que ahí había una mina.
review-hit-mine = La jugada hizo explotar una mina.
review-found-mine = Encontró una mina.
review-bomb-found =
    { $mines ->
        [0] La bomba no encontró ninguna mina.
        [one] La bomba encontró { $mines } mina.
       *[other] La bomba encontró { $mines } minas.
    }
review-bomb-odds = Una bomba ahí encuentra en promedio { NUMBER($mines, minimumFractionDigits: 1) } minas.
review-bomb-missed = Era el momento de la bomba. En la estrella encuentra en promedio { NUMBER($mines, minimumFractionDigits: 1) } minas.
review-bomb-elsewhere = Era mejor lanzarla a la estrella.
review-bomb-early = Era mejor guardar la bomba y cavar la casilla de la estrella.
review-handed =
    { $mines ->
        [one] Regaló la mina marcada.
       *[other] Regaló las { $mines } minas marcadas.
    }
review-flood-handed =
    { $mines ->
        [one] Abrió en cascada las casillas claras y regaló la mina marcada.
       *[other] Abrió en cascada las casillas claras y regaló las { $mines } minas marcadas.
    }
review-flood-harmless = Abrió en cascada las casillas claras sin regalar ninguna mina.
review-hit-but =
    { $mines ->
        [one] Encontró una mina, pero un { $number } ahí habría regalado la mina marcada.
       *[other] Encontró una mina, pero un { $number } ahí habría regalado las { $mines } minas marcadas.
    }
review-missed-but =
    { $mines ->
        [one] No regaló nada, pero un { $number } ahí habría regalado la mina marcada.
       *[other] No regaló nada, pero un { $number } ahí habría regalado las { $mines } minas marcadas.
    }
why-wait = La casilla de la estrella era una jugada de espera, que no le dice nada al rival.
why-guess-first = Era pronto para esperar: valía la pena apostar por la casilla de la estrella, con un { PERCENT($percent) }.
why-keep-wait = La casilla de la estrella también cede el turno, sin gastar una jugada de espera.
why-pass = Era mejor ceder el turno con la casilla de la estrella, que era segura.
why-likelier = La casilla de la estrella tenía más probabilidad de mina: { PERCENT($starred) } frente a { PERCENT($played) }.
why-less-likely = La casilla de la estrella era mejor, aun con menos probabilidad de mina: { PERCENT($starred) } frente a { PERCENT($played) }.
why-not-likeliest = La casilla más probable, con un { PERCENT($percent) }, ayuda más al rival si se falla.
why-handed = La casilla del círculo regala en promedio { NUMBER($played, minimumFractionDigits: 1) } minas seguras, y la de la estrella, solo { NUMBER($starred, minimumFractionDigits: 1) }.
why-leak = La casilla del círculo regala una mina segura el { PERCENT($played) } de las veces, y la de la estrella, solo el { PERCENT($starred) }.
why-leak-alone = La casilla del círculo regala una mina segura el { PERCENT($played) } de las veces, y la de la estrella, casi nunca.
why-flood =
    { $mines ->
        [one] La casilla del círculo abre una cascada el { PERCENT($percent) } de las veces, lo que regala alrededor de { $mines } mina.
       *[other] La casilla del círculo abre una cascada el { PERCENT($percent) } de las veces, lo que regala unas { $mines } minas.
    }
why-beside-mine = La de la estrella toca una mina encontrada, así que no puede abrir una cascada.
why-no-flood = La de la estrella casi nunca abre una cascada.
why-less-flood = La de la estrella solo abre una cascada el { PERCENT($percent) } de las veces.
why-floods = La casilla del círculo abre una cascada el { PERCENT($played) } de las veces, y la de la estrella, el { PERCENT($starred) }.
why-next-guess = Fallar en la casilla del círculo le deja al rival una apuesta de cerca del { PERCENT($played) }, y fallar en la de la estrella, de solo el { PERCENT($starred) }.
why-last-wait = Fallar en la casilla del círculo le deja más a menudo al rival la última jugada de espera.
why-later = La casilla de la estrella le deja al rival una posición más difícil para apostar.
why-rival-close =
    { $mines ->
        [one] Al rival solo le faltaba { $mines } mina.
       *[other] Al rival solo le faltaban { $mines } minas.
    }
why-behind = Perdiendo { $own }–{ $rival }, hacía falta la jugada más atrevida.
why-ahead = Ganando { $own }–{ $rival }, lo más importante es no regalar nada.
story-flood =
    { $mines ->
        [one] Una cascada regaló { $mines } mina.
       *[other] Una cascada regaló { $mines } minas.
    }
story-miss =
    { $mines ->
        [one] Un fallo regaló { $mines } mina.
       *[other] Un fallo regaló { $mines } minas.
    }
story-left-behind =
    { $mines ->
        [one] Quedó una mina segura para el rival.
       *[other] Quedaron { $mines } minas seguras para el rival.
    }
story-turn-passed = Un fallo le dio al rival la siguiente apuesta.
story-bad-luck = Fue mala suerte.
story-risky-and-unlucky = Era arriesgado, y además hubo mala suerte.
story-avoidable = Había una jugada mejor.
story-lucky-guess = Una apuesta afortunada, con un { PERCENT($percent) }, encontró una mina.
story-good-guess = Una apuesta con un { PERCENT($percent) } encontró una mina.
story-lucky-run = En un turno de suerte, { $guesses } apuestas encontraron minas.
story-fell = La probabilidad de ganar bajó del { PERCENT($before) } al { PERCENT($after) }.
story-rose = La probabilidad de ganar subió del { PERCENT($before) } al { PERCENT($after) }.
story-first-dig = La primera jugada, a ciegas, hizo explotar una mina.
story-proved-mine = Esta jugada hizo explotar una mina que los números ya delataban.
story-wrong-flag = Los números ya mostraban que una bandera estaba mal, y este acorde confió en ella.
story-needless-hit = Una apuesta innecesaria, con un riesgo del { PERCENT($percent) }, hizo explotar una mina. Había otra casilla que era segura.
story-needless = Una apuesta innecesaria, con un riesgo del { PERCENT($percent) }, salió bien. Había otra casilla que era segura.
story-guess-hit = No había ninguna casilla segura, y una apuesta con un riesgo del { PERCENT($percent) } hizo explotar una mina.
story-guess-survived = No había ninguna casilla segura, y una apuesta con un riesgo del { PERCENT($percent) } salió bien.
story-better-guess = Había una apuesta mejor.
story-scoring-flood =
    { $squares ->
        [one] La jugada sumó { $squares } casilla.
       *[other] Una cascada sumó { $squares } casillas.
    }
story-even = Ninguna jugada decidió por sí sola esta partida.
totals-nothing = No hubo ninguna decisión que evaluar.
totals-faultless =
    { $moves ->
        [one] La única decisión fue correcta.
        [2] Las dos decisiones fueron correctas.
       *[other] Las { $moves } decisiones fueron correctas.
    }
totals-faults =
    { $moves ->
        [one] En { $moves } decisión,
       *[other] En { $moves } decisiones,
    } { $mistakes ->
        [0] ningún error
        [one] { $mistakes } error
       *[other] { $mistakes } errores
    }{ $inaccuracies ->
        [0] {"."}
        [one] {" "}y { $inaccuracies } imprecisión.
       *[other] {" "}y { $inaccuracies } imprecisiones.
    }
totals-luck-duel =
    Las apuestas encontraron { $hits ->
        [one] { $hits } mina
       *[other] { $hits } minas
    }; con una suerte normal serían { NUMBER($expected, minimumFractionDigits: 1) }.
totals-luck-classic =
    { $guesses ->
        [one] La probabilidad de sobrevivir a la única apuesta era del { PERCENT($percent) }.
        [2] La probabilidad de sobrevivir a las dos apuestas era del { PERCENT($percent) }.
       *[other] La probabilidad de sobrevivir a las { $guesses } apuestas era del { PERCENT($percent) }.
    }

## Guessing in Classic

guess-estimate = Esta tiene la menor probabilidad de mina: se estima en un { PERCENT($percent) }.
guess-safest = Esta tiene la menor probabilidad de mina: un { PERCENT($percent) }.
guess-little-riskier = Esta tiene algo más de riesgo que la más segura: su probabilidad de mina es del { PERCENT($percent) }, frente al { PERCENT($lowest) }.
guess-riskier = Esta tiene más riesgo que la más segura: su probabilidad de mina es del { PERCENT($percent) }, frente al { PERCENT($lowest) }.
guess-fifty-fifty = Es un 50/50 que ninguna otra casilla podrá resolver, así que juégalo ya.
guess-safe-or-fifty-fifty = La probabilidad de mina de esta casilla es del { PERCENT($percent) }. O es segura o forma parte de un 50/50 que ninguna otra podrá resolver, así que juégala ya.
guess-pocket = Nada de fuera puede ayudar en esta zona aislada, así que resuélvela ya: esta casilla es la que más veces la despeja.
guess-lively = La casilla más segura solo puede mostrar un número, así que no te diría nada nuevo.
guess-averts = Abrirla ahora puede evitar un 50/50 más adelante.
guess-next = Si es segura, debería dejarte mejores jugadas después.
guess-reveals = Si es segura, su número debería decirte más.
guess-sure-progress = Si es segura, siempre permite deducir otra casilla segura.
guess-progress = Si es segura, permite deducir otra casilla segura el { PERCENT($percent) } de las veces.
guess-endgame = Con un juego perfecto gana el { PERCENT($percent) } de las veces, y ninguna casilla la supera.
guess-star-odds = La probabilidad de mina de la casilla de la estrella era del { PERCENT($percent) }.
guess-star-safer = La casilla de la estrella tenía menos riesgo: su probabilidad de mina era del { PERCENT($percent) }.
guess-star-endgame = Con un juego perfecto, la casilla de la estrella gana el { PERCENT($starred) } de las veces, y la del círculo, el { PERCENT($played) }.
guess-star-pocket = Con un juego perfecto, la casilla de la estrella despeja esta zona aislada el { PERCENT($starred) } de las veces, y la del círculo, el { PERCENT($played) }.
guess-star-narrowly = Con un juego perfecto, la casilla de la estrella gana más a menudo, aunque por muy poco.
guess-star-lively = La casilla del círculo solo podía mostrar un número, así que no podía decirte nada nuevo.
guess-star-progress = Si es segura, la casilla de la estrella permite deducir otra segura el { PERCENT($starred) } de las veces, y la del círculo, el { PERCENT($played) }.
guess-star-next = La casilla de la estrella suele dejar mejores jugadas después.
guess-star-averts = La casilla de la estrella puede evitar un 50/50 más adelante.
guess-star-reveals = El número de la casilla de la estrella suele decirte más.

## Refusals

fault = Algo salió mal: { $cause }
refused-grid-size = Cada lado debe tener de 1 a { $most } casillas, no { $size }.
refused-off-grid = La casilla { $square } está fuera del campo de { $size }.
refused-game-name = El juego debe ser duel o classic, no { $given }.
refused-duel-field = El campo de un duelo debe ser { ANY($names) }, no { $given }.
refused-field-sides = Un campo necesita de { $least } a { $most } columnas y filas.
refused-field-mines = Un campo de { $size } necesita de 1 a { $most } minas.
refused-classic-field = Un campo del Clásico debe ser { ANY($names) }, o bien un tamaño como 30x16/99, no { $given }.
refused-level-name = El nivel debe ser { ANY($names) }, no { $given }.
refused-nothing-closed = No hay ninguna casilla cerrada que abrir.
refused-game-over = La partida ya terminó.
refused-off-field = Esa casilla está fuera del campo.
refused-chord-for-two = En una partida para dos no hay acordes.
refused-chord-closed = La casilla { $square } no está abierta, así que no admite un acorde.
refused-already-open = La casilla { $square } ya está abierta.
refused-flagged = La casilla { $square } tiene una bandera.
refused-duel-flags = En un duelo no hay banderas ni acordes.
refused-no-bombs = Esta partida no tiene bombas.
refused-not-behind = Solo quien va por detrás puede lanzar su bomba.
refused-bomb-thrown = Cada bando tiene una bomba por partida, y esta ya se lanzó.
refused-bomb-nothing-closed = La bomba debe alcanzar alguna casilla cerrada.
refused-players = Una partida tiene 1 o 2 jugadores, no { $players }.
refused-first-side = El bando { $side } no puede jugar primero.
refused-even-mines = Un duelo necesita un número impar de minas.
refused-start-without-layout = Una casilla inicial necesita una distribución explícita.
refused-layout-mines =
    { $mines ->
        [one] La distribución no contiene la única mina del campo.
       *[other] La distribución no contiene las { $mines } minas del campo.
    }
refused-all-mines = Todas las casillas son minas, así que no hay nada que abrir.
refused-start-unsafe = La casilla inicial debe ser una casilla segura del campo.
refused-too-dense =
    { $mines ->
        [one] Un campo de { $size } con { $mines } mina es demasiado denso para generar un tablero sin azar.
       *[other] Un campo de { $size } con { $mines } minas es demasiado denso para generar un tablero sin azar.
    }
refused-impossible-number = Ninguna distribución de minas cuadra con el número de { $square }.
refused-impossible-numbers = Ninguna distribución de minas cuadra con los números alrededor de { $square }.
refused-impossible-count =
    { $mines ->
        [one] Ninguna distribución de { $mines } mina cuadra con estos números.
       *[other] Ninguna distribución de { $mines } minas cuadra con estos números.
    }
refused-too-complex = Esta posición tiene demasiadas distribuciones entrelazadas para contarlas.
refused-link-too-long = Este enlace es demasiado largo para ser una partida.
refused-link-no-game = Este enlace no contiene ninguna partida de Duelo de Minas.
refused-link-cut = Este enlace está incompleto.
refused-record-too-long = Este registro de partida es demasiado largo: más de { $most } caracteres.
refused-not-record = Esto no es un registro de partida de Duelo de Minas.
refused-record-newer = Esta partida viene de una versión más reciente de Duelo de Minas.
refused-record-altered = Este registro de partida está incompleto o alterado.
refused-record-level = Un registro de partida indica un nivel cuando juega la máquina, y solo entonces.
refused-record-moves = No se pueden leer las jugadas de este registro de partida.
refused-position-type = Una posición debe ser texto, no { $type }.
refused-position-found =
    { $found ->
        [one] Las filas muestran { $found } mina encontrada, pero el campo solo tiene { $mines }.
       *[other] Las filas muestran { $found } minas encontradas, pero el campo solo tiene { $mines }.
    }
refused-position-sum =
    { $found ->
        [one] El marcador { $score } no cuadra con { $found } mina encontrada.
       *[other] El marcador { $score } no cuadra con { $found } minas encontradas.
    }
refused-position-parts = Una posición tiene cuatro partes, COLSxROWS MINES MOVER:RIVAL fila/fila/..., no { $parts }.
refused-position-square = La fila { $row } contiene { $given }, pero una casilla es . o * o de 0 a 8.
refused-position-rows =
    { $rows ->
        [one] El tamaño indica { $rows } fila, pero la posición tiene { $given }.
       *[other] El tamaño indica { $rows } filas, pero la posición tiene { $given }.
    }
refused-position-row =
    { $given ->
        [one] La fila { $row } tiene { $given } casilla, pero el tamaño indica { $cols }.
       *[other] La fila { $row } tiene { $given } casillas, pero el tamaño indica { $cols }.
    }
refused-position-size = El tamaño debe ser COLSxROWS, no { $given }.
refused-position-mines = La cantidad de minas debe ser un número entero, no { $given }.
refused-position-score = El marcador debe ser MOVER:RIVAL, no { $given }.
refused-position-bombs = Las bombas deben escribirse como bombs=1:0, con 1 o 0 para cada bando, no { $given }.
refused-not-text = Esto no es texto UTF-8 ni UTF-16.
refused-on-line = Línea { $line }: { $problem }
refused-board-too-large = Esto ocupa más de 1 MB, demasiado para ser un tablero.
refused-board-empty = Aquí no hay ningún tablero: la entrada está vacía.
refused-board-format = El texto { $given } no es un tablero, una posición ni un enlace que se pueda leer.
refused-board-picture = Esto es una imagen, y de una imagen no se puede leer un tablero.
refused-board-foreign = Este archivo es de otro tipo: no es un tablero ni una posición.
refused-replay-format = No se pueden leer repeticiones { $format }, solo AVF, EVF y RMV.
refused-replay-large = Esta repetición es demasiado grande: más de { $most } MB.
refused-replay-cut = Esta repetición { $format } está incompleta.
refused-replay-damaged = Esta repetición { $format } está dañada.
refused-replay-newer = Esta repetición { $format } es de una versión demasiado reciente para leerla.
refused-replay-rules = Esta repetición figura como ganada, pero con las reglas clásicas sus clics no ganan.
refused-replay-variant = Esta repetición es de una variante que sigue abriendo casillas por sí sola, y no se puede leer.
refused-typed-square = La fila { $row } contiene { $given }, que no es una casilla. Usa de 0 a 8, x para una casilla cerrada, F para una bandera y * para una mina.
refused-typed-ragged = La fila { $row } mide { $given } de ancho, y las demás, { $cols }.
refused-typed-gaps = La fila { $row } tiene huecos que pueden ser casillas o no. Escribe 0 para una casilla vacía.
refused-typed-blank-or-closed = En la fila { $row }, { $given } podría ser una casilla vacía o una cerrada. Escribe 0 para una casilla vacía.
refused-typed-number = El { $number } de la fila { $row }, columna { $column }, no cuadra con las minas que lo rodean.
refused-typed-labels = Los números que van subiendo desde la fila 1 podrían ser etiquetas o casillas. Numera tanto las filas como las columnas, o ninguna.
refused-typed-two = La línea { $line } parece empezar una segunda cuadrícula. Pon solo una cada vez, sin líneas vacías dentro.
refused-typed-totals = Aquí hay dos totales de minas: { $one } y { $other }.
refused-typed-large = Esto es demasiado grande para una cuadrícula escrita, que tiene como máximo { $most } filas y columnas.
refused-no-total = Indica cuántas minas tiene el campo en total.
refused-record-case = Las mayúsculas y minúsculas de este enlace cambiaron por el camino, y así no se puede leer. Pide el enlace otra vez.
refused-analysis-missing = A este enlace le falta analysis=, la posición: puede que esté incompleto.
refused-analysis-digit = El analysis= de este enlace contiene { $given }, pero sus dígitos son 0-9, a-z y A-Z.
refused-analysis-length = El analysis= de este enlace está incompleto o dañado: sus casillas no coinciden con su tamaño.
refused-analysis-number = El analysis= de este enlace está dañado: da un número mayor que 8.
refused-address-short =
    { $wanted ->
        [one] El m= de este enlace está incompleto: { $size } requiere { $wanted } dígito, no { $given }.
       *[other] El m= de este enlace está incompleto: { $size } requiere { $wanted } dígitos, no { $given }.
    }
refused-address-long =
    { $wanted ->
        [one] El m= de este enlace es demasiado largo: { $size } requiere { $wanted } dígito, no { $given }.
       *[other] El m= de este enlace es demasiado largo: { $size } requiere { $wanted } dígitos, no { $given }.
    }
refused-address-twice = Este enlace incluye { $name }= dos veces.
refused-address-no-size = A este enlace le falta b=, el tamaño del tablero.
refused-address-no-mines = A este enlace le falta m=, las minas: puede que esté incompleto.
refused-address-digit = El m= de este enlace contiene { $given }, pero sus dígitos son 0-9 y a-v.
refused-address-size = El b= de este enlace debe ser 1, 2, 3 o un ancho y un alto, no { $given }.
refused-mbf-short =
    { $mines ->
        [one] Esto no es un MBF o está incompleto: { $mines } mina ocupa { $wanted } bytes, no { $given }.
       *[other] Esto no es un MBF o está incompleto: { $mines } minas ocupan { $wanted } bytes, no { $given }.
    }
refused-mbf-long =
    { $mines ->
        [one] Esto no es un MBF o es demasiado largo: { $mines } mina ocupa { $wanted } bytes, no { $given }.
       *[other] Esto no es un MBF o es demasiado largo: { $mines } minas ocupan { $wanted } bytes, no { $given }.
    }
refused-hex-digit = El carácter { $given } no es un dígito hexadecimal.
refused-hex-pairs = Cada byte de un MBF hexadecimal necesita dos dígitos.
refused-hex-half-byte = Este MBF hexadecimal está incompleto: termina en medio byte.
refused-mbf-head = Este MBF está incompleto: le falta el tamaño o la cantidad de minas.
refused-mbf-twice = Este MBF incluye dos veces la mina de { $square }.
refused-mine-file-square = El carácter { $given } no es una casilla: usa 0-8, H o F.
refused-mine-file-row =
    { $given ->
        [one] La fila tiene { $given } casilla, no { $cols }.
       *[other] La fila tiene { $given } casillas, no { $cols }.
    }
refused-mine-file-short =
    { $rows ->
        [one] La posición termina tras { $given } de { $rows } fila.
       *[other] La posición termina tras { $given } de { $rows } filas.
    }
refused-mine-file-long =
    { $rows ->
        [one] Hay más texto tras la única fila que indica el encabezado.
       *[other] Hay más texto tras las { $rows } filas que indica el encabezado.
    }
refused-mines-unmarked = Esta posición no marca todas las minas, así que no es un tablero completo.
refused-tatham-short =
    { $wanted ->
        [one] Este ID de Mines está incompleto: necesita { $wanted } dígito, no { $given }.
       *[other] Este ID de Mines está incompleto: necesita { $wanted } dígitos, no { $given }.
    }
refused-tatham-long =
    { $wanted ->
        [one] Este ID de Mines es demasiado largo: necesita { $wanted } dígito, no { $given }.
       *[other] Este ID de Mines es demasiado largo: necesita { $wanted } dígitos, no { $given }.
    }
refused-tatham-no-layout = Este ID de Mines no contiene ninguna distribución: copia el ID de partida tal como queda tras la primera jugada.
refused-tatham-ending = Este ID de Mines debe terminar en X,Y, luego m o u, y luego dígitos hexadecimales.
refused-tatham-start = Este ID de Mines tiene una mina en su casilla inicial, { $square }.
refused-no-mine-left = No queda ninguna mina por encontrar.
refused-no-safe-left = No queda ninguna casilla segura por encontrar.
refused-bad-value = El valor { $name } falta o está dañado.
refused-too-many-moves = Esta partida tiene más jugadas de las que se pueden guardar.
refused-record-illegal = Este registro de partida contiene una jugada ilegal. { $cause }
refused-not-now = Eso no se puede hacer ahora.
refused-no-help = En esta partida no hay ayudas.
refused-game-gone = Esa partida ya no está guardada aquí.
refused-retry-nothing = En este punto la partida ya terminó: retrocede para volver a intentarlo.
refused-boards-many = Esto contiene { $count } tableros: ábrelos de uno en uno.
refused-import-large = Ese archivo es demasiado grande para contener datos de Duelo de Minas.
refused-import-foreign = Ese no es un archivo de datos de Duelo de Minas, o está incompleto.
refused-import-newer = Ese archivo viene de una versión más reciente de Duelo de Minas.
refused-import-damaged = No se importó nada: «{ $name }» está dañado en ese archivo.
file-unreadable = No se pudo leer ese archivo.

## Choosing a game

choose-game = Juego
choose-players = Rival
choose-field = Campo
choose-level = Rival
choose-boards = Tableros
choose-names = Nombres
game-duel = Duelo
game-classic = Clásico
about-duel = Encuentra más minas que tu rival.
about-classic = Despeja el campo sin pisar ninguna mina.
opponent-computer = Máquina
opponent-none = Nadie
about-friend = Por turnos, en este dispositivo.
about-field =
    { $mines ->
        [one] { $cols }×{ $rows }, con { $mines } mina.
       *[other] { $cols }×{ $rows }, con { $mines } minas.
    }
field-small = Pequeño
field-medium = Medio
field-big = Grande
field-easy = Fácil
field-hard = Difícil
field-daily = Diario
field-imported = Importado
field-custom = Propio
field-size = { $cols }×{ $rows }/{ $mines }
field-no-guess = { $field }, sin azar
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
level-master = Maestro
level-beginner = Novato
level-casual = Casual
level-sharp = Astuto
rival-beginner = Pollito
rival-easy = Conejo
rival-casual = Cerdito
rival-medium = Topo
rival-hard = Tejón
rival-sharp = Zorro
rival-expert = Búho
rival-master = Rata
about-beginner = Picotea junto a la última jugada.
about-casual = No se resiste al campo abierto.
about-sharp = Regala poco y nunca espera.
chip-size = { $cols }×{ $rows }
stars-earned = Estrellas: { $count } de { $most }
stars-about = Una estrella por ganar, dos si es sin ayuda y tres si además no dejas pasar ninguna mina segura.
leaving-loses = Dejar esta partida puntuada por otra cuenta como derrota hasta que la termines.
about-easy = Lee los números de uno en uno.
about-medium = Compara dos números.
about-hard = Siempre elige lo más probable.
about-expert = Espera a que te descuides.
about-master = Entrenada para encontrar minas.
your-rating = Tu puntuación
stars-of = de { $most } estrellas
boards-ordinary = Normales
boards-no-guess = Sin azar
about-ordinary = De vez en cuando hay que apostar.
about-no-guess = Basta la lógica para despejar el campo.
choose-bombs = Bombas
bombs-off = Sin bombas
bombs-on = Con bombas
about-bombs-off = Todas las minas se encuentran cavando.
about-bombs-on = Cada bando tiene una bomba, para lanzarla cuando va por detrás.
with-bombs = { $name }, con bombas
chip-daily = Diario #{ NUMBER($number, useGrouping: 0) }
chip-position = Posición
chip-practice = Práctica
change-game = Elegir una nueva partida
daily = Diario
daily-board = Diario #{ NUMBER($number, useGrouping: 0) }: jugar el tablero de hoy
daily-result = Diario #{ NUMBER($number, useGrouping: 0) }: ver el resultado de hoy
columns = Columnas
rows = Filas
mines = Minas
play = Jugar
address-unknown = Este enlace pide «{ $asked }» como { $name }. En su lugar se usa { $instead }.
title-against = Duelo con { $name } · { $field }
title =
    { $game ->
        [duel] Duelo para dos ({ $field })
       *[classic]
            { $players ->
                [2] Clásico para dos ({ $field })
               *[1] Clásico ({ $field })
            }
    }

## Playing

name-you = Tú
name-sender = Tu rival
name-orange = Naranja
name-blue = Azul
name-first = J1
name-second = J2
name-given = { $name }
turn =
    { $who ->
        [you] Tu turno
       *[named] Juega { $name }
    }
solo-start = Cava para empezar
solo-goal = Abre las casillas seguras
goal-duel =
    { $mines ->
        [one] Busca { $mines } mina. Si aciertas, sigues.
       *[other] Busca { $mines } minas. Si aciertas, sigues.
    }
goal-for-two = Cada casilla suma. Una mina y pierdes.
goal-solo = Cada número cuenta sus minas vecinas.
goal-safe-start = La primera casilla siempre es segura.
goal-go-on = Sigue desde la zona abierta.
goal-unsafe = Ojo: la primera puede ser una mina.
goal-practice = Práctica: sin récord.
tip-start = ¡Aquí buscas minas! Gana quien encuentre { $mines } primero. Cada número cuenta las minas que lo rodean.
tip-hit = ¡Una mina! Sumas un punto y vuelves a jugar.
tip-miss = Ahí no había mina: cedes el turno. El número cuenta las minas que lo rodean, y tu rival lo usa primero.
tip-flood = Una casilla vacía no toca minas y se abre en cascada. Quien juega después se lleva las minas que delate.
tip-flag = Mantén pulsado o haz clic derecho para poner una bandera. Toca un número con todas sus banderas para cavar el resto.
turns = Turnos
turn-mines =
    { $mines ->
        [one] { $name }: { $mines } mina
       *[other] { $name }: { $mines } minas
    }
turn-miss =
    { $mines ->
        [0] { $name }: un { $number }
        [one] { $name }: { $mines } mina y luego un { $number }
       *[other] { $name }: { $mines } minas y luego un { $number }
    }
turn-flood =
    { $mines ->
        [0] { $name }: una cascada
        [one] { $name }: { $mines } mina y luego una cascada
       *[other] { $name }: { $mines } minas y luego una cascada
    }
turn-blast = { $name }: explotó una mina
turn-bomb =
    { $mines ->
        [0] { $name }: una bomba y ninguna mina
        [one] { $name }: { $mines } mina, con bomba
       *[other] { $name }: { $mines } minas, con bomba
    }
bomb = Bomba
bomb-held = Tiene una bomba, pero no va por detrás
bomb-ready = Puede lanzar una bomba
bomb-thrown = Ya lanzó la bomba
aim-start = Elige a qué casilla apuntar la bomba.
aim-confirm = Apuntas a la fila { $row }, columna { $column }. Pulsa otra vez esa casilla para lanzar.
tip-bomb = Vas por detrás, así que puedes lanzar tu bomba. Rinde más cuando puede ganar la partida.
mute = Silenciar
learn = Aprender
panel = Consejos y mensajes
paused = En pausa
loading = Cargando
loading-master = Cargando Maestro
thinking = Pensando…
first-dig-safe = Cava donde quieras: la primera casilla siempre es segura.
searching = Buscando un tablero sin azar…
ordinary-board = Tablero normal
minefield = Campo de minas
score-bar = Marcador
mines-left = Minas restantes
best-time = Récord
time = Tiempo
new-game = Nueva partida
pause = Pausa
resume = Continuar
dig = Cavar
flag = Bandera
chord = Acorde
hint = Pista
show-hint = Mostrar
close-hint = Cerrar la pista
chances = Probabilidades en el campo
chances-exact = Probabilidad de mina, en porcentaje.
chances-estimated = Probabilidad estimada de mina, en porcentaje.
chances-elsewhere = Cada casilla cerrada sin cifra: { PERCENT($percent) }.
enlarge = Ampliar el campo
fit = Ver todo el campo
cancel = Cancelar
close = Cerrar
dismiss = Descartar
done = Listo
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
        [you] Ganaste { $own }–{ $rival }
       *[named] { $name } ganó { $own }–{ $rival }
    }
won-anyway =
    { $who ->
        [you] Ganaste
       *[named] { $name } ganó
    }
you-resigned = Te rendiste
unfinished = Se dejó en { $own }–{ $rival }
lost = Perdiste { $own }–{ $rival }
drawn = Empate, { $own }–{ $rival }
solo-won = Despejado en { $time }
best-time-set = ¡Récord: { $time }!
solo-lost =
    { $who ->
        [you] Pisaste una mina
       *[named] Explotó una mina
    }
result-best = Tu récord es de { $best }.
result-no-time = La primera jugada lo despejó todo, así que no cuenta como récord.
result-lasted = Tras { $time }.
result-blast = { $name }: explotó una mina.
result-series = Serie: { $first } { $wins }, { $second } { $others }.
daily-next = Próximo tablero en { $hours } h { $minutes } min.
onward-try = Probar { $name }
onward-next = Sigue: { $name }
result-rating = Puntuación: { NUMBER($before, useGrouping: 0) } → { NUMBER($after, useGrouping: 0) }.
star-unaided = Gana sin ayuda para la segunda estrella.
star-flawless = Llévate todas las minas seguras para la tercera estrella.
lesson-offer = Lección: { $name }
onward-daily =
    { $game ->
        [duel] Duelo diario
       *[classic] Clásico diario
    }
caveat-known = Práctica.
caveat-assisted = Con ayuda.
measure-3bv = 3BV { $whole }
measure-3bv-part = 3BV { $solved }/{ $whole }
measure-rate = { NUMBER($rate, minimumFractionDigits: 2, maximumFractionDigits: 2) } 3BV/s
measure-clicks =
    { $count ->
        [one] { $count } clic
       *[other] { $count } clics
    }
measure-efficiency = { PERCENT($percent) } de eficiencia
play-again = Otra partida

## Spoken to those who cannot see the field

square = { $content }, fila { $row }, columna { $column }
square-with-chance = { $content }, { PERCENT($percent) } de mina, fila { $row }, columna { $column }
square-closed = cerrada
square-flag = bandera
square-query = interrogación
square-wrong-flag = bandera mal puesta
square-orange = mina de Naranja
square-blue = mina de Azul
square-mine = mina
square-exploded = mina que explotó
square-blank = vacía
square-number = { $number }
heard-mine =
    { $who ->
        [you] Encontraste una mina en la fila { $row }, columna { $column }.
       *[named] { $name } encontró una mina en la fila { $row }, columna { $column }.
    }
heard-safe =
    { $who ->
        [you] Abriste en la fila { $row }, columna { $column }: { $number }.
       *[named] { $name } abrió en la fila { $row }, columna { $column }: { $number }.
    }
heard-flood =
    { $count ->
        [one] Se abrió { $count } casilla alrededor de la fila { $row }, columna { $column }.
       *[other] Se abrieron { $count } casillas alrededor de la fila { $row }, columna { $column }.
    }
heard-blast = Explotó una mina en la fila { $row }, columna { $column }.
heard-bomb =
    { $who ->
        [you] Lanzaste tu bomba a la fila { $row }, columna { $column }.
       *[named] { $name } lanzó una bomba a la fila { $row }, columna { $column }.
    }
heard-nothing = No se abrió nada.
heard-score = { $first } a { $second }.
heard-flag = Bandera puesta en la fila { $row }, columna { $column }.
heard-unflag = Bandera quitada en la fila { $row }, columna { $column }.
heard-left =
    { $count ->
        [one] Queda { $count } mina.
       *[other] Quedan { $count } minas.
    }
heard-marked = Marcada: fila { $row }, columna { $column }.

## Notices

dealt = Nueva partida lista.
bring-back = Recuperar
challenge = Un reto: el mismo campo, desde el mismo inicio.
board-opened = Tablero abierto.
replay-opened = Repetición abierta: { $time } · { $cleared } · { $clicks }
ended-elsewhere = Esta partida terminó en otra pestaña, así que aquí sigue como práctica.
daily-practice = Ya hiciste el primer intento de hoy, así que esto es práctica. Habrá un tablero nuevo a medianoche UTC.
daily-turned = Nuevo día, nuevo tablero diario.
daily-stale = Este es el tablero diario del { DAY($day) }.
daily-todays = Tablero de hoy
daily-elsewhere = El tablero de hoy se está jugando en otra pestaña.
storage-blocked = Este navegador bloquea el almacenamiento aquí, así que las partidas y los tiempos se perderán al salir.
storage-full = El almacenamiento está lleno, así que las partidas y los tiempos nuevos se perderán al salir.
storage-damaged = Algunos datos guardados están dañados. Se conservan y se incluyen al exportar, pero no se usan.
storage-newer = Algunos datos se guardaron con una versión más reciente de Duelo de Minas. Se conservan, pero aquí no se usan.
offline-ready = Ya puedes jugar sin conexión.
offline-no-room = No hay suficiente espacio libre para guardar el juego y jugar sin conexión.
update-no-room = No hay suficiente espacio libre para la nueva versión.
update-ready = Hay una nueva versión lista. Se usará en tu próxima partida.
update-would-lose = Hay una nueva versión lista, pero este navegador no conservará tus partidas ni tus tiempos al actualizar.
update-now = Actualizar igualmente

## Stepping through a review

review = Análisis
reviewing = Analizando las jugadas…
review-move = Jugada { $move } de { $moves }
review-move-by = Jugada { $move } de { $moves }: { $name }
review-place = Fila { $row }, columna { $column }
review-star = Estrella: fila { $row }, columna { $column }
review-side = { $name }.
summary = Resumen
summary-accuracy = Precisión
summary-pending = …
summary-points = Momentos clave
summary-move = Jugada { $move }.
summary-move-by = Jugada { $move }: { $name }.
summary-start = Repasar las jugadas
learn-from-mistakes = Aprende de tus errores
review-slider = Jugada
review-progress = Jugadas analizadas
previous-move = Jugada anterior
next-move = Jugada siguiente
next-mistake = Error siguiente
retry-here = Probar desde aquí
retry-all = Reintentar
play-back = Reproducir en tiempo real
play-board = Jugar este tablero

## Sharing

share = Compartir
share-this-position = Compartir esta posición
share-result = Resultado de hoy
about-result = No revela nada.
share-replay = Repetición
about-replay = Todas las jugadas, con el análisis.
share-challenge = Reto
about-challenge = El mismo campo, desde el mismo inicio.
share-position = Posición
about-position = Solo lo que ves, para resolverlo.
share-puzzle = Problema
about-puzzle = Esta posición y su pregunta, sin la solución.
share-reply = Respuesta
about-reply = Tu resultado y su repetición.
reply = Responder
your-name = Tu nombre, para los retos
daily-text =
    { $game ->
        [duel] Duelo de Minas #{ NUMBER($number, useGrouping: 0) }.
       *[classic] Duelo de Minas Clásico #{ NUMBER($number, useGrouping: 0) }.
    }
daily-run =
    { $days ->
        [one] Racha de { $days } día.
       *[other] Racha de { $days } días.
    }
i-won = Gané { $own }–{ $rival }.
i-lost = Perdí { $own }–{ $rival }.
i-cleared = Lo despejé en { $time }.
i-blasted = Pisé una mina con el { PERCENT($percent) } despejado.
challenge-text = ¿Puedes superarme en el mismo campo?
about-todays-challenge = El tablero diario de hoy. Contará como el intento de tu amigo.
spoiler = Esto revela el tablero diario de hoy.
challenge-is-daily = Es el tablero diario de hoy, así que este es tu único intento.
reply-text = Acepté tu reto.
challenge-from = { $name } te reta: el mismo campo, desde el mismo inicio.
challenge-score = { $name } terminó { $own }–{ $rival }.
challenge-time = { $name } tardó { $time }.
challenge-blast = { $name } pisó una mina.
challenge-met = ¡Lo hiciste mejor!
challenge-level = Lo hiciste igual de bien.
challenge-missed = Esta vez no pudo ser.
copy = Copiar
copied = Copiado.
copy-refused = Este navegador no permitió copiarlo. Está seleccionado para que lo copies tú.

## A duel at a distance

invite = Invitar
invite-title = Duelo a distancia con un amigo
invitation = Invitación
invitation-text = ¡Te reto a un duelo de buscaminas!
invitation-code = La invitación como código QR
invitation-about = Jugarás contra quien la abra y se una primero.
invitation-open =
    Esperando a tu rival. Puedes cerrar esto y jugar mientras tanto. El enlace dura { $days ->
        [one] { $days } día.
       *[other] { $days } días.
    }
invitation-from = { $name } te invita a un duelo en un campo de { $cols }×{ $rows }.
invitation-own = Esta es tu propia invitación. Envíasela a un amigo.
invitation-used = Esta invitación ya la usó otra persona o fue retirada. Pide una nueva.
invitation-expired =
    { $days ->
        [one] Esta invitación tiene más de { $days } día.
       *[other] Esta invitación tiene más de { $days } días.
    } Pide una nueva.
invitation-cut = Esta invitación está incompleta o alterada. Pide el enlace entero.
invitation-other-version = Esta invitación viene de otra versión de Duelo de Minas. Hay que recargar el juego en ambos dispositivos y crear una nueva.
invitation-none = Ahí no hay ninguna invitación. Pega el enlace entero que te envió tu amigo.
paste-invitation = Pegar una invitación
withdraw-brief = Retirar
choose-limit = Tiempo por jugada
limit-0 = Sin límite
limit-60 = 1 minuto
limit-259200 = 3 días
about-limit-0 = Cada jugada puede tardar lo que quieras.
about-limit-60 = Tras un minuto sin jugar, el otro lado puede reclamar la victoria.
about-limit-259200 = Tras tres días sin jugar, el otro lado puede reclamar la victoria.
relays-proving = Buscando relés que funcionen…
relays-slow = El relé va lento: limita la frecuencia de envío de las jugadas. Llegarán igualmente.
relay-unreachable = No se puede conectar con { $relay }.
relay-withholds = { $relay } acepta mensajes, pero no los entrega.
relay-limited = { $relay } está rechazando mensajes por ser demasiado frecuentes.
relay-login = { $relay } pide iniciar sesión.
relay-clock = { $relay } rechaza la hora de este dispositivo.
relay-barred = { $relay } rechaza estos mensajes. Puede que exija un pago o ser miembro.
match-ended = Terminó tu duelo con { $name }.
play-here = Jugar aquí
claim = Reclamar victoria
time-short = Juega ya o { $name } podrá reclamar la victoria.
remove-match = Quitar
quitting-resigned = Rindiéndote…
quitting-left = Saliendo…
you-late = Tiempo agotado
quit-late =
    { $who ->
        [you] Tu rival reclamó la victoria al agotarse tu tiempo para jugar.
       *[named] { $name } se quedó sin tiempo.
    }
quit-crossed = Ambos lados terminaron el duelo a la vez, así que no cuenta para nadie.
rival-gone-move = { $name } está ausente. Puedes jugar, y la jugada se resolverá cuando vuelva.
fault-limit = Indica un límite de tiempo que no se acordó.
friends-full = Caben { $most } invitaciones y duelos a la vez en total. Retira una invitación o sal de un duelo primero.
friends-matches = Tus duelos
friends-slow = Una apuesta solo se resuelve cuando tu rival abre la página, así que una partida lenta requiere muchas visitas cortas.
notify = Avisarme cuando sea mi turno
notify-about = Solo mientras esta página esté abierta en segundo plano. Una página cerrada no recibe avisos.
notify-refused = Este navegador no permite notificaciones de esta página.
row-invited = Creada el { DAY($day) }
row-left = Se fue
row-offered = Quiere revancha
row-asked = Revancha ofrecida
row-your-turn = Tu turno
row-waiting = Turno del rival
row-series = Serie { $own }–{ $rival }
withdraw = Retirar la invitación
join = Unirse
your-name-shown = Tu nombre, si quieres
distance-off = Los duelos a distancia están desactivados aquí.
relays-see = Los mensajes pasan cifrados por { ALL($relays) }. Los relés ven tu dirección de red y cuándo juegas, nunca los nombres ni las jugadas.
relays-connecting = Conectando…
relays-down = No se puede conectar con ningún relé. Revisa la conexión y la hora de este dispositivo.
refused-relays-count = Debe haber de 1 a { $most } relés.
refused-relay = El relé { $given } no es una dirección como wss://relay.example.org.
match-waiting-for = Esperando a { $name }
match-host-away = { $name } no está en línea ahora. El duelo empezará cuando vuelva.
match-begun = Ya empezó tu duelo con { $name }.
match-waits = Tu duelo con { $name } te espera.
match-go = Ir al duelo
match-elsewhere = Este duelo está abierto en otra pestaña.
match-needs-storage = Un duelo a distancia necesita almacenamiento, que aquí está lleno o bloqueado. No se envió nada.
title-your-turn = ● Tu turno – Duelo de Minas
title-distant = Duelo con { $name }
rival-here = ● en línea
rival-away = ○ ausente
rival-gone = { $name } no está en línea. Puedes esperar o salir; si sales, no cuenta para nadie.
rival-left = { $name } se fue.
leave-match = Salir
resign = Rendirse
play-on = Seguir
quit-resigned = { $name } se rindió.
quit-left =
    { $who ->
        [you] Te fuiste, así que no cuenta para nadie.
       *[named] { $name } se fue, así que no cuenta para nadie.
    }
quit-void = La posición se enredó demasiado para resolverla, así que no cuenta para nadie.
rematch = Revancha
rematch-asked = Le ofreciste la revancha a { $name }.
rematch-offered = { $name } quiere la revancha.
reaction-hello = 👋 ¡Hola!
reaction-good = 👍 ¡Bien jugado!
reaction-wow = 😮 ¡Guau!
reaction-oops = 😅 ¡Uy!
reacted = { $name }: { $words }
fault-ignored = Se rechazó un mensaje de tu rival. { $cause }
fault-version = Viene de otra versión de Duelo de Minas: hay que recargar en ambos dispositivos.
fault-malformed = No se puede leer.
fault-other-match = Pertenece a otro duelo.
fault-link = Su aporte al azar no es el que se había prometido.
fault-moves-changed = Cambia una jugada ya hecha.
fault-out-of-turn = Juega fuera de turno.
fault-square = Juega una casilla que no se puede jugar.

## The menu

menu = Menú
bring-back-previous = Recuperar la partida anterior
open-board-or-position = Abrir un tablero o una posición
open-board = Abrir un tablero
open-board-how = Pega una cuadrícula escrita, un enlace de aquí o de otro buscaminas, un ID de partida o un MBF hexadecimal. O elige o arrastra un archivo. También sirve una repetición AVF, EVF o RMV.
pick-file = Elegir archivo
open = Abrir
two-players = Dos jugadores
first-player = Jugador 1
second-player = Jugador 2
help-for-two = Pistas y probabilidades para ambos
settings = Ajustes
language = Idioma
language-auto = El del navegador
theme = Tema
theme-auto = El del dispositivo
theme-light = Claro
theme-dark = Oscuro
pace = Ritmo de la máquina
pace-slow = Lento
pace-normal = Normal
pace-fast = Rápido
long-press = Pulsación larga para bandera
vibrate = Vibrar al poner una bandera
question-marks = Signos de interrogación
upright = Girar los campos anchos en pantalla vertical
square-size = Tamaño de las casillas
square-pixels =
    { $size ->
        [0] Ajustar a la pantalla
       *[other] { $size } px
    }
flags = Banderas
change-keys = Cambiar las teclas
keys = Teclas
press-key = Pulsa una tecla
rebinding = Elige una acción y pulsa su nueva tecla. Esc cancela y Retroceso la borra.
reset-keys = Usar las teclas habituales
key-button = { $action }: { $key }
key-none = Ninguna
switch-tool = Alternar Cavar / Bandera
embed-game = Poner el juego en tu sitio web
dim = Atenuar los números completos
pointer-keys = Las teclas actúan bajo el puntero
your-data = Tus datos
about-data = Tus partidas, tiempos y ajustes se quedan en este dispositivo. Expórtalos para tener una copia o llevarlos a otro. Lo que importes se suma a lo que ya hay.
data-at-risk = Este navegador puede borrar tus datos, como hace Safari tras una semana sin visitas. Expórtalos de vez en cuando.
install-helps = Instalar la app, desde el menú, también ayuda a conservar tus datos.
install = Instalar la app
install-by-hand = En el navegador, elige Compartir y luego Añadir a pantalla de inicio (Agregar a Inicio) o Añadir al Dock (Agregar al Dock).
install-starts-empty = La app guarda sus propios datos. Para llevarte los tuyos, expórtalos aquí e impórtalos allí.
export = Exportar a un archivo
import = Importar un archivo
imported = Datos importados.
imported-for-now = Datos importados, pero este navegador no los conservará.
import-question = No hay sitio para todo. Partidas que se perderían, las más antiguas y las menos jugadas: { $count }. ¿Importar de todos modos?
import-yes = Importar y descartarlas
about = Gratis y de código abierto. Sin registro, anuncios ni rastreo.
licences = Licencias

## Past games and statistics

past-games = Partidas anteriores
no-games = Aún no hay partidas.
games-kept = Este dispositivo guarda tus últimas { $finished } partidas terminadas y { $unfinished } sin terminar. Si hay más, se descarta la partida sin terminar con menos jugadas.
newer-games = Partidas más recientes
older-games = Partidas más antiguas
entry-unfinished =
    { $moves ->
        [one] Sin terminar, { $moves } jugada
       *[other] Sin terminar, { $moves } jugadas
    }
entry-elsewhere = Abierta en otra pestaña
entry-about = { $title } · { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
statistics = Estadísticas
statistics-note = Si dejas una partida empezada por otra, cuenta como jugada y no ganada.
head-games = Partidas
head-played = Partidas
head-won = Ganadas
head-wins = Victorias
head-losses = Derrotas
head-streak = Racha
head-longest = Máxima
head-duels = Duelos contra
head-dailies = Diarios
best-times = Récords
watch = Repetición: { $time }
head-mean-time = Tiempo medio
head-mean-rate = 3BV/s medio
head-mean-efficiency = Eficiencia media
head-days-running = Días seguidos
head-wins-running = Racha ganadora
times-caption = Últimas { $count } victorias, de { $first } a { $last }. Cuanto más bajo, más rápido.
clear-statistics = Borrar estadísticas
clear-question = ¿Borrar todas las estadísticas y los récords? No se puede deshacer. Las rachas diarias se conservan.
clear-yes = Borrar
clear-no = Conservar

## Lessons

offer-first-lesson = Lección de 1 minuto
lessons-in =
    { $game ->
        [duel] Lecciones del Duelo
       *[classic] Lecciones del Clásico
    }
lesson-done = Completada
lesson-first = Tu primer duelo
lesson-first-1 = Las minas dan puntos, y un 1 tiene una al lado o en diagonal: ¡toca la única vecina verde del 1 marcado!
lesson-first-2 = El 1 marcado ya tiene su mina, así que sus otras vecinas son seguras: toca una y verás qué pasa al fallar.
lesson-first-3 = Unos turnos después pierdes { $own }–{ $rival }, pero el { $number } marcado solo tiene dos vecinas verdes: ¡llévate las dos y gana!
first-duel-won = ¡Ganaste! Se gana con más de la mitad de las minas, así que no hay empates. La máquina solo ve lo que ves tú, y todo es gratis, sin registro ni anuncios.
lesson-collect = Minas seguras
lesson-collect-1 = Si aciertas, sigues, así que recoge todas las minas seguras antes de apostar.
lesson-collect-2 = Tu rival acaba de revelar el 3 marcado, y quien juega después siempre usa primero el número nuevo.
lesson-collect-3 = El 1 marcado solo admite una mina en las casillas que comparte con el 2, así que el 2 necesita su tercera casilla.
lesson-odds = Empezar y apostar
lesson-odds-1 = Un inicio abierto como este da a quien empieza { $sure } minas seguras y cerca del { PERCENT(75) } de las partidas; por eso los duelos empiezan con una sola casilla.
lesson-odds-2 = Al principio, un 2 da a cada una de sus ocho vecinas un { PERCENT($most) }, frente al { PERCENT($least) } del resto.
lesson-odds-3 = Apuesta junto a un número al que le falten muchas minas en pocas casillas.
lesson-wait = Jugadas de espera
lesson-wait-1 = Tu rival usa primero lo que revelas: si toda apuesta es mala, abre una casilla segura cuyo número ya sepas.
lesson-wait-2 = Una casilla que puede estar vacía, como la marcada, nunca es jugada de espera: su cascada revelaría números nuevos.
lesson-count = Contar las minas
lesson-count-1 = Hacia el final, el número de minas ocultas decide zonas enteras: quedan { $left }, y el { $number } marcado solo se lleva una.
lesson-count-2 = Solo queda una mina, y los dos números marcados la necesitan.
lesson-bomb = Cuándo lanzar la bomba
lesson-bomb-1 = Guarda la bomba para el final: tu rival usa primero todo lo que abre. Toma minas seguras mientras eso te deje por detrás.
lesson-bomb-2 = Sigues por detrás y necesitas { $needed }. Una explosión puede darte la victoria: pulsa Bomba y apunta adonde haya más minas.
lesson-bomb-won = Ese es el momento de lanzarla: cuando puede ganar, o cuando tu rival está a punto de hacerlo.
lesson-numbers = Leer los números
lesson-numbers-1 = Si un número tiene las vecinas cerradas justas, como el 2 marcado, todas son minas.
lesson-numbers-2 = Un número con bandera en todas sus minas, como el 1 marcado, despeja el resto.
lesson-numbers-3 = En bordes y esquinas los números tienen menos vecinas y dicen más: solo uno de estos treses demuestra algo.
lesson-chord = Acordes
lesson-chord-1 = Lo que más tiempo ahorra: toca un número con todas sus banderas y cavará de golpe sus otras vecinas.
lesson-chord-2 = El acorde confía en tus banderas, y una de estas dos está mal: hazlo junto a la que puedas demostrar.
lesson-subtract = Restar números
lesson-subtract-1 = El 1 de la derecha pone una mina en casillas que también toca el de la izquierda, y no deja nada para la tercera casilla de este.
lesson-subtract-2 = El 2 marcado necesita una mina más que el 1 de al lado, y solo tiene una casilla que no comparten.
lesson-walls = Dos paredes clave
lesson-walls-1 = En una pared recta, 1-2-1 es mina, segura, mina.
lesson-walls-2 = En una pared recta, 1-2-2-1 es segura, mina, mina, segura.
lesson-counter = El contador
lesson-counter-1 = Si tus banderas están bien, el contador resuelve los finales: queda una mina, y la necesitan el 1 de arriba y el 2 marcado.
lesson-counter-2 = Quedan dos minas, y cada número marcado necesita la suya.
lesson-guess = Cuándo apostar
lesson-guess-1 = Apostar es lo último: parece que no hay salida, pero dos números juntos dan una casilla segura.
lesson-guess-2 = Si no hay nada seguro, apuesta donde haya menos riesgo.
lesson-guess-3 = A igual riesgo, apuesta donde el número vaya a decirte más.
lesson-two = Clásico para dos
lesson-two-1 = Cada casilla abierta suma, así que quien va perdiendo debe buscar una cascada, más probable donde hay pocas vecinas.

## Positions to solve

puzzle = Problema
puzzles-mixed = Problemas
puzzles-mine = Mina segura
puzzles-safe = Casilla segura
puzzles-wait = De espera
puzzles-guess = Mejor apuesta
puzzle-rating = Tu puntuación en problemas es { NUMBER($rating, useGrouping: 0) }.
your-mistakes = Tus errores
place-in-series = { $place } de { $count }
difficulty = Dificultad { $difficulty } de { $most }
difficulty-rated = Dificultad { $difficulty } de { $most } · Puntuación { NUMBER($rating, useGrouping: 0) }
task-mine = Busca una mina segura
task-safe = Busca una casilla segura
task-wait = Haz una jugada de espera
task-guess = Busca la mejor apuesta
task-likeliest = Busca la mina más probable
task-chord = Haz un acorde
task-flood = Intenta abrir una cascada
task-bomb = Lanza la bomba
task-duel = ¿Qué harías?
task-classic = ¿Dónde cavarías?
task-collect =
    { $mines ->
        [one] Busca { $mines } mina
       *[other] Busca { $mines } minas
    }
task-flag =
    { $mines ->
        [one] Pon { $mines } bandera
       *[other] Pon { $mines } banderas
    }
about-task-mine = Toca una casilla que tenga que ser una mina. Las minas encontradas siguen contando en los números.
about-task-safe = Toca una casilla que no pueda ser una mina.
about-task-wait = Toca una casilla segura cuyo número ya se sepa y que no esté vacía.
about-task-guess = Toca la casilla que dé más probabilidad de despejar todo el campo.
about-task-duel = No hay minas seguras. Toca una casilla que te dé la mayor probabilidad de ganar el duelo.
about-task-classic = No hay casillas seguras. Haz una buena apuesta.
solved = ¡Correcto!
right-wait = Solo puede mostrar un { $number }, así que no le dice nada a tu rival.
right-guess = Ninguna casilla la supera.
right-likeliest = Es una mina el { PERCENT($percent) } de las veces, y ninguna casilla es más probable. Acertar ya es cuestión de suerte.
right-chord = Su bandera está demostrada, así que todo lo que cava es seguro.
right-flood = Está vacía el { PERCENT($percent) } de las veces, y ninguna casilla tiene más probabilidad de abrir una cascada.
right-bomb = Ninguna zona rinde mucho más.
wrong-bomb = Otra zona rinde más.
tap-bomb-first = Primero pulsa Bomba y luego apunta.
guess-outlook = Es una mina el { PERCENT($risk) } de las veces, y con el mejor juego desde ahí se gana el { PERCENT($percent) }.
wrong = Esta no.
wrong-guess = Otra casilla gana más a menudo.
wrong-coach = Hay una casilla mejor.
wrong-likeliest = Solo es una mina el { PERCENT($percent) } de las veces. Otra casilla es más probable.
wrong-flood = Solo está vacía el { PERCENT($percent) } de las veces. Otra casilla tiene más probabilidad de abrir una cascada.
wrong-wait = Es segura, pero podría mostrar desde un { $least } hasta un { $most }, y tu rival sabría cuál.
wrong-wait-blank = Es segura, pero está vacía, y una jugada de espera debe mostrar un número.
wrong-chord-count =
    { $flags ->
        [0] No tiene ninguna bandera al lado, así que no se abriría nada.
        [one] Tiene { $flags } bandera al lado, que no coincide con su número, así que no se abriría nada.
       *[other] Tiene { $flags } banderas al lado, que no coinciden con su número, así que no se abriría nada.
    }
wrong-chord-nothing = No le queda nada por cavar.
wrong-chord-flag = Su bandera está mal puesta, así que el acorde cavaría una mina.
wrong-unsure = Eso es solo una apuesta: es una mina el { PERCENT($percent) } de las veces.
wrong-could-be-safe = Eso es solo una apuesta: las minas podrían estar como se ve en gris, y la casilla sería segura.
wrong-could-be-mine = Eso es solo una apuesta: las minas podrían estar como se ve en gris.
wrong-odds = Es una mina el { PERCENT($percent) } de las veces.
tap-a-number = Toca uno de los números.
tap-a-closed-square = Toca una de las casillas cerradas.
tap-is-flagged = Esa casilla tiene una bandera. Quítala primero.
answers-several = Las { $count } casillas con estrella son correctas. Veamos por qué lo es la del círculo.
wrong-sure-mine = Los números demuestran que esta casilla es una mina.
wrong-sure-safe = Los números demuestran que esta casilla es segura.
show-answer = Ver solución
next = Siguiente
next-lesson = Otra lección
next-puzzle = Otro problema
play-for-real = Jugar en serio
back-to-review = Volver al análisis
edit = Editar
set-a-puzzle = Crear un problema
try-puzzle = Probarlo
how-many-mines = ¿Cuántas minas?
sketch-kept = Tu trabajo se guarda: «Crear un problema» lo abre de nuevo.
clear-field = Borrar
brush = Qué se pinta al tocar
brush-closed = Cerrada
brush-mine = Mina conocida
question = Qué buscar
refused-puzzle-kind = El tipo de problema debe ser { ANY($names) }, no { $given }.
refused-puzzle-unanswerable =
    { $kind ->
        [mine] Esta posición no tiene ninguna mina segura.
        [safe] Esta posición no tiene ninguna casilla segura.
        [wait] Esta posición no tiene ninguna jugada de espera.
       *[guess] En esta posición no se puede calcular con exactitud la mejor apuesta.
    }

## How to play

how-to-play = Cómo jugar
help-duel = Encuentra las minas
help-duel-rules = Toca una casilla verde. Una *mina* suma un punto, y vuelves a jugar. Una casilla segura muestra cuántas de sus ocho vecinas son minas, encontradas o no, y *cede el turno*. Una casilla vacía abre todas sus vecinas. Gana quien encuentre más de la mitad de las minas, así que no hay empates.
help-bombs = Con esta opción, cada bando tiene una bomba, que puede lanzar en lugar de una jugada cuando *va por detrás*. Abre una zona de 5 × 5, suma todas sus minas y *cede el turno*. Pulsa Bomba, toca una casilla para apuntar y tócala otra vez para lanzar.
help-computer = La máquina
help-honest = Solo ve lo que ves tú.
help-classic = Evita las minas
help-classic-rules = *Abre todas las casillas seguras.* Cada número cuenta las minas de sus vecinas. La primera casilla siempre es segura; si cavas una mina, pierdes. Las banderas son solo notas.
help-dig = Toca o haz clic.
help-flag = Mantén pulsado, haz clic derecho o toca con el botón en Bandera.
help-chord = Toca un número con todas sus banderas para cavar sus otras vecinas; también sirven el botón central o ambos botones.
help-more = Más formas de jugar
help-no-guess = Basta la lógica para despejar el tablero desde la primera jugada.
term-3bv = 3BV
help-3bv = El mínimo de veces que hay que cavar para despejar un tablero. La eficiencia es el 3BV por clic.
help-for-two-rules = Se cava por turnos, y cada casilla abierta da un punto. Las banderas no gastan turno y no hay acordes. Si pisas una mina, pierdes; si no, gana quien tenga más puntos.
help-learn = Ayudas y extras
help-hint = Marca los números en los que fijarse; pulsa otra vez para ver la casilla y el porqué. Su botón % muestra la probabilidad de cada casilla. Con ayuda no hay récord.
help-review = Tras la partida, evalúa cada jugada según lo que se veía entonces. El círculo es la jugada hecha, y la estrella, una mejor.
help-daily = El mismo tablero para todo el mundo, nuevo a medianoche UTC. Cuenta tu primer intento, sin pistas. Juega cada día para mantener tu racha.
help-keys = Teclas, en el campo
keys-arrows = Muévete con las *flechas*. Inicio, Fin, Re Pág y Av Pág llevan a los bordes.
keys-tap = *Enter* y *Espacio* equivalen a un toque.
demo-about = Elige un juego, pruébalo y pega uno de los dos fragmentos de código en cualquier página.
demo-choices = Opciones
demo-preview = Vista previa
demo-event = Último evento:
demo-size = Tamaño
demo-size-about = Columnas x filas / minas
demo-language-own = El de tu página
demo-theme-own = El del jugador
demo-kind-own = Lo que pida la posición
demo-controls = Controles
demo-controls-all = Todos
demo-controls-none = Solo esta partida
demo-hints = Pistas
demo-on = Sí
demo-off = No
demo-accent = Color de acento
demo-accent-pick = Elegir un color
demo-accent-about = Cualquier color CSS.
demo-accent-refused = Eso no es un color, así que se omite.
demo-board = Tu propio tablero
demo-board-about = Para jugar: un MBF hexadecimal, un enlace de ZiNi o un ID de Mines.
demo-puzzle = Tu propio problema
demo-puzzle-about = Para resolver: una línea de posición, o el enlace que da «Compartir» para una posición o un problema.
demo-relays = Relés
demo-relays-about = Relés de Nostr, separados por comas. Si pones alguno, los jugadores pueden invitar a un amigo.
demo-element = El elemento
demo-element-about = Se ajusta a su contenido y avisa a tu página cuando empieza y termina una partida.
demo-element-copy = Copiar el elemento
demo-iframe = Un iframe simple
demo-iframe-about = Para sitios que no permiten scripts. El juego se ajusta al tamaño que le des.
demo-iframe-copy = Copiar el iframe
places = Secciones
place-play = Jugar
place-friends = Amigos
place-you = Tú
advanced = Avanzado
talk = Los rivales hablan
friends-about = Envía un enlace y juega desde donde sea. Sin cuenta, y nadie puede espiar.
friends-invite = Invitar a alguien
friends-here = Dos en este dispositivo
statistics-empty = Aquí aparecerán tus victorias contra cada rival, tus récords en Clásico y tus rachas diarias.
share-what = Qué compartir
share-link = El enlace
share-picture = Una imagen del resultado
daily-streak = Días seguidos
daily-rival = Tu rival es { $name }.
daily-puzzle-about = Una posición, un intento.
daily-puzzle-won = Resuelto al primer intento
daily-puzzle-lost = Fallado en el primer intento
daily-all-done = ¡Ya están los tres de hoy!
daily-past = { DAY($day) }, para practicar.
daily-today = Hoy
daily-calendar = Calendario
daily-earlier = Mes anterior
daily-later = Mes siguiente
daily-day = { DAY($day) }: victorias, { $count } de 3
stage-won = Ganado
stage-lost = Jugado
stage-begun = Empezado
stage-untried = Por jugar
learn-next = Tu siguiente paso
learn-all-done = Completaste todas las lecciones. Sigue en forma con los problemas.
rush = Contrarreloj
rush-brief = Tres minutos, tres fallos.
rush-about = Encuentra una mina segura en cada posición. Tienes tres minutos y tres fallos, y cada vez son más difíciles.
rush-start = Empezar
rush-score = Puntos: { $count }
rush-best = Récord: { $count }
rush-record = ¡Nuevo récord: { $count }!
rush-lives = Fallos restantes: { $count }
rush-missed = Ver el fallo { $number }
rush-slip = Un fallo. Podrás verlo después.
rush-time-up = Se acabó el tiempo.
rush-out = Tres fallos.
puzzles-by-kind = Problemas de un tipo
star-all = ¡Sin ayuda y sin dejar pasar ninguna mina segura!
talk-beginner-hello = ¡Pío! Yo picoteo por donde se acaba de cavar.
talk-beginner-streak = ¡Cuántas! ¿Fui yo? ¡Pío!
talk-beginner-your-streak = ¡Oh! ¿Cómo encontraste tantas?
talk-beginner-regret = Uy. Qué agujerote hice con el pico, ¿no?
talk-beginner-ahead = ¡Voy ganando! ¡Yo! ¡Pío, pío!
talk-beginner-behind = ¡Me pasaste! Qué inteligente eres.
talk-beginner-near = ¿Me falta solo una? ¿De verdad?
talk-beginner-your-near = Solo te falta una. ¡Ay!
talk-beginner-bomb = ¡Bum! ¡No podía esperar!
talk-beginner-won = ¿Gané? ¡Gané! ¡Otra, otra!
talk-beginner-lost = ¡Ganaste! Qué divertido. ¡Pío!
talk-easy-hello = ¡Número a número, y sin entretenerse!
talk-easy-streak = ¡Salto, salto y salto! Qué racha.
talk-easy-your-streak = ¡Por mis bigotes! Qué veloz eres.
talk-easy-regret = Ay, no. Salté sin mirar.
talk-easy-ahead = ¡De un brinco, a la cabeza!
talk-easy-behind = Me adelantaste de un salto.
talk-easy-near = Un saltito más y llego a casa.
talk-easy-your-near = Solo te falta una. ¡Ay, mis orejas!
talk-easy-bomb = No hay tiempo para cavar. ¡Atrápala!
talk-easy-won = ¡Primero en la madriguera! ¿Otra carrera?
talk-easy-lost = Corriste más que yo, con todas las de la ley.
talk-casual-hello = ¡Mmm, cuánta hierba rica sin tocar!
talk-casual-streak = ¡Oinc! Un comedero lleno.
talk-casual-your-streak = ¡Déjame alguna!
talk-casual-regret = Preparé un baño de barro y te zambulliste tú.
talk-casual-ahead = ¡Hocico por delante!
talk-casual-behind = Me ganas por una nariz. Oinc.
talk-casual-near = Me cabe justo una más.
talk-casual-your-near = Un bocado más y la partida es tuya.
talk-casual-bomb = ¡Un plato entero de un bocado!
talk-casual-won = ¡Delicioso! ¿Alguien repite?
talk-casual-lost = Ganaste. Pero qué barro tan rico.
talk-medium-hello = Lámpara encendida. Cavo con dos números a la vez.
talk-medium-streak = Ahí di con una veta.
talk-medium-your-streak = Buen filón el que encontraste.
talk-medium-regret = No debí abrir esa casilla vacía.
talk-medium-ahead = Hice un túnel hasta el primer puesto.
talk-medium-behind = Me pasaste cavando. A trabajar.
talk-medium-near = Una más y termino la jornada.
talk-medium-your-near = Una más y ves la luz del día.
talk-medium-bomb = A veces un minero tiene que dinamitar.
talk-medium-won = Buena jornada de pala. ¿Mañana a la misma hora?
talk-medium-lost = Me quito el casco. Bien cavado.
talk-hard-hello = Conozco las probabilidades y elijo la mejor.
talk-hard-streak = Buena racha. El azar fue amable.
talk-hard-your-streak = Mmf. Buena racha.
talk-hard-regret = Esa cascada me salió cara. Mmf.
talk-hard-ahead = Voy delante. Por ahora.
talk-hard-behind = Vas delante. Tomo nota.
talk-hard-near = Me falta una. Llevo la cuenta.
talk-hard-your-near = Te falta una. Llevo la cuenta.
talk-hard-bomb = La mejor probabilidad del campo. Bum.
talk-hard-won = Salieron las cuentas. Buena partida.
talk-hard-lost = Derrotado. Repasaré mis cuentas.
talk-sharp-hello = ¿Empezamos? Yo nunca espero.
talk-sharp-streak = Un golpecito de lo más fino.
talk-sharp-your-streak = Vaya, qué botín.
talk-sharp-regret = Qué descuido el mío. De nada.
talk-sharp-ahead = Y, con sigilo, tomo la delantera.
talk-sharp-behind = Te me colaste delante. Bien hecho.
talk-sharp-near = Una más y me esfumo.
talk-sharp-your-near = ¿Conque a una del final? Qué emoción.
talk-sharp-bomb = La tenía reservada para ti.
talk-sharp-won = Un placer. Vuelve cuando gustes.
talk-sharp-lost = ¡Burlaste al zorro! Mis respetos.
talk-expert-hello = Tómate tu tiempo. Yo, desde luego, lo haré.
talk-expert-streak = La paciencia tiene su recompensa.
talk-expert-your-streak = Una racha de lo más erudita.
talk-expert-regret = Esa cascada fue una imprudencia mía.
talk-expert-ahead = La ventaja es mía, por el momento.
talk-expert-behind = Llevas la ventaja. Fascinante.
talk-expert-near = Tan solo me resta una.
talk-expert-your-near = Tan solo te resta una. Uuh.
talk-expert-bomb = Estimo que había llegado el momento.
talk-expert-won = Una noble contienda. No dejes de volver.
talk-expert-lost = Esta noche mostraste más sabiduría.
talk-expert-waited = Una jugada de espera. Te cedo el turno.
talk-master-hello = Olfato listo. Para esto me entrené.
talk-master-streak = Olfateé unas cuantas. ¡Toca premio!
talk-master-your-streak = Serías una gran rata buscaminas.
talk-master-regret = Esa cascada fue cosa mía. Bien aprovechada.
talk-master-ahead = Voy delante por un hocico.
talk-master-behind = Vas delante. Me tiemblan los bigotes.
talk-master-near = Me queda una por encontrar.
talk-master-your-near = Una más y lo logras.
talk-master-bomb = Prefiero olfatear, pero esto también sirvió.
talk-master-won = Campo terminado. Gracias por el trabajo.
talk-master-lost = Venciste a una profesional. ¡Presume de ello!
talk-master-waited = Esa no revela nada. Te toca.

## The speed coach, for Classic

speed = Velocidad
speed-working = Cronometrando cada jugada…
speed-parts = En qué se fue el tiempo
speed-method = Cada espera se atribuye a la demostración más sencilla de la jugada que le puso fin. El entrenador no ve adónde mirabas.
part-one = Un número
part-pattern = Patrón { $pattern }
part-set = Varios números
part-count = Contar minas
part-travel = Trayectos
part-flagging = Banderas
part-guess = Apuestas
part-hunting = Búsqueda
practise-reading = Qué practicar: { $name }. Tardaste unos { $time } más de lo necesario.
practise-travel = Termina una zona antes de dejarla: cruzar el campo te costó unos { $time }.
practise-flagging = Pon bandera solo donde vaya a seguir un acorde: las demás te costaron unos { $time }.
practise-guess = Si no hay nada seguro, apuesta enseguida: dudar te costó unos { $time }.
practise-hunting = Si te atascas, ve primero a una casilla fácil: buscar cuando había una te costó unos { $time }.
practise-longer = Esta partida fue demasiado corta para mostrar un hábito. Juega una más larga o prueba el ejercicio.
practise-evenly = Ningún hábito concreto te frena, así que practica para ver antes las casillas fáciles.
speed-stalls = Pausas más largas
speed-stall = Jugada { $move } · { $time } · { $name }
stall-easy = La casilla de la estrella estaba a tu alcance.
stall-nothing-easy = Aquí no había ninguna casilla fácil.
speed-map = Tiempo en el campo
speed-pace = Ritmo, hasta { NUMBER($rate, minimumFractionDigits: 1) } 3BV/s
speed-clicks = Clics
clicks-made = Clics hechos
clicks-bbbv = Mínimo sin banderas (3BV)
clicks-zini = Mínimo aproximado con acordes (ZiNi)
wasted-flags = Banderas que ningún acorde usó
wasted-chords = Acordes que no abrieron nada
wasted-digs = Clics que un acorde o una cascada habría ahorrado
speed-trends = La mediana de tu tiempo por patrón en tus últimas partidas de Clásico. Cuanto más baja, más rápido.
speed-trends-empty = Termina una partida de Clásico y aquí aparecerá tu tiempo por patrón.
drill = Ejercicio
drill-of = Ejercicio: { $name }
drill-about = Cava una casilla segura en cada una de las { $count } posiciones, lo más rápido que puedas. Un fallo suma { $seconds } s.
drill-median = Tu mediana es de { $time }.
drill-before = La mediana de tu último ejercicio fue de { $time }.
drill-first = Reinténtalo para mejorarla.
speed-race = Retar este ritmo
ghost = Fantasma en Clásico
ghost-off = Ninguno
ghost-best = Mi récord
ghost-replay = Repetición elegida
ghost-bar = Tu progreso, encima del progreso del fantasma
