# The playground's web page.

playground-title = Mraha playground
playground-channel =
    { $number ->
        [1] playground
       *[other] other-server
    }
playground-channels = Channel or thread
playground-unknown-channel = unknown
playground-unknown-user = unknown-user
playground-app = App
playground-player = Player { $number }
playground-playing-as = You are playing as
playground-language = Language
# Sent for each player when the language is switched.
playground-choose-language = /mraha me language { $language }

## The first message. The commands are sent as written.

playground-welcome =
    { $number ->
        [1]
            ## Welcome to Mraha
            This is the real bot, in an imitation of Discord that runs on your computer.
            You are all the players: switch at the top of the page, or open a tab for each.
       *[other]
            ## Another server
            It has its own ratings and settings. To play across servers, look for an opponent here, then in #playground as another player.
    }
# A command and its purpose on each line.
playground-starters =
    /mraha help | Start here: learn, play, challenge.
    /mraha challenge @{ $name } | Play both sides, or with a friend.
    /mraha tournament create games:1 pace:1d | Run a cup, and join it as several players.

## Messages and their controls

playground-used = { $name } used
playground-private = Only you can see this.
playground-thinking = Thinking…
playground-choose = Make a selection
playground-submit = Submit
playground-cancel = Cancel
playground-message = message
playground-open = Open
playground-called = { $name } was mentioned.
playground-switch-to = Switch to { $name }

## The line where commands are typed

playground-command = Command
playground-placeholder = Type / to see the commands
playground-suggestions = Suggestions
playground-send = Send
playground-attach = Attach a file
# Other words for the names of commands and options. Those of every language are understood.
playground-synonyms =
    analyse: analyze
    takeback: undo
    true: yes
    false: no

## Why nothing happened

playground-unknown-command = The bot only reads its commands. Type / to see them.
playground-missing-option = This command needs “{ $option }”: { $description }
playground-bad-value = “{ $text }” does not suit “{ $option }”. Expected: { $expected }
playground-extra-text = /{ $command } has no use for “{ $text }”.
playground-too-large = Discord takes files of up to { $megabytes } MB.
playground-not-offered = That is no longer available.
playground-no-answer = The bot did not answer in time. Its terminal may say why.
playground-no-bot = The bot is not connected. Its terminal may say why.
playground-offline = The playground has stopped. Start it again in your terminal, and this page will carry on.
