<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Advising</name>
    <message>
        <source>There is nothing to fix on this line.</source>
        <translation>この行に修正するものはありません。</translation>
    </message>
    <message>
        <source>There is no name here.</source>
        <translation>ここに名前はありません。</translation>
    </message>
    <message>
        <source>&amp;Quick Fix</source>
        <translation>クイック修正(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;What Is This Name?</source>
        <translation>この名前の情報(&amp;W)</translation>
    </message>
</context>
<context>
    <name>Arrangement</name>
    <message>
        <source>%1 was written by a newer Branchline. Update to use its pins, groups and notes.</source>
        <translation>%1 は新しい Branchline で書かれています。ピン留め、グループ、メモを使うには更新してください。</translation>
    </message>
    <message>
        <source>it holds a merge conflict</source>
        <translation>マージの競合があります</translation>
    </message>
    <message>
        <source>this is not an entry for a node or a note</source>
        <translation>ノードやメモの項目ではありません</translation>
    </message>
    <message>
        <source>it should begin with “branchline-graph 1”</source>
        <translation>先頭は「branchline-graph 1」である必要があります</translation>
    </message>
    <message>
        <source>%1, line %2: %3. Mend or delete the file to use pins, groups and notes.</source>
        <translation>%1、%2 行目: %3。ピン留め、グループ、メモを使うには、ファイルを修正するか削除してください。</translation>
    </message>
</context>
<context>
    <name>CardPainter</name>
    <message>
        <source>PLAYING</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>MISSING</source>
        <translation>未作成</translation>
    </message>
    <message>
        <source>START</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>UNREACHED</source>
        <translation>未到達</translation>
    </message>
    <message>
        <source>RETURNS</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>ENDING</source>
        <translation>エンド</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Double-click to create</source>
        <translation>ダブルクリックで作成</translation>
    </message>
    <message>
        <source>Double-click to write</source>
        <translation>ダブルクリックで入力</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Return</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1（続き）</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>バリエーション</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n ノード</numerusform>
        </translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>それ以外</translation>
    </message>
    <message>
        <source>and then</source>
        <translation>その後</translation>
    </message>
    <message>
        <source>sometimes</source>
        <translation>ときどき</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>No errors or warnings.</source>
        <translation>エラーや警告はありません。</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2.</source>
        <translation>エラー: %1 件。警告: %2 件。</translation>
    </message>
    <message>
        <source>List a story&apos;s errors, warnings and hints</source>
        <translation>ストーリーのエラー、警告、ヒントを一覧表示する</translation>
    </message>
    <message>
        <source>Exit with 1 on warnings too</source>
        <translation>警告の場合も終了コード 1 を返す</translation>
    </message>
    <message>
        <source>Explain every diagnostic code</source>
        <translation>すべての診断コードを説明する</translation>
    </message>
    <message>
        <source>A file, or a project&apos;s folder</source>
        <translation>ファイル、またはプロジェクトのフォルダー</translation>
    </message>
    <message>
        <source>How to report; text unless told</source>
        <translation>報告の形式（既定は text）</translation>
    </message>
    <message>
        <source>Rewrite a Yarn Spinner, Twine or Branchline story as a new NLDialogue project</source>
        <translation>Yarn Spinner、Twine、Branchline のストーリーを新しい NLDialogue プロジェクトに変換する</translation>
    </message>
    <message>
        <source>A file, or a folder of them</source>
        <translation>ファイル、またはそれらを含むフォルダー</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>新規または空のフォルダー</translation>
    </message>
    <message>
        <source>List every outcome of a move&apos;s effects, with its exact odds</source>
        <translation>技の効果のすべての結果を、正確な確率とともに一覧表示する</translation>
    </message>
    <message>
        <source>Such as &quot;RECOIL 25%; BRN 10%&quot;</source>
        <translation>例: &quot;RECOIL 25%; BRN 10%&quot;</translation>
    </message>
    <message>
        <source>%1: An ending, “%2”: %3 of random runs.</source>
        <translation>%1: エンディング「%2」: ランダムプレイの %3。</translation>
    </message>
    <message>
        <source>Try every way through, and report what no player can reach and where play goes wrong</source>
        <translation>すべての経路を試し、到達できない箇所とプレイに問題が起きる箇所を報告する</translation>
    </message>
    <message>
        <source>Also fail if a line or option is proved to be out of reach</source>
        <translation>到達不能と証明されたセリフや選択肢がある場合も失敗とする</translation>
    </message>
    <message>
        <source>Nothing was exported, because the story has errors.</source>
        <translation>ストーリーにエラーがあるため、エクスポートしませんでした。</translation>
    </message>
    <message>
        <source>Write the story for a game. With errors, nothing is written</source>
        <translation>ストーリーをゲーム用に書き出す。エラーがあれば書き出さない</translation>
    </message>
    <message>
        <source>Where to write; standard output unless told</source>
        <translation>出力先（既定は標準出力）</translation>
    </message>
    <message>
        <source>JSON for a game, or a web page that plays. JSON, unless FILE ends in .html</source>
        <translation>ゲーム用の JSON、またはプレイできる Web ページ。FILE の末尾が .html でなければ JSON</translation>
    </message>
    <message>
        <source>Export a translation, or “pseudo” for the source made overlong</source>
        <translation>翻訳をエクスポートする。「pseudo」なら長く伸ばした原文</translation>
    </message>
    <message>
        <source>Lay the story&apos;s graph out</source>
        <translation>ストーリーのグラフをレイアウトする</translation>
    </message>
    <message>
        <source>What to write; json unless told</source>
        <translation>出力の形式（既定は json）</translation>
    </message>
    <message>
        <source>The nodes of all files (unless told), those of the first file, or just the files</source>
        <translation>全ファイルのノード（既定）、最初のファイルのノード、またはファイルのみ</translation>
    </message>
    <message>
        <source>The same as --to json</source>
        <translation>--to json と同じ</translation>
    </message>
    <message>
        <source>Read the file in this language, whatever its extension</source>
        <translation>拡張子にかかわらず、この言語でファイルを読む</translation>
    </message>
    <message>
        <source>For files that are not UTF-8 and have no byte-order mark, such as windows-1252</source>
        <translation>UTF-8 以外で BOM のないファイル用（例: windows-1252）</translation>
    </message>
    <message>
        <source>Checks, plays and exports Branchline stories.</source>
        <translation>Branchline のストーリーをチェック、プレイ、エクスポートします。</translation>
    </message>
    <message>
        <source>Exit status: 0 fine; 1 the story has errors, or the answer is no; 2 a wrong call, or a file that cannot be read or written.</source>
        <translation>終了コード: 0 は正常、1 はストーリーにエラーがあるか答えが「いいえ」、2 は呼び出しの誤りかファイルの読み書きの失敗。</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as UTF-8, windows-1252 or Shift_JIS.</source>
        <translation>エンコーディング「%1」は不明です。UTF-8、windows-1252、Shift_JIS などの名前を試してください。</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>標準出力に書き込めません。</translation>
    </message>
    <message>
        <source>%1 has no .nld, .dsyn, .bdlg or .moves file. Name a file, or add others under “include” in branchline.json.</source>
        <translation>%1 に .nld、.dsyn、.bdlg、.moves ファイルがありません。ファイルを指定するか、branchline.json の「include」にほかのファイルを追加してください。</translation>
    </message>
    <message>
        <source>(The end)</source>
        <translation>（おわり）</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1, or q to quit.</source>
        <translation>1～%1 の番号を入力してください。q で終了します。</translation>
    </message>
    <message>
        <source>The query “%1” was never asked.</source>
        <translation>クエリ「%1」は一度も問い合わせされませんでした。</translation>
    </message>
    <message>
        <source>Play a story in the terminal</source>
        <translation>ターミナルでストーリーをプレイする</translation>
    </message>
    <message>
        <source>Pick these options, counted from 1, and stop where they run out</source>
        <translation>これらの選択肢（1 から数える）を選び、尽きたところで止まる</translation>
    </message>
    <message>
        <source>Start at this node, or at file::Node</source>
        <translation>このノード、または file::Node から開始する</translation>
    </message>
    <message>
        <source>When the conversation ends, start another here, keeping the state</source>
        <translation>会話が終わったら、状態を保ったままここから次の会話を始める</translation>
    </message>
    <message>
        <source>Answer a query. Several answers are used in turn, and the last stays</source>
        <translation>クエリに答える。複数の回答は順に使われ、最後の回答がその後も使われる</translation>
    </message>
    <message>
        <source>Seed the dice; 0 unless told</source>
        <translation>ダイスのシード（既定は 0）</translation>
    </message>
    <message>
        <source>Use these before the dice: 1 or 0 for a chance, the number for random, the arm from 1 for shuffle</source>
        <translation>ダイスより先に使う値。確率は 1 か 0、random はその数、shuffle は 1 から数えた候補の番号</translation>
    </message>
    <message>
        <source>Play a translation, or “pseudo” for the source made overlong</source>
        <translation>翻訳をプレイする。「pseudo」なら長く伸ばした原文</translation>
    </message>
    <message>
        <source>--to takes FILE:LINE, with lines counted from 1, not “%1”.</source>
        <translation>--to には「%1」ではなく FILE:LINE（行は 1 から数える）を指定してください。</translation>
    </message>
    <message>
        <source>--to %1: the story has no such file.</source>
        <translation>--to %1: ストーリーにそのファイルはありません。</translation>
    </message>
    <message>
        <source>--to %1: the file is empty.</source>
        <translation>--to %1: ファイルが空です。</translation>
    </message>
    <message>
        <source>--to %1: the file ends at line %2.</source>
        <translation>--to %1: ファイルは %2 行目で終わっています。</translation>
    </message>
    <message>
        <source>--to %1: there is nothing to play on that line, or in its node.</source>
        <translation>--to %1: その行にも、そのノードにも、プレイできるものがありません。</translation>
    </message>
    <message>
        <source>Find a shortest way to play to a line, or prove that there is none</source>
        <translation>指定の行までの最短経路を探すか、経路がないことを証明する</translation>
    </message>
    <message>
        <source>The line to reach</source>
        <translation>到達したい行</translation>
    </message>
    <message>
        <source>--budget takes a whole number from 1 to %1, not “%2”.</source>
        <translation>--budget には「%2」ではなく 1～%1 の整数を指定してください。</translation>
    </message>
    <message>
        <source>Keep at most this many states at a time; %1 unless told</source>
        <translation>同時に保持する状態の最大数（既定は %1）</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>語数</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>セリフ</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>エンディング</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>(total)</source>
        <translation>（合計）</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>話者</translation>
    </message>
    <message>
        <source>(no speaker)</source>
        <translation>（話者なし）</translation>
    </message>
    <message>
        <source>(the player&apos;s options)</source>
        <translation>（プレイヤーの選択肢）</translation>
    </message>
    <message>
        <source>Count words, lines, nodes, options and endings, by file and by speaker</source>
        <translation>語、セリフ、ノード、選択肢、エンディングをファイル別、話者別に数える</translation>
    </message>
    <message>
        <source>Write recording scripts to an .xlsx file, or one actor&apos;s to .csv. The editor also writes PDF: Story › Translation and Voice › Recording Scripts.</source>
        <translation>収録台本は .xlsx ファイルに、声優 1 人分なら .csv にも書き出せます。エディターでは PDF も作れます: ストーリー › 翻訳とボイス › 収録台本。</translation>
    </message>
    <message>
        <source>Nothing was written, because the story has errors.</source>
        <translation>ストーリーにエラーがあるため、書き出しませんでした。</translation>
    </message>
    <message>
        <source>Say whom the sheet is for: --locale for a translator, or --actor or --actors.</source>
        <translation>誰向けのシートかを指定してください。翻訳者なら --locale、声優なら --actor か --actors です。</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as windows-1252 or Shift_JIS.</source>
        <translation>エンコーディング「%1」は不明です。windows-1252、Shift_JIS などの名前を試してください。</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: 警告: %2</translation>
    </message>
    <message>
        <source>Write a sheet for a translator, or scripts for actors</source>
        <translation>翻訳者用のシート、または声優用の台本を書き出す</translation>
    </message>
    <message>
        <source>The language to translate into or to record, such as de or pt-BR</source>
        <translation>翻訳先または収録の言語（例: de、pt-BR）</translation>
    </message>
    <message>
        <source>Ends in .xlsx, .csv, .tsv, .po or .xlf</source>
        <translation>末尾は .xlsx、.csv、.tsv、.po、.xlf のいずれか</translation>
    </message>
    <message>
        <source>The language of the story, for XLIFF; en unless told</source>
        <translation>ストーリーの言語（XLIFF 用。既定は en）</translation>
    </message>
    <message>
        <source>Write the recording script of this speaker</source>
        <translation>この話者の収録台本を書き出す</translation>
    </message>
    <message>
        <source>Write those of all speakers, a worksheet each</source>
        <translation>全話者の収録台本を、1 人 1 ワークシートで書き出す</translation>
    </message>
    <message>
        <source>Do not count these scripts as the last that the actors were given</source>
        <translation>この台本を、声優に渡した最新版として記録しない</translation>
    </message>
    <message>
        <source>Take a translator&apos;s sheet into locales/L.po</source>
        <translation>翻訳者のシートを locales/L.po に取り込む</translation>
    </message>
    <message>
        <source>The language of the translations</source>
        <translation>翻訳の言語</translation>
    </message>
    <message>
        <source>For a sheet that is not UTF-8 and has no byte-order mark</source>
        <translation>UTF-8 以外で BOM のないシート用</translation>
    </message>
    <message>
        <source>Exit with 1 if a row has a problem</source>
        <translation>問題のある行があれば終了コード 1 を返す</translation>
    </message>
    <message>
        <source>Accepted as it plays now.</source>
        <translation>現在の進行で承認しました。</translation>
    </message>
    <message>
        <source>There are no playthroughs in the folder “%1”. Save one from the editor&apos;s Play menu.</source>
        <translation>フォルダー「%1」にプレイ記録がありません。エディターの「プレイ」メニューから保存してください。</translation>
    </message>
    <message>
        <source>The playthroughs cover %L1 of %L2 lines and options.</source>
        <translation>プレイ記録はセリフと選択肢 %L2 件のうち %L1 件をカバーしています。</translation>
    </message>
    <message>
        <source>Replay the saved playthroughs, and show what has changed</source>
        <translation>保存済みのプレイ記録を再生し、変わった点を表示する</translation>
    </message>
    <message>
        <source>Rewrite those that differ as they play now</source>
        <translation>違いのある記録を現在の進行で書き換える</translation>
    </message>
    <message>
        <source>%1 takes %2, not “%3”.</source>
        <translation>%1 には「%3」ではなく、%2 を指定してください。</translation>
    </message>
    <message>
        <source>whole numbers with commas between them, such as 2,1</source>
        <translation>カンマ区切りの整数（例: 2,1）</translation>
    </message>
    <message>
        <source>Give a variable its first value, declaring it if need be</source>
        <translation>変数に初期値を与える。必要なら宣言もする</translation>
    </message>
    <message>
        <source>a whole number from 0 to 4294967295</source>
        <translation>0～4294967295 の整数</translation>
    </message>
    <message>
        <source>nothing changes</source>
        <translation>変化なし</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>「%1」は次のいずれでもありません: %2</translation>
    </message>
    <message>
        <source>“%1” was not expected here.</source>
        <translation>「%1」はここには指定できません。</translation>
    </message>
    <message>
        <source>%1 takes one value.</source>
        <translation>%1 には値を 1 つ指定してください。</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>コマンドがありません。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 がありません。</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>使い方</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>(required)</source>
        <translation>（必須）</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>of a command</comment>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>このヘルプを表示する</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>バージョンを表示する</translation>
    </message>
    <message>
        <source>Add --help to see what can be given.</source>
        <translation>指定できるものは --help で確認できます。</translation>
    </message>
    <message>
        <source>Exchange sheets with translators, and write scripts for actors</source>
        <translation>翻訳者とシートをやり取りし、声優用の台本を書き出す</translation>
    </message>
</context>
<context>
    <name>Completer</name>
    <message>
        <source>keyword</source>
        <translation>キーワード</translation>
    </message>
    <message>
        <source>effect</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>start of a file</source>
        <translation>ファイルの開始位置</translation>
    </message>
    <message>
        <source>ends the conversation</source>
        <translation>会話を終了</translation>
    </message>
    <message>
        <source>goes back to the last call</source>
        <translation>直前の呼び出し元に戻る</translation>
    </message>
    <message>
        <source>speaker</source>
        <translation>話者</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>組み込み</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>the game&apos;s command</source>
        <translation>ゲームのコマンド</translation>
    </message>
    <message>
        <source>move</source>
        <translation>技</translation>
    </message>
</context>
<context>
    <name>Completing</name>
    <message>
        <source>Completions</source>
        <translation>入力候補</translation>
    </message>
    <message>
        <source>Tab takes it</source>
        <translation>Tab で確定</translation>
    </message>
    <message>
        <source>C&amp;omplete the Name</source>
        <translation>名前を補完(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Counting</name>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>統計(&amp;T)…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln 語</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln ノード</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ending(s)</source>
        <translation>
            <numerusform>%Ln エンディング</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Diagnostic</name>
    <message>
        <source>branch</source>
        <translation>ブランチ</translation>
    </message>
    <message>
        <source>move</source>
        <translation>技</translation>
    </message>
    <message>
        <source>scope</source>
        <translation>スコープ</translation>
    </message>
    <message>
        <source>section</source>
        <translation>セクション</translation>
    </message>
    <message>
        <source>There is no %2 named “%1”. Add it, or correct the name.</source>
        <translation>「%1」という%2はありません。追加するか、名前を直してください。</translation>
    </message>
    <message>
        <source>There is no %2 named “%1”. Did you mean “%3”?</source>
        <translation>「%1」という%2はありません。「%3」の誤りではありませんか？</translation>
    </message>
    <message>
        <source>There is no %2 named “%1”. To end the conversation here, use the statement “end”.</source>
        <translation>「%1」という%2はありません。ここで会話を終えるには、命令文「end」を使ってください。</translation>
    </message>
    <message>
        <source>The project has no dialogue file named “%1”. Give its path from the project&apos;s folder, without the extension.</source>
        <translation>プロジェクトに「%1」という会話ファイルはありません。プロジェクトのフォルダーからのパスを、拡張子なしで書いてください。</translation>
    </message>
    <message>
        <source>The project has no dialogue file named “%1”. Did you mean “%2”?</source>
        <translation>プロジェクトに「%1」という会話ファイルはありません。「%2」の誤りではありませんか？</translation>
    </message>
    <message>
        <source>“%1” is another file, but this one was opened alone. Open its folder, or put a branchline.json there.</source>
        <translation>「%1」は別のファイルですが、このファイルは単独で開かれています。フォルダーを開くか、そこに branchline.json を置いてください。</translation>
    </message>
    <message>
        <source>“%1” is taken to mean “%2”. Spell them the same way.</source>
        <translation>「%1」は「%2」とみなされます。表記をそろえてください。</translation>
    </message>
    <message>
        <source>This file already has a %2 named “%1”. Rename one of them.</source>
        <translation>このファイルにはすでに「%1」という%2があります。どちらかの名前を変えてください。</translation>
    </message>
    <message>
        <source>The variable “%1” is already declared in %2. Use “set” to change its value.</source>
        <translation>変数「%1」はすでに %2 で宣言されています。値を変えるには「set」を使ってください。</translation>
    </message>
    <message>
        <source>There is already a move named “%1” in %2. Rename one of them.</source>
        <translation>「%1」という技はすでに %2 にあります。どちらかの名前を変えてください。</translation>
    </message>
    <message>
        <source>“%1” is already given a name to show in %2. Keep one of the two.</source>
        <translation>「%1」の表示名はすでに %2 で指定されています。どちらか一方だけにしてください。</translation>
    </message>
    <message>
        <source>This file and %2 would both be the conversation “%1”. Rename one of them.</source>
        <translation>このファイルと %2 が、どちらも会話「%1」になってしまいます。どちらかの名前を変えてください。</translation>
    </message>
    <message>
        <source>Nothing declares or sets “%1”, so it is always 0. Declare it with “var”, or with “extern” if the game sets it.</source>
        <translation>「%1」は宣言も設定もされていないため、常に 0 です。「var」で、またはゲームが設定するなら「extern」で宣言してください。</translation>
    </message>
    <message>
        <source>Nothing declares or sets “%1”, so it is always 0. Did you mean “%2”?</source>
        <translation>「%1」は宣言も設定もされていないため、常に 0 です。「%2」の誤りではありませんか？</translation>
    </message>
    <message>
        <source>“%1” is set, but never declared or read. Did you mean “%2”?</source>
        <translation>「%1」は設定されていますが、宣言も参照もされていません。「%2」の誤りではありませんか？</translation>
    </message>
    <message>
        <source>“%1” is spelt almost like the speaker “%2”. Correct it, or declare it with “character” if it is someone else.</source>
        <translation>「%1」は話者「%2」と表記がよく似ています。直すか、別人なら「character」で宣言してください。</translation>
    </message>
    <message>
        <source>“%1” is not one of the declared characters. If it is a speaker, declare it with “character”.</source>
        <translation>「%1」は宣言済みのキャラクターではありません。話者なら「character」で宣言してください。</translation>
    </message>
    <message>
        <source>Nothing leads to the %2 “%1”. Link to it, or list it under “entries” in branchline.json.</source>
        <translation>%2「%1」にはどこからもつながっていません。リンクするか、branchline.json の「entries」に加えてください。</translation>
    </message>
    <message>
        <source>Nothing leads to the %2 “%1”: play begins and ends with the lines above it. If they are a title, put // before them.</source>
        <translation>%2「%1」にはどこからもつながっていません。プレイはその上の行だけで終わります。上の行がタイトルなら、先頭に // を付けてください。</translation>
    </message>
    <message>
        <source>Play never gets here, because it has left or ended just above. Move this up, or remove it.</source>
        <translation>すぐ上で移動または終了するため、ここには到達しません。上に移すか、削除してください。</translation>
    </message>
    <message>
        <source>Play never gets here, because the %2 “%1” does not come back. Give it a return, or move this up.</source>
        <translation>%2「%1」から戻らないため、ここには到達しません。そこに return を加えるか、これを上に移してください。</translation>
    </message>
    <message>
        <source>This leads back to “%1” with no choice or condition on the way, so play would go round for ever. Add one.</source>
        <translation>途中に選択も条件もないまま「%1」に戻るため、永遠に繰り返します。どちらかを加えてください。</translation>
    </message>
    <message>
        <source>Once in the %2 “%1”, the conversation can never end. Add a way to an ending.</source>
        <translation>%2「%1」に入ると、会話を終えられません。エンディングへの経路を加えてください。</translation>
    </message>
    <message>
        <source>As the last thing here, this call forgets the way back, so the return in “%1” will end the conversation. Use “goto” to keep the way back.</source>
        <translation>この呼び出しは末尾にあるため戻り先が失われ、「%1」の return で会話が終わります。戻り先を保つには「goto」を使ってください。</translation>
    </message>
    <message>
        <source>%2 As it stands, “%1” is left to the game.</source>
        <translation>%2このままでは「%1」はゲームに任されます。</translation>
    </message>
    <message>
        <source>“%1” is not one of the game&apos;s commands. Correct it, or add it to “commands” in branchline.json.</source>
        <translation>「%1」はゲームのコマンドではありません。直すか、branchline.json の「commands」に加えてください。</translation>
    </message>
    <message>
        <source>“%1” is not one of the game&apos;s commands in branchline.json. Did you mean “%2”?</source>
        <translation>「%1」は branchline.json にあるゲームのコマンドではありません。「%2」の誤りではありませんか？</translation>
    </message>
    <message>
        <source>The game does not accept “%1”: %2</source>
        <translation>ゲームは「%1」を受け付けません: %2</translation>
    </message>
    <message>
        <source>This begins with the variable “%1” but is no condition or assignment that works here, so it is left to the game. Write “if” or “set” before it to see what is wrong.</source>
        <translation>変数「%1」で始まっていますが、ここで使える条件式や代入ではないため、ゲームに任されます。前に「if」か「set」を書くと、誤りを確認できます。</translation>
    </message>
    <message>
        <source>“%1” is not one of the story&apos;s variables, so all of this is left to the game. Did you mean “%2”?</source>
        <translation>「%1」はストーリーの変数ではないため、この全体がゲームに任されます。「%2」の誤りではありませんか？</translation>
    </message>
    <message>
        <source>“%1” is not one of the story&apos;s variables, so all of this is left to the game. Declare it if the story should work this out.</source>
        <translation>「%1」はストーリーの変数ではないため、この全体がゲームに任されます。ストーリー側で計算するなら宣言してください。</translation>
    </message>
    <message>
        <source>This is rolled anew each time that the choice is offered. To roll once, set a variable and test that.</source>
        <translation>この選択が表示されるたびに抽選し直されます。一度だけ抽選するには、変数に設定してからその変数を調べてください。</translation>
    </message>
    <message>
        <source>This compares the answer of one comparison with the next value. For a range, write two: 0 &lt; a and a &lt; 9.</source>
        <translation>比較の結果を、さらに次の値と比較しています。範囲は 0 &lt; a and a &lt; 9 のように 2 つに分けて書いてください。</translation>
    </message>
    <message>
        <source>Branchline multiplies and divides first, where the Move DSL&apos;s grammar reads from the left. Add parentheses to say which you mean.</source>
        <translation>Branchline は掛け算と割り算を先に計算しますが、Move DSL の文法では左から順に読みます。かっこで順序を明示してください。</translation>
    </message>
    <message>
        <source>A value is missing at the end. Add a number, a variable or a quoted text.</source>
        <translation>末尾に値がありません。数値、変数、または引用符で囲んだテキストを加えてください。</translation>
    </message>
    <message>
        <source>“%1” stands where a number, a variable or a text in double quotes should.</source>
        <translation>数値、変数、または二重引用符で囲んだテキストが必要な位置に「%1」があります。</translation>
    </message>
    <message>
        <source>“%1” is not a comparison. Write “%2”.</source>
        <translation>「%1」は比較演算子ではありません。「%2」と書いてください。</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Remove it, or put an operator such as + or “and” before it.</source>
        <translation>「%1」はここには書けません。削除するか、前に + や「and」などの演算子を置いてください。</translation>
    </message>
    <message>
        <source>A “%1” is missing here.</source>
        <translation>ここに「%1」が必要です。</translation>
    </message>
    <message>
        <source>This quoted text never ends. Add the closing quote.</source>
        <translation>引用符が閉じられていません。閉じる引用符を加えてください。</translation>
    </message>
    <message>
        <source>There is no function “%1”. There are min, max, abs, floor, round, mod, random, visits and ask.</source>
        <translation>関数「%1」はありません。使えるのは min、max、abs、floor、round、mod、random、visits、ask です。</translation>
    </message>
    <message>
        <source>This function is written like so: %1.</source>
        <translation>この関数は次のように書きます: %1</translation>
    </message>
    <message>
        <source>“%1” takes a name, = and a plain number, quoted text, true or false, as in “%1 gold = 10”.</source>
        <translation>「%1」の後には、名前、=、そして単純な数値、引用符付きのテキスト、true、false のいずれかを書きます（例:「%1 gold = 10」）。</translation>
    </message>
    <message>
        <source>“set” takes a variable, then =, += or -=, then a value, as in “set gold += 5”.</source>
        <translation>「set」の後には、変数、=・+=・-= のいずれか、値の順に書きます（例:「set gold += 5」）。</translation>
    </message>
    <message>
        <source>A name must follow “%1”.</source>
        <translation>「%1」の後には名前が必要です。</translation>
    </message>
    <message>
        <source>Write the name that players see after the =, or remove the =.</source>
        <translation>= の後にプレイヤーに見せる名前を書くか、= を削除してください。</translation>
    </message>
    <message>
        <source>“%1” stands alone. Remove what follows it.</source>
        <translation>「%1」は単独で書きます。後ろの部分を削除してください。</translation>
    </message>
    <message>
        <source>“%1” stands alone, or is followed by “if” and a condition.</source>
        <translation>「%1」は単独で書くか、後ろに「if」と条件式を続けます。</translation>
    </message>
    <message>
        <source>“vary” is followed by “sequence”, “cycle” or “shuffle”.</source>
        <translation>「vary」の後には「sequence」「cycle」「shuffle」のいずれかを書きます。</translation>
    </message>
    <message>
        <source>“%1” has nothing to apply to. Indent lines below it, or put it at the end of an option.</source>
        <translation>「%1」の対象がありません。下の行をインデントするか、選択肢の末尾に置いてください。</translation>
    </message>
    <message>
        <source>“%1” has nothing to apply to. Put it in braces after an option, a jump or a statement.</source>
        <translation>「%1」の対象がありません。選択肢、ジャンプ、命令文の後に、波かっこで囲んで置いてください。</translation>
    </message>
    <message>
        <source>“%1” is not a condition, so it cannot guard an option or have lines indented below it.</source>
        <translation>「%1」は条件式ではないため、選択肢の条件にしたり、下の行をインデントしたりできません。</translation>
    </message>
    <message>
        <source>“%1” must come directly after the indented lines of an “if”, at the same depth as that “if”.</source>
        <translation>「%1」は、「if」のインデントされた行の直後に、その「if」と同じ深さで書いてください。</translation>
    </message>
    <message>
        <source>There is no move named “%1”. Add it to a moves file, or write its effects out.</source>
        <translation>「%1」という技はありません。技のファイルに追加するか、効果を直接書いてください。</translation>
    </message>
    <message>
        <source>There is no move named “%1”. Did you mean “%2”?</source>
        <translation>「%1」という技はありません。「%2」の誤りではありませんか？</translation>
    </message>
    <message>
        <source>This effect cannot be read. %1</source>
        <translation>この効果を読み取れません。%1</translation>
    </message>
    <message>
        <source>An action is missing here, such as “RECOIL 25%”, “BRN 10%” or “DEF@YOU-1”.</source>
        <translation>ここに「RECOIL 25%」「BRN 10%」「DEF@YOU-1」などのアクションが必要です。</translation>
    </message>
    <message>
        <source>“%1” is not an action. Use RECOIL, FLINCH, a status (BRN, PSN, FRZ, PAR, SLP, CONF) or a stat, as in DEF@YOU-1.</source>
        <translation>「%1」はアクションではありません。RECOIL、FLINCH、状態異常（BRN、PSN、FRZ、PAR、SLP、CONF）、または DEF@YOU-1 のように能力を指定してください。</translation>
    </message>
    <message>
        <source>A stat takes @ME or @YOU, then + or -, then a number of stages, as in “%1@YOU-1”.</source>
        <translation>能力の後には、@ME か @YOU、+ か -、ランク数の順に書きます（例:「%1@YOU-1」）。</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Put a semicolon between two actions.</source>
        <translation>「%1」はここには書けません。アクションの間にはセミコロンを入れてください。</translation>
    </message>
    <message>
        <source>%1 is too much. Write a percent from 0% to 100%.</source>
        <translation>%1 は大きすぎます。0%～100% の値を書いてください。</translation>
    </message>
    <message>
        <source>An effect cannot use “%1”, or its odds could not be known. Set a variable first, and use that.</source>
        <translation>確率を計算できなくなるため、効果では「%1」を使えません。先に変数に設定し、その変数を使ってください。</translation>
    </message>
    <message>
        <source>A chance must be a percent, such as 30%.</source>
        <translation>確率は 30% のようにパーセントで書いてください。</translation>
    </message>
    <message>
        <source>A percent and a number cannot be put together like this. Say what it is a percent of, as in “25% * ME.maxHP”.</source>
        <translation>パーセントと数値はこのようには組み合わせられません。「25% * ME.maxHP」のように、何に対する割合かを書いてください。</translation>
    </message>
    <message>
        <source>This ${ is never closed, so players will see it. Add the }, or write $${ to show it.</source>
        <translation>この ${ は閉じられていないため、プレイヤーに表示されます。} を加えるか、表示したい場合は $${ と書いてください。</translation>
    </message>
    <message>
        <source>Players will see the braces around “%1”. Put a $ before them to show the variable&apos;s value.</source>
        <translation>「%1」を囲む波かっこがプレイヤーに表示されます。変数の値を表示するには、前に $ を付けてください。</translation>
    </message>
    <message>
        <source>No statement is read in this place, so players will see “%1”. Move it to where conditions and statements go.</source>
        <translation>この位置では命令文として読まれないため、「%1」がプレイヤーに表示されます。条件式や命令文を書く位置に移してください。</translation>
    </message>
    <message>
        <source>“%1” only looks like “%2”, so this line is plain text. Type “%2” if that is what you meant.</source>
        <translation>「%1」は「%2」に似た別の文字なので、この行はただのテキストになります。記号のつもりなら「%2」と入力してください。</translation>
    </message>
    <message>
        <source>No line or option follows these tags, so the game will not get them. Move them directly above one.</source>
        <translation>これらのタグの後にセリフも選択肢もないため、ゲームに渡されません。セリフか選択肢のすぐ上に移してください。</translation>
    </message>
    <message>
        <source>Players will see “#%1”. To give the game a tag, write “//@ %1” on the line above.</source>
        <translation>「#%1」がプレイヤーに表示されます。ゲームにタグを渡すには、上の行に「//@ %1」と書いてください。</translation>
    </message>
    <message>
        <source>Still to do: %1</source>
        <translation>残りの作業: %1</translation>
    </message>
    <message>
        <source>“%1” says nothing here. Write the words after it, or remove it.</source>
        <translation>「%1」のセリフがありません。後ろにセリフを書くか、削除してください。</translation>
    </message>
    <message>
        <source>This option has no text. Write what the player can choose.</source>
        <translation>この選択肢にはテキストがありません。プレイヤーが選ぶ内容を書いてください。</translation>
    </message>
    <message>
        <source>“%1” leads nowhere. Write a name after it.</source>
        <translation>「%1」に行き先がありません。後ろに名前を書いてください。</translation>
    </message>
    <message>
        <source>This %1 has no name. Give it one.</source>
        <translation>この%1には名前がありません。名前を付けてください。</translation>
    </message>
    <message>
        <source>“%1” has nothing after it. Write a statement or a command, or remove it.</source>
        <translation>「%1」の後に何もありません。命令文かコマンドを書くか、削除してください。</translation>
    </message>
    <message>
        <source>There is no condition between these two #. Write one, or remove them.</source>
        <translation>2 つの # の間に条件式がありません。条件式を書くか、# を削除してください。</translation>
    </message>
    <message>
        <source>Nothing after &lt;- is used. Remove “%1”, or give it a line of its own.</source>
        <translation>&lt;- の後ろは使われません。「%1」を削除するか、別の行に書いてください。</translation>
    </message>
    <message>
        <source>This line is indented too far. Only an option or a # line can have lines below it, one tab deeper.</source>
        <translation>この行はインデントが深すぎます。下にタブ 1 つ分深い行を置けるのは、選択肢と # の行だけです。</translation>
    </message>
    <message>
        <source>A scope cannot be indented. Move the = to the start of the line, or write \= if this is text.</source>
        <translation>スコープはインデントできません。= を行頭に移すか、テキストなら \= と書いてください。</translation>
    </message>
    <message>
        <source>The spaces before this line do not come to whole levels of %1. Indent with tabs.</source>
        <translation>行頭のスペースの数が、1 段分（%1 個）の倍数になっていません。タブでインデントしてください。</translation>
    </message>
    <message>
        <source>This scope is indented with spaces, %1 to a level. NLDialogue nests with tabs: replace them.</source>
        <translation>このスコープは 1 段あたり %1 個のスペースでインデントされています。NLDialogue はタブで入れ子にするため、置き換えてください。</translation>
    </message>
    <message>
        <source>Spaces after a tab do not nest, so this line is not part of the option above it. Use another tab.</source>
        <translation>タブの後のスペースは入れ子にならないため、この行は上の選択肢に含まれません。タブをもう 1 つ使ってください。</translation>
    </message>
    <message>
        <source>Spaces do not nest here, so this line is outside the block above it. Indent it with tabs, or not at all.</source>
        <translation>ここではスペースは入れ子にならないため、この行は上のブロックの外になります。タブで字下げするか、字下げをなくしてください。</translation>
    </message>
    <message>
        <source>The first * makes this line an option. Write \* if it is text, or put a space after the * if it is an option.</source>
        <translation>先頭の * により、この行は選択肢になります。テキストなら \* と書き、選択肢なら * の後にスペースを入れてください。</translation>
    </message>
    <message>
        <source>“%1” stands between two #, so it is this option&apos;s condition. If it is text, end the line with something else.</source>
        <translation>「%1」は 2 つの # に挟まれているため、この選択肢の条件式になります。テキストなら、行末を別の文字にしてください。</translation>
    </message>
    <message>
        <source>Players will see this condition as part of the option. Put it between two plain #, at the end of the line.</source>
        <translation>この条件式は選択肢の一部としてプレイヤーに表示されます。行末に、通常の # 2 つで挟んで書いてください。</translation>
    </message>
    <message>
        <source>The options in this block are a choice of their own, apart from those beside it. To hide one option, end it with “# if … #”.</source>
        <translation>このブロックの選択肢は、前後の選択肢とは別の選択になります。選択肢を 1 つ隠すには、その末尾に「# if … #」を付けてください。</translation>
    </message>
    <message>
        <source>This file has no branch. Begin it with the line %1.</source>
        <translation>このファイルにはブランチがありません。%1 の行で始めてください。</translation>
    </message>
    <message>
        <source>What stands above the first branch is never played. Move it into a branch, or put // before it.</source>
        <translation>最初のブランチより上の内容はプレイされません。ブランチの中に移すか、先頭に // を付けてください。</translation>
    </message>
    <message>
        <source>This text follows %1 and is never played. Put a speaker before it, or %2 for none.</source>
        <translation>このテキストは %1 の後にあるため、プレイされません。前に話者を書くか、話者なしなら %2 を付けてください。</translation>
    </message>
    <message>
        <source>%1 begins something new in the middle of this line. Give it a line of its own or, if it is text, put the whole speech in %2.</source>
        <translation>行の途中の %1 から別の要素が始まります。別の行に分けるか、テキストならセリフ全体を %2 で囲んでください。</translation>
    </message>
    <message>
        <source>“%1” is not closed, so players will see it. Add the %2.</source>
        <translation>「%1」は閉じられていないため、プレイヤーに表示されます。%2 を加えてください。</translation>
    </message>
    <message>
        <source>“%1” is in capitals, so this is a command for the game. If it is someone speaking, declare them with CHARACTER or drop the braces.</source>
        <translation>「%1」は大文字なので、ゲームへのコマンドになります。話者なら CHARACTER で宣言するか、波かっこを外してください。</translation>
    </message>
    <message>
        <source>%1 has no options. Write each below it, with its target in braces.</source>
        <translation>%1 に選択肢がありません。下に 1 つずつ、行き先を波かっこで添えて書いてください。</translation>
    </message>
    <message>
        <source>This option leads nowhere. End it with a branch&apos;s name in braces, or with %1.</source>
        <translation>この選択肢には行き先がありません。末尾に、波かっこで囲んだブランチ名か %1 を付けてください。</translation>
    </message>
    <message>
        <source>This file has no START section. Begin it with the line [START].</source>
        <translation>このファイルには START セクションがありません。[START] の行で始めてください。</translation>
    </message>
    <message>
        <source>This conversation never ends. Add END to the results of a section.</source>
        <translation>この会話には終わりがありません。いずれかのセクションの結果に END を加えてください。</translation>
    </message>
    <message>
        <source>Play starts here, but START is not the first section. Move it to the top.</source>
        <translation>プレイはここから始まりますが、START が最初のセクションではありません。先頭に移してください。</translation>
    </message>
    <message>
        <source>START has at most one string, and this is a second. Remove the empty line above it, or move it to another section.</source>
        <translation>START に書ける文章は 1 つまでですが、これは 2 つ目です。上の空行を削除するか、別のセクションに移してください。</translation>
    </message>
    <message>
        <source>No section may be labelled END, which ends the conversation. Choose another label.</source>
        <translation>END は会話を終える語なので、セクションのラベルにはできません。別のラベルにしてください。</translation>
    </message>
    <message>
        <source>What stands above the first section is never played. Move it into a section, or put // before it.</source>
        <translation>最初のセクションより上の内容はプレイされません。セクションの中に移すか、先頭に // を付けてください。</translation>
    </message>
    <message>
        <source>The section “%1” needs an option, a reply and a line of results, with an empty line between them.</source>
        <translation>セクション「%1」には、選択肢、返答、結果の行を空行で区切って書く必要があります。</translation>
    </message>
    <message>
        <source>The section “%1” has more than an option, a reply and its results. Remove an empty line, or begin a new section.</source>
        <translation>セクション「%1」に、選択肢、返答、結果以外の内容があります。空行を削除するか、新しいセクションを始めてください。</translation>
    </message>
    <message>
        <source>The section “%1” must end with a line of results after an empty line: labels with commas between them, or END.</source>
        <translation>セクション「%1」の最後には、空行に続けて結果の行（カンマ区切りのラベル、または END）が必要です。</translation>
    </message>
    <message>
        <source>The results of “%1” must stand on one line. Join them, with commas between them.</source>
        <translation>「%1」の結果は 1 行に書く必要があります。カンマで区切ってつなげてください。</translation>
    </message>
    <message>
        <source>This does not begin a section. A label stands alone on its line, after an empty one, and has only letters, digits, _, . and -.</source>
        <translation>これはセクションの始まりになりません。ラベルは空行の次の行に単独で書き、文字、数字、_、.、- だけを使います。</translation>
    </message>
    <message>
        <source>This { is not closed on its line, so players will see the statement. Add the }.</source>
        <translation>この { は同じ行で閉じられていないため、命令文がプレイヤーに表示されます。} を加えてください。</translation>
    </message>
    <message>
        <source>This line is not valid %1. Save the file as UTF-8, or name its encoding: with --encoding windows-1252, say, or under “overrides” in branchline.json.</source>
        <translation>この行は正しい %1 ではありません。ファイルを UTF-8 で保存するか、--encoding windows-1252 などのオプションか branchline.json の「overrides」でエンコーディングを指定してください。</translation>
    </message>
    <message>
        <source>This line holds a NUL, so the file is not text, or is UTF-16 without a byte-order mark. Save it as UTF-8, or name its encoding: with --encoding UTF-16LE, say, or under “overrides” in branchline.json.</source>
        <translation>この行に NUL があるため、ファイルはテキストではないか、BOM のない UTF-16 です。UTF-8 で保存するか、--encoding UTF-16LE などのオプションか branchline.json の「overrides」でエンコーディングを指定してください。</translation>
    </message>
    <message>
        <source>This is not valid JSON. Look for a missing comma, bracket or straight double quote here or just before.</source>
        <translation>正しい JSON ではありません。ここか直前で、カンマ、かっこ、半角の二重引用符が抜けていないか確認してください。</translation>
    </message>
    <message>
        <source>“%1” means nothing here. The keys are: %2.</source>
        <translation>「%1」はここでは使えません。使えるキー: %2</translation>
    </message>
    <message>
        <source>“%1” is given twice. Keep one.</source>
        <translation>「%1」が 2 回指定されています。1 つにしてください。</translation>
    </message>
    <message>
        <source>This is not a value that “%1” can have. Write it like so: %2</source>
        <translation>「%1」に指定できない値です。次のように書いてください: %2</translation>
    </message>
    <message>
        <source>There is no dialect “%1”. Choose one of: %2.</source>
        <translation>「%1」という記法はありません。次から選んでください: %2</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as UTF-8, windows-1252 or Shift_JIS.</source>
        <translation>エンコーディング「%1」は不明です。UTF-8、windows-1252、Shift_JIS などの名前を試してください。</translation>
    </message>
    <message>
        <source>Branches, commands and parameters must each open with a token of their own.</source>
        <translation>ブランチ、コマンド、パラメーターは、それぞれ異なる記号で始める必要があります。</translation>
    </message>
    <message>
        <source>This project file has version %1, which needs a newer Branchline.</source>
        <translation>このプロジェクトファイルはバージョン %1 のため、新しい Branchline が必要です。</translation>
    </message>
    <message>
        <source>The project file names something that does not exist. %1</source>
        <translation>プロジェクトファイルに、存在しないものが指定されています。%1</translation>
    </message>
    <message>
        <source>This file is larger than 256 MB. Split it into several.</source>
        <translation>このファイルは 256 MB を超えています。複数に分割してください。</translation>
    </message>
    <message>
        <source>This is nested more than 200 levels deep. Move part of it to a place of its own.</source>
        <translation>入れ子が 200 段を超えています。一部を別の場所に移してください。</translation>
    </message>
    <message>
        <source>This expression is more than 200 levels deep. Work part of it out first, with “set”.</source>
        <translation>この式は深さが 200 段を超えています。一部を「set」で先に計算してください。</translation>
    </message>
    <message>
        <source>This number is beyond ±9007199254740992. Keep it smaller.</source>
        <translation>この数値は ±9007199254740992 の範囲を超えています。小さくしてください。</translation>
    </message>
    <message>
        <source>This text value is longer than 16 MB. Keep it shorter.</source>
        <translation>このテキスト値は 16 MB を超えています。短くしてください。</translation>
    </message>
    <message>
        <source>Over 100,000 calls are waiting to be returned to. Use “goto” where play need not come back.</source>
        <translation>戻りを待っている呼び出しが 100,000 件を超えています。戻る必要のない箇所では「goto」を使ってください。</translation>
    </message>
    <message>
        <source>These effects have over 10,000 different outcomes, too many to list. Look at fewer actions at a time.</source>
        <translation>これらの効果の結果は 10,000 通りを超えるため、一覧にできません。一度に調べるアクションを減らしてください。</translation>
    </message>
    <message>
        <source>This leads to a place that does not exist. Add it, or correct the name.</source>
        <translation>行き先が存在しません。追加するか、名前を直してください。</translation>
    </message>
    <message>
        <source>There is nowhere to start. Write some dialogue first.</source>
        <translation>開始できる場所がありません。まず会話を書いてください。</translation>
    </message>
    <message>
        <source>This divides by zero. Test for 0 first.</source>
        <translation>0 で割っています。先に 0 かどうかを調べてください。</translation>
    </message>
    <message>
        <source>“%1” is text, where a number is needed. Text can only be joined with +, and compared with = or !=.</source>
        <translation>数値が必要ですが、「%1」はテキストです。テキストにできるのは、+ での連結と、= か != での比較だけです。</translation>
    </message>
    <message>
        <source>A million steps ran with no choice offered. Look for a loop that has no way out.</source>
        <translation>選択のないまま 100 万ステップが実行されました。抜け出せないループがないか確認してください。</translation>
    </message>
    <message>
        <source>“%1” is the syntax of ink or Twine, and does not work here. Write “%2”.</source>
        <translation>「%1」は ink や Twine の書き方で、ここでは使えません。「%2」と書いてください。</translation>
    </message>
    <message>
        <source>Players will see this macro of Twine or Yarn. Here a statement is a line that begins with #, as in “# set gold = 5”.</source>
        <translation>この Twine や Yarn のマクロはプレイヤーに表示されます。命令文は「# set gold = 5」のように # で始まる行に書いてください。</translation>
    </message>
    <message>
        <source>Players will see “-&gt; %1”. To go there, give it a line of its own, indented if it is below an option.</source>
        <translation>「-&gt; %1」がプレイヤーに表示されます。そこへ進むには独立した行に書き、選択肢の下ではインデントしてください。</translation>
    </message>
    <message>
        <source>Players will see these brackets. For a link, write an option that begins with *, and “-&gt; %1” indented below it.</source>
        <translation>この角かっこはプレイヤーに表示されます。リンクにするには、* で始まる選択肢を書き、その下にインデントして「-&gt; %1」と書いてください。</translation>
    </message>
    <message>
        <source>Players will see “$%1”. Write “${%1}” to show the variable&apos;s value.</source>
        <translation>「$%1」がプレイヤーに表示されます。変数の値を表示するには「${%1}」と書いてください。</translation>
    </message>
</context>
<context>
    <name>ExchangeDialogs</name>
    <message>
        <source>Recording Scripts</source>
        <translation>収録台本</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>声優</translation>
    </message>
    <message>
        <source>&amp;Draft: the next scripts still show the changes since the last real ones</source>
        <translation>下書き(&amp;D): 次回の台本にも、前回の正式版からの変更を表示する</translation>
    </message>
    <message>
        <source>Choose &amp;Folder…</source>
        <translation>フォルダーを選択(&amp;F)…</translation>
    </message>
    <message>
        <source>Each actor gets a PDF to read from and a spreadsheet.</source>
        <translation>声優ごとに、読み上げ用の PDF とスプレッドシートを作成します。</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>言語(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Actors:</source>
        <translation>声優(&amp;A):</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>ほか %n 件。</numerusform>
        </translation>
    </message>
    <message>
        <source>PROBLEMS</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>CHANGES</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Sheet Imported</source>
        <translation>シートをインポートしました</translation>
    </message>
    <message>
        <source>The sheet has nothing new.</source>
        <translation>シートに新しい内容はありません。</translation>
    </message>
    <message>
        <source>Problems and changes</source>
        <translation>問題と変更</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>%1 is part of the story. Export under another name.</source>
        <translation>%1 はストーリーの一部です。別の名前でエクスポートしてください。</translation>
    </message>
    <message>
        <source>JSON for a game (*.json)</source>
        <translation>ゲーム用の JSON (*.json)</translation>
    </message>
    <message>
        <source>Web page that plays (*.html)</source>
        <translation>プレイできる Web ページ (*.html)</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;xport as JSON or Web Page…</source>
        <translation>JSON または Web ページにエクスポート(&amp;X)…</translation>
    </message>
    <message>
        <source>Export on E&amp;very Save</source>
        <translation>保存のたびにエクスポート(&amp;V)</translation>
    </message>
    <message>
        <source>Export &amp;Language</source>
        <translation>エクスポートする言語(&amp;L)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Pseudo-locale</source>
        <translation>疑似ロケール</translation>
    </message>
    <message>
        <source>Export to %1</source>
        <translation>%1 にエクスポート</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was exported, as the story has %n error(s). %1</source>
        <translation>
            <numerusform>ストーリーに %n 件のエラーがあるため、エクスポートしませんでした。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>%1 にエクスポートしました</translation>
    </message>
    <message numerus="yes">
        <source>And %n more warning(s).</source>
        <translation>
            <numerusform>ほかに警告が %n 件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポート中…</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>New File</source>
        <translation>新規ファイル</translation>
    </message>
    <message>
        <source>Rename File</source>
        <translation>ファイル名の変更</translation>
    </message>
    <message>
        <source>Delete File</source>
        <translation>ファイルの削除</translation>
    </message>
    <message>
        <source>Move %1 to the trash?</source>
        <translation>%1 をごみ箱に移動しますか？</translation>
    </message>
    <message>
        <source>Undo brings it back, with any changes that are not saved.</source>
        <translation>「元に戻す」で、未保存の変更ごと復元できます。</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>ごみ箱に移動(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;New File…</source>
        <translation>新規ファイル(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>Move to &amp;Trash…</source>
        <translation>ごみ箱に移動(&amp;T)…</translation>
    </message>
    <message>
        <source>New File in Pro&amp;ject…</source>
        <translation>プロジェクトに新規ファイル(&amp;J)…</translation>
    </message>
    <message>
        <source>Rena&amp;me File…</source>
        <translation>ファイル名を変更(&amp;M)…</translation>
    </message>
    <message>
        <source>Move File to &amp;Trash…</source>
        <translation>ファイルをごみ箱に移動(&amp;T)…</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Previous match</source>
        <translation>前の一致</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次の一致</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln 件の一致</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>検索(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>次を検索(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>前を検索(&amp;V)</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>置換(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>Fixer</name>
    <message>
        <source>Remove it</source>
        <translation>削除する</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>%1 に変更</translation>
    </message>
    <message>
        <source>End the conversation here</source>
        <translation>ここで会話を終了する</translation>
    </message>
    <message>
        <source>Make it a jump</source>
        <translation>ジャンプにする</translation>
    </message>
    <message>
        <source>Turn spaces into tabs</source>
        <translation>スペースをタブに変換</translation>
    </message>
    <message>
        <source>“%1” is part of the text until it is declared as a character.</source>
        <translation>「%1」は、キャラクターとして宣言するまでテキストの一部として扱われます。</translation>
    </message>
    <message>
        <source>Create it</source>
        <translation>作成する</translation>
    </message>
    <message>
        <source>Declare the variable</source>
        <translation>変数を宣言</translation>
    </message>
    <message>
        <source>Declare it as the game&apos;s</source>
        <translation>ゲームの変数として宣言</translation>
    </message>
    <message>
        <source>Declare the character</source>
        <translation>キャラクターを宣言</translation>
    </message>
    <message>
        <source>Move it to the next line</source>
        <translation>次の行に移す</translation>
    </message>
    <message>
        <source>Make it an option</source>
        <translation>選択肢にする</translation>
    </message>
</context>
<context>
    <name>Frame</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>挿入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Story</source>
        <translation>ストーリー(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>グラフ(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>テストプレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Lists</source>
        <translation>リスト(&amp;L)</translation>
    </message>
    <message>
        <source>Reset Panes</source>
        <translation>ペインをリセット</translation>
    </message>
    <message>
        <source>Go to the Next Pane</source>
        <translation>次のペインに移動</translation>
    </message>
</context>
<context>
    <name>Gestures</name>
    <message>
        <source>This link now offers the option of the node that it leads to.</source>
        <translation>このリンクは、行き先のノードの選択肢を表示するようになりました。</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>冒頭</translation>
    </message>
    <message>
        <source>The option “%1” is left out: here it belongs to the node that offers it.</source>
        <translation>選択肢「%1」は省かれました。ここでは、選択肢はそれを表示するノードに属します。</translation>
    </message>
    <message>
        <source>There is no node to copy.</source>
        <translation>コピーするノードがありません。</translation>
    </message>
    <message>
        <source>An option without words now says “%1”.</source>
        <translation>テキストのない選択肢を「%1」にしました。</translation>
    </message>
    <message>
        <source>The game gets the same words, but the command&apos;s text now has quotes.</source>
        <translation>ゲームに渡る内容は同じですが、コマンドのテキストに引用符が付きました。</translation>
    </message>
    <message>
        <source>Only a dialogue file has nodes.</source>
        <translation>ノードがあるのは会話ファイルだけです。</translation>
    </message>
    <message>
        <source>That is no longer in the text.</source>
        <translation>それはもうテキストにありません。</translation>
    </message>
    <message>
        <source>A character&apos;s name cannot hold “=”.</source>
        <translation>キャラクターの名前に「=」は使えません。</translation>
    </message>
    <message>
        <source>“%1” leads to “%2” already. A section&apos;s option is its own, so a list can offer it only once.</source>
        <translation>「%1」はすでに「%2」につながっています。選択肢はセクションごとに 1 つなので、同じリストには一度しか入れられません。</translation>
    </message>
    <message>
        <source>Each line below “vary” stands alone. Give it a guard first, to make it a block.</source>
        <translation>「vary」の下の行はそれぞれ独立しています。ブロックにするには、先に条件を付けてください。</translation>
    </message>
    <message>
        <source>Every way through here leads elsewhere already. Start from one of its rows.</source>
        <translation>ここを通る経路は、すべて行き先が決まっています。いずれかの行から始めてください。</translation>
    </message>
    <message>
        <source>Nothing can link to “%1” until it has a name of its own.</source>
        <translation>「%1」には、名前を付けるまでリンクできません。</translation>
    </message>
    <message>
        <source>New option</source>
        <translation>新しい選択肢</translation>
    </message>
    <message>
        <source>The name “%1” is taken in this file.</source>
        <translation>名前「%1」はこのファイルですでに使われています。</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>シーン %1</translation>
    </message>
    <message>
        <source>The links cannot pass by: what is deleted does not lead on to just one node.</source>
        <translation>削除する部分の行き先が 1 つのノードに定まらないため、リンクを先へつなげません。</translation>
    </message>
    <message>
        <source>The links need a node to lead to that is not deleted.</source>
        <translation>リンクの行き先には、削除されないノードが必要です。</translation>
    </message>
    <message>
        <source>This file cannot do without “%1”: that is where it begins.</source>
        <translation>「%1」はこのファイルの開始位置なので、なくせません。</translation>
    </message>
    <message>
        <source>Old start</source>
        <translation>以前の開始位置</translation>
    </message>
    <message>
        <source>In this dialect an option holds only its target. Add this to the node that it leads to.</source>
        <translation>この記法では、選択肢には行き先しか書けません。行き先のノードに追加してください。</translation>
    </message>
    <message>
        <source>Only an option can be moved within its choice.</source>
        <translation>選択の中で移動できるのは選択肢だけです。</translation>
    </message>
</context>
<context>
    <name>GoTo</name>
    <message>
        <source>Line %1</source>
        <translation>%1 行目</translation>
    </message>
</context>
<context>
    <name>GoToBox</name>
    <message>
        <source>Places and commands</source>
        <translation>場所とコマンド</translation>
    </message>
    <message>
        <source>Go to a node, line or command</source>
        <translation>ノード、行、コマンドに移動</translation>
    </message>
    <message>
        <source>&amp;Go to Anything…</source>
        <translation>どこへでも移動(&amp;G)…</translation>
    </message>
    <message>
        <source>Go to a node, line or command…</source>
        <translation>ノード、行、コマンドに移動…</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものはありません。</translation>
    </message>
    <message>
        <source>Begin with &gt; for commands alone, or : for a line&apos;s number</source>
        <translation>先頭に &gt; でコマンドのみ、: で行番号</translation>
    </message>
</context>
<context>
    <name>GraphArranging</name>
    <message>
        <source>Create the node first, with a double click.</source>
        <translation>先にダブルクリックでノードを作成してください。</translation>
    </message>
    <message>
        <source>Cards can be moved when a whole file is shown.</source>
        <translation>カードは、ファイル全体を表示しているときに移動できます。</translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>ピン留めを解除(&amp;P)</translation>
    </message>
    <message>
        <source>Tid&amp;y Up</source>
        <translation>自動整列(&amp;Y)</translation>
    </message>
    <message>
        <source>In a Column, at the &amp;Left</source>
        <translation>縦一列に左揃え(&amp;L)</translation>
    </message>
    <message>
        <source>In a Column, at the &amp;Right</source>
        <translation>縦一列に右揃え(&amp;R)</translation>
    </message>
    <message>
        <source>In a Row, at the &amp;Top</source>
        <translation>横一列に上揃え(&amp;T)</translation>
    </message>
    <message>
        <source>In a Row, at the &amp;Bottom</source>
        <translation>横一列に下揃え(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Group…</source>
        <translation>グループ化(&amp;G)…</translation>
    </message>
    <message>
        <source>U&amp;ngroup</source>
        <translation>グループ解除(&amp;N)</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>グループ %1</translation>
    </message>
    <message>
        <source>The group’s name</source>
        <translation>グループ名</translation>
    </message>
    <message>
        <source>&amp;Teal</source>
        <translation>青緑(&amp;T)</translation>
    </message>
    <message>
        <source>P&amp;urple</source>
        <translation>紫(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Orange</source>
        <translation>オレンジ(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Green</source>
        <translation>緑(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Pink</source>
        <translation>ピンク(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Blue</source>
        <translation>青(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Yellow</source>
        <translation>黄(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Indigo</source>
        <translation>藍(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>なし(&amp;N)</translation>
    </message>
    <message>
        <source>Add Stic&amp;ky Note</source>
        <translation>メモを追加(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Edit Note</source>
        <translation>メモを編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Delete Note</source>
        <translation>メモを削除(&amp;D)</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
</context>
<context>
    <name>GraphLooking</name>
    <message>
        <source>&amp;Follow Link</source>
        <translation>リンクをたどる(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Back Along Link</source>
        <translation>リンクを戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Show in &amp;Text</source>
        <translation>テキストで表示(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Play from Here</source>
        <translation>ここからプレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Open or Close Card</source>
        <translation>カードを開く／閉じる(&amp;O)</translation>
    </message>
    <message>
        <source>Co&amp;llapse Group</source>
        <translation>グループを折りたたむ(&amp;L)</translation>
    </message>
    <message>
        <source>Focus on &amp;Neighbours</source>
        <translation>隣接ノードに絞り込む(&amp;N)</translation>
    </message>
    <message>
        <source>Focus on All &amp;Ways In</source>
        <translation>ここへの全経路に絞り込む(&amp;W)</translation>
    </message>
    <message>
        <source>Show Whole F&amp;ile</source>
        <translation>ファイル全体を表示(&amp;I)</translation>
    </message>
    <message>
        <source>Show &amp;Project</source>
        <translation>プロジェクトを表示(&amp;P)</translation>
    </message>
    <message>
        <source>Find a &amp;Card</source>
        <translation>カードを検索(&amp;C)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>全体に合わせる(&amp;F)</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>実際のサイズ(&amp;Z)</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>開始位置に移動(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>ミニマップ(&amp;M)</translation>
    </message>
    <message>
        <source>E&amp;xport as SVG, PNG or PDF…</source>
        <translation>SVG、PNG、PDF にエクスポート(&amp;X)…</translation>
    </message>
    <message>
        <source>project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translation>SVG 画像 (*.svg)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文書 (*.pdf)</translation>
    </message>
    <message>
        <source>Export Graph</source>
        <translation>グラフのエクスポート</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>%1 にエクスポートしました</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポート中…</translation>
    </message>
</context>
<context>
    <name>GraphNodes</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Remove Lin&amp;k</source>
        <translation>リンクを削除(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Rename Node</source>
        <translation>ノード名を変更(&amp;R)</translation>
    </message>
    <message>
        <source>Set as &amp;Start</source>
        <translation>開始位置に設定(&amp;S)</translation>
    </message>
    <message>
        <source>L&amp;ink To…</source>
        <translation>リンク先を指定(&amp;I)…</translation>
    </message>
    <message>
        <source>Link to the En&amp;d</source>
        <translation>終了にリンク(&amp;D)</translation>
    </message>
    <message>
        <source>In&amp;sert Node on Link</source>
        <translation>リンク上にノードを挿入(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Create This Node</source>
        <translation>このノードを作成(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;New Node</source>
        <translation>新規ノード(&amp;N)</translation>
    </message>
    <message>
        <source>There is no file “%1”. Add it to the project first.</source>
        <translation>ファイル「%1」はありません。先にプロジェクトに追加してください。</translation>
    </message>
    <message>
        <source>Open this card to change its links.</source>
        <translation>リンクを変更するには、このカードを開いてください。</translation>
    </message>
    <message>
        <source>A link can only lead to the beginning of a node.</source>
        <translation>リンクできるのはノードの先頭だけです。</translation>
    </message>
    <message>
        <source>A node, or the name for a new one</source>
        <translation>ノード、または新しいノードの名前</translation>
    </message>
</context>
<context>
    <name>GraphRows</name>
    <message>
        <source>Speaker</source>
        <translation>話者</translation>
    </message>
    <message>
        <source>Guard, such as “if gold &gt; 4” or “once”</source>
        <translation>条件（例:「if gold &gt; 4」「once」）</translation>
    </message>
    <message>
        <source>&amp;Edit Row</source>
        <translation>行を編集(&amp;E)</translation>
    </message>
    <message>
        <source>Edit &amp;Guard</source>
        <translation>条件を編集(&amp;G)</translation>
    </message>
    <message>
        <source>Offer Only On&amp;ce, or Again</source>
        <translation>一度だけ／毎回表示を切り替え(&amp;C)</translation>
    </message>
    <message>
        <source>Move Option &amp;Up</source>
        <translation>選択肢を上へ(&amp;U)</translation>
    </message>
    <message>
        <source>Move Option Do&amp;wn</source>
        <translation>選択肢を下へ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Delete Row</source>
        <translation>行を削除(&amp;D)</translation>
    </message>
    <message>
        <source>Add &amp;Line</source>
        <translation>セリフを追加(&amp;L)</translation>
    </message>
    <message>
        <source>Add &amp;Option</source>
        <translation>選択肢を追加(&amp;O)</translation>
    </message>
    <message>
        <source>Add E&amp;ffect</source>
        <translation>効果を追加(&amp;F)</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>セリフ</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>New option</source>
        <translation>新しい選択肢</translation>
    </message>
    <message>
        <source>Such as “gold += 5” or “effect BRN 10%”</source>
        <translation>例:「gold += 5」「effect BRN 10%」</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>This row cannot have a guard.</source>
        <translation>この行には条件を付けられません。</translation>
    </message>
    <message>
        <source>This row has no words to edit.</source>
        <translation>この行には編集できるテキストがありません。</translation>
    </message>
</context>
<context>
    <name>GraphSelection</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>複製(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete Node</source>
        <translation>ノードを削除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>There are no nodes on the clipboard.</source>
        <translation>クリップボードにノードがありません。</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>ほか %n 件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasted, but not everything can be said in this dialect. %1</source>
        <translation>貼り付けましたが、この記法では表せない内容があります。%1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Node(s)</source>
        <translation>
            <numerusform>%n 個のノードを削除</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) lead here. What should become of them?</source>
        <translation>
            <numerusform>%n 本のリンクがここにつながっています。どうしますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Remove them</source>
        <translation>リンクを削除する(&amp;R)</translation>
    </message>
    <message>
        <source>Lead them &amp;on to what came next</source>
        <translation>次の行き先につなぐ(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;End the conversation there</source>
        <translation>そこで会話を終了する(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Keep them, to mend later</source>
        <translation>残して後で直す(&amp;K)</translation>
    </message>
    <message>
        <source>Lead them to &amp;another node:</source>
        <translation>別のノードにつなぐ(&amp;A):</translation>
    </message>
    <message>
        <source>The other node</source>
        <translation>別のノード</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Copying nodes…</source>
        <translation>ノードをコピーしています…</translation>
    </message>
</context>
<context>
    <name>GraphView</name>
    <message>
        <source>Links lead here, but there is no such node.</source>
        <translation>リンクはありますが、このノードは存在しません。</translation>
    </message>
    <message>
        <source>The conversation starts here.</source>
        <translation>会話はここから始まります。</translation>
    </message>
    <message>
        <source>Nothing leads here.</source>
        <translation>どこからもつながっていません。</translation>
    </message>
    <message>
        <source>It goes back to whatever called it.</source>
        <translation>呼び出し元に戻ります。</translation>
    </message>
    <message>
        <source>The conversation can end here.</source>
        <translation>会話はここで終わることがあります。</translation>
    </message>
    <message>
        <source>Calls “%1”, and comes back.</source>
        <translation>「%1」を呼び出し、戻ってきます。</translation>
    </message>
    <message>
        <source>Leads to “%1”.</source>
        <translation>「%1」に進みます。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Show all lines and inner branches</source>
        <translation>すべてのセリフと内部の分岐を表示</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) that are not drawn lead here. Click to see the neighbours.</source>
        <translation>
            <numerusform>描画されていないリンクが %n 本、ここにつながっています。クリックで隣接ノードを表示します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag to a card to link to it, or to the canvas for a new node. Click to add an option.</source>
        <translation>カードにドラッグでリンク、キャンバスにドラッグで新規ノード、クリックで選択肢を追加します。</translation>
    </message>
    <message>
        <source>Click to collapse the group, or drag to move it</source>
        <translation>クリックでグループを折りたたみ、ドラッグで移動</translation>
    </message>
    <message>
        <source>The playtest is here.</source>
        <translation>テストプレイの現在位置です。</translation>
    </message>
    <message>
        <source>The playtest has been here.</source>
        <translation>テストプレイで通過しました。</translation>
    </message>
    <message>
        <source>%1% of random runs come here.</source>
        <translation>ランダムプレイの %1% がここを通ります。</translation>
    </message>
    <message>
        <source>Saved playthroughs play %1% of it.</source>
        <translation>保存済みのプレイ記録は %1% をカバーしています。</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>This step changed text that a later step changed again. Undo that in %1 first.</source>
        <translation>この操作で変えたテキストは、後の操作でも変更されています。先に %1 でその操作を元に戻してください。</translation>
    </message>
    <message>
        <source>This step builds on one that was undone. Redo that in %1 first.</source>
        <translation>この操作は、元に戻された操作を前提としています。先に %1 でその操作をやり直してください。</translation>
    </message>
</context>
<context>
    <name>Hovering</name>
    <message>
        <source>The game sets it. In a playtest it starts as %1.</source>
        <translation>ゲームが設定します。テストプレイでの初期値は %1 です。</translation>
    </message>
    <message>
        <source>Starts as %1.</source>
        <translation>初期値は %1 です。</translation>
    </message>
    <message numerus="yes">
        <source>Used in %n place(s).</source>
        <translation>
            <numerusform>%n か所で使用。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set in %n place(s).</source>
        <translation>
            <numerusform>%n か所で設定。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>セリフ %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n 語</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>%1 would be larger than a script may be.</source>
        <translation>%1 がスクリプトのサイズ上限を超えてしまいます。</translation>
    </message>
    <message>
        <source>These words cannot be written in NLDialogue as they are.</source>
        <translation>このテキストは、そのままでは NLDialogue に書けません。</translation>
    </message>
    <message>
        <source>%1 is not JSON.</source>
        <translation>%1 は JSON ではありません。</translation>
    </message>
    <message>
        <source>%1 holds no Yarn Spinner, Twine or Branchline story.</source>
        <translation>%1 には Yarn Spinner、Twine、Branchline のストーリーがありません。</translation>
    </message>
    <message>
        <source>%1 is not a Yarn Spinner, Twine or Branchline story.</source>
        <translation>%1 は Yarn Spinner、Twine、Branchline のストーリーではありません。</translation>
    </message>
    <message>
        <source>Yarn has nodes with “title:” and “---”, Twee has passages that begin with “::”, and Twine&apos;s HTML has a &lt;tw-storydata&gt; element.</source>
        <translation>Yarn には「title:」と「---」のあるノードが、Twee には「::」で始まるパッセージが、Twine の HTML には &lt;tw-storydata&gt; 要素があります。</translation>
    </message>
    <message>
        <source>This file is of another format than the rest, and was left out. Import it by itself.</source>
        <translation>このファイルはほかと形式が違うため、除外しました。単独でインポートしてください。</translation>
    </message>
    <message>
        <source>A scope cannot have this name, so it is now “%1”.</source>
        <translation>スコープに使えない名前のため、「%1」にしました。</translation>
    </message>
    <message>
        <source>This name is used twice. Links lead to the first; this is “%1”.</source>
        <translation>この名前は重複しています。リンクは最初のものにつながり、こちらは「%1」になります。</translation>
    </message>
    <message>
        <source>The story leads here, but had nothing of this name.</source>
        <translation>ストーリーはここに進みますが、この名前のものはありませんでした。</translation>
    </message>
    <message>
        <source>The story has nothing named “%1”. An empty scope stands in for it.</source>
        <translation>ストーリーに「%1」という名前のものがありません。空のスコープで代用します。</translation>
    </message>
    <message>
        <source>“%1” would be read as a statement of the story&apos;s, so it is quoted. The game gets the same command as before.</source>
        <translation>「%1」はストーリーの命令文として読まれてしまうため、引用符で囲みました。ゲームに渡るコマンドは同じです。</translation>
    </message>
    <message>
        <source>This command is empty.</source>
        <translation>このコマンドは空です。</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Left to do</source>
        <translation>残りの作業</translation>
    </message>
    <message>
        <source>Plays differently</source>
        <translation>動作が異なる</translation>
    </message>
    <message>
        <source>Left to the game</source>
        <translation>ゲームに任せる</translation>
    </message>
    <message>
        <source>Renamed or moved</source>
        <translation>名前変更・移動</translation>
    </message>
    <message>
        <source>Imported from %1: %2 and %3 in %4. %5</source>
        <translation>%1 からインポートしました: %2、%3（%4）。%5</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n ノード</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>セリフ %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n ファイル</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything came over as it was.</source>
        <translation>すべてそのまま移行できました。</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) to look at.</source>
        <translation>
            <numerusform>確認が必要な箇所が %n 件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>(now %1:%2)</source>
        <translation>（現在は %1:%2）</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not text in the encoding that it was read in. Name the file&apos;s encoding, such as windows-1252, or save it as UTF-8.</source>
        <translation>%2 の %1 行目は、読み込んだエンコーディングではテキストになりません。windows-1252 などのエンコーディングを指定するか、UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>A half is now rounded up. Yarn rounds it to the even neighbour.</source>
        <translation>0.5 は切り上げになります。Yarn では偶数側に丸められます。</translation>
    </message>
    <message>
        <source>This is now a query that the game answers: %1</source>
        <translation>これはゲームが答えるクエリになりました: %1</translation>
    </message>
    <message>
        <source>This value cannot be worked out here, so players see its source.</source>
        <translation>この値はここでは計算できないため、式がそのままプレイヤーに表示されます。</translation>
    </message>
    <message>
        <source>This call is now a command for the game.</source>
        <translation>この呼び出しはゲームへのコマンドになりました。</translation>
    </message>
    <message>
        <source>NLDialogue has no statement for this.</source>
        <translation>NLDialogue にはこれに当たる命令文がありません。</translation>
    </message>
    <message>
        <source>This value cannot be worked out here, so the game has to set “%1”.</source>
        <translation>この値はここでは計算できないため、ゲームが「%1」を設定する必要があります。</translation>
    </message>
    <message>
        <source>A link cannot be worked out in play. Write a guard for each place that it leads to.</source>
        <translation>リンク先はプレイ中に計算できません。行き先ごとに条件を書いてください。</translation>
    </message>
    <message>
        <source>A link cannot be worked out in play, so there is now a guard for each place that the story gives it.</source>
        <translation>リンク先はプレイ中に計算できないため、ストーリーが指定する行き先ごとに条件を付けました。</translation>
    </message>
    <message>
        <source>The story gives “%1” no value, so that is left to the game.</source>
        <translation>ストーリーは「%1」に値を与えていないため、ゲームに任されます。</translation>
    </message>
    <message>
        <source>The name “%1” is taken in Branchline, so the variable is now “%2”.</source>
        <translation>名前「%1」は Branchline で使われているため、変数名を「%2」にしました。</translation>
    </message>
    <message>
        <source>This hook was hidden at first, and is now shown at once.</source>
        <translation>このフックは最初は非表示でしたが、すぐに表示されるようになりました。</translation>
    </message>
    <message>
        <source>This macro is never closed, so it stays as text.</source>
        <translation>このマクロは閉じられていないため、テキストのまま残ります。</translation>
    </message>
    <message>
        <source>This hook is never closed, so it runs to the end of the passage.</source>
        <translation>このフックは閉じられていないため、パッセージの最後まで続きます。</translation>
    </message>
    <message>
        <source>This leads back, but no longer undoes what has changed since.</source>
        <translation>前の場所には戻りますが、その後の変化は取り消されなくなりました。</translation>
    </message>
    <message>
        <source>This macro has no effect here.</source>
        <translation>このマクロはここでは効果がありません。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Check this guard: it may not hold when the “else” did.</source>
        <translation>この条件を確認してください。元の「else」が成り立つ場合でも、成り立たないことがあります。</translation>
    </message>
    <message>
        <source>No visits to “%1” are counted, so this is now a fixed value.</source>
        <translation>「%1」への訪問は数えられないため、固定値になりました。</translation>
    </message>
    <message>
        <source>This leads back, but no link leads here.</source>
        <translation>前に戻るリンクですが、ここにつながるリンクがありません。</translation>
    </message>
    <message>
        <source>The way back is now kept in the variable “%1”. A new link to this scope has to set it.</source>
        <translation>戻り先は変数「%1」に保持されるようになりました。このスコープに新しくリンクするときは、この変数を設定してください。</translation>
    </message>
    <message>
        <source>“%1” is called here, so its words and links stand apart from those around it.</source>
        <translation>ここで「%1」を呼び出すため、そのテキストとリンクは前後のものとは別になります。</translation>
    </message>
    <message>
        <source>“%1” is copied in here, since its links or words join those around it.</source>
        <translation>「%1」のリンクやテキストは前後とつながるため、ここにコピーしました。</translation>
    </message>
    <message>
        <source>This is JavaScript, which does not run here.</source>
        <translation>これは JavaScript なので、ここでは実行されません。</translation>
    </message>
    <message>
        <source>This HTML has no equivalent.</source>
        <translation>この HTML に当たるものはありません。</translation>
    </message>
    <message>
        <source>The marks for bold and italics in this passage stay in its text.</source>
        <translation>このパッセージの太字と斜体の記号は、テキストに残ります。</translation>
    </message>
    <message>
        <source>This link leads out of the story. Only its words are kept.</source>
        <translation>このリンクはストーリーの外を指しています。テキストだけを残します。</translation>
    </message>
    <message>
        <source>This no longer waits. What it holds runs at once, and a jump in it is an option.</source>
        <translation>これは待機しなくなりました。中身はすぐに実行され、中のジャンプは選択肢になります。</translation>
    </message>
    <message>
        <source>This macro has no equivalent. What it holds is kept, and runs once.</source>
        <translation>このマクロに当たるものはありません。中身は残され、一度だけ実行されます。</translation>
    </message>
    <message>
        <source>The value in this link is now worked out when the options are offered.</source>
        <translation>このリンク内の値は、選択肢の表示時に計算されるようになりました。</translation>
    </message>
    <message>
        <source>Twine ran the links and macros in this text. Here they are only shown.</source>
        <translation>Twine ではこのテキスト内のリンクとマクロが実行されましたが、ここでは表示されるだけです。</translation>
    </message>
    <message>
        <source>This cannot stand inside an option&apos;s words.</source>
        <translation>これは選択肢のテキストの中には置けません。</translation>
    </message>
    <message>
        <source>This style has no equivalent. Its words are kept.</source>
        <translation>このスタイルに当たるものはありません。テキストは残します。</translation>
    </message>
    <message>
        <source>SugarCube ran the rest of the passage before it left. Now play leaves at once.</source>
        <translation>SugarCube はパッセージの残りを実行してから移動しましたが、ここではすぐに移動します。</translation>
    </message>
    <message>
        <source>The macro “%1” is now a command for the game.</source>
        <translation>マクロ「%1」はゲームへのコマンドになりました。</translation>
    </message>
    <message>
        <source>A widget cannot be defined here.</source>
        <translation>ここではウィジェットを定義できません。</translation>
    </message>
    <message>
        <source>%1 (options)</source>
        <translation>%1（選択肢）</translation>
    </message>
    <message>
        <source>A picture has no equivalent.</source>
        <translation>画像に当たるものはありません。</translation>
    </message>
    <message>
        <source>This macro is never closed.</source>
        <translation>このマクロは閉じられていません。</translation>
    </message>
    <message>
        <source>These options are now offered again when play comes back here.</source>
        <translation>これらの選択肢は、ここに戻ると再び表示されるようになりました。</translation>
    </message>
    <message>
        <source>What follows this passage&apos;s name cannot be read.</source>
        <translation>このパッセージ名の後ろの部分を読み取れません。</translation>
    </message>
    <message>
        <source>This stands above the first passage, and is now a comment.</source>
        <translation>最初のパッセージより上にあるため、コメントにしました。</translation>
    </message>
    <message>
        <source>StoryData is not JSON, so the start and the story format had to be guessed.</source>
        <translation>StoryData が JSON ではないため、開始位置とストーリーフォーマットを推測しました。</translation>
    </message>
    <message>
        <source>Scripts, styles and pictures have no effect here. This one is kept in %1.</source>
        <translation>スクリプト、スタイル、画像はここでは効果がありません。これは %1 に保存してあります。</translation>
    </message>
    <message>
        <source>The files named here are read only if you import the folder that holds them.</source>
        <translation>ここで指定されたファイルは、それを含むフォルダーをインポートした場合にのみ読み込まれます。</translation>
    </message>
    <message>
        <source>This passage&apos;s tags are now a comment, which the game does not get.</source>
        <translation>このパッセージのタグはコメントになり、ゲームには渡されません。</translation>
    </message>
    <message>
        <source>Twine showed this beside every passage. It is now a scope that the game can start.</source>
        <translation>Twine ではすべてのパッセージとともに表示されていました。ゲームから開始できるスコープにしました。</translation>
    </message>
    <message>
        <source>The story&apos;s start was not found, so it starts at its first passage.</source>
        <translation>ストーリーの開始位置が見つからないため、最初のパッセージから始まります。</translation>
    </message>
    <message>
        <source>Of the story format %1, only links are read. Its other code stays as text.</source>
        <translation>ストーリーフォーマット %1 はリンクだけを読み取ります。ほかのコードはテキストのまま残ります。</translation>
    </message>
    <message>
        <source>This story now shares its variables with the others of the archive.</source>
        <translation>このストーリーは、アーカイブ内のほかのストーリーと変数を共有するようになりました。</translation>
    </message>
    <message>
        <source>%1 has no Twine passage.</source>
        <translation>%1 に Twine のパッセージがありません。</translation>
    </message>
    <message>
        <source>%1 has no Yarn node: none begins with “title:” and a line of “---”.</source>
        <translation>%1 に Yarn のノードがありません。「title:」と「---」の行で始まるものが見つかりません。</translation>
    </message>
    <message>
        <source>This header is now a comment, which the game does not get.</source>
        <translation>このヘッダーはコメントになり、ゲームには渡されません。</translation>
    </message>
    <message>
        <source>The empty line above begins a new choice, as it does since Yarn Spinner 2.3. Before that, these were one.</source>
        <translation>Yarn Spinner 2.3 以降と同様に、上の空行から新しい選択が始まります。それより前は 1 つの選択でした。</translation>
    </message>
    <message>
        <source>This still belongs to the options above, as it did before Yarn Spinner 2.3. Since then, an empty line ends them.</source>
        <translation>Yarn Spinner 2.3 より前と同様に、これは上の選択肢に属します。2.3 以降は空行で選択肢が終わります。</translation>
    </message>
    <message>
        <source>This option is offered where it stands. Yarn Spinner 1 offered it at the end of the node.</source>
        <translation>この選択肢は書かれた位置で表示されます。Yarn Spinner 1 ではノードの最後に表示されていました。</translation>
    </message>
    <message>
        <source>This block is never closed, so it runs to the end of the node.</source>
        <translation>このブロックは閉じられていないため、ノードの最後まで続きます。</translation>
    </message>
    <message>
        <source>Each case of this enum is now its value, or else its name as a text.</source>
        <translation>この enum の各 case は、その値に、値がなければ名前のテキストになりました。</translation>
    </message>
    <message>
        <source>This cannot be read here.</source>
        <translation>これはここでは読み取れません。</translation>
    </message>
    <message>
        <source>The id “%1” is taken or cannot be used, so it is only a tag here.</source>
        <translation>ID「%1」は使用済みか使えないため、ここではただのタグになります。</translation>
    </message>
    <message>
        <source>A shadow line now has an id and a translation of its own.</source>
        <translation>シャドウ行は、独自の ID と翻訳を持つようになりました。</translation>
    </message>
    <message>
        <source>This line has no words.</source>
        <translation>このセリフにはテキストがありません。</translation>
    </message>
    <message>
        <source>This option has no words.</source>
        <translation>この選択肢にはテキストがありません。</translation>
    </message>
    <message>
        <source>The members of this group that have equally many conditions now take turns in order. Yarn Spinner picks among them at random.</source>
        <translation>このグループで条件の数が同じものは、順番に使われるようになりました。Yarn Spinner ではランダムに選ばれます。</translation>
    </message>
    <message>
        <source>This smart variable is now written out wherever it is read.</source>
        <translation>このスマート変数は、参照される箇所ごとに展開されました。</translation>
    </message>
    <message>
        <source>This variable is declared already, or its value cannot be read.</source>
        <translation>この変数は宣言済みか、値を読み取れません。</translation>
    </message>
    <message>
        <source>The markup [%1] stays in the text, for the game to read.</source>
        <translation>マークアップ [%1] は、ゲームが読めるようテキストに残します。</translation>
    </message>
    <message>
        <source>[%1] is now a value in the text, with the rules of English. Its words are not in a translator&apos;s sheet.</source>
        <translation>[%1] は、英語の規則に従うテキスト内の値になりました。その語句は翻訳者用のシートに含まれません。</translation>
    </message>
    <message>
        <source>This speaker is now written “%1”. Players still see “%2”.</source>
        <translation>この話者の表記は「%1」になりました。プレイヤーには引き続き「%2」と表示されます。</translation>
    </message>
    <message>
        <source>When play came here by a detour from “%1”, that visit now counts already.</source>
        <translation>「%1」から detour でここに来た場合、その訪問はこの時点で数えられるようになりました。</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>The text has changed, and that name is no longer at the caret.</source>
        <translation>テキストが変更され、その名前はカーソル位置にありません。</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>定義に移動(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Find References</source>
        <translation>参照を検索(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>名前を変更(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>A shuffle is left to chance, so a line may come twice in a row.</source>
        <translation>shuffle はランダムになるため、同じセリフが 2 回続くことがあります。</translation>
    </message>
    <message>
        <source>A cycle goes by the visits to its node, even those that pass it by.</source>
        <translation>cycle はノードへの訪問回数で進みます。そこを通らない訪問も数えます。</translation>
    </message>
    <message>
        <source>A sequence repeats only its very last line, if that one&apos;s guard holds.</source>
        <translation>sequence が繰り返すのは最後のセリフだけで、その条件が成り立つ場合に限ります。</translation>
    </message>
    <message>
        <source>“%1” cannot be written here: %2 would take a sign in it for one of its own.</source>
        <translation>「%1」はここに書けません。中の記号が %2 の記号として読まれてしまいます。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名前は空にできません。</translation>
    </message>
    <message>
        <source>A name cannot begin or end with a space, or have several lines.</source>
        <translation>名前の先頭や末尾にスペースを入れたり、複数行にしたりはできません。</translation>
    </message>
    <message>
        <source>A name cannot hold “::”, which stands between a file and its node.</source>
        <translation>「::」はファイルとノードの区切りなので、名前には使えません。</translation>
    </message>
    <message>
        <source>Declare a Character</source>
        <translation>キャラクターを宣言</translation>
    </message>
    <message>
        <source>Declare a Variable</source>
        <translation>変数を宣言</translation>
    </message>
    <message>
        <source>Declare a Variable of the Game</source>
        <translation>ゲームの変数を宣言</translation>
    </message>
    <message>
        <source>Change a Variable</source>
        <translation>変数を変更</translation>
    </message>
    <message>
        <source>Move Effect</source>
        <translation>技の効果</translation>
    </message>
    <message>
        <source>Value in Text</source>
        <translation>テキスト内の値</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>A line or an option needs some words.</source>
        <translation>セリフや選択肢にはテキストが必要です。</translation>
    </message>
    <message>
        <source>In %1, “%2” cannot be a speaker: it would be read as something else.</source>
        <translation>%1 では「%2」を話者にできません。別のものとして読まれてしまいます。</translation>
    </message>
    <message>
        <source>This text cannot stand here: %1 would take a sign in it for one of its own, however it is written.</source>
        <translation>このテキストはここに置けません。どう書いても、中の記号が %1 の記号として読まれてしまいます。</translation>
    </message>
    <message>
        <source>The game gets the command “%1” in capitals.</source>
        <translation>コマンド「%1」は大文字でゲームに渡されます。</translation>
    </message>
    <message>
        <source>DialogueSyntax cannot write the command “%1”. Its first word may only have the letters A to Z, digits and “_”, and must not be a keyword or a character.</source>
        <translation>DialogueSyntax ではコマンド「%1」を書けません。最初の語に使えるのは A～Z、数字、「_」だけで、キーワードやキャラクター名も使えません。</translation>
    </message>
    <message>
        <source>“END” is the target that ends the conversation.</source>
        <translation>「END」は会話を終了する行き先です。</translation>
    </message>
    <message>
        <source>A branch cannot be named “%1”: it would not be read as a name in %2 and in %3.</source>
        <translation>ブランチに「%1」という名前は付けられません。%2 や %3 の中で名前として読まれないためです。</translation>
    </message>
    <message>
        <source>DialogueSyntax has no blocks: only options, jumps and statements have guards.</source>
        <translation>DialogueSyntax にはブロックがありません。条件を付けられるのは選択肢、ジャンプ、命令文だけです。</translation>
    </message>
    <message>
        <source>A declaration has to stand in a branch, and this file has none.</source>
        <translation>宣言はブランチの中に書く必要がありますが、このファイルにはブランチがありません。</translation>
    </message>
    <message>
        <source>Some words.</source>
        <translation>ここにセリフ。</translation>
    </message>
    <message>
        <source>Say this</source>
        <translation>こう言う</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>ブランチ</translation>
    </message>
    <message>
        <source>Line with a Speaker</source>
        <translation>話者ありのセリフ</translation>
    </message>
    <message>
        <source>Line without a Speaker</source>
        <translation>話者なしのセリフ</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Only Once</source>
        <translation>一度だけ</translation>
    </message>
    <message>
        <source>Go to a Branch</source>
        <translation>ブランチに移動</translation>
    </message>
    <message>
        <source>Call a Branch</source>
        <translation>ブランチを呼び出す</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>End the Conversation</source>
        <translation>会話を終了</translation>
    </message>
    <message>
        <source>Command for the Game</source>
        <translation>ゲームへのコマンド</translation>
    </message>
    <message>
        <source>An option in DialogueSyntax can only jump or end. Lead it to a branch that calls or returns.</source>
        <translation>DialogueSyntax の選択肢にできるのはジャンプと終了だけです。呼び出しや戻りを行うブランチにつないでください。</translation>
    </message>
    <message>
        <source>An option in DialogueSyntax holds only its target. Put this in the branch that it leads to.</source>
        <translation>DialogueSyntax の選択肢には行き先しか書けません。行き先のブランチに書いてください。</translation>
    </message>
    <message>
        <source>In DialogueSyntax a guard follows the option&apos;s target. Link the option first.</source>
        <translation>DialogueSyntax では、条件は選択肢の行き先の後に書きます。先に選択肢をリンクしてください。</translation>
    </message>
    <message>
        <source>DialogueSyntax cannot guard a line. Put it in a branch of its own, and guard the jump that leads there.</source>
        <translation>DialogueSyntax ではセリフに条件を付けられません。別のブランチに分け、そこへのジャンプに条件を付けてください。</translation>
    </message>
    <message>
        <source>A guard or a statement has to fit on one line.</source>
        <translation>条件や命令文は 1 行に収める必要があります。</translation>
    </message>
    <message>
        <source>Type a statement, such as “set gold += 5”, or a command for the game.</source>
        <translation>「set gold += 5」などの命令文か、ゲームへのコマンドを入力してください。</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>立ち去る</translation>
    </message>
    <message>
        <source>The command “%1” is read as a statement of the story&apos;s. List its first word under “commands” in branchline.json.</source>
        <translation>コマンド「%1」はストーリーの命令文として読まれます。最初の語を branchline.json の「commands」に加えてください。</translation>
    </message>
    <message>
        <source>“(start)” stands for the lines above the first scope.</source>
        <translation>「(start)」は、最初のスコープより上の行を表します。</translation>
    </message>
    <message>
        <source>A scope&apos;s name cannot begin with “:” or “=”.</source>
        <translation>スコープ名を「:」や「=」で始めることはできません。</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>スコープ</translation>
    </message>
    <message>
        <source>New scope</source>
        <translation>新しいスコープ</translation>
    </message>
    <message>
        <source>Guard on an Option</source>
        <translation>選択肢の条件</translation>
    </message>
    <message>
        <source>Offer an Option Once</source>
        <translation>選択肢を一度だけ表示</translation>
    </message>
    <message>
        <source>Go to a Scope</source>
        <translation>スコープに移動</translation>
    </message>
    <message>
        <source>Jump, Keeping the Way Back</source>
        <translation>戻り先を保ってジャンプ</translation>
    </message>
    <message>
        <source>If and Else</source>
        <translation>条件分岐（if と else）</translation>
    </message>
    <message>
        <source>Varying Lines</source>
        <translation>変化するセリフ</translation>
    </message>
    <message>
        <source>Speaker of the Next Lines</source>
        <translation>以降のセリフの話者</translation>
    </message>
    <message>
        <source>An “else” cannot be “once”. Put a “once” block inside it.</source>
        <translation>「else」は「once」にできません。中に「once」ブロックを置いてください。</translation>
    </message>
    <message>
        <source>That would put two choices directly below each other, and NLDialogue would offer them as one.</source>
        <translation>2 つの選択が上下に隣接し、NLDialogue では 1 つの選択として表示されてしまいます。</translation>
    </message>
    <message>
        <source>This block needs a guard, as an “else” follows it.</source>
        <translation>後ろに「else」があるため、このブロックには条件が必要です。</translation>
    </message>
    <message>
        <source>A “speaker” holds only to the end of its block, so it cannot have a guard.</source>
        <translation>「speaker」はそのブロックの終わりまでしか効かないため、条件を付けられません。</translation>
    </message>
    <message>
        <source>Below “vary”, it is the guard that holds these lines together.</source>
        <translation>「vary」の下では、この条件がこれらの行を 1 つにまとめています。</translation>
    </message>
    <message>
        <source>That would leave “%1” with nothing below it, and the “else” after it needs it. Delete the “else” first.</source>
        <translation>「%1」の下が空になりますが、後ろの「else」にはそれが必要です。先に「else」を削除してください。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>A line without a speaker is joined to the one above.</source>
        <translation>話者のないセリフは、上のセリフにつながります。</translation>
    </message>
    <message>
        <source>Here the player has to pick an option to go on.</source>
        <translation>ここでは、プレイヤーが選択肢を選ばないと先に進めません。</translation>
    </message>
    <message>
        <source>A section&apos;s label can only have letters, digits, “_”, “.” and “-”.</source>
        <translation>セクションのラベルに使えるのは、文字、数字、「_」「.」「-」だけです。</translation>
    </message>
    <message>
        <source>“END” and “RETURN” are results of their own, and cannot be labels.</source>
        <translation>「END」と「RETURN」は特別な結果なので、ラベルにはできません。</translation>
    </message>
    <message>
        <source>A section branches only by its result list.</source>
        <translation>セクションは結果リストでのみ分岐します。</translation>
    </message>
    <message>
        <source>Declarations go into the section START, and this file has none.</source>
        <translation>宣言は START セクションに書きますが、このファイルにはありません。</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>セクション</translation>
    </message>
    <message>
        <source>Another Result</source>
        <translation>結果を追加</translation>
    </message>
    <message>
        <source>Jump at Once</source>
        <translation>すぐにジャンプ</translation>
    </message>
    <message>
        <source>Call a Section</source>
        <translation>セクションを呼び出す</translation>
    </message>
    <message>
        <source>A result cannot be a call. Put “call” in braces before the reply.</source>
        <translation>結果を呼び出しにはできません。返答の前に、波かっこで囲んだ「call」を置いてください。</translation>
    </message>
    <message>
        <source>A result list cannot name “%1”, since it would not be read as one label. Rename it first.</source>
        <translation>「%1」は 1 つのラベルとして読まれないため、結果リストに書けません。先に名前を変えてください。</translation>
    </message>
    <message>
        <source>In a section&apos;s reply only a speaker begins a new line. Name one, or add these words to the line above.</source>
        <translation>セクションの返答では、話者がないと新しいセリフになりません。話者を指定するか、上のセリフに書き足してください。</translation>
    </message>
    <message>
        <source>Mend the section in the text first. %1</source>
        <translation>先にテキストでセクションを修正してください。%1</translation>
    </message>
    <message>
        <source>In a section only the option and the reply can have a guard.</source>
        <translation>セクションで条件を付けられるのは、選択肢と返答だけです。</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The graph of a story</source>
        <translation>ストーリーのグラフ</translation>
    </message>
    <message>
        <source>This graph is too large to be read in a PNG. Export it as SVG or PDF, or focus on a part.</source>
        <translation>このグラフは大きすぎて PNG では判読できません。SVG か PDF にエクスポートするか、一部に絞り込んでください。</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <translation>画像を作るためのメモリが足りません。</translation>
    </message>
    <message>
        <source>The picture’s name must end in .svg, .png or .pdf.</source>
        <translation>画像の名前の末尾は .svg、.png、.pdf のいずれかにしてください。</translation>
    </message>
</context>
<context>
    <name>PlayLocale</name>
    <message>
        <source>Play &amp;in Locale</source>
        <translation>プレイするロケール(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>原文(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Pseudo-locale (Overlong Text)</source>
        <translation>疑似ロケール（長いテキスト）(&amp;P)</translation>
    </message>
    <message>
        <source>The playtest is back in the source. %1</source>
        <translation>テストプレイは原文に戻りました。%1</translation>
    </message>
    <message>
        <source>Translating the playtest…</source>
        <translation>テストプレイを翻訳中…</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>(End the conversation)</source>
        <translation>（会話を終える）</translation>
    </message>
    <message>
        <source>(Go back)</source>
        <translation>（戻る）</translation>
    </message>
    <message>
        <source>(Go on)</source>
        <translation>（続ける）</translation>
    </message>
    <message>
        <source>(Go to %1)</source>
        <translation>（%1 へ進む）</translation>
    </message>
</context>
<context>
    <name>Playtest</name>
    <message>
        <source>What the move dealt</source>
        <translation>技が与えたダメージ</translation>
    </message>
</context>
<context>
    <name>Playtesting</name>
    <message>
        <source>“%1” cannot be a file&apos;s name on every system. Use fewer than 100 letters, digits and spaces.</source>
        <translation>「%1」は、システムによってはファイル名に使えません。100 文字未満の文字、数字、スペースにしてください。</translation>
    </message>
    <message>
        <source>It has no “start” line.</source>
        <translation>「start」の行がありません。</translation>
    </message>
    <message>
        <source>Plays as saved.</source>
        <translation>保存時と同じ進行です。</translation>
    </message>
    <message>
        <source>Plays differently.</source>
        <translation>進行が異なります。</translation>
    </message>
    <message>
        <source>Loses its way. %1</source>
        <translation>途中で進めなくなります。%1</translation>
    </message>
    <message>
        <source>Cannot be read. %1</source>
        <translation>読み込めません。%1</translation>
    </message>
    <message>
        <source>A field is missing. Fields have “|” between them.</source>
        <translation>フィールドが足りません。フィールドは「|」で区切ります。</translation>
    </message>
    <message>
        <source>“%1” should have a whole number from %2 to %3.</source>
        <translation>「%1」には %2～%3 の整数が必要です。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>This is version %1, which only a newer Branchline can read.</source>
        <translation>これはバージョン %1 のため、読み込むには新しい Branchline が必要です。</translation>
    </message>
    <message>
        <source>The file should begin with “%1”.</source>
        <translation>ファイルの先頭は「%1」である必要があります。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>「%1」はここでは使えません。</translation>
    </message>
    <message>
        <source>Only “set”, “answer” and “seed” can stand here, below a “state: name”.</source>
        <translation>ここに書けるのは、「state: name」の下の「set」「answer」「seed」だけです。</translation>
    </message>
    <message>
        <source>Every option here can be hidden, and the conversation then ends with nothing more said.</source>
        <translation>ここの選択肢はすべて非表示になることがあり、その場合は何も言わずに会話が終わります。</translation>
    </message>
    <message>
        <source>A player can come here in a state from which no ending can be reached.</source>
        <translation>どのエンディングにも到達できない状態で、プレイヤーがここに来ることがあります。</translation>
    </message>
    <message>
        <source>Reached in a first conversation</source>
        <translation>初回の会話で到達</translation>
    </message>
    <message>
        <source>Reached only in a later conversation</source>
        <translation>2 回目以降の会話でのみ到達</translation>
    </message>
    <message>
        <source>Reached only if the game changes its variables during play</source>
        <translation>プレイ中にゲームが変数を変えた場合のみ到達</translation>
    </message>
    <message>
        <source>No player can reach this</source>
        <translation>プレイヤーはここに到達できません</translation>
    </message>
    <message>
        <source>Not reached, though the search could not prove that there is no way</source>
        <translation>未到達（経路がないとは証明できませんでした）</translation>
    </message>
    <message numerus="yes">
        <source>The shortest way takes %Ln choice(s).</source>
        <translation>
            <numerusform>最短経路の選択は %Ln 回です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way takes %Ln choice(s). There may be a shorter one.</source>
        <translation>
            <numerusform>この経路の選択は %Ln 回です。より短い経路があるかもしれません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reached in a later conversation. No way was found in a first one, though there may be one.</source>
        <translation>2 回目以降の会話で到達します。初回の会話での経路は見つかりませんでしたが、存在する可能性はあります。</translation>
    </message>
    <message>
        <source>No player can reach this: nothing leads here, or play stops with an error on the way.</source>
        <translation>プレイヤーはここに到達できません。どこからもつながっていないか、途中でエラーにより止まります。</translation>
    </message>
    <message>
        <source>“%1” takes play another way every time.</source>
        <translation>「%1」により、毎回別の経路に進みます。</translation>
    </message>
    <message>
        <source>“%1” never lets a player through.</source>
        <translation>「%1」をプレイヤーが通過することはできません。</translation>
    </message>
    <message>
        <source>Players reach %L1 of %L2 lines and options.</source>
        <translation>プレイヤーはセリフと選択肢 %L2 件のうち %L1 件に到達します。</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) found.</source>
        <translation>
            <numerusform>%Ln 件の問題が見つかりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every state was covered.</source>
        <translation>すべての状態を調べました。</translation>
    </message>
    <message>
        <source>The answer is not complete: the story calculates with values that the game or a wide roll decides, and only some were tried.</source>
        <translation>結果は完全ではありません。ゲームや範囲の広い抽選で決まる値を計算に使っており、その一部しか試していません。</translation>
    </message>
    <message>
        <source>The answer is not complete: there are more states than the search could cover, as with a counter in a loop.</source>
        <translation>結果は完全ではありません。ループ内のカウンターなどにより、状態の数が探索できる範囲を超えています。</translation>
    </message>
    <message>
        <source>States: %L1. Random runs: %L2.</source>
        <translation>状態: %L1。ランダムプレイ: %L2 回。</translation>
    </message>
    <message>
        <source>Play now runs on and on from here without coming to a choice.</source>
        <translation>ここから先、選択に至らないままプレイが続くようになりました。</translation>
    </message>
    <message>
        <source>There is no “%1” to start at.</source>
        <translation>開始位置の「%1」がありません。</translation>
    </message>
    <message>
        <source>“%1” is now hidden: %2.</source>
        <translation>「%1」は非表示になりました: %2。</translation>
    </message>
    <message>
        <source>The conversation now ends before it offers “%1”.</source>
        <translation>「%1」を表示する前に会話が終わるようになりました。</translation>
    </message>
    <message>
        <source>“%1” is no longer an option here.</source>
        <translation>「%1」はここの選択肢ではなくなりました。</translation>
    </message>
    <message>
        <source>There is no variable “%1”.</source>
        <translation>変数「%1」はありません。</translation>
    </message>
    <message>
        <source>There is no node “%1”.</source>
        <translation>ノード「%1」はありません。</translation>
    </message>
    <message>
        <source>left to chance: %1</source>
        <translation>運しだい: %1</translation>
    </message>
    <message>
        <source>its guard never holds</source>
        <translation>条件が成り立つことはありません</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 は %2</translation>
    </message>
    <message>
        <source>%1 is %2, needs %3</source>
        <translation>%1 は %2（必要: %3）</translation>
    </message>
    <message>
        <source>once only, and already picked</source>
        <translation>一度だけの選択肢で、選択済み</translation>
    </message>
    <message>
        <source>never less than nothing</source>
        <translation>0 未満にはならない</translation>
    </message>
    <message>
        <source>fraction dropped</source>
        <translation>端数は切り捨て</translation>
    </message>
    <message>
        <source>HP stops at 0</source>
        <translation>HP は 0 で止まる</translation>
    </message>
    <message>
        <source>stages stop at ±6</source>
        <translation>ランクは ±6 まで</translation>
    </message>
    <message>
        <source>blocked by another status</source>
        <translation>ほかの状態異常により無効</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>nothing changes</source>
        <translation>変化なし</translation>
    </message>
</context>
<context>
    <name>Rename</name>
    <message>
        <source>With the name “%1”, %2 would no longer mean what it does: “%3”. Choose another name.</source>
        <translation>名前を「%1」にすると、%2 の意味が変わってしまいます:「%3」。別の名前にしてください。</translation>
    </message>
    <message>
        <source>There already is a %1 named “%2”.</source>
        <translation>「%2」という%1はすでにあります。</translation>
    </message>
    <message>
        <source>A name is one line of text, and cannot be empty.</source>
        <translation>名前は 1 行のテキストで、空にはできません。</translation>
    </message>
    <message>
        <source>“%1” is built into every story, so it keeps its name.</source>
        <translation>「%1」はすべてのストーリーに組み込まれているため、名前を変更できません。</translation>
    </message>
    <message>
        <source>A variable&apos;s name begins with a letter, and has only letters, digits, _ and .</source>
        <translation>変数名は文字で始め、文字、数字、「_」「.」だけを使います。</translation>
    </message>
    <message>
        <source>These lines have no name to change. Put a header above them first.</source>
        <translation>これらの行には変更できる名前がありません。先に上に見出しを付けてください。</translation>
    </message>
    <message>
        <source>There is no file named %1.</source>
        <translation>%1 というファイルはありません。</translation>
    </message>
    <message>
        <source>There already is a file named %1.</source>
        <translation>%1 というファイルはすでにあります。</translation>
    </message>
</context>
<context>
    <name>ScriptPrinter</name>
    <message>
        <source>All are new.</source>
        <translation>すべて新規です。</translation>
    </message>
    <message>
        <source>Since the last script: %1 new, %2 changed, %3 cut.</source>
        <translation>前回の台本から: 新規 %1、変更 %2、カット %3。</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s).</source>
        <translation>
            <numerusform>セリフ %n 件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut: do not record</source>
        <translation>カット: 収録不要</translation>
    </message>
    <message>
        <source>%1 · page %2</source>
        <translation>%1 · %2 ページ</translation>
    </message>
</context>
<context>
    <name>SearchPanel</name>
    <message>
        <source>Put the caret on the name of a node, speaker, variable or move.</source>
        <translation>ノード、話者、変数、技の名前にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>このファイル</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>すべて置換</translation>
    </message>
    <message>
        <source>Find in Pro&amp;ject…</source>
        <translation>プロジェクト内を検索(&amp;J)…</translation>
    </message>
    <message>
        <source>Replace in Project…</source>
        <translation>プロジェクト内を置換…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln 件の一致</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln file(s)</source>
        <translation>
            <numerusform>%1（%Ln ファイル）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 “%2” is named in %Ln place(s)</source>
        <translation>
            <numerusform>%1「%2」は %Ln か所で使われています</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; the first %2 are listed</source>
        <translation>%1。最初の %2 件を表示</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln match(es).</source>
        <translation>
            <numerusform>%Ln 件を置換しました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The project&apos;s settings are not valid JSON.</source>
        <translation>プロジェクトの設定が正しい JSON ではありません。</translation>
    </message>
</context>
<context>
    <name>Snippet</name>
    <message>
        <source>Move</source>
        <translation>技</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>反動</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>ステータス</translation>
    </message>
    <message>
        <source>Flinch</source>
        <translation>ひるみ</translation>
    </message>
    <message>
        <source>Change of a Stage</source>
        <translation>ランクの変化</translation>
    </message>
    <message>
        <source>Amount with a Condition</source>
        <translation>条件付きの量</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
</context>
<context>
    <name>Speller</name>
    <message>
        <source>The dictionary %1 cannot be read.</source>
        <translation>辞書 %1 を読み込めません。</translation>
    </message>
    <message>
        <source>The dictionary %1 is in the unknown encoding %2.</source>
        <translation>辞書 %1 のエンコーディング %2 は不明です。</translation>
    </message>
</context>
<context>
    <name>Spelling</name>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>「%1」は辞書にありません。</translation>
    </message>
    <message>
        <source>Add to the word list</source>
        <translation>単語リストに追加</translation>
    </message>
    <message>
        <source>Check &amp;Spelling</source>
        <translation>スペルチェック(&amp;S)</translation>
    </message>
    <message>
        <source>Next &amp;Misspelling</source>
        <translation>次のスペルミス(&amp;M)</translation>
    </message>
    <message>
        <source>Spelling &amp;Language</source>
        <translation>スペルチェックの言語(&amp;L)</translation>
    </message>
    <message>
        <source>Spelling language</source>
        <translation>スペルチェックの言語</translation>
    </message>
    <message>
        <source>Spelling off</source>
        <translation>スペルチェックなし</translation>
    </message>
    <message>
        <source>No dictionary</source>
        <translation>辞書なし</translation>
    </message>
    <message>
        <source>No dictionary for %1</source>
        <translation>%1 の辞書なし</translation>
    </message>
    <message>
        <source>Open the Folder for More Dictionaries</source>
        <translation>辞書の追加用フォルダーを開く</translation>
    </message>
    <message>
        <source>Spelling is not checked. Choose a language under Edit, Spelling Language.</source>
        <translation>スペルチェックは行われていません。「編集」の「スペルチェックの言語」で言語を選んでください。</translation>
    </message>
    <message>
        <source>No word of the story is misspelt.</source>
        <translation>ストーリーにスペルミスはありません。</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Cannot create %1: %2</source>
        <translation>%1 を作成できません: %2</translation>
    </message>
    <message>
        <source>Cannot rename %1 to %2: %3</source>
        <translation>%1 の名前を %2 に変更できません: %3</translation>
    </message>
    <message>
        <source>Cannot move %1 to the trash: %2</source>
        <translation>%1 をごみ箱に移動できません: %2</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>フォルダー %1 を作成できません。</translation>
    </message>
    <message>
        <source>The new folder needs a name.</source>
        <translation>新しいフォルダーには名前が必要です。</translation>
    </message>
    <message>
        <source>%1 is a file. Name a new or empty folder.</source>
        <translation>%1 はファイルです。新規または空のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>%1 is not empty. Name a new or empty folder.</source>
        <translation>%1 は空ではありません。新規または空のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>The folder may not be opened</source>
        <translation>フォルダーを開く権限がありません</translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>There is no such file or folder</source>
        <translation>そのようなファイルやフォルダーはありません</translation>
    </message>
    <message>
        <source>Cannot create the folder %1</source>
        <translation>フォルダー %1 を作成できません</translation>
    </message>
    <message>
        <source>The recovery copies in %1 are damaged, and were left as they are. Any editor can open the .txt files there.</source>
        <translation>%1 の復元用コピーは破損しているため、そのまま残しました。中の .txt ファイルは任意のエディターで開けます。</translation>
    </message>
    <message>
        <source>The recovery copies in %1 need a newer Branchline, and were left as they are.</source>
        <translation>%1 の復元用コピーには新しい Branchline が必要なため、そのまま残しました。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>The file is read-only</source>
        <translation>ファイルは読み取り専用です</translation>
    </message>
</context>
<context>
    <name>Strings</name>
    <message>
        <source>The project has no locale “%1”. It has: %2.</source>
        <translation>プロジェクトにロケール「%1」はありません。現在のロケール: %2</translation>
    </message>
    <message>
        <source>%1 had a merge conflict, which is settled now: each line kept its id.</source>
        <translation>%1 にあったマージの競合を解決しました。各セリフの ID は保たれています。</translation>
    </message>
    <message>
        <source>%1, %2: The once “%3” has lost its id %4, by which saved games remember it. If it was rewritten, they will play it again.</source>
        <translation>%1、%2: once の「%3」が、セーブデータでの記録に使われる ID %4 を失いました。書き直したものであれば、既存のセーブデータでもう一度プレイされます。</translation>
    </message>
    <message>
        <source>%1, id %2: %3 The source is used.</source>
        <translation>%1、ID %2: %3原文を使用します。</translation>
    </message>
    <message>
        <source>%1 is larger than 256 MB.</source>
        <translation>%1 は 256 MB を超えています。</translation>
    </message>
    <message>
        <source>%1:%2: This line is not valid UTF-8. Save the file as UTF-8.</source>
        <translation>%1:%2: この行は正しい UTF-8 ではありません。ファイルを UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>Save the story first, so that it has a folder.</source>
        <translation>フォルダーが必要なため、先にストーリーを保存してください。</translation>
    </message>
    <message>
        <source>A script cannot be read. Choose its encoding first.</source>
        <translation>読み込めないスクリプトがあります。先にエンコーディングを選んでください。</translation>
    </message>
    <message>
        <source>%1:%2: This is not a line that Branchline wrote, so the file is left as it is. Mend the line, or restore the file from version control.</source>
        <translation>%1:%2: Branchline が書いた行ではないため、ファイルは変更しません。この行を修正するか、バージョン管理からファイルを復元してください。</translation>
    </message>
    <message>
        <source>%1 has version %2, which needs a newer Branchline.</source>
        <translation>%1 はバージョン %2 のため、新しい Branchline が必要です。</translation>
    </message>
    <message>
        <source>%1 has lost its first line, which should be “%2”.</source>
        <translation>%1 の先頭にあるはずの行「%2」がありません。</translation>
    </message>
    <message>
        <source>%1, row %2: A cell that begins with a double quote must end with one, and each one inside it must be doubled.</source>
        <translation>%1、%2 行目: 二重引用符で始まるセルは二重引用符で終え、中の二重引用符は 2 つ重ねる必要があります。</translation>
    </message>
    <message>
        <source>The translation is stale.</source>
        <translation>翻訳の更新が必要です。</translation>
    </message>
    <message>
        <source>Not translated yet.</source>
        <translation>まだ翻訳されていません。</translation>
    </message>
    <message>
        <source>Nobody named “%1” has a line. These have: %2.</source>
        <translation>「%1」という話者のセリフはありません。セリフのある話者: %2</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>changed, was: %1</source>
        <translation>変更あり。変更前: %1</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>カット</translation>
    </message>
    <message>
        <source>Narration</source>
        <translation>ナレーション</translation>
    </message>
    <message>
        <source>%1 has no messages.</source>
        <translation>%1 にメッセージがありません。</translation>
    </message>
    <message>
        <source>%1:%2: This line is not %3 text. Save the file as UTF-8 (“CSV UTF-8” in Excel), or import it with --sheet-encoding windows-1252, say.</source>
        <translation>%1:%2: この行は %3 のテキストではありません。ファイルを UTF-8（Excel では「CSV UTF-8」）で保存するか、--sheet-encoding windows-1252 などを付けてインポートしてください。</translation>
    </message>
    <message>
        <source>%1 is no kind of sheet that Branchline knows. Use .xlsx, .csv, .tsv, .po or .xlf.</source>
        <translation>%1 は Branchline が対応していない種類のシートです。.xlsx、.csv、.tsv、.po、.xlf を使ってください。</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file of at most 256 MB.</source>
        <translation>%1 は 256 MB 以下の通常のファイルではありません。</translation>
    </message>
    <message>
        <source>%1 says that it is for %2, and not for %3.</source>
        <translation>%1 は %3 用ではなく、%2 用と記されています。</translation>
    </message>
    <message>
        <source>The sheet has two different translations for this id, so neither is taken.</source>
        <translation>シートにこの ID の異なる翻訳が 2 つあるため、どちらも取り込みません。</translation>
    </message>
    <message>
        <source>“%1” has no id.</source>
        <translation>「%1」に ID がありません。</translation>
    </message>
    <message>
        <source>The story has no line with this id.</source>
        <translation>ストーリーにこの ID のセリフはありません。</translation>
    </message>
    <message>
        <source>The source is that of another line. Was one column sorted or moved without the others?</source>
        <translation>原文が別のセリフのものです。1 つの列だけを並べ替えたり移動したりしていませんか？</translation>
    </message>
    <message>
        <source>The line is no longer in the story. Its translation is kept aside.</source>
        <translation>このセリフはもうストーリーにありません。翻訳は保管されます。</translation>
    </message>
    <message>
        <source>%1 The earlier translation stays.</source>
        <translation>%1以前の翻訳を残します。</translation>
    </message>
    <message>
        <source>It translates an older source. The translation of today&apos;s source stays.</source>
        <translation>古い原文に対する翻訳です。現在の原文の翻訳を残します。</translation>
    </message>
    <message>
        <source>%1 Players see the source until that is mended.</source>
        <translation>%1修正されるまで、プレイヤーには原文が表示されます。</translation>
    </message>
    <message>
        <source>%1: added “%2”</source>
        <translation>%1:「%2」を追加</translation>
    </message>
    <message>
        <source>%1: marked “%2” as %3</source>
        <translation>%1:「%2」を %3 に設定</translation>
    </message>
    <message>
        <source>%1: changed “%2” to “%3”</source>
        <translation>%1:「%2」を「%3」に変更</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>Added: %1. Changed: %2. Unchanged: %3. Empty: %4. Problems: %5.</source>
        <translation>追加: %1。変更: %2。変更なし: %3。空: %4。問題: %5。</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1、%2 行目</translation>
    </message>
    <message>
        <source>The spreadsheet has turned the translation into “%1”. Type it again with an apostrophe (&apos;) before it.</source>
        <translation>表計算ソフトが翻訳を「%1」に変換してしまいました。先頭にアポストロフィ（&apos;）を付けて入力し直してください。</translation>
    </message>
    <message>
        <source>The row has more cells than the header. Put double quotes around a text that has the separator in it.</source>
        <translation>この行は見出し行よりセルが多くなっています。区切り文字を含むテキストは二重引用符で囲んでください。</translation>
    </message>
    <message>
        <source>%1, row %2: There are two columns “%3”. Rename the one that should not be read.</source>
        <translation>%1、%2 行目: 列「%3」が 2 つあります。読み込まない方の名前を変えてください。</translation>
    </message>
    <message>
        <source>%1 has no row that names the columns “id” and “translation”.</source>
        <translation>%1 に、列名「id」と「translation」を含む行がありません。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>It does not begin with &lt;xliff&gt;.</source>
        <translation>&lt;xliff&gt; で始まっていません。</translation>
    </message>
    <message>
        <source>%1:%2: This is not valid XLIFF: %3</source>
        <translation>%1:%2: 正しい XLIFF ではありません: %3</translation>
    </message>
    <message>
        <source>It is cut short, locked by a password, or of another format.</source>
        <translation>途中で切れているか、パスワードで保護されているか、別の形式です。</translation>
    </message>
    <message>
        <source>%1 cannot be read as an Excel workbook. %2</source>
        <translation>%1 を Excel ブックとして読み込めません。%2</translation>
    </message>
    <message>
        <source>It has no part %1.</source>
        <translation>パーツ %1 がありません。</translation>
    </message>
    <message>
        <source>Its part %1 is larger than 1 GB.</source>
        <translation>パーツ %1 が 1 GB を超えています。</translation>
    </message>
    <message>
        <source>Its part %1 is damaged.</source>
        <translation>パーツ %1 が破損しています。</translation>
    </message>
    <message>
        <source>Cannot make the workbook: %1</source>
        <translation>ブックを作成できません: %1</translation>
    </message>
    <message>
        <source>Excel cannot hold the row of %1. Export as CSV, PO or XLIFF instead. %2</source>
        <translation>%1 の行は Excel に収まりません。CSV、PO、XLIFF でエクスポートしてください。%2</translation>
    </message>
    <message>
        <source>%1 of %2 translated</source>
        <translation>%2 件中 %1 件が翻訳済み</translation>
    </message>
    <message numerus="yes">
        <source>%n stale</source>
        <translation>
            <numerusform>要更新 %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translation>
            <numerusform>不備 %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missing</source>
        <translation>
            <numerusform>未翻訳 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no locale to translate into. Name one such as de or pt-BR.</source>
        <translation>「%1」は翻訳先のロケールにできません。de や pt-BR などを指定してください。</translation>
    </message>
    <message>
        <source>%1:%2: A merge has left a conflict here. Settle it first.</source>
        <translation>%1:%2: ここにマージの競合が残っています。先に解決してください。</translation>
    </message>
    <message>
        <source>%1: This is not a valid PO file: %2</source>
        <translation>%1: 正しい PO ファイルではありません: %2</translation>
    </message>
    <message>
        <source>Cannot read %1, for want of room in %2: %3</source>
        <translation>%2 の空き容量が足りないため、%1 を読み込めません: %3</translation>
    </message>
    <message>
        <source>The translation has lost %1.</source>
        <translation>翻訳から %1 が抜けています。</translation>
    </message>
    <message>
        <source>The translation has %1, which the source has not.</source>
        <translation>翻訳に、原文にない %1 があります。</translation>
    </message>
    <message>
        <source>It has the message “%1” twice.</source>
        <translation>メッセージ「%1」が重複しています。</translation>
    </message>
</context>
<context>
    <name>Symbol</name>
    <message>
        <source>file</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>speaker</source>
        <translation>話者</translation>
    </message>
    <message>
        <source>move</source>
        <translation>技</translation>
    </message>
</context>
<context>
    <name>TextSearch</name>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>正しい正規表現ではありません: %1。</translation>
    </message>
    <message>
        <source>This regular expression has too many ways to match. Make it simpler.</source>
        <translation>この正規表現は一致のしかたが多すぎます。簡単にしてください。</translation>
    </message>
</context>
<context>
    <name>TextView</name>
    <message>
        <source>&amp;Word Wrap</source>
        <translation>行の折り返し(&amp;W)</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>文字を大きく</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>文字を小さく</translation>
    </message>
    <message>
        <source>Normal Text Size</source>
        <translation>標準の文字サイズ</translation>
    </message>
    <message>
        <source>F&amp;ont…</source>
        <translation>フォント(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>折りたたむ(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Unfold</source>
        <translation>展開(&amp;U)</translation>
    </message>
    <message>
        <source>Fold All Nodes</source>
        <translation>すべてのノードを折りたたむ</translation>
    </message>
    <message>
        <source>Unfold All</source>
        <translation>すべて展開</translation>
    </message>
    <message>
        <source>Text size %1%</source>
        <translation>文字サイズ %1%</translation>
    </message>
</context>
<context>
    <name>Trail</name>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>進む(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>Every line now keeps its id, in %1</source>
        <translation>すべてのセリフの ID が %1 に保持されるようになりました</translation>
    </message>
    <message>
        <source>Add Locale</source>
        <translation>ロケールの追加</translation>
    </message>
    <message>
        <source>Export Sheet</source>
        <translation>シートのエクスポート</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>%1 にエクスポートしました</translation>
    </message>
    <message>
        <source>Import Sheet</source>
        <translation>シートのインポート</translation>
    </message>
    <message>
        <source>Sheets (*.xlsx *.csv *.tsv *.txt *.po *.xlf *.xliff)</source>
        <translation>シート (*.xlsx *.csv *.tsv *.txt *.po *.xlf *.xliff)</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込み中…</translation>
    </message>
    <message>
        <source>The story has no lines to record yet.</source>
        <translation>ストーリーには収録するセリフがまだありません。</translation>
    </message>
    <message>
        <source>Folder for the Recording Scripts</source>
        <translation>収録台本の保存先フォルダー</translation>
    </message>
    <message>
        <source>Writing the recording scripts…</source>
        <translation>収録台本を書き出し中…</translation>
    </message>
    <message>
        <source>Wrote the recording scripts to %1</source>
        <translation>収録台本を %1 に書き出しました</translation>
    </message>
    <message>
        <source>Locale, such as de or pt-BR:</source>
        <translation>ロケール（例: de、pt-BR）:</translation>
    </message>
    <message>
        <source>Locale</source>
        <translation>ロケール</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel ブック (*.xlsx)</translation>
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
        <translation>翻訳とボイス(&amp;V)</translation>
    </message>
    <message>
        <source>Show &amp;Translations</source>
        <translation>翻訳を表示(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Add Locale…</source>
        <translation>ロケールを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>Add Locale…</source>
        <translation>ロケールを追加…</translation>
    </message>
    <message>
        <source>&amp;Export Sheet…</source>
        <translation>シートをエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>&amp;Import Sheet…</source>
        <translation>シートをインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>&amp;Recording Scripts…</source>
        <translation>収録台本(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Keep Line Ids</source>
        <translation>セリフの ID を保持(&amp;K)</translation>
    </message>
    <message>
        <source>Keeping the line ids…</source>
        <translation>セリフの ID を保存中…</translation>
    </message>
    <message>
        <source>Adding %1…</source>
        <translation>%1 を追加中…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き出し中…</translation>
    </message>
</context>
<context>
    <name>Way</name>
    <message>
        <source>There is no variable “%1”.</source>
        <translation>変数「%1」はありません。</translation>
    </message>
    <message>
        <source>There is no “%1” to start at. Name a node of another file as file::Node.</source>
        <translation>開始位置の「%1」がありません。別のファイルのノードは file::Node の形で指定してください。</translation>
    </message>
    <message>
        <source>Choice %1 picks option %2, but the options there are 1 to %3.</source>
        <translation>%1 回目の選択で選択肢 %2 を指定していますが、そこの選択肢は 1～%3 です。</translation>
    </message>
    <message>
        <source>Roll %1 is %2, but only these can come up there: %3.</source>
        <translation>%1 回目の抽選が %2 になっていますが、そこで出る値は %3 だけです。</translation>
    </message>
</context>
<context>
    <name>WindowState</name>
    <message>
        <source>%1 is damaged, so the window&apos;s state is not remembered. Mend or delete that file.</source>
        <translation>%1 が破損しているため、ウィンドウの状態は記憶されません。このファイルを修正するか削除してください。</translation>
    </message>
    <message>
        <source>%1 is from a newer Branchline, so the window&apos;s state is not remembered.</source>
        <translation>%1 は新しい Branchline のものであるため、ウィンドウの状態は記憶されません。</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>%1 is from a newer Branchline, so its words are not used.</source>
        <translation>%1 は新しい Branchline のものであるため、その単語は使われません。</translation>
    </message>
    <message>
        <source>%1 has a merge conflict on line %2, so its words are not used.</source>
        <translation>%1 の %2 行目にマージの競合があるため、その単語は使われません。</translation>
    </message>
</context>
<context>
    <name>branchline::CardEditor</name>
    <message>
        <source>“%1” was not put into the text. %2</source>
        <translation>「%1」はテキストに反映されませんでした。%2</translation>
    </message>
</context>
<context>
    <name>branchline::CastList</name>
    <message>
        <source>Cast</source>
        <translation>登場人物</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln 語</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>branchline::Desktop</name>
    <message>
        <source>Unsaved text of another story is back, in a window of its own.</source>
        <translation>別のストーリーの未保存のテキストを、別のウィンドウに復元しました。</translation>
    </message>
</context>
<context>
    <name>branchline::DifferenceView</name>
    <message>
        <source>Differences</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>自分</translation>
    </message>
    <message>
        <source>theirs</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>More lines differ below.</source>
        <translation>この下にも異なる行があります。</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1 行目</translation>
    </message>
</context>
<context>
    <name>branchline::DiskSync</name>
    <message>
        <source>Line %1 of %2 holds a NUL character, which a script cannot. Delete it.</source>
        <translation>%2 の %1 行目に、スクリプトでは使えない NUL 文字があります。削除してください。</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation>%1 は別のプログラムによって変更されました。</translation>
    </message>
    <message>
        <source>%1 cannot be saved until its encoding is chosen.</source>
        <translation>%1 は、エンコーディングを選ぶまで保存できません。</translation>
    </message>
    <message>
        <source>%1 is stored as %2, which has no “%3” (line %4).</source>
        <translation>%1 のエンコーディングは %2 のため、「%3」（%4 行目）を保存できません。</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>%1 を削除できません: %2</translation>
    </message>
    <message>
        <source>%1 has unsaved changes of its own. Choose another name.</source>
        <translation>%1 には未保存の変更があります。別の名前にしてください。</translation>
    </message>
    <message>
        <source>The text of %1 is damaged.</source>
        <translation>%1 のテキストは破損しています。</translation>
    </message>
    <message>
        <source>Save or undo your changes to %1 first.</source>
        <translation>先に %1 の変更を保存するか、元に戻してください。</translation>
    </message>
</context>
<context>
    <name>branchline::Editor</name>
    <message>
        <source>Story text</source>
        <translation>ストーリーのテキスト</translation>
    </message>
</context>
<context>
    <name>branchline::EditorTabs</name>
    <message>
        <source>Open files</source>
        <translation>開いているファイル</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>タブを閉じる</translation>
    </message>
</context>
<context>
    <name>branchline::EffectsPanel</name>
    <message>
        <source>Odds and workings</source>
        <translation>確率と計算過程</translation>
    </message>
    <message>
        <source>Result to plot</source>
        <translation>縦軸にする結果</translation>
    </message>
    <message>
        <source>Input to plot against</source>
        <translation>横軸にする入力</translation>
    </message>
    <message>
        <source>against</source>
        <translation>対</translation>
    </message>
    <message>
        <source>Expected changes of each move</source>
        <translation>技ごとの変化の期待値</translation>
    </message>
    <message>
        <source>Views of the effect</source>
        <translation>効果の表示方法</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>プロット</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Odds of the effect on line %1</source>
        <translation>%1 行目の効果の確率</translation>
    </message>
    <message>
        <source>Odds of %1</source>
        <translation>%1 の確率</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>期待値: %1</translation>
    </message>
    <message>
        <source>Try it with</source>
        <translation>値を変えて試す</translation>
    </message>
    <message>
        <source>Go back to the playtest&apos;s values</source>
        <translation>テストプレイの値に戻す</translation>
    </message>
    <message>
        <source>Put the caret on an effect or a move to see its odds.</source>
        <translation>効果や技にカーソルを置くと、確率が表示されます。</translation>
    </message>
    <message>
        <source>Working out %1</source>
        <translation>%1 の計算過程</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>技</translation>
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
        <translation>西ヨーロッパ言語</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中央ヨーロッパ言語</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>バルト言語</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>キリル文字</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>ギリシャ語</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>トルコ語</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>ヘブライ語</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>アラビア語</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>タイ語</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>ベトナム語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>簡体字中国語</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体字中国語</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>Choose an Encoding</source>
        <translation>エンコーディングの選択</translation>
    </message>
    <message>
        <source>Pick the encoding in which %1 reads right. The file itself is not changed.</source>
        <translation>%1 が正しく表示されるエンコーディングを選んでください。ファイル自体は変更されません。</translation>
    </message>
    <message>
        <source>Encodings</source>
        <translation>エンコーディング</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>The file is not in this encoding.</source>
        <translation>ファイルはこのエンコーディングではありません。</translation>
    </message>
</context>
<context>
    <name>branchline::Errands</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセルしました</translation>
    </message>
    <message>
        <source>Cancel the Running Task</source>
        <translation>実行中の処理をキャンセル</translation>
    </message>
</context>
<context>
    <name>branchline::FileNameDialog</name>
    <message>
        <source>Give it a name.</source>
        <translation>名前を付けてください。</translation>
    </message>
    <message>
        <source>A name cannot begin or end with a full stop or a space.</source>
        <translation>名前の先頭や末尾にピリオドやスペースは使えません。</translation>
    </message>
    <message>
        <source>A name cannot hold “%1”.</source>
        <translation>名前に「%1」は使えません。</translation>
    </message>
    <message>
        <source>Such as tavern, or town/tavern</source>
        <translation>例: 酒場、町/酒場</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>The project already has a file of that name.</source>
        <translation>プロジェクトにはすでに同じ名前のファイルがあります。</translation>
    </message>
    <message>
        <source>Windows keeps this name for a device.</source>
        <translation>この名前は Windows でデバイス用に予約されています。</translation>
    </message>
    <message>
        <source>Script &amp;language:</source>
        <translation>スクリプトの言語(&amp;L):</translation>
    </message>
</context>
<context>
    <name>branchline::GraphPane</name>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Show the files and the links between them</source>
        <translation>ファイルとその間のリンクを表示</translation>
    </message>
    <message>
        <source>Show the whole file again</source>
        <translation>ファイル全体の表示に戻す</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>カードを検索</translation>
    </message>
    <message>
        <source>Ways into %1</source>
        <translation>%1 への経路</translation>
    </message>
    <message>
        <source>Around %1</source>
        <translation>%1 の周辺</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>branchline::GraphTools</name>
    <message>
        <source>The text has changed meanwhile, so nothing was done. Try again.</source>
        <translation>途中でテキストが変更されたため、何もしませんでした。もう一度お試しください。</translation>
    </message>
    <message>
        <source>This has since been changed in the text. Press Escape and try again.</source>
        <translation>これはその後テキスト側で変更されました。Escape を押してやり直してください。</translation>
    </message>
    <message>
        <source>Go to the Grap&amp;h</source>
        <translation>グラフに移動(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>グラフ(&amp;G)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Ali&amp;gn</source>
        <translation>揃える(&amp;G)</translation>
    </message>
    <message>
        <source>Colo&amp;ur</source>
        <translation>色(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>A&amp;rrange</source>
        <translation>配置(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Nodes</source>
        <translation>ノード(&amp;N)</translation>
    </message>
    <message>
        <source>F&amp;ocus</source>
        <translation>絞り込み(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>変更(&amp;C)</translation>
    </message>
</context>
<context>
    <name>branchline::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Double-click to add a node.</source>
        <translation>ダブルクリックでノードを追加します。</translation>
    </message>
    <message>
        <source>A file with dialogue shows its graph here.</source>
        <translation>会話のあるファイルを開くと、ここにグラフが表示されます。</translation>
    </message>
</context>
<context>
    <name>branchline::ImportDialog</name>
    <message>
        <source>Import a Story</source>
        <translation>ストーリーのインポート</translation>
    </message>
    <message>
        <source>A .yarn, .twee or .html file, or a folder of them</source>
        <translation>.yarn、.twee、.html、またはフォルダー</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>インポート中</translation>
    </message>
    <message>
        <source>&amp;Story:</source>
        <translation>ストーリー(&amp;S):</translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translation>ファイル(&amp;F)…</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>フォルダー(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;New project:</source>
        <translation>新規プロジェクト(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>Imported story</source>
        <translation>インポートしたストーリー</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>エンコーディング(&amp;E):</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>インポート(&amp;I)</translation>
    </message>
    <message>
        <source>A story from Yarn Spinner, Twine or another of Branchline&apos;s languages is rewritten as a new NLDialogue project. Your own files stay as they are.</source>
        <translation>Yarn Spinner、Twine、または Branchline のほかの言語のストーリーを、新しい NLDialogue プロジェクトに変換します。元のファイルは変更されません。</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>ストーリー</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>%1 (imported)</source>
        <translation>%1（インポート）</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>そのようなファイルやフォルダーはありません。</translation>
    </message>
    <message>
        <source>Give the whole path of the new project&apos;s folder.</source>
        <translation>新規プロジェクトのフォルダーをフルパスで指定してください。</translation>
    </message>
</context>
<context>
    <name>branchline::ImportReport</name>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n か所</numerusform>
        </translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Import %L1</source>
        <translation>インポート %L1</translation>
    </message>
    <message>
        <source>This report is kept in %1.</source>
        <translation>このレポートは %1 に保存されています。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>インポートのレポート</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Written there</source>
        <translation>元の記述</translation>
    </message>
</context>
<context>
    <name>branchline::LocaleList</name>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Locales</source>
        <translation>ロケール</translation>
    </message>
</context>
<context>
    <name>branchline::MainWindow</name>
    <message>
        <source>Project Settin&amp;gs…</source>
        <translation>プロジェクトの設定(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Branchline was not closed properly. Your unsaved text is back in: %1</source>
        <translation>Branchline は正常に終了しませんでした。未保存のテキストを復元しました: %1</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>タブを閉じる(&amp;C)</translation>
    </message>
</context>
<context>
    <name>branchline::ManualView</name>
    <message>
        <source>Branchline Manual</source>
        <translation>Branchline マニュアル</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ一覧</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
</context>
<context>
    <name>branchline::NewProjectDialog</name>
    <message>
        <source>My story</source>
        <translation>マイストーリー</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新規プロジェクト</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>The text that the project starts with</source>
        <translation>プロジェクトの最初のテキスト</translation>
    </message>
    <message>
        <source>C&amp;reate</source>
        <translation>作成(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>フォルダー:</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>そのようなフォルダーはありません。</translation>
    </message>
    <message>
        <source>That folder already has something of this name.</source>
        <translation>そのフォルダーにはすでに同じ名前のものがあります。</translation>
    </message>
    <message>
        <source>Script &amp;language:</source>
        <translation>スクリプトの言語(&amp;L):</translation>
    </message>
</context>
<context>
    <name>branchline::Playtest</name>
    <message>
        <source>Do Not Pause When It Changes</source>
        <translation>変化しても一時停止しない</translation>
    </message>
    <message>
        <source>Pause When It Changes</source>
        <translation>変化したら一時停止</translation>
    </message>
    <message>
        <source>ask: %1</source>
        <translation>ask: %1</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>ウォッチ</translation>
    </message>
    <message>
        <source>Watch an expression…</source>
        <translation>ウォッチする式…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) to return to, the next first</source>
        <translation>
            <numerusform>戻り先 %Ln 件（戻る順）</numerusform>
        </translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>ダイス</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 4294967295.</source>
        <translation>シードは 0～4294967295 の整数です。</translation>
    </message>
    <message>
        <source>Set to Another Value…</source>
        <translation>別の値に設定…</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>値(&amp;V):</translation>
    </message>
    <message>
        <source>Show only what is in effect</source>
        <translation>有効なものだけを表示</translation>
    </message>
    <message>
        <source>Show every status and stage</source>
        <translation>すべての状態異常とランクを表示</translation>
    </message>
    <message>
        <source>&amp;Toggle Breakpoint</source>
        <translation>ブレークポイントの切り替え(&amp;T)</translation>
    </message>
    <message>
        <source>Re&amp;move All Breakpoints</source>
        <translation>すべてのブレークポイントを削除(&amp;M)</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>カバー率</translation>
    </message>
    <message>
        <source>Lines and options that saved playthroughs play</source>
        <translation>保存済みのプレイ記録が通るセリフと選択肢</translation>
    </message>
    <message>
        <source>The whole story</source>
        <translation>ストーリー全体</translation>
    </message>
    <message>
        <source>Mark the text and graph only from this tab</source>
        <translation>このタブの表示中だけテキストとグラフに印を付ける</translation>
    </message>
    <message>
        <source>Keep the marks in the text and graph</source>
        <translation>テキストとグラフに常に印を付ける</translation>
    </message>
    <message>
        <source>Not yet wholly played</source>
        <translation>未プレイの箇所あり</translation>
    </message>
    <message>
        <source>The caret is not in a node.</source>
        <translation>カーソルがノードの中にありません。</translation>
    </message>
    <message>
        <source>There is nothing to play at the caret. Put it on a line or an option.</source>
        <translation>カーソル位置にプレイできるものがありません。セリフか選択肢にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>&amp;Play from the Start</source>
        <translation>最初からプレイ(&amp;P)</translation>
    </message>
    <message>
        <source>▶ Play</source>
        <translation>▶ プレイ</translation>
    </message>
    <message>
        <source>Play from This &amp;Node</source>
        <translation>このノードからプレイ(&amp;N)</translation>
    </message>
    <message>
        <source>Play from the &amp;Caret</source>
        <translation>カーソル位置からプレイ(&amp;C)</translation>
    </message>
    <message>
        <source>Next &amp;Line</source>
        <translation>次のセリフ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Run to the Next Choice</source>
        <translation>次の選択まで進む(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>R&amp;estart</source>
        <translation>リスタート(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Playthroughs</source>
        <translation>プレイ記録</translation>
    </message>
    <message>
        <source>Sa&amp;ve Playthrough…</source>
        <translation>プレイ記録を保存(&amp;V)…</translation>
    </message>
    <message>
        <source>Replay All Playthro&amp;ughs</source>
        <translation>すべてのプレイ記録を再生(&amp;U)</translation>
    </message>
    <message>
        <source>Show C&amp;overage</source>
        <translation>カバー率を表示(&amp;O)</translation>
    </message>
    <message>
        <source>Save the story first: playthroughs are kept in its folder.</source>
        <translation>先にストーリーを保存してください。プレイ記録はそのフォルダーに保存されます。</translation>
    </message>
    <message>
        <source>Play first. A playthrough is saved as far as it has been played.</source>
        <translation>先にプレイしてください。プレイ記録には、プレイしたところまでが保存されます。</translation>
    </message>
    <message>
        <source>Save Playthrough</source>
        <translation>プレイ記録の保存</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>“%1” is there already, and was left as it is. %2</source>
        <translation>「%1」はすでにあるため、そのまま残しました。%2</translation>
    </message>
    <message>
        <source>Replace the playthrough “%1”?</source>
        <translation>プレイ記録「%1」を置き換えますか？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>“%1” has changed again. Look at it once more.</source>
        <translation>「%1」がまた変わりました。もう一度確認してください。</translation>
    </message>
    <message>
        <source>Open in the Playtest</source>
        <translation>テストプレイで開く</translation>
    </message>
    <message>
        <source>Move to the Trash</source>
        <translation>ごみ箱に移動</translation>
    </message>
    <message>
        <source>Accept: let “%1” end where it now stops</source>
        <translation>承認:「%1」を現在止まる位置で終わりにする</translation>
    </message>
    <message>
        <source>Accept: “%1” is right as it plays now</source>
        <translation>承認:「%1」は現在の進行で正しい</translation>
    </message>
    <message>
        <source>A saved playthrough is replayed after every edit, and shows what has changed.</source>
        <translation>保存したプレイ記録は編集のたびに再生され、変わった点が表示されます。</translation>
    </message>
    <message>
        <source>Save the present playtest…</source>
        <translation>現在のテストプレイを保存…</translation>
    </message>
    <message>
        <source>Playthroughs %1</source>
        <translation>プレイ記録 %1</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Explore tries every way through the story, and lists what no player can reach and where play goes wrong.</source>
        <translation>探索はストーリーのすべての経路を試し、到達できない箇所とプレイに問題が起きる箇所を一覧にします。</translation>
    </message>
    <message>
        <source>Explore now</source>
        <translation>今すぐ探索</translation>
    </message>
    <message>
        <source>Searching… %1</source>
        <translation>探索中… %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Show in the Text</source>
        <translation>テキストで表示</translation>
    </message>
    <message>
        <source>Back to what Explore found</source>
        <translation>探索の結果に戻る</translation>
    </message>
    <message>
        <source>Click to replay the way here.</source>
        <translation>クリックでここまでの経路を再生します。</translation>
    </message>
    <message>
        <source>The graph is shaded by how often random play comes to each node.</source>
        <translation>グラフの濃淡は、ランダムプレイが各ノードを通る頻度を表します。</translation>
    </message>
    <message>
        <source>Show or hide the heat map</source>
        <translation>ヒートマップの表示／非表示</translation>
    </message>
    <message>
        <source>Play to Here</source>
        <translation>ここまでプレイ</translation>
    </message>
    <message>
        <source>Show What Is in the Way</source>
        <translation>妨げているものを表示</translation>
    </message>
    <message>
        <source>Endings, and how many random runs come to each</source>
        <translation>エンディングと、ランダムプレイでの到達頻度</translation>
    </message>
    <message>
        <source>Play to &amp;Here</source>
        <translation>ここまでプレイ(&amp;H)</translation>
    </message>
    <message>
        <source>Play to here</source>
        <translation>ここまでプレイ</translation>
    </message>
    <message>
        <source>Find a shortest way to the caret&apos;s line, and play it</source>
        <translation>カーソル行への最短経路を探してプレイ</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <translation>探索(&amp;X)</translation>
    </message>
    <message>
        <source>Try every way through the story</source>
        <translation>ストーリーのすべての経路を試す</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>%1 を読み込めません。%2</translation>
    </message>
    <message>
        <source>Save Starting State</source>
        <translation>開始状態の保存</translation>
    </message>
    <message>
        <source>&amp;Name for the present variables, answers and seed:</source>
        <translation>現在の変数、回答、シードに付ける名前(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;As Written</source>
        <translation>記述どおり(&amp;A)</translation>
    </message>
    <message>
        <source>Starting St&amp;ate</source>
        <translation>開始状態(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Save the Present State…</source>
        <translation>現在の状態を保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>ブレークポイント</translation>
    </message>
</context>
<context>
    <name>branchline::PlaytestPane</name>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>テストプレイ</translation>
    </message>
    <message>
        <source>Playtest details</source>
        <translation>テストプレイの詳細</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>効果</translation>
    </message>
</context>
<context>
    <name>branchline::PlotView</name>
    <message>
        <source>Plot</source>
        <translation>プロット</translation>
    </message>
    <message>
        <source>Nothing to plot</source>
        <translation>プロットするものがありません</translation>
    </message>
    <message>
        <source>At %1, the expected change is %2</source>
        <translation>%1 のとき、変化の期待値は %2</translation>
    </message>
</context>
<context>
    <name>branchline::ProblemList</name>
    <message>
        <source>Error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>ヒント: %1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Problems %L1</source>
        <translation>問題 %L1</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>問題はありません。</translation>
    </message>
</context>
<context>
    <name>branchline::RecoveryKeeper</name>
    <message>
        <source>Unsaved text has no recovery copy, so save often. %1</source>
        <translation>未保存のテキストの復元用コピーがありません。こまめに保存してください。%1</translation>
    </message>
</context>
<context>
    <name>branchline::RenameDialog</name>
    <message numerus="yes">
        <source>It is written in %Ln place(s).</source>
        <translation>
            <numerusform>%Ln か所に書かれています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>New name for the %1 “%2”:</source>
        <translation>%1「%2」の新しい名前:</translation>
    </message>
</context>
<context>
    <name>branchline::RowList</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>ほか %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Hidden option</source>
        <translation>非表示の選択肢</translation>
    </message>
</context>
<context>
    <name>branchline::Saving</name>
    <message>
        <source>Scripts (%1 *.txt)</source>
        <translation>スクリプト (%1 *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存しました</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Saved a copy as %1, which is not part of this project</source>
        <translation>コピーを %1 として保存しました（このプロジェクトには含まれません）</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>保存できませんでした</translation>
    </message>
    <message>
        <source>The file on disk is as it was, and your text is still here.</source>
        <translation>ディスク上のファイルは元のままで、テキストもここに残っています。</translation>
    </message>
    <message>
        <source>Save as &amp;UTF-8</source>
        <translation>UTF-8 で保存(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>再試行(&amp;T)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか？</translation>
    </message>
    <message numerus="yes">
        <source>Save the changes to %n file(s)?</source>
        <translation>
            <numerusform>%n 個のファイルへの変更を保存しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
</context>
<context>
    <name>branchline::SearchFields</name>
    <message>
        <source>Replace too</source>
        <translation>置換も行う</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後の文字列</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>大文字と小文字を区別</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>単語単位</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正規表現</translation>
    </message>
</context>
<context>
    <name>branchline::SettingsDialog</name>
    <message>
        <source>Around a branch:</source>
        <translation>ブランチを囲む記号:</translation>
    </message>
    <message>
        <source>Around a command:</source>
        <translation>コマンドを囲む記号:</translation>
    </message>
    <message>
        <source>Around a parameter:</source>
        <translation>パラメーターを囲む記号:</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>プロジェクトの設定</translation>
    </message>
    <message>
        <source>&amp;Story</source>
        <translation>ストーリー(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;DialogueSyntax</source>
        <translation>DialogueSyntax(&amp;D)</translation>
    </message>
    <message>
        <source>The first conversation by name</source>
        <translation>名前順で最初の会話</translation>
    </message>
    <message>
        <source>One on a line, such as tavern::Bar</source>
        <translation>1 行に 1 つ（例: tavern::Bar）</translation>
    </message>
    <message>
        <source>The game knows only these &amp;commands and queries:</source>
        <translation>ゲームのコマンドとクエリを次のものに限る(&amp;C):</translation>
    </message>
    <message>
        <source>Their first words, such as shake, give</source>
        <translation>それぞれの最初の語（例: shake, give）</translation>
    </message>
    <message>
        <source>Commands and queries</source>
        <translation>コマンドとクエリ</translation>
    </message>
    <message>
        <source>Such as de, pt-BR</source>
        <translation>例: de, pt-BR</translation>
    </message>
    <message>
        <source>&amp;Play starts with:</source>
        <translation>プレイの開始位置(&amp;P):</translation>
    </message>
    <message>
        <source>The &amp;game also starts at:</source>
        <translation>ゲームのほかの開始位置(&amp;G):</translation>
    </message>
    <message>
        <source>&amp;Translations:</source>
        <translation>翻訳(&amp;T):</translation>
    </message>
    <message>
        <source>One pattern on a line, such as *.txt</source>
        <translation>1 行に 1 パターン（例: *.txt）</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>例外</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>エンコーディング</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>Also &amp;include:</source>
        <translation>追加で含める(&amp;I):</translation>
    </message>
    <message>
        <source>&amp;Exceptions:</source>
        <translation>例外(&amp;E):</translation>
    </message>
    <message>
        <source>%1 opening</source>
        <translation>%1 開始</translation>
    </message>
    <message>
        <source>%1 closing</source>
        <translation>%1 終了</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>既定</translation>
    </message>
</context>
<context>
    <name>branchline::Shell</name>
    <message>
        <source>Changed on Disk</source>
        <translation>ディスク上で変更されました</translation>
    </message>
    <message>
        <source>Another program changed %1 while you were editing it. Whichever you keep, Undo brings the other back.</source>
        <translation>編集中に別のプログラムが %1 を変更しました。どちらを残しても、「元に戻す」でもう一方を復元できます。</translation>
    </message>
    <message>
        <source>Another program changed %1 while you were editing it, and left it in another encoding. To keep both, cancel and use Save As.</source>
        <translation>編集中に別のプログラムが %1 を変更し、別のエンコーディングで保存しました。両方を残すには、キャンセルして「名前を付けて保存」を使ってください。</translation>
    </message>
    <message>
        <source>Keep &amp;Mine</source>
        <translation>自分の版を残す(&amp;M)</translation>
    </message>
    <message>
        <source>Take &amp;Theirs</source>
        <translation>相手の版を使う(&amp;T)</translation>
    </message>
    <message>
        <source>Keep &amp;Both</source>
        <translation>両方を残す(&amp;B)</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes to it. Both versions are safe.</source>
        <translation>別のプログラムが %1 を変更しましたが、こちらにも未保存の変更があります。どちらの版も失われていません。</translation>
    </message>
    <message>
        <source>Compare and Choose…</source>
        <translation>比較して選択…</translation>
    </message>
    <message>
        <source>%1 cannot be read as %2. It cannot be edited until you choose its encoding.</source>
        <translation>%1 を %2 として読み込めません。エンコーディングを選ぶまで編集できません。</translation>
    </message>
    <message>
        <source>Choose Encoding…</source>
        <translation>エンコーディングを選択…</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>コピーを編集</translation>
    </message>
    <message>
        <source>%1 is no longer on disk. Its text is still here, and saving writes it again.</source>
        <translation>%1 はディスク上にありません。テキストはここに残っており、保存すると再び書き込まれます。</translation>
    </message>
    <message>
        <source>%1 changed on disk and was read again</source>
        <translation>%1 がディスク上で変更されたため、読み込み直しました</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>Open the &amp;Example</source>
        <translation>サンプルを開く(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;About Branchline</source>
        <translation>Branchline について(&amp;A)</translation>
    </message>
    <message>
        <source>About Branchline</source>
        <translation>Branchline について</translation>
    </message>
    <message>
        <source>Branchline %1, an editor for branching dialogue.

It is free software under the GNU General Public License, version 3. The stories that you write with it are yours.</source>
        <translation>Branchline %1 は、分岐する会話のためのエディターです。

GNU General Public License バージョン 3 に基づく自由ソフトウェアです。これを使って書いたストーリーはあなたのものです。</translation>
    </message>
    <message>
        <source>The imported story is in %1.</source>
        <translation>インポートしたストーリーは %1 にあります。</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使った項目(&amp;R)</translation>
    </message>
    <message>
        <source>No Other Projects</source>
        <translation>ほかのプロジェクトなし</translation>
    </message>
    <message>
        <source>New &amp;Project…</source>
        <translation>新規プロジェクト(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation>ファイルを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>フォルダーを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>Mend the project&apos;s settings first. %1</source>
        <translation>先にプロジェクトの設定を修正してください。%1</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>プロジェクトの設定</translation>
    </message>
    <message>
        <source>This file stands alone, and only a project has settings. Make its folder a project? Every script in and below that folder will be part of it.</source>
        <translation>このファイルは単独で開かれており、設定があるのはプロジェクトだけです。このフォルダーをプロジェクトにしますか？ フォルダー以下のすべてのスクリプトが含まれます。</translation>
    </message>
    <message>
        <source>&amp;Make a Project</source>
        <translation>プロジェクトにする(&amp;M)</translation>
    </message>
    <message>
        <source>Another program changed the settings meanwhile, so yours were not applied.</source>
        <translation>途中で別のプログラムが設定を変更したため、変更は適用されませんでした。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>キーボードショートカット(&amp;K)…</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>%1 行、%2 列</translation>
    </message>
    <message>
        <source>Script &amp;Language</source>
        <translation>スクリプトの言語(&amp;L)</translation>
    </message>
    <message>
        <source>Enco&amp;ding</source>
        <translation>エンコーディング(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Read in Another Encoding…</source>
        <translation>別のエンコーディングで読み込む(&amp;R)…</translation>
    </message>
    <message>
        <source>Save as &amp;UTF-8</source>
        <translation>UTF-8 で保存(&amp;U)</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>ストーリー</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>次の問題(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Problem</source>
        <translation>前の問題(&amp;P)</translation>
    </message>
    <message>
        <source>Interface L&amp;anguage</source>
        <translation>表示言語(&amp;A)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>次のタブ(&amp;N)</translation>
    </message>
    <message>
        <source>P&amp;revious Tab</source>
        <translation>前のタブ(&amp;R)</translation>
    </message>
    <message>
        <source>Go to the Te&amp;xt</source>
        <translation>テキストに移動(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>Open the Example</source>
        <translation>サンプルを開く</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>新規プロジェクト…</translation>
    </message>
    <message>
        <source>Open Folder…</source>
        <translation>フォルダーを開く…</translation>
    </message>
    <message>
        <source>Open File…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Welcome to Branchline. Just start typing, or:</source>
        <translation>Branchline へようこそ。そのまま書き始めるか、次から選んでください:</translation>
    </message>
    <message>
        <source>Comment or &amp;Uncomment</source>
        <translation>コメントの切り替え(&amp;U)</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>チュートリアル</translation>
    </message>
    <message>
        <source>Open the Context Menu</source>
        <translation>コンテキストメニューを開く</translation>
    </message>
</context>
<context>
    <name>branchline::ShortcutDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>コマンドやキーを検索</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>&amp;New keys:</source>
        <translation>新しいキー(&amp;N):</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>クリア(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>リセット(&amp;R)</translation>
    </message>
    <message>
        <source>%1 is needed for writing or for the menus.</source>
        <translation>%1 は文字入力やメニュー操作に必要です。</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>%1 を「%2」から外しました。</translation>
    </message>
</context>
<context>
    <name>branchline::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>話者</translation>
    </message>
    <message>
        <source>A speaker&apos;s nodes are those they speak in, their options those that answer them, and their endings those in which they have the last line. Each Chinese character or kana is a word.</source>
        <translation>話者のノードはその話者が話すノード、選択肢はその話者に答える選択肢、エンディングはその話者が最後のセリフを言うものです。漢字とかなは 1 文字を 1 語と数えます。</translation>
    </message>
    <message>
        <source>(total)</source>
        <translation>（合計）</translation>
    </message>
    <message>
        <source>(no speaker)</source>
        <translation>（話者なし）</translation>
    </message>
    <message>
        <source>(the player&apos;s options)</source>
        <translation>（プレイヤーの選択肢）</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>語数</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>セリフ</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>エンディング</translation>
    </message>
</context>
<context>
    <name>branchline::StoryTree</name>
    <message>
        <source>It has errors.</source>
        <translation>エラーがあります。</translation>
    </message>
    <message>
        <source>Nothing leads here.</source>
        <translation>どこからもつながっていません。</translation>
    </message>
    <message>
        <source>Files and nodes</source>
        <translation>ファイルとノード</translation>
    </message>
</context>
<context>
    <name>branchline::TranscriptView</name>
    <message>
        <source>“%1” will be %2</source>
        <translation>「%1」の回答を %2 に設定</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>シード %1</translation>
    </message>
    <message numerus="yes">
        <source>%n roll(s) forced</source>
        <translation>
            <numerusform>%n 回の抽選を強制</numerusform>
        </translation>
    </message>
    <message>
        <source>Transcript and options</source>
        <translation>ログと選択肢</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier</source>
        <translation>
            <numerusform>前に %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the Beginning</source>
        <translation>先頭を表示</translation>
    </message>
    <message numerus="yes">
        <source>%Ln later</source>
        <translation>
            <numerusform>後に %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>by you</source>
        <translation>手動</translation>
    </message>
    <message>
        <source>“%1” is %2</source>
        <translation>「%1」は %2</translation>
    </message>
    <message>
        <source>forced</source>
        <translation>強制</translation>
    </message>
    <message>
        <source>Force This Option</source>
        <translation>この選択肢を強制</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Show in the Text</source>
        <translation>テキストで表示</translation>
    </message>
    <message>
        <source>Go Back to Here</source>
        <translation>ここまで戻る</translation>
    </message>
    <message>
        <source>%1 %2: hit</source>
        <translation>%1 %2: 成功</translation>
    </message>
    <message>
        <source>%1 %2: missed</source>
        <translation>%1 %2: 失敗</translation>
    </message>
    <message>
        <source>force a miss</source>
        <translation>失敗にする</translation>
    </message>
    <message>
        <source>force a hit</source>
        <translation>成功にする</translation>
    </message>
    <message>
        <source>rolled %1, from %2 to %3</source>
        <translation>抽選結果 %1（%2～%3）</translation>
    </message>
    <message>
        <source>shuffled to %1, from %2 to %3</source>
        <translation>シャッフル結果 %1（%2～%3）</translation>
    </message>
    <message>
        <source>force…</source>
        <translation>強制…</translation>
    </message>
    <message>
        <source>This roll is a whole number from %1 to %2.</source>
        <translation>この抽選の値は %1～%2 の整数です。</translation>
    </message>
    <message>
        <source>Play stopped here after your edit. %1</source>
        <translation>編集により、プレイはここで止まりました。%1</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>最初からプレイ</translation>
    </message>
    <message>
        <source>Paused at a breakpoint.</source>
        <translation>ブレークポイントで一時停止しました。</translation>
    </message>
    <message>
        <source>Paused, as a variable has changed.</source>
        <translation>変数が変化したため、一時停止しました。</translation>
    </message>
    <message>
        <source>Paused after very many steps without a choice. This loop may have no end.</source>
        <translation>選択のないまま非常に多くのステップが続いたため、一時停止しました。無限ループの可能性があります。</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>次のセリフ</translation>
    </message>
    <message>
        <source>Run to the next choice</source>
        <translation>次の選択まで進む</translation>
    </message>
    <message>
        <source>Talk again, keeping what has happened</source>
        <translation>状態を保ったままもう一度話す</translation>
    </message>
    <message>
        <source>Players do not see this option. Click to force it.</source>
        <translation>この選択肢はプレイヤーには表示されません。クリックで強制的に選びます。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>選択済み</translation>
    </message>
    <message>
        <source>%1 (forced)</source>
        <translation>%1（強制）</translation>
    </message>
</context>
<context>
    <name>branchline::TranslationModel</name>
    <message>
        <source>Was: %1</source>
        <translation>変更前: %1</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>保管中</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>未翻訳</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>要更新</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>不備</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>(option)</source>
        <translation>（選択肢）</translation>
    </message>
    <message>
        <source>(name)</source>
        <translation>（名前）</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>ステータス</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>話者</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>翻訳</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
</context>
<context>
    <name>branchline::TranslationTable</name>
    <message>
        <source>Translation</source>
        <translation>翻訳</translation>
    </message>
    <message>
        <source>Lines and their translations</source>
        <translation>セリフとその翻訳</translation>
    </message>
</context>
<context>
    <name>branchline::TranslationsPanel</name>
    <message>
        <source>Translations</source>
        <translation>翻訳</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Filter the lines by text, speaker, node or id</source>
        <translation>テキスト、話者、ノード、ID でセリフを絞り込む</translation>
    </message>
    <message>
        <source>Translation Is Still &amp;Right</source>
        <translation>翻訳はこのままでよい(&amp;R)</translation>
    </message>
    <message>
        <source>Still Right</source>
        <translation>このままでよい</translation>
    </message>
    <message>
        <source>&amp;Show in Script</source>
        <translation>スクリプトで表示(&amp;S)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Missing %L1</source>
        <translation>未翻訳 %L1</translation>
    </message>
    <message>
        <source>Stale %L1</source>
        <translation>要更新 %L1</translation>
    </message>
    <message>
        <source>Set Aside</source>
        <translation>保管中</translation>
    </message>
    <message>
        <source>Add a locale to translate the story here, or to send a sheet to a translator.</source>
        <translation>ロケールを追加すると、ここでストーリーを翻訳したり、翻訳者にシートを送ったりできます。</translation>
    </message>
    <message>
        <source>No such lines.</source>
        <translation>該当するセリフはありません。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Reading the translations…</source>
        <translation>翻訳を読み込み中…</translation>
    </message>
</context>
<context>
    <name>branchline::Workspace</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>無題 %1</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>The change does not fit the text of %1.</source>
        <translation>この変更は %1 のテキストに適用できません。</translation>
    </message>
    <message>
        <source>%1 would grow past 256 MB.</source>
        <translation>%1 が 256 MB を超えてしまいます。</translation>
    </message>
    <message>
        <source>There already is a file named %1.</source>
        <translation>%1 というファイルはすでにあります。</translation>
    </message>
    <message>
        <source>There is no file named %1.</source>
        <translation>%1 というファイルはありません。</translation>
    </message>
    <message>
        <source>%1 cannot be changed until its encoding is chosen.</source>
        <translation>%1 は、エンコーディングを選ぶまで変更できません。</translation>
    </message>
    <message>
        <source>“%1” is not a path inside the project.</source>
        <translation>「%1」はプロジェクト内のパスではありません。</translation>
    </message>
    <message>
        <source>%1 has got another name since.</source>
        <translation>%1 はその後、名前が変更されています。</translation>
    </message>
    <message>
        <source>Save the story first, so that it has a folder.</source>
        <translation>フォルダーが必要なため、先にストーリーを保存してください。</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>An editor for branching dialogue.</source>
        <translatorcomment>This whole catalogue is model-translated, and has not been reviewed by a native speaker.</translatorcomment>
        <translation>分岐する会話のためのエディター。</translation>
    </message>
    <message>
        <source>Opens your copy of the example story.</source>
        <translation>サンプルストーリーの自分用コピーを開きます。</translation>
    </message>
    <message>
        <source>A script, or a project&apos;s folder.</source>
        <translation>スクリプト、またはプロジェクトのフォルダー。</translation>
    </message>
</context>
</TS>
