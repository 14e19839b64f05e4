### Arabic. Model-made, and not checked by a native speaker.
###
### mine لغم; square مربع; field حقل; board لوحة; flag علم; dig حفر; chord حفر سريع; flood انتشار;
### blank مربع فارغ; sure mine لغم مؤكد; safe square مربع آمن; waiting move نقلة انتظار;
### guess تخمين; rival خصم; hint تلميح; review مراجعة; puzzle لغز; daily يومي; relay مُرحِّل;
### Classic كلاسيكي; duel مبارزة; position وضعية; marked محدَّد; miss إخفاق.
### bomb قنبلة (never لغم); throw رمي; behind متأخر في النتيجة.
###
### An invisible left-to-right mark (U+200E) keeps the signs of b=, m=, .mine and the like in place.

## The language

language-name = العربية
language-direction = rtl
between-sentences = { " " }

## Loading

page-title = مبارزة الألغام
page-description = كاسحة الألغام في مبارزة تُكسب نقاطها بالعثور على الألغام. ضد صديق أو حاسوب لا يغش، أو بالنمط الكلاسيكي. مجانًا، بلا إنترنت وبلا تسجيل.
page-picture = مبارزة في حقل أخضر، فيه ألغام مكتشفة برتقالية وزرقاء.
retry = إعادة
needs-script = تحتاج مبارزة الألغام إلى JavaScript، وهو معطَّل في هذا المتصفح.
needs-server = تحتاج مبارزة الألغام إلى خادم ويب، فالمتصفحات لا تشغّلها من ملف. يُرجى تنفيذ «python3 -m http.server» في هذا المجلد، ثم فتح العنوان الذي يظهر.
needs-newer = هذا المتصفح أقدم من أن يشغّل مبارزة الألغام، فهي تحتاج إلى Safari { $safari } أو Chrome { $chrome } أو Firefox { $firefox } أو أحدث.
needs-part = تعذّر تحميل جزء من اللعبة. يُرجى التحقق من الاتصال.
needs-stalled = تحميل اللعبة يستغرق وقتًا طويلًا. يُرجى التحقق من الاتصال.
needs-webassembly = تحتاج اللعبة إلى WebAssembly، وهو غير متوفر أو معطَّل في هذا المتصفح.
needs-worker = رفض هذا المتصفح تشغيل Web Worker الخاص باللعبة.
file-unreachable = تعذّر تنزيل الملف { $file }.
file-missing = الملف { $file } مفقود (HTTP { $status }).
file-stalled = توقف تنزيل الملف { $file }. يُرجى التحقق من الاتصال.
file-cut-short = وصل الملف { $file } ناقصًا.
file-damaged = الملف { $file } تالف.
file-not-run = تعذّر تحميل الملف { $file }.
python-not-started = تعذّر تشغيل Python: { $cause }
numpy-not-imported = تعذّر استيراد numpy: { $cause }
engine-fault = لم يتمكن محرك اللعبة من تنفيذ ذلك: { $cause }
engine-stopped = توقف محرك اللعبة قبل أن يُتم ذلك.
engine-keeps-stopping = محرك اللعبة يتوقف باستمرار.

## Hints

hint-sure-mine = هناك لغم مؤكد.
hint-safe-square = هناك مربع آمن.
hint-no-sure-mine = لا يوجد لغم مؤكد.
hint-can-wait = لا يوجد لغم مؤكد، لكن يمكنك تمرير الدور بأمان.
hint-some-flag-wrong = أحد أعلامك خاطئ.
hint-flag-wrong = هذا العلم خاطئ.
hint-look =
    السر في { $numbers ->
        [zero] الأرقام المحدَّدة
        [one] الرقم المحدَّد
        [two] الرقمين المحدَّدين
        [few] الأرقام المحدَّدة
        [many] الأرقام المحدَّدة
       *[other] الأرقام المحدَّدة
    }.
hint-look-and-count =
    السر في { $numbers ->
        [zero] الأرقام المحدَّدة
        [one] الرقم المحدَّد
        [two] الرقمين المحدَّدين
        [few] الأرقام المحدَّدة
        [many] الأرقام المحدَّدة
       *[other] الأرقام المحدَّدة
    } وفي عدد الألغام المتبقية.
hint-count = السر في عدد الألغام المتبقية.
hint-look-beside =
    أفضل مربع يقع بجوار { $numbers ->
        [zero] الأرقام المحدَّدة
        [one] الرقم المحدَّد
        [two] الرقمين المحدَّدين
        [few] الأرقام المحدَّدة
        [many] الأرقام المحدَّدة
       *[other] الأرقام المحدَّدة
    }.
hint-look-away = أفضل مربع لا يجاور أي رقم.
hint-guess-forced = لا يوجد مربع مضمون الأمان، فلا مفر من التخمين.
hint-too-tangled = هذه الوضعية أعقد من أن تُحسب، ولا توجد قاعدة بسيطة تدل على مربع آمن.
hint-wait = فتح هذا المربع نقلة انتظار. فهو آمن ورقمه معروف سلفًا، فلا يكشف لخصمك شيئًا.
hint-pass = يمكنك تمرير الدور بهذا المربع الآمن: احتمال اللغم فيه { PERCENT(0) }.
hint-best-guess = هذا أفضل تخمين: احتمال اللغم فيه { PERCENT($percent) }.
hint-best-guess-estimate = هذا أفضل تخمين: يُقدَّر احتمال اللغم فيه بنحو { PERCENT($percent) }.
hint-hands-over = يمنح خصمك في المتوسط { NUMBER($mines, minimumFractionDigits: 1) } لغم مؤكد.
hint-hands-seldom = نادرًا ما يمنح خصمك لغمًا.
hint-hands-nothing = لا يكاد يمنح خصمك شيئًا.
hint-flood = احتمال الانتشار { PERCENT($percent) }.
hint-harmless-flood = الانتشار متوقع، لكن لا ضرر منه.
hint-likelier = المربع الأرجح، واحتماله { PERCENT($percent) }، يفيد خصمك أكثر عند الإخفاق.
hint-throw = هذه لحظة قنبلتك.
hint-bomb = الأفضل رميها على النجمة. تكشف في المتوسط { NUMBER($mines, minimumFractionDigits: 1) } لغم، ويلزمك { $needed }.
proof-number =
    { $side ->
        [left] الرقم { $number } الأيسر
        [right] الرقم { $number } الأيمن
        [upper] الرقم { $number } العلوي
        [lower] الرقم { $number } السفلي
       *[none] الرقم { $number }
    }
proof-one-mine =
    ليس بجوار الرقم { $number } إلا { $number ->
        [zero] { $number } مربع مغلق
        [one] مربع مغلق واحد
        [two] مربعان مغلقان
        [few] { $number } مربعات مغلقة
        [many] { $number } مربعًا مغلقًا
       *[other] { $number } مربع مغلق
    }، إذن في هذا المربع لغم.
proof-one-more-mine =
    الرقم { $number } ينقصه { $lacking ->
        [zero] { $lacking } لغم
        [one] لغم واحد
        [two] لغمان
        [few] { $lacking } ألغام
        [many] { $lacking } لغمًا
       *[other] { $lacking } لغم
    } وليس بجواره إلا { $lacking ->
        [zero] { $lacking } مربع مغلق
        [one] مربع مغلق واحد
        [two] مربعان مغلقان
        [few] { $lacking } مربعات مغلقة
        [many] { $lacking } مربعًا مغلقًا
       *[other] { $lacking } مربع مغلق
    }، إذن في هذا المربع لغم.
proof-one-safe =
    استوفى الرقم { $number } { $number ->
        [zero] كل ألغامه
        [one] لغمه
        [two] لغميه
        [few] كل ألغامه
        [many] كل ألغامه
       *[other] كل ألغامه
    }، إذن هذا المربع آمن.
proof-blank-safe = المربع الفارغ لا يجاور أي لغم، إذن هذا المربع آمن.
proof-two-mine-met =
    { $far } لا ينقصه أي لغم، فالمربعات المغلقة حوله آمنة. وبذلك لا يبقى حول { $near } إلا { $lacking ->
        [zero] { $lacking } مربع لألغامه الناقصة
        [one] مربع واحد للغمه الناقص
        [two] مربعان للغميه الناقصين
        [few] { $lacking } مربعات لألغامه الـ{ $lacking } الناقصة
        [many] { $lacking } مربعًا لألغامه الـ{ $lacking } الناقصة
       *[other] { $lacking } مربع لألغامه الـ{ $lacking } الناقصة
    }، إذن في هذا المربع لغم.
proof-two-mine =
    يحتاج { $near } إلى { $lacking ->
        [zero] { $lacking } لغم
        [one] لغم واحد
        [two] لغمين
        [few] { $lacking } ألغام
        [many] { $lacking } لغمًا
       *[other] { $lacking } لغم
    }، ولا يسمح { $far } بأكثر من { $most ->
        [zero] { $most } لغم
        [one] لغم واحد
        [two] لغمين
        [few] { $most } ألغام
        [many] { $most } لغمًا
       *[other] { $most } لغم
    } في المربعات المشتركة بينهما، إذن في هذا المربع لغم.
proof-two-more-mine =
    ما زال { $near } يحتاج إلى { $lacking ->
        [zero] { $lacking } لغم
        [one] لغم واحد
        [two] لغمين
        [few] { $lacking } ألغام
        [many] { $lacking } لغمًا
       *[other] { $lacking } لغم
    }، ولا يسمح { $far } بأكثر من { $most ->
        [zero] { $most } لغم
        [one] لغم واحد
        [two] لغمين
        [few] { $most } ألغام
        [many] { $most } لغمًا
       *[other] { $most } لغم
    } في المربعات المشتركة بينهما، إذن في هذا المربع لغم.
proof-two-safe-full =
    ليس بجوار { $far } إلا { $mines ->
        [zero] { $mines } مربع مغلق
        [one] مربع مغلق واحد
        [two] مربعان مغلقان
        [few] { $mines } مربعات مغلقة
        [many] { $mines } مربعًا مغلقًا
       *[other] { $mines } مربع مغلق
    }، { $mines ->
        [zero] وكلها ألغام
        [one] وفيه لغم
        [two] وفي كليهما لغم
        [few] وكلها ألغام
        [many] وكلها ألغام
       *[other] وكلها ألغام
    } حتمًا. وبذلك يستوفي { $near } ألغامه، إذن هذا المربع آمن.
proof-two-safe-inside =
    { $lacking ->
        [zero] أينما كانت ألغام { $far } فهي تجاور
        [one] أينما كان لغم { $far } فهو يجاور
        [two] أينما كان لغما { $far } فهما يجاوران
        [few] أينما كانت ألغام { $far } فهي تجاور
        [many] أينما كانت ألغام { $far } فهي تجاور
       *[other] أينما كانت ألغام { $far } فهي تجاور
    } { $near } أيضًا. وبذلك يستوفي { $near } ألغامه، إذن هذا المربع آمن.
proof-two-safe =
    لا يتسع ما حول { $far } لأكثر من { $room ->
        [zero] { $room } لغم
        [one] لغم واحد
        [two] لغمين
        [few] { $room } ألغام
        [many] { $room } لغمًا
       *[other] { $room } لغم
    } بعيدًا عن { $near }، فهما يشتركان في { $lacking ->
        [zero] { $lacking } لغم
        [one] لغم واحد
        [two] لغمين
        [few] { $lacking } ألغام
        [many] { $lacking } لغمًا
       *[other] { $lacking } لغم
    }. وبذلك يستوفي { $near } ألغامه، إذن هذا المربع آمن.
proof-others-mine = الأرقام المحدَّدة الأخرى تستبعد بعض المربعات حول الرقم { $number } المجاور لهذا المربع. وهو يحتاج إلى كل ما بقي، إذن في هذا المربع لغم.
proof-others-safe =
    الأرقام المحدَّدة الأخرى تبيّن { $number ->
        [zero] أماكن كل ألغام
        [one] مكان لغم
        [two] مكان لغمَي
        [few] أماكن كل ألغام
        [many] أماكن كل ألغام
       *[other] أماكن كل ألغام
    } الرقم { $number } المجاور لهذا المربع، إذن هذا المربع آمن.
proof-set-mine = من دون لغم هنا لا يمكن أن تصح الأرقام الـ{ $numbers } المحدَّدة كلها، إذن في هذا المربع لغم.
proof-set-safe = مع وجود لغم هنا لا يمكن أن تصح الأرقام الـ{ $numbers } المحدَّدة كلها، إذن هذا المربع آمن.
proof-granted =
    الأرقام تبيّن أصلًا مكان { $mines ->
        [zero] { $mines } لغم
        [one] لغم واحد
        [two] لغمين
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    }، فيبقى { $left ->
        [zero] { $left } لغم
        [one] لغم واحد
        [two] لغمان
        [few] { $left } ألغام
        [many] { $left } لغمًا
       *[other] { $left } لغم
    }.
proof-all-placed = الأرقام تبيّن أصلًا أماكن كل الألغام، إذن هذا المربع آمن.
proof-all-found = اكتُشفت كل الألغام، إذن هذا المربع آمن.
proof-all-needed =
    كل المربعات المغلقة لازمة لاستيعاب { $left ->
        [zero] الألغام المتبقية
        [one] اللغم المتبقي
        [two] اللغمين المتبقيين
        [few] الألغام الـ{ $left } المتبقية
        [many] الألغام الـ{ $left } المتبقية
       *[other] الألغام الـ{ $left } المتبقية
    }، إذن في هذا المربع لغم.
proof-count-mine =
    { $numbers ->
        [zero] الأرقام المحدَّدة لا تترك
        [one] الرقم المحدَّد لا يترك
        [two] الرقمان المحدَّدان لا يتركان
        [few] الأرقام المحدَّدة لا تترك
        [many] الأرقام المحدَّدة لا تترك
       *[other] الأرقام المحدَّدة لا تترك
    } في بقية الحقل مكانًا يسع { $left ->
        [zero] الألغام المتبقية
        [one] اللغم المتبقي
        [two] اللغمين المتبقيين
        [few] الألغام الـ{ $left } المتبقية
        [many] الألغام الـ{ $left } المتبقية
       *[other] الألغام الـ{ $left } المتبقية
    }، إذن في هذا المربع لغم.
proof-count-safe =
    { $numbers ->
        [zero] الأرقام المحدَّدة تستنفد
        [one] الرقم المحدَّد يستنفد
        [two] الرقمان المحدَّدان يستنفدان
        [few] الأرقام المحدَّدة تستنفد
        [many] الأرقام المحدَّدة تستنفد
       *[other] الأرقام المحدَّدة تستنفد
    } { $left ->
        [zero] الألغام المتبقية
        [one] اللغم المتبقي
        [two] اللغمين المتبقيين
        [few] الألغام الـ{ $left } المتبقية
        [many] الألغام الـ{ $left } المتبقية
       *[other] الألغام الـ{ $left } المتبقية
    }، إذن هذا المربع آمن.
proof-exact-count-mine =
    من دون لغم هنا لا يمكن وضع { $left ->
        [zero] الألغام المتبقية
        [one] اللغم المتبقي
        [two] اللغمين المتبقيين
        [few] الألغام الـ{ $left } المتبقية
        [many] الألغام الـ{ $left } المتبقية
       *[other] الألغام الـ{ $left } المتبقية
    } بما يوافق { $numbers ->
        [zero] الأرقام المحدَّدة
        [one] الرقم المحدَّد
        [two] الرقمين المحدَّدين
        [few] الأرقام المحدَّدة
        [many] الأرقام المحدَّدة
       *[other] الأرقام المحدَّدة
    }، إذن في هذا المربع لغم.
proof-exact-count-safe =
    مع وجود لغم هنا لا يمكن وضع { $left ->
        [zero] الألغام المتبقية
        [one] اللغم المتبقي
        [two] اللغمين المتبقيين
        [few] الألغام الـ{ $left } المتبقية
        [many] الألغام الـ{ $left } المتبقية
       *[other] الألغام الـ{ $left } المتبقية
    } بما يوافق { $numbers ->
        [zero] الأرقام المحدَّدة
        [one] الرقم المحدَّد
        [two] الرقمين المحدَّدين
        [few] الأرقام المحدَّدة
        [many] الأرقام المحدَّدة
       *[other] الأرقام المحدَّدة
    }، إذن هذا المربع آمن.
proof-pattern = هذا هو نمط { $pattern }.

## Reviews

verdict-flag = علم
verdict-unflag = إزالة علم
verdict-chord = حفر سريع
verdict-first-dig = الحفرة الأولى
verdict-safe = آمن
verdict-provable-mine = لغم يمكن إثباته
verdict-needless-guess = تخمين بلا داعٍ
verdict-forced-guess = تخمين اضطراري
verdict-guess = تخمين
verdict-sure-mine = لغم مؤكد
verdict-best = أفضل نقلة
verdict-good = نقلة جيدة
verdict-inaccuracy = هفوة
verdict-mistake = خطأ
verdict-blunder = خطأ فادح
verdict-decided = كانت المباراة شبه محسومة
verdict-too-tangled = أعقد من أن تُقيَّم
review-opened-nothing = لم تفتح النقلة شيئًا.
review-proved = أثبتت الأرقام ذلك.
review-dug-mine = كان في هذا المربع لغم حتمًا.
review-chorded-mine = فتح هذا الحفر السريع مربعًا كان فيه لغم حتمًا.
review-odds = كان احتمال اللغم في المربع { PERCENT($percent) }.
review-chord-odds = كان احتمال أن يفجّر الحفر السريع لغمًا { PERCENT($percent) }.
review-chord-doomed = لم يكن ممكنًا أن تصح كل الأعلام المجاورة لهذا الرقم، فكان لا بد أن يفجّر الحفر السريع لغمًا.
review-odds-estimate = كان احتمال اللغم في المربع يُقدَّر بنحو { PERCENT($percent) }.
review-known-safe = مرّرت النقلة الدور بمربع معروف أنه آمن.
review-waited = كانت نقلة انتظار، تمرّر الدور ولا تكشف للخصم شيئًا.
review-nothing-safe = لم يكن هناك مربع مضمون الأمان.
review-missed =
    فوّتت النقلة { $mines ->
        [zero] { $mines } لغم مؤكد
        [one] لغمًا مؤكدًا في مربع النجمة
        [two] لغمين مؤكدين، أحدهما في مربع النجمة
        [few] { $mines } ألغام مؤكدة، أحدها في مربع النجمة
        [many] { $mines } لغمًا مؤكدًا، أحدها في مربع النجمة
       *[other] { $mines } لغم مؤكد، أحدها في مربع النجمة
    }.
review-cost = تخفض هذه النقلة فرصة الفوز في المتوسط من { PERCENT($before) } إلى { PERCENT($after) }.
review-star-safe = كان مربع النجمة آمنًا.
review-star-best-guess = كان مربع النجمة أفضل تخمين، باحتمال { PERCENT($percent) }.
review-star-proved = الأرقام المحدَّدة تثبت ذلك.
review-star-counted = عدد الألغام المتبقية يثبت ذلك.
review-mine-proved = الأرقام المحدَّدة تثبت ذلك اللغم.
review-hit-mine = فجّرت النقلة لغمًا.
review-found-mine = كشفت النقلة لغمًا.
review-bomb-found =
    { $mines ->
        [0] لم تكشف القنبلة أي لغم.
        [zero] لم تكشف القنبلة أي لغم.
        [one] كشفت القنبلة لغمًا واحدًا.
        [two] كشفت القنبلة لغمين.
        [few] كشفت القنبلة { $mines } ألغام.
        [many] كشفت القنبلة { $mines } لغمًا.
       *[other] كشفت القنبلة { $mines } لغم.
    }
review-bomb-odds = القنبلة هناك تكشف في المتوسط { NUMBER($mines, minimumFractionDigits: 1) } لغم.
review-bomb-missed = كانت هذه لحظة القنبلة. عند النجمة تكشف في المتوسط { NUMBER($mines, minimumFractionDigits: 1) } لغم.
review-bomb-elsewhere = كان الرمي على النجمة أفضل.
review-bomb-early = كان الأفضل الاحتفاظ بالقنبلة وحفر مربع النجمة.
review-handed =
    منحت النقلة الخصم { $mines ->
        [zero] الألغام المحدَّدة
        [one] اللغم المحدَّد
        [two] اللغمين المحدَّدين
        [few] الألغام الـ{ $mines } المحدَّدة
        [many] الألغام الـ{ $mines } المحدَّدة
       *[other] الألغام الـ{ $mines } المحدَّدة
    }.
review-flood-handed =
    أحدثت النقلة انتشارًا في المربعات الباهتة، ومنحت الخصم { $mines ->
        [zero] الألغام المحدَّدة
        [one] اللغم المحدَّد
        [two] اللغمين المحدَّدين
        [few] الألغام الـ{ $mines } المحدَّدة
        [many] الألغام الـ{ $mines } المحدَّدة
       *[other] الألغام الـ{ $mines } المحدَّدة
    }.
review-flood-harmless = أحدثت النقلة انتشارًا في المربعات الباهتة، ولم تمنح الخصم أي لغم.
review-hit-but =
    كشفت النقلة لغمًا، لكن لو ظهر هناك الرقم { $number } لمنح الخصم { $mines ->
        [zero] الألغام المحدَّدة
        [one] اللغم المحدَّد
        [two] اللغمين المحدَّدين
        [few] الألغام الـ{ $mines } المحدَّدة
        [many] الألغام الـ{ $mines } المحدَّدة
       *[other] الألغام الـ{ $mines } المحدَّدة
    }.
review-missed-but =
    لم تمنح النقلة الخصم شيئًا، لكن لو ظهر هناك الرقم { $number } لمنحه { $mines ->
        [zero] الألغام المحدَّدة
        [one] اللغم المحدَّد
        [two] اللغمين المحدَّدين
        [few] الألغام الـ{ $mines } المحدَّدة
        [many] الألغام الـ{ $mines } المحدَّدة
       *[other] الألغام الـ{ $mines } المحدَّدة
    }.
why-wait = كان مربع النجمة نقلة انتظار، لا تكشف للخصم شيئًا.
why-guess-first = كان الانتظار سابقًا لأوانه: مربع النجمة كان يستحق التخمين، باحتمال { PERCENT($percent) }.
why-keep-wait = مربع النجمة يمرّر الدور أيضًا، من دون استهلاك نقلة انتظار.
why-pass = كان الأفضل تمرير الدور بمربع النجمة، فقد كان آمنًا.
why-likelier = كان احتمال اللغم في مربع النجمة أعلى: { PERCENT($starred) } مقابل { PERCENT($played) }.
why-less-likely = كان مربع النجمة أفضل، مع أن احتمال اللغم فيه أقل: { PERCENT($starred) } مقابل { PERCENT($played) }.
why-not-likeliest = المربع الأرجح، واحتماله { PERCENT($percent) }، يفيد الخصم أكثر عند الإخفاق.
why-handed = مربع الحلقة يمنح الخصم في المتوسط { NUMBER($played, minimumFractionDigits: 1) } لغم مؤكد، ومربع النجمة { NUMBER($starred, minimumFractionDigits: 1) } فقط.
why-leak = مربع الحلقة يمنح الخصم لغمًا مؤكدًا في { PERCENT($played) } من الحالات، ومربع النجمة في { PERCENT($starred) } فقط.
why-leak-alone = مربع الحلقة يمنح الخصم لغمًا مؤكدًا في { PERCENT($played) } من الحالات، ومربع النجمة لا يكاد يفعل.
why-flood =
    مربع الحلقة يُحدث انتشارًا في { PERCENT($percent) } من الحالات، فيمنح الخصم نحو { $mines ->
        [zero] { $mines } لغم
        [one] لغم واحد
        [two] لغمين
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    }.
why-beside-mine = مربع النجمة يجاور لغمًا مكتشفًا، فلا يمكن أن يُحدث انتشارًا.
why-no-flood = احتمال الانتشار من مربع النجمة شبه معدوم.
why-less-flood = مربع النجمة يُحدث انتشارًا في { PERCENT($percent) } من الحالات فقط.
why-floods = مربع الحلقة يُحدث انتشارًا في { PERCENT($played) } من الحالات، ومربع النجمة في { PERCENT($starred) }.
why-next-guess = الإخفاق في مربع الحلقة يترك للخصم تخمينًا احتماله نحو { PERCENT($played) }، وفي مربع النجمة { PERCENT($starred) } فقط.
why-last-wait = الإخفاق في مربع الحلقة يترك للخصم آخر نقلة انتظار في حالات أكثر.
why-later = مربع النجمة يترك للخصم وضعيةً يصعب فيها التخمين أكثر.
why-rival-close =
    لم يكن ينقص الخصم إلا { $mines ->
        [zero] { $mines } لغم
        [one] لغم واحد
        [two] لغمان
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    }.
why-behind = مع التأخر { $own }–{ $rival }، كان لا بد من النقلة الأجرأ.
why-ahead = مع التقدم { $own }–{ $rival }، الأهم عدم منح الخصم شيئًا.
story-flood =
    منح انتشارٌ الخصمَ { $mines ->
        [zero] { $mines } لغم
        [one] لغمًا واحدًا
        [two] لغمين
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    }.
story-miss =
    منح إخفاقٌ الخصمَ { $mines ->
        [zero] { $mines } لغم
        [one] لغمًا واحدًا
        [two] لغمين
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    }.
story-left-behind =
    { $mines ->
        [zero] لم يُترك أي لغم مؤكد
        [one] تُرك لغم مؤكد
        [two] تُرك لغمان مؤكدان
        [few] تُركت { $mines } ألغام مؤكدة
        [many] تُرك { $mines } لغمًا مؤكدًا
       *[other] تُرك { $mines } لغم مؤكد
    } للخصم.
story-turn-passed = أعطى إخفاقٌ الخصمَ التخمين التالي.
story-bad-luck = كان ذلك سوء حظ.
story-risky-and-unlucky = كانت مجازفة، ورافقها سوء الحظ.
story-avoidable = كانت هناك نقلة أفضل.
story-lucky-guess = تخمين محظوظ، باحتمال { PERCENT($percent) }، كشف لغمًا.
story-good-guess = تخمين باحتمال { PERCENT($percent) } كشف لغمًا.
story-lucky-run =
    في دور واحد محظوظ، { $guesses ->
        [zero] لم يكشف أي تخمين لغمًا
        [one] كشف تخمين واحد لغمًا
        [two] كشف تخمينان لغمين
        [few] كشفت { $guesses } تخمينات ألغامًا
        [many] كشف { $guesses } تخمينًا ألغامًا
       *[other] كشف { $guesses } تخمين ألغامًا
    }.
story-fell = انخفضت فرصة الفوز من { PERCENT($before) } إلى { PERCENT($after) }.
story-rose = ارتفعت فرصة الفوز من { PERCENT($before) } إلى { PERCENT($after) }.
story-first-dig = فجّرت الحفرة الأولى لغمًا، ولم يكن هناك ما يُستدل به.
story-proved-mine = فجّرت هذه الحفرة لغمًا كانت الأرقام قد أثبتته.
story-wrong-flag = كانت الأرقام قد أثبتت أن أحد الأعلام خاطئ، لكن هذا الحفر السريع وثق به.
story-needless-hit = تخمين بلا داعٍ، نسبة خطره { PERCENT($percent) }، فجّر لغمًا. كان هناك مربع آخر مضمون الأمان.
story-needless = تخمين بلا داعٍ، نسبة خطره { PERCENT($percent) }، مرّ بسلام. كان هناك مربع آخر مضمون الأمان.
story-guess-hit = لم يكن هناك مربع مضمون الأمان، وانفجر لغم بتخمين نسبة خطره { PERCENT($percent) }.
story-guess-survived = لم يكن هناك مربع مضمون الأمان، ومرّ بسلام تخمين نسبة خطره { PERCENT($percent) }.
story-better-guess = كان هناك تخمين أفضل.
story-scoring-flood =
    { $squares ->
        [zero] لم تكسب الحفرة أي مربع
        [one] كسبت الحفرة مربعًا واحدًا
        [two] كسب انتشارٌ مربعين
        [few] كسب انتشارٌ { $squares } مربعات
        [many] كسب انتشارٌ { $squares } مربعًا
       *[other] كسب انتشارٌ { $squares } مربع
    }.
story-even = لم تقلب هذه المباراةَ نقلةٌ بعينها.
totals-nothing = لم يكن هناك قرار يمكن تقييمه.
totals-faultless =
    { $moves ->
        [zero] لم يكن هناك أي قرار
        [one] كان القرار الوحيد سليمًا
        [two] كان القراران سليمين
        [few] كانت القرارات الـ{ $moves } كلها سليمة
        [many] كانت القرارات الـ{ $moves } كلها سليمة
       *[other] كانت القرارات الـ{ $moves } كلها سليمة
    }.
totals-faults =
    من أصل { $moves ->
        [zero] { $moves } قرار
        [one] قرار واحد
        [two] قرارين
        [few] { $moves } قرارات
        [many] { $moves } قرارًا
       *[other] { $moves } قرار
    }، { $mistakes ->
        [zero] لم يقع أي خطأ
        [one] وقع خطأ واحد
        [two] وقع خطآن
        [few] وقعت { $mistakes } أخطاء
        [many] وقع { $mistakes } خطأً
       *[other] وقع { $mistakes } خطأ
    }{ $inaccuracies ->
        [zero] { "." }
        [one] ، ووقعت هفوة واحدة.
        [two] ، ووقعت هفوتان.
        [few] ، ووقعت { $inaccuracies } هفوات.
        [many] ، ووقعت { $inaccuracies } هفوة.
       *[other] ، ووقعت { $inaccuracies } هفوة.
    }
totals-luck-duel =
    { $hits ->
        [zero] لم تكشف التخمينات أي لغم
        [one] كشفت التخمينات لغمًا واحدًا
        [two] كشفت التخمينات لغمين
        [few] كشفت التخمينات { $hits } ألغام
        [many] كشفت التخمينات { $hits } لغمًا
       *[other] كشفت التخمينات { $hits } لغم
    }، والمتوقع بحظ عادي { NUMBER($expected, minimumFractionDigits: 1) }.
totals-luck-classic =
    كانت فرصة النجاة من { $guesses ->
        [zero] التخمينات الـ{ $guesses } كلها
        [one] التخمين الوحيد
        [two] التخمينين معًا
        [few] التخمينات الـ{ $guesses } كلها
        [many] التخمينات الـ{ $guesses } كلها
       *[other] التخمينات الـ{ $guesses } كلها
    } { PERCENT($percent) }.

## Guessing in Classic

guess-estimate = احتمال اللغم في هذا المربع هو الأدنى: يُقدَّر بنحو { PERCENT($percent) }.
guess-safest = احتمال اللغم في هذا المربع هو الأدنى: { PERCENT($percent) }.
guess-little-riskier = هذا المربع أخطر قليلًا من أكثر المربعات أمانًا: احتمال اللغم فيه { PERCENT($percent) } مقابل { PERCENT($lowest) }.
guess-riskier = هذا المربع أخطر من أكثر المربعات أمانًا: احتمال اللغم فيه { PERCENT($percent) } مقابل { PERCENT($lowest) }.
guess-fifty-fifty = هذه حالة 50/50 لن يحسمها أي مربع آخر، فالأفضل حسمها الآن.
guess-safe-or-fifty-fifty = احتمال اللغم في هذا المربع { PERCENT($percent) }. فهو إما آمن وإما جزء من حالة 50/50 لن يحسمها أي مربع آخر، فالأفضل فتحه الآن.
guess-pocket = لا شيء خارج هذا الجيب يساعد على حله، فالأفضل حسمه الآن: هذا المربع يحله في أكبر عدد من الحالات.
guess-lively = أكثر المربعات أمانًا ليس له إلا رقم واحد ممكن، فلن يفيدك بجديد.
guess-averts = فتح هذا المربع الآن قد يجنّبك حالة 50/50 لاحقًا.
guess-next = إن كان آمنًا، فالأرجح أن يتيح لك نقلات أفضل بعده.
guess-reveals = إن كان آمنًا، فالأرجح أن يفيدك رقمه أكثر.
guess-sure-progress = إن كان آمنًا، فسيثبت حتمًا أن مربعًا آخر آمن.
guess-progress = إن كان آمنًا، فسيثبت أن مربعًا آخر آمن في { PERCENT($percent) } من الحالات.
guess-endgame = مع اللعب المثالي يحقق الفوز في { PERCENT($percent) } من الحالات، ولا مربع أفضل منه.
guess-star-odds = كان احتمال اللغم في مربع النجمة { PERCENT($percent) }.
guess-star-safer = كان مربع النجمة أكثر أمانًا: احتمال اللغم فيه { PERCENT($percent) }.
guess-star-endgame = مع اللعب المثالي يحقق مربع النجمة الفوز في { PERCENT($starred) } من الحالات، ومربع الحلقة في { PERCENT($played) }.
guess-star-pocket = مع اللعب المثالي يحل مربع النجمة هذا الجيب في { PERCENT($starred) } من الحالات، ومربع الحلقة في { PERCENT($played) }.
guess-star-narrowly = مع اللعب المثالي تكون فرصة الفوز بمربع النجمة أعلى بفارق ضئيل جدًا.
guess-star-lively = لم يكن لمربع الحلقة إلا رقم واحد ممكن، فما كان ليفيدك بجديد.
guess-star-progress = إن كان مربع النجمة آمنًا، أثبت أن مربعًا آخر آمن في { PERCENT($starred) } من الحالات، ومربع الحلقة في { PERCENT($played) }.
guess-star-next = مربع النجمة يتيح عادةً نقلات أفضل بعده.
guess-star-averts = مربع النجمة قد يجنّبك حالة 50/50 لاحقًا.
guess-star-reveals = رقم مربع النجمة يفيدك عادةً أكثر.

## Refusals

fault = حدث خطأ: { $cause }
refused-grid-size = يجب أن يكون عدد مربعات كل ضلع من 1 إلى { $most }، لا { $size }.
refused-off-grid = المربع { $square } خارج الحقل الذي حجمه { $size }.
refused-game-name = يجب أن تكون اللعبة duel أو classic، لا { $given }.
refused-duel-field = يجب أن يكون حقل المبارزة { ANY($names) }، لا { $given }.
refused-field-sides = يجب أن يكون عدد كل من الأعمدة والصفوف في الحقل من { $least } إلى { $most }.
refused-field-mines = يجب أن يكون عدد الألغام في حقل حجمه { $size } من 1 إلى { $most }.
refused-classic-field = يجب أن يكون الحقل الكلاسيكي { ANY($names) } أو حجمًا مثل ‎30x16/99، لا { $given }.
refused-level-name = يجب أن يكون المستوى { ANY($names) }، لا { $given }.
refused-nothing-closed = لا يوجد مربع مغلق لفتحه.
refused-game-over = انتهت المباراة.
refused-off-field = هذا المربع خارج الحقل.
refused-chord-for-two = لا حفر سريع في مباراة بين لاعبَين.
refused-chord-closed = المربع { $square } غير مفتوح، فلا يصلح للحفر السريع.
refused-already-open = المربع { $square } مفتوح بالفعل.
refused-flagged = على المربع { $square } علم.
refused-duel-flags = لا أعلام ولا حفر سريع في المبارزة.
refused-no-bombs = لا قنابل في هذه المباراة.
refused-not-behind = لا يرمي قنبلته إلا الطرف المتأخر في النتيجة.
refused-bomb-thrown = لكل طرف قنبلة واحدة في المباراة، وهذه رُميت بالفعل.
refused-bomb-nothing-closed = يجب أن تغطي القنبلة مربعًا مغلقًا.
refused-players = عدد اللاعبين في المباراة 1 أو 2، لا { $players }.
refused-first-side = لا يمكن للطرف { $side } أن يبدأ اللعب.
refused-even-mines = تحتاج المبارزة إلى عدد فردي من الألغام.
refused-start-without-layout = يحتاج مربع البداية إلى توزيع صريح للألغام.
refused-layout-mines = التوزيع لا يطابق عدد ألغام الحقل، وهو { $mines }.
refused-all-mines = كل المربعات ألغام، فليس هناك ما يُفتح.
refused-start-unsafe = يجب أن يكون مربع البداية مربعًا آمنًا داخل الحقل.
refused-too-dense =
    حقل حجمه { $size } وفيه { $mines ->
        [zero] { $mines } لغم
        [one] لغم واحد
        [two] لغمان
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    } أكثف من أن يُوزَّع بلا تخمين.
refused-impossible-number = لا يوجد توزيع للألغام يوافق الرقم في { $square }.
refused-impossible-numbers = لا يوجد توزيع للألغام يوافق الأرقام حول { $square }.
refused-impossible-count =
    لا يمكن توزيع { $mines ->
        [zero] { $mines } لغم
        [one] لغم واحد
        [two] لغمين
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    } بما يوافق هذه الأرقام.
refused-too-complex = التوزيعات المتشابكة في هذه الوضعية أكثر من أن تُحصى.
refused-link-too-long = هذا الرابط أطول من أن يكون مباراة.
refused-link-no-game = ليس في هذا الرابط مباراة من مبارزة الألغام.
refused-link-cut = هذا الرابط ناقص.
refused-record-too-long = سجل المباراة هذا طويل جدًا: عدد أحرفه يتجاوز { $most }.
refused-not-record = هذا ليس سجل مباراة من مبارزة الألغام.
refused-record-newer = هذه المباراة من إصدار أحدث من مبارزة الألغام.
refused-record-altered = سجل المباراة هذا ناقص أو معدَّل.
refused-record-level = يجب أن يذكر سجل المباراة المستوى عندما يلعب الحاسوب، وعندها فقط.
refused-record-moves = تتعذّر قراءة النقلات في سجل المباراة هذا.
refused-position-type = يجب أن تكون الوضعية نصًا، لا { $type }.
refused-position-found = عدد الألغام المكتشفة في الصفوف { $found }، لكن عدد ألغام الحقل { $mines } فقط.
refused-position-sum = مجموع النتيجة { $score } لا يساوي عدد الألغام المكتشفة، وهو { $found }.
refused-position-parts = للوضعية أربعة أجزاء، COLSxROWS MINES MOVER:RIVAL row/row/...‎، لا { $parts }.
refused-position-square = في الصف { $row } الرمز { $given }، لكن المربع يُكتب «.» أو «*» أو رقمًا من 0 إلى 8.
refused-position-rows = عدد الصفوف بحسب الحجم { $rows }، لكنه في الوضعية { $given }.
refused-position-row = عدد المربعات في الصف { $row } هو { $given }، لكنه بحسب الحجم { $cols }.
refused-position-size = يجب أن يكون الحجم بصيغة COLSxROWS، لا { $given }.
refused-position-mines = يجب أن يكون عدد الألغام عددًا صحيحًا، لا { $given }.
refused-position-score = يجب أن تكون النتيجة بصيغة MOVER:RIVAL، لا { $given }.
refused-position-bombs = يجب أن تُكتب القنابل بصيغة bombs=1:0، مع 1 أو 0 لكل طرف، لا { $given }.
refused-not-text = هذا ليس نصًا بترميز UTF-8 أو UTF-16.
refused-on-line = السطر { $line }: { $problem }
refused-board-too-large = الحجم يتجاوز 1 ميغابايت، وهذا أكبر بكثير من أي لوحة.
refused-board-empty = لا توجد لوحة هنا: المُدخَل فارغ.
refused-board-format = النص { $given } ليس لوحة ولا وضعية ولا رابطًا يمكن قراءته.
refused-board-picture = هذه صورة، ولا يمكن قراءة لوحة من صورة.
refused-board-foreign = هذا ملف من نوع آخر، وليس لوحة ولا وضعية.
refused-replay-format = لا يمكن قراءة إعادات { $format }، بل AVF وEVF وRMV فقط.
refused-replay-large = هذه الإعادة كبيرة جدًا: أكثر من { $most } ميغابايت.
refused-replay-cut = إعادة { $format } هذه ناقصة.
refused-replay-damaged = إعادة { $format } هذه تالفة.
refused-replay-newer = إعادة { $format } هذه من إصدار أحدث مما يمكن قراءته.
refused-replay-rules = تذكر هذه الإعادة أنها انتهت بالفوز، لكن نقراتها لا تفوز بالقواعد الكلاسيكية.
refused-replay-variant = هذه الإعادة من نمط يواصل فتح المربعات تلقائيًا، ولا يمكن قراءتها.
refused-typed-square = في الصف { $row } الرمز { $given }، وهو لا يمثّل مربعًا. يُرجى استخدام الأرقام من 0 إلى 8، و«x» للمربع المغلق، و«F» للعلم، و«*» للغم.
refused-typed-ragged = عرض الصف { $row } هو { $given }، وعرض بقية الصفوف { $cols }.
refused-typed-gaps = في الصف { $row } فراغات قد تكون مربعات وقد لا تكون. يُرجى كتابة 0 للمربع الفارغ.
refused-typed-blank-or-closed = في الصف { $row }، قد يعني الرمز { $given } مربعًا فارغًا أو مربعًا مغلقًا. يُرجى كتابة 0 للمربع الفارغ.
refused-typed-number = الرقم { $number } في الصف { $row }، العمود { $column }، لا يوافق الألغام التي حوله.
refused-typed-labels = الأرقام المتصاعدة بدءًا من الصف 1 قد تكون ترقيمًا وقد تكون مربعات. يُرجى ترقيم الصفوف والأعمدة معًا، أو تركها كلها بلا ترقيم.
refused-typed-two = يبدو أن السطر { $line } بداية شبكة ثانية. يُرجى إدخال شبكة واحدة في كل مرة، بلا سطر فارغ داخلها.
refused-typed-totals = ورد هنا مجموعان للألغام: { $one } و{ $other }.
refused-typed-large = هذا أكبر من أن يكون شبكة مكتوبة، فالحد الأقصى لعدد صفوفها ولعدد أعمدتها هو { $most }.
refused-no-total = يُرجى تحديد العدد الكلي للألغام في الحقل.
refused-record-case = تغيّرت حالة الأحرف الكبيرة والصغيرة في هذا الرابط أثناء نقله، ولا يمكن قراءته بدونها. يُرجى طلب الرابط من جديد.
refused-analysis-missing = ينقص هذا الرابطَ analysis=‎، أي الوضعية: ربما لم يُنسخ كاملًا.
refused-analysis-digit = قيمة analysis=‎ في هذا الرابط تحوي { $given }، لكن رموزها هي ‎0-9 وa-z وA-Z.
refused-analysis-length = قيمة analysis=‎ في هذا الرابط ناقصة أو تالفة: مربعاتها لا تطابق حجمها.
refused-analysis-number = قيمة analysis=‎ في هذا الرابط تالفة: فيها رقم أكبر من 8.
refused-address-short = قيمة m=‎ في هذا الرابط ناقصة: عدد الخانات للحجم { $size } هو { $wanted }، لا { $given }.
refused-address-long = قيمة m=‎ في هذا الرابط أطول من اللازم: عدد الخانات للحجم { $size } هو { $wanted }، لا { $given }.
refused-address-twice = يذكر هذا الرابط ‎{ $name }=‎ مرتين.
refused-address-no-size = ينقص هذا الرابطَ b=‎، أي حجم اللوحة.
refused-address-no-mines = ينقص هذا الرابطَ m=‎، أي الألغام: ربما لم يُنسخ كاملًا.
refused-address-digit = قيمة m=‎ في هذا الرابط تحوي { $given }، لكن رموزها هي ‎0-9 وa-v.
refused-address-size = يجب أن تكون قيمة b=‎ في هذا الرابط 1 أو 2 أو 3 أو عرضًا وارتفاعًا، لا { $given }.
refused-mbf-short =
    هذا ليس MBF، أو أنه ناقص: عدد البايتات اللازم لحفظ { $mines ->
        [zero] { $mines } لغم
        [one] لغم واحد
        [two] لغمين
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    } هو { $wanted }، لا { $given }.
refused-mbf-long =
    هذا ليس MBF، أو أنه أطول من اللازم: عدد البايتات اللازم لحفظ { $mines ->
        [zero] { $mines } لغم
        [one] لغم واحد
        [two] لغمين
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    } هو { $wanted }، لا { $given }.
refused-hex-digit = الرمز { $given } ليس من أرقام النظام الست عشري.
refused-hex-pairs = كل بايت في نص MBF الست عشري يحتاج إلى خانتين.
refused-hex-half-byte = نص MBF الست عشري هذا ناقص: ينتهي بنصف بايت.
refused-mbf-head = ملف MBF هذا ناقص: ليس فيه الحجم أو عدد الألغام.
refused-mbf-twice = ملف MBF هذا يذكر اللغم في { $square } مرتين.
refused-mine-file-square = الرمز { $given } لا يمثّل مربعًا: المسموح ‎0-8 أو H أو F.
refused-mine-file-row = عدد المربعات في الصف { $given }، والمطلوب { $cols }.
refused-mine-file-short = تنتهي الوضعية وعدد صفوفها { $given } من أصل { $rows }.
refused-mine-file-long = هناك زيادة بعد الصفوف التي تذكرها الترويسة، وعددها { $rows }.
refused-mines-unmarked = هذه الوضعية لا تحدد كل الألغام، فهي ليست لوحة كاملة.
refused-tatham-short = معرّف Mines هذا ناقص: عدد الخانات المطلوب { $wanted }، لا { $given }.
refused-tatham-long = معرّف Mines هذا أطول من اللازم: عدد الخانات المطلوب { $wanted }، لا { $given }.
refused-tatham-no-layout = ليس في معرّف Mines هذا توزيع للألغام: يُرجى نسخ معرّف اللعبة كما يظهر بعد الحفرة الأولى.
refused-tatham-ending = يجب أن ينتهي معرّف Mines هذا بـ X,Y ثم m أو u، ثم أرقام بالنظام الست عشري.
refused-tatham-start = في معرّف Mines هذا لغم على مربع البداية، { $square }.
refused-no-mine-left = لم يبقَ لغم للعثور عليه.
refused-no-safe-left = لم يبقَ مربع آمن للعثور عليه.
refused-bad-value = القيمة { $name } مفقودة أو تالفة.
refused-too-many-moves = نقلات هذه المباراة أكثر مما يمكن حفظه.
refused-record-illegal = في سجل المباراة هذا نقلة مخالفة للقواعد. { $cause }
refused-not-now = لا يمكن فعل ذلك الآن.
refused-no-help = لا مساعدة في هذه المباراة.
refused-game-gone = لم تعد تلك المباراة محفوظة هنا.
refused-retry-nothing = المباراة منتهية عند هذه النقطة: يلزم الرجوع خطوة لإعادة المحاولة.
refused-boards-many = عدد اللوحات هنا { $count }: يُرجى فتحها واحدة واحدة.
refused-import-large = هذا الملف أكبر من أن يكون بيانات لمبارزة الألغام.
refused-import-foreign = هذا ليس ملف بيانات لمبارزة الألغام، أو أنه ناقص.
refused-import-newer = هذا الملف من إصدار أحدث من مبارزة الألغام.
refused-import-damaged = لم يُستورد شيء: الجزء «{ $name }» من هذا الملف تالف.
file-unreadable = تعذّرت قراءة هذا الملف.

## Choosing a game

choose-game = اللعبة
choose-players = الخصم
choose-field = الحقل
choose-level = الخصم
choose-boards = اللوحات
choose-names = الأسماء
game-duel = مبارزة
game-classic = كلاسيكي
about-duel = الهدف العثور على ألغام أكثر من خصمك.
about-classic = الهدف تطهير الحقل دون لمس أي لغم.
opponent-computer = الحاسوب
opponent-none = بدون
about-friend = بالتناوب على هذا الجهاز.
about-field =
    { $cols }×{ $rows }، وفيه { $mines ->
        [zero] { $mines } لغم
        [one] لغم واحد
        [two] لغمان
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    }.
field-small = صغير
field-medium = متوسط
field-big = كبير
field-easy = سهل
field-hard = صعب
field-daily = يومي
field-imported = مستورد
field-custom = مخصص
field-size = ‎{ $cols }×{ $rows }/{ $mines }‎
field-no-guess = { $field }، بلا تخمين
level-easy = سهل
level-medium = متوسط
level-hard = صعب
level-expert = خبير
level-master = أستاذ
level-beginner = مبتدئ
level-casual = هاوٍ
level-sharp = ماكر
rival-beginner = كتكوت
rival-easy = أرنب
rival-casual = خنّوص
rival-medium = خُلد
rival-hard = غُرير
rival-sharp = ثعلب
rival-expert = بومة
rival-master = جرذ
about-beginner = ينقر قرب آخر نقلة.
about-casual = لا يقاوم الأرض الفسيحة.
about-sharp = يكشف القليل ولا ينتظر أبدًا.
chip-size = ‎{ $cols }×{ $rows }‎
stars-earned = النجوم: { $count } من { $most }
stars-about = نجمة للفوز، ونجمتان للفوز بلا مساعدة، وثلاث إن لم يفُتك أيضًا أي لغم مؤكد.
leaving-loses = ترك هذه المباراة المصنَّفة إلى غيرها يُحتسب خسارة إلى حين إكمالها.
about-easy = يقرأ رقمًا واحدًا كل مرة.
about-medium = يقارن بين رقمين.
about-hard = يختار الأرجح دائمًا.
about-expert = تنتظر زلّتك.
about-master = مدرَّب على كشف الألغام.
your-rating = تصنيفك
stars-of =
    من { $most ->
        [zero] { $most } نجمة
        [one] نجمة واحدة
        [two] نجمتين
        [few] { $most } نجوم
        [many] { $most } نجمة
       *[other] { $most } نجمة
    }
boards-ordinary = عادية
boards-no-guess = بلا تخمين
about-ordinary = لا بد من التخمين أحيانًا.
about-no-guess = المنطق وحده يكفي لتطهير الحقل.
choose-bombs = القنابل
bombs-off = بلا قنابل
bombs-on = بالقنابل
about-bombs-off = كل الألغام تُكتشف بالحفر.
about-bombs-on = لكل طرف قنبلة واحدة، يرميها وهو متأخر في النتيجة.
with-bombs = { $name }، بالقنابل
chip-daily = اليومي { NUMBER($number, useGrouping: 0) }
chip-position = وضعية
chip-practice = تدريب
change-game = اختيار مباراة جديدة
daily = اليومي
daily-board = اليومي رقم { NUMBER($number, useGrouping: 0) }: لعب لوحة اليوم
daily-result = اليومي رقم { NUMBER($number, useGrouping: 0) }: عرض نتيجة اليوم
columns = الأعمدة
rows = الصفوف
mines = الألغام
play = لعب
address-unknown = يطلب هذا الرابط «{ $asked }» قيمةً لـ { $name }. إليك { $instead } بدلًا منها.
title-against = مبارزة مع { $name } · { $field }
title =
    { $game ->
        [duel] مبارزة للاعبَين، حقل { $field }
       *[classic]
            { $players ->
                [2] كلاسيكي للاعبَين، حقل { $field }
               *[1] كلاسيكي، حقل { $field }
            }
    }

## Playing

name-you = أنت
name-sender = صديقك
name-orange = البرتقالي
name-blue = الأزرق
name-first = لاعب 1
name-second = لاعب 2
name-given = { $name }
turn =
    { $who ->
        [you] دورك
       *[named] دور { $name }
    }
solo-start = البداية بحفر أي مربع
solo-goal = الهدف فتح كل مربع آمن
goal-duel =
    الهدف { $mines ->
        [zero] { $mines } لغم
        [one] لغم واحد
        [two] لغمان
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    }. الإصابة تُبقي الدور.
goal-for-two = كل مربع بنقطة. واللغم خسارة.
goal-solo = الرقم هو عدد الألغام المجاورة له.
goal-safe-start = الحفرة الأولى آمنة دائمًا.
goal-go-on = المتابعة من المنطقة المفتوحة.
goal-unsafe = تنبيه: قد تصيب الحفرة الأولى لغمًا.
goal-practice = تدريب: لا يُسجَّل أفضل وقت.
tip-start = الألغام هي ما تريد! يفوز أول من يبلغ { $mines }. يبيّن الرقم عدد الألغام حوله.
tip-hit = لغم! لك نقطة، والدور ما زال لك.
tip-miss = لا لغم هنا، فينتقل الدور. الرقم هو عدد الألغام حوله، وخصمك أول من يستفيد منه.
tip-flood = المربع الفارغ لا ألغام حوله، فيُحدث انتشارًا. وما يتضح من ألغام يأخذه اللاعب التالي.
tip-flag = ضغطة مطوّلة أو نقرة يمنى تضع علمًا على اللغم. ونقرة على رقم اكتملت أعلامه تحفر الباقي.
turns = الأدوار
turn-mines =
    { $name }: { $mines ->
        [zero] { $mines } لغم
        [one] لغم واحد
        [two] لغمان
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    }
turn-miss =
    { $name }: { $mines ->
        [zero] ظهر
        [one] لغم، ثم
        [two] لغمان، ثم
        [few] { $mines } ألغام، ثم
        [many] { $mines } لغمًا، ثم
       *[other] { $mines } لغم، ثم
    } الرقم { $number }
turn-flood =
    { $name }: { $mines ->
        [zero] انتشار
        [one] لغم، ثم انتشار
        [two] لغمان، ثم انتشار
        [few] { $mines } ألغام، ثم انتشار
        [many] { $mines } لغمًا، ثم انتشار
       *[other] { $mines } لغم، ثم انتشار
    }
turn-blast = { $name }: انفجر لغم
turn-bomb =
    { $name }: { $mines ->
        [0] قنبلة، ولا لغم
        [zero] قنبلة، ولا لغم
        [one] لغم واحد بقنبلة
        [two] لغمان بقنبلة
        [few] { $mines } ألغام بقنبلة
        [many] { $mines } لغمًا بقنبلة
       *[other] { $mines } لغم بقنبلة
    }
bomb = قنبلة
bomb-held = القنبلة موجودة، لكن لا تأخّر في النتيجة
bomb-ready = يمكن رمي القنبلة
bomb-thrown = رُميت القنبلة
aim-start = يلزم اختيار مربع لتصويب القنبلة إليه.
aim-confirm = الهدف: الصف { $row }، العمود { $column }. ضغطة أخرى على هذا المربع ترمي القنبلة.
tip-bomb = الصدارة لخصمك، فيمكنك رمي قنبلتك. وهي أقوى ما تكون حين يمكنها حسم الفوز.
mute = كتم الصوت
learn = تعلُّم
panel = الإرشادات والرسائل
paused = إيقاف مؤقت
loading = جارٍ التحميل
loading-master = جارٍ تحميل الأستاذ
thinking = جارٍ التفكير…
first-dig-safe = يمكنك الحفر في أي مكان: الحفرة الأولى آمنة دائمًا.
searching = جارٍ البحث عن لوحة بلا تخمين…
ordinary-board = لوحة عادية
minefield = حقل الألغام
score-bar = النتيجة
mines-left = الألغام المتبقية
best-time = أفضل وقت
time = الوقت
new-game = مباراة جديدة
pause = إيقاف مؤقت
resume = استئناف
dig = حفر
flag = علم
chord = حفر سريع
hint = تلميح
show-hint = إظهار
close-hint = إغلاق التلميح
chances = الاحتمالات على الحقل
chances-exact = احتمالات اللغم، بالنسبة المئوية.
chances-estimated = احتمالات اللغم التقديرية، بالنسبة المئوية.
chances-elsewhere = كل مربع مغلق لا نسبة عليه: { PERCENT($percent) }.
enlarge = تكبير الحقل
fit = عرض الحقل كاملًا
cancel = إلغاء
close = إغلاق
dismiss = تجاهل
done = تم
none = –
number = { $count }
percent = { PERCENT($percent) }
seconds = { NUMBER($seconds, minimumFractionDigits: 2) } ث
# A left-to-right mark at each end keeps the minutes on the left.
minutes = ‎{ $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 2) }‎
rate = { NUMBER($rate, minimumFractionDigits: 2, maximumFractionDigits: 2) }
time-dated = { $time } · { DATETIME($date, dateStyle: "medium") }

## Endings

won =
    { $who ->
        [you] فزت { $own }–{ $rival }
       *[named] فوز { $name } { $own }–{ $rival }
    }
won-anyway =
    { $who ->
        [you] لقد فزت
       *[named] فوز { $name }
    }
you-resigned = لقد استسلمت
unfinished = توقفت عند { $own }–{ $rival }
lost = خسرت { $own }–{ $rival }
drawn = تعادل { $own }–{ $rival }
solo-won = تم التطهير في { $time }
best-time-set = أفضل وقت: { $time }!
solo-lost =
    { $who ->
        [you] انفجر بك لغم
       *[named] انفجر لغم
    }
result-best = أفضل وقت لك { $best }.
result-no-time = كشفت الحفرة الأولى الحقل كله، فلا يُسجَّل أفضل وقت.
result-lasted = بعد { $time }.
result-blast = { $name }: انفجر لغم.
result-series = المواجهات: { $first } { $wins }، { $second } { $others }.
daily-next = اللوحة التالية بعد { $hours } س و{ $minutes } د.
onward-try = تجربة «{ $name }»
onward-next = التالي: { $name }
result-rating = التصنيف من { NUMBER($before, useGrouping: 0) } إلى { NUMBER($after, useGrouping: 0) }.
star-unaided = الفوز بلا مساعدة يمنحك نجمة ثانية.
star-flawless = أخذ كل لغم مؤكد يمنحك نجمة ثالثة.
lesson-offer = درس: { $name }
onward-daily =
    { $game ->
        [duel] مبارزة اليوم
       *[classic] كلاسيكي اليوم
    }
caveat-known = تدريب.
caveat-assisted = بمساعدة.
measure-3bv = 3BV { $whole }
measure-3bv-part = 3BV { $solved } من { $whole }
measure-rate = { NUMBER($rate, minimumFractionDigits: 2, maximumFractionDigits: 2) } 3BV/ث
measure-clicks =
    { $count ->
        [zero] { $count } نقرة
        [one] نقرة واحدة
        [two] نقرتان
        [few] { $count } نقرات
        [many] { $count } نقرة
       *[other] { $count } نقرة
    }
measure-efficiency = الكفاءة { PERCENT($percent) }
play-again = مرة أخرى

## Spoken to those who cannot see the field

square = { $content }، الصف { $row }، العمود { $column }
square-with-chance = { $content }، احتمال اللغم { PERCENT($percent) }، الصف { $row }، العمود { $column }
square-closed = مغلق
square-flag = عَلَم
square-query = علامة استفهام
square-wrong-flag = عَلَم خاطئ
square-orange = لغم البرتقالي
square-blue = لغم الأزرق
square-mine = لغم
square-exploded = لغم منفجر
square-blank = فارغ
square-number = { $number }
heard-mine =
    { $who ->
        [you] وجدت لغمًا في الصف { $row }، العمود { $column }.
       *[named] { $name }: اكتشاف لغم في الصف { $row }، العمود { $column }.
    }
heard-safe =
    { $who ->
        [you] فتحت الصف { $row }، العمود { $column }: { $number }.
       *[named] { $name }: فُتح الصف { $row }، العمود { $column }: { $number }.
    }
heard-flood =
    تم فتح { $count ->
        [zero] { $count } مربع
        [one] مربع واحد
        [two] مربعين
        [few] { $count } مربعات
        [many] { $count } مربعًا
       *[other] { $count } مربع
    } حول الصف { $row }، العمود { $column }.
heard-blast = انفجر لغم في الصف { $row }، العمود { $column }.
heard-bomb =
    { $who ->
        [you] رميت قنبلتك على الصف { $row }، العمود { $column }.
       *[named] { $name }: رمي قنبلة على الصف { $row }، العمود { $column }.
    }
heard-nothing = لم يُفتح شيء.
heard-score = { $first } مقابل { $second }.
heard-flag = وُضع عَلَم في الصف { $row }، العمود { $column }.
heard-unflag = أُزيل العَلَم من الصف { $row }، العمود { $column }.
heard-left = الألغام المتبقية: { $count }.
heard-marked = المحدَّد: الصف { $row }، العمود { $column }.

## Notices

dealt = بدأت مباراة جديدة.
bring-back = استعادة
challenge = تحدٍّ: الحقل نفسه، من البداية نفسها.
board-opened = فُتحت اللوحة.
replay-opened = فُتحت الإعادة: { $time } · { $cleared } · { $clicks }
ended-elsewhere = أُنهيت هذه المباراة في علامة تبويب أخرى، فتستمر هنا للتدريب.
daily-practice = سبقت لك محاولة اليوم، فهذه للتدريب. تصل لوحة جديدة عند منتصف الليل بتوقيت UTC.
daily-turned = يوم جديد، ولوحة يومية جديدة.
daily-stale = هذه لوحة يوم { DAY($day) }.
daily-todays = لوحة اليوم
daily-elsewhere = لوحة اليوم قيد اللعب في علامة تبويب أخرى.
storage-blocked = هذا المتصفح يحظر التخزين هنا، فلن تبقى المباريات والأوقات بعد مغادرتك.
storage-full = مساحة التخزين ممتلئة، فلن تبقى المباريات والأوقات الجديدة بعد مغادرتك.
storage-damaged = بعض البيانات المحفوظة تالف. سيبقى محفوظًا ويُضمَّن عند التصدير، لكنه لن يُستخدم.
storage-newer = بعض البيانات حفظه إصدار أحدث من مبارزة الألغام. سيبقى محفوظًا، لكنه لن يُستخدم هنا.
offline-ready = اللعبة جاهزة للعب بلا إنترنت.
offline-no-room = المساحة الخالية لا تكفي لحفظ اللعبة للعب بلا إنترنت.
update-no-room = المساحة الخالية لا تكفي للإصدار الجديد.
update-ready = هناك إصدار جديد جاهز. سيبدأ مع مباراتك التالية.
update-would-lose = هناك إصدار جديد جاهز، لكن هذا المتصفح لن يحتفظ بمبارياتك وأوقاتك بعد التحديث.
update-now = التحديث رغم ذلك

## Stepping through a review

review = مراجعة
reviewing = جارٍ مراجعة النقلات…
review-move = النقلة { $move } من { $moves }
review-move-by = النقلة { $move } من { $moves }: { $name }
review-place = الصف { $row }، العمود { $column }
review-star = النجمة: الصف { $row }، العمود { $column }
review-side = { $name }.
summary = الملخص
summary-accuracy = الدقة
summary-pending = …
summary-points = نقاط التحول
summary-move = النقلة { $move }.
summary-move-by = النقلة { $move }: { $name }.
summary-start = استعراض النقلات
learn-from-mistakes = التعلّم من أخطائك
review-slider = النقلة
review-progress = النقلات التي روجعت
previous-move = النقلة السابقة
next-move = النقلة التالية
next-mistake = الخطأ التالي
retry-here = المحاولة من هنا
retry-all = إعادة المحاولة
play-back = عرض بالسرعة الحقيقية
play-board = لعب هذه اللوحة

## Sharing

share = مشاركة
share-this-position = مشاركة هذه الوضعية
share-result = نتيجة اليوم
about-result = لا تكشف شيئًا من الحل.
share-replay = إعادة العرض
about-replay = كل النقلات، مع المراجعة.
share-challenge = تحدٍّ
about-challenge = الحقل نفسه، من البداية نفسها.
share-position = وضعية
about-position = ما يظهر لك فقط، لحلّه.
share-puzzle = لغز
about-puzzle = هذه الوضعية وسؤالها، من دون الحل.
share-reply = رد
about-reply = نتيجتك، مع إعادة عرضها.
reply = رد
your-name = اسمك، للتحديات
daily-text =
    { $game ->
        [duel] مبارزة الألغام رقم { NUMBER($number, useGrouping: 0) }.
       *[classic] مبارزة الألغام، كلاسيكي رقم { NUMBER($number, useGrouping: 0) }.
    }
daily-run =
    { $days ->
        [zero] لا أيام متتالية
        [one] يوم واحد حتى الآن
        [two] يومان على التوالي
        [few] { $days } أيام على التوالي
        [many] { $days } يومًا على التوالي
       *[other] { $days } يوم على التوالي
    }.
i-won = فزتُ { $own }–{ $rival }.
i-lost = خسرتُ { $own }–{ $rival }.
i-cleared = طهّرتُ الحقل في { $time }.
i-blasted = انفجر بي لغم بعد تطهير { PERCENT($percent) }.
challenge-text = هل يمكنك التفوق عليّ في الحقل نفسه؟
about-todays-challenge = لوحة اليوم. ستُحسب محاولةَ صديقك لها.
spoiler = هذا يكشف لوحة اليوم.
challenge-is-daily = هذه لوحة اليوم، فهي محاولتك الوحيدة.
reply-text = قبلتُ تحديك.
challenge-from = تحدٍّ لك من { $name }: الحقل نفسه، من البداية نفسها.
challenge-score = نتيجة { $name }: { $own }–{ $rival }.
challenge-time = وقت { $name }: { $time }.
challenge-blast = انتهت محاولة { $name } بانفجار لغم.
challenge-met = نتيجتك أفضل!
challenge-level = نتيجتك مماثلة.
challenge-missed = ليس هذه المرة.
copy = نسخ
copied = تم النسخ.
copy-refused = رفض هذا المتصفح النسخ. النص محدَّد ويمكنك نسخه بنفسك.

## A duel at a distance

invite = دعوة
invite-title = مبارزة صديق أينما كان
invitation = الدعوة
invitation-text = أتحداك في مبارزة كاسحة الألغام!
invitation-code = الدعوة على شكل رمز QR
invitation-about = أول من يفتحها وينضم يلعب ضدك.
invitation-open =
    في انتظار صديقك. يمكنك إغلاق هذه النافذة واللعب في هذه الأثناء. الرابط صالح لمدة { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }.
invitation-from = دعوة لك من { $name } إلى مبارزة في حقل { $cols }×{ $rows }.
invitation-own = هذه دعوتك أنت. يمكنك إرسالها إلى صديق.
invitation-used = استخدم شخص آخر هذه الدعوة، أو أنها سُحبت. يُرجى طلب دعوة جديدة.
invitation-expired =
    مضى على هذه الدعوة أكثر من { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }. يُرجى طلب دعوة جديدة.
invitation-cut = هذه الدعوة ناقصة أو معدَّلة. يُرجى طلب الرابط كاملًا.
invitation-other-version = هذه الدعوة من إصدار آخر من مبارزة الألغام. عليكما إعادة تحميل اللعبة، ثم إنشاء دعوة جديدة.
invitation-none = لا توجد دعوة في هذا النص. يُرجى لصق الرابط الذي أرسله صديقك كاملًا.
paste-invitation = لصق دعوة
withdraw-brief = سحب
choose-limit = مهلة كل نقلة
limit-0 = بلا مهلة
limit-60 = دقيقة
limit-259200 = 3 أيام
about-limit-0 = يمكن أن تستغرق النقلة ما شئت من الوقت.
about-limit-60 = بعد دقيقة بلا نقلة، يمكن للطرف الآخر المطالبة بالفوز.
about-limit-259200 = بعد ثلاثة أيام بلا نقلة، يمكن للطرف الآخر المطالبة بالفوز.
relays-proving = جارٍ البحث عن مُرحِّلات تعمل…
relays-slow = المُرحِّل بطيء: فهو يحدّ من وتيرة إرسال النقلات، لكنها ستصل.
relay-unreachable = يتعذّر الوصول إلى { $relay }.
relay-withholds = المُرحِّل { $relay } يستقبل الرسائل لكنه لا يسلّمها.
relay-limited = المُرحِّل { $relay } يرفض الرسائل لكثرة تواترها.
relay-login = المُرحِّل { $relay } يطلب تسجيل الدخول.
relay-clock = المُرحِّل { $relay } يرفض الوقت الذي تشير إليه ساعة هذا الجهاز.
relay-barred = المُرحِّل { $relay } يرفض هذه الرسائل. قد يتطلب دفعًا أو عضوية.
match-ended = انتهت مبارزتك مع { $name }.
play-here = اللعب هنا
claim = طلب الفوز
time-short = عليك اللعب الآن، وإلا صار بإمكان { $name } المطالبة بالفوز.
remove-match = إزالة
quitting-resigned = جارٍ الاستسلام…
quitting-left = جارٍ المغادرة…
you-late = نفد وقتك
quit-late =
    { $who ->
        [you] طالب خصمك بالفوز بعد انتهاء مهلة نقلتك.
       *[named] نفد وقت { $name }.
    }
quit-crossed = أنهيتما المبارزة في الوقت نفسه، فلا تُحتسب لأحد.
rival-gone-move = لا اتصال مع { $name }. يمكنك لعب نقلتك، وتُحسم عند عودة الاتصال.
fault-limit = إنها تذكر مهلة لم يُتفق عليها.
friends-full = الحد الأقصى للدعوات والمواجهات في آن واحد هو { $most }. يُرجى سحب دعوة أو مغادرة مواجهة أولًا.
friends-matches = مواجهاتك
friends-slow = لا يُحسم التخمين إلا بعد أن تُفتح الصفحة لدى خصمك، لذا تتطلب المبارزة البطيئة زيارات قصيرة كثيرة.
notify = إشعاري عندما يحين دوري
notify-about = فقط ما دامت هذه الصفحة مفتوحة في الخلفية. لا يمكن إشعار صفحة مغلقة.
notify-refused = لا يسمح هذا المتصفح بالإشعارات لهذه الصفحة.
row-invited = أُنشئت في { DAY($day) }
row-left = غادر الخصم
row-offered = وصل طلب إعادة
row-asked = أُرسل طلب إعادة
row-your-turn = دورك
row-waiting = في انتظار الخصم
row-series = المواجهات { $own }–{ $rival }
withdraw = سحب الدعوة
join = انضمام
your-name-shown = اسمك، إن أردت
distance-off = المبارزات عن بُعد معطَّلة هنا.
relays-see = تمر الرسائل مشفَّرة عبر { ALL($relays) }. ترى المُرحِّلات عنوانك على الشبكة وأوقات لعبك، ولا ترى الأسماء ولا النقلات أبدًا.
relays-connecting = جارٍ الاتصال…
relays-down = يتعذّر الوصول إلى أي مُرحِّل. يُرجى التحقق من الاتصال ومن ساعة هذا الجهاز.
refused-relays-count = يجب أن يكون عدد المُرحِّلات من 1 إلى { $most }.
refused-relay = المُرحِّل { $given } ليس عنوانًا مثل wss://relay.example.org.
match-waiting-for = في انتظار { $name }
match-host-away = لا اتصال مع { $name } الآن. تبدأ المبارزة عند عودة الاتصال.
match-begun = بدأت مبارزتك مع { $name }.
match-waits = مبارزتك مع { $name } في انتظارك.
match-go = الانتقال إليها
match-elsewhere = هذه المبارزة مفتوحة في علامة تبويب أخرى.
match-needs-storage = تحتاج المبارزة عن بُعد إلى مساحة تخزين، وهي هنا ممتلئة أو محظورة. لم يُرسل شيء.
title-your-turn = ● دورك – مبارزة الألغام
title-distant = مبارزة مع { $name }
rival-here = ● على الخط
rival-away = ○ لا اتصال
rival-gone = لا اتصال مع { $name }. يمكنك الانتظار، أو المغادرة فلا تُحتسب المبارزة لأحد.
rival-left = انتهى اللقاء بمغادرة { $name }.
leave-match = مغادرة
resign = استسلام
play-on = متابعة
quit-resigned = انتهت باستسلام { $name }.
quit-left =
    { $who ->
        [you] لقد غادرت، فلا تُحتسب المبارزة لأحد.
       *[named] انتهت بمغادرة { $name }، فلا تُحتسب لأحد.
    }
quit-void = صارت الوضعية أعقد من أن تُحسم، فلا تُحتسب المبارزة لأحد.
rematch = إعادة
rematch-asked = أُرسل طلب إعادة المبارزة إلى { $name }.
rematch-offered = وصلك من { $name } طلب إعادة المبارزة.
reaction-hello = 👋 مرحبًا!
reaction-good = 👍 أحسنت!
reaction-wow = 😮 يا للروعة!
reaction-oops = 😅 أوه!
reacted = { $name }: { $words }
fault-ignored = رُفضت رسالة من خصمك. { $cause }
fault-version = إنها من إصدار آخر من مبارزة الألغام: عليكما إعادة التحميل.
fault-malformed = تتعذّر قراءتها.
fault-other-match = إنها تخص مواجهة أخرى.
fault-link = حصتها من العشوائية ليست الحصة المتعهَّد بها.
fault-moves-changed = إنها تغيّر نقلة سبق لعبها.
fault-out-of-turn = فيها نقلة في غير دورها.
fault-square = فيها نقلة على مربع لا يمكن لعبه.

## The menu

menu = القائمة
bring-back-previous = استعادة المباراة السابقة
open-board-or-position = فتح لوحة أو وضعية
open-board = فتح لوحة
open-board-how = يمكن لصق شبكة مكتوبة، أو رابط من هنا أو من لعبة كاسحة ألغام أخرى، أو معرّف لعبة، أو نص MBF ست عشري. ويمكن أيضًا اختيار ملف أو إفلاته هنا. وتُقبل إعادات AVF وEVF وRMV.
pick-file = اختيار ملف
open = فتح
two-players = لاعبان
first-player = اللاعب الأول
second-player = اللاعب الثاني
help-for-two = التلميحات والاحتمالات للطرفين
settings = الإعدادات
language = اللغة
language-auto = حسب المتصفح
theme = المظهر
theme-auto = حسب الجهاز
theme-light = فاتح
theme-dark = داكن
pace = سرعة الحاسوب
pace-slow = بطيئة
pace-normal = عادية
pace-fast = سريعة
long-press = ضغطة مطوّلة لوضع علم
vibrate = اهتزاز عند وضع علم
question-marks = علامات الاستفهام
upright = تدوير الحقول العريضة على الشاشة العمودية
square-size = حجم المربعات
square-pixels =
    { $size ->
        [0] ملاءمة الشاشة
       *[other] { $size } بكسل
    }
flags = الأعلام
change-keys = تغيير المفاتيح
keys = المفاتيح
press-key = في انتظار مفتاح
rebinding = يكفي اختيار إجراء ثم ضغط مفتاحه الجديد. Escape للإلغاء، وBackspace للمسح.
reset-keys = استخدام المفاتيح المعتادة
key-button = { $action }: { $key }
key-none = لا شيء
switch-tool = تبديل حفر / علم
embed-game = إضافة اللعبة إلى موقعك
dim = تعتيم الأرقام المكتملة
pointer-keys = المفاتيح تعمل عند موضع المؤشر
your-data = بياناتك
about-data = تبقى مبارياتك وأوقاتك وإعداداتك على هذا الجهاز. يمكنك تصديرها للاحتفاظ بنسخة أو لنقلها إلى جهاز آخر. والاستيراد يضيف إلى الموجود هنا.
data-at-risk = قد يمحو هذا المتصفح بياناتك، كما يفعل Safari بعد أسبوع بلا زيارة. يُستحسن تصديرها من حين لآخر.
install-helps = تثبيت التطبيق من القائمة يساعد أيضًا على حفظ بياناتك.
install = تثبيت التطبيق
install-by-hand = من المتصفح: «مشاركة»، ثم «إضافة إلى الشاشة الرئيسية» أو «إضافة إلى Dock».
install-starts-empty = للتطبيق بياناته الخاصة. لنقل بياناتك إليه، يلزم تصديرها هنا واستيرادها هناك.
export = تصدير إلى ملف
import = استيراد ملف
imported = تم الاستيراد.
imported-for-now = تم الاستيراد، لكن هذا المتصفح لن يحتفظ بالبيانات.
import-question = لا يوجد متسع لكل شيء. عدد المباريات التي ستُحذف، وهي الأقدم والأقل لعبًا: { $count }. الاستيراد رغم ذلك؟
import-yes = استيراد وحذفها
about = مجانية ومفتوحة المصدر. بلا تسجيل ولا إعلانات ولا تتبّع.
licences = التراخيص

## Past games and statistics

past-games = المباريات السابقة
no-games = لا مباريات بعد.
games-kept = يحتفظ هذا الجهاز بآخر مبارياتك: { $finished } من المكتملة، و{ $unfinished } من غير المكتملة. وعند تجاوز ذلك تُحذف المباراة غير المكتملة الأقل نقلات.
newer-games = مباريات أحدث
older-games = مباريات أقدم
entry-unfinished =
    غير مكتملة، { $moves ->
        [zero] بلا نقلات
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
entry-elsewhere = مفتوحة في علامة تبويب أخرى
entry-about = { $title } · { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
statistics = الإحصاءات
statistics-note = المباراة التي تُترك إلى غيرها بعد نقلة تُحتسب مباراة بلا فوز.
head-games = المباريات
head-played = لُعبت
head-won = فوز
head-wins = فوز
head-losses = خسارة
head-streak = السلسلة
head-longest = الأطول
head-duels = مبارزات ضد
head-dailies = اللوحات اليومية
best-times = أفضل الأوقات
watch = إعادة العرض: { $time }
head-mean-time = متوسط الوقت
head-mean-rate = متوسط 3BV/ث
head-mean-efficiency = متوسط الكفاءة
head-days-running = أيام متتالية
head-wins-running = فوز متتالٍ
times-caption =
    آخر { $count ->
        [zero] { $count } فوز
        [one] فوز
        [two] فوزين
        [few] { $count } مرات فوز
        [many] { $count } فوزًا
       *[other] { $count } فوز
    }، من { $first } إلى { $last }. الأدنى هو الأسرع.
clear-statistics = مسح الإحصاءات
clear-question = مسح كل الإحصاءات وأفضل الأوقات؟ لا يمكن التراجع عن ذلك. ستبقى السلاسل اليومية.
clear-yes = مسحها
clear-no = إبقاؤها

## Lessons

offer-first-lesson = درس في دقيقة
lessons-in =
    { $game ->
        [duel] دروس المبارزة
       *[classic] دروس الكلاسيكي
    }
lesson-done = مكتمل
lesson-first = مبارزتك الأولى
lesson-first-1 = كل لغم بنقطة، والرقم 1 يلامس لغمًا واحدًا بضلع أو بزاوية: فعليك بالنقر على الجار الأخضر الوحيد للرقم 1 المحدَّد!
lesson-first-2 = استوفى الرقم 1 المحدَّد لغمه، فبقية جيرانه آمنة: نقرة على أحدها تريك ما يحدث عند الإخفاق.
lesson-first-3 = بعد بضعة أدوار صارت النتيجة { $own }–{ $rival } لصالح خصمك، لكن للرقم { $number } المحدَّد جارين أخضرين فقط: فعليك بهما معًا للفوز!
first-duel-won = لقد فزت! الفوز لمن يجمع أكثر من نصف الألغام، فلا تعادل. لا يرى الحاسوب إلا ما يظهر لك، وكل شيء مجاني، بلا تسجيل ولا إعلانات.
lesson-collect = الألغام المؤكدة
lesson-collect-1 = الإصابة تُبقي الدور لك، فعليك بجمع كل لغم مؤكد قبل أي تخمين.
lesson-collect-2 = كشف خصمك للتو الرقم 3 المحدَّد، واللاعب التالي هو دائمًا أول من يستفيد من الرقم الجديد.
lesson-collect-3 = الرقم 1 المحدَّد يسمح بلغم واحد في المربعات المشتركة مع الرقم 2، فيحتاج الرقم 2 إلى مربعه الثالث.
lesson-odds = البداية والتخمين
lesson-odds-1 =
    بداية مفتوحة كهذه تمنح من يلعب أولًا { $sure ->
        [zero] { $sure } لغم مؤكد
        [one] لغمًا مؤكدًا واحدًا
        [two] لغمين مؤكدين
        [few] { $sure } ألغام مؤكدة
        [many] { $sure } لغمًا مؤكدًا
       *[other] { $sure } لغم مؤكد
    } ونحو { PERCENT(75) } من المباريات، لذا تبدأ المبارزات بمربع واحد.
lesson-odds-2 = في البداية يمنح الرقم 2 كلًّا من جيرانه الثمانية احتمال { PERCENT($most) }، مقابل { PERCENT($least) } في بقية الحقل.
lesson-odds-3 = أفضل التخمين بجوار رقم تنقصه ألغام كثيرة في مربعات قليلة.
lesson-wait = نقلات الانتظار
lesson-wait-1 = خصمك أول من يستفيد مما كشفت، فإذا ساءت كل التخمينات فعليك بمربع آمن رقمه معروف سلفًا.
lesson-wait-2 = المربع الذي قد يكون فارغًا، كالمربع المحدَّد، لا يصلح أبدًا نقلة انتظار، لأن انتشاره يكشف أرقامًا جديدة.
lesson-count = عدّ الألغام
lesson-count-1 = قرب النهاية يحسم عدد الألغام المخفية مناطق كاملة: المتبقي منها { $left }، والرقم { $number } المحدَّد يأخذ واحدًا فقط.
lesson-count-2 = بقي لغم واحد فقط، وكلا الرقمين المحدَّدين يحتاج إليه.
lesson-bomb = متى تُرمى القنبلة
lesson-bomb-1 = الأفضل ادخار القنبلة للنهاية، فخصمك أول من يستفيد مما تفتحه. عليك بالألغام المؤكدة ما دام خصمك يبقى متقدمًا بعدها.
lesson-bomb-2 = ما زال خصمك متقدمًا، ويلزمك { $needed }. انفجار واحد قد يحسم الفوز: عليك بزر «قنبلة»، ثم التصويب حيث أكثر الألغام.
lesson-bomb-won = هذا وقت الرمي: حين يمكن للقنبلة حسم الفوز، أو حين يوشك خصمك أن يفوز.
lesson-numbers = قراءة الأرقام
lesson-numbers-1 = إذا ساوى الرقم عدد جيرانه المغلقة، كالرقم 2 المحدَّد، فكلها ألغام.
lesson-numbers-2 = إذا وُضعت الأعلام على كل ألغام الرقم، كالرقم 1 المحدَّد، فبقية جيرانه آمنة.
lesson-numbers-3 = أرقام الحواف والزوايا جيرانها أقل، فدلالتها أقوى: واحد فقط من أرقام 3 هذه يثبت شيئًا.
lesson-chord = الحفر السريع
lesson-chord-1 = أكثر ما يوفّر الوقت: نقرة على رقم اكتملت أعلامه تحفر بقية جيرانه دفعة واحدة.
lesson-chord-2 = الحفر السريع يثق بأعلامك، وأحد هذين العلمين خاطئ، فعليك به بجوار العلم الذي يمكنك إثباته.
lesson-subtract = طرح الأرقام
lesson-subtract-1 = لغم الرقم 1 الأيمن يقع في مربعات يجاورها الرقم 1 الأيسر أيضًا، فلا يبقى شيء للمربع الثالث بجوار الأيسر.
lesson-subtract-2 = الرقم 2 المحدَّد يزيد بلغم على الرقم 1 المجاور، وله مربع واحد فقط لا يشتركان فيه.
lesson-walls = جداران مهمّان
lesson-walls-1 = على جدار مستقيم، 1-2-1 تعني: لغم، آمن، لغم.
lesson-walls-2 = على جدار مستقيم، 1-2-2-1 تعني: آمن، لغم، لغم، آمن.
lesson-counter = العدّاد
lesson-counter-1 = إذا صحّت أعلامك حسم العدّاد النهايات: بقي لغم واحد، ويحتاج إليه الرقم 1 في الأعلى والرقم 2 المحدَّد معًا.
lesson-counter-2 = بقي لغمان، وكل رقم محدَّد يحتاج إلى لغم خاص به.
lesson-guess = متى نخمّن
lesson-guess-1 = التخمين آخر الحلول: يبدو الطريق مسدودًا، لكن رقمين معًا يدلان على مربع آمن.
lesson-guess-2 = إذا لم يوجد مربع آمن، فالتخمين حيث الخطر أقل.
lesson-guess-3 = إذا تساوت الاحتمالات، فالتخمين حيث يفيدك الرقم أكثر.
lesson-two = الكلاسيكي للاعبَين
lesson-two-1 = كل مربع يُفتح بنقطة، فعلى المتأخر أن يجازف طلبًا للانتشار، وقلة الجيران تزيد احتماله.

## Positions to solve

puzzle = لغز
puzzles-mixed = حل الألغاز
puzzles-mine = لغم مؤكد
puzzles-safe = مربع آمن
puzzles-wait = نقلة انتظار
puzzles-guess = أفضل تخمين
puzzle-rating = تصنيفك في الألغاز: { NUMBER($rating, useGrouping: 0) }.
your-mistakes = أخطاؤك
place-in-series = { $place } من { $count }
difficulty = الصعوبة { $difficulty } من { $most }
difficulty-rated = الصعوبة { $difficulty } من { $most } · التصنيف { NUMBER($rating, useGrouping: 0) }
task-mine = أين اللغم المؤكد؟
task-safe = أين المربع الآمن؟
task-wait = أين نقلة الانتظار؟
task-guess = ما أفضل تخمين؟
task-likeliest = أين اللغم الأرجح؟
task-chord = حفر سريع على رقم
task-flood = أين الانتشار الأرجح؟
task-bomb = رمي القنبلة
task-duel = ما نقلتك هنا؟
task-classic = أين حفرتك التالية؟
task-collect =
    المطلوب { $mines ->
        [zero] { $mines } لغم
        [one] لغم واحد
        [two] لغمان
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    }
task-flag =
    { $mines ->
        [zero] أعلام على { $mines } لغم
        [one] علم على لغم واحد
        [two] علمان على لغمين
        [few] أعلام على { $mines } ألغام
        [many] أعلام على { $mines } لغمًا
       *[other] أعلام على { $mines } لغم
    }
about-task-mine = عليك بالنقر على مربع فيه لغم حتمًا. الألغام المكتشفة تبقى محسوبة في الأرقام.
about-task-safe = عليك بالنقر على مربع يستحيل أن يكون فيه لغم.
about-task-wait = عليك بالنقر على مربع آمن غير فارغ، رقمه معروف سلفًا.
about-task-guess = عليك بالنقر على المربع الذي يمنح أفضل فرصة لتطهير الحقل كله.
about-task-duel = لا لغم مؤكد. عليك بالنقر على مربع يترك لك أفضل فرصة للفوز بالمبارزة.
about-task-classic = لا مربع مضمون الأمان. عليك بتخمين جيد.
solved = إجابة صحيحة!
right-wait = لا يمكن أن يُظهر إلا { $number }، فلا يكشف لخصمك شيئًا.
right-guess = لا مربع أفضل منه.
right-likeliest = فيه لغم في { PERCENT($percent) } من الحالات، ولا مربع أرجح منه. أما الإصابة فمسألة حظ.
right-chord = علمه مُثبَت، فكل ما يحفره آمن.
right-flood = يكون فارغًا في { PERCENT($percent) } من الحالات، ولا مربع أرجح منه لإحداث انتشار.
right-bomb = لا منطقة أغنى منها بكثير.
wrong-bomb = هناك منطقة أخرى أغنى بالألغام.
tap-bomb-first = زر «قنبلة» أولًا، ثم التصويب.
guess-outlook = فيه لغم في { PERCENT($risk) } من الحالات، وفرصة الفوز به مع أفضل لعب { PERCENT($percent) }.
wrong = ليس هذا.
wrong-guess = هناك مربع آخر فرصة الفوز به أعلى.
wrong-coach = هناك مربع أفضل.
wrong-likeliest = فيه لغم في { PERCENT($percent) } من الحالات فقط. هناك مربع أرجح منه.
wrong-flood = يكون فارغًا في { PERCENT($percent) } من الحالات فقط. هناك مربع أرجح منه لإحداث انتشار.
wrong-wait = هو آمن، لكن رقمه قد يتراوح بين { $least } و{ $most }، وسيعرف خصمك أي رقم هو.
wrong-wait-blank = هو آمن، لكنه مربع فارغ، ونقلة الانتظار يجب أن تُظهر رقمًا.
wrong-chord-count =
    { $flags ->
        [zero] لا علم بجواره
        [one] بجواره علم واحد، وهذا لا يطابق رقمه
        [two] بجواره علمان، وهذا لا يطابق رقمه
        [few] بجواره { $flags } أعلام، وهذا لا يطابق رقمه
        [many] بجواره { $flags } علمًا، وهذا لا يطابق رقمه
       *[other] بجواره { $flags } علم، وهذا لا يطابق رقمه
    }، فلن يُفتح شيء.
wrong-chord-nothing = لم يبقَ حوله ما يُحفر.
wrong-chord-flag = علمه خاطئ، فالحفر السريع سيفجّر لغمًا.
wrong-unsure = هذا مجرد تخمين: فيه لغم في { PERCENT($percent) } من الحالات.
wrong-could-be-safe = هذا مجرد تخمين: قد تكون الألغام كما تظهر بالرمادي، فيكون آمنًا.
wrong-could-be-mine = هذا مجرد تخمين: قد تكون الألغام كما تظهر بالرمادي.
wrong-odds = فيه لغم في { PERCENT($percent) } من الحالات.
tap-a-number = عليك بالنقر على أحد الأرقام.
tap-a-closed-square = عليك بالنقر على أحد المربعات المغلقة.
tap-is-flagged = على هذا المربع علم. يُرجى إزالته أولًا.
answers-several =
    { $count ->
        [zero] مربعات النجمة كلها صحيحة، وعددها { $count }.
        [one] مربع النجمة صحيح.
        [two] مربعا النجمة كلاهما صحيح.
        [few] مربعات النجمة كلها صحيحة، وعددها { $count }.
        [many] مربعات النجمة كلها صحيحة، وعددها { $count }.
       *[other] مربعات النجمة كلها صحيحة، وعددها { $count }.
    } وهذا سبب صحة مربع الحلقة.
wrong-sure-mine = تثبت الأرقام أن في هذا المربع لغمًا.
wrong-sure-safe = تثبت الأرقام أن هذا المربع آمن.
show-answer = إظهار الحل
next = التالي
next-lesson = الدرس التالي
next-puzzle = اللغز التالي
play-for-real = مباراة حقيقية
back-to-review = العودة إلى المراجعة
edit = تعديل
set-a-puzzle = إنشاء لغز
try-puzzle = تجربته
how-many-mines = كم عدد الألغام؟
sketch-kept = عملك محفوظ: «إنشاء لغز» يفتحه من جديد.
clear-field = مسح
brush = ما ترسمه النقرة
brush-closed = مغلق
brush-mine = لغم معروف
question = المطلوب
refused-puzzle-kind = يجب أن يكون نوع اللغز { ANY($names) }، لا { $given }.
refused-puzzle-unanswerable =
    { $kind ->
        [mine] ليس في هذه الوضعية لغم مؤكد.
        [safe] ليس في هذه الوضعية مربع آمن.
        [wait] ليس في هذه الوضعية نقلة انتظار.
       *[guess] لا يمكن تحديد أفضل تخمين بدقة في هذه الوضعية.
    }

## How to play

how-to-play = طريقة اللعب
help-duel = العثور على الألغام
help-duel-rules = اللعب بالنقر على مربع أخضر. *اللغم* بنقطة، ويبقى الدور لك. المربع الآمن يُظهر عدد الألغام في جيرانه الثمانية، مكتشفةً كانت أم لا، و*ينقل الدور*. المربع الفارغ يفتح كل جيرانه. يفوز أول من يجد أكثر من نصف الألغام، فلا تعادل.
help-bombs = مع هذا الخيار، لكل طرف قنبلة واحدة يرميها بدل نقلة وهو *متأخر في النتيجة*. تفتح منطقة 5 × 5، وكل لغم فيها بنقطة، ثم *ينتقل الدور*. ضغطة على «قنبلة»، فنقرة على مربع للتصويب، ثم نقرة أخرى عليه للرمي.
help-computer = الحاسوب
help-honest = لا يرى إلا ما يظهر لك.
help-classic = تجنُّب الألغام
help-classic-rules = *الهدف فتح كل مربع آمن.* الرقم هو عدد الألغام في جيرانه. الحفرة الأولى آمنة دائمًا، وحفر لغم يعني الخسارة. الأعلام للتذكير فقط.
help-dig = نقرة بالإصبع أو بالفأرة.
help-flag = ضغطة مطوّلة، أو نقرة يمنى، أو نقرة والزر على وضع «علم».
help-chord = نقرة على رقم اكتملت أعلامه تحفر بقية جيرانه، وكذلك زر الفأرة الأوسط أو الزران معًا.
help-more = طرق أخرى للعب
help-no-guess = المنطق وحده يكفي لتطهير اللوحة بدءًا من حفرتك الأولى.
term-3bv = 3BV
help-3bv = أقل عدد من مرات الحفر يكفي لتطهير اللوحة. والكفاءة هي 3BV لكل نقرة.
help-for-two-rules = بالتناوب، حفرة في كل دور، ونقطة عن كل مربع يُفتح. الأعلام لا تكلّف دورًا، ولا حفر سريع. من يفجّر لغمًا يخسر، وإلا فالفوز للأعلى نقاطًا.
help-learn = المساعدة والإضافات
help-hint = يحدد الأرقام التي تستحق النظر، وضغطة ثانية تُظهر المربع والسبب. زر % فيه يعرض احتمال كل مربع. لا يُسجَّل أفضل وقت في مباراة بمساعدة.
help-review = بعد المباراة، تقيّم كل نقلة بحسب ما كان ظاهرًا حينها. الحلقة هي النقلة التي لُعبت، والنجمة نقلة أفضل.
help-daily = لوحة واحدة للجميع، تتجدد عند منتصف الليل بتوقيت UTC. تُحتسب محاولتك الأولى، بلا تلميحات. اللعب كل يوم يحافظ على سلسلتك.
help-keys = المفاتيح داخل الحقل
keys-arrows = *الأسهم* للتنقل، وHome وEnd وPage Up وPage Down للانتقال إلى الحواف.
keys-tap = مفتاحا *Enter* و*المسافة* يعملان كالنقرة.
demo-about = يمكنك اختيار لعبة وتجربتها، ثم لصق أحد المقطعين البرمجيين في أي صفحة.
demo-choices = الخيارات
demo-preview = معاينة
demo-event = آخر حدث:
demo-size = الحجم
demo-size-about = الأعمدة x الصفوف / الألغام
demo-language-own = لغة صفحتك
demo-theme-own = حسب اللاعب
demo-kind-own = حسب ما تقتضيه الوضعية
demo-controls = عناصر التحكم
demo-controls-all = الكل
demo-controls-none = هذه المباراة فقط
demo-hints = التلميحات
demo-on = تشغيل
demo-off = إيقاف
demo-accent = لون التمييز
demo-accent-pick = اختيار لون
demo-accent-about = أي لون من ألوان CSS.
demo-accent-refused = هذا ليس لونًا، فلن يُستخدم.
demo-board = لوحتك الخاصة
demo-board-about = للعب: نص MBF ست عشري، أو رابط ZiNi، أو معرّف Mines.
demo-puzzle = لغزك الخاص
demo-puzzle-about = للحل: سطر وضعية، أو الرابط الذي يعطيه زر «مشاركة» لوضعية أو لغز.
demo-relays = المُرحِّلات
demo-relays-about = مُرحِّلات Nostr، مفصولة بفواصل لاتينية (,). بوجودها يمكن للاعبين دعوة صديق.
demo-element = العنصر
demo-element-about = يتكيّف حجمه مع محتواه، ويُعلم صفحتك ببدء المباراة وانتهائها.
demo-element-copy = نسخ العنصر
demo-iframe = إطار iframe عادي
demo-iframe-about = للمواقع التي لا تسمح بالنصوص البرمجية. تتكيّف اللعبة مع الحجم المحدَّد لها.
demo-iframe-copy = نسخ إطار iframe
places = الأقسام
place-play = اللعب
place-friends = الأصدقاء
place-you = أنت
advanced = متقدم
talk = كلام الخصوم
friends-about = يكفي إرسال رابط للعب من أي مكان. بلا حساب، ولا يمكن لأحد اختلاس النظر.
friends-invite = دعوة صديق
friends-here = اثنان على هذا الجهاز
statistics-empty = ستظهر هنا انتصاراتك على كل خصم، وأفضل أوقاتك في الكلاسيكي، وسلاسلك اليومية.
share-what = ما يُشارَك
share-link = الرابط
share-picture = صورة للنتيجة
daily-streak = أيام متتالية
daily-rival = خصمك: { $name }.
daily-puzzle-about = وضعية واحدة ومحاولة واحدة.
daily-puzzle-won = حُلَّ من المحاولة الأولى
daily-puzzle-lost = إخفاق في المحاولة الأولى
daily-all-done = اكتملت الثلاثة لهذا اليوم!
daily-past = { DAY($day) }، للتدريب.
daily-today = اليوم
daily-calendar = التقويم
daily-earlier = الشهر السابق
daily-later = الشهر التالي
daily-day = { DAY($day) }: فوز في { $count } من 3
stage-won = فوز
stage-lost = لُعبت
stage-begun = بدأت
stage-untried = لم تُلعب
learn-next = خطوتك التالية
learn-all-done = اكتملت كل الدروس. الألغاز تحافظ على مهارتك.
rush = سباق الألغاز
rush-brief = ثلاث دقائق وثلاثة إخفاقات.
rush-about = المطلوب إيجاد لغم مؤكد في كل وضعية. لديك ثلاث دقائق وثلاثة إخفاقات، والوضعيات تزداد صعوبة.
rush-start = بدء
rush-score = النتيجة: { $count }
rush-best = أفضل نتيجة: { $count }
rush-record = أفضل نتيجة جديدة: { $count }!
rush-lives = الإخفاقات المتبقية: { $count }
rush-missed = عرض الإخفاق { $number }
rush-slip = إخفاق. يمكنك مراجعته لاحقًا.
rush-time-up = انتهى الوقت.
rush-out = ثلاثة إخفاقات.
puzzles-by-kind = ألغاز من نوع واحد
star-all = بلا مساعدة، ولم يفتك لغم مؤكد!
talk-beginner-hello = صو صو! أنقر حيث كانت آخر حفرة.
talk-beginner-streak = ما أكثرها! أنا فعلت هذا؟ صو صو!
talk-beginner-your-streak = واو، كيف وجدت كل هذه؟
talk-beginner-regret = أوه. نقرتُ حفرة كبيرة، صح؟
talk-beginner-ahead = أنا في المقدمة! أنا! صو صو!
talk-beginner-behind = سبقتني! ما أذكاك.
talk-beginner-near = بقي لي واحد فقط؟ حقًّا؟
talk-beginner-your-near = بقي لك واحد فقط. يا ماما!
talk-beginner-bomb = بوم! لم أستطع الانتظار!
talk-beginner-won = فزتُ؟ فزتُ! مرة أخرى، مرة أخرى!
talk-beginner-lost = الفوز لك! كان هذا ممتعًا. صو صو!
talk-easy-hello = رقمًا رقمًا، ولا وقت للتلكؤ!
talk-easy-streak = قفزة، قفزة، قفزة! يا لها من سلسلة.
talk-easy-your-streak = يا لشواربي! ما أسرعك.
talk-easy-regret = يا ويلي. قفزتُ قبل أن أنظر.
talk-easy-ahead = قفزتُ إلى الصدارة!
talk-easy-behind = تجاوزتني بقفزة واحدة.
talk-easy-near = قفزة أخرى وأصل إلى بيتي.
talk-easy-your-near = ينقصك واحد فقط. آه يا أذنيّ!
talk-easy-bomb = لا وقت للحفر. إليك هذه!
talk-easy-won = وصلتُ إلى الجحر أولًا! نتسابق من جديد؟
talk-easy-lost = سبقتني عن جدارة.
talk-casual-hello = ممم، كل هذا العشب الشهي لم يمسّه أحد!
talk-casual-streak = أوينك! معلف كامل منها.
talk-casual-your-streak = وأين نصيبي أنا؟
talk-casual-regret = أعددتُ حمّام طين، فكانت الغطسة لك.
talk-casual-ahead = خطمي في المقدمة!
talk-casual-behind = سبقتني بفارق أنف. أوينك.
talk-casual-near = في بطني مكان لواحد فقط.
talk-casual-your-near = قضمة أخرى والفوز لك.
talk-casual-bomb = طبق كامل في لقمة واحدة!
talk-casual-won = لذيذ! من يريد طبقًا آخر؟
talk-casual-lost = الفوز لك. لكن الطين كان رائعًا.
talk-medium-hello = المصباح مضاء. أحفر برقمين في كل مرة.
talk-medium-streak = أصبتُ عِرقًا هنا.
talk-medium-your-streak = يا له من عِرق غني عثرت عليه.
talk-medium-regret = ما كان عليّ فتح ذلك المربع الفارغ.
talk-medium-ahead = حفرتُ نفقًا إلى الصدارة.
talk-medium-behind = نفقك سبق نفقي. إلى العمل.
talk-medium-near = واحد آخر وتنتهي ورديتي.
talk-medium-your-near = بينك وبين ضوء النهار لغم واحد.
talk-medium-bomb = لا بد لعامل المنجم من التفجير أحيانًا.
talk-medium-won = يوم حفر طيب. غدًا في الموعد نفسه؟
talk-medium-lost = أرفع لك خوذتي. حفر متقن.
talk-hard-hello = أعرف الاحتمالات، وآخذ أفضلها.
talk-hard-streak = سلسلة مرتبة. أنصفتني الاحتمالات.
talk-hard-your-streak = همف. سلسلة جيدة.
talk-hard-regret = كلّفني ذلك الانتشار. همف.
talk-hard-ahead = أنا متقدم. حتى الآن.
talk-hard-behind = الصدارة لك. سجّلتُ ذلك.
talk-hard-near = بقي واحد. لقد عددتُ.
talk-hard-your-near = ينقصك واحد. لقد عددتُ.
talk-hard-bomb = أفضل احتمال في الحقل. بوم.
talk-hard-won = صحّت الحسابات. مباراة جيدة.
talk-hard-lost = هُزمتُ. سأراجع حساباتي.
talk-sharp-hello = هلّا بدأنا؟ أنا لا أنتظر أبدًا.
talk-sharp-streak = غارة صغيرة أنيقة، أليس كذلك؟
talk-sharp-your-streak = يا لها من غنيمة.
talk-sharp-regret = يا لإهمالي. لا شكر على واجب.
talk-sharp-ahead = وها أنا أتسلل إلى الصدارة.
talk-sharp-behind = تسللت أمامي. أحسنت.
talk-sharp-near = واحد آخر وأتوارى عن الأنظار.
talk-sharp-your-near = على بُعد لغم من النهاية؟ يا للإثارة.
talk-sharp-bomb = كنت أدّخرها لك.
talk-sharp-won = سعدتُ بك. تسرّني زيارتك دائمًا.
talk-sharp-lost = غلبت الثعلب بالحيلة! تحياتي.
talk-expert-hello = لا داعي للعجلة. فأنا لن أتعجل قطعًا.
talk-expert-streak = من صبر ظفر.
talk-expert-your-streak = سلسلة تليق بالعلماء.
talk-expert-regret = لم يكن ذلك الانتشار حكمةً مني.
talk-expert-ahead = الصدارة لي، إلى حين.
talk-expert-behind = الصدارة لك. أمر يدعو إلى التأمل.
talk-expert-near = لم يبقَ لي سوى واحد.
talk-expert-your-near = لا يعوزك سوى واحد. هوو.
talk-expert-bomb = أحسب أن الأوان كان قد آن.
talk-expert-won = نزال رفيع. أرجو عودتك.
talk-expert-lost = كانت الحكمة حليفتك الليلة.
talk-expert-waited = نقلة انتظار. الدور لك.
talk-master-hello = أنفي جاهز. لهذا تدرّبتُ.
talk-master-streak = شممتُ بضعة ألغام. حان وقت المكافأة!
talk-master-your-streak = لك مكان بيننا، نحن جرذان كشف الألغام.
talk-master-regret = ذلك الانتشار بسببي. أحسنت الالتقاط.
talk-master-ahead = تقدّمتُ بفارق أنف.
talk-master-behind = الصدارة لك. شواربي ترتعش.
talk-master-near = بقي لي واحد لأجده.
talk-master-your-near = واحد آخر وتكتمل مهمتك.
talk-master-bomb = أفضّل الشمّ، لكن هذا نفع أيضًا.
talk-master-won = انتهى الحقل. شكرًا على جهدك.
talk-master-lost = هزمت محترفًا. يحق لك الفخر!
talk-master-waited = لم تكشف هذه النقلة شيئًا. دورك.

## The speed coach, for Classic

speed = السرعة
speed-working = جارٍ قياس وقت كل نقلة…
speed-parts = أين ذهب الوقت
speed-method = يُنسب كل انتظار إلى أبسط إثبات للنقلة التي أنهته. المدرّب لا يرى موضع نظرك.
part-one = رقم واحد
part-pattern = نمط { $pattern }
part-set = عدة أرقام
part-count = عدّ الألغام
part-travel = التنقل
part-flagging = وضع الأعلام
part-guess = التخمين
part-hunting = البحث
practise-reading = ما يحتاج إلى تدريب: { $name }. زاد الوقت عن اللازم بنحو { $time }.
practise-travel = يُستحسن إنهاء المنطقة قبل مغادرتها: أضاع التنقل عبر الحقل نحو { $time }.
practise-flagging = يكفي وضع العلم حيث يتبعه حفر سريع: استغرقت الأعلام الأخرى نحو { $time }.
practise-guess = إذا لم يوجد شيء مؤكد، فالأفضل التخمين فورًا: أضاع التردد نحو { $time }.
practise-hunting = عند التعثر، الأفضل البدء بمربع سهل: أضاع البحث مع وجود مربع سهل نحو { $time }.
practise-longer = هذه اللعبة أقصر من أن تكشف عادة. يمكن لعب لعبة أطول أو تجربة التمرين.
practise-evenly = لا توجد عادة بعينها تبطئك، فالأفضل التدرب على رؤية المربعات السهلة أسرع.
speed-stalls = أطول التوقفات
speed-stall = النقلة { $move } · { $time } · { $name }
stall-easy = كان مربع النجمة في المتناول.
stall-nothing-easy = لم يكن هنا مربع سهل.
speed-map = الوقت على الحقل
speed-pace = الوتيرة، حتى { NUMBER($rate, minimumFractionDigits: 1) } 3BV/ث
speed-clicks = النقرات
clicks-made = النقرات الفعلية
clicks-bbbv = الأقل بلا أعلام (3BV)
clicks-zini = الأقل تقريبًا بالحفر السريع (ZiNi)
wasted-flags = أعلام لم يستخدمها حفر سريع
wasted-chords = حفر سريع لم يفتح شيئًا
wasted-digs = حفر كان يغني عنه حفر سريع أو انتشار
speed-trends = وسيط وقتك لكل نمط في آخر مبارياتك في الكلاسيكي. الأقل أسرع.
speed-trends-empty = بعد إنهاء مباراة في الكلاسيكي، سيظهر هنا وقتك لكل نمط.
drill = تمرين
drill-of = تمرين: { $name }
drill-about = المطلوب حفر مربع آمن في كل وضعية بأسرع ما يمكن. عدد الوضعيات: { $count }. كل إخفاق يضيف { $seconds } ث.
drill-median = وسيط وقتك { $time }.
drill-before = كان الوسيط في تمرينك السابق { $time }.
drill-first = يمكنك إعادة المحاولة لتحسينه.
speed-race = سباق مع هذه الوتيرة
ghost = الشبح في الكلاسيكي
ghost-off = بلا
ghost-best = أفضل وقت لي
ghost-replay = الإعادة المختارة
ghost-bar = تقدمك، وتحته تقدم الشبح
