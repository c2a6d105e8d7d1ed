<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Advising</name>
    <message>
        <source>There is nothing to fix on this line.</source>
        <translation>In dieser Zeile gibt es nichts zu korrigieren.</translation>
    </message>
    <message>
        <source>There is no name here.</source>
        <translation>Hier steht kein Name.</translation>
    </message>
    <message>
        <source>&amp;Quick Fix</source>
        <translation>Sc&amp;hnellkorrektur</translation>
    </message>
    <message>
        <source>&amp;What Is This Name?</source>
        <translation>&amp;Was bedeutet dieser Name?</translation>
    </message>
</context>
<context>
    <name>Arrangement</name>
    <message>
        <source>%1 was written by a newer Branchline. Update to use its pins, groups and notes.</source>
        <translation>%1 stammt von einem neueren Branchline. Aktualisieren Sie, um die Fixierungen, Gruppen und Notizen zu nutzen.</translation>
    </message>
    <message>
        <source>it holds a merge conflict</source>
        <translation>sie enthält einen Merge-Konflikt</translation>
    </message>
    <message>
        <source>this is not an entry for a node or a note</source>
        <translation>dies ist kein Eintrag für einen Knoten oder eine Notiz</translation>
    </message>
    <message>
        <source>it should begin with “branchline-graph 1”</source>
        <translation>sie sollte mit „branchline-graph 1“ beginnen</translation>
    </message>
    <message>
        <source>%1, line %2: %3. Mend or delete the file to use pins, groups and notes.</source>
        <translation>%1, Zeile %2: %3. Korrigieren oder löschen Sie die Datei, um Fixierungen, Gruppen und Notizen zu nutzen.</translation>
    </message>
</context>
<context>
    <name>CardPainter</name>
    <message>
        <source>PLAYING</source>
        <translation>LÄUFT</translation>
    </message>
    <message>
        <source>MISSING</source>
        <translation>FEHLT</translation>
    </message>
    <message>
        <source>START</source>
        <translation>START</translation>
    </message>
    <message>
        <source>UNREACHED</source>
        <translation>UNERREICHT</translation>
    </message>
    <message>
        <source>RETURNS</source>
        <translation>ZURÜCK</translation>
    </message>
    <message>
        <source>ENDING</source>
        <translation>ENDE</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Double-click to create</source>
        <translation>Doppelklick zum Erstellen</translation>
    </message>
    <message>
        <source>Double-click to write</source>
        <translation>Doppelklick zum Schreiben</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Return</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1, Fortsetzung</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variation</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>sonst</translation>
    </message>
    <message>
        <source>and then</source>
        <translation>und dann</translation>
    </message>
    <message>
        <source>sometimes</source>
        <translation>manchmal</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>No errors or warnings.</source>
        <translation>Keine Fehler oder Warnungen.</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2.</source>
        <translation>Fehler: %1. Warnungen: %2.</translation>
    </message>
    <message>
        <source>List a story&apos;s errors, warnings and hints</source>
        <translation>Fehler, Warnungen und Hinweise einer Story auflisten</translation>
    </message>
    <message>
        <source>Exit with 1 on warnings too</source>
        <translation>Auch bei Warnungen mit 1 beenden</translation>
    </message>
    <message>
        <source>Explain every diagnostic code</source>
        <translation>Alle Diagnosecodes erklären</translation>
    </message>
    <message>
        <source>A file, or a project&apos;s folder</source>
        <translation>Eine Datei oder ein Projektordner</translation>
    </message>
    <message>
        <source>How to report; text unless told</source>
        <translation>Berichtsformat; Standard: text</translation>
    </message>
    <message>
        <source>Rewrite a Yarn Spinner, Twine or Branchline story as a new NLDialogue project</source>
        <translation>Eine Story aus Yarn Spinner, Twine oder Branchline in ein neues NLDialogue-Projekt umschreiben</translation>
    </message>
    <message>
        <source>A file, or a folder of them</source>
        <translation>Eine Datei oder ein Ordner mit Dateien</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Ein neuer oder leerer Ordner</translation>
    </message>
    <message>
        <source>List every outcome of a move&apos;s effects, with its exact odds</source>
        <translation>Alle Ergebnisse der Effekte einer Attacke mit genauen Chancen auflisten</translation>
    </message>
    <message>
        <source>Such as &quot;RECOIL 25%; BRN 10%&quot;</source>
        <translation>Etwa &quot;RECOIL 25%; BRN 10%&quot;</translation>
    </message>
    <message>
        <source>%1: An ending, “%2”: %3 of random runs.</source>
        <translation>%1: Ein Ende, „%2“: %3 der Zufallsläufe.</translation>
    </message>
    <message>
        <source>Try every way through, and report what no player can reach and where play goes wrong</source>
        <translation>Alle Wege ausprobieren und melden, was kein Spieler erreicht und wo das Spiel schiefgeht</translation>
    </message>
    <message>
        <source>Also fail if a line or option is proved to be out of reach</source>
        <translation>Auch fehlschlagen, wenn eine Zeile oder Option nachweislich unerreichbar ist</translation>
    </message>
    <message>
        <source>Nothing was exported, because the story has errors.</source>
        <translation>Nichts wurde exportiert, da die Story Fehler hat.</translation>
    </message>
    <message>
        <source>Write the story for a game. With errors, nothing is written</source>
        <translation>Die Story für ein Spiel ausgeben. Bei Fehlern wird nichts geschrieben</translation>
    </message>
    <message>
        <source>Where to write; standard output unless told</source>
        <translation>Ausgabeziel; ohne Angabe die Standardausgabe</translation>
    </message>
    <message>
        <source>JSON for a game, or a web page that plays. JSON, unless FILE ends in .html</source>
        <translation>JSON für ein Spiel oder eine spielbare Webseite. JSON, sofern FILE nicht auf .html endet</translation>
    </message>
    <message>
        <source>Export a translation, or “pseudo” for the source made overlong</source>
        <translation>Eine Übersetzung exportieren oder mit „pseudo“ das verlängerte Original</translation>
    </message>
    <message>
        <source>Lay the story&apos;s graph out</source>
        <translation>Den Graphen der Story anordnen</translation>
    </message>
    <message>
        <source>What to write; json unless told</source>
        <translation>Ausgabeformat; Standard: json</translation>
    </message>
    <message>
        <source>The nodes of all files (unless told), those of the first file, or just the files</source>
        <translation>Die Knoten aller Dateien (Standard), die der ersten Datei oder nur die Dateien</translation>
    </message>
    <message>
        <source>The same as --to json</source>
        <translation>Dasselbe wie --to json</translation>
    </message>
    <message>
        <source>Read the file in this language, whatever its extension</source>
        <translation>Die Datei in dieser Sprache lesen, unabhängig von ihrer Endung</translation>
    </message>
    <message>
        <source>For files that are not UTF-8 and have no byte-order mark, such as windows-1252</source>
        <translation>Für Dateien, die nicht UTF-8 sind und keine Byte-Order-Mark haben, etwa windows-1252</translation>
    </message>
    <message>
        <source>Checks, plays and exports Branchline stories.</source>
        <translation>Prüft, spielt und exportiert Branchline-Storys.</translation>
    </message>
    <message>
        <source>Exit status: 0 fine; 1 the story has errors, or the answer is no; 2 a wrong call, or a file that cannot be read or written.</source>
        <translation>Exit-Status: 0 in Ordnung; 1 die Story hat Fehler oder die Antwort ist nein; 2 falscher Aufruf oder eine Datei ist nicht lesbar oder schreibbar.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as UTF-8, windows-1252 or Shift_JIS.</source>
        <translation>Die Kodierung „%1“ ist unbekannt. Versuchen Sie einen Namen wie UTF-8, windows-1252 oder Shift_JIS.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Schreiben auf die Standardausgabe nicht möglich.</translation>
    </message>
    <message>
        <source>%1 has no .nld, .dsyn, .bdlg or .moves file. Name a file, or add others under “include” in branchline.json.</source>
        <translation>%1 enthält keine .nld-, .dsyn-, .bdlg- oder .moves-Datei. Geben Sie eine Datei an oder tragen Sie weitere unter „include“ in branchline.json ein.</translation>
    </message>
    <message>
        <source>(The end)</source>
        <translation>(Ende)</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1, or q to quit.</source>
        <translation>Geben Sie eine Zahl von 1 bis %1 ein oder q zum Beenden.</translation>
    </message>
    <message>
        <source>The query “%1” was never asked.</source>
        <translation>Die Abfrage „%1“ wurde nie gestellt.</translation>
    </message>
    <message>
        <source>Play a story in the terminal</source>
        <translation>Eine Story im Terminal spielen</translation>
    </message>
    <message>
        <source>Pick these options, counted from 1, and stop where they run out</source>
        <translation>Diese Optionen wählen (ab 1 gezählt) und nach der letzten anhalten</translation>
    </message>
    <message>
        <source>Start at this node, or at file::Node</source>
        <translation>Bei diesem Knoten beginnen oder bei Datei::Knoten</translation>
    </message>
    <message>
        <source>When the conversation ends, start another here, keeping the state</source>
        <translation>Nach dem Gespräch hier ein weiteres beginnen und den Zustand behalten</translation>
    </message>
    <message>
        <source>Answer a query. Several answers are used in turn, and the last stays</source>
        <translation>Eine Abfrage beantworten. Mehrere Antworten gelten der Reihe nach, die letzte bleibt</translation>
    </message>
    <message>
        <source>Seed the dice; 0 unless told</source>
        <translation>Seed für die Würfel; Standard: 0</translation>
    </message>
    <message>
        <source>Use these before the dice: 1 or 0 for a chance, the number for random, the arm from 1 for shuffle</source>
        <translation>Diese Werte vor den Würfeln verwenden: 1 oder 0 für eine Chance, die Zahl für random, die Variante ab 1 für shuffle</translation>
    </message>
    <message>
        <source>Play a translation, or “pseudo” for the source made overlong</source>
        <translation>Eine Übersetzung spielen oder mit „pseudo“ das verlängerte Original</translation>
    </message>
    <message>
        <source>--to takes FILE:LINE, with lines counted from 1, not “%1”.</source>
        <translation>--to erwartet FILE:LINE mit ab 1 gezählten Zeilen, nicht „%1“.</translation>
    </message>
    <message>
        <source>--to %1: the story has no such file.</source>
        <translation>--to %1: Die Story hat keine solche Datei.</translation>
    </message>
    <message>
        <source>--to %1: the file is empty.</source>
        <translation>--to %1: Die Datei ist leer.</translation>
    </message>
    <message>
        <source>--to %1: the file ends at line %2.</source>
        <translation>--to %1: Die Datei endet mit Zeile %2.</translation>
    </message>
    <message>
        <source>--to %1: there is nothing to play on that line, or in its node.</source>
        <translation>--to %1: In dieser Zeile und ihrem Knoten gibt es nichts zu spielen.</translation>
    </message>
    <message>
        <source>Find a shortest way to play to a line, or prove that there is none</source>
        <translation>Einen kürzesten Weg zu einer Zeile finden oder beweisen, dass es keinen gibt</translation>
    </message>
    <message>
        <source>The line to reach</source>
        <translation>Die zu erreichende Zeile</translation>
    </message>
    <message>
        <source>--budget takes a whole number from 1 to %1, not “%2”.</source>
        <translation>--budget erwartet eine ganze Zahl von 1 bis %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>Keep at most this many states at a time; %1 unless told</source>
        <translation>Höchstens so viele Zustände gleichzeitig halten; Standard: %1</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>(total)</source>
        <translation>(gesamt)</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>(no speaker)</source>
        <translation>(kein Sprecher)</translation>
    </message>
    <message>
        <source>(the player&apos;s options)</source>
        <translation>(Optionen des Spielers)</translation>
    </message>
    <message>
        <source>Count words, lines, nodes, options and endings, by file and by speaker</source>
        <translation>Wörter, Zeilen, Knoten, Optionen und Enden nach Datei und Sprecher zählen</translation>
    </message>
    <message>
        <source>Write recording scripts to an .xlsx file, or one actor&apos;s to .csv. The editor also writes PDF: Story › Translation and Voice › Recording Scripts.</source>
        <translation>Schreiben Sie Aufnahmeskripte in eine .xlsx-Datei oder das eines Darstellers in eine .csv-Datei. Der Editor schreibt auch PDF: Story › Übersetzung und Vertonung › Aufnahmeskripte.</translation>
    </message>
    <message>
        <source>Nothing was written, because the story has errors.</source>
        <translation>Nichts wurde geschrieben, da die Story Fehler hat.</translation>
    </message>
    <message>
        <source>Say whom the sheet is for: --locale for a translator, or --actor or --actors.</source>
        <translation>Geben Sie an, für wen die Tabelle ist: --locale für Übersetzer, sonst --actor oder --actors.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as windows-1252 or Shift_JIS.</source>
        <translation>Die Kodierung „%1“ ist unbekannt. Versuchen Sie einen Namen wie windows-1252 oder Shift_JIS.</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: Warnung: %2</translation>
    </message>
    <message>
        <source>Write a sheet for a translator, or scripts for actors</source>
        <translation>Eine Tabelle für Übersetzer oder Skripte für Darsteller schreiben</translation>
    </message>
    <message>
        <source>The language to translate into or to record, such as de or pt-BR</source>
        <translation>Die Sprache der Übersetzung oder Aufnahme, etwa de oder pt-BR</translation>
    </message>
    <message>
        <source>Ends in .xlsx, .csv, .tsv, .po or .xlf</source>
        <translation>Endet auf .xlsx, .csv, .tsv, .po oder .xlf</translation>
    </message>
    <message>
        <source>The language of the story, for XLIFF; en unless told</source>
        <translation>Die Sprache der Story, für XLIFF; Standard: en</translation>
    </message>
    <message>
        <source>Write the recording script of this speaker</source>
        <translation>Das Aufnahmeskript dieses Sprechers schreiben</translation>
    </message>
    <message>
        <source>Write those of all speakers, a worksheet each</source>
        <translation>Die aller Sprecher schreiben, je ein Arbeitsblatt</translation>
    </message>
    <message>
        <source>Do not count these scripts as the last that the actors were given</source>
        <translation>Diese Skripte nicht als die zuletzt an die Darsteller ausgegebenen zählen</translation>
    </message>
    <message>
        <source>Take a translator&apos;s sheet into locales/L.po</source>
        <translation>Eine übersetzte Tabelle in locales/L.po übernehmen</translation>
    </message>
    <message>
        <source>The language of the translations</source>
        <translation>Die Sprache der Übersetzungen</translation>
    </message>
    <message>
        <source>For a sheet that is not UTF-8 and has no byte-order mark</source>
        <translation>Für eine Tabelle, die nicht UTF-8 ist und keine Byte-Order-Mark hat</translation>
    </message>
    <message>
        <source>Exit with 1 if a row has a problem</source>
        <translation>Mit 1 beenden, wenn eine Zeile ein Problem hat</translation>
    </message>
    <message>
        <source>Accepted as it plays now.</source>
        <translation>So übernommen, wie er jetzt verläuft.</translation>
    </message>
    <message>
        <source>There are no playthroughs in the folder “%1”. Save one from the editor&apos;s Play menu.</source>
        <translation>Im Ordner „%1“ gibt es keine Durchläufe. Speichern Sie einen über das Menü „Spielen“ des Editors.</translation>
    </message>
    <message>
        <source>The playthroughs cover %L1 of %L2 lines and options.</source>
        <translation>Die Durchläufe decken %L1 von %L2 Zeilen und Optionen ab.</translation>
    </message>
    <message>
        <source>Replay the saved playthroughs, and show what has changed</source>
        <translation>Die gespeicherten Durchläufe wiederholen und Änderungen zeigen</translation>
    </message>
    <message>
        <source>Rewrite those that differ as they play now</source>
        <translation>Abweichende so überschreiben, wie sie jetzt verlaufen</translation>
    </message>
    <message>
        <source>%1 takes %2, not “%3”.</source>
        <translation>%1 erwartet %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>whole numbers with commas between them, such as 2,1</source>
        <translation>durch Kommas getrennte ganze Zahlen wie 2,1</translation>
    </message>
    <message>
        <source>Give a variable its first value, declaring it if need be</source>
        <translation>Einer Variablen ihren Anfangswert geben und sie bei Bedarf deklarieren</translation>
    </message>
    <message>
        <source>a whole number from 0 to 4294967295</source>
        <translation>eine ganze Zahl von 0 bis 4294967295</translation>
    </message>
    <message>
        <source>nothing changes</source>
        <translation>nichts ändert sich</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>„%1“ ist nichts davon: %2.</translation>
    </message>
    <message>
        <source>“%1” was not expected here.</source>
        <translation>„%1“ wurde hier nicht erwartet.</translation>
    </message>
    <message>
        <source>%1 takes one value.</source>
        <translation>%1 erwartet genau einen Wert.</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>Ein Befehl fehlt.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>(required)</source>
        <translation>(erforderlich)</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>of a command</comment>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Diese Hilfe zeigen</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Die Version zeigen</translation>
    </message>
    <message>
        <source>Add --help to see what can be given.</source>
        <translation>Mit --help sehen Sie, was angegeben werden kann.</translation>
    </message>
    <message>
        <source>Exchange sheets with translators, and write scripts for actors</source>
        <translation>Tabellen mit Übersetzern austauschen und Skripte für Darsteller schreiben</translation>
    </message>
</context>
<context>
    <name>Completer</name>
    <message>
        <source>keyword</source>
        <translation>Schlüsselwort</translation>
    </message>
    <message>
        <source>effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>start of a file</source>
        <translation>Anfang einer Datei</translation>
    </message>
    <message>
        <source>ends the conversation</source>
        <translation>beendet das Gespräch</translation>
    </message>
    <message>
        <source>goes back to the last call</source>
        <translation>kehrt zum letzten Aufruf zurück</translation>
    </message>
    <message>
        <source>speaker</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>eingebaut</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>the game&apos;s command</source>
        <translation>Spielbefehl</translation>
    </message>
    <message>
        <source>move</source>
        <translation>Attacke</translation>
    </message>
</context>
<context>
    <name>Completing</name>
    <message>
        <source>Completions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Tab takes it</source>
        <translation>Tab übernimmt</translation>
    </message>
    <message>
        <source>C&amp;omplete the Name</source>
        <translation>&amp;Namen vervollständigen</translation>
    </message>
</context>
<context>
    <name>Counting</name>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>S&amp;tatistik…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln Knoten</numerusform>
            <numerusform>%Ln Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ending(s)</source>
        <translation>
            <numerusform>%Ln Ende</numerusform>
            <numerusform>%Ln Enden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Diagnostic</name>
    <message>
        <source>branch</source>
        <translation>Zweig</translation>
    </message>
    <message>
        <source>move</source>
        <translation>Attacke</translation>
    </message>
    <message>
        <source>scope</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>There is no %2 named “%1”. Add it, or correct the name.</source>
        <translation>%2 „%1“ existiert nicht. Ergänzen Sie das Fehlende oder korrigieren Sie den Namen.</translation>
    </message>
    <message>
        <source>There is no %2 named “%1”. Did you mean “%3”?</source>
        <translation>%2 „%1“ existiert nicht. Meinten Sie „%3“?</translation>
    </message>
    <message>
        <source>There is no %2 named “%1”. To end the conversation here, use the statement “end”.</source>
        <translation>%2 „%1“ existiert nicht. Um das Gespräch hier zu beenden, verwenden Sie die Anweisung „end“.</translation>
    </message>
    <message>
        <source>The project has no dialogue file named “%1”. Give its path from the project&apos;s folder, without the extension.</source>
        <translation>Das Projekt hat keine Dialogdatei namens „%1“. Geben Sie ihren Pfad ab dem Projektordner an, ohne Endung.</translation>
    </message>
    <message>
        <source>The project has no dialogue file named “%1”. Did you mean “%2”?</source>
        <translation>Das Projekt hat keine Dialogdatei namens „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>“%1” is another file, but this one was opened alone. Open its folder, or put a branchline.json there.</source>
        <translation>„%1“ ist eine andere Datei, aber diese wurde einzeln geöffnet. Öffnen Sie ihren Ordner oder legen Sie dort eine branchline.json an.</translation>
    </message>
    <message>
        <source>“%1” is taken to mean “%2”. Spell them the same way.</source>
        <translation>„%1“ wird als „%2“ verstanden. Schreiben Sie beides gleich.</translation>
    </message>
    <message>
        <source>This file already has a %2 named “%1”. Rename one of them.</source>
        <translation>%2 „%1“ existiert in dieser Datei schon. Ändern Sie einen der Namen.</translation>
    </message>
    <message>
        <source>The variable “%1” is already declared in %2. Use “set” to change its value.</source>
        <translation>Die Variable „%1“ ist schon in %2 deklariert. Ändern Sie ihren Wert mit „set“.</translation>
    </message>
    <message>
        <source>There is already a move named “%1” in %2. Rename one of them.</source>
        <translation>In %2 gibt es schon eine Attacke namens „%1“. Benennen Sie eine davon um.</translation>
    </message>
    <message>
        <source>“%1” is already given a name to show in %2. Keep one of the two.</source>
        <translation>„%1“ hat in %2 schon einen Anzeigenamen. Behalten Sie nur einen der beiden.</translation>
    </message>
    <message>
        <source>This file and %2 would both be the conversation “%1”. Rename one of them.</source>
        <translation>Diese Datei und %2 wären beide das Gespräch „%1“. Benennen Sie eine davon um.</translation>
    </message>
    <message>
        <source>Nothing declares or sets “%1”, so it is always 0. Declare it with “var”, or with “extern” if the game sets it.</source>
        <translation>„%1“ wird nirgends deklariert oder gesetzt und ist daher immer 0. Deklarieren Sie die Variable mit „var“ oder, wenn das Spiel sie setzt, mit „extern“.</translation>
    </message>
    <message>
        <source>Nothing declares or sets “%1”, so it is always 0. Did you mean “%2”?</source>
        <translation>„%1“ wird nirgends deklariert oder gesetzt und ist daher immer 0. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>“%1” is set, but never declared or read. Did you mean “%2”?</source>
        <translation>„%1“ wird gesetzt, aber nie deklariert oder gelesen. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>“%1” is spelt almost like the speaker “%2”. Correct it, or declare it with “character” if it is someone else.</source>
        <translation>„%1“ ist fast wie der Sprecher „%2“ geschrieben. Korrigieren Sie den Namen oder deklarieren Sie ihn mit „character“, wenn es jemand anderes ist.</translation>
    </message>
    <message>
        <source>“%1” is not one of the declared characters. If it is a speaker, declare it with “character”.</source>
        <translation>„%1“ ist keine der deklarierten Figuren. Wenn es ein Sprecher ist, deklarieren Sie ihn mit „character“.</translation>
    </message>
    <message>
        <source>Nothing leads to the %2 “%1”. Link to it, or list it under “entries” in branchline.json.</source>
        <translation>Nichts führt zu %2 „%1“. Setzen Sie einen Link dorthin oder tragen Sie den Namen unter „entries“ in branchline.json ein.</translation>
    </message>
    <message>
        <source>Nothing leads to the %2 “%1”: play begins and ends with the lines above it. If they are a title, put // before them.</source>
        <translation>Nichts führt zu %2 „%1“: Das Spiel beginnt und endet mit den Zeilen darüber. Wenn sie ein Titel sind, setzen Sie // davor.</translation>
    </message>
    <message>
        <source>Play never gets here, because it has left or ended just above. Move this up, or remove it.</source>
        <translation>Das Spiel kommt nie hierher, da es direkt darüber wegspringt oder endet. Verschieben Sie dies nach oben oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>Play never gets here, because the %2 “%1” does not come back. Give it a return, or move this up.</source>
        <translation>Das Spiel kommt nie hierher, da %2 „%1“ nicht zurückkehrt. Ergänzen Sie dort ein return oder verschieben Sie dies nach oben.</translation>
    </message>
    <message>
        <source>This leads back to “%1” with no choice or condition on the way, so play would go round for ever. Add one.</source>
        <translation>Dies führt ohne Auswahl oder Bedingung zurück zu „%1“, das Spiel liefe also endlos im Kreis. Fügen Sie eine hinzu.</translation>
    </message>
    <message>
        <source>Once in the %2 “%1”, the conversation can never end. Add a way to an ending.</source>
        <translation>Ist %2 „%1“ erst erreicht, kann das Gespräch nie enden. Fügen Sie einen Weg zu einem Ende hinzu.</translation>
    </message>
    <message>
        <source>As the last thing here, this call forgets the way back, so the return in “%1” will end the conversation. Use “goto” to keep the way back.</source>
        <translation>Da dieser Aufruf hier als Letztes steht, vergisst er den Rückweg, und das return in „%1“ beendet das Gespräch. Mit „goto“ bleibt der Rückweg erhalten.</translation>
    </message>
    <message>
        <source>%2 As it stands, “%1” is left to the game.</source>
        <translation>%2 So bleibt „%1“ dem Spiel überlassen.</translation>
    </message>
    <message>
        <source>“%1” is not one of the game&apos;s commands. Correct it, or add it to “commands” in branchline.json.</source>
        <translation>„%1“ ist kein Befehl des Spiels. Korrigieren Sie ihn oder tragen Sie ihn unter „commands“ in branchline.json ein.</translation>
    </message>
    <message>
        <source>“%1” is not one of the game&apos;s commands in branchline.json. Did you mean “%2”?</source>
        <translation>„%1“ ist keiner der Spielbefehle in branchline.json. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>The game does not accept “%1”: %2</source>
        <translation>Das Spiel akzeptiert „%1“ nicht: %2</translation>
    </message>
    <message>
        <source>This begins with the variable “%1” but is no condition or assignment that works here, so it is left to the game. Write “if” or “set” before it to see what is wrong.</source>
        <translation>Dies beginnt mit der Variablen „%1“, ist aber keine hier gültige Bedingung oder Zuweisung und bleibt daher dem Spiel überlassen. Schreiben Sie „if“ oder „set“ davor, um den Fehler zu sehen.</translation>
    </message>
    <message>
        <source>“%1” is not one of the story&apos;s variables, so all of this is left to the game. Did you mean “%2”?</source>
        <translation>„%1“ ist keine Variable der Story, daher bleibt all dies dem Spiel überlassen. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>“%1” is not one of the story&apos;s variables, so all of this is left to the game. Declare it if the story should work this out.</source>
        <translation>„%1“ ist keine Variable der Story, daher bleibt all dies dem Spiel überlassen. Deklarieren Sie sie, wenn die Story dies berechnen soll.</translation>
    </message>
    <message>
        <source>This is rolled anew each time that the choice is offered. To roll once, set a variable and test that.</source>
        <translation>Dies wird jedes Mal neu gewürfelt, wenn die Auswahl angeboten wird. Um nur einmal zu würfeln, setzen Sie eine Variable und prüfen Sie diese.</translation>
    </message>
    <message>
        <source>This compares the answer of one comparison with the next value. For a range, write two: 0 &lt; a and a &lt; 9.</source>
        <translation>Dies vergleicht das Ergebnis eines Vergleichs mit dem nächsten Wert. Schreiben Sie für eine Spanne zwei Vergleiche: 0 &lt; a and a &lt; 9.</translation>
    </message>
    <message>
        <source>Branchline multiplies and divides first, where the Move DSL&apos;s grammar reads from the left. Add parentheses to say which you mean.</source>
        <translation>Branchline rechnet Punkt vor Strich, die Grammatik der Move DSL dagegen von links nach rechts. Zeigen Sie mit Klammern, was Sie meinen.</translation>
    </message>
    <message>
        <source>A value is missing at the end. Add a number, a variable or a quoted text.</source>
        <translation>Am Ende fehlt ein Wert. Ergänzen Sie eine Zahl, eine Variable oder einen Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” stands where a number, a variable or a text in double quotes should.</source>
        <translation>„%1“ steht, wo eine Zahl, eine Variable oder ein Text in doppelten Anführungszeichen stehen sollte.</translation>
    </message>
    <message>
        <source>“%1” is not a comparison. Write “%2”.</source>
        <translation>„%1“ ist kein Vergleich. Schreiben Sie „%2“.</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Remove it, or put an operator such as + or “and” before it.</source>
        <translation>„%1“ passt hier nicht. Entfernen Sie es oder setzen Sie einen Operator wie + oder „and“ davor.</translation>
    </message>
    <message>
        <source>A “%1” is missing here.</source>
        <translation>Hier fehlt ein „%1“.</translation>
    </message>
    <message>
        <source>This quoted text never ends. Add the closing quote.</source>
        <translation>Dieser Text endet nie. Ergänzen Sie das schließende Anführungszeichen.</translation>
    </message>
    <message>
        <source>There is no function “%1”. There are min, max, abs, floor, round, mod, random, visits and ask.</source>
        <translation>Es gibt keine Funktion „%1“. Es gibt min, max, abs, floor, round, mod, random, visits und ask.</translation>
    </message>
    <message>
        <source>This function is written like so: %1.</source>
        <translation>Diese Funktion schreibt man so: %1.</translation>
    </message>
    <message>
        <source>“%1” takes a name, = and a plain number, quoted text, true or false, as in “%1 gold = 10”.</source>
        <translation>„%1“ erwartet einen Namen, = und eine einfache Zahl, einen Text in Anführungszeichen, true oder false, wie in „%1 gold = 10“.</translation>
    </message>
    <message>
        <source>“set” takes a variable, then =, += or -=, then a value, as in “set gold += 5”.</source>
        <translation>„set“ erwartet eine Variable, dann =, += oder -=, dann einen Wert, wie in „set gold += 5“.</translation>
    </message>
    <message>
        <source>A name must follow “%1”.</source>
        <translation>Auf „%1“ muss ein Name folgen.</translation>
    </message>
    <message>
        <source>Write the name that players see after the =, or remove the =.</source>
        <translation>Schreiben Sie hinter das = den Namen, den Spieler sehen, oder entfernen Sie das =.</translation>
    </message>
    <message>
        <source>“%1” stands alone. Remove what follows it.</source>
        <translation>„%1“ steht allein. Entfernen Sie, was darauf folgt.</translation>
    </message>
    <message>
        <source>“%1” stands alone, or is followed by “if” and a condition.</source>
        <translation>„%1“ steht allein oder vor „if“ und einer Bedingung.</translation>
    </message>
    <message>
        <source>“vary” is followed by “sequence”, “cycle” or “shuffle”.</source>
        <translation>Auf „vary“ folgt „sequence“, „cycle“ oder „shuffle“.</translation>
    </message>
    <message>
        <source>“%1” has nothing to apply to. Indent lines below it, or put it at the end of an option.</source>
        <translation>„%1“ bezieht sich auf nichts. Rücken Sie Zeilen darunter ein oder setzen Sie es ans Ende einer Option.</translation>
    </message>
    <message>
        <source>“%1” has nothing to apply to. Put it in braces after an option, a jump or a statement.</source>
        <translation>„%1“ bezieht sich auf nichts. Setzen Sie es in geschweiften Klammern hinter eine Option, einen Sprung oder eine Anweisung.</translation>
    </message>
    <message>
        <source>“%1” is not a condition, so it cannot guard an option or have lines indented below it.</source>
        <translation>„%1“ ist keine Bedingung und kann daher weder für eine Option gelten noch eingerückte Zeilen unter sich haben.</translation>
    </message>
    <message>
        <source>“%1” must come directly after the indented lines of an “if”, at the same depth as that “if”.</source>
        <translation>„%1“ muss direkt auf die eingerückten Zeilen eines „if“ folgen, auf derselben Ebene wie dieses „if“.</translation>
    </message>
    <message>
        <source>There is no move named “%1”. Add it to a moves file, or write its effects out.</source>
        <translation>Es gibt keine Attacke namens „%1“. Ergänzen Sie sie in einer Attackendatei oder schreiben Sie ihre Effekte aus.</translation>
    </message>
    <message>
        <source>There is no move named “%1”. Did you mean “%2”?</source>
        <translation>Es gibt keine Attacke namens „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>This effect cannot be read. %1</source>
        <translation>Dieser Effekt ist nicht lesbar. %1</translation>
    </message>
    <message>
        <source>An action is missing here, such as “RECOIL 25%”, “BRN 10%” or “DEF@YOU-1”.</source>
        <translation>Hier fehlt eine Aktion, etwa „RECOIL 25%“, „BRN 10%“ oder „DEF@YOU-1“.</translation>
    </message>
    <message>
        <source>“%1” is not an action. Use RECOIL, FLINCH, a status (BRN, PSN, FRZ, PAR, SLP, CONF) or a stat, as in DEF@YOU-1.</source>
        <translation>„%1“ ist keine Aktion. Verwenden Sie RECOIL, FLINCH, einen Status (BRN, PSN, FRZ, PAR, SLP, CONF) oder ein Attribut, wie in DEF@YOU-1.</translation>
    </message>
    <message>
        <source>A stat takes @ME or @YOU, then + or -, then a number of stages, as in “%1@YOU-1”.</source>
        <translation>Auf ein Attribut folgt @ME oder @YOU, dann + oder -, dann die Zahl der Stufen, wie in „%1@YOU-1“.</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Put a semicolon between two actions.</source>
        <translation>„%1“ passt hier nicht. Trennen Sie zwei Aktionen mit einem Semikolon.</translation>
    </message>
    <message>
        <source>%1 is too much. Write a percent from 0% to 100%.</source>
        <translation>%1 ist zu viel. Schreiben Sie einen Prozentwert von 0% bis 100%.</translation>
    </message>
    <message>
        <source>An effect cannot use “%1”, or its odds could not be known. Set a variable first, and use that.</source>
        <translation>Ein Effekt kann „%1“ nicht verwenden, sonst wären seine Chancen nicht bestimmbar. Setzen Sie zuerst eine Variable und verwenden Sie diese.</translation>
    </message>
    <message>
        <source>A chance must be a percent, such as 30%.</source>
        <translation>Eine Chance muss ein Prozentwert sein, etwa 30%.</translation>
    </message>
    <message>
        <source>A percent and a number cannot be put together like this. Say what it is a percent of, as in “25% * ME.maxHP”.</source>
        <translation>Ein Prozentwert und eine Zahl lassen sich so nicht verbinden. Geben Sie an, worauf sich die Prozente beziehen, wie in „25% * ME.maxHP“.</translation>
    </message>
    <message>
        <source>This ${ is never closed, so players will see it. Add the }, or write $${ to show it.</source>
        <translation>Dieses ${ wird nie geschlossen, daher sehen es die Spieler. Ergänzen Sie die } oder schreiben Sie $${, um es anzuzeigen.</translation>
    </message>
    <message>
        <source>Players will see the braces around “%1”. Put a $ before them to show the variable&apos;s value.</source>
        <translation>Spieler sehen die Klammern um „%1“. Setzen Sie ein $ davor, um den Wert der Variablen anzuzeigen.</translation>
    </message>
    <message>
        <source>No statement is read in this place, so players will see “%1”. Move it to where conditions and statements go.</source>
        <translation>An dieser Stelle wird keine Anweisung gelesen, daher sehen Spieler „%1“. Verschieben Sie es dorthin, wo Bedingungen und Anweisungen stehen.</translation>
    </message>
    <message>
        <source>“%1” only looks like “%2”, so this line is plain text. Type “%2” if that is what you meant.</source>
        <translation>„%1“ sieht nur aus wie „%2“, daher ist diese Zeile reiner Text. Tippen Sie „%2“, wenn Sie das meinten.</translation>
    </message>
    <message>
        <source>No line or option follows these tags, so the game will not get them. Move them directly above one.</source>
        <translation>Auf diese Tags folgt keine Zeile oder Option, daher erhält das Spiel sie nicht. Setzen Sie sie direkt über eine.</translation>
    </message>
    <message>
        <source>Players will see “#%1”. To give the game a tag, write “//@ %1” on the line above.</source>
        <translation>Spieler sehen „#%1“. Um dem Spiel ein Tag zu übergeben, schreiben Sie „//@ %1“ in die Zeile darüber.</translation>
    </message>
    <message>
        <source>Still to do: %1</source>
        <translation>Noch zu tun: %1</translation>
    </message>
    <message>
        <source>“%1” says nothing here. Write the words after it, or remove it.</source>
        <translation>„%1“ sagt hier nichts. Schreiben Sie den Text dahinter oder entfernen Sie den Namen.</translation>
    </message>
    <message>
        <source>This option has no text. Write what the player can choose.</source>
        <translation>Diese Option hat keinen Text. Schreiben Sie, was der Spieler wählen kann.</translation>
    </message>
    <message>
        <source>“%1” leads nowhere. Write a name after it.</source>
        <translation>„%1“ führt nirgendwohin. Schreiben Sie einen Namen dahinter.</translation>
    </message>
    <message>
        <source>This %1 has no name. Give it one.</source>
        <translation>%1 ohne Namen. Vergeben Sie einen.</translation>
    </message>
    <message>
        <source>“%1” has nothing after it. Write a statement or a command, or remove it.</source>
        <translation>Auf „%1“ folgt nichts. Schreiben Sie eine Anweisung oder einen Befehl oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>There is no condition between these two #. Write one, or remove them.</source>
        <translation>Zwischen diesen beiden # steht keine Bedingung. Schreiben Sie eine oder entfernen Sie die Zeichen.</translation>
    </message>
    <message>
        <source>Nothing after &lt;- is used. Remove “%1”, or give it a line of its own.</source>
        <translation>Was auf &lt;- folgt, wird nicht verwendet. Entfernen Sie „%1“ oder setzen Sie es in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>This line is indented too far. Only an option or a # line can have lines below it, one tab deeper.</source>
        <translation>Diese Zeile ist zu weit eingerückt. Nur eine Option oder #-Zeile kann Zeilen unter sich haben, einen Tabulator tiefer.</translation>
    </message>
    <message>
        <source>A scope cannot be indented. Move the = to the start of the line, or write \= if this is text.</source>
        <translation>Ein Bereich darf nicht eingerückt sein. Setzen Sie das = an den Zeilenanfang oder schreiben Sie \=, wenn dies Text ist.</translation>
    </message>
    <message>
        <source>The spaces before this line do not come to whole levels of %1. Indent with tabs.</source>
        <translation>Die Leerzeichen vor dieser Zeile ergeben keine ganzen Ebenen zu je %1. Rücken Sie mit Tabulatoren ein.</translation>
    </message>
    <message>
        <source>This scope is indented with spaces, %1 to a level. NLDialogue nests with tabs: replace them.</source>
        <translation>Dieser Bereich ist mit Leerzeichen eingerückt, %1 pro Ebene. NLDialogue verschachtelt mit Tabulatoren: Ersetzen Sie sie.</translation>
    </message>
    <message>
        <source>Spaces after a tab do not nest, so this line is not part of the option above it. Use another tab.</source>
        <translation>Leerzeichen nach einem Tabulator verschachteln nicht, daher gehört diese Zeile nicht zur Option darüber. Verwenden Sie einen weiteren Tabulator.</translation>
    </message>
    <message>
        <source>Spaces do not nest here, so this line is outside the block above it. Indent it with tabs, or not at all.</source>
        <translation>Leerzeichen verschachteln hier nicht, daher steht diese Zeile außerhalb des Blocks darüber. Rücken Sie sie mit Tabulatoren ein oder gar nicht.</translation>
    </message>
    <message>
        <source>The first * makes this line an option. Write \* if it is text, or put a space after the * if it is an option.</source>
        <translation>Das erste * macht diese Zeile zur Option. Schreiben Sie \*, wenn sie Text ist, oder ein Leerzeichen nach dem *, wenn sie eine Option ist.</translation>
    </message>
    <message>
        <source>“%1” stands between two #, so it is this option&apos;s condition. If it is text, end the line with something else.</source>
        <translation>„%1“ steht zwischen zwei # und ist daher die Bedingung dieser Option. Wenn es Text ist, beenden Sie die Zeile mit etwas anderem.</translation>
    </message>
    <message>
        <source>Players will see this condition as part of the option. Put it between two plain #, at the end of the line.</source>
        <translation>Spieler sehen diese Bedingung als Teil der Option. Setzen Sie sie am Zeilenende zwischen zwei einfache #.</translation>
    </message>
    <message>
        <source>The options in this block are a choice of their own, apart from those beside it. To hide one option, end it with “# if … #”.</source>
        <translation>Die Optionen in diesem Block bilden eine eigene Auswahl, getrennt von den benachbarten. Um eine Option auszublenden, beenden Sie sie mit „# if … #“.</translation>
    </message>
    <message>
        <source>This file has no branch. Begin it with the line %1.</source>
        <translation>Diese Datei hat keinen Zweig. Beginnen Sie sie mit der Zeile %1.</translation>
    </message>
    <message>
        <source>What stands above the first branch is never played. Move it into a branch, or put // before it.</source>
        <translation>Was über dem ersten Zweig steht, wird nie gespielt. Verschieben Sie es in einen Zweig oder setzen Sie // davor.</translation>
    </message>
    <message>
        <source>This text follows %1 and is never played. Put a speaker before it, or %2 for none.</source>
        <translation>Dieser Text folgt auf %1 und wird nie gespielt. Setzen Sie einen Sprecher davor oder %2 für keinen.</translation>
    </message>
    <message>
        <source>%1 begins something new in the middle of this line. Give it a line of its own or, if it is text, put the whole speech in %2.</source>
        <translation>%1 beginnt mitten in dieser Zeile etwas Neues. Setzen Sie es in eine eigene Zeile oder, wenn es Text ist, die ganze Rede in %2.</translation>
    </message>
    <message>
        <source>“%1” is not closed, so players will see it. Add the %2.</source>
        <translation>„%1“ wird nicht geschlossen, daher sehen Spieler es. Ergänzen Sie %2.</translation>
    </message>
    <message>
        <source>“%1” is in capitals, so this is a command for the game. If it is someone speaking, declare them with CHARACTER or drop the braces.</source>
        <translation>„%1“ steht in Großbuchstaben und ist daher ein Spielbefehl. Wenn hier jemand spricht, deklarieren Sie die Figur mit CHARACTER oder lassen Sie die geschweiften Klammern weg.</translation>
    </message>
    <message>
        <source>%1 has no options. Write each below it, with its target in braces.</source>
        <translation>%1 hat keine Optionen. Schreiben Sie jede darunter, mit ihrem Ziel in geschweiften Klammern.</translation>
    </message>
    <message>
        <source>This option leads nowhere. End it with a branch&apos;s name in braces, or with %1.</source>
        <translation>Diese Option führt nirgendwohin. Beenden Sie sie mit einem Zweignamen in geschweiften Klammern oder mit %1.</translation>
    </message>
    <message>
        <source>This file has no START section. Begin it with the line [START].</source>
        <translation>Diese Datei hat keinen Abschnitt START. Beginnen Sie sie mit der Zeile [START].</translation>
    </message>
    <message>
        <source>This conversation never ends. Add END to the results of a section.</source>
        <translation>Dieses Gespräch endet nie. Fügen Sie END zu den Ergebnissen eines Abschnitts hinzu.</translation>
    </message>
    <message>
        <source>Play starts here, but START is not the first section. Move it to the top.</source>
        <translation>Das Spiel beginnt hier, aber START ist nicht der erste Abschnitt. Verschieben Sie ihn nach ganz oben.</translation>
    </message>
    <message>
        <source>START has at most one string, and this is a second. Remove the empty line above it, or move it to another section.</source>
        <translation>START hat höchstens einen Text, und dies ist ein zweiter. Entfernen Sie die Leerzeile darüber oder verschieben Sie ihn in einen anderen Abschnitt.</translation>
    </message>
    <message>
        <source>No section may be labelled END, which ends the conversation. Choose another label.</source>
        <translation>Kein Abschnitt darf END heißen, denn das beendet das Gespräch. Wählen Sie eine andere Marke.</translation>
    </message>
    <message>
        <source>What stands above the first section is never played. Move it into a section, or put // before it.</source>
        <translation>Was über dem ersten Abschnitt steht, wird nie gespielt. Verschieben Sie es in einen Abschnitt oder setzen Sie // davor.</translation>
    </message>
    <message>
        <source>The section “%1” needs an option, a reply and a line of results, with an empty line between them.</source>
        <translation>Der Abschnitt „%1“ braucht eine Option, eine Antwort und eine Ergebniszeile, jeweils durch eine Leerzeile getrennt.</translation>
    </message>
    <message>
        <source>The section “%1” has more than an option, a reply and its results. Remove an empty line, or begin a new section.</source>
        <translation>Der Abschnitt „%1“ hat mehr als eine Option, eine Antwort und seine Ergebnisse. Entfernen Sie eine Leerzeile oder beginnen Sie einen neuen Abschnitt.</translation>
    </message>
    <message>
        <source>The section “%1” must end with a line of results after an empty line: labels with commas between them, or END.</source>
        <translation>Der Abschnitt „%1“ muss nach einer Leerzeile mit einer Ergebniszeile enden: durch Kommas getrennte Marken oder END.</translation>
    </message>
    <message>
        <source>The results of “%1” must stand on one line. Join them, with commas between them.</source>
        <translation>Die Ergebnisse von „%1“ müssen in einer Zeile stehen. Verbinden Sie sie mit Kommas.</translation>
    </message>
    <message>
        <source>This does not begin a section. A label stands alone on its line, after an empty one, and has only letters, digits, _, . and -.</source>
        <translation>Hiermit beginnt kein Abschnitt. Eine Marke steht nach einer Leerzeile allein in ihrer Zeile und enthält nur Buchstaben, Ziffern, _, . und -.</translation>
    </message>
    <message>
        <source>This { is not closed on its line, so players will see the statement. Add the }.</source>
        <translation>Diese { wird in ihrer Zeile nicht geschlossen, daher sehen Spieler die Anweisung. Ergänzen Sie die }.</translation>
    </message>
    <message>
        <source>This line is not valid %1. Save the file as UTF-8, or name its encoding: with --encoding windows-1252, say, or under “overrides” in branchline.json.</source>
        <translation>Diese Zeile ist kein gültiges %1. Speichern Sie die Datei als UTF-8 oder geben Sie ihre Kodierung an: etwa mit --encoding windows-1252 oder unter „overrides“ in branchline.json.</translation>
    </message>
    <message>
        <source>This line holds a NUL, so the file is not text, or is UTF-16 without a byte-order mark. Save it as UTF-8, or name its encoding: with --encoding UTF-16LE, say, or under “overrides” in branchline.json.</source>
        <translation>Diese Zeile enthält ein NUL, also ist die Datei kein Text oder UTF-16 ohne Byte-Order-Mark. Speichern Sie sie als UTF-8 oder geben Sie ihre Kodierung an: etwa mit --encoding UTF-16LE oder unter „overrides“ in branchline.json.</translation>
    </message>
    <message>
        <source>This is not valid JSON. Look for a missing comma, bracket or straight double quote here or just before.</source>
        <translation>Dies ist kein gültiges JSON. Prüfen Sie, ob hier oder kurz davor ein Komma, eine Klammer oder ein gerades doppeltes Anführungszeichen fehlt.</translation>
    </message>
    <message>
        <source>“%1” means nothing here. The keys are: %2.</source>
        <translation>„%1“ hat hier keine Bedeutung. Die Schlüssel sind: %2.</translation>
    </message>
    <message>
        <source>“%1” is given twice. Keep one.</source>
        <translation>„%1“ ist doppelt angegeben. Behalten Sie nur eines.</translation>
    </message>
    <message>
        <source>This is not a value that “%1” can have. Write it like so: %2</source>
        <translation>Diesen Wert kann „%1“ nicht haben. Schreiben Sie es so: %2</translation>
    </message>
    <message>
        <source>There is no dialect “%1”. Choose one of: %2.</source>
        <translation>Es gibt keinen Dialekt „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as UTF-8, windows-1252 or Shift_JIS.</source>
        <translation>Die Kodierung „%1“ ist unbekannt. Versuchen Sie einen Namen wie UTF-8, windows-1252 oder Shift_JIS.</translation>
    </message>
    <message>
        <source>Branches, commands and parameters must each open with a token of their own.</source>
        <translation>Zweige, Befehle und Parameter müssen jeweils mit einem eigenen Zeichen beginnen.</translation>
    </message>
    <message>
        <source>This project file has version %1, which needs a newer Branchline.</source>
        <translation>Diese Projektdatei hat Version %1 und erfordert ein neueres Branchline.</translation>
    </message>
    <message>
        <source>The project file names something that does not exist. %1</source>
        <translation>Die Projektdatei nennt etwas, das nicht existiert. %1</translation>
    </message>
    <message>
        <source>This file is larger than 256 MB. Split it into several.</source>
        <translation>Diese Datei ist größer als 256 MB. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>This is nested more than 200 levels deep. Move part of it to a place of its own.</source>
        <translation>Dies ist mehr als 200 Ebenen tief verschachtelt. Lagern Sie einen Teil aus.</translation>
    </message>
    <message>
        <source>This expression is more than 200 levels deep. Work part of it out first, with “set”.</source>
        <translation>Dieser Ausdruck ist mehr als 200 Ebenen tief. Berechnen Sie einen Teil vorab mit „set“.</translation>
    </message>
    <message>
        <source>This number is beyond ±9007199254740992. Keep it smaller.</source>
        <translation>Diese Zahl liegt jenseits von ±9007199254740992. Halten Sie sie kleiner.</translation>
    </message>
    <message>
        <source>This text value is longer than 16 MB. Keep it shorter.</source>
        <translation>Dieser Textwert ist länger als 16 MB. Halten Sie ihn kürzer.</translation>
    </message>
    <message>
        <source>Over 100,000 calls are waiting to be returned to. Use “goto” where play need not come back.</source>
        <translation>Über 100.000 Aufrufe warten auf die Rückkehr. Verwenden Sie „goto“, wo das Spiel nicht zurückkehren muss.</translation>
    </message>
    <message>
        <source>These effects have over 10,000 different outcomes, too many to list. Look at fewer actions at a time.</source>
        <translation>Diese Effekte haben über 10.000 verschiedene Ergebnisse, zu viele für eine Liste. Betrachten Sie weniger Aktionen auf einmal.</translation>
    </message>
    <message>
        <source>This leads to a place that does not exist. Add it, or correct the name.</source>
        <translation>Dies führt zu einer Stelle, die nicht existiert. Legen Sie sie an oder korrigieren Sie den Namen.</translation>
    </message>
    <message>
        <source>There is nowhere to start. Write some dialogue first.</source>
        <translation>Es gibt keinen Startpunkt. Schreiben Sie zuerst etwas Dialog.</translation>
    </message>
    <message>
        <source>This divides by zero. Test for 0 first.</source>
        <translation>Hier wird durch null geteilt. Prüfen Sie vorher auf 0.</translation>
    </message>
    <message>
        <source>“%1” is text, where a number is needed. Text can only be joined with +, and compared with = or !=.</source>
        <translation>„%1“ ist Text, nötig ist aber eine Zahl. Text lässt sich nur mit + verbinden und mit = oder != vergleichen.</translation>
    </message>
    <message>
        <source>A million steps ran with no choice offered. Look for a loop that has no way out.</source>
        <translation>Eine Million Schritte liefen ohne Auswahl. Suchen Sie nach einer Schleife ohne Ausgang.</translation>
    </message>
    <message>
        <source>“%1” is the syntax of ink or Twine, and does not work here. Write “%2”.</source>
        <translation>„%1“ ist die Syntax von ink oder Twine und funktioniert hier nicht. Schreiben Sie „%2“.</translation>
    </message>
    <message>
        <source>Players will see this macro of Twine or Yarn. Here a statement is a line that begins with #, as in “# set gold = 5”.</source>
        <translation>Spieler sehen dieses Makro von Twine oder Yarn. Hier ist eine Anweisung eine Zeile, die mit # beginnt, etwa „# set gold = 5“.</translation>
    </message>
    <message>
        <source>Players will see “-&gt; %1”. To go there, give it a line of its own, indented if it is below an option.</source>
        <translation>Spieler sehen „-&gt; %1“. Um dorthin zu gehen, schreiben Sie es in eine eigene Zeile, unter einer Option eingerückt.</translation>
    </message>
    <message>
        <source>Players will see these brackets. For a link, write an option that begins with *, and “-&gt; %1” indented below it.</source>
        <translation>Spieler sehen diese Klammern. Schreiben Sie für einen Link eine Option, die mit * beginnt, und eingerückt darunter „-&gt; %1“.</translation>
    </message>
    <message>
        <source>Players will see “$%1”. Write “${%1}” to show the variable&apos;s value.</source>
        <translation>Spieler sehen „$%1“. Schreiben Sie „${%1}“, um den Wert der Variablen anzuzeigen.</translation>
    </message>
</context>
<context>
    <name>ExchangeDialogs</name>
    <message>
        <source>Recording Scripts</source>
        <translation>Aufnahmeskripte</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>Darsteller</translation>
    </message>
    <message>
        <source>&amp;Draft: the next scripts still show the changes since the last real ones</source>
        <translation>&amp;Entwurf: Die nächsten Skripte zeigen weiter die Änderungen seit den letzten echten</translation>
    </message>
    <message>
        <source>Choose &amp;Folder…</source>
        <translation>&amp;Ordner wählen…</translation>
    </message>
    <message>
        <source>Each actor gets a PDF to read from and a spreadsheet.</source>
        <translation>Jeder Darsteller erhält ein PDF zum Ablesen und eine Tabelle.</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>S&amp;prache:</translation>
    </message>
    <message>
        <source>&amp;Actors:</source>
        <translation>&amp;Darsteller:</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n mehr.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>PROBLEMS</source>
        <translation>PROBLEME</translation>
    </message>
    <message>
        <source>CHANGES</source>
        <translation>ÄNDERUNGEN</translation>
    </message>
    <message>
        <source>Sheet Imported</source>
        <translation>Tabelle importiert</translation>
    </message>
    <message>
        <source>The sheet has nothing new.</source>
        <translation>Die Tabelle enthält nichts Neues.</translation>
    </message>
    <message>
        <source>Problems and changes</source>
        <translation>Probleme und Änderungen</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>%1 is part of the story. Export under another name.</source>
        <translation>%1 gehört zur Story. Exportieren Sie unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>JSON for a game (*.json)</source>
        <translation>JSON für ein Spiel (*.json)</translation>
    </message>
    <message>
        <source>Web page that plays (*.html)</source>
        <translation>Spielbare Webseite (*.html)</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>E&amp;xport as JSON or Web Page…</source>
        <translation>Als JSON oder &amp;Webseite exportieren…</translation>
    </message>
    <message>
        <source>Export on E&amp;very Save</source>
        <translation>Bei je&amp;dem Speichern exportieren</translation>
    </message>
    <message>
        <source>Export &amp;Language</source>
        <translation>E&amp;xportsprache</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Pseudo-locale</source>
        <translation>Pseudosprache</translation>
    </message>
    <message>
        <source>Export to %1</source>
        <translation>Nach %1 exportieren</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was exported, as the story has %n error(s). %1</source>
        <translation>
            <numerusform>Nichts wurde exportiert, da die Story %n Fehler hat. %1</numerusform>
            <numerusform>Nichts wurde exportiert, da die Story %n Fehler hat. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message numerus="yes">
        <source>And %n more warning(s).</source>
        <translation>
            <numerusform>Und %n weitere Warnung.</numerusform>
            <numerusform>Und %n weitere Warnungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>New File</source>
        <translation>Neue Datei</translation>
    </message>
    <message>
        <source>Rename File</source>
        <translation>Datei umbenennen</translation>
    </message>
    <message>
        <source>Delete File</source>
        <translation>Datei löschen</translation>
    </message>
    <message>
        <source>Move %1 to the trash?</source>
        <translation>%1 in den Papierkorb verschieben?</translation>
    </message>
    <message>
        <source>Undo brings it back, with any changes that are not saved.</source>
        <translation>„Rückgängig“ holt die Datei samt ungespeicherten Änderungen zurück.</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>In den &amp;Papierkorb</translation>
    </message>
    <message>
        <source>&amp;New File…</source>
        <translation>&amp;Neue Datei…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Move to &amp;Trash…</source>
        <translation>In den &amp;Papierkorb…</translation>
    </message>
    <message>
        <source>New File in Pro&amp;ject…</source>
        <translation>Neue Datei im Pro&amp;jekt…</translation>
    </message>
    <message>
        <source>Rena&amp;me File…</source>
        <translation>Datei u&amp;mbenennen…</translation>
    </message>
    <message>
        <source>Move File to &amp;Trash…</source>
        <translation>Datei in den Papie&amp;rkorb…</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Wei&amp;tersuchen</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>&amp;Vorheriges suchen</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>Erset&amp;zen…</translation>
    </message>
</context>
<context>
    <name>Fixer</name>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>In %1 ändern</translation>
    </message>
    <message>
        <source>End the conversation here</source>
        <translation>Gespräch hier beenden</translation>
    </message>
    <message>
        <source>Make it a jump</source>
        <translation>In Sprung umwandeln</translation>
    </message>
    <message>
        <source>Turn spaces into tabs</source>
        <translation>Leerzeichen in Tabulatoren umwandeln</translation>
    </message>
    <message>
        <source>“%1” is part of the text until it is declared as a character.</source>
        <translation>„%1“ gehört zum Text, bis es als Figur deklariert ist.</translation>
    </message>
    <message>
        <source>Create it</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Declare the variable</source>
        <translation>Variable deklarieren</translation>
    </message>
    <message>
        <source>Declare it as the game&apos;s</source>
        <translation>Als Spielvariable deklarieren</translation>
    </message>
    <message>
        <source>Declare the character</source>
        <translation>Figur deklarieren</translation>
    </message>
    <message>
        <source>Move it to the next line</source>
        <translation>In die nächste Zeile verschieben</translation>
    </message>
    <message>
        <source>Make it an option</source>
        <translation>In Option umwandeln</translation>
    </message>
</context>
<context>
    <name>Frame</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Story</source>
        <translation>&amp;Story</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>S&amp;pielen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Graph</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>&amp;Testspiel</translation>
    </message>
    <message>
        <source>&amp;Lists</source>
        <translation>&amp;Listen</translation>
    </message>
    <message>
        <source>Reset Panes</source>
        <translation>Fensterteile zurücksetzen</translation>
    </message>
    <message>
        <source>Go to the Next Pane</source>
        <translation>Zum nächsten Fensterteil</translation>
    </message>
</context>
<context>
    <name>Gestures</name>
    <message>
        <source>This link now offers the option of the node that it leads to.</source>
        <translation>Dieser Link bietet jetzt die Option des Knotens an, zu dem er führt.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Einstieg</translation>
    </message>
    <message>
        <source>The option “%1” is left out: here it belongs to the node that offers it.</source>
        <translation>Die Option „%1“ entfällt: Hier gehört sie zu dem Knoten, der sie anbietet.</translation>
    </message>
    <message>
        <source>There is no node to copy.</source>
        <translation>Es gibt keinen Knoten zum Kopieren.</translation>
    </message>
    <message>
        <source>An option without words now says “%1”.</source>
        <translation>Eine Option ohne Text lautet jetzt „%1“.</translation>
    </message>
    <message>
        <source>The game gets the same words, but the command&apos;s text now has quotes.</source>
        <translation>Das Spiel erhält dieselben Wörter, aber der Befehlstext hat jetzt Anführungszeichen.</translation>
    </message>
    <message>
        <source>Only a dialogue file has nodes.</source>
        <translation>Nur eine Dialogdatei hat Knoten.</translation>
    </message>
    <message>
        <source>That is no longer in the text.</source>
        <translation>Das steht nicht mehr im Text.</translation>
    </message>
    <message>
        <source>A character&apos;s name cannot hold “=”.</source>
        <translation>Der Name einer Figur darf kein „=“ enthalten.</translation>
    </message>
    <message>
        <source>“%1” leads to “%2” already. A section&apos;s option is its own, so a list can offer it only once.</source>
        <translation>„%1“ führt schon zu „%2“. Ein Abschnitt hat seine eigene Option, daher kann eine Liste sie nur einmal anbieten.</translation>
    </message>
    <message>
        <source>Each line below “vary” stands alone. Give it a guard first, to make it a block.</source>
        <translation>Jede Zeile unter „vary“ steht für sich. Geben Sie ihr zuerst eine Bedingung, damit sie ein Block wird.</translation>
    </message>
    <message>
        <source>Every way through here leads elsewhere already. Start from one of its rows.</source>
        <translation>Jeder Weg hier hindurch führt schon woandershin. Beginnen Sie bei einer der Zeilen.</translation>
    </message>
    <message>
        <source>Nothing can link to “%1” until it has a name of its own.</source>
        <translation>Ein Link zu „%1“ ist erst mit einem eigenen Namen möglich.</translation>
    </message>
    <message>
        <source>New option</source>
        <translation>Neue Option</translation>
    </message>
    <message>
        <source>The name “%1” is taken in this file.</source>
        <translation>Der Name „%1“ ist in dieser Datei vergeben.</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Szene %1</translation>
    </message>
    <message>
        <source>The links cannot pass by: what is deleted does not lead on to just one node.</source>
        <translation>Die Links lassen sich nicht weiterleiten: Das Gelöschte führt nicht zu genau einem Knoten.</translation>
    </message>
    <message>
        <source>The links need a node to lead to that is not deleted.</source>
        <translation>Die Links brauchen einen Zielknoten, der nicht gelöscht wird.</translation>
    </message>
    <message>
        <source>This file cannot do without “%1”: that is where it begins.</source>
        <translation>Diese Datei braucht „%1“: Dort beginnt sie.</translation>
    </message>
    <message>
        <source>Old start</source>
        <translation>Alter Start</translation>
    </message>
    <message>
        <source>In this dialect an option holds only its target. Add this to the node that it leads to.</source>
        <translation>In diesem Dialekt enthält eine Option nur ihr Ziel. Fügen Sie dies dem Knoten hinzu, zu dem sie führt.</translation>
    </message>
    <message>
        <source>Only an option can be moved within its choice.</source>
        <translation>Nur eine Option lässt sich innerhalb ihrer Auswahl verschieben.</translation>
    </message>
</context>
<context>
    <name>GoTo</name>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>GoToBox</name>
    <message>
        <source>Places and commands</source>
        <translation>Stellen und Befehle</translation>
    </message>
    <message>
        <source>Go to a node, line or command</source>
        <translation>Gehe zu Knoten, Zeile oder Befehl</translation>
    </message>
    <message>
        <source>&amp;Go to Anything…</source>
        <translation>&amp;Gehe zu…</translation>
    </message>
    <message>
        <source>Go to a node, line or command…</source>
        <translation>Gehe zu Knoten, Zeile oder Befehl…</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Begin with &gt; for commands alone, or : for a line&apos;s number</source>
        <translation>Beginnen Sie mit &gt; für Befehle oder mit : für eine Zeilennummer</translation>
    </message>
</context>
<context>
    <name>GraphArranging</name>
    <message>
        <source>Create the node first, with a double click.</source>
        <translation>Erstellen Sie den Knoten zuerst per Doppelklick.</translation>
    </message>
    <message>
        <source>Cards can be moved when a whole file is shown.</source>
        <translation>Karten lassen sich verschieben, wenn eine ganze Datei angezeigt wird.</translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>Fi&amp;xierung lösen</translation>
    </message>
    <message>
        <source>Tid&amp;y Up</source>
        <translation>Auf&amp;räumen</translation>
    </message>
    <message>
        <source>In a Column, at the &amp;Left</source>
        <translation>In einer Spalte, &amp;links</translation>
    </message>
    <message>
        <source>In a Column, at the &amp;Right</source>
        <translation>In einer Spalte, &amp;rechts</translation>
    </message>
    <message>
        <source>In a Row, at the &amp;Top</source>
        <translation>In einer Reihe, &amp;oben</translation>
    </message>
    <message>
        <source>In a Row, at the &amp;Bottom</source>
        <translation>In einer Reihe, &amp;unten</translation>
    </message>
    <message>
        <source>&amp;Group…</source>
        <translation>&amp;Gruppieren…</translation>
    </message>
    <message>
        <source>U&amp;ngroup</source>
        <translation>Gruppierung aufhe&amp;ben</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>The group’s name</source>
        <translation>Name der Gruppe</translation>
    </message>
    <message>
        <source>&amp;Teal</source>
        <translation>&amp;Türkis</translation>
    </message>
    <message>
        <source>P&amp;urple</source>
        <translation>&amp;Violett</translation>
    </message>
    <message>
        <source>&amp;Orange</source>
        <translation>&amp;Orange</translation>
    </message>
    <message>
        <source>&amp;Green</source>
        <translation>&amp;Grün</translation>
    </message>
    <message>
        <source>&amp;Pink</source>
        <translation>&amp;Rosa</translation>
    </message>
    <message>
        <source>&amp;Blue</source>
        <translation>&amp;Blau</translation>
    </message>
    <message>
        <source>&amp;Yellow</source>
        <translation>G&amp;elb</translation>
    </message>
    <message>
        <source>&amp;Indigo</source>
        <translation>&amp;Indigo</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>Add Stic&amp;ky Note</source>
        <translation>Noti&amp;z hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Edit Note</source>
        <translation>Notiz b&amp;earbeiten</translation>
    </message>
    <message>
        <source>&amp;Delete Note</source>
        <translation>Notiz lös&amp;chen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
</context>
<context>
    <name>GraphLooking</name>
    <message>
        <source>&amp;Follow Link</source>
        <translation>Link &amp;folgen</translation>
    </message>
    <message>
        <source>&amp;Back Along Link</source>
        <translation>Über Link &amp;zurück</translation>
    </message>
    <message>
        <source>Show in &amp;Text</source>
        <translation>Im &amp;Text zeigen</translation>
    </message>
    <message>
        <source>&amp;Play from Here</source>
        <translation>Ab hier s&amp;pielen</translation>
    </message>
    <message>
        <source>&amp;Open or Close Card</source>
        <translation>Karte &amp;öffnen/schließen</translation>
    </message>
    <message>
        <source>Co&amp;llapse Group</source>
        <translation>Gruppe eink&amp;lappen</translation>
    </message>
    <message>
        <source>Focus on &amp;Neighbours</source>
        <translation>Fokus auf &amp;Nachbarn</translation>
    </message>
    <message>
        <source>Focus on All &amp;Ways In</source>
        <translation>Fokus auf alle &amp;Wege hierher</translation>
    </message>
    <message>
        <source>Show Whole F&amp;ile</source>
        <translation>Ganze &amp;Datei zeigen</translation>
    </message>
    <message>
        <source>Show &amp;Project</source>
        <translation>Pro&amp;jekt zeigen</translation>
    </message>
    <message>
        <source>Find a &amp;Card</source>
        <translation>Karte su&amp;chen</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>Zum &amp;Start</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>&amp;Minikarte</translation>
    </message>
    <message>
        <source>E&amp;xport as SVG, PNG or PDF…</source>
        <translation>Als SVG, PNG oder PDF e&amp;xportieren…</translation>
    </message>
    <message>
        <source>project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translation>SVG-Bild (*.svg)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>Export Graph</source>
        <translation>Graph exportieren</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
</context>
<context>
    <name>GraphNodes</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Remove Lin&amp;k</source>
        <translation>Link entfe&amp;rnen</translation>
    </message>
    <message>
        <source>&amp;Rename Node</source>
        <translation>Knoten u&amp;mbenennen</translation>
    </message>
    <message>
        <source>Set as &amp;Start</source>
        <translation>Als &amp;Start festlegen</translation>
    </message>
    <message>
        <source>L&amp;ink To…</source>
        <translation>&amp;Verlinken mit…</translation>
    </message>
    <message>
        <source>Link to the En&amp;d</source>
        <translation>Mit dem En&amp;de verlinken</translation>
    </message>
    <message>
        <source>In&amp;sert Node on Link</source>
        <translation>Knoten &amp;in Link einfügen</translation>
    </message>
    <message>
        <source>&amp;Create This Node</source>
        <translation>Diesen Knoten er&amp;stellen</translation>
    </message>
    <message>
        <source>&amp;New Node</source>
        <translation>&amp;Neuer Knoten</translation>
    </message>
    <message>
        <source>There is no file “%1”. Add it to the project first.</source>
        <translation>Es gibt keine Datei „%1“. Fügen Sie sie zuerst dem Projekt hinzu.</translation>
    </message>
    <message>
        <source>Open this card to change its links.</source>
        <translation>Öffnen Sie diese Karte, um ihre Links zu ändern.</translation>
    </message>
    <message>
        <source>A link can only lead to the beginning of a node.</source>
        <translation>Ein Link kann nur zum Anfang eines Knotens führen.</translation>
    </message>
    <message>
        <source>A node, or the name for a new one</source>
        <translation>Ein Knoten oder der Name für einen neuen</translation>
    </message>
</context>
<context>
    <name>GraphRows</name>
    <message>
        <source>Speaker</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>Guard, such as “if gold &gt; 4” or “once”</source>
        <translation>Bedingung, etwa „if gold &gt; 4“ oder „once“</translation>
    </message>
    <message>
        <source>&amp;Edit Row</source>
        <translation>Zeile &amp;bearbeiten</translation>
    </message>
    <message>
        <source>Edit &amp;Guard</source>
        <translation>Bedin&amp;gung bearbeiten</translation>
    </message>
    <message>
        <source>Offer Only On&amp;ce, or Again</source>
        <translation>Nur einmal oder erneut &amp;anbieten</translation>
    </message>
    <message>
        <source>Move Option &amp;Up</source>
        <translation>Option nach &amp;oben</translation>
    </message>
    <message>
        <source>Move Option Do&amp;wn</source>
        <translation>Option nach &amp;unten</translation>
    </message>
    <message>
        <source>&amp;Delete Row</source>
        <translation>Zeile &amp;löschen</translation>
    </message>
    <message>
        <source>Add &amp;Line</source>
        <translation>Z&amp;eile hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;Option</source>
        <translation>O&amp;ption hinzufügen</translation>
    </message>
    <message>
        <source>Add E&amp;ffect</source>
        <translation>E&amp;ffekt hinzufügen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>New option</source>
        <translation>Neue Option</translation>
    </message>
    <message>
        <source>Such as “gold += 5” or “effect BRN 10%”</source>
        <translation>Etwa „gold += 5“ oder „effect BRN 10%“</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>This row cannot have a guard.</source>
        <translation>Diese Zeile kann keine Bedingung haben.</translation>
    </message>
    <message>
        <source>This row has no words to edit.</source>
        <translation>Diese Zeile hat keinen Text zum Bearbeiten.</translation>
    </message>
</context>
<context>
    <name>GraphSelection</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>Dupli&amp;zieren</translation>
    </message>
    <message>
        <source>&amp;Delete Node</source>
        <translation>Knoten &amp;löschen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>There are no nodes on the clipboard.</source>
        <translation>Die Zwischenablage enthält keine Knoten.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n mehr.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasted, but not everything can be said in this dialect. %1</source>
        <translation>Eingefügt, aber nicht alles lässt sich in diesem Dialekt ausdrücken. %1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Node(s)</source>
        <translation>
            <numerusform>%n Knoten löschen</numerusform>
            <numerusform>%n Knoten löschen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) lead here. What should become of them?</source>
        <translation>
            <numerusform>%n Link führt hierher. Was soll damit geschehen?</numerusform>
            <numerusform>%n Links führen hierher. Was soll damit geschehen?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Remove them</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Lead them &amp;on to what came next</source>
        <translation>Zum Nachfolger &amp;weiterleiten</translation>
    </message>
    <message>
        <source>&amp;End the conversation there</source>
        <translation>Das &amp;Gespräch dort beenden</translation>
    </message>
    <message>
        <source>&amp;Keep them, to mend later</source>
        <translation>&amp;Behalten und später korrigieren</translation>
    </message>
    <message>
        <source>Lead them to &amp;another node:</source>
        <translation>Zu einem &amp;anderen Knoten leiten:</translation>
    </message>
    <message>
        <source>The other node</source>
        <translation>Der andere Knoten</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Copying nodes…</source>
        <translation>Knoten werden kopiert …</translation>
    </message>
</context>
<context>
    <name>GraphView</name>
    <message>
        <source>Links lead here, but there is no such node.</source>
        <translation>Links führen hierher, aber diesen Knoten gibt es nicht.</translation>
    </message>
    <message>
        <source>The conversation starts here.</source>
        <translation>Das Gespräch beginnt hier.</translation>
    </message>
    <message>
        <source>Nothing leads here.</source>
        <translation>Nichts führt hierher.</translation>
    </message>
    <message>
        <source>It goes back to whatever called it.</source>
        <translation>Kehrt zum Aufrufer zurück.</translation>
    </message>
    <message>
        <source>The conversation can end here.</source>
        <translation>Das Gespräch kann hier enden.</translation>
    </message>
    <message>
        <source>Calls “%1”, and comes back.</source>
        <translation>Ruft „%1“ auf und kehrt zurück.</translation>
    </message>
    <message>
        <source>Leads to “%1”.</source>
        <translation>Führt zu „%1“.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Show all lines and inner branches</source>
        <translation>Alle Zeilen und inneren Verzweigungen zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) that are not drawn lead here. Click to see the neighbours.</source>
        <translation>
            <numerusform>%n nicht gezeichneter Link führt hierher. Ein Klick zeigt die Nachbarn.</numerusform>
            <numerusform>%n nicht gezeichnete Links führen hierher. Ein Klick zeigt die Nachbarn.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag to a card to link to it, or to the canvas for a new node. Click to add an option.</source>
        <translation>Zum Verlinken auf eine Karte ziehen, für einen neuen Knoten auf die freie Fläche. Ein Klick fügt eine Option hinzu.</translation>
    </message>
    <message>
        <source>Click to collapse the group, or drag to move it</source>
        <translation>Klicken klappt die Gruppe ein, Ziehen verschiebt sie</translation>
    </message>
    <message>
        <source>The playtest is here.</source>
        <translation>Das Testspiel ist hier.</translation>
    </message>
    <message>
        <source>The playtest has been here.</source>
        <translation>Das Testspiel war hier.</translation>
    </message>
    <message>
        <source>%1% of random runs come here.</source>
        <translation>%1 % der Zufallsläufe kommen hierher.</translation>
    </message>
    <message>
        <source>Saved playthroughs play %1% of it.</source>
        <translation>Gespeicherte Durchläufe spielen %1 % davon.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>This step changed text that a later step changed again. Undo that in %1 first.</source>
        <translation>Dieser Schritt änderte Text, den ein späterer erneut geändert hat. Machen Sie zuerst jenen in %1 rückgängig.</translation>
    </message>
    <message>
        <source>This step builds on one that was undone. Redo that in %1 first.</source>
        <translation>Dieser Schritt baut auf einem rückgängig gemachten auf. Wiederholen Sie zuerst jenen in %1.</translation>
    </message>
</context>
<context>
    <name>Hovering</name>
    <message>
        <source>The game sets it. In a playtest it starts as %1.</source>
        <translation>Wird vom Spiel gesetzt. Anfangswert im Testspiel: %1.</translation>
    </message>
    <message>
        <source>Starts as %1.</source>
        <translation>Anfangswert: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Used in %n place(s).</source>
        <translation>
            <numerusform>An %n Stelle verwendet.</numerusform>
            <numerusform>An %n Stellen verwendet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set in %n place(s).</source>
        <translation>
            <numerusform>An %n Stelle gesetzt.</numerusform>
            <numerusform>An %n Stellen gesetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n Wort</numerusform>
            <numerusform>%n Wörter</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>%1 would be larger than a script may be.</source>
        <translation>%1 wäre größer, als ein Skript sein darf.</translation>
    </message>
    <message>
        <source>These words cannot be written in NLDialogue as they are.</source>
        <translation>Dieser Text lässt sich so nicht in NLDialogue schreiben.</translation>
    </message>
    <message>
        <source>%1 is not JSON.</source>
        <translation>%1 ist kein JSON.</translation>
    </message>
    <message>
        <source>%1 holds no Yarn Spinner, Twine or Branchline story.</source>
        <translation>%1 enthält keine Story aus Yarn Spinner, Twine oder Branchline.</translation>
    </message>
    <message>
        <source>%1 is not a Yarn Spinner, Twine or Branchline story.</source>
        <translation>%1 ist keine Story aus Yarn Spinner, Twine oder Branchline.</translation>
    </message>
    <message>
        <source>Yarn has nodes with “title:” and “---”, Twee has passages that begin with “::”, and Twine&apos;s HTML has a &lt;tw-storydata&gt; element.</source>
        <translation>Yarn hat Knoten mit „title:“ und „---“, Twee hat Passagen, die mit „::“ beginnen, und das HTML von Twine hat ein &lt;tw-storydata&gt;-Element.</translation>
    </message>
    <message>
        <source>This file is of another format than the rest, and was left out. Import it by itself.</source>
        <translation>Diese Datei hat ein anderes Format als die übrigen und wurde ausgelassen. Importieren Sie sie einzeln.</translation>
    </message>
    <message>
        <source>A scope cannot have this name, so it is now “%1”.</source>
        <translation>Ein Bereich kann nicht so heißen, daher heißt er jetzt „%1“.</translation>
    </message>
    <message>
        <source>This name is used twice. Links lead to the first; this is “%1”.</source>
        <translation>Dieser Name kommt zweimal vor. Links führen zum ersten; dies heißt „%1“.</translation>
    </message>
    <message>
        <source>The story leads here, but had nothing of this name.</source>
        <translation>Die Story führt hierher, enthielt aber nichts mit diesem Namen.</translation>
    </message>
    <message>
        <source>The story has nothing named “%1”. An empty scope stands in for it.</source>
        <translation>Die Story enthält nichts namens „%1“. Ein leerer Bereich steht dafür.</translation>
    </message>
    <message>
        <source>“%1” would be read as a statement of the story&apos;s, so it is quoted. The game gets the same command as before.</source>
        <translation>„%1“ würde als Anweisung der Story gelesen und steht daher in Anführungszeichen. Das Spiel erhält denselben Befehl wie zuvor.</translation>
    </message>
    <message>
        <source>This command is empty.</source>
        <translation>Dieser Befehl ist leer.</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Left to do</source>
        <translation>Noch zu tun</translation>
    </message>
    <message>
        <source>Plays differently</source>
        <translation>Verläuft anders</translation>
    </message>
    <message>
        <source>Left to the game</source>
        <translation>Dem Spiel überlassen</translation>
    </message>
    <message>
        <source>Renamed or moved</source>
        <translation>Umbenannt oder verschoben</translation>
    </message>
    <message>
        <source>Imported from %1: %2 and %3 in %4. %5</source>
        <translation>Aus %1 importiert: %2 und %3 in %4. %5</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything came over as it was.</source>
        <translation>Alles wurde unverändert übernommen.</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) to look at.</source>
        <translation>
            <numerusform>%n Stelle ist zu prüfen.</numerusform>
            <numerusform>%n Stellen sind zu prüfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>(now %1:%2)</source>
        <translation>(jetzt %1:%2)</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not text in the encoding that it was read in. Name the file&apos;s encoding, such as windows-1252, or save it as UTF-8.</source>
        <translation>Zeile %1 von %2 ist in der verwendeten Kodierung kein Text. Geben Sie die Kodierung der Datei an, etwa windows-1252, oder speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>A half is now rounded up. Yarn rounds it to the even neighbour.</source>
        <translation>Halbe werden jetzt aufgerundet. Yarn rundet sie zur geraden Nachbarzahl.</translation>
    </message>
    <message>
        <source>This is now a query that the game answers: %1</source>
        <translation>Dies ist jetzt eine Abfrage, die das Spiel beantwortet: %1</translation>
    </message>
    <message>
        <source>This value cannot be worked out here, so players see its source.</source>
        <translation>Dieser Wert lässt sich hier nicht berechnen, daher sehen Spieler seinen Quelltext.</translation>
    </message>
    <message>
        <source>This call is now a command for the game.</source>
        <translation>Dieser Aufruf ist jetzt ein Spielbefehl.</translation>
    </message>
    <message>
        <source>NLDialogue has no statement for this.</source>
        <translation>NLDialogue hat dafür keine Anweisung.</translation>
    </message>
    <message>
        <source>This value cannot be worked out here, so the game has to set “%1”.</source>
        <translation>Dieser Wert lässt sich hier nicht berechnen, daher muss das Spiel „%1“ setzen.</translation>
    </message>
    <message>
        <source>A link cannot be worked out in play. Write a guard for each place that it leads to.</source>
        <translation>Ein Link lässt sich nicht im Spiel berechnen. Schreiben Sie für jedes seiner Ziele eine Bedingung.</translation>
    </message>
    <message>
        <source>A link cannot be worked out in play, so there is now a guard for each place that the story gives it.</source>
        <translation>Ein Link lässt sich nicht im Spiel berechnen, daher gibt es jetzt eine Bedingung für jedes Ziel, das die Story ihm gibt.</translation>
    </message>
    <message>
        <source>The story gives “%1” no value, so that is left to the game.</source>
        <translation>Die Story gibt „%1“ keinen Wert, das bleibt also dem Spiel überlassen.</translation>
    </message>
    <message>
        <source>The name “%1” is taken in Branchline, so the variable is now “%2”.</source>
        <translation>Der Name „%1“ ist in Branchline vergeben, daher heißt die Variable jetzt „%2“.</translation>
    </message>
    <message>
        <source>This hook was hidden at first, and is now shown at once.</source>
        <translation>Dieser Hook war anfangs verborgen und wird jetzt sofort angezeigt.</translation>
    </message>
    <message>
        <source>This macro is never closed, so it stays as text.</source>
        <translation>Dieses Makro wird nie geschlossen und bleibt daher Text.</translation>
    </message>
    <message>
        <source>This hook is never closed, so it runs to the end of the passage.</source>
        <translation>Dieser Hook wird nie geschlossen und reicht daher bis zum Ende der Passage.</translation>
    </message>
    <message>
        <source>This leads back, but no longer undoes what has changed since.</source>
        <translation>Dies führt zurück, macht aber nicht mehr rückgängig, was sich seither geändert hat.</translation>
    </message>
    <message>
        <source>This macro has no effect here.</source>
        <translation>Dieses Makro hat hier keine Wirkung.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Check this guard: it may not hold when the “else” did.</source>
        <translation>Prüfen Sie diese Bedingung: Sie gilt vielleicht nicht immer, wenn das „else“ galt.</translation>
    </message>
    <message>
        <source>No visits to “%1” are counted, so this is now a fixed value.</source>
        <translation>Besuche von „%1“ werden nicht gezählt, daher ist dies jetzt ein fester Wert.</translation>
    </message>
    <message>
        <source>This leads back, but no link leads here.</source>
        <translation>Dies führt zurück, aber kein Link führt hierher.</translation>
    </message>
    <message>
        <source>The way back is now kept in the variable “%1”. A new link to this scope has to set it.</source>
        <translation>Der Rückweg steht jetzt in der Variablen „%1“. Ein neuer Link zu diesem Bereich muss sie setzen.</translation>
    </message>
    <message>
        <source>“%1” is called here, so its words and links stand apart from those around it.</source>
        <translation>„%1“ wird hier aufgerufen, daher stehen Text und Links daraus getrennt von den umgebenden.</translation>
    </message>
    <message>
        <source>“%1” is copied in here, since its links or words join those around it.</source>
        <translation>„%1“ ist hier hineinkopiert, da sich Links oder Text daraus mit den umgebenden verbinden.</translation>
    </message>
    <message>
        <source>This is JavaScript, which does not run here.</source>
        <translation>Dies ist JavaScript, das hier nicht läuft.</translation>
    </message>
    <message>
        <source>This HTML has no equivalent.</source>
        <translation>Dieses HTML hat keine Entsprechung.</translation>
    </message>
    <message>
        <source>The marks for bold and italics in this passage stay in its text.</source>
        <translation>Die Zeichen für Fett und Kursiv bleiben im Text dieser Passage.</translation>
    </message>
    <message>
        <source>This link leads out of the story. Only its words are kept.</source>
        <translation>Dieser Link führt aus der Story hinaus. Nur sein Text bleibt erhalten.</translation>
    </message>
    <message>
        <source>This no longer waits. What it holds runs at once, and a jump in it is an option.</source>
        <translation>Dies wartet nicht mehr. Der Inhalt läuft sofort, und ein Sprung darin ist eine Option.</translation>
    </message>
    <message>
        <source>This macro has no equivalent. What it holds is kept, and runs once.</source>
        <translation>Dieses Makro hat keine Entsprechung. Sein Inhalt bleibt erhalten und läuft einmal.</translation>
    </message>
    <message>
        <source>The value in this link is now worked out when the options are offered.</source>
        <translation>Der Wert in diesem Link wird jetzt berechnet, wenn die Optionen angeboten werden.</translation>
    </message>
    <message>
        <source>Twine ran the links and macros in this text. Here they are only shown.</source>
        <translation>Twine führte die Links und Makros in diesem Text aus. Hier werden sie nur angezeigt.</translation>
    </message>
    <message>
        <source>This cannot stand inside an option&apos;s words.</source>
        <translation>Dies kann nicht im Text einer Option stehen.</translation>
    </message>
    <message>
        <source>This style has no equivalent. Its words are kept.</source>
        <translation>Dieser Stil hat keine Entsprechung. Sein Text bleibt erhalten.</translation>
    </message>
    <message>
        <source>SugarCube ran the rest of the passage before it left. Now play leaves at once.</source>
        <translation>SugarCube führte vor dem Verlassen den Rest der Passage aus. Jetzt verlässt das Spiel sie sofort.</translation>
    </message>
    <message>
        <source>The macro “%1” is now a command for the game.</source>
        <translation>Das Makro „%1“ ist jetzt ein Spielbefehl.</translation>
    </message>
    <message>
        <source>A widget cannot be defined here.</source>
        <translation>Ein Widget lässt sich hier nicht definieren.</translation>
    </message>
    <message>
        <source>%1 (options)</source>
        <translation>%1 (Optionen)</translation>
    </message>
    <message>
        <source>A picture has no equivalent.</source>
        <translation>Ein Bild hat keine Entsprechung.</translation>
    </message>
    <message>
        <source>This macro is never closed.</source>
        <translation>Dieses Makro wird nie geschlossen.</translation>
    </message>
    <message>
        <source>These options are now offered again when play comes back here.</source>
        <translation>Diese Optionen werden jetzt erneut angeboten, wenn das Spiel hierher zurückkehrt.</translation>
    </message>
    <message>
        <source>What follows this passage&apos;s name cannot be read.</source>
        <translation>Was auf den Namen dieser Passage folgt, ist nicht lesbar.</translation>
    </message>
    <message>
        <source>This stands above the first passage, and is now a comment.</source>
        <translation>Dies steht über der ersten Passage und ist jetzt ein Kommentar.</translation>
    </message>
    <message>
        <source>StoryData is not JSON, so the start and the story format had to be guessed.</source>
        <translation>StoryData ist kein JSON, daher mussten Start und Story-Format erraten werden.</translation>
    </message>
    <message>
        <source>Scripts, styles and pictures have no effect here. This one is kept in %1.</source>
        <translation>Skripte, Stile und Bilder haben hier keine Wirkung. Dieses Element liegt jetzt in %1.</translation>
    </message>
    <message>
        <source>The files named here are read only if you import the folder that holds them.</source>
        <translation>Die hier genannten Dateien werden nur gelesen, wenn Sie ihren Ordner importieren.</translation>
    </message>
    <message>
        <source>This passage&apos;s tags are now a comment, which the game does not get.</source>
        <translation>Die Tags dieser Passage sind jetzt ein Kommentar, den das Spiel nicht erhält.</translation>
    </message>
    <message>
        <source>Twine showed this beside every passage. It is now a scope that the game can start.</source>
        <translation>Twine zeigte dies neben jeder Passage. Es ist jetzt ein Bereich, den das Spiel starten kann.</translation>
    </message>
    <message>
        <source>The story&apos;s start was not found, so it starts at its first passage.</source>
        <translation>Der Start der Story wurde nicht gefunden, daher beginnt sie mit ihrer ersten Passage.</translation>
    </message>
    <message>
        <source>Of the story format %1, only links are read. Its other code stays as text.</source>
        <translation>Vom Story-Format %1 werden nur Links gelesen. Der übrige Code bleibt Text.</translation>
    </message>
    <message>
        <source>This story now shares its variables with the others of the archive.</source>
        <translation>Diese Story teilt ihre Variablen jetzt mit den anderen des Archivs.</translation>
    </message>
    <message>
        <source>%1 has no Twine passage.</source>
        <translation>%1 enthält keine Twine-Passage.</translation>
    </message>
    <message>
        <source>%1 has no Yarn node: none begins with “title:” and a line of “---”.</source>
        <translation>%1 enthält keinen Yarn-Knoten: Keiner beginnt mit „title:“ und einer Zeile „---“.</translation>
    </message>
    <message>
        <source>This header is now a comment, which the game does not get.</source>
        <translation>Diese Kopfzeile ist jetzt ein Kommentar, den das Spiel nicht erhält.</translation>
    </message>
    <message>
        <source>The empty line above begins a new choice, as it does since Yarn Spinner 2.3. Before that, these were one.</source>
        <translation>Die Leerzeile darüber beginnt eine neue Auswahl, wie seit Yarn Spinner 2.3 üblich. Davor war dies eine einzige.</translation>
    </message>
    <message>
        <source>This still belongs to the options above, as it did before Yarn Spinner 2.3. Since then, an empty line ends them.</source>
        <translation>Dies gehört noch zu den Optionen darüber, wie vor Yarn Spinner 2.3. Seither beendet eine Leerzeile sie.</translation>
    </message>
    <message>
        <source>This option is offered where it stands. Yarn Spinner 1 offered it at the end of the node.</source>
        <translation>Diese Option wird dort angeboten, wo sie steht. Yarn Spinner 1 bot sie am Ende des Knotens an.</translation>
    </message>
    <message>
        <source>This block is never closed, so it runs to the end of the node.</source>
        <translation>Dieser Block wird nie geschlossen und reicht daher bis zum Ende des Knotens.</translation>
    </message>
    <message>
        <source>Each case of this enum is now its value, or else its name as a text.</source>
        <translation>Jeder Fall dieses Enums ist jetzt sein Wert oder sonst sein Name als Text.</translation>
    </message>
    <message>
        <source>This cannot be read here.</source>
        <translation>Dies ist hier nicht lesbar.</translation>
    </message>
    <message>
        <source>The id “%1” is taken or cannot be used, so it is only a tag here.</source>
        <translation>Die ID „%1“ ist vergeben oder nicht verwendbar und daher hier nur ein Tag.</translation>
    </message>
    <message>
        <source>A shadow line now has an id and a translation of its own.</source>
        <translation>Eine Shadow-Zeile hat jetzt eine eigene ID und Übersetzung.</translation>
    </message>
    <message>
        <source>This line has no words.</source>
        <translation>Diese Zeile hat keinen Text.</translation>
    </message>
    <message>
        <source>This option has no words.</source>
        <translation>Diese Option hat keinen Text.</translation>
    </message>
    <message>
        <source>The members of this group that have equally many conditions now take turns in order. Yarn Spinner picks among them at random.</source>
        <translation>Mitglieder dieser Gruppe mit gleich vielen Bedingungen kommen jetzt der Reihe nach dran. Yarn Spinner wählt zufällig unter ihnen.</translation>
    </message>
    <message>
        <source>This smart variable is now written out wherever it is read.</source>
        <translation>Diese Smart-Variable ist jetzt überall ausgeschrieben, wo sie gelesen wird.</translation>
    </message>
    <message>
        <source>This variable is declared already, or its value cannot be read.</source>
        <translation>Diese Variable ist schon deklariert, oder ihr Wert ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The markup [%1] stays in the text, for the game to read.</source>
        <translation>Das Markup [%1] bleibt im Text, damit das Spiel es liest.</translation>
    </message>
    <message>
        <source>[%1] is now a value in the text, with the rules of English. Its words are not in a translator&apos;s sheet.</source>
        <translation>[%1] ist jetzt ein Wert im Text, nach englischen Regeln. Seine Wörter stehen nicht in der Übersetzungstabelle.</translation>
    </message>
    <message>
        <source>This speaker is now written “%1”. Players still see “%2”.</source>
        <translation>Dieser Sprecher wird jetzt „%1“ geschrieben. Spieler sehen weiterhin „%2“.</translation>
    </message>
    <message>
        <source>When play came here by a detour from “%1”, that visit now counts already.</source>
        <translation>Kam das Spiel über einen Umweg von „%1“ hierher, zählt jener Besuch jetzt bereits.</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>The text has changed, and that name is no longer at the caret.</source>
        <translation>Der Text hat sich geändert, und dieser Name steht nicht mehr am Cursor.</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Zur &amp;Definition</translation>
    </message>
    <message>
        <source>&amp;Find References</source>
        <translation>Verweise &amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>A shuffle is left to chance, so a line may come twice in a row.</source>
        <translation>Ein shuffle bleibt dem Zufall überlassen, daher kann eine Zeile zweimal hintereinander kommen.</translation>
    </message>
    <message>
        <source>A cycle goes by the visits to its node, even those that pass it by.</source>
        <translation>Ein cycle richtet sich nach den Besuchen seines Knotens, auch denen, die an ihm vorbeiführen.</translation>
    </message>
    <message>
        <source>A sequence repeats only its very last line, if that one&apos;s guard holds.</source>
        <translation>Eine sequence wiederholt nur ihre allerletzte Zeile, sofern deren Bedingung gilt.</translation>
    </message>
    <message>
        <source>“%1” cannot be written here: %2 would take a sign in it for one of its own.</source>
        <translation>„%1“ lässt sich hier nicht schreiben: %2 würde ein Zeichen darin für ein eigenes halten.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>A name cannot begin or end with a space, or have several lines.</source>
        <translation>Ein Name darf nicht mit einem Leerzeichen beginnen oder enden und nicht mehrzeilig sein.</translation>
    </message>
    <message>
        <source>A name cannot hold “::”, which stands between a file and its node.</source>
        <translation>Ein Name darf kein „::“ enthalten, denn das trennt Datei und Knoten.</translation>
    </message>
    <message>
        <source>Declare a Character</source>
        <translation>Figur deklarieren</translation>
    </message>
    <message>
        <source>Declare a Variable</source>
        <translation>Variable deklarieren</translation>
    </message>
    <message>
        <source>Declare a Variable of the Game</source>
        <translation>Spielvariable deklarieren</translation>
    </message>
    <message>
        <source>Change a Variable</source>
        <translation>Variable ändern</translation>
    </message>
    <message>
        <source>Move Effect</source>
        <translation>Attackeneffekt</translation>
    </message>
    <message>
        <source>Value in Text</source>
        <translation>Wert im Text</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>Eine Notiz</translation>
    </message>
    <message>
        <source>A line or an option needs some words.</source>
        <translation>Eine Zeile oder Option braucht Text.</translation>
    </message>
    <message>
        <source>In %1, “%2” cannot be a speaker: it would be read as something else.</source>
        <translation>In %1 kann „%2“ kein Sprecher sein: Es würde als etwas anderes gelesen.</translation>
    </message>
    <message>
        <source>This text cannot stand here: %1 would take a sign in it for one of its own, however it is written.</source>
        <translation>Dieser Text kann hier nicht stehen: %1 würde in jeder Schreibweise ein Zeichen darin für ein eigenes halten.</translation>
    </message>
    <message>
        <source>The game gets the command “%1” in capitals.</source>
        <translation>Das Spiel erhält den Befehl „%1“ in Großbuchstaben.</translation>
    </message>
    <message>
        <source>DialogueSyntax cannot write the command “%1”. Its first word may only have the letters A to Z, digits and “_”, and must not be a keyword or a character.</source>
        <translation>DialogueSyntax kann den Befehl „%1“ nicht schreiben. Sein erstes Wort darf nur die Buchstaben A bis Z, Ziffern und „_“ enthalten und weder Schlüsselwort noch Figur sein.</translation>
    </message>
    <message>
        <source>“END” is the target that ends the conversation.</source>
        <translation>„END“ ist das Ziel, das das Gespräch beendet.</translation>
    </message>
    <message>
        <source>A branch cannot be named “%1”: it would not be read as a name in %2 and in %3.</source>
        <translation>Ein Zweig kann nicht „%1“ heißen: Das würde in %2 und in %3 nicht als Name gelesen.</translation>
    </message>
    <message>
        <source>DialogueSyntax has no blocks: only options, jumps and statements have guards.</source>
        <translation>DialogueSyntax hat keine Blöcke: Nur Optionen, Sprünge und Anweisungen haben Bedingungen.</translation>
    </message>
    <message>
        <source>A declaration has to stand in a branch, and this file has none.</source>
        <translation>Eine Deklaration muss in einem Zweig stehen, und diese Datei hat keinen.</translation>
    </message>
    <message>
        <source>Some words.</source>
        <translation>Etwas Text.</translation>
    </message>
    <message>
        <source>Say this</source>
        <translation>Dies sagen</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Zweig</translation>
    </message>
    <message>
        <source>Line with a Speaker</source>
        <translation>Zeile mit Sprecher</translation>
    </message>
    <message>
        <source>Line without a Speaker</source>
        <translation>Zeile ohne Sprecher</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Only Once</source>
        <translation>Nur einmal</translation>
    </message>
    <message>
        <source>Go to a Branch</source>
        <translation>Zu einem Zweig springen</translation>
    </message>
    <message>
        <source>Call a Branch</source>
        <translation>Zweig aufrufen</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>End the Conversation</source>
        <translation>Gespräch beenden</translation>
    </message>
    <message>
        <source>Command for the Game</source>
        <translation>Spielbefehl</translation>
    </message>
    <message>
        <source>An option in DialogueSyntax can only jump or end. Lead it to a branch that calls or returns.</source>
        <translation>Eine Option kann in DialogueSyntax nur springen oder beenden. Leiten Sie sie zu einem Zweig, der aufruft oder zurückkehrt.</translation>
    </message>
    <message>
        <source>An option in DialogueSyntax holds only its target. Put this in the branch that it leads to.</source>
        <translation>Eine Option enthält in DialogueSyntax nur ihr Ziel. Setzen Sie dies in den Zweig, zu dem sie führt.</translation>
    </message>
    <message>
        <source>In DialogueSyntax a guard follows the option&apos;s target. Link the option first.</source>
        <translation>In DialogueSyntax folgt die Bedingung auf das Ziel der Option. Verlinken Sie zuerst die Option.</translation>
    </message>
    <message>
        <source>DialogueSyntax cannot guard a line. Put it in a branch of its own, and guard the jump that leads there.</source>
        <translation>In DialogueSyntax kann eine Zeile keine Bedingung haben. Setzen Sie sie in einen eigenen Zweig und geben Sie dem Sprung dorthin die Bedingung.</translation>
    </message>
    <message>
        <source>A guard or a statement has to fit on one line.</source>
        <translation>Eine Bedingung oder Anweisung muss in eine Zeile passen.</translation>
    </message>
    <message>
        <source>Type a statement, such as “set gold += 5”, or a command for the game.</source>
        <translation>Geben Sie eine Anweisung wie „set gold += 5“ oder einen Spielbefehl ein.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>The command “%1” is read as a statement of the story&apos;s. List its first word under “commands” in branchline.json.</source>
        <translation>Der Befehl „%1“ wird als Anweisung der Story gelesen. Tragen Sie sein erstes Wort unter „commands“ in branchline.json ein.</translation>
    </message>
    <message>
        <source>“(start)” stands for the lines above the first scope.</source>
        <translation>„(start)“ steht für die Zeilen über dem ersten Bereich.</translation>
    </message>
    <message>
        <source>A scope&apos;s name cannot begin with “:” or “=”.</source>
        <translation>Der Name eines Bereichs darf nicht mit „:“ oder „=“ beginnen.</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>New scope</source>
        <translation>Neuer Bereich</translation>
    </message>
    <message>
        <source>Guard on an Option</source>
        <translation>Bedingung für eine Option</translation>
    </message>
    <message>
        <source>Offer an Option Once</source>
        <translation>Option einmal anbieten</translation>
    </message>
    <message>
        <source>Go to a Scope</source>
        <translation>Zu einem Bereich springen</translation>
    </message>
    <message>
        <source>Jump, Keeping the Way Back</source>
        <translation>Springen, Rückweg behalten</translation>
    </message>
    <message>
        <source>If and Else</source>
        <translation>Wenn und sonst</translation>
    </message>
    <message>
        <source>Varying Lines</source>
        <translation>Wechselnde Zeilen</translation>
    </message>
    <message>
        <source>Speaker of the Next Lines</source>
        <translation>Sprecher der nächsten Zeilen</translation>
    </message>
    <message>
        <source>An “else” cannot be “once”. Put a “once” block inside it.</source>
        <translation>Ein „else“ kann nicht „once“ sein. Setzen Sie einen „once“-Block hinein.</translation>
    </message>
    <message>
        <source>That would put two choices directly below each other, and NLDialogue would offer them as one.</source>
        <translation>Damit stünden zwei Auswahlen direkt untereinander, und NLDialogue würde sie als eine anbieten.</translation>
    </message>
    <message>
        <source>This block needs a guard, as an “else” follows it.</source>
        <translation>Dieser Block braucht eine Bedingung, da ein „else“ folgt.</translation>
    </message>
    <message>
        <source>A “speaker” holds only to the end of its block, so it cannot have a guard.</source>
        <translation>Ein „speaker“ gilt nur bis zum Ende seines Blocks und kann daher keine Bedingung haben.</translation>
    </message>
    <message>
        <source>Below “vary”, it is the guard that holds these lines together.</source>
        <translation>Unter „vary“ hält die Bedingung diese Zeilen zusammen.</translation>
    </message>
    <message>
        <source>That would leave “%1” with nothing below it, and the “else” after it needs it. Delete the “else” first.</source>
        <translation>Damit stünde nichts mehr unter „%1“, doch das folgende „else“ braucht es. Löschen Sie zuerst das „else“.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>A line without a speaker is joined to the one above.</source>
        <translation>Eine Zeile ohne Sprecher wird an die darüber angehängt.</translation>
    </message>
    <message>
        <source>Here the player has to pick an option to go on.</source>
        <translation>Hier muss der Spieler eine Option wählen, um fortzufahren.</translation>
    </message>
    <message>
        <source>A section&apos;s label can only have letters, digits, “_”, “.” and “-”.</source>
        <translation>Die Marke eines Abschnitts darf nur Buchstaben, Ziffern, „_“, „.“ und „-“ enthalten.</translation>
    </message>
    <message>
        <source>“END” and “RETURN” are results of their own, and cannot be labels.</source>
        <translation>„END“ und „RETURN“ sind eigene Ergebnisse und können keine Marken sein.</translation>
    </message>
    <message>
        <source>A section branches only by its result list.</source>
        <translation>Ein Abschnitt verzweigt nur über seine Ergebnisliste.</translation>
    </message>
    <message>
        <source>Declarations go into the section START, and this file has none.</source>
        <translation>Deklarationen gehören in den Abschnitt START, und diese Datei hat keinen.</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Another Result</source>
        <translation>Weiteres Ergebnis</translation>
    </message>
    <message>
        <source>Jump at Once</source>
        <translation>Sofort springen</translation>
    </message>
    <message>
        <source>Call a Section</source>
        <translation>Abschnitt aufrufen</translation>
    </message>
    <message>
        <source>A result cannot be a call. Put “call” in braces before the reply.</source>
        <translation>Ein Ergebnis kann kein Aufruf sein. Setzen Sie „call“ in geschweiften Klammern vor die Antwort.</translation>
    </message>
    <message>
        <source>A result list cannot name “%1”, since it would not be read as one label. Rename it first.</source>
        <translation>Eine Ergebnisliste kann „%1“ nicht nennen, da es nicht als eine Marke gelesen würde. Benennen Sie es zuerst um.</translation>
    </message>
    <message>
        <source>In a section&apos;s reply only a speaker begins a new line. Name one, or add these words to the line above.</source>
        <translation>In der Antwort eines Abschnitts beginnt nur ein Sprecher eine neue Zeile. Nennen Sie einen oder hängen Sie diesen Text an die Zeile darüber an.</translation>
    </message>
    <message>
        <source>Mend the section in the text first. %1</source>
        <translation>Korrigieren Sie zuerst den Abschnitt im Text. %1</translation>
    </message>
    <message>
        <source>In a section only the option and the reply can have a guard.</source>
        <translation>In einem Abschnitt können nur die Option und die Antwort eine Bedingung haben.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The graph of a story</source>
        <translation>Der Graph einer Story</translation>
    </message>
    <message>
        <source>This graph is too large to be read in a PNG. Export it as SVG or PDF, or focus on a part.</source>
        <translation>Dieser Graph ist zu groß, um als PNG lesbar zu sein. Exportieren Sie ihn als SVG oder PDF oder fokussieren Sie einen Teil.</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <translation>Der Speicher reicht für das Bild nicht aus.</translation>
    </message>
    <message>
        <source>The picture’s name must end in .svg, .png or .pdf.</source>
        <translation>Der Name des Bildes muss auf .svg, .png oder .pdf enden.</translation>
    </message>
</context>
<context>
    <name>PlayLocale</name>
    <message>
        <source>Play &amp;in Locale</source>
        <translation>&amp;In Zielsprache spielen</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Original</translation>
    </message>
    <message>
        <source>&amp;Pseudo-locale (Overlong Text)</source>
        <translation>&amp;Pseudosprache (überlanger Text)</translation>
    </message>
    <message>
        <source>The playtest is back in the source. %1</source>
        <translation>Das Testspiel läuft wieder im Original. %1</translation>
    </message>
    <message>
        <source>Translating the playtest…</source>
        <translation>Testspiel wird übersetzt…</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>(End the conversation)</source>
        <translation>(Gespräch beenden)</translation>
    </message>
    <message>
        <source>(Go back)</source>
        <translation>(Zurück)</translation>
    </message>
    <message>
        <source>(Go on)</source>
        <translation>(Weiter)</translation>
    </message>
    <message>
        <source>(Go to %1)</source>
        <translation>(Weiter zu %1)</translation>
    </message>
</context>
<context>
    <name>Playtest</name>
    <message>
        <source>What the move dealt</source>
        <translation>Schaden der Attacke</translation>
    </message>
</context>
<context>
    <name>Playtesting</name>
    <message>
        <source>“%1” cannot be a file&apos;s name on every system. Use fewer than 100 letters, digits and spaces.</source>
        <translation>„%1“ ist nicht auf jedem System als Dateiname möglich. Verwenden Sie weniger als 100 Buchstaben, Ziffern und Leerzeichen.</translation>
    </message>
    <message>
        <source>It has no “start” line.</source>
        <translation>Die Zeile „start“ fehlt.</translation>
    </message>
    <message>
        <source>Plays as saved.</source>
        <translation>Verläuft wie gespeichert.</translation>
    </message>
    <message>
        <source>Plays differently.</source>
        <translation>Verläuft anders.</translation>
    </message>
    <message>
        <source>Loses its way. %1</source>
        <translation>Kommt vom Weg ab. %1</translation>
    </message>
    <message>
        <source>Cannot be read. %1</source>
        <translation>Nicht lesbar. %1</translation>
    </message>
    <message>
        <source>A field is missing. Fields have “|” between them.</source>
        <translation>Ein Feld fehlt. Felder werden durch „|“ getrennt.</translation>
    </message>
    <message>
        <source>“%1” should have a whole number from %2 to %3.</source>
        <translation>„%1“ braucht eine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>This is version %1, which only a newer Branchline can read.</source>
        <translation>Dies ist Version %1, die nur ein neueres Branchline lesen kann.</translation>
    </message>
    <message>
        <source>The file should begin with “%1”.</source>
        <translation>Die Datei sollte mit „%1“ beginnen.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>„%1“ hat hier keine Bedeutung.</translation>
    </message>
    <message>
        <source>Only “set”, “answer” and “seed” can stand here, below a “state: name”.</source>
        <translation>Hier können nur „set“, „answer“ und „seed“ stehen, unter einem „state: Name“.</translation>
    </message>
    <message>
        <source>Every option here can be hidden, and the conversation then ends with nothing more said.</source>
        <translation>Alle Optionen hier können ausgeblendet sein, und das Gespräch endet dann ohne ein weiteres Wort.</translation>
    </message>
    <message>
        <source>A player can come here in a state from which no ending can be reached.</source>
        <translation>Ein Spieler kann in einem Zustand hierherkommen, aus dem kein Ende erreichbar ist.</translation>
    </message>
    <message>
        <source>Reached in a first conversation</source>
        <translation>Im ersten Gespräch erreicht</translation>
    </message>
    <message>
        <source>Reached only in a later conversation</source>
        <translation>Erst in einem späteren Gespräch erreicht</translation>
    </message>
    <message>
        <source>Reached only if the game changes its variables during play</source>
        <translation>Nur erreicht, wenn das Spiel währenddessen seine Variablen ändert</translation>
    </message>
    <message>
        <source>No player can reach this</source>
        <translation>Für keinen Spieler erreichbar</translation>
    </message>
    <message>
        <source>Not reached, though the search could not prove that there is no way</source>
        <translation>Nicht erreicht, doch die Suche konnte nicht beweisen, dass es keinen Weg gibt</translation>
    </message>
    <message numerus="yes">
        <source>The shortest way takes %Ln choice(s).</source>
        <translation>
            <numerusform>Der kürzeste Weg führt über %Ln Auswahl.</numerusform>
            <numerusform>Der kürzeste Weg führt über %Ln Auswahlen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way takes %Ln choice(s). There may be a shorter one.</source>
        <translation>
            <numerusform>Dieser Weg führt über %Ln Auswahl. Es kann einen kürzeren geben.</numerusform>
            <numerusform>Dieser Weg führt über %Ln Auswahlen. Es kann einen kürzeren geben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reached in a later conversation. No way was found in a first one, though there may be one.</source>
        <translation>In einem späteren Gespräch erreicht. Im ersten wurde kein Weg gefunden, es kann aber einen geben.</translation>
    </message>
    <message>
        <source>No player can reach this: nothing leads here, or play stops with an error on the way.</source>
        <translation>Für keinen Spieler erreichbar: Nichts führt hierher, oder das Spiel bricht unterwegs mit einem Fehler ab.</translation>
    </message>
    <message>
        <source>“%1” takes play another way every time.</source>
        <translation>„%1“ lenkt das Spiel jedes Mal woandershin.</translation>
    </message>
    <message>
        <source>“%1” never lets a player through.</source>
        <translation>„%1“ lässt nie einen Spieler durch.</translation>
    </message>
    <message>
        <source>Players reach %L1 of %L2 lines and options.</source>
        <translation>Spieler erreichen %L1 von %L2 Zeilen und Optionen.</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) found.</source>
        <translation>
            <numerusform>%Ln Problem gefunden.</numerusform>
            <numerusform>%Ln Probleme gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every state was covered.</source>
        <translation>Alle Zustände wurden abgedeckt.</translation>
    </message>
    <message>
        <source>The answer is not complete: the story calculates with values that the game or a wide roll decides, and only some were tried.</source>
        <translation>Die Antwort ist unvollständig: Die Story rechnet mit Werten, die das Spiel oder ein Wurf mit großer Spanne bestimmt, und nur einige wurden ausprobiert.</translation>
    </message>
    <message>
        <source>The answer is not complete: there are more states than the search could cover, as with a counter in a loop.</source>
        <translation>Die Antwort ist unvollständig: Es gibt mehr Zustände, als die Suche abdecken konnte, etwa bei einem Zähler in einer Schleife.</translation>
    </message>
    <message>
        <source>States: %L1. Random runs: %L2.</source>
        <translation>Zustände: %L1. Zufallsläufe: %L2.</translation>
    </message>
    <message>
        <source>Play now runs on and on from here without coming to a choice.</source>
        <translation>Das Spiel läuft ab hier jetzt immer weiter, ohne zu einer Auswahl zu kommen.</translation>
    </message>
    <message>
        <source>There is no “%1” to start at.</source>
        <translation>Es gibt keinen Startpunkt „%1“.</translation>
    </message>
    <message>
        <source>“%1” is now hidden: %2.</source>
        <translation>„%1“ ist jetzt ausgeblendet: %2.</translation>
    </message>
    <message>
        <source>The conversation now ends before it offers “%1”.</source>
        <translation>Das Gespräch endet jetzt, bevor es „%1“ anbietet.</translation>
    </message>
    <message>
        <source>“%1” is no longer an option here.</source>
        <translation>„%1“ ist hier keine Option mehr.</translation>
    </message>
    <message>
        <source>There is no variable “%1”.</source>
        <translation>Es gibt keine Variable „%1“.</translation>
    </message>
    <message>
        <source>There is no node “%1”.</source>
        <translation>Es gibt keinen Knoten „%1“.</translation>
    </message>
    <message>
        <source>left to chance: %1</source>
        <translation>dem Zufall überlassen: %1</translation>
    </message>
    <message>
        <source>its guard never holds</source>
        <translation>die Bedingung gilt nie</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 is %2, needs %3</source>
        <translation>%1 ist %2, nötig ist %3</translation>
    </message>
    <message>
        <source>once only, and already picked</source>
        <translation>nur einmal und schon gewählt</translation>
    </message>
    <message>
        <source>never less than nothing</source>
        <translation>nie weniger als null</translation>
    </message>
    <message>
        <source>fraction dropped</source>
        <translation>Nachkommastellen entfallen</translation>
    </message>
    <message>
        <source>HP stops at 0</source>
        <translation>HP enden bei 0</translation>
    </message>
    <message>
        <source>stages stop at ±6</source>
        <translation>Stufen enden bei ±6</translation>
    </message>
    <message>
        <source>blocked by another status</source>
        <translation>durch anderen Status blockiert</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>nothing changes</source>
        <translation>nichts ändert sich</translation>
    </message>
</context>
<context>
    <name>Rename</name>
    <message>
        <source>With the name “%1”, %2 would no longer mean what it does: “%3”. Choose another name.</source>
        <translation>Mit dem Namen „%1“ hätte %2 nicht mehr dieselbe Bedeutung: „%3“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There already is a %1 named “%2”.</source>
        <translation>%1 „%2“ existiert bereits.</translation>
    </message>
    <message>
        <source>A name is one line of text, and cannot be empty.</source>
        <translation>Ein Name ist eine Zeile Text und darf nicht leer sein.</translation>
    </message>
    <message>
        <source>“%1” is built into every story, so it keeps its name.</source>
        <translation>„%1“ ist in jede Story eingebaut und behält daher den Namen.</translation>
    </message>
    <message>
        <source>A variable&apos;s name begins with a letter, and has only letters, digits, _ and .</source>
        <translation>Ein Variablenname beginnt mit einem Buchstaben und enthält nur Buchstaben, Ziffern, _ und .</translation>
    </message>
    <message>
        <source>These lines have no name to change. Put a header above them first.</source>
        <translation>Diese Zeilen haben keinen Namen, der sich ändern ließe. Setzen Sie zuerst eine Kopfzeile darüber.</translation>
    </message>
    <message>
        <source>There is no file named %1.</source>
        <translation>Es gibt keine Datei namens %1.</translation>
    </message>
    <message>
        <source>There already is a file named %1.</source>
        <translation>Es gibt schon eine Datei namens %1.</translation>
    </message>
</context>
<context>
    <name>ScriptPrinter</name>
    <message>
        <source>All are new.</source>
        <translation>Alle sind neu.</translation>
    </message>
    <message>
        <source>Since the last script: %1 new, %2 changed, %3 cut.</source>
        <translation>Seit dem letzten Skript: %1 neu, %2 geändert, %3 gestrichen.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s).</source>
        <translation>
            <numerusform>%n Zeile.</numerusform>
            <numerusform>%n Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut: do not record</source>
        <translation>Gestrichen: nicht aufnehmen</translation>
    </message>
    <message>
        <source>%1 · page %2</source>
        <translation>%1 · Seite %2</translation>
    </message>
</context>
<context>
    <name>SearchPanel</name>
    <message>
        <source>Put the caret on the name of a node, speaker, variable or move.</source>
        <translation>Setzen Sie den Cursor auf den Namen eines Knotens, eines Sprechers, einer Variablen oder einer Attacke.</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>Diese Datei</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Find in Pro&amp;ject…</source>
        <translation>Im Pro&amp;jekt suchen…</translation>
    </message>
    <message>
        <source>Replace in Project…</source>
        <translation>Im Projekt ersetzen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln file(s)</source>
        <translation>
            <numerusform>%1 in %Ln Datei</numerusform>
            <numerusform>%1 in %Ln Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 “%2” is named in %Ln place(s)</source>
        <translation>
            <numerusform>%1 „%2“ wird an %Ln Stelle genannt</numerusform>
            <numerusform>%1 „%2“ wird an %Ln Stellen genannt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; the first %2 are listed</source>
        <translation>%1; die ersten %2 sind aufgelistet</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln match(es).</source>
        <translation>
            <numerusform>%Ln Treffer ersetzt.</numerusform>
            <numerusform>%Ln Treffer ersetzt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The project&apos;s settings are not valid JSON.</source>
        <translation>Die Projekteinstellungen sind kein gültiges JSON.</translation>
    </message>
</context>
<context>
    <name>Snippet</name>
    <message>
        <source>Move</source>
        <translation>Attacke</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>Rückstoß</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Flinch</source>
        <translation>Zurückschrecken</translation>
    </message>
    <message>
        <source>Change of a Stage</source>
        <translation>Stufenänderung</translation>
    </message>
    <message>
        <source>Amount with a Condition</source>
        <translation>Betrag mit Bedingung</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
</context>
<context>
    <name>Speller</name>
    <message>
        <source>The dictionary %1 cannot be read.</source>
        <translation>Das Wörterbuch %1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The dictionary %1 is in the unknown encoding %2.</source>
        <translation>Das Wörterbuch %1 hat die unbekannte Kodierung %2.</translation>
    </message>
</context>
<context>
    <name>Spelling</name>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>„%1“ steht nicht im Wörterbuch.</translation>
    </message>
    <message>
        <source>Add to the word list</source>
        <translation>Zur Wortliste hinzufügen</translation>
    </message>
    <message>
        <source>Check &amp;Spelling</source>
        <translation>Rechtschreibung &amp;prüfen</translation>
    </message>
    <message>
        <source>Next &amp;Misspelling</source>
        <translation>Nächster Schreib&amp;fehler</translation>
    </message>
    <message>
        <source>Spelling &amp;Language</source>
        <translation>Prüfspra&amp;che</translation>
    </message>
    <message>
        <source>Spelling language</source>
        <translation>Prüfsprache</translation>
    </message>
    <message>
        <source>Spelling off</source>
        <translation>Rechtschreibung aus</translation>
    </message>
    <message>
        <source>No dictionary</source>
        <translation>Kein Wörterbuch</translation>
    </message>
    <message>
        <source>No dictionary for %1</source>
        <translation>Kein Wörterbuch für %1</translation>
    </message>
    <message>
        <source>Open the Folder for More Dictionaries</source>
        <translation>Ordner für weitere Wörterbücher öffnen</translation>
    </message>
    <message>
        <source>Spelling is not checked. Choose a language under Edit, Spelling Language.</source>
        <translation>Die Rechtschreibung wird nicht geprüft. Wählen Sie eine Sprache unter Bearbeiten › Prüfsprache.</translation>
    </message>
    <message>
        <source>No word of the story is misspelt.</source>
        <translation>Kein Wort der Story ist falsch geschrieben.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Cannot create %1: %2</source>
        <translation>%1 kann nicht erstellt werden: %2</translation>
    </message>
    <message>
        <source>Cannot rename %1 to %2: %3</source>
        <translation>%1 kann nicht in %2 umbenannt werden: %3</translation>
    </message>
    <message>
        <source>Cannot move %1 to the trash: %2</source>
        <translation>%1 kann nicht in den Papierkorb verschoben werden: %2</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>Der Ordner %1 kann nicht erstellt werden.</translation>
    </message>
    <message>
        <source>The new folder needs a name.</source>
        <translation>Der neue Ordner braucht einen Namen.</translation>
    </message>
    <message>
        <source>%1 is a file. Name a new or empty folder.</source>
        <translation>%1 ist eine Datei. Geben Sie einen neuen oder leeren Ordner an.</translation>
    </message>
    <message>
        <source>%1 is not empty. Name a new or empty folder.</source>
        <translation>%1 ist nicht leer. Geben Sie einen neuen oder leeren Ordner an.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>The folder may not be opened</source>
        <translation>Der Ordner darf nicht geöffnet werden</translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>Es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>There is no such file or folder</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>Cannot create the folder %1</source>
        <translation>Der Ordner %1 kann nicht erstellt werden</translation>
    </message>
    <message>
        <source>The recovery copies in %1 are damaged, and were left as they are. Any editor can open the .txt files there.</source>
        <translation>Die Sicherungskopien in %1 sind beschädigt und blieben unverändert. Die .txt-Dateien dort lassen sich mit jedem Editor öffnen.</translation>
    </message>
    <message>
        <source>The recovery copies in %1 need a newer Branchline, and were left as they are.</source>
        <translation>Die Sicherungskopien in %1 erfordern ein neueres Branchline und blieben unverändert.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>The file is read-only</source>
        <translation>Die Datei ist schreibgeschützt</translation>
    </message>
</context>
<context>
    <name>Strings</name>
    <message>
        <source>The project has no locale “%1”. It has: %2.</source>
        <translation>Das Projekt hat keine Zielsprache „%1“. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>%1 had a merge conflict, which is settled now: each line kept its id.</source>
        <translation>%1 hatte einen Merge-Konflikt, der jetzt gelöst ist: Jede Zeile hat ihre ID behalten.</translation>
    </message>
    <message>
        <source>%1, %2: The once “%3” has lost its id %4, by which saved games remember it. If it was rewritten, they will play it again.</source>
        <translation>%1, %2: Das once „%3“ hat seine ID %4 verloren, unter der Spielstände es sich merken. Falls es umgeschrieben wurde, spielen sie es erneut.</translation>
    </message>
    <message>
        <source>%1, id %2: %3 The source is used.</source>
        <translation>%1, ID %2: %3 Das Original wird verwendet.</translation>
    </message>
    <message>
        <source>%1 is larger than 256 MB.</source>
        <translation>%1 ist größer als 256 MB.</translation>
    </message>
    <message>
        <source>%1:%2: This line is not valid UTF-8. Save the file as UTF-8.</source>
        <translation>%1:%2: Diese Zeile ist kein gültiges UTF-8. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Save the story first, so that it has a folder.</source>
        <translation>Speichern Sie zuerst die Story, damit sie einen Ordner hat.</translation>
    </message>
    <message>
        <source>A script cannot be read. Choose its encoding first.</source>
        <translation>Ein Skript ist nicht lesbar. Wählen Sie zuerst seine Kodierung.</translation>
    </message>
    <message>
        <source>%1:%2: This is not a line that Branchline wrote, so the file is left as it is. Mend the line, or restore the file from version control.</source>
        <translation>%1:%2: Diese Zeile stammt nicht von Branchline, daher bleibt die Datei unverändert. Korrigieren Sie die Zeile oder stellen Sie die Datei aus der Versionsverwaltung wieder her.</translation>
    </message>
    <message>
        <source>%1 has version %2, which needs a newer Branchline.</source>
        <translation>%1 hat Version %2 und erfordert ein neueres Branchline.</translation>
    </message>
    <message>
        <source>%1 has lost its first line, which should be “%2”.</source>
        <translation>In %1 fehlt die erste Zeile, die „%2“ lauten sollte.</translation>
    </message>
    <message>
        <source>%1, row %2: A cell that begins with a double quote must end with one, and each one inside it must be doubled.</source>
        <translation>%1, Zeile %2: Eine Zelle, die mit einem doppelten Anführungszeichen beginnt, muss auch mit einem enden, und jedes darin muss verdoppelt sein.</translation>
    </message>
    <message>
        <source>The translation is stale.</source>
        <translation>Die Übersetzung ist veraltet.</translation>
    </message>
    <message>
        <source>Not translated yet.</source>
        <translation>Noch nicht übersetzt.</translation>
    </message>
    <message>
        <source>Nobody named “%1” has a line. These have: %2.</source>
        <translation>Niemand namens „%1“ hat eine Zeile. Zeilen haben: %2.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>changed, was: %1</source>
        <translation>geändert, vorher: %1</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>gestrichen</translation>
    </message>
    <message>
        <source>Narration</source>
        <translation>Erzähltext</translation>
    </message>
    <message>
        <source>%1 has no messages.</source>
        <translation>%1 enthält keine Einträge.</translation>
    </message>
    <message>
        <source>%1:%2: This line is not %3 text. Save the file as UTF-8 (“CSV UTF-8” in Excel), or import it with --sheet-encoding windows-1252, say.</source>
        <translation>%1:%2: Diese Zeile ist kein %3-Text. Speichern Sie die Datei als UTF-8 („CSV UTF-8“ in Excel) oder importieren Sie sie etwa mit --sheet-encoding windows-1252.</translation>
    </message>
    <message>
        <source>%1 is no kind of sheet that Branchline knows. Use .xlsx, .csv, .tsv, .po or .xlf.</source>
        <translation>%1 ist keine Tabellenart, die Branchline kennt. Verwenden Sie .xlsx, .csv, .tsv, .po oder .xlf.</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file of at most 256 MB.</source>
        <translation>%1 ist keine gewöhnliche Datei von höchstens 256 MB.</translation>
    </message>
    <message>
        <source>%1 says that it is for %2, and not for %3.</source>
        <translation>%1 ist laut eigener Angabe für %2 und nicht für %3.</translation>
    </message>
    <message>
        <source>The sheet has two different translations for this id, so neither is taken.</source>
        <translation>Die Tabelle hat zwei verschiedene Übersetzungen für diese ID, daher wird keine übernommen.</translation>
    </message>
    <message>
        <source>“%1” has no id.</source>
        <translation>„%1“ hat keine ID.</translation>
    </message>
    <message>
        <source>The story has no line with this id.</source>
        <translation>Die Story hat keine Zeile mit dieser ID.</translation>
    </message>
    <message>
        <source>The source is that of another line. Was one column sorted or moved without the others?</source>
        <translation>Das Original gehört zu einer anderen Zeile. Wurde eine Spalte ohne die anderen sortiert oder verschoben?</translation>
    </message>
    <message>
        <source>The line is no longer in the story. Its translation is kept aside.</source>
        <translation>Die Zeile ist nicht mehr in der Story. Ihre Übersetzung wird aufbewahrt.</translation>
    </message>
    <message>
        <source>%1 The earlier translation stays.</source>
        <translation>%1 Die frühere Übersetzung bleibt.</translation>
    </message>
    <message>
        <source>It translates an older source. The translation of today&apos;s source stays.</source>
        <translation>Sie übersetzt ein älteres Original. Die Übersetzung des aktuellen Originals bleibt.</translation>
    </message>
    <message>
        <source>%1 Players see the source until that is mended.</source>
        <translation>%1 Bis das korrigiert ist, sehen Spieler das Original.</translation>
    </message>
    <message>
        <source>%1: added “%2”</source>
        <translation>%1: „%2“ hinzugefügt</translation>
    </message>
    <message>
        <source>%1: marked “%2” as %3</source>
        <translation>%1: „%2“ als %3 markiert</translation>
    </message>
    <message>
        <source>%1: changed “%2” to “%3”</source>
        <translation>%1: „%2“ in „%3“ geändert</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>Added: %1. Changed: %2. Unchanged: %3. Empty: %4. Problems: %5.</source>
        <translation>Hinzugefügt: %1. Geändert: %2. Unverändert: %3. Leer: %4. Probleme: %5.</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>The spreadsheet has turned the translation into “%1”. Type it again with an apostrophe (&apos;) before it.</source>
        <translation>Die Tabellenkalkulation hat aus der Übersetzung „%1“ gemacht. Geben Sie sie erneut ein, mit einem Apostroph (&apos;) davor.</translation>
    </message>
    <message>
        <source>The row has more cells than the header. Put double quotes around a text that has the separator in it.</source>
        <translation>Die Zeile hat mehr Zellen als die Kopfzeile. Setzen Sie Text, der das Trennzeichen enthält, in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1, row %2: There are two columns “%3”. Rename the one that should not be read.</source>
        <translation>%1, Zeile %2: Es gibt zwei Spalten „%3“. Benennen Sie die um, die nicht gelesen werden soll.</translation>
    </message>
    <message>
        <source>%1 has no row that names the columns “id” and “translation”.</source>
        <translation>%1 hat keine Zeile, die die Spalten „id“ und „translation“ nennt.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>It does not begin with &lt;xliff&gt;.</source>
        <translation>Die Datei beginnt nicht mit &lt;xliff&gt;.</translation>
    </message>
    <message>
        <source>%1:%2: This is not valid XLIFF: %3</source>
        <translation>%1:%2: Dies ist kein gültiges XLIFF: %3</translation>
    </message>
    <message>
        <source>It is cut short, locked by a password, or of another format.</source>
        <translation>Sie ist unvollständig, kennwortgeschützt oder hat ein anderes Format.</translation>
    </message>
    <message>
        <source>%1 cannot be read as an Excel workbook. %2</source>
        <translation>%1 ist nicht als Excel-Arbeitsmappe lesbar. %2</translation>
    </message>
    <message>
        <source>It has no part %1.</source>
        <translation>Ihr fehlt der Teil %1.</translation>
    </message>
    <message>
        <source>Its part %1 is larger than 1 GB.</source>
        <translation>Ihr Teil %1 ist größer als 1 GB.</translation>
    </message>
    <message>
        <source>Its part %1 is damaged.</source>
        <translation>Ihr Teil %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>Cannot make the workbook: %1</source>
        <translation>Die Arbeitsmappe kann nicht erstellt werden: %1</translation>
    </message>
    <message>
        <source>Excel cannot hold the row of %1. Export as CSV, PO or XLIFF instead. %2</source>
        <translation>Excel kann die Zeile von %1 nicht aufnehmen. Exportieren Sie stattdessen als CSV, PO oder XLIFF. %2</translation>
    </message>
    <message>
        <source>%1 of %2 translated</source>
        <translation>%1 von %2 übersetzt</translation>
    </message>
    <message numerus="yes">
        <source>%n stale</source>
        <translation>
            <numerusform>%n veraltet</numerusform>
            <numerusform>%n veraltet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translation>
            <numerusform>%n fehlerhaft</numerusform>
            <numerusform>%n fehlerhaft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missing</source>
        <translation>
            <numerusform>%n fehlt</numerusform>
            <numerusform>%n fehlen</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no locale to translate into. Name one such as de or pt-BR.</source>
        <translation>„%1“ ist keine gültige Zielsprache. Geben Sie eine wie de oder pt-BR an.</translation>
    </message>
    <message>
        <source>%1:%2: A merge has left a conflict here. Settle it first.</source>
        <translation>%1:%2: Ein Merge hat hier einen Konflikt hinterlassen. Lösen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>%1: This is not a valid PO file: %2</source>
        <translation>%1: Dies ist keine gültige PO-Datei: %2</translation>
    </message>
    <message>
        <source>Cannot read %1, for want of room in %2: %3</source>
        <translation>%1 kann nicht gelesen werden, da in %2 Platz fehlt: %3</translation>
    </message>
    <message>
        <source>The translation has lost %1.</source>
        <translation>In der Übersetzung fehlt %1.</translation>
    </message>
    <message>
        <source>The translation has %1, which the source has not.</source>
        <translation>Die Übersetzung enthält %1, das Original aber nicht.</translation>
    </message>
    <message>
        <source>It has the message “%1” twice.</source>
        <translation>Sie enthält den Eintrag „%1“ zweimal.</translation>
    </message>
</context>
<context>
    <name>Symbol</name>
    <message>
        <source>file</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>speaker</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>move</source>
        <translation>Attacke</translation>
    </message>
</context>
<context>
    <name>TextSearch</name>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Dies ist kein regulärer Ausdruck: %1.</translation>
    </message>
    <message>
        <source>This regular expression has too many ways to match. Make it simpler.</source>
        <translation>Dieser reguläre Ausdruck kann auf zu viele Arten passen. Vereinfachen Sie ihn.</translation>
    </message>
</context>
<context>
    <name>TextView</name>
    <message>
        <source>&amp;Word Wrap</source>
        <translation>Zeilen&amp;umbruch</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>Text vergrößern</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>Text verkleinern</translation>
    </message>
    <message>
        <source>Normal Text Size</source>
        <translation>Normale Textgröße</translation>
    </message>
    <message>
        <source>F&amp;ont…</source>
        <translation>S&amp;chriftart…</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>&amp;Einklappen</translation>
    </message>
    <message>
        <source>&amp;Unfold</source>
        <translation>&amp;Ausklappen</translation>
    </message>
    <message>
        <source>Fold All Nodes</source>
        <translation>Alle Knoten einklappen</translation>
    </message>
    <message>
        <source>Unfold All</source>
        <translation>Alles ausklappen</translation>
    </message>
    <message>
        <source>Text size %1%</source>
        <translation>Textgröße %1 %</translation>
    </message>
</context>
<context>
    <name>Trail</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>Every line now keeps its id, in %1</source>
        <translation>Jede Zeile behält jetzt ihre ID, in %1</translation>
    </message>
    <message>
        <source>Add Locale</source>
        <translation>Zielsprache hinzufügen</translation>
    </message>
    <message>
        <source>Export Sheet</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Import Sheet</source>
        <translation>Tabelle importieren</translation>
    </message>
    <message>
        <source>Sheets (*.xlsx *.csv *.tsv *.txt *.po *.xlf *.xliff)</source>
        <translation>Tabellen (*.xlsx *.csv *.tsv *.txt *.po *.xlf *.xliff)</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>The story has no lines to record yet.</source>
        <translation>Die Story hat noch keine Zeilen zum Aufnehmen.</translation>
    </message>
    <message>
        <source>Folder for the Recording Scripts</source>
        <translation>Ordner für die Aufnahmeskripte</translation>
    </message>
    <message>
        <source>Writing the recording scripts…</source>
        <translation>Aufnahmeskripte werden geschrieben…</translation>
    </message>
    <message>
        <source>Wrote the recording scripts to %1</source>
        <translation>Aufnahmeskripte in %1 gespeichert</translation>
    </message>
    <message>
        <source>Locale, such as de or pt-BR:</source>
        <translation>Zielsprache, etwa de oder pt-BR:</translation>
    </message>
    <message>
        <source>Locale</source>
        <translation>Zielsprache</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel-Arbeitsmappe (*.xlsx)</translation>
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
        <translation>Übersetzung und Vert&amp;onung</translation>
    </message>
    <message>
        <source>Show &amp;Translations</source>
        <translation>Über&amp;setzungen anzeigen</translation>
    </message>
    <message>
        <source>&amp;Add Locale…</source>
        <translation>&amp;Zielsprache hinzufügen…</translation>
    </message>
    <message>
        <source>Add Locale…</source>
        <translation>Neue Sprache…</translation>
    </message>
    <message>
        <source>&amp;Export Sheet…</source>
        <translation>Tabelle &amp;exportieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Import Sheet…</source>
        <translation>Tabelle &amp;importieren…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>&amp;Recording Scripts…</source>
        <translation>&amp;Aufnahmeskripte…</translation>
    </message>
    <message>
        <source>&amp;Keep Line Ids</source>
        <translation>Zeilen-IDs &amp;beibehalten</translation>
    </message>
    <message>
        <source>Keeping the line ids…</source>
        <translation>Zeilen-IDs werden gespeichert…</translation>
    </message>
    <message>
        <source>Adding %1…</source>
        <translation>%1 wird hinzugefügt…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
</context>
<context>
    <name>Way</name>
    <message>
        <source>There is no variable “%1”.</source>
        <translation>Es gibt keine Variable „%1“.</translation>
    </message>
    <message>
        <source>There is no “%1” to start at. Name a node of another file as file::Node.</source>
        <translation>Es gibt keinen Startpunkt „%1“. Geben Sie einen Knoten einer anderen Datei als Datei::Knoten an.</translation>
    </message>
    <message>
        <source>Choice %1 picks option %2, but the options there are 1 to %3.</source>
        <translation>Auswahl %1 wählt Option %2, aber dort gibt es nur die Optionen 1 bis %3.</translation>
    </message>
    <message>
        <source>Roll %1 is %2, but only these can come up there: %3.</source>
        <translation>Wurf %1 ist %2, aber dort sind nur diese möglich: %3.</translation>
    </message>
</context>
<context>
    <name>WindowState</name>
    <message>
        <source>%1 is damaged, so the window&apos;s state is not remembered. Mend or delete that file.</source>
        <translation>%1 ist beschädigt, daher wird der Fensterzustand nicht gespeichert. Korrigieren oder löschen Sie die Datei.</translation>
    </message>
    <message>
        <source>%1 is from a newer Branchline, so the window&apos;s state is not remembered.</source>
        <translation>%1 stammt von einem neueren Branchline, daher wird der Fensterzustand nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>%1 is from a newer Branchline, so its words are not used.</source>
        <translation>%1 stammt von einem neueren Branchline, daher werden die Wörter darin nicht verwendet.</translation>
    </message>
    <message>
        <source>%1 has a merge conflict on line %2, so its words are not used.</source>
        <translation>%1 hat in Zeile %2 einen Merge-Konflikt, daher werden die Wörter darin nicht verwendet.</translation>
    </message>
</context>
<context>
    <name>branchline::CardEditor</name>
    <message>
        <source>“%1” was not put into the text. %2</source>
        <translation>„%1“ wurde nicht in den Text übernommen. %2</translation>
    </message>
</context>
<context>
    <name>branchline::CastList</name>
    <message>
        <source>Cast</source>
        <translation>Figuren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>branchline::Desktop</name>
    <message>
        <source>Unsaved text of another story is back, in a window of its own.</source>
        <translation>Ungespeicherter Text einer anderen Story wurde in einem eigenen Fenster wiederhergestellt.</translation>
    </message>
</context>
<context>
    <name>branchline::DifferenceView</name>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>meine</translation>
    </message>
    <message>
        <source>theirs</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>More lines differ below.</source>
        <translation>Weiter unten weichen weitere Zeilen ab.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>branchline::DiskSync</name>
    <message>
        <source>Line %1 of %2 holds a NUL character, which a script cannot. Delete it.</source>
        <translation>Zeile %1 von %2 enthält ein NUL-Zeichen, das in Skripten nicht erlaubt ist. Löschen Sie es.</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation>%1 wurde von einem anderen Programm geändert.</translation>
    </message>
    <message>
        <source>%1 cannot be saved until its encoding is chosen.</source>
        <translation>%1 lässt sich erst speichern, wenn die Kodierung gewählt ist.</translation>
    </message>
    <message>
        <source>%1 is stored as %2, which has no “%3” (line %4).</source>
        <translation>%1 ist als %2 gespeichert, worin es kein „%3“ gibt (Zeile %4).</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>%1 kann nicht entfernt werden: %2</translation>
    </message>
    <message>
        <source>%1 has unsaved changes of its own. Choose another name.</source>
        <translation>%1 hat selbst ungespeicherte Änderungen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The text of %1 is damaged.</source>
        <translation>Der Text von %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>Save or undo your changes to %1 first.</source>
        <translation>Speichern Sie zuerst Ihre Änderungen an %1 oder machen Sie sie rückgängig.</translation>
    </message>
</context>
<context>
    <name>branchline::Editor</name>
    <message>
        <source>Story text</source>
        <translation>Text der Story</translation>
    </message>
</context>
<context>
    <name>branchline::EditorTabs</name>
    <message>
        <source>Open files</source>
        <translation>Geöffnete Dateien</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Tab schließen</translation>
    </message>
</context>
<context>
    <name>branchline::EffectsPanel</name>
    <message>
        <source>Odds and workings</source>
        <translation>Chancen und Rechenweg</translation>
    </message>
    <message>
        <source>Result to plot</source>
        <translation>Darzustellendes Ergebnis</translation>
    </message>
    <message>
        <source>Input to plot against</source>
        <translation>Eingabewert der x-Achse</translation>
    </message>
    <message>
        <source>against</source>
        <translation>nach</translation>
    </message>
    <message>
        <source>Expected changes of each move</source>
        <translation>Erwartete Änderungen je Attacke</translation>
    </message>
    <message>
        <source>Views of the effect</source>
        <translation>Ansichten des Effekts</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Odds of the effect on line %1</source>
        <translation>Chancen des Effekts in Zeile %1</translation>
    </message>
    <message>
        <source>Odds of %1</source>
        <translation>Chancen von %1</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>Erwartet: %1</translation>
    </message>
    <message>
        <source>Try it with</source>
        <translation>Ausprobieren mit</translation>
    </message>
    <message>
        <source>Go back to the playtest&apos;s values</source>
        <translation>Zurück zu den Werten des Testspiels</translation>
    </message>
    <message>
        <source>Put the caret on an effect or a move to see its odds.</source>
        <translation>Setzen Sie den Cursor auf einen Effekt oder eine Attacke, um die Chancen zu sehen.</translation>
    </message>
    <message>
        <source>Working out %1</source>
        <translation>Berechnung von %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Attacke</translation>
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
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thailändisch</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamesisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinesisch (vereinfacht)</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinesisch (traditionell)</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Choose an Encoding</source>
        <translation>Kodierung wählen</translation>
    </message>
    <message>
        <source>Pick the encoding in which %1 reads right. The file itself is not changed.</source>
        <translation>Wählen Sie die Kodierung, in der %1 richtig aussieht. Die Datei selbst wird nicht geändert.</translation>
    </message>
    <message>
        <source>Encodings</source>
        <translation>Kodierungen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>The file is not in this encoding.</source>
        <translation>Die Datei hat nicht diese Kodierung.</translation>
    </message>
</context>
<context>
    <name>branchline::Errands</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Cancel the Running Task</source>
        <translation>Laufende Aufgabe abbrechen</translation>
    </message>
</context>
<context>
    <name>branchline::FileNameDialog</name>
    <message>
        <source>Give it a name.</source>
        <translation>Geben Sie einen Namen ein.</translation>
    </message>
    <message>
        <source>A name cannot begin or end with a full stop or a space.</source>
        <translation>Ein Name darf nicht mit einem Punkt oder Leerzeichen beginnen oder enden.</translation>
    </message>
    <message>
        <source>A name cannot hold “%1”.</source>
        <translation>Ein Name darf kein „%1“ enthalten.</translation>
    </message>
    <message>
        <source>Such as tavern, or town/tavern</source>
        <translation>Etwa taverne oder stadt/taverne</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>The project already has a file of that name.</source>
        <translation>Das Projekt hat schon eine Datei dieses Namens.</translation>
    </message>
    <message>
        <source>Windows keeps this name for a device.</source>
        <translation>Windows behält diesen Namen einem Gerät vor.</translation>
    </message>
    <message>
        <source>Script &amp;language:</source>
        <translation>Skript&amp;sprache:</translation>
    </message>
</context>
<context>
    <name>branchline::GraphPane</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Show the files and the links between them</source>
        <translation>Die Dateien und die Links zwischen ihnen zeigen</translation>
    </message>
    <message>
        <source>Show the whole file again</source>
        <translation>Wieder die ganze Datei zeigen</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>Karte suchen</translation>
    </message>
    <message>
        <source>Ways into %1</source>
        <translation>Wege zu %1</translation>
    </message>
    <message>
        <source>Around %1</source>
        <translation>Rund um %1</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>branchline::GraphTools</name>
    <message>
        <source>The text has changed meanwhile, so nothing was done. Try again.</source>
        <translation>Der Text hat sich inzwischen geändert, daher wurde nichts getan. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>This has since been changed in the text. Press Escape and try again.</source>
        <translation>Dies wurde inzwischen im Text geändert. Drücken Sie Escape und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Go to the Grap&amp;h</source>
        <translation>Zum Grap&amp;hen</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Graph</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Ali&amp;gn</source>
        <translation>Ausr&amp;ichten</translation>
    </message>
    <message>
        <source>Colo&amp;ur</source>
        <translation>Farb&amp;e</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>A&amp;rrange</source>
        <translation>An&amp;ordnen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Nodes</source>
        <translation>&amp;Knoten</translation>
    </message>
    <message>
        <source>F&amp;ocus</source>
        <translation>Fok&amp;us</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>Än&amp;dern</translation>
    </message>
</context>
<context>
    <name>branchline::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Double-click to add a node.</source>
        <translation>Ein Doppelklick fügt einen Knoten hinzu.</translation>
    </message>
    <message>
        <source>A file with dialogue shows its graph here.</source>
        <translation>Hier erscheint der Graph einer Dialogdatei.</translation>
    </message>
</context>
<context>
    <name>branchline::ImportDialog</name>
    <message>
        <source>Import a Story</source>
        <translation>Story importieren</translation>
    </message>
    <message>
        <source>A .yarn, .twee or .html file, or a folder of them</source>
        <translation>.yarn-, .twee- oder .html-Datei oder Ordner</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Import läuft</translation>
    </message>
    <message>
        <source>&amp;Story:</source>
        <translation>&amp;Story:</translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translation>&amp;Datei…</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>&amp;Ordner…</translation>
    </message>
    <message>
        <source>&amp;New project:</source>
        <translation>Neues &amp;Projekt:</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>D&amp;urchsuchen…</translation>
    </message>
    <message>
        <source>Imported story</source>
        <translation>Importierte Story</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Kodierung:</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>A story from Yarn Spinner, Twine or another of Branchline&apos;s languages is rewritten as a new NLDialogue project. Your own files stay as they are.</source>
        <translation>Eine Story aus Yarn Spinner, Twine oder einer anderen Sprache von Branchline wird in ein neues NLDialogue-Projekt umgeschrieben. Ihre eigenen Dateien bleiben unverändert.</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Storys</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>%1 (imported)</source>
        <translation>%1 (importiert)</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Datei oder Ordner nicht gefunden.</translation>
    </message>
    <message>
        <source>Give the whole path of the new project&apos;s folder.</source>
        <translation>Geben Sie den vollständigen Pfad des neuen Projektordners an.</translation>
    </message>
</context>
<context>
    <name>branchline::ImportReport</name>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n Stelle</numerusform>
            <numerusform>%n Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Import %L1</source>
        <translation>Import %L1</translation>
    </message>
    <message>
        <source>This report is kept in %1.</source>
        <translation>Dieser Bericht liegt in %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>Importbericht</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Written there</source>
        <translation>Dort stand</translation>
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
        <translation>Zielsprachen</translation>
    </message>
</context>
<context>
    <name>branchline::MainWindow</name>
    <message>
        <source>Project Settin&amp;gs…</source>
        <translation>Projekteinstellun&amp;gen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Branchline was not closed properly. Your unsaved text is back in: %1</source>
        <translation>Branchline wurde nicht richtig beendet. Ihr ungespeicherter Text ist wiederhergestellt in: %1</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>&amp;Tab schließen</translation>
    </message>
</context>
<context>
    <name>branchline::ManualView</name>
    <message>
        <source>Branchline Manual</source>
        <translation>Branchline-Handbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
</context>
<context>
    <name>branchline::NewProjectDialog</name>
    <message>
        <source>My story</source>
        <translation>Meine Story</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>D&amp;urchsuchen…</translation>
    </message>
    <message>
        <source>The text that the project starts with</source>
        <translation>Der Text, mit dem das Projekt beginnt</translation>
    </message>
    <message>
        <source>C&amp;reate</source>
        <translation>&amp;Erstellen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Ordner:</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>That folder already has something of this name.</source>
        <translation>In diesem Ordner gibt es schon etwas mit diesem Namen.</translation>
    </message>
    <message>
        <source>Script &amp;language:</source>
        <translation>Skript&amp;sprache:</translation>
    </message>
</context>
<context>
    <name>branchline::Playtest</name>
    <message>
        <source>Do Not Pause When It Changes</source>
        <translation>Bei Änderung nicht anhalten</translation>
    </message>
    <message>
        <source>Pause When It Changes</source>
        <translation>Bei Änderung anhalten</translation>
    </message>
    <message>
        <source>ask: %1</source>
        <translation>ask: %1</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Watch an expression…</source>
        <translation>Ausdruck beobachten…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) to return to, the next first</source>
        <translation>
            <numerusform>%Ln Rückkehrstelle</numerusform>
            <numerusform>%Ln Rückkehrstellen, die nächste zuerst</numerusform>
        </translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 4294967295.</source>
        <translation>Ein Seed ist eine ganze Zahl von 0 bis 4294967295.</translation>
    </message>
    <message>
        <source>Set to Another Value…</source>
        <translation>Anderen Wert setzen…</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>&amp;Wert:</translation>
    </message>
    <message>
        <source>Show only what is in effect</source>
        <translation>Nur Wirksames zeigen</translation>
    </message>
    <message>
        <source>Show every status and stage</source>
        <translation>Alle Status und Stufen zeigen</translation>
    </message>
    <message>
        <source>&amp;Toggle Breakpoint</source>
        <translation>Halte&amp;punkt ein/aus</translation>
    </message>
    <message>
        <source>Re&amp;move All Breakpoints</source>
        <translation>Alle Haltepunkte ent&amp;fernen</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Lines and options that saved playthroughs play</source>
        <translation>Zeilen und Optionen, die gespeicherte Durchläufe spielen</translation>
    </message>
    <message>
        <source>The whole story</source>
        <translation>Die ganze Story</translation>
    </message>
    <message>
        <source>Mark the text and graph only from this tab</source>
        <translation>Text und Graph nur bei diesem Tab markieren</translation>
    </message>
    <message>
        <source>Keep the marks in the text and graph</source>
        <translation>Markierungen in Text und Graph beibehalten</translation>
    </message>
    <message>
        <source>Not yet wholly played</source>
        <translation>Noch nicht ganz gespielt</translation>
    </message>
    <message>
        <source>The caret is not in a node.</source>
        <translation>Der Cursor steht in keinem Knoten.</translation>
    </message>
    <message>
        <source>There is nothing to play at the caret. Put it on a line or an option.</source>
        <translation>Am Cursor gibt es nichts zu spielen. Setzen Sie ihn auf eine Zeile oder Option.</translation>
    </message>
    <message>
        <source>&amp;Play from the Start</source>
        <translation>Von &amp;Anfang an spielen</translation>
    </message>
    <message>
        <source>▶ Play</source>
        <translation>▶ Spielen</translation>
    </message>
    <message>
        <source>Play from This &amp;Node</source>
        <translation>Ab diesem &amp;Knoten spielen</translation>
    </message>
    <message>
        <source>Play from the &amp;Caret</source>
        <translation>Ab &amp;Cursor spielen</translation>
    </message>
    <message>
        <source>Next &amp;Line</source>
        <translation>&amp;Nächste Zeile</translation>
    </message>
    <message>
        <source>&amp;Run to the Next Choice</source>
        <translation>&amp;Bis zur nächsten Auswahl</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>R&amp;estart</source>
        <translation>Ne&amp;u starten</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>Playthroughs</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Sa&amp;ve Playthrough…</source>
        <translation>&amp;Durchlauf speichern…</translation>
    </message>
    <message>
        <source>Replay All Playthro&amp;ughs</source>
        <translation>Alle Durchläufe &amp;wiederholen</translation>
    </message>
    <message>
        <source>Show C&amp;overage</source>
        <translation>Abdeckun&amp;g anzeigen</translation>
    </message>
    <message>
        <source>Save the story first: playthroughs are kept in its folder.</source>
        <translation>Speichern Sie zuerst die Story: Durchläufe liegen in ihrem Ordner.</translation>
    </message>
    <message>
        <source>Play first. A playthrough is saved as far as it has been played.</source>
        <translation>Spielen Sie zuerst. Ein Durchlauf wird so weit gespeichert, wie er gespielt wurde.</translation>
    </message>
    <message>
        <source>Save Playthrough</source>
        <translation>Durchlauf speichern</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>“%1” is there already, and was left as it is. %2</source>
        <translation>„%1“ existiert schon und blieb unverändert. %2</translation>
    </message>
    <message>
        <source>Replace the playthrough “%1”?</source>
        <translation>Den Durchlauf „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>“%1” has changed again. Look at it once more.</source>
        <translation>„%1“ hat sich erneut geändert. Sehen Sie noch einmal nach.</translation>
    </message>
    <message>
        <source>Open in the Playtest</source>
        <translation>Im Testspiel öffnen</translation>
    </message>
    <message>
        <source>Move to the Trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Accept: let “%1” end where it now stops</source>
        <translation>Übernehmen: „%1“ dort enden lassen, wo er jetzt anhält</translation>
    </message>
    <message>
        <source>Accept: “%1” is right as it plays now</source>
        <translation>Übernehmen: „%1“ ist so richtig, wie er jetzt verläuft</translation>
    </message>
    <message>
        <source>A saved playthrough is replayed after every edit, and shows what has changed.</source>
        <translation>Ein gespeicherter Durchlauf wird nach jeder Bearbeitung wiederholt und zeigt, was sich geändert hat.</translation>
    </message>
    <message>
        <source>Save the present playtest…</source>
        <translation>Aktuelles Testspiel speichern…</translation>
    </message>
    <message>
        <source>Playthroughs %1</source>
        <translation>Durchläufe %1</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Explore tries every way through the story, and lists what no player can reach and where play goes wrong.</source>
        <translation>„Erkunden“ probiert alle Wege durch die Story aus und listet auf, was kein Spieler erreicht und wo das Spiel schiefgeht.</translation>
    </message>
    <message>
        <source>Explore now</source>
        <translation>Jetzt erkunden</translation>
    </message>
    <message>
        <source>Searching… %1</source>
        <translation>Suche läuft… %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Show in the Text</source>
        <translation>Im Text zeigen</translation>
    </message>
    <message>
        <source>Back to what Explore found</source>
        <translation>Zurück zu den Funden der Erkundung</translation>
    </message>
    <message>
        <source>Click to replay the way here.</source>
        <translation>Ein Klick spielt den Weg hierher ab.</translation>
    </message>
    <message>
        <source>The graph is shaded by how often random play comes to each node.</source>
        <translation>Der Graph ist danach eingefärbt, wie oft Zufallsläufe jeden Knoten erreichen.</translation>
    </message>
    <message>
        <source>Show or hide the heat map</source>
        <translation>Heatmap ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Play to Here</source>
        <translation>Bis hierher spielen</translation>
    </message>
    <message>
        <source>Show What Is in the Way</source>
        <translation>Hindernis zeigen</translation>
    </message>
    <message>
        <source>Endings, and how many random runs come to each</source>
        <translation>Enden und wie viele Zufallsläufe sie jeweils erreichen</translation>
    </message>
    <message>
        <source>Play to &amp;Here</source>
        <translation>Bis &amp;hierher spielen</translation>
    </message>
    <message>
        <source>Play to here</source>
        <translation>Bis hierher spielen</translation>
    </message>
    <message>
        <source>Find a shortest way to the caret&apos;s line, and play it</source>
        <translation>Einen kürzesten Weg zur Zeile am Cursor finden und spielen</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <translation>&amp;Erkunden</translation>
    </message>
    <message>
        <source>Try every way through the story</source>
        <translation>Alle Wege durch die Story ausprobieren</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>%1 kann nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>Save Starting State</source>
        <translation>Startzustand speichern</translation>
    </message>
    <message>
        <source>&amp;Name for the present variables, answers and seed:</source>
        <translation>&amp;Name für die aktuellen Variablen, Antworten und den Seed:</translation>
    </message>
    <message>
        <source>&amp;As Written</source>
        <translation>&amp;Wie geschrieben</translation>
    </message>
    <message>
        <source>Starting St&amp;ate</source>
        <translation>S&amp;tartzustand</translation>
    </message>
    <message>
        <source>&amp;Save the Present State…</source>
        <translation>Aktuellen Zustand &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Haltepunkt</translation>
    </message>
</context>
<context>
    <name>branchline::PlaytestPane</name>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Testspiel</translation>
    </message>
    <message>
        <source>Playtest details</source>
        <translation>Details zum Testspiel</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
</context>
<context>
    <name>branchline::PlotView</name>
    <message>
        <source>Plot</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Nothing to plot</source>
        <translation>Nichts darzustellen</translation>
    </message>
    <message>
        <source>At %1, the expected change is %2</source>
        <translation>Bei %1 ist die erwartete Änderung %2</translation>
    </message>
</context>
<context>
    <name>branchline::ProblemList</name>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems %L1</source>
        <translation>Probleme %L1</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Keine Probleme.</translation>
    </message>
</context>
<context>
    <name>branchline::RecoveryKeeper</name>
    <message>
        <source>Unsaved text has no recovery copy, so save often. %1</source>
        <translation>Ungespeicherter Text hat keine Sicherungskopie, speichern Sie also oft. %1</translation>
    </message>
</context>
<context>
    <name>branchline::RenameDialog</name>
    <message numerus="yes">
        <source>It is written in %Ln place(s).</source>
        <translation>
            <numerusform>Kommt an %Ln Stelle vor.</numerusform>
            <numerusform>Kommt an %Ln Stellen vor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>New name for the %1 “%2”:</source>
        <translation>Neuer Name für %1 „%2“:</translation>
    </message>
</context>
<context>
    <name>branchline::RowList</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln mehr</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Hidden option</source>
        <translation>Ausgeblendete Option</translation>
    </message>
</context>
<context>
    <name>branchline::Saving</name>
    <message>
        <source>Scripts (%1 *.txt)</source>
        <translation>Skripte (%1 *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Saved a copy as %1, which is not part of this project</source>
        <translation>Kopie als %1 gespeichert; sie gehört nicht zu diesem Projekt</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>The file on disk is as it was, and your text is still here.</source>
        <translation>Die Datei auf dem Datenträger ist unverändert, und Ihr Text ist noch da.</translation>
    </message>
    <message>
        <source>Save as &amp;UTF-8</source>
        <translation>Als UT&amp;F-8 speichern</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Erneut versuchen</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message numerus="yes">
        <source>Save the changes to %n file(s)?</source>
        <translation>
            <numerusform>Änderungen an %n Datei speichern?</numerusform>
            <numerusform>Änderungen an %n Dateien speichern?</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
</context>
<context>
    <name>branchline::SearchFields</name>
    <message>
        <source>Replace too</source>
        <translation>Auch ersetzen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß-/Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Ganze Wörter</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
</context>
<context>
    <name>branchline::SettingsDialog</name>
    <message>
        <source>Around a branch:</source>
        <translation>Um einen Zweig:</translation>
    </message>
    <message>
        <source>Around a command:</source>
        <translation>Um einen Befehl:</translation>
    </message>
    <message>
        <source>Around a parameter:</source>
        <translation>Um einen Parameter:</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>&amp;Story</source>
        <translation>&amp;Story</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>&amp;Dateien</translation>
    </message>
    <message>
        <source>&amp;DialogueSyntax</source>
        <translation>DialogueS&amp;yntax</translation>
    </message>
    <message>
        <source>The first conversation by name</source>
        <translation>Das erste Gespräch nach Namen</translation>
    </message>
    <message>
        <source>One on a line, such as tavern::Bar</source>
        <translation>Eines pro Zeile, etwa taverne::Theke</translation>
    </message>
    <message>
        <source>The game knows only these &amp;commands and queries:</source>
        <translation>Das Spiel kennt nur diese &amp;Befehle und Abfragen:</translation>
    </message>
    <message>
        <source>Their first words, such as shake, give</source>
        <translation>Ihre ersten Wörter, etwa shake, give</translation>
    </message>
    <message>
        <source>Commands and queries</source>
        <translation>Befehle und Abfragen</translation>
    </message>
    <message>
        <source>Such as de, pt-BR</source>
        <translation>Etwa de, pt-BR</translation>
    </message>
    <message>
        <source>&amp;Play starts with:</source>
        <translation>S&amp;pielbeginn bei:</translation>
    </message>
    <message>
        <source>The &amp;game also starts at:</source>
        <translation>Das Spiel startet a&amp;uch bei:</translation>
    </message>
    <message>
        <source>&amp;Translations:</source>
        <translation>Überse&amp;tzungen:</translation>
    </message>
    <message>
        <source>One pattern on a line, such as *.txt</source>
        <translation>Ein Muster pro Zeile, etwa *.txt</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Also &amp;include:</source>
        <translation>Auch e&amp;inbeziehen:</translation>
    </message>
    <message>
        <source>&amp;Exceptions:</source>
        <translation>Aus&amp;nahmen:</translation>
    </message>
    <message>
        <source>%1 opening</source>
        <translation>%1 öffnend</translation>
    </message>
    <message>
        <source>%1 closing</source>
        <translation>%1 schließend</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Wie üblich</translation>
    </message>
</context>
<context>
    <name>branchline::Shell</name>
    <message>
        <source>Changed on Disk</source>
        <translation>Extern geändert</translation>
    </message>
    <message>
        <source>Another program changed %1 while you were editing it. Whichever you keep, Undo brings the other back.</source>
        <translation>Ein anderes Programm hat %1 geändert, während Sie daran gearbeitet haben. Welche Fassung Sie auch behalten: „Rückgängig“ holt die andere zurück.</translation>
    </message>
    <message>
        <source>Another program changed %1 while you were editing it, and left it in another encoding. To keep both, cancel and use Save As.</source>
        <translation>Ein anderes Programm hat %1 geändert und anders kodiert, während Sie daran gearbeitet haben. Um beide Fassungen zu behalten, brechen Sie ab und wählen Sie „Speichern unter“.</translation>
    </message>
    <message>
        <source>Keep &amp;Mine</source>
        <translation>&amp;Meine behalten</translation>
    </message>
    <message>
        <source>Take &amp;Theirs</source>
        <translation>An&amp;dere übernehmen</translation>
    </message>
    <message>
        <source>Keep &amp;Both</source>
        <translation>&amp;Beide behalten</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes to it. Both versions are safe.</source>
        <translation>Ein anderes Programm hat %1 geändert, und Sie haben ungespeicherte Änderungen daran. Beide Fassungen sind sicher.</translation>
    </message>
    <message>
        <source>Compare and Choose…</source>
        <translation>Vergleichen und wählen…</translation>
    </message>
    <message>
        <source>%1 cannot be read as %2. It cannot be edited until you choose its encoding.</source>
        <translation>%1 ist nicht als %2 lesbar und lässt sich erst bearbeiten, wenn Sie die Kodierung wählen.</translation>
    </message>
    <message>
        <source>Choose Encoding…</source>
        <translation>Kodierung wählen…</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Kopie bearbeiten</translation>
    </message>
    <message>
        <source>%1 is no longer on disk. Its text is still here, and saving writes it again.</source>
        <translation>%1 ist nicht mehr auf dem Datenträger. Der Text ist noch da, und Speichern legt die Datei neu an.</translation>
    </message>
    <message>
        <source>%1 changed on disk and was read again</source>
        <translation>%1 wurde extern geändert und neu geladen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Open the &amp;Example</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;About Branchline</source>
        <translation>Üb&amp;er Branchline</translation>
    </message>
    <message>
        <source>About Branchline</source>
        <translation>Über Branchline</translation>
    </message>
    <message>
        <source>Branchline %1, an editor for branching dialogue.

It is free software under the GNU General Public License, version 3. The stories that you write with it are yours.</source>
        <translation>Branchline %1, ein Editor für verzweigte Dialoge.

Es ist freie Software unter der GNU General Public License, Version 3. Die Storys, die Sie damit schreiben, gehören Ihnen.</translation>
    </message>
    <message>
        <source>The imported story is in %1.</source>
        <translation>Die importierte Story liegt in %1.</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>No Other Projects</source>
        <translation>Keine weiteren Projekte</translation>
    </message>
    <message>
        <source>New &amp;Project…</source>
        <translation>Neues &amp;Projekt…</translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation>Datei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Mend the project&apos;s settings first. %1</source>
        <translation>Korrigieren Sie zuerst die Projekteinstellungen. %1</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>This file stands alone, and only a project has settings. Make its folder a project? Every script in and below that folder will be part of it.</source>
        <translation>Diese Datei steht allein, und nur ein Projekt hat Einstellungen. Ihren Ordner zum Projekt machen? Jedes Skript in diesem Ordner und seinen Unterordnern gehört dann dazu.</translation>
    </message>
    <message>
        <source>&amp;Make a Project</source>
        <translation>&amp;Projekt anlegen</translation>
    </message>
    <message>
        <source>Another program changed the settings meanwhile, so yours were not applied.</source>
        <translation>Ein anderes Programm hat die Einstellungen inzwischen geändert, daher wurden Ihre nicht übernommen.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Script &amp;Language</source>
        <translation>Skriptspr&amp;ache</translation>
    </message>
    <message>
        <source>Enco&amp;ding</source>
        <translation>&amp;Kodierung</translation>
    </message>
    <message>
        <source>&amp;Read in Another Encoding…</source>
        <translation>In anderer Kodierung &amp;lesen…</translation>
    </message>
    <message>
        <source>Save as &amp;UTF-8</source>
        <translation>Als UT&amp;F-8 speichern</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Story</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>&amp;Nächstes Problem</translation>
    </message>
    <message>
        <source>&amp;Previous Problem</source>
        <translation>Vorheriges &amp;Problem</translation>
    </message>
    <message>
        <source>Interface L&amp;anguage</source>
        <translation>&amp;Oberflächensprache</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>&amp;Nächster Tab</translation>
    </message>
    <message>
        <source>P&amp;revious Tab</source>
        <translation>&amp;Vorheriger Tab</translation>
    </message>
    <message>
        <source>Go to the Te&amp;xt</source>
        <translation>Zum Te&amp;xt</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Open the Example</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Neues Projekt…</translation>
    </message>
    <message>
        <source>Open Folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open File…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Welcome to Branchline. Just start typing, or:</source>
        <translation>Willkommen bei Branchline. Schreiben Sie einfach los, oder:</translation>
    </message>
    <message>
        <source>Comment or &amp;Uncomment</source>
        <translation>K&amp;ommentar ein/aus</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Einführung</translation>
    </message>
    <message>
        <source>Open the Context Menu</source>
        <translation>Kontextmenü öffnen</translation>
    </message>
</context>
<context>
    <name>branchline::ShortcutDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>Befehl oder Taste suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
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
        <source>&amp;New keys:</source>
        <translation>&amp;Neue Tasten:</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>%1 is needed for writing or for the menus.</source>
        <translation>%1 wird zum Schreiben oder für die Menüs gebraucht.</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>%1 wurde bei „%2“ entfernt.</translation>
    </message>
</context>
<context>
    <name>branchline::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>A speaker&apos;s nodes are those they speak in, their options those that answer them, and their endings those in which they have the last line. Each Chinese character or kana is a word.</source>
        <translation>Zu einem Sprecher zählen die Knoten, in denen er spricht, die Optionen, die ihm antworten, und die Enden, bei denen er die letzte Zeile hat. Jedes chinesische Zeichen und jedes Kana zählt als Wort.</translation>
    </message>
    <message>
        <source>(total)</source>
        <translation>(gesamt)</translation>
    </message>
    <message>
        <source>(no speaker)</source>
        <translation>(kein Sprecher)</translation>
    </message>
    <message>
        <source>(the player&apos;s options)</source>
        <translation>(Optionen des Spielers)</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Enden</translation>
    </message>
</context>
<context>
    <name>branchline::StoryTree</name>
    <message>
        <source>It has errors.</source>
        <translation>Enthält Fehler.</translation>
    </message>
    <message>
        <source>Nothing leads here.</source>
        <translation>Nichts führt hierher.</translation>
    </message>
    <message>
        <source>Files and nodes</source>
        <translation>Dateien und Knoten</translation>
    </message>
</context>
<context>
    <name>branchline::TranscriptView</name>
    <message>
        <source>“%1” will be %2</source>
        <translation>„%1“ wird %2 sein</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message numerus="yes">
        <source>%n roll(s) forced</source>
        <translation>
            <numerusform>%n Wurf erzwungen</numerusform>
            <numerusform>%n Würfe erzwungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Transcript and options</source>
        <translation>Verlauf und Optionen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier</source>
        <translation>
            <numerusform>%Ln davor</numerusform>
            <numerusform>%Ln davor</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the Beginning</source>
        <translation>Anfang zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln later</source>
        <translation>
            <numerusform>%Ln danach</numerusform>
            <numerusform>%Ln danach</numerusform>
        </translation>
    </message>
    <message>
        <source>by you</source>
        <translation>von Ihnen</translation>
    </message>
    <message>
        <source>“%1” is %2</source>
        <translation>„%1“ ist %2</translation>
    </message>
    <message>
        <source>forced</source>
        <translation>erzwungen</translation>
    </message>
    <message>
        <source>Force This Option</source>
        <translation>Diese Option erzwingen</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Show in the Text</source>
        <translation>Im Text zeigen</translation>
    </message>
    <message>
        <source>Go Back to Here</source>
        <translation>Hierher zurückgehen</translation>
    </message>
    <message>
        <source>%1 %2: hit</source>
        <translation>%1 %2: getroffen</translation>
    </message>
    <message>
        <source>%1 %2: missed</source>
        <translation>%1 %2: verfehlt</translation>
    </message>
    <message>
        <source>force a miss</source>
        <translation>Fehlschlag erzwingen</translation>
    </message>
    <message>
        <source>force a hit</source>
        <translation>Treffer erzwingen</translation>
    </message>
    <message>
        <source>rolled %1, from %2 to %3</source>
        <translation>%1 gewürfelt, von %2 bis %3</translation>
    </message>
    <message>
        <source>shuffled to %1, from %2 to %3</source>
        <translation>%1 gezogen, von %2 bis %3</translation>
    </message>
    <message>
        <source>force…</source>
        <translation>erzwingen…</translation>
    </message>
    <message>
        <source>This roll is a whole number from %1 to %2.</source>
        <translation>Dieser Wurf ist eine ganze Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>Play stopped here after your edit. %1</source>
        <translation>Das Spiel hat nach Ihrer Änderung hier angehalten. %1</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>Von Anfang an spielen</translation>
    </message>
    <message>
        <source>Paused at a breakpoint.</source>
        <translation>An einem Haltepunkt angehalten.</translation>
    </message>
    <message>
        <source>Paused, as a variable has changed.</source>
        <translation>Angehalten, da sich eine Variable geändert hat.</translation>
    </message>
    <message>
        <source>Paused after very many steps without a choice. This loop may have no end.</source>
        <translation>Nach sehr vielen Schritten ohne Auswahl angehalten. Diese Schleife ist vielleicht endlos.</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Nächste Zeile</translation>
    </message>
    <message>
        <source>Run to the next choice</source>
        <translation>Bis zur nächsten Auswahl</translation>
    </message>
    <message>
        <source>Talk again, keeping what has happened</source>
        <translation>Erneut sprechen und Geschehenes behalten</translation>
    </message>
    <message>
        <source>Players do not see this option. Click to force it.</source>
        <translation>Spieler sehen diese Option nicht. Ein Klick erzwingt sie.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>%1 (forced)</source>
        <translation>%1 (erzwungen)</translation>
    </message>
</context>
<context>
    <name>branchline::TranslationModel</name>
    <message>
        <source>Was: %1</source>
        <translation>Vorher: %1</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Aufbewahrt</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>(option)</source>
        <translation>(Option)</translation>
    </message>
    <message>
        <source>(name)</source>
        <translation>(Name)</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
</context>
<context>
    <name>branchline::TranslationTable</name>
    <message>
        <source>Translation</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Lines and their translations</source>
        <translation>Zeilen und ihre Übersetzungen</translation>
    </message>
</context>
<context>
    <name>branchline::TranslationsPanel</name>
    <message>
        <source>Translations</source>
        <translation>Übersetzungen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter the lines by text, speaker, node or id</source>
        <translation>Zeilen nach Text, Sprecher, Knoten oder ID filtern</translation>
    </message>
    <message>
        <source>Translation Is Still &amp;Right</source>
        <translation>Übersetzung stimmt &amp;noch</translation>
    </message>
    <message>
        <source>Still Right</source>
        <translation>Stimmt noch</translation>
    </message>
    <message>
        <source>&amp;Show in Script</source>
        <translation>Im &amp;Skript zeigen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Missing %L1</source>
        <translation>Fehlend %L1</translation>
    </message>
    <message>
        <source>Stale %L1</source>
        <translation>Veraltet %L1</translation>
    </message>
    <message>
        <source>Set Aside</source>
        <translation>Aufbewahrt</translation>
    </message>
    <message>
        <source>Add a locale to translate the story here, or to send a sheet to a translator.</source>
        <translation>Fügen Sie eine Zielsprache hinzu, um die Story hier zu übersetzen oder eine Tabelle an Übersetzer zu senden.</translation>
    </message>
    <message>
        <source>No such lines.</source>
        <translation>Keine solchen Zeilen.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Reading the translations…</source>
        <translation>Übersetzungen werden gelesen…</translation>
    </message>
</context>
<context>
    <name>branchline::Workspace</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Unbenannt %1</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>The change does not fit the text of %1.</source>
        <translation>Die Änderung passt nicht zum Text von %1.</translation>
    </message>
    <message>
        <source>%1 would grow past 256 MB.</source>
        <translation>%1 würde größer als 256 MB.</translation>
    </message>
    <message>
        <source>There already is a file named %1.</source>
        <translation>Es gibt schon eine Datei namens %1.</translation>
    </message>
    <message>
        <source>There is no file named %1.</source>
        <translation>Es gibt keine Datei namens %1.</translation>
    </message>
    <message>
        <source>%1 cannot be changed until its encoding is chosen.</source>
        <translation>%1 lässt sich erst ändern, wenn die Kodierung gewählt ist.</translation>
    </message>
    <message>
        <source>“%1” is not a path inside the project.</source>
        <translation>„%1“ ist kein Pfad innerhalb des Projekts.</translation>
    </message>
    <message>
        <source>%1 has got another name since.</source>
        <translation>%1 wurde inzwischen umbenannt.</translation>
    </message>
    <message>
        <source>Save the story first, so that it has a folder.</source>
        <translation>Speichern Sie zuerst die Story, damit sie einen Ordner hat.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>An editor for branching dialogue.</source>
        <translatorcomment>This whole catalogue is model-translated, and has not been reviewed by a native speaker.</translatorcomment>
        <translation>Ein Editor für verzweigte Dialoge.</translation>
    </message>
    <message>
        <source>Opens your copy of the example story.</source>
        <translation>Öffnet Ihre Kopie der Beispielstory.</translation>
    </message>
    <message>
        <source>A script, or a project&apos;s folder.</source>
        <translation>Ein Skript oder ein Projektordner.</translation>
    </message>
</context>
</TS>
