### A game in progress: clocks, requests between the players, and matches.


## Before a game

names-alike = ผู้เล่นสองคนต้องใช้ชื่อต่างกัน
game-clock = จับเวลาทั้งเกม
game-clock-detail = 3, 5 หรือ 10 นาที หรือให้เวลาไม่เท่ากัน
game-clock-none = ไม่จับ
game-clock-minutes = { $count } นาที
increment = เวลาที่เพิ่มหลังเดินแต่ละตา
increment-seconds = +{ $count } วิ
handicap = เวลาของ { $name }
handicap-detail = ให้คนที่เก่งกว่ามีเวลาน้อยกว่า
handicap-none = เท่ากัน
rules-game-clock = ผู้เล่นแต่ละคนมีเวลาสำหรับทั้งเกม และได้เพิ่ม { $seconds } วินาทีหลังเดินแต่ละตา ผู้ที่หมดเวลาถือว่าแพ้

## Clocks

clock-minutes = { $minutes }:{ $tens }{ $ones }
status-clock-waits = นาฬิกาหยุดอยู่จนกว่าคุณจะพร้อม
start-clock = เริ่มจับเวลา
status-waiting = ตาของ { $name }

## Requests

who-resigns = ใครยอมแพ้
resign-named = { $name } ยอมแพ้
who-offers-draw = ใครขอเสมอ
offer-draw-named = { $name } ขอเสมอ
who-takes-back = จะย้อนตาเดินของใคร
take-back-named = ตาของ { $name }
offer-draw-question = ขอเสมอไหม
offer-draw-detail = ถ้าอีกฝ่ายตกลง เกมจะจบทันที
offer-of-draw = { $name } ขอเสมอ { $other } ตกลงไหม
offer-of-take-back = { $name } ขอย้อนตาเดิน { $other } ตกลงไหม
offer-waiting = รอคำตอบจาก { $name }
offer-withdraw = ถอนคำขอ
offer-declined = { $name } อยากเล่นต่อ
accept-named = { $name } ตกลง

## The end of a game

ending-resigned-named = { $name } ยอมแพ้
ending-length = เกมจบใน { $count } ตา
match-score = { $first }: { $wins } · { $second }: { $losses }
match-continue = แข่งเกมต่อไป
matches = การแข่งขัน

## Draws with the computer

draw-weighing = { $name }กำลังคิดเรื่องเสมอ…
draw-declined-wins = { draw-declined } เพราะชนะแน่นอนภายใน { $count } ตา
draw-declined-open = { draw-declined } เพราะยังชนะได้ทั้งสองฝ่าย ขอใหม่ได้เมื่อเดินอีกฝ่ายละ { $count } ตาโดยไม่มีการวางหรือกินหมาก
offer-of-draw-stalled = ไม่มีการวางหรือกินหมากมา 25 ตาแล้ว { $name }ขอเสมอ

## Goals

level-goal-capture = เป้าหมายของคุณ: กิน{ prey-count }
level-goal-capture-met = คุณกิน{ prey-one }ได้ { $count } ตัว
level-goal-capture-progress = เป้าหมาย: กินแล้ว { $done } จาก { $count }
level-goal-hold-out = เป้าหมายของคุณ: อยู่รอดให้ได้ { $count } ตา
level-goal-hold-out-met = คุณอยู่รอดครบ { $count } ตา
level-goal-hold-out-progress = อยู่รอด { $done } จาก { $count } ตา
level-goal-without-loss = เป้าหมายของคุณ: ชนะโดยไม่เสีย{ prey-one }เลย
level-goal-without-loss-met = คุณชนะโดยไม่เสีย{ prey-one }เลย
level-goal-without-loss-progress = เป้าหมาย: ไม่เสียเลย
level-goal-win-within = เป้าหมายของคุณ: ชนะภายใน { $count } ตา
level-goal-win-within-met = คุณชนะภายใน { $count } ตา
level-goal-win-within-progress = ตาที่ { $done } จาก { $count }
level-goal-missed = แต่ยังไม่ถึงเป้าหมายของระดับนี้
panel-goal-missed = { $detail } · พลาดเป้าหมาย
result-goal = ถึงเป้าหมายแล้ว!
result-goal-missed = ชนะ แต่พลาดเป้าหมาย
results-missed = ชนะแต่พลาดเป้าหมาย { $count }
results-goals = เกมที่ถึงเป้าหมายของระดับนับเป็นชนะ
