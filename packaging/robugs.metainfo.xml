<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.robugs.Robugs</id>
  <name>Robugs</name>
  <summary>Wire tiny robots from logic gates, and watch them live</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Build a robot from detectors, logic gates and thrusters, drop it on a playfield that you draw, and watch it eat,
      multiply, fight and evolve. Open one up while it runs, see its wires light up, and ask it why it did that.
    </p>
  </description>
  <launchable type="desktop-id">robugs.desktop</launchable>
  <provides>
    <binary>robugs</binary>
    <binary>robugs-cli</binary>
    <mediatype>text/x-robugs-robug</mediatype>
    <mediatype>text/x-robugs-playfield</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
