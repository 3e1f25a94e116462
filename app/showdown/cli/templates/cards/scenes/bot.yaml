script: bot.py
wait_time: 0.3
autostart: true
connect: {timeout: ".:act"}
