<?xml version="1.0" encoding="UTF-8"?>
<!-- The field system's tables. A battle's <rules> take the same elements: a trait, unit type or
     formation replaces the one with its id, <victory> replaces this one, and conversions are tried
     before these. -->
<field-rules>
  <!-- F25-F29, F32 -->
  <trait id="bow" name="Bow" range="14" close="6" close-divisor="3" far-divisor="6" volleys="6" spread="2" lobbed="true"/>
  <trait id="cannon" name="Cannon" range="20" close="20" close-divisor="2" far-divisor="2" armour="never" reload="1" gunpowder="true"/>
  <trait id="handgun" name="Handgun" range="5" close="2" close-divisor="2" far-divisor="2" armour="far" gunpowder="true"/>
  <trait id="mounted" name="Mounted" mounted="true"/>
  <trait id="ring" name="Ring"/>
  <trait id="stakes" name="Stakes" stakes="2" stakes-need="12"/>
  <trait id="wall" name="Wall"/>
  <trait id="wedge" name="Wedge"/>

  <!-- F32. The published game gives no unit statistics, so these figures are Wartable's own. -->
  <unit-type id="levy" name="Levy" men="300" melee="-1" morale="-1" move="3" arm="skirmisher"/>
  <unit-type id="spearmen" name="Spearmen" men="250" armour="1" move="3" traits="wall"/>
  <unit-type id="pikemen" name="Pikemen" men="200" melee="1" armour="1" morale="1" move="3" traits="ring wall"/>
  <unit-type id="billmen" name="Billmen" men="200" melee="1" armour="1" morale="1" move="4" traits="wedge"/>
  <unit-type id="men-at-arms" name="Men-at-Arms" men="150" melee="3" armour="4" morale="3" move="3" traits="wall wedge"/>
  <unit-type id="longbowmen" name="Longbowmen" men="200" morale="1" move="4" traits="bow stakes"/>
  <unit-type id="handgunners" name="Handgunners" men="100" melee="-1" armour="1" move="3" traits="handgun"/>
  <unit-type id="gunners" name="Gunners" men="40" melee="-2" move="1" traits="cannon"/>
  <unit-type id="light-horse" name="Light Horse" men="120" melee="1" armour="1" move="8" traits="mounted"/>
  <unit-type id="knights" name="Knights" men="100" melee="4" armour="4" morale="3" move="6" traits="mounted wedge"/>

  <!-- F30 -->
  <formation id="cavalry-wedge" name="Cavalry Wedge" difficulty="2" needs="wedge" by="mounted" charge="4"/>
  <formation id="infantry-wedge" name="Infantry Wedge" difficulty="3" needs="wedge" by="foot" against-wall="6" move="-2"/>
  <formation id="wall" name="Shieldwall" difficulty="3" needs="wall" melee="4" move="-2" wall="true"/>
  <formation id="schiltron" name="Schiltron" difficulty="4" needs="ring" all-round="true"/>

  <!-- F37, F38 -->
  <victory enemy-loss="60" own-loss="25" collapse="80" quiet-rounds="10" round-limit="0"/>

  <!-- What a theater unit becomes when its battle is fought on the field. The first line that names
       its type holds, or else the first whose traits it has all of. -->
  <convert from="militia" to="levy"/>
  <convert from="risen-dead" to="levy"/>
  <convert from="pikemen" to="pikemen"/>
  <convert from="zealots" to="billmen"/>
  <convert from="marines" to="billmen"/>
  <convert from="wights" to="men-at-arms"/>
  <convert traits="heavy black-powder" to="gunners"/>
  <convert traits="heavy cavalry" to="knights"/>
  <convert traits="cavalry" to="light-horse"/>
  <convert traits="black-powder" to="handgunners"/>
  <convert traits="ranged" to="longbowmen"/>
  <convert traits="heavy" to="men-at-arms"/>
  <convert traits="skirmisher" to="billmen"/>
  <convert traits="light" to="levy"/>
  <convert to="spearmen"/>
</field-rules>
