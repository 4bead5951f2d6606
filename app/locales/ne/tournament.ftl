### Tournaments. A pairing is the two or three games between two players.

# The list, and a new one

tournaments = प्रतियोगिता
tournaments-detail = कक्षा वा क्लबका लागि, यहीँ वा साँच्चैका बोर्डमा
tournaments-about = नाम दिनुहोस्, एपले जोडी मिलाउँछ र अङ्क राख्छ। खेल यहीँ खेल्नुहोस्, वा साँच्चैका बोर्डका नतिजा हाल्नुहोस्।
tournament-new = नयाँ प्रतियोगिता
tournament-name-field = प्रतियोगिताको नाम (ऐच्छिक)
tournament-clock = घडी
tournament-draw = गोला हाल्नुहोस्
tournament-return = प्रतियोगितामा फर्कने
tournament-champion = { $name } विजेता!
tournament-champions = संयुक्त विजेता: { $names }
tournament-delete = प्रतियोगिता मेटाउने
tournament-delete-question = यो प्रतियोगिता सधैँका लागि मेटाउने?
tournament-delete-detail = यसका नाम र नतिजा मेटिनेछन्। यही फोनमा खेलिएका खेल तपाईंका खेलमा रहनेछन्।
format-knockout = नकआउट
format-knockout-detail = हार्ने बाहिरिन्छ।
format-round-robin = लिग
format-round-robin-detail = सबैले सबैसँग खेल्छन्।
format-swiss = स्विस
format-swiss-detail = कोही बाहिरिँदैन, जित्नेले जित्नेसँग खेल्छ।
format-rounds = { $count } चरण।

# Who plays

entrants = सहभागी
entrants-field = नामहरू
entrants-advice = नाम लेख्नुहोस् वा टाँस्नुहोस्: एक लाइनमा एउटा, वा अल्पविरामले छुट्याएर।
entrants-found = { $count } खेलाडी: { $names }
entrants-limits = प्रतियोगितामा { $least } देखि { $most } खेलाडी हुन्छन्।
entrants-too-long = यो पाठ नामको सूची हुन धेरै लामो छ।
entrants-here = यो फोनका खेलाडी
entrants-discard-question = यी नाम छाडेर बाहिर जाने?
entrants-discard = बाहिर जाने
entrant-withdrawn = नाम फिर्ता लिएको
entrant-withdrawn-detail = नसकिएका सबै भिडन्तमा हार मानिन्छ। फर्काउन यो बन्द गर्नुहोस्।
entrant-annulled-detail = आधाभन्दा कमसँग खेलेको भए उहाँको कुनै नतिजा गनिँदैन।
latecomer-field = ढिलो आउनेको नाम
latecomer-add = थप्नुहोस्
latecomer-too-late = धेरै ढिलो भयो: खेल्न कोही बाँकी छैन।

# Rounds

round-number = चरण { $number }
round-of = { $count } मध्ये चरण { $number }
round-semi-finals = सेमिफाइनल
round-final = फाइनल
round-previous = अघिल्लो चरण
round-next = अर्को चरण
round-pair-next = अर्को चरणका जोडी मिलाउने
round-byes = यो चरणमा बाई: { $names }
round-waits = केही ठाउँ अघिल्लो चरणको पर्खाइमा छन्।

# A pairing

pairing-title = { $first } – { $second }
pairing-rule = पक्ष साटेर दुई खेल। बराबर भए धेरै खाने जित्छ, त्यसपछि निर्णायक खेल।
pairing-decider-rule = पक्ष गोलाले छानेको हो। यो खेल बराबरी भए { prey-many } को जित हुन्छ।
pairing-game = खेल { $number }
pairing-decider = निर्णायक
pairing-sides = { prey-many }: { $first } · { tiger-side }: { $second }
pairing-enter = साँच्चैको बोर्डमा खेलियो? नतिजा हाल्नुहोस्।
pairing-winner = { $name } को जित
pairing-captures = { $name } ले खाएका
pairing-play = यही फोनमा खेल्ने
pairing-go-on = अर्को खेल
pairing-clear = यो नतिजा मेटाउने
pairing-next = अब खेल { $number }
pairing-level = बराबर: अब निर्णायक खेल
pairing-won = { $name } को जित, { $own }–{ $other }
pairing-won-on-captures = धेरै खाएर { $name } को जित, { $own }–{ $other }
pairing-won-decider = निर्णायक खेलमा { $name } को जित
pairing-walkover = { $name } लाई वाकओभर
pairing-void = दुवैले नाम फिर्ता लिए
pairing-annulled = गनिँदैन
pairing-bye = बाई
stepper-less = एक कम
stepper-more = एक बढी

# The bracket and the table

chart-bracket = टाइसिट
chart-table = अङ्क तालिका
chart-share = तस्बिर पठाउने
chart-save = CSV मा राख्ने
table-rank = स्थान
table-name = नाम
table-won = जित
table-lost = हार
table-opposition = विपक्षीका जित
table-captures = खाएका
table-order = बराबर भए धेरै खाने, त्यसपछि आपसमा जित्ने अगाडि।
table-order-swiss = बाई जित हो। बराबर भए विपक्षीका जित, त्यसपछि खाएका हेरिन्छ।
