name: Backdrops
script: seasons/screens/montage.py
children:
  - {name: Lunch, scene: seasons/scenery/lunch}
  - {name: Soccer, scene: seasons/scenery/soccer}
  - {name: Tanzstunde, scene: seasons/scenery/tanzstunde}
  - {name: Minigolf, scene: seasons/scenery/minigolf}
  - {name: Clouds, scene: seasons/scenery/clouds}
  - {name: LunchS2, scene: seasons/scenery/lunch_s2}
  - {name: SoccerS2, scene: seasons/scenery/soccer_s2}
  - {name: TanzstundeS2, scene: seasons/scenery/tanzstunde_s2}
  - {name: MinigolfS2, scene: seasons/scenery/minigolf_s2}
  - {name: CloudsS2, scene: seasons/scenery/clouds_s2}
