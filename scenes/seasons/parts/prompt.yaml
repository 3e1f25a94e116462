name: Prompt
scene: seasons/parts/text
script: seasons/screens/prompt.py
words: "{left} and {right} move    {jump} jumps    {run} runs    {sneak} sneaks"
