"""Nights in memory: deciding commands, saving them, and refreshing the open screens.

A tap goes from `web.connection.ScreenConnection.receive` to `CommandWriter.submit`, which queues it
for `Room.play`. `Log.append` saves the entry, `OpenScreens.update` refreshes the screens, and
`web.routes.socket` sends their changes with the answer.
"""
