<?xml version="1.0" encoding="UTF-8"?>
<!-- The theater system's tables. A campaign's <rules> take the same elements: an effect replaces
     the one with its place and trait, and a unit type the one with its id. -->
<rules>
  <!-- T3 -->
  <effect in="plains" trait="cavalry" strength="2"/>
  <effect in="hills" trait="skirmisher" strength="1"/>
  <effect in="forest" trait="cavalry" strength="-1"/>
  <effect in="forest" trait="ranged" strength="-1"/>
  <effect in="swamp" trait="cavalry" strength="-2"/>
  <effect in="swamp" trait="heavy" strength="-2"/>
  <effect in="mountains" trait="cavalry" lose-all="true"/>
  <effect in="mountains" trait="skirmisher" strength="2" fortitude="2"/>
  <effect in="spring" trait="black-powder" lose-all="true"/>
  <effect in="spring" trait="cavalry" strength="-1"/>
  <effect in="spring" trait="ranged" strength="-1"/>
  <effect in="summer" trait="heavy" strength="-1"/>
  <effect in="autumn" trait="ranged" strength="-1"/>
  <effect in="winter" trait="light" strength="-1"/>

  <!-- The published game gives no unit statistics, so every figure below is Wartable's own. -->
  <unit-type id="militia" name="Militia" strength="1" fortitude="5" movement="3" traits="light" requisition="1"/>
  <unit-type id="spearmen" name="Spearmen" strength="2" fortitude="6" movement="3" needs="weapons" requisition="2"/>
  <unit-type id="skirmishers" name="Skirmishers" strength="2" fortitude="4" movement="5" traits="light skirmisher opportunist" needs="weapons" requisition="2"/>
  <unit-type id="archers" name="Archers" strength="3" fortitude="4" movement="3" traits="light ranged" needs="weapons" requisition="2"/>
  <unit-type id="pikemen" name="Pikemen" strength="2" fortitude="9" movement="3" traits="opportunist" needs="weapons weapons" requisition="3"/>
  <unit-type id="men-at-arms" name="Men-at-Arms" strength="3" fortitude="9" movement="2" traits="heavy" needs="weapons armor" requisition="3"/>
  <unit-type id="crossbowmen" name="Crossbowmen" strength="3" fortitude="7" movement="3" traits="ranged" needs="weapons armor" requisition="3"/>
  <unit-type id="arquebusiers" name="Arquebusiers" strength="4" fortitude="5" movement="3" traits="ranged black-powder" needs="weapons powder" requisition="3"/>
  <unit-type id="cannon" name="Cannon" strength="6" fortitude="6" movement="2" traits="heavy ranged black-powder" needs="weapons weapons powder" requisition="4"/>
  <unit-type id="light-horse" name="Light Horse" strength="3" fortitude="6" movement="6" traits="light cavalry flanking" needs="horses" requisition="3"/>
  <unit-type id="dragoons" name="Dragoons" strength="4" fortitude="7" movement="5" traits="cavalry ranged" needs="weapons horses" requisition="4"/>
  <unit-type id="knights" name="Knights" strength="4" fortitude="11" movement="4" traits="heavy cavalry" needs="weapons armor horses" requisition="4" advantage-strength="1"/>

  <unit-type id="galleys" name="Galleys" strength="2" fortitude="7" movement="5" traits="naval seabound flanking" needs="timber" requisition="2"/>
  <unit-type id="carracks" name="Carracks" strength="3" fortitude="11" movement="4" traits="naval seabound ranged" needs="timber timber weapons" requisition="4"/>

  <unit-type id="risen-dead" name="Risen Dead" strength="1" fortitude="8" movement="2" levy="false" arm="dead"/>
  <unit-type id="wights" name="Wights" strength="4" fortitude="8" movement="3" traits="opportunist" levy="false" arm="dead"/>

  <unit-type id="flamberges" name="Flamberges" culture="gothic" strength="4" fortitude="12" movement="3" traits="heavy" needs="weapons weapons armor" requisition="4" advantage-strength="1"/>
  <unit-type id="zealots" name="Zealots" culture="gothic" gottreich="true" strength="3" fortitude="5" movement="4" traits="light" requisition="2" advantage-strength="1"/>
  <unit-type id="longbowmen" name="Longbowmen" culture="rogalian" strength="4" fortitude="6" movement="3" traits="light ranged" needs="weapons" requisition="3"/>
  <unit-type id="tacksmen" name="Tacksmen" culture="dunnick" strength="3" fortitude="8" movement="4" traits="light skirmisher" needs="weapons" requisition="3" advantage-traits="flanking"/>
  <unit-type id="marines" name="Marines" culture="hestralian" strength="3" fortitude="7" movement="4" traits="naval opportunist" needs="weapons timber" requisition="3"/>
  <unit-type id="vaeringjar" name="Væringjar" culture="njordic" strength="4" fortitude="12" movement="3" traits="heavy" needs="weapons armor" requisition="4" advantage-strength="1"/>
  <unit-type id="cuirassiers" name="Cuirassiers" culture="capacian" strength="4" fortitude="11" movement="5" traits="heavy cavalry flanking" needs="weapons armor horses" requisition="4"/>
  <unit-type id="fedayeen" name="Fedayeen" culture="shariqyn" strength="3" fortitude="7" movement="5" traits="light skirmisher flanking" needs="weapons" requisition="3" advantage-traits="opportunist"/>
</rules>
