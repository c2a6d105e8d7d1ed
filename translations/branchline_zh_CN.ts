<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Advising</name>
    <message>
        <source>There is nothing to fix on this line.</source>
        <translation>此行没有需要修复的问题。</translation>
    </message>
    <message>
        <source>There is no name here.</source>
        <translation>此处没有名称。</translation>
    </message>
    <message>
        <source>&amp;Quick Fix</source>
        <translation>快速修复(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;What Is This Name?</source>
        <translation>这个名称是什么？(&amp;W)</translation>
    </message>
</context>
<context>
    <name>Arrangement</name>
    <message>
        <source>%1 was written by a newer Branchline. Update to use its pins, groups and notes.</source>
        <translation>%1 由较新版本的 Branchline 写入。请更新后再使用其中的固定位置、分组和便笺。</translation>
    </message>
    <message>
        <source>it holds a merge conflict</source>
        <translation>其中有合并冲突</translation>
    </message>
    <message>
        <source>this is not an entry for a node or a note</source>
        <translation>这不是节点或便笺的条目</translation>
    </message>
    <message>
        <source>it should begin with “branchline-graph 1”</source>
        <translation>应以“branchline-graph 1”开头</translation>
    </message>
    <message>
        <source>%1, line %2: %3. Mend or delete the file to use pins, groups and notes.</source>
        <translation>%1 第 %2 行：%3。请修复或删除该文件，以使用固定位置、分组和便笺。</translation>
    </message>
</context>
<context>
    <name>CardPainter</name>
    <message>
        <source>PLAYING</source>
        <translation>试玩中</translation>
    </message>
    <message>
        <source>MISSING</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>START</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>UNREACHED</source>
        <translation>未到达</translation>
    </message>
    <message>
        <source>RETURNS</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>ENDING</source>
        <translation>结局</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Double-click to create</source>
        <translation>双击以创建</translation>
    </message>
    <message>
        <source>Double-click to write</source>
        <translation>双击以编写</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Return</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1（续）</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>变化</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>否则</translation>
    </message>
    <message>
        <source>and then</source>
        <translation>然后</translation>
    </message>
    <message>
        <source>sometimes</source>
        <translation>有时</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>No errors or warnings.</source>
        <translation>没有错误或警告。</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2.</source>
        <translation>错误：%1。警告：%2。</translation>
    </message>
    <message>
        <source>List a story&apos;s errors, warnings and hints</source>
        <translation>列出故事的错误、警告和提示</translation>
    </message>
    <message>
        <source>Exit with 1 on warnings too</source>
        <translation>有警告时也以 1 退出</translation>
    </message>
    <message>
        <source>Explain every diagnostic code</source>
        <translation>解释所有诊断代码</translation>
    </message>
    <message>
        <source>A file, or a project&apos;s folder</source>
        <translation>文件或项目文件夹</translation>
    </message>
    <message>
        <source>How to report; text unless told</source>
        <translation>报告格式；默认为 text</translation>
    </message>
    <message>
        <source>Rewrite a Yarn Spinner, Twine or Branchline story as a new NLDialogue project</source>
        <translation>将 Yarn Spinner、Twine 或 Branchline 故事改写为新的 NLDialogue 项目</translation>
    </message>
    <message>
        <source>A file, or a folder of them</source>
        <translation>文件或其所在的文件夹</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>新文件夹或空文件夹</translation>
    </message>
    <message>
        <source>List every outcome of a move&apos;s effects, with its exact odds</source>
        <translation>列出招式效果的所有结果及其精确概率</translation>
    </message>
    <message>
        <source>Such as &quot;RECOIL 25%; BRN 10%&quot;</source>
        <translation>例如 &quot;RECOIL 25%; BRN 10%&quot;</translation>
    </message>
    <message>
        <source>%1: An ending, “%2”: %3 of random runs.</source>
        <translation>%1：结局“%2”：占随机运行的 %3。</translation>
    </message>
    <message>
        <source>Try every way through, and report what no player can reach and where play goes wrong</source>
        <translation>尝试所有路线，报告玩家无法到达的内容和运行出错之处</translation>
    </message>
    <message>
        <source>Also fail if a line or option is proved to be out of reach</source>
        <translation>若证实某句台词或某个选项无法到达，也视为失败</translation>
    </message>
    <message>
        <source>Nothing was exported, because the story has errors.</source>
        <translation>故事有错误，未导出任何内容。</translation>
    </message>
    <message>
        <source>Write the story for a game. With errors, nothing is written</source>
        <translation>导出供游戏使用的故事。有错误时不写入任何内容</translation>
    </message>
    <message>
        <source>Where to write; standard output unless told</source>
        <translation>写入位置；默认为标准输出</translation>
    </message>
    <message>
        <source>JSON for a game, or a web page that plays. JSON, unless FILE ends in .html</source>
        <translation>供游戏使用的 JSON，或可游玩的网页。除非 FILE 以 .html 结尾，否则为 JSON</translation>
    </message>
    <message>
        <source>Export a translation, or “pseudo” for the source made overlong</source>
        <translation>导出某种译文，或用“pseudo”导出加长的原文</translation>
    </message>
    <message>
        <source>Lay the story&apos;s graph out</source>
        <translation>为故事的节点图排版</translation>
    </message>
    <message>
        <source>What to write; json unless told</source>
        <translation>输出格式；默认为 json</translation>
    </message>
    <message>
        <source>The nodes of all files (unless told), those of the first file, or just the files</source>
        <translation>所有文件的节点（默认）、第一个文件的节点，或仅文件</translation>
    </message>
    <message>
        <source>The same as --to json</source>
        <translation>等同于 --to json</translation>
    </message>
    <message>
        <source>Read the file in this language, whatever its extension</source>
        <translation>不论扩展名，按此语言读取文件</translation>
    </message>
    <message>
        <source>For files that are not UTF-8 and have no byte-order mark, such as windows-1252</source>
        <translation>用于非 UTF-8 且没有字节顺序标记的文件，例如 windows-1252</translation>
    </message>
    <message>
        <source>Checks, plays and exports Branchline stories.</source>
        <translation>检查、试玩和导出 Branchline 故事。</translation>
    </message>
    <message>
        <source>Exit status: 0 fine; 1 the story has errors, or the answer is no; 2 a wrong call, or a file that cannot be read or written.</source>
        <translation>退出状态：0 正常；1 故事有错误，或答案为否；2 调用有误，或文件无法读写。</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as UTF-8, windows-1252 or Shift_JIS.</source>
        <translation>无法识别编码“%1”。请尝试 UTF-8、windows-1252 或 Shift_JIS 等名称。</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>%1 has no .nld, .dsyn, .bdlg or .moves file. Name a file, or add others under “include” in branchline.json.</source>
        <translation>%1 中没有 .nld、.dsyn、.bdlg 或 .moves 文件。请指定文件，或在 branchline.json 的“include”下添加其他文件。</translation>
    </message>
    <message>
        <source>(The end)</source>
        <translation>（完）</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1, or q to quit.</source>
        <translation>请输入 1 到 %1 的数字，或输入 q 退出。</translation>
    </message>
    <message>
        <source>The query “%1” was never asked.</source>
        <translation>查询“%1”从未被问到。</translation>
    </message>
    <message>
        <source>Play a story in the terminal</source>
        <translation>在终端中试玩故事</translation>
    </message>
    <message>
        <source>Pick these options, counted from 1, and stop where they run out</source>
        <translation>依次选择这些选项（从 1 起计），用完即停</translation>
    </message>
    <message>
        <source>Start at this node, or at file::Node</source>
        <translation>从此节点或 file::Node 开始</translation>
    </message>
    <message>
        <source>When the conversation ends, start another here, keeping the state</source>
        <translation>对话结束后，保留状态并从此处开始另一段对话</translation>
    </message>
    <message>
        <source>Answer a query. Several answers are used in turn, and the last stays</source>
        <translation>回答查询。多个答案依次使用，之后沿用最后一个</translation>
    </message>
    <message>
        <source>Seed the dice; 0 unless told</source>
        <translation>骰子的种子；默认为 0</translation>
    </message>
    <message>
        <source>Use these before the dice: 1 or 0 for a chance, the number for random, the arm from 1 for shuffle</source>
        <translation>先用这些值再掷骰：概率用 1 或 0，random 用数字，shuffle 用分项序号（从 1 起计）</translation>
    </message>
    <message>
        <source>Play a translation, or “pseudo” for the source made overlong</source>
        <translation>试玩某种译文，或用“pseudo”试玩加长的原文</translation>
    </message>
    <message>
        <source>--to takes FILE:LINE, with lines counted from 1, not “%1”.</source>
        <translation>--to 需要 FILE:LINE（行号从 1 起计），而不是“%1”。</translation>
    </message>
    <message>
        <source>--to %1: the story has no such file.</source>
        <translation>--to %1：故事中没有此文件。</translation>
    </message>
    <message>
        <source>--to %1: the file is empty.</source>
        <translation>--to %1：文件为空。</translation>
    </message>
    <message>
        <source>--to %1: the file ends at line %2.</source>
        <translation>--to %1：文件只到第 %2 行。</translation>
    </message>
    <message>
        <source>--to %1: there is nothing to play on that line, or in its node.</source>
        <translation>--to %1：该行及其所在节点都没有可试玩的内容。</translation>
    </message>
    <message>
        <source>Find a shortest way to play to a line, or prove that there is none</source>
        <translation>找出到达某一行的最短路线，或证明不存在这样的路线</translation>
    </message>
    <message>
        <source>The line to reach</source>
        <translation>要到达的行</translation>
    </message>
    <message>
        <source>--budget takes a whole number from 1 to %1, not “%2”.</source>
        <translation>--budget 需要 1 到 %1 的整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>Keep at most this many states at a time; %1 unless told</source>
        <translation>同时最多保留的状态数；默认为 %1</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>字数</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>台词</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>结局</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>(total)</source>
        <translation>（合计）</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>(no speaker)</source>
        <translation>（无说话人）</translation>
    </message>
    <message>
        <source>(the player&apos;s options)</source>
        <translation>（玩家的选项）</translation>
    </message>
    <message>
        <source>Count words, lines, nodes, options and endings, by file and by speaker</source>
        <translation>按文件和说话人统计字数、台词、节点、选项和结局</translation>
    </message>
    <message>
        <source>Write recording scripts to an .xlsx file, or one actor&apos;s to .csv. The editor also writes PDF: Story › Translation and Voice › Recording Scripts.</source>
        <translation>请将录音台本写入 .xlsx 文件，或将单个配音员的台本写入 .csv。编辑器还可输出 PDF：故事 › 翻译与配音 › 录音台本。</translation>
    </message>
    <message>
        <source>Nothing was written, because the story has errors.</source>
        <translation>故事有错误，未写入任何内容。</translation>
    </message>
    <message>
        <source>Say whom the sheet is for: --locale for a translator, or --actor or --actors.</source>
        <translation>请说明表格给谁用：给译者用 --locale，给配音员用 --actor 或 --actors。</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as windows-1252 or Shift_JIS.</source>
        <translation>无法识别编码“%1”。请尝试 windows-1252 或 Shift_JIS 等名称。</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1：警告：%2</translation>
    </message>
    <message>
        <source>Write a sheet for a translator, or scripts for actors</source>
        <translation>为译者生成表格，或为配音员生成台本</translation>
    </message>
    <message>
        <source>The language to translate into or to record, such as de or pt-BR</source>
        <translation>要译成或录制的语言，例如 de 或 pt-BR</translation>
    </message>
    <message>
        <source>Ends in .xlsx, .csv, .tsv, .po or .xlf</source>
        <translation>以 .xlsx、.csv、.tsv、.po 或 .xlf 结尾</translation>
    </message>
    <message>
        <source>The language of the story, for XLIFF; en unless told</source>
        <translation>故事的语言，用于 XLIFF；默认为 en</translation>
    </message>
    <message>
        <source>Write the recording script of this speaker</source>
        <translation>生成此说话人的录音台本</translation>
    </message>
    <message>
        <source>Write those of all speakers, a worksheet each</source>
        <translation>生成所有说话人的台本，每人一个工作表</translation>
    </message>
    <message>
        <source>Do not count these scripts as the last that the actors were given</source>
        <translation>不将这些台本记为最近交给配音员的版本</translation>
    </message>
    <message>
        <source>Take a translator&apos;s sheet into locales/L.po</source>
        <translation>将译者的表格导入 locales/L.po</translation>
    </message>
    <message>
        <source>The language of the translations</source>
        <translation>译文的语言</translation>
    </message>
    <message>
        <source>For a sheet that is not UTF-8 and has no byte-order mark</source>
        <translation>用于非 UTF-8 且没有字节顺序标记的表格</translation>
    </message>
    <message>
        <source>Exit with 1 if a row has a problem</source>
        <translation>任何一行有问题时以 1 退出</translation>
    </message>
    <message>
        <source>Accepted as it plays now.</source>
        <translation>已接受当前的运行结果。</translation>
    </message>
    <message>
        <source>There are no playthroughs in the folder “%1”. Save one from the editor&apos;s Play menu.</source>
        <translation>文件夹“%1”中没有试玩记录。请通过编辑器的“试玩”菜单保存一个。</translation>
    </message>
    <message>
        <source>The playthroughs cover %L1 of %L2 lines and options.</source>
        <translation>试玩记录覆盖了 %L2 条台词和选项中的 %L1 条。</translation>
    </message>
    <message>
        <source>Replay the saved playthroughs, and show what has changed</source>
        <translation>重放已保存的试玩记录，并显示变化</translation>
    </message>
    <message>
        <source>Rewrite those that differ as they play now</source>
        <translation>按当前的运行结果重写有差异的记录</translation>
    </message>
    <message>
        <source>%1 takes %2, not “%3”.</source>
        <translation>%1 需要%2，而不是“%3”。</translation>
    </message>
    <message>
        <source>whole numbers with commas between them, such as 2,1</source>
        <translation>以逗号分隔的整数，例如 2,1</translation>
    </message>
    <message>
        <source>Give a variable its first value, declaring it if need be</source>
        <translation>设置变量的初始值，必要时声明该变量</translation>
    </message>
    <message>
        <source>a whole number from 0 to 4294967295</source>
        <translation>0 到 4294967295 的整数</translation>
    </message>
    <message>
        <source>nothing changes</source>
        <translation>没有变化</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>“%1”不是以下之一：%2。</translation>
    </message>
    <message>
        <source>“%1” was not expected here.</source>
        <translation>此处不应出现“%1”。</translation>
    </message>
    <message>
        <source>%1 takes one value.</source>
        <translation>%1 需要一个值。</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>缺少命令。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>(required)</source>
        <translation>（必填）</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>of a command</comment>
        <translation>选项</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>Add --help to see what can be given.</source>
        <translation>加上 --help 可查看可用的参数。</translation>
    </message>
    <message>
        <source>Exchange sheets with translators, and write scripts for actors</source>
        <translation>与译者交换表格，并为配音员生成台本</translation>
    </message>
</context>
<context>
    <name>Completer</name>
    <message>
        <source>keyword</source>
        <translation>关键字</translation>
    </message>
    <message>
        <source>effect</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>start of a file</source>
        <translation>文件的起点</translation>
    </message>
    <message>
        <source>ends the conversation</source>
        <translation>结束对话</translation>
    </message>
    <message>
        <source>goes back to the last call</source>
        <translation>返回上一个调用处</translation>
    </message>
    <message>
        <source>speaker</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>the game&apos;s command</source>
        <translation>游戏命令</translation>
    </message>
    <message>
        <source>move</source>
        <translation>招式</translation>
    </message>
</context>
<context>
    <name>Completing</name>
    <message>
        <source>Completions</source>
        <translation>补全</translation>
    </message>
    <message>
        <source>Tab takes it</source>
        <translation>按 Tab 采用</translation>
    </message>
    <message>
        <source>C&amp;omplete the Name</source>
        <translation>补全名称(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Counting</name>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>统计(&amp;T)…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln 字</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ending(s)</source>
        <translation>
            <numerusform>%Ln 个结局</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Diagnostic</name>
    <message>
        <source>branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>move</source>
        <translation>招式</translation>
    </message>
    <message>
        <source>scope</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>section</source>
        <translation>小节</translation>
    </message>
    <message>
        <source>There is no %2 named “%1”. Add it, or correct the name.</source>
        <translation>没有名为“%1”的%2。请添加，或更正名称。</translation>
    </message>
    <message>
        <source>There is no %2 named “%1”. Did you mean “%3”?</source>
        <translation>没有名为“%1”的%2。是否是指“%3”？</translation>
    </message>
    <message>
        <source>There is no %2 named “%1”. To end the conversation here, use the statement “end”.</source>
        <translation>没有名为“%1”的%2。要在此结束对话，请使用“end”语句。</translation>
    </message>
    <message>
        <source>The project has no dialogue file named “%1”. Give its path from the project&apos;s folder, without the extension.</source>
        <translation>项目中没有名为“%1”的对话文件。请给出它相对于项目文件夹的路径，不带扩展名。</translation>
    </message>
    <message>
        <source>The project has no dialogue file named “%1”. Did you mean “%2”?</source>
        <translation>项目中没有名为“%1”的对话文件。是否是指“%2”？</translation>
    </message>
    <message>
        <source>“%1” is another file, but this one was opened alone. Open its folder, or put a branchline.json there.</source>
        <translation>“%1”是另一个文件，但当前文件是单独打开的。请打开其所在的文件夹，或在其中放一个 branchline.json。</translation>
    </message>
    <message>
        <source>“%1” is taken to mean “%2”. Spell them the same way.</source>
        <translation>“%1”被视为“%2”。请统一写法。</translation>
    </message>
    <message>
        <source>This file already has a %2 named “%1”. Rename one of them.</source>
        <translation>此文件中已有名为“%1”的%2。请重命名其中一个。</translation>
    </message>
    <message>
        <source>The variable “%1” is already declared in %2. Use “set” to change its value.</source>
        <translation>变量“%1”已在 %2 中声明。请用“set”更改它的值。</translation>
    </message>
    <message>
        <source>There is already a move named “%1” in %2. Rename one of them.</source>
        <translation>%2 中已有名为“%1”的招式。请重命名其中一个。</translation>
    </message>
    <message>
        <source>“%1” is already given a name to show in %2. Keep one of the two.</source>
        <translation>“%1”已在 %2 中设置了显示名称。请只保留一个。</translation>
    </message>
    <message>
        <source>This file and %2 would both be the conversation “%1”. Rename one of them.</source>
        <translation>此文件和 %2 都会成为对话“%1”。请重命名其中一个。</translation>
    </message>
    <message>
        <source>Nothing declares or sets “%1”, so it is always 0. Declare it with “var”, or with “extern” if the game sets it.</source>
        <translation>“%1”从未声明或赋值，因此始终为 0。请用“var”声明；若由游戏赋值，则用“extern”。</translation>
    </message>
    <message>
        <source>Nothing declares or sets “%1”, so it is always 0. Did you mean “%2”?</source>
        <translation>“%1”从未声明或赋值，因此始终为 0。是否是指“%2”？</translation>
    </message>
    <message>
        <source>“%1” is set, but never declared or read. Did you mean “%2”?</source>
        <translation>“%1”已赋值，但从未声明或读取。是否是指“%2”？</translation>
    </message>
    <message>
        <source>“%1” is spelt almost like the speaker “%2”. Correct it, or declare it with “character” if it is someone else.</source>
        <translation>“%1”与说话人“%2”的写法很相近。请更正；若是另一个人，请用“character”声明。</translation>
    </message>
    <message>
        <source>“%1” is not one of the declared characters. If it is a speaker, declare it with “character”.</source>
        <translation>“%1”不是已声明的角色。若是说话人，请用“character”声明。</translation>
    </message>
    <message>
        <source>Nothing leads to the %2 “%1”. Link to it, or list it under “entries” in branchline.json.</source>
        <translation>没有路线通向%2“%1”。请链接到它，或将它列在 branchline.json 的“entries”下。</translation>
    </message>
    <message>
        <source>Nothing leads to the %2 “%1”: play begins and ends with the lines above it. If they are a title, put // before them.</source>
        <translation>没有路线通向%2“%1”：对话从它上方的行开始，也在那里结束。若那些行是标题，请在前面加上 //。</translation>
    </message>
    <message>
        <source>Play never gets here, because it has left or ended just above. Move this up, or remove it.</source>
        <translation>对话在上方已跳走或结束，永远不会到达这里。请将此内容上移或删除。</translation>
    </message>
    <message>
        <source>Play never gets here, because the %2 “%1” does not come back. Give it a return, or move this up.</source>
        <translation>%2“%1”不会返回，因此对话永远不会到达这里。请为它添加返回，或将此内容上移。</translation>
    </message>
    <message>
        <source>This leads back to “%1” with no choice or condition on the way, so play would go round for ever. Add one.</source>
        <translation>此处会回到“%1”，途中没有选择或条件，对话将无限循环。请添加选择或条件。</translation>
    </message>
    <message>
        <source>Once in the %2 “%1”, the conversation can never end. Add a way to an ending.</source>
        <translation>一旦进入%2“%1”，对话就永远无法结束。请添加通向结局的路线。</translation>
    </message>
    <message>
        <source>As the last thing here, this call forgets the way back, so the return in “%1” will end the conversation. Use “goto” to keep the way back.</source>
        <translation>此调用位于末尾，会丢弃返回位置，因此“%1”中的返回将结束对话。要保留返回位置，请使用“goto”。</translation>
    </message>
    <message>
        <source>%2 As it stands, “%1” is left to the game.</source>
        <translation>%2 按目前的写法，“%1”将交给游戏处理。</translation>
    </message>
    <message>
        <source>“%1” is not one of the game&apos;s commands. Correct it, or add it to “commands” in branchline.json.</source>
        <translation>“%1”不是游戏命令。请更正，或将它添加到 branchline.json 的“commands”中。</translation>
    </message>
    <message>
        <source>“%1” is not one of the game&apos;s commands in branchline.json. Did you mean “%2”?</source>
        <translation>“%1”不是 branchline.json 中列出的游戏命令。是否是指“%2”？</translation>
    </message>
    <message>
        <source>The game does not accept “%1”: %2</source>
        <translation>游戏不接受“%1”：%2</translation>
    </message>
    <message>
        <source>This begins with the variable “%1” but is no condition or assignment that works here, so it is left to the game. Write “if” or “set” before it to see what is wrong.</source>
        <translation>此内容以变量“%1”开头，但不是在此有效的条件或赋值，因此将交给游戏处理。在前面写上“if”或“set”即可查看问题所在。</translation>
    </message>
    <message>
        <source>“%1” is not one of the story&apos;s variables, so all of this is left to the game. Did you mean “%2”?</source>
        <translation>“%1”不是故事的变量，因此整段内容将交给游戏处理。是否想写“%2”？</translation>
    </message>
    <message>
        <source>“%1” is not one of the story&apos;s variables, so all of this is left to the game. Declare it if the story should work this out.</source>
        <translation>“%1”不是故事的变量，因此整段内容将交给游戏处理。若应由故事计算，请声明它。</translation>
    </message>
    <message>
        <source>This is rolled anew each time that the choice is offered. To roll once, set a variable and test that.</source>
        <translation>每次给出此选择时都会重新掷骰。若只想掷一次，请先存入变量，再判断该变量。</translation>
    </message>
    <message>
        <source>This compares the answer of one comparison with the next value. For a range, write two: 0 &lt; a and a &lt; 9.</source>
        <translation>这会把一次比较的结果再与下一个值比较。要表示范围，请写成两次比较：0 &lt; a and a &lt; 9。</translation>
    </message>
    <message>
        <source>Branchline multiplies and divides first, where the Move DSL&apos;s grammar reads from the left. Add parentheses to say which you mean.</source>
        <translation>Branchline 先算乘除，而 Move DSL 的语法从左往右计算。请添加括号以明确含义。</translation>
    </message>
    <message>
        <source>A value is missing at the end. Add a number, a variable or a quoted text.</source>
        <translation>末尾缺少值。请添加数字、变量或带引号的文本。</translation>
    </message>
    <message>
        <source>“%1” stands where a number, a variable or a text in double quotes should.</source>
        <translation>“%1”所在的位置应为数字、变量或带双引号的文本。</translation>
    </message>
    <message>
        <source>“%1” is not a comparison. Write “%2”.</source>
        <translation>“%1”不是比较运算符。请写成“%2”。</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Remove it, or put an operator such as + or “and” before it.</source>
        <translation>“%1”不能放在这里。请删除，或在前面加上 + 或“and”等运算符。</translation>
    </message>
    <message>
        <source>A “%1” is missing here.</source>
        <translation>此处缺少“%1”。</translation>
    </message>
    <message>
        <source>This quoted text never ends. Add the closing quote.</source>
        <translation>这段带引号的文本没有结束。请添加后引号。</translation>
    </message>
    <message>
        <source>There is no function “%1”. There are min, max, abs, floor, round, mod, random, visits and ask.</source>
        <translation>没有函数“%1”。可用的函数有 min、max、abs、floor、round、mod、random、visits 和 ask。</translation>
    </message>
    <message>
        <source>This function is written like so: %1.</source>
        <translation>此函数的写法是：%1。</translation>
    </message>
    <message>
        <source>“%1” takes a name, = and a plain number, quoted text, true or false, as in “%1 gold = 10”.</source>
        <translation>“%1”后应依次为名称、=，以及数字、带引号的文本、true 或 false，例如“%1 gold = 10”。</translation>
    </message>
    <message>
        <source>“set” takes a variable, then =, += or -=, then a value, as in “set gold += 5”.</source>
        <translation>“set”后应依次为变量，=、+= 或 -=，以及一个值，例如“set gold += 5”。</translation>
    </message>
    <message>
        <source>A name must follow “%1”.</source>
        <translation>“%1”后必须有名称。</translation>
    </message>
    <message>
        <source>Write the name that players see after the =, or remove the =.</source>
        <translation>请在 = 后写上玩家看到的名称，或删除 =。</translation>
    </message>
    <message>
        <source>“%1” stands alone. Remove what follows it.</source>
        <translation>“%1”应单独使用。请删除其后的内容。</translation>
    </message>
    <message>
        <source>“%1” stands alone, or is followed by “if” and a condition.</source>
        <translation>“%1”应单独使用，或后接“if”和条件。</translation>
    </message>
    <message>
        <source>“vary” is followed by “sequence”, “cycle” or “shuffle”.</source>
        <translation>“vary”后应接“sequence”、“cycle”或“shuffle”。</translation>
    </message>
    <message>
        <source>“%1” has nothing to apply to. Indent lines below it, or put it at the end of an option.</source>
        <translation>“%1”没有作用对象。请缩进它下方的行，或将它放在选项末尾。</translation>
    </message>
    <message>
        <source>“%1” has nothing to apply to. Put it in braces after an option, a jump or a statement.</source>
        <translation>“%1”没有作用对象。请将它放在选项、跳转或语句之后的花括号中。</translation>
    </message>
    <message>
        <source>“%1” is not a condition, so it cannot guard an option or have lines indented below it.</source>
        <translation>“%1”不是条件，因此不能作为选项的前置条件，下方也不能有缩进的行。</translation>
    </message>
    <message>
        <source>“%1” must come directly after the indented lines of an “if”, at the same depth as that “if”.</source>
        <translation>“%1”必须紧接在“if”下的缩进行之后，并与该“if”处于同一层级。</translation>
    </message>
    <message>
        <source>There is no move named “%1”. Add it to a moves file, or write its effects out.</source>
        <translation>没有名为“%1”的招式。请将它添加到招式文件中，或直接写出其效果。</translation>
    </message>
    <message>
        <source>There is no move named “%1”. Did you mean “%2”?</source>
        <translation>没有名为“%1”的招式。是否是指“%2”？</translation>
    </message>
    <message>
        <source>This effect cannot be read. %1</source>
        <translation>无法读取此效果。%1</translation>
    </message>
    <message>
        <source>An action is missing here, such as “RECOIL 25%”, “BRN 10%” or “DEF@YOU-1”.</source>
        <translation>此处缺少动作，例如“RECOIL 25%”、“BRN 10%”或“DEF@YOU-1”。</translation>
    </message>
    <message>
        <source>“%1” is not an action. Use RECOIL, FLINCH, a status (BRN, PSN, FRZ, PAR, SLP, CONF) or a stat, as in DEF@YOU-1.</source>
        <translation>“%1”不是动作。请使用 RECOIL、FLINCH、异常状态（BRN、PSN、FRZ、PAR、SLP、CONF）或能力，例如 DEF@YOU-1。</translation>
    </message>
    <message>
        <source>A stat takes @ME or @YOU, then + or -, then a number of stages, as in “%1@YOU-1”.</source>
        <translation>能力后应依次为 @ME 或 @YOU、+ 或 -，以及等级数，例如“%1@YOU-1”。</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Put a semicolon between two actions.</source>
        <translation>“%1”不能放在这里。两个动作之间请加分号。</translation>
    </message>
    <message>
        <source>%1 is too much. Write a percent from 0% to 100%.</source>
        <translation>%1 太大了。请写 0% 到 100% 的百分比。</translation>
    </message>
    <message>
        <source>An effect cannot use “%1”, or its odds could not be known. Set a variable first, and use that.</source>
        <translation>效果中不能使用“%1”，否则无法算出概率。请先存入变量，再使用该变量。</translation>
    </message>
    <message>
        <source>A chance must be a percent, such as 30%.</source>
        <translation>概率必须是百分比，例如 30%。</translation>
    </message>
    <message>
        <source>A percent and a number cannot be put together like this. Say what it is a percent of, as in “25% * ME.maxHP”.</source>
        <translation>百分比和数字不能这样组合。请说明是什么的百分比，例如“25% * ME.maxHP”。</translation>
    </message>
    <message>
        <source>This ${ is never closed, so players will see it. Add the }, or write $${ to show it.</source>
        <translation>此 ${ 没有闭合，玩家会看到它。请添加 }；若想显示它，请写成 $${。</translation>
    </message>
    <message>
        <source>Players will see the braces around “%1”. Put a $ before them to show the variable&apos;s value.</source>
        <translation>玩家会看到“%1”两侧的花括号。要显示变量的值，请在前面加上 $。</translation>
    </message>
    <message>
        <source>No statement is read in this place, so players will see “%1”. Move it to where conditions and statements go.</source>
        <translation>此位置不读取语句，玩家会看到“%1”。请将它移到放置条件和语句的位置。</translation>
    </message>
    <message>
        <source>“%1” only looks like “%2”, so this line is plain text. Type “%2” if that is what you meant.</source>
        <translation>“%1”只是看起来像“%2”，因此此行是纯文本。若想写的是“%2”，请改为输入它。</translation>
    </message>
    <message>
        <source>No line or option follows these tags, so the game will not get them. Move them directly above one.</source>
        <translation>这些标签后没有台词或选项，游戏不会收到它们。请将它们移到台词或选项的正上方。</translation>
    </message>
    <message>
        <source>Players will see “#%1”. To give the game a tag, write “//@ %1” on the line above.</source>
        <translation>玩家会看到“#%1”。要向游戏提供标签，请在上一行写“//@ %1”。</translation>
    </message>
    <message>
        <source>Still to do: %1</source>
        <translation>待办：%1</translation>
    </message>
    <message>
        <source>“%1” says nothing here. Write the words after it, or remove it.</source>
        <translation>“%1”在此没有说任何话。请在后面写上台词，或将它删除。</translation>
    </message>
    <message>
        <source>This option has no text. Write what the player can choose.</source>
        <translation>此选项没有文本。请写出玩家可以选择的内容。</translation>
    </message>
    <message>
        <source>“%1” leads nowhere. Write a name after it.</source>
        <translation>“%1”没有去向。请在后面写上名称。</translation>
    </message>
    <message>
        <source>This %1 has no name. Give it one.</source>
        <translation>此%1没有名称。请为它命名。</translation>
    </message>
    <message>
        <source>“%1” has nothing after it. Write a statement or a command, or remove it.</source>
        <translation>“%1”后没有内容。请写上语句或命令，或将它删除。</translation>
    </message>
    <message>
        <source>There is no condition between these two #. Write one, or remove them.</source>
        <translation>这两个 # 之间没有条件。请写上条件，或将它们删除。</translation>
    </message>
    <message>
        <source>Nothing after &lt;- is used. Remove “%1”, or give it a line of its own.</source>
        <translation>&lt;- 之后的内容不会被使用。请删除“%1”，或让它单独成行。</translation>
    </message>
    <message>
        <source>This line is indented too far. Only an option or a # line can have lines below it, one tab deeper.</source>
        <translation>此行缩进过深。只有选项或 # 行下方可以有缩进的行，且只能深一个制表符。</translation>
    </message>
    <message>
        <source>A scope cannot be indented. Move the = to the start of the line, or write \= if this is text.</source>
        <translation>片段不能缩进。请将 = 移到行首；若这是文本，请写成 \=。</translation>
    </message>
    <message>
        <source>The spaces before this line do not come to whole levels of %1. Indent with tabs.</source>
        <translation>此行前的空格数不是每级 %1 个的整数倍。请用制表符缩进。</translation>
    </message>
    <message>
        <source>This scope is indented with spaces, %1 to a level. NLDialogue nests with tabs: replace them.</source>
        <translation>此片段用空格缩进，每级 %1 个。NLDialogue 用制表符表示层级，请替换这些空格。</translation>
    </message>
    <message>
        <source>Spaces after a tab do not nest, so this line is not part of the option above it. Use another tab.</source>
        <translation>制表符后的空格不构成层级，因此此行不属于上方的选项。请再用一个制表符。</translation>
    </message>
    <message>
        <source>Spaces do not nest here, so this line is outside the block above it. Indent it with tabs, or not at all.</source>
        <translation>此处的空格不构成层级，因此此行位于上方的块之外。请用制表符缩进，或不要缩进。</translation>
    </message>
    <message>
        <source>The first * makes this line an option. Write \* if it is text, or put a space after the * if it is an option.</source>
        <translation>开头的 * 使此行成为选项。若是文本，请写成 \*；若是选项，请在 * 后加空格。</translation>
    </message>
    <message>
        <source>“%1” stands between two #, so it is this option&apos;s condition. If it is text, end the line with something else.</source>
        <translation>“%1”位于两个 # 之间，因此是此选项的条件。若是文本，请改用其他字符结束此行。</translation>
    </message>
    <message>
        <source>Players will see this condition as part of the option. Put it between two plain #, at the end of the line.</source>
        <translation>玩家会看到此条件显示在选项中。请将它放在行末的两个普通 # 之间。</translation>
    </message>
    <message>
        <source>The options in this block are a choice of their own, apart from those beside it. To hide one option, end it with “# if … #”.</source>
        <translation>此块中的选项自成一个选择，与旁边的选项分开。要隐藏单个选项，请在其末尾加上“# if … #”。</translation>
    </message>
    <message>
        <source>This file has no branch. Begin it with the line %1.</source>
        <translation>此文件没有分支。请以 %1 这一行开头。</translation>
    </message>
    <message>
        <source>What stands above the first branch is never played. Move it into a branch, or put // before it.</source>
        <translation>第一个分支上方的内容永远不会运行。请将它移入分支，或在前面加上 //。</translation>
    </message>
    <message>
        <source>This text follows %1 and is never played. Put a speaker before it, or %2 for none.</source>
        <translation>此文本位于 %1 之后，永远不会显示。请在前面加上说话人；若无说话人，则加上 %2。</translation>
    </message>
    <message>
        <source>%1 begins something new in the middle of this line. Give it a line of its own or, if it is text, put the whole speech in %2.</source>
        <translation>%1 在此行中间开始了新内容。请让它单独成行；若是文本，请将整段台词放在 %2 中。</translation>
    </message>
    <message>
        <source>“%1” is not closed, so players will see it. Add the %2.</source>
        <translation>“%1”未闭合，玩家会看到它。请添加 %2。</translation>
    </message>
    <message>
        <source>“%1” is in capitals, so this is a command for the game. If it is someone speaking, declare them with CHARACTER or drop the braces.</source>
        <translation>“%1”是大写的，因此这是游戏命令。若是某人在说话，请用 CHARACTER 声明，或去掉花括号。</translation>
    </message>
    <message>
        <source>%1 has no options. Write each below it, with its target in braces.</source>
        <translation>%1 没有选项。请在下方逐个写出，并将目标写在花括号中。</translation>
    </message>
    <message>
        <source>This option leads nowhere. End it with a branch&apos;s name in braces, or with %1.</source>
        <translation>此选项没有去向。请在末尾加上用花括号括起的分支名称，或加上 %1。</translation>
    </message>
    <message>
        <source>This file has no START section. Begin it with the line [START].</source>
        <translation>此文件没有 START 小节。请以 [START] 这一行开头。</translation>
    </message>
    <message>
        <source>This conversation never ends. Add END to the results of a section.</source>
        <translation>此对话永远不会结束。请在某个小节的结果中添加 END。</translation>
    </message>
    <message>
        <source>Play starts here, but START is not the first section. Move it to the top.</source>
        <translation>对话从这里开始，但 START 不是第一个小节。请将它移到最上方。</translation>
    </message>
    <message>
        <source>START has at most one string, and this is a second. Remove the empty line above it, or move it to another section.</source>
        <translation>START 最多只能有一段文本，而这是第二段。请删除上方的空行，或将它移到其他小节。</translation>
    </message>
    <message>
        <source>No section may be labelled END, which ends the conversation. Choose another label.</source>
        <translation>END 用于结束对话，不能用作小节的标号。请换一个标号。</translation>
    </message>
    <message>
        <source>What stands above the first section is never played. Move it into a section, or put // before it.</source>
        <translation>第一个小节上方的内容永远不会运行。请将它移入小节，或在前面加上 //。</translation>
    </message>
    <message>
        <source>The section “%1” needs an option, a reply and a line of results, with an empty line between them.</source>
        <translation>小节“%1”需要一个选项、一段回应和一行结果，彼此以空行分隔。</translation>
    </message>
    <message>
        <source>The section “%1” has more than an option, a reply and its results. Remove an empty line, or begin a new section.</source>
        <translation>小节“%1”除选项、回应和结果外还有多余内容。请删除一个空行，或另起一个小节。</translation>
    </message>
    <message>
        <source>The section “%1” must end with a line of results after an empty line: labels with commas between them, or END.</source>
        <translation>小节“%1”必须以空行加一行结果收尾：以逗号分隔的标号，或 END。</translation>
    </message>
    <message>
        <source>The results of “%1” must stand on one line. Join them, with commas between them.</source>
        <translation>“%1”的结果必须写在同一行。请将它们合并，并以逗号分隔。</translation>
    </message>
    <message>
        <source>This does not begin a section. A label stands alone on its line, after an empty one, and has only letters, digits, _, . and -.</source>
        <translation>这不会开始一个小节。标号应在空行之后单独成行，且只含字母、数字、_、. 和 -。</translation>
    </message>
    <message>
        <source>This { is not closed on its line, so players will see the statement. Add the }.</source>
        <translation>此 { 未在本行闭合，玩家会看到这条语句。请添加 }。</translation>
    </message>
    <message>
        <source>This line is not valid %1. Save the file as UTF-8, or name its encoding: with --encoding windows-1252, say, or under “overrides” in branchline.json.</source>
        <translation>此行不是有效的 %1。请将文件保存为 UTF-8，或指定其编码：例如使用 --encoding windows-1252，或写在 branchline.json 的“overrides”下。</translation>
    </message>
    <message>
        <source>This line holds a NUL, so the file is not text, or is UTF-16 without a byte-order mark. Save it as UTF-8, or name its encoding: with --encoding UTF-16LE, say, or under “overrides” in branchline.json.</source>
        <translation>此行含有 NUL，说明该文件不是文本，或是没有字节顺序标记的 UTF-16。请保存为 UTF-8，或指定其编码：例如使用 --encoding UTF-16LE，或写在 branchline.json 的“overrides”下。</translation>
    </message>
    <message>
        <source>This is not valid JSON. Look for a missing comma, bracket or straight double quote here or just before.</source>
        <translation>这不是有效的 JSON。请检查此处或稍前处是否缺少逗号、括号或半角双引号。</translation>
    </message>
    <message>
        <source>“%1” means nothing here. The keys are: %2.</source>
        <translation>“%1”在此没有意义。可用的键有：%2。</translation>
    </message>
    <message>
        <source>“%1” is given twice. Keep one.</source>
        <translation>“%1”出现了两次。请只保留一个。</translation>
    </message>
    <message>
        <source>This is not a value that “%1” can have. Write it like so: %2</source>
        <translation>“%1”不能取此值。请这样写：%2</translation>
    </message>
    <message>
        <source>There is no dialect “%1”. Choose one of: %2.</source>
        <translation>没有名为“%1”的脚本语言。请从中选择：%2。</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as UTF-8, windows-1252 or Shift_JIS.</source>
        <translation>无法识别编码“%1”。请尝试 UTF-8、windows-1252 或 Shift_JIS 等名称。</translation>
    </message>
    <message>
        <source>Branches, commands and parameters must each open with a token of their own.</source>
        <translation>分支、命令和参数必须各用不同的起始符号。</translation>
    </message>
    <message>
        <source>This project file has version %1, which needs a newer Branchline.</source>
        <translation>此项目文件的版本为 %1，需要较新版本的 Branchline。</translation>
    </message>
    <message>
        <source>The project file names something that does not exist. %1</source>
        <translation>项目文件提到了不存在的内容。%1</translation>
    </message>
    <message>
        <source>This file is larger than 256 MB. Split it into several.</source>
        <translation>此文件大于 256 MB。请拆分为多个文件。</translation>
    </message>
    <message>
        <source>This is nested more than 200 levels deep. Move part of it to a place of its own.</source>
        <translation>此处嵌套超过 200 层。请将一部分移到别处。</translation>
    </message>
    <message>
        <source>This expression is more than 200 levels deep. Work part of it out first, with “set”.</source>
        <translation>此表达式嵌套超过 200 层。请先用“set”算出其中一部分。</translation>
    </message>
    <message>
        <source>This number is beyond ±9007199254740992. Keep it smaller.</source>
        <translation>此数字超出了 ±9007199254740992。请使用较小的数字。</translation>
    </message>
    <message>
        <source>This text value is longer than 16 MB. Keep it shorter.</source>
        <translation>此文本值超过 16 MB。请缩短。</translation>
    </message>
    <message>
        <source>Over 100,000 calls are waiting to be returned to. Use “goto” where play need not come back.</source>
        <translation>有超过 100,000 个调用在等待返回。无需返回之处请使用“goto”。</translation>
    </message>
    <message>
        <source>These effects have over 10,000 different outcomes, too many to list. Look at fewer actions at a time.</source>
        <translation>这些效果有超过 10,000 种不同结果，多得无法列出。请每次少查看一些动作。</translation>
    </message>
    <message>
        <source>This leads to a place that does not exist. Add it, or correct the name.</source>
        <translation>此处通向不存在的位置。请添加该位置，或更正名称。</translation>
    </message>
    <message>
        <source>There is nowhere to start. Write some dialogue first.</source>
        <translation>没有可以开始的位置。请先写一些对话。</translation>
    </message>
    <message>
        <source>This divides by zero. Test for 0 first.</source>
        <translation>此处出现除以零。请先判断是否为 0。</translation>
    </message>
    <message>
        <source>“%1” is text, where a number is needed. Text can only be joined with +, and compared with = or !=.</source>
        <translation>“%1”是文本，但此处需要数字。文本只能用 + 连接，用 = 或 != 比较。</translation>
    </message>
    <message>
        <source>A million steps ran with no choice offered. Look for a loop that has no way out.</source>
        <translation>已运行一百万步，仍未给出任何选择。请检查是否有无法退出的循环。</translation>
    </message>
    <message>
        <source>“%1” is the syntax of ink or Twine, and does not work here. Write “%2”.</source>
        <translation>“%1”是 ink 或 Twine 的语法，在这里不起作用。请写成“%2”。</translation>
    </message>
    <message>
        <source>Players will see this macro of Twine or Yarn. Here a statement is a line that begins with #, as in “# set gold = 5”.</source>
        <translation>玩家会看到这个 Twine 或 Yarn 的宏。这里的语句是以 # 开头的一行，例如“# set gold = 5”。</translation>
    </message>
    <message>
        <source>Players will see “-&gt; %1”. To go there, give it a line of its own, indented if it is below an option.</source>
        <translation>玩家会看到“-&gt; %1”。要前往那里，请将它单独写成一行；在选项下方时要缩进。</translation>
    </message>
    <message>
        <source>Players will see these brackets. For a link, write an option that begins with *, and “-&gt; %1” indented below it.</source>
        <translation>玩家会看到这些方括号。要建立链接，请写一个以 * 开头的选项，并在其下方缩进写上“-&gt; %1”。</translation>
    </message>
    <message>
        <source>Players will see “$%1”. Write “${%1}” to show the variable&apos;s value.</source>
        <translation>玩家会看到“$%1”。要显示变量的值，请写成“${%1}”。</translation>
    </message>
</context>
<context>
    <name>ExchangeDialogs</name>
    <message>
        <source>Recording Scripts</source>
        <translation>录音台本</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>配音员</translation>
    </message>
    <message>
        <source>&amp;Draft: the next scripts still show the changes since the last real ones</source>
        <translation>草稿(&amp;D)：下次的台本仍显示自上次正式台本以来的更改</translation>
    </message>
    <message>
        <source>Choose &amp;Folder…</source>
        <translation>选择文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Each actor gets a PDF to read from and a spreadsheet.</source>
        <translation>每位配音员将得到一份供朗读的 PDF 和一份电子表格。</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Actors:</source>
        <translation>配音员(&amp;A)：</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>另有 %n 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>PROBLEMS</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>CHANGES</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Sheet Imported</source>
        <translation>表格已导入</translation>
    </message>
    <message>
        <source>The sheet has nothing new.</source>
        <translation>表格中没有新内容。</translation>
    </message>
    <message>
        <source>Problems and changes</source>
        <translation>问题和更改</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>%1 is part of the story. Export under another name.</source>
        <translation>%1 是故事的一部分。请用其他名称导出。</translation>
    </message>
    <message>
        <source>JSON for a game (*.json)</source>
        <translation>供游戏使用的 JSON (*.json)</translation>
    </message>
    <message>
        <source>Web page that plays (*.html)</source>
        <translation>可游玩的网页 (*.html)</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;xport as JSON or Web Page…</source>
        <translation>导出为 JSON 或网页(&amp;X)…</translation>
    </message>
    <message>
        <source>Export on E&amp;very Save</source>
        <translation>每次保存时导出(&amp;V)</translation>
    </message>
    <message>
        <source>Export &amp;Language</source>
        <translation>导出语言(&amp;L)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Pseudo-locale</source>
        <translation>伪本地化</translation>
    </message>
    <message>
        <source>Export to %1</source>
        <translation>导出到 %1</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was exported, as the story has %n error(s). %1</source>
        <translation>
            <numerusform>故事有 %n 个错误，未导出任何内容。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message numerus="yes">
        <source>And %n more warning(s).</source>
        <translation>
            <numerusform>另有 %n 个警告。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>New File</source>
        <translation>新建文件</translation>
    </message>
    <message>
        <source>Rename File</source>
        <translation>重命名文件</translation>
    </message>
    <message>
        <source>Delete File</source>
        <translation>删除文件</translation>
    </message>
    <message>
        <source>Move %1 to the trash?</source>
        <translation>要将 %1 移到回收站吗？</translation>
    </message>
    <message>
        <source>Undo brings it back, with any changes that are not saved.</source>
        <translation>撤销即可恢复该文件及其未保存的更改。</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>移到回收站(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;New File…</source>
        <translation>新建文件(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>Move to &amp;Trash…</source>
        <translation>移到回收站(&amp;T)…</translation>
    </message>
    <message>
        <source>New File in Pro&amp;ject…</source>
        <translation>在项目中新建文件(&amp;J)…</translation>
    </message>
    <message>
        <source>Rena&amp;me File…</source>
        <translation>重命名文件(&amp;M)…</translation>
    </message>
    <message>
        <source>Move File to &amp;Trash…</source>
        <translation>将文件移到回收站(&amp;T)…</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln 个匹配项</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>替换(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>Fixer</name>
    <message>
        <source>Remove it</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>改为 %1</translation>
    </message>
    <message>
        <source>End the conversation here</source>
        <translation>在此结束对话</translation>
    </message>
    <message>
        <source>Make it a jump</source>
        <translation>改为跳转</translation>
    </message>
    <message>
        <source>Turn spaces into tabs</source>
        <translation>将空格转为制表符</translation>
    </message>
    <message>
        <source>“%1” is part of the text until it is declared as a character.</source>
        <translation>在声明为角色之前，“%1”只是文本的一部分。</translation>
    </message>
    <message>
        <source>Create it</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Declare the variable</source>
        <translation>声明变量</translation>
    </message>
    <message>
        <source>Declare it as the game&apos;s</source>
        <translation>声明为游戏变量</translation>
    </message>
    <message>
        <source>Declare the character</source>
        <translation>声明角色</translation>
    </message>
    <message>
        <source>Move it to the next line</source>
        <translation>移到下一行</translation>
    </message>
    <message>
        <source>Make it an option</source>
        <translation>改为选项</translation>
    </message>
</context>
<context>
    <name>Frame</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>插入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Story</source>
        <translation>故事(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>节点图(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Lists</source>
        <translation>列表(&amp;L)</translation>
    </message>
    <message>
        <source>Reset Panes</source>
        <translation>重置窗格</translation>
    </message>
    <message>
        <source>Go to the Next Pane</source>
        <translation>转到下一个窗格</translation>
    </message>
</context>
<context>
    <name>Gestures</name>
    <message>
        <source>This link now offers the option of the node that it leads to.</source>
        <translation>此链接现在提供的是其目标节点的选项。</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开场</translation>
    </message>
    <message>
        <source>The option “%1” is left out: here it belongs to the node that offers it.</source>
        <translation>已略去选项“%1”：在这里，它属于提供它的节点。</translation>
    </message>
    <message>
        <source>There is no node to copy.</source>
        <translation>没有可复制的节点。</translation>
    </message>
    <message>
        <source>An option without words now says “%1”.</source>
        <translation>没有文字的选项现在显示为“%1”。</translation>
    </message>
    <message>
        <source>The game gets the same words, but the command&apos;s text now has quotes.</source>
        <translation>游戏收到的文字不变，但命令的文本现在带有引号。</translation>
    </message>
    <message>
        <source>Only a dialogue file has nodes.</source>
        <translation>只有对话文件才有节点。</translation>
    </message>
    <message>
        <source>That is no longer in the text.</source>
        <translation>该内容已不在文本中。</translation>
    </message>
    <message>
        <source>A character&apos;s name cannot hold “=”.</source>
        <translation>角色名称不能包含“=”。</translation>
    </message>
    <message>
        <source>“%1” leads to “%2” already. A section&apos;s option is its own, so a list can offer it only once.</source>
        <translation>“%1”已通向“%2”。选项归小节自己所有，因此一个列表只能提供它一次。</translation>
    </message>
    <message>
        <source>Each line below “vary” stands alone. Give it a guard first, to make it a block.</source>
        <translation>“vary”下的每一行都是独立的。请先为它添加前置条件，使其成为块。</translation>
    </message>
    <message>
        <source>Every way through here leads elsewhere already. Start from one of its rows.</source>
        <translation>经过这里的所有路线都已通向别处。请从其中某一行开始。</translation>
    </message>
    <message>
        <source>Nothing can link to “%1” until it has a name of its own.</source>
        <translation>“%1”有了自己的名称后才能被链接。</translation>
    </message>
    <message>
        <source>New option</source>
        <translation>新选项</translation>
    </message>
    <message>
        <source>The name “%1” is taken in this file.</source>
        <translation>名称“%1”已在此文件中使用。</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>场景 %1</translation>
    </message>
    <message>
        <source>The links cannot pass by: what is deleted does not lead on to just one node.</source>
        <translation>链接无法绕过：被删除的内容之后并非只通向一个节点。</translation>
    </message>
    <message>
        <source>The links need a node to lead to that is not deleted.</source>
        <translation>链接需要通向一个未被删除的节点。</translation>
    </message>
    <message>
        <source>This file cannot do without “%1”: that is where it begins.</source>
        <translation>此文件不能没有“%1”：那是它的起点。</translation>
    </message>
    <message>
        <source>Old start</source>
        <translation>原起点</translation>
    </message>
    <message>
        <source>In this dialect an option holds only its target. Add this to the node that it leads to.</source>
        <translation>在此脚本语言中，选项只包含目标。请将此内容添加到它通向的节点。</translation>
    </message>
    <message>
        <source>Only an option can be moved within its choice.</source>
        <translation>只有选项才能在其所属的选择中移动。</translation>
    </message>
</context>
<context>
    <name>GoTo</name>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
</context>
<context>
    <name>GoToBox</name>
    <message>
        <source>Places and commands</source>
        <translation>位置和命令</translation>
    </message>
    <message>
        <source>Go to a node, line or command</source>
        <translation>转到节点、行或命令</translation>
    </message>
    <message>
        <source>&amp;Go to Anything…</source>
        <translation>快速跳转(&amp;G)…</translation>
    </message>
    <message>
        <source>Go to a node, line or command…</source>
        <translation>转到节点、行或命令…</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Begin with &gt; for commands alone, or : for a line&apos;s number</source>
        <translation>以 &gt; 开头只查找命令，以 : 开头输入行号</translation>
    </message>
</context>
<context>
    <name>GraphArranging</name>
    <message>
        <source>Create the node first, with a double click.</source>
        <translation>请先双击创建该节点。</translation>
    </message>
    <message>
        <source>Cards can be moved when a whole file is shown.</source>
        <translation>显示整个文件时才能移动卡片。</translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>取消固定(&amp;P)</translation>
    </message>
    <message>
        <source>Tid&amp;y Up</source>
        <translation>整理(&amp;Y)</translation>
    </message>
    <message>
        <source>In a Column, at the &amp;Left</source>
        <translation>排成一列，靠左(&amp;L)</translation>
    </message>
    <message>
        <source>In a Column, at the &amp;Right</source>
        <translation>排成一列，靠右(&amp;R)</translation>
    </message>
    <message>
        <source>In a Row, at the &amp;Top</source>
        <translation>排成一行，靠上(&amp;T)</translation>
    </message>
    <message>
        <source>In a Row, at the &amp;Bottom</source>
        <translation>排成一行，靠下(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Group…</source>
        <translation>分组(&amp;G)…</translation>
    </message>
    <message>
        <source>U&amp;ngroup</source>
        <translation>取消分组(&amp;N)</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>分组 %1</translation>
    </message>
    <message>
        <source>The group’s name</source>
        <translation>分组名称</translation>
    </message>
    <message>
        <source>&amp;Teal</source>
        <translation>青色(&amp;T)</translation>
    </message>
    <message>
        <source>P&amp;urple</source>
        <translation>紫色(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Orange</source>
        <translation>橙色(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Green</source>
        <translation>绿色(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Pink</source>
        <translation>粉色(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Blue</source>
        <translation>蓝色(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Yellow</source>
        <translation>黄色(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Indigo</source>
        <translation>靛蓝(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>无(&amp;N)</translation>
    </message>
    <message>
        <source>Add Stic&amp;ky Note</source>
        <translation>添加便笺(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Edit Note</source>
        <translation>编辑便笺(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Delete Note</source>
        <translation>删除便笺(&amp;D)</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>GraphLooking</name>
    <message>
        <source>&amp;Follow Link</source>
        <translation>沿链接前进(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Back Along Link</source>
        <translation>沿链接后退(&amp;B)</translation>
    </message>
    <message>
        <source>Show in &amp;Text</source>
        <translation>在文本中显示(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Play from Here</source>
        <translation>从此处试玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Open or Close Card</source>
        <translation>展开或收起卡片(&amp;O)</translation>
    </message>
    <message>
        <source>Co&amp;llapse Group</source>
        <translation>折叠分组(&amp;L)</translation>
    </message>
    <message>
        <source>Focus on &amp;Neighbours</source>
        <translation>聚焦相邻节点(&amp;N)</translation>
    </message>
    <message>
        <source>Focus on All &amp;Ways In</source>
        <translation>聚焦所有来路(&amp;W)</translation>
    </message>
    <message>
        <source>Show Whole F&amp;ile</source>
        <translation>显示整个文件(&amp;I)</translation>
    </message>
    <message>
        <source>Show &amp;Project</source>
        <translation>显示项目(&amp;P)</translation>
    </message>
    <message>
        <source>Find a &amp;Card</source>
        <translation>查找卡片(&amp;C)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>实际大小(&amp;Z)</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>转到起点(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>小地图(&amp;M)</translation>
    </message>
    <message>
        <source>E&amp;xport as SVG, PNG or PDF…</source>
        <translation>导出为 SVG、PNG 或 PDF(&amp;X)…</translation>
    </message>
    <message>
        <source>project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translation>SVG 图片 (*.svg)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Export Graph</source>
        <translation>导出节点图</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
</context>
<context>
    <name>GraphNodes</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Remove Lin&amp;k</source>
        <translation>移除链接(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Rename Node</source>
        <translation>重命名节点(&amp;R)</translation>
    </message>
    <message>
        <source>Set as &amp;Start</source>
        <translation>设为起点(&amp;S)</translation>
    </message>
    <message>
        <source>L&amp;ink To…</source>
        <translation>链接到(&amp;I)…</translation>
    </message>
    <message>
        <source>Link to the En&amp;d</source>
        <translation>链接到结束(&amp;D)</translation>
    </message>
    <message>
        <source>In&amp;sert Node on Link</source>
        <translation>在链接上插入节点(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Create This Node</source>
        <translation>创建此节点(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;New Node</source>
        <translation>新建节点(&amp;N)</translation>
    </message>
    <message>
        <source>There is no file “%1”. Add it to the project first.</source>
        <translation>没有文件“%1”。请先将它添加到项目。</translation>
    </message>
    <message>
        <source>Open this card to change its links.</source>
        <translation>展开此卡片才能更改其链接。</translation>
    </message>
    <message>
        <source>A link can only lead to the beginning of a node.</source>
        <translation>链接只能通向节点的开头。</translation>
    </message>
    <message>
        <source>A node, or the name for a new one</source>
        <translation>已有节点，或新节点的名称</translation>
    </message>
</context>
<context>
    <name>GraphRows</name>
    <message>
        <source>Speaker</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>Guard, such as “if gold &gt; 4” or “once”</source>
        <translation>前置条件，例如“if gold &gt; 4”或“once”</translation>
    </message>
    <message>
        <source>&amp;Edit Row</source>
        <translation>编辑行(&amp;E)</translation>
    </message>
    <message>
        <source>Edit &amp;Guard</source>
        <translation>编辑前置条件(&amp;G)</translation>
    </message>
    <message>
        <source>Offer Only On&amp;ce, or Again</source>
        <translation>仅提供一次或重复提供(&amp;C)</translation>
    </message>
    <message>
        <source>Move Option &amp;Up</source>
        <translation>上移选项(&amp;U)</translation>
    </message>
    <message>
        <source>Move Option Do&amp;wn</source>
        <translation>下移选项(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Delete Row</source>
        <translation>删除行(&amp;D)</translation>
    </message>
    <message>
        <source>Add &amp;Line</source>
        <translation>添加台词(&amp;L)</translation>
    </message>
    <message>
        <source>Add &amp;Option</source>
        <translation>添加选项(&amp;O)</translation>
    </message>
    <message>
        <source>Add E&amp;ffect</source>
        <translation>添加效果(&amp;F)</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>台词</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>New option</source>
        <translation>新选项</translation>
    </message>
    <message>
        <source>Such as “gold += 5” or “effect BRN 10%”</source>
        <translation>例如“gold += 5”或“effect BRN 10%”</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>This row cannot have a guard.</source>
        <translation>此行不能有前置条件。</translation>
    </message>
    <message>
        <source>This row has no words to edit.</source>
        <translation>此行没有可编辑的文字。</translation>
    </message>
</context>
<context>
    <name>GraphSelection</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete Node</source>
        <translation>删除节点(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>There are no nodes on the clipboard.</source>
        <translation>剪贴板中没有节点。</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>另有 %n 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasted, but not everything can be said in this dialect. %1</source>
        <translation>已粘贴，但部分内容无法用此脚本语言表达。%1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Node(s)</source>
        <translation>
            <numerusform>删除 %n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) lead here. What should become of them?</source>
        <translation>
            <numerusform>有 %n 个链接通向这里。要如何处理？</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Remove them</source>
        <translation>移除这些链接(&amp;R)</translation>
    </message>
    <message>
        <source>Lead them &amp;on to what came next</source>
        <translation>改为通向后续内容(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;End the conversation there</source>
        <translation>在那里结束对话(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Keep them, to mend later</source>
        <translation>保留，稍后修复(&amp;K)</translation>
    </message>
    <message>
        <source>Lead them to &amp;another node:</source>
        <translation>改为通向另一个节点(&amp;A)：</translation>
    </message>
    <message>
        <source>The other node</source>
        <translation>另一个节点</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Copying nodes…</source>
        <translation>正在复制节点…</translation>
    </message>
</context>
<context>
    <name>GraphView</name>
    <message>
        <source>Links lead here, but there is no such node.</source>
        <translation>有链接通向这里，但此节点不存在。</translation>
    </message>
    <message>
        <source>The conversation starts here.</source>
        <translation>对话从这里开始。</translation>
    </message>
    <message>
        <source>Nothing leads here.</source>
        <translation>没有路线通向这里。</translation>
    </message>
    <message>
        <source>It goes back to whatever called it.</source>
        <translation>会返回调用它的位置。</translation>
    </message>
    <message>
        <source>The conversation can end here.</source>
        <translation>对话可在这里结束。</translation>
    </message>
    <message>
        <source>Calls “%1”, and comes back.</source>
        <translation>调用“%1”，然后返回。</translation>
    </message>
    <message>
        <source>Leads to “%1”.</source>
        <translation>通向“%1”。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Show all lines and inner branches</source>
        <translation>显示所有台词和内部分支</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) that are not drawn lead here. Click to see the neighbours.</source>
        <translation>
            <numerusform>有 %n 个未画出的链接通向这里。点击查看相邻节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag to a card to link to it, or to the canvas for a new node. Click to add an option.</source>
        <translation>拖到卡片上可建立链接，拖到画布上可新建节点。点击可添加选项。</translation>
    </message>
    <message>
        <source>Click to collapse the group, or drag to move it</source>
        <translation>点击可折叠分组，拖动可移动分组</translation>
    </message>
    <message>
        <source>The playtest is here.</source>
        <translation>试玩正进行到此处。</translation>
    </message>
    <message>
        <source>The playtest has been here.</source>
        <translation>试玩已经过此处。</translation>
    </message>
    <message>
        <source>%1% of random runs come here.</source>
        <translation>%1% 的随机运行会到达此处。</translation>
    </message>
    <message>
        <source>Saved playthroughs play %1% of it.</source>
        <translation>已保存的试玩记录覆盖了其中的 %1%。</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>This step changed text that a later step changed again. Undo that in %1 first.</source>
        <translation>此步骤更改的文本又被之后的步骤更改了。请先在 %1 中撤销那一步。</translation>
    </message>
    <message>
        <source>This step builds on one that was undone. Redo that in %1 first.</source>
        <translation>此步骤依赖于已撤销的步骤。请先在 %1 中重做那一步。</translation>
    </message>
</context>
<context>
    <name>Hovering</name>
    <message>
        <source>The game sets it. In a playtest it starts as %1.</source>
        <translation>由游戏赋值。试玩时初始值为 %1。</translation>
    </message>
    <message>
        <source>Starts as %1.</source>
        <translation>初始值为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Used in %n place(s).</source>
        <translation>
            <numerusform>在 %n 处使用。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set in %n place(s).</source>
        <translation>
            <numerusform>在 %n 处赋值。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 句台词</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n 字</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>%1 would be larger than a script may be.</source>
        <translation>%1 将超出脚本的大小上限。</translation>
    </message>
    <message>
        <source>These words cannot be written in NLDialogue as they are.</source>
        <translation>这些文字无法原样写入 NLDialogue。</translation>
    </message>
    <message>
        <source>%1 is not JSON.</source>
        <translation>%1 不是 JSON。</translation>
    </message>
    <message>
        <source>%1 holds no Yarn Spinner, Twine or Branchline story.</source>
        <translation>%1 中没有 Yarn Spinner、Twine 或 Branchline 故事。</translation>
    </message>
    <message>
        <source>%1 is not a Yarn Spinner, Twine or Branchline story.</source>
        <translation>%1 不是 Yarn Spinner、Twine 或 Branchline 故事。</translation>
    </message>
    <message>
        <source>Yarn has nodes with “title:” and “---”, Twee has passages that begin with “::”, and Twine&apos;s HTML has a &lt;tw-storydata&gt; element.</source>
        <translation>Yarn 的节点带有“title:”和“---”，Twee 的段落以“::”开头，Twine 的 HTML 则含有 &lt;tw-storydata&gt; 元素。</translation>
    </message>
    <message>
        <source>This file is of another format than the rest, and was left out. Import it by itself.</source>
        <translation>此文件的格式与其他文件不同，已被略过。请单独导入。</translation>
    </message>
    <message>
        <source>A scope cannot have this name, so it is now “%1”.</source>
        <translation>片段不能使用此名称，因此已改为“%1”。</translation>
    </message>
    <message>
        <source>This name is used twice. Links lead to the first; this is “%1”.</source>
        <translation>此名称使用了两次。链接通向第一个；这一个改为“%1”。</translation>
    </message>
    <message>
        <source>The story leads here, but had nothing of this name.</source>
        <translation>故事通向这里，但其中没有此名称的内容。</translation>
    </message>
    <message>
        <source>The story has nothing named “%1”. An empty scope stands in for it.</source>
        <translation>故事中没有名为“%1”的内容，已用空片段代替。</translation>
    </message>
    <message>
        <source>“%1” would be read as a statement of the story&apos;s, so it is quoted. The game gets the same command as before.</source>
        <translation>“%1”会被当作故事的语句，因此加上了引号。游戏收到的命令与之前相同。</translation>
    </message>
    <message>
        <source>This command is empty.</source>
        <translation>此命令为空。</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Left to do</source>
        <translation>尚待处理</translation>
    </message>
    <message>
        <source>Plays differently</source>
        <translation>运行效果不同</translation>
    </message>
    <message>
        <source>Left to the game</source>
        <translation>交给游戏处理</translation>
    </message>
    <message>
        <source>Renamed or moved</source>
        <translation>已重命名或移动</translation>
    </message>
    <message>
        <source>Imported from %1: %2 and %3 in %4. %5</source>
        <translation>已从 %1 导入：%4，共 %2、%3。%5</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 句台词</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything came over as it was.</source>
        <translation>所有内容均已原样导入。</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) to look at.</source>
        <translation>
            <numerusform>有 %n 处需要查看。</numerusform>
        </translation>
    </message>
    <message>
        <source>(now %1:%2)</source>
        <translation>（现位于 %1:%2）</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not text in the encoding that it was read in. Name the file&apos;s encoding, such as windows-1252, or save it as UTF-8.</source>
        <translation>按读取时所用的编码，%2 的第 %1 行不是有效文本。请指定文件的编码（例如 windows-1252），或将它保存为 UTF-8。</translation>
    </message>
    <message>
        <source>A half is now rounded up. Yarn rounds it to the even neighbour.</source>
        <translation>恰为一半时现在向上舍入，而 Yarn 会舍入到相邻的偶数。</translation>
    </message>
    <message>
        <source>This is now a query that the game answers: %1</source>
        <translation>这现在是由游戏回答的查询：%1</translation>
    </message>
    <message>
        <source>This value cannot be worked out here, so players see its source.</source>
        <translation>此值无法在这里计算，玩家会看到它的源代码。</translation>
    </message>
    <message>
        <source>This call is now a command for the game.</source>
        <translation>此调用现在是游戏命令。</translation>
    </message>
    <message>
        <source>NLDialogue has no statement for this.</source>
        <translation>NLDialogue 没有对应的语句。</translation>
    </message>
    <message>
        <source>This value cannot be worked out here, so the game has to set “%1”.</source>
        <translation>此值无法在这里计算，因此必须由游戏为“%1”赋值。</translation>
    </message>
    <message>
        <source>A link cannot be worked out in play. Write a guard for each place that it leads to.</source>
        <translation>链接目标无法在运行时计算。请为它通向的每个位置写一个前置条件。</translation>
    </message>
    <message>
        <source>A link cannot be worked out in play, so there is now a guard for each place that the story gives it.</source>
        <translation>链接目标无法在运行时计算，因此故事为它指定的每个位置现在各有一个前置条件。</translation>
    </message>
    <message>
        <source>The story gives “%1” no value, so that is left to the game.</source>
        <translation>故事没有为“%1”赋值，因此交给游戏处理。</translation>
    </message>
    <message>
        <source>The name “%1” is taken in Branchline, so the variable is now “%2”.</source>
        <translation>名称“%1”已被 Branchline 占用，因此该变量已改为“%2”。</translation>
    </message>
    <message>
        <source>This hook was hidden at first, and is now shown at once.</source>
        <translation>此钩子原本一开始是隐藏的，现在会立即显示。</translation>
    </message>
    <message>
        <source>This macro is never closed, so it stays as text.</source>
        <translation>此宏没有闭合，因此保留为文本。</translation>
    </message>
    <message>
        <source>This hook is never closed, so it runs to the end of the passage.</source>
        <translation>此钩子没有闭合，因此延续到段落末尾。</translation>
    </message>
    <message>
        <source>This leads back, but no longer undoes what has changed since.</source>
        <translation>此处会返回，但不再撤销其间的更改。</translation>
    </message>
    <message>
        <source>This macro has no effect here.</source>
        <translation>此宏在这里不起作用。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Check this guard: it may not hold when the “else” did.</source>
        <translation>请检查此前置条件：原来的“else”成立时，它未必成立。</translation>
    </message>
    <message>
        <source>No visits to “%1” are counted, so this is now a fixed value.</source>
        <translation>不统计“%1”的访问次数，因此这现在是固定值。</translation>
    </message>
    <message>
        <source>This leads back, but no link leads here.</source>
        <translation>此处会返回，但没有链接通向这里。</translation>
    </message>
    <message>
        <source>The way back is now kept in the variable “%1”. A new link to this scope has to set it.</source>
        <translation>返回位置现在保存在变量“%1”中。新增通向此片段的链接时必须为它赋值。</translation>
    </message>
    <message>
        <source>“%1” is called here, so its words and links stand apart from those around it.</source>
        <translation>此处调用“%1”，因此其文字和链接与周围的内容分开。</translation>
    </message>
    <message>
        <source>“%1” is copied in here, since its links or words join those around it.</source>
        <translation>“%1”的链接或文字与周围的内容相连，因此已复制到此处。</translation>
    </message>
    <message>
        <source>This is JavaScript, which does not run here.</source>
        <translation>这是 JavaScript，在这里不会运行。</translation>
    </message>
    <message>
        <source>This HTML has no equivalent.</source>
        <translation>此 HTML 没有对应的写法。</translation>
    </message>
    <message>
        <source>The marks for bold and italics in this passage stay in its text.</source>
        <translation>此段落中的粗体和斜体标记保留在文本中。</translation>
    </message>
    <message>
        <source>This link leads out of the story. Only its words are kept.</source>
        <translation>此链接通向故事之外，仅保留了文字。</translation>
    </message>
    <message>
        <source>This no longer waits. What it holds runs at once, and a jump in it is an option.</source>
        <translation>此处不再等待。其中的内容会立即运行，其中的跳转则成为选项。</translation>
    </message>
    <message>
        <source>This macro has no equivalent. What it holds is kept, and runs once.</source>
        <translation>此宏没有对应的写法。其中的内容已保留，并会运行一次。</translation>
    </message>
    <message>
        <source>The value in this link is now worked out when the options are offered.</source>
        <translation>此链接中的值现在会在给出选项时计算。</translation>
    </message>
    <message>
        <source>Twine ran the links and macros in this text. Here they are only shown.</source>
        <translation>Twine 会运行此文本中的链接和宏，这里则只显示它们。</translation>
    </message>
    <message>
        <source>This cannot stand inside an option&apos;s words.</source>
        <translation>此内容不能放在选项的文字中。</translation>
    </message>
    <message>
        <source>This style has no equivalent. Its words are kept.</source>
        <translation>此样式没有对应的写法，其文字已保留。</translation>
    </message>
    <message>
        <source>SugarCube ran the rest of the passage before it left. Now play leaves at once.</source>
        <translation>SugarCube 会先运行完段落的其余部分再离开，现在则立即离开。</translation>
    </message>
    <message>
        <source>The macro “%1” is now a command for the game.</source>
        <translation>宏“%1”现在是游戏命令。</translation>
    </message>
    <message>
        <source>A widget cannot be defined here.</source>
        <translation>这里无法定义小部件。</translation>
    </message>
    <message>
        <source>%1 (options)</source>
        <translation>%1（选项）</translation>
    </message>
    <message>
        <source>A picture has no equivalent.</source>
        <translation>图片没有对应的写法。</translation>
    </message>
    <message>
        <source>This macro is never closed.</source>
        <translation>此宏没有闭合。</translation>
    </message>
    <message>
        <source>These options are now offered again when play comes back here.</source>
        <translation>对话回到这里时，现在会再次给出这些选项。</translation>
    </message>
    <message>
        <source>What follows this passage&apos;s name cannot be read.</source>
        <translation>无法读取此段落名称之后的内容。</translation>
    </message>
    <message>
        <source>This stands above the first passage, and is now a comment.</source>
        <translation>此内容位于第一个段落之前，现已改为注释。</translation>
    </message>
    <message>
        <source>StoryData is not JSON, so the start and the story format had to be guessed.</source>
        <translation>StoryData 不是 JSON，因此起点和故事格式只能靠推测。</translation>
    </message>
    <message>
        <source>Scripts, styles and pictures have no effect here. This one is kept in %1.</source>
        <translation>脚本、样式和图片在这里不起作用。此项保存在 %1 中。</translation>
    </message>
    <message>
        <source>The files named here are read only if you import the folder that holds them.</source>
        <translation>只有导入所在的文件夹时，才会读取这里提到的文件。</translation>
    </message>
    <message>
        <source>This passage&apos;s tags are now a comment, which the game does not get.</source>
        <translation>此段落的标签已改为注释，游戏不会收到。</translation>
    </message>
    <message>
        <source>Twine showed this beside every passage. It is now a scope that the game can start.</source>
        <translation>Twine 会在每个段落旁显示此内容。它现在是可由游戏启动的片段。</translation>
    </message>
    <message>
        <source>The story&apos;s start was not found, so it starts at its first passage.</source>
        <translation>未找到故事的起点，因此从第一个段落开始。</translation>
    </message>
    <message>
        <source>Of the story format %1, only links are read. Its other code stays as text.</source>
        <translation>对于故事格式 %1，只会读取链接，其他代码保留为文本。</translation>
    </message>
    <message>
        <source>This story now shares its variables with the others of the archive.</source>
        <translation>此故事现在与归档中的其他故事共用变量。</translation>
    </message>
    <message>
        <source>%1 has no Twine passage.</source>
        <translation>%1 中没有 Twine 段落。</translation>
    </message>
    <message>
        <source>%1 has no Yarn node: none begins with “title:” and a line of “---”.</source>
        <translation>%1 中没有 Yarn 节点：没有以“title:”和一行“---”开头的内容。</translation>
    </message>
    <message>
        <source>This header is now a comment, which the game does not get.</source>
        <translation>此标头已改为注释，游戏不会收到。</translation>
    </message>
    <message>
        <source>The empty line above begins a new choice, as it does since Yarn Spinner 2.3. Before that, these were one.</source>
        <translation>上方的空行会开始新的选择，与 Yarn Spinner 2.3 起的行为一致。在那之前，它们属于同一个选择。</translation>
    </message>
    <message>
        <source>This still belongs to the options above, as it did before Yarn Spinner 2.3. Since then, an empty line ends them.</source>
        <translation>此内容仍属于上方的选项，与 Yarn Spinner 2.3 之前的行为一致。在那之后，空行会结束这些选项。</translation>
    </message>
    <message>
        <source>This option is offered where it stands. Yarn Spinner 1 offered it at the end of the node.</source>
        <translation>此选项会在其所在位置给出。Yarn Spinner 1 则在节点末尾给出。</translation>
    </message>
    <message>
        <source>This block is never closed, so it runs to the end of the node.</source>
        <translation>此块没有闭合，因此延续到节点末尾。</translation>
    </message>
    <message>
        <source>Each case of this enum is now its value, or else its name as a text.</source>
        <translation>此枚举的每一项现已改为它的值；没有值的则改为其名称的文本。</translation>
    </message>
    <message>
        <source>This cannot be read here.</source>
        <translation>这里无法读取此内容。</translation>
    </message>
    <message>
        <source>The id “%1” is taken or cannot be used, so it is only a tag here.</source>
        <translation>ID“%1”已被占用或不可用，因此在这里只作为标签。</translation>
    </message>
    <message>
        <source>A shadow line now has an id and a translation of its own.</source>
        <translation>影子台词现在有自己的 ID 和译文。</translation>
    </message>
    <message>
        <source>This line has no words.</source>
        <translation>此台词没有文字。</translation>
    </message>
    <message>
        <source>This option has no words.</source>
        <translation>此选项没有文字。</translation>
    </message>
    <message>
        <source>The members of this group that have equally many conditions now take turns in order. Yarn Spinner picks among them at random.</source>
        <translation>此组中条件数量相同的成员现在按顺序轮流出现。Yarn Spinner 则从中随机选取。</translation>
    </message>
    <message>
        <source>This smart variable is now written out wherever it is read.</source>
        <translation>此智能变量现已在每个读取处展开。</translation>
    </message>
    <message>
        <source>This variable is declared already, or its value cannot be read.</source>
        <translation>此变量已声明，或其值无法读取。</translation>
    </message>
    <message>
        <source>The markup [%1] stays in the text, for the game to read.</source>
        <translation>标记 [%1] 保留在文本中，供游戏读取。</translation>
    </message>
    <message>
        <source>[%1] is now a value in the text, with the rules of English. Its words are not in a translator&apos;s sheet.</source>
        <translation>[%1] 现在是文本中的值，采用英语规则。其中的文字不会出现在译者的表格中。</translation>
    </message>
    <message>
        <source>This speaker is now written “%1”. Players still see “%2”.</source>
        <translation>此说话人现在写作“%1”。玩家看到的仍是“%2”。</translation>
    </message>
    <message>
        <source>When play came here by a detour from “%1”, that visit now counts already.</source>
        <translation>从“%1”绕行到这里时，那次访问现在已经计入。</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>The text has changed, and that name is no longer at the caret.</source>
        <translation>文本已更改，该名称已不在光标处。</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>转到定义(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Find References</source>
        <translation>查找引用(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>A shuffle is left to chance, so a line may come twice in a row.</source>
        <translation>随机排列完全凭运气，同一句台词可能连续出现两次。</translation>
    </message>
    <message>
        <source>A cycle goes by the visits to its node, even those that pass it by.</source>
        <translation>循环按所在节点的访问次数推进，未经过它的访问也会计入。</translation>
    </message>
    <message>
        <source>A sequence repeats only its very last line, if that one&apos;s guard holds.</source>
        <translation>顺序播放只重复最后一句台词，且其前置条件须成立。</translation>
    </message>
    <message>
        <source>“%1” cannot be written here: %2 would take a sign in it for one of its own.</source>
        <translation>这里不能写“%1”：%2 会把其中的某个符号当作自己的语法。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>A name cannot begin or end with a space, or have several lines.</source>
        <translation>名称不能以空格开头或结尾，也不能有多行。</translation>
    </message>
    <message>
        <source>A name cannot hold “::”, which stands between a file and its node.</source>
        <translation>名称不能包含“::”，它用于分隔文件和节点。</translation>
    </message>
    <message>
        <source>Declare a Character</source>
        <translation>声明角色</translation>
    </message>
    <message>
        <source>Declare a Variable</source>
        <translation>声明变量</translation>
    </message>
    <message>
        <source>Declare a Variable of the Game</source>
        <translation>声明游戏变量</translation>
    </message>
    <message>
        <source>Change a Variable</source>
        <translation>更改变量</translation>
    </message>
    <message>
        <source>Move Effect</source>
        <translation>招式效果</translation>
    </message>
    <message>
        <source>Value in Text</source>
        <translation>文本中的值</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>备注内容</translation>
    </message>
    <message>
        <source>A line or an option needs some words.</source>
        <translation>台词或选项必须有文字。</translation>
    </message>
    <message>
        <source>In %1, “%2” cannot be a speaker: it would be read as something else.</source>
        <translation>在 %1 中，“%2”不能作为说话人：它会被当作其他内容。</translation>
    </message>
    <message>
        <source>This text cannot stand here: %1 would take a sign in it for one of its own, however it is written.</source>
        <translation>此文本不能放在这里：无论怎么写，%1 都会把其中的某个符号当作自己的语法。</translation>
    </message>
    <message>
        <source>The game gets the command “%1” in capitals.</source>
        <translation>游戏收到的命令“%1”将是大写的。</translation>
    </message>
    <message>
        <source>DialogueSyntax cannot write the command “%1”. Its first word may only have the letters A to Z, digits and “_”, and must not be a keyword or a character.</source>
        <translation>DialogueSyntax 无法写出命令“%1”。其第一个词只能包含字母 A 到 Z、数字和“_”，且不能是关键字或角色。</translation>
    </message>
    <message>
        <source>“END” is the target that ends the conversation.</source>
        <translation>“END”是用于结束对话的目标。</translation>
    </message>
    <message>
        <source>A branch cannot be named “%1”: it would not be read as a name in %2 and in %3.</source>
        <translation>分支不能命名为“%1”：它在 %2 和 %3 中不会被识别为名称。</translation>
    </message>
    <message>
        <source>DialogueSyntax has no blocks: only options, jumps and statements have guards.</source>
        <translation>DialogueSyntax 没有块：只有选项、跳转和语句可以有前置条件。</translation>
    </message>
    <message>
        <source>A declaration has to stand in a branch, and this file has none.</source>
        <translation>声明必须放在分支中，而此文件没有分支。</translation>
    </message>
    <message>
        <source>Some words.</source>
        <translation>一些文字。</translation>
    </message>
    <message>
        <source>Say this</source>
        <translation>这样说</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Line with a Speaker</source>
        <translation>有说话人的台词</translation>
    </message>
    <message>
        <source>Line without a Speaker</source>
        <translation>无说话人的台词</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>前置条件</translation>
    </message>
    <message>
        <source>Only Once</source>
        <translation>仅一次</translation>
    </message>
    <message>
        <source>Go to a Branch</source>
        <translation>转到分支</translation>
    </message>
    <message>
        <source>Call a Branch</source>
        <translation>调用分支</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>End the Conversation</source>
        <translation>结束对话</translation>
    </message>
    <message>
        <source>Command for the Game</source>
        <translation>游戏命令</translation>
    </message>
    <message>
        <source>An option in DialogueSyntax can only jump or end. Lead it to a branch that calls or returns.</source>
        <translation>DialogueSyntax 的选项只能跳转或结束。请让它通向执行调用或返回的分支。</translation>
    </message>
    <message>
        <source>An option in DialogueSyntax holds only its target. Put this in the branch that it leads to.</source>
        <translation>DialogueSyntax 的选项只包含目标。请将此内容放到它通向的分支中。</translation>
    </message>
    <message>
        <source>In DialogueSyntax a guard follows the option&apos;s target. Link the option first.</source>
        <translation>在 DialogueSyntax 中，前置条件写在选项的目标之后。请先为选项建立链接。</translation>
    </message>
    <message>
        <source>DialogueSyntax cannot guard a line. Put it in a branch of its own, and guard the jump that leads there.</source>
        <translation>DialogueSyntax 不能为台词设置前置条件。请将它放入单独的分支，再为通向那里的跳转设置前置条件。</translation>
    </message>
    <message>
        <source>A guard or a statement has to fit on one line.</source>
        <translation>前置条件或语句必须写在一行内。</translation>
    </message>
    <message>
        <source>Type a statement, such as “set gold += 5”, or a command for the game.</source>
        <translation>请输入语句（例如“set gold += 5”）或游戏命令。</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>The command “%1” is read as a statement of the story&apos;s. List its first word under “commands” in branchline.json.</source>
        <translation>命令“%1”会被当作故事的语句。请将其第一个词列在 branchline.json 的“commands”下。</translation>
    </message>
    <message>
        <source>“(start)” stands for the lines above the first scope.</source>
        <translation>“(start)”代表第一个片段上方的行。</translation>
    </message>
    <message>
        <source>A scope&apos;s name cannot begin with “:” or “=”.</source>
        <translation>片段名称不能以“:”或“=”开头。</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>New scope</source>
        <translation>新片段</translation>
    </message>
    <message>
        <source>Guard on an Option</source>
        <translation>选项的前置条件</translation>
    </message>
    <message>
        <source>Offer an Option Once</source>
        <translation>仅提供一次的选项</translation>
    </message>
    <message>
        <source>Go to a Scope</source>
        <translation>转到片段</translation>
    </message>
    <message>
        <source>Jump, Keeping the Way Back</source>
        <translation>跳转并保留返回位置</translation>
    </message>
    <message>
        <source>If and Else</source>
        <translation>如果与否则</translation>
    </message>
    <message>
        <source>Varying Lines</source>
        <translation>变化的台词</translation>
    </message>
    <message>
        <source>Speaker of the Next Lines</source>
        <translation>后续台词的说话人</translation>
    </message>
    <message>
        <source>An “else” cannot be “once”. Put a “once” block inside it.</source>
        <translation>“else”不能同时是“once”。请在其中放一个“once”块。</translation>
    </message>
    <message>
        <source>That would put two choices directly below each other, and NLDialogue would offer them as one.</source>
        <translation>这会让两个选择上下紧邻，NLDialogue 会将它们合为一个。</translation>
    </message>
    <message>
        <source>This block needs a guard, as an “else” follows it.</source>
        <translation>此块后面有“else”，因此需要前置条件。</translation>
    </message>
    <message>
        <source>A “speaker” holds only to the end of its block, so it cannot have a guard.</source>
        <translation>“speaker”只在所在的块内有效，因此不能有前置条件。</translation>
    </message>
    <message>
        <source>Below “vary”, it is the guard that holds these lines together.</source>
        <translation>在“vary”下，这些行正是靠前置条件组合在一起的。</translation>
    </message>
    <message>
        <source>That would leave “%1” with nothing below it, and the “else” after it needs it. Delete the “else” first.</source>
        <translation>这会使“%1”下方没有内容，而其后的“else”需要它。请先删除“else”。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>A line without a speaker is joined to the one above.</source>
        <translation>没有说话人的台词会并入上一句。</translation>
    </message>
    <message>
        <source>Here the player has to pick an option to go on.</source>
        <translation>在这里，玩家必须选择一个选项才能继续。</translation>
    </message>
    <message>
        <source>A section&apos;s label can only have letters, digits, “_”, “.” and “-”.</source>
        <translation>小节的标号只能包含字母、数字、“_”、“.”和“-”。</translation>
    </message>
    <message>
        <source>“END” and “RETURN” are results of their own, and cannot be labels.</source>
        <translation>“END”和“RETURN”本身就是结果，不能用作标号。</translation>
    </message>
    <message>
        <source>A section branches only by its result list.</source>
        <translation>小节只能通过结果列表产生分支。</translation>
    </message>
    <message>
        <source>Declarations go into the section START, and this file has none.</source>
        <translation>声明应放在 START 小节中，而此文件没有该小节。</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>小节</translation>
    </message>
    <message>
        <source>Another Result</source>
        <translation>另一个结果</translation>
    </message>
    <message>
        <source>Jump at Once</source>
        <translation>立即跳转</translation>
    </message>
    <message>
        <source>Call a Section</source>
        <translation>调用小节</translation>
    </message>
    <message>
        <source>A result cannot be a call. Put “call” in braces before the reply.</source>
        <translation>结果不能是调用。请将“call”写在回应之前的花括号中。</translation>
    </message>
    <message>
        <source>A result list cannot name “%1”, since it would not be read as one label. Rename it first.</source>
        <translation>结果列表中不能写“%1”，因为它不会被识别为一个标号。请先重命名。</translation>
    </message>
    <message>
        <source>In a section&apos;s reply only a speaker begins a new line. Name one, or add these words to the line above.</source>
        <translation>在小节的回应中，只有说话人才能开始新台词。请指定说话人，或将这些文字加到上一句。</translation>
    </message>
    <message>
        <source>Mend the section in the text first. %1</source>
        <translation>请先在文本中修复该小节。%1</translation>
    </message>
    <message>
        <source>In a section only the option and the reply can have a guard.</source>
        <translation>在小节中，只有选项和回应可以有前置条件。</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The graph of a story</source>
        <translation>故事的节点图</translation>
    </message>
    <message>
        <source>This graph is too large to be read in a PNG. Export it as SVG or PDF, or focus on a part.</source>
        <translation>此节点图太大，在 PNG 中无法看清。请导出为 SVG 或 PDF，或只聚焦一部分。</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <translation>内存不足，无法生成图片。</translation>
    </message>
    <message>
        <source>The picture’s name must end in .svg, .png or .pdf.</source>
        <translation>图片名称必须以 .svg、.png 或 .pdf 结尾。</translation>
    </message>
</context>
<context>
    <name>PlayLocale</name>
    <message>
        <source>Play &amp;in Locale</source>
        <translation>试玩语言(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>原文(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Pseudo-locale (Overlong Text)</source>
        <translation>伪本地化（加长文本）(&amp;P)</translation>
    </message>
    <message>
        <source>The playtest is back in the source. %1</source>
        <translation>试玩已切换回原文。%1</translation>
    </message>
    <message>
        <source>Translating the playtest…</source>
        <translation>正在翻译试玩…</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>(End the conversation)</source>
        <translation>（结束对话）</translation>
    </message>
    <message>
        <source>(Go back)</source>
        <translation>（返回）</translation>
    </message>
    <message>
        <source>(Go on)</source>
        <translation>（继续）</translation>
    </message>
    <message>
        <source>(Go to %1)</source>
        <translation>（转到 %1）</translation>
    </message>
</context>
<context>
    <name>Playtest</name>
    <message>
        <source>What the move dealt</source>
        <translation>招式造成的伤害</translation>
    </message>
</context>
<context>
    <name>Playtesting</name>
    <message>
        <source>“%1” cannot be a file&apos;s name on every system. Use fewer than 100 letters, digits and spaces.</source>
        <translation>“%1”并非在所有系统上都能用作文件名。请只用文字、数字和空格，且少于 100 个字符。</translation>
    </message>
    <message>
        <source>It has no “start” line.</source>
        <translation>缺少“start”行。</translation>
    </message>
    <message>
        <source>Plays as saved.</source>
        <translation>与保存时一致。</translation>
    </message>
    <message>
        <source>Plays differently.</source>
        <translation>运行效果不同。</translation>
    </message>
    <message>
        <source>Loses its way. %1</source>
        <translation>无法按原路线进行。%1</translation>
    </message>
    <message>
        <source>Cannot be read. %1</source>
        <translation>无法读取。%1</translation>
    </message>
    <message>
        <source>A field is missing. Fields have “|” between them.</source>
        <translation>缺少字段。字段之间以“|”分隔。</translation>
    </message>
    <message>
        <source>“%1” should have a whole number from %2 to %3.</source>
        <translation>“%1”应为 %2 到 %3 的整数。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>This is version %1, which only a newer Branchline can read.</source>
        <translation>此文件的版本为 %1，只有较新版本的 Branchline 才能读取。</translation>
    </message>
    <message>
        <source>The file should begin with “%1”.</source>
        <translation>文件应以“%1”开头。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>“%1”在此没有意义。</translation>
    </message>
    <message>
        <source>Only “set”, “answer” and “seed” can stand here, below a “state: name”.</source>
        <translation>这里只能写“set”、“answer”和“seed”，且须位于“state: 名称”之下。</translation>
    </message>
    <message>
        <source>Every option here can be hidden, and the conversation then ends with nothing more said.</source>
        <translation>这里的所有选项都可能被隐藏，届时对话会直接结束。</translation>
    </message>
    <message>
        <source>A player can come here in a state from which no ending can be reached.</source>
        <translation>玩家到达这里时，可能处于无法到达任何结局的状态。</translation>
    </message>
    <message>
        <source>Reached in a first conversation</source>
        <translation>首次对话即可到达</translation>
    </message>
    <message>
        <source>Reached only in a later conversation</source>
        <translation>仅在之后的对话中可到达</translation>
    </message>
    <message>
        <source>Reached only if the game changes its variables during play</source>
        <translation>仅当游戏在运行中更改其变量时可到达</translation>
    </message>
    <message>
        <source>No player can reach this</source>
        <translation>玩家无法到达这里</translation>
    </message>
    <message>
        <source>Not reached, though the search could not prove that there is no way</source>
        <translation>未到达，但搜索未能证明无路可达</translation>
    </message>
    <message numerus="yes">
        <source>The shortest way takes %Ln choice(s).</source>
        <translation>
            <numerusform>最短路线需要 %Ln 次选择。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way takes %Ln choice(s). There may be a shorter one.</source>
        <translation>
            <numerusform>此路线需要 %Ln 次选择，可能还有更短的路线。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reached in a later conversation. No way was found in a first one, though there may be one.</source>
        <translation>在之后的对话中可到达。未在首次对话中找到路线，但可能存在。</translation>
    </message>
    <message>
        <source>No player can reach this: nothing leads here, or play stops with an error on the way.</source>
        <translation>玩家无法到达这里：没有路线通向这里，或途中会因出错而停止。</translation>
    </message>
    <message>
        <source>“%1” takes play another way every time.</source>
        <translation>“%1”每次都会把对话引向别处。</translation>
    </message>
    <message>
        <source>“%1” never lets a player through.</source>
        <translation>“%1”从不让玩家通过。</translation>
    </message>
    <message>
        <source>Players reach %L1 of %L2 lines and options.</source>
        <translation>玩家可到达 %L2 条台词和选项中的 %L1 条。</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) found.</source>
        <translation>
            <numerusform>发现 %Ln 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every state was covered.</source>
        <translation>已覆盖所有状态。</translation>
    </message>
    <message>
        <source>The answer is not complete: the story calculates with values that the game or a wide roll decides, and only some were tried.</source>
        <translation>结果不完整：故事的计算用到了由游戏或大范围掷骰决定的值，只尝试了其中一部分。</translation>
    </message>
    <message>
        <source>The answer is not complete: there are more states than the search could cover, as with a counter in a loop.</source>
        <translation>结果不完整：状态太多，搜索无法全部覆盖，例如循环中有计数器时。</translation>
    </message>
    <message>
        <source>States: %L1. Random runs: %L2.</source>
        <translation>状态数：%L1。随机运行次数：%L2。</translation>
    </message>
    <message>
        <source>Play now runs on and on from here without coming to a choice.</source>
        <translation>对话现在会从这里一直运行下去，不再出现选择。</translation>
    </message>
    <message>
        <source>There is no “%1” to start at.</source>
        <translation>没有可作为起点的“%1”。</translation>
    </message>
    <message>
        <source>“%1” is now hidden: %2.</source>
        <translation>“%1”现已隐藏：%2。</translation>
    </message>
    <message>
        <source>The conversation now ends before it offers “%1”.</source>
        <translation>对话现在会在给出“%1”之前结束。</translation>
    </message>
    <message>
        <source>“%1” is no longer an option here.</source>
        <translation>“%1”已不再是这里的选项。</translation>
    </message>
    <message>
        <source>There is no variable “%1”.</source>
        <translation>没有变量“%1”。</translation>
    </message>
    <message>
        <source>There is no node “%1”.</source>
        <translation>没有节点“%1”。</translation>
    </message>
    <message>
        <source>left to chance: %1</source>
        <translation>随机决定：%1</translation>
    </message>
    <message>
        <source>its guard never holds</source>
        <translation>其前置条件永不成立</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>%1 is %2, needs %3</source>
        <translation>%1 为 %2，需要 %3</translation>
    </message>
    <message>
        <source>once only, and already picked</source>
        <translation>仅限一次，且已选过</translation>
    </message>
    <message>
        <source>never less than nothing</source>
        <translation>不会小于零</translation>
    </message>
    <message>
        <source>fraction dropped</source>
        <translation>舍去小数</translation>
    </message>
    <message>
        <source>HP stops at 0</source>
        <translation>HP 最低为 0</translation>
    </message>
    <message>
        <source>stages stop at ±6</source>
        <translation>能力等级以 ±6 为限</translation>
    </message>
    <message>
        <source>blocked by another status</source>
        <translation>被其他异常状态阻止</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>nothing changes</source>
        <translation>没有变化</translation>
    </message>
</context>
<context>
    <name>Rename</name>
    <message>
        <source>With the name “%1”, %2 would no longer mean what it does: “%3”. Choose another name.</source>
        <translation>改名为“%1”后，%2 的含义会改变：“%3”。请换一个名称。</translation>
    </message>
    <message>
        <source>There already is a %1 named “%2”.</source>
        <translation>已有名为“%2”的%1。</translation>
    </message>
    <message>
        <source>A name is one line of text, and cannot be empty.</source>
        <translation>名称只能是一行文本，且不能为空。</translation>
    </message>
    <message>
        <source>“%1” is built into every story, so it keeps its name.</source>
        <translation>“%1”是每个故事都内置的，不能改名。</translation>
    </message>
    <message>
        <source>A variable&apos;s name begins with a letter, and has only letters, digits, _ and .</source>
        <translation>变量名称须以文字开头，且只能包含文字、数字、_ 和 .</translation>
    </message>
    <message>
        <source>These lines have no name to change. Put a header above them first.</source>
        <translation>这些行没有可更改的名称。请先在上方添加标题。</translation>
    </message>
    <message>
        <source>There is no file named %1.</source>
        <translation>没有名为 %1 的文件。</translation>
    </message>
    <message>
        <source>There already is a file named %1.</source>
        <translation>已有名为 %1 的文件。</translation>
    </message>
</context>
<context>
    <name>ScriptPrinter</name>
    <message>
        <source>All are new.</source>
        <translation>全部为新增。</translation>
    </message>
    <message>
        <source>Since the last script: %1 new, %2 changed, %3 cut.</source>
        <translation>自上次台本以来：新增 %1，更改 %2，删除 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s).</source>
        <translation>
            <numerusform>%n 句台词。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut: do not record</source>
        <translation>已删除：无需录制</translation>
    </message>
    <message>
        <source>%1 · page %2</source>
        <translation>%1 · 第 %2 页</translation>
    </message>
</context>
<context>
    <name>SearchPanel</name>
    <message>
        <source>Put the caret on the name of a node, speaker, variable or move.</source>
        <translation>请将光标放在节点、说话人、变量或招式的名称上。</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>此文件</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Find in Pro&amp;ject…</source>
        <translation>在项目中查找(&amp;J)…</translation>
    </message>
    <message>
        <source>Replace in Project…</source>
        <translation>在项目中替换…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln 个匹配项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln file(s)</source>
        <translation>
            <numerusform>%Ln 个文件中有 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 “%2” is named in %Ln place(s)</source>
        <translation>
            <numerusform>%1“%2”在 %Ln 处出现</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; the first %2 are listed</source>
        <translation>%1；仅列出前 %2 个</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln match(es).</source>
        <translation>
            <numerusform>已替换 %Ln 处。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The project&apos;s settings are not valid JSON.</source>
        <translation>项目设置不是有效的 JSON。</translation>
    </message>
</context>
<context>
    <name>Snippet</name>
    <message>
        <source>Move</source>
        <translation>招式</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>反伤</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Flinch</source>
        <translation>畏缩</translation>
    </message>
    <message>
        <source>Change of a Stage</source>
        <translation>能力等级变化</translation>
    </message>
    <message>
        <source>Amount with a Condition</source>
        <translation>带条件的数值</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
</context>
<context>
    <name>Speller</name>
    <message>
        <source>The dictionary %1 cannot be read.</source>
        <translation>无法读取词典 %1。</translation>
    </message>
    <message>
        <source>The dictionary %1 is in the unknown encoding %2.</source>
        <translation>词典 %1 使用了未知编码 %2。</translation>
    </message>
</context>
<context>
    <name>Spelling</name>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>词典中没有“%1”。</translation>
    </message>
    <message>
        <source>Add to the word list</source>
        <translation>添加到词表</translation>
    </message>
    <message>
        <source>Check &amp;Spelling</source>
        <translation>检查拼写(&amp;S)</translation>
    </message>
    <message>
        <source>Next &amp;Misspelling</source>
        <translation>下一个拼写错误(&amp;M)</translation>
    </message>
    <message>
        <source>Spelling &amp;Language</source>
        <translation>拼写语言(&amp;L)</translation>
    </message>
    <message>
        <source>Spelling language</source>
        <translation>拼写语言</translation>
    </message>
    <message>
        <source>Spelling off</source>
        <translation>拼写检查已关闭</translation>
    </message>
    <message>
        <source>No dictionary</source>
        <translation>没有词典</translation>
    </message>
    <message>
        <source>No dictionary for %1</source>
        <translation>没有 %1 的词典</translation>
    </message>
    <message>
        <source>Open the Folder for More Dictionaries</source>
        <translation>打开用于添加词典的文件夹</translation>
    </message>
    <message>
        <source>Spelling is not checked. Choose a language under Edit, Spelling Language.</source>
        <translation>未检查拼写。请在“编辑 › 拼写语言”中选择语言。</translation>
    </message>
    <message>
        <source>No word of the story is misspelt.</source>
        <translation>故事中没有拼写错误。</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Cannot create %1: %2</source>
        <translation>无法创建 %1：%2</translation>
    </message>
    <message>
        <source>Cannot rename %1 to %2: %3</source>
        <translation>无法将 %1 重命名为 %2：%3</translation>
    </message>
    <message>
        <source>Cannot move %1 to the trash: %2</source>
        <translation>无法将 %1 移到回收站：%2</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>The new folder needs a name.</source>
        <translation>新文件夹需要名称。</translation>
    </message>
    <message>
        <source>%1 is a file. Name a new or empty folder.</source>
        <translation>%1 是文件。请指定新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>%1 is not empty. Name a new or empty folder.</source>
        <translation>%1 不是空的。请指定新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>The folder may not be opened</source>
        <translation>无权打开该文件夹</translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>There is no such file or folder</source>
        <translation>没有此文件或文件夹</translation>
    </message>
    <message>
        <source>Cannot create the folder %1</source>
        <translation>无法创建文件夹 %1</translation>
    </message>
    <message>
        <source>The recovery copies in %1 are damaged, and were left as they are. Any editor can open the .txt files there.</source>
        <translation>%1 中的恢复副本已损坏，未作改动。其中的 .txt 文件可用任何编辑器打开。</translation>
    </message>
    <message>
        <source>The recovery copies in %1 need a newer Branchline, and were left as they are.</source>
        <translation>%1 中的恢复副本需要较新版本的 Branchline，未作改动。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>The file is read-only</source>
        <translation>该文件是只读的</translation>
    </message>
</context>
<context>
    <name>Strings</name>
    <message>
        <source>The project has no locale “%1”. It has: %2.</source>
        <translation>项目中没有语言“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>%1 had a merge conflict, which is settled now: each line kept its id.</source>
        <translation>%1 的合并冲突现已解决：每句台词都保留了自己的 ID。</translation>
    </message>
    <message>
        <source>%1, %2: The once “%3” has lost its id %4, by which saved games remember it. If it was rewritten, they will play it again.</source>
        <translation>%1，%2：once 项“%3”丢失了 ID %4，而游戏存档靠它来记住此项。若此项被改写过，读档后它会再次出现。</translation>
    </message>
    <message>
        <source>%1, id %2: %3 The source is used.</source>
        <translation>%1，ID %2：%3 已改用原文。</translation>
    </message>
    <message>
        <source>%1 is larger than 256 MB.</source>
        <translation>%1 大于 256 MB。</translation>
    </message>
    <message>
        <source>%1:%2: This line is not valid UTF-8. Save the file as UTF-8.</source>
        <translation>%1:%2：此行不是有效的 UTF-8。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>Save the story first, so that it has a folder.</source>
        <translation>请先保存故事，使其拥有文件夹。</translation>
    </message>
    <message>
        <source>A script cannot be read. Choose its encoding first.</source>
        <translation>有脚本无法读取。请先选择其编码。</translation>
    </message>
    <message>
        <source>%1:%2: This is not a line that Branchline wrote, so the file is left as it is. Mend the line, or restore the file from version control.</source>
        <translation>%1:%2：此行不是 Branchline 写入的，因此文件未作改动。请修复此行，或从版本控制中恢复该文件。</translation>
    </message>
    <message>
        <source>%1 has version %2, which needs a newer Branchline.</source>
        <translation>%1 的版本为 %2，需要较新版本的 Branchline。</translation>
    </message>
    <message>
        <source>%1 has lost its first line, which should be “%2”.</source>
        <translation>%1 丢失了第一行，该行应为“%2”。</translation>
    </message>
    <message>
        <source>%1, row %2: A cell that begins with a double quote must end with one, and each one inside it must be doubled.</source>
        <translation>%1 第 %2 行：以双引号开头的单元格必须以双引号结尾，其中的每个双引号都须写两次。</translation>
    </message>
    <message>
        <source>The translation is stale.</source>
        <translation>译文已过时。</translation>
    </message>
    <message>
        <source>Not translated yet.</source>
        <translation>尚未翻译。</translation>
    </message>
    <message>
        <source>Nobody named “%1” has a line. These have: %2.</source>
        <translation>没有名为“%1”的人有台词。有台词的是：%2。</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>changed, was: %1</source>
        <translation>已更改，原为：%1</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Narration</source>
        <translation>旁白</translation>
    </message>
    <message>
        <source>%1 has no messages.</source>
        <translation>%1 中没有条目。</translation>
    </message>
    <message>
        <source>%1:%2: This line is not %3 text. Save the file as UTF-8 (“CSV UTF-8” in Excel), or import it with --sheet-encoding windows-1252, say.</source>
        <translation>%1:%2：此行不是 %3 文本。请将文件保存为 UTF-8（Excel 中的“CSV UTF-8”），或在导入时指定编码，例如 --sheet-encoding windows-1252。</translation>
    </message>
    <message>
        <source>%1 is no kind of sheet that Branchline knows. Use .xlsx, .csv, .tsv, .po or .xlf.</source>
        <translation>Branchline 不支持 %1 这种表格。请使用 .xlsx、.csv、.tsv、.po 或 .xlf。</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file of at most 256 MB.</source>
        <translation>%1 不是 256 MB 以内的普通文件。</translation>
    </message>
    <message>
        <source>%1 says that it is for %2, and not for %3.</source>
        <translation>%1 标明的语言是 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>The sheet has two different translations for this id, so neither is taken.</source>
        <translation>表格中此 ID 有两个不同的译文，因此均未采用。</translation>
    </message>
    <message>
        <source>“%1” has no id.</source>
        <translation>“%1”没有 ID。</translation>
    </message>
    <message>
        <source>The story has no line with this id.</source>
        <translation>故事中没有此 ID 的台词。</translation>
    </message>
    <message>
        <source>The source is that of another line. Was one column sorted or moved without the others?</source>
        <translation>此原文属于另一句台词。是否单独对某一列进行了排序或移动？</translation>
    </message>
    <message>
        <source>The line is no longer in the story. Its translation is kept aside.</source>
        <translation>此台词已不在故事中，其译文已搁置保留。</translation>
    </message>
    <message>
        <source>%1 The earlier translation stays.</source>
        <translation>%1 之前的译文保持不变。</translation>
    </message>
    <message>
        <source>It translates an older source. The translation of today&apos;s source stays.</source>
        <translation>它翻译的是旧版原文。当前原文的译文保持不变。</translation>
    </message>
    <message>
        <source>%1 Players see the source until that is mended.</source>
        <translation>%1 修复之前，玩家会看到原文。</translation>
    </message>
    <message>
        <source>%1: added “%2”</source>
        <translation>%1：已添加“%2”</translation>
    </message>
    <message>
        <source>%1: marked “%2” as %3</source>
        <translation>%1：已将“%2”标记为 %3</translation>
    </message>
    <message>
        <source>%1: changed “%2” to “%3”</source>
        <translation>%1：已将“%2”改为“%3”</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>Added: %1. Changed: %2. Unchanged: %3. Empty: %4. Problems: %5.</source>
        <translation>新增：%1。更改：%2。未变：%3。空白：%4。问题：%5。</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>The spreadsheet has turned the translation into “%1”. Type it again with an apostrophe (&apos;) before it.</source>
        <translation>电子表格把译文变成了“%1”。请在前面加上半角撇号 (&apos;) 后重新输入。</translation>
    </message>
    <message>
        <source>The row has more cells than the header. Put double quotes around a text that has the separator in it.</source>
        <translation>此行的单元格比表头多。含有分隔符的文本请用双引号括起来。</translation>
    </message>
    <message>
        <source>%1, row %2: There are two columns “%3”. Rename the one that should not be read.</source>
        <translation>%1 第 %2 行：有两列都叫“%3”。请重命名不应读取的那一列。</translation>
    </message>
    <message>
        <source>%1 has no row that names the columns “id” and “translation”.</source>
        <translation>%1 中没有写明“id”和“translation”列名的行。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>It does not begin with &lt;xliff&gt;.</source>
        <translation>它不以 &lt;xliff&gt; 开头。</translation>
    </message>
    <message>
        <source>%1:%2: This is not valid XLIFF: %3</source>
        <translation>%1:%2：这不是有效的 XLIFF：%3</translation>
    </message>
    <message>
        <source>It is cut short, locked by a password, or of another format.</source>
        <translation>它不完整、有密码保护，或是其他格式。</translation>
    </message>
    <message>
        <source>%1 cannot be read as an Excel workbook. %2</source>
        <translation>无法将 %1 作为 Excel 工作簿读取。%2</translation>
    </message>
    <message>
        <source>It has no part %1.</source>
        <translation>其中缺少 %1 部分。</translation>
    </message>
    <message>
        <source>Its part %1 is larger than 1 GB.</source>
        <translation>其中的 %1 部分大于 1 GB。</translation>
    </message>
    <message>
        <source>Its part %1 is damaged.</source>
        <translation>其中的 %1 部分已损坏。</translation>
    </message>
    <message>
        <source>Cannot make the workbook: %1</source>
        <translation>无法生成工作簿：%1</translation>
    </message>
    <message>
        <source>Excel cannot hold the row of %1. Export as CSV, PO or XLIFF instead. %2</source>
        <translation>Excel 无法容纳 %1 所在的行。请改为导出 CSV、PO 或 XLIFF。%2</translation>
    </message>
    <message>
        <source>%1 of %2 translated</source>
        <translation>已翻译 %1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%n stale</source>
        <translation>
            <numerusform>%n 条过时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translation>
            <numerusform>%n 条有误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missing</source>
        <translation>
            <numerusform>%n 条缺失</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no locale to translate into. Name one such as de or pt-BR.</source>
        <translation>“%1”不是可用的目标语言。请指定 de 或 pt-BR 这样的语言代码。</translation>
    </message>
    <message>
        <source>%1:%2: A merge has left a conflict here. Settle it first.</source>
        <translation>%1:%2：合并在此留下了冲突。请先解决。</translation>
    </message>
    <message>
        <source>%1: This is not a valid PO file: %2</source>
        <translation>%1：这不是有效的 PO 文件：%2</translation>
    </message>
    <message>
        <source>Cannot read %1, for want of room in %2: %3</source>
        <translation>%2 空间不足，无法读取 %1：%3</translation>
    </message>
    <message>
        <source>The translation has lost %1.</source>
        <translation>译文缺少 %1。</translation>
    </message>
    <message>
        <source>The translation has %1, which the source has not.</source>
        <translation>译文含有原文中没有的 %1。</translation>
    </message>
    <message>
        <source>It has the message “%1” twice.</source>
        <translation>其中条目“%1”出现了两次。</translation>
    </message>
</context>
<context>
    <name>Symbol</name>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>speaker</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>move</source>
        <translation>招式</translation>
    </message>
</context>
<context>
    <name>TextSearch</name>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>这不是有效的正则表达式：%1。</translation>
    </message>
    <message>
        <source>This regular expression has too many ways to match. Make it simpler.</source>
        <translation>此正则表达式的匹配方式太多。请简化。</translation>
    </message>
</context>
<context>
    <name>TextView</name>
    <message>
        <source>&amp;Word Wrap</source>
        <translation>自动换行(&amp;W)</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Normal Text Size</source>
        <translation>正常文字大小</translation>
    </message>
    <message>
        <source>F&amp;ont…</source>
        <translation>字体(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>折叠(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Unfold</source>
        <translation>展开(&amp;U)</translation>
    </message>
    <message>
        <source>Fold All Nodes</source>
        <translation>折叠所有节点</translation>
    </message>
    <message>
        <source>Unfold All</source>
        <translation>全部展开</translation>
    </message>
    <message>
        <source>Text size %1%</source>
        <translation>文字大小 %1%</translation>
    </message>
</context>
<context>
    <name>Trail</name>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>前进(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>Every line now keeps its id, in %1</source>
        <translation>现在每句台词都会保留其 ID，保存在 %1 中</translation>
    </message>
    <message>
        <source>Add Locale</source>
        <translation>添加语言</translation>
    </message>
    <message>
        <source>Export Sheet</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Import Sheet</source>
        <translation>导入表格</translation>
    </message>
    <message>
        <source>Sheets (*.xlsx *.csv *.tsv *.txt *.po *.xlf *.xliff)</source>
        <translation>表格 (*.xlsx *.csv *.tsv *.txt *.po *.xlf *.xliff)</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>The story has no lines to record yet.</source>
        <translation>故事中还没有可录制的台词。</translation>
    </message>
    <message>
        <source>Folder for the Recording Scripts</source>
        <translation>录音台本的文件夹</translation>
    </message>
    <message>
        <source>Writing the recording scripts…</source>
        <translation>正在生成录音台本…</translation>
    </message>
    <message>
        <source>Wrote the recording scripts to %1</source>
        <translation>已将录音台本写入 %1</translation>
    </message>
    <message>
        <source>Locale, such as de or pt-BR:</source>
        <translation>语言代码，例如 de 或 pt-BR：</translation>
    </message>
    <message>
        <source>Locale</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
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
        <translation>翻译与配音(&amp;V)</translation>
    </message>
    <message>
        <source>Show &amp;Translations</source>
        <translation>显示译文(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Add Locale…</source>
        <translation>添加语言(&amp;A)…</translation>
    </message>
    <message>
        <source>Add Locale…</source>
        <translation>添加语言…</translation>
    </message>
    <message>
        <source>&amp;Export Sheet…</source>
        <translation>导出表格(&amp;E)…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>&amp;Import Sheet…</source>
        <translation>导入表格(&amp;I)…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>&amp;Recording Scripts…</source>
        <translation>录音台本(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Keep Line Ids</source>
        <translation>保留台词 ID(&amp;K)</translation>
    </message>
    <message>
        <source>Keeping the line ids…</source>
        <translation>正在保存台词 ID…</translation>
    </message>
    <message>
        <source>Adding %1…</source>
        <translation>正在添加 %1…</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
</context>
<context>
    <name>Way</name>
    <message>
        <source>There is no variable “%1”.</source>
        <translation>没有变量“%1”。</translation>
    </message>
    <message>
        <source>There is no “%1” to start at. Name a node of another file as file::Node.</source>
        <translation>没有可作为起点的“%1”。其他文件中的节点请写成 file::Node。</translation>
    </message>
    <message>
        <source>Choice %1 picks option %2, but the options there are 1 to %3.</source>
        <translation>第 %1 次选择选的是选项 %2，但那里只有选项 1 到 %3。</translation>
    </message>
    <message>
        <source>Roll %1 is %2, but only these can come up there: %3.</source>
        <translation>第 %1 次掷骰为 %2，但那里只可能出现：%3。</translation>
    </message>
</context>
<context>
    <name>WindowState</name>
    <message>
        <source>%1 is damaged, so the window&apos;s state is not remembered. Mend or delete that file.</source>
        <translation>%1 已损坏，因此不会记住窗口状态。请修复或删除该文件。</translation>
    </message>
    <message>
        <source>%1 is from a newer Branchline, so the window&apos;s state is not remembered.</source>
        <translation>%1 来自较新版本的 Branchline，因此不会记住窗口状态。</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>%1 is from a newer Branchline, so its words are not used.</source>
        <translation>%1 来自较新版本的 Branchline，因此不会使用其中的词。</translation>
    </message>
    <message>
        <source>%1 has a merge conflict on line %2, so its words are not used.</source>
        <translation>%1 第 %2 行有合并冲突，因此不会使用其中的词。</translation>
    </message>
</context>
<context>
    <name>branchline::CardEditor</name>
    <message>
        <source>“%1” was not put into the text. %2</source>
        <translation>“%1”未写入文本。%2</translation>
    </message>
</context>
<context>
    <name>branchline::CastList</name>
    <message>
        <source>Cast</source>
        <translation>角色</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln 字</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>branchline::Desktop</name>
    <message>
        <source>Unsaved text of another story is back, in a window of its own.</source>
        <translation>另一个故事的未保存文本已在单独的窗口中恢复。</translation>
    </message>
</context>
<context>
    <name>branchline::DifferenceView</name>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>theirs</source>
        <translation>对方的</translation>
    </message>
    <message>
        <source>More lines differ below.</source>
        <translation>下方还有更多不同的行。</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
</context>
<context>
    <name>branchline::DiskSync</name>
    <message>
        <source>Line %1 of %2 holds a NUL character, which a script cannot. Delete it.</source>
        <translation>%2 的第 %1 行含有脚本不允许的 NUL 字符。请将它删除。</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation>%1 已被其他程序更改。</translation>
    </message>
    <message>
        <source>%1 cannot be saved until its encoding is chosen.</source>
        <translation>选择编码后才能保存 %1。</translation>
    </message>
    <message>
        <source>%1 is stored as %2, which has no “%3” (line %4).</source>
        <translation>%1 以 %2 存储，该编码中没有“%3”（第 %4 行）。</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>无法删除 %1：%2</translation>
    </message>
    <message>
        <source>%1 has unsaved changes of its own. Choose another name.</source>
        <translation>%1 本身有未保存的更改。请换一个名称。</translation>
    </message>
    <message>
        <source>The text of %1 is damaged.</source>
        <translation>%1 的文本已损坏。</translation>
    </message>
    <message>
        <source>Save or undo your changes to %1 first.</source>
        <translation>请先保存或撤销对 %1 的更改。</translation>
    </message>
</context>
<context>
    <name>branchline::Editor</name>
    <message>
        <source>Story text</source>
        <translation>故事文本</translation>
    </message>
</context>
<context>
    <name>branchline::EditorTabs</name>
    <message>
        <source>Open files</source>
        <translation>打开的文件</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>关闭标签页</translation>
    </message>
</context>
<context>
    <name>branchline::EffectsPanel</name>
    <message>
        <source>Odds and workings</source>
        <translation>概率和计算过程</translation>
    </message>
    <message>
        <source>Result to plot</source>
        <translation>要绘制的结果</translation>
    </message>
    <message>
        <source>Input to plot against</source>
        <translation>作为横轴的输入</translation>
    </message>
    <message>
        <source>against</source>
        <translation>相对于</translation>
    </message>
    <message>
        <source>Expected changes of each move</source>
        <translation>各招式的期望变化</translation>
    </message>
    <message>
        <source>Views of the effect</source>
        <translation>效果视图</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Odds of the effect on line %1</source>
        <translation>第 %1 行效果的概率</translation>
    </message>
    <message>
        <source>Odds of %1</source>
        <translation>%1 的概率</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>期望：%1</translation>
    </message>
    <message>
        <source>Try it with</source>
        <translation>用这些值试算</translation>
    </message>
    <message>
        <source>Go back to the playtest&apos;s values</source>
        <translation>恢复为试玩中的值</translation>
    </message>
    <message>
        <source>Put the caret on an effect or a move to see its odds.</source>
        <translation>将光标放在效果或招式上即可查看其概率。</translation>
    </message>
    <message>
        <source>Working out %1</source>
        <translation>%1 的计算过程</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>招式</translation>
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
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>波罗的海</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来文</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯文</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>泰文</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>越南文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Choose an Encoding</source>
        <translation>选择编码</translation>
    </message>
    <message>
        <source>Pick the encoding in which %1 reads right. The file itself is not changed.</source>
        <translation>请选择能正确显示 %1 的编码。文件本身不会更改。</translation>
    </message>
    <message>
        <source>Encodings</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>The file is not in this encoding.</source>
        <translation>该文件不是此编码。</translation>
    </message>
</context>
<context>
    <name>branchline::Errands</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Cancel the Running Task</source>
        <translation>取消正在运行的任务</translation>
    </message>
</context>
<context>
    <name>branchline::FileNameDialog</name>
    <message>
        <source>Give it a name.</source>
        <translation>请输入名称。</translation>
    </message>
    <message>
        <source>A name cannot begin or end with a full stop or a space.</source>
        <translation>名称不能以句点或空格开头或结尾。</translation>
    </message>
    <message>
        <source>A name cannot hold “%1”.</source>
        <translation>名称不能包含“%1”。</translation>
    </message>
    <message>
        <source>Such as tavern, or town/tavern</source>
        <translation>例如 tavern 或 town/tavern</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>The project already has a file of that name.</source>
        <translation>项目中已有同名文件。</translation>
    </message>
    <message>
        <source>Windows keeps this name for a device.</source>
        <translation>此名称被 Windows 保留给设备使用。</translation>
    </message>
    <message>
        <source>Script &amp;language:</source>
        <translation>脚本语言(&amp;L)：</translation>
    </message>
</context>
<context>
    <name>branchline::GraphPane</name>
    <message>
        <source>Graph</source>
        <translation>节点图</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Show the files and the links between them</source>
        <translation>显示文件及其间的链接</translation>
    </message>
    <message>
        <source>Show the whole file again</source>
        <translation>重新显示整个文件</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>查找卡片</translation>
    </message>
    <message>
        <source>Ways into %1</source>
        <translation>%1 的来路</translation>
    </message>
    <message>
        <source>Around %1</source>
        <translation>%1 的周边</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>找到 %n 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>branchline::GraphTools</name>
    <message>
        <source>The text has changed meanwhile, so nothing was done. Try again.</source>
        <translation>文本在此期间已更改，未执行任何操作。请重试。</translation>
    </message>
    <message>
        <source>This has since been changed in the text. Press Escape and try again.</source>
        <translation>此内容已在文本中更改。请按 Escape 后重试。</translation>
    </message>
    <message>
        <source>Go to the Grap&amp;h</source>
        <translation>转到节点图(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>节点图(&amp;G)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Ali&amp;gn</source>
        <translation>对齐(&amp;G)</translation>
    </message>
    <message>
        <source>Colo&amp;ur</source>
        <translation>颜色(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>A&amp;rrange</source>
        <translation>排列(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Nodes</source>
        <translation>节点(&amp;N)</translation>
    </message>
    <message>
        <source>F&amp;ocus</source>
        <translation>聚焦(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>更改(&amp;C)</translation>
    </message>
</context>
<context>
    <name>branchline::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>节点图</translation>
    </message>
    <message>
        <source>Double-click to add a node.</source>
        <translation>双击以添加节点。</translation>
    </message>
    <message>
        <source>A file with dialogue shows its graph here.</source>
        <translation>含有对话的文件会在这里显示节点图。</translation>
    </message>
</context>
<context>
    <name>branchline::ImportDialog</name>
    <message>
        <source>Import a Story</source>
        <translation>导入故事</translation>
    </message>
    <message>
        <source>A .yarn, .twee or .html file, or a folder of them</source>
        <translation>.yarn、.twee 或 .html 文件，或其所在的文件夹</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>&amp;Story:</source>
        <translation>故事(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translation>文件(&amp;F)…</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;New project:</source>
        <translation>新项目(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Imported story</source>
        <translation>导入的故事</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>编码(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>A story from Yarn Spinner, Twine or another of Branchline&apos;s languages is rewritten as a new NLDialogue project. Your own files stay as they are.</source>
        <translation>用 Yarn Spinner、Twine 或 Branchline 其他语言写的故事将改写为新的 NLDialogue 项目。原文件保持不变。</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>故事</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>%1 (imported)</source>
        <translation>%1（已导入）</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>没有此文件或文件夹。</translation>
    </message>
    <message>
        <source>Give the whole path of the new project&apos;s folder.</source>
        <translation>请给出新项目文件夹的完整路径。</translation>
    </message>
</context>
<context>
    <name>branchline::ImportReport</name>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n 处</numerusform>
        </translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import %L1</source>
        <translation>导入 %L1</translation>
    </message>
    <message>
        <source>This report is kept in %1.</source>
        <translation>此报告保存在 %1 中。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>导入报告</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>情况说明</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Written there</source>
        <translation>原来的写法</translation>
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
        <translation>语言</translation>
    </message>
</context>
<context>
    <name>branchline::MainWindow</name>
    <message>
        <source>Project Settin&amp;gs…</source>
        <translation>项目设置(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Branchline was not closed properly. Your unsaved text is back in: %1</source>
        <translation>Branchline 未正常关闭。以下文件中未保存的文本已恢复：%1</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
</context>
<context>
    <name>branchline::ManualView</name>
    <message>
        <source>Branchline Manual</source>
        <translation>Branchline 手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
</context>
<context>
    <name>branchline::NewProjectDialog</name>
    <message>
        <source>My story</source>
        <translation>我的故事</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>The text that the project starts with</source>
        <translation>项目的初始文本</translation>
    </message>
    <message>
        <source>C&amp;reate</source>
        <translation>创建(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>文件夹：</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>没有此文件夹。</translation>
    </message>
    <message>
        <source>That folder already has something of this name.</source>
        <translation>该文件夹中已有同名内容。</translation>
    </message>
    <message>
        <source>Script &amp;language:</source>
        <translation>脚本语言(&amp;L)：</translation>
    </message>
</context>
<context>
    <name>branchline::Playtest</name>
    <message>
        <source>Do Not Pause When It Changes</source>
        <translation>变化时不暂停</translation>
    </message>
    <message>
        <source>Pause When It Changes</source>
        <translation>变化时暂停</translation>
    </message>
    <message>
        <source>ask: %1</source>
        <translation>查询：%1</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Watch an expression…</source>
        <translation>监视表达式…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) to return to, the next first</source>
        <translation>
            <numerusform>%Ln 个返回位置，最先返回的在前</numerusform>
        </translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>骰子</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 4294967295.</source>
        <translation>种子是 0 到 4294967295 的整数。</translation>
    </message>
    <message>
        <source>Set to Another Value…</source>
        <translation>设为其他值…</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>值(&amp;V)：</translation>
    </message>
    <message>
        <source>Show only what is in effect</source>
        <translation>仅显示生效的项</translation>
    </message>
    <message>
        <source>Show every status and stage</source>
        <translation>显示所有异常状态和能力等级</translation>
    </message>
    <message>
        <source>&amp;Toggle Breakpoint</source>
        <translation>切换断点(&amp;T)</translation>
    </message>
    <message>
        <source>Re&amp;move All Breakpoints</source>
        <translation>移除所有断点(&amp;M)</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Lines and options that saved playthroughs play</source>
        <translation>已保存的试玩记录所经过的台词和选项</translation>
    </message>
    <message>
        <source>The whole story</source>
        <translation>整个故事</translation>
    </message>
    <message>
        <source>Mark the text and graph only from this tab</source>
        <translation>仅在查看此标签页时标记文本和节点图</translation>
    </message>
    <message>
        <source>Keep the marks in the text and graph</source>
        <translation>在文本和节点图中保留标记</translation>
    </message>
    <message>
        <source>Not yet wholly played</source>
        <translation>尚未完全覆盖</translation>
    </message>
    <message>
        <source>The caret is not in a node.</source>
        <translation>光标不在节点中。</translation>
    </message>
    <message>
        <source>There is nothing to play at the caret. Put it on a line or an option.</source>
        <translation>光标处没有可试玩的内容。请将光标放在台词或选项上。</translation>
    </message>
    <message>
        <source>&amp;Play from the Start</source>
        <translation>从头试玩(&amp;P)</translation>
    </message>
    <message>
        <source>▶ Play</source>
        <translation>▶ 试玩</translation>
    </message>
    <message>
        <source>Play from This &amp;Node</source>
        <translation>从此节点试玩(&amp;N)</translation>
    </message>
    <message>
        <source>Play from the &amp;Caret</source>
        <translation>从光标处试玩(&amp;C)</translation>
    </message>
    <message>
        <source>Next &amp;Line</source>
        <translation>下一句(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Run to the Next Choice</source>
        <translation>运行到下一个选择(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>R&amp;estart</source>
        <translation>重新开始(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Playthroughs</source>
        <translation>试玩记录</translation>
    </message>
    <message>
        <source>Sa&amp;ve Playthrough…</source>
        <translation>保存试玩记录(&amp;V)…</translation>
    </message>
    <message>
        <source>Replay All Playthro&amp;ughs</source>
        <translation>重放所有试玩记录(&amp;U)</translation>
    </message>
    <message>
        <source>Show C&amp;overage</source>
        <translation>显示覆盖率(&amp;O)</translation>
    </message>
    <message>
        <source>Save the story first: playthroughs are kept in its folder.</source>
        <translation>请先保存故事：试玩记录保存在故事的文件夹中。</translation>
    </message>
    <message>
        <source>Play first. A playthrough is saved as far as it has been played.</source>
        <translation>请先试玩。试玩记录只保存到已玩到的位置。</translation>
    </message>
    <message>
        <source>Save Playthrough</source>
        <translation>保存试玩记录</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>“%1” is there already, and was left as it is. %2</source>
        <translation>“%1”已存在，未作改动。%2</translation>
    </message>
    <message>
        <source>Replace the playthrough “%1”?</source>
        <translation>要替换试玩记录“%1”吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>“%1” has changed again. Look at it once more.</source>
        <translation>“%1”又有变化。请再查看一次。</translation>
    </message>
    <message>
        <source>Open in the Playtest</source>
        <translation>在试玩中打开</translation>
    </message>
    <message>
        <source>Move to the Trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Accept: let “%1” end where it now stops</source>
        <translation>接受：让“%1”在现在停下的位置结束</translation>
    </message>
    <message>
        <source>Accept: “%1” is right as it plays now</source>
        <translation>接受：“%1”现在的运行结果是正确的</translation>
    </message>
    <message>
        <source>A saved playthrough is replayed after every edit, and shows what has changed.</source>
        <translation>已保存的试玩记录会在每次编辑后重放，并显示变化。</translation>
    </message>
    <message>
        <source>Save the present playtest…</source>
        <translation>保存当前试玩…</translation>
    </message>
    <message>
        <source>Playthroughs %1</source>
        <translation>试玩记录 %1</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Explore tries every way through the story, and lists what no player can reach and where play goes wrong.</source>
        <translation>“探索”会尝试故事的所有路线，列出玩家无法到达的内容和运行出错之处。</translation>
    </message>
    <message>
        <source>Explore now</source>
        <translation>立即探索</translation>
    </message>
    <message>
        <source>Searching… %1</source>
        <translation>正在搜索… %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Show in the Text</source>
        <translation>在文本中显示</translation>
    </message>
    <message>
        <source>Back to what Explore found</source>
        <translation>返回探索结果</translation>
    </message>
    <message>
        <source>Click to replay the way here.</source>
        <translation>点击可重放到达这里的路线。</translation>
    </message>
    <message>
        <source>The graph is shaded by how often random play comes to each node.</source>
        <translation>节点图按随机试玩到达各节点的频率着色。</translation>
    </message>
    <message>
        <source>Show or hide the heat map</source>
        <translation>显示或隐藏热力图</translation>
    </message>
    <message>
        <source>Play to Here</source>
        <translation>试玩到此处</translation>
    </message>
    <message>
        <source>Show What Is in the Way</source>
        <translation>显示阻碍原因</translation>
    </message>
    <message>
        <source>Endings, and how many random runs come to each</source>
        <translation>结局及随机运行到达各结局的比例</translation>
    </message>
    <message>
        <source>Play to &amp;Here</source>
        <translation>试玩到此处(&amp;H)</translation>
    </message>
    <message>
        <source>Play to here</source>
        <translation>试玩到此处</translation>
    </message>
    <message>
        <source>Find a shortest way to the caret&apos;s line, and play it</source>
        <translation>找出到达光标所在行的最短路线并试玩</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <translation>探索(&amp;X)</translation>
    </message>
    <message>
        <source>Try every way through the story</source>
        <translation>尝试故事的所有路线</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>无法读取 %1。%2</translation>
    </message>
    <message>
        <source>Save Starting State</source>
        <translation>保存初始状态</translation>
    </message>
    <message>
        <source>&amp;Name for the present variables, answers and seed:</source>
        <translation>为当前的变量、答案和种子命名(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;As Written</source>
        <translation>按脚本所写(&amp;A)</translation>
    </message>
    <message>
        <source>Starting St&amp;ate</source>
        <translation>初始状态(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Save the Present State…</source>
        <translation>保存当前状态(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>断点</translation>
    </message>
</context>
<context>
    <name>branchline::PlaytestPane</name>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Playtest details</source>
        <translation>试玩详情</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>效果</translation>
    </message>
</context>
<context>
    <name>branchline::PlotView</name>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Nothing to plot</source>
        <translation>没有可绘制的内容</translation>
    </message>
    <message>
        <source>At %1, the expected change is %2</source>
        <translation>在 %1 时，期望变化为 %2</translation>
    </message>
</context>
<context>
    <name>branchline::ProblemList</name>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Problems %L1</source>
        <translation>问题 %L1</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>没有问题。</translation>
    </message>
</context>
<context>
    <name>branchline::RecoveryKeeper</name>
    <message>
        <source>Unsaved text has no recovery copy, so save often. %1</source>
        <translation>未保存的文本没有恢复副本，请经常保存。%1</translation>
    </message>
</context>
<context>
    <name>branchline::RenameDialog</name>
    <message numerus="yes">
        <source>It is written in %Ln place(s).</source>
        <translation>
            <numerusform>它在 %Ln 处出现。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>New name for the %1 “%2”:</source>
        <translation>%1“%2”的新名称：</translation>
    </message>
</context>
<context>
    <name>branchline::RowList</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>另有 %Ln 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Hidden option</source>
        <translation>隐藏的选项</translation>
    </message>
</context>
<context>
    <name>branchline::Saving</name>
    <message>
        <source>Scripts (%1 *.txt)</source>
        <translation>脚本 (%1 *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Saved a copy as %1, which is not part of this project</source>
        <translation>已将副本保存为 %1，它不属于此项目</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>The file on disk is as it was, and your text is still here.</source>
        <translation>磁盘上的文件未变，你的文本也仍在这里。</translation>
    </message>
    <message>
        <source>Save as &amp;UTF-8</source>
        <translation>保存为 UTF-8(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的更改吗？</translation>
    </message>
    <message numerus="yes">
        <source>Save the changes to %n file(s)?</source>
        <translation>
            <numerusform>要保存对 %n 个文件的更改吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃更改(&amp;D)</translation>
    </message>
</context>
<context>
    <name>branchline::SearchFields</name>
    <message>
        <source>Replace too</source>
        <translation>同时替换</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>全词匹配</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
</context>
<context>
    <name>branchline::SettingsDialog</name>
    <message>
        <source>Around a branch:</source>
        <translation>分支两侧：</translation>
    </message>
    <message>
        <source>Around a command:</source>
        <translation>命令两侧：</translation>
    </message>
    <message>
        <source>Around a parameter:</source>
        <translation>参数两侧：</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>项目设置</translation>
    </message>
    <message>
        <source>&amp;Story</source>
        <translation>故事(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;DialogueSyntax</source>
        <translation>DialogueSyntax(&amp;D)</translation>
    </message>
    <message>
        <source>The first conversation by name</source>
        <translation>按名称排序的第一段对话</translation>
    </message>
    <message>
        <source>One on a line, such as tavern::Bar</source>
        <translation>每行一个，例如 tavern::Bar</translation>
    </message>
    <message>
        <source>The game knows only these &amp;commands and queries:</source>
        <translation>游戏只识别这些命令和查询(&amp;C)：</translation>
    </message>
    <message>
        <source>Their first words, such as shake, give</source>
        <translation>各自的第一个词，例如 shake, give</translation>
    </message>
    <message>
        <source>Commands and queries</source>
        <translation>命令和查询</translation>
    </message>
    <message>
        <source>Such as de, pt-BR</source>
        <translation>例如 de, pt-BR</translation>
    </message>
    <message>
        <source>&amp;Play starts with:</source>
        <translation>对话起点(&amp;P)：</translation>
    </message>
    <message>
        <source>The &amp;game also starts at:</source>
        <translation>游戏的其他起点(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Translations:</source>
        <translation>翻译(&amp;T)：</translation>
    </message>
    <message>
        <source>One pattern on a line, such as *.txt</source>
        <translation>每行一个模式，例如 *.txt</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>例外</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Also &amp;include:</source>
        <translation>同时包含(&amp;I)：</translation>
    </message>
    <message>
        <source>&amp;Exceptions:</source>
        <translation>例外(&amp;E)：</translation>
    </message>
    <message>
        <source>%1 opening</source>
        <translation>%1 起始符号</translation>
    </message>
    <message>
        <source>%1 closing</source>
        <translation>%1 结束符号</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>默认</translation>
    </message>
</context>
<context>
    <name>branchline::Shell</name>
    <message>
        <source>Changed on Disk</source>
        <translation>磁盘上的文件已更改</translation>
    </message>
    <message>
        <source>Another program changed %1 while you were editing it. Whichever you keep, Undo brings the other back.</source>
        <translation>在你编辑期间，其他程序更改了 %1。无论保留哪个版本，都可通过撤销找回另一个。</translation>
    </message>
    <message>
        <source>Another program changed %1 while you were editing it, and left it in another encoding. To keep both, cancel and use Save As.</source>
        <translation>在你编辑期间，其他程序更改了 %1，并改用了其他编码。要同时保留两者，请取消并使用“另存为”。</translation>
    </message>
    <message>
        <source>Keep &amp;Mine</source>
        <translation>保留我的(&amp;M)</translation>
    </message>
    <message>
        <source>Take &amp;Theirs</source>
        <translation>采用对方的(&amp;T)</translation>
    </message>
    <message>
        <source>Keep &amp;Both</source>
        <translation>两者都保留(&amp;B)</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes to it. Both versions are safe.</source>
        <translation>其他程序更改了 %1，而你对它也有未保存的更改。两个版本都完好。</translation>
    </message>
    <message>
        <source>Compare and Choose…</source>
        <translation>比较并选择…</translation>
    </message>
    <message>
        <source>%1 cannot be read as %2. It cannot be edited until you choose its encoding.</source>
        <translation>无法按 %2 读取 %1。选择编码后才能编辑。</translation>
    </message>
    <message>
        <source>Choose Encoding…</source>
        <translation>选择编码…</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>编辑副本</translation>
    </message>
    <message>
        <source>%1 is no longer on disk. Its text is still here, and saving writes it again.</source>
        <translation>%1 已不在磁盘上。其文本仍在这里，保存即可重新写入。</translation>
    </message>
    <message>
        <source>%1 changed on disk and was read again</source>
        <translation>%1 在磁盘上已更改，已重新读取</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Open the &amp;Example</source>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;About Branchline</source>
        <translation>关于 Branchline(&amp;A)</translation>
    </message>
    <message>
        <source>About Branchline</source>
        <translation>关于 Branchline</translation>
    </message>
    <message>
        <source>Branchline %1, an editor for branching dialogue.

It is free software under the GNU General Public License, version 3. The stories that you write with it are yours.</source>
        <translation>Branchline %1，分支对话编辑器。

本软件是自由软件，依据 GNU 通用公共许可证第 3 版发布。你用它写的故事归你所有。</translation>
    </message>
    <message>
        <source>The imported story is in %1.</source>
        <translation>导入的故事位于 %1。</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>No Other Projects</source>
        <translation>没有其他项目</translation>
    </message>
    <message>
        <source>New &amp;Project…</source>
        <translation>新建项目(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Mend the project&apos;s settings first. %1</source>
        <translation>请先修复项目设置。%1</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>项目设置</translation>
    </message>
    <message>
        <source>This file stands alone, and only a project has settings. Make its folder a project? Every script in and below that folder will be part of it.</source>
        <translation>这是独立文件，而只有项目才有设置。要将其所在的文件夹设为项目吗？该文件夹及其子文件夹中的所有脚本都将属于此项目。</translation>
    </message>
    <message>
        <source>&amp;Make a Project</source>
        <translation>设为项目(&amp;M)</translation>
    </message>
    <message>
        <source>Another program changed the settings meanwhile, so yours were not applied.</source>
        <translation>其他程序在此期间更改了设置，因此你的设置未应用。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>键盘快捷键(&amp;K)…</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>Script &amp;Language</source>
        <translation>脚本语言(&amp;L)</translation>
    </message>
    <message>
        <source>Enco&amp;ding</source>
        <translation>编码(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Read in Another Encoding…</source>
        <translation>以其他编码读取(&amp;R)…</translation>
    </message>
    <message>
        <source>Save as &amp;UTF-8</source>
        <translation>保存为 UTF-8(&amp;U)</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>故事</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>下一个问题(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Problem</source>
        <translation>上一个问题(&amp;P)</translation>
    </message>
    <message>
        <source>Interface L&amp;anguage</source>
        <translation>界面语言(&amp;A)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>P&amp;revious Tab</source>
        <translation>上一个标签页(&amp;R)</translation>
    </message>
    <message>
        <source>Go to the Te&amp;xt</source>
        <translation>转到文本(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Open the Example</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>新建项目…</translation>
    </message>
    <message>
        <source>Open Folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Open File…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Welcome to Branchline. Just start typing, or:</source>
        <translation>欢迎使用 Branchline。直接开始输入，或者：</translation>
    </message>
    <message>
        <source>Comment or &amp;Uncomment</source>
        <translation>注释或取消注释(&amp;U)</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>Open the Context Menu</source>
        <translation>打开上下文菜单</translation>
    </message>
</context>
<context>
    <name>branchline::ShortcutDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>查找命令或按键</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>&amp;New keys:</source>
        <translation>新按键(&amp;N)：</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>重置(&amp;R)</translation>
    </message>
    <message>
        <source>%1 is needed for writing or for the menus.</source>
        <translation>%1 需留作输入文字或操作菜单之用。</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>已将 %1 从“%2”移除。</translation>
    </message>
</context>
<context>
    <name>branchline::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>A speaker&apos;s nodes are those they speak in, their options those that answer them, and their endings those in which they have the last line. Each Chinese character or kana is a word.</source>
        <translation>说话人的节点是其有台词的节点，其选项是回应其台词的选项，其结局是由其说出最后一句台词的结局。每个汉字或假名计为一字，西文每个单词计为一字。</translation>
    </message>
    <message>
        <source>(total)</source>
        <translation>（合计）</translation>
    </message>
    <message>
        <source>(no speaker)</source>
        <translation>（无说话人）</translation>
    </message>
    <message>
        <source>(the player&apos;s options)</source>
        <translation>（玩家的选项）</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>字数</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>台词</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>结局</translation>
    </message>
</context>
<context>
    <name>branchline::StoryTree</name>
    <message>
        <source>It has errors.</source>
        <translation>有错误。</translation>
    </message>
    <message>
        <source>Nothing leads here.</source>
        <translation>没有路线通向这里。</translation>
    </message>
    <message>
        <source>Files and nodes</source>
        <translation>文件和节点</translation>
    </message>
</context>
<context>
    <name>branchline::TranscriptView</name>
    <message>
        <source>“%1” will be %2</source>
        <translation>“%1”将为 %2</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n roll(s) forced</source>
        <translation>
            <numerusform>已强制 %n 次掷骰</numerusform>
        </translation>
    </message>
    <message>
        <source>Transcript and options</source>
        <translation>对话记录和选项</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier</source>
        <translation>
            <numerusform>之前还有 %Ln 条</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the Beginning</source>
        <translation>显示开头</translation>
    </message>
    <message numerus="yes">
        <source>%Ln later</source>
        <translation>
            <numerusform>之后还有 %Ln 条</numerusform>
        </translation>
    </message>
    <message>
        <source>by you</source>
        <translation>由你设置</translation>
    </message>
    <message>
        <source>“%1” is %2</source>
        <translation>“%1”为 %2</translation>
    </message>
    <message>
        <source>forced</source>
        <translation>已强制</translation>
    </message>
    <message>
        <source>Force This Option</source>
        <translation>强制选择此选项</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>完</translation>
    </message>
    <message>
        <source>Show in the Text</source>
        <translation>在文本中显示</translation>
    </message>
    <message>
        <source>Go Back to Here</source>
        <translation>回到此处</translation>
    </message>
    <message>
        <source>%1 %2: hit</source>
        <translation>%1 %2：命中</translation>
    </message>
    <message>
        <source>%1 %2: missed</source>
        <translation>%1 %2：未命中</translation>
    </message>
    <message>
        <source>force a miss</source>
        <translation>强制未命中</translation>
    </message>
    <message>
        <source>force a hit</source>
        <translation>强制命中</translation>
    </message>
    <message>
        <source>rolled %1, from %2 to %3</source>
        <translation>掷出 %1，范围 %2 到 %3</translation>
    </message>
    <message>
        <source>shuffled to %1, from %2 to %3</source>
        <translation>随机选中 %1，范围 %2 到 %3</translation>
    </message>
    <message>
        <source>force…</source>
        <translation>强制…</translation>
    </message>
    <message>
        <source>This roll is a whole number from %1 to %2.</source>
        <translation>此次掷骰应为 %1 到 %2 的整数。</translation>
    </message>
    <message>
        <source>Play stopped here after your edit. %1</source>
        <translation>编辑后，试玩在此停止。%1</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>从头试玩</translation>
    </message>
    <message>
        <source>Paused at a breakpoint.</source>
        <translation>已在断点处暂停。</translation>
    </message>
    <message>
        <source>Paused, as a variable has changed.</source>
        <translation>变量已变化，试玩已暂停。</translation>
    </message>
    <message>
        <source>Paused after very many steps without a choice. This loop may have no end.</source>
        <translation>运行了很多步仍未出现选择，已暂停。此循环可能永不结束。</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>下一句</translation>
    </message>
    <message>
        <source>Run to the next choice</source>
        <translation>运行到下一个选择</translation>
    </message>
    <message>
        <source>Talk again, keeping what has happened</source>
        <translation>保留已发生的一切，再次对话</translation>
    </message>
    <message>
        <source>Players do not see this option. Click to force it.</source>
        <translation>玩家看不到此选项。点击可强制选择。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>已选择</translation>
    </message>
    <message>
        <source>%1 (forced)</source>
        <translation>%1（强制）</translation>
    </message>
</context>
<context>
    <name>branchline::TranslationModel</name>
    <message>
        <source>Was: %1</source>
        <translation>原为：%1</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>过时</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>有误</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>(option)</source>
        <translation>（选项）</translation>
    </message>
    <message>
        <source>(name)</source>
        <translation>（名称）</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>译文</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>branchline::TranslationTable</name>
    <message>
        <source>Translation</source>
        <translation>译文</translation>
    </message>
    <message>
        <source>Lines and their translations</source>
        <translation>台词及其译文</translation>
    </message>
</context>
<context>
    <name>branchline::TranslationsPanel</name>
    <message>
        <source>Translations</source>
        <translation>翻译</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter the lines by text, speaker, node or id</source>
        <translation>按文本、说话人、节点或 ID 筛选台词</translation>
    </message>
    <message>
        <source>Translation Is Still &amp;Right</source>
        <translation>译文仍然正确(&amp;R)</translation>
    </message>
    <message>
        <source>Still Right</source>
        <translation>仍然正确</translation>
    </message>
    <message>
        <source>&amp;Show in Script</source>
        <translation>在脚本中显示(&amp;S)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Missing %L1</source>
        <translation>缺失 %L1</translation>
    </message>
    <message>
        <source>Stale %L1</source>
        <translation>过时 %L1</translation>
    </message>
    <message>
        <source>Set Aside</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>Add a locale to translate the story here, or to send a sheet to a translator.</source>
        <translation>添加语言后，即可在这里翻译故事，或将表格发给译者。</translation>
    </message>
    <message>
        <source>No such lines.</source>
        <translation>没有符合条件的台词。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Reading the translations…</source>
        <translation>正在读取译文…</translation>
    </message>
</context>
<context>
    <name>branchline::Workspace</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>未命名 %1</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>The change does not fit the text of %1.</source>
        <translation>此更改与 %1 的文本不符。</translation>
    </message>
    <message>
        <source>%1 would grow past 256 MB.</source>
        <translation>%1 将超过 256 MB。</translation>
    </message>
    <message>
        <source>There already is a file named %1.</source>
        <translation>已有名为 %1 的文件。</translation>
    </message>
    <message>
        <source>There is no file named %1.</source>
        <translation>没有名为 %1 的文件。</translation>
    </message>
    <message>
        <source>%1 cannot be changed until its encoding is chosen.</source>
        <translation>选择编码后才能更改 %1。</translation>
    </message>
    <message>
        <source>“%1” is not a path inside the project.</source>
        <translation>“%1”不是项目内的路径。</translation>
    </message>
    <message>
        <source>%1 has got another name since.</source>
        <translation>%1 此后已改名。</translation>
    </message>
    <message>
        <source>Save the story first, so that it has a folder.</source>
        <translation>请先保存故事，使其拥有文件夹。</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>An editor for branching dialogue.</source>
        <translatorcomment>This whole catalogue is model-translated, and has not been reviewed by a native speaker.</translatorcomment>
        <translation>分支对话编辑器。</translation>
    </message>
    <message>
        <source>Opens your copy of the example story.</source>
        <translation>打开你的示例故事副本。</translation>
    </message>
    <message>
        <source>A script, or a project&apos;s folder.</source>
        <translation>脚本或项目文件夹。</translation>
    </message>
</context>
</TS>
