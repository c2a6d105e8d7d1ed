#include "app/window/frame.h"
#include "app/window/parts.h"
#include "app/window/shell.h"
#include "widgets/panels/notice_bar.h"

#include <QAction>
#include <QMainWindow>

namespace branchline {

void addWelcome(Shell &shell, Frame &frame)
{
    auto *bar = new NoticeBar;
    bar->setObjectName("welcomeBar");
    frame.addNotice(bar);
    const auto update = [&shell, bar] {
        if (!shell.workspace().root().isEmpty())
            return bar->hide();
        std::vector<NoticeBar::Choice> choices;
        for (const auto &[name, label] :
             {std::pair("manual", Shell::tr("Tutorial")), std::pair("openExample", Shell::tr("Open the Example")),
              std::pair("newProject", Shell::tr("New Project…")), std::pair("openFolder", Shell::tr("Open Folder…")),
              std::pair("open", Shell::tr("Open File…")), std::pair("import", Shell::tr("Import…"))}) {
            if (auto *action = shell.window().findChild<QAction *>(name))
                choices.push_back({label, [action] { action->trigger(); }});
        }
        bar->showNotice(Shell::tr("Welcome to Branchline. Just start typing, or:"), choices);
    };
    QObject::connect(&shell.workspace(), &Workspace::projectOpened, bar, update);
    QObject::connect(&shell.workspace(), &Workspace::textChanged, bar, &QWidget::hide);
}

} // namespace branchline
