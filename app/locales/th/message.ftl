### Games by message, and links. Model-translated.

message-play = เล่นผ่านข้อความ
message-play-detail = สองเครื่อง ผ่านแชตใดก็ได้
message-about = หลังเดินแต่ละตา คุณส่งลิงก์ให้เพื่อน แล้วเพื่อนส่งลิงก์กลับมา ไม่มีนาฬิกาและไม่มีคำใบ้
message-name-field = ชื่อเพื่อน (ไม่บังคับ)
message-name = ตั้งชื่อเพื่อน
message-paste = วางลิงก์

message-friend = เพื่อน
message-entry = { $name } ผ่านข้อความ
message-unsent = ยังไม่ได้ส่ง
message-waiting = กำลังรอ
message-to-answer = มีคำขอเสมอ
message-status-invite = ชวนเพื่อนมาเล่นเกมนี้
message-status-send = ส่งให้เพื่อนได้เลย
message-status-waiting = รอลิงก์จากเพื่อน
message-status-answer = เพื่อนรอคำตอบของคุณอยู่
message-refused-turn = ตาของเพื่อน เมื่อลิงก์มาถึงให้เปิดลิงก์นั้น
message-send = ส่ง
message-send-again = ส่งอีกครั้ง
message-tell-ending = ส่งให้เพื่อนรู้ผล
message-joined = เกมใหม่ผ่านข้อความ คุณเล่นฝ่าย{ side }
message-picked-up = เกมนี้ยังไม่มีในเครื่องนี้ จึงเพิ่มให้แล้ว
message-you-offer = คุณขอเสมอ
message-you-decline = คุณไม่ตกลงเสมอ
message-friend-offers = เพื่อนขอเสมอ ตกลงไหม
message-friend-declines = เพื่อนอยากเล่นต่อ
message-offer-lapsed = เพื่อนขอเสมอ แต่คุณส่งตาเดินไปก่อนแล้ว
message-both-resigned = ทั้งสองฝ่ายยอมแพ้พร้อมกัน

message-line-invite = มาเล่น { $game } กัน!
message-line-rematch = เล่น { $game } อีกเกมไหม
message-line-game = { $game }:
message-line-move = ตาที่ { $number } { $told }
message-line-your-turn = ตาคุณแล้ว
message-line-offer = ขอเสมอ
message-line-accept = ตกลงเสมอ
message-line-decline = ยังไม่เสมอ เล่นต่อกัน
message-line-resign = ขอยอมแพ้
message-line-puzzle = แก้หมากกล { $game } ข้อนี้ได้ไหม

message-refused = ไม่มีอะไรเปลี่ยน
message-open-game = เปิดเกม
message-no-link = ข้อความนี้ไม่มีเกมหรือลิงก์
message-link-own = นี่คือลิงก์ของคุณเอง ส่งให้เพื่อนได้เลย
message-link-repeated = คุณเปิดลิงก์นี้ไปแล้ว
message-link-old = ลิงก์นี้เก่าแล้ว เกมเดินต่อไปแล้ว ให้เปิดลิงก์ล่าสุดของเพื่อน
message-link-rewrites = ลิงก์นี้เปลี่ยนกติกาหรือตาเดินก่อนหน้าของเกม ขอลิงก์ที่ถูกต้องจากเพื่อน
message-link-ahead = ลิงก์นี้มีตาเดินของคุณที่ไม่ได้เดินบนเครื่องนี้ หากจะเล่นต่อจากลิงก์ ให้ลบเกมในเครื่องนี้แล้วเปิดลิงก์อีกครั้ง
message-link-no-offer = ลิงก์นี้ตกลงเสมอ แต่คุณไม่ได้ขอเสมอ
message-link-over = เกมนี้จบไปแล้ว

# Names

message-names = ชื่อคุณและชื่อเพื่อน
message-signature-field = ชื่อของคุณที่จะใส่ในลิงก์ (ไม่บังคับ)
message-line-from = จาก { $name }

# Two phones in one room

qr-code = คิวอาร์โค้ด
qr-advice = ใช้กล้องของอีกเครื่องส่องที่โค้ดนี้
qr-too-long = เกมนี้ยาวเกินกว่าจะทำคิวอาร์โค้ด ส่งเป็นลิงก์แทน
paste-clipboard = วาง
