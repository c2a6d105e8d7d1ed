#include "core/exchange/import/twine/tale_import.h"

#include "core/exchange/import/pins.h"
#include "core/exchange/import/twine/inclusion.h"
#include "core/exchange/import/twine/page_writer.h"
#include "core/text/parallel.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace branchline::importing::twine {
namespace {

using Kind = Markup::Kind;
using Note = ImportNote::Kind;

/// Twine's boxes are 100 wide, on a grid of 125 or more.
constexpr QPointF kSpread(2.3, 1.3);

class TaleImporter
{
public:
    TaleImporter(Manuscript &manuscript, const Tale &tale, Index story, Format format, Variables &variables,
                 std::function<Index(FileId)> scriptOf)
        : m_manuscript(manuscript),
          m_variables(variables),
          m_tale(tale),
          m_story(story),
          m_format(format),
          m_scriptOf(std::move(scriptOf)),
          m_history(manuscript, variables, format.value_or(Grammar::SugarCube)),
          m_writer(manuscript, variables, m_history, format.value_or(Grammar::SugarCube))
    {}

    SceneId run()
    {
        m_manuscript.enter(kNone, m_story);
        for (const Passage &passage : m_tale.passages)
            declare(passage);
        readAll();
        const SceneId start = findStart();
        if (start == kNone)
            return kNone;
        expandAll(start);
        for (const Page &page : m_pages) {
            m_manuscript.enter(page.scene, m_story);
            m_history.survey(page.markups, page.title);
        }
        m_variables.followCopies();
        // First, so that their assignments can be the declarations.
        std::vector<Page *> openers;
        for (Page &page : m_pages) {
            if (page.role == Role::Opener)
                openers.push_back(&page);
        }
        SceneId first = start;
        std::vector<Block> blocks;
        blocks.reserve(openers.size());
        for (Page *page : openers)
            blocks.push_back(write(*page));
        for (std::size_t at = openers.size(); at-- > 0;)
            first = placeOpener(openers[at]->scene, std::move(blocks[at]), first);
        for (Page &page : m_pages) {
            if (page.role != Role::Opener)
                m_manuscript.fill(page.scene, write(page));
        }
        m_manuscript.scenes[first].isNamed = true;
        return first;
    }

private:
    enum class Role : std::uint8_t { Plain, Opener, Header, Footer, Widgets, Aside };

    struct Page {
        const Passage *passage;
        std::string title;
        SceneId scene;
        Role role;
        Markups markups;
        bool isSilent = false;
    };

    [[nodiscard]] Role roleOf(const Passage &passage) const
    {
        const std::string &title = passage.title;
        if (m_format == Grammar::Harlowe) {
            return passage.hasTag("startup")  ? Role::Opener
                   : passage.hasTag("header") ? Role::Header
                   : passage.hasTag("footer") ? Role::Footer
                                              : Role::Plain;
        }
        if (title == "StoryInit" || passage.hasTag("init"))
            return Role::Opener;
        if (isOneOf(title, "PassageReady PassageHeader PassageFooter PassageDone"))
            return isOneOf(title, "PassageReady PassageHeader") ? Role::Header : Role::Footer;
        if (passage.hasTag("widget"))
            return Role::Widgets;
        return isOneOf(title, "StoryCaption StoryMenu StoryBanner StoryShare StoryInterface") ? Role::Aside
                                                                                              : Role::Plain;
    }

    void declare(const Passage &passage)
    {
        const Index script = m_scriptOf(passage.origin.file);
        Block &preamble = m_manuscript.scripts[script].preamble;
        m_manuscript.at(passage.origin, passage.title);
        if (passage.hasTag("script") || passage.hasTag("stylesheet") || passage.hasTag("Twine.image")) {
            if (trimmed(passage.text).empty())
                return;
            const char *extension = passage.hasTag("script") ? ".js" : passage.hasTag("stylesheet") ? ".css" : ".txt";
            std::string name = passage.title;
            std::ranges::replace(name, '/', ' ');
            const std::string path =
                m_manuscript.addOtherFile("twine/" + safePath(name), extension, trimmed(passage.text));
            m_manuscript.at(passage.origin, {});
            m_manuscript.todo(Import::tr("Scripts, styles and pictures have no effect here. This one is kept in %1.")
                                  .arg(toQString(path)));
            m_manuscript.placeTodos(preamble);
        } else if (isOneOf(passage.title,
                           "StoryAuthor StorySubtitle StoryDisplayTitle StorySettings StoryIncludes Twee2Settings")) {
            preamble.comment(passage.title + ": " + std::string(trimmed(passage.text)));
            if (passage.title == "StoryIncludes" && !trimmed(passage.text).empty())
                m_manuscript.note(
                    Note::Todo,
                    Import::tr("The files named here are read only if you import the folder that holds them."));
        } else {
            const SceneId id = m_manuscript.addScene(script, passage.title, passage.origin, m_story);
            m_pages.push_back({&passage, passage.title, id, roleOf(passage)});
            describe(m_pages.back(), m_manuscript.scenes[id]);
        }
    }

    /// What a passage has besides its text.
    void describe(const Page &page, Scene &scene)
    {
        const Passage &passage = *page.passage;
        if (passage.position)
            scene.position = {passage.position->x() * kSpread.x(), passage.position->y() * kSpread.y()};
        scene.mayBeEntry = page.role != Role::Plain;
        m_manuscript.enter(page.scene, m_story);
        std::string tags;
        for (const std::string &tag : passage.tags) {
            if (const auto colour = m_tale.tagColours.find(tag); colour != m_tale.tagColours.end())
                scene.marks.colour = tintFor(colour->second);
            if (!isOneOf(tag, "nobr widget") && page.role == Role::Plain)
                tags += ' ' + tag;
        }
        m_manuscript.at(passage.origin, passage.title);
        if (!tags.empty()) {
            Block above;
            above.comment("tags:" + tags);
            scene.draft.comments = std::move(above.comments);
            m_manuscript.note(Note::Differs,
                              Import::tr("This passage's tags are now a comment, which the game does not get."));
        }
        if (page.role == Role::Aside)
            m_manuscript.note(
                Note::ForGame,
                Import::tr("Twine showed this beside every passage. It is now a scope that the game can start."));
    }

    void readAll()
    {
        const TitleTest isTitle = [&](std::string_view title) { return m_manuscript.find(title) != kNone; };
        forEachInParallel(m_pages.size(), [&](std::size_t at) {
            Page &page = m_pages[at];
            const Passage &passage = *page.passage;
            page.markups = readMarkup(passage.text, originAt(passage.origin.file, passage.firstLine), m_format, isTitle,
                                      passage.hasTag("nobr"));
            if (m_format != Grammar::Harlowe && (page.role == Role::Opener || page.role == Role::Widgets ||
                                                 isOneOf(page.title, "PassageReady PassageDone")))
                page.isSilent = true;
        });
        ByName<std::string> widgets;
        // It adds pages, which an iterator would not survive.
        for (const Index at : Span{0, sizeOf(m_pages)})
            takeWidgets(m_pages[at], widgets);
        for (Page &page : m_pages) {
            if (page.isSilent)
                silence(page.markups);
            forEachMarkup(page.markups, [&](Markup &markup) {
                const auto widget =
                    markup.kind == Kind::Command && markup.terms.empty() ? widgets.find(markup.text) : widgets.end();
                if (widget != widgets.end())
                    markup = {
                        Kind::Include, markup.origin, markup.source, {}, {Term{Term::Kind::Text, widget->second}}};
            });
        }
    }

    /// Each becomes a passage, which a macro of its name includes.
    void takeWidgets(Page &page, ByName<std::string> &titles)
    {
        for (Markup &widget : page.markups) {
            if (widget.kind != Kind::Widget)
                continue;
            const std::string title = titles[widget.text] =
                widget.text + (m_manuscript.find(widget.text) == kNone ? "" : " widget");
            const SceneId id =
                m_manuscript.addScene(m_manuscript.scenes[page.scene].script, title, widget.origin, m_story);
            m_manuscript.scenes[id].mayBeEntry = true;
            m_pages.push_back({page.passage, title, id, Role::Widgets, std::exchange(widget.body, {})});
        }
        if (std::erase_if(page.markups, [](const Markup &markup) { return markup.kind == Kind::Widget; }) > 0) {
            m_manuscript.scenes[page.scene].isSpare = std::ranges::all_of(
                page.markups, [](const Markup &markup) { return markup.kind != Kind::Comment && isBlank(markup); });
        }
    }

    SceneId findStart()
    {
        m_manuscript.enter(kNone, m_story);
        const SceneId named = m_manuscript.find(m_tale.start.empty() ? "Start" : m_tale.start);
        const auto first = std::ranges::find(m_pages, Role::Plain, &Page::role);
        if (named != kNone || m_pages.empty())
            return named;
        const Page &page = first == m_pages.end() ? m_pages.front() : *first;
        m_manuscript.enter(page.scene, m_story);
        m_manuscript.note(Note::Differs,
                          Import::tr("The story's start was not found, so it starts at its first passage."));
        return page.scene;
    }

    /// Headers and footers are included by every passage that is shown by itself.
    void expandAll(SceneId start)
    {
        std::map<SceneId, const Markups *> sources;
        std::set<std::string_view> included;
        std::set<std::string_view> linked;
        std::set<SceneId> includers;
        std::vector<const Page *> frame;
        for (const Page &page : m_pages) {
            sources[page.scene] = &page.markups;
            forEachMarkup(page.markups, [&](const Markup &markup) {
                if (markup.kind == Kind::Include || markup.kind == Kind::Goto)
                    (markup.kind == Kind::Goto ? linked : included).insert(markup.terms[0].text);
                if (markup.kind == Kind::Include)
                    includers.insert(page.scene);
            });
            if (page.role == Role::Header || page.role == Role::Footer)
                frame.push_back(&page);
        }
        // Harlowe goes by the names, and SugarCube has PassageReady before PassageHeader, PassageFooter before
        // PassageDone.
        std::ranges::sort(frame, [&](const Page *a, const Page *b) {
            return m_format == Grammar::Harlowe ? a->title < b->title : a->title > b->title;
        });

        Includer includer(m_manuscript, sources);
        const auto isFramed = [&](const Page &page) {
            return page.role == Role::Plain && !frame.empty() &&
                   (page.scene == start || linked.contains(page.title) || !included.contains(page.title));
        };
        for (const Page &page : m_pages) {
            if (isFramed(page))
                includer.alwaysCopy(page.scene);
        }
        std::vector<std::pair<Page *, Markups>> expanded;
        for (Page &page : m_pages) {
            if (!isFramed(page) && !includers.contains(page.scene))
                continue;
            m_manuscript.enter(page.scene, m_story);
            expanded.emplace_back(&page,
                                  includer.expanded(isFramed(page) ? framed(page.markups, frame) : page.markups));
        }
        for (auto &[page, markups] : expanded)
            page->markups = std::move(markups);
    }

    static Markups framed(const Markups &markups, const std::vector<const Page *> &frame)
    {
        Markups all;
        const auto include = [&](Role role) {
            for (const Page *page : frame) {
                if (page->role != role)
                    continue;
                all.push_back({Kind::Break});
                all.push_back({Kind::Include, page->passage->origin, page->title, {}, {textTerm(page->title)}});
                all.push_back({Kind::Break});
            }
        };
        include(Role::Header);
        all.insert(all.end(), markups.begin(), markups.end());
        if (std::ranges::count(markups, Kind::Goto, &Markup::kind) == 0)
            include(Role::Footer);
        return all;
    }

    Block write(Page &page)
    {
        m_manuscript.enter(page.scene, m_story);
        m_history.enterPassage(page.scene, page.title);
        Block block = m_writer.write(page.markups, page.role == Role::Opener);
        m_manuscript.placeTodos(block);
        return block;
    }

    /// What runs before the story stands at the top of its script if it only declares, and otherwise leads on to
    /// `next`. Gives the scene that now comes first.
    SceneId placeOpener(SceneId opener, Block block, SceneId next)
    {
        const bool onlyDeclares = std::ranges::all_of(block.steps, [](const DraftStep &step) {
            return step.as<DraftStatement>() && step.as<DraftStatement>()->source.starts_with("var ");
        });
        m_manuscript.enter(opener, m_story);
        if (!onlyDeclares) {
            if (next != opener)
                m_manuscript.addFlow(block, DraftFlow::Kind::Jump, next);
            m_manuscript.fill(opener, std::move(block));
            return opener;
        }
        Block &preamble = m_manuscript.scripts[m_manuscript.scenes[opener].script].preamble;
        std::ranges::move(block.steps, std::back_inserter(preamble.steps));
        std::ranges::move(block.comments, std::back_inserter(preamble.comments));
        m_manuscript.scenes[opener].isSpare = true;
        return next;
    }

    Manuscript &m_manuscript;
    Variables &m_variables;
    const Tale &m_tale;
    Index m_story;
    Format m_format;
    std::function<Index(FileId)> m_scriptOf;
    History m_history;
    PageWriter m_writer;
    std::deque<Page> m_pages;
};

} // namespace

SceneId importTale(Manuscript &manuscript, const Tale &tale, Index story, Format format, Variables &variables,
                   std::function<Index(FileId)> scriptOf)
{
    return TaleImporter(manuscript, tale, story, format, variables, std::move(scriptOf)).run();
}

} // namespace branchline::importing::twine
