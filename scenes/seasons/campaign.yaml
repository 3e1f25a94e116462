name: Campaign
script: seasons/campaign.py
levels:
  1:
    - seasons/levels/lunch
    - seasons/levels/soccer
    - seasons/levels/tanzstunde
    - seasons/levels/minigolf
    - seasons/levels/clouds
  2:
    - seasons/levels/lunch_s2
    - seasons/levels/soccer_s2
    - seasons/levels/tanzstunde_s2
    - seasons/levels/minigolf_s2
    - seasons/levels/clouds_s2
