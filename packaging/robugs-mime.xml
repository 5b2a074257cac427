<?xml version="1.0" encoding="UTF-8"?>
<!-- Both endings belong to others too, so the content tells ours apart. A pattern that has no rival is believed unread,
     so there is none for .pf. That for .rb is Ruby's rival, and makes a reader look inside. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-robugs-robug">
    <comment>Robugs robug</comment>
    <sub-class-of type="text/plain"/>
    <icon name="robugs"/>
    <glob pattern="*.rb" weight="10"/>
    <magic priority="60">
      <match type="string" offset="0:3" value="robug = 1"/>
      <match type="string" offset="0:3" value="robug = 2"/>
      <match type="string" offset="0:512" value="\nrobug = 1"/>
      <match type="string" offset="0:512" value="\nrobug = 2"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-robugs-playfield">
    <comment>Robugs playfield</comment>
    <sub-class-of type="text/plain"/>
    <icon name="robugs"/>
    <magic priority="60">
      <match type="string" offset="0:3" value="playfield = 1"/>
      <match type="string" offset="0:3" value="playfield = 2"/>
      <match type="string" offset="0:512" value="\nplayfield = 1"/>
      <match type="string" offset="0:512" value="\nplayfield = 2"/>
    </magic>
  </mime-type>
</mime-info>
