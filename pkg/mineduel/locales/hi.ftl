### Hindi. Model-made, and not checked by a native speaker.
###
### mine माइन (feminine); square बॉक्स; field मैदान; board बोर्ड; flag झंडा; dig खोदना; chord कॉर्ड;
### flood फैलाव; blank खाली बॉक्स; sure mine पक्की माइन; safe square सुरक्षित बॉक्स;
### waiting move वेटिंग चाल; guess अंदाज़ा; rival विरोधी; hint हिंट; review रिव्यू; puzzle पहेली;
### daily डेली; relay रिले; Classic क्लासिक; duel मुकाबला; position पोज़िशन; marked निशान वाला; miss चूक.
### bomb बम (masculine, never माइन); throw फेंकना; behind पीछे.

## The language

language-name = हिन्दी
language-direction = ltr
between-sentences = { " " }

## Loading

page-title = माइन मुकाबला
page-description = माइनस्वीपर का मुकाबला, जिसमें माइन ढूँढने पर अंक मिलते हैं। दोस्त या ईमानदार कंप्यूटर से खेलें, या क्लासिक गेम खेलें। मुफ़्त, ऑफ़लाइन, बिना साइन-अप।
page-picture = हरे मैदान पर मुकाबला, जिसमें नारंगी और नीली माइनें मिल चुकी हैं।
retry = दोबारा
needs-script = माइन मुकाबला को JavaScript चाहिए, जो इस ब्राउज़र में बंद है।
needs-server = माइन मुकाबला को वेब सर्वर चाहिए: ब्राउज़र इसे फ़ाइल से नहीं चलाते। इस फ़ोल्डर में “python3 -m http.server” चलाएँ और जो पता दिखे, उसे खोलें।
needs-newer = यह ब्राउज़र माइन मुकाबला के लिए बहुत पुराना है। Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } या इनसे नया वर्शन चाहिए।
needs-part = गेम का एक हिस्सा लोड नहीं हो सका। कनेक्शन जाँचें।
needs-stalled = गेम लोड होने में बहुत देर लग रही है। कनेक्शन जाँचें।
needs-webassembly = गेम को WebAssembly चाहिए, जो इस ब्राउज़र में नहीं है या बंद है।
needs-worker = इस ब्राउज़र ने गेम का Web Worker शुरू नहीं किया।
file-unreachable = फ़ाइल { $file } डाउनलोड नहीं हो सकी।
file-missing = फ़ाइल { $file } नहीं मिली (HTTP { $status })।
file-stalled = फ़ाइल { $file } का डाउनलोड अटक गया है। कनेक्शन जाँचें।
file-cut-short = फ़ाइल { $file } अधूरी आई।
file-damaged = फ़ाइल { $file } खराब है।
file-not-run = फ़ाइल { $file } लोड नहीं हो सकी।
python-not-started = Python शुरू नहीं हो सका: { $cause }
numpy-not-imported = numpy इंपोर्ट नहीं हो सका: { $cause }
engine-fault = गेम का इंजन यह नहीं कर सका: { $cause }
engine-stopped = गेम का इंजन काम पूरा करने से पहले ही रुक गया।
engine-keeps-stopping = गेम का इंजन बार-बार रुक रहा है।

## Hints

hint-sure-mine = एक पक्की माइन मौजूद है।
hint-safe-square = एक सुरक्षित बॉक्स मौजूद है।
hint-no-sure-mine = कोई पक्की माइन नहीं है।
hint-can-wait = कोई पक्की माइन नहीं है, पर आप बिना जोखिम बारी पास कर सकते हैं।
hint-some-flag-wrong = आपका एक झंडा गलत है।
hint-flag-wrong = यह झंडा गलत है।
hint-look =
    निशान वाले { $numbers ->
        [one] नंबर
       *[other] नंबरों
    } को देखें।
hint-look-and-count =
    निशान वाले { $numbers ->
        [one] नंबर
       *[other] नंबरों
    } को देखें और बची माइनें गिनें।
hint-count = बची माइनें गिनें।
hint-look-beside =
    सबसे अच्छा बॉक्स निशान वाले { $numbers ->
        [one] नंबर
       *[other] नंबरों
    } के बगल में है।
hint-look-away = सबसे अच्छा बॉक्स किसी नंबर को नहीं छूता।
hint-guess-forced = कोई बॉक्स पक्के तौर पर सुरक्षित नहीं है, इसलिए अंदाज़ा लगाना ही पड़ेगा।
hint-too-tangled = यह पोज़िशन इतनी उलझी है कि हिसाब नहीं लग सकता, और किसी आसान नियम से सुरक्षित बॉक्स नहीं मिलता।
hint-wait = वेटिंग चाल के तौर पर यह बॉक्स खोलें। यह सुरक्षित है और इसका नंबर पहले से पता है, इसलिए विरोधी को कुछ नया पता नहीं चलेगा।
hint-pass = इस सुरक्षित बॉक्स से बारी पास करें: इसमें माइन की संभावना { PERCENT(0) } है।
hint-best-guess = यह सबसे अच्छा अंदाज़ा है: इसमें माइन की संभावना { PERCENT($percent) } है।
hint-best-guess-estimate = यह सबसे अच्छा अंदाज़ा है: इसमें माइन की अनुमानित संभावना { PERCENT($percent) } है।
hint-hands-over = इससे विरोधी को औसतन { NUMBER($mines, minimumFractionDigits: 1) } पक्की माइनें मिलती हैं।
hint-hands-seldom = इससे विरोधी को कभी-कभार ही माइन मिलती है।
hint-hands-nothing = इससे विरोधी को लगभग कुछ नहीं मिलता।
hint-flood = फैलाव की संभावना { PERCENT($percent) } है।
hint-harmless-flood = फैलाव के आसार हैं, पर उससे नुकसान नहीं होगा।
hint-likelier = सबसे ज़्यादा संभावना ({ PERCENT($percent) }) वाले बॉक्स पर चूकने से विरोधी को ज़्यादा फ़ायदा होता है।
hint-throw = यही आपके बम का सही मौका है।
hint-bomb = इसे तारे पर फेंकें। इससे औसतन { NUMBER($mines, minimumFractionDigits: 1) } माइनें मिलती हैं, और आपको { $needed } चाहिए।
# Oblique case: a postposition must follow it.
proof-number =
    { $side ->
        [left] बाएँ वाले { $number }
        [right] दाएँ वाले { $number }
        [upper] ऊपर वाले { $number }
        [lower] नीचे वाले { $number }
       *[none] नंबर { $number }
    }
proof-one-mine =
    नंबर { $number } के पड़ोस में सिर्फ़ { $number } बंद बॉक्स { $number ->
        [one] है
       *[other] हैं
    }, इसलिए इस बॉक्स में माइन है।
proof-one-more-mine =
    नंबर { $number } को { $lacking ->
        [one] { $lacking } माइन और चाहिए, जबकि उसके पड़ोस में सिर्फ़ { $lacking } बंद बॉक्स है
       *[other] { $lacking } माइनें और चाहिए, जबकि उसके पड़ोस में सिर्फ़ { $lacking } बंद बॉक्स हैं
    }, इसलिए इस बॉक्स में माइन है।
proof-one-safe =
    नंबर { $number } को अपनी { $number ->
        [one] माइन मिल चुकी है
       *[other] सारी माइनें मिल चुकी हैं
    }, इसलिए यह बॉक्स सुरक्षित है।
proof-blank-safe = खाली बॉक्स किसी माइन को नहीं छूता, इसलिए यह बॉक्स सुरक्षित है।
proof-two-mine-met =
    { $far } को अब कोई माइन नहीं चाहिए, तो उसके बंद पड़ोसी सुरक्षित हैं। अब { $near } के पास बाकी { $lacking ->
        [one] { $lacking } माइन के लिए { $lacking } ही बॉक्स बचता है
       *[other] { $lacking } माइनों के लिए { $lacking } ही बॉक्स बचते हैं
    }, इसलिए इस बॉक्स में माइन है।
proof-two-mine = { $near } को { $lacking } माइनें चाहिए, और { $far } के हिसाब से दोनों के साझा बॉक्सों में { $most } से ज़्यादा नहीं हो सकतीं, इसलिए इस बॉक्स में माइन है।
proof-two-more-mine = { $near } को अभी { $lacking } माइनें और चाहिए, पर { $far } के हिसाब से दोनों के साझा बॉक्सों में { $most } से ज़्यादा नहीं हो सकतीं, इसलिए इस बॉक्स में माइन है।
proof-two-safe-full =
    { $far } के पड़ोस में सिर्फ़ { $mines ->
        [one] { $mines } बंद बॉक्स है, तो उसमें
       *[other] { $mines } बंद बॉक्स हैं, तो उन सबमें
    } माइन होगी ही। इससे { $near } की गिनती पूरी हो जाती है, इसलिए यह बॉक्स सुरक्षित है।
proof-two-safe-inside =
    { $far } की { $lacking ->
        [one] माइन जहाँ भी हो, वह { $near } को भी छूती है
       *[other] माइनें जहाँ भी हों, वे { $near } को भी छूती हैं
    }। इससे { $near } की गिनती पूरी हो जाती है, इसलिए यह बॉक्स सुरक्षित है।
proof-two-safe =
    { $far } के पास { $near } से दूर सिर्फ़ { $room ->
        [one] { $room } माइन
       *[other] { $room } माइनों
    } की जगह है, तो दोनों की { $lacking ->
        [one] { $lacking } माइन साझा है
       *[other] { $lacking } माइनें साझा हैं
    }। इससे { $near } की गिनती पूरी हो जाती है, इसलिए यह बॉक्स सुरक्षित है।
proof-others-mine = निशान वाले बाकी नंबर बताते हैं कि इस बॉक्स के बगल वाले { $number } के कुछ पड़ोसियों में माइन नहीं है। उसे बचे हुए सभी पड़ोसी चाहिए, इसलिए इस बॉक्स में माइन है।
proof-others-safe =
    निशान वाले बाकी नंबर बताते हैं कि इस बॉक्स के बगल वाले { $number } की { $number ->
        [one] माइन कहाँ है
       *[other] सारी माइनें कहाँ हैं
    }, इसलिए यह बॉक्स सुरक्षित है।
proof-set-mine = यहाँ माइन न हो, तो निशान वाले { $numbers } नंबरों की गिनती एक साथ सही नहीं बैठती, इसलिए इस बॉक्स में माइन है।
proof-set-safe = यहाँ माइन हो, तो निशान वाले { $numbers } नंबरों की गिनती एक साथ सही नहीं बैठती, इसलिए यह बॉक्स सुरक्षित है।
proof-granted =
    नंबरों से { $mines ->
        [one] { $mines } माइन
       *[other] { $mines } माइनों
    } की जगह पहले ही पता है, तो { $left ->
        [one] { $left } बचती है
       *[other] { $left } बचती हैं
    }।
proof-all-placed = नंबरों से हर माइन की जगह पहले ही पता है, इसलिए यह बॉक्स सुरक्षित है।
proof-all-found = सारी माइनें मिल चुकी हैं, इसलिए यह बॉक्स सुरक्षित है।
proof-all-needed =
    बची हुई { $left ->
        [one] { $left } माइन
       *[other] { $left } माइनों
    } के लिए हर बंद बॉक्स चाहिए, इसलिए इस बॉक्स में माइन है।
proof-count-mine =
    निशान वाले { $numbers ->
        [one] नंबर
       *[other] नंबरों
    } के हिसाब से, छिपी हुई { $left ->
        [one] { $left } माइन
       *[other] { $left } माइनों
    } के लिए बाकी जगह कम पड़ती है, इसलिए इस बॉक्स में माइन है।
proof-count-safe =
    छिपी हुई { $left ->
        [one] { $left } माइन
       *[other] { $left } माइनें
    } निशान वाले { $numbers ->
        [one] नंबर
       *[other] नंबरों
    } के हिस्से में ही आ { $left ->
        [one] जाती है
       *[other] जाती हैं
    }, इसलिए यह बॉक्स सुरक्षित है।
proof-exact-count-mine =
    यहाँ माइन न हो, तो छिपी हुई { $left ->
        [one] { $left } माइन
       *[other] { $left } माइनों
    } को निशान वाले { $numbers ->
        [one] नंबर
       *[other] नंबरों
    } के हिसाब से नहीं रखा जा सकता, इसलिए इस बॉक्स में माइन है।
proof-exact-count-safe =
    यहाँ माइन हो, तो छिपी हुई { $left ->
        [one] { $left } माइन
       *[other] { $left } माइनों
    } को निशान वाले { $numbers ->
        [one] नंबर
       *[other] नंबरों
    } के हिसाब से नहीं रखा जा सकता, इसलिए यह बॉक्स सुरक्षित है।
proof-pattern = यह { $pattern } पैटर्न है।

## Reviews

verdict-flag = झंडा
verdict-unflag = झंडा हटाया
verdict-chord = कॉर्ड
verdict-first-dig = पहली खुदाई
verdict-safe = सुरक्षित
verdict-provable-mine = माइन पहले से तय थी
verdict-needless-guess = बेवजह अंदाज़ा
verdict-forced-guess = मजबूरी का अंदाज़ा
verdict-guess = अंदाज़ा
verdict-sure-mine = पक्की माइन
verdict-best = सबसे अच्छी चाल
verdict-good = अच्छी चाल
verdict-inaccuracy = कमज़ोर चाल
verdict-mistake = गलती
verdict-blunder = भारी गलती
verdict-decided = नतीजा लगभग तय था
verdict-too-tangled = परखने के लिए बहुत उलझी पोज़िशन
review-opened-nothing = इससे कुछ नहीं खुला।
review-proved = यह नंबरों से साबित था।
review-dug-mine = इस बॉक्स में माइन होना तय था।
review-chorded-mine = इस कॉर्ड ने ऐसा बॉक्स खोदा जिसमें माइन होना तय था।
review-odds = इसमें माइन की संभावना { PERCENT($percent) } थी।
review-chord-odds = इस कॉर्ड से माइन फटने की संभावना { PERCENT($percent) } थी।
review-chord-doomed = इस नंबर के बगल के सारे झंडे सही नहीं हो सकते थे, इसलिए कॉर्ड से माइन फटना तय था।
review-odds-estimate = इसमें माइन की अनुमानित संभावना { PERCENT($percent) } थी।
review-known-safe = इस चाल ने ऐसे बॉक्स से बारी पास की जिसका सुरक्षित होना तय था।
review-waited = यह वेटिंग चाल थी, जिससे बारी पास होती है और विरोधी को कुछ पता नहीं चलता।
review-nothing-safe = कोई बॉक्स पक्के तौर पर सुरक्षित नहीं था।
review-missed =
    इस चाल में { $mines ->
        [one] तारे वाले बॉक्स की पक्की माइन छूट गई
       *[other] { $mines } पक्की माइनें छूट गईं, जैसे तारे वाली
    }।
review-cost = इस चाल से जीत की संभावना औसतन { PERCENT($before) } से घटकर { PERCENT($after) } रह जाती है।
review-star-safe = तारे वाला बॉक्स सुरक्षित था।
review-star-best-guess = तारे वाला बॉक्स सबसे अच्छा अंदाज़ा था, संभावना { PERCENT($percent) } थी।
review-star-proved = निशान वाले नंबर यह साबित करते हैं।
review-star-counted = बची माइनों की गिनती यह साबित करती है।
review-mine-proved = निशान वाले नंबर उस माइन को साबित करते हैं।
review-hit-mine = इस चाल से माइन फट गई।
review-found-mine = इससे माइन मिली।
review-bomb-found =
    { $mines ->
        [0] बम से कोई माइन नहीं मिली।
        [one] बम से { $mines } माइन मिली।
       *[other] बम से { $mines } माइनें मिलीं।
    }
review-bomb-odds = वहाँ बम से औसतन { NUMBER($mines, minimumFractionDigits: 1) } माइनें मिलती हैं।
review-bomb-missed = यही बम का सही मौका था। तारे पर उससे औसतन { NUMBER($mines, minimumFractionDigits: 1) } माइनें मिलती हैं।
review-bomb-elsewhere = तारे पर फेंकना बेहतर था।
review-bomb-early = बम बचाकर रखना और तारे वाला बॉक्स खोदना बेहतर था।
review-handed =
    इससे विरोधी को निशान वाली { $mines ->
        [one] माइन मिल गई
       *[other] { $mines } माइनें मिल गईं
    }।
review-flood-handed =
    इसके फैलाव से हल्के रंग वाले बॉक्स खुले, और विरोधी को निशान वाली { $mines ->
        [one] माइन मिल गई
       *[other] { $mines } माइनें मिल गईं
    }।
review-flood-harmless = इसके फैलाव से हल्के रंग वाले बॉक्स खुले, पर विरोधी को कोई माइन नहीं मिली।
review-hit-but =
    इससे माइन मिली, पर वहाँ { $number } निकलता तो विरोधी को निशान वाली { $mines ->
        [one] माइन मिल जाती
       *[other] { $mines } माइनें मिल जातीं
    }।
review-missed-but =
    इससे विरोधी को कुछ नहीं मिला, पर वहाँ { $number } निकलता तो उसे निशान वाली { $mines ->
        [one] माइन मिल जाती
       *[other] { $mines } माइनें मिल जातीं
    }।
why-wait = तारे वाला बॉक्स वेटिंग चाल था, जिससे विरोधी को कुछ पता नहीं चलता।
why-guess-first = अभी वेटिंग चाल का वक़्त नहीं था: { PERCENT($percent) } संभावना के साथ तारे वाला बॉक्स अंदाज़े के लायक था।
why-keep-wait = तारे वाले बॉक्स से भी बारी पास होती है, और वेटिंग चाल खर्च नहीं होती।
why-pass = तारे वाले बॉक्स से बारी पास करना बेहतर था, वह सुरक्षित था।
why-likelier = तारे वाले बॉक्स में माइन की संभावना ज़्यादा थी: { PERCENT($starred) } बनाम { PERCENT($played) }।
why-less-likely = तारे वाला बॉक्स बेहतर था, हालाँकि उसमें माइन की संभावना कम थी: { PERCENT($starred) } बनाम { PERCENT($played) }।
why-not-likeliest = सबसे ज़्यादा संभावना ({ PERCENT($percent) }) वाले बॉक्स पर चूकने से विरोधी को ज़्यादा फ़ायदा होता है।
why-handed = घेरे वाले बॉक्स से विरोधी को औसतन { NUMBER($played, minimumFractionDigits: 1) } पक्की माइनें मिलती हैं, और तारे वाले से सिर्फ़ { NUMBER($starred, minimumFractionDigits: 1) }।
why-leak = घेरे वाले बॉक्स से विरोधी को { PERCENT($played) } मामलों में पक्की माइन मिलती है, और तारे वाले से सिर्फ़ { PERCENT($starred) } में।
why-leak-alone = घेरे वाले बॉक्स से विरोधी को { PERCENT($played) } मामलों में पक्की माइन मिलती है, और तारे वाले से शायद ही कभी।
why-flood =
    घेरे वाले बॉक्स से { PERCENT($percent) } मामलों में फैलाव होता है, जिससे विरोधी को करीब { $mines ->
        [one] { $mines } माइन मिलती है
       *[other] { $mines } माइनें मिलती हैं
    }।
why-beside-mine = तारे वाला बॉक्स एक मिल चुकी माइन को छूता है, इसलिए उससे फैलाव नहीं हो सकता।
why-no-flood = तारे वाले से फैलाव की संभावना न के बराबर है।
why-less-flood = तारे वाले से सिर्फ़ { PERCENT($percent) } मामलों में फैलाव होता है।
why-floods = घेरे वाले बॉक्स से { PERCENT($played) } मामलों में फैलाव होता है, और तारे वाले से { PERCENT($starred) } में।
why-next-guess = घेरे वाले बॉक्स पर चूकने से विरोधी को करीब { PERCENT($played) } का अंदाज़ा मिलता है, और तारे वाले पर चूकने से सिर्फ़ { PERCENT($starred) } का।
why-last-wait = घेरे वाले बॉक्स पर चूकने से आखिरी वेटिंग चाल ज़्यादा बार विरोधी के हाथ लगती है।
why-later = तारे वाले बॉक्स के बाद विरोधी के लिए अंदाज़ा लगाना ज़्यादा मुश्किल होता है।
why-rival-close =
    विरोधी को सिर्फ़ { $mines ->
        [one] { $mines } माइन और चाहिए थी
       *[other] { $mines } माइनें और चाहिए थीं
    }।
why-behind = { $own }–{ $rival } से पीछे होने पर ज़्यादा हिम्मत वाली चाल चाहिए थी।
why-ahead = { $own }–{ $rival } से आगे होने पर सबसे ज़रूरी है कि विरोधी को कुछ न मिले।
story-flood =
    फैलाव से विरोधी को { $mines ->
        [one] { $mines } माइन मिल गई
       *[other] { $mines } माइनें मिल गईं
    }।
story-miss =
    चूक से विरोधी को { $mines ->
        [one] { $mines } माइन मिल गई
       *[other] { $mines } माइनें मिल गईं
    }।
story-left-behind =
    विरोधी के लिए { $mines ->
        [one] { $mines } पक्की माइन छूट गई
       *[other] { $mines } पक्की माइनें छूट गईं
    }।
story-turn-passed = चूक से अगला अंदाज़ा विरोधी को मिल गया।
story-bad-luck = किस्मत खराब थी।
story-risky-and-unlucky = जोखिम भी था, और किस्मत ने भी साथ नहीं दिया।
story-avoidable = इससे बेहतर चाल मौजूद थी।
story-lucky-guess = किस्मत से, { PERCENT($percent) } संभावना वाले अंदाज़े में माइन मिल गई।
story-good-guess = { PERCENT($percent) } संभावना वाले अंदाज़े में माइन मिली।
story-lucky-run = किस्मत से, एक ही बारी में { $guesses } अंदाज़ों में माइनें मिलीं।
story-fell = जीत की संभावना { PERCENT($before) } से घटकर { PERCENT($after) } रह गई।
story-rose = जीत की संभावना { PERCENT($before) } से बढ़कर { PERCENT($after) } हो गई।
story-first-dig = पहली ही खुदाई में माइन फट गई, जब कोई सुराग नहीं था।
story-proved-mine = इस खुदाई में वह माइन फटी जो नंबरों से पहले ही साबित थी।
story-wrong-flag = नंबरों से पहले ही साबित था कि एक झंडा गलत है, और इस कॉर्ड ने उसी पर भरोसा किया।
story-needless-hit = { PERCENT($percent) } जोखिम वाले बेवजह अंदाज़े से माइन फट गई। कोई और बॉक्स पक्के तौर पर सुरक्षित था।
story-needless = { PERCENT($percent) } जोखिम वाला बेवजह अंदाज़ा चल गया। कोई और बॉक्स पक्के तौर पर सुरक्षित था।
story-guess-hit = कोई बॉक्स पक्के तौर पर सुरक्षित नहीं था, और { PERCENT($percent) } जोखिम वाले अंदाज़े से माइन फट गई।
story-guess-survived = कोई बॉक्स पक्के तौर पर सुरक्षित नहीं था, और { PERCENT($percent) } जोखिम वाला अंदाज़ा चल गया।
story-better-guess = इससे बेहतर अंदाज़ा मौजूद था।
story-scoring-flood =
    { $squares ->
        [one] खुदाई से { $squares } बॉक्स का अंक मिला
       *[other] फैलाव से { $squares } बॉक्सों के अंक मिले
    }।
story-even = यह गेम किसी एक चाल से नहीं पलटा।
totals-nothing = परखने लायक कोई फ़ैसला नहीं था।
totals-faultless =
    { $moves ->
        [1] एक ही फ़ैसला था, और वह सही था।
        [2] दोनों फ़ैसले सही थे।
        [one] { $moves } फ़ैसला सही था।
       *[other] सभी { $moves } फ़ैसले सही थे।
    }
totals-faults =
    { $moves ->
        [one] { $moves } फ़ैसले
       *[other] { $moves } फ़ैसलों
    } में { $mistakes ->
        [0] कोई गलती नहीं हुई
        [one] { $mistakes } गलती हुई
       *[other] { $mistakes } गलतियाँ हुईं
    }{ $inaccuracies ->
        [0] ।
        [one] { " " }और { $inaccuracies } चाल कमज़ोर रही।
       *[other] { " " }और { $inaccuracies } चालें कमज़ोर रहीं।
    }
totals-luck-duel =
    अंदाज़ों से { $hits ->
        [one] { $hits } माइन मिली
       *[other] { $hits } माइनें मिलीं
    }, जबकि औसत किस्मत से { NUMBER($expected, minimumFractionDigits: 1) } मिलतीं।
totals-luck-classic =
    { $guesses ->
        [2] दोनों अंदाज़ों में बचने की संभावना { PERCENT($percent) } थी।
        [one] { $guesses } अंदाज़े में बचने की संभावना { PERCENT($percent) } थी।
       *[other] सभी { $guesses } अंदाज़ों में बचने की संभावना { PERCENT($percent) } थी।
    }

## Guessing in Classic

guess-estimate = इसमें माइन की संभावना सबसे कम है: अनुमान से { PERCENT($percent) }।
guess-safest = इसमें माइन की संभावना सबसे कम है: { PERCENT($percent) }।
guess-little-riskier = इसमें सबसे सुरक्षित बॉक्स से थोड़ा ज़्यादा जोखिम है: माइन की संभावना इसमें { PERCENT($percent) } है, और उसमें { PERCENT($lowest) }।
guess-riskier = इसमें सबसे सुरक्षित बॉक्स से ज़्यादा जोखिम है: माइन की संभावना इसमें { PERCENT($percent) } है, और उसमें { PERCENT($lowest) }।
guess-fifty-fifty = यह ऐसा 50/50 है जिसे कोई दूसरा बॉक्स कभी नहीं सुलझा सकता, इसलिए इसे अभी खोलें।
guess-safe-or-fifty-fifty = इस बॉक्स में माइन की संभावना { PERCENT($percent) } है। यह या तो सुरक्षित है, या ऐसे 50/50 का हिस्सा है जिसे कोई दूसरा बॉक्स कभी नहीं सुलझा सकता, इसलिए इसे अभी खोलें।
guess-pocket = इस हिस्से में बाहर से कोई मदद नहीं मिल सकती, इसलिए इसे अभी निपटाएँ: इस बॉक्स से इसके साफ़ होने की संभावना सबसे ज़्यादा है।
guess-lively = सबसे सुरक्षित बॉक्स में एक ही नंबर निकल सकता है, इसलिए उससे कुछ नया पता नहीं चलेगा।
guess-averts = इसे अभी खोलने से आगे का 50/50 टल सकता है।
guess-next = यह सुरक्षित निकला, तो आगे बेहतर चालें मिलनी चाहिए।
guess-reveals = यह सुरक्षित निकला, तो इसके नंबर से ज़्यादा जानकारी मिलनी चाहिए।
guess-sure-progress = यह सुरक्षित निकला, तो एक और बॉक्स ज़रूर सुरक्षित साबित होगा।
guess-progress = यह सुरक्षित निकला, तो { PERCENT($percent) } मामलों में एक और बॉक्स सुरक्षित साबित होगा।
guess-endgame = बिना गलती खेलने पर इससे { PERCENT($percent) } मामलों में जीत मिलती है, और कोई बॉक्स इससे बेहतर नहीं है।
guess-star-odds = तारे वाले बॉक्स में माइन की संभावना { PERCENT($percent) } थी।
guess-star-safer = तारे वाला बॉक्स ज़्यादा सुरक्षित था: उसमें माइन की संभावना { PERCENT($percent) } थी।
guess-star-endgame = बिना गलती खेलने पर तारे वाले बॉक्स से { PERCENT($starred) } मामलों में जीत मिलती है, और घेरे वाले से { PERCENT($played) } में।
guess-star-pocket = बिना गलती खेलने पर तारे वाले बॉक्स से यह हिस्सा { PERCENT($starred) } मामलों में साफ़ होता है, और घेरे वाले से { PERCENT($played) } में।
guess-star-narrowly = बिना गलती खेलने पर तारे वाले बॉक्स से जीत की संभावना ज़रा-सी ज़्यादा है।
guess-star-lively = घेरे वाले बॉक्स में एक ही नंबर निकल सकता था, इसलिए उससे कुछ नया पता नहीं चल सकता था।
guess-star-progress = सुरक्षित निकलने पर तारे वाला बॉक्स { PERCENT($starred) } मामलों में एक और बॉक्स को सुरक्षित साबित करता है, और घेरे वाला { PERCENT($played) } में।
guess-star-next = तारे वाले बॉक्स के बाद अक्सर बेहतर चालें मिलती हैं।
guess-star-averts = तारे वाले बॉक्स से आगे का 50/50 टल सकता है।
guess-star-reveals = तारे वाले बॉक्स के नंबर से अक्सर ज़्यादा जानकारी मिलती है।

## Refusals

fault = कुछ गड़बड़ हो गई: { $cause }
refused-grid-size = लंबाई और चौड़ाई 1 से { $most } बॉक्स होनी चाहिए, { $size } नहीं।
refused-off-grid = बॉक्स { $square }, { $size } के मैदान से बाहर है।
refused-game-name = गेम duel या classic होना चाहिए, { $given } नहीं।
refused-duel-field = मुकाबले का मैदान { ANY($names) } होना चाहिए, { $given } नहीं।
refused-field-sides = मैदान में { $least } से { $most } कॉलम और पंक्तियाँ होनी चाहिए।
refused-field-mines = { $size } के मैदान में 1 से { $most } माइनें होनी चाहिए।
refused-classic-field = क्लासिक का मैदान { ANY($names) } या 30x16/99 जैसा कोई साइज़ होना चाहिए, { $given } नहीं।
refused-level-name = लेवल { ANY($names) } होना चाहिए, { $given } नहीं।
refused-nothing-closed = खोलने के लिए कोई बंद बॉक्स नहीं है।
refused-game-over = गेम खत्म हो चुका है।
refused-off-field = वह बॉक्स मैदान से बाहर है।
refused-chord-for-two = दो खिलाड़ियों के गेम में कॉर्ड नहीं होता।
refused-chord-closed = बॉक्स { $square } खुला नहीं है, इसलिए उस पर कॉर्ड नहीं हो सकता।
refused-already-open = बॉक्स { $square } पहले से खुला है।
refused-flagged = बॉक्स { $square } पर झंडा लगा है।
refused-duel-flags = मुकाबले में झंडे या कॉर्ड नहीं होते।
refused-no-bombs = इस गेम में बम नहीं हैं।
refused-not-behind = जो पक्ष पीछे हो, सिर्फ़ वही अपना बम फेंक सकता है।
refused-bomb-thrown = हर पक्ष को एक गेम में एक बम मिलता है, और यह फेंका जा चुका है।
refused-bomb-nothing-closed = बम के दायरे में कोई बंद बॉक्स होना चाहिए।
refused-players = गेम में 1 या 2 खिलाड़ी होते हैं, { $players } नहीं।
refused-first-side = पक्ष { $side } पहली चाल नहीं चल सकता।
refused-even-mines = मुकाबले में माइनों की संख्या विषम होनी चाहिए।
refused-start-without-layout = शुरुआती बॉक्स के साथ माइनों का लेआउट देना ज़रूरी है।
refused-layout-mines =
    लेआउट मैदान की { $mines ->
        [one] { $mines } माइन
       *[other] { $mines } माइनों
    } से मेल नहीं खाता।
refused-all-mines = हर बॉक्स में माइन है, इसलिए खोलने को कुछ नहीं है।
refused-start-unsafe = शुरुआती बॉक्स मैदान का कोई सुरक्षित बॉक्स होना चाहिए।
refused-too-dense =
    { $mines ->
        [one] { $mines } माइन
       *[other] { $mines } माइनों
    } वाला { $size } का मैदान इतना घना है कि बिना अंदाज़े वाला बोर्ड नहीं बन सकता।
refused-impossible-number = माइनों का कोई लेआउट { $square } के नंबर से मेल नहीं खाता।
refused-impossible-numbers = माइनों का कोई लेआउट { $square } के आसपास के नंबरों से मेल नहीं खाता।
refused-impossible-count =
    { $mines ->
        [one] { $mines } माइन
       *[other] { $mines } माइनों
    } का कोई लेआउट इन नंबरों से मेल नहीं खाता।
refused-too-complex = इस पोज़िशन में आपस में उलझे इतने लेआउट हैं कि गिने नहीं जा सकते।
refused-link-too-long = यह लिंक इतना लंबा है कि गेम नहीं हो सकता।
refused-link-no-game = इस लिंक में माइन मुकाबला का कोई गेम नहीं है।
refused-link-cut = यह लिंक अधूरा है।
refused-record-too-long = यह गेम रिकॉर्ड बहुत लंबा है: { $most } अक्षरों से ज़्यादा।
refused-not-record = यह माइन मुकाबला का गेम रिकॉर्ड नहीं है।
refused-record-newer = यह गेम माइन मुकाबला के नए वर्शन का है।
refused-record-altered = यह गेम रिकॉर्ड अधूरा है या बदला गया है।
refused-record-level = गेम रिकॉर्ड में लेवल तभी होता है, और तब ज़रूर होता है, जब कंप्यूटर खेलता है।
refused-record-moves = इस गेम रिकॉर्ड की चालें पढ़ी नहीं जा सकतीं।
refused-position-type = पोज़िशन टेक्स्ट होनी चाहिए, { $type } नहीं।
refused-position-found =
    पंक्तियों में मिली हुई { $found ->
        [one] { $found } माइन दिखती है
       *[other] { $found } माइनें दिखती हैं
    }, पर मैदान की कुल गिनती सिर्फ़ { $mines } है।
refused-position-sum =
    स्कोर { $score } का जोड़ मिली हुई { $found ->
        [one] { $found } माइन
       *[other] { $found } माइनों
    } के बराबर नहीं है।
refused-position-parts = पोज़िशन के चार हिस्से होते हैं, COLSxROWS MINES MOVER:RIVAL row/row/..., { $parts } नहीं।
refused-position-square = पंक्ति { $row } में { $given } है, पर बॉक्स . या * या 0 से 8 ही हो सकता है।
refused-position-rows =
    साइज़ के हिसाब से { $rows ->
        [one] { $rows } पंक्ति
       *[other] { $rows } पंक्तियाँ
    } होनी चाहिए, पर पोज़िशन में गिनती { $given } है।
refused-position-row =
    पंक्ति { $row } में { $given ->
        [one] { $given } बॉक्स है
       *[other] { $given } बॉक्स हैं
    }, पर साइज़ के हिसाब से { $cols } चाहिए।
refused-position-size = साइज़ COLSxROWS होना चाहिए, { $given } नहीं।
refused-position-mines = माइनों की गिनती पूर्ण संख्या होनी चाहिए, { $given } नहीं।
refused-position-score = स्कोर MOVER:RIVAL होना चाहिए, { $given } नहीं।
refused-position-bombs = बम bombs=1:0 की तरह लिखे होने चाहिए, हर पक्ष के लिए 1 या 0, { $given } नहीं।
refused-not-text = यह UTF-8 या UTF-16 टेक्स्ट नहीं है।
refused-on-line = लाइन { $line }: { $problem }
refused-board-too-large = यह 1 MB से बड़ा है, कोई बोर्ड इतना बड़ा नहीं होता।
refused-board-empty = यहाँ कोई बोर्ड नहीं है: इनपुट खाली है।
refused-board-format = टेक्स्ट { $given } ऐसा कोई बोर्ड, पोज़िशन या लिंक नहीं है जिसे पढ़ा जा सके।
refused-board-picture = यह तस्वीर है, और तस्वीर से बोर्ड नहीं पढ़ा जा सकता।
refused-board-foreign = यह किसी और तरह की फ़ाइल है, बोर्ड या पोज़िशन नहीं।
refused-replay-format = { $format } रीप्ले नहीं पढ़े जा सकते, सिर्फ़ AVF, EVF और RMV पढ़े जाते हैं।
refused-replay-large = यह रीप्ले बहुत बड़ा है: { $most } MB से ज़्यादा।
refused-replay-cut = यह { $format } रीप्ले अधूरा है।
refused-replay-damaged = यह { $format } रीप्ले खराब है।
refused-replay-newer = यह { $format } रीप्ले इतने नए वर्शन का है कि पढ़ा नहीं जा सकता।
refused-replay-rules = इस रीप्ले में जीत दर्ज है, पर क्लासिक नियमों से इसके क्लिक जीत नहीं दिलाते।
refused-replay-variant = यह रीप्ले ऐसे मोड का है जिसमें खाने अपने आप खुलते जाते हैं, इसलिए पढ़ा नहीं जा सकता।
refused-typed-square = पंक्ति { $row } में { $given } है, जो कोई बॉक्स नहीं है। 0 से 8, बंद बॉक्स के लिए x, झंडे के लिए F और माइन के लिए * लिखें।
refused-typed-ragged = पंक्ति { $row } की चौड़ाई { $given } है, और बाकी पंक्तियों की { $cols }।
refused-typed-gaps = पंक्ति { $row } में खाली जगहें हैं, जो बॉक्स हो भी सकती हैं और नहीं भी। खाली बॉक्स के लिए 0 लिखें।
refused-typed-blank-or-closed = पंक्ति { $row } में { $given } खाली बॉक्स भी हो सकता है और बंद बॉक्स भी। खाली बॉक्स के लिए 0 लिखें।
refused-typed-number = पंक्ति { $row }, कॉलम { $column } का { $number } अपने आसपास की माइन से मेल नहीं खाता।
refused-typed-labels = पंक्ति 1 से बढ़ते हुए नंबर लेबल भी हो सकते हैं और बॉक्स भी। पंक्तियों और कॉलम दोनों पर लेबल लगाएँ, या किसी पर नहीं।
refused-typed-two = लगता है लाइन { $line } से दूसरा ग्रिड शुरू होता है। एक बार में एक ही दें, और उसके बीच कोई खाली लाइन न छोड़ें।
refused-typed-totals = इसमें माइन की दो कुल संख्याएँ दी गई हैं: { $one } और { $other }।
refused-typed-large = यह टाइप किए गए ग्रिड के लिए बहुत बड़ा है: उसमें ज़्यादा से ज़्यादा { $most } पंक्तियाँ और उतने ही कॉलम हो सकते हैं।
refused-no-total = बताएँ कि मैदान में कुल कितनी माइन हैं।
refused-record-case = इस लिंक के छोटे-बड़े अक्षर रास्ते में बदल गए, इसलिए इसे पढ़ा नहीं जा सकता। लिंक दोबारा माँगें।
refused-analysis-missing = इस लिंक में analysis=, यानी पोज़िशन, नहीं है: शायद यह अधूरा है।
refused-analysis-digit = इस लिंक के analysis= में { $given } है, पर उसमें 0-9, a-z और A-Z ही आ सकते हैं।
refused-analysis-length = इस लिंक का analysis= अधूरा या खराब है: उसके बॉक्स उसके साइज़ से मेल नहीं खाते।
refused-analysis-number = इस लिंक का analysis= खराब है: उसमें 8 से बड़ा नंबर है।
refused-address-short = इस लिंक का m= अधूरा है: { $size } के लिए { $wanted } अंक चाहिए, { $given } नहीं।
refused-address-long = इस लिंक का m= बहुत लंबा है: { $size } के लिए { $wanted } अंक चाहिए, { $given } नहीं।
refused-address-twice = इस लिंक में { $name }= दो बार है।
refused-address-no-size = इस लिंक में b=, यानी बोर्ड का साइज़, नहीं है।
refused-address-no-mines = इस लिंक में m=, यानी माइनें, नहीं हैं: शायद यह अधूरा है।
refused-address-digit = इस लिंक के m= में { $given } है, पर उसमें 0-9 और a-v ही आ सकते हैं।
refused-address-size = इस लिंक के b= में 1, 2, 3 या चौड़ाई और ऊँचाई होनी चाहिए, { $given } नहीं।
refused-mbf-short =
    यह MBF नहीं है, या अधूरा है: { $mines ->
        [one] { $mines } माइन
       *[other] { $mines } माइनों
    } के लिए { $wanted } बाइट चाहिए, { $given } नहीं।
refused-mbf-long =
    यह MBF नहीं है, या बहुत लंबा है: { $mines ->
        [one] { $mines } माइन
       *[other] { $mines } माइनों
    } के लिए { $wanted } बाइट चाहिए, { $given } नहीं।
refused-hex-digit = अक्षर { $given } हेक्स अंक नहीं है।
refused-hex-pairs = MBF हेक्स के हर बाइट में दो अंक होने चाहिए।
refused-hex-half-byte = यह MBF हेक्स अधूरा है: यह आधे बाइट पर खत्म होता है।
refused-mbf-head = यह MBF अधूरा है: इसमें साइज़ या माइनों की गिनती नहीं है।
refused-mbf-twice = इस MBF में { $square } की माइन दो बार दर्ज है।
refused-mine-file-square = अक्षर { $given } कोई बॉक्स नहीं है: 0-8, H या F लिखें।
refused-mine-file-row =
    पंक्ति में { $given ->
        [one] { $given } बॉक्स है
       *[other] { $given } बॉक्स हैं
    }, जबकि { $cols } चाहिए।
refused-mine-file-short =
    पोज़िशन { $rows ->
        [one] { $rows } पंक्ति
       *[other] { $rows } पंक्तियों
    } में से { $given } के बाद ही खत्म हो जाती है।
refused-mine-file-long =
    हेडर में बताई { $rows ->
        [one] { $rows } पंक्ति
       *[other] { $rows } पंक्तियों
    } के बाद भी कुछ लिखा है।
refused-mines-unmarked = इस पोज़िशन में हर माइन पर निशान नहीं है, इसलिए यह पूरा बोर्ड नहीं है।
refused-tatham-short = यह Mines ID अधूरी है: इसमें { $wanted } अंक चाहिए, { $given } नहीं।
refused-tatham-long = यह Mines ID बहुत लंबी है: इसमें { $wanted } अंक चाहिए, { $given } नहीं।
refused-tatham-no-layout = इस Mines ID में लेआउट नहीं है: पहली खुदाई के बाद वाली गेम ID कॉपी करें।
refused-tatham-ending = इस Mines ID के अंत में X,Y, फिर m या u, फिर हेक्स अंक होने चाहिए।
refused-tatham-start = इस Mines ID के शुरुआती बॉक्स { $square } में माइन है।
refused-no-mine-left = ढूँढने के लिए कोई माइन नहीं बची।
refused-no-safe-left = ढूँढने के लिए कोई सुरक्षित बॉक्स नहीं बचा।
refused-bad-value = वैल्यू { $name } गायब या खराब है।
refused-too-many-moves = इस गेम में इतनी चालें हैं कि सेव नहीं हो सकतीं।
refused-record-illegal = इस गेम रिकॉर्ड में एक चाल नियमों के खिलाफ़ है। { $cause }
refused-not-now = यह अभी नहीं हो सकता।
refused-no-help = इस गेम में मदद नहीं मिलती।
refused-game-gone = वह गेम अब यहाँ सेव नहीं है।
refused-retry-nothing = यहाँ गेम खत्म हो चुका है: फिर से कोशिश करने के लिए पीछे जाएँ।
refused-boards-many = इसमें { $count } बोर्ड हैं: एक बार में एक खोलें।
refused-import-large = यह फ़ाइल इतनी बड़ी है कि माइन मुकाबला का डेटा नहीं हो सकती।
refused-import-foreign = यह माइन मुकाबला की डेटा फ़ाइल नहीं है, या अधूरी है।
refused-import-newer = यह फ़ाइल माइन मुकाबला के नए वर्शन की है।
refused-import-damaged = कुछ इंपोर्ट नहीं हुआ: इस फ़ाइल में “{ $name }” खराब है।
file-unreadable = यह फ़ाइल पढ़ी नहीं जा सकी।

## Choosing a game

choose-game = गेम
choose-players = विरोधी
choose-field = मैदान
choose-level = विरोधी
choose-boards = बोर्ड
choose-names = नाम
game-duel = मुकाबला
game-classic = क्लासिक
about-duel = विरोधी से ज़्यादा माइनें ढूँढें।
about-classic = बिना कोई माइन छुए मैदान साफ़ करें।
opponent-computer = कंप्यूटर
opponent-none = अकेले
about-friend = इसी डिवाइस पर बारी-बारी से खेलें।
about-field =
    { $cols }×{ $rows }, { $mines ->
        [one] { $mines } माइन
       *[other] { $mines } माइनें
    }।
field-small = छोटा
field-medium = मध्यम
field-big = बड़ा
field-easy = आसान
field-hard = कठिन
field-daily = डेली
field-imported = इंपोर्टेड
field-custom = कस्टम
field-size = { $cols }×{ $rows }/{ $mines }
field-no-guess = { $field }, बिना अंदाज़ा
level-easy = आसान
level-medium = मध्यम
level-hard = कठिन
level-expert = एक्सपर्ट
level-master = मास्टर
level-beginner = नौसिखिया
level-casual = शौकिया
level-sharp = चतुर
rival-beginner = चूज़ा
rival-easy = खरगोश
rival-casual = पिगलेट
rival-medium = छछूंदर
rival-hard = बिज्जू
rival-sharp = लोमड़ी
rival-expert = उल्लू
rival-master = चूहा
about-beginner = पिछली चाल के पास चोंच मारता है।
about-casual = खुला मैदान देखकर रुक नहीं पाता।
about-sharp = कम भेद देती है, इंतज़ार कभी नहीं करती।
chip-size = { $cols }×{ $rows }
stars-earned = स्टार: { $most } में से { $count }
stars-about = जीत पर एक स्टार, बिना मदद जीतने पर दो, और कोई पक्की माइन भी न छूटे तो तीन।
leaving-loses = इस रेटेड गेम को छोड़कर दूसरा खेलें, तो पूरा करने तक यह हार गिना जाएगा।
about-easy = एक बार में एक नंबर पढ़ता है।
about-medium = दो नंबरों की तुलना करता है।
about-hard = हमेशा सबसे ज़्यादा संभावना चुनता है।
about-expert = आपकी चूक की ताक में रहता है।
about-master = माइनें ढूँढने की ट्रेनिंग ली है।
your-rating = आपकी रेटिंग
stars-of = { $most } स्टार में से
boards-ordinary = सामान्य
boards-no-guess = बिना अंदाज़ा
about-ordinary = कभी-कभी अंदाज़ा लगाना पड़ता है।
about-no-guess = सिर्फ़ लॉजिक से मैदान साफ़ हो जाता है।
choose-bombs = बम
bombs-off = बिना बम
bombs-on = बम के साथ
about-bombs-off = हर माइन खोदकर ही मिलती है।
about-bombs-on = हर पक्ष के पास एक बम है, जिसे पीछे होने पर फेंक सकते हैं।
with-bombs = { $name }, बम के साथ
chip-daily = डेली #{ NUMBER($number, useGrouping: 0) }
chip-position = पोज़िशन
chip-practice = अभ्यास
change-game = नया गेम चुनें
daily = डेली
daily-board = डेली #{ NUMBER($number, useGrouping: 0) }: आज का बोर्ड खेलें
daily-result = डेली #{ NUMBER($number, useGrouping: 0) }: आज का नतीजा देखें
columns = कॉलम
rows = पंक्तियाँ
mines = माइनें
play = खेलें
address-unknown = इस लिंक में { $name } “{ $asked }” माँगा गया है। उसकी जगह { $instead } हाज़िर है।
title-against = { $name } से मुकाबला · { $field }
title =
    { $game ->
        [duel] { $field } मुकाबला, दो खिलाड़ी
       *[classic]
            { $players ->
                [2] { $field } क्लासिक, दो खिलाड़ी
               *[1] { $field } क्लासिक
            }
    }

## Playing

name-you = आप
name-sender = दोस्त
name-orange = नारंगी
name-blue = नीला
name-first = P1
name-second = P2
name-given = { $name }
turn =
    { $who ->
        [you] आपकी बारी
       *[named] { $name } की बारी
    }
solo-start = कोई बॉक्स खोदकर शुरू करें
solo-goal = हर सुरक्षित बॉक्स खोलें
goal-duel = { $mines } माइनें ढूँढें। मिले तो फिर आपकी बारी।
goal-for-two = हर बॉक्स पर अंक। माइन पर हार।
goal-solo = नंबर यानी आसपास की माइनों की गिनती।
goal-safe-start = पहली खुदाई हमेशा सुरक्षित है।
goal-go-on = खुले हिस्से से आगे बढ़ें।
goal-unsafe = सावधान: पहली खुदाई में माइन हो सकती है।
goal-practice = अभ्यास: बेस्ट टाइम नहीं बनेगा।
tip-start = यहाँ माइन ही ढूँढनी हैं! जो पहले { $mines } ढूँढ ले, वह जीतता है। नंबर अपने आसपास की माइन गिनता है।
tip-hit = माइन! एक अंक मिला, और फिर आपकी बारी।
tip-miss = वहाँ माइन नहीं थी, तो बारी गई। नंबर आसपास की माइनें बताता है, और उसका फ़ायदा पहले विरोधी को मिलता है।
tip-flood = खाली बॉक्स के आसपास माइन नहीं होती, इसलिए फैलाव होता है। इससे जो माइनें पता चलें, वे अगले खिलाड़ी की।
tip-flag = माइन पर झंडा लगाने के लिए दबाए रखें या राइट-क्लिक करें। जिस नंबर के झंडे पूरे हों, उसे टैप करके बाकी खोदें।
turns = बारियाँ
turn-mines =
    { $name }: { $mines ->
        [one] { $mines } माइन
       *[other] { $mines } माइनें
    }
turn-miss =
    { $mines ->
        [0] { $name }: नंबर { $number } खुला
        [one] { $name }: { $mines } माइन, फिर नंबर { $number }
       *[other] { $name }: { $mines } माइनें, फिर नंबर { $number }
    }
turn-flood =
    { $mines ->
        [0] { $name }: फैलाव
        [one] { $name }: { $mines } माइन, फिर फैलाव
       *[other] { $name }: { $mines } माइनें, फिर फैलाव
    }
turn-blast = { $name }: माइन फट गई
turn-bomb =
    { $name }: { $mines ->
        [0] बम फेंका, कोई माइन नहीं
        [one] बम से { $mines } माइन
       *[other] बम से { $mines } माइनें
    }
bomb = बम
bomb-held = बम है, पर स्कोर में पीछे नहीं
bomb-ready = बम फेंक सकते हैं
bomb-thrown = बम फेंका जा चुका है
aim-start = बम का निशाना लगाने के लिए बॉक्स चुनें।
aim-confirm = निशाना पंक्ति { $row }, कॉलम { $column } पर है। फेंकने के लिए वही बॉक्स फिर दबाएँ।
tip-bomb = आप पीछे हैं, इसलिए अपना बम फेंक सकते हैं। यह सबसे असरदार तब है जब इससे जीत मिल सके।
mute = म्यूट करें
learn = सीखें
panel = कोचिंग और मैसेज
paused = गेम रुका है
loading = लोड हो रहा है
loading-master = मास्टर लोड हो रहा है
thinking = सोच रहा है…
first-dig-safe = कहीं भी खोदें: पहली खुदाई हमेशा सुरक्षित है।
searching = बिना अंदाज़े वाला बोर्ड ढूँढा जा रहा है…
ordinary-board = सामान्य बोर्ड
minefield = माइनों का मैदान
score-bar = स्कोर
mines-left = बची माइनें
best-time = बेस्ट टाइम
time = टाइम
new-game = नया गेम
pause = रोकें
resume = जारी रखें
dig = खोदें
flag = झंडा
chord = कॉर्ड
hint = हिंट
show-hint = दिखाएँ
close-hint = हिंट बंद करें
chances = मैदान पर संभावनाएँ
chances-exact = माइन की संभावना, प्रतिशत में।
chances-estimated = माइन की अनुमानित संभावना, प्रतिशत में।
chances-elsewhere = बिना आँकड़े वाला हर बंद बॉक्स: { PERCENT($percent) }।
enlarge = मैदान बड़ा करें
fit = पूरा मैदान दिखाएँ
cancel = रद्द करें
close = बंद करें
dismiss = हटाएँ
done = ठीक
none = –
number = { $count }
percent = { PERCENT($percent) }
seconds = { NUMBER($seconds, minimumFractionDigits: 2) } से॰
minutes = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 2) }
rate = { NUMBER($rate, minimumFractionDigits: 2, maximumFractionDigits: 2) }
time-dated = { $time } · { DATETIME($date, dateStyle: "medium") }

## Endings

won =
    { $who ->
        [you] आपकी जीत, { $own }–{ $rival }
       *[named] { $name } की जीत, { $own }–{ $rival }
    }
won-anyway =
    { $who ->
        [you] आपकी जीत
       *[named] { $name } की जीत
    }
you-resigned = आपने सरेंडर किया
unfinished = { $own }–{ $rival } पर छोड़ा
lost = आपकी हार, { $own }–{ $rival }
drawn = ड्रॉ, { $own }–{ $rival }
solo-won = { $time } में साफ़
best-time-set = बेस्ट टाइम: { $time }!
solo-lost =
    { $who ->
        [you] आपसे माइन फट गई
       *[named] माइन फट गई
    }
result-best = आपका बेस्ट { $best } है।
result-no-time = पहली खुदाई में ही मैदान साफ़ हो गया, इसलिए बेस्ट टाइम नहीं बनेगा।
result-lasted = { $time } के बाद।
result-blast = { $name }: माइन फट गई।
result-series = सीरीज़: { $first } { $wins }, { $second } { $others }।
daily-next = अगला बोर्ड { $hours } घं॰ { $minutes } मि॰ में।
onward-try = { $name } आज़माएँ
onward-next = आगे: { $name }
result-rating = रेटिंग { NUMBER($before, useGrouping: 0) } → { NUMBER($after, useGrouping: 0) }।
star-unaided = दूसरे स्टार के लिए बिना मदद जीतें।
star-flawless = तीसरे स्टार के लिए हर पक्की माइन लें।
lesson-offer = सबक: { $name }
onward-daily =
    { $game ->
        [duel] डेली मुकाबला
       *[classic] डेली क्लासिक
    }
caveat-known = अभ्यास।
caveat-assisted = मदद के साथ।
measure-3bv = 3BV { $whole }
measure-3bv-part = 3BV { $solved }/{ $whole }
measure-rate = { NUMBER($rate, minimumFractionDigits: 2, maximumFractionDigits: 2) } 3BV/s
measure-clicks = { $count } क्लिक
measure-efficiency = { PERCENT($percent) } कुशलता
play-again = फिर खेलें

## Spoken to those who cannot see the field

square = { $content }, पंक्ति { $row }, कॉलम { $column }
square-with-chance = { $content }, माइन की संभावना { PERCENT($percent) }, पंक्ति { $row }, कॉलम { $column }
square-closed = बंद
square-flag = झंडा
square-query = प्रश्न चिह्न
square-wrong-flag = गलत झंडा
square-orange = नारंगी की माइन
square-blue = नीले की माइन
square-mine = माइन
square-exploded = फटी हुई माइन
square-blank = खाली
square-number = { $number }
heard-mine =
    { $who ->
        [you] आपको पंक्ति { $row }, कॉलम { $column } में माइन मिली।
       *[named] { $name } को पंक्ति { $row }, कॉलम { $column } में माइन मिली।
    }
heard-safe =
    { $who ->
        [you] आपने पंक्ति { $row }, कॉलम { $column } खोला: { $number }।
       *[named] { $name } ने पंक्ति { $row }, कॉलम { $column } खोला: { $number }।
    }
heard-flood =
    पंक्ति { $row }, कॉलम { $column } के आसपास { $count ->
        [one] { $count } बॉक्स खुला
       *[other] { $count } बॉक्स खुले
    }।
heard-blast = पंक्ति { $row }, कॉलम { $column } में माइन फट गई।
heard-bomb =
    { $who ->
        [you] आपने पंक्ति { $row }, कॉलम { $column } पर अपना बम फेंका।
       *[named] { $name } ने पंक्ति { $row }, कॉलम { $column } पर बम फेंका।
    }
heard-nothing = कुछ नहीं खुला।
heard-score = { $first } बनाम { $second }।
heard-flag = पंक्ति { $row }, कॉलम { $column } पर झंडा लगाया।
heard-unflag = पंक्ति { $row }, कॉलम { $column } से झंडा हटाया।
heard-left =
    { $count ->
        [one] { $count } माइन बची है
       *[other] { $count } माइनें बची हैं
    }।
heard-marked = निशान: पंक्ति { $row }, कॉलम { $column }।

## Notices

dealt = नया गेम तैयार है।
bring-back = वापस लाएँ
challenge = चुनौती: वही मैदान, वही शुरुआत।
board-opened = बोर्ड खुल गया।
replay-opened = रीप्ले खुल गया: { $time } · { $cleared } · { $clicks }
ended-elsewhere = यह गेम दूसरे टैब में खत्म हो चुका है, इसलिए यहाँ यह अभ्यास के तौर पर चलेगा।
daily-practice = आज की पहली कोशिश हो चुकी है, इसलिए यह अभ्यास है। नया बोर्ड UTC की आधी रात को आएगा।
daily-turned = नया दिन, नया डेली बोर्ड।
daily-stale = यह { DAY($day) } का डेली बोर्ड है।
daily-todays = आज का बोर्ड
daily-elsewhere = आज का बोर्ड दूसरे टैब में खेला जा रहा है।
storage-blocked = इस ब्राउज़र ने यहाँ स्टोरेज ब्लॉक किया है, इसलिए गेम और टाइम पेज छोड़ने तक ही रहेंगे।
storage-full = स्टोरेज भर गया है, इसलिए नए गेम और टाइम पेज छोड़ने तक ही रहेंगे।
storage-damaged = सेव किया हुआ कुछ डेटा खराब है। वह रखा रहेगा और एक्सपोर्ट में भी जाएगा, पर इस्तेमाल नहीं होगा।
storage-newer = कुछ डेटा माइन मुकाबला के नए वर्शन ने सेव किया था। वह रखा रहेगा, पर यहाँ इस्तेमाल नहीं होगा।
offline-ready = ऑफ़लाइन खेलने के लिए तैयार।
offline-no-room = गेम को ऑफ़लाइन रखने के लिए जगह कम है।
update-no-room = नए वर्शन के लिए जगह कम है।
update-ready = नया वर्शन तैयार है। यह आपके अगले गेम से चालू होगा।
update-would-lose = नया वर्शन तैयार है, पर अपडेट के बाद इस ब्राउज़र में आपके गेम और टाइम नहीं बचेंगे।
update-now = फिर भी अपडेट करें

## Stepping through a review

review = रिव्यू
reviewing = चालों का रिव्यू हो रहा है…
review-move = चाल { $move }/{ $moves }
review-move-by = चाल { $move }/{ $moves }: { $name }
review-place = पंक्ति { $row }, कॉलम { $column }
review-star = तारा: पंक्ति { $row }, कॉलम { $column }
review-side = { $name }।
summary = सारांश
summary-accuracy = सटीकता
summary-pending = …
summary-points = अहम मोड़
summary-move = चाल { $move }।
summary-move-by = चाल { $move }: { $name }।
summary-start = एक-एक चाल देखें
learn-from-mistakes = अपनी गलतियों से सीखें
review-slider = चाल
review-progress = रिव्यू हुई चालें
previous-move = पिछली चाल
next-move = अगली चाल
next-mistake = अगली गलती
retry-here = यहाँ से आज़माएँ
retry-all = फिर आज़माएँ
play-back = असली रफ़्तार से चलाएँ
play-board = यह बोर्ड खेलें

## Sharing

share = शेयर
share-this-position = यह पोज़िशन शेयर करें
share-result = आज का नतीजा
about-result = इससे कोई राज़ नहीं खुलता।
share-replay = रीप्ले
about-replay = हर चाल, रिव्यू के साथ।
share-challenge = चुनौती
about-challenge = वही मैदान, वही शुरुआत।
share-position = पोज़िशन
about-position = सिर्फ़ वही जो आपको दिखता है, हल करने के लिए।
share-puzzle = पहेली
about-puzzle = यह पोज़िशन और इसका सवाल, बिना जवाब के।
share-reply = जवाब
about-reply = आपका नतीजा और उसका रीप्ले।
reply = जवाब
your-name = चुनौतियों के लिए आपका नाम
daily-text =
    { $game ->
        [duel] माइन मुकाबला #{ NUMBER($number, useGrouping: 0) }।
       *[classic] माइन मुकाबला क्लासिक #{ NUMBER($number, useGrouping: 0) }।
    }
daily-run = लगातार { $days } दिन।
i-won = मेरी { $own }–{ $rival } से जीत हुई।
i-lost = मेरी { $own }–{ $rival } से हार हुई।
i-cleared = मैंने इसे { $time } में साफ़ किया।
i-blasted = { PERCENT($percent) } साफ़ करने के बाद मुझसे माइन फट गई।
challenge-text = इसी मैदान पर मुझसे बेहतर करके दिखाएँ!
about-todays-challenge = आज का डेली बोर्ड। यह आपके दोस्त की आज की कोशिश गिना जाएगा।
spoiler = इससे आज का डेली बोर्ड पता चल जाएगा।
challenge-is-daily = यह आज का डेली बोर्ड है, इसलिए यही आपकी इकलौती कोशिश है।
reply-text = मैंने आपकी चुनौती खेल ली।
challenge-from = { $name } ने आपको चुनौती दी है: वही मैदान, वही शुरुआत।
challenge-score = { $name } का स्कोर { $own }–{ $rival } रहा।
challenge-time = { $name } को { $time } लगे।
challenge-blast = { $name } से माइन फट गई।
challenge-met = आपने बेहतर खेला!
challenge-level = आपने बराबरी कर ली।
challenge-missed = इस बार नहीं।
copy = कॉपी
copied = कॉपी हो गया।
copy-refused = इस ब्राउज़र ने कॉपी नहीं किया। टेक्स्ट चुना हुआ है, इसे खुद कॉपी कर लें।

## A duel at a distance

invite = बुलाएँ
invite-title = दोस्त कहीं भी हो, मुकाबला करें
invitation = न्योता
invitation-text = हो जाए मुझसे माइनस्वीपर का मुकाबला!
invitation-code = न्योते का QR कोड
invitation-about = जो इसे खोलकर सबसे पहले जुड़े, मुकाबला उसी से होगा।
invitation-open = दोस्त का इंतज़ार है। तब तक आप इसे बंद करके खेल सकते हैं। लिंक { $days } दिन तक चलेगा।
invitation-from = { $name } ने आपको { $cols }×{ $rows } के मैदान पर मुकाबले का न्योता दिया है।
invitation-own = यह आपका अपना न्योता है। इसे किसी दोस्त को भेजें।
invitation-used = यह न्योता किसी और ने इस्तेमाल कर लिया है, या वापस ले लिया गया है। नया न्योता माँगें।
invitation-expired = यह न्योता { $days } दिन से ज़्यादा पुराना है। नया न्योता माँगें।
invitation-cut = यह न्योता अधूरा है या बदला गया है। पूरा लिंक माँगें।
invitation-other-version = यह न्योता माइन मुकाबला के किसी दूसरे वर्शन का है। आप दोनों गेम रीलोड करें, फिर नया न्योता बनाएँ।
invitation-none = इसमें कोई न्योता नहीं है। दोस्त का भेजा पूरा लिंक पेस्ट करें।
paste-invitation = न्योता पेस्ट करें
withdraw-brief = वापस लें
choose-limit = हर चाल का समय
limit-0 = असीमित
limit-60 = 1 मिनट
limit-259200 = 3 दिन
about-limit-0 = चाल में जितना चाहें उतना समय लें।
about-limit-60 = एक मिनट तक चाल न चलने पर दूसरा पक्ष जीत का दावा कर सकता है।
about-limit-259200 = तीन दिन तक चाल न चलने पर दूसरा पक्ष जीत का दावा कर सकता है।
relays-proving = काम करने वाले रिले खोजे जा रहे हैं…
relays-slow = रिले धीमा है: वह चालें भेजने की रफ़्तार सीमित रखता है। चालें पहुँच जाएँगी।
relay-unreachable = { $relay } से संपर्क नहीं हो पा रहा।
relay-withholds = { $relay } मैसेज लेता है, पर वापस नहीं देता।
relay-limited = { $relay } मैसेज नामंज़ूर कर रहा है, क्योंकि वे बहुत जल्दी-जल्दी भेजे जा रहे हैं।
relay-login = { $relay } लॉगिन माँगता है।
relay-clock = { $relay } इस डिवाइस की घड़ी का समय नहीं मानता।
relay-barred = { $relay } ये मैसेज नामंज़ूर करता है। शायद भुगतान या सदस्यता ज़रूरी है।
match-ended = { $name } से आपका मुकाबला खत्म हो गया है।
play-here = यहाँ खेलें
claim = जीत का दावा
time-short = अभी चाल चलें, वरना { $name } को जीत का दावा करने का हक मिल जाएगा।
remove-match = हटाएँ
quitting-resigned = सरेंडर हो रहा है…
quitting-left = छोड़ा जा रहा है…
you-late = आपका समय खत्म
quit-late =
    { $who ->
        [you] आपकी चाल का समय खत्म होने पर जीत का दावा किया गया।
       *[named] { $name } का समय खत्म हो गया।
    }
quit-crossed = आप दोनों ने एक साथ मुकाबला खत्म किया, इसलिए यह किसी के खाते में नहीं जुड़ेगा।
rival-gone-move = { $name } से कनेक्शन नहीं है। आप चाल चल सकते हैं, फ़ैसला उनके लौटने पर होगा।
fault-limit = उसमें ऐसी समय-सीमा है जो तय नहीं हुई थी।
friends-full = एक साथ कुल { $most } न्योतों और मैचों की जगह है। पहले कोई न्योता वापस लें या मैच छोड़ें।
friends-matches = आपके मैच
friends-slow = अंदाज़े का फ़ैसला विरोधी का पेज खुलने के बाद ही होता है, इसलिए धीमे गेम में कई बार थोड़ी-थोड़ी देर के लिए आना पड़ता है।
notify = मेरी बारी आने पर सूचना दें
notify-about = सिर्फ़ तब, जब यह पेज बैकग्राउंड में खुला हो। बंद पेज तक सूचना नहीं पहुँच सकती।
notify-refused = यह ब्राउज़र इस पेज को सूचनाएँ दिखाने की अनुमति नहीं देता।
row-invited = { DAY($day) } को बना
row-left = छोड़ दिया
row-offered = रीमैच की माँग
row-asked = रीमैच ऑफ़र भेजा
row-your-turn = आपकी बारी
row-waiting = उनका इंतज़ार
row-series = सीरीज़ { $own }–{ $rival }
withdraw = न्योता वापस लें
join = जुड़ें
your-name-shown = आपका नाम, अगर चाहें
distance-off = यहाँ ऑनलाइन मुकाबले बंद हैं।
relays-see = सीलबंद मैसेज { ALL($relays) } से होकर जाते हैं। रिले को आपका नेटवर्क पता और खेलने का समय दिखता है, नाम या चालें कभी नहीं।
relays-connecting = कनेक्ट हो रहा है…
relays-down = किसी रिले से संपर्क नहीं हो पा रहा। कनेक्शन और इस डिवाइस की घड़ी जाँचें।
refused-relays-count = 1 से { $most } रिले होने चाहिए।
refused-relay = रिले { $given }, wss://relay.example.org जैसा पता नहीं है।
match-waiting-for = { $name } का इंतज़ार
match-host-away = { $name } से अभी कनेक्शन नहीं है। उनके लौटते ही मुकाबला शुरू होगा।
match-begun = { $name } से आपका मुकाबला शुरू हो गया है।
match-waits = { $name } से आपका मुकाबला आपके इंतज़ार में है।
match-go = वहाँ जाएँ
match-elsewhere = यह मुकाबला दूसरे टैब में खुला है।
match-needs-storage = ऑनलाइन मुकाबले के लिए स्टोरेज चाहिए, जो यहाँ भरा हुआ या ब्लॉक है। कुछ नहीं भेजा गया।
title-your-turn = ● आपकी बारी – माइन मुकाबला
title-distant = { $name } से मुकाबला
rival-here = ● ऑनलाइन
rival-away = ○ ऑफ़लाइन
rival-gone = { $name } से कनेक्शन नहीं है। इंतज़ार करें, या छोड़ दें: तब यह किसी के खाते में नहीं जुड़ेगा।
rival-left = { $name } ने मुकाबला छोड़ दिया है।
leave-match = छोड़ें
resign = सरेंडर
play-on = खेलते रहें
quit-resigned = { $name } ने सरेंडर कर दिया।
quit-left =
    { $who ->
        [you] आपने मुकाबला छोड़ दिया, इसलिए यह किसी के खाते में नहीं जुड़ेगा।
       *[named] { $name } ने मुकाबला छोड़ दिया, इसलिए यह किसी के खाते में नहीं जुड़ेगा।
    }
quit-void = पोज़िशन इतनी उलझ गई कि फ़ैसला नहीं हो सका, इसलिए यह मुकाबला किसी के खाते में नहीं जुड़ेगा।
rematch = रीमैच
rematch-asked = { $name } को रीमैच का ऑफ़र भेजा गया।
rematch-offered = { $name } को रीमैच चाहिए।
reaction-hello = 👋 नमस्ते!
reaction-good = 👍 बढ़िया खेला!
reaction-wow = 😮 वाह!
reaction-oops = 😅 उफ़!
reacted = { $name }: { $words }
fault-ignored = विरोधी का एक मैसेज नामंज़ूर किया गया। { $cause }
fault-version = वह माइन मुकाबला के किसी दूसरे वर्शन का है: आप दोनों रीलोड करें।
fault-malformed = वह पढ़ा नहीं जा सकता।
fault-other-match = वह किसी दूसरे मैच का है।
fault-link = उसका रैंडम हिस्सा वह नहीं है जिसका वादा था।
fault-moves-changed = वह पहले चली जा चुकी चाल को बदलता है।
fault-out-of-turn = उसमें बिना बारी के चाल चली गई है।
fault-square = उसमें ऐसे बॉक्स पर चाल है जो खेला नहीं जा सकता।

## The menu

menu = मेन्यू
bring-back-previous = पिछला गेम वापस लाएँ
open-board-or-position = बोर्ड या पोज़िशन खोलें
open-board = बोर्ड खोलें
open-board-how = टाइप किया हुआ ग्रिड, यहाँ का या किसी और माइनस्वीपर का लिंक, गेम ID या MBF हेक्स पेस्ट करें। या कोई फ़ाइल चुनें या यहाँ छोड़ें। AVF, EVF या RMV रीप्ले भी चलेगा।
pick-file = फ़ाइल चुनें
open = खोलें
two-players = दो खिलाड़ी
first-player = पहला खिलाड़ी
second-player = दूसरा खिलाड़ी
help-for-two = दोनों के लिए हिंट और संभावनाएँ
settings = सेटिंग
language = भाषा
language-auto = ब्राउज़र जैसी
theme = थीम
theme-auto = डिवाइस जैसी
theme-light = लाइट
theme-dark = डार्क
pace = कंप्यूटर की रफ़्तार
pace-slow = धीमी
pace-normal = सामान्य
pace-fast = तेज़
long-press = देर तक दबाकर झंडा लगाएँ
vibrate = झंडा लगाने पर वाइब्रेशन
question-marks = प्रश्न चिह्न
upright = खड़ी स्क्रीन पर चौड़े मैदान घुमाएँ
square-size = बॉक्स का साइज़
square-pixels =
    { $size ->
        [0] स्क्रीन में फ़िट
       *[other] { $size } px
    }
flags = झंडे
change-keys = कुंजियाँ बदलें
keys = कुंजियाँ
press-key = कोई कुंजी दबाएँ
rebinding = कोई ऐक्शन चुनें, फिर उसकी नई कुंजी दबाएँ। Escape से रद्द करें, Backspace से मिटाएँ।
reset-keys = डिफ़ॉल्ट कुंजियाँ रखें
key-button = { $action }: { $key }
key-none = कोई नहीं
switch-tool = खोदें / झंडा बदलें
embed-game = गेम को अपनी साइट पर लगाएँ
dim = पूरे हो चुके नंबर फीके करें
pointer-keys = कुंजियाँ पॉइंटर वाली जगह पर काम करें
your-data = आपका डेटा
about-data = आपके गेम, टाइम और सेटिंग इसी डिवाइस पर रहते हैं। कॉपी रखने या दूसरे डिवाइस पर ले जाने के लिए इन्हें एक्सपोर्ट करें। इंपोर्ट किया डेटा यहाँ के डेटा में जुड़ जाता है।
data-at-risk = यह ब्राउज़र आपका डेटा मिटा सकता है, जैसे Safari एक हफ़्ते तक साइट न खोलने पर मिटा देता है। बीच-बीच में एक्सपोर्ट करते रहें।
install-helps = मेन्यू से ऐप इंस्टॉल करने से भी डेटा बचाए रखने में मदद मिलती है।
install = ऐप इंस्टॉल करें
install-by-hand = ब्राउज़र में “शेयर करें” चुनें, फिर “होम स्क्रीन में जोड़ें” या “Dock में जोड़ें”।
install-starts-empty = ऐप अपना डेटा अलग रखता है। अपना डेटा साथ ले जाने के लिए यहाँ एक्सपोर्ट और वहाँ इंपोर्ट करें।
export = फ़ाइल में एक्सपोर्ट करें
import = फ़ाइल इंपोर्ट करें
imported = इंपोर्ट हो गया।
imported-for-now = इंपोर्ट हो गया, पर यह ब्राउज़र इसे सेव नहीं रखेगा।
import-question = सबके लिए जगह नहीं है। सबसे पुराने और सबसे कम खेले गए इतने गेम हट जाएँगे: { $count }। फिर भी इंपोर्ट करें?
import-yes = इंपोर्ट करें और उन्हें हटाएँ
about = मुफ़्त और ओपन सोर्स। न साइन-अप, न विज्ञापन, न ट्रैकिंग।
licences = लाइसेंस

## Past games and statistics

past-games = पिछले गेम
no-games = अभी कोई गेम नहीं।
games-kept = यह डिवाइस आपके पिछले { $finished } पूरे और { $unfinished } अधूरे गेम रखता है। इससे ज़्यादा होने पर सबसे कम चालों वाला अधूरा गेम हट जाता है।
newer-games = नए गेम
older-games = पुराने गेम
entry-unfinished =
    अधूरा, { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालें
    }
entry-elsewhere = दूसरे टैब में खुला है
entry-about = { $title } · { DATETIME($date, dateStyle: "medium", timeStyle: "short") }
statistics = आँकड़े
statistics-note = चाल चलने के बाद गेम छोड़कर दूसरा शुरू करें, तो वह खेले गए में गिना जाता है, जीते गए में नहीं।
head-games = गेम
head-played = खेले
head-won = जीते
head-wins = जीत
head-losses = हार
head-streak = स्ट्रीक
head-longest = सबसे लंबी
head-duels = इनसे मुकाबले
head-dailies = डेली बोर्ड
best-times = बेस्ट टाइम
watch = रीप्ले: { $time }
head-mean-time = औसत टाइम
head-mean-rate = औसत 3BV/s
head-mean-efficiency = औसत कुशलता
head-days-running = लगातार दिन
head-wins-running = लगातार जीत
times-caption = पिछली { $count } जीत, { $first } से { $last } तक। जितना नीचे, उतना तेज़।
clear-statistics = आँकड़े मिटाएँ
clear-question = सारे आँकड़े और बेस्ट टाइम मिटा दें? ये वापस नहीं आएँगे। डेली स्ट्रीक बनी रहेंगी।
clear-yes = मिटा दें
clear-no = रहने दें

## Lessons

offer-first-lesson = एक मिनट का सबक
lessons-in =
    { $game ->
        [duel] मुकाबले के सबक
       *[classic] क्लासिक के सबक
    }
lesson-done = पूरा हुआ
lesson-first = आपका पहला मुकाबला
lesson-first-1 = माइन से अंक मिलता है, और 1 किसी किनारे या कोने पर एक माइन को छूता है: तो निशान वाले 1 के इकलौते हरे पड़ोसी पर टैप करें!
lesson-first-2 = निशान वाले 1 की माइन मिल गई, तो उसके बाकी पड़ोसी सुरक्षित हैं: किसी एक पर टैप करके देखें कि चूकने पर क्या होता है।
lesson-first-3 = कुछ बारियों बाद आप { $own }–{ $rival } से पीछे हैं, पर निशान वाले { $number } के सिर्फ़ दो हरे पड़ोसी हैं: दोनों लें और जीतें!
first-duel-won = आपकी जीत! आधी से ज़्यादा माइनों पर जीत होती है, इसलिए ड्रॉ नहीं होता। कंप्यूटर को वही दिखता है जो आपको, और सब कुछ मुफ़्त है: न साइन-अप, न विज्ञापन।
lesson-collect = पक्की माइनें
lesson-collect-1 = माइन मिलने पर फिर बारी मिलती है, इसलिए अंदाज़े से पहले हर पक्की माइन बटोर लें।
lesson-collect-2 = विरोधी ने अभी निशान वाला 3 खोला है, और नए नंबर का फ़ायदा हमेशा पहले अगले खिलाड़ी को मिलता है।
lesson-collect-3 = निशान वाले 1 और नंबर 2 के साझा बॉक्सों में एक ही माइन हो सकती है, इसलिए 2 को अपना तीसरा बॉक्स चाहिए।
lesson-odds = शुरुआत और अंदाज़ा
lesson-odds-1 = ऐसी खुली शुरुआत पहले चलने वाले को { $sure } पक्की माइनें और करीब { PERCENT(75) } गेम दिला देती है, इसलिए मुकाबले एक बॉक्स से शुरू होते हैं।
lesson-odds-2 = शुरुआत में 2 के आठों पड़ोसियों में से हर एक में संभावना { PERCENT($most) } होती है, जबकि बाकी जगह { PERCENT($least) }।
lesson-odds-3 = उस नंबर के बगल में अंदाज़ा लगाएँ जिसे कम बॉक्सों में ज़्यादा माइनें चाहिए।
lesson-wait = वेटिंग चालें
lesson-wait-1 = आप जो खोलें, उसका फ़ायदा पहले विरोधी को मिलता है, इसलिए हर अंदाज़ा खराब हो तो ऐसा सुरक्षित बॉक्स खोलें जिसका नंबर पहले से पता हो।
lesson-wait-2 = जो बॉक्स खाली निकल सकता है, जैसे निशान वाला, वह कभी वेटिंग चाल नहीं होता, क्योंकि उसके फैलाव से नए नंबर खुल जाएँगे।
lesson-count = माइनें गिनना
lesson-count-1 = आखिर में छिपी माइन की गिनती पूरे इलाकों का फ़ैसला करती है: { $left } बची हैं, और निशान वाला { $number } सिर्फ़ एक लेता है।
lesson-count-2 = सिर्फ़ एक माइन बची है, और वह निशान वाले दोनों नंबरों को चाहिए।
lesson-bomb = बम कब फेंकें
lesson-bomb-1 = बम आखिर के लिए बचाएँ: वह जो खोले, उसका फ़ायदा पहले विरोधी को मिलता है। पक्की माइनें तब तक लें जब तक उन्हें लेकर भी आप पीछे रहें।
lesson-bomb-2 = आप अब भी पीछे हैं, और आपको { $needed } चाहिए। एक धमाका जिता सकता है: “बम” दबाएँ और वहाँ निशाना लगाएँ जहाँ सबसे ज़्यादा माइनें हों।
lesson-bomb-won = फेंकने का सही समय यही है: जब बम जिता सके, या जब विरोधी जीतने ही वाला हो।
lesson-numbers = नंबर पढ़ना
lesson-numbers-1 = जितना नंबर हो उतने ही बंद पड़ोसी हों, जैसे निशान वाले 2 के, तो उन सबमें माइन है।
lesson-numbers-2 = किसी नंबर की सारी माइनों पर झंडे हों, जैसे निशान वाले 1 की, तो बाकी पड़ोसी सुरक्षित हैं।
lesson-numbers-3 = किनारों और कोनों के नंबरों के पड़ोसी कम होते हैं, इसलिए वे ज़्यादा बताते हैं: इनमें से सिर्फ़ एक 3 कुछ साबित करता है।
lesson-chord = कॉर्ड करना
lesson-chord-1 = समय बचाने की सबसे बड़ी तरकीब: जिस नंबर के झंडे पूरे हों, उसे टैप करें, और उसके बाकी पड़ोसी एक साथ खुल जाएँगे।
lesson-chord-2 = कॉर्ड आपके झंडों पर भरोसा करता है, और इन दो में से एक गलत है, इसलिए उसके बगल में कॉर्ड करें जिसे आप साबित कर सकें।
lesson-subtract = नंबर घटाना
lesson-subtract-1 = दाएँ वाले 1 की माइन उन बॉक्सों में है जिन्हें बायाँ 1 भी छूता है, तो बाएँ वाले 1 के तीसरे बॉक्स के लिए कुछ नहीं बचता।
lesson-subtract-2 = निशान वाले 2 को बगल के 1 से एक माइन ज़्यादा चाहिए, और उसका सिर्फ़ एक बॉक्स ऐसा है जो साझा नहीं है।
lesson-walls = दो काम की दीवारें
lesson-walls-1 = सीधी दीवार पर 1-2-1 का मतलब है माइन, सुरक्षित, माइन।
lesson-walls-2 = सीधी दीवार पर 1-2-2-1 का मतलब है सुरक्षित, माइन, माइन, सुरक्षित।
lesson-counter = काउंटर
lesson-counter-1 = झंडे सही हों, तो आखिर में काउंटर फ़ैसला कर देता है: एक माइन बची है, और वह ऊपर वाले 1 और निशान वाले 2, दोनों को चाहिए।
lesson-counter-2 = दो माइनें बची हैं, और निशान वाले हर नंबर को अपनी अलग माइन चाहिए।
lesson-guess = अंदाज़ा कब लगाएँ
lesson-guess-1 = अंदाज़ा सबसे आखिर में: यहाँ खेल अटका लगता है, पर दो नंबर मिलकर एक बॉक्स को सुरक्षित साबित करते हैं।
lesson-guess-2 = जब कुछ सुरक्षित न हो, तो सबसे कम जोखिम वाला अंदाज़ा लगाएँ।
lesson-guess-3 = जोखिम बराबर हो, तो वहाँ अंदाज़ा लगाएँ जहाँ नंबर सबसे ज़्यादा बताए।
lesson-two = दो खिलाड़ियों का क्लासिक
lesson-two-1 = हर खुले बॉक्स पर अंक मिलता है, इसलिए जो पीछे हो उसे फैलाव पर दाँव लगाना होगा, और पड़ोसी कम हों तो उसकी संभावना बढ़ती है।

## Positions to solve

puzzle = पहेली
puzzles-mixed = पहेलियाँ सुलझाएँ
puzzles-mine = पक्की माइन
puzzles-safe = सुरक्षित बॉक्स
puzzles-wait = वेटिंग चाल
puzzles-guess = बेस्ट अंदाज़ा
puzzle-rating = आपकी पहेली रेटिंग { NUMBER($rating, useGrouping: 0) } है।
your-mistakes = आपकी गलतियाँ
place-in-series = { $count } में से { $place }
difficulty = कठिनाई { $difficulty }/{ $most }
difficulty-rated = कठिनाई { $difficulty }/{ $most } · रेटिंग { NUMBER($rating, useGrouping: 0) }
task-mine = पक्की माइन ढूँढें
task-safe = सुरक्षित बॉक्स ढूँढें
task-wait = वेटिंग चाल ढूँढें
task-guess = बेस्ट अंदाज़ा ढूँढें
task-likeliest = सबसे संभावित माइन ढूँढें
task-chord = नंबर पर कॉर्ड करें
task-flood = सबसे संभावित फैलाव ढूँढें
task-bomb = बम फेंकें
task-duel = आपकी चाल क्या होगी?
task-classic = कहाँ खोदना चाहिए?
task-collect =
    { $mines ->
        [one] { $mines } माइन
       *[other] { $mines } माइनें
    } ढूँढें
task-flag =
    { $mines ->
        [one] { $mines } माइन पर झंडा
       *[other] { $mines } माइनों पर झंडे
    } लगाएँ
about-task-mine = उस बॉक्स पर टैप करें जिसमें माइन होना तय है। मिल चुकी माइनें भी नंबरों में गिनी जाती हैं।
about-task-safe = उस बॉक्स पर टैप करें जिसमें माइन हो ही नहीं सकती।
about-task-wait = ऐसे सुरक्षित बॉक्स पर टैप करें जिसका नंबर पहले से पता हो और जो खाली न हो।
about-task-guess = उस बॉक्स पर टैप करें जिससे पूरा मैदान साफ़ होने की संभावना सबसे ज़्यादा हो।
about-task-duel = कोई माइन पक्की नहीं है। ऐसे बॉक्स पर टैप करें जिससे मुकाबला जीतने की संभावना सबसे ज़्यादा रहे।
about-task-classic = कुछ भी पक्के तौर पर सुरक्षित नहीं है। अच्छा अंदाज़ा लगाकर टैप करें।
solved = बिल्कुल सही!
right-wait = इसमें सिर्फ़ { $number } निकल सकता है, इसलिए विरोधी को कुछ पता नहीं चलता।
right-guess = इससे बेहतर कोई बॉक्स नहीं है।
right-likeliest = इसमें माइन की संभावना { PERCENT($percent) } है, और किसी बॉक्स में इससे ज़्यादा नहीं। माइन मिलना किस्मत की बात है।
right-chord = इसका झंडा साबित है, इसलिए यह जो भी खोदेगा, सुरक्षित होगा।
right-flood = इसके खाली होने की संभावना { PERCENT($percent) } है, और किसी बॉक्स में फैलाव की संभावना इससे ज़्यादा नहीं।
right-bomb = कोई इलाका इससे खास बेहतर नहीं है।
wrong-bomb = किसी और इलाके में ज़्यादा माइनें हैं।
tap-bomb-first = पहले “बम” दबाएँ, फिर निशाना लगाएँ।
guess-outlook = इसमें माइन की संभावना { PERCENT($risk) } है, और इससे शुरू करके सबसे अच्छा खेलने पर जीत की { PERCENT($percent) }।
wrong = यह नहीं।
wrong-guess = किसी और बॉक्स से जीत की संभावना ज़्यादा है।
wrong-coach = इससे बेहतर बॉक्स मौजूद है।
wrong-likeliest = इसमें माइन की संभावना सिर्फ़ { PERCENT($percent) } है। किसी और बॉक्स में ज़्यादा है।
wrong-flood = इसके खाली होने की संभावना सिर्फ़ { PERCENT($percent) } है। किसी और बॉक्स में फैलाव की संभावना ज़्यादा है।
wrong-wait = यह सुरक्षित है, पर इसमें { $least } से { $most } तक का नंबर आ सकता है, और विरोधी जान जाएगा कि कौन-सा है।
wrong-wait-blank = यह सुरक्षित है, पर खाली बॉक्स है, और वेटिंग चाल में नंबर दिखना ज़रूरी है।
wrong-chord-count =
    { $flags ->
        [0] इसके बगल में कोई झंडा नहीं है, इसलिए कुछ नहीं खुलेगा।
        [one] इसके बगल में { $flags } झंडा है, जो इसके नंबर के बराबर नहीं, इसलिए कुछ नहीं खुलेगा।
       *[other] इसके बगल में { $flags } झंडे हैं, जो इसके नंबर के बराबर नहीं, इसलिए कुछ नहीं खुलेगा।
    }
wrong-chord-nothing = इसके आसपास खोदने को कुछ नहीं बचा।
wrong-chord-flag = इसका झंडा गलत है, इसलिए कॉर्ड से माइन फट जाएगी।
wrong-unsure = यह सिर्फ़ अंदाज़ा है: इसमें माइन की संभावना { PERCENT($percent) } है।
wrong-could-be-safe = यह सिर्फ़ अंदाज़ा है: माइनें ग्रे रंग में दिखाई गई जगहों पर भी हो सकती हैं, और तब यह सुरक्षित होगा।
wrong-could-be-mine = यह सिर्फ़ अंदाज़ा है: माइनें ग्रे रंग में दिखाई गई जगहों पर भी हो सकती हैं।
wrong-odds = इसमें माइन की संभावना { PERCENT($percent) } है।
tap-a-number = किसी नंबर पर टैप करें।
tap-a-closed-square = किसी बंद बॉक्स पर टैप करें।
tap-is-flagged = उस बॉक्स पर झंडा है। पहले उसे हटाएँ।
answers-several = तारे वाले सभी { $count } बॉक्स सही हैं। घेरे वाला क्यों सही है, यह देखें।
wrong-sure-mine = नंबरों से साबित है कि इस बॉक्स में माइन है।
wrong-sure-safe = नंबरों से साबित है कि यह बॉक्स सुरक्षित है।
show-answer = जवाब दिखाएँ
next = आगे
next-lesson = अगला सबक
next-puzzle = अगली पहेली
play-for-real = असली गेम खेलें
back-to-review = रिव्यू पर लौटें
edit = बदलें
set-a-puzzle = पहेली बनाएँ
try-puzzle = आज़माएँ
how-many-mines = कितनी माइन?
sketch-kept = आपका काम सेव है: “पहेली बनाएँ” से यह फिर खुल जाएगा।
clear-field = मिटाएँ
brush = टैप करने पर क्या बने
brush-closed = बंद
brush-mine = मिल चुकी माइन
question = क्या ढूँढना है
refused-puzzle-kind = पहेली का प्रकार { ANY($names) } होना चाहिए, { $given } नहीं।
refused-puzzle-unanswerable =
    { $kind ->
        [mine] इस पोज़िशन में कोई पक्की माइन नहीं है।
        [safe] इस पोज़िशन में कोई सुरक्षित बॉक्स नहीं है।
        [wait] इस पोज़िशन में कोई वेटिंग चाल नहीं है।
       *[guess] इस पोज़िशन में सबसे अच्छा अंदाज़ा ठीक-ठीक नहीं निकाला जा सकता।
    }

## How to play

how-to-play = कैसे खेलें
help-duel = माइनें ढूँढें
help-duel-rules = किसी हरे बॉक्स पर टैप करें। *माइन* मिली तो एक अंक, और फिर आपकी बारी। सुरक्षित बॉक्स बताता है कि उसके आठ पड़ोसियों में कितनी माइनें हैं, चाहे मिल चुकी हों या नहीं, और *बारी पास हो जाती है*। खाली बॉक्स अपने सारे पड़ोसी खोल देता है। जो पहले आधी से ज़्यादा माइनें ढूँढ ले, जीत उसकी, इसलिए ड्रॉ नहीं होता।
help-bombs = इस विकल्प में हर पक्ष के पास एक बम होता है, जिसे *पीछे* होने पर चाल की जगह फेंक सकते हैं। इससे 5 × 5 का इलाका खुलता है, वहाँ की हर माइन का अंक मिलता है, और *बारी पास हो जाती है*। “बम” दबाएँ, निशाने के लिए किसी बॉक्स पर टैप करें, और फेंकने के लिए उसी पर फिर टैप करें।
help-computer = कंप्यूटर
help-honest = इसे सिर्फ़ वही दिखता है जो आपको दिखता है।
help-classic = माइनों से बचें
help-classic-rules = *हर सुरक्षित बॉक्स खोलें।* नंबर बताता है कि उसके पड़ोस में कितनी माइनें हैं। पहली खुदाई हमेशा सुरक्षित है; माइन खोदी तो हार। झंडे सिर्फ़ याद रखने के लिए हैं।
help-dig = टैप या क्लिक करें।
help-flag = देर तक दबाएँ, राइट-क्लिक करें, या बटन को “झंडा” पर रखकर टैप करें।
help-chord = जिस नंबर के झंडे पूरे हों, उसे टैप करके उसके बाकी पड़ोसी खोदें; माउस के बीच वाले बटन या दोनों बटनों से भी यही होता है।
help-more = खेलने के और तरीके
help-no-guess = पहली खुदाई के बाद सिर्फ़ लॉजिक से पूरा बोर्ड साफ़ हो जाता है।
term-3bv = 3BV
help-3bv = बोर्ड साफ़ करने के लिए कम से कम कितनी बार खोदना होगा। कुशलता यानी प्रति क्लिक 3BV।
help-for-two-rules = बारी-बारी से एक-एक बार खोदें; हर खुले बॉक्स पर एक अंक। झंडे लगाने से बारी नहीं जाती; कॉर्ड नहीं होता। माइन फटी तो हार, वरना ज़्यादा स्कोर वाले की जीत।
help-learn = मदद और बाकी फ़ीचर
help-hint = देखने लायक नंबरों पर निशान लगाता है; बॉक्स और वजह जानने के लिए फिर दबाएँ। इसका % बटन हर बॉक्स की संभावना दिखाता है। मदद वाले गेम में बेस्ट टाइम नहीं बनता।
help-review = गेम के बाद हर चाल को इस आधार पर परखता है कि उस वक़्त क्या दिख रहा था। घेरा चली गई चाल है, और तारा उससे बेहतर चाल।
help-daily = सबके लिए एक ही बोर्ड, जो UTC की आधी रात को बदलता है। पहली कोशिश ही गिनी जाती है, बिना हिंट के। स्ट्रीक बनाए रखने के लिए रोज़ खेलें।
help-keys = मैदान पर कुंजियाँ
keys-arrows = *ऐरो कुंजियों* से बॉक्स चुनें। Home, End, Page Up और Page Down किनारों तक ले जाते हैं।
keys-tap = *Enter* और *Space* टैप का ही काम करते हैं।
demo-about = कोई गेम चुनें, उसे आज़माएँ, और दोनों में से कोई एक कोड किसी भी पेज में पेस्ट करें।
demo-choices = विकल्प
demo-preview = प्रीव्यू
demo-event = पिछला इवेंट:
demo-size = साइज़
demo-size-about = कॉलम x पंक्तियाँ / माइन
demo-language-own = आपके पेज की
demo-theme-own = खिलाड़ी की
demo-kind-own = पोज़िशन के हिसाब से
demo-controls = कंट्रोल
demo-controls-all = सभी
demo-controls-none = सिर्फ़ यह गेम
demo-hints = हिंट
demo-on = चालू
demo-off = बंद
demo-accent = एक्सेंट रंग
demo-accent-pick = रंग चुनें
demo-accent-about = कोई भी CSS रंग।
demo-accent-refused = यह कोई रंग नहीं है, इसलिए इसे छोड़ दिया गया है।
demo-board = आपका अपना बोर्ड
demo-board-about = खेलने के लिए: MBF हेक्स, ZiNi लिंक या Mines ID।
demo-puzzle = आपकी अपनी पहेली
demo-puzzle-about = हल करने के लिए: पोज़िशन की लाइन, या किसी पोज़िशन या पहेली के लिए “शेयर” से मिला लिंक।
demo-relays = रिले
demo-relays-about = Nostr रिले, कॉमा से अलग करके। रिले होने पर खिलाड़ी किसी दोस्त को न्योता दे सकते हैं।
demo-element = एलिमेंट
demo-element-about = यह अपनी सामग्री के हिसाब से साइज़ लेता है, और गेम शुरू और खत्म होने पर आपके पेज को बताता है।
demo-element-copy = एलिमेंट कॉपी करें
demo-iframe = सादा iframe
demo-iframe-about = उन साइटों के लिए जहाँ स्क्रिप्ट की अनुमति नहीं है। गेम आपके दिए साइज़ में फ़िट हो जाता है।
demo-iframe-copy = iframe कॉपी करें
places = सेक्शन
place-play = खेलें
place-friends = दोस्त
place-you = आप
advanced = एडवांस्ड
talk = विरोधियों की बातें
friends-about = लिंक भेजें और कहीं से भी खेलें। अकाउंट नहीं चाहिए, और कोई झाँक नहीं सकता।
friends-invite = दोस्त को बुलाएँ
friends-here = इसी डिवाइस पर दो लोग
statistics-empty = हर विरोधी पर आपकी जीतें, क्लासिक के बेस्ट टाइम और डेली स्ट्रीक यहाँ दिखेंगी।
share-what = क्या शेयर करें
share-link = लिंक
share-picture = नतीजे की तस्वीर
daily-streak = लगातार दिन
daily-rival = आपका विरोधी: { $name }।
daily-puzzle-about = एक पोज़िशन, एक कोशिश।
daily-puzzle-won = पहली कोशिश में हल
daily-puzzle-lost = पहली कोशिश में चूक
daily-all-done = आज के तीनों पूरे हुए!
daily-past = { DAY($day) }, अभ्यास के लिए।
daily-today = आज
daily-calendar = कैलेंडर
daily-earlier = पिछला महीना
daily-later = अगला महीना
daily-day = { DAY($day) }: 3 में से { $count } में जीत
stage-won = जीता
stage-lost = खेला
stage-begun = अधूरा
stage-untried = बाकी
learn-next = आपका अगला कदम
learn-all-done = सारे सबक पूरे हुए। पहेलियों से धार बनाए रखें।
rush = पहेली दौड़
rush-brief = तीन मिनट, तीन चूक।
rush-about = हर पोज़िशन में एक पक्की माइन ढूँढें। आपके पास तीन मिनट और तीन चूक हैं, और पहेलियाँ कठिन होती जाती हैं।
rush-start = शुरू करें
rush-score = स्कोर: { $count }
rush-best = बेस्ट स्कोर: { $count }
rush-record = नया बेस्ट स्कोर: { $count }!
rush-lives = बाकी चूक: { $count }
rush-missed = चूक { $number } देखें
rush-slip = चूक हुई। इसे आप बाद में देख सकते हैं।
rush-time-up = समय खत्म।
rush-out = तीन चूक।
puzzles-by-kind = एक ही तरह की पहेलियाँ
star-all = कोई मदद नहीं ली, और कोई पक्की माइन नहीं छोड़ी!
talk-beginner-hello = चूँ! जहाँ अभी खुदाई हुई, मैं वहीं चोंच मारता हूँ।
talk-beginner-streak = इतनी सारी! ये मैंने किया? चूँ!
talk-beginner-your-streak = अरे, आपने इतनी सारी कैसे ढूँढीं?
talk-beginner-regret = उफ़। मैंने बड़ा-सा गड्ढा कर दिया, है ना?
talk-beginner-ahead = मैं आगे हूँ! मैं! चूँ चूँ!
talk-beginner-behind = आपने मुझे पीछे छोड़ दिया! क्या दिमाग है आपका।
talk-beginner-near = मुझे बस एक और चाहिए? सच्ची?
talk-beginner-your-near = आपको बस एक और चाहिए। उई!
talk-beginner-bomb = धड़ाम! मुझसे रुका ही नहीं गया!
talk-beginner-won = मैं जीता? मैं जीता! फिर से, फिर से!
talk-beginner-lost = आपकी जीत! मज़ा आ गया। चूँ!
talk-easy-hello = एक बार में एक नंबर, और सुस्ती बिल्कुल नहीं!
talk-easy-streak = फुदक, फुदक, फुदक! क्या दौड़ थी।
talk-easy-your-streak = मूँछों की कसम! क्या फुर्ती है।
talk-easy-regret = हाय। बिना देखे ही कूद पड़ा।
talk-easy-ahead = एक छलाँग, और मैं आगे!
talk-easy-behind = आपकी छलाँग तो मुझसे आगे निकल गई।
talk-easy-near = एक छलाँग और, फिर मैं घर पर।
talk-easy-your-near = आपको बस एक चाहिए। हाय मेरे कान!
talk-easy-bomb = खोदने का वक्त नहीं। लपकिए!
talk-easy-won = बिल तक पहले मैं पहुँचा! फिर दौड़ें?
talk-easy-lost = आपने मुझे दौड़ में हरा दिया, मान गया।
talk-casual-hello = आहा, इतनी सारी ताज़ी, अनछुई घास!
talk-casual-streak = ओइंक! पूरी नाँद भर गई।
talk-casual-your-streak = मेरे लिए भी कुछ छोड़िए!
talk-casual-regret = कीचड़ मैंने बनाया, डुबकी आपने लगा ली।
talk-casual-ahead = मेरी थूथन आगे!
talk-casual-behind = आप नाक भर आगे हैं। ओइंक।
talk-casual-near = पेट में बस एक की जगह और है।
talk-casual-your-near = एक निवाला और, फिर जीत आपकी।
talk-casual-bomb = पूरी थाली एक ही निवाले में!
talk-casual-won = लज़ीज़! किसी को और चाहिए?
talk-casual-lost = जीत आपकी। पर कीचड़ बढ़िया था।
talk-medium-hello = बत्ती चालू। मैं दो-दो नंबर देखकर खोदता हूँ।
talk-medium-streak = यहाँ तो खान हाथ लग गई।
talk-medium-your-streak = बड़ी भरी-पूरी खान मिली आपको।
talk-medium-regret = वह खाली बॉक्स नहीं खोलना चाहिए था।
talk-medium-ahead = सुरंग खोदकर आगे निकल आया।
talk-medium-behind = आपकी खुदाई आगे निकल गई। चलो, काम पर।
talk-medium-near = एक और, फिर मेरी शिफ़्ट खत्म।
talk-medium-your-near = आप उजाले से बस एक दूर हैं।
talk-medium-bomb = खदान में कभी-कभी धमाका करना ही पड़ता है।
talk-medium-won = आज अच्छी खुदाई हुई। कल इसी वक्त?
talk-medium-lost = हेलमेट उतारकर सलाम। खूब खोदा।
talk-hard-hello = संभावनाएँ जानता हूँ, और सबसे अच्छी चुनता हूँ।
talk-hard-streak = साफ़-सुथरा सिलसिला। किस्मत ने साथ दिया।
talk-hard-your-streak = हुँह। अच्छा सिलसिला था।
talk-hard-regret = वह फैलाव महँगा पड़ा। हुँह।
talk-hard-ahead = मैं आगे हूँ। अब तक।
talk-hard-behind = आप आगे हैं। नोट कर लिया।
talk-hard-near = एक बाकी। मैंने गिना है।
talk-hard-your-near = आपको एक चाहिए। मैंने गिना है।
talk-hard-bomb = मैदान की सबसे अच्छी संभावना। धड़ाम।
talk-hard-won = हिसाब सही बैठा। अच्छा खेल।
talk-hard-lost = हार गया। अपना हिसाब जाँचूँगा।
talk-sharp-hello = तो शुरू करें? मैं कभी इंतज़ार नहीं करती।
talk-sharp-streak = क्या सफ़ाई से हाथ मारा मैंने।
talk-sharp-your-streak = वाह, क्या माल बटोरा है।
talk-sharp-regret = कैसी लापरवाही हुई मुझसे। शुक्रिया रहने दीजिए।
talk-sharp-ahead = और मैं दबे पाँव आगे।
talk-sharp-behind = आपने चुपके से बढ़त ले ली। बहुत खूब।
talk-sharp-near = एक और, फिर मैं ये जा, वो जा।
talk-sharp-your-near = मंज़िल से बस एक दूर? क्या रोमांच है।
talk-sharp-bomb = यह मैंने आपके लिए ही बचा रखा था।
talk-sharp-won = बड़ा लुत्फ़ आया। फिर तशरीफ़ लाइए।
talk-sharp-lost = लोमड़ी को ही चकमा! दाद देती हूँ।
talk-expert-hello = पूरा समय लीजिए। मैं तो अवश्य लूँगा।
talk-expert-streak = सब्र का फल मीठा होता है।
talk-expert-your-streak = बड़ा ही विद्वत्तापूर्ण सिलसिला।
talk-expert-regret = वह फैलाव मेरी नासमझी थी।
talk-expert-ahead = बढ़त मेरी है, फ़िलहाल।
talk-expert-behind = बढ़त आपकी है। रोचक।
talk-expert-near = मेरे लिए केवल एक शेष है।
talk-expert-your-near = आपको केवल एक की कमी है। हू।
talk-expert-bomb = मेरे विचार से उचित क्षण आ गया था।
talk-expert-won = उत्तम मुकाबला रहा। पुनः पधारिए।
talk-expert-lost = आज रात आपकी बुद्धि भारी पड़ी।
talk-expert-waited = एक वेटिंग चाल। अब आप चलिए।
talk-master-hello = नाक तैयार है। इसी की तो ट्रेनिंग ली है।
talk-master-streak = कुछ सूँघ निकालीं। अब इनाम की बारी!
talk-master-your-streak = आपमें माइन खोजी चूहे के सारे गुण हैं।
talk-master-regret = वह फैलाव मेरी गलती थी। आपने खूब बटोरा।
talk-master-ahead = मैं नाक भर आगे हूँ।
talk-master-behind = आप आगे हैं। मेरी मूँछें फड़क रही हैं।
talk-master-near = मुझे बस एक और ढूँढनी है।
talk-master-your-near = एक और, फिर आपका काम पूरा।
talk-master-bomb = मुझे सूँघना ज़्यादा पसंद है, पर इससे भी काम बना।
talk-master-won = मैदान पूरा हुआ। मेहनत के लिए शुक्रिया।
talk-master-lost = आपने एक पेशेवर को हराया है। गर्व कीजिए!
talk-master-waited = इस चाल से कुछ पता नहीं चला। आपकी बारी।

## The speed coach, for Classic

speed = स्पीड
speed-working = हर चाल का समय मापा जा रहा है…
speed-parts = समय कहाँ गया
speed-method = हर ठहराव उसके बाद वाली चाल के सबसे आसान सबूत के खाते में जाता है। कोच यह नहीं देख सकता कि आपकी नज़र कहाँ थी।
part-one = एक नंबर
part-pattern = पैटर्न { $pattern }
part-set = कई नंबर
part-count = माइनें गिनना
part-travel = आना-जाना
part-flagging = झंडे लगाना
part-guess = अंदाज़ा
part-hunting = ढूँढना
practise-reading = इसका अभ्यास करें: { $name }। इसमें ज़रूरत से करीब { $time } ज़्यादा लगे।
practise-travel = एक हिस्सा पूरा करके ही आगे बढ़ें: मैदान में आने-जाने में करीब { $time } गए।
practise-flagging = झंडा वहीं लगाएँ जहाँ फिर कॉर्ड करना हो: बाकी झंडों में करीब { $time } लगे।
practise-guess = जब कुछ पक्का न हो, तो तुरंत अंदाज़ा लगाएँ: झिझक में करीब { $time } गए।
practise-hunting = अटकने पर पहले कोई आसान बॉक्स लें: उसके रहते ढूँढने में करीब { $time } गए।
practise-longer = यह गेम इतना छोटा था कि कोई आदत नहीं दिखी। लंबा गेम खेलें, या ड्रिल आज़माएँ।
practise-evenly = कोई एक आदत आपको धीमा नहीं कर रही, इसलिए आसान बॉक्स जल्दी पहचानने का अभ्यास करें।
speed-stalls = सबसे लंबे ठहराव
speed-stall = चाल { $move } · { $time } · { $name }
stall-easy = तारे वाला बॉक्स लिया जा सकता था।
stall-nothing-easy = यहाँ कोई बॉक्स आसान नहीं था।
speed-map = मैदान पर लगा समय
speed-pace = रफ़्तार, { NUMBER($rate, minimumFractionDigits: 1) } 3BV/s तक
speed-clicks = क्लिक
clicks-made = किए गए क्लिक
clicks-bbbv = बिना झंडों के न्यूनतम (3BV)
clicks-zini = कॉर्ड के साथ लगभग न्यूनतम (ZiNi)
wasted-flags = झंडे जो किसी कॉर्ड में काम नहीं आए
wasted-chords = कॉर्ड जिनसे कुछ नहीं खुला
wasted-digs = खुदाई जो कॉर्ड या फैलाव से बच जाती
speed-trends = क्लासिक के आपके पिछले गेम में हर पैटर्न का मीडियन समय। जितना कम, उतना तेज़।
speed-trends-empty = क्लासिक का एक गेम पूरा करें, फिर हर पैटर्न का आपका समय यहाँ दिखेगा।
drill = ड्रिल
drill-of = ड्रिल: { $name }
drill-about = { $count } पोज़िशन में से हर एक में जल्द से जल्द एक सुरक्षित बॉक्स खोदें। हर चूक पर { $seconds } से॰ जुड़ेंगे।
drill-median = आपका मीडियन { $time } है।
drill-before = आपकी पिछली ड्रिल का मीडियन { $time } था।
drill-first = इससे बेहतर करने के लिए फिर आज़माएँ।
speed-race = इस रफ़्तार से रेस
ghost = क्लासिक में घोस्ट
ghost-off = कोई नहीं
ghost-best = मेरा बेस्ट टाइम
ghost-replay = चुना हुआ रीप्ले
ghost-bar = ऊपर आपकी प्रगति, नीचे घोस्ट की
