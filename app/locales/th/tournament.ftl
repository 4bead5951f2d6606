### Tournaments. A pairing is the two or three games between two players.

# The list, and a new one

tournaments = การแข่งขัน
tournaments-detail = สำหรับห้องเรียนหรือชมรม เล่นที่นี่หรือบนกระดานจริง
tournaments-about = ใส่รายชื่อ แล้วแอปจะจับคู่และนับคะแนนให้ เล่นที่นี่ หรือกรอกผลจากกระดานจริงก็ได้
tournament-new = การแข่งขันใหม่
tournament-name-field = ชื่อการแข่งขัน (ไม่บังคับ)
tournament-clock = จับเวลา
tournament-draw = จับสลาก
tournament-return = กลับไปที่การแข่งขัน
tournament-champion = { $name } เป็นแชมป์!
tournament-champions = แชมป์ร่วม: { $names }
tournament-delete = ลบการแข่งขัน
tournament-delete-question = ลบการแข่งขันนี้ถาวรไหม
tournament-delete-detail = รายชื่อและผลจะถูกลบ ส่วนเกมที่เล่นในเครื่องนี้จะยังอยู่ในเกมของคุณ
format-knockout = แพ้คัดออก
format-knockout-detail = ใครแพ้ตกรอบ
format-round-robin = พบกันหมด
format-round-robin-detail = ทุกคนได้พบกัน
format-swiss = สวิส
format-swiss-detail = ไม่มีใครตกรอบ ผู้ชนะพบผู้ชนะ
format-rounds = { $count } รอบ

# Who plays

entrants = ผู้เข้าแข่งขัน
entrants-field = รายชื่อ
entrants-advice = พิมพ์หรือวางรายชื่อ บรรทัดละชื่อหรือคั่นด้วยจุลภาค
entrants-found = ผู้เล่น { $count } คน: { $names }
entrants-limits = การแข่งขันมีผู้เล่นได้ { $least } ถึง { $most } คน
entrants-too-long = ข้อความนี้ยาวเกินกว่าจะเป็นรายชื่อ
entrants-here = ผู้เล่นในเครื่องนี้
entrants-discard-question = ออกและทิ้งรายชื่อนี้ไหม
entrants-discard = ออก
entrant-withdrawn = ถอนตัว
entrant-withdrawn-detail = จะแพ้ทุกคู่ที่ยังเล่นไม่จบ ปิดตัวเลือกนี้เพื่อให้กลับมาแข่ง
entrant-annulled-detail = หากพบผู้เล่นอื่นไม่ถึงครึ่ง ผลของคนนี้จะไม่นับเลย
latecomer-field = ชื่อผู้มาสาย
latecomer-add = เพิ่ม
latecomer-too-late = สายเกินไป ไม่เหลือใครให้พบแล้ว

# Rounds

round-number = รอบ { $number }
round-of = รอบ { $number } จาก { $count }
round-semi-finals = รอบรองชนะเลิศ
round-final = รอบชิงชนะเลิศ
round-previous = รอบก่อนหน้า
round-next = รอบถัดไป
round-pair-next = จับคู่รอบถัดไป
round-byes = ได้บายรอบนี้: { $names }
round-waits = บางคู่ยังรอผลรอบก่อน

# A pairing

pairing-title = { $first } – { $second }
pairing-rule = เล่นสองเกมโดยสลับฝ่าย ถ้าเสมอกัน ใครกินได้มากกว่าชนะ ถ้ายังเสมอให้เล่นเกมตัดสิน
pairing-decider-rule = ฝ่ายได้จากการจับสลาก เกมนี้ถ้าเสมอถือว่าฝ่าย{ prey-many }ชนะ
pairing-game = เกม { $number }
pairing-decider = ตัดสิน
pairing-sides = { prey-many }: { $first } · { tiger-side }: { $second }
pairing-enter = เล่นบนกระดานจริงแล้วใช่ไหม กรอกผลได้เลย
pairing-winner = { $name } ชนะ
pairing-captures = { $name } กินได้
pairing-play = เล่นในเครื่องนี้
pairing-go-on = เกมถัดไป
pairing-clear = ล้างผลนี้
pairing-next = ต่อไปเกม { $number }
pairing-level = เสมอกัน ต่อไปเกมตัดสิน
pairing-won = { $name } ชนะ { $own }–{ $other }
pairing-won-on-captures = { $name } ชนะด้วยจำนวนที่กิน { $own }–{ $other }
pairing-won-decider = { $name } ชนะเกมตัดสิน
pairing-walkover = { $name } ชนะผ่าน
pairing-void = ถอนตัวทั้งคู่
pairing-annulled = ไม่นับผล
pairing-bye = บาย
stepper-less = ลดหนึ่ง
stepper-more = เพิ่มหนึ่ง

# The bracket and the table

chart-bracket = สายการแข่งขัน
chart-table = ตารางคะแนน
chart-share = แชร์รูปภาพ
chart-save = บันทึกเป็น CSV
table-rank = อันดับ
table-name = ชื่อ
table-won = ชนะ
table-lost = แพ้
table-opposition = คู่แข่งชนะ
table-captures = กินได้
table-order = ถ้าเท่ากัน ดูจำนวนที่กิน แล้วดูผลที่พบกัน
table-order-swiss = บายนับเป็นชนะ ถ้าเท่ากัน ดูจำนวนชนะของคู่แข่ง แล้วดูจำนวนที่กิน
