<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Advising</name>
    <message>
        <source>There is nothing to fix on this line.</source>
        <translation>No hay nada que corregir en esta línea.</translation>
    </message>
    <message>
        <source>There is no name here.</source>
        <translation>Aquí no hay ningún nombre.</translation>
    </message>
    <message>
        <source>&amp;Quick Fix</source>
        <translation>Correcció&amp;n rápida</translation>
    </message>
    <message>
        <source>&amp;What Is This Name?</source>
        <translation>¿&amp;Qué es este nombre?</translation>
    </message>
</context>
<context>
    <name>Arrangement</name>
    <message>
        <source>%1 was written by a newer Branchline. Update to use its pins, groups and notes.</source>
        <translation>%1 se escribió con un Branchline más reciente. Actualiza para usar sus posiciones fijas, grupos y notas.</translation>
    </message>
    <message>
        <source>it holds a merge conflict</source>
        <translation>contiene un conflicto de fusión</translation>
    </message>
    <message>
        <source>this is not an entry for a node or a note</source>
        <translation>esto no es una entrada de nodo ni de nota</translation>
    </message>
    <message>
        <source>it should begin with “branchline-graph 1”</source>
        <translation>debería empezar por «branchline-graph 1»</translation>
    </message>
    <message>
        <source>%1, line %2: %3. Mend or delete the file to use pins, groups and notes.</source>
        <translation>%1, línea %2: %3. Corrige o elimina el archivo para usar posiciones fijas, grupos y notas.</translation>
    </message>
</context>
<context>
    <name>CardPainter</name>
    <message>
        <source>PLAYING</source>
        <translation>EN JUEGO</translation>
    </message>
    <message>
        <source>MISSING</source>
        <translation>FALTA</translation>
    </message>
    <message>
        <source>START</source>
        <translation>INICIO</translation>
    </message>
    <message>
        <source>UNREACHED</source>
        <translation>SIN ACCESO</translation>
    </message>
    <message>
        <source>RETURNS</source>
        <translation>VUELVE</translation>
    </message>
    <message>
        <source>ENDING</source>
        <translation>FINAL</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Double-click to create</source>
        <translation>Doble clic para crear</translation>
    </message>
    <message>
        <source>Double-click to write</source>
        <translation>Doble clic para escribir</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Return</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1, continuación</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variación</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n nodo</numerusform>
            <numerusform>%n nodos</numerusform>
        </translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>si no</translation>
    </message>
    <message>
        <source>and then</source>
        <translation>y luego</translation>
    </message>
    <message>
        <source>sometimes</source>
        <translation>a veces</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>No errors or warnings.</source>
        <translation>No hay errores ni advertencias.</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2.</source>
        <translation>Errores: %1. Advertencias: %2.</translation>
    </message>
    <message>
        <source>List a story&apos;s errors, warnings and hints</source>
        <translation>Mostrar los errores, advertencias y sugerencias de una historia</translation>
    </message>
    <message>
        <source>Exit with 1 on warnings too</source>
        <translation>Salir con 1 también si hay advertencias</translation>
    </message>
    <message>
        <source>Explain every diagnostic code</source>
        <translation>Explicar todos los códigos de diagnóstico</translation>
    </message>
    <message>
        <source>A file, or a project&apos;s folder</source>
        <translation>Un archivo o la carpeta de un proyecto</translation>
    </message>
    <message>
        <source>How to report; text unless told</source>
        <translation>Formato del informe; por defecto, text</translation>
    </message>
    <message>
        <source>Rewrite a Yarn Spinner, Twine or Branchline story as a new NLDialogue project</source>
        <translation>Reescribir una historia de Yarn Spinner, Twine o Branchline como un nuevo proyecto de NLDialogue</translation>
    </message>
    <message>
        <source>A file, or a folder of them</source>
        <translation>Un archivo o una carpeta de archivos</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Una carpeta nueva o vacía</translation>
    </message>
    <message>
        <source>List every outcome of a move&apos;s effects, with its exact odds</source>
        <translation>Mostrar todos los resultados de los efectos de un movimiento, con su probabilidad exacta</translation>
    </message>
    <message>
        <source>Such as &quot;RECOIL 25%; BRN 10%&quot;</source>
        <translation>Por ejemplo, &quot;RECOIL 25%; BRN 10%&quot;</translation>
    </message>
    <message>
        <source>%1: An ending, “%2”: %3 of random runs.</source>
        <translation>%1: Un final, «%2»: %3 de las partidas al azar.</translation>
    </message>
    <message>
        <source>Try every way through, and report what no player can reach and where play goes wrong</source>
        <translation>Probar todos los caminos e indicar qué no puede alcanzar ningún jugador y dónde falla la partida</translation>
    </message>
    <message>
        <source>Also fail if a line or option is proved to be out of reach</source>
        <translation>Fallar también si se demuestra que una línea u opción es inalcanzable</translation>
    </message>
    <message>
        <source>Nothing was exported, because the story has errors.</source>
        <translation>No se exportó nada porque la historia tiene errores.</translation>
    </message>
    <message>
        <source>Write the story for a game. With errors, nothing is written</source>
        <translation>Escribir la historia para un juego. Si hay errores, no se escribe nada</translation>
    </message>
    <message>
        <source>Where to write; standard output unless told</source>
        <translation>Dónde escribir; por defecto, la salida estándar</translation>
    </message>
    <message>
        <source>JSON for a game, or a web page that plays. JSON, unless FILE ends in .html</source>
        <translation>JSON para un juego o una página web jugable. JSON, salvo que FILE termine en .html</translation>
    </message>
    <message>
        <source>Export a translation, or “pseudo” for the source made overlong</source>
        <translation>Exportar una traducción, o «pseudo» para el original alargado</translation>
    </message>
    <message>
        <source>Lay the story&apos;s graph out</source>
        <translation>Trazar el grafo de la historia</translation>
    </message>
    <message>
        <source>What to write; json unless told</source>
        <translation>Qué escribir; por defecto, json</translation>
    </message>
    <message>
        <source>The nodes of all files (unless told), those of the first file, or just the files</source>
        <translation>Los nodos de todos los archivos (por defecto), los del primero o solo los archivos</translation>
    </message>
    <message>
        <source>The same as --to json</source>
        <translation>Equivale a --to json</translation>
    </message>
    <message>
        <source>Read the file in this language, whatever its extension</source>
        <translation>Leer el archivo en este lenguaje, sea cual sea su extensión</translation>
    </message>
    <message>
        <source>For files that are not UTF-8 and have no byte-order mark, such as windows-1252</source>
        <translation>Para archivos que no son UTF-8 ni tienen marca de orden de bytes, como windows-1252</translation>
    </message>
    <message>
        <source>Checks, plays and exports Branchline stories.</source>
        <translation>Comprueba, juega y exporta historias de Branchline.</translation>
    </message>
    <message>
        <source>Exit status: 0 fine; 1 the story has errors, or the answer is no; 2 a wrong call, or a file that cannot be read or written.</source>
        <translation>Código de salida: 0, todo bien; 1, la historia tiene errores o la respuesta es no; 2, llamada incorrecta o archivo que no se puede leer o escribir.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as UTF-8, windows-1252 or Shift_JIS.</source>
        <translation>No se conoce la codificación «%1». Prueba un nombre como UTF-8, windows-1252 o Shift_JIS.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>No se puede escribir en la salida estándar.</translation>
    </message>
    <message>
        <source>%1 has no .nld, .dsyn, .bdlg or .moves file. Name a file, or add others under “include” in branchline.json.</source>
        <translation>%1 no tiene archivos .nld, .dsyn, .bdlg ni .moves. Indica un archivo o añade otros en «include», en branchline.json.</translation>
    </message>
    <message>
        <source>(The end)</source>
        <translation>(Fin)</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1, or q to quit.</source>
        <translation>Escribe un número del 1 al %1, o q para salir.</translation>
    </message>
    <message>
        <source>The query “%1” was never asked.</source>
        <translation>La consulta «%1» no llegó a hacerse.</translation>
    </message>
    <message>
        <source>Play a story in the terminal</source>
        <translation>Jugar una historia en la terminal</translation>
    </message>
    <message>
        <source>Pick these options, counted from 1, and stop where they run out</source>
        <translation>Elegir estas opciones, contadas desde 1, y parar donde se acaben</translation>
    </message>
    <message>
        <source>Start at this node, or at file::Node</source>
        <translation>Empezar en este nodo, o en archivo::Nodo</translation>
    </message>
    <message>
        <source>When the conversation ends, start another here, keeping the state</source>
        <translation>Al terminar la conversación, empezar otra aquí, conservando el estado</translation>
    </message>
    <message>
        <source>Answer a query. Several answers are used in turn, and the last stays</source>
        <translation>Responder a una consulta. Varias respuestas se usan por turno, y la última se mantiene</translation>
    </message>
    <message>
        <source>Seed the dice; 0 unless told</source>
        <translation>Semilla de los dados; por defecto, 0</translation>
    </message>
    <message>
        <source>Use these before the dice: 1 or 0 for a chance, the number for random, the arm from 1 for shuffle</source>
        <translation>Usar esto antes que los dados: 1 o 0 para una probabilidad, el número para random, la variante desde 1 para shuffle</translation>
    </message>
    <message>
        <source>Play a translation, or “pseudo” for the source made overlong</source>
        <translation>Jugar una traducción, o «pseudo» para el original alargado</translation>
    </message>
    <message>
        <source>--to takes FILE:LINE, with lines counted from 1, not “%1”.</source>
        <translation>--to espera FILE:LINE, con las líneas contadas desde 1, no «%1».</translation>
    </message>
    <message>
        <source>--to %1: the story has no such file.</source>
        <translation>--to %1: la historia no tiene ese archivo.</translation>
    </message>
    <message>
        <source>--to %1: the file is empty.</source>
        <translation>--to %1: el archivo está vacío.</translation>
    </message>
    <message>
        <source>--to %1: the file ends at line %2.</source>
        <translation>--to %1: el archivo termina en la línea %2.</translation>
    </message>
    <message>
        <source>--to %1: there is nothing to play on that line, or in its node.</source>
        <translation>--to %1: no hay nada que jugar en esa línea ni en su nodo.</translation>
    </message>
    <message>
        <source>Find a shortest way to play to a line, or prove that there is none</source>
        <translation>Buscar el camino más corto hasta una línea, o demostrar que no existe</translation>
    </message>
    <message>
        <source>The line to reach</source>
        <translation>La línea a la que llegar</translation>
    </message>
    <message>
        <source>--budget takes a whole number from 1 to %1, not “%2”.</source>
        <translation>--budget espera un número entero del 1 al %1, no «%2».</translation>
    </message>
    <message>
        <source>Keep at most this many states at a time; %1 unless told</source>
        <translation>Conservar como máximo estos estados a la vez; por defecto, %1</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>(total)</source>
        <translation>(total)</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Hablante</translation>
    </message>
    <message>
        <source>(no speaker)</source>
        <translation>(sin hablante)</translation>
    </message>
    <message>
        <source>(the player&apos;s options)</source>
        <translation>(opciones del jugador)</translation>
    </message>
    <message>
        <source>Count words, lines, nodes, options and endings, by file and by speaker</source>
        <translation>Contar palabras, líneas, nodos, opciones y finales, por archivo y por hablante</translation>
    </message>
    <message>
        <source>Write recording scripts to an .xlsx file, or one actor&apos;s to .csv. The editor also writes PDF: Story › Translation and Voice › Recording Scripts.</source>
        <translation>Escribe los guiones de grabación en un archivo .xlsx, o el de un solo actor en .csv. El editor también genera PDF: Historia › Traducción y voz › Guiones de grabación.</translation>
    </message>
    <message>
        <source>Nothing was written, because the story has errors.</source>
        <translation>No se escribió nada porque la historia tiene errores.</translation>
    </message>
    <message>
        <source>Say whom the sheet is for: --locale for a translator, or --actor or --actors.</source>
        <translation>Indica para quién es la hoja: --locale para un traductor, o bien --actor o --actors.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as windows-1252 or Shift_JIS.</source>
        <translation>No se conoce la codificación «%1». Prueba un nombre como windows-1252 o Shift_JIS.</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: advertencia: %2</translation>
    </message>
    <message>
        <source>Write a sheet for a translator, or scripts for actors</source>
        <translation>Escribir una hoja para un traductor o guiones para los actores</translation>
    </message>
    <message>
        <source>The language to translate into or to record, such as de or pt-BR</source>
        <translation>El idioma al que traducir o en el que grabar, como de o pt-BR</translation>
    </message>
    <message>
        <source>Ends in .xlsx, .csv, .tsv, .po or .xlf</source>
        <translation>Termina en .xlsx, .csv, .tsv, .po o .xlf</translation>
    </message>
    <message>
        <source>The language of the story, for XLIFF; en unless told</source>
        <translation>El idioma de la historia, para XLIFF; por defecto, «en»</translation>
    </message>
    <message>
        <source>Write the recording script of this speaker</source>
        <translation>Escribir el guion de grabación de este hablante</translation>
    </message>
    <message>
        <source>Write those of all speakers, a worksheet each</source>
        <translation>Escribir los de todos los hablantes, cada uno en su hoja</translation>
    </message>
    <message>
        <source>Do not count these scripts as the last that the actors were given</source>
        <translation>No contar estos guiones como los últimos entregados a los actores</translation>
    </message>
    <message>
        <source>Take a translator&apos;s sheet into locales/L.po</source>
        <translation>Incorporar la hoja de un traductor a locales/L.po</translation>
    </message>
    <message>
        <source>The language of the translations</source>
        <translation>El idioma de las traducciones</translation>
    </message>
    <message>
        <source>For a sheet that is not UTF-8 and has no byte-order mark</source>
        <translation>Para una hoja que no es UTF-8 ni tiene marca de orden de bytes</translation>
    </message>
    <message>
        <source>Exit with 1 if a row has a problem</source>
        <translation>Salir con 1 si alguna fila tiene un problema</translation>
    </message>
    <message>
        <source>Accepted as it plays now.</source>
        <translation>Aceptado tal como se juega ahora.</translation>
    </message>
    <message>
        <source>There are no playthroughs in the folder “%1”. Save one from the editor&apos;s Play menu.</source>
        <translation>No hay recorridos en la carpeta «%1». Guarda uno desde el menú Jugar del editor.</translation>
    </message>
    <message>
        <source>The playthroughs cover %L1 of %L2 lines and options.</source>
        <translation>Los recorridos cubren %L1 de %L2 líneas y opciones.</translation>
    </message>
    <message>
        <source>Replay the saved playthroughs, and show what has changed</source>
        <translation>Repetir los recorridos guardados y mostrar qué ha cambiado</translation>
    </message>
    <message>
        <source>Rewrite those that differ as they play now</source>
        <translation>Reescribir los que difieren tal como se juegan ahora</translation>
    </message>
    <message>
        <source>%1 takes %2, not “%3”.</source>
        <translation>%1 espera %2, no «%3».</translation>
    </message>
    <message>
        <source>whole numbers with commas between them, such as 2,1</source>
        <translation>números enteros separados por comas, como 2,1</translation>
    </message>
    <message>
        <source>Give a variable its first value, declaring it if need be</source>
        <translation>Dar a una variable su valor inicial, declarándola si hace falta</translation>
    </message>
    <message>
        <source>a whole number from 0 to 4294967295</source>
        <translation>un número entero del 0 al 4294967295</translation>
    </message>
    <message>
        <source>nothing changes</source>
        <translation>nada cambia</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>«%1» no es ninguno de estos: %2.</translation>
    </message>
    <message>
        <source>“%1” was not expected here.</source>
        <translation>No se esperaba «%1» aquí.</translation>
    </message>
    <message>
        <source>%1 takes one value.</source>
        <translation>%1 espera un solo valor.</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>Falta un comando.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>(required)</source>
        <translation>(obligatorio)</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>of a command</comment>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Mostrar esta ayuda</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Mostrar la versión</translation>
    </message>
    <message>
        <source>Add --help to see what can be given.</source>
        <translation>Añade --help para ver qué se puede indicar.</translation>
    </message>
    <message>
        <source>Exchange sheets with translators, and write scripts for actors</source>
        <translation>Intercambiar hojas con traductores y escribir guiones para los actores</translation>
    </message>
</context>
<context>
    <name>Completer</name>
    <message>
        <source>keyword</source>
        <translation>palabra clave</translation>
    </message>
    <message>
        <source>effect</source>
        <translation>efecto</translation>
    </message>
    <message>
        <source>start of a file</source>
        <translation>inicio de un archivo</translation>
    </message>
    <message>
        <source>ends the conversation</source>
        <translation>termina la conversación</translation>
    </message>
    <message>
        <source>goes back to the last call</source>
        <translation>vuelve a la última llamada</translation>
    </message>
    <message>
        <source>speaker</source>
        <translation>hablante</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>de serie</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>variable</translation>
    </message>
    <message>
        <source>the game&apos;s command</source>
        <translation>comando del juego</translation>
    </message>
    <message>
        <source>move</source>
        <translation>movimiento</translation>
    </message>
</context>
<context>
    <name>Completing</name>
    <message>
        <source>Completions</source>
        <translation>Autocompletado</translation>
    </message>
    <message>
        <source>Tab takes it</source>
        <translation>Tab para aceptar</translation>
    </message>
    <message>
        <source>C&amp;omplete the Name</source>
        <translation>Co&amp;mpletar el nombre</translation>
    </message>
</context>
<context>
    <name>Counting</name>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>&amp;Estadísticas…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln nodo</numerusform>
            <numerusform>%Ln nodos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ending(s)</source>
        <translation>
            <numerusform>%Ln final</numerusform>
            <numerusform>%Ln finales</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Diagnostic</name>
    <message>
        <source>branch</source>
        <translation>rama</translation>
    </message>
    <message>
        <source>move</source>
        <translation>movimiento</translation>
    </message>
    <message>
        <source>scope</source>
        <translation>ámbito</translation>
    </message>
    <message>
        <source>section</source>
        <translation>sección</translation>
    </message>
    <message>
        <source>There is no %2 named “%1”. Add it, or correct the name.</source>
        <translation>No hay %2 con el nombre «%1». Añade lo que falta o corrige el nombre.</translation>
    </message>
    <message>
        <source>There is no %2 named “%1”. Did you mean “%3”?</source>
        <translation>No hay %2 con el nombre «%1». ¿Querías decir «%3»?</translation>
    </message>
    <message>
        <source>There is no %2 named “%1”. To end the conversation here, use the statement “end”.</source>
        <translation>No hay %2 con el nombre «%1». Para terminar aquí la conversación, usa la instrucción «end».</translation>
    </message>
    <message>
        <source>The project has no dialogue file named “%1”. Give its path from the project&apos;s folder, without the extension.</source>
        <translation>El proyecto no tiene ningún archivo de diálogo llamado «%1». Indica su ruta desde la carpeta del proyecto, sin la extensión.</translation>
    </message>
    <message>
        <source>The project has no dialogue file named “%1”. Did you mean “%2”?</source>
        <translation>El proyecto no tiene ningún archivo de diálogo llamado «%1». ¿Querías decir «%2»?</translation>
    </message>
    <message>
        <source>“%1” is another file, but this one was opened alone. Open its folder, or put a branchline.json there.</source>
        <translation>«%1» es otro archivo, pero este se abrió por separado. Abre su carpeta o pon en ella un branchline.json.</translation>
    </message>
    <message>
        <source>“%1” is taken to mean “%2”. Spell them the same way.</source>
        <translation>«%1» se interpreta como «%2». Escríbelos igual.</translation>
    </message>
    <message>
        <source>This file already has a %2 named “%1”. Rename one of them.</source>
        <translation>El nombre de %2 «%1» ya se usa en este archivo. Cambia uno de los dos.</translation>
    </message>
    <message>
        <source>The variable “%1” is already declared in %2. Use “set” to change its value.</source>
        <translation>La variable «%1» ya está declarada en %2. Usa «set» para cambiar su valor.</translation>
    </message>
    <message>
        <source>There is already a move named “%1” in %2. Rename one of them.</source>
        <translation>Ya hay un movimiento llamado «%1» en %2. Renombra uno de los dos.</translation>
    </message>
    <message>
        <source>“%1” is already given a name to show in %2. Keep one of the two.</source>
        <translation>«%1» ya tiene un nombre visible en %2. Conserva uno de los dos.</translation>
    </message>
    <message>
        <source>This file and %2 would both be the conversation “%1”. Rename one of them.</source>
        <translation>Este archivo y %2 serían ambos la conversación «%1». Renombra uno de los dos.</translation>
    </message>
    <message>
        <source>Nothing declares or sets “%1”, so it is always 0. Declare it with “var”, or with “extern” if the game sets it.</source>
        <translation>Nada declara ni asigna «%1», así que siempre vale 0. Declárala con «var», o con «extern» si la asigna el juego.</translation>
    </message>
    <message>
        <source>Nothing declares or sets “%1”, so it is always 0. Did you mean “%2”?</source>
        <translation>Nada declara ni asigna «%1», así que siempre vale 0. ¿Querías decir «%2»?</translation>
    </message>
    <message>
        <source>“%1” is set, but never declared or read. Did you mean “%2”?</source>
        <translation>«%1» se asigna, pero nunca se declara ni se lee. ¿Querías decir «%2»?</translation>
    </message>
    <message>
        <source>“%1” is spelt almost like the speaker “%2”. Correct it, or declare it with “character” if it is someone else.</source>
        <translation>«%1» se escribe casi igual que el hablante «%2». Corrígelo o, si es otra persona, decláralo con «character».</translation>
    </message>
    <message>
        <source>“%1” is not one of the declared characters. If it is a speaker, declare it with “character”.</source>
        <translation>«%1» no es uno de los personajes declarados. Si es un hablante, decláralo con «character».</translation>
    </message>
    <message>
        <source>Nothing leads to the %2 “%1”. Link to it, or list it under “entries” in branchline.json.</source>
        <translation>Nada lleva a «%1» (%2). Añade un enlace o pon su nombre en «entries», en branchline.json.</translation>
    </message>
    <message>
        <source>Nothing leads to the %2 “%1”: play begins and ends with the lines above it. If they are a title, put // before them.</source>
        <translation>Nada lleva a «%1» (%2): la partida empieza y termina con las líneas de arriba. Si son un título, ponles // delante.</translation>
    </message>
    <message>
        <source>Play never gets here, because it has left or ended just above. Move this up, or remove it.</source>
        <translation>La partida nunca llega aquí, porque sale o termina justo antes. Sube esto o quítalo.</translation>
    </message>
    <message>
        <source>Play never gets here, because the %2 “%1” does not come back. Give it a return, or move this up.</source>
        <translation>La partida nunca llega aquí, porque «%1» (%2) no vuelve. Añádele un «return» o sube esto.</translation>
    </message>
    <message>
        <source>This leads back to “%1” with no choice or condition on the way, so play would go round for ever. Add one.</source>
        <translation>Esto vuelve a «%1» sin ninguna elección ni condición por el camino, así que la partida daría vueltas sin fin. Añade una.</translation>
    </message>
    <message>
        <source>Once in the %2 “%1”, the conversation can never end. Add a way to an ending.</source>
        <translation>Tras entrar en «%1» (%2), la conversación nunca puede terminar. Añade un camino a un final.</translation>
    </message>
    <message>
        <source>As the last thing here, this call forgets the way back, so the return in “%1” will end the conversation. Use “goto” to keep the way back.</source>
        <translation>Al ser lo último aquí, esta llamada olvida el camino de vuelta, así que el «return» de «%1» terminará la conversación. Usa «goto» para conservarlo.</translation>
    </message>
    <message>
        <source>%2 As it stands, “%1” is left to the game.</source>
        <translation>%2 Tal como está, «%1» queda a cargo del juego.</translation>
    </message>
    <message>
        <source>“%1” is not one of the game&apos;s commands. Correct it, or add it to “commands” in branchline.json.</source>
        <translation>«%1» no es un comando del juego. Corrígelo o añádelo a «commands» en branchline.json.</translation>
    </message>
    <message>
        <source>“%1” is not one of the game&apos;s commands in branchline.json. Did you mean “%2”?</source>
        <translation>«%1» no está entre los comandos del juego en branchline.json. ¿Querías decir «%2»?</translation>
    </message>
    <message>
        <source>The game does not accept “%1”: %2</source>
        <translation>El juego no acepta «%1»: %2</translation>
    </message>
    <message>
        <source>This begins with the variable “%1” but is no condition or assignment that works here, so it is left to the game. Write “if” or “set” before it to see what is wrong.</source>
        <translation>Esto empieza por la variable «%1», pero no es una condición ni una asignación válida aquí, así que queda a cargo del juego. Escribe «if» o «set» delante para ver qué falla.</translation>
    </message>
    <message>
        <source>“%1” is not one of the story&apos;s variables, so all of this is left to the game. Did you mean “%2”?</source>
        <translation>«%1» no es una variable de la historia, así que todo esto queda a cargo del juego. ¿Querías decir «%2»?</translation>
    </message>
    <message>
        <source>“%1” is not one of the story&apos;s variables, so all of this is left to the game. Declare it if the story should work this out.</source>
        <translation>«%1» no es una variable de la historia, así que todo esto queda a cargo del juego. Declárala si debe calcularlo la historia.</translation>
    </message>
    <message>
        <source>This is rolled anew each time that the choice is offered. To roll once, set a variable and test that.</source>
        <translation>Esta tirada se repite cada vez que se ofrece la elección. Para tirar una sola vez, asigna una variable y compruébala.</translation>
    </message>
    <message>
        <source>This compares the answer of one comparison with the next value. For a range, write two: 0 &lt; a and a &lt; 9.</source>
        <translation>Esto compara el resultado de una comparación con el valor siguiente. Para un intervalo, escribe dos: 0 &lt; a and a &lt; 9.</translation>
    </message>
    <message>
        <source>Branchline multiplies and divides first, where the Move DSL&apos;s grammar reads from the left. Add parentheses to say which you mean.</source>
        <translation>Branchline multiplica y divide primero, mientras que la gramática de Move DSL lee desde la izquierda. Añade paréntesis para aclarar qué quieres decir.</translation>
    </message>
    <message>
        <source>A value is missing at the end. Add a number, a variable or a quoted text.</source>
        <translation>Falta un valor al final. Añade un número, una variable o un texto entre comillas.</translation>
    </message>
    <message>
        <source>“%1” stands where a number, a variable or a text in double quotes should.</source>
        <translation>«%1» está donde debería ir un número, una variable o un texto entre comillas dobles.</translation>
    </message>
    <message>
        <source>“%1” is not a comparison. Write “%2”.</source>
        <translation>«%1» no es una comparación. Escribe «%2».</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Remove it, or put an operator such as + or “and” before it.</source>
        <translation>«%1» no encaja aquí. Quítalo o pon delante un operador como + o «and».</translation>
    </message>
    <message>
        <source>A “%1” is missing here.</source>
        <translation>Aquí falta «%1».</translation>
    </message>
    <message>
        <source>This quoted text never ends. Add the closing quote.</source>
        <translation>Este texto entre comillas no termina. Añade las comillas de cierre.</translation>
    </message>
    <message>
        <source>There is no function “%1”. There are min, max, abs, floor, round, mod, random, visits and ask.</source>
        <translation>No existe la función «%1». Existen min, max, abs, floor, round, mod, random, visits y ask.</translation>
    </message>
    <message>
        <source>This function is written like so: %1.</source>
        <translation>Esta función se escribe así: %1.</translation>
    </message>
    <message>
        <source>“%1” takes a name, = and a plain number, quoted text, true or false, as in “%1 gold = 10”.</source>
        <translation>«%1» lleva un nombre, = y un número simple, un texto entre comillas, true o false, como en «%1 oro = 10».</translation>
    </message>
    <message>
        <source>“set” takes a variable, then =, += or -=, then a value, as in “set gold += 5”.</source>
        <translation>«set» lleva una variable, luego =, += o -= y luego un valor, como en «set oro += 5».</translation>
    </message>
    <message>
        <source>A name must follow “%1”.</source>
        <translation>Tras «%1» debe ir un nombre.</translation>
    </message>
    <message>
        <source>Write the name that players see after the =, or remove the =.</source>
        <translation>Escribe tras el = el nombre que ven los jugadores, o quita el =.</translation>
    </message>
    <message>
        <source>“%1” stands alone. Remove what follows it.</source>
        <translation>«%1» va solo. Quita lo que le sigue.</translation>
    </message>
    <message>
        <source>“%1” stands alone, or is followed by “if” and a condition.</source>
        <translation>«%1» va solo, o seguido de «if» y una condición.</translation>
    </message>
    <message>
        <source>“vary” is followed by “sequence”, “cycle” or “shuffle”.</source>
        <translation>Tras «vary» va «sequence», «cycle» o «shuffle».</translation>
    </message>
    <message>
        <source>“%1” has nothing to apply to. Indent lines below it, or put it at the end of an option.</source>
        <translation>«%1» no tiene a qué aplicarse. Pon debajo líneas con sangría, o colócalo al final de una opción.</translation>
    </message>
    <message>
        <source>“%1” has nothing to apply to. Put it in braces after an option, a jump or a statement.</source>
        <translation>«%1» no tiene a qué aplicarse. Ponlo entre llaves tras una opción, un salto o una instrucción.</translation>
    </message>
    <message>
        <source>“%1” is not a condition, so it cannot guard an option or have lines indented below it.</source>
        <translation>«%1» no es una condición, así que no puede condicionar una opción ni tener debajo líneas con sangría.</translation>
    </message>
    <message>
        <source>“%1” must come directly after the indented lines of an “if”, at the same depth as that “if”.</source>
        <translation>«%1» debe ir justo después de las líneas con sangría de un «if», al mismo nivel que ese «if».</translation>
    </message>
    <message>
        <source>There is no move named “%1”. Add it to a moves file, or write its effects out.</source>
        <translation>No hay ningún movimiento llamado «%1». Añádelo a un archivo de movimientos o escribe sus efectos.</translation>
    </message>
    <message>
        <source>There is no move named “%1”. Did you mean “%2”?</source>
        <translation>No hay ningún movimiento llamado «%1». ¿Querías decir «%2»?</translation>
    </message>
    <message>
        <source>This effect cannot be read. %1</source>
        <translation>No se puede leer este efecto. %1</translation>
    </message>
    <message>
        <source>An action is missing here, such as “RECOIL 25%”, “BRN 10%” or “DEF@YOU-1”.</source>
        <translation>Aquí falta una acción, como «RECOIL 25%», «BRN 10%» o «DEF@YOU-1».</translation>
    </message>
    <message>
        <source>“%1” is not an action. Use RECOIL, FLINCH, a status (BRN, PSN, FRZ, PAR, SLP, CONF) or a stat, as in DEF@YOU-1.</source>
        <translation>«%1» no es una acción. Usa RECOIL, FLINCH, un estado (BRN, PSN, FRZ, PAR, SLP, CONF) o una característica, como en DEF@YOU-1.</translation>
    </message>
    <message>
        <source>A stat takes @ME or @YOU, then + or -, then a number of stages, as in “%1@YOU-1”.</source>
        <translation>Una característica lleva @ME o @YOU, luego + o - y luego un número de niveles, como en «%1@YOU-1».</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Put a semicolon between two actions.</source>
        <translation>«%1» no encaja aquí. Separa las acciones con punto y coma.</translation>
    </message>
    <message>
        <source>%1 is too much. Write a percent from 0% to 100%.</source>
        <translation>%1 es demasiado. Escribe un porcentaje del 0% al 100%.</translation>
    </message>
    <message>
        <source>An effect cannot use “%1”, or its odds could not be known. Set a variable first, and use that.</source>
        <translation>Un efecto no puede usar «%1», pues no se sabrían sus probabilidades. Asigna antes una variable y úsala.</translation>
    </message>
    <message>
        <source>A chance must be a percent, such as 30%.</source>
        <translation>Una probabilidad debe ser un porcentaje, como 30%.</translation>
    </message>
    <message>
        <source>A percent and a number cannot be put together like this. Say what it is a percent of, as in “25% * ME.maxHP”.</source>
        <translation>Un porcentaje y un número no se pueden combinar así. Indica de qué es el porcentaje, como en «25% * ME.maxHP».</translation>
    </message>
    <message>
        <source>This ${ is never closed, so players will see it. Add the }, or write $${ to show it.</source>
        <translation>Este ${ no se cierra, así que los jugadores lo verán. Añade la }, o escribe $${ para mostrarlo.</translation>
    </message>
    <message>
        <source>Players will see the braces around “%1”. Put a $ before them to show the variable&apos;s value.</source>
        <translation>Los jugadores verán las llaves que rodean «%1». Pon un $ delante para mostrar el valor de la variable.</translation>
    </message>
    <message>
        <source>No statement is read in this place, so players will see “%1”. Move it to where conditions and statements go.</source>
        <translation>Aquí no se leen instrucciones, así que los jugadores verán «%1». Muévelo adonde van las condiciones y las instrucciones.</translation>
    </message>
    <message>
        <source>“%1” only looks like “%2”, so this line is plain text. Type “%2” if that is what you meant.</source>
        <translation>«%1» solo se parece a «%2», así que esta línea es texto normal. Escribe «%2» si era lo que querías.</translation>
    </message>
    <message>
        <source>No line or option follows these tags, so the game will not get them. Move them directly above one.</source>
        <translation>Tras estas etiquetas no hay ninguna línea ni opción, así que el juego no las recibirá. Ponlas justo encima de una.</translation>
    </message>
    <message>
        <source>Players will see “#%1”. To give the game a tag, write “//@ %1” on the line above.</source>
        <translation>Los jugadores verán «#%1». Para pasar una etiqueta al juego, escribe «//@ %1» en la línea anterior.</translation>
    </message>
    <message>
        <source>Still to do: %1</source>
        <translation>Pendiente: %1</translation>
    </message>
    <message>
        <source>“%1” says nothing here. Write the words after it, or remove it.</source>
        <translation>«%1» no dice nada aquí. Escribe sus palabras a continuación, o quítalo.</translation>
    </message>
    <message>
        <source>This option has no text. Write what the player can choose.</source>
        <translation>Esta opción no tiene texto. Escribe lo que puede elegir el jugador.</translation>
    </message>
    <message>
        <source>“%1” leads nowhere. Write a name after it.</source>
        <translation>«%1» no lleva a ninguna parte. Escribe un nombre a continuación.</translation>
    </message>
    <message>
        <source>This %1 has no name. Give it one.</source>
        <translation>Falta el nombre de %1. Escribe uno.</translation>
    </message>
    <message>
        <source>“%1” has nothing after it. Write a statement or a command, or remove it.</source>
        <translation>No hay nada después de «%1». Escribe una instrucción o un comando, o quítalo.</translation>
    </message>
    <message>
        <source>There is no condition between these two #. Write one, or remove them.</source>
        <translation>No hay ninguna condición entre estos dos #. Escribe una o quítalos.</translation>
    </message>
    <message>
        <source>Nothing after &lt;- is used. Remove “%1”, or give it a line of its own.</source>
        <translation>Lo que sigue a &lt;- no se usa. Quita «%1» o ponlo en su propia línea.</translation>
    </message>
    <message>
        <source>This line is indented too far. Only an option or a # line can have lines below it, one tab deeper.</source>
        <translation>Esta línea tiene demasiada sangría. Solo una opción o una línea # puede tener líneas debajo, con una tabulación más.</translation>
    </message>
    <message>
        <source>A scope cannot be indented. Move the = to the start of the line, or write \= if this is text.</source>
        <translation>Un ámbito no puede llevar sangría. Mueve el = al principio de la línea, o escribe \= si es texto.</translation>
    </message>
    <message>
        <source>The spaces before this line do not come to whole levels of %1. Indent with tabs.</source>
        <translation>Los espacios que preceden a esta línea no forman niveles completos de %1. Usa tabulaciones para la sangría.</translation>
    </message>
    <message>
        <source>This scope is indented with spaces, %1 to a level. NLDialogue nests with tabs: replace them.</source>
        <translation>La sangría de este ámbito usa espacios, %1 por nivel. NLDialogue anida con tabulaciones: reemplázalos.</translation>
    </message>
    <message>
        <source>Spaces after a tab do not nest, so this line is not part of the option above it. Use another tab.</source>
        <translation>Los espacios tras una tabulación no anidan, así que esta línea no forma parte de la opción de arriba. Usa otra tabulación.</translation>
    </message>
    <message>
        <source>Spaces do not nest here, so this line is outside the block above it. Indent it with tabs, or not at all.</source>
        <translation>Aquí los espacios no anidan, así que esta línea queda fuera del bloque de arriba. Sángrala con tabulaciones, o no la sangres.</translation>
    </message>
    <message>
        <source>The first * makes this line an option. Write \* if it is text, or put a space after the * if it is an option.</source>
        <translation>El primer * convierte esta línea en una opción. Escribe \* si es texto, o pon un espacio tras el * si es una opción.</translation>
    </message>
    <message>
        <source>“%1” stands between two #, so it is this option&apos;s condition. If it is text, end the line with something else.</source>
        <translation>«%1» está entre dos #, así que es la condición de esta opción. Si es texto, termina la línea de otra forma.</translation>
    </message>
    <message>
        <source>Players will see this condition as part of the option. Put it between two plain #, at the end of the line.</source>
        <translation>Los jugadores verán esta condición como parte de la opción. Ponla entre dos # normales, al final de la línea.</translation>
    </message>
    <message>
        <source>The options in this block are a choice of their own, apart from those beside it. To hide one option, end it with “# if … #”.</source>
        <translation>Las opciones de este bloque forman una elección aparte de las contiguas. Para ocultar una opción, termínala con «# if … #».</translation>
    </message>
    <message>
        <source>This file has no branch. Begin it with the line %1.</source>
        <translation>Este archivo no tiene ninguna rama. Empiézalo con la línea %1.</translation>
    </message>
    <message>
        <source>What stands above the first branch is never played. Move it into a branch, or put // before it.</source>
        <translation>Lo que hay antes de la primera rama nunca se juega. Muévelo a una rama o ponle // delante.</translation>
    </message>
    <message>
        <source>This text follows %1 and is never played. Put a speaker before it, or %2 for none.</source>
        <translation>Este texto va después de %1 y nunca se juega. Pon delante un hablante, o %2 si no lo hay.</translation>
    </message>
    <message>
        <source>%1 begins something new in the middle of this line. Give it a line of its own or, if it is text, put the whole speech in %2.</source>
        <translation>%1 empieza algo nuevo en mitad de esta línea. Ponlo en su propia línea o, si es texto, encierra todo el parlamento en %2.</translation>
    </message>
    <message>
        <source>“%1” is not closed, so players will see it. Add the %2.</source>
        <translation>«%1» no se cierra, así que los jugadores lo verán. Añade %2.</translation>
    </message>
    <message>
        <source>“%1” is in capitals, so this is a command for the game. If it is someone speaking, declare them with CHARACTER or drop the braces.</source>
        <translation>«%1» está en mayúsculas, así que es un comando para el juego. Si es alguien que habla, decláralo con CHARACTER o quita las llaves.</translation>
    </message>
    <message>
        <source>%1 has no options. Write each below it, with its target in braces.</source>
        <translation>%1 no tiene opciones. Escríbelas debajo, cada una con su destino entre llaves.</translation>
    </message>
    <message>
        <source>This option leads nowhere. End it with a branch&apos;s name in braces, or with %1.</source>
        <translation>Esta opción no lleva a ninguna parte. Termínala con el nombre de una rama entre llaves, o con %1.</translation>
    </message>
    <message>
        <source>This file has no START section. Begin it with the line [START].</source>
        <translation>Este archivo no tiene sección START. Empiézalo con la línea [START].</translation>
    </message>
    <message>
        <source>This conversation never ends. Add END to the results of a section.</source>
        <translation>Esta conversación nunca termina. Añade END a los resultados de una sección.</translation>
    </message>
    <message>
        <source>Play starts here, but START is not the first section. Move it to the top.</source>
        <translation>La partida empieza aquí, pero START no es la primera sección. Muévela al principio.</translation>
    </message>
    <message>
        <source>START has at most one string, and this is a second. Remove the empty line above it, or move it to another section.</source>
        <translation>START admite como máximo un texto, y este es el segundo. Quita la línea vacía de arriba o muévelo a otra sección.</translation>
    </message>
    <message>
        <source>No section may be labelled END, which ends the conversation. Choose another label.</source>
        <translation>Ninguna sección puede llevar el rótulo END, que termina la conversación. Elige otro.</translation>
    </message>
    <message>
        <source>What stands above the first section is never played. Move it into a section, or put // before it.</source>
        <translation>Lo que hay antes de la primera sección nunca se juega. Muévelo a una sección o ponle // delante.</translation>
    </message>
    <message>
        <source>The section “%1” needs an option, a reply and a line of results, with an empty line between them.</source>
        <translation>La sección «%1» necesita una opción, una respuesta y una línea de resultados, separadas por líneas vacías.</translation>
    </message>
    <message>
        <source>The section “%1” has more than an option, a reply and its results. Remove an empty line, or begin a new section.</source>
        <translation>La sección «%1» tiene algo más que una opción, una respuesta y sus resultados. Quita una línea vacía o empieza otra sección.</translation>
    </message>
    <message>
        <source>The section “%1” must end with a line of results after an empty line: labels with commas between them, or END.</source>
        <translation>La sección «%1» debe terminar con una línea de resultados tras una línea vacía: rótulos separados por comas, o END.</translation>
    </message>
    <message>
        <source>The results of “%1” must stand on one line. Join them, with commas between them.</source>
        <translation>Los resultados de «%1» deben ir en una sola línea. Únelos, separados por comas.</translation>
    </message>
    <message>
        <source>This does not begin a section. A label stands alone on its line, after an empty one, and has only letters, digits, _, . and -.</source>
        <translation>Esto no inicia una sección. Un rótulo va solo en su línea, tras una vacía, y solo contiene letras, dígitos, _, . y -.</translation>
    </message>
    <message>
        <source>This { is not closed on its line, so players will see the statement. Add the }.</source>
        <translation>Esta { no se cierra en su línea, así que los jugadores verán la instrucción. Añade la }.</translation>
    </message>
    <message>
        <source>This line is not valid %1. Save the file as UTF-8, or name its encoding: with --encoding windows-1252, say, or under “overrides” in branchline.json.</source>
        <translation>Esta línea no es %1 válido. Guarda el archivo como UTF-8 o indica su codificación: por ejemplo, con --encoding windows-1252, o en «overrides», en branchline.json.</translation>
    </message>
    <message>
        <source>This line holds a NUL, so the file is not text, or is UTF-16 without a byte-order mark. Save it as UTF-8, or name its encoding: with --encoding UTF-16LE, say, or under “overrides” in branchline.json.</source>
        <translation>Esta línea contiene un NUL, así que el archivo no es texto, o es UTF-16 sin marca de orden de bytes. Guárdalo como UTF-8 o indica su codificación: por ejemplo, con --encoding UTF-16LE, o en «overrides», en branchline.json.</translation>
    </message>
    <message>
        <source>This is not valid JSON. Look for a missing comma, bracket or straight double quote here or just before.</source>
        <translation>Esto no es JSON válido. Mira si faltan una coma, un corchete, una llave o unas comillas dobles rectas aquí o justo antes.</translation>
    </message>
    <message>
        <source>“%1” means nothing here. The keys are: %2.</source>
        <translation>«%1» no significa nada aquí. Las claves son: %2.</translation>
    </message>
    <message>
        <source>“%1” is given twice. Keep one.</source>
        <translation>«%1» aparece dos veces. Deja solo una.</translation>
    </message>
    <message>
        <source>This is not a value that “%1” can have. Write it like so: %2</source>
        <translation>«%1» no admite este valor. Escríbelo así: %2</translation>
    </message>
    <message>
        <source>There is no dialect “%1”. Choose one of: %2.</source>
        <translation>No existe el dialecto «%1». Elige uno de estos: %2.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as UTF-8, windows-1252 or Shift_JIS.</source>
        <translation>No se conoce la codificación «%1». Prueba un nombre como UTF-8, windows-1252 o Shift_JIS.</translation>
    </message>
    <message>
        <source>Branches, commands and parameters must each open with a token of their own.</source>
        <translation>Las ramas, los comandos y los parámetros deben abrirse cada uno con su propio delimitador.</translation>
    </message>
    <message>
        <source>This project file has version %1, which needs a newer Branchline.</source>
        <translation>Este archivo de proyecto tiene la versión %1, que requiere un Branchline más reciente.</translation>
    </message>
    <message>
        <source>The project file names something that does not exist. %1</source>
        <translation>El archivo de proyecto menciona algo que no existe. %1</translation>
    </message>
    <message>
        <source>This file is larger than 256 MB. Split it into several.</source>
        <translation>Este archivo supera los 256 MB. Divídelo en varios.</translation>
    </message>
    <message>
        <source>This is nested more than 200 levels deep. Move part of it to a place of its own.</source>
        <translation>Esto tiene más de 200 niveles de anidación. Mueve una parte a otro lugar.</translation>
    </message>
    <message>
        <source>This expression is more than 200 levels deep. Work part of it out first, with “set”.</source>
        <translation>Esta expresión tiene más de 200 niveles. Calcula antes una parte con «set».</translation>
    </message>
    <message>
        <source>This number is beyond ±9007199254740992. Keep it smaller.</source>
        <translation>Este número supera ±9007199254740992. Usa uno menor.</translation>
    </message>
    <message>
        <source>This text value is longer than 16 MB. Keep it shorter.</source>
        <translation>Este valor de texto supera los 16 MB. Acórtalo.</translation>
    </message>
    <message>
        <source>Over 100,000 calls are waiting to be returned to. Use “goto” where play need not come back.</source>
        <translation>Hay más de 100 000 llamadas pendientes de retorno. Usa «goto» donde no haga falta volver.</translation>
    </message>
    <message>
        <source>These effects have over 10,000 different outcomes, too many to list. Look at fewer actions at a time.</source>
        <translation>Estos efectos tienen más de 10 000 resultados distintos, demasiados para mostrarlos. Examina menos acciones a la vez.</translation>
    </message>
    <message>
        <source>This leads to a place that does not exist. Add it, or correct the name.</source>
        <translation>Esto lleva a un lugar que no existe. Añádelo o corrige el nombre.</translation>
    </message>
    <message>
        <source>There is nowhere to start. Write some dialogue first.</source>
        <translation>No hay por dónde empezar. Escribe antes algo de diálogo.</translation>
    </message>
    <message>
        <source>This divides by zero. Test for 0 first.</source>
        <translation>Esto divide entre cero. Comprueba antes si es 0.</translation>
    </message>
    <message>
        <source>“%1” is text, where a number is needed. Text can only be joined with +, and compared with = or !=.</source>
        <translation>«%1» es texto, y aquí hace falta un número. El texto solo se puede unir con + y comparar con = o !=.</translation>
    </message>
    <message>
        <source>A million steps ran with no choice offered. Look for a loop that has no way out.</source>
        <translation>Se ejecutó un millón de pasos sin ofrecer ninguna elección. Busca un bucle sin salida.</translation>
    </message>
    <message>
        <source>“%1” is the syntax of ink or Twine, and does not work here. Write “%2”.</source>
        <translation>«%1» es sintaxis de ink o Twine y aquí no funciona. Escribe «%2».</translation>
    </message>
    <message>
        <source>Players will see this macro of Twine or Yarn. Here a statement is a line that begins with #, as in “# set gold = 5”.</source>
        <translation>Los jugadores verán esta macro de Twine o Yarn. Aquí una instrucción es una línea que empieza por #, como «# set gold = 5».</translation>
    </message>
    <message>
        <source>Players will see “-&gt; %1”. To go there, give it a line of its own, indented if it is below an option.</source>
        <translation>Los jugadores verán «-&gt; %1». Para ir allí, ponlo en una línea aparte, con sangría si va bajo una opción.</translation>
    </message>
    <message>
        <source>Players will see these brackets. For a link, write an option that begins with *, and “-&gt; %1” indented below it.</source>
        <translation>Los jugadores verán estos corchetes. Para un enlace, escribe una opción que empiece por * y, debajo y con sangría, «-&gt; %1».</translation>
    </message>
    <message>
        <source>Players will see “$%1”. Write “${%1}” to show the variable&apos;s value.</source>
        <translation>Los jugadores verán «$%1». Escribe «${%1}» para mostrar el valor de la variable.</translation>
    </message>
</context>
<context>
    <name>ExchangeDialogs</name>
    <message>
        <source>Recording Scripts</source>
        <translation>Guiones de grabación</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>Actores</translation>
    </message>
    <message>
        <source>&amp;Draft: the next scripts still show the changes since the last real ones</source>
        <translation>&amp;Borrador: los próximos guiones seguirán mostrando los cambios desde los últimos definitivos</translation>
    </message>
    <message>
        <source>Choose &amp;Folder…</source>
        <translation>Elegir &amp;carpeta…</translation>
    </message>
    <message>
        <source>Each actor gets a PDF to read from and a spreadsheet.</source>
        <translation>Cada actor recibe un PDF para leer y una hoja de cálculo.</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>&amp;Actors:</source>
        <translation>&amp;Actores:</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Y %n más.</numerusform>
            <numerusform>Y %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>PROBLEMS</source>
        <translation>PROBLEMAS</translation>
    </message>
    <message>
        <source>CHANGES</source>
        <translation>CAMBIOS</translation>
    </message>
    <message>
        <source>Sheet Imported</source>
        <translation>Hoja importada</translation>
    </message>
    <message>
        <source>The sheet has nothing new.</source>
        <translation>La hoja no trae nada nuevo.</translation>
    </message>
    <message>
        <source>Problems and changes</source>
        <translation>Problemas y cambios</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>%1 is part of the story. Export under another name.</source>
        <translation>%1 forma parte de la historia. Exporta con otro nombre.</translation>
    </message>
    <message>
        <source>JSON for a game (*.json)</source>
        <translation>JSON para un juego (*.json)</translation>
    </message>
    <message>
        <source>Web page that plays (*.html)</source>
        <translation>Página web jugable (*.html)</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>E&amp;xport as JSON or Web Page…</source>
        <translation>E&amp;xportar como JSON o página web…</translation>
    </message>
    <message>
        <source>Export on E&amp;very Save</source>
        <translation>Exportar siempre al g&amp;uardar</translation>
    </message>
    <message>
        <source>Export &amp;Language</source>
        <translation>I&amp;dioma de exportación</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Pseudo-locale</source>
        <translation>Pseudoidioma</translation>
    </message>
    <message>
        <source>Export to %1</source>
        <translation>Exportar a %1</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was exported, as the story has %n error(s). %1</source>
        <translation>
            <numerusform>No se exportó nada porque la historia tiene %n error. %1</numerusform>
            <numerusform>No se exportó nada porque la historia tiene %n errores. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message numerus="yes">
        <source>And %n more warning(s).</source>
        <translation>
            <numerusform>Y %n advertencia más.</numerusform>
            <numerusform>Y %n advertencias más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>New File</source>
        <translation>Nuevo archivo</translation>
    </message>
    <message>
        <source>Rename File</source>
        <translation>Renombrar archivo</translation>
    </message>
    <message>
        <source>Delete File</source>
        <translation>Eliminar archivo</translation>
    </message>
    <message>
        <source>Move %1 to the trash?</source>
        <translation>¿Mover %1 a la papelera?</translation>
    </message>
    <message>
        <source>Undo brings it back, with any changes that are not saved.</source>
        <translation>Deshacer lo recupera, con los cambios sin guardar.</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>Mover a la &amp;papelera</translation>
    </message>
    <message>
        <source>&amp;New File…</source>
        <translation>&amp;Nuevo archivo…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
    <message>
        <source>Move to &amp;Trash…</source>
        <translation>Mover a la &amp;papelera…</translation>
    </message>
    <message>
        <source>New File in Pro&amp;ject…</source>
        <translation>Nuevo arc&amp;hivo en el proyecto…</translation>
    </message>
    <message>
        <source>Rena&amp;me File…</source>
        <translation>Reno&amp;mbrar archivo…</translation>
    </message>
    <message>
        <source>Move File to &amp;Trash…</source>
        <translation>Mo&amp;ver archivo a la papelera…</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Previous match</source>
        <translation>Coincidencia anterior</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Coincidencia siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln coincidencia</numerusform>
            <numerusform>%Ln coincidencias</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Buscar…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Buscar &amp;siguiente</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Buscar &amp;anterior</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>Reempla&amp;zar…</translation>
    </message>
</context>
<context>
    <name>Fixer</name>
    <message>
        <source>Remove it</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>Cambiar a %1</translation>
    </message>
    <message>
        <source>End the conversation here</source>
        <translation>Terminar aquí la conversación</translation>
    </message>
    <message>
        <source>Make it a jump</source>
        <translation>Convertir en salto</translation>
    </message>
    <message>
        <source>Turn spaces into tabs</source>
        <translation>Convertir espacios en tabulaciones</translation>
    </message>
    <message>
        <source>“%1” is part of the text until it is declared as a character.</source>
        <translation>«%1» forma parte del texto hasta que se declare como personaje.</translation>
    </message>
    <message>
        <source>Create it</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Declare the variable</source>
        <translation>Declarar la variable</translation>
    </message>
    <message>
        <source>Declare it as the game&apos;s</source>
        <translation>Declarar como variable del juego</translation>
    </message>
    <message>
        <source>Declare the character</source>
        <translation>Declarar el personaje</translation>
    </message>
    <message>
        <source>Move it to the next line</source>
        <translation>Pasarlo a la línea siguiente</translation>
    </message>
    <message>
        <source>Make it an option</source>
        <translation>Convertir en opción</translation>
    </message>
</context>
<context>
    <name>Frame</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>&amp;Insertar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Story</source>
        <translation>&amp;Historia</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listas</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Grafo</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>&amp;Prueba</translation>
    </message>
    <message>
        <source>&amp;Lists</source>
        <translation>&amp;Listas</translation>
    </message>
    <message>
        <source>Reset Panes</source>
        <translation>Restablecer paneles</translation>
    </message>
    <message>
        <source>Go to the Next Pane</source>
        <translation>Ir al panel siguiente</translation>
    </message>
</context>
<context>
    <name>Gestures</name>
    <message>
        <source>This link now offers the option of the node that it leads to.</source>
        <translation>Este enlace ofrece ahora la opción del nodo al que lleva.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>The option “%1” is left out: here it belongs to the node that offers it.</source>
        <translation>Se omite la opción «%1»: aquí pertenece al nodo que la ofrece.</translation>
    </message>
    <message>
        <source>There is no node to copy.</source>
        <translation>No hay ningún nodo que copiar.</translation>
    </message>
    <message>
        <source>An option without words now says “%1”.</source>
        <translation>Una opción sin texto dice ahora «%1».</translation>
    </message>
    <message>
        <source>The game gets the same words, but the command&apos;s text now has quotes.</source>
        <translation>El juego recibe las mismas palabras, pero el texto del comando lleva ahora comillas.</translation>
    </message>
    <message>
        <source>Only a dialogue file has nodes.</source>
        <translation>Solo los archivos de diálogo tienen nodos.</translation>
    </message>
    <message>
        <source>That is no longer in the text.</source>
        <translation>Eso ya no está en el texto.</translation>
    </message>
    <message>
        <source>A character&apos;s name cannot hold “=”.</source>
        <translation>El nombre de un personaje no puede contener «=».</translation>
    </message>
    <message>
        <source>“%1” leads to “%2” already. A section&apos;s option is its own, so a list can offer it only once.</source>
        <translation>«%1» ya lleva a «%2». Cada sección tiene su propia opción, así que una lista solo puede ofrecerla una vez.</translation>
    </message>
    <message>
        <source>Each line below “vary” stands alone. Give it a guard first, to make it a block.</source>
        <translation>Cada línea bajo «vary» es independiente. Ponle antes una condición para convertirla en un bloque.</translation>
    </message>
    <message>
        <source>Every way through here leads elsewhere already. Start from one of its rows.</source>
        <translation>Todos los caminos que pasan por aquí ya llevan a otra parte. Empieza desde una de sus filas.</translation>
    </message>
    <message>
        <source>Nothing can link to “%1” until it has a name of its own.</source>
        <translation>No se puede enlazar con «%1» hasta que tenga un nombre propio.</translation>
    </message>
    <message>
        <source>New option</source>
        <translation>Nueva opción</translation>
    </message>
    <message>
        <source>The name “%1” is taken in this file.</source>
        <translation>El nombre «%1» ya se usa en este archivo.</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Escena %1</translation>
    </message>
    <message>
        <source>The links cannot pass by: what is deleted does not lead on to just one node.</source>
        <translation>Los enlaces no pueden pasar de largo: lo que se elimina no continúa en un único nodo.</translation>
    </message>
    <message>
        <source>The links need a node to lead to that is not deleted.</source>
        <translation>Los enlaces deben llevar a un nodo que no se elimine.</translation>
    </message>
    <message>
        <source>This file cannot do without “%1”: that is where it begins.</source>
        <translation>Este archivo no puede prescindir de «%1»: es donde empieza.</translation>
    </message>
    <message>
        <source>Old start</source>
        <translation>Inicio anterior</translation>
    </message>
    <message>
        <source>In this dialect an option holds only its target. Add this to the node that it leads to.</source>
        <translation>En este dialecto, una opción solo contiene su destino. Añade esto al nodo al que lleva.</translation>
    </message>
    <message>
        <source>Only an option can be moved within its choice.</source>
        <translation>Solo se puede mover una opción dentro de su elección.</translation>
    </message>
</context>
<context>
    <name>GoTo</name>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
</context>
<context>
    <name>GoToBox</name>
    <message>
        <source>Places and commands</source>
        <translation>Lugares y comandos</translation>
    </message>
    <message>
        <source>Go to a node, line or command</source>
        <translation>Ir a un nodo, línea o comando</translation>
    </message>
    <message>
        <source>&amp;Go to Anything…</source>
        <translation>&amp;Ir a cualquier parte…</translation>
    </message>
    <message>
        <source>Go to a node, line or command…</source>
        <translation>Ir a un nodo, línea o comando…</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Sin coincidencias.</translation>
    </message>
    <message>
        <source>Begin with &gt; for commands alone, or : for a line&apos;s number</source>
        <translation>Empieza con &gt; para ver solo comandos, o con : para un número de línea</translation>
    </message>
</context>
<context>
    <name>GraphArranging</name>
    <message>
        <source>Create the node first, with a double click.</source>
        <translation>Crea antes el nodo, con doble clic.</translation>
    </message>
    <message>
        <source>Cards can be moved when a whole file is shown.</source>
        <translation>Las tarjetas se pueden mover cuando se muestra un archivo entero.</translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>Des&amp;fijar</translation>
    </message>
    <message>
        <source>Tid&amp;y Up</source>
        <translation>&amp;Ordenar</translation>
    </message>
    <message>
        <source>In a Column, at the &amp;Left</source>
        <translation>En columna, a la &amp;izquierda</translation>
    </message>
    <message>
        <source>In a Column, at the &amp;Right</source>
        <translation>En columna, a la &amp;derecha</translation>
    </message>
    <message>
        <source>In a Row, at the &amp;Top</source>
        <translation>En fila, &amp;arriba</translation>
    </message>
    <message>
        <source>In a Row, at the &amp;Bottom</source>
        <translation>En fila, a&amp;bajo</translation>
    </message>
    <message>
        <source>&amp;Group…</source>
        <translation>A&amp;grupar…</translation>
    </message>
    <message>
        <source>U&amp;ngroup</source>
        <translation>Desagr&amp;upar</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>The group’s name</source>
        <translation>Nombre del grupo</translation>
    </message>
    <message>
        <source>&amp;Teal</source>
        <translation>&amp;Turquesa</translation>
    </message>
    <message>
        <source>P&amp;urple</source>
        <translation>&amp;Morado</translation>
    </message>
    <message>
        <source>&amp;Orange</source>
        <translation>&amp;Naranja</translation>
    </message>
    <message>
        <source>&amp;Green</source>
        <translation>&amp;Verde</translation>
    </message>
    <message>
        <source>&amp;Pink</source>
        <translation>&amp;Rosa</translation>
    </message>
    <message>
        <source>&amp;Blue</source>
        <translation>&amp;Azul</translation>
    </message>
    <message>
        <source>&amp;Yellow</source>
        <translation>Amari&amp;llo</translation>
    </message>
    <message>
        <source>&amp;Indigo</source>
        <translation>Ín&amp;digo</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>Nin&amp;guno</translation>
    </message>
    <message>
        <source>Add Stic&amp;ky Note</source>
        <translation>Añadir nota ad&amp;hesiva</translation>
    </message>
    <message>
        <source>&amp;Edit Note</source>
        <translation>&amp;Editar nota</translation>
    </message>
    <message>
        <source>&amp;Delete Note</source>
        <translation>E&amp;liminar nota</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
</context>
<context>
    <name>GraphLooking</name>
    <message>
        <source>&amp;Follow Link</source>
        <translation>&amp;Seguir enlace</translation>
    </message>
    <message>
        <source>&amp;Back Along Link</source>
        <translation>&amp;Volver por el enlace</translation>
    </message>
    <message>
        <source>Show in &amp;Text</source>
        <translation>Mostrar en el te&amp;xto</translation>
    </message>
    <message>
        <source>&amp;Play from Here</source>
        <translation>&amp;Jugar desde aquí</translation>
    </message>
    <message>
        <source>&amp;Open or Close Card</source>
        <translation>A&amp;brir o cerrar tarjeta</translation>
    </message>
    <message>
        <source>Co&amp;llapse Group</source>
        <translation>Con&amp;traer grupo</translation>
    </message>
    <message>
        <source>Focus on &amp;Neighbours</source>
        <translation>Enfocar los &amp;vecinos</translation>
    </message>
    <message>
        <source>Focus on All &amp;Ways In</source>
        <translation>Enfocar todos los &amp;caminos de entrada</translation>
    </message>
    <message>
        <source>Show Whole F&amp;ile</source>
        <translation>Mostrar todo el arc&amp;hivo</translation>
    </message>
    <message>
        <source>Show &amp;Project</source>
        <translation>Mostrar &amp;proyecto</translation>
    </message>
    <message>
        <source>Find a &amp;Card</source>
        <translation>B&amp;uscar tarjeta</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ace&amp;rcar</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Ajustar</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>Tamañ&amp;o real</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>Ir al &amp;inicio</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>&amp;Minimapa</translation>
    </message>
    <message>
        <source>E&amp;xport as SVG, PNG or PDF…</source>
        <translation>&amp;Exportar como SVG, PNG o PDF…</translation>
    </message>
    <message>
        <source>project</source>
        <translation>proyecto</translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translation>Imagen SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Export Graph</source>
        <translation>Exportar grafo</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
</context>
<context>
    <name>GraphNodes</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Remove Lin&amp;k</source>
        <translation>&amp;Quitar enlace</translation>
    </message>
    <message>
        <source>&amp;Rename Node</source>
        <translation>&amp;Renombrar nodo</translation>
    </message>
    <message>
        <source>Set as &amp;Start</source>
        <translation>Usar como &amp;inicio</translation>
    </message>
    <message>
        <source>L&amp;ink To…</source>
        <translation>Enla&amp;zar con…</translation>
    </message>
    <message>
        <source>Link to the En&amp;d</source>
        <translation>Enlazar con el &amp;final</translation>
    </message>
    <message>
        <source>In&amp;sert Node on Link</source>
        <translation>&amp;Insertar nodo en el enlace</translation>
    </message>
    <message>
        <source>&amp;Create This Node</source>
        <translation>&amp;Crear este nodo</translation>
    </message>
    <message>
        <source>&amp;New Node</source>
        <translation>&amp;Nuevo nodo</translation>
    </message>
    <message>
        <source>There is no file “%1”. Add it to the project first.</source>
        <translation>No existe el archivo «%1». Añádelo antes al proyecto.</translation>
    </message>
    <message>
        <source>Open this card to change its links.</source>
        <translation>Abre esta tarjeta para cambiar sus enlaces.</translation>
    </message>
    <message>
        <source>A link can only lead to the beginning of a node.</source>
        <translation>Un enlace solo puede llevar al principio de un nodo.</translation>
    </message>
    <message>
        <source>A node, or the name for a new one</source>
        <translation>Un nodo, o el nombre de uno nuevo</translation>
    </message>
</context>
<context>
    <name>GraphRows</name>
    <message>
        <source>Speaker</source>
        <translation>Hablante</translation>
    </message>
    <message>
        <source>Guard, such as “if gold &gt; 4” or “once”</source>
        <translation>Condición, como «if oro &gt; 4» u «once»</translation>
    </message>
    <message>
        <source>&amp;Edit Row</source>
        <translation>&amp;Editar fila</translation>
    </message>
    <message>
        <source>Edit &amp;Guard</source>
        <translation>Editar &amp;condición</translation>
    </message>
    <message>
        <source>Offer Only On&amp;ce, or Again</source>
        <translation>Ofrecer solo una &amp;vez, o siempre</translation>
    </message>
    <message>
        <source>Move Option &amp;Up</source>
        <translation>S&amp;ubir opción</translation>
    </message>
    <message>
        <source>Move Option Do&amp;wn</source>
        <translation>&amp;Bajar opción</translation>
    </message>
    <message>
        <source>&amp;Delete Row</source>
        <translation>Eli&amp;minar fila</translation>
    </message>
    <message>
        <source>Add &amp;Line</source>
        <translation>Añadir &amp;línea</translation>
    </message>
    <message>
        <source>Add &amp;Option</source>
        <translation>Añadir &amp;opción</translation>
    </message>
    <message>
        <source>Add E&amp;ffect</source>
        <translation>Añadir e&amp;fecto</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>New option</source>
        <translation>Nueva opción</translation>
    </message>
    <message>
        <source>Such as “gold += 5” or “effect BRN 10%”</source>
        <translation>Por ejemplo, «oro += 5» o «effect BRN 10%»</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>This row cannot have a guard.</source>
        <translation>Esta fila no admite una condición.</translation>
    </message>
    <message>
        <source>This row has no words to edit.</source>
        <translation>Esta fila no tiene texto que editar.</translation>
    </message>
</context>
<context>
    <name>GraphSelection</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>&amp;Delete Node</source>
        <translation>E&amp;liminar nodo</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar t&amp;odo</translation>
    </message>
    <message>
        <source>There are no nodes on the clipboard.</source>
        <translation>No hay nodos en el portapapeles.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Y %n más.</numerusform>
            <numerusform>Y %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasted, but not everything can be said in this dialect. %1</source>
        <translation>Se pegó, pero no todo puede expresarse en este dialecto. %1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Node(s)</source>
        <translation>
            <numerusform>Eliminar %n nodo</numerusform>
            <numerusform>Eliminar %n nodos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) lead here. What should become of them?</source>
        <translation>
            <numerusform>%n enlace lleva aquí. ¿Qué hacer con los enlaces?</numerusform>
            <numerusform>%n enlaces llevan aquí. ¿Qué hacer con ellos?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Remove them</source>
        <translation>&amp;Quitarlos</translation>
    </message>
    <message>
        <source>Lead them &amp;on to what came next</source>
        <translation>Llevarlos a lo que venía &amp;después</translation>
    </message>
    <message>
        <source>&amp;End the conversation there</source>
        <translation>&amp;Terminar ahí la conversación</translation>
    </message>
    <message>
        <source>&amp;Keep them, to mend later</source>
        <translation>&amp;Conservarlos para corregirlos luego</translation>
    </message>
    <message>
        <source>Lead them to &amp;another node:</source>
        <translation>Llevarlos a &amp;otro nodo:</translation>
    </message>
    <message>
        <source>The other node</source>
        <translation>El otro nodo</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Copying nodes…</source>
        <translation>Copiando nodos…</translation>
    </message>
</context>
<context>
    <name>GraphView</name>
    <message>
        <source>Links lead here, but there is no such node.</source>
        <translation>Hay enlaces que llevan aquí, pero este nodo no existe.</translation>
    </message>
    <message>
        <source>The conversation starts here.</source>
        <translation>La conversación empieza aquí.</translation>
    </message>
    <message>
        <source>Nothing leads here.</source>
        <translation>Nada lleva aquí.</translation>
    </message>
    <message>
        <source>It goes back to whatever called it.</source>
        <translation>Vuelve al lugar desde el que se llamó.</translation>
    </message>
    <message>
        <source>The conversation can end here.</source>
        <translation>La conversación puede terminar aquí.</translation>
    </message>
    <message>
        <source>Calls “%1”, and comes back.</source>
        <translation>Llama a «%1» y vuelve.</translation>
    </message>
    <message>
        <source>Leads to “%1”.</source>
        <translation>Lleva a «%1».</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Show all lines and inner branches</source>
        <translation>Mostrar todas las líneas y ramas internas</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) that are not drawn lead here. Click to see the neighbours.</source>
        <translation>
            <numerusform>%n enlace no dibujado lleva aquí. Haz clic para ver los vecinos.</numerusform>
            <numerusform>%n enlaces no dibujados llevan aquí. Haz clic para ver los vecinos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag to a card to link to it, or to the canvas for a new node. Click to add an option.</source>
        <translation>Arrastra a una tarjeta para enlazarla, o al lienzo para crear un nodo. Haz clic para añadir una opción.</translation>
    </message>
    <message>
        <source>Click to collapse the group, or drag to move it</source>
        <translation>Haz clic para contraer el grupo, o arrastra para moverlo</translation>
    </message>
    <message>
        <source>The playtest is here.</source>
        <translation>La prueba está aquí.</translation>
    </message>
    <message>
        <source>The playtest has been here.</source>
        <translation>La prueba ha pasado por aquí.</translation>
    </message>
    <message>
        <source>%1% of random runs come here.</source>
        <translation>El %1 % de las partidas al azar llega aquí.</translation>
    </message>
    <message>
        <source>Saved playthroughs play %1% of it.</source>
        <translation>Los recorridos guardados cubren el %1 %.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>This step changed text that a later step changed again. Undo that in %1 first.</source>
        <translation>Este paso cambió un texto que otro posterior volvió a cambiar. Deshaz antes ese otro en %1.</translation>
    </message>
    <message>
        <source>This step builds on one that was undone. Redo that in %1 first.</source>
        <translation>Este paso depende de otro que se deshizo. Rehaz antes ese otro en %1.</translation>
    </message>
</context>
<context>
    <name>Hovering</name>
    <message>
        <source>The game sets it. In a playtest it starts as %1.</source>
        <translation>La asigna el juego. En una prueba, su valor inicial es %1.</translation>
    </message>
    <message>
        <source>Starts as %1.</source>
        <translation>Valor inicial: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Used in %n place(s).</source>
        <translation>
            <numerusform>Se usa en %n lugar.</numerusform>
            <numerusform>Se usa en %n lugares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set in %n place(s).</source>
        <translation>
            <numerusform>Se asigna en %n lugar.</numerusform>
            <numerusform>Se asigna en %n lugares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n línea</numerusform>
            <numerusform>%n líneas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n palabra</numerusform>
            <numerusform>%n palabras</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>%1 would be larger than a script may be.</source>
        <translation>%1 superaría el tamaño máximo de un guion.</translation>
    </message>
    <message>
        <source>These words cannot be written in NLDialogue as they are.</source>
        <translation>Estas palabras no se pueden escribir tal cual en NLDialogue.</translation>
    </message>
    <message>
        <source>%1 is not JSON.</source>
        <translation>%1 no es JSON.</translation>
    </message>
    <message>
        <source>%1 holds no Yarn Spinner, Twine or Branchline story.</source>
        <translation>%1 no contiene ninguna historia de Yarn Spinner, Twine o Branchline.</translation>
    </message>
    <message>
        <source>%1 is not a Yarn Spinner, Twine or Branchline story.</source>
        <translation>%1 no es una historia de Yarn Spinner, Twine ni Branchline.</translation>
    </message>
    <message>
        <source>Yarn has nodes with “title:” and “---”, Twee has passages that begin with “::”, and Twine&apos;s HTML has a &lt;tw-storydata&gt; element.</source>
        <translation>Yarn tiene nodos con «title:» y «---», Twee tiene pasajes que empiezan por «::» y el HTML de Twine tiene un elemento &lt;tw-storydata&gt;.</translation>
    </message>
    <message>
        <source>This file is of another format than the rest, and was left out. Import it by itself.</source>
        <translation>Este archivo tiene un formato distinto del resto y se omitió. Impórtalo por separado.</translation>
    </message>
    <message>
        <source>A scope cannot have this name, so it is now “%1”.</source>
        <translation>Un ámbito no puede tener este nombre, así que ahora es «%1».</translation>
    </message>
    <message>
        <source>This name is used twice. Links lead to the first; this is “%1”.</source>
        <translation>Este nombre se usa dos veces. Los enlaces llevan al primero; este es «%1».</translation>
    </message>
    <message>
        <source>The story leads here, but had nothing of this name.</source>
        <translation>La historia lleva aquí, pero no tenía nada con este nombre.</translation>
    </message>
    <message>
        <source>The story has nothing named “%1”. An empty scope stands in for it.</source>
        <translation>La historia no tiene nada llamado «%1». Lo sustituye un ámbito vacío.</translation>
    </message>
    <message>
        <source>“%1” would be read as a statement of the story&apos;s, so it is quoted. The game gets the same command as before.</source>
        <translation>«%1» se leería como una instrucción de la historia, así que va entre comillas. El juego recibe el mismo comando que antes.</translation>
    </message>
    <message>
        <source>This command is empty.</source>
        <translation>Este comando está vacío.</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Left to do</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Plays differently</source>
        <translation>Se juega distinto</translation>
    </message>
    <message>
        <source>Left to the game</source>
        <translation>A cargo del juego</translation>
    </message>
    <message>
        <source>Renamed or moved</source>
        <translation>Renombrado o movido</translation>
    </message>
    <message>
        <source>Imported from %1: %2 and %3 in %4. %5</source>
        <translation>Importado de %1: %2 y %3 en %4. %5</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n nodo</numerusform>
            <numerusform>%n nodos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n línea</numerusform>
            <numerusform>%n líneas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n archivo</numerusform>
            <numerusform>%n archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything came over as it was.</source>
        <translation>Todo se importó tal como estaba.</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) to look at.</source>
        <translation>
            <numerusform>%n lugar por revisar.</numerusform>
            <numerusform>%n lugares por revisar.</numerusform>
        </translation>
    </message>
    <message>
        <source>(now %1:%2)</source>
        <translation>(ahora %1:%2)</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not text in the encoding that it was read in. Name the file&apos;s encoding, such as windows-1252, or save it as UTF-8.</source>
        <translation>La línea %1 de %2 no es texto en la codificación con la que se leyó. Indica la codificación del archivo, como windows-1252, o guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>A half is now rounded up. Yarn rounds it to the even neighbour.</source>
        <translation>Ahora las mitades se redondean hacia arriba. Yarn las redondea al par más cercano.</translation>
    </message>
    <message>
        <source>This is now a query that the game answers: %1</source>
        <translation>Ahora es una consulta que responde el juego: %1</translation>
    </message>
    <message>
        <source>This value cannot be worked out here, so players see its source.</source>
        <translation>Este valor no se puede calcular aquí, así que los jugadores ven su código.</translation>
    </message>
    <message>
        <source>This call is now a command for the game.</source>
        <translation>Esta llamada es ahora un comando para el juego.</translation>
    </message>
    <message>
        <source>NLDialogue has no statement for this.</source>
        <translation>NLDialogue no tiene una instrucción para esto.</translation>
    </message>
    <message>
        <source>This value cannot be worked out here, so the game has to set “%1”.</source>
        <translation>Este valor no se puede calcular aquí, así que el juego debe asignar «%1».</translation>
    </message>
    <message>
        <source>A link cannot be worked out in play. Write a guard for each place that it leads to.</source>
        <translation>Un enlace no se puede calcular durante la partida. Escribe una condición para cada lugar al que lleva.</translation>
    </message>
    <message>
        <source>A link cannot be worked out in play, so there is now a guard for each place that the story gives it.</source>
        <translation>Un enlace no se puede calcular durante la partida, así que ahora hay una condición para cada destino que le da la historia.</translation>
    </message>
    <message>
        <source>The story gives “%1” no value, so that is left to the game.</source>
        <translation>La historia no da ningún valor a «%1», así que queda a cargo del juego.</translation>
    </message>
    <message>
        <source>The name “%1” is taken in Branchline, so the variable is now “%2”.</source>
        <translation>El nombre «%1» está reservado en Branchline, así que la variable es ahora «%2».</translation>
    </message>
    <message>
        <source>This hook was hidden at first, and is now shown at once.</source>
        <translation>Este hook estaba oculto al principio y ahora se muestra de inmediato.</translation>
    </message>
    <message>
        <source>This macro is never closed, so it stays as text.</source>
        <translation>Esta macro no se cierra, así que se queda como texto.</translation>
    </message>
    <message>
        <source>This hook is never closed, so it runs to the end of the passage.</source>
        <translation>Este hook no se cierra, así que llega hasta el final del pasaje.</translation>
    </message>
    <message>
        <source>This leads back, but no longer undoes what has changed since.</source>
        <translation>Esto lleva de vuelta, pero ya no deshace lo que haya cambiado desde entonces.</translation>
    </message>
    <message>
        <source>This macro has no effect here.</source>
        <translation>Esta macro no tiene efecto aquí.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Check this guard: it may not hold when the “else” did.</source>
        <translation>Revisa esta condición: puede que no se cumpla cuando se cumplía el «else».</translation>
    </message>
    <message>
        <source>No visits to “%1” are counted, so this is now a fixed value.</source>
        <translation>No se cuentan las visitas a «%1», así que ahora es un valor fijo.</translation>
    </message>
    <message>
        <source>This leads back, but no link leads here.</source>
        <translation>Esto lleva de vuelta, pero ningún enlace lleva aquí.</translation>
    </message>
    <message>
        <source>The way back is now kept in the variable “%1”. A new link to this scope has to set it.</source>
        <translation>El camino de vuelta se guarda ahora en la variable «%1». Todo enlace nuevo a este ámbito debe asignarla.</translation>
    </message>
    <message>
        <source>“%1” is called here, so its words and links stand apart from those around it.</source>
        <translation>Aquí se llama a «%1», así que su texto y sus enlaces quedan separados de los que lo rodean.</translation>
    </message>
    <message>
        <source>“%1” is copied in here, since its links or words join those around it.</source>
        <translation>«%1» se copia aquí, ya que sus enlaces o su texto se unen a los que lo rodean.</translation>
    </message>
    <message>
        <source>This is JavaScript, which does not run here.</source>
        <translation>Esto es JavaScript, que aquí no se ejecuta.</translation>
    </message>
    <message>
        <source>This HTML has no equivalent.</source>
        <translation>Este HTML no tiene equivalente.</translation>
    </message>
    <message>
        <source>The marks for bold and italics in this passage stay in its text.</source>
        <translation>Las marcas de negrita y cursiva de este pasaje se quedan en su texto.</translation>
    </message>
    <message>
        <source>This link leads out of the story. Only its words are kept.</source>
        <translation>Este enlace sale de la historia. Solo se conserva su texto.</translation>
    </message>
    <message>
        <source>This no longer waits. What it holds runs at once, and a jump in it is an option.</source>
        <translation>Esto ya no espera. Su contenido se ejecuta de inmediato, y si incluye un salto, este es una opción.</translation>
    </message>
    <message>
        <source>This macro has no equivalent. What it holds is kept, and runs once.</source>
        <translation>Esta macro no tiene equivalente. Su contenido se conserva y se ejecuta una vez.</translation>
    </message>
    <message>
        <source>The value in this link is now worked out when the options are offered.</source>
        <translation>El valor de este enlace se calcula ahora al ofrecer las opciones.</translation>
    </message>
    <message>
        <source>Twine ran the links and macros in this text. Here they are only shown.</source>
        <translation>Twine ejecutaba los enlaces y las macros de este texto. Aquí solo se muestran.</translation>
    </message>
    <message>
        <source>This cannot stand inside an option&apos;s words.</source>
        <translation>Esto no puede ir dentro del texto de una opción.</translation>
    </message>
    <message>
        <source>This style has no equivalent. Its words are kept.</source>
        <translation>Este estilo no tiene equivalente. Se conserva su texto.</translation>
    </message>
    <message>
        <source>SugarCube ran the rest of the passage before it left. Now play leaves at once.</source>
        <translation>SugarCube ejecutaba el resto del pasaje antes de salir. Ahora la partida sale de inmediato.</translation>
    </message>
    <message>
        <source>The macro “%1” is now a command for the game.</source>
        <translation>La macro «%1» es ahora un comando para el juego.</translation>
    </message>
    <message>
        <source>A widget cannot be defined here.</source>
        <translation>Aquí no se puede definir un widget.</translation>
    </message>
    <message>
        <source>%1 (options)</source>
        <translation>%1 (opciones)</translation>
    </message>
    <message>
        <source>A picture has no equivalent.</source>
        <translation>Las imágenes no tienen equivalente.</translation>
    </message>
    <message>
        <source>This macro is never closed.</source>
        <translation>Esta macro no se cierra.</translation>
    </message>
    <message>
        <source>These options are now offered again when play comes back here.</source>
        <translation>Ahora estas opciones se ofrecen de nuevo cuando la partida vuelve aquí.</translation>
    </message>
    <message>
        <source>What follows this passage&apos;s name cannot be read.</source>
        <translation>No se puede leer lo que sigue al nombre de este pasaje.</translation>
    </message>
    <message>
        <source>This stands above the first passage, and is now a comment.</source>
        <translation>Esto está antes del primer pasaje y ahora es un comentario.</translation>
    </message>
    <message>
        <source>StoryData is not JSON, so the start and the story format had to be guessed.</source>
        <translation>StoryData no es JSON, así que hubo que deducir el inicio y el formato de la historia.</translation>
    </message>
    <message>
        <source>Scripts, styles and pictures have no effect here. This one is kept in %1.</source>
        <translation>Los scripts, estilos e imágenes no tienen efecto aquí. Este elemento se conserva en %1.</translation>
    </message>
    <message>
        <source>The files named here are read only if you import the folder that holds them.</source>
        <translation>Los archivos mencionados aquí solo se leen si importas la carpeta que los contiene.</translation>
    </message>
    <message>
        <source>This passage&apos;s tags are now a comment, which the game does not get.</source>
        <translation>Las etiquetas de este pasaje son ahora un comentario, que el juego no recibe.</translation>
    </message>
    <message>
        <source>Twine showed this beside every passage. It is now a scope that the game can start.</source>
        <translation>Twine mostraba esto junto a cada pasaje. Ahora es un ámbito que el juego puede iniciar.</translation>
    </message>
    <message>
        <source>The story&apos;s start was not found, so it starts at its first passage.</source>
        <translation>No se encontró el inicio de la historia, así que empieza en su primer pasaje.</translation>
    </message>
    <message>
        <source>Of the story format %1, only links are read. Its other code stays as text.</source>
        <translation>Del formato de historia %1 solo se leen los enlaces. El resto del código se queda como texto.</translation>
    </message>
    <message>
        <source>This story now shares its variables with the others of the archive.</source>
        <translation>Esta historia comparte ahora sus variables con las demás del archivo.</translation>
    </message>
    <message>
        <source>%1 has no Twine passage.</source>
        <translation>%1 no tiene ningún pasaje de Twine.</translation>
    </message>
    <message>
        <source>%1 has no Yarn node: none begins with “title:” and a line of “---”.</source>
        <translation>%1 no tiene ningún nodo de Yarn: ninguno empieza con «title:» y una línea «---».</translation>
    </message>
    <message>
        <source>This header is now a comment, which the game does not get.</source>
        <translation>Este encabezado es ahora un comentario, que el juego no recibe.</translation>
    </message>
    <message>
        <source>The empty line above begins a new choice, as it does since Yarn Spinner 2.3. Before that, these were one.</source>
        <translation>La línea vacía de arriba inicia una nueva elección, como ocurre desde Yarn Spinner 2.3. Antes eran una sola.</translation>
    </message>
    <message>
        <source>This still belongs to the options above, as it did before Yarn Spinner 2.3. Since then, an empty line ends them.</source>
        <translation>Esto sigue perteneciendo a las opciones de arriba, como antes de Yarn Spinner 2.3. Desde entonces, una línea vacía las termina.</translation>
    </message>
    <message>
        <source>This option is offered where it stands. Yarn Spinner 1 offered it at the end of the node.</source>
        <translation>Esta opción se ofrece donde está. Yarn Spinner 1 la ofrecía al final del nodo.</translation>
    </message>
    <message>
        <source>This block is never closed, so it runs to the end of the node.</source>
        <translation>Este bloque no se cierra, así que llega hasta el final del nodo.</translation>
    </message>
    <message>
        <source>Each case of this enum is now its value, or else its name as a text.</source>
        <translation>Cada caso de esta enumeración es ahora su valor o, si no lo tiene, su nombre como texto.</translation>
    </message>
    <message>
        <source>This cannot be read here.</source>
        <translation>Esto no se puede leer aquí.</translation>
    </message>
    <message>
        <source>The id “%1” is taken or cannot be used, so it is only a tag here.</source>
        <translation>El id «%1» ya está en uso o no se puede usar, así que aquí es solo una etiqueta.</translation>
    </message>
    <message>
        <source>A shadow line now has an id and a translation of its own.</source>
        <translation>Una línea sombra tiene ahora su propio id y su propia traducción.</translation>
    </message>
    <message>
        <source>This line has no words.</source>
        <translation>Esta línea no tiene texto.</translation>
    </message>
    <message>
        <source>This option has no words.</source>
        <translation>Esta opción no tiene texto.</translation>
    </message>
    <message>
        <source>The members of this group that have equally many conditions now take turns in order. Yarn Spinner picks among them at random.</source>
        <translation>Los miembros de este grupo con igual número de condiciones se turnan ahora en orden. Yarn Spinner elige entre ellos al azar.</translation>
    </message>
    <message>
        <source>This smart variable is now written out wherever it is read.</source>
        <translation>Esta variable inteligente se escribe ahora completa allí donde se lee.</translation>
    </message>
    <message>
        <source>This variable is declared already, or its value cannot be read.</source>
        <translation>Esta variable ya está declarada, o no se puede leer su valor.</translation>
    </message>
    <message>
        <source>The markup [%1] stays in the text, for the game to read.</source>
        <translation>La marca [%1] se queda en el texto para que la lea el juego.</translation>
    </message>
    <message>
        <source>[%1] is now a value in the text, with the rules of English. Its words are not in a translator&apos;s sheet.</source>
        <translation>[%1] es ahora un valor en el texto, con las reglas del inglés. Sus palabras no figuran en la hoja del traductor.</translation>
    </message>
    <message>
        <source>This speaker is now written “%1”. Players still see “%2”.</source>
        <translation>Este hablante se escribe ahora «%1». Los jugadores siguen viendo «%2».</translation>
    </message>
    <message>
        <source>When play came here by a detour from “%1”, that visit now counts already.</source>
        <translation>Si la partida llega aquí por un desvío desde «%1», esa visita ahora ya cuenta.</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>The text has changed, and that name is no longer at the caret.</source>
        <translation>El texto ha cambiado y ese nombre ya no está en el cursor.</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Ir a la &amp;definición</translation>
    </message>
    <message>
        <source>&amp;Find References</source>
        <translation>&amp;Buscar referencias</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>A shuffle is left to chance, so a line may come twice in a row.</source>
        <translation>Un «shuffle» depende del azar, así que una línea puede salir dos veces seguidas.</translation>
    </message>
    <message>
        <source>A cycle goes by the visits to its node, even those that pass it by.</source>
        <translation>Un «cycle» avanza con las visitas a su nodo, incluso las que no pasan por él.</translation>
    </message>
    <message>
        <source>A sequence repeats only its very last line, if that one&apos;s guard holds.</source>
        <translation>Un «sequence» solo repite su última línea, si se cumple la condición de esta.</translation>
    </message>
    <message>
        <source>“%1” cannot be written here: %2 would take a sign in it for one of its own.</source>
        <translation>«%1» no se puede escribir aquí: %2 tomaría uno de sus signos como propio.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Un nombre no puede estar vacío.</translation>
    </message>
    <message>
        <source>A name cannot begin or end with a space, or have several lines.</source>
        <translation>Un nombre no puede empezar ni terminar con un espacio, ni tener varias líneas.</translation>
    </message>
    <message>
        <source>A name cannot hold “::”, which stands between a file and its node.</source>
        <translation>Un nombre no puede contener «::», que separa un archivo de su nodo.</translation>
    </message>
    <message>
        <source>Declare a Character</source>
        <translation>Declarar un personaje</translation>
    </message>
    <message>
        <source>Declare a Variable</source>
        <translation>Declarar una variable</translation>
    </message>
    <message>
        <source>Declare a Variable of the Game</source>
        <translation>Declarar una variable del juego</translation>
    </message>
    <message>
        <source>Change a Variable</source>
        <translation>Cambiar una variable</translation>
    </message>
    <message>
        <source>Move Effect</source>
        <translation>Efecto de movimiento</translation>
    </message>
    <message>
        <source>Value in Text</source>
        <translation>Valor en el texto</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>Una nota</translation>
    </message>
    <message>
        <source>A line or an option needs some words.</source>
        <translation>Una línea o una opción necesita texto.</translation>
    </message>
    <message>
        <source>In %1, “%2” cannot be a speaker: it would be read as something else.</source>
        <translation>En %1, «%2» no puede ser un hablante: se leería como otra cosa.</translation>
    </message>
    <message>
        <source>This text cannot stand here: %1 would take a sign in it for one of its own, however it is written.</source>
        <translation>Este texto no puede ir aquí: %1 tomaría uno de sus signos como propio, se escriba como se escriba.</translation>
    </message>
    <message>
        <source>The game gets the command “%1” in capitals.</source>
        <translation>El juego recibe el comando «%1» en mayúsculas.</translation>
    </message>
    <message>
        <source>DialogueSyntax cannot write the command “%1”. Its first word may only have the letters A to Z, digits and “_”, and must not be a keyword or a character.</source>
        <translation>DialogueSyntax no puede escribir el comando «%1». Su primera palabra solo puede tener letras de la A a la Z, dígitos y «_», y no puede ser una palabra clave ni un personaje.</translation>
    </message>
    <message>
        <source>“END” is the target that ends the conversation.</source>
        <translation>«END» es el destino que termina la conversación.</translation>
    </message>
    <message>
        <source>A branch cannot be named “%1”: it would not be read as a name in %2 and in %3.</source>
        <translation>Una rama no puede llamarse «%1»: no se leería como nombre en %2 y en %3.</translation>
    </message>
    <message>
        <source>DialogueSyntax has no blocks: only options, jumps and statements have guards.</source>
        <translation>DialogueSyntax no tiene bloques: solo las opciones, los saltos y las instrucciones llevan condiciones.</translation>
    </message>
    <message>
        <source>A declaration has to stand in a branch, and this file has none.</source>
        <translation>Una declaración debe ir en una rama, y este archivo no tiene ninguna.</translation>
    </message>
    <message>
        <source>Some words.</source>
        <translation>Unas palabras.</translation>
    </message>
    <message>
        <source>Say this</source>
        <translation>Decir esto</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Rama</translation>
    </message>
    <message>
        <source>Line with a Speaker</source>
        <translation>Línea con hablante</translation>
    </message>
    <message>
        <source>Line without a Speaker</source>
        <translation>Línea sin hablante</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Elección</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>Only Once</source>
        <translation>Solo una vez</translation>
    </message>
    <message>
        <source>Go to a Branch</source>
        <translation>Ir a una rama</translation>
    </message>
    <message>
        <source>Call a Branch</source>
        <translation>Llamar a una rama</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>End the Conversation</source>
        <translation>Terminar la conversación</translation>
    </message>
    <message>
        <source>Command for the Game</source>
        <translation>Comando para el juego</translation>
    </message>
    <message>
        <source>An option in DialogueSyntax can only jump or end. Lead it to a branch that calls or returns.</source>
        <translation>En DialogueSyntax, una opción solo puede saltar o terminar. Llévala a una rama que llame o vuelva.</translation>
    </message>
    <message>
        <source>An option in DialogueSyntax holds only its target. Put this in the branch that it leads to.</source>
        <translation>En DialogueSyntax, una opción solo contiene su destino. Pon esto en la rama a la que lleva.</translation>
    </message>
    <message>
        <source>In DialogueSyntax a guard follows the option&apos;s target. Link the option first.</source>
        <translation>En DialogueSyntax, la condición va tras el destino de la opción. Enlaza antes la opción.</translation>
    </message>
    <message>
        <source>DialogueSyntax cannot guard a line. Put it in a branch of its own, and guard the jump that leads there.</source>
        <translation>DialogueSyntax no puede condicionar una línea. Ponla en su propia rama y condiciona el salto que lleva a ella.</translation>
    </message>
    <message>
        <source>A guard or a statement has to fit on one line.</source>
        <translation>Una condición o una instrucción debe caber en una línea.</translation>
    </message>
    <message>
        <source>Type a statement, such as “set gold += 5”, or a command for the game.</source>
        <translation>Escribe una instrucción, como «set oro += 5», o un comando para el juego.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Irse</translation>
    </message>
    <message>
        <source>The command “%1” is read as a statement of the story&apos;s. List its first word under “commands” in branchline.json.</source>
        <translation>El comando «%1» se lee como una instrucción de la historia. Incluye su primera palabra en «commands», en branchline.json.</translation>
    </message>
    <message>
        <source>“(start)” stands for the lines above the first scope.</source>
        <translation>«(start)» representa las líneas anteriores al primer ámbito.</translation>
    </message>
    <message>
        <source>A scope&apos;s name cannot begin with “:” or “=”.</source>
        <translation>El nombre de un ámbito no puede empezar por «:» ni «=».</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Ámbito</translation>
    </message>
    <message>
        <source>New scope</source>
        <translation>Nuevo ámbito</translation>
    </message>
    <message>
        <source>Guard on an Option</source>
        <translation>Condición en una opción</translation>
    </message>
    <message>
        <source>Offer an Option Once</source>
        <translation>Ofrecer una opción una vez</translation>
    </message>
    <message>
        <source>Go to a Scope</source>
        <translation>Ir a un ámbito</translation>
    </message>
    <message>
        <source>Jump, Keeping the Way Back</source>
        <translation>Saltar conservando el camino de vuelta</translation>
    </message>
    <message>
        <source>If and Else</source>
        <translation>Si y si no (if, else)</translation>
    </message>
    <message>
        <source>Varying Lines</source>
        <translation>Líneas que varían</translation>
    </message>
    <message>
        <source>Speaker of the Next Lines</source>
        <translation>Hablante de las líneas siguientes</translation>
    </message>
    <message>
        <source>An “else” cannot be “once”. Put a “once” block inside it.</source>
        <translation>Un «else» no puede ser «once». Pon dentro un bloque «once».</translation>
    </message>
    <message>
        <source>That would put two choices directly below each other, and NLDialogue would offer them as one.</source>
        <translation>Eso dejaría dos elecciones seguidas, y NLDialogue las ofrecería como una sola.</translation>
    </message>
    <message>
        <source>This block needs a guard, as an “else” follows it.</source>
        <translation>Este bloque necesita una condición, porque le sigue un «else».</translation>
    </message>
    <message>
        <source>A “speaker” holds only to the end of its block, so it cannot have a guard.</source>
        <translation>Un «speaker» solo vale hasta el final de su bloque, así que no admite una condición.</translation>
    </message>
    <message>
        <source>Below “vary”, it is the guard that holds these lines together.</source>
        <translation>Bajo «vary», es la condición lo que mantiene juntas estas líneas.</translation>
    </message>
    <message>
        <source>That would leave “%1” with nothing below it, and the “else” after it needs it. Delete the “else” first.</source>
        <translation>Eso dejaría «%1» sin nada debajo, y el «else» que le sigue lo necesita. Elimina antes el «else».</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>A line without a speaker is joined to the one above.</source>
        <translation>Una línea sin hablante se une a la anterior.</translation>
    </message>
    <message>
        <source>Here the player has to pick an option to go on.</source>
        <translation>Aquí el jugador debe elegir una opción para seguir.</translation>
    </message>
    <message>
        <source>A section&apos;s label can only have letters, digits, “_”, “.” and “-”.</source>
        <translation>El rótulo de una sección solo puede tener letras, dígitos, «_», «.» y «-».</translation>
    </message>
    <message>
        <source>“END” and “RETURN” are results of their own, and cannot be labels.</source>
        <translation>«END» y «RETURN» son resultados por sí mismos y no pueden ser rótulos.</translation>
    </message>
    <message>
        <source>A section branches only by its result list.</source>
        <translation>Una sección solo se ramifica mediante su lista de resultados.</translation>
    </message>
    <message>
        <source>Declarations go into the section START, and this file has none.</source>
        <translation>Las declaraciones van en la sección START, y este archivo no la tiene.</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Sección</translation>
    </message>
    <message>
        <source>Another Result</source>
        <translation>Otro resultado</translation>
    </message>
    <message>
        <source>Jump at Once</source>
        <translation>Saltar de inmediato</translation>
    </message>
    <message>
        <source>Call a Section</source>
        <translation>Llamar a una sección</translation>
    </message>
    <message>
        <source>A result cannot be a call. Put “call” in braces before the reply.</source>
        <translation>Un resultado no puede ser una llamada. Pon «call» entre llaves antes de la respuesta.</translation>
    </message>
    <message>
        <source>A result list cannot name “%1”, since it would not be read as one label. Rename it first.</source>
        <translation>Una lista de resultados no puede incluir «%1», pues no se leería como un solo rótulo. Cámbiale antes el nombre.</translation>
    </message>
    <message>
        <source>In a section&apos;s reply only a speaker begins a new line. Name one, or add these words to the line above.</source>
        <translation>En la respuesta de una sección, solo un hablante inicia una línea nueva. Indica uno o añade este texto a la línea anterior.</translation>
    </message>
    <message>
        <source>Mend the section in the text first. %1</source>
        <translation>Corrige antes la sección en el texto. %1</translation>
    </message>
    <message>
        <source>In a section only the option and the reply can have a guard.</source>
        <translation>En una sección, solo la opción y la respuesta admiten una condición.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The graph of a story</source>
        <translation>El grafo de una historia</translation>
    </message>
    <message>
        <source>This graph is too large to be read in a PNG. Export it as SVG or PDF, or focus on a part.</source>
        <translation>Este grafo es demasiado grande para leerlo en un PNG. Expórtalo como SVG o PDF, o enfoca una parte.</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <translation>No hay memoria suficiente para la imagen.</translation>
    </message>
    <message>
        <source>The picture’s name must end in .svg, .png or .pdf.</source>
        <translation>El nombre de la imagen debe terminar en .svg, .png o .pdf.</translation>
    </message>
</context>
<context>
    <name>PlayLocale</name>
    <message>
        <source>Play &amp;in Locale</source>
        <translation>Jugar en otro idio&amp;ma</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Original</translation>
    </message>
    <message>
        <source>&amp;Pseudo-locale (Overlong Text)</source>
        <translation>&amp;Pseudoidioma (texto alargado)</translation>
    </message>
    <message>
        <source>The playtest is back in the source. %1</source>
        <translation>La prueba ha vuelto al original. %1</translation>
    </message>
    <message>
        <source>Translating the playtest…</source>
        <translation>Traduciendo la prueba…</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>(End the conversation)</source>
        <translation>(Terminar la conversación)</translation>
    </message>
    <message>
        <source>(Go back)</source>
        <translation>(Volver)</translation>
    </message>
    <message>
        <source>(Go on)</source>
        <translation>(Seguir)</translation>
    </message>
    <message>
        <source>(Go to %1)</source>
        <translation>(Ir a %1)</translation>
    </message>
</context>
<context>
    <name>Playtest</name>
    <message>
        <source>What the move dealt</source>
        <translation>Daño causado por el movimiento</translation>
    </message>
</context>
<context>
    <name>Playtesting</name>
    <message>
        <source>“%1” cannot be a file&apos;s name on every system. Use fewer than 100 letters, digits and spaces.</source>
        <translation>«%1» no sirve como nombre de archivo en todos los sistemas. Usa menos de 100 letras, dígitos y espacios.</translation>
    </message>
    <message>
        <source>It has no “start” line.</source>
        <translation>No tiene línea «start».</translation>
    </message>
    <message>
        <source>Plays as saved.</source>
        <translation>Se juega como se guardó.</translation>
    </message>
    <message>
        <source>Plays differently.</source>
        <translation>Se juega distinto.</translation>
    </message>
    <message>
        <source>Loses its way. %1</source>
        <translation>Se pierde. %1</translation>
    </message>
    <message>
        <source>Cannot be read. %1</source>
        <translation>No se puede leer. %1</translation>
    </message>
    <message>
        <source>A field is missing. Fields have “|” between them.</source>
        <translation>Falta un campo. Los campos se separan con «|».</translation>
    </message>
    <message>
        <source>“%1” should have a whole number from %2 to %3.</source>
        <translation>«%1» debe llevar un número entero del %2 al %3.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>This is version %1, which only a newer Branchline can read.</source>
        <translation>Esta es la versión %1, que solo puede leer un Branchline más reciente.</translation>
    </message>
    <message>
        <source>The file should begin with “%1”.</source>
        <translation>El archivo debería empezar por «%1».</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>«%1» no significa nada aquí.</translation>
    </message>
    <message>
        <source>Only “set”, “answer” and “seed” can stand here, below a “state: name”.</source>
        <translation>Aquí solo pueden ir «set», «answer» y «seed», debajo de un «state: nombre».</translation>
    </message>
    <message>
        <source>Every option here can be hidden, and the conversation then ends with nothing more said.</source>
        <translation>Todas estas opciones pueden quedar ocultas, y entonces la conversación termina sin decir nada más.</translation>
    </message>
    <message>
        <source>A player can come here in a state from which no ending can be reached.</source>
        <translation>Un jugador puede llegar aquí en un estado desde el que no se alcanza ningún final.</translation>
    </message>
    <message>
        <source>Reached in a first conversation</source>
        <translation>Se alcanza en una primera conversación</translation>
    </message>
    <message>
        <source>Reached only in a later conversation</source>
        <translation>Solo se alcanza en una conversación posterior</translation>
    </message>
    <message>
        <source>Reached only if the game changes its variables during play</source>
        <translation>Solo se alcanza si el juego cambia sus variables durante la partida</translation>
    </message>
    <message>
        <source>No player can reach this</source>
        <translation>Ningún jugador puede llegar aquí</translation>
    </message>
    <message>
        <source>Not reached, though the search could not prove that there is no way</source>
        <translation>No se alcanzó, aunque la búsqueda no pudo demostrar que no haya camino</translation>
    </message>
    <message numerus="yes">
        <source>The shortest way takes %Ln choice(s).</source>
        <translation>
            <numerusform>El camino más corto requiere %Ln elección.</numerusform>
            <numerusform>El camino más corto requiere %Ln elecciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way takes %Ln choice(s). There may be a shorter one.</source>
        <translation>
            <numerusform>Este camino requiere %Ln elección. Puede haber uno más corto.</numerusform>
            <numerusform>Este camino requiere %Ln elecciones. Puede haber uno más corto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reached in a later conversation. No way was found in a first one, though there may be one.</source>
        <translation>Se alcanza en una conversación posterior. No se encontró camino en la primera, aunque puede haberlo.</translation>
    </message>
    <message>
        <source>No player can reach this: nothing leads here, or play stops with an error on the way.</source>
        <translation>Ningún jugador puede llegar aquí: nada lleva aquí, o la partida se detiene antes con un error.</translation>
    </message>
    <message>
        <source>“%1” takes play another way every time.</source>
        <translation>«%1» siempre desvía la partida por otro camino.</translation>
    </message>
    <message>
        <source>“%1” never lets a player through.</source>
        <translation>«%1» nunca deja pasar a ningún jugador.</translation>
    </message>
    <message>
        <source>Players reach %L1 of %L2 lines and options.</source>
        <translation>Los jugadores alcanzan %L1 de %L2 líneas y opciones.</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>No se encontraron problemas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) found.</source>
        <translation>
            <numerusform>Se encontró %Ln problema.</numerusform>
            <numerusform>Se encontraron %Ln problemas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every state was covered.</source>
        <translation>Se cubrieron todos los estados.</translation>
    </message>
    <message>
        <source>The answer is not complete: the story calculates with values that the game or a wide roll decides, and only some were tried.</source>
        <translation>La respuesta no es completa: la historia calcula con valores que decide el juego o una tirada amplia, y solo se probaron algunos.</translation>
    </message>
    <message>
        <source>The answer is not complete: there are more states than the search could cover, as with a counter in a loop.</source>
        <translation>La respuesta no es completa: hay más estados de los que pudo cubrir la búsqueda, como ocurre con un contador en un bucle.</translation>
    </message>
    <message>
        <source>States: %L1. Random runs: %L2.</source>
        <translation>Estados: %L1. Partidas al azar: %L2.</translation>
    </message>
    <message>
        <source>Play now runs on and on from here without coming to a choice.</source>
        <translation>Ahora la partida sigue sin parar desde aquí, sin llegar a ninguna elección.</translation>
    </message>
    <message>
        <source>There is no “%1” to start at.</source>
        <translation>No existe «%1» para empezar ahí.</translation>
    </message>
    <message>
        <source>“%1” is now hidden: %2.</source>
        <translation>Ahora se oculta «%1»: %2.</translation>
    </message>
    <message>
        <source>The conversation now ends before it offers “%1”.</source>
        <translation>Ahora la conversación termina antes de ofrecer «%1».</translation>
    </message>
    <message>
        <source>“%1” is no longer an option here.</source>
        <translation>«%1» ya no es una opción aquí.</translation>
    </message>
    <message>
        <source>There is no variable “%1”.</source>
        <translation>No existe la variable «%1».</translation>
    </message>
    <message>
        <source>There is no node “%1”.</source>
        <translation>No existe el nodo «%1».</translation>
    </message>
    <message>
        <source>left to chance: %1</source>
        <translation>depende del azar: %1</translation>
    </message>
    <message>
        <source>its guard never holds</source>
        <translation>su condición nunca se cumple</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 es %2</translation>
    </message>
    <message>
        <source>%1 is %2, needs %3</source>
        <translation>%1 es %2, debe ser %3</translation>
    </message>
    <message>
        <source>once only, and already picked</source>
        <translation>solo una vez, y ya se eligió</translation>
    </message>
    <message>
        <source>never less than nothing</source>
        <translation>nunca menos de cero</translation>
    </message>
    <message>
        <source>fraction dropped</source>
        <translation>sin decimales</translation>
    </message>
    <message>
        <source>HP stops at 0</source>
        <translation>HP no baja de 0</translation>
    </message>
    <message>
        <source>stages stop at ±6</source>
        <translation>los niveles no pasan de ±6</translation>
    </message>
    <message>
        <source>blocked by another status</source>
        <translation>bloqueado por otro estado</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>probabilidad</translation>
    </message>
    <message>
        <source>nothing changes</source>
        <translation>nada cambia</translation>
    </message>
</context>
<context>
    <name>Rename</name>
    <message>
        <source>With the name “%1”, %2 would no longer mean what it does: “%3”. Choose another name.</source>
        <translation>Con el nombre «%1», %2 cambiaría de significado: «%3». Elige otro nombre.</translation>
    </message>
    <message>
        <source>There already is a %1 named “%2”.</source>
        <translation>El nombre de %1 «%2» ya está en uso.</translation>
    </message>
    <message>
        <source>A name is one line of text, and cannot be empty.</source>
        <translation>Un nombre es una sola línea de texto y no puede estar vacío.</translation>
    </message>
    <message>
        <source>“%1” is built into every story, so it keeps its name.</source>
        <translation>«%1» viene de serie en todas las historias, así que conserva su nombre.</translation>
    </message>
    <message>
        <source>A variable&apos;s name begins with a letter, and has only letters, digits, _ and .</source>
        <translation>El nombre de una variable empieza por una letra y solo contiene letras, dígitos, _ y .</translation>
    </message>
    <message>
        <source>These lines have no name to change. Put a header above them first.</source>
        <translation>Estas líneas no tienen un nombre que cambiar. Ponles antes un encabezado.</translation>
    </message>
    <message>
        <source>There is no file named %1.</source>
        <translation>No hay ningún archivo llamado %1.</translation>
    </message>
    <message>
        <source>There already is a file named %1.</source>
        <translation>Ya hay un archivo llamado %1.</translation>
    </message>
</context>
<context>
    <name>ScriptPrinter</name>
    <message>
        <source>All are new.</source>
        <translation>Todas son nuevas.</translation>
    </message>
    <message>
        <source>Since the last script: %1 new, %2 changed, %3 cut.</source>
        <translation>Desde el último guion: nuevas, %1; cambiadas, %2; suprimidas, %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s).</source>
        <translation>
            <numerusform>%n línea.</numerusform>
            <numerusform>%n líneas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut: do not record</source>
        <translation>Suprimidas: no grabar</translation>
    </message>
    <message>
        <source>%1 · page %2</source>
        <translation>%1 · página %2</translation>
    </message>
</context>
<context>
    <name>SearchPanel</name>
    <message>
        <source>Put the caret on the name of a node, speaker, variable or move.</source>
        <translation>Pon el cursor en el nombre de un nodo, hablante, variable o movimiento.</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>Este archivo</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Resultados de la búsqueda</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>Find in Pro&amp;ject…</source>
        <translation>Buscar en el pro&amp;yecto…</translation>
    </message>
    <message>
        <source>Replace in Project…</source>
        <translation>Reemplazar en el proyecto…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln coincidencia</numerusform>
            <numerusform>%Ln coincidencias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln file(s)</source>
        <translation>
            <numerusform>%1 en %Ln archivo</numerusform>
            <numerusform>%1 en %Ln archivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 “%2” is named in %Ln place(s)</source>
        <translation>
            <numerusform>«%2» (%1) se menciona en %Ln lugar</numerusform>
            <numerusform>«%2» (%1) se menciona en %Ln lugares</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; the first %2 are listed</source>
        <translation>%1; se muestran solo %2</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln match(es).</source>
        <translation>
            <numerusform>Se reemplazó %Ln coincidencia.</numerusform>
            <numerusform>Se reemplazaron %Ln coincidencias.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The project&apos;s settings are not valid JSON.</source>
        <translation>Los ajustes del proyecto no son JSON válido.</translation>
    </message>
</context>
<context>
    <name>Snippet</name>
    <message>
        <source>Move</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Flinch</source>
        <translation>Amedrentar</translation>
    </message>
    <message>
        <source>Change of a Stage</source>
        <translation>Cambio de nivel</translation>
    </message>
    <message>
        <source>Amount with a Condition</source>
        <translation>Cantidad con condición</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
</context>
<context>
    <name>Speller</name>
    <message>
        <source>The dictionary %1 cannot be read.</source>
        <translation>No se puede leer el diccionario %1.</translation>
    </message>
    <message>
        <source>The dictionary %1 is in the unknown encoding %2.</source>
        <translation>El diccionario %1 usa la codificación desconocida %2.</translation>
    </message>
</context>
<context>
    <name>Spelling</name>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>«%1» no está en el diccionario.</translation>
    </message>
    <message>
        <source>Add to the word list</source>
        <translation>Añadir a la lista de palabras</translation>
    </message>
    <message>
        <source>Check &amp;Spelling</source>
        <translation>Revisar orto&amp;grafía</translation>
    </message>
    <message>
        <source>Next &amp;Misspelling</source>
        <translation>Siguiente &amp;falta de ortografía</translation>
    </message>
    <message>
        <source>Spelling &amp;Language</source>
        <translation>&amp;Idioma de la ortografía</translation>
    </message>
    <message>
        <source>Spelling language</source>
        <translation>Idioma de la ortografía</translation>
    </message>
    <message>
        <source>Spelling off</source>
        <translation>Sin corrector</translation>
    </message>
    <message>
        <source>No dictionary</source>
        <translation>Sin diccionario</translation>
    </message>
    <message>
        <source>No dictionary for %1</source>
        <translation>No hay diccionario para %1</translation>
    </message>
    <message>
        <source>Open the Folder for More Dictionaries</source>
        <translation>Abrir la carpeta para más diccionarios</translation>
    </message>
    <message>
        <source>Spelling is not checked. Choose a language under Edit, Spelling Language.</source>
        <translation>No se revisa la ortografía. Elige un idioma en Editar, Idioma de la ortografía.</translation>
    </message>
    <message>
        <source>No word of the story is misspelt.</source>
        <translation>La historia no tiene faltas de ortografía.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Cannot create %1: %2</source>
        <translation>No se puede crear %1: %2</translation>
    </message>
    <message>
        <source>Cannot rename %1 to %2: %3</source>
        <translation>No se puede renombrar %1 como %2: %3</translation>
    </message>
    <message>
        <source>Cannot move %1 to the trash: %2</source>
        <translation>No se puede mover %1 a la papelera: %2</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>No se puede crear la carpeta %1.</translation>
    </message>
    <message>
        <source>The new folder needs a name.</source>
        <translation>La nueva carpeta necesita un nombre.</translation>
    </message>
    <message>
        <source>%1 is a file. Name a new or empty folder.</source>
        <translation>%1 es un archivo. Indica una carpeta nueva o vacía.</translation>
    </message>
    <message>
        <source>%1 is not empty. Name a new or empty folder.</source>
        <translation>%1 no está vacía. Indica una carpeta nueva o vacía.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>The folder may not be opened</source>
        <translation>No hay permiso para abrir la carpeta</translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>No es un archivo normal</translation>
    </message>
    <message>
        <source>There is no such file or folder</source>
        <translation>No existe ese archivo o carpeta</translation>
    </message>
    <message>
        <source>Cannot create the folder %1</source>
        <translation>No se puede crear la carpeta %1</translation>
    </message>
    <message>
        <source>The recovery copies in %1 are damaged, and were left as they are. Any editor can open the .txt files there.</source>
        <translation>Las copias de recuperación de %1 están dañadas y se dejaron como estaban. Cualquier editor puede abrir sus archivos .txt.</translation>
    </message>
    <message>
        <source>The recovery copies in %1 need a newer Branchline, and were left as they are.</source>
        <translation>Las copias de recuperación de %1 requieren un Branchline más reciente y se dejaron como estaban.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>The file is read-only</source>
        <translation>El archivo es de solo lectura</translation>
    </message>
</context>
<context>
    <name>Strings</name>
    <message>
        <source>The project has no locale “%1”. It has: %2.</source>
        <translation>El proyecto no tiene el idioma «%1». Tiene: %2.</translation>
    </message>
    <message>
        <source>%1 had a merge conflict, which is settled now: each line kept its id.</source>
        <translation>%1 tenía un conflicto de fusión, ya resuelto: cada línea conservó su id.</translation>
    </message>
    <message>
        <source>%1, %2: The once “%3” has lost its id %4, by which saved games remember it. If it was rewritten, they will play it again.</source>
        <translation>%1, %2: El once «%3» ha perdido su id %4, con el que lo recuerdan las partidas guardadas. Si se reescribió, volverá a aparecer en ellas.</translation>
    </message>
    <message>
        <source>%1, id %2: %3 The source is used.</source>
        <translation>%1, id %2: %3 Se usa el original.</translation>
    </message>
    <message>
        <source>%1 is larger than 256 MB.</source>
        <translation>%1 supera los 256 MB.</translation>
    </message>
    <message>
        <source>%1:%2: This line is not valid UTF-8. Save the file as UTF-8.</source>
        <translation>%1:%2: Esta línea no es UTF-8 válido. Guarda el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>Save the story first, so that it has a folder.</source>
        <translation>Guarda antes la historia para que tenga una carpeta.</translation>
    </message>
    <message>
        <source>A script cannot be read. Choose its encoding first.</source>
        <translation>No se puede leer un guion. Elige antes su codificación.</translation>
    </message>
    <message>
        <source>%1:%2: This is not a line that Branchline wrote, so the file is left as it is. Mend the line, or restore the file from version control.</source>
        <translation>%1:%2: Esta línea no la escribió Branchline, así que el archivo se deja como está. Corrige la línea o restaura el archivo desde el control de versiones.</translation>
    </message>
    <message>
        <source>%1 has version %2, which needs a newer Branchline.</source>
        <translation>%1 tiene la versión %2, que requiere un Branchline más reciente.</translation>
    </message>
    <message>
        <source>%1 has lost its first line, which should be “%2”.</source>
        <translation>%1 ha perdido su primera línea, que debería ser «%2».</translation>
    </message>
    <message>
        <source>%1, row %2: A cell that begins with a double quote must end with one, and each one inside it must be doubled.</source>
        <translation>%1, fila %2: Una celda que empieza con comillas dobles debe terminar con ellas, y las de su interior deben duplicarse.</translation>
    </message>
    <message>
        <source>The translation is stale.</source>
        <translation>La traducción está obsoleta.</translation>
    </message>
    <message>
        <source>Not translated yet.</source>
        <translation>Aún sin traducir.</translation>
    </message>
    <message>
        <source>Nobody named “%1” has a line. These have: %2.</source>
        <translation>Nadie llamado «%1» tiene líneas. Sí las tienen: %2.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nueva</translation>
    </message>
    <message>
        <source>changed, was: %1</source>
        <translation>cambiada, antes: %1</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>suprimida</translation>
    </message>
    <message>
        <source>Narration</source>
        <translation>Narración</translation>
    </message>
    <message>
        <source>%1 has no messages.</source>
        <translation>%1 no tiene mensajes.</translation>
    </message>
    <message>
        <source>%1:%2: This line is not %3 text. Save the file as UTF-8 (“CSV UTF-8” in Excel), or import it with --sheet-encoding windows-1252, say.</source>
        <translation>%1:%2: Esta línea no es texto %3. Guarda el archivo como UTF-8 («CSV UTF-8» en Excel) o impórtalo, por ejemplo, con --sheet-encoding windows-1252.</translation>
    </message>
    <message>
        <source>%1 is no kind of sheet that Branchline knows. Use .xlsx, .csv, .tsv, .po or .xlf.</source>
        <translation>%1 no es un tipo de hoja que Branchline conozca. Usa .xlsx, .csv, .tsv, .po o .xlf.</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file of at most 256 MB.</source>
        <translation>%1 no es un archivo normal de 256 MB como máximo.</translation>
    </message>
    <message>
        <source>%1 says that it is for %2, and not for %3.</source>
        <translation>%1 indica que es para %2, no para %3.</translation>
    </message>
    <message>
        <source>The sheet has two different translations for this id, so neither is taken.</source>
        <translation>La hoja tiene dos traducciones distintas para este id, así que no se toma ninguna.</translation>
    </message>
    <message>
        <source>“%1” has no id.</source>
        <translation>«%1» no tiene id.</translation>
    </message>
    <message>
        <source>The story has no line with this id.</source>
        <translation>La historia no tiene ninguna línea con este id.</translation>
    </message>
    <message>
        <source>The source is that of another line. Was one column sorted or moved without the others?</source>
        <translation>El original es el de otra línea. ¿Se ordenó o movió una columna sin las demás?</translation>
    </message>
    <message>
        <source>The line is no longer in the story. Its translation is kept aside.</source>
        <translation>La línea ya no está en la historia. Su traducción queda apartada.</translation>
    </message>
    <message>
        <source>%1 The earlier translation stays.</source>
        <translation>%1 Se mantiene la traducción anterior.</translation>
    </message>
    <message>
        <source>It translates an older source. The translation of today&apos;s source stays.</source>
        <translation>Traduce un original antiguo. Se mantiene la traducción del original actual.</translation>
    </message>
    <message>
        <source>%1 Players see the source until that is mended.</source>
        <translation>%1 Los jugadores verán el original hasta que se corrija.</translation>
    </message>
    <message>
        <source>%1: added “%2”</source>
        <translation>%1: se añadió «%2»</translation>
    </message>
    <message>
        <source>%1: marked “%2” as %3</source>
        <translation>%1: se marcó «%2» como %3</translation>
    </message>
    <message>
        <source>%1: changed “%2” to “%3”</source>
        <translation>%1: se cambió «%2» por «%3»</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>id %1</translation>
    </message>
    <message>
        <source>Added: %1. Changed: %2. Unchanged: %3. Empty: %4. Problems: %5.</source>
        <translation>Añadidas: %1. Cambiadas: %2. Sin cambios: %3. Vacías: %4. Problemas: %5.</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, fila %2</translation>
    </message>
    <message>
        <source>The spreadsheet has turned the translation into “%1”. Type it again with an apostrophe (&apos;) before it.</source>
        <translation>La hoja de cálculo convirtió la traducción en «%1». Vuelve a escribirla con un apóstrofo (&apos;) delante.</translation>
    </message>
    <message>
        <source>The row has more cells than the header. Put double quotes around a text that has the separator in it.</source>
        <translation>La fila tiene más celdas que el encabezado. Pon entre comillas dobles los textos que contengan el separador.</translation>
    </message>
    <message>
        <source>%1, row %2: There are two columns “%3”. Rename the one that should not be read.</source>
        <translation>%1, fila %2: Hay dos columnas «%3». Renombra la que no deba leerse.</translation>
    </message>
    <message>
        <source>%1 has no row that names the columns “id” and “translation”.</source>
        <translation>%1 no tiene ninguna fila que nombre las columnas «id» y «translation».</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>It does not begin with &lt;xliff&gt;.</source>
        <translation>No empieza por &lt;xliff&gt;.</translation>
    </message>
    <message>
        <source>%1:%2: This is not valid XLIFF: %3</source>
        <translation>%1:%2: Esto no es XLIFF válido: %3</translation>
    </message>
    <message>
        <source>It is cut short, locked by a password, or of another format.</source>
        <translation>Está incompleto, protegido con contraseña o en otro formato.</translation>
    </message>
    <message>
        <source>%1 cannot be read as an Excel workbook. %2</source>
        <translation>%1 no se puede leer como libro de Excel. %2</translation>
    </message>
    <message>
        <source>It has no part %1.</source>
        <translation>Le falta la parte %1.</translation>
    </message>
    <message>
        <source>Its part %1 is larger than 1 GB.</source>
        <translation>Su parte %1 supera 1 GB.</translation>
    </message>
    <message>
        <source>Its part %1 is damaged.</source>
        <translation>Su parte %1 está dañada.</translation>
    </message>
    <message>
        <source>Cannot make the workbook: %1</source>
        <translation>No se puede crear el libro: %1</translation>
    </message>
    <message>
        <source>Excel cannot hold the row of %1. Export as CSV, PO or XLIFF instead. %2</source>
        <translation>La fila de %1 no cabe en Excel. Exporta como CSV, PO o XLIFF. %2</translation>
    </message>
    <message>
        <source>%1 of %2 translated</source>
        <translation>%1 de %2 traducidas</translation>
    </message>
    <message numerus="yes">
        <source>%n stale</source>
        <translation>
            <numerusform>%n obsoleta</numerusform>
            <numerusform>%n obsoletas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translation>
            <numerusform>%n errónea</numerusform>
            <numerusform>%n erróneas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missing</source>
        <translation>
            <numerusform>%n pendiente</numerusform>
            <numerusform>%n pendientes</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no locale to translate into. Name one such as de or pt-BR.</source>
        <translation>«%1» no es un idioma al que traducir. Indica uno como «de» o «pt-BR».</translation>
    </message>
    <message>
        <source>%1:%2: A merge has left a conflict here. Settle it first.</source>
        <translation>%1:%2: Una fusión dejó aquí un conflicto. Resuélvelo primero.</translation>
    </message>
    <message>
        <source>%1: This is not a valid PO file: %2</source>
        <translation>%1: No es un archivo PO válido: %2</translation>
    </message>
    <message>
        <source>Cannot read %1, for want of room in %2: %3</source>
        <translation>No se puede leer %1 por falta de espacio en %2: %3</translation>
    </message>
    <message>
        <source>The translation has lost %1.</source>
        <translation>A la traducción le falta %1.</translation>
    </message>
    <message>
        <source>The translation has %1, which the source has not.</source>
        <translation>La traducción tiene %1, que no está en el original.</translation>
    </message>
    <message>
        <source>It has the message “%1” twice.</source>
        <translation>Tiene el mensaje «%1» dos veces.</translation>
    </message>
</context>
<context>
    <name>Symbol</name>
    <message>
        <source>file</source>
        <translation>archivo</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>variable</translation>
    </message>
    <message>
        <source>speaker</source>
        <translation>hablante</translation>
    </message>
    <message>
        <source>move</source>
        <translation>movimiento</translation>
    </message>
</context>
<context>
    <name>TextSearch</name>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Esto no es una expresión regular: %1.</translation>
    </message>
    <message>
        <source>This regular expression has too many ways to match. Make it simpler.</source>
        <translation>Esta expresión regular puede coincidir de demasiadas formas. Simplifícala.</translation>
    </message>
</context>
<context>
    <name>TextView</name>
    <message>
        <source>&amp;Word Wrap</source>
        <translation>A&amp;juste de línea</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>Aumentar texto</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>Reducir texto</translation>
    </message>
    <message>
        <source>Normal Text Size</source>
        <translation>Tamaño de texto normal</translation>
    </message>
    <message>
        <source>F&amp;ont…</source>
        <translation>&amp;Fuente…</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>Pl&amp;egar</translation>
    </message>
    <message>
        <source>&amp;Unfold</source>
        <translation>&amp;Desplegar</translation>
    </message>
    <message>
        <source>Fold All Nodes</source>
        <translation>Plegar todos los nodos</translation>
    </message>
    <message>
        <source>Unfold All</source>
        <translation>Desplegar todo</translation>
    </message>
    <message>
        <source>Text size %1%</source>
        <translation>Tamaño del texto: %1 %</translation>
    </message>
</context>
<context>
    <name>Trail</name>
    <message>
        <source>&amp;Back</source>
        <translation>At&amp;rás</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>Ade&amp;lante</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>Every line now keeps its id, in %1</source>
        <translation>Cada línea conserva ahora su id, en %1</translation>
    </message>
    <message>
        <source>Add Locale</source>
        <translation>Añadir idioma</translation>
    </message>
    <message>
        <source>Export Sheet</source>
        <translation>Exportar hoja</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message>
        <source>Import Sheet</source>
        <translation>Importar hoja</translation>
    </message>
    <message>
        <source>Sheets (*.xlsx *.csv *.tsv *.txt *.po *.xlf *.xliff)</source>
        <translation>Hojas (*.xlsx *.csv *.tsv *.txt *.po *.xlf *.xliff)</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
    <message>
        <source>The story has no lines to record yet.</source>
        <translation>La historia aún no tiene líneas que grabar.</translation>
    </message>
    <message>
        <source>Folder for the Recording Scripts</source>
        <translation>Carpeta para los guiones de grabación</translation>
    </message>
    <message>
        <source>Writing the recording scripts…</source>
        <translation>Escribiendo los guiones de grabación…</translation>
    </message>
    <message>
        <source>Wrote the recording scripts to %1</source>
        <translation>Guiones de grabación guardados en %1</translation>
    </message>
    <message>
        <source>Locale, such as de or pt-BR:</source>
        <translation>Idioma, como «de» o «pt-BR»:</translation>
    </message>
    <message>
        <source>Locale</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Libro de Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>gettext (*.po)</source>
        <translation>gettext (*.po)</translation>
    </message>
    <message>
        <source>XLIFF (*.xlf)</source>
        <translation>XLIFF (*.xlf)</translation>
    </message>
    <message>
        <source>Translation and &amp;Voice</source>
        <translation>Traducción y &amp;voz</translation>
    </message>
    <message>
        <source>Show &amp;Translations</source>
        <translation>Mostrar &amp;traducciones</translation>
    </message>
    <message>
        <source>&amp;Add Locale…</source>
        <translation>&amp;Añadir idioma…</translation>
    </message>
    <message>
        <source>Add Locale…</source>
        <translation>Añadir idioma…</translation>
    </message>
    <message>
        <source>&amp;Export Sheet…</source>
        <translation>&amp;Exportar hoja…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>&amp;Import Sheet…</source>
        <translation>&amp;Importar hoja…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>&amp;Recording Scripts…</source>
        <translation>&amp;Guiones de grabación…</translation>
    </message>
    <message>
        <source>&amp;Keep Line Ids</source>
        <translation>&amp;Conservar los id de línea</translation>
    </message>
    <message>
        <source>Keeping the line ids…</source>
        <translation>Guardando los id de línea…</translation>
    </message>
    <message>
        <source>Adding %1…</source>
        <translation>Añadiendo %1…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Escribiendo %1…</translation>
    </message>
</context>
<context>
    <name>Way</name>
    <message>
        <source>There is no variable “%1”.</source>
        <translation>No existe la variable «%1».</translation>
    </message>
    <message>
        <source>There is no “%1” to start at. Name a node of another file as file::Node.</source>
        <translation>No existe «%1» para empezar ahí. Indica un nodo de otro archivo como archivo::Nodo.</translation>
    </message>
    <message>
        <source>Choice %1 picks option %2, but the options there are 1 to %3.</source>
        <translation>La elección %1 toma la opción %2, pero ahí las opciones van de 1 a %3.</translation>
    </message>
    <message>
        <source>Roll %1 is %2, but only these can come up there: %3.</source>
        <translation>La tirada %1 es %2, pero ahí solo puede salir: %3.</translation>
    </message>
</context>
<context>
    <name>WindowState</name>
    <message>
        <source>%1 is damaged, so the window&apos;s state is not remembered. Mend or delete that file.</source>
        <translation>%1 está dañado, así que no se recuerda el estado de la ventana. Corrige o elimina ese archivo.</translation>
    </message>
    <message>
        <source>%1 is from a newer Branchline, so the window&apos;s state is not remembered.</source>
        <translation>%1 es de un Branchline más reciente, así que no se recuerda el estado de la ventana.</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>%1 is from a newer Branchline, so its words are not used.</source>
        <translation>%1 es de un Branchline más reciente, así que no se usan sus palabras.</translation>
    </message>
    <message>
        <source>%1 has a merge conflict on line %2, so its words are not used.</source>
        <translation>%1 tiene un conflicto de fusión en la línea %2, así que no se usan sus palabras.</translation>
    </message>
</context>
<context>
    <name>branchline::CardEditor</name>
    <message>
        <source>“%1” was not put into the text. %2</source>
        <translation>«%1» no se añadió al texto. %2</translation>
    </message>
</context>
<context>
    <name>branchline::CastList</name>
    <message>
        <source>Cast</source>
        <translation>Reparto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>branchline::Desktop</name>
    <message>
        <source>Unsaved text of another story is back, in a window of its own.</source>
        <translation>Se recuperó el texto sin guardar de otra historia, en su propia ventana.</translation>
    </message>
</context>
<context>
    <name>branchline::DifferenceView</name>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mía</translation>
    </message>
    <message>
        <source>theirs</source>
        <translation>suya</translation>
    </message>
    <message>
        <source>More lines differ below.</source>
        <translation>Más abajo hay más líneas distintas.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
</context>
<context>
    <name>branchline::DiskSync</name>
    <message>
        <source>Line %1 of %2 holds a NUL character, which a script cannot. Delete it.</source>
        <translation>La línea %1 de %2 contiene un carácter NUL, que no se admite en un guion. Elimínalo.</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation>Otro programa modificó %1.</translation>
    </message>
    <message>
        <source>%1 cannot be saved until its encoding is chosen.</source>
        <translation>%1 no se puede guardar hasta que se elija su codificación.</translation>
    </message>
    <message>
        <source>%1 is stored as %2, which has no “%3” (line %4).</source>
        <translation>%1 está guardado como %2, que no tiene «%3» (línea %4).</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>No se puede quitar %1: %2</translation>
    </message>
    <message>
        <source>%1 has unsaved changes of its own. Choose another name.</source>
        <translation>%1 tiene sus propios cambios sin guardar. Elige otro nombre.</translation>
    </message>
    <message>
        <source>The text of %1 is damaged.</source>
        <translation>El texto de %1 está dañado.</translation>
    </message>
    <message>
        <source>Save or undo your changes to %1 first.</source>
        <translation>Guarda o deshaz antes tus cambios en %1.</translation>
    </message>
</context>
<context>
    <name>branchline::Editor</name>
    <message>
        <source>Story text</source>
        <translation>Texto de la historia</translation>
    </message>
</context>
<context>
    <name>branchline::EditorTabs</name>
    <message>
        <source>Open files</source>
        <translation>Archivos abiertos</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Cerrar pestaña</translation>
    </message>
</context>
<context>
    <name>branchline::EffectsPanel</name>
    <message>
        <source>Odds and workings</source>
        <translation>Probabilidades y cálculos</translation>
    </message>
    <message>
        <source>Result to plot</source>
        <translation>Resultado que representar</translation>
    </message>
    <message>
        <source>Input to plot against</source>
        <translation>Entrada con la que compararlo</translation>
    </message>
    <message>
        <source>against</source>
        <translation>según</translation>
    </message>
    <message>
        <source>Expected changes of each move</source>
        <translation>Cambios esperados de cada movimiento</translation>
    </message>
    <message>
        <source>Views of the effect</source>
        <translation>Vistas del efecto</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Odds of the effect on line %1</source>
        <translation>Probabilidades del efecto de la línea %1</translation>
    </message>
    <message>
        <source>Odds of %1</source>
        <translation>Probabilidades de %1</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>Esperado: %1</translation>
    </message>
    <message>
        <source>Try it with</source>
        <translation>Probar con</translation>
    </message>
    <message>
        <source>Go back to the playtest&apos;s values</source>
        <translation>Volver a los valores de la prueba</translation>
    </message>
    <message>
        <source>Put the caret on an effect or a move to see its odds.</source>
        <translation>Pon el cursor en un efecto o un movimiento para ver sus probabilidades.</translation>
    </message>
    <message>
        <source>Working out %1</source>
        <translation>Cálculo de %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Movimiento</translation>
    </message>
</context>
<context>
    <name>branchline::EncodingDialog</name>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europeo occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tailandés</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamita</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Choose an Encoding</source>
        <translation>Elegir una codificación</translation>
    </message>
    <message>
        <source>Pick the encoding in which %1 reads right. The file itself is not changed.</source>
        <translation>Elige la codificación con la que %1 se lee bien. El archivo no se modifica.</translation>
    </message>
    <message>
        <source>Encodings</source>
        <translation>Codificaciones</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>The file is not in this encoding.</source>
        <translation>El archivo no está en esta codificación.</translation>
    </message>
</context>
<context>
    <name>branchline::Errands</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Cancel the Running Task</source>
        <translation>Cancelar la tarea en curso</translation>
    </message>
</context>
<context>
    <name>branchline::FileNameDialog</name>
    <message>
        <source>Give it a name.</source>
        <translation>Ponle un nombre.</translation>
    </message>
    <message>
        <source>A name cannot begin or end with a full stop or a space.</source>
        <translation>Un nombre no puede empezar ni terminar con un punto o un espacio.</translation>
    </message>
    <message>
        <source>A name cannot hold “%1”.</source>
        <translation>Un nombre no puede contener «%1».</translation>
    </message>
    <message>
        <source>Such as tavern, or town/tavern</source>
        <translation>Por ejemplo, taberna o pueblo/taberna</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>The project already has a file of that name.</source>
        <translation>El proyecto ya tiene un archivo con ese nombre.</translation>
    </message>
    <message>
        <source>Windows keeps this name for a device.</source>
        <translation>Windows reserva este nombre para un dispositivo.</translation>
    </message>
    <message>
        <source>Script &amp;language:</source>
        <translation>&amp;Lenguaje del guion:</translation>
    </message>
</context>
<context>
    <name>branchline::GraphPane</name>
    <message>
        <source>Graph</source>
        <translation>Grafo</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Show the files and the links between them</source>
        <translation>Mostrar los archivos y los enlaces entre ellos</translation>
    </message>
    <message>
        <source>Show the whole file again</source>
        <translation>Volver a mostrar todo el archivo</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>Buscar tarjeta</translation>
    </message>
    <message>
        <source>Ways into %1</source>
        <translation>Caminos a %1</translation>
    </message>
    <message>
        <source>Around %1</source>
        <translation>Alrededor de %1</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n resultado</numerusform>
            <numerusform>%n resultados</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>branchline::GraphTools</name>
    <message>
        <source>The text has changed meanwhile, so nothing was done. Try again.</source>
        <translation>El texto cambió entretanto, así que no se hizo nada. Vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>This has since been changed in the text. Press Escape and try again.</source>
        <translation>Esto ya ha cambiado en el texto. Presiona Escape e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Go to the Grap&amp;h</source>
        <translation>Ir al graf&amp;o</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Grafo</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Ali&amp;gn</source>
        <translation>Ali&amp;near</translation>
    </message>
    <message>
        <source>Colo&amp;ur</source>
        <translation>&amp;Color</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>A&amp;rrange</source>
        <translation>Or&amp;ganizar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Nodes</source>
        <translation>&amp;Nodos</translation>
    </message>
    <message>
        <source>F&amp;ocus</source>
        <translation>En&amp;focar</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>Ca&amp;mbiar</translation>
    </message>
</context>
<context>
    <name>branchline::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>Grafo</translation>
    </message>
    <message>
        <source>Double-click to add a node.</source>
        <translation>Haz doble clic para añadir un nodo.</translation>
    </message>
    <message>
        <source>A file with dialogue shows its graph here.</source>
        <translation>Aquí se muestra el grafo de los archivos con diálogo.</translation>
    </message>
</context>
<context>
    <name>branchline::ImportDialog</name>
    <message>
        <source>Import a Story</source>
        <translation>Importar una historia</translation>
    </message>
    <message>
        <source>A .yarn, .twee or .html file, or a folder of them</source>
        <translation>Archivo .yarn, .twee o .html, o carpeta</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importando</translation>
    </message>
    <message>
        <source>&amp;Story:</source>
        <translation>&amp;Historia:</translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translation>&amp;Archivo…</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>Car&amp;peta…</translation>
    </message>
    <message>
        <source>&amp;New project:</source>
        <translation>&amp;Nuevo proyecto:</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>E&amp;xaminar…</translation>
    </message>
    <message>
        <source>Imported story</source>
        <translation>Historia importada</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Codificación:</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>A story from Yarn Spinner, Twine or another of Branchline&apos;s languages is rewritten as a new NLDialogue project. Your own files stay as they are.</source>
        <translation>Una historia de Yarn Spinner, Twine u otro lenguaje de Branchline se reescribe como un nuevo proyecto de NLDialogue. Tus archivos quedan como están.</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Historias</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>%1 (imported)</source>
        <translation>%1 (importada)</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>No existe ese archivo o carpeta.</translation>
    </message>
    <message>
        <source>Give the whole path of the new project&apos;s folder.</source>
        <translation>Indica la ruta completa de la carpeta del nuevo proyecto.</translation>
    </message>
</context>
<context>
    <name>branchline::ImportReport</name>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n lugar</numerusform>
            <numerusform>%n lugares</numerusform>
        </translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importación</translation>
    </message>
    <message>
        <source>Import %L1</source>
        <translation>Importación %L1</translation>
    </message>
    <message>
        <source>This report is kept in %1.</source>
        <translation>Este informe se guarda en %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>Informe de importación</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué pasó</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Written there</source>
        <translation>Texto original</translation>
    </message>
</context>
<context>
    <name>branchline::LocaleList</name>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Locales</source>
        <translation>Idiomas</translation>
    </message>
</context>
<context>
    <name>branchline::MainWindow</name>
    <message>
        <source>Project Settin&amp;gs…</source>
        <translation>A&amp;justes del proyecto…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Branchline was not closed properly. Your unsaved text is back in: %1</source>
        <translation>Branchline no se cerró correctamente. Se recuperó tu texto sin guardar en: %1</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>Cerrar &amp;la pestaña</translation>
    </message>
</context>
<context>
    <name>branchline::ManualView</name>
    <message>
        <source>Branchline Manual</source>
        <translation>Manual de Branchline</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
</context>
<context>
    <name>branchline::NewProjectDialog</name>
    <message>
        <source>My story</source>
        <translation>Mi historia</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>E&amp;xaminar…</translation>
    </message>
    <message>
        <source>The text that the project starts with</source>
        <translation>El texto con el que empieza el proyecto</translation>
    </message>
    <message>
        <source>C&amp;reate</source>
        <translation>C&amp;rear</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Carpeta:</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>No existe esa carpeta.</translation>
    </message>
    <message>
        <source>That folder already has something of this name.</source>
        <translation>Esa carpeta ya contiene algo con este nombre.</translation>
    </message>
    <message>
        <source>Script &amp;language:</source>
        <translation>&amp;Lenguaje del guion:</translation>
    </message>
</context>
<context>
    <name>branchline::Playtest</name>
    <message>
        <source>Do Not Pause When It Changes</source>
        <translation>No pausar cuando cambie</translation>
    </message>
    <message>
        <source>Pause When It Changes</source>
        <translation>Pausar cuando cambie</translation>
    </message>
    <message>
        <source>ask: %1</source>
        <translation>consulta: %1</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Seguimiento</translation>
    </message>
    <message>
        <source>Watch an expression…</source>
        <translation>Seguir una expresión…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) to return to, the next first</source>
        <translation>
            <numerusform>%Ln lugar al que volver</numerusform>
            <numerusform>%Ln lugares a los que volver, el próximo primero</numerusform>
        </translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 4294967295.</source>
        <translation>Una semilla es un número entero del 0 al 4294967295.</translation>
    </message>
    <message>
        <source>Set to Another Value…</source>
        <translation>Asignar otro valor…</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>&amp;Valor:</translation>
    </message>
    <message>
        <source>Show only what is in effect</source>
        <translation>Mostrar solo lo que está activo</translation>
    </message>
    <message>
        <source>Show every status and stage</source>
        <translation>Mostrar todos los estados y niveles</translation>
    </message>
    <message>
        <source>&amp;Toggle Breakpoint</source>
        <translation>&amp;Alternar punto de interrupción</translation>
    </message>
    <message>
        <source>Re&amp;move All Breakpoints</source>
        <translation>&amp;Quitar todos los puntos de interrupción</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Lines and options that saved playthroughs play</source>
        <translation>Líneas y opciones por las que pasan los recorridos guardados</translation>
    </message>
    <message>
        <source>The whole story</source>
        <translation>Toda la historia</translation>
    </message>
    <message>
        <source>Mark the text and graph only from this tab</source>
        <translation>Marcar el texto y el grafo solo desde esta pestaña</translation>
    </message>
    <message>
        <source>Keep the marks in the text and graph</source>
        <translation>Mantener las marcas en el texto y el grafo</translation>
    </message>
    <message>
        <source>Not yet wholly played</source>
        <translation>Aún sin jugar del todo</translation>
    </message>
    <message>
        <source>The caret is not in a node.</source>
        <translation>El cursor no está en un nodo.</translation>
    </message>
    <message>
        <source>There is nothing to play at the caret. Put it on a line or an option.</source>
        <translation>No hay nada que jugar en el cursor. Ponlo en una línea o una opción.</translation>
    </message>
    <message>
        <source>&amp;Play from the Start</source>
        <translation>&amp;Jugar desde el inicio</translation>
    </message>
    <message>
        <source>▶ Play</source>
        <translation>▶ Jugar</translation>
    </message>
    <message>
        <source>Play from This &amp;Node</source>
        <translation>Jugar desde este &amp;nodo</translation>
    </message>
    <message>
        <source>Play from the &amp;Caret</source>
        <translation>Jugar desde el &amp;cursor</translation>
    </message>
    <message>
        <source>Next &amp;Line</source>
        <translation>&amp;Línea siguiente</translation>
    </message>
    <message>
        <source>&amp;Run to the Next Choice</source>
        <translation>Avanzar hasta la &amp;siguiente elección</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>At&amp;rás</translation>
    </message>
    <message>
        <source>R&amp;estart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>Playthroughs</source>
        <translation>Recorridos</translation>
    </message>
    <message>
        <source>Sa&amp;ve Playthrough…</source>
        <translation>&amp;Guardar recorrido…</translation>
    </message>
    <message>
        <source>Replay All Playthro&amp;ughs</source>
        <translation>Repetir &amp;todos los recorridos</translation>
    </message>
    <message>
        <source>Show C&amp;overage</source>
        <translation>Mostrar c&amp;obertura</translation>
    </message>
    <message>
        <source>Save the story first: playthroughs are kept in its folder.</source>
        <translation>Guarda antes la historia: los recorridos se guardan en su carpeta.</translation>
    </message>
    <message>
        <source>Play first. A playthrough is saved as far as it has been played.</source>
        <translation>Juega primero. Un recorrido se guarda hasta donde se haya jugado.</translation>
    </message>
    <message>
        <source>Save Playthrough</source>
        <translation>Guardar recorrido</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>“%1” is there already, and was left as it is. %2</source>
        <translation>«%1» ya existe y se dejó como estaba. %2</translation>
    </message>
    <message>
        <source>Replace the playthrough “%1”?</source>
        <translation>¿Reemplazar el recorrido «%1»?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>“%1” has changed again. Look at it once more.</source>
        <translation>«%1» ha vuelto a cambiar. Revísalo de nuevo.</translation>
    </message>
    <message>
        <source>Open in the Playtest</source>
        <translation>Abrir en la prueba</translation>
    </message>
    <message>
        <source>Move to the Trash</source>
        <translation>Mover a la papelera</translation>
    </message>
    <message>
        <source>Accept: let “%1” end where it now stops</source>
        <translation>Aceptar: que «%1» termine donde ahora se detiene</translation>
    </message>
    <message>
        <source>Accept: “%1” is right as it plays now</source>
        <translation>Aceptar: «%1» está bien tal como se juega ahora</translation>
    </message>
    <message>
        <source>A saved playthrough is replayed after every edit, and shows what has changed.</source>
        <translation>Un recorrido guardado se repite tras cada edición y muestra qué ha cambiado.</translation>
    </message>
    <message>
        <source>Save the present playtest…</source>
        <translation>Guardar la prueba actual…</translation>
    </message>
    <message>
        <source>Playthroughs %1</source>
        <translation>Recorridos %1</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Explore tries every way through the story, and lists what no player can reach and where play goes wrong.</source>
        <translation>Explorar prueba todos los caminos de la historia e indica qué no puede alcanzar ningún jugador y dónde falla la partida.</translation>
    </message>
    <message>
        <source>Explore now</source>
        <translation>Explorar ahora</translation>
    </message>
    <message>
        <source>Searching… %1</source>
        <translation>Buscando… %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Show in the Text</source>
        <translation>Mostrar en el texto</translation>
    </message>
    <message>
        <source>Back to what Explore found</source>
        <translation>Volver a los resultados de Explorar</translation>
    </message>
    <message>
        <source>Click to replay the way here.</source>
        <translation>Haz clic para repetir el camino hasta aquí.</translation>
    </message>
    <message>
        <source>The graph is shaded by how often random play comes to each node.</source>
        <translation>El grafo se sombrea según la frecuencia con que las partidas al azar llegan a cada nodo.</translation>
    </message>
    <message>
        <source>Show or hide the heat map</source>
        <translation>Mostrar u ocultar el mapa de calor</translation>
    </message>
    <message>
        <source>Play to Here</source>
        <translation>Jugar hasta aquí</translation>
    </message>
    <message>
        <source>Show What Is in the Way</source>
        <translation>Mostrar qué lo impide</translation>
    </message>
    <message>
        <source>Endings, and how many random runs come to each</source>
        <translation>Finales y cuántas partidas al azar llegan a cada uno</translation>
    </message>
    <message>
        <source>Play to &amp;Here</source>
        <translation>Jugar &amp;hasta aquí</translation>
    </message>
    <message>
        <source>Play to here</source>
        <translation>Jugar hasta aquí</translation>
    </message>
    <message>
        <source>Find a shortest way to the caret&apos;s line, and play it</source>
        <translation>Buscar el camino más corto a la línea del cursor y jugarlo</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <translation>E&amp;xplorar</translation>
    </message>
    <message>
        <source>Try every way through the story</source>
        <translation>Probar todos los caminos de la historia</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>No se puede leer %1. %2</translation>
    </message>
    <message>
        <source>Save Starting State</source>
        <translation>Guardar estado inicial</translation>
    </message>
    <message>
        <source>&amp;Name for the present variables, answers and seed:</source>
        <translation>&amp;Nombre para las variables, respuestas y semilla actuales:</translation>
    </message>
    <message>
        <source>&amp;As Written</source>
        <translation>&amp;Como está escrito</translation>
    </message>
    <message>
        <source>Starting St&amp;ate</source>
        <translation>&amp;Estado inicial</translation>
    </message>
    <message>
        <source>&amp;Save the Present State…</source>
        <translation>&amp;Guardar el estado actual…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Quitado</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Añadido</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Punto de interrupción</translation>
    </message>
</context>
<context>
    <name>branchline::PlaytestPane</name>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Playtest details</source>
        <translation>Detalles de la prueba</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
</context>
<context>
    <name>branchline::PlotView</name>
    <message>
        <source>Plot</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Nothing to plot</source>
        <translation>Nada que representar</translation>
    </message>
    <message>
        <source>At %1, the expected change is %2</source>
        <translation>En %1, el cambio esperado es %2</translation>
    </message>
</context>
<context>
    <name>branchline::ProblemList</name>
    <message>
        <source>Error: %1</source>
        <translation>Error: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Advertencia: %1</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Sugerencia: %1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Problems %L1</source>
        <translation>Problemas %L1</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>No hay problemas.</translation>
    </message>
</context>
<context>
    <name>branchline::RecoveryKeeper</name>
    <message>
        <source>Unsaved text has no recovery copy, so save often. %1</source>
        <translation>El texto sin guardar no tiene copia de recuperación, así que guarda a menudo. %1</translation>
    </message>
</context>
<context>
    <name>branchline::RenameDialog</name>
    <message numerus="yes">
        <source>It is written in %Ln place(s).</source>
        <translation>
            <numerusform>Aparece en %Ln lugar.</numerusform>
            <numerusform>Aparece en %Ln lugares.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>New name for the %1 “%2”:</source>
        <translation>Nuevo nombre para «%2» (%1):</translation>
    </message>
</context>
<context>
    <name>branchline::RowList</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>y %Ln más</numerusform>
            <numerusform>y %Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>Hidden option</source>
        <translation>Opción oculta</translation>
    </message>
</context>
<context>
    <name>branchline::Saving</name>
    <message>
        <source>Scripts (%1 *.txt)</source>
        <translation>Guiones (%1 *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Saved a copy as %1, which is not part of this project</source>
        <translation>Se guardó una copia como %1, que no forma parte de este proyecto</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>No se guardó</translation>
    </message>
    <message>
        <source>The file on disk is as it was, and your text is still here.</source>
        <translation>El archivo del disco está como estaba, y tu texto sigue aquí.</translation>
    </message>
    <message>
        <source>Save as &amp;UTF-8</source>
        <translation>Guardar como &amp;UTF-8</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Reintentar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Guardar los cambios de %1?</translation>
    </message>
    <message numerus="yes">
        <source>Save the changes to %n file(s)?</source>
        <translation>
            <numerusform>¿Guardar los cambios de %n archivo?</numerusform>
            <numerusform>¿Guardar los cambios de %n archivos?</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
</context>
<context>
    <name>branchline::SearchFields</name>
    <message>
        <source>Replace too</source>
        <translation>Reemplazar también</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Palabras completas</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Expresión regular</translation>
    </message>
</context>
<context>
    <name>branchline::SettingsDialog</name>
    <message>
        <source>Around a branch:</source>
        <translation>Alrededor de una rama:</translation>
    </message>
    <message>
        <source>Around a command:</source>
        <translation>Alrededor de un comando:</translation>
    </message>
    <message>
        <source>Around a parameter:</source>
        <translation>Alrededor de un parámetro:</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Ajustes del proyecto</translation>
    </message>
    <message>
        <source>&amp;Story</source>
        <translation>&amp;Historia</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>&amp;Archivos</translation>
    </message>
    <message>
        <source>&amp;DialogueSyntax</source>
        <translation>&amp;DialogueSyntax</translation>
    </message>
    <message>
        <source>The first conversation by name</source>
        <translation>La primera conversación por nombre</translation>
    </message>
    <message>
        <source>One on a line, such as tavern::Bar</source>
        <translation>Uno por línea, como taberna::Barra</translation>
    </message>
    <message>
        <source>The game knows only these &amp;commands and queries:</source>
        <translation>El juego solo conoce estos &amp;comandos y consultas:</translation>
    </message>
    <message>
        <source>Their first words, such as shake, give</source>
        <translation>Sus primeras palabras, como shake, give</translation>
    </message>
    <message>
        <source>Commands and queries</source>
        <translation>Comandos y consultas</translation>
    </message>
    <message>
        <source>Such as de, pt-BR</source>
        <translation>Por ejemplo: de, pt-BR</translation>
    </message>
    <message>
        <source>&amp;Play starts with:</source>
        <translation>La &amp;partida empieza con:</translation>
    </message>
    <message>
        <source>The &amp;game also starts at:</source>
        <translation>El &amp;juego también empieza en:</translation>
    </message>
    <message>
        <source>&amp;Translations:</source>
        <translation>&amp;Traducciones:</translation>
    </message>
    <message>
        <source>One pattern on a line, such as *.txt</source>
        <translation>Un patrón por línea, como *.txt</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Excepciones</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lenguaje</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>Añadi&amp;r</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Also &amp;include:</source>
        <translation>&amp;Incluir también:</translation>
    </message>
    <message>
        <source>&amp;Exceptions:</source>
        <translation>&amp;Excepciones:</translation>
    </message>
    <message>
        <source>%1 opening</source>
        <translation>%1 apertura</translation>
    </message>
    <message>
        <source>%1 closing</source>
        <translation>%1 cierre</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Por defecto</translation>
    </message>
</context>
<context>
    <name>branchline::Shell</name>
    <message>
        <source>Changed on Disk</source>
        <translation>Modificado en el disco</translation>
    </message>
    <message>
        <source>Another program changed %1 while you were editing it. Whichever you keep, Undo brings the other back.</source>
        <translation>Otro programa modificó %1 mientras lo editabas. Conserves la versión que conserves, Deshacer recupera la otra.</translation>
    </message>
    <message>
        <source>Another program changed %1 while you were editing it, and left it in another encoding. To keep both, cancel and use Save As.</source>
        <translation>Otro programa modificó %1 mientras lo editabas y lo dejó en otra codificación. Para conservar ambas versiones, cancela y usa Guardar como.</translation>
    </message>
    <message>
        <source>Keep &amp;Mine</source>
        <translation>Conservar la &amp;mía</translation>
    </message>
    <message>
        <source>Take &amp;Theirs</source>
        <translation>Usar la &amp;suya</translation>
    </message>
    <message>
        <source>Keep &amp;Both</source>
        <translation>Conservar &amp;ambas</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes to it. Both versions are safe.</source>
        <translation>Otro programa ha modificado %1, y tú tienes cambios sin guardar en él. Ambas versiones están a salvo.</translation>
    </message>
    <message>
        <source>Compare and Choose…</source>
        <translation>Comparar y elegir…</translation>
    </message>
    <message>
        <source>%1 cannot be read as %2. It cannot be edited until you choose its encoding.</source>
        <translation>%1 no se puede leer como %2. No se podrá editar hasta que elijas su codificación.</translation>
    </message>
    <message>
        <source>Choose Encoding…</source>
        <translation>Elegir codificación…</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Editar una copia</translation>
    </message>
    <message>
        <source>%1 is no longer on disk. Its text is still here, and saving writes it again.</source>
        <translation>%1 ya no está en el disco. Su texto sigue aquí, y al guardar se escribe de nuevo.</translation>
    </message>
    <message>
        <source>%1 changed on disk and was read again</source>
        <translation>%1 cambió en el disco y se volvió a leer</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar t&amp;odo</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>Open the &amp;Example</source>
        <translation>Abrir el &amp;ejemplo</translation>
    </message>
    <message>
        <source>&amp;About Branchline</source>
        <translation>&amp;Acerca de Branchline</translation>
    </message>
    <message>
        <source>About Branchline</source>
        <translation>Acerca de Branchline</translation>
    </message>
    <message>
        <source>Branchline %1, an editor for branching dialogue.

It is free software under the GNU General Public License, version 3. The stories that you write with it are yours.</source>
        <translation>Branchline %1, un editor de diálogos ramificados.

Es software libre bajo la Licencia Pública General de GNU, versión 3. Las historias que escribas con él son tuyas.</translation>
    </message>
    <message>
        <source>The imported story is in %1.</source>
        <translation>La historia importada está en %1.</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>No Other Projects</source>
        <translation>No hay otros proyectos</translation>
    </message>
    <message>
        <source>New &amp;Project…</source>
        <translation>Nuevo &amp;proyecto…</translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation>&amp;Abrir archivo…</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>Abrir archivo</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Abrir carpe&amp;ta…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Abrir carpeta</translation>
    </message>
    <message>
        <source>Mend the project&apos;s settings first. %1</source>
        <translation>Corrige antes los ajustes del proyecto. %1</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Ajustes del proyecto</translation>
    </message>
    <message>
        <source>This file stands alone, and only a project has settings. Make its folder a project? Every script in and below that folder will be part of it.</source>
        <translation>Este archivo es independiente, y solo los proyectos tienen ajustes. ¿Convertir su carpeta en un proyecto? Incluirá todos los guiones de esa carpeta y sus subcarpetas.</translation>
    </message>
    <message>
        <source>&amp;Make a Project</source>
        <translation>Crear &amp;proyecto</translation>
    </message>
    <message>
        <source>Another program changed the settings meanwhile, so yours were not applied.</source>
        <translation>Otro programa cambió los ajustes entretanto, así que no se aplicaron los tuyos.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>Atajos de tec&amp;lado…</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Línea %1, columna %2</translation>
    </message>
    <message>
        <source>Script &amp;Language</source>
        <translation>Lenguaje del gui&amp;on</translation>
    </message>
    <message>
        <source>Enco&amp;ding</source>
        <translation>Codi&amp;ficación</translation>
    </message>
    <message>
        <source>&amp;Read in Another Encoding…</source>
        <translation>&amp;Leer con otra codificación…</translation>
    </message>
    <message>
        <source>Save as &amp;UTF-8</source>
        <translation>Guardar como &amp;UTF-8</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>Problema &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Problem</source>
        <translation>Problema &amp;anterior</translation>
    </message>
    <message>
        <source>Interface L&amp;anguage</source>
        <translation>Idio&amp;ma de la interfaz</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Según el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>Pestaña &amp;siguiente</translation>
    </message>
    <message>
        <source>P&amp;revious Tab</source>
        <translation>Pestaña &amp;anterior</translation>
    </message>
    <message>
        <source>Go to the Te&amp;xt</source>
        <translation>Ir al te&amp;xto</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>Open the Example</source>
        <translation>Abrir el ejemplo</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Nuevo proyecto…</translation>
    </message>
    <message>
        <source>Open Folder…</source>
        <translation>Abrir carpeta…</translation>
    </message>
    <message>
        <source>Open File…</source>
        <translation>Abrir archivo…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Welcome to Branchline. Just start typing, or:</source>
        <translation>Te damos la bienvenida a Branchline. Empieza a escribir, o:</translation>
    </message>
    <message>
        <source>Comment or &amp;Uncomment</source>
        <translation>Comentar o d&amp;escomentar</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>Open the Context Menu</source>
        <translation>Abrir el menú contextual</translation>
    </message>
</context>
<context>
    <name>branchline::ShortcutDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>Buscar un comando o una tecla</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>&amp;New keys:</source>
        <translation>&amp;Nuevas teclas:</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Restablecer</translation>
    </message>
    <message>
        <source>%1 is needed for writing or for the menus.</source>
        <translation>%1 se necesita para escribir o para los menús.</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>Se quitó %1 de «%2».</translation>
    </message>
</context>
<context>
    <name>branchline::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Hablante</translation>
    </message>
    <message>
        <source>A speaker&apos;s nodes are those they speak in, their options those that answer them, and their endings those in which they have the last line. Each Chinese character or kana is a word.</source>
        <translation>Los nodos de un hablante son aquellos en los que habla; sus opciones, las que le responden; y sus finales, aquellos en los que dice la última línea. Cada carácter chino o kana cuenta como una palabra.</translation>
    </message>
    <message>
        <source>(total)</source>
        <translation>(total)</translation>
    </message>
    <message>
        <source>(no speaker)</source>
        <translation>(sin hablante)</translation>
    </message>
    <message>
        <source>(the player&apos;s options)</source>
        <translation>(opciones del jugador)</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Finales</translation>
    </message>
</context>
<context>
    <name>branchline::StoryTree</name>
    <message>
        <source>It has errors.</source>
        <translation>Tiene errores.</translation>
    </message>
    <message>
        <source>Nothing leads here.</source>
        <translation>Nada lleva aquí.</translation>
    </message>
    <message>
        <source>Files and nodes</source>
        <translation>Archivos y nodos</translation>
    </message>
</context>
<context>
    <name>branchline::TranscriptView</name>
    <message>
        <source>“%1” will be %2</source>
        <translation>«%1» será %2</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semilla %1</translation>
    </message>
    <message numerus="yes">
        <source>%n roll(s) forced</source>
        <translation>
            <numerusform>%n tirada forzada</numerusform>
            <numerusform>%n tiradas forzadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Transcript and options</source>
        <translation>Transcripción y opciones</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier</source>
        <translation>
            <numerusform>%Ln anterior</numerusform>
            <numerusform>%Ln anteriores</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the Beginning</source>
        <translation>Mostrar el principio</translation>
    </message>
    <message numerus="yes">
        <source>%Ln later</source>
        <translation>
            <numerusform>%Ln posterior</numerusform>
            <numerusform>%Ln posteriores</numerusform>
        </translation>
    </message>
    <message>
        <source>by you</source>
        <translation>por ti</translation>
    </message>
    <message>
        <source>“%1” is %2</source>
        <translation>«%1» es %2</translation>
    </message>
    <message>
        <source>forced</source>
        <translation>forzada</translation>
    </message>
    <message>
        <source>Force This Option</source>
        <translation>Forzar esta opción</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Show in the Text</source>
        <translation>Mostrar en el texto</translation>
    </message>
    <message>
        <source>Go Back to Here</source>
        <translation>Volver aquí</translation>
    </message>
    <message>
        <source>%1 %2: hit</source>
        <translation>%1 %2: acierto</translation>
    </message>
    <message>
        <source>%1 %2: missed</source>
        <translation>%1 %2: fallo</translation>
    </message>
    <message>
        <source>force a miss</source>
        <translation>forzar fallo</translation>
    </message>
    <message>
        <source>force a hit</source>
        <translation>forzar acierto</translation>
    </message>
    <message>
        <source>rolled %1, from %2 to %3</source>
        <translation>salió %1, de %2 a %3</translation>
    </message>
    <message>
        <source>shuffled to %1, from %2 to %3</source>
        <translation>al barajar salió %1, de %2 a %3</translation>
    </message>
    <message>
        <source>force…</source>
        <translation>forzar…</translation>
    </message>
    <message>
        <source>This roll is a whole number from %1 to %2.</source>
        <translation>Esta tirada es un número entero del %1 al %2.</translation>
    </message>
    <message>
        <source>Play stopped here after your edit. %1</source>
        <translation>La partida se detuvo aquí tras tu edición. %1</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>Jugar desde el inicio</translation>
    </message>
    <message>
        <source>Paused at a breakpoint.</source>
        <translation>En pausa en un punto de interrupción.</translation>
    </message>
    <message>
        <source>Paused, as a variable has changed.</source>
        <translation>En pausa porque cambió una variable.</translation>
    </message>
    <message>
        <source>Paused after very many steps without a choice. This loop may have no end.</source>
        <translation>En pausa tras muchísimos pasos sin una elección. Puede que este bucle no tenga fin.</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Línea siguiente</translation>
    </message>
    <message>
        <source>Run to the next choice</source>
        <translation>Avanzar hasta la siguiente elección</translation>
    </message>
    <message>
        <source>Talk again, keeping what has happened</source>
        <translation>Volver a hablar, conservando lo ocurrido</translation>
    </message>
    <message>
        <source>Players do not see this option. Click to force it.</source>
        <translation>Los jugadores no ven esta opción. Haz clic para forzarla.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>Elegida</translation>
    </message>
    <message>
        <source>%1 (forced)</source>
        <translation>%1 (forzado)</translation>
    </message>
</context>
<context>
    <name>branchline::TranslationModel</name>
    <message>
        <source>Was: %1</source>
        <translation>Antes: %1</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Apartada</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Obsoleta</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Errónea</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecha</translation>
    </message>
    <message>
        <source>(option)</source>
        <translation>(opción)</translation>
    </message>
    <message>
        <source>(name)</source>
        <translation>(nombre)</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Hablante</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Traducción</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
</context>
<context>
    <name>branchline::TranslationTable</name>
    <message>
        <source>Translation</source>
        <translation>Traducción</translation>
    </message>
    <message>
        <source>Lines and their translations</source>
        <translation>Líneas y sus traducciones</translation>
    </message>
</context>
<context>
    <name>branchline::TranslationsPanel</name>
    <message>
        <source>Translations</source>
        <translation>Traducciones</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Filter the lines by text, speaker, node or id</source>
        <translation>Filtrar las líneas por texto, hablante, nodo o id</translation>
    </message>
    <message>
        <source>Translation Is Still &amp;Right</source>
        <translation>La traducción sigue siendo &amp;válida</translation>
    </message>
    <message>
        <source>Still Right</source>
        <translation>Aún válida</translation>
    </message>
    <message>
        <source>&amp;Show in Script</source>
        <translation>&amp;Mostrar en el guion</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Missing %L1</source>
        <translation>Pendientes %L1</translation>
    </message>
    <message>
        <source>Stale %L1</source>
        <translation>Obsoletas %L1</translation>
    </message>
    <message>
        <source>Set Aside</source>
        <translation>Apartadas</translation>
    </message>
    <message>
        <source>Add a locale to translate the story here, or to send a sheet to a translator.</source>
        <translation>Añade un idioma para traducir aquí la historia o para enviar una hoja a un traductor.</translation>
    </message>
    <message>
        <source>No such lines.</source>
        <translation>No hay líneas así.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Reading the translations…</source>
        <translation>Leyendo las traducciones…</translation>
    </message>
</context>
<context>
    <name>branchline::Workspace</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Sin título %1</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>The change does not fit the text of %1.</source>
        <translation>El cambio no encaja con el texto de %1.</translation>
    </message>
    <message>
        <source>%1 would grow past 256 MB.</source>
        <translation>%1 superaría los 256 MB.</translation>
    </message>
    <message>
        <source>There already is a file named %1.</source>
        <translation>Ya hay un archivo llamado %1.</translation>
    </message>
    <message>
        <source>There is no file named %1.</source>
        <translation>No hay ningún archivo llamado %1.</translation>
    </message>
    <message>
        <source>%1 cannot be changed until its encoding is chosen.</source>
        <translation>%1 no se puede modificar hasta que se elija su codificación.</translation>
    </message>
    <message>
        <source>“%1” is not a path inside the project.</source>
        <translation>«%1» no es una ruta dentro del proyecto.</translation>
    </message>
    <message>
        <source>%1 has got another name since.</source>
        <translation>%1 ha cambiado de nombre desde entonces.</translation>
    </message>
    <message>
        <source>Save the story first, so that it has a folder.</source>
        <translation>Guarda antes la historia para que tenga una carpeta.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>An editor for branching dialogue.</source>
        <translatorcomment>This whole catalogue is model-translated, and has not been reviewed by a native speaker.</translatorcomment>
        <translation>Un editor de diálogos ramificados.</translation>
    </message>
    <message>
        <source>Opens your copy of the example story.</source>
        <translation>Abre tu copia de la historia de ejemplo.</translation>
    </message>
    <message>
        <source>A script, or a project&apos;s folder.</source>
        <translation>Un guion o la carpeta de un proyecto.</translation>
    </message>
</context>
</TS>
