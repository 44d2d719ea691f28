<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wartable/Wartable/icons">
    <file alias="scalable/apps/org.wartable.Wartable.svg">hicolor/scalable/apps/org.wartable.Wartable.svg</file>
  </gresource>
</gresources>
