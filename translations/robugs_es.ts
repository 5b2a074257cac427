<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated from the English, and reviewed by no person. The terms are in glossary.md. -->
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AddGesture</name>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Click to put it into this wire.</source>
        <translation>Haz clic para insertarla en este cable.</translation>
    </message>
    <message>
        <source>Click the board to put the chip down. Escape puts it back.</source>
        <translation>Haz clic en la placa para soltar el chip. Esc lo devuelve.</translation>
    </message>
    <message>
        <source>%1: click the board to put it down. The right button rotates it, Escape puts it back.</source>
        <translation>%1: haz clic en la placa para soltar la pieza. El botón derecho la gira y Esc la devuelve.</translation>
    </message>
</context>
<context>
    <name>BehaviourWindow</name>
    <message>
        <source>Behaviour table</source>
        <translation>Tabla de comportamiento</translation>
    </message>
    <message>
        <source>Each row is one tick: 1 is on, 0 is off.</source>
        <translation>Cada fila es un tic: 1 es verdadero y 0 es falso.</translation>
    </message>
    <message>
        <source>Put the whole table on the clipboard, in aligned columns.</source>
        <translation>Copia toda la tabla al portapapeles, en columnas alineadas.</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>Guardar tabla</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texto sin formato</translation>
    </message>
    <message>
        <source>Behaviour of %1</source>
        <translation>Comportamiento de %1</translation>
    </message>
    <message>
        <source>What it senses and remembers is on the left. What it then does, and remembers next, is tinted. Rows: %L1.</source>
        <translation>A la izquierda está lo que percibe y recuerda. Lo que hace entonces, y recuerda después, va sombreado. Filas: %L1.</translation>
    </message>
    <message>
        <source>There is no table to show: %1.</source>
        <translation>No hay tabla que mostrar: %1.</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>&amp;Copiar como texto</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>Save the whole table as CSV or text.</source>
        <translation>Guarda toda la tabla como CSV o texto.</translation>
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
        <translation>%1 sin conectar.</translation>
    </message>
    <message>
        <source>%1 from %2.</source>
        <comment>an input, and its source</comment>
        <translation>%1 desde %2.</translation>
    </message>
    <message>
        <source>%1 to %2.</source>
        <comment>an output, and what it feeds</comment>
        <translation>%1 hacia %2.</translation>
    </message>
    <message>
        <source>%1 of %2, not wired.</source>
        <translation>%1 de %2, sin conectar.</translation>
    </message>
    <message>
        <source>%1 of %2, from %3.</source>
        <translation>%1 de %2, desde %3.</translation>
    </message>
    <message>
        <source>%1 of %2, to %3.</source>
        <translation>%1 de %2, hacia %3.</translation>
    </message>
    <message>
        <source>Frame: %1</source>
        <translation>Marco: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>Entrada %1</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>Salida %1</translation>
    </message>
    <message>
        <source>Inverted input %1</source>
        <translation>Entrada invertida %1</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
</context>
<context>
    <name>BoxGesture</name>
    <message>
        <source>Selects the parts and notes that the box touches.</source>
        <translation>Selecciona las piezas y notas que toca el recuadro.</translation>
    </message>
</context>
<context>
    <name>Caption</name>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>%1 fame</source>
        <translation>%1 de fama</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>quedan %1</translation>
    </message>
    <message>
        <source>%1, wins</source>
        <translation>%1, gana</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tic %1</translation>
    </message>
</context>
<context>
    <name>CensusWords</name>
    <message>
        <source>Tick %1</source>
        <translation>Tic %1</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>Run the playfield to see its population rise and fall.</source>
        <translation>Ejecuta el campo para ver subir y bajar su población.</translation>
    </message>
    <message>
        <source>Population by strain</source>
        <translation>Población por cepa</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Otros</translation>
    </message>
    <message>
        <source>Traits, % of robugs</source>
        <translation>Rasgos, % de robugs</translation>
    </message>
    <message>
        <source>What their circuits really do.</source>
        <translation>Lo que de verdad hacen sus circuitos.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>The food that lies on the field at each tick.</source>
        <translation>La comida que hay en el campo en cada tic.</translation>
    </message>
    <message>
        <source>Marked cells</source>
        <translation>Celdas marcadas</translation>
    </message>
    <message>
        <source>How many cells have a mark.</source>
        <translation>Cuántas celdas tienen una marca.</translation>
    </message>
    <message>
        <source>Mean parts</source>
        <translation>Media de piezas</translation>
    </message>
    <message>
        <source>How large circuits are, junk included.</source>
        <translation>El tamaño de los circuitos, lastre incluido.</translation>
    </message>
    <message>
        <source>Mean generation</source>
        <translation>Generación media</translation>
    </message>
    <message>
        <source>How many births lie between the first robugs and the living.</source>
        <translation>Cuántos nacimientos separan a los primeros robugs de los vivos.</translation>
    </message>
    <message>
        <source>Mean energy</source>
        <translation>Energía media</translation>
    </message>
    <message>
        <source>What the living have, where the playfield has energy.</source>
        <translation>La que tienen los vivos, si el campo tiene energía.</translation>
    </message>
    <message>
        <source>Mean lifetime in ticks</source>
        <translation>Vida media en tics</translation>
    </message>
    <message>
        <source>How long those lived that have just died.</source>
        <translation>Cuánto vivieron los que acaban de morir.</translation>
    </message>
    <message>
        <source>Mean meals in a lifetime</source>
        <translation>Media de comidas por vida</translation>
    </message>
    <message>
        <source>How often those ate that have just died.</source>
        <translation>Cuántas veces comieron los que acaban de morir.</translation>
    </message>
    <message>
        <source>Births and deaths per tick</source>
        <translation>Nacimientos y muertes por tic</translation>
    </message>
    <message>
        <source>How many are born, and how many starve or are killed.</source>
        <translation>Cuántos nacen, y cuántos mueren de hambre o abatidos.</translation>
    </message>
    <message>
        <source>Births</source>
        <translation>Nacimientos</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Muertes</translation>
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
        <translation>Entradas:</translation>
    </message>
    <message>
        <source>Outputs:</source>
        <translation>Salidas:</translation>
    </message>
    <message>
        <source>Double-click it to look inside.</source>
        <translation>Haz doble clic para verlo por dentro.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Try &apos;robugs --help&apos;.</source>
        <translation>Prueba &apos;robugs --help&apos;.</translation>
    </message>
    <message>
        <source>The settings were damaged, and were set aside: %1</source>
        <translation>Los ajustes estaban dañados y se han apartado: %1</translation>
    </message>
    <message>
        <source>Wire tiny robots from logic gates, and watch them live.</source>
        <translation>Monta robots diminutos con puertas lógicas y míralos vivir.</translation>
    </message>
    <message>
        <source>Draw FILE into OUT, a .png, .svg or animated .gif file, and exit. Needs no display.</source>
        <translation>Dibuja FILE en OUT, un archivo .png, .svg o .gif animado, y sale. No necesita pantalla.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>A robug (.rb) or a playfield (.pf) to open.</source>
        <translation>Un robug (.rb) o un campo (.pf) que abrir.</translation>
    </message>
    <message>
        <source>--export needs exactly one FILE to draw.</source>
        <translation>--export necesita exactamente un FILE que dibujar.</translation>
    </message>
</context>
<context>
    <name>DialogPrompts</name>
    <message>
        <source>…and %1 more, under Show Details.</source>
        <translation>…y %1 más, en «Mostrar los detalles».</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Circuits, maps and pictures (*.blif *.kiss2 *.kiss *.map %1)</source>
        <translation>Circuitos, mapas e imágenes (*.blif *.kiss2 *.kiss *.map %1)</translation>
    </message>
    <message>
        <source>BLIF circuits (*.blif)</source>
        <translation>Circuitos BLIF (*.blif)</translation>
    </message>
    <message>
        <source>KISS2 state tables (*.kiss2 *.kiss)</source>
        <translation>Tablas de estados KISS2 (*.kiss2 *.kiss)</translation>
    </message>
    <message>
        <source>Moving AI maps (*.map)</source>
        <translation>Mapas de Moving AI (*.map)</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Your Folder</source>
        <translation>Tu carpeta</translation>
    </message>
    <message>
        <source>Add Chip</source>
        <translation>Añadir chip</translation>
    </message>
    <message>
        <source>Circuits (*.rb *.blif *.kiss2 *.kiss);;All files (*)</source>
        <translation>Circuitos (*.rb *.blif *.kiss2 *.kiss);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>«%1» ya existe.</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>¿Quieres reemplazarlo?</translation>
    </message>
    <message>
        <source>Import “%1” as a robug or as a chip?

It has pins that are named after parts. In a robug they become those parts, ready to run. In a chip they stay pins.</source>
        <translation>¿Importar «%1» como robug o como chip?

Tiene pines con nombres de piezas. En un robug se convierten en esas piezas, listas para funcionar. En un chip siguen siendo pines.</translation>
    </message>
    <message>
        <source>These name no part, and stay pins either way: %1</source>
        <translation>Estos no nombran ninguna pieza y siguen siendo pines en ambos casos: %1</translation>
    </message>
    <message>
        <source>&amp;Robug</source>
        <translation>&amp;Robug</translation>
    </message>
    <message>
        <source>Put detectors and effectors in the place of those pins.</source>
        <translation>Pone sensores y actuadores en lugar de esos pines.</translation>
    </message>
    <message>
        <source>C&amp;hip</source>
        <translation>&amp;Chip</translation>
    </message>
    <message>
        <source>Keep every pin, to use the circuit inside other robugs.</source>
        <translation>Conserva todos los pines, para usar el circuito dentro de otros robugs.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>If you do not save them, they will be lost.</source>
        <translation>Si no los guardas, se perderán.</translation>
    </message>
    <message>
        <source>“%1” has changed since it was opened or saved in this tab.

Another tab or program has written to it. If you overwrite it, those changes will be lost.</source>
        <translation>«%1» ha cambiado desde que se abrió o se guardó en esta pestaña.

Otra pestaña u otro programa ha escrito en él. Si lo sobrescribes, esos cambios se perderán.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>G&amp;uardar como…</translation>
    </message>
    <message>
        <source>Keep both, by saving this one under another name.</source>
        <translation>Conserva los dos, guardando este con otro nombre.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>S&amp;obrescribir</translation>
    </message>
    <message>
        <source>Replace the file with what is in this tab.</source>
        <translation>Reemplaza el archivo por lo que hay en esta pestaña.</translation>
    </message>
    <message>
        <source>Save &amp;Elsewhere…</source>
        <translation>&amp;Guardar en otro sitio…</translation>
    </message>
    <message>
        <source>Choose another folder or disk.</source>
        <translation>Elige otra carpeta u otro disco.</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>Re&amp;intentar</translation>
    </message>
    <message>
        <source>Save to the same file, once you have made room or allowed writing.</source>
        <translation>Guarda en el mismo archivo, cuando hayas hecho sitio o permitido escribir.</translation>
    </message>
    <message>
        <source>“%1” is damaged. It can be opened without these:</source>
        <translation>«%1» está dañado. Se puede abrir sin esto:</translation>
    </message>
    <message>
        <source>The rest opens as a new playfield, and the file stays as it is.</source>
        <translation>El resto se abre como un campo nuevo, y el archivo queda como está.</translation>
    </message>
    <message>
        <source>&amp;Open the Rest</source>
        <translation>&amp;Abrir el resto</translation>
    </message>
    <message>
        <source>Open everything that is not listed here.</source>
        <translation>Abre todo lo que no figura aquí.</translation>
    </message>
    <message>
        <source>Restore Unsaved Work</source>
        <translation>Restaurar el trabajo sin guardar</translation>
    </message>
    <message>
        <source>Robugs ended before this work was saved:</source>
        <translation>Robugs terminó antes de que se guardara este trabajo:</translation>
    </message>
    <message>
        <source>Restoring it changes none of your files until you save.</source>
        <translation>Restaurarlo no cambia ninguno de tus archivos hasta que guardes.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>R&amp;estaurar</translation>
    </message>
    <message>
        <source>Open them with their unsaved changes.</source>
        <translation>Los abre con sus cambios sin guardar.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>De&amp;scartar</translation>
    </message>
    <message>
        <source>Give up these changes for good.</source>
        <translation>Renuncia a estos cambios para siempre.</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>Más &amp;tarde</translation>
    </message>
    <message>
        <source>Keep them, and ask again at the next start.</source>
        <translation>Los conserva y vuelve a preguntar en el próximo inicio.</translation>
    </message>
</context>
<context>
    <name>EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Take back the last change.</source>
        <translation>Deshace el último cambio.</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Make the undone change again.</source>
        <translation>Vuelve a hacer el cambio deshecho.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>C&amp;ortar</translation>
    </message>
    <message>
        <source>Move the selection to the clipboard.</source>
        <translation>Mueve la selección al portapapeles.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Copy the selection to the clipboard.</source>
        <translation>Copia la selección al portapapeles.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Put in what is on the clipboard.</source>
        <translation>Inserta lo que hay en el portapapeles.</translation>
    </message>
    <message>
        <source>Paste as &amp;New</source>
        <translation>Pegar como &amp;nuevo</translation>
    </message>
    <message>
        <source>Open the robug or playfield on the clipboard in a new tab.</source>
        <translation>Abre el robug o el campo del portapapeles en una pestaña nueva.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Remove the selection.</source>
        <translation>Quita la selección.</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Select every part or robug.</source>
        <translation>Selecciona todas las piezas o robugs.</translation>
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
        <translation>De la biblioteca. %1</translation>
    </message>
</context>
<context>
    <name>ExpressionDialog</name>
    <message>
        <source>Expression for %1</source>
        <translation>Expresión para %1</translation>
    </message>
    <message>
        <source>Input %1</source>
        <translation>Entrada %1</translation>
    </message>
    <message>
        <source>Which of the part&apos;s inputs the expression drives.</source>
        <translation>Qué entrada de la pieza gobierna la expresión.</translation>
    </message>
    <message>
        <source>When this input is to be on.</source>
        <translation>Cuándo debe estar a 1 esta entrada.</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Expresión</translation>
    </message>
    <message>
        <source>Detectors with .front, .right, .back or .left: %1
Other detectors: %2
Gates: and, or, xor, nand, nor, xnor, not, and brackets
Also: on, off, random, toggle(…), delay(…), and the label or name of any part</source>
        <translation>Sensores con .front, .right, .back o .left: %1
Otros sensores: %2
Puertas: and, or, xor, nand, nor, xnor, not y paréntesis
Además: on, off, random, toggle(…), delay(…) y la etiqueta o el nombre de cualquier pieza</translation>
    </message>
    <message>
        <source>Detectors that you name are added to the board.</source>
        <translation>Los sensores que nombres se añaden a la placa.</translation>
    </message>
    <message>
        <source>On this board: %1</source>
        <translation>En esta placa: %1</translation>
    </message>
    <message>
        <source>Type when it is to be on.</source>
        <translation>Escribe cuándo debe estar a 1.</translation>
    </message>
    <message>
        <source>Press Enter to build the gates.</source>
        <translation>Pulsa Intro para construir las puertas.</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>that part is gone</source>
        <translation>esa pieza ya no existe</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>Share of the population, in %</source>
        <translation>Proporción de la población, en %</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Tal cual</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Mean at the end</source>
        <translation>Media al final</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95 %</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>none: one run</source>
        <translation>ninguno: una ejecución</translation>
    </message>
    <message>
        <source>none: all alike</source>
        <translation>ninguno: todas iguales</translation>
    </message>
    <message>
        <source>%1 died out</source>
        <translation>extinciones: %1</translation>
    </message>
    <message>
        <source>mean of only %1</source>
        <translation>media de solo %1</translation>
    </message>
    <message>
        <source>%1 at 100%</source>
        <translation>%1 al 100 %</translation>
    </message>
    <message>
        <source>%1 at 0%</source>
        <translation>%1 al 0 %</translation>
    </message>
    <message>
        <source>died out</source>
        <translation>se extinguió</translation>
    </message>
    <message>
        <source>no value at the end</source>
        <translation>sin valor al final</translation>
    </message>
    <message>
        <source>ends at %1</source>
        <translation>acaba en %1</translation>
    </message>
    <message>
        <source>%1, seed %2: %3</source>
        <translation>%1, semilla %2: %3</translation>
    </message>
    <message>
        <source>Both died out in every run.</source>
        <translation>Las dos se extinguieron en todas las ejecuciones.</translation>
    </message>
    <message>
        <source>One run cannot tell fitness from luck. Try more replicates.</source>
        <translation>Una sola ejecución no distingue la aptitud de la suerte. Prueba con más réplicas.</translation>
    </message>
    <message>
        <source>%1 ends at %2 in %3 of %4 runs.</source>
        <translation>%1 acaba en %2 en %3 de %4 ejecuciones.</translation>
    </message>
    <message>
        <source>No clear winner: the interval includes 50%.</source>
        <translation>No hay ganador claro: el intervalo incluye el 50 %.</translation>
    </message>
    <message>
        <source>%1 is ahead, at %2. The interval leaves out 50%.</source>
        <translation>%1 va por delante, con %2. El intervalo excluye el 50 %.</translation>
    </message>
    <message>
        <source>%1, on seed %2.</source>
        <translation>%1, con la semilla %2.</translation>
    </message>
    <message>
        <source>%1, on seeds %2 to %3.</source>
        <translation>%1, con las semillas %2 a %3.</translation>
    </message>
    <message>
        <source>Thin lines and dots are runs. Thick lines are their means, and bands and bars the 95% t interval of the mean over seeds.</source>
        <translation>Las líneas finas y los puntos son ejecuciones. Las gruesas son sus medias, y las bandas y barras, el intervalo t del 95 % de la media entre semillas.</translation>
    </message>
    <message>
        <source>All start from its state at tick %1.</source>
        <translation>Todas parten de su estado en el tic %1.</translation>
    </message>
    <message>
        <source>Only the first %1 runs of each have lines.</source>
        <translation>Solo las primeras %1 ejecuciones de cada uno tienen línea.</translation>
    </message>
    <message>
        <source>× is a run that died out.</source>
        <translation>× es una ejecución que se extinguió.</translation>
    </message>
    <message>
        <source>A dashed mean leaves out runs that have no value there.</source>
        <translation>Una media discontinua omite las ejecuciones sin valor en ese punto.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tic</translation>
    </message>
    <message>
        <source>At tick %1</source>
        <translation>En el tic %1</translation>
    </message>
    <message>
        <source>%1. Click to open it.</source>
        <translation>%1. Haz clic para abrirla.</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save the robug or playfield in front.</source>
        <translation>Guarda el robug o el campo en primer plano.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>G&amp;uardar como…</translation>
    </message>
    <message>
        <source>Save it in another file.</source>
        <translation>Lo guarda en otro archivo.</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>Make a chip or a robug of a BLIF or KISS2 file, or a playfield of a Moving AI map or a picture.</source>
        <translation>Crea un chip o un robug a partir de un archivo BLIF o KISS2, o un campo a partir de un mapa de Moving AI o una imagen.</translation>
    </message>
    <message>
        <source>E&amp;xport Circuit…</source>
        <translation>&amp;Exportar circuito…</translation>
    </message>
    <message>
        <source>Save the circuit in front as Verilog, BLIF or KISS2.</source>
        <translation>Guarda el circuito en primer plano como Verilog, BLIF o KISS2.</translation>
    </message>
    <message>
        <source>The circuit was exported.</source>
        <translation>Se ha exportado el circuito.</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>E&amp;xportar imagen…</translation>
    </message>
    <message>
        <source>Save a picture of it as PNG or SVG.</source>
        <translation>Guarda una imagen como PNG o SVG.</translation>
    </message>
    <message>
        <source>The picture was exported.</source>
        <translation>Se ha exportado la imagen.</translation>
    </message>
    <message>
        <source>Cop&amp;y Picture</source>
        <translation>C&amp;opiar imagen</translation>
    </message>
    <message>
        <source>Put a picture of it on the clipboard.</source>
        <translation>Copia una imagen al portapapeles.</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>La imagen está en el portapapeles.</translation>
    </message>
    <message>
        <source>Record &amp;GIF…</source>
        <translation>G&amp;rabar GIF…</translation>
    </message>
    <message>
        <source>Save an animation of the playfield in front.</source>
        <translation>Guarda una animación del campo en primer plano.</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>&amp;Cerrar pestaña</translation>
    </message>
    <message>
        <source>Close the tab in front.</source>
        <translation>Cierra la pestaña en primer plano.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Close every window.</source>
        <translation>Cierra todas las ventanas.</translation>
    </message>
    <message>
        <source>New &amp;Robug</source>
        <translation>&amp;Nuevo robug</translation>
    </message>
    <message>
        <source>Wire a robug on an empty board.</source>
        <translation>Monta un robug en una placa vacía.</translation>
    </message>
    <message>
        <source>New &amp;Playfield…</source>
        <translation>Nue&amp;vo campo…</translation>
    </message>
    <message>
        <source>Draw a world of any size.</source>
        <translation>Dibuja un mundo de cualquier tamaño.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open robugs and playfields.</source>
        <translation>Abre robugs y campos.</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>A&amp;brir reciente</translation>
    </message>
    <message>
        <source>Files that you open or save are listed here</source>
        <translation>Aquí aparecen los archivos que abres o guardas</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>Vaciar &amp;la lista</translation>
    </message>
    <message>
        <source>Forget these files. They stay on the disk.</source>
        <translation>Olvida estos archivos. Siguen en el disco.</translation>
    </message>
    <message>
        <source>Export &amp;Web Page…</source>
        <translation>Exportar página &amp;web…</translation>
    </message>
    <message>
        <source>Save the playfield in front as a page that runs in a browser.</source>
        <translation>Guardar el campo actual como una página que funciona en un navegador.</translation>
    </message>
    <message>
        <source>The web page was exported.</source>
        <translation>Se ha exportado la página web.</translation>
    </message>
</context>
<context>
    <name>Filing</name>
    <message>
        <source>%1 or %2</source>
        <comment>endings of files</comment>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>Finishing the last edit…</source>
        <translation>Terminando el último cambio…</translation>
    </message>
    <message>
        <source>Exporting “%1”…</source>
        <translation>Exportando «%1»…</translation>
    </message>
    <message>
        <source>Saving “%1”…</source>
        <translation>Guardando «%1»…</translation>
    </message>
    <message>
        <source>this is a playfield, but a robug is needed</source>
        <translation>esto es un campo, pero hace falta un robug</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>No se pudo abrir «%1».</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>Abriendo «%1»…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Robug</source>
        <translation>Robug</translation>
    </message>
    <message>
        <source>Playfield</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>The chip could not be saved.</source>
        <translation>No se pudo guardar el chip.</translation>
    </message>
    <message>
        <source>Preparing the chip…</source>
        <translation>Preparando el chip…</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Exportar imagen</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>Drawing “%1”…</source>
        <translation>Dibujando «%1»…</translation>
    </message>
    <message>
        <source>The picture cannot be copied.</source>
        <translation>No se puede copiar la imagen.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
    <message>
        <source>Export Circuit</source>
        <translation>Exportar circuito</translation>
    </message>
    <message>
        <source>Verilog module</source>
        <translation>Módulo Verilog</translation>
    </message>
    <message>
        <source>BLIF netlist</source>
        <translation>Lista de conexiones BLIF</translation>
    </message>
    <message>
        <source>KISS2 state table</source>
        <translation>Tabla de estados KISS2</translation>
    </message>
    <message>
        <source>the name must end in %1</source>
        <translation>el nombre debe acabar en %1</translation>
    </message>
    <message>
        <source>“%1” could not be exported.</source>
        <translation>No se pudo exportar «%1».</translation>
    </message>
    <message>
        <source>“%1” stays open.</source>
        <translation>«%1» sigue abierto.</translation>
    </message>
    <message>
        <source>The tick that is shown was saved, but the edits at later ticks were not. To keep them, go to the end of the timeline and save again.</source>
        <translation>Se guardó el tic que se muestra, pero no los cambios de tics posteriores. Para conservarlos, ve al final de la línea de tiempo y guarda otra vez.</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your work is still open here.</source>
        <translation>No se pudo guardar «%1». Tu trabajo sigue abierto aquí.</translation>
    </message>
    <message>
        <source>The web page cannot be made.</source>
        <translation>No se puede crear la página web.</translation>
    </message>
    <message>
        <source>Export Web Page</source>
        <translation>Exportar página web</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>Robugs and playfields (*.rb *.pf)</source>
        <translation>Robugs y campos (*.rb *.pf)</translation>
    </message>
    <message>
        <source>Robugs (*.rb)</source>
        <translation>Robugs (*.rb)</translation>
    </message>
    <message>
        <source>Playfields (*.pf)</source>
        <translation>Campos (*.pf)</translation>
    </message>
</context>
<context>
    <name>FrameGesture</name>
    <message>
        <source>Resize Frame</source>
        <translation>Redimensionar marco</translation>
    </message>
    <message>
        <source>The parts that lie in the frame will move with it.</source>
        <translation>Las piezas que están dentro del marco se moverán con él.</translation>
    </message>
</context>
<context>
    <name>GifWriter</name>
    <message>
        <source>the GIF could not be made: %1</source>
        <translation>no se pudo crear el GIF: %1</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Importing “%1”…</source>
        <translation>Importando «%1»…</translation>
    </message>
    <message>
        <source>The circuit may not be what you meant.</source>
        <translation>Puede que el circuito no sea lo que querías.</translation>
    </message>
</context>
<context>
    <name>KeyEntry</name>
    <message>
        <source>Other species are faded. Esc shows all.</source>
        <translation>Las demás especies están atenuadas. Esc las muestra todas.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especies</translation>
    </message>
    <message>
        <source>kin look alike</source>
        <translation>los parientes se parecen</translation>
    </message>
    <message>
        <source>Newborn</source>
        <translation>Recién nacido</translation>
    </message>
    <message>
        <source>%1 ticks old</source>
        <translation>%1 tics de edad</translation>
    </message>
    <message>
        <source>Hunger: nobody starves on this playfield.</source>
        <translation>Hambre: en este campo nadie muere de hambre.</translation>
    </message>
    <message>
        <source>Fed</source>
        <translation>Saciado</translation>
    </message>
    <message>
        <source>starving</source>
        <translation>famélico</translation>
    </message>
    <message>
        <source>State: no robug here is drawn as states.</source>
        <translation>Estado: aquí ningún robug está dibujado como estados.</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Otros</translation>
    </message>
</context>
<context>
    <name>KnockoutWords</name>
    <message>
        <source>%1, with all its parts: %2, from tick %3.</source>
        <translation>%1, con todas sus piezas: %2, desde el tic %3.</translation>
    </message>
    <message>
        <source>Robugs tried: %1, of which %2 stand in from other designs.</source>
        <translation>Robugs probados: %1, de ellos %2 en lugar de otros diseños.</translation>
    </message>
    <message>
        <source>Robugs tried: %1.</source>
        <translation>Robugs probados: %1.</translation>
    </message>
    <message>
        <source>Nothing mutates in these runs.</source>
        <translation>En estas ejecuciones nada muta.</translation>
    </message>
    <message>
        <source>It scores nothing, so no part can show its worth. Try another goal.</source>
        <translation>No puntúa nada, así que ninguna pieza puede mostrar su valor. Prueba otra meta.</translation>
    </message>
    <message>
        <source>0%</source>
        <translation>0 %</translation>
    </message>
    <message>
        <source>Without it, every run scores the same: %1.</source>
        <translation>Sin ella, cada ejecución puntúa igual: %1.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Without it: %1 instead of %2, give or take %3.</source>
        <translation>Sin ella: %1 en vez de %2, con un margen de %3.</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>¿%1?</translation>
    </message>
    <message>
        <source>%1 That may be luck.</source>
        <translation>%1 Puede ser suerte.</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Idioma (Language)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Sistema</translation>
    </message>
    <message>
        <source>Use the desktop&apos;s language from the next start on.</source>
        <translation>Usa el idioma del escritorio desde el próximo inicio.</translation>
    </message>
    <message>
        <source>Use this language from the next start on.</source>
        <translation>Usa este idioma desde el próximo inicio.</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traducido por un modelo)</translation>
    </message>
    <message>
        <source>Takes effect at the next start</source>
        <translation>Se aplica en el próximo inicio</translation>
    </message>
    <message>
        <source>The language changes when you next start Robugs.</source>
        <translation>El idioma cambiará la próxima vez que inicies Robugs.</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Challenge</source>
        <translation>Reto</translation>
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
        <translation>Es demasiado grande para una vista previa.</translation>
    </message>
    <message>
        <source>Reflexes</source>
        <translation>Reflejos</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>State machines</source>
        <translation>Máquinas de estados</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>La escalera</translation>
    </message>
    <message>
        <source>Hills and flags</source>
        <translation>Colinas y banderas</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolución</translation>
    </message>
    <message>
        <source>Labs</source>
        <translation>Laboratorios</translation>
    </message>
    <message>
        <source>Populations</source>
        <translation>Poblaciones</translation>
    </message>
    <message>
        <source>Marks and mazes</source>
        <translation>Marcas y laberintos</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batallas</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Otros</translation>
    </message>
</context>
<context>
    <name>MapSideBox</name>
    <message>
        <source> cells</source>
        <translation> celdas</translation>
    </message>
</context>
<context>
    <name>MeasureWords</name>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>Food on the field</source>
        <translation>Comida en el campo</translation>
    </message>
    <message>
        <source>Births so far</source>
        <translation>Nacimientos acumulados</translation>
    </message>
    <message>
        <source>Deaths so far</source>
        <translation>Muertes acumuladas</translation>
    </message>
    <message>
        <source>Food eaten so far</source>
        <translation>Comida ingerida acumulada</translation>
    </message>
    <message>
        <source>Species alive</source>
        <translation>Especies vivas</translation>
    </message>
    <message>
        <source>Mean parts</source>
        <translation>Media de piezas</translation>
    </message>
    <message>
        <source>Killed so far</source>
        <translation>Abatidos acumulados</translation>
    </message>
    <message>
        <source>Starved so far</source>
        <translation>Muertos de hambre acumulados</translation>
    </message>
    <message>
        <source>Out of energy so far</source>
        <translation>Muertos sin energía acumulados</translation>
    </message>
    <message>
        <source>Mean generation</source>
        <translation>Generación media</translation>
    </message>
    <message>
        <source>Mean lifetime in ticks</source>
        <translation>Vida media en tics</translation>
    </message>
    <message>
        <source>Mean meals in a lifetime</source>
        <translation>Media de comidas por vida</translation>
    </message>
    <message>
        <source>Mean energy</source>
        <translation>Energía media</translation>
    </message>
    <message>
        <source>Marked cells</source>
        <translation>Celdas marcadas</translation>
    </message>
    <message>
        <source>The commonest species</source>
        <translation>La especie más común</translation>
    </message>
    <message>
        <source>%1 robugs</source>
        <translation>Robugs (%1)</translation>
    </message>
    <message>
        <source>Trait: %1</source>
        <translation>Rasgo: %1</translation>
    </message>
    <message>
        <source>%1, % of the population</source>
        <translation>%1, % de la población</translation>
    </message>
    <message>
        <source>%1, number alive</source>
        <translation>%1, número de vivos</translation>
    </message>
</context>
<context>
    <name>MoveGesture</name>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Click to put it down. The right button rotates it, Escape puts it back, Delete removes it.</source>
        <translation>Haz clic para soltarla. El botón derecho la gira, Esc la devuelve y Supr la quita.</translation>
    </message>
    <message>
        <source>Picked up. Click to put down, or Escape to let go. It stays selected.</source>
        <translation>En la mano. Haz clic para soltar, o Esc para dejarlo. La selección se mantiene.</translation>
    </message>
</context>
<context>
    <name>OptionMarks</name>
    <message>
        <source>on</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
</context>
<context>
    <name>OwnCopyBanner</name>
    <message>
        <source>Edit the Handout</source>
        <translation>Editar la plantilla</translation>
    </message>
    <message>
        <source>For its author: opens the playfield that everyone gets a copy of.</source>
        <translation>Para su autor: abre el campo del que todos reciben una copia.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Hides this line. Options has the seed too.</source>
        <translation>Oculta esta línea. La semilla está también en Opciones.</translation>
    </message>
    <message>
        <source>%1 (seed %2)</source>
        <translation>%1 (semilla %2)</translation>
    </message>
    <message>
        <source>This is your own copy, with the seed %1. Save it after your run to hand it in.</source>
        <translation>Esta es tu propia copia, con la semilla %1. Guárdala tras tu ejecución para entregarla.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>a picture&apos;s name must end in .png or .svg, or for a playfield .gif</source>
        <translation>el nombre de una imagen debe acabar en .png o .svg, o en .gif para un campo</translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>The longer side of the playfield: %1 to %2 cells. The shape is kept.</source>
        <translation>El lado más largo del campo: de %1 a %2 celdas. Se conserva la forma.</translation>
    </message>
    <message>
        <source>Import Picture</source>
        <translation>Importar imagen</translation>
    </message>
    <message>
        <source>The playfield that the picture becomes.</source>
        <translation>El campo en que se convierte la imagen.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Dark is wall and green is food. Light or transparent is empty.</source>
        <translation>Lo oscuro es muro y lo verde, comida. Lo claro o transparente queda vacío.</translation>
    </message>
    <message>
        <source>&amp;Longer side:</source>
        <translation>&amp;Lado más largo:</translation>
    </message>
    <message>
        <source>Playfield:</source>
        <translation>Campo:</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>%1 × %2 cells, %3% wall, %4% food</source>
        <translation>%1 × %2 celdas, %3 % de muro, %4 % de comida</translation>
    </message>
</context>
<context>
    <name>PictureImport</name>
    <message>
        <source>this picture cannot be read: %1</source>
        <translation>no se puede leer esta imagen: %1</translation>
    </message>
    <message>
        <source>a picture of %1 × %2 pixels is too large; shrink it to %3 million or fewer</source>
        <translation>una imagen de %1 × %2 píxeles es demasiado grande; redúcela a %3 millones o menos</translation>
    </message>
</context>
<context>
    <name>PointerTool</name>
    <message>
        <source>Drag to another pin to wire the two.</source>
        <translation>Arrastra hasta otro pin para conectar los dos.</translation>
    </message>
    <message>
        <source>Click a detector or an input pin to switch it, or an effector to ask why. Shift-click selects.</source>
        <translation>Haz clic en un sensor o pin de entrada para cambiarlo, o en un actuador para preguntar por qué. Mayús+clic selecciona.</translation>
    </message>
    <message>
        <source>Click an effector to ask why. Drag a part to move it. Right-click explains.</source>
        <translation>Haz clic en un actuador para preguntar por qué. Arrastra una pieza para moverla. El clic derecho la explica.</translation>
    </message>
    <message>
        <source>Click or drag to move it. Shift-click selects, double-click labels it or opens a chip, right-click explains.</source>
        <translation>Haz clic o arrastra para moverla. Mayús+clic selecciona, el doble clic etiqueta o abre un chip y el clic derecho explica.</translation>
    </message>
    <message>
        <source>Click to select this wire, or drag it to another pin. Then L shows it by name, and I inverts it.</source>
        <translation>Haz clic para seleccionar este cable, o arrástralo a otro pin. Luego L lo muestra por su nombre e I lo invierte.</translation>
    </message>
    <message>
        <source>Click or drag to move this note, or this frame with its parts. Shift-click selects, double-click edits.</source>
        <translation>Haz clic o arrastra para mover esta nota, o este marco con sus piezas. Mayús+clic selecciona y el doble clic edita.</translation>
    </message>
    <message>
        <source>Drag to resize this frame.</source>
        <translation>Arrastra para cambiar el tamaño de este marco.</translation>
    </message>
    <message>
        <source>Drag to select parts. The wheel zooms, and the right or middle button pans.</source>
        <translation>Arrastra para seleccionar piezas. La rueda hace zoom y el botón derecho o central desplaza la vista.</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Robugs on “%1” has unsaved work. If it is no longer running there, open the files in %2</source>
        <translation>Robugs tiene trabajo sin guardar en «%1». Si ya no se ejecuta allí, abre los archivos de %2</translation>
    </message>
    <message>
        <source>%1, as of %2</source>
        <translation>%1, a fecha de %2</translation>
    </message>
    <message>
        <source>Unsaved work is not safe from a crash, so save it soon. Spare copy: %1</source>
        <translation>El trabajo sin guardar no está a salvo de un fallo, así que guárdalo pronto. Copia de reserva: %1</translation>
    </message>
    <message>
        <source>Restoring “%1”…</source>
        <translation>Restaurando «%1»…</translation>
    </message>
    <message>
        <source>“%1” could not be restored.</source>
        <translation>No se pudo restaurar «%1».</translation>
    </message>
    <message>
        <source>A damaged recovery file was set aside: %1</source>
        <translation>Se apartó un archivo de recuperación dañado: %1</translation>
    </message>
</context>
<context>
    <name>RecoveryFolder</name>
    <message>
        <source>cannot be written</source>
        <translation>no se puede escribir</translation>
    </message>
</context>
<context>
    <name>SessionRestorer</name>
    <message>
        <source>No longer there, and not reopened: %1</source>
        <translation>Ya no está, y no se ha reabierto: %1</translation>
    </message>
</context>
<context>
    <name>ShortcutList</name>
    <message>
        <source>In a robug</source>
        <translation>En un robug</translation>
    </message>
    <message>
        <source>In a state diagram</source>
        <translation>En un diagrama de estados</translation>
    </message>
    <message>
        <source>In a playfield</source>
        <translation>En un campo</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Qué hace</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>En todas partes</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Lists only the commands and keys with these words.</source>
        <translation>Muestra solo las órdenes y teclas con estas palabras.</translation>
    </message>
</context>
<context>
    <name>SolderTool</name>
    <message>
        <source>Click an output and an input, in either order, to join them.</source>
        <translation>Haz clic en una salida y una entrada, en cualquier orden, para unirlas.</translation>
    </message>
</context>
<context>
    <name>SpeciesWords</name>
    <message>
        <source>A founder: it came from no other species here.</source>
        <translation>Un fundador: no procede de ninguna otra especie de aquí.</translation>
    </message>
    <message>
        <source>Evolved by tick %L1. Mutations since its founder: %L2.</source>
        <translation>Evolucionado hasta el tic %L1. Mutaciones desde su fundador: %L2.</translation>
    </message>
    <message>
        <source>Unlike its parent: %1</source>
        <translation>A diferencia de su progenitor: %1</translation>
    </message>
</context>
<context>
    <name>StandardButtonTips</name>
    <message>
        <source>Accept this, and go on.</source>
        <translation>Acepta esto y continúa.</translation>
    </message>
    <message>
        <source>Stop, and leave everything as it was.</source>
        <translation>Se detiene y deja todo como estaba.</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>Cierra esta ventana.</translation>
    </message>
    <message>
        <source>Save the work, and go on.</source>
        <translation>Guarda el trabajo y continúa.</translation>
    </message>
    <message>
        <source>Give up the work for good, and go on.</source>
        <translation>Renuncia al trabajo para siempre y continúa.</translation>
    </message>
</context>
<context>
    <name>StateForm</name>
    <message>
        <source>Insert</source>
        <translation>Insertar</translation>
    </message>
    <message>
        <source>Lists the words that can stand here.</source>
        <translation>Muestra las palabras que pueden ir aquí.</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Qué hace</translation>
    </message>
    <message>
        <source>An effector or output on each line, perhaps with “if” and a condition. Ctrl+Enter finishes.</source>
        <translation>Un actuador o una salida por línea, quizá con «if» y una condición. Ctrl+Intro termina.</translation>
    </message>
    <message>
        <source>Choose Edit as States to change these.</source>
        <translation>Elige «Editar como estados» para cambiarlos.</translation>
    </message>
    <message>
        <source>the diagram has changed meanwhile</source>
        <translation>el diagrama ha cambiado entretanto</translation>
    </message>
    <message>
        <source>What it is up to in this state.</source>
        <translation>A qué se dedica en este estado.</translation>
    </message>
    <message>
        <source>It &amp;starts in this state</source>
        <translation>E&amp;mpieza en este estado</translation>
    </message>
    <message>
        <source>A newborn robug is in this state.</source>
        <translation>Un robug recién nacido está en este estado.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Does:</source>
        <translation>&amp;Hace:</translation>
    </message>
    <message>
        <source>Detectors and inputs, with and, or, xor, not and brackets. Empty is always.</source>
        <translation>Sensores y entradas, con and, or, xor, not y paréntesis. Vacío es siempre.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>Always, unless you write a condition here</source>
        <translation>Siempre, salvo que escribas aquí una condición</translation>
    </message>
    <message>
        <source>The state that it is in from the next tick on.</source>
        <translation>El estado en que está a partir del tic siguiente.</translation>
    </message>
    <message>
        <source>A new state</source>
        <translation>Un estado nuevo</translation>
    </message>
    <message>
        <source>What it does in that one tick, beside what the state does</source>
        <translation>Lo que hace en ese tic, además de lo que hace el estado</translation>
    </message>
    <message>
        <source>Of the arrows from one state, the first that applies is taken.</source>
        <translation>De las flechas de un estado, se toma la primera que vale.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>&amp;When:</source>
        <translation>&amp;Cuando:</translation>
    </message>
    <message>
        <source>&amp;Go to:</source>
        <translation>&amp;Ir a:</translation>
    </message>
    <message>
        <source>&amp;Tried as number:</source>
        <translation>&amp;Orden de prueba:</translation>
    </message>
    <message>
        <source>Names with spaces between, from the top of the chip down.</source>
        <translation>Nombres separados por espacios, de arriba abajo del chip.</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Pines</translation>
    </message>
    <message>
        <source>&amp;Inputs:</source>
        <translation>&amp;Entradas:</translation>
    </message>
    <message>
        <source>&amp;Outputs:</source>
        <translation>&amp;Salidas:</translation>
    </message>
</context>
<context>
    <name>ToolBar</name>
    <message>
        <source>More tools</source>
        <translation>Más herramientas</translation>
    </message>
</context>
<context>
    <name>TruthTable</name>
    <message>
        <source>true</source>
        <translation>verdadero</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falso</translation>
    </message>
    <message>
        <source>Detects</source>
        <translation>Detecta</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>something</source>
        <translation>algo</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Acts</source>
        <translation>Actúa</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Tics</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>half</source>
        <translation>la mitad</translation>
    </message>
    <message>
        <source>Input A</source>
        <translation>Entrada A</translation>
    </message>
    <message>
        <source>Input B</source>
        <translation>Entrada B</translation>
    </message>
    <message>
        <source>Next output</source>
        <translation>Salida siguiente</translation>
    </message>
</context>
<context>
    <name>ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Look closer.</source>
        <translation>Mira más de cerca.</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>See more at once.</source>
        <translation>Ve más de una vez.</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>Ajustar a la &amp;vista</translation>
    </message>
    <message>
        <source>Show the whole circuit or playfield.</source>
        <translation>Muestra todo el circuito o el campo.</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>&amp;Biblioteca</translation>
    </message>
    <message>
        <source>Show or hide the built-in examples.</source>
        <translation>Muestra u oculta los ejemplos incluidos.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Sistema</translation>
    </message>
    <message>
        <source>Be light or dark as the desktop is.</source>
        <translation>Claro u oscuro, según el escritorio.</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>Use dark text on a light ground.</source>
        <translation>Texto oscuro sobre fondo claro.</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>Use light text on a dark ground.</source>
        <translation>Texto claro sobre fondo oscuro.</translation>
    </message>
</context>
<context>
    <name>WelcomeStrip</name>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>&lt;b&gt;Welcome to Robugs.&lt;/b&gt; Every robug is run by a few logic gates.</source>
        <translation>&lt;b&gt;Esto es Robugs.&lt;/b&gt; A cada robug lo mueven unas pocas puertas lógicas.</translation>
    </message>
    <message>
        <source>Learn Step by Step</source>
        <translation>Aprender paso a paso</translation>
    </message>
    <message>
        <source>Play the challenges, from a first wire to evolution.</source>
        <translation>Juega los retos, desde el primer cable hasta la evolución.</translation>
    </message>
    <message>
        <source>Take a Robug Apart</source>
        <translation>Desmontar un robug</translation>
    </message>
    <message>
        <source>Open the circuit of a living robug.</source>
        <translation>Abre el circuito de un robug vivo.</translation>
    </message>
    <message>
        <source>Start Empty</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>Open an empty board beside an empty playfield.</source>
        <translation>Abre una placa vacía junto a un campo vacío.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Hide this strip for good. The Help menu brings it back.</source>
        <translation>Oculta esta franja para siempre. El menú Ayuda la recupera.</translation>
    </message>
    <message>
        <source>No robug can be chosen.</source>
        <translation>No se puede elegir ningún robug.</translation>
    </message>
    <message>
        <source>Choosing a robug…</source>
        <translation>Eligiendo un robug…</translation>
    </message>
    <message>
        <source>This is the circuit of the ringed robug. Press Run or Step under the playfield, and watch the wires light up.</source>
        <translation>Este es el circuito del robug del aro. Pulsa Ejecutar o Paso bajo el campo y mira cómo se encienden los cables.</translation>
    </message>
</context>
<context>
    <name>WindowMenu</name>
    <message>
        <source>&amp;Window</source>
        <translation>Ve&amp;ntana</translation>
    </message>
    <message>
        <source>&amp;Duplicate View</source>
        <translation>Duplicar &amp;vista</translation>
    </message>
    <message>
        <source>Open another view of this tab, with its own zoom and scroll.</source>
        <translation>Abre otra vista de esta pestaña, con su propio zoom y desplazamiento.</translation>
    </message>
    <message>
        <source>Split &amp;Right</source>
        <translation>&amp;Dividir a la derecha</translation>
    </message>
    <message>
        <source>Move this tab to the right of the others.</source>
        <translation>Mueve esta pestaña a la derecha de las demás.</translation>
    </message>
    <message>
        <source>Split D&amp;own</source>
        <translation>Dividir &amp;hacia abajo</translation>
    </message>
    <message>
        <source>Move this tab below the others.</source>
        <translation>Mueve esta pestaña debajo de las demás.</translation>
    </message>
    <message>
        <source>Move to Own &amp;Window</source>
        <translation>&amp;Mover a su propia ventana</translation>
    </message>
    <message>
        <source>Give this tab a window of its own.</source>
        <translation>Da a esta pestaña una ventana propia.</translation>
    </message>
    <message>
        <source>&amp;Gather All Tabs</source>
        <translation>&amp;Reunir todas las pestañas</translation>
    </message>
    <message>
        <source>Bring the tabs of every pane and window into this row.</source>
        <translation>Trae a esta fila las pestañas de todos los paneles y ventanas.</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>&amp;Pestaña siguiente</translation>
    </message>
    <message>
        <source>Go to the next tab.</source>
        <translation>Va a la pestaña siguiente.</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>Pestaña &amp;anterior</translation>
    </message>
    <message>
        <source>Go to the tab before.</source>
        <translation>Va a la pestaña anterior.</translation>
    </message>
    <message>
        <source>N&amp;ew Window</source>
        <translation>&amp;Nueva ventana</translation>
    </message>
    <message>
        <source>Open an empty window.</source>
        <translation>Abre una ventana vacía.</translation>
    </message>
</context>
<context>
    <name>WireGesture</name>
    <message>
        <source>Add Wire</source>
        <translation>Añadir cable</translation>
    </message>
    <message>
        <source>Move Wire</source>
        <translation>Mover cable</translation>
    </message>
    <message>
        <source>Delete Wire</source>
        <translation>Eliminar cable</translation>
    </message>
    <message>
        <source>a wire joins an output to an input</source>
        <translation>un cable une una salida con una entrada</translation>
    </message>
    <message>
        <source>Drop the wire on another pin, or on the bare board to remove it.</source>
        <translation>Suelta el cable en otro pin, o en la placa vacía para quitarlo.</translation>
    </message>
    <message>
        <source>Now choose an output. Escape cancels.</source>
        <translation>Ahora elige una salida. Esc cancela.</translation>
    </message>
    <message>
        <source>Now choose an input.</source>
        <translation>Ahora elige una entrada.</translation>
    </message>
    <message>
        <source>Now choose an input. If it has a wire already, an OR gate joins the two.</source>
        <translation>Ahora elige una entrada. Si ya tiene cable, una puerta OR une los dos.</translation>
    </message>
</context>
<context>
    <name>WorkOutcome</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>The system will not start another thread.</source>
        <translation>El sistema no inicia otro hilo.</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>touches the edge</source>
        <translation>toca el borde</translation>
    </message>
    <message>
        <source>touches a robug</source>
        <translation>toca un robug</translation>
    </message>
    <message>
        <source>sees a missile overhead</source>
        <translation>ve un misil encima</translation>
    </message>
    <message>
        <source>sees only a friend</source>
        <translation>solo ve a un amigo</translation>
    </message>
    <message>
        <source>misses an enemy in cover {0}</source>
        <translation>pasa por alto a un enemigo a cubierto {0}</translation>
    </message>
    <message>
        <source>the {0} detector</source>
        <translation>el sensor «{0}»</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>hacia delante</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>hacia la derecha</translation>
    </message>
    <message>
        <source>backward</source>
        <translation>hacia atrás</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>hacia la izquierda</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>delante</translation>
    </message>
    <message>
        <source>on the right</source>
        <translation>a la derecha</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>detrás</translation>
    </message>
    <message>
        <source>on the left</source>
        <translation>a la izquierda</translation>
    </message>
    <message>
        <source>it is blocked {0}</source>
        <translation>tiene un obstáculo {0}</translation>
    </message>
    <message>
        <source>it is not blocked {0}</source>
        <translation>no tiene ningún obstáculo {0}</translation>
    </message>
    <message>
        <source>{0} {1}</source>
        <translation>{0} {1}</translation>
    </message>
    <message>
        <source>it {0}</source>
        <translation>{0}</translation>
    </message>
    <message>
        <source>it {0} {1}</source>
        <translation>{0} {1}</translation>
    </message>
    <message>
        <source>1 cell away</source>
        <translation>a 1 celda</translation>
    </message>
    <message>
        <source>{0} cells away</source>
        <translation>a {0} celdas</translation>
    </message>
    <message>
        <source>The {0} and {1} thrusters always push together, so they cancel.</source>
        <translation>Dos propulsores ({0} y {1}) empujan siempre a la vez, así que se anulan.</translation>
    </message>
    <message>
        <source>The loop through {0} does not always settle. That is fine for a clock.</source>
        <translation>El bucle que pasa por {0} no siempre se estabiliza. Para un reloj, eso está bien.</translation>
    </message>
    <message>
        <source>{0} has an input without a wire, which counts as off.</source>
        <translation>{0} tiene una entrada sin cable, que cuenta como 0.</translation>
    </message>
    <message>
        <source>{0} has inputs without wires, which count as off.</source>
        <translation>{0} tiene entradas sin cable, que cuentan como 0.</translation>
    </message>
    <message>
        <source>{0} has no wire, so it never acts.</source>
        <translation>{0} no tiene cable, así que nunca actúa.</translation>
    </message>
    <message>
        <source>{0} reaches no effector or output pin.</source>
        <translation>{0} no llega a ningún actuador ni pin de salida.</translation>
    </message>
    <message>
        <source>{0}, {1}</source>
        <translation>{0}, {1}</translation>
    </message>
    <message>
        <source>Will {0}</source>
        <translation>Va a {0}</translation>
    </message>
    <message>
        <source>Will not {0}</source>
        <translation>No va a {0}</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>always</source>
        <translation>siempre</translation>
    </message>
    <message>
        <source>half the time</source>
        <translation>la mitad de las veces</translation>
    </message>
    <message>
        <source>one time in {0}</source>
        <translation>una de cada {0} veces</translation>
    </message>
    <message>
        <source>{0} times in {1}</source>
        <translation>{0} de cada {1} veces</translation>
    </message>
    <message>
        <source>It has no effector, so it does nothing.</source>
        <translation>No tiene actuadores, así que no hace nada.</translation>
    </message>
    <message>
        <source>The list stops here.</source>
        <translation>La lista se corta aquí.</translation>
    </message>
    <message>
        <source>turns add up</source>
        <translation>los giros se suman</translation>
    </message>
    <message>
        <source>opposite pushes cancel</source>
        <translation>los empujes opuestos se anulan</translation>
    </message>
    <message>
        <source>laying and erasing a mark cancel</source>
        <translation>poner y borrar una marca se anulan</translation>
    </message>
    <message>
        <source>Within a tick, {0}.</source>
        <translation>Dentro de un tic, {0}.</translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} y {1}</translation>
    </message>
    <message>
        <source>{0} is on</source>
        <translation>{0} está a 1</translation>
    </message>
    <message>
        <source>{0} is never on</source>
        <translation>{0} nunca está a 1</translation>
    </message>
    <message>
        <source>{0} flips</source>
        <translation>{0} cambia</translation>
    </message>
    <message>
        <source>{0} never flips</source>
        <translation>{0} nunca cambia</translation>
    </message>
    <message>
        <source>{0} is on in the next tick</source>
        <translation>{0} está a 1 en el tic siguiente</translation>
    </message>
    <message>
        <source>{0}, and with its twin right round,</source>
        <translation>{0} (media vuelta, con su gemelo)</translation>
    </message>
    <message>
        <source>{0} and more</source>
        <translation>{0} y más</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>el azar</translation>
    </message>
    <message>
        <source>its own past</source>
        <translation>su propio pasado</translation>
    </message>
    <message>
        <source>on</source>
        <translation>a 1</translation>
    </message>
    <message>
        <source>off</source>
        <translation>a 0</translation>
    </message>
    <message>
        <source>the loop at {0} is {1}</source>
        <translation>el bucle de {0} está {1}</translation>
    </message>
    <message>
        <source>{0} is {1}</source>
        <translation>{0} está {1}</translation>
    </message>
    <message>
        <source>{0} was {1}</source>
        <translation>{0} estaba {1}</translation>
    </message>
    <message>
        <source>{0} a tick ago</source>
        <translation>{0} (un tic antes)</translation>
    </message>
    <message>
        <source>{0} {1} ticks ago</source>
        <translation>{0} ({1} tics antes)</translation>
    </message>
    <message>
        <source>{0} or {1}</source>
        <translation>{0} o {1}</translation>
    </message>
    <message>
        <source>{0} and either {1}</source>
        <translation>{0} y además se cumple que {1}</translation>
    </message>
    <message>
        <source>{0} all the time</source>
        <translation>{0} todo el tiempo</translation>
    </message>
    <message>
        <source>{0}, at random</source>
        <translation>{0}, al azar</translation>
    </message>
    <message>
        <source>{0} unless {1}</source>
        <translation>{0}, salvo si {1}</translation>
    </message>
    <message>
        <source>{0}, or {1}</source>
        <translation>{0}, o si {1}</translation>
    </message>
    <message>
        <source>{0}, or when {1}</source>
        <translation>{0}, o si {1}</translation>
    </message>
    <message>
        <source>{0} when {1}</source>
        <translation>{0} si {1}</translation>
    </message>
    <message>
        <source>{0}; otherwise {1}</source>
        <translation>{0}; en otro caso, {1}</translation>
    </message>
    <message>
        <source>The loop at {0} remembers, and goes by {1}.</source>
        <translation>El bucle de {0} recuerda, y se guía por {1}.</translation>
    </message>
    <message>
        <source>{0}, except just after birth.</source>
        <translation>{0}, salvo justo después de nacer.</translation>
    </message>
    <message>
        <source>{0}.</source>
        <translation>{0}.</translation>
    </message>
    <message>
        <source>{0} by a long rule that is wired to {1}.</source>
        <translation>{0} según una regla larga que se guía por {1}.</translation>
    </message>
    <message>
        <source>{0} because {1}.</source>
        <translation>{0} porque {1}.</translation>
    </message>
    <message>
        <source>{0} because {1}, but {2}.</source>
        <translation>{0} porque {1}, pero {2}.</translation>
    </message>
    <message>
        <source>nothing is wired to it</source>
        <translation>no tiene nada conectado</translation>
    </message>
    <message>
        <source>it is wired to Always on</source>
        <translation>tiene conectado «Siempre 1»</translation>
    </message>
    <message>
        <source>its gates are always {0}</source>
        <translation>sus puertas están siempre {0}</translation>
    </message>
    <message>
        <source>it is in the state {0}</source>
        <translation>está en el estado {0}</translation>
    </message>
    <message>
        <source>{0} is in the state {1}</source>
        <translation>{0} está en el estado {1}</translation>
    </message>
    <message>
        <source>{0} more things hold</source>
        <translation>se cumplen {0} cosas más</translation>
    </message>
    <message>
        <source>the coin {0} comes up {1}</source>
        <translation>la moneda {0} queda {1}</translation>
    </message>
    <message>
        <source>a loop remembers that {0} was {1}</source>
        <translation>un bucle recuerda que {0} estaba {1}</translation>
    </message>
    <message>
        <source>the toggle {0} is {1}</source>
        <translation>el biestable {0} está {1}</translation>
    </message>
    <message>
        <source>the delay {0} is {1}</source>
        <translation>el retardo {0} está {1}</translation>
    </message>
    <message>
        <source>the input {0} is {1}</source>
        <translation>la entrada {0} está {1}</translation>
    </message>
    <message>
        <source>The output {0} is {1}</source>
        <translation>La salida {0} está {1}</translation>
    </message>
    <message>
        <source>{0} will rest</source>
        <translation>{0} no va a actuar</translation>
    </message>
    <message>
        <source>another part tries to {0}</source>
        <translation>otra pieza intenta {0}</translation>
    </message>
    <message>
        <source>Tries to {0}</source>
        <translation>Intenta {0}</translation>
    </message>
    <message>
        <source>marking and erasing cancel</source>
        <translation>marcar y borrar se anulan</translation>
    </message>
    <message>
        <source>only a team has a radio</source>
        <translation>solo los equipos tienen radio</translation>
    </message>
    <message>
        <source>it is still reloading</source>
        <translation>aún está recargando</translation>
    </message>
    <message>
        <source>its turns cancel out</source>
        <translation>sus giros se anulan</translation>
    </message>
    <message>
        <source>its turns add up to turning round</source>
        <translation>sus giros suman media vuelta</translation>
    </message>
    <message>
        <source>its turns add up to a right turn</source>
        <translation>sus giros suman un giro a la derecha</translation>
    </message>
    <message>
        <source>its turns add up to a left turn</source>
        <translation>sus giros suman un giro a la izquierda</translation>
    </message>
    <message>
        <source>the {0} thruster cancels it</source>
        <translation>el propulsor opuesto ({0}) lo anula</translation>
    </message>
    <message>
        <source>its chassis cannot move</source>
        <translation>su chasis no puede moverse</translation>
    </message>
    <message>
        <source>it is still working off its last step</source>
        <translation>aún no ha terminado su último paso</translation>
    </message>
    <message>
        <source>its one step in this tick is sideways</source>
        <translation>su único paso de este tic es lateral</translation>
    </message>
    <message>
        <source>turning takes the whole tick here</source>
        <translation>aquí girar lleva todo el tic</translation>
    </message>
    <message>
        <source>a wall is in the way</source>
        <translation>hay un muro en medio</translation>
    </message>
    <message>
        <source>a robug is in the way</source>
        <translation>hay un robug en medio</translation>
    </message>
    <message>
        <source>a robug may be in the way</source>
        <translation>puede haber un robug en medio</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Puntos de vida</translation>
    </message>
    <message>
        <source>The damage that it takes to put it out of action.</source>
        <translation>El daño necesario para dejarlo fuera de combate.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Taken off the accuracy of every shot at it.</source>
        <translation>Se resta de la precisión de cada disparo contra él.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Its chance in 100 to hit in the next cell, before defence.</source>
        <translation>Su probabilidad sobre 100 de acertar en la celda contigua, antes de la defensa.</translation>
    </message>
    <message>
        <source>Soft damage, least</source>
        <translation>Daño blando, mín.</translation>
    </message>
    <message>
        <source>What a hit does to a soft target.</source>
        <translation>Lo que un impacto hace a un blanco blando.</translation>
    </message>
    <message>
        <source>Soft damage, most</source>
        <translation>Daño blando, máx.</translation>
    </message>
    <message>
        <source>Hard damage, least</source>
        <translation>Daño duro, mín.</translation>
    </message>
    <message>
        <source>What a hit does to a hard target.</source>
        <translation>Lo que un impacto hace a un blanco duro.</translation>
    </message>
    <message>
        <source>Hard damage, most</source>
        <translation>Daño duro, máx.</translation>
    </message>
    <message>
        <source>Shots in a salvo</source>
        <translation>Disparos por salva</translation>
    </message>
    <message>
        <source>Each has its own chance to hit.</source>
        <translation>Cada uno tiene su propia probabilidad de acertar.</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munición</translation>
    </message>
    <message>
        <source>The shots that it fires before it must refill. 0 never runs out.</source>
        <translation>Los disparos que hace antes de reponer. Con 0 nunca se agota.</translation>
    </message>
    <message>
        <source>Refill time</source>
        <translation>Reposición</translation>
    </message>
    <message>
        <source>The ticks that it cannot fire once its ammunition has run out.</source>
        <translation>Los tics en que no puede disparar tras agotar la munición.</translation>
    </message>
    <message>
        <source>Weapon range</source>
        <translation>Alcance del arma</translation>
    </message>
    <message>
        <source>The cells that its missiles fly. 0 is the playfield&apos;s missile range.</source>
        <translation>Las celdas que vuelan sus misiles. Con 0 vale el alcance del campo.</translation>
    </message>
    <message>
        <source>Radar range</source>
        <translation>Alcance del radar</translation>
    </message>
    <message>
        <source>The length of its beams. 0 is the playfield&apos;s radar range.</source>
        <translation>La longitud de sus haces. Con 0 vale el alcance de radar del campo.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Marcha</translation>
    </message>
    <message>
        <source>At 6 it crosses a cell of open ground in every tick, at 3 in every other. More helps in the rough.</source>
        <translation>Con 6 cruza una celda de terreno abierto en cada tic; con 3, cada dos. Más ayuda en terreno difícil.</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Terreno abierto</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Camino</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Hierba</translation>
    </message>
    <message>
        <source>Bushes</source>
        <translation>Arbustos</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Edificio</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>primavera</translation>
    </message>
    <message>
        <source>summer</source>
        <translation>verano</translation>
    </message>
    <message>
        <source>autumn</source>
        <translation>otoño</translation>
    </message>
    <message>
        <source>winter</source>
        <translation>invierno</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norte</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
    <message>
        <source>front</source>
        <translation>delante</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>back</source>
        <translation>detrás</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>si no</translation>
    </message>
    <message>
        <source>Eat {0} food within {1} ticks.</source>
        <translation>Come {0} trozos de comida en {1} tics.</translation>
    </message>
    <message>
        <source>Food eaten: {1} of {0}.</source>
        <translation>Comida ingerida: {1} de {0}.</translation>
    </message>
    <message>
        <source>Have {0} alive after {1} ticks.</source>
        <translation>Ten {0} con vida tras {1} tics.</translation>
    </message>
    <message>
        <source>Alive at the end: {1} of {0}.</source>
        <translation>Con vida al final: {1} de {0}.</translation>
    </message>
    <message>
        <source>Score {0} hits within {1} ticks.</source>
        <translation>Logra {0} impactos en {1} tics.</translation>
    </message>
    <message>
        <source>Hits: {1} of {0}.</source>
        <translation>Impactos: {1} de {0}.</translation>
    </message>
    <message>
        <source>Live {0} ticks in all within {1} ticks.</source>
        <translation>Vive {0} tics en total en un plazo de {1} tics.</translation>
    </message>
    <message>
        <source>Ticks lived: {1} of {0}.</source>
        <translation>Tics vividos: {1} de {0}.</translation>
    </message>
    <message>
        <source>Win the game within {1} ticks.</source>
        <translation>Gana la partida en {1} tics.</translation>
    </message>
    <message>
        <source>Reach {0} of the flags within {1} ticks.</source>
        <translation>Alcanza {0} de las banderas en {1} tics.</translation>
    </message>
    <message>
        <source>Flags reached: {1} of {0}.</source>
        <translation>Banderas alcanzadas: {1} de {0}.</translation>
    </message>
    <message>
        <source>Stand on {0} of the flags when {1} ticks are up.</source>
        <translation>Ocupa {0} de las banderas al cabo de {1} tics.</translation>
    </message>
    <message>
        <source>Flags stood on at the end: {1} of {0}.</source>
        <translation>Banderas ocupadas al final: {1} de {0}.</translation>
    </message>
    <message>
        <source>Visit {0} cells within {1} ticks.</source>
        <translation>Visita {0} celdas en {1} tics.</translation>
    </message>
    <message>
        <source>Cells visited: {1} of {0}.</source>
        <translation>Celdas visitadas: {1} de {0}.</translation>
    </message>
    <message>
        <source>Leave the outlined marks, and no others, when {1} ticks are up.</source>
        <translation>Deja las marcas señaladas, y ninguna más, al cabo de {1} tics.</translation>
    </message>
    <message>
        <source>Cells that are right: {1} of {0}.</source>
        <translation>Celdas correctas: {1} de {0}.</translation>
    </message>
    <message>
        <source>Match {0} rows of the table, one row to a tick.</source>
        <translation>Cumple {0} filas de la tabla, una por tic.</translation>
    </message>
    <message>
        <source>Rows that are right: {1} of {0}.</source>
        <translation>Filas correctas: {1} de {0}.</translation>
    </message>
    <message>
        <source>Defeat {0} enemies within {1} ticks, and lose none of your team.</source>
        <translation>Derrota a {0} enemigos en {1} tics sin perder a nadie de tu equipo.</translation>
    </message>
    <message>
        <source>Enemies defeated: {1} of {0}.</source>
        <translation>Enemigos derrotados: {1} de {0}.</translation>
    </message>
    <message>
        <source>Have {0} mutants alive after {1} ticks.</source>
        <translation>Ten {0} mutantes vivos tras {1} tics.</translation>
    </message>
    <message>
        <source>Mutants alive: {1} of {0}.</source>
        <translation>Mutantes vivos: {1} de {0}.</translation>
    </message>
    <message>
        <source>It passes at tick {0}.</source>
        <translation>Lo supera en el tic {0}.</translation>
    </message>
    <message>
        <source>A robug of your team is lost at tick {0}.</source>
        <translation>Un robug de tu equipo cae en el tic {0}.</translation>
    </message>
    <message>
        <source>Your robug is shot at tick {0}.</source>
        <translation>Tu robug es abatido en el tic {0}.</translation>
    </message>
    <message>
        <source>Your robug starves at tick {0}.</source>
        <translation>Tu robug muere de hambre en el tic {0}.</translation>
    </message>
    <message>
        <source>The game is lost at tick {0}.</source>
        <translation>La partida se pierde en el tic {0}.</translation>
    </message>
    <message>
        <source>The game is drawn at tick {0}.</source>
        <translation>La partida acaba en empate en el tic {0}.</translation>
    </message>
    <message>
        <source>The family dies out at tick {0}.</source>
        <translation>La familia se extingue en el tic {0}.</translation>
    </message>
    <message>
        <source>The time runs out at tick {0}.</source>
        <translation>El tiempo se agota en el tic {0}.</translation>
    </message>
    <message>
        <source>Your robug never leaves its cell.</source>
        <translation>Tu robug nunca sale de su celda.</translation>
    </message>
    <message>
        <source>From tick {0} on, your robug stays in this cell.</source>
        <translation>Desde el tic {0}, tu robug se queda en esta celda.</translation>
    </message>
    <message>
        <source>From tick {0} on, your robug goes round the same {1} ticks again and again.</source>
        <translation>Desde el tic {0}, tu robug repite los mismos {1} tics una y otra vez.</translation>
    </message>
    <message>
        <source>It matches the table.</source>
        <translation>Cumple la tabla.</translation>
    </message>
    <message>
        <source>Row {0} is the first that is wrong.</source>
        <translation>La fila {0} es la primera incorrecta.</translation>
    </message>
    <message>
        <source>Reach a flag within {0} ticks.</source>
        <translation>Alcanza una bandera en {0} tics.</translation>
    </message>
    <message>
        <source>Stand on a flag when {0} ticks are up.</source>
        <translation>Ocupa una bandera al cabo de {0} tics.</translation>
    </message>
    <message>
        <source>Defeat an enemy within {0} ticks, and lose none of your team.</source>
        <translation>Derrota a un enemigo en {0} tics sin perder a nadie de tu equipo.</translation>
    </message>
    <message>
        <source>no robug has the design {0}</source>
        <translation>ningún robug tiene el diseño {0}</translation>
    </message>
    <message>
        <source>the goal {0} needs a target</source>
        <translation>la meta {0} necesita una cantidad</translation>
    </message>
    <message>
        <source>this playfield has no [challenge]</source>
        <translation>este campo no tiene [challenge]</translation>
    </message>
    <message>
        <source>in case {0}, {1}</source>
        <translation>en el caso {0}, {1}</translation>
    </message>
    <message>
        <source>part {0} is of the kind {1}, which this challenge does not allow</source>
        <translation>la pieza {0} es de la clase {1}, que este reto no permite</translation>
    </message>
    <message>
        <source>it has {0} parts, and this challenge allows at most {1}</source>
        <translation>tiene {0} piezas, y este reto permite {1} como máximo</translation>
    </message>
    <message>
        <source>your solution is refused: {0}</source>
        <translation>tu solución se rechaza: {0}</translation>
    </message>
    <message>
        <source>your solution fails case {0}. {1}</source>
        <translation>tu solución falla en el caso {0}. {1}</translation>
    </message>
    <message>
        <source>{0} of {1} robugs now {2}.</source>
        <translation>Ahora {0} de {1} robugs {2}.</translation>
    </message>
    <message>
        <source>Most robugs now {2}: {0} of {1}.</source>
        <translation>Ahora la mayoría de los robugs {2}: {0} de {1}.</translation>
    </message>
    <message>
        <source>Few robugs still {2}: {0} of {1}.</source>
        <translation>Ya pocos robugs {2}: {0} de {1}.</translation>
    </message>
    <message>
        <source>No robugs {0} any more.</source>
        <translation>Los robugs ya no {0}.</translation>
    </message>
    <message>
        <source>The first kill.</source>
        <translation>El primer derribo.</translation>
    </message>
    <message>
        <source>A sweep: {0}, which arose at tick {1}, and its silent mutants are {2} of {3} robugs.</source>
        <translation>Un barrido: {0}, que surgió en el tic {1}, y sus mutantes silenciosos son {2} de {3} robugs.</translation>
    </message>
    <message>
        <source>{0} has died out.</source>
        <translation>{0} se ha extinguido.</translation>
    </message>
    <message>
        <source>The last robug has died.</source>
        <translation>Ha muerto el último robug.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Antena</translation>
    </message>
    <message>
        <source>True when the next cell in its direction is a wall or a robug. It does not feel food.</source>
        <translation>Verdadero si la celda contigua en su dirección es un muro o un robug. No nota la comida.</translation>
    </message>
    <message>
        <source>the {0} bumper</source>
        <translation>la antena ({0})</translation>
    </message>
    <message>
        <source>touches a wall</source>
        <translation>toca un muro</translation>
    </message>
    <message>
        <source>touches nothing</source>
        <translation>no toca nada</translation>
    </message>
    <message>
        <source>Food radar</source>
        <translation>Radar de comida</translation>
    </message>
    <message>
        <source>True when there is food anywhere on its beam. The beam is a straight line that ends at the first wall.</source>
        <translation>Verdadero si hay comida en algún punto de su haz. El haz es una línea recta que acaba en el primer muro.</translation>
    </message>
    <message>
        <source>the {0} food radar</source>
        <translation>el radar de comida ({0})</translation>
    </message>
    <message>
        <source>sees food {0}</source>
        <translation>ve comida {0}</translation>
    </message>
    <message>
        <source>sees no food</source>
        <translation>no ve comida</translation>
    </message>
    <message>
        <source>Enemy radar</source>
        <translation>Radar de enemigos</translation>
    </message>
    <message>
        <source>True when the first robug on its beam is an enemy, so it never aims through a friend.</source>
        <translation>Verdadero si el primer robug de su haz es un enemigo, así que nunca apunta a través de un amigo.</translation>
    </message>
    <message>
        <source>the {0} enemy radar</source>
        <translation>el radar de enemigos ({0})</translation>
    </message>
    <message>
        <source>sees an enemy {0}</source>
        <translation>ve un enemigo {0}</translation>
    </message>
    <message>
        <source>sees no enemy</source>
        <translation>no ve ningún enemigo</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>AND</translation>
    </message>
    <message>
        <source>True when both inputs are true.</source>
        <translation>Verdadero si las dos entradas son verdaderas.</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>OR</translation>
    </message>
    <message>
        <source>True when either input is true, or both are.</source>
        <translation>Verdadero si una entrada es verdadera, o las dos.</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>True when exactly one input is true.</source>
        <translation>Verdadero si exactamente una entrada es verdadera.</translation>
    </message>
    <message>
        <source>NAND</source>
        <translation>NAND</translation>
    </message>
    <message>
        <source>True unless both inputs are true.</source>
        <translation>Verdadero salvo si las dos entradas son verdaderas.</translation>
    </message>
    <message>
        <source>NOR</source>
        <translation>NOR</translation>
    </message>
    <message>
        <source>True when neither input is true.</source>
        <translation>Verdadero si ninguna entrada es verdadera.</translation>
    </message>
    <message>
        <source>XNOR</source>
        <translation>XNOR</translation>
    </message>
    <message>
        <source>True when the two inputs are the same.</source>
        <translation>Verdadero si las dos entradas son iguales.</translation>
    </message>
    <message>
        <source>NOT</source>
        <translation>NOT</translation>
    </message>
    <message>
        <source>True when its input is false. Wired to itself, it is a clock.</source>
        <translation>Verdadero si su entrada es falsa. Conectada a sí misma, es un reloj.</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>Siempre 1</translation>
    </message>
    <message>
        <source>Always true. Wire it to a thruster to keep moving.</source>
        <translation>Siempre verdadero. Conéctalo a un propulsor para no dejar de moverte.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>A fresh toss of a fair coin in every tick.</source>
        <translation>Lanza una moneda equilibrada en cada tic.</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>Biestable</translation>
    </message>
    <message>
        <source>Gives what it remembers, which starts false. It flips at the end of every tick in which its input is true, not only when the input changes.</source>
        <translation>Da lo que recuerda, que al principio es falso. Cambia al final de cada tic en que su entrada es verdadera, no solo cuando la entrada varía.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Retardo</translation>
    </message>
    <message>
        <source>Gives what its input was in the tick before. It starts false.</source>
        <translation>Da lo que valía su entrada en el tic anterior. Empieza en falso.</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Cañón</translation>
    </message>
    <message>
        <source>Fires a missile the way it faces when its input is true. Missiles hit friends too.</source>
        <translation>Dispara un misil en su dirección si su entrada es verdadera. Los misiles también dan a los amigos.</translation>
    </message>
    <message>
        <source>fire {0}</source>
        <translation>disparar {0}</translation>
    </message>
    <message>
        <source>Thruster</source>
        <translation>Propulsor</translation>
    </message>
    <message>
        <source>Moves the robug one cell the way it faces when its input is true. Opposite thrusters cancel.</source>
        <translation>Mueve el robug una celda en su dirección si su entrada es verdadera. Los propulsores opuestos se anulan.</translation>
    </message>
    <message>
        <source>push {0}</source>
        <translation>empujar {0}</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Giro izq.</translation>
    </message>
    <message>
        <source>Turns the robug a quarter to the left when its input is true, before it moves. Turns add up.</source>
        <translation>Gira el robug un cuarto a la izquierda si su entrada es verdadera, antes de que se mueva. Los giros se suman.</translation>
    </message>
    <message>
        <source>turn left</source>
        <translation>girar a la izquierda</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Giro der.</translation>
    </message>
    <message>
        <source>Turns the robug a quarter to the right when its input is true, before it moves. Turns add up.</source>
        <translation>Gira el robug un cuarto a la derecha si su entrada es verdadera, antes de que se mueva. Los giros se suman.</translation>
    </message>
    <message>
        <source>turn right</source>
        <translation>girar a la derecha</translation>
    </message>
    <message>
        <source>Input pin</source>
        <translation>Pin de entrada</translation>
    </message>
    <message>
        <source>Brings a wire into this circuit when it is used as a chip. Its label names the pin. In a robug itself it is always false.</source>
        <translation>Lleva un cable a este circuito cuando se usa como chip. Su etiqueta da nombre al pin. En un robug es siempre falso.</translation>
    </message>
    <message>
        <source>Output pin</source>
        <translation>Pin de salida</translation>
    </message>
    <message>
        <source>Takes a wire out of this circuit when it is used as a chip. Its label names the pin. In a robug itself it does nothing.</source>
        <translation>Saca un cable de este circuito cuando se usa como chip. Su etiqueta da nombre al pin. En un robug no hace nada.</translation>
    </message>
    <message>
        <source>Friend radar</source>
        <translation>Radar amigo</translation>
    </message>
    <message>
        <source>True when the first robug on its beam is a friend.</source>
        <translation>Verdadero si el primer robug de su haz es un amigo.</translation>
    </message>
    <message>
        <source>the {0} friend radar</source>
        <translation>el radar amigo ({0})</translation>
    </message>
    <message>
        <source>sees a friend {0}</source>
        <translation>ve un amigo {0}</translation>
    </message>
    <message>
        <source>sees no friend</source>
        <translation>no ve ningún amigo</translation>
    </message>
    <message>
        <source>Incoming</source>
        <translation>Alerta</translation>
    </message>
    <message>
        <source>True when a missile is flying at the robug from this side, with nothing in its way.</source>
        <translation>Verdadero si un misil vuela hacia el robug por este lado, sin nada en su camino.</translation>
    </message>
    <message>
        <source>the {0} missile sensor</source>
        <translation>la alerta ({0})</translation>
    </message>
    <message>
        <source>sees a missile {0}</source>
        <translation>ve un misil {0}</translation>
    </message>
    <message>
        <source>sees no missile coming</source>
        <translation>no ve venir ningún misil</translation>
    </message>
    <message>
        <source>Hit sensor</source>
        <translation>Impacto</translation>
    </message>
    <message>
        <source>True for one tick after a missile from this side has struck the robug.</source>
        <translation>Verdadero durante un tic después de que un misil haya dado al robug por este lado.</translation>
    </message>
    <message>
        <source>the {0} hit sensor</source>
        <translation>el sensor de impacto ({0})</translation>
    </message>
    <message>
        <source>felt a hit</source>
        <translation>ha notado un impacto</translation>
    </message>
    <message>
        <source>felt no hit</source>
        <translation>no ha notado ningún impacto</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Brújula</translation>
    </message>
    <message>
        <source>True when the nearest victory location that its team lacks, or else the hill, lies further this way.</source>
        <translation>Verdadero si el puesto clave más cercano que le falta a su equipo, o si no la colina, queda más allá en esta dirección.</translation>
    </message>
    <message>
        <source>the {0} compass</source>
        <translation>la brújula ({0})</translation>
    </message>
    <message>
        <source>points to the objective</source>
        <translation>apunta al objetivo</translation>
    </message>
    <message>
        <source>points to no objective</source>
        <translation>no apunta a ningún objetivo</translation>
    </message>
    <message>
        <source>In cover</source>
        <translation>A cubierto</translation>
    </message>
    <message>
        <source>True in bushes, forest or a building.</source>
        <translation>Verdadero entre arbustos, en un bosque o en un edificio.</translation>
    </message>
    <message>
        <source>it is in cover</source>
        <translation>está a cubierto</translation>
    </message>
    <message>
        <source>it is not in cover</source>
        <translation>no está a cubierto</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>Herido</translation>
    </message>
    <message>
        <source>True when the robug has lost half its hit points or more.</source>
        <translation>Verdadero si el robug ha perdido la mitad de sus puntos de vida o más.</translation>
    </message>
    <message>
        <source>it is hurt</source>
        <translation>está herido</translation>
    </message>
    <message>
        <source>it has more than half its hit points</source>
        <translation>tiene más de la mitad de sus puntos de vida</translation>
    </message>
    <message>
        <source>Gun ready</source>
        <translation>Cañón listo</translation>
    </message>
    <message>
        <source>True unless the robug is reloading.</source>
        <translation>Verdadero salvo si el robug está recargando.</translation>
    </message>
    <message>
        <source>its gun is ready</source>
        <translation>su cañón está listo</translation>
    </message>
    <message>
        <source>it is reloading</source>
        <translation>está recargando</translation>
    </message>
    <message>
        <source>Hear A</source>
        <translation>Oír A</translation>
    </message>
    <message>
        <source>True when any robug of its team called on channel A in the tick before.</source>
        <translation>Verdadero si algún robug de su equipo llamó por el canal A en el tic anterior.</translation>
    </message>
    <message>
        <source>it hears a call on channel A</source>
        <translation>oye una llamada por el canal A</translation>
    </message>
    <message>
        <source>it hears nothing on channel A</source>
        <translation>no oye nada por el canal A</translation>
    </message>
    <message>
        <source>Hear B</source>
        <translation>Oír B</translation>
    </message>
    <message>
        <source>True when any robug of its team called on channel B in the tick before.</source>
        <translation>Verdadero si algún robug de su equipo llamó por el canal B en el tic anterior.</translation>
    </message>
    <message>
        <source>it hears a call on channel B</source>
        <translation>oye una llamada por el canal B</translation>
    </message>
    <message>
        <source>it hears nothing on channel B</source>
        <translation>no oye nada por el canal B</translation>
    </message>
    <message>
        <source>Hear C</source>
        <translation>Oír C</translation>
    </message>
    <message>
        <source>True when any robug of its team called on channel C in the tick before.</source>
        <translation>Verdadero si algún robug de su equipo llamó por el canal C en el tic anterior.</translation>
    </message>
    <message>
        <source>it hears a call on channel C</source>
        <translation>oye una llamada por el canal C</translation>
    </message>
    <message>
        <source>it hears nothing on channel C</source>
        <translation>no oye nada por el canal C</translation>
    </message>
    <message>
        <source>Call A</source>
        <translation>Llamar A</translation>
    </message>
    <message>
        <source>Calls on radio channel A when its input is true. The whole team hears it in the next tick.</source>
        <translation>Llama por el canal de radio A si su entrada es verdadera. Todo el equipo lo oye en el tic siguiente.</translation>
    </message>
    <message>
        <source>call on channel A</source>
        <translation>llamar por el canal A</translation>
    </message>
    <message>
        <source>Call B</source>
        <translation>Llamar B</translation>
    </message>
    <message>
        <source>Calls on radio channel B when its input is true. The whole team hears it in the next tick.</source>
        <translation>Llama por el canal de radio B si su entrada es verdadera. Todo el equipo lo oye en el tic siguiente.</translation>
    </message>
    <message>
        <source>call on channel B</source>
        <translation>llamar por el canal B</translation>
    </message>
    <message>
        <source>Call C</source>
        <translation>Llamar C</translation>
    </message>
    <message>
        <source>Calls on radio channel C when its input is true. The whole team hears it in the next tick.</source>
        <translation>Llama por el canal de radio C si su entrada es verdadera. Todo el equipo lo oye en el tic siguiente.</translation>
    </message>
    <message>
        <source>call on channel C</source>
        <translation>llamar por el canal C</translation>
    </message>
    <message>
        <source>Hungry</source>
        <translation>Con hambre</translation>
    </message>
    <message>
        <source>True when the robug has under half the energy for a child, or is more than halfway to starving.</source>
        <translation>Verdadero si el robug tiene menos de la mitad de la energía para una cría, o está a más de medio camino de morir de hambre.</translation>
    </message>
    <message>
        <source>it is hungry</source>
        <translation>tiene hambre</translation>
    </message>
    <message>
        <source>it is not hungry</source>
        <translation>no tiene hambre</translation>
    </message>
    <message>
        <source>On mark A</source>
        <translation>En marca A</translation>
    </message>
    <message>
        <source>True when the robug&apos;s own cell has mark A.</source>
        <translation>Verdadero si la celda del propio robug tiene la marca A.</translation>
    </message>
    <message>
        <source>it stands on mark A</source>
        <translation>está sobre la marca A</translation>
    </message>
    <message>
        <source>it stands on no mark A</source>
        <translation>no está sobre la marca A</translation>
    </message>
    <message>
        <source>On mark B</source>
        <translation>En marca B</translation>
    </message>
    <message>
        <source>True when the robug&apos;s own cell has mark B.</source>
        <translation>Verdadero si la celda del propio robug tiene la marca B.</translation>
    </message>
    <message>
        <source>it stands on mark B</source>
        <translation>está sobre la marca B</translation>
    </message>
    <message>
        <source>it stands on no mark B</source>
        <translation>no está sobre la marca B</translation>
    </message>
    <message>
        <source>Sense A</source>
        <translation>Olfato A</translation>
    </message>
    <message>
        <source>True when the next cell in its direction has mark A, whatever stands there.</source>
        <translation>Verdadero si la celda contigua en su dirección tiene la marca A, haya lo que haya en ella.</translation>
    </message>
    <message>
        <source>the {0} sensor for mark A</source>
        <translation>el olfato A ({0})</translation>
    </message>
    <message>
        <source>finds the mark</source>
        <translation>encuentra la marca</translation>
    </message>
    <message>
        <source>finds no mark</source>
        <translation>no encuentra ninguna marca</translation>
    </message>
    <message>
        <source>Sense B</source>
        <translation>Olfato B</translation>
    </message>
    <message>
        <source>True when the next cell in its direction has mark B, whatever stands there.</source>
        <translation>Verdadero si la celda contigua en su dirección tiene la marca B, haya lo que haya en ella.</translation>
    </message>
    <message>
        <source>the {0} sensor for mark B</source>
        <translation>el olfato B ({0})</translation>
    </message>
    <message>
        <source>Mark A</source>
        <translation>Marca A</translation>
    </message>
    <message>
        <source>Lays mark A in the robug&apos;s cell when its input is true, before the robug moves.</source>
        <translation>Pone la marca A en la celda del robug si su entrada es verdadera, antes de que el robug se mueva.</translation>
    </message>
    <message>
        <source>lay mark A</source>
        <translation>poner la marca A</translation>
    </message>
    <message>
        <source>Mark B</source>
        <translation>Marca B</translation>
    </message>
    <message>
        <source>Lays mark B in the robug&apos;s cell when its input is true, before the robug moves.</source>
        <translation>Pone la marca B en la celda del robug si su entrada es verdadera, antes de que el robug se mueva.</translation>
    </message>
    <message>
        <source>lay mark B</source>
        <translation>poner la marca B</translation>
    </message>
    <message>
        <source>Erase A</source>
        <translation>Borrar A</translation>
    </message>
    <message>
        <source>Clears mark A from the robug&apos;s cell when its input is true. Marking and erasing at once cancel.</source>
        <translation>Quita la marca A de la celda del robug si su entrada es verdadera. Marcar y borrar a la vez se anulan.</translation>
    </message>
    <message>
        <source>erase mark A</source>
        <translation>borrar la marca A</translation>
    </message>
    <message>
        <source>Erase B</source>
        <translation>Borrar B</translation>
    </message>
    <message>
        <source>Clears mark B from the robug&apos;s cell when its input is true. Marking and erasing at once cancel.</source>
        <translation>Quita la marca B de la celda del robug si su entrada es verdadera. Marcar y borrar a la vez se anulan.</translation>
    </message>
    <message>
        <source>erase mark B</source>
        <translation>borrar la marca B</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>Chip</translation>
    </message>
    <message>
        <source>A whole circuit in one part. It acts just as its parts would in its place, and adds no delay.</source>
        <translation>Todo un circuito en una pieza. Actúa igual que sus piezas en su lugar, y no añade retardo.</translation>
    </message>
    <message>
        <source>guns</source>
        <translation>cañones</translation>
    </message>
    <message>
        <source>hungry</source>
        <translation>hambre</translation>
    </message>
    <message>
        <source>mark_a</source>
        <translation>marca A</translation>
    </message>
    <message>
        <source>mark_b</source>
        <translation>marca B</translation>
    </message>
    <message>
        <source>lookouts</source>
        <translation>vigías</translation>
    </message>
    <message>
        <source>radio</source>
        <translation>radio</translation>
    </message>
    <message>
        <source>Gains: {0}.</source>
        <translation>Gana: {0}.</translation>
    </message>
    <message>
        <source>Loses: {0}.</source>
        <translation>Pierde: {0}.</translation>
    </message>
    <message>
        <source>The founder, {0}.</source>
        <translation>El fundador, {0}.</translation>
    </message>
    <message>
        <source>(Forgotten steps before this one: {0}.) {1}</source>
        <translation>(Pasos olvidados antes de este: {0}.) {1}</translation>
    </message>
    <message>
        <source>silent</source>
        <translation>silencioso</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>unclear</source>
        <translation>incierto</translation>
    </message>
    <message>
        <source>{0} helped</source>
        <translation>con provecho: {0}</translation>
    </message>
    <message>
        <source>{0} harmed</source>
        <translation>con perjuicio: {0}</translation>
    </message>
    <message>
        <source>{0} silent</source>
        <translation>silenciosos: {0}</translation>
    </message>
    <message>
        <source>{0} with no clear effect</source>
        <translation>sin efecto claro: {0}</translation>
    </message>
    <message>
        <source>{0} not tried</source>
        <translation>sin probar: {0}</translation>
    </message>
    <message>
        <source>“{0}” no longer reads “{1}”.</source>
        <translation>«{0}» ya no lee «{1}».</translation>
    </message>
    <message>
        <source>“{0}” now reads “{1}”.</source>
        <translation>«{0}» ahora lee «{1}».</translation>
    </message>
    <message>
        <source>“{0}” reads another “{1}”.</source>
        <translation>«{0}» lee otra pieza «{1}».</translation>
    </message>
    <message>
        <source>“{0}” reads “{1}” instead of “{2}”.</source>
        <translation>«{0}» lee «{1}» en vez de «{2}».</translation>
    </message>
    <message>
        <source>Gained “{0}”.</source>
        <translation>Ganó «{0}».</translation>
    </message>
    <message>
        <source>Gained “{0}” ({1}).</source>
        <translation>Ganó «{0}» ({1}).</translation>
    </message>
    <message>
        <source>Lost “{0}”.</source>
        <translation>Perdió «{0}».</translation>
    </message>
    <message>
        <source>Lost “{0}” ({1}).</source>
        <translation>Perdió «{0}» ({1}).</translation>
    </message>
    <message>
        <source>“{0}” changed from {1} to {2}.</source>
        <translation>«{0}» pasó de {1} a {2}.</translation>
    </message>
    <message>
        <source>“{0}” turned into “{1}”.</source>
        <translation>«{0}» pasó a ser «{1}».</translation>
    </message>
    <message>
        <source>“{0}” turned from {1} to {2}.</source>
        <translation>«{0}» cambió de lado: de {1} a {2}.</translation>
    </message>
    <message>
        <source>And {0} more.</source>
        <translation>Y {0} más.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Steers by food radar</source>
        <translation>Radar de comida</translation>
    </message>
    <message>
        <source>What a food radar sees can change how it turns or moves.</source>
        <translation>Lo que ve un radar de comida puede cambiar cómo gira o se mueve.</translation>
    </message>
    <message>
        <source>The first eye: {0} steers by a food radar.</source>
        <translation>El primer ojo: {0} se guía por un radar de comida.</translation>
    </message>
    <message>
        <source>steer by a food radar</source>
        <translation>se guían por un radar de comida</translation>
    </message>
    <message>
        <source>Uses enemy radar</source>
        <translation>Radar de enemigos</translation>
    </message>
    <message>
        <source>What an enemy radar sees can change what it does.</source>
        <translation>Lo que ve un radar de enemigos puede cambiar lo que hace.</translation>
    </message>
    <message>
        <source>{0} is the first to use an enemy radar.</source>
        <translation>{0} es el primero en usar un radar de enemigos.</translation>
    </message>
    <message>
        <source>use an enemy radar</source>
        <translation>usan un radar de enemigos</translation>
    </message>
    <message>
        <source>Armed</source>
        <translation>Armado</translation>
    </message>
    <message>
        <source>It has a gun, even if that never fires.</source>
        <translation>Tiene un cañón, aunque nunca dispare.</translation>
    </message>
    <message>
        <source>The first gun: {0} is armed.</source>
        <translation>El primer cañón: {0} va armado.</translation>
    </message>
    <message>
        <source>Shoots</source>
        <translation>Dispara</translation>
    </message>
    <message>
        <source>It has a gun that can fire.</source>
        <translation>Tiene un cañón que puede disparar.</translation>
    </message>
    <message>
        <source>{0} is the first that can shoot.</source>
        <translation>{0} es el primero que puede disparar.</translation>
    </message>
    <message>
        <source>shoot</source>
        <translation>disparan</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>Apunta</translation>
    </message>
    <message>
        <source>What an enemy radar sees can change when it fires.</source>
        <translation>Lo que ve un radar de enemigos puede cambiar cuándo dispara.</translation>
    </message>
    <message>
        <source>{0} is the first to aim by an enemy radar.</source>
        <translation>{0} es el primero en apuntar con un radar de enemigos.</translation>
    </message>
    <message>
        <source>aim</source>
        <translation>apuntan</translation>
    </message>
    <message>
        <source>Has memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>What it does depends on earlier ticks.</source>
        <translation>Lo que hace depende de tics anteriores.</translation>
    </message>
    <message>
        <source>{0} is the first with a memory.</source>
        <translation>{0} es el primero con memoria.</translation>
    </message>
    <message>
        <source>have a memory</source>
        <translation>tienen memoria</translation>
    </message>
    <message>
        <source>Uses chance</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>A random part can change what it does.</source>
        <translation>Una pieza de azar puede cambiar lo que hace.</translation>
    </message>
    <message>
        <source>{0} is the first to use chance.</source>
        <translation>{0} es el primero en usar el azar.</translation>
    </message>
    <message>
        <source>use chance</source>
        <translation>usan el azar</translation>
    </message>
    <message>
        <source>Uses hunger</source>
        <translation>Usa el hambre</translation>
    </message>
    <message>
        <source>Being hungry can change what it does.</source>
        <translation>Tener hambre puede cambiar lo que hace.</translation>
    </message>
    <message>
        <source>{0} is the first to act on its hunger.</source>
        <translation>{0} es el primero en actuar según su hambre.</translation>
    </message>
    <message>
        <source>act on their hunger</source>
        <translation>actúan según su hambre</translation>
    </message>
    <message>
        <source>Lays marks</source>
        <translation>Pone marcas</translation>
    </message>
    <message>
        <source>It can leave a mark on the ground.</source>
        <translation>Puede dejar una marca en el suelo.</translation>
    </message>
    <message>
        <source>{0} is the first that can lay marks.</source>
        <translation>{0} es el primero que puede poner marcas.</translation>
    </message>
    <message>
        <source>lay marks</source>
        <translation>ponen marcas</translation>
    </message>
    <message>
        <source>Reads marks</source>
        <translation>Lee marcas</translation>
    </message>
    <message>
        <source>A mark on the ground can change what it does.</source>
        <translation>Una marca en el suelo puede cambiar lo que hace.</translation>
    </message>
    <message>
        <source>{0} is the first that can read marks.</source>
        <translation>{0} es el primero que puede leer marcas.</translation>
    </message>
    <message>
        <source>read marks</source>
        <translation>leen marcas</translation>
    </message>
    <message>
        <source>Sighted hunter</source>
        <translation>Cazador con vista</translation>
    </message>
    <message>
        <source>It shoots, and uses an enemy radar.</source>
        <translation>Dispara y usa un radar de enemigos.</translation>
    </message>
    <message>
        <source>Sighted grazer</source>
        <translation>Herbívoro con vista</translation>
    </message>
    <message>
        <source>It has no gun, and steers by a food radar.</source>
        <translation>No tiene cañón y se guía por un radar de comida.</translation>
    </message>
    <message>
        <source>independent</source>
        <translation>independiente</translation>
    </message>
    <message>
        <source>social</source>
        <translation>social</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>Simplified, with as many parts as before. It acts as it did, but is another species.</source>
        <translation>Simplificado, con tantas piezas como antes. Actúa igual, pero es otra especie.</translation>
    </message>
    <message>
        <source>Simplified from {0} parts to {1}. It acts as it did, but is another species, and is cheaper wherever parts have a cost.</source>
        <translation>Simplificado de {0} piezas a {1}. Actúa igual, pero es otra especie, y sale más barato donde las piezas cuestan.</translation>
    </message>
    <message>
        <source>It never fired, so it is no longer armed: that changes what it can eat in some playfields.</source>
        <translation>Nunca disparaba, así que ya no va armado: eso cambia lo que puede comer en algunos campos.</translation>
    </message>
    <message>
        <source>Its memory is built anew, so a living robug starts again as if newborn.</source>
        <translation>Su memoria se ha rehecho, así que un robug vivo empieza como recién nacido.</translation>
    </message>
    <message>
        <source>It is now gates, with no diagram of states.</source>
        <translation>Ahora son puertas, sin diagrama de estados.</translation>
    </message>
    <message>
        <source>Chips in which something changed are unpacked.</source>
        <translation>Los chips en los que cambió algo se han desempaquetado.</translation>
    </message>
    <message>
        <source>An unwired Random stays where the others would fall differently without it.</source>
        <translation>Un Azar sin conectar se queda si los demás saldrían distintos sin él.</translation>
    </message>
    <message>
        <source>No simpler circuit was found.</source>
        <translation>No se encontró un circuito más simple.</translation>
    </message>
    <message>
        <source>state {0}</source>
        <translation>estado {0}</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>The arrow from {0} to {1} is never taken: its condition cannot be true.</source>
        <translation>La flecha de {0} a {1} nunca se toma: su condición no puede ser verdadera.</translation>
    </message>
    <message>
        <source>The arrow from {0} to {1} is never taken: an earlier one always wins.</source>
        <translation>La flecha de {0} a {1} nunca se toma: siempre gana una anterior.</translation>
    </message>
    <message>
        <source>throw {0}</source>
        <translation>tirada {0}</translation>
    </message>
    <message>
        <source>Arrows {0} and {1} from {2} both apply when {3}. Then {0} is taken, to {4}.</source>
        <translation>Las flechas {0} y {1} de {2} valen las dos con {3}. Entonces se toma la {0}, hacia {4}.</translation>
    </message>
    <message>
        <source>The arrows from {0} are too intricate to be checked.</source>
        <translation>Las flechas de {0} son demasiado intrincadas para comprobarlas.</translation>
    </message>
    <message>
        <source>{0} cannot be reached from the start.</source>
        <translation>No se puede llegar a {0} desde el inicio.</translation>
    </message>
    <message>
        <source>the goal {0} needs victory locations</source>
        <translation>la meta {0} necesita puestos clave</translation>
    </message>
    <message>
        <source>the goal {0} needs a challenge that has one</source>
        <translation>la meta {0} necesita un reto que la tenga</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>muro</translation>
    </message>
    <message>
        <source>wrap</source>
        <translation>lado opuesto</translation>
    </message>
    <message>
        <source>dies</source>
        <translation>muere</translation>
    </message>
    <message>
        <source>food</source>
        <translation>comida</translation>
    </message>
    <message>
        <source>captured</source>
        <translation>capturado</translation>
    </message>
    <message>
        <source>converted</source>
        <translation>convertido</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>What lies beyond the edge: wall, or the opposite edge.</source>
        <translation>Lo que hay más allá del borde: muro, o el lado opuesto.</translation>
    </message>
    <message>
        <source>Turning takes a tick</source>
        <translation>Girar lleva un tic</translation>
    </message>
    <message>
        <source>A robug whose heading changes does not move in that tick.</source>
        <translation>Un robug que cambia de rumbo no se mueve en ese tic.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Misiles</translation>
    </message>
    <message>
        <source>A robug that is hit</source>
        <translation>Un robug alcanzado</translation>
    </message>
    <message>
        <source>None: it carries on. Dies: it is removed. Food: it turns into food. Captured: it takes the shooter&apos;s type. Converted: it becomes a clone of the shooter.</source>
        <translation>Nada: sigue igual. Muere: se retira. Comida: se vuelve comida. Capturado: toma el tipo del tirador. Convertido: se vuelve un clon del tirador.</translation>
    </message>
    <message>
        <source>Missile speed</source>
        <translation>Velocidad del misil</translation>
    </message>
    <message>
        <source>The cells that a missile flies in one tick.</source>
        <translation>Las celdas que vuela un misil en un tic.</translation>
    </message>
    <message>
        <source>Missile range</source>
        <translation>Alcance del misil</translation>
    </message>
    <message>
        <source>The cells that a missile flies in all.</source>
        <translation>Las celdas que vuela un misil en total.</translation>
    </message>
    <message>
        <source>Radar</source>
        <translation>Radar</translation>
    </message>
    <message>
        <source>The length of a radar&apos;s beam, in cells.</source>
        <translation>La longitud del haz de un radar, en celdas.</translation>
    </message>
    <message>
        <source>Radar sees through walls</source>
        <translation>El radar atraviesa muros</translation>
    </message>
    <message>
        <source>Otherwise a beam ends at the first wall.</source>
        <translation>Si no, el haz acaba en el primer muro.</translation>
    </message>
    <message>
        <source>Birth and food</source>
        <translation>Crías y comida</translation>
    </message>
    <message>
        <source>Eating gives birth</source>
        <translation>Comer da una cría</translation>
    </message>
    <message>
        <source>A robug that eats leaves a child in the cell behind it. Otherwise the food is only eaten.</source>
        <translation>Un robug que come deja una cría en la celda de detrás. Si no, solo se come la comida.</translation>
    </message>
    <message>
        <source>Children face at random</source>
        <translation>Crías con rumbo al azar</translation>
    </message>
    <message>
        <source>Otherwise a child has its parent&apos;s heading.</source>
        <translation>Si no, la cría tiene el rumbo de su progenitor.</translation>
    </message>
    <message>
        <source>Population limit</source>
        <translation>Límite de población</translation>
    </message>
    <message>
        <source>Nobody is born while this many robugs are alive.</source>
        <translation>Nadie nace mientras vivan tantos robugs.</translation>
    </message>
    <message>
        <source>Starve after</source>
        <translation>Muere de hambre tras</translation>
    </message>
    <message>
        <source>The ticks that a robug lives without food. 0 is for ever.</source>
        <translation>Los tics que vive un robug sin comer. 0 es para siempre.</translation>
    </message>
    <message>
        <source>Food growth</source>
        <translation>Brote de comida</translation>
    </message>
    <message>
        <source>Tries in each tick to grow one food in a cell picked at random. 0.1 is one try in ten ticks.</source>
        <translation>Intentos por tic de que brote comida en una celda al azar. 0,1 es un intento cada diez tics.</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolución</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>Mutación</translation>
    </message>
    <message>
        <source>The chance that a child&apos;s circuit differs from its parent&apos;s by one random change. 0.1 is one child in ten.</source>
        <translation>La probabilidad de que el circuito de una cría difiera del de su progenitor en un cambio al azar. 0,1 es una cría de cada diez.</translation>
    </message>
    <message>
        <source>Most parts of a mutant</source>
        <translation>Máx. de piezas</translation>
    </message>
    <message>
        <source>No mutation makes a circuit grow past this.</source>
        <translation>Ninguna mutación hace crecer un circuito más allá.</translation>
    </message>
    <message>
        <source>Mutants may gain</source>
        <translation>Pueden ganar</translation>
    </message>
    <message>
        <source>What mutation may add, beside gates, bumpers, radars, thrusters and rotators. A mark stands for its four parts, and lookouts for the detectors of an arena.</source>
        <translation>Lo que puede añadir una mutación, además de puertas, antenas, radares, propulsores y giros. Una marca abarca sus cuatro piezas, y los vigías, los sensores de una arena.</translation>
    </message>
    <message>
        <source>Upkeep per part</source>
        <translation>Gasto por pieza</translation>
    </message>
    <message>
        <source>How much faster each part makes a robug starve. At 0.01, one of 100 parts starves in half the time.</source>
        <translation>Cuánto acelera cada pieza la muerte por hambre. Con 0,01, uno de 100 piezas muere en la mitad de tiempo.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Energy of one food</source>
        <translation>Energía de una comida</translation>
    </message>
    <message>
        <source>0 turns energy off. Otherwise a robug dies at 0, and has a child only by saving up.</source>
        <translation>0 desactiva la energía. Si no, un robug muere al llegar a 0, y solo tiene crías ahorrando.</translation>
    </message>
    <message>
        <source>Energy for a child</source>
        <translation>Energía para una cría</translation>
    </message>
    <message>
        <source>A robug with this much splits, and its child takes half. One that you place starts with half.</source>
        <translation>Con tanta, un robug se divide y su cría se lleva la mitad. Uno que colocas empieza con la mitad.</translation>
    </message>
    <message>
        <source>Cost of living</source>
        <translation>Coste de vivir</translation>
    </message>
    <message>
        <source>Paid in every tick.</source>
        <translation>Se paga en cada tic.</translation>
    </message>
    <message>
        <source>Cost of a part</source>
        <translation>Coste de una pieza</translation>
    </message>
    <message>
        <source>Paid in every tick for each part, wired or not.</source>
        <translation>Se paga en cada tic por cada pieza, conectada o no.</translation>
    </message>
    <message>
        <source>Cost of a step</source>
        <translation>Coste de un paso</translation>
    </message>
    <message>
        <source>Paid for each cell moved. Turning is free.</source>
        <translation>Se paga por cada celda recorrida. Girar es gratis.</translation>
    </message>
    <message>
        <source>Cost of a shot</source>
        <translation>Coste de un disparo</translation>
    </message>
    <message>
        <source>Paid for each missile fired.</source>
        <translation>Se paga por cada misil disparado.</translation>
    </message>
    <message>
        <source>A killer&apos;s share</source>
        <translation>Parte del cazador</translation>
    </message>
    <message>
        <source>The share of a victim&apos;s energy that its killer gets.</source>
        <translation>La parte de la energía de una víctima que recibe quien la mata.</translation>
    </message>
    <message>
        <source>An armed grazer&apos;s share</source>
        <translation>Parte si pasta armado</translation>
    </message>
    <message>
        <source>The share of a food&apos;s energy that a robug with a gun gets. At 0 it must live by hunting.</source>
        <translation>La parte de la energía de una comida que recibe un robug con cañón. Con 0 debe vivir de la caza.</translation>
    </message>
    <message>
        <source>Marks and seasons</source>
        <translation>Marcas y estaciones</translation>
    </message>
    <message>
        <source>Marks last for</source>
        <translation>Las marcas duran</translation>
    </message>
    <message>
        <source>The ticks for which a mark lasts after it was last laid. 0 is for ever.</source>
        <translation>Los tics que dura una marca desde que se puso por última vez. 0 es para siempre.</translation>
    </message>
    <message>
        <source>Length of a year</source>
        <translation>Duración del año</translation>
    </message>
    <message>
        <source>The ticks of all four seasons together. A pasture bears only around its own season. 0 is no seasons.</source>
        <translation>Los tics de las cuatro estaciones juntas. Un pasto solo produce en torno a su estación. 0 es sin estaciones.</translation>
    </message>
    <message>
        <source>Harshness of winter</source>
        <translation>Dureza del invierno</translation>
    </message>
    <message>
        <source>By how much food grows slower at midwinter than at midsummer, outside pastures. At 1 it stops.</source>
        <translation>Cuánto más despacio brota la comida en pleno invierno que en pleno verano, fuera de los pastos. Con 1 se detiene.</translation>
    </message>
    <message>
        <source>Predators</source>
        <translation>Depredadores</translation>
    </message>
    <message>
        <source>A kill feeds the shooter</source>
        <translation>Matar alimenta al tirador</translation>
    </message>
    <message>
        <source>A robug that kills another is no longer hungry.</source>
        <translation>Un robug que mata a otro deja de tener hambre.</translation>
    </message>
    <message>
        <source>Kills for a child</source>
        <translation>Derribos para una cría</translation>
    </message>
    <message>
        <source>A shooter has a child at every so many kills, where its victim stood. 0 is never.</source>
        <translation>Cada tantos derribos, el tirador tiene una cría donde estaba su víctima. 0 es nunca.</translation>
    </message>
    <message>
        <source>Armed robugs can graze</source>
        <translation>Los armados pueden pastar</translation>
    </message>
    <message>
        <source>Otherwise a robug with a gun only tramples food, and must live by hunting.</source>
        <translation>Si no, un robug con cañón solo pisotea la comida, y debe vivir de la caza.</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combate</translation>
    </message>
    <message>
        <source>One step in a tick</source>
        <translation>Un paso por tic</translation>
    </message>
    <message>
        <source>A robug that pushes sideways does not also go forward or back, so nobody outruns a shot diagonally.</source>
        <translation>Un robug que empuja de lado no avanza ni retrocede a la vez, así que nadie escapa de un disparo en diagonal.</translation>
    </message>
    <message>
        <source>Reload time</source>
        <translation>Tiempo de recarga</translation>
    </message>
    <message>
        <source>The ticks after firing in which a robug cannot fire again.</source>
        <translation>Los tics tras un disparo en que un robug no puede volver a disparar.</translation>
    </message>
    <message>
        <source>Accuracy per cell</source>
        <translation>Precisión por celda</translation>
    </message>
    <message>
        <source>The chance that a robug with a chassis hits is multiplied by this for each cell after the first.</source>
        <translation>La probabilidad de que acierte un robug con chasis se multiplica por esto por cada celda tras la primera.</translation>
    </message>
    <message>
        <source>Accuracy lost per extra gun</source>
        <translation>Merma por cañón extra</translation>
    </message>
    <message>
        <source>A robug with a chassis loses so much accuracy for each gun after its first, wired or not.</source>
        <translation>Un robug con chasis pierde tanta precisión por cada cañón tras el primero, conectado o no.</translation>
    </message>
    <message>
        <source>Firing gives away for</source>
        <translation>Disparar delata durante</translation>
    </message>
    <message>
        <source>The ticks after firing in which terrain does not hide a robug from radar.</source>
        <translation>Los tics tras un disparo en que el terreno no oculta a un robug del radar.</translation>
    </message>
    <message>
        <source>Heal every</source>
        <translation>Curar cada</translation>
    </message>
    <message>
        <source>Every robug gets one hit point back once in so many ticks. 0 is never.</source>
        <translation>Cada tantos tics, cada robug recupera un punto de vida. 0 es nunca.</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>The last team standing wins</source>
        <translation>Gana el último equipo en pie</translation>
    </message>
    <message>
        <source>The game is decided when no more than one team has any robugs.</source>
        <translation>La partida se decide cuando no más de un equipo tiene robugs.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Límite de tiempo</translation>
    </message>
    <message>
        <source>At this tick the best score wins: most points, then most fame, then most hit points left. 0 is none.</source>
        <translation>En este tic gana el mejor resultado: más puntos, luego más fama, luego más puntos de vida. 0 es sin límite.</translation>
    </message>
    <message>
        <source>Matches add two rounds</source>
        <translation>Los duelos suman dos rondas</translation>
    </message>
    <message>
        <source>In a match, the robugs play each side once, and the points of both rounds are added.</source>
        <translation>En un duelo, los robugs juegan una vez en cada bando, y se suman los puntos de las dos rondas.</translation>
    </message>
    <message>
        <source>Count the hill every</source>
        <translation>Contar la colina cada</translation>
    </message>
    <message>
        <source>Once in so many ticks, each team&apos;s fame moves toward its share of the parts on the hill. 0 is never.</source>
        <translation>Cada tantos tics, la fama de cada equipo se acerca a su proporción de las piezas de la colina. 0 es nunca.</translation>
    </message>
    <message>
        <source>Fame to win</source>
        <translation>Fama para ganar</translation>
    </message>
    <message>
        <source>The first team with this much fame wins. Fame runs from 0 to 1. 0 is no such win.</source>
        <translation>Gana el primer equipo con tanta fama. La fama va de 0 a 1. Con 0 no se gana así.</translation>
    </message>
    <message>
        <source>Supply limit</source>
        <translation>Límite de suministro</translation>
    </message>
    <message>
        <source>No child is born that would take its team&apos;s robugs past so many parts in all. 0 is no limit.</source>
        <translation>No nace ninguna cría con la que su equipo pasaría de tantas piezas en total. 0 es sin límite.</translation>
    </message>
    <message>
        <source>The first game: nobody starves, and there is only the food that you draw.</source>
        <translation>El juego original: nadie muere de hambre, y solo hay la comida que dibujas.</translation>
    </message>
    <message>
        <source>Living world</source>
        <translation>Mundo vivo</translation>
    </message>
    <message>
        <source>Food grows and the hungry starve, so populations rise and fall by themselves.</source>
        <translation>La comida brota y los hambrientos mueren, así que las poblaciones suben y bajan solas.</translation>
    </message>
    <message>
        <source>Evolving world</source>
        <translation>Mundo en evolución</translation>
    </message>
    <message>
        <source>A living world in which one child in ten is a mutant, and every part costs a little. Missiles do no harm.</source>
        <translation>Un mundo vivo en el que una cría de cada diez es mutante y cada pieza cuesta un poco. Los misiles no hacen daño.</translation>
    </message>
    <message>
        <source>Food chain</source>
        <translation>Cadena alimentaria</translation>
    </message>
    <message>
        <source>An evolving world with energy, in which a robug with a gun must live by hunting.</source>
        <translation>Un mundo en evolución con energía, en el que un robug con cañón debe vivir de la caza.</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Otros</translation>
    </message>
    <message>
        <source>Sighted grazers</source>
        <translation>Herbívoros con vista</translation>
    </message>
    <message>
        <source>Blind shooters</source>
        <translation>Tiradores ciegos</translation>
    </message>
    <message>
        <source>Sighted hunters</source>
        <translation>Cazadores con vista</translation>
    </message>
    <message>
        <source>no robug on the playfield has the design {0}, so there is nothing to score</source>
        <translation>ningún robug del campo tiene el diseño {0}, así que no hay nada que puntuar</translation>
    </message>
    <message>
        <source>Robug {0}</source>
        <translation>Robug {0}</translation>
    </message>
    <message>
        <source>{0} v {1}, seed {2}</source>
        <translation>{0} contra {1}, semilla {2}</translation>
    </message>
    <message>
        <source>{0} plays {1}, and {2} plays {3}.</source>
        <translation>{0} juega de {1}, y {2} de {3}.</translation>
    </message>
</context>
<context>
    <name>examples</name>
    <message>
        <source>Reflexes</source>
        <translation>Reflejos</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Puertas</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>State machines</source>
        <translation>Máquinas de estados</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combate</translation>
    </message>
    <message>
        <source>Teams and radio</source>
        <translation>Equipos y radio</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolución</translation>
    </message>
    <message>
        <source>Masterpieces</source>
        <translation>Obras maestras</translation>
    </message>
    <message>
        <source>Long addition</source>
        <translation>La suma larga</translation>
    </message>
    <message>
        <source>Two numbers arrive in binary, a digit in each tick, the lowest first. Give the digits of their sum.</source>
        <translation>Llegan dos números en binario, una cifra por tic, la más baja primero. Da las cifras de su suma.</translation>
    </message>
    <message>
        <source>Keep the carry in a Delay.</source>
        <translation>Guarda el acarreo en un Retardo.</translation>
    </message>
    <message>
        <source>The digit is a XOR b XOR the carry. There is a carry when at least two of the three are true.</source>
        <translation>La cifra es a XOR b XOR el acarreo. Hay acarreo cuando al menos dos de los tres son verdaderos.</translation>
    </message>
    <message>
        <source>AND: both at once</source>
        <translation>AND: las dos a la vez</translation>
    </message>
    <message>
        <source>The first side passage is a trap. The feast is where there is food on the left and on the right at once. Turn left only there.</source>
        <translation>El primer pasillo lateral es una trampa. El festín está donde hay comida a la izquierda y a la derecha a la vez. Gira a la izquierda solo ahí.</translation>
    </message>
    <message>
        <source>An AND gate is true only when both of its inputs are.</source>
        <translation>Una puerta AND solo es verdadera cuando lo son sus dos entradas.</translation>
    </message>
    <message>
        <source>Click the wire into Turn left, and press Delete.</source>
        <translation>Haz clic en el cable que llega a «Giro izq.» y pulsa Supr.</translation>
    </message>
    <message>
        <source>Wire both radars to an AND, and the AND to Turn left.</source>
        <translation>Conecta los dos radares a una AND, y la AND a «Giro izq.».</translation>
    </message>
    <message>
        <source>Feel the wall</source>
        <translation>Nota el muro</translation>
    </message>
    <message>
        <source>This robug drives into the first wall and stays there. A Bumper is true while something is in its way. Use one to take the robug round the track.</source>
        <translation>Este robug choca con el primer muro y ahí se queda. Una Antena es verdadera mientras algo le corta el paso. Usa una para que el robug dé la vuelta a la pista.</translation>
    </message>
    <message>
        <source>Click a part in the palette beside the board, then click the board to put it down.</source>
        <translation>Haz clic en una pieza de la paleta junto a la placa, y luego en la placa para soltarla.</translation>
    </message>
    <message>
        <source>You need a Bumper and a Turn right.</source>
        <translation>Necesitas una Antena y un «Giro der.».</translation>
    </message>
    <message>
        <source>Wire the Bumper&apos;s output to the input of Turn right.</source>
        <translation>Conecta la salida de la Antena a la entrada de «Giro der.».</translation>
    </message>
    <message>
        <source>Every corner of the cave</source>
        <translation>Cada rincón de la cueva</translation>
    </message>
    <message>
        <source>Visit every cell of any cave, with its loops and pillars. A hand on the wall will not do, and there is no coin to toss.</source>
        <translation>Visita cada celda de cualquier cueva, con sus bucles y columnas. Una mano en el muro no basta, y no hay moneda que lanzar.</translation>
    </message>
    <message>
        <source>Two marks give each cell two bits: enough to name a direction.</source>
        <translation>Dos marcas dan a cada celda dos bits: suficientes para indicar una dirección.</translation>
    </message>
    <message>
        <source>Let each cell remember which way you left it last time, and leave by the next way round.</source>
        <translation>Haz que cada celda recuerde por dónde saliste la última vez, y sal por la dirección siguiente.</translation>
    </message>
    <message>
        <source>Find the flag</source>
        <translation>Encuentra la bandera</translation>
    </message>
    <message>
        <source>A Compass that faces front is true while a step forward would bring the robug nearer to the flag, and likewise for the other sides. The flag is somewhere else in each case, and one circuit must find it in all of them.</source>
        <translation>Una Brújula que mira hacia delante es verdadera mientras un paso adelante acercaría el robug a la bandera, y lo mismo para los otros lados. La bandera está en otro sitio en cada caso, y un solo circuito debe encontrarla en todos.</translation>
    </message>
    <message>
        <source>Like a thruster, a Compass can be turned to face any side with R.</source>
        <translation>Como un propulsor, una Brújula se puede girar hacia cualquier lado con R.</translation>
    </message>
    <message>
        <source>Four compasses, each wired to the thruster on its own side, will do. Par has fewer parts: a robug turns first and then moves, in the same tick.</source>
        <translation>Bastan cuatro brújulas, cada una conectada al propulsor de su lado. El par tiene menos piezas: un robug primero gira y luego se mueve, en el mismo tic.</translation>
    </message>
    <message>
        <source>Count to seven</source>
        <translation>Cuenta hasta siete</translation>
    </message>
    <message>
        <source>Show in binary how many pulses came before this tick. After seven it starts again.</source>
        <translation>Muestra en binario cuántos pulsos llegaron antes de este tic. Después de siete vuelve a empezar.</translation>
    </message>
    <message>
        <source>The ones flip with every pulse.</source>
        <translation>Las unidades cambian con cada pulso.</translation>
    </message>
    <message>
        <source>A bit flips when there is a pulse and all the lower bits are true.</source>
        <translation>Un bit cambia cuando hay un pulso y todos los bits inferiores son verdaderos.</translation>
    </message>
    <message>
        <source>A dotted line</source>
        <translation>Una línea de puntos</translation>
    </message>
    <message>
        <source>Mark every second cell. There is no Toggle or Delay here: the ground will have to remember for you.</source>
        <translation>Marca una de cada dos celdas. Aquí no hay Biestable ni Retardo: el suelo tendrá que recordar por ti.</translation>
    </message>
    <message>
        <source>Mark A marks the cell in which the robug begins the tick.</source>
        <translation>«Marca A» marca la celda en que el robug empieza el tic.</translation>
    </message>
    <message>
        <source>Look at the cell behind.</source>
        <translation>Mira la celda de detrás.</translation>
    </message>
    <message>
        <source>Memory: a moment ago</source>
        <translation>Memoria: hace un momento</translation>
    </message>
    <message>
        <source>The food on the right is a signpost: the door to the feast is on the left, one step later. By then the radar sees nothing, so let the robug remember.</source>
        <translation>La comida de la derecha es una señal: la puerta del festín está a la izquierda, un paso después. Para entonces el radar no ve nada, así que haz que el robug recuerde.</translation>
    </message>
    <message>
        <source>A Delay gives what its input was one tick ago.</source>
        <translation>Un Retardo da lo que valía su entrada hace un tic.</translation>
    </message>
    <message>
        <source>Wire the radar to a Delay, and the Delay to Turn left.</source>
        <translation>Conecta el radar a un Retardo, y el Retardo a «Giro izq.».</translation>
    </message>
    <message>
        <source>The third door</source>
        <translation>La tercera puerta</translation>
    </message>
    <message>
        <source>The flag is behind the third door on the left, however far apart the doors are.</source>
        <translation>La bandera está tras la tercera puerta de la izquierda, por separadas que estén las puertas.</translation>
    </message>
    <message>
        <source>Count the ticks in which the left Bumper is false.</source>
        <translation>Cuenta los tics en que la Antena izquierda es falsa.</translation>
    </message>
    <message>
        <source>Turn when there is a door and the count is already two.</source>
        <translation>Gira cuando haya una puerta y la cuenta ya sea dos.</translation>
    </message>
    <message>
        <source>Twice as many</source>
        <translation>El doble</translation>
    </message>
    <message>
        <source>Some cells at the start of the corridor have mark A. Leave a row of twice as many, and nothing else.</source>
        <translation>Algunas celdas al principio del pasillo tienen la marca A. Deja una fila con el doble, y nada más.</translation>
    </message>
    <message>
        <source>Use mark B for your working: to tick off the As that you have copied, and for the copies.</source>
        <translation>Usa la marca B como borrador: para tachar las A que has copiado, y para las copias.</translation>
    </message>
    <message>
        <source>When all are ticked off, go over the row once more and make every cell a plain A.</source>
        <translation>Cuando estén todas tachadas, recorre la fila una vez más y deja cada celda solo con A.</translation>
    </message>
    <message>
        <source>The moment it starts</source>
        <translation>El momento en que empieza</translation>
    </message>
    <message>
        <source>Each row of the table is one tick. Make the output true only in the tick in which the input turns true. No circuit without memory can pass.</source>
        <translation>Cada fila de la tabla es un tic. Haz que la salida sea verdadera solo en el tic en que la entrada pasa a verdadera. Ningún circuito sin memoria puede superarlo.</translation>
    </message>
    <message>
        <source>Compare the input with what it was a tick ago.</source>
        <translation>Compara la entrada con lo que valía hace un tic.</translation>
    </message>
    <message>
        <source>A first evolution</source>
        <translation>La primera evolución</translation>
    </message>
    <message>
        <source>Here each meal gives a child, the hungry starve, and one child in five is born with a random change to its circuit. Build a founder whose family lasts, and evolution does the rest. Afterwards, click a descendant and press Circuitry to see what it has become.</source>
        <translation>Aquí cada comida da una cría, los hambrientos mueren, y una cría de cada cinco nace con un cambio al azar en su circuito. Construye un fundador cuya familia perdure, y la evolución hará el resto. Después, haz clic en un descendiente y pulsa Circuito para ver en qué se ha convertido.</translation>
    </message>
    <message>
        <source>The founder must keep moving, and must not get stuck at walls or at its own children.</source>
        <translation>El fundador debe seguir moviéndose, y no atascarse en los muros ni en sus propias crías.</translation>
    </message>
    <message>
        <source>The food is away from the walls, so it needs the radar too.</source>
        <translation>La comida está lejos de los muros, así que también necesita el radar.</translation>
    </message>
    <message>
        <source>Wire a Bumper and the radar to an OR, and the OR to a Turn right.</source>
        <translation>Conecta una Antena y el radar a una OR, y la OR a un «Giro der.».</translation>
    </message>
    <message>
        <source>A first fight</source>
        <translation>El primer combate</translation>
    </message>
    <message>
        <source>Your robug, in the middle, is surrounded by red ones that shoot at arm&apos;s length. Shoot them first, but spare your green friend: missiles hit anyone.</source>
        <translation>Tu robug, en el centro, está rodeado de rojos que disparan a quemarropa. Dispárales primero, pero respeta a tu amigo verde: los misiles dan a cualquiera.</translation>
    </message>
    <message>
        <source>An Enemy radar is true only when the first robug on its beam is an enemy. Wire it to the Gun.</source>
        <translation>Un Radar de enemigos solo es verdadero cuando el primer robug de su haz es un enemigo. Conéctalo al Cañón.</translation>
    </message>
    <message>
        <source>While it sees no enemy, the robug should look around, as it did for food.</source>
        <translation>Mientras no vea enemigos, el robug debe mirar alrededor, como hacía con la comida.</translation>
    </message>
    <message>
        <source>Wire the radar to the Gun and to a NOT, and the NOT to a Turn right.</source>
        <translation>Conecta el radar al Cañón y a una NOT, y la NOT a un «Giro der.».</translation>
    </message>
    <message>
        <source>Follow the line</source>
        <translation>Sigue la línea</translation>
    </message>
    <message>
        <source>Someone has marked the way to the flag. Sense A is true when the next cell on its side has the mark.</source>
        <translation>Alguien ha marcado el camino a la bandera. Olfato A es verdadero cuando la celda contigua de su lado tiene la marca.</translation>
    </message>
    <message>
        <source>Turn towards a mark at the side.</source>
        <translation>Gira hacia una marca que esté a un lado.</translation>
    </message>
    <message>
        <source>Paint the frame</source>
        <translation>Pinta el marco</translation>
    </message>
    <message>
        <source>Mark every cell along the walls, and none in the middle.</source>
        <translation>Marca todas las celdas junto a los muros, y ninguna del centro.</translation>
    </message>
    <message>
        <source>A robug that turns right at walls soon has a wall on its left for good.</source>
        <translation>Un robug que gira a la derecha en los muros pronto tiene un muro a su izquierda para siempre.</translation>
    </message>
    <message>
        <source>Run the gauntlet</source>
        <translation>Fuego cruzado</translation>
    </message>
    <message>
        <source>The sentries fire at whatever they see, and your gun takes time to reload. Be the last one standing.</source>
        <translation>Los centinelas disparan a todo lo que ven, y tu cañón tarda en recargar. Sé el último en pie.</translation>
    </message>
    <message>
        <source>A missile takes time to arrive. Never stand still in a sentry&apos;s line.</source>
        <translation>Un misil tarda en llegar. Nunca te quedes quieto en la línea de un centinela.</translation>
    </message>
    <message>
        <source>Guns and radars can face sideways.</source>
        <translation>Los cañones y los radares pueden mirar de lado.</translation>
    </message>
    <message>
        <source>The guide</source>
        <translation>El guía</translation>
    </message>
    <message>
        <source>Only the upper robug has signs on its road: mark A means turn left after the next step, and mark B right. The lower one must take the same way.</source>
        <translation>Solo el robug de arriba tiene señales en su camino: la marca A significa girar a la izquierda tras el paso siguiente, y la B, a la derecha. El de abajo debe seguir el mismo camino.</translation>
    </message>
    <message>
        <source>Use a channel for each kind of turn, and let both robugs obey the radio.</source>
        <translation>Usa un canal para cada clase de giro, y haz que los dos robugs obedezcan a la radio.</translation>
    </message>
    <message>
        <source>Halt!</source>
        <translation>¡Alto!</translation>
    </message>
    <message>
        <source>All three robugs have your circuit, but only one passes the food. All must stop one step after it. What one calls, the whole team hears in the next tick.</source>
        <translation>Los tres robugs tienen tu circuito, pero solo uno pasa junto a la comida. Todos deben parar un paso después. Lo que uno dice, lo oye todo el equipo en el tic siguiente.</translation>
    </message>
    <message>
        <source>Call A on seeing the food, and walk only while you do not hear A.</source>
        <translation>Llama por A al ver la comida, y camina solo mientras no oigas A.</translation>
    </message>
    <message>
        <source>A call lasts one tick, unless whoever hears it calls again.</source>
        <translation>Una llamada dura un tic, salvo que quien la oiga vuelva a llamar.</translation>
    </message>
    <message>
        <source>Every second one</source>
        <translation>Uno de cada dos</translation>
    </message>
    <message>
        <source>Let every second pulse through. No circuit without memory can pass.</source>
        <translation>Deja pasar uno de cada dos pulsos: el segundo. Ningún circuito sin memoria puede superarlo.</translation>
    </message>
    <message>
        <source>A Toggle knows whether it has seen an odd number of pulses.</source>
        <translation>Un Biestable sabe si ha visto un número impar de pulsos.</translation>
    </message>
    <message>
        <source>Raise a herd</source>
        <translation>Cría un rebaño</translation>
    </message>
    <message>
        <source>A robug with energy to spare splits in two. The pasture grows only so fast, so the size of the herd depends on how little each one wastes.</source>
        <translation>Un robug con energía de sobra se divide en dos. El pasto crece a un ritmo limitado, así que el tamaño del rebaño depende de lo poco que derroche cada uno.</translation>
    </message>
    <message>
        <source>Steps and parts both cost energy, but turning on the spot is free.</source>
        <translation>Los pasos y las piezas cuestan energía, pero girar en el sitio es gratis.</translation>
    </message>
    <message>
        <source>Look around until there is food ahead, and only then walk.</source>
        <translation>Mira alrededor hasta que haya comida delante, y solo entonces camina.</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>Suma uno</translation>
    </message>
    <message>
        <source>The marks are a number in binary, and the robug stands on its lowest digit. Add one to it.</source>
        <translation>Las marcas son un número en binario, y el robug está sobre su cifra más baja. Súmale uno.</translation>
    </message>
    <message>
        <source>Ones turn to noughts until the first nought, which turns to a one.</source>
        <translation>Los unos pasan a ceros hasta el primer cero, que pasa a uno.</translation>
    </message>
    <message>
        <source>After that it must stop for good.</source>
        <translation>Después debe parar para siempre.</translation>
    </message>
    <message>
        <source>The last one in</source>
        <translation>El último en llegar</translation>
    </message>
    <message>
        <source>Each robug walks to the end of its lane. The one with the longest lane, and only that one, must then step into the niche on its left.</source>
        <translation>Cada robug camina hasta el final de su carril. El del carril más largo, y solo ese, debe entrar luego en el hueco de su izquierda.</translation>
    </message>
    <message>
        <source>Call for as long as you are walking. Silence means that all have arrived.</source>
        <translation>Llama mientras camines. El silencio significa que han llegado todos.</translation>
    </message>
    <message>
        <source>The last one is the one that was still walking just before the silence.</source>
        <translation>El último es el que aún caminaba justo antes del silencio.</translation>
    </message>
    <message>
        <source>Hold that thought</source>
        <translation>No lo olvides</translation>
    </message>
    <message>
        <source>A Delay forgets after one tick. Build a memory that turns true with set, and stays so until clear. If both come at once, clear wins. No circuit without memory can pass.</source>
        <translation>Un Retardo olvida al cabo de un tic. Construye una memoria que pase a verdadera con «set» y siga así hasta «clear». Si llegan los dos a la vez, gana «clear». Ningún circuito sin memoria puede superarlo.</translation>
    </message>
    <message>
        <source>Feed the output back round, through a Delay.</source>
        <translation>Realimenta la salida a través de un Retardo.</translation>
    </message>
    <message>
        <source>It is true if it was true OR set is, AND clear is NOT.</source>
        <translation>Es verdadera con: (era verdadera OR «set») AND NOT «clear».</translation>
    </message>
    <message>
        <source>Travel light</source>
        <translation>Viaja ligero</translation>
    </message>
    <message>
        <source>This circuit would find the way, but each part burns energy in every tick, and it starves on the road. Do the same with fewer parts.</source>
        <translation>Este circuito encontraría el camino, pero cada pieza gasta energía en cada tic, y muere de hambre por el camino. Haz lo mismo con menos piezas.</translation>
    </message>
    <message>
        <source>Work out when it really turns. In Words, under the board, can help.</source>
        <translation>Averigua cuándo gira de verdad. «En palabras», bajo la placa, puede ayudar.</translation>
    </message>
    <message>
        <source>It turns right whenever it is blocked, and at no other time.</source>
        <translation>Gira a la derecha siempre que tiene un obstáculo, y en ningún otro momento.</translation>
    </message>
    <message>
        <source>Traffic lights</source>
        <translation>El semáforo</translation>
    </message>
    <message>
        <source>It shows green until someone is waiting. From the next tick it shows amber once, red twice and amber once, and then green again. Press States, above the board, and draw this instead of wiring it.</source>
        <translation>Está en verde (green) hasta que alguien espera. Desde el tic siguiente muestra ámbar (amber) una vez, rojo (red) dos veces, ámbar una vez, y de nuevo verde. Pulsa Estados, sobre la placa, y dibújalo en vez de cablearlo.</translation>
    </message>
    <message>
        <source>Double-click to add a state, and type the outputs that are true in it. Drag from its rim for an arrow.</source>
        <translation>Haz doble clic para añadir un estado y escribe las salidas que son verdaderas en él. Arrastra desde su borde para crear una flecha.</translation>
    </message>
    <message>
        <source>It takes five states. Only the arrow that leaves green has a condition.</source>
        <translation>Hacen falta cinco estados. Solo la flecha que sale del verde tiene condición.</translation>
    </message>
    <message>
        <source>The combination</source>
        <translation>La combinación</translation>
    </message>
    <message>
        <source>Open in the tick in which the last four inputs have been 1, 0, 1, 1. One try may overlap the next.</source>
        <translation>Abre en el tic en que las cuatro últimas entradas hayan sido 1, 0, 1, 1. Un intento puede solaparse con el siguiente.</translation>
    </message>
    <message>
        <source>Give it a state for each part of the code that it has seen so far.</source>
        <translation>Dale un estado por cada parte del código que haya visto hasta ahora.</translation>
    </message>
    <message>
        <source>After a wrong digit, ask how much of the code the latest digits still make.</source>
        <translation>Tras una cifra errónea, pregúntate cuánto del código forman aún las últimas cifras.</translation>
    </message>
    <message>
        <source>One hand on the wall</source>
        <translation>Una mano en el muro</translation>
    </message>
    <message>
        <source>Find the flag in any maze. A person would keep one hand on the wall all the way.</source>
        <translation>Encuentra la bandera en cualquier laberinto. Una persona mantendría una mano en el muro todo el camino.</translation>
    </message>
    <message>
        <source>A robug turns first and then moves, in the same tick.</source>
        <translation>Un robug primero gira y luego se mueve, en el mismo tic.</translation>
    </message>
    <message>
        <source>Turn left whenever the left is open. Otherwise turn right if the way ahead is blocked.</source>
        <translation>Gira a la izquierda siempre que la izquierda esté libre. Si no, gira a la derecha si hay un obstáculo delante.</translation>
    </message>
    <message>
        <source>The middle of the road</source>
        <translation>En mitad del camino</translation>
    </message>
    <message>
        <source>Stop in the very middle of a corridor of any length.</source>
        <translation>Párate justo en el centro de un pasillo de cualquier longitud.</translation>
    </message>
    <message>
        <source>No counter is long enough for every corridor. Work inward from both ends.</source>
        <translation>Ningún contador basta para todos los pasillos. Avanza hacia dentro desde los dos extremos.</translation>
    </message>
    <message>
        <source>Mark the last free cell, turn round, and go to the other end of what is left.</source>
        <translation>Marca la última celda libre, da media vuelta y ve al otro extremo de lo que queda.</translation>
    </message>
    <message>
        <source>Make it move</source>
        <translation>Haz que se mueva</translation>
    </message>
    <message>
        <source>A robug does nothing until a true signal reaches one of its effectors. Wire the Always on part to the Thruster: drag from the pin on the right of one to the pin on the left of the other. Then press Try It.</source>
        <translation>Un robug no hace nada hasta que una señal verdadera llega a uno de sus actuadores. Conecta la pieza «Siempre 1» al Propulsor: arrastra desde el pin a la derecha de una hasta el pin a la izquierda del otro. Luego pulsa Probar.</translation>
    </message>
    <message>
        <source>A wire runs from an output, on the right of a part, to an input, on the left of another.</source>
        <translation>Un cable va de una salida, a la derecha de una pieza, a una entrada, a la izquierda de otra.</translation>
    </message>
    <message>
        <source>Press on the output of Always on, drag to the input of the Thruster, and let go. Then press Try It.</source>
        <translation>Pulsa en la salida de «Siempre 1», arrastra hasta la entrada del Propulsor y suelta. Luego pulsa Probar.</translation>
    </message>
    <message>
        <source>The lawn mower</source>
        <translation>El cortacésped</translation>
    </message>
    <message>
        <source>Mow every cell of the lawn, whatever its size.</source>
        <translation>Siega cada celda del césped, sea cual sea su tamaño.</translation>
    </message>
    <message>
        <source>Go up and down in stripes: one state for each way.</source>
        <translation>Sube y baja por franjas: un estado para cada sentido.</translation>
    </message>
    <message>
        <source>It need not turn. Push forward in one state and back in the other, and step to the right at each wall.</source>
        <translation>No necesita girar. Empuja hacia delante en un estado y hacia atrás en el otro, y da un paso a la derecha en cada muro.</translation>
    </message>
    <message>
        <source>One gate for all</source>
        <translation>Una puerta para todo</translation>
    </message>
    <message>
        <source>A NAND is false only when both of its inputs are true, and every other gate can be made of it. Make an OR.</source>
        <translation>Una NAND solo es falsa cuando sus dos entradas son verdaderas, y con ella se puede hacer cualquier otra puerta. Haz una OR.</translation>
    </message>
    <message>
        <source>A NAND with the same wire on both inputs is a NOT.</source>
        <translation>Una NAND con el mismo cable en las dos entradas es una NOT.</translation>
    </message>
    <message>
        <source>Turn both inputs round, and NAND the results.</source>
        <translation>Invierte las dos entradas y lleva los resultados a una NAND.</translation>
    </message>
    <message>
        <source>The negative</source>
        <translation>El negativo</translation>
    </message>
    <message>
        <source>Mark each bare cell, and erase each marked one.</source>
        <translation>Marca cada celda limpia y borra cada una marcada.</translation>
    </message>
    <message>
        <source>On mark A tells which it is. Take care at the far end, where the robug stays in one cell.</source>
        <translation>«En marca A» dice cuál es. Ten cuidado al final, donde el robug se queda en una celda.</translation>
    </message>
    <message>
        <source>Remember having felt the wall, and then do no more.</source>
        <translation>Recuerda que has notado el muro, y entonces no hagas nada más.</translation>
    </message>
    <message>
        <source>NOT: look around</source>
        <translation>NOT: mira alrededor</translation>
    </message>
    <message>
        <source>This robug drives when it sees food ahead, and otherwise just sits. Make it turn on the spot while it does not see food.</source>
        <translation>Este robug avanza cuando ve comida delante, y si no, se queda quieto. Haz que gire sobre sí mismo mientras no vea comida.</translation>
    </message>
    <message>
        <source>A NOT gate is true when its input is false.</source>
        <translation>Una puerta NOT es verdadera cuando su entrada es falsa.</translation>
    </message>
    <message>
        <source>One output can feed many inputs, so the radar can keep its wire to the Thruster.</source>
        <translation>Una salida puede alimentar muchas entradas, así que el radar puede conservar su cable al Propulsor.</translation>
    </message>
    <message>
        <source>Wire the radar to a NOT, and the NOT to Turn right.</source>
        <translation>Conecta el radar a una NOT, y la NOT a «Giro der.».</translation>
    </message>
    <message>
        <source>One shot each</source>
        <translation>Un disparo para cada uno</translation>
    </message>
    <message>
        <source>Each shot costs so much energy that a fifth would be your last, and the missiles are slow. Waste none.</source>
        <translation>Cada disparo cuesta tanta energía que el quinto sería el último, y los misiles son lentos. No malgastes ninguno.</translation>
    </message>
    <message>
        <source>Fire in the tick in which an enemy comes into sight, and then wait until it is gone.</source>
        <translation>Dispara en el tic en que aparece un enemigo, y luego espera a que ya no esté.</translation>
    </message>
    <message>
        <source>You built that on the bench: The moment it starts.</source>
        <translation>Lo construiste en el banco, en «El momento en que empieza». El chip se llama «The moment it starts».</translation>
    </message>
    <message>
        <source>OR: either will do</source>
        <translation>OR: con una basta</translation>
    </message>
    <message>
        <source>This robug follows the walls and misses the food. An input takes only one wire, yet there are two reasons to turn right: a wall ahead, or food on the right.</source>
        <translation>Este robug sigue los muros y se pierde la comida. Una entrada solo admite un cable, pero hay dos razones para girar a la derecha: un muro delante, o comida a la derecha.</translation>
    </message>
    <message>
        <source>An OR gate is true when at least one of its inputs is.</source>
        <translation>Una puerta OR es verdadera cuando lo es al menos una de sus entradas.</translation>
    </message>
    <message>
        <source>Wire the Bumper and the radar to an OR, and the OR to Turn right.</source>
        <translation>Conecta la Antena y el radar a una OR, y la OR a «Giro der.».</translation>
    </message>
    <message>
        <source>See with radar</source>
        <translation>Ver con radar</translation>
    </message>
    <message>
        <source>A Food radar is true while there is food in a straight line from it. This one looks to the robug&apos;s left. Make the robug turn towards what it sees.</source>
        <translation>Un Radar de comida es verdadero mientras hay comida en línea recta desde él. Este mira a la izquierda del robug. Haz que el robug gire hacia lo que ve.</translation>
    </message>
    <message>
        <source>Press Try It and watch the radar light up as the robug passes the food.</source>
        <translation>Pulsa Probar y mira cómo se enciende el radar cuando el robug pasa junto a la comida.</translation>
    </message>
    <message>
        <source>Add a Turn left, and wire the radar to it.</source>
        <translation>Añade un «Giro izq.» y conéctale el radar.</translation>
    </message>
    <message>
        <source>Make it last</source>
        <translation>Haz que dure</translation>
    </message>
    <message>
        <source>This is all the food there will be, and a robug that goes too long without any starves. Eat no sooner than you must.</source>
        <translation>Esta es toda la comida que habrá, y un robug que pasa demasiado tiempo sin ella muere de hambre. No comas antes de lo necesario.</translation>
    </message>
    <message>
        <source>Hungry is true once half of that time has passed.</source>
        <translation>«Con hambre» es verdadero cuando ha pasado la mitad de ese tiempo.</translation>
    </message>
    <message>
        <source>Return fire</source>
        <translation>Devuelve el fuego</translation>
    </message>
    <message>
        <source>A sniper fires from beyond the reach of any radar. Incoming is true while a missile flies at you from its side. Fire back along the line, and get out of it.</source>
        <translation>Un francotirador dispara desde más allá del alcance de cualquier radar. Una Alerta es verdadera mientras un misil vuela hacia ti por su lado. Responde por la misma línea y sal de ella.</translation>
    </message>
    <message>
        <source>Missiles pass one another, so firing alone will not save you.</source>
        <translation>Los misiles se cruzan sin chocar, así que solo disparar no te salvará.</translation>
    </message>
    <message>
        <source>Turn until the missile is ahead. Then fire and step aside in the same tick.</source>
        <translation>Gira hasta tener el misil delante. Entonces dispara y apártate en el mismo tic.</translation>
    </message>
    <message>
        <source>From anywhere</source>
        <translation>Desde cualquier sitio</translation>
    </message>
    <message>
        <source>The same lawn, but now the robug may start anywhere and face any way.</source>
        <translation>El mismo césped, pero ahora el robug puede empezar en cualquier sitio y con cualquier rumbo.</translation>
    </message>
    <message>
        <source>First find a corner, and then mow as before.</source>
        <translation>Busca primero una esquina y luego siega como antes.</translation>
    </message>
    <message>
        <source>Or mow to one side until there is a wall there, and then mow back across everything.</source>
        <translation>O siega hacia un lado hasta dar con un muro, y luego vuelve segándolo todo.</translation>
    </message>
    <message>
        <source>The selector</source>
        <translation>El selector</translation>
    </message>
    <message>
        <source>Pass on a while pick is false, and b while it is true.</source>
        <translation>Deja pasar a mientras «pick» sea falso, y b mientras sea verdadero.</translation>
    </message>
    <message>
        <source>An AND lets a signal through while its other input is true.</source>
        <translation>Una AND deja pasar una señal mientras su otra entrada es verdadera.</translation>
    </message>
    <message>
        <source>Let each input through an AND of its own, and join the two with an OR.</source>
        <translation>Pasa cada entrada por su propia AND y une las dos con una OR.</translation>
    </message>
    <message>
        <source>The settlers</source>
        <translation>Los colonos</translation>
    </message>
    <message>
        <source>Rivals hold this pasture already, and their children mutate as yours do. Send in a founder whose line outgrows them.</source>
        <translation>Unos rivales ya ocupan este pasto, y sus crías mutan como las tuyas. Envía un fundador cuyo linaje los supere.</translation>
    </message>
    <message>
        <source>The rivals are blind. Food goes to whoever gets there first.</source>
        <translation>Los rivales son ciegos. La comida es de quien llega primero.</translation>
    </message>
    <message>
        <source>Each part makes a robug starve sooner, so every radar has to earn its keep.</source>
        <translation>Cada pieza hace que un robug muera antes de hambre, así que cada radar tiene que ganarse el sustento.</translation>
    </message>
    <message>
        <source>A step aside</source>
        <translation>Un paso al lado</translation>
    </message>
    <message>
        <source>This robug cannot turn, but a thruster can push to any side. Take it down the stairs, and keep it out of the pits.</source>
        <translation>Este robug no puede girar, pero un propulsor puede empujar hacia cualquier lado. Llévalo escaleras abajo sin que caiga en los fosos.</translation>
    </message>
    <message>
        <source>Select a Thruster on the board and press R. The little robug on it shows which way it pushes.</source>
        <translation>Selecciona un Propulsor en la placa y pulsa R. El pequeño robug que lleva muestra hacia dónde empuja.</translation>
    </message>
    <message>
        <source>Push to the right only while a Bumper feels the wall ahead.</source>
        <translation>Empuja a la derecha solo mientras una Antena note el muro delante.</translation>
    </message>
    <message>
        <source>The signpost</source>
        <translation>La señal</translation>
    </message>
    <message>
        <source>The food beside the road shows which way to go at the end of it. There is no time to try both ways.</source>
        <translation>La comida junto al camino indica hacia dónde ir al final. No hay tiempo de probar los dos lados.</translation>
    </message>
    <message>
        <source>One bit will do: has there been food on the left?</source>
        <translation>Basta un bit: ¿ha habido comida a la izquierda?</translation>
    </message>
    <message>
        <source>At the wall, turn left if that bit is true, and otherwise right.</source>
        <translation>En el muro, gira a la izquierda si ese bit es verdadero, y si no, a la derecha.</translation>
    </message>
    <message>
        <source>Sorted</source>
        <translation>En orden</translation>
    </message>
    <message>
        <source>Every cell has mark A or mark B. Leave as many of each, but with all the As first.</source>
        <translation>Cada celda tiene la marca A o la B. Deja tantas de cada una como había, pero con todas las A primero.</translation>
    </message>
    <message>
        <source>Wherever a B stands just before an A, swap the two.</source>
        <translation>Donde haya una B justo antes de una A, intercámbialas.</translation>
    </message>
    <message>
        <source>Go back to the start, and do it all again.</source>
        <translation>Vuelve al principio y hazlo todo otra vez.</translation>
    </message>
    <message>
        <source>Four square</source>
        <translation>El cuadrado</translation>
    </message>
    <message>
        <source>There is nothing to feel or see out here. Walk the square by counting. No circuit without memory can pass.</source>
        <translation>Aquí fuera no hay nada que tocar ni ver. Recorre el cuadrado contando. Ningún circuito sin memoria puede superarlo.</translation>
    </message>
    <message>
        <source>Two Toggles, one feeding the other, count to four.</source>
        <translation>Dos Biestables, uno alimentando al otro, cuentan hasta cuatro.</translation>
    </message>
    <message>
        <source>Turn right in the tick in which both are true.</source>
        <translation>Gira a la derecha en el tic en que los dos son verdaderos.</translation>
    </message>
    <message>
        <source>Five steps</source>
        <translation>Cinco pasos</translation>
    </message>
    <message>
        <source>Take five steps, and then stand still for good. No circuit without memory can pass.</source>
        <translation>Da cinco pasos y luego quédate quieto para siempre. Ningún circuito sin memoria puede superarlo.</translation>
    </message>
    <message>
        <source>Count the steps with three Toggles.</source>
        <translation>Cuenta los pasos con tres Biestables.</translation>
    </message>
    <message>
        <source>Five is 101 in binary. Let that stop both the Thruster and the count.</source>
        <translation>Cinco es 101 en binario. Haz que eso pare el Propulsor y la cuenta.</translation>
    </message>
    <message>
        <source>Built to be copied badly</source>
        <translation>Hecho para copiarse mal</translation>
    </message>
    <message>
        <source>Here every child is a mutant. A founder does well only if most changes to its circuit do no harm.</source>
        <translation>Aquí todas las crías son mutantes. A un fundador solo le va bien si la mayoría de los cambios en su circuito no hacen daño.</translation>
    </message>
    <message>
        <source>Each mutation changes one thing. In a tiny circuit, everything matters.</source>
        <translation>Cada mutación cambia una cosa. En un circuito diminuto, todo importa.</translation>
    </message>
    <message>
        <source>Spare parts, and second copies of vital ones, take the blows.</source>
        <translation>Las piezas de sobra, y las segundas copias de las vitales, encajan los golpes.</translation>
    </message>
    <message>
        <source>Save your legs</source>
        <translation>Ahorra pasos</translation>
    </message>
    <message>
        <source>Living costs energy, and each step costs much more. Food sprouts now and then. Stay alive.</source>
        <translation>Vivir cuesta energía, y cada paso cuesta mucha más. De vez en cuando brota comida. Sigue con vida.</translation>
    </message>
    <message>
        <source>Pacing up and down costs more than it finds. Move only for food that you can see.</source>
        <translation>Ir de un lado a otro cuesta más de lo que aporta. Muévete solo por comida que puedas ver.</translation>
    </message>
    <message>
        <source>If there is food both ahead and behind, choose one.</source>
        <translation>Si hay comida delante y detrás, elige una.</translation>
    </message>
    <message>
        <source>Memory: take turns</source>
        <translation>Memoria: por turnos</translation>
    </message>
    <message>
        <source>On these stairs the robug must turn right, then left, then right again. The gates that choose a side are ready, but nothing tells them whose turn it is.</source>
        <translation>En esta escalera el robug debe girar a la derecha, luego a la izquierda y otra vez a la derecha. Las puertas que eligen lado están listas, pero nada les dice a cuál le toca.</translation>
    </message>
    <message>
        <source>A Toggle remembers one bit, and flips it after each tick in which its input is true.</source>
        <translation>Un Biestable recuerda un bit, y lo cambia tras cada tic en que su entrada es verdadera.</translation>
    </message>
    <message>
        <source>It should flip at each wall, so wire the Bumper to a Toggle.</source>
        <translation>Debe cambiar en cada muro, así que conecta la Antena a un Biestable.</translation>
    </message>
    <message>
        <source>Wire the Toggle to the two free inputs: that of the NOT and that of the AND.</source>
        <translation>Conecta el Biestable a las dos entradas libres: la de la NOT y la de la AND.</translation>
    </message>
    <message>
        <source>First things first</source>
        <translation>Lo primero es lo primero</translation>
    </message>
    <message>
        <source>The radars here reach one cell. Follow the trail across its gaps. Where it crosses itself, keep straight on: food ahead matters more than food at the side.</source>
        <translation>Aquí los radares alcanzan una celda. Sigue el rastro salvando sus huecos. Donde se cruce, sigue recto: la comida de delante importa más que la de los lados.</translation>
    </message>
    <message>
        <source>Turn towards food at the side only if there is NOT also food ahead.</source>
        <translation>Gira hacia la comida de un lado solo si NO hay también comida delante.</translation>
    </message>
    <message>
        <source>One, but not both</source>
        <translation>Una, pero no las dos</translation>
    </message>
    <message>
        <source>This level is on the bench: no playfield, only pins. Make the output true when exactly one input is. What you build on the bench becomes a chip for later levels.</source>
        <translation>Este nivel es en el banco: sin campo, solo pines. Haz que la salida sea verdadera cuando lo sea exactamente una entrada. Lo que construyes en el banco se convierte en un chip para niveles posteriores.</translation>
    </message>
    <message>
        <source>It must be true when a OR b is, unless a AND b are.</source>
        <translation>Debe ser verdadera cuando lo es a OR b, salvo cuando lo es a AND b.</translation>
    </message>
    <message>
        <source>Feed the OR, and the NOT of the AND, into a second AND.</source>
        <translation>Lleva la OR, y la NOT de la AND, a una segunda AND.</translation>
    </message>
    <message>
        <source>A posture to put between a brain and its effectors. While muddle is true, a coin decides in each tick whether left and right change places, and whether it does the opposite of what it meant to about firing.</source>
        <translation>Una actitud para poner entre un cerebro y sus actuadores. Mientras «muddle» es verdadero, una moneda decide en cada tic si izquierda y derecha se intercambian, y si al disparar hace lo contrario de lo que quería.</translation>
    </message>
    <message>
        <source>Counts the ticks in which its input is true, from 0 to 7 and round again. The outputs 1, 2 and 4 add up to the count so far. Carry is true along with every eighth, so it can drive another counter.</source>
        <translation>Cuenta los tics en que su entrada es verdadera, de 0 a 7 y vuelta a empezar. Las salidas 1, 2 y 4 suman la cuenta. «Carry» es verdadero cada ocho, así que puede accionar otro contador.</translation>
    </message>
    <message>
        <source>Notices change. Rise is true for the one tick in which the input becomes true, and fall for the one in which it becomes false. Put it before a toggle to flip that once for each bump.</source>
        <translation>Nota los cambios. «Rise» es verdadero en el tic en que la entrada pasa a verdadera, y «fall» en el que pasa a falsa. Ponlo antes de un biestable para que cambie una vez por choque.</translation>
    </message>
    <message>
        <source>A posture to put between a brain and its effectors. It passes the orders on until scare is true. Then the robug turns tail, a quarter left in each of two ticks, and for four ticks it runs and holds its fire.</source>
        <translation>Una actitud para poner entre un cerebro y sus actuadores. Transmite las órdenes hasta que «scare» es verdadero. Entonces el robug da media vuelta, un cuarto a la izquierda en cada uno de dos tics, y durante cuatro tics corre sin disparar.</translation>
    </message>
    <message>
        <source>Remembers one bit. Set makes q true and reset makes it false, in the same tick; with neither, q stays as it was. It starts false, and reset wins if both are true.</source>
        <translation>Recuerda un bit. «Set» hace q verdadero y «reset» lo hace falso, en el mismo tic; sin ninguno, q sigue como estaba. Empieza en falso, y gana «reset» si los dos son verdaderos.</translation>
    </message>
    <message>
        <source>A switch between two signals. It passes a while select is false, and b while select is true.</source>
        <translation>Un conmutador entre dos señales. Deja pasar a mientras «select» es falso, y b mientras «select» es verdadero.</translation>
    </message>
    <message>
        <source>True by chance in one tick out of eight: whenever three coins all fall heads. Each copy has coins of its own.</source>
        <translation>Verdadero al azar en un tic de cada ocho: siempre que tres monedas salen cara. Cada copia tiene sus propias monedas.</translation>
    </message>
    <message>
        <source>Stretches a moment. Busy is true for four ticks, beginning with the one in which start is true, and done is true for the one tick after those. Starting it again while it is busy begins the four anew.</source>
        <translation>Alarga un instante. «Busy» es verdadero durante cuatro tics, desde aquel en que «start» es verdadero, y «done» lo es en el tic siguiente. Iniciarlo de nuevo mientras está ocupado reinicia los cuatro.</translation>
    </message>
    <message>
        <source>Ant trails</source>
        <translation>Sendas de hormigas</translation>
    </message>
    <message>
        <source>Every ant leaves a scent that fades, and turns into any scent that it meets. Nobody plans a road, but busy ones stay fresh and lonely ones fade, so roads appear. Draw one with mark A, or wall one off.</source>
        <translation>Cada hormiga deja un olor que se desvanece, y gira hacia cualquier olor que encuentra. Nadie planea un camino, pero los transitados siguen frescos y los solitarios se borran, así que aparecen caminos. Dibuja uno con la marca A, o corta uno con un muro.</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Every robug for itself: independents see an enemy in everyone, even their own kind, and a hit kills. Food brings reinforcements, but children turn on their parents.</source>
        <translation>Sálvese quien pueda: los independientes ven un enemigo en todos, incluso en los suyos, y un impacto mata. La comida trae refuerzos, pero las crías se vuelven contra sus progenitores.</translation>
    </message>
    <message>
        <source>Big country</source>
        <translation>Tierra ancha</translation>
    </message>
    <message>
        <source>A few dozen robugs land in a wide, fertile country, and within a few hundred ticks there are tens of thousands. Zoom out to watch the herds spread and meet, and in to follow one.</source>
        <translation>Unas docenas de robugs llegan a una tierra ancha y fértil, y en unos cientos de tics son decenas de miles. Aleja la vista para ver cómo los rebaños se extienden y se encuentran, y acércala para seguir a uno.</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castillo</translation>
    </message>
    <message>
        <source>Protected Turrets guard the four gates of a castle full of food, and no missile can harm them. Raiders multiply outside and are shot at the gates. Can you design one that gets past?</source>
        <translation>Unos Turret protegidos guardan las cuatro puertas de un castillo lleno de comida, y ningún misil puede dañarlos. Los asaltantes se multiplican fuera y caen en las puertas. ¿Puedes diseñar uno que logre pasar?</translation>
    </message>
    <message>
        <source>Conquest</source>
        <translation>Conquista</translation>
    </message>
    <message>
        <source>Red attacks a village that blue holds. Each flag pays the team that last entered it, in every tick, and the most points after 400 ticks win. Infantry, machine guns, tanks and artillery each have their own chassis, and an Officer on each side calls halts and barrages by radio. In a match, each robug attacks once and defends once.</source>
        <translation>El rojo ataca un pueblo que ocupa el azul. Cada bandera paga en cada tic al último equipo que entró en ella, y gana quien tenga más puntos tras 400 tics. Infantería, ametralladoras, tanques y artillería tienen su propio chasis, y un Officer de cada bando ordena altos y descargas por radio. En un duelo, cada robug ataca una vez y defiende otra.</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Fuegos artificiales</translation>
    </message>
    <message>
        <source>Nobody gets hurt here, and the edges wrap: what leaves on one side comes back on the other. Lighthouses fill the sky while Bouncers drift through it.</source>
        <translation>Aquí nadie sale herido, y los bordes se unen: lo que sale por un lado vuelve por el otro. Los Lighthouse llenan el cielo mientras los Bouncer lo cruzan a la deriva.</translation>
    </message>
    <message>
        <source>Four armies</source>
        <translation>Cuatro ejércitos</translation>
    </message>
    <message>
        <source>A hit captures a robug for the shooter&apos;s team. Each team has a protected turret in its fort, which can never be captured and wins recruits back, so no army is ever quite beaten.</source>
        <translation>Un impacto captura un robug para el equipo del tirador. Cada equipo tiene en su fuerte una torreta protegida, que nunca puede ser capturada y recupera reclutas, así que ningún ejército cae del todo.</translation>
    </message>
    <message>
        <source>King of the Hill</source>
        <translation>El rey de la colina</translation>
    </message>
    <message>
        <source>Four teams race for the hill. A team&apos;s fame moves toward its share of the parts up there, ever faster, and the first to 0.5 wins. Food brings reinforcements while the supply lasts, and whoever steps into a team&apos;s tribute zone, like the four purple strays, joins that team. Watch the leaderboard.</source>
        <translation>Cuatro equipos corren hacia la colina. La fama de un equipo se acerca, cada vez más deprisa, a su proporción de las piezas de allí arriba, y gana el primero en llegar a 0,5. La comida trae refuerzos mientras dura el suministro, y quien pisa la zona de tributo de un equipo, como los cuatro vagabundos morados, se une a él. Mira el marcador.</translation>
    </message>
    <message>
        <source>Lab: the cost of complexity</source>
        <translation>Laboratorio: el coste de la complejidad</translation>
    </message>
    <message>
        <source>Red robugs are small and blind. Blue ones see food, but have over three times the parts, and with upkeep each part makes a robug starve sooner. How much upkeep can an eye pay for: 0, 0.1, 0.2 or 0.3? Guess, and then start the Experiment (X), which is set up to follow blue&apos;s share on 20 seeds for each.</source>
        <translation>Los robugs rojos son pequeños y ciegos. Los azules ven la comida, pero tienen más del triple de piezas, y con gasto cada pieza hace que un robug muera antes de hambre. ¿Cuánto gasto puede pagar un ojo: 0; 0,1; 0,2 o 0,3? Adivínalo y luego inicia el Experimento (X), preparado para seguir la proporción de azules con 20 semillas para cada valor.</translation>
    </message>
    <message>
        <source>Lab: drift</source>
        <translation>Laboratorio: deriva</translation>
    </message>
    <message>
        <source>Red and blue robugs have the very same circuit, so neither is better. One in four starts red. In how many runs in a hundred will red take over? Does a larger population, with more food growth, change how often that happens, or only how long it takes? Guess, and then start the Experiment (X), which is set up with 100 seeds for each.</source>
        <translation>Los robugs rojos y azules tienen exactamente el mismo circuito, así que ninguno es mejor. Uno de cada cuatro empieza rojo. ¿En cuántas ejecuciones de cien se impondrá el rojo? Una población mayor, con más brote de comida, ¿cambia la frecuencia con que ocurre, o solo cuánto tarda? Adivínalo y luego inicia el Experimento (X), preparado con 100 semillas para cada valor.</translation>
    </message>
    <message>
        <source>Lab: mutation rate</source>
        <translation>Laboratorio: tasa de mutación</translation>
    </message>
    <message>
        <source>These robugs are blind, and only a mutation can give them eyes. But a mutation can also break what works. Which chance of mutation gives the most robugs that steer by a food radar after 3,000 ticks: 0, 0.01, 0.1 or 1? Guess, and then start the Experiment (X), which is set up to try each on 20 seeds.</source>
        <translation>Estos robugs son ciegos, y solo una mutación puede darles ojos. Pero una mutación también puede romper lo que funciona. ¿Qué probabilidad de mutación da más robugs guiados por un radar de comida tras 3000 tics: 0; 0,01; 0,1 o 1? Adivínalo y luego inicia el Experimento (X), preparado para probar cada una con 20 semillas.</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>El laberinto de Teseo</translation>
    </message>
    <message>
        <source>This maze has loops, so a hand on the wall never finds the food in its middle. Theseus unrolls a thread of mark A, and where he is stuck he winds it back and leaves mark B. When he arrives, the thread shows the way.</source>
        <translation>Este laberinto tiene bucles, así que una mano en el muro nunca encuentra la comida del centro. Teseo desenrolla un hilo de marca A, y donde se atasca lo recoge y deja la marca B. Cuando llega, el hilo muestra el camino.</translation>
    </message>
    <message>
        <source>Langton&apos;s ant</source>
        <translation>La hormiga de Langton</translation>
    </message>
    <message>
        <source>Eight parts and one rule: on clear ground turn right and mark it, on a mark turn left and erase it. Run it fast. For 10,000 ticks it makes a mess, and then, for no reason that the circuit shows, a road.</source>
        <translation>Ocho piezas y una regla: en suelo limpio, gira a la derecha y márcalo; en una marca, gira a la izquierda y bórrala. Ejecútala deprisa. Durante 10 000 tics hace un lío y luego, sin que el circuito muestre por qué, un camino.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Maze followers keep one hand on the wall and so find every crumb, in every dead end. Drop in a Wall dodger or a Wanderer and see how it compares.</source>
        <translation>Los Maze follower mantienen una mano en el muro y así encuentran cada miga, en cada callejón sin salida. Suelta un Wall dodger o un Wanderer y compara.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Pradera</translation>
    </message>
    <message>
        <source>Food grows, robugs that eat have young, and the hungry starve. Green Rabbits dodge, blue Crabs scuttle, white Wasps sting anything, and yellow Wanderers are protected but blind to food. Watch them rise and fall, then open one up and improve it.</source>
        <translation>La comida brota, los robugs que comen tienen crías y los hambrientos mueren. Los Rabbit verdes esquivan, los Crab azules corretean, los Wasp blancos pican a todo y los Wanderer amarillos están protegidos pero no ven la comida. Míralos subir y bajar, y luego abre uno y mejóralo.</translation>
    </message>
    <message>
        <source>A million</source>
        <translation>Un millón</translation>
    </message>
    <message>
        <source>Four teams of a quarter of a million robugs each begin as a quilt. A hit wins a robug over, and nobody fires with an enemy at its back, so the patches melt into countries and the countries into continents. Run it flat out, then zoom in on a border.</source>
        <translation>Cuatro equipos de un cuarto de millón de robugs cada uno empiezan como un mosaico. Un impacto se gana a un robug, y nadie dispara con un enemigo a la espalda, así que los retales se funden en países y los países en continentes. Ejecútalo a tope y luego acércate a una frontera.</translation>
    </message>
    <message>
        <source>Origin of hunters</source>
        <translation>El origen de los cazadores</translation>
    </message>
    <message>
        <source>Every robug here starts blind and unarmed, and one child in ten is a mutant. First some grow eyes for food. Then some give up grazing and hunt the others, and the two shape each other from then on. Run it flat out and read the story under the charts. Then select a red hunter and press J to see the mutations that made it.</source>
        <translation>Aquí todos los robugs empiezan ciegos y desarmados, y una cría de cada diez es mutante. Primero a algunos les salen ojos para la comida. Luego otros dejan de pastar y cazan a los demás, y desde entonces se moldean mutuamente. Ejecútalo a tope y lee la crónica bajo los gráficos. Después selecciona un cazador rojo y pulsa J para ver las mutaciones que lo crearon.</translation>
    </message>
    <message>
        <source>Outbreak</source>
        <translation>Epidemia</translation>
    </message>
    <message>
        <source>A hit converts a robug into a copy of the shooter. One red Hunter is loose in a peaceful town: how long until everyone is a Hunter?</source>
        <translation>Un impacto convierte a un robug en una copia del tirador. Un Hunter rojo anda suelto por un pueblo pacífico: ¿cuánto tardarán todos en ser Hunter?</translation>
    </message>
    <message>
        <source>Predator and prey</source>
        <translation>Depredador y presa</translation>
    </message>
    <message>
        <source>Green Foragers graze. Red Hunters cannot: they live on what they shoot, and have a child at every fourth kill. Watch the chart: the prey boom, the hunters follow, the prey crash and the hunters starve, over and over.</source>
        <translation>Los Forager verdes pastan. Los Hunter rojos no pueden: viven de lo que abaten, y tienen una cría cada cuatro derribos. Mira el gráfico: las presas se disparan, los cazadores las siguen, las presas se desploman y los cazadores mueren de hambre, una y otra vez.</translation>
    </message>
    <message>
        <source>Primordial soup</source>
        <translation>Caldo primigenio</translation>
    </message>
    <message>
        <source>Every robug here starts as a Wanderer, blind to food, but one child in eight is a mutant, and every part costs energy. Run it flat out: within a few thousand ticks they have grown eyes. The Descent tab shows the mutations that did it.</source>
        <translation>Aquí todos los robugs empiezan como Wanderer, ciegos a la comida, pero una cría de cada ocho es mutante, y cada pieza cuesta energía. Ejecútalo a tope: en unos miles de tics les han salido ojos. La pestaña Linaje muestra las mutaciones que lo lograron.</translation>
    </message>
    <message>
        <source>Proving ground</source>
        <translation>Campo de pruebas</translation>
    </message>
    <message>
        <source>The arena of the ladder: eight against eight, scattered among woods and huts, with missiles slow enough to dodge. Each gun after the first spoils a robug&apos;s aim, and a design of over 87 parts fields fewer robugs. Here red is Dumb and blue is Animal. To try a robug of your own, open it and choose Challenge the Ladder.</source>
        <translation>La arena de la escalera: ocho contra ocho, dispersos entre bosques y cabañas, con misiles tan lentos que se pueden esquivar. Cada cañón tras el primero empeora la puntería, y un diseño de más de 87 piezas alinea menos robugs. Aquí el rojo es Dumb y el azul, Animal. Para probar un robug tuyo, ábrelo y elige «Desafiar la escalera».</translation>
    </message>
    <message>
        <source>Seasons</source>
        <translation>Estaciones</translation>
    </message>
    <message>
        <source>Each of the four pastures bears only around its own season, and the herd goes round with the year. Nothing in a circuit knows the calendar: they just turn towards food. Switch on Trails, or shorten the year until they cannot keep up.</source>
        <translation>Cada uno de los cuatro pastos solo produce en torno a su estación, y el rebaño da la vuelta con el año. Nada en un circuito conoce el calendario: solo giran hacia la comida. Activa Estelas, o acorta el año hasta que no puedan seguir el ritmo.</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Escaramuza</translation>
    </message>
    <message>
        <source>Eight against eight among woods and huts. The last team standing wins, or the healthier after 600 ticks. Here red is Dumb and blue is Animal.</source>
        <translation>Ocho contra ocho entre bosques y cabañas. Gana el último equipo en pie, o el más sano tras 600 tics. Aquí el rojo es Dumb y el azul, Animal.</translation>
    </message>
    <message>
        <source>Turmites</source>
        <translation>Turmitas</translation>
    </message>
    <message>
        <source>Four cousins of Langton&apos;s ant. Each reads the mark under it, changes it, turns and steps, and three remember one bit. Run them fast, then swap two wires in one and see what it draws.</source>
        <translation>Cuatro primas de la hormiga de Langton. Cada una lee la marca que tiene debajo, la cambia, gira y da un paso, y tres recuerdan un bit. Ejecútalas deprisa, y luego intercambia dos cables en una y mira qué dibuja.</translation>
    </message>
    <message>
        <source>Zoo</source>
        <translation>Zoológico</translation>
    </message>
    <message>
        <source>Twelve pens, each with a different kind of robug going about its business. Pick one and open its circuit to watch it think.</source>
        <translation>Doce recintos, cada uno con una clase distinta de robug a lo suyo. Elige uno y abre su circuito para verlo pensar.</translation>
    </message>
    <message>
        <source>The second rung. Like Dumb, but it turns on whoever hurts it, and bears a grudge: for a while after, it watches its flanks and goes for the enemy there.</source>
        <translation>El segundo peldaño. Como Dumb, pero se vuelve contra quien lo hiere, y guarda rencor: durante un rato vigila sus flancos y va a por el enemigo que haya allí.</translation>
    </message>
    <message>
        <source>Glides diagonally and bounces off walls like a billiard ball, without ever turning. Each of its two latches holds the direction along one axis.</source>
        <translation>Se desliza en diagonal y rebota en los muros como una bola de billar, sin girar nunca. Cada uno de sus dos cerrojos guarda el sentido en un eje.</translation>
    </message>
    <message>
        <source>The top rung, bred to beat Veteran. It turns on an enemy at its side. In Words tells the rest.</source>
        <translation>El último peldaño, criado para vencer a Veteran. Se vuelve contra un enemigo que tenga al lado. «En palabras» cuenta el resto.</translation>
    </message>
    <message>
        <source>Follows its compass to the hill, steps round what blocks it, and turns on any enemy that it sees.</source>
        <translation>Sigue su brújula hasta la colina, rodea lo que le estorba y se vuelve contra cualquier enemigo que ve.</translation>
    </message>
    <message>
        <source>Three toggles count its steps in binary. It turns right on every eighth, so it walks a square without sensing a thing. Add a fourth toggle to double the square.</source>
        <translation>Tres biestables cuentan sus pasos en binario. Gira a la derecha cada ocho, así que recorre un cuadrado sin percibir nada. Añade un cuarto biestable para duplicar el cuadrado.</translation>
    </message>
    <message>
        <source>Sits still until it sees an enemy, then backs straight away until the enemy is out of sight. Each radar drives the thruster that faces the other way.</source>
        <translation>Se queda quieto hasta que ve un enemigo, y entonces retrocede en línea recta hasta perderlo de vista. Cada radar acciona el propulsor que mira al lado contrario.</translation>
    </message>
    <message>
        <source>Never turns. It scuttles from side to side between walls, and darts forward or back when it passes food. A toggle remembers which way it is scuttling.</source>
        <translation>Nunca gira. Corretea de lado entre muros, y se lanza adelante o atrás al pasar junto a comida. Un biestable recuerda hacia qué lado va.</translation>
    </message>
    <message>
        <source>The fifth rung, bred from reflexes alone. It turns on an enemy at its side. In Words tells the rest.</source>
        <translation>El quinto peldaño, criado solo a partir de reflejos. Se vuelve contra un enemigo que tenga al lado. «En palabras» cuenta el resto.</translation>
    </message>
    <message>
        <source>The first rung of the ladder. It wanders, and fires at whatever enemy is in front of it.</source>
        <translation>El primer peldaño de la escalera. Deambula y dispara a cualquier enemigo que tenga delante.</translation>
    </message>
    <message>
        <source>Steers towards food. Food straight ahead comes first, then food on the left, then on the right: the gates are a list of priorities.</source>
        <translation>Se dirige hacia la comida. Primero la de delante, luego la de la izquierda y luego la de la derecha: las puertas son una lista de prioridades.</translation>
    </message>
    <message>
        <source>Turns towards enemies, chases them and fires when one is straight ahead. It steers with the same gates as the Forager, but has no eyes for food.</source>
        <translation>Gira hacia los enemigos, los persigue y dispara cuando tiene uno justo delante. Se guía con las mismas puertas que el Forager, pero no tiene ojos para la comida.</translation>
    </message>
    <message>
        <source>Bred for the hill. It follows its compass, steps round what blocks it, takes food that lies ahead, and has a gun on every side.</source>
        <translation>Criado para la colina. Sigue su brújula, rodea lo que le estorba, toma la comida que tiene delante y lleva un cañón en cada lado.</translation>
    </message>
    <message>
        <source>Shuttles between two walls without ever turning. Two NOR gates that feed each other remember which end it touched last: one bit of memory, made of gates alone.</source>
        <translation>Va y viene entre dos muros sin girar nunca. Dos puertas NOR que se alimentan entre sí recuerdan qué extremo tocó por última vez: un bit de memoria, hecho solo de puertas.</translation>
    </message>
    <message>
        <source>Spins on the spot and fires on every tick, which sends missiles out in all four directions.</source>
        <translation>Gira sobre sí mismo y dispara en cada tic, lo que lanza misiles en las cuatro direcciones.</translation>
    </message>
    <message>
        <source>Keeps its right hand on the wall, which takes it through every corridor of a maze without loops. In a dead end two rotators add up to turn it round.</source>
        <translation>Mantiene la mano derecha en el muro, lo que lo lleva por todos los pasillos de un laberinto sin bucles. En un callejón sin salida, dos giros se suman para darle la vuelta.</translation>
    </message>
    <message>
        <source>Mows a field row by row, there and back. A delay repeats each turn one tick later to make a U-turn, and a toggle makes the next U-turn go the other way.</source>
        <translation>Siega un campo fila a fila, ida y vuelta. Un retardo repite cada giro un tic después para dar media vuelta, y un biestable hace que la siguiente sea hacia el otro lado.</translation>
    </message>
    <message>
        <source>It follows its compass to the hill or the next flag, and has no gun.</source>
        <translation>Sigue su brújula hasta la colina o la próxima bandera, y no tiene cañón.</translation>
    </message>
    <message>
        <source>A Forager that hops sideways, out of the line of fire, when an enemy is in front of it or behind it.</source>
        <translation>Un Forager que salta de lado, fuera de la línea de fuego, cuando tiene un enemigo delante o detrás.</translation>
    </message>
    <message>
        <source>The top rung. Like Smart, but a missile that misses angers it too. It steps out of the lane when one is coming, when its gun is empty and when it is badly hurt, and steps back only once it is loaded and well.</source>
        <translation>El último peldaño. Como Smart, pero también lo enfurece un misil que falla. Se aparta cuando viene uno, cuando su cañón está vacío y cuando está malherido, y solo vuelve cuando está cargado y sano.</translation>
    </message>
    <message>
        <source>Built with chips: double-click one to look inside. When it bumps into something, a timer backs it away for four ticks, and then it turns right. Now and then it turns left on a whim.</source>
        <translation>Hecho con chips: haz doble clic en uno para verlo por dentro. Cuando choca, un temporizador lo hace retroceder cuatro tics, y luego gira a la derecha. De vez en cuando gira a la izquierda por capricho.</translation>
    </message>
    <message>
        <source>Drawn as states. It wanders until it sees food, runs to that, and backs away firing from any enemy. Place it, and choose Colour By State.</source>
        <translation>Dibujado como estados. Deambula hasta que ve comida, corre hacia ella, y retrocede disparando ante cualquier enemigo. Colócalo y elige «Colorear por», «Estado».</translation>
    </message>
    <message>
        <source>Fires a burst of exactly three shots when an enemy steps into view, then holds its fire. One delay spots the moment of change, and two more echo it.</source>
        <translation>Dispara una ráfaga de exactamente tres tiros cuando aparece un enemigo, y luego cesa el fuego. Un retardo detecta el momento del cambio, y otros dos lo repiten.</translation>
    </message>
    <message>
        <source>A Forager with a nasty surprise: it shoots at any enemy that comes up behind it.</source>
        <translation>Un Forager con una sorpresa desagradable: dispara a cualquier enemigo que se le acerque por detrás.</translation>
    </message>
    <message>
        <source>The third rung. Like Animal, but it joins friends that it sees, and waits in cover, the longer with one in sight. From there it turns on enemies that pass its flanks, who face another way and can hardly see it, so the first shots are free.</source>
        <translation>El tercer peldaño. Como Animal, pero se une a los amigos que ve y espera a cubierto, más tiempo si tiene uno a la vista. Desde ahí se vuelve contra los enemigos que pasan por sus flancos, que miran a otro lado y apenas lo ven, así que los primeros disparos salen gratis.</translation>
    </message>
    <message>
        <source>Marches on the objective, and stays in cover while the officer calls a halt on channel A. Its weapon is short, so it holds its fire until the enemy is next to it.</source>
        <translation>Marcha hacia el objetivo, y se queda a cubierto mientras el oficial ordena el alto por el canal A. Su arma es corta, así que no dispara hasta tener al enemigo al lado.</translation>
    </message>
    <message>
        <source>The sixth rung, bred to beat Duellist. It turns on an enemy at its side. In Words tells the rest.</source>
        <translation>El sexto peldaño, criado para vencer a Duellist. Se vuelve contra un enemigo que tenga al lado. «En palabras» cuenta el resto.</translation>
    </message>
    <message>
        <source>A NOT gate wired to itself is a clock: on, off, on, off. It drives the motor, so this robug walks at half speed, turning left at walls.</source>
        <translation>Una puerta NOT conectada a sí misma es un reloj: 1, 0, 1, 0. Acciona el motor, así que este robug camina a media velocidad, girando a la izquierda en los muros.</translation>
    </message>
    <message>
        <source>Never moves, watches all four ways and fires at any enemy it sees. It needs no gates at all.</source>
        <translation>Nunca se mueve, vigila los cuatro lados y dispara a cualquier enemigo que ve. No necesita ninguna puerta.</translation>
    </message>
    <message>
        <source>The seventh rung, bred to beat Stalker. It turns on an enemy at its side. In Words tells the rest.</source>
        <translation>El séptimo peldaño, criado para vencer a Stalker. Se vuelve contra un enemigo que tenga al lado. «En palabras» cuenta el resto.</translation>
    </message>
    <message>
        <source>The simplest robug that does anything: it walks straight ahead until something is in the way. Give it a bumper and a rotator and you have the Wall dodger.</source>
        <translation>El robug más simple que hace algo: camina recto hasta que algo le corta el paso. Dale una antena y un giro y tendrás el Wall dodger.</translation>
    </message>
    <message>
        <source>Goes straight and turns right at anything it bumps into.</source>
        <translation>Va recto y gira a la derecha ante todo aquello con lo que choca.</translation>
    </message>
    <message>
        <source>Roams everywhere by chance. Two coins decide when it turns, one tick in four or whenever it is blocked, and a third picks the side.</source>
        <translation>Vaga por todas partes al azar. Dos monedas deciden cuándo gira, un tic de cada cuatro o siempre que tiene un obstáculo, y una tercera elige el lado.</translation>
    </message>
    <message>
        <source>It makes for the hill or the next flag, picks up food on the way for reinforcements, and has a gun on every side.</source>
        <translation>Se dirige a la colina o a la próxima bandera, recoge comida por el camino para tener refuerzos y lleva un cañón en cada lado.</translation>
    </message>
    <message>
        <source>A Forager with a sting: it gathers food and shoots any enemy that gets in its way.</source>
        <translation>Un Forager con aguijón: recoge comida y dispara a cualquier enemigo que se le cruce.</translation>
    </message>
    <message>
        <source>Marks every cell. Where the scent does not go on ahead, it turns to one at its side. It turns at rocks, and of two that meet head on, one turns back.</source>
        <translation>Marca cada celda. Donde el olor no sigue delante, gira hacia uno que tenga al lado. Gira en las rocas, y de dos que se encuentran de frente, una da la vuelta.</translation>
    </message>
    <message>
        <source>Drives at the objective and fires at any enemy ahead. It stops only to refill its gun.</source>
        <translation>Avanza hacia el objetivo y dispara a cualquier enemigo que tenga delante. Solo para a reponer munición.</translation>
    </message>
    <message>
        <source>Its gun reaches twice as far as it sees, so it also fires blind when the officer calls on channel B, unless a friend is in the way.</source>
        <translation>Su cañón llega el doble de lejos de lo que ve, así que también dispara a ciegas cuando el oficial llama por el canal B, salvo que haya un amigo en medio.</translation>
    </message>
    <message>
        <source>Unarmed, it follows its troops and keeps watch. When it sees an enemy on any side it stops and calls a halt on channel A; when one is ahead, it calls for fire on channel B.</source>
        <translation>Desarmado, sigue a su tropa y vigila. Si ve un enemigo por cualquier lado, se para y ordena el alto por el canal A; si hay uno delante, pide fuego por el canal B.</translation>
    </message>
    <message>
        <source>Takes the first open, unmarked way: ahead, left, right. With none, he strikes out his cell and follows his thread back. He stops at the food.</source>
        <translation>Toma el primer camino libre y sin marcar: delante, izquierda, derecha. Si no hay ninguno, tacha su celda y vuelve siguiendo su hilo. Se para en la comida.</translation>
    </message>
    <message>
        <source>Christopher Langton&apos;s ant of 1986. The ground is all the memory that it has.</source>
        <translation>La hormiga de Christopher Langton, de 1986. El suelo es toda la memoria que tiene.</translation>
    </message>
    <message>
        <source>Roams, and now and then fires at an enemy ahead, unless there is one behind it too.</source>
        <translation>Vaga, y de vez en cuando dispara a un enemigo que tenga delante, salvo que haya otro detrás.</translation>
    </message>
    <message>
        <source>Blind to food, and unarmed. It turns right when it is blocked, and on one tick in four.</source>
        <translation>Ciego a la comida y desarmado. Gira a la derecha cuando tiene un obstáculo, y un tic de cada cuatro.</translation>
    </message>
    <message>
        <source>Turns towards food, as the Forager does. With none in sight it roams, turning right on one tick in eight.</source>
        <translation>Gira hacia la comida, como el Forager. Si no la ve, vaga, girando a la derecha un tic de cada ocho.</translation>
    </message>
    <message>
        <source>Counts its visits to a cell in two marks, and turns left, left, right, right. Its picture keeps coming back to symmetry.</source>
        <translation>Cuenta sus visitas a una celda con dos marcas, y gira izquierda, izquierda, derecha, derecha. Su dibujo vuelve una y otra vez a la simetría.</translation>
    </message>
    <message>
        <source>Scribbles inside a square frame, which it pushes outward.</source>
        <translation>Garabatea dentro de un marco cuadrado, que va empujando hacia fuera.</translation>
    </message>
    <message>
        <source>Fills ever larger squares in a spiral, like the chambers of a shell.</source>
        <translation>Rellena en espiral cuadrados cada vez mayores, como las cámaras de una concha.</translation>
    </message>
    <message>
        <source>Walks round and round its own cloth, adding a thread each time.</source>
        <translation>Da vueltas y vueltas a su propia tela, añadiendo un hilo cada vez.</translation>
    </message>
</context>
<context>
    <name>robugs::ArenaBar</name>
    <message>
        <source>&amp;Arena Tools</source>
        <translation>&amp;Herramientas de arena</translation>
    </message>
    <message>
        <source>Shows the tools for terrain, objectives, chassis and symmetry.</source>
        <translation>Muestra las herramientas de terreno, objetivos, chasis y simetría.</translation>
    </message>
    <message>
        <source>Are&amp;na</source>
        <translation>&amp;Arena</translation>
    </message>
    <message>
        <source>Arena tools</source>
        <translation>Herramientas de arena</translation>
    </message>
    <message>
        <source>&amp;Chassis…</source>
        <translation>&amp;Chasis…</translation>
    </message>
    <message>
        <source>Gives designs hit points, armour, weapons and a pace.</source>
        <translation>Da a los diseños puntos de vida, blindaje, armas y marcha.</translation>
    </message>
    <message>
        <source>%1: move cost %2, defence %3, cover %4%.</source>
        <translation>%1: coste de movimiento %2, defensa %3, cobertura %4 %.</translation>
    </message>
    <message>
        <source>&amp;Hill</source>
        <translation>C&amp;olina</translation>
    </message>
    <message>
        <source>The hill: teams on it gain fame, if it is counted. See Objectives in the options.</source>
        <translation>La colina: los equipos que están en ella ganan fama, si se cuenta. Mira Objetivos en las opciones.</translation>
    </message>
    <message>
        <source>A robug that enters this zone joins that team.</source>
        <translation>Un robug que entra en esta zona se une a ese equipo.</translation>
    </message>
    <message>
        <source>&amp;Tribute Zone</source>
        <translation>&amp;Zona de tributo</translation>
    </message>
    <message>
        <source>A tribute zone hands each robug that enters it to a team.</source>
        <translation>Una zona de tributo entrega a un equipo cada robug que entra en ella.</translation>
    </message>
    <message>
        <source>What the locations that you click are worth to their holder, in every tick.</source>
        <translation>Lo que valen para su dueño, en cada tic, los puestos en que haces clic.</translation>
    </message>
    <message>
        <source>Points of a location</source>
        <translation>Puntos de un puesto</translation>
    </message>
    <message>
        <source>This map is not square, so drawing is 4-fold. Resize it for 8-fold.</source>
        <translation>Este mapa no es cuadrado, así que se dibuja en 4 partes. Cambia su tamaño para 8.</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Ninguna</translation>
    </message>
    <message>
        <source>Draws only where you point.</source>
        <translation>Dibuja solo donde apuntas.</translation>
    </message>
    <message>
        <source>Mirror &amp;Left and Right</source>
        <translation>Espejo &amp;izquierda y derecha</translation>
    </message>
    <message>
        <source>Draws in both the left and the right half.</source>
        <translation>Dibuja en la mitad izquierda y en la derecha.</translation>
    </message>
    <message>
        <source>Mirror &amp;Top and Bottom</source>
        <translation>&amp;Espejo arriba y abajo</translation>
    </message>
    <message>
        <source>Draws in both the top and the bottom half.</source>
        <translation>Dibuja en la mitad superior y en la inferior.</translation>
    </message>
    <message>
        <source>&amp;Half Turn</source>
        <translation>&amp;Media vuelta</translation>
    </message>
    <message>
        <source>Draws again on the far side of the centre.</source>
        <translation>Dibuja otra vez al otro lado del centro.</translation>
    </message>
    <message>
        <source>&amp;4-Fold</source>
        <translation>En &amp;4 partes</translation>
    </message>
    <message>
        <source>Mirrors both ways, into all four quarters.</source>
        <translation>Refleja en los dos sentidos, en los cuatro cuartos.</translation>
    </message>
    <message>
        <source>&amp;8-Fold</source>
        <translation>En &amp;8 partes</translation>
    </message>
    <message>
        <source>Mirrors in the diagonals too. On a map that is not square it is 4-fold.</source>
        <translation>Refleja también en las diagonales. En un mapa no cuadrado son 4 partes.</translation>
    </message>
    <message>
        <source>&amp;Symmetry</source>
        <translation>&amp;Simetría</translation>
    </message>
    <message>
        <source>Repeats all that you draw or place in other parts of the map, to make it fair.</source>
        <translation>Repite en otras partes del mapa todo lo que dibujas o colocas, para que sea justo.</translation>
    </message>
</context>
<context>
    <name>robugs::BenchPanel</name>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>Run or pause the bench.</source>
        <translation>Ejecuta o pausa el banco.</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Paso</translation>
    </message>
    <message>
        <source>Make one tick on the bench.</source>
        <translation>Da un tic en el banco.</translation>
    </message>
    <message>
        <source>Rese&amp;t</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Go back to tick 0 and clear the memory.</source>
        <translation>Vuelve al tic 0 y borra la memoria.</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Interruptores</translation>
    </message>
    <message>
        <source>Turn detectors and input pins on and off. Clicking one on the board does the same.</source>
        <translation>Pone a 1 o a 0 los sensores y pines de entrada. Un clic en la placa hace lo mismo.</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Banco de pruebas</translation>
    </message>
    <message>
        <source>Copy Diagram</source>
        <translation>Copiar diagrama</translation>
    </message>
    <message>
        <source>Put the timing diagram on the clipboard, as a picture.</source>
        <translation>Copia el cronograma al portapapeles, como imagen.</translation>
    </message>
    <message>
        <source>Export Diagram</source>
        <translation>Exportar diagrama</translation>
    </message>
    <message>
        <source>Save the timing diagram as PNG or SVG.</source>
        <translation>Guarda el cronograma como PNG o SVG.</translation>
    </message>
    <message>
        <source>Detectors, memory, effectors and selected gates show here, tick by tick.</source>
        <translation>Aquí aparecen los sensores, la memoria, los actuadores y las puertas seleccionadas, tic a tic.</translation>
    </message>
    <message>
        <source>Timing diagram of the bench</source>
        <translation>Cronograma del banco</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>P&amp;ausa</translation>
    </message>
    <message>
        <source>Tick %L1</source>
        <translation>Tic %L1</translation>
    </message>
    <message>
        <source>Add a detector or an input pin first</source>
        <translation>Añade antes un sensor o un pin de entrada</translation>
    </message>
</context>
<context>
    <name>robugs::BoardActions</name>
    <message>
        <source>Circuit tools</source>
        <translation>Herramientas de circuito</translation>
    </message>
    <message>
        <source>&amp;Circuit</source>
        <translation>&amp;Circuito</translation>
    </message>
    <message>
        <source>P&amp;ointer</source>
        <translation>&amp;Puntero</translation>
    </message>
    <message>
        <source>Select, move and wire parts.</source>
        <translation>Selecciona, mueve y conecta piezas.</translation>
    </message>
    <message>
        <source>&amp;Soldering Iron</source>
        <translation>&amp;Soldador</translation>
    </message>
    <message>
        <source>Click an output and an input to join them.</source>
        <translation>Haz clic en una salida y una entrada para unirlas.</translation>
    </message>
    <message>
        <source>&amp;Add Part…</source>
        <translation>Aña&amp;dir pieza…</translation>
    </message>
    <message>
        <source>Add a part by typing its name.</source>
        <translation>Añade una pieza escribiendo su nombre.</translation>
    </message>
    <message>
        <source>Add Not&amp;e…</source>
        <translation>Añadir &amp;nota…</translation>
    </message>
    <message>
        <source>Write a note on the board.</source>
        <translation>Escribe una nota en la placa.</translation>
    </message>
    <message>
        <source>Add &amp;Frame…</source>
        <translation>&amp;Añadir marco…</translation>
    </message>
    <message>
        <source>Put a titled frame round the selected parts.</source>
        <translation>Rodea las piezas seleccionadas con un marco con título.</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>&amp;Girar</translation>
    </message>
    <message>
        <source>Turn the held or selected parts a quarter.</source>
        <translation>Gira un cuarto las piezas que llevas o las seleccionadas.</translation>
    </message>
    <message>
        <source>&amp;Label…</source>
        <translation>Etiq&amp;uetar…</translation>
    </message>
    <message>
        <source>Write a label under the selected part, or edit the selected note.</source>
        <translation>Escribe una etiqueta bajo la pieza seleccionada, o edita la nota seleccionada.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Remove the selected parts, notes or wire.</source>
        <translation>Quita las piezas, las notas o el cable seleccionados.</translation>
    </message>
    <message>
        <source>&amp;Tidy Layout</source>
        <translation>&amp;Ordenar</translation>
    </message>
    <message>
        <source>Arrange all parts from left to right.</source>
        <translation>Coloca todas las piezas de izquierda a derecha.</translation>
    </message>
    <message>
        <source>Tidy Layout</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Tidying…</source>
        <translation>Ordenando…</translation>
    </message>
    <message>
        <source>Show &amp;Whole Circuit</source>
        <translation>&amp;Mostrar todo el circuito</translation>
    </message>
    <message>
        <source>Zoom so that every part is in view.</source>
        <translation>Ajusta el zoom para ver todas las piezas.</translation>
    </message>
    <message>
        <source>Tra&amp;ce Selection</source>
        <translation>&amp;Rastrear la selección</translation>
    </message>
    <message>
        <source>Dim all that neither feeds the selection nor is fed by it.</source>
        <translation>Atenúa todo lo que ni alimenta la selección ni se alimenta de ella.</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Buscar…</translation>
    </message>
    <message>
        <source>Find parts or states by name, label or kind.</source>
        <translation>Busca piezas o estados por nombre, etiqueta o clase.</translation>
    </message>
    <message>
        <source>&amp;Name and About…</source>
        <translation>Nombre &amp;y descripción…</translation>
    </message>
    <message>
        <source>Name this robug, or the open chip, and say what it does.</source>
        <translation>Da nombre a este robug, o al chip abierto, y di qué hace.</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Colocar</translation>
    </message>
    <message>
        <source>Pick up a copy of this robug to drop on a playfield.</source>
        <translation>Toma una copia de este robug para soltarla en un campo.</translation>
    </message>
</context>
<context>
    <name>robugs::BoardFocus</name>
    <message>
        <source>Enter goes to its pins, Tab to the next; arrows move it.</source>
        <translation>Intro va a sus pines y Tab a la siguiente; las flechas la mueven.</translation>
    </message>
    <message>
        <source>Enter edits it; arrows move it.</source>
        <translation>Intro edita; las flechas mueven.</translation>
    </message>
    <message>
        <source>Enter starts a wire, Delete unwires; arrows go to other pins, Escape back to the part.</source>
        <translation>Intro empieza un cable y Supr lo quita; las flechas van a otros pines y Esc vuelve a la pieza.</translation>
    </message>
    <message>
        <source>Enter ends the wire here; arrows or Tab choose another pin, Escape cancels.</source>
        <translation>Intro termina aquí el cable; las flechas o Tab eligen otro pin y Esc cancela.</translation>
    </message>
    <message>
        <source>a wire joins an output to an input, and the board has no pin for its other end</source>
        <translation>un cable une una salida con una entrada, y la placa no tiene pin para su otro extremo</translation>
    </message>
    <message>
        <source>Add Wire</source>
        <translation>Añadir cable</translation>
    </message>
    <message>
        <source>Delete Wire</source>
        <translation>Eliminar cable</translation>
    </message>
</context>
<context>
    <name>robugs::BoardScrollBars</name>
    <message>
        <source>Scroll left and right</source>
        <translation>Desplazar a izquierda y derecha</translation>
    </message>
    <message>
        <source>Scroll up and down</source>
        <translation>Desplazar arriba y abajo</translation>
    </message>
</context>
<context>
    <name>robugs::BoardSession</name>
    <message>
        <source>clipboard</source>
        <translation>portapapeles</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Pegando…</translation>
    </message>
    <message>
        <source>these gates are made from states. Change those, or choose Edit as Gates</source>
        <translation>estas puertas salen de unos estados. Cámbialos, o elige «Editar como puertas»</translation>
    </message>
    <message>
        <source>Making the gates…</source>
        <translation>Creando las puertas…</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Delete Wire</source>
        <translation>Eliminar cable</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Opening the chip…</source>
        <translation>Abriendo el chip…</translation>
    </message>
    <message>
        <source>Add Input</source>
        <translation>Añadir entrada</translation>
    </message>
    <message>
        <source>Remove Input</source>
        <translation>Quitar entrada</translation>
    </message>
    <message>
        <source>Add Inp&amp;ut</source>
        <translation>Añadir en&amp;trada</translation>
    </message>
    <message>
        <source>Give the selected gate another input, up to eight.</source>
        <translation>Da otra entrada a la puerta seleccionada, hasta ocho.</translation>
    </message>
    <message>
        <source>Remo&amp;ve Input</source>
        <translation>&amp;Quitar entrada</translation>
    </message>
    <message>
        <source>Take an input from the selected gate.</source>
        <translation>Quita una entrada a la puerta seleccionada.</translation>
    </message>
    <message>
        <source>&amp;Invert Input</source>
        <translation>&amp;Invertir entrada</translation>
    </message>
    <message>
        <source>Invert the selected wire where it arrives, or all inputs of the selected parts.</source>
        <translation>Invierte el cable seleccionado donde llega, o todas las entradas de las piezas seleccionadas.</translation>
    </message>
    <message>
        <source>Invert Input</source>
        <translation>Invertir entrada</translation>
    </message>
    <message>
        <source>Wire or Lin&amp;k</source>
        <translation>Ca&amp;ble o enlace</translation>
    </message>
    <message>
        <source>Show the selected wire, or those that leave the selected parts, by name or as a line.</source>
        <translation>Muestra el cable seleccionado, o los que salen de las piezas seleccionadas, por su nombre o como línea.</translation>
    </message>
    <message>
        <source>Wire or Link</source>
        <translation>Cable o enlace</translation>
    </message>
    <message>
        <source>&amp;Merge Gates</source>
        <translation>&amp;Fusionar puertas</translation>
    </message>
    <message>
        <source>Draw the selected NOTs as inverted inputs, and chains of gates as wide ones.</source>
        <translation>Dibuja las NOT seleccionadas como entradas invertidas, y las cadenas de puertas como puertas anchas.</translation>
    </message>
    <message>
        <source>Merge Gates</source>
        <translation>Fusionar puertas</translation>
    </message>
    <message>
        <source>Plain text to show on the board. An empty note is removed.</source>
        <translation>Texto sin formato para la placa. Una nota vacía se quita.</translation>
    </message>
    <message>
        <source>Say what these parts do. Ctrl+Enter finishes.</source>
        <translation>Di qué hacen estas piezas. Ctrl+Intro termina.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>&amp;Note:</source>
        <translation>N&amp;ota:</translation>
    </message>
    <message>
        <source>Shown under the part in place of its name.</source>
        <translation>Aparece bajo la pieza en lugar de su nombre.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>&amp;Label:</source>
        <translation>&amp;Etiqueta:</translation>
    </message>
    <message>
        <source>Add Note</source>
        <translation>Añadir nota</translation>
    </message>
    <message>
        <source>Edit Note</source>
        <translation>Editar nota</translation>
    </message>
    <message>
        <source>What these parts are for. It stays readable when you zoom out.</source>
        <translation>Para qué sirven estas piezas. Sigue legible al alejar.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Marco</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>Tít&amp;ulo:</translation>
    </message>
    <message>
        <source>Add Frame</source>
        <translation>Añadir marco</translation>
    </message>
    <message>
        <source>Written on the chip&apos;s box.</source>
        <translation>Va escrito en la caja del chip.</translation>
    </message>
    <message>
        <source>Make Chip</source>
        <translation>Crear chip</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>What this robug or chip is called.</source>
        <translation>Cómo se llama este robug o chip.</translation>
    </message>
    <message>
        <source>What this robug or chip does, for whoever opens it.</source>
        <translation>Qué hace este robug o chip, para quien lo abra.</translation>
    </message>
    <message>
        <source>Name and About</source>
        <translation>Nombre y descripción</translation>
    </message>
    <message>
        <source>&amp;About:</source>
        <translation>&amp;Descripción:</translation>
    </message>
</context>
<context>
    <name>robugs::BoardView</name>
    <message>
        <source>Circuit board</source>
        <translation>Placa de circuito</translation>
    </message>
    <message>
        <source>A adds a part, Tab goes from part to part, and Enter goes to a part&apos;s pins.</source>
        <translation>A añade una pieza, Tab va de pieza en pieza e Intro va a sus pines.</translation>
    </message>
    <message>
        <source>Build a robug

Click a part in the palette, then click here to put it down; or press A and type its name. Drag from pin to pin to wire parts together.</source>
        <translation>Construye un robug

Haz clic en una pieza de la paleta y luego aquí para soltarla; o pulsa A y escribe su nombre. Arrastra de pin a pin para conectar piezas.</translation>
    </message>
    <message>
        <source>For a start, wire Always on to a Thruster and a Bumper to Turn right. Then press Place.</source>
        <translation>Para empezar, conecta «Siempre 1» a un Propulsor y una Antena a «Giro der.». Luego pulsa Colocar.</translation>
    </message>
</context>
<context>
    <name>robugs::BreedForm</name>
    <message>
        <source>&amp;Against (none: self-play)</source>
        <translation>Riva&amp;les (ninguno: contra sí mismo)</translation>
    </message>
    <message>
        <source>Candidates play each robug that is ticked, from both sides. With none ticked, they play the starting design and the search’s own earlier champions.</source>
        <translation>Los candidatos juegan contra cada robug marcado, en los dos bandos. Sin ninguno marcado, juegan contra el diseño inicial y los campeones anteriores de la búsqueda.</translation>
    </message>
    <message>
        <source>Keep the bod&amp;y</source>
        <translation>Conser&amp;var el cuerpo</translation>
    </message>
    <message>
        <source>Also on &amp;Playfields…</source>
        <translation>&amp;También en campos…</translation>
    </message>
    <message>
        <source>Tries each candidate on further playfields too, so that it cannot learn one by heart. They need a design with the same key.</source>
        <translation>Prueba cada candidato también en otros campos, para que no se aprenda uno de memoria. Necesitan un diseño con la misma clave.</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>&amp;Diseño</translation>
    </message>
    <message>
        <source>Candidates take the place of every robug of this design, and start from its circuit.</source>
        <translation>Los candidatos sustituyen a cada robug de este diseño, y parten de su circuito.</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>&amp;Meta</translation>
    </message>
    <message>
        <source>What is counted of those robugs and their descendants. More is better.</source>
        <translation>Lo que se cuenta de esos robugs y sus descendientes. Más es mejor.</translation>
    </message>
    <message>
        <source>&amp;Ticks in a trial</source>
        <translation>Tics por pr&amp;ueba</translation>
    </message>
    <message>
        <source>How long each candidate runs.</source>
        <translation>Cuánto se ejecuta cada candidato.</translation>
    </message>
    <message>
        <source>Trials o&amp;f each candidate</source>
        <translation>Prue&amp;bas por candidato</translation>
    </message>
    <message>
        <source>Each has another seed. More trials take longer, but leave less to luck.</source>
        <translation>Cada una tiene otra semilla. Más pruebas tardan más, pero dejan menos a la suerte.</translation>
    </message>
    <message>
        <source>&amp;Evaluations</source>
        <translation>&amp;Evaluaciones</translation>
    </message>
    <message>
        <source>How many candidates to try. You can stop at any time.</source>
        <translation>Cuántos candidatos probar. Puedes parar en cualquier momento.</translation>
    </message>
    <message>
        <source>Only the gates and wires change. Detectors and effectors stay as they are.</source>
        <translation>Solo cambian las puertas y los cables. Los sensores y actuadores quedan como están.</translation>
    </message>
    <message>
        <source>A score is the mean over this playfield and those that are ticked.</source>
        <translation>Una puntuación es la media de este campo y los marcados.</translation>
    </message>
    <message>
        <source>Further playfields</source>
        <translation>Otros campos</translation>
    </message>
    <message>
        <source>No robugs</source>
        <translation>No hay robugs</translation>
    </message>
    <message>
        <source>Not here: %1.</source>
        <translation>Aquí no: %1.</translation>
    </message>
    <message>
        <source>With all its cases, and only the parts that it allows.</source>
        <translation>Con todos sus casos, y solo las piezas que permite.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Every trial starts from the playfield as it is at tick %1.</source>
        <translation>Cada prueba parte del campo tal como está en el tic %1.</translation>
    </message>
    <message>
        <source>In %1, %2.</source>
        <translation>En %1, %2.</translation>
    </message>
    <message>
        <source>There is no food on this playfield. Choose another goal, or draw some.</source>
        <translation>No hay comida en este campo. Elige otra meta o dibuja un poco.</translation>
    </message>
    <message>
        <source>The challenge</source>
        <translation>El reto</translation>
    </message>
    <message>
        <source>Food eaten</source>
        <translation>Comida ingerida</translation>
    </message>
    <message>
        <source>Population at the end</source>
        <translation>Población al final</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Derribos</translation>
    </message>
    <message>
        <source>Ticks survived</source>
        <translation>Tics sobrevividos</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Partidas ganadas</translation>
    </message>
    <message>
        <source>Flags reached</source>
        <translation>Banderas alcanzadas</translation>
    </message>
    <message>
        <source>Flags stood on at the end</source>
        <translation>Banderas ocupadas al final</translation>
    </message>
    <message>
        <source>Cells visited</source>
        <translation>Celdas visitadas</translation>
    </message>
    <message>
        <source>Pattern of marks</source>
        <translation>Patrón de marcas</translation>
    </message>
    <message>
        <source>Table on the bench</source>
        <translation>Tabla en el banco</translation>
    </message>
    <message>
        <source>Enemies defeated, none lost</source>
        <translation>Enemigos derrotados, sin bajas</translation>
    </message>
    <message>
        <source>Mutants at the end</source>
        <translation>Mutantes al final</translation>
    </message>
</context>
<context>
    <name>robugs::BreedWindow</name>
    <message>
        <source>No candidate did better. Try more evaluations or another goal.</source>
        <translation>Ningún candidato lo hizo mejor. Prueba más evaluaciones u otra meta.</translation>
    </message>
    <message>
        <source>The champion passes the challenge.</source>
        <translation>El campeón supera el reto.</translation>
    </message>
    <message>
        <source>Finished. Keep the champion, or start again.</source>
        <translation>Terminado. Conserva el campeón o empieza de nuevo.</translation>
    </message>
    <message>
        <source>On %1 unseen seeds it scores %2, and the original %3.</source>
        <translation>Con %1 semillas nuevas puntúa %2, y el original, %3.</translation>
    </message>
    <message>
        <source>On %1 unseen seeds it scores %2, which is no clear gain on the original’s %3.</source>
        <translation>Con %1 semillas nuevas puntúa %2, que no es una mejora clara sobre el %3 del original.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Evaluation %1</source>
        <translation>Evaluación %1</translation>
    </message>
    <message>
        <source>The champion’s score and the mean of each generation will show here.</source>
        <translation>Aquí aparecerán la puntuación del campeón y la media de cada generación.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeón</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>%1, in %</source>
        <translation>%1, en %</translation>
    </message>
    <message>
        <source>Evaluations spent</source>
        <translation>Evaluaciones gastadas</translation>
    </message>
    <message>
        <source>How many of the evaluations are spent.</source>
        <translation>Cuántas evaluaciones se han gastado.</translation>
    </message>
    <message>
        <source>Breed on %1</source>
        <translation>Criar en «%1»</translation>
    </message>
    <message>
        <source>champion</source>
        <translation>campeón</translation>
    </message>
    <message>
        <source>What the champion scores on the playfield’s own seeds.</source>
        <translation>Lo que puntúa el campeón con las semillas del propio campo.</translation>
    </message>
    <message>
        <source>original</source>
        <translation>original</translation>
    </message>
    <message>
        <source>What the design scored before it was bred.</source>
        <translation>Lo que puntuaba el diseño antes de la cría.</translation>
    </message>
    <message>
        <source>on unseen seeds</source>
        <translation>con semillas nuevas</translation>
    </message>
    <message>
        <source>What the champion scores on seeds that the search never used. Luck cannot flatter it there.</source>
        <translation>Lo que puntúa el campeón con semillas que la búsqueda nunca usó. Ahí la suerte no puede favorecerlo.</translation>
    </message>
    <message>
        <source>parts</source>
        <translation>piezas</translation>
    </message>
    <message>
        <source>How many parts the champion has, once it is simplified.</source>
        <translation>Cuántas piezas tiene el campeón, una vez simplificado.</translation>
    </message>
    <message>
        <source>evaluations</source>
        <translation>evaluaciones</translation>
    </message>
    <message>
        <source>How many candidates have been tried.</source>
        <translation>Cuántos candidatos se han probado.</translation>
    </message>
    <message>
        <source>Starts, pauses or resumes the search. A pause does not change what it finds.</source>
        <translation>Inicia, pausa o reanuda la búsqueda. Una pausa no cambia lo que encuentra.</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>&amp;Parar</translation>
    </message>
    <message>
        <source>Ends the search. The champion can still be kept.</source>
        <translation>Termina la búsqueda. Aún puedes conservar el campeón.</translation>
    </message>
    <message>
        <source>Put &amp;into Playfield</source>
        <translation>Po&amp;ner en el campo</translation>
    </message>
    <message>
        <source>Gives the champion’s circuit to every robug of the design. Undo takes it back.</source>
        <translation>Da el circuito del campeón a cada robug del diseño. Deshacer lo revierte.</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>C&amp;onservar</translation>
    </message>
    <message>
        <source>Opens the champion as a new robug.</source>
        <translation>Abre el campeón como un robug nuevo.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Ends the search and closes this window.</source>
        <translation>Termina la búsqueda y cierra esta ventana.</translation>
    </message>
    <message>
        <source>Before breeding</source>
        <translation>Antes de la cría</translation>
    </message>
    <message>
        <source>a forebear</source>
        <translation>un antepasado</translation>
    </message>
    <message>
        <source>the original</source>
        <translation>el original</translation>
    </message>
    <message>
        <source>an opponent</source>
        <translation>un rival</translation>
    </message>
    <message>
        <source>%1, v %2</source>
        <translation>%1, contra %2</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Iniciar</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>P&amp;ausa</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reanudar</translation>
    </message>
    <message>
        <source>Place a robug on the playfield first. Breeding starts from its design.</source>
        <translation>Coloca antes un robug en el campo. La cría parte de su diseño.</translation>
    </message>
    <message>
        <source>Choose a goal, and press Start.</source>
        <translation>Elige una meta y pulsa Iniciar.</translation>
    </message>
    <message>
        <source>The search failed: %1</source>
        <translation>La búsqueda falló: %1</translation>
    </message>
    <message>
        <source>Every score is still 0 after %1 generations. This goal may be out of reach here.</source>
        <translation>Todas las puntuaciones siguen en 0 tras %1 generaciones. Puede que aquí esta meta sea inalcanzable.</translation>
    </message>
    <message>
        <source>Breeding generation %1, with %2 in the hall of fame. The score may fall when that changes.</source>
        <translation>Criando la generación %1, con %2 en el salón de la fama. La puntuación puede bajar cuando este cambie.</translation>
    </message>
    <message>
        <source>Breeding generation %1…</source>
        <translation>Criando la generación %1…</translation>
    </message>
    <message>
        <source>Paused at generation %1.</source>
        <translation>En pausa en la generación %1.</translation>
    </message>
    <message>
        <source>Champion, scoring %1</source>
        <translation>Campeón, con %1</translation>
    </message>
    <message>
        <source>Breed</source>
        <translation>Criar</translation>
    </message>
    <message>
        <source>Keep the champion that you have bred?

If you do not, it will be lost.</source>
        <translation>¿Conservar el campeón que has criado?

Si no, se perderá.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>De&amp;scartar</translation>
    </message>
    <message>
        <source>Laying out the champion…</source>
        <translation>Ordenando el campeón…</translation>
    </message>
    <message>
        <source>The champion could not be laid out: %1</source>
        <translation>No se pudo ordenar el campeón: %1</translation>
    </message>
    <message>
        <source>The champion is open as a new robug, in the main window.</source>
        <translation>El campeón está abierto como un robug nuevo, en la ventana principal.</translation>
    </message>
    <message>
        <source>Put In Champion</source>
        <translation>Poner el campeón</translation>
    </message>
    <message>
        <source>The champion is in the playfield. Undo takes it back.</source>
        <translation>El campeón está en el campo. Deshacer lo revierte.</translation>
    </message>
    <message>
        <source>No robug in the playfield has that design any more. Keep opens the champion.</source>
        <translation>Ya ningún robug del campo tiene ese diseño. Conservar abre el campeón.</translation>
    </message>
    <message>
        <source>Br&amp;eed…</source>
        <translation>&amp;Criar…</translation>
    </message>
    <message>
        <source>Searches for a design that does better on this playfield.</source>
        <translation>Busca un diseño que lo haga mejor en este campo.</translation>
    </message>
</context>
<context>
    <name>robugs::CampaignMap</name>
    <message>
        <source>%1 of %2 passed, and %3 ★ at par in all three scores. Take them in any order.</source>
        <translation>Superados: %1 de %2, y %3 ★ al par en las tres puntuaciones. Hazlos en cualquier orden.</translation>
    </message>
</context>
<context>
    <name>robugs::CellBrushTool</name>
    <message>
        <source>The left button draws, the right button erases.</source>
        <translation>El botón izquierdo dibuja y el derecho borra.</translation>
    </message>
</context>
<context>
    <name>robugs::CellDrawingTool</name>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Draw Terrain</source>
        <translation>Dibujar terreno</translation>
    </message>
    <message>
        <source>Draw Zone</source>
        <translation>Dibujar zona</translation>
    </message>
    <message>
        <source>Draw Soil</source>
        <translation>Dibujar suelo</translation>
    </message>
    <message>
        <source>Draw Marks</source>
        <translation>Dibujar marcas</translation>
    </message>
    <message>
        <source>Draw Walls</source>
        <translation>Dibujar muros</translation>
    </message>
    <message>
        <source>Draw Food</source>
        <translation>Dibujar comida</translation>
    </message>
</context>
<context>
    <name>robugs::CellFillTool</name>
    <message>
        <source>Filling…</source>
        <translation>Rellenando…</translation>
    </message>
    <message>
        <source>Click to fill an area. The right button erases all that is like a cell and joined to it.</source>
        <translation>Haz clic para rellenar un área. El botón derecho borra todo lo que es igual a una celda y está unido a ella.</translation>
    </message>
</context>
<context>
    <name>robugs::CellLineTool</name>
    <message>
        <source>Drag out a line; Shift keeps it level or upright. The right button erases.</source>
        <translation>Arrastra para trazar una línea; Mayús la mantiene horizontal o vertical. El botón derecho borra.</translation>
    </message>
</context>
<context>
    <name>robugs::CellRectangleTool</name>
    <message>
        <source>Drag out a rectangle. The right button erases all inside it.</source>
        <translation>Arrastra para trazar un rectángulo. El botón derecho borra todo su interior.</translation>
    </message>
    <message>
        <source>Drag out a rectangle; Shift makes it solid. The right button erases all inside it.</source>
        <translation>Arrastra para trazar un rectángulo; Mayús lo rellena. El botón derecho borra todo su interior.</translation>
    </message>
</context>
<context>
    <name>robugs::CensusCharts</name>
    <message>
        <source>Charts of the census</source>
        <translation>Gráficos del censo</translation>
    </message>
    <message>
        <source>Choose Charts</source>
        <translation>Elegir gráficos</translation>
    </message>
    <message>
        <source>Chooses how the population is split, and which other charts show.</source>
        <translation>Elige cómo se divide la población y qué otros gráficos se muestran.</translation>
    </message>
    <message>
        <source>Click or drag to go to a tick of the timeline.</source>
        <translation>Haz clic o arrastra para ir a un tic de la línea de tiempo.</translation>
    </message>
    <message>
        <source>Population by &amp;Strain</source>
        <translation>&amp;Población por cepa</translation>
    </message>
    <message>
        <source>A strain is a species with those of its mutants that behave just like it.</source>
        <translation>Una cepa es una especie con aquellos mutantes suyos que se comportan igual que ella.</translation>
    </message>
    <message>
        <source>Population by &amp;Way of Life</source>
        <translation>Población por &amp;modo de vida</translation>
    </message>
    <message>
        <source>Tells hunters from grazers, and the sighted from the blind.</source>
        <translation>Distingue a los cazadores de los herbívoros, y a los que ven de los ciegos.</translation>
    </message>
    <message>
        <source>Population by &amp;Team</source>
        <translation>Población por &amp;equipo</translation>
    </message>
    <message>
        <source>Splits the population by team and type.</source>
        <translation>Divide la población por equipo y tipo.</translation>
    </message>
    <message>
        <source>Census as &amp;CSV…</source>
        <translation>&amp;Censo como CSV…</translation>
    </message>
    <message>
        <source>Writes a row for each census, for a spreadsheet.</source>
        <translation>Escribe una fila por censo, para una hoja de cálculo.</translation>
    </message>
    <message>
        <source>&amp;All Charts as a Picture…</source>
        <translation>&amp;Todos los gráficos como imagen…</translation>
    </message>
    <message>
        <source>Saves the charts that show as PNG or SVG.</source>
        <translation>Guarda los gráficos visibles como PNG o SVG.</translation>
    </message>
    <message>
        <source>&amp;Population as a Picture…</source>
        <translation>Población como &amp;imagen…</translation>
    </message>
    <message>
        <source>Saves the first chart as PNG or SVG.</source>
        <translation>Guarda el primer gráfico como PNG o SVG.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Saves the numbers or the charts.</source>
        <translation>Guarda los números o los gráficos.</translation>
    </message>
    <message>
        <source>Export Census</source>
        <translation>Exportar censo</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
</context>
<context>
    <name>robugs::ChallengeMaker</name>
    <message>
        <source>The player’s circuit goes into every robug of this design.</source>
        <translation>El circuito del jugador va en cada robug de este diseño.</translation>
    </message>
    <message>
        <source>What the player is told.</source>
        <translation>Lo que se le dice al jugador.</translation>
    </message>
    <message>
        <source>One to a line. The player gets them one at a time.</source>
        <translation>Una por línea. El jugador las recibe de una en una.</translation>
    </message>
    <message>
        <source>What is counted. Flags are victory locations, and a pattern is what your solution leaves.</source>
        <translation>Lo que se cuenta. Las banderas son puestos clave, y un patrón es lo que deja tu solución.</translation>
    </message>
    <message>
        <source>A line of names, and then a line for each tick.</source>
        <translation>Una línea de nombres, y luego una línea por tic.</translation>
    </message>
    <message>
        <source>A case is passed when the goal reaches this.</source>
        <translation>Un caso se supera cuando la meta llega a esto.</translation>
    </message>
    <message>
        <source>The time allowed for each case.</source>
        <translation>El tiempo permitido para cada caso.</translation>
    </message>
    <message>
        <source>Each case must pass on so many seeds, which keeps luck out.</source>
        <translation>Cada caso debe superarse con tantas semillas, lo que descarta la suerte.</translation>
    </message>
    <message>
        <source>Chips count as what is inside them.</source>
        <translation>Los chips cuentan como lo que contienen.</translation>
    </message>
    <message>
        <source>The kinds of part that the player may use.</source>
        <translation>Las clases de pieza que puede usar el jugador.</translation>
    </message>
    <message>
        <source>Any other playfield that is open can be a further case. It plays by this one’s rules.</source>
        <translation>Cualquier otro campo abierto puede ser un caso más. Se juega con las reglas de este.</translation>
    </message>
    <message>
        <source>It must pass, and its scores become par. It is kept as your best, not in the file.</source>
        <translation>Debe superarlo, y sus puntuaciones pasan a ser el par. Se conserva como tu récord, no en el archivo.</translation>
    </message>
    <message>
        <source>Otherwise the player starts from the design as it is.</source>
        <translation>Si no, el jugador parte del diseño tal cual.</translation>
    </message>
    <message>
        <source>Edit Challenge</source>
        <translation>Editar reto</translation>
    </message>
    <message>
        <source>Make Challenge</source>
        <translation>Crear reto</translation>
    </message>
    <message>
        <source>All there is</source>
        <translation>Todo lo que hay</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>The player starts from an &amp;empty board</source>
        <translation>El &amp;jugador parte de una placa vacía</translation>
    </message>
    <message>
        <source>&amp;Design:</source>
        <translation>&amp;Diseño:</translation>
    </message>
    <message>
        <source>&amp;Task:</source>
        <translation>&amp;Enunciado:</translation>
    </message>
    <message>
        <source>&amp;Hints:</source>
        <translation>&amp;Pistas:</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>&amp;Meta:</translation>
    </message>
    <message>
        <source>Ta&amp;ble:</source>
        <translation>T&amp;abla:</translation>
    </message>
    <message>
        <source>Ta&amp;rget:</source>
        <translation>&amp;Cantidad:</translation>
    </message>
    <message>
        <source>T&amp;icks:</source>
        <translation>&amp;Tics:</translation>
    </message>
    <message>
        <source>&amp;Seeds:</source>
        <translation>&amp;Semillas:</translation>
    </message>
    <message>
        <source>&amp;Most parts:</source>
        <translation>Má&amp;x. de piezas:</translation>
    </message>
    <message>
        <source>&amp;Your solution:</source>
        <translation>T&amp;u solución:</translation>
    </message>
    <message>
        <source>Allowed &amp;parts:</source>
        <translation>P&amp;iezas permitidas:</translation>
    </message>
    <message>
        <source>&amp;Further cases:</source>
        <translation>&amp;Otros casos:</translation>
    </message>
    <message>
        <source>Prove and Play</source>
        <translation>Comprobar y jugar</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Caso %1</translation>
    </message>
    <message>
        <source>The design as it is</source>
        <translation>El diseño tal cual</translation>
    </message>
    <message>
        <source>place a robug on the playfield first</source>
        <translation>coloca antes un robug en el campo</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>it can have at most %1 cases and %2 hints</source>
        <translation>puede tener como máximo %1 casos y %2 pistas</translation>
    </message>
    <message>
        <source>Trying your solution…</source>
        <translation>Probando tu solución…</translation>
    </message>
    <message>
        <source>It is no challenge yet: %1</source>
        <translation>Aún no es un reto: %1</translation>
    </message>
    <message>
        <source>This is how players will see it. To share it, save the first of its tabs.</source>
        <translation>Así lo verán los jugadores. Para compartirlo, guarda la primera de sus pestañas.</translation>
    </message>
</context>
<context>
    <name>robugs::ChallengePanel</name>
    <message>
        <source>Try It (F4)</source>
        <translation>Probar (F4)</translation>
    </message>
    <message>
        <source>Watch your circuit from the start, on a case that it fails if there is one.</source>
        <translation>Mira tu circuito desde el principio, en un caso en que falle si lo hay.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show one more hint.</source>
        <translation>Muestra una pista más.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Go on to the next level.</source>
        <translation>Pasa al nivel siguiente.</translation>
    </message>
    <message>
        <source>Bring Back Best</source>
        <translation>Recuperar el récord</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Show all the chapters and levels.</source>
        <translation>Muestra todos los capítulos y niveles.</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>De cero</translation>
    </message>
    <message>
        <source>Go back to the starting circuit. Undo brings yours back.</source>
        <translation>Vuelve al circuito inicial. Deshacer recupera el tuyo.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Watch your circuit on case %1.</source>
        <translation>Mira tu circuito en el caso %1.</translation>
    </message>
    <message>
        <source>Use at most %1 parts.</source>
        <translation>Usa como máximo %1 piezas.</translation>
    </message>
    <message>
        <source>One circuit must pass both cases.</source>
        <translation>Un solo circuito debe superar los dos casos.</translation>
    </message>
    <message>
        <source>One circuit must pass all %1 cases.</source>
        <translation>Un solo circuito debe superar los %1 casos.</translation>
    </message>
    <message>
        <source>It is tried on %1 seeds.</source>
        <translation>Se prueba con %1 semillas.</translation>
    </message>
    <message>
        <source>Not allowed: %1.</source>
        <translation>No se permite: %1.</translation>
    </message>
    <message>
        <source>★ Passed, and at par!</source>
        <translation>★ ¡Superado, y al par!</translation>
    </message>
    <message>
        <source>✓ Passed! Can you reach par?</source>
        <translation>✓ ¡Superado! ¿Llegas al par?</translation>
    </message>
    <message>
        <source>Try It shows the run.</source>
        <translation>Probar muestra la ejecución.</translation>
    </message>
    <message>
        <source>In later levels it is under Chip, in the palette.</source>
        <translation>En los niveles siguientes está en Chip, en la paleta.</translation>
    </message>
    <message>
        <source>Case %1: %2</source>
        <translation>Caso %1: %2</translation>
    </message>
    <message>
        <source>Not yet. %1</source>
        <translation>Todavía no. %1</translation>
    </message>
    <message>
        <source>%1 Red rings show what it missed.</source>
        <translation>%1 Los aros rojos muestran lo que le faltó.</translation>
    </message>
    <message>
        <source>%1 But another case fails.</source>
        <translation>%1 Pero falla otro caso.</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>Pista %1: %2</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Export Replay…</source>
        <translation>Exportar repetición…</translation>
    </message>
    <message>
        <source>Save your solution as a web page that runs it and gives its scores.</source>
        <translation>Guarda tu solución como una página web que la ejecuta y da sus puntuaciones.</translation>
    </message>
</context>
<context>
    <name>robugs::ChallengeStage</name>
    <message>
        <source>This challenge cannot be played.</source>
        <translation>Este reto no se puede jugar.</translation>
    </message>
    <message>
        <source>The circuit cannot be tried.</source>
        <translation>No se puede probar el circuito.</translation>
    </message>
    <message>
        <source>Trying the circuit…</source>
        <translation>Probando el circuito…</translation>
    </message>
    <message>
        <source>The replay was exported.</source>
        <translation>Se ha exportado la repetición.</translation>
    </message>
</context>
<context>
    <name>robugs::ChampionView</name>
    <message>
        <source>The champion at work</source>
        <translation>El campeón en acción</translation>
    </message>
    <message>
        <source>One trial of the best design so far. Click to stop or start it.</source>
        <translation>Una prueba del mejor diseño hasta ahora. Haz clic para pararla o iniciarla.</translation>
    </message>
    <message>
        <source>Once there is a robug to breed, its best design plays here.</source>
        <translation>Cuando haya un robug que criar, su mejor diseño jugará aquí.</translation>
    </message>
    <message>
        <source>The trial cannot be shown: %1</source>
        <translation>No se puede mostrar la prueba: %1</translation>
    </message>
    <message>
        <source>Setting up the trial…</source>
        <translation>Preparando la prueba…</translation>
    </message>
    <message>
        <source>stopped at %1 of %2</source>
        <translation>parada en %1 de %2</translation>
    </message>
    <message>
        <source>tick %1 of %2</source>
        <translation>tic %1 de %2</translation>
    </message>
</context>
<context>
    <name>robugs::ChassisDialog</name>
    <message>
        <source>Not changed: %1.</source>
        <translation>Sin cambios: %1.</translation>
    </message>
    <message>
        <source>Chassis</source>
        <translation>Chasis</translation>
    </message>
    <message>
        <source>The chassis of this playfield.</source>
        <translation>Los chasis de este campo.</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>Adds a standard chassis, or a plain one.</source>
        <translation>Añade un chasis estándar, o uno básico.</translation>
    </message>
    <message>
        <source>Adds this chassis to the playfield.</source>
        <translation>Añade este chasis al campo.</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Adds another chassis like this one.</source>
        <translation>Añade otro chasis como este.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Removes this chassis. Its designs then have none.</source>
        <translation>Quita este chasis. Sus diseños se quedan sin ninguno.</translation>
    </message>
    <message>
        <source>Remove Chassis</source>
        <translation>Quitar chasis</translation>
    </message>
    <message>
        <source>A chassis gives a design hit points, armour, a weapon and a pace. This playfield has none, so every shot hits and one hit is enough.</source>
        <translation>Un chasis da a un diseño puntos de vida, blindaje, un arma y una marcha. Este campo no tiene ninguno, así que todo disparo acierta y un impacto basta.</translation>
    </message>
    <message>
        <source>Add the &amp;Standard Four</source>
        <translation>Añadir los cuatro &amp;estándar</translation>
    </message>
    <message>
        <source>Adds infantry, machine gun, tank and artillery.</source>
        <translation>Añade infantería, ametralladora, tanque y artillería.</translation>
    </message>
    <message>
        <source>Tick a design to put all its robugs on this chassis.</source>
        <translation>Marca un diseño para poner todos sus robugs en este chasis.</translation>
    </message>
    <message>
        <source>&amp;Designs on this chassis</source>
        <translation>&amp;Diseños con este chasis</translation>
    </message>
    <message>
        <source>Place a robug, and its &amp;design can be ticked here.</source>
        <translation>Coloca un &amp;robug y podrás marcar aquí su diseño.</translation>
    </message>
    <message>
        <source>Type to rename it, with letters, digits, _ and -.</source>
        <translation>Escribe para renombrarlo, con letras, cifras, _ y -.</translation>
    </message>
    <message>
        <source>&amp;Hard (armoured)</source>
        <translation>D&amp;uro (blindado)</translation>
    </message>
    <message>
        <source>It takes a shooter&apos;s hard damage, not its soft damage.</source>
        <translation>Recibe el daño duro del tirador, no el blando.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Add Chassis</source>
        <translation>Añadir chasis</translation>
    </message>
    <message>
        <source>Rename Chassis</source>
        <translation>Renombrar chasis</translation>
    </message>
    <message>
        <source>Change Chassis</source>
        <translation>Cambiar chasis</translation>
    </message>
    <message>
        <source>Give Chassis</source>
        <translation>Asignar chasis</translation>
    </message>
    <message>
        <source>%1 (now on %2)</source>
        <translation>%1 (ahora en %2)</translation>
    </message>
    <message>
        <source>Chassis of %1</source>
        <translation>Chasis de «%1»</translation>
    </message>
    <message>
        <source>Changes take effect at once. Undo takes them back.</source>
        <translation>Los cambios se aplican al instante. Deshacer los revierte.</translation>
    </message>
</context>
<context>
    <name>robugs::ChipActions</name>
    <message>
        <source>States</source>
        <translation>Estados</translation>
    </message>
    <message>
        <source>resting</source>
        <translation>reposo</translation>
    </message>
    <message>
        <source>active</source>
        <translation>activo</translation>
    </message>
    <message>
        <source>Ch&amp;ip</source>
        <translation>C&amp;hip</translation>
    </message>
    <message>
        <source>&amp;Add Chip</source>
        <translation>&amp;Añadir chip</translation>
    </message>
    <message>
        <source>From a &amp;File…</source>
        <translation>&amp;Desde un archivo…</translation>
    </message>
    <message>
        <source>Add any .rb, .blif or .kiss2 file as a chip.</source>
        <translation>Añade como chip cualquier archivo .rb, .blif o .kiss2.</translation>
    </message>
    <message>
        <source>New &amp;State Machine</source>
        <translation>&amp;Nueva máquina de estados</translation>
    </message>
    <message>
        <source>Add a chip that is drawn as states and arrows.</source>
        <translation>Añade un chip que se dibuja con estados y flechas.</translation>
    </message>
    <message>
        <source>&amp;Make Chip…</source>
        <translation>&amp;Crear chip…</translation>
    </message>
    <message>
        <source>Pack the selected parts into one chip.</source>
        <translation>Empaqueta las piezas seleccionadas en un chip.</translation>
    </message>
    <message>
        <source>&amp;Unpack Chip</source>
        <translation>&amp;Desempaquetar chip</translation>
    </message>
    <message>
        <source>Replace the selected chip by its parts.</source>
        <translation>Sustituye el chip seleccionado por sus piezas.</translation>
    </message>
    <message>
        <source>&amp;Open Chip</source>
        <translation>Ab&amp;rir chip</translation>
    </message>
    <message>
        <source>Look inside the selected chip, and edit it.</source>
        <translation>Mira dentro del chip seleccionado y edítalo.</translation>
    </message>
    <message>
        <source>&amp;Leave Chip</source>
        <translation>Sa&amp;lir del chip</translation>
    </message>
    <message>
        <source>Go back to the board around this chip.</source>
        <translation>Vuelve a la placa que rodea este chip.</translation>
    </message>
    <message>
        <source>Move &amp;Pin Up</source>
        <translation>&amp;Subir pin</translation>
    </message>
    <message>
        <source>Move the selected pin one place up the side of the chip.</source>
        <translation>Sube un puesto el pin seleccionado en el lado del chip.</translation>
    </message>
    <message>
        <source>Move Pin &amp;Down</source>
        <translation>&amp;Bajar pin</translation>
    </message>
    <message>
        <source>Move the selected pin one place down the side of the chip.</source>
        <translation>Baja un puesto el pin seleccionado en el lado del chip.</translation>
    </message>
    <message>
        <source>&amp;Save Chip As…</source>
        <translation>&amp;Guardar chip como…</translation>
    </message>
    <message>
        <source>Save the selected or open chip as a file of its own.</source>
        <translation>Guarda el chip seleccionado o abierto en su propio archivo.</translation>
    </message>
    <message>
        <source>Add this chip.</source>
        <translation>Añade este chip.</translation>
    </message>
    <message>
        <source>In this circuit</source>
        <translation>En este circuito</translation>
    </message>
    <message>
        <source>From earlier levels</source>
        <translation>De niveles anteriores</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Unpack Chip</source>
        <translation>Desempaquetar chip</translation>
    </message>
    <message>
        <source>Move Pin</source>
        <translation>Mover pin</translation>
    </message>
</context>
<context>
    <name>robugs::ChipTrail</name>
    <message>
        <source>The way to the open chip</source>
        <translation>El camino al chip abierto</translation>
    </message>
    <message>
        <source>Robug</source>
        <translation>Robug</translation>
    </message>
    <message>
        <source>You are in this chip. An edit here changes every copy of it.</source>
        <translation>Estás en este chip. Un cambio aquí afecta a todas sus copias.</translation>
    </message>
    <message>
        <source>Go back to this board.</source>
        <translation>Vuelve a esta placa.</translation>
    </message>
</context>
<context>
    <name>robugs::CircuitEditor</name>
    <message>
        <source>Nothing changed: %1</source>
        <translation>No cambió nada: %1</translation>
    </message>
</context>
<context>
    <name>robugs::CompeteForm</name>
    <message>
        <source>One species, living or extinct. It gets half of the robugs.</source>
        <translation>Una especie, viva o extinta. Recibe la mitad de los robugs.</translation>
    </message>
    <message>
        <source>The other half. The ancestors of the first species head the list.</source>
        <translation>La otra mitad. Los antepasados de la primera especie encabezan la lista.</translation>
    </message>
    <message>
        <source>No species</source>
        <translation>No hay especies</translation>
    </message>
    <message>
        <source>S&amp;pecies</source>
        <translation>&amp;Especie</translation>
    </message>
    <message>
        <source>&amp;Against</source>
        <translation>Co&amp;ntra</translation>
    </message>
    <message>
        <source>%1 (%2 alive)</source>
        <translation>%1 (%2 con vida)</translation>
    </message>
    <message>
        <source>its founder</source>
        <translation>su fundador</translation>
    </message>
    <message>
        <source>its parent</source>
        <translation>su progenitor</translation>
    </message>
    <message>
        <source>%1 steps back</source>
        <translation>%1 pasos atrás</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Its own twin</source>
        <translation>Su propia gemela</translation>
    </message>
    <message>
        <source>Keeps its type, %1, so its enemy radar sees the other species.</source>
        <translation>Conserva su tipo, %1, así que su radar de enemigos ve a la otra especie.</translation>
    </message>
    <message>
        <source>Keeps its type, %1.</source>
        <translation>Conserva su tipo, %1.</translation>
    </message>
    <message>
        <source>there is no species yet, so put robugs on the playfield</source>
        <translation>aún no hay especies, así que pon robugs en el campo</translation>
    </message>
</context>
<context>
    <name>robugs::DescentTable</name>
    <message>
        <source>It behaves just as its parent does, so it is not tried.</source>
        <translation>Se comporta igual que su progenitor, así que no se prueba.</translation>
    </message>
    <message>
        <source>It has not been tried.</source>
        <translation>No se ha probado.</translation>
    </message>
    <message>
        <source>Among the robugs of its day, its families had %L1 members where its parent&apos;s had %L2.</source>
        <translation>Entre los robugs de su época, sus familias tuvieron %L1 miembros, y las de su progenitor, %L2.</translation>
    </message>
    <message>
        <source>Luck may account for a difference of %L1.</source>
        <translation>La suerte puede explicar una diferencia de %L1.</translation>
    </message>
    <message>
        <source>Step %L1: %2. Double-click to open its circuit.</source>
        <translation>Paso %L1: %2. Haz doble clic para abrir su circuito.</translation>
    </message>
    <message>
        <source>Click to go to its birth.</source>
        <translation>Haz clic para ir a su nacimiento.</translation>
    </message>
    <message>
        <source>The timeline does not hold this tick.</source>
        <translation>La línea de tiempo no contiene este tic.</translation>
    </message>
    <message>
        <source>Line of descent</source>
        <translation>Linaje</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tic</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>How much larger its family grew than its parent&apos;s, in the same trials.</source>
        <translation>Cuánto más creció su familia que la de su progenitor, en las mismas pruebas.</translation>
    </message>
</context>
<context>
    <name>robugs::DescentView</name>
    <message>
        <source>Trials</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>How many of the steps have been tried.</source>
        <translation>Cuántos pasos se han probado.</translation>
    </message>
    <message>
        <source>Tries each mutant against its parent, to see what it was worth.</source>
        <translation>Prueba cada mutante contra su progenitor, para ver cuánto valió.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Saves every step as a CSV table.</source>
        <translation>Guarda todos los pasos como tabla CSV.</translation>
    </message>
    <message>
        <source>Open Circuit</source>
        <translation>Abrir circuito</translation>
    </message>
    <message>
        <source>Opens a copy of this step&apos;s circuit, with the mutation marked.</source>
        <translation>Abre una copia del circuito de este paso, con la mutación señalada.</translation>
    </message>
    <message>
        <source>Go to Its Birth</source>
        <translation>Ir a su nacimiento</translation>
    </message>
    <message>
        <source>Goes back to the tick at which this step arose.</source>
        <translation>Vuelve al tic en que surgió este paso.</translation>
    </message>
    <message>
        <source>Compete…</source>
        <translation>Competir…</translation>
    </message>
    <message>
        <source>Lets the end of this line compete with the chosen step, or else with the founder.</source>
        <translation>Hace competir el final de este linaje con el paso elegido, o si no con el fundador.</translation>
    </message>
    <message>
        <source>Trace the Commonest</source>
        <translation>Rastrear la más común</translation>
    </message>
    <message>
        <source>Shows the line of the circuit that most robugs have now.</source>
        <translation>Muestra el linaje del circuito que ahora tienen más robugs.</translation>
    </message>
    <message>
        <source>That species is not in the family tree at this tick.</source>
        <translation>Esa especie no está en el árbol genealógico en este tic.</translation>
    </message>
    <message>
        <source>Select a robug, or pick a species, to see every mutation that led to it and what each was worth.</source>
        <translation>Selecciona un robug o elige una especie para ver cada mutación que llevó a ella y cuánto valió.</translation>
    </message>
    <message>
        <source>There is no robug on the field.</source>
        <translation>No hay ningún robug en el campo.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Run Trials</source>
        <translation>Hacer pruebas</translation>
    </message>
    <message>
        <source>One step to %1</source>
        <translation>Un paso hasta %1</translation>
    </message>
    <message>
        <source>%L1 steps to %2</source>
        <translation>%L1 pasos hasta %2</translation>
    </message>
    <message>
        <source>The trials failed: %1</source>
        <translation>Las pruebas fallaron: %1</translation>
    </message>
    <message>
        <source>It is a founder, so no mutation led to it.</source>
        <translation>Es un fundador, así que ninguna mutación llevó a él.</translation>
    </message>
    <message>
        <source>Export Line of Descent</source>
        <translation>Exportar linaje</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
</context>
<context>
    <name>robugs::Document</name>
    <message>
        <source>New robug</source>
        <translation>Nuevo robug</translation>
    </message>
    <message>
        <source>New playfield</source>
        <translation>Nuevo campo</translation>
    </message>
</context>
<context>
    <name>robugs::Editor</name>
    <message>
        <source>Export Chart</source>
        <translation>Exportar gráfico</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
</context>
<context>
    <name>robugs::EntrantList</name>
    <message>
        <source>Add Fi&amp;les…</source>
        <translation>Arc&amp;hivos…</translation>
    </message>
    <message>
        <source>Adds robugs from .rb files to the list.</source>
        <translation>Añade a la lista robugs de archivos .rb.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Ticks every robug.</source>
        <translation>Marca todos los robugs.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Takes every tick away.</source>
        <translation>Desmarca todos.</translation>
    </message>
    <message>
        <source>Only Files</source>
        <translation>Solo archivos</translation>
    </message>
    <message>
        <source>Ticks the files that you have added, and no others.</source>
        <translation>Marca solo los archivos que has añadido.</translation>
    </message>
</context>
<context>
    <name>robugs::ExampleList</name>
    <message>
        <source>Nothing on this shelf matches.</source>
        <translation>Nada coincide en este estante.</translation>
    </message>
</context>
<context>
    <name>robugs::ExperimentForm</name>
    <message>
        <source>As a s&amp;hare of the population</source>
        <translation>Como proporción de la po&amp;blación</translation>
    </message>
    <message>
        <source>What the figure shows. All are counted, so you can choose another afterwards.</source>
        <translation>Lo que muestra la figura. Se cuenta todo, así que luego puedes elegir otra medida.</translation>
    </message>
    <message>
        <source>Shows those robugs in percent of all that are alive.</source>
        <translation>Muestra esos robugs en porcentaje de todos los vivos.</translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <translation>&amp;Variar</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Medir</translation>
    </message>
</context>
<context>
    <name>robugs::ExperimentWindow</name>
    <message>
        <source>Reset the playfiel&amp;d first</source>
        <translation>Volver antes al comien&amp;zo</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>How much of the runs is done.</source>
        <translation>Qué parte de las ejecuciones está hecha.</translation>
    </message>
    <message>
        <source>E&amp;xperiment</source>
        <translation>E&amp;xperimento</translation>
    </message>
    <message>
        <source>Runs the playfield with different options or designs.</source>
        <translation>Ejecuta el campo con distintas opciones o diseños.</translation>
    </message>
    <message>
        <source>Comp&amp;ete</source>
        <translation>C&amp;ompetir</translation>
    </message>
    <message>
        <source>Lets two species compete for the playfield.</source>
        <translation>Hace competir a dos especies por el campo.</translation>
    </message>
    <message>
        <source>Goes back to where the playfield’s run began, as Reset does. Undo returns here.</source>
        <translation>Vuelve al comienzo de la ejecución del campo, como Reiniciar. Deshacer regresa aquí.</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Iniciar</translation>
    </message>
    <message>
        <source>Begins a new figure.</source>
        <translation>Empieza una figura nueva.</translation>
    </message>
    <message>
        <source>Stops the runs, or does those that are left. Finished runs are kept.</source>
        <translation>Para las ejecuciones, o hace las que faltan. Las terminadas se conservan.</translation>
    </message>
    <message>
        <source>Expo&amp;rt</source>
        <translation>Export&amp;ar</translation>
    </message>
    <message>
        <source>Saves the table of all runs, or the figure.</source>
        <translation>Guarda la tabla de todas las ejecuciones, o la figura.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Stops the runs and closes this window. The figure is kept.</source>
        <translation>Para las ejecuciones y cierra esta ventana. La figura se conserva.</translation>
    </message>
    <message>
        <source>&amp;Table as CSV…</source>
        <translation>&amp;Tabla como CSV…</translation>
    </message>
    <message>
        <source>Saves every count of every finished run.</source>
        <translation>Guarda cada recuento de cada ejecución terminada.</translation>
    </message>
    <message>
        <source>Figure as &amp;SVG…</source>
        <translation>Figura como &amp;SVG…</translation>
    </message>
    <message>
        <source>Saves the figure as a drawing.</source>
        <translation>Guarda la figura como dibujo.</translation>
    </message>
    <message>
        <source>Figure as &amp;PNG…</source>
        <translation>&amp;Figura como PNG…</translation>
    </message>
    <message>
        <source>Saves the figure as an image.</source>
        <translation>Guarda la figura como imagen.</translation>
    </message>
    <message>
        <source>Set Up Experiment</source>
        <translation>Preparar experimento</translation>
    </message>
    <message>
        <source>Preparing the runs…</source>
        <translation>Preparando las ejecuciones…</translation>
    </message>
    <message>
        <source>It cannot start: %1.</source>
        <translation>No puede empezar: %1.</translation>
    </message>
    <message>
        <source>A run failed: %1.</source>
        <translation>Falló una ejecución: %1.</translation>
    </message>
    <message>
        <source>Which is the fitter?</source>
        <translation>¿Cuál es más apta?</translation>
    </message>
    <message>
        <source>Each species gets half of the robugs, in places that every seed deals anew. Nothing mutates. Press Start to see which one spreads.</source>
        <translation>Cada especie recibe la mitad de los robugs, en lugares que cada semilla reparte de nuevo. Nada muta. Pulsa Iniciar para ver cuál se extiende.</translation>
    </message>
    <message>
        <source>Press Start, and each run will show here, with the mean and its interval.</source>
        <translation>Pulsa Iniciar y cada ejecución aparecerá aquí, con la media y su intervalo.</translation>
    </message>
    <message>
        <source>Compete on %1</source>
        <translation>Competir en «%1»</translation>
    </message>
    <message>
        <source>Experiment on %1</source>
        <translation>Experimento en «%1»</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Reanudar</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>&amp;Parar</translation>
    </message>
    <message>
        <source>Every run starts from where the playfield’s run began.</source>
        <translation>Cada ejecución parte de donde empezó la del campo.</translation>
    </message>
    <message>
        <source>Every run starts from the playfield as it is at tick %1.</source>
        <translation>Cada ejecución parte del campo tal como está en el tic %1.</translation>
    </message>
    <message>
        <source>%1 of %2 runs are done…</source>
        <translation>Ejecuciones hechas: %1 de %2…</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 runs. The figure and the table have only those.</source>
        <translation>Parado tras %1 de %2 ejecuciones. La figura y la tabla solo tienen esas.</translation>
    </message>
    <message>
        <source>Click a line or a dot to open that run.</source>
        <translation>Haz clic en una línea o un punto para abrir esa ejecución.</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, semilla %2</translation>
    </message>
    <message>
        <source>%1 v %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Preparing the run…</source>
        <translation>Preparando la ejecución…</translation>
    </message>
    <message>
        <source>One run of a figure on %1.</source>
        <translation>Una ejecución de una figura en %1.</translation>
    </message>
    <message>
        <source>The run could not be opened: %1.</source>
        <translation>No se pudo abrir la ejecución: %1.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Saved. %1</source>
        <translation>Guardado. %1</translation>
    </message>
    <message>
        <source>E&amp;xperiment…</source>
        <translation>E&amp;xperimento…</translation>
    </message>
    <message>
        <source>Runs treatments or two species on many seeds, and draws the result.</source>
        <translation>Ejecuta tratamientos o dos especies con muchas semillas, y dibuja el resultado.</translation>
    </message>
</context>
<context>
    <name>robugs::FactorRow</name>
    <message>
        <source>An option or a design that differs between the treatments.</source>
        <translation>Una opción o un diseño que difiere entre los tratamientos.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>And also…</source>
        <translation>Y además…</translation>
    </message>
    <message>
        <source>Its values, with commas between them. Each is a treatment.</source>
        <translation>Sus valores, separados por comas y con punto decimal. Cada uno es un tratamiento.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Picks values from a list.</source>
        <translation>Elige valores de una lista.</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>Diseños</translation>
    </message>
    <message>
        <source>The design “%1”</source>
        <translation>El diseño «%1»</translation>
    </message>
    <message>
        <source>Robugs from &amp;Files…</source>
        <translation>&amp;Robugs de archivos…</translation>
    </message>
</context>
<context>
    <name>robugs::FieldCanvas</name>
    <message>
        <source>Playfield</source>
        <translation>Campo</translation>
    </message>
</context>
<context>
    <name>robugs::FieldColours</name>
    <message>
        <source>Colour B&amp;y</source>
        <translation>Colore&amp;ar por</translation>
    </message>
    <message>
        <source>Colours robugs by type, species, age, hunger or what their circuits do.</source>
        <translation>Colorea los robugs por tipo, especie, edad, hambre o lo que hacen sus circuitos.</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>&amp;Tipo</translation>
    </message>
    <message>
        <source>Shows who is social, independent or in a team.</source>
        <translation>Muestra quién es social, independiente o de un equipo.</translation>
    </message>
    <message>
        <source>&amp;Species</source>
        <translation>Es&amp;pecie</translation>
    </message>
    <message>
        <source>Gives each species a colour, and kin similar ones.</source>
        <translation>Da un color a cada especie, y otros parecidos a sus parientes.</translation>
    </message>
    <message>
        <source>&amp;Way of Life</source>
        <translation>&amp;Modo de vida</translation>
    </message>
    <message>
        <source>Tells hunters from grazers, and the sighted from the blind.</source>
        <translation>Distingue a los cazadores de los herbívoros, y a los que ven de los ciegos.</translation>
    </message>
    <message>
        <source>&amp;Age</source>
        <translation>&amp;Edad</translation>
    </message>
    <message>
        <source>Shows about how long ago each robug was born.</source>
        <translation>Muestra más o menos cuánto hace que nació cada robug.</translation>
    </message>
    <message>
        <source>&amp;Hunger</source>
        <translation>&amp;Hambre</translation>
    </message>
    <message>
        <source>Shows how near each robug is to starving.</source>
        <translation>Muestra lo cerca que está cada robug de morir de hambre.</translation>
    </message>
    <message>
        <source>Stat&amp;e</source>
        <translation>Est&amp;ado</translation>
    </message>
    <message>
        <source>Shows the state of each robug that is drawn as states.</source>
        <translation>Muestra el estado de cada robug dibujado como estados.</translation>
    </message>
    <message>
        <source>Tra&amp;it</source>
        <translation>&amp;Rasgo</translation>
    </message>
    <message>
        <source>Shows whose circuit really does one thing.</source>
        <translation>Muestra qué circuitos hacen de verdad una cosa.</translation>
    </message>
    <message>
        <source>&amp;Next Colouring</source>
        <translation>&amp;Siguiente coloreado</translation>
    </message>
    <message>
        <source>Goes through these in turn.</source>
        <translation>Los recorre por turno.</translation>
    </message>
    <message>
        <source>T&amp;rails</source>
        <translation>Este&amp;las</translation>
    </message>
    <message>
        <source>Shows where each robug has lately been.</source>
        <translation>Muestra dónde ha estado hace poco cada robug.</translation>
    </message>
</context>
<context>
    <name>robugs::FieldCursor</name>
    <message>
        <source>Cell %1, %2: %3.</source>
        <translation>Celda %1, %2: %3.</translation>
    </message>
    <message>
        <source>Arrows move, Enter clicks, Shift and arrows drag; Escape ends.</source>
        <translation>Las flechas mueven, Intro hace clic, Mayús y flechas arrastran; Esc termina.</translation>
    </message>
    <message>
        <source>robug %1 %2</source>
        <translation>robug %1 %2</translation>
    </message>
    <message>
        <source>victory location</source>
        <translation>puesto clave</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>muro</translation>
    </message>
    <message>
        <source>food</source>
        <translation>comida</translation>
    </message>
    <message>
        <source>fertile ground</source>
        <translation>suelo fértil</translation>
    </message>
    <message>
        <source>pasture</source>
        <translation>pasto</translation>
    </message>
    <message>
        <source>mark A</source>
        <translation>marca A</translation>
    </message>
    <message>
        <source>mark B</source>
        <translation>marca B</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
</context>
<context>
    <name>robugs::FieldNavigator</name>
    <message>
        <source>Scroll left and right</source>
        <translation>Desplazar a izquierda y derecha</translation>
    </message>
    <message>
        <source>Scroll up and down</source>
        <translation>Desplazar arriba y abajo</translation>
    </message>
</context>
<context>
    <name>robugs::FieldRunBar</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>How fast the world runs. The speed never changes what happens.</source>
        <translation>Lo rápido que va el mundo. La velocidad nunca cambia lo que ocurre.</translation>
    </message>
    <message>
        <source>season</source>
        <translation>estación</translation>
    </message>
    <message>
        <source>Food grows with the seasons. The options have the length of a year.</source>
        <translation>La comida brota según las estaciones. La duración del año está en las opciones.</translation>
    </message>
    <message>
        <source>summer</source>
        <translation>verano</translation>
    </message>
    <message>
        <source>tick</source>
        <translation>tic</translation>
    </message>
    <message>
        <source>How many ticks this world has lived.</source>
        <translation>Cuántos tics ha vivido este mundo.</translation>
    </message>
    <message>
        <source>robugs</source>
        <translation>robugs</translation>
    </message>
    <message>
        <source>How many robugs are alive.</source>
        <translation>Cuántos robugs están vivos.</translation>
    </message>
    <message>
        <source>ticks/s</source>
        <translation>tics/s</translation>
    </message>
    <message>
        <source>How fast the world is really running.</source>
        <translation>Lo rápido que va de verdad el mundo.</translation>
    </message>
    <message>
        <source>Run or Pause</source>
        <translation>Ejecutar o pausar</translation>
    </message>
    <message>
        <source>Starts or stops the world. So does a tap of Space.</source>
        <translation>Pone en marcha o para el mundo. Un toque de Espacio también.</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Paso</translation>
    </message>
    <message>
        <source>Makes one tick.</source>
        <translation>Da un tic.</translation>
    </message>
    <message>
        <source>Run to &amp;Tick…</source>
        <translation>&amp;Ejecutar hasta un tic…</translation>
    </message>
    <message>
        <source>Runs flat out to a tick, and pauses there.</source>
        <translation>Va a tope hasta un tic y se pausa allí.</translation>
    </message>
    <message>
        <source>R&amp;eset</source>
        <translation>Re&amp;iniciar</translation>
    </message>
    <message>
        <source>Goes back to where the run began. Undo returns here.</source>
        <translation>Vuelve al comienzo de la ejecución. Deshacer regresa aquí.</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>Runs one notch slower.</source>
        <translation>Va un punto más lento.</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Más &amp;rápido</translation>
    </message>
    <message>
        <source>Runs one notch faster.</source>
        <translation>Va un punto más rápido.</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>P&amp;ausa</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>flat out</source>
        <translation>a tope</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 por seg.</translation>
    </message>
</context>
<context>
    <name>robugs::FieldToolbox</name>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Seleccionar</translation>
    </message>
    <message>
        <source>Re&amp;gion</source>
        <translation>R&amp;egión</translation>
    </message>
    <message>
        <source>&amp;Pencil</source>
        <translation>Lá&amp;piz</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Línea</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>Rectá&amp;ngulo</translation>
    </message>
    <message>
        <source>F&amp;ill</source>
        <translation>&amp;Rellenar</translation>
    </message>
    <message>
        <source>Victory &amp;Location</source>
        <translation>&amp;Puesto clave</translation>
    </message>
    <message>
        <source>&amp;Wall</source>
        <translation>&amp;Muro</translation>
    </message>
    <message>
        <source>The drawing tools draw walls.</source>
        <translation>Las herramientas de dibujo dibujan muros.</translation>
    </message>
    <message>
        <source>&amp;Food</source>
        <translation>&amp;Comida</translation>
    </message>
    <message>
        <source>The drawing tools draw food.</source>
        <translation>Las herramientas de dibujo dibujan comida.</translation>
    </message>
    <message>
        <source>Replica&amp;te</source>
        <translation>C&amp;lonar</translation>
    </message>
    <message>
        <source>While you carry a robug, each click drops a clone of it.</source>
        <translation>Mientras llevas un robug, cada clic suelta un clon.</translation>
    </message>
    <message>
        <source>&amp;Fertile Ground</source>
        <translation>&amp;Suelo fértil</translation>
    </message>
    <message>
        <source>Once any ground is fertile, food grows nowhere else. See Food growth in the options.</source>
        <translation>En cuanto hay suelo fértil, la comida no brota en ningún otro sitio. Mira «Brote de comida» en las opciones.</translation>
    </message>
    <message>
        <source>&amp;Spring Pasture</source>
        <translation>Pas&amp;to de primavera</translation>
    </message>
    <message>
        <source>S&amp;ummer Pasture</source>
        <translation>Pasto de &amp;verano</translation>
    </message>
    <message>
        <source>Au&amp;tumn Pasture</source>
        <translation>&amp;Pasto de otoño</translation>
    </message>
    <message>
        <source>&amp;Winter Pasture</source>
        <translation>Pasto de &amp;invierno</translation>
    </message>
    <message>
        <source>Fertile ground that bears only around its season, if the options give the year a length.</source>
        <translation>Suelo fértil que solo produce en torno a su estación, si las opciones dan una duración al año.</translation>
    </message>
    <message>
        <source>Robugs can sense, lay and erase marks.</source>
        <translation>Los robugs pueden percibir, poner y borrar marcas.</translation>
    </message>
    <message>
        <source>Mark &amp;A</source>
        <translation>Marca &amp;A</translation>
    </message>
    <message>
        <source>Mark &amp;B</source>
        <translation>Marca &amp;B</translation>
    </message>
    <message>
        <source>Soil and &amp;Marks</source>
        <translation>S&amp;uelo y marcas</translation>
    </message>
    <message>
        <source>The drawing tools draw fertile ground, pastures or marks.</source>
        <translation>Las herramientas de dibujo dibujan suelo fértil, pastos o marcas.</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 celda</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 celdas</translation>
    </message>
    <message>
        <source>Pencil and Line draw and erase so wide.</source>
        <translation>Lápiz y Línea dibujan y borran con este ancho.</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>M&amp;enor</translation>
    </message>
    <message>
        <source>Makes the brush smaller.</source>
        <translation>Reduce el pincel.</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>&amp;Mayor</translation>
    </message>
    <message>
        <source>Makes the brush larger.</source>
        <translation>Agranda el pincel.</translation>
    </message>
    <message>
        <source>&amp;Brush Size</source>
        <translation>&amp;Tamaño del pincel</translation>
    </message>
    <message>
        <source>Chooses how wide Pencil and Line draw.</source>
        <translation>Elige el ancho con que dibujan Lápiz y Línea.</translation>
    </message>
</context>
<context>
    <name>robugs::FightCharts</name>
    <message>
        <source>Tick %1</source>
        <translation>Tic %1</translation>
    </message>
    <message>
        <source>Hits taken</source>
        <translation>Impactos recibidos</translation>
    </message>
    <message>
        <source>Robugs lost</source>
        <translation>Robugs perdidos</translation>
    </message>
</context>
<context>
    <name>robugs::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Find by name, label or kind</source>
        <translation>Buscar por nombre, etiqueta o clase</translation>
    </message>
    <message>
        <source>All that matches is selected. Enter goes from one to the next, and Escape closes this.</source>
        <translation>Se selecciona todo lo que coincide. Intro va al siguiente y Esc cierra esto.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Stop finding.</source>
        <translation>Deja de buscar.</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Sin resultados</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>Resultados: %L1</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
</context>
<context>
    <name>robugs::GameTable</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>The games of a pair show here. Click one to watch it.</source>
        <translation>Aquí aparecen las partidas de una pareja. Haz clic en una para verla.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Bando</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Tics</translation>
    </message>
</context>
<context>
    <name>robugs::HintsButton</name>
    <message>
        <source>Things that are allowed, but perhaps not meant. Choose one to select its part.</source>
        <translation>Cosas permitidas, pero quizá no buscadas. Elige una para seleccionar su pieza.</translation>
    </message>
    <message>
        <source>&amp;Hints</source>
        <translation>&amp;Avisos</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Mirando…</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>Sin avisos</translation>
    </message>
    <message>
        <source>1 hint</source>
        <translation>1 aviso</translation>
    </message>
    <message>
        <source>%L1 hints</source>
        <translation>%L1 avisos</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>y %L1 más</translation>
    </message>
    <message>
        <source>Loose ends, such as unwired inputs, would show here</source>
        <translation>Aquí aparecerían los cabos sueltos, como entradas sin conectar</translation>
    </message>
</context>
<context>
    <name>robugs::InsightDrawer</name>
    <message>
        <source>C&amp;harts</source>
        <translation>&amp;Gráficos</translation>
    </message>
    <message>
        <source>Shows how the population and its species change, and how the teams stand.</source>
        <translation>Muestra cómo cambian la población y sus especies, y cómo van los equipos.</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Chart tools</source>
        <translation>Herramientas de gráficos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Puts the charts away.</source>
        <translation>Oculta los gráficos.</translation>
    </message>
    <message>
        <source>Drag to give the charts more or less room.</source>
        <translation>Arrastra para dar más o menos sitio a los gráficos.</translation>
    </message>
    <message>
        <source>Population, traits, food and more over time, and the story so far.</source>
        <translation>Población, rasgos, comida y más a lo largo del tiempo, y la crónica hasta ahora.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>How the teams stand, and who has won.</source>
        <translation>Cómo van los equipos y quién ha ganado.</translation>
    </message>
</context>
<context>
    <name>robugs::KnockoutLegend</name>
    <message>
        <source>Parts are knocked out one at a time, so of two that do the same job, neither seems needed.</source>
        <translation>Las piezas se anulan de una en una, así que de dos que hacen lo mismo, ninguna parece necesaria.</translation>
    </message>
    <message>
        <source>Without a part it does:</source>
        <translation>Sin una pieza lo hace:</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>peor</translation>
    </message>
    <message>
        <source>better</source>
        <translation>mejor</translation>
    </message>
    <message>
        <source>within luck</source>
        <translation>dentro del azar</translation>
    </message>
    <message>
        <source>the same (faded)</source>
        <translation>igual (atenuada)</translation>
    </message>
</context>
<context>
    <name>robugs::KnockoutPanel</name>
    <message>
        <source>Playfield</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Where it is tried. The runs start from a copy of this playfield as it is.</source>
        <translation>Dónde se prueba. Las ejecuciones parten de una copia de este campo tal cual.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>What is counted of the tried robugs and their descendants.</source>
        <translation>Lo que se cuenta de los robugs probados y sus descendientes.</translation>
    </message>
    <message>
        <source>How long each run is.</source>
        <translation>Cuánto dura cada ejecución.</translation>
    </message>
    <message>
        <source>Runs for each part. More tell a small effect from luck.</source>
        <translation>Ejecuciones por pieza. Con más se distingue un efecto pequeño de la suerte.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Try the circuit without each of its parts in turn.</source>
        <translation>Prueba el circuito sin cada una de sus piezas, por turno.</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Tics</translation>
    </message>
    <message>
        <source> ticks</source>
        <translation> tics</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Semillas</translation>
    </message>
    <message>
        <source> seeds</source>
        <translation> semillas</translation>
    </message>
    <message>
        <source>&amp;Knockouts</source>
        <translation>An&amp;ulaciones</translation>
    </message>
    <message>
        <source>Try it on a playfield without each part in turn, and show which parts matter.</source>
        <translation>Lo prueba en un campo sin cada pieza, por turno, y muestra cuáles importan.</translation>
    </message>
    <message>
        <source>Open a playfield to try this circuit on, and press Run.</source>
        <translation>Abre un campo en el que probar este circuito y pulsa Ejecutar.</translation>
    </message>
    <message>
        <source>Trying the circuit without each of its parts…</source>
        <translation>Probando el circuito sin cada una de sus piezas…</translation>
    </message>
    <message>
        <source>It cannot be tried: %1.</source>
        <translation>No se puede probar: %1.</translation>
    </message>
    <message>
        <source>Cancelled. Fewer ticks or seeds take less time.</source>
        <translation>Cancelado. Con menos tics o semillas tarda menos.</translation>
    </message>
    <message>
        <source>The circuit has changed. Press Run to try it.</source>
        <translation>El circuito ha cambiado. Pulsa Ejecutar para probarlo.</translation>
    </message>
    <message>
        <source>Point at a part, or select it, for its score.</source>
        <translation>Apunta a una pieza, o selecciónala, para ver su puntuación.</translation>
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
        <translation>&amp;Jugar otra vez</translation>
    </message>
    <message>
        <source>Plays the same games with the robug as it is now.</source>
        <translation>Juega las mismas partidas con el robug tal como es ahora.</translation>
    </message>
    <message>
        <source>Challenge the Ladder</source>
        <translation>Subir la escalera</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Each arena has a ladder of its own.</source>
        <translation>Cada arena tiene su propia escalera.</translation>
    </message>
    <message>
        <source>%1 games against each rung. To climb one, win more than you lose.</source>
        <translation>%1 partidas contra cada peldaño. Para subir uno, gana más de las que pierdas.</translation>
    </message>
    <message>
        <source>The share of its games against this rung that your robug won.</source>
        <translation>La proporción de partidas contra este peldaño que ganó tu robug.</translation>
    </message>
    <message>
        <source>Games against %1</source>
        <translation>Partidas contra %1</translation>
    </message>
    <message>
        <source>%1 is climbing…</source>
        <translation>%1 está subiendo…</translation>
    </message>
    <message>
        <source>%1 did not finish the climb.</source>
        <translation>%1 no terminó la subida.</translation>
    </message>
    <message>
        <source>%1 has climbed the whole ladder!</source>
        <translation>¡%1 ha subido toda la escalera!</translation>
    </message>
    <message>
        <source>%1 does not get past %2, the first rung.</source>
        <translation>%1 no pasa de %2, el primer peldaño.</translation>
    </message>
    <message>
        <source>%1 climbs %2 of %3 rungs, and is stopped by %4.</source>
        <translation>%1 sube %2 de %3 peldaños, y lo detiene %4.</translation>
    </message>
</context>
<context>
    <name>robugs::Leaderboard</name>
    <message>
        <source>Decided at tick %1. Reset to play again.</source>
        <translation>Decidida en el tic %1. Reinicia para jugar otra vez.</translation>
    </message>
    <message>
        <source>This game never ends. Objectives, in the options, can end it.</source>
        <translation>Esta partida no acaba nunca. Los Objetivos, en las opciones, pueden acabarla.</translation>
    </message>
    <message>
        <source>Ticks left: %1 of %2.</source>
        <translation>Tics restantes: %1 de %2.</translation>
    </message>
    <message>
        <source>The first to a fame of %1 wins.</source>
        <translation>Gana quien llegue antes a una fama de %1.</translation>
    </message>
    <message>
        <source>The last team standing wins.</source>
        <translation>Gana el último equipo en pie.</translation>
    </message>
    <message>
        <source>No team is here. Select robugs, and choose a team under Type.</source>
        <translation>Aquí no hay equipos. Selecciona robugs y elige un equipo en Tipo.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
</context>
<context>
    <name>robugs::LibraryPanel</name>
    <message>
        <source>Open a Copy</source>
        <translation>Abrir copia</translation>
    </message>
    <message>
        <source>Open this example, to take apart and change as you like.</source>
        <translation>Abre este ejemplo, para desmontarlo y cambiarlo a tu gusto.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Pick this robug up, to drop it on a playfield.</source>
        <translation>Toma este robug para soltarlo en un campo.</translation>
    </message>
    <message>
        <source>Robugs</source>
        <translation>Robugs</translation>
    </message>
    <message>
        <source>Circuits to take apart or to drop on a playfield</source>
        <translation>Circuitos para desmontar o para soltar en un campo</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Chips</translation>
    </message>
    <message>
        <source>Building blocks to drag onto a robug&apos;s board</source>
        <translation>Bloques para arrastrar a la placa de un robug</translation>
    </message>
    <message>
        <source>Playfields</source>
        <translation>Campos</translation>
    </message>
    <message>
        <source>Worlds that are ready to run</source>
        <translation>Mundos listos para ejecutar</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>Buscar en la biblioteca</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Finds words in names, descriptions and groups.</source>
        <translation>Busca palabras en nombres, descripciones y grupos.</translation>
    </message>
    <message>
        <source>Your Folder…</source>
        <translation>Tu carpeta…</translation>
    </message>
    <message>
        <source>Choose the folder whose files are listed here as yours.</source>
        <translation>Elige la carpeta cuyos archivos figuran aquí como tuyos.</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Tuyos</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>Tuyos: %1</translation>
    </message>
    <message>
        <source>Click an example to read about it, or drag a robug onto a playfield.</source>
        <translation>Haz clic en un ejemplo para leer sobre él, o arrastra un robug a un campo.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>robugs::LiveBanner</name>
    <message>
        <source>This robug</source>
        <translation>Este robug</translation>
    </message>
    <message>
        <source>Follow Another</source>
        <translation>Seguir a otro</translation>
    </message>
    <message>
        <source>Edits change this robug alone, and the children that it has from now on.</source>
        <translation>Los cambios afectan solo a este robug y a las crías que tenga desde ahora.</translation>
    </message>
    <message>
        <source>Edits change every robug of its species, starting with those that you have already made.</source>
        <translation>Los cambios afectan a todos los robugs de su especie, empezando por los que ya has hecho.</translation>
    </message>
    <message>
        <source>Show a living robug of the same species. It is given your edits if no robug has them.</source>
        <translation>Muestra un robug vivo de la misma especie. Recibe tus cambios si ningún robug los tiene.</translation>
    </message>
    <message>
        <source>Edit:</source>
        <translation>Editar:</translation>
    </message>
    <message>
        <source>Whole species (%L1)</source>
        <translation>Toda la especie (%L1)</translation>
    </message>
    <message>
        <source>Live: robug no. %1 in “%2”. Edits take effect at once.</source>
        <translation>En vivo: robug n.º %1 en «%2». Los cambios se aplican al instante.</translation>
    </message>
    <message>
        <source>Robug no. %1 has been picked up.</source>
        <translation>El robug n.º %1 ha sido recogido.</translation>
    </message>
    <message>
        <source>Robug no. %1 has died or left. Its species lives on.</source>
        <translation>El robug n.º %1 ha muerto o se ha ido. Su especie sigue viva.</translation>
    </message>
    <message>
        <source>Robug no. %1 has died or left, the last of its species.</source>
        <translation>El robug n.º %1, el último de su especie, ha muerto o se ha ido.</translation>
    </message>
    <message>
        <source>Its playfield is closed. You can still edit, place and save this robug.</source>
        <translation>Su campo está cerrado. Aún puedes editar, colocar y guardar este robug.</translation>
    </message>
</context>
<context>
    <name>robugs::LiveCircuit</name>
    <message>
        <source>%1 no. %2</source>
        <translation>%1 n.º %2</translation>
    </message>
    <message>
        <source>Robug</source>
        <translation>Robug</translation>
    </message>
    <message>
        <source>Edit Circuit</source>
        <translation>Editar circuito</translation>
    </message>
    <message>
        <source>Change from Playfield</source>
        <translation>Cambio desde el campo</translation>
    </message>
</context>
<context>
    <name>robugs::LocationTool</name>
    <message>
        <source>Remove Location</source>
        <translation>Quitar puesto</translation>
    </message>
    <message>
        <source>Place Location</source>
        <translation>Colocar puesto</translation>
    </message>
    <message>
        <source>Click to place a victory location, or to give one the chosen points. The right button removes it.</source>
        <translation>Haz clic para colocar un puesto clave, o para darle los puntos elegidos. El botón derecho lo quita.</translation>
    </message>
</context>
<context>
    <name>robugs::MainWindow</name>
    <message>
        <source>About Robugs</source>
        <translation>Acerca de Robugs</translation>
    </message>
    <message>
        <source>&lt;h2&gt;Robugs %1&lt;/h2&gt;&lt;p&gt;Wire tiny robots from detectors, gates and effectors, drop them on playfields that you draw, and watch them live, multiply and fight.&lt;/p&gt;&lt;p&gt;After the 1992 game for the Atari ST. Built with Qt %2.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;Robugs %1&lt;/h2&gt;&lt;p&gt;Monta robots diminutos con sensores, puertas y actuadores, suéltalos en campos que tú dibujas y míralos vivir, multiplicarse y luchar.&lt;/p&gt;&lt;p&gt;Inspirado en el juego de 1992 para Atari ST. Hecho con Qt %2. Los textos en español están traducidos por un modelo.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual (en inglés)</translation>
    </message>
    <message>
        <source>Read the manual.</source>
        <translation>Abre el manual.</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>List what the keys do.</source>
        <translation>Muestra qué hacen las teclas.</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Bienvenida</translation>
    </message>
    <message>
        <source>Show the three ways to begin.</source>
        <translation>Muestra las tres formas de empezar.</translation>
    </message>
    <message>
        <source>&amp;About Robugs</source>
        <translation>&amp;Acerca de Robugs</translation>
    </message>
    <message>
        <source>Show the program&apos;s version.</source>
        <translation>Muestra la versión del programa.</translation>
    </message>
    <message>
        <source>The circuit cannot be opened.</source>
        <translation>No se puede abrir el circuito.</translation>
    </message>
    <message>
        <source>Laying out the circuit…</source>
        <translation>Ordenando el circuito…</translation>
    </message>
    <message>
        <source>The robug has died meanwhile.</source>
        <translation>El robug ha muerto entretanto.</translation>
    </message>
    <message>
        <source>The circuit was not opened.</source>
        <translation>No se abrió el circuito.</translation>
    </message>
    <message>
        <source>%1, simplified</source>
        <translation>%1, simplificado</translation>
    </message>
    <message>
        <source>Place this robug on a playfield first.</source>
        <translation>Coloca antes este robug en un campo.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Guardado: %1</translation>
    </message>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>No hay texto en el portapapeles.</translation>
    </message>
    <message>
        <source>The clipboard does not hold a robug or a playfield that can be opened.</source>
        <translation>El portapapeles no contiene un robug ni un campo que se pueda abrir.</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Pegando…</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>No se pegó nada.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Ch&amp;allenges</source>
        <translation>&amp;Retos</translation>
    </message>
    <message>
        <source>&amp;Challenges</source>
        <translation>&amp;Retos</translation>
    </message>
    <message>
        <source>Play the campaign, from a first wire to evolution.</source>
        <translation>Juega la campaña, desde el primer cable hasta la evolución.</translation>
    </message>
    <message>
        <source>&amp;Run Again</source>
        <translation>&amp;Ejecutar otra vez</translation>
    </message>
    <message>
        <source>Run from the start with your circuit as it is now.</source>
        <translation>Ejecuta desde el principio con tu circuito tal como es ahora.</translation>
    </message>
    <message>
        <source>&amp;Make or Edit Challenge…</source>
        <translation>&amp;Crear o editar reto…</translation>
    </message>
    <message>
        <source>Turn the playfield in front into a challenge for others.</source>
        <translation>Convierte el campo en primer plano en un reto para otros.</translation>
    </message>
    <message>
        <source>Challenge the &amp;Ladder</source>
        <translation>&amp;Subir la escalera</translation>
    </message>
    <message>
        <source>Play the robug in front against a ladder of opponents, each better than the last.</source>
        <translation>Enfrenta el robug en primer plano a una escalera de rivales, cada uno mejor que el anterior.</translation>
    </message>
    <message>
        <source>&amp;Tournament…</source>
        <translation>&amp;Torneo…</translation>
    </message>
    <message>
        <source>Play robugs against each other in an arena, and rate them.</source>
        <translation>Enfrenta robugs entre sí en una arena y los clasifica.</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Principal</translation>
    </message>
</context>
<context>
    <name>robugs::ManualWindow</name>
    <message>
        <source>No page has these words.</source>
        <translation>Ninguna página tiene estas palabras.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Return to where you were.</source>
        <translation>Vuelve a donde estabas.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Lists only the pages with these words. Enter finds them on the page.</source>
        <translation>Muestra solo las páginas con estas palabras. Intro las busca en la página.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>The pages of the manual.</source>
        <translation>Las páginas del manual.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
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
        <translation>%1 : %2 puntos</translation>
    </message>
    <message>
        <source>%1 : %2 fame</source>
        <translation>%1 : %2 de fama</translation>
    </message>
    <message>
        <source>%1 : %2 hit points</source>
        <translation>%1 : %2 puntos de vida</translation>
    </message>
    <message>
        <source>Seed %1, as %2. Click to watch.</source>
        <translation>Semilla %1, de %2. Haz clic para verla.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>W</source>
        <comment>one letter for Won</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>L</source>
        <comment>one letter for Lost</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>D</source>
        <comment>one letter for Drawn</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>Ahead; %1 won</source>
        <translation>Por delante; ganó %1</translation>
    </message>
    <message>
        <source>Behind; %1 won</source>
        <translation>Por detrás; ganó %1</translation>
    </message>
    <message>
        <source>Level; %1 won</source>
        <translation>Igualados; ganó %1</translation>
    </message>
    <message>
        <source>%1 after %2 ticks, with %3.
%4</source>
        <translation>%1 tras %2 tics, con %3.
%4</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 won, %2 drawn, %3 lost</source>
        <translation>ganadas %1, empatadas %2, perdidas %3</translation>
    </message>
    <message>
        <source>It has no gun, so it cannot hit anyone. Add a Gun, and wire an Enemy radar to it.</source>
        <translation>No tiene cañón, así que no puede dar a nadie. Añade un Cañón y conéctale un Radar de enemigos.</translation>
    </message>
    <message>
        <source>Nothing is wired to its gun, so it never fires. Wire an Enemy radar to it.</source>
        <translation>Su cañón no tiene nada conectado, así que nunca dispara. Conéctale un Radar de enemigos.</translation>
    </message>
    <message>
        <source>It has no Enemy radar, so it fires blind. Add one, and wire it to the gun.</source>
        <translation>No tiene Radar de enemigos, así que dispara a ciegas. Añade uno y conéctalo al cañón.</translation>
    </message>
    <message>
        <source>The games could not be played: %1</source>
        <translation>No se pudieron jugar las partidas: %1</translation>
    </message>
    <message>
        <source>Setting up…</source>
        <translation>Preparando…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Played %1 of %2 games…</source>
        <translation>Partidas jugadas: %1 de %2…</translation>
    </message>
    <message>
        <source>Cancelled after %1 of %2 games.</source>
        <translation>Cancelado tras %1 de %2 partidas.</translation>
    </message>
    <message>
        <source>All %1 games are played. Click one to watch it.</source>
        <translation>Se han jugado las %1 partidas. Haz clic en una para verla.</translation>
    </message>
</context>
<context>
    <name>robugs::MatchWindow</name>
    <message>
        <source>Games played</source>
        <translation>Partidas jugadas</translation>
    </message>
    <message>
        <source>How many of the games have been played.</source>
        <translation>Cuántas partidas se han jugado.</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>Ca&amp;ncelar</translation>
    </message>
    <message>
        <source>Stops playing. The results so far stay.</source>
        <translation>Deja de jugar. Los resultados hasta ahora se conservan.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Stops playing and closes this window.</source>
        <translation>Deja de jugar y cierra esta ventana.</translation>
    </message>
    <message>
        <source>Export Repla&amp;y…</source>
        <translation>E&amp;xportar repetición…</translation>
    </message>
    <message>
        <source>Saves the chosen game as a web page that plays it.</source>
        <translation>Guarda la partida elegida como una página web que la reproduce.</translation>
    </message>
    <message>
        <source>The replay was exported.</source>
        <translation>Se ha exportado la repetición.</translation>
    </message>
</context>
<context>
    <name>robugs::Minimap</name>
    <message>
        <source>The whole playfield. Click or drag to move the view.</source>
        <translation>Todo el campo. Haz clic o arrastra para mover la vista.</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
</context>
<context>
    <name>robugs::MullerPlot</name>
    <message>
        <source>Family tree</source>
        <translation>Árbol genealógico</translation>
    </message>
    <message>
        <source>Left and Right pick the species before and after, Up the ancestor. Enter opens the circuit.</source>
        <translation>Izquierda y Derecha eligen la especie anterior y la siguiente, y Arriba, el antepasado. Intro abre el circuito.</translation>
    </message>
    <message>
        <source>Export Picture…</source>
        <translation>Exportar imagen…</translation>
    </message>
    <message>
        <source>Saves the family tree as a PNG or SVG picture.</source>
        <translation>Guarda el árbol genealógico como imagen PNG o SVG.</translation>
    </message>
    <message>
        <source>Each band is a species, growing out of its parent</source>
        <translation>Cada banda es una especie que brota de su progenitora</translation>
    </message>
    <message>
        <source>Rare descendants of %1: %2% at tick %3</source>
        <translation>Descendientes raros de %1: %2 % en el tic %3</translation>
    </message>
    <message>
        <source>%1 and its descendants: %2% at tick %3</source>
        <translation>%1 y sus descendientes: %2 % en el tic %3</translation>
    </message>
    <message>
        <source>Run a playfield with robugs to see how their species fare. With mutation, under Options, new species grow out of old ones.</source>
        <translation>Ejecuta un campo con robugs para ver cómo les va a sus especies. Con mutación, en Opciones, brotan especies nuevas de las viejas.</translation>
    </message>
</context>
<context>
    <name>robugs::NewPlayfieldDialog</name>
    <message>
        <source>From west to east: %1 to %2 cells.</source>
        <translation>De oeste a este: de %1 a %2 celdas.</translation>
    </message>
    <message>
        <source>From north to south: %1 to %2 cells.</source>
        <translation>De norte a sur: de %1 a %2 celdas.</translation>
    </message>
    <message>
        <source>New Playfield</source>
        <translation>Nuevo campo</translation>
    </message>
    <message>
        <source>New playfield</source>
        <translation>Nuevo campo</translation>
    </message>
    <message>
        <source>What the playfield is called. You can change it later, under Options.</source>
        <translation>Cómo se llama el campo. Puedes cambiarlo luego en Opciones.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>An&amp;cho:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Alto:</translation>
    </message>
    <message>
        <source>A maze or a cave is another each time, and all of it can be reached.</source>
        <translation>Un laberinto o una cueva es distinto cada vez, y se puede llegar a todas partes.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>A maze</source>
        <translation>Un laberinto</translation>
    </message>
    <message>
        <source>A cave</source>
        <translation>Una cueva</translation>
    </message>
    <message>
        <source>Wa&amp;lls:</source>
        <translation>&amp;Muros:</translation>
    </message>
    <message>
        <source>Starts with these rules. You can change them later, under Options.</source>
        <translation>Empieza con estas reglas. Puedes cambiarlas luego en Opciones.</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Reglas:</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
</context>
<context>
    <name>robugs::OptionGroups</name>
    <message>
        <source>Groups of options</source>
        <translation>Grupos de opciones</translation>
    </message>
    <message>
        <source>In use: not all of these options have their usual values.</source>
        <translation>En uso: no todas estas opciones tienen su valor habitual.</translation>
    </message>
    <message>
        <source>These options have their usual values.</source>
        <translation>Estas opciones tienen sus valores habituales.</translation>
    </message>
</context>
<context>
    <name>robugs::OptionsDialog</name>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>More rules</source>
        <translation>Más reglas</translation>
    </message>
    <message>
        <source>Gives every option its usual value. The description stays.</source>
        <translation>Da a cada opción su valor habitual. La descripción se conserva.</translation>
    </message>
    <message>
        <source>Restore Default Options</source>
        <translation>Restaurar las opciones habituales</translation>
    </message>
    <message>
        <source>Changes take effect at once. Undo takes them back.</source>
        <translation>Los cambios se aplican al instante. Deshacer los revierte.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What the playfield is called.</source>
        <translation>Cómo se llama el campo.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>What to look for. It shows under the playfield.</source>
        <translation>En qué fijarse. Aparece bajo el campo.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Decides all chance. The same seed always gives the same run.</source>
        <translation>Decide todo el azar. La misma semilla da siempre la misma ejecución.</translation>
    </message>
    <message>
        <source>A fresh seed for each person</source>
        <translation>Una semilla nueva por persona</translation>
    </message>
    <message>
        <source>For a class: whoever opens this file gets a copy with a seed of their own.</source>
        <translation>Para una clase: quien abra este archivo recibe una copia con su propia semilla.</translation>
    </message>
    <message>
        <source>Change Options</source>
        <translation>Cambiar opciones</translation>
    </message>
    <message>
        <source>Options of %1</source>
        <translation>Opciones de «%1»</translation>
    </message>
</context>
<context>
    <name>robugs::PairTable</name>
    <message>
        <source>Cross table</source>
        <translation>Tabla cruzada</translation>
    </message>
    <message>
        <source>How each robug does against each other shows here.</source>
        <translation>Aquí aparece cómo le va a cada robug contra cada uno de los demás.</translation>
    </message>
    <message>
        <source>%1 against %2: %3. Click to list the games.</source>
        <translation>%1 contra %2: %3. Haz clic para ver las partidas.</translation>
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
        <translation>Cerrar esta pestaña</translation>
    </message>
</context>
<context>
    <name>robugs::PartFinder</name>
    <message>
        <source>No part has that name.</source>
        <translation>Ninguna pieza se llama así.</translation>
    </message>
    <message>
        <source>Name of the part to add</source>
        <translation>Nombre de la pieza que añadir</translation>
    </message>
    <message>
        <source>bumper left, nand…</source>
        <translation>antena izquierda, nand…</translation>
    </message>
    <message>
        <source>Type the start of a part&apos;s name. Enter adds it, and Escape closes this.</source>
        <translation>Escribe el principio del nombre de una pieza. Intro la añade y Esc cierra esto.</translation>
    </message>
    <message>
        <source>Matching parts</source>
        <translation>Piezas que coinciden</translation>
    </message>
    <message>
        <source>Click a part to add it.</source>
        <translation>Haz clic en una pieza para añadirla.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
</context>
<context>
    <name>robugs::PartPalette</name>
    <message>
        <source>Palette of parts</source>
        <translation>Paleta de piezas</translation>
    </message>
    <message>
        <source>With the keyboard, press A on the board and type the name of a part.</source>
        <translation>Con el teclado, pulsa A en la placa y escribe el nombre de una pieza.</translation>
    </message>
    <message>
        <source>Detectors</source>
        <translation>Sensores</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Puertas</translation>
    </message>
    <message>
        <source>Effectors</source>
        <translation>Actuadores</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Chips</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>Shows or hides the parts for hunger and for marks on the ground.</source>
        <translation>Muestra u oculta las piezas del hambre y de las marcas en el suelo.</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Shows or hides the parts for combat, cover, objectives and the team radio.</source>
        <translation>Muestra u oculta las piezas de combate, cobertura, objetivos y radio de equipo.</translation>
    </message>
</context>
<context>
    <name>robugs::PlacedBanner</name>
    <message>
        <source>Update</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Give this circuit to the robugs that you placed, and to their clones. F4 also runs them again.</source>
        <translation>Da este circuito a los robugs que colocaste y a sus clones. F4 además los ejecuta otra vez.</translation>
    </message>
    <message>
        <source>%1 placed robugs have the old circuit.</source>
        <translation>%1 robugs colocados tienen el circuito antiguo.</translation>
    </message>
    <message>
        <source>1 placed robug has the old circuit.</source>
        <translation>1 robug colocado tiene el circuito antiguo.</translation>
    </message>
    <message>
        <source>%1 placed robugs have this circuit.</source>
        <translation>%1 robugs colocados tienen este circuito.</translation>
    </message>
    <message>
        <source>1 placed robug has this circuit.</source>
        <translation>1 robug colocado tiene este circuito.</translation>
    </message>
    <message>
        <source>No placed robug is left.</source>
        <translation>No queda ningún robug colocado.</translation>
    </message>
    <message>
        <source>Update Robugs</source>
        <translation>Actualizar robugs</translation>
    </message>
    <message>
        <source>No placed robug is left. F4 runs it again.</source>
        <translation>No queda ningún robug colocado. F4 repite la ejecución.</translation>
    </message>
</context>
<context>
    <name>robugs::PlayfieldDocument</name>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>There was room for %1 of the %2 robugs.</source>
        <translation>Hubo sitio para %1 de los %2 robugs.</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copiando…</translation>
    </message>
    <message>
        <source>Nothing was copied: %1</source>
        <translation>No se copió nada: %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Cutting…</source>
        <translation>Cortando…</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1</source>
        <translation>No se pegó nada: %1</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Pegando…</translation>
    </message>
    <message>
        <source>clipboard</source>
        <translation>portapapeles</translation>
    </message>
</context>
<context>
    <name>robugs::PlayfieldEditor</name>
    <message>
        <source>S&amp;catter…</source>
        <translation>&amp;Esparcir…</translation>
    </message>
    <message>
        <source>Sprinkles food, walls or robugs at random.</source>
        <translation>Esparce comida, muros o robugs al azar.</translation>
    </message>
    <message>
        <source>Resi&amp;ze…</source>
        <translation>&amp;Redimensionar…</translation>
    </message>
    <message>
        <source>Makes the playfield larger or smaller.</source>
        <translation>Agranda o reduce el campo.</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>&amp;Opciones…</translation>
    </message>
    <message>
        <source>Changes the rules of this playfield, even while it runs.</source>
        <translation>Cambia las reglas de este campo, incluso mientras se ejecuta.</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>Opens another view of this world.</source>
        <translation>Abre otra vista de este mundo.</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Fits the whole playfield in the view.</source>
        <translation>Ajusta todo el campo a la vista.</translation>
    </message>
    <message>
        <source>Playfield tools</source>
        <translation>Herramientas del campo</translation>
    </message>
    <message>
        <source>&amp;Playfield</source>
        <translation>&amp;Campo</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Dibujar</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>Record GI&amp;F…</source>
        <translation>&amp;Grabar GIF…</translation>
    </message>
    <message>
        <source>Makes an animation of the coming ticks, to show a friend.</source>
        <translation>Crea una animación de los próximos tics, para enseñársela a alguien.</translation>
    </message>
    <message>
        <source>The tracked robug is gone.</source>
        <translation>El robug seguido ya no está.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Matar</translation>
    </message>
</context>
<context>
    <name>robugs::RecordDialog</name>
    <message>
        <source>How long the animation is. It shows about twelve frames a second.</source>
        <translation>Cuánto dura la animación. Muestra unos doce fotogramas por segundo.</translation>
    </message>
    <message>
        <source>More than one speeds it up, as for evolution.</source>
        <translation>Más de uno la acelera, por ejemplo para la evolución.</translation>
    </message>
    <message>
        <source>The most pixels across or down.</source>
        <translation>El máximo de píxeles a lo ancho o a lo alto.</translation>
    </message>
    <message>
        <source>Records from this tick on. The playfield itself stays as it is.</source>
        <translation>Graba desde este tic. El campo en sí queda como está.</translation>
    </message>
    <message>
        <source>Records the game that has ended, from tick %1 on.</source>
        <translation>Graba la partida que ha acabado, desde el tic %1.</translation>
    </message>
    <message>
        <source>Record GIF</source>
        <translation>Grabar GIF</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> píxeles</translation>
    </message>
    <message>
        <source>&amp;Frames:</source>
        <translation>&amp;Fotogramas:</translation>
    </message>
    <message>
        <source>&amp;Ticks to a frame:</source>
        <translation>&amp;Tics por fotograma:</translation>
    </message>
    <message>
        <source>Longest &amp;side:</source>
        <translation>&amp;Lado más largo:</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Grabando…</translation>
    </message>
    <message>
        <source>Nothing was recorded: %1</source>
        <translation>No se grabó nada: %1</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animado</translation>
    </message>
</context>
<context>
    <name>robugs::RegionTool</name>
    <message>
        <source>Drag over cells to cut, copy or delete all that is in them.</source>
        <translation>Arrastra sobre celdas para cortar, copiar o eliminar todo lo que contienen.</translation>
    </message>
</context>
<context>
    <name>robugs::ResizeDialog</name>
    <message>
        <source>From west to east: %1 to %2 cells.</source>
        <translation>De oeste a este: de %1 a %2 celdas.</translation>
    </message>
    <message>
        <source>From north to south: %1 to %2 cells.</source>
        <translation>De norte a sur: de %1 a %2 celdas.</translation>
    </message>
    <message>
        <source>Resize Playfield</source>
        <translation>Redimensionar campo</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>An&amp;cho:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Alto:</translation>
    </message>
    <message>
        <source>Keep in place:</source>
        <translation>Mantener fijo:</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>No robug falls outside.</source>
        <translation>Ningún robug queda fuera.</translation>
    </message>
    <message>
        <source>Robugs that fall outside and are lost: %1</source>
        <translation>Robugs que quedan fuera y se pierden: %1</translation>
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
        <translation>&amp;Circuito</translation>
    </message>
    <message>
        <source>Opens the robug&apos;s circuit, to watch and edit it live.</source>
        <translation>Abre el circuito del robug, para verlo y editarlo en vivo.</translation>
    </message>
    <message>
        <source>Line of &amp;Descent</source>
        <translation>&amp;Linaje</translation>
    </message>
    <message>
        <source>Lists every mutation that led to the robug, and what each was worth.</source>
        <translation>Muestra cada mutación que llevó al robug y cuánto valió.</translation>
    </message>
    <message>
        <source>&amp;Track</source>
        <translation>&amp;Seguir</translation>
    </message>
    <message>
        <source>Keeps the robug in the middle of this view.</source>
        <translation>Mantiene el robug en el centro de esta vista.</translation>
    </message>
    <message>
        <source>Track &amp;Off</source>
        <translation>&amp;Dejar de seguir</translation>
    </message>
    <message>
        <source>Stops following the robug.</source>
        <translation>Deja de seguir al robug.</translation>
    </message>
    <message>
        <source>&amp;Pick Up</source>
        <translation>&amp;Recoger</translation>
    </message>
    <message>
        <source>Takes the robug, to drop it on any playfield.</source>
        <translation>Toma el robug para soltarlo en cualquier campo.</translation>
    </message>
    <message>
        <source>Tu&amp;rn</source>
        <translation>&amp;Girar</translation>
    </message>
    <message>
        <source>Turns each robug a quarter clockwise.</source>
        <translation>Gira cada robug un cuarto en sentido horario.</translation>
    </message>
    <message>
        <source>Select Whole Sp&amp;ecies</source>
        <translation>Selecc&amp;ionar toda la especie</translation>
    </message>
    <message>
        <source>Selects every robug that has the same circuit as a selected one.</source>
        <translation>Selecciona todos los robugs con el mismo circuito que uno seleccionado.</translation>
    </message>
    <message>
        <source>Spreads the selected robugs, or clones of them, over the playfield.</source>
        <translation>Reparte por el campo los robugs seleccionados, o clones suyos.</translation>
    </message>
    <message>
        <source>&amp;Kill</source>
        <translation>&amp;Matar</translation>
    </message>
    <message>
        <source>Removes the selected robugs.</source>
        <translation>Quita los robugs seleccionados.</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Matar</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>Independiente</translation>
    </message>
    <message>
        <source>Social</source>
        <translation>Social</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>Equipo verde</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>Equipo rojo</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Equipo azul</translation>
    </message>
    <message>
        <source>Yellow team</source>
        <translation>Equipo amarillo</translation>
    </message>
    <message>
        <source>Every other robug is its enemy.</source>
        <translation>Cualquier otro robug es su enemigo.</translation>
    </message>
    <message>
        <source>Robugs of other species are its enemies.</source>
        <translation>Los robugs de otras especies son sus enemigos.</translation>
    </message>
    <message>
        <source>Robugs outside its team are its enemies.</source>
        <translation>Los robugs ajenos a su equipo son sus enemigos.</translation>
    </message>
    <message>
        <source>&amp;Protected</source>
        <translation>&amp;Protegido</translation>
    </message>
    <message>
        <source>Missiles do a protected robug no harm.</source>
        <translation>Los misiles no dañan a un robug protegido.</translation>
    </message>
    <message>
        <source>T&amp;ype</source>
        <translation>&amp;Tipo</translation>
    </message>
    <message>
        <source>Chooses the robug&apos;s side, and whether it is protected.</source>
        <translation>Elige el bando del robug y si está protegido.</translation>
    </message>
    <message>
        <source>C&amp;hassis</source>
        <translation>C&amp;hasis</translation>
    </message>
    <message>
        <source>Chooses the robug&apos;s body: its hit points, armour and weapon.</source>
        <translation>Elige el cuerpo del robug: sus puntos de vida, blindaje y arma.</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Ninguna</translation>
    </message>
    <message>
        <source>&amp;Edit Chassis…</source>
        <translation>Edit&amp;ar chasis…</translation>
    </message>
    <message>
        <source>Give Chassis</source>
        <translation>Asignar chasis</translation>
    </message>
    <message>
        <source>Change Type</source>
        <translation>Cambiar tipo</translation>
    </message>
    <message>
        <source>Change Protection</source>
        <translation>Cambiar protección</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>&amp;Scatter Selection…</source>
        <translation>Es&amp;parcir la selección…</translation>
    </message>
</context>
<context>
    <name>robugs::RobugDropTool</name>
    <message>
        <source>There is no room there. A robug needs a cell of the playfield without a wall or a robug.</source>
        <translation>Ahí no hay sitio. Un robug necesita una celda del campo sin muro ni robug.</translation>
    </message>
    <message>
        <source>Each click drops a clone. The right button turns it; Escape ends.</source>
        <translation>Cada clic suelta un clon. El botón derecho lo gira; Esc termina.</translation>
    </message>
    <message>
        <source>Click to drop the robug, or use the arrows and Enter. The right button or E turns it; Escape puts it back.</source>
        <translation>Haz clic para soltar el robug, o usa las flechas e Intro. El botón derecho o E lo gira; Esc lo devuelve.</translation>
    </message>
</context>
<context>
    <name>robugs::RobugHand</name>
    <message>
        <source>Move Robug</source>
        <translation>Mover robug</translation>
    </message>
    <message>
        <source>Place Robug</source>
        <translation>Colocar robug</translation>
    </message>
</context>
<context>
    <name>robugs::RobugInspector</name>
    <message>
        <source>Unnamed robug</source>
        <translation>Robug sin nombre</translation>
    </message>
    <message>
        <source>hit points %1/%2</source>
        <translation>vida %1/%2</translation>
    </message>
    <message>
        <source>ammunition %1/%2</source>
        <translation>munición %1/%2</translation>
    </message>
    <message>
        <source>reloads in %1</source>
        <translation>recarga en %1</translation>
    </message>
    <message>
        <source>protected</source>
        <translation>protegido</translation>
    </message>
    <message>
        <source>each click drops a clone</source>
        <translation>cada clic suelta un clon</translation>
    </message>
    <message>
        <source>click to drop it</source>
        <translation>haz clic para soltarlo</translation>
    </message>
    <message>
        <source>In hand: %1</source>
        <translation>En la mano: %1</translation>
    </message>
    <message>
        <source>Several types</source>
        <translation>Varios tipos</translation>
    </message>
    <message>
        <source>several species</source>
        <translation>varias especies</translation>
    </message>
    <message>
        <source>%1 robugs</source>
        <translation>%1 robugs</translation>
    </message>
    <message>
        <source>energy %1/%2</source>
        <translation>energía %1/%2</translation>
    </message>
    <message>
        <source>hunger %1/%2</source>
        <translation>hambre %1/%2</translation>
    </message>
    <message>
        <source>kills %1/%2</source>
        <translation>derribos %1/%2</translation>
    </message>
    <message>
        <source>%1 no. %2</source>
        <translation>%1 n.º %2</translation>
    </message>
    <message>
        <source>No robugs here. Open one, choose Place and click a cell. The pencil draws walls and food.</source>
        <translation>Aquí no hay robugs. Abre uno, elige Colocar y haz clic en una celda. El lápiz dibuja muros y comida.</translation>
    </message>
    <message>
        <source>Click a robug to inspect it. Double-click to pick it up.</source>
        <translation>Haz clic en un robug para examinarlo, o doble clic para recogerlo.</translation>
    </message>
</context>
<context>
    <name>robugs::RobugPortrait</name>
    <message>
        <source>Portrait of the robug</source>
        <translation>Retrato del robug</translation>
    </message>
    <message>
        <source>Your robug from above, head up, with its detectors and effectors on the sides that they face.</source>
        <translation>Tu robug desde arriba, con la cabeza hacia arriba y sus sensores y actuadores en los lados a los que miran.</translation>
    </message>
</context>
<context>
    <name>robugs::RobugSelectTool</name>
    <message>
        <source>Click a robug or drag a box to select; Shift adds. Double-click a robug to pick it up.</source>
        <translation>Haz clic en un robug o arrastra un recuadro para seleccionar; Mayús añade. El doble clic recoge un robug.</translation>
    </message>
</context>
<context>
    <name>robugs::RunToDialog</name>
    <message>
        <source>Run to Tick</source>
        <translation>Ejecutar hasta un tic</translation>
    </message>
    <message>
        <source>The tick at which the world will pause.</source>
        <translation>El tic en que el mundo se pausará.</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>&amp;Tick:</source>
        <translation>&amp;Tic:</translation>
    </message>
    <message>
        <source>The timeline goes back only to tick %1.</source>
        <translation>La línea de tiempo solo llega hasta el tic %1.</translation>
    </message>
    <message>
        <source>Goes back from tick %1.</source>
        <translation>Retrocede desde el tic %1.</translation>
    </message>
    <message>
        <source>The world is at this tick now.</source>
        <translation>El mundo está ahora en este tic.</translation>
    </message>
    <message>
        <source>Runs flat out from tick %1, and pauses there.</source>
        <translation>Va a tope desde el tic %1 y se pausa allí.</translation>
    </message>
</context>
<context>
    <name>robugs::ScatterDialog</name>
    <message>
        <source>By &amp;number:</source>
        <translation>Por &amp;número:</translation>
    </message>
    <message>
        <source>By &amp;density:</source>
        <translation>Por &amp;densidad:</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Esparcir</translation>
    </message>
    <message>
        <source>What to put on free cells. To scatter robugs, select some first.</source>
        <translation>Qué poner en las celdas libres. Para esparcir robugs, selecciona antes algunos.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>Clones of the selected robugs</source>
        <translation>Clones de los robugs seleccionados</translation>
    </message>
    <message>
        <source>The selected robugs themselves</source>
        <translation>Los propios robugs seleccionados</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Share of the free cells</source>
        <translation>Proporción de las celdas libres</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Exactly so many, if there is room.</source>
        <translation>Exactamente tantos, si hay sitio.</translation>
    </message>
    <message>
        <source>This share of the cells that are free now.</source>
        <translation>Esta proporción de las celdas libres ahora.</translation>
    </message>
    <message>
        <source>&amp;Scatter:</source>
        <translation>&amp;Esparcir:</translation>
    </message>
    <message>
        <source>Scattering…</source>
        <translation>Esparciendo…</translation>
    </message>
</context>
<context>
    <name>robugs::ScoreCard</name>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Total ticks</source>
        <translation>Tics en total</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Chips count as what is inside them, and pins as nothing.</source>
        <translation>Los chips cuentan como lo que contienen, y los pines no cuentan.</translation>
    </message>
    <message>
        <source>Added up over all the cases and seeds.</source>
        <translation>Sumados en todos los casos y semillas.</translation>
    </message>
    <message>
        <source>The bits in toggles, delays and loops of gates.</source>
        <translation>Los bits de biestables, retardos y bucles de puertas.</translation>
    </message>
    <message>
        <source>Bring back the circuit that made this score. Undo brings yours back.</source>
        <translation>Recupera el circuito que logró esta puntuación. Deshacer recupera el tuyo.</translation>
    </message>
</context>
<context>
    <name>robugs::SpeciesCard</name>
    <message>
        <source>Descendants</source>
        <translation>Descendientes</translation>
    </message>
    <message>
        <source>Highlights its descendants on the field too.</source>
        <translation>Resalta también a sus descendientes en el campo.</translation>
    </message>
    <message>
        <source>Open Circuit</source>
        <translation>Abrir circuito</translation>
    </message>
    <message>
        <source>Opens a copy of its circuit, with what changed marked.</source>
        <translation>Abre una copia de su circuito, con los cambios señalados.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Simplificar</translation>
    </message>
    <message>
        <source>Opens its circuit without the junk, and says in words what it does.</source>
        <translation>Abre su circuito sin el lastre y dice con palabras qué hace.</translation>
    </message>
    <message>
        <source>Save as Robug…</source>
        <translation>Guardar como robug…</translation>
    </message>
    <message>
        <source>Saves its circuit as a .rb file.</source>
        <translation>Guarda su circuito como archivo .rb.</translation>
    </message>
    <message>
        <source>Line of Descent</source>
        <translation>Linaje</translation>
    </message>
    <message>
        <source>Lists every mutation that led to it.</source>
        <translation>Muestra cada mutación que llevó a ella.</translation>
    </message>
    <message>
        <source>Compete…</source>
        <translation>Competir…</translation>
    </message>
    <message>
        <source>Lets it compete with an ancestor or any other species.</source>
        <translation>La hace competir con un antepasado o con cualquier otra especie.</translation>
    </message>
    <message>
        <source>Pick None</source>
        <translation>No elegir ninguna</translation>
    </message>
    <message>
        <source>Shows all species alike again.</source>
        <translation>Vuelve a mostrar todas las especies por igual.</translation>
    </message>
    <message>
        <source>No species picked</source>
        <translation>Ninguna especie elegida</translation>
    </message>
    <message>
        <source>Pick one here, or select a robug, to find it on the field and see what sets it apart from its parent.</source>
        <translation>Elige una aquí, o selecciona un robug, para encontrarla en el campo y ver qué la distingue de su progenitora.</translation>
    </message>
    <message>
        <source>%1 alive</source>
        <translation>%1 con vida</translation>
    </message>
    <message>
        <source>Yet to come</source>
        <translation>Aún por surgir</translation>
    </message>
    <message>
        <source>Extinct</source>
        <translation>Extinta</translation>
    </message>
    <message>
        <source>1 descendant</source>
        <translation>1 descendiente</translation>
    </message>
    <message>
        <source>%1 descendants</source>
        <translation>%1 descendientes</translation>
    </message>
    <message>
        <source>1 mutation</source>
        <translation>1 mutación</translation>
    </message>
    <message>
        <source>%1 mutations</source>
        <translation>%1 mutaciones</translation>
    </message>
    <message>
        <source>from tick %1</source>
        <translation>desde el tic %1</translation>
    </message>
    <message>
        <source>Save Species</source>
        <translation>Guardar especie</translation>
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
        <translation>Mostrar extintas</translation>
    </message>
    <message>
        <source>Lists the extinct species that the family tree remembers.</source>
        <translation>Muestra las especies extintas que recuerda el árbol genealógico.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especies</translation>
    </message>
    <message>
        <source>Put robugs on the field, and their species are listed here.</source>
        <translation>Pon robugs en el campo y sus especies aparecerán aquí.</translation>
    </message>
</context>
<context>
    <name>robugs::SpeciesPage</name>
    <message>
        <source>Family Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Which species came from which, and how they fared.</source>
        <translation>Qué especie vino de cuál, y cómo les fue.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especies</translation>
    </message>
    <message>
        <source>Every species, with its numbers.</source>
        <translation>Cada especie, con sus cifras.</translation>
    </message>
    <message>
        <source>Descent</source>
        <translation>Linaje</translation>
    </message>
    <message>
        <source>Every mutation that led to a species, and what it was worth.</source>
        <translation>Cada mutación que llevó a una especie, y cuánto valió.</translation>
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
        <translation>%L1 especies</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Vivos</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Surgió</translation>
    </message>
    <message>
        <source>Sorts by name.</source>
        <translation>Ordena por nombre.</translation>
    </message>
    <message>
        <source>Sorts by the number of robugs.</source>
        <translation>Ordena por número de robugs.</translation>
    </message>
    <message>
        <source>Sorts by the size of the circuit.</source>
        <translation>Ordena por tamaño del circuito.</translation>
    </message>
    <message>
        <source>Sorts by the tick at which the species arose.</source>
        <translation>Ordena por el tic en que surgió la especie.</translation>
    </message>
</context>
<context>
    <name>robugs::StandingsTable</name>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Tick two robugs or more and press Play. The standings show here.</source>
        <translation>Marca dos robugs o más y pulsa Jugar. Aquí aparece la clasificación.</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>The mean rating is 1500, and a lead of 400 is odds of ten to one.
The bar is the 95% interval. More seeds make it shorter.</source>
        <translation>La fuerza media es 1500, y una ventaja de 400 equivale a diez contra uno.
La barra es el intervalo del 95 %. Con más semillas se acorta.</translation>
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
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95 %</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vict.</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Emp.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derr.</translation>
    </message>
</context>
<context>
    <name>robugs::StateActions</name>
    <message>
        <source>Show as States</source>
        <translation>Mostrar como estados</translation>
    </message>
    <message>
        <source>Show it as states and arrows, or as gates again. On an empty board, draw it so.</source>
        <translation>Lo muestra como estados y flechas, o de nuevo como puertas. En una placa vacía, lo dibujas así.</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Estados</translation>
    </message>
    <message>
        <source>Edit as States</source>
        <translation>Editar como estados</translation>
    </message>
    <message>
        <source>Replace the gates by these states, so that you can change them.</source>
        <translation>Sustituye las puertas por estos estados, para que puedas cambiarlos.</translation>
    </message>
    <message>
        <source>Edit as Gates</source>
        <translation>Editar como puertas</translation>
    </message>
    <message>
        <source>Keep the gates that the states stand for, and drop the diagram.</source>
        <translation>Conserva las puertas que representan los estados y descarta el diagrama.</translation>
    </message>
    <message>
        <source>Export Diagram…</source>
        <translation>Exportar diagrama…</translation>
    </message>
    <message>
        <source>Save this diagram as PNG or SVG.</source>
        <translation>Guarda este diagrama como PNG o SVG.</translation>
    </message>
    <message>
        <source>Add State…</source>
        <translation>Añadir estado…</translation>
    </message>
    <message>
        <source>Add a state, and say what it does there.</source>
        <translation>Añade un estado y di qué hace en él.</translation>
    </message>
    <message>
        <source>Add Arrow…</source>
        <translation>Añadir flecha…</translation>
    </message>
    <message>
        <source>Add an arrow from the selected state.</source>
        <translation>Añade una flecha desde el estado seleccionado.</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Change the selected state or arrow.</source>
        <translation>Cambia el estado o la flecha seleccionados.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Remove the selected states and arrows.</source>
        <translation>Quita los estados y flechas seleccionados.</translation>
    </message>
    <message>
        <source>Pins…</source>
        <translation>Pines…</translation>
    </message>
    <message>
        <source>Name the inputs and outputs that it has as a chip.</source>
        <translation>Da nombre a las entradas y salidas que tiene como chip.</translation>
    </message>
    <message>
        <source>Tidy Layout</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Arrange the states so that arrows are short.</source>
        <translation>Coloca los estados de modo que las flechas sean cortas.</translation>
    </message>
    <message>
        <source>Show Whole Diagram</source>
        <translation>Mostrar todo el diagrama</translation>
    </message>
    <message>
        <source>Zoom so that every state is in view.</source>
        <translation>Ajusta el zoom para ver todos los estados.</translation>
    </message>
    <message>
        <source>clipboard</source>
        <translation>portapapeles</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Export Diagram</source>
        <translation>Exportar diagrama</translation>
    </message>
</context>
<context>
    <name>robugs::StatePage</name>
    <message>
        <source>Warnings</source>
        <translation>Advertencias</translation>
    </message>
    <message>
        <source>Things that are allowed, but perhaps not meant. Click one to select it.</source>
        <translation>Cosas permitidas, pero quizá no buscadas. Haz clic en una para seleccionarla.</translation>
    </message>
    <message>
        <source>If no arrow applies, it stays in its state.</source>
        <translation>Si no vale ninguna flecha, sigue en su estado.</translation>
    </message>
    <message>
        <source>The first arrow that applies is taken.</source>
        <translation>Se toma la primera flecha que vale.</translation>
    </message>
    <message>
        <source>These are the fewest states that act as its gates do.</source>
        <translation>Este es el mínimo de estados que actúan como sus puertas.</translation>
    </message>
</context>
<context>
    <name>robugs::StateSession</name>
    <message>
        <source>Finding its states…</source>
        <translation>Buscando sus estados…</translation>
    </message>
    <message>
        <source>it cannot be shown as states, because %1</source>
        <translation>no se puede mostrar como estados: %1</translation>
    </message>
    <message>
        <source>these states were found in gates. Choose Edit as States to change them</source>
        <translation>estos estados se hallaron en unas puertas. Elige «Editar como estados» para cambiarlos</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Edit as States</source>
        <translation>Editar como estados</translation>
    </message>
    <message>
        <source>Edit as Gates</source>
        <translation>Editar como puertas</translation>
    </message>
</context>
<context>
    <name>robugs::StateView</name>
    <message>
        <source>State diagram</source>
        <translation>Diagrama de estados</translation>
    </message>
    <message>
        <source>Enter edits it, and Tab goes to the next.</source>
        <translation>Intro edita y Tab va al siguiente.</translation>
    </message>
    <message>
        <source>Draw it as states

Double-click to add a state, and say what it does there.
Drag from the rim of one state to another for an arrow.</source>
        <translation>Dibújalo como estados

Haz doble clic para añadir un estado y di qué hace en él.
Arrastra del borde de un estado a otro para crear una flecha.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Does %1.</source>
        <translation>Hace: %1.</translation>
    </message>
    <message>
        <source>State %1.</source>
        <translation>Estado %1.</translation>
    </message>
    <message>
        <source>Arrow from %1 to %2 when %3.</source>
        <translation>Flecha de %1 a %2 cuando %3.</translation>
    </message>
    <message>
        <source>Drag to a state for an arrow, or to a free place for an arrow to a new state.</source>
        <translation>Arrastra hasta un estado para crear una flecha, o hasta un sitio libre para una flecha a un estado nuevo.</translation>
    </message>
    <message>
        <source>Double-click to edit this arrow.</source>
        <translation>Haz doble clic para editar esta flecha.</translation>
    </message>
    <message>
        <source>Drag to move it, or from its rim for an arrow. Double-click edits it.</source>
        <translation>Arrastra para moverlo, o desde su borde para crear una flecha. El doble clic lo edita.</translation>
    </message>
    <message>
        <source>Double-click to add a state. The wheel zooms, and the right or middle button pans.</source>
        <translation>Haz doble clic para añadir un estado. La rueda hace zoom y el botón derecho o central desplaza la vista.</translation>
    </message>
</context>
<context>
    <name>robugs::StoryList</name>
    <message>
        <source>Story</source>
        <translation>Crónica</translation>
    </message>
    <message>
        <source>Click a line to go to that moment.</source>
        <translation>Haz clic en una línea para ir a ese momento.</translation>
    </message>
    <message>
        <source>An option is changed. %1</source>
        <translation>Se cambia una opción. %1</translation>
    </message>
    <message>
        <source>The timeline does not hold this tick.</source>
        <translation>La línea de tiempo no contiene este tic.</translation>
    </message>
    <message>
        <source>The story of this world is told here as it happens.</source>
        <translation>Aquí se cuenta la historia de este mundo según ocurre.</translation>
    </message>
</context>
<context>
    <name>robugs::StudyForm</name>
    <message>
        <source>How many runs each gets, every one on another seed. More leave less to luck.</source>
        <translation>Cuántas ejecuciones recibe cada uno, todas con distinta semilla. Más dejan menos a la suerte.</translation>
    </message>
    <message>
        <source>How long each run is.</source>
        <translation>Cuánto dura cada ejecución.</translation>
    </message>
    <message>
        <source>The ticks from one count to the next.</source>
        <translation>Los tics entre un recuento y el siguiente.</translation>
    </message>
    <message>
        <source>The runs take this seed and the next ones. The same seeds always give the same figure.</source>
        <translation>Las ejecuciones usan esta semilla y las siguientes. Las mismas semillas dan siempre la misma figura.</translation>
    </message>
    <message>
        <source>Rep&amp;licates</source>
        <translation>Réplica&amp;s</translation>
    </message>
    <message>
        <source>&amp;First seed</source>
        <translation>Primera semi&amp;lla</translation>
    </message>
    <message>
        <source>&amp;Ticks</source>
        <translation>&amp;Tics</translation>
    </message>
    <message>
        <source>Count ever&amp;y</source>
        <translation>Contar ca&amp;da</translation>
    </message>
    <message>
        <source>a figure has room for %1 treatments; robugs-cli experiment takes more</source>
        <translation>en una figura caben %1 tratamientos; robugs-cli experiment admite más</translation>
    </message>
    <message>
        <source>a run can be counted up to %1 times, so count less often</source>
        <translation>una ejecución se puede contar hasta %1 veces, así que cuenta con menos frecuencia</translation>
    </message>
    <message>
        <source>a figure holds up to %1 counts, so count less often or use fewer replicates</source>
        <translation>en una figura caben hasta %1 recuentos, así que cuenta con menos frecuencia o usa menos réplicas</translation>
    </message>
</context>
<context>
    <name>robugs::TeamCard</name>
    <message>
        <source>Fame, which follows the team&apos;s share of the hill. A full bar is the fame that wins.</source>
        <translation>La fama, que sigue la proporción del equipo en la colina. La barra llena es la fama que gana.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a robug, and the colour of its team</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 punto</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>fame %1</source>
        <translation>fama %1</translation>
    </message>
    <message>
        <source>1 hit point</source>
        <translation>1 punto de vida</translation>
    </message>
    <message>
        <source>%1 hit points</source>
        <translation>%1 puntos de vida</translation>
    </message>
    <message>
        <source>No robugs left</source>
        <translation>No quedan robugs</translation>
    </message>
    <message>
        <source>1 robug</source>
        <translation>1 robug</translation>
    </message>
    <message>
        <source>%1 robugs</source>
        <translation>%1 robugs</translation>
    </message>
    <message>
        <source>1 location</source>
        <translation>1 puesto</translation>
    </message>
    <message>
        <source>%1 locations</source>
        <translation>%1 puestos</translation>
    </message>
    <message>
        <source>supply %1/%2</source>
        <translation>suministro %1/%2</translation>
    </message>
</context>
<context>
    <name>robugs::TimelineBar</name>
    <message>
        <source>Timeline options</source>
        <translation>Opciones de la línea de tiempo</translation>
    </message>
    <message>
        <source>When to pause, and how much memory the timeline may take.</source>
        <translation>Cuándo pausar y cuánta memoria puede ocupar la línea de tiempo.</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Pa&amp;so atrás</translation>
    </message>
    <message>
        <source>Goes back one tick.</source>
        <translation>Retrocede un tic.</translation>
    </message>
    <message>
        <source>Go to &amp;Oldest Tick</source>
        <translation>Ir &amp;al tic más antiguo</translation>
    </message>
    <message>
        <source>Goes to the start of the timeline.</source>
        <translation>Va al principio de la línea de tiempo.</translation>
    </message>
    <message>
        <source>Go to &amp;Newest Tick</source>
        <translation>Ir al &amp;tic más reciente</translation>
    </message>
    <message>
        <source>Goes to the end of the timeline.</source>
        <translation>Va al final de la línea de tiempo.</translation>
    </message>
    <message>
        <source>Stop Here</source>
        <translation>Parar aquí</translation>
    </message>
    <message>
        <source>Gives up going to another tick, and stays at this one.</source>
        <translation>Deja de ir a otro tic y se queda en este.</translation>
    </message>
    <message>
        <source>Pause When Tracked Robug &amp;Dies</source>
        <translation>Pausar &amp;cuando muera el robug seguido</translation>
    </message>
    <message>
        <source>Pauses at the very tick when the robug that this view tracks is killed or starves.</source>
        <translation>Pausa justo en el tic en que el robug que sigue esta vista es abatido o muere de hambre.</translation>
    </message>
    <message>
        <source>Pause When Tracked Robug &amp;Gives Birth</source>
        <translation>Pausar cuando el robug seguido tenga &amp;una cría</translation>
    </message>
    <message>
        <source>Pauses at the very tick when the robug that this view tracks has a child.</source>
        <translation>Pausa justo en el tic en que el robug que sigue esta vista tiene una cría.</translation>
    </message>
    <message>
        <source>Timeline &amp;Memory…</source>
        <translation>&amp;Memoria de la línea de tiempo…</translation>
    </message>
    <message>
        <source>Sets how much memory each timeline may take.</source>
        <translation>Fija cuánta memoria puede ocupar cada línea de tiempo.</translation>
    </message>
    <message>
        <source>Timeline Memory</source>
        <translation>Memoria de la línea de tiempo</translation>
    </message>
    <message>
        <source>Memory for each playfield’s timeline, in MiB.
With less, going far back takes longer.
This one takes %1 MiB now.</source>
        <translation>Memoria para la línea de tiempo de cada campo, en MiB.
Con menos, retroceder mucho tarda más.
Esta ocupa ahora %1 MiB.</translation>
    </message>
    <message>
        <source>The most memory for one timeline, in MiB.</source>
        <translation>El máximo de memoria de una línea de tiempo, en MiB.</translation>
    </message>
</context>
<context>
    <name>robugs::TimelineTrack</name>
    <message>
        <source>Paused: robug no. %1 died</source>
        <translation>En pausa: murió el robug n.º %1</translation>
    </message>
    <message>
        <source>Paused: robug no. %1 gave birth</source>
        <translation>En pausa: el robug n.º %1 tuvo una cría</translation>
    </message>
    <message>
        <source>Paused: the game is over</source>
        <translation>En pausa: la partida ha terminado</translation>
    </message>
    <message>
        <source>Paused: “%1” went true in robug no. %2</source>
        <translation>En pausa: «%1» pasó a verdadero en el robug n.º %2</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Click or drag to go to any tick. Orange marks are edits. A new edit drops the ticks after it.</source>
        <translation>Haz clic o arrastra para ir a cualquier tic. Las señales naranjas son cambios. Un cambio nuevo descarta los tics posteriores.</translation>
    </message>
    <message>
        <source>Replaying to tick %1… %2%</source>
        <translation>Repitiendo hasta el tic %1… %2 %</translation>
    </message>
    <message>
        <source>Running to tick %1… %2%</source>
        <translation>Ejecutando hasta el tic %1… %2 %</translation>
    </message>
    <message>
        <source>Run, then drag here to go back in time</source>
        <translation>Ejecuta y arrastra aquí para volver atrás</translation>
    </message>
    <message>
        <source>1 tick back</source>
        <translation>1 tic atrás</translation>
    </message>
    <message>
        <source>%1 ticks back</source>
        <translation>%1 tics atrás</translation>
    </message>
</context>
<context>
    <name>robugs::TimingDiagram</name>
    <message>
        <source>Timing diagram</source>
        <translation>Cronograma</translation>
    </message>
    <message>
        <source>Each wire, tick by tick. Click a tick to go there; Ctrl and the wheel zoom.</source>
        <translation>Cada cable, tic a tic. Haz clic en un tic para ir allí; Ctrl y la rueda hacen zoom.</translation>
    </message>
    <message>
        <source>tick</source>
        <translation>tic</translation>
    </message>
    <message>
        <source>state</source>
        <translation>estado</translation>
    </message>
</context>
<context>
    <name>robugs::TimingPanel</name>
    <message>
        <source>A timing diagram shows at most %1 wires.</source>
        <translation>Un cronograma muestra como máximo %1 cables.</translation>
    </message>
    <message>
        <source>Watc&amp;h</source>
        <translation>&amp;Observar</translation>
    </message>
    <message>
        <source>Shows the selected wire or parts in the timing diagram.</source>
        <translation>Muestra en el cronograma el cable o las piezas seleccionados.</translation>
    </message>
    <message>
        <source>Pa&amp;use When True</source>
        <translation>Pausar si es &amp;verdadero</translation>
    </message>
    <message>
        <source>Pauses the playfield at the very tick when the selected wire or part goes true.</source>
        <translation>Pausa el campo justo en el tic en que el cable o la pieza seleccionados pasan a verdadero.</translation>
    </message>
    <message>
        <source>Close Timing Diagram</source>
        <translation>Cerrar cronograma</translation>
    </message>
    <message>
        <source>Stops watching all wires.</source>
        <translation>Deja de observar todos los cables.</translation>
    </message>
    <message>
        <source>&amp;Pause When True</source>
        <translation>&amp;Pausar si es verdadero</translation>
    </message>
    <message>
        <source>&amp;Stop Watching</source>
        <translation>&amp;Dejar de observar</translation>
    </message>
    <message>
        <source>Click a wire or a state, or Shift-click parts.</source>
        <translation>Haz clic en un cable o un estado, o Mayús+clic en piezas.</translation>
    </message>
    <message>
        <source>%1 (pause)</source>
        <translation>%1 (pausa)</translation>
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
        <translation>Cada robug marcado juega contra cada uno de los demás.</translation>
    </message>
    <message>
        <source>Every pair plays each seed twice, once from each side.</source>
        <translation>Cada pareja juega cada semilla dos veces, una en cada bando.</translation>
    </message>
    <message>
        <source>The seeds count up from this one. The same seeds give the same games.</source>
        <translation>Las semillas se cuentan a partir de esta. Las mismas semillas dan las mismas partidas.</translation>
    </message>
    <message>
        <source>The robugs of its first two teams get the players’ circuits.</source>
        <translation>Los robugs de sus dos primeros equipos reciben los circuitos de los jugadores.</translation>
    </message>
    <message>
        <source>&amp;Arena</source>
        <translation>&amp;Arena</translation>
    </message>
    <message>
        <source>Arena from a file</source>
        <translation>Arena de un archivo</translation>
    </message>
    <message>
        <source>Takes the arena from a .pf file.</source>
        <translation>Toma la arena de un archivo .pf.</translation>
    </message>
    <message>
        <source>&amp;Seeds</source>
        <translation>&amp;Semillas</translation>
    </message>
    <message>
        <source>&amp;First seed</source>
        <translation>Primera semi&amp;lla</translation>
    </message>
    <message>
        <source>Open in a tab. It plays as it is when you press Play.</source>
        <translation>Abierto en una pestaña. Juega tal como esté cuando pulses Jugar.</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (abierto)</translation>
    </message>
</context>
<context>
    <name>robugs::TournamentWindow</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Plays every pair of the ticked robugs.</source>
        <translation>Enfrenta a cada pareja de robugs marcados.</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>&amp;Exportar CSV…</translation>
    </message>
    <message>
        <source>Saves the standings for a spreadsheet.</source>
        <translation>Guarda la clasificación para una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Per cent won by row against column. Pick a pair.</source>
        <translation>Porcentaje de victorias de fila contra columna. Elige una pareja.</translation>
    </message>
    <message>
        <source>“%1” cannot be the arena: %2.</source>
        <translation>«%1» no puede ser la arena: %2.</translation>
    </message>
    <message>
        <source>Tick at least two robugs.</source>
        <translation>Marca al menos dos robugs.</translation>
    </message>
    <message>
        <source>%1 robugs will play %2 games.</source>
        <translation>%1 robugs jugarán %2 partidas.</translation>
    </message>
    <message>
        <source>Standings in %1</source>
        <translation>Clasificación en %1</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>%1. The two games of a seed count as one, with their points added.</source>
        <translation>%1. Las dos partidas de una semilla cuentan como una, sumando sus puntos.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Export Standings</source>
        <translation>Exportar clasificación</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
    <message>
        <source>The standings were exported.</source>
        <translation>Se ha exportado la clasificación.</translation>
    </message>
</context>
<context>
    <name>robugs::UnderstandingPanel</name>
    <message>
        <source>&amp;Understand</source>
        <translation>En&amp;tender</translation>
    </message>
    <message>
        <source>S&amp;implify</source>
        <translation>&amp;Simplificar</translation>
    </message>
    <message>
        <source>Find a smaller circuit that acts just the same, and say what it does. A live robug&apos;s opens as a copy.</source>
        <translation>Busca un circuito menor que actúe igual y dice qué hace. El de un robug vivo se abre como copia.</translation>
    </message>
    <message>
        <source>In &amp;Words</source>
        <translation>E&amp;n palabras</translation>
    </message>
    <message>
        <source>Say in one sentence what makes each effector act.</source>
        <translation>Dice en una frase qué hace actuar a cada actuador.</translation>
    </message>
    <message>
        <source>&amp;Expression…</source>
        <translation>&amp;Expresión…</translation>
    </message>
    <message>
        <source>Type the logic for the selected effector, gate or wire, and get its gates.</source>
        <translation>Escribe la lógica del actuador, la puerta o el cable seleccionados, y obtén sus puertas.</translation>
    </message>
    <message>
        <source>T&amp;able</source>
        <translation>&amp;Tabla</translation>
    </message>
    <message>
        <source>Show what the circuit does for all that it can sense and remember.</source>
        <translation>Muestra qué hace el circuito ante todo lo que puede percibir y recordar.</translation>
    </message>
    <message>
        <source>&amp;Bench</source>
        <translation>&amp;Banco de pruebas</translation>
    </message>
    <message>
        <source>Try the circuit without a playfield: switch its detectors, and step.</source>
        <translation>Prueba el circuito sin campo: cambia sus sensores y avanza paso a paso.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Simplificar</translation>
    </message>
    <message>
        <source>Simplifying…</source>
        <translation>Simplificando…</translation>
    </message>
</context>
<context>
    <name>robugs::WantedTable</name>
    <message>
        <source>The table to match</source>
        <translation>La tabla que hay que cumplir</translation>
    </message>
    <message>
        <source>A row for each tick. The outputs are in bold, and a dash may be either value.</source>
        <translation>Una fila por tic. Las salidas van en negrita, y un guion puede ser cualquier valor.</translation>
    </message>
    <message>
        <source>want %1</source>
        <translation>pide %1</translation>
    </message>
</context>
<context>
    <name>robugs::WelcomePage</name>
    <message>
        <source>&lt;h2&gt;Wire a robug, and give it a world&lt;/h2&gt;</source>
        <translation>&lt;h2&gt;Monta un robug y dale un mundo&lt;/h2&gt;</translation>
    </message>
    <message>
        <source>Take an example from the library, or drop a .rb or .pf file here.</source>
        <translation>Toma un ejemplo de la biblioteca, o suelta aquí un archivo .rb o .pf.</translation>
    </message>
</context>
<context>
    <name>robugs::WhyStrip</name>
    <message>
        <source>Click a detector or an input pin to switch it, and an effector or an output pin to ask why.</source>
        <translation>Haz clic en un sensor o pin de entrada para cambiarlo, y en un actuador o pin de salida para preguntar por qué.</translation>
    </message>
    <message>
        <source>Click an effector to see why it acts, or does not, in the coming tick.</source>
        <translation>Haz clic en un actuador para ver por qué actúa, o no, en el próximo tic.</translation>
    </message>
</context>
<context>
    <name>robugs::WordsPanel</name>
    <message>
        <source>What it does</source>
        <translation>Qué hace</translation>
    </message>
    <message>
        <source>Reading the circuit…</source>
        <translation>Leyendo el circuito…</translation>
    </message>
</context>
</TS>
