<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wartable/Wartable">
    <file>field-rules.xml</file>
    <file>kingdom-rules.xml</file>
    <file>theater-rules.xml</file>
  </gresource>
</gresources>
