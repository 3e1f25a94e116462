<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="8" tileheight="8" margin="1" spacing="2" tilecount="8" columns="8">
 <image source="tiles.png" width="80" height="10"/>
 <tile id="0"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="1"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
 <tile id="3"><objectgroup><object id="1" x="0" y="0"><polygon points="0,8 8,0 8,8"/></object></objectgroup></tile>
 <tile id="4"><animation><frame tileid="4" duration="400"/><frame tileid="5" duration="400"/></animation></tile>
 <tile id="7" type="Coin"/>
</tileset>
