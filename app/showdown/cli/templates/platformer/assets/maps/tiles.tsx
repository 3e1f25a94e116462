<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="96" columns="12">
 <image source="tiles.png" width="192" height="128"/>
 <tile id="5">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="11" width="10" height="5"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="20">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="12" width="16" height="4"/>
  </objectgroup>
  <animation>
   <frame tileid="20" duration="180"/>
   <frame tileid="21" duration="180"/>
   <frame tileid="22" duration="180"/>
   <frame tileid="23" duration="180"/>
  </animation>
 </tile>
 <tile id="91" type="Hero"/>
 <tile id="92" type="Coin"/>
 <tile id="93" type="Snail"/>
 <tile id="94" type="Mushroom"/>
 <tile id="95" type="Flag"/>
 <wangsets>
  <wangset name="Ground" type="edge" tile="1">
   <wangcolor name="Earth" color="#a5623f" tile="13" probability="1"/>
   <wangtile tileid="0" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="13" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="15" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="24" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="25" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="26" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="36" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="37" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="38" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
