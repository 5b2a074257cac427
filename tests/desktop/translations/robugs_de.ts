<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>core</name>
    <message>
        <source>Bumper</source>
        <translation>Stoßstange</translation>
    </message>
</context>
</TS>
