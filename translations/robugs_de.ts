<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated from the English, and reviewed by no person. The terms are in glossary.md. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AddGesture</name>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Click to put it into this wire.</source>
        <translation>Klicke, um es in diesen Draht einzusetzen.</translation>
    </message>
    <message>
        <source>Click the board to put the chip down. Escape puts it back.</source>
        <translation>Klicke auf die Platine, um den Chip abzulegen. Esc legt ihn zurück.</translation>
    </message>
    <message>
        <source>%1: click the board to put it down. The right button rotates it, Escape puts it back.</source>
        <translation>%1: Klicke zum Ablegen auf die Platine. Die rechte Taste dreht, Esc legt zurück.</translation>
    </message>
</context>
<context>
    <name>BehaviourWindow</name>
    <message>
        <source>Behaviour table</source>
        <translation>Verhaltenstabelle</translation>
    </message>
    <message>
        <source>Each row is one tick: 1 is on, 0 is off.</source>
        <translation>Jede Zeile ist ein Tick: 1 ist an, 0 ist aus.</translation>
    </message>
    <message>
        <source>Put the whole table on the clipboard, in aligned columns.</source>
        <translation>Kopiert die ganze Tabelle in die Zwischenablage, in bündigen Spalten.</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
    </message>
    <message>
        <source>Behaviour of %1</source>
        <translation>Verhalten von %1</translation>
    </message>
    <message>
        <source>What it senses and remembers is on the left. What it then does, and remembers next, is tinted. Rows: %L1.</source>
        <translation>Links steht, was er wahrnimmt und sich merkt. Was er dann tut und sich als Nächstes merkt, ist getönt. Zeilen: %L1.</translation>
    </message>
    <message>
        <source>There is no table to show: %1.</source>
        <translation>Es gibt keine Tabelle: %1.</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>Als &amp;Text kopieren</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Save the whole table as CSV or text.</source>
        <translation>Speichert die ganze Tabelle als CSV oder Text.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message>
        <source>%1.</source>
        <comment>a part</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 not wired.</source>
        <comment>a pin</comment>
        <translation>%1 nicht verdrahtet.</translation>
    </message>
    <message>
        <source>%1 from %2.</source>
        <comment>an input, and its source</comment>
        <translation>%1 von %2.</translation>
    </message>
    <message>
        <source>%1 to %2.</source>
        <comment>an output, and what it feeds</comment>
        <translation>%1 zu %2.</translation>
    </message>
    <message>
        <source>%1 of %2, not wired.</source>
        <translation>%1 an %2, nicht verdrahtet.</translation>
    </message>
    <message>
        <source>%1 of %2, from %3.</source>
        <translation>%1 an %2, von %3.</translation>
    </message>
    <message>
        <source>%1 of %2, to %3.</source>
        <translation>%1 an %2, zu %3.</translation>
    </message>
    <message>
        <source>Frame: %1</source>
        <translation>Rahmen: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>Eingang %1</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>Ausgang %1</translation>
    </message>
    <message>
        <source>Inverted input %1</source>
        <translation>Invertierter Eingang %1</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
</context>
<context>
    <name>BoxGesture</name>
    <message>
        <source>Selects the parts and notes that the box touches.</source>
        <translation>Wählt die Bauteile und Notizen aus, die das Rechteck berührt.</translation>
    </message>
</context>
<context>
    <name>Caption</name>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>%1 fame</source>
        <translation>%1 Ruhm</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 übrig</translation>
    </message>
    <message>
        <source>%1, wins</source>
        <translation>%1, gewinnt</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tick %1</translation>
    </message>
</context>
<context>
    <name>CensusWords</name>
    <message>
        <source>Tick %1</source>
        <translation>Tick %1</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Run the playfield to see its population rise and fall.</source>
        <translation>Starte das Spielfeld, um seine Population steigen und fallen zu sehen.</translation>
    </message>
    <message>
        <source>Population by strain</source>
        <translation>Population nach Stamm</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Traits, % of robugs</source>
        <translation>Merkmale, % der Robugs</translation>
    </message>
    <message>
        <source>What their circuits really do.</source>
        <translation>Was ihre Schaltungen wirklich tun.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>The food that lies on the field at each tick.</source>
        <translation>Das Futter, das in jedem Tick auf dem Feld liegt.</translation>
    </message>
    <message>
        <source>Marked cells</source>
        <translation>Markierte Zellen</translation>
    </message>
    <message>
        <source>How many cells have a mark.</source>
        <translation>Wie viele Zellen eine Marke haben.</translation>
    </message>
    <message>
        <source>Mean parts</source>
        <translation>Bauteile im Mittel</translation>
    </message>
    <message>
        <source>How large circuits are, junk included.</source>
        <translation>Wie groß die Schaltungen sind, samt Ballast.</translation>
    </message>
    <message>
        <source>Mean generation</source>
        <translation>Mittlere Generation</translation>
    </message>
    <message>
        <source>How many births lie between the first robugs and the living.</source>
        <translation>Wie viele Geburten zwischen den ersten Robugs und den lebenden liegen.</translation>
    </message>
    <message>
        <source>Mean energy</source>
        <translation>Mittlere Energie</translation>
    </message>
    <message>
        <source>What the living have, where the playfield has energy.</source>
        <translation>Was die Lebenden haben, wo das Spielfeld Energie kennt.</translation>
    </message>
    <message>
        <source>Mean lifetime in ticks</source>
        <translation>Mittlere Lebensdauer in Ticks</translation>
    </message>
    <message>
        <source>How long those lived that have just died.</source>
        <translation>Wie lange die eben Gestorbenen gelebt haben.</translation>
    </message>
    <message>
        <source>Mean meals in a lifetime</source>
        <translation>Mahlzeiten je Leben im Mittel</translation>
    </message>
    <message>
        <source>How often those ate that have just died.</source>
        <translation>Wie oft die eben Gestorbenen gefressen haben.</translation>
    </message>
    <message>
        <source>Births and deaths per tick</source>
        <translation>Geburten und Tode je Tick</translation>
    </message>
    <message>
        <source>How many are born, and how many starve or are killed.</source>
        <translation>Wie viele geboren werden und wie viele verhungern oder getötet werden.</translation>
    </message>
    <message>
        <source>Births</source>
        <translation>Geburten</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Tode</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
</context>
<context>
    <name>ChipHelp</name>
    <message>
        <source>Inputs:</source>
        <translation>Eingänge:</translation>
    </message>
    <message>
        <source>Outputs:</source>
        <translation>Ausgänge:</translation>
    </message>
    <message>
        <source>Double-click it to look inside.</source>
        <translation>Doppelklicke, um hineinzusehen.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Try &apos;robugs --help&apos;.</source>
        <translation>Versuche &apos;robugs --help&apos;.</translation>
    </message>
    <message>
        <source>The settings were damaged, and were set aside: %1</source>
        <translation>Die Einstellungen waren beschädigt und wurden beiseitegelegt: %1</translation>
    </message>
    <message>
        <source>Wire tiny robots from logic gates, and watch them live.</source>
        <translation>Verdrahte winzige Roboter aus Logikgattern und sieh ihnen beim Leben zu.</translation>
    </message>
    <message>
        <source>Draw FILE into OUT, a .png, .svg or animated .gif file, and exit. Needs no display.</source>
        <translation>Zeichnet FILE in OUT, eine .png-, .svg- oder animierte .gif-Datei, und endet. Braucht keinen Bildschirm.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Zeigt die Version.</translation>
    </message>
    <message>
        <source>A robug (.rb) or a playfield (.pf) to open.</source>
        <translation>Ein Robug (.rb) oder Spielfeld (.pf) zum Öffnen.</translation>
    </message>
    <message>
        <source>--export needs exactly one FILE to draw.</source>
        <translation>--export braucht genau ein FILE zum Zeichnen.</translation>
    </message>
</context>
<context>
    <name>DialogPrompts</name>
    <message>
        <source>…and %1 more, under Show Details.</source>
        <translation>…und %1 weitere, unter „Details einblenden“.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Circuits, maps and pictures (*.blif *.kiss2 *.kiss *.map %1)</source>
        <translation>Schaltungen, Karten und Bilder (*.blif *.kiss2 *.kiss *.map %1)</translation>
    </message>
    <message>
        <source>BLIF circuits (*.blif)</source>
        <translation>BLIF-Schaltungen (*.blif)</translation>
    </message>
    <message>
        <source>KISS2 state tables (*.kiss2 *.kiss)</source>
        <translation>KISS2-Zustandstabellen (*.kiss2 *.kiss)</translation>
    </message>
    <message>
        <source>Moving AI maps (*.map)</source>
        <translation>Moving-AI-Karten (*.map)</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Your Folder</source>
        <translation>Dein Ordner</translation>
    </message>
    <message>
        <source>Add Chip</source>
        <translation>Chip hinzufügen</translation>
    </message>
    <message>
        <source>Circuits (*.rb *.blif *.kiss2 *.kiss);;All files (*)</source>
        <translation>Schaltungen (*.rb *.blif *.kiss2 *.kiss);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>„%1“ gibt es schon.</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>Willst du die Datei ersetzen?</translation>
    </message>
    <message>
        <source>Import “%1” as a robug or as a chip?

It has pins that are named after parts. In a robug they become those parts, ready to run. In a chip they stay pins.</source>
        <translation>„%1“ als Robug oder als Chip importieren?

Einige Pins heißen wie Bauteile. In einem Robug werden sie zu diesen Bauteilen, startbereit. In einem Chip bleiben sie Pins.</translation>
    </message>
    <message>
        <source>These name no part, and stay pins either way: %1</source>
        <translation>Diese nennen kein Bauteil und bleiben in jedem Fall Pins: %1</translation>
    </message>
    <message>
        <source>&amp;Robug</source>
        <translation>&amp;Robug</translation>
    </message>
    <message>
        <source>Put detectors and effectors in the place of those pins.</source>
        <translation>Setzt Sensoren und Aktoren an die Stelle dieser Pins.</translation>
    </message>
    <message>
        <source>C&amp;hip</source>
        <translation>&amp;Chip</translation>
    </message>
    <message>
        <source>Keep every pin, to use the circuit inside other robugs.</source>
        <translation>Behält jeden Pin, um die Schaltung in anderen Robugs zu nutzen.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>If you do not save them, they will be lost.</source>
        <translation>Wenn du sie nicht speicherst, gehen sie verloren.</translation>
    </message>
    <message>
        <source>“%1” has changed since it was opened or saved in this tab.

Another tab or program has written to it. If you overwrite it, those changes will be lost.</source>
        <translation>„%1“ hat sich geändert, seit es in diesem Tab geöffnet oder gespeichert wurde.

Ein anderer Tab oder ein anderes Programm hat hineingeschrieben. Wenn du es überschreibst, gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Keep both, by saving this one under another name.</source>
        <translation>Behält beide und speichert dieses unter anderem Namen.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
    <message>
        <source>Replace the file with what is in this tab.</source>
        <translation>Ersetzt die Datei durch den Inhalt dieses Tabs.</translation>
    </message>
    <message>
        <source>Save &amp;Elsewhere…</source>
        <translation>W&amp;oanders speichern…</translation>
    </message>
    <message>
        <source>Choose another folder or disk.</source>
        <translation>Wähle einen anderen Ordner oder Datenträger.</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Erneut versuchen</translation>
    </message>
    <message>
        <source>Save to the same file, once you have made room or allowed writing.</source>
        <translation>Speichert in dieselbe Datei, sobald du Platz geschaffen oder das Schreiben erlaubt hast.</translation>
    </message>
    <message>
        <source>“%1” is damaged. It can be opened without these:</source>
        <translation>„%1“ ist beschädigt. Es lässt sich ohne Folgendes öffnen:</translation>
    </message>
    <message>
        <source>The rest opens as a new playfield, and the file stays as it is.</source>
        <translation>Der Rest öffnet sich als neues Spielfeld, und die Datei bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>&amp;Open the Rest</source>
        <translation>&amp;Den Rest öffnen</translation>
    </message>
    <message>
        <source>Open everything that is not listed here.</source>
        <translation>Öffnet alles, was hier nicht aufgeführt ist.</translation>
    </message>
    <message>
        <source>Restore Unsaved Work</source>
        <translation>Ungespeichertes wiederherstellen</translation>
    </message>
    <message>
        <source>Robugs ended before this work was saved:</source>
        <translation>Robugs wurde beendet, bevor diese Arbeit gespeichert war:</translation>
    </message>
    <message>
        <source>Restoring it changes none of your files until you save.</source>
        <translation>Das Wiederherstellen ändert keine deiner Dateien, bis du speicherst.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Open them with their unsaved changes.</source>
        <translation>Öffnet sie mit ihren ungespeicherten Änderungen.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Give up these changes for good.</source>
        <translation>Gibt diese Änderungen endgültig auf.</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Keep them, and ask again at the next start.</source>
        <translation>Behält sie und fragt beim nächsten Start wieder.</translation>
    </message>
</context>
<context>
    <name>EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Take back the last change.</source>
        <translation>Nimmt die letzte Änderung zurück.</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Make the undone change again.</source>
        <translation>Führt die zurückgenommene Änderung wieder aus.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>Move the selection to the clipboard.</source>
        <translation>Verschiebt die Auswahl in die Zwischenablage.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy the selection to the clipboard.</source>
        <translation>Kopiert die Auswahl in die Zwischenablage.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Put in what is on the clipboard.</source>
        <translation>Fügt den Inhalt der Zwischenablage ein.</translation>
    </message>
    <message>
        <source>Paste as &amp;New</source>
        <translation>Al&amp;s neu einfügen</translation>
    </message>
    <message>
        <source>Open the robug or playfield on the clipboard in a new tab.</source>
        <translation>Öffnet den Robug oder das Spielfeld aus der Zwischenablage in einem neuen Tab.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Remove the selection.</source>
        <translation>Entfernt die Auswahl.</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select every part or robug.</source>
        <translation>Wählt alle Bauteile oder Robugs aus.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>Undo or Redo, and what</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>From the library. %1</source>
        <translation>Aus der Bibliothek. %1</translation>
    </message>
</context>
<context>
    <name>ExpressionDialog</name>
    <message>
        <source>Expression for %1</source>
        <translation>Ausdruck für %1</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>Eingang %1</translation>
    </message>
    <message>
        <source>Which of the part&apos;s inputs the expression drives.</source>
        <translation>Welchen Eingang des Bauteils der Ausdruck steuert.</translation>
    </message>
    <message>
        <source>When this input is to be on.</source>
        <translation>Wann dieser Eingang an sein soll.</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>Detectors with .front, .right, .back or .left: %1
Other detectors: %2
Gates: and, or, xor, nand, nor, xnor, not, and brackets
Also: on, off, random, toggle(…), delay(…), and the label or name of any part</source>
        <translation>Sensoren mit .front, .right, .back oder .left: %1
Andere Sensoren: %2
Gatter: and, or, xor, nand, nor, xnor, not und Klammern
Außerdem: on, off, random, toggle(…), delay(…) und Beschriftung oder Name jedes Bauteils</translation>
    </message>
    <message>
        <source>Detectors that you name are added to the board.</source>
        <translation>Sensoren, die du nennst, kommen auf die Platine.</translation>
    </message>
    <message>
        <source>On this board: %1</source>
        <translation>Auf dieser Platine: %1</translation>
    </message>
    <message>
        <source>Type when it is to be on.</source>
        <translation>Tippe ein, wann er an sein soll.</translation>
    </message>
    <message>
        <source>Press Enter to build the gates.</source>
        <translation>Drücke Enter, um die Gatter zu bauen.</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Bei %1</translation>
    </message>
    <message>
        <source>that part is gone</source>
        <translation>dieses Bauteil gibt es nicht mehr</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>Share of the population, in %</source>
        <translation>Anteil an der Population, in %</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Mean at the end</source>
        <translation>Mittel am Ende</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>none: one run</source>
        <translation>keines: ein Lauf</translation>
    </message>
    <message>
        <source>none: all alike</source>
        <translation>keines: alle gleich</translation>
    </message>
    <message>
        <source>%1 died out</source>
        <translation>%1 ausgestorben</translation>
    </message>
    <message>
        <source>mean of only %1</source>
        <translation>Mittel aus nur %1</translation>
    </message>
    <message>
        <source>%1 at 100%</source>
        <translation>%1 bei 100 %</translation>
    </message>
    <message>
        <source>%1 at 0%</source>
        <translation>%1 bei 0 %</translation>
    </message>
    <message>
        <source>died out</source>
        <translation>ausgestorben</translation>
    </message>
    <message>
        <source>no value at the end</source>
        <translation>kein Wert am Ende</translation>
    </message>
    <message>
        <source>ends at %1</source>
        <translation>endet bei %1</translation>
    </message>
    <message>
        <source>%1, seed %2: %3</source>
        <translation>%1, Startwert %2: %3</translation>
    </message>
    <message>
        <source>Both died out in every run.</source>
        <translation>Beide starben in jedem Lauf aus.</translation>
    </message>
    <message>
        <source>One run cannot tell fitness from luck. Try more replicates.</source>
        <translation>Ein einzelner Lauf kann Fitness nicht von Glück trennen. Nimm mehr Wiederholungen.</translation>
    </message>
    <message>
        <source>%1 ends at %2 in %3 of %4 runs.</source>
        <translation>%1 endet in %3 von %4 Läufen bei %2.</translation>
    </message>
    <message>
        <source>No clear winner: the interval includes 50%.</source>
        <translation>Kein klarer Sieger: Das Intervall enthält 50 %.</translation>
    </message>
    <message>
        <source>%1 is ahead, at %2. The interval leaves out 50%.</source>
        <translation>%1 liegt vorn, mit %2. Das Intervall schließt 50 % aus.</translation>
    </message>
    <message>
        <source>%1, on seed %2.</source>
        <translation>%1, mit Startwert %2.</translation>
    </message>
    <message>
        <source>%1, on seeds %2 to %3.</source>
        <translation>%1, mit den Startwerten %2 bis %3.</translation>
    </message>
    <message>
        <source>Thin lines and dots are runs. Thick lines are their means, and bands and bars the 95% t interval of the mean over seeds.</source>
        <translation>Dünne Linien und Punkte sind Läufe. Dicke Linien sind ihre Mittel, Bänder und Balken das 95-%-t-Intervall des Mittels über die Startwerte.</translation>
    </message>
    <message>
        <source>All start from its state at tick %1.</source>
        <translation>Alle beginnen mit dem Stand bei Tick %1.</translation>
    </message>
    <message>
        <source>Only the first %1 runs of each have lines.</source>
        <translation>Nur die jeweils ersten %1 Läufe haben Linien.</translation>
    </message>
    <message>
        <source>× is a run that died out.</source>
        <translation>× ist ein Lauf, der ausstarb.</translation>
    </message>
    <message>
        <source>A dashed mean leaves out runs that have no value there.</source>
        <translation>Ein gestricheltes Mittel lässt Läufe aus, die dort keinen Wert haben.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>At tick %1</source>
        <translation>Bei Tick %1</translation>
    </message>
    <message>
        <source>%1. Click to open it.</source>
        <translation>%1. Klicke zum Öffnen.</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save the robug or playfield in front.</source>
        <translation>Speichert den vordersten Robug oder das vorderste Spielfeld.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save it in another file.</source>
        <translation>Speichert in eine andere Datei.</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Make a chip or a robug of a BLIF or KISS2 file, or a playfield of a Moving AI map or a picture.</source>
        <translation>Macht aus einer BLIF- oder KISS2-Datei einen Chip oder Robug, aus einer Moving-AI-Karte oder einem Bild ein Spielfeld.</translation>
    </message>
    <message>
        <source>E&amp;xport Circuit…</source>
        <translation>S&amp;chaltung exportieren…</translation>
    </message>
    <message>
        <source>Save the circuit in front as Verilog, BLIF or KISS2.</source>
        <translation>Speichert die vorderste Schaltung als Verilog, BLIF oder KISS2.</translation>
    </message>
    <message>
        <source>The circuit was exported.</source>
        <translation>Die Schaltung wurde exportiert.</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>Bi&amp;ld exportieren…</translation>
    </message>
    <message>
        <source>Save a picture of it as PNG or SVG.</source>
        <translation>Speichert ein Bild davon als PNG oder SVG.</translation>
    </message>
    <message>
        <source>The picture was exported.</source>
        <translation>Das Bild wurde exportiert.</translation>
    </message>
    <message>
        <source>Cop&amp;y Picture</source>
        <translation>Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>Put a picture of it on the clipboard.</source>
        <translation>Kopiert ein Bild davon in die Zwischenablage.</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Record &amp;GIF…</source>
        <translation>GIF &amp;aufnehmen…</translation>
    </message>
    <message>
        <source>Save an animation of the playfield in front.</source>
        <translation>Speichert eine Animation des vordersten Spielfelds.</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>&amp;Tab schließen</translation>
    </message>
    <message>
        <source>Close the tab in front.</source>
        <translation>Schließt den vordersten Tab.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Close every window.</source>
        <translation>Schließt alle Fenster.</translation>
    </message>
    <message>
        <source>New &amp;Robug</source>
        <translation>&amp;Neuer Robug</translation>
    </message>
    <message>
        <source>Wire a robug on an empty board.</source>
        <translation>Verdrahte einen Robug auf einer leeren Platine.</translation>
    </message>
    <message>
        <source>New &amp;Playfield…</source>
        <translation>N&amp;eues Spielfeld…</translation>
    </message>
    <message>
        <source>Draw a world of any size.</source>
        <translation>Zeichne eine Welt beliebiger Größe.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open robugs and playfields.</source>
        <translation>Öffnet Robugs und Spielfelder.</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Files that you open or save are listed here</source>
        <translation>Hier stehen die Dateien, die du öffnest oder speicherst</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>Liste lee&amp;ren</translation>
    </message>
    <message>
        <source>Forget these files. They stay on the disk.</source>
        <translation>Vergisst diese Dateien. Sie bleiben auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Export &amp;Web Page…</source>
        <translation>&amp;Webseite exportieren…</translation>
    </message>
    <message>
        <source>Save the playfield in front as a page that runs in a browser.</source>
        <translation>Das vordere Spielfeld als Seite speichern, die im Browser läuft.</translation>
    </message>
    <message>
        <source>The web page was exported.</source>
        <translation>Die Webseite wurde exportiert.</translation>
    </message>
</context>
<context>
    <name>Filing</name>
    <message>
        <source>%1 or %2</source>
        <comment>endings of files</comment>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>Finishing the last edit…</source>
        <translation>Die letzte Änderung wird abgeschlossen…</translation>
    </message>
    <message>
        <source>Exporting “%1”…</source>
        <translation>„%1“ wird exportiert…</translation>
    </message>
    <message>
        <source>Saving “%1”…</source>
        <translation>„%1“ wird gespeichert…</translation>
    </message>
    <message>
        <source>this is a playfield, but a robug is needed</source>
        <translation>das ist ein Spielfeld, gebraucht wird aber ein Robug</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>„%1“ ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>„%1“ wird geöffnet…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Robug</source>
        <translation>Robug</translation>
    </message>
    <message>
        <source>Playfield</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>The chip could not be saved.</source>
        <translation>Der Chip ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>Preparing the chip…</source>
        <translation>Der Chip wird vorbereitet…</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>Drawing “%1”…</source>
        <translation>„%1“ wird gezeichnet…</translation>
    </message>
    <message>
        <source>The picture cannot be copied.</source>
        <translation>Das Bild lässt sich nicht kopieren.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
    <message>
        <source>Export Circuit</source>
        <translation>Schaltung exportieren</translation>
    </message>
    <message>
        <source>Verilog module</source>
        <translation>Verilog-Modul</translation>
    </message>
    <message>
        <source>BLIF netlist</source>
        <translation>BLIF-Netzliste</translation>
    </message>
    <message>
        <source>KISS2 state table</source>
        <translation>KISS2-Zustandstabelle</translation>
    </message>
    <message>
        <source>the name must end in %1</source>
        <translation>der Name muss auf %1 enden</translation>
    </message>
    <message>
        <source>“%1” could not be exported.</source>
        <translation>„%1“ ließ sich nicht exportieren.</translation>
    </message>
    <message>
        <source>“%1” stays open.</source>
        <translation>„%1“ bleibt geöffnet.</translation>
    </message>
    <message>
        <source>The tick that is shown was saved, but the edits at later ticks were not. To keep them, go to the end of the timeline and save again.</source>
        <translation>Der gezeigte Tick wurde gespeichert, die Änderungen bei späteren Ticks aber nicht. Um sie zu behalten, geh ans Ende der Zeitleiste und speichere noch einmal.</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still open here.</source>
        <translation>„%1“ ließ sich nicht speichern. Deine Arbeit ist hier noch offen.</translation>
    </message>
    <message>
        <source>The web page cannot be made.</source>
        <translation>Die Webseite lässt sich nicht erzeugen.</translation>
    </message>
    <message>
        <source>Export Web Page</source>
        <translation>Webseite exportieren</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Robugs and playfields (*.rb *.pf)</source>
        <translation>Robugs und Spielfelder (*.rb *.pf)</translation>
    </message>
    <message>
        <source>Robugs (*.rb)</source>
        <translation>Robugs (*.rb)</translation>
    </message>
    <message>
        <source>Playfields (*.pf)</source>
        <translation>Spielfelder (*.pf)</translation>
    </message>
</context>
<context>
    <name>FrameGesture</name>
    <message>
        <source>Resize Frame</source>
        <translation>Rahmengröße ändern</translation>
    </message>
    <message>
        <source>The parts that lie in the frame will move with it.</source>
        <translation>Die Bauteile im Rahmen bewegen sich mit ihm.</translation>
    </message>
</context>
<context>
    <name>GifWriter</name>
    <message>
        <source>the GIF could not be made: %1</source>
        <translation>das GIF ließ sich nicht erzeugen: %1</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Importing “%1”…</source>
        <translation>„%1“ wird importiert…</translation>
    </message>
    <message>
        <source>The circuit may not be what you meant.</source>
        <translation>Die Schaltung ist vielleicht nicht, was du meintest.</translation>
    </message>
</context>
<context>
    <name>KeyEntry</name>
    <message>
        <source>Other species are faded. Esc shows all.</source>
        <translation>Andere Arten sind blass. Esc zeigt alle.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>kin look alike</source>
        <translation>Verwandte ähneln sich</translation>
    </message>
    <message>
        <source>Newborn</source>
        <translation>Neugeboren</translation>
    </message>
    <message>
        <source>%1 ticks old</source>
        <translation>%1 Ticks alt</translation>
    </message>
    <message>
        <source>Hunger: nobody starves on this playfield.</source>
        <translation>Hunger: Auf diesem Spielfeld verhungert niemand.</translation>
    </message>
    <message>
        <source>Fed</source>
        <translation>Satt</translation>
    </message>
    <message>
        <source>starving</source>
        <translation>am Verhungern</translation>
    </message>
    <message>
        <source>State: no robug here is drawn as states.</source>
        <translation>Zustand: Kein Robug hier ist als Zustände gezeichnet.</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
</context>
<context>
    <name>KnockoutWords</name>
    <message>
        <source>%1, with all its parts: %2, from tick %3.</source>
        <translation>%1, mit allen Bauteilen: %2, ab Tick %3.</translation>
    </message>
    <message>
        <source>Robugs tried: %1, of which %2 stand in from other designs.</source>
        <translation>Erprobte Robugs: %1, davon %2 anstelle anderer Entwürfe.</translation>
    </message>
    <message>
        <source>Robugs tried: %1.</source>
        <translation>Erprobte Robugs: %1.</translation>
    </message>
    <message>
        <source>Nothing mutates in these runs.</source>
        <translation>In diesen Läufen mutiert nichts.</translation>
    </message>
    <message>
        <source>It scores nothing, so no part can show its worth. Try another goal.</source>
        <translation>Er erzielt nichts, also kann kein Bauteil seinen Wert zeigen. Versuche ein anderes Ziel.</translation>
    </message>
    <message>
        <source>0%</source>
        <translation>0 %</translation>
    </message>
    <message>
        <source>Without it, every run scores the same: %1.</source>
        <translation>Ohne es erzielt jeder Lauf dasselbe: %1.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Without it: %1 instead of %2, give or take %3.</source>
        <translation>Ohne es: %1 statt %2, plus oder minus %3.</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>%1 That may be luck.</source>
        <translation>%1 Das kann Zufall sein.</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Sprache (Language)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>Use the desktop&apos;s language from the next start on.</source>
        <translation>Nutzt ab dem nächsten Start die Sprache des Desktops.</translation>
    </message>
    <message>
        <source>Use this language from the next start on.</source>
        <translation>Nutzt ab dem nächsten Start diese Sprache.</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (modellübersetzt)</translation>
    </message>
    <message>
        <source>Takes effect at the next start</source>
        <translation>Gilt ab dem nächsten Start</translation>
    </message>
    <message>
        <source>The language changes when you next start Robugs.</source>
        <translation>Die Sprache wechselt, wenn du Robugs das nächste Mal startest.</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Challenge</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Pupil</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>It is too large for a preview.</source>
        <translation>Zu groß für eine Vorschau.</translation>
    </message>
    <message>
        <source>Reflexes</source>
        <translation>Reflexe</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Gedächtnis</translation>
    </message>
    <message>
        <source>State machines</source>
        <translation>Automaten</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Die Leiter</translation>
    </message>
    <message>
        <source>Hills and flags</source>
        <translation>Hügel und Flaggen</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolution</translation>
    </message>
    <message>
        <source>Labs</source>
        <translation>Labore</translation>
    </message>
    <message>
        <source>Populations</source>
        <translation>Populationen</translation>
    </message>
    <message>
        <source>Marks and mazes</source>
        <translation>Marken und Irrgärten</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Schlachten</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
</context>
<context>
    <name>MapSideBox</name>
    <message>
        <source> cells</source>
        <translation> Zellen</translation>
    </message>
</context>
<context>
    <name>MeasureWords</name>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Food on the field</source>
        <translation>Futter auf dem Feld</translation>
    </message>
    <message>
        <source>Births so far</source>
        <translation>Geburten bisher</translation>
    </message>
    <message>
        <source>Deaths so far</source>
        <translation>Tode bisher</translation>
    </message>
    <message>
        <source>Food eaten so far</source>
        <translation>Bisher gefressenes Futter</translation>
    </message>
    <message>
        <source>Species alive</source>
        <translation>Lebende Arten</translation>
    </message>
    <message>
        <source>Mean parts</source>
        <translation>Bauteile im Mittel</translation>
    </message>
    <message>
        <source>Killed so far</source>
        <translation>Bisher getötet</translation>
    </message>
    <message>
        <source>Starved so far</source>
        <translation>Bisher verhungert</translation>
    </message>
    <message>
        <source>Out of energy so far</source>
        <translation>Bisher an Energiemangel gestorben</translation>
    </message>
    <message>
        <source>Mean generation</source>
        <translation>Mittlere Generation</translation>
    </message>
    <message>
        <source>Mean lifetime in ticks</source>
        <translation>Mittlere Lebensdauer in Ticks</translation>
    </message>
    <message>
        <source>Mean meals in a lifetime</source>
        <translation>Mahlzeiten je Leben im Mittel</translation>
    </message>
    <message>
        <source>Mean energy</source>
        <translation>Mittlere Energie</translation>
    </message>
    <message>
        <source>Marked cells</source>
        <translation>Markierte Zellen</translation>
    </message>
    <message>
        <source>The commonest species</source>
        <translation>Die häufigste Art</translation>
    </message>
    <message>
        <source>%1 robugs</source>
        <translation>Robugs (%1)</translation>
    </message>
    <message>
        <source>Trait: %1</source>
        <translation>Merkmal: %1</translation>
    </message>
    <message>
        <source>%1, % of the population</source>
        <translation>%1, % der Population</translation>
    </message>
    <message>
        <source>%1, number alive</source>
        <translation>%1, Anzahl lebend</translation>
    </message>
</context>
<context>
    <name>MoveGesture</name>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Click to put it down. The right button rotates it, Escape puts it back, Delete removes it.</source>
        <translation>Klicke zum Ablegen. Die rechte Taste dreht, Esc legt zurück, Entf entfernt.</translation>
    </message>
    <message>
        <source>Picked up. Click to put down, or Escape to let go. It stays selected.</source>
        <translation>Aufgenommen. Klicke zum Ablegen oder lass mit Esc los. Die Auswahl bleibt.</translation>
    </message>
</context>
<context>
    <name>OptionMarks</name>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
</context>
<context>
    <name>OwnCopyBanner</name>
    <message>
        <source>Edit the Handout</source>
        <translation>Vorlage bearbeiten</translation>
    </message>
    <message>
        <source>For its author: opens the playfield that everyone gets a copy of.</source>
        <translation>Für den Autor: öffnet das Spielfeld, von dem alle eine Kopie bekommen.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Hides this line. Options has the seed too.</source>
        <translation>Blendet diese Zeile aus. Der Startwert steht auch in den Optionen.</translation>
    </message>
    <message>
        <source>%1 (seed %2)</source>
        <translation>%1 (Startwert %2)</translation>
    </message>
    <message>
        <source>This is your own copy, with the seed %1. Save it after your run to hand it in.</source>
        <translation>Das ist deine eigene Kopie, mit dem Startwert %1. Speichere sie nach deinem Lauf, um sie abzugeben.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>a picture&apos;s name must end in .png or .svg, or for a playfield .gif</source>
        <translation>der Name eines Bildes muss auf .png oder .svg enden, bei einem Spielfeld auch auf .gif</translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>The longer side of the playfield: %1 to %2 cells. The shape is kept.</source>
        <translation>Die längere Seite des Spielfelds: %1 bis %2 Zellen. Die Form bleibt erhalten.</translation>
    </message>
    <message>
        <source>Import Picture</source>
        <translation>Bild importieren</translation>
    </message>
    <message>
        <source>The playfield that the picture becomes.</source>
        <translation>Das Spielfeld, das aus dem Bild wird.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Dark is wall and green is food. Light or transparent is empty.</source>
        <translation>Dunkel ist Wand, Grün ist Futter. Hell oder durchsichtig ist leer.</translation>
    </message>
    <message>
        <source>&amp;Longer side:</source>
        <translation>&amp;Längere Seite:</translation>
    </message>
    <message>
        <source>Playfield:</source>
        <translation>Spielfeld:</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>%1 × %2 cells, %3% wall, %4% food</source>
        <translation>%1 × %2 Zellen, %3 % Wand, %4 % Futter</translation>
    </message>
</context>
<context>
    <name>PictureImport</name>
    <message>
        <source>this picture cannot be read: %1</source>
        <translation>dieses Bild ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>a picture of %1 × %2 pixels is too large; shrink it to %3 million or fewer</source>
        <translation>ein Bild mit %1 × %2 Pixeln ist zu groß; verkleinere es auf höchstens %3 Millionen</translation>
    </message>
</context>
<context>
    <name>PointerTool</name>
    <message>
        <source>Drag to another pin to wire the two.</source>
        <translation>Ziehe zu einem anderen Pin, um beide zu verbinden.</translation>
    </message>
    <message>
        <source>Click a detector or an input pin to switch it, or an effector to ask why. Shift-click selects.</source>
        <translation>Ein Klick schaltet einen Sensor oder Eingangs-Pin um oder fragt einen Aktor, warum. Umschalt+Klick wählt aus.</translation>
    </message>
    <message>
        <source>Click an effector to ask why. Drag a part to move it. Right-click explains.</source>
        <translation>Klicke auf einen Aktor, um zu fragen, warum. Ziehen verschiebt ein Bauteil, Rechtsklick erklärt es.</translation>
    </message>
    <message>
        <source>Click or drag to move it. Shift-click selects, double-click labels it or opens a chip, right-click explains.</source>
        <translation>Klicken oder Ziehen verschiebt. Umschalt+Klick wählt aus, Doppelklick beschriftet oder öffnet einen Chip, Rechtsklick erklärt.</translation>
    </message>
    <message>
        <source>Click to select this wire, or drag it to another pin. Then L shows it by name, and I inverts it.</source>
        <translation>Klicke, um diesen Draht auszuwählen, oder ziehe ihn zu einem anderen Pin. Dann zeigt L ihn als Namen, und I invertiert ihn.</translation>
    </message>
    <message>
        <source>Click or drag to move this note, or this frame with its parts. Shift-click selects, double-click edits.</source>
        <translation>Klicken oder Ziehen verschiebt diese Notiz oder diesen Rahmen samt Bauteilen. Umschalt+Klick wählt aus, Doppelklick bearbeitet.</translation>
    </message>
    <message>
        <source>Drag to resize this frame.</source>
        <translation>Ziehe, um die Größe dieses Rahmens zu ändern.</translation>
    </message>
    <message>
        <source>Drag to select parts. The wheel zooms, and the right or middle button pans.</source>
        <translation>Ziehe, um Bauteile auszuwählen. Das Rad zoomt, die rechte oder mittlere Taste verschiebt die Ansicht.</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Robugs on “%1” has unsaved work. If it is no longer running there, open the files in %2</source>
        <translation>Robugs auf „%1“ hat ungespeicherte Arbeit. Falls es dort nicht mehr läuft, öffne die Dateien in %2</translation>
    </message>
    <message>
        <source>%1, as of %2</source>
        <translation>%1, Stand %2</translation>
    </message>
    <message>
        <source>Unsaved work is not safe from a crash, so save it soon. Spare copy: %1</source>
        <translation>Ungespeichertes ist nicht vor einem Absturz sicher, also speichere bald. Sicherungskopie: %1</translation>
    </message>
    <message>
        <source>Restoring “%1”…</source>
        <translation>„%1“ wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>“%1” could not be restored.</source>
        <translation>„%1“ ließ sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>A damaged recovery file was set aside: %1</source>
        <translation>Eine beschädigte Sicherungsdatei wurde beiseitegelegt: %1</translation>
    </message>
</context>
<context>
    <name>RecoveryFolder</name>
    <message>
        <source>cannot be written</source>
        <translation>lässt sich nicht schreiben</translation>
    </message>
</context>
<context>
    <name>SessionRestorer</name>
    <message>
        <source>No longer there, and not reopened: %1</source>
        <translation>Nicht mehr da und nicht wieder geöffnet: %1</translation>
    </message>
</context>
<context>
    <name>ShortcutList</name>
    <message>
        <source>In a robug</source>
        <translation>In einem Robug</translation>
    </message>
    <message>
        <source>In a state diagram</source>
        <translation>In einem Zustandsdiagramm</translation>
    </message>
    <message>
        <source>In a playfield</source>
        <translation>In einem Spielfeld</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Lists only the commands and keys with these words.</source>
        <translation>Listet nur die Befehle und Tasten mit diesen Wörtern.</translation>
    </message>
</context>
<context>
    <name>SolderTool</name>
    <message>
        <source>Click an output and an input, in either order, to join them.</source>
        <translation>Klicke auf einen Ausgang und einen Eingang, in beliebiger Reihenfolge, um sie zu verbinden.</translation>
    </message>
</context>
<context>
    <name>SpeciesWords</name>
    <message>
        <source>A founder: it came from no other species here.</source>
        <translation>Ein Gründer: Er stammt von keiner anderen Art hier ab.</translation>
    </message>
    <message>
        <source>Evolved by tick %L1. Mutations since its founder: %L2.</source>
        <translation>Entstanden bis Tick %L1. Mutationen seit dem Gründer: %L2.</translation>
    </message>
    <message>
        <source>Unlike its parent: %1</source>
        <translation>Anders als die Elternart: %1</translation>
    </message>
</context>
<context>
    <name>StandardButtonTips</name>
    <message>
        <source>Accept this, and go on.</source>
        <translation>Übernimmt dies und macht weiter.</translation>
    </message>
    <message>
        <source>Stop, and leave everything as it was.</source>
        <translation>Bricht ab und lässt alles, wie es war.</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>Schließt dieses Fenster.</translation>
    </message>
    <message>
        <source>Save the work, and go on.</source>
        <translation>Speichert die Arbeit und macht weiter.</translation>
    </message>
    <message>
        <source>Give up the work for good, and go on.</source>
        <translation>Gibt die Arbeit endgültig auf und macht weiter.</translation>
    </message>
</context>
<context>
    <name>StateForm</name>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Lists the words that can stand here.</source>
        <translation>Listet die Wörter, die hier stehen können.</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>An effector or output on each line, perhaps with “if” and a condition. Ctrl+Enter finishes.</source>
        <translation>Je Zeile ein Aktor oder Ausgang, eventuell mit „if“ und einer Bedingung. Strg+Enter schließt ab.</translation>
    </message>
    <message>
        <source>Choose Edit as States to change these.</source>
        <translation>Wähle „Als Zustände bearbeiten“, um sie zu ändern.</translation>
    </message>
    <message>
        <source>the diagram has changed meanwhile</source>
        <translation>das Diagramm hat sich inzwischen geändert</translation>
    </message>
    <message>
        <source>What it is up to in this state.</source>
        <translation>Was er in diesem Zustand vorhat.</translation>
    </message>
    <message>
        <source>It &amp;starts in this state</source>
        <translation>Er &amp;beginnt in diesem Zustand</translation>
    </message>
    <message>
        <source>A newborn robug is in this state.</source>
        <translation>Ein neugeborener Robug ist in diesem Zustand.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Does:</source>
        <translation>&amp;Tut:</translation>
    </message>
    <message>
        <source>Detectors and inputs, with and, or, xor, not and brackets. Empty is always.</source>
        <translation>Sensoren und Eingänge, mit and, or, xor, not und Klammern. Leer heißt immer.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Always, unless you write a condition here</source>
        <translation>Immer, außer du schreibst hier eine Bedingung</translation>
    </message>
    <message>
        <source>The state that it is in from the next tick on.</source>
        <translation>Der Zustand, in dem er ab dem nächsten Tick ist.</translation>
    </message>
    <message>
        <source>A new state</source>
        <translation>Ein neuer Zustand</translation>
    </message>
    <message>
        <source>What it does in that one tick, beside what the state does</source>
        <translation>Was er in diesem einen Tick tut, zusätzlich zum Zustand</translation>
    </message>
    <message>
        <source>Of the arrows from one state, the first that applies is taken.</source>
        <translation>Von den Pfeilen eines Zustands wird der erste genommen, der gilt.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>&amp;When:</source>
        <translation>&amp;Wenn:</translation>
    </message>
    <message>
        <source>&amp;Go to:</source>
        <translation>&amp;Gehe zu:</translation>
    </message>
    <message>
        <source>&amp;Tried as number:</source>
        <translation>Ge&amp;prüft als Nummer:</translation>
    </message>
    <message>
        <source>Names with spaces between, from the top of the chip down.</source>
        <translation>Namen mit Leerzeichen dazwischen, am Chip von oben nach unten.</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Pins</translation>
    </message>
    <message>
        <source>&amp;Inputs:</source>
        <translation>&amp;Eingänge:</translation>
    </message>
    <message>
        <source>&amp;Outputs:</source>
        <translation>&amp;Ausgänge:</translation>
    </message>
</context>
<context>
    <name>ToolBar</name>
    <message>
        <source>More tools</source>
        <translation>Weitere Werkzeuge</translation>
    </message>
</context>
<context>
    <name>TruthTable</name>
    <message>
        <source>true</source>
        <translation>wahr</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>Detects</source>
        <translation>Erkennt</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>something</source>
        <translation>etwas</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Acts</source>
        <translation>Handelt</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Ticks</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>half</source>
        <translation>die Hälfte</translation>
    </message>
    <message>
        <source>Input A</source>
        <translation>Eingang A</translation>
    </message>
    <message>
        <source>Input B</source>
        <translation>Eingang B</translation>
    </message>
    <message>
        <source>Next output</source>
        <translation>Nächster Ausgang</translation>
    </message>
</context>
<context>
    <name>ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Look closer.</source>
        <translation>Sieh genauer hin.</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ve&amp;rkleinern</translation>
    </message>
    <message>
        <source>See more at once.</source>
        <translation>Sieh mehr auf einmal.</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>Show the whole circuit or playfield.</source>
        <translation>Zeigt die ganze Schaltung oder das ganze Spielfeld.</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>&amp;Bibliothek</translation>
    </message>
    <message>
        <source>Show or hide the built-in examples.</source>
        <translation>Zeigt oder verbirgt die eingebauten Beispiele.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>Be light or dark as the desktop is.</source>
        <translation>Hell oder dunkel, wie der Desktop.</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>Use dark text on a light ground.</source>
        <translation>Dunkle Schrift auf hellem Grund.</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Use light text on a dark ground.</source>
        <translation>Helle Schrift auf dunklem Grund.</translation>
    </message>
</context>
<context>
    <name>WelcomeStrip</name>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>&lt;b&gt;Welcome to Robugs.&lt;/b&gt; Every robug is run by a few logic gates.</source>
        <translation>&lt;b&gt;Willkommen bei Robugs.&lt;/b&gt; Jeden Robug steuern ein paar Logikgatter.</translation>
    </message>
    <message>
        <source>Learn Step by Step</source>
        <translation>Schrittweise lernen</translation>
    </message>
    <message>
        <source>Play the challenges, from a first wire to evolution.</source>
        <translation>Spiele die Aufgaben, vom ersten Draht bis zur Evolution.</translation>
    </message>
    <message>
        <source>Take a Robug Apart</source>
        <translation>Robug zerlegen</translation>
    </message>
    <message>
        <source>Open the circuit of a living robug.</source>
        <translation>Öffnet die Schaltung eines lebenden Robugs.</translation>
    </message>
    <message>
        <source>Start Empty</source>
        <translation>Leer beginnen</translation>
    </message>
    <message>
        <source>Open an empty board beside an empty playfield.</source>
        <translation>Öffnet eine leere Platine neben einem leeren Spielfeld.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Hide this strip for good. The Help menu brings it back.</source>
        <translation>Blendet diese Leiste dauerhaft aus. Das Menü „Hilfe“ holt sie zurück.</translation>
    </message>
    <message>
        <source>No robug can be chosen.</source>
        <translation>Es lässt sich kein Robug wählen.</translation>
    </message>
    <message>
        <source>Choosing a robug…</source>
        <translation>Ein Robug wird gewählt…</translation>
    </message>
    <message>
        <source>This is the circuit of the ringed robug. Press Run or Step under the playfield, and watch the wires light up.</source>
        <translation>Das ist die Schaltung des eingekreisten Robugs. Drücke „Start“ oder „Schritt“ unter dem Spielfeld und sieh die Drähte aufleuchten.</translation>
    </message>
</context>
<context>
    <name>WindowMenu</name>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Duplicate View</source>
        <translation>Ansicht &amp;duplizieren</translation>
    </message>
    <message>
        <source>Open another view of this tab, with its own zoom and scroll.</source>
        <translation>Öffnet eine weitere Ansicht dieses Tabs, mit eigenem Zoom und Ausschnitt.</translation>
    </message>
    <message>
        <source>Split &amp;Right</source>
        <translation>Nach &amp;rechts teilen</translation>
    </message>
    <message>
        <source>Move this tab to the right of the others.</source>
        <translation>Verschiebt diesen Tab rechts neben die anderen.</translation>
    </message>
    <message>
        <source>Split D&amp;own</source>
        <translation>Nach &amp;unten teilen</translation>
    </message>
    <message>
        <source>Move this tab below the others.</source>
        <translation>Verschiebt diesen Tab unter die anderen.</translation>
    </message>
    <message>
        <source>Move to Own &amp;Window</source>
        <translation>In &amp;eigenes Fenster</translation>
    </message>
    <message>
        <source>Give this tab a window of its own.</source>
        <translation>Gibt diesem Tab ein eigenes Fenster.</translation>
    </message>
    <message>
        <source>&amp;Gather All Tabs</source>
        <translation>&amp;Alle Tabs sammeln</translation>
    </message>
    <message>
        <source>Bring the tabs of every pane and window into this row.</source>
        <translation>Holt die Tabs aller Bereiche und Fenster in diese Reihe.</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>Nä&amp;chster Tab</translation>
    </message>
    <message>
        <source>Go to the next tab.</source>
        <translation>Geht zum nächsten Tab.</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>&amp;Voriger Tab</translation>
    </message>
    <message>
        <source>Go to the tab before.</source>
        <translation>Geht zum vorigen Tab.</translation>
    </message>
    <message>
        <source>N&amp;ew Window</source>
        <translation>&amp;Neues Fenster</translation>
    </message>
    <message>
        <source>Open an empty window.</source>
        <translation>Öffnet ein leeres Fenster.</translation>
    </message>
</context>
<context>
    <name>WireGesture</name>
    <message>
        <source>Add Wire</source>
        <translation>Draht hinzufügen</translation>
    </message>
    <message>
        <source>Move Wire</source>
        <translation>Draht verschieben</translation>
    </message>
    <message>
        <source>Delete Wire</source>
        <translation>Draht löschen</translation>
    </message>
    <message>
        <source>a wire joins an output to an input</source>
        <translation>ein Draht verbindet einen Ausgang mit einem Eingang</translation>
    </message>
    <message>
        <source>Drop the wire on another pin, or on the bare board to remove it.</source>
        <translation>Lass den Draht auf einem anderen Pin los, oder auf der freien Platine, um ihn zu entfernen.</translation>
    </message>
    <message>
        <source>Now choose an output. Escape cancels.</source>
        <translation>Wähle jetzt einen Ausgang. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Now choose an input.</source>
        <translation>Wähle jetzt einen Eingang.</translation>
    </message>
    <message>
        <source>Now choose an input. If it has a wire already, an OR gate joins the two.</source>
        <translation>Wähle jetzt einen Eingang. Hat er schon einen Draht, vereint ein OR-Gatter beide.</translation>
    </message>
</context>
<context>
    <name>WorkOutcome</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht.</translation>
    </message>
    <message>
        <source>The system will not start another thread.</source>
        <translation>Das System startet keinen weiteren Thread.</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>touches the edge</source>
        <translation>den Rand berührt</translation>
    </message>
    <message>
        <source>touches a robug</source>
        <translation>einen Robug berührt</translation>
    </message>
    <message>
        <source>sees a missile overhead</source>
        <translation>ein Geschoss über sich sieht</translation>
    </message>
    <message>
        <source>sees only a friend</source>
        <translation>nur einen Freund sieht</translation>
    </message>
    <message>
        <source>misses an enemy in cover {0}</source>
        <translation>{0} einen Feind in Deckung übersieht</translation>
    </message>
    <message>
        <source>the {0} detector</source>
        <translation>der Sensor „{0}“</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>nach vorn</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>nach rechts</translation>
    </message>
    <message>
        <source>backward</source>
        <translation>nach hinten</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>nach links</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>vorn</translation>
    </message>
    <message>
        <source>on the right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>hinten</translation>
    </message>
    <message>
        <source>on the left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>it is blocked {0}</source>
        <translation>er {0} blockiert ist</translation>
    </message>
    <message>
        <source>it is not blocked {0}</source>
        <translation>er {0} nicht blockiert ist</translation>
    </message>
    <message>
        <source>{0} {1}</source>
        <translation>{0} {1}</translation>
    </message>
    <message>
        <source>it {0}</source>
        <translation>er {0}</translation>
    </message>
    <message>
        <source>it {0} {1}</source>
        <translation>er {1} {0}</translation>
    </message>
    <message>
        <source>1 cell away</source>
        <translation>in 1 Zelle Abstand</translation>
    </message>
    <message>
        <source>{0} cells away</source>
        <translation>in {0} Zellen Abstand</translation>
    </message>
    <message>
        <source>The {0} and {1} thrusters always push together, so they cancel.</source>
        <translation>Die Antriebe {0} und {1} schieben immer zugleich und heben sich daher auf.</translation>
    </message>
    <message>
        <source>The loop through {0} does not always settle. That is fine for a clock.</source>
        <translation>Die Schleife durch {0} kommt nicht immer zur Ruhe. Für einen Taktgeber ist das in Ordnung.</translation>
    </message>
    <message>
        <source>{0} has an input without a wire, which counts as off.</source>
        <translation>{0} hat einen Eingang ohne Draht, der als aus gilt.</translation>
    </message>
    <message>
        <source>{0} has inputs without wires, which count as off.</source>
        <translation>{0} hat Eingänge ohne Draht, die als aus gelten.</translation>
    </message>
    <message>
        <source>{0} has no wire, so it never acts.</source>
        <translation>{0} hat keinen Draht und tut daher nie etwas.</translation>
    </message>
    <message>
        <source>{0} reaches no effector or output pin.</source>
        <translation>{0} erreicht keinen Aktor und keinen Ausgangs-Pin.</translation>
    </message>
    <message>
        <source>{0}, {1}</source>
        <translation>{0}, {1}</translation>
    </message>
    <message>
        <source>Will {0}</source>
        <translation>Wird {0}</translation>
    </message>
    <message>
        <source>Will not {0}</source>
        <translation>Wird nicht {0}</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>half the time</source>
        <translation>in der Hälfte der Fälle</translation>
    </message>
    <message>
        <source>one time in {0}</source>
        <translation>in einem von {0} Fällen</translation>
    </message>
    <message>
        <source>{0} times in {1}</source>
        <translation>in {0} von {1} Fällen</translation>
    </message>
    <message>
        <source>It has no effector, so it does nothing.</source>
        <translation>Er hat keinen Aktor und tut daher nichts.</translation>
    </message>
    <message>
        <source>The list stops here.</source>
        <translation>Die Liste bricht hier ab.</translation>
    </message>
    <message>
        <source>turns add up</source>
        <translation>Drehungen addieren sich</translation>
    </message>
    <message>
        <source>opposite pushes cancel</source>
        <translation>entgegengesetzte Schübe heben sich auf</translation>
    </message>
    <message>
        <source>laying and erasing a mark cancel</source>
        <translation>Legen und Löschen einer Marke heben sich auf</translation>
    </message>
    <message>
        <source>Within a tick, {0}.</source>
        <translation>Innerhalb eines Ticks gilt: {0}.</translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} und {1}</translation>
    </message>
    <message>
        <source>{0} is on</source>
        <translation>{0} ist an</translation>
    </message>
    <message>
        <source>{0} is never on</source>
        <translation>{0} ist nie an</translation>
    </message>
    <message>
        <source>{0} flips</source>
        <translation>{0} schaltet um</translation>
    </message>
    <message>
        <source>{0} never flips</source>
        <translation>{0} schaltet nie um</translation>
    </message>
    <message>
        <source>{0} is on in the next tick</source>
        <translation>{0} ist im nächsten Tick an</translation>
    </message>
    <message>
        <source>{0}, and with its twin right round,</source>
        <translation>{0} (mit dem Zwilling eine halbe Drehung)</translation>
    </message>
    <message>
        <source>{0} and more</source>
        <translation>{0} und mehr</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>der Zufall</translation>
    </message>
    <message>
        <source>its own past</source>
        <translation>die eigene Vergangenheit</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>the loop at {0} is {1}</source>
        <translation>die Schleife bei {0} {1} ist</translation>
    </message>
    <message>
        <source>{0} is {1}</source>
        <translation>{0} {1} ist</translation>
    </message>
    <message>
        <source>{0} was {1}</source>
        <translation>{0} {1} war</translation>
    </message>
    <message>
        <source>{0} a tick ago</source>
        <translation>{0} (einen Tick zuvor)</translation>
    </message>
    <message>
        <source>{0} {1} ticks ago</source>
        <translation>{0} ({1} Ticks zuvor)</translation>
    </message>
    <message>
        <source>{0} or {1}</source>
        <translation>{0} oder {1}</translation>
    </message>
    <message>
        <source>{0} and either {1}</source>
        <translation>{0} und außerdem gilt, dass {1}</translation>
    </message>
    <message>
        <source>{0} all the time</source>
        <translation>{0}, und zwar immer</translation>
    </message>
    <message>
        <source>{0}, at random</source>
        <translation>{0}, rein zufällig</translation>
    </message>
    <message>
        <source>{0} unless {1}</source>
        <translation>{0}, außer wenn {1}</translation>
    </message>
    <message>
        <source>{0}, or {1}</source>
        <translation>{0}, oder wenn {1}</translation>
    </message>
    <message>
        <source>{0}, or when {1}</source>
        <translation>{0}, oder wenn {1}</translation>
    </message>
    <message>
        <source>{0} when {1}</source>
        <translation>{0}, wenn {1}</translation>
    </message>
    <message>
        <source>{0}; otherwise {1}</source>
        <translation>{0}; sonst {1}</translation>
    </message>
    <message>
        <source>The loop at {0} remembers, and goes by {1}.</source>
        <translation>Die Schleife bei {0} merkt sich etwas. In sie geht ein: {1}.</translation>
    </message>
    <message>
        <source>{0}, except just after birth.</source>
        <translation>{0}, außer gleich nach der Geburt.</translation>
    </message>
    <message>
        <source>{0}.</source>
        <translation>{0}.</translation>
    </message>
    <message>
        <source>{0} by a long rule that is wired to {1}.</source>
        <translation>{0}, nach einer langen Regel. In sie geht ein: {1}.</translation>
    </message>
    <message>
        <source>{0} because {1}.</source>
        <translation>{0}, weil {1}.</translation>
    </message>
    <message>
        <source>{0} because {1}, but {2}.</source>
        <translation>{0}, weil {1}, aber {2}.</translation>
    </message>
    <message>
        <source>nothing is wired to it</source>
        <translation>nichts daran angeschlossen ist</translation>
    </message>
    <message>
        <source>it is wired to Always on</source>
        <translation>„Immer an“ daran angeschlossen ist</translation>
    </message>
    <message>
        <source>its gates are always {0}</source>
        <translation>die Gatter davor immer {0} sind</translation>
    </message>
    <message>
        <source>it is in the state {0}</source>
        <translation>er im Zustand {0} ist</translation>
    </message>
    <message>
        <source>{0} is in the state {1}</source>
        <translation>{0} im Zustand {1} ist</translation>
    </message>
    <message>
        <source>{0} more things hold</source>
        <translation>{0} weitere Dinge zutreffen</translation>
    </message>
    <message>
        <source>the coin {0} comes up {1}</source>
        <translation>die Münze {0} auf „{1}“ fällt</translation>
    </message>
    <message>
        <source>a loop remembers that {0} was {1}</source>
        <translation>eine Schleife sich merkt, dass {0} {1} war</translation>
    </message>
    <message>
        <source>the toggle {0} is {1}</source>
        <translation>der Umschalter {0} {1} ist</translation>
    </message>
    <message>
        <source>the delay {0} is {1}</source>
        <translation>der Verzögerer {0} {1} ist</translation>
    </message>
    <message>
        <source>the input {0} is {1}</source>
        <translation>der Eingang {0} {1} ist</translation>
    </message>
    <message>
        <source>The output {0} is {1}</source>
        <translation>Der Ausgang {0} ist {1}</translation>
    </message>
    <message>
        <source>{0} will rest</source>
        <translation>{0} wird ruhen</translation>
    </message>
    <message>
        <source>another part tries to {0}</source>
        <translation>ein anderes Bauteil will {0}</translation>
    </message>
    <message>
        <source>Tries to {0}</source>
        <translation>Will {0}</translation>
    </message>
    <message>
        <source>marking and erasing cancel</source>
        <translation>Legen und Löschen heben sich auf</translation>
    </message>
    <message>
        <source>only a team has a radio</source>
        <translation>nur ein Team hat Funk</translation>
    </message>
    <message>
        <source>it is still reloading</source>
        <translation>er lädt noch nach</translation>
    </message>
    <message>
        <source>its turns cancel out</source>
        <translation>seine Drehungen heben sich auf</translation>
    </message>
    <message>
        <source>its turns add up to turning round</source>
        <translation>seine Drehungen ergeben eine Kehrtwende</translation>
    </message>
    <message>
        <source>its turns add up to a right turn</source>
        <translation>seine Drehungen ergeben eine Rechtsdrehung</translation>
    </message>
    <message>
        <source>its turns add up to a left turn</source>
        <translation>seine Drehungen ergeben eine Linksdrehung</translation>
    </message>
    <message>
        <source>the {0} thruster cancels it</source>
        <translation>der Antrieb {0} hebt das auf</translation>
    </message>
    <message>
        <source>its chassis cannot move</source>
        <translation>sein Chassis kann sich nicht bewegen</translation>
    </message>
    <message>
        <source>it is still working off its last step</source>
        <translation>er ist mit dem letzten Schritt noch nicht fertig</translation>
    </message>
    <message>
        <source>its one step in this tick is sideways</source>
        <translation>sein einziger Schritt in diesem Tick geht zur Seite</translation>
    </message>
    <message>
        <source>turning takes the whole tick here</source>
        <translation>das Drehen dauert hier den ganzen Tick</translation>
    </message>
    <message>
        <source>a wall is in the way</source>
        <translation>eine Wand ist im Weg</translation>
    </message>
    <message>
        <source>a robug is in the way</source>
        <translation>ein Robug ist im Weg</translation>
    </message>
    <message>
        <source>a robug may be in the way</source>
        <translation>ein Robug könnte im Weg sein</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Lebenspunkte</translation>
    </message>
    <message>
        <source>The damage that it takes to put it out of action.</source>
        <translation>Der Schaden, der ihn außer Gefecht setzt.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Abwehr</translation>
    </message>
    <message>
        <source>Taken off the accuracy of every shot at it.</source>
        <translation>Wird von der Genauigkeit jedes Schusses auf ihn abgezogen.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Its chance in 100 to hit in the next cell, before defence.</source>
        <translation>Seine Chance in Prozent, in der nächsten Zelle zu treffen, vor der Abwehr.</translation>
    </message>
    <message>
        <source>Soft damage, least</source>
        <translation>Schaden weich, min.</translation>
    </message>
    <message>
        <source>What a hit does to a soft target.</source>
        <translation>Was ein Treffer einem weichen Ziel antut.</translation>
    </message>
    <message>
        <source>Soft damage, most</source>
        <translation>Schaden weich, max.</translation>
    </message>
    <message>
        <source>Hard damage, least</source>
        <translation>Schaden hart, min.</translation>
    </message>
    <message>
        <source>What a hit does to a hard target.</source>
        <translation>Was ein Treffer einem harten Ziel antut.</translation>
    </message>
    <message>
        <source>Hard damage, most</source>
        <translation>Schaden hart, max.</translation>
    </message>
    <message>
        <source>Shots in a salvo</source>
        <translation>Schüsse je Salve</translation>
    </message>
    <message>
        <source>Each has its own chance to hit.</source>
        <translation>Jeder hat seine eigene Trefferchance.</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munition</translation>
    </message>
    <message>
        <source>The shots that it fires before it must refill. 0 never runs out.</source>
        <translation>Die Schüsse, bis er auffüllen muss. Bei 0 geht sie nie aus.</translation>
    </message>
    <message>
        <source>Refill time</source>
        <translation>Auffüllzeit</translation>
    </message>
    <message>
        <source>The ticks that it cannot fire once its ammunition has run out.</source>
        <translation>Die Ticks, in denen er nicht feuern kann, wenn die Munition aus ist.</translation>
    </message>
    <message>
        <source>Weapon range</source>
        <translation>Waffenreichweite</translation>
    </message>
    <message>
        <source>The cells that its missiles fly. 0 is the playfield&apos;s missile range.</source>
        <translation>Die Zellen, die seine Geschosse fliegen. Bei 0 gilt die Reichweite des Spielfelds.</translation>
    </message>
    <message>
        <source>Radar range</source>
        <translation>Radarreichweite</translation>
    </message>
    <message>
        <source>The length of its beams. 0 is the playfield&apos;s radar range.</source>
        <translation>Die Länge seiner Strahlen. Bei 0 gilt die Radarreichweite des Spielfelds.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Marschtempo</translation>
    </message>
    <message>
        <source>At 6 it crosses a cell of open ground in every tick, at 3 in every other. More helps in the rough.</source>
        <translation>Bei 6 schafft er in jedem Tick eine Zelle offenes Gelände, bei 3 in jedem zweiten. Mehr hilft in schwerem Gelände.</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Offenes Gelände</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>Büsche</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>Frühling</translation>
    </message>
    <message>
        <source>summer</source>
        <translation>Sommer</translation>
    </message>
    <message>
        <source>autumn</source>
        <translation>Herbst</translation>
    </message>
    <message>
        <source>winter</source>
        <translation>Winter</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>front</source>
        <translation>vorn</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>back</source>
        <translation>hinten</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>sonst</translation>
    </message>
    <message>
        <source>Eat {0} food within {1} ticks.</source>
        <translation>Friss {0} Stück Futter in {1} Ticks.</translation>
    </message>
    <message>
        <source>Food eaten: {1} of {0}.</source>
        <translation>Futter gefressen: {1} von {0}.</translation>
    </message>
    <message>
        <source>Have {0} alive after {1} ticks.</source>
        <translation>Halte {0} am Leben, bis {1} Ticks um sind.</translation>
    </message>
    <message>
        <source>Alive at the end: {1} of {0}.</source>
        <translation>Am Ende am Leben: {1} von {0}.</translation>
    </message>
    <message>
        <source>Score {0} hits within {1} ticks.</source>
        <translation>Lande {0} Treffer in {1} Ticks.</translation>
    </message>
    <message>
        <source>Hits: {1} of {0}.</source>
        <translation>Treffer: {1} von {0}.</translation>
    </message>
    <message>
        <source>Live {0} ticks in all within {1} ticks.</source>
        <translation>Lebe insgesamt {0} Ticks innerhalb von {1} Ticks.</translation>
    </message>
    <message>
        <source>Ticks lived: {1} of {0}.</source>
        <translation>Gelebte Ticks: {1} von {0}.</translation>
    </message>
    <message>
        <source>Win the game within {1} ticks.</source>
        <translation>Gewinne das Spiel in {1} Ticks.</translation>
    </message>
    <message>
        <source>Reach {0} of the flags within {1} ticks.</source>
        <translation>Erreiche {0} der Flaggen in {1} Ticks.</translation>
    </message>
    <message>
        <source>Flags reached: {1} of {0}.</source>
        <translation>Erreichte Flaggen: {1} von {0}.</translation>
    </message>
    <message>
        <source>Stand on {0} of the flags when {1} ticks are up.</source>
        <translation>Steh auf {0} der Flaggen, wenn {1} Ticks um sind.</translation>
    </message>
    <message>
        <source>Flags stood on at the end: {1} of {0}.</source>
        <translation>Am Ende besetzte Flaggen: {1} von {0}.</translation>
    </message>
    <message>
        <source>Visit {0} cells within {1} ticks.</source>
        <translation>Besuche {0} Zellen in {1} Ticks.</translation>
    </message>
    <message>
        <source>Cells visited: {1} of {0}.</source>
        <translation>Besuchte Zellen: {1} von {0}.</translation>
    </message>
    <message>
        <source>Leave the outlined marks, and no others, when {1} ticks are up.</source>
        <translation>Hinterlasse die umrandeten Marken und keine anderen, wenn {1} Ticks um sind.</translation>
    </message>
    <message>
        <source>Cells that are right: {1} of {0}.</source>
        <translation>Richtige Zellen: {1} von {0}.</translation>
    </message>
    <message>
        <source>Match {0} rows of the table, one row to a tick.</source>
        <translation>Erfülle {0} Zeilen der Tabelle, eine Zeile je Tick.</translation>
    </message>
    <message>
        <source>Rows that are right: {1} of {0}.</source>
        <translation>Richtige Zeilen: {1} von {0}.</translation>
    </message>
    <message>
        <source>Defeat {0} enemies within {1} ticks, and lose none of your team.</source>
        <translation>Besiege {0} Feinde in {1} Ticks und verliere niemanden aus deinem Team.</translation>
    </message>
    <message>
        <source>Enemies defeated: {1} of {0}.</source>
        <translation>Besiegte Feinde: {1} von {0}.</translation>
    </message>
    <message>
        <source>Have {0} mutants alive after {1} ticks.</source>
        <translation>Nach {1} Ticks sollen {0} Mutanten leben.</translation>
    </message>
    <message>
        <source>Mutants alive: {1} of {0}.</source>
        <translation>Lebende Mutanten: {1} von {0}.</translation>
    </message>
    <message>
        <source>It passes at tick {0}.</source>
        <translation>Bestanden bei Tick {0}.</translation>
    </message>
    <message>
        <source>A robug of your team is lost at tick {0}.</source>
        <translation>Ein Robug deines Teams geht bei Tick {0} verloren.</translation>
    </message>
    <message>
        <source>Your robug is shot at tick {0}.</source>
        <translation>Dein Robug wird bei Tick {0} abgeschossen.</translation>
    </message>
    <message>
        <source>Your robug starves at tick {0}.</source>
        <translation>Dein Robug verhungert bei Tick {0}.</translation>
    </message>
    <message>
        <source>The game is lost at tick {0}.</source>
        <translation>Das Spiel ist bei Tick {0} verloren.</translation>
    </message>
    <message>
        <source>The game is drawn at tick {0}.</source>
        <translation>Das Spiel endet bei Tick {0} unentschieden.</translation>
    </message>
    <message>
        <source>The family dies out at tick {0}.</source>
        <translation>Die Familie stirbt bei Tick {0} aus.</translation>
    </message>
    <message>
        <source>The time runs out at tick {0}.</source>
        <translation>Die Zeit läuft bei Tick {0} ab.</translation>
    </message>
    <message>
        <source>Your robug never leaves its cell.</source>
        <translation>Dein Robug verlässt seine Zelle nie.</translation>
    </message>
    <message>
        <source>From tick {0} on, your robug stays in this cell.</source>
        <translation>Ab Tick {0} bleibt dein Robug in dieser Zelle.</translation>
    </message>
    <message>
        <source>From tick {0} on, your robug goes round the same {1} ticks again and again.</source>
        <translation>Ab Tick {0} wiederholt dein Robug immer dieselben {1} Ticks.</translation>
    </message>
    <message>
        <source>It matches the table.</source>
        <translation>Die Tabelle ist erfüllt.</translation>
    </message>
    <message>
        <source>Row {0} is the first that is wrong.</source>
        <translation>Zeile {0} ist die erste falsche.</translation>
    </message>
    <message>
        <source>Reach a flag within {0} ticks.</source>
        <translation>Erreiche eine Flagge in {0} Ticks.</translation>
    </message>
    <message>
        <source>Stand on a flag when {0} ticks are up.</source>
        <translation>Steh auf einer Flagge, wenn {0} Ticks um sind.</translation>
    </message>
    <message>
        <source>Defeat an enemy within {0} ticks, and lose none of your team.</source>
        <translation>Besiege einen Feind in {0} Ticks und verliere niemanden aus deinem Team.</translation>
    </message>
    <message>
        <source>no robug has the design {0}</source>
        <translation>kein Robug hat den Entwurf {0}</translation>
    </message>
    <message>
        <source>the goal {0} needs a target</source>
        <translation>das Ziel {0} braucht einen Sollwert</translation>
    </message>
    <message>
        <source>this playfield has no [challenge]</source>
        <translation>dieses Spielfeld hat kein [challenge]</translation>
    </message>
    <message>
        <source>in case {0}, {1}</source>
        <translation>Fall {0}: {1}</translation>
    </message>
    <message>
        <source>part {0} is of the kind {1}, which this challenge does not allow</source>
        <translation>das Bauteil {0} ist von der Sorte {1}, die diese Aufgabe nicht erlaubt</translation>
    </message>
    <message>
        <source>it has {0} parts, and this challenge allows at most {1}</source>
        <translation>die Schaltung hat {0} Bauteile, und diese Aufgabe erlaubt höchstens {1}</translation>
    </message>
    <message>
        <source>your solution is refused: {0}</source>
        <translation>deine Lösung wird abgelehnt: {0}</translation>
    </message>
    <message>
        <source>your solution fails case {0}. {1}</source>
        <translation>deine Lösung scheitert an Fall {0}. {1}</translation>
    </message>
    <message>
        <source>{0} of {1} robugs now {2}.</source>
        <translation>Robugs, die {2}, sind jetzt {0} von {1}.</translation>
    </message>
    <message>
        <source>Most robugs now {2}: {0} of {1}.</source>
        <translation>Robugs, die {2}, sind jetzt die Mehrheit: {0} von {1}.</translation>
    </message>
    <message>
        <source>Few robugs still {2}: {0} of {1}.</source>
        <translation>Es gibt nur noch wenige Robugs, die {2}: {0} von {1}.</translation>
    </message>
    <message>
        <source>No robugs {0} any more.</source>
        <translation>Es gibt keine Robugs mehr, die {0}.</translation>
    </message>
    <message>
        <source>The first kill.</source>
        <translation>Der erste Abschuss.</translation>
    </message>
    <message>
        <source>A sweep: {0}, which arose at tick {1}, and its silent mutants are {2} of {3} robugs.</source>
        <translation>Ein Siegeszug: {0}, entstanden bei Tick {1}, stellt mit seinen stummen Mutanten {2} von {3} Robugs.</translation>
    </message>
    <message>
        <source>{0} has died out.</source>
        <translation>{0} ist ausgestorben.</translation>
    </message>
    <message>
        <source>The last robug has died.</source>
        <translation>Der letzte Robug ist gestorben.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Taster</translation>
    </message>
    <message>
        <source>True when the next cell in its direction is a wall or a robug. It does not feel food.</source>
        <translation>Wahr, wenn die nächste Zelle in seiner Richtung eine Wand oder ein Robug ist. Futter spürt er nicht.</translation>
    </message>
    <message>
        <source>the {0} bumper</source>
        <translation>der Taster {0}</translation>
    </message>
    <message>
        <source>touches a wall</source>
        <translation>eine Wand berührt</translation>
    </message>
    <message>
        <source>touches nothing</source>
        <translation>nichts berührt</translation>
    </message>
    <message>
        <source>Food radar</source>
        <translation>Futter-Radar</translation>
    </message>
    <message>
        <source>True when there is food anywhere on its beam. The beam is a straight line that ends at the first wall.</source>
        <translation>Wahr, wenn irgendwo auf seinem Strahl Futter liegt. Der Strahl ist eine gerade Linie, die an der ersten Wand endet.</translation>
    </message>
    <message>
        <source>the {0} food radar</source>
        <translation>das Futter-Radar {0}</translation>
    </message>
    <message>
        <source>sees food {0}</source>
        <translation>{0} Futter sieht</translation>
    </message>
    <message>
        <source>sees no food</source>
        <translation>kein Futter sieht</translation>
    </message>
    <message>
        <source>Enemy radar</source>
        <translation>Feind-Radar</translation>
    </message>
    <message>
        <source>True when the first robug on its beam is an enemy, so it never aims through a friend.</source>
        <translation>Wahr, wenn der erste Robug auf seinem Strahl ein Feind ist; es zielt also nie durch einen Freund.</translation>
    </message>
    <message>
        <source>the {0} enemy radar</source>
        <translation>das Feind-Radar {0}</translation>
    </message>
    <message>
        <source>sees an enemy {0}</source>
        <translation>{0} einen Feind sieht</translation>
    </message>
    <message>
        <source>sees no enemy</source>
        <translation>keinen Feind sieht</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>AND</translation>
    </message>
    <message>
        <source>True when both inputs are true.</source>
        <translation>Wahr, wenn beide Eingänge wahr sind.</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>OR</translation>
    </message>
    <message>
        <source>True when either input is true, or both are.</source>
        <translation>Wahr, wenn ein Eingang wahr ist oder beide.</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>True when exactly one input is true.</source>
        <translation>Wahr, wenn genau ein Eingang wahr ist.</translation>
    </message>
    <message>
        <source>NAND</source>
        <translation>NAND</translation>
    </message>
    <message>
        <source>True unless both inputs are true.</source>
        <translation>Wahr, außer wenn beide Eingänge wahr sind.</translation>
    </message>
    <message>
        <source>NOR</source>
        <translation>NOR</translation>
    </message>
    <message>
        <source>True when neither input is true.</source>
        <translation>Wahr, wenn keiner der Eingänge wahr ist.</translation>
    </message>
    <message>
        <source>XNOR</source>
        <translation>XNOR</translation>
    </message>
    <message>
        <source>True when the two inputs are the same.</source>
        <translation>Wahr, wenn beide Eingänge gleich sind.</translation>
    </message>
    <message>
        <source>NOT</source>
        <translation>NOT</translation>
    </message>
    <message>
        <source>True when its input is false. Wired to itself, it is a clock.</source>
        <translation>Wahr, wenn sein Eingang falsch ist. Mit sich selbst verbunden ist es ein Taktgeber.</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>Immer an</translation>
    </message>
    <message>
        <source>Always true. Wire it to a thruster to keep moving.</source>
        <translation>Immer wahr. Verbinde es mit einem Antrieb, um in Fahrt zu bleiben.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>A fresh toss of a fair coin in every tick.</source>
        <translation>In jedem Tick ein neuer Wurf einer fairen Münze.</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>Umschalter</translation>
    </message>
    <message>
        <source>Gives what it remembers, which starts false. It flips at the end of every tick in which its input is true, not only when the input changes.</source>
        <translation>Gibt aus, was er sich merkt; anfangs ist das falsch. Er schaltet am Ende jedes Ticks um, in dem sein Eingang wahr ist, nicht nur, wenn dieser sich ändert.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerer</translation>
    </message>
    <message>
        <source>Gives what its input was in the tick before. It starts false.</source>
        <translation>Gibt aus, was sein Eingang im Tick zuvor war. Anfangs ist er falsch.</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Kanone</translation>
    </message>
    <message>
        <source>Fires a missile the way it faces when its input is true. Missiles hit friends too.</source>
        <translation>Feuert ein Geschoss in ihre Richtung, wenn ihr Eingang wahr ist. Geschosse treffen auch Freunde.</translation>
    </message>
    <message>
        <source>fire {0}</source>
        <translation>{0} feuern</translation>
    </message>
    <message>
        <source>Thruster</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Moves the robug one cell the way it faces when its input is true. Opposite thrusters cancel.</source>
        <translation>Schiebt den Robug eine Zelle in seine Richtung, wenn sein Eingang wahr ist. Entgegengesetzte Antriebe heben sich auf.</translation>
    </message>
    <message>
        <source>push {0}</source>
        <translation>{0} schieben</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Dreher links</translation>
    </message>
    <message>
        <source>Turns the robug a quarter to the left when its input is true, before it moves. Turns add up.</source>
        <translation>Dreht den Robug ein Viertel nach links, wenn sein Eingang wahr ist, noch vor dem Schritt. Drehungen addieren sich.</translation>
    </message>
    <message>
        <source>turn left</source>
        <translation>nach links drehen</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Dreher rechts</translation>
    </message>
    <message>
        <source>Turns the robug a quarter to the right when its input is true, before it moves. Turns add up.</source>
        <translation>Dreht den Robug ein Viertel nach rechts, wenn sein Eingang wahr ist, noch vor dem Schritt. Drehungen addieren sich.</translation>
    </message>
    <message>
        <source>turn right</source>
        <translation>nach rechts drehen</translation>
    </message>
    <message>
        <source>Input pin</source>
        <translation>Eingangs-Pin</translation>
    </message>
    <message>
        <source>Brings a wire into this circuit when it is used as a chip. Its label names the pin. In a robug itself it is always false.</source>
        <translation>Führt einen Draht in diese Schaltung, wenn sie als Chip dient. Seine Beschriftung benennt den Pin. Im Robug selbst ist er immer falsch.</translation>
    </message>
    <message>
        <source>Output pin</source>
        <translation>Ausgangs-Pin</translation>
    </message>
    <message>
        <source>Takes a wire out of this circuit when it is used as a chip. Its label names the pin. In a robug itself it does nothing.</source>
        <translation>Führt einen Draht aus dieser Schaltung, wenn sie als Chip dient. Seine Beschriftung benennt den Pin. Im Robug selbst tut er nichts.</translation>
    </message>
    <message>
        <source>Friend radar</source>
        <translation>Freund-Radar</translation>
    </message>
    <message>
        <source>True when the first robug on its beam is a friend.</source>
        <translation>Wahr, wenn der erste Robug auf seinem Strahl ein Freund ist.</translation>
    </message>
    <message>
        <source>the {0} friend radar</source>
        <translation>das Freund-Radar {0}</translation>
    </message>
    <message>
        <source>sees a friend {0}</source>
        <translation>{0} einen Freund sieht</translation>
    </message>
    <message>
        <source>sees no friend</source>
        <translation>keinen Freund sieht</translation>
    </message>
    <message>
        <source>Incoming</source>
        <translation>Warner</translation>
    </message>
    <message>
        <source>True when a missile is flying at the robug from this side, with nothing in its way.</source>
        <translation>Wahr, wenn von dieser Seite ein Geschoss auf den Robug zufliegt und ihm nichts im Weg ist.</translation>
    </message>
    <message>
        <source>the {0} missile sensor</source>
        <translation>der Warner {0}</translation>
    </message>
    <message>
        <source>sees a missile {0}</source>
        <translation>{0} ein Geschoss sieht</translation>
    </message>
    <message>
        <source>sees no missile coming</source>
        <translation>kein Geschoss kommen sieht</translation>
    </message>
    <message>
        <source>Hit sensor</source>
        <translation>Treffer-Sensor</translation>
    </message>
    <message>
        <source>True for one tick after a missile from this side has struck the robug.</source>
        <translation>Einen Tick lang wahr, nachdem ein Geschoss von dieser Seite den Robug getroffen hat.</translation>
    </message>
    <message>
        <source>the {0} hit sensor</source>
        <translation>der Treffer-Sensor {0}</translation>
    </message>
    <message>
        <source>felt a hit</source>
        <translation>einen Treffer gespürt hat</translation>
    </message>
    <message>
        <source>felt no hit</source>
        <translation>keinen Treffer gespürt hat</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Kompass</translation>
    </message>
    <message>
        <source>True when the nearest victory location that its team lacks, or else the hill, lies further this way.</source>
        <translation>Wahr, wenn der nächste Stützpunkt, der seinem Team fehlt, oder sonst der Hügel, weiter in dieser Richtung liegt.</translation>
    </message>
    <message>
        <source>the {0} compass</source>
        <translation>der Kompass {0}</translation>
    </message>
    <message>
        <source>points to the objective</source>
        <translation>zum Ziel zeigt</translation>
    </message>
    <message>
        <source>points to no objective</source>
        <translation>zu keinem Ziel zeigt</translation>
    </message>
    <message>
        <source>In cover</source>
        <translation>In Deckung</translation>
    </message>
    <message>
        <source>True in bushes, forest or a building.</source>
        <translation>Wahr in Büschen, im Wald oder in einem Gebäude.</translation>
    </message>
    <message>
        <source>it is in cover</source>
        <translation>er in Deckung ist</translation>
    </message>
    <message>
        <source>it is not in cover</source>
        <translation>er nicht in Deckung ist</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>Verletzt</translation>
    </message>
    <message>
        <source>True when the robug has lost half its hit points or more.</source>
        <translation>Wahr, wenn der Robug mindestens die Hälfte seiner Lebenspunkte verloren hat.</translation>
    </message>
    <message>
        <source>it is hurt</source>
        <translation>er verletzt ist</translation>
    </message>
    <message>
        <source>it has more than half its hit points</source>
        <translation>er mehr als die Hälfte seiner Lebenspunkte hat</translation>
    </message>
    <message>
        <source>Gun ready</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>True unless the robug is reloading.</source>
        <translation>Wahr, außer wenn der Robug nachlädt.</translation>
    </message>
    <message>
        <source>its gun is ready</source>
        <translation>seine Kanone geladen ist</translation>
    </message>
    <message>
        <source>it is reloading</source>
        <translation>er nachlädt</translation>
    </message>
    <message>
        <source>Hear A</source>
        <translation>Hören A</translation>
    </message>
    <message>
        <source>True when any robug of its team called on channel A in the tick before.</source>
        <translation>Wahr, wenn im Tick zuvor ein Robug seines Teams auf Kanal A gerufen hat.</translation>
    </message>
    <message>
        <source>it hears a call on channel A</source>
        <translation>er auf Kanal A einen Ruf hört</translation>
    </message>
    <message>
        <source>it hears nothing on channel A</source>
        <translation>er auf Kanal A nichts hört</translation>
    </message>
    <message>
        <source>Hear B</source>
        <translation>Hören B</translation>
    </message>
    <message>
        <source>True when any robug of its team called on channel B in the tick before.</source>
        <translation>Wahr, wenn im Tick zuvor ein Robug seines Teams auf Kanal B gerufen hat.</translation>
    </message>
    <message>
        <source>it hears a call on channel B</source>
        <translation>er auf Kanal B einen Ruf hört</translation>
    </message>
    <message>
        <source>it hears nothing on channel B</source>
        <translation>er auf Kanal B nichts hört</translation>
    </message>
    <message>
        <source>Hear C</source>
        <translation>Hören C</translation>
    </message>
    <message>
        <source>True when any robug of its team called on channel C in the tick before.</source>
        <translation>Wahr, wenn im Tick zuvor ein Robug seines Teams auf Kanal C gerufen hat.</translation>
    </message>
    <message>
        <source>it hears a call on channel C</source>
        <translation>er auf Kanal C einen Ruf hört</translation>
    </message>
    <message>
        <source>it hears nothing on channel C</source>
        <translation>er auf Kanal C nichts hört</translation>
    </message>
    <message>
        <source>Call A</source>
        <translation>Rufen A</translation>
    </message>
    <message>
        <source>Calls on radio channel A when its input is true. The whole team hears it in the next tick.</source>
        <translation>Ruft auf Funkkanal A, wenn sein Eingang wahr ist. Das ganze Team hört es im nächsten Tick.</translation>
    </message>
    <message>
        <source>call on channel A</source>
        <translation>auf Kanal A rufen</translation>
    </message>
    <message>
        <source>Call B</source>
        <translation>Rufen B</translation>
    </message>
    <message>
        <source>Calls on radio channel B when its input is true. The whole team hears it in the next tick.</source>
        <translation>Ruft auf Funkkanal B, wenn sein Eingang wahr ist. Das ganze Team hört es im nächsten Tick.</translation>
    </message>
    <message>
        <source>call on channel B</source>
        <translation>auf Kanal B rufen</translation>
    </message>
    <message>
        <source>Call C</source>
        <translation>Rufen C</translation>
    </message>
    <message>
        <source>Calls on radio channel C when its input is true. The whole team hears it in the next tick.</source>
        <translation>Ruft auf Funkkanal C, wenn sein Eingang wahr ist. Das ganze Team hört es im nächsten Tick.</translation>
    </message>
    <message>
        <source>call on channel C</source>
        <translation>auf Kanal C rufen</translation>
    </message>
    <message>
        <source>Hungry</source>
        <translation>Hungrig</translation>
    </message>
    <message>
        <source>True when the robug has under half the energy for a child, or is more than halfway to starving.</source>
        <translation>Wahr, wenn der Robug weniger als die Hälfte der Energie für ein Kind hat oder über die Hälfte der Zeit bis zum Verhungern um ist.</translation>
    </message>
    <message>
        <source>it is hungry</source>
        <translation>er hungrig ist</translation>
    </message>
    <message>
        <source>it is not hungry</source>
        <translation>er nicht hungrig ist</translation>
    </message>
    <message>
        <source>On mark A</source>
        <translation>Auf Marke A</translation>
    </message>
    <message>
        <source>True when the robug&apos;s own cell has mark A.</source>
        <translation>Wahr, wenn die eigene Zelle des Robugs Marke A hat.</translation>
    </message>
    <message>
        <source>it stands on mark A</source>
        <translation>er auf Marke A steht</translation>
    </message>
    <message>
        <source>it stands on no mark A</source>
        <translation>er nicht auf Marke A steht</translation>
    </message>
    <message>
        <source>On mark B</source>
        <translation>Auf Marke B</translation>
    </message>
    <message>
        <source>True when the robug&apos;s own cell has mark B.</source>
        <translation>Wahr, wenn die eigene Zelle des Robugs Marke B hat.</translation>
    </message>
    <message>
        <source>it stands on mark B</source>
        <translation>er auf Marke B steht</translation>
    </message>
    <message>
        <source>it stands on no mark B</source>
        <translation>er nicht auf Marke B steht</translation>
    </message>
    <message>
        <source>Sense A</source>
        <translation>Spürer A</translation>
    </message>
    <message>
        <source>True when the next cell in its direction has mark A, whatever stands there.</source>
        <translation>Wahr, wenn die nächste Zelle in seiner Richtung Marke A hat, egal was dort steht.</translation>
    </message>
    <message>
        <source>the {0} sensor for mark A</source>
        <translation>der Spürer A {0}</translation>
    </message>
    <message>
        <source>finds the mark</source>
        <translation>die Marke findet</translation>
    </message>
    <message>
        <source>finds no mark</source>
        <translation>keine Marke findet</translation>
    </message>
    <message>
        <source>Sense B</source>
        <translation>Spürer B</translation>
    </message>
    <message>
        <source>True when the next cell in its direction has mark B, whatever stands there.</source>
        <translation>Wahr, wenn die nächste Zelle in seiner Richtung Marke B hat, egal was dort steht.</translation>
    </message>
    <message>
        <source>the {0} sensor for mark B</source>
        <translation>der Spürer B {0}</translation>
    </message>
    <message>
        <source>Mark A</source>
        <translation>Marke A</translation>
    </message>
    <message>
        <source>Lays mark A in the robug&apos;s cell when its input is true, before the robug moves.</source>
        <translation>Legt Marke A in die Zelle des Robugs, wenn der Eingang wahr ist, noch vor dem Schritt.</translation>
    </message>
    <message>
        <source>lay mark A</source>
        <translation>Marke A legen</translation>
    </message>
    <message>
        <source>Mark B</source>
        <translation>Marke B</translation>
    </message>
    <message>
        <source>Lays mark B in the robug&apos;s cell when its input is true, before the robug moves.</source>
        <translation>Legt Marke B in die Zelle des Robugs, wenn der Eingang wahr ist, noch vor dem Schritt.</translation>
    </message>
    <message>
        <source>lay mark B</source>
        <translation>Marke B legen</translation>
    </message>
    <message>
        <source>Erase A</source>
        <translation>Löschen A</translation>
    </message>
    <message>
        <source>Clears mark A from the robug&apos;s cell when its input is true. Marking and erasing at once cancel.</source>
        <translation>Löscht Marke A aus der Zelle des Robugs, wenn der Eingang wahr ist. Legen und Löschen zugleich heben sich auf.</translation>
    </message>
    <message>
        <source>erase mark A</source>
        <translation>Marke A löschen</translation>
    </message>
    <message>
        <source>Erase B</source>
        <translation>Löschen B</translation>
    </message>
    <message>
        <source>Clears mark B from the robug&apos;s cell when its input is true. Marking and erasing at once cancel.</source>
        <translation>Löscht Marke B aus der Zelle des Robugs, wenn der Eingang wahr ist. Legen und Löschen zugleich heben sich auf.</translation>
    </message>
    <message>
        <source>erase mark B</source>
        <translation>Marke B löschen</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>Chip</translation>
    </message>
    <message>
        <source>A whole circuit in one part. It acts just as its parts would in its place, and adds no delay.</source>
        <translation>Eine ganze Schaltung in einem Bauteil. Er wirkt genau wie seine Bauteile an seiner Stelle und verzögert nichts.</translation>
    </message>
    <message>
        <source>guns</source>
        <translation>Kanonen</translation>
    </message>
    <message>
        <source>hungry</source>
        <translation>Hunger</translation>
    </message>
    <message>
        <source>mark_a</source>
        <translation>Marke A</translation>
    </message>
    <message>
        <source>mark_b</source>
        <translation>Marke B</translation>
    </message>
    <message>
        <source>lookouts</source>
        <translation>Späher</translation>
    </message>
    <message>
        <source>radio</source>
        <translation>Funk</translation>
    </message>
    <message>
        <source>Gains: {0}.</source>
        <translation>Gewinnt: {0}.</translation>
    </message>
    <message>
        <source>Loses: {0}.</source>
        <translation>Verliert: {0}.</translation>
    </message>
    <message>
        <source>The founder, {0}.</source>
        <translation>Der Gründer, {0}.</translation>
    </message>
    <message>
        <source>(Forgotten steps before this one: {0}.) {1}</source>
        <translation>(Vergessene Schritte davor: {0}.) {1}</translation>
    </message>
    <message>
        <source>silent</source>
        <translation>stumm</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>unclear</source>
        <translation>unklar</translation>
    </message>
    <message>
        <source>{0} helped</source>
        <translation>{0} nützlich</translation>
    </message>
    <message>
        <source>{0} harmed</source>
        <translation>{0} schädlich</translation>
    </message>
    <message>
        <source>{0} silent</source>
        <translation>{0} stumm</translation>
    </message>
    <message>
        <source>{0} with no clear effect</source>
        <translation>{0} ohne klare Wirkung</translation>
    </message>
    <message>
        <source>{0} not tried</source>
        <translation>{0} nicht erprobt</translation>
    </message>
    <message>
        <source>“{0}” no longer reads “{1}”.</source>
        <translation>„{0}“ liest „{1}“ nicht mehr.</translation>
    </message>
    <message>
        <source>“{0}” now reads “{1}”.</source>
        <translation>„{0}“ liest jetzt „{1}“.</translation>
    </message>
    <message>
        <source>“{0}” reads another “{1}”.</source>
        <translation>„{0}“ liest ein anderes Bauteil „{1}“.</translation>
    </message>
    <message>
        <source>“{0}” reads “{1}” instead of “{2}”.</source>
        <translation>„{0}“ liest „{1}“ statt „{2}“.</translation>
    </message>
    <message>
        <source>Gained “{0}”.</source>
        <translation>„{0}“ kam hinzu.</translation>
    </message>
    <message>
        <source>Gained “{0}” ({1}).</source>
        <translation>„{0}“ ({1}) kam hinzu.</translation>
    </message>
    <message>
        <source>Lost “{0}”.</source>
        <translation>„{0}“ ging verloren.</translation>
    </message>
    <message>
        <source>Lost “{0}” ({1}).</source>
        <translation>„{0}“ ({1}) ging verloren.</translation>
    </message>
    <message>
        <source>“{0}” changed from {1} to {2}.</source>
        <translation>„{0}“ wurde von {1} zu {2}.</translation>
    </message>
    <message>
        <source>“{0}” turned into “{1}”.</source>
        <translation>Aus „{0}“ wurde „{1}“.</translation>
    </message>
    <message>
        <source>“{0}” turned from {1} to {2}.</source>
        <translation>„{0}“ drehte sich von {1} nach {2}.</translation>
    </message>
    <message>
        <source>And {0} more.</source>
        <translation>Und {0} mehr.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Steers by food radar</source>
        <translation>Futter-Radar lenkt</translation>
    </message>
    <message>
        <source>What a food radar sees can change how it turns or moves.</source>
        <translation>Was ein Futter-Radar sieht, kann ändern, wie er dreht oder fährt.</translation>
    </message>
    <message>
        <source>The first eye: {0} steers by a food radar.</source>
        <translation>Das erste Auge: {0} lenkt per Futter-Radar.</translation>
    </message>
    <message>
        <source>steer by a food radar</source>
        <translation>per Futter-Radar lenken</translation>
    </message>
    <message>
        <source>Uses enemy radar</source>
        <translation>Feind-Radar</translation>
    </message>
    <message>
        <source>What an enemy radar sees can change what it does.</source>
        <translation>Was ein Feind-Radar sieht, kann ändern, was er tut.</translation>
    </message>
    <message>
        <source>{0} is the first to use an enemy radar.</source>
        <translation>{0} nutzt als Erster ein Feind-Radar.</translation>
    </message>
    <message>
        <source>use an enemy radar</source>
        <translation>ein Feind-Radar nutzen</translation>
    </message>
    <message>
        <source>Armed</source>
        <translation>Bewaffnet</translation>
    </message>
    <message>
        <source>It has a gun, even if that never fires.</source>
        <translation>Er hat eine Kanone, auch wenn sie nie feuert.</translation>
    </message>
    <message>
        <source>The first gun: {0} is armed.</source>
        <translation>Die erste Kanone: {0} ist bewaffnet.</translation>
    </message>
    <message>
        <source>Shoots</source>
        <translation>Schießt</translation>
    </message>
    <message>
        <source>It has a gun that can fire.</source>
        <translation>Er hat eine Kanone, die feuern kann.</translation>
    </message>
    <message>
        <source>{0} is the first that can shoot.</source>
        <translation>{0} kann als Erster schießen.</translation>
    </message>
    <message>
        <source>shoot</source>
        <translation>schießen</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>Zielt</translation>
    </message>
    <message>
        <source>What an enemy radar sees can change when it fires.</source>
        <translation>Was ein Feind-Radar sieht, kann ändern, wann er feuert.</translation>
    </message>
    <message>
        <source>{0} is the first to aim by an enemy radar.</source>
        <translation>{0} zielt als Erster per Feind-Radar.</translation>
    </message>
    <message>
        <source>aim</source>
        <translation>zielen</translation>
    </message>
    <message>
        <source>Has memory</source>
        <translation>Gedächtnis</translation>
    </message>
    <message>
        <source>What it does depends on earlier ticks.</source>
        <translation>Was er tut, hängt von früheren Ticks ab.</translation>
    </message>
    <message>
        <source>{0} is the first with a memory.</source>
        <translation>{0} hat als Erster ein Gedächtnis.</translation>
    </message>
    <message>
        <source>have a memory</source>
        <translation>ein Gedächtnis haben</translation>
    </message>
    <message>
        <source>Uses chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>A random part can change what it does.</source>
        <translation>Ein Zufallsbauteil kann ändern, was er tut.</translation>
    </message>
    <message>
        <source>{0} is the first to use chance.</source>
        <translation>{0} nutzt als Erster den Zufall.</translation>
    </message>
    <message>
        <source>use chance</source>
        <translation>den Zufall nutzen</translation>
    </message>
    <message>
        <source>Uses hunger</source>
        <translation>Nutzt Hunger</translation>
    </message>
    <message>
        <source>Being hungry can change what it does.</source>
        <translation>Hunger kann ändern, was er tut.</translation>
    </message>
    <message>
        <source>{0} is the first to act on its hunger.</source>
        <translation>{0} richtet sich als Erster nach seinem Hunger.</translation>
    </message>
    <message>
        <source>act on their hunger</source>
        <translation>sich nach ihrem Hunger richten</translation>
    </message>
    <message>
        <source>Lays marks</source>
        <translation>Legt Marken</translation>
    </message>
    <message>
        <source>It can leave a mark on the ground.</source>
        <translation>Er kann eine Marke auf dem Boden hinterlassen.</translation>
    </message>
    <message>
        <source>{0} is the first that can lay marks.</source>
        <translation>{0} kann als Erster Marken legen.</translation>
    </message>
    <message>
        <source>lay marks</source>
        <translation>Marken legen</translation>
    </message>
    <message>
        <source>Reads marks</source>
        <translation>Liest Marken</translation>
    </message>
    <message>
        <source>A mark on the ground can change what it does.</source>
        <translation>Eine Marke auf dem Boden kann ändern, was er tut.</translation>
    </message>
    <message>
        <source>{0} is the first that can read marks.</source>
        <translation>{0} kann als Erster Marken lesen.</translation>
    </message>
    <message>
        <source>read marks</source>
        <translation>Marken lesen</translation>
    </message>
    <message>
        <source>Sighted hunter</source>
        <translation>Sehender Jäger</translation>
    </message>
    <message>
        <source>It shoots, and uses an enemy radar.</source>
        <translation>Er schießt und nutzt ein Feind-Radar.</translation>
    </message>
    <message>
        <source>Sighted grazer</source>
        <translation>Sehendes Weidetier</translation>
    </message>
    <message>
        <source>It has no gun, and steers by a food radar.</source>
        <translation>Er hat keine Kanone und lenkt per Futter-Radar.</translation>
    </message>
    <message>
        <source>independent</source>
        <translation>unabhängig</translation>
    </message>
    <message>
        <source>social</source>
        <translation>sozial</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Simplified, with as many parts as before. It acts as it did, but is another species.</source>
        <translation>Vereinfacht, mit so vielen Bauteilen wie zuvor. Er verhält sich wie bisher, ist aber eine andere Art.</translation>
    </message>
    <message>
        <source>Simplified from {0} parts to {1}. It acts as it did, but is another species, and is cheaper wherever parts have a cost.</source>
        <translation>Von {0} Bauteilen auf {1} vereinfacht. Er verhält sich wie bisher, ist aber eine andere Art und billiger, wo Bauteile etwas kosten.</translation>
    </message>
    <message>
        <source>It never fired, so it is no longer armed: that changes what it can eat in some playfields.</source>
        <translation>Er hat nie gefeuert und ist daher nicht mehr bewaffnet: Das ändert auf manchen Spielfeldern, was er fressen kann.</translation>
    </message>
    <message>
        <source>Its memory is built anew, so a living robug starts again as if newborn.</source>
        <translation>Sein Gedächtnis ist neu gebaut, daher beginnt ein lebender Robug wie neugeboren.</translation>
    </message>
    <message>
        <source>It is now gates, with no diagram of states.</source>
        <translation>Er besteht jetzt aus Gattern, ohne Zustandsdiagramm.</translation>
    </message>
    <message>
        <source>Chips in which something changed are unpacked.</source>
        <translation>Chips, in denen sich etwas geändert hat, sind ausgepackt.</translation>
    </message>
    <message>
        <source>An unwired Random stays where the others would fall differently without it.</source>
        <translation>Ein unverdrahteter Zufall bleibt, wo die anderen ohne ihn anders fielen.</translation>
    </message>
    <message>
        <source>No simpler circuit was found.</source>
        <translation>Es wurde keine einfachere Schaltung gefunden.</translation>
    </message>
    <message>
        <source>state {0}</source>
        <translation>Zustand {0}</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The arrow from {0} to {1} is never taken: its condition cannot be true.</source>
        <translation>Der Pfeil von {0} nach {1} wird nie genommen: Seine Bedingung kann nicht wahr sein.</translation>
    </message>
    <message>
        <source>The arrow from {0} to {1} is never taken: an earlier one always wins.</source>
        <translation>Der Pfeil von {0} nach {1} wird nie genommen: Ein früherer gewinnt immer.</translation>
    </message>
    <message>
        <source>throw {0}</source>
        <translation>Wurf {0}</translation>
    </message>
    <message>
        <source>Arrows {0} and {1} from {2} both apply when {3}. Then {0} is taken, to {4}.</source>
        <translation>Die Pfeile {0} und {1} von {2} gelten beide bei {3}. Dann wird {0} genommen, nach {4}.</translation>
    </message>
    <message>
        <source>The arrows from {0} are too intricate to be checked.</source>
        <translation>Die Pfeile von {0} sind zu verwickelt, um sie zu prüfen.</translation>
    </message>
    <message>
        <source>{0} cannot be reached from the start.</source>
        <translation>{0} ist vom Start aus nicht erreichbar.</translation>
    </message>
    <message>
        <source>the goal {0} needs victory locations</source>
        <translation>das Ziel {0} braucht Stützpunkte</translation>
    </message>
    <message>
        <source>the goal {0} needs a challenge that has one</source>
        <translation>das Ziel {0} braucht eine Aufgabe, die es hat</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>wrap</source>
        <translation>Gegenseite</translation>
    </message>
    <message>
        <source>dies</source>
        <translation>stirbt</translation>
    </message>
    <message>
        <source>food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>captured</source>
        <translation>gefangen</translation>
    </message>
    <message>
        <source>converted</source>
        <translation>verwandelt</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>What lies beyond the edge: wall, or the opposite edge.</source>
        <translation>Was hinter dem Rand liegt: Wand oder die Gegenseite.</translation>
    </message>
    <message>
        <source>Turning takes a tick</source>
        <translation>Drehen dauert einen Tick</translation>
    </message>
    <message>
        <source>A robug whose heading changes does not move in that tick.</source>
        <translation>Ein Robug, der seine Richtung ändert, bewegt sich in diesem Tick nicht.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Geschosse</translation>
    </message>
    <message>
        <source>A robug that is hit</source>
        <translation>Ein getroffener Robug</translation>
    </message>
    <message>
        <source>None: it carries on. Dies: it is removed. Food: it turns into food. Captured: it takes the shooter&apos;s type. Converted: it becomes a clone of the shooter.</source>
        <translation>Nichts: Er macht weiter. Stirbt: Er wird entfernt. Futter: Er wird zu Futter. Gefangen: Er nimmt den Typ des Schützen an. Verwandelt: Er wird ein Klon des Schützen.</translation>
    </message>
    <message>
        <source>Missile speed</source>
        <translation>Geschosstempo</translation>
    </message>
    <message>
        <source>The cells that a missile flies in one tick.</source>
        <translation>Die Zellen, die ein Geschoss in einem Tick fliegt.</translation>
    </message>
    <message>
        <source>Missile range</source>
        <translation>Geschossreichweite</translation>
    </message>
    <message>
        <source>The cells that a missile flies in all.</source>
        <translation>Die Zellen, die ein Geschoss insgesamt fliegt.</translation>
    </message>
    <message>
        <source>Radar</source>
        <translation>Radar</translation>
    </message>
    <message>
        <source>The length of a radar&apos;s beam, in cells.</source>
        <translation>Die Länge eines Radarstrahls, in Zellen.</translation>
    </message>
    <message>
        <source>Radar sees through walls</source>
        <translation>Radar sieht durch Wände</translation>
    </message>
    <message>
        <source>Otherwise a beam ends at the first wall.</source>
        <translation>Sonst endet ein Strahl an der ersten Wand.</translation>
    </message>
    <message>
        <source>Birth and food</source>
        <translation>Geburt und Futter</translation>
    </message>
    <message>
        <source>Eating gives birth</source>
        <translation>Fressen bringt ein Kind</translation>
    </message>
    <message>
        <source>A robug that eats leaves a child in the cell behind it. Otherwise the food is only eaten.</source>
        <translation>Ein Robug, der frisst, lässt in der Zelle hinter sich ein Kind zurück. Sonst wird das Futter nur gefressen.</translation>
    </message>
    <message>
        <source>Children face at random</source>
        <translation>Kinder starten in zufälliger Richtung</translation>
    </message>
    <message>
        <source>Otherwise a child has its parent&apos;s heading.</source>
        <translation>Sonst hat ein Kind die Richtung seines Elters.</translation>
    </message>
    <message>
        <source>Population limit</source>
        <translation>Populationsgrenze</translation>
    </message>
    <message>
        <source>Nobody is born while this many robugs are alive.</source>
        <translation>Solange so viele Robugs leben, wird niemand geboren.</translation>
    </message>
    <message>
        <source>Starve after</source>
        <translation>Verhungern nach</translation>
    </message>
    <message>
        <source>The ticks that a robug lives without food. 0 is for ever.</source>
        <translation>Die Ticks, die ein Robug ohne Futter lebt. 0 heißt ewig.</translation>
    </message>
    <message>
        <source>Food growth</source>
        <translation>Futterwachstum</translation>
    </message>
    <message>
        <source>Tries in each tick to grow one food in a cell picked at random. 0.1 is one try in ten ticks.</source>
        <translation>Versuche je Tick, in einer zufälligen Zelle ein Futter wachsen zu lassen. 0,1 ist ein Versuch in zehn Ticks.</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolution</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>Mutation</translation>
    </message>
    <message>
        <source>The chance that a child&apos;s circuit differs from its parent&apos;s by one random change. 0.1 is one child in ten.</source>
        <translation>Die Chance, dass die Schaltung eines Kindes durch eine zufällige Änderung von der des Elters abweicht. 0,1 ist jedes zehnte Kind.</translation>
    </message>
    <message>
        <source>Most parts of a mutant</source>
        <translation>Max. Bauteile</translation>
    </message>
    <message>
        <source>No mutation makes a circuit grow past this.</source>
        <translation>Keine Mutation lässt eine Schaltung darüber hinaus wachsen.</translation>
    </message>
    <message>
        <source>Mutants may gain</source>
        <translation>Darf hinzukommen</translation>
    </message>
    <message>
        <source>What mutation may add, beside gates, bumpers, radars, thrusters and rotators. A mark stands for its four parts, and lookouts for the detectors of an arena.</source>
        <translation>Was eine Mutation hinzufügen darf, neben Gattern, Tastern, Radaren, Antrieben und Drehern. Eine Marke steht für ihre vier Bauteile, Späher für die Sensoren einer Arena.</translation>
    </message>
    <message>
        <source>Upkeep per part</source>
        <translation>Unterhalt je Bauteil</translation>
    </message>
    <message>
        <source>How much faster each part makes a robug starve. At 0.01, one of 100 parts starves in half the time.</source>
        <translation>Wie viel schneller jedes Bauteil einen Robug verhungern lässt. Bei 0,01 verhungert einer mit 100 Bauteilen in der halben Zeit.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Energy of one food</source>
        <translation>Energie je Futter</translation>
    </message>
    <message>
        <source>0 turns energy off. Otherwise a robug dies at 0, and has a child only by saving up.</source>
        <translation>0 schaltet die Energie ab. Sonst stirbt ein Robug bei 0 und bekommt ein Kind nur durch Sparen.</translation>
    </message>
    <message>
        <source>Energy for a child</source>
        <translation>Energie für ein Kind</translation>
    </message>
    <message>
        <source>A robug with this much splits, and its child takes half. One that you place starts with half.</source>
        <translation>Mit so viel teilt sich ein Robug, und sein Kind bekommt die Hälfte. Einer, den du setzt, beginnt mit der Hälfte.</translation>
    </message>
    <message>
        <source>Cost of living</source>
        <translation>Kosten des Lebens</translation>
    </message>
    <message>
        <source>Paid in every tick.</source>
        <translation>Fällig in jedem Tick.</translation>
    </message>
    <message>
        <source>Cost of a part</source>
        <translation>Kosten eines Bauteils</translation>
    </message>
    <message>
        <source>Paid in every tick for each part, wired or not.</source>
        <translation>Fällig in jedem Tick für jedes Bauteil, verdrahtet oder nicht.</translation>
    </message>
    <message>
        <source>Cost of a step</source>
        <translation>Kosten eines Schritts</translation>
    </message>
    <message>
        <source>Paid for each cell moved. Turning is free.</source>
        <translation>Fällig für jede zurückgelegte Zelle. Drehen ist kostenlos.</translation>
    </message>
    <message>
        <source>Cost of a shot</source>
        <translation>Kosten eines Schusses</translation>
    </message>
    <message>
        <source>Paid for each missile fired.</source>
        <translation>Fällig für jedes abgefeuerte Geschoss.</translation>
    </message>
    <message>
        <source>A killer&apos;s share</source>
        <translation>Anteil des Schützen</translation>
    </message>
    <message>
        <source>The share of a victim&apos;s energy that its killer gets.</source>
        <translation>Der Anteil an der Energie eines Opfers, den sein Schütze bekommt.</translation>
    </message>
    <message>
        <source>An armed grazer&apos;s share</source>
        <translation>Futteranteil Bewaffneter</translation>
    </message>
    <message>
        <source>The share of a food&apos;s energy that a robug with a gun gets. At 0 it must live by hunting.</source>
        <translation>Der Anteil an der Energie eines Futters, den ein Robug mit Kanone bekommt. Bei 0 muss er von der Jagd leben.</translation>
    </message>
    <message>
        <source>Marks and seasons</source>
        <translation>Marken, Jahreszeiten</translation>
    </message>
    <message>
        <source>Marks last for</source>
        <translation>Marken halten</translation>
    </message>
    <message>
        <source>The ticks for which a mark lasts after it was last laid. 0 is for ever.</source>
        <translation>Die Ticks, die eine Marke hält, nachdem sie zuletzt gelegt wurde. 0 heißt ewig.</translation>
    </message>
    <message>
        <source>Length of a year</source>
        <translation>Länge eines Jahres</translation>
    </message>
    <message>
        <source>The ticks of all four seasons together. A pasture bears only around its own season. 0 is no seasons.</source>
        <translation>Die Ticks aller vier Jahreszeiten zusammen. Eine Weide trägt nur um ihre eigene Jahreszeit. 0 heißt keine Jahreszeiten.</translation>
    </message>
    <message>
        <source>Harshness of winter</source>
        <translation>Härte des Winters</translation>
    </message>
    <message>
        <source>By how much food grows slower at midwinter than at midsummer, outside pastures. At 1 it stops.</source>
        <translation>Um wie viel Futter außerhalb von Weiden im Hochwinter langsamer wächst als im Hochsommer. Bei 1 hört es auf.</translation>
    </message>
    <message>
        <source>Predators</source>
        <translation>Räuber</translation>
    </message>
    <message>
        <source>A kill feeds the shooter</source>
        <translation>Ein Abschuss macht satt</translation>
    </message>
    <message>
        <source>A robug that kills another is no longer hungry.</source>
        <translation>Ein Robug, der einen anderen tötet, ist nicht mehr hungrig.</translation>
    </message>
    <message>
        <source>Kills for a child</source>
        <translation>Abschüsse für ein Kind</translation>
    </message>
    <message>
        <source>A shooter has a child at every so many kills, where its victim stood. 0 is never.</source>
        <translation>Nach je so vielen Abschüssen bekommt ein Schütze ein Kind, wo sein Opfer stand. 0 heißt nie.</translation>
    </message>
    <message>
        <source>Armed robugs can graze</source>
        <translation>Bewaffnete können weiden</translation>
    </message>
    <message>
        <source>Otherwise a robug with a gun only tramples food, and must live by hunting.</source>
        <translation>Sonst zertritt ein Robug mit Kanone das Futter nur und muss von der Jagd leben.</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>One step in a tick</source>
        <translation>Ein Schritt je Tick</translation>
    </message>
    <message>
        <source>A robug that pushes sideways does not also go forward or back, so nobody outruns a shot diagonally.</source>
        <translation>Ein Robug, der zur Seite schiebt, fährt nicht zugleich vor oder zurück; so entkommt niemand einem Schuss diagonal.</translation>
    </message>
    <message>
        <source>Reload time</source>
        <translation>Nachladezeit</translation>
    </message>
    <message>
        <source>The ticks after firing in which a robug cannot fire again.</source>
        <translation>Die Ticks nach einem Schuss, in denen ein Robug nicht wieder feuern kann.</translation>
    </message>
    <message>
        <source>Accuracy per cell</source>
        <translation>Genauigkeit je Zelle</translation>
    </message>
    <message>
        <source>The chance that a robug with a chassis hits is multiplied by this for each cell after the first.</source>
        <translation>Die Trefferchance eines Robugs mit Chassis wird für jede Zelle nach der ersten hiermit multipliziert.</translation>
    </message>
    <message>
        <source>Accuracy lost per extra gun</source>
        <translation>Abzug je Zusatzkanone</translation>
    </message>
    <message>
        <source>A robug with a chassis loses so much accuracy for each gun after its first, wired or not.</source>
        <translation>So viel Genauigkeit verliert ein Robug mit Chassis für jede Kanone nach der ersten, verdrahtet oder nicht.</translation>
    </message>
    <message>
        <source>Firing gives away for</source>
        <translation>Feuern verrät für</translation>
    </message>
    <message>
        <source>The ticks after firing in which terrain does not hide a robug from radar.</source>
        <translation>Die Ticks nach einem Schuss, in denen das Gelände einen Robug nicht vor Radar verbirgt.</translation>
    </message>
    <message>
        <source>Heal every</source>
        <translation>Heilen alle</translation>
    </message>
    <message>
        <source>Every robug gets one hit point back once in so many ticks. 0 is never.</source>
        <translation>Einmal in so vielen Ticks bekommt jeder Robug einen Lebenspunkt zurück. 0 heißt nie.</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Spielziele</translation>
    </message>
    <message>
        <source>The last team standing wins</source>
        <translation>Das letzte Team gewinnt</translation>
    </message>
    <message>
        <source>The game is decided when no more than one team has any robugs.</source>
        <translation>Das Spiel ist entschieden, wenn höchstens ein Team noch Robugs hat.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>At this tick the best score wins: most points, then most fame, then most hit points left. 0 is none.</source>
        <translation>Bei diesem Tick gewinnt der beste Stand: die meisten Punkte, dann der meiste Ruhm, dann die meisten Lebenspunkte. 0 heißt keines.</translation>
    </message>
    <message>
        <source>Matches add two rounds</source>
        <translation>Duelle addieren zwei Runden</translation>
    </message>
    <message>
        <source>In a match, the robugs play each side once, and the points of both rounds are added.</source>
        <translation>In einem Duell spielen die Robugs jede Seite einmal, und die Punkte beider Runden werden addiert.</translation>
    </message>
    <message>
        <source>Count the hill every</source>
        <translation>Hügel zählen alle</translation>
    </message>
    <message>
        <source>Once in so many ticks, each team&apos;s fame moves toward its share of the parts on the hill. 0 is never.</source>
        <translation>Einmal in so vielen Ticks nähert sich der Ruhm jedes Teams seinem Anteil an den Bauteilen auf dem Hügel. 0 heißt nie.</translation>
    </message>
    <message>
        <source>Fame to win</source>
        <translation>Ruhm zum Sieg</translation>
    </message>
    <message>
        <source>The first team with this much fame wins. Fame runs from 0 to 1. 0 is no such win.</source>
        <translation>Das erste Team mit so viel Ruhm gewinnt. Ruhm reicht von 0 bis 1. Bei 0 gibt es diesen Sieg nicht.</translation>
    </message>
    <message>
        <source>Supply limit</source>
        <translation>Nachschubgrenze</translation>
    </message>
    <message>
        <source>No child is born that would take its team&apos;s robugs past so many parts in all. 0 is no limit.</source>
        <translation>Kein Kind wird geboren, mit dem sein Team insgesamt mehr als so viele Bauteile hätte. 0 heißt keine Grenze.</translation>
    </message>
    <message>
        <source>The first game: nobody starves, and there is only the food that you draw.</source>
        <translation>Das ursprüngliche Spiel: Niemand verhungert, und es gibt nur das Futter, das du zeichnest.</translation>
    </message>
    <message>
        <source>Living world</source>
        <translation>Lebende Welt</translation>
    </message>
    <message>
        <source>Food grows and the hungry starve, so populations rise and fall by themselves.</source>
        <translation>Futter wächst und Hungrige verhungern, so steigen und fallen Populationen von selbst.</translation>
    </message>
    <message>
        <source>Evolving world</source>
        <translation>Welt mit Evolution</translation>
    </message>
    <message>
        <source>A living world in which one child in ten is a mutant, and every part costs a little. Missiles do no harm.</source>
        <translation>Eine lebende Welt, in der jedes zehnte Kind ein Mutant ist und jedes Bauteil ein wenig kostet. Geschosse schaden nicht.</translation>
    </message>
    <message>
        <source>Food chain</source>
        <translation>Nahrungskette</translation>
    </message>
    <message>
        <source>An evolving world with energy, in which a robug with a gun must live by hunting.</source>
        <translation>Eine Welt mit Evolution und Energie, in der ein Robug mit Kanone von der Jagd leben muss.</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Sighted grazers</source>
        <translation>Sehende Weidetiere</translation>
    </message>
    <message>
        <source>Blind shooters</source>
        <translation>Blinde Schützen</translation>
    </message>
    <message>
        <source>Sighted hunters</source>
        <translation>Sehende Jäger</translation>
    </message>
    <message>
        <source>no robug on the playfield has the design {0}, so there is nothing to score</source>
        <translation>kein Robug auf dem Spielfeld hat den Entwurf {0}, also gibt es nichts zu werten</translation>
    </message>
    <message>
        <source>Robug {0}</source>
        <translation>Robug {0}</translation>
    </message>
    <message>
        <source>{0} v {1}, seed {2}</source>
        <translation>{0} gegen {1}, Startwert {2}</translation>
    </message>
    <message>
        <source>{0} plays {1}, and {2} plays {3}.</source>
        <translation>{0} spielt {1}, und {2} spielt {3}.</translation>
    </message>
</context>
<context>
    <name>examples</name>
    <message>
        <source>Reflexes</source>
        <translation>Reflexe</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Gatter</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Gedächtnis</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>State machines</source>
        <translation>Automaten</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Teams and radio</source>
        <translation>Teams und Funk</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolution</translation>
    </message>
    <message>
        <source>Masterpieces</source>
        <translation>Meisterstücke</translation>
    </message>
    <message>
        <source>Long addition</source>
        <translation>Schriftlich addieren</translation>
    </message>
    <message>
        <source>Two numbers arrive in binary, a digit in each tick, the lowest first. Give the digits of their sum.</source>
        <translation>Zwei Zahlen kommen binär an, eine Ziffer je Tick, die niedrigste zuerst. Gib die Ziffern ihrer Summe aus.</translation>
    </message>
    <message>
        <source>Keep the carry in a Delay.</source>
        <translation>Halte den Übertrag in einem Verzögerer.</translation>
    </message>
    <message>
        <source>The digit is a XOR b XOR the carry. There is a carry when at least two of the three are true.</source>
        <translation>Die Ziffer ist a XOR b XOR Übertrag. Einen Übertrag gibt es, wenn mindestens zwei der drei wahr sind.</translation>
    </message>
    <message>
        <source>AND: both at once</source>
        <translation>AND: beides zugleich</translation>
    </message>
    <message>
        <source>The first side passage is a trap. The feast is where there is food on the left and on the right at once. Turn left only there.</source>
        <translation>Der erste Seitengang ist eine Falle. Das Festmahl ist dort, wo links und rechts zugleich Futter liegt. Biege nur dort links ab.</translation>
    </message>
    <message>
        <source>An AND gate is true only when both of its inputs are.</source>
        <translation>Ein AND-Gatter ist nur wahr, wenn beide Eingänge es sind.</translation>
    </message>
    <message>
        <source>Click the wire into Turn left, and press Delete.</source>
        <translation>Klicke auf den Draht zum Dreher links und drücke Entf.</translation>
    </message>
    <message>
        <source>Wire both radars to an AND, and the AND to Turn left.</source>
        <translation>Verbinde beide Radare mit einem AND und das AND mit dem Dreher links.</translation>
    </message>
    <message>
        <source>Feel the wall</source>
        <translation>Spür die Wand</translation>
    </message>
    <message>
        <source>This robug drives into the first wall and stays there. A Bumper is true while something is in its way. Use one to take the robug round the track.</source>
        <translation>Dieser Robug fährt gegen die erste Wand und bleibt dort. Ein Taster ist wahr, solange ihm etwas im Weg ist. Bring den Robug mit einem um die Bahn.</translation>
    </message>
    <message>
        <source>Click a part in the palette beside the board, then click the board to put it down.</source>
        <translation>Klicke auf ein Bauteil in der Palette neben der Platine und dann auf die Platine, um es abzulegen.</translation>
    </message>
    <message>
        <source>You need a Bumper and a Turn right.</source>
        <translation>Du brauchst einen Taster und einen Dreher rechts.</translation>
    </message>
    <message>
        <source>Wire the Bumper&apos;s output to the input of Turn right.</source>
        <translation>Verbinde den Ausgang des Tasters mit dem Eingang des Drehers rechts.</translation>
    </message>
    <message>
        <source>Every corner of the cave</source>
        <translation>Jeder Winkel der Höhle</translation>
    </message>
    <message>
        <source>Visit every cell of any cave, with its loops and pillars. A hand on the wall will not do, and there is no coin to toss.</source>
        <translation>Besuche jede Zelle einer beliebigen Höhle, mit ihren Rundwegen und Säulen. Eine Hand an der Wand genügt nicht, und es gibt keine Münze zum Werfen.</translation>
    </message>
    <message>
        <source>Two marks give each cell two bits: enough to name a direction.</source>
        <translation>Zwei Marken geben jeder Zelle zwei Bits: genug für eine Richtung.</translation>
    </message>
    <message>
        <source>Let each cell remember which way you left it last time, and leave by the next way round.</source>
        <translation>Lass jede Zelle sich merken, in welche Richtung du sie zuletzt verlassen hast, und nimm reihum die nächste.</translation>
    </message>
    <message>
        <source>Find the flag</source>
        <translation>Finde die Flagge</translation>
    </message>
    <message>
        <source>A Compass that faces front is true while a step forward would bring the robug nearer to the flag, and likewise for the other sides. The flag is somewhere else in each case, and one circuit must find it in all of them.</source>
        <translation>Ein Kompass, der nach vorn zeigt, ist wahr, solange ein Schritt vorwärts den Robug der Flagge näher brächte, und entsprechend für die anderen Seiten. Die Flagge ist in jedem Fall woanders, und eine Schaltung muss sie in allen finden.</translation>
    </message>
    <message>
        <source>Like a thruster, a Compass can be turned to face any side with R.</source>
        <translation>Wie ein Antrieb lässt sich ein Kompass mit R zu jeder Seite drehen.</translation>
    </message>
    <message>
        <source>Four compasses, each wired to the thruster on its own side, will do. Par has fewer parts: a robug turns first and then moves, in the same tick.</source>
        <translation>Vier Kompasse, jeder mit dem Antrieb seiner Seite verbunden, genügen. Par braucht weniger Bauteile: Ein Robug dreht erst und fährt dann, im selben Tick.</translation>
    </message>
    <message>
        <source>Count to seven</source>
        <translation>Zähle bis sieben</translation>
    </message>
    <message>
        <source>Show in binary how many pulses came before this tick. After seven it starts again.</source>
        <translation>Zeige binär, wie viele Impulse vor diesem Tick kamen. Nach sieben beginnt es von vorn.</translation>
    </message>
    <message>
        <source>The ones flip with every pulse.</source>
        <translation>Die Einer schalten bei jedem Impuls um.</translation>
    </message>
    <message>
        <source>A bit flips when there is a pulse and all the lower bits are true.</source>
        <translation>Ein Bit schaltet um, wenn ein Impuls kommt und alle niedrigeren Bits wahr sind.</translation>
    </message>
    <message>
        <source>A dotted line</source>
        <translation>Eine gepunktete Linie</translation>
    </message>
    <message>
        <source>Mark every second cell. There is no Toggle or Delay here: the ground will have to remember for you.</source>
        <translation>Markiere jede zweite Zelle. Hier gibt es weder Umschalter noch Verzögerer: Der Boden muss es sich für dich merken.</translation>
    </message>
    <message>
        <source>Mark A marks the cell in which the robug begins the tick.</source>
        <translation>„Marke A“ markiert die Zelle, in der der Robug den Tick beginnt.</translation>
    </message>
    <message>
        <source>Look at the cell behind.</source>
        <translation>Sieh dir die Zelle hinter dir an.</translation>
    </message>
    <message>
        <source>Memory: a moment ago</source>
        <translation>Gedächtnis: eben noch</translation>
    </message>
    <message>
        <source>The food on the right is a signpost: the door to the feast is on the left, one step later. By then the radar sees nothing, so let the robug remember.</source>
        <translation>Das Futter rechts ist ein Wegweiser: Die Tür zum Festmahl ist links, einen Schritt später. Dann sieht das Radar nichts mehr, also muss der Robug es sich merken.</translation>
    </message>
    <message>
        <source>A Delay gives what its input was one tick ago.</source>
        <translation>Ein Verzögerer gibt aus, was sein Eingang vor einem Tick war.</translation>
    </message>
    <message>
        <source>Wire the radar to a Delay, and the Delay to Turn left.</source>
        <translation>Verbinde das Radar mit einem Verzögerer und den Verzögerer mit dem Dreher links.</translation>
    </message>
    <message>
        <source>The third door</source>
        <translation>Die dritte Tür</translation>
    </message>
    <message>
        <source>The flag is behind the third door on the left, however far apart the doors are.</source>
        <translation>Die Flagge ist hinter der dritten Tür links, egal wie weit die Türen auseinanderliegen.</translation>
    </message>
    <message>
        <source>Count the ticks in which the left Bumper is false.</source>
        <translation>Zähle die Ticks, in denen der linke Taster falsch ist.</translation>
    </message>
    <message>
        <source>Turn when there is a door and the count is already two.</source>
        <translation>Biege ab, wenn da eine Tür ist und der Zähler schon auf zwei steht.</translation>
    </message>
    <message>
        <source>Twice as many</source>
        <translation>Doppelt so viele</translation>
    </message>
    <message>
        <source>Some cells at the start of the corridor have mark A. Leave a row of twice as many, and nothing else.</source>
        <translation>Einige Zellen am Anfang des Gangs haben Marke A. Hinterlasse eine Reihe mit doppelt so vielen und sonst nichts.</translation>
    </message>
    <message>
        <source>Use mark B for your working: to tick off the As that you have copied, and for the copies.</source>
        <translation>Nimm Marke B als Hilfsmittel: zum Abhaken der kopierten A und für die Kopien.</translation>
    </message>
    <message>
        <source>When all are ticked off, go over the row once more and make every cell a plain A.</source>
        <translation>Wenn alle abgehakt sind, geh noch einmal über die Reihe und mach jede Zelle zu einem reinen A.</translation>
    </message>
    <message>
        <source>The moment it starts</source>
        <translation>Der erste Moment</translation>
    </message>
    <message>
        <source>Each row of the table is one tick. Make the output true only in the tick in which the input turns true. No circuit without memory can pass.</source>
        <translation>Jede Zeile der Tabelle ist ein Tick. Mach den Ausgang nur in dem Tick wahr, in dem der Eingang wahr wird. Keine Schaltung ohne Gedächtnis kann bestehen.</translation>
    </message>
    <message>
        <source>Compare the input with what it was a tick ago.</source>
        <translation>Vergleiche den Eingang mit dem, was er vor einem Tick war.</translation>
    </message>
    <message>
        <source>A first evolution</source>
        <translation>Eine erste Evolution</translation>
    </message>
    <message>
        <source>Here each meal gives a child, the hungry starve, and one child in five is born with a random change to its circuit. Build a founder whose family lasts, and evolution does the rest. Afterwards, click a descendant and press Circuitry to see what it has become.</source>
        <translation>Hier bringt jede Mahlzeit ein Kind, Hungrige verhungern, und jedes fünfte Kind kommt mit einer zufälligen Änderung seiner Schaltung zur Welt. Baue einen Gründer, dessen Familie überdauert; den Rest erledigt die Evolution. Klicke danach auf einen Nachkommen und drücke „Schaltung“, um zu sehen, was aus ihm geworden ist.</translation>
    </message>
    <message>
        <source>The founder must keep moving, and must not get stuck at walls or at its own children.</source>
        <translation>Der Gründer muss in Bewegung bleiben und darf weder an Wänden noch an seinen Kindern hängen bleiben.</translation>
    </message>
    <message>
        <source>The food is away from the walls, so it needs the radar too.</source>
        <translation>Das Futter liegt abseits der Wände, also braucht er auch das Radar.</translation>
    </message>
    <message>
        <source>Wire a Bumper and the radar to an OR, and the OR to a Turn right.</source>
        <translation>Verbinde einen Taster und das Radar mit einem OR und das OR mit einem Dreher rechts.</translation>
    </message>
    <message>
        <source>A first fight</source>
        <translation>Ein erster Kampf</translation>
    </message>
    <message>
        <source>Your robug, in the middle, is surrounded by red ones that shoot at arm&apos;s length. Shoot them first, but spare your green friend: missiles hit anyone.</source>
        <translation>Dein Robug in der Mitte ist von roten umzingelt, die auf Armeslänge schießen. Schieß zuerst, aber verschone deinen grünen Freund: Geschosse treffen jeden.</translation>
    </message>
    <message>
        <source>An Enemy radar is true only when the first robug on its beam is an enemy. Wire it to the Gun.</source>
        <translation>Ein Feind-Radar ist nur wahr, wenn der erste Robug auf seinem Strahl ein Feind ist. Verbinde es mit der Kanone.</translation>
    </message>
    <message>
        <source>While it sees no enemy, the robug should look around, as it did for food.</source>
        <translation>Solange er keinen Feind sieht, sollte der Robug sich umsehen, wie zuvor nach Futter.</translation>
    </message>
    <message>
        <source>Wire the radar to the Gun and to a NOT, and the NOT to a Turn right.</source>
        <translation>Verbinde das Radar mit der Kanone und mit einem NOT, und das NOT mit einem Dreher rechts.</translation>
    </message>
    <message>
        <source>Follow the line</source>
        <translation>Folge der Linie</translation>
    </message>
    <message>
        <source>Someone has marked the way to the flag. Sense A is true when the next cell on its side has the mark.</source>
        <translation>Jemand hat den Weg zur Flagge markiert. Spürer A ist wahr, wenn die nächste Zelle auf seiner Seite die Marke hat.</translation>
    </message>
    <message>
        <source>Turn towards a mark at the side.</source>
        <translation>Drehe zu einer Marke an der Seite.</translation>
    </message>
    <message>
        <source>Paint the frame</source>
        <translation>Male den Rahmen</translation>
    </message>
    <message>
        <source>Mark every cell along the walls, and none in the middle.</source>
        <translation>Markiere jede Zelle entlang der Wände und keine in der Mitte.</translation>
    </message>
    <message>
        <source>A robug that turns right at walls soon has a wall on its left for good.</source>
        <translation>Ein Robug, der an Wänden rechts abbiegt, hat bald für immer eine Wand zu seiner Linken.</translation>
    </message>
    <message>
        <source>Run the gauntlet</source>
        <translation>Spießrutenlauf</translation>
    </message>
    <message>
        <source>The sentries fire at whatever they see, and your gun takes time to reload. Be the last one standing.</source>
        <translation>Die Wachen feuern auf alles, was sie sehen, und deine Kanone braucht Zeit zum Nachladen. Bleib als Letzter übrig.</translation>
    </message>
    <message>
        <source>A missile takes time to arrive. Never stand still in a sentry&apos;s line.</source>
        <translation>Ein Geschoss braucht Zeit, bis es ankommt. Steh nie in der Schusslinie einer Wache still.</translation>
    </message>
    <message>
        <source>Guns and radars can face sideways.</source>
        <translation>Kanonen und Radare können zur Seite zeigen.</translation>
    </message>
    <message>
        <source>The guide</source>
        <translation>Der Lotse</translation>
    </message>
    <message>
        <source>Only the upper robug has signs on its road: mark A means turn left after the next step, and mark B right. The lower one must take the same way.</source>
        <translation>Nur der obere Robug hat Zeichen auf seinem Weg: Marke A heißt, nach dem nächsten Schritt links abbiegen, Marke B rechts. Der untere muss denselben Weg nehmen.</translation>
    </message>
    <message>
        <source>Use a channel for each kind of turn, and let both robugs obey the radio.</source>
        <translation>Nimm einen Kanal je Drehrichtung und lass beide Robugs dem Funk gehorchen.</translation>
    </message>
    <message>
        <source>Halt!</source>
        <translation>Halt!</translation>
    </message>
    <message>
        <source>All three robugs have your circuit, but only one passes the food. All must stop one step after it. What one calls, the whole team hears in the next tick.</source>
        <translation>Alle drei Robugs haben deine Schaltung, aber nur einer kommt am Futter vorbei. Alle müssen einen Schritt danach anhalten. Was einer ruft, hört das ganze Team im nächsten Tick.</translation>
    </message>
    <message>
        <source>Call A on seeing the food, and walk only while you do not hear A.</source>
        <translation>Rufe A, wenn du das Futter siehst, und lauf nur, solange du A nicht hörst.</translation>
    </message>
    <message>
        <source>A call lasts one tick, unless whoever hears it calls again.</source>
        <translation>Ein Ruf dauert einen Tick, außer wer ihn hört, ruft erneut.</translation>
    </message>
    <message>
        <source>Every second one</source>
        <translation>Jeder zweite</translation>
    </message>
    <message>
        <source>Let every second pulse through. No circuit without memory can pass.</source>
        <translation>Lass jeden zweiten Impuls durch. Keine Schaltung ohne Gedächtnis kann bestehen.</translation>
    </message>
    <message>
        <source>A Toggle knows whether it has seen an odd number of pulses.</source>
        <translation>Ein Umschalter weiß, ob er eine ungerade Zahl von Impulsen gesehen hat.</translation>
    </message>
    <message>
        <source>Raise a herd</source>
        <translation>Zieh eine Herde auf</translation>
    </message>
    <message>
        <source>A robug with energy to spare splits in two. The pasture grows only so fast, so the size of the herd depends on how little each one wastes.</source>
        <translation>Ein Robug mit überschüssiger Energie teilt sich. Die Weide wächst nur begrenzt nach, also hängt die Größe der Herde davon ab, wie wenig jeder verschwendet.</translation>
    </message>
    <message>
        <source>Steps and parts both cost energy, but turning on the spot is free.</source>
        <translation>Schritte und Bauteile kosten Energie, aber Drehen auf der Stelle ist kostenlos.</translation>
    </message>
    <message>
        <source>Look around until there is food ahead, and only then walk.</source>
        <translation>Sieh dich um, bis vorn Futter liegt, und lauf erst dann.</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>Plus eins</translation>
    </message>
    <message>
        <source>The marks are a number in binary, and the robug stands on its lowest digit. Add one to it.</source>
        <translation>Die Marken sind eine Binärzahl, und der Robug steht auf ihrer niedrigsten Ziffer. Addiere eins.</translation>
    </message>
    <message>
        <source>Ones turn to noughts until the first nought, which turns to a one.</source>
        <translation>Einsen werden zu Nullen, bis zur ersten Null, die zur Eins wird.</translation>
    </message>
    <message>
        <source>After that it must stop for good.</source>
        <translation>Danach muss er für immer anhalten.</translation>
    </message>
    <message>
        <source>The last one in</source>
        <translation>Wer zuletzt kommt</translation>
    </message>
    <message>
        <source>Each robug walks to the end of its lane. The one with the longest lane, and only that one, must then step into the niche on its left.</source>
        <translation>Jeder Robug läuft bis ans Ende seiner Bahn. Der mit der längsten Bahn, und nur der, muss dann in die Nische zu seiner Linken treten.</translation>
    </message>
    <message>
        <source>Call for as long as you are walking. Silence means that all have arrived.</source>
        <translation>Rufe, solange du läufst. Stille heißt, dass alle angekommen sind.</translation>
    </message>
    <message>
        <source>The last one is the one that was still walking just before the silence.</source>
        <translation>Der Letzte ist der, der kurz vor der Stille noch lief.</translation>
    </message>
    <message>
        <source>Hold that thought</source>
        <translation>Merk dir das</translation>
    </message>
    <message>
        <source>A Delay forgets after one tick. Build a memory that turns true with set, and stays so until clear. If both come at once, clear wins. No circuit without memory can pass.</source>
        <translation>Ein Verzögerer vergisst nach einem Tick. Baue ein Gedächtnis, das mit „set“ wahr wird und es bis „clear“ bleibt. Kommen beide zugleich, gewinnt „clear“. Keine Schaltung ohne Gedächtnis kann bestehen.</translation>
    </message>
    <message>
        <source>Feed the output back round, through a Delay.</source>
        <translation>Führe den Ausgang zurück, durch einen Verzögerer.</translation>
    </message>
    <message>
        <source>It is true if it was true OR set is, AND clear is NOT.</source>
        <translation>Er ist wahr bei: (war wahr OR „set“) AND NOT „clear“.</translation>
    </message>
    <message>
        <source>Travel light</source>
        <translation>Mit leichtem Gepäck</translation>
    </message>
    <message>
        <source>This circuit would find the way, but each part burns energy in every tick, and it starves on the road. Do the same with fewer parts.</source>
        <translation>Diese Schaltung fände den Weg, aber jedes Bauteil verbraucht in jedem Tick Energie, und der Robug verhungert unterwegs. Schaffe dasselbe mit weniger Bauteilen.</translation>
    </message>
    <message>
        <source>Work out when it really turns. In Words, under the board, can help.</source>
        <translation>Finde heraus, wann er wirklich abbiegt. „In Worten“ unter der Platine kann helfen.</translation>
    </message>
    <message>
        <source>It turns right whenever it is blocked, and at no other time.</source>
        <translation>Er biegt rechts ab, wann immer er blockiert ist, und sonst nie.</translation>
    </message>
    <message>
        <source>Traffic lights</source>
        <translation>Die Ampel</translation>
    </message>
    <message>
        <source>It shows green until someone is waiting. From the next tick it shows amber once, red twice and amber once, and then green again. Press States, above the board, and draw this instead of wiring it.</source>
        <translation>Sie zeigt Grün (green), bis jemand wartet. Ab dem nächsten Tick zeigt sie einmal Gelb (amber), zweimal Rot (red), einmal Gelb und dann wieder Grün. Drücke „Zustände“ über der Platine und zeichne das, statt es zu verdrahten.</translation>
    </message>
    <message>
        <source>Double-click to add a state, and type the outputs that are true in it. Drag from its rim for an arrow.</source>
        <translation>Doppelklicke für einen neuen Zustand und tippe die Ausgänge ein, die darin wahr sind. Ziehe von seinem Rand für einen Pfeil.</translation>
    </message>
    <message>
        <source>It takes five states. Only the arrow that leaves green has a condition.</source>
        <translation>Es braucht fünf Zustände. Nur der Pfeil, der Grün verlässt, hat eine Bedingung.</translation>
    </message>
    <message>
        <source>The combination</source>
        <translation>Die Kombination</translation>
    </message>
    <message>
        <source>Open in the tick in which the last four inputs have been 1, 0, 1, 1. One try may overlap the next.</source>
        <translation>Öffne in dem Tick, in dem die letzten vier Eingaben 1, 0, 1, 1 waren. Ein Versuch darf den nächsten überlappen.</translation>
    </message>
    <message>
        <source>Give it a state for each part of the code that it has seen so far.</source>
        <translation>Gib ihm einen Zustand für jedes Stück des Codes, das er bisher gesehen hat.</translation>
    </message>
    <message>
        <source>After a wrong digit, ask how much of the code the latest digits still make.</source>
        <translation>Frag nach einer falschen Ziffer, wie viel vom Code die letzten Ziffern noch ergeben.</translation>
    </message>
    <message>
        <source>One hand on the wall</source>
        <translation>Eine Hand an der Wand</translation>
    </message>
    <message>
        <source>Find the flag in any maze. A person would keep one hand on the wall all the way.</source>
        <translation>Finde die Flagge in jedem Irrgarten. Ein Mensch hielte den ganzen Weg eine Hand an der Wand.</translation>
    </message>
    <message>
        <source>A robug turns first and then moves, in the same tick.</source>
        <translation>Ein Robug dreht erst und fährt dann, im selben Tick.</translation>
    </message>
    <message>
        <source>Turn left whenever the left is open. Otherwise turn right if the way ahead is blocked.</source>
        <translation>Biege links ab, wann immer links frei ist. Sonst biege rechts ab, wenn der Weg vorn blockiert ist.</translation>
    </message>
    <message>
        <source>The middle of the road</source>
        <translation>Die goldene Mitte</translation>
    </message>
    <message>
        <source>Stop in the very middle of a corridor of any length.</source>
        <translation>Halte genau in der Mitte eines beliebig langen Gangs.</translation>
    </message>
    <message>
        <source>No counter is long enough for every corridor. Work inward from both ends.</source>
        <translation>Kein Zähler ist lang genug für jeden Gang. Arbeite dich von beiden Enden nach innen.</translation>
    </message>
    <message>
        <source>Mark the last free cell, turn round, and go to the other end of what is left.</source>
        <translation>Markiere die letzte freie Zelle, kehr um und geh ans andere Ende des Rests.</translation>
    </message>
    <message>
        <source>Make it move</source>
        <translation>Bring ihn in Fahrt</translation>
    </message>
    <message>
        <source>A robug does nothing until a true signal reaches one of its effectors. Wire the Always on part to the Thruster: drag from the pin on the right of one to the pin on the left of the other. Then press Try It.</source>
        <translation>Ein Robug tut nichts, bis ein wahres Signal einen seiner Aktoren erreicht. Verbinde das Bauteil „Immer an“ mit dem Antrieb: Ziehe vom Pin rechts am einen zum Pin links am anderen. Drücke dann „Testen“.</translation>
    </message>
    <message>
        <source>A wire runs from an output, on the right of a part, to an input, on the left of another.</source>
        <translation>Ein Draht läuft von einem Ausgang, rechts an einem Bauteil, zu einem Eingang, links an einem anderen.</translation>
    </message>
    <message>
        <source>Press on the output of Always on, drag to the input of the Thruster, and let go. Then press Try It.</source>
        <translation>Drücke auf den Ausgang von „Immer an“, ziehe zum Eingang des Antriebs und lass los. Drücke dann „Testen“.</translation>
    </message>
    <message>
        <source>The lawn mower</source>
        <translation>Der Rasenmäher</translation>
    </message>
    <message>
        <source>Mow every cell of the lawn, whatever its size.</source>
        <translation>Mähe jede Zelle des Rasens, egal wie groß er ist.</translation>
    </message>
    <message>
        <source>Go up and down in stripes: one state for each way.</source>
        <translation>Fahr in Streifen auf und ab: ein Zustand je Richtung.</translation>
    </message>
    <message>
        <source>It need not turn. Push forward in one state and back in the other, and step to the right at each wall.</source>
        <translation>Er muss sich nicht drehen. Schiebe im einen Zustand vor, im anderen zurück, und mach an jeder Wand einen Schritt nach rechts.</translation>
    </message>
    <message>
        <source>One gate for all</source>
        <translation>Ein Gatter für alle</translation>
    </message>
    <message>
        <source>A NAND is false only when both of its inputs are true, and every other gate can be made of it. Make an OR.</source>
        <translation>Ein NAND ist nur falsch, wenn beide Eingänge wahr sind, und jedes andere Gatter lässt sich daraus bauen. Baue ein OR.</translation>
    </message>
    <message>
        <source>A NAND with the same wire on both inputs is a NOT.</source>
        <translation>Ein NAND mit demselben Draht an beiden Eingängen ist ein NOT.</translation>
    </message>
    <message>
        <source>Turn both inputs round, and NAND the results.</source>
        <translation>Kehre beide Eingänge um und führe die Ergebnisse in ein NAND.</translation>
    </message>
    <message>
        <source>The negative</source>
        <translation>Das Negativ</translation>
    </message>
    <message>
        <source>Mark each bare cell, and erase each marked one.</source>
        <translation>Markiere jede leere Zelle und lösche jede markierte.</translation>
    </message>
    <message>
        <source>On mark A tells which it is. Take care at the far end, where the robug stays in one cell.</source>
        <translation>„Auf Marke A“ sagt, welche es ist. Gib am anderen Ende acht, wo der Robug in einer Zelle bleibt.</translation>
    </message>
    <message>
        <source>Remember having felt the wall, and then do no more.</source>
        <translation>Merk dir, dass du die Wand gespürt hast, und tu dann nichts mehr.</translation>
    </message>
    <message>
        <source>NOT: look around</source>
        <translation>NOT: Sieh dich um</translation>
    </message>
    <message>
        <source>This robug drives when it sees food ahead, and otherwise just sits. Make it turn on the spot while it does not see food.</source>
        <translation>Dieser Robug fährt, wenn er vorn Futter sieht, und sitzt sonst nur da. Lass ihn auf der Stelle drehen, solange er kein Futter sieht.</translation>
    </message>
    <message>
        <source>A NOT gate is true when its input is false.</source>
        <translation>Ein NOT-Gatter ist wahr, wenn sein Eingang falsch ist.</translation>
    </message>
    <message>
        <source>One output can feed many inputs, so the radar can keep its wire to the Thruster.</source>
        <translation>Ein Ausgang kann viele Eingänge speisen, das Radar kann seinen Draht zum Antrieb also behalten.</translation>
    </message>
    <message>
        <source>Wire the radar to a NOT, and the NOT to Turn right.</source>
        <translation>Verbinde das Radar mit einem NOT und das NOT mit dem Dreher rechts.</translation>
    </message>
    <message>
        <source>One shot each</source>
        <translation>Ein Schuss für jeden</translation>
    </message>
    <message>
        <source>Each shot costs so much energy that a fifth would be your last, and the missiles are slow. Waste none.</source>
        <translation>Jeder Schuss kostet so viel Energie, dass ein fünfter dein letzter wäre, und die Geschosse sind langsam. Verschwende keinen.</translation>
    </message>
    <message>
        <source>Fire in the tick in which an enemy comes into sight, and then wait until it is gone.</source>
        <translation>Feuere in dem Tick, in dem ein Feind in Sicht kommt, und warte dann, bis er fort ist.</translation>
    </message>
    <message>
        <source>You built that on the bench: The moment it starts.</source>
        <translation>Das hast du auf dem Prüfstand gebaut, in „Der erste Moment“. Der Chip heißt „The moment it starts“.</translation>
    </message>
    <message>
        <source>OR: either will do</source>
        <translation>OR: eines genügt</translation>
    </message>
    <message>
        <source>This robug follows the walls and misses the food. An input takes only one wire, yet there are two reasons to turn right: a wall ahead, or food on the right.</source>
        <translation>Dieser Robug folgt den Wänden und verpasst das Futter. Ein Eingang nimmt nur einen Draht, doch es gibt zwei Gründe, rechts abzubiegen: eine Wand vorn oder Futter rechts.</translation>
    </message>
    <message>
        <source>An OR gate is true when at least one of its inputs is.</source>
        <translation>Ein OR-Gatter ist wahr, wenn mindestens ein Eingang es ist.</translation>
    </message>
    <message>
        <source>Wire the Bumper and the radar to an OR, and the OR to Turn right.</source>
        <translation>Verbinde den Taster und das Radar mit einem OR und das OR mit dem Dreher rechts.</translation>
    </message>
    <message>
        <source>See with radar</source>
        <translation>Sehen mit Radar</translation>
    </message>
    <message>
        <source>A Food radar is true while there is food in a straight line from it. This one looks to the robug&apos;s left. Make the robug turn towards what it sees.</source>
        <translation>Ein Futter-Radar ist wahr, solange in gerader Linie vor ihm Futter liegt. Dieses blickt vom Robug aus nach links. Lass den Robug zu dem drehen, was er sieht.</translation>
    </message>
    <message>
        <source>Press Try It and watch the radar light up as the robug passes the food.</source>
        <translation>Drücke „Testen“ und sieh das Radar aufleuchten, wenn der Robug am Futter vorbeikommt.</translation>
    </message>
    <message>
        <source>Add a Turn left, and wire the radar to it.</source>
        <translation>Füge einen Dreher links hinzu und verbinde das Radar damit.</translation>
    </message>
    <message>
        <source>Make it last</source>
        <translation>Teil es dir ein</translation>
    </message>
    <message>
        <source>This is all the food there will be, and a robug that goes too long without any starves. Eat no sooner than you must.</source>
        <translation>Mehr Futter wird es nicht geben, und ein Robug, der zu lange keines bekommt, verhungert. Friss nicht früher als nötig.</translation>
    </message>
    <message>
        <source>Hungry is true once half of that time has passed.</source>
        <translation>„Hungrig“ ist wahr, sobald die Hälfte dieser Zeit um ist.</translation>
    </message>
    <message>
        <source>Return fire</source>
        <translation>Erwidere das Feuer</translation>
    </message>
    <message>
        <source>A sniper fires from beyond the reach of any radar. Incoming is true while a missile flies at you from its side. Fire back along the line, and get out of it.</source>
        <translation>Ein Scharfschütze feuert von jenseits jeder Radarreichweite. Ein Warner ist wahr, solange von seiner Seite ein Geschoss auf dich zufliegt. Feuere entlang der Linie zurück und verlasse sie.</translation>
    </message>
    <message>
        <source>Missiles pass one another, so firing alone will not save you.</source>
        <translation>Geschosse fliegen aneinander vorbei, Feuern allein rettet dich also nicht.</translation>
    </message>
    <message>
        <source>Turn until the missile is ahead. Then fire and step aside in the same tick.</source>
        <translation>Drehe, bis das Geschoss vorn ist. Dann feuere und weiche im selben Tick aus.</translation>
    </message>
    <message>
        <source>From anywhere</source>
        <translation>Von überall</translation>
    </message>
    <message>
        <source>The same lawn, but now the robug may start anywhere and face any way.</source>
        <translation>Derselbe Rasen, aber jetzt kann der Robug überall und in jeder Richtung beginnen.</translation>
    </message>
    <message>
        <source>First find a corner, and then mow as before.</source>
        <translation>Finde erst eine Ecke und mähe dann wie zuvor.</translation>
    </message>
    <message>
        <source>Or mow to one side until there is a wall there, and then mow back across everything.</source>
        <translation>Oder mähe zu einer Seite, bis dort eine Wand ist, und dann über alles zurück.</translation>
    </message>
    <message>
        <source>The selector</source>
        <translation>Die Weiche</translation>
    </message>
    <message>
        <source>Pass on a while pick is false, and b while it is true.</source>
        <translation>Gib a weiter, solange „pick“ falsch ist, und b, solange es wahr ist.</translation>
    </message>
    <message>
        <source>An AND lets a signal through while its other input is true.</source>
        <translation>Ein AND lässt ein Signal durch, solange sein anderer Eingang wahr ist.</translation>
    </message>
    <message>
        <source>Let each input through an AND of its own, and join the two with an OR.</source>
        <translation>Führe jeden Eingang durch ein eigenes AND und vereine beide mit einem OR.</translation>
    </message>
    <message>
        <source>The settlers</source>
        <translation>Die Siedler</translation>
    </message>
    <message>
        <source>Rivals hold this pasture already, and their children mutate as yours do. Send in a founder whose line outgrows them.</source>
        <translation>Rivalen halten diese Weide schon, und ihre Kinder mutieren wie deine. Schick einen Gründer, dessen Linie sie überflügelt.</translation>
    </message>
    <message>
        <source>The rivals are blind. Food goes to whoever gets there first.</source>
        <translation>Die Rivalen sind blind. Das Futter bekommt, wer zuerst da ist.</translation>
    </message>
    <message>
        <source>Each part makes a robug starve sooner, so every radar has to earn its keep.</source>
        <translation>Jedes Bauteil lässt einen Robug früher verhungern, also muss sich jedes Radar lohnen.</translation>
    </message>
    <message>
        <source>A step aside</source>
        <translation>Ein Schritt zur Seite</translation>
    </message>
    <message>
        <source>This robug cannot turn, but a thruster can push to any side. Take it down the stairs, and keep it out of the pits.</source>
        <translation>Dieser Robug kann sich nicht drehen, aber ein Antrieb kann zu jeder Seite schieben. Bring ihn die Treppe hinunter und halte ihn aus den Gruben heraus.</translation>
    </message>
    <message>
        <source>Select a Thruster on the board and press R. The little robug on it shows which way it pushes.</source>
        <translation>Wähle einen Antrieb auf der Platine aus und drücke R. Der kleine Robug darauf zeigt, wohin er schiebt.</translation>
    </message>
    <message>
        <source>Push to the right only while a Bumper feels the wall ahead.</source>
        <translation>Schiebe nur nach rechts, solange ein Taster vorn die Wand spürt.</translation>
    </message>
    <message>
        <source>The signpost</source>
        <translation>Der Wegweiser</translation>
    </message>
    <message>
        <source>The food beside the road shows which way to go at the end of it. There is no time to try both ways.</source>
        <translation>Das Futter am Weg zeigt, wohin es an seinem Ende geht. Es bleibt keine Zeit, beide Richtungen zu probieren.</translation>
    </message>
    <message>
        <source>One bit will do: has there been food on the left?</source>
        <translation>Ein Bit genügt: Lag links Futter?</translation>
    </message>
    <message>
        <source>At the wall, turn left if that bit is true, and otherwise right.</source>
        <translation>Biege an der Wand links ab, wenn dieses Bit wahr ist, sonst rechts.</translation>
    </message>
    <message>
        <source>Sorted</source>
        <translation>Sortiert</translation>
    </message>
    <message>
        <source>Every cell has mark A or mark B. Leave as many of each, but with all the As first.</source>
        <translation>Jede Zelle hat Marke A oder Marke B. Hinterlasse von jeder gleich viele wie zuvor, aber alle A zuerst.</translation>
    </message>
    <message>
        <source>Wherever a B stands just before an A, swap the two.</source>
        <translation>Wo ein B direkt vor einem A steht, vertausche die beiden.</translation>
    </message>
    <message>
        <source>Go back to the start, and do it all again.</source>
        <translation>Geh zurück zum Anfang und mach alles noch einmal.</translation>
    </message>
    <message>
        <source>Four square</source>
        <translation>Im Quadrat</translation>
    </message>
    <message>
        <source>There is nothing to feel or see out here. Walk the square by counting. No circuit without memory can pass.</source>
        <translation>Hier draußen gibt es nichts zu spüren oder zu sehen. Laufe das Quadrat durch Zählen ab. Keine Schaltung ohne Gedächtnis kann bestehen.</translation>
    </message>
    <message>
        <source>Two Toggles, one feeding the other, count to four.</source>
        <translation>Zwei Umschalter, von denen einer den anderen speist, zählen bis vier.</translation>
    </message>
    <message>
        <source>Turn right in the tick in which both are true.</source>
        <translation>Biege in dem Tick rechts ab, in dem beide wahr sind.</translation>
    </message>
    <message>
        <source>Five steps</source>
        <translation>Fünf Schritte</translation>
    </message>
    <message>
        <source>Take five steps, and then stand still for good. No circuit without memory can pass.</source>
        <translation>Mach fünf Schritte und bleib dann für immer stehen. Keine Schaltung ohne Gedächtnis kann bestehen.</translation>
    </message>
    <message>
        <source>Count the steps with three Toggles.</source>
        <translation>Zähle die Schritte mit drei Umschaltern.</translation>
    </message>
    <message>
        <source>Five is 101 in binary. Let that stop both the Thruster and the count.</source>
        <translation>Fünf ist binär 101. Lass das den Antrieb und das Zählen stoppen.</translation>
    </message>
    <message>
        <source>Built to be copied badly</source>
        <translation>Gebaut für Kopierfehler</translation>
    </message>
    <message>
        <source>Here every child is a mutant. A founder does well only if most changes to its circuit do no harm.</source>
        <translation>Hier ist jedes Kind ein Mutant. Ein Gründer hat nur Erfolg, wenn die meisten Änderungen seiner Schaltung nicht schaden.</translation>
    </message>
    <message>
        <source>Each mutation changes one thing. In a tiny circuit, everything matters.</source>
        <translation>Jede Mutation ändert eine Sache. In einer winzigen Schaltung ist alles wichtig.</translation>
    </message>
    <message>
        <source>Spare parts, and second copies of vital ones, take the blows.</source>
        <translation>Überzählige Bauteile und zweite Exemplare der lebenswichtigen fangen die Schläge ab.</translation>
    </message>
    <message>
        <source>Save your legs</source>
        <translation>Schone die Beine</translation>
    </message>
    <message>
        <source>Living costs energy, and each step costs much more. Food sprouts now and then. Stay alive.</source>
        <translation>Leben kostet Energie, und jeder Schritt kostet viel mehr. Ab und zu sprießt Futter. Bleib am Leben.</translation>
    </message>
    <message>
        <source>Pacing up and down costs more than it finds. Move only for food that you can see.</source>
        <translation>Auf und ab zu laufen kostet mehr, als es einbringt. Beweg dich nur für Futter, das du siehst.</translation>
    </message>
    <message>
        <source>If there is food both ahead and behind, choose one.</source>
        <translation>Liegt vorn und hinten Futter, wähle eines.</translation>
    </message>
    <message>
        <source>Memory: take turns</source>
        <translation>Gedächtnis: abwechselnd</translation>
    </message>
    <message>
        <source>On these stairs the robug must turn right, then left, then right again. The gates that choose a side are ready, but nothing tells them whose turn it is.</source>
        <translation>Auf dieser Treppe muss der Robug rechts abbiegen, dann links, dann wieder rechts. Die Gatter, die eine Seite wählen, sind fertig, aber nichts sagt ihnen, welche dran ist.</translation>
    </message>
    <message>
        <source>A Toggle remembers one bit, and flips it after each tick in which its input is true.</source>
        <translation>Ein Umschalter merkt sich ein Bit und kehrt es nach jedem Tick um, in dem sein Eingang wahr ist.</translation>
    </message>
    <message>
        <source>It should flip at each wall, so wire the Bumper to a Toggle.</source>
        <translation>Er soll an jeder Wand umschalten, also verbinde den Taster mit einem Umschalter.</translation>
    </message>
    <message>
        <source>Wire the Toggle to the two free inputs: that of the NOT and that of the AND.</source>
        <translation>Verbinde den Umschalter mit den zwei freien Eingängen: dem des NOT und dem des AND.</translation>
    </message>
    <message>
        <source>First things first</source>
        <translation>Das Wichtigste zuerst</translation>
    </message>
    <message>
        <source>The radars here reach one cell. Follow the trail across its gaps. Where it crosses itself, keep straight on: food ahead matters more than food at the side.</source>
        <translation>Die Radare reichen hier eine Zelle weit. Folge der Spur über ihre Lücken. Wo sie sich kreuzt, fahr geradeaus: Futter vorn zählt mehr als Futter an der Seite.</translation>
    </message>
    <message>
        <source>Turn towards food at the side only if there is NOT also food ahead.</source>
        <translation>Drehe nur zum Futter an der Seite, wenn NICHT auch vorn Futter liegt.</translation>
    </message>
    <message>
        <source>One, but not both</source>
        <translation>Eines, aber nicht beide</translation>
    </message>
    <message>
        <source>This level is on the bench: no playfield, only pins. Make the output true when exactly one input is. What you build on the bench becomes a chip for later levels.</source>
        <translation>Dieses Level spielt auf dem Prüfstand: kein Spielfeld, nur Pins. Mach den Ausgang wahr, wenn genau ein Eingang es ist. Was du auf dem Prüfstand baust, wird ein Chip für spätere Level.</translation>
    </message>
    <message>
        <source>It must be true when a OR b is, unless a AND b are.</source>
        <translation>Er muss wahr sein, wenn a OR b es ist, außer wenn a AND b es ist.</translation>
    </message>
    <message>
        <source>Feed the OR, and the NOT of the AND, into a second AND.</source>
        <translation>Führe das OR und das NOT des AND in ein zweites AND.</translation>
    </message>
    <message>
        <source>A posture to put between a brain and its effectors. While muddle is true, a coin decides in each tick whether left and right change places, and whether it does the opposite of what it meant to about firing.</source>
        <translation>Eine Haltung, die zwischen ein Gehirn und seine Aktoren kommt. Solange „muddle“ wahr ist, entscheidet in jedem Tick eine Münze, ob links und rechts die Plätze tauschen und ob er beim Feuern das Gegenteil des Gewollten tut.</translation>
    </message>
    <message>
        <source>Counts the ticks in which its input is true, from 0 to 7 and round again. The outputs 1, 2 and 4 add up to the count so far. Carry is true along with every eighth, so it can drive another counter.</source>
        <translation>Zählt die Ticks, in denen sein Eingang wahr ist, von 0 bis 7 und wieder von vorn. Die Ausgänge 1, 2 und 4 ergeben zusammen den Stand. „Carry“ ist bei jedem achten wahr und kann so einen weiteren Zähler treiben.</translation>
    </message>
    <message>
        <source>Notices change. Rise is true for the one tick in which the input becomes true, and fall for the one in which it becomes false. Put it before a toggle to flip that once for each bump.</source>
        <translation>Bemerkt Wechsel. „Rise“ ist in dem einen Tick wahr, in dem der Eingang wahr wird, und „fall“ in dem, in dem er falsch wird. Setze ihn vor einen Umschalter, damit der je Stoß einmal umschaltet.</translation>
    </message>
    <message>
        <source>A posture to put between a brain and its effectors. It passes the orders on until scare is true. Then the robug turns tail, a quarter left in each of two ticks, and for four ticks it runs and holds its fire.</source>
        <translation>Eine Haltung, die zwischen ein Gehirn und seine Aktoren kommt. Sie reicht die Befehle weiter, bis „scare“ wahr ist. Dann macht der Robug kehrt, in zwei Ticks je ein Viertel nach links, und rennt vier Ticks lang, ohne zu feuern.</translation>
    </message>
    <message>
        <source>Remembers one bit. Set makes q true and reset makes it false, in the same tick; with neither, q stays as it was. It starts false, and reset wins if both are true.</source>
        <translation>Merkt sich ein Bit. „Set“ macht q wahr und „reset“ falsch, im selben Tick; ohne beide bleibt q, wie es war. Anfangs ist es falsch, und sind beide wahr, gewinnt „reset“.</translation>
    </message>
    <message>
        <source>A switch between two signals. It passes a while select is false, and b while select is true.</source>
        <translation>Ein Schalter zwischen zwei Signalen. Er gibt a weiter, solange „select“ falsch ist, und b, solange „select“ wahr ist.</translation>
    </message>
    <message>
        <source>True by chance in one tick out of eight: whenever three coins all fall heads. Each copy has coins of its own.</source>
        <translation>Zufällig wahr in einem von acht Ticks: immer wenn drei Münzen alle Kopf zeigen. Jede Kopie hat eigene Münzen.</translation>
    </message>
    <message>
        <source>Stretches a moment. Busy is true for four ticks, beginning with the one in which start is true, and done is true for the one tick after those. Starting it again while it is busy begins the four anew.</source>
        <translation>Dehnt einen Moment. „Busy“ ist vier Ticks lang wahr, ab dem, in dem „start“ wahr ist, und „done“ in dem einen Tick danach. Ein neuer Start währenddessen beginnt die vier von vorn.</translation>
    </message>
    <message>
        <source>Ant trails</source>
        <translation>Ameisenstraßen</translation>
    </message>
    <message>
        <source>Every ant leaves a scent that fades, and turns into any scent that it meets. Nobody plans a road, but busy ones stay fresh and lonely ones fade, so roads appear. Draw one with mark A, or wall one off.</source>
        <translation>Jede Ameise hinterlässt einen Duft, der verfliegt, und biegt in jeden Duft ein, den sie trifft. Niemand plant eine Straße, aber belebte bleiben frisch und einsame verblassen, und so entstehen Straßen. Zeichne eine mit Marke A oder sperre eine mit einer Wand.</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Every robug for itself: independents see an enemy in everyone, even their own kind, and a hit kills. Food brings reinforcements, but children turn on their parents.</source>
        <translation>Jeder Robug für sich: Unabhängige sehen in jedem einen Feind, selbst in ihresgleichen, und ein Treffer tötet. Futter bringt Verstärkung, aber Kinder wenden sich gegen ihre Eltern.</translation>
    </message>
    <message>
        <source>Big country</source>
        <translation>Weites Land</translation>
    </message>
    <message>
        <source>A few dozen robugs land in a wide, fertile country, and within a few hundred ticks there are tens of thousands. Zoom out to watch the herds spread and meet, and in to follow one.</source>
        <translation>Ein paar Dutzend Robugs landen in einem weiten, fruchtbaren Land, und nach wenigen hundert Ticks sind es Zehntausende. Zoome hinaus, um die Herden wandern und sich treffen zu sehen, und hinein, um einer zu folgen.</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Protected Turrets guard the four gates of a castle full of food, and no missile can harm them. Raiders multiply outside and are shot at the gates. Can you design one that gets past?</source>
        <translation>Geschützte Turrets bewachen die vier Tore einer Burg voller Futter, und kein Geschoss kann ihnen schaden. Plünderer vermehren sich draußen und werden an den Toren abgeschossen. Kannst du einen entwerfen, der durchkommt?</translation>
    </message>
    <message>
        <source>Conquest</source>
        <translation>Eroberung</translation>
    </message>
    <message>
        <source>Red attacks a village that blue holds. Each flag pays the team that last entered it, in every tick, and the most points after 400 ticks win. Infantry, machine guns, tanks and artillery each have their own chassis, and an Officer on each side calls halts and barrages by radio. In a match, each robug attacks once and defends once.</source>
        <translation>Rot greift ein Dorf an, das Blau hält. Jede Flagge bringt dem Team, das sie zuletzt betrat, in jedem Tick Punkte, und die meisten Punkte nach 400 Ticks gewinnen. Infanterie, Maschinengewehre, Panzer und Artillerie haben je ein eigenes Chassis, und ein Officer auf jeder Seite befiehlt per Funk Halt und Sperrfeuer. In einem Duell greift jeder Robug einmal an und verteidigt einmal.</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Feuerwerk</translation>
    </message>
    <message>
        <source>Nobody gets hurt here, and the edges wrap: what leaves on one side comes back on the other. Lighthouses fill the sky while Bouncers drift through it.</source>
        <translation>Hier wird niemand verletzt, und die Ränder sind verbunden: Was auf einer Seite hinausgeht, kommt auf der anderen zurück. Lighthouses füllen den Himmel, während Bouncers hindurchtreiben.</translation>
    </message>
    <message>
        <source>Four armies</source>
        <translation>Vier Armeen</translation>
    </message>
    <message>
        <source>A hit captures a robug for the shooter&apos;s team. Each team has a protected turret in its fort, which can never be captured and wins recruits back, so no army is ever quite beaten.</source>
        <translation>Ein Treffer fängt einen Robug für das Team des Schützen. Jedes Team hat in seinem Fort einen geschützten Turm, der nie gefangen wird und Rekruten zurückgewinnt; so ist keine Armee je ganz geschlagen.</translation>
    </message>
    <message>
        <source>King of the Hill</source>
        <translation>König des Hügels</translation>
    </message>
    <message>
        <source>Four teams race for the hill. A team&apos;s fame moves toward its share of the parts up there, ever faster, and the first to 0.5 wins. Food brings reinforcements while the supply lasts, and whoever steps into a team&apos;s tribute zone, like the four purple strays, joins that team. Watch the leaderboard.</source>
        <translation>Vier Teams stürmen zum Hügel. Der Ruhm eines Teams nähert sich immer schneller seinem Anteil an den Bauteilen dort oben, und wer zuerst 0,5 hat, gewinnt. Futter bringt Verstärkung, solange der Nachschub reicht, und wer die Tributzone eines Teams betritt, wie die vier violetten Streuner, tritt diesem Team bei. Beobachte den Reiter „Stand“.</translation>
    </message>
    <message>
        <source>Lab: the cost of complexity</source>
        <translation>Labor: Kosten der Komplexität</translation>
    </message>
    <message>
        <source>Red robugs are small and blind. Blue ones see food, but have over three times the parts, and with upkeep each part makes a robug starve sooner. How much upkeep can an eye pay for: 0, 0.1, 0.2 or 0.3? Guess, and then start the Experiment (X), which is set up to follow blue&apos;s share on 20 seeds for each.</source>
        <translation>Rote Robugs sind klein und blind. Blaue sehen Futter, haben aber über dreimal so viele Bauteile, und mit Unterhalt lässt jedes Bauteil einen Robug früher verhungern. Wie viel Unterhalt kann ein Auge bezahlen: 0; 0,1; 0,2 oder 0,3? Rate, und starte dann das Experiment (X), das den Anteil von Blau mit je 20 Startwerten verfolgt.</translation>
    </message>
    <message>
        <source>Lab: drift</source>
        <translation>Labor: Drift</translation>
    </message>
    <message>
        <source>Red and blue robugs have the very same circuit, so neither is better. One in four starts red. In how many runs in a hundred will red take over? Does a larger population, with more food growth, change how often that happens, or only how long it takes? Guess, and then start the Experiment (X), which is set up with 100 seeds for each.</source>
        <translation>Rote und blaue Robugs haben genau dieselbe Schaltung, keiner ist also besser. Jeder vierte beginnt rot. In wie vielen von hundert Läufen setzt sich Rot durch? Ändert eine größere Population, mit mehr Futterwachstum, wie oft das geschieht, oder nur, wie lange es dauert? Rate, und starte dann das Experiment (X), das mit je 100 Startwerten eingerichtet ist.</translation>
    </message>
    <message>
        <source>Lab: mutation rate</source>
        <translation>Labor: Mutationsrate</translation>
    </message>
    <message>
        <source>These robugs are blind, and only a mutation can give them eyes. But a mutation can also break what works. Which chance of mutation gives the most robugs that steer by a food radar after 3,000 ticks: 0, 0.01, 0.1 or 1? Guess, and then start the Experiment (X), which is set up to try each on 20 seeds.</source>
        <translation>Diese Robugs sind blind, und nur eine Mutation kann ihnen Augen geben. Aber eine Mutation kann auch zerstören, was funktioniert. Welche Mutationschance ergibt nach 3.000 Ticks die meisten Robugs, die per Futter-Radar lenken: 0; 0,01; 0,1 oder 1? Rate, und starte dann das Experiment (X), das jede mit 20 Startwerten erprobt.</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>This maze has loops, so a hand on the wall never finds the food in its middle. Theseus unrolls a thread of mark A, and where he is stuck he winds it back and leaves mark B. When he arrives, the thread shows the way.</source>
        <translation>Dieser Irrgarten hat Rundwege, daher findet eine Hand an der Wand nie das Futter in seiner Mitte. Theseus rollt einen Faden aus Marke A ab, und wo er feststeckt, wickelt er ihn auf und hinterlässt Marke B. Wenn er ankommt, zeigt der Faden den Weg.</translation>
    </message>
    <message>
        <source>Langton&apos;s ant</source>
        <translation>Langtons Ameise</translation>
    </message>
    <message>
        <source>Eight parts and one rule: on clear ground turn right and mark it, on a mark turn left and erase it. Run it fast. For 10,000 ticks it makes a mess, and then, for no reason that the circuit shows, a road.</source>
        <translation>Acht Bauteile und eine Regel: Auf freiem Boden rechts abbiegen und markieren, auf einer Marke links abbiegen und löschen. Lass sie schnell laufen. 10.000 Ticks lang macht sie ein Durcheinander und dann, ohne dass die Schaltung einen Grund zeigt, eine Straße.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Irrgarten</translation>
    </message>
    <message>
        <source>Maze followers keep one hand on the wall and so find every crumb, in every dead end. Drop in a Wall dodger or a Wanderer and see how it compares.</source>
        <translation>Maze followers halten eine Hand an der Wand und finden so jeden Krümel in jeder Sackgasse. Setze einen Wall dodger oder einen Wanderer hinein und vergleiche.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Food grows, robugs that eat have young, and the hungry starve. Green Rabbits dodge, blue Crabs scuttle, white Wasps sting anything, and yellow Wanderers are protected but blind to food. Watch them rise and fall, then open one up and improve it.</source>
        <translation>Futter wächst, Robugs, die fressen, bekommen Junge, und Hungrige verhungern. Grüne Rabbits weichen aus, blaue Crabs krabbeln, weiße Wasps stechen alles, und gelbe Wanderer sind geschützt, aber blind für Futter. Sieh sie kommen und gehen, öffne dann einen und verbessere ihn.</translation>
    </message>
    <message>
        <source>A million</source>
        <translation>Eine Million</translation>
    </message>
    <message>
        <source>Four teams of a quarter of a million robugs each begin as a quilt. A hit wins a robug over, and nobody fires with an enemy at its back, so the patches melt into countries and the countries into continents. Run it flat out, then zoom in on a border.</source>
        <translation>Vier Teams mit je einer Viertelmillion Robugs beginnen als Flickenteppich. Ein Treffer gewinnt einen Robug, und niemand feuert mit einem Feind im Rücken; so verschmelzen die Flicken zu Ländern und die Länder zu Kontinenten. Lass es mit Vollgas laufen und zoome dann an eine Grenze.</translation>
    </message>
    <message>
        <source>Origin of hunters</source>
        <translation>Ursprung der Jäger</translation>
    </message>
    <message>
        <source>Every robug here starts blind and unarmed, and one child in ten is a mutant. First some grow eyes for food. Then some give up grazing and hunt the others, and the two shape each other from then on. Run it flat out and read the story under the charts. Then select a red hunter and press J to see the mutations that made it.</source>
        <translation>Jeder Robug hier beginnt blind und unbewaffnet, und jedes zehnte Kind ist ein Mutant. Erst wachsen einigen Augen für Futter. Dann geben einige das Weiden auf und jagen die anderen, und fortan formen beide einander. Lass es mit Vollgas laufen und lies die Chronik unter den Diagrammen. Wähle dann einen roten Jäger aus und drücke J, um die Mutationen zu sehen, die ihn hervorbrachten.</translation>
    </message>
    <message>
        <source>Outbreak</source>
        <translation>Ausbruch</translation>
    </message>
    <message>
        <source>A hit converts a robug into a copy of the shooter. One red Hunter is loose in a peaceful town: how long until everyone is a Hunter?</source>
        <translation>Ein Treffer verwandelt einen Robug in eine Kopie des Schützen. Ein roter Hunter läuft in einer friedlichen Stadt frei herum: Wie lange, bis alle Hunter sind?</translation>
    </message>
    <message>
        <source>Predator and prey</source>
        <translation>Räuber und Beute</translation>
    </message>
    <message>
        <source>Green Foragers graze. Red Hunters cannot: they live on what they shoot, and have a child at every fourth kill. Watch the chart: the prey boom, the hunters follow, the prey crash and the hunters starve, over and over.</source>
        <translation>Grüne Foragers weiden. Rote Hunters können das nicht: Sie leben von dem, was sie schießen, und bekommen bei jedem vierten Abschuss ein Kind. Beobachte das Diagramm: Die Beute nimmt zu, die Jäger folgen, die Beute bricht ein und die Jäger verhungern, immer wieder.</translation>
    </message>
    <message>
        <source>Primordial soup</source>
        <translation>Ursuppe</translation>
    </message>
    <message>
        <source>Every robug here starts as a Wanderer, blind to food, but one child in eight is a mutant, and every part costs energy. Run it flat out: within a few thousand ticks they have grown eyes. The Descent tab shows the mutations that did it.</source>
        <translation>Jeder Robug hier beginnt als Wanderer, blind für Futter, aber jedes achte Kind ist ein Mutant, und jedes Bauteil kostet Energie. Lass es mit Vollgas laufen: Nach wenigen tausend Ticks sind ihnen Augen gewachsen. Der Reiter „Herkunft“ zeigt die Mutationen, die das bewirkten.</translation>
    </message>
    <message>
        <source>Proving ground</source>
        <translation>Übungsplatz</translation>
    </message>
    <message>
        <source>The arena of the ladder: eight against eight, scattered among woods and huts, with missiles slow enough to dodge. Each gun after the first spoils a robug&apos;s aim, and a design of over 87 parts fields fewer robugs. Here red is Dumb and blue is Animal. To try a robug of your own, open it and choose Challenge the Ladder.</source>
        <translation>Die Arena der Leiter: acht gegen acht, verstreut zwischen Wäldern und Hütten, mit Geschossen, die langsam genug zum Ausweichen sind. Jede Kanone nach der ersten verschlechtert das Zielen, und ein Entwurf mit über 87 Bauteilen stellt weniger Robugs auf. Hier ist Rot Dumb und Blau Animal. Um einen eigenen Robug zu erproben, öffne ihn und wähle „Die Leiter herausfordern“.</translation>
    </message>
    <message>
        <source>Seasons</source>
        <translation>Jahreszeiten</translation>
    </message>
    <message>
        <source>Each of the four pastures bears only around its own season, and the herd goes round with the year. Nothing in a circuit knows the calendar: they just turn towards food. Switch on Trails, or shorten the year until they cannot keep up.</source>
        <translation>Jede der vier Weiden trägt nur um ihre eigene Jahreszeit, und die Herde zieht mit dem Jahr im Kreis. Nichts in einer Schaltung kennt den Kalender: Sie drehen nur zum Futter. Schalte „Spuren“ ein oder verkürze das Jahr, bis sie nicht mehr mitkommen.</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Scharmützel</translation>
    </message>
    <message>
        <source>Eight against eight among woods and huts. The last team standing wins, or the healthier after 600 ticks. Here red is Dumb and blue is Animal.</source>
        <translation>Acht gegen acht zwischen Wäldern und Hütten. Das letzte Team gewinnt, oder nach 600 Ticks das gesündere. Hier ist Rot Dumb und Blau Animal.</translation>
    </message>
    <message>
        <source>Turmites</source>
        <translation>Turmiten</translation>
    </message>
    <message>
        <source>Four cousins of Langton&apos;s ant. Each reads the mark under it, changes it, turns and steps, and three remember one bit. Run them fast, then swap two wires in one and see what it draws.</source>
        <translation>Vier Vettern von Langtons Ameise. Jeder liest die Marke unter sich, ändert sie, dreht und macht einen Schritt, und drei merken sich ein Bit. Lass sie schnell laufen, vertausche dann in einem zwei Drähte und sieh, was er zeichnet.</translation>
    </message>
    <message>
        <source>Zoo</source>
        <translation>Zoo</translation>
    </message>
    <message>
        <source>Twelve pens, each with a different kind of robug going about its business. Pick one and open its circuit to watch it think.</source>
        <translation>Zwölf Gehege, in jedem geht eine andere Sorte Robug ihren Geschäften nach. Wähle einen und öffne seine Schaltung, um ihm beim Denken zuzusehen.</translation>
    </message>
    <message>
        <source>The second rung. Like Dumb, but it turns on whoever hurts it, and bears a grudge: for a while after, it watches its flanks and goes for the enemy there.</source>
        <translation>Die zweite Sprosse. Wie Dumb, aber er wendet sich gegen jeden, der ihn verletzt, und ist nachtragend: Eine Weile danach achtet er auf seine Flanken und geht dort auf den Feind los.</translation>
    </message>
    <message>
        <source>Glides diagonally and bounces off walls like a billiard ball, without ever turning. Each of its two latches holds the direction along one axis.</source>
        <translation>Gleitet diagonal und prallt wie eine Billardkugel von Wänden ab, ohne sich je zu drehen. Jedes seiner zwei Flipflops hält die Richtung entlang einer Achse.</translation>
    </message>
    <message>
        <source>The top rung, bred to beat Veteran. It turns on an enemy at its side. In Words tells the rest.</source>
        <translation>Die oberste Sprosse, gezüchtet, um Veteran zu schlagen. Er wendet sich gegen einen Feind an seiner Seite. „In Worten“ sagt den Rest.</translation>
    </message>
    <message>
        <source>Follows its compass to the hill, steps round what blocks it, and turns on any enemy that it sees.</source>
        <translation>Folgt seinem Kompass zum Hügel, umgeht Hindernisse und wendet sich gegen jeden Feind, den er sieht.</translation>
    </message>
    <message>
        <source>Three toggles count its steps in binary. It turns right on every eighth, so it walks a square without sensing a thing. Add a fourth toggle to double the square.</source>
        <translation>Drei Umschalter zählen seine Schritte binär. Bei jedem achten biegt er rechts ab und läuft so ein Quadrat, ohne etwas wahrzunehmen. Ein vierter Umschalter verdoppelt das Quadrat.</translation>
    </message>
    <message>
        <source>Sits still until it sees an enemy, then backs straight away until the enemy is out of sight. Each radar drives the thruster that faces the other way.</source>
        <translation>Sitzt still, bis er einen Feind sieht, und weicht dann geradewegs zurück, bis der außer Sicht ist. Jedes Radar steuert den Antrieb der Gegenseite.</translation>
    </message>
    <message>
        <source>Never turns. It scuttles from side to side between walls, and darts forward or back when it passes food. A toggle remembers which way it is scuttling.</source>
        <translation>Dreht sich nie. Er krabbelt zwischen Wänden hin und her und schießt vor oder zurück, wenn er an Futter vorbeikommt. Ein Umschalter merkt sich, wohin er krabbelt.</translation>
    </message>
    <message>
        <source>The fifth rung, bred from reflexes alone. It turns on an enemy at its side. In Words tells the rest.</source>
        <translation>Die fünfte Sprosse, nur aus Reflexen gezüchtet. Er wendet sich gegen einen Feind an seiner Seite. „In Worten“ sagt den Rest.</translation>
    </message>
    <message>
        <source>The first rung of the ladder. It wanders, and fires at whatever enemy is in front of it.</source>
        <translation>Die erste Sprosse der Leiter. Er streift umher und feuert auf jeden Feind vor sich.</translation>
    </message>
    <message>
        <source>Steers towards food. Food straight ahead comes first, then food on the left, then on the right: the gates are a list of priorities.</source>
        <translation>Lenkt zum Futter. Futter geradeaus kommt zuerst, dann links, dann rechts: Die Gatter sind eine Rangfolge.</translation>
    </message>
    <message>
        <source>Turns towards enemies, chases them and fires when one is straight ahead. It steers with the same gates as the Forager, but has no eyes for food.</source>
        <translation>Dreht zu Feinden, jagt sie und feuert, wenn einer geradeaus ist. Er lenkt mit denselben Gattern wie der Forager, hat aber keine Augen für Futter.</translation>
    </message>
    <message>
        <source>Bred for the hill. It follows its compass, steps round what blocks it, takes food that lies ahead, and has a gun on every side.</source>
        <translation>Für den Hügel gezüchtet. Er folgt seinem Kompass, umgeht Hindernisse, nimmt Futter mit, das vorn liegt, und hat an jeder Seite eine Kanone.</translation>
    </message>
    <message>
        <source>Shuttles between two walls without ever turning. Two NOR gates that feed each other remember which end it touched last: one bit of memory, made of gates alone.</source>
        <translation>Pendelt zwischen zwei Wänden, ohne sich je zu drehen. Zwei NOR-Gatter, die einander speisen, merken sich, welches Ende er zuletzt berührte: ein Bit Gedächtnis, nur aus Gattern.</translation>
    </message>
    <message>
        <source>Spins on the spot and fires on every tick, which sends missiles out in all four directions.</source>
        <translation>Dreht sich auf der Stelle und feuert in jedem Tick, sodass Geschosse in alle vier Richtungen fliegen.</translation>
    </message>
    <message>
        <source>Keeps its right hand on the wall, which takes it through every corridor of a maze without loops. In a dead end two rotators add up to turn it round.</source>
        <translation>Hält die rechte Hand an der Wand und kommt so durch jeden Gang eines Irrgartens ohne Rundwege. In einer Sackgasse addieren sich zwei Dreher zur Kehrtwende.</translation>
    </message>
    <message>
        <source>Mows a field row by row, there and back. A delay repeats each turn one tick later to make a U-turn, and a toggle makes the next U-turn go the other way.</source>
        <translation>Mäht ein Feld Reihe für Reihe, hin und zurück. Ein Verzögerer wiederholt jede Drehung einen Tick später zur Kehre, und ein Umschalter lenkt die nächste Kehre andersherum.</translation>
    </message>
    <message>
        <source>It follows its compass to the hill or the next flag, and has no gun.</source>
        <translation>Er folgt seinem Kompass zum Hügel oder zur nächsten Flagge und hat keine Kanone.</translation>
    </message>
    <message>
        <source>A Forager that hops sideways, out of the line of fire, when an enemy is in front of it or behind it.</source>
        <translation>Ein Forager, der seitwärts aus der Schusslinie hüpft, wenn ein Feind vor oder hinter ihm ist.</translation>
    </message>
    <message>
        <source>The top rung. Like Smart, but a missile that misses angers it too. It steps out of the lane when one is coming, when its gun is empty and when it is badly hurt, and steps back only once it is loaded and well.</source>
        <translation>Die oberste Sprosse. Wie Smart, aber auch ein Fehlschuss macht ihn wütend. Er verlässt die Bahn, wenn ein Geschoss kommt, seine Kanone leer oder er schwer verletzt ist, und kehrt erst geladen und gesund zurück.</translation>
    </message>
    <message>
        <source>Built with chips: double-click one to look inside. When it bumps into something, a timer backs it away for four ticks, and then it turns right. Now and then it turns left on a whim.</source>
        <translation>Aus Chips gebaut: Doppelklicke auf einen, um hineinzusehen. Stößt er an, setzt ihn ein Zeitgeber vier Ticks lang zurück, dann biegt er rechts ab. Ab und zu biegt er aus einer Laune links ab.</translation>
    </message>
    <message>
        <source>Drawn as states. It wanders until it sees food, runs to that, and backs away firing from any enemy. Place it, and choose Colour By State.</source>
        <translation>Als Zustände gezeichnet. Er streift umher, bis er Futter sieht, läuft dorthin und weicht feuernd vor jedem Feind zurück. Setze ihn und wähle „Färben nach“, „Zustand“.</translation>
    </message>
    <message>
        <source>Fires a burst of exactly three shots when an enemy steps into view, then holds its fire. One delay spots the moment of change, and two more echo it.</source>
        <translation>Feuert genau drei Schüsse, wenn ein Feind in Sicht kommt, und hält dann still. Ein Verzögerer erkennt den Moment des Wechsels, und zwei weitere wiederholen ihn.</translation>
    </message>
    <message>
        <source>A Forager with a nasty surprise: it shoots at any enemy that comes up behind it.</source>
        <translation>Ein Forager mit einer bösen Überraschung: Er schießt auf jeden Feind, der von hinten kommt.</translation>
    </message>
    <message>
        <source>The third rung. Like Animal, but it joins friends that it sees, and waits in cover, the longer with one in sight. From there it turns on enemies that pass its flanks, who face another way and can hardly see it, so the first shots are free.</source>
        <translation>Die dritte Sprosse. Wie Animal, aber er schließt sich Freunden an, die er sieht, und wartet in Deckung, länger mit einem in Sicht. Von dort wendet er sich gegen Feinde, die an seinen Flanken vorbeiziehen; sie blicken woandershin und sehen ihn kaum, also sind die ersten Schüsse gratis.</translation>
    </message>
    <message>
        <source>Marches on the objective, and stays in cover while the officer calls a halt on channel A. Its weapon is short, so it holds its fire until the enemy is next to it.</source>
        <translation>Marschiert aufs Ziel zu und bleibt in Deckung, solange der Offizier auf Kanal A Halt ruft. Seine Waffe reicht nicht weit, daher feuert er erst, wenn der Feind neben ihm ist.</translation>
    </message>
    <message>
        <source>The sixth rung, bred to beat Duellist. It turns on an enemy at its side. In Words tells the rest.</source>
        <translation>Die sechste Sprosse, gezüchtet, um Duellist zu schlagen. Er wendet sich gegen einen Feind an seiner Seite. „In Worten“ sagt den Rest.</translation>
    </message>
    <message>
        <source>A NOT gate wired to itself is a clock: on, off, on, off. It drives the motor, so this robug walks at half speed, turning left at walls.</source>
        <translation>Ein NOT-Gatter, mit sich selbst verbunden, ist ein Taktgeber: an, aus, an, aus. Es steuert den Motor, also läuft dieser Robug mit halbem Tempo und biegt an Wänden links ab.</translation>
    </message>
    <message>
        <source>Never moves, watches all four ways and fires at any enemy it sees. It needs no gates at all.</source>
        <translation>Bewegt sich nie, blickt in alle vier Richtungen und feuert auf jeden Feind, den er sieht. Er braucht gar keine Gatter.</translation>
    </message>
    <message>
        <source>The seventh rung, bred to beat Stalker. It turns on an enemy at its side. In Words tells the rest.</source>
        <translation>Die siebte Sprosse, gezüchtet, um Stalker zu schlagen. Er wendet sich gegen einen Feind an seiner Seite. „In Worten“ sagt den Rest.</translation>
    </message>
    <message>
        <source>The simplest robug that does anything: it walks straight ahead until something is in the way. Give it a bumper and a rotator and you have the Wall dodger.</source>
        <translation>Der einfachste Robug, der überhaupt etwas tut: Er läuft geradeaus, bis etwas im Weg ist. Gib ihm einen Taster und einen Dreher, und du hast den Wall dodger.</translation>
    </message>
    <message>
        <source>Goes straight and turns right at anything it bumps into.</source>
        <translation>Läuft geradeaus und biegt an allem, woran er stößt, rechts ab.</translation>
    </message>
    <message>
        <source>Roams everywhere by chance. Two coins decide when it turns, one tick in four or whenever it is blocked, and a third picks the side.</source>
        <translation>Streift zufällig überall umher. Zwei Münzen entscheiden, wann er abbiegt, in einem von vier Ticks oder wenn er blockiert ist, und eine dritte wählt die Seite.</translation>
    </message>
    <message>
        <source>It makes for the hill or the next flag, picks up food on the way for reinforcements, and has a gun on every side.</source>
        <translation>Er zieht zum Hügel oder zur nächsten Flagge, nimmt unterwegs Futter für Verstärkung mit und hat an jeder Seite eine Kanone.</translation>
    </message>
    <message>
        <source>A Forager with a sting: it gathers food and shoots any enemy that gets in its way.</source>
        <translation>Ein Forager mit Stachel: Er sammelt Futter und schießt auf jeden Feind, der ihm in den Weg kommt.</translation>
    </message>
    <message>
        <source>Marks every cell. Where the scent does not go on ahead, it turns to one at its side. It turns at rocks, and of two that meet head on, one turns back.</source>
        <translation>Markiert jede Zelle. Wo der Duft vorn nicht weitergeht, dreht sie zu einem an der Seite. An Felsen biegt sie ab, und von zweien, die frontal aufeinandertreffen, kehrt eine um.</translation>
    </message>
    <message>
        <source>Drives at the objective and fires at any enemy ahead. It stops only to refill its gun.</source>
        <translation>Fährt aufs Ziel zu und feuert auf jeden Feind vor sich. Er hält nur, um Munition aufzufüllen.</translation>
    </message>
    <message>
        <source>Its gun reaches twice as far as it sees, so it also fires blind when the officer calls on channel B, unless a friend is in the way.</source>
        <translation>Seine Kanone reicht doppelt so weit, wie er sieht; daher feuert er auch blind, wenn der Offizier auf Kanal B ruft, außer ein Freund ist im Weg.</translation>
    </message>
    <message>
        <source>Unarmed, it follows its troops and keeps watch. When it sees an enemy on any side it stops and calls a halt on channel A; when one is ahead, it calls for fire on channel B.</source>
        <translation>Unbewaffnet folgt er seiner Truppe und hält Ausschau. Sieht er auf irgendeiner Seite einen Feind, bleibt er stehen und ruft auf Kanal A Halt; ist einer vorn, fordert er auf Kanal B Feuer an.</translation>
    </message>
    <message>
        <source>Takes the first open, unmarked way: ahead, left, right. With none, he strikes out his cell and follows his thread back. He stops at the food.</source>
        <translation>Nimmt den ersten freien, unmarkierten Weg: vorn, links, rechts. Gibt es keinen, streicht er seine Zelle und folgt seinem Faden zurück. Am Futter hält er an.</translation>
    </message>
    <message>
        <source>Christopher Langton&apos;s ant of 1986. The ground is all the memory that it has.</source>
        <translation>Christopher Langtons Ameise von 1986. Der Boden ist ihr ganzes Gedächtnis.</translation>
    </message>
    <message>
        <source>Roams, and now and then fires at an enemy ahead, unless there is one behind it too.</source>
        <translation>Streift umher und feuert ab und zu auf einen Feind vor sich, außer hinter ihm ist auch einer.</translation>
    </message>
    <message>
        <source>Blind to food, and unarmed. It turns right when it is blocked, and on one tick in four.</source>
        <translation>Blind für Futter und unbewaffnet. Er biegt rechts ab, wenn er blockiert ist, und in einem von vier Ticks.</translation>
    </message>
    <message>
        <source>Turns towards food, as the Forager does. With none in sight it roams, turning right on one tick in eight.</source>
        <translation>Dreht zum Futter wie der Forager. Ist keines in Sicht, streift er umher und biegt in einem von acht Ticks rechts ab.</translation>
    </message>
    <message>
        <source>Counts its visits to a cell in two marks, and turns left, left, right, right. Its picture keeps coming back to symmetry.</source>
        <translation>Zählt seine Besuche einer Zelle mit zwei Marken und dreht links, links, rechts, rechts. Sein Bild wird immer wieder symmetrisch.</translation>
    </message>
    <message>
        <source>Scribbles inside a square frame, which it pushes outward.</source>
        <translation>Kritzelt in einem quadratischen Rahmen, den er nach außen schiebt.</translation>
    </message>
    <message>
        <source>Fills ever larger squares in a spiral, like the chambers of a shell.</source>
        <translation>Füllt spiralförmig immer größere Quadrate, wie die Kammern eines Schneckenhauses.</translation>
    </message>
    <message>
        <source>Walks round and round its own cloth, adding a thread each time.</source>
        <translation>Läuft immer wieder um sein eigenes Tuch und fügt jedes Mal einen Faden hinzu.</translation>
    </message>
</context>
<context>
    <name>robugs::ArenaBar</name>
    <message>
        <source>&amp;Arena Tools</source>
        <translation>Are&amp;na-Werkzeuge</translation>
    </message>
    <message>
        <source>Shows the tools for terrain, objectives, chassis and symmetry.</source>
        <translation>Zeigt die Werkzeuge für Gelände, Spielziele, Chassis und Symmetrie.</translation>
    </message>
    <message>
        <source>Are&amp;na</source>
        <translation>Ar&amp;ena</translation>
    </message>
    <message>
        <source>Arena tools</source>
        <translation>Arena-Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Chassis…</source>
        <translation>&amp;Chassis…</translation>
    </message>
    <message>
        <source>Gives designs hit points, armour, weapons and a pace.</source>
        <translation>Gibt Entwürfen Lebenspunkte, Panzerung, Waffen und ein Marschtempo.</translation>
    </message>
    <message>
        <source>%1: move cost %2, defence %3, cover %4%.</source>
        <translation>%1: Bewegungskosten %2, Abwehr %3, Deckung %4 %.</translation>
    </message>
    <message>
        <source>&amp;Hill</source>
        <translation>&amp;Hügel</translation>
    </message>
    <message>
        <source>The hill: teams on it gain fame, if it is counted. See Objectives in the options.</source>
        <translation>Der Hügel: Teams darauf gewinnen Ruhm, wenn er gezählt wird. Siehe „Spielziele“ in den Optionen.</translation>
    </message>
    <message>
        <source>A robug that enters this zone joins that team.</source>
        <translation>Ein Robug, der diese Zone betritt, tritt dem Team bei.</translation>
    </message>
    <message>
        <source>&amp;Tribute Zone</source>
        <translation>&amp;Tributzone</translation>
    </message>
    <message>
        <source>A tribute zone hands each robug that enters it to a team.</source>
        <translation>Eine Tributzone übergibt jeden Robug, der sie betritt, einem Team.</translation>
    </message>
    <message>
        <source>What the locations that you click are worth to their holder, in every tick.</source>
        <translation>Was die Stützpunkte, die du anklickst, ihrem Besitzer in jedem Tick einbringen.</translation>
    </message>
    <message>
        <source>Points of a location</source>
        <translation>Punkte eines Stützpunkts</translation>
    </message>
    <message>
        <source>This map is not square, so drawing is 4-fold. Resize it for 8-fold.</source>
        <translation>Diese Karte ist nicht quadratisch, daher wird 4-fach gezeichnet. Ändere für 8-fach ihre Größe.</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>Draws only where you point.</source>
        <translation>Zeichnet nur, wohin du zeigst.</translation>
    </message>
    <message>
        <source>Mirror &amp;Left and Right</source>
        <translation>&amp;Links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Draws in both the left and the right half.</source>
        <translation>Zeichnet in der linken und der rechten Hälfte.</translation>
    </message>
    <message>
        <source>Mirror &amp;Top and Bottom</source>
        <translation>&amp;Oben und unten spiegeln</translation>
    </message>
    <message>
        <source>Draws in both the top and the bottom half.</source>
        <translation>Zeichnet in der oberen und der unteren Hälfte.</translation>
    </message>
    <message>
        <source>&amp;Half Turn</source>
        <translation>&amp;Halbe Drehung</translation>
    </message>
    <message>
        <source>Draws again on the far side of the centre.</source>
        <translation>Zeichnet noch einmal jenseits der Mitte.</translation>
    </message>
    <message>
        <source>&amp;4-Fold</source>
        <translation>&amp;4-fach</translation>
    </message>
    <message>
        <source>Mirrors both ways, into all four quarters.</source>
        <translation>Spiegelt in beide Richtungen, in alle vier Viertel.</translation>
    </message>
    <message>
        <source>&amp;8-Fold</source>
        <translation>&amp;8-fach</translation>
    </message>
    <message>
        <source>Mirrors in the diagonals too. On a map that is not square it is 4-fold.</source>
        <translation>Spiegelt auch an den Diagonalen. Auf einer nicht quadratischen Karte ist es 4-fach.</translation>
    </message>
    <message>
        <source>&amp;Symmetry</source>
        <translation>&amp;Symmetrie</translation>
    </message>
    <message>
        <source>Repeats all that you draw or place in other parts of the map, to make it fair.</source>
        <translation>Wiederholt alles, was du zeichnest oder setzt, in anderen Teilen der Karte, damit sie fair ist.</translation>
    </message>
</context>
<context>
    <name>robugs::BenchPanel</name>
    <message>
        <source>&amp;Run</source>
        <translation>Sta&amp;rt</translation>
    </message>
    <message>
        <source>Run or pause the bench.</source>
        <translation>Startet den Prüfstand oder hält ihn an.</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Schritt</translation>
    </message>
    <message>
        <source>Make one tick on the bench.</source>
        <translation>Macht einen Tick auf dem Prüfstand.</translation>
    </message>
    <message>
        <source>Rese&amp;t</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Go back to tick 0 and clear the memory.</source>
        <translation>Geht zu Tick 0 zurück und löscht das Gedächtnis.</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Turn detectors and input pins on and off. Clicking one on the board does the same.</source>
        <translation>Schaltet Sensoren und Eingangs-Pins an und aus. Ein Klick auf der Platine tut dasselbe.</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Prüfstand</translation>
    </message>
    <message>
        <source>Copy Diagram</source>
        <translation>Diagramm kopieren</translation>
    </message>
    <message>
        <source>Put the timing diagram on the clipboard, as a picture.</source>
        <translation>Kopiert das Zeitdiagramm als Bild in die Zwischenablage.</translation>
    </message>
    <message>
        <source>Export Diagram</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>Save the timing diagram as PNG or SVG.</source>
        <translation>Speichert das Zeitdiagramm als PNG oder SVG.</translation>
    </message>
    <message>
        <source>Detectors, memory, effectors and selected gates show here, tick by tick.</source>
        <translation>Hier erscheinen Sensoren, Gedächtnis, Aktoren und ausgewählte Gatter, Tick für Tick.</translation>
    </message>
    <message>
        <source>Timing diagram of the bench</source>
        <translation>Zeitdiagramm des Prüfstands</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Tick %L1</source>
        <translation>Tick %L1</translation>
    </message>
    <message>
        <source>Add a detector or an input pin first</source>
        <translation>Füge erst einen Sensor oder Eingangs-Pin hinzu</translation>
    </message>
</context>
<context>
    <name>robugs::BoardActions</name>
    <message>
        <source>Circuit tools</source>
        <translation>Schaltungswerkzeuge</translation>
    </message>
    <message>
        <source>&amp;Circuit</source>
        <translation>&amp;Schaltung</translation>
    </message>
    <message>
        <source>P&amp;ointer</source>
        <translation>&amp;Zeiger</translation>
    </message>
    <message>
        <source>Select, move and wire parts.</source>
        <translation>Bauteile auswählen, verschieben und verdrahten.</translation>
    </message>
    <message>
        <source>&amp;Soldering Iron</source>
        <translation>Lö&amp;tkolben</translation>
    </message>
    <message>
        <source>Click an output and an input to join them.</source>
        <translation>Klicke auf einen Ausgang und einen Eingang, um sie zu verbinden.</translation>
    </message>
    <message>
        <source>&amp;Add Part…</source>
        <translation>&amp;Bauteil hinzufügen…</translation>
    </message>
    <message>
        <source>Add a part by typing its name.</source>
        <translation>Tippe den Namen eines Bauteils, um es hinzuzufügen.</translation>
    </message>
    <message>
        <source>Add Not&amp;e…</source>
        <translation>N&amp;otiz hinzufügen…</translation>
    </message>
    <message>
        <source>Write a note on the board.</source>
        <translation>Schreibt eine Notiz auf die Platine.</translation>
    </message>
    <message>
        <source>Add &amp;Frame…</source>
        <translation>&amp;Rahmen hinzufügen…</translation>
    </message>
    <message>
        <source>Put a titled frame round the selected parts.</source>
        <translation>Legt einen Rahmen mit Titel um die ausgewählten Bauteile.</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>Turn the held or selected parts a quarter.</source>
        <translation>Dreht die gehaltenen oder ausgewählten Bauteile um ein Viertel.</translation>
    </message>
    <message>
        <source>&amp;Label…</source>
        <translation>Bes&amp;chriften…</translation>
    </message>
    <message>
        <source>Write a label under the selected part, or edit the selected note.</source>
        <translation>Beschriftet das ausgewählte Bauteil oder bearbeitet die ausgewählte Notiz.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Remove the selected parts, notes or wire.</source>
        <translation>Entfernt die ausgewählten Bauteile, Notizen oder den Draht.</translation>
    </message>
    <message>
        <source>&amp;Tidy Layout</source>
        <translation>&amp;Aufräumen</translation>
    </message>
    <message>
        <source>Arrange all parts from left to right.</source>
        <translation>Ordnet alle Bauteile von links nach rechts an.</translation>
    </message>
    <message>
        <source>Tidy Layout</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Tidying…</source>
        <translation>Wird aufgeräumt…</translation>
    </message>
    <message>
        <source>Show &amp;Whole Circuit</source>
        <translation>&amp;Ganze Schaltung zeigen</translation>
    </message>
    <message>
        <source>Zoom so that every part is in view.</source>
        <translation>Zoomt so, dass jedes Bauteil zu sehen ist.</translation>
    </message>
    <message>
        <source>Tra&amp;ce Selection</source>
        <translation>Aus&amp;wahl verfolgen</translation>
    </message>
    <message>
        <source>Dim all that neither feeds the selection nor is fed by it.</source>
        <translation>Dunkelt alles ab, was die Auswahl weder speist noch von ihr gespeist wird.</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Find parts or states by name, label or kind.</source>
        <translation>Findet Bauteile oder Zustände nach Name, Beschriftung oder Sorte.</translation>
    </message>
    <message>
        <source>&amp;Name and About…</source>
        <translation>&amp;Name und Beschreibung…</translation>
    </message>
    <message>
        <source>Name this robug, or the open chip, and say what it does.</source>
        <translation>Benenne diesen Robug oder den offenen Chip und sag, was er tut.</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Setzen</translation>
    </message>
    <message>
        <source>Pick up a copy of this robug to drop on a playfield.</source>
        <translation>Nimmt eine Kopie dieses Robugs auf, um sie auf ein Spielfeld zu setzen.</translation>
    </message>
</context>
<context>
    <name>robugs::BoardFocus</name>
    <message>
        <source>Enter goes to its pins, Tab to the next; arrows move it.</source>
        <translation>Enter geht zu den Pins, Tab zum nächsten; Pfeiltasten verschieben.</translation>
    </message>
    <message>
        <source>Enter edits it; arrows move it.</source>
        <translation>Enter bearbeitet; Pfeiltasten verschieben.</translation>
    </message>
    <message>
        <source>Enter starts a wire, Delete unwires; arrows go to other pins, Escape back to the part.</source>
        <translation>Enter beginnt einen Draht, Entf löst ihn; Pfeiltasten gehen zu anderen Pins, Esc zurück zum Bauteil.</translation>
    </message>
    <message>
        <source>Enter ends the wire here; arrows or Tab choose another pin, Escape cancels.</source>
        <translation>Enter beendet den Draht hier; Pfeiltasten oder Tab wählen einen anderen Pin, Esc bricht ab.</translation>
    </message>
    <message>
        <source>a wire joins an output to an input, and the board has no pin for its other end</source>
        <translation>ein Draht verbindet einen Ausgang mit einem Eingang, und die Platine hat keinen Pin für sein anderes Ende</translation>
    </message>
    <message>
        <source>Add Wire</source>
        <translation>Draht hinzufügen</translation>
    </message>
    <message>
        <source>Delete Wire</source>
        <translation>Draht löschen</translation>
    </message>
</context>
<context>
    <name>robugs::BoardScrollBars</name>
    <message>
        <source>Scroll left and right</source>
        <translation>Nach links und rechts rollen</translation>
    </message>
    <message>
        <source>Scroll up and down</source>
        <translation>Nach oben und unten rollen</translation>
    </message>
</context>
<context>
    <name>robugs::BoardSession</name>
    <message>
        <source>clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Wird eingefügt…</translation>
    </message>
    <message>
        <source>these gates are made from states. Change those, or choose Edit as Gates</source>
        <translation>diese Gatter entstehen aus Zuständen. Ändere diese, oder wähle „Als Gatter bearbeiten“</translation>
    </message>
    <message>
        <source>Making the gates…</source>
        <translation>Die Gatter werden gebaut…</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Delete Wire</source>
        <translation>Draht löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Opening the chip…</source>
        <translation>Der Chip wird geöffnet…</translation>
    </message>
    <message>
        <source>Add Input</source>
        <translation>Eingang hinzufügen</translation>
    </message>
    <message>
        <source>Remove Input</source>
        <translation>Eingang entfernen</translation>
    </message>
    <message>
        <source>Add Inp&amp;ut</source>
        <translation>Eingang &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Give the selected gate another input, up to eight.</source>
        <translation>Gibt dem ausgewählten Gatter einen weiteren Eingang, bis zu acht.</translation>
    </message>
    <message>
        <source>Remo&amp;ve Input</source>
        <translation>E&amp;ingang entfernen</translation>
    </message>
    <message>
        <source>Take an input from the selected gate.</source>
        <translation>Nimmt dem ausgewählten Gatter einen Eingang.</translation>
    </message>
    <message>
        <source>&amp;Invert Input</source>
        <translation>&amp;Eingang invertieren</translation>
    </message>
    <message>
        <source>Invert the selected wire where it arrives, or all inputs of the selected parts.</source>
        <translation>Invertiert den ausgewählten Draht, wo er ankommt, oder alle Eingänge der ausgewählten Bauteile.</translation>
    </message>
    <message>
        <source>Invert Input</source>
        <translation>Eingang invertieren</translation>
    </message>
    <message>
        <source>Wire or Lin&amp;k</source>
        <translation>Draht oder &amp;Verweis</translation>
    </message>
    <message>
        <source>Show the selected wire, or those that leave the selected parts, by name or as a line.</source>
        <translation>Zeigt den ausgewählten Draht oder die, die von den ausgewählten Bauteilen ausgehen, als Namen oder als Linie.</translation>
    </message>
    <message>
        <source>Wire or Link</source>
        <translation>Draht oder Verweis</translation>
    </message>
    <message>
        <source>&amp;Merge Gates</source>
        <translation>Gatter z&amp;usammenfassen</translation>
    </message>
    <message>
        <source>Draw the selected NOTs as inverted inputs, and chains of gates as wide ones.</source>
        <translation>Zeichnet die ausgewählten NOTs als invertierte Eingänge und Ketten von Gattern als breite Gatter.</translation>
    </message>
    <message>
        <source>Merge Gates</source>
        <translation>Gatter zusammenfassen</translation>
    </message>
    <message>
        <source>Plain text to show on the board. An empty note is removed.</source>
        <translation>Reiner Text für die Platine. Eine leere Notiz wird entfernt.</translation>
    </message>
    <message>
        <source>Say what these parts do. Ctrl+Enter finishes.</source>
        <translation>Sag, was diese Bauteile tun. Strg+Enter schließt ab.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>&amp;Note:</source>
        <translation>N&amp;otiz:</translation>
    </message>
    <message>
        <source>Shown under the part in place of its name.</source>
        <translation>Steht unter dem Bauteil anstelle seines Namens.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>&amp;Label:</source>
        <translation>Be&amp;schriftung:</translation>
    </message>
    <message>
        <source>Add Note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Edit Note</source>
        <translation>Notiz bearbeiten</translation>
    </message>
    <message>
        <source>What these parts are for. It stays readable when you zoom out.</source>
        <translation>Wozu diese Bauteile dienen. Bleibt beim Verkleinern lesbar.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>Add Frame</source>
        <translation>Rahmen hinzufügen</translation>
    </message>
    <message>
        <source>Written on the chip&apos;s box.</source>
        <translation>Steht auf dem Gehäuse des Chips.</translation>
    </message>
    <message>
        <source>Make Chip</source>
        <translation>Chip erstellen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>What this robug or chip is called.</source>
        <translation>Wie dieser Robug oder Chip heißt.</translation>
    </message>
    <message>
        <source>What this robug or chip does, for whoever opens it.</source>
        <translation>Was dieser Robug oder Chip tut, für alle, die ihn öffnen.</translation>
    </message>
    <message>
        <source>Name and About</source>
        <translation>Name und Beschreibung</translation>
    </message>
    <message>
        <source>&amp;About:</source>
        <translation>&amp;Beschreibung:</translation>
    </message>
</context>
<context>
    <name>robugs::BoardView</name>
    <message>
        <source>Circuit board</source>
        <translation>Platine</translation>
    </message>
    <message>
        <source>A adds a part, Tab goes from part to part, and Enter goes to a part&apos;s pins.</source>
        <translation>A fügt ein Bauteil hinzu, Tab geht von Bauteil zu Bauteil, und Enter geht zu dessen Pins.</translation>
    </message>
    <message>
        <source>Build a robug

Click a part in the palette, then click here to put it down; or press A and type its name. Drag from pin to pin to wire parts together.</source>
        <translation>Baue einen Robug

Klicke auf ein Bauteil in der Palette und dann hierher, um es abzulegen; oder drücke A und tippe seinen Namen. Ziehe von Pin zu Pin, um Bauteile zu verdrahten.</translation>
    </message>
    <message>
        <source>For a start, wire Always on to a Thruster and a Bumper to Turn right. Then press Place.</source>
        <translation>Verbinde für den Anfang „Immer an“ mit einem Antrieb und einen Taster mit einem Dreher rechts. Drücke dann „Setzen“.</translation>
    </message>
</context>
<context>
    <name>robugs::BreedForm</name>
    <message>
        <source>&amp;Against (none: self-play)</source>
        <translation>&amp;Gegner (keiner: gegen sich selbst)</translation>
    </message>
    <message>
        <source>Candidates play each robug that is ticked, from both sides. With none ticked, they play the starting design and the search’s own earlier champions.</source>
        <translation>Kandidaten spielen gegen jeden angekreuzten Robug, von beiden Seiten. Ist keiner angekreuzt, spielen sie gegen den Anfangsentwurf und frühere Champions der Suche.</translation>
    </message>
    <message>
        <source>Keep the bod&amp;y</source>
        <translation>&amp;Körper beibehalten</translation>
    </message>
    <message>
        <source>Also on &amp;Playfields…</source>
        <translation>&amp;Auch auf Spielfeldern…</translation>
    </message>
    <message>
        <source>Tries each candidate on further playfields too, so that it cannot learn one by heart. They need a design with the same key.</source>
        <translation>Erprobt jeden Kandidaten auch auf weiteren Spielfeldern, damit er keines auswendig lernt. Sie brauchen einen Entwurf mit demselben Schlüssel.</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>&amp;Entwurf</translation>
    </message>
    <message>
        <source>Candidates take the place of every robug of this design, and start from its circuit.</source>
        <translation>Kandidaten ersetzen jeden Robug dieses Entwurfs und gehen von seiner Schaltung aus.</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>What is counted of those robugs and their descendants. More is better.</source>
        <translation>Was bei diesen Robugs und ihren Nachkommen gezählt wird. Mehr ist besser.</translation>
    </message>
    <message>
        <source>&amp;Ticks in a trial</source>
        <translation>&amp;Ticks je Versuch</translation>
    </message>
    <message>
        <source>How long each candidate runs.</source>
        <translation>Wie lange jeder Kandidat läuft.</translation>
    </message>
    <message>
        <source>Trials o&amp;f each candidate</source>
        <translation>Ve&amp;rsuche je Kandidat</translation>
    </message>
    <message>
        <source>Each has another seed. More trials take longer, but leave less to luck.</source>
        <translation>Jeder hat einen anderen Startwert. Mehr Versuche dauern länger, überlassen aber weniger dem Glück.</translation>
    </message>
    <message>
        <source>&amp;Evaluations</source>
        <translation>Be&amp;wertungen</translation>
    </message>
    <message>
        <source>How many candidates to try. You can stop at any time.</source>
        <translation>Wie viele Kandidaten erprobt werden. Du kannst jederzeit aufhören.</translation>
    </message>
    <message>
        <source>Only the gates and wires change. Detectors and effectors stay as they are.</source>
        <translation>Nur Gatter und Drähte ändern sich. Sensoren und Aktoren bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>A score is the mean over this playfield and those that are ticked.</source>
        <translation>Eine Wertung ist das Mittel über dieses Spielfeld und die angekreuzten.</translation>
    </message>
    <message>
        <source>Further playfields</source>
        <translation>Weitere Spielfelder</translation>
    </message>
    <message>
        <source>No robugs</source>
        <translation>Keine Robugs</translation>
    </message>
    <message>
        <source>Not here: %1.</source>
        <translation>Nicht hier: %1.</translation>
    </message>
    <message>
        <source>With all its cases, and only the parts that it allows.</source>
        <translation>Mit allen Fällen und nur den erlaubten Bauteilen.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Every trial starts from the playfield as it is at tick %1.</source>
        <translation>Jeder Versuch beginnt mit dem Spielfeld, wie es bei Tick %1 ist.</translation>
    </message>
    <message>
        <source>In %1, %2.</source>
        <translation>In %1: %2.</translation>
    </message>
    <message>
        <source>There is no food on this playfield. Choose another goal, or draw some.</source>
        <translation>Auf diesem Spielfeld gibt es kein Futter. Wähle ein anderes Ziel oder zeichne welches.</translation>
    </message>
    <message>
        <source>The challenge</source>
        <translation>Die Aufgabe</translation>
    </message>
    <message>
        <source>Food eaten</source>
        <translation>Gefressenes Futter</translation>
    </message>
    <message>
        <source>Population at the end</source>
        <translation>Population am Ende</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Abschüsse</translation>
    </message>
    <message>
        <source>Ticks survived</source>
        <translation>Überlebte Ticks</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Gewonnene Spiele</translation>
    </message>
    <message>
        <source>Flags reached</source>
        <translation>Erreichte Flaggen</translation>
    </message>
    <message>
        <source>Flags stood on at the end</source>
        <translation>Am Ende besetzte Flaggen</translation>
    </message>
    <message>
        <source>Cells visited</source>
        <translation>Besuchte Zellen</translation>
    </message>
    <message>
        <source>Pattern of marks</source>
        <translation>Muster aus Marken</translation>
    </message>
    <message>
        <source>Table on the bench</source>
        <translation>Tabelle auf dem Prüfstand</translation>
    </message>
    <message>
        <source>Enemies defeated, none lost</source>
        <translation>Besiegte Feinde, ohne Verlust</translation>
    </message>
    <message>
        <source>Mutants at the end</source>
        <translation>Mutanten am Ende</translation>
    </message>
</context>
<context>
    <name>robugs::BreedWindow</name>
    <message>
        <source>No candidate did better. Try more evaluations or another goal.</source>
        <translation>Kein Kandidat war besser. Versuche mehr Bewertungen oder ein anderes Ziel.</translation>
    </message>
    <message>
        <source>The champion passes the challenge.</source>
        <translation>Der Champion besteht die Aufgabe.</translation>
    </message>
    <message>
        <source>Finished. Keep the champion, or start again.</source>
        <translation>Fertig. Behalte den Champion oder starte neu.</translation>
    </message>
    <message>
        <source>On %1 unseen seeds it scores %2, and the original %3.</source>
        <translation>Mit %1 neuen Startwerten erzielt er %2, das Original %3.</translation>
    </message>
    <message>
        <source>On %1 unseen seeds it scores %2, which is no clear gain on the original’s %3.</source>
        <translation>Mit %1 neuen Startwerten erzielt er %2, kein klarer Gewinn gegenüber %3 beim Original.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Wertungen</translation>
    </message>
    <message>
        <source>Evaluation %1</source>
        <translation>Bewertung %1</translation>
    </message>
    <message>
        <source>The champion’s score and the mean of each generation will show here.</source>
        <translation>Hier erscheinen die Wertung des Champions und das Mittel jeder Generation.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>%1, in %</source>
        <translation>%1, in %</translation>
    </message>
    <message>
        <source>Evaluations spent</source>
        <translation>Verbrauchte Bewertungen</translation>
    </message>
    <message>
        <source>How many of the evaluations are spent.</source>
        <translation>Wie viele der Bewertungen verbraucht sind.</translation>
    </message>
    <message>
        <source>Breed on %1</source>
        <translation>Züchten auf „%1“</translation>
    </message>
    <message>
        <source>champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>What the champion scores on the playfield’s own seeds.</source>
        <translation>Was der Champion mit den eigenen Startwerten des Spielfelds erzielt.</translation>
    </message>
    <message>
        <source>original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>What the design scored before it was bred.</source>
        <translation>Was der Entwurf vor der Zucht erzielte.</translation>
    </message>
    <message>
        <source>on unseen seeds</source>
        <translation>mit neuen Startwerten</translation>
    </message>
    <message>
        <source>What the champion scores on seeds that the search never used. Luck cannot flatter it there.</source>
        <translation>Was der Champion mit Startwerten erzielt, die die Suche nie benutzt hat. Dort kann Glück ihm nicht schmeicheln.</translation>
    </message>
    <message>
        <source>parts</source>
        <translation>Bauteile</translation>
    </message>
    <message>
        <source>How many parts the champion has, once it is simplified.</source>
        <translation>Wie viele Bauteile der Champion vereinfacht hat.</translation>
    </message>
    <message>
        <source>evaluations</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>How many candidates have been tried.</source>
        <translation>Wie viele Kandidaten erprobt wurden.</translation>
    </message>
    <message>
        <source>Starts, pauses or resumes the search. A pause does not change what it finds.</source>
        <translation>Startet die Suche, hält sie an oder setzt sie fort. Eine Pause ändert nicht, was sie findet.</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>St&amp;opp</translation>
    </message>
    <message>
        <source>Ends the search. The champion can still be kept.</source>
        <translation>Beendet die Suche. Den Champion kannst du trotzdem behalten.</translation>
    </message>
    <message>
        <source>Put &amp;into Playfield</source>
        <translation>&amp;Ins Spielfeld setzen</translation>
    </message>
    <message>
        <source>Gives the champion’s circuit to every robug of the design. Undo takes it back.</source>
        <translation>Gibt jedem Robug des Entwurfs die Schaltung des Champions. „Rückgängig“ nimmt es zurück.</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Behalten</translation>
    </message>
    <message>
        <source>Opens the champion as a new robug.</source>
        <translation>Öffnet den Champion als neuen Robug.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Ends the search and closes this window.</source>
        <translation>Beendet die Suche und schließt dieses Fenster.</translation>
    </message>
    <message>
        <source>Before breeding</source>
        <translation>Vor der Zucht</translation>
    </message>
    <message>
        <source>a forebear</source>
        <translation>einen Vorfahren</translation>
    </message>
    <message>
        <source>the original</source>
        <translation>das Original</translation>
    </message>
    <message>
        <source>an opponent</source>
        <translation>einen Gegner</translation>
    </message>
    <message>
        <source>%1, v %2</source>
        <translation>%1, gegen %2</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Place a robug on the playfield first. Breeding starts from its design.</source>
        <translation>Setze erst einen Robug auf das Spielfeld. Die Zucht geht von seinem Entwurf aus.</translation>
    </message>
    <message>
        <source>Choose a goal, and press Start.</source>
        <translation>Wähle ein Ziel und drücke „Start“.</translation>
    </message>
    <message>
        <source>The search failed: %1</source>
        <translation>Die Suche ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Every score is still 0 after %1 generations. This goal may be out of reach here.</source>
        <translation>Nach %1 Generationen ist jede Wertung noch 0. Dieses Ziel ist hier vielleicht unerreichbar.</translation>
    </message>
    <message>
        <source>Breeding generation %1, with %2 in the hall of fame. The score may fall when that changes.</source>
        <translation>Generation %1 wird gezüchtet, mit %2 in der Ruhmeshalle. Die Wertung kann sinken, wenn diese sich ändert.</translation>
    </message>
    <message>
        <source>Breeding generation %1…</source>
        <translation>Generation %1 wird gezüchtet…</translation>
    </message>
    <message>
        <source>Paused at generation %1.</source>
        <translation>Angehalten bei Generation %1.</translation>
    </message>
    <message>
        <source>Champion, scoring %1</source>
        <translation>Champion, Wertung %1</translation>
    </message>
    <message>
        <source>Breed</source>
        <translation>Züchten</translation>
    </message>
    <message>
        <source>Keep the champion that you have bred?

If you do not, it will be lost.</source>
        <translation>Den gezüchteten Champion behalten?

Sonst geht er verloren.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Laying out the champion…</source>
        <translation>Der Champion wird angeordnet…</translation>
    </message>
    <message>
        <source>The champion could not be laid out: %1</source>
        <translation>Der Champion ließ sich nicht anordnen: %1</translation>
    </message>
    <message>
        <source>The champion is open as a new robug, in the main window.</source>
        <translation>Der Champion ist als neuer Robug im Hauptfenster geöffnet.</translation>
    </message>
    <message>
        <source>Put In Champion</source>
        <translation>Champion einsetzen</translation>
    </message>
    <message>
        <source>The champion is in the playfield. Undo takes it back.</source>
        <translation>Der Champion ist im Spielfeld. „Rückgängig“ nimmt es zurück.</translation>
    </message>
    <message>
        <source>No robug in the playfield has that design any more. Keep opens the champion.</source>
        <translation>Kein Robug im Spielfeld hat noch diesen Entwurf. „Behalten“ öffnet den Champion.</translation>
    </message>
    <message>
        <source>Br&amp;eed…</source>
        <translation>Zü&amp;chten…</translation>
    </message>
    <message>
        <source>Searches for a design that does better on this playfield.</source>
        <translation>Sucht einen Entwurf, der auf diesem Spielfeld besser abschneidet.</translation>
    </message>
</context>
<context>
    <name>robugs::CampaignMap</name>
    <message>
        <source>%1 of %2 passed, and %3 ★ at par in all three scores. Take them in any order.</source>
        <translation>%1 von %2 bestanden, und %3 ★ mit Par in allen drei Wertungen. Die Reihenfolge ist frei.</translation>
    </message>
</context>
<context>
    <name>robugs::CellBrushTool</name>
    <message>
        <source>The left button draws, the right button erases.</source>
        <translation>Die linke Taste zeichnet, die rechte radiert.</translation>
    </message>
</context>
<context>
    <name>robugs::CellDrawingTool</name>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Draw Terrain</source>
        <translation>Gelände zeichnen</translation>
    </message>
    <message>
        <source>Draw Zone</source>
        <translation>Zone zeichnen</translation>
    </message>
    <message>
        <source>Draw Soil</source>
        <translation>Boden zeichnen</translation>
    </message>
    <message>
        <source>Draw Marks</source>
        <translation>Marken zeichnen</translation>
    </message>
    <message>
        <source>Draw Walls</source>
        <translation>Wände zeichnen</translation>
    </message>
    <message>
        <source>Draw Food</source>
        <translation>Futter zeichnen</translation>
    </message>
</context>
<context>
    <name>robugs::CellFillTool</name>
    <message>
        <source>Filling…</source>
        <translation>Wird gefüllt…</translation>
    </message>
    <message>
        <source>Click to fill an area. The right button erases all that is like a cell and joined to it.</source>
        <translation>Klicke, um eine Fläche zu füllen. Die rechte Taste radiert alles, was einer Zelle gleicht und mit ihr zusammenhängt.</translation>
    </message>
</context>
<context>
    <name>robugs::CellLineTool</name>
    <message>
        <source>Drag out a line; Shift keeps it level or upright. The right button erases.</source>
        <translation>Ziehe eine Linie; Umschalt hält sie waagerecht oder senkrecht. Die rechte Taste radiert.</translation>
    </message>
</context>
<context>
    <name>robugs::CellRectangleTool</name>
    <message>
        <source>Drag out a rectangle. The right button erases all inside it.</source>
        <translation>Ziehe ein Rechteck auf. Die rechte Taste radiert alles darin.</translation>
    </message>
    <message>
        <source>Drag out a rectangle; Shift makes it solid. The right button erases all inside it.</source>
        <translation>Ziehe ein Rechteck auf; Umschalt füllt es. Die rechte Taste radiert alles darin.</translation>
    </message>
</context>
<context>
    <name>robugs::CensusCharts</name>
    <message>
        <source>Charts of the census</source>
        <translation>Diagramme der Zählung</translation>
    </message>
    <message>
        <source>Choose Charts</source>
        <translation>Diagramme wählen</translation>
    </message>
    <message>
        <source>Chooses how the population is split, and which other charts show.</source>
        <translation>Wählt, wie die Population aufgeteilt wird und welche weiteren Diagramme erscheinen.</translation>
    </message>
    <message>
        <source>Click or drag to go to a tick of the timeline.</source>
        <translation>Klicke oder ziehe, um zu einem Tick der Zeitleiste zu gehen.</translation>
    </message>
    <message>
        <source>Population by &amp;Strain</source>
        <translation>Population &amp;nach Stamm</translation>
    </message>
    <message>
        <source>A strain is a species with those of its mutants that behave just like it.</source>
        <translation>Ein Stamm ist eine Art samt den Mutanten, die sich genau wie sie verhalten.</translation>
    </message>
    <message>
        <source>Population by &amp;Way of Life</source>
        <translation>Population nach &amp;Lebensweise</translation>
    </message>
    <message>
        <source>Tells hunters from grazers, and the sighted from the blind.</source>
        <translation>Unterscheidet Jäger von Weidetieren und Sehende von Blinden.</translation>
    </message>
    <message>
        <source>Population by &amp;Team</source>
        <translation>Population nach &amp;Team</translation>
    </message>
    <message>
        <source>Splits the population by team and type.</source>
        <translation>Teilt die Population nach Team und Typ auf.</translation>
    </message>
    <message>
        <source>Census as &amp;CSV…</source>
        <translation>&amp;Zählung als CSV…</translation>
    </message>
    <message>
        <source>Writes a row for each census, for a spreadsheet.</source>
        <translation>Schreibt je Zählung eine Zeile, für eine Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>&amp;All Charts as a Picture…</source>
        <translation>&amp;Alle Diagramme als Bild…</translation>
    </message>
    <message>
        <source>Saves the charts that show as PNG or SVG.</source>
        <translation>Speichert die gezeigten Diagramme als PNG oder SVG.</translation>
    </message>
    <message>
        <source>&amp;Population as a Picture…</source>
        <translation>&amp;Population als Bild…</translation>
    </message>
    <message>
        <source>Saves the first chart as PNG or SVG.</source>
        <translation>Speichert das erste Diagramm als PNG oder SVG.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Saves the numbers or the charts.</source>
        <translation>Speichert die Zahlen oder die Diagramme.</translation>
    </message>
    <message>
        <source>Export Census</source>
        <translation>Zählung exportieren</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
</context>
<context>
    <name>robugs::ChallengeMaker</name>
    <message>
        <source>The player’s circuit goes into every robug of this design.</source>
        <translation>Die Schaltung des Spielers kommt in jeden Robug dieses Entwurfs.</translation>
    </message>
    <message>
        <source>What the player is told.</source>
        <translation>Was dem Spieler gesagt wird.</translation>
    </message>
    <message>
        <source>One to a line. The player gets them one at a time.</source>
        <translation>Einer je Zeile. Der Spieler bekommt sie nacheinander.</translation>
    </message>
    <message>
        <source>What is counted. Flags are victory locations, and a pattern is what your solution leaves.</source>
        <translation>Was gezählt wird. Flaggen sind Stützpunkte, und ein Muster ist, was deine Lösung hinterlässt.</translation>
    </message>
    <message>
        <source>A line of names, and then a line for each tick.</source>
        <translation>Eine Zeile mit Namen, dann eine Zeile je Tick.</translation>
    </message>
    <message>
        <source>A case is passed when the goal reaches this.</source>
        <translation>Ein Fall ist bestanden, wenn das Ziel diesen Wert erreicht.</translation>
    </message>
    <message>
        <source>The time allowed for each case.</source>
        <translation>Die erlaubte Zeit je Fall.</translation>
    </message>
    <message>
        <source>Each case must pass on so many seeds, which keeps luck out.</source>
        <translation>Jeder Fall muss mit so vielen Startwerten bestehen; das schließt Glück aus.</translation>
    </message>
    <message>
        <source>Chips count as what is inside them.</source>
        <translation>Chips zählen als ihr Inhalt.</translation>
    </message>
    <message>
        <source>The kinds of part that the player may use.</source>
        <translation>Die Sorten von Bauteilen, die der Spieler nutzen darf.</translation>
    </message>
    <message>
        <source>Any other playfield that is open can be a further case. It plays by this one’s rules.</source>
        <translation>Jedes andere offene Spielfeld kann ein weiterer Fall sein. Es gelten die Regeln von diesem.</translation>
    </message>
    <message>
        <source>It must pass, and its scores become par. It is kept as your best, not in the file.</source>
        <translation>Sie muss bestehen, und ihre Wertungen werden Par. Sie bleibt als deine Bestleistung erhalten, nicht in der Datei.</translation>
    </message>
    <message>
        <source>Otherwise the player starts from the design as it is.</source>
        <translation>Sonst beginnt der Spieler mit dem Entwurf, wie er ist.</translation>
    </message>
    <message>
        <source>Edit Challenge</source>
        <translation>Aufgabe bearbeiten</translation>
    </message>
    <message>
        <source>Make Challenge</source>
        <translation>Aufgabe erstellen</translation>
    </message>
    <message>
        <source>All there is</source>
        <translation>Alles, was da ist</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Keine Grenze</translation>
    </message>
    <message>
        <source>The player starts from an &amp;empty board</source>
        <translation>Der Spieler beginnt mit &amp;leerer Platine</translation>
    </message>
    <message>
        <source>&amp;Design:</source>
        <translation>&amp;Entwurf:</translation>
    </message>
    <message>
        <source>&amp;Task:</source>
        <translation>&amp;Auftrag:</translation>
    </message>
    <message>
        <source>&amp;Hints:</source>
        <translation>&amp;Tipps:</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;Ziel:</translation>
    </message>
    <message>
        <source>Ta&amp;ble:</source>
        <translation>Ta&amp;belle:</translation>
    </message>
    <message>
        <source>Ta&amp;rget:</source>
        <translation>S&amp;ollwert:</translation>
    </message>
    <message>
        <source>T&amp;icks:</source>
        <translation>T&amp;icks:</translation>
    </message>
    <message>
        <source>&amp;Seeds:</source>
        <translation>&amp;Startwerte:</translation>
    </message>
    <message>
        <source>&amp;Most parts:</source>
        <translation>&amp;Max. Bauteile:</translation>
    </message>
    <message>
        <source>&amp;Your solution:</source>
        <translation>&amp;Deine Lösung:</translation>
    </message>
    <message>
        <source>Allowed &amp;parts:</source>
        <translation>E&amp;rlaubte Bauteile:</translation>
    </message>
    <message>
        <source>&amp;Further cases:</source>
        <translation>&amp;Weitere Fälle:</translation>
    </message>
    <message>
        <source>Prove and Play</source>
        <translation>Prüfen und spielen</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Fall %1</translation>
    </message>
    <message>
        <source>The design as it is</source>
        <translation>Der Entwurf, wie er ist</translation>
    </message>
    <message>
        <source>place a robug on the playfield first</source>
        <translation>setze erst einen Robug auf das Spielfeld</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>it can have at most %1 cases and %2 hints</source>
        <translation>sie darf höchstens %1 Fälle und %2 Tipps haben</translation>
    </message>
    <message>
        <source>Trying your solution…</source>
        <translation>Deine Lösung wird erprobt…</translation>
    </message>
    <message>
        <source>It is no challenge yet: %1</source>
        <translation>Das ist noch keine Aufgabe: %1</translation>
    </message>
    <message>
        <source>This is how players will see it. To share it, save the first of its tabs.</source>
        <translation>So werden die Spieler sie sehen. Speichere zum Weitergeben den ersten ihrer Tabs.</translation>
    </message>
</context>
<context>
    <name>robugs::ChallengePanel</name>
    <message>
        <source>Try It (F4)</source>
        <translation>Testen (F4)</translation>
    </message>
    <message>
        <source>Watch your circuit from the start, on a case that it fails if there is one.</source>
        <translation>Sieh deiner Schaltung von Anfang an zu, in einem Fall, an dem sie scheitert, falls es einen gibt.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show one more hint.</source>
        <translation>Zeigt einen weiteren Tipp.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Go on to the next level.</source>
        <translation>Geht zum nächsten Level.</translation>
    </message>
    <message>
        <source>Bring Back Best</source>
        <translation>Bestleistung zurückholen</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Show all the chapters and levels.</source>
        <translation>Zeigt alle Kapitel und Level.</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Go back to the starting circuit. Undo brings yours back.</source>
        <translation>Kehrt zur Anfangsschaltung zurück. „Rückgängig“ holt deine wieder.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Watch your circuit on case %1.</source>
        <translation>Sieh deiner Schaltung in Fall %1 zu.</translation>
    </message>
    <message>
        <source>Use at most %1 parts.</source>
        <translation>Nutze höchstens %1 Bauteile.</translation>
    </message>
    <message>
        <source>One circuit must pass both cases.</source>
        <translation>Eine Schaltung muss beide Fälle bestehen.</translation>
    </message>
    <message>
        <source>One circuit must pass all %1 cases.</source>
        <translation>Eine Schaltung muss alle %1 Fälle bestehen.</translation>
    </message>
    <message>
        <source>It is tried on %1 seeds.</source>
        <translation>Sie wird mit %1 Startwerten erprobt.</translation>
    </message>
    <message>
        <source>Not allowed: %1.</source>
        <translation>Nicht erlaubt: %1.</translation>
    </message>
    <message>
        <source>★ Passed, and at par!</source>
        <translation>★ Bestanden, und mit Par!</translation>
    </message>
    <message>
        <source>✓ Passed! Can you reach par?</source>
        <translation>✓ Bestanden! Schaffst du Par?</translation>
    </message>
    <message>
        <source>Try It shows the run.</source>
        <translation>„Testen“ zeigt den Lauf.</translation>
    </message>
    <message>
        <source>In later levels it is under Chip, in the palette.</source>
        <translation>In späteren Leveln findest du sie in der Palette unter „Chip“.</translation>
    </message>
    <message>
        <source>Case %1: %2</source>
        <translation>Fall %1: %2</translation>
    </message>
    <message>
        <source>Not yet. %1</source>
        <translation>Noch nicht. %1</translation>
    </message>
    <message>
        <source>%1 Red rings show what it missed.</source>
        <translation>%1 Rote Ringe zeigen, was verfehlt wurde.</translation>
    </message>
    <message>
        <source>%1 But another case fails.</source>
        <translation>%1 Aber ein anderer Fall scheitert.</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>Tipp %1: %2</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Export Replay…</source>
        <translation>Aufzeichnung exportieren…</translation>
    </message>
    <message>
        <source>Save your solution as a web page that runs it and gives its scores.</source>
        <translation>Speichert deine Lösung als Webseite, die sie abspielt und ihre Wertungen nennt.</translation>
    </message>
</context>
<context>
    <name>robugs::ChallengeStage</name>
    <message>
        <source>This challenge cannot be played.</source>
        <translation>Diese Aufgabe lässt sich nicht spielen.</translation>
    </message>
    <message>
        <source>The circuit cannot be tried.</source>
        <translation>Die Schaltung lässt sich nicht erproben.</translation>
    </message>
    <message>
        <source>Trying the circuit…</source>
        <translation>Die Schaltung wird erprobt…</translation>
    </message>
    <message>
        <source>The replay was exported.</source>
        <translation>Die Aufzeichnung wurde exportiert.</translation>
    </message>
</context>
<context>
    <name>robugs::ChampionView</name>
    <message>
        <source>The champion at work</source>
        <translation>Der Champion bei der Arbeit</translation>
    </message>
    <message>
        <source>One trial of the best design so far. Click to stop or start it.</source>
        <translation>Ein Versuch des bisher besten Entwurfs. Klicke zum Anhalten oder Starten.</translation>
    </message>
    <message>
        <source>Once there is a robug to breed, its best design plays here.</source>
        <translation>Sobald es einen Robug zum Züchten gibt, spielt hier sein bester Entwurf.</translation>
    </message>
    <message>
        <source>The trial cannot be shown: %1</source>
        <translation>Der Versuch lässt sich nicht zeigen: %1</translation>
    </message>
    <message>
        <source>Setting up the trial…</source>
        <translation>Der Versuch wird aufgebaut…</translation>
    </message>
    <message>
        <source>stopped at %1 of %2</source>
        <translation>angehalten bei %1 von %2</translation>
    </message>
    <message>
        <source>tick %1 of %2</source>
        <translation>Tick %1 von %2</translation>
    </message>
</context>
<context>
    <name>robugs::ChassisDialog</name>
    <message>
        <source>Not changed: %1.</source>
        <translation>Nicht geändert: %1.</translation>
    </message>
    <message>
        <source>Chassis</source>
        <translation>Chassis</translation>
    </message>
    <message>
        <source>The chassis of this playfield.</source>
        <translation>Die Chassis dieses Spielfelds.</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Adds a standard chassis, or a plain one.</source>
        <translation>Fügt ein Standardchassis oder ein schlichtes hinzu.</translation>
    </message>
    <message>
        <source>Adds this chassis to the playfield.</source>
        <translation>Fügt dem Spielfeld dieses Chassis hinzu.</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Adds another chassis like this one.</source>
        <translation>Fügt ein weiteres Chassis wie dieses hinzu.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Removes this chassis. Its designs then have none.</source>
        <translation>Entfernt dieses Chassis. Seine Entwürfe haben dann keines.</translation>
    </message>
    <message>
        <source>Remove Chassis</source>
        <translation>Chassis entfernen</translation>
    </message>
    <message>
        <source>A chassis gives a design hit points, armour, a weapon and a pace. This playfield has none, so every shot hits and one hit is enough.</source>
        <translation>Ein Chassis gibt einem Entwurf Lebenspunkte, Panzerung, eine Waffe und ein Marschtempo. Dieses Spielfeld hat keines, also trifft jeder Schuss, und ein Treffer genügt.</translation>
    </message>
    <message>
        <source>Add the &amp;Standard Four</source>
        <translation>Die &amp;vier Standardchassis hinzufügen</translation>
    </message>
    <message>
        <source>Adds infantry, machine gun, tank and artillery.</source>
        <translation>Fügt Infanterie, Maschinengewehr, Panzer und Artillerie hinzu.</translation>
    </message>
    <message>
        <source>Tick a design to put all its robugs on this chassis.</source>
        <translation>Kreuze einen Entwurf an, um all seine Robugs auf dieses Chassis zu setzen.</translation>
    </message>
    <message>
        <source>&amp;Designs on this chassis</source>
        <translation>Entwürfe auf &amp;diesem Chassis</translation>
    </message>
    <message>
        <source>Place a robug, and its &amp;design can be ticked here.</source>
        <translation>&amp;Setze einen Robug, dann kannst du hier seinen Entwurf ankreuzen.</translation>
    </message>
    <message>
        <source>Type to rename it, with letters, digits, _ and -.</source>
        <translation>Tippe zum Umbenennen, mit Buchstaben, Ziffern, _ und -.</translation>
    </message>
    <message>
        <source>&amp;Hard (armoured)</source>
        <translation>H&amp;art (gepanzert)</translation>
    </message>
    <message>
        <source>It takes a shooter&apos;s hard damage, not its soft damage.</source>
        <translation>Es nimmt den harten Schaden eines Schützen, nicht den weichen.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Add Chassis</source>
        <translation>Chassis hinzufügen</translation>
    </message>
    <message>
        <source>Rename Chassis</source>
        <translation>Chassis umbenennen</translation>
    </message>
    <message>
        <source>Change Chassis</source>
        <translation>Chassis ändern</translation>
    </message>
    <message>
        <source>Give Chassis</source>
        <translation>Chassis zuweisen</translation>
    </message>
    <message>
        <source>%1 (now on %2)</source>
        <translation>%1 (jetzt auf %2)</translation>
    </message>
    <message>
        <source>Chassis of %1</source>
        <translation>Chassis von „%1“</translation>
    </message>
    <message>
        <source>Changes take effect at once. Undo takes them back.</source>
        <translation>Änderungen wirken sofort. „Rückgängig“ nimmt sie zurück.</translation>
    </message>
</context>
<context>
    <name>robugs::ChipActions</name>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>resting</source>
        <translation>ruhend</translation>
    </message>
    <message>
        <source>active</source>
        <translation>aktiv</translation>
    </message>
    <message>
        <source>Ch&amp;ip</source>
        <translation>&amp;Chip</translation>
    </message>
    <message>
        <source>&amp;Add Chip</source>
        <translation>Chip &amp;hinzufügen</translation>
    </message>
    <message>
        <source>From a &amp;File…</source>
        <translation>Aus &amp;einer Datei…</translation>
    </message>
    <message>
        <source>Add any .rb, .blif or .kiss2 file as a chip.</source>
        <translation>Fügt eine .rb-, .blif- oder .kiss2-Datei als Chip hinzu.</translation>
    </message>
    <message>
        <source>New &amp;State Machine</source>
        <translation>&amp;Neuer Automat</translation>
    </message>
    <message>
        <source>Add a chip that is drawn as states and arrows.</source>
        <translation>Fügt einen Chip hinzu, der als Zustände und Pfeile gezeichnet ist.</translation>
    </message>
    <message>
        <source>&amp;Make Chip…</source>
        <translation>Chip &amp;erstellen…</translation>
    </message>
    <message>
        <source>Pack the selected parts into one chip.</source>
        <translation>Packt die ausgewählten Bauteile in einen Chip.</translation>
    </message>
    <message>
        <source>&amp;Unpack Chip</source>
        <translation>Chip &amp;auspacken</translation>
    </message>
    <message>
        <source>Replace the selected chip by its parts.</source>
        <translation>Ersetzt den ausgewählten Chip durch seine Bauteile.</translation>
    </message>
    <message>
        <source>&amp;Open Chip</source>
        <translation>&amp;Chip öffnen</translation>
    </message>
    <message>
        <source>Look inside the selected chip, and edit it.</source>
        <translation>Sieh in den ausgewählten Chip hinein und bearbeite ihn.</translation>
    </message>
    <message>
        <source>&amp;Leave Chip</source>
        <translation>Chip &amp;verlassen</translation>
    </message>
    <message>
        <source>Go back to the board around this chip.</source>
        <translation>Kehrt zur Platine um diesen Chip zurück.</translation>
    </message>
    <message>
        <source>Move &amp;Pin Up</source>
        <translation>Pin &amp;nach oben</translation>
    </message>
    <message>
        <source>Move the selected pin one place up the side of the chip.</source>
        <translation>Schiebt den ausgewählten Pin am Chip einen Platz nach oben.</translation>
    </message>
    <message>
        <source>Move Pin &amp;Down</source>
        <translation>Pin nach &amp;unten</translation>
    </message>
    <message>
        <source>Move the selected pin one place down the side of the chip.</source>
        <translation>Schiebt den ausgewählten Pin am Chip einen Platz nach unten.</translation>
    </message>
    <message>
        <source>&amp;Save Chip As…</source>
        <translation>Chip &amp;speichern unter…</translation>
    </message>
    <message>
        <source>Save the selected or open chip as a file of its own.</source>
        <translation>Speichert den ausgewählten oder offenen Chip als eigene Datei.</translation>
    </message>
    <message>
        <source>Add this chip.</source>
        <translation>Fügt diesen Chip hinzu.</translation>
    </message>
    <message>
        <source>In this circuit</source>
        <translation>In dieser Schaltung</translation>
    </message>
    <message>
        <source>From earlier levels</source>
        <translation>Aus früheren Leveln</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Unpack Chip</source>
        <translation>Chip auspacken</translation>
    </message>
    <message>
        <source>Move Pin</source>
        <translation>Pin verschieben</translation>
    </message>
</context>
<context>
    <name>robugs::ChipTrail</name>
    <message>
        <source>The way to the open chip</source>
        <translation>Der Weg zum offenen Chip</translation>
    </message>
    <message>
        <source>Robug</source>
        <translation>Robug</translation>
    </message>
    <message>
        <source>You are in this chip. An edit here changes every copy of it.</source>
        <translation>Du bist in diesem Chip. Eine Änderung hier ändert jede seiner Kopien.</translation>
    </message>
    <message>
        <source>Go back to this board.</source>
        <translation>Kehrt zu dieser Platine zurück.</translation>
    </message>
</context>
<context>
    <name>robugs::CircuitEditor</name>
    <message>
        <source>Nothing changed: %1</source>
        <translation>Nichts geändert: %1</translation>
    </message>
</context>
<context>
    <name>robugs::CompeteForm</name>
    <message>
        <source>One species, living or extinct. It gets half of the robugs.</source>
        <translation>Eine Art, lebend oder ausgestorben. Sie bekommt die Hälfte der Robugs.</translation>
    </message>
    <message>
        <source>The other half. The ancestors of the first species head the list.</source>
        <translation>Die andere Hälfte. Die Vorfahren der ersten Art stehen oben.</translation>
    </message>
    <message>
        <source>No species</source>
        <translation>Keine Art</translation>
    </message>
    <message>
        <source>S&amp;pecies</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>&amp;Against</source>
        <translation>&amp;Gegen</translation>
    </message>
    <message>
        <source>%1 (%2 alive)</source>
        <translation>%1 (%2 am Leben)</translation>
    </message>
    <message>
        <source>its founder</source>
        <translation>ihr Gründer</translation>
    </message>
    <message>
        <source>its parent</source>
        <translation>ihre Elternart</translation>
    </message>
    <message>
        <source>%1 steps back</source>
        <translation>%1 Schritte zurück</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Its own twin</source>
        <translation>Ihr eigener Zwilling</translation>
    </message>
    <message>
        <source>Keeps its type, %1, so its enemy radar sees the other species.</source>
        <translation>Behält ihren Typ, %1, daher sieht ihr Feind-Radar die andere Art.</translation>
    </message>
    <message>
        <source>Keeps its type, %1.</source>
        <translation>Behält ihren Typ, %1.</translation>
    </message>
    <message>
        <source>there is no species yet, so put robugs on the playfield</source>
        <translation>es gibt noch keine Art; setze Robugs auf das Spielfeld</translation>
    </message>
</context>
<context>
    <name>robugs::DescentTable</name>
    <message>
        <source>It behaves just as its parent does, so it is not tried.</source>
        <translation>Er verhält sich genau wie die Elternart und wird daher nicht erprobt.</translation>
    </message>
    <message>
        <source>It has not been tried.</source>
        <translation>Noch nicht erprobt.</translation>
    </message>
    <message>
        <source>Among the robugs of its day, its families had %L1 members where its parent&apos;s had %L2.</source>
        <translation>Unter den Robugs seiner Zeit hatten seine Familien %L1 Mitglieder, die der Elternart %L2.</translation>
    </message>
    <message>
        <source>Luck may account for a difference of %L1.</source>
        <translation>Glück kann einen Unterschied von %L1 erklären.</translation>
    </message>
    <message>
        <source>Step %L1: %2. Double-click to open its circuit.</source>
        <translation>Schritt %L1: %2. Doppelklick öffnet die Schaltung.</translation>
    </message>
    <message>
        <source>Click to go to its birth.</source>
        <translation>Klicke, um zur Geburt zu gehen.</translation>
    </message>
    <message>
        <source>The timeline does not hold this tick.</source>
        <translation>Die Zeitleiste enthält diesen Tick nicht.</translation>
    </message>
    <message>
        <source>Line of descent</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>How much larger its family grew than its parent&apos;s, in the same trials.</source>
        <translation>Wie viel größer seine Familie in denselben Versuchen wurde als die der Elternart.</translation>
    </message>
</context>
<context>
    <name>robugs::DescentView</name>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>How many of the steps have been tried.</source>
        <translation>Wie viele der Schritte erprobt sind.</translation>
    </message>
    <message>
        <source>Tries each mutant against its parent, to see what it was worth.</source>
        <translation>Erprobt jeden Mutanten gegen seine Elternart, um seinen Nutzen zu sehen.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Saves every step as a CSV table.</source>
        <translation>Speichert alle Schritte als CSV-Tabelle.</translation>
    </message>
    <message>
        <source>Open Circuit</source>
        <translation>Schaltung öffnen</translation>
    </message>
    <message>
        <source>Opens a copy of this step&apos;s circuit, with the mutation marked.</source>
        <translation>Öffnet eine Kopie der Schaltung dieses Schritts, mit markierter Mutation.</translation>
    </message>
    <message>
        <source>Go to Its Birth</source>
        <translation>Zur Geburt gehen</translation>
    </message>
    <message>
        <source>Goes back to the tick at which this step arose.</source>
        <translation>Geht zu dem Tick zurück, bei dem dieser Schritt entstand.</translation>
    </message>
    <message>
        <source>Compete…</source>
        <translation>Wettstreit…</translation>
    </message>
    <message>
        <source>Lets the end of this line compete with the chosen step, or else with the founder.</source>
        <translation>Lässt das Ende dieser Linie gegen den gewählten Schritt antreten, sonst gegen den Gründer.</translation>
    </message>
    <message>
        <source>Trace the Commonest</source>
        <translation>Häufigste verfolgen</translation>
    </message>
    <message>
        <source>Shows the line of the circuit that most robugs have now.</source>
        <translation>Zeigt die Linie der Schaltung, die jetzt die meisten Robugs haben.</translation>
    </message>
    <message>
        <source>That species is not in the family tree at this tick.</source>
        <translation>Diese Art ist bei diesem Tick nicht im Stammbaum.</translation>
    </message>
    <message>
        <source>Select a robug, or pick a species, to see every mutation that led to it and what each was worth.</source>
        <translation>Wähle einen Robug oder eine Art, um jede Mutation dorthin und ihren Nutzen zu sehen.</translation>
    </message>
    <message>
        <source>There is no robug on the field.</source>
        <translation>Auf dem Feld ist kein Robug.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Run Trials</source>
        <translation>Versuche starten</translation>
    </message>
    <message>
        <source>One step to %1</source>
        <translation>Ein Schritt bis %1</translation>
    </message>
    <message>
        <source>%L1 steps to %2</source>
        <translation>%L1 Schritte bis %2</translation>
    </message>
    <message>
        <source>The trials failed: %1</source>
        <translation>Die Versuche sind fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>It is a founder, so no mutation led to it.</source>
        <translation>Er ist ein Gründer, also führte keine Mutation zu ihm.</translation>
    </message>
    <message>
        <source>Export Line of Descent</source>
        <translation>Herkunft exportieren</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
</context>
<context>
    <name>robugs::Document</name>
    <message>
        <source>New robug</source>
        <translation>Neuer Robug</translation>
    </message>
    <message>
        <source>New playfield</source>
        <translation>Neues Spielfeld</translation>
    </message>
</context>
<context>
    <name>robugs::Editor</name>
    <message>
        <source>Export Chart</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
</context>
<context>
    <name>robugs::EntrantList</name>
    <message>
        <source>Add Fi&amp;les…</source>
        <translation>&amp;Dateien…</translation>
    </message>
    <message>
        <source>Adds robugs from .rb files to the list.</source>
        <translation>Fügt der Liste Robugs aus .rb-Dateien hinzu.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Ticks every robug.</source>
        <translation>Kreuzt jeden Robug an.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Takes every tick away.</source>
        <translation>Entfernt alle Kreuze.</translation>
    </message>
    <message>
        <source>Only Files</source>
        <translation>Nur Dateien</translation>
    </message>
    <message>
        <source>Ticks the files that you have added, and no others.</source>
        <translation>Kreuzt nur die Dateien an, die du hinzugefügt hast.</translation>
    </message>
</context>
<context>
    <name>robugs::ExampleList</name>
    <message>
        <source>Nothing on this shelf matches.</source>
        <translation>In diesem Regal passt nichts.</translation>
    </message>
</context>
<context>
    <name>robugs::ExperimentForm</name>
    <message>
        <source>As a s&amp;hare of the population</source>
        <translation>A&amp;ls Anteil an der Population</translation>
    </message>
    <message>
        <source>What the figure shows. All are counted, so you can choose another afterwards.</source>
        <translation>Was die Abbildung zeigt. Gezählt wird alles, du kannst also später anderes wählen.</translation>
    </message>
    <message>
        <source>Shows those robugs in percent of all that are alive.</source>
        <translation>Zeigt diese Robugs in Prozent aller lebenden.</translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <translation>&amp;Variieren</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Messen</translation>
    </message>
</context>
<context>
    <name>robugs::ExperimentWindow</name>
    <message>
        <source>Reset the playfiel&amp;d first</source>
        <translation>Spielfel&amp;d erst zurücksetzen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>How much of the runs is done.</source>
        <translation>Wie viel von den Läufen erledigt ist.</translation>
    </message>
    <message>
        <source>E&amp;xperiment</source>
        <translation>E&amp;xperiment</translation>
    </message>
    <message>
        <source>Runs the playfield with different options or designs.</source>
        <translation>Lässt das Spielfeld mit verschiedenen Optionen oder Entwürfen laufen.</translation>
    </message>
    <message>
        <source>Comp&amp;ete</source>
        <translation>&amp;Wettstreit</translation>
    </message>
    <message>
        <source>Lets two species compete for the playfield.</source>
        <translation>Lässt zwei Arten um das Spielfeld wetteifern.</translation>
    </message>
    <message>
        <source>Goes back to where the playfield’s run began, as Reset does. Undo returns here.</source>
        <translation>Geht wie „Zurücksetzen“ an den Anfang des Laufs. „Rückgängig“ führt hierher zurück.</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>Begins a new figure.</source>
        <translation>Beginnt eine neue Abbildung.</translation>
    </message>
    <message>
        <source>Stops the runs, or does those that are left. Finished runs are kept.</source>
        <translation>Stoppt die Läufe oder erledigt die übrigen. Fertige Läufe bleiben erhalten.</translation>
    </message>
    <message>
        <source>Expo&amp;rt</source>
        <translation>Ex&amp;portieren</translation>
    </message>
    <message>
        <source>Saves the table of all runs, or the figure.</source>
        <translation>Speichert die Tabelle aller Läufe oder die Abbildung.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Stops the runs and closes this window. The figure is kept.</source>
        <translation>Stoppt die Läufe und schließt dieses Fenster. Die Abbildung bleibt erhalten.</translation>
    </message>
    <message>
        <source>&amp;Table as CSV…</source>
        <translation>&amp;Tabelle als CSV…</translation>
    </message>
    <message>
        <source>Saves every count of every finished run.</source>
        <translation>Speichert jede Zählung jedes fertigen Laufs.</translation>
    </message>
    <message>
        <source>Figure as &amp;SVG…</source>
        <translation>A&amp;bbildung als SVG…</translation>
    </message>
    <message>
        <source>Saves the figure as a drawing.</source>
        <translation>Speichert die Abbildung als Zeichnung.</translation>
    </message>
    <message>
        <source>Figure as &amp;PNG…</source>
        <translation>&amp;Abbildung als PNG…</translation>
    </message>
    <message>
        <source>Saves the figure as an image.</source>
        <translation>Speichert die Abbildung als Bild.</translation>
    </message>
    <message>
        <source>Set Up Experiment</source>
        <translation>Experiment einrichten</translation>
    </message>
    <message>
        <source>Preparing the runs…</source>
        <translation>Die Läufe werden vorbereitet…</translation>
    </message>
    <message>
        <source>It cannot start: %1.</source>
        <translation>Start nicht möglich: %1.</translation>
    </message>
    <message>
        <source>A run failed: %1.</source>
        <translation>Ein Lauf ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>Which is the fitter?</source>
        <translation>Welche ist fitter?</translation>
    </message>
    <message>
        <source>Each species gets half of the robugs, in places that every seed deals anew. Nothing mutates. Press Start to see which one spreads.</source>
        <translation>Jede Art bekommt die Hälfte der Robugs, an Plätzen, die jeder Startwert neu verteilt. Nichts mutiert. Drücke „Start“, um zu sehen, welche sich ausbreitet.</translation>
    </message>
    <message>
        <source>Press Start, and each run will show here, with the mean and its interval.</source>
        <translation>Drücke „Start“, dann erscheint hier jeder Lauf, mit dem Mittel und seinem Intervall.</translation>
    </message>
    <message>
        <source>Compete on %1</source>
        <translation>Wettstreit auf „%1“</translation>
    </message>
    <message>
        <source>Experiment on %1</source>
        <translation>Experiment auf „%1“</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>St&amp;opp</translation>
    </message>
    <message>
        <source>Every run starts from where the playfield’s run began.</source>
        <translation>Jeder Lauf beginnt dort, wo der Lauf des Spielfelds begann.</translation>
    </message>
    <message>
        <source>Every run starts from the playfield as it is at tick %1.</source>
        <translation>Jeder Lauf beginnt mit dem Spielfeld, wie es bei Tick %1 ist.</translation>
    </message>
    <message>
        <source>%1 of %2 runs are done…</source>
        <translation>%1 von %2 Läufen fertig…</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 runs. The figure and the table have only those.</source>
        <translation>Nach %1 von %2 Läufen gestoppt. Abbildung und Tabelle enthalten nur diese.</translation>
    </message>
    <message>
        <source>Click a line or a dot to open that run.</source>
        <translation>Klicke auf eine Linie oder einen Punkt, um den Lauf zu öffnen.</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, Startwert %2</translation>
    </message>
    <message>
        <source>%1 v %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Preparing the run…</source>
        <translation>Der Lauf wird vorbereitet…</translation>
    </message>
    <message>
        <source>One run of a figure on %1.</source>
        <translation>Ein Lauf einer Abbildung auf %1.</translation>
    </message>
    <message>
        <source>The run could not be opened: %1.</source>
        <translation>Der Lauf ließ sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Saved. %1</source>
        <translation>Gespeichert. %1</translation>
    </message>
    <message>
        <source>E&amp;xperiment…</source>
        <translation>&amp;Experiment…</translation>
    </message>
    <message>
        <source>Runs treatments or two species on many seeds, and draws the result.</source>
        <translation>Lässt Varianten oder zwei Arten mit vielen Startwerten laufen und zeichnet das Ergebnis.</translation>
    </message>
</context>
<context>
    <name>robugs::FactorRow</name>
    <message>
        <source>An option or a design that differs between the treatments.</source>
        <translation>Eine Option oder ein Entwurf, worin sich die Varianten unterscheiden.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>And also…</source>
        <translation>Und außerdem…</translation>
    </message>
    <message>
        <source>Its values, with commas between them. Each is a treatment.</source>
        <translation>Die Werte, durch Kommas getrennt, mit Dezimalpunkt. Jeder ist eine Variante.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Picks values from a list.</source>
        <translation>Wählt Werte aus einer Liste.</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>Entwürfe</translation>
    </message>
    <message>
        <source>The design “%1”</source>
        <translation>Der Entwurf „%1“</translation>
    </message>
    <message>
        <source>Robugs from &amp;Files…</source>
        <translation>&amp;Robugs aus Dateien…</translation>
    </message>
</context>
<context>
    <name>robugs::FieldCanvas</name>
    <message>
        <source>Playfield</source>
        <translation>Spielfeld</translation>
    </message>
</context>
<context>
    <name>robugs::FieldColours</name>
    <message>
        <source>Colour B&amp;y</source>
        <translation>&amp;Färben nach</translation>
    </message>
    <message>
        <source>Colours robugs by type, species, age, hunger or what their circuits do.</source>
        <translation>Färbt Robugs nach Typ, Art, Alter, Hunger oder dem, was ihre Schaltungen tun.</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>&amp;Typ</translation>
    </message>
    <message>
        <source>Shows who is social, independent or in a team.</source>
        <translation>Zeigt, wer sozial, unabhängig oder in einem Team ist.</translation>
    </message>
    <message>
        <source>&amp;Species</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>Gives each species a colour, and kin similar ones.</source>
        <translation>Gibt jeder Art eine Farbe und Verwandten ähnliche.</translation>
    </message>
    <message>
        <source>&amp;Way of Life</source>
        <translation>&amp;Lebensweise</translation>
    </message>
    <message>
        <source>Tells hunters from grazers, and the sighted from the blind.</source>
        <translation>Unterscheidet Jäger von Weidetieren und Sehende von Blinden.</translation>
    </message>
    <message>
        <source>&amp;Age</source>
        <translation>Alt&amp;er</translation>
    </message>
    <message>
        <source>Shows about how long ago each robug was born.</source>
        <translation>Zeigt ungefähr, wie lange die Geburt jedes Robugs her ist.</translation>
    </message>
    <message>
        <source>&amp;Hunger</source>
        <translation>&amp;Hunger</translation>
    </message>
    <message>
        <source>Shows how near each robug is to starving.</source>
        <translation>Zeigt, wie nah jeder Robug am Verhungern ist.</translation>
    </message>
    <message>
        <source>Stat&amp;e</source>
        <translation>&amp;Zustand</translation>
    </message>
    <message>
        <source>Shows the state of each robug that is drawn as states.</source>
        <translation>Zeigt den Zustand jedes Robugs, der als Zustände gezeichnet ist.</translation>
    </message>
    <message>
        <source>Tra&amp;it</source>
        <translation>&amp;Merkmal</translation>
    </message>
    <message>
        <source>Shows whose circuit really does one thing.</source>
        <translation>Zeigt, wessen Schaltung eine bestimmte Sache wirklich tut.</translation>
    </message>
    <message>
        <source>&amp;Next Colouring</source>
        <translation>&amp;Nächste Färbung</translation>
    </message>
    <message>
        <source>Goes through these in turn.</source>
        <translation>Geht diese der Reihe nach durch.</translation>
    </message>
    <message>
        <source>T&amp;rails</source>
        <translation>&amp;Spuren</translation>
    </message>
    <message>
        <source>Shows where each robug has lately been.</source>
        <translation>Zeigt, wo jeder Robug zuletzt war.</translation>
    </message>
</context>
<context>
    <name>robugs::FieldCursor</name>
    <message>
        <source>Cell %1, %2: %3.</source>
        <translation>Zelle %1, %2: %3.</translation>
    </message>
    <message>
        <source>Arrows move, Enter clicks, Shift and arrows drag; Escape ends.</source>
        <translation>Pfeiltasten bewegen, Enter klickt, Umschalt und Pfeiltasten ziehen; Esc beendet.</translation>
    </message>
    <message>
        <source>robug %1 %2</source>
        <translation>Robug %1 %2</translation>
    </message>
    <message>
        <source>victory location</source>
        <translation>Stützpunkt</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>fertile ground</source>
        <translation>fruchtbarer Boden</translation>
    </message>
    <message>
        <source>pasture</source>
        <translation>Weide</translation>
    </message>
    <message>
        <source>mark A</source>
        <translation>Marke A</translation>
    </message>
    <message>
        <source>mark B</source>
        <translation>Marke B</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
</context>
<context>
    <name>robugs::FieldNavigator</name>
    <message>
        <source>Scroll left and right</source>
        <translation>Nach links und rechts rollen</translation>
    </message>
    <message>
        <source>Scroll up and down</source>
        <translation>Nach oben und unten rollen</translation>
    </message>
</context>
<context>
    <name>robugs::FieldRunBar</name>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast the world runs. The speed never changes what happens.</source>
        <translation>Wie schnell die Welt läuft. Das Tempo ändert nie, was geschieht.</translation>
    </message>
    <message>
        <source>season</source>
        <translation>Jahreszeit</translation>
    </message>
    <message>
        <source>Food grows with the seasons. The options have the length of a year.</source>
        <translation>Futter wächst mit den Jahreszeiten. Die Länge eines Jahres steht in den Optionen.</translation>
    </message>
    <message>
        <source>summer</source>
        <translation>Sommer</translation>
    </message>
    <message>
        <source>tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>How many ticks this world has lived.</source>
        <translation>Wie viele Ticks diese Welt gelebt hat.</translation>
    </message>
    <message>
        <source>robugs</source>
        <translation>Robugs</translation>
    </message>
    <message>
        <source>How many robugs are alive.</source>
        <translation>Wie viele Robugs leben.</translation>
    </message>
    <message>
        <source>ticks/s</source>
        <translation>Ticks/s</translation>
    </message>
    <message>
        <source>How fast the world is really running.</source>
        <translation>Wie schnell die Welt wirklich läuft.</translation>
    </message>
    <message>
        <source>Run or Pause</source>
        <translation>Start oder Pause</translation>
    </message>
    <message>
        <source>Starts or stops the world. So does a tap of Space.</source>
        <translation>Startet oder stoppt die Welt. Ein Tipp auf die Leertaste tut das auch.</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Schritt</translation>
    </message>
    <message>
        <source>Makes one tick.</source>
        <translation>Macht einen Tick.</translation>
    </message>
    <message>
        <source>Run to &amp;Tick…</source>
        <translation>&amp;Bis Tick laufen…</translation>
    </message>
    <message>
        <source>Runs flat out to a tick, and pauses there.</source>
        <translation>Läuft mit Vollgas bis zu einem Tick und hält dort an.</translation>
    </message>
    <message>
        <source>R&amp;eset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Goes back to where the run began. Undo returns here.</source>
        <translation>Geht an den Anfang des Laufs. „Rückgängig“ führt hierher zurück.</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>Runs one notch slower.</source>
        <translation>Läuft eine Stufe langsamer.</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>S&amp;chneller</translation>
    </message>
    <message>
        <source>Runs one notch faster.</source>
        <translation>Läuft eine Stufe schneller.</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Sta&amp;rt</translation>
    </message>
    <message>
        <source>flat out</source>
        <translation>Vollgas</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 pro Sek.</translation>
    </message>
</context>
<context>
    <name>robugs::FieldToolbox</name>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Auswählen</translation>
    </message>
    <message>
        <source>Re&amp;gion</source>
        <translation>&amp;Bereich</translation>
    </message>
    <message>
        <source>&amp;Pencil</source>
        <translation>&amp;Stift</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linie</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rechteck</translation>
    </message>
    <message>
        <source>F&amp;ill</source>
        <translation>&amp;Füllen</translation>
    </message>
    <message>
        <source>Victory &amp;Location</source>
        <translation>Stüt&amp;zpunkt</translation>
    </message>
    <message>
        <source>&amp;Wall</source>
        <translation>&amp;Wand</translation>
    </message>
    <message>
        <source>The drawing tools draw walls.</source>
        <translation>Die Zeichenwerkzeuge zeichnen Wände.</translation>
    </message>
    <message>
        <source>&amp;Food</source>
        <translation>F&amp;utter</translation>
    </message>
    <message>
        <source>The drawing tools draw food.</source>
        <translation>Die Zeichenwerkzeuge zeichnen Futter.</translation>
    </message>
    <message>
        <source>Replica&amp;te</source>
        <translation>&amp;Vervielfältigen</translation>
    </message>
    <message>
        <source>While you carry a robug, each click drops a clone of it.</source>
        <translation>Solange du einen Robug trägst, setzt jeder Klick einen Klon.</translation>
    </message>
    <message>
        <source>&amp;Fertile Ground</source>
        <translation>F&amp;ruchtbarer Boden</translation>
    </message>
    <message>
        <source>Once any ground is fertile, food grows nowhere else. See Food growth in the options.</source>
        <translation>Sobald irgendein Boden fruchtbar ist, wächst Futter nirgends sonst. Siehe „Futterwachstum“ in den Optionen.</translation>
    </message>
    <message>
        <source>&amp;Spring Pasture</source>
        <translation>&amp;Frühlingsweide</translation>
    </message>
    <message>
        <source>S&amp;ummer Pasture</source>
        <translation>&amp;Sommerweide</translation>
    </message>
    <message>
        <source>Au&amp;tumn Pasture</source>
        <translation>&amp;Herbstweide</translation>
    </message>
    <message>
        <source>&amp;Winter Pasture</source>
        <translation>&amp;Winterweide</translation>
    </message>
    <message>
        <source>Fertile ground that bears only around its season, if the options give the year a length.</source>
        <translation>Fruchtbarer Boden, der nur um seine Jahreszeit trägt, wenn das Jahr in den Optionen eine Länge hat.</translation>
    </message>
    <message>
        <source>Robugs can sense, lay and erase marks.</source>
        <translation>Robugs können Marken spüren, legen und löschen.</translation>
    </message>
    <message>
        <source>Mark &amp;A</source>
        <translation>Marke &amp;A</translation>
    </message>
    <message>
        <source>Mark &amp;B</source>
        <translation>Marke &amp;B</translation>
    </message>
    <message>
        <source>Soil and &amp;Marks</source>
        <translation>Boden und &amp;Marken</translation>
    </message>
    <message>
        <source>The drawing tools draw fertile ground, pastures or marks.</source>
        <translation>Die Zeichenwerkzeuge zeichnen fruchtbaren Boden, Weiden oder Marken.</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 Zelle</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 Zellen</translation>
    </message>
    <message>
        <source>Pencil and Line draw and erase so wide.</source>
        <translation>So breit zeichnen und radieren Stift und Linie.</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>&amp;Kleiner</translation>
    </message>
    <message>
        <source>Makes the brush smaller.</source>
        <translation>Macht den Pinsel kleiner.</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>&amp;Größer</translation>
    </message>
    <message>
        <source>Makes the brush larger.</source>
        <translation>Macht den Pinsel größer.</translation>
    </message>
    <message>
        <source>&amp;Brush Size</source>
        <translation>&amp;Pinselgröße</translation>
    </message>
    <message>
        <source>Chooses how wide Pencil and Line draw.</source>
        <translation>Wählt, wie breit Stift und Linie zeichnen.</translation>
    </message>
</context>
<context>
    <name>robugs::FightCharts</name>
    <message>
        <source>Tick %1</source>
        <translation>Tick %1</translation>
    </message>
    <message>
        <source>Hits taken</source>
        <translation>Erlittene Treffer</translation>
    </message>
    <message>
        <source>Robugs lost</source>
        <translation>Verlorene Robugs</translation>
    </message>
</context>
<context>
    <name>robugs::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find by name, label or kind</source>
        <translation>Nach Name, Beschriftung oder Sorte suchen</translation>
    </message>
    <message>
        <source>All that matches is selected. Enter goes from one to the next, and Escape closes this.</source>
        <translation>Alles Passende wird ausgewählt. Enter geht zum nächsten, Esc schließt dies.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Stop finding.</source>
        <translation>Beendet die Suche.</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>%L1 gefunden</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>robugs::GameTable</name>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>The games of a pair show here. Click one to watch it.</source>
        <translation>Hier erscheinen die Spiele eines Paars. Klicke auf eines, um zuzusehen.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Ticks</translation>
    </message>
</context>
<context>
    <name>robugs::HintsButton</name>
    <message>
        <source>Things that are allowed, but perhaps not meant. Choose one to select its part.</source>
        <translation>Dinge, die erlaubt, aber vielleicht nicht gewollt sind. Wähle eines, um sein Bauteil auszuwählen.</translation>
    </message>
    <message>
        <source>&amp;Hints</source>
        <translation>&amp;Hinweise</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>Keine Hinweise</translation>
    </message>
    <message>
        <source>1 hint</source>
        <translation>1 Hinweis</translation>
    </message>
    <message>
        <source>%L1 hints</source>
        <translation>%L1 Hinweise</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
    <message>
        <source>Loose ends, such as unwired inputs, would show here</source>
        <translation>Lose Enden, etwa unverdrahtete Eingänge, stünden hier</translation>
    </message>
</context>
<context>
    <name>robugs::InsightDrawer</name>
    <message>
        <source>C&amp;harts</source>
        <translation>&amp;Diagramme</translation>
    </message>
    <message>
        <source>Shows how the population and its species change, and how the teams stand.</source>
        <translation>Zeigt, wie sich die Population und ihre Arten ändern und wie die Teams stehen.</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Chart tools</source>
        <translation>Diagrammwerkzeuge</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Puts the charts away.</source>
        <translation>Blendet die Diagramme aus.</translation>
    </message>
    <message>
        <source>Drag to give the charts more or less room.</source>
        <translation>Ziehe, um den Diagrammen mehr oder weniger Platz zu geben.</translation>
    </message>
    <message>
        <source>Population, traits, food and more over time, and the story so far.</source>
        <translation>Population, Merkmale, Futter und mehr im Lauf der Zeit, und die Chronik.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>How the teams stand, and who has won.</source>
        <translation>Wie die Teams stehen und wer gewonnen hat.</translation>
    </message>
</context>
<context>
    <name>robugs::KnockoutLegend</name>
    <message>
        <source>Parts are knocked out one at a time, so of two that do the same job, neither seems needed.</source>
        <translation>Bauteile werden einzeln ausgeschaltet; von zweien, die dasselbe leisten, scheint daher keines nötig.</translation>
    </message>
    <message>
        <source>Without a part it does:</source>
        <translation>Ohne ein Bauteil ist er:</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>schlechter</translation>
    </message>
    <message>
        <source>better</source>
        <translation>besser</translation>
    </message>
    <message>
        <source>within luck</source>
        <translation>im Rahmen des Zufalls</translation>
    </message>
    <message>
        <source>the same (faded)</source>
        <translation>gleich (blass)</translation>
    </message>
</context>
<context>
    <name>robugs::KnockoutPanel</name>
    <message>
        <source>Playfield</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>Where it is tried. The runs start from a copy of this playfield as it is.</source>
        <translation>Wo erprobt wird. Die Läufe beginnen mit einer Kopie dieses Spielfelds, wie es ist.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>What is counted of the tried robugs and their descendants.</source>
        <translation>Was bei den erprobten Robugs und ihren Nachkommen gezählt wird.</translation>
    </message>
    <message>
        <source>How long each run is.</source>
        <translation>Wie lang jeder Lauf ist.</translation>
    </message>
    <message>
        <source>Runs for each part. More tell a small effect from luck.</source>
        <translation>Läufe je Bauteil. Mehr trennen eine kleine Wirkung vom Glück.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Try the circuit without each of its parts in turn.</source>
        <translation>Erprobt die Schaltung der Reihe nach ohne jedes ihrer Bauteile.</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Ticks</translation>
    </message>
    <message>
        <source> ticks</source>
        <translation> Ticks</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Startwerte</translation>
    </message>
    <message>
        <source> seeds</source>
        <translation> Startwerte</translation>
    </message>
    <message>
        <source>&amp;Knockouts</source>
        <translation>&amp;Knockouts</translation>
    </message>
    <message>
        <source>Try it on a playfield without each part in turn, and show which parts matter.</source>
        <translation>Erprobt ihn auf einem Spielfeld der Reihe nach ohne jedes Bauteil und zeigt, welche wichtig sind.</translation>
    </message>
    <message>
        <source>Open a playfield to try this circuit on, and press Run.</source>
        <translation>Öffne ein Spielfeld, um diese Schaltung darauf zu erproben, und drücke „Start“.</translation>
    </message>
    <message>
        <source>Trying the circuit without each of its parts…</source>
        <translation>Die Schaltung wird ohne jedes ihrer Bauteile erprobt…</translation>
    </message>
    <message>
        <source>It cannot be tried: %1.</source>
        <translation>Erproben nicht möglich: %1.</translation>
    </message>
    <message>
        <source>Cancelled. Fewer ticks or seeds take less time.</source>
        <translation>Abgebrochen. Weniger Ticks oder Startwerte brauchen weniger Zeit.</translation>
    </message>
    <message>
        <source>The circuit has changed. Press Run to try it.</source>
        <translation>Die Schaltung hat sich geändert. Drücke „Start“, um sie zu erproben.</translation>
    </message>
    <message>
        <source>Point at a part, or select it, for its score.</source>
        <translation>Zeige auf ein Bauteil oder wähle es aus, um seine Wertung zu sehen.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>robugs::LadderWindow</name>
    <message>
        <source>&amp;Play Again</source>
        <translation>&amp;Erneut spielen</translation>
    </message>
    <message>
        <source>Plays the same games with the robug as it is now.</source>
        <translation>Spielt dieselben Spiele mit dem Robug, wie er jetzt ist.</translation>
    </message>
    <message>
        <source>Challenge the Ladder</source>
        <translation>Die Leiter erklimmen</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Each arena has a ladder of its own.</source>
        <translation>Jede Arena hat ihre eigene Leiter.</translation>
    </message>
    <message>
        <source>%1 games against each rung. To climb one, win more than you lose.</source>
        <translation>%1 Spiele gegen jede Sprosse. Um eine zu erklimmen, gewinne öfter, als du verlierst.</translation>
    </message>
    <message>
        <source>The share of its games against this rung that your robug won.</source>
        <translation>Der Anteil der Spiele gegen diese Sprosse, den dein Robug gewonnen hat.</translation>
    </message>
    <message>
        <source>Games against %1</source>
        <translation>Spiele gegen %1</translation>
    </message>
    <message>
        <source>%1 is climbing…</source>
        <translation>%1 klettert…</translation>
    </message>
    <message>
        <source>%1 did not finish the climb.</source>
        <translation>%1 hat den Aufstieg nicht beendet.</translation>
    </message>
    <message>
        <source>%1 has climbed the whole ladder!</source>
        <translation>%1 hat die ganze Leiter erklommen!</translation>
    </message>
    <message>
        <source>%1 does not get past %2, the first rung.</source>
        <translation>%1 kommt an %2, der ersten Sprosse, nicht vorbei.</translation>
    </message>
    <message>
        <source>%1 climbs %2 of %3 rungs, and is stopped by %4.</source>
        <translation>%1 erklimmt %2 von %3 Sprossen und scheitert an %4.</translation>
    </message>
</context>
<context>
    <name>robugs::Leaderboard</name>
    <message>
        <source>Decided at tick %1. Reset to play again.</source>
        <translation>Entschieden bei Tick %1. Setze zurück, um erneut zu spielen.</translation>
    </message>
    <message>
        <source>This game never ends. Objectives, in the options, can end it.</source>
        <translation>Dieses Spiel endet nie. „Spielziele“ in den Optionen können es beenden.</translation>
    </message>
    <message>
        <source>Ticks left: %1 of %2.</source>
        <translation>Übrige Ticks: %1 von %2.</translation>
    </message>
    <message>
        <source>The first to a fame of %1 wins.</source>
        <translation>Wer zuerst %1 Ruhm hat, gewinnt.</translation>
    </message>
    <message>
        <source>The last team standing wins.</source>
        <translation>Das letzte Team gewinnt.</translation>
    </message>
    <message>
        <source>No team is here. Select robugs, and choose a team under Type.</source>
        <translation>Hier ist kein Team. Wähle Robugs aus und unter „Typ“ ein Team.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
</context>
<context>
    <name>robugs::LibraryPanel</name>
    <message>
        <source>Open a Copy</source>
        <translation>Kopie öffnen</translation>
    </message>
    <message>
        <source>Open this example, to take apart and change as you like.</source>
        <translation>Öffnet dieses Beispiel, zum Zerlegen und Ändern nach Belieben.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Pick this robug up, to drop it on a playfield.</source>
        <translation>Nimmt diesen Robug auf, um ihn auf ein Spielfeld zu setzen.</translation>
    </message>
    <message>
        <source>Robugs</source>
        <translation>Robugs</translation>
    </message>
    <message>
        <source>Circuits to take apart or to drop on a playfield</source>
        <translation>Schaltungen zum Zerlegen oder zum Setzen auf ein Spielfeld</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Chips</translation>
    </message>
    <message>
        <source>Building blocks to drag onto a robug&apos;s board</source>
        <translation>Bausteine, die du auf die Platine eines Robugs ziehen kannst</translation>
    </message>
    <message>
        <source>Playfields</source>
        <translation>Spielfelder</translation>
    </message>
    <message>
        <source>Worlds that are ready to run</source>
        <translation>Startbereite Welten</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>Bibliothek durchsuchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Finds words in names, descriptions and groups.</source>
        <translation>Findet Wörter in Namen, Beschreibungen und Gruppen.</translation>
    </message>
    <message>
        <source>Your Folder…</source>
        <translation>Dein Ordner…</translation>
    </message>
    <message>
        <source>Choose the folder whose files are listed here as yours.</source>
        <translation>Wähle den Ordner, dessen Dateien hier als deine stehen.</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Deine</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>Deine: %1</translation>
    </message>
    <message>
        <source>Click an example to read about it, or drag a robug onto a playfield.</source>
        <translation>Klicke auf ein Beispiel, um darüber zu lesen, oder ziehe einen Robug auf ein Spielfeld.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>robugs::LiveBanner</name>
    <message>
        <source>This robug</source>
        <translation>Dieser Robug</translation>
    </message>
    <message>
        <source>Follow Another</source>
        <translation>Anderem folgen</translation>
    </message>
    <message>
        <source>Edits change this robug alone, and the children that it has from now on.</source>
        <translation>Änderungen betreffen nur diesen Robug und die Kinder, die er von nun an bekommt.</translation>
    </message>
    <message>
        <source>Edits change every robug of its species, starting with those that you have already made.</source>
        <translation>Änderungen betreffen jeden Robug seiner Art, angefangen mit denen, die du schon gemacht hast.</translation>
    </message>
    <message>
        <source>Show a living robug of the same species. It is given your edits if no robug has them.</source>
        <translation>Zeigt einen lebenden Robug derselben Art. Er bekommt deine Änderungen, wenn kein Robug sie hat.</translation>
    </message>
    <message>
        <source>Edit:</source>
        <translation>Ändern:</translation>
    </message>
    <message>
        <source>Whole species (%L1)</source>
        <translation>Ganze Art (%L1)</translation>
    </message>
    <message>
        <source>Live: robug no. %1 in “%2”. Edits take effect at once.</source>
        <translation>Live: Robug Nr. %1 in „%2“. Änderungen wirken sofort.</translation>
    </message>
    <message>
        <source>Robug no. %1 has been picked up.</source>
        <translation>Robug Nr. %1 wurde aufgenommen.</translation>
    </message>
    <message>
        <source>Robug no. %1 has died or left. Its species lives on.</source>
        <translation>Robug Nr. %1 ist tot oder fort. Seine Art lebt weiter.</translation>
    </message>
    <message>
        <source>Robug no. %1 has died or left, the last of its species.</source>
        <translation>Robug Nr. %1 ist tot oder fort, der letzte seiner Art.</translation>
    </message>
    <message>
        <source>Its playfield is closed. You can still edit, place and save this robug.</source>
        <translation>Sein Spielfeld ist geschlossen. Du kannst diesen Robug noch ändern, setzen und speichern.</translation>
    </message>
</context>
<context>
    <name>robugs::LiveCircuit</name>
    <message>
        <source>%1 no. %2</source>
        <translation>%1 Nr. %2</translation>
    </message>
    <message>
        <source>Robug</source>
        <translation>Robug</translation>
    </message>
    <message>
        <source>Edit Circuit</source>
        <translation>Schaltung bearbeiten</translation>
    </message>
    <message>
        <source>Change from Playfield</source>
        <translation>Änderung vom Spielfeld</translation>
    </message>
</context>
<context>
    <name>robugs::LocationTool</name>
    <message>
        <source>Remove Location</source>
        <translation>Stützpunkt entfernen</translation>
    </message>
    <message>
        <source>Place Location</source>
        <translation>Stützpunkt setzen</translation>
    </message>
    <message>
        <source>Click to place a victory location, or to give one the chosen points. The right button removes it.</source>
        <translation>Klicke, um einen Stützpunkt zu setzen oder einem die gewählten Punkte zu geben. Die rechte Taste entfernt ihn.</translation>
    </message>
</context>
<context>
    <name>robugs::MainWindow</name>
    <message>
        <source>About Robugs</source>
        <translation>Über Robugs</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Robugs %1&lt;/h2&gt;&lt;p&gt;Wire tiny robots from detectors, gates and effectors, drop them on playfields that you draw, and watch them live, multiply and fight.&lt;/p&gt;&lt;p&gt;After the 1992 game for the Atari ST. Built with Qt %2.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;Robugs %1&lt;/h2&gt;&lt;p&gt;Verdrahte winzige Roboter aus Sensoren, Gattern und Aktoren, setze sie auf Spielfelder, die du zeichnest, und sieh zu, wie sie leben, sich vermehren und kämpfen.&lt;/p&gt;&lt;p&gt;Nach dem Spiel von 1992 für den Atari ST. Gebaut mit Qt %2. Die deutschen Texte sind modellübersetzt.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (englisch)</translation>
    </message>
    <message>
        <source>Read the manual.</source>
        <translation>Öffnet das Handbuch.</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>List what the keys do.</source>
        <translation>Listet, was die Tasten tun.</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Willkommen</translation>
    </message>
    <message>
        <source>Show the three ways to begin.</source>
        <translation>Zeigt die drei Wege zum Anfangen.</translation>
    </message>
    <message>
        <source>&amp;About Robugs</source>
        <translation>Über &amp;Robugs</translation>
    </message>
    <message>
        <source>Show the program&apos;s version.</source>
        <translation>Zeigt die Version des Programms.</translation>
    </message>
    <message>
        <source>The circuit cannot be opened.</source>
        <translation>Die Schaltung lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Laying out the circuit…</source>
        <translation>Die Schaltung wird angeordnet…</translation>
    </message>
    <message>
        <source>The robug has died meanwhile.</source>
        <translation>Der Robug ist inzwischen gestorben.</translation>
    </message>
    <message>
        <source>The circuit was not opened.</source>
        <translation>Die Schaltung wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>%1, simplified</source>
        <translation>%1, vereinfacht</translation>
    </message>
    <message>
        <source>Place this robug on a playfield first.</source>
        <translation>Setze diesen Robug erst auf ein Spielfeld.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>In der Zwischenablage ist kein Text.</translation>
    </message>
    <message>
        <source>The clipboard does not hold a robug or a playfield that can be opened.</source>
        <translation>Die Zwischenablage enthält keinen Robug und kein Spielfeld, die sich öffnen ließen.</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Wird eingefügt…</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Es wurde nichts eingefügt.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Ch&amp;allenges</source>
        <translation>A&amp;ufgaben</translation>
    </message>
    <message>
        <source>&amp;Challenges</source>
        <translation>&amp;Aufgaben</translation>
    </message>
    <message>
        <source>Play the campaign, from a first wire to evolution.</source>
        <translation>Spiele die Kampagne, vom ersten Draht bis zur Evolution.</translation>
    </message>
    <message>
        <source>&amp;Run Again</source>
        <translation>&amp;Erneut starten</translation>
    </message>
    <message>
        <source>Run from the start with your circuit as it is now.</source>
        <translation>Läuft von Anfang an, mit deiner Schaltung, wie sie jetzt ist.</translation>
    </message>
    <message>
        <source>&amp;Make or Edit Challenge…</source>
        <translation>Aufgabe erstellen &amp;oder bearbeiten…</translation>
    </message>
    <message>
        <source>Turn the playfield in front into a challenge for others.</source>
        <translation>Macht aus dem vordersten Spielfeld eine Aufgabe für andere.</translation>
    </message>
    <message>
        <source>Challenge the &amp;Ladder</source>
        <translation>Die &amp;Leiter erklimmen</translation>
    </message>
    <message>
        <source>Play the robug in front against a ladder of opponents, each better than the last.</source>
        <translation>Lässt den vordersten Robug gegen eine Leiter von Gegnern spielen, jeder besser als der vorige.</translation>
    </message>
    <message>
        <source>&amp;Tournament…</source>
        <translation>&amp;Turnier…</translation>
    </message>
    <message>
        <source>Play robugs against each other in an arena, and rate them.</source>
        <translation>Lässt Robugs in einer Arena gegeneinander spielen und stuft sie ein.</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Hauptleiste</translation>
    </message>
</context>
<context>
    <name>robugs::ManualWindow</name>
    <message>
        <source>No page has these words.</source>
        <translation>Keine Seite enthält diese Wörter.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Return to where you were.</source>
        <translation>Kehrt dorthin zurück, wo du warst.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Lists only the pages with these words. Enter finds them on the page.</source>
        <translation>Listet nur die Seiten mit diesen Wörtern. Enter findet sie auf der Seite.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>The pages of the manual.</source>
        <translation>Die Seiten des Handbuchs.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
</context>
<context>
    <name>robugs::MatchJob</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 : %2 points</source>
        <translation>%1 : %2 Punkte</translation>
    </message>
    <message>
        <source>%1 : %2 fame</source>
        <translation>%1 : %2 Ruhm</translation>
    </message>
    <message>
        <source>%1 : %2 hit points</source>
        <translation>%1 : %2 Lebenspunkte</translation>
    </message>
    <message>
        <source>Seed %1, as %2. Click to watch.</source>
        <translation>Startwert %1, als %2. Klicke zum Zusehen.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>W</source>
        <comment>one letter for Won</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>L</source>
        <comment>one letter for Lost</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>D</source>
        <comment>one letter for Drawn</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>Ahead; %1 won</source>
        <translation>Vorn; %1 gewann</translation>
    </message>
    <message>
        <source>Behind; %1 won</source>
        <translation>Hinten; %1 gewann</translation>
    </message>
    <message>
        <source>Level; %1 won</source>
        <translation>Gleichauf; %1 gewann</translation>
    </message>
    <message>
        <source>%1 after %2 ticks, with %3.
%4</source>
        <translation>%1 nach %2 Ticks, Stand %3.
%4</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 won, %2 drawn, %3 lost</source>
        <translation>%1 gewonnen, %2 remis, %3 verloren</translation>
    </message>
    <message>
        <source>It has no gun, so it cannot hit anyone. Add a Gun, and wire an Enemy radar to it.</source>
        <translation>Er hat keine Kanone und kann daher niemanden treffen. Füge eine Kanone hinzu und schließe ein Feind-Radar an.</translation>
    </message>
    <message>
        <source>Nothing is wired to its gun, so it never fires. Wire an Enemy radar to it.</source>
        <translation>An seine Kanone ist nichts angeschlossen, daher feuert er nie. Schließe ein Feind-Radar an.</translation>
    </message>
    <message>
        <source>It has no Enemy radar, so it fires blind. Add one, and wire it to the gun.</source>
        <translation>Er hat kein Feind-Radar und feuert daher blind. Füge eines hinzu und verbinde es mit der Kanone.</translation>
    </message>
    <message>
        <source>The games could not be played: %1</source>
        <translation>Die Spiele ließen sich nicht spielen: %1</translation>
    </message>
    <message>
        <source>Setting up…</source>
        <translation>Wird aufgebaut…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Played %1 of %2 games…</source>
        <translation>%1 von %2 Spielen gespielt…</translation>
    </message>
    <message>
        <source>Cancelled after %1 of %2 games.</source>
        <translation>Nach %1 von %2 Spielen abgebrochen.</translation>
    </message>
    <message>
        <source>All %1 games are played. Click one to watch it.</source>
        <translation>Alle %1 Spiele sind gespielt. Klicke auf eines, um zuzusehen.</translation>
    </message>
</context>
<context>
    <name>robugs::MatchWindow</name>
    <message>
        <source>Games played</source>
        <translation>Gespielte Spiele</translation>
    </message>
    <message>
        <source>How many of the games have been played.</source>
        <translation>Wie viele der Spiele gespielt sind.</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>A&amp;bbrechen</translation>
    </message>
    <message>
        <source>Stops playing. The results so far stay.</source>
        <translation>Hört auf zu spielen. Die bisherigen Ergebnisse bleiben.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Stops playing and closes this window.</source>
        <translation>Hört auf zu spielen und schließt dieses Fenster.</translation>
    </message>
    <message>
        <source>Export Repla&amp;y…</source>
        <translation>A&amp;ufzeichnung exportieren…</translation>
    </message>
    <message>
        <source>Saves the chosen game as a web page that plays it.</source>
        <translation>Speichert das gewählte Spiel als Webseite, die es abspielt.</translation>
    </message>
    <message>
        <source>The replay was exported.</source>
        <translation>Die Aufzeichnung wurde exportiert.</translation>
    </message>
</context>
<context>
    <name>robugs::Minimap</name>
    <message>
        <source>The whole playfield. Click or drag to move the view.</source>
        <translation>Das ganze Spielfeld. Klicke oder ziehe, um die Ansicht zu verschieben.</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Übersichtskarte</translation>
    </message>
</context>
<context>
    <name>robugs::MullerPlot</name>
    <message>
        <source>Family tree</source>
        <translation>Stammbaum</translation>
    </message>
    <message>
        <source>Left and Right pick the species before and after, Up the ancestor. Enter opens the circuit.</source>
        <translation>Links und Rechts wählen die Art davor und danach, Hoch den Vorfahren. Enter öffnet die Schaltung.</translation>
    </message>
    <message>
        <source>Export Picture…</source>
        <translation>Bild exportieren…</translation>
    </message>
    <message>
        <source>Saves the family tree as a PNG or SVG picture.</source>
        <translation>Speichert den Stammbaum als PNG- oder SVG-Bild.</translation>
    </message>
    <message>
        <source>Each band is a species, growing out of its parent</source>
        <translation>Jedes Band ist eine Art, die aus ihrer Elternart wächst</translation>
    </message>
    <message>
        <source>Rare descendants of %1: %2% at tick %3</source>
        <translation>Seltene Nachkommen von %1: %2 % bei Tick %3</translation>
    </message>
    <message>
        <source>%1 and its descendants: %2% at tick %3</source>
        <translation>%1 samt Nachkommen: %2 % bei Tick %3</translation>
    </message>
    <message>
        <source>Run a playfield with robugs to see how their species fare. With mutation, under Options, new species grow out of old ones.</source>
        <translation>Starte ein Spielfeld mit Robugs, um zu sehen, wie es ihren Arten ergeht. Mit Mutation, unter „Optionen“, wachsen neue Arten aus alten.</translation>
    </message>
</context>
<context>
    <name>robugs::NewPlayfieldDialog</name>
    <message>
        <source>From west to east: %1 to %2 cells.</source>
        <translation>Von West nach Ost: %1 bis %2 Zellen.</translation>
    </message>
    <message>
        <source>From north to south: %1 to %2 cells.</source>
        <translation>Von Nord nach Süd: %1 bis %2 Zellen.</translation>
    </message>
    <message>
        <source>New Playfield</source>
        <translation>Neues Spielfeld</translation>
    </message>
    <message>
        <source>New playfield</source>
        <translation>Neues Spielfeld</translation>
    </message>
    <message>
        <source>What the playfield is called. You can change it later, under Options.</source>
        <translation>Wie das Spielfeld heißt. Du kannst es später unter „Optionen“ ändern.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
    <message>
        <source>A maze or a cave is another each time, and all of it can be reached.</source>
        <translation>Ein Irrgarten oder eine Höhle ist jedes Mal anders, und alles darin ist erreichbar.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>A maze</source>
        <translation>Ein Irrgarten</translation>
    </message>
    <message>
        <source>A cave</source>
        <translation>Eine Höhle</translation>
    </message>
    <message>
        <source>Wa&amp;lls:</source>
        <translation>&amp;Wände:</translation>
    </message>
    <message>
        <source>Starts with these rules. You can change them later, under Options.</source>
        <translation>Beginnt mit diesen Regeln. Du kannst sie später unter „Optionen“ ändern.</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Regeln:</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
</context>
<context>
    <name>robugs::OptionGroups</name>
    <message>
        <source>Groups of options</source>
        <translation>Gruppen von Optionen</translation>
    </message>
    <message>
        <source>In use: not all of these options have their usual values.</source>
        <translation>In Gebrauch: Nicht alle diese Optionen haben ihren üblichen Wert.</translation>
    </message>
    <message>
        <source>These options have their usual values.</source>
        <translation>Diese Optionen haben ihre üblichen Werte.</translation>
    </message>
</context>
<context>
    <name>robugs::OptionsDialog</name>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>More rules</source>
        <translation>Weitere Regeln</translation>
    </message>
    <message>
        <source>Gives every option its usual value. The description stays.</source>
        <translation>Gibt jeder Option ihren üblichen Wert. Die Beschreibung bleibt.</translation>
    </message>
    <message>
        <source>Restore Default Options</source>
        <translation>Standardoptionen wiederherstellen</translation>
    </message>
    <message>
        <source>Changes take effect at once. Undo takes them back.</source>
        <translation>Änderungen wirken sofort. „Rückgängig“ nimmt sie zurück.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the playfield is called.</source>
        <translation>Wie das Spielfeld heißt.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>What to look for. It shows under the playfield.</source>
        <translation>Worauf zu achten ist. Steht unter dem Spielfeld.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Decides all chance. The same seed always gives the same run.</source>
        <translation>Bestimmt allen Zufall. Derselbe Startwert ergibt immer denselben Lauf.</translation>
    </message>
    <message>
        <source>A fresh seed for each person</source>
        <translation>Ein neuer Startwert je Person</translation>
    </message>
    <message>
        <source>For a class: whoever opens this file gets a copy with a seed of their own.</source>
        <translation>Für eine Klasse: Wer diese Datei öffnet, bekommt eine Kopie mit eigenem Startwert.</translation>
    </message>
    <message>
        <source>Change Options</source>
        <translation>Optionen ändern</translation>
    </message>
    <message>
        <source>Options of %1</source>
        <translation>Optionen von „%1“</translation>
    </message>
</context>
<context>
    <name>robugs::PairTable</name>
    <message>
        <source>Cross table</source>
        <translation>Kreuztabelle</translation>
    </message>
    <message>
        <source>How each robug does against each other shows here.</source>
        <translation>Hier erscheint, wie jeder Robug gegen jeden anderen abschneidet.</translation>
    </message>
    <message>
        <source>%1 against %2: %3. Click to list the games.</source>
        <translation>%1 gegen %2: %3. Klicke, um die Spiele aufzulisten.</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
</context>
<context>
    <name>robugs::PaneTabs</name>
    <message>
        <source>Close this tab</source>
        <translation>Diesen Tab schließen</translation>
    </message>
</context>
<context>
    <name>robugs::PartFinder</name>
    <message>
        <source>No part has that name.</source>
        <translation>Kein Bauteil heißt so.</translation>
    </message>
    <message>
        <source>Name of the part to add</source>
        <translation>Name des neuen Bauteils</translation>
    </message>
    <message>
        <source>bumper left, nand…</source>
        <translation>taster links, nand…</translation>
    </message>
    <message>
        <source>Type the start of a part&apos;s name. Enter adds it, and Escape closes this.</source>
        <translation>Tippe den Anfang eines Bauteilnamens. Enter fügt es hinzu, Esc schließt dies.</translation>
    </message>
    <message>
        <source>Matching parts</source>
        <translation>Passende Bauteile</translation>
    </message>
    <message>
        <source>Click a part to add it.</source>
        <translation>Klicke auf ein Bauteil, um es hinzuzufügen.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>robugs::PartPalette</name>
    <message>
        <source>Palette of parts</source>
        <translation>Palette der Bauteile</translation>
    </message>
    <message>
        <source>With the keyboard, press A on the board and type the name of a part.</source>
        <translation>Mit der Tastatur: Drücke A auf der Platine und tippe den Namen eines Bauteils.</translation>
    </message>
    <message>
        <source>Detectors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Gatter</translation>
    </message>
    <message>
        <source>Effectors</source>
        <translation>Aktoren</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Chips</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Shows or hides the parts for hunger and for marks on the ground.</source>
        <translation>Zeigt oder verbirgt die Bauteile für Hunger und für Marken auf dem Boden.</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Shows or hides the parts for combat, cover, objectives and the team radio.</source>
        <translation>Zeigt oder verbirgt die Bauteile für Kampf, Deckung, Spielziele und Teamfunk.</translation>
    </message>
</context>
<context>
    <name>robugs::PlacedBanner</name>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Give this circuit to the robugs that you placed, and to their clones. F4 also runs them again.</source>
        <translation>Gibt diese Schaltung den Robugs, die du gesetzt hast, und ihren Klonen. F4 startet sie zudem neu.</translation>
    </message>
    <message>
        <source>%1 placed robugs have the old circuit.</source>
        <translation>%1 gesetzte Robugs haben die alte Schaltung.</translation>
    </message>
    <message>
        <source>1 placed robug has the old circuit.</source>
        <translation>1 gesetzter Robug hat die alte Schaltung.</translation>
    </message>
    <message>
        <source>%1 placed robugs have this circuit.</source>
        <translation>%1 gesetzte Robugs haben diese Schaltung.</translation>
    </message>
    <message>
        <source>1 placed robug has this circuit.</source>
        <translation>1 gesetzter Robug hat diese Schaltung.</translation>
    </message>
    <message>
        <source>No placed robug is left.</source>
        <translation>Kein gesetzter Robug ist übrig.</translation>
    </message>
    <message>
        <source>Update Robugs</source>
        <translation>Robugs aktualisieren</translation>
    </message>
    <message>
        <source>No placed robug is left. F4 runs it again.</source>
        <translation>Kein gesetzter Robug ist übrig. F4 wiederholt den Lauf.</translation>
    </message>
</context>
<context>
    <name>robugs::PlayfieldDocument</name>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>There was room for %1 of the %2 robugs.</source>
        <translation>Es war Platz für %1 der %2 Robugs.</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Wird kopiert…</translation>
    </message>
    <message>
        <source>Nothing was copied: %1</source>
        <translation>Es wurde nichts kopiert: %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Cutting…</source>
        <translation>Wird ausgeschnitten…</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1</source>
        <translation>Es wurde nichts eingefügt: %1</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Wird eingefügt…</translation>
    </message>
    <message>
        <source>clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
</context>
<context>
    <name>robugs::PlayfieldEditor</name>
    <message>
        <source>S&amp;catter…</source>
        <translation>Ve&amp;rstreuen…</translation>
    </message>
    <message>
        <source>Sprinkles food, walls or robugs at random.</source>
        <translation>Verstreut Futter, Wände oder Robugs zufällig.</translation>
    </message>
    <message>
        <source>Resi&amp;ze…</source>
        <translation>&amp;Größe ändern…</translation>
    </message>
    <message>
        <source>Makes the playfield larger or smaller.</source>
        <translation>Macht das Spielfeld größer oder kleiner.</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>&amp;Optionen…</translation>
    </message>
    <message>
        <source>Changes the rules of this playfield, even while it runs.</source>
        <translation>Ändert die Regeln dieses Spielfelds, auch während es läuft.</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Opens another view of this world.</source>
        <translation>Öffnet eine weitere Ansicht dieser Welt.</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Fits the whole playfield in the view.</source>
        <translation>Passt das ganze Spielfeld in die Ansicht ein.</translation>
    </message>
    <message>
        <source>Playfield tools</source>
        <translation>Spielfeldwerkzeuge</translation>
    </message>
    <message>
        <source>&amp;Playfield</source>
        <translation>&amp;Spielfeld</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Zeichnen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Ab&amp;lauf</translation>
    </message>
    <message>
        <source>Record GI&amp;F…</source>
        <translation>GIF &amp;aufnehmen…</translation>
    </message>
    <message>
        <source>Makes an animation of the coming ticks, to show a friend.</source>
        <translation>Macht eine Animation der kommenden Ticks, zum Herumzeigen.</translation>
    </message>
    <message>
        <source>The tracked robug is gone.</source>
        <translation>Der verfolgte Robug ist fort.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Töten</translation>
    </message>
</context>
<context>
    <name>robugs::RecordDialog</name>
    <message>
        <source>How long the animation is. It shows about twelve frames a second.</source>
        <translation>Wie lang die Animation ist. Sie zeigt etwa zwölf Bilder pro Sekunde.</translation>
    </message>
    <message>
        <source>More than one speeds it up, as for evolution.</source>
        <translation>Mehr als einer beschleunigt sie, etwa für Evolution.</translation>
    </message>
    <message>
        <source>The most pixels across or down.</source>
        <translation>Die meisten Pixel in Breite oder Höhe.</translation>
    </message>
    <message>
        <source>Records from this tick on. The playfield itself stays as it is.</source>
        <translation>Nimmt ab diesem Tick auf. Das Spielfeld selbst bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Records the game that has ended, from tick %1 on.</source>
        <translation>Nimmt das beendete Spiel auf, ab Tick %1.</translation>
    </message>
    <message>
        <source>Record GIF</source>
        <translation>GIF aufnehmen</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> Pixel</translation>
    </message>
    <message>
        <source>&amp;Frames:</source>
        <translation>&amp;Bilder:</translation>
    </message>
    <message>
        <source>&amp;Ticks to a frame:</source>
        <translation>&amp;Ticks je Bild:</translation>
    </message>
    <message>
        <source>Longest &amp;side:</source>
        <translation>&amp;Längste Seite:</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Wird aufgenommen…</translation>
    </message>
    <message>
        <source>Nothing was recorded: %1</source>
        <translation>Es wurde nichts aufgenommen: %1</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Animiertes GIF</translation>
    </message>
</context>
<context>
    <name>robugs::RegionTool</name>
    <message>
        <source>Drag over cells to cut, copy or delete all that is in them.</source>
        <translation>Ziehe über Zellen, um alles darin auszuschneiden, zu kopieren oder zu löschen.</translation>
    </message>
</context>
<context>
    <name>robugs::ResizeDialog</name>
    <message>
        <source>From west to east: %1 to %2 cells.</source>
        <translation>Von West nach Ost: %1 bis %2 Zellen.</translation>
    </message>
    <message>
        <source>From north to south: %1 to %2 cells.</source>
        <translation>Von Nord nach Süd: %1 bis %2 Zellen.</translation>
    </message>
    <message>
        <source>Resize Playfield</source>
        <translation>Spielfeldgröße ändern</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
    <message>
        <source>Keep in place:</source>
        <translation>Festhalten:</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>No robug falls outside.</source>
        <translation>Kein Robug fällt heraus.</translation>
    </message>
    <message>
        <source>Robugs that fall outside and are lost: %1</source>
        <translation>Robugs, die herausfallen und verloren gehen: %1</translation>
    </message>
</context>
<context>
    <name>robugs::RobugActions</name>
    <message>
        <source>Ro&amp;bugs</source>
        <translation>R&amp;obugs</translation>
    </message>
    <message>
        <source>&amp;Circuitry</source>
        <translation>&amp;Schaltung</translation>
    </message>
    <message>
        <source>Opens the robug&apos;s circuit, to watch and edit it live.</source>
        <translation>Öffnet die Schaltung des Robugs, zum Zusehen und Ändern im laufenden Betrieb.</translation>
    </message>
    <message>
        <source>Line of &amp;Descent</source>
        <translation>&amp;Herkunft</translation>
    </message>
    <message>
        <source>Lists every mutation that led to the robug, and what each was worth.</source>
        <translation>Listet jede Mutation, die zum Robug führte, und ihren Nutzen.</translation>
    </message>
    <message>
        <source>&amp;Track</source>
        <translation>V&amp;erfolgen</translation>
    </message>
    <message>
        <source>Keeps the robug in the middle of this view.</source>
        <translation>Hält den Robug in der Mitte dieser Ansicht.</translation>
    </message>
    <message>
        <source>Track &amp;Off</source>
        <translation>&amp;Nicht mehr verfolgen</translation>
    </message>
    <message>
        <source>Stops following the robug.</source>
        <translation>Folgt dem Robug nicht mehr.</translation>
    </message>
    <message>
        <source>&amp;Pick Up</source>
        <translation>&amp;Aufnehmen</translation>
    </message>
    <message>
        <source>Takes the robug, to drop it on any playfield.</source>
        <translation>Nimmt den Robug auf, um ihn auf ein beliebiges Spielfeld zu setzen.</translation>
    </message>
    <message>
        <source>Tu&amp;rn</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>Turns each robug a quarter clockwise.</source>
        <translation>Dreht jeden Robug ein Viertel im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Select Whole Sp&amp;ecies</source>
        <translation>&amp;Ganze Art auswählen</translation>
    </message>
    <message>
        <source>Selects every robug that has the same circuit as a selected one.</source>
        <translation>Wählt jeden Robug aus, der dieselbe Schaltung hat wie ein ausgewählter.</translation>
    </message>
    <message>
        <source>Spreads the selected robugs, or clones of them, over the playfield.</source>
        <translation>Verteilt die ausgewählten Robugs oder Klone davon über das Spielfeld.</translation>
    </message>
    <message>
        <source>&amp;Kill</source>
        <translation>&amp;Töten</translation>
    </message>
    <message>
        <source>Removes the selected robugs.</source>
        <translation>Entfernt die ausgewählten Robugs.</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Töten</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>Unabhängig</translation>
    </message>
    <message>
        <source>Social</source>
        <translation>Sozial</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>Team Grün</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>Team Rot</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Team Blau</translation>
    </message>
    <message>
        <source>Yellow team</source>
        <translation>Team Gelb</translation>
    </message>
    <message>
        <source>Every other robug is its enemy.</source>
        <translation>Jeder andere Robug ist sein Feind.</translation>
    </message>
    <message>
        <source>Robugs of other species are its enemies.</source>
        <translation>Robugs anderer Arten sind seine Feinde.</translation>
    </message>
    <message>
        <source>Robugs outside its team are its enemies.</source>
        <translation>Robugs außerhalb seines Teams sind seine Feinde.</translation>
    </message>
    <message>
        <source>&amp;Protected</source>
        <translation>Geschüt&amp;zt</translation>
    </message>
    <message>
        <source>Missiles do a protected robug no harm.</source>
        <translation>Geschosse schaden einem geschützten Robug nicht.</translation>
    </message>
    <message>
        <source>T&amp;ype</source>
        <translation>T&amp;yp</translation>
    </message>
    <message>
        <source>Chooses the robug&apos;s side, and whether it is protected.</source>
        <translation>Wählt die Seite des Robugs und ob er geschützt ist.</translation>
    </message>
    <message>
        <source>C&amp;hassis</source>
        <translation>&amp;Chassis</translation>
    </message>
    <message>
        <source>Chooses the robug&apos;s body: its hit points, armour and weapon.</source>
        <translation>Wählt den Körper des Robugs: Lebenspunkte, Panzerung und Waffe.</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>&amp;Edit Chassis…</source>
        <translation>Chassis &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>Give Chassis</source>
        <translation>Chassis zuweisen</translation>
    </message>
    <message>
        <source>Change Type</source>
        <translation>Typ ändern</translation>
    </message>
    <message>
        <source>Change Protection</source>
        <translation>Schutz ändern</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>&amp;Scatter Selection…</source>
        <translation>Auswahl &amp;verstreuen…</translation>
    </message>
</context>
<context>
    <name>robugs::RobugDropTool</name>
    <message>
        <source>There is no room there. A robug needs a cell of the playfield without a wall or a robug.</source>
        <translation>Dort ist kein Platz. Ein Robug braucht eine Zelle des Spielfelds ohne Wand und ohne Robug.</translation>
    </message>
    <message>
        <source>Each click drops a clone. The right button turns it; Escape ends.</source>
        <translation>Jeder Klick setzt einen Klon. Die rechte Taste dreht ihn; Esc beendet.</translation>
    </message>
    <message>
        <source>Click to drop the robug, or use the arrows and Enter. The right button or E turns it; Escape puts it back.</source>
        <translation>Klicke, um den Robug zu setzen, oder nimm Pfeiltasten und Enter. Die rechte Taste oder E dreht ihn; Esc legt ihn zurück.</translation>
    </message>
</context>
<context>
    <name>robugs::RobugHand</name>
    <message>
        <source>Move Robug</source>
        <translation>Robug verschieben</translation>
    </message>
    <message>
        <source>Place Robug</source>
        <translation>Robug setzen</translation>
    </message>
</context>
<context>
    <name>robugs::RobugInspector</name>
    <message>
        <source>Unnamed robug</source>
        <translation>Namenloser Robug</translation>
    </message>
    <message>
        <source>hit points %1/%2</source>
        <translation>Lebenspunkte %1/%2</translation>
    </message>
    <message>
        <source>ammunition %1/%2</source>
        <translation>Munition %1/%2</translation>
    </message>
    <message>
        <source>reloads in %1</source>
        <translation>geladen in %1</translation>
    </message>
    <message>
        <source>protected</source>
        <translation>geschützt</translation>
    </message>
    <message>
        <source>each click drops a clone</source>
        <translation>jeder Klick setzt einen Klon</translation>
    </message>
    <message>
        <source>click to drop it</source>
        <translation>klicke zum Setzen</translation>
    </message>
    <message>
        <source>In hand: %1</source>
        <translation>In der Hand: %1</translation>
    </message>
    <message>
        <source>Several types</source>
        <translation>Mehrere Typen</translation>
    </message>
    <message>
        <source>several species</source>
        <translation>mehrere Arten</translation>
    </message>
    <message>
        <source>%1 robugs</source>
        <translation>%1 Robugs</translation>
    </message>
    <message>
        <source>energy %1/%2</source>
        <translation>Energie %1/%2</translation>
    </message>
    <message>
        <source>hunger %1/%2</source>
        <translation>Hunger %1/%2</translation>
    </message>
    <message>
        <source>kills %1/%2</source>
        <translation>Abschüsse %1/%2</translation>
    </message>
    <message>
        <source>%1 no. %2</source>
        <translation>%1 Nr. %2</translation>
    </message>
    <message>
        <source>No robugs here. Open one, choose Place and click a cell. The pencil draws walls and food.</source>
        <translation>Keine Robugs hier. Öffne einen, wähle „Setzen“ und klicke auf eine Zelle. Der Stift zeichnet Wände und Futter.</translation>
    </message>
    <message>
        <source>Click a robug to inspect it. Double-click to pick it up.</source>
        <translation>Klicke auf einen Robug, um ihn zu untersuchen. Doppelklick nimmt ihn auf.</translation>
    </message>
</context>
<context>
    <name>robugs::RobugPortrait</name>
    <message>
        <source>Portrait of the robug</source>
        <translation>Porträt des Robugs</translation>
    </message>
    <message>
        <source>Your robug from above, head up, with its detectors and effectors on the sides that they face.</source>
        <translation>Dein Robug von oben, Kopf nach oben, mit Sensoren und Aktoren an den Seiten, zu denen sie zeigen.</translation>
    </message>
</context>
<context>
    <name>robugs::RobugSelectTool</name>
    <message>
        <source>Click a robug or drag a box to select; Shift adds. Double-click a robug to pick it up.</source>
        <translation>Klicke auf einen Robug oder ziehe ein Rechteck zum Auswählen; Umschalt fügt hinzu. Doppelklick nimmt einen Robug auf.</translation>
    </message>
</context>
<context>
    <name>robugs::RunToDialog</name>
    <message>
        <source>Run to Tick</source>
        <translation>Bis Tick laufen</translation>
    </message>
    <message>
        <source>The tick at which the world will pause.</source>
        <translation>Der Tick, bei dem die Welt anhält.</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>&amp;Tick:</source>
        <translation>&amp;Tick:</translation>
    </message>
    <message>
        <source>The timeline goes back only to tick %1.</source>
        <translation>Die Zeitleiste reicht nur bis Tick %1 zurück.</translation>
    </message>
    <message>
        <source>Goes back from tick %1.</source>
        <translation>Geht von Tick %1 zurück.</translation>
    </message>
    <message>
        <source>The world is at this tick now.</source>
        <translation>Die Welt ist jetzt bei diesem Tick.</translation>
    </message>
    <message>
        <source>Runs flat out from tick %1, and pauses there.</source>
        <translation>Läuft mit Vollgas ab Tick %1 und hält dort an.</translation>
    </message>
</context>
<context>
    <name>robugs::ScatterDialog</name>
    <message>
        <source>By &amp;number:</source>
        <translation>&amp;Nach Anzahl:</translation>
    </message>
    <message>
        <source>By &amp;density:</source>
        <translation>Nach &amp;Dichte:</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Verstreuen</translation>
    </message>
    <message>
        <source>What to put on free cells. To scatter robugs, select some first.</source>
        <translation>Was auf freie Zellen kommt. Um Robugs zu verstreuen, wähle erst welche aus.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Clones of the selected robugs</source>
        <translation>Klone der ausgewählten Robugs</translation>
    </message>
    <message>
        <source>The selected robugs themselves</source>
        <translation>Die ausgewählten Robugs selbst</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Share of the free cells</source>
        <translation>Anteil der freien Zellen</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Exactly so many, if there is room.</source>
        <translation>Genau so viele, wenn Platz ist.</translation>
    </message>
    <message>
        <source>This share of the cells that are free now.</source>
        <translation>Dieser Anteil der Zellen, die jetzt frei sind.</translation>
    </message>
    <message>
        <source>&amp;Scatter:</source>
        <translation>&amp;Verstreuen:</translation>
    </message>
    <message>
        <source>Scattering…</source>
        <translation>Wird verstreut…</translation>
    </message>
</context>
<context>
    <name>robugs::ScoreCard</name>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Bauteile</translation>
    </message>
    <message>
        <source>Total ticks</source>
        <translation>Ticks gesamt</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Gedächtnis</translation>
    </message>
    <message>
        <source>Chips count as what is inside them, and pins as nothing.</source>
        <translation>Chips zählen als ihr Inhalt, Pins gar nicht.</translation>
    </message>
    <message>
        <source>Added up over all the cases and seeds.</source>
        <translation>Über alle Fälle und Startwerte addiert.</translation>
    </message>
    <message>
        <source>The bits in toggles, delays and loops of gates.</source>
        <translation>Die Bits in Umschaltern, Verzögerern und Schleifen aus Gattern.</translation>
    </message>
    <message>
        <source>Bring back the circuit that made this score. Undo brings yours back.</source>
        <translation>Holt die Schaltung mit dieser Wertung zurück. „Rückgängig“ holt deine wieder.</translation>
    </message>
</context>
<context>
    <name>robugs::SpeciesCard</name>
    <message>
        <source>Descendants</source>
        <translation>Nachkommen</translation>
    </message>
    <message>
        <source>Highlights its descendants on the field too.</source>
        <translation>Hebt auf dem Feld auch ihre Nachkommen hervor.</translation>
    </message>
    <message>
        <source>Open Circuit</source>
        <translation>Schaltung öffnen</translation>
    </message>
    <message>
        <source>Opens a copy of its circuit, with what changed marked.</source>
        <translation>Öffnet eine Kopie ihrer Schaltung, mit markierten Änderungen.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Vereinfachen</translation>
    </message>
    <message>
        <source>Opens its circuit without the junk, and says in words what it does.</source>
        <translation>Öffnet ihre Schaltung ohne Ballast und sagt in Worten, was sie tut.</translation>
    </message>
    <message>
        <source>Save as Robug…</source>
        <translation>Als Robug speichern…</translation>
    </message>
    <message>
        <source>Saves its circuit as a .rb file.</source>
        <translation>Speichert ihre Schaltung als .rb-Datei.</translation>
    </message>
    <message>
        <source>Line of Descent</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Lists every mutation that led to it.</source>
        <translation>Listet jede Mutation, die zu ihr führte.</translation>
    </message>
    <message>
        <source>Compete…</source>
        <translation>Wettstreit…</translation>
    </message>
    <message>
        <source>Lets it compete with an ancestor or any other species.</source>
        <translation>Lässt sie gegen einen Vorfahren oder eine andere Art antreten.</translation>
    </message>
    <message>
        <source>Pick None</source>
        <translation>Keine wählen</translation>
    </message>
    <message>
        <source>Shows all species alike again.</source>
        <translation>Zeigt wieder alle Arten gleich.</translation>
    </message>
    <message>
        <source>No species picked</source>
        <translation>Keine Art gewählt</translation>
    </message>
    <message>
        <source>Pick one here, or select a robug, to find it on the field and see what sets it apart from its parent.</source>
        <translation>Wähle hier eine oder wähle einen Robug aus, um sie auf dem Feld zu finden und zu sehen, was sie von ihrer Elternart unterscheidet.</translation>
    </message>
    <message>
        <source>%1 alive</source>
        <translation>%1 am Leben</translation>
    </message>
    <message>
        <source>Yet to come</source>
        <translation>Kommt erst noch</translation>
    </message>
    <message>
        <source>Extinct</source>
        <translation>Ausgestorben</translation>
    </message>
    <message>
        <source>1 descendant</source>
        <translation>1 Nachkomme</translation>
    </message>
    <message>
        <source>%1 descendants</source>
        <translation>%1 Nachkommen</translation>
    </message>
    <message>
        <source>1 mutation</source>
        <translation>1 Mutation</translation>
    </message>
    <message>
        <source>%1 mutations</source>
        <translation>%1 Mutationen</translation>
    </message>
    <message>
        <source>from tick %1</source>
        <translation>ab Tick %1</translation>
    </message>
    <message>
        <source>Save Species</source>
        <translation>Art speichern</translation>
    </message>
    <message>
        <source>Robug</source>
        <translation>Robug</translation>
    </message>
</context>
<context>
    <name>robugs::SpeciesList</name>
    <message>
        <source>Show Extinct</source>
        <translation>Ausgestorbene zeigen</translation>
    </message>
    <message>
        <source>Lists the extinct species that the family tree remembers.</source>
        <translation>Listet die ausgestorbenen Arten, die der Stammbaum noch kennt.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>Put robugs on the field, and their species are listed here.</source>
        <translation>Setze Robugs auf das Feld, dann stehen hier ihre Arten.</translation>
    </message>
</context>
<context>
    <name>robugs::SpeciesPage</name>
    <message>
        <source>Family Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Which species came from which, and how they fared.</source>
        <translation>Welche Art aus welcher entstand und wie es ihnen erging.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>Every species, with its numbers.</source>
        <translation>Jede Art mit ihren Zahlen.</translation>
    </message>
    <message>
        <source>Descent</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Every mutation that led to a species, and what it was worth.</source>
        <translation>Jede Mutation, die zu einer Art führte, und ihr Nutzen.</translation>
    </message>
</context>
<context>
    <name>robugs::SpeciesTable</name>
    <message>
        <source>%1: %2</source>
        <comment>a species, and how it arose</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%L1 species</source>
        <translation>%L1 Arten</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Lebend</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Bauteile</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>Sorts by name.</source>
        <translation>Sortiert nach Name.</translation>
    </message>
    <message>
        <source>Sorts by the number of robugs.</source>
        <translation>Sortiert nach Anzahl der Robugs.</translation>
    </message>
    <message>
        <source>Sorts by the size of the circuit.</source>
        <translation>Sortiert nach Größe der Schaltung.</translation>
    </message>
    <message>
        <source>Sorts by the tick at which the species arose.</source>
        <translation>Sortiert nach dem Tick, bei dem die Art entstand.</translation>
    </message>
</context>
<context>
    <name>robugs::StandingsTable</name>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Tick two robugs or more and press Play. The standings show here.</source>
        <translation>Kreuze mindestens zwei Robugs an und drücke „Spielen“. Hier erscheint die Rangliste.</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>The mean rating is 1500, and a lead of 400 is odds of ten to one.
The bar is the 95% interval. More seeds make it shorter.</source>
        <translation>Die mittlere Spielstärke ist 1500, und 400 Vorsprung heißt eine Chance von zehn zu eins.
Der Balken ist das 95-%-Intervall. Mehr Startwerte machen ihn kürzer.</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Robug</source>
        <translation>Robug</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederl.</translation>
    </message>
</context>
<context>
    <name>robugs::StateActions</name>
    <message>
        <source>Show as States</source>
        <translation>Als Zustände zeigen</translation>
    </message>
    <message>
        <source>Show it as states and arrows, or as gates again. On an empty board, draw it so.</source>
        <translation>Zeigt die Schaltung als Zustände und Pfeile oder wieder als Gatter. Auf leerer Platine zeichnest du sie so.</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Edit as States</source>
        <translation>Als Zustände bearbeiten</translation>
    </message>
    <message>
        <source>Replace the gates by these states, so that you can change them.</source>
        <translation>Ersetzt die Gatter durch diese Zustände, damit du sie ändern kannst.</translation>
    </message>
    <message>
        <source>Edit as Gates</source>
        <translation>Als Gatter bearbeiten</translation>
    </message>
    <message>
        <source>Keep the gates that the states stand for, and drop the diagram.</source>
        <translation>Behält die Gatter, für die die Zustände stehen, und verwirft das Diagramm.</translation>
    </message>
    <message>
        <source>Export Diagram…</source>
        <translation>Diagramm exportieren…</translation>
    </message>
    <message>
        <source>Save this diagram as PNG or SVG.</source>
        <translation>Speichert dieses Diagramm als PNG oder SVG.</translation>
    </message>
    <message>
        <source>Add State…</source>
        <translation>Zustand hinzufügen…</translation>
    </message>
    <message>
        <source>Add a state, and say what it does there.</source>
        <translation>Füge einen Zustand hinzu und sag, was er dort tut.</translation>
    </message>
    <message>
        <source>Add Arrow…</source>
        <translation>Pfeil hinzufügen…</translation>
    </message>
    <message>
        <source>Add an arrow from the selected state.</source>
        <translation>Fügt einen Pfeil vom ausgewählten Zustand aus hinzu.</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Change the selected state or arrow.</source>
        <translation>Ändert den ausgewählten Zustand oder Pfeil.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Remove the selected states and arrows.</source>
        <translation>Entfernt die ausgewählten Zustände und Pfeile.</translation>
    </message>
    <message>
        <source>Pins…</source>
        <translation>Pins…</translation>
    </message>
    <message>
        <source>Name the inputs and outputs that it has as a chip.</source>
        <translation>Benenne die Ein- und Ausgänge, die er als Chip hat.</translation>
    </message>
    <message>
        <source>Tidy Layout</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Arrange the states so that arrows are short.</source>
        <translation>Ordnet die Zustände so an, dass die Pfeile kurz sind.</translation>
    </message>
    <message>
        <source>Show Whole Diagram</source>
        <translation>Ganzes Diagramm zeigen</translation>
    </message>
    <message>
        <source>Zoom so that every state is in view.</source>
        <translation>Zoomt so, dass jeder Zustand zu sehen ist.</translation>
    </message>
    <message>
        <source>clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Export Diagram</source>
        <translation>Diagramm exportieren</translation>
    </message>
</context>
<context>
    <name>robugs::StatePage</name>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Things that are allowed, but perhaps not meant. Click one to select it.</source>
        <translation>Dinge, die erlaubt, aber vielleicht nicht gewollt sind. Klicke auf eines, um es auszuwählen.</translation>
    </message>
    <message>
        <source>If no arrow applies, it stays in its state.</source>
        <translation>Gilt kein Pfeil, bleibt er in seinem Zustand.</translation>
    </message>
    <message>
        <source>The first arrow that applies is taken.</source>
        <translation>Der erste Pfeil, der gilt, wird genommen.</translation>
    </message>
    <message>
        <source>These are the fewest states that act as its gates do.</source>
        <translation>Das sind die wenigsten Zustände, die wie seine Gatter wirken.</translation>
    </message>
</context>
<context>
    <name>robugs::StateSession</name>
    <message>
        <source>Finding its states…</source>
        <translation>Die Zustände werden gesucht…</translation>
    </message>
    <message>
        <source>it cannot be shown as states, because %1</source>
        <translation>das lässt sich nicht als Zustände zeigen: %1</translation>
    </message>
    <message>
        <source>these states were found in gates. Choose Edit as States to change them</source>
        <translation>diese Zustände wurden in Gattern gefunden. Wähle „Als Zustände bearbeiten“, um sie zu ändern</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Edit as States</source>
        <translation>Als Zustände bearbeiten</translation>
    </message>
    <message>
        <source>Edit as Gates</source>
        <translation>Als Gatter bearbeiten</translation>
    </message>
</context>
<context>
    <name>robugs::StateView</name>
    <message>
        <source>State diagram</source>
        <translation>Zustandsdiagramm</translation>
    </message>
    <message>
        <source>Enter edits it, and Tab goes to the next.</source>
        <translation>Enter bearbeitet, Tab geht zum nächsten.</translation>
    </message>
    <message>
        <source>Draw it as states

Double-click to add a state, and say what it does there.
Drag from the rim of one state to another for an arrow.</source>
        <translation>Zeichne ihn als Zustände

Doppelklicke für einen neuen Zustand und sag, was er dort tut.
Ziehe vom Rand eines Zustands zu einem anderen für einen Pfeil.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Does %1.</source>
        <translation>Tut: %1.</translation>
    </message>
    <message>
        <source>State %1.</source>
        <translation>Zustand %1.</translation>
    </message>
    <message>
        <source>Arrow from %1 to %2 when %3.</source>
        <translation>Pfeil von %1 nach %2, wenn %3.</translation>
    </message>
    <message>
        <source>Drag to a state for an arrow, or to a free place for an arrow to a new state.</source>
        <translation>Ziehe zu einem Zustand für einen Pfeil, oder an eine freie Stelle für einen Pfeil zu einem neuen Zustand.</translation>
    </message>
    <message>
        <source>Double-click to edit this arrow.</source>
        <translation>Doppelklicke, um diesen Pfeil zu bearbeiten.</translation>
    </message>
    <message>
        <source>Drag to move it, or from its rim for an arrow. Double-click edits it.</source>
        <translation>Ziehen verschiebt ihn, vom Rand aus gibt es einen Pfeil. Doppelklick bearbeitet ihn.</translation>
    </message>
    <message>
        <source>Double-click to add a state. The wheel zooms, and the right or middle button pans.</source>
        <translation>Doppelklicke für einen neuen Zustand. Das Rad zoomt, die rechte oder mittlere Taste verschiebt die Ansicht.</translation>
    </message>
</context>
<context>
    <name>robugs::StoryList</name>
    <message>
        <source>Story</source>
        <translation>Chronik</translation>
    </message>
    <message>
        <source>Click a line to go to that moment.</source>
        <translation>Klicke auf eine Zeile, um zu diesem Moment zu gehen.</translation>
    </message>
    <message>
        <source>An option is changed. %1</source>
        <translation>Eine Option wird geändert. %1</translation>
    </message>
    <message>
        <source>The timeline does not hold this tick.</source>
        <translation>Die Zeitleiste enthält diesen Tick nicht.</translation>
    </message>
    <message>
        <source>The story of this world is told here as it happens.</source>
        <translation>Hier wird die Geschichte dieser Welt erzählt, während sie geschieht.</translation>
    </message>
</context>
<context>
    <name>robugs::StudyForm</name>
    <message>
        <source>How many runs each gets, every one on another seed. More leave less to luck.</source>
        <translation>Wie viele Läufe jede bekommt, jeder mit anderem Startwert. Mehr überlassen weniger dem Glück.</translation>
    </message>
    <message>
        <source>How long each run is.</source>
        <translation>Wie lang jeder Lauf ist.</translation>
    </message>
    <message>
        <source>The ticks from one count to the next.</source>
        <translation>Die Ticks von einer Zählung zur nächsten.</translation>
    </message>
    <message>
        <source>The runs take this seed and the next ones. The same seeds always give the same figure.</source>
        <translation>Die Läufe nehmen diesen Startwert und die folgenden. Dieselben Startwerte ergeben immer dieselbe Abbildung.</translation>
    </message>
    <message>
        <source>Rep&amp;licates</source>
        <translation>W&amp;iederholungen</translation>
    </message>
    <message>
        <source>&amp;First seed</source>
        <translation>&amp;Erster Startwert</translation>
    </message>
    <message>
        <source>&amp;Ticks</source>
        <translation>&amp;Ticks</translation>
    </message>
    <message>
        <source>Count ever&amp;y</source>
        <translation>Ticks je &amp;Zählung</translation>
    </message>
    <message>
        <source>a figure has room for %1 treatments; robugs-cli experiment takes more</source>
        <translation>eine Abbildung hat Platz für %1 Varianten; robugs-cli experiment nimmt mehr</translation>
    </message>
    <message>
        <source>a run can be counted up to %1 times, so count less often</source>
        <translation>ein Lauf lässt sich höchstens %1-mal zählen, also zähle seltener</translation>
    </message>
    <message>
        <source>a figure holds up to %1 counts, so count less often or use fewer replicates</source>
        <translation>eine Abbildung fasst bis zu %1 Zählungen, also zähle seltener oder nimm weniger Wiederholungen</translation>
    </message>
</context>
<context>
    <name>robugs::TeamCard</name>
    <message>
        <source>Fame, which follows the team&apos;s share of the hill. A full bar is the fame that wins.</source>
        <translation>Der Ruhm, der dem Anteil des Teams am Hügel folgt. Ein voller Balken ist der Ruhm zum Sieg.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a robug, and the colour of its team</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 Punkt</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>fame %1</source>
        <translation>Ruhm %1</translation>
    </message>
    <message>
        <source>1 hit point</source>
        <translation>1 Lebenspunkt</translation>
    </message>
    <message>
        <source>%1 hit points</source>
        <translation>%1 Lebenspunkte</translation>
    </message>
    <message>
        <source>No robugs left</source>
        <translation>Keine Robugs mehr</translation>
    </message>
    <message>
        <source>1 robug</source>
        <translation>1 Robug</translation>
    </message>
    <message>
        <source>%1 robugs</source>
        <translation>%1 Robugs</translation>
    </message>
    <message>
        <source>1 location</source>
        <translation>1 Stützpunkt</translation>
    </message>
    <message>
        <source>%1 locations</source>
        <translation>%1 Stützpunkte</translation>
    </message>
    <message>
        <source>supply %1/%2</source>
        <translation>Nachschub %1/%2</translation>
    </message>
</context>
<context>
    <name>robugs::TimelineBar</name>
    <message>
        <source>Timeline options</source>
        <translation>Optionen der Zeitleiste</translation>
    </message>
    <message>
        <source>When to pause, and how much memory the timeline may take.</source>
        <translation>Wann angehalten wird und wie viel Speicher die Zeitleiste belegen darf.</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Sc&amp;hritt zurück</translation>
    </message>
    <message>
        <source>Goes back one tick.</source>
        <translation>Geht einen Tick zurück.</translation>
    </message>
    <message>
        <source>Go to &amp;Oldest Tick</source>
        <translation>Zum ältesten &amp;Tick</translation>
    </message>
    <message>
        <source>Goes to the start of the timeline.</source>
        <translation>Geht an den Anfang der Zeitleiste.</translation>
    </message>
    <message>
        <source>Go to &amp;Newest Tick</source>
        <translation>Zum &amp;neuesten Tick</translation>
    </message>
    <message>
        <source>Goes to the end of the timeline.</source>
        <translation>Geht ans Ende der Zeitleiste.</translation>
    </message>
    <message>
        <source>Stop Here</source>
        <translation>Hier anhalten</translation>
    </message>
    <message>
        <source>Gives up going to another tick, and stays at this one.</source>
        <translation>Gibt den Weg zu einem anderen Tick auf und bleibt bei diesem.</translation>
    </message>
    <message>
        <source>Pause When Tracked Robug &amp;Dies</source>
        <translation>&amp;Pause, wenn der verfolgte Robug stirbt</translation>
    </message>
    <message>
        <source>Pauses at the very tick when the robug that this view tracks is killed or starves.</source>
        <translation>Hält genau bei dem Tick an, in dem der hier verfolgte Robug getötet wird oder verhungert.</translation>
    </message>
    <message>
        <source>Pause When Tracked Robug &amp;Gives Birth</source>
        <translation>Pause, &amp;wenn der verfolgte Robug ein Kind bekommt</translation>
    </message>
    <message>
        <source>Pauses at the very tick when the robug that this view tracks has a child.</source>
        <translation>Hält genau bei dem Tick an, in dem der hier verfolgte Robug ein Kind bekommt.</translation>
    </message>
    <message>
        <source>Timeline &amp;Memory…</source>
        <translation>Sp&amp;eicher der Zeitleiste…</translation>
    </message>
    <message>
        <source>Sets how much memory each timeline may take.</source>
        <translation>Legt fest, wie viel Speicher jede Zeitleiste belegen darf.</translation>
    </message>
    <message>
        <source>Timeline Memory</source>
        <translation>Speicher der Zeitleiste</translation>
    </message>
    <message>
        <source>Memory for each playfield’s timeline, in MiB.
With less, going far back takes longer.
This one takes %1 MiB now.</source>
        <translation>Speicher für die Zeitleiste jedes Spielfelds, in MiB.
Mit weniger dauert es länger, weit zurückzugehen.
Diese belegt jetzt %1 MiB.</translation>
    </message>
    <message>
        <source>The most memory for one timeline, in MiB.</source>
        <translation>Der höchste Speicher für eine Zeitleiste, in MiB.</translation>
    </message>
</context>
<context>
    <name>robugs::TimelineTrack</name>
    <message>
        <source>Paused: robug no. %1 died</source>
        <translation>Pause: Robug Nr. %1 ist gestorben</translation>
    </message>
    <message>
        <source>Paused: robug no. %1 gave birth</source>
        <translation>Pause: Robug Nr. %1 bekam ein Kind</translation>
    </message>
    <message>
        <source>Paused: the game is over</source>
        <translation>Pause: Das Spiel ist aus</translation>
    </message>
    <message>
        <source>Paused: “%1” went true in robug no. %2</source>
        <translation>Pause: „%1“ wurde in Robug Nr. %2 wahr</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Click or drag to go to any tick. Orange marks are edits. A new edit drops the ticks after it.</source>
        <translation>Klicke oder ziehe, um zu einem Tick zu gehen. Orange Striche sind Änderungen. Eine neue Änderung verwirft die Ticks danach.</translation>
    </message>
    <message>
        <source>Replaying to tick %1… %2%</source>
        <translation>Wiederholung bis Tick %1… %2 %</translation>
    </message>
    <message>
        <source>Running to tick %1… %2%</source>
        <translation>Lauf bis Tick %1… %2 %</translation>
    </message>
    <message>
        <source>Run, then drag here to go back in time</source>
        <translation>Starte, und ziehe dann hier, um zurückzuspulen</translation>
    </message>
    <message>
        <source>1 tick back</source>
        <translation>1 Tick zurück</translation>
    </message>
    <message>
        <source>%1 ticks back</source>
        <translation>%1 Ticks zurück</translation>
    </message>
</context>
<context>
    <name>robugs::TimingDiagram</name>
    <message>
        <source>Timing diagram</source>
        <translation>Zeitdiagramm</translation>
    </message>
    <message>
        <source>Each wire, tick by tick. Click a tick to go there; Ctrl and the wheel zoom.</source>
        <translation>Jeder Draht, Tick für Tick. Klicke auf einen Tick, um dorthin zu gehen; Strg und das Rad zoomen.</translation>
    </message>
    <message>
        <source>tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>state</source>
        <translation>Zustand</translation>
    </message>
</context>
<context>
    <name>robugs::TimingPanel</name>
    <message>
        <source>A timing diagram shows at most %1 wires.</source>
        <translation>Ein Zeitdiagramm zeigt höchstens %1 Drähte.</translation>
    </message>
    <message>
        <source>Watc&amp;h</source>
        <translation>&amp;Beobachten</translation>
    </message>
    <message>
        <source>Shows the selected wire or parts in the timing diagram.</source>
        <translation>Zeigt den ausgewählten Draht oder die Bauteile im Zeitdiagramm.</translation>
    </message>
    <message>
        <source>Pa&amp;use When True</source>
        <translation>Pause, &amp;wenn wahr</translation>
    </message>
    <message>
        <source>Pauses the playfield at the very tick when the selected wire or part goes true.</source>
        <translation>Hält das Spielfeld genau bei dem Tick an, in dem der ausgewählte Draht oder das Bauteil wahr wird.</translation>
    </message>
    <message>
        <source>Close Timing Diagram</source>
        <translation>Zeitdiagramm schließen</translation>
    </message>
    <message>
        <source>Stops watching all wires.</source>
        <translation>Beobachtet keinen Draht mehr.</translation>
    </message>
    <message>
        <source>&amp;Pause When True</source>
        <translation>&amp;Pause, wenn wahr</translation>
    </message>
    <message>
        <source>&amp;Stop Watching</source>
        <translation>&amp;Nicht mehr beobachten</translation>
    </message>
    <message>
        <source>Click a wire or a state, or Shift-click parts.</source>
        <translation>Klicke auf einen Draht oder Zustand, oder mit Umschalt auf Bauteile.</translation>
    </message>
    <message>
        <source>%1 (pause)</source>
        <translation>%1 (Pause)</translation>
    </message>
</context>
<context>
    <name>robugs::TournamentForm</name>
    <message>
        <source>&amp;Robugs</source>
        <translation>&amp;Robugs</translation>
    </message>
    <message>
        <source>Each robug that is ticked plays each other.</source>
        <translation>Jeder angekreuzte Robug spielt gegen jeden anderen.</translation>
    </message>
    <message>
        <source>Every pair plays each seed twice, once from each side.</source>
        <translation>Jedes Paar spielt jeden Startwert zweimal, einmal von jeder Seite.</translation>
    </message>
    <message>
        <source>The seeds count up from this one. The same seeds give the same games.</source>
        <translation>Die Startwerte zählen von diesem aufwärts. Dieselben Startwerte ergeben dieselben Spiele.</translation>
    </message>
    <message>
        <source>The robugs of its first two teams get the players’ circuits.</source>
        <translation>Die Robugs ihrer ersten beiden Teams bekommen die Schaltungen der Spieler.</translation>
    </message>
    <message>
        <source>&amp;Arena</source>
        <translation>&amp;Arena</translation>
    </message>
    <message>
        <source>Arena from a file</source>
        <translation>Arena aus einer Datei</translation>
    </message>
    <message>
        <source>Takes the arena from a .pf file.</source>
        <translation>Nimmt die Arena aus einer .pf-Datei.</translation>
    </message>
    <message>
        <source>&amp;Seeds</source>
        <translation>&amp;Startwerte</translation>
    </message>
    <message>
        <source>&amp;First seed</source>
        <translation>&amp;Erster Startwert</translation>
    </message>
    <message>
        <source>Open in a tab. It plays as it is when you press Play.</source>
        <translation>In einem Tab offen. Gespielt wird mit dem Stand beim Drücken von „Spielen“.</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (offen)</translation>
    </message>
</context>
<context>
    <name>robugs::TournamentWindow</name>
    <message>
        <source>&amp;Play</source>
        <translation>S&amp;pielen</translation>
    </message>
    <message>
        <source>Plays every pair of the ticked robugs.</source>
        <translation>Lässt jedes Paar der angekreuzten Robugs spielen.</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>CS&amp;V exportieren…</translation>
    </message>
    <message>
        <source>Saves the standings for a spreadsheet.</source>
        <translation>Speichert die Rangliste für eine Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Per cent won by row against column. Pick a pair.</source>
        <translation>Siege in Prozent, Zeile gegen Spalte. Wähle ein Paar.</translation>
    </message>
    <message>
        <source>“%1” cannot be the arena: %2.</source>
        <translation>„%1“ kann nicht die Arena sein: %2.</translation>
    </message>
    <message>
        <source>Tick at least two robugs.</source>
        <translation>Kreuze mindestens zwei Robugs an.</translation>
    </message>
    <message>
        <source>%1 robugs will play %2 games.</source>
        <translation>%1 Robugs werden %2 Spiele spielen.</translation>
    </message>
    <message>
        <source>Standings in %1</source>
        <translation>Rangliste: %1</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>%1. The two games of a seed count as one, with their points added.</source>
        <translation>%1. Die beiden Spiele eines Startwerts zählen als eines, mit addierten Punkten.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Export Standings</source>
        <translation>Rangliste exportieren</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>The standings were exported.</source>
        <translation>Die Rangliste wurde exportiert.</translation>
    </message>
</context>
<context>
    <name>robugs::UnderstandingPanel</name>
    <message>
        <source>&amp;Understand</source>
        <translation>&amp;Verstehen</translation>
    </message>
    <message>
        <source>S&amp;implify</source>
        <translation>&amp;Vereinfachen</translation>
    </message>
    <message>
        <source>Find a smaller circuit that acts just the same, and say what it does. A live robug&apos;s opens as a copy.</source>
        <translation>Findet eine kleinere Schaltung, die genauso wirkt, und sagt, was sie tut. Die eines lebenden Robugs öffnet sich als Kopie.</translation>
    </message>
    <message>
        <source>In &amp;Words</source>
        <translation>In &amp;Worten</translation>
    </message>
    <message>
        <source>Say in one sentence what makes each effector act.</source>
        <translation>Sagt in je einem Satz, was jeden Aktor auslöst.</translation>
    </message>
    <message>
        <source>&amp;Expression…</source>
        <translation>Logik&amp;ausdruck…</translation>
    </message>
    <message>
        <source>Type the logic for the selected effector, gate or wire, and get its gates.</source>
        <translation>Tippe die Logik für den ausgewählten Aktor, das Gatter oder den Draht ein und erhalte die Gatter.</translation>
    </message>
    <message>
        <source>T&amp;able</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>Show what the circuit does for all that it can sense and remember.</source>
        <translation>Zeigt, was die Schaltung bei allem tut, was sie wahrnehmen und sich merken kann.</translation>
    </message>
    <message>
        <source>&amp;Bench</source>
        <translation>&amp;Prüfstand</translation>
    </message>
    <message>
        <source>Try the circuit without a playfield: switch its detectors, and step.</source>
        <translation>Erprobe die Schaltung ohne Spielfeld: Schalte ihre Sensoren und geh schrittweise vor.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Vereinfachen</translation>
    </message>
    <message>
        <source>Simplifying…</source>
        <translation>Wird vereinfacht…</translation>
    </message>
</context>
<context>
    <name>robugs::WantedTable</name>
    <message>
        <source>The table to match</source>
        <translation>Die zu erfüllende Tabelle</translation>
    </message>
    <message>
        <source>A row for each tick. The outputs are in bold, and a dash may be either value.</source>
        <translation>Eine Zeile je Tick. Die Ausgänge sind fett, und ein Strich darf jeder Wert sein.</translation>
    </message>
    <message>
        <source>want %1</source>
        <translation>soll: %1</translation>
    </message>
</context>
<context>
    <name>robugs::WelcomePage</name>
    <message>
        <source>&lt;h2&gt;Wire a robug, and give it a world&lt;/h2&gt;</source>
        <translation>&lt;h2&gt;Verdrahte einen Robug und gib ihm eine Welt&lt;/h2&gt;</translation>
    </message>
    <message>
        <source>Take an example from the library, or drop a .rb or .pf file here.</source>
        <translation>Nimm ein Beispiel aus der Bibliothek oder zieh eine .rb- oder .pf-Datei hierher.</translation>
    </message>
</context>
<context>
    <name>robugs::WhyStrip</name>
    <message>
        <source>Click a detector or an input pin to switch it, and an effector or an output pin to ask why.</source>
        <translation>Ein Klick schaltet einen Sensor oder Eingangs-Pin um oder fragt einen Aktor oder Ausgangs-Pin, warum.</translation>
    </message>
    <message>
        <source>Click an effector to see why it acts, or does not, in the coming tick.</source>
        <translation>Klicke auf einen Aktor, um zu sehen, warum er im kommenden Tick handelt oder nicht.</translation>
    </message>
</context>
<context>
    <name>robugs::WordsPanel</name>
    <message>
        <source>What it does</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Reading the circuit…</source>
        <translation>Die Schaltung wird gelesen…</translation>
    </message>
</context>
</TS>
