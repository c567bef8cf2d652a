@rem `npm start` uses the shell command exec, so that signals reach the game. Windows lacks it.
@%*
