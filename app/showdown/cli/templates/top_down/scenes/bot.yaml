name: Bot
script: bot.py
process_mode: always
children:
  - {name: Reflexes, type: Timer, wait_time: 0.1, autostart: true, connect: {timeout: "..:think"}}
