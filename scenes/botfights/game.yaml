title: Botfights
save_name: botfights
commands:
  botfights: botfights/league/cli.py:botfights
data:
  botfights/challenges: botfights/league/challenges/bank.py:Bank
  botfights/league.yaml: botfights/league/rules.py:Rules
