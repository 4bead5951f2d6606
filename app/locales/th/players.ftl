### Players, backups, and where things are kept.

# Players

players = ผู้เล่น
players-detail = สำหรับครอบครัวหรือห้องเรียนที่ใช้เครื่องนี้ร่วมกัน
players-about = ผู้เล่นแต่ละคนมีเส้นทางไต่ระดับ บทเรียน หมากกล เกม และการตั้งค่าของตัวเอง เมื่อมีสองคนขึ้นไป แตะรูปหน้าที่หน้าแรกเพื่อสลับ
players-all = ผู้เล่นทั้งหมด
player-who = ใครจะเล่น
player-now = กำลังเล่นอยู่
player-current = { $name } กำลังเล่น
player-guest = แขก
player-add = ผู้เล่นใหม่
player-choose-face = เลือกรูปหน้า
player-change-face = เปลี่ยนรูปหน้า
player-name-field = ชื่อ (ไม่บังคับ)
player-name-taken = มีผู้เล่นอื่นใช้ชื่อนี้แล้ว พิมพ์ชื่ออื่น
player-back-up = สำรองข้อมูลผู้เล่นนี้
player-reset = เริ่มใหม่ทั้งหมด
player-reset-question = ให้ { $name } เริ่มใหม่จากศูนย์ไหม
player-remove = ลบผู้เล่น
player-remove-question = ลบ { $name } ถาวรไหม
player-what-goes = เส้นทางไต่ระดับ เหรียญ ผลการเล่น บทเรียน คะแนนหมากกล ตาพลาด การตั้งค่า และเกม { $count } เกมจะถูกลบ
player-shared-games = เกม { $count } เกมที่เล่นกับผู้เล่นอื่นจะยังอยู่กับผู้เล่นคนนั้น
delete-shared = ผู้เล่นอีกคนจะยังมีเกมนี้อยู่
seat-choose = เลือกผู้เล่น { $number }
named-player-plays = { $name } เล่นเป็น
results-friends = เล่นกับเพื่อน
results-score = { $won }–{ $lost } · เสมอ { $drawn }

# Faces

face-elephant = ช้าง
face-panda = แพนด้าแดง
face-peacock = นกยูง
face-rhino = แรด
face-owl = นกฮูก
face-rabbit = กระต่าย
face-monkey = ค่าง
face-deer = กวาง
face-yak = จามรี
face-parrot = นกแก้ว
face-frog = กบ
face-bear = หมี

# Backups

backup = สำรองข้อมูล
backup-detail = เก็บทุกอย่างให้ปลอดภัย หรือย้ายไปเครื่องอื่น
backup-about = ข้อมูลสำรองเป็นไฟล์เดียว เปิดได้ในโทรศัพท์ แท็บเล็ต หรือเบราว์เซอร์ที่มีแอปนี้ ในไฟล์มีชื่อและเกม และไม่มีรหัสผ่าน หากต้องการสำรองผู้เล่นคนเดียว ให้เปิดผู้เล่นคนนั้นในหน้าผู้เล่น
backup-save = บันทึกข้อมูลสำรอง
backup-save-detail = ผู้เล่น เกม และการแข่งขันทั้งหมด
backup-restore = กู้คืนจากข้อมูลสำรอง
backup-restore-detail = เพิ่มเฉพาะสิ่งที่ยังไม่มี และไม่ลบอะไรเลย
backup-foreign = ไฟล์นี้ไม่ใช่ข้อมูลสำรองของแอปนี้
backup-damaged = ข้อมูลสำรองนี้เสียหาย ไฟล์ไม่ครบหรือถูกแก้ไข ลองใช้สำเนาอื่น
backup-newer = ข้อมูลสำรองนี้สร้างจากแอปรุ่นใหม่กว่า อัปเดตแอปเพื่อกู้คืน
backup-too-large = ใหญ่เกินกว่าจะเป็นข้อมูลสำรอง จำกัดไม่เกิน { $megabytes } MB และผู้เล่น { $players } คน
restoring = กำลังกู้คืน… เหลืออีก { $count } เกม
restored-players = เพิ่มผู้เล่น { $count } คน
restored-games = เพิ่มเกม { $count } เกม
restored-medals = เพิ่มเหรียญ { $count } เหรียญ
restored-exercises = เพิ่มหมากกลและขั้นของบทเรียนที่ทำแล้ว { $count } รายการ
restored-tournaments = เพิ่มการแข่งขัน { $count } รายการ
restored-others = เพิ่มข้อมูลอื่น { $count } รายการ เช่น ผลการเล่น ตาพลาด และการตั้งค่า
restored-nothing = ไม่ได้เพิ่มอะไร ทุกอย่างในข้อมูลสำรองนี้มีอยู่แล้ว
restore-cut-short =
    { $cause ->
        [full] พื้นที่เก็บข้อมูลเต็ม
       *[other] เขียนลงพื้นที่เก็บข้อมูลไม่ได้
    } ไม่มีอะไรสูญหาย กู้คืนอีกครั้งเพื่อเพิ่มส่วนที่เหลือ
games-export = บันทึกทั้งหมดเป็นไฟล์ข้อความ
file-failed = อ่านหรือเขียนไฟล์ไม่ได้ ลองอีกครั้งหรือเลือกที่เก็บอื่น

# In a browser

risk = เบราว์เซอร์นี้อาจลบเกมของคุณ
risk-detail = อาจเกิดขึ้นเมื่อพื้นที่เหลือน้อย และ Safari จะลบเมื่อไม่ได้เปิดนานหนึ่งสัปดาห์ การสำรองข้อมูลช่วยเก็บเกมไว้ได้ และแอปที่ติดตั้งแล้วจะไม่ถูกลบ
risk-how-to-install = หากต้องการติดตั้ง ให้เลือกเพิ่มไปยังหน้าจอโฮมในเมนูของเบราว์เซอร์ แล้วกู้คืนข้อมูลสำรองที่นั่น
risk-install = ติดตั้งแอป
risk-later = ไว้ทีหลัง
