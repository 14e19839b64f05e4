### Model-made, and not checked by a native speaker.
###
### mine: mina; square: casa; field: campo; board: tabuleiro; flag: bandeira; dig: cavar;
### chord: acorde; flood: cascata; blank: casa vazia; sure mine: mina certa; safe square: casa segura;
### waiting move: jogada de espera; guess: chute; rival: rival; hint: dica; review: análise;
### puzzle: problema; daily: diário; relay: retransmissor; Classic: Clássico; computer: máquina;
### miss: falha; mistake: erro.
### bomb: bomba (never mina); throw: lançar; behind: atrás.

## The language

language-name = Português (Brasil)
language-direction = ltr
between-sentences = {" "}

## Loading

page-title = Duelo Minado
page-description = Campo minado em forma de duelo: achar minas vale pontos. Enfrente um amigo ou uma máquina que não trapaceia, ou jogue o clássico. Grátis, offline e sem cadastro.
page-picture = Um duelo em um campo verde, com minas achadas em laranja e azul.
retry = Repetir
needs-script = O Duelo Minado precisa de JavaScript, que está desativado neste navegador.
needs-server = O Duelo Minado precisa de um servidor web: os navegadores não o executam a partir de um arquivo. Execute “python3 -m http.server” nesta pasta e abra o endereço que aparecer.
needs-newer = Este navegador é antigo demais para o Duelo Minado, que precisa do Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } ou mais recente.
needs-part = Não foi possível carregar parte do jogo. Verifique a conexão.
needs-stalled = O jogo está demorando para carregar. Verifique a conexão.
needs-webassembly = O jogo precisa de WebAssembly, que não existe ou está desativado neste navegador.
needs-worker = Este navegador não permitiu iniciar o Web Worker do jogo.
file-unreachable = Não foi possível baixar o arquivo { $file }.
file-missing = O arquivo { $file } não foi encontrado (HTTP { $status }).
file-stalled = O download do arquivo { $file } parou. Verifique a conexão.
file-cut-short = O arquivo { $file } chegou incompleto.
file-damaged = O arquivo { $file } está corrompido.
file-not-run = Não foi possível carregar o arquivo { $file }.
python-not-started = Não foi possível iniciar o Python: { $cause }
numpy-not-imported = Não foi possível importar o numpy: { $cause }
engine-fault = O motor do jogo não conseguiu fazer isso: { $cause }
engine-stopped = O motor do jogo parou antes de terminar.
engine-keeps-stopping = O motor do jogo está parando toda hora.

## Hints

hint-sure-mine = Há uma mina certa.
hint-safe-square = Há uma casa segura.
hint-no-sure-mine = Não há mina certa.
hint-can-wait = Não há mina certa, mas você pode passar a vez sem risco.
hint-some-flag-wrong = Uma das suas bandeiras está errada.
hint-flag-wrong = Esta bandeira está errada.
hint-look =
    { $numbers ->
        [one] Observe o número marcado.
       *[other] Observe os números marcados.
    }
hint-look-and-count =
    { $numbers ->
        [one] Observe o número marcado e conte as minas que restam.
       *[other] Observe os números marcados e conte as minas que restam.
    }
hint-count = Conte as minas que restam.
hint-look-beside =
    { $numbers ->
        [one] A melhor casa fica ao lado do número marcado.
       *[other] A melhor casa fica ao lado dos números marcados.
    }
hint-look-away = A melhor casa não encosta em nenhum número.
hint-guess-forced = Nenhuma casa é segura com certeza, então é preciso chutar.
hint-too-tangled = Esta posição é complicada demais para calcular, e nenhuma regra simples aponta uma casa segura.
hint-wait = Abra esta casa como jogada de espera. Ela é segura e já dá para deduzir o número, então não revela nada ao rival.
hint-pass = Passe a vez nesta casa segura: a chance de mina é de { PERCENT(0) }.
hint-best-guess = Este é o melhor chute: a chance de mina é de { PERCENT($percent) }.
hint-best-guess-estimate = Este é o melhor chute: a chance de mina é estimada em { PERCENT($percent) }.
hint-hands-over =
    Em média, entrega ao rival { NUMBER($mines, minimumFractionDigits: 1) } { $mines ->
        [one] mina certa.
       *[other] minas certas.
    }
hint-hands-seldom = Raramente entrega uma mina ao rival.
hint-hands-nothing = Não entrega quase nada.
hint-flood = A chance de cascata é de { PERCENT($percent) }.
hint-harmless-flood = Deve vir uma cascata, mas inofensiva.
hint-likelier = A casa mais provável, com { PERCENT($percent) }, ajuda mais o rival se não for mina.
hint-throw = Esta é a hora da sua bomba.
hint-bomb =
    Lance-a na estrela. Ela acha em média { NUMBER($mines, minimumFractionDigits: 1) } { $mines ->
        [one] mina, e você precisa de { $needed }.
       *[other] minas, e você precisa de { $needed }.
    }
proof-number =
    { $side ->
        [left] { $number } da esquerda
        [right] { $number } da direita
        [upper] { $number } de cima
        [lower] { $number } de baixo
       *[none] { $number }
    }
proof-one-mine =
    { $number ->
        [one] O { $number } só tem { $number } vizinha fechada, então esta casa é uma mina.
       *[other] O { $number } só tem { $number } vizinhas fechadas, então esta casa é uma mina.
    }
proof-one-more-mine =
    { $lacking ->
        [one] O { $number } precisa de mais { $lacking } mina e só tem { $lacking } vizinha fechada, então esta casa é uma mina.
       *[other] O { $number } precisa de mais { $lacking } minas e só tem { $lacking } vizinhas fechadas, então esta casa é uma mina.
    }
proof-one-safe =
    { $number ->
        [one] O { $number } já tem sua mina, então esta casa é segura.
       *[other] O { $number } já tem todas as suas minas, então esta casa é segura.
    }
proof-blank-safe = Uma casa vazia não encosta em nenhuma mina, então esta é segura.
proof-two-mine-met =
    O { $far } não precisa de mais minas, logo suas vizinhas fechadas são seguras. { $lacking ->
        [one] Sobra ao { $near } uma única casa para a mina que falta, então esta é uma mina.
       *[other] Sobram ao { $near } só { $lacking } casas para as { $lacking } minas que faltam, então esta é uma mina.
    }
proof-two-mine = O { $near } precisa de { $lacking } minas, e o { $far } só permite { $most } nas casas em comum, então esta é uma mina.
proof-two-more-mine = O { $near } precisa de mais { $lacking } minas, e o { $far } só permite { $most } nas casas em comum, então esta é uma mina.
proof-two-safe-full =
    { $mines ->
        [one] O { $far } só tem uma vizinha fechada, que tem de ser mina.
       *[other] O { $far } só tem { $mines } vizinhas fechadas, que têm de ser minas.
    } Isso completa o { $near }, então esta casa é segura.
proof-two-safe-inside =
    { $lacking ->
        [one] Onde quer que esteja a mina do { $far }, ela também encosta no { $near }.
       *[other] Onde quer que estejam as minas do { $far }, elas também encostam no { $near }.
    } Isso completa o { $near }, então esta casa é segura.
proof-two-safe =
    { $room ->
        [one] O { $far } só tem espaço para { $room } mina longe do { $near },
       *[other] O { $far } só tem espaço para { $room } minas longe do { $near },
    } { $lacking ->
        [one] logo eles têm { $lacking } mina em comum.
       *[other] logo eles têm { $lacking } minas em comum.
    } Isso completa o { $near }, então esta casa é segura.
proof-others-mine = Os outros números marcados descartam algumas vizinhas do { $number } ao lado desta casa. Ele precisa de todas as demais, então esta é uma mina.
proof-others-safe =
    { $number ->
        [one] Os outros números marcados mostram onde está a mina do { $number } ao lado, então esta casa é segura.
       *[other] Os outros números marcados mostram onde estão todas as minas do { $number } ao lado, então esta casa é segura.
    }
proof-set-mine = Sem uma mina aqui, a conta dos { $numbers } números marcados não fecha, então esta casa é uma mina.
proof-set-safe = Com uma mina aqui, a conta dos { $numbers } números marcados não fecha, então esta casa é segura.
proof-granted =
    { $mines ->
        [one] Os números já mostram onde está { $mines } mina,
       *[other] Os números já mostram onde estão { $mines } minas,
    } { $left ->
        [one] e resta { $left }.
       *[other] e restam { $left }.
    }
proof-all-placed = Os números já mostram onde estão todas as minas, então esta casa é segura.
proof-all-found = Todas as minas já foram achadas, então esta casa é segura.
proof-all-needed =
    { $left ->
        [one] Resta { $left } mina e nenhuma outra casa para ela, então esta é uma mina.
       *[other] As { $left } minas que restam precisam de todas as casas fechadas, então esta é uma mina.
    }
proof-count-mine =
    { $numbers ->
        [one] O número marcado não deixa
       *[other] Os números marcados não deixam
    } espaço suficiente em outro lugar para { $left ->
        [one] { $left } mina ainda oculta
       *[other] as { $left } minas ainda ocultas
    }, então esta casa é uma mina.
proof-count-safe =
    { $left ->
        [one] Resta { $left } mina oculta, que fica
       *[other] Restam { $left } minas ocultas, que ficam
    } com { $numbers ->
        [one] o número marcado
       *[other] os números marcados
    }, então esta casa é segura.
proof-exact-count-mine =
    Sem uma mina aqui, não dá para encaixar { $left ->
        [one] { $left } mina ainda oculta
       *[other] as { $left } minas ainda ocultas
    } respeitando { $numbers ->
        [one] o número marcado
       *[other] os números marcados
    }, então esta casa é uma mina.
proof-exact-count-safe =
    Com uma mina aqui, não dá para encaixar { $left ->
        [one] { $left } mina ainda oculta
       *[other] as { $left } minas ainda ocultas
    } respeitando { $numbers ->
        [one] o número marcado
       *[other] os números marcados
    }, então esta casa é segura.
proof-pattern = É o padrão { $pattern }.

## Reviews

verdict-flag = Bandeira
verdict-unflag = Bandeira retirada
verdict-chord = Acorde
verdict-first-dig = Primeira jogada
verdict-safe = Segura
verdict-provable-mine = Mina dedutível
verdict-needless-guess = Chute desnecessário
verdict-forced-guess = Chute forçado
verdict-guess = Chute
verdict-sure-mine = Mina certa
verdict-best = Melhor jogada
verdict-good = Boa jogada
verdict-inaccuracy = Imprecisão
verdict-mistake = Erro
verdict-blunder = Erro grave
verdict-decided = A partida estava quase decidida
verdict-too-tangled = Complicada demais para avaliar
review-opened-nothing = Não abriu nada.
review-proved = Os números provavam isso.
review-dug-mine = Esta casa só podia ser uma mina.
review-chorded-mine = Este acorde cavou uma casa que só podia ser uma mina.
review-odds = A chance de mina era de { PERCENT($percent) }.
review-chord-odds = A chance de o acorde detonar uma mina era de { PERCENT($percent) }.
review-chord-doomed = As bandeiras ao lado deste número não podiam estar todas certas, então o acorde só podia detonar uma mina.
review-odds-estimate = A chance de mina era estimada em { PERCENT($percent) }.
review-known-safe = Passou a vez em uma casa que já se sabia ser segura.
review-waited = Foi uma jogada de espera, que passa a vez sem revelar nada ao rival.
review-nothing-safe = Nenhuma casa era segura com certeza.
review-missed =
    { $mines ->
        [one] A jogada deixou passar uma mina certa, na casa da estrela.
       *[other] A jogada deixou passar { $mines } minas certas, como a da estrela.
    }
review-cost = Em média, esta jogada reduz a chance de vitória de { PERCENT($before) } para { PERCENT($after) }.
review-star-safe = A casa da estrela era segura.
review-star-best-guess = A casa da estrela era o melhor chute, com { PERCENT($percent) }.
review-star-proved = Os números marcados provam isso.
review-star-counted = A contagem das minas que restam prova isso.
review-mine-proved = Os números marcados provam que ali havia uma mina.
review-hit-mine = A jogada detonou uma mina.
review-found-mine = Achou uma mina.
review-bomb-found =
    { $mines ->
        [0] A bomba não achou nenhuma mina.
        [one] A bomba achou { $mines } mina.
       *[other] A bomba achou { $mines } minas.
    }
review-bomb-odds =
    Uma bomba ali acha em média { NUMBER($mines, minimumFractionDigits: 1) } { $mines ->
        [one] mina.
       *[other] minas.
    }
review-bomb-missed =
    Era a hora da bomba. Na estrela, ela acha em média { NUMBER($mines, minimumFractionDigits: 1) } { $mines ->
        [one] mina.
       *[other] minas.
    }
review-bomb-elsewhere = Era melhor lançar na estrela.
review-bomb-early = Era melhor guardar a bomba e cavar a casa da estrela.
review-handed =
    { $mines ->
        [one] Entregou a mina marcada.
       *[other] Entregou as { $mines } minas marcadas.
    }
review-flood-handed =
    { $mines ->
        [one] Abriu em cascata as casas claras e entregou a mina marcada.
       *[other] Abriu em cascata as casas claras e entregou as { $mines } minas marcadas.
    }
review-flood-harmless = Abriu em cascata as casas claras sem entregar nenhuma mina.
review-hit-but =
    { $mines ->
        [one] Achou uma mina, mas um { $number } ali teria entregado a mina marcada.
       *[other] Achou uma mina, mas um { $number } ali teria entregado as { $mines } minas marcadas.
    }
review-missed-but =
    { $mines ->
        [one] Não entregou nada, mas um { $number } ali teria entregado a mina marcada.
       *[other] Não entregou nada, mas um { $number } ali teria entregado as { $mines } minas marcadas.
    }
why-wait = A casa da estrela era uma jogada de espera, que não revela nada ao rival.
why-guess-first = Era cedo para esperar: a casa da estrela valia um chute, com { PERCENT($percent) }.
why-keep-wait = A casa da estrela também passa a vez, sem gastar uma jogada de espera.
why-pass = Era melhor passar a vez na casa da estrela, que era segura.
why-likelier = A casa da estrela tinha mais chance de ser mina: { PERCENT($starred) } contra { PERCENT($played) }.
why-less-likely = A casa da estrela era melhor, mesmo com menos chance de ser mina: { PERCENT($starred) } contra { PERCENT($played) }.
why-not-likeliest = A casa mais provável, com { PERCENT($percent) }, ajuda mais o rival se não for mina.
why-handed =
    A casa do círculo entrega em média { NUMBER($played, minimumFractionDigits: 1) } { $played ->
        [one] mina certa
       *[other] minas certas
    }, e a da estrela, só { NUMBER($starred, minimumFractionDigits: 1) }.
why-leak = A casa do círculo entrega uma mina certa em { PERCENT($played) } das vezes, e a da estrela, só em { PERCENT($starred) }.
why-leak-alone = A casa do círculo entrega uma mina certa em { PERCENT($played) } das vezes, e a da estrela, quase nunca.
why-flood =
    { $mines ->
        [one] A casa do círculo abre uma cascata em { PERCENT($percent) } das vezes, o que entrega cerca de { $mines } mina.
       *[other] A casa do círculo abre uma cascata em { PERCENT($percent) } das vezes, o que entrega cerca de { $mines } minas.
    }
why-beside-mine = A da estrela encosta em uma mina achada, então não pode abrir uma cascata.
why-no-flood = A da estrela quase não tem chance de cascata.
why-less-flood = A da estrela só abre uma cascata em { PERCENT($percent) } das vezes.
why-floods = A casa do círculo abre uma cascata em { PERCENT($played) } das vezes, e a da estrela, em { PERCENT($starred) }.
why-next-guess = Uma falha na casa do círculo deixa ao rival um chute de cerca de { PERCENT($played) }, e na da estrela, de só { PERCENT($starred) }.
why-last-wait = Uma falha na casa do círculo deixa mais vezes a última jogada de espera para o rival.
why-later = A casa da estrela deixa ao rival uma posição mais difícil para chutar.
why-rival-close =
    { $mines ->
        [one] O rival só precisava de mais { $mines } mina.
       *[other] O rival só precisava de mais { $mines } minas.
    }
why-behind = Perdendo por { $own }–{ $rival }, era preciso ousar mais.
why-ahead = Vencendo por { $own }–{ $rival }, o mais importante é não entregar nada.
story-flood =
    { $mines ->
        [one] Uma cascata entregou { $mines } mina.
       *[other] Uma cascata entregou { $mines } minas.
    }
story-miss =
    { $mines ->
        [one] Uma falha entregou { $mines } mina.
       *[other] Uma falha entregou { $mines } minas.
    }
story-left-behind =
    { $mines ->
        [one] Ficou { $mines } mina certa para o rival.
       *[other] Ficaram { $mines } minas certas para o rival.
    }
story-turn-passed = Uma falha deu ao rival o chute seguinte.
story-bad-luck = Foi azar.
story-risky-and-unlucky = Foi arriscado, e ainda deu azar.
story-avoidable = Havia uma jogada melhor.
story-lucky-guess = Um chute de sorte, com { PERCENT($percent) }, achou uma mina.
story-good-guess = Um chute com { PERCENT($percent) } achou uma mina.
story-lucky-run = Em uma rodada de sorte, { $guesses } chutes acharam minas.
story-fell = A chance de vitória caiu de { PERCENT($before) } para { PERCENT($after) }.
story-rose = A chance de vitória subiu de { PERCENT($before) } para { PERCENT($after) }.
story-first-dig = A primeira jogada, às cegas, detonou uma mina.
story-proved-mine = Esta jogada detonou uma mina que os números já apontavam.
story-wrong-flag = Os números já mostravam que uma bandeira estava errada, e este acorde confiou nela.
story-needless-hit = Um chute desnecessário, com risco de { PERCENT($percent) }, detonou uma mina. Outra casa era segura com certeza.
story-needless = Um chute desnecessário, com risco de { PERCENT($percent) }, deu certo. Outra casa era segura com certeza.
story-guess-hit = Nenhuma casa era segura com certeza, e um chute com risco de { PERCENT($percent) } detonou uma mina.
story-guess-survived = Nenhuma casa era segura com certeza, e um chute com risco de { PERCENT($percent) } deu certo.
story-better-guess = Havia um chute melhor.
story-scoring-flood =
    { $squares ->
        [one] A jogada rendeu { $squares } casa.
       *[other] Uma cascata rendeu { $squares } casas.
    }
story-even = Nenhuma jogada decidiu sozinha esta partida.
totals-nothing = Não houve decisão para avaliar.
totals-faultless =
    { $moves ->
        [one] A única decisão foi correta.
        [2] As duas decisões foram corretas.
       *[other] Todas as { $moves } decisões foram corretas.
    }
totals-faults =
    { $moves ->
        [one] Em { $moves } decisão,
       *[other] Em { $moves } decisões,
    } { $mistakes ->
        [0] nenhum erro
        [one] { $mistakes } erro
       *[other] { $mistakes } erros
    }{ $inaccuracies ->
        [0] {"."}
        [one] {" "}e { $inaccuracies } imprecisão.
       *[other] {" "}e { $inaccuracies } imprecisões.
    }
totals-luck-duel =
    Os chutes { $hits ->
        [0] não acharam nenhuma mina
        [one] acharam { $hits } mina
       *[other] acharam { $hits } minas
    }; com sorte mediana, achariam { NUMBER($expected, minimumFractionDigits: 1) }.
totals-luck-classic =
    { $guesses ->
        [one] A chance de sobreviver ao único chute era de { PERCENT($percent) }.
        [2] A chance de sobreviver aos dois chutes era de { PERCENT($percent) }.
       *[other] A chance de sobreviver aos { $guesses } chutes era de { PERCENT($percent) }.
    }

## Guessing in Classic

guess-estimate = Esta tem a menor chance de mina, estimada em { PERCENT($percent) }.
guess-safest = Esta tem a menor chance de mina: { PERCENT($percent) }.
guess-little-riskier = Esta tem um pouco mais de risco que a mais segura: a chance de mina é de { PERCENT($percent) }, contra { PERCENT($lowest) }.
guess-riskier = Esta tem mais risco que a mais segura: a chance de mina é de { PERCENT($percent) }, contra { PERCENT($lowest) }.
guess-fifty-fifty = É um 50/50 que nenhuma outra casa vai resolver, então arrisque agora.
guess-safe-or-fifty-fifty = A chance de mina desta casa é de { PERCENT($percent) }. Ou ela é segura, ou faz parte de um 50/50 que nenhuma outra vai resolver, então arrisque agora.
guess-pocket = Nada de fora pode ajudar nesta área isolada, então resolva-a agora: esta casa é a que mais vezes a limpa.
guess-lively = A casa mais segura só pode mostrar um número, então não revelaria nada de novo.
guess-averts = Abri-la agora pode evitar um 50/50 mais tarde.
guess-next = Se for segura, deve deixar jogadas melhores em seguida.
guess-reveals = Se for segura, o número dela deve revelar mais.
guess-sure-progress = Se for segura, sempre prova que outra casa também é.
guess-progress = Se for segura, prova que outra casa também é em { PERCENT($percent) } das vezes.
guess-endgame = Com jogo perfeito, ela vence em { PERCENT($percent) } das vezes, e nenhuma casa é melhor.
guess-star-odds = A chance de mina na casa da estrela era de { PERCENT($percent) }.
guess-star-safer = A casa da estrela tinha menos risco: a chance de mina era de { PERCENT($percent) }.
guess-star-endgame = Com jogo perfeito, a casa da estrela vence em { PERCENT($starred) } das vezes, e a do círculo, em { PERCENT($played) }.
guess-star-pocket = Com jogo perfeito, a casa da estrela limpa esta área isolada em { PERCENT($starred) } das vezes, e a do círculo, em { PERCENT($played) }.
guess-star-narrowly = Com jogo perfeito, a casa da estrela vence mais vezes, mas por muito pouco.
guess-star-lively = A casa do círculo só podia mostrar um número, então não podia revelar nada de novo.
guess-star-progress = Se for segura, a casa da estrela prova que outra também é em { PERCENT($starred) } das vezes, e a do círculo, em { PERCENT($played) }.
guess-star-next = A casa da estrela costuma deixar jogadas melhores em seguida.
guess-star-averts = A casa da estrela pode evitar um 50/50 mais tarde.
guess-star-reveals = O número da casa da estrela costuma revelar mais.

## Refusals

fault = Algo deu errado: { $cause }
refused-grid-size = Cada lado deve ter de 1 a { $most } casas, não { $size }.
refused-off-grid = A casa { $square } está fora do campo de { $size }.
refused-game-name = O jogo deve ser duel ou classic, não { $given }.
refused-duel-field = O campo de um duelo deve ser { ANY($names) }, não { $given }.
refused-field-sides = Um campo precisa de { $least } a { $most } colunas e linhas.
refused-field-mines = Um campo de { $size } precisa de 1 a { $most } minas.
refused-classic-field = Um campo do Clássico deve ser { ANY($names) }, ou então um tamanho como 30x16/99, não { $given }.
refused-level-name = O nível deve ser { ANY($names) }, não { $given }.
refused-nothing-closed = Não há casa fechada para abrir.
refused-game-over = A partida acabou.
refused-off-field = Essa casa está fora do campo.
refused-chord-for-two = Não há acorde em uma partida para dois.
refused-chord-closed = A casa { $square } não está aberta, então não permite acorde.
refused-already-open = A casa { $square } já está aberta.
refused-flagged = A casa { $square } tem uma bandeira.
refused-duel-flags = Um duelo não tem bandeiras nem acordes.
refused-no-bombs = Esta partida não tem bombas.
refused-not-behind = Só quem está atrás pode lançar a bomba.
refused-bomb-thrown = Cada lado tem uma bomba por partida, e esta já foi lançada.
refused-bomb-nothing-closed = A bomba precisa atingir uma casa fechada.
refused-players = Uma partida tem 1 ou 2 jogadores, não { $players }.
refused-first-side = O lado { $side } não pode jogar primeiro.
refused-even-mines = Um duelo precisa de um número ímpar de minas.
refused-start-without-layout = Uma casa inicial exige uma distribuição explícita.
refused-layout-mines =
    { $mines ->
        [one] A distribuição não contém { $mines } mina, como pede o campo.
       *[other] A distribuição não contém { $mines } minas, como pede o campo.
    }
refused-all-mines = Todas as casas são minas, então não há nada para abrir.
refused-start-unsafe = A casa inicial deve ser uma casa segura do campo.
refused-too-dense =
    { $mines ->
        [one] Um campo de { $size } com { $mines } mina é denso demais para gerar um tabuleiro sem chute.
       *[other] Um campo de { $size } com { $mines } minas é denso demais para gerar um tabuleiro sem chute.
    }
refused-impossible-number = Nenhuma distribuição de minas bate com o número em { $square }.
refused-impossible-numbers = Nenhuma distribuição de minas bate com os números ao redor de { $square }.
refused-impossible-count =
    { $mines ->
        [one] Nenhuma distribuição de { $mines } mina bate com estes números.
       *[other] Nenhuma distribuição de { $mines } minas bate com estes números.
    }
refused-too-complex = Esta posição tem distribuições interligadas demais para contar.
refused-link-too-long = Este link é longo demais para ser uma partida.
refused-link-no-game = Este link não contém nenhuma partida do Duelo Minado.
refused-link-cut = Este link está incompleto.
refused-record-too-long = Este registro de partida é longo demais: mais de { $most } caracteres.
refused-not-record = Isto não é um registro de partida do Duelo Minado.
refused-record-newer = Esta partida vem de uma versão mais recente do Duelo Minado.
refused-record-altered = Este registro de partida está incompleto ou foi alterado.
refused-record-level = Um registro de partida indica um nível quando a máquina joga, e só nesse caso.
refused-record-moves = Não é possível ler as jogadas deste registro de partida.
refused-position-type = Uma posição deve ser texto, não { $type }.
refused-position-found =
    { $found ->
        [one] As linhas mostram { $found } mina achada, mas o campo só tem { $mines }.
       *[other] As linhas mostram { $found } minas achadas, mas o campo só tem { $mines }.
    }
refused-position-sum =
    { $found ->
        [0] O placar { $score } não bate: nenhuma mina foi achada.
        [one] O placar { $score } não bate com { $found } mina achada.
       *[other] O placar { $score } não bate com as { $found } minas achadas.
    }
refused-position-parts = Uma posição tem quatro partes, COLSxROWS MINES MOVER:RIVAL linha/linha/..., não { $parts }.
refused-position-square = A linha { $row } contém { $given }, mas uma casa é . ou * ou de 0 a 8.
refused-position-rows =
    { $rows ->
        [one] O tamanho indica { $rows } linha, mas a posição tem { $given }.
       *[other] O tamanho indica { $rows } linhas, mas a posição tem { $given }.
    }
refused-position-row =
    { $given ->
        [one] A linha { $row } tem { $given } casa, mas o tamanho indica { $cols }.
       *[other] A linha { $row } tem { $given } casas, mas o tamanho indica { $cols }.
    }
refused-position-size = O tamanho deve ser COLSxROWS, não { $given }.
refused-position-mines = A quantidade de minas deve ser um número inteiro, não { $given }.
refused-position-score = O placar deve ser MOVER:RIVAL, não { $given }.
refused-position-bombs = As bombas devem ser escritas como bombs=1:0, com 1 ou 0 para cada lado, não { $given }.
refused-not-text = Isto não é texto UTF-8 nem UTF-16.
refused-on-line = Linha { $line }: { $problem }
refused-board-too-large = Isto tem mais de 1 MB, grande demais para ser um tabuleiro.
refused-board-empty = Não há tabuleiro aqui: a entrada está vazia.
refused-board-format = O texto { $given } não é um tabuleiro, uma posição nem um link que se possa ler.
refused-board-picture = Isto é uma imagem, e não dá para ler um tabuleiro de uma imagem.
refused-board-foreign = Este arquivo é de outro tipo: não é um tabuleiro nem uma posição.
refused-replay-format = Não é possível ler replays { $format }, só AVF, EVF e RMV.
refused-replay-large = Este replay é grande demais: mais de { $most } MB.
refused-replay-cut = Este replay { $format } está incompleto.
refused-replay-damaged = Este replay { $format } está danificado.
refused-replay-newer = Este replay { $format } é de uma versão recente demais para ser lido.
refused-replay-rules = Este replay consta como vitória, mas pelas regras clássicas seus cliques não vencem.
refused-replay-variant = Este replay é de uma variante que continua abrindo casas sozinha, e não pode ser lido.
refused-typed-square = A linha { $row } contém { $given }, que não é uma casa. Use de 0 a 8, x para casa fechada, F para bandeira e * para mina.
refused-typed-ragged = A linha { $row } tem largura { $given }, e as outras, { $cols }.
refused-typed-gaps = A linha { $row } tem espaços que podem ou não ser casas. Escreva 0 para uma casa vazia.
refused-typed-blank-or-closed = Na linha { $row }, { $given } pode ser uma casa vazia ou fechada. Escreva 0 para uma casa vazia.
refused-typed-number = O { $number } da linha { $row }, coluna { $column }, não bate com as minas ao redor.
refused-typed-labels = Os números em sequência a partir da linha 1 podem ser rótulos ou casas. Numere tanto as linhas quanto as colunas, ou nenhuma delas.
refused-typed-two = A linha { $line } parece começar uma segunda grade. Informe uma por vez, sem linha em branco no meio.
refused-typed-totals = Há dois totais de minas aqui: { $one } e { $other }.
refused-typed-large = Isto é grande demais para uma grade digitada, que tem no máximo { $most } linhas e colunas.
refused-no-total = Informe quantas minas o campo tem ao todo.
refused-record-case = As maiúsculas e minúsculas deste link foram alteradas no caminho, e assim não dá para lê-lo. Peça o link de novo.
refused-analysis-missing = Falta analysis=, a posição, neste link: ele pode estar incompleto.
refused-analysis-digit = O analysis= deste link contém { $given }, mas seus dígitos são 0-9, a-z e A-Z.
refused-analysis-length = O analysis= deste link está incompleto ou corrompido: as casas não batem com o tamanho.
refused-analysis-number = O analysis= deste link está corrompido: traz um número maior que 8.
refused-address-short =
    { $wanted ->
        [one] O m= deste link está incompleto: { $size } exige { $wanted } dígito, não { $given }.
       *[other] O m= deste link está incompleto: { $size } exige { $wanted } dígitos, não { $given }.
    }
refused-address-long =
    { $wanted ->
        [one] O m= deste link é longo demais: { $size } exige { $wanted } dígito, não { $given }.
       *[other] O m= deste link é longo demais: { $size } exige { $wanted } dígitos, não { $given }.
    }
refused-address-twice = Este link traz { $name }= duas vezes.
refused-address-no-size = Falta b=, o tamanho do tabuleiro, neste link.
refused-address-no-mines = Falta m=, as minas, neste link: ele pode estar incompleto.
refused-address-digit = O m= deste link contém { $given }, mas seus dígitos são 0-9 e a-v.
refused-address-size = O b= deste link deve ser 1, 2, 3 ou uma largura e uma altura, não { $given }.
refused-mbf-short =
    { $mines ->
        [one] Isto não é um MBF ou está incompleto: { $mines } mina ocupa { $wanted } bytes, não { $given }.
       *[other] Isto não é um MBF ou está incompleto: { $mines } minas ocupam { $wanted } bytes, não { $given }.
    }
refused-mbf-long =
    { $mines ->
        [one] Isto não é um MBF ou é longo demais: { $mines } mina ocupa { $wanted } bytes, não { $given }.
       *[other] Isto não é um MBF ou é longo demais: { $mines } minas ocupam { $wanted } bytes, não { $given }.
    }
refused-hex-digit = O caractere { $given } não é um dígito hexadecimal.
refused-hex-pairs = Cada byte de um MBF hexadecimal precisa de dois dígitos.
refused-hex-half-byte = Este MBF hexadecimal está incompleto: termina em meio byte.
refused-mbf-head = Este MBF está incompleto: falta o tamanho ou a quantidade de minas.
refused-mbf-twice = Este MBF lista duas vezes a mina em { $square }.
refused-mine-file-square = O caractere { $given } não é uma casa: use 0-8, H ou F.
refused-mine-file-row =
    { $given ->
        [one] A linha tem { $given } casa, não { $cols }.
       *[other] A linha tem { $given } casas, não { $cols }.
    }
refused-mine-file-short =
    { $rows ->
        [one] A posição termina após { $given } de { $rows } linha.
       *[other] A posição termina após { $given } de { $rows } linhas.
    }
refused-mine-file-long =
    { $rows ->
        [one] O cabeçalho indica { $rows } linha, mas há mais texto depois.
       *[other] O cabeçalho indica { $rows } linhas, mas há mais texto depois.
    }
refused-mines-unmarked = Esta posição não marca todas as minas, então não é um tabuleiro completo.
refused-tatham-short =
    { $wanted ->
        [one] Este ID do Mines está incompleto: precisa de { $wanted } dígito, não { $given }.
       *[other] Este ID do Mines está incompleto: precisa de { $wanted } dígitos, não { $given }.
    }
refused-tatham-long =
    { $wanted ->
        [one] Este ID do Mines é longo demais: precisa de { $wanted } dígito, não { $given }.
       *[other] Este ID do Mines é longo demais: precisa de { $wanted } dígitos, não { $given }.
    }
refused-tatham-no-layout = Este ID do Mines não contém uma distribuição: copie o ID da partida como ele fica após a primeira jogada.
refused-tatham-ending = Este ID do Mines deve terminar em X,Y, depois m ou u, e depois dígitos hexadecimais.
refused-tatham-start = Este ID do Mines tem uma mina na casa inicial, { $square }.
refused-no-mine-left = Não resta nenhuma mina para achar.
refused-no-safe-left = Não resta nenhuma casa segura para achar.
refused-bad-value = O valor { $name } está ausente ou corrompido.
refused-too-many-moves = Esta partida tem mais jogadas do que é possível salvar.
refused-record-illegal = Este registro de partida contém uma jogada ilegal. { $cause }
refused-not-now = Não é possível fazer isso agora.
refused-no-help = Não há ajuda nesta partida.
refused-game-gone = Essa partida não está mais salva aqui.
refused-retry-nothing = Neste ponto a partida já acabou: volte uma jogada para tentar de novo.
refused-boards-many = Isto contém { $count } tabuleiros: abra um de cada vez.
refused-import-large = Esse arquivo é grande demais para conter dados do Duelo Minado.
refused-import-foreign = Esse não é um arquivo de dados do Duelo Minado, ou está incompleto.
refused-import-newer = Esse arquivo vem de uma versão mais recente do Duelo Minado.
refused-import-damaged = Nada foi importado: “{ $name }” está corrompido nesse arquivo.
file-unreadable = Não foi possível ler esse arquivo.

## Choosing a game

choose-game = Jogo
choose-players = Rival
choose-field = Campo
choose-level = Rival
choose-boards = Tabuleiros
choose-names = Nomes
game-duel = Duelo
game-classic = Clássico
about-duel = Ache mais minas que seu rival.
about-classic = Limpe o campo sem pisar em nenhuma mina.
opponent-computer = Máquina
opponent-none = Nenhum
about-friend = Revezem-se neste aparelho.
about-field =
    { $mines ->
        [one] { $cols }×{ $rows }, com { $mines } mina.
       *[other] { $cols }×{ $rows }, com { $mines } minas.
    }
field-small = Pequeno
field-medium = Médio
field-big = Grande
field-easy = Fácil
field-hard = Difícil
field-daily = Diário
field-imported = Importado
field-custom = Livre
field-size = { $cols }×{ $rows }/{ $mines }
field-no-guess = { $field }, sem chute
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-expert = Expert
level-master = Mestre
level-beginner = Iniciante
level-casual = Casual
level-sharp = Astuto
rival-beginner = Pintinho
rival-easy = Coelho
rival-casual = Porquinho
rival-medium = Toupeira
rival-hard = Texugo
rival-sharp = Raposa
rival-expert = Coruja
rival-master = Rato
about-beginner = Bica perto da última jogada.
about-casual = Não resiste a um campo aberto.
about-sharp = Entrega pouco e nunca espera.
chip-size = { $cols }×{ $rows }
stars-earned = Estrelas: { $count } de { $most }
stars-about = Uma estrela por vencer, duas se for sem ajuda e três se também não deixar passar nenhuma mina certa.
leaving-loses = Trocar esta partida valendo rating por outra conta como derrota, até você terminá-la.
about-easy = Lê um número de cada vez.
about-medium = Compara dois números.
about-hard = Sempre vai na mais provável.
about-expert = Espera você vacilar.
about-master = Treinado para achar minas.
your-rating = Seu rating
stars-of = de { $most } estrelas
boards-ordinary = Normais
boards-no-guess = Sem chute
about-ordinary = De vez em quando é preciso chutar.
about-no-guess = Basta a lógica para limpar o campo.
choose-bombs = Bombas
bombs-off = Sem bombas
bombs-on = Com bombas
about-bombs-off = Toda mina é achada cavando.
about-bombs-on = Cada lado tem uma bomba, para lançar quando estiver atrás.
with-bombs = { $name }, com bombas
chip-daily = Diário #{ NUMBER($number, useGrouping: 0) }
chip-position = Posição
chip-practice = Treino
change-game = Escolher uma nova partida
daily = Diário
daily-board = Diário #{ NUMBER($number, useGrouping: 0) }: jogar o tabuleiro de hoje
daily-result = Diário #{ NUMBER($number, useGrouping: 0) }: ver o resultado de hoje
columns = Colunas
rows = Linhas
mines = Minas
play = Jogar
address-unknown = Este link pede “{ $asked }” como { $name }. No lugar, foi usado { $instead }.
title-against = Duelo com { $name } · { $field }
title =
    { $game ->
        [duel] Duelo para dois ({ $field })
       *[classic]
            { $players ->
                [2] Clássico para dois ({ $field })
               *[1] Clássico ({ $field })
            }
    }

## Playing

name-you = Você
name-sender = Seu rival
name-orange = Laranja
name-blue = Azul
name-first = J1
name-second = J2
name-given = { $name }
turn =
    { $who ->
        [you] Sua vez
       *[named] Vez de { $name }
    }
solo-start = Cave para começar
solo-goal = Abra as casas seguras
goal-duel =
    { $mines ->
        [one] Ache { $mines } mina. Acertou, joga de novo.
       *[other] Ache { $mines } minas. Acertou, joga de novo.
    }
goal-for-two = Cada casa pontua. Mina é derrota.
goal-solo = O número conta as minas ao redor.
goal-safe-start = A primeira casa é sempre segura.
goal-go-on = Continue pela área aberta.
goal-unsafe = Cuidado: a primeira pode ser mina.
goal-practice = Treino: sem recorde.
tip-start = Aqui você quer as minas! Vence quem achar { $mines } primeiro. Cada número conta as minas ao redor.
tip-hit = Uma mina! Vale um ponto, e você joga de novo.
tip-miss = Não havia mina, então a vez passa. O número conta as minas ao redor, e seu rival o usa primeiro.
tip-flood = Uma casa vazia não tem minas ao redor e se abre em cascata. Quem joga depois fica com as minas reveladas.
tip-flag = Segure ou use o botão direito para pôr uma bandeira. Toque em um número com todas as bandeiras para cavar o resto.
turns = Rodadas
turn-mines =
    { $mines ->
        [one] { $name }: { $mines } mina
       *[other] { $name }: { $mines } minas
    }
turn-miss =
    { $mines ->
        [0] { $name }: abriu um { $number }
        [one] { $name }: { $mines } mina, depois um { $number }
       *[other] { $name }: { $mines } minas, depois um { $number }
    }
turn-flood =
    { $mines ->
        [0] { $name }: uma cascata
        [one] { $name }: { $mines } mina, depois uma cascata
       *[other] { $name }: { $mines } minas, depois uma cascata
    }
turn-blast = { $name }: pisou em uma mina
turn-bomb =
    { $mines ->
        [0] { $name }: uma bomba e nenhuma mina
        [one] { $name }: { $mines } mina, com bomba
       *[other] { $name }: { $mines } minas, com bomba
    }
bomb = Bomba
bomb-held = Tem uma bomba, mas não está atrás
bomb-ready = Pode lançar uma bomba
bomb-thrown = Já lançou a bomba
aim-start = Escolha uma casa para mirar a bomba.
aim-confirm = Mira na linha { $row }, coluna { $column }. Aperte essa casa de novo para lançar.
tip-bomb = Você está atrás, então pode lançar sua bomba. Ela vale mais quando pode vencer a partida.
mute = Silenciar
learn = Aprender
panel = Orientações e mensagens
paused = Pausado
loading = Carregando
loading-master = Carregando o Mestre
thinking = Pensando…
first-dig-safe = Cave onde quiser: a primeira casa é sempre segura.
searching = Procurando um tabuleiro sem chute…
ordinary-board = Tabuleiro normal
minefield = Campo minado
score-bar = Placar
mines-left = Minas restantes
best-time = Recorde
time = Tempo
new-game = Nova partida
pause = Pausar
resume = Continuar
dig = Cavar
flag = Bandeira
chord = Acorde
hint = Dica
show-hint = Mostrar
close-hint = Fechar a dica
chances = Chances no campo
chances-exact = Chances de mina, em porcentagem.
chances-estimated = Chances estimadas de mina, em porcentagem.
chances-elsewhere = Cada casa fechada sem valor: { PERCENT($percent) }.
enlarge = Ampliar o campo
fit = Ver o campo inteiro
cancel = Cancelar
close = Fechar
dismiss = Dispensar
done = Pronto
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
        [you] Você venceu: { $own }–{ $rival }
       *[named] { $name } venceu: { $own }–{ $rival }
    }
won-anyway =
    { $who ->
        [you] Você venceu
       *[named] { $name } venceu
    }
you-resigned = Você desistiu
unfinished = Parou em { $own }–{ $rival }
lost = Você perdeu: { $own }–{ $rival }
drawn = Empate: { $own }–{ $rival }
solo-won = Limpo em { $time }
best-time-set = Recorde: { $time }!
solo-lost =
    { $who ->
        [you] Você pisou numa mina
       *[named] Uma mina explodiu
    }
result-best = Seu recorde é { $best }.
result-no-time = A primeira jogada limpou tudo, o que não vale recorde.
result-lasted = Após { $time }.
result-blast = { $name } pisou em uma mina.
result-series = Série: { $first } { $wins }, { $second } { $others }.
daily-next = Próximo tabuleiro em { $hours } h { $minutes } min.
onward-try = Tentar { $name }
onward-next = A seguir: { $name }
result-rating = Rating { NUMBER($before, useGrouping: 0) } → { NUMBER($after, useGrouping: 0) }.
star-unaided = Vença sem ajuda para ganhar a segunda estrela.
star-flawless = Pegue todas as minas certas para ganhar a terceira estrela.
lesson-offer = Lição: { $name }
onward-daily =
    { $game ->
        [duel] Duelo diário
       *[classic] Clássico diário
    }
caveat-known = Treino.
caveat-assisted = Com ajuda.
measure-3bv = 3BV { $whole }
measure-3bv-part = 3BV { $solved }/{ $whole }
measure-rate = { NUMBER($rate, minimumFractionDigits: 2, maximumFractionDigits: 2) } 3BV/s
measure-clicks =
    { $count ->
        [one] { $count } clique
       *[other] { $count } cliques
    }
measure-efficiency = { PERCENT($percent) } de eficiência
play-again = Jogar outra

## Spoken to those who cannot see the field

square = { $content }, linha { $row }, coluna { $column }
square-with-chance = { $content }, { PERCENT($percent) } de mina, linha { $row }, coluna { $column }
square-closed = fechada
square-flag = bandeira
square-query = interrogação
square-wrong-flag = bandeira errada
square-orange = mina do Laranja
square-blue = mina do Azul
square-mine = mina
square-exploded = mina detonada
square-blank = vazia
square-number = { $number }
heard-mine =
    { $who ->
        [you] Você achou uma mina na linha { $row }, coluna { $column }.
       *[named] { $name } achou uma mina na linha { $row }, coluna { $column }.
    }
heard-safe =
    { $who ->
        [you] Você abriu na linha { $row }, coluna { $column }: { $number }.
       *[named] { $name } abriu na linha { $row }, coluna { $column }: { $number }.
    }
heard-flood =
    { $count ->
        [one] { $count } casa aberta ao redor da linha { $row }, coluna { $column }.
       *[other] { $count } casas abertas ao redor da linha { $row }, coluna { $column }.
    }
heard-blast = Uma mina explodiu na linha { $row }, coluna { $column }.
heard-bomb =
    { $who ->
        [you] Você lançou sua bomba na linha { $row }, coluna { $column }.
       *[named] { $name } lançou uma bomba na linha { $row }, coluna { $column }.
    }
heard-nothing = Nada foi aberto.
heard-score = { $first } a { $second }.
heard-flag = Bandeira colocada na linha { $row }, coluna { $column }.
heard-unflag = Bandeira retirada da linha { $row }, coluna { $column }.
heard-left =
    { $count ->
        [0] Não resta nenhuma mina.
        [one] Resta { $count } mina.
       *[other] Restam { $count } minas.
    }
heard-marked = Marcada: linha { $row }, coluna { $column }.

## Notices

dealt = Nova partida pronta.
bring-back = Recuperar
challenge = Um desafio: o mesmo campo, com o mesmo início.
board-opened = Tabuleiro aberto.
replay-opened = Replay aberto: { $time } · { $cleared } · { $clicks }
ended-elsewhere = Esta partida foi encerrada em outra aba, então aqui ela segue como treino.
daily-practice = A primeira tentativa de hoje já foi feita, então isto é treino. Um novo tabuleiro chega à meia-noite UTC.
daily-turned = Novo dia, novo tabuleiro diário.
daily-stale = Este é o tabuleiro diário de { DAY($day) }.
daily-todays = Tabuleiro de hoje
daily-elsewhere = O tabuleiro de hoje está sendo jogado em outra aba.
storage-blocked = Este navegador bloqueia o armazenamento aqui, então partidas e tempos se perdem quando você sair.
storage-full = O armazenamento está cheio, então novas partidas e tempos se perdem quando você sair.
storage-damaged = Alguns dados salvos estão corrompidos. Eles são mantidos e entram nas exportações, mas não são usados.
storage-newer = Alguns dados foram salvos por uma versão mais recente do Duelo Minado. Eles são mantidos, mas não são usados aqui.
offline-ready = Pronto para jogar offline.
offline-no-room = Falta espaço livre para guardar o jogo e jogar offline.
update-no-room = Falta espaço livre para a nova versão.
update-ready = Uma nova versão está pronta. Ela entra na sua próxima partida.
update-would-lose = Uma nova versão está pronta, mas este navegador não vai manter suas partidas e seus tempos ao atualizar.
update-now = Atualizar mesmo assim

## Stepping through a review

review = Análise
reviewing = Analisando as jogadas…
review-move = Jogada { $move } de { $moves }
review-move-by = Jogada { $move } de { $moves }: { $name }
review-place = Linha { $row }, coluna { $column }
review-star = Estrela: linha { $row }, coluna { $column }
review-side = { $name }.
summary = Resumo
summary-accuracy = Precisão
summary-pending = …
summary-points = Momentos decisivos
summary-move = Jogada { $move }.
summary-move-by = Jogada { $move }: { $name }.
summary-start = Rever as jogadas
learn-from-mistakes = Aprenda com seus erros
review-slider = Jogada
review-progress = Jogadas analisadas
previous-move = Jogada anterior
next-move = Próxima jogada
next-mistake = Próximo erro
retry-here = Tentar daqui
retry-all = Tentar de novo
play-back = Reproduzir em tempo real
play-board = Jogar este tabuleiro

## Sharing

share = Enviar
share-this-position = Enviar esta posição
share-result = Resultado de hoje
about-result = Não revela nada.
share-replay = Replay
about-replay = Todas as jogadas, com a análise.
share-challenge = Desafio
about-challenge = O mesmo campo, com o mesmo início.
share-position = Posição
about-position = Só o que você vê, para resolver.
share-puzzle = Problema
about-puzzle = Esta posição e sua pergunta, sem a solução.
share-reply = Resposta
about-reply = Seu resultado, com o replay.
reply = Responder
your-name = Seu nome, para os desafios
daily-text =
    { $game ->
        [duel] Duelo Minado #{ NUMBER($number, useGrouping: 0) }.
       *[classic] Duelo Minado Clássico #{ NUMBER($number, useGrouping: 0) }.
    }
daily-run =
    { $days ->
        [one] Sequência de { $days } dia.
       *[other] Sequência de { $days } dias.
    }
i-won = Venci por { $own }–{ $rival }.
i-lost = Perdi por { $own }–{ $rival }.
i-cleared = Limpei o campo em { $time }.
i-blasted = Pisei em uma mina com { PERCENT($percent) } do campo limpo.
challenge-text = Consegue fazer melhor no mesmo campo?
about-todays-challenge = O tabuleiro diário de hoje. Ele vale como a tentativa do seu amigo.
spoiler = Isto revela o tabuleiro diário de hoje.
challenge-is-daily = É o tabuleiro diário de hoje, então esta é a sua única tentativa.
reply-text = Aceitei seu desafio.
challenge-from = { $name } desafia você: o mesmo campo, com o mesmo início.
challenge-score = { $name } fez { $own }–{ $rival }.
challenge-time = { $name } levou { $time }.
challenge-blast = { $name } pisou em uma mina.
challenge-met = Você se saiu melhor!
challenge-level = Você se saiu igualmente bem.
challenge-missed = Não foi desta vez.
copy = Copiar
copied = Copiado.
copy-refused = Este navegador não permitiu copiar. O texto está selecionado para você copiar.

## A duel at a distance

invite = Convidar
invite-title = Duele com um amigo a distância
invitation = Convite
invitation-text = Topa um duelo de campo minado?
invitation-code = O convite em QR code
invitation-about = Quem abrir e entrar primeiro joga com você.
invitation-open =
    Aguardando seu rival. Você pode fechar isto e jogar enquanto espera. O link vale por { $days ->
        [one] { $days } dia.
       *[other] { $days } dias.
    }
invitation-from = { $name } convida você para um duelo em um campo de { $cols }×{ $rows }.
invitation-own = Este convite é o seu. Envie-o a um amigo.
invitation-used = Este convite foi usado por outra pessoa ou cancelado. Peça um novo.
invitation-expired =
    { $days ->
        [one] Este convite tem mais de { $days } dia.
       *[other] Este convite tem mais de { $days } dias.
    } Peça um novo.
invitation-cut = Este convite está incompleto ou foi alterado. Peça o link inteiro.
invitation-other-version = Este convite vem de outra versão do Duelo Minado. Recarreguem o jogo nos dois aparelhos e criem um novo convite.
invitation-none = Isso não contém um convite. Cole o link inteiro que seu amigo enviou.
paste-invitation = Colar um convite
withdraw-brief = Cancelar
choose-limit = Tempo por jogada
limit-0 = Sem limite
limit-60 = 1 minuto
limit-259200 = 3 dias
about-limit-0 = Cada jogada pode levar o tempo que você quiser.
about-limit-60 = Após um minuto sem jogada, o outro lado pode pedir a vitória.
about-limit-259200 = Após três dias sem jogada, o outro lado pode pedir a vitória.
relays-proving = Procurando retransmissores que funcionem…
relays-slow = O retransmissor está lento: ele limita a frequência de envio das jogadas. Elas vão chegar.
relay-unreachable = { $relay } não responde.
relay-withholds = { $relay } aceita mensagens, mas não as entrega.
relay-limited = { $relay } está recusando mensagens por serem frequentes demais.
relay-login = { $relay } pede login.
relay-clock = { $relay } recusa a hora do relógio deste aparelho.
relay-barred = { $relay } recusa estas mensagens. Talvez exija pagamento ou cadastro.
match-ended = Seu duelo com { $name } terminou.
play-here = Jogar aqui
claim = Pedir vitória
time-short = Jogue agora, ou { $name } poderá pedir a vitória.
remove-match = Remover
quitting-resigned = Desistindo…
quitting-left = Saindo…
you-late = Seu tempo acabou
quit-late =
    { $who ->
        [you] Seu rival pediu a vitória quando seu tempo para jogar acabou.
       *[named] O tempo de { $name } acabou.
    }
quit-crossed = Vocês encerraram o duelo ao mesmo tempo, então não conta para ninguém.
rival-gone-move = { $name } está ausente. Você pode jogar, e a jogada se resolve quando { $name } voltar.
fault-limit = Ela indica um limite de tempo que não foi combinado.
friends-full = Há espaço para { $most } convites e duelos ao todo. Cancele um convite ou saia de um duelo primeiro.
friends-matches = Seus duelos
friends-slow = Um chute só se resolve depois que seu rival abre a página, então uma partida lenta exige muitas visitas curtas.
notify = Avisar quando for minha vez
notify-about = Só enquanto esta página estiver aberta em segundo plano. Uma página fechada não recebe avisos.
notify-refused = Este navegador não permite notificações desta página.
row-invited = Criado em { DAY($day) }
row-left = Saiu
row-offered = Quer revanche
row-asked = Revanche proposta
row-your-turn = Sua vez
row-waiting = Vez do rival
row-series = Série { $own }–{ $rival }
withdraw = Cancelar o convite
join = Entrar
your-name-shown = Seu nome, se quiser
distance-off = Os duelos a distância estão desativados aqui.
relays-see = As mensagens passam criptografadas por { ALL($relays) }. Os retransmissores veem seu endereço de rede e quando você joga, nunca nomes ou jogadas.
relays-connecting = Conectando…
relays-down = Nenhum retransmissor responde. Verifique a conexão e o relógio deste aparelho.
refused-relays-count = Deve haver de 1 a { $most } retransmissores.
refused-relay = O retransmissor { $given } não é um endereço como wss://relay.example.org.
match-waiting-for = Aguardando { $name }
match-host-away = { $name } não está online agora. O duelo começa quando voltar.
match-begun = Seu duelo com { $name } começou.
match-waits = Seu duelo com { $name } está esperando.
match-go = Ir ao duelo
match-elsewhere = Este duelo está aberto em outra aba.
match-needs-storage = Um duelo a distância precisa de armazenamento, que aqui está cheio ou bloqueado. Nada foi enviado.
title-your-turn = ● Sua vez – Duelo Minado
title-distant = Duelo com { $name }
rival-here = ● online
rival-away = ○ ausente
rival-gone = { $name } não está online. Você pode esperar ou sair; se sair, não conta para ninguém.
rival-left = { $name } saiu.
leave-match = Sair
resign = Desistir
play-on = Continuar
quit-resigned = { $name } desistiu.
quit-left =
    { $who ->
        [you] Você saiu, então não conta para ninguém.
       *[named] { $name } saiu, então não conta para ninguém.
    }
quit-void = A posição ficou complicada demais para resolver, então não conta para ninguém.
rematch = Revanche
rematch-asked = Revanche proposta a { $name }.
rematch-offered = { $name } quer revanche.
reaction-hello = 👋 Oi!
reaction-good = 👍 Mandou bem!
reaction-wow = 😮 Uau!
reaction-oops = 😅 Ops!
reacted = { $name }: { $words }
fault-ignored = Uma mensagem do seu rival foi recusada. { $cause }
fault-version = Ela vem de outra versão do Duelo Minado: recarreguem o jogo nos dois aparelhos.
fault-malformed = Ela está ilegível.
fault-other-match = Ela pertence a outro duelo.
fault-link = A parte dela no sorteio não é a que foi prometida.
fault-moves-changed = Ela altera uma jogada já feita.
fault-out-of-turn = Ela traz uma jogada fora da vez.
fault-square = Ela traz uma jogada em uma casa que não pode ser jogada.

## The menu

menu = Menu
bring-back-previous = Recuperar a partida anterior
open-board-or-position = Abrir tabuleiro ou posição
open-board = Abrir um tabuleiro
open-board-how = Cole uma grade digitada, um link daqui ou de outro campo minado, um ID de partida ou um MBF hexadecimal. Ou escolha ou arraste um arquivo. Também serve um replay AVF, EVF ou RMV.
pick-file = Escolher arquivo
open = Abrir
two-players = Dois jogadores
first-player = Jogador 1
second-player = Jogador 2
help-for-two = Dicas e chances para os dois
settings = Configurações
language = Idioma
language-auto = O do navegador
theme = Tema
theme-auto = O do aparelho
theme-light = Claro
theme-dark = Escuro
pace = Ritmo da máquina
pace-slow = Lento
pace-normal = Normal
pace-fast = Rápido
long-press = Toque longo para bandeira
vibrate = Vibrar ao pôr bandeira
question-marks = Pontos de interrogação
upright = Girar campos largos na tela vertical
square-size = Tamanho das casas
square-pixels =
    { $size ->
        [0] Ajustar à tela
       *[other] { $size } px
    }
flags = Bandeiras
change-keys = Mudar as teclas
keys = Teclas
press-key = Aperte uma tecla
rebinding = Escolha uma ação e aperte a nova tecla. Esc cancela e Backspace apaga.
reset-keys = Usar as teclas padrão
key-button = { $action }: { $key }
key-none = Nenhuma
switch-tool = Alternar Cavar / Bandeira
embed-game = Colocar o jogo no seu site
dim = Esmaecer números completos
pointer-keys = Teclas agem sob o ponteiro
your-data = Seus dados
about-data = Suas partidas, tempos e configurações ficam neste aparelho. Exporte-os para ter uma cópia ou levá-los a outro. O que você importar se soma ao que já está aqui.
data-at-risk = Este navegador pode apagar seus dados, como faz o Safari após uma semana sem visitas. Exporte-os de vez em quando.
install-helps = Instalar o app, pelo menu, também ajuda a manter seus dados.
install = Instalar o app
install-by-hand = No navegador, escolha Compartilhar e depois Adicionar à Tela de Início ou Adicionar ao Dock.
install-starts-empty = O app guarda os próprios dados. Para levar os seus, exporte aqui e importe lá.
export = Exportar para arquivo
import = Importar um arquivo
imported = Dados importados.
imported-for-now = Dados importados, mas este navegador não vai mantê-los.
import-question = Não há espaço para tudo. Partidas que seriam removidas, as mais antigas e as menos jogadas: { $count }. Importar mesmo assim?
import-yes = Importar e removê-las
about = Grátis e de código aberto. Sem cadastro, anúncios ou rastreamento.
licences = Licenças

## Past games and statistics

past-games = Partidas anteriores
no-games = Nenhuma partida ainda.
games-kept = Este aparelho guarda suas últimas { $finished } partidas terminadas e { $unfinished } inacabadas. Passando disso, a inacabada com menos jogadas é descartada.
newer-games = Partidas mais recentes
older-games = Partidas mais antigas
entry-unfinished =
    { $moves ->
        [0] Inacabada, sem jogadas
        [one] Inacabada, { $moves } jogada
       *[other] Inacabada, { $moves } jogadas
    }
entry-elsewhere = Aberta em outra aba
entry-about = { $title } · { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
statistics = Estatísticas
statistics-note = Uma partida começada e trocada por outra conta como jogada e não vencida.
head-games = Partidas
head-played = Partidas
head-won = Vitórias
head-wins = Vitórias
head-losses = Derrotas
head-streak = Sequência
head-longest = Maior
head-duels = Duelos contra
head-dailies = Diários
best-times = Recordes
watch = Replay: { $time }
head-mean-time = Tempo médio
head-mean-rate = 3BV/s médio
head-mean-efficiency = Eficiência média
head-days-running = Dias seguidos
head-wins-running = Vitórias seguidas
times-caption = Últimas { $count } vitórias, de { $first } a { $last }. Quanto mais baixo, mais rápido.
clear-statistics = Apagar estatísticas
clear-question = Apagar todas as estatísticas e os recordes? Não dá para desfazer. As sequências diárias são mantidas.
clear-yes = Apagar
clear-no = Manter

## Lessons

offer-first-lesson = Lição de 1 minuto
lessons-in =
    { $game ->
        [duel] Lições do Duelo
       *[classic] Lições do Clássico
    }
lesson-done = Concluída
lesson-first = Seu primeiro duelo
lesson-first-1 = Minas valem pontos, e um 1 tem uma ao lado ou na diagonal: toque na única vizinha verde do 1 marcado!
lesson-first-2 = O 1 marcado já tem sua mina, então as outras vizinhas são seguras: toque em uma e veja no que dá uma falha.
lesson-first-3 = Algumas jogadas depois, você perde por { $own }–{ $rival }, mas o { $number } marcado só tem duas vizinhas verdes: pegue as duas e vença!
first-duel-won = Você venceu! Vence quem acha mais da metade das minas, então não há empate. A máquina só vê o que você vê, e é tudo grátis, sem cadastro nem anúncios.
lesson-collect = Minas certas
lesson-collect-1 = Quem acerta joga de novo, então pegue todas as minas certas antes de chutar.
lesson-collect-2 = Seu rival acabou de revelar o 3 marcado, e quem joga depois sempre usa primeiro o número novo.
lesson-collect-3 = O 1 marcado só permite uma mina nas casas em comum com o 2, então o 2 precisa da sua terceira casa.
lesson-odds = Começar e chutar
lesson-odds-1 = Um início aberto como este dá a quem começa { $sure } minas certas e cerca de { PERCENT(75) } das partidas, por isso os duelos começam com uma só casa.
lesson-odds-2 = No início, um 2 dá { PERCENT($most) } a cada uma das oito vizinhas, contra { PERCENT($least) } no resto do campo.
lesson-odds-3 = Chute ao lado de um número que precisa de muitas minas em poucas casas.
lesson-wait = Jogadas de espera
lesson-wait-1 = Seu rival usa primeiro o que você revela: se todo chute for ruim, abra uma casa segura cujo número você já sabe.
lesson-wait-2 = Uma casa que pode ser vazia, como a marcada, nunca é jogada de espera: a cascata revelaria números novos.
lesson-count = Contar as minas
lesson-count-1 = Perto do fim, a contagem de minas ocultas decide regiões inteiras: restam { $left }, e o { $number } marcado fica com só uma.
lesson-count-2 = Só resta uma mina, e os dois números marcados precisam dela.
lesson-bomb = Quando lançar a bomba
lesson-bomb-1 = Guarde a bomba para o fim: seu rival usa primeiro tudo o que ela abre. Pegue minas certas enquanto isso ainda deixar você atrás.
lesson-bomb-2 = Você ainda está atrás e precisa de { $needed }. Uma explosão pode dar a vitória: aperte Bomba e mire onde há mais minas.
lesson-bomb-won = Essa é a hora de lançar: quando ela pode vencer, ou quando seu rival está quase vencendo.
lesson-numbers = Ler os números
lesson-numbers-1 = Se um número tem a conta exata de vizinhas fechadas, como o 2 marcado, todas são minas.
lesson-numbers-2 = Um número com bandeira em todas as suas minas, como o 1 marcado, libera o resto.
lesson-numbers-3 = Nas bordas e nos cantos, os números têm menos vizinhas e dizem mais: só um destes números 3 prova algo.
lesson-chord = Acordes
lesson-chord-1 = O que mais poupa tempo: toque em um número com todas as bandeiras, e ele cava as outras vizinhas de uma vez.
lesson-chord-2 = O acorde confia nas suas bandeiras, e uma destas duas está errada: faça-o ao lado da que você pode provar.
lesson-subtract = Subtrair números
lesson-subtract-1 = O 1 da direita põe uma mina em casas também vizinhas do 1 da esquerda, e não sobra nada para a terceira casa deste.
lesson-subtract-2 = O 2 marcado precisa de uma mina a mais que o 1 ao lado, e tem uma única casa que é só dele.
lesson-walls = Duas paredes básicas
lesson-walls-1 = Em uma parede reta, 1-2-1 é mina, segura, mina.
lesson-walls-2 = Em uma parede reta, 1-2-2-1 é segura, mina, mina, segura.
lesson-counter = O contador
lesson-counter-1 = Com as bandeiras corretas, o contador resolve os finais: resta uma mina, e o 1 do alto e o 2 marcado precisam dela.
lesson-counter-2 = Restam duas minas, e cada número marcado precisa da sua.
lesson-guess = Quando chutar
lesson-guess-1 = Só chute em último caso: parece sem saída, mas dois números juntos provam que uma casa é segura.
lesson-guess-2 = Quando nada for seguro, chute onde o risco é menor.
lesson-guess-3 = Com riscos iguais, chute onde o número vai revelar mais.
lesson-two = Clássico para dois
lesson-two-1 = Cada casa aberta pontua, então quem está atrás precisa arriscar uma cascata, mais provável onde há poucas vizinhas.

## Positions to solve

puzzle = Problema
puzzles-mixed = Problemas
puzzles-mine = Mina certa
puzzles-safe = Casa segura
puzzles-wait = De espera
puzzles-guess = Melhor chute
puzzle-rating = Seu rating em problemas é { NUMBER($rating, useGrouping: 0) }.
your-mistakes = Seus erros
place-in-series = { $place } de { $count }
difficulty = Dificuldade { $difficulty } de { $most }
difficulty-rated = Dificuldade { $difficulty } de { $most } · Rating { NUMBER($rating, useGrouping: 0) }
task-mine = Ache uma mina certa
task-safe = Ache uma casa segura
task-wait = Ache a jogada de espera
task-guess = Ache o melhor chute
task-likeliest = Ache a mina mais provável
task-chord = Faça um acorde
task-flood = Tente abrir uma cascata
task-bomb = Lance a bomba
task-duel = O que você faria?
task-classic = Onde você cavaria?
task-collect =
    { $mines ->
        [one] Ache { $mines } mina
       *[other] Ache { $mines } minas
    }
task-flag =
    { $mines ->
        [one] Ponha { $mines } bandeira
       *[other] Ponha { $mines } bandeiras
    }
about-task-mine = Toque em uma casa que só pode ser mina. As minas achadas continuam contando nos números.
about-task-safe = Toque em uma casa que não pode ser mina.
about-task-wait = Toque em uma casa segura cujo número já se sabe e que não seja vazia.
about-task-guess = Toque na casa que dá a maior chance de limpar o campo todo.
about-task-duel = Não há mina certa. Toque em uma casa que dê a você a maior chance de vencer o duelo.
about-task-classic = Nada é seguro com certeza. Dê um bom chute.
solved = Isso mesmo!
right-wait = Ela só pode mostrar { $number }, então não revela nada ao rival.
right-guess = Nenhuma casa é melhor.
right-likeliest = Ela é mina em { PERCENT($percent) } das vezes, e nenhuma casa é mais provável. Acertar é questão de sorte.
right-chord = A bandeira ao lado está provada, então tudo o que o acorde cava é seguro.
right-flood = Ela é vazia em { PERCENT($percent) } das vezes, e nenhuma casa tem mais chance de abrir uma cascata.
right-bomb = Nenhuma área rende muito mais.
wrong-bomb = Outra área rende mais.
tap-bomb-first = Primeiro aperte Bomba, depois mire.
guess-outlook = Ela é mina em { PERCENT($risk) } das vezes, e o melhor jogo a partir dela vence em { PERCENT($percent) }.
wrong = Não é esta.
wrong-guess = Outra casa vence mais vezes.
wrong-coach = Há uma casa melhor.
wrong-likeliest = Ela só é mina em { PERCENT($percent) } das vezes. Outra casa é mais provável.
wrong-flood = Ela só é vazia em { PERCENT($percent) } das vezes. Outra casa tem mais chance de abrir uma cascata.
wrong-wait = Ela é segura, mas pode mostrar de { $least } a { $most }, e seu rival ficaria sabendo qual é o número.
wrong-wait-blank = Ela é segura, mas é vazia, e uma jogada de espera precisa mostrar um número.
wrong-chord-count =
    { $flags ->
        [0] Não há bandeira ao lado, então nada se abriria.
        [one] Há { $flags } bandeira ao lado, o que não bate com o número, então nada se abriria.
       *[other] Há { $flags } bandeiras ao lado, o que não bate com o número, então nada se abriria.
    }
wrong-chord-nothing = Não resta nada para cavar ao redor.
wrong-chord-flag = A bandeira ao lado está errada, então o acorde cavaria uma mina.
wrong-unsure = Isso é só um chute: ela é mina em { PERCENT($percent) } das vezes.
wrong-could-be-safe = Isso é só um chute: as minas podem estar como aparecem em cinza, e a casa seria segura.
wrong-could-be-mine = Isso é só um chute: as minas podem estar como aparecem em cinza.
wrong-odds = Ela é mina em { PERCENT($percent) } das vezes.
tap-a-number = Toque em um dos números.
tap-a-closed-square = Toque em uma das casas fechadas.
tap-is-flagged = Essa casa tem uma bandeira. Retire-a primeiro.
answers-several = As { $count } casas com estrela estão certas. Veja por que a do círculo está.
wrong-sure-mine = Os números provam que esta casa é uma mina.
wrong-sure-safe = Os números provam que esta casa é segura.
show-answer = Ver solução
next = Avançar
next-lesson = Próxima lição
next-puzzle = Outro problema
play-for-real = Jogar pra valer
back-to-review = Voltar à análise
edit = Editar
set-a-puzzle = Criar um problema
try-puzzle = Testar
how-many-mines = Quantas minas?
sketch-kept = Seu trabalho fica guardado: “Criar um problema” o abre de novo.
clear-field = Limpar
brush = O que o toque pinta
brush-closed = Fechada
brush-mine = Mina conhecida
question = O que achar
refused-puzzle-kind = O tipo de problema deve ser { ANY($names) }, não { $given }.
refused-puzzle-unanswerable =
    { $kind ->
        [mine] Esta posição não tem mina certa.
        [safe] Esta posição não tem casa segura.
        [wait] Esta posição não tem jogada de espera.
       *[guess] Nesta posição não dá para calcular com exatidão o melhor chute.
    }

## How to play

how-to-play = Como jogar
help-duel = Ache as minas
help-duel-rules = Toque em uma casa verde. Uma *mina* vale um ponto, e você joga de novo. Uma casa segura mostra quantas das oito vizinhas são minas, achadas ou não, e *passa a vez*. Uma casa vazia abre todas as vizinhas. Vence quem achar mais da metade das minas, então não há empate.
help-bombs = Com esta opção, cada lado tem uma bomba, para lançar no lugar de uma jogada quando estiver *atrás*. Ela abre uma área de 5 × 5, pontua todas as minas dali e *passa a vez*. Aperte Bomba, toque em uma casa para mirar e toque nela de novo para lançar.
help-computer = A máquina
help-honest = Ela só vê o que você vê.
help-classic = Evite as minas
help-classic-rules = *Abra todas as casas seguras.* Cada número conta as minas nas casas vizinhas. A primeira casa é sempre segura; quem cava uma mina perde. As bandeiras são só lembretes.
help-dig = Toque ou clique.
help-flag = Toque longo, botão direito, ou toque com o botão em Bandeira.
help-chord = Toque em um número com todas as bandeiras para cavar as outras vizinhas; o botão do meio ou os dois botões também servem.
help-more = Mais formas de jogar
help-no-guess = Basta a lógica para limpar o tabuleiro desde a primeira jogada.
term-3bv = 3BV
help-3bv = O mínimo de vezes que é preciso cavar para limpar um tabuleiro. A eficiência é o 3BV por clique.
help-for-two-rules = Cada um cava uma vez, e cada casa aberta vale um ponto. Bandeiras não gastam a vez; não há acorde. Quem pisa em uma mina perde; senão, vence quem tiver mais pontos.
help-learn = Ajuda e extras
help-hint = Marca os números a observar; aperte de novo para ver a casa e o motivo. O botão % mostra a chance de cada casa. Partida com ajuda não vale recorde.
help-review = Após a partida, avalia cada jogada pelo que dava para ver na hora. O círculo é a jogada feita, e a estrela, uma melhor.
help-daily = O mesmo tabuleiro para todo mundo, novo à meia-noite UTC. Vale a primeira tentativa, sem dicas. Jogue todo dia para manter sua sequência.
help-keys = Teclas, no campo
keys-arrows = As *setas* movem. Home, End, Page Up e Page Down vão até as bordas.
keys-tap = *Enter* e *Espaço* valem como um toque.
demo-about = Escolha um jogo, experimente e cole um dos dois trechos de código em qualquer página.
demo-choices = Opções
demo-preview = Prévia
demo-event = Último evento:
demo-size = Tamanho
demo-size-about = Colunas x linhas / minas
demo-language-own = O da sua página
demo-theme-own = O do jogador
demo-kind-own = O que a posição pedir
demo-controls = Controles
demo-controls-all = Todos
demo-controls-none = Só esta partida
demo-hints = Dicas
demo-on = Sim
demo-off = Não
demo-accent = Cor de destaque
demo-accent-pick = Escolher uma cor
demo-accent-about = Qualquer cor CSS.
demo-accent-refused = Isso não é uma cor, então fica de fora.
demo-board = Seu próprio tabuleiro
demo-board-about = Para jogar: um MBF hexadecimal, um link do ZiNi ou um ID do Mines.
demo-puzzle = Seu próprio problema
demo-puzzle-about = Para resolver: uma linha de posição, ou o link que “Enviar” gera para uma posição ou um problema.
demo-relays = Retransmissores
demo-relays-about = Retransmissores Nostr, separados por vírgulas. Se houver algum, os jogadores podem convidar um amigo.
demo-element = O elemento
demo-element-about = Ele se ajusta ao conteúdo e avisa sua página quando uma partida começa e termina.
demo-element-copy = Copiar o elemento
demo-iframe = Um iframe simples
demo-iframe-about = Para sites que não permitem scripts. O jogo se ajusta ao tamanho que você definir.
demo-iframe-copy = Copiar o iframe
places = Seções
place-play = Jogar
place-friends = Amigos
place-you = Você
advanced = Avançado
talk = Rivais falam
friends-about = Envie um link e jogue de qualquer lugar. Sem conta, e ninguém pode espiar.
friends-invite = Convidar alguém
friends-here = Dois neste aparelho
statistics-empty = Suas vitórias contra cada rival, seus recordes no Clássico e suas sequências diárias vão aparecer aqui.
share-what = O que enviar
share-link = O link
share-picture = Uma imagem do resultado
daily-streak = Dias seguidos
daily-rival = Seu rival é { $name }.
daily-puzzle-about = Uma posição, uma tentativa.
daily-puzzle-won = Resolvido de primeira
daily-puzzle-lost = Falhou na primeira tentativa
daily-all-done = Os três de hoje já foram!
daily-past = { DAY($day) }, para treinar.
daily-today = Hoje
daily-calendar = Calendário
daily-earlier = Mês anterior
daily-later = Próximo mês
daily-day = { DAY($day) }: venceu { $count } de 3
stage-won = Vencido
stage-lost = Jogado
stage-begun = Iniciado
stage-untried = A jogar
learn-next = Seu próximo passo
learn-all-done = Todas as lições concluídas. Mantenha a forma com os problemas.
rush = Relâmpago
rush-brief = Três minutos, três falhas.
rush-about = Ache uma mina certa em cada posição. Você tem três minutos e três falhas, e a dificuldade vai aumentando.
rush-start = Começar
rush-score = Pontos: { $count }
rush-best = Recorde: { $count }
rush-record = Novo recorde: { $count }!
rush-lives = Falhas restantes: { $count }
rush-missed = Ver a falha { $number }
rush-slip = Uma falha. Você pode revê-la depois.
rush-time-up = O tempo acabou.
rush-out = Três falhas.
puzzles-by-kind = Problemas de um tipo
star-all = Sem ajuda, e sem deixar passar nenhuma mina certa!
talk-beginner-hello = Piu! Eu bico onde acabaram de cavar.
talk-beginner-streak = Quantas! Fui eu que fiz isso? Piu!
talk-beginner-your-streak = Uau, como você achou tudo isso?
talk-beginner-regret = Opa. Biquei um buracão, né?
talk-beginner-ahead = Tô na frente! Eu! Piu, piu!
talk-beginner-behind = Você me passou! Como você é inteligente.
talk-beginner-near = Só falta uma pra mim? Sério?
talk-beginner-your-near = Só falta uma pra você. Ui!
talk-beginner-bomb = Bum! Não aguentei esperar!
talk-beginner-won = Ganhei? Ganhei! De novo, de novo!
talk-beginner-lost = Você ganhou! Foi divertido. Piu!
talk-easy-hello = Um número de cada vez, e sem enrolar!
talk-easy-streak = Pula, pula, pula! Que sequência.
talk-easy-your-streak = Pelos meus bigodes! Que rapidez.
talk-easy-regret = Ai, ai. Pulei antes de olhar.
talk-easy-ahead = Pulei pra liderança!
talk-easy-behind = Você me passou num pulo.
talk-easy-near = Mais um pulinho e chego em casa.
talk-easy-your-near = Só falta uma pra você. Ai, minhas orelhas!
talk-easy-bomb = Sem tempo para cavar. Segura!
talk-easy-won = Cheguei primeiro à toca! Outra corrida?
talk-easy-lost = Você correu mais que eu. Vitória justa.
talk-casual-hello = Hum, quanta grama gostosa e intocada!
talk-casual-streak = Oinc! Um cocho cheinho.
talk-casual-your-streak = Deixa um pouco pra mim!
talk-casual-regret = Preparei um banho de lama e você mergulhou.
talk-casual-ahead = Focinho na frente!
talk-casual-behind = Você passou por um nariz. Oinc.
talk-casual-near = Ainda cabe mais umazinha.
talk-casual-your-near = Mais uma mordida e a partida é sua.
talk-casual-bomb = Um pratão inteiro numa bocada só!
talk-casual-won = Que delícia! Alguém quer repetir?
talk-casual-lost = Você ganhou. Mas a lama estava ótima.
talk-medium-hello = Lanterna acesa. Cavo com dois números por vez.
talk-medium-streak = Dei com um veio ali.
talk-medium-your-streak = Belo filão esse que você achou.
talk-medium-regret = Eu não devia ter aberto aquela casa vazia.
talk-medium-ahead = Abri um túnel até a liderança.
talk-medium-behind = Você cavou e me passou. De volta ao batente.
talk-medium-near = Mais uma e encerro o expediente.
talk-medium-your-near = Mais uma e você vê a luz do dia.
talk-medium-bomb = Às vezes, no garimpo, só dinamitando.
talk-medium-won = Belo dia de escavação. Amanhã na mesma hora?
talk-medium-lost = Tiro o capacete pra você. Bem cavado.
talk-hard-hello = Conheço as chances e fico com a melhor.
talk-hard-streak = Boa sequência. A sorte ajudou.
talk-hard-your-streak = Humpf. Bela sequência.
talk-hard-regret = Essa cascata me custou caro. Humpf.
talk-hard-ahead = Estou na frente. Por ora.
talk-hard-behind = Você está na frente. Anotado.
talk-hard-near = Falta uma. Eu contei.
talk-hard-your-near = Falta uma para você. Eu contei.
talk-hard-bomb = A melhor chance do campo. Bum.
talk-hard-won = As contas fecharam. Boa partida.
talk-hard-lost = Derrotado. Vou rever minhas contas.
talk-sharp-hello = Vamos? Eu nunca espero.
talk-sharp-streak = Um belo golpezinho, não?
talk-sharp-your-streak = Ora, ora, que fartura.
talk-sharp-regret = Que descuido o meu. De nada.
talk-sharp-ahead = E, de fininho, assumo a ponta.
talk-sharp-behind = Você me passou de fininho. Muito bem.
talk-sharp-near = Mais uma e saio à francesa.
talk-sharp-your-near = A uma do fim, é? Que emocionante.
talk-sharp-bomb = Eu estava guardando essa para você.
talk-sharp-won = Foi um prazer. Volte sempre.
talk-sharp-lost = Passou a perna na raposa! Meus cumprimentos.
talk-expert-hello = Não tenha pressa. Eu decerto não terei.
talk-expert-streak = A paciência tem suas recompensas.
talk-expert-your-streak = Uma sequência deveras erudita.
talk-expert-regret = Essa cascata foi imprudência minha.
talk-expert-ahead = A dianteira é minha, por ora.
talk-expert-behind = A dianteira é sua. Intrigante.
talk-expert-near = Resta-me apenas uma.
talk-expert-your-near = Falta-lhe apenas uma. Uuh.
talk-expert-bomb = Creio que era chegada a hora.
talk-expert-won = Uma bela disputa. Queira voltar.
talk-expert-lost = Esta noite, a sabedoria foi sua.
talk-expert-waited = Uma jogada de espera. Passo-lhe a vez.
talk-master-hello = Faro pronto. Foi para isso que treinei.
talk-master-streak = Farejei algumas ali. Hora do petisco!
talk-master-your-streak = Você daria um ótimo rato caça-minas.
talk-master-regret = Essa cascata foi culpa minha. Aproveitou bem.
talk-master-ahead = Estou um focinho à frente.
talk-master-behind = Você está na frente. Meus bigodes até tremem.
talk-master-near = Só me falta achar uma.
talk-master-your-near = Mais uma e você chega lá.
talk-master-bomb = Prefiro farejar, mas assim também deu certo.
talk-master-won = Campo concluído. Obrigado pelo trabalho.
talk-master-lost = Você venceu um profissional. Pode se orgulhar!
talk-master-waited = Essa não revelou nada. Sua vez.

## The speed coach, for Classic

speed = Velocidade
speed-working = Cronometrando cada jogada…
speed-parts = Para onde foi o tempo
speed-method = Cada espera é atribuída à prova mais simples da jogada que a encerrou. O treinador não vê para onde você olhou.
part-one = Um número
part-pattern = Padrão { $pattern }
part-set = Vários números
part-count = Contar minas
part-travel = Trajetos
part-flagging = Bandeiras
part-guess = Chutes
part-hunting = Procura
practise-reading = O que treinar: { $name }. Levou cerca de { $time } a mais que o necessário.
practise-travel = Termine uma área antes de sair dela: cruzar o campo custou cerca de { $time }.
practise-flagging = Só ponha bandeira onde for usar um acorde: as outras custaram cerca de { $time }.
practise-guess = Quando nada for certo, chute logo: hesitar custou cerca de { $time }.
practise-hunting = Se travar, vá primeiro a uma casa fácil: procurar quando havia uma custou cerca de { $time }.
practise-longer = Esta partida foi curta demais para mostrar um hábito. Jogue uma mais longa ou faça o exercício.
practise-evenly = Nenhum hábito específico atrasa você, então treine para ver mais cedo as casas fáceis.
speed-stalls = Pausas mais longas
speed-stall = Jogada { $move } · { $time } · { $name }
stall-easy = A casa da estrela estava ao seu alcance.
stall-nothing-easy = Nenhuma casa era fácil aqui.
speed-map = Tempo no campo
speed-pace = Ritmo, até { NUMBER($rate, minimumFractionDigits: 1) } 3BV/s
speed-clicks = Cliques
clicks-made = Cliques feitos
clicks-bbbv = Mínimo sem bandeiras (3BV)
clicks-zini = Mínimo aproximado com acordes (ZiNi)
wasted-flags = Bandeiras que nenhum acorde usou
wasted-chords = Acordes que não abriram nada
wasted-digs = Cliques que um acorde ou uma cascata teria poupado
speed-trends = A mediana do seu tempo por padrão nas suas últimas partidas do Clássico. Quanto menor, mais rápido.
speed-trends-empty = Termine uma partida do Clássico, e seu tempo por padrão vai aparecer aqui.
drill = Exercício
drill-of = Exercício: { $name }
drill-about = Cave uma casa segura em cada uma das { $count } posições, o mais rápido que puder. Uma falha soma { $seconds } s.
drill-median = Sua mediana é de { $time }.
drill-before = A mediana do seu último exercício foi de { $time }.
drill-first = Tente de novo para superá-la.
speed-race = Desafiar este ritmo
ghost = Fantasma no Clássico
ghost-off = Nenhum
ghost-best = Meu recorde
ghost-replay = Replay escolhido
ghost-bar = Seu progresso, acima do progresso do fantasma
