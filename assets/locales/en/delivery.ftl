## When a message cannot go out as usual

answer-refused = Discord refused my answer; this server’s filters may have blocked it. What you did may still have counted: </mraha board> shows where your game stands.
cannot-remind = I can only answer here, so there will be no reminders. Keep an eye on your time.
bot-not-member = This server has my commands, but I am not a member of it, so I cannot post reminders or open threads. A server manager can [add me with this link](<{ $link }>).
