### Korean. Model-made, and not checked by a native speaker.
###
### mine 지뢰, square 칸, field 지뢰밭, board 판, flag 깃발, dig 열기, chord 주변 열기, flood 연쇄,
### blank 빈칸, sure mine 확정 지뢰, safe square 안전한 칸, waiting move 대기 수, guess 찍기, rival 상대,
### hint 힌트, review 복기, puzzle 퍼즐, daily 데일리, relay 릴레이, Classic 클래식, duel 대결,
### position 국면, closed 닫힌.
### bomb 폭탄 (never 지뢰), throw 던지기, behind 뒤지다.
###
### No particle that depends on the last sound (은/는, 이/가, 을/를, 와/과, 으로/로) follows a variable,
### unless it always ends alike, as a percentage or a time in seconds does.

## The language

language-name = 한국어
language-direction = ltr
between-sentences = {" "}

## Loading

page-title = 지뢰 대결
page-description = 지뢰를 찾으면 점수를 얻는 대결형 지뢰 찾기. 친구나 정직한 컴퓨터와 겨루고, 클래식도 즐겨 보세요. 무료, 오프라인 지원, 가입 불필요.
page-picture = 초록색 지뢰밭에서 벌어지는 대결. 찾은 지뢰가 주황색과 파란색으로 표시되어 있어요.
retry = 재시도
needs-script = 지뢰 대결에는 JavaScript가 필요한데, 이 브라우저에서는 꺼져 있어요.
needs-server = 지뢰 대결에는 웹 서버가 필요해요. 파일에서 바로 실행할 수는 없어요. 이 폴더에서 “python3 -m http.server”를 실행하고, 표시되는 주소를 여세요.
needs-newer = 브라우저가 너무 오래됐어요. 지뢰 대결에는 Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } 이상이 필요해요.
needs-part = 게임 일부를 불러오지 못했어요. 연결을 확인하세요.
needs-stalled = 게임을 불러오는 데 오래 걸리고 있어요. 연결을 확인하세요.
needs-webassembly = 이 게임에는 WebAssembly가 필요한데, 이 브라우저에서는 지원하지 않거나 꺼져 있어요.
needs-worker = 이 브라우저가 게임의 Web Worker를 시작하지 못했어요.
file-unreachable = { $file } 파일을 다운로드하지 못했어요.
file-missing = { $file } 파일이 없어요(HTTP { $status }).
file-stalled = { $file } 파일 다운로드가 멈췄어요. 연결을 확인하세요.
file-cut-short = { $file } 파일이 중간에 잘렸어요.
file-damaged = { $file } 파일이 손상됐어요.
file-not-run = { $file } 파일을 불러오지 못했어요.
python-not-started = Python을 시작하지 못했어요: { $cause }
numpy-not-imported = numpy를 불러오지 못했어요: { $cause }
engine-fault = 게임 엔진이 작업을 처리하지 못했어요: { $cause }
engine-stopped = 작업을 마치기 전에 게임 엔진이 멈췄어요.
engine-keeps-stopping = 게임 엔진이 자꾸 멈춰요.

## Hints

hint-sure-mine = 확정 지뢰가 있어요.
hint-safe-square = 안전한 칸이 있어요.
hint-no-sure-mine = 확정 지뢰가 없어요.
hint-can-wait = 확정 지뢰는 없지만, 안전하게 차례를 넘길 수 있어요.
hint-some-flag-wrong = 잘못 꽂은 깃발이 있어요.
hint-flag-wrong = 이 깃발은 잘못 꽂았어요.
hint-look =
    { $numbers ->
       *[other] 표시된 숫자를 보세요.
    }
hint-look-and-count =
    { $numbers ->
       *[other] 표시된 숫자를 보고, 남은 지뢰를 세어 보세요.
    }
hint-count = 남은 지뢰를 세어 보세요.
hint-look-beside =
    { $numbers ->
       *[other] 가장 좋은 칸은 표시된 숫자 옆에 있어요.
    }
hint-look-away = 가장 좋은 칸은 어떤 숫자와도 닿아 있지 않아요.
hint-guess-forced = 확실히 안전한 칸이 없어서 찍을 수밖에 없어요.
hint-too-tangled = 국면이 너무 복잡해 계산할 수 없고, 간단한 규칙으로는 안전한 칸을 찾을 수 없어요.
hint-wait = 이 칸을 대기 수로 여세요. 안전하고 나올 숫자도 이미 알 수 있어서, 상대에게 아무 정보도 주지 않아요.
hint-pass = 이 안전한 칸을 열어 차례를 넘기세요. 지뢰일 확률은 { PERCENT(0) }예요.
hint-best-guess = 찍는다면 이 칸이 최선이에요. 지뢰일 확률은 { PERCENT($percent) }예요.
hint-best-guess-estimate = 찍는다면 이 칸이 최선이에요. 지뢰일 확률은 { PERCENT($percent) }로 추정돼요.
hint-hands-over = 상대에게 확정 지뢰를 평균 { NUMBER($mines, minimumFractionDigits: 1) }개 내줘요.
hint-hands-seldom = 상대에게 지뢰를 내주는 일은 드물어요.
hint-hands-nothing = 상대에게 내주는 것이 거의 없어요.
hint-flood = 연쇄가 일어날 확률은 { PERCENT($percent) }예요.
hint-harmless-flood = 연쇄가 일어나겠지만 손해는 없어요.
hint-likelier = 확률이 가장 높은 칸({ PERCENT($percent) })은 빗나가면 상대에게 더 유리해요.
hint-throw = 지금이 폭탄을 던질 때예요.
hint-bomb = 별표 칸에 던지세요. 지뢰를 평균 { NUMBER($mines, minimumFractionDigits: 1) }개 찾고, 이기려면 { $needed }개가 필요해요.
proof-number =
    { $side ->
        [left] 왼쪽 { $number }
        [right] 오른쪽 { $number }
        [upper] 위쪽 { $number }
        [lower] 아래쪽 { $number }
       *[none] 숫자 { $number }
    }
proof-one-mine = 숫자 { $number } 주변에 닫힌 칸이 { $number }개뿐이니, 이 칸은 지뢰예요.
proof-one-more-mine = 숫자 { $number }에는 지뢰가 { $lacking }개 더 필요한데 주변에 닫힌 칸이 { $lacking }개뿐이니, 이 칸은 지뢰예요.
proof-one-safe = 숫자 { $number }의 지뢰는 이미 다 나왔으니, 이 칸은 안전해요.
proof-blank-safe = 빈칸 주변에는 지뢰가 없으니, 이 칸은 안전해요.
proof-two-mine-met = { $far }에는 지뢰가 더 필요 없어서 그 주변의 닫힌 칸은 안전해요. 그러면 지뢰 { $lacking }개가 필요한 { $near } 주변에 { $lacking }칸만 남으니, 이 칸은 지뢰예요.
proof-two-mine = { $near }에는 지뢰가 { $lacking }개 필요한데 { $far } 때문에 겹치는 칸에는 { $most }개까지만 들어가니, 이 칸은 지뢰예요.
proof-two-more-mine = { $near }에는 지뢰가 { $lacking }개 더 필요한데 { $far } 때문에 겹치는 칸에는 { $most }개까지만 들어가니, 이 칸은 지뢰예요.
proof-two-safe-full = { $far } 주변의 닫힌 칸은 { $mines }개뿐이라 반드시 지뢰예요. 그러면 { $near }의 지뢰가 다 채워지니, 이 칸은 안전해요.
proof-two-safe-inside =
    { $lacking ->
       *[other] { $far }의 지뢰는 어디에 있든 { $near }에도 닿아요.
    } 그러면 { $near }의 지뢰가 다 채워지니, 이 칸은 안전해요.
proof-two-safe = { $far }의 지뢰 중 { $near }에 닿지 않는 것은 많아야 { $room }개라서, 겹치는 칸에 { $lacking }개가 있어요. 그러면 { $near }의 지뢰가 다 채워지니, 이 칸은 안전해요.
proof-others-mine = 표시된 다른 숫자를 보면, 이 칸 옆에 있는 { $number }의 주변 칸 일부는 지뢰가 아니에요. 나머지는 모두 지뢰여야 하니, 이 칸은 지뢰예요.
proof-others-safe = 표시된 다른 숫자를 보면 이 칸 옆에 있는 { $number }의 지뢰 위치를 모두 알 수 있으니, 이 칸은 안전해요.
proof-set-mine = 여기에 지뢰가 없으면 표시된 숫자 { $numbers }개를 모두 맞출 수 없으니, 이 칸은 지뢰예요.
proof-set-safe = 여기에 지뢰가 있으면 표시된 숫자 { $numbers }개를 모두 맞출 수 없으니, 이 칸은 안전해요.
proof-granted = 숫자로 지뢰 { $mines }개의 위치는 이미 알 수 있고, { $left }개가 남아요.
proof-all-placed = 숫자로 모든 지뢰의 위치를 이미 알 수 있으니, 이 칸은 안전해요.
proof-all-found = 지뢰를 모두 찾았으니, 이 칸은 안전해요.
proof-all-needed = 남은 지뢰 { $left }개가 닫힌 칸을 모두 채우니, 이 칸은 지뢰예요.
proof-count-mine =
    { $numbers ->
       *[other] 표시된 숫자 때문에 다른 곳에는 남은 지뢰 { $left }개가 다 들어가지 못하니, 이 칸은 지뢰예요.
    }
proof-count-safe =
    { $numbers ->
       *[other] 남은 지뢰 { $left }개는 표시된 숫자 주변에 다 있으니, 이 칸은 안전해요.
    }
proof-exact-count-mine =
    { $numbers ->
       *[other] 여기에 지뢰가 없으면 남은 지뢰 { $left }개를 표시된 숫자에 맞게 놓을 수 없으니, 이 칸은 지뢰예요.
    }
proof-exact-count-safe =
    { $numbers ->
       *[other] 여기에 지뢰가 있으면 남은 지뢰 { $left }개를 표시된 숫자에 맞게 놓을 수 없으니, 이 칸은 안전해요.
    }
proof-pattern = { $pattern } 패턴이에요.

## Reviews

verdict-flag = 깃발 꽂기
verdict-unflag = 깃발 빼기
verdict-chord = 주변 열기
verdict-first-dig = 첫 수
verdict-safe = 안전
verdict-provable-mine = 알 수 있었던 지뢰
verdict-needless-guess = 불필요한 찍기
verdict-forced-guess = 불가피한 찍기
verdict-guess = 찍기
verdict-sure-mine = 확정 지뢰
verdict-best = 최선의 수
verdict-good = 좋은 수
verdict-inaccuracy = 아쉬운 수
verdict-mistake = 실수
verdict-blunder = 큰 실수
verdict-decided = 승부가 거의 결정된 상황
verdict-too-tangled = 너무 복잡해 판단 불가
review-opened-nothing = 아무 칸도 열리지 않았어요.
review-proved = 숫자로 알 수 있었어요.
review-dug-mine = 이 칸은 지뢰일 수밖에 없었어요.
review-chorded-mine = 주변 열기로 지뢰일 수밖에 없는 칸을 열었어요.
review-odds = 지뢰일 확률은 { PERCENT($percent) }였어요.
review-chord-odds = 이 주변 열기로 지뢰를 밟을 확률은 { PERCENT($percent) }였어요.
review-chord-doomed = 이 숫자 옆의 깃발이 모두 맞을 수는 없어서, 주변 열기를 하면 지뢰를 밟을 수밖에 없었어요.
review-odds-estimate = 지뢰일 확률은 추정치로 { PERCENT($percent) }였어요.
review-known-safe = 안전하다고 알려진 칸을 열어 차례를 넘겼어요.
review-waited = 상대에게 아무 정보도 주지 않고 차례를 넘기는 대기 수였어요.
review-nothing-safe = 확실히 안전한 칸이 없었어요.
review-missed =
    { $mines ->
        [1] 별표 칸의 확정 지뢰를 놓쳤어요.
       *[other] 별표 칸을 비롯해 확정 지뢰 { $mines }개를 놓쳤어요.
    }
review-cost = 이 수를 두면 승률이 평균적으로 { PERCENT($before) }에서 { PERCENT($after) }로 떨어져요.
review-star-safe = 별표 칸은 안전했어요.
review-star-best-guess = 찍는다면 별표 칸(지뢰일 확률 { PERCENT($percent) })이 최선이었어요.
review-star-proved = 표시된 숫자로 알 수 있어요.
review-star-counted = 남은 지뢰 수로 알 수 있어요.
review-mine-proved = 그 지뢰는 표시된 숫자로 알 수 있어요.
review-hit-mine = 이 수로 지뢰를 밟았어요.
review-found-mine = 지뢰를 찾았어요.
review-bomb-found =
    { $mines ->
        [0] 폭탄으로 지뢰를 하나도 못 찾았어요.
       *[other] 폭탄으로 지뢰 { $mines }개를 찾았어요.
    }
review-bomb-odds = 그곳에 폭탄을 던지면 지뢰를 평균 { NUMBER($mines, minimumFractionDigits: 1) }개 찾아요.
review-bomb-missed = 폭탄을 던질 때였어요. 별표 칸에 던지면 지뢰를 평균 { NUMBER($mines, minimumFractionDigits: 1) }개 찾아요.
review-bomb-elsewhere = 별표 칸에 던지는 편이 나았어요.
review-bomb-early = 폭탄을 아끼고 별표 칸을 여는 편이 나았어요.
review-handed = 표시된 지뢰 { $mines }개를 내줬어요.
review-flood-handed = 옅은 색 칸이 연쇄로 열려, 표시된 지뢰 { $mines }개를 내줬어요.
review-flood-harmless = 옅은 색 칸이 연쇄로 열렸지만, 지뢰는 내주지 않았어요.
review-hit-but = 지뢰를 찾았지만, 그 칸이 숫자 { $number }인 경우라면 표시된 지뢰 { $mines }개를 내줄 뻔했어요.
review-missed-but = 내준 것은 없지만, 그 칸이 숫자 { $number }인 경우라면 표시된 지뢰 { $mines }개를 내줄 뻔했어요.
why-wait = 별표 칸은 상대에게 아무 정보도 주지 않는 대기 수였어요.
why-guess-first = 대기 수를 두기엔 일렀어요. 별표 칸은 확률 { PERCENT($percent) }로 찍어 볼 만했어요.
why-keep-wait = 별표 칸이면 대기 수를 쓰지 않고도 차례를 넘길 수 있어요.
why-pass = 안전한 별표 칸으로 차례를 넘기는 편이 나았어요.
why-likelier = 별표 칸이 지뢰일 확률이 더 높았어요({ PERCENT($starred) } 대 { PERCENT($played) }).
why-less-likely = 지뢰일 확률은 더 낮지만({ PERCENT($starred) } 대 { PERCENT($played) }) 별표 칸이 더 좋았어요.
why-not-likeliest = 확률이 가장 높은 칸({ PERCENT($percent) })은 빗나가면 상대에게 더 유리해요.
why-handed = 동그라미 칸은 확정 지뢰를 평균 { NUMBER($played, minimumFractionDigits: 1) }개 내주지만, 별표 칸은 { NUMBER($starred, minimumFractionDigits: 1) }개만 내줘요.
why-leak = 확정 지뢰를 내줄 확률이 동그라미 칸은 { PERCENT($played) }지만, 별표 칸은 { PERCENT($starred) }뿐이에요.
why-leak-alone = 동그라미 칸은 { PERCENT($played) } 확률로 확정 지뢰를 내주지만, 별표 칸은 거의 내주지 않아요.
why-flood = 동그라미 칸은 { PERCENT($percent) } 확률로 연쇄가 일어나고, 그러면 지뢰를 약 { $mines }개 내줘요.
why-beside-mine = 별표 칸은 찾은 지뢰와 닿아 있어서 연쇄가 일어나지 않아요.
why-no-flood = 별표 칸은 연쇄가 일어날 확률이 거의 없어요.
why-less-flood = 별표 칸은 연쇄 확률이 { PERCENT($percent) }뿐이에요.
why-floods = 연쇄 확률은 동그라미 칸이 { PERCENT($played) }, 별표 칸이 { PERCENT($starred) }예요.
why-next-guess = 빗나갔을 때 상대가 찍어서 맞힐 확률이 동그라미 칸은 약 { PERCENT($played) }지만, 별표 칸은 { PERCENT($starred) }뿐이에요.
why-last-wait = 동그라미 칸에서 빗나가면 마지막 대기 수가 상대에게 돌아가기 더 쉬워요.
why-later = 별표 칸은 상대에게 더 찍기 어려운 국면을 남겨요.
why-rival-close = 상대는 지뢰 { $mines }개만 더 찾으면 됐어요.
why-behind = { $own }:{ $rival }의 열세에서는 더 과감한 수가 필요했어요.
why-ahead = { $own }:{ $rival }의 우세에서는 아무것도 내주지 않는 것이 가장 중요해요.
story-flood = 연쇄로 지뢰 { $mines }개를 내줬어요.
story-miss = 빗나가서 지뢰 { $mines }개를 내줬어요.
story-left-behind = 확정 지뢰 { $mines }개를 상대에게 남겼어요.
story-turn-passed = 빗나가서 상대에게 찍을 기회가 넘어갔어요.
story-bad-luck = 운이 나빴어요.
story-risky-and-unlucky = 위험한 수였고, 운도 나빴어요.
story-avoidable = 더 좋은 수가 있었어요.
story-lucky-guess = 확률 { PERCENT($percent) }인 칸을 찍어 운 좋게 지뢰를 찾았어요.
story-good-guess = 확률 { PERCENT($percent) }인 칸을 찍어 지뢰를 찾았어요.
story-lucky-run = 운 좋게도 한 차례에 { $guesses }번이나 찍어서 맞혔어요.
story-fell = 승률이 { PERCENT($before) }에서 { PERCENT($after) }로 떨어졌어요.
story-rose = 승률이 { PERCENT($before) }에서 { PERCENT($after) }로 올랐어요.
story-first-dig = 아무 단서도 없는 첫 수에 지뢰를 밟았어요.
story-proved-mine = 숫자로 이미 알 수 있던 지뢰를 밟았어요.
story-wrong-flag = 깃발이 잘못 꽂힌 걸 숫자로 이미 알 수 있었는데, 그 깃발을 믿고 주변 열기를 했어요.
story-needless-hit = 위험도 { PERCENT($percent) }인 칸을 괜히 찍었다가 지뢰를 밟았어요. 확실히 안전한 칸이 따로 있었어요.
story-needless = 위험도 { PERCENT($percent) }인 칸을 괜히 찍었지만 무사했어요. 확실히 안전한 칸이 따로 있었어요.
story-guess-hit = 확실히 안전한 칸이 없어 위험도 { PERCENT($percent) }인 칸을 찍었다가 지뢰를 밟았어요.
story-guess-survived = 확실히 안전한 칸이 없어 위험도 { PERCENT($percent) }인 칸을 찍었고, 무사했어요.
story-better-guess = 찍기에 더 좋은 칸이 있었어요.
story-scoring-flood =
    { $squares ->
        [1] 이 수로 { $squares }칸을 얻었어요.
       *[other] 연쇄로 { $squares }칸을 얻었어요.
    }
story-even = 승부를 가른 한 수는 따로 없었어요.
totals-nothing = 평가할 선택이 없었어요.
totals-faultless =
    { $moves ->
        [1] 단 한 번의 선택이 적절했어요.
       *[other] { $moves }번의 선택이 모두 적절했어요.
    }
totals-faults =
    { $moves }번의 선택 중 { $mistakes ->
        [0] 실수는 없었
       *[other] 실수는 { $mistakes }번이었
    }{ $inaccuracies ->
        [0] 어요.
       *[other] 고, 아쉬운 수는 { $inaccuracies }번이었어요.
    }
totals-luck-duel = 찍어서 찾은 지뢰는 { $hits }개이고, 평균적인 운이라면 { NUMBER($expected, minimumFractionDigits: 1) }개예요.
totals-luck-classic =
    { $guesses ->
        [1] 한 번 찍어서 살아남을 확률은 { PERCENT($percent) }였어요.
       *[other] { $guesses }번 찍어서 모두 살아남을 확률은 { PERCENT($percent) }였어요.
    }

## Guessing in Classic

guess-estimate = 이 칸은 지뢰일 확률이 가장 낮아요. 추정치는 { PERCENT($percent) }예요.
guess-safest = 이 칸은 지뢰일 확률이 { PERCENT($percent) }로 가장 낮아요.
guess-little-riskier = 이 칸은 지뢰일 확률이 { PERCENT($percent) }로, 가장 안전한 칸({ PERCENT($lowest) })보다 조금 위험해요.
guess-riskier = 이 칸은 지뢰일 확률이 { PERCENT($percent) }로, 가장 안전한 칸({ PERCENT($lowest) })보다 위험해요.
guess-fifty-fifty = 다른 어떤 칸을 열어도 풀리지 않는 반반 상황이니, 지금 찍으세요.
guess-safe-or-fifty-fifty = 이 칸이 지뢰일 확률은 { PERCENT($percent) }예요. 안전하거나, 다른 칸으로는 풀리지 않는 반반 상황에 속하니 지금 찍으세요.
guess-pocket = 이 구역은 바깥에서 단서를 얻을 수 없으니 지금 해결하세요. 이 칸부터 열어야 성공률이 가장 높아요.
guess-lively = 가장 안전한 칸은 나올 숫자가 정해져 있어서 새 정보를 얻을 수 없어요.
guess-averts = 지금 열면 나중에 생길 반반 상황을 막을 수도 있어요.
guess-next = 안전하다면 이후에 더 좋은 수가 생길 거예요.
guess-reveals = 안전하다면 그 숫자로 더 많은 것을 알 수 있을 거예요.
guess-sure-progress = 안전하다면 다른 안전한 칸도 반드시 알게 돼요.
guess-progress = 안전하다면 { PERCENT($percent) } 확률로 다른 안전한 칸도 알게 돼요.
guess-endgame = 완벽하게 두면 승률은 { PERCENT($percent) }이고, 이보다 좋은 칸은 없어요.
guess-star-odds = 별표 칸이 지뢰일 확률은 { PERCENT($percent) }였어요.
guess-star-safer = 별표 칸이 더 안전했어요. 지뢰일 확률은 { PERCENT($percent) }였어요.
guess-star-endgame = 완벽하게 두면 승률은 별표 칸이 { PERCENT($starred) }, 동그라미 칸이 { PERCENT($played) }예요.
guess-star-pocket = 완벽하게 두면 이 구역을 클리어할 확률은 별표 칸이 { PERCENT($starred) }, 동그라미 칸이 { PERCENT($played) }예요.
guess-star-narrowly = 완벽하게 두면 별표 칸의 승률이 아주 조금 더 높아요.
guess-star-lively = 동그라미 칸은 나올 숫자가 정해져 있어서 새 정보를 얻을 수 없었어요.
guess-star-progress = 안전할 때 다른 안전한 칸도 알게 될 확률은 별표 칸이 { PERCENT($starred) }, 동그라미 칸이 { PERCENT($played) }예요.
guess-star-next = 별표 칸은 이후에 더 좋은 수가 생기는 편이에요.
guess-star-averts = 별표 칸은 나중에 생길 반반 상황을 막을 수도 있어요.
guess-star-reveals = 별표 칸의 숫자가 더 많은 정보를 주는 편이에요.

## Refusals

fault = 문제가 생겼어요: { $cause }
refused-grid-size = 각 변은 1~{ $most }칸이어야 해요(입력: { $size }).
refused-off-grid = { $square } 칸은 { $size } 지뢰밭 밖에 있어요.
refused-game-name = 게임은 duel 또는 classic이어야 해요(입력: { $given }).
refused-duel-field = 대결의 지뢰밭은 { ANY($names) } 중 하나여야 해요(입력: { $given }).
refused-field-sides = 지뢰밭의 열과 행은 각각 { $least }~{ $most }개여야 해요.
refused-field-mines = { $size } 지뢰밭의 지뢰는 1~{ $most }개여야 해요.
refused-classic-field = 클래식의 지뢰밭은 { ANY($names) } 중 하나이거나 30x16/99 같은 크기여야 해요(입력: { $given }).
refused-level-name = 난이도는 { ANY($names) } 중 하나여야 해요(입력: { $given }).
refused-nothing-closed = 열 수 있는 닫힌 칸이 없어요.
refused-game-over = 게임이 끝났어요.
refused-off-field = 그 칸은 지뢰밭 밖에 있어요.
refused-chord-for-two = 2인 게임에서는 주변 열기를 쓸 수 없어요.
refused-chord-closed = { $square } 칸은 열려 있지 않아서 주변 열기를 할 수 없어요.
refused-already-open = { $square } 칸은 이미 열려 있어요.
refused-flagged = { $square } 칸에는 깃발이 꽂혀 있어요.
refused-duel-flags = 대결에는 깃발도 주변 열기도 없어요.
refused-no-bombs = 이 게임에는 폭탄이 없어요.
refused-not-behind = 뒤지고 있는 쪽만 폭탄을 던질 수 있어요.
refused-bomb-thrown = 폭탄은 게임마다 각자 하나뿐인데, 이미 던졌어요.
refused-bomb-nothing-closed = 폭탄 범위에 닫힌 칸이 있어야 해요.
refused-players = 플레이어는 1명 또는 2명이어야 해요(입력: { $players }).
refused-first-side = { $side }번 진영은 먼저 둘 수 없어요.
refused-even-mines = 대결의 지뢰 수는 홀수여야 해요.
refused-start-without-layout = 시작 칸을 정하려면 지뢰 배치도 지정해야 해요.
refused-layout-mines = 배치에 든 지뢰 수가 지뢰밭의 { $mines }개와 맞지 않아요.
refused-all-mines = 모든 칸이 지뢰라서 열 칸이 없어요.
refused-start-unsafe = 시작 칸은 지뢰밭 안의 안전한 칸이어야 해요.
refused-too-dense = { $size } 지뢰밭에 지뢰 { $mines }개는 너무 빽빽해서 찍기 없는 판을 만들 수 없어요.
refused-impossible-number = { $square } 칸의 숫자에 맞는 지뢰 배치가 없어요.
refused-impossible-numbers = { $square } 칸 주변의 숫자에 맞는 지뢰 배치가 없어요.
refused-impossible-count = 지뢰 { $mines }개로는 이 숫자들에 맞는 배치가 없어요.
refused-too-complex = 이 국면은 서로 얽힌 배치가 너무 많아 계산할 수 없어요.
refused-link-too-long = 게임 링크라기에는 너무 길어요.
refused-link-no-game = 이 링크에는 지뢰 대결 게임이 들어 있지 않아요.
refused-link-cut = 이 링크는 중간에 잘렸어요.
refused-record-too-long = 게임 기록이 너무 길어요({ $most }자 초과).
refused-not-record = 지뢰 대결의 게임 기록이 아니에요.
refused-record-newer = 더 새로운 버전의 지뢰 대결에서 만든 게임이에요.
refused-record-altered = 이 게임 기록은 잘렸거나 변경됐어요.
refused-record-level = 게임 기록의 난이도는 컴퓨터가 둘 때는 꼭 있어야 하고, 그 외에는 없어야 해요.
refused-record-moves = 이 게임 기록의 수순을 읽을 수 없어요.
refused-position-type = 국면은 텍스트여야 해요(입력: { $type }).
refused-position-found = 행에 표시된 찾은 지뢰는 { $found }개인데, 지뢰밭에는 { $mines }개뿐이에요.
refused-position-sum = 점수 { $score }의 합이 찾은 지뢰 { $found }개와 맞지 않아요.
refused-position-parts = 국면은 COLSxROWS MINES MOVER:RIVAL 행/행/...의 네 부분이어야 하는데, { $parts }개 부분이에요.
refused-position-square = { $row }행에 { $given } 문자가 있어요. 칸에는 ., *, 0~8만 쓸 수 있어요.
refused-position-rows = 크기에는 { $rows }행으로 되어 있는데, 국면은 { $given }행이에요.
refused-position-row = { $row }행은 { $given }칸인데, 크기에는 { $cols }칸으로 되어 있어요.
refused-position-size = 크기는 COLSxROWS 형식이어야 해요(입력: { $given }).
refused-position-mines = 지뢰 수는 정수여야 해요(입력: { $given }).
refused-position-score = 점수는 MOVER:RIVAL 형식이어야 해요(입력: { $given }).
refused-position-bombs = 폭탄은 bombs=1:0처럼 양쪽을 각각 1 또는 0으로 써야 해요(입력: { $given }).
refused-not-text = UTF-8 또는 UTF-16 텍스트가 아니에요.
refused-on-line = { $line }번째 줄: { $problem }
refused-board-too-large = 1MB가 넘어서 판이라기에는 너무 커요.
refused-board-empty = 입력이 비어 있어서 판이 없어요.
refused-board-format = { $given } 텍스트는 읽을 수 있는 판, 국면, 링크가 아니에요.
refused-board-picture = 이미지에서는 판을 읽을 수 없어요.
refused-board-foreign = 판이나 국면이 아닌 다른 종류의 파일이에요.
refused-replay-format = { $format } 리플레이는 읽을 수 없어요. AVF, EVF, RMV만 읽을 수 있어요.
refused-replay-large = 이 리플레이는 { $most }MB가 넘어서 너무 커요.
refused-replay-cut = 이 { $format } 리플레이는 잘렸어요.
refused-replay-damaged = 이 { $format } 리플레이는 손상됐어요.
refused-replay-newer = 이 { $format } 리플레이는 너무 새로운 버전이라 읽을 수 없어요.
refused-replay-rules = 이 리플레이는 승리로 기록됐지만, 클래식 규칙으로는 그 클릭으로 이길 수 없어요.
refused-replay-variant = 이 리플레이는 칸이 저절로 연달아 열리는 변형 규칙이라 읽을 수 없어요.
refused-typed-square = { $row }행의 { $given } 문자는 칸이 아니에요. 0~8을 쓰고, 닫힌 칸은 x, 깃발은 F, 지뢰는 * 기호로 적으세요.
refused-typed-ragged = { $row }행은 너비가 { $given }칸인데, 다른 행은 { $cols }칸이에요.
refused-typed-gaps = { $row }행에 칸인지 아닌지 알 수 없는 공백이 있어요. 빈칸은 0으로 적으세요.
refused-typed-blank-or-closed = { $row }행의 { $given } 문자는 빈칸일 수도, 닫힌 칸일 수도 있어요. 빈칸은 0으로 적으세요.
refused-typed-number = { $row }행 { $column }열의 숫자({ $number })가 주변 지뢰 수와 맞지 않아요.
refused-typed-labels = 1행부터 차례로 커지는 숫자가 행 번호인지 칸인지 알 수 없어요. 번호는 행과 열에 모두 붙이거나 모두 빼세요.
refused-typed-two = { $line }번째 줄에서 두 번째 판이 시작되는 것 같아요. 중간에 빈 줄 없이 한 번에 하나만 입력하세요.
refused-typed-totals = 전체 지뢰 수가 { $one }개와 { $other }개, 두 가지로 나와요.
refused-typed-large = 텍스트로 적은 판치고는 너무 커요. 행과 열은 각각 { $most }개까지예요.
refused-no-total = 지뢰밭에 지뢰가 모두 몇 개인지 입력하세요.
refused-record-case = 전달되는 중에 링크의 대소문자가 바뀌어서 읽을 수 없어요. 링크를 다시 보내 달라고 하세요.
refused-analysis-missing = 이 링크에는 국면을 나타내는 analysis= 값이 없어요. 중간에 잘렸을 수 있어요.
refused-analysis-digit = 이 링크의 analysis= 값에 { $given } 문자가 있어요. 0-9, a-z, A-Z만 쓸 수 있어요.
refused-analysis-length = 이 링크의 analysis= 값이 잘렸거나 손상됐어요. 칸 수가 크기와 맞지 않아요.
refused-analysis-number = 이 링크의 analysis= 값이 손상됐어요. 8보다 큰 숫자가 있어요.
refused-address-short = 이 링크의 m= 값이 잘렸어요. { $size }에는 { $wanted }자리가 필요한데 { $given }자리뿐이에요.
refused-address-long = 이 링크의 m= 값이 너무 길어요. { $size }에는 { $wanted }자리가 필요한데 { $given }자리예요.
refused-address-twice = 이 링크에는 { $name }= 값이 두 번 나와요.
refused-address-no-size = 이 링크에는 판 크기를 나타내는 b= 값이 없어요.
refused-address-no-mines = 이 링크에는 지뢰를 나타내는 m= 값이 없어요. 중간에 잘렸을 수 있어요.
refused-address-digit = 이 링크의 m= 값에 { $given } 문자가 있어요. 0-9, a-v만 쓸 수 있어요.
refused-address-size = 이 링크의 b= 값은 1, 2, 3 또는 너비와 높이여야 해요(입력: { $given }).
refused-mbf-short = MBF가 아니거나 중간에 잘렸어요. 지뢰 { $mines }개에는 { $wanted }바이트가 필요한데 { $given }바이트뿐이에요.
refused-mbf-long = MBF가 아니거나 너무 길어요. 지뢰 { $mines }개에는 { $wanted }바이트가 필요한데 { $given }바이트예요.
refused-hex-digit = { $given } 문자는 16진수 숫자가 아니에요.
refused-hex-pairs = MBF 16진수는 바이트마다 두 자리여야 해요.
refused-hex-half-byte = 이 MBF 16진수는 바이트 중간에서 잘렸어요.
refused-mbf-head = 이 MBF는 중간에 잘렸어요. 크기나 지뢰 수가 없어요.
refused-mbf-twice = 이 MBF에는 { $square } 칸의 지뢰가 두 번 나와요.
refused-mine-file-square = { $given } 문자는 칸이 아니에요. 0-8, H, F를 쓰세요.
refused-mine-file-row = 이 행은 { $cols }칸이어야 하는데 { $given }칸이에요.
refused-mine-file-short = 국면이 { $rows }행 중 { $given }행에서 끝나요.
refused-mine-file-long = 헤더에 적힌 { $rows }행 뒤에 내용이 더 있어요.
refused-mines-unmarked = 이 국면에는 표시되지 않은 지뢰가 있어서 완전한 판이 아니에요.
refused-tatham-short = 이 Mines ID는 중간에 잘렸어요. { $wanted }자리가 필요한데 { $given }자리뿐이에요.
refused-tatham-long = 이 Mines ID는 너무 길어요. { $wanted }자리가 필요한데 { $given }자리예요.
refused-tatham-no-layout = 이 Mines ID에는 배치가 없어요. 첫 칸을 연 뒤의 게임 ID를 복사하세요.
refused-tatham-ending = 이 Mines ID는 X,Y 다음에 m 또는 u, 그다음에 16진수로 끝나야 해요.
refused-tatham-start = 이 Mines ID는 시작 칸({ $square })에 지뢰가 있어요.
refused-no-mine-left = 더 찾을 지뢰가 없어요.
refused-no-safe-left = 더 찾을 안전한 칸이 없어요.
refused-bad-value = { $name } 값이 없거나 손상됐어요.
refused-too-many-moves = 이 게임은 수순이 너무 길어 저장할 수 없어요.
refused-record-illegal = 이 게임 기록에는 규칙에 어긋나는 수가 있어요. { $cause }
refused-not-now = 지금은 할 수 없어요.
refused-no-help = 이 게임에서는 도움을 받을 수 없어요.
refused-game-gone = 그 게임은 더 이상 저장되어 있지 않아요.
refused-retry-nothing = 이 시점에는 게임이 이미 끝났어요. 이전 수로 돌아가서 다시 해 보세요.
refused-boards-many = 판이 { $count }개 들어 있어요. 하나씩 여세요.
refused-import-large = 지뢰 대결 데이터라기에는 파일이 너무 커요.
refused-import-foreign = 지뢰 대결 데이터 파일이 아니거나 중간에 잘렸어요.
refused-import-newer = 더 새로운 버전의 지뢰 대결에서 만든 파일이에요.
refused-import-damaged = 파일의 “{ $name }” 항목이 손상되어 아무것도 가져오지 않았어요.
file-unreadable = 파일을 읽지 못했어요.

## Choosing a game

choose-game = 게임
choose-players = 상대
choose-field = 지뢰밭
choose-level = 상대
choose-boards = 판 종류
choose-names = 이름
game-duel = 대결
game-classic = 클래식
about-duel = 상대보다 지뢰를 더 많이 찾으세요.
about-classic = 지뢰를 밟지 않고 클리어하세요.
opponent-computer = 컴퓨터
opponent-none = 없음
about-friend = 이 기기에서 번갈아 플레이해요.
about-field = { $cols }×{ $rows }, 지뢰 { $mines }개.
# Both games share field-medium, so the duel's sizes take Classic's three names.
field-small = 초급
field-medium = 중급
field-big = 고급
field-easy = 초급
field-hard = 고급
field-daily = 데일리
field-imported = 가져온 판
field-custom = 커스텀
field-size = { $cols }×{ $rows }/{ $mines }
field-no-guess = { $field }, 찍기 없음
level-easy = 쉬움
level-medium = 보통
level-hard = 어려움
level-expert = 전문가
level-master = 마스터
level-beginner = 입문
level-casual = 캐주얼
level-sharp = 예리함
rival-beginner = 병아리
rival-easy = 토끼
rival-casual = 아기돼지
rival-medium = 두더지
rival-hard = 오소리
rival-sharp = 여우
rival-expert = 부엉이
rival-master = 쥐
about-beginner = 직전 수 근처를 쪼아요.
about-casual = 넓은 땅만 보면 못 참아요.
about-sharp = 빈틈이 적고, 기다리지 않아요.
chip-size = { $cols }×{ $rows }
stars-earned = 별: { $most }개 중 { $count }개
stars-about = 이기면 별 하나, 도움 없이 이기면 둘, 확정 지뢰까지 하나도 놓치지 않으면 셋이에요.
leaving-loses = 이 레이팅 게임을 두고 다른 게임으로 넘어가면, 끝낼 때까지 패배로 집계돼요.
about-easy = 숫자를 하나씩 읽어요.
about-medium = 숫자 두 개를 비교해요.
about-hard = 늘 확률이 가장 높은 칸을 골라요.
about-expert = 실수하기를 기다려요.
about-master = 지뢰 찾기 훈련을 받았어요.
your-rating = 내 레이팅
stars-of = 별 { $most }개 중
boards-ordinary = 일반
boards-no-guess = 찍기 없음
about-ordinary = 가끔은 찍어야 해요.
about-no-guess = 논리만으로 클리어할 수 있어요.
choose-bombs = 폭탄
bombs-off = 폭탄 없음
bombs-on = 폭탄 있음
about-bombs-off = 지뢰는 모두 칸을 열어서 찾아요.
about-bombs-on = 각자 폭탄이 하나씩 있고, 뒤지고 있을 때 던질 수 있어요.
with-bombs = { $name } (폭탄 있음)
chip-daily = 데일리 #{ NUMBER($number, useGrouping: 0) }
chip-position = 국면
chip-practice = 연습
change-game = 새 게임 고르기
daily = 데일리
daily-board = 데일리 #{ NUMBER($number, useGrouping: 0) }: 오늘의 판 플레이
daily-result = 데일리 #{ NUMBER($number, useGrouping: 0) }: 오늘의 결과 보기
columns = 열
rows = 행
mines = 지뢰 수
play = 시작
address-unknown = 이 링크가 요청한 { $name } 값 “{ $asked }” 대신 { $instead } 값을 사용해요.
title-against = { $name } 상대 대결 · { $field }
title =
    { $game ->
        [duel] { $field } 2인 대결
       *[classic]
            { $players ->
                [2] { $field } 2인 클래식
               *[1] { $field } 클래식
            }
    }

## Playing

name-you = 나
name-sender = 친구
name-orange = 주황
name-blue = 파랑
name-first = 1P
name-second = 2P
name-given = { $name }
turn =
    { $who ->
        [you] 내 차례
       *[named] { $name } 차례
    }
solo-start = 칸을 열어 시작하세요
solo-goal = 안전한 칸을 모두 여세요
goal-duel = 지뢰 { $mines }개 찾기. 맞히면 한 번 더.
goal-for-two = 한 칸에 1점. 지뢰를 밟으면 패배.
goal-solo = 숫자는 주변의 지뢰 수예요.
goal-safe-start = 첫 수는 항상 안전해요.
goal-go-on = 열린 곳부터 이어 가세요.
goal-unsafe = 조심! 첫 수가 지뢰일 수 있어요.
goal-practice = 연습: 최고 기록 제외.
tip-start = 지뢰를 찾는 게임이에요! 먼저 { $mines }개를 찾으면 이겨요. 숫자는 주변의 지뢰 수예요.
tip-hit = 지뢰예요! 1점을 얻고 한 번 더 해요.
tip-miss = 지뢰가 아니라서 차례가 넘어가요. 숫자는 주변의 지뢰 수이고, 상대가 먼저 활용해요.
tip-flood = 빈칸 주변에는 지뢰가 없어서 연쇄로 열려요. 이렇게 드러난 지뢰는 다음 사람이 가져가요.
tip-flag = 길게 누르거나 우클릭해서 지뢰에 깃발을 꽂으세요. 깃발을 다 꽂은 숫자를 누르면 나머지가 열려요.
turns = 차례 기록
turn-mines = { $name }: 지뢰 { $mines }개
turn-miss =
    { $mines ->
        [0] { $name }: 숫자 { $number }
       *[other] { $name }: 지뢰 { $mines }개, 이어서 숫자 { $number }
    }
turn-flood =
    { $mines ->
        [0] { $name }: 연쇄
       *[other] { $name }: 지뢰 { $mines }개, 이어서 연쇄
    }
turn-blast = { $name }: 지뢰 밟음
turn-bomb =
    { $mines ->
        [0] { $name }: 폭탄, 지뢰 없음
       *[other] { $name }: 폭탄으로 지뢰 { $mines }개
    }
bomb = 폭탄
bomb-held = 폭탄이 있지만 뒤지고 있지 않음
bomb-ready = 폭탄을 던질 수 있음
bomb-thrown = 폭탄을 이미 던짐
aim-start = 폭탄을 조준할 칸을 고르세요.
aim-confirm = { $row }행 { $column }열을 조준했어요. 그 칸을 한 번 더 누르면 던져요.
tip-bomb = 뒤지고 있으니 폭탄을 던질 수 있어요. 승부를 끝낼 수 있을 때 가장 강력해요.
mute = 음소거
learn = 배우기
panel = 코칭과 메시지
paused = 일시 정지됨
loading = 불러오는 중
loading-master = 마스터 불러오는 중
thinking = 생각 중…
first-dig-safe = 아무 칸이나 여세요. 첫 수는 항상 안전해요.
searching = 찍기 없는 판을 찾는 중…
ordinary-board = 일반 판
minefield = 지뢰밭
score-bar = 점수
mines-left = 남은 지뢰
best-time = 최고 기록
time = 시간
new-game = 새 게임
pause = 일시 정지
resume = 계속하기
dig = 열기
flag = 깃발
chord = 주변 열기
hint = 힌트
show-hint = 보기
close-hint = 힌트 닫기
chances = 지뢰밭에 확률 표시
chances-exact = 지뢰일 확률(퍼센트)이에요.
chances-estimated = 지뢰일 확률의 추정치(퍼센트)예요.
chances-elsewhere = 수치가 없는 닫힌 칸은 각각 { PERCENT($percent) }예요.
enlarge = 지뢰밭 확대
fit = 지뢰밭 전체 보기
cancel = 취소
close = 닫기
dismiss = 닫기
done = 완료
none = –
number = { $count }
percent = { PERCENT($percent) }
seconds = { NUMBER($seconds, minimumFractionDigits: 2) }초
minutes = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 2) }
rate = { NUMBER($rate, minimumFractionDigits: 2, maximumFractionDigits: 2) }
time-dated = { $time } · { DATETIME($date, dateStyle: "medium") }

## Endings

won =
    { $who ->
        [you] { $own }:{ $rival } 승리!
       *[named] { $name } 승리 { $own }:{ $rival }
    }
won-anyway =
    { $who ->
        [you] 승리!
       *[named] { $name } 승리
    }
you-resigned = 기권했어요
unfinished = { $own }:{ $rival }에서 중단
lost = { $own }:{ $rival } 패배
drawn = { $own }:{ $rival } 무승부
solo-won = { $time } 만에 클리어
best-time-set = 최고 기록: { $time }!
solo-lost =
    { $who ->
        [you] 지뢰를 밟았어요
       *[named] 지뢰가 터졌어요
    }
result-best = 내 최고 기록: { $best }.
result-no-time = 첫 칸을 열자마자 클리어해서 최고 기록에는 들어가지 않아요.
result-lasted = { $time } 경과.
result-blast = 지뢰를 밟은 쪽: { $name }.
result-series = 전적: { $first } { $wins }승, { $second } { $others }승.
daily-next = 다음 판까지 { $hours }시간 { $minutes }분.
onward-try = { $name } 도전
onward-next = 다음: { $name }
result-rating = 레이팅 { NUMBER($before, useGrouping: 0) } → { NUMBER($after, useGrouping: 0) }.
star-unaided = 도움 없이 이기면 두 번째 별을 받아요.
star-flawless = 확정 지뢰를 모두 챙기면 세 번째 별을 받아요.
lesson-offer = 레슨: { $name }
onward-daily =
    { $game ->
        [duel] 데일리 대결
       *[classic] 데일리 클래식
    }
caveat-known = 연습.
caveat-assisted = 도움 받음.
measure-3bv = 3BV { $whole }
measure-3bv-part = 3BV { $solved }/{ $whole }
measure-rate = { NUMBER($rate, minimumFractionDigits: 2, maximumFractionDigits: 2) } 3BV/s
measure-clicks = 클릭 { $count }회
measure-efficiency = 효율 { PERCENT($percent) }
play-again = 한 판 더

## Spoken to those who cannot see the field

square = { $content }, { $row }행 { $column }열
square-with-chance = { $content }, 지뢰일 확률 { PERCENT($percent) }, { $row }행 { $column }열
square-closed = 닫힌 칸
square-flag = 깃발
square-query = 물음표
square-wrong-flag = 잘못 꽂은 깃발
square-orange = 주황의 지뢰
square-blue = 파랑의 지뢰
square-mine = 지뢰
square-exploded = 터진 지뢰
square-blank = 빈칸
square-number = { $number }
heard-mine =
    { $who ->
        [you] { $row }행 { $column }열에서 지뢰를 찾았어요.
       *[named] { $name } 님이 { $row }행 { $column }열에서 지뢰를 찾았어요.
    }
heard-safe =
    { $who ->
        [you] { $row }행 { $column }열을 열었어요: { $number }.
       *[named] { $name } 님이 { $row }행 { $column }열을 열었어요: { $number }.
    }
heard-flood = { $row }행 { $column }열 주변에서 { $count }칸이 열렸어요.
heard-blast = { $row }행 { $column }열에서 지뢰가 터졌어요.
heard-bomb =
    { $who ->
        [you] { $row }행 { $column }열에 폭탄을 던졌어요.
       *[named] { $name } 님이 { $row }행 { $column }열에 폭탄을 던졌어요.
    }
heard-nothing = 아무 칸도 열리지 않았어요.
heard-score = { $first } 대 { $second }.
heard-flag = { $row }행 { $column }열에 깃발을 꽂았어요.
heard-unflag = { $row }행 { $column }열의 깃발을 뺐어요.
heard-left = 지뢰가 { $count }개 남았어요.
heard-marked = 표시된 곳: { $row }행 { $column }열.

## Notices

dealt = 새 게임을 시작했어요.
bring-back = 되돌리기
challenge = 도전장이에요. 같은 지뢰밭, 같은 시작으로 겨뤄요.
board-opened = 판을 열었어요.
replay-opened = 리플레이를 열었어요: { $time } · { $cleared } · { $clicks }
ended-elsewhere = 이 게임은 다른 탭에서 끝나서, 여기서는 연습으로 이어져요.
daily-practice = 오늘의 첫 시도는 이미 했으니 이번은 연습이에요. 새 판은 UTC 자정(한국 시간 오전 9시)에 나와요.
daily-turned = 날짜가 바뀌어 새 데일리 판이 나왔어요.
daily-stale = { DAY($day) }의 데일리 판이에요.
daily-todays = 오늘의 판
daily-elsewhere = 오늘의 판은 다른 탭에서 진행 중이에요.
storage-blocked = 이 브라우저가 저장을 막고 있어서, 페이지를 떠나면 게임과 기록이 사라져요.
storage-full = 저장 공간이 가득 차서, 페이지를 떠나면 새 게임과 기록이 사라져요.
storage-damaged = 저장된 데이터 일부가 손상됐어요. 그대로 보관하고 내보낼 때도 포함하지만, 사용하지는 않아요.
storage-newer = 일부 데이터는 더 새로운 버전의 지뢰 대결에서 저장됐어요. 그대로 보관하지만 여기서는 사용하지 않아요.
offline-ready = 이제 오프라인으로도 플레이할 수 있어요.
offline-no-room = 여유 공간이 부족해 오프라인용으로 게임을 저장할 수 없어요.
update-no-room = 새 버전을 받을 여유 공간이 부족해요.
update-ready = 새 버전이 준비됐어요. 다음 게임부터 적용돼요.
update-would-lose = 새 버전이 준비됐지만, 이 브라우저에서는 업데이트하면 게임과 기록이 사라져요.
update-now = 그래도 업데이트

## Stepping through a review

review = 복기
reviewing = 복기하는 중…
review-move = { $move }/{ $moves }수
review-move-by = { $move }/{ $moves }수: { $name }
review-place = { $row }행 { $column }열
review-star = 별표: { $row }행 { $column }열
review-side = { $name }:
summary = 요약
summary-accuracy = 정확도
summary-pending = …
summary-points = 승부처
summary-move = { $move }번째 수.
summary-move-by = { $move }번째 수: { $name }.
summary-start = 한 수씩 보기
learn-from-mistakes = 실수에서 배우기
review-slider = 수순
review-progress = 복기한 수
previous-move = 이전 수
next-move = 다음 수
next-mistake = 다음 실수
retry-here = 여기부터 다시
retry-all = 다시 하기
play-back = 실제 속도로 재생
play-board = 이 판 플레이

## Sharing

share = 공유
share-this-position = 이 국면 공유
share-result = 오늘의 결과
about-result = 스포일러는 없어요.
share-replay = 리플레이
about-replay = 모든 수와 복기를 담아요.
share-challenge = 도전장
about-challenge = 같은 지뢰밭, 같은 시작으로 겨뤄요.
share-position = 국면
about-position = 풀어 볼 수 있게, 보이는 것만 담아요.
share-puzzle = 퍼즐
about-puzzle = 정답은 빼고 이 국면과 문제만 담아요.
share-reply = 답장
about-reply = 내 결과와 리플레이를 담아요.
reply = 답장
your-name = 도전장에 쓸 이름
daily-text =
    { $game ->
        [duel] 지뢰 대결 #{ NUMBER($number, useGrouping: 0) }.
       *[classic] 지뢰 대결 클래식 #{ NUMBER($number, useGrouping: 0) }.
    }
daily-run = { $days }일 연속.
i-won = { $own }:{ $rival }, 이겼어요.
i-lost = { $own }:{ $rival }, 졌어요.
i-cleared = { $time } 만에 클리어했어요.
i-blasted = { PERCENT($percent) }까지 열고 지뢰를 밟았어요.
challenge-text = 같은 지뢰밭에서 더 잘할 수 있나요?
about-todays-challenge = 오늘의 데일리 판이에요. 친구에게는 오늘의 시도가 돼요.
spoiler = 오늘의 데일리 판이 드러나요.
challenge-is-daily = 오늘의 데일리 판이라서 이번이 단 한 번의 시도예요.
reply-text = 도전을 받아들였어요.
challenge-from = { $name } 님의 도전장이에요. 같은 지뢰밭, 같은 시작으로 겨뤄요.
challenge-score = { $name } 님의 점수: { $own }:{ $rival }.
challenge-time = { $name } 님은 { $time } 걸렸어요.
challenge-blast = { $name } 님은 지뢰를 밟았어요.
challenge-met = 더 잘했어요!
challenge-level = 막상막하예요.
challenge-missed = 이번에는 넘지 못했어요.
copy = 복사
copied = 복사했어요.
copy-refused = 이 브라우저에서는 자동으로 복사할 수 없어요. 선택해 두었으니 직접 복사하세요.

## A duel at a distance

invite = 초대
invite-title = 멀리 있는 친구와 대결
invitation = 초대장
invitation-text = 지뢰 찾기로 한판 붙어요!
invitation-code = 초대장 QR 코드
invitation-about = 가장 먼저 열고 참가한 사람이 상대가 돼요.
invitation-open = 친구를 기다리고 있어요. 그동안 이 창을 닫고 플레이해도 돼요. 링크는 { $days }일 동안 유효해요.
invitation-from = { $name } 님이 { $cols }×{ $rows }칸 대결에 초대했어요.
invitation-own = 내가 만든 초대장이에요. 친구에게 보내세요.
invitation-used = 이 초대장은 다른 사람이 사용했거나 취소됐어요. 새로 보내 달라고 하세요.
invitation-expired = 이 초대장은 만든 지 { $days }일이 넘었어요. 새로 보내 달라고 하세요.
invitation-cut = 이 초대장은 잘렸거나 변경됐어요. 링크 전체를 보내 달라고 하세요.
invitation-other-version = 다른 버전의 지뢰 대결에서 만든 초대장이에요. 둘 다 게임을 새로고침한 뒤 다시 만드세요.
invitation-none = 초대장이 들어 있지 않아요. 친구가 보낸 링크 전체를 붙여넣으세요.
paste-invitation = 초대장 붙여넣기
withdraw-brief = 초대 취소
choose-limit = 한 수 제한 시간
limit-0 = 무제한
limit-60 = 1분
limit-259200 = 3일
about-limit-0 = 한 수에 시간을 얼마든지 써도 돼요.
about-limit-60 = 1분 동안 두지 않으면 기다리던 쪽이 승리를 선언할 수 있어요.
about-limit-259200 = 3일 동안 두지 않으면 기다리던 쪽이 승리를 선언할 수 있어요.
relays-proving = 작동하는 릴레이를 찾는 중…
relays-slow = 릴레이가 전송 빈도를 제한해서 느려요. 둔 수는 빠짐없이 전달돼요.
relay-unreachable = { $relay } 릴레이에 연결할 수 없어요.
relay-withholds = { $relay } 릴레이가 메시지를 받기만 하고 돌려주지 않아요.
relay-limited = { $relay } 릴레이가 전송이 너무 잦다며 메시지를 거부하고 있어요.
relay-login = { $relay } 릴레이가 로그인을 요구해요.
relay-clock = { $relay } 릴레이가 이 기기의 시각을 받아들이지 않아요.
relay-barred = { $relay } 릴레이가 이 메시지를 거부해요. 결제나 회원 가입이 필요할 수 있어요.
match-ended = { $name } 님과의 대결이 끝났어요.
play-here = 여기서 하기
claim = 승리 선언
time-short = 지금 두지 않으면 { $name } 님이 승리를 선언할 수 있어요.
remove-match = 삭제
quitting-resigned = 기권하는 중…
quitting-left = 나가는 중…
you-late = 시간이 다 됐어요
quit-late =
    { $who ->
        [you] 내 제한 시간이 지나서 상대가 승리를 선언했어요.
       *[named] { $name } 님의 시간이 다 됐어요.
    }
quit-crossed = 둘이 동시에 끝내서 양쪽 모두 전적에 남지 않아요.
rival-gone-move = { $name } 님은 부재중이에요. 지금 둘 수 있고, 상대가 돌아오면 판정돼요.
fault-limit = 합의하지 않은 제한 시간이 적혀 있어요.
friends-full = 초대장과 경기는 합쳐서 동시에 { $most }개까지예요. 먼저 초대를 취소하거나 경기에서 나가세요.
friends-matches = 내 경기
friends-slow = 찍기는 상대가 페이지를 열어야 판정되므로, 느긋한 대결에서는 잠깐씩 여러 번 들러야 해요.
notify = 내 차례 알림 받기
notify-about = 이 페이지가 백그라운드에 열려 있을 때만 알려요. 페이지를 닫으면 알릴 수 없어요.
notify-refused = 이 브라우저는 이 페이지의 알림을 허용하지 않아요.
row-invited = { DAY($day) }에 만듦
row-left = 상대가 나감
row-offered = 재대결 신청 받음
row-asked = 재대결 신청함
row-your-turn = 내 차례
row-waiting = 상대 기다리는 중
row-series = 전적 { $own }–{ $rival }
withdraw = 초대 취소
join = 참가
your-name-shown = 이름(선택 사항)
distance-off = 여기서는 온라인 대결이 꺼져 있어요.
relays-see = 암호화된 메시지가 { ALL($relays) } 릴레이를 거쳐요. 릴레이는 네트워크 주소와 플레이 시각은 알 수 있지만, 이름이나 둔 수는 알 수 없어요.
relays-connecting = 연결 중…
relays-down = 연결되는 릴레이가 없어요. 연결 상태와 이 기기의 시계를 확인하세요.
refused-relays-count = 릴레이는 1~{ $most }개여야 해요.
refused-relay = { $given } 릴레이는 wss://relay.example.org 같은 형식의 주소가 아니에요.
match-waiting-for = { $name } 님을 기다리는 중
match-host-away = { $name } 님은 지금 접속해 있지 않아요. 돌아오면 대결이 시작돼요.
match-begun = { $name } 님과의 대결이 시작됐어요.
match-waits = { $name } 님과의 대결이 기다리고 있어요.
match-go = 이동
match-elsewhere = 이 대결은 다른 탭에 열려 있어요.
match-needs-storage = 온라인 대결에는 저장 공간이 필요한데, 가득 찼거나 차단되어 있어요. 아무것도 보내지 않았어요.
title-your-turn = ● 내 차례 – 지뢰 대결
title-distant = { $name } 님과의 대결
rival-here = ● 접속함
rival-away = ○ 부재중
rival-gone = { $name } 님이 접속해 있지 않아요. 기다리거나 나갈 수 있고, 나가면 양쪽 모두 전적에 남지 않아요.
rival-left = { $name } 님이 나갔어요.
leave-match = 나가기
resign = 기권
play-on = 계속하기
quit-resigned = { $name } 님이 기권했어요.
quit-left =
    { $who ->
        [you] 대결에서 나왔으니 양쪽 모두 전적에 남지 않아요.
       *[named] { $name } 님이 나가서 양쪽 모두 전적에 남지 않아요.
    }
quit-void = 국면이 너무 복잡해져 판정할 수 없으니, 양쪽 모두 전적에 남지 않아요.
rematch = 재대결
rematch-asked = { $name } 님에게 재대결을 신청했어요.
rematch-offered = { $name } 님이 재대결을 원해요.
reaction-hello = 👋 안녕하세요!
reaction-good = 👍 잘하네요!
reaction-wow = 😮 우와!
reaction-oops = 😅 앗!
reacted = { $name }: { $words }
fault-ignored = 상대가 보낸 메시지를 거부했어요. { $cause }
fault-version = 다른 버전의 지뢰 대결에서 온 메시지예요. 둘 다 새로고침하세요.
fault-malformed = 읽을 수 없는 메시지예요.
fault-other-match = 다른 경기의 메시지예요.
fault-link = 난수가 미리 약속한 값과 달라요.
fault-moves-changed = 이미 둔 수를 바꾸려고 해요.
fault-out-of-turn = 자기 차례가 아닌데 두려고 해요.
fault-square = 열 수 없는 칸을 열려고 해요.

## The menu

menu = 메뉴
bring-back-previous = 이전 게임으로 되돌리기
open-board-or-position = 판 또는 국면 열기
open-board = 판 열기
open-board-how = 텍스트로 적은 판, 이 게임이나 다른 지뢰찾기의 링크, 게임 ID, MBF 16진수를 붙여 넣으세요. 파일을 선택하거나 끌어다 놓아도 돼요. AVF, EVF, RMV 리플레이도 열 수 있어요.
pick-file = 파일 선택
open = 열기
two-players = 2인 게임
first-player = 플레이어 1
second-player = 플레이어 2
help-for-two = 둘 다 힌트와 확률 사용
settings = 설정
language = 언어
language-auto = 브라우저 설정
theme = 테마
theme-auto = 기기 설정
theme-light = 라이트
theme-dark = 다크
pace = 컴퓨터 속도
pace-slow = 느림
pace-normal = 보통
pace-fast = 빠름
long-press = 길게 눌러 깃발 꽂기
vibrate = 깃발 꽂을 때 진동
question-marks = 물음표
upright = 세로 화면에서 넓은 지뢰밭 회전
square-size = 칸 크기
square-pixels =
    { $size ->
        [0] 화면에 맞춤
       *[other] { $size }px
    }
flags = 깃발
change-keys = 키 변경
keys = 키
press-key = 키를 누르세요
rebinding = 동작을 고른 뒤 새 키를 누르세요. Esc는 취소, Backspace는 해제예요.
reset-keys = 기본 키로 되돌리기
key-button = { $action }: { $key }
key-none = 없음
switch-tool = 열기/깃발 전환
embed-game = 내 사이트에 게임 넣기
dim = 끝난 숫자 흐리게
pointer-keys = 포인터가 가리키는 칸에 키 적용
your-data = 내 데이터
about-data = 게임, 기록, 설정은 이 기기에만 저장돼요. 내보내면 백업하거나 다른 기기로 옮길 수 있어요. 가져온 내용은 지금 데이터에 더해져요.
data-at-risk = 이 브라우저가 데이터를 지울 수도 있어요. Safari는 일주일 동안 방문하지 않으면 지워요. 가끔 내보내 두세요.
install-helps = 메뉴에서 앱을 설치해도 데이터를 지키는 데 도움이 돼요.
install = 앱 설치
install-by-hand = 브라우저에서 ‘공유’를 누른 뒤 ‘홈 화면에 추가’ 또는 ‘Dock에 추가’를 선택하세요.
install-starts-empty = 앱은 데이터를 따로 저장해요. 지금 데이터를 옮기려면 여기서 내보낸 뒤 앱에서 가져오세요.
export = 파일로 내보내기
import = 파일 가져오기
imported = 가져왔어요.
imported-for-now = 가져왔지만, 이 브라우저에는 저장되지 않아요.
import-question = 모두 담을 자리가 없어요. 가장 오래되었거나 가장 적게 둔 게임 { $count }개가 사라져요. 그래도 가져올까요?
import-yes = 지우고 가져오기
about = 무료 오픈 소스예요. 가입도, 광고도, 추적도 없어요.
licences = 라이선스

## Past games and statistics

past-games = 지난 게임
no-games = 아직 게임이 없어요.
games-kept = 이 기기에는 최근에 끝낸 게임 { $finished }개와 끝내지 않은 게임 { $unfinished }개가 보관돼요. 이를 넘으면 끝내지 않은 게임 중 가장 적게 둔 것이 삭제돼요.
newer-games = 최근 게임
older-games = 이전 게임
entry-unfinished = 미완료, { $moves }수
entry-elsewhere = 다른 탭에 열려 있음
entry-about = { $title } · { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
statistics = 통계
statistics-note = 한 수라도 둔 뒤 다른 게임으로 넘어가면, 플레이했지만 이기지 못한 게임으로 집계돼요.
head-games = 게임 수
head-played = 플레이
head-won = 승리
head-wins = 승
head-losses = 패
head-streak = 연승
head-longest = 최다 연승
head-duels = 대결 상대
head-dailies = 데일리 판
best-times = 최고 기록
watch = 리플레이: { $time }
head-mean-time = 평균 시간
head-mean-rate = 평균 3BV/s
head-mean-efficiency = 평균 효율
head-days-running = 연속 일수
head-wins-running = 연승 일수
times-caption = 최근 { $count }승, { $first }에서 { $last }까지. 낮을수록 빨라요.
clear-statistics = 통계 지우기
clear-question = 통계와 최고 기록을 모두 지울까요? 되돌릴 수 없어요. 데일리 연속 기록은 남아요.
clear-yes = 지우기
clear-no = 그대로 두기

## Lessons

offer-first-lesson = 1분 레슨
lessons-in =
    { $game ->
        [duel] 대결 레슨
       *[classic] 클래식 레슨
    }
lesson-done = 완료
lesson-first = 첫 대결
lesson-first-1 = 지뢰를 찾으면 득점! 1은 옆이나 대각선에 지뢰가 하나 있다는 뜻이에요. 표시된 1 옆의 하나뿐인 초록 칸을 누르세요!
lesson-first-2 = 표시된 1의 지뢰를 찾았으니 나머지 주변 칸은 안전해요. 하나를 눌러 빗나가면 어떻게 되는지 보세요.
lesson-first-3 = 몇 차례 뒤, { $own }:{ $rival }의 열세예요. 하지만 표시된 { $number } 옆에는 초록 칸이 둘뿐이에요. 둘 다 찾으면 승리!
first-duel-won = 이겼어요! 지뢰를 절반 넘게 찾으면 이기니 무승부는 없어요. 컴퓨터도 나와 똑같은 것만 봐요. 모두 무료이고, 가입도 광고도 없어요.
lesson-collect = 확정 지뢰
lesson-collect-1 = 맞히면 한 번 더 하니, 찍기 전에 확정 지뢰부터 모두 챙기세요.
lesson-collect-2 = 상대가 방금 표시된 3을 열었어요. 새 숫자는 언제나 다음 사람이 먼저 활용해요.
lesson-collect-3 = 표시된 1과 2가 겹치는 칸에는 지뢰가 하나만 들어가니, 2의 세 번째 칸은 지뢰예요.
lesson-odds = 시작과 찍기
lesson-odds-1 = 이렇게 열린 채로 시작하면 먼저 두는 쪽이 확정 지뢰 { $sure }개를 얻고 게임의 약 { PERCENT(75) }를 이겨요. 그래서 대결은 한 칸으로 시작해요.
lesson-odds-2 = 시작할 때 2 주변의 여덟 칸은 지뢰일 확률이 각각 { PERCENT($most) }이고, 다른 곳은 { PERCENT($least) }예요.
lesson-odds-3 = 남은 칸은 적은데 필요한 지뢰는 많은 숫자 옆을 찍으세요.
lesson-wait = 대기 수
lesson-wait-1 = 내가 연 숫자는 상대가 먼저 활용하니, 어디를 찍어도 불리하면 나올 숫자를 이미 아는 안전한 칸을 여세요.
lesson-wait-2 = 표시된 칸처럼 빈칸일 수 있는 칸은 연쇄로 새 숫자가 드러나니 대기 수가 될 수 없어요.
lesson-count = 지뢰 세기
lesson-count-1 = 후반에는 숨은 지뢰 수로 구역 전체가 정해져요. { $left }개가 남았고, 표시된 { $number }에는 하나만 필요해요.
lesson-count-2 = 지뢰는 하나만 남았고, 표시된 두 숫자 모두 그 지뢰가 필요해요.
lesson-bomb = 폭탄을 던질 때
lesson-bomb-1 = 폭탄으로 연 숫자는 상대가 먼저 활용하니 마지막까지 아끼세요. 동점이 되지 않는 선에서 확정 지뢰를 챙기세요.
lesson-bomb-2 = 아직 뒤지고 있고 { $needed }개가 필요해요. 한 방에 이길 수도 있어요. ‘폭탄’을 누르고 지뢰가 가장 많은 곳을 조준하세요.
lesson-bomb-won = 바로 이럴 때 던져요. 폭탄으로 이길 수 있거나, 상대가 이기기 직전일 때예요.
lesson-numbers = 숫자 읽기
lesson-numbers-1 = 표시된 2처럼 주변의 닫힌 칸 수가 숫자와 딱 맞으면, 그 칸은 모두 지뢰예요.
lesson-numbers-2 = 표시된 1처럼 지뢰에 깃발을 다 꽂았다면, 나머지 주변 칸은 안전해요.
lesson-numbers-3 = 가장자리와 구석의 숫자는 주변 칸이 적어 더 많은 것을 알려 줘요. 여기 있는 3 중 하나만 확실한 단서가 돼요.
lesson-chord = 주변 열기
lesson-chord-1 = 시간 단축의 핵심이에요. 깃발을 다 꽂은 숫자를 누르면 나머지 주변 칸이 한 번에 열려요.
lesson-chord-2 = 주변 열기는 깃발을 그대로 믿어요. 둘 중 하나는 잘못 꽂혔으니, 확실한 깃발 옆에서 쓰세요.
lesson-subtract = 숫자 빼기
lesson-subtract-1 = 오른쪽 1의 지뢰는 왼쪽 1에도 닿는 칸에 있으니, 왼쪽 1의 세 번째 칸에는 지뢰가 없어요.
lesson-subtract-2 = 표시된 2에는 옆의 1보다 지뢰가 하나 더 필요한데, 겹치지 않는 칸은 하나뿐이에요.
lesson-walls = 꼭 알아 둘 두 패턴
lesson-walls-1 = 곧은 벽을 따라 놓인 1-2-1은 지뢰, 안전, 지뢰예요.
lesson-walls-2 = 곧은 벽을 따라 놓인 1-2-2-1은 안전, 지뢰, 지뢰, 안전이에요.
lesson-counter = 카운터
lesson-counter-1 = 깃발이 정확하면 막판은 카운터로 풀려요. 지뢰는 하나 남았고, 맨 위의 1과 표시된 2 모두 그 지뢰가 필요해요.
lesson-counter-2 = 지뢰는 둘 남았고, 표시된 숫자마다 따로 하나씩 필요해요.
lesson-guess = 찍어야 할 때
lesson-guess-1 = 찍기는 최후의 수단이에요. 막힌 것 같아도 두 숫자를 함께 보면 안전한 칸이 나와요.
lesson-guess-2 = 안전한 칸이 없으면 지뢰일 확률이 가장 낮은 칸을 찍으세요.
lesson-guess-3 = 확률이 같다면 숫자가 가장 많은 것을 알려 줄 칸을 찍으세요.
lesson-two = 2인 클래식
lesson-two-1 = 연 칸마다 점수가 되니 뒤진 쪽은 연쇄에 걸어야 해요. 주변 칸이 적을수록 연쇄가 잘 일어나요.

## Positions to solve

puzzle = 퍼즐
puzzles-mixed = 퍼즐 풀기
puzzles-mine = 확정 지뢰
puzzles-safe = 안전한 칸
puzzles-wait = 대기 수
puzzles-guess = 최선의 찍기
puzzle-rating = 내 퍼즐 레이팅은 { NUMBER($rating, useGrouping: 0) }점이에요.
your-mistakes = 내 실수
place-in-series = { $place }/{ $count }
difficulty = 난이도 { $difficulty }/{ $most }
difficulty-rated = 난이도 { $difficulty }/{ $most } · 레이팅 { NUMBER($rating, useGrouping: 0) }
task-mine = 확정 지뢰 찾기
task-safe = 안전한 칸 찾기
task-wait = 대기 수 찾기
task-guess = 최선의 찍기는 어디?
task-likeliest = 지뢰 확률 최고인 칸은?
task-chord = 숫자로 주변 열기
task-flood = 연쇄 확률 최고인 칸은?
task-bomb = 폭탄 던지기
task-duel = 어떻게 둘까요?
task-classic = 어디를 열까요?
task-collect = 지뢰 { $mines }개 찾기
task-flag = 지뢰 { $mines }개에 깃발
about-task-mine = 지뢰일 수밖에 없는 칸을 누르세요. 이미 찾은 지뢰도 숫자에 포함돼요.
about-task-safe = 지뢰일 리 없는 칸을 누르세요.
about-task-wait = 나올 숫자를 이미 알고, 빈칸이 아닌 안전한 칸을 누르세요.
about-task-guess = 지뢰밭 전체를 클리어할 확률이 가장 높은 칸을 누르세요.
about-task-duel = 확정 지뢰가 없어요. 대결의 승률이 가장 높아지는 칸을 누르세요.
about-task-classic = 확실히 안전한 칸이 없어요. 찍기 좋은 칸을 누르세요.
solved = 정답이에요!
right-wait = 숫자 { $number }만 나올 수 있어서 상대에게 아무 정보도 주지 않아요.
right-guess = 이보다 좋은 칸은 없어요.
right-likeliest = 지뢰일 확률이 { PERCENT($percent) }이고, 더 높은 칸은 없어요. 맞을지는 운에 달렸어요.
right-chord = 깃발이 확실하니 열리는 칸은 모두 안전해요.
right-flood = 빈칸일 확률이 { PERCENT($percent) }이고, 연쇄 확률이 더 높은 칸은 없어요.
right-bomb = 이보다 훨씬 나은 구역은 없어요.
wrong-bomb = 지뢰가 더 많은 구역이 있어요.
tap-bomb-first = 먼저 ‘폭탄’을 누른 다음 조준하세요.
guess-outlook = 지뢰일 확률은 { PERCENT($risk) }이고, 여기부터 완벽하게 두면 승률은 { PERCENT($percent) }예요.
wrong = 이 칸이 아니에요.
wrong-guess = 승률이 더 높은 칸이 있어요.
wrong-coach = 더 좋은 칸이 있어요.
wrong-likeliest = 지뢰일 확률이 { PERCENT($percent) }뿐이에요. 더 높은 칸이 있어요.
wrong-flood = 빈칸일 확률이 { PERCENT($percent) }뿐이에요. 연쇄 확률이 더 높은 칸이 있어요.
wrong-wait = 안전하지만 숫자가 { $least }부터 { $most }까지 나올 수 있고, 그중 무엇인지 상대가 알게 돼요.
wrong-wait-blank = 안전하지만 빈칸이에요. 대기 수는 숫자가 나와야 해요.
wrong-chord-count =
    { $flags ->
        [0] 주변에 깃발이 없어서 아무 칸도 열리지 않아요.
       *[other] 주변의 깃발이 { $flags }개로 숫자와 달라서 아무 칸도 열리지 않아요.
    }
wrong-chord-nothing = 주변에 더 열 칸이 없어요.
wrong-chord-flag = 깃발이 잘못 꽂혀 있어서 주변 열기를 하면 지뢰를 밟아요.
wrong-unsure = 그건 찍기일 뿐이에요. 지뢰일 확률은 { PERCENT($percent) }예요.
wrong-could-be-safe = 그건 찍기일 뿐이에요. 지뢰가 회색 표시처럼 놓여 있다면 그 칸은 안전해요.
wrong-could-be-mine = 그건 찍기일 뿐이에요. 지뢰가 회색 표시처럼 놓여 있을 수도 있어요.
wrong-odds = 지뢰일 확률은 { PERCENT($percent) }예요.
tap-a-number = 숫자 하나를 누르세요.
tap-a-closed-square = 닫힌 칸 하나를 누르세요.
tap-is-flagged = 그 칸에는 깃발이 있어요. 먼저 깃발을 빼세요.
answers-several = 별표 칸 { $count }개가 모두 정답이에요. 동그라미 칸이 정답인 이유는 이래요.
wrong-sure-mine = 이 칸이 지뢰라는 걸 숫자로 알 수 있어요.
wrong-sure-safe = 이 칸이 안전하다는 걸 숫자로 알 수 있어요.
show-answer = 정답 보기
next = 다음
next-lesson = 다음 레슨
next-puzzle = 다음 퍼즐
play-for-real = 실전 시작
back-to-review = 복기로 돌아가기
edit = 편집
set-a-puzzle = 퍼즐 만들기
try-puzzle = 풀어 보기
how-many-mines = 지뢰는 몇 개인가요?
sketch-kept = 작업은 보관돼요. ‘퍼즐 만들기’로 다시 열 수 있어요.
clear-field = 지우기
brush = 누르면 놓이는 것
brush-closed = 닫힌 칸
brush-mine = 밝혀진 지뢰
question = 찾을 것
refused-puzzle-kind = 퍼즐 종류는 { ANY($names) } 중 하나여야 해요(입력: { $given }).
refused-puzzle-unanswerable =
    { $kind ->
        [mine] 이 국면에는 확정 지뢰가 없어요.
        [safe] 이 국면에는 안전한 칸이 없어요.
        [wait] 이 국면에는 대기 수가 없어요.
       *[guess] 이 국면에서는 최선의 찍기를 정확히 계산할 수 없어요.
    }

## How to play

how-to-play = 게임 방법
help-duel = 지뢰를 찾으세요
help-duel-rules = 초록 칸을 누르세요. *지뢰*면 1점을 얻고 한 번 더 해요. 안전한 칸이면 주변 여덟 칸의 지뢰 수(찾은 지뢰 포함)가 나오고 *차례가 넘어가요*. 빈칸이면 주변이 모두 열려요. 지뢰를 먼저 절반 넘게 찾는 쪽이 이기니 무승부는 없어요.
help-bombs = ‘폭탄 있음’에서는 각자 폭탄이 하나씩 있고, *뒤지고 있을 때* 한 수 대신 던질 수 있어요. 5 × 5 구역이 열리고 그 안의 지뢰가 모두 점수가 된 뒤 *차례가 넘어가요*. ‘폭탄’을 누르고, 칸을 눌러 조준한 다음, 한 번 더 눌러 던지세요.
help-computer = 컴퓨터
help-honest = 컴퓨터도 나와 똑같은 것만 봐요.
help-classic = 지뢰를 피하세요
help-classic-rules = *안전한 칸을 모두 여세요.* 숫자는 주변의 지뢰 수예요. 첫 수는 항상 안전하고, 지뢰를 열면 져요. 깃발은 메모일 뿐이에요.
help-dig = 누르거나 클릭하세요.
help-flag = 길게 누르거나, 우클릭하거나, 버튼을 ‘깃발’로 바꾸고 누르세요.
help-chord = 깃발을 다 꽂은 숫자를 누르면 나머지 주변 칸이 열려요. 마우스 가운데 버튼이나 양쪽 버튼 동시 클릭으로도 돼요.
help-more = 다른 플레이 방법
help-no-guess = ‘찍기 없음’ 판은 첫 수부터 논리만으로 클리어할 수 있어요.
term-3bv = 3BV
help-3bv = 판을 클리어하려면 칸을 열어야 하는 최소 횟수예요. 효율은 클릭 한 번당 3BV예요.
help-for-two-rules = 번갈아 한 번씩 열고, 열린 칸마다 1점을 얻어요. 깃발은 차례를 쓰지 않고, 주변 열기는 없어요. 지뢰를 밟으면 지고, 아무도 밟지 않으면 점수가 높은 쪽이 이겨요.
help-learn = 도움과 부가 기능
help-hint = 봐야 할 숫자를 표시해요. 한 번 더 누르면 칸과 이유를 알려 줘요. % 버튼은 모든 칸의 확률을 보여 줘요. 도움을 받은 게임은 최고 기록에 오르지 않아요.
help-review = 게임이 끝나면, 그때 볼 수 있던 정보로 각 수를 평가해요. 동그라미는 실제로 둔 수, 별표는 더 좋은 수예요.
help-daily = 모두가 같은 판을 플레이하고, UTC 자정(한국 시간 오전 9시)에 새 판이 나와요. 첫 시도만 기록되고 힌트는 없어요. 매일 플레이해서 연속 기록을 이어 가세요.
help-keys = 지뢰밭에서 쓰는 키
keys-arrows = *방향키*로 이동해요. Home, End, Page Up, Page Down은 가장자리로 이동해요.
keys-tap = *Enter*와 *Space*는 칸을 누르는 것과 같아요.
demo-about = 게임을 골라 해 보고, 두 코드 중 하나를 원하는 페이지에 붙여 넣으세요.
demo-choices = 옵션
demo-preview = 미리 보기
demo-event = 마지막 이벤트:
demo-size = 크기
demo-size-about = 열 x 행 / 지뢰 수
demo-language-own = 내 페이지에 맞춤
demo-theme-own = 플레이어에 맞춤
demo-kind-own = 국면에 맞춤
demo-controls = 조작 버튼
demo-controls-all = 전체
demo-controls-none = 이 게임만
demo-hints = 힌트
demo-on = 켜기
demo-off = 끄기
demo-accent = 강조 색
demo-accent-pick = 색 선택
demo-accent-about = CSS 색이면 무엇이든 돼요.
demo-accent-refused = 색이 아니어서 제외했어요.
demo-board = 나만의 판
demo-board-about = 플레이용: MBF 16진수, ZiNi 링크 또는 Mines ID.
demo-puzzle = 나만의 퍼즐
demo-puzzle-about = 풀이용: 국면을 적은 한 줄, 또는 ‘공유’에서 얻은 국면이나 퍼즐 링크.
demo-relays = 릴레이
demo-relays-about = Nostr 릴레이를 쉼표로 구분해 적으세요. 릴레이가 있으면 플레이어가 친구를 초대할 수 있어요.
demo-element = 커스텀 요소
demo-element-about = 내용에 맞게 크기가 바뀌고, 게임의 시작과 끝을 페이지에 알려 줘요.
demo-element-copy = 요소 복사
demo-iframe = 일반 iframe
demo-iframe-about = 스크립트를 허용하지 않는 사이트용이에요. 게임이 지정한 크기에 맞춰져요.
demo-iframe-copy = iframe 복사
places = 메뉴
place-play = 플레이
place-friends = 친구
place-you = 나
advanced = 고급
talk = 상대의 대사
friends-about = 링크를 보내고 어디서든 함께 해요. 계정은 필요 없고, 아무도 엿볼 수 없어요.
friends-invite = 친구 초대
friends-here = 이 기기에서 둘이
statistics-empty = 상대별 승리, 클래식 최고 기록, 데일리 연속 기록이 여기에 표시돼요.
share-what = 공유할 내용
share-link = 링크
share-picture = 결과 이미지
daily-streak = 연속 일수
daily-rival = 상대: { $name }.
daily-puzzle-about = 국면 하나, 기회는 한 번.
daily-puzzle-won = 첫 시도에 성공
daily-puzzle-lost = 첫 시도에 실패
daily-all-done = 오늘의 세 가지를 모두 마쳤어요!
daily-past = { DAY($day) }, 연습용이에요.
daily-today = 오늘
daily-calendar = 달력
daily-earlier = 이전 달
daily-later = 다음 달
daily-day = { DAY($day) }: 3개 중 { $count }개 승리
stage-won = 승리
stage-lost = 플레이함
stage-begun = 진행 중
stage-untried = 시작 전
learn-next = 다음 단계
learn-all-done = 레슨을 모두 마쳤어요. 퍼즐로 감을 유지하세요.
rush = 퍼즐 러시
rush-brief = 3분, 실수는 세 번.
rush-about = 국면마다 확정 지뢰를 하나 찾으세요. 시간은 3분이고 세 번 틀리면 끝나요. 갈수록 어려워져요.
rush-start = 시작
rush-score = 점수: { $count }
rush-best = 최고 점수: { $count }
rush-record = 최고 점수 경신: { $count }!
rush-lives = 남은 실수: { $count }번
rush-missed = 실수 { $number } 보기
rush-slip = 틀렸어요. 나중에 다시 볼 수 있어요.
rush-time-up = 시간이 다 됐어요.
rush-out = 세 번 틀렸어요.
puzzles-by-kind = 종류별 퍼즐
star-all = 도움 없이, 확정 지뢰도 놓치지 않았어요!
talk-beginner-hello = 삐약! 난 방금 판 데 근처를 콕콕 쪼아.
talk-beginner-streak = 이렇게 많이! 내가 한 거야? 삐약!
talk-beginner-your-streak = 우와, 그걸 다 어떻게 찾았어?
talk-beginner-regret = 앗. 내가 구멍을 너무 크게 쪼았지?
talk-beginner-ahead = 내가 앞섰어! 내가! 삐약삐약!
talk-beginner-behind = 날 앞질렀네! 진짜 똑똑하다.
talk-beginner-near = 나 하나만 더 찾으면 돼? 정말?
talk-beginner-your-near = 너 딱 하나 남았어. 삐익!
talk-beginner-bomb = 펑! 못 참겠더라!
talk-beginner-won = 이겼어? 이겼다! 또 하자, 또!
talk-beginner-lost = 네가 이겼어! 재밌었다. 삐약!
talk-easy-hello = 숫자는 하나씩, 꾸물댈 틈 없어요!
talk-easy-streak = 깡충, 깡충, 깡충! 잘 나가네요.
talk-easy-your-streak = 수염이 쭈뼛! 정말 빠르네요.
talk-easy-regret = 아이코. 보지도 않고 뛰었네.
talk-easy-ahead = 깡충 뛰어 선두로!
talk-easy-behind = 저를 훌쩍 뛰어넘었네요.
talk-easy-near = 한 번만 더 뛰면 집이에요.
talk-easy-your-near = 하나만 남았군요. 아이고, 내 귀야!
talk-easy-bomb = 땅 팔 시간 없어요. 받아요!
talk-easy-won = 굴에 먼저 도착! 또 달릴까요?
talk-easy-lost = 저보다 빨랐어요. 깨끗이 인정!
talk-casual-hello = 음~ 아무도 안 건드린 맛난 풀이 가득해!
talk-casual-streak = 꿀꿀! 여물통이 한가득이야.
talk-casual-your-streak = 내 것도 좀 남겨 줘!
talk-casual-regret = 진흙탕은 내가 만들었는데 네가 풍덩 했네.
talk-casual-ahead = 내 코가 앞섰다!
talk-casual-behind = 코 하나 차이로 앞섰네. 꿀꿀.
talk-casual-near = 딱 하나 더 들어갈 배는 있어.
talk-casual-your-near = 한 입만 더 먹으면 네 거야.
talk-casual-bomb = 한 접시를 한입에 꿀꺽!
talk-casual-won = 맛있다! 한 그릇 더 할 사람?
talk-casual-lost = 네가 이겼어. 그래도 진흙은 최고였어.
talk-medium-hello = 램프 켜고. 난 숫자를 둘씩 보며 파지.
talk-medium-streak = 광맥을 만났구먼.
talk-medium-your-streak = 자네, 알찬 광맥을 찾았구먼.
talk-medium-regret = 그 빈칸은 열지 말았어야 했는데.
talk-medium-ahead = 굴을 뚫고 선두로 나왔네.
talk-medium-behind = 자네가 더 멀리 팠군. 다시 일해야지.
talk-medium-near = 하나만 더 캐면 퇴근일세.
talk-medium-your-near = 하나만 더 캐면 자넨 햇빛을 보겠군.
talk-medium-bomb = 광부는 가끔 발파도 해야 하지.
talk-medium-won = 오늘도 잘 팠네. 내일도 이 시간 어떤가?
talk-medium-lost = 안전모 벗어 경의를 표하네. 잘 팠어.
talk-hard-hello = 확률은 안다. 최선을 고를 뿐.
talk-hard-streak = 깔끔한 연속이군. 확률이 도왔다.
talk-hard-your-streak = 흥. 제법이군.
talk-hard-regret = 그 연쇄로 손해 봤군. 흥.
talk-hard-ahead = 내가 앞선다. 아직은.
talk-hard-behind = 네가 앞서는군. 적어 두지.
talk-hard-near = 하나 남았다. 세어 봤다.
talk-hard-your-near = 넌 하나 남았다. 세어 봤다.
talk-hard-bomb = 확률은 여기가 최고다. 쾅.
talk-hard-won = 계산이 맞았군. 좋은 승부였다.
talk-hard-lost = 졌군. 검산해 봐야겠다.
talk-sharp-hello = 시작하실까요? 저는 기다리는 법이 없답니다.
talk-sharp-streak = 제법 근사한 한탕이었죠.
talk-sharp-your-streak = 어머, 많이도 챙기셨네요.
talk-sharp-regret = 제가 이런 실수를. 인사는 됐답니다.
talk-sharp-ahead = 그럼 슬쩍 앞서갈게요.
talk-sharp-behind = 슬쩍 앞지르셨군요. 멋져요.
talk-sharp-near = 하나만 더 챙기고 사라질게요.
talk-sharp-your-near = 하나 남으셨다고요? 짜릿하네요.
talk-sharp-bomb = 당신을 위해 아껴 두었답니다.
talk-sharp-won = 즐거웠어요. 또 들러 주세요.
talk-sharp-lost = 여우를 홀리시다니! 찬사를 보내요.
talk-expert-hello = 천천히 하시오. 나도 그리할 터이니.
talk-expert-streak = 인내에는 보답이 따르는 법이오.
talk-expert-your-streak = 참으로 학식이 빛나는 연속이오.
talk-expert-regret = 그 연쇄는 내가 어리석었소.
talk-expert-ahead = 당장은 내가 앞서 있소.
talk-expert-behind = 그대가 앞섰구려. 흥미롭소.
talk-expert-near = 내게는 단 하나만 남았소.
talk-expert-your-near = 그대는 하나만 모자라오. 부엉.
talk-expert-bomb = 때가 되었다고 보았소.
talk-expert-won = 훌륭한 승부였소. 또 오시오.
talk-expert-lost = 오늘 밤은 그대가 더 지혜로웠소.
talk-expert-waited = 대기 수요. 그대 차례요.
talk-master-hello = 코 준비 완료. 이걸 위해 훈련했습니다.
talk-master-streak = 냄새로 몇 개 찾았습니다. 간식 시간!
talk-master-your-streak = 훌륭한 지뢰 탐지 쥐가 되시겠습니다.
talk-master-regret = 그 연쇄는 제 탓입니다. 잘 챙기셨습니다.
talk-master-ahead = 코끝만큼 앞섰습니다.
talk-master-behind = 앞서셨군요. 수염이 움찔거립니다.
talk-master-near = 제가 찾을 건 하나 남았습니다.
talk-master-your-near = 하나만 더 찾으면 해내시는 겁니다.
talk-master-bomb = 냄새 맡는 쪽이 좋지만, 이것도 통했습니다.
talk-master-won = 지뢰밭 작업 끝. 수고하셨습니다.
talk-master-lost = 프로를 이기셨습니다. 자랑하셔도 됩니다!
talk-master-waited = 이번 수로 드러난 건 없습니다. 두시죠.

## The speed coach, for Classic

speed = 속도
speed-working = 수마다 시간을 재는 중…
speed-parts = 시간을 쓴 곳
speed-method = 멈춘 시간은 바로 다음 수의 가장 간단한 근거에 따라 분류해요. 코치는 어디를 보고 있었는지까지는 몰라요.
part-one = 숫자 하나
part-pattern = { $pattern } 패턴
part-set = 여러 숫자
part-count = 지뢰 세기
part-travel = 이동
part-flagging = 깃발 꽂기
part-guess = 찍기
part-hunting = 찾기
practise-reading = 연습할 것: { $name }. 필요한 시간보다 약 { $time } 더 걸렸어요.
practise-travel = 한 구역을 끝낸 뒤에 옮기세요. 지뢰밭을 오가느라 약 { $time } 손해 봤어요.
practise-flagging = 주변 열기를 할 곳에만 깃발을 꽂으세요. 그 밖의 깃발에 약 { $time } 걸렸어요.
practise-guess = 확실한 칸이 없으면 바로 찍으세요. 망설이느라 약 { $time } 손해 봤어요.
practise-hunting = 막히면 쉬운 칸부터 여세요. 쉬운 칸을 두고 다른 곳을 찾느라 약 { $time } 손해 봤어요.
practise-longer = 게임이 너무 짧아 습관을 알 수 없어요. 더 길게 플레이하거나 훈련을 해 보세요.
practise-evenly = 딱히 발목을 잡는 습관은 없으니, 쉬운 칸을 더 빨리 알아보는 연습을 하세요.
speed-stalls = 가장 오래 멈춘 곳
speed-stall = { $move }수 · { $time } · { $name }
stall-easy = 별표 칸을 둘 수 있었어요.
stall-nothing-easy = 여기에는 쉬운 칸이 없었어요.
speed-map = 위치별 시간
speed-pace = 페이스, 최고 { NUMBER($rate, minimumFractionDigits: 1) } 3BV/s
speed-clicks = 클릭
clicks-made = 클릭 수
clicks-bbbv = 깃발 없이 최소 (3BV)
clicks-zini = 주변 열기 사용 시 최소 추정 (ZiNi)
wasted-flags = 주변 열기에 쓰이지 않은 깃발
wasted-chords = 아무것도 열지 못한 주변 열기
wasted-digs = 주변 열기나 연쇄로 아낄 수 있었던 열기
speed-trends = 최근 클래식 게임에서 패턴별로 걸린 시간의 중앙값이에요. 낮을수록 빨라요.
speed-trends-empty = 클래식을 한 판 끝내면 패턴별 시간이 여기에 표시돼요.
drill = 훈련
drill-of = 훈련: { $name }
drill-about = 국면 { $count }개에서 안전한 칸을 하나씩 최대한 빨리 여세요. 틀리면 { $seconds }초가 더해져요.
drill-median = 중앙값은 { $time }예요.
drill-before = 지난 훈련의 중앙값은 { $time }였어요.
drill-first = 다시 도전해서 기록을 깨 보세요.
speed-race = 이 페이스와 경주
ghost = 클래식 고스트
ghost-off = 없음
ghost-best = 내 최고 기록
ghost-replay = 선택한 리플레이
ghost-bar = 위는 내 진행도, 아래는 고스트의 진행도
