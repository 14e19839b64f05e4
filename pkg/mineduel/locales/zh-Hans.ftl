### Simplified Chinese. Model-made, and not checked by a native speaker.
###
### mine 雷, square 格子 (格), field 雷区, board 盘面, flag 旗 (to flag 插旗), dig 挖开,
### chord 快开 (the community's 双击, which would read as a double tap), flood 开空, blank 空白格,
### sure mine 确定的雷, safe square 安全格, waiting move 等招, guess 猜 (猜测), rival 对手, hint 提示,
### review 复盘, puzzle 谜题, daily 每日, relay 中继, Classic 经典, duel 对决, position 局面,
### closed 未开, hit 命中, miss 落空.
### bomb 炸弹 (never 雷), throw 投 (投出), behind 落后.

## The language

language-name = 简体中文
language-direction = ltr
between-sentences = {""}

## Loading

page-title = 扫雷对决
page-description = 对决版扫雷，找到雷就得分。和朋友或不作弊的电脑较量，也能玩经典扫雷。免费，可离线，无需注册。
page-picture = 绿色雷区上的一场对决，已找到的雷分为橙蓝两色。
retry = 重试
needs-script = 扫雷对决需要 JavaScript，但此浏览器已将其禁用。
needs-server = 扫雷对决需要 Web 服务器，浏览器无法直接从文件运行它。请在此文件夹中运行“python3 -m http.server”，再打开它输出的地址。
needs-newer = 此浏览器版本过旧。扫雷对决需要 Safari { $safari }、Chrome { $chrome }、Firefox { $firefox } 或更高版本。
needs-part = 游戏的部分内容加载失败，请检查网络连接。
needs-stalled = 游戏加载时间过长，请检查网络连接。
needs-webassembly = 游戏需要 WebAssembly，但此浏览器不支持或已将其禁用。
needs-worker = 此浏览器未能启动游戏的 Web Worker。
file-unreachable = 无法下载文件 { $file }。
file-missing = 找不到文件 { $file }（HTTP { $status }）。
file-stalled = 文件 { $file } 的下载停住了，请检查网络连接。
file-cut-short = 文件 { $file } 不完整。
file-damaged = 文件 { $file } 已损坏。
file-not-run = 无法加载文件 { $file }。
python-not-started = Python 无法启动：{ $cause }
numpy-not-imported = 无法导入 numpy：{ $cause }
engine-fault = 游戏引擎无法执行此操作：{ $cause }
engine-stopped = 操作尚未完成，游戏引擎就停止了。
engine-keeps-stopping = 游戏引擎反复停止运行。

## Hints

hint-sure-mine = 有确定的雷。
hint-safe-square = 有安全格。
hint-no-sure-mine = 没有确定的雷。
hint-can-wait = 没有确定的雷，但可以安全地让出回合。
hint-some-flag-wrong = 有一面旗插错了。
hint-flag-wrong = 这面旗插错了。
hint-look =
    { $numbers ->
       *[other] 看看标出的数字。
    }
hint-look-and-count =
    { $numbers ->
       *[other] 看看标出的数字，再数数还剩几颗雷。
    }
hint-count = 数数还剩几颗雷。
hint-look-beside =
    { $numbers ->
       *[other] 最好的格子就在标出的数字旁边。
    }
hint-look-away = 最好的格子不挨着任何数字。
hint-guess-forced = 没有哪一格确定安全，只能猜了。
hint-too-tangled = 局面太复杂，算不过来，用简单规则也找不到安全格。
hint-wait = 挖开这一格，走一步等招。它是安全的，数字也已经能推出来，不会给对手任何信息。
hint-pass = 挖开这个安全格来让出回合：它是雷的概率为 { PERCENT(0) }。
hint-best-guess = 猜这一格最好：它是雷的概率为 { PERCENT($percent) }。
hint-best-guess-estimate = 猜这一格最好：它是雷的概率估计为 { PERCENT($percent) }。
hint-hands-over = 平均会送给对手 { NUMBER($mines, minimumFractionDigits: 1) } 颗确定的雷。
hint-hands-seldom = 很少会给对手送雷。
hint-hands-nothing = 几乎不会给对手送雷。
hint-flood = 开空的概率为 { PERCENT($percent) }。
hint-harmless-flood = 多半会开空，但没有害处。
hint-likelier = 最可能是雷的格子（{ PERCENT($percent) }）一旦落空，会让对手更占便宜。
hint-throw = 现在正是投炸弹的时机。
hint-bomb = 投向星标格。平均能找到 { NUMBER($mines, minimumFractionDigits: 1) } 颗雷，而你还差 { $needed } 颗。
proof-number =
    { $side ->
        [left] 左边的 { $number }
        [right] 右边的 { $number }
        [upper] 上面的 { $number }
        [lower] 下面的 { $number }
       *[none] 数字 { $number }
    }
proof-one-mine = 数字 { $number } 周围只有 { $number } 个未开格，所以这一格是雷。
proof-one-more-mine = 数字 { $number } 还差 { $lacking } 颗雷，周围又只有 { $lacking } 个未开格，所以这一格是雷。
proof-one-safe = 数字 { $number } 的雷已经齐了，所以这一格安全。
proof-blank-safe = 空白格周围没有雷，所以这一格安全。
proof-two-mine-met = { $far } 的雷已经齐了，它周围的未开格都安全。这样，{ $near } 还差 { $lacking } 颗雷，却只剩 { $lacking } 格，所以这一格是雷。
proof-two-mine = { $near } 需要 { $lacking } 颗雷，而它与{ $far } 的共有格里最多只能有 { $most } 颗，所以这一格是雷。
proof-two-more-mine = { $near } 还差 { $lacking } 颗雷，而它与{ $far } 的共有格里最多只能有 { $most } 颗，所以这一格是雷。
proof-two-safe-full = { $far } 周围只有 { $mines } 个未开格，必定是雷。这样，{ $near } 的雷就齐了，所以这一格安全。
proof-two-safe-inside =
    { $lacking ->
       *[other] { $far } 的雷无论在哪儿，都挨着{ $near }。
    }这样，{ $near } 的雷就齐了，所以这一格安全。
proof-two-safe = 在不挨着{ $near } 的格子里，{ $far } 最多只能有 { $room } 颗雷，因此两者共有 { $lacking } 颗雷。这样，{ $near } 的雷就齐了，所以这一格安全。
proof-others-mine = 看这一格旁边的 { $number }：其他标出的数字排除了它周围的一些格子，剩下的必须全是雷，所以这一格是雷。
proof-others-safe = 看这一格旁边的 { $number }：其他标出的数字已确定了它的雷都在哪儿，所以这一格安全。
proof-set-mine = 如果这里没有雷，标出的 { $numbers } 个数字就无法同时满足，所以这一格是雷。
proof-set-safe = 如果这里有雷，标出的 { $numbers } 个数字就无法同时满足，所以这一格安全。
proof-granted = 根据数字已能确定 { $mines } 颗雷的位置，还剩 { $left } 颗。
proof-all-placed = 根据数字已能确定所有雷的位置，所以这一格安全。
proof-all-found = 所有的雷都已找到，所以这一格安全。
proof-all-needed = 剩下的 { $left } 颗雷正好占满所有未开格，所以这一格是雷。
proof-count-mine =
    { $numbers ->
       *[other] 受标出的数字限制，别处放不下剩下的 { $left } 颗雷，所以这一格是雷。
    }
proof-count-safe =
    { $numbers ->
       *[other] 剩下的 { $left } 颗雷全在标出的数字周围，所以这一格安全。
    }
proof-exact-count-mine =
    { $numbers ->
       *[other] 如果这里没有雷，剩下的 { $left } 颗雷怎么摆都满足不了标出的数字，所以这一格是雷。
    }
proof-exact-count-safe =
    { $numbers ->
       *[other] 如果这里有雷，剩下的 { $left } 颗雷怎么摆都满足不了标出的数字，所以这一格安全。
    }
proof-pattern = 这就是 { $pattern } 定式。

## Reviews

verdict-flag = 插旗
verdict-unflag = 拔旗
verdict-chord = 快开
verdict-first-dig = 第一挖
verdict-safe = 安全
verdict-provable-mine = 能推出的雷
verdict-needless-guess = 本不必猜
verdict-forced-guess = 只能靠猜
verdict-guess = 猜测
verdict-sure-mine = 确定的雷
verdict-best = 最佳
verdict-good = 好棋
verdict-inaccuracy = 欠妥
verdict-mistake = 失误
verdict-blunder = 严重失误
verdict-decided = 胜负基本已定
verdict-too-tangled = 太复杂，无法评判
review-opened-nothing = 这一步没有挖开任何格子。
review-proved = 根据数字就能推出。
review-dug-mine = 这一格必定是雷。
review-chorded-mine = 这次快开挖到了必定是雷的格子。
review-odds = 这一格是雷的概率为 { PERCENT($percent) }。
review-chord-odds = 这次快开踩到雷的概率为 { PERCENT($percent) }。
review-chord-doomed = 这个数字旁边的旗不可能全对，所以快开必定踩到雷。
review-odds-estimate = 这一格是雷的概率估计为 { PERCENT($percent) }。
review-known-safe = 这一步挖开已知的安全格，让出了回合。
review-waited = 这是一步等招：让出回合，又不给对手任何信息。
review-nothing-safe = 当时没有哪一格确定安全。
review-missed =
    { $mines ->
        [1] 这一步漏掉了星标格上那颗确定的雷。
       *[other] 这一步漏掉了 { $mines } 颗确定的雷，星标格就是其中之一。
    }
review-cost = 平均而言，这一步使胜率从 { PERCENT($before) } 降到 { PERCENT($after) }。
review-star-safe = 星标格是安全的。
review-star-best-guess = 猜星标格最好，它是雷的概率为 { PERCENT($percent) }。
review-star-proved = 根据标出的数字就能推出。
review-star-counted = 根据剩余雷数就能推出。
review-mine-proved = 根据标出的数字就能推出那颗雷。
review-hit-mine = 这一步踩到了雷。
review-found-mine = 这一步找到了雷。
review-bomb-found =
    { $mines ->
        [0] 炸弹没有找到雷。
       *[other] 炸弹找到了 { $mines } 颗雷。
    }
review-bomb-odds = 炸弹投在那里，平均能找到 { NUMBER($mines, minimumFractionDigits: 1) } 颗雷。
review-bomb-missed = 这一步本该投炸弹。投向星标格，平均能找到 { NUMBER($mines, minimumFractionDigits: 1) } 颗雷。
review-bomb-elsewhere = 投向星标格会更好。
review-bomb-early = 留着炸弹、挖开星标格会更好。
review-handed = 这一步把标出的 { $mines } 颗雷送给了对手。
review-flood-handed = 这一步开空了浅色区域，把标出的 { $mines } 颗雷送给了对手。
review-flood-harmless = 这一步开空了浅色区域，但没有送雷。
review-hit-but = 这一步找到了雷，但那里要是开出 { $number }，就会把标出的 { $mines } 颗雷送给对手。
review-missed-but = 这一步没有送雷，但那里要是开出 { $number }，就会把标出的 { $mines } 颗雷送给对手。
why-wait = 星标格是一步等招，不会给对手任何信息。
why-guess-first = 现在走等招还太早：星标格有 { PERCENT($percent) } 的概率是雷，值得一猜。
why-keep-wait = 星标格同样能让出回合，还不用消耗等招。
why-pass = 不如挖开安全的星标格，让出回合。
why-likelier = 星标格更可能是雷：{ PERCENT($starred) } 对 { PERCENT($played) }。
why-less-likely = 星标格更好，尽管它是雷的概率较低：{ PERCENT($starred) } 对 { PERCENT($played) }。
why-not-likeliest = 最可能是雷的格子（{ PERCENT($percent) }）一旦落空，会让对手更占便宜。
why-handed = 圆圈格平均送出 { NUMBER($played, minimumFractionDigits: 1) } 颗确定的雷，星标格只送出 { NUMBER($starred, minimumFractionDigits: 1) } 颗。
why-leak = 圆圈格有 { PERCENT($played) } 的概率送出确定的雷，星标格只有 { PERCENT($starred) }。
why-leak-alone = 圆圈格有 { PERCENT($played) } 的概率送出确定的雷，星标格则几乎不会。
why-flood = 圆圈格有 { PERCENT($percent) } 的概率开空，届时会送出约 { $mines } 颗雷。
why-beside-mine = 星标格挨着已找到的雷，不可能开空。
why-no-flood = 星标格几乎不可能开空。
why-less-flood = 星标格开空的概率只有 { PERCENT($percent) }。
why-floods = 圆圈格开空的概率为 { PERCENT($played) }，星标格为 { PERCENT($starred) }。
why-next-guess = 圆圈格落空后，对手猜中的概率约为 { PERCENT($played) }；星标格落空后则只有 { PERCENT($starred) }。
why-last-wait = 圆圈格落空后，最后一步等招更容易落到对手手里。
why-later = 星标格留给对手的局面更难猜。
why-rival-close = 对手当时只差 { $mines } 颗雷就赢了。
why-behind = 当时以 { $own }:{ $rival } 落后，应该更大胆些。
why-ahead = 当时以 { $own }:{ $rival } 领先，不送雷最要紧。
story-flood = 开空送出了 { $mines } 颗雷。
story-miss = 落空送出了 { $mines } 颗雷。
story-left-behind = 把 { $mines } 颗确定的雷留给了对手。
story-turn-passed = 这一步落空，轮到对手来猜。
story-bad-luck = 只是运气不好。
story-risky-and-unlucky = 走得冒险，运气也不好。
story-avoidable = 本来有更好的走法。
story-lucky-guess = 概率只有 { PERCENT($percent) }，却幸运地猜中了雷。
story-good-guess = 以 { PERCENT($percent) } 的概率猜中了雷。
story-lucky-run = 这一回合手气很好，猜中了 { $guesses } 次。
story-fell = 胜率从 { PERCENT($before) } 降到了 { PERCENT($after) }。
story-rose = 胜率从 { PERCENT($before) } 升到了 { PERCENT($after) }。
story-first-dig = 毫无线索，第一挖就踩到了雷。
story-proved-mine = 这一挖踩到了根据数字已能推出的雷。
story-wrong-flag = 根据数字已能推出有一面旗插错了，这次快开却信了它。
story-needless-hit = 本不必猜，却冒着 { PERCENT($percent) } 的风险去猜，踩到了雷。当时另有一格确定安全。
story-needless = 本不必猜，却冒了 { PERCENT($percent) } 的风险，好在没事。当时另有一格确定安全。
story-guess-hit = 没有哪一格确定安全，冒着 { PERCENT($percent) } 的风险一猜，踩到了雷。
story-guess-survived = 没有哪一格确定安全，冒着 { PERCENT($percent) } 的风险一猜，躲过了雷。
story-better-guess = 本来有更好的猜法。
story-scoring-flood =
    { $squares ->
        [1] 这一挖拿下了 { $squares } 格。
       *[other] 一次开空拿下了 { $squares } 格。
    }
story-even = 这一局没有哪一步单独左右了胜负。
totals-nothing = 没有可评价的决策。
totals-faultless =
    { $moves ->
        [1] 唯一的一次决策没有问题。
       *[other] { $moves } 次决策都没有问题。
    }
totals-faults =
    { $moves } 次决策中，{ $mistakes ->
        [0] 没有失误
       *[other] { $mistakes } 次失误
    }{ $inaccuracies ->
        [0] 。
       *[other] ，{ $inaccuracies } 次欠妥。
    }
totals-luck-duel = 猜中了 { $hits } 颗雷，按平均运气应为 { NUMBER($expected, minimumFractionDigits: 1) } 颗。
totals-luck-classic =
    { $guesses ->
        [1] 唯一的一次猜测不踩雷的概率为 { PERCENT($percent) }。
       *[other] { $guesses } 次猜测都不踩雷的概率为 { PERCENT($percent) }。
    }

## Guessing in Classic

guess-estimate = 这一格是雷的概率最低，估计为 { PERCENT($percent) }。
guess-safest = 这一格是雷的概率最低，为 { PERCENT($percent) }。
guess-little-riskier = 这一格比最安全的格子稍险一点：是雷的概率为 { PERCENT($percent) }，而最低为 { PERCENT($lowest) }。
guess-riskier = 这一格比最安全的格子更险：是雷的概率为 { PERCENT($percent) }，而最低为 { PERCENT($lowest) }。
guess-fifty-fifty = 这是个二选一的死猜，挖开别的格子也解不开，不如现在就猜。
guess-safe-or-fifty-fifty = 这一格是雷的概率为 { PERCENT($percent) }。它要么安全，要么属于挖开别的格子也解不开的二选一，不如现在就猜。
guess-pocket = 这一小片区域从外面得不到任何线索，不如现在就解决：从这一格入手，扫清的概率最高。
guess-lively = 最安全的格子只可能开出一种数字，带不来新信息。
guess-averts = 现在挖开它，有望避免之后的二选一。
guess-next = 如果它安全，后面应该更好走。
guess-reveals = 如果它安全，开出的数字应该能带来更多信息。
guess-sure-progress = 如果它安全，就一定能再推出一个安全格。
guess-progress = 如果它安全，有 { PERCENT($percent) } 的概率能再推出一个安全格。
guess-endgame = 按最优走法，它的胜率为 { PERCENT($percent) }，没有更好的格子了。
guess-star-odds = 星标格是雷的概率为 { PERCENT($percent) }。
guess-star-safer = 星标格更安全：它是雷的概率为 { PERCENT($percent) }。
guess-star-endgame = 按最优走法，星标格的胜率为 { PERCENT($starred) }，圆圈格为 { PERCENT($played) }。
guess-star-pocket = 按最优走法，星标格扫清这一小片区域的概率为 { PERCENT($starred) }，圆圈格为 { PERCENT($played) }。
guess-star-narrowly = 按最优走法，星标格的胜率略高一丁点。
guess-star-lively = 圆圈格只可能开出一种数字，带不来新信息。
guess-star-progress = 如果安全，星标格有 { PERCENT($starred) } 的概率再推出一个安全格，圆圈格为 { PERCENT($played) }。
guess-star-next = 挖星标格，后面往往更好走。
guess-star-averts = 挖星标格，有望避免之后的二选一。
guess-star-reveals = 星标格的数字往往能带来更多信息。

## Refusals

fault = 出错了：{ $cause }
refused-grid-size = 每条边必须是 1 到 { $most } 格，不能是 { $size }。
refused-off-grid = 格子 { $square } 在 { $size } 的雷区之外。
refused-game-name = 游戏必须是 duel 或 classic，不能是 { $given }。
refused-duel-field = 对决的雷区必须是 { ANY($names) }，不能是 { $given }。
refused-field-sides = 雷区的列数和行数必须在 { $least } 到 { $most } 之间。
refused-field-mines = { $size } 的雷区必须有 1 到 { $most } 颗雷。
refused-classic-field = 经典模式的雷区必须是 { ANY($names) }，或者 30x16/99 这样的尺寸，不能是 { $given }。
refused-level-name = 难度必须是 { ANY($names) }，不能是 { $given }。
refused-nothing-closed = 没有可挖的未开格了。
refused-game-over = 游戏已结束。
refused-off-field = 这一格在雷区之外。
refused-chord-for-two = 双人游戏中不能快开。
refused-chord-closed = 格子 { $square } 还没挖开，不能快开。
refused-already-open = 格子 { $square } 已经挖开了。
refused-flagged = 格子 { $square } 上插着旗。
refused-duel-flags = 对决中不能插旗或快开。
refused-no-bombs = 这一局没有炸弹。
refused-not-behind = 只有落后的一方才能投炸弹。
refused-bomb-thrown = 每方每局只有一枚炸弹，这一枚已经投出了。
refused-bomb-nothing-closed = 炸弹范围内必须有未开的格子。
refused-players = 玩家人数必须是 1 或 2，不能是 { $players }。
refused-first-side = 编号为 { $side } 的一方不能先走。
refused-even-mines = 对决的雷数必须是奇数。
refused-start-without-layout = 指定起始格时，必须给出雷的分布。
refused-layout-mines = 分布中的雷数与雷区的 { $mines } 颗不符。
refused-all-mines = 每一格都是雷，没有可挖的格子。
refused-start-unsafe = 起始格必须是雷区内的安全格。
refused-too-dense = { $size } 的雷区放 { $mines } 颗雷太密了，无法生成无猜盘面。
refused-impossible-number = 没有哪种雷的分布能满足 { $square } 处的数字。
refused-impossible-numbers = 没有哪种雷的分布能满足 { $square } 周围的数字。
refused-impossible-count = { $mines } 颗雷怎么摆都满足不了这些数字。
refused-too-complex = 这个局面中相互牵连的分布太多，算不过来。
refused-link-too-long = 此链接太长，不可能是一局游戏。
refused-link-no-game = 此链接中没有扫雷对决的对局。
refused-link-cut = 此链接不完整。
refused-record-too-long = 此对局记录太长，超过了 { $most } 个字符。
refused-not-record = 这不是扫雷对决的对局记录。
refused-record-newer = 此对局来自更新版本的扫雷对决。
refused-record-altered = 此对局记录不完整或被改动过。
refused-record-level = 有电脑参与的对局记录必须注明难度，其他记录则不能注明。
refused-record-moves = 无法读取此对局记录中的走法。
refused-position-type = 局面必须是文本，不能是 { $type }。
refused-position-found = 各行中共有 { $found } 颗已找到的雷，但雷区只有 { $mines } 颗。
refused-position-sum = 比分 { $score } 之和与已找到的 { $found } 颗雷不符。
refused-position-parts = 局面应有四个部分，即 COLSxROWS MINES MOVER:RIVAL 行/行/...，而不是 { $parts } 个。
refused-position-square = 第 { $row } 行中有 { $given }，但格子只能是 .、* 或 0 到 8。
refused-position-rows = 按尺寸应有 { $rows } 行，但局面中有 { $given } 行。
refused-position-row = 第 { $row } 行有 { $given } 格，但按尺寸应有 { $cols } 格。
refused-position-size = 尺寸必须写成 COLSxROWS，不能是 { $given }。
refused-position-mines = 雷数必须是整数，不能是 { $given }。
refused-position-score = 比分必须写成 MOVER:RIVAL，不能是 { $given }。
refused-position-bombs = 炸弹必须写成 bombs=1:0 的形式，每方为 1 或 0，不能是 { $given }。
refused-not-text = 这不是 UTF-8 或 UTF-16 文本。
refused-on-line = 第 { $line } 行：{ $problem }
refused-board-too-large = 内容超过 1 MB，盘面不可能这么大。
refused-board-empty = 输入为空，没有盘面。
refused-board-format = 文本 { $given } 不是可以读取的盘面、局面或链接。
refused-board-picture = 这是图片，无法从中读取盘面。
refused-board-foreign = 这是其他类型的文件，不是盘面或局面。
refused-replay-format = 无法读取 { $format } 回放，只支持 AVF、EVF 和 RMV。
refused-replay-large = 此回放太大，超过了 { $most } MB。
refused-replay-cut = 此 { $format } 回放不完整。
refused-replay-damaged = 此 { $format } 回放已损坏。
refused-replay-newer = 此 { $format } 回放的版本太新，无法读取。
refused-replay-rules = 此回放记为获胜，但按经典规则，其中的点击无法获胜。
refused-replay-variant = 此回放来自递归模式，无法读取。
refused-typed-square = 第 { $row } 行中的 { $given } 不表示格子。请使用 0 到 8，并用 x 表示未开格，F 表示旗，* 表示雷。
refused-typed-ragged = 第 { $row } 行有 { $given } 格，而其他行有 { $cols } 格。
refused-typed-gaps = 第 { $row } 行中有空隙，无法确定是不是格子。空白格请写 0。
refused-typed-blank-or-closed = 第 { $row } 行中的 { $given } 既可能是空白格，也可能是未开格。空白格请写 0。
refused-typed-number = 第 { $row } 行第 { $column } 列的 { $number } 与周围的雷数不符。
refused-typed-labels = 从第 1 行起递增的数字既可能是编号，也可能是格子。请给行和列都加上编号，或者都不加。
refused-typed-two = 第 { $line } 行似乎是第二个盘面的开头。请一次只输入一个，中间不要有空行。
refused-typed-totals = 这里给出了两个总雷数：{ $one } 和 { $other }。
refused-typed-large = 内容太大，文本盘面的行数和列数最多为 { $most }。
refused-no-total = 请填写雷区一共有多少颗雷。
refused-record-case = 此链接的字母大小写在传递中被改动了，因此无法读取。请对方重新发送链接。
refused-analysis-missing = 此链接缺少表示局面的 analysis=，可能不完整。
refused-analysis-digit = 此链接的 analysis= 中有 { $given }，但只能使用 0-9、a-z 和 A-Z。
refused-analysis-length = 此链接的 analysis= 不完整或已损坏：格数与尺寸不符。
refused-analysis-number = 此链接的 analysis= 已损坏：其中有大于 8 的数字。
refused-address-short = 此链接的 m= 不完整：{ $size } 需要 { $wanted } 位，实际为 { $given } 位。
refused-address-long = 此链接的 m= 太长：{ $size } 需要 { $wanted } 位，实际为 { $given } 位。
refused-address-twice = 此链接中 { $name }= 出现了两次。
refused-address-no-size = 此链接缺少表示盘面尺寸的 b=。
refused-address-no-mines = 此链接缺少表示雷的 m=，可能不完整。
refused-address-digit = 此链接的 m= 中有 { $given }，但只能使用 0-9 和 a-v。
refused-address-size = 此链接的 b= 必须是 1、2、3，或者宽和高，不能是 { $given }。
refused-mbf-short = 这不是 MBF，或者内容不完整：{ $mines } 颗雷需要 { $wanted } 字节，实际为 { $given } 字节。
refused-mbf-long = 这不是 MBF，或者内容太长：{ $mines } 颗雷需要 { $wanted } 字节，实际为 { $given } 字节。
refused-hex-digit = 字符 { $given } 不是十六进制数字。
refused-hex-pairs = MBF 十六进制码的每个字节需要两位。
refused-hex-half-byte = 此 MBF 十六进制码不完整：结尾只有半个字节。
refused-mbf-head = 此 MBF 不完整：缺少尺寸或雷数。
refused-mbf-twice = 此 MBF 把 { $square } 处的雷列了两次。
refused-mine-file-square = 字符 { $given } 不表示格子，请使用 0-8、H 或 F。
refused-mine-file-row = 这一行有 { $given } 格，应为 { $cols } 格。
refused-mine-file-short = 局面应有 { $rows } 行，却只有 { $given } 行。
refused-mine-file-long = 文件头写的是 { $rows } 行，后面却还有内容。
refused-mines-unmarked = 此局面没有标出所有的雷，不是完整的盘面。
refused-tatham-short = 此 Mines ID 不完整：需要 { $wanted } 位，实际为 { $given } 位。
refused-tatham-long = 此 Mines ID 太长：需要 { $wanted } 位，实际为 { $given } 位。
refused-tatham-no-layout = 此 Mines ID 不含雷的分布，请在第一挖之后再复制游戏 ID。
refused-tatham-ending = 此 Mines ID 的结尾必须依次是 X,Y、m 或 u、十六进制数字。
refused-tatham-start = 此 Mines ID 的起始格 { $square } 上有雷。
refused-no-mine-left = 已经没有雷可找了。
refused-no-safe-left = 已经没有安全格可找了。
refused-bad-value = { $name } 的值缺失或已损坏。
refused-too-many-moves = 这一局步数太多，无法保存。
refused-record-illegal = 此对局记录中有不合规则的走法。{ $cause }
refused-not-now = 现在无法执行此操作。
refused-no-help = 这一局不能使用辅助。
refused-game-gone = 这里已不再保存那一局。
refused-retry-nothing = 到这一步游戏已经结束，请后退再试。
refused-boards-many = 其中有 { $count } 个盘面，请一次只打开一个。
refused-import-large = 该文件太大，不可能是扫雷对决的数据。
refused-import-foreign = 该文件不是扫雷对决的数据文件，或者不完整。
refused-import-newer = 该文件来自更新版本的扫雷对决。
refused-import-damaged = 未导入任何内容：该文件中的“{ $name }”已损坏。
file-unreadable = 无法读取该文件。

## Choosing a game

choose-game = 模式
choose-players = 对手
choose-field = 雷区
choose-level = 对手
choose-boards = 盘面
choose-names = 名字
game-duel = 对决
game-classic = 经典
about-duel = 比对手找到更多的雷。
about-classic = 扫清雷区，别踩到雷。
opponent-computer = 电脑
opponent-none = 无
about-friend = 在这台设备上轮流玩。
about-field = { $cols }×{ $rows }，{ $mines } 颗雷。
# Both games share field-medium, so the duel's sizes take Classic's three names.
field-small = 初级
field-medium = 中级
field-big = 高级
field-easy = 初级
field-hard = 高级
field-daily = 每日
field-imported = 导入
field-custom = 自定义
field-size = { $cols }×{ $rows }/{ $mines }
field-no-guess = { $field }·无猜
level-easy = 简单
level-medium = 普通
level-hard = 困难
level-expert = 专家
level-master = 大师
level-beginner = 入门
level-casual = 休闲
level-sharp = 精明
rival-beginner = 小鸡
rival-easy = 兔子
rival-casual = 小猪
rival-medium = 鼹鼠
rival-hard = 獾
rival-sharp = 狐狸
rival-expert = 猫头鹰
rival-master = 老鼠
about-beginner = 总在上一步附近啄。
about-casual = 见到大片草地就忍不住。
about-sharp = 很少露破绽，从不等待。
chip-size = { $cols }×{ $rows }
stars-earned = 星星：{ $count }/{ $most }
stars-about = 获胜得一星，不用辅助得两星，再加上没漏掉确定的雷得三星。
leaving-loses = 离开这场计分对局改玩别的，在你下完之前都记为输。
about-easy = 一次只看一个数字。
about-medium = 会比较两个数字。
about-hard = 总选概率最高的。
about-expert = 等你失手。
about-master = 受过找雷训练。
your-rating = 你的等级分
stars-of = 共 { $most } 颗星
boards-ordinary = 普通
boards-no-guess = 无猜
about-ordinary = 偶尔需要猜。
about-no-guess = 只靠推理就能扫清雷区。
choose-bombs = 炸弹
bombs-off = 无炸弹
bombs-on = 有炸弹
about-bombs-off = 每颗雷都要靠挖来找。
about-bombs-on = 每方有一枚炸弹，落后时可以投出。
with-bombs = { $name }（有炸弹）
chip-daily = 每日 #{ NUMBER($number, useGrouping: 0) }
chip-position = 局面
chip-practice = 练习
change-game = 选择新游戏
daily = 每日
daily-board = 每日 #{ NUMBER($number, useGrouping: 0) }：玩今日盘面
daily-result = 每日 #{ NUMBER($number, useGrouping: 0) }：查看今日成绩
columns = 列数
rows = 行数
mines = 雷数
play = 开始
address-unknown = 此链接指定的 { $name } 是“{ $asked }”，已改用 { $instead }。
title-against = 与{ $name }的对决 · { $field }
title =
    { $game ->
        [duel] 双人对决（{ $field }）
       *[classic]
            { $players ->
                [2] 双人经典（{ $field }）
               *[1] 经典（{ $field }）
            }
    }

## Playing

name-you = 你
name-sender = 朋友
name-orange = 橙方
name-blue = 蓝方
name-first = 玩家1
name-second = 玩家2
name-given = { $name }
turn =
    { $who ->
        [you] 轮到你了
       *[named] 轮到{ $name }了
    }
solo-start = 挖开一格即可开始
solo-goal = 挖开所有安全格
goal-duel = 找到 { $mines } 颗雷。命中可再走。
goal-for-two = 每格得一分，踩雷即输。
goal-solo = 数字表示周围的雷数。
goal-safe-start = 第一挖总是安全的。
goal-go-on = 从已挖开的区域继续。
goal-unsafe = 小心：第一挖就可能踩雷。
goal-practice = 练习：不计最佳时间。
tip-start = 要找的就是雷！先找到 { $mines } 颗的一方获胜。数字表示周围的雷数。
tip-hit = 是雷！得一分，还能再走一步。
tip-miss = 这里没有雷，回合结束。数字表示它周围的雷数，而对手会先用上它。
tip-flood = 空白格周围没有雷，会连带打开一片，这叫开空。由此暴露的雷就归下一位玩家了。
tip-flag = 长按或右键给雷插旗。点一下旗已插齐的数字，就能挖开其余格子。
turns = 回合
turn-mines = { $name }：{ $mines } 颗雷
turn-miss =
    { $mines ->
        [0] { $name }：开出 { $number }
       *[other] { $name }：{ $mines } 颗雷，然后开出 { $number }
    }
turn-flood =
    { $mines ->
        [0] { $name }：开空
       *[other] { $name }：{ $mines } 颗雷，然后开空
    }
turn-blast = { $name }：踩雷
turn-bomb =
    { $mines ->
        [0] { $name }：投了炸弹，没有雷
       *[other] { $name }：炸出 { $mines } 颗雷
    }
bomb = 炸弹
bomb-held = 有炸弹，但没有落后
bomb-ready = 可以投炸弹
bomb-thrown = 已投出炸弹
aim-start = 选一个格子作为炸弹的目标。
aim-confirm = 已瞄准第 { $row } 行第 { $column } 列。再按一次该格即可投出。
tip-bomb = 你落后了，可以投炸弹。能一举获胜时投，效果最好。
mute = 静音
learn = 学习
panel = 指导与消息
paused = 已暂停
loading = 加载中
loading-master = 正在加载大师
thinking = 思考中…
first-dig-safe = 随便挖一格：第一挖总是安全的。
searching = 正在寻找无猜盘面…
ordinary-board = 普通盘面
minefield = 雷区
score-bar = 比分
mines-left = 剩余雷数
best-time = 最佳时间
time = 时间
new-game = 新游戏
pause = 暂停
resume = 继续
dig = 挖开
flag = 插旗
chord = 快开
hint = 提示
show-hint = 揭晓
close-hint = 关闭提示
chances = 在雷区上显示概率
chances-exact = 各格是雷的概率（百分比）。
chances-estimated = 各格是雷的估计概率（百分比）。
chances-elsewhere = 未标数值的未开格：每格 { PERCENT($percent) }。
enlarge = 放大雷区
fit = 显示整个雷区
cancel = 取消
close = 关闭
dismiss = 知道了
done = 完成
none = –
number = { $count }
percent = { PERCENT($percent) }
seconds = { NUMBER($seconds, minimumFractionDigits: 2) } 秒
minutes = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 2) }
rate = { NUMBER($rate, minimumFractionDigits: 2, maximumFractionDigits: 2) }
time-dated = { $time } · { DATETIME($date, dateStyle: "medium") }

## Endings

won =
    { $who ->
        [you] 你赢了 { $own }:{ $rival }
       *[named] { $name }赢了 { $own }:{ $rival }
    }
won-anyway =
    { $who ->
        [you] 你赢了
       *[named] { $name }赢了
    }
you-resigned = 你认输了
unfinished = { $own }:{ $rival } 时中止
lost = 你输了 { $own }:{ $rival }
drawn = 平局 { $own }:{ $rival }
solo-won = { $time }扫清
best-time-set = 最佳时间：{ $time }！
solo-lost =
    { $who ->
        [you] 你踩到雷了
       *[named] 踩到雷了
    }
result-best = 你的最佳时间是 { $best }。
result-no-time = 第一挖就扫清了雷区，不计最佳时间。
result-lasted = 用时 { $time }。
result-blast = { $name }踩到了雷。
result-series = 总比分：{ $first } { $wins } 胜，{ $second } { $others } 胜。
daily-next = { $hours } 小时 { $minutes } 分钟后更新盘面。
onward-try = 试试{ $name }
onward-next = 下一位：{ $name }
result-rating = 等级分 { NUMBER($before, useGrouping: 0) } → { NUMBER($after, useGrouping: 0) }。
star-unaided = 不用辅助获胜，可得第二颗星。
star-flawless = 拿下每颗确定的雷，可得第三颗星。
lesson-offer = 课程：{ $name }
onward-daily =
    { $game ->
        [duel] 每日对决
       *[classic] 每日经典
    }
caveat-known = 练习局。
caveat-assisted = 用过辅助。
measure-3bv = 3BV { $whole }
measure-3bv-part = 3BV { $solved }/{ $whole }
measure-rate = { NUMBER($rate, minimumFractionDigits: 2, maximumFractionDigits: 2) } 3BV/s
measure-clicks = 点击 { $count } 次
measure-efficiency = 效率 { PERCENT($percent) }
play-again = 再来一局

## Spoken to those who cannot see the field

square = { $content }，第 { $row } 行，第 { $column } 列
square-with-chance = { $content }，是雷的概率 { PERCENT($percent) }，第 { $row } 行，第 { $column } 列
square-closed = 未开
square-flag = 旗
square-query = 问号
square-wrong-flag = 插错的旗
square-orange = 橙方的雷
square-blue = 蓝方的雷
square-mine = 雷
square-exploded = 爆炸的雷
square-blank = 空白格
square-number = { $number }
heard-mine =
    { $who ->
        [you] 你在第 { $row } 行第 { $column } 列找到了雷。
       *[named] { $name }在第 { $row } 行第 { $column } 列找到了雷。
    }
heard-safe =
    { $who ->
        [you] 你挖开了第 { $row } 行第 { $column } 列：{ $number }。
       *[named] { $name }挖开了第 { $row } 行第 { $column } 列：{ $number }。
    }
heard-flood = 第 { $row } 行第 { $column } 列附近挖开了 { $count } 格。
heard-blast = 第 { $row } 行第 { $column } 列的雷爆炸了。
heard-bomb =
    { $who ->
        [you] 你向第 { $row } 行第 { $column } 列投出了炸弹。
       *[named] { $name }向第 { $row } 行第 { $column } 列投出了炸弹。
    }
heard-nothing = 没有挖开任何格子。
heard-score = { $first } 比 { $second }。
heard-flag = 已在第 { $row } 行第 { $column } 列插旗。
heard-unflag = 已拔掉第 { $row } 行第 { $column } 列的旗。
heard-left = 还剩 { $count } 颗雷。
heard-marked = 已标出：第 { $row } 行第 { $column } 列。

## Notices

dealt = 新的一局开始了。
bring-back = 找回
challenge = 挑战：同样的雷区，同样的开局。
board-opened = 盘面已打开。
replay-opened = 已打开回放：{ $time } · { $cleared } · { $clicks }
ended-elsewhere = 这一局已在另一个标签页中结束，在这里继续只算练习。
daily-practice = 今天的首次机会已经用过，这一局只算练习。盘面在 UTC 零点更新。
daily-turned = 新的一天，每日盘面更新了。
daily-stale = 这是{ DAY($day) }的每日盘面。
daily-todays = 今日盘面
daily-elsewhere = 今日盘面正在另一个标签页中进行。
storage-blocked = 此浏览器禁止本站存储数据，离开后对局和成绩不会保留。
storage-full = 存储空间已满，离开后新的对局和成绩不会保留。
storage-damaged = 部分已保存的数据损坏了。它们仍会保留，也会一并导出，但不会被使用。
storage-newer = 部分数据由更新版本的扫雷对决保存。它们仍会保留，但这里不会使用。
offline-ready = 现在可以离线玩了。
offline-no-room = 可用空间不足，无法保存游戏供离线使用。
update-no-room = 可用空间不足，放不下新版本。
update-ready = 新版本已就绪，从下一局开始生效。
update-would-lose = 新版本已就绪，但更新后此浏览器不会保留你的对局和成绩。
update-now = 仍要更新

## Stepping through a review

review = 复盘
reviewing = 正在复盘…
review-move = 第 { $move }/{ $moves } 步
review-move-by = 第 { $move }/{ $moves } 步：{ $name }
review-place = 第 { $row } 行第 { $column } 列
review-star = 星标：第 { $row } 行第 { $column } 列
review-side = { $name }：
summary = 总结
summary-accuracy = 准确率
summary-pending = …
summary-points = 转折点
summary-move = 第 { $move } 步。
summary-move-by = 第 { $move } 步：{ $name }。
summary-start = 逐步查看
learn-from-mistakes = 从失误中学习
review-slider = 步数
review-progress = 已复盘的步数
previous-move = 上一步
next-move = 下一步
next-mistake = 下一个失误
retry-here = 从这里重试
retry-all = 再试一次
play-back = 按原速播放
play-board = 玩这个盘面

## Sharing

share = 分享
share-this-position = 分享这个局面
share-result = 今日成绩
about-result = 不会剧透。
share-replay = 回放
about-replay = 每一步都在，附带复盘。
share-challenge = 挑战
about-challenge = 同样的雷区，同样的开局。
share-position = 局面
about-position = 只含你看到的内容，让别人来解。
share-puzzle = 谜题
about-puzzle = 这个局面和题目，不含答案。
share-reply = 回复
about-reply = 你的成绩和回放。
reply = 回复
your-name = 你的名字（用于挑战）
daily-text =
    { $game ->
        [duel] 扫雷对决 #{ NUMBER($number, useGrouping: 0) }。
       *[classic] 扫雷对决·经典 #{ NUMBER($number, useGrouping: 0) }。
    }
daily-run = 已连续 { $days } 天。
i-won = 我以 { $own }:{ $rival } 赢了。
i-lost = 我以 { $own }:{ $rival } 输了。
i-cleared = 我用 { $time }扫清了雷区。
i-blasted = 我扫到 { PERCENT($percent) } 时踩雷了。
challenge-text = 同样的雷区，你能超过我吗？
about-todays-challenge = 今天的每日盘面。它会算作朋友今天的那一次机会。
spoiler = 这会泄露今天的每日盘面。
challenge-is-daily = 这是今天的每日盘面，所以这是你唯一的一次机会。
reply-text = 你的挑战我接了。
challenge-from = { $name }向你发起挑战：同样的雷区，同样的开局。
challenge-score = { $name }的比分是 { $own }:{ $rival }。
challenge-time = { $name }用了 { $time }。
challenge-blast = { $name }踩到了雷。
challenge-met = 你更胜一筹！
challenge-level = 你们不相上下。
challenge-missed = 这次没能超过。
copy = 复制
copied = 已复制。
copy-refused = 此浏览器不允许自动复制。内容已选中，请手动复制。

## A duel at a distance

invite = 邀请
invite-title = 和朋友远程对决
invitation = 邀请
invitation-text = 来和我比一局扫雷吧！
invitation-code = 邀请二维码
invitation-about = 第一个打开并加入的人就是你的对手。
invitation-open = 正在等待朋友加入。你可以关闭此窗口，先玩别的。链接 { $days } 天内有效。
invitation-from = { $name }邀请你在 { $cols }×{ $rows } 的雷区上对决。
invitation-own = 这是你自己的邀请，把它发给朋友吧。
invitation-used = 此邀请已被别人使用或已撤回，请对方重新邀请。
invitation-expired = 此邀请已超过 { $days } 天，请对方重新邀请。
invitation-cut = 此邀请不完整或被改动过，请向对方要完整的链接。
invitation-other-version = 此邀请来自另一个版本的扫雷对决。请双方都刷新游戏，再重新邀请。
invitation-none = 其中没有邀请。请粘贴朋友发来的完整链接。
paste-invitation = 粘贴邀请
withdraw-brief = 撤回
choose-limit = 每步限时
limit-0 = 不限时
limit-60 = 1 分钟
limit-259200 = 3 天
about-limit-0 = 每一步想多久都可以。
about-limit-60 = 一方超过 1 分钟未走，另一方即可申请判胜。
about-limit-259200 = 一方超过 3 天未走，另一方即可申请判胜。
relays-proving = 正在寻找可用的中继…
relays-slow = 中继较慢：它限制了发送频率。走的每一步仍会送达。
relay-unreachable = 连不上 { $relay }。
relay-withholds = { $relay } 接收消息，却不转发。
relay-limited = { $relay } 因发送过于频繁而拒收消息。
relay-login = { $relay } 要求登录。
relay-clock = { $relay } 不接受这台设备的时间。
relay-barred = { $relay } 拒收这些消息，可能需要付费或会员资格。
match-ended = 你与{ $name }的对决结束了。
play-here = 在这里玩
claim = 申请判胜
time-short = 请马上走一步，否则{ $name }可以申请判胜。
remove-match = 移除
quitting-resigned = 正在认输…
quitting-left = 正在退出…
you-late = 你超时了
quit-late =
    { $who ->
        [you] 你这一步超时，对手已申请判胜。
       *[named] { $name }超时了。
    }
quit-crossed = 你们同时结束了对决，双方都不计胜负。
rival-gone-move = { $name }不在线。你可以先走，对方回来后再判定。
fault-limit = 它指定的限时未经双方约定。
friends-full = 邀请和比赛同时最多共 { $most } 个。请先撤回一个邀请或退出一场比赛。
friends-matches = 你的比赛
friends-slow = 猜测要等对手打开页面后才能判定，所以慢节奏的对决需要时不时回来看一下。
notify = 轮到我时通知我
notify-about = 仅当此页面在后台开着时有效。页面关闭后无法收到通知。
notify-refused = 此浏览器不允许此页面发送通知。
row-invited = 创建于{ DAY($day) }
row-left = 对方已退出
row-offered = 对方想再战
row-asked = 已邀请再战
row-your-turn = 轮到你了
row-waiting = 等待对方
row-series = 总比分 { $own }–{ $rival }
withdraw = 撤回邀请
join = 加入
your-name-shown = 你的名字（选填）
distance-off = 这里已关闭远程对决。
relays-see = 加密消息经由 { ALL($relays) } 传递。中继能看到你的网络地址和游戏时间，但看不到名字和走法。
relays-connecting = 正在连接…
relays-down = 连不上任何中继，请检查网络连接和这台设备的时间。
refused-relays-count = 中继必须有 1 到 { $most } 个。
refused-relay = 中继 { $given } 不是 wss://relay.example.org 这样的地址。
match-waiting-for = 正在等待{ $name }
match-host-away = { $name }目前不在线，对方回来后对决就会开始。
match-begun = 你与{ $name }的对决开始了。
match-waits = 你与{ $name }的对决正等着你。
match-go = 前往
match-elsewhere = 这场对决已在另一个标签页中打开。
match-needs-storage = 远程对决需要存储空间，但这里的存储已满或被禁用。未发送任何内容。
title-your-turn = ● 轮到你了 – 扫雷对决
title-distant = 与{ $name }的对决
rival-here = ● 在线
rival-away = ○ 离线
rival-gone = { $name }不在线。你可以等待，也可以退出；退出则双方都不计胜负。
rival-left = { $name }已退出。
leave-match = 退出
resign = 认输
play-on = 继续玩
quit-resigned = { $name }认输了。
quit-left =
    { $who ->
        [you] 你退出了，双方都不计胜负。
       *[named] { $name }退出了，双方都不计胜负。
    }
quit-void = 局面太复杂，无法判定，双方都不计胜负。
rematch = 再战
rematch-asked = 已邀请{ $name }再战。
rematch-offered = { $name }想再战一局。
reaction-hello = 👋 你好！
reaction-good = 👍 漂亮！
reaction-wow = 😮 哇！
reaction-oops = 😅 哎呀！
reacted = { $name }：{ $words }
fault-ignored = 已拒收对手的一条消息。{ $cause }
fault-version = 它来自另一个版本的扫雷对决，请双方都刷新页面。
fault-malformed = 它的内容无法读取。
fault-other-match = 它属于另一场比赛。
fault-link = 它提供的随机数与事先承诺的不符。
fault-moves-changed = 它改动了已经走过的一步。
fault-out-of-turn = 它在不该走的回合走了一步。
fault-square = 它挖了不能挖的格子。

## The menu

menu = 菜单
bring-back-previous = 找回上一局
open-board-or-position = 打开盘面或局面
open-board = 打开盘面
open-board-how = 粘贴文本盘面、本站或其他扫雷游戏的链接、游戏 ID 或 MBF 十六进制码。也可以选择或拖入文件。AVF、EVF 和 RMV 回放也能打开。
pick-file = 选择文件
open = 打开
two-players = 双人游戏
first-player = 玩家1
second-player = 玩家2
help-for-two = 双方都可看提示和概率
settings = 设置
language = 语言
language-auto = 跟随浏览器
theme = 主题
theme-auto = 跟随系统
theme-light = 浅色
theme-dark = 深色
pace = 电脑速度
pace-slow = 慢
pace-normal = 正常
pace-fast = 快
long-press = 长按插旗
vibrate = 插旗时振动
question-marks = 问号标记
upright = 竖屏时旋转较宽的雷区
square-size = 格子大小
square-pixels =
    { $size ->
        [0] 适应屏幕
       *[other] { $size } 像素
    }
flags = 插旗
change-keys = 更改按键
keys = 按键
press-key = 请按一个键
rebinding = 先选择操作，再按下新按键。按 Esc 取消，按 Backspace 清除。
reset-keys = 恢复默认按键
key-button = { $action }：{ $key }
key-none = 无
switch-tool = 切换挖开/插旗
embed-game = 把游戏嵌入你的网站
dim = 淡化已完成的数字
pointer-keys = 按键作用于鼠标所指的格子
your-data = 你的数据
about-data = 你的对局、成绩和设置只保存在这台设备上。导出后可以备份，或带到其他设备。导入的数据会与现有数据合并。
data-at-risk = 此浏览器可能会清除你的数据，例如 Safari 会在一周未访问后清除。请不时导出备份。
install-helps = 从菜单安装应用，也有助于保留数据。
install = 安装应用
install-by-hand = 在浏览器中选择“共享”，再选择“添加到主屏幕”或“添加到程序坞”。
install-starts-empty = 应用的数据是单独保存的。想带上现有数据，请在这里导出，再到应用中导入。
export = 导出到文件
import = 从文件导入
imported = 已导入。
imported-for-now = 已导入，但此浏览器不会保留这些数据。
import-question = 空间放不下全部内容。最早和步数最少的 { $count } 局将被删除。仍要导入吗？
import-yes = 导入并删除
about = 免费开源。无需注册，没有广告，不做跟踪。
licences = 许可证

## Past games and statistics

past-games = 历史对局
no-games = 还没有对局。
games-kept = 这台设备会保留最近 { $finished } 局已结束的对局和 { $unfinished } 局未完成的对局。超出后，会删除步数最少的未完成对局。
newer-games = 较新的对局
older-games = 较早的对局
entry-unfinished = 未完成，已走 { $moves } 步
entry-elsewhere = 已在另一个标签页中打开
entry-about = { $title } · { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
statistics = 统计
statistics-note = 走过一步后改玩别的对局，原对局记为已玩但未获胜。
head-games = 局数
head-played = 已玩
head-won = 获胜
head-wins = 胜
head-losses = 负
head-streak = 连胜
head-longest = 最长连胜
head-duels = 对决对手
head-dailies = 每日盘面
best-times = 最佳时间
watch = 回放：{ $time }
head-mean-time = 平均用时
head-mean-rate = 平均 3BV/s
head-mean-efficiency = 平均效率
head-days-running = 连续天数
head-wins-running = 连胜天数
times-caption = 最近 { $count } 场胜局，从 { $first }到 { $last }。越低越快。
clear-statistics = 清除统计
clear-question = 要清除所有统计和最佳时间吗？此操作无法撤销。每日连续纪录会保留。
clear-yes = 清除
clear-no = 保留

## Lessons

offer-first-lesson = 一分钟教程
lessons-in =
    { $game ->
        [duel] 对决教程
       *[classic] 经典教程
    }
lesson-done = 已完成
lesson-first = 第一场对决
lesson-first-1 = 找到雷就得分。1 表示周围（含斜角）有一颗雷：点一下标出的 1 旁边唯一的绿格吧！
lesson-first-2 = 标出的 1 已经有雷了，它周围的其他格子都安全：点一个，看看落空会怎样。
lesson-first-3 = 几个回合后，你以 { $own }:{ $rival } 落后，但标出的 { $number } 旁边只有两个绿格：都拿下就赢了！
first-duel-won = 你赢了！找到过半的雷即获胜，所以没有平局。电脑看到的和你一样多。游戏完全免费，无需注册，没有广告。
lesson-collect = 确定的雷
lesson-collect-1 = 命中可以再走，所以先把确定的雷收完再猜。
lesson-collect-2 = 标出的 3 是对手刚挖开的，而新数字总是由下一位玩家先用。
lesson-collect-3 = 标出的 1 与 2 的共有格里最多只有一颗雷，所以 2 的第三个格子必定是雷。
lesson-odds = 开局与猜测
lesson-odds-1 = 像这样敞开的开局，会送给先手 { $sure } 颗确定的雷和约 { PERCENT(75) } 的胜局，所以对决只从一格开始。
lesson-odds-2 = 开局时，2 周围八格是雷的概率各为 { PERCENT($most) }，别处则为 { PERCENT($least) }。
lesson-odds-3 = 哪个数字缺的雷多、剩的格少，就在它旁边猜。
lesson-wait = 等招
lesson-wait-1 = 你开出的数字会被对手先用，所以怎么猜都不划算时，就挖一个数字已知的安全格。
lesson-wait-2 = 像标出的这格一样可能是空白格的，绝不能当等招，因为开空会暴露新的数字。
lesson-count = 数雷
lesson-count-1 = 到了残局，剩余雷数能决定整片区域：还剩 { $left } 颗，而标出的 { $number } 只占一颗。
lesson-count-2 = 只剩一颗雷，而标出的两个数字都需要它。
lesson-bomb = 何时投炸弹
lesson-bomb-1 = 把炸弹留到最后：它开出的数字会被对手先用。只要拿完仍然落后，就先拿确定的雷。
lesson-bomb-2 = 你仍然落后，获胜还差 { $needed } 颗。一炸就可能赢：按“炸弹”，瞄准雷最多的地方。
lesson-bomb-won = 这就是投炸弹的时机：能一举获胜，或对手即将获胜时。
lesson-numbers = 看懂数字
lesson-numbers-1 = 像标出的 2 这样，周围的未开格刚好够数，那它们就全是雷。
lesson-numbers-2 = 像标出的 1 这样，雷都已插上旗，那周围其余的格子就都安全。
lesson-numbers-3 = 边角上的数字邻格少，信息也就更多：这些 3 里只有一个能推出结果。
lesson-chord = 快开
lesson-chord-1 = 省时的头号技巧：点一下旗已插齐的数字，就能一次挖开它周围的其余格子。
lesson-chord-2 = 快开全凭你插的旗，而这两面旗有一面是错的，请在能确定的那面旗旁边快开。
lesson-subtract = 数字相减
lesson-subtract-1 = 右边那个 1 的雷必在两个 1 的共有格里，所以左边那个 1 的第三格不会有雷。
lesson-subtract-2 = 标出的 2 比旁边的 1 多需要一颗雷，而它独有的格子只有一个。
lesson-walls = 两个必会定式
lesson-walls-1 = 沿着直边，1-2-1 对应：雷、安全、雷。
lesson-walls-2 = 沿着直边，1-2-2-1 对应：安全、雷、雷、安全。
lesson-counter = 计数器
lesson-counter-1 = 只要旗没插错，计数器就能解开残局：只剩一颗雷，而顶上的 1 和标出的 2 都需要它。
lesson-counter-2 = 还剩两颗雷，标出的数字各需要一颗。
lesson-guess = 何时该猜
lesson-guess-1 = 不到最后不要猜：这里看似卡住了，但两个数字结合起来就能推出一个安全格。
lesson-guess-2 = 没有安全格时，就猜风险最小的。
lesson-guess-3 = 概率相同时，就猜开出数字后信息最多的格子。
lesson-two = 双人经典
lesson-two-1 = 每挖开一格都得分，所以落后的一方得赌一次开空，而邻格越少越容易开空。

## Positions to solve

puzzle = 谜题
puzzles-mixed = 解谜题
puzzles-mine = 确定的雷
puzzles-safe = 安全格
puzzles-wait = 等招
puzzles-guess = 最佳猜测
puzzle-rating = 你的谜题等级分是 { NUMBER($rating, useGrouping: 0) }。
your-mistakes = 你的失误
place-in-series = { $place }/{ $count }
difficulty = 难度 { $difficulty }/{ $most }
difficulty-rated = 难度 { $difficulty }/{ $most } · 等级分 { NUMBER($rating, useGrouping: 0) }
task-mine = 找出确定的雷
task-safe = 找出安全格
task-wait = 找出等招
task-guess = 找出最佳猜测
task-likeliest = 哪格最可能是雷？
task-chord = 点数字快开
task-flood = 哪格最可能开空？
task-bomb = 投出炸弹
task-duel = 你会怎么走？
task-classic = 你会挖哪格？
task-collect = 找出 { $mines } 颗雷
task-flag = 给 { $mines } 颗雷插旗
about-task-mine = 点一个必定是雷的格子。已找到的雷仍算在数字里。
about-task-safe = 点一个不可能是雷的格子。
about-task-wait = 点一个数字已知、又不是空白格的安全格。
about-task-guess = 点最有希望扫清整个雷区的格子。
about-task-duel = 没有确定的雷。点一个让你对决胜率最高的格子。
about-task-classic = 没有哪一格确定安全。点一个值得猜的格子。
solved = 答对了！
right-wait = 它只可能开出 { $number }，不会给对手任何信息。
right-guess = 没有更好的格子了。
right-likeliest = 它是雷的概率为 { PERCENT($percent) }，没有更高的了。中不中就看运气。
right-chord = 它旁边的旗已能确定无误，挖开的格子都安全。
right-flood = 它是空白格的概率为 { PERCENT($percent) }，没有更容易开空的格子了。
right-bomb = 没有哪片区域的雷明显更多。
wrong-bomb = 另有一片区域的雷更多。
tap-bomb-first = 先按“炸弹”，再瞄准。
guess-outlook = 它是雷的概率为 { PERCENT($risk) }，从这里按最优走法，胜率为 { PERCENT($percent) }。
wrong = 不是这一格。
wrong-guess = 另有一格胜率更高。
wrong-coach = 还有更好的格子。
wrong-likeliest = 它是雷的概率只有 { PERCENT($percent) }，另有一格更高。
wrong-flood = 它是空白格的概率只有 { PERCENT($percent) }，另有一格更容易开空。
wrong-wait = 它是安全的，但开出的数字可能小到 { $least }，也可能大到 { $most }，对手会由此得知是几。
wrong-wait-blank = 它是安全的，但它是空白格，而等招必须开出数字。
wrong-chord-count =
    { $flags ->
        [0] 它旁边没有旗，不会挖开任何格子。
       *[other] 它旁边有 { $flags } 面旗，与数字不符，不会挖开任何格子。
    }
wrong-chord-nothing = 它周围已经没有可挖的格子了。
wrong-chord-flag = 它旁边的旗插错了，快开会挖到雷。
wrong-unsure = 这只是在猜：它是雷的概率为 { PERCENT($percent) }。
wrong-could-be-safe = 这只是在猜：雷也可能按灰色所示分布，那样它就是安全的。
wrong-could-be-mine = 这只是在猜：雷也可能按灰色所示分布。
wrong-odds = 它是雷的概率为 { PERCENT($percent) }。
tap-a-number = 请点一个数字。
tap-a-closed-square = 请点一个未开格。
tap-is-flagged = 这一格插着旗，请先拔掉。
answers-several = { $count } 个星标格都是正确答案。下面是圆圈格正确的理由。
wrong-sure-mine = 根据数字能推出这一格是雷。
wrong-sure-safe = 根据数字能推出这一格安全。
show-answer = 查看答案
next = 继续
next-lesson = 下一课
next-puzzle = 下一题
play-for-real = 开始实战
back-to-review = 返回复盘
edit = 编辑
set-a-puzzle = 自己出题
try-puzzle = 试一试
how-many-mines = 有多少颗雷？
sketch-kept = 你的草稿会保留，点“自己出题”即可再次打开。
clear-field = 清空
brush = 点击时放置的内容
brush-closed = 未开格
brush-mine = 已知的雷
question = 要找什么
refused-puzzle-kind = 谜题类型必须是 { ANY($names) }，不能是 { $given }。
refused-puzzle-unanswerable =
    { $kind ->
        [mine] 这个局面没有确定的雷。
        [safe] 这个局面没有安全格。
        [wait] 这个局面没有等招。
       *[guess] 这个局面无法精确算出最佳猜测。
    }

## How to play

how-to-play = 玩法
help-duel = 把雷找出来
help-duel-rules = 点一个绿格。是*雷*就得一分，还能再走。是安全格则会显示周围八格中的雷数（含已找到的），然后*轮到对手*。空白格会连带打开周围所有格子。先找到过半的雷即获胜，所以没有平局。
help-bombs = 选择“有炸弹”后，每方有一枚炸弹，*落后*时可以投出，代替走一步。它会炸开 5 × 5 的区域，其中每颗雷都得分，然后*轮到对手*。按“炸弹”，点一个格子瞄准，再点一次投出。
help-computer = 电脑
help-honest = 它看到的和你一样多。
help-classic = 避开所有的雷
help-classic-rules = *挖开所有安全格。*数字表示周围的雷数。第一挖总是安全的，挖到雷就输了。旗只是记号。
help-dig = 轻点或单击。
help-flag = 长按、右键单击，或把按钮切到“插旗”后轻点。
help-chord = 点一下旗已插齐的数字，挖开它周围的其余格子；也可以按鼠标中键，或左右键同时按（俗称“双击”）。
help-more = 更多玩法
help-no-guess = 无猜盘面从第一挖起，只靠推理就能扫清。
term-3bv = 3BV
help-3bv = 扫清盘面最少要挖的次数。效率是 3BV 与点击次数之比。
help-for-two-rules = 两人轮流，每次挖一下，每挖开一格得一分。插旗不占回合，不能快开。踩雷即输；没人踩雷则分高者胜。
help-learn = 辅助与其他功能
help-hint = 标出该看的数字；再按一次会给出格子和理由。其中的 % 按钮会显示每一格的概率。用过辅助的对局不计最佳时间。
help-review = 对局结束后，按当时能看到的信息评价每一步。圆圈是实际的走法，星标是更好的走法。
help-daily = 所有人玩同一个盘面，UTC 零点更新。只有首次尝试计成绩，且没有提示。每天都来玩，保持连续纪录。
help-keys = 雷区中的按键
keys-arrows = 用*方向键*移动。Home、End、Page Up 和 Page Down 可跳到边缘。
keys-tap = *Enter* 和*空格键*相当于点一下。
demo-about = 选一种游戏，试玩一下，再把任意一段代码粘贴到任何网页中。
demo-choices = 选项
demo-preview = 预览
demo-event = 最近的事件：
demo-size = 尺寸
demo-size-about = 列数 x 行数 / 雷数
demo-language-own = 跟随你的网页
demo-theme-own = 跟随玩家
demo-kind-own = 视局面而定
demo-controls = 控件
demo-controls-all = 全部
demo-controls-none = 仅限这一局
demo-hints = 提示
demo-on = 开
demo-off = 关
demo-accent = 强调色
demo-accent-pick = 选择颜色
demo-accent-about = 任意 CSS 颜色。
demo-accent-refused = 这不是颜色，已忽略。
demo-board = 你自己的盘面
demo-board-about = 用于游玩：MBF 十六进制码、ZiNi 链接或 Mines ID。
demo-puzzle = 你自己的谜题
demo-puzzle-about = 用于解题：一行局面文本，或通过“分享”得到的局面或谜题链接。
demo-relays = 中继
demo-relays-about = Nostr 中继，用英文逗号分隔。填写后，玩家就能邀请朋友。
demo-element = 自定义元素
demo-element-about = 它会随内容调整大小，并在对局开始和结束时通知你的网页。
demo-element-copy = 复制元素
demo-iframe = 普通 iframe
demo-iframe-about = 适用于不允许脚本的网站。游戏会适应你指定的尺寸。
demo-iframe-copy = 复制 iframe
places = 导航
place-play = 开玩
place-friends = 好友
place-you = 我的
advanced = 高级
talk = 对手说话
friends-about = 发个链接，在哪儿都能玩。无需账号，谁也偷看不了。
friends-invite = 邀请好友
friends-here = 本机双人
statistics-empty = 你对各个对手的胜场、经典模式的最佳时间和每日连续记录会显示在这里。
share-what = 分享内容
share-link = 链接
share-picture = 结果图片
daily-streak = 连续天数
daily-rival = 你的对手是{ $name }。
daily-puzzle-about = 一个局面，一次机会。
daily-puzzle-won = 一次就解出
daily-puzzle-lost = 首次未解出
daily-all-done = 今天的三项都完成了！
daily-past = { DAY($day) }，仅作练习。
daily-today = 今天
daily-calendar = 日历
daily-earlier = 上个月
daily-later = 下个月
daily-day = { DAY($day) }：3 项中赢了 { $count } 项
stage-won = 已胜
stage-lost = 已玩
stage-begun = 进行中
stage-untried = 未玩
learn-next = 你的下一步
learn-all-done = 课程全部学完了。做做谜题，保持手感吧。
rush = 谜题冲刺
rush-brief = 三分钟，三次失误。
rush-about = 在每个局面中找出一颗确定的雷。限时三分钟，失误三次即结束，题目会越来越难。
rush-start = 开始
rush-score = 得分：{ $count }
rush-best = 最高分：{ $count }
rush-record = 刷新最高分：{ $count }！
rush-lives = 剩余失误次数：{ $count }
rush-missed = 查看失误 { $number }
rush-slip = 失误了。结束后可以回看。
rush-time-up = 时间到。
rush-out = 失误三次。
puzzles-by-kind = 单一类型的谜题
star-all = 没用辅助，也没漏掉确定的雷！
talk-beginner-hello = 叽！刚才挖哪儿，我就啄哪儿。
talk-beginner-streak = 好多呀！是我找到的吗？叽！
talk-beginner-your-streak = 哇，这么多你是怎么找到的？
talk-beginner-regret = 哎呀，我啄了个大洞，对不对？
talk-beginner-ahead = 我领先啦！是我耶！叽叽！
talk-beginner-behind = 你超过我啦！你好聪明。
talk-beginner-near = 我只差一颗？真的吗？
talk-beginner-your-near = 你只差一颗了。叽呀！
talk-beginner-bomb = 轰！我等不及啦！
talk-beginner-won = 我赢了？我赢啦！再来，再来！
talk-beginner-lost = 你赢啦！真好玩。叽！
talk-easy-hello = 一次一个数字，别磨蹭！
talk-easy-streak = 蹦，蹦，蹦！真顺。
talk-easy-your-streak = 我的胡子呀！你可真快。
talk-easy-regret = 糟了，还没看就跳了。
talk-easy-ahead = 一蹦就领先啦！
talk-easy-behind = 你一下就蹦到我前头了。
talk-easy-near = 再蹦一下就到家。
talk-easy-your-near = 你只差一颗。哎哟，我的耳朵！
talk-easy-bomb = 没空挖了，接着！
talk-easy-won = 我先到洞口！再赛一场？
talk-easy-lost = 你跑得比我快，我心服口服。
talk-casual-hello = 嗯～这么多没人碰过的嫩草！
talk-casual-streak = 哼哼！满满一槽呢。
talk-casual-your-streak = 给我留点儿呀！
talk-casual-regret = 我拱好的泥坑，让你跳进去啦。
talk-casual-ahead = 猪鼻子领先！
talk-casual-behind = 你领先一个鼻子。哼哼。
talk-casual-near = 肚子刚好还装得下一颗。
talk-casual-your-near = 再吃一口，就是你的啦。
talk-casual-bomb = 一口吞下一整盘！
talk-casual-won = 真香！谁要再来一份？
talk-casual-lost = 你赢啦。不过这泥巴真舒服。
talk-medium-hello = 开灯。我一次看两个数字来挖。
talk-medium-streak = 挖着矿脉了。
talk-medium-your-streak = 你找着的这条矿脉可真肥。
talk-medium-regret = 那个空白格不该挖的。
talk-medium-ahead = 一条地道挖到了前头。
talk-medium-behind = 你挖到我前头了。接着干活。
talk-medium-near = 再来一颗，我就收工。
talk-medium-your-near = 再挖一颗，你就见天日了。
talk-medium-bomb = 矿工有时也得爆破。
talk-medium-won = 今天挖得不错。明天老时间？
talk-medium-lost = 向你脱安全帽致敬。挖得好。
talk-hard-hello = 概率我清楚，只挑最高的。
talk-hard-streak = 这一串利落。概率帮了忙。
talk-hard-your-streak = 哼。这一串不错。
talk-hard-regret = 那次开空亏了。哼。
talk-hard-ahead = 我领先。暂时。
talk-hard-behind = 你领先。记下了。
talk-hard-near = 还差一颗。我数过。
talk-hard-your-near = 你差一颗。我数过。
talk-hard-bomb = 全场概率最高。轰。
talk-hard-won = 账算对了。好棋。
talk-hard-lost = 输了。我得验算一遍。
talk-sharp-hello = 请吧？我可从不等待。
talk-sharp-streak = 小小打劫一回，见笑。
talk-sharp-your-streak = 哟，收获不小嘛。
talk-sharp-regret = 瞧我多粗心。不必客气。
talk-sharp-ahead = 那我就悄悄领先了。
talk-sharp-behind = 竟从我身边溜过去了。漂亮。
talk-sharp-near = 再来一颗，我便告辞。
talk-sharp-your-near = 只差一颗了？真叫人心跳。
talk-sharp-bomb = 这可是特意为你留的。
talk-sharp-won = 幸会。欢迎再来。
talk-sharp-lost = 比狐狸还精！佩服。
talk-expert-hello = 不必着急。老夫自是不急的。
talk-expert-streak = 耐心自有回报。
talk-expert-your-streak = 这一串颇见学问。
talk-expert-regret = 那次开空，是老夫失策。
talk-expert-ahead = 眼下是老夫领先。
talk-expert-behind = 阁下领先了。耐人寻味。
talk-expert-near = 老夫仅余一颗。
talk-expert-your-near = 阁下只欠一颗。咕。
talk-expert-bomb = 老夫以为，时机已到。
talk-expert-won = 好一场较量。还请再来。
talk-expert-lost = 今夜是阁下更有智慧。
talk-expert-waited = 一步等招。阁下请。
talk-master-hello = 鼻子就位。训练就是为了这个。
talk-master-streak = 嗅出了几颗。该领零食啦！
talk-master-your-streak = 你会是一只出色的探雷鼠。
talk-master-regret = 那次开空怪我。你捡得漂亮。
talk-master-ahead = 我领先一个鼻尖。
talk-master-behind = 你领先了。我的胡须直抖。
talk-master-near = 我还剩一颗要找。
talk-master-your-near = 再找一颗，你就成功了。
talk-master-bomb = 我更喜欢靠鼻子，不过这招也管用。
talk-master-won = 雷区作业完毕。辛苦了。
talk-master-lost = 你赢了专业选手。值得骄傲！
talk-master-waited = 这一步没透露什么。该你了。

## The speed coach, for Classic

speed = 速度
speed-working = 正在统计每步用时…
speed-parts = 时间花在哪里
speed-method = 每次停顿都按随后那一步最简单的推理方式归类。教练看不到你在看哪里。
part-one = 单个数字
part-pattern = { $pattern } 定式
part-set = 多个数字
part-count = 数雷
part-travel = 移动
part-flagging = 插旗
part-guess = 猜测
part-hunting = 寻找
practise-reading = 建议练习：{ $name }。这一项多花了约 { $time }。
practise-travel = 扫完一片再离开：在雷区来回移动浪费了约 { $time }。
practise-flagging = 只在要快开的地方插旗：其余的旗花了约 { $time }。
practise-guess = 没有确定的格子时，立刻就猜：犹豫浪费了约 { $time }。
practise-hunting = 卡住时，先挖简单的格子：放着简单的格子去别处找，浪费了约 { $time }。
practise-longer = 这局太短，看不出习惯。玩一局长些的，或者试试特训。
practise-evenly = 没有哪个习惯特别拖慢你，那就练习更快发现简单的格子吧。
speed-stalls = 最长的停顿
speed-stall = 第 { $move } 步 · { $time } · { $name }
stall-easy = 当时可以走星标格。
stall-nothing-easy = 这里没有简单的格子。
speed-map = 雷区各处用时
speed-pace = 节奏，最高 { NUMBER($rate, minimumFractionDigits: 1) } 3BV/s
speed-clicks = 点击
clicks-made = 实际点击
clicks-bbbv = 不插旗的最少次数（3BV）
clicks-zini = 用快开的最少次数估计（ZiNi）
wasted-flags = 没用于快开的旗
wasted-chords = 没挖开任何格子的快开
wasted-digs = 可由快开或开空省下的点击
speed-trends = 你最近几局经典模式中各定式用时的中位数。越低越快。
speed-trends-empty = 完成一局经典模式后，你在各定式上的用时会显示在这里。
drill = 特训
drill-of = 特训：{ $name }
drill-about = 在 { $count } 个局面中各挖开一个安全格，越快越好。每错一次加 { $seconds } 秒。
drill-median = 你的用时中位数是 { $time }。
drill-before = 上次特训的中位数是 { $time }。
drill-first = 再试一次，争取更快。
speed-race = 挑战此节奏
ghost = 经典模式的影子
ghost-off = 无
ghost-best = 我的最佳时间
ghost-replay = 所选回放
ghost-bar = 上方是你的进度，下方是影子的进度
