### Games by message, and links.

## Before a game

message-play = Play by message
message-play-detail = Two phones, through any chat
message-about = After each move you send your friend a link, and they send one back. There is no clock and there are no hints.
message-name-field = Your friend's name (optional)
message-name = Name your friend
message-paste = Paste a link

## A game

message-friend = Friend
message-entry = { $name }, by message
message-unsent = Not sent yet
message-waiting = Waiting
message-to-answer = A draw is offered
message-status-invite = Invite your friend to this game.
message-status-send = Now send it to your friend.
message-status-waiting = Waiting for your friend's link.
message-status-answer = Your friend is waiting for your answer.
message-refused-turn = It is your friend's turn. Open their link when it comes.
message-send = Send
message-send-again = Send again
message-tell-ending = Send it, so that your friend knows.
message-joined = A new game by message. You play the { side }.
message-picked-up = This game was not on this device, and has been added.
message-you-offer = You offer a draw.
message-you-decline = You refuse the draw.
message-friend-offers = Your friend offers a draw. Do you agree?
message-friend-declines = Your friend wants to play on.
message-offer-lapsed = Your friend offered a draw, but you had already sent your move.
message-both-resigned = You both resigned at once.

## What is sent before the link, in the sender's voice

message-line-invite = Play { $game } with me!
message-line-rematch = A rematch at { $game }?
message-line-game = { $game }:
message-line-move = Move { $number }. { $told }
message-line-your-turn = Your turn.
message-line-offer = I offer a draw.
message-line-accept = I agree to a draw.
message-line-decline = No draw: let us play on.
message-line-resign = I resign.
message-line-puzzle = Can you solve this { $game } puzzle?

## A link that is not taken

message-refused = Nothing has changed
message-open-game = Open the game
message-no-link = There is no game or link in this text.
message-link-own = This is your own link. Send it to your friend.
message-link-repeated = You have opened this link already.
message-link-old = This link is old: the game has moved on. Open your friend's latest.
message-link-rewrites = This link changes the rules or earlier moves of your game. Ask your friend for the right one.
message-link-ahead = This link holds moves of yours that were not made on this device. To go on from it, delete the game here and open the link again.
message-link-no-offer = This link agrees to a draw that you are not offering.
message-link-over = This game is over already.

# Names

message-names = Your name, and your friend's
message-signature-field = Your name, to go in your links (optional)
message-line-from = From { $name }.

# Two phones in one room

qr-code = QR code
qr-advice = Point the other phone's camera at it.
qr-too-long = This game is too long for a QR code. Send it as a link.
paste-clipboard = Paste
