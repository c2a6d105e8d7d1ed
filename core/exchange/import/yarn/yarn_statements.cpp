#include "core/exchange/import/yarn/yarn_statements.h"

#include "core/exchange/ids/lines_file.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace branchline::importing::yarn {
namespace {

using Kind = Statement::Kind;
using Doubt = Statement::Doubt;
using Note = ImportNote::Kind;

/// `mood=angry` for `#mood:angry`.
std::string tagFor(std::string_view hashtag)
{
    const std::size_t sign = hashtag.find_first_of(":=");
    if (sign == 0 || sign == std::string_view::npos)
        return sign == 0 ? "tag=" + quotedSource(hashtag) : std::string(hashtag);
    const std::string_view value = hashtag.substr(sign + 1);
    const bool needsQuotes = value.empty() || isDoubleQuote(codePointAt(value, 0).value);
    return std::string(hashtag.substr(0, sign)) + '=' + (needsQuotes ? quotedSource(value) : std::string(value));
}

bool canBeLineId(std::string_view id)
{

    const QString text = toQString(id);
    return isValidId(id) && std::ranges::all_of(text, [](QChar one) { return one.isPrint() && !one.isSpace(); });
}

} // namespace

int complexityOf(const std::optional<Term> &condition, bool once)
{
    int complexity = (once ? 1 : 0) + (condition ? 1 : 0);
    if (condition) {
        forEachTerm(*condition, [&](const Term &term) {
            complexity +=
                term.isOperator("and") || term.isOperator("or") || term.isOperator("xor") || term.isOperator("not");
        });
    }
    return complexity;
}

StatementWriter::StatementWriter(Manuscript &manuscript)
    : variables(manuscript, Grammar::Yarn),
      values(manuscript, variables),
      translator(manuscript, variables, Grammar::Yarn,
                 [this](const Term &term) { return values.translate(term, translator); }),
      m_manuscript(manuscript),
      m_reader(manuscript, translator),
      m_cast(manuscript, m_reader)
{}

void StatementWriter::survey(const Node &node)
{
    values.survey(node);
    forEachStatement(node.body, [&](const Statement &statement) {
        if (statement.kind == Kind::Line)
            m_cast.survey(statement.text);
    });
}

void StatementWriter::moveTo(const Statement &statement)
{
    m_manuscript.at(originAt(m_manuscript.origin().file, statement.line), statement.source);
}

void StatementWriter::write(const std::vector<Statement> &statements, Block &block)
{
    for (const Statement &statement : statements) {
        moveTo(statement);
        addRemarks(statement, block);
        writeOne(statement, block);
        m_manuscript.placeTodos(block);
    }
}

void StatementWriter::addRemarks(const Statement &statement, Block &block)
{
    for (const std::string_view comment : statement.comments)
        block.comment(comment);
    if (statement.kind != Kind::Line) {
        for (const std::string_view hashtag : statement.hashtags)
            block.comment('#' + std::string(hashtag));
    }
    if (statement.doubt == Doubt::PartedByEmptyLine) {
        m_manuscript.note(Note::Differs, Import::tr("The empty line above begins a new choice, as it does since Yarn "
                                                    "Spinner 2.3. Before that, these were one."));
    } else if (statement.doubt == Doubt::JoinedOverEmptyLine) {
        m_manuscript.note(Note::Differs, Import::tr("This still belongs to the options above, as it did before Yarn "
                                                    "Spinner 2.3. Since then, an empty line ends them."));
    } else if (statement.doubt == Doubt::OldLink) {
        m_manuscript.note(Note::Differs, Import::tr("This option is offered where it stands. Yarn Spinner 1 offered it "
                                                    "at the end of the node."));
    } else if (statement.doubt == Doubt::Unclosed) {
        m_manuscript.todo(Import::tr("This block is never closed, so it runs to the end of the node."));
        m_manuscript.placeTodos(block);
    }
}

void StatementWriter::writeOne(const Statement &statement, Block &block)
{
    switch (statement.kind) {
    case Kind::Comment:
        return block.comment(statement.text);
    case Kind::EmptyLine:
        return block.leaveEmptyLine();
    case Kind::Line:
        if (statement.term || statement.once) {
            const DraftGuard guard = guardOf(statement);
            Block guarded;
            writeLine(statement, guarded);
            return m_manuscript.add(block, DraftFork{Fork::Kind::If, {std::move(guarded).asArm(guard)}});
        }
        return writeLine(statement, block);
    case Kind::Command:
        return m_manuscript.addCommand(block, m_reader.command(statement.text));
    case Kind::Options:
        return writeOptions(statement, block);
    case Kind::LineGroup:
        return writeLineGroup(statement, block);
    case Kind::If:
        return writeIf(statement, block);
    case Kind::Set:
    case Kind::Call:
        values.translate(*statement.term, translator);
        return translator.run(*statement.term, block);
    case Kind::Declare:
        return writeDeclaration(statement, block);
    case Kind::Jump:
    case Kind::Detour:
        return translator.go(*statement.term,
                             statement.kind == Kind::Jump ? DraftFlow::Kind::Jump : DraftFlow::Kind::Call, block);
    case Kind::Return:
    case Kind::Stop:
        return m_manuscript.add(
            block, DraftFlow{statement.kind == Kind::Stop ? DraftFlow::Kind::End : DraftFlow::Kind::Return});
    case Kind::Enum:
        m_manuscript.note(Note::Renamed,
                          Import::tr("Each case of this enum is now its value, or else its name as a text."));
        [[fallthrough]];
    case Kind::Case:
    case Kind::EndEnum:
        return block.comment(statement.source);
    default:
        return m_manuscript.todo(Import::tr("This cannot be read here."));
    }
}

DraftGuard StatementWriter::guardOf(const Statement &statement)
{
    return {statement.once, statement.term ? translator.condition(*statement.term).source : ""};
}

void StatementWriter::addHashtags(const Statement &line, Block &block)
{
    std::string tags;
    for (const std::string_view hashtag : line.hashtags) {
        const Location origin = m_manuscript.origin();
        if (hashtag.starts_with("line:")) {
            if (canBeLineId(hashtag) && m_lineIds.insert(hashtag).second &&
                m_manuscript.lineIds.try_emplace(spotOf(origin), hashtag).second)
                continue;
            m_manuscript.note(Note::Renamed,
                              Import::tr("The id “%1” is taken or cannot be used, so it is only a tag here.")
                                  .arg(toQString(hashtag)));
        } else if (hashtag.starts_with("shadow:")) {
            m_manuscript.note(Note::Differs, Import::tr("A shadow line now has an id and a translation of its own."));
        }
        tags += ' ' + tagFor(hashtag);
    }
    m_manuscript.placeTodos(block);
    if (!tags.empty())
        block.comments.push_back("//@" + tags);
}

void StatementWriter::writeLine(const Statement &line, Block &block)
{
    DraftLine said = m_cast.lineOf(line.text);
    if (said.text.empty())
        return m_manuscript.todo(Import::tr("This line has no words."));
    addHashtags(line, block);
    m_manuscript.add(block, std::move(said));
}

void StatementWriter::writeOptions(const Statement &options, Block &block)
{
    DraftFork choice{Fork::Kind::Choice};
    for (const Statement &option : options.body) {
        moveTo(option);
        const Location origin = m_manuscript.origin();
        Block above;
        addRemarks(option, above);
        std::string text = draftText(m_reader.prose(option.text));
        if (text.empty()) {
            text = "…";
            m_manuscript.todo(Import::tr("This option has no words."));
        }
        const DraftGuard guard = guardOf(option);
        addHashtags(option, above);

        Block body;
        write(option.body, body);
        DraftArm &arm = choice.arms.emplace_back(std::move(body).asArm(guard));
        arm.text = std::move(text);
        arm.comments = std::move(above.comments);
        arm.origin = origin;
    }
    moveTo(options);
    m_manuscript.add(block, std::move(choice));
}

void StatementWriter::writeLineGroup(const Statement &group, Block &block)
{
    std::vector<Candidate> candidates;
    for (const Statement &item : group.body) {
        moveTo(item);
        Block body;
        addRemarks(item, body);
        const DraftGuard guard = guardOf(item);
        writeLine(item, body);
        m_manuscript.placeTodos(body);
        write(item.body, body);
        candidates.push_back({std::move(body).asArm(guard), complexityOf(item.term, item.once)});
    }
    moveTo(group.body.front());
    addPick(std::move(candidates), block);
}

// Of those that have run least it takes the most particular, and among equals any.
void StatementWriter::addPick(std::vector<Candidate> candidates, Block &block)
{
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::complexity);
    const bool areEqual = candidates.front().complexity == candidates.back().complexity;
    if (!areEqual && std::ranges::adjacent_find(candidates, {}, &Candidate::complexity) != candidates.end()) {
        m_manuscript.note(Note::Differs, Import::tr("The members of this group that have equally many conditions now "
                                                    "take turns in order. Yarn Spinner picks among them at random."));
    }
    DraftFork fork{areEqual ? Fork::Kind::Shuffle : Fork::Kind::Cycle};
    for (Candidate &candidate : candidates)
        fork.arms.push_back(std::move(candidate.arm));
    m_manuscript.add(block, std::move(fork));
}

void StatementWriter::writeIf(const Statement &chain, Block &block)
{
    DraftFork fork{Fork::Kind::If};
    for (const Statement &clause : chain.body) {
        moveTo(clause);
        Block above;
        addRemarks(clause, above);
        DraftGuard guard = guardOf(clause);
        if (guard.empty() && &clause != &chain.body.back())
            guard.condition = "true";
        m_manuscript.placeTodos(above);
        Block body;
        write(clause.body, body);
        fork.arms.push_back(std::move(body).asArm(guard));
        fork.arms.back().comments = std::move(above.comments);
    }
    moveTo(chain);
    m_manuscript.add(block, std::move(fork));
}

void StatementWriter::writeDeclaration(const Statement &statement, Block &block)
{
    if (StoryValues::isSmart(*statement.term)) {
        block.comment(statement.source);
        m_manuscript.note(Note::Renamed, Import::tr("This smart variable is now written out wherever it is read."));
        return;
    }
    if (!translator.declare(*statement.term, block))
        m_manuscript.todo(Import::tr("This variable is declared already, or its value cannot be read."));
}

} // namespace branchline::importing::yarn
