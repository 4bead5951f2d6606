### Model-translated from en/app.ftl.

app-name = Bagh-Chal
back = กลับ
ok = ตกลง
cancel = ยกเลิก
done = เสร็จ
off = ปิด
automatic = อัตโนมัติ

## Home

continue = เล่นต่อ
play-computer = เล่นกับคอมพิวเตอร์
play-computer-detail = แปดระดับ เล่นได้ตั้งแต่เด็กเล็ก
play-friend = เล่นกับเพื่อน
play-friend-detail = สองคนบนเครื่องเดียว
learn = เรียนรู้
your-games = เกมของคุณ
settings = การตั้งค่า
about = เกี่ยวกับ

## Before a game

start = เริ่ม
rules = กติกา
variant-chosen = รูปแบบ: { $name }
customise = ปรับแต่ง
play-from-here = เล่นต่อจากตรงนี้
opponent = คู่แข่ง
opponent-computer = คอมพิวเตอร์
opponent-friend = เพื่อน
you-play = คุณเล่นเป็น
side-aim =
    { $side ->
        [tigers] กิน{ prey-one }ให้ได้ { $count } ตัวเพื่อชนะ
       *[prey] ได้เล่นก่อน ล้อม{ tiger-side }ให้ได้เพื่อชนะ
    }
level = ระดับ
level-number = ระดับ { $level }
level-1 = ลูกเสือน้อย: สำหรับเด็กเล็ก
level-2 = ขี้เล่น: มักมองไม่เห็นอันตราย
level-3 = รอบคอบ: มองล่วงหน้าสองตา
level-4 = ตื่นตัว: เห็นกับดักสั้น ๆ เกือบทั้งหมด
level-5 = เจ้าเล่ห์: วางกับดักเองได้
level-6 = นักล่า: แทบไม่พลาด
level-7 = เซียน: ต้องวางแผนลึกจึงจะชนะ
level-8 = เต็มกำลัง: เสมอได้ก็เก่งมากแล้ว
name-field = ชื่อผู้เล่น { $number } (ไม่บังคับ)
name-too-long = ชื่อยาวได้ไม่เกิน { $count } ตัวอักษร
first-player-plays = ผู้เล่น 1 เล่นเป็น
newcomer-takes-fish = ถ้ามีคนเพิ่งหัดเล่น ให้คนนั้นเล่นเป็นปลา
seating = การนั่งเล่น
pass-the-device = ส่งเครื่องให้กัน
pass-the-device-detail = ส่งเครื่องให้อีกฝ่ายหลังเดินแต่ละตา
face-to-face = นั่งตรงข้ามกัน
face-to-face-detail = วางเครื่องราบไว้ตรงกลาง
table-rules = กติกาเพิ่มเติม
timed-turns = จับเวลาแต่ละตา
touch-move = จับแล้วต้องเดิน
touch-move-detail = หยิบหมากตัวใดต้องเดินตัวนั้น
friends-help = คำใบ้
friends-help-detail = เปิดเมื่อทั้งสองคนต้องการเท่านั้น

## A game

name-you = คุณ
name-computer = คอมพิวเตอร์ ระดับ { $level }
name-player = ผู้เล่น { $number }
name-with-wins = { $name } · ชนะ { $count }
status-yours = ตาคุณ: { $task }
status-named = { $name }: { $task }
status-thinking = คอมพิวเตอร์กำลังคิด…
status-hand-over = ส่งเครื่องให้ { $name }
take-device = รับแล้ว: เริ่มจับเวลา
badge-turn = ตาคุณ
badge-thinking = กำลังคิด…
badge-winner = ผู้ชนะ
clock = { $count } วิ
seconds-left = เหลือ { $count } วินาที
undo = ย้อน
redo = ทำซ้ำ
undone = ย้อนตาเดินแล้ว
redone = เดินตาเดิมอีกครั้งแล้ว
more = เพิ่มเติม
this-game = เกมนี้
share = แชร์
share-title = เกมหมากเสือ
resign = ยอมแพ้
resign-question = ยอมแพ้เกมนี้ไหม
resign-detail = ฝ่าย{ side }จะเป็นผู้ชนะ
play-on = เล่นต่อ
offer-draw = ขอเสมอ
draw-question = { $name } ขอเสมอ
draw-declined = คอมพิวเตอร์อยากเล่นต่อ
take-back-question = { $name } ขอย้อนตาเดิน
offer-detail = { $name } ตกลงไหม
accept = ตกลง
decline = ไม่ตกลง
result-you = คุณชนะ!
result-computer = คอมพิวเตอร์ชนะ
result-named = { $name } ชนะ!
result-draw = เสมอ
rematch = เล่นอีกครั้ง
try-level = ลองระดับ { $level }
show-why = ดูเหตุผล
next-line = เส้นถัดไป

## The move list

moves = ตาเดิน
moves-start = เริ่มเกม
moves-status = ตาที่ { $number } จาก { $count }
moves-numbered = { $number }. { $text }
moves-first = แรกสุด
moves-previous = ก่อนหน้า
moves-next = ถัดไป
moves-last = ท้ายสุด

## Your games

no-games = ทุกเกมที่คุณเล่นจะเก็บไว้ที่นี่ เพื่อเล่นต่อหรือดูย้อนหลัง
unfinished = ยังไม่จบ
finished = จบแล้ว
show-more = แสดงเพิ่ม
entry-computer = ฝ่าย{ side } พบระดับ { $level }
entry-friends = { $first } กับ { $second }
entry-move = ตาที่ { $number }
days-ago =
    { $count ->
        [0] วันนี้
        [1] เมื่อวาน
       *[other] { $count } วันที่แล้ว
    }
delete-games = ลบเกม
delete = ลบ
delete-question = ลบเกมนี้ถาวรไหม
results = ผลการเล่น
no-results = เล่นกับคอมพิวเตอร์ให้จบสักเกม แล้วผลจะแสดงที่นี่
results-as = { $game } ฝ่าย{ side }
results-tally = ชนะ { $won } · เสมอ { $drawn } · แพ้ { $lost }

## Saving

save-failed =
    { $cause ->
        [full] ยังไม่ได้บันทึก: พื้นที่เก็บข้อมูลเต็ม
        [locked] ยังไม่ได้บันทึก: เขียนลงพื้นที่เก็บข้อมูลไม่ได้
       *[other] ยังไม่ได้บันทึก: พื้นที่เก็บข้อมูลขัดข้อง
    } เปิดแอปไว้ แล้วแอปจะลองอีกครั้ง
file-damaged = ไฟล์ที่บันทึกไว้เสียหาย { $count } ไฟล์
file-damaged-detail = ส่วนที่เสียหายถูกแยกเก็บไว้ ไม่ได้ลบ ส่วนอื่นยังปลอดภัย
file-newer = มี { $count } ไฟล์ที่ต้องใช้แอปรุ่นใหม่กว่า
file-newer-detail = อัปเดตแอปเพื่อเปิดสิ่งที่รุ่นใหม่กว่าบันทึกไว้ ระหว่างนี้ไฟล์จะคงอยู่ตามเดิม
file-unreadable = อ่านไฟล์ที่บันทึกไว้ไม่ได้ { $count } ไฟล์
file-unreadable-detail = ไม่มีอะไรถูกเปลี่ยน แอปจะลองอีกครั้งเมื่อเปิดครั้งถัดไป

## Settings

language = ภาษา
language-en = English
language-ne = नेपाली
language-th = ไทย
theme = ธีม
theme-light = สว่าง
theme-dark = มืด
sounds = เสียง
haptics = การสั่น
coordinates = ตัวอักษรและตัวเลขบนกระดาน

## About

about-bagh-chal = ชื่อเกมแปลว่า “ตาเดินของเสือ” หลายร้อยปีมาแล้วที่ชาวเนปาลขีดเส้นกระดานนี้ไว้ทุกที่ที่นั่งพักด้วยกัน ทั้งบนบันไดหิน ลานวัด และศาลาริมทาง ที่เมืองภักตปุระและปาฏันมีชุดหมากหล่อด้วยทองเหลืองขาย
about-bagh-chal-board = กระดานเป็นแบบเดียวกับเกมโบราณ Alquerque และกติกาต่างกันเล็กน้อยในแต่ละหุบเขา แอปนี้จึงให้คุณเลือกกติกาเองได้
about-len-choa = เกมของไทยเกมนี้อยู่ในตระกูลเกมไล่ล่าเช่นเดียวกัน คือหมากที่แข็งแรงไม่กี่ตัวสู้กับหมากที่อ่อนแอจำนวนมาก มีบันทึกถึงเกมนี้น้อยมาก และมีสอนกันสองแบบ คือเล่นกับปลาบนกระดานตาราง และเล่นกับเสือดาวบนกระดานสามเหลี่ยม แอปนี้มีทั้งสองแบบ
about-app = แอปนี้
about-privacy = แอปไม่ต้องใช้อินเทอร์เน็ตหรือบัญชี และไม่เก็บข้อมูลใดเกี่ยวกับคุณ เกมของคุณอยู่ในเครื่องนี้และในข้อมูลสำรองที่คุณเปิดใช้เท่านั้น
about-translations = ภาษาเนปาลและภาษาไทยแปลโดยโมเดลภาษา ยินดีรับคำแก้ไข แอปนี้เป็นซอฟต์แวร์เสรีภายใต้สัญญาอนุญาต MIT
version = รุ่น
licences = สัญญาอนุญาต
