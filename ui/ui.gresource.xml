<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wartable/Wartable">
    <file>armies.css</file>
    <file>battle.css</file>
    <file>editors.css</file>
    <file>encounter.css</file>
    <file>field.css</file>
    <file>formation.css</file>
    <file>handouts.css</file>
    <file>intake.css</file>
    <file>post.css</file>
    <file>odds.css</file>
    <file>orders.css</file>
    <file>manual.css</file>
    <file>mapedit.css</file>
    <file>realm.css</file>
    <file>style.css</file>
    <file>style-hc.css</file>
    <file>wt-formation-editor.ui</file>
    <file>wt-map-page.ui</file>
    <file>wt-menu-field.ui</file>
    <file>wt-menu-kingdom.ui</file>
    <file>wt-menu-theater.ui</file>
    <file>wt-shortcuts.ui</file>
    <file>wt-window.ui</file>
    <file alias="NOTICE.md">../NOTICE.md</file>
    <file>samples/field.wartable</file>
    <file>samples/kingdom.wartable</file>
    <file>samples/theater.wartable</file>
  </gresource>
</gresources>
