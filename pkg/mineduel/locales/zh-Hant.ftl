### Traditional Chinese. Model-made, and not checked by a native speaker.
###
### mine 地雷, square 格子 (格), field 雷區, board 盤面, flag 旗子 (to flag 插旗), dig 挖開,
### chord 快開, flood 連鎖, blank 空白格, sure mine 確定的地雷, safe square 安全格,
### waiting move 等待步, guess 猜 (猜測), rival 對手, hint 提示,
### review 覆盤, puzzle 謎題, daily 每日, relay 中繼站, Classic 經典, duel 對決, position 局面,
### closed 未開, hit 命中, miss 落空, chance 機率, minesweeper 踩地雷.
### bomb 炸彈 (never 地雷), throw 丟 (丟出), behind 落後.
###
### The usage is Taiwan's. A row is 橫列 and a column 直欄, or 列 and 欄 after a figure.
### 行 is only a line of text.

## The language

language-name = 繁體中文
language-direction = ltr
between-sentences = {""}

## Loading

page-title = 踩地雷對決
page-description = 對決版踩地雷，找到地雷就得分。和朋友或不作弊的電腦較量，也能玩經典踩地雷。免費、可離線、免註冊。
page-picture = 綠色雷區上的一場對決，找到的地雷分成橘、藍兩色。
retry = 重試
needs-script = 踩地雷對決需要 JavaScript，但這個瀏覽器已將它停用。
needs-server = 踩地雷對決需要網頁伺服器，瀏覽器無法直接從檔案執行。請在這個資料夾中執行「python3 -m http.server」，再開啟它顯示的網址。
needs-newer = 這個瀏覽器太舊了。踩地雷對決需要 Safari { $safari }、Chrome { $chrome }、Firefox { $firefox } 或更新的版本。
needs-part = 遊戲有部分內容無法載入，請檢查網路連線。
needs-stalled = 遊戲載入太久了，請檢查網路連線。
needs-webassembly = 遊戲需要 WebAssembly，但這個瀏覽器不支援或已將它停用。
needs-worker = 這個瀏覽器無法啟動遊戲的 Web Worker。
file-unreachable = 無法下載檔案 { $file }。
file-missing = 找不到檔案 { $file }（HTTP { $status }）。
file-stalled = 檔案 { $file } 的下載停住了，請檢查網路連線。
file-cut-short = 檔案 { $file } 不完整。
file-damaged = 檔案 { $file } 已損毀。
file-not-run = 無法載入檔案 { $file }。
python-not-started = Python 無法啟動：{ $cause }
numpy-not-imported = 無法匯入 numpy：{ $cause }
engine-fault = 遊戲引擎無法執行這項操作：{ $cause }
engine-stopped = 操作還沒完成，遊戲引擎就停止了。
engine-keeps-stopping = 遊戲引擎一再停止運作。

## Hints

hint-sure-mine = 有確定的地雷。
hint-safe-square = 有安全格。
hint-no-sure-mine = 沒有確定的地雷。
hint-can-wait = 沒有確定的地雷，但可以安全地讓出回合。
hint-some-flag-wrong = 有一面旗子插錯了。
hint-flag-wrong = 這面旗子插錯了。
hint-look =
    { $numbers ->
       *[other] 看看標出的數字。
    }
hint-look-and-count =
    { $numbers ->
       *[other] 看看標出的數字，再算算還剩幾顆地雷。
    }
hint-count = 算算還剩幾顆地雷。
hint-look-beside =
    { $numbers ->
       *[other] 最好的格子就在標出的數字旁邊。
    }
hint-look-away = 最好的格子不與任何數字相鄰。
hint-guess-forced = 沒有哪一格確定安全，只能猜了。
hint-too-tangled = 局面太複雜，無法計算，用簡單的規則也找不到安全格。
hint-wait = 挖開這一格，當作等待步。它是安全的，數字也已經推得出來，不會給對手任何資訊。
hint-pass = 挖開這個安全格來讓出回合：它是地雷的機率為 { PERCENT(0) }。
hint-best-guess = 猜這一格最好：它是地雷的機率為 { PERCENT($percent) }。
hint-best-guess-estimate = 猜這一格最好：它是地雷的機率估計為 { PERCENT($percent) }。
hint-hands-over = 平均會送給對手 { NUMBER($mines, minimumFractionDigits: 1) } 顆確定的地雷。
hint-hands-seldom = 很少會把地雷送給對手。
hint-hands-nothing = 幾乎不會把地雷送給對手。
hint-flood = 引發連鎖的機率為 { PERCENT($percent) }。
hint-harmless-flood = 多半會引發連鎖，但沒有害處。
hint-likelier = 最可能是地雷的格子（{ PERCENT($percent) }）一旦落空，會讓對手更有利。
hint-throw = 現在正是丟炸彈的時機。
hint-bomb = 丟向星號格。平均能找到 { NUMBER($mines, minimumFractionDigits: 1) } 顆地雷，而你還差 { $needed } 顆。
proof-number =
    { $side ->
        [left] 左邊的 { $number }
        [right] 右邊的 { $number }
        [upper] 上方的 { $number }
        [lower] 下方的 { $number }
       *[none] 數字 { $number }
    }
proof-one-mine = 數字 { $number } 周圍只有 { $number } 個未開格，所以這一格是地雷。
proof-one-more-mine = 數字 { $number } 還差 { $lacking } 顆地雷，周圍又只有 { $lacking } 個未開格，所以這一格是地雷。
proof-one-safe = 數字 { $number } 的地雷已經到齊，所以這一格安全。
proof-blank-safe = 空白格周圍沒有地雷，所以這一格安全。
proof-two-mine-met = { $far } 的地雷已經到齊，它周圍的未開格都安全。這樣一來，{ $near } 還差 { $lacking } 顆地雷，又只剩 { $lacking } 格，所以這一格是地雷。
proof-two-mine = { $near } 需要 { $lacking } 顆地雷，而它與{ $far } 共用的格子裡最多只能有 { $most } 顆，所以這一格是地雷。
proof-two-more-mine = { $near } 還差 { $lacking } 顆地雷，而它與{ $far } 共用的格子裡最多只能有 { $most } 顆，所以這一格是地雷。
proof-two-safe-full = { $far } 周圍只有 { $mines } 個未開格，一定是地雷。這樣一來，{ $near } 的地雷就到齊了，所以這一格安全。
proof-two-safe-inside =
    { $lacking ->
       *[other] { $far } 的地雷不論在哪裡，都緊鄰{ $near }。
    }這樣一來，{ $near } 的地雷就到齊了，所以這一格安全。
proof-two-safe = 在不與{ $near } 相鄰的格子裡，{ $far } 最多只能有 { $room } 顆地雷，因此兩者共用 { $lacking } 顆。這樣一來，{ $near } 的地雷就到齊了，所以這一格安全。
proof-others-mine = 看這一格旁邊的 { $number }：其他標出的數字排除了它周圍的一些格子，剩下的必須全是地雷，所以這一格是地雷。
proof-others-safe = 看這一格旁邊的 { $number }：其他標出的數字已指出它的地雷都在哪裡，所以這一格安全。
proof-set-mine = 如果這裡沒有地雷，標出的 { $numbers } 個數字就無法同時成立，所以這一格是地雷。
proof-set-safe = 如果這裡有地雷，標出的 { $numbers } 個數字就無法同時成立，所以這一格安全。
proof-granted = 從數字已能確定 { $mines } 顆地雷的位置，還剩 { $left } 顆。
proof-all-placed = 從數字已能確定所有地雷的位置，所以這一格安全。
proof-all-found = 所有地雷都找到了，所以這一格安全。
proof-all-needed = 剩下的 { $left } 顆地雷剛好佔滿所有未開格，所以這一格是地雷。
proof-count-mine =
    { $numbers ->
       *[other] 受限於標出的數字，其他地方放不下剩下的 { $left } 顆地雷，所以這一格是地雷。
    }
proof-count-safe =
    { $numbers ->
       *[other] 剩下的 { $left } 顆地雷全在標出的數字周圍，所以這一格安全。
    }
proof-exact-count-mine =
    { $numbers ->
       *[other] 如果這裡沒有地雷，剩下的 { $left } 顆地雷怎麼擺都不符合標出的數字，所以這一格是地雷。
    }
proof-exact-count-safe =
    { $numbers ->
       *[other] 如果這裡有地雷，剩下的 { $left } 顆地雷怎麼擺都不符合標出的數字，所以這一格安全。
    }
proof-pattern = 這就是 { $pattern } 定式。

## Reviews

verdict-flag = 插旗
verdict-unflag = 拔旗
verdict-chord = 快開
verdict-first-dig = 第一步
verdict-safe = 安全
verdict-provable-mine = 推得出的地雷
verdict-needless-guess = 不必要的猜測
verdict-forced-guess = 不得不猜
verdict-guess = 猜測
verdict-sure-mine = 確定的地雷
verdict-best = 最佳
verdict-good = 好棋
verdict-inaccuracy = 欠佳
verdict-mistake = 失誤
verdict-blunder = 嚴重失誤
verdict-decided = 勝負大致已定
verdict-too-tangled = 太複雜，無法評斷
review-opened-nothing = 這一步沒有挖開任何格子。
review-proved = 從數字就推得出來。
review-dug-mine = 這一格一定是地雷。
review-chorded-mine = 這次快開挖到了一定是地雷的格子。
review-odds = 這一格是地雷的機率為 { PERCENT($percent) }。
review-chord-odds = 這次快開踩到地雷的機率為 { PERCENT($percent) }。
review-chord-doomed = 這個數字旁邊的旗子不可能全對，所以快開一定會踩到地雷。
review-odds-estimate = 這一格是地雷的機率估計為 { PERCENT($percent) }。
review-known-safe = 這一步挖開已知的安全格，讓出了回合。
review-waited = 這是等待步：讓出回合，又不給對手任何資訊。
review-nothing-safe = 當時沒有哪一格確定安全。
review-missed =
    { $mines ->
        [1] 這一步漏掉了星號格上那顆確定的地雷。
       *[other] 這一步漏掉了 { $mines } 顆確定的地雷，星號格就是其中之一。
    }
review-cost = 平均而言，這一步讓勝率從 { PERCENT($before) } 降到 { PERCENT($after) }。
review-star-safe = 星號格是安全的。
review-star-best-guess = 猜星號格最好，它是地雷的機率為 { PERCENT($percent) }。
review-star-proved = 從標出的數字就推得出來。
review-star-counted = 從剩餘地雷數就推得出來。
review-mine-proved = 從標出的數字就能推出那顆地雷。
review-hit-mine = 這一步踩到了地雷。
review-found-mine = 這一步找到了地雷。
review-bomb-found =
    { $mines ->
        [0] 炸彈沒有找到地雷。
       *[other] 炸彈找到了 { $mines } 顆地雷。
    }
review-bomb-odds = 炸彈丟在那裡，平均能找到 { NUMBER($mines, minimumFractionDigits: 1) } 顆地雷。
review-bomb-missed = 這一步本該丟炸彈。丟向星號格，平均能找到 { NUMBER($mines, minimumFractionDigits: 1) } 顆地雷。
review-bomb-elsewhere = 丟向星號格會更好。
review-bomb-early = 留著炸彈、挖開星號格會更好。
review-handed = 這一步把標出的 { $mines } 顆地雷送給了對手。
review-flood-handed = 這一步連鎖挖開了淺色區域，把標出的 { $mines } 顆地雷送給了對手。
review-flood-harmless = 這一步連鎖挖開了淺色區域，但沒有送出地雷。
review-hit-but = 這一步找到了地雷，但那裡要是開出 { $number }，就會把標出的 { $mines } 顆地雷送給對手。
review-missed-but = 這一步沒有送出地雷，但那裡要是開出 { $number }，就會把標出的 { $mines } 顆地雷送給對手。
why-wait = 星號格是等待步，不會給對手任何資訊。
why-guess-first = 這時等待還太早：星號格有 { PERCENT($percent) } 的機率是地雷，值得一猜。
why-keep-wait = 星號格同樣能讓出回合，還不必用掉等待步。
why-pass = 不如挖開安全的星號格，讓出回合。
why-likelier = 星號格更可能是地雷：{ PERCENT($starred) } 對 { PERCENT($played) }。
why-less-likely = 星號格比較好，雖然它是地雷的機率較低：{ PERCENT($starred) } 對 { PERCENT($played) }。
why-not-likeliest = 最可能是地雷的格子（{ PERCENT($percent) }）一旦落空，會讓對手更有利。
why-handed = 圓圈格平均送出 { NUMBER($played, minimumFractionDigits: 1) } 顆確定的地雷，星號格只送出 { NUMBER($starred, minimumFractionDigits: 1) } 顆。
why-leak = 圓圈格有 { PERCENT($played) } 的機率送出確定的地雷，星號格只有 { PERCENT($starred) }。
why-leak-alone = 圓圈格有 { PERCENT($played) } 的機率送出確定的地雷，星號格則幾乎不會。
why-flood = 圓圈格有 { PERCENT($percent) } 的機率引發連鎖，屆時會送出約 { $mines } 顆地雷。
why-beside-mine = 星號格緊鄰已找到的地雷，不可能引發連鎖。
why-no-flood = 星號格幾乎不可能引發連鎖。
why-less-flood = 星號格引發連鎖的機率只有 { PERCENT($percent) }。
why-floods = 圓圈格引發連鎖的機率為 { PERCENT($played) }，星號格為 { PERCENT($starred) }。
why-next-guess = 圓圈格落空後，對手猜中的機率約為 { PERCENT($played) }；星號格落空後則只有 { PERCENT($starred) }。
why-last-wait = 圓圈格落空後，對手更容易拿到最後一個等待步。
why-later = 星號格留給對手的局面比較難猜。
why-rival-close = 對手當時只差 { $mines } 顆地雷就贏了。
why-behind = 當時以 { $own }:{ $rival } 落後，應該更大膽一點。
why-ahead = 當時以 { $own }:{ $rival } 領先，不送出地雷最重要。
story-flood = 連鎖送出了 { $mines } 顆地雷。
story-miss = 落空送出了 { $mines } 顆地雷。
story-left-behind = 把 { $mines } 顆確定的地雷留給了對手。
story-turn-passed = 這一步落空，換對手來猜。
story-bad-luck = 只是運氣不好。
story-risky-and-unlucky = 走得冒險，運氣也不好。
story-avoidable = 原本有更好的走法。
story-lucky-guess = 機率只有 { PERCENT($percent) }，卻幸運猜中了地雷。
story-good-guess = 以 { PERCENT($percent) } 的機率猜中了地雷。
story-lucky-run = 這一回合手氣很好，猜中了 { $guesses } 次。
story-fell = 勝率從 { PERCENT($before) } 降到了 { PERCENT($after) }。
story-rose = 勝率從 { PERCENT($before) } 升到了 { PERCENT($after) }。
story-first-dig = 毫無線索，第一步就踩到了地雷。
story-proved-mine = 這一步踩到了從數字已能推出的地雷。
story-wrong-flag = 從數字已能看出有一面旗子插錯了，這次快開卻相信了它。
story-needless-hit = 原本不必猜，卻冒著 { PERCENT($percent) } 的風險去猜，踩到了地雷。當時另有一格確定安全。
story-needless = 原本不必猜，卻冒了 { PERCENT($percent) } 的風險，幸好沒事。當時另有一格確定安全。
story-guess-hit = 沒有哪一格確定安全，冒著 { PERCENT($percent) } 的風險一猜，踩到了地雷。
story-guess-survived = 沒有哪一格確定安全，冒著 { PERCENT($percent) } 的風險一猜，躲過了地雷。
story-better-guess = 原本有更好的猜法。
story-scoring-flood =
    { $squares ->
        [1] 這一步拿下了 { $squares } 格。
       *[other] 一次連鎖拿下了 { $squares } 格。
    }
story-even = 這一局沒有哪一步單獨左右了勝負。
totals-nothing = 沒有可以評分的決策。
totals-faultless =
    { $moves ->
        [1] 唯一的一次決策沒有問題。
       *[other] { $moves } 次決策都沒有問題。
    }
totals-faults =
    { $moves } 次決策中，{ $mistakes ->
        [0] 沒有失誤
       *[other] { $mistakes } 次失誤
    }{ $inaccuracies ->
        [0] 。
       *[other] ，{ $inaccuracies } 次欠佳。
    }
totals-luck-duel = 猜中了 { $hits } 顆地雷，運氣普通的話是 { NUMBER($expected, minimumFractionDigits: 1) } 顆。
totals-luck-classic =
    { $guesses ->
        [1] 唯一的一次猜測不踩到地雷的機率為 { PERCENT($percent) }。
       *[other] { $guesses } 次猜測都不踩到地雷的機率為 { PERCENT($percent) }。
    }

## Guessing in Classic

guess-estimate = 這一格是地雷的機率最低，估計為 { PERCENT($percent) }。
guess-safest = 這一格是地雷的機率最低，為 { PERCENT($percent) }。
guess-little-riskier = 這一格比最安全的格子稍微危險一點：是地雷的機率為 { PERCENT($percent) }，最低則是 { PERCENT($lowest) }。
guess-riskier = 這一格比最安全的格子危險：是地雷的機率為 { PERCENT($percent) }，最低則是 { PERCENT($lowest) }。
guess-fifty-fifty = 這是挖開其他格子也解不開的二選一，不如現在就猜。
guess-safe-or-fifty-fifty = 這一格是地雷的機率為 { PERCENT($percent) }。它若不是安全格，就屬於挖開其他格子也解不開的二選一，不如現在就猜。
guess-pocket = 這一小塊區域從外面得不到任何線索，不如現在就解決：從這一格下手，清完的機率最高。
guess-lively = 最安全的格子只可能開出一種數字，無法帶來新資訊。
guess-averts = 現在挖開它，有機會避免之後的二選一。
guess-next = 如果它安全，接下來應該比較好走。
guess-reveals = 如果它安全，開出的數字應該能帶來更多資訊。
guess-sure-progress = 如果它安全，就一定能再推出一個安全格。
guess-progress = 如果它安全，有 { PERCENT($percent) } 的機率能再推出一個安全格。
guess-endgame = 依最佳走法，它的勝率為 { PERCENT($percent) }，沒有更好的格子了。
guess-star-odds = 星號格是地雷的機率為 { PERCENT($percent) }。
guess-star-safer = 星號格比較安全：它是地雷的機率為 { PERCENT($percent) }。
guess-star-endgame = 依最佳走法，星號格的勝率為 { PERCENT($starred) }，圓圈格為 { PERCENT($played) }。
guess-star-pocket = 依最佳走法，星號格清完這一小塊區域的機率為 { PERCENT($starred) }，圓圈格為 { PERCENT($played) }。
guess-star-narrowly = 依最佳走法，星號格的勝率高出一點點。
guess-star-lively = 圓圈格只可能開出一種數字，無法帶來新資訊。
guess-star-progress = 如果安全，星號格有 { PERCENT($starred) } 的機率再推出一個安全格，圓圈格為 { PERCENT($played) }。
guess-star-next = 挖星號格，接下來通常比較好走。
guess-star-averts = 挖星號格，有機會避免之後的二選一。
guess-star-reveals = 星號格的數字通常能帶來更多資訊。

## Refusals

fault = 發生錯誤：{ $cause }
refused-grid-size = 每一邊必須是 1 到 { $most } 格，不能是 { $size }。
refused-off-grid = 格子 { $square } 在 { $size } 的雷區之外。
refused-game-name = 遊戲必須是 duel 或 classic，不能是 { $given }。
refused-duel-field = 對決的雷區必須是 { ANY($names) }，不能是 { $given }。
refused-field-sides = 雷區的欄數和列數必須在 { $least } 到 { $most } 之間。
refused-field-mines = { $size } 的雷區必須有 1 到 { $most } 顆地雷。
refused-classic-field = 經典模式的雷區必須是 { ANY($names) }，或 30x16/99 這樣的尺寸，不能是 { $given }。
refused-level-name = 難度必須是 { ANY($names) }，不能是 { $given }。
refused-nothing-closed = 沒有可以挖的未開格了。
refused-game-over = 遊戲已結束。
refused-off-field = 這一格在雷區之外。
refused-chord-for-two = 雙人遊戲中不能快開。
refused-chord-closed = 格子 { $square } 還沒挖開，不能快開。
refused-already-open = 格子 { $square } 已經挖開了。
refused-flagged = 格子 { $square } 上插著旗子。
refused-duel-flags = 對決中不能插旗或快開。
refused-no-bombs = 這一局沒有炸彈。
refused-not-behind = 只有落後的一方才能丟炸彈。
refused-bomb-thrown = 每方每局只有一枚炸彈，這一枚已經丟出了。
refused-bomb-nothing-closed = 炸彈範圍內必須有未開的格子。
refused-players = 玩家人數必須是 1 或 2，不能是 { $players }。
refused-first-side = 編號 { $side } 的一方不能先走。
refused-even-mines = 對決的地雷數必須是奇數。
refused-start-without-layout = 指定起始格時，必須提供地雷的分布。
refused-layout-mines = 分布中的地雷數與雷區的 { $mines } 顆不符。
refused-all-mines = 每一格都是地雷，沒有可以挖的格子。
refused-start-unsafe = 起始格必須是雷區內的安全格。
refused-too-dense = { $size } 的雷區放 { $mines } 顆地雷太密了，無法產生免猜盤面。
refused-impossible-number = 沒有任何地雷分布符合 { $square } 的數字。
refused-impossible-numbers = 沒有任何地雷分布符合 { $square } 周圍的數字。
refused-impossible-count = { $mines } 顆地雷怎麼擺都不符合這些數字。
refused-too-complex = 這個局面中互相牽連的分布太多，無法計算。
refused-link-too-long = 這個連結太長，不可能是一局遊戲。
refused-link-no-game = 這個連結中沒有踩地雷對決的對局。
refused-link-cut = 這個連結不完整。
refused-record-too-long = 這份對局紀錄太長，超過了 { $most } 個字元。
refused-not-record = 這不是踩地雷對決的對局紀錄。
refused-record-newer = 這場對局來自較新版本的踩地雷對決。
refused-record-altered = 這份對局紀錄不完整或被更改過。
refused-record-level = 有電腦參與的對局紀錄必須註明難度，其他紀錄則不能註明。
refused-record-moves = 無法讀取這份對局紀錄中的走法。
refused-position-type = 局面必須是文字，不能是 { $type }。
refused-position-found = 各列共有 { $found } 顆已找到的地雷，但雷區只有 { $mines } 顆。
refused-position-sum = 比數 { $score } 的總和與已找到的 { $found } 顆地雷不符。
refused-position-parts = 局面應有四個部分，即 COLSxROWS MINES MOVER:RIVAL 列/列/...，而不是 { $parts } 個。
refused-position-square = 第 { $row } 列中有 { $given }，但格子只能是 .、* 或 0 到 8。
refused-position-rows = 依尺寸應有 { $rows } 列，但局面中有 { $given } 列。
refused-position-row = 第 { $row } 列有 { $given } 格，但依尺寸應有 { $cols } 格。
refused-position-size = 尺寸必須寫成 COLSxROWS，不能是 { $given }。
refused-position-mines = 地雷數必須是整數，不能是 { $given }。
refused-position-score = 比數必須寫成 MOVER:RIVAL，不能是 { $given }。
refused-position-bombs = 炸彈必須寫成 bombs=1:0 的格式，每方為 1 或 0，不能是 { $given }。
refused-not-text = 這不是 UTF-8 或 UTF-16 文字。
refused-on-line = 第 { $line } 行：{ $problem }
refused-board-too-large = 內容超過 1 MB，盤面不可能這麼大。
refused-board-empty = 輸入的內容是空的，沒有盤面。
refused-board-format = 文字 { $given } 不是可以讀取的盤面、局面或連結。
refused-board-picture = 這是圖片，無法從中讀取盤面。
refused-board-foreign = 這是其他類型的檔案，不是盤面或局面。
refused-replay-format = 無法讀取 { $format } 重播，只支援 AVF、EVF 和 RMV。
refused-replay-large = 這個重播太大，超過了 { $most } MB。
refused-replay-cut = 這個 { $format } 重播不完整。
refused-replay-damaged = 這個 { $format } 重播已損毀。
refused-replay-newer = 這個 { $format } 重播的版本太新，無法讀取。
refused-replay-rules = 這個重播記為獲勝，但依經典規則，其中的點擊無法獲勝。
refused-replay-variant = 這個重播來自遞迴模式，無法讀取。
refused-typed-square = 第 { $row } 列中的 { $given } 不代表格子。請使用 0 到 8，並以 x 代表未開格，F 代表旗子，* 代表地雷。
refused-typed-ragged = 第 { $row } 列有 { $given } 格，其他列卻有 { $cols } 格。
refused-typed-gaps = 第 { $row } 列中有空隙，無法確定是不是格子。空白格請寫 0。
refused-typed-blank-or-closed = 第 { $row } 列中的 { $given } 可能是空白格，也可能是未開格。空白格請寫 0。
refused-typed-number = 第 { $row } 列第 { $column } 欄的 { $number } 與周圍的地雷數不符。
refused-typed-labels = 從第 1 列起遞增的數字可能是編號，也可能是格子。請將橫列和直欄都加上編號，或是都不加。
refused-typed-two = 第 { $line } 行似乎是第二個盤面的開頭。請一次只輸入一個，中間不要有空行。
refused-typed-totals = 這裡出現了兩個地雷總數：{ $one } 和 { $other }。
refused-typed-large = 內容太大了，文字盤面的列數和欄數最多為 { $most }。
refused-no-total = 請填入雷區總共有幾顆地雷。
refused-record-case = 這個連結的字母大小寫在傳送途中被改掉了，因此無法讀取。請對方再傳一次連結。
refused-analysis-missing = 這個連結缺少代表局面的 analysis=，可能不完整。
refused-analysis-digit = 這個連結的 analysis= 中有 { $given }，但只能使用 0-9、a-z 和 A-Z。
refused-analysis-length = 這個連結的 analysis= 不完整或已損毀：格數與尺寸不符。
refused-analysis-number = 這個連結的 analysis= 已損毀：其中有大於 8 的數字。
refused-address-short = 這個連結的 m= 不完整：{ $size } 需要 { $wanted } 位數，實際為 { $given } 位數。
refused-address-long = 這個連結的 m= 太長：{ $size } 需要 { $wanted } 位數，實際為 { $given } 位數。
refused-address-twice = 這個連結中 { $name }= 出現了兩次。
refused-address-no-size = 這個連結缺少代表盤面尺寸的 b=。
refused-address-no-mines = 這個連結缺少代表地雷的 m=，可能不完整。
refused-address-digit = 這個連結的 m= 中有 { $given }，但只能使用 0-9 和 a-v。
refused-address-size = 這個連結的 b= 必須是 1、2、3，或是寬和高，不能是 { $given }。
refused-mbf-short = 這不是 MBF，或是內容不完整：{ $mines } 顆地雷需要 { $wanted } 個位元組，實際為 { $given } 個。
refused-mbf-long = 這不是 MBF，或是內容太長：{ $mines } 顆地雷需要 { $wanted } 個位元組，實際為 { $given } 個。
refused-hex-digit = 字元 { $given } 不是十六進位數字。
refused-hex-pairs = MBF 十六進位碼的每個位元組需要兩位數。
refused-hex-half-byte = 這段 MBF 十六進位碼不完整：結尾只有半個位元組。
refused-mbf-head = 這個 MBF 不完整：缺少尺寸或地雷數。
refused-mbf-twice = 這個 MBF 把 { $square } 的地雷列出了兩次。
refused-mine-file-square = 字元 { $given } 不代表格子，請使用 0-8、H 或 F。
refused-mine-file-row = 這一列有 { $given } 格，應為 { $cols } 格。
refused-mine-file-short = 局面應有 { $rows } 列，卻只有 { $given } 列。
refused-mine-file-long = 檔頭寫的是 { $rows } 列，後面卻還有內容。
refused-mines-unmarked = 這個局面沒有標出所有地雷，不是完整的盤面。
refused-tatham-short = 這個 Mines ID 不完整：需要 { $wanted } 位數，實際為 { $given } 位數。
refused-tatham-long = 這個 Mines ID 太長：需要 { $wanted } 位數，實際為 { $given } 位數。
refused-tatham-no-layout = 這個 Mines ID 不含地雷的分布，請在挖了第一步之後再複製遊戲 ID。
refused-tatham-ending = 這個 Mines ID 的結尾必須依序是 X,Y、m 或 u、十六進位數字。
refused-tatham-start = 這個 Mines ID 的起始格 { $square } 上有地雷。
refused-no-mine-left = 已經沒有地雷可找了。
refused-no-safe-left = 已經沒有安全格可找了。
refused-bad-value = { $name } 的值遺失或已損毀。
refused-too-many-moves = 這一局的步數太多，無法儲存。
refused-record-illegal = 這份對局紀錄中有違反規則的走法。{ $cause }
refused-not-now = 目前無法執行這項操作。
refused-no-help = 這一局不能使用輔助。
refused-game-gone = 那一局已不再儲存於這裡。
refused-retry-nothing = 遊戲到這一步已經結束，請退回去再試。
refused-boards-many = 其中有 { $count } 個盤面，請一次只開啟一個。
refused-import-large = 這個檔案太大，不可能是踩地雷對決的資料。
refused-import-foreign = 這不是踩地雷對決的資料檔，或是檔案不完整。
refused-import-newer = 這個檔案來自較新版本的踩地雷對決。
refused-import-damaged = 沒有匯入任何內容：檔案中的「{ $name }」已損毀。
file-unreadable = 無法讀取這個檔案。

## Choosing a game

choose-game = 模式
choose-players = 對手
choose-field = 雷區
choose-level = 對手
choose-boards = 盤面
choose-names = 名字
game-duel = 對決
game-classic = 經典
about-duel = 比對手找到更多地雷。
about-classic = 清完雷區，別踩到地雷。
opponent-computer = 電腦
opponent-none = 無
about-friend = 在這部裝置上輪流玩。
about-field = { $cols }×{ $rows }，{ $mines } 顆地雷。
# Both games share field-medium, so the duel's sizes take Classic's three names.
field-small = 初級
field-medium = 中級
field-big = 高級
field-easy = 初級
field-hard = 高級
field-daily = 每日
field-imported = 匯入
field-custom = 自訂
field-size = { $cols }×{ $rows }/{ $mines }
field-no-guess = { $field }·免猜
level-easy = 簡單
level-medium = 普通
level-hard = 困難
level-expert = 專家
level-master = 大師
level-beginner = 入門
level-casual = 休閒
level-sharp = 精明
rival-beginner = 小雞
rival-easy = 兔子
rival-casual = 小豬
rival-medium = 鼴鼠
rival-hard = 獾
rival-sharp = 狐狸
rival-expert = 貓頭鷹
rival-master = 老鼠
about-beginner = 總在上一步附近啄。
about-casual = 看到大片草地就忍不住。
about-sharp = 很少露出破綻，從不等待。
chip-size = { $cols }×{ $rows }
stars-earned = 星星：{ $count }/{ $most }
stars-about = 獲勝得一顆星，不用輔助得兩顆，再加上沒漏掉確定的地雷得三顆。
leaving-loses = 離開這場計分對局改玩別局，在你下完之前都會記為落敗。
about-easy = 一次只看一個數字。
about-medium = 會比較兩個數字。
about-hard = 總是選機率最高的。
about-expert = 等你失手。
about-master = 受過找地雷的訓練。
your-rating = 你的等級分
stars-of = 共 { $most } 顆星
boards-ordinary = 一般
boards-no-guess = 免猜
about-ordinary = 偶爾需要猜。
about-no-guess = 只靠推理就能清完雷區。
choose-bombs = 炸彈
bombs-off = 無炸彈
bombs-on = 有炸彈
about-bombs-off = 每顆地雷都要靠挖來找。
about-bombs-on = 每方有一枚炸彈，落後時可以丟出。
with-bombs = { $name }（有炸彈）
chip-daily = 每日 #{ NUMBER($number, useGrouping: 0) }
chip-position = 局面
chip-practice = 練習
change-game = 選擇新遊戲
daily = 每日
daily-board = 每日 #{ NUMBER($number, useGrouping: 0) }：玩今日盤面
daily-result = 每日 #{ NUMBER($number, useGrouping: 0) }：查看今日成績
columns = 直欄
rows = 橫列
mines = 地雷數
play = 開始
address-unknown = 這個連結指定的 { $name } 是「{ $asked }」，已改用 { $instead }。
title-against = 與{ $name }的對決 · { $field }
title =
    { $game ->
        [duel] 雙人對決（{ $field }）
       *[classic]
            { $players ->
                [2] 雙人經典（{ $field }）
               *[1] 經典（{ $field }）
            }
    }

## Playing

name-you = 你
name-sender = 朋友
name-orange = 橘方
name-blue = 藍方
name-first = 玩家1
name-second = 玩家2
name-given = { $name }
turn =
    { $who ->
        [you] 輪到你了
       *[named] 輪到{ $name }了
    }
solo-start = 挖開一格即可開始
solo-goal = 挖開所有安全格
goal-duel = 找到 { $mines } 顆地雷。命中可再走。
goal-for-two = 每格得一分，踩到地雷就輸。
goal-solo = 數字代表周圍的地雷數。
goal-safe-start = 第一步一定安全。
goal-go-on = 從已挖開的區域繼續。
goal-unsafe = 小心：第一步就可能踩到地雷。
goal-practice = 練習：不計最佳時間。
tip-start = 要找的就是地雷！先找到 { $mines } 顆的一方獲勝。數字表示周圍的地雷數。
tip-hit = 是地雷！得一分，還能再走一步。
tip-miss = 這裡沒有地雷，換對手走。數字代表它周圍的地雷數，而對手可以先利用它。
tip-flood = 空白格周圍沒有地雷，所以會連鎖挖開一整片。因此曝光的地雷就歸下一位玩家了。
tip-flag = 長按或按右鍵，在地雷上插旗。點一下旗子已插齊的數字，就能挖開其餘格子。
turns = 回合
turn-mines = { $name }：{ $mines } 顆地雷
turn-miss =
    { $mines ->
        [0] { $name }：開出 { $number }
       *[other] { $name }：{ $mines } 顆地雷，接著開出 { $number }
    }
turn-flood =
    { $mines ->
        [0] { $name }：連鎖
       *[other] { $name }：{ $mines } 顆地雷，接著連鎖
    }
turn-blast = { $name }：踩到地雷
turn-bomb =
    { $mines ->
        [0] { $name }：丟了炸彈，沒有地雷
       *[other] { $name }：炸出 { $mines } 顆地雷
    }
bomb = 炸彈
bomb-held = 有炸彈，但沒有落後
bomb-ready = 可以丟炸彈
bomb-thrown = 已丟出炸彈
aim-start = 選一個格子作為炸彈的目標。
aim-confirm = 已瞄準第 { $row } 列第 { $column } 欄。再按一次該格就會丟出。
tip-bomb = 你落後了，可以丟炸彈。能一舉獲勝時丟，效果最好。
mute = 靜音
learn = 學習
panel = 指導與訊息
paused = 已暫停
loading = 載入中
loading-master = 正在載入大師
thinking = 思考中…
first-dig-safe = 隨意挖一格：第一步一定安全。
searching = 正在尋找免猜盤面…
ordinary-board = 一般盤面
minefield = 雷區
score-bar = 比數
mines-left = 剩餘地雷
best-time = 最佳時間
time = 時間
new-game = 新遊戲
pause = 暫停
resume = 繼續
dig = 挖開
flag = 插旗
chord = 快開
hint = 提示
show-hint = 揭曉
close-hint = 關閉提示
chances = 在雷區上顯示機率
chances-exact = 各格是地雷的機率（百分比）。
chances-estimated = 各格是地雷的估計機率（百分比）。
chances-elsewhere = 沒有標示數值的未開格：每格 { PERCENT($percent) }。
enlarge = 放大雷區
fit = 顯示整個雷區
cancel = 取消
close = 關閉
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
        [you] 你贏了 { $own }:{ $rival }
       *[named] { $name }贏了 { $own }:{ $rival }
    }
won-anyway =
    { $who ->
        [you] 你贏了
       *[named] { $name }贏了
    }
you-resigned = 你認輸了
unfinished = { $own }:{ $rival } 時中止
lost = 你輸了 { $own }:{ $rival }
drawn = 平手 { $own }:{ $rival }
solo-won = 過關：{ $time }
best-time-set = 最佳時間：{ $time }！
solo-lost =
    { $who ->
        [you] 你踩到地雷了
       *[named] 踩到地雷了
    }
result-best = 你的最佳時間是 { $best }。
result-no-time = 第一步就清完了雷區，不計最佳時間。
result-lasted = 花了 { $time }。
result-blast = { $name }踩到了地雷。
result-series = 總戰績：{ $first } { $wins } 勝，{ $second } { $others } 勝。
daily-next = { $hours } 小時 { $minutes } 分鐘後更新盤面。
onward-try = 試試{ $name }
onward-next = 下一位：{ $name }
result-rating = 等級分 { NUMBER($before, useGrouping: 0) } → { NUMBER($after, useGrouping: 0) }。
star-unaided = 不用輔助獲勝，可得第二顆星。
star-flawless = 拿下每顆確定的地雷，可得第三顆星。
lesson-offer = 課程：{ $name }
onward-daily =
    { $game ->
        [duel] 每日對決
       *[classic] 每日經典
    }
caveat-known = 練習局。
caveat-assisted = 用過輔助。
measure-3bv = 3BV { $whole }
measure-3bv-part = 3BV { $solved }/{ $whole }
measure-rate = { NUMBER($rate, minimumFractionDigits: 2, maximumFractionDigits: 2) } 3BV/s
measure-clicks = 點擊 { $count } 次
measure-efficiency = 效率 { PERCENT($percent) }
play-again = 再玩一局

## Spoken to those who cannot see the field

square = { $content }，第 { $row } 列，第 { $column } 欄
square-with-chance = { $content }，地雷機率 { PERCENT($percent) }，第 { $row } 列，第 { $column } 欄
square-closed = 未開
square-flag = 旗子
square-query = 問號
square-wrong-flag = 插錯的旗子
square-orange = 橘方的地雷
square-blue = 藍方的地雷
square-mine = 地雷
square-exploded = 爆炸的地雷
square-blank = 空白格
square-number = { $number }
heard-mine =
    { $who ->
        [you] 你在第 { $row } 列第 { $column } 欄找到了地雷。
       *[named] { $name }在第 { $row } 列第 { $column } 欄找到了地雷。
    }
heard-safe =
    { $who ->
        [you] 你挖開了第 { $row } 列第 { $column } 欄：{ $number }。
       *[named] { $name }挖開了第 { $row } 列第 { $column } 欄：{ $number }。
    }
heard-flood = 第 { $row } 列第 { $column } 欄附近挖開了 { $count } 格。
heard-blast = 第 { $row } 列第 { $column } 欄的地雷爆炸了。
heard-bomb =
    { $who ->
        [you] 你朝第 { $row } 列第 { $column } 欄丟出了炸彈。
       *[named] { $name }朝第 { $row } 列第 { $column } 欄丟出了炸彈。
    }
heard-nothing = 沒有挖開任何格子。
heard-score = { $first } 比 { $second }。
heard-flag = 已在第 { $row } 列第 { $column } 欄插旗。
heard-unflag = 已拔掉第 { $row } 列第 { $column } 欄的旗子。
heard-left = 還剩 { $count } 顆地雷。
heard-marked = 已標出：第 { $row } 列第 { $column } 欄。

## Notices

dealt = 新的一局開始了。
bring-back = 找回
challenge = 挑戰：同樣的雷區，同樣的開局。
board-opened = 已開啟盤面。
replay-opened = 已開啟重播：{ $time } · { $cleared } · { $clicks }
ended-elsewhere = 這一局已在另一個分頁中結束，在這裡繼續只算練習。
daily-practice = 今天的第一次機會已經用掉了，這一局只算練習。盤面會在 UTC 午夜更新。
daily-turned = 新的一天，每日盤面更新了。
daily-stale = 這是{ DAY($day) }的每日盤面。
daily-todays = 今日盤面
daily-elsewhere = 今日盤面正在另一個分頁中進行。
storage-blocked = 這個瀏覽器不允許本站儲存資料，離開後不會保留對局和成績。
storage-full = 儲存空間已滿，離開後不會保留新的對局和成績。
storage-damaged = 部分儲存的資料已損毀。這些資料仍會保留，也會一併匯出，但不會使用。
storage-newer = 部分資料是由較新版本的踩地雷對決儲存的。這些資料仍會保留，但這裡不會使用。
offline-ready = 現在可以離線玩了。
offline-no-room = 可用空間不足，無法儲存遊戲供離線使用。
update-no-room = 可用空間不足，放不下新版本。
update-ready = 新版本已就緒，從下一局開始生效。
update-would-lose = 新版本已就緒，但更新後這個瀏覽器不會保留你的對局和成績。
update-now = 仍要更新

## Stepping through a review

review = 覆盤
reviewing = 正在覆盤…
review-move = 第 { $move }/{ $moves } 步
review-move-by = 第 { $move }/{ $moves } 步：{ $name }
review-place = 第 { $row } 列第 { $column } 欄
review-star = 星號：第 { $row } 列第 { $column } 欄
review-side = { $name }：
summary = 摘要
summary-accuracy = 準確率
summary-pending = …
summary-points = 轉捩點
summary-move = 第 { $move } 步。
summary-move-by = 第 { $move } 步：{ $name }。
summary-start = 逐步查看
learn-from-mistakes = 從失誤中學習
review-slider = 步數
review-progress = 已覆盤的步數
previous-move = 上一步
next-move = 下一步
next-mistake = 下一個失誤
retry-here = 從這裡重試
retry-all = 再試一次
play-back = 以原速播放
play-board = 玩這個盤面

## Sharing

share = 分享
share-this-position = 分享這個局面
share-result = 今日成績
about-result = 不會洩漏答案。
share-replay = 重播
about-replay = 包含每一步，並附上覆盤。
share-challenge = 挑戰
about-challenge = 同樣的雷區，同樣的開局。
share-position = 局面
about-position = 只有你看到的內容，讓別人來解。
share-puzzle = 謎題
about-puzzle = 這個局面和題目，不含答案。
share-reply = 回覆
about-reply = 你的成績和重播。
reply = 回覆
your-name = 你的名字（用於挑戰）
daily-text =
    { $game ->
        [duel] 踩地雷對決 #{ NUMBER($number, useGrouping: 0) }。
       *[classic] 踩地雷對決·經典 #{ NUMBER($number, useGrouping: 0) }。
    }
daily-run = 已連續 { $days } 天。
i-won = 我以 { $own }:{ $rival } 贏了。
i-lost = 我以 { $own }:{ $rival } 輸了。
i-cleared = 我過關了，花了 { $time }。
i-blasted = 我清到 { PERCENT($percent) } 時踩到地雷了。
challenge-text = 同樣的雷區，你能贏過我嗎？
about-todays-challenge = 今天的每日盤面。它會算作朋友今天的那一次機會。
spoiler = 這會洩漏今天的每日盤面。
challenge-is-daily = 這是今天的每日盤面，所以這是你唯一的一次機會。
reply-text = 我接受了你的挑戰。
challenge-from = { $name }向你挑戰：同樣的雷區，同樣的開局。
challenge-score = { $name }的比數是 { $own }:{ $rival }。
challenge-time = { $name }花了 { $time }。
challenge-blast = { $name }踩到了地雷。
challenge-met = 你更勝一籌！
challenge-level = 你們不相上下。
challenge-missed = 這次沒能贏過對方。
copy = 複製
copied = 已複製。
copy-refused = 這個瀏覽器不允許自動複製。內容已選取，請自行複製。

## A duel at a distance

invite = 邀請
invite-title = 和朋友遠端對決
invitation = 邀請
invitation-text = 來跟我比一局踩地雷吧！
invitation-code = 邀請的 QR 碼
invitation-about = 第一個開啟並加入的人就是你的對手。
invitation-open = 正在等待朋友加入。你可以關閉這個視窗，先玩別的。連結在 { $days } 天內有效。
invitation-from = { $name }邀請你在 { $cols }×{ $rows } 的雷區上對決。
invitation-own = 這是你自己的邀請，把它傳給朋友吧。
invitation-used = 這個邀請已被別人使用或已撤回，請對方重新邀請。
invitation-expired = 這個邀請已超過 { $days } 天，請對方重新邀請。
invitation-cut = 這個邀請不完整或被更改過，請向對方索取完整的連結。
invitation-other-version = 這個邀請來自另一個版本的踩地雷對決。請雙方都重新載入遊戲，再重新邀請。
invitation-none = 裡面沒有邀請。請貼上朋友傳來的完整連結。
paste-invitation = 貼上邀請
withdraw-brief = 撤回
choose-limit = 每步限時
limit-0 = 不限時
limit-60 = 1 分鐘
limit-259200 = 3 天
about-limit-0 = 每一步想多久都可以。
about-limit-60 = 一方超過 1 分鐘沒走，另一方就能申請判勝。
about-limit-259200 = 一方超過 3 天沒走，另一方就能申請判勝。
relays-proving = 正在尋找可用的中繼站…
relays-slow = 中繼站較慢：它限制了傳送頻率。走的每一步仍會送達。
relay-unreachable = 連不上 { $relay }。
relay-withholds = { $relay } 會接收訊息，卻不轉送。
relay-limited = { $relay } 因傳送過於頻繁而拒收訊息。
relay-login = { $relay } 要求登入。
relay-clock = { $relay } 不接受這部裝置的時間。
relay-barred = { $relay } 拒收這些訊息，可能需要付費或會員資格。
match-ended = 你與{ $name }的對決結束了。
play-here = 在這裡玩
claim = 申請判勝
time-short = 請馬上走一步，否則{ $name }可以申請判勝。
remove-match = 移除
quitting-resigned = 正在認輸…
quitting-left = 正在離開…
you-late = 你超時了
quit-late =
    { $who ->
        [you] 你這一步超時，對手已申請判勝。
       *[named] { $name }超時了。
    }
quit-crossed = 你們同時結束了對決，雙方都不計勝負。
rival-gone-move = { $name }不在線上。你可以先走，對方回來後再判定。
fault-limit = 它指定的限時未經雙方約定。
friends-full = 邀請和比賽同時最多共 { $most } 個。請先撤回一個邀請或離開一場比賽。
friends-matches = 你的比賽
friends-slow = 猜測要等對手開啟頁面後才能判定，所以慢節奏的對決需要不時回來看一下。
notify = 輪到我時通知我
notify-about = 只有這個頁面在背景開著時才有效。頁面關閉後就收不到通知。
notify-refused = 這個瀏覽器不允許這個頁面傳送通知。
row-invited = 建立於{ DAY($day) }
row-left = 對方已離開
row-offered = 對方想再戰
row-asked = 已邀請再戰
row-your-turn = 輪到你了
row-waiting = 等待對方
row-series = 總戰績 { $own }–{ $rival }
withdraw = 撤回邀請
join = 加入
your-name-shown = 你的名字（選填）
distance-off = 這裡已關閉遠端對決。
relays-see = 加密訊息會經由 { ALL($relays) } 傳遞。中繼站看得到你的網路位址和遊玩時間，但看不到名字和走法。
relays-connecting = 連線中…
relays-down = 連不上任何中繼站，請檢查網路連線和這部裝置的時間。
refused-relays-count = 中繼站必須有 1 到 { $most } 個。
refused-relay = 中繼站 { $given } 不是 wss://relay.example.org 這樣的位址。
match-waiting-for = 正在等待{ $name }
match-host-away = { $name }目前不在線上，對方回來後對決就會開始。
match-begun = 你與{ $name }的對決開始了。
match-waits = 你與{ $name }的對決正在等你。
match-go = 前往
match-elsewhere = 這場對決已在另一個分頁中開啟。
match-needs-storage = 遠端對決需要儲存空間，但這裡的空間已滿或遭到封鎖。沒有傳送任何內容。
title-your-turn = ● 輪到你了 – 踩地雷對決
title-distant = 與{ $name }的對決
rival-here = ● 已連線
rival-away = ○ 離線
rival-gone = { $name }不在線上。你可以等待，也可以離開；離開的話雙方都不計勝負。
rival-left = { $name }已離開。
leave-match = 離開
resign = 認輸
play-on = 繼續玩
quit-resigned = { $name }認輸了。
quit-left =
    { $who ->
        [you] 你離開了，雙方都不計勝負。
       *[named] { $name }離開了，雙方都不計勝負。
    }
quit-void = 局面太複雜，無法判定，雙方都不計勝負。
rematch = 再戰
rematch-asked = 已邀請{ $name }再戰。
rematch-offered = { $name }想再戰一局。
reaction-hello = 👋 你好！
reaction-good = 👍 漂亮！
reaction-wow = 😮 哇！
reaction-oops = 😅 哎呀！
reacted = { $name }：{ $words }
fault-ignored = 已拒收對手的一則訊息。{ $cause }
fault-version = 它來自另一個版本的踩地雷對決，請雙方都重新載入。
fault-malformed = 它的內容無法讀取。
fault-other-match = 它屬於另一場比賽。
fault-link = 它提供的亂數與事先承諾的不符。
fault-moves-changed = 它更改了已經走過的一步。
fault-out-of-turn = 它在還沒輪到時就走了一步。
fault-square = 它挖了不能挖的格子。

## The menu

menu = 選單
bring-back-previous = 找回上一局
open-board-or-position = 開啟盤面或局面
open-board = 開啟盤面
open-board-how = 貼上文字盤面、本站或其他踩地雷遊戲的連結、遊戲 ID 或 MBF 十六進位碼。也可以選擇或拖放檔案。AVF、EVF 和 RMV 重播也能開啟。
pick-file = 選擇檔案
open = 開啟
two-players = 雙人遊戲
first-player = 玩家1
second-player = 玩家2
help-for-two = 雙方都能看提示和機率
settings = 設定
language = 語言
language-auto = 跟隨瀏覽器
theme = 主題
theme-auto = 跟隨裝置
theme-light = 淺色
theme-dark = 深色
pace = 電腦速度
pace-slow = 慢
pace-normal = 正常
pace-fast = 快
long-press = 長按插旗
vibrate = 插旗時震動
question-marks = 問號標記
upright = 螢幕直向時旋轉較寬的雷區
square-size = 格子大小
square-pixels =
    { $size ->
        [0] 符合螢幕大小
       *[other] { $size } 像素
    }
flags = 插旗
change-keys = 變更按鍵
keys = 按鍵
press-key = 請按一個鍵
rebinding = 先選擇動作，再按下新的按鍵。按 Esc 取消，按 Backspace 清除。
reset-keys = 還原預設按鍵
key-button = { $action }：{ $key }
key-none = 無
switch-tool = 切換挖開／插旗
embed-game = 把遊戲嵌入你的網站
dim = 淡化已完成的數字
pointer-keys = 按鍵作用於滑鼠所指的格子
your-data = 你的資料
about-data = 你的對局、成績和設定只會儲存在這部裝置上。匯出後可以備份，或帶到其他裝置。匯入的資料會與現有資料合併。
data-at-risk = 這個瀏覽器可能會清除你的資料，例如 Safari 在一週未造訪後就會清除。請不時匯出備份。
install-helps = 從選單安裝應用程式，也有助於保留資料。
install = 安裝應用程式
install-by-hand = 在瀏覽器中選擇「分享」，再選擇「加入主畫面」或「加入 Dock 中」。
install-starts-empty = 應用程式的資料是分開儲存的。想帶著現有資料，請在這裡匯出，再到應用程式中匯入。
export = 匯出成檔案
import = 匯入檔案
imported = 已匯入。
imported-for-now = 已匯入，但這個瀏覽器不會保留這些資料。
import-question = 空間放不下所有內容。最舊和步數最少的 { $count } 局將被刪除。仍要匯入嗎？
import-yes = 匯入並刪除
about = 免費且開放原始碼。免註冊、無廣告、不追蹤。
licences = 授權條款

## Past games and statistics

past-games = 過往對局
no-games = 還沒有對局。
games-kept = 這部裝置會保留最近 { $finished } 場已結束的對局，以及 { $unfinished } 場未完成的對局。超過時，會刪除步數最少的未完成對局。
newer-games = 較新的對局
older-games = 較舊的對局
entry-unfinished = 未完成，已走 { $moves } 步
entry-elsewhere = 已在另一個分頁中開啟
entry-about = { $title } · { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
statistics = 統計
statistics-note = 走過一步後改玩別局，原本那局會記為已玩但未獲勝。
head-games = 對局
head-played = 已玩
head-won = 獲勝
head-wins = 勝
head-losses = 敗
head-streak = 連勝
head-longest = 最長連勝
head-duels = 對決對手
head-dailies = 每日盤面
best-times = 最佳時間
watch = 重播：{ $time }
head-mean-time = 平均時間
head-mean-rate = 平均 3BV/s
head-mean-efficiency = 平均效率
head-days-running = 連續天數
head-wins-running = 連勝天數
times-caption = 最近 { $count } 場勝局，從 { $first } 到 { $last }。越低越快。
clear-statistics = 清除統計
clear-question = 要清除所有統計和最佳時間嗎？這個動作無法復原。每日連續紀錄會保留。
clear-yes = 清除
clear-no = 保留

## Lessons

offer-first-lesson = 一分鐘教學
lessons-in =
    { $game ->
        [duel] 對決教學
       *[classic] 經典教學
    }
lesson-done = 已完成
lesson-first = 第一場對決
lesson-first-1 = 找到地雷就得分。1 代表周圍（含斜角）有一顆地雷：點一下標出的 1 旁邊唯一的綠色格子吧！
lesson-first-2 = 標出的 1 已經有地雷了，它周圍的其他格子都安全：點一格，看看落空會怎樣。
lesson-first-3 = 幾個回合後，你以 { $own }:{ $rival } 落後，但標出的 { $number } 旁邊只有兩個綠色格子：都拿下就贏了！
first-duel-won = 你贏了！找到過半的地雷就獲勝，所以不會平手。電腦看到的和你一樣多。遊戲完全免費，免註冊，也沒有廣告。
lesson-collect = 確定的地雷
lesson-collect-1 = 命中可以再走，所以先把確定的地雷收完再猜。
lesson-collect-2 = 標出的 3 是對手剛挖開的，而新數字總是由下一位玩家先利用。
lesson-collect-3 = 標出的 1 與 2 共用的格子裡最多只有一顆地雷，所以 2 的第三格一定是地雷。
lesson-odds = 開局與猜測
lesson-odds-1 = 像這樣敞開的開局，會送給先手 { $sure } 顆確定的地雷和約 { PERCENT(75) } 的勝局，所以對決只從一格開始。
lesson-odds-2 = 開局時，2 周圍八格是地雷的機率各為 { PERCENT($most) }，其他地方則是 { PERCENT($least) }。
lesson-odds-3 = 哪個數字缺的地雷多、剩的格子少，就在它旁邊猜。
lesson-wait = 等待步
lesson-wait-1 = 你開出的數字會被對手先利用，所以怎麼猜都不划算時，就挖一個已知數字的安全格。
lesson-wait-2 = 可能是空白格的格子（例如標出的這格）絕不能當作等待步，因為連鎖會開出新的數字。
lesson-count = 計算地雷數
lesson-count-1 = 到了殘局，剩餘地雷數能決定整片區域：還剩 { $left } 顆，而標出的 { $number } 只佔一顆。
lesson-count-2 = 只剩一顆地雷，而標出的兩個數字都需要它。
lesson-bomb = 何時丟炸彈
lesson-bomb-1 = 把炸彈留到最後：它開出的數字會被對手先利用。只要拿完仍然落後，就先拿確定的地雷。
lesson-bomb-2 = 你仍然落後，獲勝還差 { $needed } 顆。一炸就可能贏：按「炸彈」，瞄準地雷最多的地方。
lesson-bomb-won = 這就是丟炸彈的時機：能一舉獲勝，或對手即將獲勝時。
lesson-numbers = 看懂數字
lesson-numbers-1 = 像標出的 2 這樣，周圍的未開格數量剛剛好，它們就全是地雷。
lesson-numbers-2 = 像標出的 1 這樣，地雷都已插上旗子，周圍其餘的格子就都安全。
lesson-numbers-3 = 邊上和角落的數字鄰格較少，透露的也就更多：這些 3 當中只有一個推得出結果。
lesson-chord = 快開
lesson-chord-1 = 最省時間的技巧：點一下旗子已插齊的數字，就能一次挖開它周圍的其餘格子。
lesson-chord-2 = 快開完全相信你插的旗子，而這兩面有一面是錯的，請在能確定的那一面旁邊快開。
lesson-subtract = 數字相減
lesson-subtract-1 = 右邊那個 1 的地雷一定在兩個 1 共用的格子裡，所以左邊那個 1 的第三格不會有地雷。
lesson-subtract-2 = 標出的 2 比旁邊的 1 多需要一顆地雷，而它獨有的格子只有一個。
lesson-walls = 兩個必學定式
lesson-walls-1 = 沿著直線的邊，1-2-1 就是：地雷、安全、地雷。
lesson-walls-2 = 沿著直線的邊，1-2-2-1 就是：安全、地雷、地雷、安全。
lesson-counter = 計數器
lesson-counter-1 = 只要旗子沒插錯，計數器就能解開殘局：只剩一顆地雷，而最上方的 1 和標出的 2 都需要它。
lesson-counter-2 = 還剩兩顆地雷，標出的數字各需要一顆。
lesson-guess = 何時該猜
lesson-guess-1 = 不到最後不要猜：這裡看似卡住了，但兩個數字合起來就能推出一個安全格。
lesson-guess-2 = 沒有安全格時，就猜風險最小的。
lesson-guess-3 = 機率相同時，就猜開出數字後資訊最多的格子。
lesson-two = 雙人經典
lesson-two-1 = 每挖開一格都得分，所以落後的一方得賭一次連鎖，而鄰格越少越容易連鎖。

## Positions to solve

puzzle = 謎題
puzzles-mixed = 解謎題
puzzles-mine = 確定的地雷
puzzles-safe = 安全格
puzzles-wait = 等待步
puzzles-guess = 最佳猜測
puzzle-rating = 你的謎題等級分是 { NUMBER($rating, useGrouping: 0) }。
your-mistakes = 你的失誤
place-in-series = { $place }/{ $count }
difficulty = 難度 { $difficulty }/{ $most }
difficulty-rated = 難度 { $difficulty }/{ $most } · 等級分 { NUMBER($rating, useGrouping: 0) }
task-mine = 找出確定的地雷
task-safe = 找出安全格
task-wait = 找出等待步
task-guess = 找出最佳猜測
task-likeliest = 哪格最可能是地雷？
task-chord = 點數字快開
task-flood = 哪格最可能連鎖？
task-bomb = 丟出炸彈
task-duel = 你會怎麼走？
task-classic = 你會挖哪一格？
task-collect = 找出 { $mines } 顆地雷
task-flag = 在 { $mines } 顆地雷上插旗
about-task-mine = 點選一定是地雷的格子。已找到的地雷仍算在數字裡。
about-task-safe = 點選不可能是地雷的格子。
about-task-wait = 點選已知數字、又不是空白格的安全格。
about-task-guess = 點選最有機會清完整個雷區的格子。
about-task-duel = 沒有確定的地雷。點選讓你對決勝率最高的格子。
about-task-classic = 沒有哪一格確定安全。點選值得一猜的格子。
solved = 答對了！
right-wait = 它只可能開出 { $number }，不會給對手任何資訊。
right-guess = 沒有更好的格子了。
right-likeliest = 它是地雷的機率為 { PERCENT($percent) }，沒有更高的了。中不中就看運氣。
right-chord = 它旁邊的旗子確定沒錯，挖開的格子都安全。
right-flood = 它是空白格的機率為 { PERCENT($percent) }，沒有更容易連鎖的格子了。
right-bomb = 沒有哪片區域的地雷明顯更多。
wrong-bomb = 另有一片區域的地雷更多。
tap-bomb-first = 先按「炸彈」，再瞄準。
guess-outlook = 它是地雷的機率為 { PERCENT($risk) }，從這裡依最佳走法，勝率為 { PERCENT($percent) }。
wrong = 不是這一格。
wrong-guess = 另有一格勝率更高。
wrong-coach = 還有更好的格子。
wrong-likeliest = 它是地雷的機率只有 { PERCENT($percent) }，另有一格更高。
wrong-flood = 它是空白格的機率只有 { PERCENT($percent) }，另有一格更容易連鎖。
wrong-wait = 它是安全的，但開出的數字可能小到 { $least }，也可能大到 { $most }，對手會因此知道是多少。
wrong-wait-blank = 它雖然安全，卻是空白格，而要當作等待步，就必須開出數字。
wrong-chord-count =
    { $flags ->
        [0] 它旁邊沒有旗子，不會挖開任何格子。
       *[other] 它旁邊有 { $flags } 面旗子，與數字不符，不會挖開任何格子。
    }
wrong-chord-nothing = 它周圍已經沒有可以挖的格子了。
wrong-chord-flag = 它旁邊的旗子插錯了，快開會挖到地雷。
wrong-unsure = 這只是用猜的：它是地雷的機率為 { PERCENT($percent) }。
wrong-could-be-safe = 這只是用猜的：地雷也可能像灰色標示的那樣分布，那它就是安全的。
wrong-could-be-mine = 這只是用猜的：地雷也可能像灰色標示的那樣分布。
wrong-odds = 它是地雷的機率為 { PERCENT($percent) }。
tap-a-number = 請點選一個數字。
tap-a-closed-square = 請點選一個未開格。
tap-is-flagged = 這一格插著旗子，請先拔掉。
answers-several = { $count } 個星號格都是正確答案。以下是圓圈格正確的理由。
wrong-sure-mine = 從數字可以推出這一格是地雷。
wrong-sure-safe = 從數字可以推出這一格安全。
show-answer = 看答案
next = 繼續
next-lesson = 下一課
next-puzzle = 下一題
play-for-real = 開始實戰
back-to-review = 返回覆盤
edit = 編輯
set-a-puzzle = 自己出題
try-puzzle = 試試看
how-many-mines = 有幾顆地雷？
sketch-kept = 你的草稿會保留，點「自己出題」就能再次開啟。
clear-field = 清空
brush = 點一下要放上的內容
brush-closed = 未開格
brush-mine = 已知的地雷
question = 要找什麼
refused-puzzle-kind = 謎題類型必須是 { ANY($names) }，不能是 { $given }。
refused-puzzle-unanswerable =
    { $kind ->
        [mine] 這個局面沒有確定的地雷。
        [safe] 這個局面沒有安全格。
        [wait] 這個局面沒有等待步。
       *[guess] 這個局面無法精確算出最佳猜測。
    }

## How to play

how-to-play = 玩法
help-duel = 把地雷找出來
help-duel-rules = 點一個綠色格子。是*地雷*就得一分，還能再走。是安全格則會顯示周圍八格中的地雷數（含已找到的），然後*換對手走*。空白格會連帶挖開周圍所有格子。先找到過半的地雷就獲勝，所以不會平手。
help-bombs = 選擇「有炸彈」後，每方有一枚炸彈，*落後*時可以丟出，代替走一步。它會炸開 5 × 5 的區域，其中每顆地雷都得分，然後*換對手走*。按「炸彈」，點一個格子瞄準，再點一次丟出。
help-computer = 電腦
help-honest = 它看到的和你一樣多。
help-classic = 避開所有地雷
help-classic-rules = *挖開所有安全格。*數字代表周圍的地雷數。第一步一定安全，挖到地雷就輸了。旗子只是記號。
help-dig = 點一下，或按滑鼠左鍵。
help-flag = 長按、按滑鼠右鍵，或把按鈕切到「插旗」後點一下。
help-chord = 點一下旗子已插齊的數字，挖開它周圍的其餘格子；也可以按滑鼠中鍵，或同時按左右鍵。
help-more = 更多玩法
help-no-guess = 從第一步起，只靠推理就能清完盤面。
term-3bv = 3BV
help-3bv = 清完盤面最少要挖的次數。效率是 3BV 除以點擊次數。
help-for-two-rules = 兩人輪流，每次挖一下，每挖開一格得一分。插旗不佔回合，不能快開。踩到地雷就輸；都沒踩到則分數高的獲勝。
help-learn = 輔助與其他功能
help-hint = 標出該看的數字；再按一次會指出格子並說明理由。其中的 % 按鈕會顯示每一格的機率。用過輔助的對局不計最佳時間。
help-review = 對局結束後，依當時看得到的資訊為每一步評分。圓圈是實際的走法，星號是更好的走法。
help-daily = 所有人玩同一個盤面，UTC 午夜更新。只有第一次嘗試計入成績，而且沒有提示。每天都來玩，保持連續紀錄。
help-keys = 雷區中的按鍵
keys-arrows = 用*方向鍵*移動。Home、End、Page Up 和 Page Down 可跳到邊緣。
keys-tap = *Enter* 和*空白鍵*等同於點一下。

## The page for embedding

demo-about = 選一種遊戲，試玩看看，再把任一段程式碼貼到任何網頁中。
demo-choices = 選項
demo-preview = 預覽
demo-event = 最近的事件：
demo-size = 尺寸
demo-size-about = 欄數 x 列數 / 地雷數
demo-language-own = 跟隨你的網頁
demo-theme-own = 跟隨玩家
demo-kind-own = 視局面而定
demo-controls = 控制項
demo-controls-all = 全部
demo-controls-none = 僅限這一局
demo-hints = 提示
demo-on = 開
demo-off = 關
demo-accent = 強調色
demo-accent-pick = 選擇顏色
demo-accent-about = 任何 CSS 顏色。
demo-accent-refused = 這不是顏色，已略過。
demo-board = 你自己的盤面
demo-board-about = 用來玩：MBF 十六進位碼、ZiNi 連結或 Mines ID。
demo-puzzle = 你自己的謎題
demo-puzzle-about = 用來解：一行局面文字，或從「分享」取得的局面或謎題連結。
demo-relays = 中繼站
demo-relays-about = Nostr 中繼站，以半形逗號分隔。填入後，玩家就能邀請朋友。
demo-element = 自訂元素
demo-element-about = 它會隨內容調整大小，並在對局開始和結束時通知你的網頁。
demo-element-copy = 複製元素
demo-iframe = 一般的 iframe
demo-iframe-about = 適用於不允許指令碼的網站。遊戲會配合你指定的尺寸。
demo-iframe-copy = 複製 iframe
places = 導覽
place-play = 開玩
place-friends = 好友
place-you = 我的
advanced = 進階
talk = 對手說話
friends-about = 傳個連結，在哪裡都能玩。不用帳號，誰也無法偷看。
friends-invite = 邀請好友
friends-here = 本機雙人
statistics-empty = 你對各個對手的勝場、經典模式的最佳時間和每日連續紀錄會顯示在這裡。
share-what = 分享內容
share-link = 連結
share-picture = 結果圖片
daily-streak = 連續天數
daily-rival = 你的對手是{ $name }。
daily-puzzle-about = 一個局面，一次機會。
daily-puzzle-won = 一次就解開
daily-puzzle-lost = 第一次沒解開
daily-all-done = 今天的三項都完成了！
daily-past = { DAY($day) }，只算練習。
daily-today = 今天
daily-calendar = 月曆
daily-earlier = 上個月
daily-later = 下個月
daily-day = { DAY($day) }：3 項中贏了 { $count } 項
stage-won = 已勝
stage-lost = 已玩
stage-begun = 進行中
stage-untried = 未玩
learn-next = 你的下一步
learn-all-done = 課程全部學完了。解解謎題，保持手感吧。
rush = 謎題衝刺
rush-brief = 三分鐘，三次失誤。
rush-about = 在每個局面中找出一顆確定的地雷。限時三分鐘，失誤三次就結束，題目會越來越難。
rush-start = 開始
rush-score = 得分：{ $count }
rush-best = 最高分：{ $count }
rush-record = 刷新最高分：{ $count }！
rush-lives = 剩餘失誤次數：{ $count }
rush-missed = 查看失誤 { $number }
rush-slip = 失誤了。結束後可以回顧。
rush-time-up = 時間到。
rush-out = 失誤三次。
puzzles-by-kind = 單一類型的謎題
star-all = 沒用輔助，也沒漏掉確定的地雷！
talk-beginner-hello = 啾！剛剛挖哪裡，我就啄哪裡。
talk-beginner-streak = 好多喔！是我找到的嗎？啾！
talk-beginner-your-streak = 哇，這麼多你是怎麼找到的？
talk-beginner-regret = 哎呀，我啄了一個大洞，對不對？
talk-beginner-ahead = 我領先了！是我耶！啾啾！
talk-beginner-behind = 你超過我了！你好聰明喔。
talk-beginner-near = 我只差一顆？真的嗎？
talk-beginner-your-near = 你只差一顆了。啾咿！
talk-beginner-bomb = 轟！我等不及了啦！
talk-beginner-won = 我贏了？我贏了！再來，再來！
talk-beginner-lost = 你贏了！好好玩。啾！
talk-easy-hello = 一次一個數字，別拖拖拉拉！
talk-easy-streak = 跳，跳，跳！真順。
talk-easy-your-streak = 我的鬍鬚呀！你好快。
talk-easy-regret = 糟糕，還沒看就跳了。
talk-easy-ahead = 一跳就領先啦！
talk-easy-behind = 你一下就跳到我前面了。
talk-easy-near = 再跳一下就到家。
talk-easy-your-near = 你只差一顆。哎喲，我的耳朵！
talk-easy-bomb = 沒空挖了，接好！
talk-easy-won = 我先到洞口！再比一場？
talk-easy-lost = 你跑得比我快，我心服口服。
talk-casual-hello = 嗯～這麼多沒人碰過的嫩草！
talk-casual-streak = 噗噗！滿滿一整槽耶。
talk-casual-your-streak = 留一點給我啦！
talk-casual-regret = 我弄好的泥巴浴，被你跳進去了。
talk-casual-ahead = 豬鼻子領先！
talk-casual-behind = 你領先一個鼻子。噗噗。
talk-casual-near = 肚子剛好還裝得下一顆。
talk-casual-your-near = 再吃一口，就是你的囉。
talk-casual-bomb = 一口吞下一整盤！
talk-casual-won = 好好吃！誰要再來一份？
talk-casual-lost = 你贏了。不過這泥巴真舒服。
talk-medium-hello = 開燈。我一次看兩個數字來挖。
talk-medium-streak = 挖到礦脈了。
talk-medium-your-streak = 你找到的這條礦脈真有料。
talk-medium-regret = 那個空白格不該挖的。
talk-medium-ahead = 一條地道挖到了最前面。
talk-medium-behind = 你挖到我前面了。繼續幹活。
talk-medium-near = 再一顆，我就收工。
talk-medium-your-near = 再挖一顆，你就見天日了。
talk-medium-bomb = 礦工有時也得爆破。
talk-medium-won = 今天挖得不錯。明天老時間？
talk-medium-lost = 向你脫安全帽致敬。挖得好。
talk-hard-hello = 機率我清楚，只挑最高的。
talk-hard-streak = 這一串俐落。機率幫了忙。
talk-hard-your-streak = 哼。這一串不錯。
talk-hard-regret = 那次連鎖虧了。哼。
talk-hard-ahead = 我領先。暫時。
talk-hard-behind = 你領先。記下了。
talk-hard-near = 還差一顆。我數過。
talk-hard-your-near = 你差一顆。我數過。
talk-hard-bomb = 全場機率最高。轟。
talk-hard-won = 帳算對了。好棋。
talk-hard-lost = 輸了。我得驗算一遍。
talk-sharp-hello = 請吧？我可從不等待。
talk-sharp-streak = 小小打劫一回，見笑了。
talk-sharp-your-streak = 喲，收穫不小嘛。
talk-sharp-regret = 瞧我多粗心。不必客氣。
talk-sharp-ahead = 那我就悄悄領先了。
talk-sharp-behind = 竟從我身邊溜過去了。漂亮。
talk-sharp-near = 再一顆，我便告辭。
talk-sharp-your-near = 只差一顆了？真令人心跳加速。
talk-sharp-bomb = 這可是特地為你留的。
talk-sharp-won = 幸會。歡迎再來。
talk-sharp-lost = 比狐狸還精！佩服。
talk-expert-hello = 不必著急。老夫自是不急的。
talk-expert-streak = 耐心自有回報。
talk-expert-your-streak = 這一串頗見學問。
talk-expert-regret = 那次連鎖，是老夫失策。
talk-expert-ahead = 眼下是老夫領先。
talk-expert-behind = 閣下領先了。耐人尋味。
talk-expert-near = 老夫僅餘一顆。
talk-expert-your-near = 閣下只欠一顆。咕。
talk-expert-bomb = 老夫以為，時機已到。
talk-expert-won = 好一場較量。還請再來。
talk-expert-lost = 今夜是閣下更有智慧。
talk-expert-waited = 一手等待步。閣下請。
talk-master-hello = 鼻子就位。受訓就是為了這個。
talk-master-streak = 聞出了幾顆。點心時間到！
talk-master-your-streak = 你會是一隻出色的探雷鼠。
talk-master-regret = 那次連鎖怪我。你撿得漂亮。
talk-master-ahead = 我領先一個鼻尖。
talk-master-behind = 你領先了。我的鬍鬚抖個不停。
talk-master-near = 我還剩一顆要找。
talk-master-your-near = 再找一顆，你就成功了。
talk-master-bomb = 我比較喜歡靠鼻子，不過這招也管用。
talk-master-won = 雷區作業完畢。辛苦了。
talk-master-lost = 你贏了專業好手。值得驕傲！
talk-master-waited = 這一步沒透露什麼。換你了。

## The speed coach, for Classic

speed = 速度
speed-working = 正在統計每步的時間…
speed-parts = 時間花在哪裡
speed-method = 每次停頓都依接下來那一步最簡單的推理方式歸類。教練看不到你在看哪裡。
part-one = 單一數字
part-pattern = { $pattern } 定式
part-set = 多個數字
part-count = 計算地雷數
part-travel = 移動
part-flagging = 插旗
part-guess = 猜測
part-hunting = 尋找
practise-reading = 建議練習：{ $name }。這一項多花了約 { $time }。
practise-travel = 清完一區再離開：在雷區來回移動浪費了約 { $time }。
practise-flagging = 只在要快開的地方插旗：其餘的旗子花了約 { $time }。
practise-guess = 沒有確定的格子時，馬上就猜：猶豫浪費了約 { $time }。
practise-hunting = 卡住時，先挖簡單的格子：放著簡單的格子去別處找，浪費了約 { $time }。
practise-longer = 這局太短，看不出習慣。玩一局長些的，或者試試特訓。
practise-evenly = 沒有哪個習慣特別拖慢你，那就練習更快發現簡單的格子吧。
speed-stalls = 最長的停頓
speed-stall = 第 { $move } 步 · { $time } · { $name }
stall-easy = 當時可以走星號格。
stall-nothing-easy = 這裡沒有簡單的格子。
speed-map = 雷區各處花的時間
speed-pace = 節奏，最高 { NUMBER($rate, minimumFractionDigits: 1) } 3BV/s
speed-clicks = 點擊
clicks-made = 實際點擊
clicks-bbbv = 不插旗的最少次數（3BV）
clicks-zini = 用快開的最少次數估計（ZiNi）
wasted-flags = 沒用於快開的旗子
wasted-chords = 沒挖開任何格子的快開
wasted-digs = 可由快開或連鎖省下的點擊
speed-trends = 你最近幾局經典模式中，各定式所花時間的中位數。越低越快。
speed-trends-empty = 完成一局經典模式後，你在各定式花的時間會顯示在這裡。
drill = 特訓
drill-of = 特訓：{ $name }
drill-about = 在 { $count } 個局面中各挖開一個安全格，越快越好。每錯一次加 { $seconds } 秒。
drill-median = 你的時間中位數是 { $time }。
drill-before = 上次特訓的中位數是 { $time }。
drill-first = 再試一次，挑戰更快的成績。
speed-race = 挑戰此節奏
ghost = 經典模式的影子
ghost-off = 無
ghost-best = 我的最佳時間
ghost-replay = 所選重播
ghost-bar = 上方是你的進度，下方是影子的進度
