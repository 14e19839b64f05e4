### Japanese. Model-made, and not checked by a native speaker.
###
### mine 地雷, square マス, field フィールド, board 盤面, flag 旗, dig 開く, chord まとめ開き,
### flood 連鎖, blank 空白, sure mine 確定地雷, safe square 安全マス, waiting move 手待ち, guess 推測,
### rival 相手, hint ヒント, review 振り返り, puzzle パズル, daily デイリー, relay リレー,
### Classic クラシック, duel デュエル, position 局面, closed 未開, hit 当たり, miss ハズレ.
### bomb 爆弾 (never 地雷), throw 投げる, behind リードされている.

## The language

language-name = 日本語
language-direction = ltr
between-sentences = {""}

## Loading

page-title = 地雷デュエル
page-description = 地雷を見つけて得点する、対戦型マインスイーパー。友だちやズルをしないCPUと勝負。クラシックも遊べます。無料、オフライン対応、登録不要。
page-picture = 緑のフィールドでのデュエル。見つけた地雷がオレンジと青で示されています。
retry = 再試行
needs-script = 地雷デュエルにはJavaScriptが必要ですが、このブラウザでは無効になっています。
needs-server = 地雷デュエルにはWebサーバーが必要です。ファイルから直接は動きません。このフォルダで「python3 -m http.server」を実行し、表示されたアドレスを開いてください。
needs-newer = このブラウザは古いため、地雷デュエルを遊べません。Safari { $safari }、Chrome { $chrome }、Firefox { $firefox }以降が必要です。
needs-part = ゲームの一部を読み込めませんでした。接続を確認してください。
needs-stalled = 読み込みに時間がかかっています。接続を確認してください。
needs-webassembly = このゲームにはWebAssemblyが必要ですが、このブラウザでは非対応か無効になっています。
needs-worker = このブラウザでは、ゲームのWeb Workerを起動できませんでした。
file-unreachable = ファイル{ $file }をダウンロードできませんでした。
file-missing = ファイル{ $file }が見つかりません（HTTP { $status }）。
file-stalled = ファイル{ $file }の受信が止まっています。接続を確認してください。
file-cut-short = ファイル{ $file }が途中で切れています。
file-damaged = ファイル{ $file }が壊れています。
file-not-run = ファイル{ $file }を読み込めませんでした。
python-not-started = Pythonを起動できませんでした：{ $cause }
numpy-not-imported = numpyをインポートできませんでした：{ $cause }
engine-fault = ゲームエンジンが処理に失敗しました：{ $cause }
engine-stopped = 処理の途中でゲームエンジンが停止しました。
engine-keeps-stopping = ゲームエンジンが繰り返し停止しています。

## Hints

hint-sure-mine = 確定地雷があります。
hint-safe-square = 安全マスがあります。
hint-no-sure-mine = 確定地雷はありません。
hint-can-wait = 確定地雷はありませんが、安全に手番を渡せます。
hint-some-flag-wrong = 間違っている旗があります。
hint-flag-wrong = この旗は間違いです。
hint-look =
    { $numbers ->
       *[other] 印のついた数字に注目しましょう。
    }
hint-look-and-count =
    { $numbers ->
       *[other] 印のついた数字に注目して、残りの地雷を数えましょう。
    }
hint-count = 残りの地雷を数えましょう。
hint-look-beside =
    { $numbers ->
       *[other] 最善のマスは、印のついた数字の隣です。
    }
hint-look-away = 最善のマスは、どの数字にも接していません。
hint-guess-forced = 確実に安全なマスがないので、推測するしかありません。
hint-too-tangled = この局面は複雑すぎて計算できず、簡単な定石でも安全マスが見つかりません。
hint-wait = このマスを開いて手待ちしましょう。安全で、出る数字もすでにわかるので、相手に情報を与えません。
hint-pass = この安全マスで手番を渡しましょう。地雷の確率は{ PERCENT(0) }です。
hint-best-guess = 推測するならここが最善です。地雷の確率は{ PERCENT($percent) }です。
hint-best-guess-estimate = 推測するならここが最善です。地雷の確率は推定{ PERCENT($percent) }です。
hint-hands-over = 相手に渡す確定地雷は平均{ NUMBER($mines, minimumFractionDigits: 1) }個です。
hint-hands-seldom = 相手に地雷を渡すことはめったにありません。
hint-hands-nothing = 相手にはほぼ何も渡しません。
hint-flood = 連鎖の確率は{ PERCENT($percent) }です。
hint-harmless-flood = 連鎖しそうですが、害はありません。
hint-likelier = 確率がいちばん高いマス（{ PERCENT($percent) }）は、外れたときに相手をより有利にします。
hint-throw = 今が爆弾の使いどきです。
hint-bomb = 星のマスに投げましょう。見つかる地雷は平均{ NUMBER($mines, minimumFractionDigits: 1) }個で、勝ちまであと{ $needed }個です。
proof-number =
    { $side ->
        [left] 左の「{ $number }」
        [right] 右の「{ $number }」
        [upper] 上の「{ $number }」
        [lower] 下の「{ $number }」
       *[none] 「{ $number }」
    }
proof-one-mine = 「{ $number }」の周りに未開マスは{ $number }個しかないので、このマスは地雷です。
proof-one-more-mine = 「{ $number }」には地雷があと{ $lacking }個必要で、周りの未開マスも{ $lacking }個だけなので、このマスは地雷です。
proof-one-safe = 「{ $number }」の地雷はもうそろっているので、このマスは安全です。
proof-blank-safe = 空白の周りに地雷はないので、このマスは安全です。
proof-two-mine-met = { $far }の地雷はそろっているので、その周りの未開マスは安全です。すると、地雷があと{ $lacking }個必要な{ $near }には{ $lacking }マスしか残らないので、このマスは地雷です。
proof-two-mine = { $near }には地雷が{ $lacking }個必要ですが、{ $far }との共通マスには{ $most }個までしか入らないので、このマスは地雷です。
proof-two-more-mine = { $near }には地雷があと{ $lacking }個必要ですが、{ $far }との共通マスには{ $most }個までしか入らないので、このマスは地雷です。
proof-two-safe-full = { $far }の周りの未開マスは{ $mines }個だけで、そこは必ず地雷です。これで{ $near }の地雷がそろうので、このマスは安全です。
proof-two-safe-inside =
    { $lacking ->
       *[other] { $far }の地雷は、どこにあっても{ $near }に接します。
    }これで{ $near }の地雷がそろうので、このマスは安全です。
proof-two-safe = { $far }の地雷のうち、{ $near }に接しないマスに入るのは{ $room }個までなので、共通マスに{ $lacking }個あります。これで{ $near }の地雷がそろうので、このマスは安全です。
proof-others-mine = 印のついたほかの数字から、隣の「{ $number }」の周りの一部は安全だとわかります。残りはすべて地雷になるので、このマスは地雷です。
proof-others-safe = 印のついたほかの数字から、隣の「{ $number }」の地雷の場所がすべてわかるので、このマスは安全です。
proof-set-mine = ここが地雷でないと、印のついた{ $numbers }個の数字のつじつまが合わないので、このマスは地雷です。
proof-set-safe = ここが地雷だと、印のついた{ $numbers }個の数字のつじつまが合わないので、このマスは安全です。
proof-granted = 数字から地雷{ $mines }個の場所はもうわかっていて、残りは{ $left }個です。
proof-all-placed = 数字からすべての地雷の場所がわかるので、このマスは安全です。
proof-all-found = 地雷はすべて見つかっているので、このマスは安全です。
proof-all-needed = 残り{ $left }個の地雷で未開マスがすべて埋まるので、このマスは地雷です。
proof-count-mine =
    { $numbers ->
       *[other] 印のついた数字に従うと、残り{ $left }個の地雷がほかの場所に収まりきらないので、このマスは地雷です。
    }
proof-count-safe =
    { $numbers ->
       *[other] 残り{ $left }個の地雷は印のついた数字の周りで使い切るので、このマスは安全です。
    }
proof-exact-count-mine =
    { $numbers ->
       *[other] ここが地雷でないと、残り{ $left }個の地雷を印のついた数字に合うように置けないので、このマスは地雷です。
    }
proof-exact-count-safe =
    { $numbers ->
       *[other] ここが地雷だと、残り{ $left }個の地雷を印のついた数字に合うように置けないので、このマスは安全です。
    }
proof-pattern = { $pattern }の定石です。

## Reviews

verdict-flag = 旗を立てた
verdict-unflag = 旗を外した
verdict-chord = まとめ開き
verdict-first-dig = 初手
verdict-safe = 安全
verdict-provable-mine = 見抜けた地雷
verdict-needless-guess = 不要な推測
verdict-forced-guess = やむをえない推測
verdict-guess = 推測
verdict-sure-mine = 確定地雷
verdict-best = 最善手
verdict-good = 好手
verdict-inaccuracy = 疑問手
verdict-mistake = 悪手
verdict-blunder = 大悪手
verdict-decided = 勝負はほぼ決まっていました
verdict-too-tangled = 複雑すぎて判定不能
review-opened-nothing = 何も開きませんでした。
review-proved = 数字から確定していました。
review-dug-mine = このマスは地雷だと確定していました。
review-chorded-mine = このまとめ開きで、地雷だと確定していたマスを開きました。
review-odds = 地雷の確率は{ PERCENT($percent) }でした。
review-chord-odds = このまとめ開きで地雷を踏む確率は{ PERCENT($percent) }でした。
review-chord-doomed = この数字の周りの旗がすべて正しいことはありえず、まとめ開きをすれば必ず地雷を踏む状況でした。
review-odds-estimate = 地雷の確率は推定{ PERCENT($percent) }でした。
review-known-safe = 安全とわかっているマスで手番を渡しました。
review-waited = 相手に情報を与えずに手番を渡す、手待ちでした。
review-nothing-safe = 確実に安全なマスはありませんでした。
review-missed =
    { $mines ->
        [1] 星のマスの確定地雷を見逃しました。
       *[other] 星のマスなど、確定地雷を{ $mines }個見逃しました。
    }
review-cost = この手で、勝率は平均して{ PERCENT($before) }から{ PERCENT($after) }に下がります。
review-star-safe = 星のマスは安全でした。
review-star-best-guess = 推測するなら星のマス（地雷の確率{ PERCENT($percent) }）が最善でした。
review-star-proved = 印のついた数字からわかります。
review-star-counted = 残りの地雷の数からわかります。
review-mine-proved = その地雷は、印のついた数字からわかります。
review-hit-mine = この手で地雷を踏みました。
review-found-mine = 地雷を見つけました。
review-bomb-found =
    { $mines ->
        [0] 爆弾で地雷は見つかりませんでした。
       *[other] 爆弾で地雷が{ $mines }個見つかりました。
    }
review-bomb-odds = そこに爆弾を投げると、見つかる地雷は平均{ NUMBER($mines, minimumFractionDigits: 1) }個です。
review-bomb-missed = ここが爆弾の使いどきでした。星のマスに投げれば、見つかる地雷は平均{ NUMBER($mines, minimumFractionDigits: 1) }個です。
review-bomb-elsewhere = 星のマスに投げるほうがよい手でした。
review-bomb-early = 爆弾は取っておき、星のマスを開くほうがよい手でした。
review-handed = 印のついた地雷{ $mines }個を相手に渡しました。
review-flood-handed = 薄い色のマスが連鎖で開き、印のついた地雷{ $mines }個を相手に渡しました。
review-flood-harmless = 薄い色のマスが連鎖で開きましたが、地雷は渡しませんでした。
review-hit-but = 地雷を見つけましたが、もし「{ $number }」が出ていたら、印のついた地雷{ $mines }個を渡すところでした。
review-missed-but = 何も渡さずに済みましたが、もし「{ $number }」が出ていたら、印のついた地雷{ $mines }個を渡すところでした。
why-wait = 星のマスなら手待ちになり、相手に情報を与えませんでした。
why-guess-first = 手待ちには早すぎました。星のマスは確率{ PERCENT($percent) }で、狙う価値がありました。
why-keep-wait = 星のマスなら、手待ちを消費せずに手番を渡せます。
why-pass = 安全な星のマスで手番を渡すほうがよい手でした。
why-likelier = 地雷の確率は、この手の{ PERCENT($played) }に対し、星のマスは{ PERCENT($starred) }ありました。
why-less-likely = 地雷の確率はこの手の{ PERCENT($played) }より低い{ PERCENT($starred) }ですが、星のマスのほうがよい手でした。
why-not-likeliest = 確率がいちばん高いマス（{ PERCENT($percent) }）は、外れたときに相手をより有利にします。
why-handed = 相手に渡す確定地雷は、丸のマスでは平均{ NUMBER($played, minimumFractionDigits: 1) }個、星のマスなら{ NUMBER($starred, minimumFractionDigits: 1) }個で済みます。
why-leak = 確定地雷を渡す確率は、丸のマスでは{ PERCENT($played) }、星のマスなら{ PERCENT($starred) }で済みます。
why-leak-alone = 丸のマスは{ PERCENT($played) }の確率で確定地雷を渡しますが、星のマスならほぼ渡しません。
why-flood = 丸のマスは{ PERCENT($percent) }の確率で連鎖し、その場合は地雷を約{ $mines }個渡します。
why-beside-mine = 星のマスは見つかった地雷に接しているので、連鎖しません。
why-no-flood = 星のマスはほぼ連鎖しません。
why-less-flood = 星のマスが連鎖する確率は{ PERCENT($percent) }だけです。
why-floods = 連鎖の確率は、丸のマスが{ PERCENT($played) }、星のマスが{ PERCENT($starred) }です。
why-next-guess = 外れたあとに相手の推測が当たる確率は、丸のマスでは約{ PERCENT($played) }、星のマスなら{ PERCENT($starred) }で済みます。
why-last-wait = 丸のマスで外れると、最後の手待ちが相手に回りやすくなります。
why-later = 星のマスのほうが、相手にとって推測しにくい局面になります。
why-rival-close = 相手は勝利まであと地雷{ $mines }個でした。
why-behind = { $own }対{ $rival }で負けていたので、もっと大胆な手が必要でした。
why-ahead = { $own }対{ $rival }でリードしているときは、何も渡さないことが第一です。
story-flood = 連鎖で地雷を{ $mines }個渡しました。
story-miss = ハズレで地雷を{ $mines }個渡しました。
story-left-behind = 確定地雷{ $mines }個を相手に残しました。
story-turn-passed = ハズレで、次に推測する番が相手に回りました。
story-bad-luck = これは不運でした。
story-risky-and-unlucky = 危険な手で、運もありませんでした。
story-avoidable = もっとよい手がありました。
story-lucky-guess = 確率{ PERCENT($percent) }の推測で、運よく地雷を見つけました。
story-good-guess = 確率{ PERCENT($percent) }の推測で地雷を見つけました。
story-lucky-run = 1回の手番で、運よく推測が{ $guesses }回当たりました。
story-fell = 勝率は{ PERCENT($before) }から{ PERCENT($after) }に下がりました。
story-rose = 勝率は{ PERCENT($before) }から{ PERCENT($after) }に上がりました。
story-first-dig = 手がかりのないまま、初手で地雷を踏みました。
story-proved-mine = 数字から確定していた地雷を踏みました。
story-wrong-flag = 旗の間違いは数字から確定していましたが、その旗を頼りにまとめ開きをしました。
story-needless-hit = 危険度{ PERCENT($percent) }の不要な推測で地雷を踏みました。確実に安全なマスがほかにありました。
story-needless = 危険度{ PERCENT($percent) }の不要な推測でしたが、無事でした。確実に安全なマスがほかにありました。
story-guess-hit = 確実に安全なマスがなく、危険度{ PERCENT($percent) }の推測で地雷を踏みました。
story-guess-survived = 確実に安全なマスがなく、危険度{ PERCENT($percent) }の推測で切り抜けました。
story-better-guess = 推測するなら、もっとよいマスがありました。
story-scoring-flood =
    { $squares ->
        [1] この手で{ $squares }マス獲得しました。
       *[other] 連鎖で{ $squares }マス獲得しました。
    }
story-even = 勝負を分けた一手は特にありませんでした。
totals-nothing = 評価の対象になる判断はありませんでした。
totals-faultless =
    { $moves ->
        [1] 判断は1回だけで、的確でした。
       *[other] { $moves }回の判断はすべて的確でした。
    }
totals-faults =
    { $moves }回の判断のうち、{ $mistakes ->
        [0] 悪手はなし
       *[other] 悪手は{ $mistakes }回
    }{ $inaccuracies ->
        [0] でした。
       *[other] 、疑問手は{ $inaccuracies }回でした。
    }
totals-luck-duel = 推測で見つけた地雷は{ $hits }個で、平均的な運なら{ NUMBER($expected, minimumFractionDigits: 1) }個です。
totals-luck-classic =
    { $guesses ->
        [1] 1回の推測を切り抜ける確率は{ PERCENT($percent) }でした。
       *[other] { $guesses }回の推測をすべて切り抜ける確率は{ PERCENT($percent) }でした。
    }

## Guessing in Classic

guess-estimate = このマスは地雷の確率がいちばん低く、推定{ PERCENT($percent) }です。
guess-safest = このマスは地雷の確率がいちばん低く、{ PERCENT($percent) }です。
guess-little-riskier = このマスの地雷の確率は{ PERCENT($percent) }で、いちばん安全なマス（{ PERCENT($lowest) }）より少し危険です。
guess-riskier = このマスの地雷の確率は{ PERCENT($percent) }で、いちばん安全なマス（{ PERCENT($lowest) }）より危険です。
guess-fifty-fifty = ほかのどのマスを開いても解けない2択なので、今のうちに開きましょう。
guess-safe-or-fifty-fifty = このマスの地雷の確率は{ PERCENT($percent) }です。安全か、ほかのマスでは解けない2択の一部かのどちらかなので、今のうちに開きましょう。
guess-pocket = この一角は外から手がかりを得られないので、今のうちに片づけましょう。このマスからがいちばん成功しやすくなります。
guess-lively = いちばん安全なマスは出る数字が決まっていて、新しい情報が得られません。
guess-averts = 今開いておけば、あとの2択を防げる可能性があります。
guess-next = 安全なら、そのあとが進めやすくなるはずです。
guess-reveals = 安全なら、出た数字からより多くのことがわかるはずです。
guess-sure-progress = 安全なら、必ず別の安全マスがわかります。
guess-progress = 安全なら、{ PERCENT($percent) }の確率で別の安全マスがわかります。
guess-endgame = 最善を尽くせば勝率は{ PERCENT($percent) }で、これを上回るマスはありません。
guess-star-odds = 星のマスの地雷の確率は{ PERCENT($percent) }でした。
guess-star-safer = 星のマスのほうが安全で、地雷の確率は{ PERCENT($percent) }でした。
guess-star-endgame = 最善を尽くしたときの勝率は、星のマスが{ PERCENT($starred) }、丸のマスが{ PERCENT($played) }です。
guess-star-pocket = 最善を尽くしてこの一角をクリアできる確率は、星のマスが{ PERCENT($starred) }、丸のマスが{ PERCENT($played) }です。
guess-star-narrowly = 最善を尽くしたときの勝率は、星のマスがごくわずかに上です。
guess-star-lively = 丸のマスは出る数字が決まっていて、新しい情報が得られませんでした。
guess-star-progress = 安全だったときに別の安全マスがわかる確率は、星のマスが{ PERCENT($starred) }、丸のマスが{ PERCENT($played) }です。
guess-star-next = 星のマスのほうが、そのあと進めやすい傾向があります。
guess-star-averts = 星のマスなら、あとの2択を防げる可能性があります。
guess-star-reveals = 星のマスの数字のほうが、多くの情報を得やすくなります。

## Refusals

fault = 問題が発生しました：{ $cause }
refused-grid-size = 各辺は1～{ $most }マスにしてください。{ $size }は使えません。
refused-off-grid = マス{ $square }は、{ $size }のフィールドの外です。
refused-game-name = ゲームはduelかclassicにしてください。{ $given }は使えません。
refused-duel-field = デュエルのフィールドは{ ANY($names) }にしてください。{ $given }は使えません。
refused-field-sides = フィールドの列数と行数は{ $least }～{ $most }にしてください。
refused-field-mines = { $size }のフィールドでは、地雷を1～{ $most }個にしてください。
refused-classic-field = クラシックのフィールドは{ ANY($names) }か、30x16/99のようなサイズにしてください。{ $given }は使えません。
refused-level-name = 強さは{ ANY($names) }にしてください。{ $given }は使えません。
refused-nothing-closed = 開ける未開マスがありません。
refused-game-over = ゲームは終了しています。
refused-off-field = そのマスはフィールドの外です。
refused-chord-for-two = 2人プレイでは、まとめ開きは使えません。
refused-chord-closed = マス{ $square }は開いていないので、まとめ開きできません。
refused-already-open = マス{ $square }はすでに開いています。
refused-flagged = マス{ $square }には旗が立っています。
refused-duel-flags = デュエルでは、旗もまとめ開きも使えません。
refused-no-bombs = このゲームに爆弾はありません。
refused-not-behind = 爆弾を投げられるのは、リードされている側だけです。
refused-bomb-thrown = 爆弾は1ゲームに1人1個で、すでに投げています。
refused-bomb-nothing-closed = 爆弾の範囲には未開のマスが必要です。
refused-players = プレイヤーは1人か2人です。{ $players }人では遊べません。
refused-first-side = サイド{ $side }は先手になれません。
refused-even-mines = デュエルの地雷の数は奇数にしてください。
refused-start-without-layout = 開始マスを指定するには、地雷の配置も必要です。
refused-layout-mines = 配置にある地雷の数が、フィールドの{ $mines }個と合いません。
refused-all-mines = すべてのマスが地雷なので、開けるマスがありません。
refused-start-unsafe = 開始マスは、フィールド内の安全マスにしてください。
refused-too-dense = { $size }のフィールドに地雷{ $mines }個では、密度が高すぎて推測なしの盤面を作れません。
refused-impossible-number = { $square }の数字に合う地雷の配置がありません。
refused-impossible-numbers = { $square }の周りの数字に合う地雷の配置がありません。
refused-impossible-count = 地雷{ $mines }個では、これらの数字に合う配置がありません。
refused-too-complex = この局面は、絡み合う配置が多すぎて計算できません。
refused-link-too-long = このリンクは、ゲームのリンクとしては長すぎます。
refused-link-no-game = このリンクに地雷デュエルのゲームは含まれていません。
refused-link-cut = このリンクは途中で切れています。
refused-record-too-long = このゲーム記録は長すぎます（{ $most }文字超）。
refused-not-record = これは地雷デュエルのゲーム記録ではありません。
refused-record-newer = このゲームは、新しいバージョンの地雷デュエルのものです。
refused-record-altered = このゲーム記録は途中で切れているか、書き換えられています。
refused-record-level = ゲーム記録の強さの指定は、CPU戦では必須で、それ以外では使えません。
refused-record-moves = このゲーム記録の手順を読み取れません。
refused-position-type = 局面はテキストで指定してください。{ $type }は使えません。
refused-position-found = 見つかった地雷が各行に計{ $found }個ありますが、フィールドの地雷は{ $mines }個だけです。
refused-position-sum = スコア{ $score }の合計が、見つかった地雷{ $found }個と合いません。
refused-position-parts = 局面は「COLSxROWS MINES MOVER:RIVAL 行/行/...」の4つの部分で書きますが、{ $parts }個になっています。
refused-position-square = { $row }行目に{ $given }がありますが、マスに使えるのは「.」「*」と0～8です。
refused-position-rows = サイズの指定は{ $rows }行ですが、局面は{ $given }行です。
refused-position-row = { $row }行目は{ $given }マスですが、サイズの指定は{ $cols }マスです。
refused-position-size = サイズはCOLSxROWSの形式にしてください。{ $given }は使えません。
refused-position-mines = 地雷の数は整数にしてください。{ $given }は使えません。
refused-position-score = スコアはMOVER:RIVALの形式にしてください。{ $given }は使えません。
refused-position-bombs = 爆弾はbombs=1:0のように、それぞれの側を1か0で書いてください。{ $given }は使えません。
refused-not-text = UTF-8またはUTF-16のテキストではありません。
refused-on-line = { $line }行目：{ $problem }
refused-board-too-large = 1 MBを超えていて、盤面としては大きすぎます。
refused-board-empty = 入力が空のため、盤面がありません。
refused-board-format = テキスト{ $given }は、盤面、局面、リンクのどれとしても読み取れません。
refused-board-picture = これは画像です。画像から盤面は読み取れません。
refused-board-foreign = これは盤面や局面ではなく、別の種類のファイルです。
refused-replay-format = { $format }のリプレイは読み込めません。対応しているのはAVF、EVF、RMVです。
refused-replay-large = このリプレイは{ $most } MBを超えていて、大きすぎます。
refused-replay-cut = この{ $format }リプレイは途中で切れています。
refused-replay-damaged = この{ $format }リプレイは壊れています。
refused-replay-newer = この{ $format }リプレイはバージョンが新しすぎて読み込めません。
refused-replay-rules = このリプレイは勝ちと記録されていますが、クラシックのルールではそのクリックで勝てません。
refused-replay-variant = このリプレイは、マスが自動で連鎖して開くルールのもので、読み込めません。
refused-typed-square = { $row }行目の{ $given }はマスとして使えません。0～8のほか、未開マスは「x」、旗は「F」、地雷は「*」で書いてください。
refused-typed-ragged = { $row }行目の幅は{ $given }マスですが、ほかの行は{ $cols }マスです。
refused-typed-gaps = { $row }行目に、マスかどうか判断できないすき間があります。空白マスは0と書いてください。
refused-typed-blank-or-closed = { $row }行目の{ $given }は、空白とも未開マスとも読めます。空白マスは0と書いてください。
refused-typed-number = { $row }行{ $column }列の「{ $number }」が、周りの地雷の数と合いません。
refused-typed-labels = 1行目から順に増える数字が、行番号なのかマスなのか判断できません。番号は行と列の両方に付けるか、どちらにも付けないでください。
refused-typed-two = { $line }行目から2つ目の盤面が始まっているようです。途中に空行を入れず、1つずつ入力してください。
refused-typed-totals = 地雷の総数が{ $one }と{ $other }の2通りあります。
refused-typed-large = テキストの盤面としては大きすぎます。行数も列数も{ $most }までです。
refused-no-total = フィールド全体の地雷の数を指定してください。
refused-record-case = このリンクは途中で大文字と小文字が変わってしまったため、読み取れません。もう一度リンクを送ってもらってください。
refused-analysis-missing = このリンクには局面を表すanalysis=がありません。途中で切れているかもしれません。
refused-analysis-digit = このリンクのanalysis=に{ $given }がありますが、使えるのは0-9、a-z、A-Zです。
refused-analysis-length = このリンクのanalysis=は途中で切れているか、壊れています。マスの数がサイズと合いません。
refused-analysis-number = このリンクのanalysis=は壊れています。8より大きい数字があります。
refused-address-short = このリンクのm=は途中で切れています。{ $size }には{ $wanted }桁必要ですが、{ $given }桁しかありません。
refused-address-long = このリンクのm=は長すぎます。{ $size }なら{ $wanted }桁のはずですが、{ $given }桁あります。
refused-address-twice = このリンクには{ $name }=が2回あります。
refused-address-no-size = このリンクには盤面のサイズを表すb=がありません。
refused-address-no-mines = このリンクには地雷を表すm=がありません。途中で切れているかもしれません。
refused-address-digit = このリンクのm=に{ $given }がありますが、使えるのは0-9とa-vです。
refused-address-size = このリンクのb=は、1、2、3、または幅と高さにしてください。{ $given }は使えません。
refused-mbf-short = MBFではないか、途中で切れています。地雷{ $mines }個には{ $wanted }バイト必要ですが、{ $given }バイトしかありません。
refused-mbf-long = MBFではないか、長すぎます。地雷{ $mines }個なら{ $wanted }バイトのはずですが、{ $given }バイトあります。
refused-hex-digit = 文字{ $given }は16進数の数字ではありません。
refused-hex-pairs = MBFの16進データは、1バイトにつき2桁必要です。
refused-hex-half-byte = このMBFの16進データは、バイトの途中で切れています。
refused-mbf-head = このMBFは途中で切れています。サイズか地雷の数がありません。
refused-mbf-twice = このMBFには{ $square }の地雷が2回あります。
refused-mine-file-square = 文字{ $given }はマスを表しません。0-8、H、Fを使ってください。
refused-mine-file-row = この行は{ $cols }マスのはずですが、{ $given }マスです。
refused-mine-file-short = 局面が{ $rows }行のうち{ $given }行で終わっています。
refused-mine-file-long = ヘッダーで指定された{ $rows }行のあとに、余分な内容があります。
refused-mines-unmarked = この局面には示されていない地雷があるため、完全な盤面ではありません。
refused-tatham-short = このMines IDは途中で切れています。{ $wanted }桁必要ですが、{ $given }桁しかありません。
refused-tatham-long = このMines IDは長すぎます。{ $wanted }桁のはずですが、{ $given }桁あります。
refused-tatham-no-layout = このMines IDには配置が含まれていません。初手を開いたあとのゲームIDをコピーしてください。
refused-tatham-ending = このMines IDの末尾は、X,Y、mまたはu、16進数の順にしてください。
refused-tatham-start = このMines IDは、開始マス{ $square }に地雷があります。
refused-no-mine-left = 見つける地雷はもうありません。
refused-no-safe-left = 見つける安全マスはもうありません。
refused-bad-value = 値{ $name }がないか、壊れています。
refused-too-many-moves = このゲームは手数が多すぎて保存できません。
refused-record-illegal = このゲーム記録にはルール違反の手があります。{ $cause }
refused-not-now = 今はその操作はできません。
refused-no-help = このゲームではアシストを使えません。
refused-game-gone = そのゲームはもう保存されていません。
refused-retry-nothing = この時点でゲームは終わっています。手を戻してからやり直してください。
refused-boards-many = 盤面が{ $count }個含まれています。1つずつ開いてください。
refused-import-large = そのファイルは、地雷デュエルのデータとしては大きすぎます。
refused-import-foreign = 地雷デュエルのデータファイルではないか、途中で切れています。
refused-import-newer = そのファイルは、新しいバージョンの地雷デュエルのものです。
refused-import-damaged = ファイル内の「{ $name }」が壊れているため、何もインポートしませんでした。
file-unreadable = そのファイルを読み取れませんでした。

## Choosing a game

choose-game = ゲーム
choose-players = 相手
choose-field = フィールド
choose-level = 相手
choose-boards = 盤面
choose-names = 名前
game-duel = デュエル
game-classic = クラシック
about-duel = 相手より多く地雷を見つけよう。
about-classic = 地雷を踏まずにクリアしよう。
opponent-computer = CPU
opponent-none = なし
about-friend = この端末で交互にプレイします。
about-field = { $cols }×{ $rows }、地雷{ $mines }個。
# Both games share field-medium, so the duel's sizes take Classic's three names.
field-small = 初級
field-medium = 中級
field-big = 上級
field-easy = 初級
field-hard = 上級
field-daily = デイリー
field-imported = 外部盤面
field-custom = カスタム
field-size = { $cols }×{ $rows }/{ $mines }
field-no-guess = { $field }・推測なし
level-easy = 弱い
level-medium = 普通
level-hard = 強い
level-expert = 達人
level-master = 名人
level-beginner = 入門
level-casual = 気楽
level-sharp = 切れ者
rival-beginner = ヒヨコ
rival-easy = ウサギ
rival-casual = コブタ
rival-medium = モグラ
rival-hard = アナグマ
rival-sharp = キツネ
rival-expert = フクロウ
rival-master = ネズミ
about-beginner = 直前の手の近くをつつきます。
about-casual = 手つかずの場所に目がありません。
about-sharp = 隙が少なく、手待ちもしません。
chip-size = { $cols }×{ $rows }
stars-earned = 星：{ $most }個中{ $count }個
stars-about = 勝てば星1つ、アシストなしなら2つ、さらに確定地雷を見逃さなければ3つ。
leaving-loses = このレート戦を離れて別のゲームに移ると、最後まで終えるまでは負けとして扱われます。
about-easy = 数字を1つずつ読みます。
about-medium = 2つの数字を比べます。
about-hard = 常に確率がいちばん高いマスを選びます。
about-expert = あなたのミスを待ちます。
about-master = 地雷探しの訓練を積んでいます。
your-rating = あなたのレート
stars-of = 星{ $most }個中
boards-ordinary = 通常
boards-no-guess = 推測なし
about-ordinary = ときどき推測が必要です。
about-no-guess = 論理だけでクリアできます。
choose-bombs = 爆弾
bombs-off = 爆弾なし
bombs-on = 爆弾あり
about-bombs-off = 地雷はすべて、マスを開いて見つけます。
about-bombs-on = 爆弾は1人1個。リードされている間に投げられます。
with-bombs = { $name }（爆弾あり）
chip-daily = デイリー#{ NUMBER($number, useGrouping: 0) }
chip-position = 局面
chip-practice = 練習
change-game = 新しいゲームを選ぶ
daily = デイリー
daily-board = デイリー#{ NUMBER($number, useGrouping: 0) }：今日の盤面で遊ぶ
daily-result = デイリー#{ NUMBER($number, useGrouping: 0) }：今日の結果を見る
columns = 列数
rows = 行数
mines = 地雷の数
play = プレイ
address-unknown = このリンクは{ $name }に「{ $asked }」を指定していますが、代わりに{ $instead }を使います。
title-against = { $name }とのデュエル · { $field }
title =
    { $game ->
        [duel] 2人デュエル（{ $field }）
       *[classic]
            { $players ->
                [2] 2人クラシック（{ $field }）
               *[1] クラシック（{ $field }）
            }
    }

## Playing

name-you = あなた
name-sender = 友だち
name-orange = オレンジ
name-blue = ブルー
name-first = 1P
name-second = 2P
name-given = { $name }
turn =
    { $who ->
        [you] あなたの番
       *[named] { $name }の番
    }
solo-start = マスを開いてスタート
solo-goal = 安全マスを全部開こう
goal-duel = 地雷{ $mines }個で勝ち。当たればもう1回。
goal-for-two = 1マス1点。地雷を踏むと負け。
goal-solo = 数字は周りの地雷の数です。
goal-safe-start = 初手は必ず安全です。
goal-go-on = 開いた場所から続けよう。
goal-unsafe = 注意：初手が地雷のことも。
goal-practice = 練習：タイムは記録外。
tip-start = 狙うのは地雷です！先に{ $mines }個見つけたほうが勝ち。数字は周りの地雷の数です。
tip-hit = 地雷です！1点獲得して、もう1回。
tip-miss = ハズレなので手番交代です。数字は周りの地雷の数で、先に使えるのは相手です。
tip-flood = 空白の周りに地雷はないので、連鎖して開きます。これでわかった地雷は、次の人のものです。
tip-flag = 長押しか右クリックで地雷に旗を立てます。旗がそろった数字をタップすると、残りが開きます。
turns = 手番の記録
turn-mines = { $name }：地雷{ $mines }個
turn-miss =
    { $mines ->
        [0] { $name }：「{ $number }」を開いた
       *[other] { $name }：地雷{ $mines }個のあと「{ $number }」
    }
turn-flood =
    { $mines ->
        [0] { $name }：連鎖
       *[other] { $name }：地雷{ $mines }個のあと連鎖
    }
turn-blast = { $name }：地雷を踏んだ
turn-bomb =
    { $mines ->
        [0] { $name }：爆弾で地雷なし
       *[other] { $name }：爆弾で地雷{ $mines }個
    }
bomb = 爆弾
bomb-held = 爆弾はありますが、リードされていません
bomb-ready = 爆弾を投げられます
bomb-thrown = 爆弾は使用済みです
aim-start = 爆弾でねらうマスを選んでください。
aim-confirm = { $row }行{ $column }列をねらっています。同じマスをもう一度押すと投げます。
tip-bomb = リードされているので、爆弾を投げられます。勝ちを決められるときがいちばん効果的です。
mute = ミュート
learn = 学ぶ
panel = アドバイスとメッセージ
paused = 一時停止中
loading = 読み込み中
loading-master = 名人を読み込み中
thinking = 考え中…
first-dig-safe = 好きなマスを開きましょう。初手は必ず安全です。
searching = 推測なしの盤面を探しています…
ordinary-board = 通常の盤面
minefield = 地雷フィールド
score-bar = スコア
mines-left = 残りの地雷
best-time = ベストタイム
time = タイム
new-game = 新しいゲーム
pause = 一時停止
resume = 再開
dig = 開く
flag = 旗
chord = まとめ開き
hint = ヒント
show-hint = 答え
close-hint = ヒントを閉じる
chances = フィールドに確率を表示
chances-exact = 地雷の確率（パーセント）です。
chances-estimated = 地雷の推定確率（パーセント）です。
chances-elsewhere = 数値のない未開マスは、どれも{ PERCENT($percent) }です。
enlarge = フィールドを拡大
fit = フィールド全体を表示
cancel = キャンセル
close = 閉じる
dismiss = 閉じる
done = 完了
none = –
number = { $count }
percent = { PERCENT($percent) }
seconds = { NUMBER($seconds, minimumFractionDigits: 2) }秒
minutes = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 2) }
rate = { NUMBER($rate, minimumFractionDigits: 2, maximumFractionDigits: 2) }
time-dated = { $time } · { DATETIME($date, dateStyle: "medium") }

## Endings

won =
    { $who ->
        [you] { $own }対{ $rival }で勝ち！
       *[named] { $name }の勝ち { $own }対{ $rival }
    }
won-anyway =
    { $who ->
        [you] あなたの勝ち
       *[named] { $name }の勝ち
    }
you-resigned = 降参しました
unfinished = { $own }対{ $rival }で中断
lost = { $own }対{ $rival }で負け
drawn = { $own }対{ $rival }で引き分け
solo-won = { $time }でクリア
best-time-set = ベスト更新：{ $time }！
solo-lost =
    { $who ->
        [you] 地雷を踏みました
       *[named] 地雷が爆発
    }
result-best = ベストタイムは{ $best }です。
result-no-time = 初手だけでクリアしたため、ベストタイムには記録されません。
result-lasted = 経過時間は{ $time }。
result-blast = { $name }が地雷を踏みました。
result-series = 通算：{ $first } { $wins }勝、{ $second } { $others }勝。
daily-next = 次の盤面まで{ $hours }時間{ $minutes }分。
onward-try = 次は「{ $name }」
onward-next = 次：{ $name }
result-rating = レート { NUMBER($before, useGrouping: 0) } → { NUMBER($after, useGrouping: 0) }。
star-unaided = アシストなしで勝つと、2つ目の星がもらえます。
star-flawless = 確定地雷をすべて取ると、3つ目の星がもらえます。
lesson-offer = レッスン：{ $name }
onward-daily =
    { $game ->
        [duel] 今日のデュエル
       *[classic] 今日のクラシック
    }
caveat-known = 練習。
caveat-assisted = アシストあり。
measure-3bv = 3BV { $whole }
measure-3bv-part = 3BV { $solved }/{ $whole }
measure-rate = { NUMBER($rate, minimumFractionDigits: 2, maximumFractionDigits: 2) } 3BV/s
measure-clicks = { $count }クリック
measure-efficiency = 効率{ PERCENT($percent) }
play-again = もう一度

## Spoken to those who cannot see the field

square = { $content }、{ $row }行{ $column }列
square-with-chance = { $content }、地雷の確率{ PERCENT($percent) }、{ $row }行{ $column }列
square-closed = 未開
square-flag = 旗
square-query = はてなマーク
square-wrong-flag = 間違った旗
square-orange = オレンジの地雷
square-blue = ブルーの地雷
square-mine = 地雷
square-exploded = 爆発した地雷
square-blank = 空白
square-number = { $number }
heard-mine =
    { $who ->
        [you] あなたが{ $row }行{ $column }列で地雷を見つけました。
       *[named] { $name }が{ $row }行{ $column }列で地雷を見つけました。
    }
heard-safe =
    { $who ->
        [you] あなたが{ $row }行{ $column }列を開きました：{ $number }。
       *[named] { $name }が{ $row }行{ $column }列を開きました：{ $number }。
    }
heard-flood = { $row }行{ $column }列の周りで{ $count }マス開きました。
heard-blast = { $row }行{ $column }列で地雷が爆発しました。
heard-bomb =
    { $who ->
        [you] あなたが{ $row }行{ $column }列に爆弾を投げました。
       *[named] { $name }が{ $row }行{ $column }列に爆弾を投げました。
    }
heard-nothing = 何も開きませんでした。
heard-score = { $first }対{ $second }。
heard-flag = { $row }行{ $column }列に旗を立てました。
heard-unflag = { $row }行{ $column }列の旗を外しました。
heard-left = 地雷は残り{ $count }個です。
heard-marked = 印の位置：{ $row }行{ $column }列。

## Notices

dealt = 新しいゲームを始めました。
bring-back = 元に戻す
challenge = 挑戦状です。同じフィールド、同じスタートで勝負しましょう。
board-opened = 盤面を開きました。
replay-opened = リプレイを開きました：{ $time } · { $cleared } · { $clicks }
ended-elsewhere = このゲームは別のタブで終了したため、ここでは練習として続きます。
daily-practice = 今日の1回目は終わっているので、これは練習です。新しい盤面はUTCの0時（日本時間9時）に届きます。
daily-turned = 日付が変わり、デイリーの盤面が新しくなりました。
daily-stale = これは{ DAY($day) }のデイリーの盤面です。
daily-todays = 今日の盤面
daily-elsewhere = 今日の盤面は別のタブでプレイ中です。
storage-blocked = このブラウザでは保存がブロックされているため、ゲームとタイムはページを離れると消えます。
storage-full = 保存領域がいっぱいのため、新しいゲームとタイムはページを離れると消えます。
storage-damaged = 保存データの一部が壊れています。その部分は保管され、エクスポートにも含まれますが、使われません。
storage-newer = 一部のデータは新しいバージョンの地雷デュエルで保存されたものです。保管されますが、ここでは使われません。
offline-ready = オフラインで遊べるようになりました。
offline-no-room = 空き容量が足りないため、オフライン用にゲームを保存できません。
update-no-room = 新しいバージョンに必要な空き容量が足りません。
update-ready = 新しいバージョンの準備ができました。次のゲームから切り替わります。
update-would-lose = 新しいバージョンの準備ができましたが、このブラウザでは更新するとゲームとタイムが消えます。
update-now = それでも更新

## Stepping through a review

review = 振り返り
reviewing = 手順を振り返っています…
review-move = { $move }/{ $moves }手目
review-move-by = { $move }/{ $moves }手目：{ $name }
review-place = { $row }行{ $column }列
review-star = 星：{ $row }行{ $column }列
review-side = { $name }：
summary = まとめ
summary-accuracy = 正確さ
summary-pending = …
summary-points = 勝負の分かれ目
summary-move = { $move }手目。
summary-move-by = { $move }手目：{ $name }。
summary-start = 1手ずつ見る
learn-from-mistakes = 悪手から学ぶ
review-slider = 手数
review-progress = 振り返りが済んだ手数
previous-move = 前の手
next-move = 次の手
next-mistake = 次の悪手
retry-here = ここからやり直す
retry-all = やり直す
play-back = 実際の速さで再生
play-board = この盤面で遊ぶ

## Sharing

share = 共有
share-this-position = この局面を共有
share-result = 今日の結果
about-result = ネタバレはありません。
share-replay = リプレイ
about-replay = すべての手を、振り返りつきで。
share-challenge = 挑戦状
about-challenge = 同じフィールド、同じスタートで。
share-position = 局面
about-position = 見えている部分だけを、問題として。
share-puzzle = パズル
about-puzzle = この局面と問題を、答えなしで。
share-reply = 返信
about-reply = あなたの結果とリプレイ。
reply = 返信
your-name = 挑戦状に載せる名前
daily-text =
    { $game ->
        [duel] 地雷デュエル #{ NUMBER($number, useGrouping: 0) }。
       *[classic] 地雷デュエル クラシック #{ NUMBER($number, useGrouping: 0) }。
    }
daily-run = { $days }日連続。
i-won = { $own }対{ $rival }で勝ちました。
i-lost = { $own }対{ $rival }で負けました。
i-cleared = { $time }でクリアしました。
i-blasted = { PERCENT($percent) }まで進んで地雷を踏みました。
challenge-text = 同じフィールドで、この記録を超えられる？
about-todays-challenge = 今日のデイリーの盤面です。相手にとっては今日の1回目になります。
spoiler = 今日のデイリーの盤面がわかってしまいます。
challenge-is-daily = 今日のデイリーの盤面なので、これが1回きりの挑戦です。
reply-text = 挑戦、受けて立ちました。
challenge-from = { $name }からの挑戦状です。同じフィールド、同じスタートで勝負しましょう。
challenge-score = { $name }のスコアは{ $own }対{ $rival }でした。
challenge-time = { $name }のタイムは{ $time }でした。
challenge-blast = { $name }は地雷を踏みました。
challenge-met = 記録を超えました！
challenge-level = 互角でした。
challenge-missed = 今回は届きませんでした。
copy = コピー
copied = コピーしました。
copy-refused = このブラウザでは自動でコピーできませんでした。選択してあるので、手動でコピーしてください。

## A duel at a distance

invite = 招待
invite-title = 離れた友だちとデュエル
invitation = 招待
invitation-text = マインスイーパーで勝負しよう！
invitation-code = 招待のQRコード
invitation-about = 最初に開いて参加した人が相手になります。
invitation-open = 友だちを待っています。この画面を閉じて遊んでいてもかまいません。リンクは{ $days }日間有効です。
invitation-from = { $name }から、{ $cols }×{ $rows }マスのデュエルに招待されました。
invitation-own = これはあなた自身の招待です。友だちに送りましょう。
invitation-used = この招待はほかの人が使ったか、取り消されました。新しい招待を送ってもらってください。
invitation-expired = この招待は作成から{ $days }日を過ぎています。新しい招待を送ってもらってください。
invitation-cut = この招待は途中で切れているか、書き換えられています。リンク全体を送ってもらってください。
invitation-other-version = この招待は別のバージョンの地雷デュエルのものです。2人ともゲームを再読み込みしてから、作り直してください。
invitation-none = 招待が含まれていません。友だちから届いたリンク全体を貼り付けてください。
paste-invitation = 招待を貼り付ける
withdraw-brief = 取り消す
choose-limit = 1手の制限時間
limit-0 = 無制限
limit-60 = 1分
limit-259200 = 3日
about-limit-0 = 1手にどれだけ時間をかけてもかまいません。
about-limit-60 = 1分間手を打たないと、待っている側が勝ちを申告できます。
about-limit-259200 = 3日間手を打たないと、待っている側が勝ちを申告できます。
relays-proving = 使えるリレーを探しています…
relays-slow = リレーが送信の頻度を制限しているため、時間がかかっています。打った手はきちんと届きます。
relay-unreachable = { $relay }につながりません。
relay-withholds = { $relay }はメッセージを受け取りますが、返してくれません。
relay-limited = { $relay }は、頻度が高すぎるとしてメッセージを拒否しています。
relay-login = { $relay }はログインを求めています。
relay-clock = { $relay }はこの端末の時刻を受け付けません。
relay-barred = { $relay }はこのメッセージを拒否しています。支払いや会員登録が必要かもしれません。
match-ended = { $name }とのデュエルが終わりました。
play-here = ここでプレイ
claim = 勝ちを申告
time-short = 今すぐ打たないと、{ $name }が勝ちを申告できます。
remove-match = 削除
quitting-resigned = 降参中…
quitting-left = 退出中…
you-late = 時間切れです
quit-late =
    { $who ->
        [you] あなたの制限時間が切れたため、相手が勝ちを申告しました。
       *[named] { $name }が時間切れになりました。
    }
quit-crossed = 2人が同時に終了したので、どちらにも勝敗はつきません。
rival-gone-move = { $name }は不在です。手を打つことはでき、相手が戻りしだい判定されます。
fault-limit = 合意していない制限時間が指定されています。
friends-full = 招待と対戦は、同時に合計{ $most }件までです。先にどれかを取り消すか、退出してください。
friends-matches = あなたの対戦
friends-slow = 推測は相手がページを開いてはじめて判定されるため、ゆっくり進める対戦では、こまめに何度も開く必要があります。
notify = 自分の番になったら通知
notify-about = このページをバックグラウンドで開いている間だけ通知します。閉じたページには届きません。
notify-refused = このブラウザでは、このページの通知が許可されていません。
row-invited = { DAY($day) }に作成
row-left = 相手が退出
row-offered = 相手が再戦希望
row-asked = 再戦申込済み
row-your-turn = あなたの番
row-waiting = 相手待ち
row-series = 通算 { $own }–{ $rival }
withdraw = 招待を取り消す
join = 参加
your-name-shown = 名前（任意）
distance-off = ここではオンラインデュエルが無効になっています。
relays-see = 暗号化したメッセージが{ ALL($relays) }を経由します。リレーにはネットワークアドレスとプレイした時刻が伝わりますが、名前や手の内容は伝わりません。
relays-connecting = 接続中…
relays-down = どのリレーにもつながりません。接続と、この端末の時刻を確認してください。
refused-relays-count = リレーは1～{ $most }個にしてください。
refused-relay = リレー{ $given }は、wss://relay.example.orgのような形式のアドレスではありません。
match-waiting-for = { $name }を待っています
match-host-away = { $name }は今オフラインです。戻りしだいデュエルが始まります。
match-begun = { $name }とのデュエルが始まりました。
match-waits = { $name }とのデュエルが進行中です。
match-go = 移動する
match-elsewhere = このデュエルは別のタブで開いています。
match-needs-storage = オンラインデュエルには保存領域が必要ですが、いっぱいか、ブロックされています。何も送信していません。
title-your-turn = ● あなたの番 – 地雷デュエル
title-distant = { $name }とのデュエル
rival-here = ● 在席
rival-away = ○ 不在
rival-gone = { $name }はオフラインです。待つことも退出することもできます。退出すると、どちらにも勝敗はつきません。
rival-left = { $name }が退出しました。
leave-match = 退出
resign = 降参
play-on = 続ける
quit-resigned = { $name }が降参しました。
quit-left =
    { $who ->
        [you] 退出したので、どちらにも勝敗はつきません。
       *[named] { $name }が退出したので、どちらにも勝敗はつきません。
    }
quit-void = 局面が複雑になりすぎて判定できないので、どちらにも勝敗はつきません。
rematch = 再戦
rematch-asked = { $name }に再戦を申し込みました。
rematch-offered = { $name }が再戦を希望しています。
reaction-hello = 👋 よろしく！
reaction-good = 👍 お見事！
reaction-wow = 😮 すごい！
reaction-oops = 😅 しまった！
reacted = { $name }：{ $words }
fault-ignored = 相手からのメッセージを拒否しました。{ $cause }
fault-version = 別のバージョンの地雷デュエルから届いたものです。2人とも再読み込みしてください。
fault-malformed = 内容を読み取れません。
fault-other-match = 別の対戦のものです。
fault-link = 乱数が、事前に約束されたものと違います。
fault-moves-changed = すでに打たれた手が書き換えられています。
fault-out-of-turn = 手番ではないのに手を打っています。
fault-square = 開けないマスを開こうとしています。

## The menu

menu = メニュー
bring-back-previous = 前のゲームに戻す
open-board-or-position = 盤面や局面を開く
open-board = 盤面を開く
open-board-how = テキストの盤面、このゲームやほかのマインスイーパーのリンク、ゲームID、MBFの16進データを貼り付けてください。ファイルの選択やドロップもできます。AVF、EVF、RMVのリプレイも開けます。
pick-file = ファイルを選ぶ
open = 開く
two-players = 2人プレイ
first-player = プレイヤー1
second-player = プレイヤー2
help-for-two = 2人ともヒントと確率を使う
settings = 設定
language = 言語
language-auto = ブラウザに合わせる
theme = テーマ
theme-auto = 端末に合わせる
theme-light = ライト
theme-dark = ダーク
pace = CPUの速さ
pace-slow = 遅い
pace-normal = 普通
pace-fast = 速い
long-press = 長押しで旗を立てる
vibrate = 旗を立てたら振動
question-marks = 「？」マーク
upright = 縦画面では横長のフィールドを回転
square-size = マスの大きさ
square-pixels =
    { $size ->
        [0] 画面に合わせる
       *[other] { $size } px
    }
flags = 旗
change-keys = キーを変更
keys = キー
press-key = キーを押してください
rebinding = 操作を選んで、新しいキーを押してください。Escでキャンセル、Backspaceで解除します。
reset-keys = 標準のキーに戻す
key-button = { $action }：{ $key }
key-none = なし
switch-tool = 開く／旗の切り替え
embed-game = 自分のサイトにゲームを埋め込む
dim = 済んだ数字を薄くする
pointer-keys = ポインターの位置でキー操作
your-data = データ
about-data = ゲーム、タイム、設定はこの端末だけに保存されます。エクスポートすれば、バックアップや別の端末への移行ができます。インポートした内容は今のデータに追加されます。
data-at-risk = このブラウザはデータを消去することがあります（Safariでは1週間アクセスがない場合）。ときどきエクスポートしてください。
install-helps = メニューからアプリをインストールすると、データが消えにくくなります。
install = アプリをインストール
install-by-hand = ブラウザで「共有」を選び、「ホーム画面に追加」または「Dockに追加」を選んでください。
install-starts-empty = アプリのデータは別に保存されます。引き継ぐには、ここでエクスポートして、アプリでインポートしてください。
export = ファイルにエクスポート
import = ファイルをインポート
imported = インポートしました。
imported-for-now = インポートしましたが、このブラウザには保存されません。
import-question = すべては保存できません。古いものと手数の少ないものから{ $count }件のゲームが消えます。それでもインポートしますか？
import-yes = 削除してインポート
about = 無料のオープンソース。登録も広告もトラッキングもありません。
licences = ライセンス

## Past games and statistics

past-games = ゲーム履歴
no-games = まだ履歴がありません。
games-kept = この端末には、終了したゲームを直近{ $finished }件、途中のゲームを{ $unfinished }件まで保存します。超えると、途中のゲームは手数がいちばん少ないものから削除されます。
newer-games = 新しいゲーム
older-games = 古いゲーム
entry-unfinished = 途中（{ $moves }手）
entry-elsewhere = 別のタブで表示中
entry-about = { $title } · { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
statistics = 成績
statistics-note = 1手以上進めてから別のゲームに移ると、プレイ回数には入り、勝利には入りません。
head-games = 回数
head-played = プレイ
head-won = 勝利
head-wins = 勝ち
head-losses = 負け
head-streak = 連勝
head-longest = 最多連勝
head-duels = デュエルの相手
head-dailies = デイリー
best-times = ベストタイム
watch = リプレイ：{ $time }
head-mean-time = 平均タイム
head-mean-rate = 平均3BV/s
head-mean-efficiency = 平均効率
head-days-running = 連続日数
head-wins-running = 連勝日数
times-caption = 直近{ $count }勝のタイム（{ $first }→{ $last }）。低いほど速いタイムです。
clear-statistics = 成績を消去
clear-question = すべての成績とベストタイムを消去しますか？元には戻せません。デイリーの連続記録は残ります。
clear-yes = 消去する
clear-no = 残す

## Lessons

offer-first-lesson = 1分レッスン
lessons-in =
    { $game ->
        [duel] デュエルのレッスン
       *[classic] クラシックのレッスン
    }
lesson-done = 完了
lesson-first = はじめてのデュエル
lesson-first-1 = 地雷を見つけると得点。「1」は縦・横・斜めに地雷が1個という意味です。印の「1」に接する、ただ1つの緑のマスをタップ！
lesson-first-2 = 印の「1」の地雷が見つかったので、周りのほかのマスは安全です。1つタップして、外れるとどうなるか見てみましょう。
lesson-first-3 = 数ターン後、{ $own }対{ $rival }で負けています。でも印の「{ $number }」に接する緑のマスは2つだけ。両方取れば勝ちです！
first-duel-won = 勝ちました！地雷の過半数を取れば勝ちなので、引き分けはありません。CPUに見えるのは、あなたと同じものだけ。すべて無料で、登録も広告もありません。
lesson-collect = 確定地雷
lesson-collect-1 = 当たればもう1回なので、推測する前に確定地雷をすべて取りましょう。
lesson-collect-2 = 相手が印の「3」を開いたところです。新しい数字を先に使えるのは、いつも次の人です。
lesson-collect-3 = 印の「1」と「2」の共通マスに地雷は1個までなので、「2」の3つ目のマスは地雷です。
lesson-odds = 序盤と推測
lesson-odds-1 = このように開けた状態で始めると、先手は確定地雷を{ $sure }個もらえて、約{ PERCENT(75) }のゲームに勝ちます。そのため、デュエルは1マスから始まります。
lesson-odds-2 = 開始時、「2」の周りの8マスはそれぞれ{ PERCENT($most) }、ほかのマスは{ PERCENT($least) }の確率で地雷です。
lesson-odds-3 = 推測するなら、残りのマスが少なく、足りない地雷が多い数字の隣を狙いましょう。
lesson-wait = 手待ち
lesson-wait-1 = 開いた数字は相手が先に使います。どの推測も不利なら、出る数字がわかっている安全マスを開きましょう。
lesson-wait-2 = 印のマスのように空白かもしれないマスは、連鎖で新しい数字が出るので、手待ちにはなりません。
lesson-count = 地雷を数える
lesson-count-1 = 終盤は、残りの地雷の数で一帯がまとめて決まります。残りは{ $left }個で、印の「{ $number }」が使うのは1個だけです。
lesson-count-2 = 地雷は残り1個で、印の数字は両方ともその地雷を必要としています。
lesson-bomb = 爆弾の使いどき
lesson-bomb-1 = 爆弾で開いた数字は相手が先に使うので、仕上げまで取っておきます。追いつかない範囲で確定地雷を取りましょう。
lesson-bomb-2 = まだリードされていて、勝ちまであと{ $needed }個。一発で決まるかもしれません。「爆弾」を押し、地雷が最も多い場所をねらいましょう。
lesson-bomb-won = これが使いどきです。勝ちを決められるときか、相手が勝ちそうなときに投げましょう。
lesson-numbers = 数字を読む
lesson-numbers-1 = 印の「2」のように、周りの未開マスの数が数字とちょうど同じなら、すべて地雷です。
lesson-numbers-2 = 印の「1」のように、地雷すべてに旗が立っていれば、残りのマスは安全です。
lesson-numbers-3 = 端や角の数字は周りのマスが少ないぶん、よい手がかりです。この中で何かが確定する「3」は1つだけです。
lesson-chord = まとめ開き
lesson-chord-1 = タイム短縮の決め手です。旗がそろった数字をタップすると、周りの残りのマスが一度に開きます。
lesson-chord-2 = まとめ開きは旗が頼りです。この2本のうち1本は間違いなので、確実なほうの旗の隣で使いましょう。
lesson-subtract = 数字の引き算
lesson-subtract-1 = 右の「1」の地雷は左の「1」にも接するマスにあるので、左の「1」の3つ目のマスに地雷はありません。
lesson-subtract-2 = 印の「2」には隣の「1」より地雷が1個多く必要で、共通でないマスは1つだけです。
lesson-walls = 覚えたい2つの定石
lesson-walls-1 = まっすぐな壁沿いの1-2-1は、地雷・安全・地雷です。
lesson-walls-2 = まっすぐな壁沿いの1-2-2-1は、安全・地雷・地雷・安全です。
lesson-counter = カウンター
lesson-counter-1 = 旗が正しければ、終盤はカウンターで解けます。地雷は残り1個で、いちばん上の「1」と印の「2」の両方に必要です。
lesson-counter-2 = 地雷は残り2個で、印の数字にそれぞれ別の1個が必要です。
lesson-guess = 推測のしどころ
lesson-guess-1 = 推測は最後の手段です。行き詰まったように見えても、2つの数字を合わせれば安全マスがわかります。
lesson-guess-2 = 安全マスがなければ、地雷の確率がいちばん低いマスを選びましょう。
lesson-guess-3 = 確率が同じなら、出る数字からいちばん多くのことがわかるマスを選びましょう。
lesson-two = 2人クラシック
lesson-two-1 = 開いたマスがすべて得点になるので、負けている側は連鎖に賭けるしかありません。周りのマスが少ないほど連鎖しやすくなります。

## Positions to solve

puzzle = パズル
puzzles-mixed = パズルを解く
puzzles-mine = 確定地雷
puzzles-safe = 安全マス
puzzles-wait = 手待ち
puzzles-guess = 最善の推測
puzzle-rating = パズルのレートは{ NUMBER($rating, useGrouping: 0) }です。
your-mistakes = あなたの悪手
place-in-series = { $place }/{ $count }
difficulty = 難易度 { $difficulty }/{ $most }
difficulty-rated = 難易度 { $difficulty }/{ $most } · レート { NUMBER($rating, useGrouping: 0) }
task-mine = 確定地雷を探そう
task-safe = 安全マスを探そう
task-wait = 手待ちを探そう
task-guess = 最善の推測はどこ？
task-likeliest = 最も地雷らしいのは？
task-chord = まとめ開きしよう
task-flood = 最も連鎖しそうなのは？
task-bomb = 爆弾を投げよう
task-duel = あなたならどうする？
task-classic = どこを開く？
task-collect = 地雷を{ $mines }個探そう
task-flag = 地雷{ $mines }個に旗を
about-task-mine = 必ず地雷があるマスをタップしましょう。見つかった地雷も数字に含まれます。
about-task-safe = 絶対に地雷がないマスをタップしましょう。
about-task-wait = 出る数字がわかっていて、空白ではない安全マスをタップしましょう。
about-task-guess = フィールド全体をクリアできる確率がいちばん高いマスをタップしましょう。
about-task-duel = 確定地雷はありません。デュエルの勝率がいちばん高くなるマスをタップしましょう。
about-task-classic = 確実に安全なマスはありません。推測に向いたマスをタップしましょう。
solved = 正解！
right-wait = 出る数字は「{ $number }」に決まっているので、相手に情報を与えません。
right-guess = これを上回るマスはありません。
right-likeliest = 地雷の確率は{ PERCENT($percent) }で、これより高いマスはありません。当たるかどうかは運しだいです。
right-chord = 旗が正しいと確定しているので、開くマスはすべて安全です。
right-flood = 空白の確率は{ PERCENT($percent) }で、これより連鎖しやすいマスはありません。
right-bomb = これを大きく上回る場所はありません。
wrong-bomb = もっと地雷の多い場所があります。
tap-bomb-first = 先に「爆弾」を押してから、ねらってください。
guess-outlook = 地雷の確率は{ PERCENT($risk) }で、ここから最善を尽くせば勝率は{ PERCENT($percent) }です。
wrong = ここではありません。
wrong-guess = もっと勝率の高いマスがあります。
wrong-coach = もっとよいマスがあります。
wrong-likeliest = 地雷の確率は{ PERCENT($percent) }しかありません。もっと高いマスがあります。
wrong-flood = 空白の確率は{ PERCENT($percent) }しかありません。もっと連鎖しやすいマスがあります。
wrong-wait = 安全ですが、出る数字には{ $least }から{ $most }まで幅があり、どれなのかが相手に知られてしまいます。
wrong-wait-blank = 安全ですが、空白です。手待ちは数字が出るマスでなければなりません。
wrong-chord-count =
    { $flags ->
        [0] 周りに旗がないので、何も開きません。
       *[other] 周りの旗は{ $flags }本で数字と合わないので、何も開きません。
    }
wrong-chord-nothing = 周りに開けるマスが残っていません。
wrong-chord-flag = 旗が間違っているので、まとめ開きすると地雷を踏みます。
wrong-unsure = それは推測にすぎません。地雷の確率は{ PERCENT($percent) }です。
wrong-could-be-safe = それは推測にすぎません。地雷が灰色で示した配置なら、そのマスは安全です。
wrong-could-be-mine = それは推測にすぎません。地雷は灰色で示した配置かもしれません。
wrong-odds = 地雷の確率は{ PERCENT($percent) }です。
tap-a-number = 数字をタップしてください。
tap-a-closed-square = 未開マスをタップしてください。
tap-is-flagged = そのマスには旗があります。先に外してください。
answers-several = 星の{ $count }マスはどれも正解です。丸のマスが正解の理由は次のとおりです。
wrong-sure-mine = 数字から、このマスは地雷だと確定しています。
wrong-sure-safe = 数字から、このマスは安全だと確定しています。
show-answer = 答えを見る
next = 次へ
next-lesson = 次のレッスン
next-puzzle = 次のパズル
play-for-real = 実戦へ
back-to-review = 振り返りに戻る
edit = 編集
set-a-puzzle = パズルを作る
try-puzzle = 解いてみる
how-many-mines = 地雷は何個？
sketch-kept = 作りかけの内容は残ります。「パズルを作る」でまた開けます。
clear-field = 消去
brush = タップで置くもの
brush-closed = 未開マス
brush-mine = 判明した地雷
question = 探すもの
refused-puzzle-kind = パズルの種類は{ ANY($names) }にしてください。{ $given }は使えません。
refused-puzzle-unanswerable =
    { $kind ->
        [mine] この局面に確定地雷はありません。
        [safe] この局面に安全マスはありません。
        [wait] この局面に手待ちはありません。
       *[guess] この局面では、最善の推測を正確に求められません。
    }

## How to play

how-to-play = 遊び方
help-duel = 地雷を見つけよう
help-duel-rules = 緑のマスをタップします。*地雷*なら1点で、もう1回。安全マスなら、周り8マスの地雷の数（見つかったものも含む）が出て、*手番が相手に移ります*。空白なら周りがすべて開きます。先に地雷の過半数を見つけたほうが勝ちで、引き分けはありません。
help-bombs = 「爆弾あり」では1人1個の爆弾を持ち、*リードされている*間、1手の代わりに投げられます。5 × 5の範囲が開き、中の地雷はすべて得点になって、*手番が相手に移ります*。「爆弾」を押し、マスをタップしてねらい、もう一度タップして投げます。
help-computer = CPU
help-honest = CPUに見えるのは、あなたと同じものだけです。
help-classic = 地雷をよけよう
help-classic-rules = *安全マスをすべて開きましょう。*数字は周りの地雷の数です。初手は必ず安全で、地雷を開くと負けです。旗はただの目印です。
help-dig = タップかクリック。
help-flag = 長押し、右クリック、またはボタンを「旗」にしてタップ。
help-chord = 旗がそろった数字をタップすると、周りの残りのマスが開きます。中クリックや左右同時クリックでもできます。
help-more = ほかの遊び方
help-no-guess = 「推測なし」の盤面は、初手から論理だけでクリアできます。
term-3bv = 3BV
help-3bv = 盤面のクリアに必要な、マスを開く最少の回数です。効率は1クリックあたりの3BVです。
help-for-two-rules = 交互に1回ずつ開き、開いたマス1つにつき1点です。旗は手番を使わずに立てられ、まとめ開きはありません。地雷を踏んだら負け、どちらも踏まなければ得点の高いほうが勝ちです。
help-learn = アシストとその他の機能
help-hint = 注目すべき数字に印をつけます。もう一度押すと、マスと理由がわかります。%ボタンで全マスの確率を表示します。アシストを使ったゲームはベストタイムになりません。
help-review = ゲームのあと、その時点で見えていた情報をもとに各手を評価します。丸は実際の手、星はもっとよい手です。
help-daily = 全員が同じ盤面で遊び、UTCの0時（日本時間9時）に更新されます。記録になるのは1回目だけで、ヒントはありません。毎日遊んで連続記録を伸ばしましょう。
help-keys = フィールドでのキー操作
keys-arrows = *矢印キー*で移動します。Home、End、Page Up、Page Downで端に移動します。
keys-tap = *Enter*と*スペース*はタップと同じです。
demo-about = ゲームを選んで試し、どちらかのコードを好きなページに貼り付けてください。
demo-choices = オプション
demo-preview = プレビュー
demo-event = 最新のイベント：
demo-size = サイズ
demo-size-about = 列数 x 行数 / 地雷数
demo-language-own = ページに合わせる
demo-theme-own = プレイヤーに合わせる
demo-kind-own = 局面に合わせる
demo-controls = 操作ボタン
demo-controls-all = すべて
demo-controls-none = このゲームのみ
demo-hints = ヒント
demo-on = オン
demo-off = オフ
demo-accent = アクセントカラー
demo-accent-pick = 色を選ぶ
demo-accent-about = CSSの色なら何でも使えます。
demo-accent-refused = 色として読み取れないため、省略します。
demo-board = 自作の盤面
demo-board-about = プレイ用：MBFの16進データ、ZiNiのリンク、またはMines ID。
demo-puzzle = 自作のパズル
demo-puzzle-about = 出題用：局面を表す1行のテキスト、または「共有」で得られる局面やパズルのリンク。
demo-relays = リレー
demo-relays-about = Nostrのリレーをカンマ区切りで指定します。指定すると、プレイヤーが友だちを招待できます。
demo-element = カスタム要素
demo-element-about = 内容に合わせて大きさが変わり、ゲームの開始と終了をページに知らせます。
demo-element-copy = 要素をコピー
demo-iframe = 通常のiframe
demo-iframe-about = スクリプトを使えないサイト向けです。ゲームは指定したサイズに収まります。
demo-iframe-copy = iframeをコピー
places = メニュー
place-play = プレイ
place-friends = 友だち
place-you = あなた
advanced = 詳細設定
talk = 相手のおしゃべり
friends-about = リンクを送れば、どこからでも対戦できます。アカウントは不要で、誰にものぞき見はできません。
friends-invite = 友だちを招待
friends-here = この端末で2人対戦
statistics-empty = 相手ごとの勝利数、クラシックのベストタイム、デイリーの連続記録がここに表示されます。
share-what = 共有する内容
share-link = リンク
share-picture = 結果の画像
daily-streak = 連続日数
daily-rival = 相手は{ $name }です。
daily-puzzle-about = 局面は1つ、挑戦は1回。
daily-puzzle-won = 1回目で正解
daily-puzzle-lost = 1回目は不正解
daily-all-done = 今日の3つはこれで全部です！
daily-past = { DAY($day) }の分（練習）。
daily-today = 今日
daily-calendar = カレンダー
daily-earlier = 前の月
daily-later = 次の月
daily-day = { DAY($day) }：3戦中{ $count }勝
stage-won = クリア
stage-lost = プレイ済み
stage-begun = 途中
stage-untried = 未挑戦
learn-next = 次のステップ
learn-all-done = レッスンはすべて完了です。パズルで腕を磨き続けましょう。
rush = パズルラッシュ
rush-brief = 3分間、ミス3回で終了。
rush-about = 各局面で確定地雷を1つ見つけましょう。制限時間は3分、ミス3回で終了です。だんだん難しくなります。
rush-start = スタート
rush-score = スコア：{ $count }
rush-best = ベストスコア：{ $count }
rush-record = ベストスコア更新：{ $count }！
rush-lives = 残りミス：{ $count }回
rush-missed = ミス{ $number }を見る
rush-slip = ミスです。あとで見直せます。
rush-time-up = 時間切れです。
rush-out = ミスが3回になりました。
puzzles-by-kind = 種類別のパズル
star-all = アシストなし、確定地雷の見逃しもなし！
talk-beginner-hello = ピヨ！さっき掘ったあたりをつつくよ。
talk-beginner-streak = いっぱい！ぼくがやったの？ピヨ！
talk-beginner-your-streak = わあ、そんなにどうやって見つけたの？
talk-beginner-regret = あれれ。おっきな穴、あけちゃった？
talk-beginner-ahead = ぼくがリード！ぼくが！ピヨピヨ！
talk-beginner-behind = ぬかれちゃった！あたまいいね。
talk-beginner-near = ぼく、あと1こ？ほんとに？
talk-beginner-your-near = きみ、あと1こだ。ピャッ！
talk-beginner-bomb = どかーん！がまんできなかった！
talk-beginner-won = かったの？かった！もっかい、もっかい！
talk-beginner-lost = きみのかち！たのしかったね。ピヨ！
talk-easy-hello = 数字は1つずつ、ぐずぐずしないで行くよ！
talk-easy-streak = ぴょん、ぴょん、ぴょん！絶好調。
talk-easy-your-streak = ヒゲもびっくり！速いねえ。
talk-easy-regret = しまった。見る前に跳んじゃった。
talk-easy-ahead = ぴょんとリード！
talk-easy-behind = ひとっ跳びで抜かれちゃった。
talk-easy-near = あとひと跳びでおうちだ。
talk-easy-your-near = きみはあと1つ。ああ、耳がふるえる！
talk-easy-bomb = 掘ってるひまはないよ。それっ！
talk-easy-won = 巣穴に一番乗り！もうひと勝負する？
talk-easy-lost = きみのほうが速かった。文句なしだよ。
talk-casual-hello = ん〜、手つかずのおいしそうな草がいっぱい！
talk-casual-streak = ブヒッ！えさ箱いっぱいだあ。
talk-casual-your-streak = ぼくのぶんも残してよ〜！
talk-casual-regret = ぼくの泥んこ風呂に、きみが飛びこんだあ。
talk-casual-ahead = お鼻ひとつリード！
talk-casual-behind = 鼻の差で抜かれたあ。ブヒ。
talk-casual-near = あと1つなら、おなかに入るよ。
talk-casual-your-near = あとひと口で、きみの勝ちだね。
talk-casual-bomb = ひと皿まるごと、ひと口だあ！
talk-casual-won = ごちそうさま！おかわりする人〜？
talk-casual-lost = きみの勝ち。でも、いい泥だったなあ。
talk-medium-hello = ランプよし。数字を2つずつ見て掘るぞ。
talk-medium-streak = 鉱脈に当たったな。
talk-medium-your-streak = いい鉱脈を見つけたな。
talk-medium-regret = あの空白は開けるんじゃなかった。
talk-medium-ahead = 掘り進んで先頭に出たぞ。
talk-medium-behind = 掘り抜かれたか。さあ、仕事だ。
talk-medium-near = あと1つで、今日は上がりだ。
talk-medium-your-near = あと1つで、あんたは地上だな。
talk-medium-bomb = 穴掘りには、発破が要るときもある。
talk-medium-won = 今日もよく掘った。明日も同じ時間でどうだ？
talk-medium-lost = ヘルメットを脱ぐよ。見事な掘りっぷりだ。
talk-hard-hello = 確率は頭にある。最善を取るまでだ。
talk-hard-streak = 上々の連取だ。確率が味方した。
talk-hard-your-streak = ふん。見事な連取だ。
talk-hard-regret = あの連鎖は高くついた。ふん。
talk-hard-ahead = わしのリードだ。今のところはな。
talk-hard-behind = そっちのリードか。覚えておく。
talk-hard-near = あと1つ。数えてある。
talk-hard-your-near = そっちはあと1つ。数えてある。
talk-hard-bomb = 確率はここが最善だ。ドカン。
talk-hard-won = 計算どおりだ。いい勝負だった。
talk-hard-lost = 負けた。検算するとしよう。
talk-sharp-hello = 始めましょうか。待つのは性に合わなくてね。
talk-sharp-streak = ちょいと鮮やかに頂きました。
talk-sharp-your-streak = おやおや、大漁ですね。
talk-sharp-regret = 私としたことが。お礼は結構ですよ。
talk-sharp-ahead = では、するりとお先に。
talk-sharp-behind = するりと抜かれましたか。お見事。
talk-sharp-near = あと1つで、おいとましますよ。
talk-sharp-your-near = おや、あと1つですか。ぞくぞくしますね。
talk-sharp-bomb = あなたのために取っておいたのですよ。
talk-sharp-won = 楽しいひとときでした。またどうぞ。
talk-sharp-lost = キツネが化かされるとは！恐れ入りました。
talk-expert-hello = ゆるりと考えなされ。わしもそうするでな。
talk-expert-streak = 待てば海路の日和あり、じゃ。
talk-expert-your-streak = まことに学のある連取じゃ。
talk-expert-regret = あの連鎖は浅はかじゃった。
talk-expert-ahead = 今しばらくは、わしが先んじておる。
talk-expert-behind = そなたが先んじたか。興味深い。
talk-expert-near = わしに残るは、ただ1つ。
talk-expert-your-near = そなたはあと1つのみ。ホウ。
talk-expert-bomb = 機は熟したと見たのじゃ。
talk-expert-won = よき勝負であった。また来なされ。
talk-expert-lost = 今宵はそなたのほうが賢かった。
talk-expert-waited = 手待ちじゃ。そなたの番じゃよ。
talk-master-hello = 鼻の準備よし。このために訓練してきました。
talk-master-streak = いくつか嗅ぎ当てました。ごほうびの時間！
talk-master-your-streak = あなたなら立派な地雷探知ネズミになれます。
talk-master-regret = あの連鎖は私のミスです。うまく拾いましたね。
talk-master-ahead = 鼻先ひとつ、前に出ました。
talk-master-behind = あなたのリードです。ヒゲがぴくぴくします。
talk-master-near = 探すのはあと1つです。
talk-master-your-near = あと1つで、あなたの任務完了です。
talk-master-bomb = 嗅ぐほうが好きですが、これも手ですね。
talk-master-won = フィールド完了。お疲れさまでした。
talk-master-lost = プロに勝ったんです。胸を張ってください！
talk-master-waited = 今の手では何もわかりません。どうぞ。

## The speed coach, for Classic

speed = スピード
speed-working = 各手の時間を計測中…
speed-parts = 時間の内訳
speed-method = 手が止まった時間は、その直後の手のいちばん簡単な根拠に割り当てます。どこを見ていたかは、コーチにはわかりません。
part-one = 数字1つ
part-pattern = 定石{ $pattern }
part-set = 複数の数字
part-count = 地雷を数える
part-travel = 移動
part-flagging = 旗立て
part-guess = 推測
part-hunting = 探索
practise-reading = 練習のポイント：{ $name }。約{ $time }余計にかかりました。
practise-travel = 1か所を片づけてから次へ移りましょう。フィールドの移動で約{ $time }ロスしました。
practise-flagging = 旗はまとめ開きに使う場所だけに立てましょう。それ以外の旗に約{ $time }かかりました。
practise-guess = 確実なマスがなければ、すぐに推測しましょう。迷って約{ $time }ロスしました。
practise-hunting = 詰まったら、まず簡単なマスを開きましょう。簡単なマスがあるのにほかを探して、約{ $time }ロスしました。
practise-longer = このゲームは短すぎて、癖がわかりません。もっと長く遊ぶか、ドリルを試しましょう。
practise-evenly = 足を引っ張る癖は特にありません。簡単なマスを早く見つける練習をしましょう。
speed-stalls = 長く止まった場面
speed-stall = { $move }手目 · { $time } · { $name }
stall-easy = 星のマスが狙えました。
stall-nothing-easy = ここに簡単なマスはありませんでした。
speed-map = 場所ごとの時間
speed-pace = ペース（最高 { NUMBER($rate, minimumFractionDigits: 1) } 3BV/s）
speed-clicks = クリック
clicks-made = クリック数
clicks-bbbv = 旗なしの最少回数（3BV）
clicks-zini = まとめ開きありの最少の目安（ZiNi）
wasted-flags = まとめ開きに使わなかった旗
wasted-chords = 何も開かなかったまとめ開き
wasted-digs = まとめ開きや連鎖で省けたクリック
speed-trends = 最近のクラシックでの、定石ごとのタイムの中央値です。低いほど速いことを示します。
speed-trends-empty = クラシックを1回終えると、定石ごとのタイムがここに表示されます。
drill = ドリル
drill-of = ドリル：{ $name }
drill-about = { $count }個の局面で、安全マスを1つずつ、できるだけ速く開きましょう。ミスすると{ $seconds }秒加算されます。
drill-median = 中央値は{ $time }です。
drill-before = 前回のドリルの中央値は{ $time }でした。
drill-first = もう一度挑戦して、更新を目指しましょう。
speed-race = このペースと競争
ghost = クラシックのゴースト
ghost-off = なし
ghost-best = ベストタイム
ghost-replay = 選んだリプレイ
ghost-bar = 上があなた、下がゴーストの進み具合
