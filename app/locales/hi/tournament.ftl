### Tournaments. A pairing is the two or three games between two players.

# The list, and a new one

tournaments = प्रतियोगिताएँ
tournaments-detail = कक्षा या क्लब के लिए, यहीं या असली बोर्ड पर
tournaments-about = नाम दीजिए, ऐप जोड़ियाँ बनाएगा और अंक रखेगा। खेल यहीं खेलें, या असली बोर्ड के नतीजे भरें।
tournament-new = नई प्रतियोगिता
tournament-name-field = प्रतियोगिता का नाम (चाहें तो)
tournament-clock = घड़ी
tournament-draw = जोड़ियाँ बनाएँ
tournament-return = प्रतियोगिता पर लौटें
tournament-champion = { $name } विजेता!
tournament-champions = संयुक्त विजेता: { $names }
tournament-delete = प्रतियोगिता मिटाएँ
tournament-delete-question = यह प्रतियोगिता हमेशा के लिए मिटा दें?
tournament-delete-detail = इसके नाम और नतीजे मिट जाएँगे। इस फ़ोन पर खेले गए खेल आपके खेल में रहेंगे।
format-knockout = नॉकआउट
format-knockout-detail = जो हारा, वह बाहर।
format-round-robin = लीग
format-round-robin-detail = सब सबसे खेलते हैं।
format-swiss = स्विस
format-swiss-detail = कोई बाहर नहीं होता, जीतने वाले आपस में खेलते हैं।
format-rounds = { $count } दौर।

# Who plays

entrants = प्रतिभागी
entrants-field = नाम
entrants-advice = नाम लिखें या पेस्ट करें: हर पंक्ति में एक, या कॉमा लगाकर।
entrants-found = { $count } खिलाड़ी: { $names }
entrants-limits = प्रतियोगिता में { $least } से { $most } खिलाड़ी होते हैं।
entrants-too-long = नामों की सूची के लिए यह पाठ बहुत लंबा है।
entrants-here = इस फ़ोन के खिलाड़ी
entrants-discard-question = ये नाम छोड़कर बाहर जाएँ?
entrants-discard = बाहर जाएँ
entrant-withdrawn = नाम वापस लिया
entrant-withdrawn-detail = अधूरे सभी मुकाबलों में हार मानी जाएगी। वापस लाने के लिए इसे बंद करें।
entrant-annulled-detail = आधे से कम खिलाड़ियों से खेले हों, तो इनका कोई नतीजा नहीं गिना जाता।
latecomer-field = देर से आने वाले का नाम
latecomer-add = जोड़ें
latecomer-too-late = बहुत देर हो गई: खेलने के लिए कोई बचा नहीं है।

# Rounds

round-number = दौर { $number }
round-of = { $count } में से दौर { $number }
round-semi-finals = सेमीफ़ाइनल
round-final = फ़ाइनल
round-previous = पिछला दौर
round-next = अगला दौर
round-pair-next = अगले दौर की जोड़ियाँ बनाएँ
round-byes = इस दौर में बाई: { $names }
round-waits = कुछ जगहें पिछले दौर के इंतज़ार में हैं।

# A pairing

pairing-title = { $first } – { $second }
pairing-rule = पक्ष बदलकर दो खेल। बराबरी पर ज़्यादा शिकार वाला जीतता है, उसके बाद निर्णायक खेल।
pairing-decider-rule = पक्ष पर्ची से तय हुए हैं। यह खेल बराबर रहा तो जीतने वाला पक्ष: { prey-many }।
pairing-game = खेल { $number }
pairing-decider = निर्णायक
pairing-sides = { prey-many }: { $first } · बाघ: { $second }
pairing-enter = असली बोर्ड पर खेला? नतीजा भरें।
pairing-winner = { $name } की जीत
pairing-captures = { $name } के शिकार
pairing-play = इसी फ़ोन पर खेलें
pairing-go-on = अगला खेल
pairing-clear = यह नतीजा मिटाएँ
pairing-next = अब खेल { $number }
pairing-level = बराबरी: अब निर्णायक खेल
pairing-won = { $name } की जीत, { $own }–{ $other }
pairing-won-on-captures = शिकार पर { $name } की जीत, { $own }–{ $other }
pairing-won-decider = निर्णायक खेल में { $name } की जीत
pairing-walkover = { $name } को वॉकओवर
pairing-void = दोनों ने नाम वापस लिया
pairing-annulled = नहीं गिना जाएगा
pairing-bye = बाई
stepper-less = एक कम
stepper-more = एक ज़्यादा

# The bracket and the table

chart-bracket = ब्रैकेट
chart-table = अंक तालिका
chart-share = तस्वीर भेजें
chart-save = CSV सहेजें
table-rank = स्थान
table-name = नाम
table-won = जीत
table-lost = हार
table-opposition = विरोधी जीत
table-captures = शिकार
table-order = बराबरी पर पहले शिकार, फिर आपसी मुकाबला देखा जाता है।
table-order-swiss = बाई जीत है। बराबरी पर विरोधियों की जीत, फिर शिकार देखे जाते हैं।
