<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Advising</name>
    <message>
        <source>There is nothing to fix on this line.</source>
        <translation>Il n’y a rien à corriger sur cette ligne.</translation>
    </message>
    <message>
        <source>There is no name here.</source>
        <translation>Il n’y a pas de nom ici.</translation>
    </message>
    <message>
        <source>&amp;Quick Fix</source>
        <translation>Correct&amp;ion rapide</translation>
    </message>
    <message>
        <source>&amp;What Is This Name?</source>
        <translation>&amp;Que désigne ce nom&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Arrangement</name>
    <message>
        <source>%1 was written by a newer Branchline. Update to use its pins, groups and notes.</source>
        <translation>%1 provient d’une version plus récente de Branchline. Faites la mise à jour pour utiliser ses épingles, groupes et notes.</translation>
    </message>
    <message>
        <source>it holds a merge conflict</source>
        <translation>il contient un conflit de fusion</translation>
    </message>
    <message>
        <source>this is not an entry for a node or a note</source>
        <translation>cette entrée ne décrit ni un nœud ni une note</translation>
    </message>
    <message>
        <source>it should begin with “branchline-graph 1”</source>
        <translation>il doit commencer par «&#xa0;branchline-graph 1&#xa0;»</translation>
    </message>
    <message>
        <source>%1, line %2: %3. Mend or delete the file to use pins, groups and notes.</source>
        <translation>%1, ligne %2&#xa0;: %3. Réparez ou supprimez le fichier pour utiliser les épingles, groupes et notes.</translation>
    </message>
</context>
<context>
    <name>CardPainter</name>
    <message>
        <source>PLAYING</source>
        <translation>EN COURS</translation>
    </message>
    <message>
        <source>MISSING</source>
        <translation>ABSENT</translation>
    </message>
    <message>
        <source>START</source>
        <translation>DÉBUT</translation>
    </message>
    <message>
        <source>UNREACHED</source>
        <translation>NON ATTEINT</translation>
    </message>
    <message>
        <source>RETURNS</source>
        <translation>RETOUR</translation>
    </message>
    <message>
        <source>ENDING</source>
        <translation>FIN</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Double-click to create</source>
        <translation>Double-cliquez pour créer</translation>
    </message>
    <message>
        <source>Double-click to write</source>
        <translation>Double-cliquez pour écrire</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Return</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1, suite</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variation</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n nœud</numerusform>
            <numerusform>%n nœuds</numerusform>
        </translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>sinon</translation>
    </message>
    <message>
        <source>and then</source>
        <translation>puis</translation>
    </message>
    <message>
        <source>sometimes</source>
        <translation>parfois</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>No errors or warnings.</source>
        <translation>Aucune erreur, aucun avertissement.</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2.</source>
        <translation>Erreurs&#xa0;: %1. Avertissements&#xa0;: %2.</translation>
    </message>
    <message>
        <source>List a story&apos;s errors, warnings and hints</source>
        <translation>Lister les erreurs, avertissements et conseils d’une histoire</translation>
    </message>
    <message>
        <source>Exit with 1 on warnings too</source>
        <translation>Quitter avec le code 1 aussi en cas d’avertissement</translation>
    </message>
    <message>
        <source>Explain every diagnostic code</source>
        <translation>Expliquer chaque code de diagnostic</translation>
    </message>
    <message>
        <source>A file, or a project&apos;s folder</source>
        <translation>Un fichier, ou le dossier d’un projet</translation>
    </message>
    <message>
        <source>How to report; text unless told</source>
        <translation>Format du rapport&#xa0;; text par défaut</translation>
    </message>
    <message>
        <source>Rewrite a Yarn Spinner, Twine or Branchline story as a new NLDialogue project</source>
        <translation>Convertir une histoire Yarn Spinner, Twine ou Branchline en nouveau projet NLDialogue</translation>
    </message>
    <message>
        <source>A file, or a folder of them</source>
        <translation>Un fichier, ou un dossier de fichiers</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Un dossier nouveau ou vide</translation>
    </message>
    <message>
        <source>List every outcome of a move&apos;s effects, with its exact odds</source>
        <translation>Lister toutes les issues des effets d’une capacité, avec leur probabilité exacte</translation>
    </message>
    <message>
        <source>Such as &quot;RECOIL 25%; BRN 10%&quot;</source>
        <translation>Par exemple &quot;RECOIL 25%; BRN 10%&quot;</translation>
    </message>
    <message>
        <source>%1: An ending, “%2”: %3 of random runs.</source>
        <translation>%1: Une fin, «&#xa0;%2&#xa0;»&#xa0;: %3 des parties aléatoires.</translation>
    </message>
    <message>
        <source>Try every way through, and report what no player can reach and where play goes wrong</source>
        <translation>Essayer tous les chemins, et signaler ce qu’aucun joueur ne peut atteindre et où le jeu déraille</translation>
    </message>
    <message>
        <source>Also fail if a line or option is proved to be out of reach</source>
        <translation>Échouer aussi s’il est prouvé qu’une réplique ou une option est inaccessible</translation>
    </message>
    <message>
        <source>Nothing was exported, because the story has errors.</source>
        <translation>Rien n’a été exporté, car l’histoire contient des erreurs.</translation>
    </message>
    <message>
        <source>Write the story for a game. With errors, nothing is written</source>
        <translation>Exporter l’histoire pour un jeu. En cas d’erreur, rien n’est écrit</translation>
    </message>
    <message>
        <source>Where to write; standard output unless told</source>
        <translation>Où écrire&#xa0;; sortie standard par défaut</translation>
    </message>
    <message>
        <source>JSON for a game, or a web page that plays. JSON, unless FILE ends in .html</source>
        <translation>Du JSON pour un jeu, ou une page web jouable. JSON, sauf si FILE se termine par .html</translation>
    </message>
    <message>
        <source>Export a translation, or “pseudo” for the source made overlong</source>
        <translation>Exporter une traduction, ou «&#xa0;pseudo&#xa0;» pour la source rallongée</translation>
    </message>
    <message>
        <source>Lay the story&apos;s graph out</source>
        <translation>Disposer le graphe de l’histoire</translation>
    </message>
    <message>
        <source>What to write; json unless told</source>
        <translation>Format à écrire&#xa0;; json par défaut</translation>
    </message>
    <message>
        <source>The nodes of all files (unless told), those of the first file, or just the files</source>
        <translation>Les nœuds de tous les fichiers (par défaut), ceux du premier, ou les fichiers seuls</translation>
    </message>
    <message>
        <source>The same as --to json</source>
        <translation>Équivaut à --to json</translation>
    </message>
    <message>
        <source>Read the file in this language, whatever its extension</source>
        <translation>Lire le fichier dans ce langage, quelle que soit son extension</translation>
    </message>
    <message>
        <source>For files that are not UTF-8 and have no byte-order mark, such as windows-1252</source>
        <translation>Pour les fichiers qui ne sont pas en UTF-8 et n’ont pas de marque d’ordre des octets, par exemple windows-1252</translation>
    </message>
    <message>
        <source>Checks, plays and exports Branchline stories.</source>
        <translation>Vérifie, joue et exporte les histoires Branchline.</translation>
    </message>
    <message>
        <source>Exit status: 0 fine; 1 the story has errors, or the answer is no; 2 a wrong call, or a file that cannot be read or written.</source>
        <translation>Code de sortie&#xa0;: 0 tout va bien&#xa0;; 1 l’histoire contient des erreurs, ou la réponse est non&#xa0;; 2 appel incorrect, ou fichier impossible à lire ou à écrire.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as UTF-8, windows-1252 or Shift_JIS.</source>
        <translation>L’encodage «&#xa0;%1&#xa0;» est inconnu. Essayez un nom comme UTF-8, windows-1252 ou Shift_JIS.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Impossible d’écrire sur la sortie standard.</translation>
    </message>
    <message>
        <source>%1 has no .nld, .dsyn, .bdlg or .moves file. Name a file, or add others under “include” in branchline.json.</source>
        <translation>%1 ne contient aucun fichier .nld, .dsyn, .bdlg ou .moves. Indiquez un fichier, ou ajoutez-en d’autres sous «&#xa0;include&#xa0;» dans branchline.json.</translation>
    </message>
    <message>
        <source>(The end)</source>
        <translation>(Fin)</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1, or q to quit.</source>
        <translation>Tapez un nombre de 1 à %1, ou q pour quitter.</translation>
    </message>
    <message>
        <source>The query “%1” was never asked.</source>
        <translation>La requête «&#xa0;%1&#xa0;» n’a jamais été posée.</translation>
    </message>
    <message>
        <source>Play a story in the terminal</source>
        <translation>Jouer une histoire dans le terminal</translation>
    </message>
    <message>
        <source>Pick these options, counted from 1, and stop where they run out</source>
        <translation>Choisir ces options, comptées à partir de 1, et s’arrêter après la dernière</translation>
    </message>
    <message>
        <source>Start at this node, or at file::Node</source>
        <translation>Commencer à ce nœud, ou à fichier::Nœud</translation>
    </message>
    <message>
        <source>When the conversation ends, start another here, keeping the state</source>
        <translation>À la fin de la conversation, en commencer une autre ici en gardant l’état</translation>
    </message>
    <message>
        <source>Answer a query. Several answers are used in turn, and the last stays</source>
        <translation>Répondre à une requête. Plusieurs réponses servent tour à tour, et la dernière reste</translation>
    </message>
    <message>
        <source>Seed the dice; 0 unless told</source>
        <translation>Graine des dés&#xa0;; 0 par défaut</translation>
    </message>
    <message>
        <source>Use these before the dice: 1 or 0 for a chance, the number for random, the arm from 1 for shuffle</source>
        <translation>Utiliser ces valeurs avant les dés&#xa0;: 1 ou 0 pour une probabilité, le nombre pour random, la variante à partir de 1 pour shuffle</translation>
    </message>
    <message>
        <source>Play a translation, or “pseudo” for the source made overlong</source>
        <translation>Jouer une traduction, ou «&#xa0;pseudo&#xa0;» pour la source rallongée</translation>
    </message>
    <message>
        <source>--to takes FILE:LINE, with lines counted from 1, not “%1”.</source>
        <translation>--to attend FILE:LINE, les lignes étant comptées à partir de 1, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--to %1: the story has no such file.</source>
        <translation>--to %1&#xa0;: l’histoire ne contient pas ce fichier.</translation>
    </message>
    <message>
        <source>--to %1: the file is empty.</source>
        <translation>--to %1&#xa0;: le fichier est vide.</translation>
    </message>
    <message>
        <source>--to %1: the file ends at line %2.</source>
        <translation>--to %1&#xa0;: le fichier se termine à la ligne %2.</translation>
    </message>
    <message>
        <source>--to %1: there is nothing to play on that line, or in its node.</source>
        <translation>--to %1&#xa0;: il n’y a rien à jouer sur cette ligne, ni dans son nœud.</translation>
    </message>
    <message>
        <source>Find a shortest way to play to a line, or prove that there is none</source>
        <translation>Trouver un plus court chemin jusqu’à une ligne, ou prouver qu’il n’y en a pas</translation>
    </message>
    <message>
        <source>The line to reach</source>
        <translation>La ligne à atteindre</translation>
    </message>
    <message>
        <source>--budget takes a whole number from 1 to %1, not “%2”.</source>
        <translation>--budget attend un nombre entier de 1 à %1, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Keep at most this many states at a time; %1 unless told</source>
        <translation>Nombre maximal d’états gardés à la fois&#xa0;; %1 par défaut</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Répliques</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nœuds</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Fins</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>(total)</source>
        <translation>(total)</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Locuteur</translation>
    </message>
    <message>
        <source>(no speaker)</source>
        <translation>(sans locuteur)</translation>
    </message>
    <message>
        <source>(the player&apos;s options)</source>
        <translation>(options du joueur)</translation>
    </message>
    <message>
        <source>Count words, lines, nodes, options and endings, by file and by speaker</source>
        <translation>Compter les mots, répliques, nœuds, options et fins, par fichier et par locuteur</translation>
    </message>
    <message>
        <source>Write recording scripts to an .xlsx file, or one actor&apos;s to .csv. The editor also writes PDF: Story › Translation and Voice › Recording Scripts.</source>
        <translation>Écrire les scripts d’enregistrement dans un fichier .xlsx, ou celui d’un comédien en .csv. L’éditeur produit aussi des PDF&#xa0;: Histoire › Traduction et voix › Scripts d’enregistrement.</translation>
    </message>
    <message>
        <source>Nothing was written, because the story has errors.</source>
        <translation>Rien n’a été écrit, car l’histoire contient des erreurs.</translation>
    </message>
    <message>
        <source>Say whom the sheet is for: --locale for a translator, or --actor or --actors.</source>
        <translation>Précisez à qui la feuille est destinée&#xa0;: --locale pour un traducteur, ou bien --actor ou --actors.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as windows-1252 or Shift_JIS.</source>
        <translation>L’encodage «&#xa0;%1&#xa0;» est inconnu. Essayez un nom comme windows-1252 ou Shift_JIS.</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: avertissement&#xa0;: %2</translation>
    </message>
    <message>
        <source>Write a sheet for a translator, or scripts for actors</source>
        <translation>Écrire une feuille pour un traducteur, ou des scripts pour les comédiens</translation>
    </message>
    <message>
        <source>The language to translate into or to record, such as de or pt-BR</source>
        <translation>La langue à traduire ou à enregistrer, par exemple de ou pt-BR</translation>
    </message>
    <message>
        <source>Ends in .xlsx, .csv, .tsv, .po or .xlf</source>
        <translation>Se termine par .xlsx, .csv, .tsv, .po ou .xlf</translation>
    </message>
    <message>
        <source>The language of the story, for XLIFF; en unless told</source>
        <translation>La langue de l’histoire, pour XLIFF&#xa0;; en par défaut</translation>
    </message>
    <message>
        <source>Write the recording script of this speaker</source>
        <translation>Écrire le script d’enregistrement de ce locuteur</translation>
    </message>
    <message>
        <source>Write those of all speakers, a worksheet each</source>
        <translation>Écrire ceux de tous les locuteurs, un par feuille de calcul</translation>
    </message>
    <message>
        <source>Do not count these scripts as the last that the actors were given</source>
        <translation>Ne pas compter ces scripts comme les derniers remis aux comédiens</translation>
    </message>
    <message>
        <source>Take a translator&apos;s sheet into locales/L.po</source>
        <translation>Importer la feuille d’un traducteur dans locales/L.po</translation>
    </message>
    <message>
        <source>The language of the translations</source>
        <translation>La langue des traductions</translation>
    </message>
    <message>
        <source>For a sheet that is not UTF-8 and has no byte-order mark</source>
        <translation>Pour une feuille qui n’est pas en UTF-8 et n’a pas de marque d’ordre des octets</translation>
    </message>
    <message>
        <source>Exit with 1 if a row has a problem</source>
        <translation>Quitter avec le code 1 si une ligne pose problème</translation>
    </message>
    <message>
        <source>Accepted as it plays now.</source>
        <translation>Acceptée telle qu’elle se joue maintenant.</translation>
    </message>
    <message>
        <source>There are no playthroughs in the folder “%1”. Save one from the editor&apos;s Play menu.</source>
        <translation>Il n’y a aucune partie dans le dossier «&#xa0;%1&#xa0;». Enregistrez-en une depuis le menu Jouer de l’éditeur.</translation>
    </message>
    <message>
        <source>The playthroughs cover %L1 of %L2 lines and options.</source>
        <translation>Répliques et options couvertes par les parties&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>Replay the saved playthroughs, and show what has changed</source>
        <translation>Rejouer les parties enregistrées et montrer ce qui a changé</translation>
    </message>
    <message>
        <source>Rewrite those that differ as they play now</source>
        <translation>Réécrire celles qui diffèrent telles qu’elles se jouent maintenant</translation>
    </message>
    <message>
        <source>%1 takes %2, not “%3”.</source>
        <translation>%1 attend %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>whole numbers with commas between them, such as 2,1</source>
        <translation>des nombres entiers séparés par des virgules, comme 2,1</translation>
    </message>
    <message>
        <source>Give a variable its first value, declaring it if need be</source>
        <translation>Donner à une variable sa valeur initiale, en la déclarant au besoin</translation>
    </message>
    <message>
        <source>a whole number from 0 to 4294967295</source>
        <translation>un nombre entier de 0 à 4294967295</translation>
    </message>
    <message>
        <source>nothing changes</source>
        <translation>rien ne change</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>« %1 » ne figure pas parmi : %2.</translation>
    </message>
    <message>
        <source>“%1” was not expected here.</source>
        <translation>« %1 » n’était pas attendu ici.</translation>
    </message>
    <message>
        <source>%1 takes one value.</source>
        <translation>%1 attend une seule valeur.</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>Il manque une commande.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Il manque %1.</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Utilisation</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Arguments</translation>
    </message>
    <message>
        <source>(required)</source>
        <translation>(obligatoire)</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>of a command</comment>
        <translation>Options</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Afficher cette aide</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Afficher la version</translation>
    </message>
    <message>
        <source>Add --help to see what can be given.</source>
        <translation>Ajoutez --help pour voir ce qui peut être indiqué.</translation>
    </message>
    <message>
        <source>Exchange sheets with translators, and write scripts for actors</source>
        <translation>Échanger des feuilles avec les traducteurs, et écrire des scripts pour les comédiens</translation>
    </message>
</context>
<context>
    <name>Completer</name>
    <message>
        <source>keyword</source>
        <translation>mot-clé</translation>
    </message>
    <message>
        <source>effect</source>
        <translation>effet</translation>
    </message>
    <message>
        <source>start of a file</source>
        <translation>début d’un fichier</translation>
    </message>
    <message>
        <source>ends the conversation</source>
        <translation>termine la conversation</translation>
    </message>
    <message>
        <source>goes back to the last call</source>
        <translation>revient au dernier appel</translation>
    </message>
    <message>
        <source>speaker</source>
        <translation>locuteur</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>prédéfini</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>variable</translation>
    </message>
    <message>
        <source>the game&apos;s command</source>
        <translation>commande du jeu</translation>
    </message>
    <message>
        <source>move</source>
        <translation>capacité</translation>
    </message>
</context>
<context>
    <name>Completing</name>
    <message>
        <source>Completions</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>Tab takes it</source>
        <translation>Tab pour valider</translation>
    </message>
    <message>
        <source>C&amp;omplete the Name</source>
        <translation>Compléter le &amp;nom</translation>
    </message>
</context>
<context>
    <name>Counting</name>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>&amp;Statistiques…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln nœud</numerusform>
            <numerusform>%Ln nœuds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ending(s)</source>
        <translation>
            <numerusform>%Ln fin</numerusform>
            <numerusform>%Ln fins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Diagnostic</name>
    <message>
        <source>branch</source>
        <translation>branche</translation>
    </message>
    <message>
        <source>move</source>
        <translation>capacité</translation>
    </message>
    <message>
        <source>scope</source>
        <translation>portée</translation>
    </message>
    <message>
        <source>section</source>
        <translation>section</translation>
    </message>
    <message>
        <source>There is no %2 named “%1”. Add it, or correct the name.</source>
        <translation>Aucune %2 ne s’appelle «&#xa0;%1&#xa0;». Ajoutez-la, ou corrigez le nom.</translation>
    </message>
    <message>
        <source>There is no %2 named “%1”. Did you mean “%3”?</source>
        <translation>Aucune %2 ne s’appelle «&#xa0;%1&#xa0;». Vouliez-vous dire «&#xa0;%3&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>There is no %2 named “%1”. To end the conversation here, use the statement “end”.</source>
        <translation>Aucune %2 ne s’appelle «&#xa0;%1&#xa0;». Pour terminer la conversation ici, utilisez l’instruction «&#xa0;end&#xa0;».</translation>
    </message>
    <message>
        <source>The project has no dialogue file named “%1”. Give its path from the project&apos;s folder, without the extension.</source>
        <translation>Le projet n’a pas de fichier de dialogue nommé «&#xa0;%1&#xa0;». Indiquez son chemin depuis le dossier du projet, sans l’extension.</translation>
    </message>
    <message>
        <source>The project has no dialogue file named “%1”. Did you mean “%2”?</source>
        <translation>Le projet n’a pas de fichier de dialogue nommé «&#xa0;%1&#xa0;». Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>“%1” is another file, but this one was opened alone. Open its folder, or put a branchline.json there.</source>
        <translation>«&#xa0;%1&#xa0;» est un autre fichier, mais celui-ci a été ouvert seul. Ouvrez son dossier, ou placez-y un branchline.json.</translation>
    </message>
    <message>
        <source>“%1” is taken to mean “%2”. Spell them the same way.</source>
        <translation>«&#xa0;%1&#xa0;» est compris comme «&#xa0;%2&#xa0;». Écrivez-les de la même façon.</translation>
    </message>
    <message>
        <source>This file already has a %2 named “%1”. Rename one of them.</source>
        <translation>Ce fichier a déjà une %2 nommée «&#xa0;%1&#xa0;». Renommez l’une des deux.</translation>
    </message>
    <message>
        <source>The variable “%1” is already declared in %2. Use “set” to change its value.</source>
        <translation>La variable «&#xa0;%1&#xa0;» est déjà déclarée dans %2. Utilisez «&#xa0;set&#xa0;» pour changer sa valeur.</translation>
    </message>
    <message>
        <source>There is already a move named “%1” in %2. Rename one of them.</source>
        <translation>Il existe déjà une capacité nommée «&#xa0;%1&#xa0;» dans %2. Renommez l’une des deux.</translation>
    </message>
    <message>
        <source>“%1” is already given a name to show in %2. Keep one of the two.</source>
        <translation>«&#xa0;%1&#xa0;» a déjà un nom à afficher dans %2. Gardez l’un des deux.</translation>
    </message>
    <message>
        <source>This file and %2 would both be the conversation “%1”. Rename one of them.</source>
        <translation>Ce fichier et %2 seraient tous deux la conversation «&#xa0;%1&#xa0;». Renommez l’un des deux.</translation>
    </message>
    <message>
        <source>Nothing declares or sets “%1”, so it is always 0. Declare it with “var”, or with “extern” if the game sets it.</source>
        <translation>Rien ne déclare ni ne modifie «&#xa0;%1&#xa0;», qui vaut donc toujours 0. Déclarez cette variable avec «&#xa0;var&#xa0;», ou avec «&#xa0;extern&#xa0;» si le jeu la modifie.</translation>
    </message>
    <message>
        <source>Nothing declares or sets “%1”, so it is always 0. Did you mean “%2”?</source>
        <translation>Rien ne déclare ni ne modifie «&#xa0;%1&#xa0;», qui vaut donc toujours 0. Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>“%1” is set, but never declared or read. Did you mean “%2”?</source>
        <translation>La variable «&#xa0;%1&#xa0;» est modifiée, mais jamais déclarée ni lue. Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>“%1” is spelt almost like the speaker “%2”. Correct it, or declare it with “character” if it is someone else.</source>
        <translation>«&#xa0;%1&#xa0;» s’écrit presque comme le locuteur «&#xa0;%2&#xa0;». Corrigez ce nom, ou déclarez-le avec «&#xa0;character&#xa0;» s’il s’agit de quelqu’un d’autre.</translation>
    </message>
    <message>
        <source>“%1” is not one of the declared characters. If it is a speaker, declare it with “character”.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie des personnages déclarés. Si c’est un locuteur, déclarez-le avec «&#xa0;character&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing leads to the %2 “%1”. Link to it, or list it under “entries” in branchline.json.</source>
        <translation>Rien ne mène à la %2 «&#xa0;%1&#xa0;». Créez un lien vers elle, ou inscrivez-la sous «&#xa0;entries&#xa0;» dans branchline.json.</translation>
    </message>
    <message>
        <source>Nothing leads to the %2 “%1”: play begins and ends with the lines above it. If they are a title, put // before them.</source>
        <translation>Rien ne mène à la %2 «&#xa0;%1&#xa0;»&#xa0;: le jeu commence et se termine avec les lignes qui la précèdent. Si c’est un titre, mettez // devant.</translation>
    </message>
    <message>
        <source>Play never gets here, because it has left or ended just above. Move this up, or remove it.</source>
        <translation>Le jeu n’arrive jamais ici, car il part ailleurs ou se termine juste au-dessus. Remontez ceci, ou supprimez-le.</translation>
    </message>
    <message>
        <source>Play never gets here, because the %2 “%1” does not come back. Give it a return, or move this up.</source>
        <translation>Le jeu n’arrive jamais ici, car on ne revient pas de la %2 «&#xa0;%1&#xa0;». Ajoutez-lui un retour, ou remontez ceci.</translation>
    </message>
    <message>
        <source>This leads back to “%1” with no choice or condition on the way, so play would go round for ever. Add one.</source>
        <translation>Ceci ramène à «&#xa0;%1&#xa0;» sans choix ni condition en chemin&#xa0;: le jeu tournerait en rond sans fin. Ajoutez l’un ou l’autre.</translation>
    </message>
    <message>
        <source>Once in the %2 “%1”, the conversation can never end. Add a way to an ending.</source>
        <translation>Une fois dans la %2 «&#xa0;%1&#xa0;», la conversation ne peut plus se terminer. Ajoutez un chemin vers une fin.</translation>
    </message>
    <message>
        <source>As the last thing here, this call forgets the way back, so the return in “%1” will end the conversation. Use “goto” to keep the way back.</source>
        <translation>Placé en dernier, cet appel oublie le chemin du retour&#xa0;: le retour dans «&#xa0;%1&#xa0;» terminera donc la conversation. Utilisez «&#xa0;goto&#xa0;» pour garder ce chemin.</translation>
    </message>
    <message>
        <source>%2 As it stands, “%1” is left to the game.</source>
        <translation>%2 En l’état, «&#xa0;%1&#xa0;» est laissé au jeu.</translation>
    </message>
    <message>
        <source>“%1” is not one of the game&apos;s commands. Correct it, or add it to “commands” in branchline.json.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une commande du jeu. Corrigez-la, ou ajoutez-la à «&#xa0;commands&#xa0;» dans branchline.json.</translation>
    </message>
    <message>
        <source>“%1” is not one of the game&apos;s commands in branchline.json. Did you mean “%2”?</source>
        <translation>«&#xa0;%1&#xa0;» ne figure pas parmi les commandes du jeu dans branchline.json. Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The game does not accept “%1”: %2</source>
        <translation>Le jeu n’accepte pas «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>This begins with the variable “%1” but is no condition or assignment that works here, so it is left to the game. Write “if” or “set” before it to see what is wrong.</source>
        <translation>Ceci commence par la variable «&#xa0;%1&#xa0;», mais n’est ni une condition ni une affectation valable ici, et est donc laissé au jeu. Écrivez «&#xa0;if&#xa0;» ou «&#xa0;set&#xa0;» devant pour voir ce qui ne va pas.</translation>
    </message>
    <message>
        <source>“%1” is not one of the story&apos;s variables, so all of this is left to the game. Did you mean “%2”?</source>
        <translation>« %1 » n’est pas une variable de l’histoire : tout ceci est donc laissé au jeu. Vouliez-vous dire « %2 » ?</translation>
    </message>
    <message>
        <source>“%1” is not one of the story&apos;s variables, so all of this is left to the game. Declare it if the story should work this out.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une variable de l’histoire&#xa0;: tout ceci est donc laissé au jeu. Déclarez-la si c’est à l’histoire de faire ce calcul.</translation>
    </message>
    <message>
        <source>This is rolled anew each time that the choice is offered. To roll once, set a variable and test that.</source>
        <translation>Ce tirage est refait chaque fois que le choix est proposé. Pour un tirage unique, mettez le résultat dans une variable et testez-la.</translation>
    </message>
    <message>
        <source>This compares the answer of one comparison with the next value. For a range, write two: 0 &lt; a and a &lt; 9.</source>
        <translation>Ceci compare le résultat d’une comparaison à la valeur suivante. Pour un intervalle, écrivez-en deux&#xa0;: 0 &lt; a and a &lt; 9.</translation>
    </message>
    <message>
        <source>Branchline multiplies and divides first, where the Move DSL&apos;s grammar reads from the left. Add parentheses to say which you mean.</source>
        <translation>Branchline multiplie et divise d’abord, alors que la grammaire du Move DSL lit de gauche à droite. Ajoutez des parenthèses pour préciser l’ordre.</translation>
    </message>
    <message>
        <source>A value is missing at the end. Add a number, a variable or a quoted text.</source>
        <translation>Il manque une valeur à la fin. Ajoutez un nombre, une variable ou un texte entre guillemets droits.</translation>
    </message>
    <message>
        <source>“%1” stands where a number, a variable or a text in double quotes should.</source>
        <translation>«&#xa0;%1&#xa0;» se trouve là où il faut un nombre, une variable ou un texte entre guillemets droits.</translation>
    </message>
    <message>
        <source>“%1” is not a comparison. Write “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une comparaison. Écrivez «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Remove it, or put an operator such as + or “and” before it.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas sa place ici. Supprimez-le, ou mettez devant un opérateur comme + ou «&#xa0;and&#xa0;».</translation>
    </message>
    <message>
        <source>A “%1” is missing here.</source>
        <translation>Il manque «&#xa0;%1&#xa0;» ici.</translation>
    </message>
    <message>
        <source>This quoted text never ends. Add the closing quote.</source>
        <translation>Ce texte entre guillemets n’est pas refermé. Ajoutez le guillemet fermant.</translation>
    </message>
    <message>
        <source>There is no function “%1”. There are min, max, abs, floor, round, mod, random, visits and ask.</source>
        <translation>La fonction «&#xa0;%1&#xa0;» n’existe pas. Les fonctions sont min, max, abs, floor, round, mod, random, visits et ask.</translation>
    </message>
    <message>
        <source>This function is written like so: %1.</source>
        <translation>Cette fonction s’écrit ainsi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” takes a name, = and a plain number, quoted text, true or false, as in “%1 gold = 10”.</source>
        <translation>«&#xa0;%1&#xa0;» attend un nom, = puis un simple nombre, un texte entre guillemets droits, true ou false, comme dans «&#xa0;%1 gold = 10&#xa0;».</translation>
    </message>
    <message>
        <source>“set” takes a variable, then =, += or -=, then a value, as in “set gold += 5”.</source>
        <translation>«&#xa0;set&#xa0;» attend une variable, puis =, += ou -=, puis une valeur, comme dans «&#xa0;set gold += 5&#xa0;».</translation>
    </message>
    <message>
        <source>A name must follow “%1”.</source>
        <translation>Un nom doit suivre «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Write the name that players see after the =, or remove the =.</source>
        <translation>Écrivez après le = le nom que voient les joueurs, ou supprimez le =.</translation>
    </message>
    <message>
        <source>“%1” stands alone. Remove what follows it.</source>
        <translation>«&#xa0;%1&#xa0;» s’emploie seul. Supprimez ce qui suit.</translation>
    </message>
    <message>
        <source>“%1” stands alone, or is followed by “if” and a condition.</source>
        <translation>«&#xa0;%1&#xa0;» s’emploie seul, ou suivi de «&#xa0;if&#xa0;» et d’une condition.</translation>
    </message>
    <message>
        <source>“vary” is followed by “sequence”, “cycle” or “shuffle”.</source>
        <translation>«&#xa0;vary&#xa0;» doit être suivi de «&#xa0;sequence&#xa0;», «&#xa0;cycle&#xa0;» ou «&#xa0;shuffle&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” has nothing to apply to. Indent lines below it, or put it at the end of an option.</source>
        <translation>«&#xa0;%1&#xa0;» ne s’applique à rien. Indentez des lignes en dessous, ou placez-le à la fin d’une option.</translation>
    </message>
    <message>
        <source>“%1” has nothing to apply to. Put it in braces after an option, a jump or a statement.</source>
        <translation>«&#xa0;%1&#xa0;» ne s’applique à rien. Placez-le entre accolades après une option, un saut ou une instruction.</translation>
    </message>
    <message>
        <source>“%1” is not a condition, so it cannot guard an option or have lines indented below it.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une condition, et ne peut donc ni servir de garde à une option ni avoir de lignes indentées en dessous.</translation>
    </message>
    <message>
        <source>“%1” must come directly after the indented lines of an “if”, at the same depth as that “if”.</source>
        <translation>«&#xa0;%1&#xa0;» doit suivre directement les lignes indentées d’un «&#xa0;if&#xa0;», au même niveau que ce «&#xa0;if&#xa0;».</translation>
    </message>
    <message>
        <source>There is no move named “%1”. Add it to a moves file, or write its effects out.</source>
        <translation>Aucune capacité ne s’appelle «&#xa0;%1&#xa0;». Ajoutez-la à un fichier de capacités, ou écrivez ses effets en entier.</translation>
    </message>
    <message>
        <source>There is no move named “%1”. Did you mean “%2”?</source>
        <translation>Aucune capacité ne s’appelle «&#xa0;%1&#xa0;». Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>This effect cannot be read. %1</source>
        <translation>Cet effet est illisible. %1</translation>
    </message>
    <message>
        <source>An action is missing here, such as “RECOIL 25%”, “BRN 10%” or “DEF@YOU-1”.</source>
        <translation>Il manque ici une action, comme «&#xa0;RECOIL 25%&#xa0;», «&#xa0;BRN 10%&#xa0;» ou «&#xa0;DEF@YOU-1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not an action. Use RECOIL, FLINCH, a status (BRN, PSN, FRZ, PAR, SLP, CONF) or a stat, as in DEF@YOU-1.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une action. Utilisez RECOIL, FLINCH, un statut (BRN, PSN, FRZ, PAR, SLP, CONF) ou une stat, comme dans DEF@YOU-1.</translation>
    </message>
    <message>
        <source>A stat takes @ME or @YOU, then + or -, then a number of stages, as in “%1@YOU-1”.</source>
        <translation>Une stat est suivie de @ME ou @YOU, puis de + ou -, puis d’un nombre de crans, comme dans «&#xa0;%1@YOU-1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Put a semicolon between two actions.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas sa place ici. Séparez deux actions par un point-virgule.</translation>
    </message>
    <message>
        <source>%1 is too much. Write a percent from 0% to 100%.</source>
        <translation>%1, c’est trop. Écrivez un pourcentage de 0% à 100%.</translation>
    </message>
    <message>
        <source>An effect cannot use “%1”, or its odds could not be known. Set a variable first, and use that.</source>
        <translation>Un effet ne peut pas utiliser «&#xa0;%1&#xa0;», sinon ses probabilités seraient inconnues. Mettez d’abord la valeur dans une variable, et utilisez celle-ci.</translation>
    </message>
    <message>
        <source>A chance must be a percent, such as 30%.</source>
        <translation>Une probabilité doit être un pourcentage, comme 30%.</translation>
    </message>
    <message>
        <source>A percent and a number cannot be put together like this. Say what it is a percent of, as in “25% * ME.maxHP”.</source>
        <translation>Un pourcentage et un nombre ne se combinent pas ainsi. Précisez sur quoi porte le pourcentage, comme dans «&#xa0;25% * ME.maxHP&#xa0;».</translation>
    </message>
    <message>
        <source>This ${ is never closed, so players will see it. Add the }, or write $${ to show it.</source>
        <translation>Ce ${ n’est pas refermé&#xa0;: les joueurs le verront. Ajoutez le }, ou écrivez $${ pour l’afficher.</translation>
    </message>
    <message>
        <source>Players will see the braces around “%1”. Put a $ before them to show the variable&apos;s value.</source>
        <translation>Les joueurs verront les accolades autour de «&#xa0;%1&#xa0;». Mettez un $ devant pour afficher la valeur de la variable.</translation>
    </message>
    <message>
        <source>No statement is read in this place, so players will see “%1”. Move it to where conditions and statements go.</source>
        <translation>Aucune instruction n’est lue à cet endroit&#xa0;: les joueurs verront «&#xa0;%1&#xa0;». Déplacez-le là où vont les conditions et les instructions.</translation>
    </message>
    <message>
        <source>“%1” only looks like “%2”, so this line is plain text. Type “%2” if that is what you meant.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait que ressembler à «&#xa0;%2&#xa0;»&#xa0;: cette ligne est donc du simple texte. Tapez «&#xa0;%2&#xa0;» si c’est ce que vous vouliez.</translation>
    </message>
    <message>
        <source>No line or option follows these tags, so the game will not get them. Move them directly above one.</source>
        <translation>Aucune réplique ni option ne suit ces étiquettes&#xa0;: le jeu ne les recevra pas. Placez-les juste au-dessus de l’une d’elles.</translation>
    </message>
    <message>
        <source>Players will see “#%1”. To give the game a tag, write “//@ %1” on the line above.</source>
        <translation>Les joueurs verront «&#xa0;#%1&#xa0;». Pour transmettre une étiquette au jeu, écrivez «&#xa0;//@ %1&#xa0;» sur la ligne du dessus.</translation>
    </message>
    <message>
        <source>Still to do: %1</source>
        <translation>Reste à faire&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” says nothing here. Write the words after it, or remove it.</source>
        <translation>«&#xa0;%1&#xa0;» ne dit rien ici. Écrivez ses paroles à la suite, ou supprimez ce nom.</translation>
    </message>
    <message>
        <source>This option has no text. Write what the player can choose.</source>
        <translation>Cette option n’a pas de texte. Écrivez ce que le joueur peut choisir.</translation>
    </message>
    <message>
        <source>“%1” leads nowhere. Write a name after it.</source>
        <translation>«&#xa0;%1&#xa0;» ne mène nulle part. Écrivez un nom à la suite.</translation>
    </message>
    <message>
        <source>This %1 has no name. Give it one.</source>
        <translation>Cette %1 n’a pas de nom. Donnez-lui-en un.</translation>
    </message>
    <message>
        <source>“%1” has nothing after it. Write a statement or a command, or remove it.</source>
        <translation>«&#xa0;%1&#xa0;» n’est suivi de rien. Écrivez une instruction ou une commande, ou supprimez-le.</translation>
    </message>
    <message>
        <source>There is no condition between these two #. Write one, or remove them.</source>
        <translation>Il n’y a pas de condition entre ces deux #. Écrivez-en une, ou supprimez-les.</translation>
    </message>
    <message>
        <source>Nothing after &lt;- is used. Remove “%1”, or give it a line of its own.</source>
        <translation>Ce qui suit &lt;- est ignoré. Supprimez «&#xa0;%1&#xa0;», ou mettez-le sur une ligne à part.</translation>
    </message>
    <message>
        <source>This line is indented too far. Only an option or a # line can have lines below it, one tab deeper.</source>
        <translation>Cette ligne est trop indentée. Seule une option ou une ligne # peut avoir des lignes en dessous, décalées d’une tabulation.</translation>
    </message>
    <message>
        <source>A scope cannot be indented. Move the = to the start of the line, or write \= if this is text.</source>
        <translation>Une portée ne peut pas être indentée. Placez le = en début de ligne, ou écrivez \= s’il s’agit de texte.</translation>
    </message>
    <message>
        <source>The spaces before this line do not come to whole levels of %1. Indent with tabs.</source>
        <translation>Les espaces devant cette ligne ne forment pas des niveaux entiers de %1. Indentez avec des tabulations.</translation>
    </message>
    <message>
        <source>This scope is indented with spaces, %1 to a level. NLDialogue nests with tabs: replace them.</source>
        <translation>Cette portée est indentée avec des espaces, %1 par niveau. NLDialogue imbrique avec des tabulations&#xa0;: remplacez-les.</translation>
    </message>
    <message>
        <source>Spaces after a tab do not nest, so this line is not part of the option above it. Use another tab.</source>
        <translation>Des espaces après une tabulation n’imbriquent pas&#xa0;: cette ligne ne fait donc pas partie de l’option du dessus. Ajoutez une tabulation.</translation>
    </message>
    <message>
        <source>Spaces do not nest here, so this line is outside the block above it. Indent it with tabs, or not at all.</source>
        <translation>Ici, les espaces n’imbriquent pas : cette ligne est donc hors du bloc du dessus. Indentez-la avec des tabulations, ou pas du tout.</translation>
    </message>
    <message>
        <source>The first * makes this line an option. Write \* if it is text, or put a space after the * if it is an option.</source>
        <translation>Le premier * fait de cette ligne une option. Écrivez \* s’il s’agit de texte, ou mettez une espace après le * si c’est une option.</translation>
    </message>
    <message>
        <source>“%1” stands between two #, so it is this option&apos;s condition. If it is text, end the line with something else.</source>
        <translation>«&#xa0;%1&#xa0;» se trouve entre deux #&#xa0;: c’est donc la condition de cette option. S’il s’agit de texte, terminez la ligne autrement.</translation>
    </message>
    <message>
        <source>Players will see this condition as part of the option. Put it between two plain #, at the end of the line.</source>
        <translation>Les joueurs verront cette condition dans le texte de l’option. Placez-la entre deux # simples, en fin de ligne.</translation>
    </message>
    <message>
        <source>The options in this block are a choice of their own, apart from those beside it. To hide one option, end it with “# if … #”.</source>
        <translation>Les options de ce bloc forment un choix à part, séparé des options voisines. Pour masquer une option, terminez-la par «&#xa0;# if … #&#xa0;».</translation>
    </message>
    <message>
        <source>This file has no branch. Begin it with the line %1.</source>
        <translation>Ce fichier n’a pas de branche. Commencez-le par la ligne %1.</translation>
    </message>
    <message>
        <source>What stands above the first branch is never played. Move it into a branch, or put // before it.</source>
        <translation>Ce qui précède la première branche n’est jamais joué. Déplacez-le dans une branche, ou mettez // devant.</translation>
    </message>
    <message>
        <source>This text follows %1 and is never played. Put a speaker before it, or %2 for none.</source>
        <translation>Ce texte suit %1 et n’est jamais joué. Mettez un locuteur devant, ou %2 s’il n’y en a pas.</translation>
    </message>
    <message>
        <source>%1 begins something new in the middle of this line. Give it a line of its own or, if it is text, put the whole speech in %2.</source>
        <translation>%1 commence un nouvel élément au milieu de cette ligne. Mettez-le sur une ligne à part ou, s’il s’agit de texte, placez toute la réplique dans %2.</translation>
    </message>
    <message>
        <source>“%1” is not closed, so players will see it. Add the %2.</source>
        <translation>« %1 » n’est pas refermé : les joueurs le verront. Ajoutez le %2.</translation>
    </message>
    <message>
        <source>“%1” is in capitals, so this is a command for the game. If it is someone speaking, declare them with CHARACTER or drop the braces.</source>
        <translation>«&#xa0;%1&#xa0;» est en majuscules&#xa0;: c’est donc une commande pour le jeu. Si c’est quelqu’un qui parle, déclarez-le avec CHARACTER ou retirez les accolades.</translation>
    </message>
    <message>
        <source>%1 has no options. Write each below it, with its target in braces.</source>
        <translation>%1 n’a pas d’options. Écrivez-les en dessous, chacune avec sa cible entre accolades.</translation>
    </message>
    <message>
        <source>This option leads nowhere. End it with a branch&apos;s name in braces, or with %1.</source>
        <translation>Cette option ne mène nulle part. Terminez-la par le nom d’une branche entre accolades, ou par %1.</translation>
    </message>
    <message>
        <source>This file has no START section. Begin it with the line [START].</source>
        <translation>Ce fichier n’a pas de section START. Commencez-le par la ligne [START].</translation>
    </message>
    <message>
        <source>This conversation never ends. Add END to the results of a section.</source>
        <translation>Cette conversation ne se termine jamais. Ajoutez END aux résultats d’une section.</translation>
    </message>
    <message>
        <source>Play starts here, but START is not the first section. Move it to the top.</source>
        <translation>Le jeu commence ici, mais START n’est pas la première section. Placez-la tout en haut.</translation>
    </message>
    <message>
        <source>START has at most one string, and this is a second. Remove the empty line above it, or move it to another section.</source>
        <translation>START a au plus un texte, et celui-ci est le deuxième. Supprimez la ligne vide au-dessus, ou déplacez-le dans une autre section.</translation>
    </message>
    <message>
        <source>No section may be labelled END, which ends the conversation. Choose another label.</source>
        <translation>Aucune section ne peut avoir pour libellé END, qui termine la conversation. Choisissez un autre libellé.</translation>
    </message>
    <message>
        <source>What stands above the first section is never played. Move it into a section, or put // before it.</source>
        <translation>Ce qui précède la première section n’est jamais joué. Déplacez-le dans une section, ou mettez // devant.</translation>
    </message>
    <message>
        <source>The section “%1” needs an option, a reply and a line of results, with an empty line between them.</source>
        <translation>La section «&#xa0;%1&#xa0;» doit avoir une option, une réponse et une ligne de résultats, séparées par une ligne vide.</translation>
    </message>
    <message>
        <source>The section “%1” has more than an option, a reply and its results. Remove an empty line, or begin a new section.</source>
        <translation>La section «&#xa0;%1&#xa0;» contient plus qu’une option, une réponse et ses résultats. Supprimez une ligne vide, ou commencez une nouvelle section.</translation>
    </message>
    <message>
        <source>The section “%1” must end with a line of results after an empty line: labels with commas between them, or END.</source>
        <translation>La section «&#xa0;%1&#xa0;» doit se terminer par une ligne de résultats après une ligne vide&#xa0;: des libellés séparés par des virgules, ou END.</translation>
    </message>
    <message>
        <source>The results of “%1” must stand on one line. Join them, with commas between them.</source>
        <translation>Les résultats de «&#xa0;%1&#xa0;» doivent tenir sur une ligne. Réunissez-les en les séparant par des virgules.</translation>
    </message>
    <message>
        <source>This does not begin a section. A label stands alone on its line, after an empty one, and has only letters, digits, _, . and -.</source>
        <translation>Ceci ne commence pas une section. Un libellé est seul sur sa ligne, après une ligne vide, et ne contient que des lettres, des chiffres, _, . et -.</translation>
    </message>
    <message>
        <source>This { is not closed on its line, so players will see the statement. Add the }.</source>
        <translation>Ce { n’est pas refermé sur sa ligne&#xa0;: les joueurs verront l’instruction. Ajoutez le }.</translation>
    </message>
    <message>
        <source>This line is not valid %1. Save the file as UTF-8, or name its encoding: with --encoding windows-1252, say, or under “overrides” in branchline.json.</source>
        <translation>Cette ligne n’est pas du %1 valide. Enregistrez le fichier en UTF-8, ou indiquez son encodage&#xa0;: par exemple avec --encoding windows-1252, ou sous «&#xa0;overrides&#xa0;» dans branchline.json.</translation>
    </message>
    <message>
        <source>This line holds a NUL, so the file is not text, or is UTF-16 without a byte-order mark. Save it as UTF-8, or name its encoding: with --encoding UTF-16LE, say, or under “overrides” in branchline.json.</source>
        <translation>Cette ligne contient un NUL&#xa0;: le fichier n’est donc pas du texte, ou est en UTF-16 sans marque d’ordre des octets. Enregistrez-le en UTF-8, ou indiquez son encodage&#xa0;: par exemple avec --encoding UTF-16LE, ou sous «&#xa0;overrides&#xa0;» dans branchline.json.</translation>
    </message>
    <message>
        <source>This is not valid JSON. Look for a missing comma, bracket or straight double quote here or just before.</source>
        <translation>Ce JSON n’est pas valide. Cherchez une virgule, un crochet, une accolade ou un guillemet droit manquant, ici ou juste avant.</translation>
    </message>
    <message>
        <source>“%1” means nothing here. The keys are: %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne signifie rien ici. Les clés sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” is given twice. Keep one.</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois. N’en gardez qu’un.</translation>
    </message>
    <message>
        <source>This is not a value that “%1” can have. Write it like so: %2</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas prendre cette valeur. Écrivez plutôt ainsi&#xa0;: %2</translation>
    </message>
    <message>
        <source>There is no dialect “%1”. Choose one of: %2.</source>
        <translation>Le dialecte «&#xa0;%1&#xa0;» n’existe pas. Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as UTF-8, windows-1252 or Shift_JIS.</source>
        <translation>L’encodage «&#xa0;%1&#xa0;» est inconnu. Essayez un nom comme UTF-8, windows-1252 ou Shift_JIS.</translation>
    </message>
    <message>
        <source>Branches, commands and parameters must each open with a token of their own.</source>
        <translation>Les branches, les commandes et les paramètres doivent chacun s’ouvrir par un délimiteur distinct.</translation>
    </message>
    <message>
        <source>This project file has version %1, which needs a newer Branchline.</source>
        <translation>Ce fichier de projet est en version %1, qui nécessite une version plus récente de Branchline.</translation>
    </message>
    <message>
        <source>The project file names something that does not exist. %1</source>
        <translation>Le fichier de projet désigne quelque chose qui n’existe pas. %1</translation>
    </message>
    <message>
        <source>This file is larger than 256 MB. Split it into several.</source>
        <translation>Ce fichier dépasse 256&#xa0;Mo. Divisez-le en plusieurs.</translation>
    </message>
    <message>
        <source>This is nested more than 200 levels deep. Move part of it to a place of its own.</source>
        <translation>Ceci est imbriqué sur plus de 200 niveaux. Déplacez-en une partie ailleurs.</translation>
    </message>
    <message>
        <source>This expression is more than 200 levels deep. Work part of it out first, with “set”.</source>
        <translation>Cette expression a plus de 200 niveaux. Calculez-en d’abord une partie, avec «&#xa0;set&#xa0;».</translation>
    </message>
    <message>
        <source>This number is beyond ±9007199254740992. Keep it smaller.</source>
        <translation>Ce nombre dépasse ±9007199254740992. Réduisez-le.</translation>
    </message>
    <message>
        <source>This text value is longer than 16 MB. Keep it shorter.</source>
        <translation>Cette valeur de texte dépasse 16&#xa0;Mo. Raccourcissez-la.</translation>
    </message>
    <message>
        <source>Over 100,000 calls are waiting to be returned to. Use “goto” where play need not come back.</source>
        <translation>Plus de 100&#xa0;000 appels attendent un retour. Utilisez «&#xa0;goto&#xa0;» là où le jeu n’a pas besoin de revenir.</translation>
    </message>
    <message>
        <source>These effects have over 10,000 different outcomes, too many to list. Look at fewer actions at a time.</source>
        <translation>Ces effets ont plus de 10&#xa0;000 issues différentes, trop pour les lister. Examinez moins d’actions à la fois.</translation>
    </message>
    <message>
        <source>This leads to a place that does not exist. Add it, or correct the name.</source>
        <translation>Ceci mène à un endroit qui n’existe pas. Ajoutez-le, ou corrigez le nom.</translation>
    </message>
    <message>
        <source>There is nowhere to start. Write some dialogue first.</source>
        <translation>Il n’y a pas de point de départ. Écrivez d’abord un peu de dialogue.</translation>
    </message>
    <message>
        <source>This divides by zero. Test for 0 first.</source>
        <translation>Ceci divise par zéro. Vérifiez d’abord que la valeur n’est pas 0.</translation>
    </message>
    <message>
        <source>“%1” is text, where a number is needed. Text can only be joined with +, and compared with = or !=.</source>
        <translation>«&#xa0;%1&#xa0;» est du texte, alors qu’il faut un nombre. Un texte ne peut être que joint avec +, et comparé avec = ou !=.</translation>
    </message>
    <message>
        <source>A million steps ran with no choice offered. Look for a loop that has no way out.</source>
        <translation>Un million d’étapes ont passé sans qu’un choix soit proposé. Cherchez une boucle sans issue.</translation>
    </message>
    <message>
        <source>“%1” is the syntax of ink or Twine, and does not work here. Write “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» est la syntaxe d’ink ou de Twine, et ne fonctionne pas ici. Écrivez «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Players will see this macro of Twine or Yarn. Here a statement is a line that begins with #, as in “# set gold = 5”.</source>
        <translation>Les joueurs verront cette macro de Twine ou de Yarn. Ici, une instruction est une ligne qui commence par #, comme «&#xa0;# set gold = 5&#xa0;».</translation>
    </message>
    <message>
        <source>Players will see “-&gt; %1”. To go there, give it a line of its own, indented if it is below an option.</source>
        <translation>Les joueurs verront «&#xa0;-&gt; %1&#xa0;». Pour y aller, placez-le sur sa propre ligne, en retrait s’il est sous une option.</translation>
    </message>
    <message>
        <source>Players will see these brackets. For a link, write an option that begins with *, and “-&gt; %1” indented below it.</source>
        <translation>Les joueurs verront ces crochets. Pour un lien, écrivez une option qui commence par *, puis «&#xa0;-&gt; %1&#xa0;» en retrait dessous.</translation>
    </message>
    <message>
        <source>Players will see “$%1”. Write “${%1}” to show the variable&apos;s value.</source>
        <translation>Les joueurs verront «&#xa0;$%1&#xa0;». Écrivez «&#xa0;${%1}&#xa0;» pour afficher la valeur de la variable.</translation>
    </message>
</context>
<context>
    <name>ExchangeDialogs</name>
    <message>
        <source>Recording Scripts</source>
        <translation>Scripts d’enregistrement</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>Comédiens</translation>
    </message>
    <message>
        <source>&amp;Draft: the next scripts still show the changes since the last real ones</source>
        <translation>&amp;Brouillon&#xa0;: les prochains scripts montreront encore les changements depuis les derniers définitifs</translation>
    </message>
    <message>
        <source>Choose &amp;Folder…</source>
        <translation>Choisir un &amp;dossier…</translation>
    </message>
    <message>
        <source>Each actor gets a PDF to read from and a spreadsheet.</source>
        <translation>Chaque comédien reçoit un PDF à lire et une feuille de calcul.</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Actors:</source>
        <translation>&amp;Comédiens&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Et %n autre.</numerusform>
            <numerusform>Et %n autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>PROBLEMS</source>
        <translation>PROBLÈMES</translation>
    </message>
    <message>
        <source>CHANGES</source>
        <translation>CHANGEMENTS</translation>
    </message>
    <message>
        <source>Sheet Imported</source>
        <translation>Feuille importée</translation>
    </message>
    <message>
        <source>The sheet has nothing new.</source>
        <translation>La feuille ne contient rien de nouveau.</translation>
    </message>
    <message>
        <source>Problems and changes</source>
        <translation>Problèmes et changements</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>%1 is part of the story. Export under another name.</source>
        <translation>%1 fait partie de l’histoire. Exportez sous un autre nom.</translation>
    </message>
    <message>
        <source>JSON for a game (*.json)</source>
        <translation>JSON pour un jeu (*.json)</translation>
    </message>
    <message>
        <source>Web page that plays (*.html)</source>
        <translation>Page web jouable (*.html)</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>E&amp;xport as JSON or Web Page…</source>
        <translation>Exporter en JSON ou en page &amp;web…</translation>
    </message>
    <message>
        <source>Export on E&amp;very Save</source>
        <translation>Exporter à &amp;chaque enregistrement</translation>
    </message>
    <message>
        <source>Export &amp;Language</source>
        <translation>&amp;Langue d’export</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Pseudo-locale</source>
        <translation>Pseudo-langue</translation>
    </message>
    <message>
        <source>Export to %1</source>
        <translation>Exporter vers %1</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was exported, as the story has %n error(s). %1</source>
        <translation>
            <numerusform>Rien n’a été exporté, car l’histoire contient %n erreur. %1</numerusform>
            <numerusform>Rien n’a été exporté, car l’histoire contient %n erreurs. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exporté vers %1</translation>
    </message>
    <message numerus="yes">
        <source>And %n more warning(s).</source>
        <translation>
            <numerusform>Et %n autre avertissement.</numerusform>
            <numerusform>Et %n autres avertissements.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export en cours…</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>New File</source>
        <translation>Nouveau fichier</translation>
    </message>
    <message>
        <source>Rename File</source>
        <translation>Renommer le fichier</translation>
    </message>
    <message>
        <source>Delete File</source>
        <translation>Supprimer le fichier</translation>
    </message>
    <message>
        <source>Move %1 to the trash?</source>
        <translation>Mettre %1 à la corbeille&#xa0;?</translation>
    </message>
    <message>
        <source>Undo brings it back, with any changes that are not saved.</source>
        <translation>Édition › Annuler le rétablit, avec ses modifications non enregistrées.</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>Mettre à la cor&amp;beille</translation>
    </message>
    <message>
        <source>&amp;New File…</source>
        <translation>&amp;Nouveau fichier…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>Move to &amp;Trash…</source>
        <translation>Mettre à la cor&amp;beille…</translation>
    </message>
    <message>
        <source>New File in Pro&amp;ject…</source>
        <translation>Nouveau fichier dans le pro&amp;jet…</translation>
    </message>
    <message>
        <source>Rena&amp;me File…</source>
        <translation>Reno&amp;mmer le fichier…</translation>
    </message>
    <message>
        <source>Move File to &amp;Trash…</source>
        <translation>Mettre le fichier à la cor&amp;beille…</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Previous match</source>
        <translation>Occurrence précédente</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Occurrence suivante</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln occurrence</numerusform>
            <numerusform>%Ln occurrences</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>Rec&amp;hercher…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Occurrence sui&amp;vante</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Occurrence &amp;précédente</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>Re&amp;mplacer…</translation>
    </message>
</context>
<context>
    <name>Fixer</name>
    <message>
        <source>Remove it</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>Remplacer par %1</translation>
    </message>
    <message>
        <source>End the conversation here</source>
        <translation>Terminer la conversation ici</translation>
    </message>
    <message>
        <source>Make it a jump</source>
        <translation>En faire un saut</translation>
    </message>
    <message>
        <source>Turn spaces into tabs</source>
        <translation>Convertir les espaces en tabulations</translation>
    </message>
    <message>
        <source>“%1” is part of the text until it is declared as a character.</source>
        <translation>«&#xa0;%1&#xa0;» fait partie du texte tant que ce nom n’est pas déclaré comme personnage.</translation>
    </message>
    <message>
        <source>Create it</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Declare the variable</source>
        <translation>Déclarer la variable</translation>
    </message>
    <message>
        <source>Declare it as the game&apos;s</source>
        <translation>Déclarer comme venant du jeu</translation>
    </message>
    <message>
        <source>Declare the character</source>
        <translation>Déclarer le personnage</translation>
    </message>
    <message>
        <source>Move it to the next line</source>
        <translation>Le passer à la ligne suivante</translation>
    </message>
    <message>
        <source>Make it an option</source>
        <translation>En faire une option</translation>
    </message>
</context>
<context>
    <name>Frame</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>&amp;Insertion</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Story</source>
        <translation>&amp;Histoire</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listes</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Graphe</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>T&amp;est</translation>
    </message>
    <message>
        <source>&amp;Lists</source>
        <translation>&amp;Listes</translation>
    </message>
    <message>
        <source>Reset Panes</source>
        <translation>Réinitialiser les volets</translation>
    </message>
    <message>
        <source>Go to the Next Pane</source>
        <translation>Aller au volet suivant</translation>
    </message>
</context>
<context>
    <name>Gestures</name>
    <message>
        <source>This link now offers the option of the node that it leads to.</source>
        <translation>Ce lien propose désormais l’option du nœud auquel il mène.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>The option “%1” is left out: here it belongs to the node that offers it.</source>
        <translation>L’option «&#xa0;%1&#xa0;» est omise&#xa0;: ici, elle appartient au nœud qui la propose.</translation>
    </message>
    <message>
        <source>There is no node to copy.</source>
        <translation>Il n’y a aucun nœud à copier.</translation>
    </message>
    <message>
        <source>An option without words now says “%1”.</source>
        <translation>Une option sans texte dit désormais «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The game gets the same words, but the command&apos;s text now has quotes.</source>
        <translation>Le jeu reçoit les mêmes mots, mais le texte de la commande est désormais entre guillemets.</translation>
    </message>
    <message>
        <source>Only a dialogue file has nodes.</source>
        <translation>Seul un fichier de dialogue a des nœuds.</translation>
    </message>
    <message>
        <source>That is no longer in the text.</source>
        <translation>Cela n’est plus dans le texte.</translation>
    </message>
    <message>
        <source>A character&apos;s name cannot hold “=”.</source>
        <translation>Le nom d’un personnage ne peut pas contenir «&#xa0;=&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” leads to “%2” already. A section&apos;s option is its own, so a list can offer it only once.</source>
        <translation>«&#xa0;%1&#xa0;» mène déjà à «&#xa0;%2&#xa0;». L’option d’une section lui est propre&#xa0;: une liste ne peut donc la proposer qu’une fois.</translation>
    </message>
    <message>
        <source>Each line below “vary” stands alone. Give it a guard first, to make it a block.</source>
        <translation>Chaque ligne sous «&#xa0;vary&#xa0;» est indépendante. Donnez-lui d’abord une garde pour en faire un bloc.</translation>
    </message>
    <message>
        <source>Every way through here leads elsewhere already. Start from one of its rows.</source>
        <translation>Tous les chemins qui passent ici mènent déjà ailleurs. Partez de l’une des lignes de la carte.</translation>
    </message>
    <message>
        <source>Nothing can link to “%1” until it has a name of its own.</source>
        <translation>Aucun lien ne peut mener à «&#xa0;%1&#xa0;» tant que ce nœud n’a pas son propre nom.</translation>
    </message>
    <message>
        <source>New option</source>
        <translation>Nouvelle option</translation>
    </message>
    <message>
        <source>The name “%1” is taken in this file.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» est déjà pris dans ce fichier.</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Scène %1</translation>
    </message>
    <message>
        <source>The links cannot pass by: what is deleted does not lead on to just one node.</source>
        <translation>Les liens ne peuvent pas être prolongés&#xa0;: ce qui est supprimé ne mène pas à un nœud unique.</translation>
    </message>
    <message>
        <source>The links need a node to lead to that is not deleted.</source>
        <translation>Les liens doivent mener à un nœud qui n’est pas supprimé.</translation>
    </message>
    <message>
        <source>This file cannot do without “%1”: that is where it begins.</source>
        <translation>Ce fichier ne peut pas se passer de «&#xa0;%1&#xa0;»&#xa0;: c’est là qu’il commence.</translation>
    </message>
    <message>
        <source>Old start</source>
        <translation>Ancien début</translation>
    </message>
    <message>
        <source>In this dialect an option holds only its target. Add this to the node that it leads to.</source>
        <translation>Dans ce dialecte, une option ne contient que sa cible. Ajoutez ceci au nœud auquel elle mène.</translation>
    </message>
    <message>
        <source>Only an option can be moved within its choice.</source>
        <translation>Seule une option peut être déplacée au sein de son choix.</translation>
    </message>
</context>
<context>
    <name>GoTo</name>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
</context>
<context>
    <name>GoToBox</name>
    <message>
        <source>Places and commands</source>
        <translation>Emplacements et commandes</translation>
    </message>
    <message>
        <source>Go to a node, line or command</source>
        <translation>Aller à un nœud, une ligne ou une commande</translation>
    </message>
    <message>
        <source>&amp;Go to Anything…</source>
        <translation>&amp;Aller à…</translation>
    </message>
    <message>
        <source>Go to a node, line or command…</source>
        <translation>Aller à un nœud, une ligne ou une commande…</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Aucun résultat.</translation>
    </message>
    <message>
        <source>Begin with &gt; for commands alone, or : for a line&apos;s number</source>
        <translation>Commencez par &gt; pour les commandes seules, ou par&#xa0;: pour un numéro de ligne</translation>
    </message>
</context>
<context>
    <name>GraphArranging</name>
    <message>
        <source>Create the node first, with a double click.</source>
        <translation>Créez d’abord le nœud, d’un double-clic.</translation>
    </message>
    <message>
        <source>Cards can be moved when a whole file is shown.</source>
        <translation>Les cartes se déplacent quand un fichier entier est affiché.</translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>Désé&amp;pingler</translation>
    </message>
    <message>
        <source>Tid&amp;y Up</source>
        <translation>&amp;Ranger</translation>
    </message>
    <message>
        <source>In a Column, at the &amp;Left</source>
        <translation>En colonne, à &amp;gauche</translation>
    </message>
    <message>
        <source>In a Column, at the &amp;Right</source>
        <translation>En colonne, à &amp;droite</translation>
    </message>
    <message>
        <source>In a Row, at the &amp;Top</source>
        <translation>En ligne, en &amp;haut</translation>
    </message>
    <message>
        <source>In a Row, at the &amp;Bottom</source>
        <translation>En ligne, en &amp;bas</translation>
    </message>
    <message>
        <source>&amp;Group…</source>
        <translation>&amp;Grouper…</translation>
    </message>
    <message>
        <source>U&amp;ngroup</source>
        <translation>D&amp;issocier</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Groupe %1</translation>
    </message>
    <message>
        <source>The group’s name</source>
        <translation>Nom du groupe</translation>
    </message>
    <message>
        <source>&amp;Teal</source>
        <translation>&amp;Turquoise</translation>
    </message>
    <message>
        <source>P&amp;urple</source>
        <translation>Vio&amp;let</translation>
    </message>
    <message>
        <source>&amp;Orange</source>
        <translation>&amp;Orange</translation>
    </message>
    <message>
        <source>&amp;Green</source>
        <translation>&amp;Vert</translation>
    </message>
    <message>
        <source>&amp;Pink</source>
        <translation>&amp;Rose</translation>
    </message>
    <message>
        <source>&amp;Blue</source>
        <translation>&amp;Bleu</translation>
    </message>
    <message>
        <source>&amp;Yellow</source>
        <translation>&amp;Jaune</translation>
    </message>
    <message>
        <source>&amp;Indigo</source>
        <translation>&amp;Indigo</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Aucune</translation>
    </message>
    <message>
        <source>Add Stic&amp;ky Note</source>
        <translation>A&amp;jouter une note</translation>
    </message>
    <message>
        <source>&amp;Edit Note</source>
        <translation>&amp;Modifier la note</translation>
    </message>
    <message>
        <source>&amp;Delete Note</source>
        <translation>&amp;Supprimer la note</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
</context>
<context>
    <name>GraphLooking</name>
    <message>
        <source>&amp;Follow Link</source>
        <translation>Sui&amp;vre le lien</translation>
    </message>
    <message>
        <source>&amp;Back Along Link</source>
        <translation>&amp;Remonter le lien</translation>
    </message>
    <message>
        <source>Show in &amp;Text</source>
        <translation>Afficher dans le te&amp;xte</translation>
    </message>
    <message>
        <source>&amp;Play from Here</source>
        <translation>&amp;Jouer à partir d’ici</translation>
    </message>
    <message>
        <source>&amp;Open or Close Card</source>
        <translation>Ouvrir ou &amp;fermer la carte</translation>
    </message>
    <message>
        <source>Co&amp;llapse Group</source>
        <translation>Rep&amp;lier le groupe</translation>
    </message>
    <message>
        <source>Focus on &amp;Neighbours</source>
        <translation>Isoler les &amp;voisins</translation>
    </message>
    <message>
        <source>Focus on All &amp;Ways In</source>
        <translation>Isoler tous les c&amp;hemins d’accès</translation>
    </message>
    <message>
        <source>Show Whole F&amp;ile</source>
        <translation>Afficher tout le f&amp;ichier</translation>
    </message>
    <message>
        <source>Show &amp;Project</source>
        <translation>Afficher le &amp;projet</translation>
    </message>
    <message>
        <source>Find a &amp;Card</source>
        <translation>Chercher une &amp;carte</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom ava&amp;nt</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>Aj&amp;uster</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>&amp;Taille réelle</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>Aller au &amp;début</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>&amp;Mini-carte</translation>
    </message>
    <message>
        <source>E&amp;xport as SVG, PNG or PDF…</source>
        <translation>&amp;Exporter en SVG, PNG ou PDF…</translation>
    </message>
    <message>
        <source>project</source>
        <translation>projet</translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translation>Image SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Image PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Document PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Export Graph</source>
        <translation>Exporter le graphe</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exporté vers %1</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export en cours…</translation>
    </message>
</context>
<context>
    <name>GraphNodes</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Remove Lin&amp;k</source>
        <translation>Re&amp;tirer le lien</translation>
    </message>
    <message>
        <source>&amp;Rename Node</source>
        <translation>&amp;Renommer le nœud</translation>
    </message>
    <message>
        <source>Set as &amp;Start</source>
        <translation>Définir comme dé&amp;but</translation>
    </message>
    <message>
        <source>L&amp;ink To…</source>
        <translation>L&amp;ier à…</translation>
    </message>
    <message>
        <source>Link to the En&amp;d</source>
        <translation>Lier à l&amp;a fin</translation>
    </message>
    <message>
        <source>In&amp;sert Node on Link</source>
        <translation>Insérer un nœud &amp;sur le lien</translation>
    </message>
    <message>
        <source>&amp;Create This Node</source>
        <translation>&amp;Créer ce nœud</translation>
    </message>
    <message>
        <source>&amp;New Node</source>
        <translation>&amp;Nouveau nœud</translation>
    </message>
    <message>
        <source>There is no file “%1”. Add it to the project first.</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» n’existe pas. Ajoutez-le d’abord au projet.</translation>
    </message>
    <message>
        <source>Open this card to change its links.</source>
        <translation>Ouvrez cette carte pour modifier ses liens.</translation>
    </message>
    <message>
        <source>A link can only lead to the beginning of a node.</source>
        <translation>Un lien ne peut mener qu’au début d’un nœud.</translation>
    </message>
    <message>
        <source>A node, or the name for a new one</source>
        <translation>Un nœud, ou le nom d’un nouveau nœud</translation>
    </message>
</context>
<context>
    <name>GraphRows</name>
    <message>
        <source>Speaker</source>
        <translation>Locuteur</translation>
    </message>
    <message>
        <source>Guard, such as “if gold &gt; 4” or “once”</source>
        <translation>Garde, comme «&#xa0;if gold &gt; 4&#xa0;» ou «&#xa0;once&#xa0;»</translation>
    </message>
    <message>
        <source>&amp;Edit Row</source>
        <translation>&amp;Modifier la ligne</translation>
    </message>
    <message>
        <source>Edit &amp;Guard</source>
        <translation>Modifier la &amp;garde</translation>
    </message>
    <message>
        <source>Offer Only On&amp;ce, or Again</source>
        <translation>Proposer &amp;une seule fois, ou à nouveau</translation>
    </message>
    <message>
        <source>Move Option &amp;Up</source>
        <translation>Option vers le &amp;haut</translation>
    </message>
    <message>
        <source>Move Option Do&amp;wn</source>
        <translation>Option vers le &amp;bas</translation>
    </message>
    <message>
        <source>&amp;Delete Row</source>
        <translation>Su&amp;pprimer la ligne</translation>
    </message>
    <message>
        <source>Add &amp;Line</source>
        <translation>Ajouter une répli&amp;que</translation>
    </message>
    <message>
        <source>Add &amp;Option</source>
        <translation>Ajouter une &amp;option</translation>
    </message>
    <message>
        <source>Add E&amp;ffect</source>
        <translation>Ajouter un &amp;effet</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Réplique</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>New option</source>
        <translation>Nouvelle option</translation>
    </message>
    <message>
        <source>Such as “gold += 5” or “effect BRN 10%”</source>
        <translation>Par exemple «&#xa0;gold += 5&#xa0;» ou «&#xa0;effect BRN 10%&#xa0;»</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>This row cannot have a guard.</source>
        <translation>Cette ligne ne peut pas avoir de garde.</translation>
    </message>
    <message>
        <source>This row has no words to edit.</source>
        <translation>Cette ligne n’a pas de texte à modifier.</translation>
    </message>
</context>
<context>
    <name>GraphSelection</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;ller</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>&amp;Delete Node</source>
        <translation>&amp;Supprimer le nœud</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>There are no nodes on the clipboard.</source>
        <translation>Il n’y a aucun nœud dans le presse-papiers.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Et %n autre.</numerusform>
            <numerusform>Et %n autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasted, but not everything can be said in this dialect. %1</source>
        <translation>Collé, mais tout ne peut pas s’exprimer dans ce dialecte. %1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Node(s)</source>
        <translation>
            <numerusform>Supprimer %n nœud</numerusform>
            <numerusform>Supprimer %n nœuds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) lead here. What should become of them?</source>
        <translation>
            <numerusform>%n lien mène ici. Que faut-il en faire&#xa0;?</numerusform>
            <numerusform>%n liens mènent ici. Que faut-il en faire&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Remove them</source>
        <translation>Les &amp;retirer</translation>
    </message>
    <message>
        <source>Lead them &amp;on to what came next</source>
        <translation>Les &amp;prolonger vers ce qui suivait</translation>
    </message>
    <message>
        <source>&amp;End the conversation there</source>
        <translation>Y &amp;terminer la conversation</translation>
    </message>
    <message>
        <source>&amp;Keep them, to mend later</source>
        <translation>Les &amp;garder, pour les réparer plus tard</translation>
    </message>
    <message>
        <source>Lead them to &amp;another node:</source>
        <translation>Les diriger vers un &amp;autre nœud&#xa0;:</translation>
    </message>
    <message>
        <source>The other node</source>
        <translation>L’autre nœud</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Copying nodes…</source>
        <translation>Copie des nœuds…</translation>
    </message>
</context>
<context>
    <name>GraphView</name>
    <message>
        <source>Links lead here, but there is no such node.</source>
        <translation>Des liens mènent ici, mais ce nœud n’existe pas.</translation>
    </message>
    <message>
        <source>The conversation starts here.</source>
        <translation>La conversation commence ici.</translation>
    </message>
    <message>
        <source>Nothing leads here.</source>
        <translation>Rien ne mène ici.</translation>
    </message>
    <message>
        <source>It goes back to whatever called it.</source>
        <translation>Revient à ce qui l’a appelé.</translation>
    </message>
    <message>
        <source>The conversation can end here.</source>
        <translation>La conversation peut se terminer ici.</translation>
    </message>
    <message>
        <source>Calls “%1”, and comes back.</source>
        <translation>Appelle «&#xa0;%1&#xa0;», puis revient.</translation>
    </message>
    <message>
        <source>Leads to “%1”.</source>
        <translation>Mène à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Show all lines and inner branches</source>
        <translation>Afficher toutes les répliques et les branches internes</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) that are not drawn lead here. Click to see the neighbours.</source>
        <translation>
            <numerusform>%n lien non dessiné mène ici. Cliquez pour voir les voisins.</numerusform>
            <numerusform>%n liens non dessinés mènent ici. Cliquez pour voir les voisins.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag to a card to link to it, or to the canvas for a new node. Click to add an option.</source>
        <translation>Faites glisser vers une carte pour créer un lien, ou vers le fond pour un nouveau nœud. Cliquez pour ajouter une option.</translation>
    </message>
    <message>
        <source>Click to collapse the group, or drag to move it</source>
        <translation>Cliquez pour replier le groupe, ou faites-le glisser pour le déplacer</translation>
    </message>
    <message>
        <source>The playtest is here.</source>
        <translation>Le test en est ici.</translation>
    </message>
    <message>
        <source>The playtest has been here.</source>
        <translation>Le test est passé par ici.</translation>
    </message>
    <message>
        <source>%1% of random runs come here.</source>
        <translation>%1 % des parties aléatoires passent ici.</translation>
    </message>
    <message>
        <source>Saved playthroughs play %1% of it.</source>
        <translation>Les parties enregistrées en couvrent %1 %.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>This step changed text that a later step changed again. Undo that in %1 first.</source>
        <translation>Cette étape a modifié du texte qu’une étape suivante a modifié à son tour. Annulez d’abord celle-là dans %1.</translation>
    </message>
    <message>
        <source>This step builds on one that was undone. Redo that in %1 first.</source>
        <translation>Cette étape dépend d’une autre qui a été annulée. Rétablissez d’abord celle-là dans %1.</translation>
    </message>
</context>
<context>
    <name>Hovering</name>
    <message>
        <source>The game sets it. In a playtest it starts as %1.</source>
        <translation>Le jeu la définit. Dans un test, sa valeur initiale est %1.</translation>
    </message>
    <message>
        <source>Starts as %1.</source>
        <translation>Valeur initiale&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Used in %n place(s).</source>
        <translation>
            <numerusform>Utilisation à %n endroit.</numerusform>
            <numerusform>Utilisation à %n endroits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set in %n place(s).</source>
        <translation>
            <numerusform>Modifiée à %n endroit.</numerusform>
            <numerusform>Modifiée à %n endroits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n réplique</numerusform>
            <numerusform>%n répliques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n mot</numerusform>
            <numerusform>%n mots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>%1 would be larger than a script may be.</source>
        <translation>%1 dépasserait la taille maximale d’un script.</translation>
    </message>
    <message>
        <source>These words cannot be written in NLDialogue as they are.</source>
        <translation>Ce texte ne peut pas s’écrire tel quel en NLDialogue.</translation>
    </message>
    <message>
        <source>%1 is not JSON.</source>
        <translation>%1 n’est pas du JSON.</translation>
    </message>
    <message>
        <source>%1 holds no Yarn Spinner, Twine or Branchline story.</source>
        <translation>%1 ne contient aucune histoire Yarn Spinner, Twine ou Branchline.</translation>
    </message>
    <message>
        <source>%1 is not a Yarn Spinner, Twine or Branchline story.</source>
        <translation>%1 n’est pas une histoire Yarn Spinner, Twine ou Branchline.</translation>
    </message>
    <message>
        <source>Yarn has nodes with “title:” and “---”, Twee has passages that begin with “::”, and Twine&apos;s HTML has a &lt;tw-storydata&gt; element.</source>
        <translation>Yarn a des nœuds avec «&#xa0;title:&#xa0;» et «&#xa0;---&#xa0;», Twee des passages qui commencent par «&#xa0;::&#xa0;», et le HTML de Twine un élément &lt;tw-storydata&gt;.</translation>
    </message>
    <message>
        <source>This file is of another format than the rest, and was left out. Import it by itself.</source>
        <translation>Ce fichier n’a pas le même format que les autres et a été ignoré. Importez-le séparément.</translation>
    </message>
    <message>
        <source>A scope cannot have this name, so it is now “%1”.</source>
        <translation>Une portée ne peut pas porter ce nom&#xa0;: elle s’appelle désormais «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This name is used twice. Links lead to the first; this is “%1”.</source>
        <translation>Ce nom est utilisé deux fois. Les liens mènent au premier&#xa0;; celui-ci devient «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The story leads here, but had nothing of this name.</source>
        <translation>L’histoire mène ici, mais ne contenait rien de ce nom.</translation>
    </message>
    <message>
        <source>The story has nothing named “%1”. An empty scope stands in for it.</source>
        <translation>L’histoire ne contient rien du nom de «&#xa0;%1&#xa0;». Une portée vide en tient lieu.</translation>
    </message>
    <message>
        <source>“%1” would be read as a statement of the story&apos;s, so it is quoted. The game gets the same command as before.</source>
        <translation>«&#xa0;%1&#xa0;» serait lu comme une instruction de l’histoire, d’où les guillemets. Le jeu reçoit la même commande qu’avant.</translation>
    </message>
    <message>
        <source>This command is empty.</source>
        <translation>Cette commande est vide.</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Left to do</source>
        <translation>Reste à faire</translation>
    </message>
    <message>
        <source>Plays differently</source>
        <translation>Se joue différemment</translation>
    </message>
    <message>
        <source>Left to the game</source>
        <translation>Laissé au jeu</translation>
    </message>
    <message>
        <source>Renamed or moved</source>
        <translation>Renommé ou déplacé</translation>
    </message>
    <message>
        <source>Imported from %1: %2 and %3 in %4. %5</source>
        <translation>Importé depuis %1&#xa0;: %2 et %3 dans %4. %5</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n nœud</numerusform>
            <numerusform>%n nœuds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n réplique</numerusform>
            <numerusform>%n répliques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n fichier</numerusform>
            <numerusform>%n fichiers</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything came over as it was.</source>
        <translation>Tout a été repris tel quel.</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) to look at.</source>
        <translation>
            <numerusform>%n endroit à vérifier.</numerusform>
            <numerusform>%n endroits à vérifier.</numerusform>
        </translation>
    </message>
    <message>
        <source>(now %1:%2)</source>
        <translation>(désormais %1:%2)</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not text in the encoding that it was read in. Name the file&apos;s encoding, such as windows-1252, or save it as UTF-8.</source>
        <translation>La ligne %1 de %2 n’est pas du texte dans l’encodage utilisé pour la lire. Indiquez l’encodage du fichier, par exemple windows-1252, ou enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>A half is now rounded up. Yarn rounds it to the even neighbour.</source>
        <translation>Un demi est désormais arrondi au supérieur. Yarn l’arrondit au nombre pair voisin.</translation>
    </message>
    <message>
        <source>This is now a query that the game answers: %1</source>
        <translation>C’est désormais une requête à laquelle le jeu répond&#xa0;: %1</translation>
    </message>
    <message>
        <source>This value cannot be worked out here, so players see its source.</source>
        <translation>Cette valeur ne peut pas être calculée ici&#xa0;: les joueurs voient donc son code.</translation>
    </message>
    <message>
        <source>This call is now a command for the game.</source>
        <translation>Cet appel est désormais une commande pour le jeu.</translation>
    </message>
    <message>
        <source>NLDialogue has no statement for this.</source>
        <translation>NLDialogue n’a pas d’instruction pour cela.</translation>
    </message>
    <message>
        <source>This value cannot be worked out here, so the game has to set “%1”.</source>
        <translation>Cette valeur ne peut pas être calculée ici&#xa0;: le jeu doit donc définir «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A link cannot be worked out in play. Write a guard for each place that it leads to.</source>
        <translation>Un lien ne peut pas être calculé en cours de jeu. Écrivez une garde pour chaque endroit où il mène.</translation>
    </message>
    <message>
        <source>A link cannot be worked out in play, so there is now a guard for each place that the story gives it.</source>
        <translation>Un lien ne peut pas être calculé en cours de jeu&#xa0;: il y a donc désormais une garde pour chaque destination que l’histoire lui donne.</translation>
    </message>
    <message>
        <source>The story gives “%1” no value, so that is left to the game.</source>
        <translation>L’histoire ne donne aucune valeur à «&#xa0;%1&#xa0;»&#xa0;: c’est donc laissé au jeu.</translation>
    </message>
    <message>
        <source>The name “%1” is taken in Branchline, so the variable is now “%2”.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» est réservé dans Branchline&#xa0;: la variable s’appelle désormais «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>This hook was hidden at first, and is now shown at once.</source>
        <translation>Ce hook était d’abord masqué, et s’affiche désormais tout de suite.</translation>
    </message>
    <message>
        <source>This macro is never closed, so it stays as text.</source>
        <translation>Cette macro n’est pas refermée&#xa0;: elle reste donc du texte.</translation>
    </message>
    <message>
        <source>This hook is never closed, so it runs to the end of the passage.</source>
        <translation>Ce hook n’est pas refermé&#xa0;: il va donc jusqu’à la fin du passage.</translation>
    </message>
    <message>
        <source>This leads back, but no longer undoes what has changed since.</source>
        <translation>Ceci ramène en arrière, mais n’annule plus ce qui a changé depuis.</translation>
    </message>
    <message>
        <source>This macro has no effect here.</source>
        <translation>Cette macro n’a pas d’effet ici.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Check this guard: it may not hold when the “else” did.</source>
        <translation>Vérifiez cette garde&#xa0;: elle n’est peut-être pas remplie quand le «&#xa0;else&#xa0;» l’était.</translation>
    </message>
    <message>
        <source>No visits to “%1” are counted, so this is now a fixed value.</source>
        <translation>Les visites de «&#xa0;%1&#xa0;» ne sont pas comptées&#xa0;: c’est donc désormais une valeur fixe.</translation>
    </message>
    <message>
        <source>This leads back, but no link leads here.</source>
        <translation>Ceci ramène en arrière, mais aucun lien ne mène ici.</translation>
    </message>
    <message>
        <source>The way back is now kept in the variable “%1”. A new link to this scope has to set it.</source>
        <translation>Le chemin du retour est désormais gardé dans la variable «&#xa0;%1&#xa0;». Tout nouveau lien vers cette portée doit la définir.</translation>
    </message>
    <message>
        <source>“%1” is called here, so its words and links stand apart from those around it.</source>
        <translation>«&#xa0;%1&#xa0;» est appelé ici&#xa0;: son texte et ses liens sont donc séparés de ceux qui l’entourent.</translation>
    </message>
    <message>
        <source>“%1” is copied in here, since its links or words join those around it.</source>
        <translation>«&#xa0;%1&#xa0;» est recopié ici, car ses liens ou son texte se joignent à ceux qui l’entourent.</translation>
    </message>
    <message>
        <source>This is JavaScript, which does not run here.</source>
        <translation>Ceci est du JavaScript, qui ne s’exécute pas ici.</translation>
    </message>
    <message>
        <source>This HTML has no equivalent.</source>
        <translation>Ce HTML n’a pas d’équivalent.</translation>
    </message>
    <message>
        <source>The marks for bold and italics in this passage stay in its text.</source>
        <translation>Les marques de gras et d’italique de ce passage restent dans son texte.</translation>
    </message>
    <message>
        <source>This link leads out of the story. Only its words are kept.</source>
        <translation>Ce lien mène hors de l’histoire. Seul son texte est conservé.</translation>
    </message>
    <message>
        <source>This no longer waits. What it holds runs at once, and a jump in it is an option.</source>
        <translation>Ceci n’attend plus. Son contenu s’exécute aussitôt, et un saut y devient une option.</translation>
    </message>
    <message>
        <source>This macro has no equivalent. What it holds is kept, and runs once.</source>
        <translation>Cette macro n’a pas d’équivalent. Son contenu est conservé, et s’exécute une fois.</translation>
    </message>
    <message>
        <source>The value in this link is now worked out when the options are offered.</source>
        <translation>La valeur de ce lien est désormais calculée quand les options sont proposées.</translation>
    </message>
    <message>
        <source>Twine ran the links and macros in this text. Here they are only shown.</source>
        <translation>Twine exécutait les liens et les macros de ce texte. Ici, ils sont seulement affichés.</translation>
    </message>
    <message>
        <source>This cannot stand inside an option&apos;s words.</source>
        <translation>Ceci ne peut pas figurer dans le texte d’une option.</translation>
    </message>
    <message>
        <source>This style has no equivalent. Its words are kept.</source>
        <translation>Ce style n’a pas d’équivalent. Son texte est conservé.</translation>
    </message>
    <message>
        <source>SugarCube ran the rest of the passage before it left. Now play leaves at once.</source>
        <translation>SugarCube exécutait le reste du passage avant de le quitter. Désormais, le jeu le quitte aussitôt.</translation>
    </message>
    <message>
        <source>The macro “%1” is now a command for the game.</source>
        <translation>La macro «&#xa0;%1&#xa0;» est désormais une commande pour le jeu.</translation>
    </message>
    <message>
        <source>A widget cannot be defined here.</source>
        <translation>Un widget ne peut pas être défini ici.</translation>
    </message>
    <message>
        <source>%1 (options)</source>
        <translation>%1 (options)</translation>
    </message>
    <message>
        <source>A picture has no equivalent.</source>
        <translation>Une image n’a pas d’équivalent.</translation>
    </message>
    <message>
        <source>This macro is never closed.</source>
        <translation>Cette macro n’est pas refermée.</translation>
    </message>
    <message>
        <source>These options are now offered again when play comes back here.</source>
        <translation>Ces options sont désormais reproposées quand le jeu revient ici.</translation>
    </message>
    <message>
        <source>What follows this passage&apos;s name cannot be read.</source>
        <translation>Ce qui suit le nom de ce passage est illisible.</translation>
    </message>
    <message>
        <source>This stands above the first passage, and is now a comment.</source>
        <translation>Ceci précède le premier passage, et devient un commentaire.</translation>
    </message>
    <message>
        <source>StoryData is not JSON, so the start and the story format had to be guessed.</source>
        <translation>StoryData n’est pas du JSON&#xa0;: il a fallu deviner le début et le format de l’histoire.</translation>
    </message>
    <message>
        <source>Scripts, styles and pictures have no effect here. This one is kept in %1.</source>
        <translation>Les scripts, styles et images n’ont pas d’effet ici. Cet élément est conservé dans %1.</translation>
    </message>
    <message>
        <source>The files named here are read only if you import the folder that holds them.</source>
        <translation>Les fichiers nommés ici ne sont lus que si vous importez le dossier qui les contient.</translation>
    </message>
    <message>
        <source>This passage&apos;s tags are now a comment, which the game does not get.</source>
        <translation>Les étiquettes de ce passage sont désormais un commentaire, que le jeu ne reçoit pas.</translation>
    </message>
    <message>
        <source>Twine showed this beside every passage. It is now a scope that the game can start.</source>
        <translation>Twine affichait ceci à côté de chaque passage. C’est désormais une portée que le jeu peut lancer.</translation>
    </message>
    <message>
        <source>The story&apos;s start was not found, so it starts at its first passage.</source>
        <translation>Le début de l’histoire est introuvable&#xa0;: elle commence donc à son premier passage.</translation>
    </message>
    <message>
        <source>Of the story format %1, only links are read. Its other code stays as text.</source>
        <translation>Du format d’histoire %1, seuls les liens sont lus. Le reste de son code demeure du texte.</translation>
    </message>
    <message>
        <source>This story now shares its variables with the others of the archive.</source>
        <translation>Cette histoire partage désormais ses variables avec les autres histoires de l’archive.</translation>
    </message>
    <message>
        <source>%1 has no Twine passage.</source>
        <translation>%1 ne contient aucun passage Twine.</translation>
    </message>
    <message>
        <source>%1 has no Yarn node: none begins with “title:” and a line of “---”.</source>
        <translation>%1 ne contient aucun nœud Yarn&#xa0;: rien ne commence par «&#xa0;title:&#xa0;» et une ligne «&#xa0;---&#xa0;».</translation>
    </message>
    <message>
        <source>This header is now a comment, which the game does not get.</source>
        <translation>Cet en-tête est désormais un commentaire, que le jeu ne reçoit pas.</translation>
    </message>
    <message>
        <source>The empty line above begins a new choice, as it does since Yarn Spinner 2.3. Before that, these were one.</source>
        <translation>La ligne vide au-dessus commence un nouveau choix, comme depuis Yarn Spinner 2.3. Avant, les deux n’en faisaient qu’un.</translation>
    </message>
    <message>
        <source>This still belongs to the options above, as it did before Yarn Spinner 2.3. Since then, an empty line ends them.</source>
        <translation>Ceci appartient encore aux options du dessus, comme avant Yarn Spinner 2.3. Depuis, une ligne vide les termine.</translation>
    </message>
    <message>
        <source>This option is offered where it stands. Yarn Spinner 1 offered it at the end of the node.</source>
        <translation>Cette option est proposée là où elle se trouve. Yarn Spinner 1 la proposait à la fin du nœud.</translation>
    </message>
    <message>
        <source>This block is never closed, so it runs to the end of the node.</source>
        <translation>Ce bloc n’est pas refermé&#xa0;: il va donc jusqu’à la fin du nœud.</translation>
    </message>
    <message>
        <source>Each case of this enum is now its value, or else its name as a text.</source>
        <translation>Chaque cas de cette énumération devient sa valeur, ou à défaut son nom sous forme de texte.</translation>
    </message>
    <message>
        <source>This cannot be read here.</source>
        <translation>Ceci ne peut pas être lu ici.</translation>
    </message>
    <message>
        <source>The id “%1” is taken or cannot be used, so it is only a tag here.</source>
        <translation>L’id «&#xa0;%1&#xa0;» est déjà pris ou inutilisable&#xa0;: ce n’est donc ici qu’une étiquette.</translation>
    </message>
    <message>
        <source>A shadow line now has an id and a translation of its own.</source>
        <translation>Une réplique «&#xa0;shadow&#xa0;» a désormais son propre id et sa propre traduction.</translation>
    </message>
    <message>
        <source>This line has no words.</source>
        <translation>Cette réplique n’a pas de texte.</translation>
    </message>
    <message>
        <source>This option has no words.</source>
        <translation>Cette option n’a pas de texte.</translation>
    </message>
    <message>
        <source>The members of this group that have equally many conditions now take turns in order. Yarn Spinner picks among them at random.</source>
        <translation>Les membres de ce groupe qui ont autant de conditions se succèdent désormais dans l’ordre. Yarn Spinner choisit parmi eux au hasard.</translation>
    </message>
    <message>
        <source>This smart variable is now written out wherever it is read.</source>
        <translation>Cette variable calculée est désormais remplacée par sa formule partout où elle est lue.</translation>
    </message>
    <message>
        <source>This variable is declared already, or its value cannot be read.</source>
        <translation>Cette variable est déjà déclarée, ou sa valeur est illisible.</translation>
    </message>
    <message>
        <source>The markup [%1] stays in the text, for the game to read.</source>
        <translation>La balise [%1] reste dans le texte, pour que le jeu la lise.</translation>
    </message>
    <message>
        <source>[%1] is now a value in the text, with the rules of English. Its words are not in a translator&apos;s sheet.</source>
        <translation>[%1] est désormais une valeur dans le texte, selon les règles de l’anglais. Ses mots ne figurent pas dans la feuille du traducteur.</translation>
    </message>
    <message>
        <source>This speaker is now written “%1”. Players still see “%2”.</source>
        <translation>Ce locuteur s’écrit désormais «&#xa0;%1&#xa0;». Les joueurs voient toujours «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>When play came here by a detour from “%1”, that visit now counts already.</source>
        <translation>Quand le jeu arrive ici par un détour depuis «&#xa0;%1&#xa0;», cette visite-là est désormais déjà comptée.</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>The text has changed, and that name is no longer at the caret.</source>
        <translation>Le texte a changé, et ce nom n’est plus sous le curseur.</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Aller à la &amp;définition</translation>
    </message>
    <message>
        <source>&amp;Find References</source>
        <translation>Rechercher les ré&amp;férences</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>A shuffle is left to chance, so a line may come twice in a row.</source>
        <translation>Un mélange est laissé au hasard&#xa0;: une réplique peut donc sortir deux fois de suite.</translation>
    </message>
    <message>
        <source>A cycle goes by the visits to its node, even those that pass it by.</source>
        <translation>Un cycle suit les visites de son nœud, même celles qui ne passent pas par lui.</translation>
    </message>
    <message>
        <source>A sequence repeats only its very last line, if that one&apos;s guard holds.</source>
        <translation>Une séquence ne répète que sa toute dernière réplique, si la garde de celle-ci est remplie.</translation>
    </message>
    <message>
        <source>“%1” cannot be written here: %2 would take a sign in it for one of its own.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas s’écrire ici&#xa0;: %2 prendrait l’un de ses signes pour un élément de sa syntaxe.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Un nom ne peut pas être vide.</translation>
    </message>
    <message>
        <source>A name cannot begin or end with a space, or have several lines.</source>
        <translation>Un nom ne peut ni commencer ou finir par une espace, ni avoir plusieurs lignes.</translation>
    </message>
    <message>
        <source>A name cannot hold “::”, which stands between a file and its node.</source>
        <translation>Un nom ne peut pas contenir «&#xa0;::&#xa0;», qui sépare un fichier de son nœud.</translation>
    </message>
    <message>
        <source>Declare a Character</source>
        <translation>Déclarer un personnage</translation>
    </message>
    <message>
        <source>Declare a Variable</source>
        <translation>Déclarer une variable</translation>
    </message>
    <message>
        <source>Declare a Variable of the Game</source>
        <translation>Déclarer une variable du jeu</translation>
    </message>
    <message>
        <source>Change a Variable</source>
        <translation>Modifier une variable</translation>
    </message>
    <message>
        <source>Move Effect</source>
        <translation>Effet de capacité</translation>
    </message>
    <message>
        <source>Value in Text</source>
        <translation>Valeur dans le texte</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>Une note</translation>
    </message>
    <message>
        <source>A line or an option needs some words.</source>
        <translation>Une réplique ou une option doit avoir du texte.</translation>
    </message>
    <message>
        <source>In %1, “%2” cannot be a speaker: it would be read as something else.</source>
        <translation>En %1, «&#xa0;%2&#xa0;» ne peut pas être un locuteur&#xa0;: ce nom serait lu comme autre chose.</translation>
    </message>
    <message>
        <source>This text cannot stand here: %1 would take a sign in it for one of its own, however it is written.</source>
        <translation>Ce texte ne peut pas figurer ici&#xa0;: %1 prendrait l’un de ses signes pour un élément de sa syntaxe, quelle que soit la façon de l’écrire.</translation>
    </message>
    <message>
        <source>The game gets the command “%1” in capitals.</source>
        <translation>Le jeu reçoit la commande «&#xa0;%1&#xa0;» en majuscules.</translation>
    </message>
    <message>
        <source>DialogueSyntax cannot write the command “%1”. Its first word may only have the letters A to Z, digits and “_”, and must not be a keyword or a character.</source>
        <translation>DialogueSyntax ne peut pas écrire la commande «&#xa0;%1&#xa0;». Son premier mot ne peut contenir que les lettres A à Z, des chiffres et «&#xa0;_&#xa0;», et ne doit être ni un mot-clé ni un personnage.</translation>
    </message>
    <message>
        <source>“END” is the target that ends the conversation.</source>
        <translation>«&#xa0;END&#xa0;» est la cible qui termine la conversation.</translation>
    </message>
    <message>
        <source>A branch cannot be named “%1”: it would not be read as a name in %2 and in %3.</source>
        <translation>Une branche ne peut pas s’appeler «&#xa0;%1&#xa0;»&#xa0;: ce ne serait pas lu comme un nom dans %2 et dans %3.</translation>
    </message>
    <message>
        <source>DialogueSyntax has no blocks: only options, jumps and statements have guards.</source>
        <translation>DialogueSyntax n’a pas de blocs&#xa0;: seuls les options, les sauts et les instructions ont des gardes.</translation>
    </message>
    <message>
        <source>A declaration has to stand in a branch, and this file has none.</source>
        <translation>Une déclaration doit figurer dans une branche, et ce fichier n’en a pas.</translation>
    </message>
    <message>
        <source>Some words.</source>
        <translation>Quelques mots.</translation>
    </message>
    <message>
        <source>Say this</source>
        <translation>Dire ceci</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Branche</translation>
    </message>
    <message>
        <source>Line with a Speaker</source>
        <translation>Réplique avec locuteur</translation>
    </message>
    <message>
        <source>Line without a Speaker</source>
        <translation>Réplique sans locuteur</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Garde</translation>
    </message>
    <message>
        <source>Only Once</source>
        <translation>Une seule fois</translation>
    </message>
    <message>
        <source>Go to a Branch</source>
        <translation>Aller à une branche</translation>
    </message>
    <message>
        <source>Call a Branch</source>
        <translation>Appeler une branche</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>End the Conversation</source>
        <translation>Terminer la conversation</translation>
    </message>
    <message>
        <source>Command for the Game</source>
        <translation>Commande pour le jeu</translation>
    </message>
    <message>
        <source>An option in DialogueSyntax can only jump or end. Lead it to a branch that calls or returns.</source>
        <translation>En DialogueSyntax, une option ne peut que sauter ou terminer. Dirigez-la vers une branche qui fait l’appel ou le retour.</translation>
    </message>
    <message>
        <source>An option in DialogueSyntax holds only its target. Put this in the branch that it leads to.</source>
        <translation>En DialogueSyntax, une option ne contient que sa cible. Placez ceci dans la branche à laquelle elle mène.</translation>
    </message>
    <message>
        <source>In DialogueSyntax a guard follows the option&apos;s target. Link the option first.</source>
        <translation>En DialogueSyntax, la garde suit la cible de l’option. Liez d’abord l’option.</translation>
    </message>
    <message>
        <source>DialogueSyntax cannot guard a line. Put it in a branch of its own, and guard the jump that leads there.</source>
        <translation>En DialogueSyntax, une réplique ne peut pas avoir de garde. Placez-la dans une branche à part, et mettez la garde sur le saut qui y mène.</translation>
    </message>
    <message>
        <source>A guard or a statement has to fit on one line.</source>
        <translation>Une garde ou une instruction doit tenir sur une ligne.</translation>
    </message>
    <message>
        <source>Type a statement, such as “set gold += 5”, or a command for the game.</source>
        <translation>Tapez une instruction, comme «&#xa0;set gold += 5&#xa0;», ou une commande pour le jeu.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Partir</translation>
    </message>
    <message>
        <source>The command “%1” is read as a statement of the story&apos;s. List its first word under “commands” in branchline.json.</source>
        <translation>La commande «&#xa0;%1&#xa0;» est lue comme une instruction de l’histoire. Inscrivez son premier mot sous «&#xa0;commands&#xa0;» dans branchline.json.</translation>
    </message>
    <message>
        <source>“(start)” stands for the lines above the first scope.</source>
        <translation>«&#xa0;(start)&#xa0;» désigne les lignes qui précèdent la première portée.</translation>
    </message>
    <message>
        <source>A scope&apos;s name cannot begin with “:” or “=”.</source>
        <translation>Le nom d’une portée ne peut pas commencer par «&#xa0;:&#xa0;» ou «&#xa0;=&#xa0;».</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>New scope</source>
        <translation>Nouvelle portée</translation>
    </message>
    <message>
        <source>Guard on an Option</source>
        <translation>Garde sur une option</translation>
    </message>
    <message>
        <source>Offer an Option Once</source>
        <translation>Proposer une option une seule fois</translation>
    </message>
    <message>
        <source>Go to a Scope</source>
        <translation>Aller à une portée</translation>
    </message>
    <message>
        <source>Jump, Keeping the Way Back</source>
        <translation>Sauter en gardant le chemin du retour</translation>
    </message>
    <message>
        <source>If and Else</source>
        <translation>Si et sinon</translation>
    </message>
    <message>
        <source>Varying Lines</source>
        <translation>Répliques qui varient</translation>
    </message>
    <message>
        <source>Speaker of the Next Lines</source>
        <translation>Locuteur des répliques suivantes</translation>
    </message>
    <message>
        <source>An “else” cannot be “once”. Put a “once” block inside it.</source>
        <translation>Un «&#xa0;else&#xa0;» ne peut pas être «&#xa0;once&#xa0;». Placez un bloc «&#xa0;once&#xa0;» à l’intérieur.</translation>
    </message>
    <message>
        <source>That would put two choices directly below each other, and NLDialogue would offer them as one.</source>
        <translation>Deux choix se suivraient directement, et NLDialogue les proposerait comme un seul.</translation>
    </message>
    <message>
        <source>This block needs a guard, as an “else” follows it.</source>
        <translation>Ce bloc doit avoir une garde, car un «&#xa0;else&#xa0;» le suit.</translation>
    </message>
    <message>
        <source>A “speaker” holds only to the end of its block, so it cannot have a guard.</source>
        <translation>Un «&#xa0;speaker&#xa0;» ne vaut que jusqu’à la fin de son bloc&#xa0;: il ne peut donc pas avoir de garde.</translation>
    </message>
    <message>
        <source>Below “vary”, it is the guard that holds these lines together.</source>
        <translation>Sous «&#xa0;vary&#xa0;», c’est la garde qui tient ces lignes ensemble.</translation>
    </message>
    <message>
        <source>That would leave “%1” with nothing below it, and the “else” after it needs it. Delete the “else” first.</source>
        <translation>Il ne resterait rien sous «&#xa0;%1&#xa0;», dont dépend le «&#xa0;else&#xa0;» qui suit. Supprimez d’abord le «&#xa0;else&#xa0;».</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>A line without a speaker is joined to the one above.</source>
        <translation>Une réplique sans locuteur est jointe à celle du dessus.</translation>
    </message>
    <message>
        <source>Here the player has to pick an option to go on.</source>
        <translation>Ici, le joueur doit choisir une option pour continuer.</translation>
    </message>
    <message>
        <source>A section&apos;s label can only have letters, digits, “_”, “.” and “-”.</source>
        <translation>Le libellé d’une section ne peut contenir que des lettres, des chiffres, «&#xa0;_&#xa0;», «&#xa0;.&#xa0;» et «&#xa0;-&#xa0;».</translation>
    </message>
    <message>
        <source>“END” and “RETURN” are results of their own, and cannot be labels.</source>
        <translation>«&#xa0;END&#xa0;» et «&#xa0;RETURN&#xa0;» sont des résultats à part entière, et ne peuvent pas servir de libellés.</translation>
    </message>
    <message>
        <source>A section branches only by its result list.</source>
        <translation>Une section ne bifurque que par sa liste de résultats.</translation>
    </message>
    <message>
        <source>Declarations go into the section START, and this file has none.</source>
        <translation>Les déclarations vont dans la section START, et ce fichier n’en a pas.</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Section</translation>
    </message>
    <message>
        <source>Another Result</source>
        <translation>Autre résultat</translation>
    </message>
    <message>
        <source>Jump at Once</source>
        <translation>Sauter aussitôt</translation>
    </message>
    <message>
        <source>Call a Section</source>
        <translation>Appeler une section</translation>
    </message>
    <message>
        <source>A result cannot be a call. Put “call” in braces before the reply.</source>
        <translation>Un résultat ne peut pas être un appel. Mettez «&#xa0;call&#xa0;» entre accolades avant la réponse.</translation>
    </message>
    <message>
        <source>A result list cannot name “%1”, since it would not be read as one label. Rename it first.</source>
        <translation>Une liste de résultats ne peut pas citer «&#xa0;%1&#xa0;», qui ne serait pas lu comme un seul libellé. Renommez-le d’abord.</translation>
    </message>
    <message>
        <source>In a section&apos;s reply only a speaker begins a new line. Name one, or add these words to the line above.</source>
        <translation>Dans la réponse d’une section, seul un locuteur commence une nouvelle réplique. Indiquez-en un, ou ajoutez ce texte à la réplique du dessus.</translation>
    </message>
    <message>
        <source>Mend the section in the text first. %1</source>
        <translation>Corrigez d’abord la section dans le texte. %1</translation>
    </message>
    <message>
        <source>In a section only the option and the reply can have a guard.</source>
        <translation>Dans une section, seules l’option et la réponse peuvent avoir une garde.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The graph of a story</source>
        <translation>Le graphe d’une histoire</translation>
    </message>
    <message>
        <source>This graph is too large to be read in a PNG. Export it as SVG or PDF, or focus on a part.</source>
        <translation>Ce graphe est trop grand pour être lisible en PNG. Exportez-le en SVG ou en PDF, ou isolez-en une partie.</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <translation>Il n’y a pas assez de mémoire pour l’image.</translation>
    </message>
    <message>
        <source>The picture’s name must end in .svg, .png or .pdf.</source>
        <translation>Le nom de l’image doit se terminer par .svg, .png ou .pdf.</translation>
    </message>
</context>
<context>
    <name>PlayLocale</name>
    <message>
        <source>Play &amp;in Locale</source>
        <translation>Lan&amp;gue du test</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Source</translation>
    </message>
    <message>
        <source>&amp;Pseudo-locale (Overlong Text)</source>
        <translation>&amp;Pseudo-langue (texte rallongé)</translation>
    </message>
    <message>
        <source>The playtest is back in the source. %1</source>
        <translation>Le test est revenu à la langue source. %1</translation>
    </message>
    <message>
        <source>Translating the playtest…</source>
        <translation>Traduction du test…</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>(End the conversation)</source>
        <translation>(Terminer la conversation)</translation>
    </message>
    <message>
        <source>(Go back)</source>
        <translation>(Revenir)</translation>
    </message>
    <message>
        <source>(Go on)</source>
        <translation>(Continuer)</translation>
    </message>
    <message>
        <source>(Go to %1)</source>
        <translation>(Aller à %1)</translation>
    </message>
</context>
<context>
    <name>Playtest</name>
    <message>
        <source>What the move dealt</source>
        <translation>Dégâts infligés par la capacité</translation>
    </message>
</context>
<context>
    <name>Playtesting</name>
    <message>
        <source>“%1” cannot be a file&apos;s name on every system. Use fewer than 100 letters, digits and spaces.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nom de fichier valable sur tous les systèmes. Utilisez moins de 100 lettres, chiffres et espaces.</translation>
    </message>
    <message>
        <source>It has no “start” line.</source>
        <translation>Il manque la ligne «&#xa0;start&#xa0;».</translation>
    </message>
    <message>
        <source>Plays as saved.</source>
        <translation>Se joue comme à l’enregistrement.</translation>
    </message>
    <message>
        <source>Plays differently.</source>
        <translation>Se joue différemment.</translation>
    </message>
    <message>
        <source>Loses its way. %1</source>
        <translation>Perd son chemin. %1</translation>
    </message>
    <message>
        <source>Cannot be read. %1</source>
        <translation>Illisible. %1</translation>
    </message>
    <message>
        <source>A field is missing. Fields have “|” between them.</source>
        <translation>Il manque un champ. Les champs sont séparés par «&#xa0;|&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” should have a whole number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» doit avoir un nombre entier de %2 à %3.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>This is version %1, which only a newer Branchline can read.</source>
        <translation>Ceci est la version %1, que seule une version plus récente de Branchline peut lire.</translation>
    </message>
    <message>
        <source>The file should begin with “%1”.</source>
        <translation>Le fichier doit commencer par «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>«&#xa0;%1&#xa0;» ne signifie rien ici.</translation>
    </message>
    <message>
        <source>Only “set”, “answer” and “seed” can stand here, below a “state: name”.</source>
        <translation>Seuls «&#xa0;set&#xa0;», «&#xa0;answer&#xa0;» et «&#xa0;seed&#xa0;» peuvent figurer ici, sous un «&#xa0;state: nom&#xa0;».</translation>
    </message>
    <message>
        <source>Every option here can be hidden, and the conversation then ends with nothing more said.</source>
        <translation>Toutes les options peuvent ici être masquées, et la conversation se termine alors sans un mot de plus.</translation>
    </message>
    <message>
        <source>A player can come here in a state from which no ending can be reached.</source>
        <translation>Un joueur peut arriver ici dans un état d’où aucune fin n’est accessible.</translation>
    </message>
    <message>
        <source>Reached in a first conversation</source>
        <translation>Atteint dès la première conversation</translation>
    </message>
    <message>
        <source>Reached only in a later conversation</source>
        <translation>Atteint seulement dans une conversation ultérieure</translation>
    </message>
    <message>
        <source>Reached only if the game changes its variables during play</source>
        <translation>Atteint seulement si le jeu modifie ses variables en cours de partie</translation>
    </message>
    <message>
        <source>No player can reach this</source>
        <translation>Aucun joueur ne peut arriver ici</translation>
    </message>
    <message>
        <source>Not reached, though the search could not prove that there is no way</source>
        <translation>Non atteint, mais la recherche n’a pas pu prouver qu’il n’y a aucun chemin</translation>
    </message>
    <message numerus="yes">
        <source>The shortest way takes %Ln choice(s).</source>
        <translation>
            <numerusform>Le plus court chemin demande %Ln choix.</numerusform>
            <numerusform>Le plus court chemin demande %Ln choix.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way takes %Ln choice(s). There may be a shorter one.</source>
        <translation>
            <numerusform>Ce chemin demande %Ln choix. Il en existe peut-être un plus court.</numerusform>
            <numerusform>Ce chemin demande %Ln choix. Il en existe peut-être un plus court.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reached in a later conversation. No way was found in a first one, though there may be one.</source>
        <translation>Atteint dans une conversation ultérieure. Aucun chemin n’a été trouvé dans la première, mais il en existe peut-être un.</translation>
    </message>
    <message>
        <source>No player can reach this: nothing leads here, or play stops with an error on the way.</source>
        <translation>Aucun joueur ne peut arriver ici&#xa0;: rien n’y mène, ou le jeu s’arrête en chemin sur une erreur.</translation>
    </message>
    <message>
        <source>“%1” takes play another way every time.</source>
        <translation>«&#xa0;%1&#xa0;» détourne le jeu à chaque fois.</translation>
    </message>
    <message>
        <source>“%1” never lets a player through.</source>
        <translation>«&#xa0;%1&#xa0;» ne laisse jamais passer un joueur.</translation>
    </message>
    <message>
        <source>Players reach %L1 of %L2 lines and options.</source>
        <translation>Répliques et options atteintes par les joueurs&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>Aucun problème trouvé.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) found.</source>
        <translation>
            <numerusform>%Ln problème trouvé.</numerusform>
            <numerusform>%Ln problèmes trouvés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every state was covered.</source>
        <translation>Tous les états ont été couverts.</translation>
    </message>
    <message>
        <source>The answer is not complete: the story calculates with values that the game or a wide roll decides, and only some were tried.</source>
        <translation>La réponse est incomplète&#xa0;: l’histoire calcule avec des valeurs fixées par le jeu ou par un large tirage, et seules certaines ont été essayées.</translation>
    </message>
    <message>
        <source>The answer is not complete: there are more states than the search could cover, as with a counter in a loop.</source>
        <translation>La réponse est incomplète&#xa0;: il y a plus d’états que la recherche ne peut en couvrir, comme avec un compteur dans une boucle.</translation>
    </message>
    <message>
        <source>States: %L1. Random runs: %L2.</source>
        <translation>États&#xa0;: %L1. Parties aléatoires&#xa0;: %L2.</translation>
    </message>
    <message>
        <source>Play now runs on and on from here without coming to a choice.</source>
        <translation>À partir d’ici, le jeu continue désormais sans jamais arriver à un choix.</translation>
    </message>
    <message>
        <source>There is no “%1” to start at.</source>
        <translation>Impossible de commencer à «&#xa0;%1&#xa0;», qui n’existe pas.</translation>
    </message>
    <message>
        <source>“%1” is now hidden: %2.</source>
        <translation>L’option «&#xa0;%1&#xa0;» est désormais masquée&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The conversation now ends before it offers “%1”.</source>
        <translation>La conversation se termine désormais avant de proposer «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is no longer an option here.</source>
        <translation>«&#xa0;%1&#xa0;» n’est plus une option ici.</translation>
    </message>
    <message>
        <source>There is no variable “%1”.</source>
        <translation>La variable «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>There is no node “%1”.</source>
        <translation>Le nœud «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>left to chance: %1</source>
        <translation>laissé au hasard&#xa0;: %1</translation>
    </message>
    <message>
        <source>its guard never holds</source>
        <translation>sa garde n’est jamais remplie</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 vaut %2</translation>
    </message>
    <message>
        <source>%1 is %2, needs %3</source>
        <translation>%1 vaut %2, il faut %3</translation>
    </message>
    <message>
        <source>once only, and already picked</source>
        <translation>une seule fois, et déjà choisie</translation>
    </message>
    <message>
        <source>never less than nothing</source>
        <translation>jamais moins de zéro</translation>
    </message>
    <message>
        <source>fraction dropped</source>
        <translation>décimales ignorées</translation>
    </message>
    <message>
        <source>HP stops at 0</source>
        <translation>les HP s’arrêtent à 0</translation>
    </message>
    <message>
        <source>stages stop at ±6</source>
        <translation>les crans s’arrêtent à ±6</translation>
    </message>
    <message>
        <source>blocked by another status</source>
        <translation>bloqué par un autre statut</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>probabilité</translation>
    </message>
    <message>
        <source>nothing changes</source>
        <translation>rien ne change</translation>
    </message>
</context>
<context>
    <name>Rename</name>
    <message>
        <source>With the name “%1”, %2 would no longer mean what it does: “%3”. Choose another name.</source>
        <translation>Avec le nom «&#xa0;%1&#xa0;», %2 changerait de sens&#xa0;: «&#xa0;%3&#xa0;». Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>There already is a %1 named “%2”.</source>
        <translation>Le nom «&#xa0;%2&#xa0;» est déjà pris (%1).</translation>
    </message>
    <message>
        <source>A name is one line of text, and cannot be empty.</source>
        <translation>Un nom tient sur une ligne, et ne peut pas être vide.</translation>
    </message>
    <message>
        <source>“%1” is built into every story, so it keeps its name.</source>
        <translation>«&#xa0;%1&#xa0;» est prédéfini dans toutes les histoires, et garde donc son nom.</translation>
    </message>
    <message>
        <source>A variable&apos;s name begins with a letter, and has only letters, digits, _ and .</source>
        <translation>Le nom d’une variable commence par une lettre, et ne contient que des lettres, des chiffres, _ et .</translation>
    </message>
    <message>
        <source>These lines have no name to change. Put a header above them first.</source>
        <translation>Ces lignes n’ont pas de nom à changer. Ajoutez d’abord un en-tête au-dessus.</translation>
    </message>
    <message>
        <source>There is no file named %1.</source>
        <translation>Aucun fichier ne s’appelle %1.</translation>
    </message>
    <message>
        <source>There already is a file named %1.</source>
        <translation>Il existe déjà un fichier nommé %1.</translation>
    </message>
</context>
<context>
    <name>ScriptPrinter</name>
    <message>
        <source>All are new.</source>
        <translation>Tout est nouveau.</translation>
    </message>
    <message>
        <source>Since the last script: %1 new, %2 changed, %3 cut.</source>
        <translation>Depuis le dernier script, nouvelles&#xa0;: %1, modifiées&#xa0;: %2, coupées&#xa0;: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s).</source>
        <translation>
            <numerusform>%n réplique.</numerusform>
            <numerusform>%n répliques.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut: do not record</source>
        <translation>Coupé&#xa0;: ne pas enregistrer</translation>
    </message>
    <message>
        <source>%1 · page %2</source>
        <translation>%1 · page %2</translation>
    </message>
</context>
<context>
    <name>SearchPanel</name>
    <message>
        <source>Put the caret on the name of a node, speaker, variable or move.</source>
        <translation>Placez le curseur sur le nom d’un nœud, d’un locuteur, d’une variable ou d’une capacité.</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>Ce fichier</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Résultats de recherche</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Tout remplacer</translation>
    </message>
    <message>
        <source>Find in Pro&amp;ject…</source>
        <translation>Rechercher dans le pro&amp;jet…</translation>
    </message>
    <message>
        <source>Replace in Project…</source>
        <translation>Remplacer dans le projet…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln occurrence</numerusform>
            <numerusform>%Ln occurrences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln file(s)</source>
        <translation>
            <numerusform>%1 dans %Ln fichier</numerusform>
            <numerusform>%1 dans %Ln fichiers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 “%2” is named in %Ln place(s)</source>
        <translation>
            <numerusform>«&#xa0;%2&#xa0;» (%1) figure à %Ln endroit</numerusform>
            <numerusform>«&#xa0;%2&#xa0;» (%1) figure à %Ln endroits</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; the first %2 are listed</source>
        <translation>%1&#xa0;; liste limitée à %2</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln match(es).</source>
        <translation>
            <numerusform>%Ln occurrence remplacée.</numerusform>
            <numerusform>%Ln occurrences remplacées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The project&apos;s settings are not valid JSON.</source>
        <translation>Les paramètres du projet ne sont pas du JSON valide.</translation>
    </message>
</context>
<context>
    <name>Snippet</name>
    <message>
        <source>Move</source>
        <translation>Capacité</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>Contrecoup</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Flinch</source>
        <translation>Apeurement</translation>
    </message>
    <message>
        <source>Change of a Stage</source>
        <translation>Changement de cran</translation>
    </message>
    <message>
        <source>Amount with a Condition</source>
        <translation>Quantité sous condition</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
</context>
<context>
    <name>Speller</name>
    <message>
        <source>The dictionary %1 cannot be read.</source>
        <translation>Impossible de lire le dictionnaire %1.</translation>
    </message>
    <message>
        <source>The dictionary %1 is in the unknown encoding %2.</source>
        <translation>Le dictionnaire %1 utilise l’encodage inconnu %2.</translation>
    </message>
</context>
<context>
    <name>Spelling</name>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans le dictionnaire.</translation>
    </message>
    <message>
        <source>Add to the word list</source>
        <translation>Ajouter à la liste de mots</translation>
    </message>
    <message>
        <source>Check &amp;Spelling</source>
        <translation>Vérifier l’&amp;orthographe</translation>
    </message>
    <message>
        <source>Next &amp;Misspelling</source>
        <translation>&amp;Faute suivante</translation>
    </message>
    <message>
        <source>Spelling &amp;Language</source>
        <translation>Lan&amp;gue du correcteur</translation>
    </message>
    <message>
        <source>Spelling language</source>
        <translation>Langue du correcteur</translation>
    </message>
    <message>
        <source>Spelling off</source>
        <translation>Correcteur désactivé</translation>
    </message>
    <message>
        <source>No dictionary</source>
        <translation>Aucun dictionnaire</translation>
    </message>
    <message>
        <source>No dictionary for %1</source>
        <translation>Aucun dictionnaire pour %1</translation>
    </message>
    <message>
        <source>Open the Folder for More Dictionaries</source>
        <translation>Ouvrir le dossier des dictionnaires supplémentaires</translation>
    </message>
    <message>
        <source>Spelling is not checked. Choose a language under Edit, Spelling Language.</source>
        <translation>L’orthographe n’est pas vérifiée. Choisissez une langue dans Édition, Langue du correcteur.</translation>
    </message>
    <message>
        <source>No word of the story is misspelt.</source>
        <translation>Aucun mot de l’histoire n’est mal orthographié.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Cannot create %1: %2</source>
        <translation>Impossible de créer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Cannot rename %1 to %2: %3</source>
        <translation>Impossible de renommer %1 en %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Cannot move %1 to the trash: %2</source>
        <translation>Impossible de mettre %1 à la corbeille&#xa0;: %2</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>Impossible de créer le dossier %1.</translation>
    </message>
    <message>
        <source>The new folder needs a name.</source>
        <translation>Le nouveau dossier doit avoir un nom.</translation>
    </message>
    <message>
        <source>%1 is a file. Name a new or empty folder.</source>
        <translation>%1 est un fichier. Indiquez un dossier nouveau ou vide.</translation>
    </message>
    <message>
        <source>%1 is not empty. Name a new or empty folder.</source>
        <translation>%1 n’est pas vide. Indiquez un dossier nouveau ou vide.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The folder may not be opened</source>
        <translation>L’accès au dossier est refusé</translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>Ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>There is no such file or folder</source>
        <translation>Ce fichier ou dossier n’existe pas</translation>
    </message>
    <message>
        <source>Cannot create the folder %1</source>
        <translation>Impossible de créer le dossier %1</translation>
    </message>
    <message>
        <source>The recovery copies in %1 are damaged, and were left as they are. Any editor can open the .txt files there.</source>
        <translation>Les copies de secours dans %1 sont endommagées et ont été laissées telles quelles. N’importe quel éditeur peut y ouvrir les fichiers .txt.</translation>
    </message>
    <message>
        <source>The recovery copies in %1 need a newer Branchline, and were left as they are.</source>
        <translation>Les copies de secours dans %1 nécessitent une version plus récente de Branchline et ont été laissées telles quelles.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The file is read-only</source>
        <translation>Le fichier est en lecture seule</translation>
    </message>
</context>
<context>
    <name>Strings</name>
    <message>
        <source>The project has no locale “%1”. It has: %2.</source>
        <translation>Le projet n’a pas la langue «&#xa0;%1&#xa0;». Il a&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 had a merge conflict, which is settled now: each line kept its id.</source>
        <translation>%1 avait un conflit de fusion, désormais résolu&#xa0;: chaque réplique a gardé son id.</translation>
    </message>
    <message>
        <source>%1, %2: The once “%3” has lost its id %4, by which saved games remember it. If it was rewritten, they will play it again.</source>
        <translation>%1, %2&#xa0;: le once «&#xa0;%3&#xa0;» a perdu son id %4, par lequel les sauvegardes du jeu s’en souviennent. S’il a été réécrit, elles le rejoueront.</translation>
    </message>
    <message>
        <source>%1, id %2: %3 The source is used.</source>
        <translation>%1, id %2&#xa0;: %3 La source est utilisée.</translation>
    </message>
    <message>
        <source>%1 is larger than 256 MB.</source>
        <translation>%1 dépasse 256&#xa0;Mo.</translation>
    </message>
    <message>
        <source>%1:%2: This line is not valid UTF-8. Save the file as UTF-8.</source>
        <translation>%1:%2: Cette ligne n’est pas de l’UTF-8 valide. Enregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>Save the story first, so that it has a folder.</source>
        <translation>Enregistrez d’abord l’histoire, pour qu’elle ait un dossier.</translation>
    </message>
    <message>
        <source>A script cannot be read. Choose its encoding first.</source>
        <translation>Un script est illisible. Choisissez d’abord son encodage.</translation>
    </message>
    <message>
        <source>%1:%2: This is not a line that Branchline wrote, so the file is left as it is. Mend the line, or restore the file from version control.</source>
        <translation>%1:%2: Cette ligne n’a pas été écrite par Branchline&#xa0;: le fichier est donc laissé tel quel. Corrigez la ligne, ou restaurez le fichier depuis la gestion de versions.</translation>
    </message>
    <message>
        <source>%1 has version %2, which needs a newer Branchline.</source>
        <translation>%1 est en version %2, qui nécessite une version plus récente de Branchline.</translation>
    </message>
    <message>
        <source>%1 has lost its first line, which should be “%2”.</source>
        <translation>%1 a perdu sa première ligne, qui doit être «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1, row %2: A cell that begins with a double quote must end with one, and each one inside it must be doubled.</source>
        <translation>%1, ligne %2&#xa0;: une cellule qui commence par un guillemet droit doit finir par un autre, et chacun de ceux qu’elle contient doit être doublé.</translation>
    </message>
    <message>
        <source>The translation is stale.</source>
        <translation>La traduction est périmée.</translation>
    </message>
    <message>
        <source>Not translated yet.</source>
        <translation>Pas encore traduit.</translation>
    </message>
    <message>
        <source>Nobody named “%1” has a line. These have: %2.</source>
        <translation>Personne du nom de «&#xa0;%1&#xa0;» n’a de réplique. En ont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nouvelle</translation>
    </message>
    <message>
        <source>changed, was: %1</source>
        <translation>modifiée, avant&#xa0;: %1</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>coupée</translation>
    </message>
    <message>
        <source>Narration</source>
        <translation>Narration</translation>
    </message>
    <message>
        <source>%1 has no messages.</source>
        <translation>%1 ne contient aucun message.</translation>
    </message>
    <message>
        <source>%1:%2: This line is not %3 text. Save the file as UTF-8 (“CSV UTF-8” in Excel), or import it with --sheet-encoding windows-1252, say.</source>
        <translation>%1:%2: Cette ligne n’est pas du texte %3. Enregistrez le fichier en UTF-8 («&#xa0;CSV UTF-8&#xa0;» dans Excel), ou importez-le par exemple avec --sheet-encoding windows-1252.</translation>
    </message>
    <message>
        <source>%1 is no kind of sheet that Branchline knows. Use .xlsx, .csv, .tsv, .po or .xlf.</source>
        <translation>%1 n’est pas un type de feuille connu de Branchline. Utilisez .xlsx, .csv, .tsv, .po ou .xlf.</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file of at most 256 MB.</source>
        <translation>%1 n’est pas un fichier ordinaire de 256&#xa0;Mo au plus.</translation>
    </message>
    <message>
        <source>%1 says that it is for %2, and not for %3.</source>
        <translation>%1 indique être pour %2, et non pour %3.</translation>
    </message>
    <message>
        <source>The sheet has two different translations for this id, so neither is taken.</source>
        <translation>La feuille donne deux traductions différentes pour cet id&#xa0;: aucune n’est retenue.</translation>
    </message>
    <message>
        <source>“%1” has no id.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas d’id.</translation>
    </message>
    <message>
        <source>The story has no line with this id.</source>
        <translation>L’histoire n’a aucune réplique avec cet id.</translation>
    </message>
    <message>
        <source>The source is that of another line. Was one column sorted or moved without the others?</source>
        <translation>La source est celle d’une autre réplique. Une colonne a-t-elle été triée ou déplacée sans les autres&#xa0;?</translation>
    </message>
    <message>
        <source>The line is no longer in the story. Its translation is kept aside.</source>
        <translation>La réplique n’est plus dans l’histoire. Sa traduction est mise de côté.</translation>
    </message>
    <message>
        <source>%1 The earlier translation stays.</source>
        <translation>%1 La traduction précédente est conservée.</translation>
    </message>
    <message>
        <source>It translates an older source. The translation of today&apos;s source stays.</source>
        <translation>Elle traduit une ancienne source. La traduction de la source actuelle est conservée.</translation>
    </message>
    <message>
        <source>%1 Players see the source until that is mended.</source>
        <translation>%1 Les joueurs voient la source tant que ce n’est pas corrigé.</translation>
    </message>
    <message>
        <source>%1: added “%2”</source>
        <translation>%1&#xa0;: ajout de «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1: marked “%2” as %3</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» passe à l’état %3</translation>
    </message>
    <message>
        <source>%1: changed “%2” to “%3”</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» remplacé par «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>id %1</translation>
    </message>
    <message>
        <source>Added: %1. Changed: %2. Unchanged: %3. Empty: %4. Problems: %5.</source>
        <translation>Ajoutées&#xa0;: %1. Modifiées&#xa0;: %2. Inchangées&#xa0;: %3. Vides&#xa0;: %4. Problèmes&#xa0;: %5.</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, ligne %2</translation>
    </message>
    <message>
        <source>The spreadsheet has turned the translation into “%1”. Type it again with an apostrophe (&apos;) before it.</source>
        <translation>Le tableur a transformé la traduction en «&#xa0;%1&#xa0;». Retapez-la précédée d’une apostrophe (&apos;).</translation>
    </message>
    <message>
        <source>The row has more cells than the header. Put double quotes around a text that has the separator in it.</source>
        <translation>La ligne a plus de cellules que l’en-tête. Mettez entre guillemets droits tout texte qui contient le séparateur.</translation>
    </message>
    <message>
        <source>%1, row %2: There are two columns “%3”. Rename the one that should not be read.</source>
        <translation>%1, ligne %2&#xa0;: il y a deux colonnes «&#xa0;%3&#xa0;». Renommez celle qui ne doit pas être lue.</translation>
    </message>
    <message>
        <source>%1 has no row that names the columns “id” and “translation”.</source>
        <translation>%1 n’a aucune ligne qui nomme les colonnes «&#xa0;id&#xa0;» et «&#xa0;translation&#xa0;».</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>It does not begin with &lt;xliff&gt;.</source>
        <translation>Il ne commence pas par &lt;xliff&gt;.</translation>
    </message>
    <message>
        <source>%1:%2: This is not valid XLIFF: %3</source>
        <translation>%1:%2: Ce XLIFF n’est pas valide&#xa0;: %3</translation>
    </message>
    <message>
        <source>It is cut short, locked by a password, or of another format.</source>
        <translation>Il est tronqué, protégé par un mot de passe ou dans un autre format.</translation>
    </message>
    <message>
        <source>%1 cannot be read as an Excel workbook. %2</source>
        <translation>Impossible de lire %1 comme classeur Excel. %2</translation>
    </message>
    <message>
        <source>It has no part %1.</source>
        <translation>Il n’a pas de partie %1.</translation>
    </message>
    <message>
        <source>Its part %1 is larger than 1 GB.</source>
        <translation>Sa partie %1 dépasse 1&#xa0;Go.</translation>
    </message>
    <message>
        <source>Its part %1 is damaged.</source>
        <translation>Sa partie %1 est endommagée.</translation>
    </message>
    <message>
        <source>Cannot make the workbook: %1</source>
        <translation>Impossible de créer le classeur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Excel cannot hold the row of %1. Export as CSV, PO or XLIFF instead. %2</source>
        <translation>Excel ne peut pas contenir la ligne de %1. Exportez plutôt en CSV, PO ou XLIFF. %2</translation>
    </message>
    <message>
        <source>%1 of %2 translated</source>
        <translation>Traduit&#xa0;: %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%n stale</source>
        <translation>
            <numerusform>%n périmée</numerusform>
            <numerusform>%n périmées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translation>
            <numerusform>%n invalide</numerusform>
            <numerusform>%n invalides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missing</source>
        <translation>
            <numerusform>%n manquante</numerusform>
            <numerusform>%n manquantes</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no locale to translate into. Name one such as de or pt-BR.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une langue de traduction. Indiquez un code comme «&#xa0;de&#xa0;» ou «&#xa0;pt-BR&#xa0;».</translation>
    </message>
    <message>
        <source>%1:%2: A merge has left a conflict here. Settle it first.</source>
        <translation>%1:%2: Une fusion a laissé un conflit ici. Résolvez-le d’abord.</translation>
    </message>
    <message>
        <source>%1: This is not a valid PO file: %2</source>
        <translation>%1&#xa0;: ce fichier PO n’est pas valide&#xa0;: %2</translation>
    </message>
    <message>
        <source>Cannot read %1, for want of room in %2: %3</source>
        <translation>Impossible de lire %1, faute de place dans %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The translation has lost %1.</source>
        <translation>La traduction a perdu %1.</translation>
    </message>
    <message>
        <source>The translation has %1, which the source has not.</source>
        <translation>La traduction contient %1, qui n’est pas dans la source.</translation>
    </message>
    <message>
        <source>It has the message “%1” twice.</source>
        <translation>Il contient deux fois le message « %1 ».</translation>
    </message>
</context>
<context>
    <name>Symbol</name>
    <message>
        <source>file</source>
        <translation>fichier</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>variable</translation>
    </message>
    <message>
        <source>speaker</source>
        <translation>locuteur</translation>
    </message>
    <message>
        <source>move</source>
        <translation>capacité</translation>
    </message>
</context>
<context>
    <name>TextSearch</name>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Ce n’est pas une expression régulière&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This regular expression has too many ways to match. Make it simpler.</source>
        <translation>Cette expression régulière a trop de façons de correspondre. Simplifiez-la.</translation>
    </message>
</context>
<context>
    <name>TextView</name>
    <message>
        <source>&amp;Word Wrap</source>
        <translation>&amp;Retour à la ligne automatique</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>Agrandir le texte</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>Réduire le texte</translation>
    </message>
    <message>
        <source>Normal Text Size</source>
        <translation>Taille de texte normale</translation>
    </message>
    <message>
        <source>F&amp;ont…</source>
        <translation>P&amp;olice…</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>Re&amp;plier</translation>
    </message>
    <message>
        <source>&amp;Unfold</source>
        <translation>&amp;Déplier</translation>
    </message>
    <message>
        <source>Fold All Nodes</source>
        <translation>Replier tous les nœuds</translation>
    </message>
    <message>
        <source>Unfold All</source>
        <translation>Tout déplier</translation>
    </message>
    <message>
        <source>Text size %1%</source>
        <translation>Taille du texte&#xa0;: %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>Trail</name>
    <message>
        <source>&amp;Back</source>
        <translation>Re&amp;culer</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>A&amp;vancer</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>Every line now keeps its id, in %1</source>
        <translation>Chaque réplique garde désormais son id, dans %1</translation>
    </message>
    <message>
        <source>Add Locale</source>
        <translation>Ajouter une langue</translation>
    </message>
    <message>
        <source>Export Sheet</source>
        <translation>Exporter une feuille</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exporté vers %1</translation>
    </message>
    <message>
        <source>Import Sheet</source>
        <translation>Importer une feuille</translation>
    </message>
    <message>
        <source>Sheets (*.xlsx *.csv *.tsv *.txt *.po *.xlf *.xliff)</source>
        <translation>Feuilles (*.xlsx *.csv *.tsv *.txt *.po *.xlf *.xliff)</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Lecture de %1…</translation>
    </message>
    <message>
        <source>The story has no lines to record yet.</source>
        <translation>L’histoire n’a pas encore de répliques à enregistrer.</translation>
    </message>
    <message>
        <source>Folder for the Recording Scripts</source>
        <translation>Dossier des scripts d’enregistrement</translation>
    </message>
    <message>
        <source>Writing the recording scripts…</source>
        <translation>Écriture des scripts d’enregistrement…</translation>
    </message>
    <message>
        <source>Wrote the recording scripts to %1</source>
        <translation>Scripts d’enregistrement écrits dans %1</translation>
    </message>
    <message>
        <source>Locale, such as de or pt-BR:</source>
        <translation>Langue, comme «&#xa0;de&#xa0;» ou «&#xa0;pt-BR&#xa0;»&#xa0;:</translation>
    </message>
    <message>
        <source>Locale</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Classeur Excel (*.xlsx)</translation>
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
        <translation>&amp;Traduction et voix</translation>
    </message>
    <message>
        <source>Show &amp;Translations</source>
        <translation>Afficher les &amp;traductions</translation>
    </message>
    <message>
        <source>&amp;Add Locale…</source>
        <translation>&amp;Ajouter une langue…</translation>
    </message>
    <message>
        <source>Add Locale…</source>
        <translation>Ajouter une langue…</translation>
    </message>
    <message>
        <source>&amp;Export Sheet…</source>
        <translation>&amp;Exporter une feuille…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>&amp;Import Sheet…</source>
        <translation>&amp;Importer une feuille…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>&amp;Recording Scripts…</source>
        <translation>&amp;Scripts d’enregistrement…</translation>
    </message>
    <message>
        <source>&amp;Keep Line Ids</source>
        <translation>&amp;Conserver les id des répliques</translation>
    </message>
    <message>
        <source>Keeping the line ids…</source>
        <translation>Enregistrement des id des répliques…</translation>
    </message>
    <message>
        <source>Adding %1…</source>
        <translation>Ajout de %1…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Écriture de %1…</translation>
    </message>
</context>
<context>
    <name>Way</name>
    <message>
        <source>There is no variable “%1”.</source>
        <translation>La variable «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>There is no “%1” to start at. Name a node of another file as file::Node.</source>
        <translation>Impossible de commencer à «&#xa0;%1&#xa0;», qui n’existe pas. Désignez un nœud d’un autre fichier par fichier::Nœud.</translation>
    </message>
    <message>
        <source>Choice %1 picks option %2, but the options there are 1 to %3.</source>
        <translation>Le choix %1 prend l’option %2, mais les options y vont de 1 à %3.</translation>
    </message>
    <message>
        <source>Roll %1 is %2, but only these can come up there: %3.</source>
        <translation>Le tirage %1 vaut %2, mais seules ces valeurs peuvent y sortir&#xa0;: %3.</translation>
    </message>
</context>
<context>
    <name>WindowState</name>
    <message>
        <source>%1 is damaged, so the window&apos;s state is not remembered. Mend or delete that file.</source>
        <translation>%1 est endommagé&#xa0;: l’état de la fenêtre n’est donc pas mémorisé. Réparez ou supprimez ce fichier.</translation>
    </message>
    <message>
        <source>%1 is from a newer Branchline, so the window&apos;s state is not remembered.</source>
        <translation>%1 provient d’une version plus récente de Branchline&#xa0;: l’état de la fenêtre n’est donc pas mémorisé.</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>%1 is from a newer Branchline, so its words are not used.</source>
        <translation>%1 provient d’une version plus récente de Branchline&#xa0;: ses mots ne sont donc pas utilisés.</translation>
    </message>
    <message>
        <source>%1 has a merge conflict on line %2, so its words are not used.</source>
        <translation>%1 a un conflit de fusion à la ligne %2&#xa0;: ses mots ne sont donc pas utilisés.</translation>
    </message>
</context>
<context>
    <name>branchline::CardEditor</name>
    <message>
        <source>“%1” was not put into the text. %2</source>
        <translation>« %1 » n’a pas été ajouté au texte. %2</translation>
    </message>
</context>
<context>
    <name>branchline::CastList</name>
    <message>
        <source>Cast</source>
        <translation>Rôles</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>branchline::Desktop</name>
    <message>
        <source>Unsaved text of another story is back, in a window of its own.</source>
        <translation>Le texte non enregistré d’une autre histoire a été récupéré, dans sa propre fenêtre.</translation>
    </message>
</context>
<context>
    <name>branchline::DifferenceView</name>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>ma version</translation>
    </message>
    <message>
        <source>theirs</source>
        <translation>l’autre version</translation>
    </message>
    <message>
        <source>More lines differ below.</source>
        <translation>D’autres lignes diffèrent plus bas.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
</context>
<context>
    <name>branchline::DiskSync</name>
    <message>
        <source>Line %1 of %2 holds a NUL character, which a script cannot. Delete it.</source>
        <translation>La ligne %1 de %2 contient un caractère NUL, interdit dans un script. Supprimez-le.</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation>%1 a été modifié par un autre programme.</translation>
    </message>
    <message>
        <source>%1 cannot be saved until its encoding is chosen.</source>
        <translation>%1 ne peut pas être enregistré tant que son encodage n’est pas choisi.</translation>
    </message>
    <message>
        <source>%1 is stored as %2, which has no “%3” (line %4).</source>
        <translation>%1 est enregistré en %2, qui n’a pas de «&#xa0;%3&#xa0;» (ligne %4).</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>Impossible de supprimer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 has unsaved changes of its own. Choose another name.</source>
        <translation>%1 a ses propres modifications non enregistrées. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>The text of %1 is damaged.</source>
        <translation>Le texte de %1 est endommagé.</translation>
    </message>
    <message>
        <source>Save or undo your changes to %1 first.</source>
        <translation>Enregistrez ou annulez d’abord vos modifications de %1.</translation>
    </message>
</context>
<context>
    <name>branchline::Editor</name>
    <message>
        <source>Story text</source>
        <translation>Texte de l’histoire</translation>
    </message>
</context>
<context>
    <name>branchline::EditorTabs</name>
    <message>
        <source>Open files</source>
        <translation>Fichiers ouverts</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Fermer l’onglet</translation>
    </message>
</context>
<context>
    <name>branchline::EffectsPanel</name>
    <message>
        <source>Odds and workings</source>
        <translation>Probabilités et calculs</translation>
    </message>
    <message>
        <source>Result to plot</source>
        <translation>Résultat à tracer</translation>
    </message>
    <message>
        <source>Input to plot against</source>
        <translation>Donnée en abscisse</translation>
    </message>
    <message>
        <source>against</source>
        <translation>selon</translation>
    </message>
    <message>
        <source>Expected changes of each move</source>
        <translation>Changements moyens de chaque capacité</translation>
    </message>
    <message>
        <source>Views of the effect</source>
        <translation>Vues de l’effet</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Odds of the effect on line %1</source>
        <translation>Probabilités de l’effet de la ligne %1</translation>
    </message>
    <message>
        <source>Odds of %1</source>
        <translation>Probabilités de %1</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>En moyenne&#xa0;: %1</translation>
    </message>
    <message>
        <source>Try it with</source>
        <translation>Essayer avec</translation>
    </message>
    <message>
        <source>Go back to the playtest&apos;s values</source>
        <translation>Revenir aux valeurs du test</translation>
    </message>
    <message>
        <source>Put the caret on an effect or a move to see its odds.</source>
        <translation>Placez le curseur sur un effet ou une capacité pour voir ses probabilités.</translation>
    </message>
    <message>
        <source>Working out %1</source>
        <translation>Calcul de %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Capacité</translation>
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
        <translation>Europe occidentale</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Balte</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hébreu</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thaï</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamien</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinois simplifié</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinois traditionnel</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>Choose an Encoding</source>
        <translation>Choisir un encodage</translation>
    </message>
    <message>
        <source>Pick the encoding in which %1 reads right. The file itself is not changed.</source>
        <translation>Choisissez l’encodage dans lequel %1 se lit correctement. Le fichier lui-même n’est pas modifié.</translation>
    </message>
    <message>
        <source>Encodings</source>
        <translation>Encodages</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>The file is not in this encoding.</source>
        <translation>Le fichier n’est pas dans cet encodage.</translation>
    </message>
</context>
<context>
    <name>branchline::Errands</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulé</translation>
    </message>
    <message>
        <source>Cancel the Running Task</source>
        <translation>Annuler la tâche en cours</translation>
    </message>
</context>
<context>
    <name>branchline::FileNameDialog</name>
    <message>
        <source>Give it a name.</source>
        <translation>Donnez-lui un nom.</translation>
    </message>
    <message>
        <source>A name cannot begin or end with a full stop or a space.</source>
        <translation>Un nom ne peut pas commencer ou finir par un point ou une espace.</translation>
    </message>
    <message>
        <source>A name cannot hold “%1”.</source>
        <translation>Un nom ne peut pas contenir «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Such as tavern, or town/tavern</source>
        <translation>Par exemple taverne, ou ville/taverne</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>The project already has a file of that name.</source>
        <translation>Le projet a déjà un fichier de ce nom.</translation>
    </message>
    <message>
        <source>Windows keeps this name for a device.</source>
        <translation>Windows réserve ce nom à un périphérique.</translation>
    </message>
    <message>
        <source>Script &amp;language:</source>
        <translation>&amp;Langage du script&#xa0;:</translation>
    </message>
</context>
<context>
    <name>branchline::GraphPane</name>
    <message>
        <source>Graph</source>
        <translation>Graphe</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projet</translation>
    </message>
    <message>
        <source>Show the files and the links between them</source>
        <translation>Afficher les fichiers et les liens entre eux</translation>
    </message>
    <message>
        <source>Show the whole file again</source>
        <translation>Réafficher tout le fichier</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>Chercher une carte</translation>
    </message>
    <message>
        <source>Ways into %1</source>
        <translation>Chemins vers %1</translation>
    </message>
    <message>
        <source>Around %1</source>
        <translation>Autour de %1</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n trouvée</numerusform>
            <numerusform>%n trouvées</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>branchline::GraphTools</name>
    <message>
        <source>The text has changed meanwhile, so nothing was done. Try again.</source>
        <translation>Le texte a changé entre-temps : rien n’a été fait. Réessayez.</translation>
    </message>
    <message>
        <source>This has since been changed in the text. Press Escape and try again.</source>
        <translation>Ceci a été modifié depuis dans le texte. Appuyez sur Échap et réessayez.</translation>
    </message>
    <message>
        <source>Go to the Grap&amp;h</source>
        <translation>Aller au grap&amp;he</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Graphe</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Ali&amp;gn</source>
        <translation>A&amp;ligner</translation>
    </message>
    <message>
        <source>Colo&amp;ur</source>
        <translation>C&amp;ouleur</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>A&amp;rrange</source>
        <translation>Organi&amp;ser</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Nodes</source>
        <translation>Nœu&amp;ds</translation>
    </message>
    <message>
        <source>F&amp;ocus</source>
        <translation>Is&amp;oler</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>Modi&amp;fier</translation>
    </message>
</context>
<context>
    <name>branchline::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>Graphe</translation>
    </message>
    <message>
        <source>Double-click to add a node.</source>
        <translation>Double-cliquez pour ajouter un nœud.</translation>
    </message>
    <message>
        <source>A file with dialogue shows its graph here.</source>
        <translation>Le graphe d’un fichier de dialogue s’affiche ici.</translation>
    </message>
</context>
<context>
    <name>branchline::ImportDialog</name>
    <message>
        <source>Import a Story</source>
        <translation>Importer une histoire</translation>
    </message>
    <message>
        <source>A .yarn, .twee or .html file, or a folder of them</source>
        <translation>Fichier .yarn, .twee ou .html, ou dossier</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Import en cours</translation>
    </message>
    <message>
        <source>&amp;Story:</source>
        <translation>&amp;Histoire&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translation>&amp;Fichier…</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>&amp;Dossier…</translation>
    </message>
    <message>
        <source>&amp;New project:</source>
        <translation>&amp;Nouveau projet&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Parcourir…</translation>
    </message>
    <message>
        <source>Imported story</source>
        <translation>Histoire importée</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Encodage&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importer</translation>
    </message>
    <message>
        <source>A story from Yarn Spinner, Twine or another of Branchline&apos;s languages is rewritten as a new NLDialogue project. Your own files stay as they are.</source>
        <translation>Une histoire écrite pour Yarn Spinner, Twine ou un autre langage de Branchline est convertie en nouveau projet NLDialogue. Vos fichiers restent tels quels.</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Histoires</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>%1 (imported)</source>
        <translation>%1 (importé)</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Ce fichier ou dossier n’existe pas.</translation>
    </message>
    <message>
        <source>Give the whole path of the new project&apos;s folder.</source>
        <translation>Indiquez le chemin complet du dossier du nouveau projet.</translation>
    </message>
</context>
<context>
    <name>branchline::ImportReport</name>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n endroit</numerusform>
            <numerusform>%n endroits</numerusform>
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
        <translation>Ce rapport est conservé dans %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>Rapport d’import</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Written there</source>
        <translation>Texte d’origine</translation>
    </message>
</context>
<context>
    <name>branchline::LocaleList</name>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Locales</source>
        <translation>Langues</translation>
    </message>
</context>
<context>
    <name>branchline::MainWindow</name>
    <message>
        <source>Project Settin&amp;gs…</source>
        <translation>Paramè&amp;tres du projet…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Branchline was not closed properly. Your unsaved text is back in: %1</source>
        <translation>Branchline n’a pas été fermé correctement. Votre texte non enregistré a été récupéré dans&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>&amp;Fermer l’onglet</translation>
    </message>
</context>
<context>
    <name>branchline::ManualView</name>
    <message>
        <source>Branchline Manual</source>
        <translation>Manuel de Branchline</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Rechercher dans le manuel</translation>
    </message>
</context>
<context>
    <name>branchline::NewProjectDialog</name>
    <message>
        <source>My story</source>
        <translation>Mon histoire</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Nouveau projet</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Parcourir…</translation>
    </message>
    <message>
        <source>The text that the project starts with</source>
        <translation>Le texte de départ du projet</translation>
    </message>
    <message>
        <source>C&amp;reate</source>
        <translation>&amp;Créer</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Dossier&#xa0;:</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Ce dossier n’existe pas.</translation>
    </message>
    <message>
        <source>That folder already has something of this name.</source>
        <translation>Ce dossier contient déjà un élément de ce nom.</translation>
    </message>
    <message>
        <source>Script &amp;language:</source>
        <translation>&amp;Langage du script&#xa0;:</translation>
    </message>
</context>
<context>
    <name>branchline::Playtest</name>
    <message>
        <source>Do Not Pause When It Changes</source>
        <translation>Ne pas faire de pause en cas de changement</translation>
    </message>
    <message>
        <source>Pause When It Changes</source>
        <translation>Faire une pause en cas de changement</translation>
    </message>
    <message>
        <source>ask: %1</source>
        <translation>requête&#xa0;: %1</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Surveillance</translation>
    </message>
    <message>
        <source>Watch an expression…</source>
        <translation>Surveiller une expression…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) to return to, the next first</source>
        <translation>
            <numerusform>%Ln point de retour, le prochain en premier</numerusform>
            <numerusform>%Ln points de retour, le prochain en premier</numerusform>
        </translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 4294967295.</source>
        <translation>Une graine est un nombre entier de 0 à 4294967295.</translation>
    </message>
    <message>
        <source>Set to Another Value…</source>
        <translation>Changer la valeur…</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>&amp;Valeur&#xa0;:</translation>
    </message>
    <message>
        <source>Show only what is in effect</source>
        <translation>N’afficher que ce qui est actif</translation>
    </message>
    <message>
        <source>Show every status and stage</source>
        <translation>Afficher tous les statuts et crans</translation>
    </message>
    <message>
        <source>&amp;Toggle Breakpoint</source>
        <translation>&amp;Basculer le point d’arrêt</translation>
    </message>
    <message>
        <source>Re&amp;move All Breakpoints</source>
        <translation>Suppri&amp;mer tous les points d’arrêt</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Couverture</translation>
    </message>
    <message>
        <source>Lines and options that saved playthroughs play</source>
        <translation>Répliques et options jouées par les parties enregistrées</translation>
    </message>
    <message>
        <source>The whole story</source>
        <translation>Toute l’histoire</translation>
    </message>
    <message>
        <source>Mark the text and graph only from this tab</source>
        <translation>Ne marquer le texte et le graphe que depuis cet onglet</translation>
    </message>
    <message>
        <source>Keep the marks in the text and graph</source>
        <translation>Garder les marques dans le texte et le graphe</translation>
    </message>
    <message>
        <source>Not yet wholly played</source>
        <translation>Pas encore joué en entier</translation>
    </message>
    <message>
        <source>The caret is not in a node.</source>
        <translation>Le curseur n’est pas dans un nœud.</translation>
    </message>
    <message>
        <source>There is nothing to play at the caret. Put it on a line or an option.</source>
        <translation>Il n’y a rien à jouer au curseur. Placez-le sur une réplique ou une option.</translation>
    </message>
    <message>
        <source>&amp;Play from the Start</source>
        <translation>Jouer depuis le &amp;début</translation>
    </message>
    <message>
        <source>▶ Play</source>
        <translation>▶ Jouer</translation>
    </message>
    <message>
        <source>Play from This &amp;Node</source>
        <translation>Jouer depuis ce &amp;nœud</translation>
    </message>
    <message>
        <source>Play from the &amp;Caret</source>
        <translation>Jouer depuis le &amp;curseur</translation>
    </message>
    <message>
        <source>Next &amp;Line</source>
        <translation>Rép&amp;lique suivante</translation>
    </message>
    <message>
        <source>&amp;Run to the Next Choice</source>
        <translation>Avancer au &amp;prochain choix</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>Re&amp;culer</translation>
    </message>
    <message>
        <source>R&amp;estart</source>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Arrêter</translation>
    </message>
    <message>
        <source>Playthroughs</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Sa&amp;ve Playthrough…</source>
        <translation>&amp;Enregistrer la partie…</translation>
    </message>
    <message>
        <source>Replay All Playthro&amp;ughs</source>
        <translation>Rejouer t&amp;outes les parties</translation>
    </message>
    <message>
        <source>Show C&amp;overage</source>
        <translation>Afficher la cou&amp;verture</translation>
    </message>
    <message>
        <source>Save the story first: playthroughs are kept in its folder.</source>
        <translation>Enregistrez d’abord l’histoire&#xa0;: les parties sont conservées dans son dossier.</translation>
    </message>
    <message>
        <source>Play first. A playthrough is saved as far as it has been played.</source>
        <translation>Jouez d’abord. Une partie est enregistrée jusqu’où elle a été jouée.</translation>
    </message>
    <message>
        <source>Save Playthrough</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>“%1” is there already, and was left as it is. %2</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà et reste inchangé. %2</translation>
    </message>
    <message>
        <source>Replace the playthrough “%1”?</source>
        <translation>Remplacer la partie «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>“%1” has changed again. Look at it once more.</source>
        <translation>«&#xa0;%1&#xa0;» a encore changé. Examinez-la de nouveau.</translation>
    </message>
    <message>
        <source>Open in the Playtest</source>
        <translation>Ouvrir dans le test</translation>
    </message>
    <message>
        <source>Move to the Trash</source>
        <translation>Mettre à la corbeille</translation>
    </message>
    <message>
        <source>Accept: let “%1” end where it now stops</source>
        <translation>Accepter&#xa0;: «&#xa0;%1&#xa0;» se termine là où elle s’arrête maintenant</translation>
    </message>
    <message>
        <source>Accept: “%1” is right as it plays now</source>
        <translation>Accepter&#xa0;: «&#xa0;%1&#xa0;» est correcte telle qu’elle se joue maintenant</translation>
    </message>
    <message>
        <source>A saved playthrough is replayed after every edit, and shows what has changed.</source>
        <translation>Une partie enregistrée est rejouée après chaque modification, et montre ce qui a changé.</translation>
    </message>
    <message>
        <source>Save the present playtest…</source>
        <translation>Enregistrer le test en cours…</translation>
    </message>
    <message>
        <source>Playthroughs %1</source>
        <translation>Parties %1</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Explore tries every way through the story, and lists what no player can reach and where play goes wrong.</source>
        <translation>L’exploration essaie tous les chemins de l’histoire, et liste ce qu’aucun joueur ne peut atteindre et où le jeu déraille.</translation>
    </message>
    <message>
        <source>Explore now</source>
        <translation>Explorer maintenant</translation>
    </message>
    <message>
        <source>Searching… %1</source>
        <translation>Recherche… %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Show in the Text</source>
        <translation>Afficher dans le texte</translation>
    </message>
    <message>
        <source>Back to what Explore found</source>
        <translation>Revenir aux résultats de l’exploration</translation>
    </message>
    <message>
        <source>Click to replay the way here.</source>
        <translation>Cliquez pour rejouer le chemin jusqu’ici.</translation>
    </message>
    <message>
        <source>The graph is shaded by how often random play comes to each node.</source>
        <translation>Le graphe est coloré selon la fréquence à laquelle les parties aléatoires passent par chaque nœud.</translation>
    </message>
    <message>
        <source>Show or hide the heat map</source>
        <translation>Afficher ou masquer la carte de chaleur</translation>
    </message>
    <message>
        <source>Play to Here</source>
        <translation>Jouer jusqu’ici</translation>
    </message>
    <message>
        <source>Show What Is in the Way</source>
        <translation>Afficher ce qui bloque</translation>
    </message>
    <message>
        <source>Endings, and how many random runs come to each</source>
        <translation>Les fins, et combien de parties aléatoires arrivent à chacune</translation>
    </message>
    <message>
        <source>Play to &amp;Here</source>
        <translation>Jouer jusqu’&amp;ici</translation>
    </message>
    <message>
        <source>Play to here</source>
        <translation>Jouer jusqu’ici</translation>
    </message>
    <message>
        <source>Find a shortest way to the caret&apos;s line, and play it</source>
        <translation>Trouver un plus court chemin jusqu’à la ligne du curseur, et le jouer</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <translation>E&amp;xplorer</translation>
    </message>
    <message>
        <source>Try every way through the story</source>
        <translation>Essayer tous les chemins de l’histoire</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>Impossible de lire %1. %2</translation>
    </message>
    <message>
        <source>Save Starting State</source>
        <translation>Enregistrer l’état initial</translation>
    </message>
    <message>
        <source>&amp;Name for the present variables, answers and seed:</source>
        <translation>&amp;Nom pour les variables, les réponses et la graine actuelles&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;As Written</source>
        <translation>&amp;Tel qu’écrit</translation>
    </message>
    <message>
        <source>Starting St&amp;ate</source>
        <translation>É&amp;tat initial</translation>
    </message>
    <message>
        <source>&amp;Save the Present State…</source>
        <translation>&amp;Enregistrer l’état actuel…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Supprimé</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Ajouté</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Point d’arrêt</translation>
    </message>
</context>
<context>
    <name>branchline::PlaytestPane</name>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Playtest details</source>
        <translation>Détails du test</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
</context>
<context>
    <name>branchline::PlotView</name>
    <message>
        <source>Plot</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>Nothing to plot</source>
        <translation>Rien à tracer</translation>
    </message>
    <message>
        <source>At %1, the expected change is %2</source>
        <translation>À %1, le changement moyen est de %2</translation>
    </message>
</context>
<context>
    <name>branchline::ProblemList</name>
    <message>
        <source>Error: %1</source>
        <translation>Erreur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Conseil&#xa0;: %1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Problems %L1</source>
        <translation>Problèmes %L1</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Aucun problème.</translation>
    </message>
</context>
<context>
    <name>branchline::RecoveryKeeper</name>
    <message>
        <source>Unsaved text has no recovery copy, so save often. %1</source>
        <translation>Le texte non enregistré n’a pas de copie de secours&#xa0;: enregistrez souvent. %1</translation>
    </message>
</context>
<context>
    <name>branchline::RenameDialog</name>
    <message numerus="yes">
        <source>It is written in %Ln place(s).</source>
        <translation>
            <numerusform>Ce nom figure à %Ln endroit.</numerusform>
            <numerusform>Ce nom figure à %Ln endroits.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>New name for the %1 “%2”:</source>
        <translation>Nouveau nom pour «&#xa0;%2&#xa0;» (%1)&#xa0;:</translation>
    </message>
</context>
<context>
    <name>branchline::RowList</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>et %Ln autre</numerusform>
            <numerusform>et %Ln autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Hidden option</source>
        <translation>Option masquée</translation>
    </message>
</context>
<context>
    <name>branchline::Saving</name>
    <message>
        <source>Scripts (%1 *.txt)</source>
        <translation>Scripts (%1 *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Saved a copy as %1, which is not part of this project</source>
        <translation>Copie enregistrée sous %1, qui ne fait pas partie de ce projet</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>The file on disk is as it was, and your text is still here.</source>
        <translation>Le fichier sur le disque est inchangé, et votre texte est toujours là.</translation>
    </message>
    <message>
        <source>Save as &amp;UTF-8</source>
        <translation>Enregistrer en &amp;UTF-8</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Réessayer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Enregistrer les modifications de %1&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Save the changes to %n file(s)?</source>
        <translation>
            <numerusform>Enregistrer les modifications de %n fichier&#xa0;?</numerusform>
            <numerusform>Enregistrer les modifications de %n fichiers&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Ne pas enregistrer</translation>
    </message>
</context>
<context>
    <name>branchline::SearchFields</name>
    <message>
        <source>Replace too</source>
        <translation>Remplacer aussi</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Remplacer par</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Respecter la casse</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Mots entiers</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Expression régulière</translation>
    </message>
</context>
<context>
    <name>branchline::SettingsDialog</name>
    <message>
        <source>Around a branch:</source>
        <translation>Autour d’une branche&#xa0;:</translation>
    </message>
    <message>
        <source>Around a command:</source>
        <translation>Autour d’une commande&#xa0;:</translation>
    </message>
    <message>
        <source>Around a parameter:</source>
        <translation>Autour d’un paramètre&#xa0;:</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Paramètres du projet</translation>
    </message>
    <message>
        <source>&amp;Story</source>
        <translation>&amp;Histoire</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>&amp;Fichiers</translation>
    </message>
    <message>
        <source>&amp;DialogueSyntax</source>
        <translation>&amp;DialogueSyntax</translation>
    </message>
    <message>
        <source>The first conversation by name</source>
        <translation>La première conversation par ordre alphabétique</translation>
    </message>
    <message>
        <source>One on a line, such as tavern::Bar</source>
        <translation>Un par ligne, par exemple taverne::Bar</translation>
    </message>
    <message>
        <source>The game knows only these &amp;commands and queries:</source>
        <translation>Le jeu ne connaît que ces &amp;commandes et requêtes&#xa0;:</translation>
    </message>
    <message>
        <source>Their first words, such as shake, give</source>
        <translation>Leurs premiers mots, par exemple shake, give</translation>
    </message>
    <message>
        <source>Commands and queries</source>
        <translation>Commandes et requêtes</translation>
    </message>
    <message>
        <source>Such as de, pt-BR</source>
        <translation>Par exemple de, pt-BR</translation>
    </message>
    <message>
        <source>&amp;Play starts with:</source>
        <translation>L’histoire co&amp;mmence par&#xa0;:</translation>
    </message>
    <message>
        <source>The &amp;game also starts at:</source>
        <translation>Le &amp;jeu démarre aussi à&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Translations:</source>
        <translation>&amp;Traductions&#xa0;:</translation>
    </message>
    <message>
        <source>One pattern on a line, such as *.txt</source>
        <translation>Un motif par ligne, par exemple *.txt</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Exceptions</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langage</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Also &amp;include:</source>
        <translation>&amp;Inclure aussi&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Exceptions:</source>
        <translation>&amp;Exceptions&#xa0;:</translation>
    </message>
    <message>
        <source>%1 opening</source>
        <translation>%1 ouverture</translation>
    </message>
    <message>
        <source>%1 closing</source>
        <translation>%1 fermeture</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Par défaut</translation>
    </message>
</context>
<context>
    <name>branchline::Shell</name>
    <message>
        <source>Changed on Disk</source>
        <translation>Modifié sur le disque</translation>
    </message>
    <message>
        <source>Another program changed %1 while you were editing it. Whichever you keep, Undo brings the other back.</source>
        <translation>Un autre programme a modifié %1 pendant que vous y travailliez. Quelle que soit la version gardée, Édition › Annuler rétablit l’autre.</translation>
    </message>
    <message>
        <source>Another program changed %1 while you were editing it, and left it in another encoding. To keep both, cancel and use Save As.</source>
        <translation>Un autre programme a modifié %1 pendant que vous y travailliez, et en a changé l’encodage. Pour garder les deux versions, annulez et utilisez Enregistrer sous.</translation>
    </message>
    <message>
        <source>Keep &amp;Mine</source>
        <translation>Garder &amp;ma version</translation>
    </message>
    <message>
        <source>Take &amp;Theirs</source>
        <translation>&amp;Prendre l’autre</translation>
    </message>
    <message>
        <source>Keep &amp;Both</source>
        <translation>Garder les &amp;deux</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes to it. Both versions are safe.</source>
        <translation>Un autre programme a modifié %1, où vous avez des modifications non enregistrées. Les deux versions sont intactes.</translation>
    </message>
    <message>
        <source>Compare and Choose…</source>
        <translation>Comparer et choisir…</translation>
    </message>
    <message>
        <source>%1 cannot be read as %2. It cannot be edited until you choose its encoding.</source>
        <translation>Impossible de lire %1 en %2. Choisissez son encodage pour pouvoir le modifier.</translation>
    </message>
    <message>
        <source>Choose Encoding…</source>
        <translation>Choisir l’encodage…</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Modifier une copie</translation>
    </message>
    <message>
        <source>%1 is no longer on disk. Its text is still here, and saving writes it again.</source>
        <translation>%1 n’est plus sur le disque. Son texte est toujours là, et l’enregistrer recrée le fichier.</translation>
    </message>
    <message>
        <source>%1 changed on disk and was read again</source>
        <translation>%1 a changé sur le disque et a été rechargé</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;ller</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>Open the &amp;Example</source>
        <translation>Ouvrir l’&amp;exemple</translation>
    </message>
    <message>
        <source>&amp;About Branchline</source>
        <translation>À &amp;propos de Branchline</translation>
    </message>
    <message>
        <source>About Branchline</source>
        <translation>À propos de Branchline</translation>
    </message>
    <message>
        <source>Branchline %1, an editor for branching dialogue.

It is free software under the GNU General Public License, version 3. The stories that you write with it are yours.</source>
        <translation>Branchline %1, un éditeur de dialogues à embranchements.

C’est un logiciel libre sous licence publique générale GNU, version 3. Les histoires que vous écrivez avec lui vous appartiennent.</translation>
    </message>
    <message>
        <source>The imported story is in %1.</source>
        <translation>L’histoire importée se trouve dans %1.</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Projets &amp;récents</translation>
    </message>
    <message>
        <source>No Other Projects</source>
        <translation>Aucun autre projet</translation>
    </message>
    <message>
        <source>New &amp;Project…</source>
        <translation>Nouveau &amp;projet…</translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation>&amp;Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ouvrir un dossier</translation>
    </message>
    <message>
        <source>Mend the project&apos;s settings first. %1</source>
        <translation>Corrigez d’abord les paramètres du projet. %1</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Paramètres du projet</translation>
    </message>
    <message>
        <source>This file stands alone, and only a project has settings. Make its folder a project? Every script in and below that folder will be part of it.</source>
        <translation>Ce fichier est isolé, et seul un projet a des paramètres. Faire de son dossier un projet&#xa0;? Tous les scripts de ce dossier et de ses sous-dossiers en feront partie.</translation>
    </message>
    <message>
        <source>&amp;Make a Project</source>
        <translation>&amp;Créer un projet</translation>
    </message>
    <message>
        <source>Another program changed the settings meanwhile, so yours were not applied.</source>
        <translation>Un autre programme a modifié les paramètres entre-temps&#xa0;: les vôtres n’ont donc pas été appliqués.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>Raccourcis &amp;clavier…</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>Script &amp;Language</source>
        <translation>&amp;Langage du script</translation>
    </message>
    <message>
        <source>Enco&amp;ding</source>
        <translation>Encoda&amp;ge</translation>
    </message>
    <message>
        <source>&amp;Read in Another Encoding…</source>
        <translation>&amp;Lire dans un autre encodage…</translation>
    </message>
    <message>
        <source>Save as &amp;UTF-8</source>
        <translation>Enregistrer en &amp;UTF-8</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>Problème su&amp;ivant</translation>
    </message>
    <message>
        <source>&amp;Previous Problem</source>
        <translation>Problème &amp;précédent</translation>
    </message>
    <message>
        <source>Interface L&amp;anguage</source>
        <translation>La&amp;ngue de l’interface</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>Onglet &amp;suivant</translation>
    </message>
    <message>
        <source>P&amp;revious Tab</source>
        <translation>Onglet pré&amp;cédent</translation>
    </message>
    <message>
        <source>Go to the Te&amp;xt</source>
        <translation>Aller au te&amp;xte</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>Open the Example</source>
        <translation>Ouvrir l’exemple</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Nouveau projet…</translation>
    </message>
    <message>
        <source>Open Folder…</source>
        <translation>Ouvrir un dossier…</translation>
    </message>
    <message>
        <source>Open File…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Welcome to Branchline. Just start typing, or:</source>
        <translation>Bienvenue dans Branchline. Commencez à écrire, ou&#xa0;:</translation>
    </message>
    <message>
        <source>Comment or &amp;Uncomment</source>
        <translation>Comm&amp;enter ou décommenter</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutoriel</translation>
    </message>
    <message>
        <source>Open the Context Menu</source>
        <translation>Ouvrir le menu contextuel</translation>
    </message>
</context>
<context>
    <name>branchline::ShortcutDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>Chercher une commande ou une touche</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Raccourci</translation>
    </message>
    <message>
        <source>&amp;New keys:</source>
        <translation>&amp;Nouveau raccourci&#xa0;:</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Réinitialiser</translation>
    </message>
    <message>
        <source>%1 is needed for writing or for the menus.</source>
        <translation>%1 est nécessaire à la saisie ou aux menus.</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>%1 a été retiré à «&#xa0;%2&#xa0;».</translation>
    </message>
</context>
<context>
    <name>branchline::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Locuteur</translation>
    </message>
    <message>
        <source>A speaker&apos;s nodes are those they speak in, their options those that answer them, and their endings those in which they have the last line. Each Chinese character or kana is a word.</source>
        <translation>Les nœuds d’un locuteur sont ceux où il parle, ses options celles qui lui répondent, et ses fins celles où il a la dernière réplique. Chaque caractère chinois ou kana compte pour un mot.</translation>
    </message>
    <message>
        <source>(total)</source>
        <translation>(total)</translation>
    </message>
    <message>
        <source>(no speaker)</source>
        <translation>(sans locuteur)</translation>
    </message>
    <message>
        <source>(the player&apos;s options)</source>
        <translation>(options du joueur)</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Répliques</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nœuds</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Fins</translation>
    </message>
</context>
<context>
    <name>branchline::StoryTree</name>
    <message>
        <source>It has errors.</source>
        <translation>Contient des erreurs.</translation>
    </message>
    <message>
        <source>Nothing leads here.</source>
        <translation>Rien ne mène ici.</translation>
    </message>
    <message>
        <source>Files and nodes</source>
        <translation>Fichiers et nœuds</translation>
    </message>
</context>
<context>
    <name>branchline::TranscriptView</name>
    <message>
        <source>“%1” will be %2</source>
        <translation>«&#xa0;%1&#xa0;» vaudra %2</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>graine %1</translation>
    </message>
    <message numerus="yes">
        <source>%n roll(s) forced</source>
        <translation>
            <numerusform>%n tirage forcé</numerusform>
            <numerusform>%n tirages forcés</numerusform>
        </translation>
    </message>
    <message>
        <source>Transcript and options</source>
        <translation>Transcription et options</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier</source>
        <translation>
            <numerusform>%Ln plus haut</numerusform>
            <numerusform>%Ln plus haut</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the Beginning</source>
        <translation>Afficher le début</translation>
    </message>
    <message numerus="yes">
        <source>%Ln later</source>
        <translation>
            <numerusform>%Ln plus bas</numerusform>
            <numerusform>%Ln plus bas</numerusform>
        </translation>
    </message>
    <message>
        <source>by you</source>
        <translation>par vous</translation>
    </message>
    <message>
        <source>“%1” is %2</source>
        <translation>«&#xa0;%1&#xa0;» vaut %2</translation>
    </message>
    <message>
        <source>forced</source>
        <translation>forcé</translation>
    </message>
    <message>
        <source>Force This Option</source>
        <translation>Forcer cette option</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Show in the Text</source>
        <translation>Afficher dans le texte</translation>
    </message>
    <message>
        <source>Go Back to Here</source>
        <translation>Revenir ici</translation>
    </message>
    <message>
        <source>%1 %2: hit</source>
        <translation>%1 %2&#xa0;: réussite</translation>
    </message>
    <message>
        <source>%1 %2: missed</source>
        <translation>%1 %2&#xa0;: échec</translation>
    </message>
    <message>
        <source>force a miss</source>
        <translation>forcer l’échec</translation>
    </message>
    <message>
        <source>force a hit</source>
        <translation>forcer la réussite</translation>
    </message>
    <message>
        <source>rolled %1, from %2 to %3</source>
        <translation>tirage&#xa0;: %1, de %2 à %3</translation>
    </message>
    <message>
        <source>shuffled to %1, from %2 to %3</source>
        <translation>mélange&#xa0;: %1, de %2 à %3</translation>
    </message>
    <message>
        <source>force…</source>
        <translation>forcer…</translation>
    </message>
    <message>
        <source>This roll is a whole number from %1 to %2.</source>
        <translation>Ce tirage est un nombre entier de %1 à %2.</translation>
    </message>
    <message>
        <source>Play stopped here after your edit. %1</source>
        <translation>Le jeu s’est arrêté ici après votre modification. %1</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>Jouer depuis le début</translation>
    </message>
    <message>
        <source>Paused at a breakpoint.</source>
        <translation>En pause sur un point d’arrêt.</translation>
    </message>
    <message>
        <source>Paused, as a variable has changed.</source>
        <translation>En pause, car une variable a changé.</translation>
    </message>
    <message>
        <source>Paused after very many steps without a choice. This loop may have no end.</source>
        <translation>En pause après de très nombreuses étapes sans choix. Cette boucle est peut-être sans fin.</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Réplique suivante</translation>
    </message>
    <message>
        <source>Run to the next choice</source>
        <translation>Avancer au prochain choix</translation>
    </message>
    <message>
        <source>Talk again, keeping what has happened</source>
        <translation>Reparler, en gardant ce qui s’est passé</translation>
    </message>
    <message>
        <source>Players do not see this option. Click to force it.</source>
        <translation>Les joueurs ne voient pas cette option. Cliquez pour la forcer.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>Choisie</translation>
    </message>
    <message>
        <source>%1 (forced)</source>
        <translation>%1 (forcé)</translation>
    </message>
</context>
<context>
    <name>branchline::TranslationModel</name>
    <message>
        <source>Was: %1</source>
        <translation>Avant&#xa0;: %1</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Mise de côté</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Manquante</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Périmée</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Invalide</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Traduite</translation>
    </message>
    <message>
        <source>(option)</source>
        <translation>(option)</translation>
    </message>
    <message>
        <source>(name)</source>
        <translation>(nom)</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Locuteur</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Traduction</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
</context>
<context>
    <name>branchline::TranslationTable</name>
    <message>
        <source>Translation</source>
        <translation>Traduction</translation>
    </message>
    <message>
        <source>Lines and their translations</source>
        <translation>Répliques et leurs traductions</translation>
    </message>
</context>
<context>
    <name>branchline::TranslationsPanel</name>
    <message>
        <source>Translations</source>
        <translation>Traductions</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrer</translation>
    </message>
    <message>
        <source>Filter the lines by text, speaker, node or id</source>
        <translation>Filtrer les répliques par texte, locuteur, nœud ou id</translation>
    </message>
    <message>
        <source>Translation Is Still &amp;Right</source>
        <translation>La traduction reste &amp;valable</translation>
    </message>
    <message>
        <source>Still Right</source>
        <translation>Reste valable</translation>
    </message>
    <message>
        <source>&amp;Show in Script</source>
        <translation>&amp;Afficher dans le script</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Missing %L1</source>
        <translation>Manquantes %L1</translation>
    </message>
    <message>
        <source>Stale %L1</source>
        <translation>Périmées %L1</translation>
    </message>
    <message>
        <source>Set Aside</source>
        <translation>De côté</translation>
    </message>
    <message>
        <source>Add a locale to translate the story here, or to send a sheet to a translator.</source>
        <translation>Ajoutez une langue pour traduire l’histoire ici, ou pour envoyer une feuille à un traducteur.</translation>
    </message>
    <message>
        <source>No such lines.</source>
        <translation>Aucune réplique ne correspond.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Reading the translations…</source>
        <translation>Lecture des traductions…</translation>
    </message>
</context>
<context>
    <name>branchline::Workspace</name>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Sans titre %1</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The change does not fit the text of %1.</source>
        <translation>La modification ne correspond pas au texte de %1.</translation>
    </message>
    <message>
        <source>%1 would grow past 256 MB.</source>
        <translation>%1 dépasserait 256&#xa0;Mo.</translation>
    </message>
    <message>
        <source>There already is a file named %1.</source>
        <translation>Il existe déjà un fichier nommé %1.</translation>
    </message>
    <message>
        <source>There is no file named %1.</source>
        <translation>Aucun fichier ne s’appelle %1.</translation>
    </message>
    <message>
        <source>%1 cannot be changed until its encoding is chosen.</source>
        <translation>%1 ne peut pas être modifié tant que son encodage n’est pas choisi.</translation>
    </message>
    <message>
        <source>“%1” is not a path inside the project.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un chemin à l’intérieur du projet.</translation>
    </message>
    <message>
        <source>%1 has got another name since.</source>
        <translation>%1 a changé de nom depuis.</translation>
    </message>
    <message>
        <source>Save the story first, so that it has a folder.</source>
        <translation>Enregistrez d’abord l’histoire, pour qu’elle ait un dossier.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>An editor for branching dialogue.</source>
        <translatorcomment>This whole catalogue is model-translated, and has not been reviewed by a native speaker.</translatorcomment>
        <translation>Un éditeur de dialogues à embranchements.</translation>
    </message>
    <message>
        <source>Opens your copy of the example story.</source>
        <translation>Ouvre votre copie de l’histoire d’exemple.</translation>
    </message>
    <message>
        <source>A script, or a project&apos;s folder.</source>
        <translation>Un script, ou le dossier d’un projet.</translation>
    </message>
</context>
</TS>
