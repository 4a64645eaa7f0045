# How the board is shown, and animations.

command-mraha-me-display = Choose how the board is shown to you
option-board = As a picture, an animation, text, or sentences for a screen reader
display-picture = Picture
display-animated = Animated picture
display-text = Text
display-spoken = Sentences, for a screen reader
display-picture-set = I will show you the board as a picture.
display-animated-set = The board will play the last turn, then rest. When I am very busy, you will get the still picture.
display-text-set = I will show you the board as text.
display-spoken-set = I will describe the board to you in sentences, pit by pit.
display-applies = This holds when it is your turn, and for all that I show to you alone. </mraha board> shows your game again.
cannot-draw = To send the picture, I need the Attach Files permission in this channel.
button-back-to-game = Back to the game
preview-heading = **Preview:** { $story }
