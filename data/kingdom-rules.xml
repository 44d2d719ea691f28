<?xml version="1.0" encoding="UTF-8"?>
<!-- The kingdom system's tables. A campaign's <army-rules> take the same elements, and each
     replaces the one with its id. See docs/kingdom-armies.md, and NOTICE.md for the source. -->
<army-rules>
  <army-type id="infantry" name="Infantry" rule="K13" level="1" class="infantry" knacks="melee"
             text="Foot soldiers who hold ground and close with the enemy."/>
  <army-type id="cavalry" name="Cavalry" rule="K13" level="3" class="cavalry" consumption="2"
             high-save="maneuver" tactics="overrun" knacks="melee"
             text="Riders who choose their fight and run down those on foot."/>
  <army-type id="skirmisher" name="Skirmisher" rule="K13" level="5" class="skirmisher"
             high-save="maneuver" knacks="melee"
             text="Light troops who trade armor for speed and nerve.">
    <modifier to="maneuver morale" value="2"/>
    <modifier to="ac" value="-2"/>
  </army-type>
  <army-type id="siege" name="Siege" rule="K13" level="7" class="siege" hp="6"
             tactics="engines-of-war" knacks="ranged"
             text="Engines and their crews, for breaking walls from afar."/>

  <tactic id="overrun" name="Overrun" rule="K14" level="1" for="cavalry" unique="true"
          text="+1 to Strikes on infantry and skirmishers; −1 to Maneuver and Morale checks against area or mental attacks.">
    <modifier to="melee ranged" value="1" type="status" against="infantry skirmisher"/>
    <modifier to="maneuver morale" value="-1" type="status" when="check area-or-mental" to-level="11"/>
    <modifier to="maneuver morale" value="-1" type="status" when="check area-or-mental" from-level="12" unless="cavalry-experts"/>
  </tactic>
  <tactic id="engines-of-war" name="Engines of War" rule="K15" level="1" for="siege" unique="true"
          knacks="no-gear siege-engine"
          text="Can Strike fortifications, but no army that is engaged. Has no gear."/>
  <tactic id="ambush" name="Ambush" rule="K37" level="8" for="skirmisher" knacks="ambush"
          text="If ahead of all enemies in initiative, may start engaged with one, and has +2 to its first Attack on it.">
    <modifier to="melee ranged" value="2" type="status" when="ambush"/>
  </tactic>
  <tactic id="bloodied-but-unbroken" name="Bloodied but Unbroken" rule="K38" level="5"
          for="infantry cavalry skirmisher"
          text="At or below its Rout Threshold: +1 (from level 10, +2) to AC, Strikes, Maneuver and Morale.">
    <modifier to="ac maneuver morale melee ranged" value="1" type="status" when="bloodied" to-level="9"/>
    <modifier to="ac maneuver morale melee ranged" value="2" type="status" when="bloodied" from-level="10"/>
  </tactic>
  <tactic id="cavalry-experts" name="Cavalry Experts" rule="K39" level="6" for="cavalry"
          text="The bonus of Overrun is +2. From level 12, Overrun has no penalty.">
    <modifier to="melee ranged" value="2" type="status" against="infantry skirmisher"/>
  </tactic>
  <tactic id="darkvision" name="Darkvision" rule="K40" level="1" knacks="darkvision"
          text="Ignores darkness and dim light."/>
  <tactic id="defensive-tactics" name="Defensive Tactics" rule="K41" level="3"
          grants="defensive-stance"
          text="+1 to Guard (from level 9, +2; from 17, +3). Infantry can use Defensive Stance.">
    <modifier to="maneuver" value="1" type="status" when="check guard" to-level="8"/>
    <modifier to="maneuver" value="2" type="status" when="check guard" from-level="9" to-level="16"/>
    <modifier to="maneuver" value="3" type="status" when="check guard" from-level="17"/>
  </tactic>
  <tactic id="explosive-shot" name="Explosive Shot" rule="K42" level="11" for="siege"
          knacks="explosive-shot" grants="overwhelming-bombardment"
          text="A critical ranged hit on an army that is not distant deals 1 damage to another such enemy. Can use Overwhelming Bombardment."/>
  <tactic id="field-triage" name="Field Triage" rule="K43" level="6" for="infantry skirmisher"
          grants="battlefield-medicine" text="Can use Battlefield Medicine."/>
  <tactic id="flaming-shot" name="Flaming Shot" rule="K44" level="9" knacks="flaming-shot"
          text="After a ranged hit, the target makes a Maneuver check or takes 1 more damage."/>
  <tactic id="flexible-tactics" name="Flexible Tactics" rule="K45" level="5"
          for="infantry skirmisher" grants="counterattack dirty-fighting false-retreat feint"
          text="Can use Counterattack, False Retreat and Feint; skirmishers, Dirty Fighting too."/>
  <tactic id="focused-devotion" name="Focused Devotion" rule="K46" level="3" grants="taunt"
          text="+1 to Rally (from level 9, +2; from 17, +3). Can use Taunt.">
    <modifier to="morale" value="1" type="status" when="check rally" to-level="8"/>
    <modifier to="morale" value="2" type="status" when="check rally" from-level="9" to-level="16"/>
    <modifier to="morale" value="3" type="status" when="check rally" from-level="17"/>
  </tactic>
  <tactic id="hold-the-line" name="Hold the Line" rule="K47" level="1" knacks="steadfast"
          text="+1 to rout checks. Its Rout Threshold is a quarter of its HP, rounded up.">
    <modifier to="morale" value="1" type="status" when="check rout"/>
  </tactic>
  <tactic id="increased-ammunition" name="Increased Ammunition" rule="K48" level="5"
          repeatable="true" text="+2 shots.">
    <modifier to="shots" value="2"/>
  </tactic>
  <tactic id="keen-eyed" name="Keen Eyed" rule="K49" level="1" text="+2 to initiative.">
    <modifier to="scouting" value="2" type="status" when="check initiative"/>
  </tactic>
  <tactic id="keep-up-the-pressure" name="Keep Up the Pressure" rule="K50" level="3"
          knacks="pressure"
          text="While all its attacks in a turn share a target, the second is at −4 and the third at −8."/>
  <tactic id="live-off-the-land" name="Live off the Land" rule="K51" level="1"
          for="infantry cavalry skirmisher"
          text="Consumption is 1 less while it is ungarrisoned in a hex with no settlement.">
    <modifier to="consumption" value="-1" when="foraging"/>
  </tactic>
  <tactic id="low-light-vision" name="Low-Light Vision" rule="K52" level="1" knacks="low-light"
          text="Ignores dim light."/>
  <tactic id="merciless" name="Merciless" rule="K53" level="5" for="infantry cavalry"
          grants="all-out-assault"
          text="+2 to its Maneuver DC against Disengage. Can use All-Out Assault.">
    <modifier to="maneuver" value="2" type="status" when="dc disengage"/>
  </tactic>
  <tactic id="opening-salvo" name="Opening Salvo" rule="K54" level="8"
          for="cavalry skirmisher siege" knacks="opening-salvo"
          text="If ahead of all enemies in initiative, may start distant."/>
  <tactic id="reckless-flankers" name="Reckless Flankers" rule="K55" level="5"
          for="cavalry skirmisher" knacks="reckless" grants="outflank"
          text="On engaging by Advance, may take +1 to Strikes and −2 to AC until it is unengaged. Can use Outflank.">
    <modifier to="melee ranged" value="1" type="circumstance" when="reckless"/>
    <modifier to="ac" value="-2" type="circumstance" when="reckless"/>
  </tactic>
  <tactic id="sharpshooter" name="Sharpshooter" rule="K56" level="5"
          for="infantry cavalry skirmisher" grants="covering-fire"
          text="+1 to ranged Strikes; −2 to melee Strikes (from level 9, −1; from 15, none). Can use Covering Fire.">
    <modifier to="ranged" value="1" type="status"/>
    <modifier to="melee" value="-2" type="status" to-level="8"/>
    <modifier to="melee" value="-1" type="status" from-level="9" to-level="14"/>
  </tactic>
  <tactic id="toughened-soldiers" name="Toughened Soldiers" rule="K57" level="1" repeatable="true"
          text="+1 HP.">
    <modifier to="hp" value="1"/>
  </tactic>

  <gear id="additional-weapon" name="Additional Weapon" rule="K32" level="1" price="10"
        knacks="melee ranged" text="Adds the Strike that it lacks."/>
  <gear id="healing-potion" name="Healing Potion" rule="K33" level="1" price="15" magical="true"
        potion="true" text="Spend one during any Maneuver action to regain 1 HP."/>
  <gear id="magic-armor-1" name="Magic Armor +1" rule="K34" level="5" price="25" magical="true"
        slot="armor" text="+1 to AC.">
    <modifier to="ac" value="1"/>
  </gear>
  <gear id="magic-armor-2" name="Magic Armor +2" rule="K34" level="11" price="50" magical="true"
        slot="armor" text="+2 to AC.">
    <modifier to="ac" value="2"/>
  </gear>
  <gear id="magic-armor-3" name="Magic Armor +3" rule="K34" level="18" price="75" magical="true"
        slot="armor" text="+3 to AC.">
    <modifier to="ac" value="3"/>
  </gear>
  <gear id="magic-weapons-1" name="Magic Weapons +1" rule="K35" level="2" price="20"
        magical="true" slot="melee-weapons" text="+1 to melee Strikes.">
    <modifier to="melee" value="1"/>
  </gear>
  <gear id="magic-weapons-2" name="Magic Weapons +2" rule="K35" level="10" price="40"
        magical="true" slot="melee-weapons" text="+2 to melee Strikes.">
    <modifier to="melee" value="2"/>
  </gear>
  <gear id="magic-weapons-3" name="Magic Weapons +3" rule="K35" level="16" price="60"
        magical="true" slot="melee-weapons" text="+3 to melee Strikes.">
    <modifier to="melee" value="3"/>
  </gear>
  <gear id="magic-ranged-weapons-1" name="Magic Ranged Weapons +1" rule="K35" level="2" price="20"
        magical="true" slot="ranged-weapons" text="+1 to ranged Strikes.">
    <modifier to="ranged" value="1"/>
  </gear>
  <gear id="magic-ranged-weapons-2" name="Magic Ranged Weapons +2" rule="K35" level="10"
        price="40" magical="true" slot="ranged-weapons" text="+2 to ranged Strikes.">
    <modifier to="ranged" value="2"/>
  </gear>
  <gear id="magic-ranged-weapons-3" name="Magic Ranged Weapons +3" rule="K35" level="16"
        price="60" magical="true" slot="ranged-weapons" text="+3 to ranged Strikes.">
    <modifier to="ranged" value="3"/>
  </gear>

  <!-- K101 -->
  <fortification-type id="castle" name="Castle" ac="30" hp="8" armies="6"/>
  <fortification-type id="keep" name="Keep" ac="25" hp="5" armies="4"/>
  <fortification-type id="tower" name="Tower" ac="20" hp="2" armies="1"/>
  <fortification-type id="trench" name="Trench" ac="15" hp="1" armies="1"/>
  <fortification-type id="stone-wall" name="Stone Wall" ac="20" hp="3" armies="2"/>
  <fortification-type id="wooden-wall" name="Wooden Wall" ac="15" hp="2" armies="2"/>
</army-rules>
